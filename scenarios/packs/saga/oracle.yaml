# What the oracle invents. An entry answers a question that has its `words`, and makes the answer so.

kinds:
  shadower:
    kind: thief
    name: {en: follower, ru: соглядатай}
    called: men
    is: [storied, timid]
    wants: [money, food]
    says: {en: "“Nobody sent me,” says {it}. “You just looked like someone that things would happen to.”", ru: "«Никто меня не посылал, — говорит {it}. — Просто видно же, что с тобой что-нибудь случится»."}
  squatter:
    kind: person
    name: {en: hermit, ru: отшельница}
    called: women
    is: [storied, female, hungry]
    wants: [food]
    sells: [herbs, mushroom]
  woodward: {kind: hunter, name: {en: trapper, ru: зверолов}, called: men, is: [storied], sells: [meat, rope]}
  lean-to: {kind: fixture, name: {en: lean-to, ru: шалаш}, words: {en: [shelter], ru: [укрытие]}, material: wood, is: [storied, cover, dry]}

tables:
  oracle-whether:
    - if: here is hex|chamber
      words: {en: ["following|followed|watching|watched|tailing me|us|i|we"], ru: ["следить|следовать|наблюдать|преследовать мной|нами|меня|нас"]}
      cast: {other: new shadower}
      en: "Somebody sneezes. {other} comes out of hiding, looking at the sky."
      ru: "Кто-то чихает. Из укрытия, разглядывая небо, выходит {other}."
    - if: here is wild
      words: {en: ["anyone|anybody|someone|people live|living|nearby|near|around"], ru: ["кто-нибудь|кто-то|люди жить|рядом|поблизости"]}
      cast: {other: new squatter|woodward}
      en: "A thread of smoke leads you to {other}, who has not had a visitor since spring."
      ru: "Дымок выводит тебя к жилью. Здесь живёт {other}, и гостей тут не было с весны."
    - if: here is wild
      words: {en: [shelter|hut], ru: [укрытие|шалаш|хижина]}
      cast: {other: new lean-to}
      en: "Somebody has left a lean-to here, and a stack of dry wood for whoever comes next."
      ru: "Кто-то оставил здесь шалаш и сухие дрова для следующего."
      do: make firewood in here
    - if: here is wild and here is being
      words: {en: [wolves|wolf|danger|dangerous|predators], ru: [волк|опасно|опасность|хищник]}
      cast: {other: new wolf}
      do: other is wary; other is hungry
      en: "{other} has been standing there for some time. It is thin, and hasn't made up its mind."
      ru: "{other} стоит тут уже давно. Он тощий и ещё ничего не решил."
    - if: here is hex and here is not rainy
      words: {en: ["going|will|about rain"], ru: ["будет|пойдёт|собираться дождь"]}
      do: here is rainy for 3600
      en: "The first drop lands on the back of your neck."
      ru: "Первая капля попадает за шиворот."

  oracle-open:
    - if: &nook target is scenery and target is not creature|storied and not (it is item and it.holder is target)
      words: &hidden {en: ["what behind|under|beneath|inside"], ru: ["что за|под|внутри"]}
      cast: {other: new rope|knife|candle|torch|bottle|sack}
      do: other is worthless
      en: "You look: {other:a}, put by and forgotten."
      ru: "Ты заглядываешь: там {other}. Припрятали и забыли."
    - if: *nook
      words: *hidden
      cast: {other: new cat|hen|rat}
      en: "You look: {other:a}, who had thought it a secret."
      ru: "Ты заглядываешь: там {other}. Думала, что никто не найдёт."
    - if: *nook
      words: *hidden
      do: target is rotten; target is foothold
      en: "Nothing but damp. It has rotted {target} from the back, and left holes that a foot would fit."
      ru: "Одна сырость. С той стороны всё прогнило, и в дыры как раз войдёт нога."
    - if: here is wild
      words: {en: ["who lives|live|owns"], ru: ["кто жить|владеть"]}
      cast: {other: new squatter|woodward}
      en: "{other} does, and has just come round a rock to see who is asking."
      ru: "Здесь живёт {other} — и как раз выходит посмотреть, кто спрашивает."
    - if: here is wild|settled
      words: {en: ["what|where beyond|ahead|horizon|distance", "where lead|leads road|path|track"], ru: ["что впереди|дальше|горизонт|вдали", "куда вести дорога|тропа"]}
      cast: {other: nearby haunt}
      en: "If you shade your eyes, you can just make out {other}. It is on your map."
      ru: "Если заслониться от света, вдали можно различить {other:acc}. Теперь это место есть на карте."
    - if: here is wild
      words: &befell {en: ["what happened here"], ru: ["что случиться|произойти|было здесь|тут"]}
      cast: {other: new grave, tool: new spear}
      do: tool is rusted; tool is worthless
      en: "A fight, long ago, between two people. There is one grave, marked with a rusty spear: the winner had time, and was sorry."
      ru: "Когда-то здесь дрались двое. Могила одна, и в неё воткнуто ржавое копьё: у победителя было время, и он жалел."
    - if: here is wild
      words: *befell
      cast: {other: new cart, tool: new sack}
      do: other is broken; tool is worthless
      en: "Somebody was moving house, and got this far. The cart is still here, and a sack; the footprints go on, much lighter."
      ru: "Кто-то переезжал и доехал досюда. Телега осталась, и мешок тоже, а следы идут дальше, заметно легче."
    - if: here is wild|chamber
      words: &sound {en: ["what noise|sound|rustling"], ru: ["что шум|звук|шорох|шуршать"]}
      cast: {other: new goat|crow|rat}
      en: "It is {other:a}, and it was wondering the same about you."
      ru: "Это {other}. О тебе она думала то же самое."
    - if: target is person and target is not storied|power|hero|hungry and target is not elder|holder
      words: &why {en: ["why sad|angry|worried|upset|nervous|staring|quiet"], ru: ["почему|отчего грустный|злой|хмурый|грустить|злиться|нервничать|молчать"]}
      do: target is hungry; target wants food
      en: "It is nothing deep: {target} hasn't eaten since yesterday, and would be grateful for anything."
      ru: "Ничего загадочного: у {target:gen} со вчерашнего дня ни крошки во рту, и за любую еду тебе скажут спасибо."
    - if: target is person and target is not storied|power|hero|greedy and target is not elder|holder
      words: *why
      do: target is greedy; target wants money
      en: "There is a corner of a summons sticking out of a pocket. {target} owes money, and would do a good deal for some."
      ru: "Из кармана торчит угол повестки. {target} в долгах и за деньги пойдёт на многое."
