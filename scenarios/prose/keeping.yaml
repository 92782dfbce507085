# The messages of saves, checkpoints and the journal.

# Files.
error.save.full:
  en: "{file}: the disk is full. The save is as it was."
  ru: "{file}: на диске нет места. Сохранение осталось прежним."
error.save.unwritten:
  en: "{file}: the disk won't take the data; it may be full. The save is as it was."
  ru: "{file}: не удаётся записать на диск; возможно, на нём нет места. Сохранение осталось прежним."
error.save.locked:
  en: "{file}: this file or its folder is read-only, or closed to you. Nothing was changed. Allow writing, or choose another folder with --saves."
  ru: "{file}: файл или его папка доступны только для чтения либо закрыты. Ничего не изменилось. Разреши запись или укажи другую папку через --saves."
error.save.missing:
  en: "There is no campaign called “{name}” in {folder}. “sixrealms saves” lists them."
  ru: "Кампании «{name}» нет в папке {folder}. Список покажет «sixrealms saves»."
error.save.taken:
  en: "There is already a campaign called “{name}”. Choose another name."
  ru: "Кампания «{name}» уже есть. Выбери другое имя."
error.saves.usage:
  en: "After “saves” comes nothing, “copy NAME NEW”, “rename NAME NEW” or “delete NAME”. Put a name with spaces in quotes."
  ru: "После «saves» можно указать «copy ИМЯ НОВОЕ», «rename ИМЯ НОВОЕ» или «delete ИМЯ». Имя с пробелами возьми в кавычки."
error.output: {en: "The output can't be written ({cause}).", ru: "Не удаётся записать вывод ({cause})."}
saves.none: {en: "There are no campaigns in {folder}.", ru: "Кампаний нет в папке {folder}."}
saves.line:
  en: "{name}: {hero}, {place}; {scenario}, {state}; {date}"
  ru: "{name}: {hero}, {place}; {scenario}, {state}; {date}"
saves.going: {en: "turn {turn}", ru: "ход {turn}"}
saves.won: {en: "won on turn {turn}", ru: "победа на ходу {turn}"}
saves.lost: {en: "lost on turn {turn}", ru: "поражение на ходу {turn}"}
saves.trouble: {en: "{name}: can't be read. {trouble}", ru: "{name}: не читается. {trouble}"}
saves.copied: {en: "Copied “{name}” to “{new}”.", ru: "Кампания «{name}» скопирована под именем «{new}»."}
saves.renamed: {en: "“{name}” is now “{new}”.", ru: "Кампания «{name}» теперь называется «{new}»."}
saves.sure: {en: "Delete “{name}” for good? Type yes or no.", ru: "Удалить кампанию «{name}» насовсем? Да или нет?"}
saves.deleted: {en: "Deleted “{name}”.", ru: "Кампания «{name}» удалена."}
saves.kept: {en: "“{name}” is kept.", ru: "Кампания «{name}» осталась на месте."}
saves.upgraded:
  en: "This save has been brought up to the current format. The old one is kept as {file}"
  ru: "Сохранение переведено в новый формат. Прежнее лежит здесь: {file}"

# A turn that fails.
mishap.unsaved:
  en: "That line didn't happen. Put this right and type it again, or quit."
  ru: "Эта строка не сыграна. Устрани причину и повтори её или выйди из игры."
mishap.bug:
  en: "That line ran into a bug in the game ({cause}). Nothing is lost; try something else."
  ru: "На этой строке игра споткнулась о собственную ошибку ({cause}). Ничего не потеряно; попробуй иначе."
mishap.report: {en: "A report that replays it: {file}", ru: "Отчёт, по которому её можно повторить: {file}"}
mishap.no-report: {en: "The report couldn't be written.", ru: "Записать отчёт не удалось."}

# Checkpoints.
checkpoint.made:
  en: "Checkpoint made at turn {turn}. “rewind {name}” returns here."
  ru: "Закладка поставлена на ходу {turn}. Вернуться сюда: «к закладке {name}»."
