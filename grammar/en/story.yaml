# Commands that only some stories have. Where a story has one, it outranks those of words.yaml.

about: [about, credits, author]
score: [score, full score, fullscore, my score, points]
time: [time, the time, what time is it, what is the time, "what's the time", check the time]
plan: [map, show map, plan]
