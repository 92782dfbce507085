# What words to someone, or a question, are about. The patterns are written as in moves.yaml.
# Every sign that fits anywhere counts. `he` and `she` stand beside `you` for reported speech.
gists:
  # A person's own life.
  name: ["(your|his|her) name|who (are you|(he|she) is)(?! (\\S+ing|afraid|scared|to) )|(are you|(he|she) is) called|(i|they|people) call (you|him|her)|introduce yourself"]
  trade: ["what (do you|(he|she)) (do|does)(?! (with|to|about|when|if|that) )|for a living|(your|his|her) (trade|job|work|business|profession|occupation|calling|craft|line)|what are you$|(earn|make) (your|his|her|a) (living|bread|keep)|are you an? \\S+$"]
  doing: ["(are you|(he|she) is) (doing|up to|here)(?! (with|to) )|what brings|why (you|he|she) (came|are here|is here)"]
  wants: ["(you|he|she) (\\S+ )?(need|needs|want|wants|lack|lacks|wish for|looking for|after)(?! (for|to know|me to|from me) )|(can|could|may) i (help|do (anything|something|for)|get you|be of)|need (any|a) (help|hand)|any (work|jobs?)|would you like$"]
  fears: ["(you|he|she)( is)? (\\S+ )?(afraid|scared|frightened|fear|fears|dread)|(scares|frightens) (you|him|her)|(your|his|her) fears?"]
  opinion: ["(you|he|she) (really )?(think|thinks|make|makes|feel|feels|reckon) (of|about)|(your|his|her) (opinion|view|take)|(do you|does (he|she)|(he|she)) (like|likes|trust|trusts|hate|hates|get on with|get along with)|what is (\\S+ ){1,2}like$|can \\S+ be trusted|is \\S+ (trustworthy|honest|all right)"]
  advice: ["(you|he|she) (think|thinks|reckon|suggest|advise|say)$|advice|advise|any (ideas?|thoughts|suggestions)|what (should|shall|do) (i|we) do|where (should|shall) (i|we) go|(what|where) (now|next)|where to$|what would you do"]
  past: ["(are you|(he|she) is|(you|he|she) comes?|did you come) from( before)?|(about|of) (yourself|himself|herself)$|^(yourself|himself|herself)$|(your|his|her) (life|past|story|history|childhood|family|home)$|how long have you|how did you (end up|come to|get here)|(were you|was (he|she)) born|grow up"]
  worry: ["(worries|worrying|troubles|troubling|bothers|bothering|eating|ails) (you|him|her)|what is (wrong|the matter)|(your|his|her) (mind|worries|troubles|problems?)|why (are you|so|the long) (so )?(sad|glum|upset|crying|worried|face|gloomy)|you (look|seem) (so )?(sad|worried|upset|troubled)|(something|anything) (wrong|the matter)"]
  news: ["tell (me|us) (everything|(all|what) you know)$|news|gossip|rumou?rs?|what (has |is )?(happened|happening|going on|new|up)( (here|lately|around here|in town|recently|today))*$|what is (wrong|the matter) with (everyone|everybody|people|this)|heard anything|anything (new|interesting|strange|unusual|odd|happen)|the word"]
  trouble: ["(any|local|the|what) troubles?|danger\\w*|(is it|are the roads) safe"]
  howdy: ["how (are you|(he|she) is|do you do|is (it going|life|business|trade)|goes it|have you been|are things|do you feel)( (today|doing|feeling|tonight))?$|are you (all right|alright|ok|okay|well)|(where|what) (does it )?hurts?$|(are you|(he|she) is) (holding up|bearing up|coping|managing|keeping)"]
  belongings: ["what (\\S+ )?(do you|(he|she)|have you|are you|is (he|she)|does \\S+|has \\S+|is \\S+) (have|has|got|carry|carrying|holding)|in (your|his|her) (bag|pack|pockets?)"]
  witness: ["(you|he|she) (see|saw|seen) (me|what i|anything|that)|what (did|have) (i|you seen me) (just )?(do|done)|(know|remember|recogni[sz]e) me|who (i am|am i)"]
  seeing: ["(did|didn't|have) you (just )?(see|seen|notice|spot|catch|hear that)|you (saw|noticed)|what (was that|just happened)"]
  anyone: ["anyone|anybody|any of you|everyone|everybody"]
  # Facts.
  own: ["i|me|my"]
  mine: ["my|mine|(did|have|am|was) i"]
  you: ["you|your|yours|yourself"]
  pronoun: ["he|him|his|she|her|it|its|they|them"]
  leading: ["leads?"]
  are-you: ["^(are you|you must be) \\S+$"]
  you-are: ["you are (a|an|the) \\S+"]
  you-both: ['both of you|you two|you both']
  yonder: ['(dangerous|safe) (over |up |down )?there']
  together: ["^let us"]
  whose: ["whose(?! (name|names|writing|handwriting) )|belongs?|owns?"]
  where: ["(?<!place )(?<!room )(?<!world )where|whereabouts|which way|the way to|how (do|can|would) (i|we|one) (get|find|reach)|how to (get|find|reach)|directions"]
  far: ["how (far|long (a|is the) (walk|way|ride)|close)|is (\\S+ ){1,3}far"]
  beyond: ["where (would|will|do) (i|we) (end up|get|come|be|arrive)|leads?|where (does|do) (\\S+ ){1,3}go|(behind|beyond|past|through|other side of|under|below|beneath) (the|that|this) (\\S+ )?(door|gate|trapdoor|hatch|wall|passage|curtain|arch)|what (is|lies) (to the |out |over )?(north|south|east|west|upstairs|downstairs|up there|down there|outside)"]
  exists: ["^(and |so )?((is|are) there|any|anything|(do|can) (i|we) see|where|which|what (here )?(is|are|looks?) \\S+( here)?$|(is|are) (any|anything|something))"]
  useful: ["anything (\\S+ )?(useful|of use|worth (taking|having)|to take|i (can|could) take)|what (can|could|should) i take"]
  exits: ["where (else )?(can|could) (i|we) go|(ways?|exits?) out|what (ways|exits)|which (ways|exits)|any (other )?(ways|exits)|how (do|can) (i|we) (leave|get out)"]
  holder: ["which (\\S+ ){0,3}(has|holds|carries)|who (?!(would|could|might) )(\\S+ ){0,2}(has|have|got|holds|holding|carries|carrying|keeps|owns|took|wearing|wears)|whose(?! (name|names|writing|handwriting) )|belongs?"]
  company: ["who (else )?(is|are) (else )?(in |around |with )?(here|there|around|about|present|me|us|the room|this room|nearby)|(anyone|anybody|someone|somebody) (else )?(in )?(here|around|about|nearby)$|am i alone|are we alone|how many (people|of us)|who (do|can) i see|who are (all )?(these|those) (people|folk)"]
  party: ["who (is|are) (travelling |coming |going )?with (me|us)|my (companions|party)$|(coming|come|comes) with (me|us)|on (my|our) side"]
  count: ["how (many|much(?! (does|will|would) ))"]
  stuff: ["made (of|from|out)|what material|(wood|wooden|metal|iron|stone) or"]
  arms: ["armed|unarmed|weapons?"]
  hurt: ["hurt|wounded|injured|wounds|health|hit points|hp|alive|how (is|does) \\S+ (doing|look|holding up)"]
  inside: ["what (else )?(is|are|was|lies) (there )?(in|inside|on)|anything (in|inside|on)|empty"]
  heft: ["how (heavy|much (does|do) (\\S+ ){1,3}weigh)"]
  worth: ["worth|valuable"]
  wearing: ["what (am i|is \\S+|\\S+ is) wearing"]
  explored: ["(have|did) (i|we) (\\S+ )?(been|explored?|seen?|searched?|visited?|missed?|covered) (\\S+ ){0,2}(everywhere|everything|all|whole|every|anything|anywhere)|(where|what|which) (\\S+ )?(have|did) (not )?(i|we) (not )?(yet )?(been|explored?|visited?)|left to (explore|see)|unexplored"]
  whereami: ["where (am i|are we)|what (is this )?place"]
  hour: ["what time is it|what is the (time|hour)|how late is it"]
  deadline: ["how (much time|long) (\\S+ ){0,3}(have|got|left)|time (is )?left|deadline|how long (is it )?(until|till|before)"]
  skills: ["what (am i|can i do) (good at|best|well)|my (skills|talents|abilities|strengths)|who am i"]
  dues: ["(i|we) (still )?(owe|promised?)|owes? me|my (debts?|promises?)"]
  meaning: ["what (is|are|does|do) (a |an |the )?\\S+( \\S+)?( (mean|do|for))?( and .*)?$|how (does|do) (\\S+ ){1,3}work|explain|meaning of|how (do|can) i \\S+( up)?$"]
  # A deed follows these.
  means: ["how (could|can|do|might|should) (i|we)(?= (?!(get|find|reach|leave|go) )\\S+ (the|this|that|it) )|what (\\S+ ){0,3}(could|can|should|might|would|do|shall) (i|we) (use|need) (to|for)|(anything|something|nothing|what) (\\S+ ){0,5}?(to|i (could|can)( use to)?)(?= (?!(do|me|you|the|a|say|use) )\\S+)"]
  # More of what was just said.
  more: ["go on|tell me more|(anything|what) (else|more)|and then|then what|what (happened|came) (then|next|after)|really|are you sure|what do you mean|how so"]
  # Remarks.
  thanks: ["thanks?|grateful|obliged|bless you|appreciate"]
  apology: ["(am|so|very) sorry(?! (for your|about your|to hear))|^sorry(?! (for your|about your|to hear))|apologi[sz]e|forgive me|my fault|pardon me|no offence"]
  farewell: ["goodbye|bye|farewell|good night|(see|catch) you|have a (nice|good|lovely|great) (day|evening|night|one)|until (next time|we meet again)|^good luck$|take care|(must|should|will|best|better) (be )?(go|going|off)$"]
  greeting: ["^(hello|hi|hey|greetings|well met|(good )?(morning|evening|afternoon)|good day|peace)"]
  insult: ["insult|idiot|fool|moron|stupid|ugly|stink|stinks|stinking|coward|pig|swine|oaf|lout|drunkard|bastard|scum|liar|useless|pathetic|disgusting|worthless|filthy|fat|hag|swill|shut up|go to hell|you smell|i hate you|awful|terrible|horrible|worst"]
  jeer: ["is that all|(my|your) (grandmother|granny|mother) (\\S+ ){1,3}(harder|better|faster)|come (and|at) (get )?me|you (fight|hit|swing) like|scared of me|what are you waiting for"]
  praise: ["lovely|delicious|wonderful|beautiful|handsome|pretty|splendid|excellent|marvell?ous|magnificent|finest|(?<!would )(?<!had )(the )?best|tasty|cosy|cozy|charming|impressive|well done|(nice|good|fine|great) (?!(morning|evening|day|night|afternoon|luck|bye|to|man|woman|sir|people) )\\S+|(is|are|look|looks|smells|tastes) (very |so |really )?(good|great|nice|fine|kind|brave|clever|wise|strong)|i (like|love|admire) (your|you|this)|compliment|praise|flatter"]
  joke: ["jokes?|jest|pun|funny story|anecdote|walks? into a (bar|tavern)|knock knock|wisecrack|quip"]
  comfort: ["do not (worry|cry|fret|be (afraid|sad|scared))|(will|is going to) be (all right|alright|fine|ok|okay|well)|sorry (for your|about your|to hear)|there , there|cheer up|not your fault|do not blame yourself|chin up|take heart|condolences|poor (you|thing)|must (be|have been) (so |very )?(hard|difficult|awful|terrible|lonely)|you did (all|what|everything) you could|(he|she) will (come back|turn up|return)|comfort|console|reassure"]
  alarm: ["(is|are) (coming|on (the|their|his|its) way|outside|at the door|looking for you|after you|here for you|searching)|(coming|looking) for you|(they|he|she) will be here|(is|are) on fire"]
  blaze: ["on fire|^fire$"]
  introduction: ["my name is|call me|i am called|the name is|introduce myself"]
  fib: ["(i am )?(lying|bluffing)$|i (lie|bluff)"]
  promise: ["promise|swear|my word|vow to you|i will (\\S+ ){0,3}(bring|find|return|come back|pay|repay|be back|get|help|fetch|look for|save)"]
  # Errands.
  along: ["(come|go|travel|walk|ride|tag|fight) (along|with (me|us)|beside me)|(join|follow|accompany|escort) (me|us)|join (my|our)|stay (close|with me)|(hold on to|lean on) me|(stay|keep|walk) (behind|beside|near|next to) (me|us)|(bring~ up|cover~) the rear|(be|as|become) (my|our) (guide|companion|guard|bodyguard|partner)|(?<!any )(?<!some )(?<!got )(?<!there )(?<!have )work for me|are you with me|coming with (me|us)|you are my prisoner|you are hired|i will take you (along|with me)"]
  beckoning: ["come (in|out|here|back|over|up|down)|get (in|over) here"]
  homeward: ["home|out of here"]
  hallooing: ["where are you|are you there|can you hear me|answer me"]
  freeing: ["release|set (\\S+ ){1,2}free|free (him|her|them|my|the)|let (?!(me|us) )(\\S+ ){1,2}(go|out)"]
  lead: ["(lead|take|guide|walk|bring|escort|show) (me|us) (the way|to|there|up|down|out|where)|give (me|us) a (lift|ride)|lead the way|show (me |us )?the way"]
  away: ["^(?!(\\S+ )*let (?!(me|us) ))(\\S+ )*go (away|home)|get (lost|out)|clear off|be off|begone|leave (me|us)|(are|is) (dismissed|fired|free to go)|dismiss|part (ways|company)|(do not|no longer) need you|you (can|may) go|scram|(go|be) on your way|go about your business|(i|we) (can|will) (manage|take it|go on) (alone )?from here|out of my sight"]
  post: ["(keep|keeping|stand|standing) (watch|guard|a lookout|an eye)|(guard|watch|mind) (the|this|that|my|him|her)|(look after|take (good )?care of|watch over) (?!yourself )\\S+"]
  stay: ["(wait|stay|remain) (here|there|put|behind(?! (me|us) )|for me|where)|do not move"]
  distract: ["distract|divert|diversion|keep (\\S+ ){1,2}(busy|talking|occupied)|draw (\\S+ ){1,2}(attention|off|away)"]
  passage: ["let (me|us) (pass|by|in|through|past|out|go|up|down|across)|lets (me|us)|(step|stand|move) aside|out of (my|the|our) way|make way|spare (me|us)(?! (a|an|some|any|one|two|your|that|the) )|spare my life|look the other way|get (past|by) you"]
  # Dealings.
  barter: ["trade|swap|barter|exchange|in return|offer|(will|would|can) (give|pay) you|(buy|sell|take) (\\S+ ){1,4}for|(will|would|do) you (buy|sell|take)|want to (buy|sell)|for sale|sell (me|you)|buy (your|my|that|it)"]
  price: ["how much|what (would|will|do) (you|he|she) (take|want|charge|ask|give|pay)|(he|she) (would take|wants|would give|would pay) for|(your|his|her|the|a) price|costs?|how much (does|will) (\\S+ ){1,2}charge|name your|what (does|will) (that|it|all that) come to|what do i owe you for|set (me|us) back"]
  wares: ["what (\\S+ ){0,3}(sell|sells|selling|for sale|on offer|in stock|on the menu)|(anything|something) (for sale|to sell)|what (can|could) i (buy|get) (here|from you)|your (wares|goods|stock|menu)|show (me|us) what you have"]
  selling: ['what (will|would|can) you (give|pay|offer)|how much (will|would|can) (you (give|pay|offer)|i get)|i (am selling|(want|would like) to sell)|(will|would|do) you (want to )?buy']
  either: ['or']
  refund: ['refund|my (money|coins?) back|back my (money|coins?)|take (\S+ ){1,2}back']
  defining: ["what (is|are) (a|an|this|that|these|those|the) \\S+"]
  fully: ["everything|all|full|whole"]
  seller: ["where (\\S+ ){0,3}(buy|purchase)|who (\\S+ )?(sells|sell)|(anyone|anybody) (\\S+ )?(sell|sells|selling)"]
  reward: ["in it for me|what (do|will|would) i get|(will|would) you pay me|(the|my|any|a) (reward|bounty)"]
  counter: ["how about|what about|make it|say|no more than|my (last|final|best) offer|i (will|can) (give|go|do|pay|offer)"]
  accept: ["^((ok|okay|fine|well|very well|all right|alright|yes|good|then|right)( ,)? ?)*(deal|done|agreed|sold|it is a deal|you have (got )?a deal|i (agree|accept)|i will take it|accept|agree|shake on it|yes|ok|okay|fine|very well|all right|alright|sure)( ,| then| \\S+)?$"]
  struck: ["^(\\S+ ){0,4}(?<!no )(?<!big )(?<!great )(?<!good )(deal|agreed|sold|i accept|shake on it)( ,| then|$)|i will (take|have|buy) (it|them|that|one)( ,| then| please| at| for|$)|you have (got )?(yourself )?a deal|(that is|sounds) fair|that will do|^here you (are|go)$|^(ok|okay|fine|all right|alright|very well)( ,)? (take (it|them)|(it is|they are) yours)$|fair enough , (i|here)"]
  refuse: ["^(no|nope|never|no deal|forget it|i (refuse|decline))$|^no( ,)? (thanks|thank you)|i will (pass|do without)"]
  cheaper: ["too (much|dear|expensive|steep|little|low)|robbery|cheaper|come down|lower|discount|knock (\\S+ ){0,3}off|(better|lower|fairer|best) price|(bit|little|rather) (steep|dear|much|pricey)|do better|for less|not (be )?(pay|paying)"]
  bid: ["^(\\S+ , ){0,2}((how|what) about |make it |call it |i will (give|pay) (you )?|i (can )?offer (you )?)?(\\d+|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\\w+teen|(twen|thir|for|fif)ty( \\w+)?)( coins?)? (,|and|because|since|seeing|-|—|:)(?= \\S+ \\S+)"]
  volunteering: ["let me|while i(?= .* your )|allow me to|(can|may|shall) i|i (will|can|could)(?= .* (you|your) )"]
  dressing: ["(dress|bind|clean|wash|stitch|sew|see to|wrap) (\\S+ ){0,3}(wounds?|cuts?|burns?|gash|bite)"]
  feeding: ["^(\\S+ , ){0,2}(have|try|help yourself to) (some|a|an|this|my)"]
  joining_a_meal: ["(eat|dine|sup|have (supper|dinner|lunch|breakfast|a bite)) with (me|us)|share (my|our) (supper|dinner|meal|food)"]
  on_terms: ["if you (?!(like|want|wish|let|allow|do not mind) )\\S+|in (return|exchange)|coins?"]
  proviso: ['(if|provided|so long as|as long as) (you|he|she) (?!(likes?|wants?|wish|wishes|needs?|are|is|get hungry|do not mind|will have) )\S+']
  third_party: ["him|her|his|them|their|my|myself"]
  loan: ["lend|lends|loan|borrow"]
  wager: ["bet|bets|wager|stake|gamble|(game|round) of (dice|cards)|play (you )?(at )?(dice|cards)|toss (a coin|you) for"]
  hire: ["hire|employ"]
  borrowing: ["borrow"]
  halves: ["half (now|up front|in advance)"]
  owing: ["later|tomorrow|afterwards|on credit|when (i|we) (return|get back|come back)|owe you"]
  gift: ["for you|(is|are) yours|here you (are|go)|^here ,|keep (it|them|the|this)|(take|have|accept) (this|these|my|it)|a (gift|present|tip)|for your trouble"]
  wariness: ["keep (your|both) eyes (open|peeled)|(stay|look) (sharp|alert)|be careful"]
  # Of a thing that is held out: it is given, or only shown; it is food, or what they asked for.
  bestowing: ["(here is|here are|brought|fetched) (you|your)|for you|back|yours|(take|have|keep) (it|them|this|these|my)|a (gift|present)"]
  displaying: ["look|see|this is my"]
  fare: ["breakfast|lunch|dinner|supper|food|snack|treat|drink|something (hot|warm|tasty|sweet|nice|to eat)"]
  as_wished: ["what you (wanted|asked for|needed|were after)|as promised"]
  something: ["something|anything"]
  proffering: ["^(\\S+ , )?((do |would )?you (want|like|fancy|care for)|want|fancy|care for|(can|may) i offer you) (some|a|an|this|these|my|one)"]
  inviting: ["^(\\S+ , )?((do |would )?you (want|like|care) to|want to|care to|(do you )?(fancy|feel like)|how about) (com(e|ing)( along| too| with (me|us)| (and |to )?help\\w*|$)|join(ing)? (me|us)|tag(ging)? along)"]
  bring: ["(bring|fetch|get|pass|hand|throw|toss) (me|us)|(bring|fetch) (\\S+ ){1,4}(here|to me|over|back|for me)|fetch"]
  fetching: ["bring|fetch"]
  send: ["sends?"]
  # Words that only ask or recall, and so offer nothing.
  inquiry: ["^(\\S+ , )?((and|so|but|well) (, )?)?(what|where|who|whom|whose|which|why|when|how|did|was|were|has|had|have you ever)(?! (about|if|say|would you say|do you say|do not you) )"]
  bygone: ["was|were|did|paid|sold(?= \\S)|bought|gave|took|stole|charged|offered|lost|spent|found|sent|used to"]
  unwilling: ["(will|would|can|do|shall|am) (not|never) (\\S+ ){0,2}(pay|paying|give|giving|buy|buying|take|offer|want|sell|selling)(?! (\\S+ ){0,3}(more than|over) )(?! you )"]
  message: ["(^|(?<=, )|(?<=please )|(?<=so ))(tell|ask) (?!(me|us) )\\S+ (\\S+ )?(to|that)"]
  paying: ["pay|paying|for|if you|yours|here (is|are)|take|worth your|earn|tip"]
  # The thing that is asked for follows these: whether they have it, to spare it, or to hand it over.
  having: ["(can|could|may) (i|we) (buy|purchase)(?= (a|an|some|any) )|(do|would) (not )?you (happen to |by any chance |perhaps |still |also )?have(?! to )|do you (\\S+ )?(keep|carry|stock|sell)(?! my )|you would not (happen to )?have|(have you|you have)( not)? got(?! to (?!(eat|drink) ))|have you(?= (a|an|any|some|anything|one|two|three|\\d+) )|(you )?got(?= (any|anything|some|something|a spare) )|^got(?= an? )|you (have|had)(?= (any|a spare) )"]
  sparing: ["spare(?! (me|us|him|her|them)$)(?! (my|his|her|our|their) )( me| us)?|(lend|loan)( me| us)?(?! you )|borrow|i could (really )?(use|do with)|share"]
  wanting: ["any chance of(?= (a|an|some|another) )|(give|hand|pass) (me|us)|(can|could|may|might) (i|we) (please )?(have|get)(?! (to|in|out|past|by|through|there) )|(i|we) (really |just |badly )?(need|want|would like)(?! (to|you) )|let me have(?! a (look|word|go|try) )"]
  hunger: ["(anything|something|nothing|bite|much|got|have) to eat"]
  thirst: ["(anything|something|nothing|drop|got|have) to drink|something (strong|stronger|wet)|(a|another) (drink|round)|drinks"]
  choosing: ["(i|we) will (take|have|buy)(?! (to|you|my|care) )|(i|we) (order|choose)|(i|we) (would like|want|wish) to (buy|order)|pour (me|us)"]
  permitting: ["(let|allow) (?!(me|us) )\\S+"]
  # The speaker is the one who pays.
  outlay: ['(i|we) (will |would |can |could |shall )?(give|pay|offer)(?= ((?!(for|my|me|and) )\S+ ){0,3}(coins?|silver|gold) | you (\d+|one|two|three|four|five|six|seven|eight|nine|ten|twenty) for )']
  restoring: ['return(?= (my|the|it|that) )|(give|hand)(?= ((?!(him|her) )\S+ ){0,3}back (?!to (?!(me|us) )))']
  provisioned: ['enough(?= (food|rations|provisions|supplies|to eat) )|(food|rations|provisions|supplies)(?= (be )?(enough|last|hold out) )']
  toll: ["toll|fare|fee"]
  tender: ["here (is|are) (\\S+ ){1,2}(coins?|silver|gold)"]
  instalment: ["(rest|balance|remainder|other \\S+) (\\S+ ){0,2}(later|tomorrow|after|afterwards|when|next|on|tonight)|owe you the rest"]
  afford: ["(do|have|would|will) (i|we) (have |got )?enough|can (i|we) afford|(is|are) (my|\\S+) (\\S+ )?(money|coins) enough"]
  busking: ["busk\\w*|(pass|passing|send|hold out|put out|put down|with|set out|put|lay|set) (\\S+ ){1,2}(hat|cap)(?! on )|(earn|make|raise|collect) (\\S+ ){0,3}(money|coins?|tips)|for (\\S+ ){0,2}(money|coins|tips|pennies)"]
  exposure: ["blackmail\\w*|expos\\w+|(i|we) (will|shall|might|could) (\\S+ ){0,3}(tell|report|denounce|reveal)|or (else )?i (tell|report)|(will|shall) (hear|know|learn|find out)|(hears|learns|finds out) (of|about)|threaten (\\S+ ){0,3}to (tell|report|reveal)|keep (quiet|my mouth shut|your secret)"]
  holding: ["(hold|carry) (on to |onto )?(this|these|my|it|that)"]
  joining: ["(sing|hum|play|clap|dance|pray|drink|sit|eat) (along|with (me|us))|join in"]
  others: ["my|his|her(?! (ears|eyes) )|their|(it|them|this|that|come|go|stand|get|step) back|a hand|an eye"]
  needing: ["need"]
  polite: ["please"]
  lesson: ["teach|train (me|us)|show (me|us) how"]
  leaving: ["leaves?|entrust|return|give|hand"]
  counting: ["counts? out"]
  treat: ["on me|(let me|i will|can i|may i) (buy|get|stand) you|my treat|treat|stand (\\S+ )a"]
  repay: ["repay|pay (\\S+ )?back|(settle|pay) (up|my debt|what i owe|the debt)|as promised|what (i|you) owe"]
