# The six realms, their laws, and the ritual that crosses between them.

realms:
  being:
    name: {en: Being, ru: Сущее}
    way: {en: "The way lies through a rite: “cross into Being”.", ru: "Путь лежит через обряд: «перейти в Сущее»."}
  heaven:
    name: {en: Heaven, ru: Небеса}
    implies: [hearkening]
    way: {en: "The way lies through a rite: “cross into Heaven”.", ru: "Путь лежит через обряд: «перейти на Небеса»."}
  hell:
    name: {en: Hell, ru: Преисподняя}
    way: {en: "The way lies through a rite: “cross into Hell”.", ru: "Путь лежит через обряд: «перейти в Преисподнюю»."}
  limits:
    name: {en: the Limits, ru: Пределы}
    way: {en: "The way lies through a rite: “cross into the Limits”.", ru: "Путь лежит через обряд: «перейти в Пределы»."}
  madness:
    name: {en: Madness, ru: Безумие}
    way: {en: "The way lies through a rite: “cross into Madness”.", ru: "Путь лежит через обряд: «перейти в Безумие»."}
  enchantment:
    name: {en: Enchantment, ru: Чары}
    way: {en: "The way lies through a rite: “cross into Enchantment”.", ru: "Путь лежит через обряд: «перейти в Чары»."}

factors:
  - when: realm is being and act is spells
    kind: realm
    weight: -1
    because: {en: Being resists open magic, ru: Сущее противится открытой магии}
  - when: realm is being and act is craft and manner is careful|stepwise and tool is item
    kind: realm
    weight: 1
    because: {en: Being rewards tools and patience, ru: Сущее вознаграждает инструмент и терпение}
  - when: realm is heaven and (act is promise|pray|heal|assist or manner is honest)
    kind: realm
    weight: 2
    because: {en: "in Heaven, what is said is so", ru: на Небесах сказанное сбывается}
  - when: realm is heaven and act is deceive|steal
    kind: realm
    weight: -2
    because: {en: Heaven bears no lie and no theft, ru: Небеса не терпят лжи и воровства}
  - when: realm is hell and (act is trade|bribe|bargain|intimidate or manner is threat|priced)
    kind: realm
    weight: 2
    because: {en: "in Hell, everything has a price", ru: в Преисподней у всего есть цена}
  - when: realm is hell and act is give|plead and manner is not priced
    kind: realm
    weight: -2
    because: {en: Hell despises gifts and pleas, ru: Преисподняя презирает дары и мольбы}
  - when: realm is limits and (act is rest or manner is careful)
    kind: realm
    weight: 2
    because: {en: the Limits favour stillness, ru: Пределы благоволят покою}
  - when: realm is limits and (act is run|pour|scatter or manner is hurried)
    kind: realm
    weight: -2
    because: {en: the Limits punish haste and waste, ru: Пределы карают спешку и расточительство}
  - when: realm is madness and manner is flourish|blind|one-handed
    kind: realm
    weight: 2
    because: {en: Madness loves the absurd, ru: Безумие любит нелепое}
  - when: realm is madness and manner is careful|stepwise|retried|repeated
    kind: realm
    weight: -2
    because: {en: "in Madness, nothing happens twice or by plan", ru: в Безумии ничто не идёт по плану и не повторяется}
  - when: realm is enchantment and act is perform
    kind: realm
    weight: 2
    group: tale
    because: {en: Enchantment answers to song, ru: Чары отзываются на песню}
  - when: realm is enchantment and act is introduce|naming
    kind: realm
    weight: 2
    group: tale
    because: {en: names have power in Enchantment, ru: в Чарах у имён есть власть}
  - when: realm is enchantment and (act is bow|greet|thank or manner is polite)
    kind: realm
    weight: 2
    rests: polite
    group: tale
    because: {en: Enchantment loves courtesy, ru: Чары любят учтивость}
  - when: realm is enchantment and manner is storied
    kind: realm
    weight: 2
    group: tale
    because: {en: "Enchantment loves a tale, a name and good manners", ru: "Чары любят сказку, имя и обхождение"}
  - when: realm is enchantment and (act is intimidate|command|force or manner is rude|forceful)
    kind: realm
    weight: -2
    because: {en: Enchantment hates bluntness, ru: Чары не терпят грубости}
  - when: realm is enchantment and gear is iron
    kind: realm
    weight: -1
    because: {en: "you carry iron: {gear}", ru: "при тебе железо: {gear}"}
  - {when: manner is seconded, kind: state, weight: 1, rests: seconded, group: help, because: {en: a bystander lends a hand, ru: тебе помогают}}
  - {when: manner is answering, kind: state, weight: 1, because: {en: it answers what has come up, ru: это ответ на помеху}}
  - {when: manner is heedless, kind: state, weight: -1, because: {en: it leaves what has come up unanswered, ru: помеха осталась без ответа}}

