# English signs of what a line is for: an aim, an answer to an offer, a step of a rite, a ride.
# Each list is joined into one regular expression, which is looked for in lower-case words without their commas.

# How an aim is stated. The group `aim` is kept as the player typed it.
stated:
  - "(?:.*?[,:;] |(?:and|so|but|well|now|then|also|first|honestly|actually) )?(?:"
  - "(?P<firm>(?:my|our) (?:\\w+ ){0,2}(?:plan|dream|purpose|mission|hope|wish|intention|task|aim|goal|quest|ambition) (?:\\w+ ){0,2}?is(?: to|:)"
  - "|(?:one day|some ?day|before i die),? i(?:'ll| will| shall| want to| mean to|'m going to| am going to)|i(?:'ve| have) always (?:wanted|longed) to|i dream (?:of|to)"
  - "|i(?:'ve| have)? (?:came|come|set out|left home)(?: here| all this way)? to|i(?:'m| am) (?:here|determined|on a quest|on my way) to|i (?:won't|will not|shan't) rest (?:until|till) i)"
  - "|(?:all )?(?:i|we)(?: \\w+ly| just| also| still)? (?:want|wish|hope|intend|mean|plan|aim|long|need|have|have got|have decided)(?: is)? to|i(?:'d| would) (?:like|love) to|i've (?:got|decided) to|i must"
  - "|(?P<pledge>(?:i|we)(?:'ll| will| shall|'m going to| am going to))|(?:i|we)(?:'m| am|'re| are) trying to"
  - "|(?:i|we)(?:'m| am|'re| are|'ve been| have been)?(?: still| here)?(?= (?:looking for|searching for|seeking|seek|in search of) )"
  - ") (?P<aim>\\w.+)"
# A search that is under way is kept as the thing to be done.
seeking: {said: "^(looking for|searching for|seeking|in search of)\\b", kept: find}