# Questions about where the hero stands, for `gm/queries/situation.py`. The first that fits decides.
situation:
  hear: ["^(what (do|can) (i|we) hear|(do|can) (i|we) hear anything|any (sounds?|noises?))"]
  smell: ["^(what (do|can) (i|we) smell|(do|can) (i|we) smell anything|what does (it|the air|this place) smell like|what is that smell)"]
  see: ["^(what (else )?(do|can) (i|we) see( ((from )?here|around( me| us)?|now))?|what is (here|around (me|us|here))|what does (it|this place|the room) look like( here)?)$"]
  health: ["^am i (\\S+ )?(hurt|wounded|injured|bleeding|ok|okay|all right|dying|poisoned|sick|hungry|tired)"]
  clues: ["^(what|which|how many) (\\S+ )?(clues|evidence|proof|leads) (do|have|did) (i|we)|^(what are|list) (my|our|the) (clues|leads|findings)|^(do (i|we) have|have (i|we) (got|found)) (any|enough) (clues|evidence|proof|leads)"]
  own-thing: ["^(do (i|we) (still )?have|have (i|we) (still )?got|am i (still )?(carrying|holding)) (any|a|an|some|my|the) (?!(weapons?|money|coins?|time|chance|choice) )"]
  own-name: ["^what is my name|^what am i called"]
  backstory: ["^(how did (i|we) (get|end up|come to be) here|(remind me )?what (has )?happened (before|so far|to me)|what is (the|my) (story|backstory|situation)|recap)"]
  came-from: ["(which way|where) did (i|we) come( in)?( from)?$|which way is back"]
  watched: ["(is|are) (anyone|anybody|someone|somebody) (watching|looking|following|listening)|am i being (watched|followed)|(can|has|did) (anyone|anybody) (see|seen|notice~) (me|us)"]
  danger: ["^(is it|am i|are we) (safe|dangerous|in (any )?danger)( (here|now))?$|^(is there )?any(thing)? (danger~|threats?|enemies)( (here|around|nearby))?$"]
  size: ["^how (tall|high|deep|wide|big|large|thick|long) (is|are) (the|this|that|it)"]
  nearest: ["(nearest|next|closest) (village|town|settlement|hamlet)"]
  under-way: ["^(am i( still| already)?|are we still) (?!(going to|missing|forgetting|(?<!still )doing|being|getting|wearing|making|winning|losing|\\S*thing) )\\w{2,}ing"]
  bed: ["(where|somewhere|anywhere|a place) … (sleep|stay the night|spend the night|stay tonight|lodge)"]
