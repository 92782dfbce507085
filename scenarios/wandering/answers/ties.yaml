# What someone from the hero's past says of it.

tables:
  asked:
    - if: it is old-comrade
      words: {en: [+ford, what happened, remember], ru: [+брод, что случиться, помнить]}
      en: "“I held it until dark, and then it turned out that you'd all been across since noon,” says {it}. “I don't blame you. I just can't get my feet warm.”"
      ru: "«Я держал брод до темноты, а вы, оказывается, переправились ещё в полдень, — говорит {it}. — Я не в обиде. Только ноги с тех пор не согреются»."
    - if: it is old-comrade
      words: {en: [what you want|need, why want|need|care, your side|version, repay|owe|help, drink|drinking], ru: [что хотеть|нужно|надо, зачем ты|вы, твой|ваш версия, отплатить|должен|помочь, пить]}
      en: "“Somebody to stand in front of,” says {it}. “I only drink because there's nothing coming.”"
      ru: "«Мне бы кого-нибудь заслонять, — говорит {it}. — Я и пью только потому, что никто не нападает»."
    - if: it is old-teacher
      words: {en: [ill|sick|dying|medicine|doctor, how long|feel], ru: [болеть|больной|умирать|лекарство|лекарь, сколько остаться]}
      en: "“It's nothing that has a cure. It's eighty years,” says {it}. “Don't fuss, and don't stand like that.”"
      ru: "«От этого не лечат, это восемьдесят лет, — говорит {it}. — Не суетись и не сутулься»."
    - if: it is old-teacher
      words: {en: [what you want|need, why want|need|care, your side|version, repay|owe|help|teach|lesson|show], ru: [что хотеть|нужно|надо, зачем ты|вы, твой|ваш версия, отплатить|помочь|научить|урок|показать]}
      en: "“To finish something,” says {it}. “You were the best that I had, and you left with one thing missing.”"
      ru: "«Довести дело до конца, — говорит {it}. — Лучше тебя у меня никого не было, а одного тебе всё же не хватает»."
    - if: it is old-partner
      words: {en: [what you want|need, why want|need|care, your side|version, repay|owe|help|son|boy], ru: [что хотеть|нужно|надо, зачем ты|вы, твой|ваш версия, отплатить|должен|помочь|сын]}
      en: "“The four years you can't give back,” says {it}. “But my boy is twelve, and he's ashamed of the wrong thing.”"
      ru: "«Четырёх лет не вернёшь, — говорит {it}. — А вот сыну двенадцать, и стыдится он не того, чего надо»."
    - if: it is old-partner
      words: {en: [prison|jail|gaol, why name|tell|silent], ru: [тюрьма|острог, почему назвать|выдать|молчать]}
      en: "“They asked every Monday who the other one was,” says {it}. “After a year it was the only thing that I owned.”"
      ru: "«Каждый понедельник спрашивали, кто был второй, — говорит {it}. — Через год у меня, кроме этого, ничего своего не осталось»."
    - if: it is old-rival
      words: {en: [what you want|need, why want|need|care, your side|version, repay|owe|letter|write|wrote], ru: [что хотеть|нужно|надо, зачем ты|вы, твой|ваш версия, отплатить|должен|письмо|писать|звать]}
      en: "“My name on it,” says {it}. “I've been booed for stealing my own work. Try that, some evening.”"
      ru: "«Чтобы на моём стояло моё имя, — говорит {it}. — Меня освистали за то, что я обокрала саму себя. Попробуй как-нибудь»."
    - if: it is old-rival
      words: {en: [song|work|copied|stole, what happened], ru: [песня|украсть|перенять, что случиться]}
      en: "“I made it the winter that my mother died,” says {it}. “You heard it through a wall. I'll grant that you do the ending better.”"
      ru: "«Я сложила это в ту зиму, когда умерла мать, — говорит {it}. — А тебе было слышно через стену. Концовка у тебя, признаю, лучше»."
    - if: it is old-comrade|old-teacher|old-partner|old-rival and it is grateful
      words: &over {en: [happy|pleased|glad|satisfied|reward, what now, how feel], ru: [довольный|рад|награда, что|как теперь]}
      en: "“We're square,” says {it}. “It feels odd. I'd got used to leaning on it.”"
      ru: "«Мы в расчёте, — говорит {it}. — Даже странно: столько лет было на что опереться»."
    - if: it is old-comrade|old-teacher|old-partner|old-rival and it is aggrieved
      words: *over
      en: "“You've given your answer,” says {it}. “I shan't ask twice.”"
      ru: "«Твой ответ я знаю, — говорит {it}. — Второй раз не попрошу»."
  told:
    - if: it is old-comrade|old-teacher|old-partner|old-rival and it is not grateful|aggrieved
      words: {en: [sorry|forgive|apologise|apologize], ru: [прости|простить|извини|извинить]}
      en: "“I had an answer ready for that,” says {it}. “Years ago. It was a good one.”"
      ru: "«У меня на это был готов ответ, — говорит {it}. — Давно. Хороший был ответ»."
  who:
    - if: topic is old-comrade
      en: "{topic} is your old comrade, who once stayed behind at a ford so that you needn't."
      ru: "{topic} — твой старый товарищ. Однажды он остался у брода, чтобы не пришлось остаться тебе."
    - if: topic is old-teacher and topic is dead
      en: "{topic} taught you your craft. She is dead now."
      ru: "{topic} выучила тебя ремеслу. Её больше нет."
    - if: topic is old-teacher
      en: "{topic} is your old mistress. She taught you your craft, and you left her without a word."
      ru: "{topic} — твоя старая наставница. Она выучила тебя ремеслу, а ты {hero|ушёл|ушла} не простившись."
    - if: topic is old-partner
      en: "{topic} is your old partner. He did four years for something that you did together, and never gave your name."
      ru: "{topic} — твой старый подельник. Он отсидел четыре года за ваше общее дело и тебя не назвал."
    - if: topic is old-rival
      en: "{topic} is your old rival. You made your name with something that was really her work."
      ru: "{topic} — твоя давняя соперница. Имя тебе сделало то, что на самом деле придумала она."
    - if: topic is mentor and topic is not in here
      en: "{topic} is one of the few who know the Wandering, and can teach it."
      ru: "{topic} — из тех немногих, кто знает Странствие и может ему научить."
  whereabouts:
    - {if: topic is old-teacher and topic is dead, en: "{topic} is dead.", ru: "{topic:gen} больше нет."}
