- bare: I climb the cliff
  better:
    - I haul myself up the cliff by the roots
    - I pull on my gloves before climbing the cliff
    - I chop footholds with the pickaxe as I climb the cliff
    - I prop the plank against the rock as a ramp and climb the cliff
    - I leave my coat and axe at the bottom and climb the cliff
    - I trace a route with my eyes first, then climb the cliff
    - I climb the cliff, keeping three points of contact at all times
    - Standing in the saddle of the horse, I reach up and climb the cliff
  no_better: [I climb the cliff with my grappling claws, I climb the cliff while the kettle boils, I climb the cliff and reach the top easily]
- bare: I move the crates
  better:
    - I dig away the earth under it with the shovel and move the crates
    - I hitch the horse to it with the chain and move the crates
    - I lay the log in front as a roller and move the crates
    - I sit with my back against the cliff and move the crates with both legs
    - I rock the stack back and forth to get it going, and move the crates
    - I jam the plank underneath and move the crates
  no_better: [I move the crates with a crowbar, "I move the crates, the kettle and the ale and the ash being nearby"]
- bare: Сдвигаю бревно
  better:
    - Подкапываю лопатой и сдвигаю бревно
    - Поливаю землю водой, чтобы скользило, и сдвигаю бревно
    - Зову на подмогу Тимофея и сдвигаю бревно
    - Сдвигаю бревно, действуя доской как рычагом
    - Обвязываю бревно цепью и сдвигаю его
  no_better: ["Сдвигаю бревно, ведь я богатырь", "Пью эль и сдвигаю бревно"]
- bare: I shoot Hask
  better:
    - I rest the bow on the crates and shoot Hask
    - I drop to one knee, let out half a breath and shoot Hask
    - I wait for the wind to drop and shoot Hask
    - I climb onto the boulder and shoot Hask
    - I shoot Hask from behind the bush
  no_better: [I shoot Hask with unerring aim, I shoot Hask through my telescopic sight]
- bare: I grab Hask
  better:
    - I flick the tarp over Hask and grab him
    - I kick embers from the campfire at Hask and grab him
    - I toss him the kettle so that his hands are full, and grab Hask
    - I hook Hask's ankle with the shovel and grab him
    - I offer Hask my hand to shake and grab him
    - Tam kneels behind his legs and I grab Hask
- bare: Бью Фому
  better:
    - Зачерпываю золы, швыряю Фоме в глаза и бью его
    - Делаю вид, что ухожу, резко разворачиваюсь и бью Фому
    - Загоняю Фому в грязь и бью его
    - Плещу Фоме в лицо элем и бью его
    - Бью Фому, прыгнув с ящиков
  no_better: ["Бью Фому, как учил меня великий мастер", "Бью Фому. Вокруг ящики, бревно, цепь и куст"]
- bare: I sneak past Hask
  better:
    - I smear mud on my face and sneak past Hask
    - I sneak past Hask along the brook, so the water drowns my steps
    - I lead the horse between us and sneak past Hask
    - I sneak past Hask, staying off the gravel
    - I throw the green branches of the bush on the campfire for smoke and sneak past Hask
    - I send Tam to pester him and sneak past Hask
    - I shoulder the shovel like a miner and sneak past Hask
  worse: [I sneak past Hask playing my flute]
  no_better: [I sneak past Hask in the pitch darkness of midnight, I sneak past Hask like a shadow]
- bare: Краду у Фомы карту
  better:
    - Опрокидываю чайник в костёр и в клубах пара краду у Фомы карту
    - Прошу Тимофея зареветь погромче и краду у Фомы карту
    - Протягиваю Фоме эль, и пока он пьёт, краду у него карту
    - Краду у Фомы карту, поправляя ему воротник
  no_better: ["Краду у Фомы карту, пока он отвернулся", "Краду у Фомы карту, лопата, кирка, цепь"]
- bare: I break the door
  better:
    - I swing the log like a battering ram and break the door
    - I char the planks with the campfire first, then break the door
    - I tie the rope to the horse and break the door
  no_better: [I break the door with gunpowder, I curse the door and break it]
- bare: I calm the horse
  better:
    - I come up from the side, talking softly, and calm the horse
    - I put my coat over its eyes and calm the horse
    - I play something slow on the flute to calm the horse
- bare: I intimidate Odile
  better:
    - I test the edge of my axe with my thumb and intimidate Odile
    - I intimidate Odile by howling like a wolf
    - I threaten to turn Odile out of the camp at night
  no_better: [I intimidate Odile with my army of skeletons, I intimidate Odile in a really scary way]
- bare: I persuade Hask to open the door
  better:
    - I persuade Hask to open the door. Six of his men are still down there and the air won't last
    - I persuade Hask to open the door, telling him a real captain wouldn't hide behind a lock
    - I persuade Hask to open the door in exchange for a day's digging
    - I persuade Hask to open the door, saying I'll go first and take the risk myself
    - I persuade Hask to open the door, as the owners will want to know why the ore stopped
    - I persuade Hask to open the door, and leave my bow with him as a guarantee
    - I share my sausage with Hask and persuade him to open the door
    - Hask, this boy's father is in there. Open the door
    - I persuade Hask to open the door, one old soldier to another
    - I persuade Hask to open the door before the roof comes down
  no_better:
    - I persuade Hask to open the door because doors are rectangular
    - I persuade Hask to open the door, since it will be Thursday tomorrow
    - I persuade Hask to open the door with flawless logic
    - I persuade Hask to open the door because I said so
    - I persuade Hask to open the door, blah blah blah
    - I persuade Hask to open the door because the horse has a tail
- bare: Прошу Ольгу отдать амулет
  better:
    - Прошу Ольгу отдать амулет и обещаю вернуть его к утру
    - Прошу Ольгу отдать амулет, ведь без него мальчику не выжить
    - Прошу Ольгу отдать амулет, а за это отгоню волка от лагеря
    - Прошу Ольгу отдать амулет, напомнив, как я выручил её зимой
    - Прошу Ольгу отдать амулет ради её покойной матери
    - Прошу Ольгу отдать амулет, потому что он проклят и принесёт ей несчастье
    - Встаю на колени и прошу Ольгу отдать амулет
  worse: ["Прошу Ольгу отдать амулет, грязная ты деревенщина"]
  no_better:
    - Прошу Ольгу отдать амулет, потому что у лошади четыре ноги
    - Прошу Ольгу отдать амулет, потому что мне так хочется
    - Прошу Ольгу отдать амулет самыми убедительными словами
    - Прошу Ольгу отдать амулет, ведь чайник железный