# Of several numbers, the one that is offered follows one of these.
offering:
  sum: ["give( you)?|pay( you)?|offer( you)?|make it|(how|what) about|say|take|do|go( to)?|here (is|are)|no more than|only (have|got)|have only|settle for|accept|(it|them|go) for"]
# The name of a thing that is asked for ends at one of these.
after_wanted: [for, to, at, which, i, we, so, because, "on", in, with, until, till, about, left, please, by, around, here, if]
# After a number, this brings in what it is a part of.
partitive: [of]
# Nobody hands these over.
intangibles: [minute, moment, second, time, hand, ear, help, word, idea, news, advice, work, job, room, bed, life, chance, trouble, family, child, name, plan, thought, proof, reason, answer, story, way, break, rest, lesson, strength, attention]
# It is what these hold that is meant.
days: [day]
vessels: [coil, mug, cup, glass, bottle, jug, pint, tankard, flask, bowl, plate, jar, pot, loaf, piece, bit, slice, scrap, pinch, length, handful, bunch, couple, drop, sip]
# The verbs of a message that is to be passed on.
passing_on: [tell, ask]
# A drink of this is given, and never sold.
poured: [water]
# A guest is given these in any house, and has them on the spot.
refreshments: [tea, coffee, biscuit, cuppa, cocoa]
# A story's own verb with one of these among its words is what an accusation comes to.
accusing: [accuse]
# To give one of these is to speak.
tellables: [hint, clue, tip, advice, opinion, detail, fact, information, explanation, account, news]
# Someone may be asked to look at these, as at a part of the body.
sores: [wound, cut, bruise, burn, bite, scratch, blister, rash, knuckle, injury]
# What people of a kind can spare, though their author gave them none.
trifles:
  person: [rag, cloth, string, twine, thread, pin, crust, straw, kindling]
  smith: [nail, leather, wire, charcoal, coal, scrap, grease, wool, tow, sacking]
  innkeeper: [water, salt, spoon, cup, towel, napkin, cork, sack, bone, scraps, lard]
  merchant: [sack, paper, sacking, wax, chalk]
  sailor: [tow, oakum, tar, cord, canvas]
  hunter: [feather, sinew, leather, cord]
  farmer: [hay, oats, sack, wool, water]
