# Amounts.
- {kind: things, en: drop 3 coins, ru: бросаю три монеты на пол, after: [coins.count = 7, hero has coins]}
- {kind: things, en: take half the apples, ru: беру половину яблок, after: [apples.count = 3, hero has apples]}
- {kind: things, before: [take two apples], en: take the rest, ru: беру остальные, after: [apples.count = 6, hero has apples]}
- {kind: things, en: put all but one of my coins in the jug, ru: "кладу в кувшин все монеты, кроме одной", after: [coins.count = 1]}
- {kind: things, before: [take apples], en: eat two apples, ru: съедаю два яблока, after: [apples.count = 4]}
# Containers.
- {kind: things, en: take everything from the table, ru: беру всё со стола, after: [hero has jug, not hero has hat]}
- {kind: things, en: look inside the chest, ru: заглядываю в сундук, says: ring, after: [chest is open]}
- {kind: things, before: [open chest, shut chest], en: take the ring, ru: беру кольцо, after: [hero has ring]}
- {kind: things, before: [take the book], en: put it back where it was, ru: кладу её на место, after: [book is in table]}
- {kind: things, en: put the sack in the sack, ru: кладу мешок в мешок, after: [sack.holder is hero]}
- {kind: things, en: put the knife in the bottle, ru: сую нож в бутылку, says: fit, after: [knife.holder is hero]}
- {kind: things, en: lift the rug, ru: приподнимаю ковёр, says: key}
- {kind: things, before: [put the knife in the sack], en: empty the sack into the barrel, ru: вытряхиваю мешок в бочку, after: [knife is in barrel]}
- {kind: things, en: put the knife in the barrel and the rope on the table, ru: "кладу нож в бочку, а верёвку на стол", after: [knife is in barrel, rope is in table]}
# Liquids.
- {kind: things, before: [east], en: fill the bottle from the fountain, ru: набираю в бутылку воды из фонтана, after: [bottle has water, fountain is in court]}
- {kind: things, before: [east], en: water the horse, ru: даю лошади воды, says: drinks}
- {kind: things, en: pour some water on the brazier, ru: лью воду на жаровню, after: [brazier is not burning, waterskin.count = 2]}
- {kind: things, before: [drink water, east], en: refill my waterskin, ru: наполняю бурдюк, after: [waterskin.count = 3]}
# Throwing.
- {kind: things, before: [east], en: throw the knife over the wall, ru: перекидываю нож через стену, after: [knife is in lane]}
- {kind: things, en: toss the rope to Wat, ru: кидаю верёвку Фоме, after: [wat has rope]}
# Clothes.
- {kind: things, before: [wear cloak], en: put on the cloak, ru: надеваю плащ, says: already}
- {kind: things, before: [wear hat], en: doff my hat, ru: снимаю шляпу, after: [hat is not worn, hero has hat]}
# Darkness.
- {kind: things, en: go down, ru: спускаюсь в подвал, says: dark, never: scroll|whitewashed}
- {kind: things, before: [down], en: light my lantern, ru: зажигаю фонарь, says: scroll}
- {kind: things, before: [down, feel around], en: read the scroll, ru: читаю свиток, says: too dark}
# Devices.
- {kind: things, en: turn the radio on, ru: включаю радио, after: [radio is switched-on]}
- {kind: things, en: turn off the brazier, ru: выключаю жаровню, after: [brazier is not burning]}
- {kind: things, en: dial 4711 on the strongbox, ru: набираю на сейфе 4711, after: [strongbox is open]}
- {kind: things, en: try the code 1147, ru: ввожу код 1147, after: [strongbox is locked]}
# Arrangement.
- {kind: things, before: [east], en: prop the ladder against the wall, ru: прислоняю лестницу к стене, after: [ladder is leaning wall]}
- {kind: things, en: string the rope between the table and the barrel, ru: протягиваю верёвку между столом и бочкой, after: [rope is hitched table, rope is hitched barrel]}
- {kind: things, before: [tie the rope to the crates], en: pull the rope, ru: дёргаю за верёвку, after: [crates is toppled]}
- {kind: things, en: climb into the barrel, ru: залезаю в бочку, after: [hero is within barrel]}
