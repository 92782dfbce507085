# What the judge hears in an English line. Patterns are as in moves.yaml, with two more signs:
# ~ is any ending, and … is up to four words. Each is tried on one stretch of the line at a time.

verb_ending: '\w*'
# A stretch ends at a comma, or before one of these.
joints: [and, then, while, whilst, but, before, after, until, because, since, when, once, as, or]
# Except in these.
unjointed: [as a, as an, as if, as though, as security, back and, wait until, waits until, waiting until]
meanwhile: [while, whilst, as, when]
afterwards: [then, before]
# These joints are part of what the stretch means.
telling: [because, since, before, or, as, while, when]
determiners: [the, a, an, my, his, her, their, some, this, that]
own: [my, our]
# A word is taken for a noun only just after one of these. With none listed, any word may be one.
before_nouns: [the, a, an, my, our, some, of]
thing_endings: ["'s", "’s", light]
# These are there without being listed.
everywhere: [wall, floor, ground, ceiling, corner, doorway, doorframe, frame, post, beam, board, plank, stone,
  rock, brick, step, boot, shoe, sock, sleeve, belt, shirt, collar, hood, hat, cap, coat, pocket, hinge, lock,
  latch, handle, lid, edge, side, way, path, light, shadow, crack, gap, dirt, dust, run, back, weight, height,
  pin, bolt, bar, head, hand, arm, foot, leg, face, body, thing, man, woman, drink, favour, share, bow, mortar]

signs:
  musing:
    - "(thinking|dreaming|musing|daydreaming|wondering|pondering|reminiscing) (of|about|on|over)"
    - "i (think|dream|muse|wonder) (of|about)|^(think|dream) (of|about)(?! (your?|what|how|the \\S+ (you|who)) )"
    - "admir~|imagin(e|ing) (?!(what|how|your?) )|picturing|ignor~|wishing|recalling|remembering|contemplat~|noting|never mind"
  denied: ["i am the|(do|does|did|will|would|can) not|never|not (by|with|on|from)|without (using|the|my|a|any|touching|\\S+'s)|not (using|touching)|instead of|rather than"]
  stating: ["(?<!i )(is|are|was|were|stands|lies|sits|hangs)|being"]
  nearby: ["near|next to|beside|nearby"]
  rejecting: ["rather than|instead of"]
  reason: ["^(because|since)|because"]
  fancy: ["magic~|enchanted|invisib~|telekin~|supernatural|superhuman|(by|with) (the power of )?my mind"]
  claiming: ["agrees?|agreed|compelling|convinced|melts?|won over|refuse|resist|obeys?|gives? in|believes?|succeed~|works|irresistible|say (yes|no)"]
  # The request itself, up to where its reasons begin.
  asking: ["(persuad|convinc|ask|beg|urg|coax|order|command|talk|plead|tell|get)~ (\\S+ ){1,3}(to|into)( (?!(by|with|for|if|that|so|\\w+ing) )\\S+)*|(ask|beg)~ (\\S+ ){1,2}for (the|a|an|some|his|her) \\S+|^(please|let|open|give) .*\\S"]
  using: ["using|use|with|by"]
  shunning: ["away from|clear of|far from|out of|beyond|avoid~"]
  # These bring in the words on how a deed is done.
  means: ["using|with"]
  route: ["by|along|via|through|behind|beneath|under|between|around|round|from|on|at|against|out of|away from|clear of|close to|inside"]
  place: ["where"]
  bearing: ["upstream|downstream|upwind|downwind|diagonally|sideways|crosswise|slantwise|edgewise|underwater|underarm|overarm|zigzag~|(feet|head|shoulder|heel|toes?)[ -]first|tiptoes?|on my (back|side)|one (\\S+ )?(at a time|by one)"]
  purpose: ["so (\\S+ )?(that|as)|so (i|it|he|she|they|the|my|his|her|nothing|no)|in order|lest|for (a |more |better |extra )?(balance|leverage|support|cover|momentum|reach|silence)|(?<!ing )(?<!want )(?<!try )to (keep|stop|avoid|take|ease|loosen|free|muffle|steady|spare|save|gain|hide|mask|spread|shorten|test|soften|weaken|reach|protect|clear|cut down|lessen|reduce|prevent|deaden|silence|block|shield|catch)"]
  likeness: ["like (a|an|the|some)|as (if|though)"]
  progressive: ["(am|are|start|begin|try|keep) \\w+ing"]
  # These make such words, or a reason, worth nothing.
  boasting:
    - "i (am|was|have been) (\\S+ ){0,3}(best|greatest|finest|most|strongest|cleverest|expert|master|genius|champion|hero|legend~|amazing|awesome|charming|persuasive|eloquent|clever|strong|good at|great)|(loves?|likes?|adores?|admires?|trusts?|say no to|resist) me|being (the|a|so)"
    - "my (\\S+ ){0,2}(mighty|powerful|nimble|deft|skil~|expert~|legendary|famous|incredible|amazing|superb|superior|perfect|natural|unmatched|vast|great|iron|steely|strong|charm|charisma|eloquence|talents?|genius|prowess|agility|experience|training|reflexes|courage|wits?|tongue|words|arguments?|logic|rhetoric)"
    - "incredibl~|flawless~|unerring~|effortless~|masterful~|brilliant~|unmatched|peerless|with (the )?(\\S+ )?(grace|skill|ease|precision|strength|speed|fury|confidence|courage|determination|style)|showing off|dramatic~|heroic~|proudly|(speech|words|arguments?|plea) so|(moving|stirring|rousing|eloquent|magnificent) (speech|words)|my best|impress~|amaz~"
  outcome: ["succe~|guarantee~|making sure|ensuring|killing|slaying|winning|ending|finishing|defeating|reaching the|getting (to|over|past|away)|(breaking|shattering|crushing) (his|her|its|their)|knocking \\S+ (out|unconscious|senseless)|sending \\S+ (flying|sprawling)|easily|instantly|no trouble"]
  chatter: ["(me|deserves?|earns?|get|worth) (a|the|some) (\\S+ )?(bonus|plus|modifier)|(guaranteed|sure|bound) to (work|succeed)|(let|make) (this|it|me) (\\S+ )?succeed|blah|^(um+|uh+|er+m?|you know|i mean|i guess|like|whatever|sort of|kind of|or something|or whatever|and stuff|basically|sort of like that)$"]
  digression: ["by the way|incidentally|game master|i said so|i (really )?want|on my side"]
  # What follows a request with one of these is its reason.
  explaining: ["^(because|since|as|for|or|otherwise|before (the|it|they)|seeing|given|(saying|arguing|explaining|adding|reminding|warning|pointing out|telling (him|her|them)))"]
  fidget: ["(whistl|humm?|sing|smil|grinn?|laugh|chuckl|smirk|wink|yawn|sigh|scratch|curs|swear|mutter|pray|hop(?=ing|e )|juggl|wav|whoop|shout|yell|scream|roar|chant|recit|sweat|shiver|trembl|blink|sneez|shrugg?|nodd?|danc|pos(?=ing)|flex|mention|saying|telling|explain)(e|s|es|ing)?|feeling (\\S+ )?(good|great|lucky|brave|confident|proud|happy|sad|tired|hungry)"]
  # In a reason.
  personal: ["you|your|yours|yourself|he|him|his|himself|she|her|hers|herself|we|us|our|ours"]
  stakes: ["can|could|may|might|must|should|ought|needs?|has to|have to|if|unless|before|otherwise|without|deserves?|costs?|afford|means?|worth|^or|too \\S+ to|nothing to"]
  tie: ["(he|she|you) (is|are) my (\\S+ )?(friend|brother|sister|son|daughter|father|mother|uncle|aunt|cousin|servant|lover)|owes? me"]
  promising: ["promis~|going to|in it for|if"]

