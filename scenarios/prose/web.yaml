# The messages of `publish` and `web`, and the words of the page.

publish.done:
  en: "Wrote {file}. Put its folder on a static host, or zip what is in it for itch.io."
  ru: "Записан файл {file}. Выложи его папку на статический хостинг или заархивируй её содержимое для itch.io."
publish.building: {en: Building the page…, ru: Собираю страницу…}
publish.serving:
  en: "The game is at {address} until you press Ctrl-C."
  ru: "Игра доступна по адресу {address} до нажатия Ctrl-C."
publish.rules:
  en: "“{story}” doesn't start with --rules {rules}, so the page doesn't offer them."
  ru: "Сценарий «{story}» не запускается с --rules {rules}, поэтому на странице этих правил нет."
publish.no-bytecode:
  en: "A player's first visit will start slowly. To avoid that, have Node.js on PATH and give --runtime, as in “npm install pyodide@{version}” and “--runtime node_modules/pyodide”."
  ru: "При первом посещении страница будет запускаться медленно. Чтобы ускорить её, установи Node.js и укажи --runtime: «npm install pyodide@{version}», затем «--runtime node_modules/pyodide»."
publish.bytecode-failed:
  en: "Node.js couldn't run the game ({cause}). The page has no bytecode, so it will start slowly. Try it before you share it."
  ru: "Node.js не смог запустить игру ({cause}). Страница осталась без байт-кода и будет запускаться медленно. Проверь её, прежде чем выкладывать."
publish.no-compiler:
  en: "pip couldn't fetch pydantic for the browser. The page plays, but can't open a save that was begun in another copy or version of the story."
  ru: "pip не смог скачать pydantic для браузера. Играть на странице можно, но она не откроет сохранение, начатое в другой копии или версии сценария."
error.publish:
  en: "{file}: the page can't be written ({cause})."
  ru: "{file}: не удаётся записать страницу ({cause})."
error.publish.taken:
  en: "{file} is already there, and isn't part of a published story. Choose another folder."
  ru: "{file} уже существует и не относится к опубликованному сценарию. Выбери другую папку."
error.runtime:
  en: "{folder} isn't a copy of Pyodide {version}. “npm install pyodide@{version}” puts one in node_modules/pyodide."
  ru: "В папке {folder} нет Pyodide {version}. Команда «npm install pyodide@{version}» установит его в node_modules/pyodide."
error.port:
  en: "Port {port} can't be used ({cause}). Choose another with --port."
  ru: "Не удаётся занять порт {port} ({cause}). Укажи другой через --port."

# The page fills these itself, so a slot is only ever a bare name.

# Starting.
web.unstarted:
  en: This page needs JavaScript and a recent browser, and must come from a web server, not from a file.
  ru: Этой странице нужны JavaScript и современный браузер; открывать её надо с веб-сервера, а не из файла.
