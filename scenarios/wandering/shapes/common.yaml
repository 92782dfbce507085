# A shape is a plot that can open the game or be a Power-holder's trial, and is used once in a game.
# It plays at `town`, and ends by making the hero `through`, and `botched` too if it went badly.

traits:
  setting-out: {} # the first chapter is still on
  through: {}
  botched: {}
  shirking: {} # turned the first trouble down
  sent-out: {} # the first trouble leads away from home
  had-mystery: {}
  had-siege: {}
  had-escort: {}
  had-heist: {}
  had-feud: {}
  had-hunt: {}

kinds:
  goodman: {kind: person, name: {en: neighbour, ru: сосед}, called: men, is: [male, storied], rank: minion}
  goodwife: {kind: person, name: {en: neighbour, ru: соседка}, called: women, is: [female, storied], rank: minion}

tables:
  first-shape:
    - {dealt: true, do: start theft}
    - {dealt: true, do: start mystery}
    - {dealt: true, do: start siege}
    - {dealt: true, do: start escort}
    - {dealt: true, do: start heist}
    - {dealt: true, do: start feud}
    - {dealt: true, do: start beast-hunt}
  trial:
    - if: hero is not had-mystery
      cast: &at-hand {town: nearby settled}
      do: start mystery
      en: "{holder} will trade the seal for an answer. Something has been done at {town}, and a law can't be seen to guess."
      ru: "{holder} отдаст печать за ответ. В {town:loc} кое-что натворили, а закону не к лицу гадать."
    - if: hero is not had-siege
      cast: *at-hand
      do: start siege
      en: "{villain} has sent an army against {town}. {holder} may not lift a hand against an equal, but would be glad if somebody did."
      ru: "{villain} шлёт войско на {town:acc}. {holder:dat} нельзя поднять руку на ровню, но за чужую руку печати не жалко."
    - if: hero is not had-escort
      cast: {town: here}
      do: start escort
      en: "{holder} has somebody who must be got away from here, by someone of no importance. The seal is the fare."
      ru: "{holder:dat} нужно, чтобы отсюда кое-кого вывел человек незаметный. Плата — печать."
    - if: hero is not had-heist
      cast: *at-hand
      do: start heist
      en: "There is a paper at {town} that {holder} can't be known to want. For that, the seal."
      ru: "В {town:loc} лежит бумага, которой {holder:dat} не подобает интересоваться. За неё — печать."
    - if: hero is not had-feud
      cast: *at-hand
      do: start feud
      en: "Two households at {town} have been appealing to {holder} daily for an age. Make it stop, and the seal is yours."
      ru: "Два дома в {town:loc} целую вечность каждый день жалуются {holder:dat} друг на друга. Прекрати это, и печать твоя."
    - if: hero is not had-hunt
      cast: *at-hand
      do: start beast-hunt
      en: "Something is loose near {town} that obeys no law, and {holder} takes it personally."
      ru: "Возле {town:gen} бродит нечто, не признающее никакого закона, и {holder} принимает это на свой счёт."
  trial-over:
    - {if: hero is not botched, do: holder is satisfied}
    - if: hero is botched
      cast: {lair: nearby haunt}
      do: start fetching
      en: "Word comes from {holder}: that was not what was asked. The seal has been left in {lair}, with something sitting on it."
      ru: "От {holder:gen} приходит весть: просили не об этом. Печать оставлена в {lair:loc}, и на ней кто-то сидит."
  first-pay:
    - {if: hero is botched, en: "Nobody thanks you, and nobody quite meets your eye.", ru: "Тебя не благодарят и стараются не встречаться с тобой глазами."}
    - {if: hero is not botched, do: draw six-coins; make rations in hero, en: "A hat goes round, and comes to you with six coins and some food in it.", ru: "По кругу пускают шапку, и она доходит до тебя с шестью монетами и снедью."}
  tidings:
    - {if: villain is of-heaven, en: "That night everyone dreams the same calm voice, saying that all is well; and in the morning two people can't remember what they wanted. The old women know it: {villain}, of Heaven, means to talk Being into peace. Only someone who knows the Wandering could go and argue.", ru: "Ночью всем снится один и тот же спокойный голос: «Всё хорошо». Наутро двое не могут вспомнить, чего хотели. Старухи узнают его: это {villain} с Небес уговаривает Сущее упокоиться. Пойти и возразить может только тот, кто знает Странствие."}
    - {if: villain is of-hell, en: "In the morning there is a lot number on the well, the church and the cat. The old women know the hand: {villain}, of Hell, is drawing up the bill for all Being, and this trouble was only the survey. Only someone who knows the Wandering could go and dispute it.", ru: "Наутро на колодце, на церкви и на кошке стоят номера по описи. Старухи узнают почерк: {villain} из Преисподней составляет счёт всему Сущему, а эта беда была только осмотром. Оспорить счёт может лишь тот, кто знает Странствие."}
    - {if: villain is of-limits, en: "The next day is a quarter of an hour short, and nobody can find where it went. The old women know the signs: {villain}, of the Limits, is turning Being down like a lamp. Only someone who knows the Wandering could go and object.", ru: "Следующий день выходит на четверть часа короче, и куда она делась, не найти. Старухи знают приметы: {villain} из Пределов прикручивает Сущее, как лампу. Пойти и возразить может только тот, кто знает Странствие."}
    - {if: villain is of-madness, en: "Next morning the cock crows in Latin, and no two cups match. The old women know the signs: {villain}, of Madness, is tired of Being saying the same thing every day. Only someone who knows the Wandering could go and complain.", ru: "Наутро петух кричит по-латыни, и в доме не сыскать двух одинаковых чашек. Старухи знают приметы: {villain:dat} из Безумия наскучило, что Сущее каждый день твердит одно и то же. Пожаловаться может только тот, кто знает Странствие."}
    - {if: villain is of-enchantment, en: "Next day everything happens three times, and the third time works. The old women know the signs: {villain}, of Enchantment, is making Being into a tale, and this was the first chapter. Only someone who knows the Wandering could go and ask about the last.", ru: "Назавтра всё случается трижды и удаётся с третьего раза. Старухи знают приметы: {villain} из Чар делает из Сущего сказку, и это была присказка. Спросить, чем кончится, может только тот, кто знает Странствие."}

