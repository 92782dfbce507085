# What the world does by itself. A reaction acts on every tick for which it is true.

reactions:
  # Noise.
  - when: here.noise >= 1 and it is asleep
    if: it is not enchanted and (it is stirring or here.noise >= 3)
    do: it is alert
    say: {en: "{it} {it|jerks|jerk} awake.", ru: "{it} {it|вскидывается|вскидываются}: сна как не бывало."}
  - when: here.noise >= 2 and it is asleep
    if: it is not stirring|enchanted
    do: it is stirring
    say:
      - {if: it is person, en: "{it} {it|stirs|stir} and {it|mutters|mutter}.", ru: "{it} {it|ворочается|ворочаются} и {it|бормочет|бормочут}."}
      - {en: "{it} {it|twitches|twitch} in {it:his} sleep.", ru: "{it} {it|вздрагивает|вздрагивают} во сне."}
  - when: here.noise >= 1 and it is watchdog
    if: it is not yielding|barking|friendly and it is not hungry|wary|alert|hostile
    do: it is wary
  - when: here.noise >= 1 and it is watchdog
    if: it is hungry|wary|alert|hostile and it is not yielding|barking|friendly|barked-out
    do: it is barking; it is barked-out
    say: {en: "{it} {it|starts|start} to bark.", ru: "{it} {it|заходится|заходятся} лаем."}
  - when: it is barking and it is not yielding
    do: noise 2
  - when: here.noise >= 2 and hero is hidden
    do: hero is not hidden

  # Fire.
  - when: it is burning and it is not tended
    if: >-
      other is flammable and other is not burning|burnt|wet|creature
      and (other is near it or other is in it)
    do: other is burning
  - when: it.charred >= 8 and it is burning
    do: it is burnt; it is broken; if it is closed then it is open; if it is item|slick-patch then remove it
    say: {en: "{it} {it|burns|burn} down to ash.", ru: "{it} {it|догорает|догорают} дотла."}
  - when: it is burning and it is not tended and it is in hero
    do: move it to here; hurt hero
    say: {en: "You drop {it} before {it:he} can burn you worse.", ru: "Ты роняешь {it:acc}, обжигая руки."}
  - when: it is burning and it is not tended and it.charred = 1
    if: other is creature and other is not hero and other is not unaware|distracted
    do: other is distracted for 6
    say: {en: "{other} {other|has|have} eyes only for the fire.", ru: "{other} не {other|сводит|сводят} глаз с огня."}
  - when: it is burning and it is not tended and it.charred = 5
    do: noise 2
    say: {en: "{it} {it|roars|roar} and {it|spits|spit}.", ru: "{it} {it|гудит|гудят} и {it|трещит|трещат} в огне."}
  - when: it is burning and it is fixture and it is not tended and it.charred = 3
    if: other is person and other is not hero|unaware|bound|held
    do: noise 3
    say: {en: "“Fire!” {other|yells|yell} {other}.", ru: "«Пожар!» — {other|вопит|вопят} {other}."}
  - when: it is burning and it is not tended|creature
    do: add 1 to it.charred

  # People.
  - when: hero is caught and it is fooled and it is not unaware
    do: it is betrayed; it no longer believes anything
    say: {en: "{it} {it|sees|see} now what your word is worth.", ru: "{it} теперь {it|видит|видят}, чего стоят твои слова."}
  - when: hero is caught and it is person and it is not hero
    if: it is not unaware|hostile|cowed|bound|held|blinded and it guards anything
    do: it is hostile
  - when: it is hostile and it is not yielding|prone|chained and other is slick-patch
    do: it is prone; remove other
    say: {en: "{it} {it|skids|skid} on {other} and {it|goes|go} down.", ru: "{it} {it|поскальзывается|поскальзываются} на {other:prep} и {it|падает|падают}."}
  - when: other is trapped and other is not creature and it is hostile
    if: it is not yielding|prone|chained
    do: other is not trapped; it is prone; hurt it
    say: {en: "{it} {it|blunders|blunder} into your snare.", ru: "{it} {it|попадает|попадают} в твою ловушку."}
  - when: it is prone and it is not hero|hostile|inert|companion
    do: it is not prone
  - when: it is flying and it is prone|stunned and it is not fallen
    do: it is fallen for 5; it is prone; hurt it
    say: {en: "{it} {it|drops|drop} out of the air.", ru: "{it} {it|падает|падают} на землю."}
  - when: hero is mounted and hero is prone
    do: hero is not mounted; if it is ridden then it is not ridden
    say: {en: You are out of the saddle., ru: Ты вылетаешь из седла.}
  - when: hero is prone and hero is atop it
    do: hero is not atop anything; hurt hero
    say: {en: "You tumble off {it}.", ru: "Ты срываешься с {it:gen}."}

# A rule acts as soon as it comes true. A scenario's own rules go first.
# A save knows a rule by its place in this list, so a new one goes at the end.
rules:
  - when: it is willing and it is not unaware and it keeps other
    if: other is locked|closed
    again: true
    do: other is not locked; if other is closed then other is open
    say: {en: "{it} {it|unlocks|unlock} {other} for you.", ru: "{it} {it|отпирает|отпирают} для тебя {other:acc}."}
  - when: it keeps other and other is broken|burning and it is not unaware
    do: it is insulted; it is not offering
    say: {en: "{it} {it|howls|howl} at what you have done to {other}.", ru: "{it} {it|вопит|вопят}, глядя на {other:acc}."}
  - when: it is monster|fought and it is downed|willing|calm|routed and it is not companion
    do: overcome it
  - when: it is routed
    again: true
    do: remove it
  - when: it is marked and it heeds other and other is downed
    again: true
    do: it is not marked; it no longer heeds anything
  - when: hero is dead
    do: end death
  - when: here is not visited
    again: true
    do: here is visited; hint
  - when: hero is beaten
    again: true
    do: >-
      concede here; if it is hostile then it is wary; if it is wary then it is not hostile;
      if gear is money|food and gear is not idea-stash then remove gear; revive hero; hero is tired; pass 15
    say:
      en: Everything goes dark. You come to much later, aching, with your pockets turned out.
      ru: В глазах темнеет. Ты приходишь в себя нескоро, всё болит, а карманы вывернуты.
  - when: it is ridden and it is hostile|downed
    again: true
    do: it is not ridden; hero is not mounted; hero is prone
    say: {en: You are out of the saddle., ru: Ты вылетаешь из седла.}

endings:
  death:
    result: lost
    say: {en: "You die, and the six realms go on without you.", ru: "Ты умираешь, а шесть миров живут дальше."}
