# Madness: the law, nights and dawns, what it does to a guest, and the way in.

traits:
  madness-giddy: {name: {en: giddy, ru: в кураже}}
  madness-swapped: {name: {en: wrong-handed, ru: с перепутанными руками}}
  madness-voiced: {name: {en: in a borrowed voice, ru: с чужим голосом}}
  madness-lightness: {name: {en: things weigh less, ru: всё полегчало}, implies: [weather]}
  madness-word-rain: {name: {en: raining words, ru: сыплются слова}, implies: [weather]}
  madness-faced: {name: {en: new-faced each day, ru: каждый день с новым лицом}}
  madness-shadowed: {name: {en: with a wayward shadow, ru: со своевольной тенью}}
  madness-novice: {name: {en: forever a beginner, ru: всегда как впервые}}

factors:
  - {when: realm is madness and hero is prepared, kind: realm, weight: -2, because: {en: what is planned has already had its turn, ru: "что задумано, то уже было"}}
  - {when: realm is madness and act is attack|force|open|intimidate and tool is edible|instrument|hat|soap|pan|broom, kind: realm, weight: 2, group: tool, because: {en: nobody has tried that with one of those, ru: таким этого ещё никто не делал}}
  - {when: realm is madness and act is dance|pretend|disguise, kind: realm, weight: 1, because: {en: Madness likes to see someone new, ru: Безумие радо новому обличью}}
  - {when: hero is madness-giddy and (act is performing|tricks or manner is flourish|blind|one-handed), kind: state, weight: 1, because: {en: you are giddy enough for it, ru: на тебя нашёл кураж}}
  - {when: hero is madness-swapped and act is locks|making|thieving|throwing|shooting, kind: state, weight: -1, because: {en: your hands have changed sides, ru: руки перепутаны}}
  - {when: hero is madness-voiced and act is lying|command, kind: state, weight: 1, because: {en: a borrowed voice carries weight, ru: чужой голос звучит веско}}
  - {when: hero is madness-voiced and act is coaxing, kind: state, weight: -1, because: {en: you don't sound like yourself, ru: голос не твой}}
  - {when: here is madness-lightness and act is might|climbing|leaping, kind: surroundings, weight: 1, because: {en: everything weighs less today, ru: сегодня всё легче}}
  - {when: here is madness-word-rain and act is social, kind: surroundings, weight: -1, because: {en: stray words get into yours, ru: в речь попадают посторонние слова}}
  - {when: hero is madness-faced and act is lying, kind: state, weight: 1, because: {en: this face has never lied, ru: это лицо ещё ни разу не врало}}
  - {when: hero is madness-faced and act is coaxing, kind: state, weight: -1, because: {en: your face is a stranger's, ru: лицо у тебя незнакомое}}
  - {when: hero is madness-shadowed and act is distract|feint|performing, kind: state, weight: 1, because: {en: your shadow joins in, ru: тень подыгрывает}}
  - {when: hero is madness-shadowed and act is sneaking, kind: state, weight: -1, because: {en: your shadow waves at people, ru: тень машет прохожим}}
  - {when: hero is madness-novice and act is noticing|lore, kind: state, weight: 1, because: {en: you see it for the first time, ru: ты видишь это впервые}}
  - {when: hero is madness-novice and manner is retried|repeated, kind: state, weight: -1, because: {en: practice no longer helps you, ru: повторение тебя больше ничему не учит}}

tables:
  camp:
    - if: here is madness and here is not settled
      en: The fire burns downward tonight, and warms the moles.
      ru: Костёр сегодня горит вниз и греет кротов.
    - if: here is madness and here is not settled
      en: You get someone else's dream, with their notes in the margin.
      ru: Тебе достаётся чужой сон с пометками на полях.
    - if: here is madness and here is not settled
      en: The moon comes up, sees that it has been done, and comes up as a pear.
      ru: Луна всходит, понимает, что это уже было, и всходит грушей.
    - if: here is madness and here is not settled
      en: You wake up first and fall asleep afterward. It comes to the same.
      ru: Сначала ты просыпаешься, потом засыпаешь. Выходит так на так.
    - if: here is madness and here is not settled
      en: Supper insists on having you as its guest, and won't hear of your bringing anything.
      ru: Ужин приходит сам и слышать не хочет о твоих припасах.
      do: hero is nourished
    - if: here is madness and here is not settled
      en: The stars are in a new order, and one of the patterns is rude. You laugh yourself to sleep.
      ru: Звёзды расставлены по-новому, и одно созвездие неприличное. Ты засыпаешь, хихикая.
      do: hero is madness-giddy for 12000
    - if: here is madness and here is not settled
      en: Someone breathes beside you all night, never twice from the same side.
      ru: Всю ночь рядом кто-то дышит, и всякий раз с новой стороны.
      do: hero is scared for 6000
    - if: here is madness and here is not settled
      en: Your boots go out for the evening, and come back thoughtful.
      ru: Сапоги уходят на весь вечер и возвращаются задумчивые.
    - if: here is madness and here is not settled
      cast: {target: new madness-beginner}
      en: "{target} wakes you to ask what you are doing, and whether he might have a go."
      ru: "{target} будит тебя и спрашивает, что это ты делаешь и можно ли ему тоже."
      stops: true
    - if: here is madness and here is settled
      en: The beds have all been slept in, so you are put up in a drum.
      ru: В кроватях уже спали, поэтому тебе стелют в барабане.
    - if: here is madness and here is settled
      en: You are the grandmother tonight, and get the place by the stove.
      ru: Сегодня бабушка — ты, и место на печи твоё.
      do: hero is blessed for 9000
    - if: here is madness and here is settled
      en: At bedtime everyone says goodbye for ever, cheerfully.
      ru: Перед сном все весело прощаются навсегда.
  weather:
    - if: here is madness
      en: The sun rises in the middle.
      ru: Солнце встаёт посередине.
    - if: here is madness
      en: The day is fine, and checked.
      ru: День ясный, в клетку.
    - if: here is madness
      en: Dawn comes from underneath, with apologies.
      ru: Рассвет приходит снизу и извиняется.
    - if: here is madness
      en: Today's sun is a beginner, but keen.
      ru: Солнце сегодня новенькое, но старается.
    - if: here is madness
      en: Three small mornings arrive instead of one large.
      ru: Вместо одного большого утра подают три маленьких.
    - if: here is madness
      en: It is raining upward, and getting in at the cuffs.
      ru: Дождь идёт снизу вверх и затекает в штанины.
      do: here is rainy
    - if: here is madness
      en: The fog is knitted, and has dropped some stitches.
      ru: Туман сегодня вязаный, местами со спущенными петлями.
      do: here is dim
    - if: here is madness
      en: The wind is blowing from last week.
      ru: Ветер дует с прошлой недели.
      do: here is windy
    - if: here is madness
      en: Weight has overslept. The pebbles are bobbing about at knee height.
      ru: Тяжесть проспала. Камешки покачиваются на высоте колена.
      do: here is madness-lightness
    - if: here is madness
      en: Small words are falling, mostly “however”.
      ru: Моросит мелкими словами, в основном «однако».
      do: here is madness-word-rain
  taint:
    - if: here is madness
      en: You wake left-handed in both hands.
      ru: Ты просыпаешься левшой на обе руки.
      do: hero is madness-swapped for 14400
    - if: here is madness
      en: Your voice has been used, so you are issued another.
      ru: Твой голос уже был, и тебе выдают другой.
      do: hero is madness-voiced for 14400
    - if: here is madness
      en: You can't think why you have always walked forward.
      ru: Непонятно, почему надо всегда ходить лицом вперёд.
      do: hero is madness-giddy for 14400
    - if: here is madness
      en: You count your fingers, and get a different ten.
      ru: Ты пересчитываешь пальцы. Десять, но другие.
      do: hero is madness-swapped for 14400
    - if: here is madness
      en: You remember three yesterdays, all quite convincing.
      ru: Ты помнишь три вчерашних дня, и все убедительные.
      do: hero is scared for 3000
    - if: here is madness
      en: Luck has started following you about like a calf, treading on things.
      ru: За тобой телёнком увязалась удача и на всё наступает.
      do: hero is madness-giddy for 14400; hero is blessed for 3000
    - if: here is madness
      en: Your heart tries a new rhythm. It is danceable, but tiring.
      ru: Сердце пробует новый ритм. Плясать под него можно, но утомительно.
      do: hero is madness-giddy for 14400; hero is tired for 3000
    - if: here is madness
      en: You say your name, and someone else's mouth seems to have had it first.
      ru: Ты произносишь своё имя, и оно звучит, как с чужого плеча.
      do: hero is madness-voiced for 14400
  taint-mark:
    - if: here is madness
      en: Your face has stopped repeating itself. Each morning's is honest and new, and nobody's old friend.
      ru: Твоё лицо перестало повторяться. Каждое утро оно новое, честное и никому не родное.
      do: hero is madness-faced
      once: true
      recall: {en: Your friends learned to know you by your boots., ru: Друзья научились узнавать тебя по сапогам.}
    - if: here is madness
      en: Your shadow has had enough of copying you. It is a gifted performer, and no use at all for hiding.
      ru: Тени надоело за тобой повторять. Она оказалась даровитой артисткой, и прятаться с ней невозможно.
      do: hero is madness-shadowed
      once: true
      recall: {en: Your shadow had a modest career of its own., ru: Твоя тень не без успеха выступала отдельно.}
    - if: here is madness
      en: Habit drops off you like a scab. Everything is astonishing, and practice will never help you again.
      ru: Привычка отваливается, как корочка с ссадины. Всё вокруг поразительно, а повторять что-либо теперь бесполезно.
      do: hero is madness-novice
      once: true
      recall: {en: "To the end of your days, bread amazed you.", ru: Хлеб изумлял тебя до конца твоих дней.}
  into-madness:
    - en: You take a step that nobody has taken before, and Madness is where it lands.
      ru: Ты делаешь шаг, какого никто ещё не делал, и он приходится в Безумие.
    - en: The world turns out to have been inside out all along. Madness is the side with the pattern.
      ru: Оказывается, мир всё это время был надет наизнанку. Безумие — та сторона, где узор.
    - en: Everything looks just as it did, and then none of it can keep a straight face. This is Madness.
      ru: Всё выглядит как прежде, а потом не выдерживает и прыскает. Это Безумие.
  crossing-progress:
    - if: into-madness is active
      en: Your left foot and your right stop taking turns.
      ru: Левая нога и правая перестают соблюдать очередь.
    - if: into-madness is active
      en: A bird goes by, sideways, and nods to you as a colleague.
      ru: Мимо боком пролетает птица и кивает тебе как коллеге.
    - if: into-madness is active
      en: The word “again” stops meaning anything.
      ru: Слово «опять» перестаёт что-либо значить.
    - if: into-madness is active
      en: Your shadow does it differently, and better.
      ru: Твоя тень делает то же самое иначе и лучше.
    - if: into-madness is active
      en: Two and two come to something new.
      ru: Дважды два даёт что-то свеженькое.
  crossing-setback:
    - if: into-madness is active
      en: You catch yourself knowing what comes next, and it does.
      ru: Ты ловишь себя на том, что знаешь, что будет дальше. Так и выходит.
    - if: into-madness is active
      en: Somewhere just out of sight, someone yawns.
      ru: Где-то совсем рядом зевают.
    - if: into-madness is active
      en: It starts to make sense. You lose ground.
      ru: Во всём этом появляется смысл. Плохо дело.
