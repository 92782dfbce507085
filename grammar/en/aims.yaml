# The signs of what an idea is for. docs/ideas.md has the aims, and how a sign is written.

lists:
  rig: make|build|rig|set|fashion|improvise|construct|craft|create|prepare|arrange|erect|form|dig|string|weave|throw_together|put_up|put_together|lay|jury-rig
  craft: make|build|fashion|improvise|construct|craft|whittle|carve|weave|braid|plait|knit|fold|mould|mold|sculpt|shape|assemble|twist|bend|sew|stitch|cobble|rig|knead
  daub: smear|rub|daub|blacken|black|darken|paint|coat|cover|cake|plaster|streak|smudge|dirty|dab|spread|wipe|put|roll
  dirt: soot|mud|ash|charcoal|dirt|clay|muck|grime|dung|manure|slime|moss|leaf|leaves|peat|earth|fern|twig
  self: myself|face|cheek|skin|body|clothes|forehead|me|self|himself|herself|hair
  wrap: wrap|bind|tie|muffle|pad|swaddle|wind|stuff|cover|put|pull|hold|press|drape
  feet: boot|shoe|foot|feet|hoof|hooves|sole|oar|clapper|heel|wheel
  strew: scatter|sprinkle|strew|spread|spill|pour|dust|roll|tip|lay|dump|smear|rub|grease|soap
  way: door|doorway|hatch|trapdoor|gate|entrance|window|stairs|passage|path|road|way|threshold|opening|exit|tunnel|bridge
  noisy: bell|handbell|pot|pan|spoon|cup|mug|tin|can|bottle|jug|bucket|keys|chain|twig|shell|crockery
  ask: challenge|dare|invite|offer|propose|suggest|play|have|hold|start|take|try|engage|beat|bet|join|get
  see: see|spot|notice|recognise|recognize|find|seen|spotted|noticed|visible|show|look_in|stand_out
  not: not|no|never|don't|doesn't|won't|can't|cannot|nobody|no_one|without|avoid|stop|prevent|keep|harder|less|nothing
  evil: evil|spirit|ghost|demon|vampire|witch|fairy|fae|undead|devil|curse|magic|spell|dead|monster|wight|luck|enchantment
  drink: drink|ale|beer|wine|mug|cup|tankard|food|stew|soup|meal|tea|bowl|glass|porridge|supper
  limb: wound|cut|arm|leg|ankle|wrist|bleeding|gash|burn|bruise|bite|finger|shoulder|fever
  blade: knife|blade|dagger|sword|arrow|arrowhead|spear|axe|sabre|tip|point|weapon|bolt
  beast: horse|dog|cat|wolf|mule|cow|goat|animal|beast|pony|donkey|bird|crow|rat|hound

