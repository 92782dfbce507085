"""The traits, kinds, materials and relations that the engine's code names.

Use it as `from sixrealms.world import tags as T`. They are plain strings rather than an enum, since
they are interned, saved, and looked up in the hottest loops. Saves hold them: never respell one.
"""

from typing import Final

# Kinds
AMMUNITION: Final = "ammunition"
ANIMAL: Final = "animal"
BACKDROP: Final = "backdrop"  # scenery that is only named
BATTLE: Final = "battle"
BIRTHPLACE: Final = "birthplace"
BLADE: Final = "blade"
BANDIT: Final = "bandit"
BEVERAGE: Final = "beverage"
CHILD: Final = "child"
LIQUOR: Final = "liquor"
THIEF: Final = "thief"
BOAT: Final = "boat"
CAMPFIRE: Final = "campfire"
CHALLENGE: Final = "challenge"
COINS: Final = "coins"
CREATURE: Final = "creature"
DOOR: Final = "door"
EMPTY_PURSE: Final = "empty-purse"
EMPTY_SKIN: Final = "empty-skin"
FIRE: Final = "fire"
FIXTURE: Final = "fixture"
GUARD: Final = "guard"
HEARTH: Final = "hearth"
HORSE: Final = "horse"
INSTRUMENT: Final = "instrument"
ITEM: Final = "item"
KEYPAD: Final = "keypad"
KNIFE: Final = "knife"
LADDER: Final = "ladder"
LOOSE_OIL: Final = "loose-oil"
MONEY: Final = "money"
MONSTER: Final = "monster"
OIL: Final = "oil"
PASSAGE: Final = "passage"
PERSON: Final = "person"
POTION: Final = "potion"
PIT: Final = "pit"
PLACE: Final = "place"
REALM_NAME: Final = "realm-name"  # a realm, as a word that can be said
ROPE: Final = "rope"
SHIELD: Final = "shield"
TINDERBOX: Final = "tinderbox"
THING: Final = "thing"
TOPIC: Final = "topic"
TRIPOD: Final = "tripod"
WALL: Final = "wall"
WATER: Final = "water"
WATERSKIN: Final = "waterskin"
WEAPON: Final = "weapon"

# Relations, kept as `link(relation, other)`
ATOP: Final = "atop"
BEHIND: Final = "behind"
BENEATH: Final = "beneath"
BELIEVES: Final = "believes"
FEARS: Final = "fears"
FROM: Final = "from"  # the place that the hero came from
GRIPS: Final = "grips"
GUARDS: Final = "guards"
HAS_SETTING: Final = "has-setting"  # a trait that it can be set to
HEART: Final = "heart"  # a site's last room
HARBOURS: Final = "harbours"  # who lives at a site
HIDES: Final = "hides"  # a site's prize
HEEDS: Final = "heeds"
HITCHED: Final = "hitched"  # what it is tied to
HUNG: Final = "hung"
HUNTS: Final = "hunts"
KEEPS: Final = "keeps"
KEY: Final = "key"  # what unlocks it, and also the kind
KNOWS: Final = "knows"
LEADS: Final = "leads"
LEANING: Final = "leaning"
NEAR: Final = "near"
OWES: Final = "owes"
SEES: Final = "sees"  # a realm that the hero can see into
SELLS: Final = "sells"
TENDS: Final = "tends"  # whom a healer is to help
UNDER: Final = "under"
WAGES: Final = "wages"
WANTS: Final = "wants"
WITHIN: Final = "within"  # what a creature has climbed into

