# The people of Being, and what they say.

names:
  men:
    [{en: Arkhip, ru: Архип}, {en: Anton, ru: Антон}, {en: Boris, ru: Борис}, {en: Gleb, ru: Глеб},
     {en: Demyan, ru: Демьян}, {en: Yegor, ru: Егор}, {en: Yefim, ru: Ефим}, {en: Zakhar, ru: Захар},
     {en: Ignat, ru: Игнат}, {en: Klim, ru: Клим}, {en: Kondrat, ru: Кондрат}, {en: Makar, ru: Макар},
     {en: Martin, ru: Мартын}, {en: Matvey, ru: Матвей}, {en: Miron, ru: Мирон}, {en: Nazar, ru: Назар},
     {en: Naum, ru: Наум}, {en: Nestor, ru: Нестор}, {en: Prokhor, ru: Прохор}, {en: Rodion, ru: Родион},
     {en: Semyon, ru: Семён}, {en: Stepan, ru: Степан}, {en: Taras, ru: Тарас}, {en: Tikhon, ru: Тихон},
     {en: Trofim, ru: Трофим}, {en: Fedot, ru: Федот}, {en: Philip, ru: Филипп}, {en: Yakov, ru: Яков},
     {en: Arkhip, ru: Архип}, {en: Gordey, ru: Гордей}]
  women:
    [{en: Agata, ru: Агата}, {en: Aglaya, ru: Аглая}, {en: Anfisa, ru: Анфиса}, {en: Arina, ru: Арина},
     {en: Varvara, ru: Варвара}, {en: Glafira, ru: Глафира}, {en: Darya, ru: Дарья}, {en: Zoya, ru: Зоя},
     {en: Inga, ru: Инга}, {en: Klara, ru: Клара}, {en: Ksenia, ru: Ксения}, {en: Lidia, ru: Лидия},
     {en: Marta, ru: Марта}, {en: Marfa, ru: Марфа}, {en: Matryona, ru: Матрёна}, {en: Nina, ru: Нина},
     {en: Olga, ru: Ольга}, {en: Polina, ru: Полина}, {en: Raisa, ru: Раиса}, {en: Sofia, ru: Софья},
     {en: Taisia, ru: Таисия}, {en: Tamara, ru: Тамара}, {en: Ulyana, ru: Ульяна}, {en: Ustinya, ru: Устинья},
     {en: Faina, ru: Фаина}, {en: Fyokla, ru: Фёкла}, {en: Berta, ru: Берта}, {en: Greta, ru: Грета},
     {en: Alyona, ru: Алёна}, {en: Regina, ru: Регина}]

kinds:
  being-boar:
    kind: animal
    name: {en: boar, ru: {name: кабан, animate: true}}
    words: {en: [pig, hog], ru: [вепрь, боров]}
    rank: common
    is: [hungry, wary]
    glance: [{if: it is not hostile|downed|willing|yielding, en: "{it} stands with its head down, and its stomach growls.", ru: "{it} стоит, нагнув голову, и в брюхе у него урчит."}]
  being-innkeeper: {kind: innkeeper, name: {en: innkeeper, ru: трактирщик}, called: men, varies: [greedy|gullible|nothing]}
  being-alewife:
    kind: innkeeper
    name: {en: alewife, ru: трактирщица}
    called: women
    is: [female]
    words: {en: [hostess, landlady], ru: [хозяйка]}
    varies: [stubborn|friendly|nothing]
  being-smith: {kind: smith, name: {en: smith, ru: кузнец}, called: men, varies: [proud|stubborn|nothing]}
  being-healer: {kind: healer, name: {en: healer, ru: лекарь}, called: men, wants: [money], varies: [proud|drunk|nothing]}
  being-herbwife: {kind: healer, name: {en: herbwife, ru: травница}, called: women, is: [female], wants: [money, flowers]}
  being-merchant: {kind: merchant, name: {en: merchant, ru: купец}, called: men, fears: [bandit]}
  being-farmer: {kind: farmer, name: {en: farmer, ru: крестьянин}, called: men, sells: [bread, cheese, apple, milk], varies: [stubborn|gullible|nothing]}
  being-priest: {kind: priest, name: {en: priest, ru: священник}, called: men, wants: [candle, wine]}
  being-hunter: {kind: hunter, name: {en: hunter, ru: охотник}, called: men, wants: [money, salt], sells: [meat, arrows, rope]}
  being-mercenary:
    kind: mercenary
    name: {en: mercenary, ru: наёмник}
    called: men
    varies: [greedy|proud|nothing]
    glance: [{if: it is not companion|hostile|downed, en: "{it}, a mercenary, sits with one boot off, waiting to be hired.", ru: "Наёмник {it} сидит, сняв сапог, и ждёт, чтобы его наняли."}]
  being-archer:
    kind: archer
    name: {en: archer, ru: лучница}
    called: women
    is: [female, hireable]
    wants: [money]
    glance: [{if: it is not companion|hostile|downed, en: "{it}, an archer for hire, is shooting at a turnip.", ru: "Лучница {it} стреляет по репе. Её можно нанять."}]
  being-horse:
    kind: horse
    name: {en: post horse, ru: почтовая лошадь}
    is: [calm]
    text: {en: "A placid mare, kept saddled for anyone on an honest errand to ride.", ru: "Смирная кобыла. Её держат под седлом для всякого, кто едет по честному делу."}

