# The engine's own messages, with the same keys as en.yaml.

# Grammar.
and: и
or: или
noun.hero: {"": ты, gen: тебя, dat: тебе, acc: тебя, ins: тобой, prep: тебе, loc: тебе}
noun.something: {"": что-то, gen: чего-то, dat: чему-то, ins: чем-то, prep: чём-то, loc: чём-то}
verbs: атаковать бросить взять дать залезть идти искать осмотреть открыть поговорить положить
  прокрасться спросить спрятаться уговорить
name: "{name}"
quoted: «{words}»
option: "{number}) {label}"
ordinal.1: "{it|первый|первая|первое|первые}"
ordinal.2: "{it|второй|вторая|второе|вторые}"
ordinal.3: "{it|третий|третья|третье|третьи}"
ordinal.4: "{it|четвёртый|четвёртая|четвёртое|четвёртые}"
ordinal.5: "{it|пятый|пятая|пятое|пятые}"
ordinal.6: "{it|шестой|шестая|шестое|шестые}"
ordinal.7: "{it|седьмой|седьмая|седьмое|седьмые}"
ordinal.8: "{it|восьмой|восьмая|восьмое|восьмые}"
ordinal.9: "{it|девятый|девятая|девятое|девятые}"
direction.north: на север
direction.south: на юг
direction.east: на восток
direction.west: на запад
direction.northeast: на северо-восток
direction.northwest: на северо-запад
direction.southeast: на юго-восток
direction.southwest: на юго-запад
direction.up: вверх
direction.down: вниз
direction.in: внутрь
direction.out: наружу
direction.back: назад
direction.ahead: вперёд

# Places and things.
place.name: "{it}"
place.things: "Ещё здесь {things}."
place.exits: "Пути: {ways:list}."
place.exit: "{direction:list} ({it})"
place.no-exits: Открытого пути нет. Придётся проложить.
thing.one: "{it}"
thing.marked: "{name} ({traits:list})"
thing.nth: "{ordinal} {it}"
thing.is: "{it} {traits}."
thing.plain: "{it} как {it}, ничего особенного."
thing.yonder: "Чтобы рассмотреть {it:acc}, нужно туда пойти."
thing.carries: "У {it:gen} {things}."
thing.bears: "На {it:loc} {things}."
thing.holds: "В {it:loc} {things}."
search.found: "Ты находишь {things:acc}."
search.nothing: Там ничего не спрятано.
study.traits: "Ты замечаешь: {it} {traits}."
study.nothing: "Ничего нового о {it:prep} ты не узнаёшь."
interrupted: Всё не так, как казалось.
monster.appears:
  - "На пути {it|встаёт|встают} {it}."
  - "Здесь есть кто-то ещё: {it}."
  - "Что-то шевелится. Это {it}."
  - "Прямо перед тобой {it}."
  - "На глаза {it|показывается|показываются} {it}."
  - "То, что казалось тенью, — {it}."
monster.rolls: "Сила {strength}, Ловкость {agility}, Мудрость {wisdom}, Харизма {charisma}, Удача {luck}. Клише: {cliches:list}."
answer.yes: "Да, {it} {traits}."
answer.aye: Да.
answer.no: Непохоже.
answer.these: "Да: {things}."
answer.none: Ничего такого здесь не видно.
talk.withheld: "{it} явно {it|знает|знают}, но {it|молчит|молчат}."
talk.leads: "{it:acc} можно спросить о {topics:prep}."
talk.learned: "Ты уже знаешь о {topics:prep}."
talk.nothing: Здесь некого и не о чем расспрашивать.

# The hero.
inventory: "У тебя с собой {things}."
inventory.empty: У тебя ничего нет.
hero.health: "Здоровье {health} из {full}"
hero.standing: "{health}. Опыт {experience}."
hero.traits: "Ты {traits:list}."
goal: "Твоя цель: {goal}"
experience: "Ты получаешь {amount} {amount|очко|очка|очков} опыта."
harm.hero: "Ты теряешь {amount} {amount|очко|очка|очков} здоровья{sum}. {health}."
harm.standing: "Урон {amount}{sum}."
harm.reeling: "Урон {amount}{sum}: {it} едва {it|держится|держатся}."
harm.dead: "Урон {amount}{sum}: {it} {it|падает|падают} замертво."
harm.unconscious: "Урон {amount}{sum}: {it} {it|падает|падают} без чувств."
heal.hero: "{health}."
blow.hit: ["{it} {it|достаёт|достают} тебя.", "{it} {it|пробивает|пробивают} твою защиту."]
blow.miss: ["{it} {it|бьёт|бьют} и {it|промахивается|промахиваются}.", "Ты отводишь удар {it:gen}."]

