# How an English sentence shows what sort of move it is.
# A pattern is a regular expression over whole words in lower case, with a space between them.
# Commas are words, quoted speech is the word ", and contractions are spelt out.

spelt:
  {"can't": can not, cant: can not, cannot: can not, "won't": will not, wont: will not,
   "shan't": shall not, "let's": let us, lemme: let me, gimme: give me, dont: do not, im: i am,
   id: i would, ill: i will, ive: i have, whats: what is, wheres: where is, whos: who is,
   hows: how is, thats: that is, didnt: did not, isnt: is not, doesnt: does not, gonna: going to,
   wanna: want to, dunno: do not know, pls: please, plz: please, ya: you, ye: you, thee: you,
   thy: your, ur: your, "y'all": you, youre: you are, "c'mon": come on, idk: i do not know}
endings: {"n't": not, "'m": am, "'ll": will, "'re": are, "'ve": have, "'d": would, "'s": is}
# Only after these is 's a verb.
before_is: [it, he, she, that, there, what, where, who, how, here, when, why]
# A place's whole name is tagged as if it were this word.
place_name: town

patterns:
  # Skipped at the start of a sentence.
  filler:
    - ",|:|-|—|h+m+|u+m+|u+h+|e+r+|o+h+|a+h+|ugh|huh|well|so|ok|okay|alright|all right|hey|oi|and|but"
    - "also|now|anyway|actually|honestly|wow|say ,|look ,|listen ,|right ,|fine ,|wait ,|hang on ,|hold on ,"
    - "((forgive|excuse) me , )?(but )?i (have to|must) ask (,|:)|one more thing (,|:)|here is the (thing|deal) (,|:)|sorry to (bother|trouble|disturb) you ,"
    - "by the way|(excuse|pardon) me ,|come on ,|go (on|ahead)( then)? ,|just|quick ,|quickly ,|(quick |one )?question (,|:)|out of curiosity|(i am |i was )?(just )?(thinking|wondering) ,"
  # Names for the game master.
  master: [gm|dm|game master|dungeon master|narrator|referee|computer|game]
  # Before a name with no comma.
  hailing: ["come on|(pardon|excuse) me|hello|hi|hey|oi|thanks|thank you|sorry|goodbye|bye|farewell|(good )?(morning|evening)|good (day|night)"]
  # These may stand in a form of address.
  endearing: [my|you|dear|good|old|young|little|kind|sweet|poor|mister|mr|master|miss|sir]
  # After one of these, even a thing is being spoken to.
  dear: [dear|o|good|kind|sweet|gentle]
  # All of a form of address.
  honorific: ["your (honou?r|majesty|highness|grace|worship|lordship|ladyship|excellency|reverence|eminence)|my (lord|lady|liege)|old (timer|one)|little one"]
  not_called: [man|dude|guys|god|gods|boy|wait|look|listen|stop|help|quick|north|south|east|west|sorry|then|i|one]
  # After a name and a comma, these show that nobody is being called.
  listing: ["(\\S+ ){0,2}and(?! (i|we|then) )|who"]
  sequel: [then|and then]

  # Questions. One of these opens a question that has no question mark.
  asks:
    - "(what|where|who|whom|whose|which|why|how)(?! (a|an|about) )"
    - "when (is|was|did|does|do|will)|(is|are|was|were|does|did|am) (?!not )\\S+|has \\S+|(do|have) (i|we|you|they)"
    - "(remind|refresh) (me|my memory)|i (wonder|forget|forgot|was wondering) (what|where|who|which|why|how|when|whether|if(?! i (can|could) ))"
    - "any (idea|news|sign|word|rumou?rs|gossip)"
  # These ask for a fact, and never for a deed.
  inquires: ["what|where|who|whom|whose|which|why|how|when|did|was|were|is|has"]
  # These ask, though they begin with a verb.
  reminder: [remind|refresh]
  having: ["(do|does) (i|we) have|have (i|we) got"]
  and: [and|then]
  # Asking how a deed would go. The deed follows.
  supposes:
    - "(what|how) (about )?if|(what|how) (would|will|might) (happen|it go)( to me)? if|what happens (if|when)|suppose|supposing|hypothetically( ,)?( if)?"
    - "how (likely|hard|difficult|easy|risky|tough|dangerous|tricky|safe) (is it|would it be|will it be|am i|would i be)( for (me|us))?( (to|that|if))?( (manage|succeed (in|at)|pull off)( to)?)?"
    - "how (likely|hard|difficult|easy|risky|tough|dangerous|tricky) (is|would)(?= \\S+ing )"
    - "(what (are|is|would be) (my|the|our)|do i (have|stand) (a|any|much)|is there (a|any)|any) (odds|chances?|risk)( (of|to|at|that|if|on))?"
    - "(would|will) it (work|help|be (safe|wise|hard|risky|a good idea)) (if|to)|is it (safe|wise|hard|risky|worth( it)?|a good idea)( to)?"
    - "(would|will) i (be able to|manage( to)?)|am i (able|strong enough|quick enough) to|(do you think|you reckon) i (can|could)"
  # The same, anywhere in a question.
  if_i: ["if(?= (i|we) (?!(can|could|may|might|have|am|know) ))"]
  # Between either of those and the verb.
  would: [would|will|could|can|do]
  supposed: ["((i|we) )?((just|simply|were to|was to|had|tried to|try to|tried|went and|then) )*(?=\\S)"]
  # Unsure whether to do it. The deed follows.
  hesitates: ["should (i|we)|(maybe|perhaps|i (guess|suppose|think)) (i|we) (should|could|might|ought to)|(i|we) (probably |really )?(should|ought to)(?! (have|be|not) )|i am (thinking (of|about)|considering)|i wonder if i (should|could)"]
  # Asking someone to do it. The deed follows.
  bids:
    - "(would|will|could|can) (not )?you (please |kindly |just |maybe |possibly )?(mind |be so (kind|good) as to |be willing to |care to )?(?!(like|say|believe|happen|know|remember|recall|take for|want|rather|think|see|hear) )(?=\\S)"
    - "(do you mind|why do not you|how about you|i (need|want|would like|am asking|beg|order) you to|you (had|would) better|you must|be a \\S+ and)"
  # Asking to be given a thing. The thing follows.
  borrows: ["(is there )?any chance of(?= (a|an|some|another) )|(can|could|may|might) i (please |just )?(borrow|have(?! a (look|word|go|try) ))|((do you )?mind )?if i (can |could |may |might )?(borrow|have)|to borrow|(do you )?mind if i (borrow|have)|(let me|i would like to|i need to|i (only |just )?(want|wanted) to) borrow|let me have(?! a (look|word|go|try) )"]

  # What would be nice, or might have been.
  wishes:
    - "i (really |do |so |almost )?wish(?! (to|him|her|them|you) )|if only|i (would|could) (just |really |so )?(love|kill|murder)|i (should|could|would|might) have(?! (to|a|an) )"
    - "i am (so |very |sorely |almost |half )?(tempted|itching|dying) to|i (almost |really |half )?feel like|i have half a mind to|part of me wants to"
    - "(one|some) day|someday|in another life|i (almost|nearly)|it would be (nice|good|fun|great|easy|so \\S+) to|would not it be|imagine|too bad|shame|pity|i (dream|fantasi[sz]e) (of|about)"
  # These show it anywhere in a sentence.
  unreal:
    - "if (i|we|he|she|it|there|only|they|this|that) (had|were|was|could|knew|did|\\S+ed)( \\S+)* (would|could|might)"
    - "(i|we) (would|could|might)( \\S+)+ if (i|we|he|she|it|there|they) (had|were|was|could|knew|did|\\S+ed)"
    - "(some ?day|one day|one of these days|sooner or later|some other time|eventually|in my dreams)$"
  # A deed that is put off.
  postponed:
    - "(later( on)?|tomorrow|afterwards? maybe|next (time|week|month|year|spring|summer)|in the (morning|spring|summer|autumn|winter)|another (day|time)|at some point|not (just )?yet|on (my|the|our) way back|note to self|remind me to|(i|we) (plan|intend|mean|am planning|hope) to(?= .* (once|when|after|if) ))"
    - "if (\\S+ ){1,3}ever|should (\\S+ ){1,2}ever|if it (ever )?comes to|if need be|if (things|it) (get|go)(es|s)? (bad|worse|wrong)"
  # Before one of those, these show that the deed is done now, for then.
  in_advance: ["(for|until|till|til|by|of|about) (\\S+ )?(later|tomorrow|next|another)|so( that)? (i|we|it|they)|so that|in case|now|first"]
  # A deed that is weighed, and not done.
  weighed:
    - "^(?!(during|nothing|something|everything|morning|evening|bring|swing|fling|ring|sing|spring|string|wring|cling|sling|sting) )\\S+ing (\\S+ ){0,7}(would|will|could|might|may|seems?|sounds?|looks? like|is (not|a|an|out|too|probably|pointless|useless|risky|tempting|rude|wrong|bad|dangerous|silly|stupid|unwise|impolite|beneath|no)|can wait)"
    - "^(there is )?(no|not much|little|what is the) (point|use|sense|need|reason|way|hurry)|^(it is|that is|it would be|it seems) (not worth|no use|pointless|useless|too \\S+ to|a (bad|good|stupid|terrible) idea|tempting|wrong|rude|stupid|silly|foolish)"
    - "^(i|we) (would (never|not|hate)|(am|are) not (going|about|ready) to|refuse to|do not (want|feel like|think|intend|plan|dare|need)|have no (wish|intention|need|reason)|never|used to|once|always)|^(i would )?(better|rather) not|^(it is |that is )?(a )?good (thing|job) (that )?i|^(i am )?glad"
  # About the game, or the room that the player sits in.
  off_stage:
    - "(this|your|text|other) games?|the game (is|does|lets|crashed|says|thinks)|in the game|(this|the|your) parser|irl|in real life|my (wifi|roommate)|(the|a|some) (devs?|developers?|programmers?|typos?|bug report|autosave)|(i am|we are) playing|ooc|(in|playing) (skyrim|zork|minecraft|dnd|d&d)|^(mom|mum|honey|babe) ,"
    - "^((nice|cool|neat|wow|great|lol|ha|oh) (, )?)*(i (really )?(like|love|hate) (that|how|the way)|it is (cool|nice|great|funny|weird) (that|how))"
  # A polite way to declare, which is no remark.
  softened: [we would]
  # What another could do.
  might: ["^(?!(i|we|you|what|how|who|where|why|when|which|and|but|so|maybe|then) )\\S+( \\S+){0,2} (could|might|would)(?! you )"]
  # At the end, these take back all that came before.
  retracts:
    - "(, )?(but|though|only|except|yet) (no|nah|never mind|not (now|yet|today|here|really|this time)|(i )?(had |would )?better not|maybe (not|later)|(i|we) ((will|do|can|shall|should|must|would|dare) not|know better|resist|refrain|hold back|think better of it|decide (not to|against it))( \\S+){0,3}|(that|it) (would|is|will) \\S+( \\S+){0,4})"
    - "(, )?(just |only )?(kidding|joking)|jk|, not really|or not|, nah|, never mind|, scratch that|, forget it"
  # In mid-line, these do too.
  cancels:
    - "(, |- )?((actually|wait|hm+|oh|on second thoughts?) (, )?)+(no|nah|never mind|scratch that|forget (it|that))( ,| forget (it|that)| never mind| scratch that| wait)*"
    - "(, |- )?(no (, )?(wait|no|actually)|(no , )?(scratch that|never mind|forget (it|that)|cancel that))( ,| forget (it|that)| never mind| scratch that)*"
    - ", (or rather|no , make that|or no)( ,)?"
  # All of a piece that only holds back.
  leaves_be: ["(i |we )?(will )?(leave|let) (\\S+ ){1,3}(alone|be|where (it|they) (is|are|lies?)|untouched)"]
  # After a wager, what the hero will do.
  boasts: ["(that i|i) (can|will|could)"]
  # At the end, this says only what stays as it is.
  keeps_rest: ["(, )?(and |but )?(i )?keep (the (rest|other( half| one)?|change|remainder))( for myself)?"]
  # At the start, this says only what the deed comes ahead of.
  beforehand: ["before (i|we) (\\S+ ){0,3}[^ ,]+(?= (i|we|let me) )", "before (i|we) (go|leave|set off) ,(?= let me )"]
  # It brings in a step that comes before the last.
  but_first: ["(, )?(but|though|only) (first|before (that|i do))( ,)?"]
  # Stands for the last proviso, the other way about.
  if_not: ["(, )?((and|but) )?(if not|if (he|she|it|there|they) (is|are) not(?= , )|failing that)( ,)?"]
  lets_be: ["alone|better not|do not|will not|nothing|leave (it|them|that)( be)?$"]
  # After a wish, the deed that is done instead.
  however: ["(, )?(but|so|yet) (instead |for now )?(?=i )"]
  # Whole sentences that only mark time.
  muses:
    - "let (me|us) (think|see|consider|recap|ponder)( (a (bit|moment|second|sec|minute|little)|about (it|this|that)|(this|that|it) (over|through)|for a \\S+|here|now))*( (about )?(what|how|where|which|whether) .*)?"
    - "(give me |just |hang on |hold on |wait )?(a|one) (sec|second|moment|mo)( to think| please)?|give me a minute|(i am )?(still )?thinking( (out loud|aloud))?|i need (a \\S+ )?to think( \\S+){0,3}"
    - "(brb|afk|be right back|gotta go|have to go|back in)( .*)?|(i am )?back now|lol|lmao|rofl|(ha)+h?|heh|h+m+|u+h+|u+m+|o+h+|a+h+a?|ugh|huh|wow|whoa|phew|yikes|ouch|damn( it)?|meh|oh (dear|well|no|boy|god)|well"
    - "(very |how |that is |this is )?(interesting|curious|strange|weird|odd|funny|nice|cool|great|neat|tricky|annoying)|(i see|got it|makes sense|fair enough|never mind|nvm|whatever|decisions , decisions)"
  stuck: ["i (am|feel) (so |totally |completely |a bit )?(stuck|lost|confused|stumped)|(i have )?no (idea|clue)( what to do.*)?|i do not know what to do.*|i am not sure what to do.*"]

  # Corrections. What was meant follows.
  amends:
    - "((no+|nope|wait|sorry|oops|whoops|argh|hang on|hold on|stop|my (bad|mistake)|typo|damn|,|-|—) )*i (meant|actually meant|mean(?! to ))(?! ((\\S+ )?no \\S+|well|it$|what i|every) )( to say| to)?( [,:])?"
    - "((no|wait|sorry|oops|,) )*((scratch|cancel|undo|strike|forget|never mind) that|make (that|it(?= the ))|correction|on second thoughts?|i take that back|i (changed|have changed) my mind|that is not what i (meant|wanted))( [,:-])?"
    - "(no (, )?wait|wait (, )?no|no (, )?no|no , sorry|sorry , no|oops|whoops|wrong \\S+(?= [,:-] ))( [,:-])?"
  # These correct only with a bare thing, or with `instead`.
  demurs: ["(no|nope|sorry|actually|or rather|rather)( [,:-])?|wait( [,:-]|(?= not ))|(?=not )"]
  instead: [instead]
  not_this: ["(, )?(and )?not"]
  goes_on: ["(, )?(and then|then|and)"]
  # Between what was wrong and what is right.
  rather: ["(, )?(but( rather)?|i (meant|mean|said|wanted))|[,:—-]"]
  # `No charge` is no charging.
  noun_denied: ["no \\w+( \\w+)?"]
  negation: [not]

  # Said to someone.
  you: [you|yourself|yourselves|yours]
  your: [your]
  # A question that leaves out its `you`.
  unsaid_you: ["(seen|heard|met|noticed) (a|an|any\\w*|my|of)"]
  narrator: ["you(?! (will|can|must|have|are|were|took|said|never) )"]
  you_do: ["you(?! (will|can|would|could|have|are|were|never|always) )"]
  me: [me|us]
  with_me: ["with (me|us)"]
  # Whatever is to be done then isn't the hero's to do.
  in_my_absence: ["while (i am|we are) (away|gone|out)|(until|till) (i|we) (return|(come|get|am|are) back)|in my absence|for me$"]
  # The listener, as the subject of a statement.
  you_are: ["(it was |it is )?you"]
  # These press an accusation, and ask for no deed.
  own_up: ["(so |now |just )?(admit it|confess( it)?|own up|do not deny it)"]
  takes_you_on: ["you are hired|i will take you (along|with me)"]
  lets_you_go: ["(go|be) on your way|go about your business|(i|we) (can|will) (manage|take it|go on) (alone )?from here"]
  # These open like an order, and are none.
  courtesy: ["(many )?thanks|thank you|hello|hi|sorry|bless you|(forgive|pardon|excuse) (me|my)|(believe|trust) me|do not be (angry|cross|offended)|go on$"]
  # With a question after it, this is only the question.
  answer_me: ["(answer( me)?( this)?|speak( up)?|say|advise me)(?= [,:] (what|where|who|which|why|how|when|did|do|is|are|was|were|have) )"]
  please: [please|kindly]
  # These hold a thing out, which is named next.
  presents: ["here (is|are)(?! (what|how|why|where|the (thing|deal|plan)) )|here is (?=what you )|(here|there) you (go|are) [,:—-]|^here [,:]|(i have|i|look what i) (brought|fetched)(?! (up|it up) )|i have (got )?(?=(\\S+ ){1,3}(right here|for you))|this is my|look what i (have( got)?|found)"]
  # In the same sentence, these show that it is kept, or is for someone else.
  withholds: ["not|never|but|myself|my own|for (?!(you|your) )\\S+"]
  # In a question, the hero's side of an offer follows the first, and the listener's the second.
  my_side: ["((what|how about) )?if (i|we)(?! (can|could|may|might|have|am|know|do not|fail|refuse) )|(how about|suppose|supposing|say) (i|we)"]
  your_side: ["(, )?(then )?(will|would|could|can) you( then| please)?(?! (be|still|mind|like|say|believe|know|think|remember|tell) )"]
  future: ["(i|we) (will|shall|would|can|could|promise|swear)"]
  we: [let us]
  or_else: ["(, )?(or( else)?|otherwise)(?= (i|we|you|die|else|face|suffer|be|he|she|they) )|(, )?or else$"]
  in_return: ["(, )?and(?= (i|we) will (\\S+ ){1,4}(you|your) | (i|we) will (pay|spare) | you (will|can|may) )"]
  # Where the hero's own deed begins, after words to another.
  own_part: ["(, )?(while|whilst|as|and|meanwhile|and then|then)(?= i (?!(would|can|need|want|am not|do not) )(?!(\\S+ )*your? ))"]
  # Where a question begins, after a deed.
  turns_to_ask: ["[,:—-](?= (and |but |so )?(what|where|who|whose|which|why|how|is|are|was|were|has|does|do|did|can|could|will|would|any|anything) )"]
  # After a deed and a comma, this is said to someone.
  turns_to_talk: ["you|there you (go|are)|here you (go|are)|do not worry|(pleased|pleasure|nice|glad|good) to (meet|see)|thank you|well done"]
  # Between a request and a question.
  then_tell_me: ["(, )?(and then|and|then|now)(?= tell (me|us) )"]
  # With an imperative, this shows that it is for someone else.
  coaxes: [", (would|will|could|can) you( please)?$|there is a good \\S+$|if you (please|would)|take my (advice|word)|keep your (word|promise|side|end|part)"]
  # Between the clauses of a line that may hold an order for goods.
  order_joint: ["[,:—-]( (and|but|so))?|(so|when|because|if|before|while|but)|and(?= (i|we|make|then|be|tell|keep|it|that) )"]
  orders: ["(i|we) (will (take|have|buy)|(would like|need|want)(?! (to|you) ))|let us have|(pour|bring|fetch|give|get|sell|serve|wrap|pack) (me|us|up)|(can|could|may) (i|we) (get|have|buy)|make (it|that)|will do$"]
  orders_nothing: ["look|not|no|never|my (?!good )\\S+|our|your|(i|we) (have|had)|have you|you have|got|spare|lend"]
  one_more: ["a|an|another|some"]
  half_a_dozen: ["half (a )?dozen"]
  one_each: ["for me and (one|another|the same) for|(one )?each for (me|us)|for (both|each|the two) of us"]
  # Between a reason and the hero's deed.
  therefore: ["(, )?(and )?so(?= i )"]
  # These show that a question is for the game master; the second, if it names someone here.
  of_my_hero: ["my (hero|character)|(for|to) the (dm|gm)|^(dm|gm) :"]
  of_looks: ["(does|do) (\\S+ ){1,3}look like|(is|are) (\\S+ ){1,3}(wearing|carrying|holding|dressed)|describe"]
  # However short, this is for whoever has been called.
  urges: ["(so |now )?\\w+ (it|them|him|her)( up| now| please)?"]
  # Unlike `can I`, these ask for someone's leave.
  asks_leave: ["may i|mind if i|(all right|ok|okay) if i|(can|could) i .* please"]
  # After the hero's deed, this brings in what led to it.
  since: [", (because|since|as|seeing as)"]
  # At the end, this asks someone to agree.
  seeks_assent: [", (deal|agreed|is it a deal|what do you say)"]
  # It has the form of a request, but offers the hero's own deed.
  volunteers: ["^what say i"]
  by_oneself: ["on my own|myself|without (him|her|them)"]
  introduces: ["(call me|my name is|i am called|the name is|they call me) \\S+"]
  greets: ["(hello|hi|hey|good (morning|evening|day)) (there|again|all|everyone|to you)"]
  # All of a sentence that takes leave, and goes nowhere yet.
  parting: ["((thanks|thank you|right|well) , )?i (will|(had|would) (better|best)|should|must) be (going|off|on my way)",
    "((bye|goodbye|thanks|thank you|right|well|ok|okay|and) (, )?)*((i will )?(see|catch) you( (later|soon|around|again|tomorrow|tonight|then|there|(at|in|on|next|when|after) .*))?|have a (nice|good|lovely|great|safe) (day|evening|night|one|trip|journey)|(good|best of) luck( (with|at|to) .*)?|wish me luck|take care( of yourself| now)?|(stay|keep|be) (safe|well|warm)|until (next time|we meet again))"]
  # All of a sentence that only leads up to a question.
  preamble: ["((forgive|excuse|pardon) me|sorry)? ?(, )?(but )?(i (have to|must|need to|wanted to) ask|(may|can) i ask|(just )?one (more|last|other) (thing|question))( you)?( something)?"]
  # In the middle of a talk, these show that a sentence is more of it.
  chatty:
    - "^(oh|ah|come on|do not worry|never mind|forgive me|excuse me|sorry|honestly|please|of course|no offence)"
    - "(i|we) (have|had|will|would|shall|never|just|already|came|went|saw|was|were|heard|found|lost|met|knew|thought|said|told|\\S+ed)"
    - "i (do not )?(suppose|guess|hear|hope|know|believe|trust|doubt|reckon|understand|need|want|like|hate)"
  # With no subject, these still show a statement and no request.
  states_of_me: ["^(my|our) \\S+|you never"]
  # However short, these are said to someone once a line has begun to speak.
  bids_way: ["(step|stand|move) aside|make way|out of my way|back off"]
  tag_question: [", (did|do|does|is|are|was|were|have|has|will|can|would) (not )?(you|he|she|it|they|we|i)( not)?"]
  hearsay: ["said|says|told (me|us)|mentioned|claims|thinks"]
  # Where a second question begins.
  asks_too: ["(, )?(and|but)(?= (what|where|who|which|why|how|when|whose) \\S+ \\S+ | (do|did|have|am|are) (i|we|you) \\S+ )"]
  # In a question, these show that the deed is someone else's, or is past.
  of_another: ["^(did|has|have|was|were|does) (?!(i|we|it) )\\S+"]
  # In a battle, between the hero's part and the army's.
  battle_joint: ["(, )?(while|then|meanwhile|as)|,(?= (i|we) )"]
  # In a battle, these show that it is the enemy who is to give way.
  their_yielding: ["(them|enemy|foe|they|their) (\\S+ ){0,3}(surrender|retreat|withdraw)|(demand|offer|call|accept) (\\S+ ){0,3}surrender|surrender( ,)? (or|and (you|we will))|(not|never) (\\S+ )?(surrender|retreat|withdraw)"]
  # A question that says only "tell me".
  tell_me: ["(tell|teach) (me|us)|name your (price|terms)|explain|describe|(do )?you (know|remember|recall)|i (want|would like|need) to know"]

