# The small words of English. Verbs are in verbs.yaml, and manners in manners.yaml.

# Whole lines that address the program. `odds` and `help` may be followed by more.
commands:
  help: [help, "?", commands, how do i play, what can i do, instructions, about, credits, version,
    info, menu, options, settings, help me, how to play, verbose, brief, transcript, transcript on,
    transcript off, script, script on, script off]
  look: [look, l, look around, where am i, look about, i look around]
  inventory: [inventory, i, inv, items, check inventory, check my inventory, show inventory,
    what do i have, what am i carrying, check my bag, look in my bag, check my pockets,
    open inventory, take inventory, invent, check items, show me my inventory, show my inventory,
    view inventory, list inventory, open my inventory, what have i got]
  sheet: [sheet, stats, status, character, character sheet, who am i, score, health, diagnose,
    full score, fullscore]
  odds: [odds, odds of, odds to, chance, chances, what if]
  why: [why, explain, verdict]
  undo: [undo, take that back, oops, undo that, undo last move, undo my last move, undo last turn,
    undo it, undo move]
  again: [again, g, repeat, try again, once more]
  goal: [goal, goals, hint, quest, objective, what now, what should i do, hints, walkthrough]
  topics: [topics, leads, clues]
  exits: [exits, ways, where can i go]
  map: [map, field, show map, battlefield]
  rules: [rules, rule, help with, help on, rules for, rules of, rules on]
  roll: [roll]
  bestiary: [bestiary]
  wares: [wares, list, shop, prices, what is for sale, what do you sell]
  train: [train, level up, spend experience, spend experience on, growth]
  specialise: [specialise, specialize, specialise in, specialize in]
  perk: [perk, perks, take perk, take the perk, choose perk]
  save: [save, save game, restore, load, load game, save the game, save my game, save progress]
  restart: [restart, new game, start over]
  quit: [quit, q, quit game, exit game]

# Whole sentences that are an act of speech.
utterances:
  talk.agree: ["yes", "y", yeah, yep, yes please, sure, deal, agreed, it is a deal, aye, very well,
    i am in, i will do it, count me in]
  talk.decline: ["no", nope, no thanks, no thank you, no deal, never, nay, no way,
    i would rather not, rather not, i pass, not interested]
  talk.greet: [hello, hi, hey, greetings, good evening, good morning, good day, goodbye, farewell]
  talk.thank: [thanks, thank you, many thanks]
  talk.apologise: [sorry, i am sorry, "i'm sorry", "i'm so sorry", forgive me, excuse me, my apologies]

# Nouns that declare an act with no verb, or after `use`.
nominals:
  attack.strike: [attack]
  cast.spell: [spell, cantrip, magic]

clipped: {x: examine, ex: examine, exam: examine, l: look, z: wait, t: talk, atk: attack}

directions:
  north: [north, n, northward, northwards]
  south: [south, s, southward, southwards]
  east: [east, e, eastward, eastwards]
  west: [west, w, westward, westwards]
  northeast: [northeast, ne, north east, north-east]
  northwest: [northwest, nw, north west, north-west]
  southeast: [southeast, se, south east, south-east]
  southwest: [southwest, sw, south west, south-west]
  up: [up, u, upstairs, upward, upwards, uphill]
  down: [down, d, downstairs, downward, downwards, downhill]
  in: [in, inside, indoors, aboard]
  out: [out, outside, outdoors]
  back: [back, backward, aft, astern]
  ahead: [forward, forwards, onward, onwards, ahead, further, deeper, straight on, fore]

pronouns:
  it: [it, that, this, that one, this one, itself, there]
  he: [him]
  she: [her]
  they: [them, those, these, themselves, both]
  me: [me, myself, himself, herself, self, us, ourselves, yourself, you]
  all: [all, everything, everyone, everybody, them all]
  any: [anything, something, anyone, someone, somebody, anybody]

