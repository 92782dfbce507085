# The messages of the Zodiac rules. `KEY@zodiac` is said in place of the shared KEY.

# Other ways of saying the shared messages.
monster.rolls@zodiac:
  en: "Strength {strength}, Agility {agility}, Wisdom {wisdom}. “identify {it}” in a fight would tell you more."
  ru: "Сила {strength}, Ловкость {agility}, Мудрость {wisdom}. Больше расскажет «опознать {it:acc}» в бою."
factor.cliche@zodiac: {en: "biography", ru: "биография"}
challenge.barred@zodiac: {en: "Fighting skill won't serve here.", ru: "Боевые навыки здесь не помогут."}
hopeless@zodiac:
  en: "No roll could manage that as things stand. A better tool, place or moment would give you +2."
  ru: "Сейчас этого не вытянет никакой бросок. Орудие, место или момент получше дали бы +2."
hint.fight@zodiac:
  en: "You could try “attack {it}”, “identify {it}”, “threaten {it}”, “defend”, “flee” or “surrender”; “techniques” lists the rest."
  ru: "Можно попробовать «атаковать {it:acc}», «опознать {it:acc}», «запугать {it:acc}», «защищаться», «убежать» или «сдаться»; остальное покажут «приёмы»."
creation.ready: {en: "{number}) {name}: {titles:list}", ru: "{number}) {name}: {titles:list}"}
creation.name@zodiac:
  en: "Press Enter to play {name} ({cliches:list}), type a number for one of those above, or type a name to make a hero of your own."
  ru: "Нажми Enter, чтобы взять героя сценария: {name} ({cliches:list}). Или введи номер одного из четверых. Или имя — и создай своего."
command.help@zodiac:
  en: |-
    Type what your hero does, in your own words:
    “climb the wall”, “ask her about the road”, “step back and use Wind Lash on the wolf”.
    A check is a d6 and a characteristic, +2 if your biography covers the act (+4 if it is very hard), ±2 for how you go about it.
    In a fight a line is a turn: 6 Action Points and one combat action.

    look, exits, map — where you are
    inventory, sheet, biography — what you carry, who you are
    techniques, specialities, titles — what you can use
    spheres, recipes, wares — what you can make and buy
    goal, topics, bestiary — what you are about, and what you know
    train, signature — spend experience, fix a signature act
    odds …, why — the chances of an action; the last verdict in full
    rules …, roll 3d6+2 — explain a rule, roll dice
    themes — switch off what you don't want to meet
    again, undo — repeat the last action, take back the last turn
    restart, quit — begin afresh, leave; every turn is already saved
  ru: |-
    Пиши своими словами, что делает герой:
    «залезть на стену», «спросить её о дороге», «отступить и применить Воздушную плеть на волка».
    Проверка — это d6 и характеристика; +2, если дело есть в биографии (+4, если оно очень трудное), и ±2 за то, как ты за него берёшься.
    В бою строка — это ход: 6 очков действия и одно боевое действие.

    осмотреться, выходы, карта — где ты
    инвентарь, лист, биография — что при тебе и кто ты
    приёмы, специальности, титулы — что тебе доступно
    сферы, рецепты, товары — что можно сделать и купить
    цель, бестиарий — к чему ты идёшь и что знаешь
    развить, коронное — потратить опыт, закрепить коронное действие
    шансы …, почему — шансы заявки; последний вердикт целиком
    правила … — объяснить правило
    ещё раз, отмена — повторить действие, взять ход назад
    заново, выход — начать сначала, закончить; каждый ход уже сохранён

# Names.
zodiac.name: {en: "{name}", ru: "{name}"}
zodiac.line: {en: "{things:list}.", ru: "{things:list}."}
zodiac.pair: {en: "{what} {amount}", ru: "{what} {amount}"}
zodiac.noted: {en: "{name} ({notes:list})", ru: "{name} ({notes:list})"}
zodiac.aries: {en: "Aries", ru: "Овен"}
zodiac.taurus: {en: "Taurus", ru: "Телец"}
zodiac.gemini: {en: "Gemini", ru: "Близнецы"}
zodiac.cancer: {en: "Cancer", ru: "Рак"}
zodiac.leo: {en: "Leo", ru: "Лев"}
zodiac.virgo: {en: "Virgo", ru: "Дева"}
zodiac.libra: {en: "Libra", ru: "Весы"}
zodiac.scorpio: {en: "Scorpio", ru: "Скорпион"}
zodiac.sagittarius: {en: "Sagittarius", ru: "Стрелец"}
zodiac.capricorn: {en: "Capricorn", ru: "Козерог"}
zodiac.aquarius: {en: "Aquarius", ru: "Водолей"}
zodiac.pisces: {en: "Pisces", ru: "Рыбы"}
zodiac.ophiuchus: {en: "Ophiuchus", ru: "Змееносец"}
zodiac.cetus: {en: "Cetus", ru: "Кит"}
zodiac.agility: {en: "Agility", ru: "Ловкость"}
zodiac.body: {en: "Body", ru: "Тело"}
zodiac.mind: {en: "Mind", ru: "Разум"}
zodiac.intuition: {en: "Intuition", ru: "Интуиция"}
zodiac.mage: {en: "Mage", ru: "Маг"}
zodiac.trickster: {en: "Trickster", ru: "Ловкач"}
zodiac.fighter: {en: "Fighter", ru: "Боец"}
zodiac.medium: {en: "Medium", ru: "Медиум"}
zodiac.positive: {en: "positive", ru: "положительный"}
zodiac.negative: {en: "negative", ru: "отрицательный"}
zodiac.health: {en: "Health", ru: "Здоровье"}
zodiac.soul: {en: "Soul", ru: "Душа"}
zodiac.mana: {en: "Mana", ru: "Мана"}
zodiac.time: {en: "Time", ru: "Время"}
zodiac.life: {en: "Life", ru: "Жизнь"}
zodiac.speed: {en: "Speed", ru: "Скорость"}
zodiac.damage: {en: "damage", ru: "урон"}
zodiac.healing: {en: "healing", ru: "лечение"}
zodiac.pd: {en: "PD", ru: "ФЗ"}
zodiac.pdd: {en: "PD(D)", ru: "ФЗ(D)"}
zodiac.md-mana: {en: "MD(Mana)", ru: "МЗ(М)"}
zodiac.md-life: {en: "MD(Life)", ru: "МЗ(Ж)"}
zodiac.md-time: {en: "MD(Time)", ru: "МЗ(В)"}
zodiac.md-soul: {en: "MD(Soul)", ru: "МЗ(Д)"}
zodiac.defences: {en: "defences", ru: "все защиты"}
zodiac.type.physical: {en: "physical", ru: "физический"}
zodiac.type.fire: {en: "Fire", ru: "Огонь"}
zodiac.type.air: {en: "Air", ru: "Воздух"}
zodiac.type.water: {en: "Water", ru: "Вода"}
zodiac.type.earth: {en: "Earth", ru: "Земля"}
zodiac.type.light: {en: "Light", ru: "Свет"}
zodiac.type.dark: {en: "Dark", ru: "Тьма"}
zodiac.type.force: {en: "Force", ru: "Сила"}
zodiac.type.sound: {en: "Sound", ru: "Звук"}
zodiac.type.supernatural: {en: "supernatural", ru: "сверхъестественный"}
zodiac.type.mystic: {en: "mystic", ru: "мистический"}
zodiac.element.fire: {en: "Fire", ru: "Огонь"}
zodiac.element.earth: {en: "Earth", ru: "Земля"}
zodiac.element.air: {en: "Air", ru: "Воздух"}
zodiac.element.water: {en: "Water", ru: "Вода"}
zodiac.element.star: {en: "Ophiuchus", ru: "Змееносец"}
zodiac.arm.dirk: {en: "dirk", ru: "кинжал"}
zodiac.arm.sword: {en: "sword", ru: "меч"}
zodiac.arm.axe: {en: "axe", ru: "топор"}
zodiac.arm.gloves: {en: "gloves", ru: "перчатки"}
zodiac.arm.rod: {en: "rod", ru: "жезл"}
zodiac.arm.staff: {en: "staff", ru: "посох"}
zodiac.arm.bow: {en: "bow", ru: "лук"}
zodiac.arm.spear: {en: "spear", ru: "копьё"}
zodiac.arm.orb: {en: "orb", ru: "шар"}
zodiac.arm.pistol: {en: "pistol", ru: "пистоль"}
zodiac.slot.head: {en: "head", ru: "голова"}
zodiac.slot.chest: {en: "chest", ru: "грудь"}
zodiac.slot.shield: {en: "shield arm", ru: "рука со щитом"}
zodiac.slot.accessory: {en: "accessory", ru: "аксессуар"}
zodiac.sort.undead: {en: "undead", ru: "нежить"}
zodiac.sort.person: {en: "a person", ru: "человек"}
zodiac.sort.beast: {en: "a beast", ru: "зверь"}
zodiac.sort.spirit: {en: "a monster", ru: "чудовище"}
zodiac.leader: {en: "a leader", ru: "вожак"}
zodiac.enchanting: {en: "Enchanting", ru: "Зачарование"}
zodiac.transfusion: {en: "Transfusion", ru: "Переливание"}
zodiac.radiance: {en: "Radiance", ru: "Излучение"}
zodiac.mimicry: {en: "Mimicry", ru: "Мимикрия"}
zodiac.transfiguration: {en: "Transfiguration", ru: "Преображение"}
zodiac.summoning: {en: "Summoning", ru: "Призыв"}
zodiac.healer: {en: "Healer", ru: "Целитель"}
zodiac.thief: {en: "Thief", ru: "Вор"}
zodiac.bard: {en: "Bard", ru: "Бард"}
zodiac.assembly: {en: "Assembly", ru: "Сборка"}
zodiac.disassembly: {en: "Disassembly", ru: "Разбор"}
zodiac.synthesis: {en: "Synthesis", ru: "Синтез"}
zodiac.alchemy: {en: "Alchemy", ru: "Алхимия"}
zodiac.astrology: {en: "Astrology", ru: "Астрология"}

