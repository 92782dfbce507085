# A weakness is secret until the hero studies the monster; its tell, in tables.yaml, is always on show.
# Factors, and modifiers of a roll or a defence, count once it is known. Damage counts regardless.

traits:
  weak-to-fire: {name: {en: quick to catch fire, ru: "{it|вспыхивает|вспыхивают} от одной искры"}}
  weak-to-iron: {name: {en: scalded by cold iron, ru: "не {it|выносит|выносят} холодного железа"}}
  weak-to-silver: {name: {en: poisoned by silver, ru: "{it|чахнет|чахнут} от серебра"}}
  weak-to-clubs: {name: {en: brittle under a blunt blow, ru: "{it|трескается|трескаются} от тупого удара"}}
  weak-to-water: {name: {en: softened by water, ru: "{it|раскисает|раскисают} от воды"}}
  weak-to-salt: {name: {en: shrivelled by salt, ru: "{it|съёживается|съёживаются} от соли"}}
  weak-to-light: {name: {en: blinded by a lamp or torch, ru: "{it|слепнет|слепнут} от фонаря или факела"}}
  weak-to-noise: {name: {en: stunned by a blow struck with a roar, ru: "{it|цепенеет|цепенеют} от удара с криком"}}
  weak-to-song: {name: {en: helpless before a song, ru: "{it|млеет|млеют} от песен"}}
  weak-in-the-leg: {name: {en: lame in one leg, ru: "{it|хромает|хромают} на одну ногу"}}
  weak-in-the-head: {name: {en: easily felled by a blow to the head, ru: "не {it|выносит|выносят} ударов в голову"}}
  weak-in-the-plates: {name: {en: open at a gap in the armour, ru: "{it|уязвим|уязвима|уязвимо|уязвимы} через щель в броне"}}
  weak-to-flattery: {name: {en: a fool for flattery, ru: "{it|тает|тают} от лести"}}
  weak-to-counting: {name: {en: easily distracted by coins or sand to count, ru: "{it|бросается|бросаются} пересчитывать монеты и песчинки"}}

factors:
  - when: target is weak-to-fire and (act is attack|intimidate and tool is fire or act is spell and manner is flame)
    kind: knowledge
    weight: 2
    because: {en: "{target} will go up like tinder", ru: "{target} {target|вспыхнет|вспыхнут}, как трут"}
  - when: target is weak-to-iron and act is attack|intimidate and tool is iron
    kind: knowledge
    weight: 2
    because: {en: "iron scalds {target}", ru: "железо жжёт {target:acc}"}
  - when: target is weak-to-silver and act is attack|intimidate and tool is silver
    kind: knowledge
    weight: 2
    because: {en: "silver is poison to {target}", ru: "серебро для {target:gen} — яд"}
  - when: act is attack and tool is item and tool is not weapon and act is not throwing|stun
    if: target is weak-to-fire and tool is fire or target is weak-to-iron and tool is iron or target is weak-to-silver and tool is silver
    kind: knowledge
    weight: 1
    because: {en: a touch is enough, ru: довольно и касания}
  - when: target is weak-to-clubs and act is attack and blow is blunt
    kind: knowledge
    weight: 2
    because: {en: "a blunt blow will crack {target}", ru: "тупой удар расколет {target:acc}"}
  - when: target is weak-to-water and (act is attack|grapple and target is wet or act is intimidate and tool is water|waterskin)
    kind: knowledge
    weight: 2
    because: {en: "water softens {target}", ru: "от воды {target} {target|раскисает|раскисают}"}
  - when: act is throw and target is salt and to is weak-to-salt or act is attack|intimidate and tool is salt and target is weak-to-salt
    kind: knowledge
    weight: 2
    because: {en: salt shrivels such flesh, ru: соль разъедает такую плоть}
  - when: target is weak-to-light and act is attack|grapple|intimidate and gear is bright
    kind: knowledge
    weight: 2
    because: {en: "{gear} {gear|blinds|blind} {target}", ru: "{gear} {gear|слепит|слепят} {target:acc}"}
  - when: target is weak-to-noise and act is attack|grapple|intimidate|distract and (manner is loud or tool is ringing)
    kind: knowledge
    weight: 2
    because: {en: "the noise stuns {target}", ru: "от шума {target} {target|цепенеет|цепенеют}"}
  - when: act is perform and it is weak-to-song and (target is it or not target is creature)
    kind: knowledge
    weight: 2
    because: {en: "{it} can't resist a song", ru: "перед песней {it:dat} не устоять"}
  - when: target is weak-in-the-leg and (act is attack and manner is leg or act is trip)
    kind: knowledge
    weight: 2
    because: {en: you go for the lame leg, ru: ты метишь в больную ногу}
  - when: target is weak-in-the-head and act is attack and manner is vitals
    kind: knowledge
    weight: 2
    because: {en: you go for the soft crown, ru: ты метишь в незаросшее темя}
  - when: target is weak-in-the-plates and act is attack and manner is gap
    kind: knowledge
    weight: 2
    because: {en: you know where the gap is, ru: "ты знаешь, где щель"}
  - when: target is weak-to-flattery and (act is charm or act is persuade|deceive and manner is flattery)
    kind: knowledge
    weight: 2
    because: {en: "{target} {target|laps|lap} up praise", ru: "{target} {target|тает|тают} от похвал"}
  - when: target is weak-to-counting and act is distract|feint and tool is money|gritty
    kind: knowledge
    weight: 2
    because: {en: "{target} will have to count {tool}", ru: "{target:dat} придётся пересчитать {tool:acc}"}

