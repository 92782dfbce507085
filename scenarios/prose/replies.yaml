# What people answer where nothing is written. Only `reply.*` have quotes and stops: the rest go inside them.
reply.plain:
  en: "“{words},” {it|says|say} {it}."
  ru: "«{words}», — {it|говорит|говорят} {it}."
reply.two:
  en: "“{first},” {it|says|say} {it}. “{second}.”"
  ru: "«{first}. {second}», — {it|говорит|говорят} {it}."
reply.further:
  en: "{it:he} {it|goes|go} on. “{words}.”"
  ru: "Потом {it|добавляет|добавляют}: «{words}»."
reply.both:
  en: "{first}. {second}"
  ru: "{first}. {second}"
reply.echo:
  en:
    - "“{echo}?” {it|says|say} {it}. “{words}.”"
    - "“{echo}?” {it} {it|considers|consider}. “{words}.”"
    - "{it} {it|looks|look} at you. “{echo}? {words}.”"
  ru:
    - "«{echo}? {words}», — {it|говорит|говорят} {it}."
    - "«{echo}? — {it|переспрашивает|переспрашивают} {it}. — {words}»."
    - "{it} {it|глядит|глядят} на тебя: «{echo}? {words}»."
reply.story:
  en:
    - "{it} {it|thinks|think} back. “{words}.”"
    - "{it} {it|needs|need} no second asking. “{words}.”"
  ru:
    - "{it} {it|припоминает|припоминают}: «{words}»."
    - "Упрашивать {it:acc} не приходится: «{words}»."
reply.speaker:
  en:
    - "{it} {it|answers|answer}."
    - "{it} {it|turns|turn} to you."
  ru:
    - "{it|Отвечает|Отвечают} {it}."
    - "{it} {it|поворачивается|поворачиваются} к тебе."
reply.overheard:
  en: "“I only know what {other} said,” {it|says|say} {it}. “‘{words}.’”"
  ru: "«Знаю только со слов {other:gen}, — {it|говорит|говорят} {it}. — „{words}“»."
reply.yes:
  en:
    - "Yes"
    - "That's so"
  ru:
    - "Да"
    - "Так и есть"
reply.no:
  en: "No, {denial}"
  ru: "Нет, {denial}"
reply.no.bare:
  en:
    - "Not that I know of"
    - "Not that I noticed"
  ru:
    - "При мне такого не было"
    - "Да вроде нет"
reply.near:
  en:
    - "I can only tell you what I know"
    - "I'll give you what I have, and you can judge"
  ru:
    - "Скажу только то, что знаю"
    - "Расскажу, что знаю, а там суди как хочешь"
reply.near.whether:
  en:
    - "I couldn't swear to it either way. Here is what I do know"
    - "I can't give you a yes or a no. I can give you this"
  ru:
    - "Ручаться не стану. А знаю я вот что"
    - "Ни да ни нет не скажу. Скажу другое"

# Not knowing, by what was wanted.
unknown.whether:
  en:
    - "I can't say, and I'd sooner not guess"
    - "I couldn't swear to it either way"
  ru:
    - "Не скажу, а гадать не хочу"
    - "Не поручусь ни за да, ни за нет"
unknown.person:
  en:
    - "I couldn't give you a name"
    - "If I had a name, you'd be welcome to it"
    - "Nobody has told me, and I'd not like to wrong anyone by guessing"
  ru:
    - "Имени не назову, не знаю"
    - "{it|Знал|Знала|Знало|Знали} бы имя — {it|сказал|сказала|сказало|сказали} бы"
    - "Мне не докладывали, а наугад на людей кивать не стану"
unknown.owner:
  en:
    - "Not mine, and that's as far as I can take you"
    - "I never heard anyone lay claim"
  ru:
    - "Меня это добро не касается, а чьё оно, не знаю"
    - "При мне хозяин не объявлялся"
unknown.thing:
  en:
    - "That never reached me"
    - "There you have me. I know my own work, and not much past it"
    - "That I couldn't tell you, and I'd only be making it up"
  ru:
    - "До меня это не доходило"
    - "Тут я тебе не помощь: своё дело знаю, а дальше не заглядываю"
    - "Не знаю, а выдумывать не стану"
unknown.place:
  en:
    - "I couldn't point you to it, and a wrong finger is worse than none"
  ru:
    - "Не укажу, а наугад посылать — только ноги тебе бить"
unknown.time:
  en:
    - "I couldn't put a day to it"
    - "Nobody gave me the day, let alone the hour"
  ru:
    - "Точного дня не назову"
    - "Мне ни дня, ни часа не называли"
unknown.duration:
  en:
    - "I wasn't counting, and I know nobody who was"
    - "I couldn't put a length to it"
  ru:
    - "Я счёта не {it|вёл|вела|вело|вели} и не знаю, кто вёл"
    - "Срока не назову"
unknown.amount:
  en:
    - "I never counted, and any figure of mine would be a guess"
    - "I couldn't put a number to it"
  ru:
    - "Не {it|считал|считала|считало|считали}, а с потолка брать не хочу"
    - "Числа не назову"
unknown.reason:
  en:
    - "There'll be a reason. It wasn't given to me"
  ru:
    - "Причина, верно, есть, да мне её не сказали"
unknown.manner:
  en:
    - "I really couldn't say"
  ru:
    - "Право, не знаю"
unknown.looks:
  en:
    - "I never had a proper look. You'd do better with your own eyes"
    - "I couldn't draw it for you"
  ru:
    - "Толком разглядеть не довелось. Свои глаза вернее"
    - "Описать не возьмусь"
unknown.hero:
  en:
    - "You'd know that better than I would"
    - "You were there, and I wasn't"
  ru:
    - "Это уж тебе виднее"
    - "Тебе лучше знать, не со мной это было"
unknown.ask:
  en:
    - "That I couldn't tell you. Ask {other}"
    - "You want {other} for that. I'd only be guessing"
  ru:
    - "Не скажу, не знаю. Спроси у {other:gen}"
    - "С этим тебе к {other:dat}. Я только гадать буду"
unknown.but:
  en: "I know only what anyone does. {words}"
  ru: "Знаю то же, что и все. {words}"

# Of themselves, by the frame of the question.
own.alibi.companion:
  en: "Wherever the road had got me to, and asleep if I had any say"
  ru: "Куда дорога завела, там и {it|был|была|было|были}. И если давали, {it|спал|спала|спало|спали}"