# Verdicts.
title.things: "{intent} ({things:list})"
made: "{actor} {actor:who|мастеришь|мастерит|мастерят} {it:acc}."
verdict: "{skill} {dice} против {difficulty}"
verdict.automatic: без броска
verdict.risk: "При провале: {risk}."
hopeless: Сейчас этого не вытянет ни один бросок. Орудие, место или момент получше дадут +5.
roll: "{faces} = {total}, {result}"
roll.success: успех
roll.failure: провал
roll.raises: "успех и {raises} {raises|подъём|подъёма|подъёмов}"
roll.foe: "{foe}: {faces} = {total} против {block}"
why.kind: "({kind}{source})"
why.words: ", из слов «{words}»"
why.tally: "Плюсов {pluses}, минусов {minuses}: {modifier}. Помогает перевес в два плюса; вредит перевес в один минус."
why.odds: "На костях нужно {need} или больше: {good} {good|исход|исхода|исходов} из {total}, то есть {chance}%."
command.why: Вердиктов пока не было. Набери «шансы» и действие.
factor.cliche: клише
factor.difficulty: сложность
factor.speed: скорость
factor.possibility: возможность
factor.tool: орудие
factor.position: позиция
factor.target: цель
factor.surroundings: обстановка
factor.state: состояние
factor.knowledge: знание
factor.realm: мир
claim.hero: "«{words}» — не про тебя и не в счёт"
claim.thing: "«{words}» — не про {thing:acc} и не в счёт"
claim.missing: "«{words}» — такого здесь нет, не в счёт"

# Challenges.
challenge.begins: "Испытание: {name}. Нужно {successes} {successes|успех|успеха|успехов} раньше, чем наберётся {failures} {failures|провал|провала|провалов}. Повтор идёт в минус."
challenge.barred: "Здесь не поможет твоё {spheres} клише."
challenge.standing: "{name}: успехов {won} из {successes}, провалов {lost} из {failures}."
challenge.again: "Можно и повторить, хотя шансы будут хуже: {lines:or}."
challenge.way-out: Если ничего не выходит, можно «сдаться», и испытание будет проиграно.
challenge.appeal: "Привести довод: {appeal}"
challenge.speech: Сказать своё слово
challenge.speech.to: "Обратиться к {it:dat}"
challenge.deed: "{words}"
challenge.left: "До победы — ещё {wins} {wins|успех|успеха|успехов}, до поражения — {losses} {losses|провал|провала|провалов}."
challenge.own-way: Или опиши своими словами, что делаешь.
challenge.helper: "{it} {it|поможет|помогут} тебе в следующей попытке."
crossing.how: "Назови мир, например «перейти на Небеса», а потом сложи обряд из обычных дел. Миры — это Сущее, Небеса, Преисподняя, Пределы, Безумие и Чары."
crossing.untaught: Переход — это обряд, и сначала кто-то должен научить тебя Странствию.
challenge.aided: В счёт успехов это не идёт, но следующей попытке поможет.
challenge.hindered: В счёт провалов это не идёт, но следующей попытке помешает.
challenge.risk: ещё шаг к поражению в испытании

