# What things can be. A trait with a `name` is shown to the player; the rest only serve rules.

materials:
  wood: {implies: [flammable], words: {en: [wooden], ru: [деревянный]}}
  oak: {implies: [wood, sturdy], words: {en: [oak, oaken], ru: [дубовый]}}
  stone: {implies: [hard, sturdy], words: {en: [stone], ru: [каменный]}}
  iron: {implies: [metal], words: {en: [iron, steel], ru: [железный, стальной]}}
  silver: {implies: [metal, shiny], words: {en: [silver], ru: [серебряный]}}
  gold: {implies: [metal, shiny], words: {en: [gold, golden], ru: [золотой]}}
  bronze: {implies: [metal], words: {en: [bronze, brass, copper], ru: [бронзовый, медный]}}
  glass: {implies: [fragile, shiny], words: {en: [glass], ru: [стеклянный]}}
  clay: {implies: [fragile], words: {en: [clay], ru: [глиняный]}}
  bone: {implies: [hard], words: {en: [bone], ru: [костяной]}}
  cloth: {implies: [flammable, soft, cuttable, leaky], words: {en: [cloth, woollen], ru: [суконный]}}
  leather: {implies: [soft, cuttable], words: {en: [leather], ru: [кожаный]}}
  paper: {implies: [flammable, soft, cuttable, leaky], words: {en: [paper], ru: [бумажный]}}
  fibre: {implies: [flammable, soft, cuttable, leaky]}
  greenery: {implies: [soft, cuttable]}
  earth: {implies: [soft]}