# The biography.
zodiac.race.human: {en: "human", ru: "человек"}
zodiac.race.elf: {en: "elf", ru: "эльф"}
zodiac.race.dwarf: {en: "dwarf", ru: "гном"}
zodiac.race.giant: {en: "giant", ru: "великан"}
zodiac.race.halfling: {en: "halfling", ru: "полурослик"}
zodiac.race.orc: {en: "orc", ru: "орк"}
zodiac.race.goblin: {en: "goblin", ru: "гоблин"}
zodiac.race.pony: {en: "pony", ru: "пони"}
zodiac.race.panda: {en: "panda", ru: "панда"}
zodiac.race.catfolk: {en: "catfolk", ru: "котолюд"}
zodiac.race.automaton: {en: "automaton", ru: "автомат"}
zodiac.gift.telekinesis: {en: "telekinesis", ru: "телекинез"}
zodiac.gift.wings: {en: "flight", ru: "полёт"}
zodiac.gift.venom: {en: "a poisonous touch", ru: "ядовитое касание"}
zodiac.gift.night-shape: {en: "a mushroom by night", ru: "ночью — гриб"}
zodiac.gift.night-eyes: {en: "night sight", ru: "ночное зрение"}
zodiac.gift.rich: {en: "100 more gold", ru: "на 100 золотых больше"}
zodiac.gift.poor: {en: "100 less gold", ru: "на 100 золотых меньше"}
zodiac.gift.swift: {en: "Speed +1", ru: "Скорость +1"}
zodiac.gift.lame: {en: "Speed −1", ru: "Скорость −1"}
zodiac.life.race: {en: "Race: {race}.", ru: "Раса: {race}."}
zodiac.life.covers: {en: "Good at (+2 to +4): {things:list}.", ru: "Умеешь (от +2 до +4): {things:list}."}
zodiac.life.against: {en: "Bad at (−2): {things:list}.", ru: "Не даётся (−2): {things:list}."}
zodiac.life.gifts: {en: "Out of the ordinary: {things:list}.", ru: "Особенности: {things:list}."}
zodiac.life.ties: {en: "Ties: {things:list}.", ru: "Связи: {things:list}."}
zodiac.life.home: {en: "Home: {things}.", ru: "Родина: {things}."}
zodiac.life.signatures: {en: "Signature acts: {things:list}.", ru: "Коронные действия: {things:list}."}
zodiac.life.unchanged:
  en: "That changes nothing. A biography can cover up to {most} of: {names:list}."
  ru: "От этого ничего не меняется. В биографии может быть до {most} умений из таких: {names:list}."
zodiac.tie: {en: "your {it:bare}", ru: "{it}"}
zodiac.tie.named: {en: "your {it:bare} {name}", ru: "{it} {name}"}
zodiac.tie.appears:
  en: "A face from your own story is here: {who}, who would come along if asked (“hire my {it:bare}”)."
  ru: "А вот и лицо из твоей биографии: {who}. Можно позвать с собой: «нанять {it:acc}»."
zodiac.tie.rival:
  en: "A face from your own story is here: {who}, who has forgotten nothing."
  ru: "А вот и лицо из твоей биографии: {who}. Он ничего не забыл."
zodiac.home:
  en: "{name} is close by, and people here know your face."
  ru: "Неподалёку твоя родина, {name}, и здесь тебя знают в лицо."
zodiac.home.east: {en: The lane to your old home goes east., ru: Просёлок к родному дому уходит на восток.}
zodiac.home.west: {en: The lane to your old home goes west., ru: Просёлок к родному дому уходит на запад.}
zodiac.signature: {en: "your signature act", ru: "коронное действие"}
zodiac.signature.act: {en: "{ground} ({terms})", ru: "{ground} ({terms})"}
zodiac.terms.bonus: {en: "bonus: always +1", ru: "бонус: всегда +1"}
zodiac.terms.daily: {en: "daily: no roll, once a day for each level", ru: "в день: без броска, раз в день за уровень"}
zodiac.terms.cost: {en: "cost: no roll, for 2 Soul", ru: "цена: без броска за 2 ДЗ"}
zodiac.terms.slow: {en: "time: no roll, but slowly", ru: "время: без броска, но долго"}
zodiac.terms.check: {en: "check: a special check on your own Sign", ru: "проверка: особая, по своему Знаку"}
zodiac.signature.how:
  en: |-
    You can fix one signature act a level, out of {ground:or}.
    The terms are one of: {terms:list}.
    Type, for instance, “fix signature climbing daily”.
  ru: |-
    За каждый уровень можно закрепить одно коронное действие из таких: {ground:or}.
    Условия на выбор — {terms:list}.
    Набери, например, «закрепить коронное лазание в день».
zodiac.signature.standing:
  en: "Your signature act is fixed: {ground} ({terms})."
  ru: "Коронное действие закреплено: {ground} ({terms})."
zodiac.signature.fixed:
  en: "Your signature act is fixed: {ground} ({terms}). Add “as my signature act” to a line to use it."
  ru: "Коронное действие закреплено: {ground} ({terms}). Чтобы пустить его в ход, добавь к заявке «коронным приёмом»."
zodiac.waived.everyday:
  en: "(No roll: your biography covers {ground}.)"
  ru: "(Без броска: есть в биографии — {ground}.)"
zodiac.waived.daily:
  en: "(No roll: one of today's signature acts.)"
  ru: "(Без броска: коронное действие на сегодня.)"
zodiac.waived.cost:
  en: "(No roll: your signature act, for {soul} Soul.)"
  ru: "(Без броска: коронное действие за {soul} ДЗ.)"
zodiac.waived.slow:
  en: "(No roll: your signature act, in your own time.)"
  ru: "(Без броска: коронное действие, не торопясь.)"

# Making a hero.
zodiac.ask.biography:
  en: "Write a few sentences of biography: race, trades, gifts, weaknesses, home and kin. It counts for more than any number."
  ru: "Напиши несколько фраз биографии: раса, ремёсла, дары, слабости, родина и родня. Она весит больше любых чисел."
zodiac.ask.corrections:
  en: "Press Enter if that is right, or correct it: “also climbing”, “not cooking”, “afraid of heights”, “gift: plants grow when I sing”."
  ru: "Нажми Enter, если всё верно, или поправь: «ещё лазание», «не стряпня», «боюсь высоты», «дар: от моих песен растут травы»."
zodiac.ask.blood:
  en: "Blood group and Rhesus are a d4 each. Press Enter to roll, or type what your own dice gave, as in “4+” or “2−”."
  ru: "Группа крови и резус — по d4. Нажми Enter, чтобы бросить, или введи, что выпало у тебя: «4+», «2−»."