own.doing.companion:
  en:
    - "Keeping up with you, mostly"
    - "Watching your back, since you won't"
  ru:
    - "Да вот за тобой поспеваю"
    - "За твоей спиной приглядываю, раз тебе недосуг"
own.span.years:
  en:
    - "Eleven years, come autumn"
    - "Six years. It was to be for one winter"
    - "Nine years, and I could tell you every one"
    - "Fourteen years, if you count the bad ones"
  ru:
    - "Осенью одиннадцать лет будет"
    - "Шесть лет. А думалось — на одну зиму"
    - "Девять лет, и каждый помню"
    - "Четырнадцать лет, если с худыми считать"
own.span.child:
  en:
    - "Since before I can remember"
    - "Ages. Since last summer at least"
  ru:
    - "Сколько себя помню"
    - "Давным-давно. С прошлого лета точно"
own.span.brief:
  en:
    - "Long enough to have stopped counting"
    - "Longer than I meant to"
  ru:
    - "Так давно, что и считать {it|бросил|бросила|бросило|бросили}"
    - "Дольше, чем {it|собирался|собиралась|собиралось|собирались}"
own.span.ahead:
  en: "As long as it takes, and probably a day more"
  ru: "Сколько понадобится, и ещё денёк сверху"
own.learned:
  en:
    - "From someone who shouted. It all went in, though"
    - "By getting it wrong where people could see. Nothing teaches faster"
    - "An aunt started me, and need did the rest"
  ru:
    - "Был один учитель, всё больше криком. Но усвоилось"
    - "На своих ошибках, да на людях. Быстрее науки нет"
    - "Начала тётка, а доучила нужда"
own.reading:
  en:
    - "The same page as yesterday. It's mostly conditions, and the worst are in the smallest letters"
    - "A list of who owes what. It has no plot, but I know all the people"
  ru:
    - "Ту же страницу, что вчера. Там сплошь условия, и чем хуже, тем мельче"
    - "Список, кто кому должен. Сюжета нет, зато все знакомые"
own.writing:
  en:
    - "What there is, against what there ought to be. The two have never met"
    - "Yesterday's work, over again. It came out too well to be right"
  ru:
    - "Сверяю, что есть, с тем, что должно быть. Ни разу не сошлось"
    - "Вчерашнее заново. Больно уж гладко вышло, не верю"
own.cooking:
  en:
    - "Barley and onions, with a bone that has seen service"
    - "Cabbage, and whatever I can hide under it"
    - "Pease, since morning. They're nearly persuaded"
  ru:
    - "Перловка с луком, да кость заслуженная"
    - "Капуста, а под ней — что найдётся"
    - "Горох, с самого утра. Почти {it|уговорил|уговорила|уговорило|уговорили}"
own.making:
  en:
    - "Putting right what someone else called finished"
    - "A small job that has been ten minutes from done since breakfast"
  ru:
    - "Переделываю то, что другой назвал готовым"
    - "Да мелочь одна. С утра на десять минут работы"
own.waiting:
  en:
    - "Word from someone who said ‘soon’. That was some time ago"
    - "My turn. I'm told that there is one"
  ru:
    - "Весточки от человека, который сказал „скоро“. Давно сказал"
    - "Своего череда. Говорят, он бывает"
own.seeking:
  en:
    - "Something that I put in a safe place. It has never been safer"
    - "I'll know it when I see it. So far I've seen everything else"
  ru:
    - "Одну вещь, прибранную в надёжное место. Надёжнее некуда"
    - "Увижу — узнаю. Пока попадается всё остальное"
own.saw.nothing:
  en:
    - "Nothing that I could swear to"
    - "Nothing out of the way"
  ru:
    - "Ничего такого, за что поручусь"
    - "Ничего особенного"
own.saw.then:
  en:
    - "I sleep like a sack, and I'm not sorry"
    - "I was indoors with the shutters to, and they're good shutters"
    - "By then I'm too tired to notice my own feet"
  ru:
    - "Я сплю как {it|убитый|убитая|убитое|убитые}, и не жалею"
    - "Я в такую пору за ставнями, а ставни у нас добрые"
    - "Я к тому часу и ног своих не замечаю"
own.saw.busy:
  en:
    - "I keep my eyes on my work, or it goes crooked"
    - "And little gets past me, when I'm looking that way"
    - "I'd have told half the parish by now, otherwise"
  ru:
    - "Я в работу гляжу, а не по сторонам"
    - "А глаз у меня приметливый"
    - "Иначе об этом уже вся округа бы от меня знала"
own.saw.companion:
  en: "And I've been looking wherever you weren't"
  ru: "А я ведь гляжу как раз туда, куда ты не глядишь"
own.saw.guarded:
  en:
    - "Nothing that I'd say aloud to someone I hardly know"
    - "What I know isn't a thing to hand over for the asking"
  ru:
    - "Ничего такого, о чём скажу первому встречному"
    - "Что я знаю, того за один спрос не отдают"
own.suspects:
  en:
    - "I have my thoughts, but a name is a heavy thing to drop on someone. Ask who has been better off since"
    - "Everyone, at night, and nobody by morning. I'd look at who had the chance before who had the face for it"
    - "I'll name nobody without proof. But it was someone who knew their way about"
  ru:
    - "Мысли есть, да именем зря не бросаются. Ты погляди, кому с тех пор легче живётся"
    - "Ночью всех подозреваю, к утру никого. Смотри не на лица, а у кого случай был"
    - "Без доказательств никого не назову. Но человек, по-моему, знал, куда идёт"
own.whose:
  en: "Not mine. {other} {other|has|have} the care of it"
  ru: "Не моё добро. За ним {other} {other|смотрит|смотрят}"
own.whose.mine:
  en:
    - "Mine, and honestly come by"
    - "Mine, for as long as I answer for it"
  ru:
    - "Моё добро, и нажито честно"
    - "Моё, пока я за это в ответе"
own.whose.nobody:
  en:
    - "Not mine. It goes with the place, and whoever needs it uses it"
    - "Not mine, and I never saw anyone stand guard over it"
  ru:
    - "Не моё. Оно тут при месте: кому надо, тот и пользуется"
    - "Не моё, и хозяина при мне не объявлялось"
