# Of whom words are for, and how they are meant.

talk.to-a-thing:
  en: "You say it to {it}. There is no answer, but it has been said."
  ru: "Ты говоришь это {it:dat}. Ответа нет, но слова сказаны."
sure.accusation:
  en: "Do you accuse {it} outright? (yes or no)"
  ru: "Ты прямо обвиняешь {it:acc}? (да или нет)"
call.comes:
  en: "{it} {it|hears|hear} you, and {it|comes|come} to join you."
  ru: "{it} {it|слышит|слышат} тебя и {it|приходит|приходят} на зов."
call.answered:
  en: "{it} {it|calls|call} back. {it} {it|is|are} close by, {place:at}, and you would have to go there to talk."
  ru: "{it} {it|откликается|откликаются}. Это совсем рядом, {place:at}, но чтобы поговорить, надо подойти."
unclear.several:
  en: "Nobody is heeding you but {it}. Say whom you mean."
  ru: "Тебя слушает только {it}. Скажи, к кому ты обращаешься."
deal.unclear-terms:
  en: "“Keep it for now,” {it|says|say} {it}. “Ask me plainly, and we'll see whether I can oblige.”"
  ru: "«Погоди отдавать, — {it|говорит|говорят} {it}. — Попроси прямо, а там поглядим, смогу ли помочь»."
spare.lacks:
  en: "“I haven't got that to give you,” {it|says|say} {it}."
  ru: "«Этого я тебе дать не могу: нет у меня», — {it|говорит|говорят} {it}."
request.yours:
  en: "It is you who have {thing}, and not {it}. You could hand {thing:him} over first."
  ru: "{thing} у тебя, а не у {it:gen}. Сперва {thing|его|её|его|их} надо передать."
talk.to-the-absent:
  en: "You say it aloud. Nobody here takes it as meant for them, but it has been said."
  ru: "Ты говоришь это вслух. Никто не отзывается, но слова сказаны."
unclear.not-held:
  en: "You don't have that with you."
  ru: "Этого у тебя при себе нет."
offer.first:
  en: "“Bring me {thing}, and then we'll talk,” {it|says|say} {it}."
  ru: "«Принеси мне {thing:acc}, тогда и поговорим», — {it|говорит|говорят} {it}."
offer.declined:
  en: "“Kind of you, but no,” {it|says|say} {it}."
  ru: "«Спасибо, не нужно», — {it|говорит|говорят} {it}."
favour.met:
  en: "“There's nothing to stop you now,” {it|says|say} {it}."
  ru: "«Так ведь уже открыто», — {it|говорит|говорят} {it}."
