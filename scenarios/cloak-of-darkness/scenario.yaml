# The sample that every system for interactive fiction is compared by, to Roger Firth's specification.
title: {en: Cloak of Darkness, ru: Плащ тьмы}
intro: {en: "You duck into the opera house, out of the rain. Nobody is about.", ru: Ты забегаешь от дождя в оперный театр. Вокруг ни души.}
goal: {en: find out what is written in the bar., ru: "узнать, что написано в буфете."}
score: 2
numbers: {scuffs: 0}
without: [experience, surges, magic, creation, health]
hero: {wears: [cloak]}

places:
  foyer:
    name: {en: foyer, ru: фойе}
    text: {en: "All is red and gilt, and very quiet.", ru: "Кругом пурпур, позолота и тишина."}
    exits: {south: bar, west: cloakroom, north: {refuse: {en: "Back into that rain? Not yet.", ru: "Обратно под дождь? Ну уж нет."}}}
  cloakroom: {name: {en: cloakroom, ru: гардероб}, text: {en: It has been stripped almost bare., ru: Отсюда вынесли почти всё.}, exits: {east: foyer}}
  bar: {name: {en: bar, ru: буфет}, text: {en: It is far shabbier than the foyer., ru: "Здесь куда беднее, чем в фойе."}, exits: {north: foyer}}

things:
  cloak: {text: {en: Its black velvet seems to drink the light., ru: Чёрный бархат будто пьёт свет.}, words: {en: [velvet]}}
  hook: {kind: peg, name: {en: brass hook, ru: латунный крючок}, material: bronze, in: cloakroom}
  message: {kind: fixture, name: {en: message in the sawdust, ru: надпись на опилках}, words: {en: [sawdust, writing], ru: [опилки]}, in: bar}

rules:
  - {when: hero has cloak, again: true, do: bar is pitch-dark}
  - {when: not hero has cloak, again: true, do: bar is not pitch-dark}
  - {when: cloak is on hook, do: add 1 to score}

acts:
  - when: here is unlit and not target is foyer and act is not leave|back and heading is not out|back
    lenient: true
    do: add 1 to scuffs
    say: {en: "You blunder about in the dark, and something scuffs underfoot.", ru: "Ты топчешься в темноте, и под ногами что-то шуршит."}
  - {when: act is read|look and target is message and scuffs < 2, do: add 1 to score; end legible}
  - {when: act is read|look and target is message, do: end trampled}

endings:
  legible: {result: won, say: {en: "The letters are clear: YOU HAVE WON.", ru: "Буквы видны отчётливо: ПОБЕДА ЗА ТОБОЙ."}}
  trampled: {result: lost, say: {en: "Between your own footprints you can just make out: YOU HAVE LOST.", ru: "Среди твоих же следов едва читается: ИГРА ПРОИГРАНА."}}
