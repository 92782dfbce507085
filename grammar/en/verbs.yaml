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
  get going|moving, get across|past, make for, hit road, lead way, take point, take lead,
  take step|steps, take walk|stroll, go for walk|stroll,
  take (stairs|staircase|path|road|trail|route|passage),
  take (corridor|tunnel|exit|fork|shortcut|elevator|hallway), take left|right, turn left|right,
  turn (north|south|east|west), bear left|right, veer, step aside, step back,
  go downstairs|upstairs, cut across, fan out, split up, swing by, stop by, drop by, walk on,
  do lap, maneuver, manoeuvre, voyage, stray, drift, migrate, tread, cruise, parade, lumber, lurch,
  trespass, make (way), use (movement), spend (movement), use movement, spend movement,
  get around|round, get through, get over to, slip around|round,
  slip down (stairs|steps|alley|corridor|hall|hallway|street|passage|tunnel|path), pass through|by,
  work way around, press (north|south|east|west), turn (corner), round (corner|bend),
  change (course|direction|position), hang left|right, keep distance, give berth, give wide berth,
  continue (up|through|into|past|across), push through|past (crowd), make rounds, get to,
  take (step) (foot|feet|five|few|couple|toward|towards), attend,
  get (to) (side|end|top|bottom|town|village|city|room|place)]

go.enter: [enter, reenter, re-enter, board, embark, go in|inside, go (into), get in|inside,
  get (into), step in|inside, step (into), walk in|inside, walk (into), head in|inside, head (into),
  come in|inside, barge in, burst in, pop in, let myself|himself|herself in, set foot, check in,
  invade, intrude, penetrate, turn into (alley|street|corridor|hallway|passage|road|lane|tunnel),
  make entrance, pile in|into, file in|into]

go.leave: [leave, exit, depart, disembark, dismount, alight, vacate, go out|outside, go away,
  get out, get off, walk out, walk away|off, step out|outside, head outside, come out, move away,
  storm off|out, wander off, take leave, clear out, peace out, hop off,
  excuse myself|himself|herself, emerge, quit (room|hall|tavern|town), make exit,
  take off (toward|towards|down), see myself out, show myself out]

go.approach: [approach, come, go up to, go over to, walk up to, walk over, step up,
  step forward|closer, move closer, move up to, get close|closer|near|nearer, come closer,
  come over, draw near|nearer|closer, close in, close distance|gap, sidle, join, rejoin, regroup,
  meet, meet up, flank, intercept, corner, surround, rendezvous, reunite, converge, encircle,
  get (close|closer|near|nearer), get next to, get beside|alongside|adjacent,
  get in range|melee|reach, get within range|reach, get into range|melee|position,
  get behind (him|her|them|enemy|guard), draw close, make approach, edge closer, inch closer,
  close (with), pull alongside]

go.follow: [follow, pursue, chase, accompany, trail, go after, run after, give chase, tag along,
  come along, go along, keep up, keep pace, catch up, fall in, stay close, stick (with),
  bring up rear, take up rear, hound, stay (with), keep after, take off after, get after,
  stick close]

go.run: [run, sprint, dash, rush, race, jog, hurry, hasten, hustle, dart, scurry, scamper, zoom,
  trot, make beeline, break into run|sprint, double move, take dash action, use dash, run over,
  run up, pick up pace, accelerate, surge, streak, hurtle, scuttle, make dash, make (dash|sprint),
  use (dash), take (dash), do (dash), double dash, bonus action dash, take off running, speed up,
  pick up speed, make haste, speed (toward|towards|through|down|along|off|away),
  bound (toward|towards|over|up|across|after), barrel (toward|towards|through|into|down)]

go.back: [return, backtrack, go back, head back, walk back, come back, get back, run back,
  turn back, double back, retrace, retrace steps, make way back, go home, head home, revisit,
  make way home, find way back, reverse (course|direction)]

go.fly: [fly, soar, glide, hover, swoop, levitate, flutter, take flight, take wing,
  take to air|sky|skies, fly up, fly down, land, use (wing|wings), spread wings, flap wings,
  land (on|beside|near|next)]

go.ride: [ride, mount, gallop, canter, drive, sail, row, paddle, steer, pilot, pedal, skate, ski,
  park, commute, hitchhike, saddle up, mount up, set sail, cast off, get on, hop on, hitch ride,
  catch (bus|train|ferry|cab|taxi|flight), take (bus|train|ferry|cab|taxi|subway|tram), dock, spur,
  rein, surf, take reins|helm|wheel|oars]

traverse.climb: [climb, scale, clamber, scramble, shimmy, shinny, rappel, abseil, traverse,
  climb up, climb down, get up on|onto, get down from, get over, get on top,
  pull myself|himself|herself, haul myself|himself|herself, hoist myself|himself|herself,
  lower myself|himself|herself, slide down, go up|down (ladder|rope), roll athletics,
  athletics check, make athletics check, make climb, make (athletics), do (athletics),
  use (athletics), get up (wall|tree|cliff|ladder|rope|roof),
  slip down (rope|ladder|wall|cliff|pipe), work way up|down, let myself|himself|herself down,
  swarm up]

traverse.jump: [jump, leap, hop, vault, spring, hurdle, pounce, skip, bounce, somersault, backflip,
  cartwheel, parkour, jump over, jump down, jump off, jump across, leap over, drop down,
  swing across|over, take leap, make jump|leap, take running jump|leap|start,
  launch myself|himself|herself, do backflip|flip|somersault, parachute, rebound, make (jump|leap),
  take (jump|leap), do (jump|leap|flip|backflip), throw myself|himself|herself (across|over|off),
  clear (gap|chasm|fence|pit|ditch)]

traverse.swim: [swim, dive, wade, ford, float, submerge, resurface, tread water, dive in, plunge in,
  go swimming, go for swim, take swim|dip, dog paddle, come up for air, take plunge,
  slip into (water|river|lake|pool|sea|stream), get in|into (water|river|lake|pool|sea),
  go underwater]

traverse.crawl: [crawl, wriggle, squirm, slither, worm way, squeeze through|past|between|under|into,
  squeeze in, wiggle through, belly crawl, army crawl, slide under, get on all fours,
  slip under|underneath|beneath, slip through (gap|crack|bars|hole|opening), fit through]

traverse.balance: [balance, teeter, keep balance|footing, edge along|across, inch along|across,
  walk (tightrope|beam), steady myself|himself|herself, roll acrobatics, acrobatics check,
  make acrobatics check, cling, tumble, make (acrobatics), do (acrobatics), use (acrobatics),
  regain balance|footing, catch myself|himself|herself, find footing]

sneak.creep: [sneak, creep, tiptoe, stealth, skulk, slink, prowl, stalk, steal away|past|up, tail,
  shadow, infiltrate, sneak up, sneak past, sneak away|off, creep up, slip past|by, slip away|out,
  slip in|inside|through, slip (into), go stealth, be quiet|stealthy|sneaky|silent, keep quiet,
  stay quiet, roll stealth, roll for stealth, stealth check, make stealth check, use stealth,
  sneak around, slip, slip (past|through|around|down|away), slip off (into|toward|towards),
  pad (across|along|toward|towards|past), make (stealth), do (stealth), use (stealth),
  make (no) (noise|sound), get (past) (unseen|unnoticed), get drop on, stay silent, keep silent]

sneak.hide: [hide, conceal, lurk, camouflage, vanish, disappear, hide out, hole up, lie low,
  lay low, lie in wait, keep low, stay low, stay hidden, keep hidden, remain hidden, blend,
  blend in, melt (into), fade (into), duck (behind|into), crouch (behind), get out of sight,
  stay out of sight, keep out of sight, keep to shadows, stick to shadows, take hide action,
  cover tracks, go to ground, set ambush, set up ambush, obscure, slip behind,
  slip into (shadow|darkness|crowd|bushes|hiding), get into hiding|shadows, go into hiding,
  take (hide), use (hide), bonus action hide, keep head down, stay in shadows,
  make myself|himself|herself small, press myself|himself|herself (against),
  flatten myself|himself|herself]

sneak.disguise: [disguise, masquerade, dress up as, dress (as), put on (disguise), wear (disguise),
  don (disguise), go undercover, go incognito, cover face, hide face, mask,
  change appearance|face|looks, alter appearance, assume (identity|guise|disguise), pass (as|for)]

flee.retreat: [flee, retreat, escape, withdraw, disengage, bolt, scram, skedaddle, scarper, abscond,
  bail, evacuate, vamoose, run away, run off, run (from), run for it, run for life, run like hell,
  leg it, book it, beat it, hoof it, hightail it, get away, get out of here|there|dodge,
  get hell|heck|fuck out, make run for it, make break for it, make escape|getaway,
  make myself scarce, take to heels, turn tail, fall back, back away, back off, back up, back out,
  beat retreat, cut and run, bug out, nope out, haul ass, chicken out, fly away,
  take disengage action, desert, elude, outrun, recoil, make (escape|getaway|retreat), make (run),
  make dash for it, use (disengage), take (disengage), bonus action disengage, get clear,
  give ground, give slip, put distance between, shake off (pursuers|pursuit),
  lose (pursuers|tail|pursuit)]

flee.escape: [struggle, writhe, thrash about|around, break free|loose, break away, break out,
  break (grapple|hold|grip), get free|loose, pull free, pull away, wriggle free|out|loose,
  squirm free|out, wiggle free|out, twist free|away, tear free, wrench free, struggle free,
  slip free, slip (bonds|cuffs|manacles), shake off, free myself|himself|herself,
  untie myself|himself|herself, escape (grapple|grip|grasp|hold|bonds|web|net), extricate,
  slip out of (grip|grasp|hold|ropes|bonds|cuffs|manacles),
  get out of (grip|grasp|hold|grapple|ropes|bonds|net|web), work free|loose (hand|wrist|myself),
  work myself|himself|herself free|loose, throw off (him|her|grip), fight free, shake free|loose]

observe.look: [look, examine, inspect, x, l, exam, ex, see, view, peer, peek, peep, glance, gaze,
  stare, squint, study, survey, scan, scrutinize, scrutinise, observe, check, eye, eyeball, behold,
  spot, perceive, admire, ogle, gawk, describe, assess, appraise, evaluate, measure, count, compare,
  scout, reconnoiter, reconnoitre, recon, look around|round|about, look over, look closer,
  check out, check on, double check, size up, scope, scope out, take look|peek|glance|gander,
  take closer|close|good|quick|better|another look, have look|peek|gander, get look|glimpse,
  get closer|good|better look, give once-over, sneak peek|look|glance, steal glance|look,
  cast eye|glance|gaze, run eye|eyes, take in (view|scene|sight|surroundings|room), take stock,
  get bearings, make out, poke head, stick head, open eyes, roll perception, roll for perception,
  perception check, make perception check|roll, do perception check, use perception, roll spot,
  spot check, review, verify, glimpse, preview, audit, tally, tour, detect, distinguish,
  take (look|peek|glance|gander), have (look|peek|gander), get (look|glimpse|view),
  give (look) (quick|close|closer|good|careful|thorough), give once over, make (check), do (check),
  make (perception), do (perception), use (perception|darkvision), roll (perception), make sure,
  do sweep|scan, take in (area|landscape|details|crowd), turn attention, focus (on), catch glimpse,
  throw glance|look, spare glance|look, lay eyes, use eyes, take inventory]