zodiac.ask.sign:
  en: "Choose your main Sign: {signs:or}. Or press Enter to roll two d6 (or type your own, as in “3 5”), and abide by them."
  ru: "Выбери Основной Знак: {signs:or}. Или нажми Enter и брось два d6 (можно свои: «3 5») — тогда решат они."
zodiac.sign.dice: {en: "The dice show {first} and {second}.", ru: "На костях {first} и {second}."}
zodiac.double.sign: {en: "{sign}, with +1 to your lowest characteristic", ru: "{sign} и +1 к низшей характеристике"}
zodiac.double.reroll: {en: "a reroll, with one more skill point", ru: "перебросить и получить ещё одно очко умений"}
zodiac.ask.double: {en: "A double! Choose: {options:list}.", ru: "Дубль! Выбирай: {options:list}."}
zodiac.ask.skills:
  en: "Spend {points} skill points on other Signs, as in “Taurus, Virgo 2”. Enter takes the nearest: {near}."
  ru: "Раздай {points} очка умений другим Знакам, например «Телец, Дева 2». Enter — ближайшие: {near}."
zodiac.ask.start:
  en: "Press Enter to start as a beginner, or type “veteran” for {experience} experience, {units} Aspect Units and {gold} gold."
  ru: "Нажми Enter, чтобы начать новичком, или введи «ветеран»: {experience} опыта, {units} Единиц Аспекта и {gold} золотых."
zodiac.ask.past:
  en: "You have {experience} experience, and no Sign may pass {highest}. Name what to raise, as in “main 2, health 3, body” (a number is how many levels). Enter keeps the rest."
  ru: "У тебя {experience} опыта; Знаки — не выше {highest}. Назови, что поднять: «основной 2, здоровье 3, тело» (число — на сколько уровней). Enter сохранит остаток."
zodiac.past.refused: {en: "{what} can't go higher on this budget.", ru: "{what}: выше не поднять."}
zodiac.ask.weapon: {en: "Which weapon? (a name or a number; it may look like anything, as in “staff as a shepherd's crook”)", ru: "Какое оружие? (название или номер; выглядеть оно может как угодно: «сковорода вместо топора»)"}
zodiac.ask.gear:
  en: "You have {gold} gold. Name what to buy, or press Enter to keep it."
  ru: "У тебя {gold} {gold|золотой|золотых|золотых}. Назови, что купить, или нажми Enter, чтобы оставить их себе."
zodiac.ask.techniques:
  en: "You have {units} Aspect Units for techniques: {options:list}. Name some, or press Enter to put the rest into your weapon."
  ru: "На приёмы у тебя {units} ЕА: {options:list}. Назови нужные или нажми Enter, и остаток уйдёт в оружие."
zodiac.ask.aspect:
  en: "Your main Aspect: Time, Mana, Life or Soul? Its techniques will need no slot. (Enter for your weapon's, {usual})"
  ru: "Основной Аспект: Время, Мана, Жизнь или Душа? Его приёмам не нужны ячейки. (Enter — как у оружия: {usual})"
zodiac.offer: {en: "{what} {level} for {cost}", ru: "{what} {level} за {cost}"}
zodiac.offer.units: {en: "{name} {units}", ru: "{name} {units}"}
zodiac.offers.own: {en: "Next levels: {things:list}.", ru: "Следующие уровни: {things:list}."}
zodiac.offers.signs: {en: "Other Signs, nearest first: {things:list}.", ru: "Другие Знаки, от ближнего: {things:list}."}
zodiac.gold: {en: "{amount} gold", ru: "{amount} зол."}
zodiac.ware: {en: "{number}) {it:bare}: {notes:list}", ru: "{number}) {it}: {notes:list}"}
zodiac.ware.unfit: {en: "You have no place for {it}.", ru: "{it:acc} тебе надеть некуда."}
zodiac.ware.dear: {en: "You can't afford {it}.", ru: "На {it:acc} не хватает."}
zodiac.ware.taken: {en: "You buy {it}.", ru: "Ты покупаешь {it:acc}."}

# The sheet.
zodiac.blood:
  en: "Blood group {group} ({archetype}), Rhesus {rhesus}."
  ru: "Группа крови {group} ({archetype}), резус {rhesus}."
zodiac.sign:
  en: "{sign}, level {level}. Special power: {powers:list}. Speciality: {speciality}."
  ru: "{sign}, уровень {level}. Особая сила: {powers:list}. Специальность: {speciality}."
zodiac.power.aries:
  en: "+1 damage a weapon level with gloves, rods and staves"
  ru: "+1 к урону за уровень перчаток, жезла или посоха"
zodiac.power.taurus: {en: "you answer an enemy's technique with an attack", ru: "на приём врага ты отвечаешь атакой"}
zodiac.power.gemini: {en: "foes within 2 cells fail every check", ru: "враги в двух клетках проваливают все проверки"}
zodiac.power.cancer:
  en: "20% to steer an adjacent monster through its turn"
  ru: "20% перехватить ход соседнего чудовища"
zodiac.power.leo:
  en: "20% for double experience and Spheres, and a missed technique leaves you your action"
  ru: "20% удвоить опыт и Сферы, а промах приёмом не тратит действия"
zodiac.power.virgo: {en: "20% for double Aspect Units and Spheres", ru: "20% удвоить Единицы Аспекта и Сферы"}
zodiac.power.libra:
  en: "20% that a blow wins over a monster of lower level"
  ru: "20% ударом переманить чудовище ниже уровнем"
zodiac.power.scorpio:
  en: "50% to pour spare Aspect Units into another item"
  ru: "50% перелить лишние Единицы Аспекта в другую вещь"
zodiac.power.sagittarius:
  en: "+1 damage a weapon level with a bow at long range, or a spear at 2"
  ru: "+1 к урону за уровень лука издали или копья с двух клеток"
zodiac.power.capricorn:
  en: "you shift a synchronisation or critical d4 by 1"
  ru: "ты сдвигаешь на 1 кость синхронизации или крита"
zodiac.power.aquarius:
  en: "you can use the techniques in allies' weapons"
  ru: "тебе доступны приёмы из оружия союзников"
zodiac.power.pisces: {en: "20% to dodge physical damage", ru: "20% уклониться от физического урона"}
zodiac.power.ophiuchus: {en: "20% to turn an elemental technique back", ru: "20% вернуть врагу стихийный приём"}
zodiac.grown.aries: {en: "now with swords and dirks too", ru: "теперь и мечей с кинжалами"}
zodiac.grown.taurus: {en: "and nobody can counter-attack you", ru: "а тебя контратаковать нельзя"}
zodiac.grown.gemini:
  en: "adjacent foes' techniques miss 20%, and Fire and Air can't harm you"
  ru: "приёмы соседних врагов срываются в 20%, а Огонь и Воздух тебе не страшны"
zodiac.grown.cancer: {en: "and you keep a copied technique at 40%", ru: "а скопированный приём остаётся с шансом 40%"}
zodiac.grown.leo: {en: "now at 40%", ru: "теперь 40%"}
zodiac.grown.virgo: {en: "now at 40%", ru: "теперь 40%"}
zodiac.grown.libra: {en: "now at 40%", ru: "теперь 40%"}
zodiac.grown.scorpio:
  en: "and your eidolon deals and heals +1 for each two levels"
  ru: "а эйдолон бьёт и лечит на 1 сильнее за каждые два уровня"
zodiac.grown.sagittarius: {en: "now with pistols too", ru: "теперь и пистолей"}
zodiac.grown.capricorn: {en: "and you always synchronise", ru: "а синхронизация удаётся всегда"}
zodiac.grown.aquarius:
  en: "for nothing, and you have two more slots for passives"
  ru: "даром, и у тебя ещё две ячейки для пассивных"
zodiac.grown.pisces: {en: "now at 50%", ru: "теперь 50%"}
zodiac.grown.ophiuchus: {en: "now at 40%", ru: "теперь 40%"}
zodiac.pool: {en: "{what} {now}/{most}", ru: "{what} {now}/{most}"}
zodiac.sheet.signs: {en: "Other Signs: {things:list}.", ru: "Другие Знаки: {things:list}."}
zodiac.sheet.gear: {en: "Equipped: {things:list}.", ru: "Снаряжение: {things:list}."}
zodiac.sheet.aspect: {en: "Main Aspect: {aspect}.", ru: "Основной Аспект: {aspect}."}
zodiac.sheet.techniques:
  en: "Main Aspect: {aspect}. Techniques: {things:list}."
  ru: "Основной Аспект: {aspect}. Приёмы: {things:list}."
