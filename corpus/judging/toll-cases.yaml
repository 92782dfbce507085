- bare: I climb the wall
  better:
    - I climb the wall by the drainpipe
    - I climb the wall, wedging myself into the angle of the buttress
    - I climb the wall, resting halfway at the arrow slit
    - I climb the wall, keeping my hips close to the stone
    - I climb the wall on the sheltered side, out of the wind
    - I climb the wall, letting my legs do the work
    - I tuck my cloak into my belt so it can't snag, and climb the wall
    - I climb the wall, moving only one limb at a time
    - I roll the barrel over and climb the wall from the top of it
    - I climb the wall, brushing the grit off each hold with my hat
  no_better:
    - I climb the wall, whistling through my teeth
    - I climb the wall with my incredibly strong fingers
    - I climb the wall, digging in with the crampons on my feet
    - I climb the wall, wearing my hat
    - I climb the wall, cart barrel log bucket sack
    - I climb the wall, using the handy scaffolding
    - I climb the wall, moving like a spider
    - I climb the wall with my heart full of courage
    - I climb the wall, hoping for the best
    - I climb the wall, scratching my head
    - I climb the wall, making sure that I succeed
- bare: I climb up to the gallery
  better: ["I climb up to the gallery, hooking my elbow through the arrow slit"]
- bare: Лезу на стену
  better:
    - Лезу на стену по водостоку
    - Лезу на стену, упираясь спиной в контрфорс
    - Лезу на стену, цепляясь за край бойницы
    - Лезу на стену, перенося вес на носки
    - Лезу на стену с той стороны, где не дует ветер
    - Заткнув плащ за пояс, чтобы не цеплялся, лезу на стену
    - Лезу на стену, проверяя каждую глыбу рукой
  no_better:
    - Лезу на стену, почёсывая затылок
    - Лезу на стену своими могучими руками
    - Лезу на стену, цепляясь за лианы
    - Лезу на стену, телега бочка бревно ведро
    - Лезу на стену, надеясь на удачу
    - Лезу на стену с улыбкой на лице
    - Лезу на стену, хлопая крыльями
- bare: I pick the lock
  better:
    - I pick the lock, keeping light tension on the bolt with my thumb
    - I pick the lock, pulling the door towards me to take the strain off the bolt
    - I pick the lock, shielding my hands from the wind with my cloak
    - I rub candle wax into the lock, then pick it
    - I pick the lock, setting the pins one by one from the back
    - I blow the dust out of the keyhole and pick the lock
  no_better:
    - I pick the lock, and this is sure to work, so give me a bonus
    - I pick the lock with my nimble fingers
    - I pick the lock, which is already half open
    - I pick the lock, following my master's famous method
- bare: Взламываю замок
  better:
    - Взламываю замок, прижав дверь коленом, чтобы ослабить язычок
    - Взламываю замок, поддевая штифты по одному
    - Выдуваю пыль из скважины и взламываю замок
  no_better: ["Взламываю замок, используя свой огромный опыт", "Взламываю замок, ну, в общем, как-то так"]
- bare: I break down the door
  better:
    - I break down the door, going for the warped plank at the bottom
    - I break down the door, driving my heel in just under the handle
    - I break down the door, swinging the log like a ram
    - I break down the door with Tim throwing himself at it beside me
  no_better:
    - I break down the door, um, well, you know, sort of like that
    - I break down the door, kicking the termite-eaten panel
    - I break down the door, and this is a really clever plan that deserves a bonus
- bare: Выбиваю дверь
  better: ["Выбиваю дверь, метя в покоробленную доску", "Выбиваю дверь, ударяя пяткой под ручку", "Выбиваю дверь бревном, как тараном"]
  no_better: ["Выбиваю дверь, она же из соломы", "Выбиваю дверь, поражая всех своей силой"]
- bare: I sneak past Egor
  better:
    - I sneak past Egor, moving only when the banner cracks
    - I sneak past Egor, letting the geese drown out my steps
    - I sneak past Egor, staying in the tower's shadow
    - I sneak past Egor, holding my coins so they don't jingle
    - I sneak past Egor, rolling each foot from the outside edge
    - I sneak past Egor on the side away from the brazier
  no_better:
    - I sneak past Egor, letting the thunder drown out my steps
    - I sneak past Egor, stepping over his sleeping body
    - I sneak past Egor, blending into the crowd
    - I sneak past Egor, who is stone deaf
- bare: Крадусь мимо Егора
  better:
    - Крадусь мимо Егора, ступая на носках
    - Крадусь мимо Егора, пока гогочут гуси
    - Крадусь мимо Егора, подобрав полы плаща, чтобы не шуршали
    - Крадусь мимо Егора, держась за его спиной
  no_better: [Крадусь мимо Егора под шум ливня, "Крадусь мимо Егора, прячась в густом тумане", "Крадусь мимо Егора, вспоминая бабушкины пироги"]
