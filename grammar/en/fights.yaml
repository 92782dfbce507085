# English words for fights, spells and battles. `verbs` and `manners` add to verbs.yaml and
# manners.yaml. A cue is one word, in any form, anywhere in the action; it counts as a manner.

verbs:
  attack.aim: [take aim, take careful aim, aim, draw bead, line up shot, steady aim, set sights]
  attack.wild: [make wild attack, go wild|berserk (on|at)]
  attack.double-tap: [double tap, double-tap]
  attack.suppress: [suppress, lay down fire, lay down suppressive|suppressing|covering fire,
    pin down (fire|gun|rifle), give covering fire, provide covering fire, keep heads down]
  attack.finish: [mop up, fight it out, fight to end|finish, finish fight, settle fight, end fight,
    make short work, wipe out, finish off (them|all|rest)]
  equip.reload: [reload, load, rearm, cock, change magazine|clip, swap magazine|clip]
  gesture.flatten: [drop prone, go prone, fall prone, lie prone|flat, drop flat, hit deck|dirt,
    drop to ground|floor, get on belly, throw myself|himself|herself down|flat]
  deceive.feint: [wrongfoot, play trick, try trick, pull trick]
  flee.withdraw: [withdraw, disengage, back away, back off, back up, fall back, give ground, step back,
    step away, move away, move back, keep distance, put distance between]
  cast.spell: [curse (spell|magic)]
  observe.watch: [size up, look for opening, look for weakness|weaknesses, look for weak spot|point]
  cast.summon: [summon, send for, call in, bring on, bring out]
  rest.halt: [rest, make halt, take break|rest|breather, catch breath, rest up, recover]

manners:
  wild: [wildly, all-out, all out, in a frenzy, in a fury, in a rage, like a madman,
    like a berserker, with abandon, with reckless abandon, heedless of my guard, dropping my guard]
  paired: [with both weapons, with both blades, with both swords, with both knives, with both daggers,
    with both axes, with both pistols, with both guns, with two weapons, with two blades,
    with a weapon in each hand, with a blade in each hand, dual-wielding, dual wielding]
  twice: [twice, two times, once and again]
  sparing: [with the flat, with the flat of my blade, with the flat of the blade,
    with the flat of my sword, with the pommel, with the hilt, with the butt, non-lethally,
    nonlethally, non-lethal, without killing, without killing him, without killing her,
    without killing it]
  double-tap: [a double tap, with a double tap, two quick shots]
  burst: [a burst, a short burst, a three-round burst, three-round burst, with a burst, in bursts,
    with a short burst, with a three-round burst]
  automatic: [full auto, full-auto, on full auto, on auto, on automatic, a long burst,
    with a long burst, with automatic fire, fully automatic]
  inspired: [with fantasy, using fantasy, spending fantasy, with a fantasy token, with my fantasy,
    spending a fantasy token, using a fantasy token, for a fantasy token, spending a token]
  magical: [magically, with magic, by magic, using magic, with my magic, with a spell, by a spell,
    using a spell, with sorcery, by sorcery]

