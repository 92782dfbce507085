# The Wandering: a rite that can be begun anywhere under the open sky.

kinds:
  realm-name: {name: {en: realm, ru: мир}}
  named-being: {kind: realm-name, name: {en: Being, ru: {name: Сущее, gender: n}}, words: {en: [home], ru: [домой]}}
  named-heaven: {kind: realm-name, name: {en: Heaven, ru: Небеса}}
  named-hell: {kind: realm-name, name: {en: Hell, ru: Преисподняя}}
  named-limits: {kind: realm-name, name: {en: the Limits, ru: Пределы}}
  named-madness: {kind: realm-name, name: {en: Madness, ru: Безумие}}
  named-enchantment: {kind: realm-name, name: {en: Enchantment, ru: Чары}}

acts:
  - when: named is realm-name and act is go|traverse|cast|open and hero is not sorcerer
    lenient: true
    refuse:
      en: Your mind might cross, but your body would stay. Someone will have to teach you the Wandering first.
      ru: "Разум, может, и перейдёт, но тело останется. Сначала кто-то должен научить тебя Странствию."
  - when: named is realm-name and act is go|traverse|cast|open and it is hostile and it is not downed
    lenient: true
    refuse: {en: "No rite can be made with {it} at your throat.", ru: "Пока рядом {it}, обряда не совершить."}
  - when: named is named-being and act is go|traverse|cast|open and here is not being
    lenient: true
    do: start into-being
  - when: named is named-heaven and act is go|traverse|cast|open and here is not heaven
    lenient: true
    do: start into-heaven
  - when: named is named-hell and act is go|traverse|cast|open and here is not hell
    lenient: true
    do: start into-hell
  - when: named is named-limits and act is go|traverse|cast|open and here is not limits
    lenient: true
    do: start into-limits
  - when: named is named-madness and act is go|traverse|cast|open and here is not madness
    lenient: true
    do: start into-madness
  - when: named is named-enchantment and act is go|traverse|cast|open and here is not enchantment
    lenient: true
    do: start into-enchantment
  - when: named is realm-name and act is go|traverse|cast|open
    lenient: true
    refuse:
      en: "You are there already. The realms are Being, Heaven, Hell, the Limits, Madness and Enchantment: “cross into” one."
      ru: "Ты уже здесь. Миры — это Сущее, Небеса, Преисподняя, Пределы, Безумие и Чары: «перейти в» один из них."

challenges:
  into-being:
    kind: crossing
    difficulty: hard
    pitched: true
    name: {en: crossing into Being, ru: переход в Сущее}
    realm: being
    intro:
      - &invent
        if: hero is not crossed
        en: Invent the rite from everyday acts. Fail, and your mind may go without you.
        ru: Сложи обряд из обычных дел. Не справишься — разум может уйти без тебя.
      - {en: "Being asks only for plain things, plainly done.", ru: "Сущему довольно простых дел, сделанных как следует."}
    success:
      do: hero is crossed; hero is not split; hero no longer sees anything; draw into-being; cross being
    failure:
      do: >-
        if into-being.successes = 0 then draw full-split;
        if into-being.successes > 0 then hero sees being; if into-being.successes > 0 then draw partial-split
  into-heaven:
    kind: crossing
    difficulty: hard
    pitched: true
    name: {en: crossing into Heaven, ru: переход на Небеса}
    realm: heaven
    intro:
      - *invent
      - {en: "Heaven heeds oaths and prayers, and bears no lie.", ru: "Небеса внемлют клятвам и молитвам и не терпят лжи."}
    success:
      do: hero is crossed; hero is not split; hero no longer sees anything; draw into-heaven; cross heaven
    failure:
      do: >-
        if into-heaven.successes = 0 then draw full-split;
        if into-heaven.successes > 0 then hero sees heaven; if into-heaven.successes > 0 then draw partial-split
  into-hell:
    kind: crossing
    difficulty: hard
    pitched: true
    name: {en: crossing into Hell, ru: переход в Преисподнюю}
    realm: hell
    intro:
      - *invent
      - {en: "Hell heeds bargains and threats, and scorns gifts.", ru: "Преисподняя слышит торг и угрозы, а дары презирает."}
    success:
      do: hero is crossed; hero is not split; hero no longer sees anything; draw into-hell; cross hell
    failure:
      do: >-
        if into-hell.successes = 0 then draw full-split;
        if into-hell.successes > 0 then hero sees hell; if into-hell.successes > 0 then draw partial-split
  into-limits:
    kind: crossing
    difficulty: hard
    pitched: true
    name: {en: crossing into the Limits, ru: переход в Пределы}
    realm: limits
    intro:
      - *invent
      - {en: "The Limits heed what is slow and still.", ru: "Пределы откликаются на медленное и тихое."}
    success:
      do: hero is crossed; hero is not split; hero no longer sees anything; draw into-limits; cross limits
    failure:
      do: >-
        if into-limits.successes = 0 then draw full-split;
        if into-limits.successes > 0 then hero sees limits; if into-limits.successes > 0 then draw partial-split
  into-madness:
    kind: crossing
    difficulty: hard
    pitched: true
    name: {en: crossing into Madness, ru: переход в Безумие}
    realm: madness
    intro:
      - *invent
      - {en: "Madness heeds what is done absurdly: blind, one-handed, with a flourish.", ru: "Безумие любит нелепое: вслепую, одной рукой, с вывертом."}
    success:
      do: hero is crossed; hero is not split; hero no longer sees anything; draw into-madness; cross madness
    failure:
      do: >-
        if into-madness.successes = 0 then draw full-split;
        if into-madness.successes > 0 then hero sees madness; if into-madness.successes > 0 then draw partial-split
  into-enchantment:
    kind: crossing
    difficulty: hard
    pitched: true
    name: {en: crossing into Enchantment, ru: переход в Чары}
    realm: enchantment
    intro:
      - *invent
      - {en: "Enchantment heeds song, names and courtesy, and hates iron.", ru: "Чары слышат песни, имена и учтивость, а железа не любят."}
    success:
      do: hero is crossed; hero is not split; hero no longer sees anything; draw into-enchantment; cross enchantment
    failure:
      do: >-
        if into-enchantment.successes = 0 then draw full-split;
        if into-enchantment.successes > 0 then hero sees enchantment; if into-enchantment.successes > 0 then draw partial-split

