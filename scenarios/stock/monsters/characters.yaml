# A monster's epithet, temper and three clichés, and what they do in play.

traits:
  # Epithets. A Russian one is in the masculine, and is made to agree with the body.
  hulking: {name: {en: hulking, ru: могучий}}
  brawny: {name: {en: brawny, ru: дюжий}}
  scrawny: {name: {en: scrawny, ru: тщедушный}}
  wizened: {name: {en: wizened, ru: чахлый}}
  darting: {name: {en: darting, ru: стремительный}}
  nimble: {name: {en: nimble, ru: юркий}}
  lumbering: {name: {en: lumbering, ru: неуклюжий}}
  ponderous: {name: {en: ponderous, ru: неповоротливый}}
  sagacious: {name: {en: sagacious, ru: премудрый}}
  canny: {name: {en: canny, ru: смекалистый}}
  witless: {name: {en: witless, ru: бестолковый}}
  addled: {name: {en: addled, ru: ошалелый}}
  resplendent: {name: {en: resplendent, ru: блистательный}}
  stately: {name: {en: stately, ru: величавый}}
  uncouth: {name: {en: uncouth, ru: неказистый}}
  loathsome: {name: {en: loathsome, ru: мерзкий}}
  fortunate: {name: {en: fortunate, ru: везучий}}
  luckless: {name: {en: luckless, ru: горемычный}}
  battered: {name: {en: battered, ru: потрёпанный}}
  grizzled: {name: {en: grizzled, ru: матёрый}}
  vagrant: {name: {en: vagrant, ru: приблудный}}
  slimy: {name: {en: slimy, ru: склизкий}}
  lichened: {name: {en: lichened, ru: замшелый}}
  chalky: {name: {en: chalky, ru: белёсый}}
  pallid: {name: {en: pallid, ru: блёклый}}
  weathered: {name: {en: weathered, ru: обветренный}}

  # Tempers.
  skittish: {name: {en: skittish, ru: "{it|боязлив|боязлива|боязливо|боязливы}"}, implies: [timid]}
  sullen: {name: {en: sullen, ru: "{it|угрюм|угрюма|угрюмо|угрюмы}"}, implies: [stubborn]}
  lonely: {name: {en: starved of company, ru: "{it|тоскует|тоскуют} по собеседнику"}, implies: [talkative]}
  haughty: {name: {en: haughty, ru: "{it|спесив|спесива|спесиво|спесивы}"}, implies: [proud]}
  unflinching: {name: {en: unflinching, ru: "{it|невозмутим|невозмутима|невозмутимо|невозмутимы}"}, implies: [fearless]}
  mulish: {name: {en: mulish, ru: "{it|твердолоб|твердолоба|твердолобо|твердолобы}"}, implies: [stubborn]}
  hot-tempered: {name: {en: hot-tempered, ru: "{it|вспыльчив|вспыльчива|вспыльчиво|вспыльчивы}"}, implies: [ferocious]}
  guileless: {name: {en: guileless, ru: "{it|простодушен|простодушна|простодушно|простодушны}"}, implies: [gullible]}
  sly: {name: {en: sly, ru: "{it|лукав|лукава|лукаво|лукавы}"}, implies: [cunning]}
  covetous: {name: {en: covetous, ru: "{it|корыстолюбив|корыстолюбива|корыстолюбиво|корыстолюбивы}"}, implies: [greedy, venal]}
  torpid: {name: {en: torpid, ru: "{it|сонлив|сонлива|сонливо|сонливы}"}, implies: [heedless]}
  inquisitive: {name: {en: inquisitive, ru: "{it|любопытен|любопытна|любопытно|любопытны}"}, implies: [distractible]}
  carefree: {name: {en: carefree, ru: "{it|беспечен|беспечна|беспечно|беспечны}"}, implies: [heedless]}

  # Combat clichés. The last eight are dangerous, and go to about a third of monsters.
  headlong-charger: {name: {en: Headlong charger, ru: Живой таран}, implies: [ferocious]}
  cornered-biter: {name: {en: Cornered biter, ru: "{it|Отчаянный кусака|Отчаянная кусака|Отчаянный кусака|Отчаянный кусака}"}, implies: [ferocious]}
  patient-ambusher: {name: {en: Patient ambusher, ru: "{it|Мастер засад|Мастерица засад|Мастер засад|Мастер засад}"}, implies: [cunning]}
  darting-raider: {name: {en: Hit-and-run raider, ru: "{it|Вёрткий налётчик|Вёрткая налётчица|Вёрткий налётчик|Вёрткий налётчик}"}, implies: [slippery]}
  night-hunter: {name: {en: Night hunter, ru: "{it|Ночной охотник|Ночная охотница|Ночной охотник|Ночной охотник}"}, implies: [night-eyed]}
  last-to-leave: {name: {en: Last to leave, ru: Ни шагу назад}, implies: [fearless]}
  cautious-scrapper: {name: {en: Cautious scrapper, ru: "{it|Опасливый задира|Опасливая задира|Опасливый задира|Опасливый задира}"}, implies: [timid]}
  bone-breaker: {name: {en: Bone breaker, ru: Старый костолом}, implies: [crushing]}
  silent-strangler: {name: {en: Silent strangler, ru: Мёртвая хватка}, implies: [grasping]}
  bile-spitter: {name: {en: Bile spitter, ru: Меткий плевок}, implies: [spitting]}
  dread-howler: {name: {en: Dread howler, ru: Жуткий голос}, implies: [dreadful]}
  vein-opener: {name: {en: Vein opener, ru: "{it|Ловкий живодёр|Ловкая живодёрка|Ловкий живодёр|Ловкий живодёр}"}, implies: [rending]}
  slow-poisoner: {name: {en: Slow poisoner, ru: "{it|Тихий отравитель|Тихая отравительница|Тихий отравитель|Тихий отравитель}"}, implies: [venomous]}
  warmth-thief: {name: {en: Thief of warmth, ru: "{it|Похититель тепла|Похитительница тепла|Похититель тепла|Похититель тепла}"}, implies: [chilling]}
  eye-dazzler: {name: {en: Dazzler of eyes, ru: Слепящий блеск}, implies: [dazzling]}

  # Craft clichés.
  scent-tracker: {name: {en: Scent tracker, ru: "{it|Чуткий следопыт|Чуткая ищейка|Чуткий следопыт|Чуткий следопыт}"}, implies: [keen]}
  light-sleeper: {name: {en: Light sleeper, ru: "{it|Бессонный сторож|Бессонная сторожиха|Бессонный сторож|Бессонный сторож}"}, implies: [keen]}
  omen-reader: {name: {en: Reader of omens, ru: Знаток примет}, implies: [forewarned]}
  tireless-chaser: {name: {en: Tireless chaser, ru: "{it|Неутомимый загонщик|Неутомимая загонщица|Неутомимый загонщик|Неутомимый загонщик}"}, implies: [fleet]}
  sure-climber: {name: {en: Sure climber, ru: Цепкий верхолаз}, implies: [steady]}
  boulder-roller: {name: {en: Boulder roller, ru: "{it|Ворочатель валунов|Ворочательница валунов|Ворочатель валунов|Ворочатель валунов}"}, implies: [steady]}
  den-builder: {name: {en: Den builder, ru: "{it|Строитель логова|Строительница логова|Строитель логова|Строитель логова}"}, implies: [heedless]}
  lucky-finder: {name: {en: Finder of lost things, ru: "{it|Собиратель потерянного|Собирательница потерянного|Собиратель потерянного|Собиратель потерянного}"}, implies: [distractible]}
  carrion-picker: {name: {en: Carrion picker, ru: "{it|Любитель падали|Любительница падали|Любитель падали|Любитель падали}"}, implies: [hardy]}
  wound-licker: {name: {en: Wound licker, ru: "{it|Сам себе лекарь|Сама себе лекарь|Сам себе лекарь|Сам себе лекарь}"}, implies: [hardy]}
  still-lurker: {name: {en: Lurker in corners, ru: "{it|Мастер таиться|Мастерица таиться|Мастер таиться|Мастер таиться}"}, implies: [unreadable]}
  idle-basker: {name: {en: Idle basker, ru: "{it|Отпетый лежебока|Отпетая лежебока|Отпетый лежебока|Отпетый лежебока}"}, implies: [heedless]}

  # Social clichés.
  toll-keeper: {name: {en: Toll keeper, ru: "{it|Сборщик дани|Сборщица дани|Сборщик дани|Сборщик дани}"}, implies: [venal]}
  riddle-setter: {name: {en: Riddle setter, ru: "{it|Любитель загадок|Любительница загадок|Любитель загадок|Любитель загадок}"}, implies: [shrewd]}
  local-tyrant: {name: {en: Local tyrant, ru: Гроза округи}, implies: [proud]}
  shameless-beggar: {name: {en: Shameless beggar, ru: "{it|Бесстыжий попрошайка|Бесстыжая попрошайка|Бесстыжий попрошайка|Бесстыжий попрошайка}"}, implies: [venal]}
  old-gossip: {name: {en: Old gossip, ru: "{it|Старый сплетник|Старая сплетница|Старый сплетник|Старый сплетник}"}, implies: [talkative]}
  surly-hermit: {name: {en: Surly hermit, ru: "{it|Хмурый отшельник|Хмурая отшельница|Хмурый отшельник|Хмурый отшельник}"}, implies: [stubborn]}
  easy-mark: {name: {en: Easy mark, ru: "{it|Круглый простофиля|Круглая простофиля|Круглый простофиля|Круглый простофиля}"}, implies: [gullible]}
  loud-braggart: {name: {en: Loud braggart, ru: "{it|Первый хвастун|Первая хвастунья|Первый хвастун|Первый хвастун}"}, implies: [proud]}
  born-lackey: {name: {en: Born lackey, ru: "{it|Вечный прихвостень|Вечная приживалка|Вечный прихвостень|Вечный прихвостень}"}, implies: [servile]}
  hollow-bully: {name: {en: Hollow bully, ru: Гроза слабых}, implies: [servile]}
  keen-gambler: {name: {en: Keen gambler, ru: Заядлый игрок}, implies: [venal]}
  grudge-keeper: {name: {en: Keeper of grudges, ru: "{it|Хранитель обид|Хранительница обид|Хранитель обид|Хранитель обид}"}, implies: [shrewd]}

  # What they imply, for the rules below.
  keen: {}
  heedless: {}
  distractible: {}
  unreadable: {}
  steady: {}
  fleet: {}
  forewarned: {}
  hardy: {}
  venal: {}
  shrewd: {}
  talkative: {}
  servile: {}

