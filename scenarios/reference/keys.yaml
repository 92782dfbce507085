# What each key of a scenario means, for the JSON Schema. A shape also has the keys of those that it extends.

Spec:
  system: Only under these rules, path or zodiac. Under the others, this file or entry is left out.

Document:
  uses: Packs to bring in, such as country. Only the first file can have this.
  title: The story's title.
  author: Who wrote it. Shown under the title, and by “about”.
  about: What “about” and “credits” show.
  intro: Shown once, at the start. Every passage that is true is shown.
  goal: What the hero is about. The first passage that is true is shown.
  hints: Shown by “goal”, while true. Put a line to type in “quotes”.
  start: The id of the first place. By default, the first one listed.
  time: The hour at which the story starts, and how long a turn lasts.
  numbers: The story's own numbers, each with the value that it starts at.
  score: The most points that can be scored, with “add 1 to score”.
  without: Parts of the game to switch off.
  directions: Directions of your own, such as aft, for exits to use.
  hero: What the hero has, is and knows at the start.
  places: The places, by id.
  things: Things and people, by id.
  topics: What can be asked about and learned, by id.
  challenges: Tasks of so many successes before so many failures, by id. “start ID” begins one.
  endings: The endings, by id. “end ID” plays one.
  texts: Text by id, for the effect “say ID”.
  rules: Each acts once, as soon as its condition is true.
  reactions: Each acts on every tick for which its condition is true.
  factors: Pluses and minuses to rolls.
  acts: What happens when something is attempted. The first that fits decides, and yours come before the stock ones.
  kinds: Kinds of your own, written like things.
  traits: Traits of your own, by id or as a plain list.
  materials: Materials of your own, written like traits.
  realms: Realms of your own, written like traits.
  approaches: Skills of your own that an act can roll.
  verbs: Verbs of your own, each read as some stock act.
  perks: Perks of your own, which work through modifiers.
  domains: Domains of magic, each with its spells.
  modifiers: Numbers that are added to rolls, damage and the like.
  surges: More things that a surge can do, as rules under harmful, useful and great.
  battles: Mass battles, by id. “start ID” begins one.
  era: Decides what shops sell, what monsters are rolled and what props turn up. By default, medieval.
  coin: How many units of price make one coin.
  roles: Names that “cast” can give to a thing, and that rules then use like an id.
  manners: More names for “manner is”, which a word list or a rule system supplies.
  names: Pools of names, by id, for kinds that are “called” from one.
  tables: Lists of entries, by id. “draw ID” carries one out.
  threads: Chapters and errands that go from stage to stage, by id. “start ID” begins one.
  clocks: Deadlines that take a step every so often, by id. “start ID” sets one going.
  atlas: What each realm makes of the generated hex map.
  oracle: The odds that a thing is there, or is so, when nothing has said.
  themes: What a player may switch off, written like traits.
  needs: What attempts need, such as grip or light, and the details that earn a plus by meeting each.
  appeals: What an argument can appeal to, and whom each moves or puts off.
  truths: What may have happened at a generated site, with its clues and its choice.
  dilemmas: Choices to put to the player, by id. “start ID” puts one.
  monsters: Tables for rolling monsters, in place of the stock ones.

TimeSpec:
  starts: The hour at which the story starts, such as 21:00. By default, 06:00.
  turn: The least that a turn moves the clock on, such as “1 minute”.

DirectionSpec:
  name: How it is shown, and typed. In Russian, as after “идти”. By default, its id.
  words: Other ways to type it.
  drawn: The point of the compass that a map draws it to.

ExitSpec:
  to: The place that lies that way, or a thing that leads on.
  if: The condition under which it can be taken. With no “refuse”, the exit isn't there until then.
  refuse: What the player is told while it can't be taken.

PassageSpec:
  if: The condition under which this passage is shown.
  en: In English. A list gives variants, which take turns.
  ru: In Russian. A list gives variants, which take turns.

NounSpec:
  name: In the nominative.
  like: A known Russian word that an invented one declines like.
  gender: m, f or n, where the spelling misleads.
  plural: Whether the name is plural, where the spelling misleads.
  animate: Whether a Russian name declines as a living thing's.
  forms: Irregular Russian forms, by case.

