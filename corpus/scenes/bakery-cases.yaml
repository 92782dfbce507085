# Whom a line is for.
- {kind: idle, en: "countess, put down the sword", ru: "графиня, положи меч", says: countess|графиня, after: hero has sword}
- {kind: request, en: "Ivan, open the chest", ru: "Иван, открой сундук", says: Ivan opens, after: chest is open}
- {kind: request, en: "Ivan, take the jug and go upstairs", ru: "Иван, возьми кувшин и иди наверх", after: [ivan has jug, ivan is in garret, hero is in shop]}
- {kind: request, en: "I tell Ivan to hand me the candle", ru: "велю Ивану подать мне свечу", after: hero has candle}
- {kind: request, en: "Pavel, could you open the chest?", ru: "Павел, не мог бы ты открыть сундук?", says: Pavel opens, after: chest is open}
- {kind: request, en: "Ivan opens the chest", ru: "Иван открывает сундук", says: Ivan opens, after: chest is open}
- {kind: plan, en: "I sing for everyone", ru: "пою для всех", never: horse}
# Several parts.
- {kind: plan, en: "I promise Vera I'll return, take the bread and go outside", ru: "обещаю Вере, что вернусь, беру хлеб и выхожу на улицу", after: [vera is promised, hero has bread, hero is in lane]}
- {kind: plan, en: "Ivan, open the chest while I take the jug", ru: "Иван, открой сундук, а я пока возьму кувшин", after: [chest is open, hero has jug]}
- {kind: plan, en: "While Ivan distracts Pavel, I steal the map", ru: "Пока Иван отвлекает Павла, краду карту", says: istract, after: hero has map}
- {kind: plan, en: "open the chest, take the blanket and shut it", ru: "открываю сундук, беру одеяло и закрываю его", after: [hero has blanket, chest is closed]}
- {kind: plan, en: "take the jug and the candle and put them in the sack", ru: "беру кувшин и свечу и кладу их в мешок", after: [jug is in sack, candle is in sack]}
- {kind: plan, en: "carry the lantern up to the garret", ru: "отношу фонарь на чердак", after: [hero has lantern, hero is in garret]}
- {kind: plan, en: "Before going outside, I take the jug", ru: "Прежде чем выйти на улицу, беру кувшин", after: [hero has jug, hero is in lane]}
- {kind: plan, en: "I step out and put my sword to Pavel's throat", ru: "выскакиваю и приставляю меч к горлу Павла", after: [hero is in shop, pavel is cowed]}
- {kind: plan, en: "sneak east, bow at the ready", ru: "крадусь на восток, лук наготове", after: hero is in lane}
- {kind: plan, en: "pick the lock of the trapdoor", ru: "вскрываю замок люка", after: [hatch is not locked, chest is closed]}
- {kind: plan, en: "pick the lcok", ru: "вскрыть замко", after: hatch is not locked}
# Known ways.
- {kind: plan, before: [east, east, west, west, up], en: "go back to the quay", ru: "вернуться на причал", after: hero is in quay}
- {kind: plan, before: [east, east, west, west, up], en: "go back and find Taras", ru: "вернуться и найти Тараса", after: hero is in quay}
# Provisos.
- {kind: plan, en: "I hum a tune until Vera smiles", ru: "напеваю, пока Вера не улыбнётся", says: '%', never: yes or no}
- {kind: plan, en: "if the chest is locked, break it, otherwise open it", ru: "если сундук заперт, ломаю его, иначе открываю", after: [chest is open, chest is not broken]}
- {kind: plan, en: "when Pavel falls asleep I take the jug", ru: "когда Павел уснёт, беру кувшин", after: not hero has jug}
# Corrections.
- {kind: plan, before: take the jug, en: "sorry, I meant the bread", ru: "ой, я имел в виду хлеб", after: [hero has bread, not hero has jug]}
- {kind: plan, before: take the jug, en: "not the jug, the candle, and then go east", ru: "не кувшин, а свечу, и потом иду на восток", after: [hero has candle, not hero has jug, hero is in lane]}
- {kind: plan, before: [take the jug, take the banjo], en: "I mean the bow", ru: "то есть лук", after: [hero has bow, hero has jug]}
# Lines that declare nothing.
- {kind: idle, before: [east, east], en: "how deep is the river? could I swim it?", ru: "глубокая река? переплыть её можно?", says: '%'}
- {kind: idle, en: "suppose I stabbed Pavel", ru: "а если бы я ударил Павла?", says: '%|no roll', after: pavel is not hostile}
- {kind: idle, en: "I'm tempted to smash that jug, but I won't", ru: "так и подмывает разбить кувшин, но не буду", after: jug is not broken}
- {kind: idle, en: "If I had an axe I would break the trapdoor", ru: "будь у меня топор, я бы разнёс люк", never: "yes or no|nothing like", after: hatch is locked}
- {kind: idle, en: "I grab the bread... no, forget it", ru: "хватаю хлеб, а нет, стоп", after: not hero has bread}
- {kind: idle, en: "Pavel might stab me with that dagger", ru: "Павел этим кинжалом и зарезать может", after: pavel is not hostile}
- {kind: idle, en: "let me think for a moment", ru: "дай-ка подумать", never: "can't find|don't know"}
- {kind: idle, en: "I'll take the candle tomorrow", ru: "свечу возьму завтра", after: not hero has candle}
- {kind: idle, en: "Breaking that jug would be stupid", ru: "разбивать кувшин незачем", after: jug is not broken}
- {kind: idle, en: "I love how you can take the bread in this game", ru: "прикольно, что в этой игре можно взять хлеб", after: not hero has bread}
- {kind: plan, en: "I go upstairs, but first I take the jug", ru: "иду наверх, но сначала беру кувшин", after: hero has jug}
- {kind: plan, en: "leave the jug alone, take the candle", ru: "оставляю кувшин в покое, беру свечу", after: [hero has candle, not hero has jug]}
