# Three suspects, and two traces of the deed. Each trace fits two of them, and only one fits both.

roles: [guilty, lame-miller, smoking-baker, lame-smoker]

traits:
  limping-one: {}
  floury-one: {}
  pipe-smoker: {}
  unmasked: {}

verbs:
  accuse: {like: talk.tell, words: {en: [accuse, blame, denounce, arrest], ru: [обвинить, обвинять, уличить, уличать]}}

kinds:
  suspect:
    kind: person
    name: {en: suspect, ru: {name: подозреваемый, animate: true}}
    is: [storied, telltale]
    rank: minion
    shrugs: {en: "“Ask me where I was, or what I saw,” says {it}. “I've got those ready.”", ru: "«Спроси лучше про ту ночь, — говорит {it}. — На это у меня ответ готов»."}
    glance: {if: hero is not through, en: "{it} is taking care to look like someone with nothing to hide.", ru: "{it} старательно делает вид, что скрывать нечего."}
  suspect-carrier:
    kind: suspect
    name: {en: carrier, ru: возчик}
    called: men
    is: [male, limping-one, floury-one]
    glance: {if: hero is not through, en: "{it}, the carrier, has been asked not to leave.", ru: "Возчика {it:acc} попросили никуда не уезжать."}
    text: {en: "He is white to the elbows from the sacks, and drags his left foot. Smoke makes him cough.", ru: "Он по локоть белый от мешков и приволакивает левую ногу. От дыма кашляет."}
    says: {en: "“I was in bed,” says {it}. “Ask the horse.”", ru: "«Я спал, — говорит {it}. — Спроси у лошади»."}
  suspect-cook:
    kind: suspect
    name: {en: pastry cook, ru: пирожница}
    called: women
    is: [female, floury-one, pipe-smoker]
    glance: {if: hero is not through, en: "{it}, the pastry cook, is under suspicion, and resents it.", ru: "Пирожница {it} под подозрением и очень этим обижена."}
    text: {en: "She has flour in her eyebrows and a clay pipe in her teeth, and is as quick on her feet as a wagtail.", ru: "В бровях у неё мука, в зубах глиняная трубка, а на ногу она легка, как трясогузка."}
    says: {en: "“I'm up at three every night,” says {it}. “That's not guilt, it's buns.”", ru: "«Я каждую ночь в три на ногах, — говорит {it}. — Это не совесть, это булки»."}
  suspect-veteran:
    kind: suspect
    name: {en: pensioner, ru: отставной солдат}
    called: men
    is: [male, limping-one, pipe-smoker]
    glance: {if: hero is not through, en: "{it}, a pensioner, was seen about that night.", ru: "Отставного солдата {it:acc} видели той ночью на улице."}
    text: {en: "His black coat is brushed spotless. He has a stiff knee, and a pipe that he knocks out on it.", ru: "На чёрном мундире ни пылинки. Колено у него не гнётся, и он выбивает об него трубку."}
    says: {en: "“I walk at night,” says {it}. “It's when the people that I knew are about.”", ru: "«Я по ночам гуляю, — говорит {it}. — Мои знакомые только ночью и выходят»."}
  trace: {kind: fixture, name: {en: trace, ru: улика}, is: [storied, telltale]}
  echo-well:
    kind: well
    name: {en: well, ru: колодец}
    is: [storied, scenery]
    text: {en: "You call down it, and nothing calls back. The latch of its lid hangs by one nail, and there are footprints in the mud.", ru: "Ты кричишь вниз, и никто не отзывается. Щеколда на крышке висит на одном гвозде, в грязи остались следы."}
  trace-prints:
    kind: trace
    name: {en: footprints, ru: следы}
    words: {en: [tracks, prints], ru: [след]}
    text:
      - {if: guilty is limping-one, en: "A step and a scrape, a step and a scrape.", ru: "Шаг — и чирк, шаг — и чирк."}
      - {if: guilty is not limping-one, en: "Everyone has come to look at them, and stood on them.", ru: "Все приходили на них посмотреть и всё затоптали."}
  trace-latch:
    kind: trace
    name: {en: forced latch, ru: сорванная щеколда}
    text:
      - {if: guilty is floury-one, en: "There is a white smear under it, where a sleeve went by. It tastes of bread.", ru: "Под ней белый мазок от рукава. На вкус — хлеб."}
      - {if: guilty is not floury-one, en: "Somebody helpful has given it a good wipe.", ru: "Кто-то услужливый хорошенько её протёр."}
  trace-corner:
    kind: trace
    words: {en: [nook], ru: [угол, уголок]}
    name: {en: dark corner, ru: тёмный закуток}
    text:
      - {if: guilty is pipe-smoker, en: "Somebody waited here for a long time: three little heaps of ash long.", ru: "Здесь кто-то долго ждал — три горки пепла."}
      - {if: guilty is not pipe-smoker, en: "Somebody waited here, and the wind has had whatever they left.", ru: "Здесь кто-то ждал, но всё, что осталось, унёс ветер."}

