# English verbs by intent.method. Words after the verb are used up, (bracketed) words need only
# be in the clause, and | separates alternatives. The longest matching entry wins.

go.walk: [go, walk, move, head, travel, proceed, advance, step, stroll, wander, march, hike, trek,
  journey, stride, saunter, amble, trudge, plod, roam, venture, cross, pass, navigate, shuffle,
  limp, hobble, stagger, stumble, strut, swagger, stomp, mosey, meander, traipse, waddle, pace,
  patrol, visit, explore, ascend, descend, circle, skirt, bypass, detour, reposition, relocate,
  goto, lead, make way, find way, work way, pick way, wend way, push way, elbow way, head out,
  head off, head over, set off, set out, set forth, sally forth, move on, move along, carry on,
  press on, press onward|forward|ahead, push on, push onward|forward|ahead, forge ahead,
  continue on|onward|onwards|forward|ahead,
  continue (north|south|east|west|along|down|toward|towards), keep going|moving|walking,
  get going|moving, get to, get across|past, make for, hit road, lead way, take point, take lead,
  take step|steps, take walk|stroll, go for walk|stroll,
  take (stairs|staircase|path|road|trail|route|passage),
  take (corridor|tunnel|exit|fork|shortcut|elevator|hallway), take left|right, turn left|right,
  turn (north|south|east|west), bear left|right, veer, step aside, step back,
  go downstairs|upstairs, cut across, fan out, split up, swing by, stop by, drop by, roll out,
  walk on, do lap]

go.enter: [enter, reenter, re-enter, board, embark, go in|inside, go (into), get in|inside,
  get (into), step in|inside, step (into), walk in|inside, walk (into), head in|inside, head (into),
  come in|inside, barge in, burst in, pop in, let myself|himself|herself in, set foot, check in]

go.leave: [leave, exit, depart, disembark, dismount, alight, vacate, go out|outside, go away,
  get out, get off, walk out, walk away|off, step out|outside, head outside, come out, move away,
  storm off|out, wander off, take leave, clear out, peace out, hop off,
  excuse myself|himself|herself, emerge]

go.approach: [approach, come, near, go up to, go over to, walk up to, walk over, step up,
  step forward|closer, move closer, move up to, get close|closer|near|nearer, come closer,
  come over, draw near|nearer|closer, close in, close distance|gap, sidle, join, rejoin, regroup,
  meet, meet up, flank, intercept, corner, surround]

go.follow: [follow, pursue, chase, accompany, trail, go after, run after, give chase, tag along,
  come along, go along, keep up, keep pace, catch up, fall in, stay close, stick (with),
  bring up rear, take up rear]

go.run: [run, sprint, dash, rush, race, jog, hurry, hasten, hustle, dart, scurry, scamper, bound,
  barrel, zoom, speed, trot, make beeline, break into run|sprint, double move, take dash action,
  use dash, run over, run up, pick up pace]

go.back: [return, backtrack, go back, head back, walk back, come back, get back, run back,
  turn back, double back, retrace, retrace steps, make way back, go home, head home]

go.fly: [fly, soar, glide, hover, swoop, levitate, flutter, take flight, take wing,
  take to air|sky|skies, fly up, fly down]

go.ride: [ride, mount, gallop, canter, drive, sail, row, paddle, steer, pilot, cycle, pedal, skate,
  ski, park, commute, hitchhike, saddle up, mount up, set sail, cast off, get on, hop on,
  hitch ride, catch (bus|train|ferry|cab|taxi|flight), take (bus|train|ferry|cab|taxi|subway|tram)]

traverse.climb: [climb, scale, clamber, scramble, shimmy, shinny, rappel, abseil, traverse,
  climb up, climb down, get up on|onto, get down from, get over, get on top,
  pull myself|himself|herself, haul myself|himself|herself, hoist myself|himself|herself,
  lower myself|himself|herself, slide down, go up|down (ladder|rope), roll athletics,
  athletics check, make athletics check]

traverse.jump: [jump, leap, hop, vault, spring, hurdle, pounce, skip, bounce, somersault, backflip,
  cartwheel, parkour, jump over, jump down, jump off, jump across, leap over, drop down,
  swing across|over, take leap, make jump|leap, take running jump|leap|start,
  launch myself|himself|herself, do backflip|flip|somersault]

traverse.swim: [swim, dive, wade, ford, float, submerge, resurface, tread water, dive in, plunge in,
  go swimming, go for swim, take swim|dip, dog paddle, come up for air]

traverse.crawl: [crawl, wriggle, squirm, slither, worm way, squeeze through|past|between|under|into,
  squeeze in, wiggle through, belly crawl, army crawl, inch, slide under, get on all fours]

traverse.balance: [balance, teeter, keep balance|footing, edge along|across, inch along|across,
  walk (tightrope|beam), steady myself|himself|herself, roll acrobatics, acrobatics check,
  make acrobatics check]

sneak.creep: [sneak, creep, tiptoe, stealth, skulk, slink, prowl, stalk, steal away|past|up, tail,
  shadow, infiltrate, sneak up, sneak past, sneak away|off, creep up, slip past|by, slip away|out,
  slip in|inside|through, slip (into), go stealth, be quiet|stealthy|sneaky|silent, keep quiet,
  stay quiet, roll stealth, roll for stealth, stealth check, make stealth check, use stealth]

sneak.hide: [hide, conceal, lurk, camouflage, vanish, disappear, hide out, hole up, lie low,
  lay low, lie in wait, keep low, stay low, stay hidden, keep hidden, remain hidden, blend,
  blend in, melt (into), fade (into), duck (behind|into), crouch (behind), get out of sight,
  stay out of sight, keep out of sight, keep to shadows, stick to shadows, take hide action,
  cover tracks, go to ground, set ambush, set up ambush]

