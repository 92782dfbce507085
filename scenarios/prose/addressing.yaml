# Words for someone, or something, that can't answer.

talk.to-a-thing:
  en: "You say it to {it}. There is no answer, but it has been said."
  ru: "Ты говоришь это {it:dat}. Ответа нет, но слова сказаны."
