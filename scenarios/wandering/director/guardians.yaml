# Every monster, and everyone whom the story sets in the hero's way, has a guard. A hero who hasn't yet
# fought such a foe soon meets one: at the heart of a site, on the road, or in the street.

traits:
  tested: {} # has fought a guarded foe
  sought-out: {lasts: 1200} # one has just been sent
  trodden: {}
  leagues-untested: {} # wild hexes entered so far

rules:
  - when: it is monster and it is met and it is not well-guarded|minion|companion|downed
    do: draw guard
  - when: it is hostile and it is person|animal and it is not well-guarded|minion|power|downed
    if: it is foe|warder|pursuer|elite or it guards anything
    do: draw guard
  # Or a hero who never finds the way could be barred for good.
  - when: it is well-guarded and it.bouts >= 2 and it is hostile and it is not unguarded
    do: it is unguarded
    say: {en: "{it} {it|has|have} beaten you so often that {it:he} no longer {it|troubles|trouble} to guard.", ru: "{it} столько раз тебя {it|бил|била|било|били}, что уже и не {it|думает|думают} защищаться."}
  # Or two who can't hurt each other would fight for ever.
  - when: it is well-guarded and it.stopped >= 12 and it is hostile and it is not unguarded
    do: it is unguarded
    say: {en: "{it} {it|is|are} tiring, and can keep {it:his} guard up no longer.", ru: "{it} {it|выдыхается|выдыхаются} и больше не {it|держит|держат} защиту."}

  - {when: it is well-guarded and it is hostile and hero is not tested, do: hero is tested}
  - {when: here is wild and here is not trodden and hero is not tested, again: true, do: here is trodden; add 1 to hero.leagues-untested}
  - when: hero is not tested|sought-out|hurt|split and here is not contested and not it is hostile|monster|power|in-need
    if: here is innermost or here is wild and hero.leagues-untested >= 3 or turn >= 70 and here is hex
    again: true
    do: hero is sought-out; draw first-test

tables:
  first-test:
    - {if: here is chamber, cast: &foe {target: new monster}, do: target is hostile, en: "Something has made its bed in here, and you are between it and the door.", ru: "Кто-то устроил здесь лёжку, а ты стоишь между ним и выходом."}
    - {if: here is wild, cast: *foe, do: target is hostile, en: "A broken spear lies across the way, and a little further on, a notched axe. Their owners hit it as hard as they could.", ru: "Поперёк пути лежит сломанное копьё, чуть дальше — выщербленный топор. Их хозяева били изо всех сил."}
    - {if: here is not chamber|wild, cast: *foe, do: target is hostile, en: "Somewhere a dog stops barking. Something has come in from the wild, and it has picked you.", ru: "Где-то разом умолкает собака. Из глуши что-то пришло, и выбрало оно тебя."}
