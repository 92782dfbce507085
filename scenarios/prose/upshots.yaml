# What a deed changes or finds out. A key that ends in a language quotes a word typed in it.

upshot.sentence: {en: "{words}", ru: "{words}"}
upshot.as-told: {en: "You think back to what you were told: “{words}”", ru: "Ты вспоминаешь, что тебе говорили: «{words}»"}
upshot.yes.en: {en: "Yes: {words}, and no mistake.", ru: "Да, так и есть: «{words}»."}
upshot.yes.ru: {en: "Yes, just so: “{words}”.", ru: "Да, {words}."}
upshot.no.en: {en: "No, not {words}.", ru: "Нет, это не так: «{words}»."}
upshot.no.ru: {en: "No, it isn't so: “{words}”.", ru: "Нет, не {words}."}
upshot.no-sign.en: {en: "Not {words}, as far as you can tell.", ru: "Непохоже: «{words}»."}
upshot.no-sign.ru: {en: "It doesn't seem so: “{words}”.", ru: "Насколько можно судить — нет, не {words}."}
upshot.not-found: {en: You find nothing of the sort., ru: Ничего такого ты не находишь.}
upshot.not-found.en: {en: "You find no {words}.", ru: "Того, что ты ищешь («{words}»), здесь нет."}
upshot.not-found.ru: {en: "You find no sign of “{words}”.", ru: "Ты не находишь {words}."}
upshot.view: {en: "You have a view of {place}, and can make out {things}.", ru: "Отсюда видно {place:acc}. Там ты различаешь {things:acc}."}
upshot.view.empty: {en: "You have a view of {place}. Nobody is about.", ru: "Отсюда видно {place:acc}. Там никого нет."}

upshot.shut: {en: "{it} {it|is|are} shut. Open {it:him} first.", ru: "Сначала надо открыть {it:acc}."}
upshot.sunk: {en: The water closes over it., ru: По воде расходятся круги.}
upshot.landed:
  en: "{it} will be waiting for you outside, at {place}."
  ru: "{it} теперь по ту сторону, где {place}."
upshot.unfastened: {en: "Nothing holds {it} shut now.", ru: "Теперь {it:acc} ничто не держит."}
upshot.unfastened.already: {en: "You have already got {it} open.", ru: "С {it:gen} уже всё снято."}
upshot.unhurt: {en: "{it} {it|has|have} no wound that needs tending.", ru: "У {it:gen} нет ран, которые надо лечить."}
upshot.unhurt.hero: {en: You have no wound that needs tending., ru: "Ран, которые надо лечить, у тебя нет."}
upshot.last-piece: {en: "What is left of {it} is too little to divide.", ru: "От {it:gen} осталось так мало, что делить нечего."}
sure.attack:
  en: "I take “{verb}” to mean “attack”. It would start a fight with {it}. Is that what you want? (yes or no)"
  ru: "Я понимаю «{verb}» как нападение на {it:acc}: начнётся драка. Ты этого хочешь? (да или нет)"
upshot.knock: {en: "You knock on {it}.", ru: "Ты стучишь по {it:dat}."}

# What is written on a thing that its author gave no words.
upshot.map.0:
  en: "It shows the country in outline, and no more of it than you know. Type “map” to see the places."
  ru: "Край набросан в общих чертах, и нового тут для тебя нет. Набери «карта», чтобы увидеть известные места."
upshot.scroll.0: {en: "{it} {it|is|are} ruled from top to bottom, and blank.", ru: "Строки разлинованы сверху донизу, но не написано ни слова."}
upshot.scroll.1:
  en: "It is a pen trial: “In the beginning”, nine times over, each a little better."
  ru: "Это проба пера: «В начале было» — девять раз подряд, и с каждым разом ровнее."
upshot.scroll.2:
  en: "It is a tally of candles, salt and lamp oil. The sum is wrong, and somebody has underlined it."
  ru: "Это счёт свечам, соли и лампадному маслу. Итог не сходится, и кто-то его подчеркнул."
upshot.scroll.3:
  en: "The ink has faded to the colour of the page. You make out “and furthermore”, and nothing further."
  ru: "Чернила выцвели дочиста. Разобрать можно только «а кроме того» — и ничего кроме."
upshot.book.0:
  en: "It is page after page of weather and prices, and none of it bears on your business."
  ru: "Страница за страницей — погода да цены. К твоему делу ничего не относится."
upshot.book.1:
  en: "The first page says “Begun this day, God willing”. The rest are blank."
  ru: "На первой странице стоит: «Начато сего дня, с Божьей помощью». Остальные чисты."
upshot.book.2:
  en: "It is good advice, closely written, on matters that have never troubled you."
  ru: "Убористым почерком даны дельные советы о том, что тебя никогда не заботило."
upshot.readable.0: {en: "It is a few everyday lines, and none of them bears on your business.", ru: "Там несколько будничных строк, и ни одна не относится к твоему делу."}
upshot.readable.1: {en: "The writing is rubbed past reading, all but the date.", ru: "Буквы стёрлись, разобрать можно только число."}
upshot.readable.2: {en: "It says what such things always say, and nothing that you can use.", ru: "Написано то, что всегда пишут в таких случаях. Тебе это ничего не даёт."}
upshot.on-sale:
  en: "You would have to buy {it} first. The price is {price}."
  ru: "{it:acc} сначала надо купить. Цена — {price}."
