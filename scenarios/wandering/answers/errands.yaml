# What is said by those who have a job for the hero.

tables:
  asked:
    - if: it is road-drover and it is needs-wilds
      words: &pay {en: [+reward, what|much pay|paid, what in for me], ru: [+награда, что|сколько заплатить|платить]}
      en: "“Whatever I've got on me,” says {it}. “It's less than a herd, but then so am I.”"
      ru: "«Что при себе найдётся, — говорит {it}. — Это меньше стада, но и я теперь не погонщик»."
    - if: it is road-drover and it is needs-wilds
      words: {en: [what happen|happened|happening, what going on, herd|cows|cattle], ru: [что случиться|произойти|происходить|стрястись, стадо|корова|скот]}
      en: "“Forty head, and they were behind me at breakfast,” says {it}. “I've walked in circles since, and I keep thinking that I hear them. Can you track?”"
      ru: "«Сорок голов, и за завтраком все были у меня за спиной, — говорит {it}. — С тех пор хожу кругами, и всё мерещится мычание. Выследишь?»"
    - if: it is friend and gear is parcel-kind
      words: {en: [parcel|package], ru: [свёрток|посылка]}
      en: "“Nothing that need weigh on your conscience,” says {it}. “Anyone at {spot} will know who it's for. They pay at that end. Don't shake it.”"
      ru: "«Ничего такого, за что вешают, — говорит {it}. — В {spot:loc} любой скажет, кому это. Там и заплатят. Только не тряси»."
