# English words for amounts and for the handling of things.

# These name a whole pile, though they are singular.
wholes: [purse, pouch, bag, sack, wallet, quiver, box, case, basket, bundle, bunch, pile, heap, stack,
  hoard, stash, string, pack, packet, roll, wad, money, cash, gold, silver, copper, change, treasure,
  loot, fortune, ammo, ammunition, buckshot, shot, food, fruit, fish, supply, stock, store, lot]
# Plural names that have no singular, and so are counted in portions.
stuffs: []
plurals: {knife: knives, loaf: loaves, leaf: leaves, wolf: wolves, staff: staves, tooth: teeth,
  goose: geese, mouse: mice, man: men, woman: women, penny: pence, fish: fish, sheep: sheep,
  potato: potatoes, tomato: tomatoes, die: dice, half: halves, scarf: scarves, shelf: shelves}
# Alone, these stand for some of what was last handled.
more: [more, another, others]

joints: [and]
nearer: [closer, nearer]
draughts: [drink]
# With an object and a place, these move the object and not the mover.
shifting: [move]
naughts: [zero, nought]
# The ends of a rope.
ends: [end, ends, other]
# What a secret is called, that a lock or a sentry wants.
codes: [code, password, passcode, passphrase, combination, pin, watchword, passwords, number, word]

# These stand for the hero's own one of whatever was just named.
ones_own: [mine, own, myself]
determiners: [the, a, an, this, that]
# What follows one of these is a reason, and no condition.
precautions: [in case]
# With no noun, these mean another of the sort just named.
spares: [new, spare, fresh, replacement]
# Lifting one of these is no feat, though it be part of something heavy.
coverings: [blanket, sheet, cloth, cover, lid, shroud, veil, flap, curtain, tarp, tarpaulin, quilt, rug, mat, corner, edge]
# These open a clause that says what a deed is for.
purposes: [to]
journeys: [road, journey, trip]
third_persons: [he, she, they, "he's", "she's", "they're", everyone, everybody]
# A sentence with one of these tells of something to read.
writings: [write, written, writing, chalk, chalked, carved, painted, scratched, inscription, letter, word, name, label, tag, sign, rune, stamp]
stairways: [stairs, stair, staircase, stairway, steps]
# These show a wish to know whether a thing is sound.
soundness: [test, try, tap, rap, knock, sound, prod, poke, probe, tug, shake, weigh, bite, appraise, assess, check, hold, bear, weight, safe,
  solid, sturdy, strong, firm, weak, rotten, hollow, flaw, trap, trick, burn, break, climb, footing]
homes: [home, house]

# Signs of an errand, by patterns over the words of a clause.
errands:
  seeking: ['\b(look|search|hunt|cast)\w* ((a?round|about|everywhere) )?for\b', '\blocate\b']
  for-anything: ['\b(anything|something)( \w+)? (in|inside|under|behind)\b']
  setting-out: ['\b(go|come|run|pop|head|walk)( and| to)? (see|get|fetch|grab|visit|talk|ask|tell|check|look|find|say|buy|give)\b', '\bfetch\b']
  straining: ['\b(heav(e|es|ing)|haul\w*|drag\w*|tug\w*|yank\w*|budge|dislodge|unstick|hoist|(shift|rock)(s|ing)? (the|it)|(pull|push|get|work|roll|move|free|wrench|force|lever)\w* .*\b(out|free|loose|off|aside|clear|moving|unstuck)|my (back|weight|shoulder) (in|into|to|against|under|behind))\b']
  mending: ['\b(fix|mend|repair|restart|install|replace)\w*']
  within: ['\b(what.{0,4}|anything|is|look\w*|peek\w*|peer\w*|see|check) (there )?(inside|in it|in there|under(neath)?|beneath)\b', '\bwhat it (holds|contains)\b']
  in-its-place: ['\bin (its|their) (place|stead)\b', '\binstead\b']
  lighting-up: ['\b(lighting|(switching|turning|flicking|clicking) (\w+ ){0,2}on)\b']
  descending: ['\bdescend']
  sliding-under: ['\b(slid|slip)\w* (\w+ ){1,3}(under|beneath|underneath)\b']
  homeward: ['\bhome\b']
  two-times: ['\b(twice|(two|2) times)\b']
  three-times: ['\b(thrice|(three|3) times)\b']
  into-the-saddle: ['\b(get|climb|swing|jump|leap|hop|vault|sit|settle|back)\w* (\w+ )?(in|into|on|onto) (the|my) saddle\b']
  view: ['\b(country|countryside|view|landscape|horizon|distance|vista|panorama|lie of the land)\b', '\bout (over|across)\b']
  mourning: ['\b(bury|buries|mourn|grieve|weep|lament)\w*', '\bto rest\b']

