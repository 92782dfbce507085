# What surges leave behind, and what makes it count.

kinds:
  omen-goose:
    kind: animal
    name: {en: accusing goose, ru: укоризненный гусь}
    text: {en: It looks at you as if it had read your diary., ru: "Смотрит так, будто читал твой дневник."}
  clay-soldier:
    kind: creature
    name: {en: clay soldier, ru: глиняный солдат}
    text: {en: He still has the potter's thumbprint on his cheek., ru: На щеке у него отпечаток пальца гончара.}
    rank: minion
    is: [companion, fearless, male]
  moon-sabre: {kind: sword, name: {en: moon sabre, ru: лунная сабля}, material: silver}
  bottled-courage: {kind: item, name: {en: trembling locket, ru: дрожащий медальон}, material: silver}

traits:
  bell-jointed:
    name: {en: "jingling", ru: "с бубенцами в суставах"}
    lasts: 30
    lost: {en: "The last bell in you falls silent.", ru: "Последний бубенец в тебе умолкает."}
  own-raincloud:
    name: {en: "under a private raincloud", ru: "под личной тучкой"}
    lasts: 40
    implies: [wet]
    lost: {en: "Your cloud rains itself out.", ru: "Твоя тучка выливается до капли."}
  moth-tongued:
    name: {en: "full of moths", ru: "с молью на языке"}
    lasts: 60
    lost: {en: "You cough up the last moth.", ru: "Ты выкашливаешь последнюю моль."}
  rhyme-struck:
    name: {en: "stuck in rhyme", ru: "во власти рифмы"}
    lasts: 50
    lost: {en: "You can speak prose again.", ru: "Ты снова можешь говорить прозой."}
  lead-soled:
    name: {en: "stuck to the ground", ru: "в объятиях земли"}
    lasts: 20
    lost: {en: "The ground gets over you.", ru: "Земля к тебе охладевает."}
  all-thumbs:
    name: {en: "all thumbs", ru: "с десятью большими пальцами"}
    lasts: 20
    lost: {en: "Your fingers remember which is which.", ru: "Пальцы вспоминают, кто из них кто."}
  donkey-eared:
    name: {en: "donkey-eared", ru: "с ослиными ушами"}
    lasts: 60
    lost: {en: "Your ears shrink back.", ru: "Уши возвращаются к прежнему размеру."}
  shadow-forsaken:
    name: {en: "without a shadow", ru: "без тени"}
    lasts: 100
    lost: {en: "Your shadow slinks back, smelling of drink.", ru: "Тень возвращается, и от неё разит вином."}
  bubble-hiccups:
    name: {en: "hiccuping bubbles", ru: "с мыльной икотой"}
    lasts: 15
    lost: {en: "The last bubble pops.", ru: "Лопается последний пузырь."}
  knee-high:
    name: {en: "knee-high", ru: "ростом по колено"}
    lasts: 10
    excludes: [steeple-tall]
    lost: {en: "You shoot back up to your own height.", ru: "Ты вытягиваешься до прежнего роста."}
  sixty-years-on:
    name: {en: "sixty years older", ru: "на шестьдесят лет старше"}
    lasts: 30
    lost: {en: "The years go back where they came from.", ru: "Чужие годы уходят, откуда пришли."}
  hands-swapped:
    name: {en: "back to front in the hands", ru: "с перепутанными руками"}
    lasts: 6
    lost: {en: "Your hands click back.", ru: "Руки со щелчком возвращаются на места."}
  glass-boned:
    name: {en: "glass-boned", ru: "со стеклянными костями"}
    lasts: 30
    lost: {en: "Your bones stop chiming.", ru: "Кости перестают звенеть."}
  cellar-breath:
    name: {en: "reeking of cellars", ru: "с душком погреба"}
    lasts: 50
    lost: {en: "You smell like yourself again.", ru: "Ты снова пахнешь собой."}
  goose-plagued:
    name: {en: "watched by a goose", ru: "под надзором гуся"}
    lasts: 20
    lost: {en: "Somewhere, a goose loses interest in you.", ru: "Где-то один гусь теряет к тебе интерес."}
  gone-limp:
    name: {en: "limp as a noodle", ru: "мягче лапши"}
    lasts: 10
    lost: {en: "{it} {it|stiffens|stiffen} again.", ru: "{it} снова {it|твердеет|твердеют}."}
  tattling:
    name: {en: "telling tales", ru: "с длинным языком"}
    lasts: 100
    lost: {en: "Your money holds its tongue at last.", ru: "Деньги наконец прикусывают язык."}
  antlered-by-magic:
    name: {en: "crowned with antlers", ru: "с оленьими рогами"}
    lasts: 10
    lost: {en: "{it} {it|sheds|shed} the antlers.", ru: "{it} {it|сбрасывает|сбрасывают} рога."}
  owed-a-goat:
    name: {en: "sure that you owe a goat", ru: "с обидой из-за козы"}
    lasts: 100
    lost: {en: "{it} {it|forgets|forget} about the goat.", ru: "{it} {it|забывает|забывают} про козу."}
  milk-fogged:
    name: {en: "full of milky fog", ru: "в молочном тумане"}
    lasts: 30
    implies: [dim]
    lost: {en: "The fog curdles and sinks.", ru: "Туман скисает и оседает."}
  treacle-floored:
    name: {en: "awash with treacle", ru: "в патоке"}
    lasts: 15
    lost: {en: "The treacle soaks away.", ru: "Патока впитывается без следа."}
  herring-gale:
    name: {en: "swept by a sea gale", ru: "на морском ветру"}
    lasts: 20
    implies: [windy]
    lost: {en: "The gale goes back to sea.", ru: "Шквал возвращается в море."}
  firefly-crowned:
    name: {en: "crowned with fireflies", ru: "в венце из светляков"}
    lasts: 100
    implies: [bright]
    lost: {en: "The fireflies declare a republic.", ru: "Светляки провозглашают республику."}
  snail-palmed:
    name: {en: "sticky-palmed", ru: "с липкими ладонями"}
    lasts: 50
    lost: {en: "Your palms dry.", ru: "Ладони высыхают."}
  pike-gilled:
    name: {en: "gilled", ru: "с жабрами"}
    lasts: 100
    lost: {en: "Your gills close.", ru: "Жабры зарастают."}
  late-footfalls:
    name: {en: "ahead of your footsteps", ru: "впереди собственных шагов"}
    lasts: 30
    lost: {en: "Your footsteps keep time again.", ru: "Шаги снова звучат вовремя."}
  bee-voiced:
    name: {en: "honey-voiced", ru: "с пчелой в горле"}
    lasts: 50
    lost: {en: "The bee moves out.", ru: "Пчела съезжает."}
  birch-barked:
    name: {en: "covered in birch bark", ru: "в бересте"}
    lasts: 20
    lost: {en: "The bark peels off you.", ru: "Береста сходит."}
  beast-tongued:
    name: {en: "fluent in the speech of beasts", ru: "с даром звериной речи"}
    lasts: 100
    lost: {en: "The fleas stop making sense.", ru: "Блохи снова несут бессмыслицу."}
  cricket-kneed:
    name: {en: "grasshopper-kneed", ru: "с коленями кузнечика"}
    lasts: 20
    lost: {en: "Your knees bend forward again.", ru: "Колени снова гнутся вперёд."}
  key-fingered:
    name: {en: "key-fingered", ru: "с пальцем-отмычкой"}
    lasts: 50
    lost: {en: "Your little finger is only a finger again.", ru: "Мизинец снова просто мизинец."}
  ant-attended:
    name: {en: "attended by ants", ru: "со свитой муравьёв"}
    lasts: 600
    lost: {en: "The ants salute and go home.", ru: "Муравьи отдают честь и расходятся."}
  granny-haunted:
    name: {en: "haunted by a grandmother", ru: "под присмотром чьей-то бабушки"}
    lasts: 50
    lost: {en: "The grandmother tells you to wear a hat, and fades.", ru: "Бабушка велит надеть шапку и тает."}
  wolf-shadowed:
    name: {en: "casting a wolf's shadow", ru: "с волчьей тенью"}
    lasts: 40
    excludes: [shadow-forsaken]
    lost: {en: "Your shadow is your own again.", ru: "Тень снова твоя собственная."}
  frog-chorused:
    name: {en: "loud with frogs", ru: "во власти лягушачьего хора"}
    lasts: 30
    implies: [noisy]
    lost: {en: "The frogs finish, to no applause.", ru: "Лягушки допевают. Никто не хлопает."}
  war-singing:
    name: {en: "singing", ru: "с боевой песней"}
    lasts: 20
    lost: {en: "{it} {it|runs|run} out of verses.", ru: "У {it:gen} кончаются куплеты."}
  window-browed:
    name: {en: "fitted with a window in the brow", ru: "с окошком во лбу"}
    lasts: 40
    lost: {en: "The little window in {it} draws its curtains.", ru: "Окошко у {it:gen} во лбу задёргивается шторкой."}
  door-knobbed:
    name: {en: "covered in doorknobs", ru: "в дверных ручках"}
    lasts: 600
    lost: {en: "The doorknobs on {it} wilt.", ru: "Дверные ручки на {it:prep} вянут."}
  four-armed:
    name: {en: "four-armed", ru: "с четырьмя руками"}
    lasts: 15
    lost: {en: "Your spare arms shake hands and fold away.", ru: "Запасные руки пожимают друг друга и складываются обратно."}
  steeple-tall:
    name: {en: "twice your height", ru: "великанского роста"}
    lasts: 15
    excludes: [knee-high]
    lost: {en: "You breathe out, all the way down.", ru: "Ты выдыхаешь до прежнего роста."}
  swan-winged:
    name: {en: "swan-winged", ru: "с лебедиными крыльями"}
    lasts: 40
    implies: [flying]
    lost: {en: "You moult, all at once.", ru: "Крылья разом осыпаются."}
  one-breath-ahead:
    name: {en: "a breath ahead of time", ru: "на вдох впереди времени"}
    lasts: 10
    lost: {en: "The present catches up with you.", ru: "Настоящее тебя догоняет."}
  coin-faced:
    name: {en: "on all the coins", ru: "на всех монетах"}
    lasts: 40
    lost: {en: "The coins get their old faces back.", ru: "На монеты возвращаются прежние лица."}
  thrice-present:
    name: {en: "in three places at once", ru: "с двумя двойниками"}
    lasts: 12
    lost: {en: "Your doubles go back to their own mistakes.", ru: "Двойники возвращаются к собственным ошибкам."}
  newt-blooded:
    name: {en: "newt-blooded", ru: "с кровью тритона"}
    lasts: 20
    lost: {en: "Your blood warms up.", ru: "Кровь теплеет."}
  star-adopted:
    name: {en: "adopted by a star", ru: "под опекой звезды"}
    lasts: 14400
    lost: {en: "Your star finds someone else.", ru: "Твоя звезда находит себе другого подопечного."}
  thunder-fisted:
    name: {en: "thunder-fisted", ru: "с громом в кулаках"}
    lasts: 15
    implies: [crushing]
    lost: {en: "The storm grows up and moves out.", ru: "Гроза взрослеет и улетает."}
  guild-handed:
    name: {en: "guided by dead masters", ru: "с руками старых мастеров"}
    lasts: 30
    lost: {en: "The old masters hand your hands back.", ru: "Старые мастера возвращают тебе руки."}
  spell-brimming:
    name: {en: "brimming with magic", ru: "с магией через край"}
    lasts: 20
    lost: {en: "Your teeth go dark.", ru: "Зубы гаснут."}
  turned-toy:
    name: {en: "the size of a toy", ru: "ростом с игрушку"}
    lasts: 6
    implies: [weakened]
    lost: {en: "{it} {it|pops|pop} back to full size.", ru: "{it} с хлопком {it|вырастает|вырастают} обратно."}
  childhood-friend:
    name: {en: "your childhood friend", ru: "друг детства"}
    lasts: 100
    lost: {en: "{it} can't think where the pears came from.", ru: "{it} уже не {it|понимает|понимают}, при чём тут груши."}
  ballad-made:
    name: {en: "out of a ballad", ru: "как в балладе"}
    lasts: 30
    lost: {en: "{it} {it|is|are} life-size again.", ru: "{it} снова как в жизни."}

modifiers:
  - when: actor is bell-jointed and act is sneaking|thieving
    name: {en: "bells in every joint", ru: "бубенцы в суставах"}
    adds: {roll: -3}
  - when: actor is own-raincloud and act is climbing|locks|making
    name: {en: "a private raincloud", ru: "личная тучка"}
    adds: {roll: -2}
  - when: actor is moth-tongued and act is lying
    name: {en: "moths on the tongue", ru: "моль на языке"}
    adds: {roll: -4}
  - when: actor is rhyme-struck and act is threats|command
    name: {en: "stuck in rhyme", ru: "речь в рифму"}
    adds: {roll: -3}
  - when: actor is rhyme-struck and act is performing
    name: {en: "stuck in rhyme", ru: "речь в рифму"}
    adds: {roll: 2}
  - when: actor is lead-soled
    adds: {speed: -3}
  - when: actor is lead-soled and act is athletics|leaping
    name: {en: "soles of lead", ru: "свинцовые подошвы"}
    adds: {roll: -2}
  - when: actor is all-thumbs and act is locks|thieving|making|throwing
    name: {en: "ten thumbs", ru: "десять больших пальцев"}
    adds: {roll: -2}
  - when: actor is donkey-eared and act is social
    name: {en: "a donkey's ears", ru: "ослиные уши"}
    adds: {roll: -2}
  - when: actor is donkey-eared and act is noticing
    name: {en: "a donkey's ears", ru: "ослиные уши"}
    adds: {roll: 2}
  - when: actor is shadow-forsaken and act is coaxing|haggling
    name: {en: "no shadow", ru: "без тени"}
    adds: {roll: -2}
  - when: actor is bubble-hiccups and act is shooting|spells|ritual
    name: {en: "soapy hiccups", ru: "мыльная икота"}
    adds: {roll: -2}
  - when: actor is knee-high and blow is melee
    name: {en: "knee-high", ru: "ростом по колено"}
    adds: {damage: -2}
  - when: actor is knee-high and act is might
    name: {en: "knee-high", ru: "ростом по колено"}
    adds: {roll: -3}
  - when: actor is knee-high and act is sneaking
    name: {en: "knee-high", ru: "ростом по колено"}
    adds: {roll: 2}
  - when: actor is sixty-years-on and act is climbing|athletics|might
    name: {en: "sixty years older", ru: "на шестьдесят лет старше"}
    adds: {roll: -2}
  - when: actor is sixty-years-on and act is lore
    name: {en: "sixty years older", ru: "на шестьдесят лет старше"}
    adds: {roll: 3}
  - when: actor is hands-swapped and act is combat
    name: {en: "left and right swapped", ru: "лево и право перепутаны"}
    adds: {roll: -2}
  - when: actor is glass-boned
    adds: {toughness: -3}
  - when: actor is cellar-breath and act is animals
    name: {en: "a smell of cellars", ru: "дух погреба"}
    adds: {roll: -3}
  - when: actor is cellar-breath and act is coaxing
    name: {en: "a smell of cellars", ru: "дух погреба"}
    adds: {roll: -1}
  - when: tool is gone-limp and blow is melee|ranged
    name: {en: "limp as a noodle", ru: "мягче лапши"}
    adds: {damage: -3}
  - when: gear is tattling and act is haggling
    name: {en: "telling tales", ru: "с длинным языком"}
    adds: {roll: -2}
  - when: gear is tattling
    adds: {discount: -10}
  - when: actor is antlered-by-magic and blow is melee
    name: {en: "crowned with antlers", ru: "с оленьими рогами"}
    adds: {damage: 2}
  - when: target is owed-a-goat and act is social
    name: {en: "sure that you owe a goat", ru: "с обидой из-за козы"}
    adds: {roll: -2}
  - when: here is milk-fogged and act is noticing|wilds
    name: {en: "fog like milk", ru: "молочный туман"}
    adds: {roll: -2}
  - when: here is treacle-floored
    adds: {speed: -2}
  - when: here is treacle-floored and act is sneaking
    name: {en: "treacle underfoot", ru: "патока под ногами"}
    adds: {roll: -2}
  - when: here is herring-gale and act is climbing
    name: {en: "a sea gale", ru: "морской шквал"}
    adds: {roll: -2}
  - when: actor is firefly-crowned and act is noticing
    name: {en: "a crown of fireflies", ru: "венец из светляков"}
    adds: {roll: 2}
  - when: actor is snail-palmed and act is climbing
    name: {en: "a snail's grip", ru: "улиточья хватка"}
    adds: {roll: 3}
  - when: actor is pike-gilled and act is swim
    name: {en: "gills", ru: "жабры"}
    adds: {roll: 5}
  - when: actor is late-footfalls and act is sneaking
    name: {en: "footsteps that come late", ru: "запоздалые шаги"}
    adds: {roll: 3}
  - when: actor is bee-voiced and act is coaxing|haggling
    name: {en: "a bee in the throat", ru: "пчела в горле"}
    adds: {roll: 2}
  - when: target is birch-barked and blow is melee|ranged
    name: {en: "a skin of birch bark", ru: "берестяная кожа"}
    adds: {defence: 1}
  - when: actor is birch-barked
    adds: {toughness: 2}
  - when: actor is beast-tongued and act is animals
    name: {en: "the speech of beasts", ru: "звериная речь"}
    adds: {roll: 4}
  - when: actor is cricket-kneed
    adds: {speed: 3}
  - when: actor is cricket-kneed and act is athletics|leaping and act is not swim
    name: {en: "a grasshopper's knees", ru: "колени кузнечика"}
    adds: {roll: 3}
  - when: actor is ant-attended
    adds: {load: 4}
  - when: actor is ant-attended and act is might
    name: {en: "a retinue of ants", ru: "свита муравьёв"}
    adds: {roll: 2}
  - when: actor is granny-haunted and act is making|cooking|healing|lore|ritual
    name: {en: "somebody's grandmother", ru: "чья-то бабушка"}
    adds: {roll: 2}
  - when: actor is wolf-shadowed and act is threats
    name: {en: "a wolf's shadow", ru: "волчья тень"}
    adds: {roll: 3}
  - when: here is frog-chorused and act is sneaking|thieving
    name: {en: "a choir of frogs", ru: "лягушачий хор"}
    adds: {roll: 1}
  - when: tool is war-singing and blow is melee|ranged
    name: {en: "singing", ru: "с боевой песней"}
    adds: {damage: 2}
  - when: target is window-browed and act is social
    name: {en: "a window in the brow", ru: "окошко во лбу"}
    adds: {roll: 2}
  - when: target is door-knobbed and act is climbing
    name: {en: "covered in doorknobs", ru: "в дверных ручках"}
    adds: {roll: 3}
  - when: actor is four-armed
    adds: {actions: 1}
  - when: actor is four-armed and act is climbing|making
    name: {en: "four arms", ru: "четыре руки"}
    adds: {roll: 3}
  - when: actor is steeple-tall and blow is melee
    name: {en: "a giant's height", ru: "великанский рост"}
    adds: {damage: 4}
  - when: actor is steeple-tall and act is might|threats
    name: {en: "a giant's height", ru: "великанский рост"}
    adds: {roll: 4}
  - when: actor is swan-winged
    adds: {speed: 4}
  - when: actor is swan-winged and act is climbing
    name: {en: "a swan's wings", ru: "лебединые крылья"}
    adds: {roll: 6}
  - when: actor is one-breath-ahead
    name: {en: "a breath ahead of time", ru: "на вдох впереди времени"}
    adds: {roll: 3}
  - when: actor is coin-faced and act is social
    name: {en: "the face on the coins", ru: "лицо с монеты"}
    adds: {roll: 4}
  - when: target is thrice-present and blow is melee|ranged
    name: {en: "two doubles", ru: "два двойника"}
    adds: {defence: 4}
  - when: actor is star-adopted
    adds: {fate: 6, finds: 6, save: 3}
  - when: actor is thunder-fisted and blow is melee|ranged
    name: {en: "thunder in the fists", ru: "гром в кулаках"}
    adds: {damage: 3}
  - when: actor is guild-handed and act is craft
    name: {en: "the hands of dead masters", ru: "руки старых мастеров"}
    adds: {roll: 4}
  - when: actor is spell-brimming and act is spells
    name: {en: "brimming with magic", ru: "магия через край"}
    adds: {roll: 4}
  - when: tool is moon-sabre and blow is melee
    name: {en: "the moon sabre", ru: "лунная сабля"}
    adds: {roll: 2}
  - when: actor has bottled-courage
    adds: {nerve: 5}
  - when: actor is turned-toy and blow is melee|ranged
    name: {en: "the size of a toy", ru: "ростом с игрушку"}
    adds: {roll: -3}
  - when: target is childhood-friend and act is social
    name: {en: "your childhood friend", ru: "друг детства"}
    adds: {roll: 4}
  - when: target is childhood-friend
    adds: {discount: 20}
  - when: actor is ballad-made and blow is melee|ranged
    name: {en: "out of a ballad", ru: "как в балладе"}
    adds: {roll: 3, damage: 3}

factors:
  - when: hero is goose-plagued and act is sneaking|thieving and it is omen-goose and it is not unaware|grateful|calm
    kind: surroundings
    weight: -2
    because: {en: "the goose gives you away", ru: "гусь тебя выдаёт"}
  - when: hero is key-fingered and act is locks
    kind: tool
    weight: 2
    because: {en: "your finger fits the lock", ru: "мизинец подходит к замку"}

reactions:
  - when: hero is newt-blooded and hero is hurt and hero is not downed|beaten
    do: heal hero

rules:
  - when: it is omen-goose and hero is not goose-plagued
    do: remove it
    say: {en: "{it} has seen enough, and walks back into thin air.", ru: "{it} увидел достаточно и уходит обратно в воздух."}