own.content:
  en: "That was just what I needed. I want for nothing now, thanks to you"
  ru: "Вот теперь хорошо. Спасибо тебе, больше ничего и не надо"
own.goods:
  en: "All that I have to sell is {things}"
  ru: "На продажу у меня только {things}"
own.goods.none:
  en: "I've nothing to sell"
  ru: "Продать мне нечего"
own.rules:
  en: "You want {other}. The rest of us only have opinions"
  ru: "Это тебе к {other:dat}. У остальных тут только мнения"
own.rules.me:
  en: "You may as well say it to me. It would come to me in the end"
  ru: "Говори мне. Всё равно ко мне и придёт"
own.rules.nobody:
  en: "Nobody that you need kneel to. Say your business to whoever is nearest, and it will get round"
  ru: "Кланяться тут некому. Скажи своё дело первому встречному, дальше само дойдёт"
own.why.duty:
  en:
    - "Orders. I don't make them, I only stand where they put me"
    - "Because I was told to, by someone who pays me"
  ru:
    - "Приказ. Не я его {it|отдавал|отдавала|отдавало|отдавали}, моё дело — стоять где поставили"
    - "Велено. И велено тем, кто мне платит"
own.why.charge:
  en:
    - "Because I answer for it. If it goes, it's me they'll come to"
    - "Because what's in my keeping stays there, until I'm given a better reason than asking"
  ru:
    - "Потому что я за это в ответе. Пропадёт — спросят с меня"
    - "Что у меня под присмотром, то там и останется, пока не услышу довода получше"
own.why.feeling:
  en:
    - "It has been a long week, and nobody else has asked"
    - "Too much on my mind, and nowhere to set it down"
  ru:
    - "Неделя выдалась долгая, а кроме тебя никто и не спросил"
    - "На душе много всего, а сложить некуда"
own.why.wanting:
  en:
    - "Go without a thing for long enough, and you'll know"
    - "I'd sleep better. That's all that most wanting comes to"
  ru:
    - "Поживи без этого с моё — поймёшь"
    - "Спать буду спокойнее. К тому всё и сводится"
own.why.not:
  en:
    - "I've thought of it. Then I think what it would cost, and the day goes by"
    - "Because it might go wrong, and then it would be my doing"
  ru:
    - "{it|Думал|Думала|Думало|Думали} об этом. Потом прикину, во что встанет, — а там и день прошёл"
    - "А вдруг выйдет хуже? Тогда уж по моей вине"
own.why.past:
  en:
    - "It seemed the least bad thing at the time. I've had leisure to wonder since"
    - "Somebody had to decide, and I was standing nearest"
  ru:
    - "Тогда казалось, что так меньше беды. Теперь вот есть время сомневаться"
    - "Кому-то надо было решать, а ближе меня никого не нашлось"
own.why.habit:
  en:
    - "It began as a precaution, and now I'd not feel right without"
    - "Because the one time I didn't, I was sorry"
  ru:
    - "Сперва на всякий случай, а теперь без этого не по себе"
    - "Один раз {it|поленился|поленилась|поленилось|поленились} — потом {it|жалел|жалела|жалело|жалели}"
own.why.child:
  en: "I don't know. It's hard to explain"
  ru: "Не знаю. Трудно объяснить"
own.why.greedy:
  en: "It pays. Not much, but more than the other thing"
  ru: "Выгодно. Не то чтобы очень, но выгоднее, чем иначе"
own.why.proud:
  en: "Because nobody else would do it properly"
  ru: "Потому что больше никто как следует не сделает"
own.why.stubborn:
  en: "Because I always have, and nobody has yet given me a reason to stop"
  ru: "Всегда так было, и причины бросать мне пока не назвали"
own.why.wary:
  en: "Because it's safer. You'd be surprised how many things are"
  ru: "Так оно надёжнее. Бережёного, знаешь ли, не обирают"
own.choice:
  en:
    - "{option}, if it's left to me"
    - "{option}. But I've been wrong before"
  ru:
    - "{option}, если меня спрашивать"
    - "{option}. Хотя мне случалось ошибаться"
own.view.danger:
  en: "Yes, and I'd not go near without a way out behind me"
  ru: "Опасно, и ещё как. Не суйся, пока не знаешь, куда бежать"
own.view.risk:
  en:
    - "I've not known it do harm, but I've never given it the chance. Go by daylight, and touch nothing twice"
    - "No worse than most things, if you keep your wits and don't hurry"
  ru:
    - "При мне беды не было, но я и не {it|нарывался|нарывалась|нарывалось|нарывались}. Держись светлого часа и лишнего не трогай"
    - "Не страшнее прочего, если не зевать и не спешить"
own.view.plan:
  en:
    - "I would, in your place. But I'd have a look first, and keep a way back"
    - "It's worth trying. Standing here has been tried"
  ru:
    - "На твоём месте я бы {it|попробовал|попробовала|попробовало|попробовали}. Только сперва оглядись и оставь себе путь назад"
    - "Попробовать стоит. Стоять на месте мы уже пробовали"
own.view.guess:
  en:
    - "I think it likely, though I'd not stake my supper on it"
    - "I lean toward yes. That's a feeling, mind, and not a fact"
  ru:
    - "Думаю, что да, хотя ужин на это не поставлю"
    - "Скорее да. Только это чутьё, а не знание"
own.view.open:
  en:
    - "I've no opinion on that worth having"
    - "I'd only be guessing, and you can do that yourself"
  ru:
    - "Тут моё мнение недорого стоит"
    - "Могу только гадать, а это ты и без меня умеешь"
own.is.me:
  en:
    - "The same. You've found me"
    - "I am, and have been for some time"
  ru:
    - "Да, это я"
    - "Я и есть. И уже давненько"
own.is.acquainted:
  en: "Well enough to nod to, and no better"
  ru: "Знаю, как все тут знают, не ближе"
own.is.fearing:
  en:
    - "Yes, a little. It keeps me awake, which has its uses"
    - "I am. I find that I can be, and still put one foot before the other"
  ru:
    - "Есть немного. Зато не задремлешь"
    - "Да. Но оказалось, что бояться можно и на ходу"
own.is.feeling:
  en:
    - "Some days. It passes quicker when there's something to do"
    - "A little, since you ask. I hadn't thought that it showed"
  ru:
    - "Бывает. За делом быстрее проходит"
    - "Немного, раз уж спрашиваешь. Не {it|думал|думала|думало|думали}, что заметно"
