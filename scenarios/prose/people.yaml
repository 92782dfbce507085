# What people say of themselves, and to requests and terms. `it` is the speaker.
talk.says:
  en: "“{words},” {it|says|say} {it}."
  ru: "«{words}», — {it|говорит|говорят} {it}."
talk.again:
  en: "“{words},” {it|says|say} {it} again."
  ru: "«{words}», — {it|повторяет|повторяют} {it}."
talk.agrees:
  en: "“It's as {other} {other|says|say},” {it|says|say} {it}. “{words}.”"
  ru: "«Всё так, как {other|говорит|говорят} {other}, — {it|кивает|кивают} {it}. — {words}»."
talk.detail:
  en:
    - "“{words},” {it|says|say} {it}. “That's as much as I know.”"
    - "{it} {it|goes|go} back over it. “{words}. I can't tell you more than that.”"
  ru:
    - "«{words}, — {it|говорит|говорят} {it}. — Больше ничего не знаю»."
    - "{it} {it|припоминает|припоминают}: «{words}. А больше мне сказать нечего»."
talk.no-more:
  en:
    - "“I've told you all I know of it,” {it|says|say} {it}."
    - "{it} {it|spreads|spread} {it:his} hands. “That's the whole of it.”"
  ru:
    - "«Всё, что знаю, ты уже знаешь», — {it|говорит|говорят} {it}."
    - "{it} {it|разводит|разводят} руками: «Вот и весь сказ»."
talk.no-more.but:
  en: "“That's all I know of that,” {it|says|say} {it}. There is still {topics} to ask about."
  ru: "«Об этом больше ничего не знаю», — {it|говорит|говорят} {it}. Можно ещё спросить про {topics:acc}."
talk.as-before:
  en: "You have heard it before, and hear it again."
  ru: "Тебе это уже рассказывали, и ты слушаешь снова."
talk.hears:
  en:
    - "{it} {it|takes|take} that in, and {it|has|have} nothing to add."
  ru:
    - "{it} {it|выслушивает|выслушивают} и ничего не {it|прибавляет|прибавляют}."
talk.listens:
  en:
    - "“I'm listening,” {it|says|say} {it}."
    - "{it} {it|looks|look} up. “What is it?”"
  ru:
    - "«Слушаю», — {it|говорит|говорят} {it}."
    - "{it} {it|поднимает|поднимают} глаза: «Чего тебе?»"
talk.asks.name:
  en: "“Good day to you,” {it|says|say} {it}. “And what do they call you?”"
  ru: "«И тебе здравствовать, — {it|говорит|говорят} {it}. — А звать тебя как?»"
talk.asks.errand:
  en: "{it} {it|looks|look} you over. “And what brings you this way?”"
  ru: "{it} {it|оглядывает|оглядывают} тебя: «А к нам зачем?»"
talk.answered.name:
  en: "{it} {it|says|say} your name over once, to keep it. “I'm {it:bare}. Well met.”"
  ru: "{it} {it|повторяет|повторяют} твоё имя, чтобы не забыть. «А я {it}. Будем знакомы»."
talk.answered.errand:
  en: "“Well, I hope it comes right for you,” {it|says|say} {it}. “Ask, if there's anything I'd know.”"
  ru: "«Ну, удачи тебе в этом, — {it|говорит|говорят} {it}. — Спрашивай, если что: может, и знаю»."

# Their own lives.
life.name:
  en: "“I'm {it},” {it|says|say} {it}."
  ru: "«Я {it}», — {it|говорит|говорят} {it}."
life.name.trade:
  en: "“I'm {it}, and I'm {trade},” {it:he} {it|says|say}."
  ru: "«Я {it}, по ремеслу {trade}», — слышишь ты в ответ."
life.nameless:
  en: "“People just call me the {it:bare},” {it:he} {it|says|say}. “It finds me.”"
  ru: "«Все так и зовут: {it}. Я откликаюсь»."
life.trade:
  en:
    - "“I'm {trade},” {it|says|say} {it}. “It keeps me fed, most days.”"
    - "“I'm {trade}, for my sins,” {it|says|say} {it}."
  ru:
    - "«По ремеслу я {trade}, — {it|говорит|говорят} {it}. — Кормит, хоть и не каждый день»."
    - "«Я {trade}, за грехи мои», — {it|говорит|говорят} {it}."
life.keeps:
  en: "“I'm here to see that nobody makes free with {thing},” {it|says|say} {it}."
  ru: "«Моё дело — смотреть за {thing:ins}», — {it|говорит|говорят} {it}."
life.wants:
  en: "“I wouldn't say no to {things:or},” {it|says|say} {it}."
  ru: "«От {things:gen} я бы не {it|отказался|отказалась|отказалось|отказались}», — {it|говорит|говорят} {it}."
life.wants.nothing:
  en: "“Nothing that you could carry,” {it|says|say} {it}."
  ru: "«Ничего такого, что можно принести», — {it|говорит|говорят} {it}."
life.fears:
  en: "{it} {it|lowers|lower} {it:his} voice. “I'm afraid of {things}, if you must know.”"
  ru: "{it} {it|понижает|понижают} голос: «Боюсь я {things:gen}, если хочешь знать»."