observe.read: [read, reread, skim, peruse, browse, consult, proofread, read over, read through,
  look up, leaf through, flip through, thumb through, page through, pore over, scroll through,
  turn (page), give read, go over (notes|letter|map|papers|book|contract), turn to (page|chapter),
  brush up]

observe.listen: [listen, eavesdrop, overhear, hearken, hark, listen in, put ear, press ear, cup ear,
  strain ears, prick up ears, keep ear|ears out|open, take listen, have listen, listen check,
  roll listen, hear (what|anything|more|through|conversation|whether), hear out, give listen,
  lend ear, pay attention, use ears, put (ear) (to|against), press (ear) (to|against), heed]

observe.smell: [smell, sniff, whiff, inhale, snuffle, take sniff|whiff, have sniff, get whiff,
  give sniff, take (sniff|whiff), use nose, breathe in (scent|smell|air|aroma)]

observe.touch: [touch, feel, poke, prod, palpate, test, reach, reach out,
  run hand|hands|finger|fingers, lay hand|finger, place hand|hands|palm, check (pulse), take pulse,
  paw, dab, fondle, put hand|palm|finger (on|against|upon), rest hand|palm, pass hand,
  give poke|prod, trace finger, dip (finger|toe)]

observe.watch: [watch, monitor, spy, surveil, stake out, look out, watch out, keep watch|lookout,
  keep eye|eyes, keep eye|eyes on|out|open|peeled, keep tabs, stand watch, stand guard, take watch,
  take first|second|third|last watch, stay alert|vigilant, be on lookout, roll insight,
  roll for insight, insight check, make insight check|roll, do insight check, insight, sense motive,
  get read, vibe check, read (face|expression|intentions), sense, gauge, oversee, supervise,
  keep (watch|lookout|vigil), take (watch) (first|second|third|last|next), make (insight),
  do (insight), use (insight), roll (insight), stand sentry, keep guard,
  case (joint|place|house|building), hold vigil]

search.rummage: [search, investigate, rummage, ransack, seek, find, locate, scour, comb,
  rifle through, sift, forage, scavenge, scrounge, probe, snoop, grope, frisk, look (for),
  look (under|underneath|beneath|behind), check (for), check (under|underneath|beneath|behind),
  check (pocket|pockets), scan (for), feel (for), feel around, fumble (for), hunt (for), cast about,
  go through (pocket|pockets|bag|pack|belongings|things|stuff|papers|desk|drawer|drawers),
  dig through|around, root through|around, poke around|about, nose around, fish around,
  pick through, sort through, pat down, turn out (pocket|pockets), turn inside out, seek out,
  search around, roll investigation, roll for investigation, investigation check,
  make investigation check|roll, do investigation check, search check,
  gather (herbs|berries|firewood|mushrooms), google, rifle, prospect, delve, canvass,
  make (investigation|search), do (investigation|search), use (investigation), roll (investigation),
  take search action, detect (trap), sweep (for), have rummage, put hand (in|into|inside),
  stick hand (in|into|inside), reach (into|inside), go looking|searching|foraging]

search.track: [track, trace, hunt, fish, track down, hunt down, sniff out, go hunting|fishing,
  follow (tracks|footprints|prints|scent|spoor), pick up (trail|scent), roll survival,
  roll for survival, survival check, make survival check, make (survival), do (survival),
  use (survival), roll (survival), find (tracks|trail|footprints)]

search.dig: [dig, excavate, unearth, exhume, burrow, shovel, mine, dredge, dig up, dig out, quarry,
  hollow out, make (hole|pit|grave|trench)]

search.loot: [loot, plunder, pillage, salvage, raid, search (body|corpse|bodies|corpses|remains),
  check (body|corpse|bodies|corpses), strip (body|corpse), despoil,
  go through (body|corpse|remains), pick clean, sack (town|city|village|temple)]

recall.think: [think, recall, remember, recollect, ponder, consider, contemplate, reflect, muse,
  deduce, identify, recognize, recognise, decipher, decode, decrypt, translate, interpret, analyze,
  analyse, solve, calculate, estimate, discern, ascertain, memorize, memorise, research, brainstorm,
  reminisce, learn, figure out, work out, puzzle out, puzzle over, suss out, piece together, mull,
  mull over, think back, think over, make sense, call to mind, rack brain|brains,
  wrack brain|brains, search memory|memories|mind, jog memory, cast mind back, recall knowledge,
  crack (code|cipher|riddle), roll history|arcana|religion|nature|intelligence|knowledge|lore,
  roll for history|arcana|religion|nature,
  make history|arcana|religion|nature|intelligence|knowledge check,
  do history|arcana|religion|nature check, history check, arcana check, religion check,
  nature check, intelligence check, knowledge check, lore check, concentrate, deliberate, speculate,
  reconsider, rethink, compute, infer, plan, plot, devise, strategize, classify, pinpoint, predict,
  visualize, make (history|arcana|religion|nature|intelligence|knowledge) (check|roll),
  do (history|arcana|religion|nature|intelligence|knowledge),
  use (history|arcana|religion|knowledge), roll (history|arcana|religion|nature|intelligence),
  make plan, come up with, give thought, take guess, make guess, do math|maths|sums,
  use head|brain|wits, work on (riddle|puzzle|cipher|code), get (sense|idea),
  go over (plan|clues|facts|memory), weigh (options|odds)]

take.get: [take, get, grab, pick, collect, gather, retrieve, fetch, acquire, obtain, snatch, snag,
  pluck, pocket, claim, reclaim, recover, harvest, extract, scoop, catch, hold, keep, bring, borrow,
  confiscate, yoink, remove, pick up, pick out, take out, take up, take back, take away, take along,
  pull out, fish out, scoop up, gather up, snatch up, bring out, whip out, reach (for),
  help myself|himself|herself to, get hold, take hold, get hands on, hold on to, hang on to, unpack,
  unhook, withdraw (money|cash|coin|coins|gold), draw (from), reap, regain, commandeer, grab (from),
  grab (sword|dagger|bow|axe|staff|knife|weapon|shield|spear|mace|crossbow|rapier|blade),
  grab (bag|pack|backpack|pouch|purse|cloak|coat|hat|gear|things|stuff|belongings),
  grab (key|rope|torch|lantern|book|map|bottle|potion|mug|cup|drink|coin|phone),
  slip out (from) (pocket|bag|pouch|pack|sleeve), produce, get back (from), take possession,
  take (from) (shoulder|neck|wrist), get out (pocket|bag|pack|pouch|backpack),
  take (from|under|underneath), get (from), select,
  get (to) (key|rope|torch|lantern|sword|book|map|potion)]

put.drop: [drop, discard, dump, ditch, abandon, release, relinquish, jettison, put down, set down,
  lay down (weapon|weapons|sword|arms|bow|axe), throw away, toss away|aside, cast aside, let go,
  let go of, let fall, leave behind, get rid of, dispose, dispose of, scrap, offload,
  throw down (weapon|sword|bow|axe|shield), let drop, cast away, give up (weapon|sword)]

put.place: [put, place, set, lay, insert, stow, stash, store, deposit, hang, stick, stuff, tuck,
  pack, stack, pile, plant, position, prop, arrange, install, replace, bury, shelve, cram, plop,
  put back, put away, put in, pack up, pack away, tuck away, hang up, lay out, set aside,
  slide (into), slip (pocket|bag|pouch|pack), return (shelf|pocket|bag|pack|pouch), heap, lodge,
  pile up, archive, shove (pocket|bag|pack|backpack|pouch|sack|satchel|belt),
  stuff (pocket|bag|pack|backpack|pouch|sack|satchel),
  slip into (pocket|bag|pack|backpack|pouch|sack|satchel|sleeve|belt),
  slip in|inside (pocket|bag|pack|backpack|pouch|sack|satchel|sleeve|belt),
  slip away (pocket|bag|pack|pouch), slip under|underneath|beneath (note|letter|paper|envelope|key),
  slip into (key|coin|note|letter|poison|powder), throw (pocket|backpack) (in|into), add (to|into),
  slot in|into, fit (in|into|on|onto), rest (on|against) (sword|staff|bag|pack|shield),
  load (cart|wagon|mule|boat), post (notice|sign|poster), put aside, put up (sign|notice|poster),
  deploy, organize, organise, rearrange, sort,
  slip (into|in|inside) (pocket|bag|pack|backpack|pouch|sack|satchel|sleeve|belt),
  slip (under|into) (note|letter|paper|envelope|coin|poison|powder), suspend]

put.pour: [pour, spill, empty, drain, drip, drizzle, trickle, splash, decant, slosh, pour out,
  tip out, empty out, dump out, siphon, dribble, tip (into), add (water|oil|milk|drop),
  poison (drink|food|wine|ale|well|cup|stew)]

put.scatter: [scatter, sprinkle, strew, spread, sow, spread out, disperse, dust (with),
  throw down (caltrops|bearings|marbles)]

give.hand: [give, hand, deliver, donate, gift, grant, lend, loan, bestow, share, distribute,
  entrust, send, mail, provide, hand over, hand back, hand out, hand in, give back, give away,
  pass over, pass along, pass around, pass (him|her|them), fork over, drop off, transfer,
  contribute, supply, reward, submit, allocate, dispense,
  pass (to) (it|note|letter|bottle|potion|key|torch|rope|map|flask|bag|cup|coin|book),
  pass (note|letter|bottle|potion|key|torch|rope|map|flask|bag|cup|coin|book|salt), pass back,
  pass out (rations|food|drinks|potions|coins|weapons|torches),
  slip (him|her|them) (note|letter|key|knife|dagger|potion), slide over, dole out, deal out,
  divvy up, divide, split (loot|gold|treasure|reward), turn over (to), put in hand, press into hand,
  return (him|her|owner), turn in (quest|bounty|key|weapon|prisoner|to), give (bow) (the|my|back)]

give.offer: [offer, proffer, extend, hold out, offer up, tender, make gift, put forward]

give.show: [show, present, display, reveal, exhibit, flash, flaunt, demonstrate, hold up, show off,
  expose, unveil, showcase, bare]