own.is.liking:
  en:
    - "Well enough, in small amounts"
    - "More than I let on"
  ru:
    - "Пожалуй, да, если понемногу"
    - "Больше, чем показываю"
own.is.wanting:
  en:
    - "I've thought of it. I'd want to know the price first"
    - "Some days I do. Then I look at what I have"
  ru:
    - "{it|Подумывал|Подумывала|Подумывало|Подумывали}. Только сперва бы цену узнать"
    - "Иной раз да. А потом погляжу на то, что есть"
own.is.able:
  en:
    - "After a fashion. You'd not pay to watch"
    - "Well enough for my own needs, and not for yours"
  ru:
    - "Кое-как. За погляд денег не возьму"
    - "Для себя сойдёт, а для людей не возьмусь"
own.is.present:
  en:
    - "Not so that you'd notice"
    - "Now and then, and less than people say"
  ru:
    - "Не так чтобы очень"
    - "Когда как, и реже, чем болтают"
own.is.past:
  en:
    - "I'd not swear to it. One day here is much like another"
    - "Not that I recall, and I think that I would"
  ru:
    - "Не поручусь. Дни тут один на другой похожи"
    - "Что-то не припомню, а такое бы запомнилось"
own.is.future:
  en: "I'll see when it comes to it. I make no promises this early"
  ru: "Дойдёт до дела — увидим. Заранее не обещаю"
own.no.wronging:
  en:
    - "And I'd like to know who says otherwise"
    - "And I'll thank you not to ask it so loudly"
  ru:
    - "И хотелось бы знать, кто говорит иначе"
    - "И сделай милость, не спрашивай о таком во весь голос"
own.no.meeting:
  en:
    - "It would have stuck, if I had come across it"
  ru:
    - "Такое бы запомнилось"
own.no.ever:
  en:
    - "There's time yet"
    - "I came close once, and thought better of it"
  ru:
    - "Ну да какие мои годы"
    - "Раз чуть было не вышло, да обошлось"
own.no.having:
  en: "I've learned to do without"
  ru: "Обхожусь как-то"
own.meaning:
  en:
    - "Something that I mustn't forget. It works: I remember that there's something"
    - "Less to you than to me. It's how I keep track of what's owed and promised"
  ru:
    - "То, чего мне нельзя забыть. Помогает: помню, что что-то было"
    - "Для тебя немного. А я так счёт веду, что обещано и что сделано"
own.befalling:
  en:
    - "What happens to most, only sooner. I'd rather not go over it"
    - "Nothing that I could have stopped. I've been through it often enough to know"
  ru:
    - "Что со всеми бывает, только раньше срока. Ворошить не хочется"
    - "Ничего такого, чему я {it|мог|могла|могло|могли} бы помешать. Уж сколько раз передумано"
own.person.past:
  en: "Nobody whose name would mean anything to you. We've lost touch"
  ru: "Имя тебе ничего не скажет. Мы давно не видимся"
own.person.present:
  en: "Nobody you'd know. Family, more or less"
  ru: "Ты их не знаешь. Родня, считай"
own.place.past:
  en:
    - "Two valleys over, in a place that you'd pass without noticing"
    - "A long way from here, and it rained"
  ru:
    - "За две долины отсюда. Проедешь и не заметишь"
    - "Далеко отсюда, и там всё время лило"
own.place.present:
  en: "Never far from here. You could find me by shouting"
  ru: "Да всё тут, поблизости. Крикнешь — услышу"
own.time.past:
  en: "A good while back. I remember the weather better than the day"
  ru: "Порядочно уже. Погоду помню, а день нет"
own.time.present:
  en: "When the work lets me, which is later than I'd like"
  ru: "Как работа отпустит, а отпускает она поздно"
own.amount.past:
  en: "More than I could spare, and less than was said afterwards"
  ru: "Больше, чем было по силам, и меньше, чем потом болтали"
own.amount.present:
  en: "Enough to keep me counting at night, and it comes out different each time"
  ru: "Столько, что по ночам пересчитываю, и всякий раз выходит по-новому"
own.anyone:
  en:
    - "Nobody that I can think of, and I'm going through them"
    - "Not that I know of. But people here don't show me everything"
  ru:
    - "Никто на ум не идёт, а я всех перебираю"
    - "Насколько знаю, нет. Но мне тут не всё показывают"
own.anyone.past:
  en:
    - "Not that I know of, and it would have been talked about"
    - "Not in my hearing. I'd have remembered"
  ru:
    - "Насколько знаю, нет, а то бы уже судачили"
    - "При мне — нет. Я бы {it|запомнил|запомнила|запомнило|запомнили}"

# By walk of life, as in grammar/walks.yaml.
walk.any.alibi:
  en:
    - "At home, with my boots off, mending what the day had worn"
    - "Indoors by the fire, and then in bed. Nobody saw me, which is how I like it"
  ru:
    - "Дома, без сапог, {it|чинил|чинила|чинило|чинили}, что за день сносилось"
    - "У огня {it|сидел|сидела|сидело|сидели}, потом {it|спал|спала|спало|спали}. Никто не видел, и слава богу"
walk.any.doing:
  en:
    - "Getting through the day's jobs, in the order that they shout"
    - "Taking a minute between one chore and the next"
  ru:
    - "Дела разгребаю, какое громче просит"
    - "Дух перевожу между двумя заботами"
walk.any.story:
  en:
    - "I once walked nine miles to give a man a piece of my mind. He'd moved. I gave it to the new people, and we're friends to this day"
    - "My uncle buried his savings and planted a tree to mark them. Then he grew fond of the tree. We were poor for thirty years, in the shade"
  ru:
    - "Раз я девять вёрст {it|отшагал|отшагала|отшагало|отшагали}, чтобы высказать одному всё. А он съехал. {it|Высказал|Высказала|Высказало|Высказали} новым жильцам — до сих пор дружим"
    - "Дядька мой зарыл сбережения и посадил сверху дерево, для приметы. А потом к дереву привязался. Тридцать лет бедствовали, зато в тени"
walk.child.alibi:
  en:
    - "In bed. Mostly. I was at the window for a bit"
    - "Under the table, where nobody gives you jobs"
  ru:
    - "В кровати. Почти всё время. Ну, немножко у окна"
    - "Под столом. Там работать не заставляют"
