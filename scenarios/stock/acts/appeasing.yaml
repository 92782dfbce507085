# Working on what a creature wants or fears, answering its heavy blow, and ending a fight without winning it.
# As in artifice.yaml, the engine tells which is meant, and gives it as a manner.

manners: [tempting, proffered, counted, spurned, scaring, dreaded, lulling, evading, bracing, prying, sparing-it,
  backing-off, fleeing, gritting, swaddling, to-hold, to-forbear]

acts:
  # Wants.
  - when: manner is tempting and manner is spurned
    title: &tempt {en: "Tempt {target}", ru: "Приманить {target:acc}"}
    do: if tool is edible and manner is proffered and target is hostile then spend tool; study target
    say: {en: "{target} {target|gives|give} {tool} one glance. That is not what {target:he} {target|is|are} after.", ru: "{target} едва {target|смотрит|смотрят} на {tool:acc}: нужно что-то другое."}
  - when: manner is tempting and manner is proffered and manner is not counted and target is not hostile
    title: *tempt
    do: &taken if tool is edible then spend tool; if tool is not edible then pay tool to target; target is grateful; if tool is edible then target is not hungry
    say: &pleased
      - {if: tool is edible, en: "{target} {target|snaps|snap} up the food, and {target|looks|look} at you far more kindly.", ru: "{target} {target|хватает|хватают} угощение и {target|смотрит|смотрят} на тебя куда добрее."}
      - {en: "{target} {target|snatches|snatch} up the gift, and {target|has|have} no more quarrel with you.", ru: "{target} {target|хватает|хватают} подарок и больше ничего против тебя не {target|имеет|имеют}."}
  - when: manner is tempting and manner is proffered and target is animal and target is not hurt
    title: *tempt
    do: *taken
    say: *pleased
  - when: manner is tempting and target is not undeceived and not (target is hostile and target is hurt|well-guarded)
    title: *tempt
    id: tempt
    do:
      - &laid if tool is not fixed and (manner is proffered or manner is counted and tool is money|edible|gritty|minute|ammunition) then spend tool
      - target is not hostile; target is not alert; target is lured; target is distracted for 10; target is undeceived
    say:
      - {if: manner is counted, en: "{target} can't help it, and {target|starts|start} to count. You have a few moments to slip past, or to strike.", ru: "{target} не {target|может|могут} удержаться и {target|принимается|принимаются} считать. Есть несколько мгновений, чтобы проскользнуть мимо или ударить."}
      - {en: "{target} {target|has|have} eyes for nothing but {tool}. You have a few moments to slip past, or to strike.", ru: "{target} {target|видит|видят} теперь только {tool:acc}. Есть несколько мгновений, чтобы проскользнуть мимо или ударить."}
  - when: manner is tempting and target is not undeceived
    title: *tempt
    do: [*laid, &engross target is engrossed; target is balked; target is undeceived]
    say: &engrossed
      - {if: manner is counted, en: "{target} can't help it, and {target|stops|stop} in mid-fight to count.", ru: "{target} не {target|может|могут} удержаться и посреди драки {target|принимается|принимаются} считать."}
      - {en: "{target} can't help it, and {target|turns|turn} in mid-fight after {tool}.", ru: "{target} не {target|может|могут} удержаться и посреди драки {target|тянется|тянутся} за {tool:ins}."}
  - when: manner is tempting
    title: {en: "Tempt {target} again", ru: "Снова соблазнить {target:acc}"}
    roll: tricks
    difficulty: hard
    risk: &wasted {en: a wasted turn, ru: потерянный ход}
    do: [*laid, *engross]
    say: *engrossed
    failure: {do: *laid, say: {en: "{target} {target|has|have} fallen for that once already.", ru: "Второй раз {target} на это не {target|ведётся|ведутся}."}}
  - when: manner is lulling
    id: lull
    title: {en: "Lull {target}", ru: "Заворожить {target:acc}"}
    roll: performing
    difficulty: easy
    risk: *wasted
    do: if target is not hostile then target is calm; if target is hostile then target is engrossed; if target is hostile then target is balked
    say: {en: "{target} {target|stops|stop} to listen, swaying, and {target|forgets|forget} everything else.", ru: "{target} {target|замирает|замирают}, {target|покачивается|покачиваются} в такт и {target|забывает|забывают} обо всём."}
    failure: {say: {en: "{target} {target|starts|start} to sway, but you lose the tune.", ru: "{target} уже {target|начинает|начинают} покачиваться, но ты сбиваешься."}}

  # Fears. No blow is struck, so a failure starts no fight.
  - when: manner is scaring
    id: scare-off
    title: {en: "Scare {target}", ru: "Отпугнуть {target:acc}"}
    roll: threats
    difficulty: hard
    risk: *wasted
    do: >-
      if tool is torch and manner is flame then tool is burning; if manner is din then noise 2;
      if target is not hostile then target is cowed;
      if target is hostile and target is not boss and (target is hurt|minion or target is animal and target is not well-guarded) then target is routed;
      if target is hostile then target is spooked; if target is hostile then target is balked
    say:
      - {if: target is not hostile, en: "{target} {target|shrinks|shrink} back, and {target|leaves|leave} you all the room that you want.", ru: "{target} {target|шарахается|шарахаются} и {target|уступает|уступают} тебе дорогу."}
      - if: target is not boss and (target is hurt|minion or target is animal and target is not well-guarded)
        en: "That is too much for {target}, who {target|turns|turn} and {target|bolts|bolt}."
        ru: "Это уже слишком: {target} {target|бросается|бросаются} наутёк."
      - {if: manner is dreaded, en: "That is just what {target} {target|dreads|dread}, and {target:he} {target|cringes|cringe} away.", ru: "Этого-то {target} и {target|боится|боятся} — и {target|шарахается|шарахаются} прочь."}
      - {en: "{target} {target|shies|shy} back.", ru: "{target} {target|отшатывается|отшатываются}."}
    failure:
      do: if tool is torch and manner is flame then tool is burning; if manner is din then noise 2
      say:
        - {if: manner is dreaded, en: "{target} {target|flinches|flinch}, but {target|holds|hold} {target:his} ground. It very nearly worked.", ru: "{target} {target|вздрагивает|вздрагивают}, но не {target|отступает|отступают}. Ещё бы чуть-чуть."}
        - {en: "{target} {target|stands|stand} {target:his} ground. That is not what {target:he} {target|fears|fear}.", ru: "{target} не {target|отступает|отступают}: этим не напугать."}

  # A guard, and a heavy blow.
  - when: manner is evading
    id: evade
    do: target is not winding-up; target is balked; target is overreached
    say:
      - {if: manner is bracing, en: "You are set and ready when {target} {target|comes|come}, and the whole force of it glances past you.", ru: "Ты встречаешь {target:acc} наготове, и вся сила удара уходит вскользь."}
      - {if: tool is not nothing, en: "You put {tool} between you, and the great blow lands on that.", ru: "Ты ныряешь за {tool:acc}, и страшный удар тебя не достаёт."}
      - {en: ["The great blow lands just where you were standing.", "You are gone by a hair, and {target} {target|hits|hit} nothing but the ground."], ru: ["Страшный удар приходится туда, где тебя уже нет.", "Ты уходишь в последний миг, и {target} {target|бьёт|бьют} в пустое место."]}
  - when: manner is prying
    id: pry-plate
    title: {en: "Tear a plate off {target}", ru: "Сорвать с {target:gen} пластину"}
    roll: brawling
    difficulty: block
    risk: *wasted
    do: target is hostile; target is pried; target is balked
    say: {en: "You work an edge loose, heave, and a whole plate comes away.", ru: "Ты поддеваешь край, налегаешь — и пластина отходит целиком."}
    failure: {do: target is hostile, say: {en: "{target} {target|twists|twist} away before you can get a purchase.", ru: "{target} {target|выворачивается|выворачиваются}, не дав зацепиться."}}
  - when: manner is gritting
    title: {en: "Blind {target}", ru: "Ослепить {target:acc}"}
    roll: tricks
    risk: *wasted
    do: target is hostile; target is blinded for 3
    say: {en: "You scoop up a handful, and {target} {target|gets|get} it full in the eyes.", ru: "Ты зачерпываешь горсть и швыряешь {target:dat} прямо в глаза."}
    failure: {do: target is hostile, say: {en: "{target} {target|turns|turn} away in time.", ru: "{target} {target|успевает|успевают} отвернуться."}}
  - when: act is trip|shove|grab and target is high-flying and target is not laid-open|inert and not actor is atop anything
    refuse: {en: "{target} {target|is|are} too high up for that.", ru: "До {target:gen} так не дотянуться."}

  # Companions.
  - when: manner is to-hold
    free: true
    do:
      - target no longer hunts anything; target is not waiting; target is not hanging-back; target is not forbearing
      - target hunts to; target is tackling; to is hostile; target strikes
    say: {en: "{target} {target|goes|go} in to keep {to} busy for you.", ru: "{target} {target|берётся|берутся} задержать {to:acc}."}
  - when: manner is to-forbear
    free: true
    lenient: true
    do: target no longer hunts anything; target is not tackling; target is forbearing
    say: {en: "{target} {target|holds|hold} off, and won't strike until you say so.", ru: "{target} {target|опускает|опускают} руки и без твоего слова не {target|ударит|ударят}."}

  # Peace.
  - when: manner is backing-off|sparing-it and target is not hostile
    do: target is not alert
    say:
      - {if: manner is backing-off, en: "You give {target} room. {target:he} {target|watches|watch} you, and {target|comes|come} no nearer.", ru: "Ты отходишь подальше. {target} {target|следит|следят} за тобой, но не {target|приближается|приближаются}."}
      - {en: "You leave {target} be.", ru: "Ты оставляешь {target:acc} в покое."}
  - when: manner is sparing-it and target is not boss and (target is hurt|spooked|minion or target is animal and target is not pursuing|well-guarded)
    do: if it is companion then it is forbearing; if target is person then target is yielded; if target is not person then target is routed
    say:
      - {if: target is person, en: "You lower your hand, and {target} {target|is|are} glad to give up the fight.", ru: "Ты опускаешь руку, и {target} с облегчением {target|прекращает|прекращают} бой."}
      - {en: "You stand back, and {target} {target|takes|take} the chance and {target|is|are} gone.", ru: "Ты отступаешь, и {target} тут же {target|убегает|убегают}."}
  - when: manner is backing-off|sparing-it and target is boss
    refuse: {en: "{target} {target|has|have} no mind to stop. You would have to run.", ru: "{target} останавливаться не {target|намерен|намерена|намерено|намерены}. Остаётся бежать."}
  - when: manner is backing-off|sparing-it and target is person
    title: &part {en: "Part from {target} in peace", ru: "Разойтись с {target:ins} миром"}
    roll: coaxing
    risk: *wasted
    do: &parted if it is companion then it is forbearing; target is not hostile; target is wary
    say: &peace
      - {if: manner is soothing, en: "You keep your voice low and your hands still. Little by little, {target} {target|quietens|quieten}.", ru: "Ты говоришь тихо и не делаешь резких движений. Понемногу {target} {target|успокаивается|успокаиваются}."}
      - {en: "You give ground, and offer no threat. {target} {target|watches|watch} for a long moment, and {target|lets|let} it end there.", ru: "Ты отступаешь, ничем не угрожая. {target} долго {target|смотрит|смотрят} на тебя и {target|решает|решают}, что хватит."}
    failure: &war
      do: if it is companion then it is forbearing for 2
      say: {en: "You offer no threat, but {target} {target|isn't|aren't} done with you yet.", ru: "Ты ничем не угрожаешь, но {target} ещё не {target|остыл|остыла|остыло|остыли}."}
  - when: manner is backing-off|sparing-it
    title: *part
    roll: animals
    risk: *wasted
    do: *parted
    say: *peace
    failure: *war
  - when: manner is swaddling
    do: move tool to here; target is calm
    say: {en: "Under {tool}, {target} {target|goes|go} quiet.", ru: "Под {tool:ins} {target} {target|затихает|затихают}."}
  - when: act is free and actor is hero and target is animal and target is bound|chained and target is hostile
    do: target is not bound; target is not chained; target is not held; target is friendly
    say: {en: "You set {target} free, and the fight goes out of {target:him}.", ru: "Ты освобождаешь {target:acc}, и злости как не бывало."}

traits:
  engrossed: {implies: [off-guard], lasts: 2} # in what it wants
  spooked: {name: {en: cringing, ru: в страхе}, lasts: 2}
  tackling: {} # a companion who is to hold a foe, and not strike it
  forbearing: {lasts: 30} # a companion who is not to strike

factors:
  - {when: manner is dreaded and not target fears tool, kind: knowledge, weight: 2, because: {en: "it is just what {target} {target|fears|fear}", ru: "именно этого {target} и {target|боится|боятся}"}}
  - {when: manner is scaring and manner is not dreaded and target is fearless|boss, kind: target, weight: -2, because: {en: "{target} {target|is|are} hard to frighten", ru: "{target:acc} трудно напугать"}}
  - {when: manner is backing-off|sparing-it and target is animal, kind: target, weight: 2, because: {en: a beast only wants you gone, ru: "зверю только и надо, чтобы его не трогали"}}
