# The messages of the authors' and testers' tools.

# new and map.
new.done:
  en: "Wrote {files}. Now try:\n  sixrealms play {folder} --dev\n  sixrealms check {folder}\n  sixrealms test {folder}\n  sixrealms simulate {folder}"
  ru: "Записаны {files}. Теперь попробуй:\n  sixrealms play {folder} --dev\n  sixrealms check {folder}\n  sixrealms test {folder}\n  sixrealms simulate {folder}"
error.new.exists:
  en: "{file} is there already, and nothing was written. Choose another folder."
  ru: "{file} уже существует, и ничего не записано. Выбери другую папку."
error.write: {en: "{file}: can't be written ({cause}).", ru: "{file}: не удаётся записать ({cause})."}
error.file.outside:
  en: "{file}: this link points outside the scenario's folder. Copy the file in instead."
  ru: "{file}: эта ссылка ведёт за пределы папки сценария. Скопируй сам файл."
atlas.place: {en: "{it}: {ways:list}", ru: "{it}: {ways:list}"}
atlas.alone: {en: "{it}", ru: "{it}"}
atlas.link: {en: "{direction} → {it}", ru: "{direction} → {it}"}
atlas.through: {en: "{direction} ({way}) → {it}", ru: "{direction} ({way}) → {it}"}

# check.
check.at: {en: "{file}:{line}:{column}: {what}", ru: "{file}:{line}:{column}: {what}"}
check.clean: {en: "No problems.", ru: "Ошибок нет."}
check.found: {en: "{count} {count|problem|problems}.", ru: "{count} {count|ошибка|ошибки|ошибок}."}
language.en: {en: "English", ru: "английского"}
language.ru: {en: "Russian", ru: "русского"}
error.table.gap:
  en: "no entry of this table has the roll {roll}. Widen a range, or add an entry."
  ru: "в этой таблице нет строки для броска {roll}. Расширь диапазон или добавь строку."
error.table.overlap:
  en: "the roll {roll} is taken already, at {first}. Narrow one of the ranges."
  ru: "бросок {roll} уже занят: {first}. Сузь один из диапазонов."
error.table.range:
  en: "“roll” takes a number or a range from 1 to 1000, such as 3 or 4-6, on every entry of the table or on none."
  ru: "«roll» — это число или диапазон от 1 до 1000, например 3 или 4-6, и он нужен либо каждой строке таблицы, либо ни одной."
error.hex:
  en: "a place with a “hex” needs a “realm” that is in the “atlas”, and a hex of its own."
  ru: "месту с «hex» нужны «realm», который есть в «atlas», и свой собственный гекс."
error.check.place:
  en: "the hero can't reach “{name}”. Give another place an exit to it, or a thing that “leads” there."
  ru: "герою не попасть в «{name}». Добавь другому месту выход туда или вещь с «leads»."
error.check.ending:
  en: "the ending “{name}” can't be reached. Add a rule that can fire, with “do: end {name}”."
  ru: "концовка «{name}» недостижима. Добавь правило, которое может сработать, с «do: end {name}»."
error.check.unstarted:
  en: "nothing starts “{name}”. Add “do: start {name}” to a rule."
  ru: "«{name}» нигде не начинается. Добавь в какое-нибудь правило «do: start {name}»."
error.check.key:
  en: "“{key}” is behind “{name}”, which it unlocks. Move it to this side, or add another way in."
  ru: "«{key}» лежит за «{name}», который сам же и отпирает. Перенеси ключ по эту сторону или добавь другой путь."
error.check.hidden:
  en: "“hidden” is for a creature that is sneaking. A thing that has to be found is “concealed”."
  ru: "«hidden» — это про того, кто крадётся. Вещь, которую нужно найти, — «concealed»."
error.check.trigger: {en: "this rule can never fire: {why}.", ru: "это правило никогда не сработает: {why}."}
check.never-set:
  en: "nothing makes it “{name}”. Set that trait with “is” or in some “do”"
  ru: "свойство «{name}» нигде не задаётся. Укажи его в «is» или в каком-нибудь «do»"
check.never-started:
  en: "nothing starts “{name}”. Add “do: start {name}”"
  ru: "«{name}» нигде не начинается. Добавь «do: start {name}»"
check.never-reached:
  en: "the hero can't get to “{name}”. Put it somewhere that can be reached"
  ru: "герою не добраться до «{name}». Помести это туда, куда можно попасть"