sneak.disguise: [disguise, masquerade, dress up as, dress (as), put on (disguise), wear (disguise),
  don (disguise), go undercover, go incognito, cover face, hide face]

flee.retreat: [flee, retreat, escape, withdraw, disengage, bolt, scram, skedaddle, scarper, abscond,
  bail, evacuate, vamoose, run away, run off, run (from), run for it, run for life, run like hell,
  leg it, book it, beat it, hoof it, hightail it, get away, get out of here|there|dodge,
  get hell|heck|fuck out, make run for it, make break for it, make escape|getaway,
  make myself scarce, take to heels, turn tail, fall back, back away, back off, back up, back out,
  beat retreat, cut and run, bug out, nope out, haul ass, chicken out, fly away,
  take disengage action]

flee.escape: [struggle, writhe, thrash about|around, break free|loose, break away, break out,
  break (grapple|hold|grip), get free|loose, pull free, pull away, wriggle free|out|loose,
  squirm free|out, wiggle free|out, twist free|away, tear free, wrench free, struggle free,
  slip free, slip (bonds|cuffs|manacles), shake off, free myself|himself|herself,
  untie myself|himself|herself, escape (grapple|grip|grasp|hold|bonds|web|net)]

observe.look: [look, examine, inspect, x, l, exam, ex, see, view, peer, peek, peep, glance, gaze,
  stare, squint, study, survey, scan, scrutinize, scrutinise, observe, check, regard, eye, eyeball,
  behold, notice, spot, perceive, admire, ogle, gawk, describe, assess, appraise, evaluate, measure,
  count, compare, scout, reconnoiter, reconnoitre, recon, look around|round|about, look over,
  look closer, check out, check on, double check, size up, scope, scope out,
  take look|peek|glance|gander, take closer|close|good|quick|better|another look,
  have look|peek|gander, get look|glimpse, get closer|good|better look, give once-over,
  sneak peek|look|glance, steal glance|look, cast eye|glance|gaze, run eye|eyes,
  take in (view|scene|sight|surroundings|room), take stock, get bearings, make out, poke head,
  stick head, open eyes, roll perception, roll for perception, perception check,
  make perception check|roll, do perception check, use perception, roll spot, spot check]

observe.read: [read, reread, skim, peruse, browse, consult, proofread, read over, read through,
  look up, leaf through, flip through, thumb through, page through, pore over, scroll through,
  turn (page)]

observe.listen: [listen, hear, eavesdrop, overhear, hearken, hark, listen in, put ear, press ear,
  cup ear, strain ears, prick up ears, keep ear|ears out|open, take listen, have listen,
  listen check, roll listen]

observe.smell: [smell, sniff, whiff, inhale, snuffle, take sniff|whiff, have sniff, get whiff,
  give sniff]

observe.touch: [touch, feel, poke, prod, finger, palpate, test, reach, reach out,
  run hand|hands|finger|fingers, lay hand|finger, put hand|hands|finger, place hand|hands|palm,
  check (pulse), take pulse]

observe.watch: [watch, monitor, spy, surveil, stake out, look out, watch out, keep watch|lookout,
  keep eye|eyes, keep eye|eyes on|out|open|peeled, keep tabs, stand watch, stand guard, take watch,
  take first|second|third|last watch, stay alert|vigilant, be on lookout, roll insight,
  roll for insight, insight check, make insight check|roll, do insight check, insight, sense motive,
  get read, vibe check, read (face|expression|intentions), sense, gauge]

search.rummage: [search, investigate, rummage, ransack, seek, find, locate, scour, comb,
  rifle through, sift, forage, scavenge, scrounge, probe, snoop, grope, frisk, discover, look (for),
  look (under|underneath|beneath|behind), check (for), check (under|underneath|beneath|behind),
  check (pocket|pockets), scan (for), feel (for), feel around, fumble (for), hunt (for), cast about,
  go through (pocket|pockets|bag|pack|belongings|things|stuff|papers|desk|drawer|drawers),
  dig through|around, root through|around, poke around|about, nose around, fish around,
  pick through, sort through, pat down, turn out (pocket|pockets), turn inside out, seek out,
  search around, roll investigation, roll for investigation, investigation check,
  make investigation check|roll, do investigation check, search check,
  gather (herbs|berries|firewood|mushrooms), google]

search.track: [track, trace, hunt, fish, track down, hunt down, sniff out, go hunting|fishing,
  follow (tracks|footprints|prints|scent|spoor), pick up (trail|scent), roll survival,
  roll for survival, survival check, make survival check]

search.dig: [dig, excavate, unearth, exhume, burrow, shovel, mine, dredge, dig up, dig out]

search.loot: [loot, plunder, pillage, salvage, raid, search (body|corpse|bodies|corpses|remains),
  check (body|corpse|bodies|corpses), strip (body|corpse)]

recall.think: [think, recall, remember, recollect, ponder, consider, contemplate, reflect, muse,
  deduce, reason, identify, recognize, recognise, decipher, decode, decrypt, translate, interpret,
  analyze, analyse, solve, calculate, estimate, determine, discern, ascertain, memorize, memorise,
  research, brainstorm, reminisce, learn, figure out, work out, puzzle out, puzzle over, suss out,
  piece together, mull, mull over, think back, think over, make sense, call to mind,
  rack brain|brains, wrack brain|brains, search memory|memories|mind, jog memory, cast mind back,
  recall knowledge, crack (code|cipher|riddle),
  roll history|arcana|religion|nature|intelligence|knowledge|lore,
  roll for history|arcana|religion|nature,
  make history|arcana|religion|nature|intelligence|knowledge check,
  do history|arcana|religion|nature check, history check, arcana check, religion check,
  nature check, intelligence check, knowledge check, lore check]

