# Amounts, containers, clothes and darkness.

amount.portion: {en: portion, ru: порция}
amount.of: {en: "{count} of {it:bare}", ru: "{count} {it:gen}"}
amount.none: {en: "That would be none at all, out of {it}.", ru: "Это всё равно что ничего: всего там {it}."}
amount.short: {en: "There {it|is|are} only {it} to hand.", ru: "Столько нет: под рукой всего {it}."}
amount.left: {en: "{count} {count|portion|portions}", ru: "{count} {count|порция|порции|порций}"}
shop.too-many: {en: "{it} {it|hasn't|haven't} that many.", ru: "Столько у {it:gen} не наберётся."}