# Each list is a terminal of en.lark.
tags:
  WITH: [with, w, using, by means of, with the help of, with the aid of, armed with, wielding]
  TO: [to, toward, towards, into, onto, on to, up to, over to, down to, back to, closer to, unto]
  AT: [at, against, over at, up at, down at]
  FROM: [from, out of, "off", off of, away from, out from]
  ABOUT: [about, for, regarding, concerning, as to, re]
  PLACE: [in, "on", upon, under, underneath, beneath, below, behind, over, above, through, thru,
    past, across, along, around, round, by, near, next to, beside, between, among, inside, within,
    up, down, via, in front of, on top of, close to, up behind, outside, after, beyond, out, atop,
    infront of, by way of, alongside, during, amid, throughout, despite, in spite of, regardless of,
    all around, all over, all along, all through]
  WITHOUT: [without, except, except for, but not, apart from, other than, not with, not using]
  THEN: [then, and then, after that, afterwards, but, before, and also, after which, or, otherwise]
  SO: [in order to, so as to, so that, so i can, so we can, so that i can, hoping to, in hopes of,
    in an attempt to, in an effort to, trying to, aiming to, so]
  BY: [while, whilst]
  IF: [if, when, once, unless, until, till, as soon as, in case, whenever]
  WHERE: [what, how, whether, where, wherever, whatever, whoever, why, which, who, whose, because, since, though, although, even though,
    as, like, as if]
  INSTEAD: [instead of, rather than]
  NOT: [not, never, no longer]
  DETERMINER: [the, a, an, my, his, her, its, their, our, your, some, any, this, that, these, those,
    another, each, every, both, all, several, own, a few, a couple of, a bit of, a piece of,
    a little, one of, some of, all of, both of, a handful of, a bunch of]
  QUERY: [what, where, who, whom, whose, which, why, how, when, is, are, was, were, does, did, has]

addressing: [you]
yours: [your, yours]
# Verbs that say which way, if nothing else does.
slopes: {descend: down, ascend: up}
pockets: [pocket, bag, pack, backpack, pouch, satchel, purse, belt, sleeve, inventory]
# As the topic of a question, these mean whoever is asked.
the_asked: [himself, herself, itself, themselves, yourself, you, him, her, them]
owners: {his: he, her: she, its: it}
introductions: [my name is, they call me, i am called, i am, "i'm", call me]
likening: [like, means, as]
speakers: [i, we, you]
subjects: [i, we, he, she, they, you]
particles: [up, down, "off", "on", out, in, away, back, over, open, shut, closed, apart, around,
  through, aside, alight, ablaze, loose, free, together, forward, awake, unconscious, go, ready]

# Skipped before the verb. The first word may be in any form.
fillers: [let us say, okay, ok, k, so, well, alright, all right, right, um, uh, er, hmm, ah, oh,
  yeah, "yes", "no", cool, fine, now, just, also, maybe, perhaps, actually, please, first, next,
  finally, then, and, but, instead, again, still, simply, basically, probably, definitely, really,
  kind of, sort of, i think, i guess, i suppose, you know, at last, meanwhile, for now, this time,
  in that case, too, as well, right now, anyway, here, though, a bit, a little bit, very, once more,
  for a while, for a moment, at all, for my turn, for my action, as a bonus action, as my action,
  straight, directly, even, literally, obviously, certainly, totally, personally, with my action,
  for my bonus action, for now, real quick, lol, ever, bonus action, free action, as a free action,
  as a reaction, as an action, with my bonus action, lmao, haha, nvm, btw, tbh, pretty much,
  at this point, at least, of course, i believe, however, in the meantime, for a second, for a bit,
  for a minute, after a moment, after a while, with that, after a few moments, right away,
  either way, by the way, in fact, all the way, a little more, oh wait, not going to lie,
  once again, one more time, kinda, sorta, as usual, in turn, in response, in return, at once,
  the hell, the fuck, the heck, quickly now, eventually, soon, already, almost, nearly, once there,
  after that, after a beat, after a second, after a bit, after a pause, after a minute,
  for a long moment, for a few moments, for a few seconds, for the moment, for the time being,
  for the night, for good, as an interaction, with my reaction, with my movement,
  for my second attack, for my first attack, for my last action, for my movement, on my turn,
  this turn, this round, at the same time, all the while, just in case, if i can, if possible,
  if that is okay, if that is all right, if that is possible, or something, or whatever, and stuff,
  and everything, oops, whoops, heh, hah, ha, huh, hm, hmmm, umm, uhh, ugh, aw, aww, yay, meh, argh,
  oh my god, oh god, oh shit, oh man, oh boy, shit, fucking, freaking, goddamn, a tad, somewhat,
  rather, quite, i hope, i reckon, apparently, seriously, legitimately, essentially, otherwise,
  nonetheless, regardless, one last time, a second time, a third time, a few times,
  a couple of times, one at a time, one by one, as always, at first, at the moment, by now,
  from now on, for a change, the whole time, this way and that, back and forth, later,
  for dear life, out of place, for his part, for her part, for my part, on the other hand,
  in the end, what he is doing, what she is doing, what i am doing, like a shot, in an instant,
  very much, wow, ja, oof, welp, nah, jeez, geez, gosh, dang, crap, fuck it, screw it, damn it,
  god damn it, to be honest, to be fair, as it were, so to speak, if need be, if necessary,
  if i may, if able, for the record, for what it is worth, first off, first of all,
  last but not least, out of curiosity, just to be safe, just to be sure, for good measure,
  while i am at it, before anything else, in any case, at any rate, all in all, soooo, sooo, soo,
  honestly, hopefully, thankfully, technically, theoretically, officially, immediately after,
  for my next trick, for my third attack, with my last action, with my second attack,
  with my remaining movement, as my bonus action, as my reaction, as my movement, as a move action,
  as a swift action, as a standard action, as a full action, as best i can, as best as i can,
  as best he can, as best she can, as best as he can, as best as she can, the best i can,
  as much as i can, as far as i can, as far as i know, as far as i can tell, a crack, fricking,
  frickin, freakin, friggin, frigging, fuckin, effing, etc, et cetera, for the first time, for once,
  for a bit longer, i dunno, so far, as far as possible, pls, plz, xd, thx, for fun, for real,
  for shits and giggles, for kicks, for the hell of it, head first, mid-sentence, left-handed,
  right-handed, from earlier, from before, from last night, standard action, move action,
  swift action, full action, full round action, today, tonight]
