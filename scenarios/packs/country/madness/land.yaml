# Madness, where nothing happens twice: the land and its settlements.

atlas:
  madness:
    lands:
      field: madness-field
      steppe: madness-plain
      hills: madness-hills
      forest: [madness-wood, madness-parlour-wood]
      mountains: madness-peaks
      swamp: madness-marsh
    settlements: [madness-village, madness-fair]
    sites: [madness-manor, madness-theatre, madness-workshop]

names:
  madness-towns:
    - {en: Allofasudden, ru: Внезапное}
    - {en: Topsy, ru: Кувырково}
    - {en: Justonce, ru: Однодневка}
    - {en: Otherwise, ru: Иначево}
    - {en: Upper Maybe, ru: Верхняя Небывальщина}
    - {en: Newest, ru: Новейшее}
    - {en: Hiccup, ru: Икотино}
    - {en: Inside Out, ru: Изнанка}
    - {en: Great Whim, ru: Великая Причуда}
    - {en: Oddfellow, ru: Нечётное}
    - {en: Little Fluke, ru: Малая Оказия}
    - {en: Misprint, ru: Опечатка}
    - {en: Hodgepodge, ru: Ералаш}
    - {en: Anyhow, ru: Околесица}

kinds:
  madness-field: {kind: place, name: {en: motley field, ru: пёстрое поле}}
  madness-plain: {kind: place, name: {en: tilted plain, ru: косая степь}}
  madness-hills: {kind: place, name: {en: restless hills, ru: непоседливые холмы}}
  madness-wood: {kind: place, name: {en: odd forest, ru: разномастный лес}}
  madness-parlour-wood: {kind: place, name: {en: furnished forest, ru: меблированная роща}}
  madness-peaks: {kind: place, name: {en: unlikely mountains, ru: невероятные горы}}
  madness-marsh: {kind: place, name: {en: simmering marsh, ru: кипучее болото}}
  madness-village:
    kind: place
    name: {en: village, ru: деревня}
    called: madness-towns
    holds: [madness-cook, madness-mayor|madness-beginner, madness-prophet|madness-mapmaker]
  madness-fair:
    kind: place
    name: {en: fairground, ru: ярмарка}
    called: madness-towns
    holds: [madness-cook, madness-beginner|madness-prophet, madness-mapmaker|madness-mayor|nothing]

  madness-scarecrow:
    kind: backdrop
    name: {en: scarecrow, ru: пугало}
    text: {en: "It is wearing what you had meant to put on tomorrow.", ru: "На нём то, что ты собираешься надеть завтра."}
  madness-sign:
    kind: signpost
    name: {en: fingerpost, ru: указатель}
    text:
      en: ["“You are not here.”", "“As you were.”", "“Beware of the sign.”", "“Three miles to Tuesday.”", "“Stop reading me, I am running out.”"]
      ru: ["«Вы не здесь».", "«Туда же, но иначе».", "«Осторожно, указатель».", "«До вторника три версты».", "«Хватит читать, я не успеваю»."]
  madness-waterfall:
    kind: brook
    name: {en: waterfall, ru: водопад}
    text: {en: Each drop goes its own way. A few are walking., ru: Каждая капля добирается по-своему. Некоторые пешком.}
  madness-roundabout:
    kind: backdrop
    name: {en: carousel, ru: карусель}
    text: {en: "It went round once. Now it goes straight on, a little each day.", ru: "Один круг она уже сделала и теперь понемногу едет прямо."}

