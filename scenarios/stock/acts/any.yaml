# Rulings that come before all others. The first act that fits decides, and files go by name.

acts:
  # A part stands for its whole: picking a lock is opening its door.
  - when: act is open|close|force|attack|knock and target.whole is not nothing
    instead: {target: target.whole, part: target}

  - when: target is hero and act is attack|grapple|force|throw|steal|take|put|consume|open|close|give
    refuse: {en: "You have a use for yourself yet.", ru: "Ты себе ещё пригодишься."}
  - when: target is hero and act is talk|persuade|deceive|intimidate|trade
    ticks: 0
    say: {en: "You have a quiet word with yourself, and agree.", ru: "Ты советуешься с собой и приходишь к согласию."}

  # A tool must be in hand. One that lies within reach is picked up on the way.
  - when: tool is item and it is creature and it is not hero|dead|unconscious and it has tool
    refuse: {en: "{it} {it|has|have} {tool}. You could ask, or steal.", ru: "{tool} у {it:gen}. Можно попросить или украсть."}
  - when: act is put|give|throw|consume|equip and act is not doff and target is item
    if: it is creature and it is not hero|dead|unconscious and it has target
    refuse: {en: "{it} {it|has|have} {target}. You could ask, or steal.", ru: "{target} у {it:gen}. Можно попросить или украсть."}

  - when: act is go|traverse|open|force|take|apply and act is not run and it is creature
    if: >-
      (it guards target or it guards target.beyond) and it is not yielding|hostile
      and hero is not hidden and hero is not behind it and heading is not to|toward|towards|near
    refuse:
      en: "{it} {it|stands|stand} in your way. You could talk, offer something, trick {it:him}, sneak past, make a dash for it, or fight."
      ru: "{it} {it|стоит|стоят} на пути. Можно поговорить, чем-то угостить, обмануть, прокрасться мимо, пробежать или драться."
