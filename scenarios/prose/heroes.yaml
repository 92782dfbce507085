# The messages of growth, gear, trade and dice.

# The sheet.
path.fighting:
  en: "Block {block}, Toughness {toughness}; load {load} of {free} kg; level {level}, rises {rises} of {needed}"
  ru: "Блок {block}, Стойкость {toughness}; груз {load} из {free} кг; уровень {level}, повышений {rises} из {needed}"
hero.perks: {en: "Perks: {traits:list}.", ru: "Перки: {traits:list}."}
path.special: {en: "{name} (+1 die)", ru: "{name} (+1 кость)"}
path.disabled: {en: "{name} (specialisation disabled)", ru: "{name} (специализация отключена)"}
path.whose: {en: "{what} ({it})", ru: "{what} ({it})"}
path.luck: {en: "Luck", ru: "Удача"}
path.factor.specialised: {en: "{name} specialises in {ground}", ru: "{ground} — специализация клише «{name}»"}
path.load.lift:
  en: "With all that you carry, you can't even lift {it}."
  ru: "С таким грузом {it:acc} тебе даже не поднять."
path.load.stuck:
  en: "You can lift this load, but not carry it. Drop something."
  ru: "Такой груз можно поднять, но не унести. Брось что-нибудь."
creation.domain: {en: "What is its magic of? {options:list}", ru: "Какая у него магия? {options:list}"}
creation.magic: {en: "“{name}” is magical: {domain}.", ru: "«{name}» — волшебное клише: {domain}."}

# Growth.
path.rise:
  en: "The die shows its best: {what} rises to {score} ({rises} of {needed} toward a level)."
  ru: "Кость показывает максимум: {what} теперь {score} (повышений до уровня: {rises} из {needed})."
path.level:
  en: "You reach level {level}. Type “perks” to choose one, and “train” to spend experience."
  ru: "Ты достигаешь уровня {level}. Набери «перки», чтобы выбрать перк, и «развитие», чтобы потратить опыт."
path.lucky:
  en: "{what} shows {shown} twice running: you gain a point of Luck."
  ru: "{what} дважды подряд показывает {shown}: ты получаешь очко Удачи."
path.fantasy.earned:
  en: "That was new: you gain a Fantasy token. Add “with fantasy” to an action to spend it."
  ru: "Такого ещё не бывало: ты получаешь жетон Фантазии. Чтобы потратить его, добавь к заявке «с фантазией»."
path.fantasy.spent: {en: "a Fantasy token", ru: "жетон Фантазии"}
path.fantasy.none: {en: "you have no Fantasy token", ru: "жетонов Фантазии у тебя нет"}
path.surge.harmful:
  en: "A surge! Fate shows {shown} of {fate}, and it goes badly."
  ru: "Прорыв! Кость УФ показывает {shown} из {fate}: добра не жди."
path.surge.useful:
  en: "A surge! Fate shows {shown} of {fate}, and it is of some use."
  ru: "Прорыв! Кость УФ показывает {shown} из {fate}, и он тебе на руку."
path.surge.great:
  en: "A surge! Fate shows {shown} of {fate}, and it is a gift."
  ru: "Прорыв! Кость УФ показывает {shown} из {fate}, и это настоящий подарок."
train.option:
  en: "{name}: level {level} costs {cost}, and you have {amount}."
  ru: "{name}: уровень {level} стоит {cost}, у тебя {amount}."
train.top: {en: "{name} can go no higher.", ru: "{name}: выше некуда."}
train.how:
  en: "Type “train” and a cliché, or “specialise in” and something that one covers ({cost})."
  ru: "Набери «развить» и название клише или «специализация» и одно из его умений ({cost})."
train.wait:
  en: "You can spend experience at your next level, {rises} attribute {rises|rise|rises} from now."
  ru: "Потратить опыт можно будет на следующем уровне. До него {rises} {rises|повышение|повышения|повышений} атрибутов."
train.short:
  en: "That costs {cost} experience, and you have {amount}."
  ru: "Это стоит {cost} опыта, а у тебя {amount}."
train.done: {en: "{name} is now level {level}.", ru: "Клише «{name}» теперь уровня {level}."}
specialise.options:
  en: "You could specialise in {ground:or}."
  ru: "Специализацией может стать: {ground:or}."
specialise.full:
  en: "{name} is level {level}, and holds no more specialisations than that."
  ru: "Клише «{name}» уровня {level}, и специализаций в нём не может быть больше."
specialise.done:
  en: "You now roll one more die for {ground}."
  ru: "Новая специализация: {ground}. Здесь ты бросаешь на кость больше."
perk.line: {en: "{name}: {text}", ru: "{name}: {text}"}
perk.taken: {en: "A new perk. {perk}", ru: "Новый перк. {perk}"}
perk.how:
  en: "You have {count} {count|perk|perks} to choose. Type “perk” and a name or a number."
  ru: "Можно выбрать {count} {count|перк|перка|перков}. Набери «перк» и название или номер."
perk.none: {en: "Each new level gives you one perk.", ru: "Каждый новый уровень даёт один перк."}
ended.strictly:
  en: "This story is over. Type “quit”, and play again."
  ru: "Эта история окончена. Набери «выход» и начни новую."
command.strict: {en: "A strict game has no undo.", ru: "В строгой игре отмены нет."}