give.feed: [feed, nourish, spoon-feed, force-feed, serve, use (potion) (him|her|them),
  pour (potion) (mouth|throat), give (potion) (mouth|throat)]

equip.wear: [wear, don, equip, dress, put on, slip on, pull on, throw on, strap on, buckle on,
  try on, buckle, lace up, button up, suit up, gear up, get dressed, dress up, change into,
  change clothes, pull up (hood), raise (hood), attune, clothe,
  slip into (dress|robe|coat|cloak|armor|armour|clothes|boots|uniform),
  get into (armor|armour|clothes|uniform|costume), put up (hood), throw up (hood), draw up (hood),
  change (clothes|outfit|shirt|armor|armour|boots), get changed,
  get (armor|armour|boots|coat|cloak) (on), button, bundle up, armor up]

equip.doff: [doff, unequip, undress, disrobe, strip, shed, unbuckle, unstrap, unbutton, take off,
  slip off, strip off, kick off (boot|boots|shoe|shoes), shrug off, get undressed|naked,
  lower (hood), pull down|back (hood),
  remove (armor|armour|helmet|helm|cloak|coat|jacket|boot|boots|shoe|shoes),
  remove (glove|gloves|hat|hood|mask|ring|shirt|clothes|robe|amulet|glasses|backpack), unmask,
  unlace, slip out of (dress|robe|coat|cloak|armor|armour|clothes|boots),
  get out of (armor|armour|clothes), throw off (cloak|coat|robe|hood), throw back (hood),
  pull off (boots|gloves|helmet|mask|hood|shirt|cloak|hat|ring), peel off]

equip.wield: [wield, draw, unsheathe, unsheath, unholster, unsling, brandish, ready, arm, reload,
  load, nock, cock, string (bow), draw (sword|dagger|bow|blade|weapon|weapons|knife|axe|rapier),
  draw (gun|pistol|mace|crossbow|scimitar|shortsword|longsword|greatsword|arrow),
  pull out (sword|dagger|bow|blade|weapon|knife|axe|rapier|gun|pistol|mace|crossbow),
  take out (sword|dagger|bow|blade|weapon|knife|axe|rapier|gun|pistol|mace|crossbow),
  whip out (sword|dagger|blade|weapon|knife|gun|pistol),
  get out (sword|dagger|bow|weapon|knife|gun), raise (sword|weapon|axe|blade|bow|staff),
  switch (weapon|weapons|sword|bow|dagger|axe|crossbow), swap (weapon|weapons|sword|bow|dagger|axe),
  arm myself|himself|herself, get ready, make ready, prepare, take up arms,
  change (weapon|sword|bow), bare (blade|sword|steel), draw steel, hold ready, keep ready,
  have ready, put hand on (hilt|sword|weapon|dagger|pommel),
  go for (sword|dagger|weapon|knife|gun|bow|blade|axe), slip out (dagger|knife|blade),
  notch (arrow), shoulder (pack|bag|backpack|rifle|bow),
  bring out (sword|dagger|bow|weapon|axe|blade),
  prepare (weapon|sword|bow|fight|battle|combat|myself)]

equip.sheathe: [sheathe, sheath, resheathe, holster, unwield, unload,
  put away (sword|dagger|bow|blade|weapon|weapons|knife|axe|rapier|gun|pistol),
  stow (sword|dagger|bow|blade|weapon|weapons|axe),
  lower (sword|weapon|weapons|bow|blade|gun|crossbow), put up (sword|blade|weapon),
  put back (sheath|scabbard|holster), return (sheath|scabbard|holster), slide (sheath|scabbard),
  slip into (sheath|scabbard), stand down, slip (into) (sheath|scabbard)]

consume.eat: [eat, consume, devour, swallow, chew, munch, nibble, gobble, dine, feast, snack,
  ingest, gnaw, scarf down, wolf down, chow down, dig in, eat up, pig out, bite into, take bite,
  have bite|meal|snack, have breakfast|lunch|dinner|supper, grab bite,
  take (pill|pills|medicine|aspirin), bite (apple|bread|cheese|sandwich), smoke, puff, gorge, sup,
  crunch, picnic, binge, take (bite|mouthful), use (ration|rations),
  have (food|bread|stew|soup|rations), finish (meal|food|stew|bread), polish off,
  tuck in|into (meal|food|stew|dinner|breakfast), break bread]

consume.drink: [drink, sip, quaff, gulp, chug, swig, guzzle, imbibe, slurp, down, drink up,
  gulp down, knock back, throw back, toss back, lap up, take sip|swig|drink|gulp,
  have sip|swig|drink, have (beer|ale|wine|coffee|tea|pint), get drunk|wasted, quench thirst,
  drain (mug|cup|glass|tankard|flask), finish (drink|ale|beer|wine|coffee|tea), pop (potion), swill,
  booze, use (potion|elixir|antidote), take (sip|swig|gulp|draught),
  take shot (whiskey|whisky|rum|vodka|tequila|liquor|brandy|gin),
  do shot (whiskey|whisky|rum|vodka|tequila|liquor|brandy|gin), take pull, have (sip|swig|drink),
  nurse (drink|ale|beer|wine|mug)]

consume.taste: [taste, lick, sample, savor, savour, suck, have taste, take taste,
  try (soup|stew|wine|ale|food|bread), give taste|lick]

open.unclose: [open, unwrap, unseal, uncork, unzip, unlatch, unbolt, unbar, unclasp, unfold, unroll,
  unfurl, uncover, unbox, uncap, unstopper, reopen, open up, push open, pull open, swing open,
  throw open, fling open, slide open, ease open, crack open, pop open, flip open, nudge open,
  yank open, tear open, rip open, get open, lift (lid), try (door|handle|doorknob|knob),
  draw (curtain|curtains), take cover|lid off, take off (lid|cover|cap),
  get (door|lid|chest|window) (open), work open, pop (lid|cork), break (seal),
  throw back (curtain|lid|bolt), pull back|aside (curtain), draw back (curtain|bolt),
  part (curtain), crack (door|window), undo (clasp|button|buckle)]

open.unlock: [unlock, turn (key), undo (lock|latch|bolt),
  enter (code|password|combination|passcode), punch in (code|combination), log in]

open.pick: [lockpick, picklock, jimmy, pick (lock|locks|padlock|door|chest|gate|safe|manacles),
  pick open, jimmy open, crack (safe|lock), bypass (lock), tinker (lock), roll lockpicking,
  hack (computer|terminal|system|network|server|phone), work (lock|padlock), work on (lock|padlock),
  make (thieves|thief) (tools), spring (lock), pop (lock)]

close.shut: [close, shut, seal, reseal, slam, cork, zip, close up, zip up, slam shut,
  push shut|closed, pull shut|closed, swing shut, slide shut, kick shut, put back (lid),
  put on (lid), snap shut|closed, ease shut|closed, draw shut|closed]

close.lock: [lock, relock, latch, padlock, lock up, bolt (door|gate|window|hatch|shutter),
  secure (door|gate|window|hatch), throw (bolt) (door|gate), slide (bolt), shoot bolt (door|gate),
  chain (door|gate)]

close.bar: [bar, barricade, wedge, jam, blockade, fortify, board up, block off|up, wall up|off,
  nail shut, wedge shut, hold shut|closed, block (door|doorway|gate|entrance|window|exit|passage),
  brace (door|gate), spike (door), obstruct, shore up, prop shut|closed, hold (door|gate) (against),
  seal off|up, put bar across]

use.apply: [use, employ, utilize, utilise, apply, make use of, put to use, use (potion) (on),
  use (magic|power) (key|sword|rope|ring|lamp|lantern|dagger|stone|item|tool|map|mirror),
  use action|reaction, use bonus action, take action, take bonus action, spend action|turn|round,
  spend bonus action, take moment, take opportunity|chance,
  spend time|moment|minute|hour|day|morning|afternoon|evening, exploit, resort (to), take minute]

use.push: [push, press, depress, click, nudge, slide, push in, press down, push down,
  hit (button|switch), punch (button), tap (button|screen), step on, compress,
  give push|shove (door|gate|button|lever|crate|box|cart|stone|table|wall|it),
  shove (door|gate|crate|box|cart|table|boulder|barrel), put weight|shoulder,
  lean (into) (door|lever),
  give (push|shove) (door|gate|button|lever|crate|box|cart|stone|table|wall|it)]

use.pull: [pull, tug, yank, jerk, haul on, reel, reel in, pull down, pull up, pull back, pull off,
  draw (water), throw (lever|switch), give tug|pull|yank, give (tug|pull|yank),
  draw up (bucket|rope), haul in|up (rope|net|anchor|bucket)]

use.turn: [turn, twist, rotate, spin, crank, wind, screw, unscrew, flip, flick, toggle, swivel,
  tilt, invert, roll, turn over, flip over, wind up, turn upside down, reverse, pivot, revolve,
  give turn|twist|spin, turn (dial|wheel|knob|handle|crank|valve|lever|statue|mirror|ring|screw|it),
  turn around|round (it|dial|wheel|knob|statue|mirror|chair|box|table|cart|boat|coin),
  turn back (it|key|dial|wheel|knob|handle|crank|valve|lever|clock|statue|page|hand),
  turn toward|towards (it|dial|wheel|statue|mirror|lamp|lantern)]

use.light: [light, ignite, kindle, relight, rekindle, illuminate, shine, stoke, light up,
  turn on (light|lamp|lantern|torch|flashlight), switch on (light|lamp|lantern|torch|flashlight),
  strike (match|flint), start (fire|campfire), spark, brighten, get (fire) (going|started),
  put (match) (to), fan (flame|fire|embers)]

use.douse: [douse, extinguish, snuff, quench, dim, put out, blow out, snuff out, stamp out,
  stomp out, smother (fire|flame|flames), turn off (light|lamp|lantern|torch|flashlight),
  switch off (light|lamp|lantern|torch|flashlight), damp, dowse, darken, beat out (fire|flame),
  kill (light|lamp|lantern), cut (light), hood (lantern)]

use.tie: [tie, fasten, attach, knot, lash, tether, secure, hitch, moor, anchor, connect, hook, clip,
  strap, loop, tape, glue, affix, nail, harness, leash, tie off, hook up, chain, clamp, cement,
  paste, staple, lace, bundle, thread, saddle, clasp, make (knot|noose|loop), put (leash),
  chain (to), saddle (horse|mule|pony)]

use.untie: [untie, unfasten, detach, loosen, unknot, untangle, unravel, unwind, uncoil, disconnect,
  unclip, untether, unhitch, undo (knot|rope|strap|laces), undo, unchain (door|gate|boat), unsaddle,
  unharness, uncouple, disentangle, separate, work loose]