# The word that opens a proviso, for each sort.
provisos:
  when: [when, once, as soon as, whenever]
  until: [until, till]
  unless: [unless]
  while: [while, whilst, as]

# The sort of a question. The first that fits anywhere in it decides.
questions:
  said: ["what (did|was it( that)?|was|has|had) (?!i )(\\S+ ){1,3}(say|said|saying|tell|told|mention|mentioned)", "what (?!i )(\\S+ ){1,3}(said|told|was saying)", say that again|come again]
  known: ["what (do|did|have) (i|we) (\\S+ )?(know|learn|learned|learnt|found out|heard|remember)"]
  wares: ["sell|sells|selling|sale|prices?|costs?|how much (for|is|are)"]
  purse: ["how (much|many) (money|coins?|gold|cash)(?! (does|is|are|has) )|(i|we) (have|got) any money|how rich am i"]
  health: ["how (\\S+ ){0,3}(hurt|wounded|injured|healthy)|health|hit points|hp|how (do|am) i (feel|feeling)"]
  pack: ["what (\\S+ )?(am i carrying|do i (have|carry|own)|have i got|i (have|carry|got))|what is in my (inventory|pack|bag|pockets?|backpack)"]
  sky: ["what (time|day)|weather|how late|day or night"]
  way: ["what (now|next)|how (do|can|should) (i|we)|how to|what (do|should|shall) (i|we) do|what (am i|i am|was i) (supposed|meant|here)|my (goals?|aims?|task|mission|quest|job here)|why am i here|what was i doing|what (else )?(is (still )?left|remains)( for (me|us))?( to (do|be done)|$)|what (else )?(do|must) (i|we) (still )?(have|need) to do|where (should|shall|do) (i|we) go|where (to )?(now|next)"]
  where: [where|whereabouts|how far|which way]
  how-many: [how (many|much)]
  who: [who|whom|whose]
  which: [which]
  why: [why|how come|what for]
  when: [when|how long]
  what: [what|how]
  whether: ["^(is|are|was|were|will|would|do|does|did|has|have|am|can|could|if|whether|any|anyone|anything)"]

