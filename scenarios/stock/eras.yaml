# The monsters and props of later eras. The tables that draw on them are in monsters/ and travel.yaml.

kinds:
  # Modern.
  sewer-brute:
    kind: prodigy
    era: modern
    name: {en: sewer brute, ru: {name: канальник, like: плотник, animate: true}}
    words: {en: [giant], ru: [громила]}
    is: [legged, clammy]
    text:
      en: "Something that was flushed away small, and has had thirty years to grow."
      ru: "Лет тридцать назад его спустили в трубу маленьким. С тех пор он рос."
  wire-gremlin:
    kind: prodigy
    era: modern
    name: {en: wire gremlin, ru: {name: гремлин, like: павлин, animate: true}}
    words: {en: [imp], ru: [бес]}
    is: [legged]
    text:
      en: "All elbows and copper teeth, with a length of someone's cable still in them."
      ru: "Одни локти да медные зубы, а в зубах — обрывок чьего-то кабеля."
  smog-hag:
    kind: prodigy
    era: modern
    name: {en: smog hag, ru: {name: копотница, like: плотница, animate: true}}
    words: {en: [crone], ru: [старуха]}
    text:
      en: "A stoop of yellow fog in a headscarf, coughing."
      ru: "Сгорбленный жёлтый чад в платке. Кашляет."
  scrap-hound:
    kind: prodigy
    era: modern
    name: {en: scrap hound, ru: {name: ломогрыз, like: кабан, animate: true}}
    words: {en: [dog], ru: [пёс, собака]}
    is: [legged, plated]
    text:
      en: "A breaker's-yard dog that has eaten so much of the stock that it rusts in the rain."
      ru: "Пёс со свалки, съевший столько железа, что ржавеет под дождём."

  # Future.
  rogue-loader:
    kind: prodigy
    era: future
    name: {en: rogue loader, ru: {name: шагоход, like: кабан, animate: true}}
    words: {en: [robot, machine], ru: [робот, погрузчик]}
    is: [legged, plated]
    text:
      en: "A cargo walker with one lamp for an eye. It has decided that you are cargo."
      ru: "Грузовой шагоход с фарой вместо глаза. Он решил, что ты — груз."
  duct-skitter:
    kind: prodigy
    era: future
    name: {en: duct skitter, ru: {name: щелелаз, like: кабан, animate: true}}
    words: {en: [bug, alien], ru: [жук, чужой]}
    is: [legged, plated]
    text:
      en: "Nine legs and a flat head, the exact width of an air duct."
      ru: "Девять ног и плоская голова — ровно по ширине воздуховода."
  vat-spawn:
    kind: prodigy
    era: future
    name: {en: vat spawn, ru: {name: чанник, like: плотник, animate: true}}
    words: {en: [mutant, clone], ru: [мутант, клон]}
    is: [clammy]
    text:
      en: "It was meant to be somebody's dinner, and was left in the tank until it had eyes."
      ru: "Его растили на обед, но передержали в чане, и у него прорезались глаза."
  signal-wraith:
    kind: prodigy
    era: future
    name: {en: signal wraith, ru: {name: помешник, like: плотник, animate: true}}
    words: {en: [hologram, ghost], ru: [голограмма, призрак]}
    text:
      en: "A face from an old broadcast, worn by a swarm of something very small."
      ru: "Лицо из старой передачи, которое носит рой чего-то очень мелкого."

  # Props.
  length-of-pipe:
    kind: item
    era: modern
    name: {en: length of pipe, ru: обрезок трубы}
    words: {en: [pipe], ru: [труба]}
    material: iron
    is: [hefty, lever]
  length-of-cable:
    kind: rope
    era: modern
    name: {en: length of cable, ru: обрывок кабеля}
    words: {en: [cable], ru: [кабель, провод]}
    is: [not makeable]
