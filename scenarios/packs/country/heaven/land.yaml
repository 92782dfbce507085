# Heaven's country. All of it was said by somebody, and not everybody was paying attention.

atlas:
  heaven:
    lands:
      field: heaven-barley
      steppe: heaven-plain
      hills: heaven-downs
      forest: heaven-wood
      mountains: heaven-heights
      swamp: heaven-meadows
    settlements: [heaven-village, heaven-town]
    sites: [heaven-archive, heaven-cloister, heaven-tower]

names:
  heaven-settlements: [{en: Plainspoken, ru: Правдино}, {en: Goodword, ru: Добрословка}, {en: Hushby, ru: Тихоновка},
    {en: Sooth, ru: Истинка}, {en: Little Amen, ru: Аминьево}, {en: Vowford, ru: Обетово}, {en: Enough, ru: Довольное},
    {en: Whisperton, ru: Шептуновка}, {en: Verily, ru: Верново}, {en: Mumby, ru: Молчаново}, {en: Accord, ru: Согласие},
    {en: Tidings, ru: Благовещенка}, {en: Fairsaid, ru: Ладное}, {en: Troth, ru: Зарок}]

kinds:
  heaven-barley: {kind: place, name: {en: unsown field, ru: несеяное поле}}
  heaven-plain: {kind: place, name: {en: wordless plain, ru: безмолвная равнина}}
  heaven-downs: {kind: place, name: {en: echoing downs, ru: гулкие холмы}}
  heaven-wood: {kind: place, name: {en: wood of names, ru: именной лес}}
  heaven-heights: {kind: place, name: {en: sworn peaks, ru: клятвенные горы}}
  heaven-meadows: {kind: place, name: {en: mumbling marsh, ru: невнятное болото}}
  heaven-village:
    kind: place
    name: {en: quiet village, ru: тихая деревня}
    called: heaven-settlements
    holds: [heaven-baker, heaven-hushwife|heaven-recanter, heaven-namer|nothing]
  heaven-town:
    kind: place
    name: {en: town of oaths, ru: город клятв}
    called: heaven-settlements
    holds: [heaven-baker, heaven-oathkeeper, heaven-namer|heaven-hushwife]

traits:
  heaven-clear: {name: {en: clear as glass, ru: прозрачный воздух}, implies: [weather]}
  heaven-hush: {name: {en: a great hush, ru: великая тишь}, implies: [weather]}

factors:
  - {when: here is heaven-clear and act is noticing|shooting, kind: surroundings, weight: 1, because: {en: the air hides nothing, ru: воздух ничего не скрывает}}
  - {when: here is heaven-hush and act is sneaking, kind: surroundings, weight: -1, because: {en: every step carries in the hush, ru: в такой тиши слышен каждый шаг}}

