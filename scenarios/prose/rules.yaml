# The handbook that `rules TOPIC` shows. A topic's first name is its title, and the rest also find it.

tally:
  group: checks
  names:
    en: [judging, declaration, verdict, pluses and minuses]
    ru: [заявка, вердикт, плюсы и минусы]
  en: |
    Say what you do and how. The game master weighs what helps against what hinders: each factor is 1, or 2 if decisive.
    Pluses ahead by 2 or more give +5. Minuses ahead at all give −5. A near tie, or a lone slight factor, gives nothing.
    A true detail that meets a need is a plus: grip for a climb, light for a lock. So is an argument, most of all one that suits its listener.
    Type “odds climb the wall” or “why”.
  ru: |
    Скажи, что и как ты делаешь. Мастер взвесит, что помогает и что мешает: фактор весит 1, решающий — 2.
    Плюсы впереди на 2 и больше — это +5. Минусы хоть немного впереди — −5. Почти поровну или один слабый фактор — ничего.
    Верная деталь, которая идёт в дело, — плюс: хватка на стене, свет у замка. Плюс и довод, особенно тот, что по душе собеседнику.
    Набери «шансы залезть на стену» или «почему».

factors:
  group: checks
  names:
    en: [factors, bonuses, modifiers, manner]
    ru: [факторы, бонусы, модификаторы, манера]
  en: |
    Tools, position, the target's mood, the surroundings, your state, what you have learned and the realm's law can each count, once.
    Only true things that your hero knows count. The usual tool earns nothing, nor does boasting; a rope or a clue counts when you use it.
    Care is a plus but takes three times as long, force makes noise, and repeating a failed try is a minus.
    Type “carefully climb the wall using the rope”.
  ru: |
    Считаются орудие, позиция, настрой цели, обстановка, твоё состояние, знания и закон мира — каждый факт один раз.
    В счёт идёт только правда, известная герою. Обычное орудие и похвальба ничего не дают; верёвку или зацепку надо пустить в дело.
    Осторожность — плюс, но втрое дольше; сила шумит; повтор проваленной попытки — минус.
    Набери «осторожно лезу на стену по верёвке».

checks:
  group: checks
  names:
    en: [checks, rolls, success]
    ru: [проверки, броски, успех]
  en: |
    When something is at stake, you roll the dice of a cliché that fits, add them up with the modifiers, and must reach the difficulty.
    With no such cliché you roll one die with as many sides as the linked pair: Valour to fight, Wit for craft, Mettle with people.
    An act with nothing at stake just happens. One that can't succeed is explained, and costs no turn.
  ru: |
    Когда есть чем рисковать, ты бросаешь кости подходящего клише, складываешь их с поправками и сравниваешь со сложностью: набрано столько же или больше — успех.
    Нет такого клише — бросаешь одну кость с числом граней по паре атрибутов: ХС в бою, ИЛ в ремесле, МТ с людьми.
    Если риска нет, всё просто получается. Если шансов нет, мастер объяснит почему, и ход не пропадёт.

cliches:
  group: checks
  names:
    en: [clichés, cliche, skills, class]
    ru: [клише, умения, навыки]
  en: |
    A cliché is a calling of your own invention, such as Poacher. You have three: for combat, for craft and for people.
    Each has a level from 1 to 7, and rolls that many d6 for the things that it covers. For something only close to those, it rolls with a decisive minus, if that still beats your pair.
    It does what its name says: a Druid calls beasts. Its odd part is a plus where it bears: a Bell-founder knows bronze.
    Type “sheet”.
  ru: |
    Клише — придуманное тобой призвание, например Браконьер. Их три: боевое, ремесленное и социальное.
    У каждого уровень от 1 до 7: столько d6 ты бросаешь в делах, которые оно охватывает. В смежном деле клише идёт с решающим минусом, если и так оно лучше твоей пары атрибутов.
    Клише умеет то, что сказано в его названии: Друид зовёт зверей. Его изюминка даёт плюс, где она к месту: Колокольный литейщик знает бронзу.
    Набери «лист».

specialisations:
  group: checks
  names:
    en: [specialisations, specializations, specialise]
    ru: [специализации, специализироваться]
  en: |
    A specialisation gives a cliché one more die for one kind of action, in your own words.
    It costs 100 experience, and a cliché has room for one for each of its levels. A heavy wound can switch it off.
    Type “specialise in climbing”.
  ru: |
    Специализация добавляет клише одну кость в одном деле, которое ты называешь своими словами.
    Она стоит 100 опыта; мест в клише столько, каков его уровень. Тяжёлая рана может её отключить.
    Набери «специализация лазание».

raises:
  group: checks
  names:
    en: [raises, margin]
    ru: [подъёмы, запас успеха]
  en: |
    Beat the difficulty by 4 for one raise, by 8 for two, and so on. Against 6, a 13 has one and a 14 has two.
    Each adds a d6 to damage or healing, and many other acts go better with one.
  ru: |
    Превысишь сложность на 4 — это один подъём, на 8 — два, и так далее. Против 6 итог 13 даёт один, а 14 — два.
    Каждый добавляет d6 к урону или лечению, да и многие другие дела с подъёмом выходят лучше.

difficulty:
  group: checks
  names:
    en: [difficulty, odds, target number]
    ru: [сложность, шансы, трудность]
  en: |
    The number to reach: easy 4, fair 6, hard 8, very hard 12, heroic 16, legendary 20.
    You can ask for the exact odds of anything before you try it, for free.
    Type “odds pick the lock”.
  ru: |
    Число, которое надо набрать: легко — 4, средне — 6, трудно — 8, очень трудно — 12, подвиг — 16, легенда — 20.
    Точные шансы любой затеи можно узнать заранее, и это ничего не стоит.
    Набери «шансы взломать замок».

surge:
  group: checks
  names:
    en: [surges, wild magic, sixes]
    ru: [прорывы, дикая магия, шестёрки]
  en: |
    When all of a cliché's dice show 6, or any three do, wild magic breaks loose. A lone die must repeat its 6; in Madness two sixes are enough.
    You then roll a die with as many sides as your Fate: its low third is harmful, its middle useful, and its top a gift.
    With Fate under 2 it is always harmful.
  ru: |
    Если на всех костях клише или на любых трёх выпали шестёрки, вырывается дикая магия. Одной кости нужна вторая шестёрка подряд; в Безумии хватит двух.
    Затем бросается кость УФ: нижняя треть значений — во вред, средняя — на пользу, верхняя — настоящий подарок.
    При УФ меньше 2 прорыв всегда во вред.

magic:
  group: checks
  names:
    en: [magic, spells, domains, casting]
    ru: [магия, заклинания, школы, колдовство]
  en: |
    A magical cliché casts whatever you describe within its domain. See also “rules strain”.
    Fire: flame, light, dazzle. Water and frost: frost, flood, ward. Storms: lightning, thunder, gust, flood. Earth: shatter, root, petrify, ward. Minds: fear, calm, sleep, dominate, paralyse.
    Illusions: phantom, invisibility, dazzle, light, fear. The dead: curse, raise, fear, paralyse. Life: heal, root, ward, calm, light. Ways: teleport, shatter, gust, invisibility.
    Type “cast a fireball at the bandit”.
  ru: |
    Волшебное клише творит всё, что ты опишешь в пределах его школы. См. также «правила истощение».
    Огонь: пламя, свет, ослепление. Вода и стужа: мороз, волна, оберег. Буря: молния, гром, ветер, волна. Земля: раскол, путы, окаменение, оберег. Разум: страх, покой, сон, подчинение, паралич.
    Иллюзии: морок, невидимость, ослепление, свет, страх. Смерть: порча, поднятие мёртвых, страх, паралич. Жизнь: лечение, путы, оберег, покой, свет. Пути: телепортация, раскол, ветер, невидимость.
    Набери «колдую огненный шар в разбойника».

