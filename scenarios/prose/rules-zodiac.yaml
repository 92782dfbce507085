# The handbook of the Zodiac rules. A topic that says `same` is the one in rules.yaml.

checks:
  group: checks
  names:
    en: [checks, simple check, difficulty]
    ru: [проверки, простая проверка, броски, сложность]
  en: |
    A simple check is a d6 plus a characteristic, against 5 (a door) or 10 (a cipher); ⚑ 3, 6 and 12 lie around them, and reaching it succeeds.
    ⚑ Pluses ahead by 2 give +2, and any spare minus −2. Your biography is priced apart.
    What has failed can't be tried the same way for a while.
    Type “odds climb the wall” or “why”.
  ru: |
    Простая проверка — это d6 и характеристика против 5 (дверь) или 10 (шифр); ⚑ бывают также 3, 6 и 12, равенство — успех.
    ⚑ Два лишних плюса дают +2, любой лишний минус — −2. Биография считается отдельно.
    Проваленное нельзя сразу повторить тем же способом.
    Набери «шансы залезть на стену» или «почему».

factors: same

biography:
  group: checks
  names:
    en: [biography, race, ties, kin]
    ru: [биография, раса, связи, родня]
  en: |
    What your biography covers needs no roll when nothing presses, and is otherwise ⚑ +2, or +4 in a contest or a very hard act; what comes near it is +1, and what goes against it −2.
    Sorcery, flight and telekinesis are only for those who have them in it. Its kin and its home turn up where people live.
    Type “biography”.
  ru: |
    То, что есть в биографии, в спокойную минуту удаётся без броска, а иначе даёт ⚑ +2, в состязании и в очень трудном деле +4; близкое к ней — +1, противное ей — −2.
    Колдовство, полёт и телекинез доступны лишь тем, у кого они записаны. Родня и родина встретятся там, где живут люди.
    Набери «биография».

signature:
  group: checks
  names:
    en: [signature acts, signature]
    ru: [коронные действия, коронное]
  en: |
    ⚑ For each level you can fix one thing from your biography on set terms, for good.
    The terms: always +1; no roll, once a day a level; no roll for 2 Soul; no roll but slowly; or a special check on your own Sign.
    Type “fix signature climbing daily”, and then “climb the wall as my signature act”.
  ru: |
    ⚑ За каждый уровень можно навсегда закрепить одно умение из биографии на твёрдых условиях.
    Условия: всегда +1; без броска раз в день за уровень; без броска за 2 ДЗ; без броска, но долго; особая проверка по своему Знаку.
    Набери «закрепить коронное лазание в день», а потом «залезть на стену коронным приёмом».

helpers:
  group: checks
  names:
    en: [helpers, group checks, contests, opposed checks]
    ru: [помощники, групповая проверка, состязания]
  en: |
    Each companion whose characteristic isn't 0 adds 1 to a simple check.
    Say “together” and everyone rolls; the totals give the order. ⚑ All must pass to sneak, climb or run; otherwise one will do.
    In a contest both sides roll, and the higher total wins.
    Type “outdrink the smith”, “arm-wrestle the smith” or “play dice with the smith”.
  ru: |
    Каждый спутник, у кого нужная характеристика не 0, даёт +1 к простой проверке.
    Скажи «вместе» — и бросают все, а суммы задают порядок. ⚑ Красться, лезть и бежать должен суметь каждый; в прочем хватит одного.
    В состязании бросают обе стороны, и побеждает большая сумма.
    Набери «перепить кузнеца», «побороться на руках с кузнецом» или «сыграть в кости с кузнецом».