FactsSpec:
  is: Its traits. “not closed” drops one that its kind gives.
  wants: Things or kinds that win it over when given.
  fears: Things or kinds that frighten it.

ThingSpec:
  kind: A stock kind or your own. By default, the kind with the thing's id, if there is one.
  name: Its name. In English, a capital marks a proper name and “some straw” a mass noun.
  words: Other words that a player may call it by.
  text: Shown when it is examined or read. Every passage that is true is shown.
  glance: Shown in its place's description, in place of a bare mention.
  says: Its reply to small talk.
  shrugs: Its reply to a question that it can't answer.
  material: What it is made of.
  count: How many there are.
  in: The place, container or person that it starts in. With neither “in” nor “on”, it is off stage.
  "on": The thing that it starts on.
  has: Things that it holds. A kind's id makes a new thing of that kind.
  wears: Things that it wears. A kind's id makes a new thing of that kind.
  parts: Its parts. The part lock of gate has the id gate-lock.
  secret: Traits, wants and fears that the hero doesn't know yet.
  difficulty: How hard it is, by approach.
  rank: How dangerous a creature is.
  values: Its numbers, by trait.
  key: What unlocks it.
  leads: The place beyond it.
  guards: The ways, places or things that it bars while it can.
  keeps: What it unlocks once won over.
  near: What it stands by. Fire spreads between them, and searching one finds the other.
  under: The hex that this place is a room of.
  beneath: What it lies under.
  behind: What it lies behind.
  code: The code that unlocks it when it is keyed in, or a list of them.
  password: The word that unlocks it, or wins a person over, when it is said aloud.
  dial: The highest number that it can be set to. Rules test X.setting.
  settings: Traits of yours that it can be set to, from the lowest.
  clue: Topics that examining or searching it teaches.
  sells: The kinds that a keeper stocks.
  price: In units of price.
  weight: In kilograms.
  era: The era that it belongs to. For a keeper, the era of the goods.
  at: Its cell on the field, as [column, row] from [1, 1] in the northwest.
  called: The pool under “names” that each new one is named from.
  varies: A trait for each new one from each entry, such as drunk|proud|nothing.
  holds: A thing for each new one from each entry, such as rope|nothing.
  rooms: For a site, the kinds of its rooms.
  heart: For a site, the kinds of its innermost room.
  doors: For a site, the kinds of the locked way into its heart.
  bars: For a site, the kinds of the other way into its heart, or of its guard.
  schedule: Where a person goes. Each stop is “PLACE for 5 minutes”, “PLACE for 3 turns” or “PLACE at 21:30”.

PlaceSpec:
  text: Its description. Every passage that is true is shown.
  unlit: Shown in place of its text while it is pitch dark.
  decor: Names of things that are only there to be looked at.
  figurative: Words of its text that name nothing here, as in a figure of speech, so that `check` passes them.
  hex: Where it stands on the hex map.
  size: The width and depth of its field, in cells.
  exits: By direction, a place or a thing that leads on; or “to”, “if” and “refuse”.
  realm: The realm whose law holds there.
  hint: Shown on first arriving, and by “goal”.

TraitSpec:
  name: How it is shown. A trait with no name only serves rules.
  words: Words that a player may use for it.
  implies: Traits that whatever has it also has.
  excludes: Traits that gaining it clears.
  relation: Whether it ties one thing to another, as “wants” does.
  lasts: The ticks after which it lapses.
  gained: Told when a thing in sight gains it, unless the rule has words of its own.
  lost: Told when a thing in sight loses it, unless the rule has words of its own.
RealmSpec:
  way: A hint of how to cross into it.
PerkSpec:
  text: What the list of perks says of it.
DomainSpec:
  spells: The spells that it can cast.

OutcomeSpec:
  cast: Fills roles, with “new KIND”, “nearby TRAIT” or a thing. It comes before “say” and “do”.
  do: Effects, separated by semicolons.
  say: What the player is told. The first passage that is true is shown.
  recall: Text that is kept, and told after the ending.

RuleSpec:
  when: Its condition.
  if: A further condition. Both must be true.
  again: Whether it acts each time that it comes true anew, and not just once.