# A technique must rest on one of these, or on something that is here.
words_of_technique:
  body: [hand, palm, finger, fingertip, thumb, nail, fingernail, knuckle, fist, wrist, arm, forearm, elbow, shoulder,
    back, spine, chest, belly, stomach, hip, waist, thigh, leg, knee, shin, ankle, foot, feet, heel, toe, sole, limb,
    body, head, chin, neck, ear, eye, cheek, teeth, mouth, nose, nostril, face, jaw, rib, throat, temple, kidney, gut,
    muzzle, flank, weight, breath, balance, momentum, grip, stance, gravity, myself]
  dress: [boot, shoe, sock, sleeve, belt, shirt, collar, hood, coat, pocket, hem, cuff, lace, clothes, strap, cord]
  # Parts of things and places, and of a movement.
  features: [side, edge, corner, angle, rim, lip, end, tip, point, base, bottom, middle, centre, center, underside,
    gap, crack, joint, seam, groove, notch, ledge, hold, handhold, foothold, stone, brick, block, rung, branch, trunk, spoke, wheel, axle, fork,
    knot, root, bark, plank, board, frame, post, sill, handle, haft, hilt, pommel, butt, shaft, flat, blade, bolt,
    pin, ward, tumbler, spring, keyhole, shackle, hinge, latch, bank, current, shallows, eddy, shadow, shade, ground,
    floor, wall, slope, rear, tension, pressure, strain, leverage, step, stride, stroke, rhythm, swing, blow, jerk,
    guard, reach, spot, part, stretch, section, surface, breaststroke]
  bearings: [upstream, downstream, upwind, downwind, diagonally, sideways, crosswise, slantwise, edgewise, underwater,
    underarm, overarm, zigzag, tiptoe, low, lower, lowest, close, closer, closest, tight, taut, flat, straight, level, narrow,
    narrowest, shallow, shallowest, upward, upwards, downward, inward, outward, forward, apart, aside, sheltered, lee,
    halfway]
  objects: [it, him, them, its]
  matter: [dust, dirt, grit, rust, moss, mud, slime, wax, spit, splinter]
  # These say that a thing is there, but not what is done with it.
  vague: [use, move, wear, carry, have, be, take, bring, try, do, go, look, think, know, feel, hope, trust, follow, rely]
  # These must be true of something.
  flaws: [rotten, rot, rusty, rusted, loose, broken, cracked, crumbling, crumbled, flimsy, termite-eaten, worm-eaten,
    unlocked, asleep, sleeping, snoring, drunk, drunken, deaf, wounded, injured, secret, hidden, handy, convenient]