life.fears.nothing:
  en: "“Nothing that I'd care to name,” {it|says|say} {it}."
  ru: "«Ничего такого, о чём стоило бы говорить», — {it|говорит|говорят} {it}."
life.howdy.well:
  en:
    - "“Can't complain. I do, but I can't,” {it|says|say} {it}."
    - "“Still here,” {it|says|say} {it}."
  ru:
    - "«Грех жаловаться. Жалуюсь, но грех», — {it|говорит|говорят} {it}."
    - "«Помаленьку», — {it|говорит|говорят} {it}."
life.howdy.hurt:
  en: "“It hurts, since you ask,” {it|says|say} {it}."
  ru: "«Болит, раз уж ты спрашиваешь», — {it|говорит|говорят} {it}."
life.howdy.hungry:
  en: "“Hungry. Thank you for asking,” {it|says|say} {it}."
  ru: "«Есть хочется. Спасибо за заботу», — {it|говорит|говорят} {it}."
life.howdy.insulted:
  en: "“No better for your company,” {it|says|say} {it}."
  ru: "«С тобой не лучше», — {it|говорит|говорят} {it}."
life.howdy.cowed:
  en: "“I've done all you said,” {it|says|say} {it}."
  ru: "«Я же всё делаю, как велено», — {it|говорит|говорят} {it}."
life.saw:
  en: "“I saw you {deeds},” {it|says|say} {it}."
  ru: "«Я {it|видел|видела|видело|видели}, как ты {deeds}», — {it|говорит|говорят} {it}."
life.shared:
  en: "“I was right beside you,” {it|says|say} {it}. “I saw what you saw, and no more.”"
  ru: "«Мы же рядом стояли, — {it|говорит|говорят} {it}. — Что тебе было видно, то и мне»."
life.shared.gone:
  en: "“I saw {thing} as well as you did,” {it|says|say} {it}, “and I've seen nothing of {thing:him} since.”"
  ru: "«Как же, помню {thing:acc}, — {it|говорит|говорят} {it}. — Но с тех пор на глаза не {thing|попадался|попадалась|попадалось|попадались}»."
life.saw.nothing:
  en: "“I've seen you do nothing worth the telling,” {it|says|say} {it}."
  ru: "«Ничего особенного я за тобой не {it|замечал|замечала|замечало|замечали}», — {it|говорит|говорят} {it}."
life.saw.attack:
  en: "go for {thing}"
  ru: "бросаешься на {thing:acc}"
life.saw.grapple:
  en: "lay hands on {thing}"
  ru: "хватаешь {thing:acc}"
life.saw.force:
  en: "set about {thing}"
  ru: "крушишь {thing:acc}"
life.saw.steal:
  en: "try for {thing}"
  ru: "тянешься к {thing:dat}"
life.saw.heal:
  en: "tend {thing}"
  ru: "лечишь {thing:acc}"
life.saw.cast:
  en: "work magic on {thing}"
  ru: "колдуешь над {thing:ins}"
life.saw.intimidate:
  en: "bully {thing}"
  ru: "запугиваешь {thing:acc}"
life.advice:
  en: "{it} {it|reminds|remind} you what you came for: {goal}"
  ru: "{it} {it|напоминает|напоминают}, зачем вы здесь: {goal}"
life.other:
  en: "“{other} {other|is|are} {trade},” {it|says|say} {it}."
  ru: "«{other} по ремеслу {trade}», — {it|говорит|говорят} {it}."
life.mine:
  en: "{it} {it|puts|put} a hand on {thing}. “Mine, and honestly come by.”"
  ru: "{it} {it|кладёт|кладут} руку на {thing:acc}: «Моё, и нажито честно»."
life.view.feared:
  en: "{it} {it|drops|drop} {it:his} voice. “{other} {other|frightens|frighten} me, and that's the truth.”"
  ru: "{it} {it|переходит|переходят} на шёпот: «Боюсь я {other:gen}, вот и вся правда»."
life.view.wanted:
  en: "“I'd give a good deal for {other},” {it|says|say} {it}."
  ru: "«За {other:acc} я бы многое {it|отдал|отдала|отдало|отдали}», — {it|говорит|говорят} {it}."
life.view.fearful:
  en: "“{other} {other|jumps|jump} whenever I stand up. I can't think why,” {it|says|say} {it}."
  ru: "«{other} {other|вздрагивает|вздрагивают}, стоит мне встать. С чего бы», — {it|говорит|говорят} {it}."
life.view.greedy:
  en: "“{other} would sell you your own boots,” {it|says|say} {it}."
  ru: "«{other} тебе твои же сапоги {other|продаст|продадут}», — {it|говорит|говорят} {it}."
life.view.proud:
  en: "“{other} {other|thinks|think} highly of {other:him}self. Do the same, and you'll get on,” {it|says|say} {it}."
  ru: "«{other} о себе высокого мнения. Раздели его — и поладите», — {it|говорит|говорят} {it}."
life.view.stubborn:
  en: "“You'd shift a milestone sooner than {other},” {it|says|say} {it}."
  ru: "«Скорее столб уговоришь, чем {other:acc}», — {it|говорит|говорят} {it}."