strain:
  group: checks
  names:
    en: [strain, backlash, spell difficulty]
    ru: [истощение, цена заклинаний]
  en: |
    A trick such as a light is difficulty 4; a spell on one creature 8; petrifying, dominating, raising the dead or a whole room 12; a crowd 16.
    A harmful spell is a shot with a d6 weapon, at range 6/12/24. Any spell that fails costs you d6 Health.
    One earlier spell in the scene is a minus, and two are a decisive one, until you rest or go elsewhere.
  ru: |
    Фокус вроде огонька — сложность 4; чары на одно существо — 8; окаменение, подчинение, поднятие мёртвых или целая комната — 12; толпа — 16.
    Боевое заклинание — это выстрел из оружия d6 с дальностью 6/12/24. Любое сорвавшееся стоит тебе d6 Здоровья.
    Одно прошлое заклинание в сцене — минус, два — решающий минус, пока не отдохнёшь или не уйдёшь в другое место.

challenges:
  group: checks
  names:
    en: [challenges, skill challenge, rituals]
    ru: [испытания, испытание навыков, обряды]
  en: |
    A long task needs so many successes before so many failures. You are told both at the start, and which clichés are no use.
    Any sensible act can be a step; some only help or hinder the next one. A way that you have tried is a decisive minus.
    Winning pays 25 experience for each success that it needed. Losing pays nothing, and has a price. “Give up” loses at once.
  ru: |
    В долгом деле надо набрать столько-то успехов раньше, чем столько-то провалов. Оба числа и негодные клише мастер называет сразу.
    Шагом может стать любое разумное действие; иные лишь помогают или мешают следующему. Уже испробованный способ — решающий минус.
    Победа даёт 25 опыта за каждый нужный успех. Поражение не даёт ничего и даром не проходит. Можно и «сдаться» — это поражение сразу.

own-dice:
  group: checks
  names:
    en: [real dice, own dice, dice]
    ru: [настоящие кости, свои кости, кубики]
  en: |
    Start the game with --own-dice to throw your checks yourself: it names the dice, and you type what each shows, as in 4 2 6.
    Damage and everyone else's rolls stay with the game. You can also have it roll any dice for you.
    Type “roll 3d6+2”.
  ru: |
    Запусти игру с --own-dice, чтобы бросать проверки своими руками: игра назовёт кости, а ты наберёшь выпавшее, например 4 2 6.
    Урон и чужие броски остаются за игрой. Можно и просто попросить её бросить любые кости.
    Набери «бросок 3d6+2».

attributes:
  group: heroes
  names:
    en: [attributes, Strength, Charisma, Agility, Intellect, Constitution, Wisdom, creation]
    ru: [атрибуты, Сила, Харизма, Ловкость, Интеллект, Телосложение, Мудрость, создание героя]
  en: |
    A new hero rolls a d6 for each of Strength, Charisma (will), Agility, Intellect, Constitution and Wisdom (foresight).
    An attribute is rolled as one die with that many sides, and can grow to 12.
    Type “sheet”.
  ru: |
    Новый герой бросает по d6 на Силу, Харизму (волю), Ловкость, Интеллект, Телосложение и Мудрость (предусмотрительность).
    Атрибут бросается как одна кость с таким числом граней и может вырасти до 12.
    Набери «лист».

pairs:
  group: heroes
  names:
    en: [pairs, Valour, Wit, Mettle, Fate]
    ru: [пары, пара атрибутов, ХС, ИЛ, МТ, УФ]
  en: |
    Valour (ХС) is Charisma + your combat cliché's key attribute. Wit (ИЛ) is Agility + Intellect. Mettle (МТ) is Constitution + Wisdom. These round up to even.
    Each stands in for a missing cliché, and gives its own 50 starting experience a point: combat, craft and social in that order.
    Fate (УФ) is Luck + Fantasy. It gives 100 starting experience a point for any one cliché, and decides surges.
  ru: |
    ХС — Харизма + ключевой атрибут боевого клише (обычно Сила). ИЛ — Интеллект + Ловкость. МТ — Мудрость + Телосложение. Все три округляются вверх до чётного.
    Пара заменяет недостающее клише и даёт по 50 начального опыта за очко: ХС — боевому, ИЛ — ремесленному, МТ — социальному.
    УФ — Удача + Фантазия. Она даёт по 100 начального опыта за очко любому одному клише и решает, каким будет прорыв.

health:
  group: heroes
  names:
    en: [Health, hit points, badly hurt]
    ru: [Здоровье, хиты, жизни]
  en: |
    Your Health is three dice of Mettle, and 15 more unless the game is strict.
    At half or less you are badly hurt: a minus on everything but talk and rites. At 0, see “rules dying”.
  ru: |
    Здоровье — это три кости МТ и ещё 15, если игра не строгая.
    Когда остаётся половина или меньше, это тяжёлое ранение: минус ко всему, кроме разговоров и обрядов. Что будет при 0, скажут «правила умирающий».

speed:
  group: heroes
  names:
    en: [Speed, movement]
    ru: [Скорость, движение, перемещение]
  en: |
    Speed is two dice of Wit, rolled when the hero is made. In a fight you move that many cells a turn for free, and still act.
    Type “go to the bandit”.
  ru: |
    Скорость — две кости ИЛ, брошенные при создании героя. В бою ты бесплатно проходишь столько клеток за ход и ещё действуешь.
    Набери «подхожу к разбойнику».

charm:
  group: heroes
  names:
    en: [Charm]
    ru: [обаяние]
  en: |
    Charm is one die of Valour, rolled when the hero is made. It is added to every roll of your social cliché, but for a battle's plan.
  ru: |
    Обаяние — одна кость ХС, брошенная при создании героя. Оно прибавляется к каждому броску социального клише, кроме плана битвы.

load:
  group: heroes
  names:
    en: [load, weight, encumbrance, carrying]
    ru: [груз, вес, нагрузка, перегруз]
  en: |
    You carry 3 kg for each point of Strength with no trouble; clothes don't count.
    Each further such load, even begun, is −1 to fighting, climbing, sneaking and other bodily work. At −3 walking tires you; at −4 you can't walk.
    Type “drop the rope”.
  ru: |
    По 3 кг на очко Силы ты несёшь без труда; одежда не в счёт.
    Каждая следующая такая ноша, даже неполная, — это −1 к бою, лазанию, скрытности и прочей телесной работе. При −3 ходьба утомляет, при −4 не сойти с места.
    Набери «бросаю верёвку на землю».

growth:
  group: heroes
  names:
    en: [growth, levels, rises]
    ru: [рост, уровни, повышения]
  en: |
    When an attribute's die shows its top number, in a check or for damage, the attribute rises by 1. A pair's die raises the lower of its two.
    ⚑ When you roll a cliché with the outcome in doubt, its two attributes are rolled for rises too.
    Six rises make a level: you choose a perk and may spend experience.
    Health, Speed and Charm are then rolled again if their pair has grown, and you keep the better.
  ru: |
    Если кость атрибута в проверке или на уроне показала максимум, он растёт на 1. Кость пары повышает меньший из двух её атрибутов.
    ⚑ Когда бросаешь клише и исход неясен, два его атрибута тоже бросаются на повышение.
    Шесть повышений — новый уровень: ты выбираешь перк и можешь тратить опыт.
    Здоровье, Скорость и обаяние при этом перебрасываются, если их пара выросла; остаётся лучшее.

experience:
  group: heroes
  names:
    en: [experience, training]
    ru: [опыт, развитие, прокачка]
  en: |
    Leaving a place where you rolled a cliché pays 25, once a day. A foe, however you overcome it, pays 10, 50, 150 or 300 by rank.
    A cliché's next level costs 100 times that level. You may spend at the start and at each new level; once you have, your next check closes the chance.
    Type “train”.
  ru: |
    Уходя из места, где пригодилось клише, ты получаешь 25 опыта, раз в день. Враг, как его ни одолей, приносит 10, 50, 150 или 300 по рангу.
    Следующий уровень клише стоит 100 × этот уровень. Тратить можно в начале игры и на новом уровне; первая проверка после траты закрывает эту возможность.
    Набери «развитие».

perks:
  group: heroes
  names:
    en: [perks, talents, feats]
    ru: [перки, таланты, способности]
  en: |
    Each new level gives one perk: a lasting knack, such as a second attack each turn. The list states each one's exact effect.
    Type “perks” or “perk second attack”.
  ru: |
    Каждый новый уровень даёт один перк — постоянное умение вроде второй атаки за ход. В списке сказано, что именно делает каждый.
    Набери «перки» или «перк вторая атака».

