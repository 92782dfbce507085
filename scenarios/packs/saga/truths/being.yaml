# What happened at Being's sites. Those that are told once are pieces of the past.

truths:
  long-shift:
    site: being-mine
    once: true
    rumour: {en: "“Twelve men went down {site} in the year of {calamity}, and never came up,” says {it}. “Their wages still do. Every quarter day, on the wives' doorsteps.”", ru: "«В год {calamity:gen} в {site:acc} спустились двенадцать человек и не вышли, — говорит {it}. — А жалованье выходит. Каждые три месяца, жёнам на порог»."}
    sign:
      name: {en: tallies, ru: бирки}
      words: {en: [tally, board, miners, men], ru: [бирка, доска, шахтёры, рудокопы]}
      glance: {en: "Cold air comes out of the hill. Twelve tallies hang on the board, for twelve who went in.", ru: "Из горы тянет холодом. На доске двенадцать бирок — по числу тех, кто вошёл."}
      text: {en: "The strings are new. There is a thirteenth nail, worn bright with daily use.", ru: "Верёвочки новые. Есть и тринадцатый гвоздь, блестящий: им пользуются каждый день."}
      asked: {en: "“They're on shift,” says {it}. “It isn't over till the tallies come down.”", ru: "«Они на смене, — говорит {it}. — Пока бирки висят, смена не кончилась»."}
    clues:
      - room: being-storeroom
        name: {en: mugs, ru: кружки}
        words: {en: [mug, cups], ru: [кружка]}
        glance: {en: "Twelve mugs stand upside down on a plank, still wet from washing.", ru: "На доске вверх дном стоят двенадцать кружек, ещё мокрых."}
        text: {en: "They have been washed until the names wore off, and not one has a tea stain. Nobody has drunk from them in forty years.", ru: "Их мыли, пока не стёрлись имена, и ни в одной нет чайного следа. Из них сорок лет никто не пил."}
        asked: {en: "“They'll be thirsty,” says {it}.", ru: "«Выйдут — пить захотят», — говорит {it}."}
      - room: being-root-gallery
        name: {en: pit props, ru: подпорки}
        words: {en: [prop, timber, fall], ru: [подпорка, крепь, завал]}
        glance: {en: "The gallery ends in an old fall. Snapped pit props stick out of it, oddly white inside.", ru: "Галерея упирается в старый завал. Из него торчат сломанные подпорки, странно белые на изломе."}
        text: {en: "Rotten willow, stained to pass for oak, with the mark of {proud-house}. Each has been chalked SOUND by someone who knew timber.", ru: "Гнилая ива, крашенная под дуб, с клеймом {proud-house:gen}. На каждой мелом: «Годна». Писал человек, который понимал в дереве."}
        asked: {en: "“It was a bad light,” says {it}. And then: “It was a very good light.”", ru: "«Темно было, не разглядеть, — говорит {it}. И, помолчав: — Светло было»."}
      - room: being-hideout
        name: {en: wage book, ru: расчётная книга}
        words: {en: [wages, ledger], ru: [жалованье, ведомость]}
        is: [readable]
        glance: {en: "A wage book lies open on a barrel, made up to last Friday.", ru: "На бочке раскрыта расчётная книга, доведённая до прошлой пятницы."}
        text: {en: "Twelve men have signed for their pay every quarter, all in one handwriting. A thirteenth has dug the ore for all of it, and drawn nothing.", ru: "Двенадцать человек исправно расписываются за жалованье, все одним почерком. Тринадцатый добывает руду за всех и не получает ничего."}
        asked: {en: "“A widow gets nothing,” says {it}. “A wife gets wages.”", ru: "«Вдове не положено ничего, — говорит {it}. — А жене положено жалованье»."}
    dweller:
      kind: recluse
      name: {en: timberman, ru: крепильщик}
      words: {en: [miner, old man], ru: [старик, шахтёр]}
      is: [male]
      glance: {en: "An old timberman, bent to the shape of the tunnel, is drying his hands.", ru: "Старый крепильщик, согнутый по форме штрека, вытирает руки."}
      text: {en: "His hands are one callus, and he is worn out like twelve men. There is chalk in the cracks of his thumb.", ru: "Ладони у него — сплошная мозоль, а измотан он за двенадцатерых. В трещинах большого пальца застрял мел."}
      says: {en: "“Keep your voice down,” says {it}. “There's men working.”", ru: "«Потише, — говорит {it}. — Люди работают»."}
    prize:
      kind: keepsake
      name: {en: silver nugget, ru: серебряный самородок}
      words: {en: [ore], ru: [серебро, руда]}
      price: 80
      glance: {if: it.holder is here, en: "The vein gives out here, in one last silver nugget as big as a loaf.", ru: "Здесь жила кончается — последним серебряным самородком с каравай величиной."}
      text: {en: "It would pay twelve wages for ten years, or one traveller very well.", ru: "Его хватит двенадцати семьям на десять лет. Или одному путнику — с лихвой."}
    guesses: {en: ["miners|men|twelve|they|all dead|died|killed|buried", "timberman|he|someone|somebody pays|paying|signs|signing|forges|forging|works wages|them|twelve|wives", "hid|hiding|covered|covering collapse|fall|deaths"], ru: ["шахтёр|рудокоп|двенадцать|они|все погибнуть|мёртвый|мертвы|умереть|завалить", "платить|работать|расписываться жена|них|всех|двенадцать", "скрыть|скрывать обвал|гибель"]}
    answer:
      say: {en: "The twelve have been dead for forty years. {culprit} sold the mine rotten props, and the timberman passed them for a crown. He never reported the fall: he has worked twelve men's shifts ever since, so that their wives should be paid.", ru: "Все двенадцать сорок лет как мертвы. {culprit} продал шахте гнилую крепь, а крепильщик принял её за целковый. Об обвале он не донёс и с тех пор работает за двенадцать человек, чтобы их жёнам шло жалованье."}
    choice:
      say: {en: "The timberman has come up behind you. “Five of the wives are living. They still put supper by. I can't tell them, and I can't stop.”", ru: "Крепильщик стоит у тебя за спиной. «Пять жён ещё живы. До сих пор оставляют ужин. Сказать им не могу и бросить не могу»."}
      options:
        - line: {en: end the shift, ru: закончить смену}
          means: [telling]
          words: {en: ["tell wives|wife|widows|truth", "take down tallies"], ru: ["сказать|рассказать|рассказывать|говорить жёнам|жена|правду", "снять|снимать бирки", "заканчивать смену"]}
          do: draw given; remove dweller
          say: {en: "He takes down the tallies, shoulders the silver, and sets off to knock at five doors. At one of them, he knows, it will kill her.", ru: "Он снимает бирки, взваливает серебро на плечо и идёт стучаться в пять дверей. За одной из них, он знает, этого не переживут."}
          recall: {en: "Twelve graves were dug by {site}, and a thirteenth a week later.", ru: "У {site:gen} вырыли двенадцать могил, а через неделю тринадцатую."}
        - line: {en: keep his secret, ru: сохранить тайну}
          means: [secrecy, giving]
          words: {en: ["say nothing", "keep quiet|silent|secret", "leave|give silver|nugget"], ru: [промолчать|молчать, "хранить|сохранять тайну", "отдать|отдавать серебро|самородок"]}
          when: dweller has treasure
          do: draw given; make pickaxe in hero; make lantern in hero
          say: {en: "He nods, gives you a dead man's pick and lantern, and goes to wash the mugs.", ru: "Он кивает, отдаёт тебе кирку и фонарь одного из двенадцати и идёт мыть кружки."}
          recall: {en: "At {site} the shift goes on.", ru: "В {site:loc} всё ещё идёт смена."}
        - line: &keep {en: keep it for myself, ru: оставить себе}
          means: [keeping]
          when: &gone hero has treasure and here is not chamber
          do: draw kept
          say: {en: "He doesn't try to stop you. You hear the pick start up again, on bare rock.", ru: "Он тебя не держит. Слышно, как снова стучит кирка — по пустой породе."}
          recall: {en: "One quarter day, the wages from {site} didn't come.", ru: "Однажды жалованье из {site:gen} не пришло."}

  dark-beacon:
    site: being-watchtower
    once: true
    rumour: {en: "“On the night that {heirloom} went, the beacon at {site} was dark,” says {it}. “It has been laid fresh every evening since, and never lit.”", ru: "«В ночь, когда пропажа случилась, огонь на {site:prep} не горел, — говорит {it}. — С тех пор дрова там каждый вечер свежие, а не зажигают»."}
    sign:
      name: {en: beacon, ru: сигнальный костёр}
      words: {en: [basket, wood], ru: [дрова, огонь, маяк]}
      glance: {en: "The tower still watches a road that has moved. Its beacon is stacked with wood that was cut this morning.", ru: "Башня всё стережёт дорогу, которая давно ушла в сторону. Сигнальный костёр сложен из дров, наколотых сегодня."}
      text: {en: "There is no soot on the basket at all. A path is worn from it to the door.", ru: "На решётке ни пятнышка копоти. От неё к двери протоптана тропа."}
      asked: {en: "“Ready to light, at a word,” says {it}. “I haven't had the word.”", ru: "«Готов зажечь по первому слову, — говорит {it}. — Слова не было»."}
    clues:
      - room: being-guardroom
        name: {en: roster, ru: расписание}
        words: {en: [chalk, name], ru: [караулы, имя]}
        is: [readable]
        glance: {en: "The duty roster is chalked over the bench. Toward the end it is all one name.", ru: "Над скамьёй мелом выведено расписание караулов. Под конец там одно и то же имя."}
        text: {en: "It starts in the year of {calamity}. The others were posted away; this one has put himself down for punishment duty, nightly, ever since.", ru: "Началось это в год {calamity:gen}. Остальных перевели, а этот с тех пор каждую ночь сам назначает себе наряд вне очереди."}
        asked: {en: "“Somebody had to be on a charge,” says {it}.", ru: "«Должен же кто-то понести взыскание», — говорит {it}."}
      - room: being-library
        name: {en: logbook, ru: караульный журнал}
        words: {en: [log, page], ru: [страница, запись]}
        is: [readable]
        glance: {en: "The logbook is chained to its desk. One page has been cut out, and then sewn back in.", ru: "Караульный журнал прикован к столу. Одну страницу вырезали, а потом вшили обратно."}
        text: {en: "“Midnight. {scapegoat} asleep in our stable, drunk, as all evening. One o'clock. A cart, no lamp, a girl crying in it.”", ru: "«Полночь. {scapegoat} спит у нас на конюшне, пьяный, с самого вечера. Час ночи. Телега без фонаря, в ней плачет девушка»."}
        asked: {en: "“Nobody asked to see it,” says {it}. “I stood at the whipping with it under my coat.”", ru: "«Никто его не затребовал, — говорит {it}. — Я всю порку простоял с ним под шинелью»."}
      - room: being-bedroom
        name: {en: boots, ru: сапоги}
        words: {en: [boot, pair], ru: [сапог]}
        glance: {en: "A splendid pair of boots stands by the cot. They have never been worn.", ru: "У койки стоят роскошные сапоги. Их ни разу не надевали."}
        text: {en: "There is a note in the left one: “For a dark night, with thanks. {culprit}.”", ru: "В левом записка: «За тёмную ночь, с благодарностью. {culprit}»."}
        asked: {en: "“I was eighteen, and my feet were wet,” says {it}.", ru: "«Мне было восемнадцать, и у меня промокали ноги», — говорит {it}."}
    dweller:
      kind: recluse
      name: {en: sentry, ru: {name: часовой, animate: true}}
      words: {en: [soldier, old man], ru: [старик, солдат]}
      is: [male]
      glance: {en: "A white-haired sentry stands to attention, barefoot.", ru: "Седой часовой стоит навытяжку, босиком."}
      text: {en: "His coat was cut for a boy of eighteen, and has been let out twice. His bare feet are as hard as hooves.", ru: "Шинель шили на восемнадцатилетнего и дважды расставляли. Босые ступни твёрдые, как копыта."}
      says: {en: "“Nothing to report,” says {it}, as if it hurt.", ru: "«Происшествий не было», — говорит {it} так, будто это больно."}
    prize:
      kind: keepsake
      name: {en: spyglass, ru: подзорная труба}
      words: {en: [glass, telescope]}
      is: [lends-eye]
      glance: {if: it.holder is here, en: "A spyglass lies at the loophole, still trained on one bend of the old road.", ru: "У бойницы лежит подзорная труба, до сих пор наведённая на один поворот старой дороги."}
      text: {en: "It shows things a little more clearly than you would like.", ru: "Показывает чуть яснее, чем хотелось бы."}
    guesses: {en: ["bribe|bribed|bought|paid sentry|him|boots|you|dark", "sentry|he|you saw|knew|knows cart|truth|girl|innocent", "boots bribe|payment"], ru: ["подкупить|взятка|купить часовой|сапоги|тебя|его", "часовой|ты видеть|знать телега|правда|девушка"]}
    answer:
      do: chronicle is cleared
      say: {en: "{scapegoat} lay here drunk all that night, and can have stolen nothing. It was {culprit} who drove by with {lost-girl}, and he bought the dark for a pair of boots. The sentry has been waiting forty years for someone to arrest him.", ru: "{scapegoat} всю ту ночь пролежал здесь пьяный и украсть ничего не мог. Это {culprit} вёз мимо {lost-girl:acc}, а темноту купил за пару сапог. Часовой сорок лет ждёт, чтобы его арестовали."}
    choice:
      say: {en: "The sentry presents himself. “If I go down and testify, {fallen-house} will kill me, and that glass is my proof. Or you could relieve me, and take over the post's effects. Orders?”", ru: "Часовой является с докладом. «Пойду давать показания — {fallen-house} меня убьют, а труба нужна как улика. Или сними меня с поста и прими имущество. Какие будут приказания?»"}
      options:
        - line: {en: send him to testify, ru: отправить давать показания}
          means: [telling, giving]
          words: {en: [testify|arrest|confess, "light beacon"], ru: [показания|арестовать|арестовывать, "зажечь|зажигать костёр"]}
          when: dweller has treasure
          do: draw given; remove dweller
          say: {en: "He lights the beacon, puts on the boots, and marches off. They pinch.", ru: "Он зажигает костёр, надевает сапоги и уходит строевым шагом. Сапоги жмут."}
          recall: {en: "The name of {scapegoat} was cleared. The sentry of {site} was found in a ditch, at attention.", ru: "Имя {scapegoat:gen} очистили. Часового с {site:gen} нашли в канаве — навытяжку."}
        - line: {en: relieve him, ru: снять с поста}
          means: [sparing, keeping]
          words: {en: [relieve|dismiss|forgive|pardon], ru: ["снимать поста", отпустить|отпускать|простить|прощать]}
          when: *gone
          do: move treasure to hero; dweller is grateful
          say: {en: "He hands you the glass, and sits down for the first time. Nobody else will ever know.", ru: "Он сдаёт тебе трубу и впервые садится. Больше никто никогда не узнает."}
          recall: {en: "The sentry of {site} keeps bees. The memorial still calls {scapegoat} a thief.", ru: "Часовой с {site:gen} завёл пчёл. На плите {scapegoat} по-прежнему вор."}

  shuttered-room:
    site: being-manor
    once: true
    rumour: {en: "“{proud-house} shut up {site} forty years ago,” says {it}. “So who is it that buys one egg there, every day?”", ru: "«{proud-house} заколотили {site:acc} сорок лет назад, — говорит {it}. — Тогда для кого там каждый день покупают одно яйцо?»"}
    sign:
      name: {en: shutters, ru: ставни}
      words: {en: [shutter, bolts], ru: [засовы, ставня]}
      glance: {en: "Every one of the shutters is closed, from outside. A thread of smoke comes from the kitchen.", ru: "Все ставни заперты, причём снаружи. Над кухней вьётся дымок."}
      text: {en: "The bolts were put on in a hurry, by no carpenter. One, upstairs, has been oiled.", ru: "Засовы ставили наспех, и ставил не плотник. Один, наверху, смазан."}
      asked: {en: "“The young lady was not to take a chill,” says {it}.", ru: "«Барышню не велено было студить», — говорит {it}."}
    clues:
      - room: being-lumber-room
        name: {en: scratches, ru: зарубки}
        words: {en: [marks, scratch], ru: [царапины]}
        glance: {en: "Rows of scratches cover the inside of the door, at the height of someone sitting.", ru: "Дверь изнутри покрыта рядами зарубок — на высоте сидящего человека."}
        text: {en: "Two hundred and six days, and under them: “I am {lost-girl}. I saw who took it.”", ru: "Двести шесть дней, а ниже: «Я {lost-girl}. Я видела, кто взял»."}
        asked: {en: "“Mice,” says {it}. “Educated ones.”", ru: "«Мыши, — говорит {it}. — Грамотные»."}
      - room: being-bedroom
        name: {en: pillow, ru: подушка}
        words: {en: [dent, bolster, bed], ru: [вмятина, кровать]}
        glance: {en: "The bed is slept in. There is a dent in the pillow, and a long plait lying on it.", ru: "Постель смята. На подушке вмятина и длинная коса."}
        text: {en: "The plait is cut off, and pinned to a bolster. From the door it would pass for a sleeping girl. The dent was made with a fist, this morning.", ru: "Коса отрезана и приколота к валику. С порога сойдёт за спящую. Вмятину сделали кулаком, сегодня утром."}
        asked: {en: "“She sleeps late,” says {it}. “The master only ever looks from the door.”", ru: "«Она поздно встаёт, — говорит {it}. — А хозяин только с порога и глядит»."}
      - room: being-kitchen
        name: {en: receipts, ru: расписки}
        words: {en: [receipt, spike, tray], ru: [расписка, поднос]}
        is: [readable]
        glance: {en: "A breakfast tray stands ready, beside a spike thick with receipts.", ru: "Поднос с завтраком стоит наготове; рядом гвоздь, унизанный расписками."}
        text: {en: "{proud-house} still pay monthly “for the keep of the guest”. Each sum has been sent on the same day, to somebody far away.", ru: "{proud-house} до сих пор платят помесячно «на содержание гостьи». Каждая сумма в тот же день отослана кому-то далеко."}
        asked: {en: "“While they pay for her, they don't look for her,” says {it}.", ru: "«Пока за неё платят, её не ищут», — говорит {it}."}
    dweller:
      kind: recluse
      name: {en: housekeeper, ru: ключница}
      words: {en: [old woman, servant], ru: [старуха, экономка]}
      is: [female]
      glance: {en: "A very old housekeeper is eating a boiled egg, with her eye on the door.", ru: "Древняя ключница ест варёное яйцо, не сводя глаз с двери."}
      text: {en: "She is small and starched, with a ring of keys at her belt. For someone who carries up a tray every morning, she is very well fed.", ru: "Маленькая, накрахмаленная, на поясе связка ключей. Поднос она каждое утро носит другой, а сыта почему-то сама."}
      says: {en: "“The young lady is not at home to visitors,” says {it}.", ru: "«Барышня не принимают», — говорит {it}."}
    prize:
      kind: keepsake
      name: {en: amber comb, ru: янтарный гребень}
      is: [lends-voice]
      glance: {if: it.holder is here, en: "Among the dust sheets lies an amber comb, which nobody had any more use for once the plait was off.", ru: "Среди чехлов лежит янтарный гребень: когда отрезали косу, он стал не нужен."}
      text: {en: "Whoever has it about them is listened to. It was bought to make her say yes to something.", ru: "Того, кто носит его при себе, слушают. Его купили, чтобы она на что-то согласилась."}
    guesses: {en: ["she|girl|lady|prisoner|guest|captive|her escaped|fled|gone|ran|free|freed", "let her|girl|go out|go|escape", "helped escape", "nobody|no bed|upstairs", "housekeeper|you pretends|pretending|covering", "oiled bolt let"], ru: ["сбежать|бежать|убежать", "выпустить|отпустить", "делать вид", "покрывать|притворяться", "никого нет спальня|постель"]}
    answer:
      do: chronicle is cleared; lost-girl is traced; say the-fate
      say: {en: "{culprit} shut up {lost-girl} here, because she had seen him. On the two hundred and seventh day the housekeeper oiled a bolt, and she has been serving breakfast to a bolster ever since.", ru: "{culprit} запер здесь {lost-girl:acc}, потому что она его видела. На двести седьмой день ключница смазала засов и с тех пор носит завтрак валику."}
    choice:
      say: {en: "The housekeeper has followed you with the tray. “They count the valuables every spring. If that comb is missing, they'll come in and turn back the sheet.”", ru: "Ключница пришла за тобой с подносом. «Каждую весну они пересчитывают ценное. Не найдут гребня — войдут и откинут одеяло»."}
      options:
        - line: {en: leave the comb, ru: не трогать гребень}
          means: [giving, secrecy]
          when: dweller has treasure
          do: draw given; make rations in hero
          say: {en: "She gives you the week's eggs. “I am so tired of them,” she says.", ru: "Она отдаёт тебе все яйца за неделю. «Видеть их уже не могу»."}
          recall: {en: "The guest at {site} is still sleeping late.", ru: "Гостья в {site:loc} по-прежнему поздно встаёт."}
        - line: *keep
          means: [keeping]
          when: *gone
          do: draw kept
          say: {en: "“Until spring, then,” she says, and begins to work out how far a woman of sixty can run.", ru: "«Значит, до весны», — говорит она и принимается считать, далеко ли убежит женщина в шестьдесят лет."}
          recall: {en: "In spring {proud-house} sent out riders, asking after {lost-girl}.", ru: "Весной {proud-house} разослали верховых — искать {lost-girl:acc}."}

  sealed-confession:
    site: being-abbey
    once: true
    rumour: {en: "“{culprit} rode to {site} the night before he died, and came back looking rested,” says {it}. “They say that the monk who heard him hasn't slept since.”", ru: "«{culprit} перед смертью ездил в {site:acc} и вернулся посвежевший, — говорит {it}. — А монах, который его слушал, говорят, с тех пор не спит»."}
    sign:
      name: {en: graves, ru: могилы}
      words: {en: [grave], ru: [могила]}
      glance: {en: "The graves run in a row, each dug worse than the last. The end one is open.", ru: "Могилы идут рядком, каждая вырыта хуже предыдущей. Крайняя не засыпана."}
      text: {en: "The open one has a ladder in it, and a pillow. Somebody tries it every night, and climbs out again.", ru: "В незасыпанной лесенка и подушка. Кто-то каждую ночь ложится туда и вылезает обратно."}
      asked: {en: "“I buried them all,” says {it}. “My own doesn't take.”", ru: "«Я их всех схоронил, — говорит {it}. — А меня не берёт»."}
    clues:
      - room: being-chapel
        name: {en: confessional, ru: исповедальня}
        words: {en: [booth, nails], ru: [гвозди]}
        glance: {en: "Swallows have built on the altar. The confessional has been nailed shut, and it is muttering.", ru: "На алтаре гнездятся ласточки. Исповедальня заколочена и бормочет."}
        text: {en: "It is an old man's voice, going round like a fly in a jar: “…and I let them whip {scapegoat}…”", ru: "Стариковский голос кружит, как муха в банке: «…и дал им выпороть {scapegoat:acc}…»"}
        asked: {en: "“I didn't absolve him,” says {it}. “So it has nowhere to go.”", ru: "«Я ему не отпустил, — говорит {it}. — Вот и деваться этому некуда»."}
      - room: being-library
        name: {en: register, ru: синодик}
        words: {en: [book, entry], ru: [книга, запись]}
        is: [readable]
        glance: {en: "Damp has turned a whole shelf into one long book. Only the register of deaths is kept dry.", ru: "От сырости вся полка срослась в одну длинную книгу. Сухим держат только синодик."}
        text: {en: "The last brother has entered his own death eleven times, and struck it out with “Not yet: see confessional”.", ru: "Последний инок одиннадцать раз вписал собственную кончину и всякий раз вычеркнул с пометой: «Рано. Смотри исповедальню»."}
        asked: {en: "“One can't take another man's sin along,” says {it}. “They weigh the luggage.”", ru: "«С чужим грехом туда не пускают, — говорит {it}. — Там поклажу взвешивают»."}
      - room: being-alcove
        name: {en: letters, ru: письма}
        words: {en: [letter], ru: [письмо]}
        is: [readable]
        glance: {en: "The alcove is stuffed with letters, all sealed and none sent.", ru: "Ниша набита письмами. Все запечатаны, ни одно не отправлено."}
        text: {en: "All are addressed to {fallen-house}. Each says “I am able to tell you that”, and then is blank.", ru: "Все адресованы {fallen-house:dat}. В каждом: «Имею сообщить вам, что» — и дальше чисто."}
        asked: {en: "“I get as far as ‘that’,” says {it}. “Then it is the seal of confession.”", ru: "«До слова „что“ дохожу, — говорит {it}. — А дальше тайна исповеди»."}
    dweller:
      kind: recluse
      name: {en: monk, ru: инок}
      words: {en: [brother, old man], ru: [монах, старик]}
      is: [male]
      glance: {en: "A monk of about a hundred and ten is waiting for you to finish.", ru: "Инок лет ста десяти терпеливо ждёт, когда ты закончишь."}
      text: {en: "There is hardly anything left of him but the habit. He keeps his lips pressed together, like a man carrying a full pail.", ru: "От него осталась почти одна ряса. Губы сжаты, как у человека, который несёт полное ведро."}
      says: {en: "“I can tell you nothing,” says {it}. “But I can't stop you from looking about. Please. I can't stop you at all.”", ru: "«Сказать я ничего не могу, — говорит {it}. — Но и помешать тебе осмотреться не могу. Совсем не могу. Пожалуйста»."}
    prize:
      kind: keepsake
      name: {en: psalter, ru: псалтирь}
      is: [lends-rite]
      glance: {if: it.holder is here, en: "On a lectern lies the abbey's psalter, open at the office for the dead.", ru: "На аналое лежит монастырская псалтирь, раскрытая на заупокойной."}
      text: {en: "It has been prayed from for so long that it would go on by itself.", ru: "По ней молились так долго, что она справится и сама."}
    guesses: {en: ["heard|keeps|keeping|knows confession", "confessed monk|him|you", "die secret|confession"], ru: ["слышать|выслушать|хранить|тайна исповедь", "исповедаться", "умереть тайна|исповедь"]}
    answer:
      do: chronicle is cleared; say the-motive
      say: {en: "The monk heard a confession that he could neither forgive nor repeat, and can't die with it in him. Now that you have found it out, it is no secret.", ru: "Инок выслушал исповедь, которую не смог ни отпустить, ни пересказать, и умереть с ней не может. Теперь, когда ты знаешь всё и без него, это уже не тайна."}
    choice:
      say: {en: "The monk is yawning hugely. “I believe that I could, now. Only a brother must be buried with the psalter, or he doesn't find the way. And you look as if you'd need it.”", ru: "Инок зевает во весь рот. «Кажется, теперь получится. Только инока кладут с псалтирью, иначе он дороги не найдёт. А тебе она, я вижу, пригодилась бы»."}
      options:
        - line: {en: bury him with it, ru: похоронить его с ней}
          means: [giving]
          words: {en: [bury, "give psalter"], ru: [похоронить|хоронить, "отдать|отдавать псалтирь"]}
          when: dweller has treasure
          do: draw given; remove dweller; hero is blessed for 43200
          say: {en: "He is asleep before he reaches the bottom of the ladder. Yours is the best-dug grave in the row.", ru: "Он засыпает, не дойдя до конца лесенки. Эта могила выходит лучшей в ряду."}
          recall: {en: "At {site} the row is finished.", ru: "В {site:loc} ряд могил закончен."}
        - line: *keep
          means: [keeping]
          when: *gone
          do: draw kept
          say: {en: "“Of course,” he says. “Bring it back when you've done. I'll just sit here.”", ru: "«Конечно, — говорит он. — Занесёшь, как освободится. Я пока посижу»."}
          recall: {en: "A monk at {site} is still sitting up for you.", ru: "В {site:loc} один инок до сих пор не ложится: ждёт тебя."}

  barrow-king:
    site: being-barrow
    once: true
    rumour: {en: "“The dead king in {site} lay quiet for a thousand years,” says {it}. “Then, forty years back, he started wanting porridge.”", ru: "«Мёртвый царь в {site:loc} тысячу лет лежал смирно, — говорит {it}. — А лет сорок назад запросил каши»."}
    sign:
      name: {en: bowls, ru: миски}
      words: {en: [bowl, offerings, porridge], ru: [миска, каша, подношения]}
      glance: {en: "The mound is too smooth to be a hill. Bowls of offerings stand at its mouth, scraped clean and neatly stacked.", ru: "Для холма он слишком гладок. У входа миски из-под подношений — выскоблены и составлены стопкой."}
      text: {en: "The dead king has left the onion. One bowl, with the mark of {fallen-house}, has been mended for them.", ru: "Лук мёртвый царь не ест. Одну миску, с меткой {fallen-house:gen}, он им починил."}
      asked: {en: "“WE DO NOT CARE FOR ONION,” says {it}.", ru: "«МЫ НЕ ЖАЛУЕМ ЛУКА», — говорит {it}."}
    clues:
      - room: being-alcove
        name: {en: skeleton, ru: скелет}
        words: {en: [bones, blanket], ru: [кости, одеяло]}
        glance: {en: "A very tall skeleton has been moved into the alcove, and tucked up in a blanket.", ru: "В нишу переложен очень рослый скелет и укрыт одеялом."}
        text: {en: "The skull has a ring of green where a crown used to be. So that is the king, and somebody has his bed.", ru: "На черепе зелёный след от венца. Стало быть, царь — вот он, а на его месте спит кто-то другой."}
        asked: {en: "“THAT IS A COUSIN,” says {it}.", ru: "«ЭТО ДВОЮРОДНЫЙ», — говорит {it}."}
      - room: being-grotto
        name: {en: shirt, ru: рубаха}
        words: {en: [washing], ru: [рубашка]}
        glance: {en: "A shirt is drying by the pool. It is not a thousand years old.", ru: "У воды сохнет рубаха. Ей явно не тысяча лет."}
        text: {en: "The back was once cut to ribbons, and every stripe has been darned. There are forty, the parish rate for theft.", ru: "Спина когда-то была иссечена в ленты, и каждая полоса заштопана. Полос сорок: столько в приходе дают за кражу."}
        asked: {en: "“It's my only one,” says {it}, forgetting the voice.", ru: "«Она у меня одна», — говорит {it}, забыв про голос."}
      - room: being-hideout
        name: {en: peephole, ru: глазок}
        words: {en: [hole, chink], ru: [щель, дыра]}
        glance: {en: "Daylight comes in at a peephole. The stone under it is worn into the shape of two elbows.", ru: "В глазок падает дневной свет. Камень под ним вытерт двумя локтями."}
        text: {en: "It looks on the path by which {fallen-house} bring the porridge. Children's heights are marked beside it, by guess, for three generations.", ru: "В него видна тропа, по которой {fallen-house} носят кашу. Рядом на глаз отмечен рост детей — трёх поколений."}
        asked: {en: "“The youngest has my ears,” says {it}.", ru: "«У младшего мои уши», — говорит {it}."}
    dweller:
      kind: recluse
      name: {en: dead king, ru: мёртвый царь}
      words: {en: [ghost, old man], ru: [призрак, старик]}
      is: [male]
      glance:
        - {if: it known-as anything, en: "{it} sits with the crown pushed back, coughing freely at last.", ru: "{it} сидит, сдвинув венец на затылок, и наконец-то кашляет вволю."}
        - {if: not it known-as anything, en: "The dead king sits in a crown too big for him, trying not to cough.", ru: "Мёртвый царь сидит в венце не по размеру и старается не кашлять."}
      text: {en: "An old man, whitened with chalk. The crown rests on his ears, there is porridge in his beard, and his breath shows in the cold.", ru: "Старик, набелённый мелом. Венец держится на ушах, в бороде каша, а изо рта на холоде идёт пар."}
      says:
        - {if: it known-as anything, en: "“Nobody has called me that in forty years,” says {it}, and puts down the jug.", ru: "«Сорок лет меня так не звали», — говорит {it} и отставляет кувшин."}
        - {if: not it known-as anything, en: "“WHO TROUBLES OUR SLEEP?” says {it}, into a jug. “AND HAVE YOU ANY TOBACCO?”", ru: "«КТО ТРЕВОЖИТ НАШ СОН? — говорит {it} в кувшин. — И НЕТ ЛИ ТАБАКУ?»"}
    prize:
      kind: keepsake
      name: {en: king's torc, ru: царская гривна}
      words: {en: [gold]}
      is: [lends-edge]
      glance: {if: it.holder is here, en: "The grave goods have been dusted, and never touched. On top lies the king's torc.", ru: "С погребальных даров стёрта пыль, но ничего не тронуто. Сверху лежит царская гривна."}
      text: {en: "It remembers eleven battles, and leans the way that you should.", ru: "Она помнит одиннадцать битв и тянет туда, куда надо уклониться."}
    alias: scapegoat
    guesses: {en: ["king|he|you alive|living|impostor|exile|outcast", "not dead|ghost king|he|you", "king scapegoat|banished|driven", "king|he|you hide family|kin|feed"], ru: ["прятаться|скрываться родня|семья|кормить", "царь|он|ты живой|жив|самозванец|изгнанник|ряженый", "не мертвец|мёртвый|призрак"]}
    answer:
      do: chronicle is cleared; scapegoat is traced
      say: {en: "The dead king is {scapegoat}. He got no farther than this when they drove him out, and has lived forty years beside a heap of gold without taking a grain, to prove a point to nobody.", ru: "Мёртвый царь — это {scapegoat}. Когда его выгнали, он дальше не ушёл и сорок лет прожил возле груды золота, не взяв ни крупицы, — чтобы доказать. Кому, неизвестно."}
    choice:
      say: {en: "He takes off the crown. “It's all there. Count it. If one witness would say so, I could go home. But if anything leaves this mound, they'll say that it was me.”", ru: "Он снимает венец. «Тут всё цело. Пересчитай. Подтвердил бы это хоть один свидетель — я бы домой пошёл. А пропадёт что из кургана — скажут на меня»."}
      options:
        - line: {en: bear witness, ru: быть свидетелем}
          means: [giving]
          words: {en: [witness|count|vouch|testify, "swear never|nothing|innocent|honest", "send|take|go home"], ru: ["поклясться|клясться|доказать невиновный|невиновен|честный", поручиться|ручаться|заступиться, свидетель|засвидетельствовать|пересчитать|пересчитывать|подтвердить|подтверждать]}
          when: dweller has treasure
          do: draw given; remove dweller
          say: {en: "You count it, and sign. He goes down the path with the paper held out in front of him, and the bowls under his arm.", ru: "Ты пересчитываешь и расписываешься. Он идёт по тропе, держа бумагу перед собой, а миски под мышкой."}
          recall: {en: "{scapegoat} came home, and found his place laid.", ru: "{scapegoat} вернулся домой, и миска его стояла на столе."}
        - line: *keep
          means: [keeping]
          when: *gone
          do: draw kept
          say: {en: "He watches it go. Then he puts the crown back on.", ru: "Он смотрит гривне вслед. Потом снова надевает венец."}
          recall: {en: "The king in {site} stopped taking his porridge.", ru: "Царь в {site:loc} перестал брать кашу."}

  paper-siege:
    site: being-ruin
    rumour: {en: "“{site} has been under siege for nineteen years,” says {it}. “It's in all the dispatches. I go by there for mushrooms, and I've never noticed.”", ru: "«{site} девятнадцатый год в осаде, — говорит {it}. — Во всех донесениях так. Я туда по грибы хожу и что-то не замечаю»."}
    sign:
      name: {en: enemy tents, ru: вражеские шатры}
      words: {en: [tent, camp, siege], ru: [шатёр, лагерь, осада]}
      glance: {en: "Enemy tents stand all round the walls. A goat is eating one.", ru: "Вокруг стен стоят вражеские шатры. Один доедает коза."}
      text: {en: "They have only the side that faces the highway. The paint is touched up from within the walls: you can follow the drips.", ru: "У них есть только та сторона, что смотрит на тракт. Подкрашивать их ходят изнутри: видно по каплям."}
      asked: {en: "“A cruel and tireless foe,” says {it}. “They need a second coat.”", ru: "«Враг жесток и неутомим, — говорит {it}. — Надо бы в два слоя»."}
    clues:
      - room: being-armoury
        name: {en: helmets, ru: каски}
        words: {en: [seedlings], ru: [каска, рассада]}
        glance: {en: "Sixty helmets hang in rows, with seedlings in them.", ru: "Рядами висят шестьдесят касок с рассадой."}
        text: {en: "Each has a soldier's name, and under it a farm's. They are all within a morning's walk.", ru: "На каждой имя солдата, а под ним название хутора. До любого полдня ходу."}
        asked: {en: "“The men are out on a sortie,” says {it}. “Until the hay's in.”", ru: "«Люди на вылазке, — говорит {it}. — До конца сенокоса»."}
      - room: being-kennel
        name: {en: orders, ru: приказ}
        words: {en: [order], ru: [приказы]}
        is: [readable]
        glance: {en: "Royal orders have been nailed up where the damp will get them.", ru: "Королевский приказ прибит там, где посырее."}
        text: {en: "The garrison is to march to the southern war “as soon as the siege is lifted”. Of the regiments that did, a list is attached. It is short, and edged in black.", ru: "Гарнизону выступить на южную войну, «как только будет снята осада». Приложен список вернувшихся оттуда. Он короткий."}
        asked: {en: "“We are longing to go,” says {it}.", ru: "«Рвёмся всей душой», — говорит {it}."}
      - room: being-library
        name: {en: dispatches, ru: донесения}
        words: {en: [dispatch], ru: [донесение]}
        is: [readable]
        glance: {en: "Dispatches lie in piles, sorted by month, up to the spring after next.", ru: "Донесения разложены по месяцам — до позабудущей весны."}
        text: {en: "They are very moving. In the margin is a sum: the siege relief that the crown sends is levied on the next county, which is starving.", ru: "Написано так, что слеза прошибает. На полях подсчёт: помощь осаждённым казна собирает с соседнего уезда, и там голод."}
        asked: {en: "“I asked them to stop sending it,” says {it}. “They gave me a medal.”", ru: "«Я просил больше не слать, — говорит {it}. — Мне дали медаль»."}
    dweller:
      kind: recluse
      name: {en: quartermaster, ru: интендант}
      words: {en: [officer, clerk], ru: [офицер, писарь]}
      is: [male]
      glance: {en: "A stout quartermaster, with a bandage on over his hat, is looking for a rhyme to “famine”.", ru: "Полный интендант с повязкой поверх шляпы подбирает слово посильнее, чем «изнемогаем»."}
      text: {en: "The bandage is spotless, and there is no wound under it. He has ink on his cuff and garden earth on his knees.", ru: "Повязка чистая, и раны под ней нет. На обшлаге чернила, на коленях огородная земля."}
      says: {en: "“How did you get through their lines?” says {it}. “Never mind. Mind the lettuces.”", ru: "«Как тебе удалось прорваться? — говорит {it}. — Впрочем, неважно. Не наступи на салат»."}
    prize:
      kind: keepsake
      name: {en: garrison stamp, ru: гарнизонный штемпель}
      is: [lends-voice, official]
      glance: {if: it.holder is here, en: "Among sacks of unopened relief lies the garrison stamp.", ru: "Среди невскрытых мешков с помощью лежит гарнизонный штемпель."}
      text: {en: "Anything is believed that has this on it.", ru: "Всему, на чём он стоит, верят."}
    guesses: {en: ["siege|enemy|tents|army fake|sham|false|invented|lie|pretend|faked|hoax", "no|not siege|enemy|besiegers", "made siege up"], ru: ["осада|враг|шатёр|палатка выдумать|выдумка|ненастоящий|поддельный|фальшивый|обман|липовый", "нет|никакой осада|враг"]}
    answer:
      say: {en: "There is no siege. The quartermaster made it up to keep sixty men from a war, and they have all grown grey on their farms. Another county goes hungry to feed them.", ru: "Никакой осады нет. Интендант выдумал её, чтобы не пустить шестьдесят человек на войну, и все они поседели у себя на хуторах. А чтобы их кормить, голодает другой уезд."}
    choice:
      say: {en: "The quartermaster takes off his bandage. “Without the stamp, the siege is over: they eat, and my men march. I've never been able to do the sum. You do it.”", ru: "Интендант снимает повязку. «Без штемпеля осаде конец: те наедятся, а мои пойдут на юг. Я эту задачку так и не решил. Реши ты»."}
      options:
        - line: {en: let the siege go on, ru: продолжить осаду}
          means: [giving, secrecy]
          words: {en: ["leave|give stamp", "keep secret"], ru: ["продолжать осаду", "отдать|отдавать штемпель"]}
          when: dweller has treasure
          do: draw given; make rations in hero; draw ten-coins
          say: {en: "He puts you down as a relief column, and issues your pay and rations. The bread has bark in it: it comes from the next county.", ru: "Он проводит тебя по бумагам как подкрепление и выдаёт жалованье с пайком. В хлебе кора: он из соседнего уезда."}
          recall: {en: "{site} is holding out.", ru: "{site} держится."}
        - line: {en: lift the siege, ru: снять осаду}
          means: [keeping, telling]
          words: {en: ["end|stop siege", "siege over|ends", "keep|break|smash|destroy stamp"], ru: ["снимать|прекратить|кончить|конец осада", "ломать|сломать|разбить|разбивать штемпель", "оставить|забрать себе"]}
          when: *gone
          do: draw kept
          say: {en: "He hands you the stamp, and goes to take the seedlings out of the helmets.", ru: "Он отдаёт тебе штемпель и идёт вынимать рассаду из касок."}
          recall: {en: "Sixty marched south from {site}, and nine came back. The next county had bread that winter.", ru: "Из {site:gen} ушли на юг шестьдесят, вернулись девять. В соседнем уезде той зимой был хлеб."}

  leather-dragon:
    site: being-diggings
    rumour: {en: "“There's a dragon in {site},” says {it}. “It takes a maiden every year or so. Always one who was about to be married, poor thing.”", ru: "«В {site:loc} змей живёт, — говорит {it}. — Что ни год, уносит девицу. И всё, бедняжек, перед самой свадьбой»."}
    sign:
      name: {en: footprints, ru: следы}
      words: {en: [tracks, prints, dragon], ru: [след, змей, дракон]}
      glance: {en: "Something roars under the hill. Huge clawed footprints lead in, past a torn bridal veil.", ru: "Под холмом кто-то ревёт. Внутрь, мимо рваной фаты, ведут огромные когтистые следы."}
      text: {en: "They are all of the left foot.", ru: "Все следы от левой лапы."}
      asked: {en: "“The right one split,” says {it}. “I mean, he's lame.”", ru: "«Правая треснула, — говорит {it}. — То есть он хромой»."}
    clues:
      - room: being-alcove
        name: {en: gnawed bones, ru: обглоданные кости}
        words: {en: [bone, ribbons], ru: [кость, ленты]}
        glance: {en: "Gnawed bones lie where a visitor can't miss them, with ribbons on.", ru: "Обглоданные кости в лентах лежат так, чтобы гость не прошёл мимо."}
        text: {en: "Mutton. It was stewed first, with a bay leaf.", ru: "Баранина. Сначала её тушили, с лавровым листом."}
        asked: {en: "“That was the cooper's girl,” says {it}. “Very tender.”", ru: "«Это бондарева дочка, — говорит {it}. — Нежная была»."}
      - room: being-grotto
        name: {en: wedding dresses, ru: подвенечные платья}
        words: {en: [dress], ru: [платье]}
        glance: {en: "Nine wedding dresses hang on a line, without a spot of blood.", ru: "На верёвке висят девять подвенечных платьев, и ни на одном ни пятнышка крови."}
        text: {en: "They were unbuttoned. One has long sleeves, for hiding bruises. Beside them are nine pegs for travelling cloaks, all empty.", ru: "Их расстегнули. У одного длинные рукава — прятать синяки. Рядом девять гвоздей для дорожных плащей, все пустые."}
        asked: {en: "“He peels them,” says {it}.", ru: "«Он их чистит, как репу», — говорит {it}."}
      - room: being-hideout
        name: {en: letters, ru: письма}
        words: {en: [letter], ru: [письмо]}
        is: [readable]
        glance: {en: "A bundle of letters is tucked behind the teapot.", ru: "За чайник заткнута пачка писем."}
        text: {en: "“Dear Dragon, I have a place at a printer's.” “Dear Dragon, is Mother still in black? Could she not be told?”", ru: "«Милый Змей, меня взяли в печатню». «Милый Змей, мама всё ещё в чёрном? Неужели ей нельзя сказать?»"}
        asked: {en: "“Tell one mother, and you've told the parish,” says {it}.", ru: "«Скажешь одной матери — считай, всему приходу», — говорит {it}."}
    dweller:
      kind: recluse
      name: {en: dragon's cook, ru: змеева стряпуха}
      words: {en: [woman], ru: [женщина, кухарка]}
      is: [female]
      glance: {en: "A broad woman, who says that she is the dragon's cook, is getting her breath back.", ru: "Плечистая женщина — по её словам, змеева стряпуха — никак не отдышится."}
      text: {en: "She has a smith's shoulders, singed eyebrows, and the mark of a strap across her forehead.", ru: "Плечи у неё как у кузнеца, брови опалены, а поперёк лба след от ремня."}
      says: {en: "“Flee, before he wakes,” says {it}, hoarsely. “Go on. Flee.”", ru: "«Беги, пока он не проснулся, — сипло говорит {it}. — Ну? Беги давай»."}
    prize:
      kind: keepsake
      name: {en: roaring horn, ru: ревун}
      words: {en: [dragon], ru: [рог, змей]}
      is: [lends-edge]
      glance: {if: it.holder is here, en: "Here is the dragon: some leather, a wooden foot, and a roaring horn.", ru: "Вот и змей: немного кожи, деревянная лапа и рог-ревун."}
      text: {en: "One breath into it, and anything with knees feels them go.", ru: "Дунешь — и у всякого, у кого есть колени, они подгибаются."}
    guesses: {en: ["dragon fake|sham|costume|puppet|cook|leather|hoax", "no|not dragon", "brides|girls alive|escaped|ran|fled"], ru: ["змей|дракон ненастоящий|поддельный|стряпуха|кукла|чучело|обман", "нет|никакой змей|дракон", "невеста|девушка живой|жив|сбежать"]}
    answer:
      say: {en: "The dragon is the cook. Nine brides who begged to be eaten are alive in distant towns, and nine mothers are in mourning.", ru: "Змей — это стряпуха. Девять невест, умолявших их съесть, живут в дальних городах, а девять матерей носят траур."}
    choice:
      say: {en: "The cook folds her arms. “There's a price on that horn, and nine mothers who'd bless you. And there's a tenth girl coming on Thursday.”", ru: "Стряпуха складывает руки на груди. «За этот рог награда, и девять матерей за тебя молиться станут. А в четверг придёт десятая»."}
      options:
        - line: {en: let the dragon live, ru: пощадить змея}
          means: [giving, secrecy, sparing]
          words: {en: ["keep secret", "spare dragon", "leave|give horn"], ru: ["хранить|сохранить тайну", "щадить змея", "отдать|отдавать рог|ревун"]}
          when: dweller has treasure
          do: draw given; make stew in hero
          say: {en: "She gives you some of the cooper's girl in a pot, and singes your cloak so that you'll have something to show.", ru: "Она кладёт тебе в горшок немного бондаревой дочки и подпаливает плащ, чтобы было что показать."}
          recall: {en: "The dragon of {site} took a tenth.", ru: "Змей из {site:gen} унёс десятую."}
        - line: {en: tell the mothers, ru: рассказать матерям}
          means: [keeping, telling]
          words: {en: ["slay|kill dragon", "keep horn", "tell truth"], ru: ["сказать|рассказывать матерям|правду", "оставить|забрать себе"]}
          when: *gone
          do: draw kept; draw ten-coins
          say: {en: "She counts out the reward herself, from the teapot, to save you the walk. Then she starts writing nine warnings.", ru: "Награду она отсчитывает сама, из чайника, чтобы тебе не ходить. Потом садится писать девять предупреждений."}
          recall: {en: "Nine mothers near {site} left off their black. There was a wedding that Thursday.", ru: "Девять матерей возле {site:gen} сняли траур. В тот четверг сыграли свадьбу."}
