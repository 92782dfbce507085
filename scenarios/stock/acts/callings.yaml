# Knacks: what a cliché or a biography lets the hero do that others can't. The reader offers one
# only to a hero who has it (grammar/knacks.yaml), so no rule here need ask.

manners: [knack, beast-calling, beast-speech, brewing, snaring, mind-reading, shape-shifting, unshifting,
  dead-speech, foresight, vanishing, healing-touch, own-gift, by-gift, winged, deadly-brew, sleepy-brew, fiery-brew, biting-brew]

acts:
  # Beasts.
  - when: manner is beast-calling|beast-speech and target is animal and target is hostile and target is not dead|elite|boss
    title: {en: "Gentle {target}", ru: "Усмирить {target:acc}"}
    roll: animals
    difficulty: hard
    risk: {en: "it goes for you", ru: зверь бросится}
    do: target is not hostile; target is calm; overcome target
    say: {en: "{target} {target|hears|hear} {target:his} own tongue, and {target|backs|back} down.", ru: "{target} {target|слышит|слышат} родную речь и {target|отступает|отступают}."}
    failure: {say: {en: "{target} {target|is|are} past listening.", ru: "{target:dat} сейчас не до разговоров."}}
  - when: manner is beast-speech and target is animal and target is not dead|hostile|unaware
    title: {en: "Talk with {target}", ru: "Поговорить с {target:ins}"}
    roll: animals
    difficulty: fair
    risk: {en: it takes against you, ru: зверь насторожится}
    do: target is friendly; target is calm; study target; search here
    say: {en: "{target} {target|tells|tell} you, mostly in smells, what {target:he} {target|wants|want} and what goes on here.", ru: "{target} {target|рассказывает|рассказывают} — больше запахами, чем словами, — что тут делается."}
    failure: {do: target is wary, say: {en: "Your accent must be dreadful: {target} {target|edges|edge} away.", ru: "Видно, выговор у тебя скверный: {target} {target|пятится|пятятся}."}}
  - when: manner is beast-speech
    lenient: true
    refuse: {en: There is no such beast here that would listen., ru: "Здесь нет такого зверя, который стал бы слушать."}
  - when: manner is beast-calling and it is beckoned and it is not dead
    lenient: true
    refuse: {en: "{it} {it|has|have} answered you already, and no other will while {it:he} {it|stays|stay}.", ru: "На твой зов уже {it|пришёл|пришла|пришло|пришли} {it}; другие пока не отзовутся."}
  - when: manner is beast-calling and target is animal and target is not dead|hostile|companion|unaware
    title: {en: "Call {target} to your side", ru: "Подозвать {target:acc}"}
    roll: animals
    difficulty: hard
    risk: &heard {en: something else hears you, ru: услышит кто-нибудь другой}
    do: target is friendly; target is calm; if target is not chained|bound then target is companion
    say: {en: "{target} {target|knows|know} you for a friend.", ru: "{target} {target|признаёт|признают} в тебе своего."}
    failure: &unanswered {do: noise 2, say: {en: "Your call carries a long way, and nothing answers.", ru: "Твой зов слышно далеко, но никто не отзывается."}}
  - when: manner is beast-calling and (named is bear or manner is two|three|four) and named is wolf|dog|bear|bird|cat|rat|snake|bat|horse|spider
    title: &call {en: Call a beast, ru: Позвать зверя}
    lenient: true
    roll: animals
    difficulty: very-hard
    risk: *heard
    do: [summon here, &joins "if it is summoned and it is animal and it is not hostile then it is answering for 100;
      if it is answering then it is companion; if it is answering then it is beckoned; if it is answering then it is not wary;
      if it is answering then it is not summoned; if it is answering then say beast-comes"]
    failure: *unanswered
  - when: manner is beast-calling and named is wolf|dog|bird|cat|rat|snake|bat|horse|spider
    title: *call
    lenient: true
    roll: animals
    difficulty: hard
    risk: *heard
    do: [summon here, *joins]
    failure: *unanswered
  - when: manner is beast-calling
    title: *call
    lenient: true
    roll: animals
    difficulty: hard
    risk: *heard
    do:
      - >-
        if it is animal then it is bystanding for 1; if manner is winged then make bird in here;
        if here is outdoors and not manner is winged then make wolf in here;
        if here is not outdoors and not manner is winged then make rat in here;
        if it is animal and it is not bystanding then it is summoned
      - *joins
    failure: *unanswered

  # A beast's shape.
  - when: manner is unshifting and hero is beast-shaped
    lenient: true
    do: hero is not beast-shaped; hero is not bird-shaped; hero is not great-shaped; hero is not small-shaped
    say: {en: You stand up on two legs again., ru: Ты снова встаёшь на две ноги.}
  - when: manner is unshifting
    lenient: true
    refuse: {en: You are in your own shape already., ru: Ты и так в своём облике.}
  - when: manner is shape-shifting and hero is beast-shaped
    lenient: true
    refuse: {en: One shape at a time. “Turn back” first., ru: Сначала нужно «обернуться обратно».}
  - when: manner is shape-shifting
    title: {en: Take a beast's shape, ru: Принять звериный облик}
    lenient: true
    roll: ritual
    difficulty: fair
    risk: {en: it hurts, ru: будет больно}
    do: >-
      hero is beast-shaped for 100; if manner is winged then hero is bird-shaped for 100;
      if named is cat|rat|snake|spider then hero is small-shaped for 100;
      if not manner is winged and not named is cat|rat|snake|spider then hero is great-shaped for 100
    say:
      - {if: manner is winged, en: "Your bones go hollow, your arms spread, and the air will bear you.", ru: "Кости становятся лёгкими, руки — крыльями, и воздух тебя держит."}
      - {if: named is cat|rat|snake|spider, en: The world shoots up round you. You are small and quick and quiet., ru: Мир взлетает вверх. Теперь ты — юркая бесшумная мелочь.}
      - {en: "You drop to all fours. Fur, teeth, and a world made of smells.", ru: "Ты падаешь на четыре лапы. Шерсть, клыки и мир, сотканный из запахов."}
    failure: {do: hurt hero, say: {en: "The change stops halfway, and wrenches you back.", ru: Превращение обрывается на полпути и выворачивает тебя обратно.}}
  - when: hero is beast-shaped and actor is hero and act is persuade|trade|craft|shoot|pick|unlock|write|wield|wear
    refuse: {en: That takes hands or a human tongue. “Turn back” first., ru: Для этого нужны руки или человеческий язык. Сначала нужно «обернуться обратно».}

  # Brews and traps.
  - when: manner is brewing and it is hostile and it is not downed
    lenient: true
    refuse: {en: There is no brewing in the middle of a fight., ru: Посреди боя ничего не сваришь.}
  - when: manner is brewing and hero is brewed-out and not gear is herbs|mushroom|roots|flowers
    lenient: true
    refuse:
      en: Your pouch is empty for today. With herbs or mushrooms you could brew again; try “search for ingredients” out of doors.
      ru: На сегодня твои запасы вышли. Нужны травы или грибы; под открытым небом можно «искать ингредиенты».
  - when: manner is brewing
    title: {en: Brew it, ru: Сварить зелье}
    lenient: true
    roll: making
    assumes: [herbs, mushroom, roots, flowers]
    difficulty: fair
    ticks: 10
    risk: {en: the ingredients are wasted, ru: припасы пропадут}
    do:
      - &uses if hero is brewed-out then spend tool; hero is brewed-out
      - >-
        if manner is deadly-brew then make poison in hero; if manner is sleepy-brew then make sleeping-draught in hero;
        if manner is fiery-brew then make fire-pot in hero; if manner is biting-brew then make acid in hero;
        if not manner is deadly-brew|sleepy-brew|fiery-brew|biting-brew then make healing-potion in hero
    say:
      - {if: manner is deadly-brew, en: You stopper a vial of poison. It would do for a blade., ru: Ты закупориваешь пузырёк с ядом. Таким можно смазать клинок.}
      - {if: manner is sleepy-brew, en: "You stopper a sleeping draught, to be drunk or thrown.", ru: "Сонное зелье готово: его можно дать выпить или бросить."}
      - {if: manner is fiery-brew, en: "You seal a fire pot, very gently.", ru: Ты очень осторожно запечатываешь зажигательный горшок.}
      - {if: manner is biting-brew, en: You stopper a vial of acid. It will eat through a lock., ru: Кислота готова. Такая проест и замок.}
      - {en: "It clears, and you have a healing potion.", ru: "Варево светлеет: целебное зелье готово."}
    failure:
      do: *uses
      say: {en: "It curdles, and stinks.", ru: Варево сворачивается и воняет.}
  - when: act is search|take and (named is herbs or named is grass and hero covers healing) and target is nothing and here is outdoors and here is not picked-over and actor is hero
    id: gathering
    title: {en: Gather ingredients, ru: Собрать ингредиенты}
    lenient: true
    roll: wilds
    difficulty: fair
    ticks: 10
    risk: {en: lost time, ru: потерянное время}
    do: here is picked-over; make herbs in hero
    say: {en: You come back with a good bunch of herbs., ru: Ты возвращаешься с добрым пучком трав.}
    failure: {do: here is picked-over, say: {en: Nothing grows here that you can use., ru: Ничего годного тут не растёт.}}
  - when: act is give and target is sleeping-draught and hero has target and to is creature and to is not hero|hostile|unaware|dead|boss
    title: {en: "Get {to} to drink {target}", ru: "Напоить {to:acc} сонным зельем"}
    roll: lying
    difficulty: hard
    risk: {en: suspicion, ru: подозрение}
    do: spend target; to is asleep
    say: {en: "{to} {to|drinks|drink}, {to|yawns|yawn}, and {to|is|are} asleep.", ru: "{to} {to|пьёт|пьют}, {to|зевает|зевают} и {to|засыпает|засыпают}."}
    failure: {do: to is wary, say: {en: "{to} {to|sniffs|sniff} it, and won't touch it.", ru: "{to} {to|принюхивается|принюхиваются} и пить не {to|станет|станут}."}}
  - when: act is toss|pour|apply|scatter|wet and (target is sleeping-draught|acid) and to is not nothing and to is not hero and hero has target
    instead: {act: use.apply, target: to, tool: target}
  - when: act is toss|pour|apply|wet|oil|force and tool is acid and target is not nothing and target is not creature|place|backdrop|acid and actor is hero
    do: spend tool; target is not locked; target.whole is not locked; if target is not closed then target is broken; if target is closed then target is cracked
    say: {en: "The acid smokes on {target}, and eats through.", ru: "Кислота дымится на {target:prep} и проедает всё насквозь."}
  - when: act is toss|pour|apply|wet|attack and tool is acid|sleeping-draught and target is creature and target is not hero|dead
    title: {en: "Dash {tool} at {target}", ru: "Плеснуть {tool:ins} в {target:acc}"}
    id: dashing
    roll: throwing
    difficulty: fair
    risk: {en: it is wasted, ru: зелье пропадёт}
    do: >-
      if tool is acid then target is hostile; if tool is acid then hurt target;
      if tool is sleeping-draught and target is boss then target is dazed;
      if tool is sleeping-draught and target is not boss then target is not hostile;
      if tool is sleeping-draught and target is not boss then target is asleep; spend tool
    failure: {do: target is hostile; spend tool, say: {en: "It splashes wide.", ru: Всё проливается мимо.}}
  - when: act is apply|pour|oil|wet|cover|place|wipe|forearm and mention is poison and hero has mention and it is weapon and (target is it or to is it)
    do: spend mention; hero is venomous for 100
    say: {en: "You wipe the poison along {it}.", ru: "Ты смазываешь {it:acc} ядом."}
  - when: manner is snaring and it is trapped
    lenient: true
    refuse: {en: There is a trap set here already., ru: Ловушка здесь уже стоит.}
  - when: manner is snaring
    title: {en: Set a trap, ru: Поставить ловушку}
    lenient: true
    roll: wilds
    difficulty: fair
    ticks: 4
    risk: {en: noise, ru: шум}
    do: make deadfall in here
    say: {en: A few things that were lying about are now a trap for the first foe to come., ru: "Из того, что валялось под ногами, выходит ловушка для первого же врага."}
    failure: {do: noise 1, say: {en: It springs while you are still setting it., ru: Ловушка срабатывает прямо в руках.}}

  # Second sight.
  - when: manner is mind-reading and not target is creature and last is creature and last is not hero|dead
    lenient: true
    instead: {target: last}
  - when: manner is mind-reading and not target is creature and it is person|monster and it is not hero|dead|companion
    lenient: true
    instead: {target: it}
  - when: manner is mind-reading and target is creature and target is not hero|dead
    title: {en: "Read the mind of {target}", ru: "Прочесть мысли {target:gen}"}
    roll: noticing
    difficulty: hard
    risk: {en: they feel it, ru: тебя почувствуют}
    do: study target; target is laid-bare
    say: {en: "For a moment you look out from behind the eyes of {target}, and know what would move {target:him}.", ru: "На миг ты смотришь глазами {target:gen} и понимаешь, чем тут можно взять."}
    failure: {do: target is wary, say: {en: "{target} {target|rubs|rub} {target:his} temple, and {target|looks|look} straight at you.", ru: "{target} {target|трёт|трут} висок и {target|смотрит|смотрят} прямо на тебя."}}
  - when: manner is mind-reading
    lenient: true
    refuse: {en: There is no other mind here to read., ru: Чужих мыслей здесь нет.}
  - when: manner is dead-speech
    title: {en: Question the dead, ru: Расспросить мёртвых}
    lenient: true
    roll: ritual
    difficulty: hard
    ticks: 3
    risk: &chill {en: a fright, ru: испуг}
    do: search here; hint
    say: {en: "Somebody has died everywhere. A dry voice tells you what it has seen here.", ru: "Везде кто-нибудь да умер. Сухой голос рассказывает, что ему тут довелось видеть."}
    failure: {do: hero is scared, say: {en: "They all answer at once, and none of it is for the living.", ru: "Они отвечают все разом, и это не для живых ушей."}}
  - when: manner is foresight
    title: {en: Look ahead, ru: Заглянуть в будущее}
    lenient: true
    roll: ritual
    difficulty: hard
    ticks: 3
    risk: *chill
    do: hero is prepared; hint
    say: {en: "You see the next few minutes, a little out of order.", ru: "Ты видишь ближайшие минуты — правда, вперемешку."}
    failure: {do: hero is rattled, say: {en: You see a dozen futures and dislike them all., ru: "Будущих оказывается дюжина, и ни одно тебе не нравится."}}

  # Other gifts.
  - when: act is burn|light|make and target is nothing and named is campfire|fire and actor is hero and hero is fire-magic
    lenient: true
    do: make campfire in here
    say: {en: "You scrape some fuel together, and it lights at a look.", ru: "Ты сгребаешь, что может гореть, и оно вспыхивает от одного взгляда."}
  - when: manner is vanishing
    title: {en: Vanish, ru: Исчезнуть}
    lenient: true
    roll: sneaking
    difficulty: hard
    risk: {en: you are seen trying, ru: тебя заметят}
    do: hero is invisible for 20
    say: {en: The light slides round you., ru: Свет огибает тебя.}
    failure: {do: hero is not hidden, say: {en: "You flicker, and stay.", ru: Ты мерцаешь — и остаёшься на виду.}}
  - when: manner is healing-touch and not target is creature
    lenient: true
    instead: {target: actor}
  - when: manner is healing-touch and target is dead|hallowed
    refuse: {en: Your touch can do no more there., ru: Тут твоё касание больше не поможет.}
  - when: manner is healing-touch and target is creature
    title: {en: "Lay hands on {target}", ru: "Возложить руки на {target:acc}"}
    lenient: true
    roll: healing
    difficulty: fair
    risk: {en: it drains you, ru: упадок сил}
    do: heal target; target is hallowed
    say: {en: Warmth runs out through your palms., ru: Из твоих ладоней течёт тепло.}
    failure: {do: hero is tired, say: {en: Your hands stay cold., ru: Ладони остаются холодными.}}
  - when: manner is own-gift
    title: {en: Use your gift, ru: Применить дар}
    lenient: true
    roll: ritual
    difficulty: hard
    risk: {en: it shakes you, ru: дар подведёт}
    do: hero is gifted; if target is not nothing then study target
    say: {en: "Your gift answers. What you do next, you do with it behind you.", ru: "Дар отзывается. Следующее дело ты сделаешь с его помощью."}
    failure: {do: hero is rattled, say: {en: Your gift has other plans today., ru: У твоего дара сегодня другие планы.}}

kinds:
  deadfall: {kind: fixture, name: {en: deadfall, ru: западня}, material: wood, is: [trapped]}
  sleeping-draught: {kind: potion, name: {en: sleeping draught, ru: сонное зелье}, words: {en: [sleeping potion], ru: [снотворное]}, weight: 0.15}
  acid: {kind: item, name: {en: vial of acid, ru: кислота}, words: {en: [acid]}, material: glass, weight: 0.15}

traits:
  answering: {}
  beckoned: {}
  bystanding: {} # was here before the call
  brewed-out: {lasts: 14400}
  picked-over: {lasts: 14400}
  hallowed: {lasts: 600}
  laid-bare: {lasts: 600}
  gifted: {lasts: 5}
  beast-shaped:
    name: {en: in a beast's shape, ru: в зверином облике}
    implies: [disguised]
    lost: {en: Your own shape comes back., ru: К тебе возвращается твой облик.}
  bird-shaped: {implies: [flying]}
  great-shaped: {implies: [night-eyed]}
  small-shaped: {implies: [night-eyed]}

texts:
  beast-comes: {en: "{it:a} {it|comes|come} to your call, and will stay a while.", ru: "На зов {it|приходит|приходят} {it} и пока {it|останется|останутся} с тобой."}

reactions:
  - when: it is beckoned and it is not answering|dead
    do: remove it
    say: {en: "{it} {it|slips|slip} away about {it:his} own business.", ru: "{it} {it|уходит|уходят} по своим делам."}

factors:
  - {when: hero is great-shaped and act is brawling|threats|athletics|wilds|might|noticing, kind: state, weight: 2, because: {en: "a beast's teeth, legs and nose", ru: "звериные клыки, лапы и чутьё"}}
  - {when: hero is small-shaped and act is sneaking|climbing|thieving|noticing, kind: state, weight: 2, because: {en: you are small and quiet, ru: тебя почти не видно и не слышно}}
  - {when: hero is bird-shaped and act is climbing|noticing|athletics|leaping, kind: state, weight: 2, because: {en: you have wings, ru: у тебя крылья}}
  - {when: target is laid-bare and act is social|tricks, kind: knowledge, weight: 2, because: {en: you have seen into their mind, ru: тебе открыты чужие мысли}}
  - {when: hero is gifted and not manner is knack, kind: state, weight: 2, because: {en: your gift is behind you, ru: с тобой твой дар}}
