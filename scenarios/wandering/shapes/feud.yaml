# Two households, two stories, and a nurse who knows a third.

roles: [patriarch, dowager]

traits:
  briefed: {}

kinds:
  feud-patriarch:
    kind: person
    shrugs: &patriarch-says
      - {if: it is grateful, en: "“That's all over with,” says the old master. “I am having to find other things to think about.”", ru: "«С этим покончено, — говорит старый хозяин. — Приходится искать, о чём ещё думать»."}
      - &patriarch-side {en: "“Her people began it,” says the old master. “I would pay fifteen coins to hear a stranger say so. She knows what she did. Or rather, what she didn't.”", ru: "«Начали её родные, — говорит старый хозяин. — Я бы пятнадцать монет дал, чтобы это сказал посторонний. Она знает, что сделала. Вернее, чего не сделала»."}
    says: *patriarch-says
    name: {en: old master, ru: старый хозяин}
    words: {en: [man], ru: [старик]}
    is: [male, storied, proud]
    glance: {if: here is town and it is not grateful|companion, en: "The old master stands on one side of the street, not looking at the other.", ru: "На одной стороне улицы стоит старый хозяин и не смотрит на другую."}
  feud-dowager:
    kind: person
    shrugs: &dowager-says
      - {if: it is grateful, en: "“It's settled, and the rest is my own affair,” says the widow. She looks ten years younger, and put out about it.", ru: "«Дело улажено, а прочее никого не касается», — говорит вдова. Она помолодела лет на десять и этим недовольна."}
      - &dowager-side {en: "“We have nothing left but being right,” says the widow, “and one son, who would follow anyone that said so. Ask that man where he was, one night. No, don't.”", ru: "«У нас только и осталось, что правота, — говорит вдова, — да сын, который пойдёт за всяким, кто её признает. Спроси этого человека, где он был однажды ночью. Нет, не спрашивай»."}
    says: *dowager-says
    name: {en: widow, ru: вдова}
    is: [female, storied, stubborn]
    glance: {if: here is town and it is not grateful|companion, en: "The widow stands across the street from the old master, not looking at him, hard.", ru: "Вдова стоит через улицу от старого хозяина и пристально на него не смотрит."}
  feud-crack:
    kind: fixture
    name: {en: crack, ru: трещина}
    words: {en: [line, chalk, gap, rift], ru: [черта, щель, разлом]}
    is: [storied, scenery]
    text:
      - {if: patriarch is not grateful and dowager is not grateful, en: "A hand wide, with chalk on both lips and no bottom. It runs from the north gate to the south gate, and goes round the nurse.", ru: "Шириной в ладонь, по краям мел, дна нет. Тянется от северной калитки до южной, а няньку обходит."}
      - {if: patriarch is grateful or dowager is grateful, en: "It has closed to a hair, and a hen is eating the chalk.", ru: "Сошлась в волосок, и курица склёвывает мел."}
  feud-nurse:
    kind: goodwife
    name: {en: nurse, ru: нянька}
    shrugs: {en: "“I only know about those two,” says {it}, and drops a stitch. “Not that there's anything to know.”", ru: "«Я только про этих двоих и знаю, — говорит {it} и упускает петлю. — Да и знать-то нечего»."}
    glance: {en: "{it}, who was nurse to both, sits exactly in the middle, knitting.", ru: "Ровно посередине сидит с вязаньем {it}, которая нянчила обоих."}

topics:
  about-the-gate:
    name: {en: elopement, ru: побег}
    words: {en: [gate, gates, secret, letter, note, waited, waiting], ru: [калитка, калитки, тайна, записка, ждал, ждала]}
    do: hero is briefed
    say: &the-gates
      en: "“Those two were to run off together, at seventeen,” says {it}. “Midnight, at the gate. He waited at the north gate and she at the south, till dawn, and each thinks that the other never came. I carried the note. I may have had my thumb on a word.”"
      ru: "«Эти двое в семнадцать лет собирались бежать, — говорит {it}. — В полночь, у калитки. Он до зари ждал у северной, она у южной, и каждый думает, что другой не пришёл. Записку носила я. Может, и закрыла пальцем одно слово»."

factors:
  - {when: hero is briefed and act is challenge and peacemaking is active, kind: knowledge, weight: 2, because: {en: you know about the two gates, ru: ты знаешь про две калитки}}

