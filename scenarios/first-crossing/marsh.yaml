# The marsh, the monster and the stones.

places:
  marsh:
    name: {en: marsh, ru: болото}
    words: {en: [bog, swamp, far bank, other side], ru: [топь, трясина]}
    realm: being
    is: [outdoors, dark, watery]
    exits: {west: boat, east: causeway}
    text:
      en: >-
        Tussocks, black pools and mist, all alike. A few alders stand about. Somewhere ahead, very
        faint, the pipe is playing.
      ru: >-
        Кочки, чёрные окна воды и туман, везде одинаковые. Кое-где торчит ольха. Где-то впереди еле
        слышно играет дудочка.
    hint:
      if: path is active
      en: "Try different things: “look for tracks”, “follow the music”, “test the ground with the pole”, “climb an alder”."
      ru: "Пробуй разное: «искать следы», «идти на музыку», «прощупать дно шестом», «залезть на ольху»."
  causeway:
    name: {en: old causeway, ru: {name: старая гать, forms: {loc: старой гати}}}
    words: {en: [road], ru: [дорога]}
    realm: being
    is: [outdoors, dark, watery]
    exits: {west: marsh, east: ring}
    text:
      en: A road of sunken logs, one stride wide, runs between dry reeds to a hill crowned with stones.
      ru: Дорога из притопленных брёвен, в шаг шириной, ведёт сквозь сухой камыш к холму с камнями.
    hint:
      if: beast is not yielding
      en: A fight is one way of many. You could talk to it, size it up, bribe it, scare it, trick it or slip past.
      ru: "Драка — лишь один из путей. Можно поговорить, присмотреться, угостить, напугать, обмануть или прокрасться мимо."
  ring:
    name: {en: ring of stones, ru: каменный круг}
    words: {en: [hill, circle, hilltop], ru: [холм]}
    realm: being
    is: [outdoors]
    exits: {west: causeway}
    text:
      - en: Seven standing stones, a hawthorn, and a spring. The music is coming from just here, and here there is nothing.
        ru: Семь стоячих камней, боярышник и родник. Музыка звучит прямо отсюда, а здесь никого нет.
      - if: hero is split
        en: Over it all, like a reflection in a window, you see candles and dancers.
        ru: Поверх всего, как отражение в окне, ты видишь свечи и танцующих.
    hint:
      en: "Invent the rite yourself: “bow to the stones”, “sing”, “say my name”, “walk around the ring”. Check the odds first."
      ru: "Придумай обряд: «поклониться камням», «спеть», «назвать своё имя», «обойти круг». Сначала проверь шансы."

things:
  alder: {kind: tree, name: {en: alders, ru: ольха}, in: marsh, is: [scenery, wet]}
  tussocks: {kind: backdrop, name: {en: tussocks, ru: кочки}, in: marsh}
  pools: {kind: water, name: {en: black pools, ru: чёрная вода}, words: {ru: [окна, дно]}, in: marsh, is: [fixed, scenery, endless]}
  mist: {kind: backdrop, name: {en: some mist, ru: туман}, words: {en: [fog]}, in: marsh}
  tune: {kind: backdrop, name: {en: some music, ru: музыка}, words: {en: [pipe, sound, tune, piping], ru: [дудочка, звук, напев]}, in: marsh}

  beast: {kind: monster, in: causeway, rank: common, guards: [ring]}
  reeds: {in: causeway, is: [dry, scenery]}
  logs: {kind: backdrop, name: {en: sunken logs, ru: брёвна}, in: causeway}
  mud: {in: causeway}
  stone: {in: causeway}

  stones:
    kind: fixture
    name: {en: standing stones, ru: стоячие камни}
    words: {en: [carving], ru: [резьба]}
    in: ring
    material: stone
    is: [scenery, readable]
    text:
      en: Worn carvings show a figure who bows, then sings, then points to its own chest. A knife lies broken at its feet.
      ru: "На стёртой резьбе человечек кланяется, поёт, указывает себе на грудь. У его ног лежит сломанный нож."
  hawthorn: {kind: tree, name: {en: hawthorn, ru: боярышник}, in: ring, is: [scenery]}
  spring: {kind: water, name: {en: spring, ru: родник}, in: ring, is: [fixed, scenery, endless]}

