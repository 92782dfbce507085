# Being again: the Faithful are in the road, and then there is the shawl to dispose of.

threads:
  homecoming:
    chapter: {en: The last step, ru: Последний шаг}
    stages:
      - do: hero is homeward-bound
        goal: {en: "bring Sedge home to Withy, in Being.", ru: "привести Осоку домой, в Ракитовку."}
        at: withy
        until: here is withy
      - say:
          en: >-
            Minnow is waiting at the first house. “She's come with all of them, for the shawl. They're in the water meadow, and your lot have got the hay forks
            out.” He tows you there by the sleeve.
          ru: У околицы ждёт Пескарь. «Она их всех привела, за шалью. Стоят на заливном лугу, а ваши уже вилы разобрали». Он тащит тебя туда за рукав.
        do: move hedda to meadow; move brannock to meadow; move minnow to meadow; move two-hosts to meadow; hedda is not persuaded; hedda is not friendly; hedda is not fooled; hedda is not cowed; hedda is not grateful; move hero to meadow
        goal: {en: "turn back the Faithful, by word or by force.", ru: остановить Верных — словом или силой.}
        hint:
          - if: meadow wages anything
            en: "Say what your side does: “we hold the line at the ditch”, “we lay an ambush in the reeds”, “we flank them behind the haystack”. Or retreat."
            ru: "Скажи, что делают твои: «мы держим строй у канавы», «устраиваем засаду в камышах», «обходим их с фланга за стогом». Или отступи."
          - if: hero has jorys-mitten and not hero has handbell
            en: Try “give Hedda the mitten”, “persuade Hedda”, “sing” or “attack”.
            ru: Попробуй «отдать Рогнеде варежку», «уговорить Рогнеду», «петь» или «атаковать».
          - {if: not hero has handbell, en: "Try “persuade Hedda”, “sing” or “attack”.", ru: "Попробуй «уговорить Рогнеду», «петь» или «атаковать»."}
          - if: hero has jorys-mitten
            en: Try “give Hedda the mitten”, “persuade Hedda”, “ring the handbell” or “attack”.
            ru: Попробуй «отдать Рогнеде варежку», «уговорить Рогнеду», «позвонить в колокольчик» или «атаковать».
          - {en: "Try “persuade Hedda”, “ring the handbell” or “attack”.", ru: "Попробуй «уговорить Рогнеду», «позвонить в колокольчик» или «атаковать»."}
        at: meadow
        until: hedda is relenting or meadow-battle is won|lost
      - say:
          - if: meadow-battle is won
            en: The Faithful break. Those who fell lie where they are, hurt for good unless something changes. Hedda is brought along to see it finished.
            ru: Верные бегут. Упавшие лежат, где упали, и боль их теперь навсегда, если ничего не изменится. Рогнеду ведут с собой — досмотреть до конца.
          - if: meadow-battle is lost
            en: The field is Hedda's. She takes hold of the shawl, and can't lift it off your arm. “So it has to be given,” she says. “Then do it at his grave, and look at me while you do.”
            ru: Поле за Рогнедой. Она берётся за шаль — и не может снять её с твоей руки. «Значит, только по доброй воле, — говорит она. — Тогда решай у его могилы. И смотри при этом на меня».
          - en: The cudgels go down, a few at a time. Both crowds follow you up the hill.
            ru: Дубины опускаются, одна за другой. Обе толпы идут за тобой на холм.
        do: move shawl to hero; move mother to churchyard; move hedda to churchyard; move brannock to churchyard; move two-hosts to churchyard; move sedge to churchyard; move hero to churchyard
      - say:
          en: >-
            Sedge stands where she stood before. “Give it to me, and it all passes, as it did. Wear it, and you can do better, if you think so. Burn it, and you
            keep him.” Brannock coughs. “It's only cloth,” he says. “Cloth tears. There's a lot of us.”
          ru: >-
            Осока встаёт там же, где стояла тогда. «Отдашь мне — всё будет проходить, как прежде. Наденешь — делай лучше, если сумеешь. Сожжёшь — он останется с
            тобой». Ермил кашляет. «Это ж просто ткань, — говорит он. — Ткань рвётся. А нас тут много».
        do: hero is deciding
        goal: {en: decide what becomes of the shawl., ru: "решить, что будет с шалью."}
        hint:
          en: You can “give the shawl to Sedge”, “wear the shawl” or “tear the shawl”. Or burn it, and nothing will ever pass again.
          ru: Можно «отдать шаль Осоке», «надеть шаль» или «разорвать шаль». А можно сжечь, и тогда уже ничто не пройдёт.
        at: churchyard
        until: hero is not deciding

