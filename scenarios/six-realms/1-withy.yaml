# Being: things are what they are. The bell is stilled, and a small one is forged from it.

threads:
  fortieth-day:
    chapter: {en: The fortieth day, ru: Сороковой день}
    stages:
      - goal: {en: find out why nothing has ended since the funeral., ru: "понять, почему с самых похорон ничто не кончается."}
        hint:
          - if: mother is in here
            en: Type what you do, in your own words. Try “ask Mother what happened”.
            ru: "Пиши своими словами, что делаешь. Например: «спросить мать, что случилось»."
        at: mother
        until: hero knows lull or churchyard is visited or great-bell is stilled
      - goal: {en: get up into the belfry., ru: попасть на колокольню.}
        hint:
          - {if: belfry-door is not locked, en: "The way is open: “go up”.", ru: "Путь открыт: «идти наверх»."}
          - en: Try “persuade Pell”, “help Pell”, “climb the ivy” or “pick the lock”.
            ru: Попробуй «уговорить Фоку», «помочь Фоке», «залезть по плющу» или «вскрыть замок».
        at: churchyard
        until: belfry is visited
      - goal: {en: silence the bell., ru: унять колокол.}
        hint:
          en: Try “hold the bell”, “muffle the bell with the sacking” or “break the bell”.
          ru: Попробуй «схватить колокол», «накрыть колокол рогожей» или «разбить колокол».
        at: belfry
        until: great-bell is stilled
      - goal: {en: take the bronze shard to Brannock at the smithy., ru: отнести осколок Ермилу в кузницу.}
        at: smithy
        until: here is smithy
      - say:
          - if: not hero has shard and not brannock has shard
            en: >-
              Sedge takes the shard out of her apron. “I thought you'd want it.” Brannock turns it over with his good hand. “If you're going after her, you'll
              want something to call her with. You make it. And don't think about what it's for. Do each thing as if it were the only thing.”
            ru: >-
              Осока достаёт осколок из передника: «Я подумала, пригодится». Ермил вертит его здоровой рукой. «Пойдёшь за ней — надо будет чем-то её окликнуть.
              Куй. И не думай зачем. Каждое дело делай так, будто других на свете нет».
          - en: >-
              Brannock turns the shard over with his good hand. “If you're going after her, you'll want something to call her with. You make it. And don't think
              about what it's for. Do each thing as if it were the only thing.”
            ru: Ермил вертит осколок здоровой рукой. «Пойдёшь за ней — надо будет чем-то её окликнуть. Куй. И не думай зачем. Каждое дело делай так, будто других на свете нет».
        do: remove shard; move blank to smithy; start founding
        goal: {en: forge a handbell from the shard., ru: выковать из осколка колокольчик.}
        at: smithy
        until: founding is won|lost
      - say:
          en: >-
            For a moment the smithy had six shadows. “Saw that, did you?” says Brannock. “Any work's a rite, if you're all there for it. Osip, who sweeps the
            bridge at Marlbridge, can walk through to the other side of it. Two days north.”
          ru: >-
            На миг у всего в кузнице было по шесть теней. «{hero|Видал|Видала|Видало|Видали}? — говорит Ермил. — Всякая работа — обряд, если ты в ней целиком.
            Осип, что метёт мост в Замостье, умеет этак и насквозь пройти. Два дня на север».
        do: remove blank; move handbell to hero; hero knows lull; hero knows everyday; hero is roaming; chart marlbridge; start north-road

traits:
  stilled: {}