life.view.gullible:
  en: "“{other} would believe anything,” {it|says|say} {it}."
  ru: "«{other} чему угодно {other|поверит|поверят}», — {it|говорит|говорят} {it}."
life.view.wary:
  en: "“{other} {other|trusts|trust} nobody,” {it|says|say} {it}."
  ru: "«{other} никому не {other|верит|верят}», — {it|говорит|говорят} {it}."
life.view.hostile:
  en: "“I'd keep well clear of {other},” {it|says|say} {it}."
  ru: "«Держись от {other:gen} подальше», — {it|говорит|говорят} {it}."
life.view.plain:
  en:
    - "“I've no quarrel with {other},” {it|says|say} {it}."
    - "“I've known worse than {other},” {it|says|say} {it}."
  ru:
    - "«С {other:ins} мне делить нечего», — {it|говорит|говорят} {it}."
    - "«Бывают и похуже {other:gen}», — {it|говорит|говорят} {it}."
life.view.thing:
  en: "{it} {it|glances|glance} at {other}. “I know no more of that than you can see.”"
  ru: "{it} {it|косится|косятся} на {other:acc}: «Знаю не больше, чем тебе видно»."
life.view.you:
  en: "“Too soon to say,” {it|says|say} {it}."
  ru: "«Рано ещё судить», — {it|говорит|говорят} {it}."
life.view.you.liked:
  en: "“You'll do. I don't say that of many,” {it|says|say} {it}."
  ru: "«Ты мне по душе. Я это не всякому говорю», — {it|говорит|говорят} {it}."
life.view.you.disliked:
  en: "“I've met better manners in a goat,” {it|says|say} {it}."
  ru: "«У козы и то обхождение лучше», — {it|говорит|говорят} {it}."
life.past:
  en:
    - "“I came for one harvest, and it hasn't let up,” {it|says|say} {it}."
    - "“Born two doors from here. I've been as far as the third,” {it|says|say} {it}."
    - "“I had a share in a boat once. It was the share that sank,” {it|says|say} {it}."
    - "“I was the youngest of nine, and got the spoon,” {it|says|say} {it}."
    - "“I followed a drum for three years, and then I followed it home,” {it|says|say} {it}."
    - "“We lived upriver until the river did,” {it|says|say} {it}."
  ru:
    - "«Думалось, я тут на одну страду, а она всё не кончается», — {it|говорит|говорят} {it}."
    - "«Мой дом через два двора отсюда. Доводилось бывать и в третьем», — {it|говорит|говорят} {it}."
    - "«Была у меня доля в лодке. Она-то и затонула», — {it|говорит|говорят} {it}."
    - "«Нас было девятеро, мне по наследству досталась ложка», — {it|говорит|говорят} {it}."
    - "«Три года за барабаном, потом без барабана домой», — {it|говорит|говорят} {it}."
    - "«Жили мы выше по реке, пока река там не поселилась», — {it|говорит|говорят} {it}."
life.past.guarded:
  en:
    - "“There's not much to tell. I'm here, and this is what I do,” {it|says|say} {it}."
    - "“That's a long story, and it only ends here,” {it|says|say} {it}."
  ru:
    - "«Да что рассказывать. Живу, делаю своё дело», — {it|говорит|говорят} {it}."
    - "«История долгая, а кончается всё равно здесь», — {it|говорит|говорят} {it}."
life.worry:
  en:
    - "“My sister hasn't written since the thaw,” {it|says|say} {it}."
    - "“The roof. It's always the roof,” {it|says|say} {it}."
    - "“I owe a man, and he has started being pleasant,” {it|says|say} {it}."
    - "“My knee says snow, and it isn't the season,” {it|says|say} {it}."
    - "“The well tastes different. Nobody else will say so,” {it|says|say} {it}."
  ru:
    - "«Сестра с самой оттепели весточки не шлёт», — {it|говорит|говорят} {it}."
    - "«Крыша. Вечно эта крыша», — {it|говорит|говорят} {it}."
    - "«За мной долг, а заимодавец что-то стал ласков», — {it|говорит|говорят} {it}."
    - "«Колено ломит к снегу, а не время», — {it|говорит|говорят} {it}."
    - "«Вода в колодце стала другая, а все молчат», — {it|говорит|говорят} {it}."
life.worry.guarded:
  en: "“No more than the usual. It's kind of you,” {it|says|say} {it}."
  ru: "«Да всё как обычно. Спасибо, что спрашиваешь», — {it|говорит|говорят} {it}."
life.rumour:
  en:
    - "“They say the roads are worse. They said so last year, and were right,” {it|says|say} {it}."
    - "“Salt's up again. That's all the news that reaches me,” {it|says|say} {it}."
    - "“You're the news. I'll be telling you for a week,” {it|says|say} {it}."
  ru:
    - "«Говорят, на дорогах стало хуже. В прошлом году тоже говорили и не соврали», — {it|говорит|говорят} {it}."
    - "«Соль опять вздорожала. Других вестей до меня не доходит», — {it|говорит|говорят} {it}."
    - "«Ты и есть новость. Мне тебя на неделю хватит», — {it|говорит|говорят} {it}."
life.rumour.guarded:
  en: "“Nothing that you haven't heard by now,” {it|says|say} {it}."
  ru: "«Ничего такого, чего ты ещё не знаешь», — {it|говорит|говорят} {it}."