# Skipped too, as the last word and after a noun.
tag_words: [thanks, dude, mate, bro, thing, thingy, thingie]
# Skipped too, when a comma follows.
interjections: [sorry, ooh, oof, ugh, whoa, wow, hey, hang on, hold on, wait, look, listen, screw it,
  damn, great, good, nice, sure, thanks, free action, bonus action, action, ooc, edit, dm, gm, man,
  dude, guys, you know what, tell you what, i mean, let us see, whoops, oops, yep, nope, honestly]
wrappers: [will, would, shall, can, could, may, must, be going to, going to, be about to, want to,
  like to, love to, wish to, try to, try and, try, attempt to, attempt, decide to, choose to,
  start to, start, begin to, begin, continue to, continue, keep on, keep, proceed to, need to,
  have to, have got to, plan to, intend to, mean to, let me, let us, go ahead and, do my best to,
  see if i can, be it possible to, be able to, manage to, get ready to, prepare to, time to,
  how about, how about i, why do not i, had better, be, do, to, use my action to, use my turn to,
  be like, take a moment to, take a second to, take a minute to, take the time to, take time to,
  take this moment to, take the opportunity to, take this opportunity to, cannot help but, opt to,
  do his best to, do her best to, try my best to, try his best to, try her best to, make sure to,
  be sure to, set about, resume, go back to, finish, roll to, seek to, have a go at, have a try at,
  have a crack at, have another go at, take a crack at, take a stab at, take a shot at,
  try my hand at, try his hand at, try her hand at, make an attempt to, make an attempt at,
  make an effort to, use my bonus action to, use my reaction to, use my cunning action to,
  use his action to, use her action to, get to work, go to work, set to work, get busy,
  busy himself, busy herself, go about, end up, get back to, return to, take a few moments to,
  take some time to, take this time to, take a chance to, waste no time, do what he can to,
  do what she can to, do what i can to, try hard to, struggle to, hurry to, prepare myself to,
  be ready to, make to, elect to, remember to, endeavor to, endeavour to, venture to, be trying to,
  force myself to, force himself to, force herself to, allow myself to, bring myself to, be busy,
  be careful to, be happy to, be glad to, be quick to, take 10 on, take 20 on, take ten on,
  take twenty on, take 10 to, take 20 to, seem to, be found, can be found, be seen, might as well,
  may as well, would better, be tempted to, be off to, waste no time in, take it upon himself to,
  take it upon herself to, take it upon myself to, make a point of, make a point to, find himself,
  find herself, find myself, settle for, think it best to, think it wise to, see fit to, go on to,
  get around to, take the chance to, use the opportunity to, use this opportunity to,
  use the time to, use this time to, do my utmost to, take care to, be forced to, be content to,
  be the first to, have no choice but to, hasten to, be in the middle of, hope to, be hoping to,
  be looking to, plan on, see about, work on, focus on, concentrate on, start by, begin by,
  start off by, respond by, finish by, follow up by, see if i cannot, see if we can,
  take my turn to, use this round to, use this turn to, why do not we, be thinking of,
  force yourself to, resort to, end my turn by, end his turn by, end her turn by, wonder if i can,
  wonder if i could, try n, make a quick attempt to, make another attempt to, use my turn and,
  use my action and, take this opportunity and, take the opportunity and, be fixing to, resolve to,
  work up the courage to, summon the courage to, pluck up the courage to, find the courage to,
  make up my mind to, make up his mind to, make up her mind to, bite the bullet and, give up and,
  dare to, finish up by, busy myself, set to, get on with, carry on, go on, get down to, risk,
  end my turn, end his turn, end her turn, use my action, use my turn]