# What wasn't understood.
command.none: Напиши, что делает герой, или набери «помощь».
unclear.long: "В строке больше {limit} знаков. Скажи короче."
unclear.line: "Не нахожу здесь действия: «{words}»."
unclear.verbless: "Понятно, что речь о {it:prep}, но что ты делаешь?"
unclear.subject: "Что {it|делает|делают} {it}, решаю я. А что делаешь ты?"
unclear.verb: "Я не знаю глагола «{verb}»."
unclear.verb.ask: "Я не знаю слова «{verb}». Это скорее {options:or}? Ответь номером или словом «как» с другим глаголом, и я запомню."
unclear.thing: "Не понимаю, что значит здесь «{words}»: ничего такого не видно."
unclear.pronoun: "«{words}» — это о чём?"
unclear.which: "«{words}» — это {options:or}?"
unclear.what: "«{verb}» — что или кого?"
unclear.aim: "Не понимаю, как «{verb}» применить к {it:dat}."
unclear.act: Не понимаю, как это здесь сделать.
unclear.all: Здесь для этого ничего нет.
unclear.question: На глаз этого не узнать. Может, кто-то знает, если спросить.
sure.lacking: "Ты пишешь «{words}», но у тебя этого нет. Попробовать всё равно? (да или нет)"
sure.guess: "Я понимаю «{verb}» как «{read}». Верно? (да или нет)"
sure.condition: "«{words}» — по здешним приметам этого не узнать. Сделать сейчас? (да или нет)"
condition.false: "«{words}» — это не так, и ты не спешишь."
sure.dropped: Тогда оставим.
intent.go: идти
intent.traverse: лезть или прыгать
intent.sneak: красться
intent.flee: бежать
intent.observe: смотреть
intent.search: искать
intent.recall: думать
intent.take: взять
intent.put: положить
intent.give: дать
intent.equip: надеть или достать
intent.consume: есть или пить
intent.open: открыть
intent.close: закрыть
intent.use: использовать
intent.force: ломать
intent.throw: бросить
intent.attack: напасть
intent.grapple: схватить
intent.defend: защищаться
intent.talk: говорить
intent.persuade: уговорить
intent.deceive: обмануть
intent.intimidate: угрожать
intent.trade: торговать
intent.steal: украсть
intent.craft: мастерить
intent.heal: лечить
intent.cast: колдовать
intent.perform: выступать
intent.assist: помочь
intent.rest: ждать
intent.gesture: жест
intent.question: вопрос
like.force.break: сломать
like.open.unclose: открыть
like.observe.look: осмотреть
like.take.get: взять
like.attack.strike: напасть
like.talk.chat: поговорить
like.deceive.distract: отвлечь
like.persuade.charm: очаровать
reading.repair: "«{typed}» как «{read}»"
reading.repaired: "(Читаю {repairs}.)"
reading.claim: "({claim}.)"
reading.taking: "(Сначала ты берёшь {it:acc}.)"
reading.ignored: "(Пропускаю {words}.)"
suggest: "Попробуй {lines:or}."
suggest.attack: «атаковать {it:acc}»
suggest.talk: «поговорить с {it:ins}»
suggest.take: «взять {it:acc}»
suggest.examine: «осмотреть {it:acc}»
suggest.look: «осмотреться»

# Commands.
command.help: |
  Пиши своими словами, что делает герой:
  «лезу на стену», «спросить её о дороге», «не спеша вскрываю замок ножом».
  Говори, как и чем. Каждое настоящее преимущество — плюс; перевес в два плюса даёт +5, в один минус — −5.
  Бросается подходящее клише, а без него — пара атрибутов (ХС, ИЛ или МТ). Каждые 4 сверх сложности — подъём.

  осмотреться, выходы — где ты
  инвентарь, лист — что при тебе и кто ты
  цель, темы — зачем ты здесь и о чём спросить
  шансы … — взвесить действие, не тратя хода
  карта, бестиарий, товары — поле боя, встреченные чудовища, что продаётся
  развитие, перки — потратить опыт, выбрать перк
  правила …, бросок 3d6+2 — объяснить правило, бросить кости
  запреты — убрать из игры то, чего не хочется встречать
  почему — последний вердикт целиком
  ещё, отмена — повторить действие, вернуть последний ход
  дневник …, заметка … — найти в пережитом, записать своё
  закладка …, к закладке … — отметить этот миг, вернуться к нему
  заново, выход — начать сначала, уйти; каждый ход уже сохранён
command.save: Каждый ход сохраняется сам. «Закладка ИМЯ» отмечает этот миг, «к закладке ИМЯ» возвращает к нему. «Заново» начинает игру сначала.
saved.as: "Кампания «{name}» сохранена. Чтобы продолжить, запусти: sixrealms play --save {quoted}"
command.restart: Начинаем сначала. Эта кампания останется как есть.
command.quit: До встречи.
undo: "Отменено: {line}"
command.undo: Отменять пока нечего.
command.odds: "Скажи, что взвесить: например, «шансы залезть на стену»."
command.again: Повторять пока нечего.
recap: "История продолжается: {hero}, ход {turn}. {health}."
recap.last: "Твой последний ход: {line}"
ended.won: "*** Победа ***"
ended.lost: "*** Поражение ***"
ended.already: Эта история окончена. Набери «отмена», чтобы вернуться на ход, или «заново», чтобы начать сначала.
status.turn: "ход {turn}"
status.challenge: "успехи {won}/{successes}, провалы {lost}/{failures}"
menu.title: Шесть миров
menu.continue: "Продолжить «{name}» ({hero})"
menu.start: "Начать: «{title}» ({name})"
menu.ask: Введи номер или нажми Enter, чтобы выбрать первый пункт.

