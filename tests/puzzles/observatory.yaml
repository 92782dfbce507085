# A key under a mat, a dark cellar, a code, a lever and a verb of its own, with no hint.
title: The Observatory
goal: see the comet.
places:
  porch: {text: A porch., exits: {north: door}}
  hall: {text: A hall., exits: {south: door, down: cellar, east: study, up: {to: dome, if: lever is switched-on}}}
  cellar: {text: Damp., is: [pitch-dark], exits: {up: hall}}
  study: {text: Quiet., exits: {west: hall}}
  dome: {text: Cold., exits: {down: hall}}
things:
  door: {in: porch, leads: hall, is: [locked], key: key, difficulty: {locks: legendary, might: legendary}}
  mat: {kind: rug, name: mat, in: porch}
  key: {in: porch, is: [concealed], beneath: mat}
  flashlight: {in: study}
  lever: {kind: wall-switch, name: lever, in: cellar}
  note: {kind: letter, name: note, in: cellar, text: Safe 7391.}
  safe: {kind: strongbox, name: safe, in: study, is: [locked, fixed], code: 7391, has: [lens]}
  lens: {kind: item}
  crank: {kind: item, in: hall}
  telescope: {kind: fixture, in: dome, is: [hollow]}
  shutter: {kind: fixture, in: dome}
traits: [wound-back, focused]
verbs:
  focus: {like: use.handle, words: [focus]}
acts:
  - {when: act is apply|turn|open and target is shutter and tool is crank, do: shutter is wound-back, say: The shutter rolls back.}
  - {when: act is focus and target is telescope and lens is in telescope, do: telescope is focused, say: Sharp.}
  - {when: act is focus, refuse: It has no lens.}
  - {when: act is look and target is telescope and telescope is focused and shutter is wound-back, do: end comet}
endings:
  comet: {result: won, say: There it is.}