places:
  kitchen:
    kind: scene
    name: {en: kitchen, ru: кухня}
    words: {en: [house, cottage], ru: [изба, дом]}
    realm: being
    under: withy
    exits: {out: withy}
    text:
      en: The table is laid for three. The soup at Kit's place was poured forty days ago, and it is still steaming.
      ru: Стол накрыт на троих. Суп в Митиной миске налит сорок дней назад, и от него всё ещё идёт пар.
  withy:
    kind: hamlet-site
    name: {en: Withy, ru: Ракитовка}
    words: {en: [village, green, street], ru: [деревня, улица]}
    realm: being
    hex: [0, 0]
    is: [charted]
    exits: {in: kitchen, east: churchyard, west: smithy, down: weir}
    decor: [{en: houses, ru: избы}, {en: willows, ru: ракиты}, {en: puddles, ru: лужи}]
    text:
      en: Twenty houses under willows. The puddles from the funeral have not dried. Two neighbours who had words that day are having them still, hoarsely.
      ru: Двадцать изб под ракитами. Лужи стоят с самых похорон. Соседи, повздорившие в тот день, бранятся до сих пор, уже сипло.
  smithy:
    kind: scene
    name: {en: smithy, ru: кузница}
    words: {en: [foundry, workshop], ru: [кузня, литейная, мастерская]}
    realm: being
    under: withy
    exits: {east: withy}
    text:
      en: The forge, the anvil, the trough. A horseshoe made last month lies cherry red in the water.
      ru: Горн, наковальня, корыто. В воде вишнёво светится подкова, скованная месяц назад.
  churchyard:
    kind: scene
    name: {en: churchyard, ru: погост}
    words: {en: [graveyard, cemetery, church], ru: [кладбище, церковь]}
    realm: being
    under: withy
    is: [outdoors]
    exits: {west: withy, up: belfry-door}
    decor: [{en: flowers, ru: цветы}]
    text:
      en: Kit's grave is as raw as the day it was dug, and the flowers have not wilted. Footprints lead away from it. Ivy climbs the tower above a low door.
      ru: Митина могила свежа, как в первый день, и цветы не вянут. От неё тянутся следы. Над низкой дверью по стене ползёт плющ.
  belfry:
    kind: scene
    name: {en: belfry, ru: колокольня}
    words: {en: [tower, stairs], ru: [звонница, башня, лестница]}
    realm: being
    under: withy
    exits: {down: churchyard}
    decor: [{en: beam, ru: балка}, {en: dust, ru: пыль}]
    text:
      - if: great-bell is not stilled
        en: The bell hangs dead still from its beam, and roars. The dust stands in rings.
        ru: Колокол висит на балке неподвижно — и ревёт. Пыль стоит в воздухе кольцами.
      - {if: great-bell is stilled, en: The bell hangs cracked and dumb. You can hear the river., ru: Колокол треснул и молчит. Слышно реку.}
  weir:
    kind: scene
    name: {en: weir, ru: плотина}
    words: {en: [dam], ru: [запруда]}
    realm: being
    under: withy
    is: [outdoors, watery]
    exits: {up: withy, south: meadow}
    decor: [{en: river, ru: река}]
    text:
      en: A plank walk over the river, green and slick. Below it a ring of ripples spreads and spreads, and never gets any wider.
      ru: Мостки над рекой, зелёные и скользкие. Под ними расходятся круги — расходятся и никак не разойдутся.