use.knock: [knock, rap, tap, bang, bang on, pound (door|gate), hammer on, hammer (door|gate),
  give knock|tap|rap, beat on (door|gate)]

use.fill: [fill, refill, replenish, refuel, fill up, top up, top off, flood, recharge, load up]

use.write: [write, scribble, scrawl, inscribe, engrave, etch, sign, mark, sketch, doodle, paint,
  type, copy, transcribe, record, note, label, jot, jot down, write down, note down,
  take note|notes, make note|notes, fill out, fill in (form),
  draw (map|picture|circle|symbol|rune|line|portrait|chalk), carve (name|initials|rune|symbol),
  draft, compose, rewrite, edit, revise, amend, annotate, illustrate, outline, map, stamp,
  autograph, underline, highlight, tattoo, publish, map out, draw up,
  draw (outline|diagram|sigil|glyph|arrow) (dirt|sand|floor|ground|wall|paper|chalk|parchment),
  draw (cross|sketch|shape|pentagram|plan) (dirt|sand|floor|ground|wall|paper|chalk|parchment),
  draw (outline|diagram|sigil|glyph|sketch|shape|pentagram|image|mark),
  make (map|sketch|drawing|copy|rubbing|list|mark), leave (note|message|mark), put in writing,
  take down (notes|name|details), trace (rune|symbol|sigil|circle),
  scratch (name|mark|symbol|message), map (room|cave|area|route|dungeon)]

use.ring: [ring, toll, chime, honk, buzz, sound, blow (horn|whistle), strike (bell|gong),
  raise alarm, ding, beep, clang, jingle, sound alarm, give ring (bell), pull (bell)]

use.wipe: [wipe, clean, wash, rub, scrub, polish, dust, sweep, mop, brush, rinse, dry, erase,
  scrape, tidy, bathe, shower, shave, vacuum, launder, wipe off|down|away, clean up|off,
  brush off|away, dust off, wash up, tidy up, take bath|shower, do dishes|laundry, comb (hair),
  cleanse, buff, bleach, shampoo, groom, rake, hoover, towel off, freshen up,
  clear (table|dust|cobwebs|snow), get clean|cleaned]

use.cover: [cover, wrap, drape, shroud, veil, muffle, plug, coat, blindfold, cover up, wrap up,
  plaster, bandage (eyes), swaddle, enclose, insulate, tuck in (blanket),
  throw over (blanket|cloak|sheet|cloth|tarp), put over (blanket|cloak|sheet|cloth|tarp)]

use.oil: [oil, grease, lubricate, lube, wax, smear, daub, slather,
  poison (blade|dagger|arrow|sword|weapon|bolt)]

use.wet: [wet, soak, dampen, moisten, drench, dip, dunk, immerse, water, spray, squirt, hose down,
  steep, saturate, irrigate, dilute, dissolve]

use.shake: [shake, rattle, jiggle, wiggle, jostle, rock, swirl, stir, shake out, agitate, joggle,
  give shake|rattle]

use.set: [set (to), adjust, calibrate, tune, configure, reset, align, tighten, straighten, tweak,
  turn up|down (volume|heat|dial|radio|music), set (dial|clock|timer|alarm|watch), alter, modify,
  regulate, recalibrate, synchronize, sync, widen, shorten, lengthen,
  change (setting|channel|dial|time|code|password)]

use.wake: [wake, waken, awaken, rouse, wake up, shake awake, nudge awake, slap awake,
  bring to senses, shake (awake), get (awake), stir awake]

use.handle: [operate, handle, activate, deactivate, manipulate, interact, trigger,
  engage (lever|engine|mechanism|brake), fiddle, tinker, tamper, fidget, switch, squeeze, fold,
  lower, raise, pump, blow, inflate, coil, weigh, swap, dial, unplug, reboot, restart, print,
  download, upload, photograph, film, flush, turn on, turn off, switch on, switch off, power on|up,
  power off|down, shut off|down, start up, start (car|engine|machine|motor|generator), fire up,
  boot up, plug in, roll up, mess with, play with, toy with,
  work (lever|winch|pump|crank|mechanism), take photo|picture|selfie, charge (phone|battery|laptop),
  control, access, enable, initiate, experiment, filter, elevate, flatten, smooth, decorate, dye,
  dangle, delete, fax, swipe (card|keycard|badge), work (bellows|controls|machine|device|wheel),
  mess around (with), play around (with), set off (alarm|trap|mechanism), take controls, interfere,
  disturb]

force.break: [break, smash, shatter, destroy, demolish, wreck, crush, crack, snap, bust, ram,
  batter, splinter, rip, tear, shred, bend, dent, breach, force, vandalize, sabotage, detonate,
  explode, pulverize, break down, break open, break in|into, break through, break off, break apart,
  smash open, bust open|down, bash in|down|open, kick down|in|open, knock down (door|wall|gate),
  tear down|apart|off|up, rip off|apart|out, blow up, shoulder (door|gate),
  bash (door|lock|chest|gate|wall|crate|window), kick (door|gate), force open, roll strength,
  strength check, make strength check, damage, ruin, crash, bomb, fracture, burst, mash, hammer,
  crumble, crumple, rupture, deface, raze, undermine, spoil, pop, rampage, take apart (door|wall),
  put (fist|foot|shoulder|boot) (through), throw myself|himself|herself (door|gate),
  make (strength) (check|roll), do (strength), use (strength), knock in, cave in, stave in,
  punch through, hammer (wall|lock|rock|stone)]

force.cut: [cut, chop, sever, saw, snip, trim, hew, fell, split, carve, shear, clip off, prune, mow,
  skin, butcher, peel, drill, puncture, cut down (tree), cut off, cut open, cut through, cut up,
  chop down|off|up, hack through, slice (rope|bread|cheese|cake|apple|net),
  slash (rope|web|webs|vines|curtain|tire|tires), hack (vines|door|tree|web|webs), mince, dissect,
  amputate, scalp, lop, notch, shave off, bore (hole|through), lop off,
  take (knife|axe|saw) (rope|tree|door|vines), make cut|incision]

force.burn: [burn, incinerate, scorch, singe, char, melt, cremate, immolate, burn down|up, set fire,
  set on fire, set alight|ablaze|aflame, light on fire, put to torch, torch, sear, thaw,
  put (torch|flame) (to) (hay|straw|oil|web|webs|house|barn|roof|pyre), set (ablaze|alight|aflame),
  light (ablaze), smoke out]

force.pry: [pry, prise, prize open, wrench, lever open|up, pry open|off|up|loose|out, prise open,
  wrench open|off, crowbar open, dislodge, uproot, work free (stone|brick|board|plank|nail|bar),
  work loose (stone|brick|board|plank|nail|bar), pop off]

force.lift: [lift, drag, haul, heave, hoist, heft, lug, shift, budge, tow, lift up, push aside,
  shove aside, move (boulder|rock|stone|crate|barrel|table|statue|bookcase|bookshelf),
  move (rug|carpet|bed|rubble|debris|furniture|chair|box|desk|painting),
  roll (boulder|barrel|stone|log), push (boulder), clear (rubble|debris), winch up, jack up,
  prop up, muscle, clear (way|path),
  move aside (boulder|rock|stone|crate|barrel|table|statue|rug|curtain), clear]

force.topple: [topple, overturn, upend, capsize, collapse, knock over, tip over, push over,
  kick over, flip (table), bring down (pillar|ceiling|statue|roof), overthrow, upset, sink,
  tip (table|barrel|statue|cart), pull over, throw over (table), turn over (table|cart), shove over,
  send crashing]

throw.toss: [throw, toss, hurl, fling, lob, chuck, pitch, yeet, sling, launch, pelt, huck,
  skip (stone|rock), cast (net|stone|rock|line), flip (coin), punt, make throw|toss,
  give toss|throw, send flying|sailing, throw up (the|a|an|it|them|my|his|her|some|one|to),
  throw up (rope|hook|stone|rock|coin|ball|key|torch|bag|dagger|knife),
  throw back (it|to|at|rope|rock|stone|spear|javelin|ball|grenade|bomb), toss back (to|at),
  throw out (window), let fly (javelin|spear|dagger|knife|axe|rock|stone)]

attack.strike: [attack, hit, strike, fight, kill, slay, murder, assault, smite, bash, whack, smack,
  beat, club, clobber, bludgeon, pummel, pound, thrash, wallop, thump, bonk, maul, whip, flog, swat,
  swing, charge, engage, battle, duel, spar, ambush, assassinate, execute, dispatch, defeat,
  vanquish, slaughter, hurt, harm, wound, injure, maim, retaliate, counterattack, counter, riposte,
  trample, squash, gank, atk, finish off, finish (him|them), take down, take on, strike down,
  strike back, fight back, beat up, lash out, lay into, wail on, whale on,
  go for (throat|kill|head|eyes), take swing|swipe, make attack,
  make melee|another|second|opportunity attack, take attack action, roll attack, roll to hit|attack,
  roll initiative, roll for initiative, sneak attack, power attack, melee attack,
  opportunity attack, land blow|hit, deal damage|blow, put out of misery, smash (head|skull|face),
  crush (skull|head), break (neck|nose|jaw), snap (neck), rough up, massacre, eliminate,
  exterminate, annihilate, obliterate, conquer, overcome, storm, savage, blitz, clash, buffet,
  flail, clout, bop, whomp, mangle, cripple, punish, avenge, poison, assail, beset, besiege,
  multiattack, make (attack|strike|swing|swipe), make strike|swing|swipe,
  take (swing|swipe|attack|stab) (at), take (swing|swipe|attack), take crack|whack (at), do attack,
  do (attack|damage), use (attack|multiattack), use extra|second attack, use (smite),
  use divine smite, divine smite, use sneak attack, reckless attack, extra attack,
  attack of opportunity, make attack of opportunity, press attack, continue attack|assault,
  launch (attack|assault), unleash (attack|blow|strike|fury|barrage), deliver (blow|strike),
  deal (damage|blow), inflict (damage), land (blow|hit|strike),
  give (whack|smack|beating|thrashing),
  go for (him|her|them|neck|heart|chest|leg|arm|knee|gut|face|blow|strike|attack), go at,
  go in for (kill|attack|strike), come at, let have it,
  bring down (sword|axe|hammer|mace|club|blade|staff), put down (him|her|beast),
  put end (him|her|them|life), take out (guard|sentry|him|enemy), take revenge, get revenge,
  pick fight, start fight, join fight|fray|battle, draw blood, do battle, set upon, fall upon,
  tear into, rip into, turn on (him|her|them), throw myself|himself|herself (at),
  roll (attack|damage), work over, have at (him|her|them|it|thee),
  bring down (him|her|them|beast|on|upon), mess up (him|her|them), fuck up (him|her|them),
  hammer (him|her|them|at),
  make weapon|sword|longsword|shortsword|greatsword|rapier|dagger|axe|mace|spear attack]