tables:
  sight:
    - {if: here is heaven-barley, scenery: haystack, en: "Barley that nobody sowed stands around a haystack that nobody stacked. Somebody once remarked that it was a good year.", ru: "Ячмень, которого не сеяли, обступил стог, которого не метали. Кто-то однажды обронил, что год урожайный."}
    - {if: here is heaven-barley, scenery: fence, en: "The wheat and its fence both end in mid-air, where the farmer was interrupted.", ru: "Пшеница и забор обрываются на полуслове: хозяина перебили."}
    - {if: here is heaven-barley, scenery: [tree, apple], en: "One tree is in blossom and in fruit at once, to settle an argument. An apple has just dropped.", ru: "Одинокое дерево разом цветёт и плодоносит: так уладили спор. Только что упало яблоко."}
    - {if: here is heaven-barley, scenery: [brook, bench], en: "A brook runs up the furrows to a bench, having been told that it would be welcome.", ru: "Ручей бежит по борозде вверх, к скамье: ему сказали, что там его ждут."}
    - {if: here is heaven-plain, scenery: boulder, en: "White ground, level to the sky. Nothing has been said here yet, except for one boulder.", ru: "Белая гладь до самого неба. Здесь ещё ничего не сказано, кроме одного валуна."}
    - {if: here is heaven-plain, scenery: grass, en: "Tall grass grows in two wavering lines, where a pair of friends once walked and talked.", ru: "Высокая трава тянется двумя неровными полосами: тут когда-то шли и беседовали два друга."}
    - {if: here is heaven-plain, scenery: well, en: "A well stands alone on the flat, exactly as deep as somebody's thirst.", ru: "Посреди равнины колодец, глубиной ровно в чью-то жажду."}
    - {if: here is heaven-plain, scenery: pillar, en: "A pillar marks the middle of the plain. It used to be the edge, until the pillar was inscribed.", ru: "Колонна отмечает середину равнины. Пока на ней не выбили надпись, тут был край."}
    - {if: here is heaven-downs, scenery: hill, en: "Each hill is a smaller copy of the one before. Only the first was meant; the rest are echo.", ru: "Каждый холм повторяет предыдущий, только помельче. Задуман был один, остальное — эхо."}
    - {if: here is heaven-downs, scenery: [hill, pit], en: "A great hill has a mole's pit at the very top. People have been warned about exaggerating.", ru: "На макушке огромного холма — кротовья яма. А ведь просили не преувеличивать."}
    - {if: here is heaven-downs, scenery: flowers, en: "One slope is solid with flowers. Somebody proposed here, at length.", ru: "Один склон сплошь в цветах. Здесь кто-то объяснялся в любви, и подробно."}
    - {if: here is heaven-downs, scenery: bell, en: "A bell wrapped in felt hangs between two chalk hills, in case of an emergency that can't be mentioned.", ru: "Меж двух меловых холмов висит колокол в войлоке — на случай беды, которую нельзя называть."}
    - {if: here is heaven-wood, scenery: oak-tree, en: "No two trees are of a kind, for each was named separately. The oak is the oak.", ru: "Здесь нет двух деревьев одной породы: каждое называли отдельно. Дуб — тот самый дуб."}
    - {if: here is heaven-wood, scenery: [tree, branch], en: "The trees are green balls on brown sticks, and one has shed a branch. This wood was described by a child.", ru: "Деревья — зелёные шары на бурых палках, с одного упала ветка. Этот лес описывал ребёнок."}
    - {if: here is heaven-wood, scenery: [pine, stump], en: "The pines really do touch the sky, and have scratched it. One was cut down to a stump for going further.", ru: "Сосны и вправду достают до неба, оно всё в царапинах. От той, что полезла дальше, оставили пень."}
    - {if: here is heaven-wood, scenery: brambles, en: "A ring of brambles stands among the birches, where somebody stubbed a toe and spoke.", ru: "Среди берёз кольцом стоит терновник: тут кто-то ушиб палец и высказался."}
    - {if: here is heaven-heights, scenery: cliff, en: "Every peak is an oath that somebody is still keeping. A thin trickle of grit runs down one cliff.", ru: "Каждая вершина — клятва, которую кто-то ещё держит. С одного утёса тонкой струйкой сыплется крошка."}
    - {if: here is heaven-heights, scenery: boulder, en: "A boulder hangs over the pass with nothing under it. It has promised not to fall.", ru: "Над перевалом висит валун, ни на что не опираясь. Он обещал не падать."}
    - {if: here is heaven-heights, scenery: [chasm, rubble], en: "A chasm with clean edges, and rubble on both sides. Two brothers said that they had nothing in common.", ru: "Расселина с ровными краями, по обе стороны завалы. Два брата сказали, что между ними нет ничего общего."}
    - {if: here is heaven-heights, scenery: snow, en: "The snow is warm. It was called a blanket once too often.", ru: "Снег тёплый: его слишком часто называли одеялом."}
    - {if: here is heaven-meadows, scenery: [reeds, mud], en: "Not quite land and not quite water, with something like reeds. Whoever said this had a mouthful.", ru: "Не то суша, не то вода, и вроде бы камыш. Это место произносили с набитым ртом."}
    - {if: here is heaven-meadows, scenery: pond, en: "Every “perhaps” in Heaven drains into this pond. It may be shallow.", ru: "В этот пруд стекаются все здешние «может быть». Возможно, он мелкий."}
    - {if: here is heaven-meadows, scenery: [log, fog], en: "A log lies half in the fog, and the other half has not been gone into.", ru: "Бревно наполовину лежит в тумане, а про вторую половину речи не было."}
    - {if: here is heaven-meadows, scenery: [boat, reeds], en: "Bubbles rise among the reeds, each with an “um” in it. A boat waits for the rest of the sentence.", ru: "В камыше всплывают пузыри, и в каждом — «э-э». Лодка дожидается конца фразы."}
    - {if: here is heaven-village, scenery: [well, bench], en: "White houses with no locks, around a well. By it is a bench for thinking before you speak.", ru: "Белые дома без замков, посередине колодец. Рядом скамья, чтобы подумать, прежде чем сказать."}
    - {if: here is heaven-village, scenery: [fence, stove], en: "A stove stands in the street behind a fence, never lit for cooking. Bread is announced beside it, from habit.", ru: "Прямо на улице за забором стоит печь. В ней не пекут, но хлеб по привычке объявляют рядом с ней."}
    - {if: here is heaven-village, scenery: [roof, ladder], en: "The roofs were mentioned first, and some still have no walls. A ladder leans on one.", ru: "Крыши упомянули первыми, и под некоторыми до сих пор нет стен. К одной приставлена лестница."}
    - {if: here is heaven-town, scenery: [fountain, altar], en: "The streets are laid with felt, and meet at a fountain. Oaths are taken at an altar there, with a railing round it.", ru: "Устланные войлоком улицы сходятся к фонтану. Рядом алтарь для клятв, на всякий случай огороженный."}
    - {if: here is heaven-town, scenery: [wall, statue], en: "The town wall is knee-high and has been declared sufficient. A statue honours a man who kept it to himself.", ru: "Городская стена по колено, но объявлена достаточной. Статуя поставлена человеку, который промолчал."}

  weather:
    - {if: here is heaven, en: "Far off, someone says “good morning”, and it is.", ru: "Вдалеке кто-то говорит: «Доброе утро», — и оно добреет."}
    - {if: here is heaven, en: "The light comes from everywhere. The sun turns up later, as a formality.", ru: "Свет идёт отовсюду. Солнце является позже, для порядка."}
    - {if: here is heaven, en: "One cloud has been compared to a sheep, and is grazing.", ru: "Одно облако сравнили с овцой, и теперь оно пасётся."}
    - {if: here is heaven, en: "The day is exactly as forecast.", ru: "День выдался в точности такой, как обещали."}
    - {if: here is heaven, en: "Nobody has a word to say against the sky.", ru: "О небе сегодня никто дурного слова не скажет."}
    - {if: here is heaven, do: here is rainy, en: "Some fool has said that it looks like rain.", ru: "Какой-то умник сказал, что дело к дождю."}
    - {if: here is heaven, do: here is windy, en: "A long speech is being made to the west, and the wind of it bends the grass.", ru: "На западе произносят длинную речь, и ветер от неё клонит траву."}
    - {if: here is heaven, do: here is dim, en: "The dawn was vaguely put, and there is mist.", ru: "Рассвет объявили расплывчато, и вышел туман."}
    - {if: here is heaven, do: here is heaven-clear, en: "The air is so frank that you can count leaves a league off.", ru: "Воздух до того откровенен, что листья можно пересчитать за лигу."}
    - {if: here is heaven, do: here is heaven-hush, en: "A hush falls for the day. You can hear your own eyelids.", ru: "На весь день ложится тишь. Слышно, как ты моргаешь."}
