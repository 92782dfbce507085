# The Limits: the law, nights and dawns, what they take from a guest, and the way in.

traits:
  limits-stilled: {name: {en: stilled, ru: в покое}}
  limits-blank: {name: {en: forgetful, ru: с провалами в памяти}}
  limits-hush: {name: {en: dead calm, ru: безмолвие}, implies: [weather]}
  limits-thin-air: {name: {en: thin air, ru: мало воздуха}, implies: [weather]}
  limits-faded: {name: {en: faded, ru: "{it|выцвел|выцвела|выцвело|выцвели}"}}
  limits-unhurried: {name: {en: slow of heart, ru: с медленным сердцем}}
  limits-emptied: {name: {en: without a childhood, ru: без детства}}

acts:
  - when: act is sit and here is limits and hero is not limits-stilled and not it is hostile
    ticks: 10
    do: hero is limits-stilled for 25
    say:
      en: [You sit until you stop spending yourself., "You sit. Little by little, there is enough of you.", You sit and let the hurry drain off.]
      ru: ["Ты сидишь, пока не перестаёшь себя тратить.", "Ты сидишь, и понемногу тебя начинает хватать.", "Ты сидишь и ждёшь, пока стечёт спешка."]

factors:
  - {when: realm is limits and manner is forceful|loud and manner is not hurried, kind: realm, weight: -1, because: {en: the Limits have no strength or noise to spare, ru: в Пределах нет лишней силы и лишнего шума}}
  - {when: realm is limits and manner is retried|repeated, kind: realm, weight: -1, because: {en: a second try has less in it, ru: вторая попытка всегда жиже}}
  - {when: realm is limits and act is forage, kind: realm, weight: -1, because: {en: the land has been gleaned, ru: здесь всё давно обобрано}}
  - {when: target is limits-folk and act is social and hero is hungry, kind: state, weight: 1, because: {en: they trust an empty belly, ru: голодному здесь верят}}
  - {when: hero is limits-stilled and act is craft|social and manner is not hurried, kind: state, weight: 1, because: {en: you are still inside, ru: внутри у тебя тихо}}
  - {when: hero is limits-blank and act is lore|wilds|making|locks|ritual, kind: state, weight: -1, because: {en: there are gaps in your memory, ru: в памяти провалы}}
  - {when: here is limits-hush and act is noticing, kind: surroundings, weight: 1, because: {en: every sound carries, ru: слышен каждый звук}}
  - {when: here is limits-hush and act is sneaking, kind: surroundings, weight: -1, because: {en: no sound to hide in, ru: не за каким звуком спрятаться}}
  - {when: here is limits-thin-air and act is might|athletics|climbing, kind: surroundings, weight: -1, because: {en: not enough air, ru: не хватает воздуха}}
  - {when: hero is limits-faded and act is sneaking|thieving, kind: state, weight: 1, because: {en: there is little of you to see, ru: тебя почти не видно}}
  - {when: hero is limits-faded and act is command|threats, kind: state, weight: -1, because: {en: you are easy to overlook, ru: тебя легко не заметить}}
  - {when: hero is limits-unhurried and manner is careful, kind: state, weight: 1, because: {en: your slow heart steadies you, ru: "сердце бьётся редко, рука тверда"}}
  - {when: hero is limits-unhurried and act is athletics, kind: state, weight: -1, because: {en: your heart won't be hurried, ru: сердце не желает спешить}}
  - {when: hero is limits-emptied and act is noticing, kind: state, weight: 1, because: {en: nothing reminds you of anything else, ru: ничто не отвлекает воспоминаниями}}
  - {when: hero is limits-emptied and act is performing, kind: state, weight: -1, because: {en: the old songs mean nothing to you, ru: старые песни тебе ничего не говорят}}

tables:
  camp:
    - if: here is limits and here is not settled
      en: One twig lasts the night, since you ask so little of it.
      ru: "Одной веточки хватает на всю ночь: ты немногого от неё просишь."
    - if: here is limits and here is not settled
      en: You count the stars, and finish.
      ru: Ты считаешь звёзды и досчитываешь до конца.
    - if: here is limits and here is not settled
      en: Your dream runs out halfway, and you sleep the rest plain.
      ru: Сновидение кончается на середине, дальше ты спишь так.
    - if: here is limits and here is not settled
      en: You lie so still that you need no supper.
      ru: Ты лежишь так тихо, что ужин не нужен.
      do: hero is nourished
    - if: here is limits and here is not settled
      en: A cricket chirps once, and puts the rest by.
      ru: Сверчок стрекочет один раз, остальное откладывает.
    - if: here is limits and here is not settled
      en: The ground gives you what warmth it has, and you wake at peace.
      ru: Земля отдаёт тебе, сколько у неё есть тепла, и на душе делается тихо.
      do: hero is limits-stilled for 12000
    - if: here is limits and here is not settled
      en: You go over the names of your neighbours, and come out one short.
      ru: Ты перебираешь имена соседей, и одного недостаёт.
      do: hero is limits-blank for 12000
    - if: here is limits and here is not settled
      en: Far off, someone is walking from light to light, and leaving fewer.
      ru: Вдали кто-то идёт от огонька к огоньку, и их становится меньше.
    - if: here is limits and here is not settled
      cast: {target: new limits-gleaner}
      en: "{target} stops at the edge of your camp, and asks if you will be using all of the warmth. She has not eaten."
      ru: У стоянки останавливается {target} и спрашивает, всё ли тепло тебе нужно. Она сегодня не ела.
      stops: true
    - if: here is limits and here is settled
      en: They light the candle in your honour, and everyone comes to look.
      ru: В твою честь зажигают свечу, и все приходят посмотреть.
    - if: here is limits and here is settled
      en: The bowl goes round, and everyone pretends to take some. It reaches you nearly full.
      ru: Миску пускают по кругу, и каждый делает вид, что зачерпнул. Тебе достаётся почти всё.
    - if: here is limits and here is settled
      en: You are given the blanket. In the morning you learn that there is only the one.
      ru: Тебе дают одеяло. Потом ты узнаёшь, что оно тут одно.
      do: hero is blessed for 9000
  weather:
    - if: here is limits
      en: The sun comes up a little smaller, and clean.
      ru: Солнце встаёт чуть меньше вчерашнего, но чистое.
    - if: here is limits
      en: A clear day, made over from an old one.
      ru: День ясный, перелицованный из старого.
    - if: here is limits
      en: There is blue enough for the middle of the sky.
      ru: Синевы хватило на середину неба.
    - if: here is limits
      en: One cloud goes by, the same as last week, with a patch on it.
      ru: Проходит облако — прошлогоднее, с заплаткой.
    - if: here is limits
      en: The dew has been set out one drop to a blade.
      ru: Роса разложена по капле на травинку.
    - if: here is limits
      en: It rains, with long gaps between the drops.
      ru: Идёт дождь, с большими промежутками между каплями.
      do: here is rainy
    - if: here is limits
      en: The distance has not been put out today. There is mist in its place.
      ru: Даль сегодня не выставили. Вместо неё туман.
      do: here is dim
    - if: here is limits
      en: The wind blows all one way, out, like a long breath.
      ru: Ветер дует в одну сторону, как долгий выдох.
      do: here is windy
    - if: here is limits
      en: The wind has run out. You can hear a beetle a mile off.
      ru: Ветер кончился. За версту слышно жука.
      do: here is limits-hush
    - if: here is limits
      en: Air is short this morning, and must be sipped.
      ru: Воздуха с утра в обрез, приходится дышать глоточками.
      do: here is limits-thin-air
  taint:
    - if: here is limits
      en: You look back along your road, and can't think what was there.
      ru: Ты оглядываешься на пройденное и не можешь вспомнить, что там было.
      do: forget here
    - if: here is limits
      en: The map in your head has been washed, and has shrunk.
      ru: Карта в голове села, как после стирки.
      do: forget here
    - if: here is limits
      en: You had a dog once, or a friend with a dog. The place where it was is quite smooth.
      ru: У тебя была собака. Или у друга была. Это место в памяти совсем гладкое.
      do: hero is limits-blank for 14400
    - if: here is limits
      en: There is a knot in your sleeve, to remind you of something.
      ru: На рукаве завязан узелок, чтобы о чём-то не забыть.
      do: hero is limits-blank for 14400; forget here
    - if: here is limits
      en: North goes first. The other three don't last long without it.
      ru: Первым пропадает север. Остальные три без него долго не держатся.
      do: forget here
    - if: here is limits
      en: An old shame has gone in the night. You miss it, but walk lighter.
      ru: За ночь пропал один давний стыд. Без него пустовато, но легче.
      do: hero is limits-stilled for 14400
    - if: here is limits
      en: You say “{home}” aloud, and have to wait for the picture.
      ru: "Ты произносишь: «{home}» — и долго ждёшь, пока что-нибудь представится."
      do: forget here
    - if: here is limits
      en: Your hands tie your boots, and you watch to see how it is done.
      ru: Руки завязывают обувь, а ты смотришь, как это делается.
      do: hero is limits-blank for 14400
  taint-mark:
    - if: here is limits
      en: "Your colour has run out: hair, eyes, the red of your knuckles. Glances slide off you now, even when you want them."
      ru: "В тебе кончился цвет: в волосах, в глазах, на костяшках. Взгляды теперь соскальзывают с тебя, даже когда они нужны."
      do: hero is limits-faded; forget here
      once: true
      recall: {en: Your colour never came back from the Limits., ru: Твои краски так и остались в Пределах.}
    - if: here is limits
      en: Your heart has learned how many beats it has, and begun to space them. Your hands are steadier; you will never run well again.
      ru: Сердце узнало, сколько ему отпущено ударов, и стало их растягивать. Рука теперь твёрже, а бегать как прежде ты не сможешь.
      do: hero is limits-unhurried; forget here
      once: true
      recall: {en: "Your heart beat slowly ever after, and lasted.", ru: "Сердце твоё с тех пор билось редко, и его хватило надолго."}
    - if: here is limits
      en: The last of your childhood goes, with its songs. Everything that you see is now only itself, and very clear.
      ru: Уходит остаток детства, вместе с песнями. Теперь всё вокруг ни на что не похоже и видно очень ясно.
      do: hero is limits-emptied; forget here
      once: true
      recall: {en: "Others told you about your childhood, and you liked the sound of it.", ru: "О твоём детстве тебе рассказывали другие, и тебе нравилось."}
  into-limits:
    - en: You breathe out, and go on breathing out. When it is all gone, you are in the Limits.
      ru: Ты выдыхаешь и всё никак не перестанешь. Когда выдох кончается, вокруг Пределы.
    - en: Things leave one at a time, like guests, until only what is needed is left. These are the Limits.
      ru: Вещи уходят по одной, как гости, пока не остаётся самое необходимое. Это Пределы.
    - en: It is the same place, a very long time later. You have come to the Limits.
      ru: Место то же, только очень много времени спустя. Ты в Пределах.
  crossing-progress:
    - if: into-limits is active
      en: Yellow goes out of things.
      ru: Из вещей уходит жёлтое.
    - if: into-limits is active
      en: The gaps between sounds grow longer than the sounds.
      ru: Промежутки между звуками делаются длиннее звуков.
    - if: into-limits is active
      en: You notice that everything around you could be counted.
      ru: Ты замечаешь, что всё вокруг можно пересчитать.
    - if: into-limits is active
      en: Your shadow wears through at the elbows.
      ru: Твоя тень протирается на локтях.
    - if: into-limits is active
      en: The horizon takes a step toward you.
      ru: Горизонт делает шаг навстречу.
  crossing-setback:
    - if: into-limits is active
      en: You want it to be over, and the wanting fills everything up again.
      ru: Тебе хочется поскорее, и от этого всего опять становится много.
    - if: into-limits is active
      en: A fly blunders past, squandering itself, and the colours come back.
      ru: Мимо, не жалея себя, проносится муха, и краски возвращаются.
    - if: into-limits is active
      en: For a moment it is you that is running out, and not the world.
      ru: На миг кажется, что кончается не мир, а ты.