take.get: [take, get, grab, pick, collect, gather, retrieve, fetch, acquire, obtain, snatch, snag,
  pluck, pocket, claim, reclaim, recover, harvest, extract, scoop, catch, hold, keep, bring, borrow,
  receive, confiscate, yoink, remove, pick up, pick out, take out, take up, take back, take away,
  take along, pull out, fish out, scoop up, gather up, snatch up, bring out, whip out, reach (for),
  help myself|himself|herself to, get hold, take hold, get hands on, hold on to, hang on to, unpack,
  unhook, withdraw (money|cash|coin|coins|gold), draw (from)]

put.drop: [drop, discard, dump, ditch, abandon, release, relinquish, jettison, put down, set down,
  lay down (weapon|weapons|sword|arms|bow|axe), throw away, toss away|aside, cast aside, let go,
  let go of, let fall, leave behind, get rid of, dispose, dispose of]

put.place: [put, place, set, lay, insert, stow, stash, store, deposit, hang, stick, stuff, tuck,
  slot, pack, stack, pile, plant, position, prop, arrange, install, replace, bury, shelve, cram,
  plop, put back, put away, put in, pack up, pack away, tuck away, hang up, lay out, set aside,
  slide (into), slip (pocket|bag|pouch|pack), return (shelf|pocket|bag|pack|pouch)]

put.pour: [pour, spill, empty, drain, drip, drizzle, trickle, splash, decant, slosh, pour out,
  tip out, empty out, dump out]

put.scatter: [scatter, sprinkle, strew, spread, sow, litter, spread out]

give.hand: [give, hand, deliver, donate, gift, grant, lend, loan, bestow, share, distribute, award,
  entrust, send, mail, provide, hand over, hand back, hand out, hand in, give back, give away,
  pass over, pass along, pass around, pass (him|her|them), fork over, turn in, drop off]

give.offer: [offer, proffer, extend, hold out, offer up]

give.show: [show, present, display, reveal, exhibit, flash, flaunt, demonstrate, hold up, show off]

give.feed: [feed, nourish, spoon-feed, force-feed, serve]

equip.wear: [wear, don, equip, dress, put on, slip on, pull on, throw on, strap on, buckle on,
  try on, buckle, lace up, button up, suit up, gear up, get dressed, dress up, change into,
  change clothes, pull up (hood), raise (hood), attune]

equip.doff: [doff, unequip, undress, disrobe, strip, shed, unbuckle, unstrap, unbutton, take off,
  slip off, strip off, kick off (boot|boots|shoe|shoes), shrug off, get undressed|naked,
  lower (hood), pull down|back (hood),
  remove (armor|armour|helmet|helm|cloak|coat|jacket|boot|boots|shoe|shoes),
  remove (glove|gloves|hat|hood|mask|ring|shirt|clothes|robe|amulet|glasses|backpack)]

equip.wield: [wield, draw, unsheathe, unsheath, unholster, unsling, brandish, ready, arm, reload,
  load, nock, cock, string (bow), draw (sword|dagger|bow|blade|weapon|weapons|knife|axe|rapier),
  draw (gun|pistol|mace|crossbow|scimitar|shortsword|longsword|greatsword|arrow),
  pull out (sword|dagger|bow|blade|weapon|knife|axe|rapier|gun|pistol|mace|crossbow),
  take out (sword|dagger|bow|blade|weapon|knife|axe|rapier|gun|pistol|mace|crossbow),
  whip out (sword|dagger|blade|weapon|knife|gun|pistol),
  get out (sword|dagger|bow|weapon|knife|gun), raise (sword|weapon|axe|blade|bow|staff),
  switch (weapon|weapons|sword|bow|dagger|axe|crossbow), swap (weapon|weapons|sword|bow|dagger|axe),
  arm myself|himself|herself]

equip.sheathe: [sheathe, sheath, resheathe, holster, unwield, unload,
  put away (sword|dagger|bow|blade|weapon|weapons|knife|axe|rapier|gun|pistol),
  stow (sword|dagger|bow|blade|weapon|weapons|axe),
  lower (sword|weapon|weapons|bow|blade|gun|crossbow)]

consume.eat: [eat, consume, devour, swallow, chew, munch, nibble, gobble, dine, feast, snack,
  ingest, gnaw, scarf down, wolf down, chow down, dig in, eat up, pig out, bite into, take bite,
  have bite|meal|snack, have breakfast|lunch|dinner|supper, grab bite,
  take (pill|pills|medicine|aspirin), bite (apple|bread|cheese|sandwich), smoke, puff]

consume.drink: [drink, sip, quaff, gulp, chug, swig, guzzle, imbibe, slurp, down, drink up,
  gulp down, knock back, throw back, toss back, lap up, take sip|swig|drink|gulp,
  have sip|swig|drink, have (beer|ale|wine|coffee|tea|pint), get drunk|wasted, quench thirst,
  drain (mug|cup|glass|tankard|flask), finish (drink|ale|beer|wine|coffee|tea), pop (potion)]

consume.taste: [taste, lick, sample, savor, savour, suck, have taste, take taste]

open.unclose: [open, unwrap, unseal, uncork, unzip, unlatch, unbolt, unbar, unclasp, unfold, unroll,
  unfurl, uncover, unbox, uncap, unstopper, reopen, open up, push open, pull open, swing open,
  throw open, fling open, slide open, ease open, crack open, pop open, flip open, nudge open,
  yank open, tear open, rip open, get open, lift (lid), try (door|handle|doorknob|knob),
  draw (curtain|curtains)]

open.unlock: [unlock, turn (key), undo (lock|latch|bolt),
  enter (code|password|combination|passcode), punch in (code|combination), log in]