attack.stab: [stab, thrust, jab, pierce, impale, skewer, lunge, gore, spear, shank, shiv, backstab,
  gut, bayonet, run through (sword|spear|blade|rapier),
  drive (sword|dagger|spear|blade|knife|rapier), plunge, sink (blade|dagger|sword|knife),
  bury (axe|blade|dagger|sword|knife), prick, sting, harpoon, make (thrust|stab|lunge|jab),
  make thrust|stab|lunge|jab, take stab|jab, put (sword|dagger|blade|knife|spear) (through),
  run through (him|her|them), slip between ribs, stick (with) (dagger|knife|sword|spear),
  shove (sword|dagger|blade|knife|spear) (into|through)]

attack.slash: [slash, slice, hack, cleave, slit, behead, decapitate, dismember, disembowel,
  eviscerate, gash, hamstring, cut down, cut (throat), chop off (head), cut off (head), swipe at,
  lacerate, make (slash), make slash, take slash, take off head, take head off, open throat,
  draw across throat]

attack.shoot: [shoot, fire, snipe, blast, zap, aim, loose, gun down, shoot down, open fire,
  return fire, fire off, let fly, take shot, take another|second shot, take aim, make ranged attack,
  pull trigger, squeeze trigger, pick off, launch (arrow|bolt), release (arrow|bolt),
  send (arrow|bolt), put (bullet), line up shot, target, bombard, strafe, discharge, make shot,
  make (shot), take (shot|aim), make (attack) (ranged|bow|longbow|shortbow|crossbow),
  let loose (arrow|bolt|shot|volley), let off (shot|arrow|round), let go (arrow), get off (shot),
  squeeze off, unleash (arrow|volley|shot), put (arrow|bolt) (through), draw bead, pepper,
  set sights, let loose, make bow|longbow|shortbow|crossbow attack]

attack.punch: [punch, kick, bite, slap, headbutt, head-butt, elbow, knee, claw, scratch, uppercut,
  slug, backhand, dropkick, roundhouse, brawl, gouge, stomp on, stamp on, throw punch|kick|haymaker,
  sucker punch, head butt, make unarmed strike|attack, unarmed strike, flurry of blows,
  use flurry of blows, sink teeth, peck, nip, chomp, kneecap,
  throw (punch|kick|haymaker|jab|elbow|fist|uppercut), throw jab|elbow|uppercut|hands,
  give (kick|punch|slap), give kick|punch|slap, land (punch|kick), deliver (punch|kick),
  make (unarmed), spend (ki) (flurry), use (ki) (flurry), put boot in, take swing (fist),
  deck (him|her|them), sock (him|her|them), use (flurry)]

attack.stun: [stun, daze, incapacitate, ko, knockout, cosh, tase, pistol-whip, knock out,
  knock unconscious|senseless, knock out cold, render unconscious, punch out, sap, sedate, drug,
  tranquilize, paralyze, stunning strike, use stunning strike, lay out (him|her|them), put out cold]

grapple.grab: [grapple, seize, wrestle, tackle, clutch, grasp, grip, pin, restrain, subdue,
  overpower, capture, apprehend, arrest, detain, nab, kidnap, abduct, manhandle, immobilize, clinch,
  grab hold, grab (him|collar|wrist|arm|neck|hair|ankle|leg), hold down, hold back, pin down,
  bear hug, take hostage|prisoner, put in headlock, twist (arm), grapple check,
  grab (her|shoulder|shoulders|hand|waist|scruff|lapels|tail|elbow),
  grab (arm|wrist|shoulder|collar|hand) (sword|knife|dagger|weapon|shield|coat|cloak),
  grab (him|her|them) (behind|by), grab (behind) (from), catch (him|wrist|arm|collar|ankle),
  take (wrist|collar|scruff), get hold (him|her|them|arm|wrist), take hold (him|her|them|arm|wrist),
  hold (him|wrist|arm) (tight|still|fast), hold (him), make (grapple), do (grapple), make grab,
  go for (grapple|grab|tackle), jump on (him|her|them), take (captive|prisoner|hostage), take alive,
  imprison, confine, suppress]

grapple.trip: [trip, suplex, trip up, knock down, knock prone, sweep (leg|legs|feet),
  throw to ground|floor, body slam, bowl over, throw down (him|her|them), take out (leg|legs),
  kick out (leg|legs|feet), knock off feet|balance, bring to ground, take to ground, use (trip)]

grapple.shove: [shove, barge, push away, push back, push off, push (him), knock back (him|her|them),
  bull rush, shoulder check, shield bash, slam into, throw out, kick out, give shove|push,
  give (shove|push), make (shove), use (shove), push (her|them) (into|over|off|against),
  push over (him|her|them), force back, drive back, shoulder aside|past, eject, expel, evict]

grapple.bind: [bind, gag, hogtie, handcuff, cuff, shackle, manacle, fetter, truss, lasso, ensnare,
  entangle, tie up, tie down, chain up, truss up, tie (him|hands|wrists|prisoner|captive), muzzle,
  put (manacles|cuffs|handcuffs|shackles) (on),
  put on (manacles|cuffs|handcuffs|shackles) (him|her|them), put in irons|chains, clap in irons]

grapple.disarm: [disarm, wrest, wrest away, knock away, wrestle away,
  knock (weapon|sword|knife|dagger|gun) (hand|hands|grip), knock out of hand|grip,
  kick away (weapon|sword|knife|dagger|gun), use (disarming)]

grapple.choke: [choke, strangle, throttle, smother, suffocate, garrote, garrotte, drown, choke out,
  grab (throat), wring neck, stifle, asphyxiate, put in chokehold, squeeze (throat|neck),
  put hands around throat|neck]

defend.block: [block, parry, deflect, defend, brace, resist, withstand, repel, fend off, ward off,
  hold off, raise (shield|guard), hold up (shield), lift (shield), hold ground|line,
  stand ground|firm, brace myself|himself|herself, defend myself|himself|herself, go on defensive,
  take defensive stance|position, keep guard up, full defense|defence, total defense|defence,
  endure, repulse, absorb, oppose, defy, hold (ground|line), hold firm|fast|steady, make stand,
  put up (shield|guard|fists), throw up (shield|guard), bring up (shield), get up (shield|guard),
  use (parry), use deflect missiles, keep at bay, hold at bay, turn aside (blow|blade|attack),
  catch (blow), dig in heels, make (save|saving), roll (save|saving)]

defend.dodge: [dodge, duck, evade, sidestep, avoid, swerve, weave (between|through), juke,
  roll away|aside, jump aside|back|clear, leap aside|back|clear, dive aside, get out of way,
  jump out of way, dive out of way, roll out of way, move out of way, take dodge action, use dodge,
  uncanny dodge, use uncanny dodge, take (dodge), use (dodge|evasion), do (dodge),
  patient defense|defence, use patient defense|defence, make (dex|dexterity|reflex) (save|saving),
  roll (dex|dexterity|reflex) (save|saving), throw myself|himself|herself aside|clear, spin away,
  sway aside|back]

defend.shelter: [shelter, cower, hunker, hunker down, take cover|shelter|refuge, seek cover|shelter,
  find cover, get to cover, get behind, dive for cover, run for cover, duck for cover,
  dive (behind), hit deck|dirt, get down, cover head|ears|eyes, huddle, take (cover|shelter|refuge),
  get (cover|shelter), get under|underneath|beneath, use (as|for) (cover), go for cover,
  make for cover, throw myself|himself|herself down|flat, stay down, hit ground|floor]

defend.protect: [protect, guard, shield, safeguard, bodyguard, interpose, escort, watch over,
  watch back, stand between, step between, get between, step in front, jump in front, take hit|blow,
  defend (him|her|them), cover (retreat), intervene, get in front, stand in front,
  put myself|himself|herself between, throw myself|himself|herself between, keep safe, give cover,
  provide cover, stand up for, stick up for]

talk.say: [say, speak, reply, answer, respond, state, remark, comment, declare, announce, mention,
  utter, exclaim, interject, interrupt, retort, repeat, note that, quip, joke, complain, grumble,
  curse, swear, boast, brag, blurt, stammer, stutter, suggest, propose, speak up, pipe up, chime in,
  blurt out, point out, crack joke, make joke, toast, congratulate, express, assert, pronounce,
  proclaim, articulate, echo, chatter, babble, ramble, rant, clarify, elaborate, emphasize, specify,
  recommend, imply, criticize, criticise, critique, cite, recap, summarize, summarise, rephrase,
  reiterate, snap (at), make (remark|comment|suggestion|announcement|point|toast),
  give (answer|reply|opinion), bring up (subject|topic|matter), speak mind, break silence,
  put it bluntly, throw out (idea|suggestion), let slip]

talk.ask: [ask, inquire, enquire, question, query, quiz, interrogate, interview, request, grill,
  invite, ask around, press (about|details|answers|information), pump (information),
  gather information|info, get directions, pose question, find out (from), poll, solicit,
  consult (with|about), put (question), raise (question),
  make (inquiry|inquiries|enquiries|request), get (information|info|answers|details), sound out,
  check (with), pick brain|brains]

talk.tell: [tell, inform, explain, report, warn, notify, alert, advise, remind, confess, admit,
  confide, disclose, relay, brief, teach, recount, accuse, scold, lecture, let know, fill in,
  come clean, spill beans, break news, give (warning|advice|directions),
  share (news|information|plan), testify, caution, counsel, educate, train, tutor, convey, divulge,
  blame, denounce, condemn, rebuke, reprimand,
  pass on|along (message|news|word|warning|information),
  give (news|report|account|rundown|details|information), give heads up, make (report|confession),
  send word, spread word|news, let in on, lay out (plan), bring up to speed, tip off, own up,
  catch up on, sue, prosecute]

talk.chat: [talk, chat, converse, discuss, gossip, address, confer, communicate, mingle, socialize,
  socialise, banter, confront, contact, phone, telephone, text, email, speak (to|with),
  have word|chat|talk|conversation, make conversation, make small talk, strike up conversation,
  start conversation, shoot breeze, call up, call (phone|police|mom|mum), make call,
  send (text|email), correspond, make contact, get in touch, get talking, get attention,
  catch up (about), exchange words|pleasantries, have (conversation|chat|discussion),
  hold (conversation), engage (conversation), send (message), pass time of day]

talk.greet: [greet, hail, welcome, hello, hi, hey, howdy, goodbye, bye, farewell, say hello|hi|hey,
  say goodbye|bye|farewell|goodnight, say good morning|evening|night|day, bid,
  bid farewell|goodbye|goodnight, give (greeting|welcome), offer (greeting), exchange greetings,
  make acquaintance, see off, wish (luck|well|goodnight|morning|evening)]