check.never-told:
  en: "nothing tells “{name}”. Give it a “knower”, or make it some thing's “clue”"
  ru: "«{name}» неоткуда узнать. Укажи «knower» или сделай это «clue» какой-нибудь вещи"
check.two-places:
  en: "“{name}” can't be in both {both}. Perhaps “or” was meant"
  ru: "«{name}» не может быть сразу в {both}. Возможно, нужно «or»"
check.two-things:
  en: "“{name}” can't be both {both}. Perhaps “or” was meant"
  ru: "«{name}» не может быть сразу {both}. Возможно, нужно «or»"
check.opposites:
  en: "it asks for something and for its opposite"
  ru: "оно требует и чего-то, и обратного"
check.no-number:
  en: "no number is {both}"
  ru: "не бывает числа, которое {both}"
error.check.shadow:
  en: "this act is never reached: the one at {first} fits whenever it does. Put this one first."
  ru: "до этого действия очередь не дойдёт: действие в {first} подходит всегда, когда подходит это. Поставь это раньше."
error.check.knower:
  en: "“{name}” is needed to win, but the hero never meets “{who}”. Give them an “in” or a “schedule”, or “move” them on in a rule."
  ru: "без «{name}» не победить, но герой никогда не встретит «{who}». Укажи «in» или «schedule» либо введи через «move» в правиле."
error.check.verb.kept:
  en: "“{word}” always stays the game's own command. Choose another word."
  ru: "«{word}» всегда остаётся командой игры. Выбери другое слово."
error.check.verb.long:
  en: "“{word}” will never be matched: a verb is one word. Test the rest with “heading is” or “target is”."
  ru: "«{word}» никогда не совпадёт: глагол — это одно слово. Остальное проверяй через «heading is» или «target is»."
error.check.role.rule:
  en: "“{name}” is always empty here: only “acts”, “factors” and “modifiers” see an attempt. Name the thing by its id, or move this to “acts”."
  ru: "«{name}» здесь всегда пусто: попытку видят только «acts», «factors» и «modifiers». Назови вещь по id или перенеси это в «acts»."
error.check.role.topic:
  en: "“{name}” is always empty in a topic. Whoever tells it, or the clue that shows it, is “it”."
  ru: "«{name}» в теме всегда пусто. Тот, кто её рассказывает, или улика, которая её открывает, — это «it»."
error.check.role.thing:
  en: "“{name}” is always empty in a description. The thing that is described is “it”."
  ru: "«{name}» в описании всегда пусто. Сама вещь — это «it»."
error.check.clue:
  en: "“{name}” is needed to win, and hangs on one roll. Add another knower, a “price”, or a thing with “clue: {name}”."
  ru: "без «{name}» не победить, а узнать это можно только одним броском. Добавь ещё одного «knower», «price» или вещь с «clue: {name}»."
error.check.noun:
  en: "the text mentions “{word}”, which a player can't refer to. Add it to “things”, to some thing's “words”, or to the “decor” of “{name}”. If it is a figure of speech, list it under that place's “figurative”."
  ru: "в тексте есть «{word}», но игрок не сможет на это сослаться. Добавь это в «things», в «words» какой-нибудь вещи или в «decor» места «{name}». Если это просто оборот речи, впиши слово в «figurative» этого места."
error.check.undeclined:
  en: "the dictionary can't decline “{name}”. Write it with “name: {name}” and “like”, a known word that declines the same way (“like: волк”), or give its “forms”: gen, dat, acc, ins and prep."
  ru: "словарь не умеет склонять «{name}». Напиши «name: {name}» и рядом «like» — известное слово, которое склоняется так же («like: волк»), или задай формы в «forms»: gen, dat, acc, ins и prep."
error.check.lifeless:
  en: "the dictionary takes “{name}” for a lifeless thing, so its accusative will be wrong. Write it with “name: {name}” and “animate: true”, or give its “forms”."
  ru: "словарь считает «{name}» неодушевлённым, и винительный падеж выйдет неверным. Напиши «name: {name}» и рядом «animate: true» или задай формы в «forms»."
error.check.translation:
  en: "this has no {lang}, though the rest of the scenario has. Write it as {{en: …, ru: …}}, with “{key}”."
  ru: "здесь нет {lang} текста, хотя в остальном сценарии он есть. Запиши как {{en: …, ru: …}}, добавив «{key}»."