# Making a hero.
creation.name: "Нажми Enter, чтобы взять готового героя: {name} ({cliches:list}). Или введи имя и создай своего."
creation.gender: "{name} — он или она? (м или ж)"
creation.long: "Уложись в {limit} {limit|знак|знака|знаков}."
creation.attributes: "Кости дают: 1) Сила {strength}, 2) Харизма {charisma}, 3) Ловкость {agility}, 4) Интеллект {intellect}, 5) Телосложение {constitution}, 6) Мудрость {wisdom}."
creation.reroll: "Удача: {luck}. Назови, что перебросить за одно очко (это отнимет и 100 опыта), или нажми Enter, чтобы оставить."
creation.rerolled: "{what}: выпало {shown}; из двух бросков берём лучший — {kept}."
creation.cliche.combat: Теперь придумай три клише — по паре слов о том, кто твой герой. Кто ты в бою? (Кабацкий драчун, Отставной дуэлянт…)
creation.cliche.craft: Какое у тебя ремесло? (Браконьер, Опальный кондитер…)
creation.cliche.social: Кто ты среди людей? (Деревенская сплетница, Прирождённый лжец…)
creation.veto: "«{name}» — слишком широко: клише должно чего-то не уметь."
creation.covers: "«{name}» — это {ground:list}."
creation.key: "Ключевой атрибут — {what}."
creation.confirm: "Нажми Enter, если так, или поправь («добавь лазание, без стряпни», «специализация: старые замки»)."
creation.approaches: "В клише может входить: {names:list}."
creation.limit: "В клише входит от 1 до {limit} умений."
creation.option: "{number}) {name}: уровень {now} без прибавки, {then} с ней."
creation.fate: "Удача с Фантазией (УФ) дают ещё {experience} опыта. Какому клише его отдать? (Enter — первому)"

# The rule systems.
sphere.combat: боевое
sphere.craft: ремесленное
sphere.social: социальное
path.strength: Сила
path.charisma: Харизма
path.agility: Ловкость
path.intellect: Интеллект
path.constitution: Телосложение
path.wisdom: Мудрость
path.valour: ХС
path.wit: ИЛ
path.mettle: МТ
path.charm: обаяние
path.title: "{name} {level}"
path.cliche: "{name} {level} ({sphere}): {ground:list}"
path.numbers: |
  Сила {strength}, Харизма {charisma}, Ловкость {agility}, Интеллект {intellect}, Телосложение {constitution}, Мудрость {wisdom}, Удача {luck}, Фантазия {fantasy}
  ХС {valour}, ИЛ {wit}, МТ {mettle}, УФ {fate}; Скорость {speed}, обаяние {charm}
path.factor.fits: "{ground} — дело для клише «{name}»"
path.factor.loose: "{ground} для клише «{name}» — натяжка"
path.factor.pair: "{ground} вне твоих клише, бросаешь {name}"

# `parse` and `test`.
parse.main: "* {intent} {roles:list}"
parse.step: "{intent} {roles:list}"
parse.target: "объект: {words}"
parse.tool: "орудие: {words}"
parse.manner: "способ: {words}"
parse.purpose: "цель: {words}"
parse.condition: "условие: {words}"
parse.direction: "направление: {words}"
parse.speech: "речь: {words}"
parse.ignored: "пропущено: {words:list}"
parse.nothing: не понято
play.passed: "{file}: пройдено"
play.summary: "пройдено {passed}, провалено {failed}"
play.failed: "{failure}\n{shown}"
play.shown: "> {line}\n{text}"
play.text: "ожидался текст «{text}», а вышло:"
play.not: "текста «{text}» быть не должно, а вышло:"
play.state: "ожидалось, что верно «{text}», после хода:"
play.other: "ожидалось @{name} {wanted}, а получилось {found}, после хода:"

