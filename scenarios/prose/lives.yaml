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
zodiac.life.notes:
  en: "Also true, and +1 where it bears on what you do: {things:list}."
  ru: "Это тоже правда, и где она к месту, там +1: {things:list}."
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
