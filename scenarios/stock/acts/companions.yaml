# Hiring a companion, and orders. An order is a few words, and takes no turn.

acts:
  - when: act is hire and target is hireable and target is not companion|hostile|unaware and (gear is money or target is willing|friendly)
    do: if gear is money and target is not willing|friendly then pay gear to target; target is companion
    say:
      - if: target is not willing|friendly
        en: "It costs you a coin. {target} {target|shakes|shake} on it, and {target|falls|fall} in beside you."
        ru: "Это стоит тебе монету. По рукам: {target} {target|идёт|идут} с тобой."
      - {en: "{target} {target|shakes|shake} on it, and {target|falls|fall} in beside you.", ru: "По рукам: {target} {target|идёт|идут} с тобой."}
  - when: manner is order and target is downed
    refuse: {en: "{target} can't hear you.", ru: "{target} тебя не {target|слышит|слышат}."}
  - when: manner is to-attack and (to is nothing or to is not creature or to is companion) and it is hostile and it is not downed
    instead: {to: it}
  - when: manner is to-attack and to is nothing and it is monster and it is not friendly|dead|yielded
    instead: {to: it}
  - when: manner is to-attack and to is creature and to is not hero|companion|dead
    free: true
    do:
      - &released target no longer hunts anything; target is not waiting; target is not hanging-back; target is not shielding; target is not forbearing; target is not tackling
      - target hunts to; to is hostile; target strikes
    say: {en: "{target} {target|makes|make} for {to}.", ru: "{target} {target|берёт|берут} {to:acc} на себя."}
  - when: manner is to-defend
    free: true
    lenient: true
    do: [*released, target is shielding]
    say: {en: "{target} will keep them off you.", ru: "{target} {target|прикроет|прикроют} тебя."}
  - when: manner is to-rest
    free: true
    lenient: true
    do: target is waiting
    say: {en: "{target} will stay put.", ru: "{target} {target|остаётся|остаются} на месте."}
  - when: manner is to-flee
    free: true
    lenient: true
    do: target is hanging-back
    say: {en: "{target} will keep out of it.", ru: "{target} не {target|полезет|полезут} в драку."}
  - when: manner is to-heal and (to is nothing or to is not creature)
    instead: {to: hero}
  - when: manner is to-heal and to is treated and to is not bleeding|dying
    refuse: {en: "{target} can do no more for now.", ru: "Больше {target} пока ничего не {target|сделает|сделают}."}
  - when: manner is to-heal
    free: true
    do: target tends to
    say: {en: "{target} {target|gets|get} out the bandages.", ru: "{target} {target|достаёт|достают} бинты."}
  - when: manner is to-take and to is item and to is not fixed and to.holder is not creature
    do: move to to target
    say: {en: "{target} {target|picks|pick} up {to}.", ru: "{target} {target|берёт|берут} {to:acc}."}
  - when: manner is order
    free: true
    lenient: true
    do: *released
    say: {en: "{target} {target|nods|nod}, and {target|is|are} with you.", ru: "{target} {target|кивает|кивают} и {target|держится|держатся} рядом."}
  - when: act is give and act is not show and target is item and target is not edible|money and to is companion and to is not unaware
    if: not to wants target
    do: move target to to
    say: {en: "{to} {to|takes|take} {target}.", ru: "{to} {to|берёт|берут} {target:acc}."}
