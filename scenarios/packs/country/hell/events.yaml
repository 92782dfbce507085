# Hell's roads and nights.

kinds:
  hell-purse: {kind: item, name: {en: lender's wallet, ru: кошель заимодавца}, text: {en: "“Take five, owe eight.”", ru: "«Берёшь пять, отдаёшь восемь»."}}
  hell-pauper:
    kind: hell-debtor
    name: {en: debtor, ru: должник}
    glance: {en: "{it} is counting the same few coins again.", ru: "{it} снова пересчитывает свои гроши."}
  hell-runaway:
    kind: hell-debtor
    name: {en: debtor, ru: должник}
    is: [chained]
    glance: {en: "{it} keeps looking down the road.", ru: "{it} всё поглядывает на дорогу."}

rules:
  - when: gear is hell-purse
    do: remove gear; add 8 to hero.hell-debt; draw hell-loan
  - when: it is hell-pauper and it is grateful
    do: hero is hell-receipted
    say: {en: "{it} won't hear of a gift, and writes you a receipt. It will do your credit good.", ru: "{it} о подарке и слышать не хочет и пишет расписку. Теперь ты на хорошем счету."}
  - when: it is hell-runaway and it is not chained|dead
    do: add 4 to hero.hell-debt; make lockpicks in hero; add 1 to hero.kindnesses; remove it
    say: {en: "{it} presses his lockpicks on you and runs. His four coins of debt are now yours.", ru: "{it} суёт тебе свои отмычки и убегает. Четыре монеты его долга теперь за тобой."}

tables:
  hell-loan:
    - if: hero has coins
      do: if other is coins and hero has other then add 5 to other.count
      en: &hell-lent-en "The wallet coughs up five coins and crumbles. You owe eight."
      ru: &hell-lent-ru "Кошель выплёвывает пять монет и рассыпается. В долг записано восемь."
    - {if: not hero has coins, cast: {tool: new coins in hero}, do: add 4 to tool.count, en: *hell-lent-en, ru: *hell-lent-ru}
  event:
    - {if: here is hell and hero is not hurt, stops: true, cast: {target: new monster}, do: target is hostile, en: "Somebody has bought the right to eat whoever comes along this stretch.", ru: "Кто-то выкупил право съедать всех, кто идёт по этому участку."}
    - {if: here is hell and hero is not hurt, stops: true, cast: {target: new bandit}, do: target is hostile, en: "A bandit shows you his licence, waits while you read it, and raises his club.", ru: "Разбойник предъявляет патент, ждёт, пока ты дочитаешь, и заносит дубину."}
    - {if: here is hell and hero is not hurt and hero.hell-debt > 3, stops: true, cast: {target: new wolf}, do: target is hostile, en: "A wolf has bought a small share in your debt, and would like it in leg.", ru: "Волк перекупил малую долю твоего долга и желает получить её ногой."}
    - {if: here is hell, stops: true, cast: {tool: new hell-purse}, en: "A wallet lies in your way, purring. It is stamped “Take five, owe eight”.", ru: "На дороге лежит кошель и мурлычет. На нём тиснение: «Берёшь пять, отдаёшь восемь»."}
    - {if: here is hell, stops: true, cast: {tool: new hell-salve}, en: "Just where a traveller would begin to blister, somebody has left salve. The tag says three coins.", ru: "Ровно там, где путник обычно стирает ноги, оставлена мазь. На ярлыке: три монеты."}
    - {if: here is hell, stops: true, cast: {target: new hell-chandler}, en: "{target} has followed you for a league with her barrow, waiting for you to get hungry enough.", ru: "{target} уже целую лигу катит за тобой тележку с товаром и ждёт, когда ты как следует проголодаешься."}
    - {if: here is hell, stops: true, cast: {target: new hell-pauper}, en: "{target} has nearly saved enough to buy back his face. He is one coin short, and would never ask.", ru: "{target} почти накопил на выкуп собственного лица. Не хватает одной монеты, но просить он не станет."}
    - {if: here is hell, stops: true, theme: captivity, cast: {target: new hell-runaway}, en: "{target} is chained to a milestone for four coins. Whoever frees him takes on the debt; he offers his lockpicks, which he has sold the use of.", ru: "{target} прикован к верстовому столбу за четыре монеты. Кто освободит, примет долг на себя. Взамен он сулит отмычки: право ими пользоваться он уже продал."}
    - {if: here is hell and hero.hell-debt > 0, stops: true, cast: {target: new hell-teller}, en: "{target}, a teller, has set up his desk in a ditch. You could pay your debt here, or haggle over it.", ru: "Казначей {target} расставил конторку в канаве. Ему можно заплатить долг, а можно и поторговаться."}
    - {if: here is hell, stops: true, cast: {target: new hell-notary}, en: "{target}, a notary, is serving a writ on a crow. She can spare you a word.", ru: "Законница {target} вручает повестку вороне. Для тебя у неё тоже найдётся словечко."}
    - {if: here is hell, stops: true, cast: {target: new chest, tool: new hell-pie in target, other: new rope in target}, en: "A bankrupt's chest has been left out for the carter. Not everything in it has been tagged yet.", ru: "Сундук банкрота выставлен на дорогу, ждёт возчика. Ярлыки успели навесить не на всё."}
    - {if: here is hell and via is farmland, do: make apple in hero; add 1 to hero.hell-debt, en: "An apple drops into your hood. The tree puts a coin on your account.", ru: "Тебе за шиворот падает яблоко. Яблоня записывает монету в долг."}
    - {if: here is hell and via is swampy and gear is coins, do: spend gear, en: "The marsh holds your boot until you drop a coin in.", ru: "Болото держит твой сапог, пока не получает монету."}
    - {if: here is hell and via is mountainous, do: hero is scared for 300, en: "A ledge comes due, and the slope above it, and the rest goes by you with a roar.", ru: "У одного уступа выходит срок, за ним у соседнего, и полсклона с рёвом проносится мимо."}
    - {if: here is hell and via is forested, en: "A cuckoo offers you more years, and quotes for them.", ru: "Кукушка предлагает накуковать ещё и называет расценки."}
    - {if: here is hell and via is hilly, do: hero is tired for 600, en: "The downhill is for paying customers. You take the path that is uphill both ways.", ru: "Спуск здесь платный. Ты идёшь тропой, которая в обе стороны в гору."}
    - {if: here is hell and gear is coins, do: add 2 to gear.count; hero is rattled for 1200, en: "A man buys the tune that you were humming for two coins. You keep feeling for it.", ru: "Встречный покупает за две монеты мотив, который ты напеваешь. Потом ты долго нашариваешь его в памяти."}
    - {if: here is hell and hero.hell-debt > 1, do: add -2 to hero.hell-debt; hero is tired for 1200, en: "You carry a fat man's sins up a hill, for two coins off your debt.", ru: "Ты вносишь на горку грехи какого-то толстяка, и с долга списывают две монеты."}
    - {if: here is hell, en: "A wedding goes by. The couple are reading each other the schedule of fees, and the mothers weep.", ru: "Мимо едет свадьба. Молодые зачитывают друг другу расценки, матери плачут от умиления."}
    - {if: here is hell and hero.kindnesses > 0, do: add 1 to hero.hell-debt, en: "An inspector has traced an unpriced kindness to you. One coin, on account, for undercutting.", ru: "Ревизор установил, что за тобой числится бесплатное доброе дело. Монета в долг, чтоб не сбивать цены."}
    - {if: here is hell and hero is hurt, do: heal hero; add 2 to hero.hell-debt, en: "A surgeon stitches you as you walk, to protect the creditors' interest. Two coins, on account.", ru: "Лекарь штопает тебя прямо на ходу, в интересах кредиторов. Две монеты в долг."}
    - {if: here is hell, do: hero is hell-receipted, en: "You scowl at a tollman, who takes it for an opening bid and waves you on. Word gets round.", ru: "Ты хмуро глядишь на мытаря; он принимает это за встречное предложение и пропускает. О тебе идёт уважительный слух."}
    - {if: here is hell and gear is edible, do: spend gear, en: "At a line across the road, duty on your food is taken in bites.", ru: "У черты поперёк дороги с твоей еды берут пошлину. Откусывают."}
    - {if: here is hell, en: "Behind a rock, two old women are giving each other things. They beg you not to tell.", ru: "За камнем две старушки тайком дарят друг другу пуговицы. Они умоляют их не выдавать."}

  camp:
    - {if: here is hell, en: "The stars are lit only over the better districts.", ru: "Звёзды зажигают только над богатыми кварталами."}
    - {if: here is hell, en: "All night, under the ground, somebody is carrying the one.", ru: "Всю ночь под землёй кто-то бормочет: «Один в уме»."}
    - {if: here is hell and here is not settled, en: "You sleep across a boundary, so that neither owner can claim the rent.", ru: "Ты ложишься поперёк межи, чтобы хозяева не поделили плату за постой."}
    - {if: here is hell, en: "A cricket plays you the first few bars as a sample.", ru: "Сверчок исполняет несколько тактов на пробу."}
    - {if: here is hell, en: "You count sheep, and the figure is queried.", ru: "Ты считаешь овец, и у тебя находят недостачу."}
    - {if: here is hell and here is not settled, do: add 1 to hero.hell-debt, en: "The ground is pleasantly warm, which is a coin on your account.", ru: "Земля приятно тёплая. Это монета в долг."}
    - {if: here is hell and gear is coins, do: add 1 to gear.count, en: "A mosquito drinks, and leaves a coin.", ru: "Комар пьёт и оставляет монету."}
    - {if: here is hell, en: "The moon is down to the quarter that it owns outright.", ru: "От луны осталась четверть — та, что не заложена."}
    - {if: here is hell and here is settled, do: add 1 to hero.hell-debt, en: "The bed is free. Getting out of it will be a coin on your account.", ru: "Лечь в постель можно даром. За то, чтобы встать, запишут монету."}
    - {if: here is hell and here is settled, en: "Through the wall, a child is beating its father down on the price of a story.", ru: "За стеной ребёнок сбивает у отца цену на сказку."}
    - {if: here is hell and here is settled, en: "The watchman calls the hour in a whisper, to subscribers.", ru: "Сторож объявляет время шёпотом, только тем, кто заплатил."}
    - {if: here is hell and here is wild, stops: true, cast: {target: new hell-debtor}, en: "You wake to find {target}, a debtor, stealing the warmth from your back.", ru: "Ты просыпаешься оттого, что должник по имени {target} ворует тепло у твоей спины."}

  stir:
    - {if: here is hell, do: add 1 to hero.hell-debt, en: "A ticket is tucked into your belt: standing, one coin, on account.", ru: "Тебе за пояс суют квитанцию: стоянка, одна монета в долг."}
    - {if: here is hell, cast: {tool: new hell-pie}, en: "A hot pie slides into view, with a tag on it.", ru: "В поле зрения вползает горячий пирог с ярлыком."}
    - {if: here is hell and not it is hell-tollman, cast: {target: new hell-tollman}, en: "{target} hurries up, sets down a toll bar beside you, and looks hopeful.", ru: "Подбегает {target}, ставит рядом с тобой шлагбаум и глядит с надеждой."}
    - {if: here is hell, do: noise 2, en: "“Going once,” calls a voice. The spot where you stand is being auctioned.", ru: "«Раз!» — выкрикивает кто-то. Место, где ты стоишь, пошло с молотка."}
    - {if: here is hell, do: hero is rattled for 30, en: "A cold tape measures you from neck to heel, and someone sucks his teeth.", ru: "Холодная мерка ложится тебе от затылка до пят, и кто-то цокает языком."}
