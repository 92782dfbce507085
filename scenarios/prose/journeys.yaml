# The messages of the road, the story and the oracle.

# The road.
day.dawns: {en: "Day {day}.", ru: "День {day}."}
day.last-meal:
  en: [That was the last of your food., Your food bag is empty now., "You eat the last crumbs, and shake the bag out.",
    There is no food left for tomorrow., That meal was the end of your supplies., "You have eaten all you had, again."]
  ru: [Это была последняя еда., Сумка с едой пуста., Ты доедаешь крошки и вытряхиваешь сумку.,
    На завтра еды не осталось., На этом припасы кончились., Опять всё съедено.]
day.hungry:
  en: ["There is nothing to eat, and sleep mends little.", "You lie down hungry, and get up hungrier.",
    "With no supper, the night does you little good.", Hunger keeps you half awake.]
  ru: ["Есть нечего, и сон почти не лечит.", Ты ложишься натощак и встаёшь ещё голоднее.,
    Без ужина ночь сил почти не прибавляет., Голод не даёт толком уснуть.]
status.day: {en: "day {day}", ru: "день {day}"}
travel.day:
  en: "Speed {speed}, {ground:list}; the d6 shows {shown} ({die}): {leagues} {leagues|league|leagues} a day."
  ru: "Скорость {speed}, {ground:list}; на d6 выпадает {shown} ({die}): {leagues} {leagues|лига|лиги|лиг} за день."
travel.ground: {en: "{name} {amount}", ru: "{name} {amount}"}
travel.die.1: {en: "{direction}, with you: +1", ru: "{direction}, попутно: +1"}
travel.die.-1: {en: "{direction}, against you: −1", ru: "{direction}, навстречу: −1"}
travel.die.0: {en: "{direction}: an event", ru: "{direction}: событие"}
travel.out: {en: "(You retrace your steps to the open air.)", ru: "(Ты выбираешься наружу.)"}
travel.halted:
  en: "(This is {place}; you haven't reached {it} yet. Type “go on” when you are ready.)"
  ru: "(Здесь {place}, а до {it:gen} ещё идти. Когда захочешь, набери «иду дальше».)"
party.sure:
  en: "{it} {it|is|are} still waiting where you left {it:him}. Set out without {it:him}? (yes or no)"
  ru: "{it} всё ещё {it|ждёт|ждут} на прежнем месте. Отправиться без {it|него|неё|него|них}? (да или нет)"
travel.where:
  en: "Where to? Name a direction or a place; “map” shows those that you know."
  ru: "Куда? Назови направление или место; известные места покажет «карта»."
place.kind: {en: "{it}", ru: "{it}"}
place.sky: {en: "({marks:list}.)", ru: "({marks:list}.)"}
place.double:
  en: "Over it all, like a reflection in a window, lies {it}."
  ru: "Поверх всего, как отражение в стекле, {it|проступает|проступают} {it}."
map.row: {en: "{row}", ru: "{row}"}
map.legend:
  en: "@ you   , field   . steppe   n hills   f forest   ^ mountains   ~ swamp   = road"
  ru: "@ ты   , поле   . степь   n холмы   f лес   ^ горы   ~ болото   = дорога"
map.heading: {en: "{realm}, day {day}. You are at {it}.", ru: "{realm}, день {day}. Ты здесь: {it}."}
map.line: {en: "{number}) {it}, {kind}: {where}", ru: "{number}) {it}, {kind}: {where}"}
map.here: {en: "here", ru: "здесь"}
map.far: {en: "{leagues} leagues {direction}", ru: "{leagues} {leagues|лига|лиги|лиг} {direction}"}

# The realms.
taint.grows:
  en: "The realm is getting into you: taint {taint}."
  ru: "Чужой мир въедается в тебя: скверна {taint}."
taint.fades: {en: "The taint fades to {taint}.", ru: "Скверна спадает до {taint}."}
path.fantasy.short:
  en: "That takes {cost} Fantasy {cost|token|tokens}, and you have {amount}."
  ru: "На это {cost|нужен|нужно|нужно} {cost} {cost|жетон|жетона|жетонов} Фантазии, а у тебя {amount}."
path.fantasy.bends:
  en: "You imagine it otherwise, hard. Until you leave this place, the realm's law doesn't count."
  ru: "Ты изо всех сил воображаешь, что всё иначе. Пока ты здесь, закон этого мира не действует."

# Direction.
chapter: {en: "Chapter {number}. {title}", ru: "Глава {number}. {title}"}
goal.side: {en: "Also: {goal}", ru: "А ещё: {goal}"}
clock:
  en: "{name}: {steps} of {total}. Left alone, it moves on in {days} {days|day|days}."
  ru: "{name}: {steps} из {total}. Если медлить, следующий шаг — через {days} {days|день|дня|дней}."
