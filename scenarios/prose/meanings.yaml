# What the game master says about how a line was taken.

unclear.reading:
  en: "Do you mean {options:or}? Answer with a number."
  ru: "Ты хочешь {options:or}? Ответь номером."
unclear.absent:
  en: "Nobody here answers to “{words}”."
  ru: "На «{words}» здесь некому откликнуться."
unclear.question.part:
  en: "“{words}” isn't something that you can tell by looking."
  ru: "«{words}» — на глаз этого не узнать."
sure.ready: {en: "Do it? (yes or no)", ru: "Делаешь? (да или нет)"}
request.beyond:
  en: "That isn't something that {it} can do for you here: “{words}”."
  ru: "Этого {it} здесь за тебя не {it|сделает|сделают}: «{words}»."
correction.nothing:
  en: I can't tell what that should replace. Say the whole of what you do.
  ru: Не пойму, что именно исправить. Скажи целиком, что ты делаешь.

# A reading in plain words.
meaning.then: {en: "{first}, then {second}", ru: "{first}, потом {second}"}
meaning.speech: {en: "say it to {it}", ru: "сказать это {it:dat}"}
meaning.request: {en: "ask {it} to {deed}", ru: "попросить {it:acc} {deed}"}
meaning.aloud: {en: say it aloud, ru: сказать это вслух}
meaning.query: {en: ask the game master, ru: спросить мастера}
meaning.odds: {en: ask the odds, ru: узнать шансы}
meaning.correction: {en: correct the last line, ru: исправить прошлую строку}

# Lines that declare nothing.
aside.musing:
  en: [Take your time. Nothing moves until you do., No hurry. The world waits for you.]
  ru: ["Не спеши. Пока ты думаешь, всё замерло.", "Времени сколько угодно: мир тебя подождёт."]
aside.stuck: {en: Here is how things stand., ru: Вот как обстоят дела.}
aside.wish:
  en: ["Only a thought, then. What do you do?", "It stays a thought. What do you do?"]
  ru: ["Мысль остаётся мыслью. Что ты делаешь?", "Пока это только мысли. Что ты делаешь?"]
aside.later:
  en: "That can wait, then. Tell me when the time comes."
  ru: "Значит, это подождёт. Скажи, когда придёт время."
aside.remark:
  en: Perhaps so. Nothing happens until you say what you do.
  ru: "Может, и так. Пока ты не скажешь, что делаешь, ничего не случится."

# Deeds that wait for something.
condition.true: {en: "“{words}” is so, and you hold off.", ru: "«{words}» — так и есть, и ты не спешишь."}
condition.already: {en: "“{words}”: that is so already.", ru: "«{words}» — это уже так."}
condition.not-yet: {en: "“{words}”: not yet.", ru: "«{words}» — этого пока не случилось."}
condition.held:
  en: "You wait for your moment (“{words}”), and stay ready for as long as you are here."
  ru: "Ты выжидаешь («{words}») и будешь наготове, пока ты здесь."
condition.now: {en: Your moment has come., ru: Твой миг настал.}

reading.fetching: {en: "(First {actor} {actor|takes|take} {it}.)", ru: "(Сначала {actor} {actor|берёт|берут} {it:acc}.)"}