life.trouble:
  en:
    - "“Be indoors by dark, and it's quiet enough,” {it|says|say} {it}."
    - "“None that has asked for me by name,” {it|says|say} {it}."
  ru:
    - "«Засветло сиди дома, и всё будет тихо», — {it|говорит|говорят} {it}."
    - "«Меня по имени пока никакая беда не спрашивала», — {it|говорит|говорят} {it}."
life.trouble.guarded:
  en: "“None that I could tell you of,” {it|says|say} {it}."
  ru: "«Мне о таком ничего не известно», — {it|говорит|говорят} {it}."

# Remarks, the first time and again.
remark.hostile:
  en: "{it} {it|is|are} in no mood to hear it."
  ru: "{it:dat} сейчас не до любезностей."
remark.cold:
  en: "{it} {it|hasn't|haven't} forgotten what you said, and {it|waits|wait} for an apology."
  ru: "{it} {it|помнит|помнят} твои слова и {it|ждёт|ждут} извинений."
remark.thanks:
  en: "{it} {it|waves|wave} it away, but {it|is|are} pleased to be thanked."
  ru: "{it} {it|отмахивается|отмахиваются}, но видно, что приятно."
remark.thanks.again:
  en: "“So you said. You're welcome still,” {it|says|say} {it}."
  ru: "«Да будет тебе благодарить», — {it|говорит|говорят} {it}."
remark.apology:
  en: "“No harm done,” {it|says|say} {it}."
  ru: "«Да не за что извиняться», — {it|говорит|говорят} {it}."
remark.farewell:
  en:
    - "“Go well,” {it|says|say} {it}."
    - "{it} {it|lifts|lift} a hand. “Mind how you go.”"
  ru:
    - "«Ступай с миром», — {it|говорит|говорят} {it}."
    - "{it} {it|поднимает|поднимают} руку: «Береги себя»."
remark.insult:
  en: "{it:his} face shuts like a door. “Say that again,” {it|says|say} {it}, and won't forget it."
  ru: "Лицо у {it:gen} каменеет. «А ну повтори». Этого тебе не забудут."
remark.insult.again:
  en: "{it} {it|turns|turn} {it:his} back on you."
  ru: "{it} {it|поворачивается|поворачиваются} к тебе спиной."
remark.jeer:
  en: "{it} {it|reddens|redden}, and {it|stores|store} it up for later."
  ru: "{it} {it|багровеет|багровеют} и {it|затаивает|затаивают} обиду."
remark.jeer.again:
  en: "{it} won't rise to it twice."
  ru: "Второй раз {it} не {it|поддаётся|поддаются}."
remark.comfort:
  en: "{it} {it|is|are} quiet a moment. “That's kindly meant. I'll remember it.”"
  ru: "{it} с минуту {it|молчит|молчат}. «Спасибо на добром слове. Не забуду»."
remark.comfort.unneeded:
  en: "“I'm all right. But it's good of you,” {it|says|say} {it}."
  ru: "«Да у меня всё в порядке. Но спасибо», — {it|говорит|говорят} {it}."
remark.comfort.again:
  en: "{it} {it|nods|nod}. It has been said, and it helped."
  ru: "{it} {it|кивает|кивают}. Это уже сказано, и это помогло."
remark.joke:
  en: "{it} {it|holds|hold} out for a moment, then {it|laughs|laugh}, and {it|thinks|think} the better of you."
  ru: "{it} {it|крепится|крепятся}, потом {it|фыркает|фыркают} и {it|глядит|глядят} на тебя теплее."
remark.joke.again:
  en: "{it} {it|smiles|smile} politely. The first was better."
  ru: "{it} вежливо {it|улыбается|улыбаются}. Первая была лучше."
remark.praise:
  en: "{it} {it|tries|try} not to look pleased. “It's good of you to say so.”"
  ru: "{it} {it|старается|стараются} не показать, как приятно. «Спасибо на добром слове»."
remark.praise.proud:
  en: "{it} {it|grows|grow} an inch. “At last, somebody who notices.”"
  ru: "{it} {it|расправляет|расправляют} плечи: «Наконец-то хоть кто-то заметил»."
remark.praise.wary:
  en: "{it} {it|narrows|narrow} {it:his} eyes. “And what is it that you want?”"
  ru: "{it} {it|щурится|щурятся}: «И чего же тебе от меня надо?»"
remark.praise.again:
  en: "“That's enough butter for one day,” {it|says|say} {it}."
  ru: "«Хватит мёду на сегодня», — {it|говорит|говорят} {it}."
remark.news:
  en: "You tell {it} what you know of {topic}. “I hadn't heard that. I'm obliged to you.”"
  ru: "Ты рассказываешь {it:dat}, что знаешь про {topic:acc}. «Впервые слышу. Спасибо за весть»."
remark.news.again:
  en: "“So you told me,” {it|says|say} {it}."
  ru: "«Это я от тебя уже знаю», — {it|говорит|говорят} {it}."
regard.friend:
  en: "{it} {it|has|have} taken to you."
  ru: "Ты {it:dat} по душе."