# What things are like
BRIGHT: Final = "bright"
BURNING: Final = "burning"
BROKEN: Final = "broken"
BUILT_IN: Final = "built-in"  # part of something that the hero has rigged
BURNT: Final = "burnt"
CHERISHED: Final = "cherished"
CHAINED: Final = "chained"
CLIMBABLE: Final = "climbable"
CLOSED: Final = "closed"
CONCEALED: Final = "concealed"  # not yet found
CONTRIVED: Final = "contrived"  # an idea has left its mark on it
CRACKED: Final = "cracked"
CUTTABLE: Final = "cuttable"
IMPLIED: Final = "implied"  # its sort in implied.yaml
COVERED: Final = "covered"
CRAMPED: Final = "cramped"
DIAL_TOP: Final = "dial-top"  # the highest number on its dial
DRINKABLE: Final = "drinkable"
EDIBLE: Final = "edible"
ENCHANTED: Final = "enchanted"
ENDLESS: Final = "endless"
ENTRY_CODE: Final = "entry-code"  # that unlocks it when keyed in
EXPLOSIVE: Final = "explosive"
FIRED: Final = "fired"  # shots since it was loaded
FIXED: Final = "fixed"
FLAMMABLE: Final = "flammable"
FLAT: Final = "flat"
FLYING: Final = "flying"
GREASY: Final = "greasy"
HARD: Final = "hard"
HEALING: Final = "healing"
HEAVY: Final = "heavy"
WET: Final = "wet"
GRITTY: Final = "gritty"
HOLLOW: Final = "hollow"
IDENTIFIED: Final = "identified"
INSCRIBED: Final = "inscribed"
LIQUID: Final = "liquid"
INVOLVED: Final = "involved"  # the words of the last idea that used it
LOCKED: Final = "locked"
MAKEABLE: Final = "makeable"
MAKESHIFT: Final = "makeshift"
METAL: Final = "metal"
NARROW: Final = "narrow"
ONE_USE: Final = "one-use"
OPEN: Final = "open"
POISONOUS: Final = "poisonous"
POWERED: Final = "powered"  # armour that carries itself
RANGED: Final = "ranged"
READABLE: Final = "readable"
SCENERY: Final = "scenery"
SETTING: Final = "setting"  # the number that its dial stands at
SHARP: Final = "sharp"
SLIPPERY: Final = "slippery"
SOFT: Final = "soft"
SPOKEN_CODE: Final = "spoken-code"  # its password
STURDY: Final = "sturdy"
SWIMMABLE: Final = "swimmable"
SWITCHABLE: Final = "switchable"
SWITCHED_ON: Final = "switched-on"
TENDED: Final = "tended"  # its fire stays put
WEAR: Final = "wear"  # a count of the damage done to gear
WEARABLE: Final = "wearable"
WEDGED: Final = "wedged"
WIELDED: Final = "wielded"
WORN: Final = "worn"  # follows from its position
WORTHLESS: Final = "worthless"

# Places, land and sky
BEING: Final = "being"  # the ordinary realm
BENT: Final = "bent"  # its realm's law is set aside
BENIGHTED: Final = "benighted"  # the hero has been told that it is dark
CHAMBER: Final = "chamber"  # a room of a site
CHARTED: Final = "charted"  # on the hero's map
CONTESTED: Final = "contested"  # a challenge is under way there
DARK: Final = "dark"
FARMLAND: Final = "farmland"
FORESTED: Final = "forested"
GRASSLAND: Final = "grassland"
GROPED: Final = "groped"  # its things have been found by touch
HAUNT: Final = "haunt"  # a site with rooms
HEARKENING: Final = "hearkening"  # a bare statement there is taken as said aloud
HEX: Final = "hex"  # its place on the map
HILLY: Final = "hilly"
INNERMOST: Final = "innermost"
MADNESS: Final = "madness"  # a realm
MOUNTAINOUS: Final = "mountainous"
NIGHT: Final = "night"
NOISE: Final = "noise"
OUTDOORS: Final = "outdoors"
PITCH_DARK: Final = "pitch-dark"
ROADSIDE: Final = "roadside"
ROCKY: Final = "rocky"
SETTLED: Final = "settled"
SOUGHT: Final = "sought"  # the story has sent the hero there
SWAMPY: Final = "swampy"
UNDISTURBED: Final = "undisturbed"  # the game master stirs nothing up there
UNLIT: Final = "unlit"  # pitch-dark, with no light in it
VISITED: Final = "visited"
WATERY: Final = "watery"
WEATHER: Final = "weather"  # implied by each sort of weather
WILD: Final = "wild"
WOODED: Final = "wooded"

# People, and how they stand with the hero
ALERT: Final = "alert"
ASLEEP: Final = "asleep"
BETRAYED: Final = "betrayed"  # has caught the hero lying
BORNE: Final = "borne"  # carried along by the hero
CALM: Final = "calm"
COWED: Final = "cowed"
GREEDY: Final = "greedy"
GULLIBLE: Final = "gullible"
HIREABLE: Final = "hireable"
INSULTED: Final = "insulted"
PROMISED: Final = "promised"
PROUD: Final = "proud"
STEADFAST: Final = "steadfast"
STUBBORN: Final = "stubborn"
COMPANION: Final = "companion"
COUNTERPART: Final = "counterpart"  # the other side of a negotiation
FEMALE: Final = "female"
FOOLED: Final = "fooled"
FRIENDLY: Final = "friendly"
GRATEFUL: Final = "grateful"
GREETED: Final = "greeted"
HANGING_BACK: Final = "hanging-back"
HOSTILE: Final = "hostile"
MALE: Final = "male"
MET: Final = "met"
OFFERING: Final = "offering"  # has named a price
SHIELDING: Final = "shielding"  # guarding the hero
TIMELESS: Final = "timeless"  # sells the goods of every era
UNAWARE: Final = "unaware"
WAITING: Final = "waiting"  # told to stay put
WARY: Final = "wary"
WILLING: Final = "willing"
YIELDING: Final = "yielding"