# Verbs that tell how things are, and declare nothing.
states: [be, have, do, know, think, believe, suppose, guess, assume, want, need, like, love, hate,
  trust, seem, appear, mean, should, might, ought, hope, wish, wonder, understand, doubt, own,
  belong, happen, become, remain, prefer, mind, care, expect, realize, realise, forget, cannot,
  imagine, figure, reckon, owe, deserve, matter, depend, exist, suspect, appreciate, enjoy, cost,
  contain, include, consist, resemble, require, involve, lack, worry, fear, regret, adore, envy,
  dislike]

# With `weigh`, `stand` or `run`, these tell what the hero is like.
about_self: [pounds, kilos, stone, tall, shop, business, inn, tavern]
# After `I`, these make what follows an opinion.
supposing: [think, hope, guess, believe, suppose, reckon, bet, assume, wish, know]
# Before a verb, these tell what one is used to doing.
habits: [always, usually, sometimes, normally, often, typically, generally, rarely, seldom]
# `take a bow` is an idiom, but `take the bow` takes one of these.
takeable: [bow, note, picture, photo, watch]
# Any other phrase makes a better target than these: `get a sense of the room`.
vague: [sense, check, roll, message, little, position, idea, feel, read, view, peek, look, glance,
  left, right, morning, evening, night, day, air, step, result]
# With a past tense, these tell of an earlier time; `noticed` verbs always do.
long_ago: [ago, yesterday, earlier, already, last week, last time, last night, last session,
  last year, last turn, last round, previously, back then, used to, back in, back at, last fight,
  this morning, the other day, at some point, last episode, a while back, originally, at the time,
  yet]
noticed: [heard, found, saw, got, thought, felt, meant, forgot, lost, rolled, missed, noticed, said,
  saved, failed, passed, made, figured, learned, realized, mentioned, wanted, needed, knew, told,
  tried, used, bought, spent, won, messed, screwed, assumed, guessed, called, promised, warned,
  lied, died, fell, wrote, typed, expected, managed, kept, left, started, finished, hoped, talked]
# `Can I see…?` asks, where `Can I climb…?` declares.
sensing: [see, tell, hear, sense, reach, fit, make out, make it, have, ask a question,
  ask you, get away with]
# Straight after its subject, one of these tells what befell: `I see a light`.
perceiving: [see, hear, notice, spot, sense, receive, gain, lose, miss, fail, succeed, die, crit,
  suffer, survive, qualify, realize, discover, encounter]
# Before an adjective or `like`, these tell how things are: `I feel sick`.
copulas: [look, feel, get, sound, smell, taste, grow, become, seem]
# A second verb may follow these directly: `go fetch the mule`.
serial: [go, come, run]
# These mean little until their object is known, and nothing if it is an idea: `take pride`.
light_verbs: [take, get, make, put, give, hold, keep, bring, send, set, turn, pass, add, roll, pull,
  pick, throw, catch, work, raise, lower, drop, draw, offer, show, push, release, break, place,
  share, provide, create, recover, gather, burn, cut, lay, stick, extend, reveal, remove, open,
  close, clear, lift, shift, press, blow, fix, build, form, shake, deliver, spread, grab, tear,
  snap]
# After one of these, a name in capitals is a power's: `I do a Frost Ray`.
wielding_powers: [use, do, pop, activate, trigger, sustain, maintain, dismiss, unleash, fire,
  launch, try]
