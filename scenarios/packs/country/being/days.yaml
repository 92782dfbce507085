# Nights and mornings in Being.

traits:
  being-heat: {name: {en: sweltering, ru: зной}, implies: [weather]}
  being-frost: {name: {en: frosty, ru: заморозок}, implies: [weather]}

factors:
  - when: here is being-heat and act is might|athletics
    kind: surroundings
    weight: -1
    because: {en: "the heat", ru: "жара"}
  - when: here is being-frost and act is locks|thieving
    kind: surroundings
    weight: -1
    because: {en: "numb fingers", ru: "пальцы закоченели"}
  - when: here is being-frost and act is wilds
    kind: surroundings
    weight: 1
    because: {en: "tracks show in the frost", ru: "на инее видны следы"}

tables:
  camp:
    - if: here is being and here is not settled
      en: "You find the one root in the district, and sleep on it."
      ru: "Ты находишь единственный корень в округе и спишь на нём."
    - if: here is being and here is not settled
      en: "The stars come out in their usual places."
      ru: "Звёзды выходят на свои обычные места."
    - if: here is being and here is not settled
      en: "A hedgehog goes through the camp like a bailiff."
      ru: "По стоянке, как пристав, проходит ёж."
    - if: here is being and here is not settled
      en: "Two owls disagree until morning."
      ru: "Две совы спорят до утра."
    - if: here is being and here is not settled
      en: "The smoke follows you round the fire all evening."
      ru: "Дым весь вечер ходит за тобой вокруг костра."
      do: hero is being-smoky
    - if: here is being and here is not settled
      en: "Far off, a dog barks, and is told to stop."
      ru: "Вдалеке лает собака, и ей велят замолчать."
    - if: here is being and here is not settled
      en: "You dream of walking, and wake feeling cheated."
      ru: "Тебе снится, что ты идёшь, и наутро обидно."
    - if: here is being and here is not settled
      en: "You dry your boots, one of them too well."
      ru: "Ты сушишь сапоги, и один — с избытком."
      do: hero is being-footsore for 21600
    - if: here is being and here is not settled
      en: "A snare set without hope provides supper."
      ru: "Силок, поставленный без всякой надежды, приносит ужин."
      do: hero is nourished
    - if: here is being and here is not settled
      en: "You make a bed of bracken, and sleep like a bishop."
      ru: "Ты стелешь папоротник и спишь, как архиерей."
      do: hero is blessed for 9000
    - if: here is being and here is not settled
      en: "A star falls before you have a wish ready."
      ru: "Звезда падает раньше, чем готово желание."
    - if: here is being and here is not settled
      en: "You darn a sock by firelight, and feel that things can be mended."
      ru: "Ты штопаешь у огня носок и веришь, что всё поправимо."
    - if: here is being and here is not settled
      en: "Something large sighs in the dark, and proves to be a cow."
      ru: "В темноте вздыхает кто-то большой и оказывается коровой."
    - if: here is being and here is not settled
      en: "The ground gives back the day's warmth until about midnight."
      ru: "Земля отдаёт дневное тепло примерно до полуночи."
    - if: here is being and here is not settled and gear is rations
      en: "Mice dine with you, a little later."
      ru: "Мыши ужинают с тобой, только попозже."
      do: spend gear
    - if: here is being and here is not settled
      en: "“Room at the fire?” It is {target}, a pedlar, who has lost the road."
      ru: "«Пустишь к огню?» Это коробейник {target}, он сбился с дороги."
      cast: {target: new being-pedlar}
      stops: true
    - if: here is being and here is not settled
      en: "You wake. A wolf is sitting at the edge of the light, thinking."
      ru: "Ты просыпаешься. На краю света сидит волк и думает."
      cast: {target: new wolf}
      do: target is wary
      stops: true
    - if: here is being and here is settled
      en: "You get the hayloft, and a cat for your feet."
      ru: "Тебе достаётся сеновал и кошка в ноги."
    - if: here is being and here is settled
      en: "You pay for supper with news, and are given seconds."
      ru: "За ужин ты платишь новостями и получаешь добавку."
    - if: here is being and here is settled
      en: "They put you on top of the stove, next to a grandfather."
      ru: "Тебя кладут на печь, рядом с дедом."
    - if: here is being and here is settled
      en: "The watchman wakes you hourly to say that all is well."
      ru: "Сторож каждый час будит тебя известием, что всё спокойно."
    - if: here is being and here is settled
      en: "You are steamed, beaten with birch twigs and put to bed new."
      ru: "Тебя парят, хлещут веником и укладывают спать как новую монету."
      do: hero is blessed for 9000; hero is not being-footsore
    - if: here is being and here is settled
      en: "The talk goes on below your bed until you know everybody's business."
      ru: "За стенкой судачат, пока ты не узнаёшь всё про всех."
      do: hero is being-road-news
    - if: here is being and here is settled
      en: "Somebody puts a loaf in your bag while you sleep."
      ru: "Пока ты спишь, кто-то кладёт тебе в котомку хлеб."
      do: make bread in hero
  weather:
    - if: here is being
      en: "The morning is clear, and heavy with dew."
      ru: "Утро ясное, росистое."
    - if: here is being
      en: "Small clouds go by in no hurry."
      ru: "Не спеша идут мелкие облака."
    - if: here is being
      en: "The sky is the colour of a clean shirt."
      ru: "Небо цвета чистой рубахи."
    - if: here is being
      en: "Larks are up before the sun."
      ru: "Жаворонки встали раньше солнца."
    - if: here is being
      en: "It is grey, dry and good for walking."
      ru: "Серо, сухо, идти в самый раз."
    - if: here is being
      en: "It looks like rain, and goes on looking like it."
      ru: "Собирается дождь, да так и не соберётся."
    - if: here is being
      en: "The swallows are flying high."
      ru: "Ласточки летают высоко."
    - if: here is being
      en: "Gossamer drifts on a mild air."
      ru: "В тёплом воздухе плывут паутинки."
    - if: here is being
      en: "The sun comes up like a yolk."
      ru: "Солнце выкатывается желтком."
    - if: here is being
      en: "The night's shower has washed everything and left."
      ru: "Ночной дождик всё вымыл и ушёл."
    - if: here is being
      en: "A thin rain sets in, with the air of a lodger."
      ru: "Мелкий дождь устраивается надолго, как постоялец."
      do: here is rainy
    - if: here is being
      en: "Thunder moves its furniture, and then it pours."
      ru: "Гром двигает мебель, а потом начинает лить."
      do: here is rainy
    - if: here is being
      en: "Rain comes sideways, on a cold wind."
      ru: "Холодный ветер несёт дождь вбок."
      do: here is rainy; here is windy
    - if: here is being
      en: "The wind turns every leaf white side up."
      ru: "Ветер выворачивает листья наизнанку."
      do: here is windy
    - if: here is being
      en: "Rooks are being blown about like burnt paper."
      ru: "Грачей носит ветром, как горелую бумагу."
      do: here is windy
    - if: here is being
      en: "Fog has taken everything beyond your arm."
      ru: "Туман забрал всё, что дальше руки."
      do: here is dim
    - if: here is being
      en: "Mist lies in the hollows, and won't get up."
      ru: "Туман залёг в низинах и вставать не хочет."
      do: here is dim
    - if: here is being
      en: "It is hot before breakfast."
      ru: "Жарко уже до завтрака."
      do: here is being-heat
    - if: here is being
      en: "The air shakes with heat, and even the flies walk."
      ru: "Воздух дрожит от зноя, даже мухи ходят пешком."
      do: here is being-heat
    - if: here is being
      en: "Frost has drawn round every blade of grass."
      ru: "Иней обвёл каждую травинку."
      do: here is being-frost