luck:
  group: heroes
  names:
    en: [Luck, reroll]
    ru: [Удача, переброс]
  en: |
    Luck starts at 3. While making a hero, you can give up a point for good to reroll an attribute and keep the better die.
    It is part of Fate, and improves loot. Once a level you gain a point, when one attribute or pair shows the same number in two checks running.
  ru: |
    Удача начинается с 3. Создавая героя, можно навсегда отдать очко, перебросить атрибут и оставить лучшее.
    Она входит в УФ и улучшает добычу. Раз за уровень ты получаешь очко, если кость одного атрибута или пары две проверки подряд показала одно и то же.

fantasy:
  group: heroes
  names:
    en: [Fantasy, inspiration]
    ru: [Фантазия, жетон Фантазии, вдохновение]
  en: |
    Succeed by using something around you in a way that is new to this campaign, and you earn a Fantasy token.
    Tokens that you keep add to Fate. Spend one for a decisive plus on a check.
    Type “climb the wall with fantasy”.
  ru: |
    Добейся успеха, по-новому для этой кампании использовав что-нибудь вокруг, и получишь жетон Фантазии.
    Непотраченные жетоны входят в УФ. Потраченный даёт решающий плюс в проверке.
    Набери «лезу на стену с фантазией».

strict:
  group: heroes
  names:
    en: [strict game, hardcore]
    ru: [строгая игра, хардкор]
  en: |
    Start with --strict to play unsoftened: no extra 15 Health, no undo, no warning before a killing blow, and death is final.
    Otherwise a beaten hero usually wakes later, robbed, and the story goes on.
  ru: |
    Запусти игру с --strict, чтобы играть без поблажек: нет лишних 15 Здоровья, отмены хода и предупреждения перед смертельным ударом, а смерть окончательна.
    В обычной игре побеждённый герой чаще всего приходит в себя с пустыми карманами, и история продолжается.

realms:
  group: world
  names:
    en: [realms, laws]
    ru: [миры, законы миров]
  en: |
    Each realm's law is a factor. Being resists magic. Heaven favours oaths and mercy, and hates lies. Hell favours deals and threats, and scorns pleas.
    The Limits favour care over haste. Madness loves the absurd, and hates plans. Enchantment loves song, names and courtesy, and hates iron.
  ru: |
    Закон мира — тоже фактор. Сущее противится магии. Небеса за клятвы и милосердие, против лжи. Преисподняя за сделки и угрозы, против мольбы.
    Пределы любят покой, а не спешку. Безумие любит нелепое и не терпит планов. Чары любят песню, имена и учтивость и не терпят железа.

taint:
  group: world
  names:
    en: [taint]
    ru: [скверна]
  en: |
    Taint is an alien realm soaking into you, a point a day. It fades in Being, or you can shake it off with a Fantasy token.
    You have a day's grace for each token that you hold. Type “shake off the taint”.
  ru: |
    Скверна — это чужой мир, который в тебя впитывается, по очку в день. В Сущем она сходит; можно и стряхнуть её жетоном Фантазии.
    За каждый жетон, что у тебя есть, — день отсрочки. Набери «стряхнуть скверну».

talking:
  group: world
  names:
    en: [talking, requests, favours, deals, promises, debts, wagers]
    ru: [разговоры, просьбы, одолжения, сделки, уговор, обещания, долги, пари]
  en: |
    People do a trifle for the asking. Anything dearer is a roll, harder the more it costs them, and some things no roll will get.
    Thanks, jokes, comfort, news and gifts warm them, and make favours easier; an insult makes them harder until you apologise.
    Offer their price and it is a deal; offer less and you haggle. Promises and debts show in “goals”, and come due.
    Type “Osk, come with me”, “how much for the map?” or “I offer ten coins for it”.
  ru: |
    Пустяк человек сделает и так. Что дороже — то бросок, и тем труднее, чем больше это ему стоит; а кое-чего не добиться никаким броском.
    Благодарность, шутка, утешение, новость и подарок располагают к тебе, и просить легче; после обиды труднее, пока не извинишься.
    Даёшь его цену — по рукам; даёшь меньше — торг. Обещания и долги видны в «целях», и срок им приходит.
    Набери «Оск, пойдём со мной», «сколько хочешь за карту?» или «даю за неё десять монет».

monsters:
  group: world
  names:
    en: [monsters, creatures]
    ru: [чудовища, монстры, существа]
  en: |
    A monster is made when you first meet it, from 2d6 each for Strength, Agility, Wisdom, Charisma and Luck. Its looks tell you how those fell.
    Others of its species are much the same. Each wants something and fears something, so a fight is only one way past.
    Type “watch the wolf”.
  ru: |
    Чудовище создаётся при первой встрече: по 2d6 на Силу, Ловкость, Мудрость, Харизму и Удачу. По облику видно, что выпало.
    Его сородичи будут примерно такими же. Каждое чего-то хочет и чего-то боится, так что драка — лишь один из путей.
    Набери «наблюдаю за волком».

ranks:
  group: world
  names:
    en: [ranks, minion, elite, boss]
    ru: [ранги, мелочь, элита, главарь]
  en: |
    A minion has 2 dice of Mettle in Health and armour 1; a common foe 4 and 2; an elite 7 and 3; a boss 11 and 4.
    A foe attacks with 1d6, or 2d6 if strong or quick; a minion with a die fewer (but at least one), a boss with one more.
    In a fight, swaying an elite by words or charms is 2 harder, and a boss 8.
  ru: |
    У мелочи Здоровье — 2 кости МТ и броня 1; у рядового противника — 4 и 2; у элиты — 7 и 3; у главаря — 11 и 4.
    Враг атакует на 1d6, а сильный или ловкий — на 2d6; у мелочи на кость меньше (но не меньше одной), у главаря на одну больше.
    В бою пронять элиту словом или чарами труднее на 2, а главаря — на 8.

bestiary:
  group: world
  names:
    en: [bestiary, species]
    ru: [бестиарий, виды]
  en: |
    The bestiary keeps each species that you have met: its looks, its numbers, and what you have found out of its wants, fears and weakness.
    Type “bestiary”.
  ru: |
    В бестиарий попадает каждый встреченный вид: облик, числа и всё, что тебе удалось узнать о его желаниях, страхах и слабости.
    Набери «бестиарий».

companions:
  group: world
  names:
    en: [companions, allies, hiring]
    ru: [спутники, союзники, наём]
  en: |
    Some people will join you for a coin, or for nothing if they like you. A companion follows you, fights on its own turn, and tends whoever is dying.
    Type “hire the hunter”.
  ru: |
    Кое-кто пойдёт с тобой за монету, а по дружбе и даром. Спутник следует за тобой, дерётся в свой ход и помогает умирающим.
    Набери «нанимаю охотника».

orders:
  group: world
  names:
    en: [orders, commands]
    ru: [приказы, команды]
  en: |
    You can tell a companion to attack someone, guard you, wait, fall back, heal or follow. That takes no turn and no roll.
    Type “tell the healer to attack the bandit” or “tell the healer to wait”.
  ru: |
    Спутнику можно велеть атаковать кого-то, прикрывать тебя, ждать, отступить, лечить или идти следом. Ни хода, ни броска это не требует.
    Набери «приказываю лекарю атаковать разбойника» или «приказываю лекарю ждать».

shops:
  group: world
  names:
    en: [shops, buying, selling, prices, money]
    ru: [лавки, покупка, продажа, цены, деньги, торговля]
  en: |
    A trader sells the goods of the place and the era, priced in local coin. Your own things fetch half their price, and broken ones an eighth.
    Type “wares” or “buy a rope” or “sell the knife”.
  ru: |
    Торговец продаёт товары своего места и эпохи за местную монету. За твои вещи дадут полцены, за сломанные — восьмую часть.
    Набери «товары» или «покупаю верёвку» или «продаю нож».

