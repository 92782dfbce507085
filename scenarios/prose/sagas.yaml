# A site's truth.
truth.clue: {en: "Clue {found} of {total}.", ru: "Зацепка {found} из {total}."}
truth.solved: {en: "The riddle of {site} comes out.", ru: "Загадка {site:gen} разгадана."}
truth.open:
  en: "Something happened in {site}. Clues found: {found} of {total}."
  ru: "В {site:loc} что-то случилось. Найдено зацепок: {found} из {total}."
truth.lead: {en: "Something is odd here: “examine {it}”.", ru: "Тут что-то не так: «осмотреть {it:acc}»."}
truth.lead.back: {en: "You haven't looked closely at {it}, in {place}.", ru: "В {place:loc} ещё стоит осмотреть {it:acc}."}
truth.lead.on: {en: There are rooms here that you haven't seen., ru: Здесь ещё не все помещения осмотрены.}

# Theories, and what is known so far.
theory.weighing: {en: weigh that against what you know, ru: "сверить это с тем, что известно"}
theory.early: {en: "It is too early to say: you have found nothing yet that bears on it.", ru: "Судить рано: пока не найдено ничего, что говорило бы за или против."}
theory.fits: {en: "That fits all that you have found, though it isn't proved yet.", ru: "Это сходится со всем, что уже найдено, но пока не доказано."}
theory.unfounded: {en: "What you have found doesn't bear that out. It comes to this:", ru: "Из найденного этого не следует. Вот что у тебя есть:"}
theory.near: {en: "There may be something in that, but it isn't the whole of it yet. This is what you have:", ru: "Что-то в этом есть, но разгадка ещё не вся. Вот что у тебя есть:"}
theory.owned: {en: "It all fits. You say so aloud, and {it} {it|doesn't|don't} deny it.", ru: "Всё сходится. Ты говоришь это вслух, и {it} не {it|отпирается|отпираются}."}
theory.flinches: {en: "{it} {it|goes|go} very still, and {it|doesn't|don't} say no. You will need more to show before you hear a yes.", ru: "{it} замирает и не говорит «нет». Но чтобы услышать «да», нужны доказательства."}
theory.unmoved: {en: "{it} {it|hears|hear} you out, and {it|admits|admit} nothing.", ru: "{it} выслушивает тебя и ни в чём не признаётся."}
theory.known: {en: "So it was.", ru: Так и было.}
theory.settled: {en: "There is no need to guess any more.", ru: Гадать уже незачем.}
notes.recalling: {en: go over what is known, ru: "вспомнить, что известно"}
notes.heading: {en: "What you know so far:", ru: "Вот что тебе известно:"}
notes.clue: {en: "{it}: {text}", ru: "{it}: {text}"}
absent.near: {en: "{it} {it|is|are} not here, but in {place}.", ru: "{it} не здесь, а в {place:loc}."}
absent.far: {en: "{it} {it|is|are} at {place}, {where}.", ru: "{it} в {place:loc}, это {where}."}

# A speech that has been heard before.
hearsay.same: {en: "“It's as you heard from {other},” {it|says|say} {it}.", ru: "«{other} верно говорит», — {it|кивает|кивают} {it}."}
hearsay.again: {en: "“I've told you that,” {it|says|say} {it}.", ru: "«Об этом уже сказано», — {it|отвечает|отвечают} {it}."}
hearsay.gist: {en: "“{words}.”", ru: "«{words}»."}
hearsay.all: {en: "“I know no more than that.”", ru: "«А больше я ничего не знаю»."}
hearsay.dropped:
  en: ["{it} starts on the old answer, and lets it drop. “You know how it was.”", "“I've no story for that any more,” says {it}. “You found the true one.”"]
  ru: ["{it} заводит было старое и умолкает. «Ты же знаешь, как было».", "«Что уж теперь сочинять, — говорит {it}. — Тебе и так всё известно»."]
day.meal: {en: "For want of rations, you sup on {it}.", ru: "Припасов нет, и на ужин {it|идёт|идут} {it}."}

# Dilemmas.
dilemma.unsure: {en: "Do you mean {number}) “{line}”? (yes or no)", ru: "Ты выбираешь {number}) «{line}»? (да или нет)"}
dilemma.barred: {en: "As things stand, you can't “{line}”.", ru: "«{line}» сейчас не выйдет."}
dilemma.later: {en: "That choice will keep until the fight is over.", ru: "Этот выбор подождёт до конца боя."}
dilemma.lapsed: {en: "The moment to choose has passed: {options:or}.", ru: "Выбирать уже поздно: {options:or}."}
dilemma.waits: {en: "A choice waits at {place}: {options:or}.", ru: "В {place:loc} тебя ждёт выбор: {options:or}."}
dilemma.stakes: {en: "“{line}”: {stakes}", ru: "«{line}»: {stakes}"}
dilemma.denied: {en: "Not “{line}”, then.", ru: "Значит, не «{line}»."}
dilemma.restating: {en: hear the choice again, ru: "вспомнить, в чём выбор"}
dilemma.options: {en: "Choose: {options:or}.", ru: "Выбирай: {options:or}."}
dilemma.option: {en: "{number}) “{line}”", ru: "{number}) «{line}»"}
dilemma.decide: {en: decide, ru: решить}

# Success at a price.
price.offer: {en: "So close. You can still have it, but {price}", ru: "Самую малость не хватило. Ещё может выйти, но {price}"}
price.how: {en: "“Pay the price” or “let it go”.", ru: "«Заплатить цену» или «отступиться»."}
price.paid: {en: succeed at that price, ru: добиться своего этой ценой}
price.refused: {en: let it fail, ru: смириться с неудачей}

# Vows.
vow.swearing: {en: "swear a vow: “{words}”", ru: "дать клятву: «{words}»"}
vow.sworn: {en: "You have sworn it: “{words}”.", ru: "Клятва дана: «{words}»."}
vow.goal: {en: "Your vow, “{words}”: {goal}", ru: "Твоя клятва — «{words}»: {goal}"}
vow.kept: {en: "Your vow is kept: “{words}”.", ru: "Клятва исполнена: «{words}»."}
vow.already:
  en: "You are bound by a vow too like it: “{words}”. Keep that first, or type “renounce my vow”."
  ru: "Ты уже под похожей клятвой: «{words}». Сперва исполни её или напиши «отречься от клятвы»."
vow.unheard: {en: "You say it, and nothing here takes you up on it.", ru: "Слова сказаны, но здесь их некому принять."}
vow.renouncing: {en: renounce your vow, ru: отречься от клятвы}
vow.renounced: {en: "You take back your vow: “{words}”.", ru: "Ты отрекаешься от клятвы: «{words}»."}
vow.none: {en: You are under no vow., ru: На тебе нет никакой клятвы.}

oracle.as-before: {en: "That was settled before.", ru: "Это уже решено."}

# What the `details` bot adds to a line.
bot.manners:
  en: "carefully; slowly and solemnly; politely; honestly; with a flourish; with all my strength; aiming for a weak spot; looking them in the eye; as it is your duty; for a good reward"
  ru: "осторожно; медленно и торжественно; вежливо; честно; с вывертом; изо всех сил; целясь в слабое место; глядя в глаза; взывая к долгу; суля награду"
bot.using: {en: using THING, ru: используя THING}
