# What is said on the eve of a siege, and after.

tables:
  asked:
    - if: other is siege-hay and hero is not through and it is person
      words: {en: [+runaway|fugitive|deserter|haystack], ru: [+беглец|дезертир|стог]}
      en: "“He's their drummer, and he's fifteen,” says {it}. “He asked them what it was all for, and then he had to run. They can't march without him.”"
      ru: "«Это их барабанщик, ему пятнадцать, — говорит {it}. — Спросил у своих, зачем всё это, и пришлось бежать. А они без него с ноги сбиваются»."
    - if: other is siege-hay and hero is not through and it is person
      words: {en: [how many, our forces|strength|chances], ru: [сколько людей|нас|их|враг|человек, наш сила|шанс]}
      en: "“Sixty-five of them,” says {it}. “Fifty of us behind a stockade, or seventy in the open, if you count the children.”"
      ru: "«Их шестьдесят пять, — говорит {it}. — Нас полсотни за частоколом или семьдесят в поле, если считать детей»."
    - if: other is siege-hay and hero is not through and it is person
      words: {en: [when attack|come|they], ru: [когда напасть|нападать|прийти|враг]}
      en: "“As soon as we've done one thing,” says {it}. “They're good like that. There won't be time for two.”"
      ru: "«Как только управимся с одним делом, — говорит {it}. — На второе времени не дадут»."
    - if: other is siege-hay and hero is not through and it is person
      words: {en: [what happen|happened|happening, what going on, enemy|army|attackers, what they want], ru: [что случиться|произойти|происходить|стрястись, враг|войско|отряд, что они хотеть|надо]}
      en: "“They want the lad in the haystack,” says {it}. “Or so they say. They've brought a great many sacks, for one lad.”"
      ru: "«Им нужен парнишка из стога, — говорит {it}. — Так они говорят. Только мешков для одного парнишки многовато»."
    - if: other is siege-hay and hero is not through and it is person
      words: {en: [advise|advice|suggest, what should|would do], ru: [совет|посоветовать, что делать]}
      en: "“The stockade, if it isn't my house,” says {it}. “The drill, if it isn't my boy. That's why we've asked you.”"
      ru: "«Частокол, если не из моего дома, — говорит {it}. — Ополчение, если без моего сына. Потому тебя и просим»."
    - if: other is siege-hay and hero is not through and it is person
      words: &pay {en: [+reward, what|much pay|paid, what in for me], ru: [+награда, что|сколько заплатить|платить]}
      en: "“Whatever is left,” says {it}. “So you have an interest.”"
      ru: "«Из того, что уцелеет, — говорит {it}. — Так что тебе прямой расчёт»."
    - if: other is siege-hay and hero is through and it is elder
      words: &over {en: [happy|pleased|glad|satisfied|reward, what now, how feel], ru: [довольный|рад|награда, что|как теперь]}
      en: "“I keep counting the roofs,” says {it}. “Then the people. Then the roofs again, since that's easier.”"
      ru: "«Всё пересчитываю крыши, — говорит {it}. — Потом людей. Потом опять крыши, это легче»."
  oracle-open:
    - if: other is siege-hay and hero is not through
      words: {en: [+runaway|fugitive], ru: [+беглец]}
      en: "He is the enemy's drummer, and fifteen. He asked them what it was all for."
      ru: "Это вражеский барабанщик, ему пятнадцать. Он спросил у своих, зачем всё это."
