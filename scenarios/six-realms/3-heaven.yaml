# Heaven: what is said is so. A gate is shut by a remark, and the recorder has said herself away.

threads:
  heaven-chapter:
    chapter: {en: What is said is so, ru: Сказано — сбылось}
    stages:
      - goal: {en: "follow Lull into Heaven, and climb the Plain Stair.", ru: перейти вслед за Утихой на Небеса и подняться по Прямой лестнице.}
        at: porch
        until: porch is visited
      - goal: {en: get past the gate that was said to be shut., ru: "пройти ворота, про которые сказано, что они закрыты."}
        clue:
          - {en: "The gate has no lock, bar or hinge. Somebody only said that it was shut, and listen how carefully the porter speaks.", ru: "У ворот ни замка, ни засова, ни петель. Про них только сказали, что они закрыты, — и послушай, как осторожно выбирает слова привратник."}
        hint:
          en: "Here words are deeds: “say that the gate is open”, “promise the porter to help” or “tell the porter the truth”."
          ru: "Здесь слово и есть дело: «сказать, что ворота открыты», «пообещать привратнику помочь» или «сказать привратнику правду»."
        at: porch
        until: said-gate is not locked or orchard is visited
      - goal: {en: "find the recorder, who heard what Lull said.", ru: "найти летописицу, которая слышала слова Утихи."}
        clue:
          - {if: hero knows recorder, en: "It took only words to make her nobody, and you have as many words as anyone.", ru: "Чтобы она стала никем, хватило слов. А слов у тебя не меньше, чем у других."}
          - {en: "Somebody has been keeping that book, and the chair is still warm.", ru: "Эту книгу кто-то вёл, и стул ещё тёплый."}
        hint:
          - if: hero knows recorder
            en: She is nobody because it was said. Try “say that Agnes is here”, “swear to find Agnes” or “write Agnes in the book”.
            ru: Она стала никем, потому что так было сказано. Попробуй «сказать, что Агния здесь», «поклясться найти Агнию» или «записать Агнию в книгу».
          - {en: Try “read the book” or “examine the chair”., ru: Попробуй «прочитать книгу» или «осмотреть стул».}
        at: record-room
        until: agnes is in record-room
      - say:
          en: >-
            “Thank you. I only read it back to check the spelling,” says Agnes. “She said that she was, well, what's written there. But it didn't all take: the
            office still hung on her. So she went to pawn it, at the Exchange in Hell.” She peers at Sedge, opens her mouth, and carefully shuts it.
          ru: >-
            «Спасибо. Я только перечла вслух, проверить, нет ли ошибки, — говорит Агния. — Она сказала, что она… ну, то, что там написано. Но сбылось не до конца:
            должность с неё не слезла. И она пошла сдавать её в заклад, на Биржу в Преисподней». Агния всматривается в Осоку, открывает рот и осторожно закрывает.
        do: chart exchange; start hell-chapter
        recall:
          en: Agnes still keeps the record in Heaven. She no longer reads aloud.
          ru: Агния по-прежнему ведёт небесную летопись. Вслух она больше не читает.

traits:
  shoves: {} # how often the gate has been tried

