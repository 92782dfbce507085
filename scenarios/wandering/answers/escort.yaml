# What the runaway and the catchpole say. She keeps her sister to herself until he has spoken.

tables:
  asked:
    - if: it is runaway and it is companion
      words: {en: [what you want|need, why want|need|care, your side|version, why run|leave|flee, your story], ru: [что хотеть|нужно|надо, зачем ты|вы, твой|ваш версия, почему|зачем бежать|сбежать|уходить, твой история]}
      en: "“To be of no use to anybody,” says {it}. “I've been useful since I was small. At {haven} they don't know what I'm for.”"
      ru: "«Хочу, чтобы от меня не было никакой пользы, — говорит {it}. — Я с малых лет полезная. А в {haven:loc} не знают, на что я гожусь»."
    - if: it is runaway and it is companion
      words: {en: [who after|chasing|following|looking|hunting, pursuit|catchpole|warrant], ru: [кто гнаться|искать|преследовать, погоня|пристав]}
      en: "“They'll send a catchpole,” says {it}. “He'll be very reasonable. Please don't listen to him.”"
      ru: "«Пошлют пристава, — говорит {it}. — Он будет очень рассудительный. Ты его, пожалуйста, не слушай»."
    - if: it is runaway and it is companion and pursuer is nothing
      words: {en: [+sister|family|kin], ru: [+сестра|семья|родня]}
      en: "“Nobody to speak of,” says {it}. “Can we walk faster?”"
      ru: "«Да не о ком говорить, — говорит {it}. — Пойдём быстрее, а?»"
    - if: it is runaway and it is companion and pursuer is not nothing
      words: {en: [+sister, is true], ru: [+сестра, это правда]}
      en: "“It's true. She held the window for me,” says {it}. “She said that they wouldn't dare, and I let myself believe her.”"
      ru: "«Правда. Она мне окно держала, — говорит {it}. — Сказала, что не посмеют, и я разрешила себе поверить»."
    - if: it is runaway and it is companion
      words: &pay {en: [+reward, what|much pay|paid, what in for me], ru: [+награда, что|сколько заплатить|платить]}
      en: "“I left with what I stand in,” says {it}. “They may pass a hat at {haven}. I'll look as pitiful as I can.”"
      ru: "«Я ушла в чём была, — говорит {it}. — Может, в {haven:loc} пустят шапку по кругу. Я постараюсь выглядеть пожалостнее»."
    - if: it is runaway and it is grateful
      words: &over {en: [happy|pleased|glad|satisfied|reward, what now, how feel], ru: [довольный|рад|награда, что|как теперь]}
      en: "“This morning I did nothing at all,” says {it}. “And nobody's harvest depended on it.”"
      ru: "«Я сегодня всё утро ничего не делала, — говорит {it}. — И никому от этого не было ни прибыли, ни убытка»."
    - if: it is catchpole
      words: {en: [+sister, other way], ru: [+сестра, другой выход|способ]}
      en: "“The sister is fed, and cries, and is no use to them,” says {it}. “She goes home for this one, or for twenty coins. I don't write them, I only serve them.”"
      ru: "«Сестру кормят, она плачет, и проку от неё никакого, — говорит {it}. — Отпустят в обмен на эту или за двадцать монет. Я бумаг не пишу, я их вручаю»."
    - if: it is catchpole
      words: {en: [what you want|need, why want|need|care, your side|version, warrant, who sent], ru: [что хотеть|нужно|надо, зачем ты|вы, твой|ваш версия, бумага|предписание, кто послать]}
      en: "“Her, or a reason that I can write down,” says {it}. “I'm sent by those who had the good of her. I should like to be home by dark.”"
      ru: "«Её или причину, которую можно вписать в отчёт, — говорит {it}. — Послали те, кому от неё была выгода. А мне бы домой засветло»."