things:
  teacher:
    kind: person
    name: {en: the Ferrywoman, ru: Паромщица}
    words: {en: [sorcerer, sorceress, teacher, old woman], ru: [колдунья, учительница, старуха]}
    is: [female, magical, fearless]
    rank: elite
    wants: [food, liquor]
    text:
      en: A small old woman with an oar and no boat. Her shadow falls six ways, and there is snow on one of her boots.
      ru: Маленькая старуха с веслом и без лодки. Тень от неё падает в шесть сторон, а на одном сапоге лежит снег.
    glance:
      en: "{it} sits on dry land, bailing out a boot."
      ru: "{it} сидит на сухом месте и выливает воду из сапога."
    says:
      - if: hero is sorcerer
        en: ["“Do a plain thing as if it mattered, four times over,” says {it}. “That's all there is to it.”", "“Don't stay long anywhere,” says {it}. “It soaks in.”"]
        ru: ["«Сделай простое дело так, будто оно важное, и так четыре раза, — говорит {it}. — Вот и вся наука».", "«Нигде не засиживайся, — говорит {it}. — Впитывается»."]
      - en:
          - "“I've taught seven,” says {it}. “Two came back, and one of those is a stool. So it's {villain} now, is it? Tell me why I should make it eight.”"
          - "“Mind the river,” says {it}. There is no river. “You've come about {villain}, and you want to be rowed out of the world. Everybody wants. Why you?”"
          - "{it} looks at your shadow. “Only the one? And you mean to go up against {villain} with that? I could teach you the Wandering. I could also have my dinner. Persuade me.”"
        ru:
          - "«Я выучила семерых, — говорит {it}. — Вернулись двое, и один из них теперь табурет. Значит, {villain}? Ну, объясни, зачем мне восьмой ученик»."
          - "«Осторожно, река, — говорит {it}. Реки нет. — Ты из-за {villain:gen}, и тебе надо на тот берег мира. Всем надо. Почему именно тебя?»"
          - "{it} разглядывает твою тень. «Всего одна? И с этим ты идёшь на {villain:acc}? Могу научить Странствию. А могу пообедать. Уговаривай»."
    shrugs:
      en:
        - "“That depends on where you're standing,” says {it}."
        - "“I row,” says {it}. “I don't read the luggage.”"
        - "“I knew that once, but it was on the other bank,” says {it}."
        - "{it} sounds the ground with her oar. “Too deep for me.”"
        - "“Yes in two realms, no in three,” says {it}, “and in the sixth it's a kind of cheese.”"
      ru:
        - "«Это смотря откуда глядеть», — говорит {it}."
        - "«Моё дело грести, — говорит {it}. — В поклажу я не заглядываю»."
        - "«Знала, да на том берегу оставила», — говорит {it}."
        - "{it} тычет веслом в землю. «Тут мне глубоко»."
        - "«В двух мирах да, в трёх нет, — говорит {it}, — а в шестом это сорт сыра»."

