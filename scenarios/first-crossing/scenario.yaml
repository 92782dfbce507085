# The default adventure. Each place teaches one thing: talk, odds, a challenge, a monster,
# the ritual, and another realm's law.

title: {en: The First Crossing, ru: Первый переход}
intro:
  en: >-
    At dusk your sister Nessa heard a pipe playing across the marsh, and stood listening until she
    fell. She still breathes, but she won't wake.
  ru: >-
    В сумерках твоя сестра Неда услышала за болотом дудочку и слушала, пока не упала. Она дышит,
    но не просыпается.
goal:
  - if: dancer is free
    en: lead Nessa back out through the arch.
    ru: увести Неду обратно через арку.
  - if: here is enchantment
    en: get Nessa out of the dance before the moon sets.
    ru: вырвать Неду из пляски, пока не зашла луна.
  - if: hero knows sickness
    en: cross the river and the marsh to the standing stones, and fetch Nessa back before the moon sets.
    ru: добраться через реку и болото до стоячих камней и вернуть Неду, пока не зашла луна.
  - en: bring Nessa back before the moon sets.
    ru: вернуть Неду, пока не зашла луна.
start: cottage

hero:
  name: {en: Tam, ru: Ждан}
  has: [knife, coins]
  sheets:
    path:
      strength: 4
      charisma: 3
      agility: 4
      intellect: 3
      constitution: 4
      wisdom: 4
      charm: 5
      cliches:
        combat:
          name: {en: Fairground wrestler, ru: Ярмарочный борец}
          level: 3
          covers: [brawling, blades, hafts, throwing, might]
        craft:
          name: {en: Poacher, ru: Браконьер}
          level: 2
          covers: [wilds, sneaking, noticing, athletics, locks]
        social:
          name: {en: Wedding singer, ru: Свадебный запевала}
          level: 2
          covers: [performing, coaxing, lying, haggling]
    zodiac:
      sign: gemini
      blood: 3
      rhesus: positive
      aspect: mana
      covers: [brawling, wilds, sneaking, noticing, performing, coaxing]

traits:
  free: {}
  snared: {} # how far the hall has drawn the hero into its tale
  split: {name: {en: half in another realm, ru: наполовину в ином мире}}

rules:
  # The moon is the clock.
  - when: time >= 50
    say: {en: The moon has passed the top of the sky., ru: Луна миновала середину неба.}
  - when: time >= 95
    say: {en: The moon is low now. Half your time is long gone., ru: Луна уже низко. Больше половины ночи позади.}
  - when: time >= 125
    say: {en: The moon touches the edge of the world. Hurry., ru: Луна касается края земли. Скорее.}
  - when: time >= 145
    if: dancer is not free
    do: end moonset

  - when: hero enters marsh
    do: start path
  - when: hero enters ring
    do: start crossing
  - when: hero.snared >= 3
    do: end guest
  - when: hero enters homeward
    do: end home
  - when: hero is beaten and here is enchantment
    do: end guest
  - when: sister is dead or dancer is dead
    do: end grief

acts:
  # The whole story takes one night, so there is no time for a proper halt.
  - when: act is sleep|halt and not it is hostile
    lenient: true
    do: hero is not tired; heal hero; pass 30
    say: {en: "You rest for a while, and the moon doesn't wait.", ru: "Ты отдыхаешь, а луна не ждёт."}

endings:
  home:
    result: won
    say:
      - en: >-
          You walk out under the arch with her hand in yours, and it thins to nothing as you go. When
          you reach the cottage the sky is grey, and Nessa is sitting up in bed, asking what there is
          to eat.
        ru: >-
          Ты выходишь из-под арки, держа её за руку, и рука тает в твоей. Когда ты добираешься до дома,
          небо уже серое, а Неда сидит на кровати и спрашивает, нет ли чего поесть.
      - if: hero has pipe
        en: You still have the pipe. Some nights it plays by itself.
        ru: Дудочка осталась у тебя. Иногда по ночам она играет сама.
      - if: piper is willing
        en: Every midsummer after, somebody leaves a sprig of hawthorn on your step.
        ru: С тех пор каждое лето кто-то оставляет у тебя на пороге ветку боярышника.
      - en: “So,” says Orla. “You can cross. There are four more, you know.”
        ru: «Ну вот, — говорит Орла. — Переходить ты умеешь. А ведь миров ещё четыре».
  moonset:
    result: lost
    say:
      en: The moon goes down. Far off a tune comes to its end, and in the cottage Nessa breathes out.
      ru: Луна заходит. Где-то далеко кончается напев, и в доме Неда испускает последний вздох.
  split:
    result: lost
    say:
      en: >-
        You go through, and your body doesn't. It stands among the stones a while, then folds. Orla will
        have two sleepers to nurse.
      ru: >-
        Ты проходишь, а твоё тело — нет. Оно ещё стоит среди камней, потом оседает. Теперь у Орлы
        двое спящих.
  guest:
    result: lost
    say:
      en: >-
        The tale needs a brave fool who came too late, and you fit the part. Your feet have already
        learned the steps.
      ru: Сказке нужен храбрый дурень, который опоздал, и роль тебе впору. Ноги уже выучили пляску.
  grief:
    result: lost
    say: {en: There is nobody left to bring home., ru: Возвращать больше некого.}
