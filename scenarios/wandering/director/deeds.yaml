# Word of the hero's deeds gets about.

tables:
  event:
    - if: hero.kills >= 1
      once: true
      stops: true
      cast: {target: new road-widow}
      do: hero is rattled
      en: "A widow, {target}, is asking everyone on the road who killed her man. She describes the wound, and you know it."
      ru: "Вдова {target} спрашивает всех встречных, кто убил её мужа. Она описывает рану, и рана тебе знакома."
      recall: {en: "{target} went on asking for years.", ru: "{target} спрашивала ещё много лет."}
    - if: hero.kills >= 3
      once: true
      stops: true
      cast: {target: new road-tough}
      do: target is cowed; draw three-coins
      en: "{target} steps out to rob you, gets a look at your face, and hands over three coins of his own."
      ru: "{target} выходит тебя грабить, вглядывается в твоё лицо и сам отдаёт три монеты."
    - if: hero.mercies >= 2
      once: true
      stops: true
      cast: {target: new road-sellsword}
      do: target is friendly
      en: "A sellsword, {target}, has heard that you let the beaten live, and would like to work for someone like that. You could hire him for nothing."
      ru: "Наёмник {target} слышал, что ты не добиваешь побеждённых, и хотел бы служить такому человеку. Его можно нанять даром."
    - if: hero.lies >= 2
      once: true
      stops: true
      cast: {target: new road-scribe}
      do: target is betrayed
      en: "A scribe, {target}, is collecting the things that you have told people about yourself. He has you down as several persons, and believes none of them."
      ru: "Писарь {target} собирает всё, что ты о себе рассказываешь. По его записям, тебя несколько, и ни одному он не верит."
      recall: {en: "{target} published your Lives, in three volumes that disagree.", ru: "{target} издал твои жизнеописания в трёх томах, и тома друг другу противоречат."}
    - if: hero.kindnesses >= 4
      once: true
      do: make rations in hero; hero is blessed for 7200
      en: "A bag of food hangs by the way, under a bad drawing of you and the words “For this one”. It is a pleasure to take."
      ru: "У дороги висит мешок с едой, а над ним твой скверный портрет и подпись: «Вот этому человеку». Брать его одно удовольствие."
      recall: {en: "People still hang food by the road for you, and travellers eat it.", ru: "Для тебя до сих пор вешают у дороги еду, и путники ею кормятся."}
    - if: hero.defeats >= 1
      once: true
      cast: {target: new road-courier}
      do: hero is prepared
      en: "A courier, {target}, has heard how you were beaten, and shows you where your guard was. She is annoyingly right."
      ru: "Вестница {target} слышала, как тебя побили, и показывает, где у тебя была открыта защита. Как ни досадно, она права."
    - if: hero.seals >= 1
      once: true
      stops: true
      cast: {target: new road-pilgrim}
      do: target is friendly; make cheese in hero
      en: "A pilgrim, {target}, kneels to your pocket, where the seal is. She leaves it a cheese, and nods to you as well."
      ru: "Паломница {target} преклоняет колени перед твоим карманом, где лежит печать. Карману она подносит сыр, а заодно кивает и тебе."
    - if: hero.seals >= 3 and hero is not hurt and villain is not undone|downed
      once: true
      stops: true
      cast: {target: new monster}
      do: target is hostile
      en: "{villain} can count to three as well as you can, and has sent something to stop it being four."
      ru: "{villain} тоже умеет считать печати и высылает кое-кого тебе навстречу."