web.loading: {en: Setting the table…, ru: Готовим стол…}
web.loading.russian: {en: Fetching the Russian dictionary…, ru: Загружаем русский словарь…}
web.loading.compiler: {en: Reading this save's own story…, ru: Читаем сценарий из сохранения…}

# The prompt.
web.story: {en: The story, ru: История}
web.prompt: {en: "What do you do?", ru: "Что ты делаешь?"}
web.prompt.answer: {en: Your answer, ru: Твой ответ}
web.prompt.keys:
  en: Up and Down recall earlier lines. Tab finishes a word.
  ru: Стрелки вверх и вниз возвращают прежние строки. Tab дописывает слово.
web.send: {en: Send, ru: Отправить}
web.offers: {en: Suggestions, ru: Варианты}
web.enter: {en: Enter, ru: Enter}  # as a question names the key, if it takes an empty answer
web.offer.accept: {en: Go on as offered, ru: Принять как есть}
web.offer.look: {en: Look, ru: Осмотреться}
web.offer.hint: {en: Hint, ru: Подсказка}
web.offer.undo: {en: Undo, ru: Отменить ход}
web.offer.exit: {en: "{way}: {name}", ru: "{way}: {name}"}
web.line.look: {en: look, ru: осмотреться}
web.line.hint: {en: hint, ru: подсказка}
web.line.undo: {en: undo, ru: отмена}
web.line.note: {en: "note {text}", ru: "заметка {text}"}
web.line.search: {en: "journal {text}", ru: "дневник {text}"}

# Beside the story.
web.side: {en: Hero and map, ru: Герой и карта}
web.side.short: {en: Hero, ru: Герой}
web.health: {en: Health, ru: Здоровье}
web.map: {en: Map, ru: Карта}
web.ground.solid: {en: cover, ru: укрытие}
web.ground.rough: {en: rough ground, ru: трудная местность}
web.ground.gaps: {en: gap, ru: провал}
web.goals: {en: Goals, ru: Цели}
web.pack: {en: Pack, ru: Вещи}
web.sheet: {en: Sheet, ru: Лист героя}
web.journal: {en: Journal, ru: Дневник}
web.nothing: {en: Nothing yet., ru: Пока ничего.}
web.journal.text: {en: "A note, or words to find", ru: Заметка или слова для поиска}
web.journal.note: {en: Add note, ru: Записать}
web.journal.search: {en: Find, ru: Найти}
web.journal.book: {en: Download as a book, ru: Скачать как книгу}
web.turn: {en: "turn {turn}", ru: "ход {turn}"}

# Campaigns.
web.games: {en: Games, ru: Игры}
web.close: {en: Close, ru: Закрыть}
web.games.kept: {en: Kept in this browser, ru: Сохранены в этом браузере}
web.games.unkept: {en: not stored, ru: не сохранена}
web.games.ended: {en: ended, ru: окончена}
web.games.continue: {en: Continue, ru: Продолжить}
web.games.download: {en: Download, ru: Скачать}
web.games.delete: {en: Delete, ru: Удалить}
web.games.sure:
  en: "Delete this campaign for good? {name}"
  ru: "Удалить эту кампанию насовсем? {name}"
web.games.open: {en: Open a save file, ru: Открыть файл сохранения}
web.games.about:
  en: The same save file works here and in the terminal. This page sends nothing anywhere.
  ru: Один и тот же файл сохранения работает и здесь, и в терминале. Страница ничего никуда не отправляет.
web.new: {en: New game, ru: Новая игра}
web.new.story: {en: Story, ru: Сценарий}
web.new.rules: {en: Rules, ru: Правила}
web.rules.path: {en: Path, ru: Путь}
web.rules.zodiac: {en: Zodiac, ru: Зодиак}
web.new.seed: {en: Seed of the dice, ru: Зерно для костей}
web.new.random: {en: random, ru: случайное}
web.new.strict: {en: No undo, ru: Без отмены ходов}
web.new.own-dice: {en: I roll my own dice, ru: Кости бросаю самостоятельно}
web.new.begin: {en: Begin, ru: Начать}
web.language: {en: English, ru: Русский}
web.language.short: {en: EN, ru: РУ}
web.theme: {en: Dark theme, ru: Тёмная тема}

# Troubles.
web.retry: {en: Try again, ru: Повторить}
web.reload: {en: Reload, ru: Перезагрузить}
web.download: {en: Download the save, ru: Скачать сохранение}
web.report: {en: Download a report, ru: Скачать отчёт}
web.trouble.download:
  en: Part of the game couldn't be downloaded. Nothing is lost. Check your connection and try again.
  ru: Не удалось загрузить часть игры. Ничего не потеряно. Проверь соединение и повтори.
web.trouble.absent:
  en: This save was begun in another copy or version of the story, which this page can't read. It still opens in the terminal.
  ru: Это сохранение начато в другой копии или версии сценария, и страница не может его прочесть. В терминале оно откроется.
web.trouble.crash:
  en: "The game has stopped ({cause}). Reload to go on from the last stored turn."
  ru: "Игра остановилась ({cause}). Перезагрузи страницу, чтобы продолжить с последнего сохранённого хода."
web.trouble.full:
  en: This browser has no room left, so your latest turns are only in this tab. Download the save before you close it.
  ru: В браузере кончилось место, и последние ходы есть только в этой вкладке. Скачай сохранение, прежде чем её закрыть.
web.trouble.refused:
  en: This browser won't store the game, so your latest turns are only in this tab. Download the save before you close it.
  ru: Браузер не даёт сохранить игру, и последние ходы есть только в этой вкладке. Скачай сохранение, прежде чем её закрыть.
web.trouble.unread:
  en: This browser couldn't read that campaign from its store.
  ru: Браузер не смог прочитать эту кампанию из своего хранилища.
web.trouble.tab:
  en: This campaign is open in another tab. Close that one to go on here, or choose another game.
  ru: Эта кампания открыта в другой вкладке. Закрой её, чтобы продолжить здесь, или выбери другую игру.
web.trouble.in-use:
  en: That campaign is open in another tab, so it wasn't deleted.
  ru: Эта кампания открыта в другой вкладке, поэтому не удалена.
web.trouble.forked:
  en: Another tab has changed this campaign, so what you play here is kept as a separate one.
  ru: Эту кампанию изменили в другой вкладке, поэтому сыгранное здесь сохраняется отдельно.