zodiac.sheet.title: {en: "Title: {title}.", ru: "Титул: {title}."}
zodiac.sheet.more:
  en: "See also “techniques”, “specialities”, “spheres”, “titles” and “train”."
  ru: "Смотри также «приёмы», «специальности», «сферы», «титулы» и «развить»."
zodiac.creature: {en: "{it}: {notes:list}.", ru: "{it}: {notes:list}."}
zodiac.worth:
  en: "worth {experience} experience and {units} {units|Unit|Units}"
  ru: "даст {experience} опыта и {units} ЕА"
zodiac.appraisal: {en: "({notes:list}.)", ru: "({notes:list}.)"}
zodiac.progress: {en: "{units} of {price} Units toward learning it", ru: "изучено на {units} из {price} ЕА"}
zodiac.gear.level: {en: "level {level}", ru: "уровень {level}"}
zodiac.gear.damage.plain: {en: "damage {formula}", ru: "урон {formula}"}
zodiac.gear.damage.spear:
  en: "damage {formula}, and {second} to the cell beyond"
  ru: "урон {formula} и ещё {second} по следующей клетке"
zodiac.gear.damage.orb: {en: "damage {formula} next to any friend", ru: "урон {formula} рядом с любым союзником"}
zodiac.gear.damage.pistol:
  en: "{formula} supernatural damage, spread over targets"
  ru: "сверхъестественный урон {formula}, делится между целями"
zodiac.gear.range: {en: "range {least}–{most}", ru: "дальность {least}–{most}"}
zodiac.gear.hands: {en: "two hands", ru: "две руки"}
zodiac.gear.bloods: {en: "for blood groups {groups}", ru: "для групп крови {groups}"}
zodiac.gear.teaches: {en: "holds {technique}", ru: "приём {technique}"}
zodiac.technique: {en: "{name} ({cost}: {notes:list})", ru: "«{name}» ({cost}: {notes:list})"}
zodiac.passive: {en: "passive", ru: "пассивный"}
zodiac.cost.time: {en: "{amount} Action Points", ru: "{amount} ОД"}
zodiac.cost.mana: {en: "{amount} Mana", ru: "{amount} ОМ"}
zodiac.cost.life: {en: "{amount} Health", ru: "{amount} ОЗ"}
zodiac.cost.soul: {en: "{amount} Soul", ru: "{amount} ДЗ"}
zodiac.adds.time:
  en: "adds your level to Time damage and healing"
  ru: "прибавляет твой уровень к урону и лечению Времени"
zodiac.does.weapon: {en: "with any {type}", ru: "оружие — {type}"}
zodiac.does.answers: {en: "answers a hit, from banked points", ru: "сам отвечает на удар за отложенные ОД"}
zodiac.does.strikes: {en: "an attack", ru: "атака"}
zodiac.does.damage: {en: "{formula} {type}", ru: "урон {formula}, {type}"}
zodiac.does.heals: {en: "heals {formula}", ru: "лечит на {formula}"}
zodiac.does.heals.others: {en: "heals another by {formula}", ru: "лечит другого на {formula}"}
zodiac.does.regrows: {en: "heals you {amount} a turn", ru: "лечит тебя на {amount} за ход"}
zodiac.does.range: {en: "within {cells}", ru: "дальность {cells}"}
zodiac.does.adjacent: {en: "on every adjacent foe", ru: "по всем соседним врагам"}
zodiac.does.burst: {en: "and on foes next to the target", ru: "задевает врагов рядом с целью"}
zodiac.does.drains: {en: "heals you by half the harm", ru: "лечит тебя на половину урона"}
zodiac.does.dazzled: {en: "half of the target's attacks miss", ru: "цель мажет через раз"}
zodiac.does.silenced: {en: "its next three spells fail", ru: "три её заклинания сорвутся"}
zodiac.does.slowed: {en: "slows", ru: "замедляет"}
zodiac.does.poisoned: {en: "poisons", ru: "отравляет"}
zodiac.does.stunned: {en: "stuns", ru: "ошеломляет"}
zodiac.does.weakened: {en: "weakens", ru: "ослабляет"}
zodiac.does.dominated: {en: "turns it on its own side", ru: "обращает против своих"}
zodiac.does.immobilised: {en: "pins", ru: "обездвиживает"}
zodiac.does.eclipsed: {en: "puts out an aura", ru: "гасит ауру"}
zodiac.does.keen-edged:
  en: "three hits do their most, as fixed damage"
  ru: "три удара наносят наибольший урон, фиксированный"
zodiac.does.pinning:
  en: "shots ignore 1 PD and pin at 50%, until three have"
  ru: "стрелы пробивают 1 ФЗ и пригвождают с шансом 50%, до трёх раз"
zodiac.does.hastened: {en: "Speed +2", ru: "Скорость +2"}
zodiac.does.warded: {en: "PD and PD(D) +2", ru: "ФЗ и ФЗ(D) +2"}
zodiac.does.emboldened: {en: "damage +2", ru: "урон +2"}
zodiac.charm.fire: {en: "+1 Fire", ru: "+1 урона Огнём"}
zodiac.charm.water: {en: "ignores 1 PD(D)", ru: "пробивает 1 ФЗ(D)"}
zodiac.charm.air: {en: "ignores 1 PD", ru: "пробивает 1 ФЗ"}
zodiac.charm.earth: {en: "20% to cost a foe its turn", ru: "20% лишить врага хода"}
zodiac.charm.dark: {en: "20% to turn a foe on itself", ru: "20% обратить врага против себя"}
zodiac.charm.light: {en: "20% to blind", ru: "20% ослепить"}

# Checks.
zodiac.covers: {en: "your biography covers {ground}", ru: "есть в биографии ({ground})"}
zodiac.near: {en: "your biography comes near {ground}", ru: "близко к биографии ({ground})"}
zodiac.against: {en: "your biography is against {ground}", ru: "вопреки биографии ({ground})"}
zodiac.helper: {en: "{it} {it|helps|help}", ru: "{it} {it|помогает|помогают}"}
zodiac.group.all: {en: "everyone rolls, and all must succeed", ru: "бросают все, и справиться должен каждый"}
zodiac.group.any: {en: "everyone rolls, and one success serves", ru: "бросают все, и хватит одного успеха"}
zodiac.group.won:
  en: "In order: {totals:list}. Between you, it is done."
  ru: "По порядку: {totals:list}. Сообща получается."
zodiac.group.lost:
  en: "In order: {totals:list}. As a group, you fail."
  ru: "По порядку: {totals:list}. Сообща не выходит."
zodiac.special: {en: "special check on {sign},", ru: "особая проверка, {sign},"}
zodiac.level.of: {en: "{sign} level", ru: "уровень Знака ({sign})"}
zodiac.vigour: {en: "the lower of your Health and Soul levels", ru: "меньший из уровней Здоровья и Души"}
zodiac.strength: {en: "what is left must give strength {strength}", ru: "остаток должен дать силу {strength}"}
zodiac.walk.ahead: {en: "that Sign is {steps} {steps|step|steps} from yours, at a point a step", ru: "до этого Знака {steps} {steps|шаг|шага|шагов} от твоего, по очку за шаг"}
zodiac.walk.none: {en: "your own Sign", ru: "твой собственный Знак"}
zodiac.walk.step: {en: "{way} → {sign}", ru: "{way} → {sign}"}
zodiac.walk.home: {en: "{sign}: strength {strength}.", ru: "{sign}: сила {strength}."}
zodiac.walk.arrives: {en: "{way}: you arrive with strength {strength}.", ru: "{way}: ты на месте, сила {strength}."}
zodiac.walk.short:
  en: "{way}, short of {sign}: the roll ran out on the way, so the Sign where it stopped acts instead, at strength {strength}."
  ru: "{way}. Знак «{sign}» ещё впереди: очков не хватило, и действует тот Знак, где кончился путь, с силой {strength}."

# Fights.
zodiac.synchronised:
  en: "Your d4 shows {shown}, your blood group: you synchronise, and have an extra turn of {points} Action Points."
  ru: "На d4 выпадает {shown} — твоя группа крови. Синхронизация: у тебя лишний ход на {points} ОД."