# In a request that is told back: for a man, and for a woman.
third_person: {your: [his, her], yours: [his, hers], yourself: [himself, herself], you: [him, her]}
# After a comma, these go on with the same request.
same_request: []
# Before `I`, these end it.
next_clause: [and, or, but, so]
# A clause that one of these opens with `you` is left off, since its verb would not agree.
lesser_clause: [that, if, when, while, what, where, how, until, as, because, before, after, since]
# Fond forms of a word, and the word.
fond_forms: {cuppa: tea}
denial: not
softeners: [please, kindly]
# These say nothing of what a sentence is about.
empty: [a, an, the, this, that, these, those, some, any, anything, something, anyone, anybody, someone, somebody, everything, thing, all, each, every, other,
  i, me, my, mine, myself, we, us, our, you, your, yours, yourself, he, him, his, himself, she, her, hers, herself, it, its, they, them, their,
  be, is, are, was, were, am, been, being, do, does, did, done, have, has, had, got, get, will, would, can, could, shall, should, may, might, must, let,
  who, whom, whose, what, which, where, when, why, how, whether, if, and, or, but, so, then, than, as, because, not, "no", "yes", nor,
  of, to, in, "on", at, by, for, from, with, about, into, onto, over, "off", up, down, out, around, there, here, now, just, very, really, quite, too, also,
  ever, still, yet, again, exactly, actually, please, well, oh, much, many, more, else, like, kind, sort, bit, little, good,
  tell, told, ask, know, knew, known, think, thought, hear, heard, see, seen, saw, happen, happened, become, became, mean, make, made, want, talk, speak, explain, remind, lately, recently, nobody, remember, recall, go, goes, went, gone, come, came, ca, wo]