walk.child.doing:
  en:
    - "Nothing. I was nowhere near it"
    - "Seeing how long I can stand on one leg. You made me lose count"
  ru:
    - "Ничего. Это вообще не я"
    - "Проверяю, сколько простою на одной ноге. Ну вот, из-за тебя заново"
walk.child.story:
  en:
    - "Once I kept a frog in the milk for three days, and everyone said how fresh it stayed. Then they found out why"
    - "I got to the very top of the big tree. It took two men and a ladder to agree with me"
  ru:
    - "Я раз лягушку три дня в молоке {it|держал|держала|держало|держали}, и все хвалили, какое холодное. А потом узнали почему"
    - "Я на самую верхушку большого дерева {it|лазил|лазила|лазило|лазили}. Снимали двое, с лестницей"
walk.kitchen.alibi:
  en:
    - "In the kitchen, scouring pots until I could see how tired I was in them"
    - "At the hearth, setting the morning's dough. It rose, if you want a witness"
  ru:
    - "На кухне, котлы {it|скоблил|скоблила|скоблило|скоблили} до ночи"
    - "У печи, тесто на утро {it|ставил|ставила|ставило|ставили}. Оно взошло, если нужен свидетель"
walk.kitchen.doing:
  en:
    - "Working out how to make four portions into seven"
    - "Keeping one thing from burning and another from going cold"
  ru:
    - "Соображаю, как из четырёх порций сделать семь"
    - "Слежу, чтобы одно не сгорело, а другое не остыло"
walk.kitchen.story:
  en:
    - "I once salted a wedding pie twice and sugared it once. The bride's mother still asks for the recipe"
    - "A man stayed a week, ate for three, and paid with a map to a treasure. I went. It was another inn, and he owed them too"
  ru:
    - "Раз я свадебный пирог дважды {it|посолил|посолила|посолило|посолили} и один раз {it|посахарил|посахарила|посахарило|посахарили}. Тёща до сих пор рецепт просит"
    - "Один жил неделю, ел за троих, а расплатился картой клада. Я {it|сходил|сходила|сходило|сходили}. Там другой трактир, и там он тоже должен"
walk.house.alibi:
  en:
    - "In the scullery with the linen, and then up to bed with a candle end"
    - "On the back stairs, blacking boots. Six pairs, and I can name them"
  ru:
    - "Бельё {it|разбирал|разбирала|разбирало|разбирали}, а потом с огарком спать"
    - "На чёрной лестнице, сапоги {it|чистил|чистила|чистило|чистили}. Шесть пар, могу перечислить"
walk.house.doing:
  en:
    - "Putting back what other people have put down"
    - "The same as yesterday. It gets dirty again, you know"
  ru:
    - "Кладу на место то, что другие положили куда попало"
    - "То же, что вчера. Оно, знаешь ли, опять пачкается"
walk.house.story:
  en:
    - "In my first place I dusted an old gentleman for a week before he spoke. He said that I'd missed a bit"
    - "We once turned a house over for a lost ring, floorboards and all. It was on the lady's other hand"
  ru:
    - "На первом месте я неделю {it|обметал|обметала|обметало|обметали} пыль с одного старого барина, пока он не заговорил. Сказал, что за ухом осталось"
    - "Раз мы весь дом перевернули из-за кольца, полы поднимали. Оно было у хозяйки на другой руке"
walk.craft.alibi:
  en:
    - "At the bench until the light went, and then banking the fire"
    - "In the workshop, undoing a day's work that I'd been proud of at noon"
  ru:
    - "За работой, пока свет был, а потом инструмент {it|прибирал|прибирала|прибирало|прибирали}"
    - "В мастерской. {it|Переделывал|Переделывала|Переделывало|Переделывали} то, чем в полдень {it|гордился|гордилась|гордилось|гордились}"
walk.craft.doing:
  en:
    - "Straightening something that a customer has already mended"
    - "Looking at a job. It's the half of the work that nobody pays for"
  ru:
    - "Правлю то, что заказчик уже сам починил"
    - "На работу гляжу. Это та её половина, за которую не платят"
walk.craft.story:
  en:
    - "A man once ordered a lock that nobody could open. I made it. He's still cross"
    - "My first piece was so bad that my master hung it over the door, to keep off the devil. It has worked so far"
  ru:
    - "Один заказал замок, который никому не открыть. Я {it|сделал|сделала|сделало|сделали}. До сих пор обижается"
    - "Первая моя работа вышла такая, что мастер повесил её над дверью, от нечистого. Пока помогает"
walk.trade.alibi:
  en:
    - "At my accounts, with one candle, looking for a missing penny"
    - "Counting stock behind a barred door. It came out short, as ever"
  ru:
    - "Над счетами, при одной свече. Грош {it|искал|искала|искало|искали}"
    - "Товар {it|пересчитывал|пересчитывала|пересчитывало|пересчитывали}, за засовом. Не сошлось, как водится"
walk.trade.doing:
  en:
    - "Reckoning what today has cost me so far"
    - "Waiting for a customer. You have something of the look"
  ru:
    - "Прикидываю, во что мне уже обошёлся этот день"
    - "Покупателя жду. Вид у тебя подходящий"
walk.trade.story:
  en:
    - "I once sold the same goat three times in one fair. Honestly, too: it kept coming home"
    - "I bought forty left boots, cheap, and waited six years for the man with the right ones. We both did well"
  ru:
    - "Я раз одну козу трижды за ярмарку {it|продал|продала|продало|продали}. И всё честно: она сама возвращалась"
    - "{it|Взял|Взяла|Взяло|Взяли} я по дешёвке сорок левых сапог и шесть лет {it|ждал|ждала|ждало|ждали} человека с правыми. Оба не прогадали"
walk.land.alibi:
  en:
    - "Seeing to the beasts, and then asleep. I'm up before the sun, so I don't sit up with the moon"
    - "In the shed, putting an edge on things for the morning"
  ru:
    - "Хозяйство {it|обходил|обходила|обходило|обходили}, потом {it|спал|спала|спало|спали}. Кто встаёт до солнца, тот с луной не сидит"
    - "В сарае, инструмент к утру {it|точил|точила|точило|точили}"