cues:
  # Called shots.
  leg: [leg, knee, shin, thigh, ankle, foot, hamstring, paw, wing, tail, limb]
  arm: [arm, wrist, hand, elbow, shoulder, forearm, claw, tentacle]
  vitals: [head, eye, skull, throat, neck, heart, vitals, face, temple, belly, gut, groin, behead, decapitate, headshot]
  gap: [gap, chink, joint, seam, visor, armpit]
  # Attacks that close in, and those that a gun in the hand can't mean.
  rush: [charge, rush, lunge, leap, jump, spring, pounce, dash, storm]
  by-hand: [strike, hit, bash, whack, smack, club, swing, beat, smite]
  # A move on the field.
  cells: [cell, square, pace, step]
  # Which foe.
  other: [other, another, next]
  nearest: [nearest, closest, near, nearer, closer]
  farthest: [farthest, furthest, far, farther, distant]
  foe: [one, foe, enemy, opponent, attacker]
  comrade: [other, another, friend, mate, comrade, companion, partner, fellow, ally, rest, first, second, third, fourth]
  # Stunts.
  snare: [entangle, tangle, ensnare, snare, lasso, hobble, catch, trap]
  brand: [brand, firebrand, ember, coal, burning, flaming, blazing]
  lure: [lure, entice, tempt, decoy, bait]
  leading: [draw, lead, coax]
  elsewhere: [away, "off", out, outside, outdoors, yard, yonder, upstairs, downstairs, elsewhere]
  sidestep: [aside, sidestep, dodge, sideways, clear, swerve]
  onrush: [charge, rush, crash, run, smash, slam, ram]
  garment: [shirt, sleeve, scarf, rag, apron, handkerchief, belt]
  underside: [underside, under, between, underneath, underbelly, belly, beneath]
  flipping: [flip, overturn, upend, topple, capsize]
  turning: [tip, turn, roll, heave]
  topside: [over, onto]
  grit: [sand, dirt, dust, mud, grit, gravel, ash, earth, soil, pebble]
  soothing: [easy, calm, hush, shh, steady, harm]
  noose: [snare, noose, trap, wire]
  pleader: [me, us]
  plating: [plate, scale, shell, armour, armor, stave, bark, slate, carapace, shingle]
  prising: [pry, prise, prize, lever, tear, rip, peel, wrench, pull, strip, unfasten, loosen]
  evasion: [aside, sidestep, dodge, sideways, swerve, duck, evade, dive, roll, backwards, backward, cover, avoid]
  clearing: [out, "off", clear]
  its-path: [way, path, reach, range]
  steadying: [brace, block, parry, shield, guard, defend]
  # What a creature wants or fears, and making peace with it.
  scare: [scare, frighten, spook, startle, shoo, terrify, intimidate, brandish, wave, bay]
  din: [bang, clang, clash, clatter, rattle, clap, shout, yell, scream, roar, bellow, holler, whistle, noise, din, racket, stamp]
  counting: [count, tally]
  morsel: [feed, food, crumb, morsel, scrap, titbit]
  gentle: [slowly, calmly, gently, quietly, carefully, softly, peacefully]
  letting: [let, allow]
  departing: [go, run, live, leave, escape, flee, be]
  mercy: [spare, truce, alone]
  desisting: [stop, enough, "off", leave, spare, cease, alone]
  pinning: [hold, grab, pin, tackle, seize, restrain, distract, busy, occupy, attention, wrestle]
  # Animals.
  naming: [call, name, christen, dub]
  christening: [name, christen, dub]
  addressee: [you, your]
  own-name: [me, my, myself]
  sic: [sic]
  loosing: [set, loose, unleash, send]
  # What a spell is to do.
  flame: [fire, fireball, firebolt, flame, blaze, burn, ignite, kindle, scorch, spark, inferno, heat]
  glow: [light, glow, illuminate, radiance]
  frost: [frost, ice, freeze, cold, chill, icicle, snow, blizzard, slow]
  flood: [water, rain, wave, soak, drench, douse, extinguish]
  bolt: [lightning, shock, thunderbolt, stun]
  thunder: [thunder, thunderclap, thunderwave, deafen, boom]
  gust: [wind, gust, gale, whirlwind, push, topple]
  petrify: [petrify, stone, statue, petrification]
  root: [root, vine, entangle, immobilise, immobilize, hold, snare]
  sunder: [break, shatter, smash, crack, crumble, open, unlock, quake]
  slumber: [sleep, slumber, lull]
  dominate: [dominate, control, possess, enslave, command, obey, hypnotise, hypnotize, mesmerize, domination]
  paralyse: [paralyse, paralyze, paralysis]
  soothe: [charm, calm, soothe, befriend, bewitch, pacify]
  dread: [fear, terror, dread, frighten, terrify, scare, nightmare]
  veil: [invisible, invisibility, vanish, unseen, hide, veil]
  dazzle: [blind, blindness, dazzle, flash, darkness]
  phantom: [illusion, phantom, image, mirage, distract, disguise, decoy]
  wither: [curse, weaken, wither, drain, hex, weakness]
  raise: [raise, animate, reanimate, skeleton, zombie]
  mend: [heal, cure, mend, restore, revive, healing]
  ward: [ward, shield, protect, barrier, protection]
  blink: [teleport, blink]
  room: [room, everyone, everybody, all, area]
  crowd: [crowd, house, army, building]
  # What a foe is ordered to do.
  to-yield: [surrender, yield, submission]
  # Asking to be sold something, and looking for someone.
  ordering: [sell, buy, pour, give, want, need, have, like, bring, take]
  seeking: [find, seek]
  # What a smith is asked for.
  repairs: [repair, mend, fix]
  # How many are sent for.
  two: [two, "2", pair, couple]
  three: [three, "3"]
  four: [four, "4", pack, gang]
  # Plans of battle.
  meanwhile: [while, then, meanwhile, as]
  we: [we, our, us, men, troops, lads, soldiers, everyone, everybody, army, villager, militia, townsfolk, farmer, defender, people]
  assault: [charge, assault, storm, advance, rush, onslaught]
  flank: [flank, outflank, encircle, surround, pincer, envelop, rear, round, around]
  ambush: [ambush, hide, hidden, conceal, trap]
  stand: [hold, defend, stand, dig, brace, fortify, entrench, line, shieldwall, phalanx]
  volley: [volley, arrow, archer, bombard, barrage, bowman, pelt, sling]
  ruse: [feign, feint, lure, pretend, bait, decoy, fake, confuse, trick, fool, mislead]
  rally: [rally, inspire, speech, banner, hearten]
  withdraw: [retreat, withdraw, surrender]
