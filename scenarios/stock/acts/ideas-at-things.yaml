# Ideas that are done to a place, a thing or oneself. The player's own words tell the deed, so `say`
# tells only what comes of it. stock/ideas.yaml has what each leaves behind.

acts:
  - when: act is peer
    ticks: 0
    do: if target is nothing then glimpse hero; glimpse target
  - when: act is undo
    do: undo hero
    say: {en: [That is the end of that., Things are as they were.], ru: [С этим покончено., Всё снова как было.]}

  # What it can't be done without.
  - when: act is idea and manner is needs-fire and not it is fire
    refuse: {en: That takes a flame. Light something first., ru: Для этого нужен огонь. Сначала что-нибудь зажги.}
  - when: act is idea and manner is needs-water and not (it is liquid|drinkable|swimmable or here is rainy|watery)
    refuse: {en: That takes water., ru: Для этого нужна вода.}
  - when: act is idea and manner is needs-edge and not (gear is sharp or mention is sharp)
    refuse: {en: That takes something with an edge., ru: Для этого нужно что-нибудь острое.}
  - when: act is idea and manner is needs-grease and not (gear is greasy or mention is greasy)
    refuse: {en: That takes oil or fat., ru: Для этого нужно масло или сало.}
  - when: act is idea and hero is bound and act is not weaken|sham|signal|spook|goad|divert|colour|alter|ready
    refuse: {en: Not while you are tied up., ru: Сначала надо развязаться.}
  - when: act is fashion|chore|catch|comfort|groom|honour|lockwork|guise|waymark and it is hostile and it is not yielding|downed|chained
    refuse: {en: "That takes a quiet minute, and {it} won't give you one.", ru: "На это нужна спокойная минута, а {it} её не {it|даст|дадут}."}

  # Rigging the place.
  - when: act is snare
    title: {en: Set a trap, ru: Устроить ловушку}
    roll: making
    ticks: 2
    risk: &clatter {en: noise and lost time, ru: шум и потерянное время}
    do: here is idea-snare
    say:
      en: [Whoever comes through in a hurry will go down hard., "You step back, and can hardly see it yourself."]
      ru: ["Кто сунется сюда второпях, тот и растянется.", "Отойдёшь на шаг — и уже почти не видно."]
    failure: &botched
      do: noise 1
      say:
        en: [It all comes loose as soon as you let go., "It holds for a breath, and then it doesn't."]
        ru: ["Стоит убрать руки, как всё разъезжается.", Мгновение всё держится — а потом перестаёт.]
  - when: act is alarm
    ticks: 2
    do: here is idea-alarm
    say: {en: "If anyone comes this way, you should know of it.", ru: "Если кто-то здесь пройдёт, ты об этом узнаешь."}
  - when: act is barrier
    title: {en: Bar the way, ru: Перегородить путь}
    roll: making
    ticks: 2
    risk: *clatter
    do: here is idea-barrier; if mention is closed and mention.beyond is not nothing then mention is wedged
    say: {en: "It won't hold for ever, but whoever wants to pass will have to work for it.", ru: "Вечно это не продержится, но тому, кто захочет пройти, придётся попотеть."}
    failure: *botched
  - when: act is decoy
    title: {en: Make a decoy, ru: Устроить обманку}
    roll: lying
    ticks: 2
    risk: {en: lost time, ru: потерянное время}
    do: here is idea-decoy
    say: {en: "At a glance it would fool you, and a glance is all that most people give.", ru: "С первого взгляда и не отличишь, а второй раз мало кто смотрит."}
    failure: {say: {en: It wouldn't fool a hen., ru: На такое не купится и курица.}}
  - when: act is screen
    do: here is idea-screen
    say: {en: That leaves less for anyone to see., ru: Теперь чужому глазу видно меньше.}
  - when: act is ward
    ticks: 2
    do: here is idea-ward; hero is not scared
    say:
      - {if: it is monster and it is not downed, en: "{it} {it|takes|take} note of it, and {it|doesn't|don't} like it.", ru: "{it} это {it|замечает|замечают}, и {it|ему|ей|ему|им} это не по вкусу."}
      - {en: "Grandmothers swear by it, and the place does feel more your own.", ru: "Старухи говорят, средство верное. И впрямь становится спокойнее."}
  - when: act is waymark
    do: here is idea-waymark
    say: {en: It will be something to go by., ru: Теперь будет с чем свериться.}
  - when: act is signal
    do: here is idea-signal; if it is person and it is not hero|unaware|hostile then it is greeted
    say:
      - {if: to is creature and to is not unaware, en: "{to} {to|takes|take} your meaning.", ru: "{to} тебя {to|понимает|понимают}."}
      - {en: Whoever it is meant for should understand., ru: "Кому надо, тот заметит и поймёт."}
  - when: act is honour
    ticks: 3
    do: if here is not idea-honour then hero is blessed; here is idea-honour; hero is not scared
    say: {en: "It is a small thing, properly done, and you are the steadier for it.", ru: "Дело малое, но сделано как должно, и на душе становится твёрже."}

  # Getting oneself ready.
  - when: act is hush
    do: hero is idea-hush
    say: {en: "That is one noise fewer to give you away.", ru: "Одним предательским звуком меньше."}
  - when: act is blend
    ticks: 2
    do: hero is idea-blend
    say: {en: "You will be that much harder to notice.", ru: "Теперь обнаружить тебя чуть труднее."}
  - when: act is guise and mention is creature and mention is animal|companion|unaware and manner is not on-oneself
    ticks: 3
    do: mention is idea-alter
    say: {en: "You would hardly know {mention} yourself.", ru: "Теперь {mention:acc} и не узнать."}
  - when: act is guise
    title: {en: Change your looks, ru: Изменить внешность}
    roll: lying
    ticks: 3
    risk: {en: lost time, ru: потерянное время}
    do: hero is disguised; hero is idea-guise
    say: {en: Your own mother would have to look twice., ru: Родная мать — и та узнала бы не сразу.}
    failure: {say: {en: "You look like yourself, up to something.", ru: "Выходит всё то же лицо, только с подозрительными намерениями."}}
  - when: act is groom
    ticks: 3
    do: hero is idea-groom; hero is not idea-blend
    say: {en: You could almost be taken for respectable., ru: Теперь тебя почти можно принять за приличного человека.}
  - when: act is pad
    do: hero is idea-pad
    say: {en: "It isn't handsome, but it will take some of the harm meant for you.", ru: "Красоты мало, зато часть того, что причитается тебе, достанется не тебе."}
  - when: act is stop-senses and target is creature
    do: target is idea-stop-senses
    say: {en: "Much less will get through to {target} now.", ru: "Теперь до {target:gen} мало что дойдёт."}
  - when: act is stop-senses
    do: hero is idea-stop-senses
    say: {en: "The world draws off a little. Whatever is in the air will have to work to reach you.", ru: "Мир немного отодвигается. Что бы ни носилось в воздухе, до тебя ему теперь добраться труднее."}
  - when: act is comfort
    ticks: 5
    do: hero is idea-comfort; hero is not scared; if it is fire then hero is not wet
    say: {en: "It is a small comfort, and a welcome one.", ru: "Мелочь, а всё-таки так лучше."}
  - when: act is forearm
    ticks: 2
    do: hero is idea-forearm
    say: {en: "No armourer would own to it, but you wouldn't care to be on the other end.", ru: "Оружейник бы поморщился, но оказаться с другой стороны тебе бы не хотелось."}
  - when: act is footing
    title: {en: Make the going easier, ru: Облегчить себе путь}
    roll: making
    ticks: 3
    risk: *clatter
    do: hero is idea-footing
    say: {en: "That should make the going surer.", ru: "Так будет надёжнее."}
    failure: *botched
  - when: act is leverage
    do: hero is idea-leverage
    say: {en: Now your strength will go where it is wanted., ru: "Теперь сила пойдёт туда, куда нужно."}
  - when: act is lockwork
    title: {en: Get the measure of a lock, ru: Подобраться к замку}
    roll: locks
    ticks: 3
    risk: {en: lost time, ru: потерянное время}
    do: hero is idea-lockwork
    say: {en: "It comes out clean. It opens nothing by itself, but picking the lock will be far easier.", ru: "Выходит чисто. Само по себе это ничего не отопрёт, но вскрыть замок будет куда проще."}
    failure: {say: {en: What you get wouldn't fit any lock ever made., ru: "То, что выходит, не подойдёт ни к одному замку на свете."}}

  # Finding out.
  - when: act is spy and target is creature
    title: {en: "Spy on {target}", ru: "Подсмотреть за {target:ins}"}
    roll: noticing
    risk: {en: "{target} may catch you at it", ru: "{target} {target|может|могут} заметить"}
    do: study target
    say: {en: "{target} {target|has|have} no idea, and {target|lets|let} the mask slip.", ru: "{target} ни о чём не {target|подозревает|подозревают} и не {target|следит|следят} за собой."}
    failure:
      do: if target is not yielding|hostile|friendly then target is wary
      say: {en: "You find {target} looking straight back at you.", ru: "И встречаешься с {target:ins} глазами."}
  - when: act is spy and target.whole is not nothing
    instead: {target: target.whole}
  - when: act is spy and target.beyond is not nothing
    ticks: 2
    do: peek target
  - when: act is spy and target is hollow and target is closed
    do: fathom target
  - when: act is spy
    ticks: 2
    do: scout here
  - when: act is bearings
    ticks: 2
    do: hero is idea-bearings; if it is concealed and it is not item then search here
    say: {en: "It tells you enough. You have your bearings, and won't easily lose them.", ru: "Этого хватает, чтобы сориентироваться. Теперь сбиться будет трудно."}
  - when: act is probe and target is creature
    do: study target; fathom target
  - when: act is probe and target is not nothing
    ticks: 2
    do: target is idea-probe; if it is concealed and it is in target then search target; study target; fathom target
  - when: act is probe
    ticks: 2
    do: if it is concealed then search here; fathom here
  - when: act is chance
    ticks: 0
    do: toss hero

  # Getting, making and spoiling.
  - when: act is fetch and target is item and target is not fixed and target.holder is not creature
    title: {en: "Fish for {target}", ru: "Достать {target:acc}"}
    roll: thieving
    risk: *clatter
    do: move target to hero
    say: {en: "It takes a steady hand, but you have {target}.", ru: "Рука не дрогнула: {target} у тебя."}
    failure: {do: noise 2, say: {en: "{target} {target|slips|slip} off at the last moment.", ru: "В последний миг {target} {target|срывается|срываются}."}}
  - when: act is fetch and target is item
    instead: {act: take.get}
  - when: act is fetch
    do: hero is idea-leverage
    say: {en: "You have a purchase on it. The rest is a matter of strength.", ru: "Зацепиться удалось. Остальное — дело силы."}
  - when: act is catch and here is idea-catch
    refuse: {en: Whatever lives here has learnt its lesson for today., ru: На сегодня здешняя живность учёная.}
  - when: act is catch and not (it is swimmable or here is outdoors|watery)
    refuse: {en: Nothing lives here that you would care to catch., ru: "Здесь не водится ничего такого, что стоило бы ловить."}
  - when: act is catch
    title: {en: Catch something to eat, ru: Добыть еды}
    roll: wilds
    difficulty: hard
    ticks: 30
    risk: {en: lost time, ru: потерянное время}
    do: here is idea-catch; hero is fed
    say: {en: "Patience pays. It is small and bony, and makes one good meal on the spot.", ru: "Терпение вознаграждено. Добыча мелкая и костлявая, но перекусить на месте хватает."}
    failure: {say: {en: "Something comes, looks, and thinks better of it.", ru: "Кто-то подбирается, приглядывается и передумывает."}}
  - when: act is kindle and not (it is fire or gear is tinderbox)
    do: make torch in hero
    say: {en: "You have a torch of sorts. It only wants a flame.", ru: "Получается что-то вроде факела. Осталось найти огонь."}
  - when: act is kindle
    ticks: 2
    do: make brand in hero
    say: {en: "It isn't much, but you have a light to carry.", ru: "Не бог весть что, но теперь у тебя есть свет."}
  - when: act is piece and to is creature and to is not unaware|willing|friendly
    title: {en: "Get it from {to}", ru: "Добыть это у {to:gen}"}
    roll: thieving
    risk: {en: "{to} will object", ru: "{to:dat} это не понравится"}
    do: fashion hero
    failure: {do: to is insulted, say: {en: "{to} {to|jerks|jerk} away.", ru: "{to} {to|отдёргивается|отдёргиваются}."}}
  - when: act is piece
    do: fashion hero
  - when: act is fashion and manner is too-grand
    refuse:
      en: That would take a workshop. Something small you might manage, if you say what it is made from.
      ru: "Для этого нужна мастерская. Что-нибудь попроще смастерить можно — скажи только, из чего."
  - when: act is fashion and manner is childs-play
    do: fashion hero
  - when: act is fashion
    title: {en: Make it from what is to hand, ru: Смастерить из подручного}
    roll: making
    ticks: 5
    risk: {en: lost time, ru: потерянное время}
    do: fashion hero
    say: {en: "It is rough work, but anyone could tell what it is meant for.", ru: "Работа грубая, но что это такое, поймёт всякий."}
    failure: {say: {en: It comes out like nothing on earth., ru: Выходит ни на что не похоже.}}
  - when: act is breach and target.whole is not nothing
    instead: {target: target.whole}
  - when: act is breach and not target is locked|wedged|closed and it is locked
    instead: {target: it}
  - when: act is breach and target is locked|wedged|closed
    instead: {act: open.pick}
  - when: act is weaken and hero is bound
    instead: {act: assist.free, target: hero}
  - when: act is weaken|breach and target is not nothing
    title: {en: "Tamper with {target}", ru: "Подпортить {target:acc}"}
    roll: making
    ticks: 3
    risk: {en: being caught at it, ru: могут застать за этим}
    do: target is idea-weaken
    say: {en: "Nothing shows, but {target} will fail whoever next relies on {target:him}.", ru: "С виду всё по-прежнему, но {target} {target|подведёт|подведут} первого, кто на {target|него|неё|него|них} положится."}
    failure:
      do: noise 1; if it is person and it is not hero|yielding|hostile|friendly then it is wary
      say: {en: "{target} {target|is|are} better made than you thought, and you are louder.", ru: "Сделано крепче, чем казалось, а шуму выходит больше."}
  - when: act is heat and target is item and target is not flammable|edible|liquid
    ticks: 3
    do: target is idea-heat
    say: {en: "Soon {target} {target|is|are} too hot to touch, and will stay so for a while.", ru: "Вскоре до {target:gen} уже не дотронуться, и остынет не сразу."}
  - when: act is stash and target is item and target is not scenery
    do: if hero has target then target is idea-stash; if not hero has target then target is idea-alter
    say: {en: It would take a very thorough search to find it there., ru: "Чтобы там найти, обыскивать придётся очень старательно."}
  - when: act is fasten and target is not nothing
    do: target is idea-fasten
    say: {en: "It will stay put.", ru: "Теперь никуда не денется."}
  - when: act is inscribe
    do: target is idea-inscribe; if target is nothing then here is idea-inscribe
    say: {en: It is there for anyone to see., ru: Теперь это увидит всякий.}

  # Another road to what a stock act does.
  - when: act is quench and target is not burning and it is burning
    instead: {target: it}
  - when: act is quench and target is burning
    do: target is not burning
    say: {en: "{target} {target|hisses|hiss}, and {target|goes|go} out.", ru: "{target} {target|шипит|шипят} и {target|гаснет|гаснут}."}
  - when: act is ignite and not it is campfire and not (target is flammable and target is not item and (it is fire or gear is tinderbox))
    title: {en: Coax a flame, ru: Добыть огонь}
    roll: wilds
    difficulty: hard
    ticks: 10
    risk: {en: lost time, ru: потерянное время}
    do: make campfire in here
    say: {en: "A thread of smoke, a red point, and then you have a small fire.", ru: "Ниточка дыма, красная точка — и вот уже горит маленький костёр."}
    failure: {say: {en: You get warm hands and nothing else., ru: Согреваются только руки.}}
  - when: act is ignite
    instead: {act: force.burn}
  - when: act is unbind and hero is bound|held
    title: {en: Work yourself loose, ru: Выпутаться}
    roll: thieving
    ticks: 2
    risk: {en: lost time, ru: потерянное время}
    do: hero is not bound; hero is not held; if it grips hero then it no longer grips hero
    say: {en: "It costs some skin, but you are free.", ru: "Кожа содрана, зато руки свободны."}
    failure: {say: {en: It only draws tighter., ru: Становится только туже.}}
  - when: act is rouse and target is creature
    instead: {act: use.wake}

  # With no aim that shows.
  - when: act is ready and target is not nothing
    ticks: 2
    do: target is idea-ready
  - when: act is alter and target is item|fixture and it is target and manner is not letting-go|taking-up|unspoken
    do: target is idea-alter; say probe-touching
  - when: act is ready|stash|alter|heat|fasten
    do: >-
      target is idea-alter; if target is nothing and manner is on-oneself then hero is idea-alter;
      if target is nothing and manner is not on-oneself then here is idea-alter