zodiac.status: {en: "{things:list}", ru: "{things:list}"}
zodiac.points: {en: "{amount} Action Points", ru: "{amount} ОД"}
zodiac.points.banked: {en: "{amount} Action Points and {bank} banked", ru: "{amount} ОД и {bank} в запасе"}
zodiac.steps: {en: "You move {cells} {cells|cell|cells}.", ru: "Ты проходишь {cells} {cells|клетку|клетки|клеток}."}
zodiac.falls-short:
  en: "You move {cells} {cells|cell|cells}, but can't get at {it} this turn."
  ru: "Ты проходишь {cells} {cells|клетку|клетки|клеток}, но в этот ход {it:acc} не достать."
zodiac.hit:
  en: ["You strike {target} with {tool}.", "You swing {tool} at {target}.", "You go in at {target} with {tool}."]
  ru: ["Ты бьёшь {target:acc} {tool:ins}.", "Ты достаёшь {target:acc} {tool:ins}.", "Ты обрушиваешь {tool:acc} на {target:acc}."]
zodiac.shoot:
  en: ["You shoot at {target}.", "You take aim at {target} and let fly."]
  ru: ["Ты стреляешь в {target:acc}.", "Ты ловишь {target:acc} на прицел и стреляешь."]
zodiac.punch: {en: "You hit {target} bare-handed.", ru: "Ты бьёшь {target:acc} голой рукой."}
zodiac.jab:
  en: "You jab at {target} to see what {target:he} {target|is|are} made of."
  ru: "Ты тычком пробуешь {target:acc} на прочность."
zodiac.also: {en: "It catches {target}.", ru: "Достаётся и {target:dat}."}
zodiac.strikes:
  en: ["{it} {it|strikes|strike} at {target}.", "{it} {it|lays|lay} into {target}."]
  ru: ["{it} {it|бьёт|бьют} {target:acc}.", "{it} {it|наседает|наседают} на {target:acc}."]
zodiac.mauls:
  en: ["{it} {it|tears|tear} at {target}.", "{it} {it|lunges|lunge} at {target}."]
  ru: ["{it} {it|кидается|кидаются} на {target:acc}.", "{it} {it|рвёт|рвут} {target:acc}."]
zodiac.shoots: {en: "{it} {it|shoots|shoot} at {target}.", ru: "{it} {it|стреляет|стреляют} в {target:acc}."}
zodiac.spits: {en: "{it} {it|spits|spit} at {target}.", ru: "{it} {it|плюёт|плюют} в {target:acc}."}
zodiac.counters: {en: "{it} {it|counter-attacks|counter-attack}.", ru: "{it} {it|контратакует|контратакуют}."}
zodiac.answers: {en: "{name} strikes back.", ru: "«{name}» бьёт в ответ."}
zodiac.gropes: {en: "{it} {it|flails|flail} blindly, and {it|misses|miss}.", ru: "{it} {it|бьёт|бьют} вслепую — мимо."}
zodiac.gropes.you: {en: "You flail blindly, and miss.", ru: "Ты бьёшь вслепую — мимо."}
zodiac.uses:
  en: "{it} {it|uses|use} {name} on {target}."
  ru: "{it} {it|применяет|применяют} против {target:gen} приём «{name}»."
zodiac.uses.you: {en: "You use {name} on {target}.", ru: "Ты направляешь на {target:acc} приём «{name}»."}
zodiac.uses.self: {en: "{it} {it|uses|use} {name}.", ru: "{it} {it|применяет|применяют} приём «{name}»."}
zodiac.uses.self.you: {en: "You use {name}.", ru: "Ты применяешь приём «{name}»."}
zodiac.silent: {en: "No sound comes, and the spell fails.", ru: "Не слышно ни звука, и заклинание срывается."}
zodiac.resists: {en: "{it} {it|has|have} too strong a will.", ru: "У {it:gen} слишком крепкая воля."}
zodiac.immune: {en: "It can't touch a Gemini of your level.", ru: "Близнецам твоего уровня это нипочём."}
zodiac.sum: {en: "{amount} {type}", ru: "{amount}, {type}"}
zodiac.sum.dice: {en: "{formula} = {amount} {type}", ru: "{formula} = {amount}, {type}"}
zodiac.bonus: {en: "bonuses", ru: "бонусы"}
zodiac.cover: {en: "cover", ru: "укрытие"}
zodiac.mishap: {en: "a mishap", ru: "неудача"}
zodiac.unarmoured: {en: "no armour helps", ru: "броня не спасает"}
zodiac.poisoned: {en: "poison", ru: "яд"}
zodiac.bleeding: {en: "bleeding", ru: "кровотечение"}
zodiac.undead.healed: {en: "healing burns the undead", ru: "исцеление жжёт нежить"}
zodiac.festers: {en: "{it} {it|sickens|sicken}.", ru: "{it} {it|слабеет|слабеют}."}
zodiac.festers.you: {en: "You sicken.", ru: "Ты слабеешь."}
zodiac.critical.hit:
  en: "The die shows 1, and the d4 {shown}, your blood group: a critical!"
  ru: "На кости 1, а на d4 — {shown}, твоя группа крови: крит!"
zodiac.critical.stays:
  en: "The die shows 1, and the d4's {shown} lets it stand."
  ru: "На кости 1, на d4 — {shown}: единица остаётся."
zodiac.critical.miss: {en: "The die shows 1, and the d4 {shown}: a miss.", ru: "На кости 1, на d4 — {shown}: промах."}
zodiac.harm.none: {en: "No harm done ({notes:list}).", ru: "Без урона ({notes:list})."}
zodiac.harm.standing: {en: "{amount} damage ({notes:list}).", ru: "Урон {amount} ({notes:list})."}
zodiac.harm.reeling:
  en: "{amount} damage ({notes:list}): {it} {it|is|are} badly hurt."
  ru: "Урон {amount} ({notes:list}): {it} тяжело {it|ранен|ранена|ранено|ранены}."
zodiac.harm.dead:
  en: "{amount} damage ({notes:list}): {it} {it|falls|fall} dead."
  ru: "Урон {amount} ({notes:list}): {it} {it|падает|падают} замертво."
zodiac.harm.unconscious:
  en: "{amount} damage ({notes:list}): {it} {it|drops|drop} senseless."
  ru: "Урон {amount} ({notes:list}): {it} {it|падает|падают} без чувств."
zodiac.harm.hero: {en: "You lose {losses} ({notes:list}).", ru: "Ты теряешь {losses} ({notes:list})."}
zodiac.loss.health: {en: "{amount} Health", ru: "{amount} ОЗ"}
zodiac.loss.soul: {en: "{amount} Soul", ru: "{amount} ДЗ"}
zodiac.healed:
  en: "{it} {it|regains|regain} {amount} Health."
  ru: "{it} {it|восстанавливает|восстанавливают} {amount} ОЗ."
zodiac.healed.you:
  en: "You regain {amount} Health, and have {now} of {full}."
  ru: "Ты восстанавливаешь {amount} ОЗ: теперь {now} из {full}."
zodiac.trance:
  en: "Your Soul is empty, and a trance takes you. For {turns} turns your Health can't fall below 1, and {techniques} techniques are free."
  ru: "Душа пуста, и ты входишь в транс. {turns} хода Здоровье не упадёт ниже 1, а {techniques} приёма достанутся даром."
zodiac.trance.ends: {en: "The trance passes.", ru: "Транс проходит."}
zodiac.falls: {en: "You go down, and don't get up.", ru: "Ты падаешь и больше не встаёшь."}
zodiac.bolts: {en: "You run, blind to all else.", ru: "Ты бежишь, не разбирая дороги."}
zodiac.storms: {en: "You storm after {target}.", ru: "Ты рвёшься к {target:dat}."}
zodiac.outruns: {en: "You run until nobody is following.", ru: "Ты бежишь, пока погоня не отстаёт."}
zodiac.faints:
  en: "You faint. When you come round you have 1 Health."
  ru: "Ты теряешь сознание, а приходишь в себя с 1 ОЗ."
zodiac.faints.tended:
  en: "You faint. {it} {it|brings|bring} you round, with 1 Health."
  ru: "Ты теряешь сознание. {it} {it|приводит|приводят} тебя в чувство: 1 ОЗ."
zodiac.faints.alone:
  en: "You faint, and there is nobody to heal you before the next day comes."
  ru: "Ты теряешь сознание, и до нового дня вылечить тебя некому."
