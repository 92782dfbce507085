endings:
  it-passes:
    result: won
    say:
      - en: “Dare,” you say. She puts it on, and you can't think where you have seen her before. The flowers on the grave go brown. A long way off, a boat lifts.
        ru: «Посмей», — говоришь ты. Она накидывает шаль, и ты уже не можешь вспомнить, откуда знаешь это лицо. Цветы на могиле буреют. Где-то очень далеко снимается с песка лодка.
      - if: hero is not griefless
        en: By spring you can cross the weir. By the next you have lost his voice. It is a theft, just as Hedda said, and you would ask for it again.
        ru: К весне ты уже можешь ходить по плотине. К следующей — не помнишь его голоса. Это кража, Рогнеда была права, и ты {hero|попросил|попросила|попросило|попросили} бы о ней снова.
      - if: hero is griefless
        en: Everyone weeps, and mends. You hold their coats. Yours is in a drawer in Hell, as good as new.
        ru: Все плачут и выздоравливают. Ты стоишь в сторонке. Твоё горе лежит в Преисподней, в ящике, как новенькое.
      - if: meadow-battle is won
        en: The wounds from the meadow close. Some of the graves from it are dug next to his.
        ru: Раны, полученные на лугу, затягиваются. Несколько могил с того дня — рядом с Митиной.
      - {en: "That night Mother says that the soup has gone cold, and sleeps for two days.", ru: "Вечером мать замечает, что суп остыл, и спит двое суток."}
  grey-shawl:
    result: won
    say:
      - en: It weighs nothing, and then you feel where everybody hurts. You start with Kit. It is one step, and this time you take it.
        ru: Шаль ничего не весит, а потом ты чувствуешь, где у кого болит. Начинаешь ты с Мити. До него один шаг, и на этот раз ты успеваешь.
      - if: hero is not griefless
        en: You are slower at the work than she was. You ask first, and when they say don't you dare, you sit down and wait with them.
        ru: Работаешь ты медленнее, чем она. Сначала спрашиваешь, а когда слышишь «не смей», садишься рядом и ждёшь.
      - if: hero is griefless
        en: You are very quick at the work, having no idea what it costs. Widows are dancing within the week. People begin to leave you off the gravestones.
        ru: Работаешь ты очень быстро, потому что не знаешь, чего это стоит. Вдовы пляшут через неделю. На могилах тебя больше не зовут.
      - en: Sedge stays on in your bed at Withy, and grows old, with great interest. Mother sometimes lays a third place, and can't think who for.
        ru: Осока остаётся в Ракитовке, спит на твоей лавке и с большим любопытством стареет. Мать иногда ставит третью миску и не может вспомнить, для кого.
  vigil:
    result: lost
    say:
      - en: Hedda holds her candle to the fringe. It is the last thing in the world that ever burns away.
        ru: Рогнеда подносит свечу к бахроме. Это последняя вещь на свете, которая сгорает дотла.
      - en: You keep him. You keep every freckle, and the sound of the splash. Nobody is ever forgotten again, and no fever breaks, and the rows on the grey shore get longer.
        ru: Он остаётся с тобой. Каждая веснушка, и тот всплеск. Никого больше не забывают, и ни у кого не спадает жар, и ряды на сером берегу становятся всё длиннее.
      - {en: The soup is still hot., ru: Суп всё ещё горячий.}
  by-hand:
    result: won
    say:
      - en: >-
          It tears like any old wool. You keep a thread, and pass the rest along, and there turns out to be enough. Nothing will pass by itself any more. It
          will have to be done, by each for their own, as a rite: a thread tied on, and worn, and one day untied.
        ru: >-
          Она рвётся, как любая старая шерсть. Ты оставляешь себе нитку, остальное передаёшь дальше, и хватает на всех. Само теперь ничего не пройдёт. Это
          придётся делать — каждому за себя, как обряд: повязать нитку, носить и однажды развязать.
      - if: hedda is relenting
        en: Hedda unties hers first, there and then, because he is too hot.
        ru: "Рогнеда развязывает свою первой, тут же: ему ведь жарко."
      - if: hedda is not relenting
        en: Hedda wears hers for nine more days, and then can't bear it for him.
        ru: Рогнеда носит свою ещё девять дней, а потом не выдерживает — ради него.
      - {if: hero has handbell, en: "You ring the handbell, and listen to the very end.", ru: Ты звонишь в колокольчик и дослушиваешь до самого конца.}
      - en: You let the drowning go, and keep his voice. A long way off, a boat lifts. At home Mother sits down at Kit's place, and she and you and Sedge eat the soup.
        ru: Ты отпускаешь реку, а голос оставляешь себе. Где-то очень далеко снимается с песка лодка. Дома мать садится на Митино место, и вы втроём с Осокой съедаете суп.