checkpoint.taken:
  en: "There is already a checkpoint “{name}”, at turn {turn}. Choose another name."
  ru: "Закладка «{name}» уже стоит на ходу {turn}. Выбери другое имя."
checkpoint.line: {en: "{name}: turn {turn}, {at}", ru: "{name}: ход {turn}, {at}"}
checkpoint.how: {en: "“rewind NAME” returns to one.", ru: "Чтобы вернуться, набери «к закладке ИМЯ»."}
checkpoint.none:
  en: "You have no checkpoints yet. “checkpoint NAME” makes one."
  ru: "Закладок пока нет. Чтобы поставить, набери «закладка ИМЯ»."
checkpoint.unknown: {en: "There is no checkpoint “{name}”.", ru: "Закладки «{name}» нет."}
checkpoint.returned: {en: "Back at “{name}”, turn {turn}.", ru: "Ты снова у закладки «{name}», ход {turn}."}
checkpoint.left:
  en: "What you left is kept: “rewind {name}” returns to it."
  ru: "Оставленное не пропало: «к закладке {name}» вернёт туда."
checkpoint.stale:
  en: "The scenario has been updated since “{name}”, so there is no going back to it."
  ru: "После закладки «{name}» сценарий обновился, и вернуться к ней уже нельзя."
checkpoint.long:
  en: "A checkpoint's name can be {limit} characters at most."
  ru: "Имя закладки не может быть длиннее {limit} знаков."
checkpoint.strict:
  en: "A strict game has no checkpoints: what is done is done."
  ru: "В строгой игре закладок нет: что сделано, то сделано."

# The journal in play.
journal.noted: {en: "Noted in the journal.", ru: "Записано в дневник."}
journal.note.how: {en: "“note” and your own words adds them to the journal.", ru: "Чтобы записать своё, набери «заметка» и текст."}
journal.how:
  en: "“journal WORD” searches it all. Outside the game, “sixrealms journal NAME” prints it."
  ru: "«Дневник СЛОВО» ищет по всем записям. Вне игры его целиком выводит «sixrealms journal ИМЯ»."
journal.nothing: {en: "The journal has nothing on “{words}”.", ru: "По запросу «{words}» в дневнике ничего нет."}
journal.many:
  en: "The latest {shown} of {total}. Add a word to narrow it down."
  ru: "Последние {shown} из {total}. Добавь слово, чтобы сузить поиск."
journal.found.told: {en: "Turn {turn}: {text}", ru: "Ход {turn}: {text}"}
journal.found.typed: {en: "Turn {turn}, you: {text}", ru: "Ход {turn}, ты: {text}"}
journal.found.note: {en: "Turn {turn}, your note: {text}", ru: "Ход {turn}, твоя заметка: {text}"}

# The journal as a book.
book.byline:
  en: "{hero} · {turns} {turns|turn|turns} · {date}"
  ru: "{hero} · {turns} {turns|ход|хода|ходов} · {date}"
book.contents: {en: Contents, ru: Оглавление}
book.story: {en: The story, ru: История}
book.map: {en: The map, ru: Карта}
book.hero: {en: The hero, ru: Герой}
book.bestiary: {en: Bestiary, ru: Бестиарий}
book.dice: {en: Dice, ru: Кости}
book.note: {en: "Note:", ru: "Заметка:"}
book.landmark: {en: "{it}, {kind}", ru: "{it}, {kind}"}
book.unvisited: {en: "{place} (not visited)", ru: "{place} (ещё впереди)"}
book.here: {en: "{place} (you are here)", ru: "{place} (ты здесь)"}
book.places: {en: Places, ru: Места}
book.place: {en: "{place}: {ways:list}", ru: "{place}: {ways:list}"}
book.land.field: {en: field, ru: поле}
book.land.steppe: {en: steppe, ru: степь}
book.land.hills: {en: hills, ru: холмы}
book.land.forest: {en: forest, ru: лес}
book.land.mountains: {en: mountains, ru: горы}
book.land.swamp: {en: swamp, ru: болото}
book.road: {en: road, ru: дорога}
book.you: {en: you, ru: ты}
book.scale: {en: "North is up; a hex is six leagues across.", ru: "Север сверху; в одной клетке шесть лиг."}