talk.shout: [shout, yell, scream, call, holler, bellow, roar, shriek, screech, howl, bark, cheer,
  call out, cry out, shout out, yell out, cry (help), raise voice, whoop (at), bawl, hoot,
  make noise|racket|ruckus|din, make (noise|racket|ruckus|commotion), give shout|yell|cry,
  let out shout|yell|scream|roar|cry|howl, let loose (shout|yell|scream|roar|cry|howl),
  unleash (roar|scream|howl), raise hue]

talk.whisper: [whisper, murmur, mutter, mumble, hiss, lower voice, breathe (ear),
  keep voice down|low]

talk.agree: [agree, accept, consent, concur, confirm, approve, acknowledge, comply, obey, acquiesce,
  volunteer, surrender, yield, concede, forgive, say yes, give in, go along with,
  take (deal|offer|job|quest), sign up, allow, permit, endorse, authorize, pardon, vote, enroll,
  relent, give up, give (consent|permission|approval), go with (plan|idea), go for (plan|idea|deal),
  take up on, shake on it, sign on]

talk.decline: [decline, refuse, reject, deny, disagree, protest, dismiss, rebuff, turn down, say no,
  pass on (offer|deal|job), dispute, contradict, veto, resign, dissent, renounce, spurn, opt out,
  take pass, pass up, wave off, put foot down, rule out, object (to)]

talk.thank: [thank, thanks, say thanks, say thank you, give thanks, express gratitude|thanks,
  give (thanks), offer thanks|gratitude, show gratitude|appreciation]

talk.apologise: [apologise, apologize, sorry, say sorry, make amends, beg pardon|forgiveness,
  ask forgiveness, ask for forgiveness, offer apology|apologies, atone, make (apology),
  give (apology), express regret, take back (words)]

talk.promise: [promise, vow, pledge, guarantee, assure, give word, make promise|vow,
  swear oath|allegiance|fealty|loyalty, swear (to), take oath, vouch, undertake, commit (to),
  make (promise|vow|oath|pledge), give (promise|oath), take (oath|vow), cross heart]

talk.introduce: [introduce, name, rename, christen, dub, nickname,
  introduce myself|himself|herself|ourselves, identify myself|himself|herself, give name,
  state name, say name, make introduction|introductions, present myself|himself|herself,
  announce myself|himself|herself]

persuade.convince: [persuade, convince, coax, urge, encourage, argue, insist, sway, influence,
  cajole, entice, tempt, motivate, rally, recruit, debate, reason (with), talk into, talk out of,
  talk way, win over, bring around|round, make case, change mind,
  roll persuasion|diplomacy|charisma, roll for persuasion|diplomacy, persuasion check,
  diplomacy check, charisma check, make persuasion|diplomacy|charisma check, give pep talk,
  dissuade, discourage, lobby, advocate, justify, prompt, induce, convert, contend, exhort,
  make (persuasion|diplomacy|charisma), do (persuasion|diplomacy), use (persuasion|diplomacy),
  roll (persuasion|diplomacy), make (argument|case), work on (him|her|them), talk sense,
  talk around|round, get on side, prevail upon|on]

persuade.plead: [plead, beg, implore, beseech, entreat, appeal, grovel, petition, ask for mercy,
  intercede, make (plea|appeal), throw myself|himself|herself (mercy), cry mercy]

persuade.charm: [charm, flirt, seduce, flatter, compliment, woo, befriend, impress, schmooze,
  romance, sweet-talk, sweet talk, butter up, chat up, hit on, suck up, cozy up, make friends,
  pay compliment, ask out, turn on charm, rizz, rizz up, praise, amuse, enthrall, captivate, wow,
  use (charm|charms|wiles), give (compliment), pay (compliment), make eyes, make pass (at),
  make impression, put moves on, lay it on thick, get on good side, work charm]

persuade.calm: [calm, soothe, comfort, console, reassure, pacify, placate, appease, tame, hush,
  shush, mediate, defuse, de-escalate, deescalate, calm down, talk down, cheer up, make peace,
  roll animal handling, animal handling, animal handling check, make animal handling check, quiet,
  quieten, silence, reconcile, mollify, lull, put at ease, set at ease, smooth over,
  settle (horse|mule|animal|dog|child|crowd), settle down (horse|mule|animal|dog|child|crowd),
  make (animal) (handling), use (animal) (handling), keep peace, break up (fight|argument),
  quiet down, quiet (him|her|them|horse|dog|crowd)]

persuade.command: [command, order, demand, instruct, direct, compel, forbid,
  give order|orders|command, issue order|orders, pull rank, boss around, dictate, assign, appoint,
  delegate, prohibit, ban, decree, marshal, muster, sic, give (order|command|instruction),
  take charge|command, lay down law, call off, send away, bark (order)]

persuade.bribe: [bribe, pay off, buy off, grease palm|palms, offer bribe,
  slip (coin|coins|gold|silver|money|cash), buy silence, make it worth while, slip (bribe),
  give (bribe), pay (bribe), sweeten (deal|pot)]

persuade.bargain: [negotiate, bargain, parley, parlay, compromise, make deal|offer,
  strike deal|bargain, cut deal, offer deal|truce|terms, propose deal|truce, call truce,
  come to terms, broker, ransom, proposition, make (offer|deal|bargain|proposal|counteroffer),
  work out (deal|terms|arrangement), reach (agreement|deal|compromise), meet halfway, name terms]

deceive.lie: [lie, bluff, deceive, trick, fool, fib, mislead, con, dupe, hoodwink, bamboozle,
  swindle, scam, cheat, fabricate, exaggerate, gaslight, bullshit, fast-talk, fast talk,
  tell lie|lies|fib, make up, make excuse, spin tale|story|yarn, roll deception|bluff,
  roll for deception, deception check, bluff check, make deception|bluff check,
  forge (signature|letter|document|papers|pass), counterfeit, falsify, hoax, slander, betray,
  defraud, outwit, outsmart, prank, make (deception|bluff), do (deception|bluff), use (deception),
  roll (deception|bluff), give (false|fake) (name), give false|fake name, pull fast one, pull leg,
  pull wool, lead on (him|her|them), spread (rumor|rumour|lies), make (excuse)]

deceive.distract: [distract, divert, lure, bait, misdirect, stall, confuse,
  create distraction|diversion, cause distraction|diversion|scene, make distraction|diversion|scene,
  draw attention, draw away|off, lure away, lead away, buy time, keep busy|occupied|talking,
  change subject, throw voice, disrupt, sidetrack, decoy, pester, make (distraction|diversion),
  create (distraction|diversion), cause (distraction|diversion|commotion),
  provide (distraction|diversion), hold attention, attract, play for time, throw off scent|trail,
  draw fire|aggro, kick up fuss]

deceive.pretend: [pretend, feign, fake, impersonate, imitate, mimic, pose (as), act (like|as),
  act casual|natural|innocent|normal|drunk|dumb, play dead|dumb|innocent|possum, play along,
  play it cool, pass myself|himself|herself off, claim to be, make believe, put on act|accent,
  simulate, portray, emulate, put on (voice|accent|airs), do (impression|voice|accent),
  play (part|role), make show of, keep straight face,
  act (surprised|scared|confused|hurt|friendly|lost), pass off as]

deceive.feint: [feint, fake out, make feint, wrong-foot, psych out, make (feint), throw (feint),
  use (feint|feinting), fake (attack|swing|left|right|lunge)]

intimidate.threaten: [threaten, intimidate, menace, bully, coerce, blackmail, extort, browbeat,
  pressure, torture, glower, loom, strong-arm, stare down, shake down, loom over, tower over,
  crack knuckles, make threat, get in face, hold at knifepoint|gunpoint|swordpoint,
  roll intimidation|intimidate, roll for intimidation, intimidation check, intimidate check,
  make intimidation check, torment, harass, make (intimidation|threat), do (intimidation),
  use (intimidation), roll (intimidation), lean on (him|her|them), put pressure,
  put (knife|dagger|blade|sword) (throat|neck), hold (knife|dagger|blade|sword) (throat|neck),
  press (knife|dagger|blade|sword) (throat|neck), give (ultimatum), square up, put fear,
  throw weight around]

intimidate.taunt: [taunt, mock, insult, provoke, goad, jeer, ridicule, heckle, tease, challenge,
  dare, belittle, humiliate, antagonize, berate, make fun, trash talk, talk trash|smack|shit,
  flip off, flip bird, give finger, call names, egg on, spit (at), offend, annoy, embarrass, badger,
  boo, rile, irritate, enrage, disrespect, deride, parody, throw (insult), hurl (insult|abuse),
  throw down gauntlet, give (middle) (finger), give middle finger, poke fun, thumb nose, rile up,
  piss off]

intimidate.scare: [scare, frighten, terrify, startle, spook, terrorize, terrorise, demoralize, shoo,
  scare off|away, frighten off|away, drive off|away, chase off|away, shoo away, bare teeth|fangs,
  growl (at), snarl (at), roar (at), unnerve, deter, shock, haunt, freak out (him|her|them),
  give (fright|scare), make jump (him|her|them), send packing, run off (wolves|dogs|them)]

trade.buy: [buy, purchase, shop, restock, stock up, go shopping, pay (for),
  order (drink|drinks|ale|beer|wine|food|meal|round),
  order (coffee|tea|pizza|stew|breakfast|dinner|pint|whiskey|mead), browse (wares|goods),
  place order, procure, resupply, make (purchase), get (round), spend (on) (gold|coin|money|silver),
  pick up (supplies|provisions), put in order]

trade.sell: [sell, pawn, peddle, hawk, auction, vend, trade, exchange, sell off, trade in, cash in,
  fence (goods|loot|jewels), retail, advertise, make (sale|trade), put up for sale]

trade.pay: [pay, repay, reimburse, compensate, tip, bet, wager, gamble, invest, pay up, pay back,
  settle up, settle (bill|tab|debt), cough up, shell out, chip in, place bet, leave tip,
  pick up tab, fund, finance, sponsor, refund, redeem, ante,
  spend (gold|coin|money|silver|copper|cash|gp|sp), make (payment|bet|wager|donation), foot bill,
  cover (cost|bill|tab), fork out, put down (deposit)]

trade.haggle: [haggle, barter, dicker, lowball, counteroffer, negotiate (price|discount),
  bargain (price|discount), talk down (price), ask (discount), get (discount), knock down (price),
  beat down (price), drive bargain, get (better|lower) (price), work out (price),
  bring down (price)]