places:
  plain-stair:
    kind: waypoint
    name: {en: the Plain Stair, ru: Прямая лестница}
    words: {en: [stair, stairs, steps], ru: [лестница, ступени]}
    realm: heaven
    hex: [1, -2]
    exits: {up: porch}
    text:
      en: White steps, with no shadow on them. Pilgrims sit here and there, very quiet. They said things in a bad moment. It used to wear off by evening.
      ru: Белые ступени без единой тени. Там и сям очень тихо сидят паломники. Каждый что-то сказал в дурную минуту. Раньше такое к вечеру проходило.
  porch:
    kind: scene
    name: {en: porch, ru: притвор}
    realm: heaven
    under: plain-stair
    exits: {down: plain-stair, north: said-gate}
    text:
      - if: said-gate is locked
        en: A gate stands across the way. It has no lock, no bar and no hinges, and it is the most shut thing that you have ever seen.
        ru: Поперёк пути стоят ворота. Ни замка, ни засова, ни петель — и ничего более закрытого тебе видеть не доводилось.
      - {if: said-gate is not locked, en: "The gate stands open, as was said. There are trees beyond it.", ru: "Ворота, как и было сказано, открыты. За ними видны деревья."}
  orchard:
    kind: scene
    name: {en: orchard of vows, ru: сад обетов}
    words: {en: [orchard, garden], ru: [сад]}
    realm: heaven
    under: plain-stair
    is: [outdoors]
    exits: {south: porch, north: record-room}
    text:
      en: Every tree here is something that somebody swore. One pear tree is leaning hard toward the north.
      ru: Каждое дерево здесь — чья-то клятва. Одна груша изо всех сил клонится к северу.
  record-room:
    kind: scene
    name: {en: record room, ru: летописная}
    words: {en: [archive, library], ru: [архив, библиотека]}
    realm: heaven
    under: plain-stair
    exits: {south: orchard}
    decor: [{en: desk, ru: конторка}, {en: pen, ru: перо}]
    text:
      - {en: "A book lies open on a desk, with a chair drawn up to it.", ru: "На конторке раскрыта книга, рядом стул."}
      - if: agnes is not in record-room
        en: Nobody is sitting in the chair. Nobody dips a pen, and sighs.
        ru: На стуле сидит никто. Никто обмакивает перо и вздыхает.

