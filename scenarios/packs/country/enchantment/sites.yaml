# Enchantment's castles, mounds and towers, and their rooms.

names:
  enchantment-castles:
    [{en: the Sleeping Palace, ru: Спящий дворец}, {en: the Briar Palace, ru: Терновый дворец},
     {en: the Ogre's Palace, ru: Людоедский дворец}, {en: the Crystal Palace, ru: Хрустальный дворец},
     {en: the Widower's Palace, ru: Вдовий дворец}, {en: the Swan Palace, ru: Лебединый дворец},
     {en: the Midnight Palace, ru: Полуночный дворец}]
  enchantment-mounds:
    [{en: the Singing Mound, ru: Поющий курган}, {en: the Fiddlers' Mound, ru: Скрипичный курган},
     {en: the Green Mound, ru: Зелёный курган}, {en: the Serpent's Cave, ru: Змеиная пещера},
     {en: the Malachite Cave, ru: Малахитовая пещера}, {en: the Thieves' Cave, ru: Разбойничья пещера},
     {en: the Fox's Burrow, ru: Лисья нора}]
  enchantment-towers:
    [{en: the Maiden's Tower, ru: Девичья башня}, {en: the Bone Tower, ru: Костяная башня},
     {en: the Sugar Tower, ru: Сахарная башня}, {en: the Ivy Tower, ru: Зелёная башня},
     {en: the Thirteenth Tower, ru: Тринадцатая башня}, {en: the Painted Tower, ru: Расписная башня}]

kinds:
  enchantment-site:
    kind: place
    name: {en: enchanted place, ru: заколдованное место}
    rooms: [enchantment-spinnery, enchantment-ballroom, enchantment-kitchen, enchantment-mirror-room, enchantment-nursery, enchantment-forbidden-room, enchantment-stable, enchantment-pantry]
    heart: [enchantment-throne-room, enchantment-crystal-tomb, enchantment-winter-garden]
    doors: [enchantment-little-door, enchantment-twelfth-door]
    bars: [enchantment-briars, enchantment-braid, enchantment-milk-river, monster]
  enchantment-castle: {kind: enchantment-site, name: {en: palace, ru: дворец}, called: enchantment-castles}
  enchantment-mound: {kind: enchantment-site, name: {en: buried hall, ru: подземный чертог}, called: enchantment-mounds}
  enchantment-tower: {kind: enchantment-site, name: {en: tower, ru: башня}, called: enchantment-towers}
  enchantment-spinnery: {kind: place, name: {en: spinning room, ru: светёлка}, holds: [rope|cloak]}
  enchantment-ballroom: {kind: place, name: {en: ballroom, ru: бальный зал}, holds: [flute|mask]}
  enchantment-kitchen: {kind: place, name: {en: witch's kitchen, ru: колдовская кухня}, holds: [pie|herbs|broom]}
  enchantment-mirror-room: {kind: place, name: {en: mirror gallery, ru: зеркальная галерея}, holds: [candle|nothing]}
  enchantment-nursery: {kind: place, name: {en: nursery, ru: детская спальня}, holds: [drum|honey]}
  enchantment-forbidden-room:
    kind: place
    name: {en: forbidden closet, ru: запретный чулан}
    is: [dark]
    holds: [monster|enchantment-silver-knife|enchantment-silver-knife]
  enchantment-stable: {kind: place, name: {en: stable, ru: конюшня}, holds: [apple|torch]}
  enchantment-pantry: {kind: place, name: {en: pantry, ru: кладовая}, holds: [enchantment-living-water|bread|cheese]}
  enchantment-throne-room: {kind: place, name: {en: throne room, ru: тронный зал}}
  enchantment-crystal-tomb: {kind: place, name: {en: crystal vault, ru: хрустальный склеп}}
  enchantment-winter-garden: {kind: place, name: {en: hidden garden, ru: потайной сад}}
  enchantment-little-door:
    kind: door
    name: {en: little door, ru: маленькая дверца}
    text: {en: "It is exactly the door that you were told not to open.", ru: "Та самая дверца, которую не велели открывать."}
  enchantment-twelfth-door:
    kind: door
    name: {en: painted door, ru: расписная дверь}
    text: {en: "It shows someone like you, opening it.", ru: "На ней нарисовано, как её открывает кто-то вроде тебя."}
  enchantment-briars: {kind: wall, name: {en: briar hedge, ru: терновая изгородь}, material: greenery, is: [handholds], words: {en: [briars, thorns], ru: [шиповник]}}
  enchantment-braid:
    kind: wall
    name: {en: golden braid, ru: золотая коса}
    material: fibre
    is: [handholds]
    words: {en: [hair, plait], ru: [волосы]}
    text: {en: "It hangs from an opening high up. Nobody has been on the other end for years.", ru: "Свисает из проёма под сводом. На том конце давно никого нет."}
  enchantment-milk-river:
    kind: pond
    difficulty: {athletics: hard}
    name: {en: milk river, ru: молочная река}
    text: {en: "The banks are jelly, and give no grip.", ru: "Берега кисельные, не ухватишься."}
  enchantment-silver-knife: {kind: knife, name: {en: silver knife, ru: серебряный нож}, material: silver, price: 12}
  enchantment-living-water: {kind: healing-potion, name: {en: flask of living water, ru: склянка живой воды}}

tables:
  sight:
    - if: here is enchantment-castle
      en: "Brambles have grown over the roofs. A flag has fallen asleep in the middle of a flap."
      ru: "Терновник дорос до крыш. Флаг уснул на середине взмаха."
      scenery: [brambles]
    - if: here is enchantment-castle
      en: "It was built overnight, and you can see where dawn came. The statues of two lions are waiting to be greeted."
      ru: "Дворец строили за одну ночь, и видно, где застал рассвет. Статуи львов ждут, чтобы с ними поздоровались."
      scenery: [statue]
    - if: here is enchantment-mound
      en: "The hill stands open on red pillars. The coats of those who went in for one dance have taken root."
      ru: "Холм приподнят на красных колоннах. Шубы тех, кто зашёл на один танец, пустили корни."
      scenery: [pillar]
    - if: here is enchantment-mound
      en: "The boulder at the mouth has been told so many wrong passwords that it has given up and moved aside."
      ru: "Валуну у входа назвали столько неверных слов, что он плюнул и отодвинулся."
      scenery: [boulder]
    - if: here is enchantment-tower
      en: "The tower was built without a door. One has been added, by a reader who got impatient."
      ru: "Башню строили без двери. Дверь пробил потом какой-то нетерпеливый слушатель."
      scenery: [ivy]
    - if: here is enchantment-tower
      en: "The tower is as high as you have heard. Its wall is worn into footholds by princes."
      ru: "Башня ровно такой высоты, как рассказывают. В стене царевичи протоптали ступеньки."
      scenery: [wall]
    - if: here is enchantment-spinnery
      en: "A spinning wheel stands in the one sunbeam, looking harmless."
      ru: "В единственном луче стоит прялка и выглядит безобидной."
      scenery: [enchantment-wheel]
    - if: here is enchantment-spinnery
      en: "Eleven nettle shirts lie on the bench. The last lacks a sleeve."
      ru: "На скамье одиннадцать крапивных рубах. У последней нет рукава."
      scenery: [bench]
    - if: here is enchantment-ballroom
      en: "Twelve pairs of slippers are still dancing, worn to lace. The curtain keeps time."
      ru: "Двенадцать пар туфель ещё танцуют, стёртые до кружева. Занавеска отбивает такт."
      scenery: [curtain]
    - if: here is enchantment-ballroom
      en: "The clock has stood at a minute to twelve for years. A pumpkin waits by the pillar."
      ru: "На часах который год без минуты полночь. У колонны ждёт тыква."
      scenery: [pillar]
    - if: here is enchantment-kitchen
      en: "The stove is just your size. A notice in front of it says SIT ON THE SHOVEL."
      ru: "Печь как раз твоего размера. Перед ней написано: «Садись на лопату»."
      scenery: [stove]
    - if: here is enchantment-kitchen
      en: "A cauldron has been making porridge since somebody forgot the word. There is a path eaten through it."
      ru: "Котёл варит кашу с тех пор, как забыли нужное слово. Сквозь неё проедена тропинка."
      scenery: [cauldron]
    - if: here is enchantment-mirror-room
      en: "Each mirror shows who is fairest. They disagree, and none has picked you."
      ru: "Каждое зеркало показывает, кто всех милее. Мнения расходятся, но тебя не назвало ни одно."
      scenery: [mirror]
    - if: here is enchantment-mirror-room
      en: "In the mirror you are taller, and have already won."
      ru: "В зеркале ты выше ростом и уже с победой."
      scenery: [mirror]
    - if: here is enchantment-nursery
      en: "The bed has twenty mattresses, and a small green grievance at the bottom."
      ru: "На кровати двадцать перин, а под ними маленькая зелёная обида."
      scenery: [bed]
    - if: here is enchantment-nursery
      en: "A log lies in the cradle, tucked in, and growing by the hour."
      ru: "В колыбели лежит запелёнатое бревно и растёт не по дням, а по часам."
      scenery: [log]
    - if: here is enchantment-forbidden-room
      en: "Twelve chains hang empty, by a bucket that somebody kind once filled."
      ru: "Висят двенадцать пустых цепей, а рядом ведро, которое кто-то пожалел и наполнил."
      scenery: [chain, bucket]
    - if: here is enchantment-forbidden-room
      en: "There is nothing here but a shelf. It was forbidden so that you would come."
      ru: "Тут нет ничего, кроме полки. Запрещали только затем, чтобы заходили."
      scenery: [shelf]
    - if: here is enchantment-stable
      en: "The mangers are full of hot coals. The best stall is kept for the shabbiest foal."
      ru: "В яслях насыпаны горячие угли. Лучшее стойло отведено самому паршивому жеребёнку."
      scenery: [straw]
    - if: here is enchantment-stable
      en: "A cart is slowly turning back into a vegetable."
      ru: "Телега понемногу превращается обратно в овощ."
      scenery: [cart]
    - if: here is enchantment-pantry
      en: "A cloth on the table keeps starting to lay dinner, and losing heart."
      ru: "Скатерть на столе то и дело берётся накрывать обед, но падает духом."
      scenery: [table]
    - if: here is enchantment-pantry
      en: "The barrel has been swept and scraped for one last bun. Floury tracks roll out of the door."
      ru: "По бочке мели и скребли ради последнего колобка. Мучной след катится за порог."
      scenery: [barrel]
    - if: here is enchantment-throne-room
      en: "There are three chairs: too big, too small, and one that you had better not sit in."
      ru: "Стульев три: велик, мал и такой, на который лучше не садиться."
      scenery: [chair]
    - if: here is enchantment-throne-room
      en: "The throne is sawn in half, from so much giving away of half the kingdom. A pillar holds up the rest."
      ru: "Трон распилен пополам: слишком часто отдавали полцарства. Остаток прислонён к колонне."
      scenery: [pillar]
    - if: here is enchantment-crystal-tomb
      en: "A crystal coffin swings on chains. The note on it says BACK SOON."
      ru: "На цепях качается хрустальный гроб. На нём записка: «Скоро буду»."
      scenery: [chain]
    - if: here is enchantment-crystal-tomb
      en: "Statues stand all round, each caught looking back over its shoulder."
      ru: "Вокруг стоят статуи, и каждая оглядывается через плечо."
      scenery: [statue]
    - if: here is enchantment-winter-garden
      en: "All twelve months are here at once, each with its own bed. Snow lies next to the strawberries."
      ru: "Здесь стоят все двенадцать месяцев разом, у каждого своя грядка. Снег лежит рядом с земляникой."
      scenery: [snow, flowers]
    - if: here is enchantment-winter-garden
      en: "A gold cage hangs open in an apple tree. One dropped feather lights the whole place."
      ru: "На яблоне висит открытая клетка. Весь сад освещён одним оброненным пером."
      scenery: [enchantment-apple-tree, cage]