haggling:
  group: world
  names:
    en: [haggling, bargaining, discount]
    ru: [торг, торговаться, скидка]
  en: |
    Haggling is a check against 8. Success takes 15% off a trader's prices for a day, and a raise 30%. Failure offends, and adds 20%.
    Type “haggle with the merchant”.
  ru: |
    Торг — проверка против 8. Успех на день сбивает цены на 15%, подъём — на 30%. Провал обижает торговца и поднимает их на 20%.
    Набери «торгуюсь с купцом».

repair:
  group: world
  names:
    en: [repair, smith, mending]
    ru: [починка, ремонт, кузнец]
  en: |
    A smith makes a worn or broken thing as good as new for a quarter of its price.
    Type “repair my sword”.
  ru: |
    Кузнец за четверть цены сделает изношенную или сломанную вещь как новую.
    Набери «чиню меч».

loot:
  group: world
  names:
    en: [loot, treasure, spoils]
    ru: [добыча, трофеи, сокровища]
  en: |
    Search a foe who is down or has yielded to get what it carries, and its purse: 1, 3, 8 or 20 d6 by rank, plus your Luck.
    Luck and rank also give a chance of a further find. Animals have no purse.
    Type “search the bandit”.
  ru: |
    Обыщи поверженного или сдавшегося врага — получишь его вещи и кошель: 1, 3, 8 или 20 d6 по рангу плюс твоя Удача.
    От Удачи и ранга зависит и шанс на особую находку. У зверей кошелей нет.
    Набери «обыскиваю разбойника».

rest:
  group: world
  names:
    en: [rest, halt, sleep]
    ru: [отдых, привал, сон]
  en: |
    An hour's halt heals one die of Mettle, up to twice a day. A night's sleep heals everything.
    Either ends tiredness and strain, and brings back disabled specialisations. You can't rest near a foe, or while bleeding.
    Type “rest” or “sleep”.
  ru: |
    Часовой привал лечит на одну кость МТ, не чаще двух раз в день. Ночной сон лечит всё.
    И то и другое снимает усталость с истощением и возвращает отключённые специализации. Рядом с врагом или с кровотечением не отдохнёшь.
    Набери «отдыхаю» или «ложусь спать».

healing:
  group: world
  names:
    en: [healing, first aid, bandaging]
    ru: [лечение, врачевание, перевязка]
  en: |
    Treating wounds is a check against 6. It heals d6, and d6 more for each raise, stops bleeding, and saves the dying.
    It works once on each patient after each fight. A salve or a bandage is a decisive plus.
    Type “bandage my wounds”.
  ru: |
    Лечение — проверка против 6. Оно возвращает d6 Здоровья и ещё d6 за подъём, останавливает кровь и спасает умирающего.
    Каждого можно лечить один раз после каждого боя. Мазь или бинт — решающий плюс.
    Набери «перевязываю раны».

rounds:
  group: fights
  names:
    en: [rounds, fighting, combat, initiative, turns]
    ru: [раунды, бой, инициатива, очерёдность, ход]
  en: |
    A fight goes in rounds of 6 seconds, in the order of a Wit roll made at its start. Each line that you type is your turn: a move and an action.
    You close with your target by yourself. A blow must reach its Block; a shot, 4 + its armour.
    Type “attack the bandit”.
  ru: |
    Бой идёт раундами по 6 секунд; очерёдность задаёт бросок ИЛ в начале. Каждая твоя строка — ход: движение и действие.
    К цели ты подходишь без лишних слов. Удару надо набрать её Блок, выстрелу — 4 + броня.
    Набери «атакую разбойника».

map:
  group: fights
  names:
    en: [map, field, cells, grid]
    ru: [карта, поле, клетки]
  en: |
    The field is made of cells 2 m wide. On the map @ is you, & a companion, a letter anyone else, # something solid, ~ rough ground and : a gap.
    Type “map”.
  ru: |
    Поле состоит из клеток по 2 м. На карте @ — ты, & — спутник, буквы — все прочие, # — преграда, ~ — трудная местность, : — провал.
    Набери «карта».

block:
  group: fights
  names:
    en: [Block, defence]
    ru: [Блок, парирование]
  en: |
    Block is what a melee attack must reach: 2 + the combat cliché's level + a shield or parrying weapon + armour on the torso.
    Your cliché counts only if it is one for close fighting.
  ru: |
    Блок — число, которое надо набрать в ближнем бою: 2 + уровень боевого клише + щит или парирующее оружие + броня на туловище.
    Твоё клише считается, только если оно годится для ближнего боя.

damage:
  group: fights
  names:
    en: [damage, exploding dice]
    ru: [урон, взрыв костей]
  en: |
    A hit deals your Strength die (Agility at range) + the weapon's die + a d6 for each raise.
    The first two explode: on their top number, they are rolled again and added.
  ru: |
    Попадание наносит кость Силы (издали — Ловкости) + кость оружия + d6 за каждый подъём.
    Первые две кости взрываются: показав максимум, бросаются снова и складываются.

wounds:
  group: fights
  names:
    en: [wounds, Toughness, injuries]
    ru: [раны, Стойкость, ранения]
  en: |
    Toughness equals Mettle. A hit for more than that also disables specialisations: one for each full Toughness in the damage, the last used first.
    Rest brings them all back, and a raise on healing one. In a fight, so does a top number on your Constitution die, rolled each turn.
  ru: |
    Стойкость равна МТ. Удар сильнее неё ещё и отключает специализации: по одной за каждую полную Стойкость в уроне, начиная с последней использованной.
    Отдых возвращает все, подъём при лечении — одну. В бою одну вернёт и максимум на кости Телосложения: она бросается каждый ход.

coup-de-grace:
  group: fights
  names:
    en: [coup de grace, finishing blow]
    ru: [добивание, удар милосердия]
  en: |
    A melee hit on a helpless foe deals the most that its dice can show. If that is half the foe's full Health, it kills at once.
  ru: |
    Попадание в ближнем бою по беспомощному наносит максимум, возможный на костях. Если это половина его полного Здоровья, он гибнет сразу.

fear:
  group: fights
  names:
    en: [fear, intimidation, panic, Fright, Phobia]
    ru: [страх, запугивание, паника, Испуг, Фобия]
  en: |
    Whoever fails against terror rolls d20. 1–4: +2 to checks and damage for a turn. 5–8: dazed. 9–12: runs, dazed.
    13–16: Fright, −2 against fear for good. 17–18: a Phobia of that kind of creature, a decisive minus. 19–20: dazed, a white lock and −1 Charisma.
    Frightening a foe is a check against 8. A minion, or one who is badly hurt or held, gives up instead of rolling.
    Type “threaten the bandit”.
  ru: |
    Кто не устоял перед ужасом, бросает d20. 1–4: +2 к проверкам и урону на ход. 5–8: шок. 9–12: бегство и шок.
    13–16: Испуг, навсегда −2 против страха. 17–18: Фобия перед такими существами, решающий минус. 19–20: шок, седая прядь и −1 к Харизме.
    Запугать врага — проверка против 8. Мелочь, тяжело раненные и схваченные вместо броска выходят из боя.
    Набери «запугиваю разбойника».

morale:
  group: fights
  names:
    en: [morale, surrender]
    ru: [боевой дух, мораль, сдача]
  en: |
    A foe rolls Valour against 4 once when its Health runs low, and once when half its side is down. On a failure it yields if it can talk, and runs if not.
    Bosses and the fearless never roll. A foe who yields or runs pays full experience.
  ru: |
    Враг бросает ХС против 4: один раз, когда Здоровье на исходе, и один — когда пала половина своих. При провале говорящий сдаётся, бессловесный бежит.
    Главари и бесстрашные не бросают. За сдавшегося или сбежавшего дают полный опыт.

cover:
  group: fights
  names:
    en: [cover, shelter]
    ru: [укрытие, прятаться]
  en: |
    Something between you and a shooter spoils the shot: −1 if half of you is hidden, −2 if more is or you lie prone, −4 if you barely show.
    High cover is a step better than low, and so is ducking behind it.
    Type “take cover behind the crates”.
  ru: |
    Всё, что стоит между тобой и стрелком, мешает выстрелу: −1, если скрыта половина; −2, если больше или ты лежишь; −4, если тебя едва видно.
    Высокое укрытие на ступень лучше низкого; ещё ступень — если за ним засесть.
    Набери «укрываюсь за ящиками».