# play --dev and --update.
dev.help:
  en: "/go PLACE — jump there\n/show THING, /show CONDITION — its traits (“?” marks a secret); whether it is true\n/set EFFECT — as in “/set door is open”\n/dice 6 6 1 — what the hero's next dice show"
  ru: "/go МЕСТО — перенестись туда\n/show ВЕЩЬ, /show УСЛОВИЕ — её свойства («?» — тайное); верно ли оно\n/set ЭФФЕКТ — например, «/set door is open»\n/dice 6 6 1 — что покажут следующие кости героя"
dev.done: {en: "(Done.)", ru: "(Готово.)"}
dev.true: {en: "(True.)", ru: "(Верно.)"}
dev.false: {en: "(False.)", ru: "(Неверно.)"}
dev.nothing: {en: "(That is nothing just now.)", ru: "(Сейчас это ничто.)"}
dev.dice: {en: "(The next dice will show {faces}.)", ru: "(Следующие кости покажут {faces}.)"}
dev.thing:
  en: "{id}: kind {kind}, in {holder}\nis: {traits:list}\nholds: {things:list}"
  ru: "{id}: вид {kind}, находится в {holder}\nсвойства: {traits:list}\nсодержит: {things:list}"
update.same: {en: "The scenario hasn't changed.", ru: "Сценарий не изменился."}
update.done:
  en: "The campaign now plays the new {files}. Undo won't go back past this."
  ru: "Кампания переведена на новую версию: {files}. Отмена дальше этого места не вернёт."
update.nothing: {en: "Nothing that bears on play has changed.", ru: "На игру эти правки не влияют."}
update.added: {en: "Added: {things:list}.", ru: "Добавлено: {things:list}."}
update.removed: {en: "Removed: {things:list}.", ru: "Убрано: {things:list}."}
update.changed: {en: "Changed: {things:list}.", ru: "Изменено: {things:list}."}
update.kept:
  en: "Kept as play has left them: {things:list}."
  ru: "Оставлено так, как вышло в игре: {things:list}."
error.update.none:
  en: "There is no campaign to update. Play first, or name one with --save."
  ru: "Обновлять нечего. Сначала сыграй или укажи кампанию через --save."
error.update.place:
  en: "The hero is in “{name}”, which the new version lacks. The save is as it was: play on to another place first."
  ru: "Герой сейчас в «{name}», а в новой версии такого места нет. Сохранение осталось прежним: сначала перейди в другое место."
error.update.kind:
  en: "The campaign has a thing of the kind “{name}”, which the new version lacks. The save is as it was."
  ru: "В кампании есть вещь вида «{name}», а в новой версии такого вида нет. Сохранение осталось прежним."
error.update.thread:
  en: "The campaign is at a stage of “{name}” that the new version lacks. The save is as it was."
  ru: "Кампания на этапе «{name}», которого нет в новой версии. Сохранение осталось прежним."

# Playthroughs.
play.factor: {en: "expected the factor “{text}”, in:", ru: "ожидался фактор «{text}», а вышло:"}
play.event:
  en: "expected the event “{text}” among {types:list}, after:"
  ru: "ожидалось событие «{text}», а были {types:list}, после:"
play.blessed: {en: "{file}: blessed", ru: "{file}: обновлено"}
error.play.factor:
  en: "@factor takes a weight and some of the reason, as in “@factor +2 rope”."
  ru: "@factor принимает вес и часть причины, например «@factor +2 верёвка»."

# simulate.
simulate.ending:
  en: "Ending “{name}”: {count} of the runs; the shortest is seed {seed}, in {turns} {turns|turn|turns}."
  ru: "Концовка «{name}»: партий — {count}; самая короткая — зерно {seed}, ходов: {turns}."
simulate.no-way: {en: "Ending “{name}”: no way was found.", ru: "Концовка «{name}»: путь не найден."}
simulate.written: {en: "Wrote {file}.", ru: "Записано: {file}."}
simulate.lost: {en: "lost", ru: "поражение"}
simulate.unseen.places: {en: "Places never seen: {names:list}.", ru: "Ни разу не посещены: {names:list}."}
simulate.unseen.topics: {en: "Topics never learned: {names:list}.", ru: "Ни разу не узнаны: {names:list}."}
simulate.unseen.things: {en: "Things never seen: {names:list}.", ru: "Ни разу не увидены: {names:list}."}

