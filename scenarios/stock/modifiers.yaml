# What the rules price with a number. These are shown in the verdict, and not tallied. Of those in
# one `group`, only the first that is true counts.

modifiers:
  # Any act.
  - id: several-actions
    when: blow is extra
    name: {en: "several actions", ru: "несколько действий"}
    adds: {roll: -2}
    per: extra
  - id: run
    when: blow is running
    name: {en: "running", ru: "на бегу"}
    adds: {roll: -2}
  - id: load
    when: blow is load and act is blades|hafts|brawling|shooting|throwing|guarding|climbing|athletics|sneaking|thieving|might|locks|leaping|struggling
    name: {en: "load", ru: "груз"}
    adds: {roll: -1}
    per: load
  - when: actor is adrenaline
    name: {en: "adrenaline", ru: "адреналин"}
    adds: {roll: 2}
  - when: blow is melee|ranged and actor is adrenaline
    name: {en: "adrenaline", ru: "адреналин"}
    adds: {damage: 2}
  - when: actor is fright
    name: {en: "Fright", ru: "Испуг"}
    adds: {nerve: -2}
  - when: act is noticing and (act is listen and actor is deafened or act is not listen and actor is blinded)
    name: {en: "a lost sense", ru: "потерянное чувство"}
    adds: {roll: -10}
  - when: act is social|spells and blow is not ranged and target is hostile and target is elite
    name: {en: "a hardened foe", ru: "закалённый противник"}
    adds: {defence: 2}
  - when: act is social|spells and blow is not ranged and target is hostile and target is boss
    name: {en: "a foe who bows to nobody", ru: "противник, не привыкший уступать"}
    adds: {defence: 8}

  # Advantage counts once.
  - id: the-drop
    when: blow is melee|ranged and target is yielded|bound
    name: {en: "the drop", ru: "полная власть над целью"}
    adds: {roll: 4, damage: 4}
    group: advantage
  - id: flanked
    when: blow is flanking
    name: {en: "flanking", ru: "окружение"}
    adds: {roll: 2}
    group: advantage
  - id: advantage
    when: blow is melee|ranged and actor is not blinded and (target is exposed or actor is invisible or blow is melee and target is prone)
    name: {en: "advantage", ru: "боевое превосходство"}
    adds: {roll: 2}
    group: advantage

  # Conditions.
  - when: blow is melee|ranged and target is unconscious
    name: {en: "senseless", ru: "без сознания"}
    adds: {defence: -5}
  - when: blow is melee|ranged and target is bleeding
    name: {en: "bleeding", ru: "кровотечение"}
    adds: {defence: -1}
  - when: blow is melee|ranged and actor is prone
    name: {en: "from the ground", ru: "лёжа"}
    adds: {roll: -2}
  - when: blow is melee|ranged and actor is held
    name: {en: "held fast", ru: "в захвате"}
    adds: {roll: -2}
  - when: blow is melee|ranged and actor is marked and not actor heeds target
    name: {en: "marked by another", ru: "метка другого"}
    adds: {roll: -2}
  - when: blow is melee|ranged and target is warded
    name: {en: "a ward", ru: "защитные чары"}
    adds: {defence: 2}

  # Light and cover.
  - id: light
    when: blow is melee|ranged and (actor is blinded or target is invisible)
    name: {en: "fighting blind", ru: "вслепую"}
    adds: {roll: -4}
    group: light
  - id: light
    when: here is pitch-dark and blow is melee|ranged and actor is not night-eyed and not it is bright
    name: {en: "pitch dark", ru: "кромешная тьма"}
    adds: {roll: -4}
    group: light
  - id: light
    when: here is dark and blow is melee|ranged and actor is not night-eyed and not it is bright
    name: {en: "the dark", ru: "темнота"}
    adds: {roll: -2}
    group: light
  - id: light
    when: here is dim and blow is melee|ranged and actor is not night-eyed and not it is bright
    name: {en: "poor light", ru: "сумерки"}
    adds: {roll: -1}
    group: light
  - id: obstacle
    when: blow is obstacle
    name: {en: "through cover", ru: "сквозь укрытие"}
    adds: {roll: -6}
    group: cover
  - id: obstacle
    when: blow is obstacle
    name: {en: "the obstacle", ru: "преграда"}
    adds: {defence: 1}
    per: obstacle
  - id: cover
    when: blow is barely-visible
    name: {en: "barely visible", ru: "цель едва видна"}
    adds: {roll: -4}
    group: cover
  - id: cover
    when: blow is good-cover
    name: {en: "good cover", ru: "хорошее укрытие"}
    adds: {roll: -2}
    group: cover
  - id: cover
    when: blow is half-cover
    name: {en: "half cover", ru: "частичное укрытие"}
    adds: {roll: -1}
    group: cover
  - id: crouch
    when: blow is ranged and target is crouching
    name: {en: "a crouching target", ru: "цель пригнулась"}
    adds: {roll: -1}
    group: cover

  # Manoeuvres.
  - id: range
    when: blow is medium
    name: {en: "medium range", ru: "средняя дистанция"}
    adds: {roll: -2}
  - id: range
    when: blow is long
    name: {en: "long range", ru: "дальняя дистанция"}
    adds: {roll: -4}
  - id: aim
    when: blow is ranged and actor is aiming
    name: {en: "aim", ru: "прицел"}
    adds: {roll: 2}
  - id: two-weapons
    when: blow is melee|ranged and manner is off-hand
    name: {en: "off hand", ru: "неведущая рука"}
    adds: {roll: -2}
    group: off-hand
  - id: unarmed-defender
    when: blow is unarmed
    name: {en: "an unarmed defender", ru: "противник безоружен"}
    adds: {roll: 2}
  - id: unsteady-footing
    when: blow is ranged and (actor is mounted or actor is atop it and it is not flat)
    name: {en: "unsteady footing", ru: "шаткая опора"}
    adds: {roll: -2}
  - id: wild-attack
    when: blow is melee and manner is wild
    name: {en: "wild attack", ru: "яростная атака"}
    adds: {roll: 2, damage: 2}
  - when: blow is melee|engaged and target is reckless
    name: {en: "after a wild attack", ru: "после яростной атаки"}
    adds: {defence: -2}
  - id: shooting-in-melee
    when: blow is engaged
    name: {en: "shooting in melee, against Block", ru: "стрельба в ближнем бою, против Блока"}
    adds: {defence: 0}
  - id: touch
    when: blow is melee and act is touch
    name: {en: "only a touch", ru: "всего лишь касание"}
    adds: {roll: 2}
  - when: blow is melee|engaged and target is tricked
    name: {en: "tricked", ru: "уловка"}
    adds: {defence: -2}
  - id: ganging-up
    when: blow is gang
    name: {en: "ganging up", ru: "численный перевес"}
    adds: {roll: 1}
    per: gang
  - id: non-lethal
    when: blow is melee and blow is not blunt and (act is stun or manner is sparing)
    name: {en: "sparing with an edge", ru: "плашмя"}
    adds: {roll: -1}
  - when: blow is melee|engaged and target is defending
    name: {en: "on guard", ru: "глухая защита"}
    adds: {defence: 2}
  - when: blow is melee and act is disarm
    name: {en: "disarming", ru: "обезоруживание"}
    adds: {roll: -2}
  - id: called-shot
    when: blow is melee|ranged and manner is gap
    name: {en: "a gap in the armour", ru: "в щель доспеха"}
    adds: {roll: -6}
    group: called
  - id: called-shot
    when: blow is melee|ranged and manner is vitals
    name: {en: "head or vitals", ru: "в голову или уязвимое место"}
    adds: {roll: -4, damage: 4}
    group: called
  - id: called-shot
    when: blow is melee|ranged and manner is leg|arm
    name: {en: "a limb", ru: "в конечность"}
    adds: {roll: -2}
    group: called
  - when: blow is reach and target is mounted
    name: {en: "reach against a rider", ru: "длинное оружие против всадника"}
    adds: {roll: 2}
  - when: actor is mounted
    adds: {speed: 6}

  # Gear.
  - id: minimum-strength
    when: blow is short
    name: {en: "too heavy for the hand", ru: "не по руке"}
    adds: {roll: -1}
    per: short
  - id: automatic-fire
    when: blow is recoil
    name: {en: "recoil", ru: "отдача"}
    adds: {roll: -2}
    group: recoil
  - id: double-tap
    when: blow is ranged and manner is double-tap
    name: {en: "double tap", ru: "сдвоенный выстрел"}
    adds: {roll: 1, damage: 1}
  - id: burst
    when: blow is ranged and manner is burst
    name: {en: "a burst", ru: "очередь"}
    adds: {roll: 2, damage: 2}
  - id: snap-fire
    when: blow is snap
    name: {en: "snap-fire", ru: "навскидку"}
    adds: {roll: -2}
    group: snap
  - when: act is break|cut|pry and blow is melee and (target is weak or part is weak)
    name: {en: "a weak point", ru: "слабое место"}
    adds: {damage: 4}
  - when: target is outbargained
    adds: {discount: 30}
    group: price
  - when: target is bargained
    adds: {discount: 15}
    group: price
  - when: target is insulted
    adds: {discount: -20}
    group: price

  # Mass battles.
  - when: blow is lead
    name: {en: "tokens", ru: "жетоны"}
    adds: {roll: 1}
    per: lead
  - when: blow is support
    name: {en: "support", ru: "поддержка"}
    adds: {roll: 1}
    per: support
  - when: blow is ground
    name: {en: "the enemy's ground", ru: "позиция врага"}
    adds: {roll: -1}
    per: ground
  - when: blow is part
    name: {en: "your part", ru: "твоё участие"}
    adds: {roll: 1}
    per: part
  - when: blow is veteran
    name: {en: "experience", ru: "опыт"}
    adds: {roll: 1}
    per: veteran