# A skill named with its bonus, `Stealth +4`, shows which act is meant. The first is the default.
skills:
  perception: [observe.look, search]
  spot: [observe.look, search]
  insight: [observe.watch, recall]
  investigation: [search.rummage, observe, recall]
  search: [search.rummage, observe]
  survival: [search.track, observe]
  stealth: [sneak.creep]
  persuasion: [persuade.convince, talk]
  persuade: [persuade.convince, talk]
  diplomacy: [persuade.convince, talk]
  deception: [deceive.lie]
  bluff: [deceive.lie]
  intimidation: [intimidate.threaten]
  intimidate: [intimidate.threaten]
  medicine: [heal.treat]
  injury: [heal.treat]
  mechanics: [craft.repair, open, use]
  crafting: [craft.make]
  computer: [use.handle, search, open]
  computers: [use.handle, search, open]
  thievery: [open.pick, steal, craft]
  performance: [perform.play]
  acrobatics: [traverse.balance, defend, flee]
  athletics: [traverse.climb, force, grapple, flee, throw, attack]
  climb: [traverse.climb]
  sleight: [steal.pilfer, sneak, open, put]
  pilot: [go.ride]
  nature: [recall.think, observe]
  occultism: [recall.think]
  society: [recall.think]
  arcana: [recall.think]
  history: [recall.think]
  religion: [recall.think]
  knowledge: [recall.think]
  lore: [recall.think]

# Verbs that claim a result. After a blow at the same target, they add nothing.
results: [kill, slay, finish, murder, destroy, defeat, behead, decapitate, win, succeed, end]
# As the object of an attack, these are what it is made with.
weapons: [sword, blade, dagger, knife, axe, spear, bow, arrow, bolt, club, mace, staff, hammer,
  fist, crossbow, pistol, gun, rifle, whip, longsword, rapier, weapon, stick, cudgel, sling, pole,
  greatsword, greataxe, shortsword, scimitar, warhammer, maul, flail, halberd, glaive, longbow,
  shortbow, quarterstaff, handaxe, battleaxe, katana, sabre, saber, lightsaber, blaster, claw,
  javelin, dart, lance, pike, trident, morningstar, scythe, sickle, machete, hatchet, cutlass,
  falchion, broadsword, shotgun, revolver, carbine, musket, vibroblade, vibroaxe, vibrosword, talon,
  shuriken]
# Done to one's own, these make a gesture.
body: [flank, palm, wrist, forehead, cheek, beard, belly, rib, jaw, thigh, knee, elbow, skull, snout, hand,
  fist, head, eye, chin, shoulder, arm, finger, brow, eyebrow, lip, hip, neck, attention, gaze,
  throat, knuckle, thumb, tail, ear, hair, face, back, foot, leg, mouth, nose, tongue, teeth, toe,
  heel, waist, stomach, wing, paw, fingertip, forearm, ankle, muscle, eyelid, nostril, whisker,
  mane, mustache, moustache, gullet, maw, torso]
# With a weapon as its object and a body to land on, one of these is a blow.
driving: [bring, drive, send, sink, slam, sweep, whip, ram, smash, crash, jam, shove, plunge, bury,
  run, slide, lash, flick, snap, whirl, spin, stick, land, plant, crack, drag, rake, dig, put, push,
  arc, twist, force, cut, throw, bash, hammer, thrust]
# What a weapon does as it lands: `her spear finds its mark`.
striking: [find, bite, sink, connect, catch, crash, slam, tear, rip, cut, land, whistle, arc, sail]
# As a subject with an owner, these are an attack: `his next swing goes low`.
blows: [blow, attack, strike, swing, shot, punch, kick, thrust, slash]
# These strike blows too.
limbs: [elbow, knee, fist, boot, heel, foot, forehead, fang, tooth, horn, tail, shield, buckler,
  pommel, hilt]
# Wrapping or washing one of these is first aid.
wounds: [wound, gash, bleeding, injury, bandage, splint, tourniquet, poultice, laceration, sprain,
  bruise]
# Dragging or lifting someone so described is a rescue.
helpless: [unconscious, wounded, injured, drowning, fallen, dying, bleeding, senseless, limp, sick,
  trapped, hurt, crying]
