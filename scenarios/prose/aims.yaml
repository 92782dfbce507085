# An aim of the hero's own, a partner's share, and sizing up a foe.

ledger.sale: {en: "Your takings as a trader come to {total}.", ru: "Твоя выручка за всё время: {total}."}
ledger.partner:
  en: "“{share} of the coin that we find, and no wage,” says {it}, and falls in beside you."
  ru: "«{share} найденных денег моя, и жалованья не надо», — говорит {it} и встаёт рядом с тобой."
ledger.part.2: {en: Half, ru: Половина}
ledger.part.3: {en: A third, ru: Треть}
ledger.part.4: {en: A quarter, ru: Четверть}
ledger.part.5: {en: A fifth, ru: Пятая часть}
ledger.part.10: {en: A tenth, ru: Десятая часть}
ledger.share: {en: "{it} takes the share that you agreed on: {coins}.", ru: "{it} берёт свою долю, как уговорено: {coins:acc}."}
ledger.hiring: {en: "Hire {it} for a share", ru: "Нанять {it:acc} за долю"}

undertaking.gained: {en: "Toward “{aim}” you now have {gains}.", ru: "Для цели «{aim}» у тебя теперь есть {gains}."}
undertaking.gain.coaxing: {en: people who will back you, ru: сторонники}
undertaking.gain.lore: {en: a plan, ru: план}
undertaking.gain.making: {en: some work to show, ru: первый задел}
undertaking.gain.noticing: {en: the means, ru: нужные средства}
undertaking.gain.ritual: {en: a blessing, ru: благословение}
undertaking.gain.athletics: {en: the hardening that it takes, ru: закалка}
undertaking.gain.other: {en: a start, ru: почин}
undertaking.more: {en: "That adds to what you had toward “{aim}”: {gains}.", ru: "Это прибавка к тому, что уже есть для цели «{aim}»: {gains}."}

sure.leaving:
  en: "That would take you away from here, and {name} is not finished. Do you go? (yes or no)"
  ru: "Для этого придётся уйти отсюда, а испытание ({name}) не окончено. Уходишь? (да или нет)"
challenge.waits:
  en: "You have left {name} unfinished. It waits where you began it: {place}."
  ru: "Испытание ({name}) не окончено. Оно ждёт там, где было начато: {place}."

theory.admitted:
  en: "“Yes,” says {it}. “That is how it was. I have never heard it said aloud.”"
  ru: "«Да, — говорит {it}. — Так всё и было. Только вслух этого ещё никто не говорил»."

weak-spot.asking: {en: "Size up {it}", ru: "Присмотреться к {it:dat}"}
weak-spot.open: {en: "Nothing guards {it} just now: a plain blow will tell.", ru: "Сейчас {it:acc} ничто не защищает: хватит и простого удара."}
weak-spot.none: {en: "You see no special weakness in {it}, and nothing that would stop a plain blow.", ru: "Особых слабостей у {it:gen} не видно, но и простому удару ничто не помешает."}