aims:
  arm-wrestle:
    deed: ^@ask arm_wrestling|arm_wrestle|arm-wrestling|arm-wrestle|armwrestle|wrestling|tug|strength|thumb_war; ^arm-wrestle|armwrestle; ^arm wrestle
  outdrink:
    deed: ^@ask drinking|eating contest|game|match|bout|competition; ^outdrink|out-drink; ^drink under_the table; ^match drink
  gamble:
    deed: ^@ask dice|cards|knucklebones|shell_game|coin_toss; ^deal cards; ^gamble; ^roll dice with|against
  outrun:
    deed: ^bet can longer|faster|further|farther|higher !coin; ^@ask race|footrace|darts|knife-throwing|throwing_contest|jumping; ^race whom
  outwit:
    deed: ^@ask riddle|chess|draughts|checkers|staring|contest|competition|game|match|scissors; ^pose|ask|tell|set riddle; ^outstare
  chance:
    deed: ^flip|spin coin|penny; ^toss|throw coin|penny heads|tails|decide|choose; ^draw lots|straws; ^roll die|dice decide|choose
  snare:
    deed: >-
      ^@rig tripwire|trip_wire|trip-wire|tripline|trip_line|trap|snare|pitfall|deadfall|caltrop|booby|noose;
      ^string|stretch|tie|run|rig rope|cord|line|wire|string|twine|chain across|between ankle|shin|knee|low|floor|path|road|doorway|stairs|trail;
      ^@strew pea|marble|nail|tack|shard|thorn|bead|caltrop|broken_glass floor|ground|stairs|step|path|@way;
      ^soap|grease|wax|butter|lard stairs|step|threshold|rung; ^dig pit|hole cover|hide; ^booby-trap;
      ^cover|hide|conceal pit|hole branch|leaf|leaves|twig|grass; ^plant|drive|set|stick stake|spike sharp|sharpened
    purpose: whoever|next_person|first_person|next_one drench|soak|hit|land|fall|open|come|enter|sit; trip|tripwire|trap|snare|stumble|skid|tumble|ambush|pitfall|caltrop; slip|fall|step anyone|whoever|someone|he|she|they|pursuer|him|them|whom !it_fall !it_will; fall|drop|land on|onto head|whoever|anyone
  alarm:
    deed: >-
      ^sit|stand|settle back_to wall; ^@rig alarm|tell-tale|telltale; ^balance|perch|prop|hang|tie|stand|lean @noisy @way|latch|handle;
      ^@strew flour|ash|dust|sand|soot floor|threshold|ground|doorway; ^stick|lay|put|stretch hair|thread @way|lid
    purpose: >-
      alarm|warn|warning|alert; wake me|us; hear|know|tell|see|notice if|when|whether anyone|someone|somebody|anybody|anything|open|come;
      hear anyone|someone|coming|intruder; show|reveal|see|catch footprint|track|print; rattle|clatter|jingle|ring|crash|fall if|when
  barrier:
    deed: ^barricade|blockade; ^board|brick up; ^@rig barricade|barrier|roadblock|palisade|rampart; ^pile|stack|heap against|across|front @way; ^nail shut|@way; ^tie|lash @way|handle shut|closed
    purpose: barricade|barrier|block|blockade|obstruct; @not get_in|come_in|enter|follow|get_through|get_out|pass|opened|open|come_up|get_up; keep out|shut|closed !draught !draft !cold !rain !wind; slow pursuer|pursuit; hold shut|closed; for_cover|as_cover
    maybe: ^block|jam|wedge|seal|obstruct|clog @way
  hush:
    deed: ^muffle|silence|deaden; ^wrap|bind|pad|swaddle|stuff @feet|bell|chain|keys|buckle|armour rag|cloth|wool|sack|sacking|blanket|cloak|straw|moss|felt|strip|sock; ^take|pull|slip|kick off boot|shoe; ^remove boot|shoe
    purpose: "@not wake|disturb|rouse; cover|mask|drown|hide sound|noise|creak; muffle|silence|deaden|quiet|quietly|quieter|silent|silently|noiselessly|soundless|sneak|creep|tiptoe; @not noise|sound|creak|squeak|clink|jingle|rattle|ring|heard|hear_me|hear_us|clatter|clank"
  stop-senses:
    deed: >-
      ^plug|stuff|stop|block|cover|seal|pack|fill|put|stick|jam|clamp ear|nostril|nose !wall !door !floor !ground !against !hatch; ^@wrap mouth|nose cloth|rag|cloak|scarf|sleeve|kerchief|handkerchief|shirt;
      ^blindfold myself; ^hold|pinch breath|nose; ^@rig earplug; ^breathe through
    purpose: "@not hear|breathe|smell|inhale|listen|choke !me !us; against smoke|fume|stench|dust|song|music|gas; earplug; block|drown|shut|keep out sound|music|song|smoke|smell|noise|tune|piping"
  blend:
    deed: ^@daub @dirt @self|cloak|hand; ^blacken|camouflage; ^roll in @dirt; ^stick|tuck|weave|tie branch|twig|leaf|leaves|reed|fern|grass in|into|to|on cloak|hat|hood|clothes|myself|belt
    purpose: camouflage|blend|unseen|unnoticed|invisible|inconspicuous; mask|hide|cover|kill|disguise scent|smell; @not smell_me|scent|sniff|glint|shine|gleam|see_me|spot_me|be_seen|notice_me; harder @see; hide dark|shadow|myself
  screen:
    deed: ^@rig smokescreen|smoke_screen|screen|smoke; ^hang|drape|cover|pin window|keyhole|crack cloak|blanket|sack|cloth|rag; ^shade|hood|shutter|dim lantern|lamp|candle|light; ^kick|raise|stir dust cloud|up; ^cover|sweep|brush|erase|hide|wipe|obscure track|footprint|trail|trace; ^throw|put|pile|heap wet|damp|green fire|hearth
    purpose: sweep|erase|wipe|brush|obscure track|trail|footprint; smokescreen|smoke|screen; @not @see; cover|hide track|trail|light|escape|retreat
  guise:
    deed: ^walk limp|stoop; ^wear|put inside_out; ^@rig|@craft beard|moustache|mustache|wig|mask|eyepatch|costume|hump|disguise; ^draw|paint|glue|stick beard|moustache|mustache|scar|spot|sore|wrinkle|tattoo; ^dye|bleach|powder|whiten|shave|crop hair|beard|face|head; ^turn cloak|coat inside; ^pull|put|draw|raise hood; ^fake|affect|adopt|put_on limp|accent|stoop; ^stuff|pad under cloak|shirt|coat|tunic
    purpose: smell drunk|drink|like; limp; disguise|impersonate|pass_for|pass_as|pose_as|resemble|look_like|mistaken; look|seem|appear fat|old|older|rich|poor|ill|sick|pregnant|taller|different|wounded|important|official|dead|noble|younger|harmless|pale|hunchbacked; @not recognise|recognize|recognised|recognized|know_me; think|believe i|i'm; take me for
  decoy:
    deed: ^@rig|@craft|stuff dummy|decoy|scarecrow|effigy|mannequin; ^@rig|fake false|fake trail|track|footprint|camp; ^walk backwards|backward track|footprint|print|trail|snow|mud|sand|step; ^put|prop|raise|hold|hang hat|helmet|cloak|hood on stick|pole|staff|branch|broom|spear
    purpose: decoy|scarecrow|dummy|mislead|false_trail|wrong_way|off_the_scent|off_my|off_our; look|seem|think as_if|as_though|like|that asleep|sleeping|someone|still|went|left|sitting; draw fire|arrow|shot; think went|gone|left|asleep|many|more
  stash:
    deed: ^sew|stitch|tuck|slip|hide|conceal|stash|stuff|put|slide|secrete|stick|keep hem|lining|boot|sleeve|sock|hair|collar|tongue|mouth|cheek|hatband|shoe|floorboard in|into|up|under|inside|down|beneath !mud !soot !grass !straw !moss !hay !wool; ^bury !face !head !whom !his !her !him
    purpose: hide|conceal|stash|smuggle it|them; @not find|steal|stolen|rob|robbed|found; safekeeping|safe_from
  ward:
    deed: ^draw|pour|make|trace|sprinkle|scratch|lay|chalk|scatter circle|ring|line myself|salt|chalk|iron|ash|protective|around|round; ^sprinkle|scatter|throw|pour|toss salt threshold|shoulder|doorway|window|sill|around; ^hang|nail|rub|wear garlic|horseshoe|rowan|charm|amulet|wormwood; ^cross myself|finger; ^make sign|cross; ^knock|touch wood luck; ^spit shoulder; ^draw|carve|scratch|paint rune|sigil|pentagram|ward
    purpose: ward|warding|exorcise; keep|drive|against|protect|repel|fend|scare|for @evil
  dazzle:
    deed: ^dazzle|blind; ^shine|flash|reflect|angle|bounce|direct|blow|flick|spit|fan|waft|puff|squirt|splash|spray|kick eye|face !my_face !my_eye; ^fan|waft|blow smoke toward|towards|at; ^pull|yank|tug|jam|knock|throw|fling|toss hat|hood|cap|helmet|sack|cloak|bucket over|down eye|head|face !my_head !my_face !my_eye
    purpose: reflect|flash|shine|get eye sun|light|glare; dazzle|blind
  tangle:
    deed: ^tie|knot lace|bootlace|shoelace; ^pin|nail|tie|hook|stake|stitch|sew sleeve|cloak|coat|hem|tail|belt|cape to !my_cloak !my_belt !my_sleeve; ^entangle|tangle|hobble|lasso|ensnare|net whom|him|her|them; ^cut|slice|slash|undo|unbuckle|loosen belt|braces|trousers|drawstring|bowstring !my; ^pull|yank rug|carpet|stool|chair under|beneath; ^step|stand|stamp|tread on cloak|tail|hem|robe; ^pull|yank trousers|breeches|pants
    purpose: dizzy|giddy|tangled|wind_round; entangle|tangle|hobble|hamper|hinder|immobilise|pin; slow down|him|her|them|it; @not move|run|chase|draw|stand|get_up; off_balance|unbalance
  dose:
    deed: ^spike|lace|drug|dope|doctor|poison @drink; ^slip|pour|put|tip|add|drop|mix|stir|sprinkle|empty into|in|to @drink 's|his|her|their; ^get|ply drunk|drink
    purpose: drunk|tipsy !i !me; drug|drowsy|loosen_his|loosen_her; put|send sleep; make sick|sneeze|ill
  sham:
    deed: ^pretend to !be !have !know !own !work !belong; ^pretend|feign|fake|act|play|sham|simulate faint|dead|death|asleep|sleep|drunk|fit|seizure|choke|choking|ill|sick|illness|injury|wounded|hurt|trip|stumble|heart|cry|mad|madness|limp|unconscious|dumb|stupid|collapse|weak|pain|snore; ^swoon|faint
    purpose: underestimate; lower|drop guard
  spook:
    deed: ^hold|put|press|lay|set @blade throat|neck !my_throat !my_neck; ^put|pull|drape|wear sack|sheet|blanket ghost; ^make|imitate|mimic|do ghost|ghostly|spooky|eerie|wolf|bear|growl noise|sound|howl|moan|voice|roar; ^howl|moan|wail|growl|roar|hiss|snarl like|at; ^crack knuckle at; ^make myself big|bigger|large|tall; ^bare teeth; ^crush|bend|snap hand|bare front|staring|looking
    purpose: look|seem bigger|larger|fierce|scary|huge; scare|frighten|spook|terrify|intimidate|unnerve|startle|menace|cow|unsettle|panic|shoo|stampede; drive|chase away|off|back; keep him|her|them|whom away|off|bay|back; show mean_business|dangerous|serious
  divert:
    deed: ^pour|throw|spit|toss|splash|fling rum|brandy|flour|liquor fire|hearth|flame|brazier; ^throw|toss|scatter|fling|spill coin|purse|money feet|handful; ^throw voice; ^@rig|cause|stage diversion|distraction|commotion|scene|ruckus; ^point behind|sky|window shout|gasp|yell|cry
    purpose: distract|diversion|distraction|divert|confuse; draw|get|attract|hold|catch attention|eye|off|away !signal; look away|other_way|elsewhere; turn round|around; keep busy|occupied
  bait:
    deed: ^bait|lure|entice; ^@rig trail crumb|bread|food|meat|coin|apple|grain; ^dangle|waggle|trail|drag|wiggle @beast; ^imitate|mimic|make call|cry|bird|mating|duck|owl
    purpose: lure|bait|entice|tempt|attract; draw|coax|bring out|closer|near|over; come closer|out|over
  goad:
    deed: ^bite thumb at; ^pull|tweak|tug|yank|flick|pinch beard|nose|ear|moustache|braid|hair 's|his|her !from; ^moon; ^stick|poke tongue; ^make|pull rude|obscene gesture|face|sign; ^spit at|feet|boot|drink|ale|mug|face !my; ^thumb nose; ^blow raspberry; ^throw|fling|slap glove|gauntlet
    purpose: annoy|provoke|anger|enrage|irritate|insult|humiliate|embarrass|goad|tease|taunt|infuriate|mock|spite; make angry|mad|jealous; pick|start fight|brawl
  amuse:
    deed: ^make|pull face at; ^whistle|blow|hum through grass|comb|reed|leaf|bottle; ^skip|skim stone|pebble; ^juggle; ^do|perform|show|try trick|magic_trick|impression|puppet|sleight|jig|mime; ^make|cast|do shadow puppet|animal|rabbit|figure; ^pull|produce coin ear; ^read palm|fortune|leaves; ^tell fortune|joke; ^make|pull funny|silly face; ^balance nose|chin|forehead|finger; ^pass hat; ^busk; ^play spoons; ^teach song|dance|knot|trick|game|whistle
    purpose: amuse|entertain|cheer|delight|impress|show_off|amaze|astonish|laugh|smile|giggle|applause|crowd|audience|tips; lighten mood; break ice; earn coin|money|supper
  feat:
    deed: ^do|perform|turn|try handstand|cartwheel|somersault|backflip|flip|headstand|push-up|pushup|press-up|splits|pirouette|pull-up; ^stand|walk on hand|head; ^somersault|cartwheel|backflip|pirouette !over !past !away; ^swing_from|swing_on|hang_from|dangle_from chandelier|rafter|beam; ^slide down banister|rail
  oblige:
    deed: ^give piggyback|massage|hug; ^show|teach how whom; ^rub|brush|wipe down horse|pony|mule|donkey; ^whisper|murmur|blow @beast ear|nostril; ^ask|invite dance; ^massage; ^tuck blanket|bed|in whom; ^rub|knead shoulder|back|temple 's|his|her; ^braid|plait|comb|brush|groom|curry|scratch hair|mane|tail|ear|belly|@beast !my; ^raise|propose|drink|make toast; ^toast to|health; ^drape|wrap|put|lay cloak|blanket|coat shoulder 's|his|her; ^draw|sketch|paint portrait|likeness; ^kiss hand; ^wipe|dry tear; ^pull out chair|stool for; ^polish|shine|clean|mend|darn 's|his|her; ^pick|pull|remove burr|thorn|tick|stone hoof|paw|fur|mane; ^compose|write poem|verse|song for|about
    purpose: please|comfort|console|soothe|reassure|befriend|flatter|woo|thank|gift|present|favour|trust|goodwill|calm|apology; win over; warm him|her; keep him|her warm; like me; good_side|show_respect
  chore:
    deed: ^sweep|mop|scrub|tidy !myself !leg !feet !aside !off; ^muck|milk|weed; ^peel potato|onion|turnip; ^wash|dry|clear|clean|do|wipe dish|dishes|table|mug|plate|floor|pot|window|stable|counter; ^chop|split|stack|fetch|carry firewood|wood; ^serve|wait table|customer|guest
    purpose: earn keep|bed|meal; help out; make useful
  first-aid:
    deed: ^cauterise|cauterize|splint|suture; ^@rig|@craft|apply splint|tourniquet|poultice|sling|compress|stretcher|crutch arm|leg|wound|for|ankle|on; ^suck poison|venom; ^pack|press|stitch|sew|disinfect|pour|put wound|gash|bite
    purpose: cauterise|cauterize|disinfect|splint|tourniquet|poultice|staunch|stanch|bandage|heal; stop|ease|clean|treat|bind bleeding|pain|wound|blood|swelling
  heat:
    deed: ^heat|temper|sterilise|sterilize !water !food !stew !soup !bread !meat !sausage !wine !rum; ^hold|put|stick|leave|warm|thrust|lay @blade|poker|iron|nail|needle|stone|horseshoe in|into|over fire|flame|coal|hearth|ember|candle|brazier
    purpose: red-hot|red_hot|glow
  forearm:
    deed: ^coat|smear|dip|rub|poison|anoint @blade; ^tie|lash|bind|fix|strap @blade to pole|stick|staff|broom|branch|handle; ^@rig|@craft spear|club|sling|flail|bola|bolas|cosh|weapon|shiv|whip|garrote|blackjack|molotov|firebomb|stake; ^wrap|wind chain|belt|cloth|rope fist|knuckle; ^fill|put|load|stuff sock|stocking|sack stone|coin|sand|rock swing|weapon|cosh; ^sharpen stick|stake|branch|pole; ^break|smash bottle neck|weapon|jagged
    purpose: weapon|club|flail|cosh|spear|bludgeon|knuckleduster; hit|strike|punch harder; ready|prepare fight
  pad:
    deed: ^@rig|@craft|wear|strap|hold shield|armour|armor|helmet|breastplate from|of|as; ^wrap|wind cloak|blanket|coat|rope|cloth arm|forearm; ^put|wear|jam pot|bucket|jug|pan|cauldron|bowl my_head; ^stuff|strap|slip|tie|pad book|board|plank|tray|pan|lid|straw shirt|chest|tunic|jerkin
    purpose: shield|armour|armor|helmet|padding|cushion|parry|protect|protection; soften|stop|block|catch|turn|absorb blow|fall|bite|arrow|blade; @not burn|burnt|cut|hurt|bitten|stung|scald
  footing:
    deed: >-
      ^tie|make|put knot rope; ^knot rope|sheet; ^chalk|dust|rub|spit|dry hand|palm chalk|ash|sand|dust|resin|flour|on|dirt; ^cut|carve|hack|dig|kick|chip step|foothold|handhold|notch;
      ^@rig|@craft raft|ladder|bridge|ramp|stilt|snowshoe|harness|float|walkway|causeway|sledge|sled|grapple|grappling; ^lay|put|throw|place|drop plank|board|log|branch|reed|door|ladder across|over gap|mud|bog|ditch|stream|pit|chasm|marsh|ice;
      ^tie|loop|fasten|knot rope waist|myself|ourselves; ^rope together|myself; ^inflate|blow waterskin|bladder|skin; ^hammer|drive|wedge spike|peg|piton|knife wall|crack|cliff|rock
    purpose: make path|walkway; grip|foothold|handhold|climb|traction|float|raft|afloat|bridge|ramp|ladder|stilt|lifeline|cross|swim|vault; @not slip|sink|fall|drown|swept; reach higher|top|rafter|ceiling|window|roof|ledge; get across|over|up; spread weight; run faster
  leverage:
    deed: ^@rig|@craft lever|pulley|fulcrum|winch|windlass|ram|roller|tackle; ^hitch|harness @beast to; ^roll sleeve; ^brace foot|feet|back|myself
    purpose: lever|leverage|fulcrum|pulley|roller|purchase|hoist|haul|heave|lift|drag; pull free|out|aside|down
  lockwork:
    deed: ^take|make|press impression|mould|mold|cast|copy key|lock|keyhole; ^press key wax|clay|soap|bread|dough; ^@craft|file|straighten lockpick|pick|skeleton_key|picklock
    purpose: impression|lockpick|picklock; copy|duplicate|mould key; pick lock
  breach:
    deed: ^unscrew|unpin|knock|tap|drive|remove|take|pull|pop|work hinge pin|off|out|screw; ^unscrew hinge|lock|bolt; ^slide|slip|work|insert|push|poke|fish latch|bolt|bar knife|blade|wire|through|gap|crack|string|card
    purpose: lift|raise|flip|slide|draw|push|trip latch|bolt; unlock|unlatch|unbolt; open|force|spring lock|door|hatch|gate|trapdoor
  weaken:
    deed: ^sabotage|weaken|undermine|fray|loosen|unscrew|tamper !my !collar !knot !bond !lid !cap !cork; ^saw|cut|file|notch|nick|gnaw halfway|partway|half_through|partly|almost|nearly|most; ^saw|file leg|rung|axle|bar|beam|support|chain; ^remove|pull|take|knock linchpin|pin|peg|nail cart|wagon|axle|wheel; ^remove|pull|take|knock wheel cart|wagon|axle !under !beneath !behind; ^cut|slit|slice girth|strap|rein|stirrup; ^wet|dampen|soak powder|bowstring; ^drill|bore|poke|punch hole boat|hull|barrel; ^jam|stuff|plug|clog|fill lock|keyhole|gear|mechanism|barrel_of|pipe|flute|chimney|scabbard
    purpose: sabotage|weaken|collapse|snap|loosen|rust|corrode|crack|give_way|come_off|fall_off|fall_apart; break when|under|later|next; @not work|fire|play|shoot|turn
  spy:
    deed: ^carve|cut|make spy_hole|peep_hole; ^shade eye; ^peek|peep|peer|look|spy|squint through|under keyhole|crack|gap|chink|door|knothole|slat; ^use|hold|angle|tilt|watch mirror|reflection corner|behind|watch|see|as; ^press|put|hold|use glass|cup|mug|jug|ear wall|door|hatch|trapdoor|floor|ground|floorboard; ^read lip; ^drill|bore|poke|make peephole|spyhole; ^eavesdrop through
    purpose: spy|eavesdrop|overhear|peek|periscope; watch|observe|see secretly|behind|corner|unnoticed|without|inside; hear|listen what|better|through|below|inside
  bearings:
    deed: ^wet|lick finger; ^@rig|@craft compass|sundial; ^float|magnetise|magnetize needle; ^check|look|study|read|use|find moss|star|sun|shadow north|direction|bearing|way|south
    purpose: check|test|see|find|tell|gauge wind|breeze|draught|draft; north|bearing|direction|orient|compass; which_way|where wind|draught|draft|blow|flow|air; tell time; find draught|draft
  probe:
    deed: ^count|time step|pace|second|breath|snore|round|patrol|beat; ^check|examine teeth|hoof|hooves @beast; ^weigh !down; ^measure|gauge|probe|prod|test|plumb|pace_out|compare; ^bite coin|gold|ring; ^sound|check|try|find depth; ^drop|toss|throw|lower well|pit|shaft|hole|chasm listen|count|deep|depth; ^tap|knock|rap hollow|along; ^hold letter|paper|page|map|note|parchment light|candle|flame|fire|lantern; ^take|make rubbing; ^hold mirror|blade|feather|knife mouth|nose|lip; ^feel|take|check pulse|forehead; ^poke|jab stick|staff|pole
    purpose: test|check|measure|gauge|determine|find_out|learn|probe|verify|reveal; see|hear|tell|know if|whether|how|what|where|who; look|search|feel|listen for
  waymark:
    deed: ^blaze; ^mark|notch|chalk|scratch|carve|draw|cut tree|trail|path|way|route|arrow|passage|turning|junction mark|arrow|notch|trail|way|route|path; ^unwind|unspool|unravel|trail|pay thread|string|twine|yarn|wool; ^leave|drop|lay trail|breadcrumb; ^draw|sketch|scratch map|plan
    purpose: mark|find|retrace|remember way|path|trail|route|spot|place|step|back; @not lost; landmark|marker|waymark
  signal:
    deed: ^tap|knock|rap message|code|signal; ^flag down; ^signal|semaphore; ^@rig|send|light|flash|give signal|beacon|flag; ^leave|write|scratch|carve|chalk|pin|nail message|note|warning|sign|notice; ^hoot|whistle like|twice|three
    purpose: signal|beacon|summon; let know; call|attract help|ferry|boat|ferryman|rescue; see|seen far|afar|distance; warn others|traveller|people
  kindle:
    deed: ^@rig|@craft torch|lamp|wick|rushlight !fire; ^wrap|wind|tie rag|cloth|strip stick|branch|bone|staff oil|light|torch; ^catch|collect firefly|fireflies|glow-worm|glowworm
    purpose: torch|wick; light way|path; see dark; for light
  comfort:
    deed: ^warm|thaw|dry|toast|rub hand|feet|foot|myself|finger|boot|sock|clothes|cloak|toe fire|hearth|together|flame|over|by|at|stove|brazier; ^warm|dry myself|up|off|hand; ^wring; ^@rig|@craft shelter|lean-to|tent|bed|pillow|hammock|windbreak|nest|awning|bedding|mattress|hut|umbrella; ^huddle|snuggle|bundle up|under|blanket|cloak; ^wrap myself; ^stuff|line|pack boot|shirt|coat straw|grass|moss|hay|wool; ^stretch leg|back|limb|muscle; ^splash face; ^meditate; ^soak feet
    purpose: "@not bite|itch|chafe|rub; keep draught|draft; midge|mosquito|gnat|fly|flies|insect|flea|blister|chafe; warm|warmth|dry|pillow|shelter|blanket|comfortable|bedding|cool; keep|stay|out rain|wind|cold|awake|sun; @not freeze|wet|cold|asleep; steady|calm|settle nerve|myself; sober|wake up|myself"
  groom:
    deed: ^comb|brush|wash|shave|trim|smooth|slick|tidy|scrub|clean|polish|straighten|braid my|myself hair|beard|face|myself|boot|clothes|collar|nail|teeth|hand|moustache; ^bathe|preen|spruce|shave; ^put|tuck|pin|stick flower|feather hair|hat|buttonhole|ear
    purpose: presentable|respectable|smart|handsome|pretty|tidy; good impression; look best|nice|good
  honour:
    deed: ^make wish; ^toss|throw|drop coin wish|luck; ^bury body|corpse|dead|bone|remains|him|her; ^@rig|raise cairn|grave|memorial|shrine|offering; ^pour libation; ^close eye dead|corpse|body|his|her; ^lay|put|place|leave flower|coin|wreath|bread grave|eye|altar|shrine|tomb; ^light candle memory|dead|soul; ^observe|keep silence|vigil
    purpose: memory|honour|honor|offering|mourn|respects|tribute|appease|remembrance; for dead|drowned|fallen|god|soul; make wish
  fetch:
    deed: ^hook|fish|lasso|snag|rake|scoop|knock|reel|nudge out|down|off|from|toward|towards|closer|in with|using; ^hook|lasso|snag with|using
    purpose: retrieve|fetch|hook|snag|fish_out|fish_it; reach|get|pull|knock|grab it|key|them down|out|closer|toward|over; reach
  catch:
    deed: ^fish|angle|tickle fish|trout|river|pond|stream|lake; ^catch|spear|net|trap fish|frog|eel|crayfish|rabbit|trout; ^@rig|@craft fishing|fishhook|rod; ^dig worm|grub|root
    purpose: catch fish|frog|eel|rabbit|supper|dinner|game; fishing
  piece:
    deed: >-
      ^tear|rip|cut|break|snap|slice|pull|pluck|scrape|chip|shave|pry|snip|peel|unpick|twist
      strip|piece|length|splinter|sliver|chunk|scrap|corner|page|shard|thread|button|feather|tuft|bit_of|shaving|sample|hair|leg|nail|bark|patch|wax|soot
      from|off|of|out !bread !cheese !sausage !meat !pie
  rouse:
    purpose: wake|rouse|awaken|revive !me !us !myself; bring round|around him|her
  quench:
    deed: ^smother|stamp|beat|pinch out|flame|fire|candle flame|fire|candle|spark|wick
    purpose: extinguish|smother|quench; put_out|put_it_out
  ignite:
    deed: ^rub stick together; ^focus sun|sunlight; ^strike spark
    purpose: ignite|kindle; start|light|make|get fire|spark|flame
  unbind:
    deed: ^grease|soap|wet|oil|twist wrist; ^saw|rub|fray|gnaw|chew|scrape bond|rope against|on|through
    purpose: slip|wriggle|work|get free|loose|bond; free myself
  harm:
    deed: ^pull|bring|tip|drop|swing|knock down|over on|onto whom|him|her|them; ^scald|brand|singe|headbutt|bite|elbow|whip|flog|skewer|impale 's|him|her|his
    purpose: hurt|wound|kill|crush|scald|injure|stun|brain|maim|flatten; knock out|senseless; hit|land|fall him|her|them
  fashion:
    deed: ^whittle|sculpt|weave|knit|plait|fold|mould|mold|fashion|improvise; ^carve|braid|shape|bend|make|craft|build|sew into|out_of|from !knee !initial !name !word !mark !message !letter
    maybe: ^@craft !into !in !to !on
  inscribe:
    maybe: ^draw|paint|sketch|scratch|carve|write|chalk|etch|engrave|scrawl|doodle|sign|inscribe|trace|daub
  fasten:
    purpose: secure|fasten|tether|anchor; @not lose|drop|wander|drift|roll|blow|escape|stray|spill|shut|close|slam; keep|hold|prop open|place|steady|still|upright; hand free
    maybe: ^chock|wedge|tie|lash|strap|fasten|tether|hitch|pin|nail|glue|hook|clip|prop|secure|moor|attach|hang|sling|stick
    deed: ^wedge|prop|jam|chock open