special:
  group: checks
  names:
    en: [special check, walk, circle, falling short]
    ru: [особая проверка, круг, шаги]
  en: |
    Roll a d6 and add your level. Walk from your Sign toward the act's, a point a Sign, the way that your Rhesus runs. Strength is the points left plus your level there.
    Arriving does a simple thing; ⚑ 5 a fair one, 10 a hard one, 15 a very hard one, 20 an epic one. On your own Sign, add the lower of your Health and Soul levels.
    If the walk falls short, something else happens, in the manner of the Sign where it stopped. ⚑ Biography and situation add to the points.
    ⚑ It is rolled for heroic acts, for the last step of a challenge, and whenever you add “by the stars”.
  ru: |
    Брось d6 и прибавь уровень. Иди от своего Знака к Знаку дела, по очку за шаг, в сторону своего резуса. Сила — это остаток очков и твой уровень в том Знаке.
    Хватило дойти — выйдет простое; ⚑ 5 — среднее, 10 — трудное, 15 — очень трудное, 20 — эпическое. По своему Знаку прибавь меньший из уровней Здоровья и Души.
    Если очков не хватило, выйдет нечто иное, в духе Знака, где ты остановишься. ⚑ Биография и обстановка прибавляются к очкам.
    ⚑ Её бросают для подвигов, для последнего шага испытания и когда ты добавишь «по звёздам».

challenges:
  group: checks
  names:
    en: [challenges, long tasks]
    ru: [испытания, долгие задачи]
  en: |
    ⚑ A long task needs so many successes before so many failures. Any sensible act can be a step, and a way that you have tried is a decisive minus.
    A step above hard is a band easier than it would be alone. The winning step is a special check, if you could pass one. Winning pays 40 experience for each success.
  ru: |
    ⚑ В долгой задаче нужно набрать столько-то успехов раньше стольких-то провалов. Шагом может быть любое разумное действие, а повтор — решающий минус.
    Шаг труднее «трудного» на ступень легче обычного. Решающий шаг — особая проверка, если она тебе по силам. Победа даёт по 40 опыта за успех.

own-dice: same

blood:
  group: heroes
  names:
    en: [blood groups, archetypes, characteristics, mage, trickster, fighter, medium]
    ru: [группы крови, архетипы, характеристики, маг, ловкач, боец, медиум]
  en: |
    A d4 makes you a Mage (Mind 2, Body −2), a Trickster (Agility 2, Mind −2), a Fighter (Body 2, Agility −2) or a Medium (Intuition 2, Agility and Body −1).
    Your Sign's element adds 1: Fire to Agility, Earth to Body, Air to Mind, Water to Intuition. Mana is twice your highest characteristic at birth.
    Type “sheet”.
  ru: |
    По d4 ты Маг (Разум 2, Тело −2), Ловкач (Ловкость 2, Разум −2), Боец (Тело 2, Ловкость −2) или Медиум (Интуиция 2, Ловкость и Тело −1).
    Стихия Знака даёт +1: Огонь — к Ловкости, Земля — к Телу, Воздух — к Разуму, Вода — к Интуиции. Мана — удвоенная высшая характеристика при рождении.
    Набери «лист».

signs:
  group: heroes
  names:
    en: [signs, rhesus, zodiac, temperament]
    ru: [знаки, резус, зодиак, темперамент]
  en: |
    Your main Sign's level is your level. Positive Rhesus runs Aries, Pisces, Aquarius; negative runs Aries, Taurus, Gemini. Ophiuchus lies the whole way round.
    Everyone has a Sign, and it is a temperament: ⚑ each makes one way of dealing with them easier, and another harder.
    Type “examine the smith”.
  ru: |
    Уровень Основного Знака — это твой уровень. Положительный резус идёт от Овна к Рыбам и Водолею, отрицательный — к Тельцу и Близнецам. До Змееносца — полный круг.
    Знак есть у каждого, и это его нрав: ⚑ один подход к человеку он облегчает, а другой затрудняет.
    Набери «осмотреть кузнеца».

powers:
  group: heroes
  names:
    en: [special powers, aura]
    ru: [особые силы, аура]
  en: |
    Each Sign has a special power, which your sheet gives and which grows at level 5. It is an aura, alight at the start of every fight; a chance of 20% is 1–4 on a d20.
    If it is put out, restoring it takes 5 Action Points and is no combat action.
    Type “restore my aura”.
  ru: |
    У каждого Знака своя особая сила: она записана на листе и растёт на 5-м уровне. Это аура, и в начале боя она всегда горит; 20% — это 1–4 на d20.
    Погасшую ауру возвращают за 5 ОД, и это не боевое действие.
    Набери «восстановить ауру».