rules:
  - {when: hero is setting-out and here is hex and here is not home, do: hero is roaming}
  # The first trouble waits five days for a hero who has walked away, and twenty for one who was sent.
  - when: hero is setting-out and hero is not through and here is hex and here is not home and not it is hostile
    if: time >= 72000 and hero is not sent-out or time >= 288000
    do: hero is shirking

acts:
  - when: act is decline and hero is setting-out and hero is not through and here is home and here is not contested and not it is offering|hostile
    lenient: true
    do: start turning-away

dilemmas:
  turning-away:
    say: {en: "Nobody can make you. It will go as it goes without you, and you will hear how.", ru: "Заставить тебя никто не может. Всё пойдёт своим чередом, и ты ещё услышишь каким."}
    options:
      - {line: {en: turn my back, ru: умыть руки}, means: [leaving, refusing], words: {en: [refuse|leave|yes], ru: [отказываюсь|отказаться|ухожу|да]}, do: hero is shirking}
      - line: {en: stay and help, ru: остаться и помочь}
        means: [staying]
        words: {en: ["stay", "i|i'll help", "changed mind"], ru: ["остаться|оставаться", "помочь|помогать", "передумать"]}
        say: {en: Several people breathe out., ru: Несколько человек разом выдыхают.}
    left: {do: hero is shirking}

threads:
  own-road:
    chapter: {en: A road of your own, ru: Своя дорога}
    stages:
      - do: >-
          stop theft; stop mystery; stop siege; stop escort; stop heist; stop feud; stop beast-hunt;
          stop siege-eve; stop feud-sides; hero is roaming; hero is not shirking; hero is not on-the-scent;
          if elder is companion then elder is not companion
        cast: {town: nearby settled}
        say: {en: "{home} will have to manage. There is a road, and it goes to {town}, among other places.", ru: "В {home:loc} обойдутся без тебя. Есть дорога, и ведёт она, среди прочего, в {town:acc}."}
        goal: {en: "whatever you like. Swear a vow in your own words, ask about rumours, or look for work.", ru: "какая хочешь. Дай клятву своими словами, расспроси о слухах или поищи работу."}
        at: town
        until: here is settled and here is not home and not it is hostile
      - do: move elder to here; elder is aggrieved; draw tidings; start the-road
        say:
          - if: elder is not dead
            en: "{elder} has got here before you, with a bundle. “It went badly, since you ask. Half of {home} is on the road. I don't blame you; I have tried, but I'm too tired.”"
            ru: "{elder} уже здесь, с узелком. «Плохо кончилось, раз уж спрашиваешь. Половина {home:gen} пошла по миру. Я тебя не виню: сил нет»."
          - {en: "News of {home} has got here before you, and none of it is good.", ru: "Вести из {home:gen} опередили тебя, и хороших среди них нет."}
        recall: {en: "At {home} they remember that you were asked.", ru: "В {home:loc} помнят, что тебя просили."}
