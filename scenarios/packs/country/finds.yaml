# What comes of searching a site's rooms, and of listening there or among people.

traits:
  rummaged: {} # has given up its one find

acts:
  - when: act is search and act is not forage and here is chamber and not (it is hostile and it is not downed)
    if: >-
      target is coffin|cupboard|chest|barrel and target is not rummaged|locked|wedged|trapped|burning
      and not (it is item and it.holder is target)
    ticks: 2
    do: target is rummaged; if target is closed then target is open; draw find
    say: {en: "You go through {target}.", ru: "Ты обыскиваешь {target:acc}."}
  - when: act is search and act is not forage and here is chamber and not (it is hostile and it is not downed)
    if: here is not rummaged and (target is nothing or target is here)
    lenient: true
    ticks: 3
    do: here is rummaged; draw find; if it is concealed and it.holder is here then reveal it
  - when: act is listen and here is chamber|haunt|settled and not target is creature
    if: not it is barking|asleep|hostile|limits-songbird
    lenient: true
    do: draw overheard

tables:
  # Each must suit both a room and a piece of furniture.
  find:
    - if: here is chamber
      cast: {tool: new candle in hero}
      en: "You come away with a candle, hardly chewed."
      ru: "Тебе достаётся свеча, почти не погрызенная."
    - if: here is chamber
      cast: {tool: new bandage in hero}
      en: "You find a bandage, rolled by somebody who expected the worst and didn't get to it in time."
      ru: "Ты находишь бинт. Кто-то готовился к худшему, да не успел размотать."
    - if: here is chamber
      cast: {tool: new coins}
      do: add 1 to tool.count; move tool to hero
      en: "Two coins have been pushed into a crack. You work them out with a fingernail."
      ru: "В щель засунуты две монеты. Ты выковыриваешь их ногтем."
    - if: here is chamber
      do: hurt hero
      en: "Your hand finds a nail before your eyes do."
      ru: "Рука находит гвоздь раньше, чем глаза."
    - if: here is chamber
      do: noise 2
      en: "You shift one thing, and it was holding up eleven others. The last rolls for a long time."
      ru: "Ты сдвигаешь одну вещь, а на ней держалось ещё одиннадцать. Последняя катится очень долго."
    - if: here is chamber
      cast: {tool: new wire in hero}
      en: "You turn up a length of wire, already bent by someone with a lock in mind, and keep it."
      ru: "Ты подбираешь проволоку. Её уже гнули, и явно под замок."
    - if: prize is in lair.heart and not (here.under is not lair or lair.heart is visited)
      en: "You find a scrape in the dust, just the width of {prize}. It was set down here, and then carried deeper in."
      ru: "В пыли остался след: сюда ставили {prize:acc}, а потом понесли дальше, вглубь."
    - if: foe is in lair.heart and not (here.under is not lair or lair.heart is visited)
      en: "You find the leavings of a meal, not a day old. One eater, who went on inward and hasn't come back."
      ru: "Ты находишь объедки, им нет и дня. Едок был один, ушёл вглубь и не возвращался."
    - if: foe is in lair.heart and not (here.under is not lair or lair.heart is visited)
      en: "An earlier visitor has scratched a note: “It's in the last room. It can be talked to. I wish I had tried.”"
      ru: "Кто-то до тебя нацарапал: «Оно в последней комнате. С ним можно договориться. Зря я не попробовал»."
    - if: holder is in lair.heart and not (here.under is not lair or lair.heart is visited)
      en: "You find a heap of petitions to {holder}, none of them opened. The place is right, then."
      ru: "Ты находишь ворох нераспечатанных прошений на имя {holder:gen}. Значит, место то самое."
    - if: here is being
      cast: {tool: new apple in hero}
      en: "You find an apple, put by for the winter and wrinkled like a judge, and pocket it."
      ru: "Ты прячешь в карман найденное яблоко: отложено на зиму и сморщилось, как судья."
    - if: here is being
      cast: {tool: new coins}
      do: add 2 to tool.count; move tool to hero
      en: "You find a knotted sock. There are three coins in the toe, and you leave the sock."
      ru: "Ты находишь завязанный узлом носок, а в нём три монеты. Носок ты оставляешь."
    - if: here is being
      cast: {tool: new torch in hero}
      en: "You pull out a torch, wrapped against the damp by a careful person."
      ru: "Ты вытаскиваешь факел. Кто-то хозяйственный укутал его от сырости."
    - if: here is being
      cast: {tool: new soap in hero}
      en: "You find a cake of soap, hidden here by somebody's child, and take it."
      ru: "Ты забираешь кусок мыла. Надо думать, его спрятали накануне банного дня."
    - if: here is being
      do: hero is wet
      en: "You tug at a rag. It was stopping a hole, and the hole was stopping a good deal of water."
      ru: "Ты дёргаешь тряпку. Она затыкала дыру, а за дырой было порядочно воды."
    - if: here is heaven
      cast: {tool: new bread in hero}
      en: "You find the word BREAD, neatly written. By the time that you have read it, you are holding a loaf."
      ru: "Ты находишь аккуратно выведенное слово «хлеб». Дочитываешь — и держишь каравай."
    - if: here is heaven
      cast: {tool: new salve in hero}
      en: "You take some salve, labelled “For whoever looks here”. The ink is a century old."
      ru: "Ты берёшь мазь с ярлыком «Тому, кто сюда заглянет». Чернилам лет сто."
    - if: here is heaven
      do: noise 2
      en: "“Rummaging,” says a calm voice, loudly. It is quite true."
      ru: "«Роется», — громко и спокойно произносит чей-то голос. Возразить нечего."
    - if: here is hell
      cast: {tool: new coins}
      do: add 2 to tool.count; move tool to hero
      en: "You find three coins that were left out of the accounts. They are pitifully glad to go with you."
      ru: "Ты находишь три неучтённые монеты. Они до слёз рады уйти с тобой."
    - if: here is hell
      cast: {tool: new oil in hero}
      en: "You find some oil, marked “Written off”, and take it before anybody can write it back on."
      ru: "Ты находишь масло с пометкой «Списано» и забираешь, пока не вписали обратно."
    - if: here is hell
      do: hurt hero
      en: "A small spring trap shuts on your finger, and prints a receipt."
      ru: "На пальце захлопывается капканчик и выдаёт квитанцию."
    - if: here is limits
      cast: {tool: new limits-rusk in hero}
      en: "You unwrap seven cloths, and are left with one rusk."
      ru: "Ты разворачиваешь семь тряпиц, и тебе достаётся один сухарь."
    - if: here is limits
      cast: {tool: new candle in hero}
      en: "You take a candle, ruled off in minutes. Somebody was saving it for an occasion."
      ru: "Ты берёшь свечу, размеченную по минутам. Её берегли для особого случая."
    - if: here is limits
      do: hero is tired
      en: "You search to the very end, and it takes more out of you than there was to find."
      ru: "Ты обыскиваешь всё до конца, и сил уходит больше, чем тут было добра."
    - if: here is madness
      cast: {tool: new egg in hero}
      en: "You find an egg. It has been looking for you too, and gets into your pack."
      ru: "Ты находишь яйцо. Оно тебя тоже искало и само лезет в котомку."
    - if: here is madness
      cast: {tool: new fish in hero}
      en: "You find a fish, filed under Thursday, and take it out."
      ru: "Ты забираешь рыбу, подшитую в дело о четверге."
    - if: here is madness
      do: hero is rattled for 100
      en: "You grope about, and meet a hand groping from the other side. It has your hangnail."
      ru: "Ты шаришь рукой и натыкаешься на другую руку. У неё твой заусенец."
    - if: here is enchantment
      cast: {tool: new coins}
      do: add 2 to tool.count; move tool to hero
      en: "You look once, and twice, and the third time, of course, there are three coins."
      ru: "Ищешь раз, ищешь другой, а на третий, как водится, находишь три монеты."
    - if: here is enchantment
      cast: {tool: new pie in hero}
      en: "“Eat me, traveller,” says a pie, from where it has been waiting since chapter one. You pack it for later."
      ru: "«Съешь меня», — просит пирог, который ждёт тут с самого зачина. Ты берёшь его про запас."
    - if: here is enchantment
      do: hurt hero
      en: "There is a spindle. You know perfectly well what happens, and prick your finger anyway."
      ru: "Тут веретено. Ты прекрасно знаешь, что будет, и всё равно колешь палец."

  overheard:
    - if: here is chamber|haunt
      en: "Somewhere a drip is counting. It gets to nine, and starts again."
      ru: "Где-то считает капля. Доходит до девяти и начинает сначала."
    - if: here is chamber|haunt
      en: "A draught is trying the doors one by one, and has better luck than you would."
      ru: "Сквозняк пробует двери одну за другой, и везёт ему больше, чем тебе."
    - if: here is chamber|haunt
      en: "Grit trickles down inside the wall, stops, and trickles back up a little."
      ru: "В стене сыплется песок, замирает и немного сыплется обратно."
    - if: here is chamber|haunt
      en: "Your last footstep is still going from room to room."
      ru: "Твой последний шаг всё ещё бродит по комнатам."
    - if: here is chamber and foe is in lair.heart and not (here.under is not lair or lair.heart is visited)
      en: "Deeper in, somebody turns over, sighs, and moves something nearer to hand."
      ru: "В глубине кто-то ворочается, вздыхает и придвигает что-то к себе поближе."
    - if: here is chamber|haunt
      en: "The place has just stopped making a noise, and is waiting for you to go."
      ru: "Здесь только что перестали шуметь и ждут, когда ты уйдёшь."
    - if: here is settled
      en: "Behind a wall: “…and I said, if it's your goat, why does it know my name?”"
      ru: "За стеной: «…а я ему: если коза твоя, откуда она знает, как меня зовут?»"
    - if: here is settled
      en: "Two voices are discussing you. They agree about the boots."
      ru: "Два голоса обсуждают тебя. Насчёт сапог они сходятся."
    - if: here is settled
      en: "Somebody is practising an apology, and getting angrier each time."
      ru: "Кто-то репетирует извинения и с каждым разом всё больше злится."
    - if: here is settled
      en: "“Never go down without a light,” an old voice is telling someone. “And go through the cupboards. Nobody goes through the cupboards.”"
      ru: "«Без огня вниз не суйся, — поучает старческий голос. — И шкафы обыскивай. Никто не обыскивает шкафы»."
    - if: here is settled
      en: "A lullaby comes through a shutter. It lists the six realms, and what each will do to you."
      ru: "Из-за ставни слышна колыбельная: в ней по порядку шесть миров и что в каждом с тобой сделают."
    - if: here is settled
      en: "Someone counts their money, gets two answers, and prefers the first."
      ru: "Кто-то пересчитывает деньги, получает два ответа и выбирает первый."
