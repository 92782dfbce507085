# Where Heaven keeps what should not have been said.

names:
  heaven-archives: [{en: the Archive of Vows, ru: Архив обетов}, {en: the House of Last Words, ru: Дом последних слов},
    {en: the Sealed Library, ru: Запечатанная библиотека}, {en: the Vault of Rumours, ru: Хранилище слухов},
    {en: the Granary of Excuses, ru: Амбар отговорок}, {en: the Hall of Errata, ru: Палата оговорок}, {en: the White Registry, ru: Белая канцелярия}]
  heaven-cloisters: [{en: the Mute Cloister, ru: Немая обитель}, {en: the Felt Abbey, ru: Войлочный монастырь},
    {en: the Hermitage of Whispers, ru: Скит шептунов}, {en: the Poets' Asylum, ru: Приют поэтов},
    {en: the School of Pauses, ru: Школа молчания}, {en: the Chapel of Doubt, ru: Часовня сомнений}, {en: the Honest Convent, ru: Честное подворье}]
  heaven-towers: [{en: the Unfinished Tower, ru: Недосказанная башня}, {en: the Braggart's Castle, ru: Замок хвастуна},
    {en: the Promised Palace, ru: Обещанный дворец}, {en: the Alleged Fortress, ru: Мнимая крепость},
    {en: the Tongueless Belfry, ru: Безъязыкая колокольня}, {en: the Exaggerated Manor, ru: Преувеличенная усадьба}]

kinds:
  heaven-archive:
    kind: place
    name: {en: archive, ru: архив}
    called: heaven-archives
    rooms: &heaven-rooms [heaven-porch, heaven-scriptorium, heaven-refectory, heaven-cellar, heaven-gallery, heaven-infirmary, heaven-garden, heaven-cell]
    heart: [heaven-court, heaven-source]
    doors: [heaven-door]
    bars: [heaven-book-wall, heaven-doorward]
  heaven-cloister:
    kind: place
    name: {en: cloister, ru: обитель}
    called: heaven-cloisters
    rooms: *heaven-rooms
    heart: [heaven-source, heaven-dome]
    doors: [heaven-door, heaven-wicket]
    bars: [heaven-font, heaven-doorward]
  heaven-tower:
    kind: place
    name: {en: tower, ru: башня}
    called: heaven-towers
    rooms: *heaven-rooms
    heart: [heaven-dome, heaven-court]
    doors: [heaven-wicket]
    bars: [wall, heaven-font, monster]

  heaven-porch: {kind: place, name: {en: felted anteroom, ru: войлочная прихожая}, holds: [blanket|candle|nothing]}
  heaven-scriptorium: {kind: place, name: {en: scriptorium, ru: скрипторий}, holds: [scroll|candle]}
  heaven-refectory: {kind: place, name: {en: refectory, ru: трапезная}, holds: [bread|honey]}
  heaven-cellar: {kind: place, name: {en: cellar of curses, ru: подвал проклятий}, is: [dark], holds: [monster|nothing|nothing, crowbar|nothing]}
  heaven-gallery: {kind: place, name: {en: gallery of similes, ru: галерея сравнений}, holds: [rope|nothing]}
  heaven-infirmary: {kind: place, name: {en: infirmary, ru: лазарет}, holds: [herbs|bandage]}
  heaven-garden: {kind: place, name: {en: garden of compliments, ru: сад похвал}, holds: [apple|nothing]}
  heaven-cell: {kind: place, name: {en: sleep-talker's cell, ru: келья сновидца}, is: [dark], holds: [lantern|nothing]}
  heaven-court: {kind: place, name: {en: hall of testimony, ru: зал свидетельств}}
  heaven-source: {kind: place, name: {en: chamber of the first word, ru: палата первого слова}}
  heaven-dome: {kind: place, name: {en: listening dome, ru: чуткий купол}}

  heaven-door:
    kind: door
    name: {en: felted door, ru: войлочная дверь}
    text: {en: "It is shut because it was told so. You might say to it that it is open.", ru: "Она закрыта, потому что так было сказано. Можно сказать ей, что она открыта."}
  heaven-wicket:
    kind: door
    name: {en: white wicket, ru: белая калитка}
    text: {en: "There is a small carved ear above the lock. It seems to be waiting to be told that it is open.", ru: "Над замком вырезано маленькое ухо. Похоже, ждёт, когда ему скажут, что открыто."}
  heaven-book-wall: {kind: wall, name: {en: wall of books, ru: стена книг}, material: wood, is: [handholds]}
  heaven-font: {kind: pond, difficulty: {athletics: hard}, name: {en: pool of tears, ru: пруд слёз}}
  heaven-doorward:
    kind: heaven-oathkeeper
    name: {en: doorward, ru: привратник}
    glance: {en: "{it} bars the way, having once said that he would.", ru: "{it} стоит в проходе: он когда-то сказал, что будет тут стоять."}

tables:
  sight:
    - {if: here is heaven-archive, scenery: pillar, en: "A windowless white block on pillars. It hums with things that were taken back.", ru: "Белая глыба без окон, поднятая на колонны. Внутри гудят слова, взятые назад."}
    - {if: here is heaven-archive, scenery: cart, en: "A cart stands at the porch, its axle bent by one sealed envelope, since removed.", ru: "У крыльца телега с погнутой осью: на ней привезли один запечатанный конверт."}
    - {if: here is heaven-cloister, scenery: [wall, ivy], en: "Walls a dozen paces thick, under ivy. They were built to keep a remark in.", ru: "Стены в дюжину шагов толщиной заросли плющом. Их возвели, чтобы не выпустить одно замечание."}
    - {if: here is heaven-cloister, scenery: bell, en: "Low domes, and a bell with its tongue tied in a bow.", ru: "Низкие купола и колокол с языком, завязанным на бантик."}
    - {if: here is heaven-tower, scenery: rubble, en: "Each storey is grander and flimsier than the last. The rubble is from where the speaker was asked for details.", ru: "Каждый ярус пышнее и тоньше предыдущего. Завал остался с тех пор, как у рассказчика спросили подробности."}
    - {if: here is heaven-tower, scenery: statue, en: "The front is magnificent, with a statue. Nobody ever described the back.", ru: "Фасад великолепен, даже со статуей. Заднюю сторону никто так и не описал."}
    - {if: here is heaven-porch, scenery: [bench, stone], en: "By a bench lies a smooth stone, for visitors to keep in their mouths.", ru: "У скамьи лежит гладкий камень: гостям положено держать его во рту."}
    - {if: here is heaven-porch, scenery: curtain, en: "Felt on the floor, felt on the walls. A curtain sags with the greetings that it has soaked up.", ru: "Войлок на полу, войлок на стенах. Занавеска обвисла от впитанных приветствий."}
    - {if: here is heaven-scriptorium, scenery: table, en: "Dangerous things are written here to save saying them. The table is scorched in neat lines.", ru: "Опасное здесь пишут, чтобы не произносить. Стол прожжён ровными строчками."}
    - {if: here is heaven-scriptorium, scenery: shelf, en: "A shelf holds forty drafts of one short sentence.", ru: "На полке сорок черновиков одной короткой фразы."}
    - {if: here is heaven-refectory, scenery: [table, jug], en: "A long table, a jug, and no kitchen. Grace was all the cooking that was needed.", ru: "Длинный стол, кувшин и никакой кухни. Молитвы перед едой вполне хватало."}
    - {if: here is heaven-refectory, scenery: [cauldron, bench], en: "Old porridge runs from a cauldron to the benches. It was a while before anyone thought of “enough”.", ru: "Засохшая каша тянется от котла до самых скамей. Слово «хватит» вспомнили не сразу."}
    - {if: here is heaven-cellar, scenery: barrel, en: "Oaths of the other sort are kept here, in a tarred barrel. It ticks.", ru: "Крепкие слова выдерживают здесь, в просмолённой бочке. Она потрескивает."}
    - {if: here is heaven-cellar, scenery: pit, en: "A pit in the floor has the outline of someone who swore that the earth might swallow him.", ru: "Яма в полу повторяет очертания человека, сказавшего: «Чтоб мне провалиться»."}
    - {if: here is heaven-gallery, scenery: statue, en: "A statue has pearls for teeth and a swan's neck, and looks wretched. The poet was confined.", ru: "У статуи жемчужные зубы, лебединая шея и несчастный вид. Поэта заперли."}
    - {if: here is heaven-gallery, scenery: [cage, stone], en: "In a cage lies a heart of stone, with a card from the donor's wife.", ru: "В клетке лежит каменное сердце с запиской от жены дарителя."}
    - {if: here is heaven-infirmary, scenery: bed, en: "One bed, hardly used. The treatment was to be told that you looked better.", ru: "Одна кровать, почти не смятая. Лечили здесь словами «вы сегодня лучше выглядите»."}
    - {if: here is heaven-infirmary, scenery: cupboard, en: "A cupboard is marked “For those who said that their heads were splitting”. It smells of glue.", ru: "На шкафу надпись: «Для тех, у кого раскалывается голова». Пахнет клеем."}
    - {if: here is heaven-garden, scenery: [flowers, tree], en: "Flowers crowd round a tree that was praised until it lifted the roof.", ru: "Цветы теснятся вокруг дерева, которое хвалили, пока оно не приподняло крышу."}
    - {if: here is heaven-garden, scenery: [fountain, bush], en: "A fountain murmurs “there, there” to a rather plain bush.", ru: "Фонтан бормочет «ну-ну, ничего» довольно невзрачному кусту."}
    - {if: here is heaven-cell, scenery: [bed, fish], en: "Around the bed lies what was muttered in it: half a staircase, a fish, somebody's aunt's hat.", ru: "Вокруг кровати валяется набормотанное во сне: пол-лестницы, рыба, тёткин чепец."}
    - {if: here is heaven-cell, scenery: [straw, stool], en: "Straw, a stool, and a gag on a nail, worn soft with nightly use.", ru: "Солома, табурет и на гвозде кляп, размякший за много ночей."}
    - {if: here is heaven-court, scenery: [bench, pillar], en: "Benches rise between pillars around one small standing place. It is hard to round a number here.", ru: "Скамьи уступами поднимаются меж колонн вокруг одного пятачка. Здесь трудно даже округлить число."}
    - {if: here is heaven-court, scenery: altar, en: "There are no shadows, even under the altar.", ru: "Теней нет нигде, даже под алтарём."}
    - {if: here is heaven-source, scenery: pillar, en: "Something was said here before there was air. The pillars are still shaking slightly.", ru: "Здесь что-то сказали, когда ещё не было воздуха. Колонны до сих пор подрагивают."}
    - {if: here is heaven-source, scenery: well, en: "A well in the floor breathes in, as if about to begin.", ru: "Колодец в полу набирает воздух, словно сейчас заговорит."}
    - {if: here is heaven-dome, scenery: bell, en: "The dome is shaped like the inside of an ear. A bell at the top stirs whenever anyone, anywhere, means it.", ru: "Купол изогнут, как ухо изнутри. Колокол наверху вздрагивает, когда где-нибудь говорят всерьёз."}
    - {if: here is heaven-dome, scenery: chair, en: "Every promise in six realms arrives here as a whisper. There is one chair.", ru: "Сюда шёпотом долетают все обещания шести миров. Стул всего один."}
