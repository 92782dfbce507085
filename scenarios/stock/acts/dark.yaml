# What can't be done in an unlit place, and what can be done by touch.

acts:
  - when: act is read and here is unlit
    refuse: {en: "It is too dark to read.", ru: "В такой темноте не прочесть ни слова."}
  - when: act is touch and here is unlit and here is not groped and (target is nothing or target is here)
    instead: {act: search.rummage}
  - when: act is touch and here is unlit and target is not creature|place
    say: {en: "{actor} {actor|feels|feel} {target} all over, but it would take a light to learn more.", ru: "{actor} {actor:who|ощупываешь|ощупывает|ощупывают} {target:acc}, но без света большего не узнать."}
  - when: act is look|watch and here is unlit and target is not actor|place
    refuse: {en: "It is too dark to make {target} out.", ru: "В такой темноте {target:acc} не разглядеть."}
  - when: act is rummage and here is unlit and here is not groped and (target is nothing or target is here)
    lenient: true
    title: {en: "Feel about in the dark", ru: "Искать на ощупь"}
    roll: noticing
    difficulty: easy
    ticks: 5
    risk: {en: "noise and lost time", ru: "шум и потерянное время"}
    do: here is groped; describe here
    say: {en: "{actor} {actor|works|work} round the place, hand over hand.", ru: "{actor} шаг за шагом {actor:who|обшариваешь|обшаривает|обшаривают} всё вокруг."}
    failure:
      do: noise 2
      say: {en: "{actor} {actor|blunders|blunder} into something, and {actor|loses|lose} all sense of where it was.", ru: "{actor} на что-то {actor:who|налетаешь|налетает|налетают} и {actor:who|теряешь|теряет|теряют} направление."}
  - when: act is rummage and here is unlit and (target is nothing or target is here)
    lenient: true
    refuse: {en: "Touch has found all that it can. Anything more will take a light.", ru: "На ощупь больше ничего не найти. Нужен свет."}