alarm.unmoved:
  en: "“That's nothing for me to run from,” {it|says|say} {it}."
  ru: "«Мне от этого бегать незачем», — {it|говорит|говорят} {it}."
alarm.cowers:
  en: "{it} {it|goes|go} grey, and {it|has|have} eyes for nothing but the way in."
  ru: "{it} {it|бледнеет|бледнеют} и не {it|сводит|сводят} глаз со входа."
alarm.runs:
  en: "{it} {it|doesn't|don't} wait to hear more, and {it|bolts|bolt} {direction}."
  ru: "{it} не {it|дослушивает|дослушивают} и {it|кидается|кидаются} {direction}."
won.secrets:
  en: "{it} would talk about {topics} now, if you asked."
  ru: "Теперь {it} {it|расскажет|расскажут} и про {topics:acc}, стоит спросить."
won.favours:
  en: "Ask something of {it} now, and it will be done if it can be."
  ru: "Теперь {it:acc} можно о чём-нибудь попросить: в посильном отказа не будет."

# Requests.
favour.never:
  en: "“No. Not for any reason that you could give,” {it|says|say} {it}."
  ru: "«Нет. И не уговаривай», — {it|говорит|говорят} {it}."
favour.tied:
  en: "{it} {it|shakes|shake} {it:his} head. “I'm needed here. You'll have to manage without me.”"
  ru: "{it} {it|качает|качают} головой: «Моё место здесь. Придётся тебе без меня»."
favour.stays:
  en: "{it} {it|shakes|shake} {it:his} head. “Not now. I'd rather stay where I am.”"
  ru: "{it} {it|качает|качают} головой: «Не сейчас. Я лучше тут побуду»."
favour.lacks:
  en: "“I haven't that much,” {it|says|say} {it}."
  ru: "«Столько у меня нет», — {it|говорит|говорят} {it}."
favour.directions:
  en: "“I can't take you,” {it|says|say} {it}, “but {way}.”"
  ru: "«Проводить не могу, — {it|говорит|говорят} {it}. — Но {way}»."
favour.no-way:
  en: "“I don't know the way there,” {it|says|say} {it}."
  ru: "«Я туда дороги не знаю», — {it|говорит|говорят} {it}."
favour.own-errand:
  en: "“You'll have to go for {thing} yourself,” {it|says|say} {it}."
  ru: "«За {thing:ins} иди своими ногами», — {it|говорит|говорят} {it}."
favour.anything-else:
  en: "“Almost anything else, and gladly,” {it|says|say} {it}. “But that I can't do.”"
  ru: "«Что другое — пожалуйста, — {it|говорит|говорят} {it}. — А этого не могу»."

# Requests that no rule carries out. `deed` is in the player's words, in whichever language.
favour.deed.en: {en: "to {words}", ru: "сделать это («{words}»)"}
favour.deed.ru: {en: "to do that (“{words}”)", ru: "{words}"}
favour.does:
  en: "{it} {it|is|are} willing {deed}, and {it|does|do} so."
  ru: "Ты просишь {it:acc} {deed}, и {it|он так и делает|она так и делает|оно так и делает|они так и делают}."
favour.will:
  en: "{it} {it|promises|promise} {deed}."
  ru: "{it} {it|обещает|обещают} {deed}."
favour.will.again:
  en: "{it} {it|has|have} already promised {deed}."
  ru: "{it} уже {it|обещал|обещала|обещало|обещали} {deed}."
favour.teaches:
  en: "{it} {it|does|do} {it:his} best {deed}. One lesson gives you the idea, though not the skill."
  ru: "{it} как {it|может|могут} {it|старается|стараются} {deed}. За один урок суть ухватишь, а вот умения не наживёшь."
favour.will-not:
  en: "{it} {it|is|are} in no mood {deed}."
  ru: "{it} не в настроении {deed}."
favour.cannot:
  en: "{it} {it|shakes|shake} {it:his} head, and can't undertake {deed}. {why}"
  ru: "{it} {it|качает|качают} головой и не {it|берётся|берутся} {deed}. {why}"
favour.why.needed: {en: "“I can't leave my work here.”", ru: "«Мне отсюда не отлучиться»."}
favour.why.far: {en: "“It's out of my way.”", ru: "«Мне не по пути»."}
favour.why.absent: {en: "“I don't see anything like that here.”", ru: "«Я тут ничего такого не вижу»."}
favour.why.unskilled: {en: "“I wouldn't know how to go about it.”", ru: "«Не знаю, как за это и взяться»."}
favour.not-barring:
  en: "“I'm not the one who is stopping you,” {it|says|say} {it}."
  ru: "«Да я тебя и не держу», — {it|говорит|говорят} {it}."
care.allowed:
  en: "“Go on, then,” {it|says|say} {it}."
  ru: "«Ну, давай», — {it|говорит|говорят} {it}."
due.undertaken:
  en: "{it} {it|has|have} promised {deed}"
  ru: "{it} {it|обещал|обещала|обещало|обещали} {deed}"

# Asking for a thing.
spare.given:
  en: "{it} {it|finds|find} {thing} for you. “Keep it.”"
  ru: "{it} {it|находит|находят} для тебя {thing:acc}: «Бери, не жалко»."