# A detail that leans on one of these is false unless the place has a trait of the key, or its prose has the word.
weather:
  rainy: [rain, downpour, drizzle, storm, thunder, thunderstorm]
  windy: [wind, gale, gust]
  dim: [fog, mist]
  dark night dim: [darkness, midnight, moonlight]
  noisy: [crowd, throng]

# What is done. `needs` in the stock content says what each is good for, and with which things.
uses:
  # With the body alone.
  brace:
    - "brac~|prop~ (myself|my)|anchor~|dig~ … (heels?|feet|toes)|stead(y|ying) (myself|my)|widen~ my stance|bend~ (at )?(my|the) knees|with (my|both) legs|(rest|lean|prop|lay)~ (my|the) (\\S+ )?(\\S*bow|gun|rifle|pistol|musket|arm|wrist) (on|against|across)|(between|with) my (knees|thighs)"
    - "(plant|set|put|wedg|jam|press|hook|lock|rest|get|lean)~ … (foot|feet|heels?|boots?|back|legs?|knees?|elbows?) (firmly |hard )?(against|on|in|into|to|under|wide|apart|firmly)"
    - "plant~ (my|both)|(foot|feet|back|heels?) (planted|against)|(push|kick|shov)~ off(?= (from|the|of|against) )"
  weight:
    - "(my|full|whole|body|all) weight|(with|put~|throw~|lower~|drop~|using|driv~|set~) (in )?(my|a) shoulder|shoulder first|shoulder-first|my back into|everything i (weigh|have)|lean~ (on|into)|rock~ … back and forth|whole body|from the hips?|(his|her|its|their) (own )?(momentum|weight)"
  run-up: ["run-up|runup|run up(?! (to|the) )|running (start|jump|leap)|tak~ a … run|(back~ (up|off)|step~ back)|few (steps|paces) back|(build|gather|pick)~ (up )?(speed|momentum)|wind~ up|charg~ (at|in|across)"]
  drop: ["(jump|leap|drop|div|spring|pounc|vault|launch)~ … (down|off|from)|from (the )?top of|from above"]
  swing: ["swing~ (\\S+ )?(from|on|across)"]
  mount: ["(stand|step|climb|get|hop|jump|clamber|scrambl|perch)~ (up )?(on|onto|upon|atop)|from (the )?top of|mount~|as a (step|ladder|foothold|stepping)"]
  unshod:
    - "barefoot~|bare-foot~|bare feet|bare toes|in (my )?(socks|stockings)|stocking~ feet|unlac~"
    - "(off|remov~|shed~|without) (\\S+ ){0,2}(boots?|shoes?|sandals|clogs)|(boots|shoes|sandals|clogs) (off|in (my )?hand)"
  low: ["crouch~|crawl~|duck~|stoop~|squat~|kneel~|hunch~|on (all fours|my (belly|stomach|knees)|one knee|hands)|to (one|my) knees?|(keep|stay|get|bend|drop)~ (low|down)|(lie|lying) (flat|down|prone)|flatten~|belly"]
  edge: ["(hug|along|close to|flat against|press~ (myself )?(against|to)|keep~ to|stick~ to)~ … (walls?|edges?|sides?)|test~ (each|every|the) (floor)?(board|plank|step)~|avoid~ … creak~|downwind|(stay|keep|step)~ (off|clear of|around|over(?! (his|her) ))|avoid~|heel to toe|where the \\S+ (are|is) nailed"]
  shadow: ["shadows?|shade|(dark~|unlit|dim) (corner|side|part|end)|out of the \\S*light|(in|into|of) the (dark|darkness|gloom)"]
  breath: ["(hold|slow|stead|calm|control)~ my breath~|exhal~|(a|my) (\\S+ )?breath|breath~ out|between (heartbeats|breaths)|(warm|flex|loosen|limber)~ (up )?my (fingers|hands)|blow~ on my"]
  dry: ["(dry|wip|chalk|dust)~ … (hands|palms|fingers)|spit~ (on|in|into) my|roll~ up my sleeves"]
  listen: ["(my|an|one) ear|listen~|by (feel|touch|sound)|feel~ (for|along|around|out|each|the)|run~ my (fingers|hands?)|fingertips|(tap|rap|sniff|prob)(s|p?ing|e)?"]
  holds: ["cracks?|crevices?|chinks?|mortar|handholds?|footholds?|toeholds?|seams?|ledges?|gaps? (between|in)|between the (stones|bricks|logs|planks|boards)|knots?|in the corner"]
  purchase: ["(for|get|better|more|improve) (a |my |some )?(\\S+ )?(grip|purchase|traction)|points of contact|test~ (each|every)"]
  spot: ["weak~ (spot|point|plank|board|part|link|place)|hinges?|latch|hasp|staple|(next to|near|beside|by|at|below|above) the (lock|handle|bolt)|along the grain|jamb|seam|(into|in) the (gap|crack)"]
  study: ["stud(y|ying|ies)|examin~|inspect~|siz~ … up|(watch|observ|learn|count|tim|not)~ … (rhythm|pattern|steps|paces|routine|rounds|breathing|habits?|route)|(plan|pick|choos|map|work|trac|find|plot|scout)~ (out )?(my|a|the) (route|way|line|path)|gaug~|measur~"]
  time: ["wait~ (for|till|until)|tim(e|ing) (it|my|each|the)|in (time|rhythm|step) (with|to)|under (the )?(cover of the )?(noise|din|sound|roar|clatter|racket)|(noise|din|sound|roar|clatter|racket|creak~|rush) of|(mask|drown|cover|hid)~ (out )?(my|the) (steps|footsteps|noise|sound)|(with|on) (each|every)"]
  sun: ["(the|low) sun|sunlight|glare"]
  feint:
    - "feint~|fak(e|es|ing)|feign~|pretend~|(look|shout|yell|cry|point)~ … behind (you|him|her|them)|point~ (at|to|out|toward|towards|past|over|behind)|(as if|as though)"
    - "bump~|jostl~|stumbl~|brush~ (against|past)|(mop|dab|pat|dust|wip|brush)~ (him|her|them)|hug(ging)? (him|her)|hand to shake|shak~ … hand|handshake|(straighten|adjust|fix)~ (his|her)|(kiss|danc|flirt)~|embrac~|(clap|slap)~ … (back|shoulder)"
  cry: ["behind you|look out|watch out|over there|what is that|^(fire|thief|rats?|snake)$"]
  divert: ["distract~|pester~|(make|making|so) … (look|looks|turn|turns|jump|jumps)|diver(t|sion)~|(draw|catch|hold|get)~ … (attention|eye)|keep~ … (busy|talking|occupied)|chat~|small talk|ask~ … (about|directions|the way)|strik~ up|(start|pick)~ a (fight|quarrel|row|argument)"]
  seize: ["(by|grab~|seiz~|yank~|pull~|tug~|catch~|twist~) … (collar|beard|hair|belt|sleeve|lapels?|wrist|ankles?|scruff|throat|shirt|apron)|(stamp|stomp|step|tread)~ on (the )?(his|her|their|\\S+'s)"]
  legs: ["shins?|ankles?|(his|her|their|its|\\S+'s) (legs?|feet|knees?|path|way)|underfoot|under (him|her|them)|of the knees?|off balance|off-balance"]
  eyes: ["blind(s|ing)?|dazzl~|(in|into|at|over|across|to) (his|her|their|its|the \\S+'s|\\S+'s) (eyes?|face|head)"]
  at: ["(at|into|onto|over|toward|towards|in front of|under|across) (him|her|them)"]
  corner: ["(back|driv|pin|forc|press|crowd|herd|slam|shov|push)~ … (against|into|toward|towards|over)|corner(ing)? (him|her|them|the)"]
  close-in: ["inside (his|her|its|the) (reach|guard)|(duck|slip|step|dart)~ (in )?under|sidestep~|(circl|work)~ (a)?round|blind side|wounded side|let~ (him|her|it|them) (overreach|charge|lunge|swing|come)"]
  loom: ["loom~|tower~|(lean|step|get|mov)~ (in )?(close|closer|over|right up)|full height|crack~ my knuckles|(show|bar)~ … (scars?|teeth)|(look|star)~ … (in the eyes?|down)|block~ … (way|door|exit|path)|(slam|bang|pound|smash)~ my (fist|hand|palm)"]
  humble:
    - "bow(ing)? (low|deeply|to|my head|before|politely)|i bow|bowing|curts~|kneel~|on my knees|(off|doff~|remov~) my (hat|cap|hood|helmet)|(hat|cap) in hand|bare~ my head"
    - "sheath~|(put|lay|set|lower)~ (away|down|aside) my|lower~ my (weapon|sword|knife|axe|bow|blade)|(empty|open) (hands|palms)|hands (raised|up|open)|rais~ my hands"
  aside: ["(take|taking|draw~|pull~) … aside|lower~ my voice|sit~ (down )?(beside|next to|with)|out of earshot|in private|(take|taking|hold~|squeez~) (his|her) hand|(his|her) eye level"]
  soothe: ["(hold|held|offer|stretch|reach|extend)~ (out )?(\\S+ ){0,2}(hand|palm)|(sniff|smell) my|hum(ming)?|murmur~|croon~|whisper~|(soft|low|soothing|quiet|calm) (voice|words)|(speak|talk)~ (\\S+ ){0,2}(softly|gently|quietly)|avoid~ eye|avert~|from the side|strok~|scratch~|click~ my tongue"]
  mimic: ["accent|latin|jargon|slang|lingo|my (speech|voice)|limp~|swagger~|mimic~|imitat~|(put|putting) on (a|an) … (voice|air|face)|(stagger|slur|cough|pant|sob)~|(fake|real) tears|out of breath"]

  # With a thing.
  look: ["(look|glanc|star|gaz|peer|nod|wink|smil|wav|gestur|grin)~ (\\S+ )?(at|to|toward|towards)|eyeing|jerk~ my (thumb|head|chin)|point~ (at|to)|notic~|i see"]
  spend: ["eat~|munch~|chew~|nibbl~|bit(e|ing)|(i|^) ?drink~|sip~|swig~|^pet(ting)?|i pet|pocket~"]
  hold: ["hold~|held|rais~|lift~|bring~|shin(e|es|ing)|light(s|ing)?|lit|glow|\\w+light|(set|put|plac|stand|hang|mov|pull)~ … (close|closer|near|nearer|beside|next|by)"]
  dim: ["(put|blow|snuff|pinch|stamp|kick|knock|shoot)~ (\\S+ ){0,3}out|snuff~|dous~|extinguish~|quench~|smother~|dim(ming)?|shutter~|hood(ing)?|shad(e|ing)|cover~|turn~ … (down|off)"]
  rub: ["rub~|dust~|smear~|coat~|chalk~|powder~|daub~|blacken~|darken~|dip~|greas~|oil(ing)?|lubricat~|drip~|dribbl~|work~ … into|(on|onto|into|between|over|roughen) my (hands|palms|fingers|face|soles)"]
  wrap: ["(around|round) my|wrap~|wind~|bind~|muffl~|pad(ding)?|swaddl~|stuff~|drap~|cushion~|deaden~|(tie|tying)|loop~|lash~|spread~|lay~ … over"]
  wear: ["(put|putting|pull~|throw~|slip~) (\\S+ ){0,2}(on|up)|don(ning)?|wear~|dress~|hood|carry~|shoulder~ (a|the)|like (a|an|one of)"]
  shed: ["(tak|strip|shrug|throw|slip|pull|cast|kick)~ (\\S+ ){0,3}off|remov~|shed~|strip~|unbuckl~|(leav|drop|ditch|set|put)~ (down |aside )?my|lighten~"]
  drive: ["(driv|jam|stick|wedg|hammer|stab|dig|plung|sink|thrust|slid|slip|work|insert|shov|fit)~ … (in|into|between|under|underneath|beneath|behind|through)"]
  lever: ["lever~|fulcrum|pivot|crowbar|pris(e|ing)|rollers?|pulley|wedge"]
  toss: ["(throw|toss|fling|flick|hurl|lob|roll|chuck|skim|scatter|slid|kick|shov|push|send|sweep|flip|yank|pull)~|drop(ping)? (a|the|my|some)"]
  upset: ["(knock|tip|kick|push|turn)~ (\\S+ ){0,3}(over|off|down)|toppl~|overturn~|upset~|upend~|spill~|splash~|slosh~|pour~|smash~|shatter~|break~|crush~|snap~"]
  sound: ["(ring|bang|rattl|clang|clatter|beat|drum|jingl|strik|slam|pound|thump|stamp|clap|tap)~"]
  loose: ["(unti|unty|releas|free|loos|startl|spook|shoo|scar|unchain|unleash|slap|sic)~|(let|set)~ … (loose|out|go|on)|set~ (\\S+ ){1,2}\\w+ing|set~ (fire|\\S+ \\S+ (alight|on fire))"]
  heat: ["(heat|warm|steril|scorch|char|burn|singe|boil|cauteri|thaw)~|red-hot|glowing|(in|into|over|through) the (\\S+ )?(flames?|fire|coals|embers)"]
  treat: ["(pour|buy|offer|giv|hand|shar|pass|slid|slip|treat|stand|fill|feed|tempt|lur|bait|press|toss|push|bring|lay)~|(hold|held)~ out|top~ up|(put|set|plac)~ … (before|in front|counter|table)"]
  show: ["(show|flash|display|produc|present|wav|brandish|flourish|jingl|toy|finger|twirl|tap|pat|sharpen|whet|test|clean|draw|unsheath|heft|level)~|(hold|held)~ up|hand on"]
  shield: ["as a shield|shield~|between (us|me)|in front of me"]
  shape: ["bend~ (the|my|a|its) (?!knees?|back|head|legs?)|straighten~ (the|my|a)|fil(e|ing) (the|my|down)|(tie|tying) knots|knot~ (the|my)"]
  wash: ["(wash|clean|rins|flush|soak|wet|moisten|dampen|disinfect|sprinkl|bath)~"]
  help: ["help~|together|boost~|leg up|leg-up|shoulders|on three|to three|between us|both of us|lend~"]
  chore: ["help~ (him|her|them|\\S+) (to |with |carry|lift|mend|wash|clear|stack|load)|lend~ … hand"]