trade.hire: [hire, rent, lease, charter, commission, enlist, book (room|passage|table|ticket),
  get room, retain, take room, take on (guide|crew|porter|mercenary), secure (room|passage|lodging),
  get (lodging)]

steal.pilfer: [steal, pilfer, pickpocket, rob, filch, swipe, pinch, nick, palm, thieve, purloin,
  shoplift, burgle, burglarize, mug, poach, embezzle, smuggle, hijack, pick (pocket|pockets),
  lift (purse|wallet|pouch), cut (purse), make off with, run off with, walk off with,
  sleight of hand, sleight of hand check, roll sleight of hand, make sleight of hand check,
  use sleight of hand, rustle, misappropriate, make (sleight), do (sleight), use (sleight),
  roll (sleight), slip hand (pocket|purse|pouch), relieve (of), make away with, pull (heist),
  stick up]

craft.make: [make, craft, build, create, construct, forge, fashion, assemble, improvise,
  manufacture, invent, whittle, weave, knit, sew, sculpt, mold, mould, shape, smelt, fletch, weld,
  combine, erect, rig, braid, put together, cobble together, rig up, set up, jury-rig,
  make (fire|campfire), build (fire|campfire), produce (copy|replica), design, engineer, tailor,
  duplicate, replicate, recreate, reproduce, remake, embroider, chisel, work on, knock together,
  throw together, put up (tent|shelter|wall|fence|barricade), make (fire) (camp), get to work,
  set to work, work (forge|anvil|metal|wood|leather|clay), merge]

craft.repair: [repair, fix, mend, patch, restore, rebuild, reassemble, reforge, refurbish, darn,
  reinforce, upgrade, restring, dismantle, disassemble, fix up, take apart, put back together,
  renovate, overhaul, strengthen, renew, tune up, patch up (armor|armour|boat|roof|sail|cloak|hole),
  make (repair), do (repair), work on (armor|armour|engine|repair), get working]

craft.cook: [cook, bake, brew, roast, boil, fry, stew, simmer, mix, distill, concoct, heat, reheat,
  microwave, knead, whip up, heat up, grill (meat|fish|steak),
  make (dinner|breakfast|lunch|supper|tea|coffee|soup|stew|meal|sandwich|potion),
  prepare (food|meal|dinner|breakfast|lunch|supper|potion), barbecue, steam, pickle, marinate,
  ferment, sear (meat|steak), whisk, saute, toast (bread), put (kettle), put on (kettle),
  fix (dinner|breakfast|lunch|supper|meal|drink), rustle up, work on (dinner|potion|stew),
  preserve (meat|food|fish)]

craft.trap: [trap, snare, disable, booby-trap, set (trap|traps|snare|snares|tripwire),
  set up (trap|traps|snare|tripwire), lay (trap|traps|snare), rig (trap|tripwire),
  make (trap|snare), build (trap), disarm (trap|traps|tripwire|bomb|mechanism|device),
  defuse (bomb|trap), deactivate (trap), bait (trap), neutralize, neutralise, work on (trap),
  put down (trap|snare), place (trap|snare), plant (trap|mine|bomb), arm (trap|bomb), reset (trap),
  jam (trap)]

craft.sharpen: [sharpen, hone, whet, grind, strop, put edge on]

heal.treat: [heal, treat, bandage, cure, revive, resuscitate, stabilize, stabilise, nurse, tend,
  splint, stitch, suture, cauterize, disinfect, medicate, diagnose, staunch, stanch, inject,
  patch up, stitch up, bandage up, bind (wound|wounds|cut), dress (wound|wounds),
  clean (wound|wounds), wrap (wound|wounds), set (bone), stop bleeding,
  apply (bandage|bandages|salve|ointment|poultice|tourniquet|pressure), administer, give first aid,
  do first aid, perform first aid, first aid, perform cpr, do cpr, give cpr, lay on hands,
  use lay on hands, second wind, use second wind, roll medicine, medicine check,
  make medicine check, heal check, remedy, vaccinate, sterilize, triage,
  make (medicine) (check|roll), do (medicine), roll (medicine), spend hit die|dice,
  use hit die|dice, roll hit die|dice, see to (wound|injury|wounded), take care of (wound|injury),
  put pressure (wound|cut), put on (bandage|salve|ointment|splint), stop (bleeding|blood), sew up,
  give (aid|antidote), suck out (poison|venom), draw out (poison|venom)]

cast.spell: [cast, conjure, summon, enchant, invoke, evoke, channel, dispel, banish, hex, bewitch,
  teleport, transform, polymorph, shapeshift, transmute, scry, incant, counterspell, fireball,
  firebolt, hypnotize, resurrect, wildshape, rage, use magic, use (spell|cantrip), work magic,
  weave (spell), throw (fireball), hurl (fireball), eldritch blast, magic missile, fire bolt,
  misty step, wild shape, mage hand, detect magic|evil|thoughts, turn undead, turn invisible,
  go invisible, turn into, raise dead, read mind|thoughts, channel divinity, cure wounds,
  healing word, sacred flame, guiding bolt, vicious mockery, go into rage, enter rage,
  fly into rage, inspire, manifest, enlarge, shrink, animate, reanimate, petrify, mesmerize,
  hypnotise, imbue, infuse, empower, ward, freeze, morph, summon up, upcast, recast, spellcast,
  use (magic|ability|power|ki|rage|inspiration|sorcery|metamagic|invocation|feature|psionics),
  use (druidcraft|guidance|fireball|firebolt|counterspell|polymorph|hex|wildshape),
  use (eldritch|misty|mage|wild) (blast|step|hand|shape|flame|bolt|mockery|inspiration|recovery),
  use (sacred|guiding|vicious|bardic|arcane) (blast|step|hand|shape),
  use (sacred|guiding|vicious|bardic|arcane) (flame|bolt|mockery|inspiration|recovery),
  use (breath) (weapon), spend (ki|slot|sorcery|spell|charge|inspiration|mana),
  expend (ki|slot|sorcery|spell|charge), burn (ki|slot), do (spell|magic|cantrip),
  throw (spell|cantrip|firebolt|lightning|magic|hex|curse), hurl (spell|firebolt|lightning),
  fire (spell|cantrip|fireball|firebolt), fire off (spell|cantrip|fireball|firebolt),
  shoot (fireball|firebolt|lightning), launch (spell|fireball|firebolt),
  send (fireball|firebolt|lightning), sling (spell), unleash,
  unleash (spell|magic|power|fireball|lightning|blast|energy),
  let loose (spell|magic|power|fireball|lightning|blast|energy), release (spell|magic|energy),
  work (spell|magic), ready (spell|cantrip), prepare (spell), hold (spell|concentration),
  drop (spell|concentration|fireball), end (spell|concentration|rage),
  maintain (spell|concentration), keep (concentration), concentrate (spell),
  put (spell|curse|hex) (on), place (curse|hex), lay (curse|hex), lift (curse),
  break (curse|spell|enchantment), remove curse, put to sleep, put up (ward|barrier),
  throw up (ward|barrier), speak (incantation|spell), say (incantation|spell),
  mutter (incantation|spell), whisper (incantation|spell), chant (incantation|spell),
  recite (incantation|spell), speak word of power, say magic word, speak with dead|animals|plants,
  read (scroll) (spell), wave (wand), activate (rage|ability|power), start raging, go berserk,
  give (inspiration|guidance), grant (inspiration), bardic inspiration, turn (into), turn back into,
  turn to stone, change (shape|form),
  change into (wolf|bear|cat|bird|rat|spider|eagle|animal|beast|form), shift (form|shape),
  take (form|shape) (of), assume (form|shape), make myself|himself|herself invisible,
  become invisible, breathe fire, call lightning, call forth, draw on|upon (power|magic), tap into,
  detect (magic|poison|evil|undead), sense (magic|undead), divine sense, thunderwave, thunder wave,
  thunder step, dimension door, faerie fire, burning hands, scorching ray, ray of frost,
  chill touch, shocking grasp, toll dead, spare dying, hold person, hold monster, charm person,
  mage armor|armour, minor illusion, mirror image, feather fall, spiritual weapon, spirit guardians,
  hellish rebuke, inflict wounds, lightning bolt, witch bolt, acid splash, poison spray, thorn whip,
  hunters mark, mind sliver, booming blade, dancing lights, find familiar, pass without trace,
  prestidigitate, prestidigitation, thaumaturgy, druidcraft, shillelagh, revivify, disintegrate,
  wild-shape, misty-step, use (slot|telekinesis|telepathy|divinity|thaumaturgy|prestidigitation)]

cast.pray: [pray, worship, bless, commune, repent, say prayer|grace, offer prayer, whisper prayer,
  mutter prayer, call upon, call on (god|goddess|gods|deity|patron|spirits), give blessing,
  supplicate, venerate, say (prayer|blessing), speak (prayer|blessing), offer (prayer),
  offer up (prayer), whisper (prayer), mutter (prayer), murmur (prayer), recite (prayer),
  utter (prayer), send (prayer), send up (prayer), make (prayer), give thanks (god|goddess|gods),
  praise (god|goddess|gods), ask (god|goddess|gods|deity) (guidance|help|aid), make sign of cross,
  cross myself|himself|herself]

cast.ritual: [chant, sacrifice, consecrate, sanctify, exorcise, anoint, purify,
  perform (ritual|rite|rites|ceremony|seance|exorcism), conduct (ritual|rite|ceremony|seance),
  hold (ritual|ceremony|seance), do (ritual), begin (ritual), start (ritual),
  make offering|sacrifice, dedicate, baptize, hallow, desecrate, make (offering|sacrifice),
  leave (offering), work (ritual), complete (ritual|rite), carry out (ritual|rite), give last rites,
  burn (incense), read (tarot|omens|entrails), cast (bones|runes) (fortune|omen|future)]

perform.sing: [sing, hum, whistle, croon, serenade, yodel, warble, belt out, sing along,
  burst into song, break into song, harmonize, carol, trill, give (song), raise (song),
  start (song), lead (song), break out (song)]

perform.dance: [dance, waltz, jig, twirl, pirouette, boogie, twerk, prance, tango, breakdance,
  bust move, do dance|jig, caper, cavort, frolic, sashay, do (dance|jig|waltz|twirl), take floor,
  cut rug]

perform.play: [play, perform, strum, busk, entertain, juggle, jam out,
  pluck (lute|harp|strings|lyre|guitar), strike up (tune|song), put on show, do trick,
  roll performance, performance check, make performance check, rehearse, practice, practise,
  audition, clown, give (performance|show|concert), make (performance|music),
  do (performance|trick), use (performance), roll (performance), put on (performance|show|play),
  take stage, work crowd, beat (drum), blow (flute|pipes)]

