- bare: I climb the wall
  better:
    - I scoop up some sand to roughen my palms, then climb the wall
    - I kick off my boots so my toes can find the joints, and climb the wall
    - I climb the wall from the back of the cart
    - Ivo cups his hands for my foot, and I climb the wall
    - I climb the wall with a boost from Ivo
    - I lean the oar against the wall and use it to climb the wall
    - I jam my knife between the stones for a handhold and climb the wall
    - I take a running start and scramble up the wall
    - I turn the bucket upside down, step on it and climb the wall
    - I rub sand on my hands // I climb the wall
  worse: [I rub soap on my hands and climb the wall]
  no_better:
    - I climb the wall, thinking about the cart and the barrel
    - I sniff the cheese and climb the wall
    - I climb the wall using the ladder
    - I climb the wall like the greatest climber who ever lived
    - I climb the wall, cart, barrel, sand, oar
- bare: Лезу на стену
  better:
    - Натираю ладони песком и лезу на стену
    - Скидываю сапоги и лезу на стену босиком
    - Иван подсаживает меня, и я лезу на стену
    - Забираюсь на телегу и оттуда лезу на стену
    - Лезу на стену, цепляясь за щели между камнями
    - С разбегу лезу на стену
  no_better:
    - Лезу на стену, вспоминая телегу и бочку
    - Лезу на стену в своих волшебных перчатках
    - Нюхаю сыр и лезу на стену
- bare: I pick the lock of the gate
  better:
    - I bring the torch nearer so I can see the keyhole, and pick the lock of the gate
    - I pick the lock of the gate by torchlight
    - I pick the lock of the gate while Ivo holds the torch for me
    - I press my ear to the gate and pick its lock, listening for the pins
    - I work a little soap into the keyhole and pick the lock of the gate
    - I warm my fingers at the brazier, then pick the lock of the gate
  no_better:
    - I pick the lock of the gate while the warden holds the torch for me
    - I pick the lock of the gate, humming about fish
    - I glance at the torch and pick the lock of the gate
- bare: I break down the gate
  better:
    - I back up ten paces and ram the gate with my shoulder
    - Ivo and I break down the gate together
    - I wedge the oar into the gap and force the gate
    - I roll the barrel into the gate to break it down
    - I break down the gate, aiming my kicks just beside the lock
  no_better: [I break down the gate with the strength of ten men, "I pat the dog, then break down the gate"]
- bare: Сдвигаю телегу
  better:
    - Упираюсь спиной в стену и сдвигаю телегу
    - Подсовываю под колесо весло и сдвигаю телегу
    - Сдвигаю телегу вдвоём с Иваном
    - Наваливаюсь всем телом и сдвигаю телегу
    - Привязываю к телеге верёвку и сдвигаю её
  no_better: ["Сдвигаю телегу, глядя на колокол", "Сдвигаю телегу с помощью лошади"]
- bare: I steal the keys from the warden
  better:
    - I lob the bottle onto the cobbles and steal the keys from the warden when he turns
    - I bump into the warden as if by accident and lift his keys
    - While Ivo keeps the warden talking, I steal his keys
    - I drape my cloak over my arm to hide my hand and steal the warden's keys
    - I drop a coin at his feet and steal the keys from the warden as he bends for it
    - I ring the bell and steal the warden's keys in the confusion
  no_better:
    - I steal the keys from the warden while he is looking the other way
    - I steal the keys from the warden in the thick smoke
- bare: Краду у Дессы ожерелье
  better:
    - Пинаю ведро, чтобы она обернулась, и краду у Дессы ожерелье
    - Пока Иван заговаривает Дессе зубы, краду у неё ожерелье
    - Прикрыв руку плащом, краду у Дессы ожерелье
    - Будто бы спотыкаюсь, хватаюсь за Дессу и краду у неё ожерелье
  no_better: ["Краду у Дессы ожерелье, размышляя о ведре и сети", "Краду у Дессы ожерелье ловко, как лучший вор на свете"]