spare.water:
  en: "{it} {it|pours|pour} you a cup of water, and {it|asks|ask} nothing for it. You drink."
  ru: "{it} {it|наливает|наливают} тебе воды и платы не {it|берёт|берут}. Ты пьёшь."
service.satisfied:
  en: "{it} {it|counts|count} the matter settled."
  ru: "{it} {it|считает|считают} дело улаженным."
spare.no-more:
  en: "“I've none to spare you,” {it|says|say} {it}."
  ru: "«Лишнего для тебя нет», — {it|говорит|говорят} {it}."
spare.none:
  en: "“No, I have none,” {it|says|say} {it}, “and I don't know who sells any.”"
  ru: "«Нет, такого у меня нет, — {it|говорит|говорят} {it}. — И у кого купить, не знаю»."
spare.other:
  en: "“No, I have none,” {it|says|say} {it}. “I could sell you {thing}, if that's any use.”"
  ru: "«Нет, такого у меня нет, — {it|говорит|говорят} {it}. — Могу продать {thing:acc}, если пригодится»."
spare.ask:
  en: "“No, I have none,” {it|says|say} {it}. “{other} would sell you {thing}.”"
  ru: "«У меня нет, — {it|говорит|говорят} {it}. — А вот у {other:gen} можно купить {thing:acc}»."
spare.there:
  en: "“Not on me,” {it|says|say} {it}, and {it|points|point} to {thing}."
  ru: "«При себе нет», — {it|говорит|говорят} {it} и {it|показывает|показывают} на {thing:acc}."
spare.kept:
  en: "{it} {it|has|have} {thing}, but won't part with {thing:him}."
  ru: "С {thing:ins} {it} не {it|расстанется|расстанутся}."
spare.not-mine:
  en: "“{thing} {thing|isn't|aren't} mine to give,” {it|says|say} {it}."
  ru: "«{thing:ins} не я распоряжаюсь», — {it|говорит|говорят} {it}."
spare.penniless:
  en: "“No, not a coin,” {it|says|say} {it}."
  ru: "«Нет, ни монеты», — {it|говорит|говорят} {it}."
spare.solvent:
  en: "“Yes, I have,” {it|says|say} {it}. “Is it a loan that you're after?”"
  ru: "«Есть, — {it|говорит|говорят} {it}. — Взаймы просить будешь?»"
gift.welcome:
  en: "“The very thing!” {it} {it|is|are} plainly delighted."
  ru: "«Вот это кстати!» {it} явно {it|рад|рада|радо|рады}."
deal.unstocked:
  en: "“I have none to sell you,” {it|says|say} {it}."
  ru: "«Этого у меня на продажу нет», — {it|говорит|говорят} {it}."
deal.no-hire:
  en: "Nobody here asks a price for {thing}. You could ask to borrow {thing:him}."
  ru: "Платы за {thing:acc} здесь никто не просит. Можно попросить на время."
deal.yours:
  en: "You have {thing} already."
  ru: "{thing} и так у тебя."
food.count:
  en: "Meals in your pack: {amount}. Each day in the wilds takes one."
  ru: "Порций еды у тебя: {amount}. Вдали от жилья уходит по одной в день."
food.none:
  en: You have no food at all.
  ru: Еды у тебя нет совсем.
shop.enough:
  en: "Yes, you have enough for {it}: the price is {price}, and you have {amount}."
  ru: "Да, на {it:acc} хватит: цена — {price}, а у тебя {amount}."
shop.not-enough:
  en: "No, not enough for {it}: the price is {price}, and you have {amount}."
  ru: "Нет, на {it:acc} не хватит: цена — {price}, а у тебя {amount}."
busk.paid: {en: "It earns you {coins}.", ru: "Тебе подают {coins:acc}."}
busk.cold: {en: Nobody is pleased enough to pay., ru: За такое никто не подаёт.}
busk.spent: {en: "Those here have given all that they mean to.", ru: Больше здесь не подадут.}
busk.nobody: {en: There are no strangers here to throw you a coin., ru: "Подать некому: чужих здесь нет."}
service.holds:
  en: "{it} {it|takes|take} {thing}, and will hold {thing:him} until you ask."
  ru: "{it} {it|берёт|берут} {thing:acc} и {it|подержит|подержат}, пока не попросишь обратно."
service.animal:
  en: "{it} {it|lets|let} you take {thing}, who will go where you do."
  ru: "{it} {it|отдаёт|отдают} тебе {thing:acc}. Теперь {thing} {thing|идёт|идут} с тобой."
service.stables:
  en: "{it} {it|takes|take} charge of {thing}."
  ru: "{it} {it|принимает|принимают} у тебя {thing:acc}."
service.joins:
  en: "{it} {it|falls|fall} in beside you, and will go where you do."
  ru: "{it} теперь {it|идёт|идут} с тобой."
service.captive:
  en: "{it} {it|comes|come} along as your prisoner, and {it|makes|make} no trouble."
  ru: "{it} {it|плетётся|плетутся} за тобой под конвоем."
service.falls-in:
  en: "{it} {it|nods|nod}, and {it|is|are} with you."
  ru: "{it} {it|кивает|кивают} и {it|держится|держатся} рядом."