tables:
  sight:
    - if: here is madness-field
      en: One stalk of wheat, one of rye, one of spoons, and so on to the hedge. A scarecrow turns to keep you in view.
      ru: Колос пшеницы, колос ржи, колос ложек — и так до межи. Пугало поворачивается за тобой.
      scenery: [madness-scarecrow]
    - if: here is madness-field
      en: The furrows are in handwriting. A haystack blots the end of the line.
      ru: Поле вспахано прописью. В конце строки кляксой стоит стог.
      scenery: [haystack]
    - if: here is madness-field
      en: Someone sowed a fence here, and it has come up in clumps.
      ru: Здесь посеяли забор, и он взошёл кустами.
      scenery: [fence]
    - if: here is madness-field
      en: The cabbages are all open at different pages. A cart is grazing among them.
      ru: Кочаны раскрыты каждый на своей странице. Между грядками пасётся телега.
      scenery: [cart]
    - if: here is madness-plain
      en: The plain slopes downhill in every direction, including back. A fingerpost looks pleased with itself.
      ru: Степь идёт под уклон во все стороны, в том числе обратно. Указатель явно доволен собой.
      scenery: [madness-sign]
    - if: here is madness-plain
      en: The horizon has a knot in it. The tall grass leans over to see.
      ru: На горизонте завязан узел. Высокая трава тянется посмотреть.
      scenery: [grass]
    - if: here is madness-plain
      en: A well lies on its side across the plain, with daylight at both ends and water in the middle.
      ru: Поперёк степи лежит колодец. С обоих концов видно небо, вода посередине.
      scenery: [well]
    - if: here is madness-plain
      en: The shadows of a large town lie on the grass, with no town. One statue has been put up to go with them.
      ru: На траве лежат тени большого города, а города нет. Для порядка поставили одну статую.
      scenery: [statue, grass]
    - if: here is madness-hills
      en: The hills change places when you blink. One is always a little late.
      ru: Стоит моргнуть, и холмы меняются местами. Один всё время не успевает.
      scenery: [hill]
    - if: here is madness-hills
      en: One hill is round, one is square, and one is a pit that insists it is a hill.
      ru: Один холм круглый, другой квадратный, а третий — яма, но настаивает, что холм.
      scenery: [hill, pit]
    - if: here is madness-hills
      en: A brook runs up the slope, stops at the top for the view, and goes on up.
      ru: Ручей взбегает по склону, на вершине любуется видом и бежит дальше вверх.
      scenery: [brook]
    - if: here is madness-hills
      en: A boulder has rolled halfway down and thought of something better.
      ru: Валун скатился до середины склона и придумал кое-что получше.
      scenery: [boulder]
    - if: here is madness-wood
      en: No two trees are of one kind. After the first few hundred, the forest had to resort to feathers.
      ru: Двух одинаковых деревьев нет. После первых сотен лесу пришлось перейти на перья.
      scenery: [tree]
    - if: here is madness-wood
      en: The trees grow roots upward. The birdsong comes from underfoot.
      ru: Деревья растут корнями вверх. Птиц слышно из-под земли.
      scenery: [roots]
    - if: here is madness-wood
      en: An oak is having all four seasons, and a fifth on the north side.
      ru: На дубе все четыре времени года, а с северной стороны — пятое.
      scenery: [oak-tree]
    - if: here is madness-parlour-wood
      en: The trees here have skipped a step and grown straight into furniture. A young table shies from you.
      ru: Деревья здесь сразу растут мебелью. Молоденький стол пугливо переступает ножками.
      scenery: [table]
    - if: here is madness-parlour-wood
      en: The glade is wallpapered. A cupboard stands in the ferns, holding its breath.
      ru: Поляна оклеена обоями. В папоротнике, затаив дыхание, стоит шкаф.
      scenery: [cupboard]
    - if: here is madness-parlour-wood
      en: A bed has been made among the pines, and the pines are taking turns.
      ru: Между сосен постелена кровать, и сосны спят по очереди.
      scenery: [bed, pine]
    - if: here is madness-peaks
      en: The mountain stands on its point. A waterfall comes off it in several directions.
      ru: Гора стоит на вершине, подошвой вверх. С неё в разные стороны падает водопад.
      scenery: [madness-waterfall, mountains]
    - if: here is madness-peaks
      en: The echo off this cliff never repeats you. It has ideas of its own.
      ru: Эхо у этого утёса ничего не повторяет. У него своё мнение.
      scenery: [cliff]
    - if: here is madness-peaks
      en: The far peaks are small because they are small. You could step on one.
      ru: Дальние вершины маленькие не потому, что дальние. На одну ты чуть не наступаешь.
      scenery: [mountains]
    - if: here is madness-peaks
      en: The snow here is warm, and each flake is a different size. One has been roped off.
      ru: Снег здесь тёплый, и все снежинки разной величины. Одну приходится обходить.
      scenery: [snow]
    - if: here is madness-marsh
      en: Each bubble that comes up says a different word. The reeds are taking it down.
      ru: Каждый пузырь, лопаясь, говорит новое слово. Камыш записывает.
      scenery: [reeds]
    - if: here is madness-marsh
      en: The pond reflects some other place, where you have just left.
      ru: В пруду отражается другое место, и ты оттуда как раз уходишь.
      scenery: [pond]
    - if: here is madness-marsh
      en: The marsh is tea at this end and ink at that. A boat is dissolving in it like sugar, without getting smaller.
      ru: С этого края болото чайное, с того чернильное. В нём, как сахар, тает лодка и никак не убывает.
      scenery: [boat]
    - if: here is madness-marsh
      en: The water stands in heaps, with dry mud between.
      ru: Вода здесь стоит кочками, а между ними сухая грязь.
      scenery: [mud, pond]
    - if: here is madness-village
      en: Nobody here has gone in by the same door twice, so the houses are mostly doors. The well has three.
      ru: В одну дверь здесь дважды не входят, поэтому дома состоят в основном из дверей. У колодца их три.
      scenery: [well]
    - if: here is madness-village
      en: The street is indoors and the rooms are out. A stove stands at the crossroads, giving directions.
      ru: Улица здесь внутри, а комнаты снаружи. На перекрёстке топится печь.
      scenery: [stove]
    - if: here is madness-village
      en: The houses are stacked in a single pile, with the cellar on top. A fingerpost points at itself.
      ru: Избы сложены стопкой, погребом кверху. Указатель показывает на себя.
      scenery: [madness-sign]
    - if: here is madness-fair
      en: Every booth is having its grand opening. A carousel is leaving town.
      ru: В каждом балагане торжественное открытие. Карусель как раз уезжает.
      scenery: [madness-roundabout]
    - if: here is madness-fair
      en: The tents are pitched from above. On the one counter, the prices are for sale and the goods are written on tickets.
      ru: Шатры свисают сверху. На прилавке разложены ценники, а товар к ним приколот.
      scenery: [counter]
    - if: here is madness-fair
      en: A banner reads “First Annual”, with the second word crossed out. The fountain is trying sideways.
      ru: На полотнище написано «Первая ежегодная», второе слово зачёркнуто. Фонтан пробует бить вбок.
      scenery: [fountain]
