# Commands that only some stories have. Where a story has one, it outranks those of words.yaml.

about: [об игре, о игре, автор, авторы]
score: [счёт, очки, мой счёт]
time: [время, который час, сколько времени, сколько сейчас времени]
plan: [карта, схема, план]