# With these, the object may be a tool: `hold the torch to the straw`, `work a bar under the lid`.
applying: [hold, touch, put, set, jam, wedge, work, slide, stick, press, apply, slip, ease, fit,
  insert, force]
flames: [torch, match, candle, flame, taper, brand, lighter, ember]
wicks: [fuse, wick, candle, lamp, lantern, torch, kindling, tinder, brazier, pipe]
fuels: [fuse, wick, candle, lamp, lantern, torch, kindling, tinder, brazier, pipe, straw, hay,
  thatch, oil, pyre, curtain, web, rope, paper, letter, powder, barn, house, tent, wood, sail]
levers: [crowbar, prybar, bar, blade, dagger, knife, sword, spear, chisel, poker, hairpin, wire,
  lockpick]
crowbars: [crowbar, prybar]
locks: [lock, padlock, keyhole]
lids: [lid, door, grate, grating, hatch, trapdoor, shutter, slab, flagstone, floorboard, hinge,
  jamb, gate]
# Beside something said, these own that it is untrue.
untruths: [falsely, untruthfully, which is a lie, a total lie, an outright lie, it is a lie,
  it's a lie, which is not true, which isn't true, though i am not, though i'm not,
  although i'm not, even though i don't, though there is nothing, though there's nothing,
  though it isn't, though we aren't, though we're not, lying through, as a bluff, to trick him,
  to trick her, to trick them, to fool him, to fool her, to fool them]
# These show that a sentence is about the player, and not the hero.
real_life: [irl, brb, afk, in real life, in rl, real life stuff]
# With no verb, these say what to do with one's kit: `hood up`, `sword out`.
garments: [hood, helmet, helm, hat, cap, mask, cloak, coat, boot, shoe, glove, gauntlet, armor,
  armour, ring, visor, goggles, shirt, robe, jacket]
# Thrown, sent or set flying, these are a spell.
magic: [energy, lightning, magic, fireball, firebolt, beam, ray, mote, radiance, flame, spell,
  cantrip, tendril, illumination, illusion, aura, missile, blast, cold, frost, shadow, fire, ice,
  spark, orb, thunder, force, light, radiant, necrotic, arcane, eldritch]
# After a subject these declare nothing. The first word may be in any form.
figures: [take it back, take it all back, take that back, take back what, take your point,
  take it that, take it you, take it we, get the idea, get the feeling, get the point, get it now,
  get what, get why, get to add, get to roll, get to use, get to do, make that work, make it work,
  make sense, make no sense, make a good point, keep forgetting, see what you, see your point,
  see how it goes, see about that, go flying, bet you, bet he, bet she, bet it, bet that, bet they,
  bet we, bet there, swear i, look forward to, stand corrected, run out of, call bullshit,
  call dibs, work for me, count as, come from, go first in, level up, say that because,
  turn out that, turn out i, take that as, take it as, work on it, feel free, make sure that we,
  make sure we, get the impression, get the sense that, get the gist, get a feeling,
  get a bad feeling, look this up, look that up, look it up, say that if, say is, run a shop,
  run the shop, run a business, catch you later, catch you guys, update my sheet, go out on a limb,
  roll a new, roll up a, give you that, make it up to, swear to god, save it for, save that for,
  point out that i, take your word, kill for a, go way back, remember this, remember that, allow it,
  allow that, remember him, remember her, remember now, beat him here, beat them here, beat me to,
  take no pleasure, take no joy, take offence, take offense, take issue, get it wrong, get it right,
  get the joke, get a turn, get an extra, get another attack, get advantage, get disadvantage,
  take half, take full, call it there, give up on you, see no reason, see no point, see why,
  hear you, feel you, feel bad, feel like, stand by that, stand by it, second that, blame you,
  blame myself, owe you, keep thinking, keep getting, keep rolling, mark it off, mark that off,
  mark off, write that down on, double check my, check my sheet, check the rules, read that wrong,
  rest my case, beg to differ, beg your pardon, live for, live in, work as, grow up, run low,
  take it he, take it she, take it they, take it this, take it there, take this call, take a call,
  take the call, get tired of, get sick of, get bored, get used to, get the hang, die here,
  die inside, lose my mind, lose track, lose count, go crazy, go insane, go nuts, get hit, get hurt,
  get killed, get caught, get eaten, get attacked, keep that in mind, keep it in mind,
  keep this in mind, take the average, drop to zero, drop to 0, let you know, hit on a, speak three,
  speak two, speak four]