acts:
  - when: act is drop|throw|put|listen and mention is feud-crack and (not target is item or target is a stone) and patriarch is not grateful and dowager is not grateful
    lenient: true
    do: if target is a stone then remove target
    say: {en: "You let a pebble go, and listen. It doesn't land. A long way down, two young people are each saying “Any minute now.”", ru: "Ты роняешь камешек и слушаешь. Стука нет. Глубоко внизу два молодых голоса порознь твердят: «Вот-вот придёт»."}
  - when: act is talk and target is feud-nurse and hero is not briefed and target is not hostile|unaware
    if: manner is not query|request or mention is feud-patriarch|feud-dowager
    cast: {it: target}
    do: hero is briefed; target is greeted; hero knows about-the-gate
    say: *the-gates
  - when: act is talk and target is patriarch and patriarch is not greeted|grateful|hostile|unaware and manner is not query|request
    do: patriarch is greeted
    say: *patriarch-side
  - when: act is talk and target is dowager and dowager is not greeted|grateful|hostile|unaware and manner is not query|request
    do: dowager is greeted
    say: *dowager-side

threads:
  feud:
    stages:
      - {do: hero is had-feud, goal: {en: "go to {town}.", ru: "добраться до {town:gen}."}, at: town, until: here is town}
      - cast: {patriarch: new feud-patriarch, dowager: new feud-dowager, elder: new feud-nurse}
        do: elder knows about-the-gate; draw opening-feud
        goal: {en: hear both sides., ru: выслушать обе стороны.}
        hint:
          - {if: patriarch is not greeted|downed, en: "Try “talk to the old master”.", ru: "Попробуй «поговорить со старым хозяином»."}
          - {en: "Try “talk to the widow”.", ru: "Попробуй «поговорить с вдовой»."}
        at: town
        until: patriarch is greeted|downed and dowager is greeted|downed
      - do: start feud-sides
        goal: {en: "end the feud, one way or another.", ru: "так или иначе покончить с враждой."}
        at: town
        until: hero is through

dilemmas:
  feud-sides:
    say: {en: "Both will abide by your word, each being sure of it. Whoever loses must leave. To reconcile them would be much harder, unless you knew something that they don't.", ru: "Оба подчинятся твоему слову, потому что каждый в нём уверен. Проигравшему придётся уехать. Помирить их куда труднее — разве что знать то, чего не знают они."}
    options:
      - line: {en: side with the master, ru: поддержать хозяина}
        grave: true
        stakes: {en: "he pays fifteen coins, and the widow must leave.", ru: "он заплатит пятнадцать монет, а вдове придётся уйти."}
        words: {en: ["back|support|side|favour|rule master|man", master is right], ru: ["поддерживать|сторону хозяина|старика", прав хозяин|старик]}
        do: remove dowager; patriarch is grateful; draw ten-coins; draw three-coins; if gear is money then add 2 to gear.count; hero is through
        say: {en: "He pays at once. He watches her cart all the way out of sight, and then goes on watching.", ru: "Он платит сразу. Провожает глазами её телегу, пока та не скроется, и потом ещё долго."}
        recall: {en: "The old master of {town} won, and lived four months.", ru: "Старый хозяин из {town:gen} победил и прожил ещё четыре месяца."}
      - line: {en: side with the widow, ru: поддержать вдову}
        grave: true
        stakes: {en: "you gain a follower, and the old master must leave.", ru: "у тебя появится спутник, а старому хозяину придётся уйти."}
        words: {en: ["back|support|side|favour|rule widow", widow is right], ru: ["поддерживать|сторону вдовы|вдова", права вдова]}
        cast: {other: new road-sellsword}
        do: remove patriarch; dowager is grateful; other is companion; hero is through
        say: {en: "The old master leaves, and forty people's wages with him. Her son {other} fetches his sword, and falls in behind you.", ru: "Старый хозяин уезжает, а с ним и жалованье сорока человек. Её сын {other} берёт меч и встаёт за тобой."}
        recall: {en: "The widow of {town} was right, and had nobody to be right at.", ru: "Вдова из {town:gen} оказалась права, и доказывать это стало некому."}
      - line: {en: make peace, ru: помирить их}
        stakes: {en: "nobody has to leave, if you can talk them round. If you can't, it comes to knives.", ru: "уговоришь — никто не уйдёт. Не уговоришь — дойдёт до ножей."}
        words: {en: ["reconcile|peace|truce", "shake hands", "different|wrong gates", "forgive each", "both right|wrong|blame", "neither blame|fault|lied", "make up", "stop quarrel|quarrelling|fighting"], ru: ["мирить|помирить|примирить|помириться|мириться", "пожать руки", "разных калиток", "оба правы|виноваты", "хватит ссориться|враждовать"]}
        if: patriarch is not downed and dowager is not downed
        do: patriarch is counterpart; start peacemaking