# What a verb can't be done without.
needs:
  fire: ^heat|melt|char|scorch|singe|thaw|boil|cauterise|cauterize|smoke|roast|toast|temper|sterilise|sterilize|scald !to !health; ^warm|dry|hold|put fire|hearth|flame|coal
  water: ^wet|soak|dampen|moisten|drench|rinse|wash|bathe|splash|boil|dunk|douse !finger
  edge: ^whittle|carve|saw|slit|notch|shave|slice|snip|cut
  grease: ^oil|grease|lubricate

# Verbs that mean less, or other, than the stock act that they are listed under.
mild: >-
  ^soften|practise|practice|spread|trace|char|dip|dunk|dab|drip|dribble|trickle|sprinkle|dust|smear|daub|rub|etch|engrave|notch|drum|twirl|balance|dangle|sew|stitch|fold|unfold|crumple|knead|fan|breathe|lick|suck|polish|buff|comb|braid|plait|thread|coil|uncoil|unwind|melt|crumble|stir|mix|swirl|tuck|peel|tickle|skim|stack|arrange|straighten|inflate
  !open !out !shut !door !gate !hatch !trapdoor !barrel !button !lever !bell !lock !boulder !cart !breath;
  ^singe|scorch|scratch|nick|spin|pin|squeeze|wring|blow|chew|grind|pinch|nudge|flick|skewer|spear|impale|bend|prick|stamp|trample|roll
  !open !out !shut !door !gate !hatch !trapdoor !barrel !button !lever !bell !lock !boulder !cart !breath !whom !him !her !them;
  ^hold under|over|against|near|above !whom !him !her; ^float|sail|launch it|them; ^bail with|out boat|water; ^use singe|scorch|char|melt|scratch|prick|stir; ^wedge|prop|jam in|under|between; ^stick|put|thrust|poke|shove my_head|my_hand|my_finger|my_foot|my_arm|my_nose; ^stick|impale on|onto knife|stick|fork|spit|sword|spear