walk.land.doing:
  en:
    - "Looking at the sky, and deciding what it will spoil"
    - "Catching up with last week"
  ru:
    - "На небо гляжу, прикидываю, что оно нынче испортит"
    - "Прошлую неделю догоняю"
walk.land.story:
  en:
    - "One year everything came up at once, and nothing ate it, and it didn't hail. We were sick with worry"
    - "I had a ram that could open any gate. I sold him to a man ten miles off, and he was home before I was, and had let out everything on the way"
  ru:
    - "Был год, когда всё взошло, никто не поел и градом не побило. Мы извелись от тревоги"
    - "Был у меня баран, любую калитку отпирал. {it|Продал|Продала|Продало|Продали} за десять вёрст, а он вернулся раньше меня и по дороге всех выпустил"
walk.wild.alibi:
  en:
    - "Out along my snares, and then under a bush with my coat over me"
    - "Sitting still in the wet, waiting for something that had more sense"
  ru:
    - "Силки {it|обходил|обходила|обходило|обходили}, потом под кустом {it|ночевал|ночевала|ночевало|ночевали}"
    - "В сырости {it|сидел|сидела|сидело|сидели}, {it|караулил|караулила|караулило|караулили} зверя. Зверь оказался умнее"
walk.wild.doing:
  en:
    - "Minding which way the wind is. It's a habit"
    - "Resting my feet, and listening"
  ru:
    - "Ветер примечаю. Привычка"
    - "Ногам отдых даю да слушаю"
walk.wild.story:
  en:
    - "I tracked a bear for three days in a ring, until I noticed whose prints it was following"
    - "I once had the finest stag in the country at twenty paces. It sneezed, and I said ‘bless you’"
  ru:
    - "Я три дня {it|ходил|ходила|ходило|ходили} за медведем по кругу, пока не {it|понял|поняла|поняло|поняли}, по чьим следам идёт он"
    - "Раз стоял передо мной лучший олень в округе, шагах в двадцати. Он чихнул, а я возьми и скажи: „Будь здоров“"
walk.healing.alibi:
  en:
    - "Sitting up with a cough that turned out to be nothing"
    - "At home, hanging herbs and labelling what I'd sooner not mix up"
  ru:
    - "У больного {it|сидел|сидела|сидело|сидели}. Оказалось, пустяк"
    - "Дома, травы {it|развешивал|развешивала|развешивало|развешивали} да {it|надписывал|надписывала|надписывало|надписывали}, чтобы не спутать"
walk.healing.doing:
  en:
    - "Sorting what cures from what only smells as if it did"
    - "Looking at your colour. Force of habit"
  ru:
    - "Отбираю, что лечит, от того, что только пахнет"
    - "На твой цвет лица гляжу. Привычка"
walk.healing.story:
  en:
    - "I gave a man plain water for a year, with a long name. He has never been better, and he tells everyone how it tastes"
    - "I was fetched through a snowstorm to a dying miller. It was his belt. I let it out two holes, and they call it a miracle"
  ru:
    - "Я одного год {it|поил|поила|поило|поили} простой водой с длинным названием. Здоров как никогда и всем жалуется, какая горькая"
    - "Везли меня в метель к умирающему. Оказалось, пояс. {it|Отпустил|Отпустила|Отпустило|Отпустили} на две дырки — до сих пор чудом зовут"
walk.faith.alibi:
  en:
    - "At my prayers. I have a witness, but He's hard to call"
    - "Trimming the lamps, and then on my knees until they gave out"
  ru:
    - "На молитве. Свидетель есть, да вызвать Его трудно"
    - "Лампады {it|оправлял|оправляла|оправляло|оправляли}, потом на коленях {it|стоял|стояла|стояло|стояли}, пока держали"
walk.faith.doing:
  en:
    - "Praying, in the gaps"
    - "Trying to think well of someone. It's slow work"
  ru:
    - "Молюсь, в промежутках"
    - "Стараюсь хорошо подумать об одном человеке. Дело небыстрое"
walk.faith.story:
  en:
    - "We once prayed for rain so well that we had to meet again, on the roof, and take it back"
    - "A man confessed the same stolen goose to me for eleven years. It turned out to be a different goose each time"
  ru:
    - "Раз мы так удачно молились о дожде, что пришлось собраться снова, на крыше, и просить обратно"
    - "Один одиннадцать лет каялся мне в краденом гусе. Оказалось, гусь всякий раз новый"
walk.arms.alibi:
  en:
    - "On my feet, where I'd been put, watching nothing happen"
    - "Off watch, oiling my kit, and then asleep in most of it"
  ru:
    - "На ногах, где поставили. {it|Глядел|Глядела|Глядело|Глядели}, как ничего не происходит"
    - "С{it|менился|менилась|менилось|менились}, снаряжение {it|смазал|смазала|смазало|смазали} да в нём и {it|уснул|уснула|уснуло|уснули}"
walk.arms.doing:
  en:
    - "Standing here. It's most of the trade"
    - "Watching hands. Faces lie"
  ru:
    - "Стою. В этом почти вся служба"
    - "За руками слежу. Лица врут"
walk.arms.story:
  en:
    - "We held a bridge for nine days, in the rain, against nobody. It was the wrong bridge. We got a medal, since it hadn't fallen"
    - "I was once hired to guard a man from his brother, and the brother hired mine. We had a quiet winter, and sent the money home"
  ru:
    - "Мы девять дней под дождём держали мост. Мост был не тот. Но наградили: ведь не сдали же"
    - "Наняли меня раз стеречь одного от брата, а брат нанял моего. Тихая вышла зима, и деньги в один дом"
walk.road.alibi:
  en:
    - "On the road, and then under whatever would keep the rain off"
    - "A long way from a bed, seeing to my gear"
  ru:
    - "В пути, а потом под первой крышей, какая нашлась"
    - "Далеко от постели, пожитки в порядок {it|приводил|приводила|приводило|приводили}"
walk.road.doing:
  en:
    - "Resting between one road and the next"
    - "Working out how far I can get before dark"
  ru:
    - "Отдыхаю между двумя дорогами"
    - "Прикидываю, куда поспею дотемна"
