# Guards, heavy blows and giving up a fight. What each guard says is in stock/monsters/guards.yaml.

guard.bypassed: {en: "It gets past the guard: {why}.", ru: "Защита не помогает: {why}."}
guard.stops-other: {en: "That does {it} next to no harm.", ru: "{it:dat} от этого почти никакого вреда."}
guard.smites:
  en: ["You are still there when it comes, and you take the whole of it.", "The great blow lands, with you under it."]
  ru: ["Ты всё ещё на том же месте, и удар достаётся тебе целиком.", "Страшный удар обрушивается прямо на тебя."]
guard.misses: {en: "The great blow falls, but you aren't under it.", ru: "Страшный удар обрушивается, но тебя под ним уже нет."}
mind.tackles: {en: "{it} {it|gets|get} a grip on {target}.", ru: "{it} {it|вцепляется|вцепляются} в {target:acc}."}
mind.tackles.not: {en: "{it} {it|grabs|grab} at {target}, and {it|is|are} shaken off.", ru: "{it} {it|хватает|хватают} {target:acc}, но не {it|удерживает|удерживают}."}
mind.holds-on: {en: "{it} {it|hangs|hang} on to {target}.", ru: "{it} не {it|выпускает|выпускают} {target:acc}."}
sure.retreat: {en: "That gives up the field, and the battle is lost. Do you mean it? (yes or no)", ru: "Это значит оставить поле: битва будет проиграна. Точно? (да или нет)"}
