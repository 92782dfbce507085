- kind: question
  en: what's lying on the table?
  ru: что лежит на столе?
  says: [candle, apple]
- kind: question
  en: how much money have I got left?
  ru: сколько у меня осталось денег?
  says: \b(9|nine)\b
- kind: talk
  en: ask Agnes about the thief
  ru: спрашиваю Агнию про вора
  says: by boat
- kind: talk
  en: Agnes, do you have any idea who takes your flour?
  ru: Агния, как по-твоему, кто таскает у тебя муку?
  says: by boat
- kind: request
  en: tell Wat to open the chest
  ru: прошу Фому открыть сундук
  after: chest is open
- kind: deal
  en: I give Agnes two coins for her trouble
  ru: даю Агнии две монеты за беспокойство
  then: inventory
  says: \b(7|seven)\b
- kind: things
  en: put the candle in the sack
  ru: кладу свечу в мешок
  after: candle in sack
- kind: things
  before: open the chest
  en: I pull the blanket out and tuck it under my arm
  ru: вытаскиваю одеяло и беру его под мышку
  after: hero has blanket
- kind: plan
  en: go south, pick up the bucket and come back
  ru: иду на юг, беру ведро и возвращаюсь
  after: [hero has bucket, hero in mill]
- kind: idle
  en: I wouldn't dream of taking her apples
  ru: мне бы и в голову не пришло брать её яблоки
  after: apples on table
- kind: idle
  en: one moment, my phone is ringing
  ru: секунду, у меня телефон звонит
  never: \bYou (ring|use|wait)
- kind: idea
  en: I drag the table across the doorway to keep the thief out
  ru: перегораживаю вход столом, чтобы вор не вошёл
  then: look
  says: table[^.]*(door|entrance|block|barricad)|(block|barricad)[^.]*table|столом
- {kind: idea, en: "I drape the sack over my shoulders to pass for a carter", ru: "накидываю мешок на плечи, чтобы сойти за возчика", says: '%', after: hero is idea-guise}
- {kind: idea, en: "I hold my sleeve over my nose so as not to breathe the dust", ru: "прикрываю нос рукавом, чтобы не дышать пылью", after: hero is idea-stop-senses}
- {kind: idea, en: "I slip a coin into my boot", ru: "прячу монету в сапог", after: [coins is idea-stash, coins.count = 9]}
- {kind: idea, en: "I stack the apples in a pyramid", ru: "складываю яблоки пирамидкой", then: look, says: 'pyramid|пирамидк'}
- {kind: idea, en: "I sweep the floor", ru: "подметаю пол", says: noticed}
- {kind: idea, en: "I make a sword out of the table", ru: "делаю из стола меч", says: workshop}