specialities:
  group: heroes
  names:
    en: [specialities, enchanting, transfusion, radiance, mimicry, transfiguration, eidolons, summoning, healer, thief, bard]
    ru: [специальности, зачарование, переливание, излучение, мимикрия, преображение, эйдолоны, призыв, целитель, вор, бард]
  en: |
    Your own speciality needs no check. Another Sign's needs a special check of strength 6 or more, and is weaker. None works at 0 Soul, and each draws counter-attacks.
    All but crafts have a use a day for each level, which a failure spends. Radiance and Summoning are combat actions; the rest are free.
    Type “enchant my sword with fire”, “transfuse health to the mercenary”, “radiate Flame Touch at the wolf”, “mimic the wolf”, “transfigure”, “call up the wolf”.
    Type “lay hands on the mercenary”, “steal spheres from the wolf”, “sing the title Monster-bane” or “specialities”.
  ru: |
    Своя специальность не требует проверки. Чужая требует особой, силой от 6, и действует слабее. При пустой Душе не работает ни одна, и каждая вызывает контратаки.
    Все, кроме ремёсел, даются раз в день за уровень, и провал тоже в счёт. Излучение и Призыв — боевые действия, прочие свободны.
    Набери «зачаровать меч огнём», «перелить наёмнику здоровье», «излучить Огненное касание на волка», «скопировать приём волка», «преобразиться», «вызвать волка на помощь».
    Набери «возложить руки на наёмника», «украсть у волка сферы», «воспеть Грозу чудовищ» или «специальности».

crafts:
  group: heroes
  names:
    en: [crafts, spheres, assembly, disassembly, synthesis, alchemy, astrology]
    ru: [ремёсла, сферы, сборка, разбор, синтез, алхимия, астрология]
  en: |
    A beaten foe leaves a Sphere of its Sign for each level. ⚑ Gear takes 3 Spheres of its element a level, a potion or card 2, and you can make up to one level above your own.
    Crafts are unlimited, outside fights. Another Sign's needs a special check, and a failure costs Soul, or Spheres in Assembly.
    Type “recipes”, “assemble a caftan”, “disassemble the knife”, “synthesise an ember sword”, “distil a red potion” or “chart a card of the Sun”.
  ru: |
    Побеждённый враг оставляет по Сфере своего Знака за уровень. ⚑ На вещь идёт 3 Сферы её стихии за уровень, на зелье или карту — 2; сделать можно то, что выше тебя не более чем на уровень.
    Ремёсла не ограничены, но только вне боя. Чужое требует особой проверки, а провал стоит Души или, при Сборке, Сфер.
    Набери «рецепты», «собрать кафтан из сфер», «разобрать нож на сферы», «синтезировать тлеющий меч», «выгнать красное зелье» или «начертить солнечную карту».

techniques:
  group: heroes
  names:
    en: [techniques, aspects, aspect units, slots]
    ru: [приёмы, аспекты, единицы аспекта, ячейки]
  en: |
    A technique spends its Aspect: Action Points, Mana, Health or Soul. With a Time technique you bank unspent points, up to 1 + level a turn.
    Gear lends you its technique. Each fight's Aspect Units go to your weapon, and again to one thing worn; at its price the technique is yours.
    Learned techniques of your main Aspect are always ready. Passives and the rest need slots, one a level. At 0 Soul only your weapon's works, and only if learned.
    Type “techniques”, “use Wind Lash on the wolf”, “slot Wind Lash”, “aspect mana” or “send units to the robe”.
  ru: |
    Приём тратит свой Аспект: ОД, Ману, Здоровье или Душу. С приёмом Времени лишние ОД копятся, до 1 + уровень за ход.
    Вещь одалживает свой приём. Единицы Аспекта за бой идут в оружие и столько же — в одну надетую вещь; набралась цена — приём твой.
    Выученные приёмы основного Аспекта всегда под рукой. Пассивным и прочим нужны ячейки, по одной на уровень. При пустой Душе работает лишь приём оружия, если он выучен.
    Набери «приёмы», «применить Воздушную плеть на волка», «в ячейку Воздушная плеть», «аспект мана» или «единицы в мантию».