zodiac.delays: {en: "You hold your turn until the round's end.", ru: "Ты откладываешь ход до конца раунда."}
zodiac.aura: {en: "Your aura kindles again.", ru: "Твоя аура разгорается снова."}
zodiac.drinks: {en: "You drink {it}.", ru: "Ты выпиваешь {it:acc}."}
zodiac.doses: {en: "You give {target} {it}.", ru: "Ты поишь {target:acc} {it:ins}."}
zodiac.card: {en: "You turn up {it}, and it burns away.", ru: "Ты открываешь {it:acc}, и она сгорает в пальцах."}
zodiac.wields: {en: "You take {it} in hand.", ru: "Ты берёшь в руки {it:acc}."}
zodiac.stows: {en: "You put {it} away.", ru: "Ты убираешь {it:acc}."}
zodiac.dons: {en: "You put on {it}.", ru: "Ты надеваешь {it:acc}."}
zodiac.doffs: {en: "You take off {it}.", ru: "Ты снимаешь {it:acc}."}
zodiac.changed: {en: "It costs {points} Action Points and {soul} Soul.", ru: "Это стоит {points} ОД и {soul} ДЗ."}
zodiac.disarms:
  en: "{it} {it|is|are} disarmed, and will hit for 1 less."
  ru: "{it} {it|остаётся|остаются} без оружия: урон на 1 меньше."
zodiac.blast: {en: "It bursts beside {it}.", ru: "Рядом с {it:ins} гремит взрыв."}
zodiac.blast.wide: {en: "It bursts well wide of {it}.", ru: "Взрыв гремит далеко от {it:gen}."}
zodiac.guarded:
  en: "You will block again, and your Soul will pay for it."
  ru: "Ты снова блокируешь удары и платишь за это Душой."
zodiac.unguarded:
  en: "You will let blows through, losing Health and sparing your Soul."
  ru: "Ты пропускаешь удары: теряешь Здоровье, зато бережёшь Душу."
zodiac.bend:
  en: "You spend {amount} Soul, and the realm's law bends for this scene."
  ru: "Ты отдаёшь {amount} ДЗ, и закон мира на время прогибается."
zodiac.cleanse: {en: "You spend {amount} Soul.", ru: "Ты отдаёшь {amount} ДЗ."}
zodiac.battle.helps: {en: "Where you fight, the enemy gives ground.", ru: "Там, где бьёшься ты, враг подаётся назад."}
zodiac.battle.hurts: {en: "The press closes over you.", ru: "Тебя сминают в свалке."}

# Special powers at work.
zodiac.shines.taurus: {en: "A Taurus answers that at once.", ru: "Телец отвечает сразу."}
zodiac.shines.gemini:
  en: "So near a Gemini, nothing goes right for {it}."
  ru: "Рядом с Близнецами у {it:gen} ничего не выходит."
zodiac.shines.cancer: {en: "Cancer's aura takes hold of {it}.", ru: "Аура Рака завладевает {it:ins}."}
zodiac.shines.leo:
  en: "The lion's share: {it} {it|pays|pay} double experience and Spheres."
  ru: "Львиная доля: за {it:acc} вдвое больше опыта и Сфер."
zodiac.leo.again:
  en: "A Leo's miss spends no combat action: it is still your turn."
  ru: "Промах Льва не тратит боевого действия: ход всё ещё твой."
zodiac.shines.virgo:
  en: "A Virgo wastes nothing: {it} {it|pays|pay} double Units and Spheres."
  ru: "У Девы ничего не пропадает: за {it:acc} вдвое больше Единиц и Сфер."
zodiac.shines.libra:
  en: "The scales tip, and {it} {it|comes|come} over to your side."
  ru: "Чаша Весов склоняется, и {it} {it|переходит|переходят} на твою сторону."
zodiac.shines.scorpio:
  en: "Scorpio pours {amount} spare {amount|Unit|Units} into {it}."
  ru: "Скорпион переливает лишние ЕА ({amount}) в {it:acc}."
zodiac.shines.capricorn:
  en: "Capricorn nudges the d4 from {shown} to {moved}."
  ru: "Козерог сдвигает d4 с {shown} на {moved}."
zodiac.shines.aquarius:
  en: "Aquarius borrows from the weapon that {it} {it|carries|carry}, for {amount} Units."
  ru: "Водолей черпает из оружия {it:gen}; плата — {amount} ЕА."
zodiac.shines.pisces: {en: "You slip aside like a fish.", ru: "Ты ускользаешь, как рыба."}
zodiac.shines.ophiuchus: {en: "Your Sign throws it back at {it}.", ru: "Твой Знак обращает приём против {it:gen}."}

# Specialities.
zodiac.transfuses.health: {en: "You pour {amount} Health into {it}.", ru: "Ты переливаешь {it:dat} {amount} ОЗ."}
zodiac.transfuses.mana:
  en: "You pour {amount} Mana into {it}, who gets {given} to spend on techniques."
  ru: "Ты переливаешь {amount} ОМ, и {it} {it|получает|получают} {given} на приёмы."
zodiac.radiates: {en: "You send it out on a ray.", ru: "Ты посылаешь приём лучом."}
zodiac.mimics: {en: "You have seen how that is done.", ru: "Ты уже знаешь, как это делается."}
zodiac.transfigures:
  en: "For {rounds} rounds you are {name} ({notes:list})."
  ru: "На {rounds} {rounds|раунд|раунда|раундов} ты — {name} ({notes:list})."
zodiac.eidolon.strikes: {en: "As {name}, you fall on {target}.", ru: "{name} обрушивается на {target:acc}."}
zodiac.eidolon.ends: {en: "The great spirit lets you go.", ru: "Великий дух отпускает тебя."}
zodiac.summons:
  en: "{it:a} {it|steps|step} out of the air, yours for {rounds} rounds."
  ru: "Из воздуха {it|выступает|выступают} {it} и {it|будет|будут} служить тебе {rounds} {rounds|раунд|раунда|раундов}."
zodiac.fades: {en: "{it} {it|thins|thin} into nothing.", ru: "{it} {it|тает|тают} в воздухе."}
zodiac.lays-hands: {en: "You lay your hands on {it}.", ru: "Ты возлагаешь руки на {it:acc}."}
zodiac.lays-hands.you: {en: "You lay your hands on your own wounds.", ru: "Ты возлагаешь руки на свои раны."}
zodiac.steals: {en: "You lift {spheres} from {it}.", ru: "Ты обчищаешь {it:acc}: {spheres}."}
zodiac.steals.item: {en: "You lift {thing:a} from {it}.", ru: "Ты вытаскиваешь у {it:gen} {thing:acc}."}
zodiac.sings:
  en: "You sing of {name}, and your whole side shares it for this fight: {notes:list}."
  ru: "Ты воспеваешь Титул «{name}», и до конца боя он действует на весь отряд: {notes:list}."
zodiac.enchants:
  en: "{count} Spheres sink into {it}: {charm}."
  ru: "{count} {count|Сфера|Сферы|Сфер} уходят в {it:acc}: {charm}."
zodiac.assembles:
  en: "You fit {count} Spheres together into {it:a}."
  ru: "Ты собираешь {it:acc} из {count} {count|Сферы|Сфер|Сфер}."
zodiac.disassembles:
  en: "{it} {it|comes|come} apart into {spheres}, and {coins} in coin."
  ru: "{it} {it|распадается|распадаются}: {spheres} и {coins} {coins|монета|монеты|монет}."
zodiac.merges: {en: "You press {parts} into one.", ru: "Ты сливаешь воедино {parts:acc}."}
zodiac.merged: {en: "You have {it:a}.", ru: "Получается {it}."}
zodiac.unmerges: {en: "{it} {it|parts|part} into {parts:a}.", ru: "{it} {it|расщепляется|расщепляются} на {parts:acc}."}
zodiac.makes.brew:
  en: "You distil {it:a} from {count} Spheres."
  ru: "Ты выгоняешь {it:acc} из {count} {count|Сферы|Сфер|Сфер}."
zodiac.makes.card:
  en: "You chart {it:a} with {count} Spheres."
  ru: "Ты чертишь {it:acc}, истратив {count} {count|Сферу|Сферы|Сфер}."
zodiac.makes.two: {en: "There is enough for a second.", ru: "Хватает и на вторую порцию."}
zodiac.failure.soul: {en: "The failure costs {amount} Soul.", ru: "Неудача стоит {amount} ДЗ."}
zodiac.failure.spheres:
  en: "The failure costs {count} {count|Sphere|Spheres}."
  ru: "Неудача стоит {count} {count|Сферу|Сферы|Сфер}."
