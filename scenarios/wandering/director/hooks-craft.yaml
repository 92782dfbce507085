# Somebody on the road needs just what the hero's craft cliché covers.
# Each event marks a wayfarer with a need, and the act below it in `acts` meets that need.

traits:
  needs-locks: {implies: [in-need]}
  needs-climbing: {implies: [in-need]}
  needs-athletics: {implies: [in-need]}
  needs-sneaking: {implies: [in-need]}
  needs-thieving: {implies: [in-need]}
  needs-might: {implies: [in-need]}
  needs-making: {implies: [in-need]}
  needs-cooking: {implies: [in-need]}
  needs-healing: {implies: [in-need]}
  needs-noticing: {implies: [in-need]}
  needs-lore: {implies: [in-need]}
  needs-wilds: {implies: [in-need]}
  needs-ritual: {implies: [in-need]}

kinds:
  herd-tracks:
    kind: fixture
    name: {en: hoofprints, ru: следы}
    words: {en: [tracks, prints, trail], ru: [след, копыта]}
    is: [storied, scenery]
    text: {en: "Forty cows' worth, all bending a little to the left, and on top of the drover's own.", ru: "Сорок коров натоптали, и все забирают чуть влево. Лежат поверх следов самого погонщика."}

tables:
  # Other ways of putting the deed that each wayfarer needs.
  remedy:
    - if: it is needs-might
      words:
        en: ["push|pull|shove|heave|lift|raise|lever|pry|wedge|shoulder|haul|drag|dig|free|rock|tie|hitch cart|wagon|wheel|axle", "put|lay|jam|stuff under wheel", "i'll|will help"]
        ru: ["толкать|толкнуть|подтолкнуть|выталкивать|вытолкать|тянуть|тащить|вытаскивать|вытащить|поднимать|приподнимать|поднять|подкладывать|подложить|подсовывать|рычаг|плечо|налегать|откапывать|раскачивать телега|воз|повозка|колесо|ось", помогу]
      en: lift the cart
      ru: поднять телегу
    - if: it is needs-making
      words:
        en: ["fix|mend|bind|lash|splint|patch|nail|tie|carve|whittle|replace|fit cart|wheel|axle|spoke", "i'll|will help"]
        ru: ["чинить|стягивать|связывать|обматывать|приколачивать|выстругивать|менять|прилаживать телега|колесо|ось|спица", помогу]
      en: repair the cart
      ru: починить телегу
    - if: it is needs-locks
      words:
        en: ["open|work|try|probe|jiggle|fiddle|undo|tinker lock|shackles|fetters|lockpicks", "i'll|will help"]
        ru: ["открывать|открыть|ковырять|ковыряться|возиться|снимать|подбирать замок|кандалы|отмычка", помогу]
      en: pick the lock
      ru: вскрыть замок
    - if: it is needs-climbing
      words:
        en: ["get|fetch|retrieve|bring|rescue|reach shawl", "i'll|will help"]
        ru: ["достать|доставать|снять|снимать|принести шаль", помогу]
      en: climb the cliff
      ru: залезть на скалу
    - if: it is needs-athletics
      words:
        en: ["catch|grab|get|fetch|stamp|dive|snatch|sprint|dash page|paper", "i'll|will help"]
        ru: ["ловить|поймать|хватать|схватить|бросаться|кидаться|наступать страница|лист", помогу]
      en: chase the page
      ru: догнать страницу
    - if: it is needs-sneaking
      words:
        en: ["ease|slide|slip|tiptoe|fetch|retrieve|get pack", "i'll|will help"]
        ru: ["вытягивать|вытаскивать|достать|доставать|забирать|цыпочки короб", помогу]
      en: sneak up to the pack
      ru: подкрасться к коробу
    - if: it is needs-noticing
      words:
        en: ["find|look|feel|grope|comb|hunt|scan spectacles|glasses|grass", "i'll|will help"]
        ru: ["найти|шарить|высматривать|ощупывать|прочёсывать очки|трава", помогу]
      en: search for the spectacles
      ru: искать очки
    - if: it is needs-lore
      words:
        en: ["study|decipher|translate|puzzle|work|make signpost|sign|letters|inscription", "i'll|will help"]
        ru: ["разбирать|разобрать|изучать|переводить|расшифровывать указатель|надпись|буква", помогу]
      en: read the signpost
      ru: прочитать указатель
    - if: it is needs-ritual
      words:
        en: ["say|sing|read|perform|give rites|prayer|dirge|lament|service", "lay rest", bless|mourn, "i'll|will help"]
        ru: [отпеть|отпевать|оплакать|оплакивать|помянуть|поминать, "читать|прочитать|провести|справить молитва|обряд", помогу]
      en: pray
      ru: помолиться
    - if: it is needs-wilds
      words:
        en: ["find|look|follow|search|seek|round|study herd|cows|cattle|hoofprints|trail", "i'll|will help"]
        ru: ["найти|искать|идти|разыскивать|изучать стадо|корова|след", помогу]
      en: track the herd
      ru: выследить стадо
  event:
    - if: hero covers locks
      once: true
      stops: true
      cast: {target: new road-tinker}
      do: target is needs-locks; make lockpicks in hero
      en: "A tinker, {target}, has invented a lock that nobody can open, and tried it on his own ankles. He tosses you his lockpicks. Try “pick the lock”."
      ru: "Лудильщик {target} изобрёл замок, который никому не открыть, и испытал его на собственных ногах. Он бросает тебе свои отмычки. Попробуй «вскрыть замок»."
    - if: hero covers climbing
      once: true
      stops: true
      cast: {target: new road-widow, tool: new cliff}
      do: target is needs-climbing
      en: "The wind has put a shawl halfway up a cliff. It is all that the widow {target} has left of her wedding. Try “climb the cliff”."
      ru: "Ветер закинул шаль на середину скалы. Это всё, что осталось у вдовы по имени {target} от свадьбы. Попробуй «залезть на скалу»."
    - if: hero covers athletics
      once: true
      stops: true
      cast: {target: new road-scribe}
      do: target is needs-athletics
      en: "A scribe, {target}, limps after the last page of his life's work, which is bowling away along the ground. Try “chase the page”."
      ru: "Писарь {target} ковыляет за последней страницей труда всей своей жизни, а та катится прочь. Попробуй «догнать страницу»."
    - if: hero covers sneaking
      once: true
      stops: true
      cast: {target: new road-pedlar}
      do: target is needs-sneaking
      en: "A pedlar, {target}, set her pack down by a hummock, and the hummock has gone to sleep with its chin on it. Try “sneak up to the pack”."
      ru: "Торговка {target} поставила короб у пригорка, а пригорок положил на него морду и уснул. Попробуй «подкрасться к коробу»."
    - if: hero covers thieving
      once: true
      stops: true
      cast: {target: new road-widow, other: new road-tough}
      do: target is needs-thieving
      en: "A widow, {target}, points out {other}, who has her ring in his pocket and says that he hasn't. If he hasn't, he can't miss it. Try “steal the ring”."
      ru: "Вдова {target} кивает на {other:acc}: её кольцо у него в кармане, а он клянётся, что нет. Раз нет, то и не хватится. Попробуй «украсть кольцо»."
    - if: hero covers might
      once: true
      stops: true
      cast: {target: new road-carter, tool: new cart}
      do: target is needs-might
      en: "A cart is sunk to the axle, and a voice under it, which belongs to the carter {target}, says that there is no hurry. Try “lift the cart”."
      ru: "Телега осела по ось, и из-под неё возчик {target} уверяет, что ему не к спеху. Попробуй «поднять телегу»."
    - if: hero covers making
      once: true
      stops: true
      cast: {target: new road-carter, tool: new cart}
      do: target is needs-making
      en: "A carter, {target}, has laid out the pieces of his cart's wheel by size, and can think of nothing further. Try “repair the cart”."
      ru: "Возчик {target} разложил обломки колеса по росту, а что дальше — не знает. Попробуй «починить телегу»."
    - if: hero covers cooking
      once: true
      stops: true
      cast: {target: new road-drover, tool: new campfire}
      do: target is needs-cooking
      en: "A drover, {target}, has eaten his own cooking for forty days, and is sitting by the fire looking at his boot. Try “cook a stew”."
      ru: "Погонщик {target} сорок дней ел собственную стряпню и теперь задумчиво глядит у костра на свой сапог. Попробуй «сварить похлёбку»."
    - if: hero covers healing
      once: true
      stops: true
      cast: {target: new road-courier}
      do: target is needs-healing
      en: "A courier, {target}, is trying to put her own shoulder back by running at things. Try “treat {target}”."
      ru: "Вестница {target} пытается сама вправить себе плечо — с разбегу. Попробуй «вылечить {target:acc}»."
    - if: hero covers noticing
      once: true
      stops: true
      cast: {target: new road-scribe}
      do: target is needs-noticing
      en: "A scribe, {target}, is on all fours, looking for the spectacles that he needs to look for them. Try “search for the spectacles”."
      ru: "Писарь {target} ползает на четвереньках и ищет очки, без которых их не найти. Попробуй «искать очки»."
    - if: hero covers lore
      once: true
      stops: true
      cast: {target: new road-pilgrim, tool: new signpost}
      do: target is needs-lore
      en: "A pilgrim, {target}, stands at a signpost written in a dead alphabet. One way is her shrine, and the other is a warning. Try “read the signpost”."
      ru: "Паломница {target} стоит у указателя, исписанного мёртвой азбукой. В одной стороне её святыня, о другой предупреждают. Попробуй «прочитать указатель»."
    - if: hero covers wilds
      once: true
      stops: true
      cast: {target: new road-drover}
      do: target is needs-wilds; make herd-tracks in here
      en: "A drover, {target}, has lost a whole herd on open ground. “They say you're a ‘{craft}’. Is that the kind that finds things?” Try “track the herd”."
      ru: "Погонщик {target} потерял на ровном месте целое стадо: «Говорят, ты — „{craft}“. Это которые находят?» Попробуй «выследить стадо»."
    - if: hero covers ritual
      once: true
      stops: true
      cast: {target: new road-widow, tool: new grave}
      do: target is needs-ritual
      en: "A widow, {target}, has dug the grave and filled it, but doesn't know the words, and he keeps knocking to remind her. Try “pray”."
      ru: "Вдова {target} и вырыла могилу, и засыпала, а слов не знает, и покойник стуком об этом напоминает. Попробуй «помолиться»."