light:
  group: fights
  names:
    en: [light, darkness, dusk]
    ru: [освещение, свет, темнота, сумерки]
  en: |
    Attacks are at −1 in dusk or fog, −2 in the dark and −4 in pitch dark. In the dark you can't shoot past 10 cells; in pitch dark, only at a foe who is already fighting.
    Any flame or other light in the place lifts all of this.
  ru: |
    В сумерках и тумане к атакам −1, в темноте −2, в кромешной тьме −4. В темноте не выстрелить дальше 10 клеток, а в кромешной — только по врагу, который уже в бою.
    Любой огонь или другой свет поблизости всё это снимает.

advantage:
  group: fights
  names:
    en: [advantage, open]
    ru: [боевое превосходство, преимущество]
  en: |
    You have +2 to hit a foe who is open: dazed, stunned, surprised, held, blinded, helpless, dominated or flanked, or prone next to you.
    Being invisible gives it too. It counts once, and you must be able to see.
  ru: |
    У тебя +2 к попаданию, если враг открыт: в шоке, ошеломлён, захвачен врасплох, схвачен, ослеплён, беспомощен, подчинён, окружён или лежит рядом.
    Невидимость тоже его даёт. Считается оно один раз, и только если ты видишь.

saves:
  group: fights
  names:
    en: [saves, saving throw]
    ru: [спасброски]
  en: |
    Many conditions end on a save: a d20 at the start of your turn, of 10 or more. A condition always costs one turn first.
    One that was laid for a set time has no save, and simply runs out.
  ru: |
    Многие состояния снимает спасбросок: d20 в начале твоего хода, нужно 10 или больше. Один ход состояние действует в любом случае.
    Если оно наложено на срок, спасброска нет: оно просто истекает.

breaking:
  group: fights
  names:
    en: [breaking things, smashing]
    ru: [разрушение предметов, ломать, разбить]
  en: |
    In a fight, hit the thing against 2 and roll damage with no raises or explosions. One blow must reach its Toughness; a weak point takes 4 more.
    Rope is 4 (cut or pierce), a lock 8 (blunt or pierce), chains 12 (anything). A light door or small shield is 8, a heavy door, blade or shield 10, a large shield 12 (blunt or cut).
    With no foe about, it is a check of brute force instead.
    Type “smash the door”.
  ru: |
    В бою по вещи бьют против 2, урон — без подъёмов и взрывов. Один удар должен набрать её Стойкость; по слабому месту урон на 4 больше.
    Верёвка — 4 (резать, колоть), замок — 8 (дробить, колоть), оковы — 12 (чем угодно). Лёгкая дверь и малый щит — 8, тяжёлая дверь, клинок и щит — 10, большой щит — 12 (дробить, резать).
    Когда врагов нет, это просто проверка грубой силы.
    Набери «ломаю дверь».

settling:
  group: fights
  names:
    en: [settling a fight, mopping up, quick fight]
    ru: [быстрый бой, закончить бой, автобой]
  en: |
    When a fight should cost you under a third of your Health, you can have it played out in one line, with plain blows and real rolls.
    It stops and hands back to you if you lose half of the Health that you had.
    Type “finish the fight”.
  ru: |
    Если бой должен обойтись тебе дешевле трети Здоровья, его можно доиграть одной строкой: простыми ударами и честными бросками.
    Потеряешь половину того, что было, — игра остановится и вернёт ход тебе.
    Набери «закончить бой».

battles:
  group: fights
  names:
    en: [mass battles, armies, war, tokens]
    ru: [массовые сражения, битвы, войско, армия, жетоны]
  en: |
    The stronger army has 10 tokens, and the other its share. Each round you may fight, against 4 ± the gap in tokens: failing costs 4d6 Health; success 3d6, a raise 2d6, two none, and the army gains +1, or +2 with a raise.
    Then give a plan, which is judged like any act. Both commanders roll against 4, with their lead in tokens, support (to +3) and the enemy's ground (to −3). A success and each raise take a token.
    A side that loses one rolls Valour against 4, −1 a token lost, +2 each if fearless, fortified or cornered. Failing leaves it one last round; 1 or less is a rout. Afterwards a lost token returns on a d6 of 4+ (winner), 5+ (loser) or 6 (routed).
    Type “I attack while we hold the line”.
  ru: |
    У сильнейшего войска 10 жетонов, у другого — по соотношению сил. Каждый раунд ты можешь биться, против 4 ± разница жетонов: провал стоит 4d6 Здоровья, успех — 3d6, подъём — 2d6, два — ничего; войску за успех +1, за подъём +2.
    Затем назови план, его судят как любую заявку. Оба полководца бросают против 4 с учётом перевеса в жетонах, поддержки (до +3) и позиции врага (до −3). Успех и каждый подъём отнимают жетон.
    Потерявшие жетон бросают ХС против 4: −1 за каждый потерянный, по +2 за бесстрашие, укрепления и отрезанный отход. Провал — последний раунд, 1 и меньше — бегство. После боя жетон возвращается на d6: победителю при 4+, проигравшему при 5+, бежавшему при 6.
    Набери «я атакую, а мы держим строй».

crawl:
  group: manoeuvres
  names:
    en: [crawl, crawling]
    ru: [ползком, ползти]
  en: |
    You stay prone and move up to 2 cells.
    Type “crawl to the crates”.
  ru: |
    Ты остаёшься на земле и продвигаешься не дальше 2 клеток.
    Набери «ползу к ящикам».

crouch:
  group: manoeuvres
  names:
    en: [crouch, crouching, duck]
    ru: [пригнуться, присесть]
  en: |
    Crouching is free. It halves your Speed and stops you running, but shots at you are at −1, and cover hides more of you.
    Type “crouch”.
  ru: |
    Пригнуться ничего не стоит. Скорость падает вдвое и бежать нельзя, зато по тебе стреляют с −1, а укрытие прячет лучше.
    Набери «приседаю».

drop-prone:
  group: manoeuvres
  names:
    en: [drop prone, standing up]
    ru: [залечь, встать]
  en: |
    Dropping flat is free, and makes shots from afar −2. Getting up uses 2 cells of your move.
    Type “drop prone” or “stand up”.
  ru: |
    Упасть ничком ничего не стоит, а стрелять по тебе издали будут с −2. Чтобы встать, нужно 2 клетки движения.
    Набери «падаю ничком» или «встаю».

rough-ground:
  group: manoeuvres
  names:
    en: [rough ground, difficult terrain]
    ru: [трудная местность, пересечённая местность]
  en: |
    A cell marked ~ on the map costs 2 cells of movement. You go round by yourself when that is quicker.
  ru: |
    Клетка со знаком ~ на карте стоит 2 клетки движения. Если в обход быстрее, ты идёшь в обход.

jump:
  group: manoeuvres
  names:
    en: [jump, leap, gaps]
    ru: [прыжок, прыгать, провал]
  en: |
    You clear a gap of 1 or 2 cells as part of a move. For 3 cells, roll Strength against 4, or fall for d6. Nobody leaps more.
    Type “jump over the ditch”.
  ru: |
    Провал в 1–2 клетки ты берёшь на ходу. На 3 клетки нужен бросок Силы против 4, иначе падение и d6 урона. Дальше не прыгнуть.
    Набери «перепрыгиваю канаву».

run:
  group: manoeuvres
  names:
    en: [run, running, sprint]
    ru: [бег, бежать]
  en: |
    Running adds d6 cells to your move, and gives −2 to whatever else you do that turn. A side shares one roll.
    You run by yourself when a foe that you attack is just too far.
    Type “run to the bandit”.
  ru: |
    Бег добавляет d6 клеток, но даёт −2 ко всему прочему в этот ход. Бросок один на всю сторону.
    Если до врага, которого ты атакуешь, чуть не хватает, ты бежишь без напоминания.
    Набери «бегу к разбойнику».

several-actions:
  group: manoeuvres
  names:
    en: [several actions, multiple attacks]
    ru: [несколько действий, две атаки]
  en: |
    You can put more than one action into a turn. Each one past the first is −2 to them all.
    Type “stab the bandit twice”.
  ru: |
    В один ход можно вместить несколько действий. Каждое сверх первого даёт −2 им всем.
    Набери «бью разбойника дважды».