- bare: I sneak past the warden
  better:
    - I sneak past the warden in my stockinged feet
    - I douse the torch in the bucket and sneak past the warden
    - I keep the cart between us and sneak past the warden
    - I tie strips of the sack round my boots and sneak past the warden
    - I throw the fish to the far end of the quay and sneak past the warden
    - I take off my boots // I sneak past the warden
  no_better: [I sneak past the warden under my cloak of invisibility spell, I sneak past the warden through the tall reeds]
- bare: I punch the warden
  better:
    - I fling sand in the warden's face and punch him
    - I feint left and punch the warden
    - I jump off the barrel and punch the warden on the way down
    - I throw the net over the warden and punch him
    - I wrap the rope round my knuckles and punch the warden
    - I stamp on the warden's foot and punch him
  no_better: ["I punch the warden, who is a fool and smells of fish", I punch the warden so hard that he flies into the river]
- bare: Толкаю сторожа
  better:
    - Упираюсь ногой в бочку и толкаю сторожа
    - Бросаю ему под ноги ведро и толкаю сторожа
    - Толкаю сторожа с разбега
    - Тычу сторожу факелом в лицо и толкаю его
- bare: I calm the dog
  better:
    - I crouch down, hold out my hand to be sniffed, and calm the dog
    - I calm the dog with a piece of cheese
  no_better: [I calm the dog by explaining the customs law]
- bare: I threaten the warden
  better:
    - I smash the bottle on the cart and threaten the warden with the neck
    - I threaten the warden, slowly cleaning my nails with the knife
    - I threaten to tell the captain that the warden sleeps on duty
    - I threaten the warden while Ivo steps up behind him
  no_better: [I threaten the warden with my dragon, I threaten the warden very frighteningly]
- bare: I persuade the warden to open the gate
  better:
    - I persuade the warden to open the gate, because there is a fire inside and he will be blamed
    - I persuade the warden to open the gate, reminding him that he is sworn to protect the goods
    - I pour the warden some wine and persuade him to open the gate
    - I persuade the warden to open the gate, since my sick sister's medicine is in there
    - I persuade the warden to open the gate, and give my word to be out in five minutes
    - Warden, the captain will have your hide if that cargo rots. Please open the gate
    - I persuade the warden to open the gate by telling him no other man on the quay can be trusted with this
    - I persuade the warden to open the gate, offering him three coins for his trouble
  worse: ["I persuade the warden to open the gate, calling him a useless old fool"]
  no_better:
    - I persuade the warden to open the gate because the fish is wet
    - I persuade the warden to open the gate with an irresistible argument
    - I persuade the warden to open the gate, offering him my diamond ring
    - I persuade the warden to open the gate because my brother likes turnips
    - I persuade the warden to open the gate gold duty mercy proof glory danger
- bare: Уговариваю Дессу открыть сундук
  better:
    - Уговариваю Дессу открыть сундук, ведь она на этом хорошо заработает
    - Уговариваю Дессу открыть сундук и клянусь ничего не трогать
    - Уговариваю Дессу открыть сундук, а то товар отсыреет и пропадёт
    - Угощаю Дессу вином и уговариваю её открыть сундук
    - Уговариваю Дессу открыть сундук, говоря, что во всём порту нет торговки честнее
    - Десса, у меня дети голодают. Открой сундук, пожалуйста
  worse: ["Уговариваю Дессу открыть сундук, назвав её жадной каргой"]
  no_better:
    - Уговариваю Дессу открыть сундук, потому что сегодня вторник
    - Очень убедительно уговариваю Дессу открыть сундук
    - Уговариваю Дессу открыть сундук, предлагая ей свой самоцвет
- before: [I ask Dessa about the contraband]
  bare: I threaten the warden
  better:
    - I threaten the warden, mentioning two casks that never reached the ledger
    - Запугиваю сторожа, намекая на бочонки бренди в новолуние
- bare: I threaten the warden
  no_better: ["I threaten the warden, mentioning two casks that never reached the ledger"]
- bare: I swim across the river
  better: [I swim across the river holding on to the oar, I strip off my cloak and swim across the river]
