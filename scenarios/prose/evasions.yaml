# What people say when they would know the answer but nothing is written, and to small requests.
dodge:
  en:
    - "That's my own affair, if it's all the same to you"
    - "I'd sooner not go into that. Ask me something else"
  ru:
    - "Это уж моё дело, не обессудь"
    - "Не хочу об этом. Спроси о чём-нибудь другом"
dodge.guarded:
  en: ["I don't see why I should tell you that", "What is that to you? Leave it be"]
  ru: ["А с какой стати мне тебе отвечать? Не скажу", "А тебе-то что? Оставь это"]
dodge.child:
  en: ["Not telling", "That's a secret"]
  ru: ["Не скажу", "Это секрет"]
dodge.companion:
  en: ["Ask me some evening, when we've less to do", "Another time. It's longer than it is interesting"]
  ru: ["Спроси как-нибудь вечером, когда дел будет поменьше", "В другой раз. Рассказывать долго, а слушать скучно"]
unknown.ask.unseen:
  en: "Not I. But {other} may know something"
  ru: "Нет, мне не довелось. Спроси у {other:gen}"
own.leave:
  en: ["You're welcome to try. I shan't stop you", "I've nothing against it"]
  ru: ["Попробуй, мешать не стану", "Я не против"]
chat.candour:
  en: "Ask me plainly, then, and judge the answer for yourself"
  ru: "Так спрашивай прямо, а там суди по ответу"
chat.moment:
  en: "I'm listening. Ask away"
  ru: "Слушаю. Спрашивай"
favour.has-not:
  en: "“I can't give you what I haven't got,” {it|says|say} {it}."
  ru: "«Чего у меня нет, того дать не могу», — {it|говорит|говорят} {it}."
favour.see-for-yourself:
  en: "“You don't need me for that,” {it|says|say} {it}. “Look wherever you like.”"
  ru: "«Для этого я тебе ни к чему. Смотри где хочешь», — {it|говорит|говорят} {it}."
favour.looks:
  en: "{it} {it|looks|look} it over. “It tells me no more than it tells you.”"
  ru: "{it} {it|приглядывается|приглядываются}: «Я тут вижу не больше твоего»."
favour.looks.sound:
  en: "{it} {it|has|have} a look. “Nothing that won't mend by itself. Keep it clean.”"
  ru: "{it} {it|приглядывается|приглядываются}: «Ничего страшного, само пройдёт. Только держи в чистоте»."
favour.looks.hurt:
  en: "{it} {it|has|have} a look. “That wants dressing, and then rest.”"
  ru: "{it} {it|приглядывается|приглядываются}: «Тут нужна перевязка, а потом покой»."
spare.refreshed:
  en: "“That much I can do,” {it|says|say} {it}, and {it|sees|see} to it. You have it there and then, and are glad of it."
  ru: "«Это можно», — {it|говорит|говорят} {it} и {it|угощает|угощают} тебя. Угощение приходится очень кстати."
situation.idle:
  en: "You aren't in the middle of anything just now. To begin something, or take it up again, say what you do."
  ru: "Сейчас у тебя нет начатого дела. Чтобы взяться за что-то или начать заново, скажи, что делаешь."