ActSpec:
  when: The attempts that it decides, such as “act is ring and target is bell”.
  if: A further condition. Both must be true.
  id: A name for it, reported as an “applied” event.
  title: What the verdict calls the attempt.
  instead: Rules on the attempt again, as another “act” or with other roles.
  refuse: Why it can't be done. No turn passes.
  roll: The approach that is rolled. With none, it simply happens.
  difficulty: How hard the roll is, unless the target has a difficulty of its own.
  assumes: The kinds of its usual tool, which is used if it is carried.
  ticks: How long it takes. A tick is six seconds.
  failure: What a failed roll says and does.
  raise: What a roll that succeeds by 4 or more says and does besides.
  risk: What a failure would cost, as “odds” tells it.
  aids: In a challenge, it only tilts the next check.
  example: In a challenge, a line that would do it, for hints.
  fits: In a challenge, when its title and text are true of the deed; “example” for that line alone. Other deeds are told in the player's words.
  lenient: It stands even if its target names nothing here.
  free: It doesn't use up a round of a fight.

FactorSpec:
  when: The rolls that it bears on.
  if: A further condition. Both must be true.
  kind: What sort of reason it is.
  weight: From -2 to 2.
  because: The reason, as the verdict shows it.
  rests: The role, variable or manner that earned it. A thing counts for one factor only.
  group: Of the factors in one group, the first that is true counts.
  second: It counts only if a cliché other than the rolled one covers this approach.

ModifierSpec:
  id: A name for it, reported as an “applied” event.
  when: Its condition.
  if: A further condition. Both must be true.
  name: What the verdict calls it.
  adds: The numbers that it adds to, and by how much.
  per: A number of the blow that it is multiplied by, such as gang.
  group: Of the modifiers in one group, the first that is true counts.

UnitSpec:
  name: What the unit is called.
  count: How many are in it.
  worth: What each is worth, in common soldiers.
ArmySpec:
  units: Its units.
  commander: The rank of the enemy's leader.
  support: Its artillery, magic or the like.
  ground: Its advantage of ground.
  is: Any of fearless, fortified and cornered.
BattleSpec:
  name: What the battle is called.
  words: Other words for it.
  intro: Told as it begins.
  ours: The hero's army.
  theirs: The enemy's army.

TopicSpec:
  name: What it is called, which raises it in talk.
  words: Other words that raise it.
  about: Things whose mention raises it.
  knower: Those who can tell it. In its text, the one who does is “it”.
  guarded: They tell it only once won over.
  price: A thing or a kind that wins them over.
  withheld: What they say until then.
  say: The answer.
  do: Effects, the first time that it is told.

ChallengeSpec:
  kind: The stock challenge whose steps it takes, such as chase or search.
  name: What it is called.
  successes: How many win it. By default, 4.
  failures: How many lose it. By default, 3.
  difficulty: Of its rolls. By default, fair.
  realm: The realm whose law judges it.
  pitched: A step that the hero would find easy is a band harder.
  pace: The time between its checks. A round is none, a halt an hour, and a rest a night.
  barred: The clichés that won't serve.
  intro: Told as it begins.
  steps: Acts with a roll. While it runs, they are tried before all others.
  progress: A passage for each success.
  setbacks: A passage for each failure.
  gains: Follows a deed that is told in the player's words, if it succeeds.
  slips: Follows such a deed if it fails.
  success: What winning says and does.
  failure: What losing says and does.

EndingSpec:
  result: Whether the story is won or lost.
  say: Its text. Every passage that is true is shown.

VerbSpec:
  like: The stock act that it is read as, such as talk.tell.
  words: Single words, in their dictionary form.

ApproachSpec:
  sphere: The sort of cliché that it belongs to.
  name: What the verdict calls it.
  near: Approaches that are close to it.
  raw: No cliché covers it.

HeroSpec:
  is: The hero's traits.
  name: The ready hero's name.
  text: What “examine me” shows, in place of the sheet.
  gender: The ready hero's gender, m or f.
  has: What the hero carries. A kind's id makes a new thing of that kind.
  wears: What the hero wears. A kind's id makes a new thing of that kind.
  knows: The topics that the hero knows from the start.
  sheets: The ready hero's sheet, under path and under zodiac.

