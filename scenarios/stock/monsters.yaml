# A monster is five rolls of 2d6. Its body is drawn from those that fit the rolls and the place,
# and each list of features gives the first sentence that is true of it.

monsters:
  bodies:
    bog-ogre: it.strength >= 8 and here is watery
    eel-hound: it.agility >= 7 and it.strength <= 9 and here is watery
    toad-elder: it.agility <= 6 and here is watery
    heron-hag: it.strength <= 7 and it.wisdom >= 6 and here is watery
    moss-bear: it.strength >= 8 and here is not watery
    rag-stalker: it.agility >= 7 and it.strength <= 7
    stone-grub: it.agility <= 6 and it.strength <= 7 and here is not watery
  wants: {food: it is monster, money: it is monster, trinket: it is monster}
  fears: {fire: it is monster, iron: it is monster}
  features:
    - - {if: it.strength >= 10, en: It has shoulders like a haystack., ru: Плечи — со стог сена.}
      - {if: it.strength >= 7, en: There is hard muscle under the hide., ru: Под шкурой ходят крепкие мышцы.}
      - {if: it.strength >= 5, en: It is lean and stringy., ru: "Тело поджарое, жилистое."}
      - {en: It looks half starved., ru: Вид заморённый.}
    - - {if: it.agility >= 10, en: "It is never quite where you last saw it.", ru: Глаз не поспевает за движениями.}
      - {if: it.agility >= 7, en: It steps lightly., ru: Поступь лёгкая.}
      - {if: it.agility >= 5, en: It moves without much grace., ru: В движениях мало изящества.}
      - {en: It drags itself along like a wet sack., ru: Каждый шаг даётся с трудом.}
    - - {if: it.wisdom >= 9, en: Its eyes have already counted what you carry., ru: Глаза уже пересчитали всё твоё добро.}
      - {if: it.wisdom >= 6, en: There is some sense behind its stare., ru: Во взгляде есть кое-какой ум.}
      - {en: "Its stare is slow and empty.", ru: "Взгляд медленный и пустой."}
    - - {if: it.charisma >= 10, en: It holds itself like a king in exile., ru: Осанка — как у короля в изгнании.}
      - {if: it.charisma >= 7, en: It is not afraid of you., ru: Страха перед тобой нет.}
      - {en: It flinches at its own shadow., ru: Вздрагивает от собственной тени.}
    - - {if: it.luck >= 9, en: There isn't a scar on it., ru: На шкуре ни единого шрама.}
      - {if: it.luck <= 5, en: It bears the marks of more than one lost fight., ru: На теле следы не одной проигранной драки.}

kinds:
  bog-ogre: {kind: monster, name: {en: bog ogre, ru: болотный людоед}, words: {ru: [огр]}}
  eel-hound: {kind: monster, name: {en: eel hound, ru: болотная гончая}, words: {en: [eel, dog], ru: [пёс, собака]}}
  toad-elder: {kind: monster, name: {en: giant toad, ru: исполинская жаба}}
  heron-hag: {kind: monster, name: {en: heron hag, ru: цаплеголовая карга}, words: {en: [heron], ru: [цапля, ведьма]}}
  moss-bear: {kind: monster, name: {en: moss bear, ru: мшистый медведь}}
  rag-stalker: {kind: monster, name: {en: rag stalker, ru: тряпичный ловчий}}
  stone-grub: {kind: monster, name: {en: stone grub, ru: каменный червь}}
