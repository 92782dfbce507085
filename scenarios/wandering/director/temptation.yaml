# Halfway through, the villain comes in person with an offer.

traits:
  favoured: {name: {en: in the enemy's favour, ru: в милости у врага}}

factors:
  - {when: hero is favoured and act is challenge and not villain is in here, kind: state, weight: 1, because: {en: "{villain} smooths your way", ru: "{villain} стелет тебе дорогу"}}
  - {when: hero is favoured and villain is in here, kind: state, weight: -2, because: {en: "you took the gift of {villain}", ru: "на тебе дар {villain:gen}"}}

rules:
  - when: hero.seals >= 2 and here is settled and here is not contested and holder is not greeted and not it is hostile
    do: start the-offer

tables:
  lost-days:
    - {do: draw doom}

dilemmas:
  the-offer:
    say:
      - {if: villain is of-heaven, en: "A child tugs your sleeve, and speaks with the voice of {villain}. “You look so tired. Let me say that your road is easy, and it will be. Or don't, and I shall say something kind about {home}.”", ru: "Ребёнок тянет тебя за рукав и говорит голосом {villain:gen}: «Как же тебе тяжело. Позволь сказать, что твой путь лёгок, — и он станет лёгок. А нет, так я скажу что-нибудь ласковое про {home:acc}»."}
      - {if: villain is of-hell, en: "{villain} is at the next table, and has paid for your dinner. “I like to back both sides. A line of credit, good until we meet. Otherwise I must call in {home} early.”", ru: "За соседним столом сидит {villain}, и твой обед уже оплачен. «Я люблю ставить на обе стороны. Открываю тебе кредит до нашей встречи. Иначе придётся досрочно взыскать с {home:gen}»."}
      - {if: villain is of-limits, en: "The street empties, and {villain} is what is left. “I can spare you some strength. It has to come from somewhere: from the day when you'll need it. Or I can take what I'm short from {home}.”", ru: "Улица пустеет, и остаётся только {villain}. «Могу уделить тебе сил. Откуда-то их надо взять — из того дня, когда они тебе понадобятся. Или доберу недостачу с {home:gen}»."}
      - {if: villain is of-madness, en: "Your own left boot clears its throat, and is {villain}. “I'm going to help you! Nobody will expect it. Say no, and I'll be so bored that I'll have to visit {home}.”", ru: "Твой левый сапог откашливается и оказывается {villain:ins}. «Я буду тебе помогать! Этого никто не ждёт. А откажешься — мне станет так скучно, что придётся навестить {home:acc}»."}
      - {en: "An old beggar at the well is, of course, {villain}. “This is where I tempt you. Take the gift, and prosper until the last page. Refuse, and I burn {home}: it does so help the middle.”", ru: "Нищая у колодца — это, разумеется, {villain}. «Здесь я тебя искушаю. Возьмёшь дар — будет тебе удача до последней страницы. Откажешься — пострадает {home}: это так оживляет середину»."}
    options:
      - line: {en: take the gift, ru: принять дар}
        grave: true
        means: [accepting]
        words: {en: [accept|agree], ru: [принимать|согласиться|соглашаться|согласен]}
        do: hero is favoured
        say: {en: "It settles on you like a warm coat, with somebody's hand still in the pocket.", ru: "Дар ложится на плечи, как тёплая шуба, в кармане которой осталась чужая рука."}
        recall: {en: "You leave out of the story what you took from {villain}.", ru: "О том, что было принято от {villain:gen}, ты не рассказываешь."}
      - line: {en: refuse, ru: отказаться}
        means: [refusing]
        words: {en: [decline|never|no], ru: [отказываюсь|нет|никогда]}
        do: &spurned draw doom; hero is resolved
        say: &answer {en: "You are alone. It is not long before there is news.", ru: "Рядом никого. Вести не заставляют себя ждать."}
        recall: {en: "{home} paid for your refusal, and has never mentioned it.", ru: "За твой отказ заплатили в {home:loc} и ни разу об этом не напомнили."}
    left: {do: *spurned, say: *answer}
