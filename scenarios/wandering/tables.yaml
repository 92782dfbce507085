# Tables that the story draws from and the realms fill, named here so that it loads without them.

tables:
  omen: []
  seal-won: []
  last-meeting: []
  villain-undone: []
  doom: []
  into-being: []
  into-heaven: []
  into-hell: []
  into-limits: []
  into-madness: []
  into-enchantment: []
