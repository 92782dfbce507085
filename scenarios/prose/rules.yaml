tally:
  group: checks
  names: {en: [judging], ru: [заявка]}
  en: Pluses and minuses.
  ru: Плюсы и минусы.