things:
  pilgrims: {kind: throng, name: {en: pilgrims, ru: паломники}, in: plain-stair, text: {en: "They put their fingers to their lips. One is beside himself, and both of him nod toward the top of the stair.", ru: "Они прикладывают палец к губам. Один вышел из себя, и теперь оба кивают тебе наверх."}}
  porter:
    kind: principal
    name: {en: porter, ru: привратник}
    words: {en: [gatekeeper, angel, keeper], ru: [сторож, ангел]}
    in: porch
    is: [male]
    keeps: [said-gate]
    difficulty: {lying: legendary, haggling: legendary, threats: heroic}
    glance:
      - if: agnes is in record-room
        en: “She is there,” the porter keeps saying, just to hear it be true.
        ru: «Она там», — повторяет привратник, просто чтобы послушать, как это сбывается.
      - en: The porter bows to you. “Welcome, stranger.” He turns to Sedge. “Welcome, str—” It won't come out.
        ru: "Привратник кланяется тебе: «Мир тебе, {hero|незнакомец|незнакомка|незнакомец|незнакомцы}». Поворачивается к Осоке: «Мир тебе, незна…» Слово не выговаривается."
    says:
      en: “I speak as little as I can,” says the porter, and looks relieved that it is true.
      ru: «Я стараюсь говорить поменьше», — отвечает привратник и с облегчением видит, что это правда.
    shrugs: {en: "“If I guessed, it would be so. I had better not.”", ru: "«Если я предположу, оно сбудется. Лучше не буду»."}
  said-gate: {kind: passage, name: {en: gate, ru: {name: ворота, plural: true}}, words: {en: [door, way], ru: [дверь, врата]}, in: porch, is: [locked, closed, scenery], leads: orchard, text: [{if: it is locked, en: There is nothing holding it but the porter's word., ru: Держатся они на одном только слове привратника.}, {if: it is not locked, en: It looks as if it had never been shut., ru: Будто их никогда и не закрывали.}]}
  pear-tree:
    kind: tree
    name: {en: pear tree, ru: груша}
    words: {en: [bark, vow, pears, fruit], ru: [кора, клятва, плод]}
    in: orchard
    is: [scenery, readable]
    clue: recorder
    text:
      en: "The bark has grown in the shape of the words: “I will always know where Agnes is.” It points at the record room."
      ru: "Кора наросла буквами: «Я всегда буду знать, где Агния». Дерево указывает на летописную."
  record-book:
    kind: inscription
    name: {en: book, ru: книга}
    words: {en: [record, page, entry], ru: [летопись, страница, запись]}
    in: record-room
    clue: recorder
    text:
      en: "You keep your lips still. “Lull, a Power, said: I am nobody.” And below, in the same hand: “Read back aloud by Agnes, recorder. Oh dear.”"
      ru: "Ты читаешь, не шевеля губами. «Утиха, Обладающая Силой, сказала: я никто». Ниже, тем же почерком: «Перечтено вслух. Агния, летописица. Ой»."
  empty-chair: {kind: chair, words: {en: [nobody, cushion], ru: [никто, подушка]}, in: record-room, is: [scenery, fixed], clue: recorder, text: {en: The cushion is warm and dented. AGNES is stitched on it., ru: "Подушка тёплая и примятая. На ней вышито: «АГНИЯ»."}}
  agnes:
    kind: principal
    name: {en: Agnes, ru: {name: Агния, like: Мария}}
    words: {en: [recorder, scribe], ru: [летописица, писарь]}
    is: [female, friendly]
    glance: {en: "Agnes keeps touching her own elbows, to be sure.", ru: Агния то и дело трогает себя за локти — на всякий случай.}
    says:
      en: “I am here,” says Agnes, with relish. “I am here, and I am about to have lunch.”
      ru: «Я здесь, — со вкусом говорит Агния. — Я здесь, и сейчас у меня будет обед».
    shrugs: {en: "“Nobody has said, so it isn't anything yet.”", ru: "«Этого ещё никто не говорил, так что оно пока никак»."}

topics:
  shut-gate:
    name: {en: gate, ru: {name: ворота, plural: true}}
    words: {en: [shut, open, closed, pass, enter, key], ru: [закрыты, открыть, пройти, войти, ключ]}
    about: [said-gate]
    knower: porter
    say:
      - {if: said-gate is not locked, en: "“It is open,” says the porter. “I like saying that.”", ru: "«Открыты, — говорит привратник. — До чего приятно это говорить»."}
      - en: “When my wife vanished I said, the gate is shut. I was upset. I can't unsay it, for I should not mean it. Somebody else might say otherwise, or give me cause.”
        ru: "«Когда пропала жена, я сказал: ворота закрыты. Сгоряча. Обратно сказать не могу — выйдет не от души. Вот если кто другой скажет иначе или меня обнадёжит…»"
  plain-truth:
    name: {en: truth, ru: правда}
    words: {en: [confess, confession, honest, secret], ru: [истина, признаться, признание, тайна, честно]}
    knower: porter
    do: porter is grateful
    say:
      en: "It comes out truer than you meant: that you were looking at a heron when he fell. You have told nobody. “The gate is open to that,” says the porter gently."
      ru: "Выходит правдивее, чем хотелось: когда он падал, ты {hero|смотрел|смотрела|смотрело|смотрели} на цаплю. Этого не знает никто. «Перед таким ворота открыты», — мягко говорит привратник."
  recorder:
    name: {en: Agnes, ru: {name: Агния, like: Мария}}
    words: {en: [recorder, wife, scribe, somebody, someone], ru: [летописица, жена, кто-то]}
    knower: [porter, agnes]
    say:
      - {if: it is not person and agnes is in record-room, en: She is back now., ru: Теперь она на месте.}
      - if: it is not person and record-room is not visited
        en: Whoever Agnes is, she is that way.
        ru: Кто бы ни была эта Агния, она там.
      - if: it is not person
        en: So Agnes is nobody because it was said. The opposite could be said too.
        ru: Значит, Агния стала никем, потому что так было сказано. Но ведь можно сказать и обратное.
      - if: agnes is in record-room
        en: “Quite real, thank you. It wants saying now and then, that's all. It does for everybody.”
        ru: «Всё в порядке, спасибо. Просто иногда нужно, чтобы кто-нибудь сказал, что ты есть. Это всем нужно».
      - en: “Agnes, my wife. She keeps the record. She took down what Lull said, and since then there is nobody in her chair. I daren't say where she is, in case I say it wrong.”
        ru: "«Агния, жена моя. Она ведёт летопись. Записала слова Утихи — и с тех пор на её стуле никого. А сказать, где она, я боюсь: вдруг скажу не так»."

acts:
  # What is said here is so, and some things had better not be.
  # `not not` leaves `mention` unbound, so that one rule can test for two things that were named.
  - when: &stated here is heaven and act is say|tell|shout|whisper|chat|command|pray|promise|write|recite|sing and manner is not query
    if: sedge is in here and target is nothing and mention is sedge and not hero knows who-she-is and manner is denial
    lenient: true
    say:
      en: Sedge catches your sleeve. “Don't say what I'm not,” she whispers. “There's little enough left.”
      ru: Осока хватает тебя за рукав. «Не говори, чего во мне нет, — шепчет она. — И так немного осталось».
  - when: *stated
    if: sedge is in here and not not mention is lull-name and (target is sedge or not not mention is sedge) and not hero knows who-she-is and manner is claim and manner is not denial and not mention is going-word|grim-word
    lenient: true
    do: hero knows who-she-is; hero is guessed
    say:
      en: >-
        You say it, and brace for it to come true. Nothing changes at all; and here that happens only with what was so already. “Don't,” says Sedge. “Not yet.
        Let me see the rest of what she did, and then say it.”
      ru: >-
        Ты говоришь это и ждёшь, что сейчас сбудется. Не меняется ничего — а так здесь бывает только с тем, что и без того правда. «Не надо, — говорит Осока. —
        Погоди. Дай досмотреть, что она ещё натворила, тогда и скажешь».
    recall:
      en: You knew her before the mirror did, and walked on beside her anyway.
      ru: Ты {hero|узнал|узнала|узнало|узнали} её раньше зеркала — и всё равно {hero|шёл|шла|шло|шли} рядом.
  - when: *stated
    if: not not mention is about-kit|kit and manner is not denial and not not mention is living-word
    lenient: true
    say:
      en: Before the last word is out, something his height is standing behind you, dry, and breathing very evenly. It has never seen a frog. You leave the sentence unfinished, and it goes.
      ru: Ты ещё не договариваешь, а за спиной уже стоит кто-то его роста, сухой, и очень ровно дышит. Он никогда не видел лягушки. Ты обрываешь фразу, и его больше нет.
  - when: *stated
    if: mention is about-kit|kit and manner is denial and (target is nothing or target is porter)
    lenient: true
    say:
      en: The air leans in to make it so, whatever it is, and you stop. Not about him; not here.
      ru: Воздух подаётся навстречу, готовый исполнить что угодно, и ты замолкаешь. Только не о нём. Только не здесь.
  - when: *stated
    if: here is porch and not not mention is said-gate|shut-gate and (manner is denial or not not mention is shut-word)
    lenient: true
    say:
      - if: said-gate is not locked
        en: “Please,” says the porter, before you can finish. “We have only just got it open.”
        ru: «Прошу тебя, — перебивает привратник. — Только-только открыли».
      - if: manner is denial
        en: The gate hears the “not”, and shuts a little harder. “Never say what isn't,” begs the porter. “Say what you would have.”
        ru: Ворота слышат «не» и закрываются ещё крепче. «Не говори, чего нет, — молит привратник. — Говори, чему быть».
      - {en: "So it is, and now on the word of two. The porter winces.", ru: "Так и есть, и теперь уже по слову двоих. Привратник морщится."}
  - when: *stated
    if: here is porch and said-gate is not locked and mention is said-gate|shut-gate
    lenient: true
    say: {en: "“So it is,” says the porter. “It does no harm to say so.”", ru: "«Так и есть, — говорит привратник. — Лишний раз сказать не вредно»."}
  - when: *stated
    if: not not mention is recorder|agnes and (manner is denial or not not mention is grim-word)
    lenient: true
    say:
      - if: agnes is in here
        en: Agnes goes faint at the edges. “I am here,” she says loudly, and comes back. “Kindly don't.”
        ru: Агния бледнеет по краям. «Я здесь, — громко говорит она и проступает обратно. — Будьте добры, не надо».
      - if: here is record-room
        en: The dent in the cushion begins to fill, and you bite off the rest. She has heard enough of what she isn't. Somebody must say what she is, and where.
        ru: Вмятина на подушке начинает расправляться, и ты прикусываешь язык. Про то, что её нет, уже сказано. Теперь бы сказать, что она есть — и где.
      - en: The light dips, and you bite off the rest. Here that could take.
        ru: Свет меркнет, и ты прикусываешь язык. Здесь такое может и сбыться.
  - when: *stated
    if: here is porch|record-room and manner is denial and manner is not honest and (target is nothing or target is porter)
    lenient: true
    say:
      en: Somewhere a thing that was about to be thinks better of it. Here it is safer to say what is than what isn't.
      ru: Где-то что-то собиралось сбыться — и передумало. Здесь вернее говорить о том, что есть, чем о том, чего нет.
  - when: act is take|consume|shake|pick|pull and target is pear-tree
    do: hero knows recorder; hero is not hungry
    say:
      en: A pear comes away in your hand. It tastes of somebody else's promise, to know always where Agnes is; and for a moment you do. She is just north of here, sitting down.
      ru: "Груша сама ложится в руку. На вкус она — чужая клятва всегда знать, где Агния, и на миг ты это знаешь: рядом, к северу, сидит."
  - when: act is force|attack|throw|push|light and target is empty-chair
    refuse:
      - {if: agnes is in here, en: "Agnes is sitting in it, and has been through enough.", ru: "На нём сидит Агния, а ей и так досталось."}
      - {en: "Nobody is sitting in it, and nobody flinches. You can't do it.", ru: "На нём сидит никто, и никто вздрагивает. Рука не поднимается."}
  - when: here is porch and said-gate is locked and manner is not query and not not mention is said-gate|shut-gate
    if: act is say|tell|shout|whisper|command|pray or act is chat and manner is claim and mention is open-word
    lenient: true
    do: &gate-opens said-gate is not locked; said-gate is open
    say:
      en: You say it as you would say that it is raining. The gate is open. It is hard to see how you thought otherwise.
      ru: Ты говоришь это так, как говорят «дождь идёт». Ворота открыты. Непонятно даже, с чего казалось иначе.
  - when: here is porch and said-gate is locked and act is promise
    lenient: true
    do: [*gate-opens, porter is friendly; hero knows recorder]
    say:
      en: “Then it will be so, and you will find my Agnes,” says the porter. “The gate is open!” It is.
      ru: «Значит, так и будет, и ты найдёшь мою Агнию, — говорит привратник. — Ворота открыты!» Так и есть.
  - when: here is porch and said-gate is locked and (act is apologise or act is talk and manner is honest or act is tell|say and not target is sedge) and not mention is topic
    lenient: true
    do: porter is grateful
    say:
      en: You say one true thing that you would rather not have. “The gate is open to that,” says the porter.
      ru: Ты говоришь одну правду, о которой лучше бы помолчать. «Перед таким ворота открыты», — отвечает привратник.
  - when: target is said-gate and said-gate is locked and act is force|open|attack|traverse|push|pull|go|creep|knock
    do: add 1 to said-gate.shoves
    say:
      - if: said-gate.shoves >= 2
        en: It is shut because it was said to be, and it will open when you say that it is open.
        ru: Ворота закрыты, потому что так сказано, и откроются, если сказать, что они открыты.
      - en: There is nothing to get hold of. The porter looks at his feet, like a man who knows why.
        ru: Тут не за что ухватиться. Привратник прячет глаза — похоже, знает почему.
  # Nothing said in Heaven is a lie.
  - when: here is porch and said-gate is not locked and target is porter and act is tell|say|whisper|shout and manner is claim
    do: porter is greeted; question porter
  - when: here is record-room and agnes is not in record-room and act is talk|pray|write|command|recite|sing and manner is not query
    if: mention is recorder|agnes or hero knows recorder and (act is promise|pray|write|shout or manner is claim and manner is not denial and mention is empty-chair)
    lenient: true
    do: move agnes to record-room
    say:
      en: It is so. A small inky woman is sitting in the chair, and has been all along.
      ru: Так и есть. На стуле сидит маленькая женщина в чернильных пятнах — и всё это время сидела.
  - when: here is record-room and agnes is not in record-room and act is talk and not target is sedge
    lenient: true
    say:
      en: Nobody looks up hopefully. It will take her name, and somebody to say that she is here.
      ru: Никто с надеждой поднимает голову. Нужно её имя — и чтобы кто-нибудь сказал, что она здесь.

rules:
  - {when: porter is willing, do: *gate-opens}
