# What is said round the coffer.

tables:
  asked:
    - if: coffer is in here and hero is not through and prize is heist-paper and it is elder
      words: {en: [what you want|need, why want|need|care, your side|version, why list, you on list], ru: [что хотеть|нужно|надо, зачем ты|вы, твой|ваш версия, зачем|почему список, ты в список]}
      en: "“For the sake of the village,” says {it}. “And of page two. It was one goose, and a long time ago, and not only a goose.”"
      ru: "«Ради общего покоя, — говорит {it}. — И ради второй страницы. Там всего один гусь, и давно, и не только гусь»."
    - if: coffer is in here and hero is not through and prize is heist-paper and it is elder
      words: &pay {en: [+reward, what|much pay|paid, what in for me], ru: [+награда, что|сколько заплатить|платить]}
      en: "“Everyone on it will be grateful, and that's everyone,” says {it}. “But no blood. That would only go on the next list.”"
      ru: "«Благодарны будут все, кто в списке, а в нём все, — говорит {it}. — Только без крови, а то попадёт в следующий»."
    - if: coffer is in here and hero is not through and prize is heist-paper and it is not warder|companion
      words: {en: [what happen|happened|happening, what going on, list|paper], ru: [что случиться|произойти|происходить|стрястись, список|бумага]}
      en: "“It's all that any of us ever let slip, with dates,” says {it}. “There's nothing about me. I should just like it burnt.”"
      ru: "«Там всё, в чём кто-нибудь из нас проговорился или покаялся, с числами, — говорит {it}. — Про меня ничего. Просто хочется, чтобы оно сгорело»."
    - if: coffer is in here and hero is not through and prize is heist-paper and it is not warder|companion
      words: {en: [watchman|key|coffer|chest], ru: [сторож|ключ|ларь|сундук]}
      en: "“{warder} has the only key,” says {it}. “He's had nothing to eat since he sat down, and he believes what he's told.”"
      ru: "«Ключ один, и он у {warder:gen}, — говорит {it}. — Он не ел с тех пор, как сел, и верит всему, что скажут»."
    - if: it is heist-warder
      words: {en: [list|paper|coffer|chest|inside], ru: [список|бумага|ларь|сундук|внутри]}
      en: "“Paper,” says {it}. “I can't read, that's why I got the job. I did look, in case it was wrapped round something.”"
      ru: "«Бумага, — говорит {it}. — Я неграмотный, за то и взяли. Заглянул, правда: вдруг в неё что завёрнуто»."
    - if: it is heist-warder and it is not yielding
      words: {en: [what you want|need, why want|need|care, your side|version, hungry|dinner], ru: [что хотеть|нужно|надо, зачем ты|вы, твой|ваш версия, голодный|обед]}
      en: "“Dinner,” says {it}. “I'd get up for dinner. Nobody could blame a man.”"
      ru: "«Пообедать бы, — говорит {it}. — Ради обеда я бы встал. Кто ж осудит»."
    - if: it is elder and warder is in here and it is aggrieved
      words: &over {en: [happy|pleased|glad|satisfied|reward, what now, how feel], ru: [довольный|рад|награда, что|как теперь]}
      en: "“You read page two with expression,” says {it}. “Ask the widow for your reward.”"
      ru: "«Вторую страницу можно было и без выражения, — говорит {it}. — За наградой иди к вдове»."
    - if: it is elder and warder is in here and it is grateful
      words: *over
      en: "“What list?” says {it}. “I don't know what you mean, and I shall never forget it.”"
      ru: "«Какой список? — говорит {it}. — Не знаю, о чём ты, и век этого не забуду»."