challenges:
  crossing:
    successes: 4
    failures: 3
    difficulty: fair
    pitched: true
    barred: [combat]
    gains: &gains
      en: ["It is a small thing to do, and it leaves a large quiet.", "The place takes notice.", "Somewhere else, someone does the same.", "Something takes it for a signal.", "It means nothing, until you have finished."]
      ru: ["Дело пустяковое, а тишина после него большая.", "Место это замечает.", "Где-то ещё кто-то делает то же самое.", "Что-то принимает это за знак.", "Это ничего не значит, пока не доделаешь."]
    slips: &slips
      en: ["It is just a thing that you did.", "Nothing answers.", "You feel a little foolish."]
      ru: ["Выходит просто дело, а не обряд.", "Ничто не отзывается.", "Выходит глуповато."]
    steps: &rite
      - id: song
        example: {en: sing, ru: петь}
        when: act is sing|play|recite
        title: {en: Make a rite of song, ru: Обряд песни}
        fits: act is sing
        roll: performing
        ticks: 2
        say:
          en:
            - "Your voice comes back from further off than it went."
            - "A second voice comes in under yours."
            - "The last note stays up without you."
            - "The echo answers in a different key."
            - "Something far off knows the next line."
            - "The tune leads, and the place leans after it."
          ru:
            - "Твой голос возвращается из такой дали, куда и не долетал."
            - "К твоему голосу снизу пристраивается второй."
            - "Последняя нота держится уже без тебя."
            - "Эхо отвечает в другом ладу."
            - "Кто-то вдали знает следующую строку."
            - "Напев ведёт, и всё вокруг клонится за ним."
        failure:
          say:
            en:
              - "The tune drops dead at your feet."
              - "You start too high, and have to climb down."
              - "It is just somebody singing."
            ru:
              - "Напев глохнет у самых губ."
              - "Взято слишком высоко, приходится спускаться."
              - "Просто кто-то поёт, и всё."
      - id: dance
        example: {en: dance, ru: танцевать}
        when: act is dance|jump|turn
        title: {en: Make a rite of dance, ru: Обряд пляски}
        fits: act is dance
        roll: performing
        ticks: 2
        say:
          en:
            - "The ground takes up your step and keeps time."
            - "You come out of a turn facing a way that wasn't there."
            - "Your shadow keeps on for two beats after you."
            - "Each step lands a little later than your foot."
            - "Somebody unseen takes the other part."
            - "You stop turning, and the place doesn't."
          ru:
            - "Земля подхватывает твой шаг и держит такт."
            - "Из поворота ты выходишь лицом туда, где раньше не было стороны."
            - "Тень пляшет ещё два такта после тебя."
            - "Каждый шаг звучит чуть позже, чем ступает нога."
            - "Кто-то невидимый встаёт с тобой в пару."
            - "Ты уже не кружишься, а всё вокруг — ещё да."
        failure:
          say:
            en:
              - "You stumble, and it is only a stumble."
              - "You lose count, and your feet disagree."
              - "All that you raise is your own pulse."
            ru:
              - "Ты спотыкаешься — самым обыкновенным образом."
              - "Ты сбиваешься со счёта, и ноги ссорятся."
              - "Выходит одна одышка."
      - id: courtesy
        example: {en: bow, ru: поклониться}
        when: act is bow|greet|thank|apologise|nod|wave|crouch|pet
        title: {en: Make a rite of courtesy, ru: Обряд учтивости}
        fits: act is bow|greet|thank
        roll: ritual
        ticks: 2
        say:
          en:
            - "Something that you can't see returns the courtesy."
            - "The air stands aside to let you by."
            - "When you look up, you have been expected."
            - "There is a rustle, as of a company rising."
            - "Somewhere a door is held for you."
            - "The silence turns gracious."
          ru:
            - "Кто-то невидимый отвечает тебе тем же."
            - "Воздух сторонится, давая тебе дорогу."
            - "Ты поднимаешь глаза и понимаешь, что тебя ждали."
            - "Слышен шорох, будто встают гости."
            - "Где-то для тебя придерживают дверь."
            - "Тишина становится благосклонной."
        failure:
          say:
            en:
              - "Nobody is there to be polite to."
              - "You have honoured the wrong direction."
              - "It comes out stiff, and is not returned."
            ru:
              - "Учтивость пропадает впустую."
              - "Почести достаются не той стороне."
              - "Выходит деревянно, и ответа нет."
      - id: naming
        example: {en: swear an oath, ru: поклясться}
        when: act is say|tell|shout|whisper|introduce|promise|plead|charm|command and not target is creature
        title: {en: Make a rite of words and names, ru: Обряд слова и имени}
        roll: ritual
        ticks: 2
        say:
          en:
            - "The words hang in the air and won't fall."
            - "Somewhere, it is written down."
            - "The words leave your mouth heavier than they went in."
            - "Things nearby try on other names."
            - "What you said goes on ahead of you."
            - "A hush closes round the last word and keeps it."
          ru:
            - "Слова повисают в воздухе и не падают."
            - "Где-то это записывают."
            - "Слова выходят тяжелее, чем были задуманы."
            - "Вещи вокруг примеряют другие имена."
            - "Сказанное уходит вперёд тебя."
            - "Тишина смыкается на последнем слове и не отдаёт его."
        failure:
          say:
            en:
              - "Said aloud, it sounds like nothing."
              - "You trip on the one word that mattered."
              - "You don't quite believe it yourself, and it shows."
            ru:
              - "Вслух это звучит пусто."
              - "Ты запинаешься на единственном важном слове."
              - "Тебе и {hero|самому|самой|самому|самим} не верится, и это слышно."
      - id: walking
        example: {en: walk slowly in a circle, ru: медленно идти по кругу}
        lenient: true
        when: act is go|balance and not target is item and (heading is around or target is here or not named is thing) and target.beyond is nothing and heading is not north|south|east|west|back|out
        title: {en: Make a rite of walking, ru: Обряд пути}
        fits: heading is around or target is here
        roll: ritual
        ticks: 2
        say:
          en:
            - "The way round is longer than the place is wide."
            - "You cross your own tracks, and they are going the other way."
            - "The ground slopes where it looks level."
            - "One step in seven lands somewhere else."
            - "You pass the same spot, and it has changed its mind."
            - "What was on your left is coming up on your right."
          ru:
            - "Путь выходит длиннее, чем само это место."
            - "Ты пересекаешь свой след, и он ведёт в другую сторону."
            - "Ровное на вид место идёт под уклон."
            - "Каждый седьмой шаг ступает куда-то не сюда."
            - "Ты проходишь то же место, а оно уже передумало."
            - "То, что было слева, приближается справа."
        failure:
          say:
            en:
              - "You end exactly where you began."
              - "It is a short walk, and nothing more."
              - "You catch yourself counting the steps, and they add up."
            ru:
              - "Ты приходишь ровно туда, откуда {hero|вышел|вышла|вышло|вышли}."
              - "Выходит короткая прогулка, не более."
              - "Ты невольно считаешь шаги, и счёт сходится."
      - id: offering
        when: act is give|place|pour|scatter|tie|throw|leave and target is item|water and target is not iron
        title: {en: "Make an offering of {target}", ru: "Принести в дар {target:acc}"}
        fits: act is give|place|pour|scatter
        roll: ritual
        ticks: 2
        do: if target is edible|money then spend target
        say:
          en:
            - "The gift is noticed."
            - "Something weighs it, and is content."
            - "For a moment it casts two shadows."
            - "Your hand comes back warmer."
            - "The best of it is taken, though it looks the same."
            - "You feel a place being made for you."
          ru:
            - "Дар замечен."
            - "Кто-то взвешивает дар и остаётся доволен."
            - "На миг у дара две тени."
            - "Рука возвращается потеплевшей."
            - "Самую суть дара забирают, хотя с виду он прежний."
            - "Ты чувствуешь, как для тебя освобождают место."
        failure:
          say:
            en:
              - "Nothing wants it."
              - "You grudge it a little, and that is noticed."
              - "It lies there like something dropped."
            ru:
              - "Дар никому не нужен."
              - "Тебе чуточку жалко, и это замечают."
              - "Дар выглядит так, будто его просто обронили."
      - id: meal
        when: act is consume|wet|fill
        title: {en: Make a rite of bread and water, ru: Обряд хлеба и воды}
        fits: act is consume
        roll: ritual
        ticks: 2
        do: if target is edible then spend target
        say:
          en:
            - "For a moment it tastes of somewhere else."
            - "You have the sense of sharing a table."
            - "It leaves a smell of another season."
            - "There is a little more left than there should be."
            - "Someone across from you does the same."
            - "The plainest thing in the world turns strange halfway through."
          ru:
            - "На миг во рту появляется нездешний вкус."
            - "Кажется, что за столом ты не в одиночестве."
            - "Остаётся запах другого времени года."
            - "Остаётся чуть больше, чем должно бы."
            - "Кто-то напротив делает то же самое."
            - "Самое простое дело на середине становится странным."
        failure:
          say:
            en:
              - "It is what it always was."
              - "You hurry, and it is only a chore."
              - "It goes down the wrong way, rite and all."
            ru:
              - "Всё остаётся как было."
              - "Ты торопишься, и выходит просто хлопотня."
              - "Обряд встаёт поперёк горла."
      - id: handiwork
        example: {en: tie a knot, ru: завязать узел}
        lenient: true
        when: act is make|knock|light|tie|sharpen|cook
        title: {en: Make a rite of handiwork, ru: Обряд рукоделия}
        fits: act is tie
        roll: ritual
        ticks: 2
        say:
          en:
            - "Your hands work as if someone were guiding them."
            - "The work has one more side than you gave it."
            - "Something on the far side pulls it snug."
            - "Your fingers find a pattern that nobody taught them."
            - "A thread of elsewhere gets caught in the work."
            - "It comes out right, by some other place's rules."
          ru:
            - "Руки работают так, будто их кто-то ведёт."
            - "У работы оказывается на одну сторону больше, чем задумано."
            - "С той стороны кто-то подтягивает потуже."
            - "Пальцы находят узор, которому их не учили."
            - "В работу вплетается нездешняя нитка."
            - "Выходит правильно — по чьим-то чужим правилам."
        failure:
          say:
            en:
              - "Your fingers are only cold and clumsy."
              - "It comes undone as soon as you let go."
              - "It is neat work, and means nothing."
            ru:
              - "Пальцы просто озябли и не слушаются."
              - "Стоит отпустить, и всё распадается."
              - "Работа чистая, но ничего не значит."
      - id: bargain
        example: {en: strike a bargain, ru: торговаться}
        when: act is bargain|haggle|bribe|pay|buy|threaten|taunt|scare and not target is creature
        title: {en: Make a rite of terms, ru: Обряд сделки}
        fits: act is bargain|haggle|pay
        lenient: true
        roll: haggling
        ticks: 2
        say:
          en:
            - "Something on the other side counters your offer."
            - "You hear beads click on a counting frame."
            - "An unseen palm meets yours."
            - "There is a pause, of the kind that comes before yes."
            - "Something small is taken on account."
            - "The other side goes off to consult."
          ru:
            - "С той стороны кто-то называет встречную цену."
            - "Слышно, как щёлкают счёты."
            - "Невидимая ладонь бьёт по твоей."
            - "Наступает пауза, какая бывает перед согласием."
            - "Какую-то мелочь с тебя берут в задаток."
            - "Та сторона уходит посовещаться."
        failure:
          say:
            en:
              - "You have nothing that it wants."
              - "You name your terms too fast, and nobody bites."
              - "You are left bidding against yourself."
            ru:
              - "Твои условия никого не занимают."
              - "Условия названы слишком поспешно, и никто не клюёт."
              - "Торговаться приходится с пустым местом."
      - id: stillness
        example: {en: pray, ru: молиться}
        when: act is pray|ritual|spell|summon|sit|recline|wait|listen|touch|write|think
        title: {en: Make a rite of stillness, ru: Обряд тишины}
        fits: act is pray|sit|wait|think
        roll: ritual
        ticks: 2
        say:
          en:
            - "Your own breath starts to sound like someone else's."
            - "The quiet opens, and there is more quiet inside."
            - "Between two heartbeats there is room to stand."
            - "The place forgets that you are in it."
            - "You hear weather that isn't happening here."
            - "The edges of things come gently loose."
          ru:
            - "Собственное дыхание начинает казаться чужим."
            - "Тишина раскрывается, и внутри у неё ещё одна."
            - "Между двумя ударами сердца можно встать в полный рост."
            - "Место забывает, что ты в нём."
            - "Слышно погоду, которой здесь нет."
            - "Края вещей тихонько отстают."
        failure:
          say:
            en:
              - "Your mind slides back to the cold, and your wet feet."
              - "Your nose itches, and that is the end of it."
              - "You remember something stupid that you said years ago."
            ru:
              - "Мысли то и дело возвращаются к холоду и промокшим ногам."
              - "Чешется нос, и на этом всё кончается."
              - "Вспоминается глупость, сказанная много лет назад."
      - id: habit
        when: act is use|gesture|craft|cut and act is not apply|douse|oil|stand and not target is creature
        title: {en: Make a rite of a common act, ru: Обряд простого дела}
        fits: example
        lenient: true
        roll: ritual
        ticks: 2
      - id: pilgrimage
        when: act is go|traverse|creep and not target is creature|hex and target.beyond is nothing and heading is not north|south|east|west|northeast|northwest|southeast|southwest|back|out|in
        title: {en: Make a rite of the way, ru: Обряд пути}
        fits: example
        lenient: true
        roll: ritual
        ticks: 2
      - id: strewing
        when: act is put|throw|force|dig and act is not drop and not target is creature
        title: &own {en: Make a rite of your own, ru: Обряд собственной выдумки}
        fits: example
        lenient: true
        roll: ritual
        ticks: 2
      - {id: guising, when: act is doff|disguise|hide|pretend|show|defend|stand and not target is creature, title: *own, lenient: true, roll: ritual, ticks: 2, fits: example}
      - {id: heeding, when: act is smell|watch|track|perform and not target is creature, title: *own, lenient: true, roll: ritual, ticks: 2, fits: example}
      - {id: inventing, when: manner is improvised, title: *own, fits: example, lenient: true, roll: ritual, ticks: 2}
  ritual: {successes: 4, failures: 3, difficulty: hard, pitched: true, barred: [combat], steps: *rite, gains: *gains, slips: *slips}
