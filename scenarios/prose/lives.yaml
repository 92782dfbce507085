# The messages of clichés, knacks and biographies.

quoted.word: {en: "“{words}”", ru: "«{words}»"}

# Clichés.
creation.unknown:
  en: "I don't know what “{name}” does. Name a trade that it is like, or what it covers: {names:or}."
  ru: "Я не знаю, что умеет «{name}». Назови похожее занятие или сами умения: {names:or}."
creation.special: {en: "It specialises in {things:list} (100 experience each).", ru: "Специализации (по 100 опыта): {things:list}."}
creation.unpaid:
  en: "There isn't the experience or the level for {what} yet."
  ru: "На специализацию «{what}» пока не хватает опыта или уровня."
creation.noted: {en: Press Enter to begin., ru: "Нажми Enter, чтобы начать."}
cliche.knacks: {en: "It can also {things:list}.", ru: "А ещё умеет: {things:list}."}
cliche.details:
  en: "Its odd part is a plus when you deal with what it knows: {things:list}."
  ru: "Его изюминка даёт плюс, когда имеешь дело со знакомым: {things:list}."
cliche.dreads:
  en: "It is a minus when you deal with what it can't bear: {things:list}."
  ru: "Оно даёт минус, когда имеешь дело с тем, чего не выносит: {things:list}."
cliche.colour:
  en: "“{words}” is only colour so far. If it should do something, add a skill or a specialisation."
  ru: "«{words}» — пока только для красоты. Если это должно что-то давать, добавь умение или специализацию."
cliche.dread: {en: "“{name}” can't bear the likes of {it}", ru: "«{name}» такого не выносит ({it})"}
cliche.knows: {en: "“{words}” ({what})", ru: "«{words}» ({what})"}
interest.bronze: {en: "bells and bronze", ru: "колокола и бронза"}
interest.iron: {en: "iron", ru: "железо"}
interest.wood: {en: "wood", ru: "дерево"}
interest.stone: {en: "stone", ru: "камень"}
interest.cloth: {en: "cloth", ru: "ткани"}
interest.glass: {en: "glass", ru: "стекло"}
interest.jewels: {en: "jewels", ru: "драгоценности"}
interest.money: {en: "money", ru: "деньги"}
interest.papers: {en: "books and papers", ru: "книги и бумаги"}
interest.ropes: {en: "ropes", ru: "верёвки"}
interest.water: {en: "water", ru: "вода"}
interest.fire: {en: "fire", ru: "огонь"}
interest.food: {en: "food", ru: "еда"}
interest.drink: {en: "drink", ru: "выпивка"}
interest.plants: {en: "plants", ru: "растения"}
interest.poisons: {en: "poisons", ru: "яды"}
interest.beasts: {en: "beasts", ru: "звери"}
interest.horses: {en: "horses", ru: "лошади"}
interest.herds: {en: "livestock", ru: "скот"}
interest.dogs: {en: "dogs", ru: "собаки"}
interest.vermin: {en: "rats", ru: "крысы"}
interest.spiders: {en: "spiders", ru: "пауки"}
interest.snakes: {en: "snakes", ru: "змеи"}
interest.birds: {en: "birds", ru: "птицы"}
interest.monsters: {en: "monsters", ru: "чудовища"}
interest.dead: {en: "the dead", ru: "мертвецы"}
interest.magic: {en: "magic", ru: "волшебство"}
interest.holy: {en: "priests and altars", ru: "жрецы и алтари"}
interest.gentry: {en: "the gentry", ru: "знать"}
interest.watch: {en: "guards and soldiers", ru: "стража и солдаты"}
interest.outcasts: {en: "thieves and beggars", ru: "воры и бродяги"}
interest.traders: {en: "merchants", ru: "торговцы"}
interest.villagers: {en: "country folk", ru: "селяне"}
interest.children: {en: "children", ru: "дети"}
interest.heights: {en: "heights", ru: "высота"}
interest.dark: {en: "the dark", ru: "темнота"}
interest.woods: {en: "woods", ru: "лес"}
interest.marshes: {en: "marshes", ru: "болота"}
interest.mountains: {en: "mountains", ru: "горы"}
interest.plains: {en: "plains", ru: "равнины"}
interest.storms: {en: "foul weather", ru: "непогода"}
interest.tight-places: {en: "tight places", ru: "теснота"}
interest.age: {en: "old things", ru: "старые вещи"}
interest.blood: {en: "blood", ru: "кровь"}
cliche.odd: {en: "“{name}” knows the likes of {it}", ru: "«{name}» знает толк в таком ({it})"}
specialise.which:
  en: "Which cliché is “{words}” for? Say so, as in “specialise in {words} for {name}”."
  ru: "К какому клише отнести «{words}»? Назови его, например: «специализация {words} для {name}»."