# What an argument appeals to.
appeals:
  gain:
    - "(offer|promis)~(?! (to )?(nothing|not) )(?= … (pay|paid|coins?|gold|silver|money|reward|share|cut|half|drinks?|buy|give|bring|work|help|fix|mend|favour|favor|free|double) )|offer(s|ing)?"
    - "(i|we) (will|can|would|shall) (\\S+ )?(pay|give you|buy|bring you|reward|repay|owe|split|share|work|fix|mend|carry|chop|help you|make it|put in|send|tell everyone)"
    - "(you|he|she) (will|would|could|can|shall) (\\S+ )?(get|earn|have|keep|gain|save|be (paid|rich|rewarded|promoted|rid))|reward~|profit~|promotion|bonus|in (return|exchange)|worth (your|his|her) while|in it for|good for (business|trade)|(a|your|his|her) (share|cut) |(more|new) (customers|custom|trade)|(is|are|be) yours"
  fear:
    - "warn~|danger~|unsafe|not safe|peril|or else|otherwise|regret|too late|^before (the|it|they|he|she|someone|anyone|we|you) \\S+|plague|at risk|in trouble|get the blame|what (will|would) happen|^or (i|we|you|he|she|they|the|it)"
    - "(will|would|could|may|might|shall|going to|about to|threaten~ to) (\\S+ ){0,3}(kill~|die|hang~|burn~|drown~|flood~|collaps~|sink|spread|starve|attack|lose|suffer|blamed?|punish~|flog~|whip~|sack~|fired|ruin~|break|cut|report|expose|come (for|after|back)|find out|hear (of|about)|be (next|sorry|furious|angry)|have your|cave|explode|rot|spoil)"
    - "(are|is) (coming|on (their|his|its|the) way|after (you|him|her))|on fire"
  pity:
    - "(beg|begging|implore) you|mercy|pity|have a heart|compassion|starv~|dying|sick|ill|fever~|wounded|injured|bleeding|hurt|desperate|orphan~|widow~|crying|weep~|tears|freez~|frozen|soaked|exhausted|homeless|helpless|hungry|trapped|robbed"
    - "nowhere (else )?to|no one else to|(not|nothing) (eaten|slept|to eat)|(last|only) (hope|chance)|lost everything|(life|lives) (depends?|is at stake|are at stake)|(i|we|he|she|they) (will|may|might|could) (\\S+ )?(die|perish)|all alone"
    - "(see|find|save|reach|feed|bury|for) (my|our) (\\S+ )?(son|daughter|mother|father|brother|sister|wife|husband|child|children|family|baby)|(my|our) (\\S+ )?(son|daughter|mother|father|brother|sister|wife|husband|child|children|family|baby) (is|are|needs?) (\\S+ )?(inside|in|waiting|missing|lost|me|medicine|there)"
  duty:
    - "duty|duties|(?<!leave )(?<!abandon )(your|his|her) (\\S+ )?(oath|vows?|word|job|post|calling|responsibility|conscience|faith|debt|promise)|(you|he|she) (\\S+ )?(swore|promised|vowed|owes?|took an oath|is sworn|are sworn)|sworn to|ought|hono(u)?r~|right thing|justice|only fair|hospitality|charity"
    - "(gods?|heaven|saints?) (\\S+ )?(sees?|watch~|wills?|wants?|would|commands?|bless~)|(love|sake|name) of (god|the gods|heaven)|a sin|(i|we) (once )?(saved|helped) (you|him|her|your|his)|(town|village|people|everyone|crew|city) (\\S+ )?(depends?|needs?|counts?|relies|counting)|innocent"
  pride:
    - "(nobody|no one) (\\S+ ){1,8}(as|like|than) you"
    - "(the|a) (\\S+ )?(best|finest|bravest|strongest|wisest|cleverest|greatest|kindest|fairest|smartest)(?! (way|thing) )|coward~|a (real|true|good|proper) \\S+ would~|only (you|he|she|a)|famous|fame|renown~|legend~|glory|reputation|(nobody|no one) (but|(else )?(can|could|knows))|no (other|better|finer) \\S+|better than any|songs? (about|of)"
    - "(prais|compliment|flatter|admir)~ (him|her|them|his|their|the|\\S+'s)|(your|his|her) (\\S+ )?(skill|wisdom|courage|bravery|pride|vanity|talent|craftsmanship|beauty|strength|generosity)|(man|woman|someone|master) (of|as|like) (your?|his|her|wise|brave|clever|strong)|(bet|doubt) (that )?(you|he|she) (can|could)|too (scared|afraid|old|weak)|dar(e|ing) (you|him|her)|(you|he|she) (are|is) (\\S+ ){0,2}(wise|brave|clever|strong|generous|master|hero)"
  kinship:
    - "(to|see|visit~) (my|our) (\\S+ )?(mother|mum|father|dad|parents|son|daughter|children|wife|husband|family)"
    - "(your|his|her|their|\\S+'s) (own )?(\\S+ )?(sons?|daughters?|mother|father|brothers?|sisters?|wife|husband|child|children|kids|family|kin|boy|girl|grand~|nephew|niece|friends?|shipmates|comrades|crew)"
    - "old (times|friends?|days)|(we|i) (are|were|am) (both|all|friends|kin|neighbo~|family|on the same)|fellow \\S+|countrym~|same (village|town|side|boat|regiment|blood|trade)|one (\\S+ ){1,2}to another|(i|we) (too|also) (was|am|have|lost|served)|(was|am) (a|an) \\S+ (too|myself|once)|like a (brother|sister|son|daughter)|grew up|friendship|(a|as a) (mother|father) (too|yourself|herself|himself)"
  authority:
    - "(by|on|under|have|has|carry|with) (\\S+ ){0,3}orders?|orders? (of|from)|in the name of|(in|on) the \\S+'s (name|business)|sent (me|us)|sent by|on behalf of|warrant|decree|(the|by) law|illegal|authority|official|regulations|invok~|my rank|inspector"
    - "(king|queen|lord|lady|duke|baron|count|prince|captain|mayor|bishop|abbot|abbess|governor|magistrate|sheriff|council|guild|master|commander|owner|boss|watch)~ (himself |herself )?(\\S+ )?(ordered|invited|sent|gave|told|commands?|commanded|demands?|wants?|expects?|said|says|allowed|asked|waiting|hears?|learns?)|(report|tell|call|complain|go|writ|inform|fetch|summon|hand|turn)~ (\\S+ ){0,3}the (king|queen|lord|duke|baron|captain|mayor|bishop|abbot|governor|magistrate|sheriff|council|guild|watch|guards)"
  evidence: ["proof|prov(e|es|ing)|evidence|see for (your|him|her)self|(i|we) (saw|found|have seen|heard|know (that|about|what|who|where))|witness~|look at (this|these|the)|with my own eyes|show(s|ing)? (him|her|them|you)"]
  oath: ["(i|we) (\\S+ )?(swear|vow|promise|pledge|guarantee)|^(swear|vow|promis|pledg|assur)~|swearing|promising|vowing|my (solemn )?(word|oath)|on my (life|honour|honor|mother)|cross my heart|as (a )?(pledge|surety|security|collateral)|(take|taking) (the|all the|full) (blame|responsibility|risk)|as (a )?(guarantee|deposit|hostage)|(i|we) will (\\S+ )?(bring \\S+ back|return|go first|be (quick|back|out|gone)|not (touch|tell|take|be long))|(nobody|no one) (will|need|would) (ever )?(know|find)"]
  sense: ["(appeal|play)~ (to|on) (his|her|their) (reason|sense|common sense|logic)|makes? sense|stands to reason|no harm|nothing to lose|only (take|be) a (minute|moment)"]
  # These two are no arguments, but are heard in the same way.
  menace: ["(two|three|four|five|more|several) of us|outnumber~|(you|he|she) (are|is) (all )?alone|(i am|we are) not alone"]
  insult: ["(call|calling) (him|her|them|\\S+) (a|an) (\\S+ ){0,2}(fool|idiot|hag|pig|cow|oaf|liar|thief|moron|drunk~|bastard|stupid|useless|fat|ugly|greedy|worthless|lazy|miser~|witch|goat|dog|rat|worm|fraud|cheat)|you (\\S+ ){0,2}(fool|idiot|hag|pig|cow|oaf|moron|bastard|scum)|(he|she) is (a|an) (\\S+ ){0,2}(fool|idiot|ass|hag|pig|oaf|moron|liar|miser|bastard|disgrace)|pompous|insult~|mock(ing)?|sneer~|spit~ (at|on (his|her|the))|laugh~ (at|in)"]