challenges:
  peacemaking:
    kind: negotiation
    name: {en: peacemaking, ru: примирение}
    intro: {en: "Win, and nobody has to leave. Lose, and it will come to knives.", ru: "Убедишь — никому не придётся уезжать. Нет — дойдёт до ножей."}
    steps:
      - when: act is talk|persuade and mention is about-the-gate and hero is briefed
        title: {en: Tell them about the gates, ru: Рассказать про калитки}
        lenient: true
        roll: coaxing
        difficulty: easy
        say: {en: "Neither of them says anything. The widow has put her hand on the wall.", ru: "Оба молчат. Вдова берётся рукой за стену."}
        failure: {say: {en: "They are both shouting too hard to hear it.", ru: "Оба так кричат, что не слышат."}}
    success:
      do: patriarch is not counterpart; patriarch is grateful; dowager is grateful; hero is light-hearted; hero is through
      say:
        - {if: hero is briefed, en: "“The SOUTH gate?” says the old master. They look at each other, and at fifty years, and then both turn to look at the nurse.", ru: "«У ЮЖНОЙ?» — говорит старый хозяин. Они смотрят друг на друга, на пятьдесят лет, а потом разом поворачиваются к няньке."}
        - {en: "They shake hands as if lifting something dead. But they do it.", ru: "Руки они друг другу пожимают так, будто поднимают дохлятину. Но пожимают."}
      recall: {en: "Two old people at {town} quarrel every day, indoors.", ru: "Двое стариков в {town:loc} ссорятся каждый день, под одной крышей."}
    failure:
      do: patriarch is not counterpart; hurt hero; hero is botched; hero is through
      say: {en: "For the first time they agree on something, and it is you. The first stone is hers, and the second his.", ru: "Впервые они в чём-то сходятся, и это ты. Первый камень её, второй его."}
      recall: {en: "The feud at {town} has its first grave.", ru: "У вражды в {town:loc} появилась первая могила."}

tables:
  asked:
    - if: it is feud-nurse
      words: {en: [what happened|know|wrong, feud|quarrel|quarrelling|hate, those two, that night], ru: [что случиться|произойти|знать, вражда|ссора|ссориться|ненавидеть, тот ночь]}
      do: hero is briefed; hero knows about-the-gate
      say: *the-gates
  opening-feud:
    - {if: here is being, do: make feud-crack in here, en: "The old master of {proud-house} and the widow of {fallen-house} have drawn a chalk line through {home}, and this morning it began to open. It is a hand wide now, and nobody has heard a pebble land. They will take a ruling from anyone who is related to neither, which leaves you.", ru: "Старый хозяин из {proud-house:gen} и вдова из {fallen-house:gen} провели через {home:acc} черту мелом, и сегодня утром она начала расходиться. Уже в ладонь шириной, и брошенного камешка не слышно. Рассудить их может только тот, кто не родня ни тем, ни другим, а это ты."}
    - {if: here is being, en: "{proud-house} and {fallen-house} have cursed each other so thoroughly that it has begun to miss: half of {home} has boils, and the hens lay gravel. The old master and the widow have been dragged into the street to have it settled, by you.", ru: "{proud-house} и {fallen-house} проклинали друг друга так усердно, что стало попадать мимо: у половины {home:gen} чирьи, а куры несут гальку. Старого хозяина и вдову вытащили на улицу, чтобы их рассудили. Судить тебе."}
    - {if: here is heaven, en: "An old master and a widow have been calling each other names here, and the names take. He has been a toad twice today.", ru: "Здесь старый хозяин и вдова обзывают друг друга, и всё сбывается. Он сегодня уже дважды был жабой."}
    - {if: here is hell, en: "An old master and a widow have been suing each other here for fifty years, over a night's lost sleep. The costs own the town.", ru: "Здесь старый хозяин и вдова пятьдесят лет судятся из-за одной бессонной ночи. Весь город уже принадлежит издержкам."}
    - {if: here is limits, en: "An old master and a widow have the last grudge in the Limits, and are burning the whole town's warmth to keep it going.", ru: "У старого хозяина и вдовы последняя обида в Пределах, и на её поддержание уходит тепло всего посёлка."}
    - {if: here is madness, en: "An old master and a widow have hated each other here for fifty years, for a new reason daily. The reasons are running low, and the town is afraid of what is underneath.", ru: "Здесь старый хозяин и вдова пятьдесят лет ненавидят друг друга, каждый день по новой причине. Причины на исходе, и город боится того, что под ними."}
    - {if: here is enchantment, en: "An old master and a widow head two houses here, both alike. Each has a child of sixteen, and everyone knows how that goes; the apothecary has already ordered in.", ru: "Здесь старый хозяин и вдова правят двумя равно почтенными домами. В каждом растёт дитя шестнадцати лет, и все знают, чем это кончается: аптекарь уже запасся."}