traits:
  homeward-bound: {}
  deciding: {}
  relenting: {}
  refusals: {}

places:
  meadow:
    kind: scene
    name: {en: water meadow, ru: {name: заливной луг, forms: {loc: заливном лугу}}}
    words: {en: [meadow, field], ru: [луг, поле]}
    realm: being
    under: withy
    is: [outdoors]
    exits: {north: weir}
    text: {en: "Wet grass, with a ditch across it, a haystack, and reeds along one side.", ru: "Ровная сырая трава, поперёк — канава; стог; с краю камыш."}

things:
  meadow-grass: {kind: grass, in: meadow, is: [scenery]}
  meadow-ditch: {kind: ditch, in: meadow, is: [scenery]}
  meadow-stack: {kind: haystack, in: meadow, is: [scenery, cover]}
  meadow-reeds: {kind: reeds, in: meadow, is: [scenery, cover]}
  two-hosts:
    kind: throng
    text:
      en: You know half of these faces, and the other half look just the same.
      ru: Половину этих лиц ты знаешь, а вторая половина ничем от них не отличается.
    name: {en: crowd, ru: толпа}
    words: {en: [Faithful, mourners, villagers, army, people, everyone, everybody], ru: [Верные, скорбящие, сельчане, войско, люди, все]}
    glance:
      - if: here is meadow
        en: Three hundred of the Faithful face everybody you have ever known.
        ru: Триста Верных стоят против всех, кого ты знаешь с детства.
      - {en: "The crowd fills the churchyard, and is very quiet.", ru: Толпа заполнила погост и стоит очень тихо.}

battles:
  meadow-battle:
    name: {en: The battle in the water meadow, ru: Битва на заливном лугу}
    intro: {en: "They come on in silence, with their candles. Brannock looks to you for orders.", ru: "Они идут молча, со свечами. Ермил ждёт твоего приказа."}
    ours:
      units:
        - {name: {en: villagers, ru: сельчане}, count: 180}
        - {name: {en: foundrymen, ru: литейщики}, count: 30, worth: 2}
      ground: slight
      is: [cornered]
    theirs:
      units: [{name: {en: the Faithful, ru: Верные}, count: 300}]

