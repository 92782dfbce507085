# English words for reading clichés and biographies. Phrases are in dictionary form:
# a|b is either word, =a is that form alone, and * is a gap of up to three words.

# Small words, which count only as they are spelt.
determiners: [a, an, the, my, his, her, their, our, its, some, any, every, each, no, this, these, those, two, three]
possessives: [my, his, her, our, their]
subjects: [i, i'm, i've, i'd, i'll, he, he's, she, she's, they, they're, we, it, it's, there, nobody, everyone, people]
mine: [i, i'm, i've, i'd, i'll, my, me, we, myself]
objects: [me, him, her, us, them, my, his]
auxiliaries: [am, is, are, was, were, be, been, has, have, had, can, can't, cannot, could, couldn't, will, won't, would, do, does,
  did, don't, doesn't, didn't, must, isn't, wasn't, haven't, hasn't, became, knows, know, owes, owe]
copulas: [am, i'm, is, he's, she's, was, be, been, being, become, became, becoming, remain, remains, as, turned, isn't, wasn't]
adverbs: [ever, especially, otherwise, also, still, now, once, then, always, never, not, just, only, often, later, sometimes, really, quite, rather, even,
  secretly, formerly, actually, recently, sadly, mostly, usually, nowadays, today, "no", too, already, honestly, somehow]
prepositions: [of, from, with, without, in, on, at, to, for, by, under, over, into, among, near, after, before, since, until, against,
  through, across, beyond, about, behind, off, between, during, around, like, as, out, than, instead]
relatives: [who, whom, whose, which, that, where]
timing: [after, before, since] # these join clauses only before a subject
neuter: [it, it's, its]
titles: [sister, brother, mother, father, granny] # before the hero's own name
manners: [badly, poorly, mostly]
joints: [until, and, or, nor, but, though, although, yet, because, so, while, when, whenever, if, unless, however, except, besides, wherever]
listing: [",", and, or, nor]
turns: [but, though, although, yet, however, so]
depending: [until, since, after, before, who, whom, whose, which, that, where, because, when, whenever, wherever, if, while, unless, so, except, besides]
hanging: [which, whom, where, whatever] # after a comma, or a comma and a preposition
either: [or, nor]
tails: [since, after, before, than, i, he, she, they] # what follows says nothing of the main clause
past_auxiliaries: [was, were, had, did, didn't, wasn't, could, couldn't, became, used]
small: [again, especially, terribly, sometimes, a, an, the, my, his, her, their, our, its, i, i'm, i've, he, he's, she, she's, it, me, him, them, of, from, with, in, on, at,
  to, for, by, into, and, or, who, that, am, is, are, was, were, be, been, has, have, had, how, very, also, still, now, once, just,
  really, quite, rather, pretty, too, as, any, all, some, even, always, well, myself, do, does, did, so, but, then, such, about,
  deathly, mortally, utterly, absolutely, completely, around, ever, being, rightly, fairly, only]
filler: [not, no, never, only, can, named, called, name, born, former, add, plus, actually, limit, gift, good, ex, don't, used]
unbroken: [black and white, cloak and dagger, song and dance, rough and ready, born and raised|bred, grew up and, bread and butter, tell|know|see|sense when|if]

pronouns: {m: [=he, =he's, =his, =him], f: [=she, =she's, =her], many: [=they, =they're, =their, =nobody, =everyone, =people]}
irregular: {taught: teach, lost: lose, grew: grow, grown: grow, knew: know, known: know, learnt: learn, slew: slay, slain: slay, spoke: speak, sold: sell,
  made: make, took: take, taken: take, gave: give, given: give, left: leave, bit: bite, bitten: bite, has: have, had: have, came: come, built: build,
  fought: fight, kept: keep, told: tell, wrote: write, dreamt: dream, became: become, fell: fall, saw: see, heard: hear, wolves: wolf, knives: knife, thieves: thief,
  fled: flee, sought: seek, swore: swear, won: win, spent: spend, ran: run, met: meet, paid: pay, stole: steal, led: lead, sang: sing, found: find, caught: catch,
  dug: dig, drove: drive, rode: ride, wove: weave, spun: spin, shod: shoe, swept: sweep, bred: breed, dove: dive, flew: fly, drew: draw, laid: lay, bought: buy, dealt: deal,
  bound: bind, blew: blow, stood: stand, threw: throw, overheard: overhear, broke: break, woke: wake, forgot: forget, sent: send, brought: bring, struck: strike, hid: hide, fed: feed, held: hold, went: go, got: get, began: begin, wore: wear, drank: drink, swam: swim}
denials: [wont, dont, cant, doesnt, didnt, isnt, not, never, "no", cannot, can't, couldn't, don't, doesn't, didn't, won't, isn't, wasn't, haven't, hasn't, neither, nor, without, hardly, barely]
giftless: [no * gift|power|magic, without * gift|power|magic]
lacking: ["no", without, never have|know|meet, don't|doesn't|can't|not remember]
striking: [not, "no", drop, remove, without, minus, delete, forget, i'm|he's|she's not, i am not, he|she is not, he|she isn't,
  i have no, i don't have, but not, and not, no not, actually not]
removing: [drop, remove, minus, delete, forget, not bad, i'm not bad]
unreal: [want|wish|hope|long|dream|plan|try|mean|intend to|of, pretend, =pose|=poses|=posing, disguise, mistake|mistaken for, =if, someday,
  dressed, claim to, supposed to, pass for|as, accuse of]
suffered: [was|were|been|got =hunted|=robbed|=healed|=tracked|=cheated|=trained|=taught|=led|=commanded|=nursed|=shot|=tamed, hate|despise|refuse|avoid,
  quit|stop]

lasting_denials: [never] # reach to the end of the clause
reflexives: [] # possessives that mean the clause's own subject
beside: [] # more pronouns that put the hero near a marvel
by_marriage: [in law]
entering: [] # before a trade's own name
excepting: [except, but, besides]
sweeping: {none: [nothing, nobody, no one, little], all: [anything, anyone, anybody, everything, much]}
occasions: [when, whenever, where, wherever, if]
# What follows one of these is about the hero again.
asides: [whatever|what they|people|folk|anyone|others say|think|tell, they|people|some|folk =say, believe it]
# Before a place of work.yaml, these say that the hero has its trade.
working: [work, toil, labour|labor, slave, serve, =ran|=run|=runs|=running a|an|the|my|his|her, keep, own, manage, tend, employ, apprentice, job, spend * year|life|decade|youth|winter|summer, =years in|at|on|down|aboard,
  join, enlist, grow up on * farm|ranch|ship, study at, travel|tour with]

# A gift told as a plain fact: one of `marvels`, or something `lifeless` that is `stirring` near the hero.
marvels: [whatever|everything|anything i|he|she touch, =cast|=casts|have|has no shadow|reflection, my|his|her shadow|reflection * move|walk|talk|speak|live|wander|whisper, glow in * dark,
  never get|gets wet|burned|burnt, of * own accord, fire|flame * not|never|doesn't|can't|won't burn|hurt|harm|touch, wound * close|heal * overnight|themselves, my|his|her touch * turn|freeze|burn|wither|rust|kill]
lifeless: [iron, metal, steel, coin, nail, stone, candle, lamp, flame, fire, water, milk, wine, plant, flower, grass, tree, weed, clock, mirror, door, lock, glass, rain, wind, snow, frost,
  ice, shadow, smoke, fog, mist, bell, thing, object, compass, machine, weather, spark, ink, bread]
stirring: [=sparks, =stick|=sticks|=cling|=clings, =obey|=obeys, =follow|=follows, =gutter|=gutters|=flicker|=flickers|=flare|=flares, =go|=goes out, =sour|=sours|=curdle|=curdles, =grow|=grows|=bloom|=blooms|=sprout|=sprouts,
  =wither|=withers|=wilt|=wilts, =stop|=stops, =crack|=cracks|=shatter|=shatters, =open|=opens, =freeze|=freezes|=boil|=boils|=melt|=melts, =rust|=rusts, =bend|=bends, =float|=floats, =glow|=glows,
  =whisper|=whispers|=speak|=speaks|=talk|=talks|=sing|=sings to, =turn|=turns, =ring|=rings, =catch|=catches fire, =listen|=listens to, =change|=changes]

# A gift is also `sensing` what is `uncanny`, or the `voices` of the lifeless; and whatever one of the `givers` is `bestowing`.
sensing: [see, hear, feel, sense, smell, taste, understand, =dream|=dreams, know when|how|where, read, remember]
uncanny: [underwater, on water, aura, future, soul, curse, magic, memory, other people's, past life, death, =die|=dies, left to live, through * wall|stone, thought, omen, spirit, ghost, underground, invisible, before it|they happen]
voices: [say, speak, talk, whisper, sing, voice, tell, think, remember]
givers: [fairy, fey, faerie, witch, hag, god, goddess, demon, devil, spirit, djinn, genie, dragon, angel, lightning, moon, sea, wizard]
bestowing: [give|grant|bless|gift me|him|her * voice|gift|power|sight|eye|tongue|luck|ability|strength|touch|breath, bless me|him|her]

# What no list explains is kept in the player's words, under a heading that these help to choose.
aims: [want|wish|hope|long|plan|mean|intend|try|need|swear|vow|promise|determine|yearn to, =wants|=want|=needs|=need, dream of, going to, someday, swear, sworn, vow, oath, =seek|=seeks|=seeking,
  =search|=searches|=searching|=look|=looks|=looking|=hunting for, in search of, to find|avenge|prove|win|earn|rescue|free|clear|redeem|repay, revenge, vengeance, avenge, must, =due, =owe|=owes, price|bounty on * head,
  =wanted in|for|by, =hunted|=pursued|=chased by, =hunts|=hunt|=hunting|=chasing|=after me|him|her, on my|his|her trail|heel|tail, on the run, in hiding, =hides|=hiding|=hide from|it|this, keep * secret, =will|i'll * find|kill|get|come|return|make|pay, will have me|him|her,
  =saving up|for|to, =suspect|=suspects, quest, disguised as]
vices: [useless, hopeless, =hated, =drinks|=gambles, coward, cowardice, like a stone|brick|rock|anvil|cow|crow|toad|sack, =proud, vain, lazy, greedy, stubborn, reckless, arrogant, jealous, envious, spiteful, vengeful, naive, impatient, impulsive, forgetful, superstitious, paranoid, nosy, stingy, miserly, haughty, cruel, selfish,
  hot|short|bad|quick|foul temper|tempered|headed, temper, addicted, addict, addiction, allergic, allergy, seasick, weakness for, soft spot, taste for * drink|brandy|wine|gin|rum|opium, nightmare, insomnia, wake * screaming, =cursed, cough, snore, sluggish,
  can't|cannot resist|stop|help|refuse|sleep, trust nobody|no, distrust, mistrust, go wrong, explode, backfire, slow witted, stupid, dim, =dumb, not much of a, not * bright|clever|smart, =ache|=aches, knee|back|memory|eye * going|failing|bad, grudge, gluttonous, boastful]
shunned: [hate|fear|shun|distrust|mistrust|despise|avoid|bite me|him|her, growl|bark|hiss at me|him|her, curse me|him|her, make me|him|her sick|ill|weak|slow|sluggish|sneeze, =burns|=hurts|=burn|=hurt me|him|her, won't * me|him|her]
boasts: [any, anything, anyone, anywhere, know|speak every|everything|everyone, by heart, better|faster|quicker than, like a|an, a mean, blindfolded, at a glance]
companions: [twin, family, engaged|married|betrothed to, pet, companion, familiar, travel with, loyal|devoted to, in love with, mule|dog|horse|cat|wolf|raven|crow|owl|rat|goat|donkey|hawk|falcon|ferret|parrot|pig|toad|monkey|hound|pony named|called]
owned: [=have|=has a|an|two|three|only|his|her|my, i've got|a|an, =has|=have got, =carry|=carries, =own|=owns a|an|nothing|only, =wear|=wears, armed with, =keep|=keeps a|an|his|her|my * in|on|under, possession, all i|he|she own|have]
settled: [=grew, year old, widow, widower, orphan, son, daughter, child of, raised, born, ex, former, once, =live|=lives in|on|at, twenty|thirty|forty|fifty|sixty|seventy|eighty|sixteen|seventeen|eighteen|nineteen]
headings: {talents: [talent, skill], flaws: [flaw, weakness, trouble], aims: [goal, aim], bonds: [bond, tie], keepsakes: [keepsake], notes: [story, fact, note], gift: [gift]}
introducing: [my name is, my name's, call me, they call me, name's]
not_being: [] # a denial that comes after the noun
excess: [too, overly]
toward: [for, to, by, among, against, from] # a flaw after these is another's
mocking: [like a stone|brick|rock|anvil|cow|crow|toad|sack]
bygone: [former, ex]
nobodys: [of a|an, instead of, like a|an, as a|an] # kin after these are nobody in particular
personal: [who]
body: [eye, eyesight, sight, ear, hearing, leg, knee, hand, arm, back, memory, lung, heart, health, foot, feet, voice]
# The words of a temper that plainly name a skill. One who is `quiet` or `grim` has none.
able: [strong, mighty, burly, brawny, muscular, strongman, strongwoman, stealthy, sneaky, nimble, agile, observant, watchful, perceptive, vigilant, eloquent, persuasive, glib, charismatic, talker, intimidating, menacing, fearsome, tongued, eyed]

# What a clause's other words are said for.
frames:
  fear: [afraid, =scared, =terrified, =frightened, =petrified of, =fear|=fears, =dread|=dreads, phobia, terror|horror of, panic at|near|in|around,
    faint at * sight, faint at, nervous of|around, freeze at|near, flinch at|from, can't|cannot stand * sight,
    =scared|=frightened stiff|silly|witless, won't go near, =fearful of, break * sweat at]
  bad: [bad|terrible|awful|hopeless|useless|poor|lousy|rubbish|clumsy|awkward|dreadful|horrible|shy|uneasy|helpless at|with|in|around, no good,
    unable, incapable, no head|talent|knack|gift|ear for, no idea how, know nothing, struggle|fail with|to|at, badly, poorly, terribly,
    no sense of, can't|cant|cannot|couldn't, can not, can no longer, no longer able, never could, forget how, weak at,
    can|could neither|hardly|barely|never, no use at|with|in, never * hang of, two left feet at]
  good: [=well, beautifully, expertly, good|great|skilled|skilful|skillful|handy|deadly|adept|expert|excellent|brilliant|quick|clever|gifted|talented|proficient|versed|decent|fine|better|best at|with|in,
    talent|knack|flair|head|ear|nose for, way with, excel at|in, know how, know * way around|with, know, understand, learn|learnt, study, train|school|specialise|specialize in|with,
    master|mistress of, =mastered, pick up, wield, fight with, teach myself|himself|herself, make * living, earn * living|bread|keep,
    take up, dab hand at|with, second to none at|with, no stranger to, at home in|with]
  scares: [fill me|him|her with * dread|terror|fear|horror, terrify|scare|frighten|petrify|unnerve|horrify me|him|her, make me|him|her panic|faint|freeze|shake|tremble|sweat,
    make my|his|her skin|flesh crawl|creep, make me|him|her jump|flinch|scream, give me|him|her * creeps|nightmare|shivers,
    make me|him|her dizzy|sick|nervous|queasy]
  can: [can, could, able to]
  gift: [gift|power|ability of|to, gift|power is, gift|power lets|allows, =gift, cursed|blessed|gifted to, blessed with]
  trained: [=apprenticed to, apprentice to|of, =trained by|under|as, study under]
  dislike: [hate, loathe, dislike, detest, can't|cannot stand|bear|abide]
  idle: [despise, distrust, mistrust, can't|cannot resist|stop|help|forget|remember|refuse|return|go,
    weakness for, allergic, seek, search|look for]
# Verbs after `can` that are no gift.
ordinary: [go, get, be, do, have, say, tell no, take, give, keep, stay, come, afford, find no, remember, manage, use, handle, count, write, eat, sleep]
# With an object that is no skill, these after `can` are a gift: `can talk to stones`.
wondrous: [talk, speak, see, hear, read, make, find, break, run, jump, hide, charm, command, lift, listen, draw, paint]
wielding: [use, handle, hold, wield, swing]
nothing: [nothing, nobody, "no", none, little, anything, anyone, he, she, they, that, i, it]
since: [since, after, ever, more, because, from childhood]
fears:
  climbing: [height, high place, fall, cliff, ladder]
  athletics: [water, drown, sea, river, ocean]
  healing: [blood]
  performing: [stage, audience]
  animals: [animal, beast]

# Approaches. `doings` are plain wherever the hero does them; `skills` only after a frame.
doings:
  blades: [=fences, =fence|=fences|=fenced with, fight * duel, swordplay, swordsmanship,
    =fenced|=fence|=duels|=duelled|=dueled, handle|wield|swing * sword|sabre|rapier|blade]
  brawling: [martial art, fight with * fist|hand, =wrestle|=wrestles|=wrestled, fistfight, bare knuckle, =brawl|=brawls, hand to hand, kung fu,
    =boxes|=boxed, throw * punch, bar|tavern|street fight, fight dirty]
  shooting: [=shoots, i shoot, shoot * bow|straight|arrow|crossbow, archery, crack|good|dead|fine|excellent shot, never miss,
    =shoot, hit * coin|sparrow|bullseye|apple at, hit * barn]
  throwing: [knife|axe throwing, throw * knife|knives|dagger|axe|javelin]
  locks: [pick * lock, open * lock, crack * safe, break into, lockpicking]
  climbing: [=climb|=climbs|=climbed, scale * wall]
  athletics: [=swim|=swims, run fast, =dive|=dives, outrun,
    =swam|=sprints|=rows|=rowed, hold * breath, run like]
  sneaking: [=sneak|=sneaks, move * silently|quietly|unseen, hide in * shadow]
  thieving: [pick * pocket, cut * purse, =steal|=steals|=stealing, sleight of hand, light|sticky finger|fingered, =rob|=robs]
  might: [strong as, great|immense|enormous|huge strength, bend * iron|horseshoe, lift * cart|horse|anvil,
    carry|lift * ox|barrel|millstone|calf, strong back|arm]
  making: [=mend|=mends|=repair|=repairs|=repaired|=fix|=fixes, =tinker|=tinkers with, =forge|=forged|=forges * sword|blade|iron|steel|weapon, =carve|=carves, =sew|=sews,
    build * boat|ship|house|machine|clock, shoe * horse, work * forge, brew|mix * potion|poison|elixir,
    =whittle|=whittles|=knit|=knits|=weave|=weaves|=embroider|=embroiders|=sewed|=carved|=mended, clever hand]
  cooking: [=bake|=bakes|=baked, =cooks|=cooked, i cook, brew * ale|beer|tea, love|like to cook, love cooking]
  healing: [=heal|=heals, set * bone, stitch|tend|treat|dress * wound|wounded|sick, first aid, patch * up,
    =healed|=nursed * sick|wounded|people, pull * teeth|tooth]
  noticing: [sharp|keen|eagle|quick eye|eyed|ear|eared|sight|hearing|nose, notice everything, miss nothing,
    tell|know|see|sense when|if * lie|lying|lies, spot|smell|detect * lie|liar|cheat|fake, read people|face|lip, never forget * face, eye for detail]
  lore: [speak * language|tongue, well read, read * book|everything, love * book,
    =reads * latin|greek|rune, read and write, remember everything, perfect|good memory, read|write * language|tongue]
  wilds: [=track|=tracks|=forage|=forages, =hunt|=hunts|=hunted * deer|game|boar|wolf|beast|rabbit|food, live off * land, read * track|trail, =fish|=fishes|=fished for,
    know * path|trail|forest|woods|marsh|mountain|swamp, set * snare, =hunts|=fishes|=traps, =fished]
  ritual: [=pray|=prays, tell * fortune, read * star|omen|palm|tarot]
  lying: [=lies, =lie|=lies|=lying to|well|easily|constantly, i|never|always lie, =bluff|=bluffs|=swindle|=swindles, cheat at, tell * lie]
  haggling: [=haggle|=haggles, drive * bargain, =sell|=sells,
    =bargains|=barters|=haggled, =reckon|=reckons, do|add * sum|figure, count * in * head, know * price|worth|value of]
  threats: [=intimidate|=intimidates, outstare, stare * down]
  coaxing: [silver|honeyed|smooth tongue|tongued, talk * way out|into|past, talk anyone|anybody|people into, gift of * gab, make friend]
  command: [give * order, =led|=commanded|=lead|=leads|=captained * company|army|band|crew|men|regiment|squad|ship|gang]
  performing: [=sing|=sings|=sang, =dance|=dances|=danced, =juggle|=juggles, play * lute|flute|fiddle|harp|drum|violin|guitar|pipe|lyre|accordion|mandolin,
    tell * story|tale, write * song|poem|poetry|ballad]
  animals: [=tame|=tames|=tamed, =ride|=rides, train * horse|dog|falcon|hawk, herd|tend * sheep|goat|cattle|reindeer, keep * bee, animal|dog|horse love|trust me|him|her,
    =rode, break * horse|colt, born in * saddle]
  drinking: [hold * drink|liquor|ale, drink * under * table, outdrink, drink heavily|hard, hard|heavy|practised drinker|drinking]
  gambling: [=gamble|=gambles|=gambling, play * dice|card]
skills:
  blades+shooting: [weapon, arms]
  blades+brawling: [fight]
  haggling+lore: [reckon, figure, account, ledger]
  blades: [swords, knives, blade, longsword, cutlass, katana, scimitar]
  hafts: [pickaxe, warhammer, battleaxe, quarterstaff]
  shooting: [longbow, sling, musket, arrow, aim]
  spells: [cast, enchantment, necromancy, illusion]
  locks: [safe, key]
  athletics: [sail, row, boat, ship]
  might: [strong]
  making: [tool, machine, mechanism, machinery, hands, metal, wood, clockwork, engine, carpentry, smithing, forge, alchemy, potion, gadget, knot, weave, draw, paint,
    needle, net, masonry, pottery, leather]
  healing: [herb, wound, poison, remedy, anatomy]
  noticing+wilds: [find, search for, look for]
  noticing: [detail, see, clue]
  lore: [heraldry, geography, magic theory, read, write, letter, language, number, mathematics, arithmetic, law, map, rune, legend, star, astronomy, sum, count, latin, spelling]
  wilds: [direction, forest, woods, trail, mushroom, hunt, track, fish, plant, navigate, survive, forage, ingredient]
  lying: [secret, forgery, cheat]
  haggling: [money, coin, price, business]
  coaxing: [people, word, talk, stranger, manner, etiquette, women, men, conversation, flirt, speak]
  performing: [lute, flute, fiddle, harp, song, story, poetry, tune]
  animals: [dog, bird, cat, creature, cattle]
  drinking: [drink, liquor, alcohol, ale]
  gambling: [dice, cards, gamble]
weapons:
  blades: [sword, blade, knife, knives, dagger, rapier, sabre, saber, cutlass, katana, scimitar, cleaver]
  hafts: [axe, ax, hammer, mace, club, spear, staff, halberd, cudgel, flail, pitchfork, pike, frying pan, rolling pin, shovel]
  shooting: [bow, crossbow, longbow, gun, pistol, rifle, musket, sling, revolver, blunderbuss]
  brawling: [fist, knuckle, fisted]
  guarding: [shield]

# Of the body and the temper: the approaches that each hinders.
flaws:
  noticing: [lose * eye|ear|hearing|sight, one eye|eyed, miss|missing * eye, =blind, deaf, short|near sighted, nearsighted, shortsighted, bad|poor|weak|failing eye|eyesight|sight|hearing,
    eyepatch, eye patch, glass eye, absent minded, hard of hearing, take|put * eye,
    =eyes|=sight|=eyesight * fail|dim|weak|bad|poor]
  climbing: [lose * arm|hand, one arm|armed|hand|handed, miss|missing * arm|hand, hook for * hand, take * arm|hand]
  locks: [hand * shake|tremble, shaky|trembling hand, lose * finger]
  sneaking: [clumsy, noisy, clank]
  might: [frail, feeble, sickly, weakling, puny, bad back, physically weak]
  athletics: [seasick, asthma, asthmatic, fat, obese, weak lung|heart, short of breath]
  coaxing: [stammer, stutter, mute, tongue tied, =shy, rude, tactless, lose * tongue|voice, socially awkward]
  threats: [coward, cowardly, timid, meek]
  lore: [illiterate, unlettered, uneducated, dim witted]
  lying: [too|painfully|compulsively honest, honest to * fault, always tell * truth]
  haggling: [gullible, spendthrift]
  performing: [tone deaf]
traits:
  telekinesis: [telekinesis, telekinetic, move|lift * with * mind|thought, move * by thought]
  wings: [=wings, winged, can fly, able to fly]
  venom: [poisonous, venomous]
  night-shape: [turn|change|transform into a mushroom]
  night-eyes: [see in * dark|darkness, night vision, darkvision]
  rich: [=rich, wealthy, heir, heiress, inherit * fortune]
  poor: [penniless, destitute, =broke now, i'm|am|is|flat =broke, dirt poor, without a penny|coin, bankrupt]
  swift: [=swift, fleet footed, fast on * feet]
  lame: [lame, limp, wooden|peg|bad|crippled leg, lose * leg|foot, one leg|legged, bad knee, crutch, leg is wooden]
debts:
  money: [owe, in * debt, =debts, debt to|of, indebted, creditor]
  honour: [owe * life|favour|favor|everything|apology|freedom, life|blood debt, owe me|him|her]
  paid: [pay off * debt, =paid * debt, owe nothing|nobody]

# A gift's limit.
limits:
  night: [at|by night, after dark|sunset|dusk, full moon, moonlight, moonlit, each|every night, in * dark, at midnight|dusk]
  day: [by day, daylight, sunlight, in * daytime, at dawn|noon|sunrise]
  daily: [once|twice * day|night|week|month, times a day, daily, rarely]
  cost: [ache, cost, headache, migraine, hurt, pain, painful, nosebleed, bleed, price, soul, burn me]
  tiring: [tire, tiring, exhaust, drain, weak, weary, faint, collapse, fatigue, hungry, sleep afterwards|after, wear me|him|her out]
  slow: [take * time|hour|minute|while, slow, slowly, concentrate, concentration, meditate, trance, ritual, quiet]
  touch: [touch, contact, hold * hand]
limiting: [but, only, though, although, it, this, doing, afterwards, each time, when, whenever, if, once, at * cost, however, limit]

races:
  human: [human]
  elf: [elf, elven, elves, elvish, half elf|elven, dark|wood|high elf, drow]
  dwarf: [dwarf, dwarven, dwarves, dwarfish, half dwarf]
  giant: [=giant, giantess, ogre, ogress, troll, half giant|ogre|troll, minotaur, cyclops, goliath]
  halfling: [halfling, hobbit, gnome, gnomish]
  orc: [orc, orcish, half orc, ork]
  goblin: [goblin, kobold, hobgoblin, gremlin]
  pony: [pony, centaur, unicorn, pegasus]
  panda: [panda]
  catfolk: [catfolk, cat man|woman|girl|folk, catgirl, cat, tabaxi, khajiit]
  automaton: [automaton, robot, golem, android, warforged, construct, cyborg]
  other: [tiefling, dragonborn, dragon, lizardfolk, lizard man|woman|folk, lizardman, lizard, vampire, dhampir, ghost, skeleton, zombie, ghoul, fairy, faerie, pixie, sprite,
    dryad, nymph, mermaid, merman, merfolk, selkie, faun, satyr, demon, half demon, devil, imp, angel, aasimar, changeling, kitsune, harpy, naga, djinn, genie, gargoyle,
    scarecrow, alien, ratfolk, birdfolk, frogfolk, gnoll, treant, undead, fox, bear, wolf, rat, mouse, frog, toad, raven, crow, owl, dog, badger, otter, rabbit, hare,
    hedgehog, raccoon, goose, turtle, tortoise, monkey, goat, squirrel, slime, spirit]

kin:
  sister: [sister, twin|little|elder|older|younger|big|half sister, stepsister]
  brother: [brother, twin|little|elder|older|younger|big|half brother, stepbrother]
  mother: [mother, mum, mom, stepmother]
  father: [father, dad, stepfather]
  mother+father: [=parents]
  grandmother: [grandmother, granny, grandma, gran]
  grandfather: [grandfather, grandpa, grandad]
  uncle: [uncle]
  aunt: [aunt, auntie]
  cousin: [cousin]
  son: [son]
  daughter: [daughter]
  wife: [wife]
  husband: [husband]
  sweetheart: [fiancee, fiancée, fiance, fiancé, sweetheart, betrothed, my|his|her lover|beloved|bride, girlfriend, boyfriend]
  teacher: [teacher, mentor, my|his|her master|tutor, my|his|her old|former master]
  old-friend: [=friend, my|his|her partner|comrade]
  rival: [rival, =enemy, nemesis]
also_trades: [teacher, mentor, friend, enemy, mother, father, son, daughter, wife, husband, grandmother, granny, grandfather, twin]
offspring: [son, daughter, child, wife, husband, widow, widower, grandson, granddaughter, nephew, niece, bastard, heir, heiress, brother, sister, descendant, orphan]
strangers: [its, man's, someone's, their]
having: [have, with]
naming: [named, called, is called|named, name is]
dying: [=died, dead, late, =drowned, perish, deceased, was|were|got * killed|murdered|slain|hanged|executed|eaten|burned|burnt, pass away, grave, death, =murder, killer, murderer]
living: [want|wish|think|believe|presume * dead, not dead]
killing: [plague|fever|war|sea|winter =took, kill, murder, slay, =lost, bury, avenge, mourn, =hanged, outlive]
origins:
  born: [was =found, =born, =raised, grow up, hail, come from, native, home|hometown|homeland is, i am from, i'm from]
  left: [=exiled|=banished from, live in]
  from: [from, of the village|town|city|isle|island]
placing: [in, from, of, at, on, near, outside, is]
owning: [of]
restricting: [only, this, but|though|although it, =it]
families: [temple, order, guild, cult, church, tribe, family, house, clan, household, shadow, care]
unmatched: [nobody|none * like|than me|him|her|i|he|she, no one * like|than me|him|her|i|he|she]
teaching: [teach|train|show me|him|her|us]
afflicting: [curse|bite|leave|give|make|grant|cost|turn me|him|her, take|took my|his|her]
belongings: [name, home, life, hand, eye, leg, voice, gift, fire, water, magic, animal, horse, dog]

# Heads of a cliché that say nothing by themselves, so that the words round them decide.
anyone: [last, man, woman, person, guy, girl, boy, lad, lass, fellow, one, master, mistress, expert, specialist, apprentice, adept, novice, student, enthusiast, lover, fan,
  daughter, son, wife, husband, widow, child, kid, lady, gentleman, lord, king, queen, prince, princess, type, sort, professional, amateur, veteran, prodigy, genius,
  legend, champion, survivor, wielder, user, bearer, worker, keeper, hand, assistant, boss, artist, friend, soul, folk, native, heir, member, dropout, reject, terror, mate]
# Of a hero, these say nothing about what they deal with.
ages: [old, ancient, young]
# No odd part of a cliché. Nor is what follows one of the `onlookers`.
empty: [favourite|favorite, secret|sense|warning|owner, standard|principle|scruple|manner|attitude|ambition|conscience|regret|issue|problem|trouble|habit|past|future|luck|grudge|temper|reputation, heart of gold|stone, heart|soul|mind|face|head|knee|back,
  disgraced|retired|failed|reformed|washed|former|ex|reluctant|would|wannabe|part|time|self|half, thing|something|nothing|way|lot|bit|kind|side|day|year|life|name|job|duty|leave|run|end|world, second|third|rate|class,
  cat burglar, snake oil, left|right hook, loan|card|pool shark, grease monkey, powder monkey, sea dog|wolf, lone wolf, black sheep, dark horse, silver|sharp|forked tongue, iron fist|will|stomach, glass jaw, green thumb, sticky|light finger]
onlookers: [nobody, everybody, everyone, somebody, someone, anybody, anyone, everybody's|everyone's|nobody's|somebody's, you]
attending: [with, without, from, at, on, my, his, her] # what follows is no part of a trade
circumstances: [on, in, by, under, at, for, without] # after these, only a word of interests.yaml is an odd part
aversions: [afraid, scared, terrified, =fears, fear of, allergic, allergy, =hates, =faints, phobia]
remains: [ghost, spirit, shade, skeleton, mummy, corpse, soul] # of someone who had a trade
masters: [master, mistress, expert, specialist, adept, prodigy, genius, shot]
# Heads whose other words name what they deal with, and not what they are.
preying: [hunter, huntress, slayer, killer, catcher, taker, tamer, keeper, whisperer, rider, bane, finder, eater, trainer, breeder, herder, wrangler, charmer, chaser, breaker, trapper]
poorly: [bad, terrible, awful, hopeless, lousy, poor, dreadful, useless, worst, horrible]
endings:
  wizard: [mancer, mage, caster, witch]
  smith: [smith]
  builder: [wright, builder]
  artisan: [maker]
  merchant: [monger, seller]
  herder: [herd]
  scholar: [ologist, osopher, ographer]

# Answers in the dialogue that makes a hero.
specialising: [specialise|specialize|specialisation|specialization|speciality|specialty, specialise|specialize|specialisation|specialization in]
keyed: [key, attribute]
fighting: [fight, combat, battle]
describing: [as, that|which is, that|which look like, shaped like, look like, in the shape|form of, instead of, for, count as, is, called]