open.pick: [lockpick, picklock, jimmy, pick (lock|locks|padlock|door|chest|gate|safe|manacles),
  pick open, jimmy open, crack (safe|lock), bypass (lock), tinker (lock), roll lockpicking,
  hack (computer|terminal|system|network|server|phone)]

close.shut: [close, shut, seal, reseal, slam, cork, zip, close up, zip up, slam shut,
  push shut|closed, pull shut|closed, swing shut, slide shut, kick shut]

close.lock: [lock, relock, latch, padlock, lock up, bolt (door|gate|window|hatch|shutter),
  secure (door|gate|window|hatch)]

close.bar: [bar, barricade, wedge, jam, blockade, fortify, board up, block off|up, wall up|off,
  nail shut, wedge shut, hold shut|closed, block (door|doorway|gate|entrance|window|exit|passage),
  brace (door|gate), spike (door)]

use.apply: [use, employ, utilize, utilise, apply, make use of, put to use]

use.push: [push, press, depress, click, nudge, slide, push in, press down, push down,
  hit (button|switch), punch (button), tap (button|screen), step on]

use.pull: [pull, tug, yank, jerk, haul on, reel, reel in, pull down, pull up, pull back, pull off,
  draw (water), throw (lever|switch), give tug|pull|yank]

use.turn: [turn, twist, rotate, spin, crank, wind, screw, unscrew, flip, flick, toggle, swivel,
  tilt, invert, roll, turn over, flip over, wind up, turn upside down]

use.light: [light, ignite, kindle, relight, rekindle, illuminate, shine, stoke, light up,
  turn on (light|lamp|lantern|torch|flashlight), switch on (light|lamp|lantern|torch|flashlight),
  strike (match|flint), start (fire|campfire), spark]

use.douse: [douse, extinguish, snuff, quench, dim, put out, blow out, snuff out, stamp out,
  stomp out, smother (fire|flame|flames), turn off (light|lamp|lantern|torch|flashlight),
  switch off (light|lamp|lantern|torch|flashlight)]

use.tie: [tie, fasten, attach, knot, lash, tether, secure, hitch, moor, anchor, connect, hook, clip,
  strap, loop, tape, glue, affix, nail, harness, leash, tie off, hook up]

use.untie: [untie, unfasten, detach, loosen, unknot, untangle, unravel, unwind, uncoil, disconnect,
  unclip, untether, unhitch, undo (knot|rope|strap|laces)]

use.knock: [knock, rap, tap, bang, bang on, pound (door|gate), hammer on]

use.fill: [fill, refill, replenish, refuel, fill up, top up, top off]

use.write: [write, scribble, scrawl, inscribe, engrave, etch, sign, mark, sketch, doodle, paint,
  type, copy, transcribe, record, note, label, jot, jot down, write down, note down,
  take note|notes, make note|notes, fill out, fill in (form),
  draw (map|picture|circle|symbol|rune|line|portrait|chalk), carve (name|initials|rune|symbol)]

use.ring: [ring, toll, chime, honk, buzz, sound, blow (horn|whistle), strike (bell|gong),
  raise alarm]

use.wipe: [wipe, clean, wash, rub, scrub, polish, dust, sweep, mop, brush, rinse, dry, erase,
  scrape, tidy, bathe, shower, shave, vacuum, launder, wipe off|down|away, clean up|off,
  brush off|away, dust off, wash up, tidy up, take bath|shower, do dishes|laundry, comb (hair)]

use.cover: [cover, wrap, drape, shroud, veil, muffle, plug, coat, blindfold, cover up, wrap up]

use.oil: [oil, grease, lubricate, lube, wax, smear]

use.wet: [wet, soak, dampen, moisten, drench, dip, dunk, immerse, water, spray, squirt, hose down]

use.shake: [shake, rattle, jiggle, wiggle, jostle, rock, swirl, stir, shake out]

use.set: [adjust, calibrate, tune, configure, reset, align, tighten, program, straighten, tweak,
  turn up|down (volume|heat|dial|radio|music), set (dial|clock|timer|alarm|watch)]

use.wake: [wake, waken, awaken, rouse, wake up, shake awake, nudge awake, slap awake]

use.handle: [operate, handle, activate, deactivate, manipulate, interact, trigger,
  engage (lever|engine|mechanism|brake), fiddle, tinker, tamper, fidget, switch, squeeze, fold,
  lower, raise, pump, blow, inflate, coil, weigh, swap, dial, unplug, reboot, restart, print,
  download, upload, photograph, film, flush, turn on, turn off, switch on, switch off, power on|up,
  power off|down, shut off|down, start up, start (car|engine|machine|motor|generator), fire up,
  boot up, plug in, roll up, mess with, play with, toy with,
  work (lever|winch|pump|crank|mechanism), take photo|picture|selfie, charge (phone|battery|laptop)]

force.break: [break, smash, shatter, destroy, demolish, wreck, crush, crack, snap, bust, ram,
  batter, splinter, rip, tear, shred, bend, dent, breach, force, vandalize, sabotage, detonate,
  explode, pulverize, break down, break open, break in|into, break through, break off, break apart,
  smash open, bust open|down, bash in|down|open, kick down|in|open, knock down (door|wall|gate),
  tear down|apart|off|up, rip off|apart|out, blow up, shoulder (door|gate),
  bash (door|lock|chest|gate|wall|crate|window), kick (door|gate), force open, roll strength,
  strength check, make strength check]

force.cut: [cut, chop, sever, saw, snip, trim, hew, fell, split, carve, shear, clip off, prune, mow,
  skin, butcher, peel, drill, puncture, cut down (tree), cut off, cut open, cut through, cut up,
  chop down|off|up, hack through, slice (rope|bread|cheese|cake|apple|net),
  slash (rope|web|webs|vines|curtain|tire|tires), hack (vines|door|tree|web|webs)]

