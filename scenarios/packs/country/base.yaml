# What the six realms' land, people and events have in common. A scenario takes it all with
# `uses: [country]`.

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
  famished: {lasts: 201600} # a place where food is dear
  trading: {} # a hero whose sales are counted
  takings: {} # from those sales, in all or at one place
  roaming: {} # may leave home
  sorcerer: {name: {en: able to Wander, ru: "{it|обучен|обучена|обучено|обучены} Странствию"}}
  halts: {}
  creditor: {name: {en: waiting to be repaid, ru: "{it|ждёт|ждут}, когда ты вернёшь долг"}}
  of-heaven: {}
  of-hell: {}
  of-limits: {}
  of-madness: {}
  of-enchantment: {}
  # The hero's deeds, counted for those who will hear of them.
  kills: {}
  mercies: {}
  lies: {}
  kindnesses: {}
  defeats: {}

kinds:
  seal: {kind: item, name: {en: seal, ru: печать}, material: stone, weight: 0}
  power:
    kind: person
    name: {en: Power-holder, ru: {name: Обладающий Силой, animate: true}}
    rank: boss
    is: [fearless, proud]
    difficulty: {coaxing: legendary, lying: legendary, threats: legendary, command: legendary, haggling: legendary,
      performing: legendary, spells: legendary, thieving: heroic, brawling: legendary}
  relic: {kind: item, name: {en: relic, ru: реликвия}, material: bronze, weight: 0.2}

rules:
  - {when: it is person and it is dead and it is fought, do: add 1 to hero.kills}
  - {when: it is yielded, do: add 1 to hero.mercies; meet it}
  - {when: it is fooled, do: add 1 to hero.lies; meet it}
  - {when: it is grateful and it is person, do: add 1 to hero.kindnesses; meet it}
  - {when: it is greeted|insulted|betrayed|persuaded|creditor and it is person and it is not power, do: meet it}
  - when: hero is split and here is settled and here is night
    again: true
    do: hero is not split; hero no longer sees anything