tables:
  talk:
    - if: here is being and it is person and it is not hostile and it is innkeeper
      en: "“The bed's free if you don't mind the hens,” says {it}. “It's food for the road that costs.” (Type “sleep”.)"
      ru: "«Ночлег даром, если куры не мешают, — говорит {it}. — А вот припасы в дорогу за деньги». (Набери «спать».)"
    - if: here is being and it is person and it is not hostile and it is innkeeper
      en: "“A man paid me in a coin that screamed,” says {it}. “I took it. Times are hard.”"
      ru: "«Один расплатился монетой, а она визжит, — говорит {it}. — Пришлось взять. Времена такие»."
    - if: here is being and it is person and it is not hostile and it is innkeeper
      en: "“It's the same stew that my grandmother began,” says {it}. “We only add.”"
      ru: "«Эту похлёбку ещё моя бабка поставила, — говорит {it}. — Мы только доливаем»."
    - if: here is being and it is person and it is not hostile and it is smith
      en: "“Go slowly and use the right tool,” says {it}. “That's all the magic that works here.”"
      ru: "«Не спеши и бери нужный инструмент, — говорит {it}. — Другое колдовство у нас не действует»."
    - if: here is being and it is person and it is not hostile and it is smith
      en: "{it} looks at your gear as a doctor looks at a rash. “I've better for sale.”"
      ru: "{it} смотрит на твоё снаряжение, как лекарь на сыпь. «У меня есть получше»."
    - if: here is being and it is person and it is not hostile and it is smith
      en: "“If a door won't give, look at its hinges,” says {it}. “People always skimp on hinges.”"
      ru: "«Не поддаётся дверь — глянь на петли, — говорит {it}. — На петлях всегда экономят»."
    - if: here is being and it is person and it is not hostile and it is healer
      en: "“Stop the blood, then eat, then sleep,” says {it}. “I charge for saying it in Latin.”"
      ru: "«Унять кровь, поесть, поспать, — говорит {it}. — То же самое по-учёному — за деньги»."
    - if: here is being and it is person and it is not hostile and it is healer
      en: "“I have a patient whose mind went somewhere without him,” says {it}. “He seems to like it there.”"
      ru: "«Есть у меня больной: разум ушёл, а его не взял, — говорит {it}. — Судя по лицу, там неплохо»."
    - if: here is being and it is person and it is not hostile and it is merchant
      en: "“Rope,” says {it}. “Nobody ever came back and said, I wish I'd had less rope.”"
      ru: "«Бери верёвку, — говорит {it}. — Ещё никто не жаловался, что взял лишнюю»."
    - if: here is being and it is person and it is not hostile and it is merchant
      en: "“Haggle, by all means,” says {it}. “I've allowed for it.”"
      ru: "«Торгуйся на здоровье, — говорит {it}. — Это уже в цене»."
    - if: here is being and it is person and it is not hostile and it is farmer
      en: "“Too wet,” says {it}, of the year. “And before that, too dry.”"
      ru: "«Сыро, — говорит {it} про нынешний год. — А до того было сухо»."
    - if: here is being and it is person and it is not hostile and it is farmer
      en: "“A stone's a stone,” says {it}. “You'd be surprised what a comfort that is.”"
      ru: "«Камень — он и есть камень, — говорит {it}. — Знаешь, как это утешает?»"
    - if: here is being and it is person and it is not hostile and it is priest
      en: "“I have met a man who had been to Heaven,” says {it}. “He couldn't say he was fine any more unless he was.”"
      ru: "«Знал я человека с Небес, — говорит {it}. — Он и „хорошо“ не мог ответить, если было не хорошо»."
    - if: here is being and it is person and it is not hostile and it is hunter
      en: "“Woods and fields will feed you,” says {it}. “Mountains wait for it to be the other way round.”"
      ru: "«Лес и поле тебя прокормят, — говорит {it}. — А горы ждут, чтобы вышло наоборот»."
    - if: here is being and it is person and it is not hostile and it is hunter
      en: "“Every beast wants one thing and dreads another,” says {it}. “Look before you draw.”"
      ru: "«Всякая тварь одного хочет, другого боится, — говорит {it}. — Сперва смотри, потом стреляй»."
    - if: here is being and it is person and it is not hostile and hero is not roaming
      en: "“It's {elder} you want,” says {it}. “I only live here.”"
      ru: "«Тебе к {elder:dat}, — говорит {it}. — Я тут просто живу»."
    - if: here is being and it is person and it is not hostile and hero is not roaming
      en: "“Nobody's been to the back of {lair} in years,” says {it}. “It wasn't so big then.”"
      ru: "«В глубь {lair:gen} сто лет никто не ходил, — говорит {it}. — Раньше там столько места не было»."
    - if: here is being and it is person and it is not hostile and hero is sorcerer
      en: "“You've a look of having been somewhere,” says {it}. “Wipe your feet.”"
      ru: "«Вид у тебя нездешний, — говорит {it}. — Ноги вытирай»."
    - if: here is being and it is person and it is not hostile and hero is hurt
      en: "“Sit down before you drip on something,” says {it}."
      ru: "«Сядь, пока ничего не закапано», — говорит {it}."
    - if: here is being and it is person and it is not hostile
      en: "“Keep to the road,” says {it}. “It's longer, but you get there sooner.”"
      ru: "«Держись дороги, — говорит {it}. — Оно дальше, да быстрее»."
    - if: here is being and it is person and it is not hostile
      en: "“We had a wizard once,” says {it}. “Took him all day to light a candle. It's the soil.”"
      ru: "«Жил у нас волшебник, — говорит {it}. — Свечку за день зажигал. Почва не та»."
    - if: here is being and it is person and it is not hostile
      en: "{it} tells you who has married whom. It takes a while, and comes out in a circle."
      ru: "{it} объясняет, кто здесь на ком женат. Выходит долго и по кругу."
    - if: here is being and it is person and it is not hostile
      en: "“They say that there are six worlds,” says {it}. “I've not finished with this one.”"
      ru: "«Говорят, миров шесть, — замечает {it}. — Мне бы с этим управиться»."
    - if: here is being and it is person and it is not hostile
      en: "“My uncle stared at a gatepost until he saw Hell,” says {it}. “Now he charges us for good morning.”"
      ru: "«Мой дядя глядел на столб, пока не увидел Преисподнюю, — говорит {it}. — Теперь берёт с нас за „доброе утро“»."
    - if: here is being and it is person and it is not hostile
      en: "“Old places always have two ways to the middle,” says {it}. “One for the master, and one for the truth.”"
      ru: "«В старых домах вглубь всегда два хода, — говорит {it}. — Один для хозяина, другой для дела»."
    - if: here is being and it is person and it is not hostile
      en: "“{craft}, is it?” says {it}. “Well, somebody has to be.”"
      ru: "«Стало быть, „{craft}“? — говорит {it}. — Что ж, кому-то надо»."
  shrug:
    - if: here is being and it is person and it is not hostile
      en: "“You'd want someone who's been further than the mill,” says {it}."
      ru: "«Это надо к тем, кто дальше мельницы бывал», — говорит {it}."
    - if: here is being and it is person and it is not hostile
      en: "{it} thinks it over honestly. “No.”"
      ru: "{it} честно думает. «Нет, не знаю»."
    - if: here is being and it is person and it is not hostile
      en: "“My grandmother knew that,” says {it}. “You've missed her by six years.”"
      ru: "«Это бабка моя знала, — говорит {it}. — Тебе бы лет на шесть пораньше»."
    - if: here is being and it is person and it is not hostile
      en: "“Can you eat it?” asks {it}. “Then I couldn't say.”"
      ru: "«А это едят? — спрашивает {it}. — Тогда не скажу»."
    - if: here is being and it is person and it is not hostile
      en: "{it} looks at the sky, then at the ground. Neither helps."
      ru: "{it} глядит на небо, потом на землю. Ни там, ни там не написано."
    - if: here is being and it is person and it is not hostile
      en: "“I could make something up,” {it} offers."
      ru: "«Могу что-нибудь выдумать», — предлагает {it}."
    - if: here is being and it is person and it is not hostile
      en: "“We don't get much call for that here,” says {it}."
      ru: "«У нас про такое не спрашивают», — говорит {it}."
    - if: here is being and it is person and it is not hostile
      en: "“Ask me about turnips,” says {it}, with some longing."
      ru: "«Ты бы лучше про репу», — с тоской говорит {it}."
  answer:
    - if: here is being and it is person and mention is villain
      en: "“{villain}? That's not a person, that's more like frost,” says {it}. “You don't argue with frost.”"
      ru: "«{villain}? Это ж не человек, это вроде мороза, — говорит {it}. — С морозом не спорят»."
    - if: here is being and it is person and mention is villain
      en: "{it} touches wood, then iron, to be safe. “Not indoors, and not outdoors either.”"
      ru: "{it} стучит по дереву и на всякий случай по железу. «Не поминай ни в доме, ни на улице»."
    - if: here is being and it is person and not (mention is person and mention is not teacher) and mention is teacher
      en: "“She rows across dry fields, and comes back wet,” says {it}. “Bring her something to eat.”"
      ru: "«Она по сухому полю гребёт, а возвращается мокрая, — говорит {it}. — Снеси ей поесть»."
    - if: here is being and it is person and mention is holder and holder is power
      en: "“You'll not find {holder} by walking,” says {it}. “Or only by a particular sort of walking.”"
      ru: "«До {holder:gen} ногами не дойдёшь, — говорит {it}. — Разве что как-то по-особому ходить»."
    - if: here is being and it is person and mention is lair and it is not elder
      en: "“There's a locked door in {lair}, and the key never left,” says {it}. “Look in the other rooms.”"
      ru: "«В {lair:loc} есть запертая дверь, а ключа оттуда не выносили, — говорит {it}. — Поищи по углам»."
    - if: here is being and it is person and mention is prize and it is not elder|foe
      en: "“You never look at a thing like {prize} until it's gone,” says {it}."
      ru: "«На такое, как {prize}, и не смотришь, пока не пропадёт», — говорит {it}."
    - if: here is being and it is person and mention is town
      en: "“{town}? Decent people, considering,” says {it}. “Just set out for it, and your feet will manage.”"
      ru: "«{town}? Люди там ничего, хоть и не наши, — говорит {it}. — Ты только выйди, ноги доведут»."
    - if: here is being and it is person and mention is home and hero is roaming
      en: "“I heard that {home} had some trouble, and that a giant sorted it out,” says {it}."
      ru: "«Говорят, в {home:loc} была беда, да какой-то великан выручил», — сообщает {it}."
