# Madness: nothing happens twice, except what the hero has brought. The split here is the story's own.

threads:
  madness-chapter:
    chapter: {en: Nothing happens twice, ru: Ничто не повторяется}
    stages:
      - goal: {en: "follow Lull into Madness, to the Fair.", ru: "пройти за Утихой в Безумие, на Ярмарку."}
        at: roundabout
        until: here is roundabout
      - say:
          en: >-
            The roundabout has one rider. He walks along a plank, waves, and falls. He walks along a plank. Something tears: your feet are at the Fair, but your
            eyes are on the weir at home, and you are one step too far away, again, again.
          ru: >-
            На карусели один седок. Он идёт по мосткам, машет рукой и падает. Он идёт по мосткам. Что-то рвётся: ноги твои на Ярмарке, а глаза — дома, на плотине,
            и тебе не хватает одного шага, опять, опять.
        do: hero is split; hero sees being; move rider to roundabout; start unrepeating
        goal: {en: stop the same moment from coming round., ru: "сделать так, чтобы этот миг не повторился."}
        at: roundabout
        until: unrepeating is won|lost
      - do: remove rider
        goal: {en: find out where Lull went from here., ru: "узнать, куда Утиха делась отсюда."}
        clue:
          - {en: "Nothing here shows the same face twice. Yet people keep recognising somebody beside you.", ru: "Здесь ничто не показывает одного лица дважды. А между тем кого-то рядом с тобой всё время узнают."}
        hint:
          en: Try “look in the mirror”. Or say it to her face, if you have guessed.
          ru: Попробуй «посмотреть в зеркало». А если догадываешься — скажи ей это в лицо.
        at: mirror-tent
        until: hero knows who-she-is and here is madness
      - say:
          en: >-
            Nobody, with no office and no memory, wandered out of the Fair and fetched up in the reeds at Withy. You have been following her with her beside you.
            “Oh,” says Sedge. “I'm the one who takes them away. All those people. I'm the thief.” It is the kind of thing that Enchantment listens for. Briars
            come up through the ground, and she is gone.
          ru: >-
            Никто, без должности и без памяти, вышла с Ярмарки и прибилась к камышам у Ракитовки. Всю дорогу та, за кем ты идёшь, шла рядом. «Ох, — говорит Осока.
            — Так это я их отнимаю. У всех. Я воровка». Чары только и ждут таких слов. Из земли встаёт терновник, и её больше нет.
        do: sedge is not companion; sedge is storied; move sedge to thorn-tower; chart once-wood; start enchantment-chapter

traits:
  storied: {} # held by a tale

places:
  mad-fair:
    kind: waypoint
    name: {en: the Fair, ru: Ярмарка}
    realm: madness
    hex: [2, 0]
    exits: {in: roundabout, east: soup-tent}
    decor: [{en: booths, ru: балаганы}, {en: fish, ru: рыбы}]
    text:
      en: Booths that are never the same booths. It is raining small, polite fish. Everyone is keeping well away from the middle, where one tune goes round and round.
      ru: Балаганы, каждый раз другие. Идёт дождь из мелких вежливых рыб. Все держатся подальше от середины, где по кругу играют одни и те же четыре такта.
  soup-tent:
    kind: scene
    name: {en: tea tent, ru: чайный шатёр}
    realm: madness
    under: mad-fair
    exits: {west: mad-fair}
    decor: [{en: tea, ru: чай}, {en: cups, ru: чашки}]
    text: {en: "The tea is poured upward, into cups that take it personally.", ru: "Чай здесь льют снизу вверх, и чашки принимают это на свой счёт."}
  roundabout:
    kind: scene
    name: {en: roundabout, ru: карусель}
    words: {en: [carousel, merry-go-round, plank, music], ru: [мостки, музыка]}
    realm: madness
    under: mad-fair
    is: [outdoors]
    exits: {out: mad-fair, north: mirror-tent}
    text:
      - if: unrepeating is not won|lost
        en: It is built of wet green planks, and is the only thing in this realm that has ever happened twice.
        ru: Она сколочена из мокрых зелёных досок и одна во всём этом мире случается дважды.
      - {if: unrepeating is won|lost, en: "It has stopped, and is thinking of becoming a pear.", ru: Она остановилась и подумывает стать грушей.}
  mirror-tent:
    kind: scene
    name: {en: mirror tent, ru: зеркальный шатёр}
    realm: madness
    under: mad-fair
    exits: {south: roundabout}
    text:
      en: One tall mirror. Since it can't show the same thing twice, it shows people as they were the last time.
      ru: Одно высокое зеркало. Повторять оно не умеет и потому показывает каждого таким, каким он был в прошлый раз.