signs:
  # What no single deed can do.
  lifelong:
    - "^(become|becoming|be(ing)? (a|an|the) (?!(bit|little|moment|first to)\\b)|(be|being|get|grow|die) (\\w+ )?(rich|famous|wealthy|remembered|knighted|married|king|queen)|save up|marry|marrying|wed|avenge|atone|redeem|retire|settle down|found|founding|establish"
    - "|(take|get|have) (my )?(revenge|vengeance)|(learn|learning|master|mastering) (how to|to|the art|the craft|a trade|magic|swordsmanship|\\w+ing|\\w+ry)|(make|earn|win|seek|making) (a|my) (name|fortune|living|mark|spurs)|(clear|restore) (my|our) (\\S+ ){0,2}(name|honou?r)|prove (myself|my worth|(that )?i)|pay off"
    - "|(open|opening|start|build|building|rebuild|own|owning|run|running|buy|buy back|keep) (a|an|my|our) (\\S+ ){0,2}(inn|tavern|shop|bakery|school|farm|mill|forge|smithy|house|temple|chapel|guild|business|family|ship|brewery|hospital|library|orphanage|troupe|bridge)"
    - "|(write|writing|compose|composing) (a|an|the|my) (\\S+ ){0,2}(book|ballad|epic|saga|history|chronicle)|(see|seeing|map|mapping|travel|reach) (the|all|every) (\\S+ ){0,2}(sea|ocean|world|realms?|capital)|(free|liberate|rid|unite) (this|the|my|these) (village|town|land|people|country|valley))\\b"
  # What takes a journey, unless its object is here.
  questing:
    - "^(help (you )?)?(find|finding|look(ing)? for|search(ing)? for|seek|seeking|in search of|track down|hunt|recover|retrieve|reclaim|(get|win|bring|take) (\\S+ ){0,3}(back|home)"
    - "|rescue|save|free|ransom|cure|kill|slay|defeat|destroy|punish|(lift|break) (the|a|my|your) (\\S+ )?curse|discover|learn (who|what|why))\\b"
  owned: ["\\b(my|our|your)\\b"]
  yours: ["^(\\S+ ){1,4}your\\b"]
  fabled: ["\\b(lost|legendary|fabled|ancient|magic|magical|stolen|missing|dragon|giant|treasure|cure|curse|grail|true love|wife|husband|teacher|master)\\b"]
  kin: ["\\b(brother|sister|father|mother|son|daughter|wife|husband|uncle|aunt|cousin|grand\\w+|parents|family|child|bride|sweetheart|friend|master|teacher|lost|missing|stolen|old)('s)?\\b"]
  trifling: ["\\b(my|our|your) (way|bearings|feet|breath|strength|place|seat|bed|room|money|coins|time|balance|footing|nerve|pardon|help|advice)\\b|^(not|never)\\b|^(?!help )\\S+ you\\b|\\b(work|a job|food|shelter|a way|the way|somewhere|someone|something|anything|a place)\\b"]
  # It ends with a relative who only owns, or needs, what is sought.
  owner: ["\\b(brother|sister|(grand)?father|(grand)?mother|grand[mp]a|uncle|aunt|son|daughter|wife|husband|friend|master|teacher)('s(?= \\w))|(?<!looking)(?<!look)(?<!searching)(?<!search) for (my|your) (\\w+ )?(brother|sister|(grand)?father|(grand)?mother|uncle|aunt|son|daughter|wife|husband|friend)\\b"]
  own-kin: ["^(\\S+ ){1,2}(my|our) (\\S+ ){0,2}(brother|sister|father|mother|son|daughter)( |$)"]
  # These run to the end, and say nothing of what is sought.
  describing: ["(?<= )(who|whom|whose|which) .*"]
  comparing: ["(?<= )(as|like|the way) (my|our) .*"]
  anyone: ["^(man|men|woman|women|person|people|one|ones)$"]
  agenda: ["^(\\S+ ){0,2}(what|which)('s| is| are| were| was)? (\\w+ )?((my|our) (\\w+ )?(goals?|aims?|quests?|tasks?|promises|errands)|(goals|aims|quests|tasks|promises|errands)( and \\w+)? (do|have) (i|we))( (have|got|left|now|again|still|made|open))*$|^(my )?(vows|oaths)$|\\b(is|have i \\w+) my (vow|oath)( (kept|done|fulfilled|complete|finished))?( (yet|now))?$"]
  soliciting: ["\\b((buy|purchase|hire|rent|borrow)\\b.* (from|off) you|(sell|lend) me|(will|would|could|can|won't) you (be|come|go|join|work|sell|lend|drive|take|carry))\\b"]
  dropping: ["^(i |i'll |i will |i want to )?(give up|abandon|drop|forget|renounce|cancel)( on| about)? (my|the|that|this) (aim|goal|plan|dream|quest|search)\\b"]
  inquiry: ["^(i )?(ask|inquire|enquire|question)\\b|\\b(tell me|have you (seen|heard)|any (news|word|sign)|(looking|look|search|searching) for)\\b"]

  # Answers to what has just been offered.
  taking: ["\\b(take|taking|choose|pick|want|go (with|for)|have|give me|get|learn|raise|improve|increase|boost|level|upgrade|train|spend|put|buy|make it|please|it is|then|sounds good|like)\\b"]
  hiring: ["\\b(hired|hire you|take you|deal|agreed|done|you're on|come (along|with)|join (me|us)|welcome aboard|let's go|(your|a|the|one) coin)\\b|^(yes|yeah|ok|okay|fine|all right|alright|sure|very well|good)( then)?$"]
  declining: ["^(no|nope|not)( (deal|thanks|thank you|today|now|interested|for me))*$"]
  yielding: ["\\b(fine|ok|okay|all right|alright|yes|very well|let (it|them|him|her)|i('ll| will| can)|never mind|who cares|don't (care|mind))\\b"]
  shrugging: ["\\b(never mind|(don't|do not) (care|mind)|no matter)\\b"]
  costing: ["\\b(cost|price|risk|dangerous|worth)\\b"]
  postponing: ["\\bbefore (i |we )?(decid|choos|answer|mak\\w+ up)\\w*|^(but )?first (i|let me)\\b.*\\b(talk|speak|ask|look|see|hear)\\b"]
  otherwise: ["\\b((do|have|choose|manage) both|(another|other|third|middle) (way|option|choice))\\b"]
  supposing: ["\\b(if (i|we)|(can|could|should|may|must|shall|do) (i|we)|what about|suppose|what (does|would|will) (it|that) (mean|cost|do)|what happens)\\b"]

  # Words in a challenge.
  listener: ["\\b(you|your|yours|yourself|you'\\w+|teach me|help me|please)\\b"]
  threatened: ["\\b(you|your|yours|yourself|you'\\w+)\\b"]
  sufferers: ["\\b(people|folk|village|villagers|children|families|family|they|them|everyone|neighbou?rs|my|our|we|us)\\b"]
  pity: ["\\b(nobody else|no one else|lose everything|i beg|buried|mourn\\w*|poor|innocent|will (die|starve|suffer)|have nothing)\\b"]
  gain: ["\\b(helps? you|(your|in your) (own )?(interest|advantage|benefit|good)|good for you|pays? you|you('ll| will|'d| would) (\\w+ )?(rich|profit|gain|benefit))\\b"]
  handing: ["\\b(have|take|accept) (this|these|my|a|an|some)\\b|\\bhere(('s)| is| are)\\b|\\b(pay|give|offer|yours|for you)\\b"]
  presenting: ["\\b(have|take|accept) (this|these|my|a|an|some)\\b|\\bhere('s| is| are)\\b|\\b(give|offer) you\\b"]
  clinching: ["\\b(deal|agreed|shake on it|what do you say|fair enough)$"]
  owing: ["\\b(iou|owe|debt|loan|later|promis\\w+)\\b"]
  invoking:
    - "\\b(to|at|tell|ask|beg|address|thank|warn|threaten|promise|greet|o|oh|dear) (the )?(\\w+ )?(sky|skies|heavens?|hell|stars?|sun|moon|wind|flames?|fire|candle|dead|spirits?|ancestors|gods?|earth|river|water|dark|darkness|air|realm|world|madness|limits|enchantment)\\b"
    - "|^(sky|stars|sun|moon|wind|flame|fire|spirits|ancestors|gods)\\b|\\b(aloud|out loud|hear me|open up|let (me|us) (in|through|pass))\\b|^(i )?(\\w+ly )?(confess|admit|declare|proclaim)\\b"
  menacing: ["\\b(or (else|i)|i('ll| will) (\\w+ )?(break|burn|smash|ruin|sue|tear)|threaten|warn)\\b"]
  token: ["\\b(fire|campfire|bonfire|flame|candle|torch|splinter|bell|offering|sacrifice|libation)\\b"]
  trace: ["\\b(\\w*prints?|tracks?|trail|spoor|signs?|marks?|traces?|blood|fur|hair|wool|droppings|dung|twigs?|branch\\w*|grass|scent|scratch\\w*|ruts?|ash\\w*|path|bristles?)\\b"]

  # What each realm's law heeds, under the name of the manner that it counts as.
  flourish:
    - "\\b(absurd\\w*|nonsens\\w*|ridiculous\\w*|silly|gibberish|backwards?|upside[- ]down|inside[- ]out|back to front|in reverse|wrong (way|end|foot|feet|hand|order|name)|on (my|one) (head|leg|foot|hands|ears?|nose)|on all fours|hop\\w*|cartwheel\\w*|somersault\\w*|juggl\\w*"
    - "|(crow|bark|moo|cluck|quack|bleat|howl|meow|oink|bray)\\w*|like an? (chicken|hen|duck|goose|frog|dog|cow|fish|crab|teapot|madman|fool)|as an? (hat|crown|spoon|flute|horse|pillow)|yesterday|(mon|tues|wednes|thurs|fri|satur|sun)day|joke|on my (hands|ears)|my (own )?shadow"
    - "|(marry|propose|apologi[sz]e|argue|scold|teach|lecture|feed|knight|crown|tickle|introduce|interview|sell|arrest|milk|comb|waltz|gossip)\\w* (\\S+ ){0,3}(cart|stone|rock|tree|boots?|shoes?|hat|rope|sword|knife|spoon|puddle|cloud|moon|road|fence|wall|door|well|grass|bush|bucket|ground|wind|elbow)"
    - "|(eat|drink|swallow)\\w* (\\S+ ){0,2}(hat|boots?|air|wind|name|moon|words))\\b"
  priced: ["\\b(toll|offer|for (passage|the way|entry)|fee|fare|price|payment|pay\\w*|iou|debt|owe|loan|interest|contract|receipt|invoice|bill|deed of|terms|bargain\\w*|haggl\\w*|deal|sell\\w*|sale|buy|pawn\\w*|pledge|collateral|mortgage|wager|bet|bid|auction|trade|in (exchange|return)|bribe|ledger|sign)\\b"]
  honest: ["\\b(confess\\w*|admit\\w*|truth\\w*|true|truly|honest\\w*|own up|ashamed|my (fault|sin|sins|guilt|fear|secret)|i(?: am|'m) (afraid|sorry|scared)|i (once )?(lied|stole|betrayed|envied|failed)|forgive|repent\\w*|bless\\w*|oath|swear|vow)\\b"]
  careful: ["\\b(slow\\w*|still|stillness|motionless|silen\\w+|quiet\\w*|hush\\w*|sparing\\w*|tiny|smallest|single|one (crumb|drop|grain|step|breath)|hold my breath|count\\w* (my )?(breaths?|heartbeats?)|barely|without (moving|a sound|a word|wasting)|patient\\w*|frugal\\w*|fast(ing)? (until|all))\\b"]
  storied: ["\\b(once upon|tale|story|rhym\\w+|verse|riddle|poem|ballad|lullaby|song|sing\\w*|hum|humming|whistl\\w+|(my|its|their|true|secret|by) names?|curts\\w+|bow\\w*|by your leave|beg (leave|pardon)|thank\\w*|please|good (neighbou?rs|folk))\\b"]

  # On the road.
  proposing: ["\\b(let us|let's|lets|we|we'll|time to|come on)\\b"]
  bearing: ["^((north|south)?(east|west)?(wards?)?|back|outside|inside|home|away|straight|quickly)$"]
  riding: ["\\b(ride|rides|riding|gallop\\w*|canter\\w*|trot|mount|saddle (up|the|my)|(in|into) the saddle|horseback|on (my|the) (horse|mare))\\b"]
  studying: ["^(\\S+ ){0,4}?(stud\\w+|consult\\w*|read\\w*|unfold\\w*|unroll\\w*|spread\\w*|open\\w*|check\\w*|examin\\w+|look\\w*|pore|trace|find|use|plot|plan) (\\S+ ){0,7}(map|chart)\\b"]
  sending: ["^(i )?((want|'d like|have) to |will )?(send|turn) (\\S+ ){0,2}(horse|mare|pony) (back|home|loose)\\b"]

  # Hiring for a share.
  recruiting: ["\\b(hire|join|come|go with|travel with|ride with|be my|team up|partners?|with (me|us))\\b"]
  sharing: ["\\b(share|cut|half|third|quarter|fifth|tenth|part|split|divide)\\b.*\\b(loot|treasure|spoils|plunder|takings|profits?|haul|(we|i) (find|get|take|win)|evenly|equally)\\b|\\b(a|equal|fair) (share|cut)\\b|\\bfifty[- ]fifty\\b|\\bgo halves\\b"]
  one-in-2: ["\\b(half|halves|evenly|equal\\w*|fifty)\\b"]
  one-in-4: ["\\b(quarter|fourth)\\b"]
  one-in-5: ["\\bfifth\\b"]
  one-in-10: ["\\btenth\\b"]

  # In a fight.
  war-cry: ["^(take (that|this)|eat (this|steel)|have at (you|thee)|die|charge|attack|come on|get (some|him|it)|go to hell|got you)\\b"]
  finishing: ["^(i |we |now |then )*(finish|end) (it|her|this|him|the \\w+)( (now|quickly|off))?$|\\bout of (its|his|her) misery\\b"]
  weak-spot: ["\\b(weakness\\w*|weak (spots?|points?|places?|to|against)|vulnerab\\w+|soft spots?|how (can|do|could|should) (i|we) (\\w+ )?(hurt|harm|wound|beat|kill|defeat|get through)|where (should|do|can) (i|we) (hit|strike|aim|stab))\\b"]