specialise.foreign:
  en: "“{words}” is too far from this cliché. Make it narrower, or add what it needs first."
  ru: "«{words}» слишком далеко от этого клише. Сузь специализацию или сначала добавь нужное умение."
path.rise.practice:
  en: "You are in your element, and it shows: {what} rises to {score} ({rises} of {needed} toward a level)."
  ru: "Своё дело даром не проходит: {what} теперь {score} (повышений до уровня: {rises} из {needed})."

# Knacks: what each lets one do, with a line to type, and its name on the sheet.
knack.beast-calling: {en: "call beasts (“call a wolf”)", ru: "звать зверей («позвать волка»)"}
knack.beast-calling.name: {en: calling beasts, ru: зов зверей}
knack.beast-speech: {en: "talk with beasts (“talk to the dog”)", ru: "говорить со зверями («поговорить с псом»)"}
knack.beast-speech.name: {en: the speech of beasts, ru: звериная речь}
knack.brewing: {en: "brew (“brew a sleeping potion”)", ru: "варить зелья («сварить сонное зелье»)"}
knack.brewing.name: {en: brewing, ru: зелья}
knack.snaring: {en: "set traps with bare hands (“set a trap”)", ru: "ставить ловушки из чего придётся («поставить ловушку»)"}
knack.snaring.name: {en: traps, ru: ловушки}
knack.mind-reading: {en: "read minds (“read his mind”)", ru: "читать мысли («прочитать его мысли»)"}
knack.mind-reading.name: {en: reading minds, ru: чтение мыслей}
knack.shape-shifting: {en: "take a beast's shape (“turn into a wolf”, “turn back”)", ru: "оборачиваться зверем («обернуться волком», «обернуться обратно»)"}
knack.shape-shifting.name: {en: a beast's shape, ru: звериный облик}
knack.dead-speech: {en: "question the dead (“speak with the dead”)", ru: "говорить с мёртвыми («поговорить с мёртвыми»)"}
knack.dead-speech.name: {en: speech with the dead, ru: разговор с мёртвыми}
knack.foresight: {en: "see ahead (“read the omens”)", ru: "заглядывать вперёд («заглянуть в будущее»)"}
knack.foresight.name: {en: foresight, ru: предвидение}
knack.vanishing: {en: "vanish (“turn invisible”)", ru: "исчезать («стать невидимым»)"}
knack.vanishing.name: {en: vanishing, ru: невидимость}
knack.healing-touch: {en: "heal by touch (“lay hands on her”)", ru: "исцелять прикосновением («исцелить её»)"}
knack.healing-touch.name: {en: a healing touch, ru: целящее касание}

# Biographies.
zodiac.life.race.brings: {en: "Race: {race} ({things:list}).", ru: "Раса: {race} ({things:list})."}
zodiac.life.nature.covers: {en: "good at {what}", ru: "{what} — в плюс"}
zodiac.life.nature.against: {en: "bad at {what}", ru: "{what} — в минус"}
zodiac.life.fears: {en: "Afraid of (−2 when you face it): {things:list}.", ru: "Страхи (−2, когда с ними сталкиваешься): {things:list}."}
zodiac.life.talents:
  en: "Talents (+2 with what they name): {things:list}."
  ru: "Таланты (+2 в том, что в них названо): {things:list}."
zodiac.life.flaws:
  en: "Flaws and troubles (−1 with what they name): {things:list}."
  ru: "Слабости и беды (−1 в том, что в них названо): {things:list}."
zodiac.life.aims:
  en: "Unfinished business (+1 with what it names): {things:list}."
  ru: "Цели и незакрытые счёты (+1 в том, что в них названо): {things:list}."
zodiac.life.bonds:
  en: "People and companions (+1 with those they name): {things:list}."
  ru: "Люди и спутники (+1 с теми, кто назван): {things:list}."
zodiac.life.keepsakes:
  en: "What you have (gear is chosen later, and can go by these names): {things:list}."
  ru: "Что у тебя есть (снаряжение выберешь позже и сможешь назвать так же): {things:list}."
zodiac.life.denials:
  en: "Also true (no plus or minus): {things:list}."
  ru: "Тоже правда (без плюсов и минусов): {things:list}."
zodiac.life.notes:
  en: "Your story (+1 with what it has made familiar): {things:list}."
  ru: "Твоя история (+1 в том, что по ней знакомо): {things:list}."
zodiac.life.unsure:
  en: "What should I make of these: {things:list}? Say “1 is a talent”, or a gift, flaw, goal or bond. Otherwise they stay in your story."
  ru: "Как понимать вот это: {things:list}? Скажи «1 — талант», или дар, слабость, цель, связь. Иначе это останется в твоей истории."
zodiac.life.domain:
  en: "What is your magic of? Name one, or it will be the first: {things:list}."
  ru: "Какая у тебя магия? Назови одну, иначе будет первая: {things:list}."
zodiac.life.likely:
  en: "Is “{words}” a trade? I have given it {things:list}. If not, say “not {first}”."
  ru: "«{words}» — это ремесло? За него записано: {things:list}. Если нет, скажи «не {first}»."
zodiac.life.knack: {en: "You can {what}.", ru: "Ты умеешь {what}."}
zodiac.life.gift: {en: "Gift, “{words}”: {use}. Limit: {limit}.", ru: "Дар «{words}»: {use}. Ограничение: {limit}."}
zodiac.life.strange:
  en: "I don't know what “{words}” is good at. Tell me, as in “also climbing”."
  ru: "Я не знаю, что умеет «{words}». Подскажи, например: «ещё лазание»."
zodiac.life.crowded:
  en: "A biography covers at most {most} things, so there is no room for {things:list}. Name one to put it first."
  ru: "В биографии не больше {most} умений, и не поместилось вот что: {things:list}. Назови нужное, и оно пойдёт первым."
zodiac.life.limits:
  en: "A limit can be changed: “once a day”, “it costs Soul”, “it tires me”, “it takes time”, “only at night”, “only by day”, “only by touch”."
  ru: "Ограничение можно сменить: «раз в день», «ценой души», «это утомляет», «это долго», «только ночью», «только днём», «только прикосновением»."
zodiac.tie.dead: {en: "{who} (dead)", ru: "{who} (нет в живых)"}
zodiac.tie.creditor:
  en: "A face from your own story is here: {who}, who remembers the sum to the coin."
  ru: "А вот и лицо из твоей биографии: {who}. Твой долг он помнит до монеты."
zodiac.race.other: {en: "of a rare people", ru: "из редкого народа"}
zodiac.gift.use.own: {en: "“use my gift”, or add “with my gift” to a deed to be good at it", ru: "«применить дар» или добавить «с помощью дара» к любому делу, и оно зачтётся как умение"}
zodiac.gift.use.spells: {en: "spells (“rules magic”)", ru: "заклинания («правила магия»)"}
zodiac.gift.paid: {en: "(Your gift costs {soul} Soul.)", ru: "(Дар стоит {soul} ДЗ.)"}
zodiac.gift.tires: {en: "(Your gift leaves you tired.)", ru: "(Дар отнимает силы.)"}
zodiac.limit.daily: {en: once a day for each level, ru: раз в день за каждый уровень}
zodiac.limit.cost: {en: "it costs {soul} Soul", ru: "стоит {soul} ДЗ"}
zodiac.limit.tiring: {en: "it tires you, and fails you while you are tired", ru: "отнимает силы и не даётся усталому"}
zodiac.limit.slow: {en: "it takes time, and can't be done in a fight", ru: "требует времени и не годится для боя"}
zodiac.limit.night: {en: only by night or in the dark, ru: только ночью или в темноте}
zodiac.limit.day: {en: only by daylight, ru: только при свете дня}
zodiac.limit.touch: {en: only within arm's reach, ru: только на расстоянии руки}
zodiac.no.gift: {en: "Not now. Your gift has its limit: {limit}.", ru: "Не сейчас. У твоего дара есть ограничение: {limit}."}
zodiac.by-gift: {en: your gift, ru: твой дар}
zodiac.by-fear: {en: "your fear (“{words}”)", ru: "твой страх («{words}»)"}
zodiac.by-talent: {en: "your talent (“{words}”)", ru: "твой талант («{words}»)"}
zodiac.by-flaw: {en: "your flaw (“{words}”)", ru: "твоя слабость («{words}»)"}
zodiac.by-note: {en: "your biography (“{words}”)", ru: "из биографии («{words}»)"}

# Gear in the player's words.
zodiac.ask.likeness:
  en: "Which of those does “{name}” work like? (a name or a number; Enter to choose again)"
  ru: "Как что из этого работает «{name}»? (название или номер; Enter — выбрать заново)"
zodiac.ware.called: {en: "Your “{name}” works as {it}.", ru: "«{name}» работает как {it}."}

# Zodiac growth.
zodiac.invented: {en: "That was new: +{amount} experience.", ru: "Такого ещё не бывало: +{amount} опыта."}
zodiac.affordable:
  en: "You have the {cost} experience for level {level}. Type “train main” to take it, or “train” for the other choices."
  ru: "У тебя есть {cost} опыта на уровень {level}. Набери «развить основной», чтобы взять его, или «развитие», чтобы увидеть остальное."
