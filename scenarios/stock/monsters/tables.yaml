# A monster is five rolls of 2d6. All else is drawn from the entries that fit the rolls and the place.

monsters:
  # The bodies of each land and realm cover every combination of rolls between them.
  bodies:
    # Marsh and water.
    bog-ogre: it.strength >= 8
    eel-hound: it.agility >= 7 and it.strength <= 9
    toad-elder: it.agility <= 6
    heron-hag: it.strength <= 7 and it.wisdom >= 6
    weir-bride: it.charisma >= 8 and it.strength <= 9
    # Forest.
    moss-bear: it.strength >= 8
    antler-lynx: it.agility >= 7
    stump-wife: it.agility <= 6
    owl-friar: it.wisdom >= 8 and it.strength <= 8
    # Crags.
    crag-ram: it.strength >= 7
    scree-skink: it.agility >= 7 and it.strength <= 8
    stone-grub: it.agility <= 6 and it.strength <= 7
    echo-ape: it.charisma >= 7 and it.wisdom >= 6
    # The dark.
    grave-mole: it.strength >= 7
    wick-moth: it.strength <= 6
    vault-crawler: it.agility >= 8
    # Open country.
    barrow-boar: it.strength >= 7
    furrow-walker: it.strength <= 7
    noon-hare: it.luck >= 8 and it.agility >= 6
    # Under a roof.
    rag-stalker: it.agility >= 7 and it.strength <= 7
    cellar-troll: it.strength >= 8
    soot-crone: it.agility <= 6 and it.strength <= 7
    # Heaven.
    oath-ox: it.strength >= 8
    dawn-crane: it.agility >= 7 and it.strength <= 7
    cloud-lamb: it.agility <= 6 and it.strength <= 7
    eye-wheel: it.wisdom >= 8
    # Hell.
    pit-bailiff: it.strength >= 8
    toll-imp: it.agility >= 7 and it.strength <= 7
    debt-leech: it.agility <= 6 and it.strength <= 7
    soul-broker: it.charisma >= 8 and it.wisdom >= 6
    # The Limits.
    ash-porter: it.strength >= 8
    hem-picker: it.agility >= 7 and it.strength <= 7
    hour-snail: it.agility <= 6 and it.strength <= 7
    name-eater: it.wisdom >= 8
    # Madness.
    wardrobe-bull: it.strength >= 8
    knuckle-dancer: it.agility >= 7 and it.strength <= 7
    kettle-hen: it.agility <= 6 and it.strength <= 7
    upside-judge: it.luck >= 8
    # Enchantment.
    thorn-champion: it.strength >= 8
    ballad-fox: it.agility >= 7 and it.strength <= 7
    toadstool-squire: it.agility <= 6 and it.strength <= 7
    swan-widow: it.charisma >= 8 and it.strength <= 9
    # The modern era, in any land.
    sewer-brute: it.strength >= 8
    wire-gremlin: it.agility >= 7 and it.strength <= 7
    smog-hag: it.agility <= 6 and it.strength <= 7
    scrap-hound: it.strength >= 6 and it.agility >= 6
    # The future.
    rogue-loader: it.strength >= 8
    duct-skitter: it.agility >= 7 and it.strength <= 8
    vat-spawn: it.agility <= 6
    signal-wraith: it.wisdom >= 8 and it.strength <= 7

  habitats:
    sewer-brute: &modern era is modern
    wire-gremlin: *modern
    smog-hag: *modern
    scrap-hound: *modern
    rogue-loader: &future era is future
    duct-skitter: *future
    vat-spawn: *future
    signal-wraith: *future
    bog-ogre: &water here is watery and here is not heaven|hell|limits|madness|enchantment
    eel-hound: *water
    toad-elder: *water
    heron-hag: *water
    weir-bride: *water
    moss-bear: &forest here is wooded and here is not heaven|hell|limits|madness|enchantment
    antler-lynx: *forest
    stump-wife: *forest
    owl-friar: *forest
    crag-ram: &crags here is rocky and here is not heaven|hell|limits|madness|enchantment
    scree-skink: *crags
    stone-grub: *crags
    echo-ape: *crags
    grave-mole: &dark here is dark and here is not heaven|hell|limits|madness|enchantment
    wick-moth: *dark
    vault-crawler: *dark
    barrow-boar: &country here is outdoors and here is not watery|wooded|rocky|heaven|hell|limits|madness|enchantment
    furrow-walker: *country
    noon-hare: *country
    rag-stalker: &roof here is not outdoors|watery|wooded|rocky|heaven|hell|limits|madness|enchantment
    cellar-troll: *roof
    soot-crone: *roof
    oath-ox: here is heaven
    dawn-crane: here is heaven
    cloud-lamb: here is heaven
    eye-wheel: here is heaven
    pit-bailiff: here is hell
    toll-imp: here is hell
    debt-leech: here is hell
    soul-broker: here is hell
    ash-porter: here is limits
    hem-picker: here is limits
    hour-snail: here is limits
    name-eater: here is limits
    wardrobe-bull: here is madness
    knuckle-dancer: here is madness
    kettle-hen: here is madness
    upside-judge: here is madness
    thorn-champion: here is enchantment
    ballad-fox: here is enchantment
    toadstool-squire: here is enchantment
    swan-widow: here is enchantment

  # One of each sort.
  traits:
    epithet:
      hulking: it.strength >= 10
      brawny: it.strength >= 9
      scrawny: it.strength <= 5
      wizened: it.strength <= 4
      darting: it.agility >= 10
      nimble: it.agility >= 9
      lumbering: it.agility <= 5
      ponderous: it.agility <= 4
      sagacious: it.wisdom >= 10
      canny: it.wisdom >= 9
      witless: it.wisdom <= 5
      addled: it.wisdom <= 4
      resplendent: it.charisma >= 10
      stately: it.charisma >= 9
      uncouth: it.charisma <= 5
      loathsome: it.charisma <= 4
      fortunate: it.luck >= 9
      luckless: it.luck <= 5
      battered: it.luck <= 4
      grizzled: it.strength >= 7 and it.wisdom >= 7 and it.luck <= 8
      vagrant: it.luck >= 6 and it.luck <= 8 and it.charisma <= 8
      slimy: here is watery and it is clammy and it.charisma <= 8
      lichened: here is wooded and it.agility <= 7
      chalky: here is rocky and it.charisma <= 8
      pallid: here is dark and it.strength <= 8
      weathered: here is outdoors and it is not clammy and it.luck <= 7
    temper:
      skittish: it.charisma <= 6 and it.strength <= 8
      sullen: it.charisma <= 6
      lonely: it.charisma >= 6 and it.charisma <= 8
      haughty: it.charisma >= 8
      unflinching: it.charisma >= 9 and it.strength >= 7
      mulish: it.strength >= 7 and it.wisdom <= 6
      hot-tempered: it.strength >= 8 and it.wisdom <= 8
      guileless: it.wisdom <= 5
      sly: it.wisdom >= 8
      covetous: it.luck <= 6 and it.wisdom >= 6 or here is hell
      torpid: it.agility <= 5
      inquisitive: it.agility >= 8 and it.wisdom >= 7
      carefree: it.luck >= 9
    combat:
      headlong-charger: it.strength >= 6
      cornered-biter: it.strength <= 6
      patient-ambusher: it.wisdom >= 7
      darting-raider: it.agility >= 7
      night-hunter: here is dark or it.agility >= 6 and it.wisdom >= 8
      last-to-leave: it.charisma >= 7 and it.agility <= 7
      cautious-scrapper: it.charisma <= 6
      bone-breaker: it.strength >= 9
      silent-strangler: it.strength >= 8 and it.agility >= 8
      bile-spitter: it.strength <= 6 and it.agility >= 7 and it.charisma <= 7
      dread-howler: it.charisma >= 9
      vein-opener: it.agility >= 9
      slow-poisoner: it.strength <= 5
      warmth-thief: it.luck <= 4 or here is limits
      eye-dazzler: it.luck >= 10 or here is heaven and it.charisma >= 8
    craft:
      scent-tracker: it.wisdom >= 7
      light-sleeper: it.wisdom >= 6 and it.luck >= 8
      omen-reader: it.wisdom >= 9
      tireless-chaser: it.agility >= 8
      sure-climber: it.agility >= 7 and it.strength >= 7
      boulder-roller: it.strength >= 9
      den-builder: it.strength >= 6 and it.agility <= 7
      lucky-finder: it.luck >= 8
      carrion-picker: it.luck <= 7
      wound-licker: it.luck <= 6 and it.wisdom >= 6
      still-lurker: it.agility >= 6 and it.charisma <= 6
      idle-basker: it.strength <= 6 and it.agility <= 6
    social:
      toll-keeper: it.wisdom >= 6
      riddle-setter: it.wisdom >= 9
      local-tyrant: it.strength >= 8 and it.charisma >= 7
      shameless-beggar: it.strength <= 6 and it.luck <= 7
      old-gossip: it.charisma >= 7 and it.wisdom >= 6
      surly-hermit: it.charisma <= 5
      easy-mark: it.wisdom <= 5
      loud-braggart: it.charisma >= 7 and it.wisdom <= 7
      born-lackey: it.charisma <= 6 and it.strength <= 7
      hollow-bully: it.strength >= 8 and it.charisma <= 6
      keen-gambler: it.luck >= 9
      grudge-keeper: it.luck <= 5 and it.wisdom >= 6
    weakness:
      weak-to-fire: it is not clammy and it.wisdom <= 7 and here is not hell
      weak-to-iron: it.charisma >= 9 or here is enchantment
      weak-to-silver: it.luck >= 8 or here is hell
      weak-to-clubs: it is not clammy and it.strength <= 7
      weak-to-water: it is not clammy and here is not watery|rainy and it.luck <= 7
      weak-to-salt: it is clammy
      weak-to-light: (here is dark or it.charisma <= 5) and here is not heaven
      weak-to-noise: it.agility >= 8
      weak-to-song: it.wisdom >= 6 and it.charisma >= 6 and it.charisma <= 8 or here is enchantment|heaven
      weak-in-the-leg: it is legged and it.agility <= 6
      weak-in-the-head: it.wisdom <= 6 or it.luck <= 5
      weak-in-the-plates: it is plated
      weak-to-flattery: it.charisma >= 7
      weak-to-counting: it.wisdom >= 8

  wants:
    food: it.strength >= 7 or it.wisdom <= 6
    money: it.wisdom >= 7 or here is hell
    trinket: it.charisma >= 7 or it.luck >= 8
    liquor: it.charisma <= 6 and it.luck <= 7
    salve: it.luck <= 5
    book: it.wisdom >= 10
    instrument: it.charisma >= 9 and it.agility >= 7

  fears:
    fire: it.wisdom <= 8 and here is not hell
    iron: it.strength <= 6 or here is enchantment
    dog: it.strength <= 7 and it.agility >= 7
    mirror: it.charisma <= 6
    bell: it.wisdom >= 8 or here is hell
    snake: it.strength >= 9

  # A sentence for each roll: the first that is true. The bands are 10 and up, 8–9, 7, 5–6 and 4 or
  # less, and the other rolls choose within a band.
  features:
    # Strength.
    - - if: it.strength >= 11 and it.wisdom <= 6
        en: "It is monstrously strong, and breaks things without noticing."
        ru: "Силища чудовищная: крушит всё, что заденет."
      - if: it.strength >= 11
        en: Its enormous strength could uproot an oak.
        ru: Такой силищей дубы корчуют.
      - if: it.strength >= 10 and it.agility >= 7
        en: Its great strength could overturn a loaded cart.
        ru: Силищи хватит опрокинуть гружёный воз.
      - if: it.strength >= 10
        en: It is mighty enough to stop a millstone.
        ru: Такая мощь остановит и мельничный жёрнов.
      - if: it.strength >= 8 and it.luck >= 8
        en: It looks strong enough to force a door.
        ru: "Силы хватит, чтобы высадить дверь."
      - if: it.strength >= 8 and it is legged and it.agility <= 6
        en: It stands square on strong legs.
        ru: "Стоит прочно, на сильных ногах."
      - if: it.strength >= 8
        en: It is as strong as a smith.
        ru: Силой поспорит с кузнецом.
      - if: it.strength >= 7 and it.charisma >= 7
        en: A farmhand could wrestle it to a draw.
        ru: Борьба с батраком кончилась бы вничью.
      - if: it.strength >= 7
        en: "It could manage one sack of flour, not two."
        ru: "Мешок муки утащит, два — уже нет."
      - if: it.strength >= 5 and it.agility >= 8
        en: "It is slight, with nothing to spare."
        ru: "Сложение хлипкое, ничего лишнего."
      - if: it.strength >= 5 and it.luck >= 7
        en: A full bucket would strain its slight frame.
        ru: "Тело хлипкое: полное ведро — уже ноша."
      - if: it.strength >= 5
        en: "It is puny, and soon out of breath."
        ru: "Тело хилое, дыхание короткое."
      - if: it.wisdom >= 7
        en: "It is frail, and knows it."
        ru: "{it|Немощен|Немощна|Немощно|Немощны} и {it|знает|знают} это."
      - en: A draught would sway so feeble a thing.
        ru: "Тело немощное: качнёт и сквозняком."
    # Agility.
    - - if: it.agility >= 10 and it is flying
        en: It is as swift in the air as a swallow.
        ru: "В воздухе {it|стремителен|стремительна|стремительно|стремительны}, как ласточка."
      - if: it.agility >= 10 and it.strength >= 8
        en: All that moves with terrible speed.
        ru: И всё это движется со страшной быстротой.
      - if: it.agility >= 10
        en: The eye can't follow anything so swift.
        ru: За такой быстротой не поспевает глаз.
      - if: it.agility >= 8 and it.wisdom >= 8
        en: Every movement is deft and measured.
        ru: Каждое движение ловкое и выверенное.
      - if: it.agility >= 8 and it.charisma >= 7
        en: It turns as nimbly as a dancer.
        ru: "Поворачивается ловко, будто в танце."
      - if: it.agility >= 8
        en: It moves in deft little jerks.
        ru: Двигается ловкими короткими рывками.
      - if: it.agility >= 7 and it.luck >= 7
        en: It neither hurries nor dawdles.
        ru: "Не спешит, но и не мешкает."
      - if: it.agility >= 7
        en: It would just keep pace with you.
        ru: "От тебя не отстанет, но и не обгонит."
      - if: it.agility >= 5 and it.strength >= 9
        en: "It is clumsy, and turns like a barge."
        ru: "Разворачивается неуклюже, как баржа."
      - if: it.agility >= 5 and it.luck <= 6
        en: "Clumsy, it snags on everything."
        ru: Неуклюже цепляется за всё подряд.
      - if: it.agility >= 5
        en: Its movements are stiff and awkward.
        ru: "Движения скованные, неловкие."
      - if: it is flying
        en: It wallows clumsily through the air.
        ru: В воздухе неуклюже барахтается.
      - if: it is legged and it.wisdom <= 7
        en: Its sluggish legs get in each other's way.
        ru: Неповоротливые ноги мешают друг другу.
      - en: "It drags itself along, sluggish as a wet sack."
        ru: "Тащится неповоротливо, как мокрый куль."
    # Wisdom.
    - - if: it.wisdom >= 10 and it.charisma >= 8
        en: Its wise gaze has already heard your excuses.
        ru: "Мудрый взгляд: твои отговорки известны заранее."
      - if: it.wisdom >= 10 and it.luck <= 6
        en: Hard years have made it very wise.
        ru: "Тяжёлые годы научили {it|его|её|его|их} мудрости."
      - if: it.wisdom >= 10
        en: Wise eyes have already counted your ways out.
        ru: Мудрые глаза уже сосчитали твои пути к бегству.
      - if: it.wisdom >= 8 and it.strength >= 9
        en: There is some wit behind its stare.
        ru: Во взгляде виден кое-какой ум.
      - if: it.wisdom >= 8 and it.agility >= 7
        en: "Shrewdly, it watches your hands."
        ru: "Следит с умом: за руками, а не за лицом."
      - if: it.wisdom >= 8
        en: It has wit enough to let you move first.
        ru: Хватает ума уступить тебе первый ход.
      - if: it.wisdom >= 7 and it.strength >= 7
        en: It understands about as much as a sheepdog.
        ru: "Понимает примерно столько же, сколько овчарка."
      - if: it.wisdom >= 7
        en: "It follows plain words, but not hints."
        ru: "Простые слова понимает, намёков — нет."
      - if: it.wisdom >= 5 and it.charisma >= 7
        en: "It is dim, and untroubled by it."
        ru: Соображает туго и ничуть этим не смущается.
      - if: it.wisdom >= 5
        en: A dull thought takes a while to cross its face.
        ru: "Соображает туго, по одной мысли за раз."
      - if: it.agility >= 7
        en: Its vacant eyes chase whatever moves.
        ru: "Бессмысленные глаза бегают за всем, что шевелится."
      - en: Its stare is quite vacant.
        ru: Взгляд совершенно бессмысленный.
    # Charisma.
    - - if: it.charisma >= 10 and it.luck <= 6
        en: It has the majesty of an exiled king.
        ru: "Держится величаво, как король в изгнании."
      - if: it.charisma >= 10 and it.strength <= 6
        en: Such is its majesty that you nearly bow.
        ru: "Вид до того величавый, что тянет поклониться."
      - if: it.charisma >= 10
        en: Everything hushes before its majesty.
        ru: Перед таким величием всё вокруг стихает.
      - if: it.charisma >= 8 and it.wisdom <= 6
        en: You can't help finding it charming.
        ru: "Поневоле поддаёшься {it|его|её|его|их} обаянию."
      - if: it.charisma >= 8 and it.agility >= 7
        en: It has a rogue's charm.
        ru: "Есть в {it|нём|ней|нём|них} плутовское обаяние."
      - if: it.charisma >= 8
        en: Its voice is low and oddly charming.
        ru: Голос низкий и странно обаятельный.
      - if: it.charisma >= 7 and it.wisdom >= 7
        en: Its manner is dry and businesslike.
        ru: Держится сухо и деловито.
      - if: it.charisma >= 7
        en: You could get used to the look of it.
        ru: К такому виду можно и привыкнуть.
      - if: it.charisma >= 5 and it.strength >= 8
        en: Its manner is charmless and gruff.
        ru: "Повадка грубая, неприятная."
      - if: it.charisma >= 5 and it.agility >= 7
        en: It has an unpleasant way of sidling.
        ru: Неприятно подбирается бочком.
      - if: it.charisma >= 5
        en: Its voice is an unpleasant creak.
        ru: "Голос скрипучий, неприятный."
      - if: it.wisdom >= 8
        en: "It is repulsive, and has given up caring."
        ru: "Вид отвратительный, и {it|его|её|его|их} это давно не заботит."
      - en: Even the flies find it repulsive.
        ru: "Вид отвратительный: даже мухи брезгуют."
    # Luck.
    - - if: it.luck >= 10 and it.agility <= 6
        en: "By sheer luck, whatever falls just misses it."
        ru: "Везёт неслыханно: что ни упадёт — всё мимо."
      - if: it.luck >= 10 and it.wisdom <= 6
        en: "It has a fool's luck, and plenty."
        ru: "Везёт {it|ему|ей|ему|им}, как всем дуракам."
      - if: it.luck >= 10
        en: "Luck dotes on it: clover springs in its track."
        ru: "Удача ходит следом: где пройдёт, всходит клевер."
      - if: it.luck >= 8 and it.strength >= 8
        en: Some luck has kept it clear of hunters.
        ru: "С охотниками {it|ему|ей|ему|им} пока везло."
      - if: it.luck >= 8 and it.charisma >= 7
        en: "It wears a snapped snare, for luck."
        ru: Носит на удачу обрывок лопнувшего силка.
      - if: it.luck >= 8
        en: One lucky graze shows where an arrow missed.
        ru: "Повезло: от чьей-то стрелы осталась лишь царапина."
      - if: it.luck >= 7 and it.agility >= 7
        en: It has won about as often as lost.
        ru: Побед и поражений на счету поровну.
      - if: it.luck >= 7
        en: Life has neither spoiled nor spited it.
        ru: "Жизнь {it|его|её|его|их} не баловала, но и не била."
      - if: it.luck >= 5 and it.strength >= 7
        en: It bears the marks of an unlucky fight.
        ru: На теле следы неудачной драки.
      - if: it.luck >= 5
        en: It has the look of an unlucky year.
        ru: "Год, по всему видно, выдался неудачный."
      - if: it.wisdom <= 6
        en: The hapless thing has found every trap for miles.
        ru: "Бедолага: все капканы в округе — {it|его|её|его|их}."
      - en: "The hapless thing has been struck by lightning, twice."
        ru: В бедолагу дважды била молния.

  tells:
    - if: it is weak-to-fire
      en: It smells of resin and lamp oil.
      ru: "От {it|него|неё|него|них} несёт смолой и лампадным маслом."
    - if: it is weak-to-iron
      en: It carries a rust-red blister in the shape of a horseshoe.
      ru: На теле — ржавый волдырь в форме подковы.
    - if: it is weak-to-silver
      en: "One burn, round as a coin, has never healed."
      ru: "Один ожог, круглый, как монета, так и не зажил."
    - if: it is weak-to-clubs
      en: Something inside it clinks like cracked crockery.
      ru: "Внутри что-то дребезжит, как треснувший горшок."
    - if: it is weak-to-water
      en: Old raindrops have left pits all over it.
      ru: "Давний дождь оставил на {it|нём|ней|нём|них} оспины."
    - if: it is weak-to-salt
      en: "It glistens like a slug, and shrinks from the smell of sweat."
      ru: "Лоснится, как слизень, и ёжится от запаха пота."
    - if: it is weak-to-light
      en: "Its eyes are all pupil, and water at any gleam."
      ru: Глаза — сплошной зрачок и слезятся от любого блика.
    - if: it is weak-to-noise
      en: It winces at the creak of your boots.
      ru: Морщится даже от скрипа твоих сапог.
    - if: it is weak-to-song
      en: "It keeps humming three notes, and can't find the fourth."
      ru: Мычит под нос три ноты и никак не найдёт четвёртую.
    - if: it is weak-in-the-leg
      en: It always stands with the same leg drawn back.
      ru: Одну ногу всё время отставляет назад.
    - if: it is weak-in-the-head
      en: A pulse shows on the top of its head.
      ru: На макушке заметно бьётся жилка.
    - if: it is weak-in-the-plates
      en: "It keeps its left side turned away, where something hangs loose."
      ru: "Левый бок отворачивает: там что-то отстаёт и хлопает."
    - if: it is weak-to-flattery
      en: It keeps checking whether you are admiring it.
      ru: "То и дело проверяет, любуешься ли ты."
    - if: it is weak-to-counting
      en: It is counting your buttons under its breath.
      ru: Шёпотом пересчитывает твои пуговицы.