threads:
  mystery:
    stages:
      - {do: hero is had-mystery, goal: {en: "go to {town}.", ru: "добраться до {town:gen}."}, at: town, until: here is town}
      - cast: {elder: new goodwife, lame-miller: new suspect-carrier, smoking-baker: new suspect-cook, lame-smoker: new suspect-veteran}
        do: draw whodunit; make trace-prints in here; make trace-latch in here; make trace-corner in here; draw opening-mystery
      - say: {en: "Three were about that night: {lame-miller}, {smoking-baker} and {lame-smoker}. There are footprints, a forced latch, and a dark corner where somebody waited. You will be believed, once.", ru: "Той ночью не спали трое: {lame-miller}, {smoking-baker} и {lame-smoker}. Остались следы, сорванная щеколда и тёмный закуток, где кто-то ждал. Тебе поверят — один раз."}
        goal: {en: "find out who did it, and accuse them.", ru: "выяснить, кто это сделал, и обвинить."}
        hint:
          en: "Compare the traces with the people: “examine the footprints”, “examine {lame-miller}”, and so on. Then “accuse {lame-miller}”, “accuse {smoking-baker}” or “accuse {lame-smoker}”."
          ru: "Сравни улики с людьми: «осмотреть следы», «осмотреть {lame-miller:acc}» и так далее. Потом — «обвинить {lame-miller:acc}», «обвинить {smoking-baker:acc}» или «обвинить {lame-smoker:acc}»."
        at: town
        until: hero is through or guilty is unmasked|dead
      - {do: if guilty is dead then hero is through, until: hero is through}

acts:
  - when: act is search and target is trace
    do: describe target
  - when: act is accuse and (target is guilty or mention is guilty) and guilty is in here and guilty is not unmasked and here is town
    do: &caught guilty is unmasked; overcome guilty; start the-culprit
  - when: act is accuse and mention is suspect and mention is in here and guilty is not unmasked and here is town
    do: &wronged guilty is unmasked; mention is aggrieved; meet mention; remove mention; remove guilty; hero is botched; hero is through
    say: &believed {en: "You are believed. {mention} is run out of the place, protesting. It is evening before anyone notices that {guilty} has gone too, with everything portable.", ru: "Тебе верят. {mention:acc} выгоняют, не слушая оправданий. Только к вечеру замечают, что нет и {guilty:gen} — и всего, что плохо лежало."}
    recall: &never-back {en: "{mention} never did it, and never came back to {town}.", ru: "{mention} тут ни при чём, но в {town:acc} больше не {mention|вернулся|вернулась}."}

dilemmas:
  the-culprit:
    say: {en: "{guilty} draws you aside, and doesn't deny it. “A voice promised me my little girl back. It kept half of its word: I hear her. I'll undo it tonight. But if you name me, they'll put me out on the road, and she only speaks in that house.”", ru: "{guilty} отводит тебя в сторону и не отпирается. «Голос обещал вернуть мне дочку. Наполовину сдержал: я её слышу. Ночью всё исправлю. Но назовёшь меня — выгонят, а она говорит только в том доме»."}
    options:
      - line: {en: tell everyone, ru: рассказать всем}
        stakes: {en: "ten coins, and the other two are cleared. The culprit is driven out.", ru: "десять монет, и двое других оправданы. Виновного выгонят."}
        means: [telling]
        words: {en: [expose|name|denounce, "tell truth"], ru: [выдать|выдавать|назвать|называть, "рассказывать|сказать всем|правду"]}
        do: remove guilty; draw ten-coins; hero is through
        say: {en: "The other two weep with relief, and the reward is ten coins. That night a small voice in an empty house asks where everybody is.", ru: "Двое других плачут от облегчения, и тебе выдают десять монет. Ночью в пустом доме тоненький голос спрашивает, где все."}
        recall: {en: "Nobody will rent the house of {guilty}.", ru: "Дом {guilty:gen} никто не хочет снимать."}
      - line: {en: keep it quiet, ru: промолчать}
        stakes: {en: "no reward, and you will have to lie. All three stay under suspicion.", ru: "награды не будет, и придётся солгать. Под подозрением останутся все трое."}
        means: [secrecy, sparing]
        words: {en: ["keep secret|silent", "say nothing", spare|forgive|cover], ru: [молчать|простить|прощать|покрыть|пощадить]}
        do: guilty is grateful; add 1 to hero.lies; hero is light-hearted; hero is through
        say: {en: "You give out that it was a stranger. It is put right by morning; but people go on looking sideways at all three.", ru: "Ты объявляешь, что это был чужак. К утру всё исправлено, но коситься продолжают на всех троих."}
        recall: {en: "At {town}, two innocent people were never quite trusted again.", ru: "В {town:loc} двум невиновным так и не стали доверять по-прежнему."}
    left: {do: hero is through}