service.dismissed:
  en: "{it} {it|shrugs|shrug}, and will follow you no further."
  ru: "{it} {it|пожимает|пожимают} плечами и дальше с тобой не {it|пойдёт|пойдут}."
service.stays-on:
  en: "“You won't be rid of me so easily,” {it|says|say} {it}."
  ru: "«Так просто ты от меня не отделаешься», — {it|говорит|говорят} {it}."
service.stays:
  en: "{it} will stay put."
  ru: "{it} {it|остаётся|остаются} на месте."
service.watches:
  en: "{it} will stay here, and keep an eye on {thing}."
  ru: "{it} {it|остаётся|остаются} здесь и {it|присмотрит|присмотрят} за {thing:ins}."
service.leaves:
  en: "{it} {it|goes|go} off {direction}."
  ru: "{it} {it|уходит|уходят} {direction}."
service.leads:
  en: "{it} {it|leads|lead} the way."
  ru: "{it} {it|идёт|идут} впереди."
service.distracts:
  en: "{it} {it|starts|start} on a long question, and {other} {other|is|are} thoroughly distracted."
  ru: "{it} {it|заводит|заводят} долгий разговор, и {other:dat} становится не до тебя."
service.vouches:
  en: "It is {other} who {other|guards|guard} {thing}, so {it} {it|puts|put} in a word for you. {other} {other|looks|look} at you more kindly."
  ru: "{thing:acc} {other|стережёт|стерегут} {other}, так что {it} {it|просит|просят} за тебя. {other} {other|смотрит|смотрят} на тебя добрее."
service.aside:
  en: "{it} will no longer keep you from {things}."
  ru: "{it} больше не {it|стоит|стоят} между тобой и {things:ins}."
service.peace:
  en: "{it} will let you be."
  ru: "{it} тебя не {it|тронет|тронут}."
service.hands:
  en: "{it} {it|hands|hand} you {thing}."
  ru: "{it} {it|отдаёт|отдают} тебе {thing:acc}."
service.lends:
  en: "{it} {it|lends|lend} you {thing}. “I'll want that back.”"
  ru: "{it} {it|даёт|дают} тебе {thing:acc}: «С возвратом»."
service.fetches:
  en: "{it} {it|goes|go} off, {it|comes|come} back with {thing}, and {it|hands|hand} {thing:him} to you."
  ru: "{it} {it|уходит|уходят}, {it|возвращается|возвращаются} с {thing:ins} и {it|отдаёт|отдают} тебе."

# Terms. `ours` is the hero's side, and `theirs` the other's.
deal.price:
  en: "“{theirs}? You can have that for {ours},” {it|says|say} {it}."
  ru: "«{theirs}? Отдам за {ours:acc}», — {it|говорит|говорят} {it}."
deal.price.errand:
  en: "“I'd do it for {ours},” {it|says|say} {it}."
  ru: "«За {ours:acc} — пожалуй», — {it|говорит|говорят} {it}."
deal.scorn:
  en: "{it} {it|laughs|laugh}. “For {theirs}? I want {ours}.”"
  ru: "{it} {it|смеётся|смеются}: «За {theirs:acc}? Давай {ours:acc}»."
deal.scorn.errand:
  en: "{it} {it|laughs|laugh}. “Make it {ours}.”"
  ru: "{it} {it|смеётся|смеются}: «Давай {ours:acc}, тогда и поговорим»."
deal.counter:
  en: "{it} {it|shakes|shake} {it:his} head. “{ours} for {theirs}, and that's my last word.”"
  ru: "{it} {it|качает|качают} головой: «Давай {ours:acc} за {theirs:acc}, и это последнее слово»."
deal.counter.errand:
  en: "{it} {it|shakes|shake} {it:his} head. “{ours}, and that's my last word.”"
  ru: "{it} {it|качает|качают} головой: «Давай {ours:acc}, и это последнее слово»."
deal.bid:
  en: "“I'll give you {theirs} for {ours},” {it|says|say} {it}."
  ru: "«За {ours:acc} дам {theirs:acc}», — {it|говорит|говорят} {it}."
deal.rather:
  en: "“Or {thing}, come to that.”"
  ru: "«Или за {thing:acc}, если на то пошло»."
deal.how:
  en: "Say “deal”, or name another price."
  ru: "Скажи «по рукам» или назови свою цену."
deal.never:
  en: "“Not at any price,” {it|says|say} {it}."
  ru: "«Ни за какие деньги», — {it|говорит|говорят} {it}."
deal.unwanted:
  en: "“I've no coin to spare for {things},” {it|says|say} {it}."
  ru: "«На {things:acc} у меня лишней монеты нет», — {it|говорит|говорят} {it}."
deal.no:
  en: "{it} won't hear of it."
  ru: "{it} и слушать не {it|хочет|хотят}."
deal.no-credit:
  en: "{it} won't wait for the rest."
  ru: "Ждать остатка {it} не {it|хочет|хотят}."
deal.fed:
  en: "You give {it} {thing}, and it is gone in a moment."
  ru: "Ты даёшь {it:dat} {thing:acc}, и угощение вмиг исчезает."
deal.dropped:
  en: "“Suit yourself,” {it|says|say} {it}."
  ru: "«Как знаешь», — {it|говорит|говорят} {it}."
