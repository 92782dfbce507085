# Amounts, containers, clothes and darkness.

amount.portion: {en: portion, ru: порция}
amount.of: {en: "{count} of {it:bare}", ru: "{count} {it:gen}"}
amount.none: {en: "That would be none at all, out of {it}.", ru: "Это всё равно что ничего: всего там {it}."}
amount.short: {en: "There {it|is|are} only {it} to hand.", ru: "Столько нет: под рукой всего {it}."}
amount.left: {en: "{count} {count|portion|portions}", ru: "{count} {count|порция|порции|порций}"}
amount.remaining: {en: "There {count|is|are} {count} {count|portion|portions} left.", ru: "{count|Осталась|Осталось|Осталось} {count} {count|порция|порции|порций}."}
amount.there: {en: "You count {it}.", ru: "Ты насчитываешь {it:acc}."}
shop.too-many: {en: "{it} {it|hasn't|haven't} that many.", ru: "Столько у {it:gen} не наберётся."}

thing.containing: {en: "holding {things}", ru: "внутри {things}"}
emptied: {en: "Out {things|comes|come} {things:a}.", ru: "{things|Выпадает|Выпадают} {things}."}
thing.empty: {en: "{it} {it|is|are} empty.", ru: "В {it:loc} пусто."}
thing.beneath: {en: "Under {it} you see {things}.", ru: "Под {it:ins} {things}."}
thing.behind: {en: "Behind {it} you see {things}.", ru: "За {it:ins} {things}."}
thing.wears: {en: "{it} {it|wears|wear} {things}.", ru: "На {it:prep} {things}."}
inventory.worn: {en: "You are wearing {things}.", ru: "На тебе {things}."}
home.elsewhere: {en: "{it} came from somewhere else.", ru: "{it} не отсюда."}
left-behind: {en: "{it} can't follow, and {it|is|are} left behind.", ru: "{it} не {it|может|могут} идти и {it|остаётся|остаются} на месте."}

dark.place: {en: "It is pitch dark, and you can't see a thing.", ru: "Здесь кромешная тьма, ничего не видно."}
dark.heard: {en: "You can hear {things}.", ru: "Слышно, что рядом {things}."}
dark.felt: {en: "By touch you have found {things}.", ru: "На ощупь удалось найти {things}."}
thing.found: {en: "{it:a}", ru: "{it:acc}"}
dark.unseen:
  en: It is too dark to find anything. You need a light, or you could feel around.
  ru: В такой темноте ничего не найти. Нужен свет, а без него остаётся искать на ощупь.

dial.set: {en: "{it} {it|is|are} now set to {setting}.", ru: "Теперь {it} в положении «{setting}»."}
dial.settings: {en: "{it} can be set to {settings:or}.", ru: "У {it:gen} такие положения: {settings:list}."}
dial.range: {en: "{it} {it|goes|go} from 0 to {top}, and {it|stands|stand} at {now}.", ru: "На {it:loc} деления от 0 до {top}, сейчас выставлено {now}."}
