# People have Signs, and a Sign is a temperament. What each makes easier or harder is ⚑.
system: zodiac

traits:
  signed: {}
  of-aries: {implies: [signed], name: [{if: it is person, en: "an Aries, blunt and hasty", ru: "по Знаку Овен: прямота и горячность"}]}
  of-taurus: {implies: [signed], name: [{if: it is person, en: "a Taurus, patient and acquisitive", ru: "по Знаку Телец: терпение и бережливость"}]}
  of-gemini: {implies: [signed], name: [{if: it is person, en: "a Gemini, sociable and changeable", ru: "по Знаку Близнецы: общительность и непостоянство"}]}
  of-cancer: {implies: [signed], name: [{if: it is person, en: "a Cancer, secretive and tender", ru: "по Знаку Рак: скрытность и мягкое сердце"}]}
  of-leo: {implies: [signed], name: [{if: it is person, en: "a Leo, proud and commanding", ru: "по Знаку Лев: гордость и властность"}]}
  of-virgo: {implies: [signed], name: [{if: it is person, en: "a Virgo, exact and wary", ru: "по Знаку Дева: точность и осмотрительность"}]}
  of-libra: {implies: [signed], name: [{if: it is person, en: "a Libra, even-handed and torn", ru: "по Знаку Весы: справедливость и сомнения"}]}
  of-scorpio: {implies: [signed], name: [{if: it is person, en: "a Scorpio, intense and dogged", ru: "по Знаку Скорпион: страсть и упорство"}]}
  of-sagittarius: {implies: [signed], name: [{if: it is person, en: "a Sagittarius, restless and generous", ru: "по Знаку Стрелец: непоседливость и щедрость"}]}
  of-capricorn: {implies: [signed], name: [{if: it is person, en: "a Capricorn, stern and disciplined", ru: "по Знаку Козерог: строгость и выдержка"}]}
  of-aquarius: {implies: [signed], name: [{if: it is person, en: "an Aquarius, original and wilful", ru: "по Знаку Водолей: выдумка и своеволие"}]}
  of-pisces: {implies: [signed], name: [{if: it is person, en: "a Pisces, trusting and unworldly", ru: "по Знаку Рыбы: доверчивость и мечтательность"}]}
  of-ophiuchus: {implies: [signed], name: [{if: it is person, en: "an Ophiuchus, solitary and fatalistic", ru: "по Знаку Змееносец: одиночество и вера в судьбу"}]}

