# Hell's country. Every inch of it belongs to somebody.

atlas:
  hell:
    lands:
      field: hell-allotments
      steppe: hell-waste
      hills: hell-heaps
      forest: hell-timber
      mountains: hell-arrears
      swamp: hell-sink
    settlements: [hell-market, hell-tollgate]
    sites: [hell-bank, hell-prison, hell-pawnshop]

names:
  hell-settlements: [{en: Owing, ru: Должниково}, {en: Tollby, ru: Мытищево}, {en: Farthing, ru: Полушка}, {en: Arrears, ru: Недоимка},
    {en: Usury, ru: Лихоимка}, {en: Pledgeham, ru: Закладное}, {en: Shortweight, ru: Недовесово}, {en: Tithing, ru: Десятинка},
    {en: Forfeit, ru: Неустойка}, {en: Pennywise, ru: Грошево}, {en: Quitrent, ru: Оброчное}, {en: Bondwick, ru: Кабалино},
    {en: Much Profit, ru: Барышево}, {en: Dearborn, ru: Дороговка}]

kinds:
  hell-allotments: {kind: place, name: {en: mortgaged field, ru: заложенное поле}}
  hell-waste: {kind: place, name: {en: repossessed plain, ru: описанная степь}}
  hell-heaps: {kind: place, name: {en: slag hills, ru: шлаковые холмы}}
  hell-timber: {kind: place, name: {en: numbered forest, ru: пересчитанный лес}}
  hell-arrears: {kind: place, name: {en: mountains of debt, ru: долговые горы}}
  hell-sink: {kind: place, name: {en: ink marsh, ru: чернильное болото}}
  hell-market:
    kind: place
    name: {en: market town, ru: торговое село}
    called: hell-settlements
    holds: [hell-chandler, hell-teller, hell-debtor|hell-notary|nothing]
  hell-tollgate:
    kind: place
    name: {en: toll town, ru: застава}
    called: hell-settlements
    holds: [hell-chandler, hell-teller|hell-notary, hell-tollman]
  hell-tariff:
    kind: signpost
    name: {en: price list, ru: прейскурант}
    text:
      en: "“Thanks, one coin. Apologies, one coin. Goods with a tag, three. All on account; ask any teller about your debt, or pay one. A collector calls at six.”"
      ru: "«Спасибо — монета. Извинение — монета. Вещь с ярлыком — три. Всё в долг; справки и оплата у казначеев. С шести монет высылаем сборщика»."

traits:
  hell-smog: {name: {en: soot in the air, ru: копоть}, implies: [weather]}
  hell-fair: {name: {en: a falling market, ru: цены падают}, implies: [weather]}

factors:
  - {when: here is hell-smog and act is sneaking, kind: surroundings, weight: 1, because: {en: the soot covers you, ru: тебя скрывает копоть}}
  - {when: here is hell-smog and act is noticing, kind: surroundings, weight: -1, because: {en: soot in your eyes, ru: копоть ест глаза}}
  - {when: here is hell-fair and act is haggling, kind: surroundings, weight: 1, because: {en: everyone wants to sell today, ru: сегодня все спешат продать}}