# These are no names, whatever their capitals.
numbers: [one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, twenty, thirty,
  hundred, several, many, few, more, most, other, same, nice, good, great, everyone, everybody,
  nobody, someone, something, nothing]
# Handling one's own is a gesture, as with `body`.
bearing: [grip, weight, stance, posture, voice, breath, expression, fur, feather, focus, muzzle,
  horn, whisker, glance, smile]
# Told of the hero and done to their own body, these are a gesture too.
fidgets: [scratch, bite, chew, lick, swing, whip, thump, draw, move, steady]
# With no object, these are a gesture.
noises: [whistle, beep, swallow, gulp, sniff, puff, click, crack, stretch]
# As the object of any verb of handling, these are a gesture.
expressions: [smile, grin, smirk, laugh, chuckle, giggle, sigh, breath, nod, shrug, wink, frown,
  scowl, grimace, yawn, groan, grunt, snort, gasp, sob, pause, salute, shudder, shiver]
# A whole clause may follow these directly: `say it's gold`.
telling: [say, shout, yell, whisper, claim, pretend, insist, explain, swear, admit, see, check]
# After `see if I`, these make it an effort of memory.
knowing: [know, remember, recall, recognize, recognise, understand]
counts: [two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, twenty, several]
# Before a number, these make it a measure: `at level two`.
scales: [level, rank]
# Things, though the dictionary doesn't say so.
goods: [things, stuff, supplies]
# Denied, these tell what is so, and not what the hero chooses.
unwilled: [get, make, see, hear, feel, work, find, lie, mean, recognise, recognize, care, claim,
  expect, mention]
# A turn allows only so many, so a question about several is about the rules.
rationed: [spells, attacks, actions]
# With no object but somewhere to go, these are a way of going: `cuts toward the gate`.
moving: [break, cut, drop, push, pull, shift, press, tear, work, burst, wind, weave, edge, inch,
  ease, sweep, roll, make, bear, file, spill, pour, pop, shove, slide, blow, wheel, start, bound,
  plow, plough, barrel, bounce]
# These may have someone between them and the noun of their idiom: `shoots Ivo a glance`.
dative: [give, gives, gave, giving, shoot, shoots, shot, offer, offers, offered, flash, flashes,
  flashed, throw, throws, threw, pay, pays, blow, blows, deal, deals, spare, spares, deliver,
  delivers, send, sends, sent]
# One goes into or along these, whatever the verb: `sweeps into the hall`.
places: [room, hall, hallway, corridor, passage, tunnel, chamber, street, alley, road, path, stair,
  staircase, tavern, inn, building, house, cave, forest, woods, courtyard, clearing, camp, town,
  city, crowd, doorway, kitchen, hangar, cockpit, ramp, night, darkness, distance]
# As the object of a verb of going, these say how one goes, and not where.
goings: [step, run, walk, journey, course, path, approach, advance, march, retreat, person, body]
# After another noun, these end its phrase, and are no verbs: `the oil painting`.
made_things: [painting, building, carving, opening, hanging, drawing, engraving, etching, marking,
  clearing, landing, railing, dwelling, housing, casing, covering, coating, lining, fitting,
  bedding, clothing, writing, lettering, piping, wiring, plating, panelling, paneling, flooring,
  crossing, dressing, wrapping, binding, offering, outcropping, scaffolding, rigging, netting]
# What is beaten or scared out of someone.
stuffing: [shit, crap, hell, fuck, piss, snot, stuffing, daylights, tar, life, wits]
# With an article, these are places and no units.
no_units: [the yard, the square]
# Distances and counts, which are never a target.
units: [foot, metre, meter, square, time, pace, inch, mile, moment, minute, hour, second, round,
  turn, action, damage, way, while, ft, yard, level, speed, movement, direction, reaction, distance,
  stride, arc]
times: [time, moment, second, minute, hour, while, day, morning, afternoon, evening, night, turn,
  it, watch, rest, downtime, week, month, weekend, action, round]
table_talk: [dice, die, initiative, modifier, bonus, proficiency, advantage, disadvantage, feat,
  inspiration, xp, hp, d20, reroll, damage, crit, d4, d6, d8, d10, d12, dc, ac, stat, save, total,
  extra, nat, d100, penalty, mod, hitpoint, luck, crits]