MonstersSpec:
  bodies: Each kind of body, with the condition under which it fits the rolls.
  habitats: Each kind of body, with the condition under which it is at home here.
  traits: Tables of traits, from each of which a monster gets one that fits.
  wants: What a monster may want, each with its condition.
  fears: What a monster may fear, each with its condition.
  features: Text for a monster's looks.
  tells: Text that hints at a monster's weakness.

EntrySpec:
  if: The condition under which it can be drawn.
  roll: Its number or range, such as 4-6, in a table that is rolled on.
  theme: It is left out if the player has switched off one of these themes.
  once: It is never drawn twice.
  words: In the table “vow”, the words of an oath that pick this entry.
  dealt: The seed picks among such entries in turn, and not by a die.
  stops: It halts a journey or a night's sleep.
  scenery: In the table “sight”, the kinds that its words mention.
  en: Short for “say”, in English.
  ru: Short for “say”, in Russian.

StageSpec:
  goal: Shown by “goal” while this stage is open.
  hint: Shown by “goal”. Put a line to type in “quotes”.
  clue: Shown by “goal” in place of the hint, until the player has had time to act on it.
  at: The thing or place that it is about.
  until: The condition that ends it. With none, the next stage follows at once.
ThreadSpec:
  chapter: The title of the chapter that it opens.
  side: Its goal is listed after the rest.
  stages: Its stages, in order.

ClockSpec:
  name: What is coming, as the player is told it. With none, the clock is never shown.
  days: The days between its steps.
  hours: The hours between its steps.
  minutes: The minutes between its steps.
  turns: The turns between its steps.
  repeats: After its last step it starts over.
  steps: What each step says and does, in order.

CountrySpec:
  lands: The kinds of place for each sort of land.
  settlements: The kinds of settlement.
  sites: The kinds of site.

OracleSpec:
  likely: Kinds and traits with five chances in six, each with its condition.
  even: Kinds and traits with three chances in six, each with its condition.
  unlikely: Kinds and traits with one chance in six, each with its condition.

NeedSpec:
  name: What the verdict calls it.
  when: The attempts that have this need.
  kind: What sort of factor meeting it is.
  met: The ways to meet it.
  group: It doesn't count beside a factor of this group.
  once: The same means doesn't work twice on the same target.
  tip: What to think of, for a player who is one plus short.
MeansSpec:
  by: What must be done with the thing. With none, any handling will do.
  if: Its condition. The thing that is used is “mention”.
  weight: From -2 to 2. By default, 1.
AppealSpec:
  name: What the verdict calls it.
  moves: Whom it plainly moves, as a condition on “target”.
  repels: Whom it plainly puts off, as a condition on “target”.

TruthSpec:
  site: The kinds of site that it suits.
  if: The condition under which it can be chosen.
  once: It is used for one site only.
  theme: It is left out if the player has switched off one of these themes.
  rumour: What people say of the site.
  sign: A thing outside the site that hints at it.
  clues: Three things, one to a room, that give it away.
  dweller: Whoever lives there, written like a thing.
  prize: What lies in the innermost room, written like a thing.
  answer: What is said and done once the clues are in.
  alias: The role that the dweller turns out to be. They go by its name once the answer is known.
  guesses: Key phrases of a theory that is right.
  choice: The dilemma that follows.
HookSpec:
  asked: What the dweller says when asked about it.
ClueSpec:
  room: The kind of room that it lies in.
DilemmaSpec:
  say: The question.
  about: Words for the thing at stake.
  options: From two to nine answers.
  left: What is said and done if the hero walks away. With none, it waits.
OptionSpec:
  line: The answer, as it is offered.
  words: Other words that choose it.
  means: Stock senses whose words choose it too, such as “giving” or “secrecy”.
  grave: It costs or betrays, so any words but its own line are confirmed first. The default for “keeping”, “paying” and “fighting”.
  stakes: What it would cost and bring, for a player who asks first.
  barred: What is said if it is chosen while it isn't offered.
  if: The condition under which it is offered.
  when: A condition that counts as choosing it, with nothing said.
