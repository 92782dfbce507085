# The words of the stock reference, which tools/write_reference.py writes to docs/stock.md.
# A trait that isn't given a meaning here is listed as one of the engine's own.

page: |
  # The stock

  Every name that a scenario can use without declaring it. This page is generated from the stock files by
  `python tools/write_reference.py`, and `sixrealms new` writes a copy as `stock.md`.

  ## Acts

  `act is` takes a whole name (`use.ring`), its first half (`use`) or its second (`ring`). `like` and `instead` take the
  whole name. Each row gives the commonest of the verbs that mean it, and `sixrealms parse` shows how any line is read.

  {acts}

  ## Manners

  For `manner is`: how a thing is done, as the player's words have it.

  {manners}

  The rest come from how a line is built, or belong to fights and spells: {other_manners}.

  ## Approaches

  For `roll`, `difficulty` and `covers`.

  {approaches}

  ## Traits

  For `is`, in a thing or in a rule. One marked * is shown to the player.

  {traits}

  ## Materials

  {materials}

  ## Kinds

  A kind has all that its parent has. Each row gives what it adds.

  {kinds}

  ## The engine's own

  The rules, fights and generators keep these. A scenario may test them, but has no need to set them.

  {inner}

columns:
  acts: [act, English, Russian]
  manners: [manner, English, Russian]
  approaches: [approach, sphere, is]
  traits: [trait, means]
  materials: [material, makes a thing]
  kinds: [kind, parent, called, is]
labels: {implies: "Implies", parts: "with", lasts: "Lasts {} ticks.", kinds: kinds, traits: traits, price: price}

# The stock files whose kinds an author would name, each with its heading. Any other file under kinds/ goes by its name.
files:
  kinds.yaml: The basics
  kinds/buildings.yaml: Buildings, furniture and containers
  kinds/creatures.yaml: People and animals
  eras.yaml: Later eras
  travel.yaml: On the road

kinds:
  thing: The root of all kinds. Start from `item` or `fixture` instead
  place: Where the hero can be
  item: Anything that can be carried
  fixture: Anything that stays put
  backdrop: Only there to be looked at, as `decor` is
  topic: Each of the `topics` is one
  challenge: Each of the `challenges` is one
  battle: Each of the `battles` is one
  creature: Anything alive, with nothing rolled for it
  person: Talks, trades and can be won over. Give a woman the trait `female`
  monster: Rolled when first met, body and all
  door: Give it `leads`, and make it an exit of the places on both sides
  passage: A way that is always open. Give it `leads`
  letter: Anything to read. Its `text` is what it says
  money: What pays for things
  trinket: For `wants`. Whatever is `shiny` counts
  fire: For `fears`. Whatever is `burning` counts
  iron: For `fears`