free-action:
  group: manoeuvres
  names:
    en: [free actions]
    ru: [свободные действия]
  en: |
    Dropping a thing, crouching, falling flat and giving an order take no turn and bring no penalty.
    Type “drop the rope”.
  ru: |
    Выронить вещь, пригнуться, залечь или отдать приказ можно без траты хода и без штрафа.
    Набери «роняю верёвку».

aim:
  group: manoeuvres
  names:
    en: [aim, aiming]
    ru: [прицеливание, целиться]
  en: |
    Spend a turn aiming for +2 on your next shot. Moving spoils it.
    Type “take aim”.
  ru: |
    Потрать ход на прицеливание, и следующий выстрел получит +2. Сдвинешься — прицел собьётся.
    Набери «прицеливаюсь».

area-effect:
  group: manoeuvres
  names:
    en: [area effect, blast, scatter]
    ru: [атака по площади, взрыв, разлёт]
  en: |
    A blast hits everyone in its radius, friends too. Placing it is a check against 4; on a miss it lands 1–3 cells off, and still goes off.
    Type “throw the grenade at the bandit”.
  ru: |
    Взрыв задевает всех в своём радиусе, и своих тоже. Попасть — проверка против 4; при промахе заряд ложится в 1–3 клетках и всё равно рвётся.
    Набери «бросаю гранату в разбойника».

dive-for-cover:
  group: manoeuvres
  names:
    en: [dive for cover, diving]
    ru: [нырок в укрытие, отпрыгнуть]
  en: |
    Anyone caught in a blast who can react rolls Agility at −2 against 4, without being asked. Success leaves them clear of it, and prone.
  ru: |
    Каждый, кого накрыл взрыв и кто способен реагировать, сразу бросает Ловкость с −2 против 4. При успехе он вне взрыва и лежит на земле.

two-weapons:
  group: manoeuvres
  names:
    en: [two weapons, off hand, dual wielding]
    ru: [два оружия, неведущая рука, с двух рук]
  en: |
    A blow from each hand is two actions, so both are at −2, and the off hand is at −4 in all.
    Type “attack the bandit with both blades”.
  ru: |
    Удар с каждой руки — это два действия: оба с −2, а у неведущей руки выходит −4.
    Набери «бью разбойника обоими клинками».

unarmed-defender:
  group: manoeuvres
  names:
    en: [unarmed defender]
    ru: [безоружный противник]
  en: |
    A melee weapon has +2 to hit someone with no melee weapon to parry with. Teeth and claws count as one.
  ru: |
    У оружия ближнего боя +2 против того, кому нечем парировать. Клыки и когти считаются оружием.

unsteady-footing:
  group: manoeuvres
  names:
    en: [unsteady footing, riding, mounted]
    ru: [шаткая опора, верхом]
  en: |
    Shots from the saddle, or from a perch that isn't flat, are at −2. A horse adds 6 to your Speed.
    Type “ride the horse”.
  ru: |
    Выстрел с седла или с неровного насеста идёт с −2. Лошадь добавляет 6 к Скорости.
    Набери «сажусь на лошадь».

wild-attack:
  group: manoeuvres
  names:
    en: [wild attack, all-out attack]
    ru: [яростная атака, бешеная атака]
  en: |
    Throw everything into a melee blow for +2 to hit and +2 damage. Your Block is 2 lower until your next turn.
    Type “attack the bandit wildly”.
  ru: |
    Вложи в удар всё: +2 к попаданию и урону. До твоего следующего хода Блок ниже на 2.
    Набери «бешено бью разбойника».

withdraw:
  group: manoeuvres
  names:
    en: [withdraw, free attack, disengage]
    ru: [отход, отступление, свободная атака]
  en: |
    Step away from a foe, and it gets a free attack on you, unless it can't react. The same goes for foes who leave you.
    Type “back away”.
  ru: |
    Когда ты отходишь от врага, он бьёт вне очереди, если способен реагировать. Отходящего от тебя врага ждёт то же.
    Набери «отступаю».

obstacle:
  group: manoeuvres
  names:
    en: [obstacle, shooting through]
    ru: [преграда, стрельба насквозь]
  en: |
    A shot through something that hides the target is at −6, and the thing adds armour: 4 for metal or stone, 2 for wood, 1 for the rest.
  ru: |
    Выстрел сквозь то, что скрывает цель, идёт с −6, а преграда добавляет броню: металл и камень — 4, дерево — 2, прочее — 1.

shooting-in-melee:
  group: manoeuvres
  names:
    en: [shooting in melee, point blank]
    ru: [стрельба в ближнем бою, в упор]
  en: |
    With a foe next to you, you can fire only a one-handed weapon, and the shot must reach Block.
    Type “shoot the bandit with the pistol”.
  ru: |
    Когда враг вплотную, стрелять можно только из одноручного оружия, и выстрел идёт против Блока.
    Набери «стреляю в разбойника из пистолета».

touch:
  group: manoeuvres
  names:
    en: [touch]
    ru: [касание, коснуться]
  en: |
    Just laying a hand on a foe is at +2. It does no damage, but shows you the foe's secrets.
    Type “touch the bandit”.
  ru: |
    Просто коснуться врага можно с +2. Урона нет, зато ты узнаёшь его тайны.
    Набери «касаюсь разбойника».

trick:
  group: manoeuvres
  names:
    en: [trick, feint]
    ru: [уловка, финт]
  en: |
    Roll Wit against the foe's Wit. If you win, its Block is 2 lower through your next turn; with a raise it is dazed too.
    Type “feint at the bandit”.
  ru: |
    Брось ИЛ против ИЛ врага. Выиграешь — его Блок ниже на 2 до конца твоего следующего хода; с подъёмом он ещё и в шоке.
    Набери «делаю финт».

ganging-up:
  group: manoeuvres
  names:
    en: [ganging up, outnumbering]
    ru: [численный перевес, навалиться]
  en: |
    A melee attack has +1 for each ally who is also next to the target, up to +4. Foes get the same against you.
  ru: |
    Удар получает +1 за каждого союзника, который тоже стоит рядом с целью, но не больше +4. У врагов против тебя так же.

grapple:
  group: manoeuvres
  names:
    en: [grapple, wrestling, escape]
    ru: [захват, борьба, вырваться]
  en: |
    Reach the foe's Block bare-handed, and it is restrained. To break a hold, win a roll of Strength or Agility, each side using its better.
    Type “grab the bandit” or “break free”.
  ru: |
    Набери Блок врага голыми руками, и он удерживаем. Чтобы вырваться, надо выиграть встречный бросок Силы или Ловкости: каждый берёт лучшее.
    Набери «хватаю разбойника» или «вырываюсь».

bystanders:
  group: manoeuvres
  names:
    en: [bystanders, stray shot, friendly fire]
    ru: [случайные жертвы, шальной выстрел]
  en: |
    A shot that misses with a 1 on every die hits someone standing next to its target.
  ru: |
    Промах с единицами на всех костях попадает в кого-нибудь рядом с целью.

non-lethal:
  group: manoeuvres
  names:
    en: [non-lethal blow, knockout, sparing]
    ru: [несмертельный удар, плашмя, нокаут]
  en: |
    A sparing blow knocks a foe out at 0 Health instead of killing. With an edged weapon it is at −1.
    Type “hit the bandit with the flat of my sword”.
  ru: |
    Щадящий удар при 0 Здоровья не убивает, а лишает сознания. Клинком он идёт с −1.
    Набери «бью разбойника мечом плашмя».

defend:
  group: manoeuvres
  names:
    en: [defend, full defence]
    ru: [глухая защита, оборона, защищаться]
  en: |
    Give up your action for +2 Block until your next turn.
    Type “defend”.
  ru: |
    Откажись от действия, и до следующего хода твой Блок выше на 2.
    Набери «ухожу в защиту».

