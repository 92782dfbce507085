# A theft, which only ever opens the game: who asks, where it leads, what waits there, and what was lost.

kinds:
  being-clapper:
    kind: relic
    name: {en: bell clapper, ru: колокольный язык}
    words: {en: [tongue], ru: [било]}
    text: {en: "A forearm of bronze, worn bright where it strikes.", ru: "Бронзовый, с локоть длиной, до блеска сбитый с одного бока."}
  being-spindle:
    kind: relic
    name: {en: mill spindle, ru: мельничное веретено}
    material: iron
    text: {en: "An iron shaft, square at one end. It is trying to turn.", ru: "Железный стержень с квадратным концом. Он норовит повернуться."}
  being-frog:
    kind: relic
    name: {en: stone frog, ru: каменная лягушка}
    material: stone
    text: {en: "Green stone, and always a little damp.", ru: "Зелёный камень, всегда чуть влажный."}
  being-weight:
    kind: relic
    name: {en: true weight, ru: верная гиря}
    text: {en: "One pound exactly. All the other pounds are copies.", ru: "Ровно фунт. Все прочие фунты списаны с неё."}
  being-cock:
    kind: relic
    name: {en: copper weathercock, ru: {name: медный флюгер, animate: false}}
    words: {en: [cock, vane, rooster], ru: [петух, петушок]}
    text: {en: "A copper cock with a dented comb. It points at you.", ru: "Медный петух с помятым гребнем. Показывает на тебя."}
  being-ladle:
    kind: relic
    name: {en: midwife's ladle, ru: родильный ковш}
    material: silver
    words: {en: [dipper], ru: [ковшик]}
    text: {en: "There is a notch on the handle for every child washed with it.", ru: "На ручке по зарубке за каждого обмытого младенца."}
  being-share:
    kind: relic
    name: {en: first ploughshare, ru: первый лемех}
    material: iron
    words: {en: [share, plough], ru: [плуг]}
    text: {en: "Three hundred springs have worn it thin as a leaf.", ru: "За триста вёсен он стёрся в лист."}
  being-smoker: {kind: relic, name: {en: bee smoker, ru: медный дымарь}, text: {en: "It smells of wax and rotten willow.", ru: "Пахнет воском и ивовой гнилушкой."}}
  being-horn:
    kind: relic
    name: {en: herding horn, ru: пастуший рожок}
    words: {en: [bugle], ru: [рог]}
    text: {en: "Brass, and good for one note, which every cow knows.", ru: "Медный, на одну ноту, зато её знает каждая корова."}
  being-cup:
    kind: relic
    name: {en: wedding cup, ru: свадебная чарка}
    material: silver
    words: {en: [goblet], ru: [чаша, кубок]}
    text: {en: "It has two handles, and can't be drunk from alone.", ru: "У неё две ручки, и в одиночку из неё не выпьешь."}
  being-gnomon:
    kind: relic
    name: {en: sundial pointer, ru: часовая стрелка}
    words: {en: [gnomon, hand], ru: [гномон]}
    text: {en: "Its shadow lags a little behind it.", ru: "Её тень немного запаздывает."}
  being-marker:
    kind: relic
    name: {en: boundary marker, ru: межевой столбик}
    material: stone
    words: {en: [post], ru: [столб]}
    text: {en: "One side is cut with HERE and the other with THERE.", ru: "На одной стороне высечено «ТУТ», на другой — «ТАМ»."}
  being-sexton: {kind: priest, name: {en: sexton, ru: пономарь}, called: men}
  being-miller: {kind: farmer, name: {en: miller, ru: мельник}, called: men}
  being-laundress: {kind: person, name: {en: washerwoman, ru: прачка}, called: women, is: [female], rank: minion}
  being-reeve: {kind: person, name: {en: reeve, ru: староста}, called: men, is: [male], words: {en: [elder, headman], ru: [старейшина]}}
  being-thatcher: {kind: farmer, name: {en: thatcher, ru: кровельщик}, called: men}
  being-midwife: {kind: person, name: {en: midwife, ru: повитуха}, called: women, is: [female], rank: minion}
  being-beekeeper: {kind: farmer, name: {en: beekeeper, ru: пасечник}, called: men}
  being-cowherd: {kind: person, name: {en: cowherd, ru: пастушка}, called: women, is: [female], rank: minion}
  being-matchmaker: {kind: person, name: {en: matchmaker, ru: сваха}, called: women, is: [female], rank: minion}
  being-baker: {kind: person, name: {en: baker, ru: пекарь}, called: men, rank: minion, sells: [bread, pie]}
  being-cheat:
    kind: thief
    name: {en: cheat, ru: плут}
    called: men
    rank: common
    has: [knife]
    glance: [{if: it is not hostile|downed|willing|yielding, en: "{it}, the cheat, is weighing a purse against itself, and getting richer.", ru: "Плут {it} взвешивает один и тот же кошелёк и с каждым разом богатеет."}]
  being-deserter:
    kind: bandit
    name: {en: deserter, ru: дезертир}
    called: men
    is: [hungry, wary]
    wants: [food]
    glance: [{if: it is not hostile|downed|willing|yielding, en: "{it}, a deserter, sits in what is left of a uniform, chewing his belt.", ru: "Дезертир {it} сидит в остатках мундира и жуёт ремень."}]
  being-jilted:
    kind: person
    name: {en: jilted suitor, ru: отвергнутый жених}
    called: men
    is: [drunk, proud, wary]
    rank: common
    has: [club]
    glance: [{if: it is not hostile|downed|willing|yielding, en: "{it}, the jilted suitor, is proposing a toast to himself.", ru: "Отвергнутый жених {it} произносит тост за самого себя."}]
  being-young-bear:
    kind: animal
    name: {en: young bear, ru: молодой медведь}
    rank: common
    is: [hungry, wary]
    glance: [{if: it is not hostile|downed|willing|yielding, en: "{it} sits licking a paw, stuck all over with wax.", ru: "{it}, весь в воске, сидит и вылизывает лапу."}]

threads:
  theft:
    stages:
      - do: draw opening-theft
      - do: elder knows about-reward
        goal: {en: "talk to {elder}.", ru: "поговорить с {elder:ins}."}
        hint: {en: "Try “talk to {elder}”.", ru: "Попробуй «поговорить с {elder:ins}»."}
        at: elder
        until: elder is greeted|downed or hero has prize
      - do: foe guards prize
        goal: {en: "bring {prize} back from {lair}.", ru: "вернуть {prize:acc} из {lair:gen}."}
        hint:
          - if: foe is in here and foe guards prize and foe is not yielding and hero is not hidden
            en: "{foe} {foe|guards|guard} it: “persuade {foe}”, “sneak up behind {foe}”, “trick {foe}” or “attack {foe}”."
            ru: "На страже {foe}: «уговорить {foe:acc}», «подкрасться к {foe:dat}», «обмануть {foe:acc}» или «атаковать {foe:acc}»."
          - {en: "Try “take {prize}”.", ru: "Попробуй «взять {prize:acc}»."}
        at: prize
        until: hero has prize
      - goal: {en: "take {prize} to {elder}.", ru: "отнести {prize:acc} {elder:dat}."}
        at: elder
        until: elder is in here or elder is dead
      - do: draw returned
      - do: remove prize; elder is grateful; make rations in hero; draw omen; hero is through
        recall: {en: "{home} got {prize} back, and never let you pay for a meal again.", ru: "{home} вновь {home|обрёл|обрела|обрело|обрели} {prize:acc}, и с тебя там больше не брали за обед."}

tables:
  opening-theft:
    - en: "Last night the bell of {home} swung twelve times and made no sound, and this morning not a dog can bark. Wet footprints lead from the belfry down into {lair}, with a groove beside them where {prize} was dragged. {elder} has been looking for someone with a weapon, and has just seen you."
      ru: "Ночью колокол в {home:loc} качнулся двенадцать раз и не издал ни звука, а с утра ни одна собака не может залаять. От звонницы в {lair:acc} ведут мокрые следы и борозда: там волокли {prize:acc}. {elder} ищет кого-нибудь с оружием и как раз замечает тебя."
      cast: {elder: new being-sexton, lair: new being-crypt, foe: new monster in lair.heart, prize: new being-clapper in lair.heart}
    - en: "The mill at {home} has run backwards for three days: flour goes in, and wheat comes out. It began when something reached up out of {lair} and pulled {prize} down through the floor. {elder} sits on a sack, watching last year's work come undone."
      ru: "Мельница в {home:loc} третий день мелет задом наперёд: засыпаешь муку — выходит зерно. Началось с того, что кто-то высунулся из {lair:gen} и утянул {prize:acc} под пол. {elder} сидит на мешке и смотрит, как пропадает работа целого года."
      cast: {elder: new being-miller, lair: new being-cellar, foe: new monster in lair.heart, prize: new being-spindle in lair.heart}
    - en: "Every bucket drawn in {home} today has come up full of warm sand. {prize}, which has sat by the spring since before the church, is gone, and from {lair} comes the sound of something taking a bath. {elder} stands over a basket of dry washing with murder in her eye."
      ru: "Сегодня в {home:loc} все вёдра поднимаются полными тёплого песка. Пропала {prize}, что сидела у родника, когда и церкви ещё не было, а из {lair:gen} слышно, как кто-то плещется. {elder} стоит над корзиной нестираного белья, и взгляд у неё недобрый."
      cast: {elder: new being-laundress, lair: new being-dry-well, foe: new monster in lair.heart, prize: new being-frog in lair.heart}
    - en: "Since a stranger ran into {lair} with {prize} under his coat, nothing in {home} weighs what it should. An egg has broken a table, and the anvil has had to be tethered. {elder} is coming toward you with stones in his pockets."
      ru: "С тех пор как заезжий плут юркнул в {lair:acc} с {prize:ins} за пазухой, в {home:loc} всё весит не то, что положено. Яйцо проломило стол, наковальню пришлось привязать. К тебе идёт {elder}, набив карманы камнями."
      cast: {elder: new being-reeve, lair: new being-tithe-barn, foe: new being-cheat in lair.heart, prize: new being-weight in lair.heart}
    - en: "The wind has been stuck in {home} since Sunday: smoke stands over the chimneys like posts, and a dropped feather is still where it was dropped. Something climbed the church that night and carried {prize} off to {lair}. {elder} saw it from his ladder, and nobody believes him."
      ru: "С воскресенья в {home:loc} заело ветер: дым стоит над трубами столбами, оброненное перо так и висит. В ту ночь кто-то влез на церковь и унёс {prize:acc} в {lair:acc}. {elder} всё видел с лестницы, но ему не верят."
      cast: {elder: new being-thatcher, lair: new being-dovecote, foe: new monster in lair.heart, prize: new being-cock in lair.heart}
    - en: "Three babies are overdue in {home}, and not one will be born. Every child here is first washed from {prize}, and a week ago a long wet arm took it into {lair}. {elder} rolls up her sleeves, looks at the door, and then looks at you."
      ru: "В {home:loc} три младенца пропустили срок, и ни один не желает рождаться. Здесь всех обмывают из {prize:gen}, а его неделю назад утянула в {lair:acc} длинная мокрая рука. {elder} засучивает рукава, смотрит на дверь, а потом на тебя."
      cast: {elder: new being-midwife, lair: new being-bathhouse, foe: new monster in lair.heart, prize: new being-ladle in lair.heart}
      theme: children
    - en: "Each furrow ploughed at {home} has healed by morning, grass and all. The earth opens only to {prize}, and a boar has gone into {lair} wearing it on a strap round its neck. {elder} has ploughed the same strip nine times, and would like a word."
      ru: "Каждая борозда в {home:loc} к утру зарастает, да ещё и травой. Земля здесь слушает только {prize:acc}, а его унёс в {lair:acc} кабан, запутавшись в ремне. {elder} вспахал одну полосу девять раз и хочет с тобой поговорить."
      cast: {elder: new being-farmer, lair: new being-root-store, foe: new being-boar in lair.heart, prize: new being-share in lair.heart}
    - en: "The bees of {home} have left their hives and hang on the church door, spelling a word that nobody can read. Only {prize} will settle them, and a bear has taken that into {lair}, stuck to a honeycomb. {elder} waves to you, with the one hand that still fits a sleeve."
      ru: "Пчёлы в {home:loc} бросили ульи и висят на церковной двери, сложившись в слово, которого никто не может прочесть. Унять их может только {prize}, но его вместе с сотами уволок в {lair:acc} медведь. {elder} машет тебе той рукой, которая ещё пролезает в рукав."
      cast: {elder: new being-beekeeper, lair: new being-mead-vault, foe: new being-young-bear in lair.heart, prize: new being-smoker in lair.heart}
    - en: "All the cows of {home} are standing in a ring round {lair}, facing in, and have been for two days. Somebody down there has {prize}, and blows it every hour, badly. {elder} has tried shouting, and is now sharpening a stick."
      ru: "Все коровы в {home:loc} второй день стоят кольцом вокруг {lair:gen}, мордами внутрь. Там кто-то завладел {prize:ins} и каждый час в него дует, причём скверно. {elder} уже пробовала кричать, а теперь точит палку."
      cast: {elder: new being-cowherd, lair: new being-kiln, foe: new being-deserter in lair.heart, prize: new being-horn in lair.heart}
    - en: "The wedding at {home} is in its fourth day, and the fiddler cannot stop: it ends when the couple drink from {prize}, and not before. The man whom the bride refused has run off with that into {lair}. {elder} dances past you, grey in the face, mouthing “help”."
      ru: "Свадьба в {home:loc} идёт четвёртый день, и скрипач не может остановиться: конец настанет, когда молодые выпьют из {prize:gen}, не раньше. А её унёс в {lair:acc} тот, кому невеста отказала. Мимо тебя проплясывает {elder}, серая от усталости, и шепчет: «Выручай»."
      cast: {elder: new being-matchmaker, lair: new being-brewhouse, foe: new being-jilted in lair.heart, prize: new being-cup in lair.heart}
    - en: "It has been Tuesday in {home} for five days. The same jug falls off the same sill each morning, and has done since {prize} was wrenched off the dial and taken into {lair}. Only you and {elder}, whose dough never gets to rise, seem to have noticed."
      ru: "В {home:loc} пятый день вторник. Каждое утро с того же окна падает тот же кувшин — с тех пор как с солнечных часов сорвали {prize:acc} и унесли в {lair:acc}. Заметили это, похоже, только ты да {elder}, у которого никак не подойдёт тесто."
      cast: {elder: new being-baker, lair: new being-icehouse, foe: new monster in lair.heart, prize: new being-gnomon in lair.heart}
    - en: "The forest is forty paces nearer to {home} than it was yesterday, and there is a birch in the priest's kitchen. Something has dug up {prize} and dragged it into {lair}. {elder} is pacing out what is left, and doesn't like the sum."
      ru: "За ночь лес подошёл к {home:dat} на сорок шагов, и у священника на кухне стоит берёза. Кто-то выкопал {prize:acc} и уволок в {lair:acc}. {elder} мерит шагами то, что осталось, и итог ему не нравится."
      cast: {elder: new being-reeve, lair: new being-dugout, foe: new monster in lair.heart, prize: new being-marker in lair.heart}
  answer:
    - if: it is elder and prize is being-clapper and not hero has prize and hero is not roaming
      en: "“First the bell, then the dogs,” {it} whispers. “Tomorrow it'll be us. Bring me {prize} out of {lair}. And talk to the thing before you hit it: nobody steals a voice unless he has something to say.”"
      ru: "«Сперва колокол, потом собаки, — шепчет {it}. — Завтра наш черёд. Вынеси мне {prize:acc} из {lair:gen}. И поговори с этой тварью, прежде чем бить: голос крадёт тот, кому есть что сказать»."
    - if: it is elder and prize is being-spindle and not hero has prize and hero is not roaming
      en: "“By Friday it'll be turning out seedlings,” says {it}. “I need {prize}. I locked the far door of {lair} and dropped the key somewhere as I ran, so look at the floors.”"
      ru: "«К пятнице из неё рассада полезет, — говорит {it}. — Мне нужно {prize}. Дальнюю дверь в {lair:loc} я запер, а ключ обронил, пока бежал, так что гляди под ноги»."
    - if: it is elder and prize is being-frog and not hero has prize and hero is not roaming
      en: "“The water follows the frog, it always has,” says {it}. “And now some lump is wallowing in all of ours, down {lair}. It sings while it splashes. You could walk up behind it with a cart.”"
      ru: "«Вода ходит за лягушкой, испокон так, — говорит {it}. — А теперь в нашей воде какая-то туша нежится, в {lair:loc}. Плещется и поёт. К ней сзади хоть на телеге подъезжай»."
    - if: it is elder and prize is being-weight and not hero has prize and hero is not roaming
      en: "“My mother-in-law is on the ceiling,” says {it}, “and I am told that I must want her down. Get {prize} out of {lair}. The fellow loves a coin and dreads the watch: use whichever you like.”"
      ru: "«Тёща у меня на потолке, — говорит {it}, — и считается, что я хочу её снять. Достань {prize:acc} из {lair:gen}. Этот малый любит деньги и боится стражи: выбирай, что тебе ближе»."
    - if: it is elder and prize is being-cock and not hero has prize and hero is not roaming
      en: "“The wind doesn't know which way to go without it,” says {it}. “We're breathing Sunday's air, and it's wearing thin. It's in {lair}. Have a good look at the beast first: they all dread something.”"
      ru: "«Без петуха ветер не знает, куда дуть, — говорит {it}. — Дышим воскресным воздухом, а он кончается. Ищи в {lair:loc}. Только сперва присмотрись к твари: каждая чего-нибудь да боится»."
    - if: it is elder and prize is being-ladle and not hero has prize and hero is not roaming
      en: "“They won't come till things are done properly, and I don't blame them,” says {it}. “Fetch {prize} from {lair}. Ask the creature what it wants. Half my trade is asking that of someone who's roaring.”"
      ru: "«Не выйдут, пока всё не будет как положено, и правильно, — говорит {it}. — Принеси {prize:acc} из {lair:gen}. Спроси у твари, чего ей надо. Я полжизни спрашиваю это у тех, кто ревёт»."
    - if: it is elder and prize is being-share and not hero has prize and hero is not roaming
      en: "“No furrow, no rye; no rye, no us,” says {it}. “He's lying up in {lair} with {prize}. Don't fight him if you can feed him. He'd sell his own sow for a crust.”"
      ru: "«Нет борозды — нет ржи, нет ржи — нет нас, — говорит {it}. — Он залёг в {lair:loc} вместе с {prize:ins}. Не дерись, если можешь накормить: он за корку родную свинью продаст»."
    - if: it is elder and prize is being-smoker and not hero has prize and hero is not roaming
      en: "“They've started on a second word,” says {it} thickly, “and I don't want to see the sentence. Bring {prize} from {lair}. He's only a yearling: give him food, or show him fire.”"
      ru: "«Они уже второе слово начали, — с трудом выговаривает {it}, — и дочитывать я не хочу. Принеси {prize:acc} из {lair:gen}. Медведь молоденький: дай ему еды или покажи огонь»."
    - if: it is elder and prize is being-horn and not hero has prize and hero is not roaming
      en: "“Two days unmilked. Listen to them creak,” says {it}. “It's some runaway soldier in {lair}, calling for his supper and too scared to come out for it. Feed him, and I'll bet he hands over {prize}.”"
      ru: "«Два дня недоены, аж скрипят, — говорит {it}. — В {lair:loc} беглый солдат: ужин себе скликает, а выйти боится. Накорми его — спорим, сам отдаст {prize:acc}»."
    - if: it is elder and prize is being-cup and not hero has prize and hero is not roaming
      en: "“Grandfather's been asleep since yesterday, and he's still jigging,” pants {it}. “Get {prize} from {lair}. The boy's drunk and vain. Flatter him, or tell him any lie you like.”"
      ru: "«Дед со вчера спит, а всё вприсядку, — пыхтит {it}. — Добудь {prize:acc} из {lair:gen}. Парень пьян и себя любит. Польсти ему или соври что угодно»."
    - if: it is elder and prize is being-gnomon and not hero has prize and hero is not roaming
      en: "“You've asked me that four times, and four times you've said you'd go tomorrow,” says {it}. “Go today. It's in {lair}. If the door at the back beats you, there's another way round.”"
      ru: "«Ты меня об этом пятый раз спрашиваешь и всякий раз обещаешь сходить завтра, — говорит {it}. — Иди сегодня. Она в {lair:loc}. Не сладишь с дальней дверью — там есть обход»."
    - if: it is elder and prize is being-marker and not hero has prize and hero is not roaming
      en: "“The trees aren't wicked, they just don't know where to stop,” says {it}. “Six nights, and we're a glade. Bring {prize} from {lair}. Go softly, and you may get behind the brute before it looks up.”"
      ru: "«Деревья не со зла, они просто не знают, где остановиться, — говорит {it}. — Шесть ночей, и мы поляна. Принеси {prize:acc} из {lair:gen}. Ступай тихо — зайдёшь твари за спину, она и головы не поднимет»."
    - if: it is elder and prize is relic and hero is not roaming
      en: "“The way into {lair} is just there,” says {it}. “Go in, and keep going until you see {prize}.”"
      ru: "«Вход в {lair:acc} вон он, — говорит {it}. — Заходи и иди, пока не увидишь {prize:acc}»."
    - if: it is elder and prize is relic and hero is not roaming
      en: "“I'd come with you,” says {it}, “but somebody has to tell people what became of you.”"
      ru: "«Мне бы с тобой, — говорит {it}, — да должен же кто-то потом рассказать, что с тобой сталось»."
    - if: it is being-cheat and it is not hostile|willing
      en: "“A voice in a dream told me to take it,” says {it}. “It never said a word about my fee.”"
      ru: "«Мне голос во сне велел её взять, — говорит {it}. — А про плату ни словечка»."
    - if: it is being-deserter and it is not hostile|willing
      en: "“I only wanted the one cow,” says {it}. “I've had nothing since Monday. Is that bread I smell?”"
      ru: "«Мне бы одну корову, — говорит {it}. — С понедельника не ел. Это от тебя хлебом пахнет?»"
    - if: it is being-jilted and it is not hostile|willing
      en: "“Let them dance,” says {it}. “Look at me. Is he better than me? Honestly, now.”"
      ru: "«Пусть пляшут, — говорит {it}. — Вот глянь на меня. Чем он лучше? Только честно»."