tables:
  # Part-way, each realm puts something in the way. `words` are those of a step that answers it.
  crossing-twist:
    - if: into-hell is active
      words: {en: [pay|coin|toll|fee|price|bargain|haggle|owe|iou|debt|offer|refuse|threaten|dispute|discount], ru: [платить|заплатить|плата|монета|пошлина|цена|торговаться|долг|расписка|предлагать|угрожать|скидка|отсчитывать]}
      en: A hatch opens in the air, and a clerk's hand comes out, palm up. There is a toll, to be paid, owed or haggled down.
      ru: В воздухе открывается окошко, и оттуда высовывается ладонь писаря. С тебя пошлина. Её можно заплатить, взять в долг или сторговать.
    - if: into-hell is active
      words: {en: [sign|signature|write|read|clause|print|strike|tear|seal|thumb|contract|terms|bargain], ru: [подписать|подписывать|подпись|расписаться|расписываться|писать|читать|пункт|вычеркнуть|вычёркивать|рвать|печать|договор|условие|торговаться]}
      en: A contract unrolls at your feet, and goes on unrolling. It wants signing, or a clause struck out.
      ru: К твоим ногам скатывается договор и всё никак не кончится. Его надо подписать или вычеркнуть лишний пункт.
    - if: into-heaven is active
      words: {en: [confess|admit|truth|true|lied|lie|sorry|ashamed|honestly|own|forgive|stole|afraid], ru: [признаваться|признаться|каяться|правда|солгать|соврать|лгать|ложь|стыдно|честно|простить|украсть|бояться]}
      en: Your last lie comes back, in your own voice, and hangs in the way. It will not shift until you own to something true.
      ru: Твоя последняя ложь возвращается твоим же голосом и повисает поперёк пути. Она не уйдёт, пока ты не признаешься в чём-нибудь честно.
    - if: into-heaven is active
      words: {en: [because|for|sake|swear|promise|vow|pray|save|help|come|came], ru: [ради|чтобы|потому|клясться|поклясться|обещать|молиться|спасти|помочь]}
      en: Everything falls silent, and a voice asks, quite kindly, for whose sake you have come. It waits for an answer, or an oath.
      ru: Всё смолкает, и чей-то голос мягко спрашивает, ради кого ты идёшь. Он ждёт ответа или клятвы.
    - if: into-limits is active
      words: {en: [shield|shelter|cup|cover|guard|spark|breath|breathe|blow|still|wait|slowly|feed], ru: [заслонять|заслонить|прикрывать|прикрыть|беречь|искра|ладонь|дыхание|дышать|дуть|замирать|замереть|ждать|медленно]}
      en: The daylight shrinks to one spark, and a draught is getting at it. Shelter it, or keep very still.
      ru: Весь дневной свет съёживается в одну искру, и к ней подбирается сквозняк. Заслони её или замри.
    - if: into-limits is active
      words: {en: [leave|drop|give|shed|lay|put|empty|remove|off|crouch|crawl|exhale|squeeze|slowly], ru: [оставить|оставлять|бросить|отдать|снять|снимать|класть|положить|пригнуться|пригибаться|ползти|выдыхать|протискиваться|медленно]}
      en: The way narrows to a crack, and there is too much of you. Leave something behind, or make yourself small.
      ru: Проход сужается в щель, и тебя для неё слишком много. Оставь что-нибудь или пригнись и протискивайся.
    - if: into-madness is active
      words: {en: [backwards|backward|upside|reverse|wrong|opposite|inside|undo|nonsense|gibberish|blindly|blindfolded|flourish|head], ru: [задом|наоборот|наизнанку|навыворот|вверх|чепуха|чушь|вслепую|выверт|голова]}
      en: To your horror, the rite has begun to make sense. Something must be done backwards or upside down, and quickly.
      ru: К твоему ужасу, в обряде проступает смысл. Срочно сделай что-нибудь задом наперёд или вверх ногами.
    - if: into-madness is active
      words: {en: [shadow|double|myself|twin|swap|race|chase|dance|bow|greet], ru: [тень|двойник|себя|меняться|наперегонки|догонять|танцевать|плясать|кланяться|поклониться]}
      en: Your shadow gets up, and says that it is you and that you are late. It will have to be danced with, or outdone.
      ru: Твоя тень встаёт и заявляет, что она — это ты, а ты опаздываешь. Придётся с ней сплясать или её перещеголять.
    - if: into-enchantment is active
      words: {en: [name|call|called|introduce|nobody|nickname|bow|curtsy], ru: [имя|звать|называть|назваться|называться|представиться|представляться|прозвище|кланяться|поклониться]}
      en: A wren in a waistcoat bars the way, and asks what name it shall announce. Give one, or at least bow.
      ru: Дорогу заступает крапивник в жилетке и спрашивает, как о тебе доложить. Назови имя или хотя бы поклонись.
    - if: into-enchantment is active
      words: {en: [sing|song|hum|whistle|rhyme|verse|finish|tune|line|recite|play], ru: [петь|спеть|допеть|допевать|подпевать|песня|напевать|насвистывать|рифма|стих|строка|играть]}
      en: Somebody in the hedge sings three lines of a song, and stops. The whole wood waits for you to sing the fourth.
      ru: Кто-то в кустах поёт три строки и умолкает. Весь лес ждёт, что ты споёшь четвёртую.
    - if: into-being is active
      words: {en: [home|remember|recall|think|bread|eat|drink|mother|village|name|knot|smell], ru: [дом|вспоминать|вспомнить|думать|хлеб|есть|пить|мать|деревня|имя|узел|запах]}
      en: For a moment you can't think what home was like. Remember something of it, or eat something plain.
      ru: На миг ты забываешь, каково это — дома. Вспомни что-нибудь оттуда или съешь чего-нибудь простого.
  partial-split:
    - do: hero is split
      en: >-
        Something tears. You see one realm and stand in another, and will until you cross whole, or
        spend a night among people.
      ru: >-
        Что-то рвётся. Ты видишь один мир, а стоишь в другом, и так будет, пока не перейдёшь целиком
        или не заночуешь среди людей.
  full-split:
    - once: true
      do: hero is tired for 600; hero is nourished; hero is once-split; camp hero
      en: >-
        Your mind goes, and your body doesn't. It lies where it fell until morning, and you find your
        way back to it only by luck. You won't have that luck twice.
      ru: >-
        Разум уходит, а тело остаётся. До утра оно лежит там, где упало, и дорогу назад ты находишь
        только чудом. Второго чуда не будет.
    - if: hero is once-split
      do: end split

traits:
  crossed: {}
  once-split: {}

endings:
  split:
    result: lost
    say:
      en: Your mind crosses, and keeps going. Somebody finds the rest of you, and is kind to it for years.
      ru: Разум переходит и идёт дальше. Остальное кто-то находит и много лет за ним ухаживает.
