# What `sixrealms --help` says.
sixrealms:
  en: A solo role-playing game that reads plain English and Russian. With no command, a menu.
  ru: Одиночная ролевая игра, понимающая обычный русский и английский. Без команды открывает меню.
play:
  en: Play SCENARIO (a shipped name or a path), or continue its latest unfinished campaign.
  ru: Играть в SCENARIO (готовый сценарий или путь) или продолжить его последнюю кампанию.
parse:
  en: Show how each line of input is read.
  ru: Показать, как понята каждая строка ввода.
judge:
  en: Show the verdict on each line of input, from the opening of SCENARIO.
  ru: Показать вердикт по каждой строке ввода в начальном положении SCENARIO.
generate:
  en: Make heroes or monsters.
  ru: Создать героев (hero) или чудовищ (monster).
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
