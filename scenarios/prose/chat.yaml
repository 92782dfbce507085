# Answers to the small talk of grammar/*/chat.yaml, with no quotes or last stop of their own.
# `.anybody` is for a person whom no author wrote; another suffix is a trait of the speaker's.
chat.age:
  en: "Older than I was when this day began, and I feel it"
  ru: "Сколько есть, все мои"
chat.age.child:
  en: "Old enough. Nearly"
  ru: "Много. Ну, почти"
chat.age.anybody:
  en: ["Thirty-eight, by my mother's count", "Past forty. I stopped asking by how much"]
  ru: ["Тридцать восемь, если мать не сбилась", "За сорок. Дальше считать неохота"]
chat.married:
  en: "That's a tale for when we know each other better"
  ru: "Это разговор для тех, кто подольше знаком"
chat.married.anybody:
  en: ["Eleven years married. We met at a fair, arguing over the same goose", "Nobody has had the patience"]
  ru: ["Одиннадцать лет в браке. На ярмарке сошлись: одного гуся торговали", "Ни у кого на меня терпения не хватило"]
chat.family:
  en: "I keep my people to myself, if it's all the same to you"
  ru: "О своих я с чужими не говорю, не обессудь"
chat.family.anybody:
  en: ["Two children and an aunt, and the aunt is the most trouble", "A brother, three days off. It's the right distance"]
  ru: ["Двое детей да тётка, и с тёткой хлопот больше", "Брат, в трёх днях пути. Самое то расстояние"]
chat.hungry:
  en: "I can last. But I never turn down what's offered"
  ru: "Потерплю. Но если угостят, не откажусь"
chat.hungry.hungry:
  en: "Yes. I thought you'd never ask"
  ru: "Ещё бы. Наконец-то спросили"
chat.tired:
  en: "No more than I can stand. It's good of you to ask"
  ru: "Не больше, чем вытерплю. Спасибо за заботу"
chat.hurt:
  en: "Nothing that a bandage would help"
  ru: "Перевязывать тут нечего"
chat.hurt.hurt:
  en: "It hurts, since you ask. I'd be glad of some tending"
  ru: "Болит, раз уж спрашиваешь. От помощи не откажусь"
chat.slept:
  en: "In pieces. I've had worse nights"
  ru: "Урывками. Бывали ночи и похуже"
chat.dream:
  en: "A road, and a door at the end of it. I woke before it opened"
  ru: "Дорога, а в конце дверь. Открыться она не успела"
chat.thinking:
  en: "Whether all this ends well. I keep coming down on the side of yes"
  ru: "Да всё о том, добром ли это кончится. Выходит, что добром"
chat.follow:
  en: "Because you're going somewhere, and you shouldn't go alone"
  ru: "Потому что тебе есть куда идти, а в одиночку туда нельзя"
chat.came:
  en: "One foot after the other, like you. I had an errand, and it was longer than it looked"
  ru: "Как и ты, ногами. Было одно дело, да оказалось длиннее, чем с виду"
chat.came.companion:
  en: "I kept close, and put my feet where you put yours. Don't ask me why it worked"
  ru: "Да след в след за тобой. А почему вышло, не спрашивай"
chat.fault:
  en: "You did what you could with what you knew. I don't hold it against you, and you shouldn't either"
  ru: "Задним умом все крепки. Я тебя не виню, и ты себя не вини"
chat.hope:
  en: "I think so. Not by standing here, though"
  ru: "Думаю, да. Только не если тут стоять"
chat.trust-me:
  en: "I'd say the same whether or not. Watch what I do, and judge by that"
  ru: "Я в любом случае отвечу одно и то же. Ты по делам суди"
chat.trust-them:
  en: "As far as you can check it, and no further"
  ru: "Верь настолько, насколько можешь проверить"
chat.ready:
  en: "As ready as I'll get"
  ru: "Готовее уже не буду"
chat.invitation:
  en: "Ask me outright, and I'll give you an outright answer"
  ru: "Позови прямо, тогда прямо и отвечу"
chat.invitation.companion:
  en: "Where you go, I go. I'll grumble on the way"
  ru: "Куда ты, туда и я. Ворчать буду по дороге"
chat.kindness:
  en: "Would you? That's kind. Say that I'm well, and that I asked"
  ru: "Правда? Вот спасибо. Скажи, что у меня всё ладно и что я помню"
chat.miss:
  en: "More than I let on. It has been too long"
  ru: "Давно это было. Скучаю, только виду не подаю"
chat.happy:
  en: "Most days. On the others I think of leaving, and then something needs doing"
  ru: "День на день не приходится. Бывает, соберусь уйти, да тут же дело найдётся"
chat.feeling:
  en: "I haven't sorted it out yet. Give me a little time, and it will settle"
  ru: "Ещё не улеглось. Дай срок, разберусь"
chat.weather:
  en: "It will turn before long. It always does when someone has a way to go"
  ru: "Переменится. Она всегда меняется, когда кому-нибудь в дорогу"
chat.history:
  en: "That was before my time. Everyone you ask will name a different grandfather"
  ru: "Это ещё до меня было. Кого ни спроси, каждый на своего деда кивает"
chat.how-other:
  en: "Much as ever, the last I knew. It's kind of you to ask"
  ru: "Да по-прежнему, насколько знаю. Спасибо, что спрашиваешь"
chat.death:
  en: "Too soon. I don't like to go over the rest"
  ru: "Раньше срока. А как — ворошить не хочу"