perform.recite: [recite, narrate, declaim, orate, preach, regale, quote, tell (story|tale|poem),
  give speech|sermon, make speech, deliver speech, rhyme, eulogize,
  give (speech|sermon|eulogy|toast|lecture), make (speech), deliver (speech|sermon|eulogy),
  read (poem|poetry|verse) (aloud), hold forth, share (story|tale)]

assist.help: [help, assist, aid, support, boost, guide, steady, cooperate, help out, help up,
  lend hand, give hand, give boost, give leg up, pitch in, look after, take care of, care for,
  take help action, use help action, give advantage, collaborate, participate, facilitate, bolster,
  usher, back up (him|her|them), give (boost|help|assistance|advantage), lend (hand|aid|help),
  use (help), take (help) (action), offer (help|assistance|aid),
  provide (help|aid|assistance|support), come to aid, pull to feet, get to feet (him|her|them),
  team up, join in, work together, work (with), make myself|himself|herself useful]

assist.carry: [carry, piggyback, transport, carry out, carry off, give piggyback, drag to safety,
  pull to safety, throw over shoulder, sling over shoulder, bear (him|her|them|body|wounded),
  get to safety, take to safety, bring to safety, put over shoulder, pick up (him), scoop up (him),
  give (ride|lift)]

assist.free: [free, rescue, liberate, unchain, unshackle, unbind, uncuff, ungag, spare,
  set free|loose, let out, cut free|loose, bust out, bail out,
  save (him|her|them|life|girl|boy|child|prisoner|prisoners|friend),
  release (prisoner|prisoners|captive|captives|hostage|hostages),
  untie (prisoner|prisoners|captive|hostage), emancipate, uncage, unleash (dog|hound|horse|animal),
  let go (prisoner|captive|hostage), let off, get out (prisoner|captive|hostage),
  break out (prisoner|captive|hostage), come to rescue, turn loose, pull free (him|her|them),
  cut down (prisoner|captive), show mercy, let loose (him|her|them|dog|horse|prisoner|animal), save,
  let go (him|them)]

rest.wait: [wait, z, rest, stay, pause, linger, idle, loiter, halt, stop, relax, chill, meditate,
  delay, await, recuperate, do nothing, stay put|still, stand still, stand by, keep still,
  hold still, sit tight, sit still, hold on, hang on, hang around|out|back, stick around,
  hold position, hold action|turn, ready action, end turn, skip turn, pass turn, pass time,
  kill time, bide time, wait out, take break|breather|five, take rest, take short rest, short rest,
  catch breath, take it easy, chill out, warm up, warm myself|himself|herself, cease, refrain,
  abstain, postpone, dawdle, tarry, bask, hold (action|turn), hold attack|fire|shot|strike,
  hold (attack), ready (action), ready attack, prepare action, delay (turn|action), end (turn),
  take no action, take (break|breather), take (short) (rest), do (short) (rest), have rest|break,
  take time off, stay hand, let time pass, spend time waiting|resting, keep calm, stay calm,
  calm myself|himself|herself, compose myself|himself|herself, collect myself|himself|herself,
  steel myself|himself|herself, get breath back, put feet up, give it time|moment|minute,
  freeze in place, hang tight, cool off|down, remain (here|still|where|behind|seated)]

rest.sleep: [sleep, nap, doze, snooze, slumber, camp, retire, go to sleep|bed, go back to sleep|bed,
  head to bed, fall asleep, get sleep|rest, get some sleep|rest|shuteye, take nap, have nap,
  take long rest, long rest, bed down, doze off, nod off, drift off, pass out, turn in for night,
  call it night|day, hit hay|sack, make camp, set up camp, pitch (tent|camp), spend night,
  stay night, settle in, trance, hibernate, make (camp), take (long) (rest), do (long) (rest),
  take (nap), get (sleep|shuteye), catch (sleep|winks), crash (bed|night), get in|into bed,
  go into trance, enter trance, spend (night), pass night, put head down, sack out, conk out]

gesture.sit: [sit, perch, straddle, sit down, sit up, sit back, take seat, have seat, grab seat,
  seat myself|himself|herself, pull up chair|stool, plop down, settle, settle down, take (seat),
  grab (seat|chair|stool), find (seat), have (seat), take chair|stool (table|bar|beside|next),
  slip into (seat|chair|booth), slide into (seat|chair|booth), sink into (seat|chair),
  drop into (seat|chair), take load off, make myself|himself|herself comfortable, get comfortable]

gesture.stand: [stand, rise, arise, stand up, get up, get back up, get to feet, rise to feet,
  jump to feet, jump up and down, pick myself|himself|herself up, straighten up, get out of bed,
  get on feet, get back on|to feet, climb to feet, scramble to feet, stagger to feet,
  spring to feet, leap to feet, push myself|himself|herself up, draw myself|himself|herself up,
  get out of (chair|seat)]

gesture.recline: [recline, lean, lounge, sprawl, slump, slouch, flop, lie down, lay down, lie back,
  lie (on|in), lean back, stretch out, curl up, go prone, drop prone, fall prone, roll over,
  lie flat|prone|still, go limp|flat, lay back, kick back, drop to ground|floor,
  fall to ground|floor, rest head]

gesture.crouch: [crouch, kneel, squat, stoop, hunch, crouch down, kneel down, bend down|over,
  take knee, drop to knees, fall to knees, get on knees, get low, get down on knee|knees,
  go down on knee, drop to knee, sink to knees, bend knee, drop into crouch, go into crouch,
  double over]

gesture.bow: [bow, curtsy, curtsey, salute, genuflect, kowtow, prostrate, take bow, give bow,
  bow down, bow head, tip hat, pay respects, give (bow) (deep|low|slight|small|polite),
  give salute|curtsy|curtsey, give (salute|curtsy|curtsey), make bow (deep|low),
  drop curtsy|curtsey, doff hat|cap, lower head, honor, honour]

gesture.nod: [nod, nod head, give nod, shake head, incline head, give thumbs up, thumbs up,
  give (nod), give thumbs-up, give (thumbs-up|thumbs), give thumbs down, thumbs-up, return (nod),
  offer (nod), dip head, bob head, jerk head]

gesture.wave: [wave, beckon, signal, gesture, motion, wave goodbye|hello, wave hand|hands|arms,
  wave over, give wave, flag down, raise hand|hands, put hands up, hold up hand|hands,
  give (wave|signal), give signal, make (gesture|signal|sign), make gesture|signal, return (wave),
  throw up (hands|arms), hold up (hand|finger), raise (arm), flap, wag finger]

gesture.pet: [pet, pat, hug, kiss, stroke, caress, cuddle, embrace, snuggle, nuzzle, tickle, ruffle,
  cradle, massage, boop, smooch, high-five, high five, fist bump, shake hand|hands, hold hand|hands,
  take hand, squeeze hand, give hug|kiss|pat, blow kiss, put arm around,
  scratch (ear|ears|chin|belly), rub (belly), squeeze (shoulder),
  give (hug|kiss|pat|cuddle|handshake), give squeeze|handshake|high-five, give high five,
  give fist bump, return (hug|kiss|embrace), hold (hand), hold close|tight (him|her|them),
  take in arms, pull into hug|embrace, pull in for hug|kiss, pull close, throw arms around,
  wrap arms around, put hand (shoulder|back|arm|cheek), put hand on (shoulder|arm|cheek),
  place hand (shoulder|arm|cheek), lay hand (shoulder|arm|cheek), rest hand (shoulder|arm|cheek),
  clap (shoulder|back), slap on back, plant (kiss), shake (hand), clasp (hand|arm|forearm),
  link arms, make out (with), tousle, bump fists]

gesture.point: [point, indicate, point finger, jerk thumb, jab finger, stab finger, aim finger,
  single out]

gesture.emote: [smile, grin, smirk, laugh, chuckle, giggle, snicker, cackle, sigh, shrug, frown,
  scowl, glare, grimace, wince, flinch, wink, blink, blush, cry, weep, sob, whimper, whine, moan,
  groan, grunt, growl, snarl, snort, scoff, sneer, gasp, yawn, stretch, cough, sneeze, hiccup, burp,
  belch, fart, spit, vomit, puke, pee, shiver, shudder, tremble, pout, sulk, clap, applaud,
  celebrate, facepalm, flex, pose, pant, breathe, exhale, huff, hesitate, faint, panic, mourn, purr,
  wag, cringe, ignore, roll eyes, raise eyebrow|eyebrows|brow, narrow eyes, close eyes, shut eyes,
  rub eyes|temples|chin|hands, scratch head|chin, stroke beard|chin, tilt head, cock head,
  hang head, cross arms, fold arms, clear throat, bite lip, lick lips, grit teeth, clench,
  furrow brow, snap fingers, tap foot, drum fingers, shake fist, stick out tongue, make face,
  pull face, crack smile, flash smile|grin, give smile|grin|wink|shrug, take breath,
  take deep breath, hold breath, let out sigh|breath|laugh|groan, throw up, strike pose,
  turn around|round, turn away, turn to face, turn toward|towards, look away, face,
  raise (glass|mug|cup|tankard), burst out laughing, burst into tears, rejoice, grieve, despair,
  marvel, twitch, fuss, coo, rave, fume, seethe, fret, brood, gape, gloat, swoon, sniffle, snore,
  squeal, yelp, wail, chortle, guffaw, snigger, tut, drool, wheeze, retch, quiver, quake, bristle,
  stiffen, blanch, disregard, piss, urinate,
  give (smile|grin|smirk|wink|shrug|look|glance|glare|stare|frown|sigh|laugh|chuckle),
  give look|glance|glare|stare|smirk|frown|sigh|laugh|chuckle|grunt,
  shoot look|glance|glare|smile|grin|wink, throw wink|smile|grin, flash (smile|grin|wink),
  offer smile|grin|shrug, return (smile|grin|look|gaze|wink), force smile|laugh,
  exchange look|glance, share look|glance|laugh, meet eyes|gaze, catch eye, make eye contact,
  hold gaze, avert eyes|gaze, lower eyes|gaze, drop gaze, take (breath), draw breath, hold (breath),
  let out (sigh|breath|laugh|groan|chuckle|gasp|grunt), heave sigh, hold tongue, bite tongue,
  hold nose, make (face), pull (face), put on smile|face, put hands on hips, put hands in pockets,
  put head in hands, bury face, turn (to|toward|towards|around), turn back (my|his|her|their),
  turn back to face, turn head, turn red|pale, go red|pale, spin around|round, whirl around|round,
  throw up on|in|into|over (floor|ground|bucket|shoes|corner|myself|side),
  throw up (lunch|breakfast|dinner|guts), throw back head, throw head back, toss hair|head,
  purse lips, wrinkle nose, crack neck, roll shoulders, square shoulders, wring hands,
  wipe brow|forehead, swallow hard, freak out]
