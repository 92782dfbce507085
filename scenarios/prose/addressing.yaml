# Of whom words are for, and how they are meant.

talk.to-a-thing:
  en: "You say it to {it}. There is no answer, but it has been said."
  ru: "Ты говоришь это {it:dat}. Ответа нет, но слова сказаны."
sure.accusation:
  en: "Do you accuse {it} outright? (yes or no)"
  ru: "Ты прямо обвиняешь {it:acc}? (да или нет)"