# `In` a place, or `on` one of these.
located: [in, "on"]
on_places: [road, bridge, hill, deck, roof, landing, beach, shore, bank, green, moor, plain, island, stairs, path, track, pier, quay, wall, weir, ledge, platform, balcony, summit]
# With no sign to go by, one of these words shows what a question about a person leans toward.
leanings:
  name: [name, called, call]
  trade: [work, job, trade, earn, living, profession, occupation, business, craft, employ, livelihood]
  wants: [need, wish, fancy, crave, desire, lack, miss, help, favour, favor, present, gift, happy, want]
  fears: [fear, afraid, scare, scared, frighten, dread, nervous, terrify, avoid]
  past: [born, childhood, grow, past, life, origin, family, parents, live, native, home, hometown]
  worry: [worry, trouble, sad, upset, bother, matter, problem, glum, cry, anxious]
  news: [news, gossip, rumour, rumor, lately, recently, stir, event]
  howdy: [health, mood]
# Whoever travels with the hero may be called by these.
companions: [companion, sidekick, partner, follower, henchman, ally, hireling]
# A sign that stands for a keyword.
unsaid: {reward: reward, advice: advice}

# Signs that are looked for only in or near a challenge: a pledge, words for the other side, a
# question about how it stands, and the rite that leads to another realm.
challenge_signs:
  bound: ["(?<!not )(cross|crossing) (over )?(in)?to|^(i )?(name|choose|declare)|(my|our) (goal|destination) is|is (my|our) (goal|destination)|where (i am|we are) (going|bound|headed)|(am|are) (bound|headed|heading) for|(i am|we are) going (in)?to|(go|follow|chase) (\\S+ ){1,2}into|(rite|ritual) (to|for)"]
  tale: ["^((once )?upon a time|(once )?there (was|were|lived) (\\S+ ){1,4}who|there (once|was once)|long ago|long long ago)"]
  thanking: ["^(\\S+ )?(thank you|thanks)"]
  hue: ["^(stop|help) (\\S+ )?thief|^thief|^(somebody|someone|anybody|people) (stop|grab|catch|help)|^(stop|grab|catch) that (thief|man|boy|woman|girl)"]
  flattery: ["(no|nobody|none|never) (\\S+ ){0,6}(like|as|than) you|who (else|better) (\\S+ ){0,5}(but|than|if not) you|you are (\\S+ ){0,2}the (only|greatest|wisest|finest|best|cleverest)"]
  pledge: ["^(teach|help|show|tell|give|let) me (\\S+ ){0,6}i will"]
  listener: ["you|your|yours|yourself"]
  challenge:
    - "if (i|we) (\\S+ )?(fail|lose|win|succeed|botch|mess|screw|blow it|give up|do not (make|manage))|at stake|the stakes|how (am i|are we) (doing|getting on|faring)|how is it going|(where|how) do (i|we|things) stand|am i (winning|losing|close|nearly)|how (close|far along) (am|are)|(the|my) (score|progress|tally)"
    - "how (many|much) (\\S+ ){0,2}(success\\w*|failures?|tries|attempts|steps|rolls|chances|more|left)|what (else |more )?(can|could|should|shall|might|may) (i|we) (\\S+ )?(try|do)( (here|now|next|else))?$|what (have|did) (i|we) (\\S+ )?(tried|try)|what (is|are) (left|my (options|choices))|what (\\S+ ){0,2}counts|(this|the) challenge (work|about)|any (other )?ideas"
  crossing:
    - "(begin|start|make|do|perform|attempt|try|open|work|finish)\\w* (the |a |my |this )?((rite|ritual) of )?(crossing|wandering)(?! (of|over|at) )|(rite|ritual) (of|to|for) cross\\w*|(cross|get|go|travel|walk) (over )?(to|into|between) (the |another |other |a different ){1,2}realms?|how (do|can) (i|we) cross( over)?$"
