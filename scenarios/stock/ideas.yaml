# What an idea leaves behind, how long it lasts, when it counts, and what undoes it.
# A trait named `idea-AIM` keeps the player's words. A factor whose `group` is that trait quotes them.

manners: [needs-fire, needs-water, needs-edge, needs-grease, unspoken, laying, recalling, detail, too-grand,
  of-a-kind, on-oneself, letting-go, left-in, left-on, set-out, taking-up, marking, weak-spot, childs-play]

traits:
  contrived: {} # an idea has left its mark on it
  built-in: {} # it is part of something rigged here
  set-out: {} # the words of the idea that left it where it is
  involved: {} # the words of the last ideas that used it
  makeshift: {name: {en: home-made, ru: "{it|самодельный|самодельная|самодельное|самодельные}"}}
  barrier-blows: {} # rounds for which a barrier has held
  implied: {} # its sort in implied.yaml

  # On a place.
  idea-snare: &lasting {implies: [contrived]}
  idea-alarm: *lasting
  idea-barrier: *lasting
  idea-decoy: *lasting
  idea-waymark: *lasting
  idea-signal: *lasting
  idea-honour: *lasting
  idea-ward: &a-day {implies: [contrived], lasts: 14400}
  idea-catch: *a-day
  idea-screen: &an-hour {implies: [contrived], lasts: 600}
  idea-bait: *an-hour

  # On the hero.
  idea-hush: *an-hour
  idea-blend: *an-hour
  idea-guise: *an-hour
  idea-groom: *an-hour
  idea-pad: *an-hour
  idea-stop-senses: *an-hour
  idea-bearings: *an-hour
  idea-comfort: &a-while {implies: [contrived], lasts: 60}
  idea-forearm: *a-while
  idea-footing: *a-while
  idea-leverage: {implies: [contrived], lasts: 8}
  idea-lockwork: *an-hour
  idea-sham: &a-moment {implies: [contrived], lasts: 8}

  # On someone else.
  idea-amuse: *an-hour
  idea-oblige: *an-hour
  idea-chore: *an-hour
  idea-contest: *an-hour
  idea-dose: *an-hour
  idea-sway: *a-while
  idea-spook: *a-while
  idea-tangle: *a-while

  # On a thing.
  idea-heat: {implies: [contrived], lasts: 20, name: {en: hot from the fire, ru: "{it|раскалён|раскалена|раскалено|раскалены}"}, lost: {en: "{it} {it|has|have} cooled.", ru: "{it} {it|остывает|остывают}."}}
  idea-weaken: *lasting
  idea-stash: *lasting
  idea-fasten: *lasting
  idea-inscribe: *lasting
  idea-alter: *an-hour
  idea-ready: *an-hour
  idea-probe: *a-while

