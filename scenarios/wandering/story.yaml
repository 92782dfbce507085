# The chapters. Two are at home in Being; four each win a Power-holder's seal in an alien realm; then
# the seals are forged into a blade, and carried to the villain.

traits:
  false-starts: {} # crossings that have failed since the last one that didn't
  undone: {} # the villain has been stopped

kinds:
  bane: {kind: sword, name: {en: blade of four seals, ru: клинок четырёх печатей}, is: [enchanted], material: silver, weight: 1}
  mantle: {kind: item, name: {en: mantle of Power, ru: мантия Силы}, is: [wearable, enchanted], weight: 0}
  seal-case: {kind: relic, name: {en: seal casket, ru: ларец с печатью}}
  parcel-kind: {kind: item, name: {en: parcel, ru: свёрток}, weight: 0.2}
  forge: {kind: hearth, name: {en: forge, ru: горн}, words: {en: [anvil, bellows, metal, work, edge], ru: [наковальня, мехи, заготовка]}}
  village-smith: {kind: smith, name: {en: smith, ru: кузнец}, called: men}

modifiers:
  # Without this, a hero with no gift for rites could find every step of one hopeless.
  - when: act is challenge and act is ritual|performing and not hero covers ritual and not hero covers performing
    if: into-being is active or into-heaven is active or into-hell is active or into-limits is active or into-madness is active or into-enchantment is active
    name: {en: your teacher's drill, ru: выучка наставника}
    adds: {roll: 3}
  - when: blow is melee and tool is bane and target is villain
    name: {en: the four seals, ru: четыре печати}
    adds: {roll: 4, damage: 8}

factors:
  - when: hero is resolved and villain is in here and act is challenge|combat
    kind: state
    weight: 1
    because: {en: you keep your vows, ru: ты держишь клятвы}
  - when: act is challenge and villain is in here and gear is bane and gear is not cracked
    kind: tool
    weight: 2
    because: {en: the four seals weigh on your side, ru: четыре печати на твоей стороне}
  - when: act is hammering|stoking|quenching|honing and mention is smith
    kind: state
    weight: 1
    rests: mention
    because: {en: "{mention} lends a hand", ru: "{mention} помогает"}

threads:
  beginning:
    chapter: {en: Close to home, ru: У самого дома}
    stages:
      - do: cross being
      - cast: {home: here, town: here}
        do: hero is setting-out; draw villain; draw mentor; draw first-shape
        until: hero is through|shirking
      - do: >-
          hero is not setting-out; stop turning-away; if hero is not through then start own-road;
          if hero is through then draw homeward

  the-road:
    chapter: {en: The road, ru: Дорога}
    stages:
      - cast: {town: nearby settled, holder: mentor}
        do: move holder to town
      - do: draw own-thread; draw biography
        goal: {en: "find {holder} at {town}.", ru: "найти {holder:acc} в {town:loc}."}
        hint: &greet {en: "Try “talk to {holder}”.", ru: "Попробуй «поговорить с {holder:ins}»."}
        at: holder
        until: holder is greeted|downed
      - do: if holder is not downed then holder is counterpart; if holder is not downed then start apprenticeship
        goal: {en: "talk {holder} into teaching you the Wandering.", ru: "уговорить {holder:acc} научить тебя Странствию."}
        at: holder
        until: holder is satisfied|downed
      - do: holder is not counterpart; hero is sorcerer; start doom; draw next-realm
        say:
          en: >-
            The Wandering takes an afternoon to learn: the six realms are one place seen six ways, and any
            common act, done as a rite, can turn your eyes. Only a blade forged from the seals of four
            other Power-holders will weigh with {villain}.
          ru: >-
            Странствию учатся за полдня: шесть миров — одно и то же место, увиденное по-разному, и любое
            простое дело, если сделать его обрядом, поворачивает взгляд. А против {villain:gen} поможет только
            клинок, скованный из печатей четырёх других Обладающих Силой.

  a-realm:
    chapter:
      - {if: holder is of-heaven, en: Heaven, ru: Небеса}
      - {if: holder is of-hell, en: Hell, ru: Преисподняя}
      - {if: holder is of-limits, en: The Limits, ru: Пределы}
      - {if: holder is of-madness, en: Madness, ru: Безумие}
      - {if: holder is of-enchantment, en: Enchantment, ru: Чары}
    stages:
      - do: if hero.seals = 2 then draw sent-across
        goal: &crossing
          - {if: holder is of-heaven, en: "cross into Heaven, the realm of {holder}.", ru: "перейти на Небеса, во владения {holder:gen}."}
          - {if: holder is of-hell, en: "cross into Hell, the realm of {holder}.", ru: "перейти в Преисподнюю, во владения {holder:gen}."}
          - {if: holder is of-limits, en: "cross into the Limits, the realm of {holder}.", ru: "перейти в Пределы, во владения {holder:gen}."}
          - {if: holder is of-madness, en: "cross into Madness, the realm of {holder}.", ru: "перейти в Безумие, во владения {holder:gen}."}
          - {if: holder is of-enchantment, en: "cross into Enchantment, the realm of {holder}.", ru: "перейти в Чары, во владения {holder:gen}."}
        hint: &rite
          - {if: holder is of-heaven, en: "Try “cross into Heaven”.", ru: "Попробуй «перейти на Небеса»."}
          - {if: holder is of-hell, en: "Try “cross into Hell”.", ru: "Попробуй «перейти в Преисподнюю»."}
          - {if: holder is of-limits, en: "Try “cross into the Limits”.", ru: "Попробуй «перейти в Пределы»."}
          - {if: holder is of-madness, en: "Try “cross into Madness”.", ru: "Попробуй «перейти в Безумие»."}
          - {if: holder is of-enchantment, en: "Try “cross into Enchantment”.", ru: "Попробуй «перейти в Чары»."}
        until: &arrived >-
          holder is of-heaven and here is heaven or holder is of-hell and here is hell or holder is of-limits and here is limits
          or holder is of-madness and here is madness or holder is of-enchantment and here is enchantment
      - cast: {town: nearby settled}
        do: start doom
        goal: {en: "ask at {town} where {holder} is to be found.", ru: "разузнать в {town:loc}, где искать {holder:acc}."}
        hint:
          if: it is person and it is not hero|unaware|companion
          en: "Try “talk to {it}”."
          ru: "Попробуй «поговорить с {it:ins}»."
        at: town
        until: >-
          here is town and (it is greeted and it is not companion
          or not (it is person and it is not hero|unaware|companion))
      - do: holder is not greeted; draw seat
        goal:
          - {if: holder is in town, en: "find {holder} at {town}.", ru: "найти {holder:acc} в {town:loc}."}
          - {en: "find {holder} in the heart of {lair}.", ru: "найти {holder:acc} в глубине {lair:gen}."}
        hint: *greet
        at: holder
        until: holder is greeted|downed
      - do: hero is not through; hero is not botched; if holder is not downed then draw trial
        until: hero is through or holder is satisfied|downed
      - do: if holder is not satisfied|downed then draw trial-over
        until: holder is satisfied|downed
      - do: >-
          stop fetching; stop seeking; stop asking; stop pursuing; holder is not counterpart; make seal in hero; add 1 to hero.seals;
          draw seal-won; start doom; draw next-realm

  # A Power-holder's trial. One that is failed leads on to the fetching.
  asking:
    stages:
      - do: holder is counterpart; start audience
        goal: {en: "talk {holder} out of a seal.", ru: "выпросить у {holder:gen} печать."}
        at: holder
        until: audience is won|lost
  pursuing:
    stages:
      - do: start pursuit
        goal: {en: catch the thief., ru: догнать вора.}
        at: holder
        until: pursuit is won|lost
  seeking:
    stages:
      - cast: {lair: nearby haunt}
        goal: &lost {en: "search the ground about {lair} for the seal.", ru: "отыскать печать возле {lair:gen}."}
        at: lair
        until: here is lair
      - do: start hunt
        goal: *lost
        at: lair
        until: hunt is won|lost
  fetching:
    stages:
      - cast: {foe: new monster in lair.heart, prize: new seal-case in lair.heart}
        do: foe guards prize; if hero.seals >= 2 then foe is elite
        goal: {en: "fetch {prize} from the heart of {lair}.", ru: "добыть {prize:acc} в глубине {lair:gen}."}
        hint:
          - if: foe is in here and foe guards prize and foe is not yielding and hero is not hidden
            en: "{foe} {foe|guards|guard} it: “persuade {foe}”, “sneak up behind {foe}”, “trick {foe}” or “attack {foe}”."
            ru: "На страже {foe}: «уговорить {foe:acc}», «подкрасться к {foe:dat}», «обмануть {foe:acc}» или «атаковать {foe:acc}»."
          - {en: "Try “take {prize}”.", ru: "Попробуй «взять {prize:acc}»."}
        at: prize
        until: hero has prize
      - do: remove prize; holder is satisfied

  the-forge:
    chapter: {en: The forge, ru: Горн}
    stages:
      - goal: {en: "cross back into Being, where things stay as they are made.", ru: "вернуться в Сущее, где вещи остаются такими, какими их сделали."}
        hint: &homeward {en: Try “cross into Being”., ru: Попробуй «перейти в Сущее».}
        until: here is being
      - cast: {town: nearby settled, other: new village-smith in town, it: new forge in town}
        do: start doom
        goal: &forging {en: "forge the four seals into a blade at {town}.", ru: "сковать из четырёх печатей клинок в {town:loc}."}
        at: town
        until: here is town
      - do: start smithing
        goal: *forging
        at: town
        until: smithing is won|lost
      - cast: {holder: villain}
        do: start doom; start the-end

  the-end:
    chapter: {en: Face to face, ru: Лицом к лицу}
    stages:
      - {goal: *crossing, hint: *rite, until: *arrived}
      - cast: {lair: nearby haunt}
        do: move villain to lair.heart; villain is not greeted; start doom
        goal: {en: "face {villain} in the heart of {lair}.", ru: "встретить {villain:acc} в глубине {lair:gen}."}
        at: villain
        until: villain is in here
      - do: draw last-meeting
        goal: {en: "stop {villain}, by word, rite or blade.", ru: "остановить {villain:acc} — словом, обрядом или клинком."}
        hint:
          - if: villain is not insulted
            en: "Try “persuade {villain}”, “begin a ritual” or “attack {villain}”."
            ru: "Попробуй «уговорить {villain:acc}», «начать обряд» или «атаковать {villain:acc}»."
          - {en: "Try “begin a ritual” or “attack {villain}”.", ru: "Попробуй «начать обряд» или «атаковать {villain:acc}»."}
        at: villain
        until: villain is undone|downed|willing
      - cast: {prize: new mantle}
        do: stop doom; overcome villain; if villain is not downed then villain is calm; draw villain-undone
        goal:
          en: "put on {prize} and become a law yourself, or leave it and go home. The realms will wait as long as you like."
          ru: "надеть {prize:acc} и стать законом или оставить её и вернуться домой. Миры подождут сколько угодно."
        hint: {en: "Try “cross into Being” or “wear the mantle”.", ru: "Попробуй «перейти в Сущее» или «надеть мантию»."}
        until: here is being or hero has prize
      - do: if here is being then end homecoming; end crowned

  vow-against:
    side: true
    stages:
      - do: hero is resolved
        say: {en: "Somewhere, {villain} looks up.", ru: "Где-то {villain} поднимает голову."}
        goal: {en: "stop {villain}.", ru: "остановить {villain:acc}."}
        until: villain is undone|overcome

  # Errands, one at a time.
  delivery:
    side: true
    stages:
      - cast: {spot: nearby settled, parcel: new parcel-kind in hero}
        do: hero is errand-bound
        goal: {en: "carry {parcel} from {friend} to {spot}.", ru: "доставить {parcel:acc} от {friend:gen} в {spot:acc}."}
        at: spot
        until: here is spot or not hero has parcel
      - do: if hero has parcel then draw delivered; hero is not errand-bound
  bounty:
    side: true
    stages:
      - cast: {spot: nearby haunt, parcel: new monster in spot.heart}
        do: hero is errand-bound
        goal: {en: "rid {spot} of what lives there, for {friend}.", ru: "избавить {spot:acc} от того, кто там завёлся, по просьбе {friend:gen}."}
        hint: {en: "Try “threaten {parcel}” or “attack {parcel}”.", ru: "Попробуй «запугать {parcel:acc}» или «атаковать {parcel:acc}»."}
        at: spot.heart
        until: parcel is overcome
      - do: draw bounty-paid; hero is not errand-bound

# Practice shortens the rite.
rules:
  - {when: into-being is active and hero.seals >= 1, again: true, do: add 2 to into-being.successes; say practised}
  - {when: into-heaven is active and hero.seals >= 1, again: true, do: add 2 to into-heaven.successes; say practised}
  - {when: into-hell is active and hero.seals >= 1, again: true, do: add 2 to into-hell.successes; say practised}
  - {when: into-limits is active and hero.seals >= 1, again: true, do: add 2 to into-limits.successes; say practised}
  - {when: into-madness is active and hero.seals >= 1, again: true, do: add 2 to into-madness.successes; say practised}
  - {when: into-enchantment is active and hero.seals >= 1, again: true, do: add 2 to into-enchantment.successes; say practised}
  # So does failure, or a hero with few ways to make a rite would never cross.
  - {when: into-being is lost, again: true, do: add 1 to hero.false-starts}
  - {when: into-heaven is lost, again: true, do: add 1 to hero.false-starts}
  - {when: into-hell is lost, again: true, do: add 1 to hero.false-starts}
  - {when: into-limits is lost, again: true, do: add 1 to hero.false-starts}
  - {when: into-madness is lost, again: true, do: add 1 to hero.false-starts}
  - {when: into-enchantment is lost, again: true, do: add 1 to hero.false-starts}
  - {when: into-being is won, again: true, do: set hero.false-starts to 0}
  - {when: into-heaven is won, again: true, do: set hero.false-starts to 0}
  - {when: into-hell is won, again: true, do: set hero.false-starts to 0}
  - {when: into-limits is won, again: true, do: set hero.false-starts to 0}
  - {when: into-madness is won, again: true, do: set hero.false-starts to 0}
  - {when: into-enchantment is won, again: true, do: set hero.false-starts to 0}
  - {when: into-being is active and hero.false-starts >= 3, again: true, do: set into-being.successes to 3; say worn-thin}
  - {when: into-heaven is active and hero.false-starts >= 3, again: true, do: set into-heaven.successes to 3; say worn-thin}
  - {when: into-hell is active and hero.false-starts >= 3, again: true, do: set into-hell.successes to 3; say worn-thin}
  - {when: into-limits is active and hero.false-starts >= 3, again: true, do: set into-limits.successes to 3; say worn-thin}
  - {when: into-madness is active and hero.false-starts >= 3, again: true, do: set into-madness.successes to 3; say worn-thin}
  - {when: into-enchantment is active and hero.false-starts >= 3, again: true, do: set into-enchantment.successes to 3; say worn-thin}

texts:
  worn-thin: {en: "Your failures have worn the border thin. One success will do.", ru: "От твоих неудач граница истончилась. Хватит одного успеха."}
  practised: {en: "You have done this before, and are halfway there at once.", ru: "Тебе это уже не впервой: полпути позади сразу."}

acts:
  # However the teacher is asked, the lesson has to be argued for.
  - when: target is holder and hero is not sorcerer and target is not greeted|counterpart|hostile|downed
    if: act is persuade or act is talk and manner is request|plea
    do: target is greeted
    say:
      en: “So you want the Wandering,” says {target}. “They all do. Why should I teach you?”
      ru: «Странствию, значит, учиться, — говорит {target}. — Все хотят. А почему я стану учить именно тебя?»
  - when: act is persuade|trade and target is villain and villain is in lair.heart and villain is not hostile|undone|insulted
    do: villain is counterpart; start reckoning
  - when: act is ritual|pray and villain is in here and villain is in lair.heart and villain is not hostile|undone and not named is realm-name
    lenient: true
    do: start binding

challenges:
  apprenticeship:
    kind: negotiation
    name: {en: plea for a lesson, ru: просьба об уроке}
    difficulty: hard
    pitched: true
    intro: {en: "Win, and the lesson is a gift. Lose, and it will have a price.", ru: "Убедишь — урок достанется даром. Нет — придётся платить."}
    success: {do: holder is satisfied; holder is friendly}
    failure:
      do: holder is satisfied; holder is creditor; if gear is money then remove gear; meet holder
      say: {en: "{holder} will teach you after all, for every coin that you have and a favour to be named.", ru: "{holder} всё же научит тебя — за все твои деньги и за услугу, которую назовёт потом."}
  audience:
    kind: negotiation
    name: {en: audience, ru: разговор с Силой}
    intro: {en: "Win, and the seal is yours. Lose, and you will be sent to earn it.", ru: "Убедишь — печать твоя. Нет — её придётся заслужить."}
    success: {do: holder is satisfied}
    failure: &sent
      cast: {lair: nearby haunt}
      do: holder is not counterpart; start fetching
      say: {en: "{holder} has heard enough. The seal is at {lair}, and you may fetch it yourself.", ru: "{holder} больше не слушает. Печать лежит в {lair:loc}: иди и возьми."}
  pursuit:
    kind: chase
    name: {en: chase, ru: погоня}
    intro: {en: "Win, and you have the seal. Lose, and the thief goes to ground.", ru: "Догонишь — печать твоя. Упустишь — вор заляжет на дно."}
    success:
      do: holder is satisfied
      say: {en: "The thief drops the seal rather than be caught with it.", ru: "Вор бросает печать, лишь бы с ней не попасться."}
    failure:
      cast: {lair: nearby haunt}
      do: start fetching
      say: {en: "The thief is gone, but you saw which way: toward {lair}.", ru: "Вор уходит, но видно куда: к {lair:dat}."}
  hunt:
    kind: search
    name: {en: search for the seal, ru: поиски печати}
    intro: {en: "Win, and you have it. Lose, and something will have found it first.", ru: "Найдёшь — она твоя. Нет — её первым найдёт кто-то другой."}
    success:
      do: holder is satisfied
      say: {en: "It was lying in plain sight, once you knew how to look.", ru: "Она лежала на виду — надо было только знать, как смотреть."}
    failure:
      do: start fetching
      say: {en: "You find the hollow where it lay, and drag marks leading inside.", ru: "Ты находишь ямку, где она лежала, и борозду, уходящую внутрь."}
  smithing:
    kind: forging
    name: {en: forging, ru: ковка}
    intro: {en: "Win, and the blade is whole. Lose, and it will cut, but lend no weight to your words.", ru: "Справишься — клинок выйдет цельным. Нет — рубить он будет, но веса твоим словам не придаст."}
    success:
      cast: {tool: new bane in hero}
      do: &forged if gear is seal then remove gear; if gear is wielded then gear is not wielded; tool is wielded
      say: {en: "It cools with four colours in it, none of them local.", ru: "Клинок остывает, отливая четырьмя нездешними цветами."}
      recall: {en: "At {town} they still show the anvil.", ru: "В {town:loc} до сих пор показывают ту наковальню."}
    failure:
      cast: {tool: new bane in hero}
      do: [*forged, tool is cracked]
      say: {en: It cools with a crack down its length. It will have to do., ru: Клинок остывает с трещиной во всю длину. Другого не будет.}
  reckoning:
    kind: negotiation
    name: {en: reckoning, ru: последний разговор}
    successes: 5
    difficulty: very-hard
    intro: {en: "Win, and it ends without a blow. Lose, and there will be no more talk.", ru: "Убедишь — обойдётся без крови. Нет — разговоров больше не будет."}
    success:
      do: villain is not counterpart; villain is undone
      recall: {en: "{villain} was talked out of it, which no song has ever made sound likely.", ru: "{villain:acc} удалось уговорить, и ни одна песня не сумела сделать это правдоподобным."}
    failure:
      do: villain is not counterpart; villain is insulted
      say: {en: "{villain} has done with listening.", ru: "{villain} больше ничего не желает слышать."}
  binding:
    kind: ritual
    name: {en: binding, ru: обряд оков}
    successes: 5
    intro: {en: "Win, and the Power is bound. Lose, and it will be on you.", ru: "Справишься — Сила будет скована. Нет — она обрушится на тебя."}
    success:
      do: villain is undone
      recall: {en: "{villain} stays bound by a rite made of ordinary things.", ru: "{villain:acc} и поныне держит обряд, сложенный из простых дел."}
    failure: {do: villain is hostile}

clocks:
  doom:
    name: {en: "The work of {villain}", ru: "Замысел {villain:gen}"}
    days: 6
    steps:
      - {do: draw doom}
      - {do: draw doom}
      - {do: draw doom}
      - {do: draw doom}
      - {do: draw doom}
      - {do: end overrun}

tables:
  vow:
    - if: topic is villain
      words: {en: ["+stop|kill|slay|defeat|destroy|beat|end"], ru: ["+остановить|убить|одолеть|победить|уничтожить"]}
      do: start vow-against
  villain:
    - cast: {villain: lord-of-heaven}
    - cast: {villain: lord-of-hell}
    - cast: {villain: lord-of-limits}
    - cast: {villain: lord-of-madness}
    - cast: {villain: lord-of-enchantment}
  next-realm:
    - {if: villain is not of-heaven, once: true, cast: {holder: lord-of-heaven}, do: start a-realm}
    - {if: villain is not of-hell, once: true, cast: {holder: lord-of-hell}, do: start a-realm}
    - {if: villain is not of-limits, once: true, cast: {holder: lord-of-limits}, do: start a-realm}
    - {if: villain is not of-madness, once: true, cast: {holder: lord-of-madness}, do: start a-realm}
    - {if: villain is not of-enchantment, once: true, cast: {holder: lord-of-enchantment}, do: start a-realm}
    - {if: hero.seals >= 4, do: start the-forge}
  homeward:
    - {if: prize is relic, do: hero is roaming; start doom; start the-road}
    - {if: not prize is relic, do: hero is roaming; draw first-pay; draw tidings; start doom; start the-road}
  sent-across:
    - {if: holder is of-heaven, do: cross heaven, say: &sent-across {en: "Two seals are heavy enough to fall through the world by themselves. You only have to hold on.", ru: "Две печати так тяжелы, что проваливаются сквозь мир сами. Остаётся только держаться."}}
    - {if: holder is of-hell, do: cross hell, say: *sent-across}
    - {if: holder is of-limits, do: cross limits, say: *sent-across}
    - {if: holder is of-madness, do: cross madness, say: *sent-across}
    - {if: holder is of-enchantment, do: cross enchantment, say: *sent-across}
  seat:
    - cast: {town: nearby settled}
      do: move holder to town
      en: ["You are pointed on to {town}.", "{holder} was last heard of at {town}."]
      ru: ["Тебя отсылают дальше, в {town:acc}.", "Последний раз о {holder:prep} слышали в {town:loc}."]
    - cast: {lair: nearby haunt}
      do: move holder to lair.heart
      en: ["{holder}, you learn, holds court at {lair}.", "Everyone knows that {holder} is at {lair}, and nobody goes there."]
      ru: ["Оказывается, {holder} принимает в {lair:loc}.", "Все знают, что {holder} в {lair:loc}, и никто туда не ходит."]
  trial:
    - once: true
      do: start asking
      en: "{holder} has the seal to hand, and sees no reason to part with it."
      ru: "Печать у {holder:gen} под рукой, но причин расставаться с ней нет."
    - once: true
      do: start pursuing
      en: "{holder} holds out the seal, and someone darts between you and is off with it."
      ru: "{holder} протягивает печать, но кто-то шмыгает между вами и уносит её."
    - once: true
      do: start seeking
      en: "{holder} would give you the seal, but it was lost an age ago."
      ru: "{holder} и {holder|отдал|отдала|отдало|отдали} бы печать, да она давным-давно потеряна."