undoing: ^remove|dismantle|undo|untie|unplug|unwrap|unhook|unstring|disarm|dismount|clear|erase|unpick|unblock|unstop|demolish; ^take|pull|tear|wipe|wash|rub|scrub|clean|get|pick|cut|kick down|off|out|apart|away|up|rid; ^wash|wipe|clean|scrub

# Words that open a purpose; that liken a thing to another; and that part one deed from the next.
purposes: [so that, so as to, in order to, in the hope, hoping, so, in case, to see, trying to, such that, for luck, for warmth, for grip, for cover, for light, for protection, for a better, for better, because]
denials: [not, "don't", "doesn't", "won't", "can't", cannot, nobody, never]
# After a pause, these open a question, or a musing that needs no question mark.
askings: [who, whose, what, which, where, when, why, how, is, are, was, were, does, do, did, can, could, will, would, has, any, anything, anyone, i wonder]
wonderings: [i wonder, wonder]
likenesses: [as, like, instead of, by way of]
joiners: [and, then, but, before, after, while]
openers: [i, we, "i'll", "i'd", "i'm", "we'll", will, would, like, am, going, gonna, want, wanna, try, attempt, decide, to, let, "let's", me, us, now, then, and, so, ok, okay, well, just, first, next, also, shall, start, begin, proceed, can, could, maybe, please]
pronouns: {he: [he, him, his], she: [she, her], it: [it, its], they: [them, they, their]}
# Words that stand for a place just named, and verbs that tell how things are and do nothing.
there: [there, inside]
statives: [need, want, have, like, love, hate, know, think, remember, forget, miss, fear, owe, own, trust, doubt,
  see, hear, feel, mean, prefer, believe, understand, wish, hope, admire, envy, pity, lack, regret, suspect, be,
  dislike, enjoy, mind, notice, recognise, recognize, respect, deserve, expect, imagine, consider, lose, dread]