# How a thing is handled, by patterns over the words of its clause. Rules see each as a manner.
handling:
  turn-on: ['\b(switch|turn|power|flick|flip|click)\w* (\w+ ){0,3}on$', '\b(switch|turn|power|flick|flip|click)\w* on\b',
    '\b(activat|enabl|restart|reboot)\w+', '\b(start|starts)\b', '(?<!my )(?<!the )\bboots? (up|the|it)\b', '\b(power|fire)s? up\b']
  turn-off: ['\b(switch|turn|power|shut|flick|flip|click)\w* (\w+ ){0,3}off\b', '\b(deactivat|disabl|unplug)\w*',
    '\b(shut|power)s? (\w+ ){0,3}down\b', '\b(kill|kills|stop|stops|silence)\b']
  up-setting: ['\b(turn|crank)\w* (\w+ ){0,3}up\b', '\b(louder|higher|increase)\b']
  down-setting: ['\bturn\w* (\w+ ){0,3}down\b', '\b(quieter|lower|decrease)\b']
  top-setting: ['\b(max|maximum|full|highest)\b', 'all the way up']
  least-setting: ['\b(min|minimum|zero|lowest|0)\b', 'all the way down']
  emptying: ['\b(empt(y|ies)|upends?|unpacks?|unloads?)\b', '\b(tip|dump|shake|pour|turn)s? (\w+ ){0,3}out\b', 'upside down', '\b(turn|tip)s? (\w+ ){0,3}over\b']
  hanging: ['\b(hangs?|hanging|hung|suspends?)\b']
  fitting: ['\b(install|attach|connect)(s|es)?\b', '\b(fits?|slots?|inserts?|plugs?|screws?) (the|a|an|my|it|them|this)\b']
  leaning: ['\b(leans?|leaning|props?|propping)\b']
  stacking: ['\b(stacks?|stacking|piles?)\b (up|the|a|my|crates|boxes)']
  returning: ['\b(put|puts|place|set|lay|hang)\b.* back\b(?! of)', '\b(give|hand)s? .*\bback (to|his|her|their)\b', '\b(returns?|replaces?)\b']
  uncovering: ['\b(uncover|unveil|unwrap|unhood)']
  watering: ['^((i|we|then|and) )?waters?\b', '\bdrink\b']
  stretching: ['\b(stretch|stretches|string|strings)\b']
  sweeping: ['\b(knock|sweep|brush|push|shove|swipe|swat|tip)\w* .*\boff\b']
  descending: ['\b(get|climb|jump|hop|step|come|clamber)\w* (back )?(down|off)\b']
  closing: ['\b(closer|nearer|close in|within range|into range)\b', '\b(run|step|creep|sneak|move|walk|go|rush)\w* (up|in)$']
  doffing: ['\bdoff']
  lowering: ['\b(lowers?|let down|lets down)\b']

# As in verbs.yaml, whose entries these replace.
verbs:
  take.get: [take the (rest)]
  go.walk: [head (down|up) (to|into), head for]
  use.turn: [turn down (upside)]
  use.light: [get (candle|lamp|lantern|torch|stove|brazier) (going|lit|burning|alight), strike (light|spark|sparks|match)]
  use.wake: [awake]
  use.handle: [bridge (with)]
  use.tie: [fix (to) (rope|cord|line|chain|string|wire|hook), stretch (rope|cord|line|chain|wire),
    string (rope|cord|line|chain|wire), string up (rope|cord|line|chain|wire)]
  use.wipe: [wring out, wring (cloak|cloth|shirt|blanket|coat|rag),
    shine (dagger|sword|knife|blade|axe|boot|boots|shoe|shoes|armour|armor|ring|helmet|shield|coin|goblet|mirror)]
  use.shake: [swing (rope|cord|lantern|bucket|bell|keys)]
  force.pry: [lever, lever open]
# To take someone by one of these is friendly.
hands: [hand, hands]
# What is put on, in or under one of these is carried.
bearers: [shoulder, back, coat, cloak, jacket, shirt, belt, pocket, sleeve, arm]
# A thing is held up to these to be looked at.
daylight: [light, daylight, sunlight, sun, moonlight, firelight, lamplight, candlelight]
# These are struck or crossed out.
struck_out: [word, name, line, clause, entry, sentence, signature, number, figure, paragraph, debt]
# Between two nouns, these may join two things that are handled together.
along_with: []
# These narrow `everything` to what someone wants.
needed: [need, needed, want, wanted, ask, require, necessary]
# Between two deeds, these leave room for only one.
alternatives: [or]
farewells: [goodbye, good-bye, goodnight, farewell, hello]
# Before a word for someone, these make it a figure of them, which then goes by the first of `statues`.
carved: [stone, wooden, marble, granite, bronze, clay, plaster, wax, straw, carved]
statues: [statue, idol]
# Words for people that say which sex is meant.
women: [woman, girl, lady, lass]
men: [man, boy, lad, gentleman]
# Words for what is left of a creature.
remains: [carcass, carcase, corpse, remains]
levers: [crowbar, prybar, bar, jemmy, lever, pole, staff, quarterstaff, spear, pickaxe, shovel, spade, oar, branch, stick, plank]
sparks: [spark, light, flame]
# These stand for a drink that is in hand.
cups: [cup, glass, mug, tankard, beaker]
# What anyone can make without a roll, by the stuff that must be at hand.
childs_play: {snow: [snowball, snowman], sand: [sandcastle], mud: [mudpie, mudball], paper: [dart, boat, aeroplane, airplane],
  flower: [posy, bouquet, nosegay]}