walk.road.story:
  en:
    - "I once took a short cut that saved two hours and lasted till spring"
    - "I carried a sealed box three hundred miles, and never peeped. In it was a note, asking for the box back"
  ru:
    - "Раз я {it|срезал|срезала|срезало|срезали} путь, чтобы выгадать два часа, и {it|вышел|вышла|вышло|вышли} к весне"
    - "Триста вёрст {it|вёз|везла|везло|везли} запечатанный ларец и ни разу не {it|заглянул|заглянула|заглянуло|заглянули}. Внутри была записка с просьбой вернуть ларец"
walk.desk.alibi:
  en:
    - "At my desk, with papers that will bear me out if you have a week"
    - "At home, writing a letter that I had the sense not to send"
  ru:
    - "За столом, с бумагами. Они подтвердят, если у тебя есть неделя"
    - "Дома, {it|писал|писала|писало|писали} письмо, которое хватило ума не отправить"
walk.desk.doing:
  en:
    - "Checking a thing that I've already checked"
    - "Thinking. I know that it doesn't look like much"
  ru:
    - "Проверяю уже проверенное"
    - "Думаю. Знаю, со стороны не похоже"
walk.desk.story:
  en:
    - "A blot of mine once moved a boundary forty yards. There's a village on it now, and I hear they're happy"
    - "I once wrote a man down as dead by mistake. He came to complain, but he hadn't the papers"
  ru:
    - "Одна моя клякса передвинула межу на сорок саженей. Теперь там деревня, и, говорят, живут хорошо"
    - "Раз я по ошибке {it|записал|записала|записало|записали} человека в покойники. Он приходил жаловаться, да без документов"

# How a statement is taken, by `frame_stance` in grammar/*/chat.yaml.
stance.accusation:
  en:
    - "That's a hard thing to say to anyone. You had better be able to show it"
    - "Say that with proof in your hand, or don't say it"
  ru:
    - "Такими словами не бросаются. Сперва покажи, чем докажешь"
    - "Сперва докажи, потом говори"
stance.accusation.child:
  en: "You can't prove it! And it's not fair"
  ru: "А ты докажи! Так нечестно"
stance.accusation.proud:
  en: "I have been called many things, by better people. Prove it, or take it back"
  ru: "Меня и не такие люди оговаривали. Докажи или возьми свои слова назад"
stance.accusation.wary:
  en: "Who has been talking to you? Show me what you have, and then we'll see"
  ru: "Кто тебе наговорил? Покажи, что у тебя есть, там поглядим"
stance.thanks:
  en:
    - "I didn't do it to be thanked. But I'll keep that, now you've said it"
    - "You'd have done the same. Still, it's good to hear"
  ru:
    - "Не ради благодарности делалось. Но раз сказано — запомню"
    - "На моём месте всякий бы так. А всё же приятно"
stance.trust:
  en:
    - "You're the first to say so. I hadn't known how much I wanted to hear it"
    - "Thank you. I'll try to deserve that"
  ru:
    - "Мне такого ещё не говорили. А услышать, оказывается, хотелось"
    - "Спасибо. Постараюсь не подвести"
stance.denial:
  en:
    - "I never said that you did. But I'll remember how quickly you told me"
    - "Then you've nothing to fear from me. I'll take your word, until I have a better"
  ru:
    - "Тебя пока никто и не винит. Но что ты спешишь оправдаться, я запомню"
    - "Ну, тогда и бояться нечего. Поверю, пока не узнаю другого"
stance.confession:
  en:
    - "That can't have been easy to say. It doesn't mend it, but it's where mending starts"
    - "So it was you. I'd sooner have it from you than find it out. Now put it right"
  ru:
    - "Нелегко, поди, такое выговорить. Дела это не поправит, но с этого начинают"
    - "Вот оно что. Лучше уж от тебя услышать, чем от людей. Теперь исправляй"
stance.reassurance:
  en:
    - "I'd like to believe that. I think that I'll try"
    - "Nobody has offered before. I'll hold you to it, mind"
  ru:
    - "Хотелось бы верить. Пожалуй, попробую"
    - "Мне такого ещё не обещали. Смотри, ловлю на слове"
stance.plea:
  en:
    - "I'm not made of stone. Tell me plainly what you'd have me do"
    - "I hear you, and I wish it were simpler. Ask me for the one thing that you need most"
  ru:
    - "Я ведь не из камня. Скажи прямо, что от меня нужно"
    - "Слышу. Было бы всё так просто… Проси то, что нужнее всего"
stance.warning:
  en:
    - "Then I'll sleep with one eye open. Thank you for telling me"
    - "I'd half thought so. I'll take care"
  ru:
    - "Значит, буду спать вполглаза. Спасибо за упреждение"
    - "Мне и {it|самому|самой|самому|самим} чудилось. Поостерегусь"
stance.sympathy:
  en:
    - "It is what it is. But it's lighter for somebody's noticing"
    - "That's kindly said. One gets used to it, which is the worst part"
  ru:
    - "Что есть, то есть. А всё легче, когда кто-то заметил"
    - "Спасибо на добром слове. Привыкаешь — вот что худо"
stance.noticing:
  en:
    - "Does it show? I'd hoped that it didn't"
    - "You've sharp eyes. It has been that sort of week"
  ru:
    - "Что, заметно? А я {it|надеялся|надеялась|надеялось|надеялись}, что нет"
    - "Глаз у тебя острый. Неделя такая выдалась"
stance.unmasking:
  en:
    - "That's a great deal to put on a person. What makes you think so? I'd want to see it for myself"
    - "I don't know what to do with that. Show me why, and don't hurry me"
  ru:
    - "Ничего себе. С чего бы это? Мне бы своими глазами увидеть"
    - "Не знаю, что и сказать. Покажи, из чего это видно, и не торопи меня"
stance.guess:
  en:
    - "That's the best guess I've heard yet. Go and see whether it holds"
    - "It would fit. I'd not have thought of it, and now I can't think of anything else"
  ru:
    - "Лучшей догадки я пока не {it|слышал|слышала|слышало|слышали}. Пойди проверь"
    - "А ведь сходится. Теперь и у меня из головы не пойдёт"
stance.blame:
  en:
    - "That's a heavy thing to lay at anyone's door. Be sure before you say it in the open"
    - "If you can show that, it changes a good deal. If you can't, keep your voice down"
  ru:
    - "Обвинение нешуточное. Проверь, прежде чем при всех говорить"
    - "Если докажешь, это многое меняет. А нет — говори потише"