# Errors.
error.at: "{file}:{line}: {what}"
error.file: "{file}: не удаётся прочитать ({cause})."
error.file.large: "{file}: размер больше {limit} байт."
error.file.encoding: "{file}:{line}: это не UTF-8 (возможно, Windows-1251). Сохрани файл в UTF-8."
error.scenario.missing: "Сценария «{name}» нет. Укажи путь или один из готовых: {known}."
error.scenario.empty: "{file}: в папке нет файлов .yaml."
error.scenario.nowhere: в сценарии должно быть хотя бы одно место, в разделе «places».
error.yaml: "ошибка YAML ({cause}). Текст, где есть «: » или в начале стоит «{{», бери в прямые двойные кавычки."
error.yaml.comma: "«{name}» отрезано запятой. Внутри {{…}} текст с запятой бери в прямые двойные кавычки."
error.yaml.tab: отступ сделан табуляцией. В YAML годятся только пробелы.
error.yaml.control: в этой строке есть управляющий символ.
error.yaml.key: "ключ должен быть простым текстом. Текст, начинающийся с «{{», бери в прямые двойные кавычки."
error.yaml.large: "значений больше {values} или вложенность глубже {depth}."
error.twice: "«{name}» определено дважды; первый раз — в {first}."
error.unknown: "«{name}»: нет {sort}."
error.unknown.close: "«{name}»: нет {sort}. Может быть, «{close}»?"
error.unknown.among: "«{name}»: нет {sort}. Есть такие: {choices}."
error.missing: "не хватает «{name}»."
error.choice: "«{name}» принимает только: {choices}."
error.low: "«{name}» должно быть не меньше {limit}."
error.high: "«{name}» должно быть не больше {limit}."
error.shape: "«{name}»: здесь ожидается {shape}."
error.loop: "«{name}» лежит внутри себя или служит видом самому себе."
error.place.inside: место не может лежать в чём-то или на чём-то. Соединяй места через «exits».
error.reserved: "у слова «{name}» в правилах уже есть смысл. Выбери другой идентификатор."
error.template: "«{piece}» — такую подстановку я не заполню. Простая скобка пишется как «{{{{»."
error.rule: "не могу прочитать правило «{rule}» начиная с «{word}»."
error.rule.short: "правило «{rule}» обрывается."
error.rule.long: "правило не может быть длиннее {limit} знаков или слишком глубоко вложенным."
error.seed: "Зерно — целое число от 0 до {limit}."
error.save: "{file}: не удаётся работать с сохранением ({cause}). Оно осталось прежним."
error.save.busy: "{file}: это сохранение открыто в другой игре."
error.save.foreign: "{file}: это не сохранение «Шести миров», или оно повреждено. Файл не тронут."
error.save.newer: "{file}: сохранение в формате {version}, а эта версия игры читает форматы до {known}. Обнови игру."
error.save.name: "Имя сохранения не может быть пустым или длиннее {limit} байт."
error.save.exists: "Кампания «{name}» уже есть. Выбери другое имя или убери --new."
error.save.gentle: "Кампания «{name}» начата не в строгом режиме. Убери --strict или выбери другое имя."
error.save.other: "Кампания «{name}» идёт по сценарию «{scenario}». Не указывай сценарий, чтобы её продолжить, или выбери другое имя."
error.play.none: "В {paths} нет файлов .play."
error.play.empty: в этом прохождении нет ни одного ожидания.
error.play.number: "@{name} принимает целые числа."
error.play.late: "@{name} должно стоять до первой введённой строки."
error.play.scenario: нет ни строки @scenario, ни файла scenario.yaml в папках выше.
error.play.hero: "строки @hero кончились на вопросе: {question}"
sort.key: такого ключа
sort.thing: такой вещи
sort.place: такого места
sort.kind: такого вида
sort.trait: такого свойства или вида
sort.material: такого материала
sort.relation: такого отношения
sort.act: такого действия
sort.manner: такого способа
sort.heading: такого направления или предлога
sort.direction: такого направления ни среди обычных, ни в «directions»
sort.realm: такого мира
sort.approach: такого умения
sort.challenge: такого испытания
sort.effect: такого эффекта
sort.blow: такого вида удара
sort.named: такого вида
sort.domain: такой области магии
sort.role: такой роли
sort.table: такой таблицы
sort.theme: такой темы
sort.pool: такого списка имён
sort.topic: такой темы разговора
sort.pack: такого набора для «uses» первого файла
sort.text: такого текста
sort.ending: такой концовки
sort.system: такой системы правил
sort.language: такого языка
sort.directive: такой директивы
shape.number: целое число
shape.flag: true или false
shape.list: список
shape.text: текст
shape.mapping: "набор строк «ключ: значение»"
