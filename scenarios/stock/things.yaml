# The traits of handled things, and what follows from them. Their acts are in acts/.

# Where a thing is to go, and how it is handled. The word lists in grammar/ give these.
manners: [inside, upon, beneath, back-of, across, against, next-to, closing, between, straight-at,
  turn-on, turn-off, up-setting, down-setting, top-setting, least-setting, right-code, wrong-code, no-code,
  emptying, fitting, hanging, leaning, stacking, returning, uncovering, watering, stretching, lowering, by-an-end,
  sweeping, descending, no-room]

traits:
  # Size.
  bulky: {} # goes in nothing that can be carried
  minute: {} # goes even through the neck of a bottle
  cramped: {} # holds nothing bigger than an apple
  leaky: {} # holds no liquid
  narrow: {} # holds only what is minute, or can be poured

  # How a thing has been left.
  worn: {}
  beneath: {relation: true, name: {en: "under {other}", ru: "под {other:ins}"}}
  within: {relation: true, name: {en: "inside {other}", ru: "в {other:loc}"}}
  leaning: {relation: true, name: {en: "leaning against {other}", ru: "{it|прислонён|прислонена|прислонено|прислонены} к {other:dat}"}}
  hung: {relation: true, name: {en: hanging, ru: "{it|висит|висят}"}}
  hitched: {relation: true, name: {en: "tied to {other}", ru: "{it|привязан|привязана|привязано|привязаны} к {other:dat}"}}
  stacked: {name: {en: stacked high, ru: "{it|составлен|составлена|составлено|составлены} в штабель"}, excludes: [toppled]}
  borne: {name: {en: on your back, ru: у тебя на плечах}}

  # Devices.
  switchable: {}
  switched-on: {name: {en: switched on, ru: "{it|включён|включена|включено|включены}"}}
  toggling: {} # a push or a pull switches it
  luminous: {} # gives light while it is on
  blaring: {} # makes a noise while it is on
  shining: {implies: [bright]}
  entry-code: {}
  spoken-code: {}
  dial-top: {}
  setting: {}
  has-setting: {relation: true}

  # Darkness.
  unlit: {}
  groped: {}
  benighted: {}

reactions:
  - when: it is blaring and it is switched-on and here.noise < 2
    do: noise 2
  - when: it is burning and it is worn and it is not tended and it.holder is not hero|dead
    do: hurt it.holder; move it to here
    say: {en: "{it} {it|is|are} torn off, in flames.", ru: "{it} в огне, и {it|его|её|его|их} срывают."}

# A save knows a rule by its place in this list, so a new one goes at the end.
rules:
  - when: it is switched-on and it is broken
    again: true
    do: it is not switched-on
  - when: it is luminous and it is switched-on and it is not shining
    again: true
    do: it is shining
  - when: it is shining and it is not switched-on
    again: true
    do: it is not shining
  - when: here is unlit and here is not benighted and time > 0
    again: true
    do: here is benighted
    say: {en: Darkness closes in., ru: Становится совсем темно.}
  - when: here is benighted and here is not unlit
    again: true
    do: here is not benighted; describe here
  - when: it is borne and it is not downed|asleep
    again: true
    do: it is not borne
    say: {en: "{it} {it|gets|get} back on {it:his} own feet.", ru: "{it} снова {it|встаёт|встают} на ноги."}
  - when: hero is within it and hero is not near it
    again: true
    do: hero is not within anything

factors:
  - when: act is climbing and it is leaning target and it is foothold and not mention is it
    kind: tool
    weight: 1
    because: {en: "{it} to start from", ru: "{it} уже на месте"}
  - when: act is climbing and it is stacked and it is not target and not mention is it
    kind: surroundings
    weight: 1
    because: {en: "{it} to start from", ru: "можно начать с {it:gen}"}
  - when: act is climbing|athletics|sneaking and it is borne and actor is hero
    kind: state
    weight: -2
    because: {en: "{it} on your back", ru: "на плечах {it}"}
  - when: act is deceive and gear is mask and gear is worn and actor is not disguised
    kind: state
    weight: 1
    because: {en: "{gear} {gear|hides|hide} the face", ru: "лицо под {gear:ins}"}
  - when: act is locks and gear is gloves and gear is worn
    kind: state
    weight: -1
    because: {en: gloves dull the fingers, ru: в перчатках пальцы не слушаются}
  - when: act is climbing and (target is rope|roped or tool is rope) and gear is gloves and gear is worn
    kind: state
    weight: 1
    because: {en: gloves grip the rope, ru: в перчатках верёвка не скользит}
