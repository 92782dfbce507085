# What is said of a theft. The elder's own tale is in shapes/theft.yaml.

tables:
  asked:
    - if: it is elder and prize is relic and hero is setting-out and hero is not through and foe is person
      words: &culprit
        en: [+who took|stole|taken|stolen|did|ran|has|blame, +who man|fellow|stranger|thief|culprit, +name thief|man|his, +about thief|man]
        ru: [+кто украсть|взять|унести|утащить|стащить|сделать|виноватый|виноват, +кто вор|похититель, как звать вор|он, +про вор]
      en: "“It was {foe},” says {it}. “He went into {lair} with {prize}, and hasn't come out.”"
      ru: "«Это {foe}, — говорит {it}. — Унёс {prize:acc} в {lair:acc} и с тех пор не выходил»."
    - if: it is elder and prize is relic and hero is setting-out and hero is not through and foe is animal
      words: *culprit
      en: "“It was {foe}, of all things,” says {it}. “You'll find it in {lair}, and {prize} with it.”"
      ru: "«Не поверишь: {foe}, — говорит {it}. — Ищи в {lair:loc}, там же найдёшь и {prize:acc}»."
    - if: it is elder and prize is relic and hero is setting-out and hero is not through and not hero has prize
      words:
        en: [what happen|happened|happening|wrong|matter|trouble, what going on, your trouble|problem|story, tell everything|more|trouble, how help|begin|began|start|started]
        ru: [что случиться|произойти|происходить|стрястись, какой|твой|ваш беда, в чём дело, рассказать всё|подробно|беда, чем|как помочь, как начаться]
      en: "“{prize} has been carried off into {lair}, and nothing will be right here until it's back,” says {it}. “Fetch it, and bring it to me.”"
      ru: "«{prize:acc} утащили в {lair:acc}, и с тех пор всё у нас наперекосяк, — говорит {it}. — Добудь и принеси мне»."
    - if: it is elder and prize is relic and hero is setting-out and hero is not through
      words: {en: [what you want|need, why want|need|care, your side|version, why matter|important], ru: [что хотеть|нужно|надо, зачем ты|вы, твой|ваш версия, почему важный]}
      en: "“{prize}, back where it belongs,” says {it}. “Nobody gave it a thought for three hundred years. That's how well it worked.”"
      ru: "«Верни {prize:acc} на место, — говорит {it}. — Триста лет никто об этой вещи и не вспоминал, так хорошо служила»."
    - if: it is elder and prize is relic and hero is setting-out and hero is not through
      words: {en: [see|saw|seen|hear|heard|notice anyone|anybody|anything|someone|night|what, who took|stole, thief, where were you], ru: [видеть|слышать|заметить кто|что|кто-нибудь|что-нибудь|кто-то|ночь|ночью, кто украсть|взять|унести, вор, где быть ты]}
      en: "“By the time I'd found a light there was only the trail,” says {it}. “It goes into {lair}, and none comes out.”"
      ru: "«Пока нашёлся огонь, остался один след, — говорит {it}. — Ведёт он в {lair:acc}, а обратного нет»."
    - if: it is elder and prize is relic and hero is setting-out and hero is not through
      words: {en: [dangerous|afraid, why yourself], ru: [опасный|опасно|бояться, почему сам]}
      en: "“I went as far as the way in,” says {it}. “It breathed, and I remembered that I'm needed here. Take a light.”"
      ru: "«До входа-то и меня хватило, — говорит {it}. — А там как дохнёт — и вспомнилось, что без меня тут никак. Возьми огня»."
    - if: prize is relic and hero is setting-out and hero is not through and here is home and it is person and it is not elder|companion
      words: {en: [what happen|happened|happening, what going on, who took|stole, thief|theft|stolen], ru: [что случиться|произойти|происходить|стрястись, кто украсть|унести, вор|кража|пропажа]}
      en: "“{prize} is gone, and nothing has been right since,” says {it}. “It's in {lair}. We've all agreed that somebody should go, and {elder} is seeing to it.”"
      ru: "«Без {prize:gen} всё пошло наперекосяк, — говорит {it}. — Искать надо в {lair:loc}. Мы всем миром решили, что кому-то надо сходить, а {elder} ищет кому»."
