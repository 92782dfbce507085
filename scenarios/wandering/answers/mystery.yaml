# What the suspects and their neighbours say. None lies about a trace, so talk can solve it too.

tables:
  asked:
    - if: guilty is in here and guilty is not unmasked and it is elder
      words:
        en: [what happen|happened|happening|wrong|matter|trouble, what going on, your trouble|problem, how help, who did|suspect|blame]
        ru: [что случиться|произойти|происходить|стрястись, какой|твой|ваш беда, в чём дело, чем|как помочь, кто сделать|виноватый|подозревать]
      en: "“You've heard what was done. Who did it is what I want from you,” says {it}. “It's one of three, and they are all here. Look at what was left behind, and ask each of them where they were.”"
      ru: "«Что натворили, ты уже знаешь. А кто — это я от тебя жду, — говорит {it}. — Один из троих, и все они здесь. Осмотри следы да спроси каждого, где был»."
    - if: it is suspect-carrier
      words: &alibi {en: [where were|was you, alibi, what do|doing night, where been], ru: [где быть ты|вы, алиби, что делать ночь|ночью]}
      en: "“In the stable, asleep on the sacks,” says {it}. “The horse will bear me out, if you catch him in the mood.”"
      ru: "«В конюшне, спал на мешках, — говорит {it}. — Лошадь подтвердит, если будет в духе»."
    - if: it is suspect-cook
      words: *alibi
      en: "“At my oven, from three,” says {it}. “I stepped out once, for a pipe. It may have been a long one.”"
      ru: "«У печи, с трёх часов, — говорит {it}. — Раз только вышла покурить. Может, и надолго»."
    - if: it is suspect-veteran
      words: *alibi
      en: "“Walking my rounds,” says {it}. “Nobody has set me any for twenty years, so nobody can vouch for them.”"
      ru: "«Обходил посты, — говорит {it}. — Их двадцать лет как сняли, так что поручиться некому»."
    - if: it is suspect-carrier
      words: &saw {en: [see|saw|seen|hear|heard|notice anyone|anybody|anything|someone|night|what], ru: [видеть|слышать|заметить кто|что|кто-нибудь|что-нибудь|кто-то|ночь|ночью]}
      en: "“A light at the bakehouse, and the soldier going by,” says {it}. “That's any night. Look at the ground, it's got no neighbours to keep in with.”"
      ru: "«Свет в пекарне да солдата на улице, — говорит {it}. — Так это каждую ночь. Ты на землю погляди: ей с соседями не жить»."
    - if: it is suspect-cook
      words: *saw
      en: "“I heard the stable door, and somebody lame,” says {it}. “We have two of those, so you're welcome to it.”"
      ru: "«Слышала, как скрипнула конюшня и прошёл кто-то хромой, — говорит {it}. — Хромых у нас двое, выбирай»."
    - if: it is suspect-veteran
      words: *saw
      en: "“One figure, white, in the street at three,” says {it}. “Either flour or my late colonel.”"
      ru: "«Одна фигура, белая, в три часа, — говорит {it}. — Либо мука, либо мой покойный полковник»."
    - if: guilty is in here and guilty is not unmasked and it is not companion and it is floury-one
      words: {en: [+flour|+latch], ru: [+мука|+щеколда]}
      en: "“Of course there's flour on me,” says {it}. “There's flour on two of us. You'll need more than that.”"
      ru: "«Ну да, я в муке, — говорит {it}. — Нас таких двое. Одной муки тебе мало»."
    - if: guilty is in here and guilty is not unmasked and it is not companion and it is not floury-one
      words: {en: [+flour|+latch], ru: [+мука|+щеколда]}
      en: "“Flour?” says {it}. “That's {lame-miller}, who carts it, or {smoking-baker}, who bakes it. Look under the latch before you say so.”"
      ru: "«Мука? — говорит {it}. — Это {lame-miller} её возит, а {smoking-baker} из неё печёт. Только сперва загляни под щеколду»."
    - if: guilty is in here and guilty is not unmasked and it is not companion and it is limping-one
      words: {en: [limp|limps|lame|leg|knee|footprints], ru: [хромать|хромой|хромота|нога|колено|след]}
      en: "“I'm lame, yes,” says {it}. “So is one other, and it isn't a crime in either of us.”"
      ru: "«Ну, хромаю, — говорит {it}. — Не я один, и за это пока не судят»."
    - if: guilty is in here and guilty is not unmasked and it is not companion and it is not limping-one
      words: {en: [+limp|limps|lame|footprints, who limp|lame], ru: [хромать|хромой|хромота|след, кто хромать|хромой]}
      en: "“Two of them limp,” says {it}. “{lame-miller} had a cart go over him, and {lame-smoker} a war.”"
      ru: "«Хромых двое, — говорит {it}. — {lame-miller:acc} переехала телега, а {lame-smoker:acc} — война»."
    - if: guilty is in here and guilty is not unmasked and it is not companion and it is pipe-smoker
      words: {en: [pipe|smoke|ash|tobacco|corner], ru: [трубка|курить|пепел|табак|закуток]}
      en: "“I smoke, and I'm not the only one,” says {it}. “Count the pipes before you count me.”"
      ru: "«Курю, и не только я, — говорит {it}. — Ты сперва трубки пересчитай»."
    - if: guilty is in here and guilty is not unmasked and it is not companion and it is not pipe-smoker
      words: {en: [pipe|smoke|ash|tobacco|corner], ru: [трубка|курить|пепел|табак|закуток]}
      en: "“{smoking-baker} smokes, and so does {lame-smoker},” says {it}. “Neither can stand in a corner for five minutes without it.”"
      ru: "«Курят {smoking-baker} и {lame-smoker}, — говорит {it}. — Ни та, ни другой без трубки и пяти минут не простоят»."
    - if: guilty is in here and guilty is not unmasked and it is not companion and it is suspect
      words: {en: [did you it, was it you, guilty|culprit, who did|let|broke|cut], ru: [это ты сделать, виноватый|виновный, кто сделать|выпустить|вырезать]}
      en: "“It was one of the other two,” says {it}. “They'll tell you the same. If you mean me, accuse me, and be sure first.”"
      ru: "«Это кто-то из тех двоих, — говорит {it}. — Они тебе скажут то же. Думаешь на меня — обвиняй, только наверняка»."
    - if: guilty is in here and guilty is not unmasked and it is not companion and it is not suspect
      words: {en: [what happen|happened|happening, what going on, who did|let|broke|cut|suspect, guilty|culprit|suspects|echo|calendar], ru: [что случиться|произойти|происходить|стрястись, кто сделать|выпустить|вырезать|подозревать, виноватый|виновный|эхо|календарь]}
      en: "“It's {lame-miller}, {smoking-baker} or {lame-smoker}, and I've been sure of each,” says {it}. “Whoever it was left two marks. Find who fits both.”"
      ru: "«Это {lame-miller}, {smoking-baker} или {lame-smoker}, я уже на всех думаю, — говорит {it}. — Примет осталось две. Ищи, к кому подходят обе»."
    - if: guilty is in here and guilty is not unmasked and it is not companion and it is not suspect
      words: {en: [see|saw|seen|hear|heard|notice anyone|anybody|anything|someone|night|what, where were you, alibi], ru: [видеть|слышать|заметить кто|что|кто-нибудь|что-нибудь|кто-то|ночь|ночью, где быть ты|вы, алиби]}
      en: "“I was in bed, like an honest person,” says {it}. “Only those three were up. One of them stood a long while in that corner.”"
      ru: "«Честные люди ночью спят, — говорит {it}. — На ногах были только эти трое. И кто-то долго стоял вон в том закутке»."
    - if: guilty is in here and guilty is not unmasked and it is not companion and mention is suspect-carrier
      words: &view {en: [think|trust|suspect, who is, tell about], ru: [думать|доверять|подозревать, кто такой, рассказать]}
      en: "“{lame-miller} carts the flour, and drags a foot,” says {it}. “Can't abide smoke. He's been quiet since the fever year.”"
      ru: "«{lame-miller} возит муку и ногу приволакивает, — говорит {it}. — Дыма не выносит. С самого мора ходит тихий»."
    - if: guilty is in here and guilty is not unmasked and it is not companion and mention is suspect-cook
      words: *view
      en: "“{smoking-baker} bakes, and smokes over it, and runs everywhere,” says {it}. “She still makes one small bun that she doesn't sell.”"
      ru: "«{smoking-baker} печёт, дымит над тестом и всюду бегом, — говорит {it}. — И одну маленькую булочку всегда оставляет себе»."
    - if: guilty is in here and guilty is not unmasked and it is not companion and mention is suspect-veteran
      words: *view
      en: "“{lame-smoker} has a stiff knee, a pipe, and never a speck on him,” says {it}. “He had a family once.”"
      ru: "«У {lame-smoker:gen} колено не гнётся, трубка в зубах, и ни пылинки на нём, — говорит {it}. — Была когда-то и семья»."
    - if: guilty is in here and guilty is not unmasked and it is not companion and it is elder
      words: &pay {en: [+reward, what|much pay|paid, what in for me], ru: [+награда, что|сколько заплатить|платить]}
      en: "“Ten coins for the name, said out loud,” says {it}. “The right name, if you can manage it.”"
      ru: "«Десять монет за имя, сказанное вслух, — говорит {it}. — Хорошо бы верное»."
    - if: it is guilty and it is unmasked
      words: {en: [why|girl|daughter|voice], ru: [зачем|почему|дочка|дочь|голос]}
      en: "“She was five, and it was the fever,” says {it}. “The voice asked for one small thing. What would you have said?”"
      ru: "«Ей было пять лет, её унёс мор, — говорит {it}. — А голос просил о такой малости. Как тут откажешь?»"
    - if: guilty is unmasked and lame-miller is in here and it is not guilty|companion
      words: &over {en: [happy|pleased|glad|satisfied|reward, what now, how feel], ru: [довольный|рад|награда, что|как теперь]}
      en: "“It's over, and we're all being very polite,” says {it}. “That will wear off by harvest.”"
      ru: "«Всё позади, и все теперь очень вежливые, — говорит {it}. — К жатве пройдёт»."