acts:
  - {when: here is meadow and hedda is in here and act is talk|persuade|intimidate|deceive and target is two-hosts, instead: {target: hedda}}
  - when: &standoff here is meadow and hedda is in meadow and hedda is not relenting and meadow-battle is not won|lost and not meadow wages anything
    if: act is give|show|talk|persuade and mention is jorys-mitten and hero has jorys-mitten
    do: move jorys-mitten to hedda; hedda is relenting
    say:
      en: It is still hot. Hedda holds it against its fellow, and you tell her what he said. “All this time?” she says. “He's had the fever all this time?”
      ru: Варежка ещё горячая. Рогнеда прикладывает её ко второй, и ты передаёшь его слова. «Всё это время? — говорит она. — Он всё это время в жару?»
    recall:
      en: Hedda kept both mittens, and in time could lend them to a neighbour's child.
      ru: Рогнеда сберегла обе варежки, а со временем смогла одолжить их соседскому ребёнку.
  - when: *standoff
    if: act is give|show|open and mention is voice-jar and hero has voice-jar
    do: move voice-jar to hedda; hedda is relenting
    say:
      en: Hedda draws the stopper. A girl of six asks whether it is morning yet. “She kept it,” says Hedda, when she can. “Twelve years, and she kept it.”
      ru: Рогнеда вынимает пробку. Шестилетняя девочка спрашивает, не утро ли уже. «Сберегла, — говорит Рогнеда, когда снова может говорить. — Двенадцать лет, а она сберегла».
    recall:
      en: Hedda opened the jar once a year, and the rest of the time let it be.
      ru: Рогнеда открывала склянку раз в год, а в остальные дни не трогала.
  - when: act is give|show and mention is voice-jar and hero has voice-jar and hedda is in here and hedda is relenting
    do: move voice-jar to hedda
    say:
      en: Hedda reads the label twice, and eases the stopper. A girl of six asks whether it is morning yet. “Nearly,” says Hedda, when she can.
      ru: Рогнеда дважды перечитывает ярлык и сдвигает пробку. Шестилетняя девочка спрашивает, не утро ли уже. «Почти», — отвечает Рогнеда, когда снова может говорить.
    recall:
      en: Hedda opened the jar once a year, and the rest of the time let it be.
      ru: Рогнеда открывала склянку раз в год, а в остальные дни не трогала.
  - when: *standoff
    if: act is give and target is shawl and to is hedda
    do: end vigil
  - when: *standoff
    if: act is attack|grapple|throw|command and not target is sedge or manner is plan
    lenient: true
    do: start meadow-battle
  - when: *standoff
    if: act is ring|shake|play and hero has handbell or act is sing|pray|ritual
    lenient: true
    title: {en: Let them hear something end, ru: "Дать им услышать, как что-то кончается"}
    roll: ritual
    difficulty: very-hard
    risk: &patience {en: their patience, ru: их терпение}
    do: hedda is relenting
    say:
      en: The sound goes out over the grass, and thins, and stops. In the hush somebody among the Faithful yawns, and then begins to cry in a new way.
      ru: Звук уходит над травой, истончается и смолкает. В тишине кто-то из Верных зевает, а потом начинает плакать — по-новому.
    failure: &hardened
      do: add 1 to hedda.refusals
      say: {en: "“No,” says Hedda, and the front rank takes a step.", ru: "«Нет», — говорит Рогнеда, и первый ряд делает шаг."}
  - when: *standoff
    if: (act is persuade|intimidate|deceive|promise|tell or act is talk and manner is request|plea|claim) and not target is sedge|brannock|minnow
    lenient: true
    title: {en: Tell Hedda what you have seen, ru: Рассказать Рогнеде об увиденном}
    roll: coaxing
    difficulty: very-hard
    risk: *patience
    do: hedda is relenting
    say:
      en: You tell her about the shore, and the rows, and who is sitting in the front one. She asks one question, about his hair, and you know the answer.
      ru: Ты рассказываешь про берег, про ряды и про то, кто сидит в первом. Она задаёт один вопрос — про вихор, — и ты знаешь ответ.
    failure: *hardened

  - when: &choosing hero is deciding and here is churchyard
    if: act is cut|break|pull|scatter|pry|slash|share and mention is shawl and target is not item|creature or act is cut|break|pull|scatter|pry|slash|share and target is shawl or act is give and target is shawl and (to is mother|brannock|pell or mention is two-hosts)
    do: if hero is not griefless then end by-hand
    say:
      - if: hero is griefless
        en: It won't tear. The first piece has to be for a grief of your own, and you sold yours. The other ways are still open.
        ru: Шаль не рвётся. Первый лоскут должен пойти на твоё собственное горе, а оно продано. Остальные пути открыты.
  - when: *choosing
    if: >-
      act is give|place|cover|wear|throw|tie and (target is shawl and mention is sedge or tool is shawl and target is sedge)
      or act is give|back and mention is shawl and (target is shawl or target is not item) and to is nothing
    do: end it-passes
  - when: *choosing
    if: act is burn|light and mention is shawl and (target is shawl or target is nothing) or act is give and target is shawl and to is hedda
    do: end vigil
  - {when: *choosing, if: act is wear and target is shawl, do: end grey-shawl}

  # Until then, the shawl can't be lost or used.
  - when: act is give|place|cover and target is shawl and to is sedge
    refuse:
      - {if: hero is homeward-bound, en: "“At his grave,” says Sedge. “Not before.”", ru: "«У его могилы, — говорит Осока. — Не раньше»."}
      - en: Sedge puts her hands behind her back. “That's not mine,” she says, much too fast.
        ru: Осока прячет руки за спину. «Это не моё», — говорит она слишком уж быстро.
  - when: act is wear|force|put|give|throw|sell|light and act is not show and target is shawl and hero has shawl
    refuse:
      - if: hero is deciding
        en: It won't be put off. Give it to Sedge, wear it, burn it, or tear it up for everybody.
        ru: Отложить не выйдет. Отдай шаль Осоке, надень, сожги или разорви на всех.
      - en: It clings to your arm. A law can only be taken up or laid down where it was broken, and that is at Kit's grave, with Lull there.
        ru: "Шаль льнёт к руке. Закон можно принять или сложить только там, где он нарушен: у Митиной могилы и при самой Утихе."

factors:
  - when: here is meadow and act is ring and hero has handbell and handbell is not cracked
    kind: tool
    weight: 2
    because: {en: you forged it true, ru: колокольчик выкован на совесть}
  - when: here is meadow and act is coaxing and jory is greeted
    kind: knowledge
    weight: 2
    because: {en: you have spoken with her son, ru: её сын говорил с тобой}
  - when: here is meadow and act is coaxing and hero is griefless
    kind: state
    weight: -2
    because: {en: she can see that you feel nothing, ru: "она видит, что тебе не больно"}

rules:
  - {when: hedda.refusals >= 2 and hedda is not relenting and meadow-battle is not won|lost and not meadow wages anything, do: start meadow-battle}
