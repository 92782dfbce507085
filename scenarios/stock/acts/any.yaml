# Rulings that come before all others. The first act that fits decides, and files go by name.

acts:
  # A part stands for its whole: picking a lock is opening its door.
  - when: act is open|close|force|attack|knock and target.whole is not nothing
    instead: {target: target.whole, part: target}

  # What a verb does with one sort of thing, it doesn't with another.
  - when: act is leave and target is item
    instead: {act: put.drop}
  - when: act is drop|leave and actor is hero and target is horse and target is companion and target is not downed
    do: if target is ridden then hero is not mounted; target is not ridden; target is waiting
    say: {en: "You leave {target} to wait here.", ru: "Ты оставляешь {target:acc} ждать здесь."}
  - when: act is untie|free and actor is hero and target is horse and target is companion and target is waiting
    do: target is not waiting
    say: {en: "You untie {target}, and {target:he} {target|follows|follow} you.", ru: "Ты отвязываешь {target:acc} и ведёшь за собой."}
  - when: act is open|pry|lift and target is creature and target is unaware and target is not hero|actor
    instead: {act: search.rummage}
  - when: act is show and actor is hero and target is tended and target is burning and to is nothing
    say: {en: "You hold {target} up, and the shadows draw back.", ru: "Ты поднимаешь {target:acc} повыше, и тени отступают."}
  - when: act is wave|point|wield|shake|show|lift and target is weapon|fire and to is creature
    if: act is not show or target is not lantern or to is hostile
    instead: {act: intimidate.scare, tool: target, target: to}
  - when: act is push|place and target is item and target is not burning and to is burning and to is fixed and manner is not inside|upon
    if: act is push or manner is closing|next-to
    do: move target to here; target is not near anything; target is near to
    say: {en: "{actor} {actor|moves|move} {target} close to {to}.", ru: "{actor} {actor:who|придвигаешь|придвигает|придвигают} {target:acc} поближе к {to:dat}."}
  - when: act is push and target is item and to is not nothing
    instead: {act: put.place}
  - when: act is put|push|pull and target is fixture and target is heavy|foothold and target is not door
    instead: {act: force.lift}
  - when: act is hide|shelter|follow and heading is behind and target is creature
    instead: {act: sneak.creep}
  - when: act is pour and tool is liquid and target is not liquid
    instead: {act: use.wet}
  - when: act is oil|wipe and target is greasy and mention is not target
    instead: {act: use.oil, tool: target, target: mention}
  - when: act is put and target is chained|held
    instead: {act: assist.free}
  - when: act is attack|grapple|throw|force and target is ridden
    refuse: {en: "Not from the saddle. “Dismount” first.", ru: "Не из седла же. Сначала «спешиться»."}
  - when: target is actor and act is attack|grapple|force|throw|steal|take|put|consume|open|close|give
    refuse:
      - if: actor is not hero
        en: "{actor} {actor|has|have} a use for {actor:his} own skin yet."
        ru: "{actor} себе ещё {actor:who|пригодишься|пригодится|пригодятся}."
      - {en: "You have a use for yourself yet.", ru: "Ты себе ещё пригодишься."}
  - when: target is hero and act is talk|persuade|deceive|intimidate|trade
    ticks: 0
    say: {en: "You have a quiet word with yourself, and agree.", ru: "Ты советуешься с собой и приходишь к согласию."}

  # A tool must be in hand. One that lies within reach is picked up on the way.
  - when: tool is item and it is creature and it is not hero|actor|dead|unconscious and it has tool
    refuse: {en: "{it} {it|has|have} {tool}. You could ask, or steal.", ru: "{tool} у {it:gen}. Можно попросить или украсть."}
  - when: act is put|give|throw|consume|equip|tie|break|cut|pry|burn and act is not doff and target is item
    if: it is creature and it is not hero|actor|dead|unconscious and it has target and not (it is hostile and act is force)
    refuse: {en: "{it} {it|has|have} {target}. You could ask, or steal.", ru: "{target} у {it:gen}. Можно попросить или украсть."}

  - when: act is put and it is creature and it guards to and it is not actor|yielding|hostile and actor is not hidden
    refuse: {en: "{it} won't let {actor} near {to}.", ru: "{it} не {it|подпускает|подпускают} {actor:acc} к {to:dat}."}
  # Where it may come to blows, the hero can go at a lock or a door under its guard's nose.
  - when: act is go|traverse|open|force|take|use|read and act is not run and it is creature
    if: >-
      (it guards target or it guards target.beyond) and it is not actor|yielding|hostile
      and not (story has fights and actor is hero and target is locked
      and (act is break|pry|cut|pick or act is open and tool is item and tool is not key))
      and actor is not hidden and actor is not behind it
      and (heading is not to|toward|towards|near or target is place|open|passage or act is not go or act is enter|leave|ride|fly)
    refuse:
      - if: actor is not hero
        en: "{it} {it|stands|stand} in the way, and won't let {actor} by."
        ru: "{it} {it|стоит|стоят} на пути и не {it|пускает|пускают} {actor:acc}."
      - if: not story has fights
        en: "{it} won't let you. You could talk {it:him} round, trick {it:him}, or wait for a better moment."
        ru: "{it} не {it|позволит|позволят}. Можно уговорить, обмануть или выждать момент."
      - en: "{it} {it|stands|stand} in your way. You could talk, offer something, trick {it:him}, sneak past, make a dash for it, or fight."
        ru: "{it} {it|стоит|стоят} на пути. Можно поговорить, чем-то угостить, обмануть, прокрасться мимо, пробежать или драться."

  # What goes otherwise when another does it.
  - when: act is talk|persuade|deceive|intimidate|trade and actor is not hero and target is actor
    refuse: {en: "{actor} would need someone else to try that on.", ru: "Для этого {actor:dat} нужен кто-то ещё."}
  - when: act is open and actor is not hero and target is locked and target is not wedged and actor keeps target
    do: target is not locked; if target is closed then target is open
    say: {en: "{actor} {actor|unlocks|unlock} {target}.", ru: "{actor} {actor:who|отпираешь|отпирает|отпирают} {target:acc}."}
  - when: act is give and actor is not hero and target is item and (target is fixed or target is burning and target is not tended)
    if: not actor has target
    instead: {act: take.get}
  - when: act is give and act is not feed and actor is not hero and target is item and to is nothing and tool is nothing
    instead: {to: hero}
  - when: act is give and actor is not hero and target is item and to is creature and to has target
    refuse:
      - {if: to is hero, en: "You have {target} already.", ru: "{target} и так у тебя."}
      - {en: "{to} {to|has|have} {target} already.", ru: "{target} и так у {to:gen}."}
  - when: act is show and actor is not hero and to is hero
    ticks: 0
    do: describe target
    say: {en: "{actor} {actor|shows|show} you {target}.", ru: "{actor} {actor:who|показываешь|показывает|показывают} тебе {target:acc}."}
  - when: act is give and act is not show and actor is not hero and target is item and to is creature and to is not actor|unaware
    if: to is hero or not to wants target or to is companion and target is not edible|money
    do: move target to to
    say:
      - {if: to is hero, en: "{actor} {actor|hands|hand} you {target}.", ru: "{actor} {actor:who|отдаёшь|отдаёт|отдают} тебе {target:acc}."}
      - {en: "{actor} {actor|hands|hand} {target} to {to}.", ru: "{actor} {actor:who|отдаёшь|отдаёт|отдают} {target:acc} {to:dat}."}

  # To try a lid is to open it.
  - when: act is apply and target is closed|locked|open and target.beyond is nothing and to is nothing and tool is nothing
    instead: {act: open.unclose}
  # `Pick the lock` means the one that is locked.
  - when: act is pick|unlock and part is lock and target is not locked and not mention is target and it is locked
    instead: {target: it, part: nothing}