# `--plain`.
spoken.weight.2: {en: "double plus: {reason}", ru: "двойной плюс: {reason}"}
spoken.weight.1: {en: "plus: {reason}", ru: "плюс: {reason}"}
spoken.weight.0: {en: "no effect: {reason}", ru: "не в счёт: {reason}"}
spoken.weight.-1: {en: "minus: {reason}", ru: "минус: {reason}"}
spoken.weight.-2: {en: "double minus: {reason}", ru: "двойной минус: {reason}"}
spoken.odds: {en: "modifier {modifier}, chance {chance}%", ru: "поправка {modifier}, шанс {chance}%"}

error.save.stale-log:
  en: "{file}: the log beside it, {log}, belongs to another copy of the save. Move that log away, and the save will open. Both have been left as they were."
  ru: "{file}: лежащий рядом журнал {log} остался от другой копии сохранения. Убери его, и сохранение откроется. Оба файла не тронуты."
error.save.no-log:
  en: "{file}: there is no campaign in this file. If it is a copy, the turns are in the “-wal” file beside the original. Copy that with “sixrealms saves copy”."
  ru: "{file}: в этом файле нет кампании. Если это копия, то ходы остались в файле «-wal» рядом с оригиналом. Скопируй оригинал командой «sixrealms saves copy»."
error.save.rules:
  en: "The campaign “{name}” is played under the rules “{rules}”. Leave out the rules to resume it, or choose another name."
  ru: "Кампания «{name}» идёт по правилам «{rules}». Не указывай правила, чтобы продолжить её, или выбери другое имя."
error.save.instead:
  en: "It is this scenario's latest campaign, so nothing was started. Add --new to begin another, or --save NAME to play an older one."
  ru: "Это последняя кампания по этому сценарию, поэтому игра не начата. Добавь --new, чтобы начать другую, или --save ИМЯ, чтобы продолжить прежнюю."
saves.passed-over:
  en: "This is not your campaign “{name}”, which can't be read. {trouble}"
  ru: "Это не кампания «{name}»: её не удалось прочитать. {trouble}"
saves.other-rules:
  en: "This is not your campaign “{name}”, which is under other rules. Add --rules {rules} to play that one."
  ru: "Это не кампания «{name}»: та идёт по другим правилам. Чтобы продолжить её, добавь --rules {rules}."
saves.namesake:
  en: "This is not your campaign “{name}”, whose scenario is no longer at {was}. If this is that scenario, moved, add --save \"{name}\"."
  ru: "Это не кампания «{name}»: её сценария больше нет по пути {was}. Если он переехал сюда, добавь --save \"{name}\"."
saves.moved:
  en: "The scenario has moved from {was} to {now}. The campaign goes on."
  ru: "Сценарий переехал: был в {was}, теперь в {now}. Кампания продолжается."
error.rule.runaway:
  en: "this rule keeps setting itself off, so it was left out of this turn."
  ru: "это правило без конца запускает само себя, поэтому в этот ход оно пропущено."

# What a program is told, and the answers that it offers for a yes or a no.
choice.yes: {en: "yes", ru: "да"}
choice.no: {en: "no", ru: "нет"}
error.faces: {en: "A die shows a whole number.", ru: "На кости выпадает целое число."}
error.format: {en: "The journal is written as {formats:or}.", ru: "Журнал можно записать как {formats:or}."}
error.creation.over:
  en: "No question about the hero is waiting for an answer."
  ru: "Вопросов о герое больше нет, отвечать не на что."
error.creation.unfinished:
  en: "There is no game until the hero is made."
  ru: "Пока герой не создан, игры нет."