force.burn: [burn, incinerate, scorch, singe, char, melt, cremate, immolate, burn down|up, set fire,
  set on fire, set alight|ablaze|aflame, light on fire, put to torch]

force.pry: [pry, prise, prize open, wrench, lever open|up, pry open|off|up|loose|out, prise open,
  wrench open|off, crowbar open, dislodge, uproot]

force.lift: [lift, drag, haul, heave, hoist, heft, lug, shift, budge, tow, lift up, push aside,
  shove aside, move (boulder|rock|stone|crate|barrel|table|statue|bookcase|bookshelf),
  move (rug|carpet|bed|rubble|debris|furniture|chair|box|desk|painting),
  roll (boulder|barrel|stone|log), push (boulder), clear (rubble|debris)]

force.topple: [topple, overturn, upend, capsize, collapse, knock over, tip over, push over,
  kick over, flip (table), bring down (pillar|ceiling|statue|roof)]

throw.toss: [throw, toss, hurl, fling, lob, chuck, pitch, yeet, sling, launch, pelt, huck,
  skip (stone|rock), cast (net|stone|rock|line), flip (coin)]

attack.strike: [attack, hit, strike, fight, kill, slay, murder, assault, smite, bash, whack, smack,
  beat, club, clobber, bludgeon, pummel, pound, thrash, wallop, thump, bonk, maul, whip, flog, swat,
  swing, charge, engage, battle, duel, spar, ambush, assassinate, execute, dispatch, defeat,
  vanquish, slaughter, hurt, harm, wound, injure, maim, retaliate, counterattack, counter, riposte,
  trample, squash, gank, atk, finish off, finish (him|them), take down, take on, strike down,
  strike back, fight back, beat up, lash out, lay into, wail on, whale on,
  go for (throat|kill|head|eyes), have at, take swing|swipe, make attack,
  make melee|another|second|opportunity attack, take attack action, roll attack, roll to hit|attack,
  roll initiative, roll for initiative, sneak attack, power attack, melee attack,
  opportunity attack, land blow|hit, deal damage|blow, bring down, put out of misery, open up on,
  smash (head|skull|face), crush (skull|head), break (neck|nose|jaw), snap (neck), rough up,
  mess up, fuck up]

attack.stab: [stab, thrust, jab, pierce, impale, skewer, lunge, gore, spear, shank, shiv, backstab,
  gut, bayonet, run through (sword|spear|blade|rapier),
  drive (sword|dagger|spear|blade|knife|rapier), plunge, sink (blade|dagger|sword|knife),
  bury (axe|blade|dagger|sword|knife)]

attack.slash: [slash, slice, hack, cleave, slit, behead, decapitate, dismember, disembowel,
  eviscerate, gash, hamstring, cut down, cut (throat), chop off (head), cut off (head), swipe at]

attack.shoot: [shoot, fire, snipe, blast, zap, aim, loose, gun down, shoot down, open fire,
  return fire, fire off, let fly, take shot, take another|second shot, take aim, make ranged attack,
  pull trigger, squeeze trigger, pick off, launch (arrow|bolt), release (arrow|bolt),
  send (arrow|bolt), put (bullet), line up shot]

attack.punch: [punch, kick, bite, slap, headbutt, head-butt, elbow, knee, claw, scratch, uppercut,
  sock, slug, deck, backhand, dropkick, roundhouse, brawl, gouge, stomp on, stamp on,
  throw punch|kick|haymaker, sucker punch, head butt, make unarmed strike|attack, unarmed strike,
  flurry of blows, use flurry of blows, sink teeth]

attack.stun: [stun, daze, incapacitate, ko, knockout, cosh, tase, pistol-whip, knock out,
  knock unconscious|senseless, knock out cold, render unconscious, punch out]

grapple.grab: [grapple, seize, wrestle, tackle, clutch, grasp, grip, pin, restrain, subdue,
  overpower, capture, apprehend, arrest, detain, nab, kidnap, abduct, manhandle, immobilize, clinch,
  grab hold, grab (him|collar|wrist|arm|neck|hair|ankle|leg), hold down, hold back, pin down,
  bear hug, take hostage|prisoner, put in headlock, twist (arm), grapple check]

grapple.trip: [trip, suplex, trip up, knock down, knock prone, sweep (leg|legs|feet),
  throw to ground|floor, body slam, bowl over]

grapple.shove: [shove, barge, push away, push back, push off, push (him), knock back (him|her|them),
  bull rush, shoulder check, shield bash, slam into, throw out, kick out]

grapple.bind: [bind, gag, hogtie, handcuff, cuff, shackle, manacle, fetter, truss, lasso, ensnare,
  entangle, tie up, tie down, chain up, truss up, tie (him|hands|wrists|prisoner|captive)]

grapple.disarm: [disarm, wrest, wrest away, knock away, wrestle away]

grapple.choke: [choke, strangle, throttle, smother, suffocate, garrote, garrotte, drown, choke out,
  grab (throat), wring neck]

defend.block: [block, parry, deflect, defend, brace, resist, withstand, repel, fend off, ward off,
  hold off, raise (shield|guard), hold up (shield), lift (shield), hold ground|line,
  stand ground|firm, brace myself|himself|herself, defend myself|himself|herself, go on defensive,
  take defensive stance|position, keep guard up, full defense|defence, total defense|defence]

defend.dodge: [dodge, duck, evade, sidestep, avoid, swerve, weave (between|through), juke,
  roll away|aside, jump aside|back|clear, leap aside|back|clear, dive aside, get out of way,
  jump out of way, dive out of way, roll out of way, move out of way, take dodge action, use dodge,
  uncanny dodge, use uncanny dodge]

defend.shelter: [shelter, cower, hunker, hunker down, take cover|shelter|refuge, seek cover|shelter,
  find cover, get to cover, get behind, dive for cover, run for cover, duck for cover,
  dive (behind), hit deck|dirt, get down, cover head|ears|eyes]

