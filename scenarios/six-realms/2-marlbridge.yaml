# The map opens. Not everybody wants the law back.

threads:
  north-road:
    chapter: {en: The north road, ru: Дорога на север}
    stages:
      - goal: {en: go north to Marlbridge., ru: дойти до Замостья.}
        at: marlbridge
        until: here is marlbridge
      - say:
          - if: sedge has handbell
            en: A boy bumps into Sedge, begs her pardon, and is off between the stalls. He clinks.
            ru: На Осоку налетает мальчишка, извиняется и ныряет между лотками. На бегу он позвякивает.
          - if: not hero has handbell
            en: A boy who has dogged you since Withy slips past and is off between the stalls. He clinks. He has picked up the handbell that you left behind.
            ru: "Мимо шмыгает мальчишка, который крался за тобой от самой Ракитовки, и ныряет между лотками. Он позвякивает: подобрал оставленный тобой колокольчик."
          - en: A boy bumps into you, begs your pardon, and is off between the stalls. He clinks.
            ru: На тебя налетает мальчишка, извиняется и ныряет между лотками. На бегу он позвякивает.
        do: move minnow to marlbridge; move handbell to minnow; start boy-chase
        goal: {en: catch the boy who took your handbell., ru: догнать мальчишку с колокольчиком.}
        at: marlbridge
        until: boy-chase is won|lost or hero has handbell
      - do: stop boy-chase; move minnow to tanneries
        goal:
          - {if: hedda has handbell, en: "get your handbell back from Hedda, in the vigil hall.", ru: забрать колокольчик у Рогнеды в поминальном зале.}
          - {en: "find out what Hedda, in the vigil hall, has against you.", ru: "узнать в поминальном зале, чем ты мешаешь Рогнеде."}
        hint:
          - if: hedda has handbell
            en: Try “ask Hedda about her son”, “persuade Hedda” or “steal the handbell”.
            ru: Попробуй «спросить Рогнеду о сыне», «уговорить Рогнеду» или «украсть колокольчик».
          - {en: Try “ask Hedda about her son”., ru: Попробуй «спросить Рогнеду о сыне».}
        at: hedda
        until: osip is willing or not hedda has handbell and (hedda is greeted|willing or boy-chase is lost)
      - goal: {en: "learn the Wandering from Osip, on the bridge.", ru: научиться Странствию у Осипа на мосту.}
        hint:
          - if: hero has handbell
            en: Try “sweep the bridge”, “ask Osip about the Wandering” or “ring the handbell”.
            ru: Попробуй «подмести мост», «спросить Осипа о Странствии» или «позвонить в колокольчик».
          - {en: Try “sweep the bridge” or “ask Osip about the Wandering”., ru: Попробуй «подмести мост» или «спросить Осипа о Странствии».}
        at: osip
        until: osip is willing
      - say:
          en: >-
            “There,” says Osip. “Six realms, one bridge. It's all in how you look, and you look with your hands. Name where you're going, then do four plain
            things and mean them. She went to Heaven, to the Plain Stair. Don't say anything there that you wouldn't care to live in.”
          ru: >-
            «Ну вот, — говорит Осип. — Миров шесть, а мост один. Всё дело в том, как смотреть, а смотрят руками. Назови, куда идёшь, и сделай четыре простых дела,
            только всерьёз. Она ушла на Небеса, к Прямой лестнице. Не говори там ничего такого, в чём не хочешь жить».
        do: hero is sorcerer; chart plain-stair; start heaven-chapter

kinds:
  black-ribbon:
    kind: item
    name: {en: black ribbon, ru: чёрная лента}
    words: {ru: [ленточка]}
    is: [wearable]
    price: 1
    weight: 0
    text: {en: They are sold by the yard now. Nobody has needed to take one off., ru: Их теперь продают аршинами. Снять свою ещё никому не пришлось.}

