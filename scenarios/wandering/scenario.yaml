# A new campaign from any seed. story.yaml has its chapters, realms/ what each realm is made of, and
# the other files the tables that the game master draws from.

title: {en: The Wandering, ru: Странствие}

hero:
  name: {en: Ilva, ru: Ильва}
  gender: f
  has: [sword, knife, rations, rope, tinderbox, purse]
  wears: [armour]
  sheets:
    path:
      strength: 5
      charisma: 4
      agility: 4
      intellect: 3
      constitution: 4
      wisdom: 4
      charm: 2
      cliches:
        combat: {name: {en: Caravan guard, ru: Охранница обозов}, level: 3, covers: [blades, hafts, brawling, throwing]}
        craft:
          name: {en: Poacher's daughter, ru: Дочь браконьера}
          level: 3
          covers: [wilds, noticing, sneaking, climbing, athletics]
        social:
          name: {en: Singer at wakes, ru: Плакальщица}
          level: 2
          covers: [coaxing, performing, ritual, haggling]
    zodiac:
      sign: sagittarius
      blood: 3
      rhesus: positive
      health_level: 4
      agility: 0
      covers: [blades, wilds, noticing, sneaking, climbing, athletics, coaxing, performing, ritual]

places: [threshold]
things:
  purse: {kind: coins, count: 25}

# The hero's village; who sends them out; the Power-holder behind it all, and the one of this chapter;
# the chapter's town, site, foe and prize; and the person, place and thing of an errand.
roles: [home, elder, villain, holder, town, lair, foe, prize, friend, spot, parcel]

themes:
  vermin: {name: {en: spiders and vermin, ru: пауки и прочие гады}, words: {en: [spiders, vermin, insects, rats], ru: [пауки, гады, насекомые, крысы]}}
  gore: {name: {en: gore and corpses, ru: кровь и трупы}, words: {en: [gore, corpses, blood], ru: [кровь, трупы]}}
  children: {name: {en: children in danger, ru: дети в опасности}, words: {en: [children], ru: [дети]}}
  captivity: {name: {en: captivity, ru: плен}, words: {en: [captivity, capture, prison], ru: [плен, неволя]}}
  sickness: {name: {en: sickness, ru: болезни}, words: {en: [sickness, disease, plague], ru: [болезни, мор]}}

hints:
  - if: hero is bleeding
    en: "You are bleeding: “treat my wounds”."
    ru: "У тебя идёт кровь: «перевязать раны»."
  - if: hero is hurt and here is hex and hero is not bleeding
    en: "A night's sleep would mend you: “make camp”."
    ru: "Ночь сна поставит тебя на ноги: «разбить лагерь»."
  - if: hero is hurt and here is chamber and hero is not bleeding|halts
    en: "An hour would do you good: “rest”."
    ru: "Час передышки пойдёт на пользу: «отдохнуть»."
  - if: hero is roaming and here is hex and not gear is edible and here is not foraged|settled|night
    en: "You are out of food: “forage”."
    ru: "Еда кончилась: «охотиться»."
  # What bars the way to the heart of a site.
  - if: it is key and it.holder is here and here is chamber
    en: "Try “take {it}”."
    ru: "Попробуй «взять {it:acc}»."
  - if: it.beyond is innermost and it.beyond is not visited and it is locked and hero has it.key
    en: "You have the key: “unlock {it}”."
    ru: "Ключ у тебя: «отпереть {it:acc}»."
  - if: it.beyond is innermost and it.beyond is not visited and it is locked and not hero has it.key
    en: "The key to {it} is in another room. You could also pick the lock, break it, or look for another way."
    ru: "Ключ от {it:gen} где-то рядом. А можно вскрыть замок, сломать его или поискать другой путь."
  - if: it.beyond is innermost and it.beyond is not visited and it is not locked|climbable|swimmable
    en: "Try “go through {it}”."
    ru: "Попробуй «войти в {it:acc}»."
  - if: it.beyond is innermost and it.beyond is not visited and it is climbable and gear is rope
    en: "Try “climb {it} with the rope”."
    ru: "Попробуй «залезть на {it:acc} по верёвке»."
  - if: it.beyond is innermost and it.beyond is not visited and it is climbable and not gear is rope
    en: "Try “climb {it}”."
    ru: "Попробуй «залезть на {it:acc}»."
  - if: it.beyond is innermost and it.beyond is not visited and it is swimmable
    en: "Try “swim {it}”."
    ru: "Попробуй «переплыть {it:acc}»."
  - if: it.guards is innermost and it.guards is not visited and it is not yielding
    en: "Try “persuade {it}”, “trick {it}”, “sneak past {it}” or “attack {it}”."
    ru: "Попробуй «уговорить {it:acc}», «обмануть {it:acc}», «прокрасться мимо {it:gen}» или «атаковать {it:acc}»."

traits:
  roaming: {} # may leave home
  sorcerer: {name: {en: able to Wander, ru: "{it|обучен|обучена|обучено|обучены} Странствию"}}
  halts: {}
  satisfied: {}
  errand-bound: {}
  creditor: {name: {en: owed a debt by you, ru: "{it|ждёт|ждут} от тебя долга"}}
  seals: {}
  # The hero's deeds, counted for those who will hear of them.
  kills: {}
  mercies: {}
  lies: {}
  kindnesses: {}
  defeats: {}

acts:
  - when: act is go|creep|flee|ride and hero is not roaming and not it is hostile
    if: target is hex and target is not home or target is nothing and here is hex and heading is not in|into|down|around|round
    refuse:
      en: The road will keep. There is trouble at home first, and “goal” says what.
      ru: "Дорога подождёт. Сначала беда дома, а какая — скажет «цель»."

rules:
  - {when: hero is in threshold, do: start beginning}
  - {when: hero is beaten, again: true, do: add 1 to hero.defeats; draw defeat}
  - {when: it is person and it is dead and it is fought, do: add 1 to hero.kills}
  - {when: it is yielded, do: add 1 to hero.mercies; meet it}
  - {when: it is fooled, do: add 1 to hero.lies; meet it}
  - {when: it is grateful and it is person, do: add 1 to hero.kindnesses; meet it}
  - {when: it is greeted|insulted|betrayed|persuaded|creditor and it is person and it is not power, do: meet it}
  - when: hero is split and here is settled and here is night
    again: true
    do: hero is not split; hero no longer sees anything