factors:
  - when: act is creep and target is keen and target is not unaware or act is steal and source is keen and source is not unaware
    kind: target
    weight: -1
    because: {en: little gets past such senses, ru: от такого чутья не скроешься}
  - when: act is creep and target is heedless or act is steal and source is heedless
    kind: target
    weight: 1
    because: {en: nobody is keeping much of a watch, ru: стерегут тут вполглаза}
  - when: act is distract|feint and target is distractible
    kind: target
    weight: 1
    because: {en: "{target} must look at anything new", ru: "{target} {target|тянется|тянутся} ко всему новому"}
  - when: act is watch|think and target is unreadable
    kind: target
    weight: -1
    because: {en: "{target} {target|gives|give} little away", ru: "по {target:dat} мало что поймёшь"}
  - when: target is monster and target is not steady and target.agility >= 1 and target.agility <= 6 and (act is trip|feint or act is attack|grapple and tool is rope|net)
    kind: target
    weight: 1
    because: {en: "{target} {target|is|are} clumsy", ru: "{target} {target|неповоротлив|неповоротлива|неповоротливо|неповоротливы}"}
  - when: act is trip|shove and target is steady
    kind: target
    weight: -2
    because: {en: "{target} {target|is|are} hard to budge", ru: "{target:acc} с места не сдвинешь"}
  - when: act is flee and it is fleet and it is hostile and it is not yielding|downed
    kind: target
    weight: -1
    because: {en: "{it} {it|loves|love} a chase", ru: "{it} {it|любит|любят} погоню"}
  - when: act is bribe|bargain|trade and target is venal
    kind: target
    weight: 1
    because: {en: "{target} can be bought", ru: "{target:acc} можно купить"}
  - when: act is deceive and target is shrewd
    kind: target
    weight: -1
    because: {en: "{target} {target|has|have} heard it all before", ru: "{target:acc} на мякине не проведёшь"}
  - when: act is persuade and target is talkative and target is not hostile
    kind: target
    weight: 1
    because: {en: "{target} {target|is|are} glad of a talk", ru: "{target} не прочь поговорить"}
  - when: act is intimidate|command and target is servile
    kind: target
    weight: 1
    because: {en: "{target} {target|bends|bend} to a firm voice", ru: "{target} {target|пасует|пасуют} перед твёрдым голосом"}

modifiers:
  - when: actor is fleet
    adds: {speed: 2}
  - when: actor is forewarned
    adds: {initiative: 3}
  - when: actor is hardy
    adds: {save: 3}