tables:
  # To tell the one who asked who did it is to accuse them, unless two are named, or it is only hearsay.
  told:
    - if: it is elder and not (mention is suspect and mention is not guilty) and mention is guilty and guilty is in here and guilty is not unmasked and manner is not denial
      words: &naming {en: [that it was, did it, guilty|culprit], ru: [это сделать, виноватый|виновный|виновен|виновник]}
      do: *caught
    - if: it is elder and not mention is guilty and mention is suspect and mention is in here and guilty is in here and guilty is not unmasked and manner is not denial
      words: *naming
      do: *wronged
      say: *believed
      recall: *never-back
    - if: it is not elder and mention is suspect and guilty is in here and guilty is not unmasked and manner is not denial
      words: *naming
      say: &out-loud
        en: "“{mention}? Then say so to everyone,” says {it}, “once you're sure.” (Type “accuse {mention}”.)"
        ru: "«{mention}? Так объяви при всех, — говорит {it}, — если не сомневаешься». (Набери «обвинить {mention:acc}».)"
    - if: it is elder and mention is suspect and guilty is in here and guilty is not unmasked
      words: {en: ["+said|says|claims|saw|heard|maybe|perhaps|might +it"], ru: ["+сказал|говорит|видеть|слышать|может|возможно +это"]}
      say: *out-loud
    - if: not mention is suspect and it is suspect and guilty is in here and guilty is not unmasked and manner is not denial
      words: {en: [it was you, did it, guilty|culprit], ru: [это сделать, это быть ты, виноватый|виновный|виновен]}
      en: "“Say that in front of everyone,” says {it}, “and be sure first.” (Type “accuse {it}”.)"
      ru: "«Скажи это при всех, — говорит {it}, — только наверняка». (Набери «обвинить {it:acc}».)"
  whodunit: [{cast: {guilty: lame-miller}}, {cast: {guilty: smoking-baker}}, {cast: {guilty: lame-smoker}}]
  opening-mystery:
    - {if: here is being, do: make echo-well in here, en: "Somebody has let the echo out of the well at {home}. It is going from house to house, repeating things, and two marriages are over already. {elder} asks you to find out who, since you are the only one that it hasn't quoted.", ru: "В {home:loc} кто-то выпустил из колодца эхо. Оно ходит по домам и повторяет услышанное; два брака уже распались. {elder} просит тебя найти виновного: только тебя оно ещё не пересказывало."}
    - {if: here is being, en: "Somebody has broken into the vestry at {home} and cut next Sunday out of the calendar. There was to be a wedding on it, and a debt forgiven. {elder} asks you to find out who, before people start settling it with rakes.", ru: "В {home:loc} кто-то залез в ризницу и вырезал из календаря будущее воскресенье. На него были назначены свадьба и прощение долга. {elder} просит тебя найти виновного, пока за дело не взялись с граблями."}
    - {if: here is heaven, en: "Somebody here has whispered “nobody loves you” through a keyhole, and now nobody does. {elder} shows you the door, and can't bring herself to care who lives there.", ru: "Здесь кто-то шепнул в замочную скважину: «Никто тебя не любит» — и теперь так и есть. {elder} показывает тебе дверь и никак не может заставить себя пожалеть того, кто за ней."}
    - {if: here is hell, en: "Somebody here has broken into the counting house and paid off a stranger's debt. {elder} says that nobody is safe.", ru: "Здесь кто-то взломал контору и погасил чужой долг. {elder} говорит, что теперь никто не может спать спокойно."}
    - {if: here is limits, en: "Somebody here has broken into the store and used up Thursday, which was being kept for an emergency. {elder} shows you the empty peg.", ru: "Здесь кто-то залез в кладовую и истратил четверг, который берегли на крайний случай. {elder} показывает тебе пустой гвоздь."}
    - {if: here is madness, en: "Somebody here has broken into the town hall and put everything in alphabetical order. {elder} found it, and is still shaking.", ru: "Здесь кто-то влез в ратушу и расставил всё по алфавиту. {elder} увидела это первой, и её до сих пор трясёт."}
    - {if: here is enchantment, en: "Somebody here has broken into the tower and told the youngest son how it ends. He won't get out of bed. {elder} says that the dragon has been waiting since Monday.", ru: "Здесь кто-то пробрался в терем и рассказал младшему сыну, чем всё кончится. Теперь он не встаёт с печи. {elder} говорит, что змей ждёт с понедельника."}
  # What a close look at a suspect may be after.
  marks:
    - words:
        en: [flour|floury|white|sleeve|cuff|limp|limping|lame|pipe|smoke|tobacco|ash|trace|sign]
        ru: [мука|муке|рукав|хромать|хромой|хромота|трубка|курить|табак|пепел|примета]
  faced:
    - if: target is suspect and guilty is in here and guilty is not unmasked and here is town and not (mention is suspect and mention is not target)
      words:
        en: [it was you, "you did|let|broke|cut|forced it|echo|out|latch|in|calendar", confess|admit|guilty|culprit, own up]
        ru: ["это ты|вы сделать|быть|натворить|устроить", признавайся|сознавайся|признайся|сознайся|виноватый|виновный, твоих рук, "ты выпустить|сорвать|вырезать|залезть"]
      en: "{target} loses a little colour, as anyone would. “Say that in front of everyone, and be sure first. You'll only be believed once.” (Type “accuse {target}”.)"
      ru: "{target} бледнеет — впрочем, тут всякий побледнеет. «Скажи это при всех, только наверняка. Второй раз тебе не поверят». (Набери «обвинить {target:acc}».)"