defend.protect: [protect, guard, shield, safeguard, bodyguard, interpose, escort, watch over,
  watch back, stand between, step between, get between, step in front, jump in front, take hit|blow,
  defend (him|her|them), cover (retreat)]

talk.say: [say, speak, reply, answer, respond, state, remark, comment, declare, announce, mention,
  add, utter, exclaim, interject, interrupt, retort, repeat, note that, quip, joke, complain,
  grumble, curse, swear, boast, brag, blurt, stammer, stutter, suggest, propose, speak up, pipe up,
  chime in, blurt out, point out, crack joke, make joke, toast, congratulate, praise]

talk.ask: [ask, inquire, enquire, question, query, quiz, interrogate, interview, request, grill,
  invite, ask around, press (about|details|answers|information), pump (information),
  gather information|info, get directions, pose question, find out (from)]

talk.tell: [tell, inform, explain, report, warn, notify, alert, advise, remind, confess, admit,
  confide, disclose, relay, brief, teach, recount, accuse, scold, lecture, let know, fill in,
  come clean, spill beans, break news, give (warning|advice|directions),
  share (news|information|plan), describe to]

talk.chat: [talk, chat, converse, discuss, gossip, address, confer, communicate, mingle, socialize,
  socialise, banter, confront, contact, phone, telephone, text, email, speak (to|with),
  have word|chat|talk|conversation, make conversation, make small talk, strike up conversation,
  start conversation, shoot breeze, call up, call (phone|police|mom|mum), make call,
  send (text|email)]

talk.greet: [greet, hail, welcome, hello, hi, hey, howdy, goodbye, bye, farewell, say hello|hi|hey,
  say goodbye|bye|farewell|goodnight, say good morning|evening|night|day, bid,
  bid farewell|goodbye|goodnight]

talk.shout: [shout, yell, scream, call, holler, bellow, roar, shriek, screech, howl, bark, cheer,
  call out, cry out, shout out, yell out, cry (help), raise voice]

talk.whisper: [whisper, murmur, mutter, mumble, mouth, hiss, lower voice]

talk.agree: [agree, accept, consent, concur, confirm, approve, acknowledge, comply, obey, acquiesce,
  volunteer, surrender, yield, concede, forgive, say yes, give in, go along with,
  take (deal|offer|job|quest), sign up]

talk.decline: [decline, refuse, reject, deny, disagree, object, protest, dismiss, rebuff, turn down,
  say no, pass on (offer|deal|job)]

talk.thank: [thank, thanks, say thanks, say thank you, give thanks, express gratitude|thanks]

talk.apologise: [apologise, apologize, sorry, say sorry, make amends, beg pardon|forgiveness,
  ask forgiveness, ask for forgiveness, offer apology|apologies]

talk.promise: [promise, vow, pledge, guarantee, assure, give word, make promise|vow,
  swear oath|allegiance|fealty|loyalty, swear (to), take oath]

talk.introduce: [introduce, name, rename, christen, dub, nickname,
  introduce myself|himself|herself|ourselves, identify myself|himself|herself, give name,
  state name, say name]

persuade.convince: [persuade, convince, coax, urge, encourage, argue, insist, sway, influence,
  cajole, entice, tempt, inspire, motivate, rally, recruit, debate, reason (with), talk into,
  talk out of, talk way, win over, bring around|round, make case, change mind,
  roll persuasion|diplomacy|charisma, roll for persuasion|diplomacy, persuasion check,
  diplomacy check, charisma check, make persuasion|diplomacy|charisma check, give pep talk]

persuade.plead: [plead, beg, implore, beseech, entreat, appeal, grovel, petition, ask for mercy]

persuade.charm: [charm, flirt, seduce, flatter, compliment, woo, befriend, impress, schmooze,
  romance, sweet-talk, sweet talk, butter up, chat up, hit on, suck up, cozy up, make friends,
  pay compliment, ask out, turn on charm, rizz, rizz up]

persuade.calm: [calm, soothe, comfort, console, reassure, pacify, placate, appease, tame, hush,
  shush, mediate, defuse, de-escalate, deescalate, calm down, talk down, cheer up, make peace,
  roll animal handling, animal handling, animal handling check, make animal handling check]

persuade.command: [command, order, demand, instruct, direct, compel, forbid,
  give order|orders|command, issue order|orders, pull rank, boss around]

persuade.bribe: [bribe, pay off, buy off, grease palm|palms, offer bribe,
  slip (coin|coins|gold|silver|money|cash), buy silence]

persuade.bargain: [negotiate, bargain, parley, parlay, compromise, make deal|offer,
  strike deal|bargain, cut deal, offer deal|truce|terms, propose deal|truce, call truce,
  come to terms]

deceive.lie: [lie, bluff, deceive, trick, fool, fib, mislead, con, dupe, hoodwink, bamboozle,
  swindle, scam, cheat, fabricate, exaggerate, gaslight, bullshit, frame, fast-talk, fast talk,
  tell lie|lies|fib, make up, make excuse, spin tale|story|yarn, roll deception|bluff,
  roll for deception, deception check, bluff check, make deception|bluff check,
  forge (signature|letter|document|papers|pass)]

deceive.distract: [distract, divert, lure, bait, misdirect, stall, confuse,
  create distraction|diversion, cause distraction|diversion|scene, make distraction|diversion|scene,
  draw attention, draw away|off, lure away, lead away, buy time, keep busy|occupied|talking,
  change subject, throw voice]

deceive.pretend: [pretend, feign, fake, impersonate, imitate, mimic, pose (as), act (like|as),
  act casual|natural|innocent|normal|drunk|dumb, play dead|dumb|innocent|possum, play along,
  play it cool, pass myself|himself|herself off, claim to be, make believe, put on act|accent]