# Monsters: ranks, scores and natures
MINION: Final = "minion"
COMMON: Final = "common"
ELITE: Final = "elite"
BOSS: Final = "boss"
AGILITY: Final = "agility"
CHARISMA: Final = "charisma"
LUCK: Final = "luck"
STRENGTH: Final = "strength"
WISDOM: Final = "wisdom"
CUNNING: Final = "cunning"
DREADFUL: Final = "dreadful"
FEARLESS: Final = "fearless"
FEROCIOUS: Final = "ferocious"
GRASPING: Final = "grasping"
OUTSIZED: Final = "outsized"  # it fills two cells by two
DAZZLING: Final = "dazzling"
CHILLING: Final = "chilling"
CRUSHING: Final = "crushing"
RENDING: Final = "rending"
NIGHT_EYED: Final = "night-eyed"
SPITTING: Final = "spitting"
SUMMONED: Final = "summoned"
TIMID: Final = "timid"
VENOMOUS: Final = "venomous"

# The field, and where a fighter stands on it
AIMING: Final = "aiming"
BREADTH: Final = "breadth"  # of a gap, in cells
CELL: Final = "cell"
COVER: Final = "cover"
CROUCHING: Final = "crouching"
DEFENDING: Final = "defending"
FLAT_FOOTED: Final = "flat-footed"
FOOTHOLD: Final = "foothold"
GAP: Final = "gap"
HIDDEN: Final = "hidden"
HIGH: Final = "high"
MOUNTED: Final = "mounted"
OFF_GUARD: Final = "off-guard"
PRONE: Final = "prone"
RECKLESS: Final = "reckless"
PERCHED: Final = "perched"  # a foe that shoots from high ground
RIDDEN: Final = "ridden"
URGED: Final = "urged"  # by its leader
GOADED: Final = "goaded"
ROUGH: Final = "rough"
SCREEN: Final = "screen"
SHELTERING: Final = "sheltering"
STEPS: Final = "steps"  # cells moved in this turn
STRUCK: Final = "struck"  # the hero has just struck a blow
SURPRISED: Final = "surprised"
WARNING: Final = "warning"  # going for the kill

# Harm, conditions and fates
ADRENALINE: Final = "adrenaline"
BEATEN: Final = "beaten"
BLEEDING: Final = "bleeding"
BLINDED: Final = "blinded"
BOUND: Final = "bound"
DAZED: Final = "dazed"
DEAD: Final = "dead"
DISARMED: Final = "disarmed"
DISTRACTED: Final = "distracted"
DOMINATED: Final = "dominated"
DOWNED: Final = "downed"
DYING: Final = "dying"
FOUGHT: Final = "fought"
FRIGHT: Final = "fright"
FULL_HEALTH: Final = "full-health"
HALTS: Final = "halts"  # times that its dying was held off
HEALTH: Final = "health"
HELD: Final = "held"
HELPLESS: Final = "helpless"
HURT: Final = "hurt"
INERT: Final = "inert"
INVISIBLE: Final = "invisible"
LOOTED: Final = "looted"
MARKED: Final = "marked"
PETRIFIED: Final = "petrified"
PHOBIA: Final = "phobia"
POISONED: Final = "poisoned"
ROOTED: Final = "rooted"
ROUTED: Final = "routed"
SCARRED: Final = "scarred"
SLOWED: Final = "slowed"
DEAFENED: Final = "deafened"
STUNNED: Final = "stunned"
TREATED: Final = "treated"
TRICKED: Final = "tricked"
UNCONSCIOUS: Final = "unconscious"
WEAKENED: Final = "weakened"
YIELDED: Final = "yielded"

# The hero on the road
EXPERIENCE: Final = "experience"
HUNGRY: Final = "hungry"
MAGICAL: Final = "magical"
NOURISHED: Final = "nourished"
SPLIT: Final = "split"
STRAIN: Final = "strain"
TAINT: Final = "taint"
TIRED: Final = "tired"

# A site's truth
CLUE: Final = "clue"
CLUES: Final = "clues"  # how many have been found
TELLTALE: Final = "telltale"  # kept in mind like a clue, but not counted
FOUND_OUT: Final = "found-out"  # has been faced with a right theory
RATIONS: Final = "rations"
PONDERED: Final = "pondered"  # a clue that has been examined
SOLVED: Final = "solved"
STORIED: Final = "storied"  # a story describes it, so it never turns up by chance
TRUTH: Final = "truth"
WEIGHED: Final = "weighed"  # its choice has been put to the hero

