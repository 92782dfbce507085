# Where Hell keeps what it is owed.

names:
  hell-banks: [{en: the Broken Bank, ru: Лопнувший банк}, {en: the Old Exchange, ru: Старая биржа}, {en: the Cold Mint, ru: Холодный монетный двор},
    {en: the Bottomless Treasury, ru: Бездонная казна}, {en: the Black Countinghouse, ru: Чёрная контора},
    {en: the Chamber of Weights, ru: Весовая палата}, {en: the Ninth Customhouse, ru: Девятая таможня}]
  hell-prisons: [{en: the Debtors' Tower, ru: Долговая башня}, {en: the Widows' Workhouse, ru: Вдовий работный дом},
    {en: the Guarantors' Gaol, ru: Острог поручителей}, {en: the Heirs' Dungeon, ru: Темница наследников},
    {en: the Furnished Prison, ru: Меблированная тюрьма}, {en: the Bailiff's Keep, ru: Крепость пристава}]
  hell-pawnshops: [{en: the Great Pawnshop, ru: Большой ломбард}, {en: the Depot of Shadows, ru: Склад теней},
    {en: the Auctioned Manor, ru: Проданная усадьба}, {en: the Miser's Barn, ru: Амбар скупца}, {en: the Last Shop, ru: Последняя лавка},
    {en: the Store of Pledges, ru: Хранилище залогов}, {en: the Forfeit Palace, ru: Конфискованный дворец}]

kinds:
  hell-bank:
    kind: place
    name: {en: countinghouse, ru: контора}
    called: hell-banks
    rooms: &hell-rooms [hell-lobby, hell-weighing, hell-ledgers, hell-pledges, hell-canteen, hell-oubliette, hell-furnace, hell-saleroom]
    heart: [hell-vault, hell-office]
    doors: [hell-door]
    bars: [hell-ledger-wall, hell-porter]
  hell-prison:
    kind: place
    name: {en: debtors' prison, ru: долговая тюрьма}
    called: hell-prisons
    rooms: *hell-rooms
    heart: [hell-bottom, hell-office]
    doors: [hell-door, gate]
    bars: [hell-moat, hell-porter, monster]
  hell-pawnshop:
    kind: place
    name: {en: house of pledges, ru: дом залогов}
    called: hell-pawnshops
    rooms: *hell-rooms
    heart: [hell-vault, hell-bottom]
    doors: [hell-door]
    bars: [hell-ledger-wall, hell-moat]

  hell-lobby: {kind: place, name: {en: waiting room, ru: приёмная}, holds: [hell-lantern|nothing]}
  hell-weighing: {kind: place, name: {en: weighing room, ru: весовая комната}, holds: [hammer|nothing]}
  hell-ledgers: {kind: place, name: {en: hall of ledgers, ru: зал счётных книг}, holds: [candle|nothing]}
  hell-pledges: {kind: place, name: {en: storeroom of pledges, ru: кладовая залогов}, holds: [hell-salve|hell-crowbar]}
  hell-canteen: {kind: place, name: {en: clerks' canteen, ru: конторская трапезная}, holds: [hell-pie]}
  hell-oubliette: {kind: place, name: {en: unpaid cell, ru: неоплаченная камера}, is: [dark], holds: [monster|nothing|nothing, wire|nothing]}
  hell-furnace: {kind: place, name: {en: smeltery, ru: плавильня}, holds: [torch|nothing]}
  hell-saleroom: {kind: place, name: {en: saleroom, ru: зал торгов}, holds: [hell-salve|nothing]}
  hell-vault: {kind: place, name: {en: vault, ru: сокровищница}}
  hell-office: {kind: place, name: {en: head office, ru: главный кабинет}}
  hell-bottom: {kind: place, name: {en: bottom line, ru: итоговый зал}}

  hell-lantern: {kind: lantern, name: {en: tagged lantern, ru: фонарь с ярлыком}, is: [hell-tagged]}
  hell-salve: {kind: salve, name: {en: some tagged salve, ru: мазь с ярлыком}, is: [hell-tagged]}
  hell-crowbar: {kind: crowbar, name: {en: tagged crowbar, ru: лом с ярлыком}, is: [hell-tagged]}
  hell-pie: {kind: pie, name: {en: tagged pie, ru: пирог с ярлыком}, is: [hell-tagged]}
  hell-door:
    kind: door
    name: {en: toll door, ru: платная дверь}
    text: {en: "A brass plate says: “Keyholders free. Others pay the door five coins, on account.”", ru: "На латунной табличке: «С ключом бесплатно. Прочим — заплатить двери пять монет, в долг»."}
  hell-ledger-wall: {kind: wall, name: {en: stack of ledgers, ru: штабель гроссбухов}, material: wood, is: [handholds]}
  hell-moat: {kind: pond, name: {en: moat of ink, ru: ров с чернилами}, is: [not drinkable], difficulty: {athletics: hard}}
  hell-porter:
    kind: hell-tollman
    name: {en: porter, ru: швейцар}
    glance: {en: "{it} fills the way on, with one palm up.", ru: "{it} загораживает проход, выставив ладонь."}

tables:
  sight:
    - {if: here is hell-bank, scenery: pillar, en: "A front of forty pillars, each pledged as security for the other thirty-nine.", ru: "Фасад о сорока колоннах, и каждая заложена под остальные тридцать девять."}
    - {if: here is hell-bank, scenery: statue, en: "The steps are worn deep going in, and like new coming out. A statue of Prudence has been sold from the knees up.", ru: "Ступени стёрты только в сторону входа. Статуя Бережливости продана от колен и выше."}
    - {if: here is hell-prison, scenery: [wall, hell-tariff], en: "The inmates built the wall, and were charged for the stone. The price list is by the gate.", ru: "Стену сложили сами узники, и камень им поставили в счёт. Прейскурант у входа."}
    - {if: here is hell-prison, scenery: chain, en: "A great chain runs once round the building and off toward its owner.", ru: "Огромная цепь обвивает здание и уходит вдаль, к владельцу."}
    - {if: here is hell-pawnshop, scenery: [cart, crates], en: "A long house bulging at the windows. The crates on a cart outside are marked “Youth, assorted”.", ru: "Длинный дом, из окон выпирает добро. У телеги ящики с пометкой «Молодость, разная»."}
    - {if: here is hell-lobby, scenery: [bench, hell-tariff], en: "A bench with a spike that sinks while you feed it coins. The price list calls this a choice.", ru: "Из скамьи торчит шип; он прячется, пока бросаешь монеты. В прейскуранте это названо свободой выбора."}
    - {if: here is hell-lobby, scenery: [counter, bones], en: "The counter is closed for dinner. The bones in front of it are next.", ru: "Прилавок закрыт на обед. Кости перед ним — следующие."}
    - {if: here is hell-weighing, scenery: chain, en: "Scales hang from a chain, a feather in one pan. There is a thumb on the other, and no hand.", ru: "На цепи висят весы. На одной чаше перо, другую придерживает палец — сам по себе, без руки."}
    - {if: here is hell-weighing, scenery: shelf, en: "Brass weights stand along a shelf, from One Sigh up to A Mother.", ru: "На полке выстроились гири, от «Одного вздоха» до «Родной матери»."}
    - {if: here is hell-ledgers, scenery: [shelf, ladder], en: "Shelves go up out of sight, with a ladder. Somewhere overhead a pen scratches each time you breathe.", ru: "Полки уходят ввысь, к ним приставлена лестница. При каждом твоём вдохе наверху скрипит перо."}
    - {if: here is hell-ledgers, scenery: table, en: "The table has a groove where one column has been added up for six hundred years.", ru: "В столе протёрта борозда: здесь шестьсот лет складывают один столбец."}
    - {if: here is hell-pledges, scenery: cupboard, en: "Shadows hang in a cupboard, each with a ticket. A small one waves.", ru: "В шкафу висят тени, каждая с квитанцией. Одна, маленькая, машет тебе."}
    - {if: here is hell-pledges, scenery: [barrel, shelf], en: "A barrel of good names, in brine. The shelf above is all wedding rings' holes.", ru: "Бочка добрых имён в рассоле. На полке над ней — дырки от обручальных колец."}
    - {if: here is hell-canteen, scenery: [cauldron, table], en: "The cauldron is empty. Clerks sat at the table and bought the smell.", ru: "Котёл пуст. Писари садились за стол и покупали запах."}
    - {if: here is hell-canteen, scenery: [stove, bench], en: "The spoons are chained to the bench, and the bench to the stove.", ru: "Ложки прикованы к скамье, а скамья к печи."}
    - {if: here is hell-oubliette, scenery: straw, en: "The light has been cut off. Under the straw the floor is scratched with long division.", ru: "Свет отключён. Пол под соломой исцарапан делением в столбик."}
    - {if: here is hell-oubliette, scenery: [chain, jug], en: "A chain, a jug, and a bill for the chain and the jug.", ru: "Цепь, кувшин и счёт за цепь и кувшин."}
    - {if: here is hell-furnace, scenery: [hearth, ash], en: "Keepsakes go into the hearth at one end. A drip of copper and a great deal of ash come out.", ru: "В очаг засыпают то, что дорого как память. Выходит капля меди и очень много золы."}
    - {if: here is hell-furnace, scenery: [brazier, bucket], en: "Coins are sweated over a brazier here. The bucket beneath is half full.", ru: "Здесь монеты держат над жаровней, пока не вспотеют. Ведро под ней наполовину полно."}
    - {if: here is hell-saleroom, scenery: [chair, table], en: "One chair faces the auctioneer's table. It was the last bidder, and the last lot.", ru: "Перед столом аукциониста один стул: последний покупатель, он же последний лот."}
    - {if: here is hell-saleroom, scenery: [bell, curtain], en: "A bell hangs before a curtain, very alert. Better not scratch your nose.", ru: "Перед занавеской чутко замер колокол. Нос здесь лучше не чесать: сочтут за ставку."}
    - {if: here is hell-vault, scenery: shelf, en: "Iron walls a yard thick, and bare shelves. It is all out on loan.", ru: "Железные стены в локоть толщиной и голые полки. Всё роздано в рост."}
    - {if: here is hell-vault, scenery: altar, en: "On an altar is a dent, left by the first coin that anyone was ever short of.", ru: "На алтаре вмятина от первой монеты, которой кому-то не хватило."}
    - {if: here is hell-office, scenery: [table, stool], en: "A table the size of a threshing floor. The visitor's stool has had its legs shortened.", ru: "Стол размером с гумно. У табурета для посетителей подпилены ножки."}
    - {if: here is hell-office, scenery: [rug, hearth], en: "A deep rug and a good fire in the hearth. It is the first comfortable place that you have seen, and you shudder at the cost.", ru: "Пушистый ковёр, в очаге добрый огонь. Так уютно, что страшно подумать, во сколько это встанет."}
    - {if: here is hell-bottom, scenery: pillar, en: "Figures run down every pillar to a double line ruled across the floor.", ru: "По колоннам стекают цифры, а поперёк пола проведена двойная черта."}
    - {if: here is hell-bottom, scenery: pit, en: "The floor slopes to a round pit, where the remainders go.", ru: "Пол скатывается к круглой яме, куда уходят остатки от деления."}