deal.done:
  en: "“Done,” {it|says|say} {it}. You hand over {ours}, and get {theirs}."
  ru: "«По рукам», — {it|говорит|говорят} {it}. Ты отдаёшь {ours:acc} и получаешь {theirs:acc}."
deal.paid:
  en: "“Done,” {it|says|say} {it}, and you hand over {ours}."
  ru: "«По рукам», — {it|говорит|говорят} {it}, и ты отдаёшь {ours:acc}."
deal.got:
  en: "“Done,” {it|says|say} {it}, and you get {theirs} on trust."
  ru: "«По рукам», — {it|говорит|говорят} {it}, и ты получаешь {theirs:acc} в долг."
deal.agreed:
  en: "“Done,” {it|says|say} {it}."
  ru: "«По рукам», — {it|говорит|говорят} {it}."
deal.treat:
  en: "You buy {it} {thing}, for {price}. It is well received."
  ru: "Ты покупаешь {it:dat} {thing:acc} за {price:acc}. Это принимают с охотой."
deal.lent:
  en: "You lend {it} {thing}."
  ru: "Ты даёшь {it:dat} {thing:acc} в долг."
wager.broke:
  en: "“I've nothing left to lose,” {it|says|say} {it}."
  ru: "«Мне и проигрывать-то нечего», — {it|говорит|говорят} {it}."
wager.taken:
  en: "“For {stake}? You're on,” {it|says|say} {it}."
  ru: "«На {stake:acc}? Идёт», — {it|говорит|говорят} {it}."
wager.less:
  en: "“I can cover {stake}, and no more,” {it|says|say} {it}."
  ru: "«Могу ответить на {stake:acc}, не больше», — {it|говорит|говорят} {it}."
wager.thrown:
  en: "You throw {ours}, and {it} {it|throws|throw} {theirs}."
  ru: "У тебя выпадает {ours}, у {it:gen} — {theirs}."
wager.tie:
  en: "Each keeps their own."
  ru: "Каждый остаётся при своём."
wager.void:
  en: "“Anyone could do that. The bet's off,” {it|says|say} {it}."
  ru: "«Так-то всякий может. Спор не в счёт», — {it|говорит|говорят} {it}."
wager.won:
  en: "{it} {it|pays|pay} you {stake}."
  ru: "{it} {it|отсчитывает|отсчитывают} тебе {stake:acc}."
wager.lost:
  en: "You pay {it} {stake}."
  ru: "Ты отсчитываешь {it:dat} {stake:acc}."

# Promises and debts.
due.ours:
  en: "you owe {it} {what}"
  ru: "за тобой долг {it:dat}: {what}"
due.theirs:
  en: "{it} {it|owes|owe} you {what}"
  ru: "{it} {it|должен|должна|должно|должны} тебе {what:acc}"
due.word:
  en: "{it} {it|has|have} your word: “{what}”"
  ru: "{it:dat} дано слово: «{what}»"
due.noted:
  en: "Remembered: {due}."
  ru: "Запомнено: {due}."
due.listed:
  en: "{due}."
  ru: "{due}."
due.all:
  en: "{dues}."
  ru: "{dues}."
due.none:
  en: "You owe nothing, and nothing is owed to you."
  ru: "Ни ты никому, ни тебе никто."
due.promised:
  en: "{it} {it|weighs|weigh} your word, and will remember it. “I'll hold you to that.”"
  ru: "{it} {it|запомнит|запомнят} твоё слово: «Смотри же, не обмани»."
due.kept:
  en: "“So you do keep your word,” {it|says|say} {it}. You are square."
  ru: "«А слово ты, выходит, держишь», — {it|говорит|говорят} {it}. Вы в расчёте."
due.part:
  en: "That leaves {what} owing."
  ru: "Остаётся отдать {what:acc}."
due.paid:
  en: "You hand {it} {what}, and are square."
  ru: "Ты отдаёшь {it:dat} {what:acc}, и вы в расчёте."
due.repaid:
  en: "{it} {it|gives|give} you back {what}. “We're square.”"
  ru: "{it} {it|возвращает|возвращают} тебе {what:acc}: «В расчёте»."
due.short:
  en: "You owe {it} {what}, and haven't the means."
  ru: "Отдать {it:dat} {what:acc} тебе пока нечем."
due.short.theirs:
  en: "“I haven't forgotten {what}. Give me a little longer,” {it|says|say} {it}."
  ru: "«Про {what:acc} я помню. Потерпи ещё немного», — {it|говорит|говорят} {it}."
due.called:
  en: "“I'm still waiting for {what}. I won't ask again,” {it|says|say} {it}."
  ru: "«Я всё ещё жду {what:acc}. Второй раз напоминать не стану», — {it|говорит|говорят} {it}."
due.word.called:
  en: "“You gave me your word,” {it|says|say} {it}. “‘{what}’. I haven't forgotten.”"
  ru: "«У меня есть твоё слово, — {it|говорит|говорят} {it}. — „{what}“. Я помню»."
due.broken:
  en: "{it} {it|has|have} given up on {what}, and on you."
  ru: "{it} больше не {it|ждёт|ждут} ни {what:gen}, ни от тебя честного слова."