challenges:
  path:
    name: {en: way through the marsh, ru: путь через болото}
    successes: 3
    failures: 2
    difficulty: fair
    barred: [combat]
    intro: {en: "Lose it, and you will flounder half the night.", ru: Не справишься — пробарахтаешься полночи.}
    steps:
      - id: tracking
        when: act is search|watch and tool is nothing
        title: {en: Read the ground, ru: Читать следы}
        roll: noticing
        ticks: 2
        say: {en: "You find a deer track, and deer don't drown.", ru: "Ты находишь оленью тропу, а олени не тонут."}
        failure: {say: {en: The tracks turn out to be your own., ru: Следы оказываются твоими собственными.}}
      - id: listening
        when: act is listen or act is go and mention is tune
        title: {en: Steer by the music, ru: Идти на звук}
        roll: noticing
        ticks: 2
        say: {en: You keep the tune straight ahead., ru: Ты идёшь прямо на напев.}
        failure: {say: {en: The mist throws the sound about., ru: В тумане звук мечется из стороны в сторону.}}
      - id: probing
        when: act is not take|drop|attack|equip and (mention is staff or act is touch|look and target is here|pools|tussocks and tool is not nothing)
        title: {en: Test the ground, ru: Прощупать дно}
        roll: wilds
        ticks: 2
        say: {en: There is a hard ridge a hand below the water., ru: На ладонь под водой нащупывается твёрдая гряда.}
        failure: {say: {en: What felt firm was a sunken branch., ru: Твёрдое оказывается топляком.}}
      - id: lookout
        when: act is climb
        title: {en: Get above the mist, ru: Подняться над туманом}
        roll: climbing
        ticks: 2
        say: {en: From a swaying fork you see the line of the causeway., ru: "С шаткой развилки видно, где тянется гать."}
        failure: {say: {en: "A branch breaks, and you lose your bearings as well.", ru: "Сук ломается, и ты вдобавок теряешь направление."}}
      - id: leaping
        when: act is jump|balance|swim|crawl|run or act is go and mention is tussocks
        title: {en: Go from tussock to tussock, ru: Прыгать по кочкам}
        roll: athletics
        ticks: 2
        say: {en: Each one sinks just after you leave it., ru: "Каждая тонет, едва ты с неё спрыгиваешь."}
        failure: {say: {en: You go in to the waist., ru: Ты проваливаешься по пояс.}}
      - id: thinking
        when: act is think|pray|write
        title: {en: Get your bearings, ru: "Сообразить, где ты"}
        roll: wilds
        aids: true
        say: {en: "With the moon over your right shoulder, that way is east.", ru: "Луна за правым плечом — значит, восток там."}
        failure: {say: {en: "The longer you think, the more alike it all looks.", ru: "Чем дольше думаешь, тем труднее отличить одну кочку от другой."}}
      - id: wading
        when: act is go|creep and (target is causeway or heading is not west|back and act is not back and not target is boat|landing)
        title: {en: Pick a way forward, ru: Пробираться вперёд}
        roll: wilds
        ticks: 2
        say: {en: "The ground quakes, but it holds.", ru: "Земля колышется, но держит."}
        failure: {say: {en: "The marsh takes a boot, and you spend a while getting it back.", ru: "Болото стаскивает с тебя сапог, и ты долго его вытаскиваешь."}}
    progress:
      - {en: The river falls silent behind you., ru: Река за спиной смолкает.}
      - {en: The pipe is clearer now., ru: Дудочка слышна всё яснее.}
    setbacks:
      - {en: You are no longer sure which way you came., ru: "Уже не понять, с какой стороны река."}
    success:
      do: move hero to causeway
      say: {en: Your foot comes down on timber., ru: Нога ступает на бревно.}
    failure:
      do: hero is tired; hero is wet for 55; if gear is burning then gear is not burning; move hero to causeway; pass 25
      say:
        en: You flounder in circles for an age, and crawl out at last by luck, soaked and spent.
        ru: Ты целую вечность барахтаешься по кругу и выползаешь только чудом, без сил и без единой сухой нитки.

  crossing:
    kind: crossing
    name: {en: crossing into Enchantment, ru: переход в Чары}
    realm: enchantment
    intro:
      en: Each step is judged by the law of that realm. Fail, and your mind may go without you.
      ru: Каждый шаг судит закон того мира. Не справишься — разум может уйти без тебя.
    progress:
      - {en: The stones have two shadows each., ru: У каждого камня теперь по две тени.}
      - {en: The hawthorn comes into flower., ru: Боярышник зацветает.}
      - {en: You smell candle wax., ru: Пахнет свечным воском.}
    setbacks:
      - {en: For a moment you see the back of your own head., ru: На миг ты видишь собственный затылок.}
      - {en: Your hands feel a long way off., ru: Руки кажутся очень далёкими.}
    success:
      do: hero is not split; move hero to hall
      say: {en: "You take one more step, and it is the first.", ru: "Ты делаешь ещё один шаг, и он оказывается первым."}
    failure:
      do: >-
        if crossing.successes = 0 or hero is split then end split;
        hero is split; pass 15; start crossing
      say:
        - if: crossing.successes = 0 or hero is split
          en: Something tears.
          ru: Что-то рвётся.
        - en: Something tears. You see one realm and stand in another, and there is strength in you for just one more try.
          ru: "Что-то рвётся. Ты видишь один мир, а стоишь в другом, и сил осталось на одну попытку."

factors:
  - when: act is wading|tracking|probing and mention is alder and hero knows alders
    kind: knowledge
    weight: 2
    rests: mention
    because: {en: alders root in firm ground, ru: ольха растёт на твёрдом}
  - when: act is probing and mention is staff and hero has mention
    kind: tool
    weight: 2
    rests: mention
    because: {en: the pole finds the bottom, ru: шест достаёт до дна}
