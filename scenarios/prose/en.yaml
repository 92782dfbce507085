# The engine's own messages. A scenario's and the stock rules' stand beside their rules.

# Grammar.
and: and
or: or
pronouns: {m: [he, him, his], f: [she, her, her], n: [it, it, its], plural: [they, them, their]}
noun.hero: {"": you, his: your}
noun.something: {"": something, he: it, him: it, his: its}
verbs: ask attack climb drop examine give go hide open persuade search sneak take talk throw
name: "{name}"
quoted: “{words}”
option: "{number}) {label}"
ordinal.1: first
ordinal.2: second
ordinal.3: third
ordinal.4: fourth
ordinal.5: fifth
ordinal.6: sixth
ordinal.7: seventh
ordinal.8: eighth
ordinal.9: ninth
direction.north: north
direction.south: south
direction.east: east
direction.west: west
direction.northeast: northeast
direction.northwest: northwest
direction.southeast: southeast
direction.southwest: southwest
direction.up: up
direction.down: down
direction.in: in
direction.out: out
direction.back: back
direction.ahead: ahead

# Places and things.
place.name: "{it}"
place.things: "You also see {things}."
place.exits: "Ways on: {ways:list}."
place.exit: "{direction:list} ({it})"
place.no-exits: No way on lies open. You will have to make one.
thing.one: "{it:a}"
thing.marked: "{name} ({traits:list})"
thing.nth: "the {ordinal} {it:bare}"
thing.is: "{it} {it|is|are} {traits}."
thing.plain: "There is no more to {it} than meets the eye."
thing.yonder: "You would have to go to {it} to see more."
thing.carries: "{it} {it|has|have} {things}."
thing.bears: "On {it} you see {things}."
thing.holds: "In {it} you see {things}."
search.found: "You find {things:a}."
search.nothing: Nothing is hidden there.
study.traits: "You notice that {it} {it|is|are} {traits}."
study.nothing: "{it} {it|is|are} just what {it:he} {it|seems|seem}."
interrupted: Something isn't as you thought.
monster.appears:
  - "{it:a} {it|rises|rise} in your way."
  - "You are not alone: {it:a} {it|is|are} here."
  - "Something moves, and turns out to be {it:a}."
  - "You find yourself looking at {it:a}."
  - "{it:a} {it|comes|come} into view."
  - "What you took for a shadow is {it:a}."
monster.rolls: "Strength {strength}, Agility {agility}, Wisdom {wisdom}, Charisma {charisma}, Luck {luck}. Clichés: {cliches:list}."
answer.yes: "Yes, {it} {it|is|are} {traits}."
answer.aye: Yes.
answer.no: Not that you can see.
answer.these: "Yes: {things}."
answer.none: You see nothing of the kind here.
talk.withheld: "{it} clearly {it|knows|know}, and won't say."
talk.leads: "You could ask {it} about {topics:or}."
talk.learned: "You have learned about {topics}."
talk.nothing: Nobody here has anything to tell you.

# The hero.
inventory: "You carry {things}."
inventory.empty: You carry nothing.
hero.health: "Health {health} of {full}"
hero.standing: "{health}. Experience {experience}."
hero.traits: "You are {traits}."
goal: "Your goal: {goal}"
experience: "You gain {amount} experience."
harm.hero: "You take {amount} damage{sum}. {health}."
harm.standing: "{amount} damage{sum}."
harm.reeling: "{amount} damage{sum}: {it} {it|is|are} badly hurt."
harm.dead: "{amount} damage{sum}: {it} {it|falls|fall} dead."
harm.unconscious: "{amount} damage{sum}: {it} {it|drops|drop} senseless."
heal.hero: "{health}."
blow.hit: ["{it} {it|lands|land} a blow.", "{it} {it|gets|get} through to you."]
blow.miss: ["{it} {it|lunges|lunge} and {it|misses|miss}.", "You turn {it}'s blow aside."]

# Verdicts.
title.things: "{intent} ({things:list})"
made: "{actor} {actor|puts|put} together {it:a}."
verdict: "{skill} {dice} against {difficulty}"
verdict.automatic: no roll
verdict.risk: "If it fails: {risk}."
hopeless: No roll could manage that as things stand. A better tool, place or moment would give you +5.
roll: "{faces} = {total}, {result}"
roll.success: a success
roll.failure: a failure
roll.raises: "a success with {raises} {raises|raise|raises}"
roll.foe: "{foe}: {faces} = {total} against {block}"
why.kind: "({kind}{source})"
why.words: ", from “{words}”"
why.tally: "Pluses {pluses}, minuses {minuses}: {modifier}. It takes two spare pluses to help; one spare minus hurts."
why.odds: "The dice must show {need} or more: {good} {good|roll|rolls} in {total}, or {chance}%."
command.why: Nothing has been judged yet. Try “odds” and an action.
factor.cliche: cliché
factor.difficulty: difficulty
factor.speed: speed
factor.possibility: possibility
factor.tool: tool
factor.position: position
factor.target: target
factor.surroundings: surroundings
factor.state: state
factor.knowledge: knowledge
factor.realm: realm
claim.hero: "“{words}” isn't true of you, and earns nothing"
claim.thing: "“{words}” isn't true of {thing}, and earns nothing"
claim.missing: "“{words}” isn't here, and earns nothing"