# After one of these, a word is no verb, and the thing that is made has been named.
stops: [of, from, "off", out, for, with, in, into, "on", onto, to, at, over, under, around, round, across, through, using, and, that, which, by, as, like, between, against, behind]
articles: [a, an, the, my, his, her, their, its, some, this, that, your, our, one, myself, me, him, them, it]

# For telling a deed back to the player.
definite: the
pronoun_cases: {it: "", them: "", him: "", her: ""}
second_person: {i: you, me: you, my: your, mine: yours, myself: yourself, am: are, "i'm": "you're", "i'll": "you'll", "i've": "you've", "i'd": "you'd", we: you, us: you, our: your, ourselves: yourselves}
participles: {be: been, bear: borne, beat: beaten, bend: bent, bet: bet, bind: bound, bite: bitten, blow: blown, break: broken,
  bring: brought, build: built, burn: burnt, buy: bought, cast: cast, catch: caught, choose: chosen, cling: clung, come: come,
  creep: crept, cut: cut, deal: dealt, dig: dug, do: done, draw: drawn, drink: drunk, drive: driven, eat: eaten, fall: fallen,
  feed: fed, feel: felt, find: found, fling: flung, fly: flown, freeze: frozen, get: got, give: given, go: gone, grind: ground,
  hang: hung, have: had, hide: hidden, hit: hit, hold: held, keep: kept, kneel: knelt, lay: laid, lead: led, leave: left,
  lend: lent, let: let, lie: lain, light: lit, make: made, pay: paid, put: put, read: read, ride: ridden, ring: rung, run: run,
  say: said, see: seen, send: sent, set: set, sew: sewn, shake: shaken, shine: shone, shoot: shot, show: shown, shut: shut,
  sing: sung, sink: sunk, sit: sat, sleep: slept, slide: slid, sling: slung, slit: slit, speak: spoken, spin: spun, spit: spat,
  split: split, spread: spread, stand: stood, steal: stolen, stick: stuck, strew: strewn, strike: struck, string: strung,
  sweep: swept, swim: swum, swing: swung, take: taken, teach: taught, tear: torn, tell: told, throw: thrown, thrust: thrust,
  tread: trodden, undo: undone, unwind: unwound, wear: worn, weave: woven, wind: wound, wring: wrung, write: written,
  unwrap: unwrapped, unplug: unplugged, unpin: unpinned, upset: upset}