# Gear.
gear.numbers: {en: "({parts:list}; {weight} kg.)", ru: "({parts:list}; {weight} кг.)"}
gear.supplied: {en: "To go with it: {it:bare}, {count} in all.", ru: "В придачу — {it}, {count} {count|штука|штуки|штук}."}
gear.die: {en: "damage {dice}", ru: "урон {dice}"}
gear.armour: {en: "armour {amount}", ru: "броня {amount}"}
gear.block: {en: "Block +{amount}", ru: "Блок +{amount}"}
gear.piercing: {en: "armour-piercing {amount}", ru: "бронебойность {amount}"}
gear.blast: {en: "blast radius {amount}", ru: "радиус взрыва {amount}"}
gear.strength: {en: "minimum Strength {amount}", ru: "минимальная Сила {amount}"}
gear.covers: {en: "covers {parts}", ru: "закрывает {parts}"}
gear.range: {en: "range {cells}", ru: "дальность {cells}"}
gear.rate: {en: "rate of fire {amount}", ru: "скорострельность {amount}"}
gear.reach: {en: "reach {amount}", ru: "досягаемость {amount}"}
gear.hands: {en: "two hands", ru: "в две руки"}
gear.double-tap: {en: "double tap", ru: "сдвоенный выстрел"}
gear.burst: {en: "three-round burst", ru: "очередь в три патрона"}
gear.heavy: {en: "heavy class", ru: "тяжёлый класс"}
gear.snap: {en: "snap-fire", ru: "неудобно стрелять навскидку"}
gear.shots:
  en: "loaded {ready} of {shots}, reload {amount}"
  ru: "заряжено {ready} из {shots}, перезарядка {amount}"
gear.calibre: {en: "takes {it}", ru: "боеприпасы — {it}"}
gear.durability: {en: "durability {left} of {amount}", ru: "прочность {left} из {amount}"}
body.torso: {en: "the torso", ru: "туловище"}
body.arm: {en: "the arms", ru: "руки"}
body.leg: {en: "the legs", ru: "ноги"}
body.vitals: {en: "the head", ru: "голову"}

# Trade and loot.
shop.wares: {en: "{it} {it|sells|sell}: {goods:list}.", ru: "{it} {it|продаёт|продают}: {goods:list}."}
shop.item: {en: "{it:bare} {price}", ru: "{it} — {price}"}
shop.purse:
  en: "You have {amount} {amount|coin|coins}."
  ru: "У тебя {amount} {amount|монета|монеты|монет}."
shop.none: {en: "Nobody here has anything for sale.", ru: "Здесь никто ничего не продаёт."}
shop.lacks: {en: "{it} {it|has|have} nothing like that. “wares” lists what is for sale.", ru: "Такого у {it:gen} нет. Что продаётся, скажут «товары»."}
shop.dear:
  en: "That costs {price}, and you have {amount}. You could haggle, or sell something."
  ru: "Это стоит {price}, а у тебя {amount}. Можно поторговаться или что-нибудь продать."
shop.bought:
  en: "You buy {it} for {price}, and have {amount} left."
  ru: "Ты покупаешь {it:acc} за {price}, остаётся {amount}."
shop.sold:
  en: "You sell {it} for {price}, and now have {amount}."
  ru: "Ты продаёшь {it:acc} за {price}, теперь у тебя {amount}."
shop.worthless:
  en: "{it} won't give a coin for {thing}."
  ru: "За {thing:acc} {it} не {it|даст|дадут} и монеты."
shop.mended:
  en: "{it} {it|mends|mend} {thing} for {price}."
  ru: "{it} {it|чинит|чинят} {thing:acc} за {price}."
loot.coins:
  en: "You find {amount} {amount|coin|coins}."
  ru: "Ты находишь {amount} {amount|монету|монеты|монет}."
loot.things: {en: "You lay out {things:a}.", ru: "Ты выкладываешь на землю {things:acc}."}
loot.nothing: {en: "There is nothing worth taking.", ru: "Взять нечего."}

# Dice and the handbook.
roll.free: {en: "{words}: {faces} = {total}", ru: "{words}: {faces} = {total}"}
roll.bad:
  en: "Write dice like 3d6+2, 4d6kh3, d%, 4dF, d6! or 2*(d6+1): up to {count} dice, of 2 to {sides} sides."
  ru: "Кости пишутся так: 3d6+2, 4d6kh3, d%, 4dF, d6! или 2*(d6+1). Костей — до {count}, граней — от 2 до {sides}."
roll.opposed: {en: "against a {against}: {result}", ru: "против {against}: {result}"}
why.opposed:
  en: "Both sides roll: you win {good} in {total}, or {chance}%."
  ru: "Бросают обе стороны: в твою пользу {good} из {total}, то есть {chance}%."
dice.ask:
  en: "Roll {count}d{sides}, and type what each die shows."
  ru: "Брось {count}d{sides} и набери, что выпало на каждой кости."
dice.wrong:
  en: "I need {count} {count|number|numbers} from 1 to {sides}."
  ru: "Нужно {count} {count|число|числа|чисел} от 1 до {sides}."
rules.unknown: {en: "I have no rule called “{words}”.", ru: "Правила «{words}» у меня нет."}
rules.group: {en: "{group}: {topics:list}", ru: "{group}: {topics:list}"}
rules.how: {en: "Type “rules” and a topic.", ru: "Набери «правила» и тему."}
rules.group.checks: {en: "Checks", ru: "Проверки"}
rules.group.heroes: {en: "Heroes", ru: "Герои"}
rules.group.world: {en: "The world", ru: "Мир"}
rules.group.fights: {en: "Fights", ru: "Бой"}
rules.group.manoeuvres: {en: "Manoeuvres", ru: "Манёвры"}
rules.group.gear: {en: "Gear", ru: "Снаряжение"}
rules.group.conditions: {en: "Conditions", ru: "Состояния"}