zodiac.speciality.own: {en: "Your speciality is {name}: {how}", ru: "Твоя специальность — {name}: {how}"}
zodiac.speciality.uses:
  en: "Uses left today: {left} of {most}."
  ru: "На сегодня осталось применений: {left} из {most}."
zodiac.speciality.summons: {en: "You could call up {things:or}.", ru: "Можно вызвать: {things:or}."}
zodiac.speciality.others:
  en: "Any other takes a special check on its Sign: see “rules specialities”."
  ru: "Любая другая требует особой проверки по её Знаку: смотри «правила специальности»."
zodiac.how.enchanting:
  en: "4 Spheres put a charm on a melee weapon. “enchant my sword with fire”"
  ru: "4 Сферы кладут чары на оружие ближнего боя. «зачаровать меч огнём»"
zodiac.how.transfusion:
  en: "an ally gets double the Health or Mana that you give. “transfuse health to the mercenary”"
  ru: "союзник получает вдвое больше Здоровья или Маны, чем ты отдаёшь. «перелить наёмнику здоровье»"
zodiac.how.radiance:
  en: "any technique reaches 2 cells more than your level. “radiate Flame Touch at the wolf”"
  ru: "любой приём достаёт на 2 клетки дальше твоего уровня. «излучить Огненное касание на волка»"
zodiac.how.mimicry:
  en: "you repeat a technique used this round, and may keep it. “mimic the wolf”"
  ru: "ты повторяешь приём этого раунда и можешь его запомнить. «скопировать приём волка»"
zodiac.how.transfiguration:
  en: "you fight as a great spirit. “transfigure into the Leviathan”"
  ru: "ты сражаешься в облике великого духа. «преобразиться в Левиафана»"
zodiac.how.summoning:
  en: "a monster that you have identified fights for you. “call up the wolf”"
  ru: "за тебя бьётся опознанное чудовище. «вызвать волка на помощь»"
zodiac.how.healer:
  en: "you restore 3 Health more than your level, or burn the undead. “lay hands on myself”"
  ru: "ты лечишь на 3 больше своего уровня, а нежить обжигаешь. «возложить руки на себя»"
zodiac.how.thief:
  en: "you take Spheres from a foe, and sometimes a thing. “steal spheres from the wolf”"
  ru: "ты крадёшь у врага Сферы, а порой и вещь. «украсть у волка сферы»"
zodiac.how.bard:
  en: "2 Soul gives a Title to your whole side. “sing the title Monster-bane”"
  ru: "за 2 ДЗ Титул действует на весь отряд. «воспеть Грозу чудовищ»"
zodiac.how.assembly:
  en: "you make gear from Spheres; see “recipes”. “assemble a caftan”"
  ru: "ты делаешь вещи из Сфер, смотри «рецепты». «собрать кафтан из сфер»"
zodiac.how.disassembly:
  en: "you break gear into Spheres and coin. “disassemble the knife”"
  ru: "ты разбираешь вещи на Сферы и монеты. «разобрать нож на сферы»"
zodiac.how.synthesis:
  en: "you merge two things into a better; see “recipes”. “synthesise an ember sword”, “unmerge the ember sword”"
  ru: "ты сливаешь две вещи в лучшую, смотри «рецепты». «синтезировать тлеющий меч», «расщепить тлеющий меч»"
zodiac.how.alchemy:
  en: "you make potions from Spheres; see “recipes”. “distil a red potion”"
  ru: "ты делаешь зелья из Сфер, смотри «рецепты». «выгнать красное зелье»"
zodiac.how.astrology:
  en: "you make cards from Spheres; see “recipes”. “chart a card of the Sun”"
  ru: "ты делаешь карты из Сфер, смотри «рецепты». «начертить солнечную карту»"

# Growth.
zodiac.spoils:
  en: "The fight brings {experience} experience, {units} Aspect {units|Unit|Units} and {spheres}."
  ru: "Итог боя: {experience} опыта, {units} ЕА, {spheres}."
zodiac.spheres.of: {en: "{count} {sign} {count|Sphere|Spheres}", ru: "{count} {count|Сфера|Сферы|Сфер} ({sign})"}
zodiac.spheres.loose: {en: "{count} of no Sign", ru: "{count} без Знака"}
zodiac.spheres: {en: "You have {things}. By element: {sums:list}.", ru: "У тебя {things}. По стихиям: {sums:list}."}
zodiac.spheres.none:
  en: "You have no Spheres. Each foe that you beat leaves one for each of its levels."
  ru: "Сфер у тебя нет. Побеждённый враг оставляет по одной за каждый свой уровень."
zodiac.recipe: {en: "{it:bare} {count}", ru: "{it} {count}"}
zodiac.recipes: {en: "From Spheres of {element}: {things:list}.", ru: "Из Сфер ({element}): {things:list}."}
zodiac.recipe.merged: {en: "By Synthesis, {it} from {parts}.", ru: "Синтез: {it} = {parts}."}
zodiac.units.repaid:
  en: "{amount} of them go to pay for borrowed techniques."
  ru: "Из них {amount} уходит в уплату за одолженные приёмы."
zodiac.learned:
  en: "You have learned {name}, and need its item no more."
  ru: "Приём «{name}» выучен, и вещь для него больше не нужна."
zodiac.learned.slotted:
  en: "You have learned {name}, and it takes a free slot."
  ru: "Приём «{name}» выучен и занимает свободную ячейку."
zodiac.learned.unslotted:
  en: "You have learned {name}, but have no slot free: “slot {name}” makes room at midnight."
  ru: "Приём «{name}» выучен, но свободной ячейки нет: «в ячейку {name}» освободит её в полночь."
zodiac.state.held: {en: "in {it}; {progress}", ru: "источник — {it}; {progress}"}
zodiac.state.known: {en: "learned", ru: "выучен"}
zodiac.state.idle: {en: "learned, but in no slot", ru: "выучен, но не в ячейке"}
zodiac.state.lent: {en: "in an ally's weapon", ru: "в оружии союзника"}
zodiac.technique.line: {en: "{technique} — {state}.", ru: "{technique} — {state}."}
zodiac.techniques.how:
  en: "Main Aspect {aspect}; slots {used} of {slots}. Name a technique in a line to use it. “slot …” and “aspect …” take effect at midnight."
  ru: "Основной Аспект — {aspect}; занято ячеек: {used} из {slots}. Чтобы применить приём, назови его в заявке. «В ячейку …» и «аспект …» вступают в силу в полночь."
zodiac.slots.tomorrow:
  en: "From midnight your slots will hold {things}."
  ru: "С полуночи в ячейках будет: {things:list}."
zodiac.aspect.how:
  en: "Your main Aspect is {aspect}. “aspect” with Time, Mana, Life or Soul changes it at midnight."
  ru: "Твой основной Аспект — {aspect}. «Аспект» и одно из слов Время, Мана, Жизнь, Душа сменят его в полночь."
zodiac.aspect.tomorrow:
  en: "From midnight your main Aspect will be {aspect}."
  ru: "С полуночи твой основной Аспект — {aspect}."
zodiac.studies:
  en: "The second share of Aspect Units will go to {it}."
  ru: "Вторая доля Единиц Аспекта пойдёт в {it:acc}."
zodiac.title.earned:
  en: "You earn a Title: {name}. See “titles”."
  ru: "Ты получаешь Титул «{name}». Смотри «титулы»."
zodiac.title.worn: {en: "{name}, worn", ru: "{name} — носишь"}
zodiac.title.tomorrow: {en: "From midnight you will be {name}.", ru: "С полуночи твой Титул — {name}."}
zodiac.titles.how:
  en: "One is worn at a time. “title” and a name changes it at midnight."
  ru: "Носить можно один. «Титул» и название сменят его в полночь."
zodiac.titles.none:
  en: "You have no Title yet. Deeds earn them: beating foes, identifying them, crafting, walking the circle."
  ru: "Титулов пока нет. Их дают за дела: победы, опознанных тварей, ремесло, хождение по кругу."
zodiac.train.how:
  en: "You have {experience} experience. Type “train” and one of these."
  ru: "У тебя {experience} опыта. Набери «развить» и что-нибудь из этого."
zodiac.trained:
  en: "{what} rises to {level}. Experience left: {left}."
  ru: "{what}: теперь {level}. Осталось опыта: {left}."