numbers: {one: 1, single: 1, two: 2, pair: 2, couple: 2, three: 3, four: 4, five: 5, six: 6, seven: 7,
  eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12, dozen: 12, thirteen: 13, fourteen: 14,
  fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20, thirty: 30,
  forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90, hundred: 100, thousand: 1000}
# These count only where no number does.
singular: [a, an, another]
shares: {half: half, few: few, several: few, handful: few, some: few, rest: all, remaining: all, all: all}

# After a verb of trade, these bring in what is given in exchange.
exchange: [for, in exchange for, in return for]
# So do these, after one of the `bartering` verbs.
swap: []
bartering: []
denials: [not, never, "no", nobody, nothing, isn't, aren't, won't, can't, doesn't, don't]
# A line that starts with one of these answers what somebody has said.
reasons: [because, honestly, otherwise, "no", "yes"]
# These mean whoever acts.
doer: [you, yourself, himself, herself, itself]

# What a proviso waits for, where no trait's name says it. The first that fits decides.
happenings:
  there: ["^there (is|are)|^i (find|see|spot)"]
  distracted: ["(turns?|looks?) (away|aside|round|around|the other way|his back|her back)|back is turned|not (looking|watching)|busy"]
  asleep: ["sleeps?|asleep|nods off|dozes|drops off|snores?|snoring"]
  awake: ["wakes?|awake|stirs"]
  gone: ["leaves?|left|gone|go(es)? (away|out|off)|walks? (away|off)|out of sight"]
  near: ["(comes?|gets?|is|are|draws?|steps?|moves?) (any )?(near|nearer|close|closer|in reach|within reach|in range)|approach(es)?|reach(es)? me"]
  here: ["comes?|arrives?|appears?|returns?|enters?|shows? up|turns? up|(is|are) (still |in |around )?(here|back|around|(this|the) room)"]
  hostile: ["attacks?|strikes?|charges?|swings?|lunges?"]
  dead: ["dies?|dead|drops?$|falls?$"]
  open: ["opens?"]
  closed: ["closes?|shuts?"]
  broken: ["breaks?|gives?( way)?$"]
  burning: ["catch(es)?( fire)?$|burns?"]