growth:
  group: heroes
  names:
    en: [experience, growth, veteran]
    ru: [опыт, развитие, ветеран]
  en: |
    Experience buys levels in Signs, characteristics, Health and Soul. Other Signs are half price in your blood's element, or 250 less in the two elements beside your own.
    ⚑ A risky check pays 15, a special one 40, and a foe got past without a fight 30 a level. A beaten foe pays 4–10 a level.
    ⚑ Doing what your biography covers pays 35, a new method 40, and a place where you met someone 50.
    A veteran starts with 7000 experience, 100 Aspect Units and 1000 gold.
    Type “train” or “train health”.
  ru: |
    За опыт растут Знаки, характеристики, Здоровье и Душа. Чужие Знаки вдвое дешевле в стихии твоей крови или на 250 дешевле в двух стихиях, соседних с твоей.
    ⚑ Рискованная проверка даёт 15, особая — 40, обойдённый без боя враг — 30 за уровень. Побеждённый — 4–10 за уровень.
    ⚑ Дело из твоей биографии даёт 35, новый способ — 40, место, где удалось с кем-то познакомиться, — 50.
    Ветеран начинает с 7000 опыта, 100 ЕА и 1000 золотых.
    Набери «развить» или «развить здоровье».

titles:
  group: heroes
  names:
    en: [titles]
    ru: [титулы]
  en: |
    A deed earns a Title, which gives a small bonus. You wear one at a time, and change it at midnight.
    Type “titles”.
  ru: |
    Титул даётся за дело и приносит небольшой бонус. Носить можно один, а сменить — в полночь.
    Набери «титулы».

midnight:
  group: heroes
  names:
    en: [midnight, sleep, rest, healing]
    ru: [полночь, сон, отдых, лечение]
  en: |
    Midnight refills Soul, the day's uses, and Health if it is above 0; ⚑ a night's sleep counts as one. Mana refills for each fight.
    Each night without sleep is −2 to characteristics and −1 to every Sign. ⚑ A dressing, or an hour's rest twice a day, mends d4+1.
    Type “sleep”, “rest” or “treat my wounds”.
  ru: |
    Полночь восполняет Душу, дневные применения и Здоровье, если оно выше 0; ⚑ ночной сон идёт за полночь. Мана полна к каждому бою.
    Каждая бессонная ночь — это −2 к характеристикам и −1 ко всем Знакам. ⚑ Перевязка или час отдыха (дважды в день) лечат d4+1.
    Набери «спать», «отдохнуть» или «перевязать раны».

credit:
  group: heroes
  names:
    en: [Twisted Terra, author, rulings]
    ru: [Twisted Terra, автор, наши решения]
  en: |
    These rules follow Twisted Terra, a tabletop game by Aleksandr “NoNsense” Kulkov. What is marked ⚑ is our own ruling.
  ru: |
    Эти правила следуют настольной игре Twisted Terra Александра «NoNsense» Кулькова. Знаком ⚑ отмечены наши собственные решения.

realms: same

bestiary: same

companions: same

talking: same

orders: same

shops: same

taint:
  group: world
  names:
    en: [taint, bending]
    ru: [скверна, изгиб закона]
  en: |
    ⚑ You can spend as many days in an alien realm as your Intuition before it taints you. 3 Soul washes off a point, and 6 bends the realm's law for a scene.
    Type “cleanse myself” or “bend the law”.
  ru: |
    ⚑ В чужом мире можно без вреда пробыть столько дней, какова твоя Интуиция. За 3 ДЗ смывается очко скверны, за 6 закон мира на сцену прогибается.
    Набери «очиститься» или «изогнуть закон».

battles:
  group: world
  names:
    en: [mass battles, armies]
    ru: [битвы, войска]
  en: |
    ⚑ The larger army has 10 tokens. Each round you roll to lead: the side that is outled loses a d4 of them, and the other 1. Your own part takes 1 more, or hurts you.
  ru: |
    ⚑ У большего войска 10 жетонов. Каждый раунд ты бросаешь за командование: проигравшая сторона теряет d4 жетонов, другая — 1. Личная доблесть снимает ещё 1 или стоит тебе ран.

