# A site's truth.
truth.clue: {en: "Clue {found} of {total}.", ru: "Зацепка {found} из {total}."}
truth.solved: {en: "The riddle of {site} comes out.", ru: "Загадка {site:gen} разгадана."}
truth.open:
  en: "Something happened in {site}. Clues found: {found} of {total}."
  ru: "В {site:loc} что-то случилось. Найдено зацепок: {found} из {total}."
truth.lead: {en: "Something is odd here: “examine {it}”.", ru: "Тут что-то не так: «осмотреть {it:acc}»."}

# Dilemmas.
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
