# Somebody on the road needs just what the hero's social cliché covers.
# Each event marks a wayfarer with a need, and the act below it in `acts` meets that need.

traits:
  needs-lying: {implies: [in-need]}
  needs-haggling: {implies: [in-need]}
  needs-threats: {implies: [in-need]}
  needs-coaxing: {implies: [in-need]}
  needs-command: {implies: [in-need]}
  needs-performing: {implies: [in-need]}
  needs-animals: {implies: [in-need]}

tables:
  event:
    - if: hero covers lying
      once: true
      stops: true
      cast: {target: new road-tinker, other: new road-tough}
      do: target is needs-lying
      en: "A tinker, {target}, dives behind you. “Tell him I'm dead!” Up the road comes {other:a} with a leaking kettle. Try “lie to {other}”."
      ru: "Лудильщик {target} ныряет тебе за спину: «Скажи ему, что я умер!» По дороге идёт {other} с дырявым чайником. Попробуй «обмануть {other:acc}»."
    - if: hero covers haggling
      once: true
      stops: true
      cast: {target: new road-widow, other: new road-tough}
      do: target is needs-haggling
      en: "A widow, {target}, is about to sell her loom to {other:a} for the price of a bun. She looks at you like someone drowning. Try “haggle”."
      ru: "Вдова {target} вот-вот отдаст {other:dat} ткацкий станок по цене булки. На тебя она смотрит, как утопающая. Попробуй «торговаться»."
    - if: hero covers threats
      once: true
      stops: true
      cast: {target: new road-pilgrim, other: new road-tough}
      do: target is needs-threats
      en: "A pilgrim, {target}, is being charged by {other:a} for the use of his shade. He keeps moving to cover her. Try “threaten {other}”."
      ru: "{other} требует с паломницы по имени {target} плату за свою тень и ходит следом, чтобы тень не сползала. Попробуй «запугать {other:acc}»."
    - if: hero covers coaxing
      once: true
      stops: true
      cast: {target: new road-carter}
      do: target is needs-coaxing
      en: "A carter, {target}, sits in the road, a day from home and eight years late. He wants someone to talk him into the last day. Try “persuade {target}”."
      ru: "Возчик {target} сидит на дороге: до дома день пути, а опоздал он на восемь лет. Ему нужно, чтобы кто-то уговорил его дойти. Попробуй «уговорить {target:acc}»."
    - if: hero covers command
      once: true
      stops: true
      cast: {target: new road-drover}
      do: target is needs-command
      en: "A drover, {target}, has six hired hands in a gully, all pulling one ox in different directions. Nobody has the voice for it. Try “command them”."
      ru: "У погонщика по имени {target} шестеро работников тянут из оврага одного вола в разные стороны. Прикрикнуть некому. Попробуй «приказать им»."
    - if: hero covers performing
      once: true
      stops: true
      cast: {target: new road-pilgrim}
      do: target is needs-performing
      en: "A pilgrim, {target}, has had half a tune in her head for a year. “They say you're a ‘{social}’. How does it end?” Try “sing”."
      ru: "У паломницы по имени {target} год вертится в голове половина напева: «Говорят, ты — „{social}“. Чем он кончается?» Попробуй «спеть»."
    - if: hero covers animals
      once: true
      stops: true
      cast: {target: new road-pedlar, other: new goat}
      do: target is needs-animals
      en: "A pedlar, {target}, is up on her pack, besieged by her own goat. Neither will say what it was about. Try “calm the goat”."
      ru: "Торговка {target} сидит на коробе в осаде у собственной козы. Из-за чего вышла ссора, обе молчат. Попробуй «успокоить козу»."

acts:
  - when: act is deceive and other is road-tough and other is not downed and it is needs-lying and it is not unaware and not other is hostile
    title: {en: "Lie for {it}", ru: "Соврать ради {it:gen}"}
    lenient: true
    roll: lying
    difficulty: very-hard
    do: if other is road-tough then remove other; it is not needs-lying; draw thanks
    say: {en: "You describe the funeral so well that the bruiser goes off to find the grave.", ru: "Ты так расписываешь похороны, что громила уходит искать могилу."}
    failure: {say: {en: "The deceased sneezes.", ru: "Покойный чихает."}}
  - when: act is haggle|bargain and other is road-tough and other is not downed and it is needs-haggling and it is not unaware and not other is hostile
    title: {en: "Haggle for {it}", ru: "Торговаться за {it:acc}"}
    lenient: true
    roll: haggling
    difficulty: very-hard
    do: if other is road-tough then remove other; it is not needs-haggling; draw thanks
    say: {en: "He staggers off under the loom, having paid twice its worth, sure that he won.", ru: "Он уходит, шатаясь под станком, переплатив вдвое и очень довольный собой."}
    failure: {say: {en: "The offer falls to half a bun.", ru: "Цена падает до половины булки."}}
  - when: act is intimidate and other is road-tough and other is not downed and not target is road-folk and it is needs-threats and it is not unaware and not other is hostile
    title: {en: "See off the bruiser", ru: "Отвадить громилу"}
    lenient: true
    roll: threats
    difficulty: very-hard
    do: if other is road-tough then remove other; it is not needs-threats; draw thanks
    say: {en: "You say something quietly, and he takes his shade elsewhere at a run.", ru: "Ты негромко говоришь пару слов, и он бегом уносит свою тень."}
    failure: {say: {en: "He informs you that you are standing in it too.", ru: "Он замечает, что и ты стоишь в его тени."}}
  - when: act is convince|plead|calm|charm and it is needs-coaxing and it is not unaware and not other is hostile
    title: {en: "Talk {it} home", ru: "Уговорить {it:acc} вернуться"}
    lenient: true
    roll: coaxing
    difficulty: very-hard
    do: it is not needs-coaxing; draw thanks
    say: {en: "{it} gets up, and starts rehearsing a knock.", ru: "{it} встаёт и начинает репетировать стук в дверь."}
    failure: {say: {en: "{it} thinks that nine would be a rounder number.", ru: "{it} полагает, что девять — число покруглее."}}
  - when: act is command|shout and it is needs-command and it is not unaware and not other is hostile
    title: {en: "Take charge", ru: "Взять начальство на себя"}
    lenient: true
    roll: command
    difficulty: very-hard
    do: it is not needs-command; draw thanks
    say: {en: "On your word they all pull one way, and go off with the ox, marching in step.", ru: "По твоему слову все тянут в одну сторону и уходят вместе с волом, шагая в ногу."}
    failure: {say: {en: "Only the ox obeys.", ru: "Слушается только вол."}}
  - when: act is perform and it is needs-performing and it is not unaware and not other is hostile
    title: {en: "Finish the tune", ru: "Допеть напев"}
    lenient: true
    roll: performing
    difficulty: very-hard
    do: it is not needs-performing; draw thanks
    say: {en: "You bring the tune home, and {it} listens to the silence after it.", ru: "Ты доводишь напев до конца, и {it} слушает наступившую тишину."}
    failure: {say: {en: "Now she has two halves of different tunes.", ru: "Теперь у неё две половины от разных напевов."}}
  - when: act is persuade|pet|feed and not target is person and it is needs-animals and it is not unaware and not other is hostile
    title: {en: "Make peace with the goat", ru: "Унять козу"}
    lenient: true
    roll: animals
    difficulty: very-hard
    do: if other is goat then other is calm; it is not needs-animals; draw thanks
    say: {en: "You find the burr under its collar, and all is forgiven.", ru: "Ты находишь под ошейником репей, и мир восстановлен."}
    failure: {say: {en: "The goat widens the war to include you.", ru: "Коза объявляет войну и тебе."}}