# Challenges.
challenge.begins: "A challenge: {name}. You need {successes} {successes|success|successes} before {failures} {failures|failure|failures}. The same deed again counts against you."
challenge.barred: "Your {spheres} cliché won't serve here."
challenge.standing: "{name}: {won} of {successes} {successes|success|successes}, {lost} of {failures} {failures|failure|failures}."
challenge.again: "At worse odds, you could go back to {lines:or}."
challenge.way-out: If nothing will serve, “give up” loses the challenge at once.
challenge.appeal: "Appeal to {appeal}"
challenge.speech: Have your say
challenge.speech.to: "Make your case to {it}"
challenge.deed: "{words}"
challenge.left: "{wins} more {wins|success wins|successes win} it, and {losses} more {losses|failure loses|failures lose} it."
challenge.own-way: Or say what you do in your own words.
challenge.helper: "{it} {it|is|are} ready to help with your next try."
crossing.how: "Name the realm, as in “cross into Heaven”, and then invent a rite from everyday acts. The realms are Being, Heaven, Hell, the Limits, Madness and Enchantment."
crossing.untaught: A crossing is a rite, and someone will have to teach you the Wandering first.
challenge.aided: That counts as no success, but it will help your next try.
challenge.hindered: That counts as no failure, but it will hinder your next try.
challenge.risk: one failure nearer to losing the challenge

# What wasn't understood.
command.none: Type what your hero does, or “help”.
unclear.long: "That line is over {limit} characters. Say it in fewer."
unclear.line: "I can't find an action in “{words}”."
unclear.verbless: "I see that you mean {it}, but not what you do."
unclear.subject: "What {it} {it|does|do} is for me to say. What do you do?"
unclear.verb: "I don't know the verb “{verb}”."
unclear.verb.ask: "I don't know “{verb}”. Is it more like {options:or}? Answer with a number, or “like” and another verb, and I'll remember."
unclear.thing: "I can't tell what “{words}” means here: nothing like that is in sight."
unclear.pronoun: "What do you mean by “{words}”?"
unclear.which: "Which do you mean by “{words}”: {options:or}?"
unclear.what: "“{verb}” what, or whom?"
unclear.aim: "I can't see how “{verb}” would work on {it}."
unclear.act: I can't see how that would work here.
unclear.all: There is nothing here for that.
unclear.question: That isn't something that you can tell by looking. Someone might know, if you ask them.
sure.lacking: "You don't have “{words}”. Go ahead without? (yes or no)"
sure.guess: "I take “{verb}” to mean “{read}”. Is that right? (yes or no)"
sure.condition: "Nothing here would show me whether “{words}”. Do it now? (yes or no)"
condition.false: "“{words}” isn't so, and you hold off."
sure.dropped: As you were, then.
intent.go: go
intent.traverse: climb or leap
intent.sneak: sneak
intent.flee: flee
intent.observe: look
intent.search: search
intent.recall: think
intent.take: take
intent.put: put
intent.give: give
intent.equip: wear or wield
intent.consume: eat or drink
intent.open: open
intent.close: close
intent.use: handle
intent.force: break or force
intent.throw: throw
intent.attack: attack
intent.grapple: grapple
intent.defend: defend
intent.talk: talk
intent.persuade: persuade
intent.deceive: deceive
intent.intimidate: threaten
intent.trade: trade
intent.steal: steal
intent.craft: make
intent.heal: heal
intent.cast: work magic
intent.perform: perform
intent.assist: help
intent.rest: wait
intent.gesture: gesture
intent.question: question
like.force.break: breaking
like.open.unclose: opening
like.observe.look: looking
like.take.get: taking
like.attack.strike: attacking
like.talk.chat: talking
like.deceive.distract: distracting
like.persuade.charm: charming
reading.repair: "“{typed}” as “{read}”"
reading.repaired: "(Reading {repairs}.)"
reading.claim: "({claim}.)"
reading.taking: "(First taking {it}.)"
reading.ignored: "(Passing over {words}.)"
suggest: "You could try {lines:or}."
suggest.attack: “attack {it}”
suggest.talk: “talk to {it}”
suggest.take: “take {it}”
suggest.examine: “examine {it}”
suggest.look: “look”

