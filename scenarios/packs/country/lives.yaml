# What people say of their own lives, and of their neighbourhood. `it` is the speaker.

tables:
  past:
    - {if: here is being, en: "“I went to sea once,” says {it}. “It was shut.”", ru: "«Я как-то {it|ходил|ходила} к морю, — говорит {it}. — Оно было закрыто»."}
    - {if: here is being, en: "“I was the youngest of nine, and got the name that was left,” says {it}. “It has worn well.”", ru: "«Нас было девять, и имя мне досталось какое осталось, — говорит {it}. — Ничего, носится»."}
    - {if: here is heaven, en: "“Somebody said ‘There you are’, and there I was,” says {it}.", ru: "«Кто-то сказал: „А вот и ты“ — и вот я», — говорит {it}."}
    - {if: here is hell, en: "“I had a childhood,” says {it}. “Three more payments, and it's mine.”", ru: "«У меня было детство, — говорит {it}. — Ещё три взноса, и оно моё»."}
    - {if: here is limits, en: "“There was a good deal of it,” says {it}. “I've kept one afternoon.”", ru: "«Прошлого было порядочно, — говорит {it}. — Остался один вечер»."}
    - {if: here is madness, en: "“Today I was brought up by herons,” says {it}. “Ask me tomorrow.”", ru: "«Сегодня меня вырастили цапли, — говорит {it}. — Спроси завтра»."}
    - {if: here is enchantment, en: "“Once upon a time,” says {it}. “That's all that I've been given so far.”", ru: "«В некотором царстве, — говорит {it}. — Больше мне пока ничего не выдали»."}
  worry:
    - {if: here is being, en: "“The roof,” says {it}. “It's been the roof for so long that I'd miss it.”", ru: "«Крыша, — говорит {it}. — Так давно крыша, что без неё уже и не по себе будет»."}
    - {if: here is heaven, en: "“I talk in my sleep,” says {it}. “Yesterday there was a giraffe.”", ru: "«Я разговариваю во сне, — говорит {it}. — Вчера был жираф»."}
    - {if: here is hell, en: "“A neighbour smiled at me,” says {it}, “and the bill hasn't come.”", ru: "«Мне улыбнулся сосед, — говорит {it}, — а счёта всё нет»."}
    - {if: here is limits, en: "“I used to worry,” says {it}. “I'm saving the rest for winter.”", ru: "«Тревога у меня ещё есть, — говорит {it}. — Берегу на зиму»."}
    - {if: here is madness, en: "“I think that I've said this before,” whispers {it}.", ru: "«По-моему, от меня это уже слышали», — шепчет {it}."}
    - {if: here is enchantment, en: "“I have two elder brothers,” says {it}, “and a horrible feeling that there's a younger.”", ru: "«У меня два старших брата, — говорит {it}, — и скверное чувство, что есть ещё младший»."}
  trouble:
    - {if: here is being, en: "“Rain when we mow, and none when we sow,” says {it}. “Otherwise only each other.”", ru: "«Косим — льёт, сеем — сушит, — говорит {it}. — А так одна беда: соседи»."}
    - {if: here is heaven, en: "“There is no trouble here,” says {it}, firmly, and something behind a wall stops screaming.", ru: "«У нас всё хорошо», — твёрдо говорит {it}, и за стеной кто-то перестаёт кричать."}
    - {if: here is hell, en: "“Air has gone up again,” says {it}, in as few breaths as possible.", ru: "«Воздух опять подорожал», — говорит {it} на одном дыхании."}
    - {if: here is limits, en: "“We had a north,” says {it}. “It gave out on Tuesday.”", ru: "«У нас был север, — говорит {it}. — Во вторник кончился»."}
    - {if: here is madness, en: "“The sun has come up in the east twice this year,” says {it}. “People are leaving.”", ru: "«Солнце за год дважды взошло на востоке, — говорит {it}. — Люди уезжают»."}
    - {if: here is enchantment, en: "“We're the village that gets burnt in the first chapter,” says {it}. “One tries not to dwell on it.”", ru: "«Мы та деревня, которую сжигают в начале, — говорит {it}. — Стараемся об этом не думать»."}
  rumour:
    - {if: villain is not nothing and hero is roaming, en: "“They say that {villain} has been seen measuring things,” says {it}.", ru: "«Говорят, {villain} ходит и что-то вымеряет», — сообщает {it}."}
    - {if: here is hex, en: "“They say that there are two ways into every ruin,” says {it}, “and that the key is never far from the lock.”", ru: "«Говорят, в любую развалину два хода, — сообщает {it}, — а ключ всегда недалеко от замка»."}
