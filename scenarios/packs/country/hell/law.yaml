# Everything has a price: what a failure costs, what a guest is charged, and the way in.

traits:
  hell-lien: {name: {en: short of a pledged knack, ru: со сноровкой в залоге}, lasts: 60}
  hell-receipted: {name: {en: in good credit, ru: на хорошем счету}, lasts: 28800}
  hell-eye: {name: {en: with an appraiser's eye, ru: с глазом ростовщика}}
  hell-shadowless: {name: {en: without a shadow, ru: без тени}}
  hell-brass-voice: {name: {en: brass-voiced, ru: с медным голосом}}

factors:
  - when: realm is hell and act is charm|calm
    kind: realm
    weight: -1
    because: {en: kind words are not legal tender, ru: добрые слова здесь к оплате не принимают}
  - when: realm is hell and act is steal
    kind: realm
    weight: -1
    because: {en: everything in Hell has been counted, ru: в Преисподней всё пересчитано}
  - {when: hero.hell-debt > 10 and target is hell-folk and act is social, kind: state, weight: -1, because: {en: they know what you owe, ru: о твоём долге знают}}
  - {when: hero is hell-lien and act is craft, kind: state, weight: -1, because: {en: your knack is in pawn, ru: твоя сноровка в залоге}}
  - {when: hero is hell-receipted and act is haggling|threats, kind: state, weight: 1, because: {en: your credit is good, ru: ты на хорошем счету}}
  - {when: hero is hell-eye and act is haggling, kind: state, weight: 1, because: {en: you see what everything costs, ru: "ты видишь, что почём"}}
  - {when: hero is hell-eye and act is coaxing, kind: state, weight: -1, because: {en: people feel themselves being priced, ru: "люди чувствуют, что к ним прицениваются"}}
  - {when: hero is hell-shadowless and act is sneaking, kind: state, weight: 1, because: {en: no shadow gives you away, ru: тень тебя не выдаст}}
  - {when: hero is hell-shadowless and act is animals|lying, kind: state, weight: -1, because: {en: nothing trusts the shadowless, ru: "тому, кто без тени, не доверяют"}}
  - {when: hero is hell-brass-voice and act is threats|command, kind: state, weight: 1, because: {en: you sound like a final demand, ru: твой голос звучит как последнее предупреждение}}
  - {when: hero is hell-brass-voice and act is performing, kind: state, weight: -1, because: {en: there is no music left in your voice, ru: в голосе не осталось музыки}}

tables:
  failure:
    - {if: here is hell, do: add 1 to hero.hell-debt, en: "Attempts are charged whether or not they work: one coin, on account.", ru: "Попытка оплачивается независимо от исхода: монета в долг."}
    - {if: here is hell and gear is coins, do: spend gear, en: "A coin climbs out of your purse and rolls off to whoever bet against you.", ru: "Из кошелька выбирается монета и катится к тому, кто ставил против тебя."}
    - {if: here is hell and act is craft, do: hero is hell-lien, en: "Your fingers go numb. The knack is being held for a while, against damages.", ru: "Пальцы немеют: сноровку на время удержали в счёт ущерба."}
    - {if: here is hell and act is social and target is person, do: add 2 to hero.hell-debt, en: "{target} bills you two coins for {target:his} time. It goes on your account.", ru: "{target} выставляет две монеты за потраченное время. Их пишут тебе в долг."}
    - {if: here is hell, do: noise 3, en: "A bell rings, and a voice announces your new, lower value.", ru: "Звякает колокол, и чей-то голос объявляет твою новую, сниженную цену."}
    - {if: here is hell, do: pass 30, en: "A form drops from above. Nothing will let go of you until it is filled in.", ru: "Сверху падает бланк и липнет к рукам, пока ты его не заполнишь."}

  taint:
    - {if: here is hell, do: add 2 to hero.hell-debt, en: "There is a bill under your tongue. “Air, one day: two coins.” It goes on your account.", ru: "Под языком обнаруживается счёт: «Воздух, сутки — две монеты». Записано в долг."}
    - {if: here is hell, do: add 2 to hero.hell-debt, en: "Your footprints have been measured, and two coins put on your account for the dents.", ru: "Твои следы обмерили и записали за вмятины две монеты долга."}
    - {if: here is hell, do: add 3 to hero.hell-debt, en: "The dream that you had was somebody's property. You owe three coins more.", ru: "Сон, который тебе снился, оказался чужой собственностью. Долг вырос на три монеты."}
    - {if: here is hell, do: add 2 to hero.hell-debt, en: "Two red strokes have come up on your wrist: two coins owed, for the use of a pulse.", ru: "На запястье проступили две красные чёрточки: две монеты долга за пользование пульсом."}
    - {if: here is hell and hero.hell-debt > 0, do: add 3 to hero.hell-debt, en: "Your debt has littered in the night. Three coins, all healthy.", ru: "Ночью твой долг окотился. Три монеты, все здоровенькие."}
    - {if: here is hell, do: add 2 to hero.hell-debt, en: "You catch yourself admiring the sunrise, too late. Two coins, on account.", ru: "Ты ловишь себя на том, что любуешься рассветом. Поздно: две монеты в долг."}
    - {if: here is hell, do: add 3 to hero.hell-debt, en: "Your name turns out to have been in use before. You owe three coins for the licence.", ru: "Выясняется, что твоё имя уже носили до тебя. За право пользования — три монеты в долг."}
    - {if: here is hell, do: add 2 to hero.hell-debt, en: "A note says that there is no charge today. The note is two coins, on account.", ru: "Приходит извещение, что за сегодня ничего не начислено. Извещение стоит две монеты, в долг."}
  taint-mark:
    - if: here is hell and hero is not hell-eye
      once: true
      do: hero is hell-eye; add 3 to hero.hell-debt
      en: "Small figures appear on everything, faces too. You will bargain better and be liked less. The fitting is three coins, on account."
      ru: "На всём вокруг проступают мелкие цифры, даже на лицах. Торговаться станет легче, нравиться — труднее. За установку три монеты в долг."
      recall: {en: "You always knew what your friends would fetch, and never told them.", ru: "Ты до конца дней {hero|знал|знала|знало|знали}, сколько дадут за каждого из друзей, но им не {hero|говорил|говорила|говорило|говорили}."}
    - if: here is hell and hero is hell-eye
      once: true
      do: hero is hell-shadowless; add 3 to hero.hell-debt
      en: "Your shadow is rolled up and taken as security, and you owe three coins for storage. You will be harder to spot, and to trust."
      ru: "Твою тень скатывают и уносят в залог, за хранение — три монеты в долг. Заметить тебя теперь труднее, поверить тебе — тоже."
      recall: {en: "Your shadow still hangs in a cupboard in Hell, with a ticket on it.", ru: "Твоя тень так и висит в Преисподней, в шкафу, с квитанцией."}
    - if: here is hell and hero is hell-shadowless
      once: true
      do: hero is hell-brass-voice; add 3 to hero.hell-debt
      en: "Your voice is repossessed, and a brass one left at three coins, on account. It gives orders beautifully and can't sing."
      ru: "Твой голос изымают, а взамен оставляют медный, за три монеты в долг. Приказывает он превосходно, а петь не умеет."
      recall: {en: "When you said good morning, people reached for their purses.", ru: "Стоило тебе поздороваться, и люди тянулись к кошелькам."}

  into-hell:
    - {en: "Somewhere a bead clicks along a wire. An account has been opened in your name.", ru: "Где-то щёлкает костяшка счётов. На твоё имя открыта страница."}
    - {en: "Nothing moves, but everything is suddenly somebody's. So is the breath that you are holding.", ru: "Всё остаётся на местах, но вдруг становится чьим-то. Даже воздух у тебя в груди."}
    - {en: "“Welcome,” says a voice. “The first step is free.” You have already taken two.", ru: "«Добро пожаловать, — говорит кто-то. — Первый шаг бесплатно». Ты уже на втором."}
  crossing-progress:
    - {if: into-hell is active, en: "Your mouth tastes of small change.", ru: "Во рту появляется привкус мелочи."}
    - {if: into-hell is active, en: "A paper tag has grown on the nearest weed.", ru: "На ближайшей былинке вырастает ярлычок."}
    - {if: into-hell is active, en: "Something lifts you an inch, and notes the weight.", ru: "Что-то приподнимает тебя на вершок и записывает вес."}
    - {if: into-hell is active, en: "You remember, exactly, who still owes you for a drink.", ru: "Ты вдруг точно вспоминаешь, кто и сколько не отдал тебе за выпивку."}
    - {if: into-hell is active, en: "The horizon is ruled twice, in red.", ru: "Горизонт подчёркивают двойной красной чертой."}
  crossing-setback:
    - {if: into-hell is active, en: "A shutter comes down. Your terms were not good enough.", ru: "Где-то захлопывают окошко: твои условия не устроили."}
    - {if: into-hell is active, do: add 1 to hero.hell-debt, en: "Your application is refused, and you owe Hell a coin for it.", ru: "Прошение отклонено, и за это с тебя причитается монета."}
    - {if: into-hell is active, en: "Somebody bites your effort, and hands it back.", ru: "Твоё старание пробуют на зуб и возвращают."}