things:
  otherwise:
    kind: principal
    name: {en: Aunt Otherwise, ru: {name: Небылица, like: девица}}
    words: {en: [aunt, auntie, showwoman, hostess], ru: [тётка, тётушка, хозяйка]}
    in: mad-fair
    is: [female, friendly]
    glance:
      en: Aunt Otherwise, who owns the Fair today, shields her eyes from Sedge. “Not twice, dear, it's indecent.”
      ru: "Небылица, сегодняшняя хозяйка Ярмарки, заслоняется от Осоки ладонью: «Только не второй раз, милочка, это неприлично»."
    says:
      en: “Goodbye!” says Aunt Otherwise. “I've used up hello. Is that your roundabout? It came just ahead of you.”
      ru: «Прощайте! — говорит Небылица. — “Здравствуйте” я уже истратила. Это ваша карусель? Она явилась прямо перед вами».
    shrugs: {en: "“I knew that once, so of course I can't again.”", ru: "«Это я однажды уже знала, так что больше не могу»."}
  rider: {kind: backdrop, name: {en: rider, ru: седок}, words: {en: [Kit, brother, boy, heron, weir, river], ru: [Митя, брат, мальчик, цапля, плотина, река]}, text: {en: "He walks along the plank, waves, and falls.", ru: "Он идёт по мосткам, машет рукой и падает."}}
  tea-urn: {kind: inscription, name: {en: urn, ru: самовар}, in: soup-tent, text: {en: "It is engraved: WHATEVER YOU DID LAST TIME, DON'T. Now it says something else.", ru: "На нём выбито: «ЧТО БЫ ВЫ НИ ДЕЛАЛИ В ПРОШЛЫЙ РАЗ — НЕ НАДО». А теперь выбито другое."}}
  last-mirror:
    kind: sight
    name: {en: mirror, ru: зеркало}
    words: {en: [glass, reflection], ru: [отражение]}
    in: mirror-tent
    text:
      en: You are not in it, never having been here. Sedge is. She has the same scarred thumb and dragging heel, and the face that you saw across the grave.
      ru: "Тебя в нём нет: ты здесь впервые. А Осока есть. Тот же шрам на пальце, та же пятка — и лицо, которое смотрело на тебя через могилу."
    clue: who-she-is

topics:
  the-round:
    name: {en: roundabout, ru: карусель}
    words: {en: [carousel, music, stop, middle, split], ru: [музыка, остановить, середина, расщепление]}
    knower: otherwise
    say:
      en: “Somebody keeps thinking the same thought, and it's frightening the fish. Don't try to do it right this time, that's what winds it up. Do it wrong! Backwards! With your eyes shut!”
      ru: «Кто-то всё время думает одну и ту же мысль, и рыбы пугаются. Только не пытайтесь на этот раз успеть — от этого она и крутится. Сделайте не так! Задом наперёд! Зажмурившись!»
  who-she-is:
    name: {en: Lull, ru: {name: Утиха, like: купчиха}}
    words: {en: [twice], ru: [дважды]}
    about: [sedge]
    knower: otherwise
    say:
      - {if: it is not person, en: Sedge is Lull., ru: Осока и есть Утиха.}
      - {en: "“Lull? But you've brought her with you, dear. Did you want another?”", ru: "«Утиха? Так вы же её с собой привели. Вам что, ещё одну?»"}

