# After each check of a challenge, one sentence that moves the situation.

tables:
  chase-progress:
    - en: "The way narrows, and that suits you."
      ru: "Путь сужается, и тебе это на руку."
    - do: hero is prepared
      en: "The other feet are losing their rhythm, and you have found yours."
      ru: "Чужие шаги сбиваются, а твои попадают в лад."
    - en: "A hat comes off, and nobody stops for it."
      ru: "Слетает чья-то шапка, и никто за ней не возвращается."
    - do: hero is prepared
      en: "You can see how the next turn goes before you reach it."
      ru: "Следующий поворот ты угадываешь заранее."
    - en: "You hear ragged breathing, and it isn't yours."
      ru: "Слышно хриплое дыхание, и оно не твоё."
    - en: "The ground tips downhill at just the right moment."
      ru: "В самый нужный миг дорога идёт под уклон."
  chase-setback:
    - do: hero is rattled
      en: "A strap comes loose, and slaps you at every stride."
      ru: "Отвязавшийся ремень хлещет тебя на каждом шагу."
    - en: "The way forks, and you lose a breath choosing."
      ru: "Путь раздваивается, и на выбор уходит целый вдох."
    - en: "Somebody has breath enough to laugh."
      ru: "У кого-то ещё хватает дыхания смеяться."
    - en: "The footing turns loose and treacherous."
      ru: "Под ногами начинает осыпаться."

  negotiation-progress:
    - once: true
      en: "“If,” you hear, where a moment ago it was “no”."
      ru: "Вместо «нет» впервые звучит «если»."
    - if: target is creature
      do: hero is prepared
      en: "{target} {target|lets|let} slip what {target:he} really {target|minds|mind}, and you put it by for later."
      ru: "{target} {target|проговаривается|проговариваются} о главном, и ты это запоминаешь."
    - if: target is creature
      en: ["{target} {target|asks|ask} you to say that last part again.", "{target} {target|begins|begin} an objection, and {target|drops|drop} it."]
      ru: ["{target} {target|просит|просят} повторить последние слова.", "{target} {target|начинает|начинают} возражать и {target|умолкает|умолкают}."]
    - en: ["The talk shifts from whether to how.", "One of the conditions is quietly forgotten."]
      ru: ["Речь уже не о том, стоит ли, а о том, как.", "Об одном из условий тихо забывают."]
    - do: hero is prepared
      en: ["There is a silence, and you have the sense to leave it alone.", "You have the measure of this talk now."]
      ru: ["Повисает молчание, и тебе хватает ума его не нарушать.", "Теперь ты чувствуешь, куда клонится разговор."]
    - en: ["You are asked your name, for the second time, and this time it is listened to.", "You are waved a step closer."]
      ru: ["У тебя ещё раз спрашивают имя и теперь выслушивают ответ.", "Тебе знаком велят подойти ближе."]
  negotiation-setback:
    - do: hero is rattled
      en: ["Something that you said earlier is quoted back at you, exactly.", "You lose the thread, and are not helped to find it."]
      ru: ["Тебе слово в слово припоминают сказанное раньше.", "Ты теряешь нить, и искать её никто не помогает."]
    - if: target is creature
      en: "{target} {target|glances|glance} past you, as if someone else were waiting."
      ru: "{target} {target|поглядывает|поглядывают} тебе за спину, будто там очередь."
    - en: ["A point that you thought settled is opened again.", "The price, which nobody has named, goes up."]
      ru: ["То, что казалось решённым, обсуждают заново.", "Цена, которой никто не называл, растёт."]
    - en: ["The answers are getting shorter.", "You are thanked for coming, rather early."]
      ru: ["Ответы становятся всё короче.", "Тебя благодарят за визит — что-то рановато."]

  search-progress:
    - en: "That rules out half the ground."
      ru: "Половину места можно больше не обыскивать."
    - do: hero is prepared
      en: "Two signs line up, and point at a third."
      ru: "Две приметы выстраиваются в линию и указывают на третью."
    - en: "You find where an earlier searcher gave up."
      ru: "Ты находишь место, где сдался прежний искатель."
    - en: "The circle that is left could be crossed in twenty steps."
      ru: "Оставшийся круг можно пересечь в двадцать шагов."
    - do: hero is prepared
      en: "You begin to see what doesn't belong here."
      ru: "Глаз начинает сам цепляться за нездешнее."
    - once: true
      do: draw three-coins
      en: "On the way you turn up three coins that somebody else was once looking for."
      ru: "Попутно находятся три монеты, которые когда-то искал кто-то другой."
  search-setback:
    - do: hero is rattled
      en: "Your own footprints are all over everything now."
      ru: "Теперь всё вокруг затоптано твоими же следами."
    - do: pass 300
      en: "Half an hour goes on something that turns out to be a pebble."
      ru: "Полчаса уходит на то, что оказывается камешком."
    - en: "Not far off, something else is searching too."
      ru: "Неподалёку ищет кто-то ещё."
    - en: "Every spot has started to look like the one before."
      ru: "Каждое место уже похоже на предыдущее."

  forging-progress:
    - en: "Two of the colours stop fighting and run together."
      ru: "Два цвета перестают спорить и сливаются."
    - do: hero is prepared
      en: "You catch the rhythm that the metal wants."
      ru: "Ты ловишь лад, которого просит металл."
    - en: "The sparks go up in a straight line."
      ru: "Искры уходят вверх ровной строчкой."
    - en: "The thing on the anvil has begun to have a front and a back."
      ru: "У того, что лежит на наковальне, появляются обух и остриё."
    - do: hero is prepared
      en: "The scale flakes off, and shows you where to work next."
      ru: "Окалина отпадает, и видно, где работать дальше."
    - en: "Every nail nearby hums the same note."
      ru: "Все гвозди в округе гудят на одной ноте."
  forging-setback:
    - do: hero is rattled
      en: "A spark goes down your collar and stays there."
      ru: "Искра залетает за шиворот и там остаётся."
    - en: "The metal tries to go back to what it was."
      ru: "Металл норовит стать тем, чем был."
    - do: pass 150
      en: "The heat is lost, and has to be built up again."
      ru: "Жар упущен, и нагонять его надо заново."
    - en: "A dark line shows under the glow."
      ru: "Под свечением проступает тёмная жилка."

  ritual-progress:
    - en: "The dust draws itself into a ring."
      ru: "Пыль сама собой укладывается в кольцо."
    - do: hero is prepared
      en: "The next step of the rite is suddenly obvious."
      ru: "Следующий шаг обряда вдруг становится очевиден."
    - en: "All the shadows turn to point at one spot."
      ru: "Все тени поворачиваются к одной точке."
    - en: "The air pulls tight, like a rope taking weight."
      ru: "Воздух натягивается, как верёвка под грузом."
    - do: hero is prepared
      en: "What you have done so far starts to hold itself up."
      ru: "Уже сделанное начинает держаться само."
    - en: "Small sounds stop, one after another."
      ru: "Один за другим смолкают мелкие звуки."
  ritual-setback:
    - do: hero is rattled
      en: "Something pushes back, and you feel it in your teeth."
      ru: "Что-то упирается в ответ, да так, что ноют зубы."
    - en: "One strand of the rite comes loose and lashes about."
      ru: "Одна нить обряда рвётся и хлещет по воздуху."
    - en: "For a moment you see how this looks from outside."
      ru: "На миг ты видишь, как всё это выглядит со стороны."
    - en: "The place goes cold from the ground up."
      ru: "От земли поднимается холод."