disarm:
  group: manoeuvres
  names:
    en: [disarm, disarming]
    ru: [обезоруживание, выбить оружие]
  en: |
    Attack at −2 and roll damage, which hurts nobody. The foe drops its weapon unless its Strength die reaches that number.
    Type “disarm the bandit”.
  ru: |
    Атакуй с −2 и брось урон, который никого не ранит. Враг роняет оружие, если его кость Силы не наберёт столько же.
    Набери «обезоруживаю разбойника».

the-drop:
  group: manoeuvres
  names:
    en: [the drop, at your mercy]
    ru: [полная власть, на мушке]
  en: |
    Against a foe who has yielded or is tied up, you have +4 to hit and +4 damage, in place of advantage.
  ru: |
    Против сдавшегося или связанного врага у тебя +4 к попаданию и урону вместо боевого превосходства.

called-shot:
  group: manoeuvres
  names:
    en: [called shot, head, limb, vitals]
    ru: [прицельный удар, в голову, в конечность]
  en: |
    A limb is −2: a hit to the leg slows, and one to the arm weakens. The head or vitals is −4, for +4 damage.
    A gap in the armour is −6, and ignores the armour. Only what covers that part counts.
    Type “stab the bandit in the leg”.
  ru: |
    В конечность — −2: рана в ногу замедляет, в руку — ослабляет. В голову или уязвимое место — −4, зато +4 к урону.
    В щель доспеха — −6, и броня не в счёт. Защищает только то, что закрывает это место.
    Набери «бью разбойника в ногу».

automatic-fire:
  group: manoeuvres
  names:
    en: [automatic fire, full auto, recoil]
    ru: [автоматический огонь, длинная очередь, отдача]
  en: |
    Fire as many shots as the weapon's rate in one action. Each is rolled on its own, at −2 for recoil.
    Type “shoot the bandit on full auto”.
  ru: |
    За одно действие ты выпускаешь столько пуль, какова скорострельность. Каждая бросается отдельно, с −2 за отдачу.
    Набери «стреляю в разбойника длинной очередью».

suppression:
  group: manoeuvres
  names:
    en: [suppression, covering fire]
    ru: [подавление, огонь на подавление]
  en: |
    An automatic weapon spends three times its rate to pin foes down. Each within 2 cells of the target rolls Valour against 4, or is dazed.
    Type “suppress the bandit”.
  ru: |
    Автоматическое оружие тратит тройную скорострельность, чтобы прижать врагов. Каждый в 2 клетках от цели бросает ХС против 4, иначе он в шоке.
    Набери «подавляю разбойника».

armour:
  group: gear
  names:
    en: [armour, armor]
    ru: [броня, доспехи]
  en: |
    Worn armour adds to the number needed to hit the parts that it covers; only the best piece counts. Attacks go to the torso unless called.
    Examine any piece of gear to see its numbers.
    Type “wear the mail shirt” or “examine my sword”.
  ru: |
    Надетая броня повышает сложность попадания туда, где она закрывает; считается только лучшая вещь. Бьют в туловище, если не сказано иного.
    Осмотри любую вещь из снаряжения, чтобы увидеть её числа.
    Набери «надеваю кольчугу» или «осматриваю меч».

armour-piercing:
  group: gear
  names:
    en: [armour-piercing, penetration]
    ru: [бронебойность, пробивание]
  en: |
    The weapon ignores that many points of armour. Any that it has to spare do nothing.
  ru: |
    Оружие не замечает столько очков брони. Лишние ничего не дают.

heavy-weapon:
  group: gear
  names:
    en: [heavy weapon, heavy armour, heavy class]
    ru: [тяжёлое оружие, тяжёлая броня, тяжёлый класс]
  en: |
    Armour of the heavy class stops everything but a heavy weapon, or a called shot at a gap.
  ru: |
    Броню тяжёлого класса берёт только тяжёлое оружие или прицельный удар в щель.

explosive:
  group: gear
  names:
    en: [explosives, grenades, bombs]
    ru: [взрывчатка, гранаты, бомбы]
  en: |
    An explosive is an area attack with a radius of its own, in cells. A thrown one is used up. See “rules area effect”.
  ru: |
    Взрывчатка бьёт по площади, радиус в клетках у каждой свой. Брошенная расходуется. См. «правила атака по площади».

minimum-strength:
  group: gear
  names:
    en: [minimum Strength, tripod]
    ru: [минимальная Сила, тренога]
  en: |
    Each point of Strength that you lack for a weapon is −1 to hit. A tripod cancels that for a shot, if you haven't moved.
  ru: |
    За каждое очко Силы, которого не хватает для оружия, — −1 к попаданию. Тренога снимает штраф при выстреле с места.

shields:
  group: gear
  names:
    en: [shields, Block bonus, parrying weapon]
    ru: [щиты, бонус к Блоку, парирующее оружие]
  en: |
    A shield, or a parrying weapon in hand, adds its bonus to your Block; only the better counts. A shield is no use with a two-handed weapon.
  ru: |
    Щит или парирующее оружие в руке прибавляет свой бонус к Блоку; считается лучшее. С двуручным оружием щит бесполезен.

range:
  group: gear
  names:
    en: [range, distance]
    ru: [дальность, дистанция]
  en: |
    A weapon has three ranges, in cells: short with no penalty, medium at −2 and long at −4. A thrown thing has 3/6/12.
    Type “shoot the bandit”.
  ru: |
    У оружия три дистанции в клетках: ближняя без штрафа, средняя с −2 и дальняя с −4. У брошенной вещи это 3/6/12.
    Набери «стреляю в разбойника».

rate-of-fire:
  group: gear
  names:
    en: [rate of fire]
    ru: [скорострельность, темп стрельбы]
  en: |
    The most shots that a weapon fires in one action. Above 1, it allows automatic fire and suppression.
  ru: |
    Столько выстрелов оружие может сделать за одно действие. Если больше 1, доступны автоматический огонь и подавление.

double-tap:
  group: gear
  names:
    en: [double tap]
    ru: [сдвоенный выстрел, двойка]
  en: |
    A weapon that allows it spends 2 rounds on one roll, for +1 to hit and +1 damage.
    Type “double tap the bandit”.
  ru: |
    Оружие, которое так умеет, тратит 2 патрона на один бросок: +1 к попаданию и урону.
    Набери «стреляю в разбойника двойкой».

burst:
  group: gear
  names:
    en: [three-round burst, burst]
    ru: [короткая очередь, очередь]
  en: |
    A weapon that allows it spends 3 rounds on one roll, for +2 to hit and +2 damage.
    Type “shoot the bandit with a burst”.
  ru: |
    Оружие, которое так умеет, тратит 3 патрона на один бросок: +2 к попаданию и урону.
    Набери «стреляю в разбойника короткой очередью».

reach:
  group: gear
  names:
    en: [reach, polearms]
    ru: [досягаемость, длинное оружие]
  en: |
    The weapon strikes from that many cells away, and has +2 against a rider.
  ru: |
    Оружие достаёт за столько клеток и даёт +2 против всадника.

reload:
  group: gear
  names:
    en: [reload, reloading]
    ru: [перезарядка, заряжать]
  en: |
    An empty weapon takes that many actions to load. They can be spread over several turns.
    Type “reload”.
  ru: |
    Столько действий нужно, чтобы зарядить опустевшее оружие. Их можно растянуть на несколько ходов.
    Набери «перезаряжаю».

snap-fire:
  group: gear
  names:
    en: [snap-fire]
    ru: [стрельба навскидку, навскидку]
  en: |
    An unwieldy weapon shoots at −2 in a turn in which you have moved.
  ru: |
    Громоздкое оружие стреляет с −2, если в этот ход ты двигаешься.

calibre:
  group: gear
  names:
    en: [calibre, caliber, ammunition, ammo, arrows]
    ru: [калибр, боеприпасы, патроны, стрелы]
  en: |
    A weapon takes one kind of ammunition, which has its own weight and price. Each shot uses one from what you carry.
  ru: |
    Оружию подходит один вид боеприпасов, со своим весом и ценой. Каждый выстрел тратит один из твоего запаса.

