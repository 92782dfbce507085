# What `sixrealms --help` says.
sixrealms:
  en: A solo role-playing game that reads plain English and Russian. With no command, a menu.
  ru: Одиночная ролевая игра, понимающая обычный русский и английский. Без команды открывает меню.
play:
  en: Play SCENARIO (a shipped name or a path), or continue its latest unfinished campaign.
  ru: Играть в SCENARIO (готовый сценарий или путь) или продолжить его последнюю кампанию.
saves:
  en: List the campaigns, or copy, rename or delete one.
  ru: Перечислить кампании; скопировать (copy), переименовать (rename) или удалить (delete) одну из них.
journal:
  en: Print the journal of the campaign NAME.
  ru: Вывести дневник кампании NAME.
--format: {en: "Markdown, or one HTML page.", ru: Markdown или одна страница HTML.}
parse:
  en: Show how each line of input is read.
  ru: Показать, как понята каждая строка ввода.
judge:
  en: Show the verdict on each line of input, from the opening of SCENARIO.
  ru: Показать вердикт по каждой строке ввода в начальном положении SCENARIO.
generate:
  en: Make heroes, monsters or worlds.
  ru: Создать героев (hero), чудовищ (monster) или миры (world).
roll:
  en: Roll DICE, such as 3d6+2.
  ru: Бросить кости DICE, например 3d6+2.
rules:
  en: Explain a rule, or list them all.
  ru: Объяснить правило или перечислить все.
test:
  en: Run the playthroughs (.play files) under each PATH.
  ru: Запустить прохождения (файлы .play) из каждого PATH.
--lang: {en: "The language of the output; by default, the locale's.", ru: "Язык вывода; по умолчанию язык системы."}
--json: {en: Print one JSON object a line., ru: Выводить по одному объекту JSON в строке.}
--rules: {en: The rule system., ru: Система правил.}
--saves: {en: The folder of saves., ru: Папка сохранений.}
--save: {en: "The campaign's name; it is resumed if it exists.", ru: "Имя кампании; если она есть, игра продолжится."}
--plain: {en: "Read plain lines, with no colour or redrawing.", ru: "Простые строки, без цвета и перерисовки."}
--seed: {en: "The seed of a new campaign's dice.", ru: Зерно для костей новой кампании.}
--new: {en: Start a new campaign even if one is unfinished., ru: "Начать новую кампанию, даже если есть незаконченная."}
--strict: {en: "The tabletop game unsoftened: less Health, real death, no undo.", ru: "Настольная игра без поблажек: меньше Здоровья, настоящая смерть, без отмены хода."}
--own-dice: {en: "Roll real dice for your checks, and type what they show.", ru: Бросать для проверок настоящие кости и вводить выпавшее.}
--count: {en: How many to make., ru: Сколько создать.}
simulate:
  en: Let a bot play SCENARIO from many seeds, and count how the games end.
  ru: Дать боту сыграть SCENARIO с разных зёрен и посчитать, чем кончаются партии.
--runs: {en: How many games., ru: Сколько партий.}
--turns: {en: The most turns in a game., ru: Наибольшее число ходов в партии.}
--bot:
  en: Follow the hints and weigh the odds, act at random, type bare verbs, or add details.
  ru: Следовать подсказкам и взвешивать шансы (hints), действовать наугад (random), писать голые глаголы (bare) или добавлять подробности (details).
--fresh:
  en: Roll a new hero for each game.
  ru: Для каждой игры создавать нового героя.
new:
  en: Write a small scenario to start from, with a playthrough and a schema, into DIR.
  ru: Записать в DIR небольшой сценарий для начала, с прохождением и схемой.
check:
  en: Report every problem in SCENARIO.
  ru: Показать все ошибки в SCENARIO.
map:
  en: Draw the places and hexes of SCENARIO.
  ru: Нарисовать места и гексы SCENARIO.
publish:
  en: Write SCENARIO into DIR as a web page, for any static host.
  ru: Записать SCENARIO в DIR как веб-страницу для любого статического хостинга.
web:
  en: Play SCENARIO, or any shipped story, in a browser on this machine.
  ru: Играть в SCENARIO или любой готовый сценарий в браузере на этом компьютере.
--runtime:
  en: A copy of Pyodide to put in the page, which then needs no CDN.
  ru: Копия Pyodide, которую нужно вложить в страницу; тогда ей не нужен CDN.
--port:
  en: The port to serve on. The browser keeps each port's campaigns apart.
  ru: Порт сервера. Для каждого порта браузер хранит свои кампании.
--no-open: {en: Only print the address., ru: Только вывести адрес.}
export:
  en: Print the campaign NAME as a playthrough.
  ru: Вывести кампанию NAME в виде прохождения.
--format: {en: What to print it as., ru: В каком виде вывести.}
--dev: {en: "Allow /go, /show, /set and /dice.", ru: "Разрешить /go, /show, /set и /dice."}
--update: {en: Move the campaign to the scenario as it now is., ru: Перевести кампанию на нынешнюю версию сценария.}
--bless: {en: Make expected text what the game now says., ru: "Заменить ожидаемый текст тем, что игра говорит теперь."}
--write: {en: Write a playthrough for each ending into DIR., ru: Записать в DIR по прохождению на каждую концовку.}
