# Enchantment: the country of tales, where the story outranks the fact.

atlas:
  enchantment:
    lands:
      field: [enchantment-wheatfield, enchantment-orchard]
      steppe: [enchantment-open-field]
      hills: [enchantment-hollow-hills]
      forest: [enchantment-deepwood, enchantment-copper-wood]
      mountains: [enchantment-glass-mountain]
      swamp: [enchantment-frog-marsh]
    settlements: [enchantment-kingdom, enchantment-fair, enchantment-huts]
    sites: [enchantment-castle, enchantment-mound, enchantment-tower]

names:
  enchantment-towns:
    [{en: Goosegirl's Green, ru: Гусиная Слобода}, {en: Jelly Bank, ru: Кисельная Пристань},
     {en: Milkford, ru: Молочная Заводь}, {en: Fool's Luck, ru: Дурацкое Счастье},
     {en: Thrice-Ninth, ru: Тридевятая Слобода}, {en: Old Wives' End, ru: Старушечья Околица},
     {en: Gingerbread Row, ru: Пряничная Слобода}, {en: Everafter, ru: Добрая Концовка},
     {en: Tall Tale, ru: Небывальщина}, {en: Pea Court, ru: Гороховый Двор},
     {en: Cat's Corner, ru: Кошачий Посад}, {en: Pike's Wish, ru: Щучий Посад},
     {en: Cockcrow, ru: Петушиный Двор}, {en: Lullaby, ru: Колыбельная Слобода}]

kinds:
  enchantment-wheatfield: {kind: place, name: {en: golden field, ru: золотая нива}}
  enchantment-orchard: {kind: place, name: {en: orchard, ru: яблоневый сад}}
  enchantment-open-field: {kind: place, name: {en: wide plain, ru: чистое поле}}
  enchantment-hollow-hills: {kind: place, name: {en: hollow hill, ru: полый холм}}
  enchantment-deepwood: {kind: place, name: {en: deep dark wood, ru: дремучий лес}, words: {en: [forest], ru: [чаща]}}
  enchantment-copper-wood: {kind: place, name: {en: copper wood, ru: медный лес}, words: {en: [forest], ru: [роща]}}
  enchantment-glass-mountain: {kind: place, name: {en: glass mountain, ru: стеклянная гора}}
  enchantment-frog-marsh: {kind: place, name: {en: frogs' marsh, ru: лягушачье болото}}
  enchantment-kingdom:
    kind: place
    name: {en: small kingdom, ru: маленькое царство}
    called: enchantment-towns
    holds: [enchantment-godmother, enchantment-princess, enchantment-youngest-son|enchantment-soldier]
  enchantment-fair:
    kind: place
    name: {en: endless fair, ru: вечная ярмарка}
    called: enchantment-towns
    holds: [enchantment-huckster, enchantment-soldier|enchantment-youngest-son, enchantment-princess|nothing]
  enchantment-huts:
    kind: place
    name: {en: hen-legged village, ru: деревня на ножках}
    called: enchantment-towns
    holds: [enchantment-godmother, enchantment-youngest-son|enchantment-huckster]
  enchantment-waystone:
    kind: boulder
    name: {en: waystone, ru: путевой камень}
    is: [readable]
    text: {en: "“Left, lose your horse. Right, lose your head. Straight on, see left.”", ru: "«Налево — коня потеряешь. Направо — голову. Прямо — см. налево»."}
  enchantment-oven:
    kind: stove
    name: {en: wayside oven, ru: печка}
    text: {en: "It is sulking, because nobody has tried its pies.", ru: "Она дуется: никто не попробовал её пирожков."}
  enchantment-apple-tree:
    kind: tree
    name: {en: apple tree, ru: яблоня}
    text: {en: "It is holding out a branch, as one holds out a hand.", ru: "Она протягивает ветку, как протягивают руку."}
  enchantment-wheel:
    kind: fixture
    name: {en: spinning wheel, ru: прялка}
    material: wood
    text: {en: "The spindle turns to follow your finger.", ru: "Веретено поворачивается вслед за твоим пальцем."}

tables:
  sight:
    - if: here is enchantment-wheatfield
      en: "This wheat was sown, grown and ripened in one night, on a dare. An oven stands in the middle of it, baking."
      ru: "Эту пшеницу посеяли и вырастили за одну ночь, на спор. Посреди нивы стоит печка и печёт."
      scenery: [enchantment-oven]
    - if: here is enchantment-wheatfield
      en: "Half of the haystack has been spun into gold. The rest is straw, waiting for somebody to guess a name."
      ru: "Полстога уже перепрядено в золото. Остальная солома ждёт, пока кто-то угадает имя."
      scenery: [haystack]
    - if: here is enchantment-orchard
      en: "The apples are silver on the side that is looked at. One tree clears its throat."
      ru: "Яблоки серебряные с того бока, на который смотрят. Одна яблоня вежливо покашливает."
      scenery: [enchantment-apple-tree]
    - if: here is enchantment-orchard
      en: "Under an apple tree are the dents of two elder brothers who fell asleep on watch."
      ru: "Под яблоней две вмятины: тут проспали караул старшие братья."
      scenery: [enchantment-apple-tree]
    - if: here is enchantment-open-field
      en: "Three roads part at a waystone. All the footprints take the worst one."
      ru: "У путевого камня расходятся три дороги. Все следы ведут по худшей."
      scenery: [enchantment-waystone]
    - if: here is enchantment-open-field
      en: "A giant's helmet lies in the grass. It snores."
      ru: "В траве лежит великанский шлем. Он храпит."
      scenery: [grass]
    - if: here is enchantment-open-field
      en: "A chest hangs in a lone oak. Inside it, faintly, a duck is complaining about a hare."
      ru: "На одиноком дубе висит сундук. Слышно, как внутри утка жалуется на зайца."
      scenery: [oak-tree]
    - if: here is enchantment-open-field
      en: "The plain is a long way across or a short way, depending on who tells it. Bones mark where somebody told it badly."
      ru: "Долго ли через это поле, коротко ли — зависит от рассказчика. Кости лежат там, где рассказывали плохо."
      scenery: [bones]
    - if: here is enchantment-hollow-hills
      en: "Fiddles are going under the hill. It has been the same dance for a hundred years."
      ru: "Под холмом играют скрипки. Танец тот же, что и сто лет назад."
      scenery: [hill]
    - if: here is enchantment-hollow-hills
      en: "A ring of toadstools has one missing, like a gate left open."
      ru: "В кругу поганок одной не хватает, будто калитку не закрыли."
      scenery: [toadstool]
    - if: here is enchantment-hollow-hills
      en: "A boulder has a keyhole, a doormat and a notice about pedlars."
      ru: "У валуна есть замочная скважина, половик и табличка «Коробейникам не стучать»."
      scenery: [boulder]
    - if: here is enchantment-hollow-hills
      en: "Two brooks run side by side, one living and one dead. The labels have come off."
      ru: "Рядом текут два ручья, с живой водой и с мёртвой. Ярлычки отклеились."
      scenery: [brook]
    - if: here is enchantment-deepwood
      en: "The trees were a comb, until somebody threw it over her shoulder. They still stand very evenly."
      ru: "Этот лес был гребнем, пока его не бросили через плечо. Деревья до сих пор стоят очень ровно."
      scenery: [tree]
    - if: here is enchantment-deepwood
      en: "A line of crumbs leads into the brambles, and a line of fat birds leads out."
      ru: "В терновник ведёт дорожка из крошек, а обратно — вереница сытых птиц."
      scenery: [brambles]
    - if: here is enchantment-copper-wood
      en: "The leaves are copper, and ring. Snap one twig, and it will be heard in three kingdoms."
      ru: "Листья медные и звенят. Сломишь веточку — услышат в трёх царствах."
      scenery: [tree]
    - if: here is enchantment-copper-wood
      en: "A stump has a knife-slit in it, where people somersault to become wolves."
      ru: "В пне щель от ножа: через него кувыркаются, чтобы стать волком."
      scenery: [stump]
    - if: here is enchantment-glass-mountain
      en: "The cliff is glass, scored with the long skids of suitors."
      ru: "Утёс стеклянный, весь в длинных царапинах от съехавших женихов."
      scenery: [cliff]
    - if: here is enchantment-glass-mountain
      en: "Three pairs of iron shoes lie worn through beside a boulder. Nothing will grow near them."
      ru: "У валуна лежат три пары стоптанных железных башмаков. Вокруг них ничего не растёт."
      scenery: [boulder]
    - if: here is enchantment-glass-mountain
      en: "A small bird is sharpening its beak on the peak. When the cliff is worn away, it will be time for tea."
      ru: "Птичка точит клюв о вершину. Когда утёс сотрётся, будет пора пить чай."
      scenery: [cliff]
    - if: here is enchantment-glass-mountain
      en: "Through the rock underfoot you can see next year's snow, folded."
      ru: "Сквозь скалу под ногами виден снег будущего года, сложенный стопкой."
      scenery: [snow]
    - if: here is enchantment-frog-marsh
      en: "On each tussock of the pond sits a frog with an arrow, looking at you hopefully."
      ru: "На каждой кочке у пруда сидит лягушка со стрелой и смотрит на тебя с надеждой."
      scenery: [pond]
    - if: here is enchantment-frog-marsh
      en: "The reeds are telling everyone about the king's ears."
      ru: "Камыш рассказывает всем желающим про царские уши."
      scenery: [reeds]
    - if: here is enchantment-frog-marsh
      en: "A hoofprint is full of sweet water. Small hoofprints lead away from it, and none toward."
      ru: "В следе от копытца стоит сладкая вода. К нему ведут следы босых ног, от него — козьи."
      scenery: [mud]
    - if: here is enchantment-frog-marsh
      en: "Lights wander over the lake, rehearsing how to lead people astray."
      ru: "Над озером бродят огоньки и репетируют, как будут сбивать с пути."
      scenery: [lake]
    - if: here is enchantment-wheatfield
      en: "A pit the size of a church shows where the turnip came out."
      ru: "На месте, откуда вытянули репку, осталась яма величиной с церковь."
      scenery: [pit]
    - if: here is enchantment-wheatfield
      en: "A signpost says that all this belongs to a marquis. It is signed with a paw."
      ru: "Указатель сообщает, что всё это принадлежит маркизу. Подписано лапой."
      scenery: [signpost]
    - if: here is enchantment-orchard
      en: "Every apple is red on one side. The wasps keep strictly to the other."
      ru: "У каждого яблока один бок румяный. Осы держатся строго другого."
      scenery: [enchantment-apple-tree]
    - if: here is enchantment-orchard
      en: "An old stump has eaten a windfall, and is a sapling again down one side."
      ru: "На старый пень упало молодильное яблоко, и с одного бока он снова саженец."
      scenery: [stump]
    - if: here is enchantment-deepwood
      en: "The path forks at an oak, into the short way and the way that your mother said."
      ru: "У дуба тропа делится на короткую и ту, которой велела идти мама."
      scenery: [oak-tree]
    - if: here is enchantment-deepwood
      en: "A mitten lies under a bush, with smoke coming from its thumb."
      ru: "Под кустом лежит рукавица, и из большого пальца идёт дым."
      scenery: [bush]
    - if: here is enchantment-copper-wood
      en: "Green tarnish does for spring here. Beyond a brook the trees start turning silver."
      ru: "Вместо весны здесь зелёная патина. За ручьём деревья понемногу серебреют."
      scenery: [brook]
    - if: here is enchantment-copper-wood
      en: "Lizards in tiny crowns are basking on a boulder, and expect a bow."
      ru: "На валуне греются ящерки в коронах и ждут поклона."
      scenery: [boulder]
    - if: here is enchantment-kingdom
      en: "The kingdom has nine houses and a well. A chalk line marks the half that goes with the princess."
      ru: "В царстве девять дворов и колодец. Мелом отчёркнута половина, которую дают за царевной."
      scenery: [well]
    - if: here is enchantment-kingdom
      en: "A feast has been going on at the long table since the last happy ending. The fence has a spike for each suitor, and one free."
      ru: "За длинным столом пируют с прошлого счастливого конца. На заборе по колу на каждого жениха, и один свободен."
      scenery: [table, fence]
    - if: here is enchantment-fair
      en: "One stall sells a cow for three beans, and the next buys beans."
      ru: "За одним прилавком корову отдают за три боба, за соседним скупают бобы."
      scenery: [counter]
    - if: here is enchantment-fair
      en: "Nothing on the carts has a price, only a history. The bell rings whenever one is well told."
      ru: "У товара на телегах нет цены, только история. Когда её хорошо рассказывают, звонит колокол."
      scenery: [cart, bell]
    - if: here is enchantment-huts
      en: "The huts stand about on hens' legs, with their backs to you until asked nicely. One is sitting on a shed."
      ru: "Избушки топчутся на курьих ножках и стоят к тебе задом, пока не попросишь. Одна высиживает сарайчик."
      scenery: [fence]
    - if: here is enchantment-huts
      en: "The street has wandered off to scratch for worms, leaving the well and an oven to keep its place."
      ru: "Улица разбрелась клевать червяков; место стерегут колодец и печка."
      scenery: [well, enchantment-oven]
