# The wild magic that a maximum roll frees. Fate picks the band; of the surges in it whose `when` fits
# the scene, one of the least seen happens. What they leave behind is in surge-traits.yaml.
#
# A surge must never win or lose a story. So none kills, moves the hero, passes time, removes an
# author's thing, starts a fight, or gives a trait that implies `yielding`, which lets the hero by.

surges:
  harmful:
    - when: hero is not bell-jointed
      do: hero is bell-jointed
      say:
        en: "Your knees begin to jingle. So do your elbows. There are tiny bells in every joint, and stealth is at −3."
        ru: "Колени начинают позвякивать. Локти тоже. В каждом суставе у тебя по бубенцу: −3 к скрытности и воровству."
    - when: hero is not own-raincloud
      do: hero is own-raincloud
      say:
        en: "A cloud the size of a hat forms over your head and rains on you alone: −2 to climbing, locks and handiwork."
        ru: "Над твоей головой собирается тучка размером со шляпу и поливает только тебя: −2 к лазанию, замкам и ручной работе."
    - when: hero is not moth-tongued
      do: hero is moth-tongued
      say:
        en: "Something flutters under your tongue. For a while, every lie that you tell will come out with a moth: −4 to lie."
        ru: "Под языком что-то трепыхается. Теперь с каждой ложью у тебя изо рта вылетает моль: −4 ко лжи."
    - when: hero is not rhyme-struck
      do: hero is rhyme-struck
      say:
        en: "You try to swear, and find it scans; so much for any serious plans. Threats and commands are at −3, songs at +2."
        ru: "Ты хочешь выругаться всласть, но рифма забирает власть. Угрозы и приказы идут с −3, песни — с +2."
    - when: hero is not lead-soled
      do: hero is lead-soled
      say:
        en: "The ground grows fond of you and hates to let go: −3 Speed, and −2 to run, swim or leap."
        ru: "Земля проникается к тебе нежностью и не хочет отпускать: −3 к Скорости, −2 к бегу, плаванию и прыжкам."
    - when: hero is not all-thumbs
      do: hero is all-thumbs
      say:
        en: "Your fingers turn, one by one, into thumbs: −2 to locks, theft, handiwork and throwing."
        ru: "Твои пальцы один за другим становятся большими: −2 к замкам, воровству, ручной работе и метанию."
    - when: hero is not donkey-eared
      do: hero is donkey-eared
      say:
        en: "Your ears climb up your head and keep going. Nobody can take you seriously (−2 with people), but you hear splendidly (+2 to notice)."
        ru: "Твои уши ползут вверх и не останавливаются. Всерьёз тебя никто не примет (−2 в разговорах), зато слух отменный (+2 к зоркости)."
    - when: hero is not shadow-forsaken
      do: hero is shadow-forsaken
      say:
        en: "Your shadow peels itself off the ground and stalks away. Nobody trusts a person without one: −2 to coax or haggle."
        ru: "Твоя тень отклеивается от земли и уходит не оглянувшись. Человеку без тени веры нет: −2 к уговорам и торгу."
    - when: hero is not bubble-hiccups
      do: hero is bubble-hiccups
      say:
        en: "You hiccup, and out floats a soap bubble with your own startled face in it. More follow: −2 to shooting, spells and rites."
        ru: "Ты икаешь, и изо рта выплывает мыльный пузырь с твоим изумлённым лицом внутри. За ним ещё: −2 к стрельбе, заклинаниям и обрядам."
    - when: hero is not knee-high
      do: hero is knee-high
      say:
        en: "The world shoots upward. You are knee-high, gear and all: −2 damage and −3 to brute force, but +2 to sneak."
        ru: "Мир стремительно вырастает. Ты теперь ростом по колено, вместе со всем добром: −2 к урону и −3 к грубой силе, зато +2 к скрытности."
    - when: hero is not sixty-years-on
      do: hero is sixty-years-on
      say:
        en: "Sixty years arrive all at once, and they go to your knees: −2 to climb, run or heave. You do know more: +3 to lore."
        ru: "На тебя разом сваливаются шестьдесят лет, и все — в колени: −2 к лазанию, бегу и грубой силе. Зато +3 к учёности."
    - when: hero is not hands-swapped
      do: hero is hands-swapped
      say:
        en: "With a click, your left hand and your right change places: −2 in a fight until you get used to it."
        ru: "Щелчок — и правая рука меняется местами с левой: −2 в бою, пока не привыкнешь."
    - when: hero is not glass-boned
      do: hero is glass-boned
      say:
        en: "You chime faintly when you move. Your bones are glass, for now: −3 Toughness."
        ru: "При каждом движении ты тонко звенишь. Кости у тебя пока что стеклянные: −3 к Стойкости."
    - when: hero is not cellar-breath
      do: hero is cellar-breath; make toadstool in here
      say:
        en: "A toadstool pops out of your collar and drops to the ground. The smell stays: −3 with animals, and −1 to coax."
        ru: "Из-за твоего воротника выскакивает поганка и падает наземь. Запах остаётся: −3 со зверями и −1 к уговорам."
    - when: hero is not goose-plagued and not it is omen-goose
      do: hero is goose-plagued; make omen-goose in here
      say:
        en: "A goose steps out of thin air. It knows what you did, and hisses whenever you try to be quiet."
        ru: "Из воздуха выходит гусь. Он всё про тебя знает и шипит, стоит тебе затаиться."
    - when: hero.health > 6
      do: hurt hero
      say:
        en: "A bruise that you were due next winter arrives early."
        ru: "Синяк, который причитался тебе будущей зимой, является раньше срока."
    - when: hero is not prone and not hero is atop anything and hero is not flying|mounted
      do: hero is prone for 2; hero is scared
      say:
        en: "For one heartbeat, down is behind you. You land on your back, badly shaken."
        ru: "На один удар сердца низ оказывается у тебя за спиной. Ты падаешь навзничь, и тебя трясёт."
    - when: it is hostile and it is not downed and gear is weapon and gear is wielded
      do: move gear to here
      say:
        en: "{gear} {gear|squeaks|squeak}, and {gear|wriggles|wriggle} out of your hand to hide at your feet."
        ru: "{gear} с писком {gear|выворачивается|выворачиваются} из руки и {gear|прячется|прячутся} у твоих ног."
    - when: gear is weapon and gear is not broken|explosive and gear is not gone-limp
      do: gear is gone-limp
      say:
        en: "{gear} {gear|yawns|yawn} and {gear|goes|go} as limp as a noodle: −3 damage."
        ru: "{gear} {gear|зевает|зевают} и {gear|обвисает|обвисают}, как варёная лапша: −3 к урону."
    - when: gear is money and gear is not tattling
      do: gear is tattling
      say:
        en: "Your money finds a voice, and tells everyone just how much of it there is: −2 to haggle, and prices are 10% higher."
        ru: "Твои деньги обретают голос и сообщают всем вокруг, сколько их у тебя: −2 к торгу, а цены выше на 10%."
    - when: it is hostile and it is not downed and it is not antlered-by-magic
      do: it is antlered-by-magic
      say:
        en: "Antlers burst from {it}, who is delighted with them: +2 damage in melee."
        ru: "У {it:gen} прорастают оленьи рога, и им сразу находится дело: +2 к урону в ближнем бою."
    - when: it is hostile and it is not downed and it is hurt
      do: heal it
      say:
        en: "A needle and thread come flying out of nowhere, pass you by, and stitch up {it}."
        ru: "Невесть откуда прилетает игла с ниткой, минует тебя и штопает {it:acc}."
    - when: it is person and it is not hero|unaware|hostile|companion and it is not owed-a-goat
      do: it is owed-a-goat
      say:
        en: "{it} suddenly {it|remembers|remember} that you borrowed a goat and never gave it back. You didn't. It is still −2 to any talk."
        ru: "{it} вдруг {it|вспоминает|вспоминают}, что за тобой должок — коза. Никакой козы не было, но в разговоре это −2."
    - when: here is not milk-fogged
      do: here is milk-fogged
      say:
        en: "Fog pours out of your sleeves, thick and smelling of warm milk. The light is poor, and noticing or finding the way is at −2."
        ru: "Из твоих рукавов валит туман, густой и пахнущий парным молоком. Видно плохо: −2 к зоркости и поиску пути."
    - when: here is not treacle-floored
      do: here is treacle-floored
      say:
        en: "Treacle wells up underfoot. Everyone here has −2 Speed, and every step squelches: −2 to sneak."
        ru: "Под ногами проступает патока. У всех здесь −2 к Скорости, и каждый шаг чавкает: −2 к скрытности."
    - when: here is not herring-gale
      do: here is herring-gale; make fish in here
      say:
        en: "A gale from some far sea blows through, and slaps you with a fish. It spoils shots, and climbing is at −2."
        ru: "Налетает шквал с какого-то далёкого моря и хлещет тебя рыбиной по щеке. Ветер мешает стрелять, а к лазанию −2."

  useful:
    - when: hero is not firefly-crowned
      do: hero is firefly-crowned
      say:
        en: "Fireflies elect you their monarch and form a crown. They light the place, and point things out: +2 to notice."
        ru: "Светляки избирают тебя на царство и слетаются в венец. Они светят и показывают, куда смотреть: +2 к зоркости."
    - when: hero is not snail-palmed
      do: hero is snail-palmed
      say:
        en: "Your palms turn cool and tacky, and leave a silver trail: +3 to climb."
        ru: "Ладони делаются прохладными, липкими и оставляют серебристый след: +3 к лазанию."
    - when: hero is not pike-gilled
      do: hero is pike-gilled
      say:
        en: "Your neck itches, then breathes. You have gills, and webs between your toes: +5 to swim."
        ru: "Шея чешется, а потом делает вдох. У тебя жабры и перепонки между пальцами: +5 к плаванию."
    - when: hero is not late-footfalls
      do: hero is late-footfalls
      say:
        en: "The sound of your footsteps falls behind you, and won't catch up until tomorrow: +3 to sneak."
        ru: "Звук твоих шагов отстаёт и догонит тебя только завтра: +3 к скрытности."
    - when: hero is not bee-voiced
      do: hero is bee-voiced
      say:
        en: "A bee settles in your throat and gets to work. Your words come out honeyed: +2 to coax or haggle."
        ru: "В твоём горле селится пчела и берётся за дело. Слова выходят медовыми: +2 к уговорам и торгу."
    - when: hero is not birch-barked
      do: hero is birch-barked
      say:
        en: "Birch bark creeps over your skin, with somebody's initials cut in it. Attacks on you need 1 more, and you have +2 Toughness."
        ru: "Кожа покрывается берестой с чьими-то вырезанными инициалами. Сложность атак по тебе выше на 1, Стойкость — на 2."
    - when: hero is not beast-tongued
      do: hero is beast-tongued
      say:
        en: "You sneeze, and understand what the fleas are saying. All beasts' tongues are yours: +4 with animals."
        ru: "Ты чихаешь и вдруг понимаешь, о чём говорят блохи. Тебе внятен любой звериный язык: +4 со зверями."
    - when: hero is not cricket-kneed
      do: hero is cricket-kneed
      say:
        en: "Your knees bend the other way, and it is a great improvement: +3 Speed, and +3 to run or leap."
        ru: "Колени выгибаются назад, и так гораздо удобнее: +3 к Скорости, бегу и прыжкам."
    - when: hero is not key-fingered
      do: hero is key-fingered
      say:
        en: "Your little finger grows brass teeth, and twitches near keyholes: a decisive plus on any lock."
        ru: "На твоём мизинце вырастает латунная бородка, и он тянется к скважинам: решающий плюс при любом взломе."
    - when: hero is not ant-attended
      do: hero is ant-attended
      say:
        en: "Ten thousand ants report for duty and get under your baggage: you carry 12 kg more, and brute force is at +2."
        ru: "Десять тысяч муравьёв являются на службу и подлезают под твою поклажу: ты несёшь на 12 кг больше, а к грубой силе +2."
    - when: hero is not granny-haunted
      do: hero is granny-haunted
      say:
        en: "The ghost of somebody's grandmother looks over your shoulder and tuts. She is always right: +2 to handiwork, cooking, healing, lore and rites."
        ru: "Из-за плеча выглядывает призрак чьей-то бабушки и цокает языком. Она всегда права: +2 к ручной работе, стряпне, врачеванию, учёности и обрядам."
    - when: hero is not wolf-shadowed
      do: hero is wolf-shadowed
      say:
        en: "Your shadow is now that of a very large wolf, and it licks its lips: +3 to threats."
        ru: "Твоя тень теперь принадлежит очень крупному волку и облизывается: +3 к угрозам."
    - when: here is not frog-chorused
      do: here is frog-chorused
      say:
        en: "Unseen frogs strike up an anthem in four parts. The din covers small sounds, and sneaking and theft have +1 besides."
        ru: "Невидимые лягушки затягивают гимн на четыре голоса. Шум глушит шорохи, а к скрытности и воровству ещё +1."
    - when: not hero has rope
      do: make rope in hero
      say:
        en: "You pull at a loose thread in your cuff. It keeps coming, thicker and thicker, until you are holding a good rope."
        ru: "Ты тянешь за нитку на рукаве. Она всё тянется, толстеет, и вот у тебя в руках добрая верёвка."
    - when: hero is creature
      do: make pie in hero
      say:
        en: "A hot pie drops into your hands. Very far away, somebody starts shouting."
        ru: "Тебе в руки падает горячий пирог. Где-то очень далеко поднимается крик."
    - when: not hero has salve
      do: make salve in hero
      say:
        en: "You weep one green tear. It comes with its own little jar, and smells like good salve."
        ru: "Ты роняешь одну зелёную слезу. Она падает сразу в баночке и пахнет целебной мазью."
    - when: hero is not blessed
      do: hero is not scared; hero is fed; hero is blessed for 15
      say:
        en: "Between two blinks you spend a whole summer at an aunt's. You come back rested, fed and heartened."
        ru: "Между двумя морганиями ты проводишь целое лето у тётушки. Усталости как не бывало, в животе сыто, на душе легко."
    - when: hero is hurt and hero is not downed
      do: heal hero
      say:
        en: "One of your wounds climbs off you, shakes itself and scuttles away."
        ru: "Одна из твоих ран слезает с тебя, отряхивается и удирает."
    - when: gear is weapon|armour|shield and gear is wear
      do: gear is not wear; gear is not broken
      say:
        en: "{gear} {gear|dreams|dream} of being new, and {gear|wakes|wake} without a scratch."
        ru: "{gear:dat} снится молодость, и от царапин не остаётся следа."
    - when: it is hostile and it is not downed and it is not slowed
      do: it is slowed for 6
      say:
        en: "Turnips sprout all over {it}, and keep trying to take root. It is slow going."
        ru: "На {it:prep} всходит репа и всё норовит укорениться. Быстро так не походишь."
    - when: it is hostile and it is not downed and it is not prone|flying
      do: it is prone
      say:
        en: "The ground takes one smart step to the left. {it} {it|doesn't|don't}, and {it|falls|fall} flat."
        ru: "Земля делает чёткий шаг влево. {it} не {it|успевает|успевают} за ней и {it|падает|падают}."
    - when: it is hostile and it is not downed and it is not weakened
      do: it is weakened for 4
      say:
        en: "{it} {it|is|are} swaddled in invisible quilts, and every blow lands at half strength."
        ru: "{it:acc} укутывают невидимые перины, и удары выходят вполсилы."
    - when: gear is weapon and gear is not broken|explosive and gear is not war-singing
      do: gear is war-singing
      say:
        en: "{gear} {gear|breaks|break} into a filthy marching song: +2 damage while it lasts."
        ru: "{gear} {gear|затягивает|затягивают} похабную походную песню: +2 к урону, пока хватит куплетов."
    - when: it is person and it is not hero|unaware|hostile|companion and it is not window-browed
      do: it is window-browed
      say:
        en: "A little window opens in the brow of {it}, and you can watch the thoughts go by: +2 to any talk."
        ru: "У {it:gen} во лбу открывается окошко, и видно, как ходят мысли: +2 в разговоре."
    - when: it is climbable and it is fixture and it is not door-knobbed
      do: it is door-knobbed
      say:
        en: "Brass doorknobs come up all over {it} like mushrooms. They open nothing, but give +3 to climb."
        ru: "На {it:prep}, как грибы, высыпают медные дверные ручки. Ничего не открывают, зато дают +3 к лазанию."

  great:
    - when: hero is not four-armed
      do: hero is four-armed
      say:
        en: "A second pair of arms unfolds from your ribs, already knowing the work: one more attack a turn at no penalty, and +3 to climb or do handiwork."
        ru: "Из рёбер разворачивается вторая пара рук, и учить её не надо: ещё одна атака за ход без штрафа, +3 к лазанию и ручной работе."
    - when: hero is not steeple-tall
      do: hero is steeple-tall
      say:
        en: "You breathe in, and don't stop until you are twice your height: +4 to melee damage, brute force and threats."
        ru: "Ты делаешь вдох и не останавливаешься, пока не вырастаешь вдвое: +4 к урону в ближнем бою, грубой силе и угрозам."
    - when: hero is not swan-winged
      do: hero is swan-winged
      say:
        en: "Swan's wings tear out through your shirt. They won't take you far, but they clear any gap, and give +4 Speed and +6 to climb."
        ru: "Сквозь рубаху прорываются лебединые крылья. Далеко не унесут, но любой провал нипочём, +4 к Скорости и +6 к лазанию."
    - when: hero is not one-breath-ahead
      do: hero is one-breath-ahead
      say:
        en: "You slip a breath ahead of the present, and see each mistake before you make it: +3 to every check and attack."
        ru: "Ты на один вдох обгоняешь настоящее и видишь каждую ошибку заранее: +3 ко всем проверкам и атакам."
    - when: hero is not coin-faced
      do: hero is coin-faced
      say:
        en: "For a while, the face on every coin in the world is yours, and everyone half remembers bowing to it: +4 with people."
        ru: "На всех монетах мира ненадолго проступает твой профиль, и каждому смутно помнится, что ему надо кланяться: +4 в разговорах."
    - when: hero is not thrice-present
      do: hero is thrice-present
      say:
        en: "Two more of you step out, from lives where you chose differently. Nobody knows which to hit: attacks on you need 4 more."
        ru: "Рядом встают два твоих двойника из жизней, где выбор был другим. Непонятно, кого бить: сложность атак по тебе выше на 4."
    - when: hero is not newt-blooded
      do: hero is newt-blooded
      say:
        en: "Your blood runs cold, green and stubborn. Whenever you are badly hurt, you grow back d6 Health a turn."
        ru: "Кровь становится холодной, зелёной и упрямой. При тяжёлом ранении ты отращиваешь по d6 Здоровья за ход."
    - when: hero is not star-adopted
      do: hero is star-adopted
      say:
        en: "A small star notices you, and decides that you are its business for the day: +6 to Fate in surges and to Luck in looting, and +3 to saves."
        ru: "Тебя замечает одна небольшая звезда и на сутки берёт под опеку: +6 к УФ при прорывах и к Удаче при обыске, +3 к спасброскам."
    - when: hero is not thunder-fisted
      do: hero is thunder-fisted
      say:
        en: "A thunderstorm too young to leave home moves into your fists: +3 damage, and a hit with a raise knocks the foe flat."
        ru: "В твоих кулаках поселяется юная гроза: +3 к урону, а попадание с подъёмом сбивает с ног."
    - when: hero is not guild-handed
      do: hero is guild-handed
      say:
        en: "Every dead master of every trade wants one more go, and they queue up in your hands: +4 to any craft."
        ru: "Все покойные мастера всех ремёсел хотят поработать ещё разок и встают в очередь к твоим рукам: +4 к любому ремеслу."
    - when: hero is not spell-brimming and hero is magical
      do: hero is spell-brimming; hero is not strain
      say:
        en: "You swallow the surge whole, and your teeth glow. All strain is gone, and spells have +4."
        ru: "Ты проглатываешь прорыв целиком, и у тебя светятся зубы. Истощения как не бывало, а к заклинаниям +4."
    - when: hero is not invisible
      do: hero is invisible for 20
      say:
        en: "The light forgets who you are, and is too embarrassed to ask. You are invisible for a while, or until you attack."
        ru: "Свет забывает, кто ты, а спросить стесняется. Тебя не видно — на время или до первой атаки."
    - when: hero is hurt and hero is not downed
      do: restore hero; hero is not tired
      say:
        en: "You split down the back like a cicada, and step out of your old skin without a mark on you."
        ru: "Ты лопаешься по спине, как цикада, и выходишь из старой кожи без единой царапины."
    - when: not it is clay-soldier
      do: make clay-soldier in here
      say:
        en: "The ground heaves, and a clay soldier climbs out. He has waited three thousand years for orders, and yours will do."
        ru: "Земля вспучивается, и наружу лезет глиняный солдат. Он три тысячи лет ждал приказа, и твой вполне сгодится."
    - when: not hero has moon-sabre
      do: make moon-sabre in hero
      say:
        en: "You reach up, and the new moon comes away in your hand. It is a sabre now, with +2 to hit."
        ru: "Ты протягиваешь руку, и молодой месяц остаётся в ней. Теперь это сабля, и она даёт +2 к попаданию."
    - when: not hero has bottled-courage
      do: make bottled-courage in hero
      say:
        en: "All the fear that you will ever feel runs out of your ear into a locket, which snaps shut. Carry it, and you have +5 against fear."
        ru: "Весь отпущенный тебе страх вытекает из уха в медальон, и тот защёлкивается. Пока он при тебе, у тебя +5 против страха."
    - when: hero is creature
      do: make gem in hero
      say:
        en: "You cough, and cough again, and bring up a cut gem. It is best not to wonder."
        ru: "Ты кашляешь раз, другой — и выкашливаешь огранённый самоцвет. Лучше не задумываться."
    - when: hero is creature
      do: make healing-potion in hero; make bandage in hero
      say:
        en: "An older you leans out of the air, presses a potion and a bandage on you, says “Trust me,” and is gone."
        ru: "Из воздуха высовывается кто-то с твоим лицом, только старше, суёт тебе зелье и бинт, говорит: «Пригодится» — и пропадает."
    - when: hero is not downed
      do: heal hero; hero is fed for 600; make honey in hero; make cheese in hero; if other is companion and other is not dead then heal other
      say:
        en: "A wedding feast from another realm passes through, and you are somehow the guest of honour. You and yours come out mended, with pockets full of leftovers."
        ru: "Сквозь тебя проносится свадебный пир из другого мира, и почётное место почему-то твоё. Раны подживают у тебя и у спутников, а в карманах гостинцы."
    - when: it is hostile and it is not downed and it is not stunned and not (other is hostile and other is flying)
      do: if other is hostile and other is not downed then other is stunned for 3
      say:
        en: "Each of your foes sees, in full and at once, how big the sky is. They stand stunned."
        ru: "Каждый твой враг разом и целиком постигает, как велико небо. Все они ошеломлены."
    - when: it is hostile and it is not downed and it is not immobilised
      do: it is immobilised for 5; it is weakened for 5
      say:
        en: "A soap bubble closes round {it}, and hangs just off the ground: no moving, and blows at half strength."
        ru: "Вокруг {it:gen} смыкается мыльный пузырь и повисает над землёй: с места не сойти, а удары выходят вполсилы."
    - when: it is hostile and it is not downed and it is not turned-toy
      do: it is turned-toy
      say:
        en: "With a noise like a cork, {it} {it|shrinks|shrink} to the size of a toy, and {it|goes|go} on fighting: −3 to hit and half damage."
        ru: "С хлопком пробки {it} {it|съёживается|съёживаются} до размеров игрушки, но боя не {it|бросает|бросают}: −3 к попаданию и половина урона."
    - when: it is person and it is not hero|unaware|hostile|companion and it is not childhood-friend
      do: it is childhood-friend
      say:
        en: "{it} now {it|remembers|remember} growing up with you: the river, the stolen pears, all of it. Any talk has +4, and prices fall by a fifth."
        ru: "{it} теперь {it|помнит|помнят} ваше общее детство: и речку, и краденые груши. В разговоре +4, а цены ниже на пятую часть."
    - when: it is companion and it is not downed and it is not ballad-made
      do: it is ballad-made
      say:
        en: "{it} {it|becomes|become} what the ballads will one day claim, wind in the hair included: +3 to hit and to damage."
        ru: "{it} {it|становится|становятся} точь-в-точь как в будущих балладах, вплоть до ветра в волосах: +3 к попаданию и урону."