# What had to be rolled for weighs twice what didn't.
factors:
  - when: act is trip|shove|flee and here is idea-snare
    kind: surroundings
    weight: 2
    group: idea-snare
    because: {en: your trap is waiting, ru: ловушка наготове}
  - when: act is noticing|guarding and here is idea-alarm
    kind: surroundings
    weight: 1
    group: idea-alarm
    because: {en: nothing will come unannounced, ru: незаметно не подойти}
  - when: act is flee|guarding|hide|shooting and here is idea-barrier
    kind: surroundings
    weight: 2
    group: idea-barrier
    because: {en: the way is barred, ru: путь перегорожен}
  - when: act is sneaking|thieving|flee|feint|distract and act is not idea and here is idea-decoy
    kind: surroundings
    weight: 2
    group: idea-decoy
    because: {en: eyes are on the decoy, ru: все смотрят на обманку}
  - when: act is sneaking|thieving|flee and here is idea-screen
    kind: surroundings
    weight: 1
    group: idea-screen
    because: {en: there is less to be seen, ru: разглядеть теперь труднее}
  - when: act is animals|wilds|snare and here is idea-bait
    kind: surroundings
    weight: 1
    group: idea-bait
    because: {en: the bait is out, ru: приманка выложена}
  - when: here is idea-ward and (act is ritual or act is combat|threats and target is monster)
    kind: surroundings
    weight: 1
    group: idea-ward
    because: {en: the old precautions, ru: старое верное средство}
  - when: act is wilds|flee and here is idea-waymark
    kind: knowledge
    weight: 1
    group: idea-waymark
    because: {en: the way is marked, ru: путь отмечен}

  - when: act is sneaking|thieving and actor is idea-hush
    kind: state
    weight: 1
    group: idea-hush
    because: {en: nothing will give you away by ear, ru: тебя не слышно}
  - when: act is sneaking and actor is idea-blend
    kind: state
    weight: 1
    group: idea-blend
    because: {en: "a disguise for the shadows", ru: тебя трудно заметить}
  - when: act is lying|command and actor is idea-guise and act is not guise
    kind: state
    weight: 1
    group: idea-guise
    because: {en: you are not yourself, ru: тебя не узнать}
  - when: act is coaxing|haggling|command and actor is idea-groom
    kind: state
    weight: 1
    group: idea-groom
    because: {en: you look respectable, ru: у тебя приличный вид}
  - when: act is guarding|struggling|brawling and actor is idea-pad
    kind: tool
    weight: 1
    group: idea-pad
    because: {en: you can afford a knock, ru: удар тебе не так страшен}
  - when: actor is idea-stop-senses and (act is listen|smell or act is coaxing|haggling)
    kind: state
    weight: -1
    group: idea-stop-senses
    because: {en: you are muffled up, ru: до тебя всё доходит глухо}
  - when: actor is idea-stop-senses and (it is monster|enchanted or it is burning and it is not tended)
    kind: state
    weight: 1
    group: idea-stop-senses
    because: {en: it can't get at you so easily, ru: тебя так просто не проймёшь}
  - when: act is wilds and actor is idea-bearings
    kind: knowledge
    weight: 1
    group: idea-bearings
    because: {en: you have your bearings, ru: "ты знаешь, где какая сторона"}
  - when: act is might|athletics|climbing|wilds|locks and actor is idea-comfort
    kind: state
    weight: 1
    group: idea-comfort
    because: {en: you are fresh, ru: силы свежие}
  - when: act is attack|intimidate and actor is idea-forearm
    kind: tool
    weight: 1
    group: idea-forearm
    because: {en: you came prepared, ru: оружие подготовлено}
  - when: act is climbing|athletics|leaping and actor is idea-footing and act is not idea
    kind: tool
    weight: 2
    group: idea-footing
    because: {en: you have made it easier, ru: есть на что опереться}
  - when: act is might and actor is idea-leverage
    kind: tool
    weight: 1
    group: idea-leverage
    because: {en: you have some purchase, ru: есть упор}
  - when: act is locks and actor is idea-lockwork and act is not lockwork
    kind: knowledge
    weight: 2
    group: idea-lockwork
    because: {en: you have the measure of the lock, ru: к замку есть подход}
  - when: act is attack|grapple|steal|lie|flee and actor is idea-sham
    kind: position
    weight: 2
    group: idea-sham
    because: {en: nobody expects it of you, ru: от тебя этого не ждут}

  - when: act is persuade|trade|lie and target is idea-amuse
    kind: target
    weight: 2
    group: idea-amuse
    because: {en: "{target} {target|is|are} in a good humour", ru: "{target} в хорошем настроении"}
  - when: act is persuade|trade|animals and target is idea-oblige and act is not oblige
    kind: target
    weight: 2
    group: idea-oblige
    because: {en: "{target} {target|remembers|remember} your kindness", ru: "{target} {target|помнит|помнят} добро"}
  - when: act is persuade|trade|deceive|intimidate and target is idea-sway
    kind: target
    weight: 2
    group: idea-sway
    because: {en: "{target} {target|is|are} half-way there", ru: "{target} уже {target|колеблется|колеблются}"}
  - when: act is persuade|trade and target is idea-chore
    kind: target
    weight: 1
    group: idea-chore
    because: {en: you have made yourself useful, ru: от тебя есть польза}
  - when: act is persuade|trade|intimidate and target is idea-contest
    kind: target
    weight: 2
    group: idea-contest
    because: {en: "{target} {target|respects|respect} a winner", ru: "{target} {target|уважает|уважают} победителя"}
  - when: act is attack|grapple|creep|lie|coaxing|arm-wrestle|outdrink|gamble|outrun|outwit and target is idea-dose and target is not drunk
    kind: target
    weight: 2
    group: idea-dose
    because: {en: "{target} {target|is|are} not at {target:his} best", ru: "{target:dat} не по себе"}
  - when: act is intimidate|command and target is idea-spook
    kind: target
    weight: 2
    group: idea-spook
    because: {en: "{target} {target|is|are} rattled already", ru: "{target:dat} уже не по себе"}
  - when: act is attack|grapple|flee|outrun and it is idea-tangle and (it is target or act is flee)
    kind: target
    weight: 2
    group: idea-tangle
    because: {en: "{it} can't move freely", ru: "{it:dat} не развернуться"}

  - when: act is attack|intimidate|healing|cut and gear is idea-heat and (gear is tool or tool is nothing)
    kind: tool
    weight: 1
    group: idea-heat
    because: {en: "{gear} {gear|is|are} hot", ru: "{gear} {gear|жжётся|жгутся}"}
  - when: act is might and it is idea-weaken and (it is target or it.whole is target)
    kind: knowledge
    weight: 2
    group: idea-weaken
    because: {en: "{it} {it|is|are} ready to give", ru: "{it} еле {it|держится|держатся}"}
  - when: act is trip|shove and it is idea-weaken and it is foothold|flat|climbable
    kind: surroundings
    weight: 1
    group: idea-weaken
    because: {en: "{it} won't bear weight", ru: "{it} не {it|выдержит|выдержат}"}
  - when: act is lie|thieving and gear is idea-stash and mention is gear
    kind: knowledge
    weight: 1
    group: idea-stash
    because: {en: "nobody knows of {gear}", ru: "про {gear:acc} никто не знает"}
  - when: act is climbing|athletics|might and mention is idea-fasten and mention is not target
    kind: tool
    weight: 1
    group: idea-fasten
    because: {en: "{mention} will hold", ru: "{mention} не {mention|сорвётся|сорвутся}"}
  - when: mention is idea-ready and act is not idea
    kind: knowledge
    weight: 1
    group: idea-ready
    because: {en: "you have seen to {mention}", ru: "{mention} наготове"}
  - when: target is idea-probe and act is not idea
    kind: knowledge
    weight: 1
    group: idea-probe
    because: {en: "you know what to expect of {target}", ru: "ты знаешь, чего ждать от {target:gen}"}
  - when: manner is weak-spot and act is attack
    kind: knowledge
    weight: 2
    rests: weak-spot
    because: {en: "a weak spot", ru: "слабое место"}

modifiers:
  - when: actor is idea-pad
    name: {en: makeshift protection, ru: самодельная защита}
    adds: {toughness: 1}
  - when: actor is idea-stop-senses
    name: {en: stopped senses, ru: чувства притуплены}
    adds: {nerve: 2, save: 1}

reactions:
  # What was rigged goes off.
  - when: here is idea-snare and it is hostile and it is not yielding|prone|chained|flying
    do: if here is idea-snare then it is prone; if here is idea-snare then hurt it; here is not idea-snare
    say: {en: "{it} {it|comes|come} on without looking, and your trap takes {it:his} legs from under {it:him}.", ru: "{it} {it|прёт|прут} не глядя, и твоя ловушка сбивает {it|его|её|его|их} с ног."}
  - when: here is idea-alarm and it is hostile and it is not downed and hero is not prepared
    do: here is not idea-alarm; hero is prepared; hero is not surprised; noise 2
    say: {en: "Your warning does its work: you are ready for {it}.", ru: "Твой сторожок не подвёл: {it:dat} не застать тебя врасплох."}
  - when: here is idea-decoy and it is hostile and it is not yielding|downed
    do: here is not idea-decoy; it is tricked; it is distracted for 2
    say: {en: "{it} {it|goes|go} for your decoy, and {it|wrecks|wreck} it before {it:he} {it|sees|see} {it:his} mistake.", ru: "{it} {it|кидается|кидаются} на обманку и {it|разносит|разносят} её, прежде чем понять ошибку."}
  - when: it is idea-tangle and it is hostile and it is not prone|yielding|slowed
    do: it is slowed for 2; it is prone; it is not idea-tangle
    say: {en: "{it} {it|lunges|lunge}, {it|is|are} brought up short, and {it|goes|go} sprawling.", ru: "{it} {it|рвётся|рвутся} вперёд, {it|путается|путаются} и {it|летит|летят} наземь."}

  # Others undo it.
  - when: here is idea-barrier and it is hostile and it is not yielding|downed|slowed and here.barrier-blows >= 3
    do: here is not idea-barrier; here is not barrier-blows; noise 3
    say: {en: "{it} {it|tears|tear} down what you put in {it:his} way.", ru: "{it} {it|разносит|разносят} твою преграду."}
  - when: here is idea-barrier and it is hostile and it is not yielding|downed
    do: add 1 to here.barrier-blows
  - when: here is idea-snare|idea-barrier and it is person and it is wary|alert|insulted and it is not hero|yielding|hostile|friendly
    do: here is not idea-snare; here is not idea-barrier
    say: {en: "{it} {it|has|have} had an eye on you, and {it|clears|clear} your handiwork out of the way.", ru: "{it} давно за тобой {it|приглядывает|приглядывают} и молча {it|убирает|убирают} с дороги твоё сооружение."}
  - when: hero is wet and hero is idea-blend
    do: hero is not idea-blend
    say: {en: The water has washed off your camouflage., ru: Вода смывает с тебя всю маскировку.}
  - when: it is idea-heat and it is wet
    do: it is not idea-heat
  - when: it is built-in and (it is burning|broken or it.holder is not here)
    do: undo it
  - when: it is set-out and hero has it
    do: undo it

texts:
  # The first that is true is what a good look at someone adds to their wants and fears.
  idea-insight:
    - {if: it is hostile and it is hurt, en: "{it} {it|is|are} hurt worse than {it:he} {it|lets|let} on, and {it|has|have} begun to think about the way out.", ru: "{it:dat} хуже, чем {it|он|она|оно|они} {it|показывает|показывают}, и мысли уже об отступлении."}
    - {if: it is hostile, en: "{it} {it|means|mean} it, and {it|watches|watch} your hands, not your feet.", ru: "{it} не {it|шутит|шутят} и {it|следит|следят} за твоими руками, а не за ногами."}
    - {if: it is unaware, en: "{it} {it|is|are} breathing, and not shamming. You could do a good deal before {it:he} knew of it.", ru: "{it} {it|дышит|дышат} и не {it|притворяется|притворяются}. Можно многое успеть, прежде чем {it|он|она|оно|они} {it|очнётся|очнутся}."}
    - {if: it is betrayed, en: "{it} won't believe another word of yours without proof.", ru: "Без доказательств {it} больше ни одному твоему слову не {it|поверит|поверят}."}
    - {if: it is insulted, en: "{it} {it|is|are} still smarting. An apology would go further than an argument.", ru: "Обида у {it:gen} ещё не прошла. Извинение поможет больше, чем доводы."}
    - {if: it is proud, en: "{it} {it|wants|want} to be thought well of. Praise will work, and threats won't.", ru: "{it:dat} важно, что о {it|нём|ней|нём|них} думают. Похвала подействует, угрозы — нет."}
    - {if: it is greedy, en: "{it} {it|has|have} already priced everything that you carry.", ru: "{it} уже {it|прикинул|прикинула|прикинуло|прикинули}, сколько стоит всё, что на тебе."}
    - {if: it is gullible, en: "{it} would like to believe you, whatever you said.", ru: "{it:dat} хочется тебе верить, что бы ты ни {hero|сказал|сказала|сказало|сказали}."}
    - {if: it is stubborn, en: "{it} {it|digs|dig} in when pushed. Let it seem {it:his} own idea.", ru: "Если давить, {it} только {it|упрётся|упрутся}. Пусть лучше {it|решит|решат}, что это {it|его|её|его|их} мысль."}
    - {if: it guards anything, en: "{it} {it|is|are} more afraid of the blame than of you, and would welcome a good excuse.", ru: "{it} {it|боится|боятся} не тебя, а ответа, и {it|ухватится|ухватятся} за хороший предлог."}
    - {if: it keeps anything, en: "{it} {it|has|have} something under lock and key, and {it|glances|glance} that way when {it:he} {it|forgets|forget} not to.", ru: "{it} что-то {it|держит|держат} под замком и нет-нет да и {it|глянет|глянут} в ту сторону."}
    - {if: it is willing|friendly, en: "{it} {it|is|are} on your side, and would do more if you asked.", ru: "{it} на твоей стороне и {it|сделает|сделают} больше, если попросить."}
    - {if: it is animal, en: "{it} would trust a slow hand with food in it.", ru: "{it} {it|поверит|поверят} неторопливой руке с угощением."}
    - {if: it is wary|alert, en: "{it} {it|expects|expect} a trick. Plain dealing would catch {it:him} off guard.", ru: "{it} {it|ждёт|ждут} подвоха. Прямота застанет {it|его|её|его|их} врасплох."}
    - {en: "{it} {it|hasn't|haven't} made up {it:his} mind about you. A kindness or a laugh would tip it.", ru: "{it} ещё не {it|решил|решила|решило|решили}, как к тебе относиться. Услуга или шутка склонят дело в твою пользу."}

  # And what a test, or some thought, shows of a thing.
  idea-appraisal:
    - {if: it is dead, en: "There is no life left in {it}.", ru: "Жизни в {it:loc} не осталось."}
    - {if: it is poisonous, en: "Something is wrong with {it}. It mustn't be swallowed.", ru: "С {it:ins} что-то не так. В рот это брать нельзя."}
    - {if: it is forged, en: "{it} {it|is|are} not what {it:he} {it|claims|claim} to be.", ru: "{it} — подделка."}
    - {if: it is enchanted, en: "There is more in {it} than any maker put there.", ru: "В {it:loc} есть что-то, чего не вложит никакой мастер."}
    - {if: it is money, en: "The money is good.", ru: "Деньги настоящие."}
    - {if: it is edible|drinkable and it is not fixed, en: "Nothing is wrong with {it}.", ru: "С {it:ins} всё в порядке."}
    - {if: it is swimmable, en: "It is over your head a few steps out. You would have to swim.", ru: "В нескольких шагах от берега уже с головой. Придётся плыть."}
    - {if: it is well|pit|gap, en: "It goes down some four times your height: a job for a rope.", ru: "Глубина — в четыре твоих роста. Без верёвки не обойтись."}
    - {if: it is readable, en: "{it} {it|hides|hide} no second message. What is written is all there is.", ru: "Тайнописи тут нет: что написано, то и есть."}
    - {if: it is weak, en: "{it} {it|is|are} weaker than {it:he} {it|looks|look}. One good blow might do it.", ru: "{it} слабее, чем кажется. Может хватить одного хорошего удара."}
    - {if: it is locked, en: "{it} {it|is|are} held by the lock alone, and would be wide enough for you without it.", ru: "{it:acc} держит один только замок, а места, чтобы пролезть, хватит."}
    - {if: it is hollow and it has item, en: "{it} {it|is|are} not empty.", ru: "В {it:loc} что-то есть."}
    - {if: it is hollow, en: "{it} {it|is|are} empty, with no false bottom.", ru: "В {it:loc} пусто, и второго дна нет."}
  # Told only to someone who was testing the thing.
  idea-soundness:
    - {if: it is climbable|foothold|handholds|passage|rope, en: "{it} will bear your weight.", ru: "Твой вес {it} {it|выдержит|выдержат}."}
    - {if: it is fragile, en: "{it} wouldn't survive a fall.", ru: "Падения {it} не {it|переживёт|переживут}."}
    - {if: it is sturdy, en: "{it} {it|is|are} solid all through. Force would be the slow way.", ru: "Пустот и слабых мест нет. Силой тут провозишься долго."}
    - {if: it is place, en: "The footing is sound, and nothing here is other than it seems.", ru: "Под ногами надёжно, и подвоха здесь нет."}
    - {if: it is flammable, en: "{it} {it|is|are} sound and dry, and would burn.", ru: "Изъянов нет, а гореть будет хорошо."}
    - {en: "{it} {it|is|are} sound, and {it|hides|hide} no trick.", ru: "Ни изъяна, ни подвоха в {it:loc} нет."}