hint.fight:
  en: "You could try “attack {it}”, “threaten {it}”, “defend”, “flee” or “surrender”."
  ru: "Можно попробовать «атаковать {it:acc}», «запугать {it:acc}», «защищаться», «убежать» или «сдаться»."
hint.surrender:
  en: If you can neither win nor get away, “surrender” ends the fight as a defeat.
  ru: Если ни победить, ни уйти не выходит, можно «сдаться» — бой кончится поражением.
hint.travel: {en: "{it} {it|lies|lie} {where}: “go to {it}”.", ru: "{it} — {where}: «идти к {it:dat}»."}
hint.go.north: {en: "Try “go north”.", ru: "Попробуй «идти на север»."}
hint.go.south: {en: "Try “go south”.", ru: "Попробуй «идти на юг»."}
hint.go.east: {en: "Try “go east”.", ru: "Попробуй «идти на восток»."}
hint.go.west: {en: "Try “go west”.", ru: "Попробуй «идти на запад»."}
hint.go.northeast: {en: "Try “go northeast”.", ru: "Попробуй «идти на северо-восток»."}
hint.go.northwest: {en: "Try “go northwest”.", ru: "Попробуй «идти на северо-запад»."}
hint.go.southeast: {en: "Try “go southeast”.", ru: "Попробуй «идти на юго-восток»."}
hint.go.southwest: {en: "Try “go southwest”.", ru: "Попробуй «идти на юго-запад»."}
hint.go.up: {en: "Try “go up”.", ru: "Попробуй «идти наверх»."}
hint.go.down: {en: "Try “go down”.", ru: "Попробуй «идти вниз»."}
hint.go.in: {en: "Try “go in”.", ru: "Попробуй «идти внутрь»."}
hint.go.out: {en: "Try “go out”.", ru: "Попробуй «идти наружу»."}
themes.line: {en: "{name}: {state}", ru: "{name}: {state}"}
themes.on: {en: "may appear", ru: "можно"}
themes.off: {en: "switched off", ru: "под запретом"}
themes.how:
  en: "Type “themes” and one of these to switch it off, or on again."
  ru: "Набери «запрет» и одно из названий, чтобы запретить его или снова разрешить."
themes.none: {en: "This scenario has no themes to switch off.", ru: "В этом сценарии запрещать нечего."}

# The oracle.
oracle.odds.5: {en: "a good chance", ru: "шанс велик"}
oracle.odds.3: {en: "an even chance", ru: "шансы равны"}
oracle.odds.1: {en: "a slim chance", ru: "шанс невелик"}
oracle.prop: {en: "Yes ({odds}): there {it|is|are} {it:a} here.", ru: "Да ({odds}): здесь есть {it}."}
oracle.none:
  en: "No ({odds}): you look for {it}, and find none."
  ru: "Нет ({odds}): {it:gen} здесь не нашлось."
oracle.is: {en: "Yes ({odds}): {it} {it|is|are} {traits}.", ru: "Да ({odds}): {it} {traits}."}
oracle.yes: {en: "yes", ru: "да"}
oracle.no: {en: "no", ru: "нет"}
oracle.free:
  en: "Nothing has settled that, so the dice do: {answer}."
  ru: "Это ещё ничем не решено, так что решают кости: {answer}."
oracle.again: {en: "That was settled before: {answer}.", ru: "Это уже решено: {answer}."}

# Simulation.
simulate.summary:
  en: "{runs} {runs|run|runs}: {won} won, {lost} lost, {timed_out} timed out, {stuck} stuck, {crashed} crashed. The median game took {turns} turns."
  ru: "Партий: {runs}. Побед: {won}, поражений: {lost}, не доиграно: {timed_out}, застряло: {stuck}, сбоев: {crashed}. Медиана длины в ходах: {turns}."
simulate.trouble:
  en: "Seed {seed}: {result} at {place}, turn {turn}. {detail}"
  ru: "Зерно {seed}: {result}; место — {place}, ход {turn}. {detail}"
simulate.stuck: {en: "stuck", ru: "застрял"}
simulate.crashed: {en: "crashed", ru: "сбой"}

# Answers.
answer.sky: {en: "It is day {day}: {marks:list}.", ru: "Идёт день {day}: {marks:list}."}
hour.morning: {en: morning, ru: утро}
hour.day: {en: broad daylight, ru: светло}
hour.evening: {en: evening, ru: вечер}
hour.night: {en: night, ru: ночь}
place.land: {en: "{it} ({direction:list})", ru: "{it} ({direction:list})"}