acts:
  - when: act is pick|unlock|free and it is needs-locks and it is not unaware and not other is hostile
    title: {en: "Pick the tinker's lock", ru: "Вскрыть замок лудильщика"}
    lenient: true
    roll: locks
    difficulty: hard
    assumes: [lockpicks]
    do: it is not needs-locks; draw thanks
    say: {en: "It clicks open. {it} is free, and a little hurt that it was so quick.", ru: "Щелчок. {it} свободен и слегка обижен, что так быстро."}
    failure: {say: {en: "“Good, isn't it?” says {it} miserably.", ru: "«Хорош, правда?» — тоскливо говорит {it}."}}
  - when: act is climb and it is needs-climbing and it is not unaware and not other is hostile
    title: {en: "Climb for the shawl", ru: "Слазить за шалью"}
    lenient: true
    roll: climbing
    difficulty: hard
    do: it is not needs-climbing; draw thanks
    say: {en: "You come down with the shawl in your teeth.", ru: "Ты спускаешься с шалью в зубах."}
    failure: {say: {en: "You slide back, and the shawl waves.", ru: "Ты съезжаешь вниз, а шаль машет тебе вслед."}}
  - when: act is run|follow and not target is place and it is needs-athletics and it is not unaware and not other is hostile
    title: {en: "Run down the page", ru: "Догнать страницу"}
    lenient: true
    roll: athletics
    difficulty: hard
    do: it is not needs-athletics; draw thanks
    say: {en: "You stamp on it at full stretch. It says “The End”.", ru: "В последнем прыжке ты прижимаешь её ногой. На ней написано: «Конец»."}
    failure: {say: {en: "It waits until you bend down, and is off again.", ru: "Она дожидается, пока ты нагнёшься, и летит дальше."}}
  - when: act is creep|steal and it is needs-sneaking and it is not unaware and not other is hostile
    title: {en: "Creep up for the pack", ru: "Выкрасть короб"}
    lenient: true
    roll: sneaking
    difficulty: hard
    do: it is not needs-sneaking; draw thanks
    say: {en: "You ease the pack out between two snores.", ru: "Между двумя всхрапами ты вытягиваешь короб."}
    failure: {say: {en: "An eye the size of a plate opens, and you are a bush until it shuts.", ru: "Открывается глаз величиной с тарелку, и ты изображаешь куст, пока он не закроется."}}
  - when: act is steal and other is road-tough and other is not downed and it is needs-thieving and it is not unaware and not other is hostile
    title: {en: "Lift the ring", ru: "Вытащить кольцо"}
    lenient: true
    roll: thieving
    difficulty: hard
    do: it is not needs-thieving; draw thanks
    say: {en: "The ring goes home, and now he is telling the truth.", ru: "Кольцо возвращается к хозяйке, и выходит, что он не врал."}
    failure: {say: {en: "You get a handful of crumbs, and pretend to be dusting him.", ru: "Тебе достаётся горсть крошек, и ты делаешь вид, что отряхиваешь его."}}
  - when: (act is lift|push|pull|pry or act is take and target is cart) and it is needs-might and it is not unaware and not other is hostile
    title: {en: "Heave up the cart", ru: "Приподнять телегу"}
    lenient: true
    roll: might
    difficulty: hard
    do: it is not needs-might; draw thanks
    say: {en: "The cart comes up with a kiss, and {it} rolls out.", ru: "Телега с чмоканьем поднимается, и {it} выкатывается наружу."}
    failure: {say: {en: "It rises an inch and settles two.", ru: "Она поднимается на вершок и оседает на два."}}
  - when: act is repair|make and it is needs-making and it is not unaware and not other is hostile
    title: {en: "Mend the wheel", ru: "Починить колесо"}
    lenient: true
    roll: making
    difficulty: hard
    do: it is not needs-making; draw thanks
    say: {en: "The wheel is round again, with one piece left over.", ru: "Колесо снова круглое, и одна деталь даже лишняя."}
    failure: {say: {en: "It comes out nearly square.", ru: "Выходит почти квадрат."}}
  - when: act is cook and it is needs-cooking and it is not unaware and not other is hostile
    title: {en: "Cook for {it}", ru: "Накормить {it:acc}"}
    lenient: true
    roll: cooking
    difficulty: hard
    do: it is not needs-cooking; draw thanks
    say: {en: "From the same three things you make something that he eats with his eyes shut.", ru: "Из тех же трёх припасов у тебя выходит такое, что он ест зажмурившись."}
    failure: {say: {en: "It catches, and tastes just like his.", ru: "Варево пригорает и выходит точь-в-точь как у него."}}
  - when: act is heal and not target is hero and hero is not bleeding and it is needs-healing and it is not unaware and not other is hostile
    title: {en: "Set the shoulder", ru: "Вправить плечо"}
    lenient: true
    roll: healing
    difficulty: hard
    do: it is not needs-healing; draw thanks
    say: {en: "You say “on three” and do it on two.", ru: "Ты обещаешь на счёт «три» и вправляешь на счёт «два»."}
    failure: {say: {en: "{it} teaches you a word from a long way off.", ru: "{it} обогащает твою речь словом из очень дальних краёв."}}
  - when: act is rummage|watch and it is needs-noticing and it is not unaware and not other is hostile
    title: {en: "Find the spectacles", ru: "Найти очки"}
    lenient: true
    roll: noticing
    difficulty: hard
    do: it is not needs-noticing; draw thanks
    say: {en: "One glint gives them away, an inch from his knee.", ru: "Их выдаёт блик — в вершке от его колена."}
    failure: {say: {en: "You find a beetle, and he tries it on.", ru: "Ты находишь жука, и писарь пробует его надеть."}}
  - when: act is read|think and it is needs-lore and it is not unaware and not other is hostile
    title: {en: "Read the dead script", ru: "Разобрать мёртвую азбуку"}
    lenient: true
    roll: lore
    difficulty: hard
    do: it is not needs-lore; draw thanks
    say: {en: "The shrine is to the left. To the right, it says, is more of the same.", ru: "Святыня налево. А направо, сказано там, всё то же самое."}
    failure: {say: {en: "It is either “welcome” or “entrails”.", ru: "Там написано не то «милости просим», не то «потроха»."}}
  - when: (act is track|forage|smell or act is search and target is herd-tracks) and it is needs-wilds and it is not unaware and not other is hostile
    title: {en: "Track the herd", ru: "Выследить стадо"}
    lenient: true
    roll: wilds
    difficulty: hard
    do: it is not needs-wilds; draw thanks
    say: {en: "The tracks go in a ring. The herd has been following him all day, and is just over the rise.", ru: "След идёт по кругу: стадо весь день ходило за ним и сейчас стоит за пригорком."}
    failure: {say: {en: "The tracks that you follow turn out to be his.", ru: "След приводит тебя к самому погонщику."}}
  - when: act is ritual|pray and not named is realm-name and it is needs-ritual and it is not unaware and not other is hostile
    title: {en: "Say the words for the dead", ru: "Отпеть покойного"}
    lenient: true
    roll: ritual
    difficulty: hard
    do: it is not needs-ritual; draw thanks
    say: {en: "You say what is said. There is one last knock, like thanks.", ru: "Ты говоришь, что положено. Снизу стучат ещё раз, вроде как «спасибо»."}
    failure: {say: {en: "You skip a line, and are corrected from below.", ru: "Ты пропускаешь строку, и снизу тебя поправляют."}}
