# People of any realm who know their own business: innkeepers, hirelings and companions.

topics:
  about-lodging:
    name: {en: lodging, ru: ночлег}
    words: {en: [bed, room, sleep], ru: [кровать, постель, комната, спать, переночевать, ночевать]}
    say: &free-bed
      en: "“There's a bed, and it's free,” you are told. (Type “sleep”.)"
      ru: "«Постель найдётся, и даром», — отвечают тебе. (Набери «спать».)"

rules:
  - {when: it is innkeeper, do: it knows about-lodging}

acts:
  # Asking for a bed is no favour to be rolled for.
  - when: act is talk|persuade|trade and mention is about-lodging and it is innkeeper and it is not hostile|unaware
    lenient: true
    do: it is greeted
    say: *free-bed

tables:
  asked:
    - if: it is hireable and it is not companion|willing|friendly
      words: {en: [much charge|cost, your fee|wage|rate], ru: [сколько брать|стоить, твой плата]}
      en: "“One coin,” says {it}. “I've tried asking two, and it only makes for conversation.” (Type “hire {it}”.)"
      ru: "«Одну монету, — говорит {it}. — Просить две — только разговоры разводить». (Набери «нанять {it:acc}».)"
  answer:
    - if: it is hireable and it is not companion|hostile and it is not willing|friendly and manner is not query|request
      en: "“One coin, and I'll stand between you and things,” says {it}. “Which things is up to you.” (Type “hire {it}”.)"
      ru: "«Одна монета — и я стою между тобой и неприятностями, — говорит {it}. — Выбор неприятностей за тобой». (Набери «нанять {it:acc}».)"
    - if: it is hireable and it is not companion|hostile and it is not willing|friendly and manner is not query|request
      en: "“Talk is free, and the rest of me is a coin,” says {it}. (Type “hire {it}”.)"
      ru: "«Разговоры даром, всё остальное — за монету», — говорит {it}. (Набери «нанять {it:acc}».)"
    - if: it is hireable and it is not companion|hostile and it is willing|friendly and manner is not query|request
      en: "“I go with anyone for a coin,” says {it}, “and with you for nothing.” (Type “hire {it}”.)"
      ru: "«С другими я хожу за монету, — говорит {it}, — а с тобой пойду и так». (Набери «нанять {it:acc}».)"
    - if: it is companion and it is person and manner is not query
      en: "“I'm not complaining,” says {it}. “I'm keeping a list.”"
      ru: "«Я не жалуюсь, — говорит {it}. — Я запоминаю»."
    - if: it is companion and it is person
      en: "“You lead, I follow,” says {it}. “Tell me to attack, to wait or to cover you, and I'll even do that.”"
      ru: "«Ты ведёшь, я иду, — говорит {it}. — Велишь напасть, ждать или прикрыть — сделаю и это»."
    - if: it is companion and it is person and manner is query
      en: "“I've been where you've been, a step behind,” says {it}. “The view was mostly you.”"
      ru: "«Я хожу там же, где ты, только на шаг позади, — говорит {it}. — И вижу в основном твою спину»."
    - if: it is companion and it is person and manner is query
      en: "“I was hoping that you knew,” says {it}. “I've been following you on that basis.”"
      ru: "«Мне казалось, это ты знаешь, — говорит {it}. — Потому за тобой и иду»."
    - if: it is companion and it is person and hero is hurt
      en: "“Never mind that, you're leaking,” says {it}. “Rest, and I'll keep watch.”"
      ru: "«Потом поговорим, на тебе лица нет, — говорит {it}. — Отдохни, я покараулю»."
    - if: it is innkeeper and it is not hostile and manner is not query
      once: true
      en: "“I only know beds,” says {it}. “Yours is free, whenever you want it.” (Type “sleep”.)"
      ru: "«Я только по части ночлега, — говорит {it}. — Ложись когда хочешь, денег не возьму». (Набери «спать».)"
