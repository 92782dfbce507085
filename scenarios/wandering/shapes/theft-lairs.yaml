# The sites that are entered from the hero's own village.

names:
  being-crypts:
    [{en: the Old Crypt, ru: Старый склеп}, {en: the Ringers' Crypt, ru: Звонарский склеп}]
  being-cellars:
    [{en: the Mill Cellar, ru: Мельничный подвал}, {en: the Flour Cellar, ru: Мучной подвал}]
  being-wells:
    [{en: the Dry Well, ru: Сухой колодец}, {en: the Widow's Well, ru: Вдовий колодец}]
  being-barns:
    [{en: the Tithe Barn, ru: Десятинный амбар}, {en: the Long Barn, ru: Длинный амбар}]
  being-dovecotes:
    [{en: the Old Dovecote, ru: Старая голубятня}, {en: the Squire's Dovecote, ru: Барская голубятня}]
  being-baths:
    [{en: the Black Bathhouse, ru: Чёрная баня}, {en: the Cold Bathhouse, ru: Холодная баня}]
  being-stores:
    [{en: the Turnip Store, ru: Репный погреб}, {en: the Common Store, ru: Общий погреб}]
  being-vaults:
    [{en: the Mead Vault, ru: Медовый погреб}, {en: the Wax Vault, ru: Восковой погреб}]
  being-kilns:
    [{en: the Dead Kiln, ru: Остывшая гончарня}, {en: the Old Kiln, ru: Старая гончарня}]
  being-brewhouses:
    [{en: the Sour Brewhouse, ru: Кислая пивоварня}, {en: the Monks' Brewhouse, ru: Монастырская пивоварня}]
  being-icehouses:
    [{en: the Deep Icehouse, ru: Глубокий погреб}, {en: the Squire's Icehouse, ru: Барский погреб}]
  being-dugouts:
    [{en: the Hermit's Dugout, ru: Дальняя землянка}, {en: the Burners' Dugout, ru: Угольная землянка}]

kinds:
  being-undercroft:
    kind: place
    name: {en: undercroft, ru: подземелье}
    rooms: [being-storeroom, being-sump, being-root-gallery, being-lumber-room, being-hideout, being-alcove]
    heart: [being-den, being-old-vault]
    doors: [being-oak-door, being-low-door]
    bars: [being-rockfall, being-flooded-drain]
  being-crypt: {kind: being-undercroft, name: {en: crypt, ru: склеп}, called: being-crypts}
  being-cellar: {kind: being-undercroft, name: {en: cellar, ru: подвал}, called: being-cellars}
  being-dry-well: {kind: being-undercroft, name: {en: well, ru: колодец}, called: being-wells}
  being-tithe-barn: {kind: being-undercroft, name: {en: barn, ru: амбар}, called: being-barns}
  being-dovecote: {kind: being-undercroft, name: {en: dovecote, ru: голубятня}, called: being-dovecotes}
  being-bathhouse: {kind: being-undercroft, name: {en: bathhouse, ru: баня}, called: being-baths}
  being-root-store: {kind: being-undercroft, name: {en: root store, ru: погреб}, called: being-stores}
  being-mead-vault: {kind: being-undercroft, name: {en: mead vault, ru: погреб}, called: being-vaults}
  being-kiln: {kind: being-undercroft, name: {en: kiln, ru: гончарня}, called: being-kilns}
  being-brewhouse: {kind: being-undercroft, name: {en: brewhouse, ru: пивоварня}, called: being-brewhouses}
  being-icehouse: {kind: being-undercroft, name: {en: icehouse, ru: погреб}, called: being-icehouses}
  being-dugout: {kind: being-undercroft, name: {en: dugout, ru: землянка}, called: being-dugouts}

tables:
  oneself:
    - if: it is let-in-dweller and site is not solved
      en: "“I'm the parish's,” says {it}. “I stay down here so as not to be in the way.”"
      ru: "«Я приходский, — говорит {it}. — Сижу тут, чтобы не мешаться»."
  sight:
    - if: here is being-crypt
      en: "Nine generations of ringers lie here, each with wool in his ears. One coffin has been shoved aside to let something wide go by."
      ru: "Здесь лежат девять поколений звонарей, и у каждого в ушах шерсть. Один гроб сдвинут: мимо протискивалось что-то широкое."
      scenery: [coffin]
    - if: here is being-cellar
      en: "Wheat patters down between the boards. Behind a barrel, the cellar goes on much further than the mill does."
      ru: "Сквозь половицы сыплется зерно. За бочкой подвал тянется куда дальше, чем сама мельница."
      scenery: [barrel]
    - if: here is being-dry-well
      en: "Iron rungs bring you down to sand and a century of lost buckets. Passages lead off where the water used to."
      ru: "Скобы приводят на дно, к песку и вёдрам, упущенным за сто лет. Там, где текла вода, теперь ходы."
      scenery: [sand, bucket]
    - if: here is being-tithe-barn
      en: "The crates have drifted up among the rafters, all but one stack. A ramp goes down to the cellars that the taxman never saw."
      ru: "Ящики всплыли к стропилам, на полу остался один штабель. Скат ведёт в погреба, которых сборщик податей не видел."
      scenery: [crates]
    - if: here is being-dovecote
      en: "Four hundred doves sit quite still, all watching a hole in the floor. You follow a trail of straw down it."
      ru: "Четыреста голубей сидят смирно и глядят на дыру в полу. Ты спускаешься туда по соломенному следу."
      scenery: [straw]
    - if: here is being-bathhouse
      en: "The bench is wet and still warm. Behind it, the boards have been opened like a door."
      ru: "Скамья мокрая и ещё тёплая. Доски за ней распахнуты, как дверь."
      scenery: [bench]
    - if: here is being-root-store
      en: "Every turnip has one bite out of it. A fresh furrow runs past the barrel and into the dark."
      ru: "Каждая репа надкушена по разу. Мимо бочки в темноту уходит свежая борозда."
      scenery: [barrel]
    - if: here is being-mead-vault
      en: "Your boots stick at every step. A barrel has been hugged to death."
      ru: "Подошвы липнут на каждом шагу. Одну бочку тут заобнимали насмерть."
      scenery: [barrel]
    - if: here is being-kiln
      en: "A shelf of unfired pots trembles with the lowing outside. The clay pits run on under the green."
      ru: "От мычания снаружи дрожит полка с необожжёнными горшками. Глиняные выработки уходят под выгон."
      scenery: [shelf]
    - if: here is being-brewhouse
      en: "A girl's name is chalked on a barrel, struck out, and chalked again. The fiddle carries even here."
      ru: "На бочке мелом написано девичье имя, зачёркнуто и написано снова. Скрипку слышно и тут."
      scenery: [barrel]
    - if: here is being-icehouse
      en: "Blocks of ice sweat under straw. The same drop keeps falling from the same icicle."
      ru: "Под соломой потеют глыбы льда. С одной и той же сосульки падает одна и та же капля."
      scenery: [straw]
    - if: here is being-dugout
      en: "Roots have come through the roof overnight, and are feeling the furniture. The back wall has been dug away."
      ru: "За ночь сквозь потолок пролезли корни и теперь ощупывают утварь. Задняя стена разрыта."
      scenery: [roots]

truths:
  let-in:
    site: being-undercroft
    clues:
      - room: being-storeroom
        name: {en: bolt, ru: засов}
        glance: {en: "The bolt of the inner door has not been broken. It has been greased.", ru: "Засов внутренней двери не сломан. Он смазан."}
        text: {en: "With butter, from the village side, by somebody who had to stand on a box.", ru: "Сливочным маслом, со стороны деревни, и для этого вставали на ящик."}
        asked: {en: "“It squeaked,” says {it}.", ru: "«Он скрипел», — говорит {it}."}
      - room: being-alcove
        name: {en: drawings, ru: рисунки}
        words: {en: [chalk, pictures], ru: [рисунок]}
        glance: {en: "The wall is covered with chalk drawings, to about the height of your belt.", ru: "Стена покрыта рисунками мелом — примерно тебе по пояс."}
        text: {en: "A big figure and a small one, holding hands, in every one. In the earliest there is a second big one, lying down, with flowers.", ru: "На каждом большой и маленький держатся за руки. На самом первом есть ещё один большой: он лежит, и вокруг цветы."}
        asked: {en: "“That's my friend,” says {it}. “Nobody else comes down here.”", ru: "«Это мой друг, — говорит {it}. — Больше сюда никто не ходит»."}
      - room: being-hideout
        name: {en: nest of sacks, ru: гнездо из мешков}
        words: {en: [bed, crusts], ru: [постель, корки, мешки]}
        glance: {en: "There is a nest of sacks in the corner, and a row of crusts.", ru: "В углу гнездо из мешков и рядок корок."}
        text: {en: "Somebody has slept here since the frosts. The crusts are from eleven different ovens: each house thinks that another is feeding him.", ru: "Здесь спят с самых заморозков. Корки из одиннадцати разных печей: в каждом доме думают, что его кормят соседи."}
        asked: {en: "“It was somebody's turn to have me,” says {it}. “I don't know whose.”", ru: "«Была чья-то очередь меня брать, — говорит {it}. — Только я не знаю чья»."}
    dweller:
      kind: recluse
      name: {en: parish orphan, ru: приходский сирота}
      words: {en: [boy, child], ru: [мальчик, ребёнок]}
      is: [male]
      rank: minion
      glance: {en: "The parish orphan is keeping very still, in case that helps.", ru: "Приходский сирота замер не дыша: вдруг поможет."}
      text: {en: "He is about nine, in the cast-offs of several families. Nothing fits, and nobody has cut his hair since the frosts.", ru: "Ему лет девять, и одет он в обноски с нескольких дворов. Всё не по росту, и с самых морозов его никто не стриг."}
      says: {en: "“I haven't done anything,” says {it}. “Is it very bad, up there?”", ru: "«Я ничего не делал, — говорит {it}. — А наверху совсем плохо?»"}
    prize:
      kind: keepsake
      name: {en: tin whistle, ru: жестяная свистулька}
      is: [lends-step]
      glance: {if: it.holder is here, en: "A tin whistle has been put on a ledge, as one puts a present.", ru: "На выступе лежит жестяная свистулька — так кладут подарки."}
      text: {en: "It was his mother's. Whoever carries it gets overlooked.", ru: "Она осталась от матери. Того, кто её носит, не замечают."}
    answer:
      say: {en: "The parish orphan drew the bolt. The village took turns to keep him, lost count, and hasn't noticed since the frosts; the thief was the first to say good morning.", ru: "Засов отодвинул приходский сирота. Деревня кормила его по очереди, сбилась со счёта и с заморозков не хватилась. Вор первым с ним поздоровался."}
    choice:
      say: {en: "The orphan has crept after you. “If you tell, they'll thrash me. But they'd know where I was. If you don't tell, you can have the whistle.”", ru: "Сирота крадётся за тобой. «Расскажешь — меня выпорют. Зато будут знать, где я. А не расскажешь — бери свистульку»."}
      options:
        - line: {en: tell the village, ru: рассказать в деревне}
          grave: true
          words: {en: ["tell truth|them|everyone"], ru: ["рассказывать|сказать|рассказать правду|всем"]}
          do: draw given
          say: {en: "He puts the whistle in his pocket, and goes up the steps ahead of you, to get it over.", ru: "Он прячет свистульку в карман и идёт наверх впереди тебя, чтобы уж скорее."}
          recall: {en: "The orphan of {home} was thrashed, and then had eleven dinners.", ru: "Сироту в {home:loc} выпороли, а потом накормили одиннадцатью обедами."}
        - line: {en: keep his secret, ru: сохранить тайну}
          means: [secrecy, giving]
          words: {en: ["say nothing", "keep quiet|whistle"], ru: [промолчать|молчать, "оставить себе"]}
          when: hero has treasure and here is not chamber
          do: move treasure to hero; dweller is grateful
          say: {en: "He says thank you, and goes back to his sacks.", ru: "Он говорит спасибо и возвращается на свои мешки."}
          recall: {en: "At {home} they sometimes wonder whose turn it is.", ru: "В {home:loc} иногда вспоминают: а чья нынче очередь?"}
