# Putting clothes on and taking them off.

acts:
  - when: act is wear|place and target is wearable and mention is creature and mention is not actor and manner is upon|across and not mention is hostile|wary|alert
    if: actor has target and mention is companion|willing|friendly|downed|asleep
    do: move target onto mention
    say: {en: "{actor} {actor|puts|put} {target} on {mention}.", ru: "{actor} {actor:who|накидываешь|накидывает|накидывают} {target:acc} на {mention:acc}."}
  - when: act is tie and target is wearable and to is nothing and via is nothing and target is not backpack
    instead: {act: equip.wear}
  - when: act is wear and target is worn and actor has target
    refuse: {en: "{actor} {actor|is|are} wearing {target} already.", ru: "{target} и так на {actor:prep}."}
  - when: act is wear and target is burning and target is not tended
    refuse: {en: "{target} {target|is|are} on fire.", ru: "{target} {target|горит|горят}."}
  - when: act is wear and target is hat and it.holder is target
    refuse: {en: "There is something in {target}.", ru: "В {target:loc} что-то лежит."}
  - when: act is wear and target is hat|cloak|coat|robe|gloves|mask and gear is worn and gear is not target
    if: >-
      target is hat and gear is hat or target is cloak and gear is cloak or target is coat and gear is coat
      or target is robe and gear is robe or target is gloves and gear is gloves or target is mask and gear is mask
    do: move gear to actor; wear target
    say: {en: "{actor} {actor|takes|take} off {gear}, and {actor|puts|put} on {target}.", ru: "{actor} {actor:who|снимаешь|снимает|снимают} {gear:acc} и {actor:who|надеваешь|надевает|надевают} {target:acc}."}
  - when: act is doff and target is nothing and gear is worn
    instead: {target: gear}
  - when: act is doff|get and target is worn and target.holder is actor
    do: move target to actor
    say: {en: "{actor} {actor|takes|take} off {target}.", ru: "{actor} {actor:who|снимаешь|снимает|снимают} {target:acc}."}
  - when: act is doff and target is wearable and target.holder is actor
    refuse: {en: "{actor} {actor|isn't|aren't} wearing {target}.", ru: "{target} и так не на {actor:prep}."}
  - when: act is doff and target is item and actor has target and target.holder is not actor
    instead: {act: take.get}
  - when: act is burn and target is worn and target.holder is actor and target is flammable and target is not wet and (it is burning or gear is tinderbox)
    do: target is burning; move target to here; hurt actor
    say: {en: "{target} {target|flares|flare} up, and {actor} {actor|is|are} scorched in tearing {target:him} off.", ru: "{target} {target|вспыхивает|вспыхивают}. {actor} {actor:who|срываешь|срывает|срывают} с себя горящее и {actor:who|обжигаешься|обжигается|обжигаются}."}
  - when: act is touch and target is burning and target is not tended and gear is gloves and gear is worn
    say: {en: "{actor} {actor|feels|feel} the heat even through {gear}.", ru: "Жар чувствуется даже сквозь {gear:acc}."}
