# An author's scenario, as the kept saves have it. It leans on the stock in many ways at once.
uses: [country]
title: {en: The Lighthouse, ru: Маяк}
goal: {en: light the lamp., ru: зажечь лампу.}
hero: {has: [knife, tinderbox, rope, coins, rations]}
traits: [rung]
verbs:
  toll: {like: use.ring, words: {en: [toll], ru: [трезвонить]}}
places:
  quay:
    name: {en: quay, ru: причал}
    realm: being
    hex: [0, 0]
    is: [settled]
    text: {en: Gulls quarrel over the nets., ru: Чайки ссорятся над сетями.}
    exits: {in: shed}
  shed:
    name: {en: shed, ru: сарай}
    under: [quay]
    text: {en: It smells of tar., ru: Пахнет дёгтем.}
    exits: {out: quay}
  tower:
    name: {en: lighthouse, ru: маяк}
    realm: being
    hex: [0, -4]
    is: [charted]
    text: {en: The stair winds up., ru: Лестница вьётся вверх.}
things:
  keeper: {kind: sailor, name: {en: Ulla, ru: Улла}, is: [female], in: quay, wants: [money]}
  bell: {in: quay}
  red: {kind: stone, name: {en: red stone, ru: красный камень}, in: shed}
  blue: {kind: stone, name: {en: blue stone, ru: синий камень}, in: shed}
  lamp: {kind: lantern, name: {en: lamp, ru: лампа}, in: tower}
topics:
  storm:
    name: {en: storm, ru: буря}
    knower: [keeper]
    say: {en: “It put the lamp out.”, ru: «Она и задула лампу».}
challenges:
  wreckage: {kind: search, name: {en: the wreckage, ru: обломки}}
acts:
  - when: act is toll and target is bell
    do: bell is rung
    say: {en: The bell carries far., ru: Колокол слышно далеко.}
rules:
  - {when: bell is rung, do: start wreckage}
  - {when: lamp is burning, do: end lit}
endings:
  lit: {result: won, say: {en: The light goes out to sea., ru: Свет уходит в море.}}