turns:
  group: fights
  names:
    en: [turns, action points, movement, initiative, synchronisation]
    ru: [ход, очки действия, движение, очерёдность, синхронизация]
  en: |
    A d6 each sets the order. If your d4 matches your blood group you synchronise, and get an extra turn of 5 Action Points.
    A line is a turn: 6 Action Points and one combat action, with no moving after it. An attack costs 3; a cell costs 1, up to your Speed, with one diagonal.
    You walk into range by yourself. Items (⚑ 1 point), free specialities and changes of gear leave the turn open, and “wait” ends it.
    Type “attack the wolf”, “step back and shoot”, “delay” or “map”.
  ru: |
    Очерёдность решает d6. Если твоя d4 совпала с группой крови, это синхронизация: лишний ход на 5 ОД.
    Строка — это ход: 6 ОД и одно боевое действие, после которого не двигаются. Атака стоит 3, клетка — 1, не дальше Скорости и с одной диагональю.
    На нужную дальность ты выходишь без напоминания. Предметы (⚑ 1 ОД), свободные специальности и смена вещей хода не кончают, а «ждать» кончает.
    Набери «атаковать волка», «отступить и выстрелить», «отложить ход» или «карта».

damage:
  group: fights
  names:
    en: [damage, defences, soul, armour]
    ru: [урон, защиты, душа, броня]
  en: |
    Attacks don't miss. PD stops fixed physical damage, and PD(D) any with a die. MD(Mana) stops Fire and Air, MD(Life) Water and Earth, MD(Time) Light and Dark, MD(Soul) Force and Sound.
    Nothing stops supernatural damage. Mystic damage meets the sum of all defences; against none it deals only 1 a level.
    Soul pays for blocked physical damage, at most 2 for a Fighter. Magic that gets through costs a Trickster 2 Soul and a Fighter 1. A Medium may let blows through.
    Type “stop blocking” or “start blocking”.
  ru: |
    Атаки не промахиваются. ФЗ держит фиксированный физический урон, ФЗ(D) — урон с костью. МЗ(М) держит Огонь и Воздух, МЗ(Ж) — Воду и Землю, МЗ(В) — Свет и Тьму, МЗ(Д) — Силу и Звук.
    Сверхъестественный урон не держит ничто. Из мистического вычитают сумму всех защит, а без защит он наносит лишь 1 за уровень.
    За отбитый физический урон платит Душа, у Бойца — не больше 2. Прошедшая магия стоит Ловкачу 2 ДЗ, Бойцу — 1. Медиум может не блокировать.
    Набери «не блокировать» или «снова блокировать».

criticals:
  group: fights
  names:
    en: [criticals, misses]
    ru: [криты, промахи]
  en: |
    When your damage or healing die shows 1, roll a d4. Your blood group doubles the die's maximum and drops the constant; the farthest number keeps the 1; the rest miss.
    Special damage isn't doubled. Monsters have no criticals, nor has a fight between people.
  ru: |
    Если на твоей кости урона или лечения 1, брось d4. Твоя группа крови удваивает максимум кости без прибавки; самое дальнее число оставляет единицу; прочие — промах.
    Особый урон не удваивается. У чудовищ критов нет, как и в бою между людьми.

weapons:
  group: fights
  names:
    en: [weapons, gear, changing gear]
    ru: [оружие, снаряжение, смена вещей]
  en: |
    Dirks, swords and axes hit hard; gloves, rods and staves bring effects. A bow has a dead zone, a spear hits two cells in line, an orb strikes beside any friend, a pistol spreads special damage.
    You have slots for a weapon, shield, head, chest and two accessories. In a fight, taking off costs 3 Action Points and 1 Soul, putting on 1 point, and changing weapon 6 and 2 Soul.
    Type “examine my sword”, “wield the axe” or “wear the cap”.
  ru: |
    Кинжалы, мечи и топоры бьют сильно; перчатки, жезлы и посохи дают эффекты. У лука есть мёртвая зона, копьё бьёт две клетки подряд, шар — рядом с любым союзником, пистоль делит особый урон.
    Места: оружие, щит, голова, грудь и два аксессуара. В бою снять вещь стоит 3 ОД и 1 ДЗ, надеть — 1 ОД, сменить оружие — 6 ОД и 2 ДЗ.
    Набери «осмотреть меч», «вооружиться топором» или «надеть шапку».

