# What monsters look like. A body's text says nothing of the five numbers, beyond what its entry in
# tables.yaml makes sure of. Every body has a head and eyes; legs, plates and damp are stated.

traits:
  legged: {}
  plated: {}
  clammy: {}

kinds:
  # What the bodies share: asked anything, each names its want.
  prodigy:
    kind: monster
    name: {en: monster, ru: {name: чудовище, animate: true}}
    says:
      - {if: it is hostile, en: "{it} {it|is|are} past talking.", ru: "{it:dat} уже не до разговоров."}
      - {if: it is willing, en: "“Go,” {it|says|say} {it}.", ru: "«Иди», — {it|говорит|говорят} {it}."}
      - if: it wants food
        en: "“Hungry,” {it|says|say} {it}. “Nobody passes the hungry.”"
        ru: "«Есть хочу, — {it|говорит|говорят} {it}. — Мимо голодных не ходят»."
      - if: it wants money
        en: "“Toll,” {it|says|say} {it}. “Round and cold.”"
        ru: "«Плати, — {it|говорит|говорят} {it}. — Круглым и холодным»."
      - if: it wants liquor
        en: "“Dry,” {it|says|say} {it}. “A hundred years dry. What is in your flask?”"
        ru: "«В горле сухо, — {it|говорит|говорят} {it}. — Сто лет как сухо. Что во фляге?»"
      - if: it wants book
        en: "“Bored,” {it|says|say} {it}. “Have you anything with pages?”"
        ru: "«Скучно, — {it|говорит|говорят} {it}. — Почитать ничего нет?»"
      - if: it wants instrument
        en: "“Too quiet,” {it|says|say} {it}. “Give me something that plays.”"
        ru: "«Тихо тут, — {it|говорит|говорят} {it}. — Дай такое, что играет»."
      - if: it wants salve
        en: "“It aches,” {it|says|say} {it}. “Have you something to rub on it?”"
        ru: "«Ноет, — {it|говорит|говорят} {it}. — Помазать есть чем?»"
      - if: it wants trinket
        en: "“Shiny,” {it|says|say} {it}. “Got any shiny?”"
        ru: "«Блестящее, — {it|говорит|говорят} {it}. — Есть блестящее?»"
      - {en: "{it} {it|waits|wait} to hear what you have brought.", ru: "{it} {it|ждёт|ждут}, что ты предложишь."}

  # Marsh and water.
  bog-ogre:
    kind: prodigy
    name: {en: bog ogre, ru: {name: болотник, like: плотник, animate: true}}
    words: {en: [giant], ru: [людоед, огр]}
    is: [outsized, legged, clammy]
    text:
      en: "A hummock of peat with arms, and duckweed in its teeth."
      ru: "Торфяная кочка с ручищами, в зубах застряла ряска."
  eel-hound:
    kind: prodigy
    name: {en: eel hound, ru: {name: угрехвост, like: прохвост, animate: true}}
    words: {en: [eel, dog], ru: [пёс, собака, гончая, угорь]}
    is: [pursuing, legged, clammy]
    text:
      en: "A dog as far as the ribs, and an eel from there on."
      ru: "До рёбер — собака, дальше — угорь."
  toad-elder:
    kind: prodigy
    name: {en: toad elder, ru: {name: пражаба, like: жаба, animate: true}}
    words: {en: [toad, frog], ru: [жаба, лягушка]}
    is: [legged, clammy]
    text:
      en: A toad with a beard of leeches. Its throat fills and empties like a bellows.
      ru: "Жаба с бородой из пиявок. Горло ходит, как кузнечный мех."
  heron-hag:
    kind: prodigy
    name: {en: heron hag, ru: {name: карга, animate: true}}
    words: {en: [heron], ru: [цапля, ведьма]}
    is: [legged]
    text:
      en: "An old woman's shawl on a heron's legs, with a beak under the hood."
      ru: "Старушечья шаль на цаплиных ногах, из-под платка торчит клюв."
  weir-bride:
    kind: prodigy
    name: {en: weir bride, ru: {name: омутница, like: художница, animate: true}}
    words: {en: [mermaid], ru: [невеста, русалка, утопленница]}
    is: [clammy]
    text:
      en: A white face under a veil of fishing net. Minnows swim in the folds.
      ru: Белое лицо под фатой из рыбачьей сети. В складках снуют мальки.

  # Forest.
  moss-bear:
    kind: prodigy
    name: {en: moss bear, ru: {name: моховик, like: лесник, animate: true}}
    words: {en: [bruin], ru: [медведь]}
    is: [outsized, legged]
    text:
      en: A bear with moss for fur. A birch seedling has rooted between its ears.
      ru: "Медведь, обросший мхом вместо шерсти. Между ушей принялась берёзка."
  antler-lynx:
    kind: prodigy
    name: {en: antler lynx, ru: {name: рогорысь, like: рысь, animate: true}}
    words: {en: [cat], ru: [рысь, кошка]}
    is: [legged]
    text:
      en: "A lynx with a roebuck's antlers, and feathers stuck on the tines."
      ru: "Рысь с рожками косули, на отростках налипли перья."
  stump-wife:
    kind: prodigy
    name: {en: stump wife, ru: {name: коряжница, like: художница, animate: true}}
    words: {en: [stump], ru: [коряга, пень]}
    is: [plated]
    text:
      en: "A stump in plates of bark, going about on its roots. A face peers from the hollow."
      ru: "Пень в пластинах коры, ползущий на корнях. Из дупла выглядывает лицо."
  owl-friar:
    kind: prodigy
    name: {en: owl friar, ru: {name: сычевик, like: лесник, animate: true}}
    words: {en: [owl, monk], ru: [сыч, сова, монах]}
    is: [legged]
    text:
      en: "An owl in a cowl of its own feathers, telling a string of mouse skulls."
      ru: Сыч в клобуке из собственных перьев перебирает чётки из мышиных черепов.

  # Crags.
  crag-ram:
    kind: prodigy
    name: {en: crag ram, ru: {name: камнелоб, like: сноб, animate: true}}
    words: {en: [sheep], ru: [баран]}
    is: [legged, plated]
    text:
      en: A ram shingled with slate. Its horns have grown into a single ring.
      ru: Баран в сланцевой чешуе. Рога срослись в одно кольцо.
  scree-skink:
    kind: prodigy
    name: {en: scree skink, ru: {name: осыпница, like: художница, animate: true}}
    words: {en: [lizard], ru: [ящерица]}
    is: [legged, plated]
    text:
      en: "A six-legged lizard with pebbles for scales. Lying still, it is a heap of gravel."
      ru: Шестиногая ящерица с галькой вместо чешуи. Замрёт — и это куча щебня.
  stone-grub:
    kind: prodigy
    name: {en: stone grub, ru: {name: камнеед, like: людоед, animate: true}}
    words: {en: [worm, maggot], ru: [червь, личинка]}
    is: [plated, clammy]
    text:
      en: "A ringed grey grub as long as a bench, dribbling wet sand."
      ru: Серая кольчатая личинка длиной с лавку. Изо рта сочится мокрый песок.
  echo-ape:
    kind: prodigy
    name: {en: echo ape, ru: {name: пересмешник, animate: true}}
    words: {en: [monkey], ru: [обезьяна]}
    is: [legged]
    text:
      en: An ape with ears like saddlebags. It speaks in the voices of lost climbers.
      ru: "Обезьяна с ушами-торбами. Говорит голосами тех, кто пропал в горах."

  # The dark.
  grave-mole:
    kind: prodigy
    name: {en: grave mole, ru: {name: землерой, like: герой, animate: true}}
    words: {en: [digger], ru: [крот]}
    is: [legged]
    has: [ring]
    text:
      en: "A mole with a gravedigger's hands, and other people's rings on every finger."
      ru: Крот с руками могильщика. На каждом пальце — чужое кольцо.
  wick-moth:
    kind: prodigy
    name: {en: wick moth, ru: {name: свечница, like: художница, animate: true}}
    words: {en: [butterfly], ru: [моль, бабочка, мотылёк]}
    is: [flying]
    text:
      en: "A moth as wide as a cloak, smelling of snuffed candles."
      ru: Моль шириной с плащ. От крыльев тянет задутой свечой.
  vault-crawler:
    kind: prodigy
    name: {en: vault crawler, ru: {name: сводолаз, like: водолаз, animate: true}}
    words: {en: [centipede], ru: [многоножка]}
    is: [legged, plated]
    text:
      en: "A centipede in jointed white armour, with something like a child's face in front."
      ru: Многоножка в белом членистом панцире. Спереди — что-то вроде детского лица.

  # Open country.
  barrow-boar:
    kind: prodigy
    name: {en: barrow boar, ru: {name: секач, like: силач, animate: true}}
    words: {en: [hog], ru: [кабан, вепрь]}
    is: [legged]
    has: [barrow-torc]
    text:
      en: "A boar with turf on its back, and a dead king's torc jammed on one tusk."
      ru: Кабан с дёрном на хребте. На клыке застряла гривна из кургана.
  furrow-walker:
    kind: prodigy
    name: {en: furrow walker, ru: {name: пугало, animate: true}}
    words: {en: [scarecrow], ru: [чучело]}
    is: [legged]
    text:
      en: A scarecrow that has left its pole. Something nests behind the button eyes.
      ru: "Пугало, сошедшее с шеста. За глазами-пуговицами кто-то свил гнездо."
  noon-hare:
    kind: prodigy
    name: {en: noon hare, ru: {name: полуденник, like: плотник, animate: true}}
    words: {en: [rabbit], ru: [заяц]}
    is: [legged]
    text:
      en: "A hare the colour of ripe rye, with no shadow. The air wavers over it."
      ru: "Заяц цвета спелой ржи, без тени. Воздух над ним дрожит, как в зной."

  # Under a roof.
  rag-stalker:
    kind: prodigy
    name: {en: rag stalker, ru: {name: тряпичник, like: плотник, animate: true}}
    words: {en: [rags], ru: [ловчий, тряпьё]}
    is: [legged]
    text:
      en: "Lost stockings and dishcloths, knotted into the shape of a hunter."
      ru: "Пропавшие чулки и тряпки, связанные узлами в фигуру охотника."
  cellar-troll:
    kind: prodigy
    name: {en: cellar troll, ru: {name: погребник, like: лесник, animate: true}}
    words: {en: [giant], ru: [тролль]}
    is: [outsized, legged, plated]
    text:
      en: "A troll cased in barrel staves, sprouting white shoots like a potato in spring."
      ru: "Тролль в бочарных клёпках, весь в белых ростках, как весенняя картошка."
  soot-crone:
    kind: prodigy
    name: {en: soot crone, ru: {name: запечница, like: художница, animate: true}}
    words: {en: [hag], ru: [старуха, кикимора]}
    is: [legged]
    text:
      en: An old woman made of soot and cobweb. Crickets look out of her sleeves.
      ru: Старуха из сажи и паутины. Из рукавов выглядывают сверчки.

  # Heaven.
  oath-ox:
    kind: prodigy
    name: {en: oath ox, ru: {name: вол клятвы, animate: true}}
    words: {en: [bull], ru: [бык]}
    is: [outsized, legged]
    text:
      en: "A white ox, yoked to nothing. Every promise ever kept is cut on its horns."
      ru: Белый вол в пустом ярме. На рогах вырезаны все сдержанные обещания.
  dawn-crane:
    kind: prodigy
    name: {en: dawn crane, ru: {name: журавль зари, animate: true}}
    words: {en: [bird], ru: [птица]}
    is: [legged, flying]
    text:
      en: "A crane of clear glass, in which you can see what it is about to say."
      ru: "Журавль из прозрачного стекла: насквозь видно, что он сейчас скажет."
  cloud-lamb:
    kind: prodigy
    name: {en: cloud lamb, ru: {name: агнец, animate: true}}
    words: {en: [sheep], ru: [ягнёнок, овца]}
    is: [legged, clammy]
    text:
      en: A lamb with a fleece of raincloud. It weeps for whatever it is about to bite.
      ru: "Ягнёнок в руне из дождевой тучи. Заранее оплакивает всех, кого укусит."
  eye-wheel:
    kind: prodigy
    name: {en: wheel of eyes, ru: {name: многоглаз, like: водолаз, animate: true}}
    words: {en: [witness], ru: [колесо, свидетель]}
    is: [flying]
    text:
      en: "A wheel with a face for a hub, rimmed with eyes that have never once closed."
      ru: "Колесо с лицом на месте ступицы. По ободу — глаза, не моргнувшие ни разу."

  # Hell.
  pit-bailiff:
    kind: prodigy
    name: {en: pit bailiff, ru: {name: пристав пекла, animate: true}}
    words: {en: [devil, demon], ru: [чёрт, демон]}
    is: [legged, plated]
    text:
      en: "A horned officer armoured in wax seals, each from a house that it has emptied."
      ru: "Рогатый чин в броне из сургучных печатей: по одной с каждого описанного дома."
  toll-imp:
    kind: prodigy
    name: {en: toll imp, ru: {name: мытарь, like: пахарь, animate: true}}
    words: {en: [devil, demon], ru: [бес, чёрт]}
    is: [legged]
    text:
      en: An imp with a slot for a mouth. It jingles when it swallows.
      ru: "Бес с прорезью вместо рта. Когда сглатывает, внутри звенит."
  debt-leech:
    kind: prodigy
    name: {en: debt leech, ru: {name: пиявица, like: волчица, animate: true}}
    words: {en: [worm], ru: [пиявка]}
    is: [clammy]
    text:
      en: "A leech ruled in red columns, a hundredth longer every time you look."
      ru: "Пиявка, разлинованная в красные столбцы. С каждым взглядом длиннее на сотую."
  soul-broker:
    kind: prodigy
    name: {en: soul broker, ru: {name: скупщик душ, animate: true}}
    words: {en: [devil, demon], ru: [чёрт, демон]}
    is: [legged]
    text:
      en: A goat in a clerk's cuffs. Pawned faces hang in the lining of its coat.
      ru: Козёл в нарукавниках. На подкладке сюртука развешаны заложенные лица.

  # The Limits.
  ash-porter:
    kind: prodigy
    name: {en: ash porter, ru: {name: носильщик праха, animate: true}}
    words: {en: [bearer], ru: [грузчик]}
    is: [legged]
    text:
      en: "A stooped grey figure, carrying what is left of a city in a basket."
      ru: "Сутулая серая фигура несёт в коробе всё, что осталось от какого-то города."
  hem-picker:
    kind: prodigy
    name: {en: hem picker, ru: {name: нитеед, like: людоед, animate: true}}
    words: {en: [spider], ru: [паук]}
    is: [legged]
    text:
      en: "A spider that spins backwards, winding the edge of the world into its belly."
      ru: "Паук, который прядёт наоборот: сматывает в брюхо кромку мира."
  hour-snail:
    kind: prodigy
    name: {en: hour snail, ru: {name: улитка времени, animate: true}}
    words: {en: [slug], ru: [слизень]}
    is: [plated, clammy]
    text:
      en: A snail with an hourglass for a shell. The upper half is nearly empty.
      ru: Улитка с песочными часами вместо раковины. Верхняя склянка почти пуста.
  name-eater:
    kind: prodigy
    name: {en: eater of names, ru: {name: пожиратель имён, animate: true}}
    words: {en: [blank], ru: [едок]}
    text:
      en: A mouth and two eyes. You forget the rest as you look at it.
      ru: "Рот и два глаза. Остальное забываешь, ещё не отведя взгляда."

  # Madness.
  wardrobe-bull:
    kind: prodigy
    name: {en: wardrobe bull, ru: {name: шкафобык, like: бык, animate: true}}
    words: {en: [ox], ru: [бык, шкаф]}
    is: [outsized, legged, plated]
    text:
      en: "A bull with doors in its flanks. Each time they swing, there is different weather inside."
      ru: Бык с дверцами в боках. Как ни распахнутся — внутри другая погода.
  knuckle-dancer:
    kind: prodigy
    name: {en: knuckle dancer, ru: {name: рукоход, like: скороход, animate: true}}
    words: {en: [hands], ru: [плясун]}
    text:
      en: "A head going about on a ring of hands, never the same number twice."
      ru: "Голова ходит на венчике из рук, и число их всякий раз другое."
  kettle-hen:
    kind: prodigy
    name: {en: kettle hen, ru: {name: самоварница, like: художница, animate: true}}
    words: {en: [chicken], ru: [курица, наседка]}
    is: [legged, plated]
    text:
      en: "A copper hen, just off the boil. It lays keys, teeth and small Thursdays."
      ru: "Медная наседка, только что с огня. Несёт ключи, зубы и мелкие четверги."
  upside-judge:
    kind: prodigy
    name: {en: upside judge, ru: {name: перевёртыш, like: детёныш, animate: true}}
    words: {en: [magistrate], ru: [судья]}
    is: [flying]
    text:
      en: A judge hanging head down from nothing. Its wig grazes on the ground below.
      ru: Судья висит вниз головой ни на чём. Его парик пасётся внизу.

  # Enchantment.
  thorn-champion:
    kind: prodigy
    name: {en: thorn champion, ru: {name: витязь терновника, animate: true}}
    words: {en: [knight], ru: [рыцарь]}
    is: [legged, plated]
    text:
      en: A suit of briar armour with two rosehips for eyes. It has guarded this spot since the tale began.
      ru: "Доспех из терновника, в прорези — две ягоды глаз. Стоит тут с самого начала сказки."
  ballad-fox:
    kind: prodigy
    name: {en: ballad fox, ru: {name: лисовин, like: павлин, animate: true}}
    words: {en: [vixen], ru: [лис, лиса]}
    is: [legged]
    text:
      en: "A fox in red gloves. Whatever it does, it does three times."
      ru: "Лис в красных перчатках. Всё, что делает, делает трижды."
  toadstool-squire:
    kind: prodigy
    name: {en: toadstool squire, ru: {name: мухоморник, like: плотник, animate: true}}
    words: {en: [toadstool, mushroom], ru: [мухомор, гриб]}
    is: [clammy]
    text:
      en: "A toadstool in a lace collar. It bows, and spores drift from under the cap."
      ru: Мухомор в кружевном воротнике. Кланяется — и из-под шляпки сыплются споры.
  swan-widow:
    kind: prodigy
    name: {en: swan widow, ru: {name: лебедица, like: волчица, animate: true}}
    words: {en: [swan], ru: [лебедь, вдова]}
    is: [legged]
    text:
      en: "A woman with one black wing, in a nettle shirt that was never finished."
      ru: "Женщина с одним чёрным крылом, в недовязанной рубахе из крапивы."