factors:
  - {when: target is of-aries and act is taunt|feint|distract, kind: target, weight: 1, because: {en: "an Aries leaps before looking", ru: "Овен сперва бросается, потом думает"}}
  - {when: target is of-aries and act is plead|calm, kind: target, weight: -1, because: {en: "an Aries has no patience for it", ru: "у Овна не хватит на это терпения"}}
  - {when: target is of-taurus and act is bribe|offer, kind: target, weight: 1, because: {en: "a Taurus likes to be the richer", ru: "Телец любит прибыток"}}
  - {when: target is of-taurus and act is haggle|taunt, kind: target, weight: -1, because: {en: "a Taurus can outwait you", ru: "Телец тебя перетерпит"}}
  - {when: target is of-gemini and act is charm|distract|ask, kind: target, weight: 1, because: {en: "a Gemini loves to talk", ru: "Близнецам только дай поговорить"}}
  - {when: target is of-gemini and act is command, kind: target, weight: -1, because: {en: "a Gemini slips out of any order", ru: "Близнецы вывернутся из любого приказа"}}
  - {when: target is of-cancer and act is plead, kind: target, weight: 1, because: {en: "a Cancer is soft at heart", ru: "у Рака мягкое сердце"}}
  - {when: target is of-cancer and act is ask|convince, kind: target, weight: -1, because: {en: "a Cancer keeps things close", ru: "Рак всё держит при себе"}}
  - {when: target is of-leo and act is charm, kind: target, weight: 1, because: {en: "a Leo loves praise", ru: "Лев падок на похвалу"}}
  - {when: target is of-leo and act is intimidate|command, kind: target, weight: -1, because: {en: "a Leo takes orders from nobody", ru: "Льву никто не указ"}}
  - {when: target is of-virgo and act is convince, kind: target, weight: 1, because: {en: "a Virgo heeds reasons", ru: "Дева слушает доводы"}}
  - {when: target is of-virgo and act is deceive, kind: target, weight: -1, because: {en: "a Virgo checks every word", ru: "Дева проверяет каждое слово"}}
  - {when: target is of-libra and act is bargain|haggle|calm, kind: target, weight: 1, because: {en: "a Libra likes to meet halfway", ru: "Весы любят сойтись посередине"}}
  - {when: target is of-libra and act is bribe, kind: target, weight: -1, because: {en: "a Libra hates a thumb on the scale", ru: "Весы не терпят нечестной гири"}}
  - {when: target is of-scorpio and act is taunt, kind: target, weight: 1, because: {en: "a Scorpio lets no slight pass", ru: "Скорпион не спустит обиды"}}
  - {when: target is of-scorpio and act is calm|intimidate, kind: target, weight: -1, because: {en: "a Scorpio never backs off", ru: "Скорпион не отступает"}}
  - {when: target is of-sagittarius and act is plead|haggle, kind: target, weight: 1, because: {en: "a Sagittarius is open-handed", ru: "Стрелец щедр"}}
  - {when: target is of-sagittarius and act is command, kind: target, weight: -1, because: {en: "a Sagittarius won't be tied down", ru: "Стрельца не удержишь на привязи"}}
  - {when: target is of-capricorn and act is command, kind: target, weight: 1, because: {en: "a Capricorn respects authority", ru: "Козерог уважает власть"}}
  - {when: target is of-capricorn and act is bribe|charm, kind: target, weight: -1, because: {en: "a Capricorn goes by the rules", ru: "Козерог держится правил"}}
  - {when: target is of-aquarius and act is perform|pretend, kind: target, weight: 1, because: {en: "an Aquarius loves anything new", ru: "Водолей любит всё необычное"}}
  - {when: target is of-aquarius and act is convince|command, kind: target, weight: -1, because: {en: "an Aquarius does the opposite on principle", ru: "Водолей из принципа сделает наоборот"}}
  - {when: target is of-pisces and act is deceive, kind: target, weight: 1, because: {en: "a Pisces believes people", ru: "Рыбы верят людям"}}
  - {when: target is of-pisces and act is bribe, kind: target, weight: -1, because: {en: "a Pisces cares little for gain", ru: "Рыбам нет дела до выгоды"}}
  - {when: target is of-ophiuchus and act is calm, kind: target, weight: 1, because: {en: "an Ophiuchus takes what comes", ru: "Змееносец принимает всё как есть"}}
  - {when: target is of-ophiuchus and act is intimidate|charm, kind: target, weight: -1, because: {en: "an Ophiuchus expects nothing of anyone", ru: "Змееносец ни от кого ничего не ждёт"}}
  - {when: here is native and act is social, kind: knowledge, weight: 1, because: {en: they know you here, ru: здесь тебя знают}}