# Where no set phrase fits, one of these words outside the request shows what is appealed to.
loaded_words:
  pity: ["hunger|famine|cr(y|ies)|grie(f|ve|ving)|little ones|suffocat~|drown~|chok~|starv~|dead|death|dies?|pain|suffer~|wounds?|injur~|medicine|healer|doctor|cold|storm|shelter|poor|frightened|scared|terrified|alone|lonely|missing|kidnapp~|captive|prisoner|kind(ness|ly)?|sympathy|(soft|good|his|her|your) heart|needs?|tired|weary|walked|travell?ed|come (so|all|a long)|funeral|grave|rescue|sav(e|ing)|plight"]
  fear: ["kill~|murder~|hang(ed)?|gallows|noose|burn~|fire|smoke|flood~|wolves|bandits|raiders|pirates|soldiers|army|enemy|thieves|curse~|haunt~|ghost~|poison~|prison|jail|dungeon|arrest~|blame~|answers? for|punish~|trouble|ruin~|scandal|shame|disgrace~|wrath|anger|furious|risk~|threat(s)?|fears?|afraid|worse|lose|break (his|her|your)|throat"]
  gain: ["earn~|fees?|income|saves? (you|him|her)|tenth|interest|repay|pay|paid|payment|wages?|coins?|gold|silver|money|price|bargain|discount|treasure|loot|rich~|wealth~|fortune|gift|donat~|favou?r|customers?|business|trade|greed|benefit~|advantage|free of charge|for free"]
  duty: ["oath|vows?|sworn|promised|owes?|debt|loyal~|faith~|holy|sacred|pious|gods?|pray~|virtue|decen~|fair(ness)?|conscience|responsib~|protect~|custom|tradition|guests?|pilgrims?"]
  pride: ["(good|spotless|fine|honest|great) name|valou?r|veteran|hono(u)?rable|esteem~|admired|envy|unrivalled|brave~|wise~|clever~|skill~|talent~|master~|expert~|finest|respect~|proud|hero~|name will|remembered|beautiful|handsome|trusted|prove"]
  kinship: ["friend~|neighbo~|comrades?|shipmates?|brothers in|together|home~|childhood|we both|both of us|love[sd]? (you|him|her)|memory of|late (wife|husband)"]
  authority: ["permission|permit|licen[cs]e|seal|writ|summons|envoy|messenger|courier|inspection|superiors?|in charge|rules"]
  sense: ["(you|he|she|we|they|nobody|everyone) (will|would|could|might|may|can not|had better)|(will|would|could|might) (not )?(\\S+ )?(you|him|her|us)|^if (you|he|she|we|the|it|they)|(quicker|faster|safer|easier|cheaper|better) (than|for|to|if)|(point~ out|explain~|argu~|reason~|remind~ \\S+) (that|how|why|of)",
    "(you|your|he|his|him|she|her|their|someone|people|men|boy|girl|child|children|lives) (\\S+ ){0,5}(will|would|must|should|can|could|not|never|always|still|already|down there|in there|inside|waiting)",
    "(will|would|must|should|can|could|not|never|without) (\\S+ ){0,4}(you|your|his|him|her|people|men|boy|girl|child|children|last|survive|long)"]

# These say nothing of what a clue is about.
common: [the, and, but, for, with, from, into, onto, that, this, these, those, there, here, then, than,
  you, your, she, her, him, his, they, them, their, its, our, who, what, when, where, why, how, which,
  was, were, are, be, been, has, had, have, does, did, do, will, would, can, could, may, might, must,
  shall, should, not, never, all, any, some, one, out, off, over, under, about, say, tell, ask, know,
  come, go, get, take, give, make, let, see, look, want, think, just, only, very, more, too, now, yet,
  still, again, back, down, away, well, yes, nobody, nothing, something, someone, man, thing, way,
  because, since, please, persuade, convince, remind, open, help, like, good, old]