# Challenges and battles
ACTIVE: Final = "active"
FAILURES: Final = "failures"
HELP: Final = "help"  # what the hero's own deed adds to a battle's round
LOST: Final = "lost"
OVERCOME: Final = "overcome"
PREPARED: Final = "prepared"
RATTLED: Final = "rattled"
SUCCESSES: Final = "successes"
WON: Final = "won"

# Zodiac's own
BERSERK: Final = "berserk"
CALLED_UP: Final = "called-up"
DAZZLED: Final = "dazzled"
ECLIPSED: Final = "eclipsed"
EMBOLDENED: Final = "emboldened"
HASTENED: Final = "hastened"
IMMOBILISED: Final = "immobilised"
KEEN_EDGED: Final = "keen-edged"
MADDENED: Final = "maddened"
MANA: Final = "mana"
MUSHROOMED: Final = "mushroomed"
NATIVE: Final = "native"
NIGHT_SHAPED: Final = "night-shaped"
PANICKED: Final = "panicked"
PINNING: Final = "pinning"
RAGING: Final = "raging"
SHOCKED: Final = "shocked"
SIGNED: Final = "signed"  # its Sign has been settled
SILENCED: Final = "silenced"
SLEEPLESS: Final = "sleepless"
SOUL: Final = "soul"
SPHERES: Final = "spheres"
STRAY: Final = "stray"
UNITS: Final = "units"  # progress towards the technique that a thing teaches
WARDED: Final = "warded"

# Bookkeeping, which no file declares
ABROAD: Final = "abroad"  # a count of the hero's stay in an alien realm
DEATH_STEPS: Final = "death-steps"
DETAINED: Final = "detained"
DISTURBED: Final = "disturbed"  # the camp has had its event for the day
FASTS: Final = "fasts"  # days gone hungry, to vary the prose
FEINTED: Final = "feinted"
FURNISHED: Final = "furnished"  # a generated place has its scenery
INITIATIVE: Final = "initiative"
LAST_MEALS: Final = "last-meals"  # times that the food ran out, to vary the prose
LEVEL: Final = "level"
LOADING: Final = "loading"  # actions spent on reloading
NTH: Final = "nth"  # its number among foes that are alike
OURS: Final = "ours"  # the tokens left to a side in a battle
THEIRS: Final = "theirs"
PAID: Final = "paid"  # experience has been given for it
PRACTISED: Final = "practised"
PROPS: Final = "props"  # how many things were improvised in a place
RAN: Final = "ran"
RELIEVED: Final = "relieved"  # relief has come lately
ROARED: Final = "roared"
SCHEMED: Final = "schemed"  # has lately used a ploy
ROBBED: Final = "robbed"
SIGHT: Final = "sight"  # the key of a place's description
SIZE: Final = "size"  # of a place's field
SPENT: Final = "spent"  # a foe has used its one trick
TRAINED: Final = "trained"

# Bookkeeping that is kept as `link(relation, other)`
CHARM: Final = "charm"  # a weapon's charms of an element
COVERS: Final = "covers"  # an approach that the hero is skilled in
DIFFICULTY: Final = "difficulty"  # of an approach to this thing
EXIT: Final = "exit"  # what lies in a direction
FAILED: Final = "failed"  # an approach that has just failed on it
LEAGUES: Final = "leagues"  # covered towards a place
SHOWS: Final = "shows"  # the topic that it is a clue to
STEELED: Final = "steeled"  # a cause of fear that it has withstood
STRIPPED: Final = "stripped"  # of that specialisation, by a wound
EXERTED: Final = "exerted"  # when it last used that specialisation
TRIED: Final = "tried"  # a step of a challenge
TURNS: Final = "turns"  # how many are left of a condition
WAVERING: Final = "wavering"  # a side in a battle

BOOKKEEPING: Final = frozenset({
    ABROAD, DEATH_STEPS, DISTURBED, FASTS, FEINTED, FURNISHED, INITIATIVE,
    LAST_MEALS, LEVEL, LOADING, NTH, OURS, THEIRS, PAID,
    SCHEMED, EXERTED, STRIPPED, DETAINED,
    PRACTISED, PROPS, RAN, RELIEVED, ROARED, ROBBED, SIGHT,
    SIZE, SPENT, TRAINED, CHARM, COVERS, DIFFICULTY, EXIT,
    FAILED, LEAGUES, SHOWS, STEELED, TRIED, TURNS, WAVERING,
})  # fmt: skip
