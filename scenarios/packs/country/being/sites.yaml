# Being's ruins and diggings, and their rooms.

names:
  being-towers:
    [{en: the Crow Tower, ru: Воронья башня}, {en: the Blind Tower, ru: Слепая башня},
     {en: the Crooked Tower, ru: Кривая башня}, {en: the Toll Tower, ru: Мытная башня},
     {en: the Burnt Tower, ru: Горелая башня}, {en: the Last Tower, ru: Последняя башня},
     {en: the Owl Tower, ru: Совиная башня}]
  being-manors:
    [{en: the Cold Manor, ru: Холодная усадьба}, {en: the Widow's Manor, ru: Вдовья усадьба},
     {en: the Nettle Manor, ru: Крапивная усадьба}, {en: the Judge's House, ru: Судейский дом},
     {en: the Empty House, ru: Пустой дом}, {en: the Hunting Lodge, ru: Охотничий дом},
     {en: the Yellow Manor, ru: Жёлтая усадьба}]
  being-abbeys:
    [{en: the Deaf Abbey, ru: Глухая обитель}, {en: the White Abbey, ru: Белая обитель},
     {en: the Fallen Priory, ru: Павший монастырь}, {en: the Lenten Priory, ru: Постный монастырь},
     {en: the Quiet Hermitage, ru: Тихая обитель}, {en: the Moss Hermitage, ru: Мшистая обитель},
     {en: the Roofless Abbey, ru: Разорённая обитель}]
  being-barrows:
    [{en: the Wolf Barrow, ru: Волчий курган}, {en: the King's Barrow, ru: Царский курган},
     {en: the Long Barrow, ru: Долгий курган}, {en: the Maiden's Barrow, ru: Девичий курган},
     {en: the Split Barrow, ru: Расколотый курган}, {en: the Fox Barrow, ru: Лисий курган}]
  being-mines:
    [{en: the Salt Mine, ru: Соляная шахта}, {en: the Wet Mine, ru: Мокрая шахта},
     {en: the Copper Mine, ru: Медная шахта}, {en: the Orphan Mine, ru: Сиротская шахта},
     {en: the Old Adit, ru: Старая штольня}, {en: the Lucky Adit, ru: Счастливая штольня},
     {en: the Chalk Quarry, ru: Меловая каменоломня}]
  being-forts:
    [{en: the Red Fort, ru: Красная крепость}, {en: the Hungry Fort, ru: Голодная крепость},
     {en: the Robbers' Fort, ru: Разбойничья крепость}, {en: the Earthen Fort, ru: Земляная крепость},
     {en: the Needless Fort, ru: Напрасная крепость}, {en: the Grey Fort, ru: Серая крепость}]

kinds:
  being-ruin:
    kind: place
    name: {en: ruin, ru: развалина}
    rooms: [being-kitchen, being-guardroom, being-library, being-chapel, being-bedroom, being-armoury, being-storeroom, being-lumber-room, being-kennel]
    heart: [being-great-hall, being-treasury, being-old-vault]
    doors: [being-oak-door, being-iron-door]
    bars: [being-rockfall, being-cracked-wall, monster]
  being-diggings:
    kind: place
    name: {en: diggings, ru: подземелье}
    rooms: [being-sump, being-root-gallery, being-hideout, being-alcove, being-ossuary, being-working, being-grotto, being-storeroom]
    heart: [being-den, being-tomb, being-cavern]
    doors: [being-low-door, being-iron-door]
    bars: [being-rockfall, being-flooded-drain, monster]
  being-watchtower: {kind: being-ruin, name: {en: watchtower, ru: сторожевая башня}, called: being-towers}
  being-manor: {kind: being-ruin, name: {en: deserted manor, ru: брошенная усадьба}, called: being-manors}
  being-abbey: {kind: being-ruin, name: {en: ruined abbey, ru: разрушенный монастырь}, called: being-abbeys}
  being-fort: {kind: being-ruin, name: {en: old fort, ru: старая крепость}, called: being-forts}
  being-barrow: {kind: being-diggings, name: {en: barrow, ru: курган}, called: being-barrows}
  being-mine: {kind: being-diggings, name: {en: old mine, ru: старая выработка}, called: being-mines}
  being-storeroom: {kind: place, name: {en: storeroom, ru: кладовая}, holds: [cheese|oil|rope|sausage]}
  being-sump: {kind: place, name: {en: sump, ru: водосток}, is: [watery]}
  being-root-gallery: {kind: place, name: {en: earthen gallery, ru: земляная галерея}, holds: [mushroom|shovel|nothing]}
  being-lumber-room: {kind: place, name: {en: lumber room, ru: чулан}, holds: [lantern|crowbar|blanket|net]}
  being-hideout: {kind: place, name: {en: hideout, ru: тайник}, holds: [torch|wine|lockpicks]}
  being-alcove: {kind: place, name: {en: alcove, ru: ниша}, holds: [candle|bandage]}
  being-kitchen: {kind: place, name: {en: kitchen, ru: кухня}, holds: [pan|salt|lard]}
  being-guardroom: {kind: place, name: {en: guardroom, ru: караулка}, holds: [spear|shield|torch]}
  being-library: {kind: place, name: {en: library, ru: библиотека}, holds: [scroll|candle]}
  being-chapel: {kind: place, name: {en: chapel, ru: часовня}, holds: [candle|salve]}
  being-bedroom: {kind: place, name: {en: bedchamber, ru: спальня}, holds: [cloak|mirror|blanket]}
  being-armoury: {kind: place, name: {en: armoury, ru: оружейная палата}, holds: [axe|arrows|helmet]}
  being-kennel: {kind: place, name: {en: kennel, ru: псарня}, holds: [monster|rope|nothing]}
  being-ossuary: {kind: place, name: {en: ossuary, ru: усыпальница}, is: [dark]}
  being-working: {kind: place, name: {en: working, ru: забой}, is: [dark], holds: [pickaxe|lantern]}
  being-grotto: {kind: place, name: {en: grotto, ru: грот}, holds: [monster|herbs|nothing|nothing]}
  being-den: {kind: place, name: {en: den, ru: логово}}
  being-old-vault: {kind: place, name: {en: vaulted cellar, ru: сводчатый зал}}
  being-great-hall: {kind: place, name: {en: great hall, ru: парадный зал}}
  being-treasury: {kind: place, name: {en: treasury, ru: сокровищница}, holds: [amulet|nothing]}
  being-tomb: {kind: place, name: {en: tomb, ru: гробница}}
  being-cavern: {kind: place, name: {en: cavern, ru: гулкая пещера}}
  being-oak-door: {kind: door, name: {en: oak door, ru: дубовая дверь}, material: oak}
  being-low-door: {kind: door, name: {en: low door, ru: низкая дверь}, is: [rotten]}
  being-iron-door: {kind: door, name: {en: iron door, ru: железная дверь}, material: iron, is: [rusted]}
  being-rockfall:
    kind: wall
    name: {en: rockfall, ru: обвал}
    words: {en: [rocks, heap], ru: [камни, осыпь]}
    text: {en: "There is a gap at the top, for someone who can climb.", ru: "Под самым сводом есть щель, если туда залезть."}
  being-cracked-wall: {kind: wall, name: {en: broken wall, ru: треснувшая стена}, is: [handholds]}
  being-flooded-drain:
    kind: pond
    difficulty: {athletics: hard}
    name: {en: flooded drain, ru: затопленный канал}
    text: {en: "The water is cold, and there is light on the far side.", ru: "Вода ледяная, но на той стороне виден свет."}

tables:
  sight:
    - if: here is being-watchtower
      en: "The tower still watches a road that has moved. Ivy has got as far as the third loophole."
      ru: "Башня всё стережёт дорогу, которая давно ушла в сторону. Плющ добрался до третьей бойницы."
      scenery: [ivy]
    - if: here is being-watchtower
      en: "Half of the tower stands. The other half is rubble, sorted by size by somebody with a barn to build."
      ru: "Полбашни стоит. Другая половина лежит завалом, и кто-то уже отобрал из него камни на сарай."
      scenery: [rubble]
    - if: here is being-manor
      en: "Every shutter is closed, from outside. A tree has grown up through the carriage."
      ru: "Все ставни заперты, причём снаружи. Сквозь карету проросло дерево."
      scenery: [tree]
    - if: here is being-manor
      en: "A noseless statue welcomes you up a drive full of brambles."
      ru: "Безносая статуя приглашает в аллею, заросшую терновником."
      scenery: [statue, brambles]
    - if: here is being-abbey
      en: "The arches hold up nothing, very well. The bell lies mouth down in the nettles."
      ru: "Арки ничего не держат, зато держат крепко. Колокол лежит в крапиве."
      scenery: [bell]
    - if: here is being-abbey
      en: "The graves run in a row, each dug worse than the last. The end one is open."
      ru: "Могилы идут рядком, каждая вырыта хуже предыдущей. Крайняя не засыпана."
      scenery: [grave]
    - if: here is being-fort
      en: "The wall was never breached. The gate was simply left open one day."
      ru: "Стену так никто и не взял. Просто однажды забыли закрыть ворота."
      scenery: [wall]
    - if: here is being-fort
      en: "A ditch, a bank, and a catapult stone lying where it fell short."
      ru: "Канава, вал и валун из катапульты — там, где случился недолёт."
      scenery: [ditch, boulder]
    - if: here is being-barrow
      en: "The mound is too smooth to be a hill. The boulder that stopped its mouth has been rolled away."
      ru: "Для холма он слишком гладок. Валун, которым был заткнут вход, отвален."
      scenery: [boulder]
    - if: here is being-barrow
      en: "Robbers have dug a pit in the side, a few paces from the door."
      ru: "Грабители вырыли в склоне яму — в трёх шагах от входа."
      scenery: [pit]
    - if: here is being-mine
      en: "Cold air comes out of the hill. Twelve tallies hang on the board, for twelve who went in."
      ru: "Из горы тянет холодом. На доске двенадцать бирок — по числу тех, кто вошёл."
      scenery: [gravel]
    - if: here is being-mine
      en: "A loaded cart stands at the mouth, with a birch growing in the load."
      ru: "У входа стоит гружёная телега; на грузе выросла берёзка."
      scenery: [cart]
    - if: here is being-storeroom
      en: "Jars stand along a shelf, labelled in a hand that gets shakier by the year."
      ru: "На полке горшки; почерк на ярлыках год от года дрожит всё сильнее."
      scenery: [shelf]
    - if: here is being-storeroom
      en: "Crates are stacked to the roof, and the mice have cut stairs in them."
      ru: "Ящики сложены до потолка, и мыши прогрызли в них лестницу."
      scenery: [crates]
    - if: here is being-sump
      en: "Water slides along a gutter and leaves by a grate, taking its time."
      ru: "Вода не спеша ползёт по жёлобу и уходит за решётку."
      scenery: [grate]
    - if: here is being-sump
      en: "The floor is mud. Something has been through it, dragging its knuckles."
      ru: "Вместо пола грязь. По ней кто-то прошёл, волоча руки."
      scenery: [mud]
    - if: here is being-root-gallery
      en: "Roots hang from the roof, and comb your hair as you pass."
      ru: "С потолка свисают корни и причёсывают тебя на ходу."
      scenery: [roots]
    - if: here is being-root-gallery
      en: "One log holds up the roof. Somebody has carved THANK YOU on it."
      ru: "Свод держится на одном бревне. На нём вырезано: «Спасибо»."
      scenery: [log]
    - if: here is being-lumber-room
      en: "Everything that might come in useful has ended up here, on top of a chair."
      ru: "Сюда снесли всё, что ещё может пригодиться, и сложили на один стул."
      scenery: [chair]
    - if: here is being-lumber-room
      en: "A cupboard stands with its face to the wall, as if punished."
      ru: "Шкаф стоит лицом к стене, будто наказан."
      scenery: [cupboard]
    - if: here is being-hideout
      en: "Someone lived on this straw for forty-one days, by the scratches."
      ru: "На этой соломе кто-то прожил сорок один день, если верить зарубкам."
      scenery: [straw]
    - if: here is being-hideout
      en: "A barrel serves as a table. The hand of cards left on it would have won."
      ru: "Столом служит бочка. Брошенные на ней карты выиграли бы."
      scenery: [barrel]
    - if: here is being-alcove
      en: "A small statue has had its toe kissed away."
      ru: "У маленькой статуи начисто сцелован палец на ноге."
      scenery: [statue]
    - if: here is being-alcove
      en: "A bench is set in the wall, for getting your breath or your nerve back."
      ru: "В стену вделана скамья: перевести дух или собраться с ним."
      scenery: [bench]
    - if: here is being-kitchen
      en: "The cauldron has been left to soak, for about thirty years."
      ru: "Котёл оставили отмокать лет тридцать назад."
      scenery: [cauldron]
    - if: here is being-kitchen
      en: "The table is chopped hollow in the middle. Hooks swing a little overhead."
      ru: "Стол посередине вырублен корытом. Над ним чуть покачиваются крюки."
      scenery: [table]
    - if: here is being-guardroom
      en: "The duty roster is chalked over the bench. Toward the end it is all one name."
      ru: "Над скамьёй мелом расписаны караулы. Под конец там одно и то же имя."
      scenery: [bench]
    - if: here is being-guardroom
      en: "A table has been stood against the door, and then thrown across the room."
      ru: "Столом подпирали дверь, а потом он перелетел через всю комнату."
      scenery: [table]
    - if: here is being-library
      en: "Damp has turned a whole shelf into one long book."
      ru: "От сырости вся полка срослась в одну длинную книгу."
      scenery: [shelf]
    - if: here is being-library
      en: "The books are gone. Their chains still hang from the table."
      ru: "Книг нет. Цепи от них так и свисают со стола."
      scenery: [table, chain]
    - if: here is being-chapel
      en: "Swallows have built on the altar. The painted devils have lasted better than the saints."
      ru: "На алтаре гнездятся ласточки. Черти на росписи сохранились лучше святых."
      scenery: [altar]
    - if: here is being-chapel
      en: "One bench is worn to a shine, and the rest are as new."
      ru: "Одна скамья вытерта до блеска, остальные как новые."
      scenery: [bench]
    - if: here is being-bedroom
      en: "The bed is made. There is a dent in the pillow."
      ru: "Кровать застелена. На подушке вмятина."
      scenery: [bed]
    - if: here is being-bedroom
      en: "A pair of boots shows under the curtain. They prove to be empty."
      ru: "Из-под занавески торчат сапоги. Оказывается, пустые."
      scenery: [curtain]
    - if: here is being-armoury
      en: "Rust has drawn on the wall the shape of all that used to hang there."
      ru: "Ржавчина обвела на стене всё, что там когда-то висело."
      scenery: [wall]
    - if: here is being-armoury
      en: "A straw dummy leans on a barrel, the only one here to die in battle."
      ru: "К бочке привалено соломенное чучело — единственный здесь павший в бою."
      scenery: [barrel, straw]
    - if: here is being-kennel
      en: "There are six chains. The thickest has been bitten through."
      ru: "Цепей шесть. Самая толстая перекушена."
      scenery: [chain]
    - if: here is being-kennel
      en: "Names are painted over the stalls. The straw under one of them is fresh."
      ru: "Над загонами написаны клички. Под одной солома свежая."
      scenery: [straw]
    - if: here is being-ossuary
      en: "The bones are sorted by kind, so that nobody is anybody."
      ru: "Кости разложены по сортам, так что никто уже не кто-то."
      scenery: [bones]
    - if: here is being-ossuary
      en: "A coffin has been made too short, and altered."
      ru: "Гроб сделали коротким, а потом надставили."
      scenery: [coffin]
    - if: here is being-working
      en: "The pick marks stop in the middle of a stroke."
      ru: "Следы кирки обрываются на половине удара."
      scenery: [rubble]
    - if: here is being-working
      en: "A pit has been covered with planks, and then the planks needed elsewhere."
      ru: "Яму закрыли досками, а потом доски понадобились."
      scenery: [pit]
    - if: here is being-grotto
      en: "Drips have been building a pillar here, and have just finished."
      ru: "Капли строили здесь колонну и только что закончили."
      scenery: [pillar]
    - if: here is being-grotto
      en: "White fish hang in a pond, not looking at you."
      ru: "В пруду висят белые рыбы и на тебя не смотрят: нечем."
      scenery: [pond]
    - if: here is being-den
      en: "A great nest has been made of straw and other people's washing."
      ru: "Из соломы и чужого белья свито огромное гнездо."
      scenery: [straw]
    - if: here is being-den
      en: "The earth is rubbed smooth to shoulder height. A boulder by the way in would hide you."
      ru: "Земля вытерта до блеска на высоту плеча. За валуном у входа можно укрыться."
      scenery: [boulder]
    - if: here is being-old-vault
      en: "One fat pillar carries the roof. Whoever built this used no mortar, and was bigger than you."
      ru: "Свод лежит на одной толстой колонне. Строили без раствора, и строители были крупнее тебя."
      scenery: [pillar]
    - if: here is being-old-vault
      en: "Daylight's ghost comes down a shaft onto a heap of crates. Every sound here happens twice."
      ru: "Из отдушины на груду ящиков сочится бледный свет. Каждый звук здесь раздаётся дважды."
      scenery: [crates]
    - if: here is being-great-hall
      en: "The table is laid for forty, under a cloth of fallen plaster."
      ru: "Стол накрыт на сорок персон и присыпан штукатуркой."
      scenery: [table]
    - if: here is being-great-hall
      en: "A chandelier hangs by one chain over the best chair."
      ru: "Над хозяйским стулом на одной цепи висит люстра."
      scenery: [chain, chair]
    - if: here is being-treasury
      en: "The chest has five locks and no back."
      ru: "У сундука пять замков и нет задней стенки."
      scenery: [chest]
    - if: here is being-treasury
      en: "Every shelf is bare but for a neat receipt."
      ru: "На полках пусто, лежит только аккуратная расписка."
      scenery: [shelf]
    - if: here is being-tomb
      en: "A king lies here with his horse's bones. The horse has the better place."
      ru: "Здесь лежит царь и кости его коня. Коню досталось место получше."
      scenery: [bones, coffin]
    - if: here is being-tomb
      en: "A stone warrior guards the coffin, and has been used to sharpen knives."
      ru: "Гроб сторожит статуя воина; об неё точили ножи."
      scenery: [statue, coffin]
    - if: here is being-cavern
      en: "The roof is out of sight. A lake lies so still that you nearly walk on it."
      ru: "Свода не видно. Озеро так неподвижно, что на него чуть не ступаешь."
      scenery: [lake]
    - if: here is being-cavern
      en: "Red hands are printed all over a boulder, and one of them just fits yours."
      ru: "Валун покрыт красными отпечатками ладоней, и один тебе как раз впору."
      scenery: [boulder]
