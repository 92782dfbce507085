# A mystery with no magic in it: two schedules, a code, a deadline and an accusation.

title: {en: The Night Boat, ru: Ночной пароход}
about:
  en: People keep to their own rounds. Try “wait ten minutes”, “follow the steward”, “time” and “map”.
  ru: У каждого здесь свой распорядок. Попробуй «ждать десять минут», «идти за стюардом», «время» и «карта».
intro:
  en: >-
    October 1926, on the night boat from Calais. Lady Ashby's emerald left her locked cabin during dinner.
    At eleven the boat docks, and the thief walks ashore with everyone else.
  ru: >-
    Октябрь 1926 года, ночной пароход из Кале. Пока шёл ужин, из запертой каюты леди Эшби пропал изумруд.
    В одиннадцать пароход причалит, и вор сойдёт на берег вместе со всеми.
goal: {en: "find the emerald, and accuse the thief before eleven.", ru: "найти изумруд и обвинить вора до одиннадцати."}
era: modern
time: {starts: "22:00", turn: 1 minute}
score: 3
without: [experience, surges, fights, magic, creation, health]
hero: {name: {en: Edith Marsh, ru: Эдит Марш}, gender: f}

directions:
  fore: {name: {en: fore, ru: на нос}, words: {en: [forward], ru: [вперёд, к носу]}}
  aft: {name: {en: aft, ru: на корму}, words: {en: [astern], ru: [к корме]}}

places:
  saloon:
    name: {en: saloon, ru: салон}
    text: {en: Everything creaks a little with the swell., ru: Всё вокруг поскрипывает от качки.}
    exits: {fore: pantry, aft: deck, down: cabin-door}
  pantry:
    name: {en: pantry, ru: буфетная}
    text: {en: It is barely wide enough to turn round in., ru: Здесь едва можно повернуться.}
    exits: {aft: saloon}
  deck:
    name: {en: after deck, ru: палуба}
    text:
      - {en: It is wet and very cold., ru: Мокро и очень холодно.}
      - {if: time >= 22:40, en: Dover is a row of lights ahead., ru: Впереди уже видны огни Дувра.}
    is: [outdoors]
    exits:
      fore: saloon
      up: {refuse: {en: The bridge is for officers only., ru: На мостик пассажиров не пускают.}}
  cabin:
    name: {en: colonel's cabin, ru: каюта полковника}
    text: {en: It smells of hair oil and cigars., ru: Пахнет бриолином и сигарами.}
    exits: {up: cabin-door}

things:
  ashby:
    kind: person
    name: {en: Lady Ashby, ru: {name: леди Эшби, gender: f, animate: true}}
    words: {en: [lady], ru: [Эшби]}
    is: [female]
    in: saloon
    says: {en: "“Don't chatter, dear. Detect.”", ru: "«Не болтайте, милочка. Расследуйте»."}
  steward:
    kind: person
    name: {en: steward, ru: стюард}
    text: {en: He has a harried look., ru: Вид у него загнанный.}
    guards: [daybook]
    schedule: [pantry for 4 minutes, saloon for 2 minutes, deck for 2 minutes]
  colonel:
    kind: person
    name: {en: colonel, ru: полковник}
    text: {en: "He wears a regimental tie, of no regiment that you know.", ru: "На нём полковой галстук, только полка такого ты не знаешь."}
    guards: [safe]
    schedule: [cabin at 22:00, deck at 22:15, cabin at 22:30, saloon at 22:45]
    in: cabin
  cabin-door: {kind: door, name: {en: cabin door, ru: дверь каюты}, in: saloon, leads: cabin}
  daybook:
    kind: letter
    name: {en: daybook, ru: тетрадь}
    words: {en: [book, notebook], ru: [журнал]}
    in: pantry
    text: {en: The steward notes down every errand., ru: Стюард записывает сюда каждое поручение.}
    clue: pass-key
  safe:
    kind: strongbox
    name: {en: safe, ru: сейф}
    in: cabin
    is: [fixed, locked]
    code: 4172
    has: [emerald]
  emerald: {kind: item, name: {en: emerald, ru: изумруд}, words: {en: [jewel, gem], ru: [камень]}}

topics:
  theft:
    name: {en: theft, ru: кража}
    about: [emerald]
    knower: [ashby, steward, colonel]
    say:
      - if: it is ashby
        en: “The door was locked, and only the steward has a pass key. He writes down everything, you know.”
        ru: «Дверь была заперта, а общий ключ есть только у стюарда. Он, знаете ли, всё записывает».
      - if: it is steward
        en: “I never went near her cabin, miss.” He glances toward his pantry.
        ru: «Я к её каюте и не подходил, мисс». Он косится в сторону буфетной.
      - en: “Never left the table. Now, at a quarter past I take my cigar on deck, so be brief.”
        ru: «Я не вставал из-за стола. В четверть одиннадцатого я иду на палубу курить, так что покороче».
  pass-key:
    name: {en: pass key, ru: общий ключ}
    say:
      en: “8.40. Lent the pass key to the colonel, who had locked himself out. 8.55. Set his safe for him, to 4172.”
      ru: "«20:40. Дал общий ключ полковнику: захлопнул дверь. 20:55. Поставил ему на сейфе код 4172»."
    do: add 1 to score

verbs:
  accuse: {like: talk.tell, words: {en: [accuse, denounce, arrest], ru: [обвинить, обвинять, арестовать]}}

acts:
  - when: act is accuse and target is person and not hero has emerald
    refuse: {en: Not without the emerald to show for it., ru: Без изумруда на руках тебя и слушать не станут.}
  - when: act is accuse and target is colonel
    do: add 1 to score; end caught
  - when: act is accuse and target is steward|ashby
    do: end blunder

clocks:
  docking:
    name: {en: The boat docks, ru: Пароход причалит}
    minutes: 20
    steps:
      - {en: The ship's bell rings., ru: Бьёт судовой колокол.}
      - {en: The engines drop to half speed., ru: Машина сбавляет ход.}
      - {do: end ashore}

rules:
  - {when: turn = 0, do: start docking}
  - {when: hero has emerald, do: add 1 to score}

hints:
  - if: not hero knows theft and not hero knows pass-key
    en: Try “ask Lady Ashby about the theft”.
    ru: Попробуй «спросить леди Эшби про кражу».
  - if: hero has emerald
    en: Find the thief, and accuse him.
    ru: Найди вора и обвини его.

endings:
  caught:
    result: won
    say:
      en: At {time} the colonel looks at the emerald in your hand, and asks to sit down. He was never a colonel.
      ru: В {time} полковник видит у тебя в руке изумруд и просит разрешения сесть. Полковником он никогда не был.
  blunder:
    result: lost
    say:
      en: In the uproar that follows, the colonel is first down the gangway.
      ru: Поднимается скандал, и под шумок полковник первым сходит по трапу.
  ashore:
    result: lost
    say:
      en: The gangway goes down, and the thief goes with it.
      ru: Спускают трап, и вор уходит вместе с толпой.
