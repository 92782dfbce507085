# Classes of verbs, whatever act each is listed under. The signs are written as in aims.yaml.

lists:
  carry: heave|hoist|sling|shoulder|tuck|scoop|stuff|cram|slip|stow|hitch|swing|haul|lift|load|bundle|gather|pop|shove|stick|slide|thrust|hook|clip
  set: balance|wedge|perch|plonk|plop|plant|prop|rest|stand|lay|set|put|place|drape|spread|jam|poke|push|feed|post|pass|nestle|sink|ease|lower|drop|dump|deposit|settle|bury|tip|roll|float|fling|toss|throw|chuck|hurl|slap|clap|pin|wrap|leave|press|fit
  draw: pull|pluck|tug|yank|wrench|wrest|twist|work|wiggle|ease|slide|slip|draw|fish|hook|scoop|dig|lift|whip|snatch|prise|prize|pry|lever|jimmy|unhook|unpin|unclip|unbuckle|unfasten|unscrew|untie|unwind|detach|extract|remove|retrieve|rescue|peel|strip|tear|rip|knock|cut|coax|winkle|pick|get|take|wrestle|jerk|haul|drag|sweep
  rend: break|snap|tear|rip|cut|slice|pinch|pull|carve|chop|twist|crumble|split|divide|halve|nip|hack|shave
  share: piece|bit|chunk|slice|corner|morsel|scrap|crumb|crust|half|hunk|lump|wedge|sliver|bite|end|some|little|portion
  hat: hat|cap|hood|bonnet|helmet|beret

sorts:
  # What comes of it.
  placing: ^@carry|@set
  removing: ^@draw
  picking: ^pick|pluck|gather|harvest|snip; ^cut|break|snap|pull sprig|bunch|stalk|off
  parting: ^@rend off|@share|in_two|in_half|apart; ^halve|crumble
  portion: piece_of|bit_of|chunk_of|slice_of|corner_of|morsel_of|scrap_of|crumb_of|hunk_of|lump_of|sliver_of|some_of|a_little|half_of|half_the|half_my
  sharing: ^share|split|divide with|between
  swapping: ^swap|switch|exchange|substitute|change|trade for|with; ^replace with|by
  ejecting: ^throw|toss|fling|hurl|chuck|pitch|lob|flick|drop|heave|dump|tip|shove|push|post|sling|cast
  lowering: ^lower|winch; ^let down
  doffing: ^doff; ^sweep|tip|raise|lift|touch|whip @hat
  butchering: ^butcher|gut|skin|quarter|flay; ^cut|carve|slice|hack meat|steak|haunch|up
  # What it finds out.
  holding-up: ^hold|raise|lift|tilt|turn|angle
  listening: ^listen|hark|harken; ^put|press|lay|hold|set|place|cup|lean|rest ear to|against|on|at; ^hold|put|raise|bring|lift to_my_ear
  knocking: ^knock|rap|tap|thump|bang !out !off !down !over !nail !into !together
  shaking: ^shake|rattle|jiggle|slosh !out !off !hand !head !fist
  smelling: ^sniff|smell; whiff|a_sniff
  touching: ^touch|feel|finger; ^run|pass|lay|put|trail my_hand|my_finger|a_hand|a_finger|my_palm|my_thumb over|along|round|around|on|across
  peering: ^peer|peek|peep|look|glance|gaze|squint|lean|stare|see through|out|into
  reading: ^unroll|unfurl|unfold|leaf|skim|peruse|decipher|read|flip|thumb|unseal
  lighting: ^hold|bring|raise|shine|lift|move candle|lantern|lamp|torch|light|flame|flashlight to|near|over|close|on|at|into|towards|toward
  visiting: ^have|take look|peek|nose|wander|poke in|into|round|around|inside; ^check|try|explore|visit
  # How it is meant.
  two-edged: ^take|grab|clasp|catch|hold|seize|grip|slap|clap|thump|pull|tug|nudge|elbow|poke|prod|jab|squeeze|pinch|shake|lift|spin|swing|drag|steer|tap|smack|whack|bump|flick|cuff|jostle|push|haul
  taking: ^take|clasp|hold|squeeze
  friendly-touch: by hand|hands|arm|sleeve|elbow|shoulder|waist|wrist; on back|shoulder|arm|knee; in rib|side; her_hand|his_hand|their_hand|hands|sleeve
  gentle: gently|playfully|fondly|warmly|softly|kindly|lightly|tenderly|affectionately|laughing|grinning|smiling|friendly|jokingly|cheerfully|heartily|idly|absently|lazily
  harsh: hard|roughly|violently|viciously|angrily|savagely|throat|neck|face|collar|hair|jaw|ground|floor|twist|break|hurt|pin|might
  ramming: ^ram|barge|slam|bash|smash|hit|strike|throw|drive|put|charge|crash my_shoulder|shoulder_first; ^shoulder|ram|barge wall|door|gate
  # It is over as soon as it is done, and leaves nothing to see.
  fleeting: ^hold|raise|lift|wave|twirl|spin|drum|tap|rap|shake|rattle|touch|poke|prod|nudge|weigh|try|heft|sniff|lick|blow|swing|flick|stroke|pat|admire|show|point|bring|walk|circle|kick|stir|juggle|squeeze|fiddle|play|toy|jingle|press|lean|run

# These open a question that a test is to answer, or follow its first word.
whether: {before: [if, whether], after: []}
copulas: [is, are, was, were, "it's", "he's", "she's", "they're", been, feels, looks, smells, seems]
# What a word for a state looks like.
state: '.'
fillers: [still, really, at, all, too, very, any, a, an, the, not, there, it, they, he, she, has, have, been, or, in, on, of, my, his, her,
  that, this, for, with, is, are, where, place, spot, anything, something, sign, signs, some, to, and, from, own, part, point]
existing: [there, anything, anyone, anybody, something, someone, somebody]
# What a sound thing is, unless something says otherwise.
ordinary: [fresh, good, safe, sound, solid, strong, sturdy, firm, dry, clean, real, genuine, edible, whole, intact, steady, secure, ripe, fine, cold, cool]
warm: [warm, hot]
empty: [empty]
# A verb like this, after one that isn't, passes a remark.
past: '(?<!e)ed$'
# These hold a thing shut, and these say that they do.
fastenings: [board, plank, nail, slat, batten, bar, seal, tape, wax, rivet, staple, strap, felt, wrapping]
fastened: [nailed, boarded, sealed, taped, barred, riveted, strapped, wrapped, planked]
openings: [window, opening, hatch, gap, hole, loophole, porthole, shutter, casement, embrasure]
waters: [water, river, stream, pond, lake, sea, brook, current, millrace, ripple, wave, shallows]
wherever: [where]
sides: [behind, under, beneath, underneath]
piece: piece of
carcasses: [carcass, carcase, meat]
