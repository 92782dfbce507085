# People of the road, who may be met in any realm, and what they have to give.

traits:
  in-need: {} # waits for the hero's help

kinds:
  road-folk:
    kind: person
    name: {en: wayfarer, ru: путник}
    words: {en: [traveller]}
    rank: minion
    wants: [money, food]
    varies: [gullible|nothing|nothing]
  road-tinker: {kind: road-folk, name: {en: tinker, ru: лудильщик}, called: men}
  road-carter: {kind: road-folk, name: {en: carter, ru: возчик}, called: men}
  road-drover: {kind: road-folk, name: {en: drover, ru: погонщик}, called: men}
  road-scribe: {kind: road-folk, name: {en: scribe, ru: писарь}, called: men}
  road-bonesetter: {kind: road-folk, name: {en: bonesetter, ru: костоправ}, called: men, sells: [healing]}
  road-pilgrim: {kind: road-folk, name: {en: pilgrim, ru: паломница}, is: [female], called: women}
  road-widow: {kind: road-folk, name: {en: widow, ru: вдова}, is: [female], called: women}
  road-courier: {kind: road-folk, name: {en: courier, ru: вестница}, is: [female], called: women}
  road-pedlar:
    kind: road-folk
    name: {en: pedlar, ru: торговка}
    is: [female]
    called: women
    sells: [rations, bread, cheese, rope, torch, salve, tinderbox, lockpicks]
  road-sellsword: {kind: mercenary, name: {en: sellsword, ru: наёмник}, called: men}
  road-tough: {kind: person, name: {en: bruiser, ru: {name: громила, gender: m, animate: true}}, words: {en: [thug, tough]}, rank: common, is: [timid], wants: [money], has: [club]}

tables:
  # Coins that join the hero's purse, or start one.
  three-coins: [{cast: {tool: new coins}, do: add 2 to tool.count; move tool to hero}]
  six-coins: [{cast: {tool: new coins}, do: add 5 to tool.count; move tool to hero}]

  # What `it` gives for a service.
  thanks:
    - do: it is grateful; draw three-coins
      en: "{it} counts three coins into your hand, and then counts them again."
      ru: "{it} отсчитывает тебе три монеты и на всякий случай пересчитывает."
    - do: it is grateful; draw six-coins
      en: "{it} takes off a boot and pays you six warm coins."
      ru: "{it} стягивает сапог и платит тебе шесть тёплых монет."
    - do: it is grateful; make rations in hero
      en: "{it} has no money, and loads you with five days' food."
      ru: "Денег у {it:gen} нет, зато тебя нагружают едой на пять дней."
    - do: it is grateful; make salve in hero
      en: "{it} gives you a pot of salve: “For next time. There is always one.”"
      ru: "{it} даёт тебе баночку мази: «На следующий раз. Он всегда бывает»."
    - do: it is grateful; make healing-potion in hero
      en: "{it} unpicks a hem, and hands you the healing potion that was sewn into it."
      ru: "{it} распарывает подкладку и отдаёт тебе зашитое там целебное зелье."
    - do: it is grateful; make cheese in hero; hero is prepared
      en: "{it} pays with a cheese and a piece of advice, both well aged."
      ru: "{it} расплачивается сыром и советом; и то и другое хорошо выдержано."
    - do: it is grateful; make pie in hero; draw three-coins
      en: "You get three coins from {it}, and a pie that was meant for a wedding."
      ru: "От {it:gen} тебе достаются три монеты и пирог, испечённый к чьей-то свадьбе."

  talk:
    - if: it is in-need and it is road-folk and it is not hostile
      en: ["“Talk after,” says {it}. “Will you help or won't you?”", "{it} answers politely, and keeps glancing at the trouble."]
      ru: ["«Потом поговорим, — просит {it}. — Поможешь или нет?»", "{it} отвечает вежливо, но думает только о своей беде."]
    - if: it is road-folk and it is not in-need|hostile|creditor|insulted|betrayed
      en: "“I never crossed anything,” says {it}. “I just kept walking, and the people changed.”"
      ru: "«Никаких переходов не было, — говорит {it}. — Просто идёшь, идёшь, а люди вокруг уже другие»."
    - if: it is road-folk and it is not in-need|hostile|creditor|insulted|betrayed
      en: "“Keep to the road where there is one,” says {it}. “It's quicker, and they find you sooner.”"
      ru: "«Есть дорога — держись дороги, — советует {it}. — И быстрее, и найдут тебя раньше»."
    - if: it is road-folk and it is not in-need|hostile|creditor|insulted|betrayed
      en: "“Sleep among people when you can,” says {it}. “They snore, but they feed you.”"
      ru: "«Ночуй среди людей, если выйдет, — говорит {it}. — Храпят, зато кормят»."
    - if: it is road-sellsword and it is not companion|hostile and manner is not query|request
      en: "“I walk behind you and hit what you hit,” says {it}. “Hire me, or stop blocking the light.”"
      ru: "«Иду следом, бью того же, кого и ты, — говорит {it}. — Нанимай или не засти свет»."

  answer:
    - if: mention is villain and it is person and it is not hostile and hero is roaming
      en: ["“Don't say that name so near me,” says {it}. “A law hears when it is quoted.”", "“{villain}? You don't fight that,” says {it}. “You might argue with it, if you had the seals.”"]
      ru: ["«Не поминай при мне это имя, — просит {it}. — Закон слышит, когда на него ссылаются».", "«{villain}? С таким не воюют, — говорит {it}. — Разве что спорят, если есть печати»."]
    - if: mention is holder and holder is power and it is person and it is not hostile
      en: ["“{holder} gives nothing for nothing,” says {it}. “Go politely, and have a second plan.”", "“I know somebody who saw {holder} once,” says {it}. “He's much quieter now.”"]
      ru: ["«{holder} даром ничего не даёт, — говорит {it}. — Иди вежливо и держи в уме запасной ход».", "«Один мой знакомый видел {holder:acc}, — говорит {it}. — С тех пор он очень тихий»."]
    - if: mention is lair and it is person and it is not hostile
      en: "“There's more than one way to the heart of {lair},” says {it}. “And the key is never far from the lock.”"
      ru: "«В глубину {lair:gen} ведёт не один путь, — говорит {it}. — Да и ключ от замка далеко не уносят»."
    - if: mention is spot and hero is errand-bound and it is person and it is not hostile
      en: "“{spot}? Nearer than it sounds,” says {it}. “Just set out, and your feet will manage.”"
      ru: "«{spot}? Это ближе, чем кажется, — говорит {it}. — Ты только выйди, а ноги доведут»."

  shrug:
    - if: it is person and it is not hostile
      en: "“I used to know that,” says {it}, “and it did me no good.”"
      ru: "«Когда-то мне это было известно, — говорит {it}, — и проку не вышло никакого»."
    - if: it is person and it is not hostile
      en: "{it} gives it honest thought, and comes up empty."
      ru: "{it} честно думает и разводит руками."
    - if: it is person and it is not hostile
      en: "“Ask someone with better boots,” says {it}."
      ru: "«Спроси кого-нибудь в сапогах получше», — советует {it}."
    - if: it is person and it is not hostile
      en: "“You're the second to ask,” says {it}. “I didn't know then, either.”"
      ru: "«Меня уже спрашивали, — говорит {it}. — С тех пор ничего не прояснилось»."