modifiers:
  - when: target is weak-to-fire and blow is melee|ranged and (tool is fire or act is spell and manner is flame)
    name: {en: fire, ru: огонь}
    adds: {damage: 6}
  - when: target is weak-to-iron and blow is melee|ranged and tool is iron
    name: {en: cold iron, ru: холодное железо}
    adds: {damage: 2}
  - when: target is weak-to-silver and blow is melee|ranged and tool is silver
    name: {en: silver, ru: серебро}
    adds: {damage: 6}
  - when: target is weak-to-clubs and act is attack and blow is blunt
    name: {en: a brittle body, ru: хрупкое тело}
    adds: {damage: 4}
  - when: target is weak-to-water and blow is melee|ranged and target is wet
    name: {en: softened by water, ru: размокшее тело}
    adds: {damage: 4}
  - when: target is weak-to-salt and blow is melee|ranged
    if: tool is salt or target is blinded and it is salt and not hero has it
    name: {en: salt, ru: соль}
    adds: {damage: 4}
  - when: target is weak-to-light and blow is melee|ranged and it is bright and actor has it
    name: {en: light in the eyes, ru: свет в глаза}
    adds: {damage: 2}
  - when: target is weak-to-noise and blow is melee|ranged and (manner is loud or tool is ringing)
    name: {en: stunned by noise, ru: оглушительный шум}
    adds: {damage: 2}
  - when: target is weak-in-the-leg and blow is melee|ranged and manner is leg
    name: {en: a lame leg, ru: больная нога}
    adds: {damage: 4}
  - when: target is weak-in-the-head and blow is melee|ranged and manner is vitals
    name: {en: a soft crown, ru: незаросшее темя}
    adds: {damage: 4}
  - when: target is weak-in-the-plates and blow is melee|ranged and manner is gap
    name: {en: a loose plate, ru: отставшая пластина}
    adds: {roll: 3, damage: 4}
  - when: target is weak-to-song and act is perform
    name: {en: a love of song, ru: слабость к песням}
    adds: {defence: -4}
  - when: target is weak-to-flattery and act is charm
    name: {en: vanity, ru: тщеславие}
    adds: {defence: -2}
