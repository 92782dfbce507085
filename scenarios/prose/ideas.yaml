# The open move. `words` are the player's own, put into the second person.

intent.idea: {en: try an idea, ru: затея}

# The last part of the key is the language that the idea was typed in.
idea.done.en: {en: "You {words}.", ru: "Ты делаешь, что задумано: «{words}»."}
idea.done.ru: {en: "You do as you said: “{words}”.", ru: "Ты {words}."}
idea.tried.en: {en: "You try to {words}.", ru: "Ты пробуешь, что задумано: «{words}»."}
idea.tried.ru: {en: "You try as you said: “{words}”.", ru: "Ты пробуешь {words}."}
challenge.nearly.en: {en: "You set out to {words}, and it goes your way.", ru: "Задуманное идёт на лад: «{words}»."}
challenge.nearly.ru: {en: "It goes your way: “{words}”.", ru: "Ты пробуешь {words}, и дело идёт на лад."}
idea.fact.en: {en: "You have {words}.", ru: "Твоих рук дело: «{words}»."}
idea.fact.ru: {en: "Your own doing: “{words}”.", ru: "Ты {words}."}
# `things` names what it speaks of, and is empty in the language that it was typed in.
idea.fact.en.glossed: {en: "You have {words}.{things}", ru: "Твоих рук дело ({things}): «{words}»."}
idea.fact.ru.glossed: {en: "Your own doing ({things}): “{words}”.", ru: "Ты {words}.{things}"}
idea.factor.en: {en: "{why} (you have {words})", ru: "{why} («{words}»)"}
idea.factor.ru: {en: "{why} (“{words}”)", ru: "{why} (ты {words})"}

unclear.where-to: {en: "Say where {it} should go.", ru: "Скажи, куда поставить {it:acc}."}
insight.nothing: {en: Nothing comes of it that you can use., ru: Ничего полезного это не даёт.}
packed: {en: "You pack {it} for the road.", ru: "Ты убираешь {it:acc} к своим вещам, в дорогу."}
writing.told: {en: "{words} There is no more to be made out.", ru: "{words} Больше ничего не разобрать."}
writing.none: {en: "You find nothing written on {it}.", ru: "Никаких надписей ты не находишь."}
idea.in-vain:
  en: "You try it, but it doesn't do the job: nothing about {it} has changed."
  ru: "Ты пробуешь, но толку нет: с {it:ins} всё по-прежнему."
idea.lacking:
  en: "A fair idea, but it takes “{words}”, and there is nothing like that to hand."
  ru: "Мысль неплохая, но ты пишешь «{words}», а ничего такого под рукой нет."
idea.spoilt: {en: "Without {it}, what you rigged here comes apart.", ru: "Без {it:gen} вся твоя затея разваливается."}
idea.made: {en: "You keep {it}.", ru: "{it:acc} ты оставляешь себе."}
idea.spent: {en: "(That leaves you {count} of {it}.)", ru: "({it}: остаётся {count}.)"}
idea.heads: {en: "It comes down heads.", ru: "Выпадает орёл."}
idea.tails: {en: "It comes down tails.", ru: "Выпадает решка."}

insight.topic:
  en: "{it} {it|has|have} something to tell about {topic}, and {it|is|are} only waiting to be asked."
  ru: "{it:dat} есть что рассказать о {topic:prep}, стоит только спросить."
insight.guarded:
  en: "{it} {it|is|are} keeping something back about {topic}, and won't part with it to a stranger."
  ru: "{it} что-то {it|недоговаривает|недоговаривают} о {topic:prep} и чужому этого не {it|скажет|скажут}."

beyond.someone: {en: "On the other side you make out {things}.", ru: "По ту сторону ты различаешь {things:acc}."}
beyond.something: {en: "Something is moving on the other side, and it doesn't move like a person.", ru: "По ту сторону что-то шевелится, и не по-людски."}
beyond.nobody: {en: "You give it a good while. There is nobody on the other side.", ru: "Ты выжидаешь как следует. По ту сторону никого нет."}
beyond.signs: {en: "The signs of life all point one way: {direction}.", ru: "Всё говорит о том, что встретишь кого-то, если пойдёшь {direction}."}
beyond.no-signs: {en: "By every sign, nobody is about in the places next to this one.", ru: "Судя по всему, по соседству сейчас никого нет."}
