# What a body's state rules out, and bodies that are carried. Files go by name, so this is first.

acts:
  - when: actor is not hero and actor is asleep|unconscious|dead
    refuse: {en: "{actor} {actor|is|are} in no state to do anything.", ru: "{actor} сейчас ни на что не {actor|способен|способна|способно|способны}."}
  - when: actor is bound and act is take|put|give|throw|equip|open|close|force|craft|steal|traverse|heal|use and act is not untie|cut|break
    if: not target is actor
    refuse: {en: "{actor} {actor|is|are} tied up, and must get free first.", ru: "У {actor:gen} связаны руки. Сначала надо освободиться."}
  - when: actor is bound|chained and act is go|flee|traverse|creep and target.beyond is not nothing
    refuse: {en: "{actor} can't leave without getting free first.", ru: "{actor:dat} не уйти, пока держат путы."}
  - when: actor is blinded and act is read
    refuse: {en: "{actor} can't see to read.", ru: "{actor:dat} сейчас не разглядеть ни буквы."}

  - when: act is carry|lift|get|pull|place|hide|drop and actor is hero and target is creature and target is downed|asleep and target is not hero
    if: (manner is inside|beneath|back-of or act is hide) and mention is cover|hollow|flat and mention is fixed
    ticks: 3
    do: target is not borne; target is not near anything; target is near mention; target is hidden; if target is asleep then noise 2
    say: {en: "{actor} {actor|drags|drag} {target} over to {mention}, and out of sight.", ru: "{actor} {actor:who|оттаскиваешь|оттаскивает|оттаскивают} {target:acc} к {mention:dat}, с глаз долой."}
  - when: act is put and target is borne
    do: target is not borne; if mention is fixed and mention is not place then target is near mention
    say: {en: "{actor} {actor|lays|lay} {target} down.", ru: "{actor} {actor:who|опускаешь|опускает|опускают} {target:acc} с плеч."}
  - when: act is carry|lift|get and actor is hero and target is borne
    refuse: {en: "You are carrying {target} already.", ru: "{target} и так у тебя на плечах."}
  - when: act is carry|lift|get and actor is hero and target is person and target is not hero
    if: target is downed and (target is not dead or act is not get) or target is asleep and act is carry
    ticks: 2
    do: if it is borne then it is not borne; target is not hidden; target is borne; if target is asleep then noise 2
    say: {en: "{actor} {actor|heaves|heave} {target} on to {actor:his} back.", ru: "{actor} {actor:who|взваливаешь|взваливает|взваливают} {target:acc} на плечи."}
