# Aims and vows to find a strayed beast, or anything else that is lost.

roles: [stray, stray-town, stray-finder, keepsake-town, keepsake-site, keepsake-witness]

traits:
  strayed-from: {relation: true} # its owner, if that is not the hero

kinds:
  stray-finder:
    kind: person
    name: {en: carter, ru: возчик}
    called: men
    rank: common
    is: [male, storied, greedy]
    wants: [money]
    glance: {if: it is not hostile|downed|willing, en: "{it}, a carter, has a new rope, and something on the end of it that isn't his.", ru: "У возчика {it:gen} новая верёвка, а на ней — чужая скотина."}
    says: {en: "“Found is found,” says {it}. “Unless you can talk me out of it, or make it worth my while.”", ru: "«Что нашёл, то моё, — говорит {it}. — Разве что уговоришь или заплатишь»."}
  search-witness:
    kind: person
    name: {en: rag-picker, ru: старьёвщица}
    called: women
    is: [female, storied, friendly]
    glance: {en: "{it}, a rag-picker who forgets nothing, is sorting buttons.", ru: "Старьёвщица {it}, которая ничего не забывает, перебирает пуговицы."}

tables:
  vow:
    - {words: {en: ["find|look|looking|search|searching|seek|recover|rescue|bring|get goat"], ru: ["найти|искать|отыскать|разыскивать|вернуть коза|козёл"]}, cast: {stray: new goat in wings}, do: &seek start search-for-stray; if topic is person then stray strayed-from topic}
    - {words: {en: ["find|look|looking|search|searching|seek|recover|rescue|bring|get dog|hound|puppy"], ru: ["найти|искать|отыскать|разыскивать|вернуть собака|пёс|щенок"]}, cast: {stray: new dog in wings}, do: *seek}
    - {words: {en: ["find|look|looking|search|searching|seek|recover|rescue|bring|get cat|kitten"], ru: ["найти|искать|отыскать|разыскивать|вернуть кошка|кот"]}, cast: {stray: new cat in wings}, do: *seek}
    - {words: {en: ["find|look|looking|search|searching|seek|recover|rescue|bring|get cow|calf"], ru: ["найти|искать|отыскать|разыскивать|вернуть корова|телёнок"]}, cast: {stray: new cow in wings}, do: *seek}
    - {words: {en: ["find|look|looking|search|searching|seek|recover|rescue|bring|get horse|mare|pony"], ru: ["найти|искать|отыскать|разыскивать|вернуть лошадь|конь|кобыла"]}, cast: {stray: new horse in wings}, do: *seek}
  vow-otherwise:
    - words: {en: [find|looking|searching|seek|seeking|recover|retrieve|reclaim], ru: [найти|искать|отыскать|разыскать|разыскивать|раздобыть]}
      do: start search-for-anything
  stray-returned:
    - cast: {other: stray.strayed-from}
      do: stray is not companion; stray is not hanging-back; other is grateful; make rations in hero
      en: "{other} scolds {stray} at length, with both arms round it, and won't let you go without a supper for the road."
      ru: "{other} долго бранит {stray:acc}, не разжимая объятий, и не отпускает тебя без ужина в дорогу."

threads:
  search-for-stray:
    side: true
    stages:
      - cast: {stray-town: nearby settled, stray-finder: new stray-finder in stray-town}
        do: move stray to stray-town; stray is calm; stray-finder guards stray
        say: {en: "A cart went by toward {stray-town}, people remember, with one more animal behind it than it came with.", ru: "Люди припоминают: в {stray-town:acc} проехала телега, и скотины за ней шло на одну голову больше, чем было."}
        goal: {en: "look for {stray} at {stray-town}.", ru: "поискать {stray:acc} в {stray-town:loc}."}
        at: stray-town
        until: here is stray-town
      - say: {en: "{stray} knows a friend on sight, and pulls at the rope. {stray-finder} pulls back.", ru: "{stray} чует своих и рвётся с привязи. {stray-finder} тянет обратно."}
        goal: {en: "persuade, pay or frighten {stray-finder} into giving up {stray}.", ru: "уговорить, подкупить или запугать {stray-finder:acc}, чтобы отдал {stray:acc}."}
        hint: {en: "Try “persuade {stray-finder}”, “bribe {stray-finder}” or “threaten {stray-finder}”.", ru: "Попробуй «уговорить {stray-finder:acc}», «подкупить {stray-finder:acc}» или «запугать {stray-finder:acc}»."}
        at: stray-finder
        until: stray is companion or here is stray-town and (stray-finder is yielding|overcome or stray-finder is not in here) and not it is hostile
      - do: stray-finder no longer guards anything; stray is companion; stray is hanging-back
        say: {en: "The rope is untied. {stray} falls in behind you, as if it had all been your fault.", ru: "Верёвка отвязана. {stray} пристраивается за тобой с таким видом, будто это тебя пришлось искать."}
        goal: {en: "lead {stray} home.", ru: "отвести {stray:acc} домой."}
        at: stray.strayed-from
        until: stray.strayed-from is nothing or stray.strayed-from is in here and stray is in here
      - do: hero is resolved; hero is light-hearted; if stray.strayed-from is person then draw stray-returned
        recall: {en: "At {stray-town} they still tell how far you came for {stray}.", ru: "В {stray-town:loc} до сих пор рассказывают, как далеко ты {hero|забрался|забралась|забралось|забрались} ради {stray:gen}."}

  search-for-anything:
    side: true
    stages:
      - cast: {keepsake-town: nearby settled, keepsake-witness: new search-witness in keepsake-town}
        say: {en: "Whatever is lost in these parts, {keepsake-witness} hears of it. She keeps a stall at {keepsake-town}.", ru: "Что бы в этих краях ни пропало, об этом узнаёт {keepsake-witness}. У неё лоток в {keepsake-town:loc}."}
        goal: {en: "ask {keepsake-witness}, at {keepsake-town}.", ru: "расспросить {keepsake-witness:acc} в {keepsake-town:loc}."}
        hint: {en: "Try “talk to {keepsake-witness}”.", ru: "Попробуй «поговорить с {keepsake-witness:ins}»."}
        at: keepsake-witness
        until: keepsake-witness is greeted|downed
      - cast: {keepsake-site: nearby haunt}
        say: {en: "{keepsake-witness} shuts her eyes, and goes through eleven years of gossip. “{keepsake-site},” she says. “I'd stake a button on it.”", ru: "{keepsake-witness} закрывает глаза и перебирает сплетни за одиннадцать лет. «{keepsake-site}, — говорит она. — Ставлю пуговицу»."}
        goal: {en: "go and look, at {keepsake-site}.", ru: "поискать в {keepsake-site:loc}."}
        at: keepsake-site
        until: here is keepsake-site and not it is hostile
      - say: {en: "Somebody has been here before you, and gone deep in. The marks are of what you are after.", ru: "Кто-то побывал здесь до тебя и ушёл в самую глубь. По приметам — то самое, что ты ищешь."}
        goal: {en: "get to the very heart of {keepsake-site}.", ru: "пробраться в самую глубь {keepsake-site:gen}."}
        at: keepsake-site.heart
        until: here is keepsake-site.heart and not it is hostile
      - do: hero is resolved; hero is light-hearted; make sworn-desire in hero
        say: {en: "And here, in the last place that was left to look, is what you were after, thick with dust. You put it safely away.", ru: "Вот и пропажа, вся в пыли, — в последнем месте, где ещё можно было искать. Ты бережно её убираешь."}
        recall: {en: "{keepsake-witness} kept her button.", ru: "Пуговица осталась у {keepsake-witness:gen}."}