traits:
  Containers and supporters:
    hollow: A container. Things can be put in it, and `in` starts them there
    flat: A supporter. Things can be put on it, and `on` starts them there
    closed: Shut. It can be opened, and what is in it is out of sight until then
    open: It can be shut, and lets people through
    locked: It needs its `key`, a pick or force. Make it `closed` too, if its kind isn't
    wedged: Jammed shut, until someone opens it
    bulky: It goes in nothing that can be carried
    cramped: It holds only small things
    narrow: It holds only what is `minute`, or can be poured
    minute: It goes through the neck of a bottle
    leaky: It holds no liquid
  Devices:
    switchable: It can be switched on and off
    switched-on: It is on
    toggling: A push or a pull switches it
    luminous: It gives light while it is on
    blaring: It makes a noise while it is on
    setting: A number. What its `dial` is set to
  Being seen and moved:
    fixed: It can't be taken. Every fixture is
    scenery: Its place's text mentions it, so it isn't listed
    concealed: Out of sight until what it is in or near is searched, or a rule reveals it
    heavy: Hard to lift or to throw
    wearable: It can be put on
    worn: Someone is wearing it. Test this, and use `wears` or `wear X` to make it so
    cherished: Its owner won't give, lend or sell it
    wielded: In someone's hand
    readable: “Read” shows its `text`
    official: A paper that carries weight with people
    forged: A paper that is shown as false
    worthless: No shop will buy it
    shiny: Wanted by whoever wants a `trinket`
    enchanted: Magical. An enchanted sleeper doesn't wake at a noise
  What a thing is good for:
    sharp: It cuts
    honed: Freshly sharpened
    hefty: Good for breaking things
    lever: Good for prying
    slender: It can be worked into a lock
    ranged: A weapon that shoots
    explosive: It blows up
    ringing: Loud when it is struck
    bright: It gives light
    edible: It can be eaten
    drinkable: It can be drunk
    liquid: It can be poured
    endless: Taking or pouring doesn't use it up
    greasy: It oils what it is put on
    gritty: It can be thrown in someone's eyes
    healing: It helps to treat a wound
    poisonous: It harms whoever swallows it
    makeable: The hero can put one together from what is to hand
  Strength and damage:
    hard: It can be struck with, and clatters when thrown
    soft: It breaks nothing
    sturdy: Hard to break
    weak: Easy to break
    fragile: It breaks when it is hit or thrown
    metal: Of some metal
    cuttable: It can be cut
    cracked: Damaged by a blow
    rusted: Rusted through
    rotten: Rotted through
    broken: It no longer works, or bars the way
    toppled: Overturned
  Fire and water:
    flammable: It can be set alight
    burning: Alight. The fire spreads to what is `near` it or in it, and burns it away
    tended: Its fire stays put, as a lamp's does
    burnt: Burnt out
    wet: It won't catch fire
    dry: Not `wet`
    oiled: Covered in oil
    slick: Slippery to climb or to stand on
  Left by the hero:
    covered: Something has been put over it. A covered light gives none
    stacked: Piled up, to be climbed
    inscribed: It has been written on
    roped: A rope is fixed to it
    trapped: It is rigged with a snare
  Ground:
    climbable: It can be climbed. With `leads`, that is how it is crossed
    swimmable: It can be swum. With `leads`, that is how it is crossed
    high: A fall from it hurts
    handholds: It helps a climb
    foothold: It bears someone's weight
    cover: It hides a person
    screen: It hides a person, but can be shot through
    rough: It slows those who cross it
    gap: It cuts the field in two
  Places:
    visited: The hero has been there
    dark: Gloomy. It helps a sneak, and hinders a look
    pitch-dark: Nothing can be seen there without a light
    unlit: It is `pitch-dark`, and has no light just now. Test this, and don't set it
    outdoors: Under the sky. “Go out” and “go in” go by this
    noisy: Loud enough to cover a sneak
    noise: A number. How loud it is on this tick, from 1 to 3
    dim: Misty
    rainy: It is raining
    windy: It is windy
    watery: By water. Monsters and props go by this
    wooded: Among trees. Monsters and props go by this
    rocky: Among rocks. Monsters and props go by this
    settled: People live there. Props go by this
    chamber: A room of a ruin or a cave. Props go by this
    hearkening: A bare statement there is taken as said aloud
    undisturbed: The table `stir` isn't drawn from there
    charted: On the hero's hex map
  Character:
    male: “He”, and masculine in Russian
    female: “She”, and feminine in Russian
    greedy: Moved by gain
    proud: Open to flattery, and quick to take offence
    stubborn: Harder to talk round
    gullible: Easier to lie to
    drunk: The worse for drink
    hungry: In want of food
    timid: Moved by fear, and quick to run from a fight
    fearless: It never loses its nerve
    watchdog: It barks at a noise
    steadfast: It can't be talked into leaving its place
    night-eyed: It sees in the dark
    hireable: It can be hired as a companion
    timeless: A keeper who sells the goods of every era
    flying: It can fly
    magical: It can cast spells
  What moves a person:
    open-to-sense: Moved by an appeal to reason
    deaf-to-sense: Put off by an appeal to reason
    open-to-gain: Moved by an appeal to gain
    deaf-to-gain: Put off by an appeal to gain
    open-to-fear: Moved by an appeal to fear
    deaf-to-fear: Put off by an appeal to fear
    open-to-pity: Moved by an appeal to pity
    deaf-to-pity: Put off by an appeal to pity
    open-to-duty: Moved by an appeal to duty
    deaf-to-duty: Put off by an appeal to duty
    open-to-pride: Moved by an appeal to pride
    deaf-to-pride: Put off by an appeal to pride
    open-to-kinship: Moved by an appeal to kinship
    deaf-to-kinship: Put off by an appeal to kinship
    open-to-authority: Moved by an appeal to authority
    deaf-to-authority: Put off by an appeal to authority
    open-to-evidence: Moved by an appeal to evidence
    deaf-to-evidence: Put off by an appeal to evidence
    open-to-oath: Moved by an appeal to an oath
    deaf-to-oath: Put off by an appeal to an oath
  How someone stands with the hero:
    willing: It helps, tells guarded topics and unlocks what it `keeps`. Test this for “won over by any means”
    yielding: It stands in nobody's way
    persuaded: Talked round
    grateful: Given what it wanted
    cowed: Frightened into it
    fooled: Taken in by a lie
    calm: Soothed
    friendly: Well disposed, though not yet won over
    greeted: The hero has spoken to it
    wary: Suspicious
    alert: On the watch
    insulted: Offended
    betrayed: Wise to the hero's lies
    hostile: Fighting the hero
    companion: It goes with the hero, and takes orders
    waiting: A companion who has been told to stay
    promised: It holds the hero's word
    overcome: Got past, by whatever means
  The state that someone is in:
    asleep: A noise may wake it
    unaware: It notices nothing
    distracted: Looking elsewhere
    off-guard: Easy to rob or to surprise
    bound: Tied up
    chained: On a chain, and can't leave its spot
    held: In someone's grip
    hurt: Badly hurt
    bleeding: Losing health
    stunned: It can't act for a moment
    blinded: It can't see
    deafened: It can't hear
    prone: On the ground
    downed: Out of the fight
    unconscious: Knocked out
    dead: Dead. A dead hero loses the story
    beaten: The hero has lost a fight
    hidden: Sneaking, and unseen. A thing to be found is `concealed`
    disguised: In disguise
    invisible: It can't be seen
    tired: A minus to effort
    fed: Lately fed
    scared: Shaken
    blessed: Heartened
  Numbers, for `values` and `X.name`:
    health: What is left
    full-health: What it has when unhurt
    strength: A creature's, from 2 to 12
    agility: A creature's, from 2 to 12
    wisdom: A creature's, from 2 to 12
    charisma: A creature's, from 2 to 12
    luck: A creature's, from 2 to 12
    experience: The hero's, not yet spent
  Challenges and battles:
    active: Under way
    won: Over, and won
    lost: Over, and lost
    successes: A number. How many so far
    failures: A number. How many so far
    counterpart: The other side of a negotiation
  Relations, as in `X wants Y`:
    knows: It has learned the topic
    wants: Giving that wins it over
    fears: That frightens it
    believes: It believes a lie about that
    guards: It bars that while it can
    keeps: It unlocks that once won over
    key: That unlocks it
    leads: That place lies beyond it
    near: It stands by that
    behind: It is behind that
    beneath: It lies under that
    within: It has climbed inside that
    leaning: It leans against that
    hung: It hangs on that
    hitched: It is tied to that
    atop: It has climbed on that
    from: The hero has just come from that place
    sells: It stocks that kind
