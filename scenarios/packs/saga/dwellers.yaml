# What those who live at the sites say of themselves. The first entry that fits is the one told.

tables:
  oneself:
    - if: it known-as anything
      en: "“{it}, of {fallen-house},” he says, trying it over. “I stayed to show that I could sit by gold and not take it.”"
      ru: "«{it}, из {fallen-house:gen}, — выговаривает он с непривычки. — Остался доказать, что могу сидеть при золоте и не взять»."
    - if: it is recluse and it is dweller and site is solved
      en: "“You know what I am now,” says {it}. “You're the only one who does.”"
      ru: "«Ты теперь про меня всё знаешь, — говорит {it}. — А больше никто»."
    - if: it is long-shift-dweller
      en: "“I see to the props,” says {it}. “Somebody has to, with men below.”"
      ru: "«Я за крепью смотрю, — говорит {it}. — Внизу люди, без этого нельзя»."
    - if: it is dark-beacon-dweller
      en: "“Sentry, night watch,” says {it}. “I haven't been relieved, and I haven't asked to be.”"
      ru: "«Часовой, ночная смена, — говорит {it}. — Меня не сменяли, да я и не просил»."
    - if: it is shuttered-room-dweller
      en: "“I keep the house, and do for the young lady,” says {it}. “I have given satisfaction for forty years.”"
      ru: "«Веду дом и хожу за барышней, — говорит {it}. — Сорок лет, и ни одной жалобы»."
    - if: it is sealed-confession-dweller
      en: "“I heard confessions here,” says {it}. “I should have died long ago, but I have something to keep.”"
      ru: "«Я здесь исповедовал, — говорит {it}. — Давно пора бы помереть, да мне кое-что отдали на хранение»."
    - if: it is barrow-king-dweller
      en: "“WE ARE THE KING, AND WE ARE DEAD,” says {it}. “WE GUARD OUR GOLD. NOT A GRAIN IS MISSING, YOU MAY TELL THEM THAT.”"
      ru: "«МЫ ЦАРЬ, И МЫ УСОПЛИ, — говорит {it}. — СТЕРЕЖЁМ ЗОЛОТО. НИ КРУПИЦЫ НЕ ПРОПАЛО, ТАК ИМ И ПЕРЕДАЙ»."
    - if: it is paper-siege-dweller
      en: "“Quartermaster to the garrison,” says {it}. “I write the dispatches. We are holding out, just.”"
      ru: "«Интендант гарнизона, — говорит {it}. — Пишу донесения. Держимся из последних сил»."
    - if: it is leather-dragon-dweller
      en: "“I only cook for him,” says {it}. “Brides, mostly. Don't ask to see him, he's just dropped off.”"
      ru: "«Я ему только стряпаю, — говорит {it}. — Всё больше невест. А поглядеть на него нельзя, он только уснул»."
    - if: it is light-sleeper-dweller
      en: "“I'm the princess, and I'm asleep,” says {it}. “This is talking in my sleep.”"
      ru: "«Я царевна, и я сплю, — говорит {it}. — А это я во сне разговариваю»."
    - if: it is understudy-dweller
      en: "“I'm the one who comes in at the end, with the axe,” says {it}. “Only that. It's a small part.”"
      ru: "«Я тот, кто в конце приходит с топором, — говорит {it}. — И только. Роль небольшая»."
    - if: it is no-sister-dweller
      en: "{it} writes on the slate: “I copy what others have said. It is safer.”"
      ru: "{it} пишет на дощечке: «Переписываю чужие слова. Так безопаснее»."
    - if: it is home-by-supper-dweller
      en: "“I'm his mother,” says {it}. “I'm just keeping it warm until he's in.”"
      ru: "«Я его мать, — говорит {it}. — Вот, держу на огне, пока не придёт»."
    - if: it is overpaid-dweller
      en: "“I have charge of one account,” says {it}. “It is very nearly settled. These things can't be hurried.”"
      ru: "«За мной числится один счёт, — говорит {it}. — Он почти закрыт. В таких делах спешить нельзя»."
    - if: it is the-gift-dweller
      en: "“I am here to close the books,” says {it}. “There is one item outstanding. It is a small one.”"
      ru: "«Я прислан закрыть книги, — говорит {it}. — Осталась одна статья. Совсем небольшая»."
    - if: it is last-seed-dweller
      en: "“I keep the seeds,” says {it}. “For afterwards. That is all that I have ever done here.”"
      ru: "«Я храню семена, — говорит {it}. — На потом. Ничем другим я тут не занимался»."
    - if: it is burnt-memories-dweller
      en: "“I had a name, but it went into the lamp,” says {it}. “I keep it lit for Jonas. She asked me to.”"
      ru: "«Имя у меня было, да ушло в лампу, — говорит {it}. — Держу огонь для Ионы. Она просила»."
    - if: it is the-habit-dweller
      en: "“Somebody different every day, like everyone,” says {it}. “I just happened to drop in. For the first time.”"
      ru: "«Каждый день кто-нибудь новый, как все, — говорит {it}. — А сюда зашла случайно. Впервые»."
    - if: it is crime-to-come-dweller
      en: "“I'm the officer who solved it,” says {it}. “Now I'm waiting for it to happen.”"
      ru: "«Я раскрыл это дело, — говорит {it}. — Теперь жду, когда оно случится»."

  theory:
    - if: target is dweller and target known-as scapegoat and chronicle is cleared and site is not weighed
      words:
        en: [cleared|acquitted|innocent|exonerated|confessed|confession, "everyone|everybody|village|they know|knows"]
        ru: [оправдать|невиновный|исповедь|сознаться, "все|деревня знать"]
      en: "{target} has to sit very still for a moment. “So it's known. Forty years, and it's known.” He looks round at the mound. “See the rest of this place first. I'll not have it said that I left it short.”"
      ru: "{target} долго сидит не шевелясь. «Узнали, значит. Сорок лет — и узнали». Он оглядывает курган. «Ты сперва осмотри тут всё до конца. Не хочу, чтобы сказали, будто после меня недосчитались»."

  faced:
    - if: target is recluse and target is dweller and site is solved and site is not weighed
      words: {en: ["not|no|never thief|guilty|fault|blame", innocent], ru: ["не вор|виноватый|красть", невиновный]}
      en: "{target} has to look at the wall for a moment. “Nobody has said that before. Go and see the rest of the place, and then we'll talk.”"
      ru: "{target} на минуту отворачивается к стене. «Такого мне ещё не говорили. Осмотри тут всё до конца, тогда и потолкуем»."
    - if: target is recluse and target is dweller and site is not solved
      words:
        en: [lying|liar|lied|hiding|pretending|fraud|killed|murdered|stole|confess|admit|guilty]
        ru: [врать|лгать|скрывать|притворяться|обманщик|убить|украсть|признавайся|сознавайся|виноватый]
      en: "{target} hears you out. “Say that when you have something to show for it.”"
      ru: "{target} выслушивает тебя. «Сначала найди, чем это доказать»."