tables:
  sight:
    - {if: here is hell-allotments, scenery: fence, en: "The field has been divided among heirs until each strip is one stalk wide. Each has its fence.", ru: "Поле делили между наследниками, пока полоски не стали шириной в колос. У каждой свой забор."}
    - {if: here is hell-allotments, scenery: haystack, en: "Next year's hay is already stacked, sold and mouldy.", ru: "Сено будущего года уже сметано в стог, продано и заплесневело."}
    - {if: here is hell-allotments, scenery: [well, hell-tariff], en: "A well has a slot in it, and a price list. The echo is extra.", ru: "У колодца прорезь для монет и прейскурант. Эхо оплачивается отдельно."}
    - {if: here is hell-allotments, scenery: [cart, straw], en: "A scarecrow has sold its straw by the handful, and the last is on the cart.", ru: "Пугало распродаёт свою солому по горсти; остаток уже погружен на телегу."}
    - {if: here is hell-waste, scenery: sand, en: "The grass has been taken for debt, and then the soil. The sand is under appeal.", ru: "Траву забрали за долги, потом и почву. Насчёт песка ещё судятся."}
    - {if: here is hell-waste, scenery: ditch, en: "A dry ditch winds to the horizon. The river missed a payment.", ru: "До горизонта вьётся сухая канава. Река просрочила платёж."}
    - {if: here is hell-waste, scenery: boulder, en: "A single boulder, with its shadow roped off for subscribers.", ru: "Одинокий валун. Тень от него огорожена: только для подписчиков."}
    - {if: here is hell-waste, scenery: [bones, hell-tariff], en: "Bones lie before a price list, in the attitude of someone doing a sum.", ru: "Перед прейскурантом лежат кости в позе человека, считающего в уме."}
    - {if: here is hell-heaps, scenery: [hill, ash], en: "Warm grey hills of ash: what is left of things once the value is out.", ru: "Тёплые серые холмы из золы: всё, что остаётся от вещей, когда из них вынут стоимость."}
    - {if: here is hell-heaps, scenery: pit, en: "Each hill has a pit of the same size beside it. The books balance.", ru: "Возле каждого холма — яма того же размера. Баланс сходится."}
    - {if: here is hell-heaps, scenery: gravel, en: "The slopes are a gravel of coins, all worn too smooth to spend.", ru: "Склоны усыпаны гравием из монет, стёртых так, что их нигде не берут."}
    - {if: here is hell-heaps, scenery: brazier, en: "A brazier burns on the hilltop, screened so that no warmth gets out unsold.", ru: "На вершине горит жаровня, загороженная так, чтобы тепло не ушло непроданным."}
    - {if: here is hell-timber, scenery: tree, en: "Every tree has a number, and so has every leaf. They dare not drop one.", ru: "На каждом дереве номер, на каждом листе тоже. Ронять их деревья боятся."}
    - {if: here is hell-timber, scenery: [stump, pine], en: "The pines grow square, to save on sawing. One stump has a receipt nailed to it.", ru: "Сосны растут сразу брусом, чтобы не тратиться на распил. К пню прибита расписка."}
    - {if: here is hell-timber, scenery: brambles, en: "Brambles take a thread from everyone who passes, and have nearly finished a coat.", ru: "Терновник берёт с каждого прохожего по нитке и уже почти справил себе кафтан."}
    - {if: here is hell-timber, scenery: [oak-tree, ivy], en: "An oak once borrowed a little shade from some ivy. There is not much oak now.", ru: "Дуб когда-то занял у плюща немного тени. Дуба осталось мало."}
    - {if: here is hell-arrears, scenery: cliff, en: "The cliff is made of pressed bills, and grows a tenth each year.", ru: "Утёс сложен из слежавшихся счетов и каждый год прирастает на десятину."}
    - {if: here is hell-arrears, scenery: [chasm, hell-tariff], en: "A price list stands by a chasm. Going over is dear, but going down is quite reasonable.", ru: "У расселины висит прейскурант. На ту сторону дорого, зато вниз вполне по карману."}
    - {if: here is hell-arrears, scenery: boulder, en: "A boulder sits at the foot of a polished slope. The man who rolled it has sublet.", ru: "Под отполированным склоном лежит валун. Тот, кто его катал, сдал место в аренду."}
    - {if: here is hell-arrears, scenery: snow, en: "The snow on the pass is torn-up pleas for more time.", ru: "Снег на перевале — это изорванные прошения об отсрочке."}
    - {if: here is hell-sink, scenery: [pond, reeds], en: "Red ink stands in a pond among reeds, all ready sharpened.", ru: "В пруду стоят красные чернила, камыш растёт уже очиненным."}
    - {if: here is hell-sink, scenery: mud, en: "The mud lets you in on very easy terms.", ru: "Грязь впускает тебя на самых льготных условиях."}
    - {if: here is hell-sink, scenery: [boat, fog], en: "A boat lies in the fog, its owner having put more and more into it.", ru: "В тумане по борта увязла лодка: хозяин вкладывал в неё всё больше и больше."}
    - {if: here is hell-sink, scenery: log, en: "Small print swarms over a rotten log, whining.", ru: "Над гнилым бревном со звоном вьётся мелкий шрифт."}
    - {if: here is hell-market, scenery: [counter, hell-tariff], en: "Every house is a shop, with a counter between the husband's half and the wife's. A price list covers the chapel.", ru: "Каждый дом — лавка, и между половинами мужа и жены стоит прилавок. Часовню целиком закрывает прейскурант."}
    - {if: here is hell-market, scenery: [fountain, hell-tariff], en: "Clean streets, sound roofs, and a fountain that stops when you look at it without paying. See the price list.", ru: "Чистые улицы, крепкие крыши и фонтан, который замирает, если глядеть на него даром. Подробности в прейскуранте."}
    - {if: here is hell-market, scenery: [statue, hell-tariff], en: "The statue in the square is of whoever pays for the day. It holds the price list.", ru: "Статуя на площади изображает того, кто оплатил сегодняшний день. В руках у неё прейскурант."}
    - {if: here is hell-tollgate, scenery: [fence, hell-tariff], en: "The town began as one toll bar. The rest is the queue, which has put up a fence and a price list of its own.", ru: "Сначала тут был один шлагбаум. Остальное — очередь, которая обзавелась забором и собственным прейскурантом."}
    - {if: here is hell-tollgate, scenery: [cage, hell-tariff], en: "Entry is free, says the price list. Those who read no further are offered the cage, at a weekly rate.", ru: "Вход бесплатный, гласит прейскурант. Тем, кто не дочитал, сдаётся клетка, понедельно."}

  weather:
    - {if: here is hell, en: "The sun rises, by arrangement with its creditors.", ru: "Солнце встаёт, по соглашению с кредиторами."}
    - {if: here is hell, en: "Somebody rich has ordered a fine day, and you get the edge of it.", ru: "Кто-то богатый заказал ясный день, и тебе достаётся краешек."}
    - {if: here is hell, en: "The sky is the colour of a much-handled penny.", ru: "Небо цвета захватанного медяка."}
    - {if: here is hell, en: "There is no weather. Nobody bid.", ru: "Погоды сегодня нет: торги не состоялись."}
    - {if: here is hell, en: "A cock crows once, and waits to be paid for the rest.", ru: "Петух кричит один раз и ждёт доплаты."}
    - {if: here is hell, do: here is rainy, en: "It rains, and a clerk goes by counting.", ru: "Идёт дождь, а следом писарь и считает капли."}
    - {if: here is hell, do: here is windy, en: "A hard wind goes through your pockets.", ru: "Резкий ветер шарит по карманам."}
    - {if: here is hell, do: here is dim, en: "The view has been withdrawn for non-payment, leaving fog.", ru: "Вид отключили за неуплату, остался туман."}
    - {if: here is hell, do: here is hell-smog, en: "They are burning last century's ledgers, and the soot hangs low.", ru: "Жгут счётные книги за прошлый век, копоть стелется понизу."}
    - {if: here is hell, do: here is hell-fair, en: "Prices have fallen in the night, and lie about in the road. A good day to haggle.", ru: "За ночь упали цены и валяются на дороге. Хороший день, чтобы торговаться."}