deceive.feint: [feint, fake out, make feint, wrong-foot, psych out]

intimidate.threaten: [threaten, intimidate, menace, bully, coerce, blackmail, extort, browbeat,
  pressure, torture, glower, loom, strong-arm, stare down, shake down, loom over, tower over,
  crack knuckles, make threat, get in face, hold at knifepoint|gunpoint|swordpoint,
  roll intimidation|intimidate, roll for intimidation, intimidation check, intimidate check,
  make intimidation check]

intimidate.taunt: [taunt, mock, insult, provoke, goad, jeer, ridicule, heckle, tease, challenge,
  dare, belittle, humiliate, antagonize, berate, make fun, trash talk, talk trash|smack|shit,
  flip off, flip bird, give finger, call names, egg on, spit (at)]

intimidate.scare: [scare, frighten, terrify, startle, spook, terrorize, terrorise, demoralize, shoo,
  scare off|away, frighten off|away, drive off|away, chase off|away, shoo away, bare teeth|fangs,
  growl (at), snarl (at), roar (at)]

trade.buy: [buy, purchase, shop, restock, stock up, go shopping, pay (for),
  order (drink|drinks|ale|beer|wine|food|meal|round),
  order (coffee|tea|pizza|stew|breakfast|dinner|pint|whiskey|mead), browse (wares|goods),
  place order]

trade.sell: [sell, pawn, peddle, hawk, auction, vend, trade, exchange, sell off, trade in, cash in,
  fence (goods|loot|jewels)]

trade.pay: [pay, spend, repay, reimburse, compensate, tip, bet, wager, gamble, invest, pay up,
  pay back, settle up, settle (bill|tab|debt), cough up, shell out, chip in, place bet, leave tip,
  pick up tab]

trade.haggle: [haggle, barter, dicker, lowball, counteroffer, negotiate (price|discount),
  bargain (price|discount), talk down (price), ask (discount), get (discount), knock down (price)]

trade.hire: [hire, rent, lease, charter, commission, enlist, book (room|passage|table|ticket),
  reserve, get room]

steal.pilfer: [steal, pilfer, pickpocket, rob, filch, swipe, pinch, nick, palm, thieve, purloin,
  shoplift, burgle, burglarize, mug, poach, embezzle, smuggle, hijack, pick (pocket|pockets),
  lift (purse|wallet|pouch), cut (purse), make off with, run off with, walk off with,
  sleight of hand, sleight of hand check, roll sleight of hand, make sleight of hand check,
  use sleight of hand]

craft.make: [make, craft, build, create, construct, forge, fashion, assemble, improvise,
  manufacture, invent, whittle, weave, knit, sew, sculpt, mold, mould, shape, smith, smelt, fletch,
  weld, combine, erect, rig, braid, put together, cobble together, rig up, set up, jury-rig,
  make (fire|campfire), build (fire|campfire)]

craft.repair: [repair, fix, mend, patch, restore, rebuild, reassemble, reforge, refurbish, darn,
  reinforce, upgrade, restring, dismantle, disassemble, fix up, take apart, put back together]

craft.cook: [cook, bake, brew, roast, boil, fry, stew, simmer, mix, distill, concoct, heat, reheat,
  microwave, season, knead, whip up, heat up, grill (meat|fish|steak),
  make (dinner|breakfast|lunch|supper|tea|coffee|soup|stew|meal|sandwich|potion),
  prepare (food|meal|dinner|breakfast|lunch|supper|potion)]

craft.trap: [trap, snare, disable, booby-trap, set (trap|traps|snare|snares|tripwire),
  set up (trap|traps|snare|tripwire), lay (trap|traps|snare), rig (trap|tripwire),
  make (trap|snare), build (trap), disarm (trap|traps|tripwire|bomb|mechanism|device),
  defuse (bomb|trap), deactivate (trap), bait (trap)]

craft.sharpen: [sharpen, hone, whet, grind, strop]

heal.treat: [heal, treat, bandage, cure, revive, resuscitate, stabilize, stabilise, nurse, tend,
  splint, stitch, suture, cauterize, disinfect, medicate, diagnose, staunch, stanch, inject,
  patch up, stitch up, bandage up, bind (wound|wounds|cut), dress (wound|wounds),
  clean (wound|wounds), wrap (wound|wounds), set (bone), stop bleeding,
  apply (bandage|bandages|salve|ointment|poultice|tourniquet|pressure), administer, give first aid,
  do first aid, perform first aid, first aid, perform cpr, do cpr, give cpr, lay on hands,
  use lay on hands, second wind, use second wind, roll medicine, medicine check,
  make medicine check, heal check]

cast.spell: [cast, conjure, summon, enchant, invoke, evoke, channel, dispel, banish, hex, bewitch,
  teleport, transform, polymorph, shapeshift, transmute, scry, incant, counterspell, fireball,
  firebolt, hypnotize, resurrect, wildshape, rage, use magic, use (spell|cantrip), work magic,
  weave (spell), throw (fireball), hurl (fireball), eldritch blast, magic missile, fire bolt,
  misty step, wild shape, mage hand, detect magic|evil|thoughts, turn undead, turn invisible,
  go invisible, turn into, raise dead, read mind|thoughts, channel divinity, cure wounds,
  healing word, sacred flame, guiding bolt, vicious mockery, go into rage, enter rage,
  fly into rage]

cast.pray: [pray, worship, bless, commune, repent, say prayer|grace, offer prayer, whisper prayer,
  mutter prayer, call upon, call on (god|goddess|gods|deity|patron|spirits), give blessing]

