# English words for lines that are put to the story: choices, theories, recaps and journeys.

# What an option of a dilemma `means`, as key phrases. `*` is the thing at stake, `not` any denial.
senses:
  accepting: [accept|agree|agreed|gladly, "take offer|gift|deal", very well, so be it]
  refusing: [refuse|decline|reject, not interested, not deal, not chance, "not want|need|take|accept offer|gift|it", "keep your offer|gift|money|coins"]
  giving: ["give|hand|return|leave|restore|replace *", "put|lay|set|place * back|down|where", "* yours|hers|his|theirs", "* stay|belong",
    "you keep|have|take *", "let keep|have *", "not take|touch|want|need|steal|keep *", "leave * alone"]
  keeping: ["keep|pocket|steal *", "* mine", "take|keep * myself|me|anyway|away", "keep myself", "not give|return|leave|hand *", "* come|go with me", finders keepers, i need * more]
  secrecy: ["keep|guard secret|silent|silence|quiet", "keep * secret|quiet", "secret safe", "say|tell|reveal nothing", "not tell|betray|expose|reveal|report",
    "not say|breathe word|anything", "not know|learn|hear|find anyone|nobody|will|need", "lips sealed", "hold tongue", "mouth shut", "cover for", "between us"]
  telling: ["tell|reveal|know|hear truth", "tell everyone|everybody|village|people", "must|should|deserve|right know|told", expose|denounce|reveal, "not lie|cover|hide", "not keep secret|quiet|silent"]
  staying: [stay|staying|remain, "not leave|abandon|go|going", "not hurry|busy", "have time", "count me in", "sit with|beside|by"]
  leaving: ["walk|go|turn away", goodbye|farewell, "must|have go|leave", "not stay|help", "not time", "not my business|problem|concern", "on my way", i leave]
  sparing: [spare|forgive|pardon|mercy, "let live|go|be", "not kill|harm|hurt|fight", "go in peace", "sheathe|lower sword|blade|weapon"]
  fighting: [fight|duel, "draw|take your sword|blade|weapon", "defend yourself", "not forgive|spare|mercy", "you die|pay"]
  joining: ["come with|along", "take|bring along|with", "join me|us", together, "welcome aboard", "pack|get your things|bag", "not leave you"]
  paying: [pay, "give|lend|offer|hand coins|money|ten", "here coins|money|ten", "take my|these coins|money"]
  confessing: [confess|admit, own up, "tell truth", come clean, "not lie|deny"]
any: [a, an, some, my]
it: [it, this, that, them]
denials: [not, never, "no", nobody, none, neither, nor, "don't", "won't", "can't", "shan't", "wouldn't", "couldn't", "shouldn't", "mustn't",
  "isn't", "aren't", "wasn't", "didn't", "doesn't", cannot, dont, wont, cant, refuse, without, instead, than]
# A clause with one of these only leans to an option.
hedges: [maybe, perhaps, might, would, could, if, unless, suppose, tempted, wonder, whether, wants, asks, says, said, later, pretend]
# Said to someone by name, a clause that opens with one of these is for them to do.
bidding: [keep, take, have]
you: you
nobody: nobody
elders: [grandmother, granny, grandfather, father, mother, brother, sister, officer]
joints: [and, but, so, because, then, though]
turns: [but]
# Words that add nothing to a choice.
fillers: [better, put, "let's", lets, going, choose, decide, decided, fine, right, okay, ok, sorry, afraid, tonight, today, gladly, rather, try, penny, way]
# A sentence that opens with one of these declares for nothing.
inquiring: [ask, examine, look, x, inspect, what, why, who, where, when, which, how, can, could, should, is, does, did]

# Each of these lists is joined into one regular expression, for a sentence in lower case without its commas.
ordinal: ["(?:(?:i|i'll|will|choose|pick|take|go with|the|option|number|choice) )*(?:(1|one|first)|(2|two|second)|(3|three|third))(?: (?:one|option|choice|then|please))*"]
"yes": ["(?:(?:yes|y|yeah|yep|aye|ok|okay|sure|right|exactly|indeed|i do|that's it|that's right|of course|please) ?)+"]
"no": ["(?:(?:no|n|nope|not that|not yet|i don't|not really) ?)+"]
choices: [".*\\b(?:(?:what|which|remind|repeat|list|show)\\b.*\\b(?:choices?|options?|alternatives)|what (?:must|do|should|did|was|am) i (?:\\w+ ){0,2}(?:choos|decid)\\w+)\\b.*|(?:my )?(?:choices|options)"]
recap:
  - ".*\\b(?:what (?:else )?(?:do|have|did) (?:i|we) (?:\\w+ )?(?:know|learn\\w*|found|find out|discover\\w*|work\\w* out|achieved?|accomplish\\w*|got so far|hear\\w*|been told)"
  - "|what (?:i|we)(?: have|'ve)? (?:know|learn\\w+|found|done so far)|what have (?:i|we) done so far|(?:what|which|my|our|list|review|over|show)(?: \\w+){0,3} (?:clues|evidence|leads|findings)|recap|sum up)\\b.*|clues"
