# Kinds of skill challenge. A scenario's own challenge takes its steps from one, with `kind`.
# The crossing and the ritual are in realms.yaml.

traits:
  counterpart: {} # the other side of a negotiation

challenges:
  chase:
    successes: 3
    failures: 3
    barred: [social]
    steps:
      - id: sprinting
        when: act is go|flee|swim
        title: {en: "Run flat out", ru: "Бежать что есть сил"}
        example: {en: "run faster", ru: "бежать быстрее"}
        lenient: true
        roll: athletics
        say: {en: "Your legs find another stride.", ru: "Ноги сами прибавляют ходу."}
        failure: {say: {en: "A stitch folds you in half.", ru: "В боку колет так, что тебя сгибает пополам."}}
      - id: vaulting
        when: act is traverse
        title: {en: "Take the high way", ru: "Срезать поверху"}
        example: {en: "jump over", ru: "перепрыгнуть"}
        lenient: true
        roll: climbing
        say: {en: "You go over what others go round.", ru: "Ты перемахиваешь там, где другие обходят."}
        failure: {say: {en: "Your foot catches on the top.", ru: "Нога цепляется за край."}}
      - id: spotting
        when: act is watch|listen|search|think
        title: {en: "Look for a short cut", ru: "Высмотреть короткий путь"}
        example: {en: "search for a short cut", ru: "искать короткий путь"}
        lenient: true
        roll: noticing
        say: {en: "There: a gap that nobody else has seen.", ru: "Вот она — лазейка, которой никто не заметил."}
        failure: {say: {en: "Your short cut is the long way round.", ru: "Короткий путь оказывается длинным."}}
      - id: hindering
        when: act is throw|force|push|pull|attack|grapple|spell
        title: {en: "Put something in the way", ru: "Устроить помеху"}
        example: {en: "throw something", ru: "что-нибудь бросить"}
        lenient: true
        roll: throwing
        say: {en: "There is a crash, and a curse.", ru: "Раздаётся грохот, а за ним брань."}
        failure: {say: {en: "It only costs you a stride.", ru: "Ты только сбиваешься с шага."}}
      - id: doubling
        when: act is sneak|deceive
        title: {en: "Drop out of sight", ru: "Скрыться из виду"}
        example: {en: "hide", ru: "спрятаться"}
        lenient: true
        roll: sneaking
        say: {en: "For a moment nobody knows where you are.", ru: "На миг никто не знает, где ты."}
        failure: {say: {en: "You are seen at once.", ru: "Тебя сразу замечают."}}
      - id: hollering
        when: act is shout|intimidate|command
        title: {en: "Raise a cry", ru: "Поднять крик"}
        example: {en: "shout", ru: "кричать"}
        lenient: true
        roll: threats
        aids: true
        say: {en: "Heads turn, and feet falter.", ru: "Головы поворачиваются, ноги сбиваются."}
        failure: {say: {en: "It is breath that you needed.", ru: "Только дыхание сбито."}}

  negotiation:
    successes: 3
    failures: 3
    difficulty: hard
    barred: [combat]
    steps:
      - when: act is persuade|deceive|intimidate|trade|promise|perform|think|watch and not target is creature and it is counterpart
        lenient: true
        instead: {target: it}
      - id: flattering
        when: act is charm or act is talk and manner is flattery
        title: {en: "Flatter {target}", ru: "Польстить {target:dat}"}
        example: {en: "flatter them", ru: "льстить"}
        lenient: true
        roll: performing
        say: {en: "{target} {target|tries|try} not to look pleased.", ru: "{target} {target|прячет|прячут} довольную улыбку."}
        failure: {say: {en: "{target} {target|has|have} heard it better put.", ru: "{target:dat} льстили и поискуснее."}}
      - id: terms
        when: act is bribe|bargain|haggle|pay|offer
        title: {en: "Offer terms to {target}", ru: "Предложить {target:dat} условия"}
        example: {en: "haggle", ru: "торговаться"}
        lenient: true
        roll: haggling
        say: {en: "{target} {target|does|do} a sum, and {target|likes|like} the answer.", ru: "{target} {target|прикидывает|прикидывают} выгоду и {target|кивает|кивают}."}
        failure: {say: {en: "{target} {target|calls|call} the offer an insult.", ru: "{target} {target|считает|считают} такое предложение оскорблением."}}
      - id: swearing
        when: act is promise
        title: {en: "Give {target} your word", ru: "Дать {target:dat} слово"}
        example: {en: "promise to help", ru: "пообещать помощь"}
        lenient: true
        roll: coaxing
        say: {en: "{target} {target|takes|take} your word, and will keep it safe.", ru: "{target} {target|принимает|принимают} твоё слово на хранение."}
        failure: {say: {en: "{target} {target|asks|ask} what your word has ever bought.", ru: "{target} {target|спрашивает|спрашивают}, чего стоит твоё слово."}}
      - id: pleading
        when: act is persuade or act is talk and manner is request|plea|claim
        title: {en: "Reason with {target}", ru: "Убедить {target:acc}"}
        example: {en: "plead my case", ru: "убеждать"}
        lenient: true
        roll: coaxing
        say: {en: "{target} {target|has|have} no answer to that.", ru: "На это {target:dat} нечего возразить."}
        failure: {say: {en: "{target} {target|turns|turn} your own argument round.", ru: "{target} {target|обращает|обращают} твой же довод против тебя."}}
      - id: bluffing
        when: act is deceive
        title: {en: "Bluff {target}", ru: "Обмануть {target:acc}"}
        example: {en: "bluff", ru: "блефовать"}
        lenient: true
        roll: lying
        say: {en: "{target} can't be sure that it isn't so.", ru: "{target} уже не {target|уверен|уверена|уверено|уверены}, что это неправда."}
        failure: {say: {en: "{target} {target|lets|let} you finish, which is worse.", ru: "{target} {target|даёт|дают} тебе договорить, и от этого только хуже."}}
      - id: leaning
        when: act is intimidate or act is talk and manner is threat
        title: {en: "Lean on {target}", ru: "Надавить на {target:acc}"}
        example: {en: "threaten them", ru: "угрожать"}
        lenient: true
        roll: threats
        say: {en: "{target} {target|is|are} the first to look away.", ru: "{target} {target|отводит|отводят} взгляд."}
        failure: {say: {en: "{target} {target|goes|go} very still.", ru: "{target} {target|каменеет|каменеют} лицом."}}
      - id: reading
        when: act is watch|think and target is creature
        title: {en: "Read {target}", ru: "Раскусить {target:acc}"}
        example: {en: "size them up", ru: "присмотреться"}
        lenient: true
        roll: noticing
        aids: true
        do: study target
        say: {en: "You see what {target} {target|is|are} not saying.", ru: "Ты видишь, о чём {target} {target|молчит|молчат}."}
        failure: {say: {en: "You read {target} quite wrongly.", ru: "Ты понимаешь {target:acc} совсем не так."}}

  search:
    successes: 4
    failures: 3
    barred: [combat]
    steps:
      - id: tracking
        when: act is track|forage|smell
        title: {en: "Follow the signs", ru: "Идти по следам"}
        example: {en: "follow the tracks", ru: "выслеживать"}
        lenient: true
        roll: wilds
        ticks: 20
        say: {en: "Something came this way, and not lightly.", ru: "Здесь кто-то прошёл, и не налегке."}
        failure: {say: {en: "The trail is days too old.", ru: "След давно простыл."}}
      - id: digging
        when: act is dig|force|push|pull
        title: {en: "Turn things over", ru: "Перевернуть всё вверх дном"}
        example: {en: "dig", ru: "копать"}
        lenient: true
        roll: might
        ticks: 20
        say: {en: "What was underneath tells you more than what was on top.", ru: "Снизу находится больше, чем лежало сверху."}
        failure: {say: {en: "You move a great deal, to no purpose.", ru: "Ты ворочаешь много и без толку."}}
      - id: combing
        when: act is search|watch|touch
        title: {en: "Comb the ground", ru: "Прочесать всё вокруг"}
        example: {en: "search carefully", ru: "внимательно искать"}
        lenient: true
        roll: noticing
        ticks: 20
        say: {en: "One small thing is out of place.", ru: "Одна мелочь лежит не на месте."}
        failure: {say: {en: "You search the same patch twice.", ru: "Ты дважды обыскиваешь один и тот же пятачок."}}
      - id: overlooking
        when: act is climb|jump
        title: {en: "Get a view from above", ru: "Взглянуть сверху"}
        example: {en: "climb higher", ru: "залезть повыше"}
        lenient: true
        roll: climbing
        ticks: 10
        say: {en: "From up here, the ground has a pattern.", ru: "Сверху на земле проступает узор."}
        failure: {say: {en: "You come down faster than you went up.", ru: "Вниз выходит быстрее, чем наверх."}}
      - id: hearkening
        when: act is listen|shout
        title: {en: "Listen for it", ru: "Вслушаться"}
        example: {en: "listen", ru: "прислушаться"}
        lenient: true
        roll: noticing
        ticks: 10
        say: {en: "One spot gives the sound back wrong.", ru: "В одном месте звук отдаётся не так."}
        failure: {say: {en: "You chase an echo.", ru: "Ты гоняешься за эхом."}}
      - id: reckoning
        when: act is think|read|pray|spell
        title: {en: "Work out where it must be", ru: "Рассудить, где искать"}
        example: {en: "think", ru: "подумать"}
        lenient: true
        roll: lore
        ticks: 10
        say: {en: "You know where you would have put it.", ru: "Ты понимаешь, где это стоило бы спрятать."}
        failure: {say: {en: "Your reasoning is lovely, and wrong.", ru: "Рассуждение выходит красивое и неверное."}}

  forging:
    successes: 4
    failures: 3
    steps:
      - id: hammering
        when: act is make|repair|knock|attack|break
        title: {en: "Beat it into shape", ru: "Ковать"}
        example: {en: "forge the blade", ru: "ковать клинок"}
        lenient: true
        roll: making
        ticks: 30
        say: {en: "The metal moves like dough.", ru: "Металл подаётся, как тесто."}
        failure: {say: {en: "A false blow leaves a fold.", ru: "От неверного удара остаётся складка."}}
      - id: stoking
        when: act is burn|light|handle|push|pull|cook
        title: {en: "Raise the heat", ru: "Поддать жару"}
        example: {en: "stoke the fire", ru: "разжечь огонь"}
        lenient: true
        roll: might
        ticks: 30
        say: {en: "The coals go from red to white.", ru: "Угли из красных становятся белыми."}
        failure: {say: {en: "The edge burns, and spits sparks.", ru: "Кромка перегорает и плюётся искрами."}}
      - id: quenching
        when: act is douse|wet|pour|oil
        title: {en: "Quench it", ru: "Закалить"}
        example: {en: "quench the blade", ru: "полить клинок водой"}
        lenient: true
        roll: noticing
        ticks: 30
        say: {en: "It screams, and comes out straight.", ru: "Клинок визжит и выходит прямым."}
        failure: {say: {en: "There is a small, bad click.", ru: "Раздаётся тихий нехороший щелчок."}}
      - id: honing
        when: act is sharpen|wipe
        title: {en: "Put an edge on it", ru: "Навести лезвие"}
        example: {en: "sharpen the blade", ru: "наточить клинок"}
        lenient: true
        roll: blades
        ticks: 30
        say: {en: "A bright line runs down the edge.", ru: "По кромке бежит светлая нить."}
        failure: {say: {en: "You grind a hollow into it.", ru: "Ты протачиваешь в лезвии ямку."}}
      - id: singing-in
        when: act is sing|recite|pray|ritual|spell|promise|write
        title: {en: "Put a word into it", ru: "Вложить в него слово"}
        example: {en: "sing to the blade", ru: "петь над клинком"}
        lenient: true
        roll: ritual
        ticks: 30
        say: {en: "The metal hums it back.", ru: "Металл гудит в ответ."}
        failure: {say: {en: "The word slides off.", ru: "Слово соскальзывает."}}