cast.ritual: [chant, sacrifice, consecrate, sanctify, exorcise, anoint, purify,
  perform (ritual|rite|rites|ceremony|seance|exorcism), conduct (ritual|rite|ceremony|seance),
  hold (ritual|ceremony|seance), do (ritual), begin (ritual), start (ritual),
  make offering|sacrifice]

perform.sing: [sing, hum, whistle, croon, serenade, yodel, warble, belt out, sing along,
  burst into song, break into song]

perform.dance: [dance, waltz, jig, twirl, pirouette, boogie, twerk, prance, tango, breakdance,
  bust move, do dance|jig]

perform.play: [play, perform, strum, drum, busk, entertain, juggle, jam out,
  pluck (lute|harp|strings|lyre|guitar), strike up (tune|song), put on show, do trick,
  roll performance, performance check, make performance check]

perform.recite: [recite, narrate, declaim, orate, preach, regale, quote, tell (story|tale|poem),
  give speech|sermon, make speech, deliver speech]

assist.help: [help, assist, aid, support, boost, guide, steady, cooperate, help out, help up,
  lend hand, give hand, give boost, give leg up, pitch in, look after, take care of, care for,
  take help action, use help action, give advantage]

assist.carry: [carry, piggyback, transport, carry out, carry off, give piggyback, drag to safety,
  pull to safety, throw over shoulder, sling over shoulder]

assist.free: [free, rescue, liberate, unchain, unshackle, unbind, uncuff, ungag, unleash, spare,
  set free|loose, let out, let loose, cut free|loose, bust out, bail out,
  save (him|her|them|life|girl|boy|child|prisoner|prisoners|friend),
  release (prisoner|prisoners|captive|captives|hostage|hostages),
  untie (prisoner|prisoners|captive|hostage)]

rest.wait: [wait, z, rest, stay, remain, pause, linger, idle, loiter, halt, stop, relax, chill,
  meditate, delay, await, recuperate, do nothing, stay put|still, stand still, stand by, keep still,
  hold still, sit tight, sit still, hold on, hang on, hang around|out|back, stick around,
  hold position, hold action|turn, ready action, end turn, skip turn, pass turn, pass time,
  kill time, bide time, wait out, take break|breather|five, take rest, take short rest, short rest,
  catch breath, take it easy, chill out, warm up, warm myself|himself|herself]

rest.sleep: [sleep, nap, doze, snooze, slumber, camp, retire, dream, go to sleep|bed,
  go back to sleep|bed, head to bed, fall asleep, get sleep|rest, get some sleep|rest|shuteye,
  take nap, have nap, take long rest, long rest, bed down, doze off, nod off, drift off, pass out,
  turn in for night, call it night|day, hit hay|sack, make camp, set up camp, pitch (tent|camp),
  spend night, stay night, settle in]

gesture.sit: [sit, perch, straddle, sit down, sit up, sit back, take seat, have seat, grab seat,
  seat myself|himself|herself, pull up chair|stool, plop down, settle, settle down]

gesture.stand: [stand, rise, arise, stand up, get up, get back up, get to feet, rise to feet,
  jump to feet, jump up and down, pick myself|himself|herself up, straighten up, get out of bed]

gesture.recline: [recline, lean, lounge, sprawl, slump, slouch, flop, lie down, lay down, lie back,
  lie (on|in), lean back, stretch out, curl up, go prone, drop prone, fall prone, roll over]

gesture.crouch: [crouch, kneel, squat, stoop, hunch, crouch down, kneel down, bend down|over,
  take knee, drop to knees, fall to knees, get on knees]

gesture.bow: [bow, curtsy, curtsey, salute, genuflect, kowtow, prostrate, take bow, give bow,
  bow down, bow head, tip hat, pay respects]

gesture.nod: [nod, nod head, give nod, shake head, incline head, give thumbs up, thumbs up]

gesture.wave: [wave, beckon, signal, gesture, motion, wave goodbye|hello, wave hand|hands|arms,
  wave over, give wave, flag down, raise hand|hands, put hands up, hold up hand|hands]

gesture.pet: [pet, pat, hug, kiss, stroke, caress, cuddle, embrace, snuggle, nuzzle, tickle, ruffle,
  cradle, massage, boop, smooch, high-five, high five, fist bump, shake hand|hands, hold hand|hands,
  take hand, squeeze hand, give hug|kiss|pat, blow kiss, put arm around,
  scratch (ear|ears|chin|belly), rub (belly)]

gesture.point: [point, indicate, point finger, jerk thumb]

gesture.emote: [smile, grin, smirk, laugh, chuckle, giggle, snicker, cackle, sigh, shrug, frown,
  scowl, glare, grimace, wince, flinch, wink, blink, blush, cry, weep, sob, whimper, whine, moan,
  groan, grunt, growl, snarl, snort, scoff, sneer, gasp, yawn, stretch, cough, sneeze, hiccup, burp,
  belch, fart, spit, vomit, puke, pee, shiver, shudder, tremble, pout, sulk, beam, clap, applaud,
  celebrate, facepalm, flex, pose, pant, breathe, exhale, huff, hesitate, faint, panic, mourn, purr,
  wag, cringe, ignore, roll eyes, raise eyebrow|eyebrows|brow, narrow eyes, close eyes, shut eyes,
  rub eyes|temples|chin|hands, scratch head|chin, stroke beard|chin, tilt head, cock head,
  hang head, cross arms, fold arms, clear throat, bite lip, lick lips, grit teeth, clench,
  furrow brow, snap fingers, tap foot, drum fingers, shake fist, stick out tongue, make face,
  pull face, crack smile, flash smile|grin, give smile|grin|wink|shrug, take breath,
  take deep breath, hold breath, let out sigh|breath|laugh|groan, throw up, strike pose,
  turn around|round, turn away, turn to face, turn toward|towards, look away, face,
  raise (glass|mug|cup|tankard), burst out laughing, burst into tears]