# What marks a guess. The group `aim` is a plan, which is none.
theory:
  - "(?:.*? )?(?:(?:i|we) (?:\\w+ )?(?:think|believe|suspect|bet|reckon|guess|suppose|figure|wonder (?:if|whether))|i(?: am|'m) (?:\\w+ )?(?:sure|certain|convinced)|i don't (?:think|believe)|my (?:theory|guess|hunch)|maybe|perhaps|probably|what if"
  - "|could it be|is it possible|it (?:seems|looks like)|must (?:have|be)|accuse|blame)\\b(?P<aim> (?:that )?(?:i|we)(?:'ll|'d| will| should| can| could| ought| need| go| want| had better)\\b)?.*"
  - "|.* (?:\\w+n't (?:you|he|she|it|they)|am i right|right|is that it)"
seeking:
  - "(?:\\w+ ){0,4}?(?:(?:where(?:'s| is| are| do| does| did| (?:can|could|would|might|do) (?:i|we) find)?|what (?:became|has become) of|(?:look|search) for|visit) (?P<who>\\S+(?: \\S+){0,4})"
  - "|(?:is|are|could) (?P<alive>.+) (?:alive|dead|living)\\b.*)"
identity: ["(?:(?:and|so|but|wait|remind me|sorry) )*who(?:'s| is| was)?(?: exactly)? (?P<who>\\S+(?: \\S+){0,2}?)(?: is| was)?(?: again| to me| anyway| exactly)?"]
# Said to someone's face, of who they are or what they did.
charging:
  - ".*\\b(?:(?<!if )(?<!do )(?<!have )(?<!did )you(?:'re|'ve| are| were| must| did| (?:never |only |really )?(?:\\w+ed|let|stole|took|broke|cut|hid|made|kept|gave|sold|limp|smoke|can't))"
  - "|(?:it was|was it|it's|it is|are|aren't) you|confess|admit it|own up|your (?:real |true )?name is)\\b.*"
costing: [".*\\b(?:(?:what|how much)\\b.*\\b(?:cost (?:me|us)|cost\\b.*\\bif|(?:i|we) (?:\\w+ ){0,2}(?:lose|risk|gain|give up)|at stake|the (?:stakes|catch|risks?|downside|consequences))|pros and cons)\\b.*"]
# A close look at someone, or a test of how they walk.
inspecting:
  - "(?:(?:i|we|then|now|and|so|let me|want to|\\w+ly) )*(?:look|examine|inspect|check|study|peer|glance|watch|observe|sniff|smell|compare|see|eye|(?:take|have) a (?:\\w+ )?look)\\b.*"
  - "|(?:does|has|is|are|do) (?!you\\b).*"
pacing: [".*\\b(?:(?:ask|tell|get|make|have|let|watch)(?: (?!and|if|about|where|why)\\S+){1,3} (?:walk|pace|run|take a few steps)|how(?: \\S+){1,2} walks?|(?:walk|steps) (?:for me|up and down|a (?:bit|little))|gait|(?:show me|hold out|roll up|turn out) your (?:hands|sleeves|arms|pockets))\\b.*"]
question_words: [who, whom, what, why, where, when, which, how]
everyone: [everyone, everybody, everyone's, everybody's, suspects, their, them]
someone: [he, she, him, his, her, you, your]
own: ["(?:(?:i|we|i'll|we'll|will|then|now|and|so|try|to|\\w+ly) )*"]
supposing: ["(?:(?:and|so|but) )?what (?:(?:will |would )?happens? )?if (?P<deed>(?:i|we) .+)"]
accusing: ["(?:i )?(?:\\w+ly )?(?:accuse|blame|denounce)\\b.*"]
open_question: ["(?:\\w+ )?(?:what|why|who|whom|where|when|which|how|ask)\\b(?! if).*"]
onward:
  - "(?:(?:ok|okay|right|well|so|now|then|anyway|enough|come on|everyone|let us|let's|lets|we|i|we'll|i'll|will|shall|should|must|time to|all|just) )*"
  - "(?:(?:go|carry|press|move|ride|walk|march|push|travel) on(?:wards?)?|continue|keep (?:going|walking|moving|riding)|onwards?|resume|get (?:going|moving)|hit the road)"
  - "(?: (?:on |with )?(?:our|my|the) (?:way|journey|road))?(?: (?:now|then|please|everyone))?"
bound:
  - "(?:(?:ok|okay|right|well|so|now|then|anyway|enough|come on|everyone|let us|let's|lets|we|i|we'll|i'll|will|shall|should|must|time to|all|just) )*"
  - "(?:(?:continue|resume|turn|head|double|carry|press|push|move|go|make|march|hurry|walk|travel|return|set|get)(?: (?:on|back|off|out|round|around|straight))*"
  - "(?: (?:our|my|the) (?:way|journey|road))?|back|on|onwards?|off) (?:to|for|towards?) (?P<place>.+?)(?: (?:now|then|please|everyone|at once|after all))?"
# What may follow the place.
purposive: [and, to, so, then, before, while]
# The plainest way to say each.
going_on: resume journey
going_to: go to {}
hiring: hire {}
mounting: mount up and
taking: take {}