# Commands.
command.help: |
  Type what your hero does, in your own words:
  “climb the wall”, “ask her about the road”, “slowly pick the lock with my knife”.
  Say how, and with what. Each true advantage is a plus; two spare pluses give +5, one spare minus −5.
  You roll the cliché that fits. Each 4 over the difficulty is a raise: a better result.

  look, exits — where you are
  inventory, sheet — what you carry, who you are
  goal, topics — what you are about, what to ask about
  odds … — the chances of an action, for free
  map, bestiary, wares — the field, the monsters you have met, what is for sale
  train, perks — spend experience, choose a perk
  rules …, roll 3d6+2 — explain a rule, roll dice
  themes — switch off what you don't want to meet
  why — the last verdict in full
  again, undo — repeat the last action, take back the last turn
  journal …, note … — search what has happened, add your own words
  checkpoint …, rewind … — mark this moment by a name, return to it
  restart, quit — begin afresh, leave; every turn is already saved
command.save: Every turn is saved as it is played. “checkpoint NAME” marks a moment, and “rewind NAME” returns to it. “restart” begins afresh.
saved.as: "Saved as “{name}”. To go on, run: sixrealms play --save {quoted}"
command.restart: Starting afresh. This campaign is kept as it stands.
command.quit: Until next time.
undo: "Undone: {line}"
command.undo: There is nothing to undo yet.
command.odds: "Say what to weigh, as in “odds climb the wall”."
command.again: There is nothing to repeat yet.
recap: "The story so far: {hero}, turn {turn}. {health}."
recap.last: "Your last move: {line}"
ended.won: "*** You have won ***"
ended.lost: "*** You have lost ***"
ended.already: This story is over. Type “undo” to step back, or “restart” to play again.
status.turn: "turn {turn}"
status.challenge: "successes {won}/{successes}, failures {lost}/{failures}"
menu.title: Six Realms
menu.continue: "Continue “{name}”, as {hero}"
menu.start: "Start “{title}” ({name})"
menu.ask: Type a number, or press Enter for the first.

# Making a hero.
creation.name: "Press Enter to play {name} ({cliches:list}), or type a name to make a hero of your own."
creation.gender: "Is {name} a he or a she? (m or f)"
creation.long: "Keep it to {limit} characters."
creation.attributes: "The dice give: 1) Strength {strength}, 2) Charisma {charisma}, 3) Agility {agility}, 4) Intellect {intellect}, 5) Constitution {constitution}, 6) Wisdom {wisdom}."
creation.reroll: "You have {luck} Luck. Name one to reroll for a point (which also costs 100 experience), or press Enter to keep them."
creation.rerolled: "{what}: the die shows {shown}, and you keep the better of the two, {kept}."
creation.cliche.combat: "Now invent three clichés: a few words each for who your hero is. How do you fight? (Tavern brawler, Retired duellist…)"
creation.cliche.craft: What is your trade? (Poacher, Disgraced pastry chef…)
creation.cliche.social: How do you get on with people? (Village gossip, Born liar…)
creation.veto: "“{name}” is too broad: a cliché has to leave something out."
creation.covers: "“{name}” covers {ground:list}."
creation.key: "Its key attribute is {what}."
creation.confirm: Press Enter to agree, or correct me (“add climbing, not cooking”, “specialise in old locks”).
creation.approaches: "A cliché can cover: {names:list}."
creation.limit: "A cliché covers from 1 to {limit} things."
creation.option: "{number}) {name}: level {now} without the extra, level {then} with it."
creation.fate: "Fate gives you {experience} experience more. Which cliché gets it? (Enter for the first)"

# The rule systems.
sphere.combat: combat
sphere.craft: craft
sphere.social: social
path.strength: Strength
path.charisma: Charisma
path.agility: Agility
path.intellect: Intellect
path.constitution: Constitution
path.wisdom: Wisdom
path.valour: Valour
path.wit: Wit
path.mettle: Mettle
path.charm: Charm
path.title: "{name} {level}"
path.cliche: "{name} {level} ({sphere}): {ground:list}"
path.numbers: |
  Strength {strength}, Charisma {charisma}, Agility {agility}, Intellect {intellect}, Constitution {constitution}, Wisdom {wisdom}, Luck {luck}, Fantasy {fantasy}
  Valour {valour}, Wit {wit}, Mettle {mettle}, Fate {fate}; Speed {speed}, Charm {charm}
path.factor.fits: "{name} covers {ground}"
path.factor.loose: "{name} is a stretch for {ground}"
path.factor.pair: "no cliché covers {ground}, so you roll {name}"

