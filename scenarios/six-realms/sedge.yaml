# The companion. The signs of who she is are everywhere, and the hero may say so at any time.

traits:
  guessed: {}

things:
  sedge:
    kind: principal
    name: {en: Sedge, ru: {name: Осока, like: сорока}}
    words: {en: [lodger, companion, washerwoman, thumb, heel], ru: [жиличка, спутница, прачка, палец, пятка]}
    in: kitchen
    is: [female, friendly, companion, hanging-back]
    glance:
      - if: it is storied
        en: Sedge sits among the jars with long black nails that are not hers.
        ru: Среди склянок сидит Осока с длинными чёрными когтями — чужими.
      - if: here is kitchen and hero is not roaming
        en: Sedge, the stray whom Mother took in last week, blows on her tea out of habit, and gets up to go wherever you do.
        ru: "Осока, приблудная, которую мать взяла в дом на той неделе, отставляет остывший чай и встаёт: она всюду ходит за тобой."
    text:
      en: Fifty or so, barefoot, with a scar across one thumb and a way of dragging her left heel. It is hard to keep her face in mind.
      ru: Лет пятидесяти, босая, на большом пальце шрам, левую пятку приволакивает. Лицо её трудно удержать в памяти.
    says:
      - {if: it is storied, en: "“Don't come near,” says Sedge. “I take things.”", ru: "«Не подходи, — говорит Осока. — Я отнимаю»."}
      - if: hero is deciding
        en: “I did it for ten thousand years and never asked anybody,” says Sedge. “I'm asking.”
        ru: «Я десять тысяч лет это делала и никого не спрашивала, — говорит Осока. — Теперь спрашиваю».
      - if: hero is homeward-bound
        en: “I liked the walking,” says Sedge. “Whatever you settle, I liked that.”
        ru: «А идти было хорошо, — говорит Осока. — Что бы ты ни {hero|решил|решила|решило|решили}».
      - if: here is heaven
        en: “I don't like to talk here,” Sedge whispers. “I feel I've put my foot in it before.”
        ru: «Не хочу я тут говорить, — шепчет Осока. — Будто уже раз ляпнула».
      - if: here is hell
        en: “I had such a good sleep once,” says Sedge. “I wonder what I paid.”
        ru: «Однажды я так славно выспалась, — говорит Осока. — Знать бы, почём».
      - if: here is limits
        en: “Left at the stone,” says Sedge, and then, “How would I know that?”
        ru: "«У камня вниз, — говорит Осока. И потом: — А я-то откуда знаю?»"
      - {if: here is madness, en: “Everyone here looks at me as if I'd repeated myself.”, ru: "«Тут все глядят на меня так, будто я повторяюсь»."}
      - en: “I'll come along, if it's all the same,” says Sedge. “I feel I owe you something.”
        ru: «Я с тобой, если можно, — говорит Осока. — Чудится мне, что я тебе задолжала».
    shrugs: {en: "“I expect I knew once,” says Sedge.", ru: "«Наверное, когда-то знала», — говорит Осока."}

topics:
  own-prints:
    name: {en: footprints, ru: следы}
    words: {en: [tracks, prints], ru: [след, отпечатки]}
    about: [footprints, river-mud]
    knower: sedge
    say:
      - {if: hero knows who-she-is, en: "“I never could pick that foot up,” says Sedge.", ru: "«Вечно я эту ногу волочу», — говорит Осока."}
      - en: Sedge sets her bare foot beside one, and takes it back rather quickly. “It's a common size,” she says.
        ru: Осока ставит рядом босую ногу и поспешно убирает. «Нога как нога, — говорит она. — У многих такая».
  # Her name isn't among its words, or every line addressed to her would raise it.
  sedges-past:
    name: {en: forgotten years, ru: забытые годы}
    words: {en: [herself, yourself, past, name, remember, memory, scar, thumb, lodger, limp], ru: [себя, прошлое, имя, помнить, память, шрам, палец, жиличка]}
    about: [sedge]
    knower: [sedge, mother, brannock, osip, hedda, porter, agnes, usance, tallyman, dregs, kit]
    say:
      - if: it is sedge and hero knows who-she-is and hero is not homeward-bound
        en: “You may be right. I keep feeling for it, like a step in the dark.”
        ru: «Может, так оно и есть. Я всё нащупываю, как ступеньку в темноте».
      - if: it is sedge and hero knows who-she-is
        en: “I was Lull for a very long time, and Sedge for a few weeks. I know which had the better company.”
        ru: «Утихой я была очень долго, а Осокой — считаные недели. И знаю, у которой компания была лучше».
      - if: it is sedge
        en: “They found me in the sedge, so. Before that there's nothing. It doesn't hurt. Tea goes cold when I hold it, that's my only accomplishment.”
        ru: «В осоке нашли, вот и Осока. А до того — ничего. Не болит. Чай у меня в руках стынет, больше я ничем не замечательна».
      - if: it is mother|brannock|hedda and hero is homeward-bound
        en: “Her? All that time, and eating our bread?” A pause. “Well. She looked as if she needed it.”
        ru: «Она? Всё это время — и наш хлеб ела?» Пауза. «Что ж. По ней было видно, что нужно».
      - if: it is mother
        en: “She was sitting by the weir with no shoes. When she brushes my hair I can almost sleep.”
        ru: «Сидела у плотины, босая. Когда она меня причёсывает, я почти засыпаю».
      - if: it is brannock
        en: “She bound this hand once, and it scabbed. Opened again when she left.”
        ru: «Она мне раз руку перевязала — так затянулось. Ушла — опять открылось».
      - if: it is osip
        en: “She won't need teaching. Don't ask me why, I only do the bridge.”
        ru: «Её учить не надо. Почему — не спрашивай, моё дело мост».
      - {if: it is hedda, en: “Keep her away from my candle. It gutters when she's near.”, ru: «Держи её подальше от моей свечи. При ней оплывает».}
      - if: it is porter|agnes
        en: “That is nobody. I can say so quite easily, which worries me.”
        ru: «Это никто. И выговаривается это легко, вот что тревожно».
      - {if: it is usance|tallyman, en: “We never discuss a client.”, ru: «Клиентов не обсуждаем».}
      - {if: it is dregs, en: “Ask her feet.”, ru: «На следы глянь».}
      - {en: "“But that's—” Kit looks at her, and at you. “Is it a game?”", ru: "«Так это же…» Митя смотрит на неё, потом на тебя. «Вы так играете, что ли?»"}

acts:
  - when: act is talk|persuade and target is sedge and manner is not query and mention is mark-word and not hero knows who-she-is
    do: question sedge
  - when: manner is to-rest and target is sedge and not it is hostile
    lenient: true
    refuse:
      en: “I'd only come after you,” says Sedge. “I don't seem able to help it.”
      ru: «Всё равно ведь следом пойду, — говорит Осока. — Ничего не могу с собой поделать».
  - when: act is talk and target is sedge and topic is nothing and manner is query and not mention is lull|about-kit|about-bell|counsel|own-prints and not (mention is person and mention is not sedge|hero) and mention is who-word
    instead: {topic: sedge}
  # She doesn't answer for others.
  - when: act is ask|chat|greet and target is sight|inscription|rider|last-wind and sedge is in here
    say: {en: "{target} {target|gives|give} no answer.", ru: "{target} не {target|отвечает|отвечают}."}
  - when: act is take|steal and target is item and sedge has target and sedge is in here
    do: move target to hero
    say: {en: "Sedge hands {target} back.", ru: "Осока возвращает тебе {target:acc}."}
  - when: act is talk|convince and sedge is in here and (target is sedge or target is nothing or to is sedge) and mention is lull-name and manner is claim and manner is not denial and not hero knows who-she-is
    if: here is madness or shawl is redeemed
    do: hero knows who-she-is; hero is guessed
    say:
      en: Sedge looks at her thumb for a long time. “Don't,” she says. “Not yet. Let me see the rest of what she did, and then say it.”
      ru: Осока долго смотрит на свой палец. «Не надо, — говорит она. — Погоди. Дай досмотреть, что она ещё натворила, тогда и скажешь».
    recall:
      en: You knew her before the mirror did, and walked on beside her anyway.
      ru: Ты {hero|узнал|узнала|узнало|узнали} её раньше зеркала — и всё равно {hero|шёл|шла|шло|шли} рядом.
  - when: act is pet|calm and target is sedge
    say:
      en: Her shoulder is cool, and shaped for it. For as long as you stay there, it all hurts slightly less.
      ru: Плечо у неё прохладное и будто нарочно для этого. Пока ты рядом, всё болит чуть меньше.
  - when: act is ring|shake|play and target is handbell and hero has handbell and here is not meadow|long-bridge|briar-hedge
    say:
      - if: sedge is in here and not hero knows who-she-is
        en: It rings, and fades. Nobody comes. “Yes?” says Sedge, and then, “Sorry. I thought you wanted me.”
        ru: Он звенит и затихает. Никто не приходит. «Да? — говорит Осока. — Ой. Мне показалось, ты зовёшь».
      - {en: "It rings, and fades, and you listen to the place where it was.", ru: "Он звенит и затихает, и ты слушаешь то место, где был звук."}

rules:
  - when: sedge is downed and not it is hostile
    again: true
    do: revive sedge; heal sedge
    say: {en: "Sedge sits up. “It's passed,” she says.", ru: "Осока садится. «Прошло», — говорит она."}
  # She won't be left behind for long.
  - when: sedge is companion and sedge is not in here and here is hex|belfry|roundabout|mirror-tent
    again: true
    do: sedge is not waiting; move sedge to here
  - when: here is heaven and sedge is in here
    say:
      en: Sedge is beside you. She made no rite; she seems just to have come along.
      ru: Осока стоит рядом. Обряда она не совершала — просто, кажется, пошла следом.
  # The country's days and nights go on as usual near her, and that is a sign too.
  - when: sedge is in here and hero is roaming and here is hex and here is not withy and here is being
    say:
      en: It is odd, but on the road things end. Your blister heals, the rain leaves off, a song goes out of your head. A hundred paces behind you and Sedge, it all sets again like fat.
      ru: "Странное дело: в дороге всё кончается как положено. Заживает мозоль, стихает дождь, отвязывается песенка. А в ста шагах позади вас с Осокой всё опять застывает, как сало."

tables:
  camp:
    - once: true
      if: &fireside sedge is in here and sedge is companion and not hero knows who-she-is
      say:
        en: “What was he like?” says Sedge in the dark. You get as far as his ears. She waits, as one who has done a great deal of waiting.
        ru: «Какой он был?» — спрашивает в темноте Осока. Ты доходишь до ушей и замолкаешь. Она ждёт, и видно, что ждать ей не впервой.
    - once: true
      if: *fireside
      say:
        en: Sedge talks in her sleep. It is all names, one after another, and she doesn't repeat any.
        ru: Осока говорит во сне. Одни имена, одно за другим, и ни разу не повторяется.
    - once: true
      if: *fireside
      say:
        en: “If you find her,” says Sedge, “will you be angry that she left, or that she ever came?” You pretend to be asleep.
        ru: "«Вот найдёшь её, — говорит Осока. — Ты за что сердиться будешь: что ушла или что приходила?» Ты притворяешься, что спишь."
    - once: true
      if: sedge is in here and sedge is companion and hero has shawl and not hero knows who-she-is
      say:
        en: You wake to find that the shawl has crept out of your pack and is lying across Sedge's feet, like a dog.
        ru: Проснувшись, ты видишь, что шаль выползла из котомки и лежит у Осоки в ногах, как собака.
    - once: true
      if: sedge is in here and sedge is companion and hero is homeward-bound
      say:
        en: “I never threw any away, you know,” says Sedge. “The voices. I only held them till you could.”
        ru: «Я ведь ни одного не выбросила, — говорит Осока. — Голосов-то. Просто держала, пока вам не под силу».
    - once: true
      if: sedge is storied and here is enchantment|madness
      say: {en: You break the bread in two before you remember., ru: Ты ломаешь хлеб пополам и только потом вспоминаешь.}
