# The conditions of a fight, and what else a fight keeps on its fighters.

traits:
  # What conditions have in common.
  exposed: {} # foes have advantage
  flat-footed: {} # has no reactions, and can't flank
  inert: {implies: [flat-footed]} # has no actions
  downed: {implies: [inert]} # is out of the fight
  rooted: {} # can't move

  # Conditions.
  unconscious:
    name: {en: out cold, ru: без сознания}
    words: {en: [unconscious]}
    implies: [unaware, helpless, downed]
    excludes: [asleep, alert, hostile, wary, stirring, barking]
    gained: {en: "{it} {it|is|are} out cold.", ru: "{it} без сознания."}
    lost: {if: it is not dead, en: "{it} {it|comes|come} round.", ru: "{it} снова в сознании."}
  dying:
    name: {en: dying, ru: "при смерти"}
    implies: [unconscious]
    gained: {en: "{it} {it|is|are} dying.", ru: "{it} при смерти."}
  petrified:
    name: {en: turned to stone, ru: "{it|обращён|обращена|обращено|обращены} в камень"}
    words: {en: [petrified], ru: [окаменевший]}
    implies: [unconscious]
    lasts: 600
    lost: {en: "{it} {it|is|are} flesh again.", ru: "{it} снова из плоти и крови."}
    gained: {en: "{it} {it|is|are} turned to stone.", ru: "{it} {it|обращён|обращена|обращено|обращены} в камень."}
  bleeding:
    name: {en: bleeding, ru: "в крови"}
    gained: {en: "{it} {it|is|are} bleeding.", ru: "У {it:gen} открывается кровотечение."}
    lost: {en: The bleeding stops., ru: Кровь останавливается.}
  helpless:
    name: {en: helpless, ru: "{it|беспомощен|беспомощна|беспомощно|беспомощны}"}
    implies: [exposed]
    gained: {en: "{it} {it|is|are} helpless.", ru: "{it} {it|беспомощен|беспомощна|беспомощно|беспомощны}."}
    lost: {en: "{it} {it|is|are} no longer helpless.", ru: "{it} больше не {it|беспомощен|беспомощна|беспомощно|беспомощны}."}
  dominated:
    name: {en: dominated, ru: "во власти чужой воли"}
    implies: [exposed, flat-footed]
    gained: {en: "{it} {it|is|are} dominated.", ru: "{it} во власти чужой воли."}
    lost: {en: "{it} {it|is|are} no longer dominated.", ru: "{it} больше не во власти чужой воли."}
  slowed:
    name: {en: slowed, ru: "{it|замедлен|замедлена|замедлено|замедлены}"}
    gained: {en: "{it} {it|is|are} slowed.", ru: "{it} {it|замедлен|замедлена|замедлено|замедлены}."}
    lost: {en: "{it} {it|is|are} no longer slowed.", ru: "{it} больше не {it|замедлен|замедлена|замедлено|замедлены}."}
  surprised:
    name: {en: surprised, ru: "{it|захвачен|захвачена|захвачено|захвачены} врасплох"}
    implies: [exposed, inert]
    gained: {en: "{it} {it|is|are} surprised.", ru: "{it} {it|захвачен|захвачена|захвачено|захвачены} врасплох."}
  dazed:
    name: {en: dazed, ru: "в шоке"}
    implies: [exposed, flat-footed]
    gained: {en: "{it} {it|is|are} dazed.", ru: "{it} в шоке."}
    lost: {en: "{it} {it|is|are} no longer dazed.", ru: "{it} больше не в шоке."}
  immobilised:
    name: {en: immobilised, ru: "{it|обездвижен|обездвижена|обездвижено|обездвижены}"}
    implies: [rooted]
    gained: {en: "{it} {it|is|are} immobilised.", ru: "{it} {it|обездвижен|обездвижена|обездвижено|обездвижены}."}
    lost: {en: "{it} {it|is|are} no longer immobilised.", ru: "{it} больше не {it|обездвижен|обездвижена|обездвижено|обездвижены}."}
  deafened:
    name: {en: deafened, ru: "{it|оглох|оглохла|оглохло|оглохли}"}
    words: {en: [deaf], ru: [глухой]}
    lost: {en: "{it} can hear again.", ru: "К {it:dat} возвращается слух."}
    gained: {en: "{it} {it|is|are} deafened.", ru: "{it} {it|оглох|оглохла|оглохло|оглохли}."}
  weakened:
    name: {en: weakened, ru: "{it|ослаблен|ослаблена|ослаблено|ослаблены}"}
    gained: {en: "{it} {it|is|are} weakened.", ru: "{it} {it|ослаблен|ослаблена|ослаблено|ослаблены}."}
    lost: {en: "{it} {it|is|are} no longer weakened.", ru: "{it} больше не {it|ослаблен|ослаблена|ослаблено|ослаблены}."}
  blinded:
    name: {en: blinded, ru: "{it|ослеплён|ослеплена|ослеплено|ослеплены}"}
    words: {en: [blind], ru: [слепой]}
    implies: [yielding, off-guard, exposed, flat-footed]
    lost: {en: "{it} can see again.", ru: "К {it:dat} возвращается зрение."}
    gained: {en: "{it} {it|is|are} blinded.", ru: "{it} {it|ослеплён|ослеплена|ослеплено|ослеплены}."}
  marked:
    name: {en: marked, ru: "{it|отмечен|отмечена|отмечено|отмечены}"}
    gained: {en: "{it} {it|is|are} marked.", ru: "{it} {it|отмечен|отмечена|отмечено|отмечены}."}
  stunned:
    name: {en: stunned, ru: "{it|ошеломлён|ошеломлена|ошеломлено|ошеломлены}"}
    implies: [exposed, inert]
    gained: {en: "{it} {it|is|are} stunned.", ru: "{it} {it|ошеломлён|ошеломлена|ошеломлено|ошеломлены}."}
    lost: {en: "{it} {it|is|are} no longer stunned.", ru: "{it} больше не {it|ошеломлён|ошеломлена|ошеломлено|ошеломлены}."}
  held:
    name: {en: held fast, ru: "в захвате"}
    words: {en: [restrained]}
    implies: [yielding, off-guard, exposed, rooted]
    lost: {en: "{it} {it|is|are} free.", ru: "{it} снова {it|свободен|свободна|свободно|свободны}."}
    gained: {en: "{it} {it|is|are} held fast.", ru: "{it} в захвате."}
  invisible:
    name: {en: invisible, ru: "{it|невидим|невидима|невидимо|невидимы}"}
    gained: {en: "{it} {it|is|are} invisible.", ru: "{it} {it|невидим|невидима|невидимо|невидимы}."}
    lost: {en: "{it} {it|is|are} no longer invisible.", ru: "{it} больше не {it|невидим|невидима|невидимо|невидимы}."}
  prone:
    name: {en: on the ground, ru: на земле}
    implies: [off-guard]
    excludes: [crouching]
    gained: {en: "{it} {it|is|are} knocked flat.", ru: "{it} {it|сбит|сбита|сбито|сбиты} с ног."}
    lost:
      - {if: it is hero, en: You get back on your feet., ru: Ты поднимаешься на ноги.}
      - if: it is not unaware
        en: "{it} {it|scrambles|scramble} up."
        ru: "{it} {it|поднимается|поднимаются}."

  # What fear leaves.
  adrenaline:
    name: {en: fired up, ru: на взводе}
    gained: {en: "Fear only sharpens {it}: +2 for a turn.", ru: "Страх только подстёгивает {it:acc}: +2 на ход."}
  fright:
    name: {en: easily frightened, ru: "{it|пуглив|пуглива|пугливо|пугливы}"}
    gained: {en: "{it} will never be quite so brave again: the perk Fright.", ru: "Прежней храбрости {it:dat} уже не вернуть: перк «Испуг»."}
  phobia:
    name: {en: haunted by a phobia, ru: с фобией}
    gained: {en: "The sight will haunt {it} for life: the perk Phobia.", ru: "Это зрелище будет преследовать {it:acc} всю жизнь: перк «Фобия»."}
  scarred:
    name: {en: touched with white, ru: с седой прядью}
    gained: {en: "Terror leaves {it} a white lock, and takes a point of Charisma.", ru: "Ужас оставляет {it:dat} седую прядь и отнимает очко Харизмы."}

  # Stances.
  crouching: {name: {en: crouching, ru: на корточках}, excludes: [prone]}
  sheltering: {name: {en: in cover, ru: в укрытии}}
  defending: {name: {en: on guard, ru: в защите}}
  aiming: {}
  reckless: {}
  mounted: {name: {en: mounted, ru: верхом}}
  warded: {name: {en: warded, ru: под защитой чар}, lasts: 10, lost: {en: The ward fades., ru: Защитные чары тают.}}
  tricked:
    name: {en: wrong-footed, ru: "{it|сбит|сбита|сбито|сбиты} с толку"}
    lasts: 2
    gained: {en: "{it} {it|falls|fall} for it.", ru: "{it} {it|сбит|сбита|сбито|сбиты} с толку."}
  disarmed: {name: {en: disarmed, ru: без оружия}}
  warning: {name: {en: going for the kill, ru: "{it|готов|готова|готово|готовы} добить"}}

  # How a foe stops fighting.
  yielded:
    name: {en: at your mercy, ru: в твоей власти}
    implies: [willing]
    excludes: [hostile, wary, alert, warning]
    gained:
      en: "{it} {it|has|have} had enough, and {it|offers|offer} all {it:he} {it|owns|own} for {it:his} life. You could search {it:him}, talk, or let {it:him} be."
      ru: "{it} {it|сдаётся|сдаются} и {it|предлагает|предлагают} за свою жизнь всё, что есть. Можно обыскать, расспросить или отпустить."
  routed:
    excludes: [hostile, warning]
    gained: {en: "{it} {it|loses|lose} heart, and {it|runs|run}.", ru: "{it} не {it|выдерживает|выдерживают} и {it|бросается|бросаются} наутёк."}

  # Companions, and their orders.
  companion: {name: {en: with you, ru: с тобой}, implies: [friendly], excludes: [hostile, wary]}
  waiting: {name: {en: staying put, ru: "{it|ждёт|ждут} на месте"}, excludes: [hanging-back, shielding]}
  hanging-back: {name: {en: hanging back, ru: "{it|держится|держатся} позади"}, excludes: [waiting, shielding]}
  shielding: {name: {en: guarding you, ru: "{it|прикрывает|прикрывают} тебя"}, excludes: [waiting, hanging-back]}

  # Ranks, and ways of fighting.
  minion: {words: {en: [minion], ru: [прислужник, мелочь]}, excludes: [common, elite, boss]}
  common: {excludes: [minion, elite, boss]}
  elite: {words: {en: [elite, champion], ru: [элита, элитный]}, excludes: [minion, common, boss]}
  boss: {words: {en: [boss, leader], ru: [главарь, босс, вожак]}, excludes: [minion, common, elite]}
  timid: {} # loses heart twice as soon
  fearless: {} # never does
  cunning: {implies: [pursuing]} # feints, and picks on the hurt
  ferocious: {implies: [pursuing]} # attacks wildly when hurt
  dreadful: {} # opens with a cry that frightens
  grasping: {} # grapples
  spitting: {} # attacks from afar with no weapon
  slippery: {} # draws no free attacks
  night-eyed: {} # has no penalty in the dark
  # A hit with a raise also inflicts a condition.
  rending: {}
  venomous: {}
  crushing: {}
  chilling: {}
  dazzling: {}

  # Bookkeeping.
  struck: {}
  cell: {}
  ridden: {}
  steps: {} # cells moved in this turn
  shaken: {}
  fallen: {}
  fought: {}
  looted: {}
  summoned: {}
  met: {}
  strain: {}
  spellbound: {}
  wear: {}
  fired: {}
  help: {}
  exploited: {lasts: 600} # a battle plan has used it
  hunts: {relation: true}
  heeds: {relation: true}
  tends: {relation: true}
  grips: {relation: true}
  wages: {relation: true}