# After a number or a name, these are counted on a sheet: `hit points`.
tallies: [points, slots, point]
# Things of the table, the forum or the program, seldom met in a story.
off_stage: [gm, dm, npc, pc, session, episode, forum, discord, internet, email, website, typo,
  comma, synonym, parser, sentence, paragraph, verb, transcript, response, description, rulebook,
  handbook, homebrew, macro, weekend, lol, lmao]
# In `a bit of cheese`, the cheese is meant.
measures: [tip, flat, butt, hilt, pommel, point, kind, sort, type, piece, bit, lot, number, couple,
  scrap, pile, heap, handful, bunch, pair, group, one, two, three, rest, half, swig, sip, bite,
  pinch, length, chunk, slice, amount, weight, size, surface, remainder, stack, row, series]
# In `with the back of my axe`, the axe is the tool.
parts: [back, end, edge, side, handle, haft, shaft, head, blade, strike, blow, swing, shot]
# In speech, these make a threat.
threats: [or else, or i will, or you will, or die, i will kill, you will regret, i will hurt,
  i will break, i will cut, or i, unless you, if you do not, will hang you, will kill you]
# In speech, these show that it is no mere claim.
moods:
  flattery: [beautiful, beautifully, wonderful, lovely, finest, best, marvellous, splendid, admire,
    handsome, wise, magnificent, brilliant, greatest, sweetest]
  plea: [please, beg, implore, mercy, dying, sake, need, desperate, propose, challenge, offer]
ordinals: [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth]

contractions: {gona: going to, wana: want to, "i'ma": i will, "i'l": i will, finna: going to,
  gonna: going to, wanna: want to, gotta: have to, imma: i will, ima: i will,
  lemme: let me, gunna: going to, tryna: trying to, id: i would, wont: will not,
  "let's": let us, "can't": cannot, cant: cannot, "won't": will not,
  didnt: did not, doesnt: does not, isnt: is not, thats: that is, ive: i have,
  dont: do not, im: i am, ill: i will, whats: what is, wheres: where is, "ain't": is not}

irregular: {am: be, is: be, are: be, was: be, were: be, been: be, has: have, had: have, does: do,
  did: do, done: do, goes: go, went: go, gone: go, took: take, taken: take, got: get, gave: give,
  given: give, ran: run, threw: throw, thrown: throw, said: say, told: tell, spoke: speak,
  drew: draw, struck: strike, shot: shoot, swung: swing, hid: hide, crept: creep, snuck: sneak,
  stole: steal, broke: break, ate: eat, drank: drink, sat: sit, stood: stand, made: make,
  held: hold, left: leave, came: come, flew: fly, fled: flee, swam: swim, leapt: leap, sang: sing,
  rode: ride, bought: buy, sold: sell, paid: pay, fought: fight, caught: catch, brought: bring,
  sought: seek, found: find, lit: light, wore: wear, tore: tear, wrote: write, slept: sleep,
  knelt: kneel, shook: shake, dug: dig, fed: feed, bit: bite, flung: fling, slid: slide, laid: lay,
  lying: lie, tying: tie, untying: untie, began: begin, kept: keep, thought: think, knew: know,
  felt: feel, heard: hear, saw: see, woke: wake, blew: blow, rang: ring, hung: hang, built: build,
  sent: send, spent: spend, met: meet, led: lead, lost: lose, meant: mean,
  won: win, spun: spin, stuck: stick, sank: sink, rose: rise, bent: bend,
  swept: sweep, slung: sling, sprang: spring, strode: stride, dove: dive, grew: grow, clung: cling,
  forgot: forget, seen: see, became: become, chose: choose, drove: drive,
  knives: knife, wolves: wolf, men: man, women: woman, feet: foot, teeth: tooth, leaves: leaf,
  shelves: shelf, thieves: thief, mice: mouse, children: child, staves: staff, loaves: loaf}

# A noun soon after one of these may not really be there.
figurative: [like, as, no, not, without, than, nor]

# Commands that need no grammar: a way alone, or one of these verbs and a name.
terse:
  ways: [n, s, e, w, ne, nw, se, sw, u, d, north, south, east, west, northeast, northwest, southeast, southwest, up, down, in, out]
  verbs: [take, get, drop, examine, x, search, open, close, shut]
  articles: [the]