challenges:
  unrepeating:
    name: {en: same moment, ru: {name: тот самый миг}}
    successes: 3
    failures: 3
    difficulty: hard
    intro:
      en: You have tried to reach him every night, always the same way. Do anything else, the sillier the better.
      ru: Каждую ночь ты пытаешься до него дотянуться, и всегда одинаково. Сделай что угодно другое, и чем нелепее, тем лучше.
    gains: {en: "This time round it goes differently, and Kit looks up.", ru: "На этом круге всё идёт иначе, и Митя поднимает голову."}
    slips: {en: It comes round again just the same., ru: Всё повторяется точь-в-точь.}
    steps:
      - when: act is grab|run|help|carry|protect|take|pull|swim|heal and manner is not flourish|blind|one-handed and not target is item
        lenient: true
        refuse:
          en: That is what you always do. It comes round again. Try something that you have never tried.
          ru: Так ты делаешь всегда. Круг замыкается снова. Попробуй то, чего ещё не было.
      - id: capering
        example: {en: dance backwards, ru: танцевать задом наперёд}
        when: act is dance|jump|turn|stand|balance|crawl|climb|ride or act is go and manner is flourish|blind
        lenient: true
        title: {en: Move as you never have, ru: "Двигаться, как никогда прежде"}
        fits: act is dance|jump|turn|balance|go
        roll: athletics
        say:
          en: This time round you are capering on the weir like a goat. Kit stops to stare.
          ru: На этом круге ты скачешь по плотине козой. Митя останавливается поглазеть.
        failure: &again {say: {en: "Halfway through, it turns into the old lunge. He falls.", ru: На середине выходит прежний рывок. Он падает.}}
      - id: crowing
        example: {en: sing with my eyes shut, ru: петь с закрытыми глазами}
        when: act is perform|deceive|intimidate or act is say|shout|whisper|greet|tell|promise|thank and not target is sedge
        lenient: true
        title: {en: Make a noise that you never have, ru: Издать небывалый звук}
        roll: performing
        difficulty: very-hard
        say:
          en: ["This time round the heron joins in, in a rich bass.", "This time round Kit puts his fingers in his ears, and grins.", "This time round the frogs know the words."]
          ru: ["На этом круге цапля подхватывает густым басом.", "На этом круге Митя затыкает уши и ухмыляется.", "На этом круге оказывается, что лягушки знают слова."]
        failure: *again
      - id: saluting
        example: {en: bow upside down, ru: поклониться вверх ногами}
        when: act is gesture|pray|wait|ritual|spell|free|shut|apologise
        lenient: true
        title: {en: Meet it differently, ru: Встретить это иначе}
        roll: ritual
        say:
          en: This time round you notice that he was laughing. You had left that out.
          ru: На этом круге ты замечаешь, что он смеялся. Это из памяти как-то выпало.
        failure: *again
      - id: meddling
        example: {en: knock on the roundabout with one hand, ru: постучать по карусели одной рукой}
        when: act is use|throw|consume|craft|force|put|give|equip|attack or manner is flourish|blind|one-handed
        lenient: true
        title: {en: Put a thing to a new use, ru: Найти вещи новое применение}
        roll: making
        say:
          en: This time round the river is pea soup, and too thick to fall into.
          ru: На этом круге река из горохового супа, и такого густого, что в неё не упасть.
        failure: *again
    success:
      do: hero is not split; hero no longer sees anything
      say:
        en: "It comes round once more, and is a different day: he is seven, and has a frog. You had hundreds of those, behind the one. The roundabout stops."
        ru: "Круг проходит ещё раз, и день уже другой: ему семь, и у него лягушка. За тем одним днём их, оказывается, были сотни. Карусель встаёт."
      recall: {en: You could think of the frog whenever you liked., ru: Про лягушку теперь можно было вспоминать когда угодно.}
    failure:
      do: hero is tired for 600
      say:
        en: Sedge drags you off by the collar, and at her touch the thing runs down. But half of you is still on the weir, and will be until you next cross whole.
        ru: Осока оттаскивает тебя за ворот, и от её руки карусель замирает. Но половина тебя осталась на плотине и пробудет там, пока ты не перейдёшь целиком.
