tables:
  defeat:
    - do: if it is hostile then it is wary; if it is wary then it is not hostile; revive hero
      en: You wake.
      ru: Ты приходишь в себя.
  omen: []
  seal-won: []
  last-meeting: []
  villain-undone: []
  doom: []
  delivered: []
  bounty-paid: []
  into-being: []
  into-heaven: []
  into-hell: []
  into-limits: []
  into-madness: []
  into-enchantment: []
