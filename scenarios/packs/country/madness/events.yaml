# Madness: what happens on the road, and what stirs a quiet hour.

kinds:
  madness-whirligig:
    kind: item
    name: {en: whirligig, ru: волчок}
    words: {en: [toy], ru: [юла]}
    material: bone
    weight: 0.01
    text: {en: It has one spin in it. There is no telling which., ru: Его можно покрутить. Один раз.}
  madness-bellpull:
    kind: fixture
    name: {en: tassel, ru: шнурок с кистью}
    words: {en: [cord, bellpull], ru: [кисть]}
    text: {en: It goes up as far as you can see. The label says “Pull”., ru: "Он уходит вверх, сколько хватает глаз. На ярлыке: «Потяни»."}
  madness-tollgoose:
    kind: animal
    name: {en: goose, ru: гусь}
    is: [proud]
    text: {en: It wears an official cap. The toll is one dance that it hasn't seen., ru: "На нём казённая фуражка. Пошлина — один танец, какого он не видел."}

acts:
  - when: act is turn|throw|shake|use|play and target is madness-whirligig
    do: remove target; draw madness-chance
  - when: act is pull|ring and target is madness-bellpull
    do: remove target; draw madness-chance
  - when: act is dance and it is madness-tollgoose and it is not hostile|unaware
    do: remove it; make egg in hero; hero is madness-giddy for 14400
    say: {en: "The goose watches to the end, lays you a receipt, and retires. You pocket the egg, a little dizzy.", ru: "Гусь досматривает до конца, сносит квитанцию и уходит в отставку. Ты прячешь яйцо. Голова приятно кружится."}

tables:
  # What comes of the whirligig and the tassel, either of which is gone afterward.
  madness-chance:
    - cast: {other: new pie}
      en: It turns into a pie, with an air of having meant to.
      ru: Получается пирог. Вид у него такой, будто так и задумано.
    - en: There is a click, and it is gone. All your aches go with it, to someone who has never had them.
      ru: Щелчок — и пусто. Все твои ушибы и раны достаются кому-то, у кого их ещё не было.
      do: restore hero
    - en: It vanishes, and up and down change places, just long enough.
      ru: Верх и низ меняются местами — ненадолго, но тебе хватает.
      do: hero is prone for 2
    - cast: {other: new goat}
      en: A goat is delivered in its place.
      ru: Взамен тебе доставляют козу.
    - en: It goes off like a cork, and a voice says, “Correct!” You feel absurdly proud.
      ru: "Раздаётся хлопок, и чей-то голос объявляет: «Верно!» Тебя распирает от гордости."
      do: hero is blessed for 7200
  event:
    - if: here is madness and hero is not hurt
      cast: {target: new monster}
      en: Something that has never existed before is trying things out. It has got as far as teeth.
      ru: Нечто, чего раньше не бывало, пробует всё подряд. Как раз дошло до зубов.
      do: target is hostile
      stops: true
    - if: here is madness and hero is not hurt
      cast: {target: new monster}
      en: You have put the same foot forward several thousand times, and there has been a complaint.
      ru: Ты уже несколько тысяч раз шагаешь одной и той же ногой. Поступила жалоба.
      do: target is hostile
      stops: true
    - if: here is madness and hero is not hurt
      cast: {target: new bandit}
      en: “…or your life!” shouts a robber. He is doing it backward today, so the club comes first.
      ru: «…или жизнь!» — кричит разбойник. Сегодня он грабит с конца, так что сперва дубина.
      do: target is hostile
      stops: true
    - if: here is madness
      cast: {target: new madness-cook}
      en: A cook, {target}, rides up on a stove. He has dumplings for sale, and can't tell you what they do.
      ru: Верхом на печи подъезжает повар {target}. Он продаёт клёцки и сам не знает, что от них бывает.
      stops: true
    - if: here is madness
      cast: {target: new madness-beginner}
      en: "{target} is trying to tie up a parcel with soup. He has heard of rope, and would dearly like to be given one."
      ru: "{target} пытается перевязать свёрток супом. О верёвках он наслышан и мечтает о такой в подарок."
      stops: true
    - if: here is madness
      cast: {target: new madness-prophet}
      en: "{target} is foretelling an avalanche, to be on the safe side. It is hungry work, she says, eyeing your bag."
      ru: "{target} на всякий случай предсказывает обвал. От этого, говорит она, ужасно хочется есть, и косится на твою сумку."
      stops: true
    - if: here is madness
      cast: {target: new madness-mayor}
      en: "{target} has founded a town on the spot where you are standing, and is its mayor. She is accepting anything shiny."
      ru: "{target} основала город ровно там, где ты стоишь, и уже им правит. Подношения принимаются блестящим."
      stops: true
    - if: here is madness
      cast: {target: new madness-bellpull}
      en: A tassel hangs down out of the sky, at about the height of your hand.
      ru: С неба свисает шнурок с кистью, как раз под руку.
      stops: true
    - if: here is madness
      cast: {target: new madness-tollgoose}
      en: "A goose in an official cap is collecting a toll: one dance."
      ru: "Гусь в казённой фуражке взимает пошлину: один танец."
      stops: true
    - if: here is madness
      cast: {target: new madness-whirligig}
      en: A whirligig walks up on its point and leans against your boot, asking to be spun.
      ru: "Пешком приходит волчок и трётся о твой сапог: просит, чтобы его покрутили."
      stops: true
    - if: here is madness
      en: You meet yourself coming back. The other you says, “Oh, it's this bit,” and won't explain.
      ru: Навстречу идёшь ты. «А, это то самое место», — говоришь ты себе и ничего не объясняешь.
      do: hero is scared for 3000
    - if: here is madness
      en: The path ties itself in a bow. You come out of it with your hands on the wrong sides.
      ru: Тропа завязывается бантом. Из него ты выходишь с перепутанными руками.
      do: hero is madness-swapped for 14400
    - if: here is madness
      en: A pie overtakes you, tires, and is caught.
      ru: Тебя обгоняет пирог, выдыхается и попадает в сумку.
      do: make pie in hero
    - if: here is madness and gear is rations
      en: One of your meals hatches, and flies off south.
      ru: Один из твоих обедов вылупляется и улетает на юг.
      do: spend gear
    - if: here is madness
      en: For a mile, falling over is how one travels. You get rather good.
      ru: Целую версту здесь принято передвигаться кувырком. У тебя начинает получаться.
      do: hero is madness-giddy for 14400
    - if: here is madness
      en: "You cough, and have someone else's voice: a magistrate's, by the sound."
      ru: Ты откашливаешься, и голос оказывается чужой. Судя по всему, судейский.
      do: hero is madness-voiced for 14400
    - if: here is madness
      en: A funeral goes by for this morning. It was so young. You are given cake.
      ru: Мимо хоронят сегодняшнее утро. Такое было молодое. Тебя угощают кутьёй.
      do: hero is nourished
    - if: here is madness and gear is coins
      en: A coin climbs out of your purse, says that it has been spent before, and leaves in disgust.
      ru: Из кошелька вылезает монета, заявляет, что её уже тратили, и уходит.
      do: spend gear
    - if: here is madness and via is forested
      en: The wood is migrating. You wait while it crosses, with the saplings in the middle.
      ru: Лес откочёвывает. Ты ждёшь, пока он перейдёт дорогу; молодняк идёт в середине.
    - if: here is madness and via is hilly|mountainous
      en: A hill sneezes, and you are some time coming down.
      ru: Ближний склон чихает, и приземляешься ты не сразу.
      do: hero is tired for 3000
    - if: here is madness and via is swampy
      en: A fish on the bank has cast a line for you, baited with a smaller fish. You take the bait and go.
      ru: Рыба с берега закидывает на тебя удочку. На крючке рыбка поменьше; ты снимаешь наживку и уходишь.
      do: make fish in hero
    - if: here is madness and via is farmland|grassland
      en: Every stalk in sight turns to look at something just behind you. Then, politely, they all look away.
      ru: Все стебли разом оборачиваются на что-то у тебя за спиной. Потом вежливо отводят колосья.
    - if: here is madness
      en: A new colour goes by. You will never be able to tell anyone, but it does you good.
      ru: Мимо проходит новый цвет. Рассказать о нём не выйдет, но на душе хорошо.
      do: hero is blessed for 7200
    - if: here is madness
      en: You arrive at a rock, and an hour later the walk to it arrives, and has to be done.
      ru: Ты приходишь к камню, а через час тебя догоняет дорога до него, и её всё-таки приходится пройти.
      do: hero is tired for 3000
  stir:
    - if: here is madness
      cast: {target: new madness-bellpull}
      en: The place has been the same for several minutes, and can't bear it. A tassel drops from above.
      ru: Здесь уже несколько минут всё по-прежнему, и место не выдерживает. Сверху падает шнурок с кистью.
    - if: here is madness
      cast: {target: new madness-mapmaker}
      en: "{target} climbs out of your shadow with a measuring chain, and asks you to stop being a landmark."
      ru: "Из твоей тени вылезает картограф {target} и просит не стоять: тебя уже наносят на карту."
    - if: here is madness
      en: The ground tries being a wall. It doesn't care for it, but you are lying down by then.
      ru: Земля пробует побыть стеной. Ей не нравится, но ты к тому времени уже лежишь.
      do: hero is prone for 2
    - if: here is madness
      cast: {target: new hen}
      en: Your last sigh comes back as a hen.
      ru: Твой последний вздох возвращается в виде курицы.
    - if: here is madness and hero is not hurt and here is not settled
      cast: {target: new monster}
      en: Something has been invented, just behind you.
      ru: У тебя за спиной только что кого-то изобрели.
  failure:
    - if: here is madness
      en: It does work, but for someone else, a long way off. You hear the cheering.
      ru: Вообще-то получилось, но у кого-то другого. Издалека доносится громкое «ура».
      do: noise 2
    - if: here is madness
      en: Your hands blame each other, and change sides.
      ru: Руки валят вину друг на друга и меняются местами.
      do: hero is madness-swapped for 200
    - if: here is madness
      en: Nobody has ever failed in quite that way. There is applause, and it goes to your head.
      ru: Так ещё никто не проваливался. Раздаются аплодисменты, и голова идёт кругом.
      do: hero is madness-giddy for 30; noise 1
    - if: here is madness
      cast: {other: new goat}
      en: The attempt drops to the ground, grows legs, and is a goat.
      ru: Попытка падает наземь, встаёт на ноги и оказывается козой.
      once: true
    - if: here is madness
      en: You swear, and it comes out in a stranger's voice, which stays.
      ru: Ты чертыхаешься чужим голосом, и он остаётся.
      do: hero is madness-voiced for 600
    - if: here is madness and manner is careful|stepwise|retried|repeated
      en: The world saw that coming, and has moved the ground a foot to the left.
      ru: Мир видел, к чему ты клонишь, и отодвинул землю на пядь влево.
      do: hero is prone for 2