# `parse` and `test`.
parse.main: "* {intent} {roles:list}"
parse.step: "{intent} {roles:list}"
parse.target: "target: {words}"
parse.tool: "tool: {words}"
parse.manner: "manner: {words}"
parse.purpose: "purpose: {words}"
parse.condition: "condition: {words}"
parse.direction: "direction: {words}"
parse.speech: "speech: {words}"
parse.ignored: "ignored: {words:list}"
parse.nothing: not understood
play.passed: "{file}: passed"
play.summary: "{passed} passed, {failed} failed"
play.failed: "{failure}\n{shown}"
play.shown: "> {line}\n{text}"
play.text: "expected to see “{text}”, in:"
play.not: "expected not to see “{text}”, in:"
play.state: "expected “{text}” to be true, after:"
play.other: "expected @{name} {wanted}, but it is {found}, after:"

# Errors.
error.at: "{file}:{line}: {what}"
error.file: "{file}: can't be read ({cause})."
error.file.large: "{file}: larger than {limit} bytes."
error.file.encoding: "{file}:{line}: this isn't UTF-8 (Windows-1251, perhaps). Save the file as UTF-8."
error.scenario.missing: "There is no scenario “{name}”. Give a path, or one of: {known}."
error.scenario.empty: "{file}: the folder has no .yaml file."
error.scenario.nowhere: a scenario needs at least one place, under “places”.
error.yaml: "this isn't valid YAML ({cause}). Text that holds “: ” or starts with “{{” needs straight double quotes round it."
error.yaml.comma: "“{name}” was cut off by a comma. Inside {{…}}, text with a comma needs straight double quotes round it."
error.yaml.tab: a tab is used to indent. YAML takes only spaces.
error.yaml.control: there is a control character in this line.
error.yaml.key: "a key must be plain text. Text that starts with “{{” needs straight double quotes round it."
error.yaml.large: "more than {values} values, or nested more than {depth} deep."
error.twice: "“{name}” is defined twice; the first is at {first}."
error.unknown: "“{name}” is not a known {sort}."
error.unknown.close: "“{name}” is not a known {sort}. Did you mean “{close}”?"
error.unknown.among: "“{name}” is not a known {sort}. Choose from: {choices}."
error.missing: "“{name}” is missing."
error.choice: "“{name}” must be one of: {choices}."
error.low: "“{name}” must be at least {limit}."
error.high: "“{name}” must be at most {limit}."
error.shape: "“{name}” must be {shape}."
error.loop: "“{name}” is inside itself, or is its own kind."
error.place.inside: a place can't be in or on anything. Join places with “exits”.
error.reserved: "“{name}” means something in rules already. Choose another id."
error.template: "“{piece}” is not a slot that I can fill. Write “{{{{” for a plain brace."
error.rule: "I can't read the rule “{rule}” at “{word}”."
error.rule.short: "the rule “{rule}” stops too soon."
error.rule.long: "a rule can be at most {limit} characters, and not nested very deep."
error.seed: "A seed is a whole number from 0 to {limit}."
error.save: "{file}: the save can't be used ({cause}). It is as it was."
error.save.busy: "{file}: another game has this save open."
error.save.foreign: "{file}: this isn't a Six Realms save, or it is damaged. It has been left as it was."
error.save.newer: "{file}: this save is in format {version}, and this version of the game reads up to {known}. Upgrade the game."
error.save.name: "A save's name can't be empty, or longer than {limit} bytes."
error.save.exists: "There is already a campaign called “{name}”. Choose another name, or leave out --new."
error.save.gentle: "The campaign “{name}” wasn't begun as a strict one. Leave out --strict, or choose another name."
error.save.other: "The campaign “{name}” is of the scenario “{scenario}”. Leave out the scenario to resume it, or choose another name."
error.play.none: "No .play file was found under {paths}."
error.play.empty: this playthrough expects nothing.
error.play.number: "@{name} takes whole numbers."
error.play.late: "@{name} must come before the first typed line."
error.play.scenario: there is no @scenario line, and no scenario.yaml in a folder above.
error.play.hero: "the @hero lines ran out at: {question}"
sort.key: key
sort.thing: thing
sort.place: place
sort.kind: kind
sort.trait: trait or kind
sort.material: material
sort.relation: relation
sort.act: act
sort.manner: manner
sort.heading: direction or preposition
sort.direction: direction, of the stock ones or those under “directions”
sort.realm: realm
sort.approach: approach
sort.challenge: challenge
sort.effect: effect
sort.blow: kind of blow
sort.named: kind
sort.domain: domain of magic
sort.role: role
sort.table: table
sort.theme: theme
sort.pool: pool of names
sort.topic: topic
sort.pack: pack for the first file's “uses”
sort.text: text
sort.ending: ending
sort.system: rule system
sort.language: language
sort.directive: directive
shape.number: a whole number
shape.flag: true or false
shape.list: a list
shape.text: text
shape.mapping: "a set of “key: value” lines"