places:
  marlbridge:
    kind: town-site
    name: {en: Marlbridge, ru: {name: Замостье, gender: n}}
    words: {en: [town, market, square], ru: [город, рынок, площадь]}
    realm: being
    hex: [0, -2]
    exits: {east: long-bridge, west: tanneries, in: vigil-hall}
    decor: [{en: stalls, ru: лотки}, {en: ribbons, ru: ленты}, {en: doors, ru: двери}]
    text:
      en: Market day, as it has been for six weeks. Half the stalls sell nothing but black ribbons, and every third door has one.
      ru: Базарный день — седьмую неделю подряд. Половина лотков торгует одними чёрными лентами, и они висят на каждой третьей двери.
  tanneries:
    kind: scene
    name: {en: tanners' lane, ru: Кожевенный переулок}
    words: {en: [lane, alley, tannery], ru: [переулок]}
    realm: being
    under: marlbridge
    is: [outdoors]
    exits: {east: marlbridge}
    decor: [{en: hides, ru: шкуры}, {en: vats, ru: чаны}]
    text:
      en: Hides that will never dry hang over the vats. The lane ends in a wall.
      ru: Над чанами висят шкуры, которым уже не просохнуть. Переулок упирается в стену.
  vigil-hall:
    kind: scene
    name: {en: vigil hall, ru: поминальный зал}
    words: {en: [hall], ru: [зал]}
    realm: being
    under: marlbridge
    exits: {out: marlbridge}
    text:
      en: Three hundred candles that don't burn down, and a mourner to each. They call themselves the Faithful. They look terrible, and happy.
      ru: Триста свечей, которые не сгорают, и при каждой — скорбящий. Они зовут себя Верными. Вид у них страшный и счастливый.
  long-bridge:
    kind: scene
    name: {en: long bridge, ru: длинный мост}
    words: {en: [bridge, dust], ru: [мост, пыль]}
    realm: being
    under: marlbridge
    is: [outdoors]
    exits: {west: marlbridge, down: osips-arch}
    decor: [{en: parapet, ru: перила}, {en: river, ru: река}]
    text:
      - {en: "Nine arches, and very clean.", ru: "Девять пролётов, и ни соринки."}
      - {if: spare-broom.holder is long-bridge and spare-broom is not broken, en: A spare broom leans on the parapet., ru: К перилам прислонена запасная метла.}
  osips-arch:
    kind: scene
    name: {en: dry arch, ru: сухой пролёт}
    realm: being
    under: marlbridge
    exits: {up: long-bridge}
    text:
      en: Osip lives here, with a bed and little else. He has chalked notes on the stonework.
      ru: Здесь живёт Осип; из имущества у него лежанка. На кладке — заметки мелом.

things:
  grocer: {kind: merchant, name: {en: stallholder, ru: лоточник}, in: marlbridge, sells: [rations, bread, rope, lantern, bandage, salve, candle, black-ribbon]}
  mourners: {kind: throng, name: {en: mourners, ru: {name: скорбящие, plural: true}}, words: {en: [Faithful, mourner, people], ru: [Верные, люди]}, in: vigil-hall, text: {en: "Each of them tells you a name, and the colour of its hair, and what it said at breakfast.", ru: "Каждый называет тебе имя, цвет волос и что было сказано за последним завтраком."}}
  vigil-candles: {kind: backdrop, name: {en: candles, ru: свечи}, words: {en: [candle, flame], ru: [свеча, свечка, пламя]}, in: vigil-hall, text: {en: Not one has dripped., ru: Ни одна не оплыла.}}
  lane-wall: {kind: wall, in: tanneries, is: [scenery]}
  minnow:
    kind: principal
    name: {en: Minnow, ru: {name: Пескарь, like: писарь, forms: {ins: Пескарём}}}
    words: {en: [boy, thief, urchin], ru: [мальчишка, мальчик, вор, воришка]}
    in: tanneries
    is: [male]
    rank: minion
    glance:
      - {if: here is marlbridge, en: "The boy is ten paces ahead, ducking under a cart.", ru: "Мальчишка в десяти шагах впереди, ныряет под телегу."}
      - {en: Minnow is holding his jaw., ru: Пескарь держится за щёку.}
    says:
      en: “I've had this toothache since harvest,” says Minnow. “I only steal for her. I hope you win.”
      ru: «У меня зуб с самой жатвы болит, — говорит Пескарь. — Я на неё только ворую. А так я за тебя».
    shrugs: {en: “Dunno. Ow.”, ru: «Почём я знаю. Ой».}
  hedda:
    kind: principal
    name: {en: Hedda, ru: {name: Рогнеда, like: мама}}
    words: {en: [captain, widow, leader], ru: [вдова, сотница, предводительница]}
    in: vigil-hall
    is: [female, stubborn]
    rank: elite
    keeps: [handbell]
    glance:
      - if: here is not vigil-hall
        en: Hedda has carried her candle all this way, and shields it with her hand.
        ru: Рогнеда всю дорогу несла свою свечу и теперь прикрывает её ладонью.
      - en: Hedda, who was captain of the town watch, stands as if on guard over one small candle.
        ru: Рогнеда, бывшая сотница городской стражи, стоит навытяжку, будто в карауле при одной маленькой свече.
    text: {en: "A soldier's coat, and a child's mitten tucked in the belt.", ru: Солдатский кафтан; за пояс заткнута детская варежка.}
    says:
      - if: hero is homeward-bound
        en: “Give me the shawl and go home,” says Hedda. “Or tell me one thing that I don't know about my son.”
        ru: «Отдай шаль и ступай домой, — говорит Рогнеда. — Или скажи мне о сыне хоть что-то, чего я не знаю».
      - en: “You're the one who stopped the bell,” says Hedda. “You of all people.”
        ru: «Так это из-за тебя смолк колокол, — говорит Рогнеда. — От тебя-то я не ждала».
    shrugs: {en: “That is nothing to me.”, ru: «Мне до этого дела нет».}
  osip:
    kind: principal
    name: {en: Osip, ru: {name: Осип, like: Архип}}
    words: {en: [sweeper, sorcerer, old man, teacher], ru: [метельщик, дворник, колдун, старик]}
    in: long-bridge
    is: [male]
    glance: {en: "Osip is sweeping. At the end of each stroke he is, briefly, not there.", ru: Осип метёт. В конце каждого взмаха его ненадолго нет.}
    says: {en: "“Mind your feet,” says Osip. “That's most of it, really.”", ru: "«Под ноги смотри, — говорит Осип. — В этом, собственно, вся наука»."}
    shrugs: {en: “I only do the bridge.”, ru: «Моё дело — мост».}
  spare-broom: {kind: broom, in: long-bridge, is: [scenery]}
  osips-bed: {kind: bed, in: osips-arch, is: [scenery]}
  chalk-notes:
    kind: inscription
    name: {en: chalk notes, ru: заметки}
    words: {en: [stonework, chalk, writing], ru: [кладка, мел, надпись]}
    in: osips-arch
    text:
      en: "“Heaven: say it. Hell: bill them. Limits: sit down. Madness: not like last time. Enchantment: manners, no iron. Being: wipe feet.”"
      ru: "«Небеса: скажи. Преисподняя: выставь счёт. Пределы: сядь. Безумие: не как в прошлый раз. Чары: учтиво и без железа. Сущее: вытри ноги»."

challenges:
  boy-chase:
    kind: chase
    name: {en: chase through the market, ru: погоня через рынок}
    intro: {en: "Lose him, and the handbell goes to whoever sent him.", ru: "Упустишь — колокольчик достанется тому, кто его послал."}
    success:
      do: move handbell to hero; move minnow to tanneries; move hero to tanneries
      say:
        en: You run him down among the vats, and he hands it over. “Hedda sent me, from the vigil hall. She says you'll fetch Lull back with it, and then they'll all forget their dead.”
        ru: Ты настигаешь его среди чанов, и он отдаёт добычу. «Меня Рогнеда послала, из поминального зала. Говорит, ты им Утиху вызвонишь, и тогда все забудут своих покойников».
    failure:
      do: move handbell to hedda; hero is tired for 60
      say: {en: "He darts into the vigil hall, and comes out with empty hands.", ru: Он шмыгает в поминальный зал и выходит оттуда с пустыми руками.}

topics:
  hedda-son:
    name: {en: mitten, ru: варежка}
    words: {en: [son, child, Jory, mitten, candle, loss, grief, lost], ru: [сын, ребёнок, Егорка, варежка, свеча, горе, потеря]}
    knower: [hedda, minnow]
    say:
      - if: it is hedda
        en: >-
          “Jory. Fever, the same week as yours. I had a daughter die too, twelve years ago, and one morning I couldn't find her voice. That is what your Lull
          does. I still have all of Jory. Would you give up yours?”
        ru: >-
          «Егорка. Горячка, в ту же неделю, что и твой. У меня и дочь умерла, двенадцать лет назад, и однажды утром я не смогла вспомнить её голос. Вот что
          делает твоя Утиха. А Егорка у меня ещё весь. Ты своего отдашь?»
      - en: “Jory. He was all right. Ask her, she likes being asked. Nobody dares.”
        ru: «Егорка. Хороший был. Ты её саму спроси, она любит, когда спрашивают. Только все боятся».
  faithful:
    name: {en: the Faithful, ru: {name: Верные, plural: true, animate: true}}
    words: {en: [mourners, vigil, Hedda, army, ribbons, handbell], ru: [скорбящие, Рогнеда, войско, ленты, колокольчик]}
    knower: [hedda, minnow, osip]
    say:
      - if: it is hedda
        en: “People who were told that they'd get over it, and have been let off. There are more every day. If you bring her back, I shall be in the road.”
        ru: «Люди, которым обещали, что всё забудется, — и помиловали. Нас с каждым днём больше. Поведёшь её назад — я встану на дороге».
      - {en: “They like it this way. They've been cutting cudgels.”, ru: «Им так нравится. Они уже и дубьё режут».}
  wandering:
    name: {en: the Wandering, ru: Странствие}
    words: {en: [teach, learn, cross, crossing, rite, ritual, follow, sorcery, help, Brannock], ru: [научить, учить, перейти, переход, обряд, ритуал, колдовство, помощь, Ермил]}
    knower: osip
    say:
      - if: hero is sorcerer
        en: "“Say where: cross into Heaven, or wherever. Then sing, bow, tie a knot, what you like, but never the same thing twice. Get it half right and you'll be half there.”"
        ru: "«Скажи куда: перейти на Небеса или ещё куда. А там пой, кланяйся, вяжи узлы — что хочешь, только не повторяйся. Сделаешь наполовину — наполовину и перейдёшь»."
      - en: “Can't be told. Sweep a yard of this bridge as if it mattered, or show me something that you made that way.”
        ru: «Словами не выйдет. Подмети аршин моста так, будто это важно. Или покажи вещь, которая так сделана».

acts:
  - when: act is give|pay|bribe and (to is minnow and target is money or act is bribe|pay and target is minnow) and minnow is in here and gear is money
    do: pay gear to minnow; minnow is friendly; if minnow has handbell then move handbell to hero
    say:
      - if: boy-chase is active
        en: The coin stops him like a wall. “That's more than Hedda gives, at the vigil hall,” he says, and hands over the bell.
        ru: Перед монетой он встаёт как вкопанный. «Рогнеда из поминального зала и того не даёт», — говорит он и возвращает колокольчик.
      - en: Minnow bites the coin, with the wrong tooth. “Ow. Thanks. Ask Hedda about her son, she likes it.”
        ru: Пескарь пробует монету на зуб — не на тот. «Ой. Спасибо. Ты Рогнеду про сына спроси, она это любит».
  - when: act is touch|pet|heal and target is minnow and actor is sedge
    say:
      en: Sedge lays her palm along his jaw. “It's stopped,” whispers Minnow. She takes the hand away. “Ow. Do that again.”
      ru: Осока прикладывает ладонь к его щеке. «Прошло», — шепчет Пескарь. Она убирает руку. «Ой. А ещё можно?»
  - when: here is vigil-hall and (act is light|burn and target is nothing or act is light|burn|place and target is vigil-candles)
    lenient: true
    say:
      en: Somebody hands you a taper, and the row shifts along to make room. You light it for Kit. It would be very easy to stay.
      ru: Кто-то протягивает тебе свечку, и ряд теснится, давая место. Ты зажигаешь её за Митю. Остаться здесь было бы очень легко.
  - when: here is vigil-hall and act is promise and hedda is in here and (target is nothing or target is hedda)
    lenient: true
    do: hedda is greeted; if hedda is not betrayed then hedda is promised
    say:
      en: “The doctor promised,” says Hedda. But she looks at you, and will remember it.
      ru: «Лекарь тоже обещал», — говорит Рогнеда. Но смотрит на тебя и слово твоё запомнит.
  # What is told to her is heard out: it is no attempt to fool her.
  - when: here is vigil-hall and act is tell|say|whisper|shout and manner is claim and manner is not honest and target is hedda
    do: hedda is greeted; question hedda
  - when: target is osip and osip is not willing and act is talk and manner is request|plea and mention is wandering
    do: osip is greeted; question osip
  # Osip says to name where you are going.
  - when: hero is sorcerer and named is realm-name and act is say|tell|shout|whisper|chat and manner is not query|denial
    if: here is long-bridge and (target is nothing or target is osip) or target is nothing and mention is going-word
    instead: {act: cast.ritual, target: nothing}
  - when: here is vigil-hall and act is douse
    lenient: true
    say:
      en: The flame lies down, and gets up again. Three hundred faces turn to you, with pity.
      ru: Пламя ложится и снова встаёт. Триста лиц оборачиваются к тебе — с жалостью.
  - when: here is long-bridge and osip is not willing and (act is wipe|assist or act is apply|handle|wield and mention is spare-broom)
    lenient: true
    title: {en: Sweep as if it mattered, ru: "Мести так, будто это важно"}
    roll: ritual
    difficulty: hard
    risk: {en: it takes all afternoon, ru: уйдёт полдня}
    do: osip is grateful
    say:
      en: On the ninth stroke the bridge is made of light, then brass, then sand. Then it is a bridge.
      ru: На девятом взмахе мост делается из света, потом из меди, потом из песка. Потом он снова мост.
    failure:
      do: osip is grateful; hero is tired for 600; pass 1800
      say:
        en: It takes three hours, and only when you are too tired to try does the bridge flicker.
        ru: Проходит три часа, и лишь когда стараться уже нет сил, мост на миг делается другим.
  - when: here is long-bridge and osip is not willing and act is ring|show|give|shake|play and mention is handbell and hero has handbell
    do: osip is grateful
    say:
      en: Osip listens to the sound all the way to its end. “You made that? Then you've done it once already.”
      ru: Осип дослушивает звук до самого конца. «Твоя работа? Так у тебя уже раз получилось».

rules:
  - when: hedda is willing and here is vigil-hall
    say:
      en: >-
        Hedda looks at the candle for a long time. “I know what it does to them. I have eyes. Go, then: Osip, on the bridge, knows the way, and I'll send no
        more boys after you. But I have not let go of him. Don't you think it.”
      ru: >-
        Рогнеда долго глядит на свечу. «Знаю я, каково им. Не слепая. Ступай: дорогу знает Осип, на мосту, и мальчишек я больше не подошлю. Но его я не
        отпустила. И не думай».
  - when: hedda has handbell and hedda is in here and (hedda is willing or hero knows hedda-son)
    do: move handbell to hero
    say:
      en: Hedda holds out the handbell. “Take it. Go and look at her, and then tell me that you want it back.”
      ru: Рогнеда протягивает колокольчик. «Бери. Сходи погляди на неё, а потом скажи мне, что хочешь всё вернуть».