# Anyone may be called by these.
pet_names: [gran, grandma, grandad, sire, kiddo, son, sonny, laddie, lassie, youngster, officer, captain, mistress, goodwife, timer, friend, mate, pal, buddy, sir, madam, "ma'am", lady, mister, miss, stranger, man, woman,
  fellow, lad, lass, boy, girl, kid, child, dear, darling, love, sweetheart, brother, sister, father,
  mother, grandfather, grandmother, grandpa, granny, uncle, aunt, neighbour, neighbor, comrade,
  partner, chief, boss, folk, people, everyone, everybody, gentleman, gentlemen, fool, idiot, coward,
  scum, villain, scoundrel, rogue, thief, liar, dog, pig, rat, beast, monster, bastard, oaf, lout]

# What a form of address shows of whoever it is for.
titles:
  he: [father, grandfather, grandpa, uncle, sir, mister, man, lad, laddie, boy, son, sonny, fellow, brother, lord]
  she: [mother, gran, grandma, grandmother, granny, aunt, madam, "ma'am", lady, miss, woman, lass, lassie, girl, sister, mistress, goodwife]
  young: [kid, kiddo, child, lad, laddie, lass, lassie, boy, girl, son, sonny, youngster, little]
  elder: [father, grandfather, grandpa, uncle, mother, grandmother, granny, aunt, old, sir, madam, officer, captain]
# As a subject, these mean the hero.
the_hero: [hero, character]
# Alone, these are the `odds` command.
what_if: [what if]
otherwise: [otherwise, or else]
# These open a clause that is done last, or first.
before: [before]
after: [after, upon]
# Going `for` a thing is fetching it.
fetching: [for]
# Going to one of these is going out.
open_air: [street, outdoors, open, air]
# Going back to one of these is going back.
indoors: [house, home, building, hut, room, warm]