# What a curious bot types.
bot.talk: {en: "talk to {it}", ru: "поговорить с {it:ins}"}
bot.ask: {en: "ask {it} about {topic}", ru: "спросить {it:acc} про {topic:acc}"}
bot.tell: {en: "tell {it} about {topic}", ru: "рассказать {it:dat} про {topic:acc}"}
bot.give: {en: "give {thing} to {it}", ru: "дать {thing:acc} {it:dat}"}
bot.persuade: {en: "persuade {it}", ru: "уговорить {it:acc}"}
bot.sneak: {en: "sneak past {it}", ru: "прокрасться мимо {it:gen}"}
bot.trick: {en: "trick {it}", ru: "обмануть {it:acc}"}
bot.threaten: {en: "threaten {it}", ru: "запугать {it:acc}"}
bot.perform: {en: "sing to {it}", ru: "спеть для {it:gen}"}
bot.attack: {en: "attack {it}", ru: "атаковать {it:acc}"}
bot.wake: {en: "wake {it}", ru: "разбудить {it:acc}"}
bot.unlock: {en: "unlock {it}", ru: "отпереть {it:acc}"}
bot.break: {en: "break {it}", ru: "сломать {it:acc}"}
bot.open: {en: "open {it}", ru: "открыть {it:acc}"}
bot.read: {en: "read {it}", ru: "прочитать {it:acc}"}
bot.climb: {en: "climb {it}", ru: "залезть на {it:acc}"}
bot.swim: {en: "swim {it}", ru: "переплыть {it:acc}"}
bot.enter: {en: "enter {it}", ru: "войти в {it:acc}"}
bot.examine: {en: "examine {it}", ru: "осмотреть {it:acc}"}
bot.search: {en: "search {it}", ru: "обыскать {it:acc}"}
bot.use: {en: "use {it}", ru: "использовать {it:acc}"}
bot.take: {en: "take {it}", ru: "взять {it:acc}"}
bot.search-here: {en: "search around", ru: "обыскать всё вокруг"}
bot.listen: {en: "listen closely", ru: "внимательно слушать"}
bot.wait: {en: "wait a while", ru: "немного подождать"}
bot.sing: {en: "sing aloud", ru: "громко петь"}
bot.pray: {en: "pray quietly", ru: "тихо молиться"}
bot.look-under: {en: "look under {it}", ru: "заглянуть под {it:acc}"}
bot.wear: {en: "wear {it}", ru: "надеть {it:acc}"}
bot.light: {en: "light {it}", ru: "зажечь {it:acc}"}
bot.switch-on: {en: "switch on {it}", ru: "включить {it:acc}"}
bot.set: {en: "set {it} to {setting}", ru: "поставить {it:acc} на {setting}"}
bot.key: {en: "enter {code}", ru: "набрать {code}"}
bot.say: {en: "say “{code}”", ru: "сказать «{code}»"}
bot.drop: {en: "drop {thing}", ru: "оставить {thing:acc}"}
bot.put-in: {en: "put {thing} in {it}", ru: "положить {thing:acc} в {it:acc}"}
bot.put-on: {en: "put {thing} on {it}", ru: "положить {thing:acc} на {it:acc}"}
# Ways of wording any verb, by the roles that are filled. The first that the story answers is typed.
bot.frames.alone: {en: ["{verb}"], ru: ["{verb}"]}
bot.frames.target:
  en: ["{verb} {target}", "{verb} on {target}", "{verb} to {target}", "{verb} at {target}"]
  ru: ["{verb} {target:acc}", "{verb} в {target:acc}", "{verb} {target:dat}", "{verb} на {target:acc}"]
bot.frames.to: {en: ["{verb} to {to}"], ru: ["{verb} {to:dat}"]}
bot.frames.tool: {en: ["{verb} with {tool}", "{verb} {tool}"], ru: ["{verb} {tool:ins}", "{verb} {tool:acc}"]}
bot.frames.target-to:
  en: ["{verb} {target} to {to}", "{verb} {target} in {to}", "{verb} {target} on {to}", "{verb} {target} at {to}"]
  ru: ["{verb} {target:acc} {to:dat}", "{verb} {target:acc} в {to:acc}", "{verb} {target:acc} на {to:acc}"]
bot.frames.target-tool:
  en: ["{verb} {target} with {tool}", "{verb} {tool} on {target}"]
  ru: ["{verb} {target:acc} {tool:ins}", "{verb} {tool:acc} на {target:prep}"]
bot.frames.to-tool: {en: ["{verb} {tool} on {to}"], ru: ["{verb} {tool:acc} на {to:acc}"]}
bot.frames.target-to-tool:
  en: ["{verb} {target} to {to} with {tool}"]
  ru: ["{verb} {target:acc} к {to:dat} {tool:ins}"]