things:
  mother:
    kind: principal
    name: {en: Mother, ru: {name: мать, gender: f, animate: true}}
    words: {en: [mum, mom, Marta], ru: [мама, матушка, Марфа]}
    in: kitchen
    is: [female, friendly]
    glance:
      - {if: here is churchyard, en: "Mother has come out of the house at last, still in her apron.", ru: "Мать наконец вышла из дому, как была, в переднике."}
      - {en: "Mother stands with her back to you, drying a dry plate.", ru: Мать стоит к тебе спиной и вытирает сухую тарелку.}
    text:
      en: She has not slept since. She says that she isn't tired, only that it is still the same day.
      ru: "С тех пор она не спала. Говорит, что не устала: просто день всё тот же."
    says:
      - if: hero is homeward-bound
        en: “You're thinner,” says Mother. “Do what you came to do. I won't tell you which.”
        ru: «Кожа да кости, — говорит мать. — Делай, что {hero|решил|решила|решило|решили}. Подсказывать не стану».
      - {en: "“Don't move his bowl,” says Mother.", ru: "«Миску его не трогай», — говорит мать."}
    shrugs: {en: "“I don't know, love. I've not been out.”", ru: "«Не знаю, дитятко. Я ведь из дому не выхожу»."}
  kitchen-table: {kind: table, in: kitchen, is: [scenery]}
  soup: {kind: sight, name: {en: Kit's bowl, ru: Митина миска}, words: {en: [soup, bowl, steam, plate], ru: [суп, пар, тарелка]}, in: kitchen, text: {en: Pea soup. He would have picked out the onion., ru: Гороховый. Лук он бы выловил.}}
  home-loaf: {kind: bread, on: kitchen-table}
  neighbours: {kind: throng, name: {en: neighbours, ru: соседи}, words: {en: [neighbors, men], ru: [мужики]}, in: withy, text: {en: "“It was my bucket.” “It was never your bucket.” Both are in tears of boredom, and neither can cool down.", ru: "«Моё было ведро». — «Сроду не твоё». Оба плачут от скуки, а остыть не могут."}}
  brannock:
    kind: principal
    name: {en: Brannock, ru: {name: Ермил, like: Михаил}}
    words: {en: [smith, founder, master, blacksmith], ru: [кузнец, литейщик, мастер]}
    in: smithy
    is: [male, friendly]
    glance: {en: "Brannock, your master, nurses a hand that he nicked six weeks ago.", ru: "Ермил, твой мастер, баюкает руку, порезанную полтора месяца назад."}
    says: {en: "“Bronze is bronze,” says Brannock. “That's the comfort of it.”", ru: "«Бронза есть бронза, — говорит Ермил. — Тем и утешает»."}
    shrugs: {en: "“Can't hit it with a hammer, can't tell you.”", ru: "«Чего молотком не ударишь, про то не скажу»."}
  smithy-forge: {kind: hearth, name: {en: forge, ru: горн}, words: {en: [anvil, bellows], ru: [наковальня, мехи]}, in: smithy, is: [scenery]}
  blank: {kind: sight, name: {en: bronze, ru: бронза}, words: {en: [metal, work, blank, edge, rim, shard, handbell, bell], ru: [заготовка, металл, край, кромка, осколок, колокольчик]}, material: bronze}
  trough: {kind: water, name: {en: trough, ru: корыто}, words: {en: [water], ru: [вода]}, in: smithy, is: [fixed, scenery, endless]}
  hot-horseshoe: {kind: sight, name: {en: horseshoe, ru: подкова}, in: smithy, text: {en: "A month in the water, and as hot as when it left the fire. Cooling is a kind of ending.", ru: "Месяц в воде, а горяча, как из горна. Остыть — это ведь тоже кончиться."}}
  smithy-hammer: {kind: hammer, in: smithy}
  pell:
    kind: principal
    name: {en: Pell, ru: {name: Фока, gender: m, animate: true}}
    words: {en: [sexton, ringer, gravedigger], ru: [пономарь, звонарь, могильщик]}
    in: churchyard
    is: [male]
    has: [belfry-key]
    keeps: [belfry-door]
    wants: [money]
    glance:
      - {if: hero is homeward-bound, en: "Pell has taken off his cap, and the wool out of one ear.", ru: Фока снял шапку и вынул паклю из одного уха.}
      - if: it is friendly
        en: Pell the sexton, his ears stuffed with wool, is resting on the empty barrow.
        ru: Пономарь Фока, заткнув уши паклей, отдыхает на пустой тачке.
      - en: Pell the sexton, his ears stuffed with wool, is losing a struggle with a barrow of turf.
        ru: Пономарь Фока, заткнув уши паклей, воюет с тачкой дёрна и проигрывает.
    says:
      - if: great-bell is stilled
        en: “HAS IT STOPPED?” says Pell. “I THOUGHT I'D GONE DEAF.”
        ru: «НЕУЖТО СМОЛК? — говорит Фока. — А Я ДУМАЛ, ОГЛОХ».
      - if: belfry-door is not locked
        en: “IT'S OPEN,” says Pell. “IF ANYBODY ASKS, I WAS DIGGING.”
        ru: «ОТПЕРТО, — говорит Фока. — СПРОСЯТ — Я КОПАЛ».
      - en: “WHAT?” says Pell. “I ONLY RANG IT THE ONCE. NOBODY GOES UP, THEY'D BLAME ME.”
        ru: «АСЬ? — говорит Фока. — Я ВСЕГО РАЗОК И УДАРИЛ. НАВЕРХ НЕ ПУЩУ, С МЕНЯ ЖЕ СПРОСЯТ».
    shrugs: {en: "“HALF PAST TWO,” says Pell.", ru: "«ПОЛТРЕТЬЕГО», — отвечает Фока."}
  turf-barrow:
    kind: sight
    name: {en: barrow, ru: тачка}
    words: {en: [wheelbarrow, turf, wheel], ru: [дёрн, колесо]}
    in: churchyard
    text:
      - {if: pell is friendly, en: "Empty. The turf is stacked by the grave, for when it will take.", ru: "Пустая. Дёрн сложен у могилы — до тех пор, когда сможет прижиться."}
      - if: pell is not friendly
        en: Turf for Kit's grave. The wheel is sunk in a puddle from the funeral, and one more pair of hands would free it.
        ru: Дёрн для Митиной могилы. Колесо увязло в луже, что стоит с похорон; вдвоём бы вытолкали.
  belfry-key: {kind: key}
  belfry-door: {kind: door, name: {en: low door, ru: низкая дверь}, in: churchyard, is: [locked, scenery], key: belfry-key, leads: belfry}
  tower-ivy: {kind: ivy, words: {en: [tower, wall], ru: [стена]}, in: churchyard, is: [scenery], leads: belfry}
  kits-grave:
    kind: inscription
    name: {en: grave, ru: могила}
    words: {en: [headstone, cross, mound], ru: [крест, холмик, надгробие]}
    in: churchyard
    clue: lull
    text:
      en: "KIT, ELEVEN YEARS. Under that, as on every grave here, the old words: LULL COME SOON. She is the Power by whom things pass, and is always carved in a shawl."
      ru: "«МИТЯ, ОДИННАДЦАТИ ЛЕТ». Ниже, как на всех здешних могилах: «ПРИДИ, УТИХА». Это Обладающая Силой, при которой всё проходит; её всегда вырезают в шали."
  footprints: {kind: sight, name: {en: footprints, ru: следы}, words: {en: [tracks, prints], ru: [след, отпечатки]}, in: churchyard, text: {en: "A woman's, barefoot, the left heel dragging. They go nine steps north and stop.", ru: "Женские, босые, левая пятка приволакивается. Девять шагов на север — и обрываются."}}
  great-bell: {kind: bell, words: {en: [sound, note, hum], ru: [гул, язык, звон]}, in: belfry, is: [scenery], difficulty: {might: hard}, text: {en: "You helped to cast it. It was a good note, for the first minute.", ru: В нём есть и твоя работа. Первую минуту это был хороший звук.}}
  sacking: {kind: blanket, name: {en: some sacking, ru: рогожа}, in: belfry}
  shard: {kind: item, name: {en: bronze shard, ru: бронзовый осколок}, material: bronze, is: [worthless], weight: 0.3}
  handbell:
    kind: item
    name: {en: handbell, ru: колокольчик}
    words: {en: [bell], ru: [колокол, бубенец]}
    material: bronze
    is: [worthless, ringing]
    weight: 0.3
    text:
      en: It fits in the palm. It is the only thing made this month whose sound comes to an end.
      ru: Умещается в ладони. Из всего, что сделано за этот месяц, только у него звук кончается.
  plank: {kind: sight, name: {en: plank walk, ru: мостки}, words: {en: [plank, ripples, ring], ru: [доска, круги]}, in: weir, text: {en: "Here is where he stood, and here is where you stood. You have paced it out before. It is one step.", ru: "Вот здесь стоял он, а вот здесь — ты. Мерено уже не раз. Один шаг."}}

challenges:
  founding:
    kind: forging
    name: {en: forging of the handbell, ru: ковка колокольчика}
    intro:
      en: Being rewards tools and patience. Botch it, and the bell will carry a flaw.
      ru: Сущее вознаграждает инструмент и терпение. Оплошаешь — колокольчик выйдет с изъяном.
    # The stock steps are written for a blade.
    steps:
      - id: quenching
        when: act is douse|wet|pour|oil or act is put|throw|apply and mention is trough
        title: {en: Quench it, ru: Остудить}
        fits: act is douse or mention is trough
        lenient: true
        roll: noticing
        ticks: 30
        say:
          en: ["The steam goes up in one white column.", "It hisses, and comes out the colour of a chestnut.", "You catch the colour just as it turns."]
          ru: ["Пар уходит вверх белым столбом.", "Бронза шипит и выходит из воды каштановой.", "Ты ловишь цвет в самый миг перемены."]
        failure:
          say:
            en: ["There is a small, bad click.", "The lip pulls out of round."]
            ru: ["Раздаётся тихий нехороший щелчок.", "Край ведёт, и он уже не круглый."]
      - id: honing
        when: act is sharpen|wipe
        title: {en: True the lip, ru: Выправить край}
        fits: act is sharpen
        lenient: true
        roll: making
        ticks: 30
        say:
          en: ["A bright line runs round the lip.", "You take off a hair, and the note comes up to meet you.", "The burr comes away in one thread."]
          ru: ["По краю бежит светлая нить.", "Ты снимаешь на волос, и звук делается чище.", "Заусенец сходит одной ниткой."]
        failure:
          say:
            en: ["You take off too much, and the note sags.", "The file chatters, and leaves a scratch."]
            ru: ["Ты снимаешь лишнее, и звук проседает.", "Напильник прыгает и оставляет царапину."]
      - id: stoking
        when: act is put|throw and mention is smithy-forge
        title: {en: Heat it, ru: Нагреть}
        lenient: true
        roll: might
        ticks: 30
        say: {en: "You bed it in the coals, and it reddens from the edges in.", ru: "Ты зарываешь бронзу в угли, и она краснеет от краёв к середине."}
        failure: {say: {en: One side runs before the other is warm., ru: "Один бок уже плывёт, а другой ещё не прогрелся."}}
    success:
      say:
        en: You flick it with a nail. It sings, thins, and stops. You had forgotten how good that is.
        ru: Ты щёлкаешь по нему ногтем. Он поёт, истончается и смолкает. До чего же это, оказывается, хорошо.
    failure:
      do: handbell is cracked
      say:
        en: A hairline runs up from the lip, and it clanks like a goat's. But the clank stops.
        ru: От края бежит волосяная трещина, и брякает он, как козье ботало. Зато брякнет — и смолкнет.

acts:
  - when: act is take|touch|pull|lift|steal and target is hot-horseshoe
    refuse:
      en: “Leave it,” says Brannock. “It's had two pairs of tongs off me, and a burn now is a burn for good.”
      ru: «Не трожь, — говорит Ермил. — Я об неё двое клещей загубил. А ожог нынче — это навсегда».
  - when: brannock is in here and sedge is in here
    if: act is heal|touch|tie and target is brannock and actor is sedge or manner is to-heal and to is brannock or act is talk|persuade and target is sedge and mention is binding-word and manner is not query
    say:
      en: Under her fingers the cut draws shut. She lets go, and it opens again. “Every time,” says Brannock, and gives her an odd look.
      ru: Под её пальцами порез затягивается. Она отнимает руку — и он открывается снова. «И так каждый раз», — говорит Ермил и странно на неё глядит.
  - when: target is brannock and (act is heal or act is talk and mention is binding-word and manner is not query|denial)
    say:
      en: You bind it neatly, and the red comes through as fresh as six weeks ago. “Kindly meant,” says Brannock. “It only ever closed for Sedge.”
      ru: Ты перевязываешь на совесть, а красное проступает, свежее, как в первый день. «Спасибо, — говорит Ермил. — Только у Осоки она и затягивалась».
  - when: act is talk and act is not promise and target is mother and mention is parting-word and hero is not homeward-bound and manner is not query|denial
    say:
      en: “Go on, then,” says Mother, to the plate. “Keep away from water. I'll leave your place laid; it won't get cold.”
      ru: «Ну, ступай, — говорит мать тарелке. — К воде не подходи. Твою миску убирать не стану. Не остынет».
  - when: act is promise and mother is in here and here is kitchen and (target is nothing or target is mother)
    lenient: true
    do: mother is promised
    say:
      en: Mother puts down the plate at last. “Don't promise. He promised to be back for dinner.” She does up your top button. “Just come.”
      ru: Мать наконец ставит тарелку. «Не обещай. Он вон к обеду обещал». Она застёгивает тебе верхнюю пуговицу. «Просто приди».
  - when: act is push|pull|lift|shove|pry|free|assist|carry|take and target is turf-barrow and pell is in here and pell is not friendly
    instead: {act: assist.help, target: pell}
  - when: here is churchyard and hero is not deciding and manner is not query and (target is nothing or target is kits-grave|kit)
    if: act is whisper|apologise or act is talk|plead and (target is kits-grave or mention is blame|kits-love)
    lenient: true
    say:
      en: You say it to the raw earth. It is no lighter for being said; nothing is, these days.
      ru: "Ты говоришь это сырой земле. Легче не делается: теперь ни от чего не делается легче."
  - when: act is tell|say|whisper|shout|chat|convince|lie and target is mother and mention is living-word and manner is not query|denial
    say:
      en: Her hands stop. “Don't,” says Mother. “I washed him.” After a time they go on.
      ru: Руки у неё останавливаются. «Не надо, — говорит мать. — Я его обмывала». Потом руки принимаются за своё.
  - when: act is take|consume|pour|push|throw|break and target is soup
    refuse: {en: "Mother's back stiffens, and you leave it be. Not yet.", ru: "У матери каменеет спина, и ты отнимаешь руку. Не сейчас."}
  - when: act is cover|tie|bar|shut|douse|place|apply|wet|calm|repair and (mention is great-bell or target is sacking and act is not place) and here is belfry and great-bell is not stilled
    title: {en: Muffle the bell, ru: Заглушить колокол}
    roll: making
    difficulty: hard
    risk: &din {en: a ringing head, ru: звон в голове}
    do: great-bell is stilled
    say: {en: "You pack it round, fold on fold, until the roar is a growl.", ru: "Ты укутываешь его слой за слоем, пока рёв не становится ворчанием."}
    failure: &thrown
      do: hero is tired for 60; great-bell is stilled
      say: {en: The note goes through your arms and sits you down on the floor., ru: Звук проходит сквозь руки и усаживает тебя на пол.}
  - when: act is force|attack|knock|ring|throw and mention is great-bell and here is belfry and great-bell is not stilled
    title: {en: Strike the bell dumb, ru: Перебить звук ударом}
    roll: might
    difficulty: hard
    risk: *din
    do: great-bell is stilled
    say: {en: "You know where it was cast thin, and hit it there. The note staggers.", ru: "Ты знаешь, где отлито тоньше, туда и бьёшь. Звук пошатывается."}
    failure: *thrown
  - when: act is take|grapple|touch|pet|use|defend|rest|command and mention is great-bell and here is belfry and great-bell is not stilled
    title: {en: Hold the bell still, ru: Удержать колокол}
    roll: might
    difficulty: hard
    risk: *din
    do: great-bell is stilled
    say: {en: You throw your arms round it and hang on until your teeth buzz., ru: "Ты обхватываешь его и держишь, пока не начинают зудеть зубы."}
    failure: *thrown
  - when: here is weir and (act is swim or act is jump and not target is plank)
    lenient: true
    do: hero is wet for 600
    say:
      en: You have been in before, and dived until they dragged you out. It is just as cold, and he is just as gone. You climb back.
      ru: Ты уже {hero|нырял|ныряла|ныряло|ныряли} здесь, пока не вытащили силой. Вода всё такая же холодная, и его там всё так же нет. Ты выбираешься обратно.
  - {when: act is follow|track|rummage and target is footprints|river-mud, instead: {act: observe.look}}
  - when: act is listen and great-bell is not stilled and not target is person
    lenient: true
    say:
      en: One note, forty days long. It comes from the church tower, and you feel it in your teeth.
      ru: Одна нота длиной в сорок дней. Идёт с колокольни и отдаётся в зубах.
  - when: act is break|attack|cut|burn and target is handbell
    refuse:
      en: You made it to call her with, and there is no more of that bronze.
      ru: Он выкован, чтобы её позвать, а другой такой бронзы нет.
  - when: act is pet|calm and target is mother
    say: {en: "She holds on hard, with the plate still in her hand.", ru: "Она вцепляется в тебя, не выпуская тарелки."}
  - when: act is dig and target is kits-grave
    refuse: {en: He isn't there. That much you are sure of., ru: Его там нет. Уж это ты знаешь точно.}
  - when: act is pray|bow|sit|crouch|emote and here is churchyard and hero is not homeward-bound
    say: {en: You stay a while by the grave. It hurts exactly as much as it did., ru: "Ты задерживаешься у могилы. Болит ровно так же, как болело."}

factors:
  - when: founding is active and act is hammering|stoking|quenching|honing and manner is careful|stepwise
    kind: realm
    weight: 1
    because: {en: as if it were the only thing, ru: будто других дел на свете нет}

rules:
  - when: great-bell is stilled
    do: great-bell is cracked; move shard to hero; belfry-door is not locked
    say:
      en: >-
        Sedge, coming up behind you, puts out a hand to steady herself on the rim. The note stops. The bell cracks from lip to crown, and a shard drops into
        your lap. “Was that me?” she says. “I'm always breaking things.”
      ru: >-
        Осока, поднявшись следом, опирается о край, чтобы отдышаться. Звук обрывается. Колокол лопается снизу доверху, и тебе в руки падает осколок. «Это я? —
        говорит она. — Вечно я всё ломаю».
  - {when: pell is friendly, do: pell is grateful}