durability:
  group: gear
  names:
    en: [durability, wear]
    ru: [прочность, износ]
  en: |
    How many hits a weapon can give, or armour take, before it breaks. Broken armour stops nothing, and a broken weapon is a decisive minus. See “rules repair”.
  ru: |
    Столько попаданий оружие нанесёт, а броня выдержит, прежде чем сломаться. Сломанная броня не защищает, сломанное оружие — решающий минус. См. «правила починка».

unconscious:
  group: conditions
  names:
    en: [unconscious, out cold]
    ru: [без сознания, обморок]
  en: |
    Helpless, unaware and unable to act; attacks need 5 less to hit.
    It ends on a save or with healing. There is no save for someone at 0 Health or turned to stone.
  ru: |
    Существо беспомощно, ничего не замечает и не действует; сложность атак по нему ниже на 5.
    Снимается спасброском или лечением. При 0 Здоровья и в окаменении спасброска нет.

bleeding:
  group: conditions
  names:
    en: [bleeding]
    ru: [кровоточит, кровотечение]
  en: |
    Loses its first turn, and then 1 Health each turn; attacks need 1 less to hit. Any healing stops it.
    Type “bandage my wounds”.
  ru: |
    Существо теряет первый ход, а потом по 1 Здоровья за ход; сложность атак по нему ниже на 1. Кровь останавливает любое лечение.
    Набери «перевязываю раны».

helpless:
  group: conditions
  names:
    en: [helpless]
    ru: [беспомощный]
  en: |
    Attackers have advantage, and a melee hit is a coup de grace. A save ends it.
  ru: |
    У атакующих боевое превосходство, а попадание в ближнем бою — это добивание. Снимается спасброском.

dominated:
  group: conditions
  names:
    en: [dominated, mind control]
    ru: [доминируемый, подчинение, чужая воля]
  en: |
    A dominated foe attacks its own side; a dominated hero loses turns. Either is open to attack, and can't react or flank.
    It gets a save every second turn.
  ru: |
    Подчинённый враг бьёт своих, подчинённый герой теряет ходы. Оба открыты для атак, не реагируют и не окружают.
    Спасбросок — раз в два хода.

slowed:
  group: conditions
  names:
    en: [slowed]
    ru: [замедленный, замедление]
  en: |
    Speed is no more than 2, though running still adds to it. A save ends it.
  ru: |
    Скорость не выше 2, хотя бег к ней по-прежнему прибавляется. Снимается спасброском.

surprised:
  group: conditions
  names:
    en: [surprised, ambush]
    ru: [захваченный врасплох, внезапность, засада]
  en: |
    Loses one turn, in which it is open to attack and can't flank. You surprise a foe by starting a fight from hiding, unseen, or while it sleeps.
  ru: |
    Существо теряет один ход, открыто для атак и не окружает. Так бывает, если начать бой из укрытия, невидимкой или пока враг спит.

dazed:
  group: conditions
  names:
    en: [dazed, shock]
    ru: [шок]
  en: |
    Open to attack, and can't react or flank. A dazed creature can't attack in its first turn. A save ends it.
  ru: |
    Существо открыто для атак, не реагирует и не окружает, а в первый ход не может атаковать. Снимается спасброском.

prone:
  group: conditions
  names:
    en: [prone, knocked down, trip]
    ru: [сбитый с ног, подножка, лёжа]
  en: |
    Attacks at −2, and is open in melee, but shots from afar are at −2. A climber or a flyer falls. Standing up costs 2 cells of movement.
    Type “trip the bandit”.
  ru: |
    Существо атакует с −2 и открыто в ближнем бою, зато издали по нему стреляют с −2. Лезущий или летящий падает. Встать стоит 2 клетки движения.
    Набери «сбиваю разбойника с ног».

immobilised:
  group: conditions
  names:
    en: [immobilised, immobilized, rooted]
    ru: [обездвиженный]
  en: |
    Can't leave its cell, but fights as usual. A save ends it.
  ru: |
    Существо не может сойти с клетки, но дерётся как обычно. Снимается спасброском.

deafened:
  group: conditions
  names:
    en: [deafened, deaf]
    ru: [оглохший, глухота]
  en: |
    Listening is at −10. A save ends it.
  ru: |
    Проверки на слух идут с −10. Снимается спасброском.

petrified:
  group: conditions
  names:
    en: [petrified, turned to stone]
    ru: [окаменевший, окаменение]
  en: |
    Unconscious, and takes 20 less damage from anything that isn't blunt. It lasts an hour, or until a healing spell.
  ru: |
    Существо без сознания и получает на 20 меньше урона от всего, кроме дробящего. Длится час или до лечащего заклинания.

weakened:
  group: conditions
  names:
    en: [weakened, weakness]
    ru: [ослабленный, слабость]
  en: |
    Its attacks deal half damage. A save ends it.
  ru: |
    Атаки существа наносят половину урона. Снимается спасброском.

blinded:
  group: conditions
  names:
    en: [blinded, blind]
    ru: [ослеплённый, слепота]
  en: |
    Open to attack, attacks at −4, notices at −10, and can't react or flank. A save ends it.
    Type “throw sand in the bandit's eyes”.
  ru: |
    Существо открыто для атак, само атакует с −4, замечает с −10, не реагирует и не окружает. Снимается спасброском.
    Набери «бросаю песок в глаза разбойнику».

marked:
  group: conditions
  names:
    en: [marked, taunt]
    ru: [отмеченный, метка, насмешка]
  en: |
    Goes for whoever marked it, and has −2 against anyone else. It ends when the marker falls, or with a new mark. A taunt marks a foe.
    Type “taunt the bandit”.
  ru: |
    Существо рвётся к тому, кто его отметил, а прочих атакует с −2. Метка спадает, когда отметивший повержен или появилась новая. Отметить врага можно насмешкой.
    Набери «дразню разбойника».

stunned:
  group: conditions
  names:
    en: [stunned]
    ru: [ошеломлённый, ошеломление]
  en: |
    Can't act or flank, and is open to attack; a flyer falls. It gets a save every second turn.
  ru: |
    Существо не действует, не окружает и открыто для атак; летящее падает. Спасбросок — раз в два хода.

restrained:
  group: conditions
  names:
    en: [restrained, held]
    ru: [удерживаемый, схваченный]
  en: |
    Can't move, attacks at −2 and is open to attack. It ends when the victim breaks free, or the holder steps away or can't act.
    Type “break free”.
  ru: |
    Существо не двигается, атакует с −2 и открыто для атак. Это кончается, когда оно вырвется, а держащий отойдёт или не сможет действовать.
    Набери «вырываюсь».

dying:
  group: conditions
  names:
    en: [dying, death, beaten]
    ru: [умирающий, смерть, при смерти, поражение]
  en: |
    At 0 Health you are unconscious, and roll d20 each turn: under 10 is a step toward death, and 20 wakes you with 1 Health. Any healing saves you.
    The third step before a rest kills a companion, or a hero in a strict game. Otherwise you are beaten instead, at once if you are alone, and usually wake robbed.
  ru: |
    При 0 Здоровья ты без сознания и каждый ход бросаешь d20: меньше 10 — шаг к смерти, 20 — приходишь в себя с 1 Здоровья. Спасает любое лечение.
    Третий шаг до отдыха убивает спутника, а в строгой игре и героя. В обычной тебя ждёт поражение (в одиночку — сразу), и чаще всего ты очнёшься без денег.

invisible:
  group: conditions
  names:
    en: [invisible, invisibility]
    ru: [невидимость, невидимый]
  en: |
    Foes don't pick you as a target or get free attacks, and any attack on you is at −4. You have advantage. It ends when you attack.
  ru: |
    Враги не выбирают тебя целью и не бьют вне очереди, а любая атака по тебе идёт с −4. У тебя боевое превосходство. Спадает, когда ты атакуешь.

flanked:
  group: conditions
  names:
    en: [flanked, flanking]
    ru: [окружение, фланг]
  en: |
    Two attackers on opposite sides of a creature both have advantage, if both can react. When you close in, you pick a flanking cell if one is in reach.
    Type “go around the bandit”.
  ru: |
    Двое по разные стороны от существа получают боевое превосходство, если оба способны реагировать. Подходя к врагу, ты сразу встаёшь на такую клетку, если хватает хода.
    Набери «обхожу разбойника с фланга».
