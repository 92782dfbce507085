# What the two households say. Only the nurse knows about the gates.

tables:
  asked:
    - if: patriarch is in here and dowager is in here and patriarch is not grateful and it is patriarch
      words: {en: [what you want|need, why want|need|care, your side|version, feud|quarrel, why hate], ru: [что хотеть|нужно|надо, зачем ты|вы, твой|ваш версия, вражда|ссора|ссориться, почему ненавидеть]}
      en: "“I want it said that I was in the right,” says {it}. “Fifteen coins, and she leaves. The houses had their quarrel before; mine is my own.”"
      ru: "«Пусть скажут, что прав был я, — говорит {it}. — Пятнадцать монет, и она уезжает. У родни своя распря, а у меня своя»."
    - if: patriarch is in here and dowager is in here and patriarch is not grateful and it is dowager
      words: {en: [what you want|need, why want|need|care, your side|version, feud|quarrel, why hate], ru: [что хотеть|нужно|надо, зачем ты|вы, твой|ваш версия, вражда|ссора|ссориться, почему ненавидеть]}
      en: "“I want him where I can't see him from my window,” says {it}. “I have had to look for fifty years.”"
      ru: "«Чтобы его не было видно из моего окна, — говорит {it}. — Пятьдесят лет приходится смотреть»."
    - if: it is feud-patriarch and it is not grateful
      words: {en: [where were|was you, alibi, what do|doing night, where been, that night, what she did|do], ru: [где быть ты|вы, алиби, что делать ночь|ночью, тот ночь, что она сделать]}
      en: "“There is one night that I can account for,” says {it}. “I stood at a gate until dawn, with two horses. Ask her where she was. Or ask the nurse.”"
      ru: "«За одну ночь могу отчитаться, — говорит {it}. — Я до зари простоял у калитки с двумя лошадьми. Спроси, где была она. Или няньку спроси»."
    - if: it is feud-dowager and it is not grateful
      words: {en: [where were|was you, alibi, what do|doing night, where been, that night, what not do, what didn't do, what he did|do], ru: [где быть ты|вы, алиби, что делать ночь|ночью, тот ночь, что не сделать, что он сделать]}
      en: "“I? I did all that I said I would,” says {it}. “I stood in the dew with a bundle until the cows went out. The nurse knows; she dried my shoes.”"
      ru: "«Я-то своё слово сдержала, — говорит {it}. — Стояла в росе с узелком, пока коров не выгнали. Нянька знает, она мне башмаки сушила»."
    - if: it is feud-dowager and it is not grateful
      words: {en: [+son], ru: [+сын]}
      en: "“He has a sword and no prospects,” says {it}. “Find for me, and he'll follow you anywhere. He isn't that man's, whatever you hear.”"
      ru: "«У него есть меч и никакого будущего, — говорит {it}. — Рассуди по-моему, и он пойдёт за тобой куда угодно. И он не от этого человека, что бы ни болтали»."
    - if: patriarch is in here and dowager is in here and patriarch is not grateful and it is patriarch and mention is dowager
      words: &view {en: [think|trust|suspect, who is, tell about], ru: [думать|доверять|подозревать, кто такой, рассказать]}
      en: "“I never think of her,” says {it}. “She has changed her hair.”"
      ru: "«Я о ней вообще не думаю, — говорит {it}. — Причёску вот переменила»."
    - if: patriarch is in here and dowager is in here and patriarch is not grateful and it is dowager and mention is patriarch
      words: *view
      en: "“A man who can't keep an appointment,” says {it}. “And he goes out in that thin coat.”"
      ru: "«Человек, который не приходит, когда обещал, — говорит {it}. — И ходит в такой холод без шарфа»."
    - if: patriarch is in here and dowager is in here and patriarch is not grateful and it is patriarch
      words: &pay {en: [+reward, what|much pay|paid, what in for me], ru: [+награда, что|сколько заплатить|платить]}
      en: "“Fifteen coins,” says {it}. “It isn't a bribe, since I'm right.”"
      ru: "«Пятнадцать монет, — говорит {it}. — Это не взятка, раз я прав»."
    - if: patriarch is in here and dowager is in here and patriarch is not grateful and it is dowager
      words: *pay
      en: "“I have no money,” says {it}. “I have a son, and he can fight.”"
      ru: "«Денег у меня нет, — говорит {it}. — Есть сын, и он умеет драться»."
    - if: patriarch is in here and dowager is in here and patriarch is not grateful and it is not patriarch|dowager|elder|companion
      words: {en: ["where is|are widow|master"], ru: ["+где вдова|хозяин"]}
      en: "“Right there, on either side of the street,” says {it}. “Where they always are.”"
      ru: "«Да вот же они, по разные стороны улицы, — говорит {it}. — Где и всегда»."
    - if: patriarch is in here and dowager is in here and patriarch is not grateful and it is not patriarch|dowager|elder|companion
      words: {en: [what happen|happened|happening, what going on, quarrelling|crack|chalk|curse|widow|master, why hate], ru: [что случиться|произойти|происходить|стрястись, ссориться|трещина|черта|проклятие|вдова|хозяин, почему ненавидеть]}
      en: "“The houses never got on, but those two used to dance,” says {it}. “Then one morning they didn't. {elder} nursed them both, and goes red when it's mentioned.”"
      ru: "«Дома-то всегда не ладили, а эти двое вместе плясали, — говорит {it}. — И в одно утро как отрезало. {elder} обоих нянчила и краснеет, чуть об этом зайдёт речь»."
    - if: it is feud-patriarch|feud-dowager and it is grateful
      words: &over {en: [happy|pleased|glad|satisfied|reward, what now, how feel], ru: [довольный|рад|награда, что|как теперь]}
      en: "“I thought that I should feel more,” says {it}. “Fifty years. What does one do in the mornings?”"
      ru: "«Мне казалось, радости будет больше, — говорит {it}. — Пятьдесят лет. Чем же теперь заниматься по утрам?»"
    - if: it is feud-patriarch|feud-dowager and patriarch is grateful and dowager is grateful
      words: {en: ["marry|married|wedding|love|together", "how master|widow"], ru: ["замуж|жениться|пожениться|свадьба|любить|вместе", "как хозяин|вдова"]}
      en: "“We are taking it slowly,” says {it}. “We have agreed on a gate.”"
      ru: "«Мы не торопимся, — говорит {it}. — Пока условились, у каких ворот»."
