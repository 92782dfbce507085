# Ideas that are done to someone, or in front of them. The player's own words tell the deed, so `say`
# tells only what comes of it. These come after ideas-at-things.yaml, by name.

acts:
  - when: act is harm and target is creature
    instead: {act: attack.strike}
  - when: act is first-aid
    instead: {act: heal.treat}
  - when: act is goad and target is creature
    instead: {act: intimidate.taunt}
  - when: act is arm-wrestle|outdrink|gamble|outrun|outwit|dazzle|tangle|dose|harm and target is nothing
    refuse: {en: There is nobody here to try that on., ru: Здесь не на ком это испробовать.}
  - when: act is arm-wrestle|outdrink|gamble|outrun|outwit and target is unaware
    refuse: {en: "{target} {target|is|are} in no state to notice.", ru: "{target} сейчас ничего не {target|заметит|заметят}."}

  - when: act is idea and act is not tangle|dose|oblige|chore and target is unaware
    do: if target is asleep and target is not enchanted then noise 2
    say:
      - {if: target is asleep and target is not enchanted, en: "That is a lot to sleep through.", ru: "Такое и во сне заметишь."}
      - {if: target is dead, en: Nothing comes of it that you can use., ru: Ничего полезного это не даёт.}
      - {en: "{target} {target|is|are} too far away to know of it.", ru: "{target} сейчас слишком далеко, чтобы это заметить."}

  # Contests.
  - when: act is arm-wrestle|outdrink|gamble|outrun|outwit and (target is hostile or target is animal)
    refuse: {en: "{target} {target|is|are} in no mood for games.", ru: "{target:dat} не до игр."}
  - when: act is arm-wrestle
    title: {en: "Try your strength against {target}", ru: "Померяться силой с {target:ins}"}
    roll: might
    ticks: 3
    risk: &face {en: loss of face, ru: можно осрамиться}
    do: &won target is idea-contest; target is not insulted; target is not wary; target is greeted
    say: {en: "For a long moment nothing moves. Then {target} {target|gives|give} way, and {target|looks|look} at you with new respect.", ru: "Долго никто не уступает. Потом {target} {target|сдаёт|сдают} и {target|смотрит|смотрят} на тебя уже с уважением."}
    failure: &lost
      do: target is greeted; hero is rattled
      say:
        en: ["{target} {target|wins|win}, and {target|makes|make} sure that everyone knows it.", "{target} {target|beats|beat} you without seeming to try."]
        ru: ["{target} {target|побеждает|побеждают} и {target|следит|следят}, чтобы это заметили все.", "{target} {target|обходит|обходят} тебя, будто и не стараясь."]
  - when: act is outdrink
    title: {en: "Outlast {target} at the table", ru: "Пересидеть {target:acc} за столом"}
    roll: might
    ticks: 20
    risk: {en: a thick head, ru: тяжёлая голова}
    do: [*won, target is drunk for 600]
    say: {en: "Round follows round, until {target} {target|calls|call} you {target:his} only friend and {target|misses|miss} the table.", ru: "Круг идёт за кругом, пока {target} не {target|объявляет|объявляют} тебя лучшим другом и не {target|промахивается|промахиваются} локтем мимо стола."}
    failure: {do: hero is tired; target is greeted, say: {en: "{target} {target|is|are} still upright when the room begins to turn.", ru: "Всё вокруг уже плывёт, а {target:dat} хоть бы что."}}
  - when: act is gamble
    title: {en: "Play against {target}", ru: "Сыграть с {target:ins}"}
    roll: thieving
    ticks: 10
    risk: *face
    do: *won
    say: {en: "The luck runs your way. With nothing staked, {target} {target|takes|take} it well, and {target|grows|grow} talkative.", ru: "Удача на твоей стороне. Играли на интерес, так что {target} не в обиде и {target|становится|становятся} разговорчивее."}
    failure: *lost
  - when: act is outrun
    title: &compete {en: "Get the better of {target}", ru: "Обойти {target:acc}"}
    roll: athletics
    ticks: 5
    risk: *face
    do: *won
    say: &respect {en: "It is close, but you win, and {target} {target|thinks|think} the more of you.", ru: "Победа даётся нелегко, зато {target} {target|начинает|начинают} тебя уважать."}
    failure: *lost
  - when: act is outwit
    title: *compete
    roll: lore
    ticks: 5
    risk: *face
    do: *won
    say: *respect
    failure: *lost

  # Tricks.
  - when: act is dazzle
    title: {en: "Blind {target} for a moment", ru: "На миг ослепить {target:acc}"}
    roll: tricks
    risk: &offence {en: "{target} will take it badly", ru: "{target:dat} это не понравится"}
    do: target is blinded for 3; if target is not hostile then target is insulted
    say: {en: "{target} {target|flinches|flinch} away, eyes screwed shut. You have a moment, and no more.", ru: "{target} {target|отшатывается|отшатываются}, зажмурившись. У тебя есть мгновение, не больше."}
    failure: &noticed
      do: if target is not hostile|unaware then target is insulted; if target is asleep then noise 2
      say:
        - {if: target is unaware, en: "You fumble it, and not quietly.", ru: "Выходит неловко и шумно."}
        - {en: "{target} {target|sees|see} it coming.", ru: "{target} вовремя это {target|замечает|замечают}."}
  - when: act is tangle and target is hostile
    title: &hamper {en: "Hamper {target}", ru: "Спутать {target:acc}"}
    roll: tricks
    risk: {en: a wasted turn, ru: потерянный ход}
    do: target is idea-tangle
    failure: *noticed
  - when: act is tangle
    title: *hamper
    roll: thieving
    ticks: 2
    risk: *offence
    do: target is idea-tangle
    say: {en: "{target} will find out at the first quick step.", ru: "{target} {target|узнает|узнают} об этом при первом же резком шаге."}
    failure: *noticed
  - when: act is dose
    title: {en: "Slip {target} something", ru: "Подмешать кое-что {target:dat}"}
    roll: thieving
    ticks: 2
    risk: *offence
    do: >-
      target is idea-dose; if mention is liquor then target is drunk for 600;
      if mention is liquor|poisonous and hero has mention then spend mention
    say:
      - {if: mention is liquor, en: "{target} {target|drinks|drink} it all, and {target|is|are} soon a good deal easier to deal with.", ru: "{target} {target|выпивает|выпивают} всё до капли и скоро {target|делается|делаются} куда сговорчивее."}
      - {en: "{target} {target|swallows|swallow} it, and before long {target|looks|look} thoughtful and unwell.", ru: "{target} {target|глотает|глотают} и вскоре {target|делается|делаются} задумчивее и бледнее."}
    failure: *noticed
  - when: act is sham and target is creature
    title: {en: "Take {target} in", ru: "Провести {target:acc}"}
    roll: lying
    risk: &guard {en: "{target} will be on {target:his} guard", ru: "{target} {target|насторожится|насторожатся}"}
    do: hero is idea-sham; target is distracted
    say:
      - {if: target is hostile, en: "{target} {target|decides|decide} that you are no more trouble, and {target|drops|drop} {target:his} guard.", ru: "{target} {target|решает|решают}, что с тобой покончено, и {target|расслабляется|расслабляются}."}
      - {en: "{target} {target|is|are} quite taken in, and {target|forgets|forget} everything else.", ru: "{target} {target|верит|верят} и {target|забывает|забывают} обо всём остальном."}
    failure: &unmoved
      do: if target is not hostile|friendly then target is wary
      say: {en: "{target} {target|has|have} seen better, and now {target|wonders|wonder} what you are after.", ru: "{target} {target|видал|видала|видало|видали} и получше и теперь {target|гадает|гадают}, что тебе нужно."}
  - when: act is divert and target is creature
    title: {en: "Distract {target}", ru: "Отвлечь {target:acc}"}
    roll: lying
    risk: *guard
    do: target is distracted
    say: {en: "{target} {target|turns|turn} to look. It won't last.", ru: "{target} {target|оборачивается|оборачиваются}. Это ненадолго."}
    failure: {do: if target is not hostile then target is alert, say: {en: "{target} {target|doesn't|don't} take {target:his} eyes off you.", ru: "{target} не {target|сводит|сводят} с тебя глаз."}}
  - when: act is bait and target is creature
    title: {en: "Lure {target}", ru: "Приманить {target:acc}"}
    roll: animals
    risk: *guard
    do: target is distracted for 6; target is near hero; if target is animal and target is not hostile then target is calm
    say: {en: "{target} {target|holds|hold} out for a moment, and then {target|comes|come}, with eyes for nothing else.", ru: "{target} недолго {target|крепится|крепятся}, а потом {target|идёт|идут}, ничего вокруг не замечая."}
    failure: {say: {en: "{target} {target|stays|stay} where {target:he} {target|is|are}.", ru: "{target} не {target|трогается|трогаются} с места."}}
  - when: act is bait
    do: here is idea-bait
    say: {en: "Now it is a matter of waiting, and of who is hungry.", ru: "Остаётся ждать, кто тут проголодался."}
  - when: act is spook and target is creature
    title: {en: "Unnerve {target}", ru: "Нагнать страху на {target:acc}"}
    roll: threats
    risk: *guard
    do: target is idea-spook; target is distracted for 2; if target is animal and target is not hostile then target is cowed
    say: {en: "{target} {target|gives|give} back a step. One hard word now might be enough.", ru: "{target} {target|пятится|пятятся}. Теперь может хватить одного резкого слова."}
    failure: *unmoved

  # Goodwill.
  - when: act is amuse|feat|oblige|sway and target is hostile
    title: {en: "Bewilder {target}", ru: "Сбить {target:acc} с толку"}
    roll: tricks
    risk: {en: a wasted turn, ru: потерянный ход}
    do: target is tricked
    say: {en: "{target} had expected anything but that.", ru: "Чего-чего, а этого {target} не {target|ждал|ждала|ждало|ждали}."}
    failure: *noticed
  - when: act is amuse and target is creature
    title: {en: "Entertain {target}", ru: "Развлечь {target:acc}"}
    roll: performing
    ticks: 2
    risk: *face
    do: &pleased target is idea-amuse; target is not insulted; target is not wary; target is greeted; target is distracted
    say:
      - {if: target is not person, en: "{target} {target|is|are} fascinated.", ru: "{target} не {target|может|могут} оторваться."}
      - en: ["{target} {target|tries|try} not to smile, and {target|fails|fail}. This would be a good time to ask for something.", "{target} {target|laughs|laugh} out loud, and {target|likes|like} you the better for it."]
        ru: ["{target} {target|пытается|пытаются} сдержать улыбку и не {target|может|могут}. Самое время о чём-нибудь попросить.", "{target} {target|смеётся|смеются} в голос и {target|глядит|глядят} на тебя куда теплее."]
    failure: {do: noise 1, say: {en: "{target} {target|waits|wait} politely for it to be over.", ru: "{target} вежливо {target|ждёт|ждут}, когда это кончится."}}
  - when: act is feat
    title: {en: Pull off a feat, ru: Показать удаль}
    roll: athletics
    risk: {en: a tumble, ru: падение}
    do: *pleased
    say:
      - {if: target is creature, en: "You carry it off, and {target} can't help being impressed.", ru: "Выходит лихо, и {target} поневоле {target|любуется|любуются}."}
      - {en: "You carry it off. A pity that nobody saw.", ru: "Выходит лихо. Жаль, никто не видел."}
    failure: {do: noise 2; hero is rattled, say: {en: The ground arrives sooner than you had planned., ru: "Земля оказывается ближе, чем было задумано."}}
  - when: act is oblige and target is unaware|companion
    do: target is idea-oblige
    say:
      - {if: target is unaware, en: "{target} {target|knows|know} nothing of it, but {target|seems|seem} easier.", ru: "{target} ничего не {target|замечает|замечают}, но, кажется, {target|ему|ей|ему|им} легче."}
      - {en: "{target} {target|makes|make} little of it, and won't forget it.", ru: "{target} виду не {target|подаёт|подают}, но не {target|забудет|забудут}."}
  - when: act is oblige and target is animal
    title: &please {en: "Please {target}", ru: "Угодить {target:dat}"}
    roll: animals
    ticks: 2
    risk: {en: a rebuff, ru: могут не оценить}
    do: target is idea-oblige; target is calm
    say: {en: "{target} {target|leans|lean} into it, and {target|decides|decide} that you will do.", ru: "{target} {target|млеет|млеют} и {target|решает|решают}, что с тобой можно иметь дело."}
    failure: {say: {en: "{target} {target|sidles|sidle} out of reach.", ru: "{target} {target|отодвигается|отодвигаются} подальше."}}
  - when: act is oblige and target is creature
    title: *please
    roll: coaxing
    ticks: 2
    risk: {en: a rebuff, ru: могут не оценить}
    do: target is idea-oblige; target is not insulted; target is not wary; target is greeted
    say: {en: "{target} {target|is|are} more touched than {target:he} {target|cares|care} to show.", ru: "{target} {target|тронут|тронута|тронуто|тронуты} сильнее, чем {target|хочет|хотят} показать."}
    failure: {say: {en: "{target} {target|wonders|wonder} aloud what you want.", ru: "{target} вслух {target|интересуется|интересуются}, чего тебе надо."}}
  - when: act is sway and target is animal
    title: {en: "Work on {target}", ru: "Подействовать на {target:acc}"}
    roll: animals
    risk: *guard
    do: target is distracted for 6
    say: {en: "{target} {target|does|do} just as you hoped, and {target|has|have} no attention left for you.", ru: "{target} {target|делает|делают} ровно то, на что был расчёт, и о тебе {target|забывает|забывают}."}
    failure: {say: {en: "{target} {target|has|have} other ideas.", ru: "У {target:gen} на этот счёт своё мнение."}}
  - when: act is sway and target is creature and target is not unaware
    title: {en: "Work on {target}", ru: "Подействовать на {target:acc}"}
    roll: coaxing
    risk: *guard
    do: target is idea-sway; target is greeted
    say: {en: "It isn't lost on {target}. A word now would carry {target:him} the rest of the way.", ru: "На {target:acc} это действует. Теперь, чтобы добиться своего, хватит и слова."}
    failure: *unmoved
  - when: act is chore
    ticks: 10
    do: if target is not hostile|unaware then target is idea-chore; if target is nothing then here is idea-alter
    say:
      - {if: target is person and target is not unaware, en: "{target} {target|says|say} nothing, but {target|has|have} noticed.", ru: "{target} ничего не {target|говорит|говорят}, но {target|замечает|замечают}."}
      - {en: "It is honest work, and the better for being done.", ru: "Работа нехитрая, а сделанная — радует."}

  # With nobody to see it, or nothing to be gained.
  - when: act is amuse|sham|spook|divert|goad|oblige
    say: {en: "It is well done, and there is nobody here to see it.", ru: "Выходит недурно, только оценить некому."}
  - when: act is idea and manner is polite and target is creature and target is not hostile
    do: target is greeted
    say:
      - {if: target is insulted|wary|betrayed, en: "{target} {target|allows|allow} it, stiffly.", ru: "{target} {target|терпит|терпят}, но не {target|оттаивает|оттаивают}."}
      - {en: "{target} {target|warms|warm} to you a little.", ru: "{target} немного {target|теплеет|теплеют} к тебе."}
  - when: act is idea and target is creature
    say:
      - {if: target is hostile, en: "{target} {target|is|are} not to be put off so easily.", ru: "{target:acc} этим не проймёшь."}
      - {if: target is friendly|willing, en: "{target} {target|takes|take} it in good part.", ru: "{target} не {target|возражает|возражают}."}
      - {en: "{target} {target|doesn't|don't} quite know what to make of you.", ru: "{target} не {target|знает|знают}, что о тебе и думать."}
  - when: act is idea and target is item|fixture and it is target
    do: say probe-touching
  - when: act is idea
    say:
      - if: target is nothing and it is person and it is not hero|unaware|hostile
        en: ["{it} {it|watches|watch} with some interest.", "{it} {it|has|have} seen stranger things, though not lately.", "{it} {it|pretends|pretend} not to be looking."]
        ru: ["{it} с любопытством {it|наблюдает|наблюдают}.", "{it} {it|видал|видала|видало|видали} и не такое, хотя давненько.", "{it} {it|делает|делают} вид, что не {it|смотрит|смотрят}."]