chat.quarrel:
  en: "It began over something small, and by now it's too old to put down"
  ru: "Началось с пустяка, а теперь уже и бросить жалко"
chat.pay:
  en: "Less than it was worth, as things have turned out"
  ru: "Меньше, чем стоило, как теперь выходит"
chat.believe:
  en: "After dark I do. By day I'm less sure"
  ru: "По ночам верю. Днём сомневаюсь"
chat.favourite:
  en: "Whatever is hot, and made by someone else"
  ru: "Что погорячее и чтоб не мне стряпать"
chat.agree:
  en: "You may well be right"
  ru: "Может, и так"
chat.accusation:
  en: ["That's a hard thing to say to anyone. You had better be able to show it", "Say that with proof in your hand, or don't say it"]
  ru: ["Такими словами не бросаются. Сперва покажи, чем докажешь", "Сперва докажи, потом говори"]
chat.harmless:
  en: "I'll take you at your word, for as long as you keep it"
  ru: "Поверю на слово, пока ты его держишь"
chat.afraid:
  en: "So would anyone be, with sense. Take it one step at a time"
  ru: "Тут любому не по себе. Ничего, шаг за шагом"
chat.afraid.companion:
  en: "So am I. We'll be frightened together, and go on anyway"
  ru: "И мне не легче. Будем бояться вместе, а идти всё равно пойдём"
chat.weary:
  en: "You look it. Sit a minute; nothing here will spoil for that"
  ru: "Оно и видно. Присядь, минута дела не решит"
chat.famished:
  en: "Then see to that first. Nobody thinks well empty"
  ru: "С этого и начни. Натощак ничего путного не придумаешь"
chat.grief:
  en: "I'm sorry. It doesn't get smaller, but you get better at carrying it"
  ru: "Сочувствую. Легче оно не станет, а нести привыкнешь"
chat.guilt:
  en: "Done is done. What you do next is the part that's still yours"
  ru: "Что сделано, то сделано. А вот что дальше — ещё в твоих руках"
chat.leaving:
  en: "Then go, and go carefully. Come back when you can"
  ru: "Раз надо, иди. Береги себя и возвращайся, как сможешь"
chat.leaving.companion:
  en: "Then we had better start"
  ru: "Тогда идём, чего стоять"
chat.staying:
  en: "I'm glad of that. More than I can easily say"
  ru: "Вот и хорошо. Мне так спокойнее"
chat.fondness:
  en: "That's good to hear. It isn't said to me every day"
  ru: "Приятно слышать. Не каждый день мне такое говорят"
chat.better:
  en: "Do I? Then perhaps I am. Thank you"
  ru: "Правда? Значит, так оно и есть. Спасибо"
chat.weather-remark:
  en: "It's the weather we've got. I've stopped taking it personally"
  ru: "Какая есть. Я на неё давно не обижаюсь"
chat.penniless:
  en: "There's a lot of that about. Goods or a favour will sometimes do instead"
  ru: "Дело обычное. Бывает, вещью или услугой обходятся"
chat.lost:
  en: "I thought as much. Ask what you like; asking is free"
  ru: "Оно и видно. Спрашивай, за спрос денег не берут"
chat.assent:
  en: "I'm glad we see it the same way"
  ru: "Вот и я о том же"
chat.dissent:
  en: "Think what you like. I've told it as I know it"
  ru: "Дело твоё. Я говорю как знаю"
chat.warning:
  en: "I will be. You do the same"
  ru: "Поостерегусь. И ты тоже"
chat.secret:
  en: "Nobody will have it from me"
  ru: "От меня никто не узнает"
chat.help-offered:
  en: "I'll manage, but it's kindly offered. I shan't forget that you did"
  ru: "Управлюсь, но за доброе слово спасибо. Не забуду"
chat.take-care:
  en: "I'll try. Mind that you do the same"
  ru: "Постараюсь. И ты себя береги"
chat.charge:
  en: "I did not, and I'd like to know who has been telling you that. Show me what you've got, and then ask me again"
  ru: "Нет. И хотелось бы знать, кто тебе такое сказал. Покажи, что у тебя есть, тогда и спрашивай"
chat.permission:
  en: "I shan't stop you"
  ru: "Я мешать не стану"
chat.unsure:
  en: "Nobody ever knows beforehand. Do the next small thing, and then the one after"
  ru: "Заранее никто не знает. Сделай то, что ближе, а там и следующее"
chat.blameless:
  en: "I tell myself so. It sounds better from you"
  ru: "Я себе то же твержу. От тебя слышать легче"
chat.recover:
  en: "I won't promise what I don't know. There's hope, if no time is lost"
  ru: "Обещать не стану. Надежда есть, если не мешкать"
chat.novice:
  en: "Nobody has, until they do. Go slowly, and you'll manage"
  ru: "Все когда-то в первый раз. Не спеши, и справишься"
chat.understood:
  en: "Good. Then I needn't say it twice"
  ru: "Вот и ладно. Значит, повторять не придётся"
chat.good-news:
  en: "If that's so, it's the best thing I've heard today. I'll believe it when I see it, but thank you"
  ru: "Если так, лучше вести сегодня не было. Поверю, когда увижу, но спасибо"
chat.sorry-for:
  en: "It's done with. You've said it, and that counts"
  ru: "Дело прошлое. Сказано, и на том спасибо"
chat.keep-away:
  en: "I'll keep my distance"
  ru: "Близко не подойду"