stance.theory:
  en:
    - "It would explain a thing or two. Find something that bears it out"
    - "It could be. I'd want one more thing to go with it before I believed it"
  ru:
    - "Это бы кое-что объяснило. Найди, чем подтвердить"
    - "Может статься. Мне бы ещё одну зацепку, и поверю"
stance.opinion:
  en:
    - "Each to their own. I've heard worse tastes defended"
    - "You're not the first to say it, though you're the first today"
  ru:
    - "На вкус и цвет. Я и не такое {it|слыхал|слыхала|слыхало|слыхали}"
    - "Такое мне уже говорили, но сегодня ещё нет"
stance.reason:
  en:
    - "That's a reason, at least. Most people only have a hurry"
    - "Well, I've heard worse, and acted on them"
  ru:
    - "Ну, это хоть причина. У других одна спешка"
    - "{it|Слыхал|Слыхала|Слыхало|Слыхали} я доводы и похуже, и ничего, {it|соглашался|соглашалась|соглашалось|соглашались}"
stance.boast:
  en:
    - "Then you're just what we've been short of. I'll watch with interest"
    - "I'll believe it gladly, the moment I see it"
  ru:
    - "Вот таких нам и не хватало. Погляжу с удовольствием"
    - "Охотно поверю, как только увижу"
stance.boast.proud:
  en: "So could I, at your age, and I made less noise about it"
  ru: "Я в твои годы тоже, только шуму было меньше"
stance.advice:
  en:
    - "You may be right. I've been telling myself the same, and I don't listen to me either"
    - "I'll think on it. That's more than most advice gets"
  ru:
    - "Может, и так. Я себе то же твержу, да себя не слушаю"
    - "Подумаю. Другим советам и того не достаётся"
stance.seeking:
  en: "Then I hope you find it. Ask me outright, and I'll say what I know"
  ru: "Дай бог найти. Спроси прямо — скажу, что знаю"
stance.plan:
  en:
    - "Then I hope it goes your way. If there's something I'd know, ask it plainly"
    - "That's no small thing to set about. Good luck to you"
  ru:
    - "Ну, удачи тебе. Если что нужно знать, спроси прямо"
    - "Дело немалое. Пусть у тебя выйдет"
stance.plan.companion:
  en: "Then that's what we'll do"
  ru: "Значит, так и сделаем"
stance.self:
  en:
    - "I'd not have guessed. It may stand you in good stead here"
    - "Then you've come a way. You're welcome, as far as it's up to me"
  ru:
    - "А по виду и не скажешь. Глядишь, здесь пригодится"
    - "Вот, значит, как. Ну, по мне, так милости просим"
stance.of-them:
  en:
    - "You seem to have given me some thought. I'll not argue"
    - "That's how it looks from outside, is it? I'll bear it in mind"
  ru:
    - "Вижу, ты ко мне приглядываешься. Спорить не стану"
    - "Вот как оно со стороны выглядит? Учту"
stance.of-me:
  en:
    - "I'll bear that in mind about you"
    - "Well, you know yourself best. I've known stranger"
  ru:
    - "Буду про тебя это знать"
    - "Ну, тебе виднее. Я и не таких {it|встречал|встречала|встречало|встречали}"
stance.tale:
  en:
    - "You've had more of a time of it than I have. And here you still are"
    - "That's worth knowing. I'd not have had it from anyone else"
  ru:
    - "Насыщенно живёшь, не то что я. И ничего, на ногах"
    - "Хорошо, что говоришь. От других я бы этого не {it|узнал|узнала|узнало|узнали}"
stance.news:
  en:
    - "That puts things in a new light. I'll have to think what follows from it"
    - "Well, now. That will be all round the place by evening, and not through me"
  ru:
    - "Вот так дела. Надо обдумать, что из этого выходит"
    - "Ну и ну. К вечеру все будут знать, и не от меня"
stance.forecast:
  en:
    - "We'll see. I've given up being surprised"
    - "If it does, remember that you said so. I shall"
  ru:
    - "Поживём — увидим. Удивляться я давно {it|бросил|бросила|бросило|бросили}"
    - "Сбудется — припомню, что от тебя {it|слышал|слышала|слышало|слышали}"
stance.remark:
  en:
    - "I'll not quarrel with that"
    - "I had never put it to myself that way. It may well be"
    - "There's something in that, though I couldn't say how much"
  ru:
    - "Спорить не стану"
    - "Мне так в голову не приходило. А пожалуй"
    - "Что-то в этом есть, только не знаю сколько"
own.guards:
  en: "{other} {other|has|have} the care of it, and {other|takes|take} that seriously"
  ru: "За этим {other} {other|смотрит|смотрят}, и не шутя"
own.guards.me:
  en: "That falls to me, and I'm awake"
  ru: "Это моя забота, и я не сплю"
own.view.person:
  en: "I'd not like to swear to anything about {other}. Find out, and then tell me"
  ru: "За {other:acc} ручаться не стану, ни так ни этак. Выяснишь — мне скажи"
own.site:
  en:
    - "It's {kind}, {where}. Nobody from here goes in, and everybody knows someone who saw a light there"
    - "It's {kind}, {where}. We were told as children to keep away, and it's the one thing that we were told that stuck"
  ru:
    - "Это {kind}, {where}. Наши туда не ходят, зато у каждого есть знакомый, который видел там огонёк"
    - "Это {kind}, {where}. Нам в детстве не велели туда соваться, и это единственное, чего мы послушались"
own.site.settled:
  en: "It's {kind}, {where}. Much like here, though they'd be hurt to hear it"
  ru: "Это {kind}, {where}. Всё как у нас, только им этого не говори"

# To a request not to do something.
refrain.agreed:
  en:
    - "“I won't. You have my word,” {it|says|say} {it}."
    - "“All right. I shan't,” {it|says|say} {it}, and {it|seems|seem} to mean it."
  ru:
    - "«Не буду. Даю слово», — {it|говорит|говорят} {it}."
    - "«Ладно, не стану», — {it|говорит|говорят} {it}, и, похоже, всерьёз."
refrain.comforted:
  en: "{it} {it|lets|let} out a breath. “Easier said. But I'll try, since it's you asking.”"
  ru: "{it} {it|вздыхает|вздыхают}: «Легко сказать. Но раз ты просишь, попробую»."