traits:
  # Doors and the like.
  open:
    name: {en: open, ru: "{it|открыт|открыта|открыто|открыты}"}
    words: {en: [unlocked, ajar], ru: [открытый, отпертый]}
    excludes: [closed, locked, wedged]
    gained: {en: "{it} {it|swings|swing} open.", ru: "{it} {it|открывается|открываются}."}
  closed:
    name: {en: shut, ru: "{it|закрыт|закрыта|закрыто|закрыты}"}
    words: {en: [closed], ru: [закрытый]}
    excludes: [open]
  locked:
    name: {en: locked, ru: "{it|заперт|заперта|заперто|заперты}"}
  wedged:
    name: {en: wedged, ru: "{it|заклинен|заклинена|заклинено|заклинены}"}
  broken:
    name: {en: broken, ru: "{it|сломан|сломана|сломано|сломаны}"}
    excludes: [locked, wedged]
  cracked:
    name: {en: cracked, ru: в трещинах}
    implies: [weak]
  rusted:
    name: {en: rusted through, ru: "{it|проржавел|проржавела|проржавело|проржавели} насквозь"}
    words: {en: [rusted, rusty], ru: [ржавый]}
    implies: [weak]
  rotten:
    name: {en: rotten, ru: "{it|прогнил|прогнила|прогнило|прогнили}"}
    words: {ru: [гнилой]}
    implies: [weak]
  toppled:
    name: {en: overturned, ru: "{it|опрокинут|опрокинута|опрокинуто|опрокинуты}"}
  roped:
    name: {en: hung with your rope, ru: с верёвкой}
  covered:
    name: {en: covered, ru: "{it|накрыт|накрыта|накрыто|накрыты}"}
  inscribed:
    name: {en: marked, ru: с твоей меткой}
  trapped:
    name: {en: rigged with a snare, ru: с ловушкой}

  # Fire, water and oil.
  burning:
    name: {en: burning, ru: "{it|горит|горят}"}
    words: {en: [lit, alight, aflame, hot], ru: [горящий, зажжённый]}
    implies: [fire, bright]
    excludes: [wet]
    gained: {en: "{it} {it|catches|catch} fire.", ru: "{it} {it|загорается|загораются}."}
    lost: {en: "{it} {it|goes|go} out.", ru: "{it} {it|гаснет|гаснут}."}
  burnt:
    name: {en: burnt out, ru: "{it|сгорел|сгорела|сгорело|сгорели}"}
    excludes: [burning, cover, handholds, foothold]
  wet:
    name: {en: wet, ru: "{it|мокрый|мокрая|мокрое|мокрые}"}
    words: {en: [damp, soaked]}
    excludes: [burning, dry]
  dry:
    name: {en: dry, ru: "{it|сухой|сухая|сухое|сухие}"}
    excludes: [wet]
  oiled:
    name: {en: oiled, ru: в масле}
    implies: [flammable, slick]
  slick: {words: {en: [slippery, slick], ru: [скользкий]}}
  flammable: {words: {en: [flammable], ru: [горючий]}}
  tended: {} # its fire stays put, and doesn't burn it away
  charred: {}

  # What a thing is good for.
  heavy: {name: {en: heavy, ru: "{it|тяжёлый|тяжёлая|тяжёлое|тяжёлые}"}}
  sharp: {words: {en: [sharp], ru: [острый]}}
  honed: {name: {en: freshly honed, ru: "{it|наточен|наточена|наточено|наточены}"}, implies: [sharp]}
  weak: {words: {en: [weak], ru: [слабый, непрочный]}}
  fragile: {words: {en: [fragile, breakable], ru: [хрупкий]}}
  shiny: {implies: [trinket], words: {en: [shiny], ru: [блестящий]}}
  edible: {words: {en: [edible], ru: [съедобный]}}
  forged: {name: {en: forged, ru: "{it|поддельный|поддельная|поддельное|поддельные}"}}
  official: {words: {en: [sealed, official], ru: [запечатанный]}}
  poisonous: {name: {en: poisonous, ru: "{it|ядовит|ядовита|ядовито|ядовиты}"}}
  enchanted: {words: {en: [enchanted, magic, magical], ru: [волшебный, зачарованный]}}
  high: {words: {en: [high, tall], ru: [высокий]}}
  metal: {implies: [hard, sturdy], words: {en: [metal], ru: [металлический]}}
  hard: {}
  soft: {}
  sturdy: {}
  cuttable: {}
  hefty: {} # good for breaking things
  lever: {}
  slender: {} # can be worked into a lock
  ranged: {}
  explosive: {}
  powered: {} # armour that carries itself
  bright: {}
  ringing: {} # loud when struck
  liquid: {}
  endless: {} # pouring doesn't use it up
  drinkable: {}
  greasy: {}
  gritty: {}
  healing: {}
  makeable: {} # can be put together from what is to hand
  wearable: {}
  readable: {}
  hollow: {} # things go in it
  flat: {} # things go on it
  climbable: {}
  handholds: {}
  foothold: {} # bears weight
  cover: {} # hides a person
  screen: {} # hides a person, but can be shot through
  rough: {} # slows those who cross it
  gap: {} # cuts the field in two
  breadth: {} # of a gap, in cells
  swimmable: {}
  fixed: {}
  scenery: {} # its place's text mentions it, so it isn't listed
  concealed: {}
  wielded: {name: {en: in hand, ru: в руке}}

  # Places.
  dark: {words: {en: [dark], ru: [темно, тёмный]}}
  pitch-dark: {implies: [dark]}
  dim: {name: {en: misty, ru: туман}, implies: [weather]} # dusk, fog or a full moon
  rainy: {name: {en: raining, ru: дождь}, implies: [weather], words: {en: [raining], ru: [дождливый]}}
  noisy: {}
  windy: {name: {en: windy, ru: ветер}, implies: [weather]}
  outdoors: {}
  watery: {}
  wooded: {}
  rocky: {}
  visited: {}
  noise: {}

  # Creatures. One that is `yielding` stands in nobody's way; one that is `willing` also helps.
  yielding: {}
  willing: {implies: [yielding]}
  off-guard: {}
  unaware: {implies: [yielding, off-guard, inert]}
  asleep:
    name: {en: asleep, ru: "{it|спит|спят}"}
    words: {en: [sleeping, snoring, dozing], ru: [спящий]}
    implies: [unaware]
    excludes: [alert]
  stirring:
    name: {en: stirring, ru: "{it|ворочается|ворочаются}"}
    lasts: 8
    lost:
      if: it is asleep
      en: "{it} {it|settles|settle} back into sleep."
      ru: "{it} снова {it|затихает|затихают}."
  dead:
    name: {en: dead, ru: "{it|мёртв|мертва|мертво|мертвы}"}
    words: {en: [dead, body, bodies, corpse, corpses, fallen], ru: [мёртвый, убитый, тело, труп]}
    implies: [unaware, downed]
    excludes: [asleep, unconscious, dying, alert, hostile, wary, hurt, hungry, stirring, barking, dazed, slowed, stunned, held]
  alert:
    name: {en: alert, ru: начеку}
    words: {en: [awake, watchful], ru: [бдительный]}
    excludes: [asleep, stirring, distracted]
  wary:
    name: {en: wary, ru: настороже}
    words: {en: [suspicious], ru: [настороженный]}
  hostile:
    name: {en: hostile, ru: "{it|враждебен|враждебна|враждебно|враждебны}"}
    words: {en: [angry, dangerous], ru: [злой, опасный]}
    excludes: [asleep, stirring, friendly, persuaded, grateful, fooled, cowed, calm, offering, wary, yielded, companion]
    gained: {en: "{it} {it|turns|turn} on you.", ru: "{it} {it|бросается|бросаются} на тебя."}
  friendly:
    name: {en: friendly, ru: "{it|дружелюбен|дружелюбна|дружелюбно|дружелюбны}"}
    excludes: [hostile, wary]
  persuaded:
    name: {en: won over, ru: на твоей стороне}
    implies: [willing]
    excludes: [hostile, wary, alert, offering]
  grateful:
    name: {en: content, ru: "{it|доволен|довольна|довольно|довольны}"}
    implies: [willing]
    excludes: [hostile, wary, alert, offering, barking]
  cowed:
    name: {en: frightened, ru: "{it|напуган|напугана|напугано|напуганы}"}
    words: {en: [afraid, scared]}
    implies: [willing]
    excludes: [hostile, alert, offering, barking]
  fooled:
    name: {en: taken in, ru: "{it|верит|верят} тебе"}
    implies: [willing]
    excludes: [hostile, wary, alert]
  calm:
    name: {en: calm, ru: "{it|спокоен|спокойна|спокойно|спокойны}"}
    implies: [yielding]
    excludes: [hostile, wary, alert, barking]
  distracted:
    name: {en: distracted, ru: "{it|отвлёкся|отвлеклась|отвлеклось|отвлеклись}"}
    implies: [yielding, off-guard]
    lasts: 4
    lost:
      if: it is not unaware
      en: "{it} {it|turns|turn} back to you."
      ru: "{it} снова {it|обращает|обращают} на тебя внимание."
  bound:
    name: {en: tied up, ru: "{it|связан|связана|связано|связаны}"}
    implies: [yielding, off-guard, downed, helpless, rooted]
    excludes: [held]
  chained: {name: {en: chained, ru: на цепи}}
  barking: {lasts: 4}
  barked-out: {lasts: 12} # or a dog would bark at its own barking for ever
  insulted: {name: {en: offended, ru: "{it|обижен|обижена|обижено|обижены}"}}
  betrayed:
    name: {en: wise to your lies, ru: "{it|раскусил|раскусила|раскусило|раскусили} тебя"}
    excludes: [fooled, friendly]
  hurt:
    name: {en: badly hurt, ru: "тяжело {it|ранен|ранена|ранено|ранены}"}
    words: {en: [hurt, wounded, injured], ru: [раненый]}
  hungry: {name: {en: hungry, ru: "{it|голоден|голодна|голодно|голодны}"}}
  greedy: {name: {en: greedy, ru: "{it|жаден|жадна|жадно|жадны}"}}
  proud: {name: {en: proud, ru: "{it|горд|горда|гордо|горды}"}, words: {en: [vain]}}
  stubborn: {name: {en: stubborn, ru: "{it|упрям|упряма|упрямо|упрямы}"}}
  gullible: {name: {en: gullible, ru: "{it|доверчив|доверчива|доверчиво|доверчивы}"}}
  drunk: {name: {en: drunk, ru: "{it|пьян|пьяна|пьяно|пьяны}"}, words: {en: [drunken]}}
  watchdog: {}
  hireable: {}
  steadfast: {} # no plea or fee gets them to leave their place
  cherished: {} # of a thing: its owner won't give, lend or sell it
  timeless: {} # sells the goods of every era
  bargained: {lasts: 14400}
  outbargained: {lasts: 14400}
  offering: {} # has named a price
  promised: {} # holds the hero's word
  greeted: {}
  overcome: {}
  male: {excludes: [female]}
  female: {excludes: [male]}

  # The hero.
  hidden:
    name: {en: hidden, ru: в укрытии}
    lost: {if: it is hero, en: That has given you away., ru: Это тебя выдаёт.}
  disguised: {name: {en: in disguise, ru: в чужом обличье}}
  fed: {name: {en: fed, ru: "{it|сыт|сыта|сыто|сыты}"}, lasts: 40, excludes: [tired]}
  tired: {name: {en: tired, ru: "{it|устал|устала|устало|устали}"}, lasts: 40}
  scared: {name: {en: shaken, ru: "{it|потрясён|потрясена|потрясено|потрясены}"}, lasts: 10}
  blessed: {name: {en: heartened, ru: "{it|ободрён|ободрена|ободрено|ободрены}"}, lasts: 6}
  prayed: {lasts: 200}
  treated: {}
  caught: {lasts: 1} # was seen doing wrong
  prepared: {excludes: [rattled]}
  rattled: {excludes: [prepared]}
  magical: {}
  flying: {words: {en: [flying, winged], ru: [крылатый]}}
  beaten: {}

  # Numbers.
  health: {}
  full-health: {}
  experience: {}
  strength: {}
  agility: {}
  wisdom: {}
  charisma: {}
  luck: {}
  successes: {}
  failures: {}
  active: {}
  hearkening: {} # a place where a bare statement is taken as said aloud
  contested: {} # a place with a challenge under way
  won: {}
  lost: {}

  # Relations.
  wants: {relation: true}
  fears: {relation: true}
  knows: {relation: true}
  believes: {relation: true}
  owes: {relation: true}
  guards: {relation: true}
  keeps: {relation: true}
  key: {relation: true}
  leads: {relation: true}
  near: {relation: true}
  behind: {relation: true, name: {if: it is not creature, en: "behind {other}", ru: "за {other:ins}"}}
  atop: {relation: true}
  from: {relation: true}
  sells: {relation: true}