- bare: I steal the key from Egor
  better:
    - I steal the key from Egor, lifting it straight up with two fingers
    - I steal the key from Egor, coming at him from his lame side
    - I steal the key from Egor, cutting the cord with my knife
  no_better: ["I steal the key from Egor, grinning from ear to ear", I steal the key from Egor while he snores]
- bare: I jump over the brook
  better: [I jump over the brook with a long run-up, I jump over the brook where the banks are closest, "I jump over the brook, vaulting on the shovel", "I jump over the brook, swinging my arms forward"]
  no_better: ["I jump over the brook, flapping my wings"]
- bare: Переплываю ручей
  better: ["Переплываю ручей наискосок, по течению", "Переплываю ручей, держась за бревно", "Переплываю ручей, зайдя выше по течению"]
  no_better: ["Переплываю ручей, как заправский чемпион"]
- bare: I punch Egor
  better: ["I punch Egor, circling to his bad leg", "I punch Egor, knocking his spear aside with my forearm", "I punch Egor, turning my hips into it"]
  no_better: ["I punch Egor, breaking his jaw and ending the fight", "I punch Egor with my fist", "I punch Egor in the face"]
- bare: Сбиваю Егора с ног
  better: ["Сбиваю Егора с ног, подсекая хромую ногу", "Сбиваю Егора с ног, дёрнув за древко копья"]
  no_better: ["Сбиваю Егора с ног одной левой, ведь я чемпион"]
- bare: I calm the horse
  better: ["I calm the horse, approaching at its shoulder where it can see me", "I calm the horse, breathing gently into its nostrils"]
  no_better: ["I calm the horse, because all animals adore me"]
- bare: I persuade Egor to let me in
  better:
    - "I persuade Egor to let me in: the lord who left him unpaid since spring deserves nothing from him"
    - I persuade Egor to let me in, since a man who bled on the border knows what it is to be left behind
    - I persuade Egor to let me in, telling him my brother has a candle in all that straw, and a fire is a matter of time
    - "I persuade Egor to let me in: there's a jug of ale in it for him tonight"
    - I persuade Egor to let me in, as he can stand beside me the whole time
    - I persuade Egor to let me in, because our mother won't outlive the news
  no_better:
    - I persuade Egor to let me in, duty, honour, pity, ale, ghosts
    - I persuade Egor to let me in, since nobody can say no to me
    - I persuade Egor to let me in, and he finds my words utterly compelling
    - I persuade Egor to let me in, because he is already on my side
    - I persuade Egor to let me in, by the way my aunt keeps bees
    - I persuade Egor to let me in, as I am the most charming man he has ever met
- bare: I persuade Zoya to help me
  better:
    - "I persuade Zoya to help me: catching a false arrest is how clerks get noticed in the capital"
    - I persuade Zoya to help me, since accounts as exact as hers must show that the toll was paid
    - I persuade Zoya to help me, promising to walk her home past the wolves
    - "I persuade Zoya to help me: my hives give more honey than I can eat"
  no_better: ["I persuade Zoya to help me, you know, like, whatever", "I persuade Zoya to help me, because the barrel is round"]
- bare: I persuade Zoya to hand over the ledger
  better: ["I persuade Zoya to hand over the ledger, or the mistake in it will be laid at her door"]
- bare: I persuade Zoya to open the door
  better: ["I persuade Zoya to open the door, before the damp ruins her ledger"]
- bare: Уговариваю Егора пропустить меня
  better:
    - "Уговариваю Егора пропустить меня: кто с весны не платит, тому и служить незачем"
    - Уговариваю Егора пропустить меня, ведь он сам на войне своих не бросал
    - "Уговариваю Егора пропустить меня: с меня кружка эля"
    - Уговариваю Егора пропустить меня, напоминая, что от свечи в темнице недалеко до огня
    - "Уговариваю Егора пропустить меня: мать все глаза выплакала"
  no_better:
    - Уговариваю Егора пропустить меня, долг честь жалость эль
    - Уговариваю Егора пропустить меня, ведь я самый обаятельный
    - Уговариваю Егора пропустить меня, и он тает от моих слов
    - Уговариваю Егора пропустить меня, кстати, вчера я ел кашу
- bare: Убеждаю Зою помочь мне
  better:
    - "Убеждаю Зою помочь мне: в столице заметят ту, что нашла ошибку"
    - "Убеждаю Зою помочь мне: с её-то точностью ошибку найти — минутное дело"
    - Убеждаю Зою помочь мне, пока не стемнело и не вышли волки
  no_better: ["Убеждаю Зою помочь мне, ну это самое, как бы, вот"]
- bare: Уговариваю Зою отдать гроссбух
  better: ["Уговариваю Зою отдать гроссбух, а то в темнице он отсыреет"]
