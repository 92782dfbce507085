# What a story's own keys have the engine say: comings and goings, clocks, the score and switches.

comes.in: {en: "{it} {it|comes|come} along.", ru: "{it|Появляется|Появляются} {it}."}
comes.from: {en: "{it} {it|comes|come} from {place}.", ru: "Со стороны {place:gen} {it|приходит|приходят} {it}."}
comes.by: {en: "{it} {it|comes|come} through {way}.", ru: "Через {way:acc} {it|входит|входят} {it}."}
goes.off: {en: "{it} {it|leaves|leave}.", ru: "{it} {it|уходит|уходят}."}
goes.by: {en: "{it} {it|leaves|leave} by {way}.", ru: "{it} {it|уходит|уходят} через {way:acc}."}
goes.locking:
  en: "{it} {it|leaves|leave} by {way}, and {it|locks|lock} {way:him} again."
  ru: "{it} {it|уходит|уходят} через {way:acc} и {it|запирает|запирают} за собой."
goes.toward:
  en: "{it} {it|goes|go} {direction}, toward {place}."
  ru: "{it} {it|уходит|уходят} {direction}, в сторону {place:gen}."
follow.lost:
  en: "{it} came this way, but you didn't see where {it:he} went next."
  ru: "{it} {it|шёл|шла|шло|шли} сюда, но дальше след теряется."
follow.last-seen:
  en: "You last saw {it} making for {place}."
  ru: "В последний раз {it} {it|шёл|шла|шло|шли} в сторону {place:gen}."
hint.go.own: {en: "Try “go {direction}”.", ru: "Попробуй «идти {direction}»."}

countdown: {en: "{name}: in {left}.", ru: "{name}: через {left}."}
span.turns: {en: "{count} {count|turn|turns}", ru: "{count} {count|ход|хода|ходов}"}
span.minutes: {en: "{count} {count|minute|minutes}", ru: "{count} {count|минуту|минуты|минут}"}
span.hours: {en: "{count} {count|hour|hours}", ru: "{count} {count|час|часа|часов}"}
span.days: {en: "{count} {count|day|days}", ru: "{count} {count|день|дня|дней}"}
wait.here: {en: "{it} {it|is|are} here already.", ru: "{it} уже здесь."}
wait.in-vain: {en: "There is no sign of {it}.", ru: "{it} так и не {it|появляется|появляются}."}
time.now: {en: "It is {time}.", ru: "Сейчас {time}."}
time.unkept: {en: "You can't tell the hour exactly.", ru: "Точного часа не разобрать."}
time.of-day: {en: "It is {time}, on day {day}.", ru: "Сейчас {time}, идёт день {day}-й."}

plan.room: {en: "{sign}. {name}: {ways:list}", ru: "{sign}. {name}: {ways:list}"}
plan.alone: {en: "{sign}. {name}", ru: "{sign}. {name}"}
plan.here: {en: "{name} (you are here)", ru: "{name} (ты здесь)"}
plan.untried: {en: "{name} — not yet seen", ru: "{name} — не разведано"}
plan.field: {en: "“field” shows where things stand in this place.", ru: "«Поле» покажет, что где стоит в этом месте."}

story.author: {en: "by {author}", ru: "Автор: {author}"}
score.up: {en: "You score {points} {points|point|points}.", ru: "Ты получаешь {points} {points|очко|очка|очков}."}
score.down: {en: "You lose {points} {points|point|points}.", ru: "Ты теряешь {points} {points|очко|очка|очков}."}
score.plain: {en: "Score: {points}.", ru: "Счёт: {points}."}
score.out-of: {en: "Score: {points} out of {most}.", ru: "Счёт: {points} из {most}."}
status.score: {en: "score {points}", ru: "счёт {points}"}

recap.plain: {en: "{hero}, turn {turn}.", ru: "{hero}, ход {turn}."}
without.fights: {en: "Violence will settle nothing here.", ru: "Силой тут ничего не решишь."}
without.magic: {en: "There is no magic in this story.", ru: "В этой истории нет волшебства."}
without.experience: {en: "Heroes don't grow in this story.", ru: "В этой истории герой не развивается."}

# Mistakes in these keys.
sort.switch: {en: switch, ru: такого переключателя}
sort.era: {en: era, ru: такой эпохи}
sort.number: {en: number, ru: такого числа}
error.time.hour:
  en: "“{text}” is no hour. Write it as 21:30 or 9:30 pm."
  ru: "«{text}» — не время суток. Запиши как 21:30."
error.time.span:
  en: "“{text}” is no span of time. Write a whole number and a unit, as in “3 turns”, “10 minutes”, “2 hours” or “1 day”."
  ru: "«{text}» — не промежуток времени. Нужны целое число и единица: «3 turns», «10 minutes», «2 hours» или «1 day»."
error.time.stop:
  en: "“{text}” is no stop. Write “PLACE for 5 minutes”, “PLACE at 21:30” or “PLACE at 21:30 for 5 minutes”."
  ru: "«{text}» — не пункт расписания. Запиши как «МЕСТО for 5 minutes», «МЕСТО at 21:30» или «МЕСТО at 21:30 for 5 minutes»."
error.time.turn:
  en: "“turn” is how long a turn lasts, as in “1 minute”."
  ru: "«turn» — это сколько длится ход, например «1 minute»."
error.time.whose:
  en: "only an entry of “things” can have a “schedule”."
  ru: "«schedule» бывает только у записи из «things»."
error.time.atlas:
  en: "a scenario with an “atlas” starts at dawn and keeps its own time. Take “time” out."
  ru: "сценарий с «atlas» начинается на рассвете и сам ведёт счёт времени. Убери «time»."
error.time.clock:
  en: "the clock “{name}” needs either “turns”, or some of “minutes”, “hours” and “days”."
  ru: "часам «{name}» нужно либо «turns», либо что-то из «minutes», «hours» и «days»."
error.rule.chance:
  en: "write a chance as “chance 25%” or “chance 1 in 6”."
  ru: "вероятность записывается как «chance 25%» или «chance 1 in 6»."
error.rule.reading:
  en: "“{name}” can be read, but not changed. “pass 10 minutes” moves the clock on."
  ru: "«{name}» можно прочесть, но не изменить. Время сдвигает «pass 10 minutes»."