rules:
  - when: it is greeted and it is person and it is signed and it is eyed
    say:
      - {if: it is of-aries, en: "{it} {it|looks|look} ready to interrupt you already.", ru: "{it} уже {it|норовит|норовят} тебя перебить."}
      - {if: it is of-taurus, en: "{it} {it|prices|price} your boots, in no hurry at all.", ru: "{it} не спеша {it|прикидывает|прикидывают}, почём твои сапоги."}
      - {if: it is of-gemini, en: "{it} {it|is|are} plainly glad of someone new to talk to.", ru: "{it} явно {it|радуется|радуются} свежему собеседнику."}
      - {if: it is of-cancer, en: "{it} {it|keeps|keep} half a step back.", ru: "{it} {it|держится|держатся} чуть поодаль."}
      - {if: it is of-leo, en: "{it} {it|receives|receive} it as a tribute.", ru: "{it} {it|принимает|принимают} это как должное."}
      - {if: it is of-virgo, en: "{it} {it|notes|note} every stain on your clothes.", ru: "{it} {it|замечает|замечают} каждое пятно на твоей одежде."}
      - {if: it is of-libra, en: "{it} can't quite decide what to make of you.", ru: "{it} никак не {it|решит|решат}, что о тебе думать."}
      - {if: it is of-scorpio, en: "{it} {it|holds|hold} your eye a good deal too long.", ru: "{it} {it|смотрит|смотрят} тебе в глаза куда дольше, чем принято."}
      - {if: it is of-sagittarius, en: "{it} can't keep still, and {it|keeps|keep} glancing at the road.", ru: "{it:dat} не стоится на месте: взгляд то и дело убегает к дороге."}
      - {if: it is of-capricorn, en: "{it} {it|allows|allow} you exactly one nod.", ru: "{it} {it|отмеряет|отмеряют} тебе ровно один кивок."}
      - {if: it is of-aquarius, en: "{it} {it|seems|seem} to be thinking of something far more interesting.", ru: "{it} явно {it|думает|думают} о чём-то куда более занятном."}
      - {if: it is of-pisces, en: "{it} {it|smiles|smile} as if you were an old friend from a dream.", ru: "{it} {it|улыбается|улыбаются} тебе, как знакомому из сна."}
      - {if: it is of-ophiuchus, en: "{it} {it|seems|seem} to have expected you, without pleasure.", ru: "{it}, похоже, {it|ждал|ждала|ждало|ждали} тебя — и без всякой радости."}

# Those whom a biography can name.
kinds:
  birthplace:
    kind: place
    name: {en: old home, ru: родной дом}
    is: [being, native, settled, undisturbed]
    holds: [bed, hearth, bread]
    text:
      en: The door still sticks in the same place. Everything is smaller than you left it, and there is always a supper and a bed.
      ru: Дверь заедает всё там же. Всё стало меньше, чем помнилось, но ужин и постель найдутся всегда.
  kin: {kind: person, name: {en: relative, ru: родственник}, is: [friendly, hireable], rank: common}
  sister: {kind: kin, name: {en: sister, ru: сестра}, is: [female]}
  brother: {kind: kin, name: {en: brother, ru: брат}, is: [male]}
  mother: {kind: kin, name: {en: mother, ru: мать}, is: [female]}
  father: {kind: kin, name: {en: father, ru: отец}, is: [male]}
  grandmother: {kind: kin, name: {en: grandmother, ru: бабушка}, is: [female]}
  uncle: {kind: kin, name: {en: uncle, ru: дядя}, is: [male]}
  wife: {kind: kin, name: {en: wife, ru: жена}, is: [female]}
  husband: {kind: kin, name: {en: husband, ru: муж}, is: [male]}
  teacher: {kind: kin, name: {en: teacher, ru: наставник}, is: [male]}
  old-friend: {kind: kin, name: {en: old friend, ru: старый друг}, is: [male]}
  grandfather: {kind: kin, name: {en: grandfather, ru: дед}, is: [male]}
  aunt: {kind: kin, name: {en: aunt, ru: тётя}, is: [female]}
  cousin: {kind: kin, name: {en: cousin, ru: кузен}, is: [male]}
  son: {kind: kin, name: {en: son, ru: сын}, is: [male]}
  daughter: {kind: kin, name: {en: daughter, ru: дочь}, is: [female]}
  sweetheart: {kind: kin, name: {en: sweetheart, ru: любовь}}
  creditor: {kind: person, name: {en: creditor, ru: кредитор}, is: [wary, greedy], rank: common}
  rival: {kind: person, name: {en: rival, ru: соперник}, is: [wary, proud], rank: common}