zodiac.midnight: {en: "Midnight refills your Health and Soul.", ru: "Полночь восполняет Здоровье и Душу."}
zodiac.midnight.changes:
  en: "At midnight, the changes that you asked for take hold."
  ru: "В полночь вступают в силу задуманные перемены."
zodiac.sleepless:
  en: "A night without sleep: −{scores} to your characteristics and −{signs} to every Sign, until you sleep."
  ru: "Ночь без сна: −{scores} к характеристикам и −{signs} ко всем Знакам, пока не выспишься."

# What the rules forbid.
zodiac.no.target:
  en: "There is no foe here to use that on. Name whom you mean."
  ru: "Здесь нет врага. Назови, на кого это направлено."
zodiac.no.swap:
  en: "You have {held} in hand. “wield {it}” takes 6 Action Points and 2 Soul."
  ru: "У тебя в руках {held}. Сменить оружие на {it:acc} — это 6 ОД и 2 ДЗ: «вооружиться {it:ins}»."
zodiac.no.others: {en: "That works only on someone else.", ru: "Это действует только на других."}
zodiac.no.soul-cure:
  en: "An empty Soul takes no cure. Only midnight will refill it."
  ru: "Пустую Душу не вылечить. Её наполнит только полночь."
zodiac.no.soul: {en: "{name} won't work while your Soul is empty.", ru: "Пока Душа пуста, «{name}» не действует."}
zodiac.no.slot:
  en: "{name} is in no slot. “slot {name}” readies it from midnight."
  ru: "«{name}» не стоит в ячейке. Набери «в ячейку {name}» и дождись полуночи."
zodiac.no.unknown:
  en: "You don't know {name}, and hold nothing that has it."
  ru: "Приёма «{name}» ты не знаешь, и вещи с ним на тебе нет."
zodiac.no.passive: {en: "{name} works by itself.", ru: "«{name}» действует без твоего участия."}
zodiac.no.weapon:
  en: "{name} needs this sort of weapon in hand: {type}."
  ru: "Для приёма «{name}» нужно другое оружие: {type}."
zodiac.no.cost:
  en: "{name} costs {cost}, which you can't spare."
  ru: "«{name}» стоит {cost}, а столько тебе не отдать."
zodiac.no.calm: {en: "That is for a fight.", ru: "Это годится только в бою."}
zodiac.no.fight: {en: "Not in the middle of a fight.", ru: "Не посреди боя."}
zodiac.no.inert: {en: "{it} {it|does|do} nothing.", ru: "От {it:gen} никакого толку."}
zodiac.no.already: {en: "You are using {it} already.", ru: "{it} и так при деле."}
zodiac.no.not-on: {en: "You aren't using {it}.", ru: "{it} и так без дела."}
zodiac.no.blood:
  en: "{it} {it|works|work} only for blood groups {groups}."
  ru: "{it} — только для групп крови {groups}."
zodiac.no.hands:
  en: "Your weapon takes both hands, and leaves none for {it}."
  ru: "Оружие занимает обе руки, для {it:gen} не остаётся."
zodiac.no.aura: {en: "Your aura is alight already.", ru: "Твоя аура и так горит."}
zodiac.no.delay:
  en: "Only a turn that hasn't begun can be put off, and only once."
  ru: "Отложить можно только не начатый ход, и только раз."
zodiac.no.dry: {en: "You haven't the {what} to spare.", ru: "{what} на исходе: отдать нечего."}
zodiac.no.radiance: {en: "Name a technique to radiate.", ru: "Назови приём, который нужно излучить."}
zodiac.no.conductor:
  en: "Only a Sagittarius can radiate without a bow or a pistol."
  ru: "Без лука или пистоля излучать умеет только Стрелец."
zodiac.no.mimicry: {en: "Nobody has used a technique this round.", ru: "В этом раунде никто не применял приёмов."}
zodiac.no.eidolon: {en: "You can become only {names:or}.", ru: "Тебе доступны только такие эйдолоны: {names:list}."}
zodiac.no.summons.none:
  en: "You can call up only a monster that you have identified."
  ru: "Вызвать можно только опознанное чудовище."
zodiac.no.summons: {en: "You can call up only {names:or}.", ru: "Вызвать можно только {names:acc}."}
zodiac.no.whole: {en: "{it} {it|has|have} no wounds.", ru: "У {it:gen} нет ран."}
zodiac.no.robbed: {en: "{it} {it|has|have} nothing left to steal.", ru: "У {it:gen} больше нечего красть."}
zodiac.no.title: {en: "You have no such Title. See “titles”.", ru: "Такого Титула у тебя нет. Смотри «титулы»."}
zodiac.no.uses:
  en: "You have used up {name} for today ({count} a day). Midnight brings it back."
  ru: "«{name}» на сегодня всё (в день — {count}). Жди полуночи."
zodiac.no.spheres:
  en: "That takes {count} Spheres of {element}, and you have {have}."
  ru: "Нужно Сфер ({element}): {count}, а у тебя {have}."
zodiac.no.thing: {en: "Name a piece of gear that you carry.", ru: "Назови вещь из своего снаряжения."}
zodiac.no.melee: {en: "A charm needs a melee weapon.", ru: "Чары ложатся только на оружие ближнего боя."}
zodiac.no.charms: {en: "{it} will take no more charms from you.", ru: "Больше чар на {it:acc} тебе не наложить."}
zodiac.no.element:
  en: "Unless you are an Aries, only your own element will take: {element}."
  ru: "Всем, кроме Овна, даётся только своя стихия: {element}."
zodiac.no.recipe: {en: "There is no such recipe. See “recipes”.", ru: "Такого рецепта нет. Смотри «рецепты»."}
zodiac.no.beyond: {en: "{it} is beyond you until level {level}.", ru: "{it:acc} тебе не сделать до уровня {level}."}
zodiac.no.parts: {en: "{it} is made from {parts}.", ru: "Чтобы получить {it:acc}, нужны {parts}."}
zodiac.no.action: {en: "You have had this turn's combat action.", ru: "Боевое действие в этот ход уже было."}
zodiac.no.items:
  en: "A combined action and an item can't share a turn."
  ru: "Комбинированное действие и предмет в один ход не помещаются."
zodiac.no.moving: {en: "There is no moving after a combat action.", ru: "После боевого действия двигаться нельзя."}
zodiac.no.points:
  en: "That takes {cost} Action Points, and you have {left}. “wait” ends your turn."
  ru: "На это нужно {cost} ОД, а у тебя {left}. «Ждать» закончит ход."
zodiac.no.far:
  en: "{it} {it|is|are} {cells} cells away, and that reaches {most}. You could “approach {it}”."
  ru: "До {it:gen} {cells} {cells|клетка|клетки|клеток}, а дальность — {most}. Можно «подойти к {it:dat}»."
zodiac.no.near:
  en: "{it} {it|is|are} too close: that needs {least} cells, and you can't get clear. You could kick, or wield something else."
  ru: "{it} слишком близко: нужно хотя бы {least} клетки, а отойти некуда. Можно пнуть или сменить оружие."
zodiac.no.signature:
  en: "You have no signature act in {ground}. See “signature”."
  ru: "Это не твоё коронное действие ({ground}). Смотри «коронное»."
zodiac.no.signature.beyond:
  en: "Too much hangs on this for a signature act to settle it."
  ru: "Слишком многое на кону: одним коронным действием не обойтись."
zodiac.no.signatures:
  en: "You have as many signature acts as levels."
  ru: "Коронных действий у тебя уже столько, сколько уровней."
too-soon:
  en: "That has only just failed. Try another way, or “wait” a while."
  ru: "Это только что не вышло. Попробуй иначе или выжди: «ждать»."
zodiac.no.top: {en: "{what} can go no higher.", ru: "{what}: выше некуда."}
zodiac.no.experience:
  en: "That costs {cost} experience, and you have {experience}."
  ru: "Это стоит {cost} опыта, а у тебя {experience}."
zodiac.no.unlearned:
  en: "Only a technique that you have learned can go in a slot."
  ru: "В ячейку ставится только выученный приём."
zodiac.no.study:
  en: "Name something that you wear, with a technique still to learn."
  ru: "Назови надетую вещь с ещё не выученным приёмом."
zodiac.no.medium:
  en: "Only a Medium can choose not to block."
  ru: "Не блокировать по своей воле может только Медиум."