unarmed:
  group: fights
  names:
    en: [unarmed, identify, monsters, leaders]
    ru: [без оружия, опознание, чудовища, вожаки]
  en: |
    A bare-handed blow costs 3 Action Points, or 5 with both hands full, and is no combat action. It deals the lower of your level and Body, or deals 1 and identifies the foe.
    A monster's d20 picks a technique or a plain attack; a leader chooses. ⚑ Its Health comes from Strength, its Speed from Agility, its techniques from Wisdom.
    Type “kick the wolf” or “identify the wolf”.
  ru: |
    Удар без оружия стоит 3 ОД, а с занятыми руками 5, и это не боевое действие. Он наносит меньшее из уровня и Тела либо наносит 1 и опознаёт врага.
    Чудовище выбирает приём или атаку по d20, вожак — по своей воле. ⚑ Здоровье у него от Силы, Скорость — от Ловкости, приёмы — от Мудрости.
    Набери «пнуть волка» или «опознать волка».

counters:
  group: fights
  names:
    en: [counter-attacks, combined action, tricks]
    ru: [контратаки, комбинированное действие, трюки]
  en: |
    A harmless technique and then any other are one combined action, in a turn with no items.
    That, control, a speciality or a trance technique draws an attack from each adjacent foe, once a round each.
    Anything else is a trick: ⚑ 3 Action Points and a check. Defending is a combat action, for +1 PD and PD(D).
    Type “trip the wolf”, “threaten the bandit” or “defend”.
  ru: |
    Безвредный приём и следом любой другой — это одно комбинированное действие, если в ходу не было предметов.
    Оно, подчинение, специальность или приём в трансе вызывают атаку каждого соседнего врага, по разу за раунд.
    Всё прочее — трюк: ⚑ 3 ОД и проверка. Защита — боевое действие, она даёт +1 к ФЗ и ФЗ(D).
    Набери «сбить волка с ног», «пригрозить разбойнику» или «защищаться».

trance:
  group: fights
  names:
    en: [trance]
    ru: [транс]
  en: |
    Once a day, when a foe's blow empties your Soul, a trance takes you for three turns. Your Health can't fall below 1.
    Three techniques, other than Soul's, cost nothing and take no combat action.
  ru: |
    Раз в день, когда удар врага опустошает Душу, ты на три хода входишь в транс. Здоровье не падает ниже 1.
    Три приёма, кроме приёмов Души, ничего не стоят и не тратят боевого действия.

near-death:
  group: fights
  names:
    en: [near death, rage, panic, shock, death, strict]
    ru: [при смерти, ярость, паника, оцепенение, смерть, строгий режим]
  en: |
    At 0 to −2 Health, positive Rhesus rages (+3 damage, at the nearest foe) and negative panics (+2 PD, and runs). The game plays those turns.
    At −3 to −5 it is berserk (+4, at anyone) or shock (+4 PD, +2 PD(D), no moving). Afterwards you faint; at −6 you fall.
    ⚑ Defeat leads on. Under --strict, −6 is death, and so is a faint with nobody there to heal you.
  ru: |
    При Здоровье от 0 до −2 положительный резус впадает в ярость (+3 к урону, по ближайшему врагу), отрицательный — в панику (+2 к ФЗ и бегство). Эти ходы делает игра.
    От −3 до −5 — исступление (+4, по любому) или оцепенение (+4 к ФЗ, +2 к ФЗ(D), не сойти с места). После боя ты теряешь сознание, а при −6 падаешь сразу.
    ⚑ После поражения игра продолжается. С ключом --strict −6 — это смерть, как и обморок, если лечить тебя некому.
