# Kinds of skill challenge. A scenario's own challenge takes its steps from one, with `kind`.
# The crossing and the ritual are in realms.yaml.

traits:
  counterpart: {} # the other side of a negotiation

challenges:
  chase:
    successes: 3
    failures: 3
    difficulty: hard
    barred: [social]
    gains:
      en: ["It gains you ground.", "That is worth a few strides.", "The chase turns your way."]
      ru: ["Это даёт тебе выигрыш.", "Несколько шагов отыграно.", "Погоня поворачивается в твою пользу."]
    slips:
      en: ["It costs you ground.", "It only loses you time.", "The chase turns against you."]
      ru: ["Это стоит тебе нескольких шагов.", "Только время потеряно.", "Погоня поворачивается против тебя."]
    steps:
      - id: sprinting
        when: act is go|flee|swim
        title: {en: "Run flat out", ru: "Бежать что есть сил"}
        fits: act is run|follow and hero is not mounted
        example: {en: "run faster", ru: "бежать быстрее"}
        lenient: true
        roll: athletics
        say:
          en:
            - "Your legs find another stride."
            - "The ground streams away under you."
            - "You get your second wind."
            - "You take the corner without slowing."
            - "Your heels hardly touch."
            - "You put your head down and gain five paces."
          ru:
            - "Ноги сами прибавляют ходу."
            - "Земля так и льётся под ноги."
            - "Открывается второе дыхание."
            - "Поворот ты берёшь, не сбавляя хода."
            - "Пятки едва касаются земли."
            - "Пригнув голову, ты выигрываешь пять шагов."
        failure:
          say:
            en:
              - "A stitch folds you in half."
              - "Your legs turn to wet rope."
              - "You skid, and run three steps on the spot."
            ru:
              - "В боку колет так, что тебя сгибает пополам."
              - "Ноги делаются ватными."
              - "Ты скользишь и три шага бежишь на месте."
      - id: vaulting
        when: act is traverse
        title: {en: "Take the high way", ru: "Срезать поверху"}
        fits: act is jump
        example: {en: "jump over", ru: "перепрыгнуть"}
        lenient: true
        roll: climbing
        say:
          en:
            - "You go over what others go round."
            - "One hand on the top, and you are across."
            - "You land running."
            - "For a moment you see the whole chase from above."
            - "You clear it with an inch to spare."
            - "The straight line turns out to be through the air."
          ru:
            - "Ты перемахиваешь там, где другие обходят."
            - "Рука на край — и ты на той стороне."
            - "Ты приземляешься уже на бегу."
            - "На миг вся погоня видна тебе сверху."
            - "Ты пролетаешь с запасом в палец."
            - "Кратчайший путь, оказывается, лежит по воздуху."
        failure:
          say:
            en:
              - "Your foot catches on the top."
              - "It is higher than it looked."
              - "You land on all fours."
            ru:
              - "Нога цепляется за край."
              - "Вблизи оказывается выше."
              - "Ты приземляешься на четвереньки."
      - id: spotting
        when: act is watch|listen|search|think
        title: {en: "Look for a short cut", ru: "Высмотреть короткий путь"}
        fits: example
        example: {en: "search for a short cut", ru: "искать короткий путь"}
        lenient: true
        roll: noticing
        say:
          en:
            - "There: a gap that nobody else has seen."
            - "The way bends, and you needn't."
            - "You see where this has to come out."
            - "A worn patch shows where the locals cut through."
            - "You pick the one line with nothing in it."
            - "What looked solid has a slot in it, just your width."
          ru:
            - "Вот она — лазейка, которой никто не заметил."
            - "Дорога делает крюк, а тебе незачем."
            - "Ты видишь, куда всё это выведет."
            - "По вытоптанному видно, где срезают местные."
            - "Ты выбираешь единственную чистую прямую."
            - "В сплошной с виду преграде есть щель как раз по тебе."
        failure:
          say:
            en:
              - "Your short cut is the long way round."
              - "It is a dead end, and a pretty one."
              - "You look about, and forget to run."
            ru:
              - "Короткий путь оказывается длинным."
              - "Там тупик, хотя и живописный."
              - "Ты озираешься и забываешь бежать."
      - id: hindering
        when: act is throw|force|push|pull|attack|grapple|spell
        title: {en: "Put something in the way", ru: "Устроить помеху"}
        fits: act is toss|topple and not tool is weapon
        example: {en: "throw something", ru: "швырнуть"}
        lenient: true
        roll: throwing
        say:
          en:
            - "There is a crash, and a curse."
            - "It lands just where a foot was going."
            - "Somebody has to jump, and does it badly."
            - "Things roll everywhere."
            - "There is a thud, and a gap in the footsteps."
            - "It forces a wide, slow swerve."
          ru:
            - "Раздаётся грохот, а за ним брань."
            - "Помеха ложится точно под чужую ногу."
            - "Кому-то приходится прыгать, и неудачно."
            - "Всё катится во все стороны."
            - "Глухой удар — и в топоте пауза."
            - "Кому-то приходится давать большого крюка."
        failure:
          say:
            en:
              - "It only costs you a stride."
              - "It bounces back under your own feet."
              - "It goes wide by a yard."
            ru:
              - "Ты только сбиваешься с шага."
              - "Помеха отскакивает тебе же под ноги."
              - "Мимо на целый шаг."
      - id: doubling
        when: act is sneak|deceive
        title: {en: "Drop out of sight", ru: "Скрыться из виду"}
        fits: act is hide
        example: {en: "hide", ru: "спрятаться"}
        lenient: true
        roll: sneaking
        say:
          en:
            - "For a moment nobody knows where you are."
            - "A head turns, and finds nobody."
            - "You go left, and your noise goes right."
            - "You come out where you are least wanted."
            - "The other footsteps slow, unsure."
            - "One shadow hands you on to the next."
          ru:
            - "На миг никто не знает, где ты."
            - "Кто-то оглядывается и никого не видит."
            - "Ты уходишь влево, а твой шум — вправо."
            - "Ты выныриваешь там, где тебя меньше всего ждут."
            - "Чужие шаги неуверенно замедляются."
            - "Одна тень передаёт тебя другой."
        failure:
          say:
            en:
              - "You are seen at once."
              - "Your panting gives you away."
              - "Most of you is hidden."
            ru:
              - "Тебя сразу замечают."
              - "Тебя выдаёт сопение."
              - "Спрятать удаётся не всё."
      - id: hollering
        when: act is shout|intimidate|command
        title: {en: "Raise a cry", ru: "Поднять крик"}
        fits: act is shout|intimidate
        example: {en: "shout", ru: "кричать"}
        lenient: true
        roll: threats
        aids: true
        say:
          en:
            - "Heads turn, and feet falter."
            - "The shout lands like a thrown boot."
            - "Somebody looks round, which is always a mistake."
            - "The echo makes a crowd of you."
            - "A voice ahead takes up the cry."
            - "It is a voice that legs obey by themselves."
          ru:
            - "Головы поворачиваются, ноги сбиваются."
            - "Окрик бьёт, как брошенный сапог."
            - "Кто-то оборачивается, а это всегда зря."
            - "Эхо делает из тебя целую толпу."
            - "Впереди кто-то подхватывает крик."
            - "Такого голоса ноги слушаются сами."
        failure:
          say:
            en:
              - "It is breath that you needed."
              - "It comes out as a wheeze."
              - "It only makes everyone faster."
            ru:
              - "Только дыхание сбито."
              - "Выходит один сип."
              - "Все только прибавляют ходу."
      - {id: weaving, when: manner is improvised, title: &own {en: Try a way of your own, ru: Попробовать по-своему}, fits: example, lenient: true, roll: athletics}

  negotiation:
    successes: 3
    failures: 3
    difficulty: very-hard
    barred: [combat]
    gains:
      en: ["It tells in your favour.", "It is noticed, and it helps your case.", "The answer is a little nearer to yes."]
      ru: ["Это говорит в твою пользу.", "Это замечено и идёт делу на пользу.", "До согласия уже немного ближе."]
    slips:
      en: ["It does your case no good.", "It is taken the wrong way."]
      ru: ["Делу это не помогает.", "Это понимают превратно."]
    steps:
      - when: act is persuade|deceive|intimidate|trade|promise|perform|think|watch|chat|say|tell and not target is creature and it is counterpart
        lenient: true
        instead: {target: it}
      - id: flattering
        when: act is charm or act is talk and manner is flattery
        if: target is counterpart
        title: {en: "Flatter {target}", ru: "Польстить {target:dat}"}
        example: {en: "flatter", ru: "льстить"}
        lenient: true
        roll: performing
        say:
          en:
            - "{target} {target|tries|try} not to look pleased."
            - "{target} {target|waves|wave} it away, and {target|waits|wait} for more."
            - "{target} {target|has|have} always thought so too."
            - "{target} {target|grows|grow} a little taller."
            - "Nobody else has thought to say so."
            - "{target} {target|corrects|correct} the compliment upward."
          ru:
            - "{target} {target|прячет|прячут} довольную улыбку."
            - "{target} {target|отмахивается|отмахиваются} и {target|ждёт|ждут} продолжения."
            - "{target:dat} и раньше так казалось."
            - "{target} {target|делается|делаются} чуть выше ростом."
            - "Такого ещё никто не догадался сказать."
            - "{target} {target|поправляет|поправляют} похвалу в большую сторону."
        failure:
          say:
            en:
              - "{target} {target|has|have} heard it better put."
              - "You lay it on too thick, and it slides off."
              - "{target} {target|asks|ask} what you want."
            ru:
              - "{target:dat} льстили и поискуснее."
              - "Лесть положена слишком густо и сползает."
              - "{target} {target|спрашивает|спрашивают}, чего тебе надо."
      - id: terms
        when: act is bribe|bargain|haggle|pay|offer
        if: target is counterpart
        title: {en: "Offer terms to {target}", ru: "Предложить {target:dat} условия"}
        example: {en: "haggle", ru: "торговаться"}
        lenient: true
        roll: haggling
        say:
          en:
            - "{target} {target|does|do} a sum, and {target|likes|like} the answer."
            - "{target} {target|looks|look} for the catch, and can't find it."
            - "{target} {target|quibbles|quibble} over a detail, which means yes to the rest."
            - "The offer is turned over, and not handed back."
            - "{target} {target|names|name} a figure, and it is a human one."
            - "That is worth talking about, it seems."
          ru:
            - "{target} {target|прикидывает|прикидывают} выгоду и {target|кивает|кивают}."
            - "{target} {target|ищет|ищут} подвох и не {target|находит|находят}."
            - "{target} {target|придирается|придираются} к мелочи — значит, с остальным согласие."
            - "Предложение вертят так и этак, но не отвергают."
            - "{target} {target|называет|называют} цену, и цена божеская."
            - "Выходит, об этом стоит поговорить."
        failure:
          say:
            en:
              - "{target} {target|calls|call} the offer an insult."
              - "{target} already {target|has|have} two of those."
              - "You show too early how much you need it."
            ru:
              - "{target} {target|считает|считают} такое предложение оскорблением."
              - "Такого добра у {target:gen} хватает."
              - "Ты слишком рано показываешь, как тебе это нужно."
      - id: swearing
        when: act is promise
        if: target is counterpart
        title: {en: "Give {target} your word", ru: "Дать {target:dat} слово"}
        example: {en: "promise to help", ru: "пообещать помощь"}
        lenient: true
        roll: coaxing
        say:
          en:
            - "{target} {target|takes|take} your word, and will keep it safe."
            - "{target} {target|has|have} you repeat it, slowly."
            - "You mean it, and that can be heard."
            - "{target} {target|tests|test} the promise like a coin, and it rings."
            - "You are believed."
            - "{target} will hold you to that, and {target|seems|seem} glad to."
          ru:
            - "{target} {target|принимает|принимают} твоё слово на хранение."
            - "{target} {target|велит|велят} повторить, и помедленнее."
            - "Ты говоришь всерьёз, и это слышно."
            - "{target} {target|пробует|пробуют} обещание, как монету, и оно звенит."
            - "Тебе верят."
            - "{target} охотно {target|ловит|ловят} тебя на слове."
        failure:
          say:
            en:
              - "{target} {target|asks|ask} what your word has ever bought."
              - "{target} {target|has|have} a drawer full of promises."
              - "You promise a little too readily."
            ru:
              - "{target} {target|спрашивает|спрашивают}, чего стоит твоё слово."
              - "Обещаний у {target:gen} уже полный сундук."
              - "Ты обещаешь чересчур легко."
      - id: pleading
        when: act is persuade or act is talk and manner is request|plea|claim|speech and manner is not query|threat
        if: target is counterpart
        title: {en: "Reason with {target}", ru: "Убедить {target:acc}"}
        example: {en: "plead my case", ru: "убеждать"}
        lenient: true
        roll: coaxing
        say:
          en:
            - "{target} {target|has|have} no answer to that."
            - "You put it plainly, and it stands up."
            - "{target} had not thought of it from that side."
            - "{target} {target|grants|grant} you that much."
            - "You are heard to the end."
            - "{target} {target|frowns|frown}, but at the facts and not at you."
          ru:
            - "На это {target:dat} нечего возразить."
            - "Ты говоришь просто, и довод держится."
            - "С этой стороны {target:dat} смотреть не доводилось."
            - "С этим {target} {target|соглашается|соглашаются}."
            - "Тебя дослушивают до конца."
            - "{target} {target|хмурится|хмурятся}, но уже не на тебя."
        failure:
          say:
            en:
              - "{target} {target|turns|turn} your own argument round."
              - "{target} {target|agrees|agree} with every word, and {target|is|are} not moved."
              - "It sounded better on the road."
            ru:
              - "{target} {target|обращает|обращают} твой же довод против тебя."
              - "{target} {target|кивает|кивают} на каждое слово и {target|стоит|стоят} на своём."
              - "По дороге это звучало убедительнее."
      - id: bluffing
        when: act is deceive
        if: target is counterpart
        title: {en: "Bluff {target}", ru: "Обмануть {target:acc}"}
        example: {en: "bluff", ru: "блефовать"}
        lenient: true
        roll: lying
        say:
          en:
            - "{target} can't be sure that it isn't so."
            - "You add one dull detail, and that sells it."
            - "{target} would rather not find out."
            - "You say it as if everyone knew."
            - "{target} {target|pretends|pretend} to have heard it already."
            - "Your face holds."
          ru:
            - "{target} уже не {target|уверен|уверена|уверено|уверены}, что это неправда."
            - "Ты добавляешь скучную подробность, и она решает дело."
            - "Проверять {target:dat} не хочется."
            - "Ты говоришь так, будто это всем известно."
            - "{target} {target|делает|делают} вид, что уже в курсе."
            - "Лицо тебя не подводит."
        failure:
          say:
            en:
              - "{target} {target|lets|let} you finish, which is worse."
              - "{target} {target|asks|ask} one small question, and it all comes down."
              - "You contradict yourself within the sentence."
            ru:
              - "{target} {target|даёт|дают} тебе договорить, и от этого только хуже."
              - "{target} {target|задаёт|задают} один вопросик, и всё рушится."
              - "Конец фразы у тебя спорит с началом."
      - id: leaning
        when: act is intimidate or act is talk and manner is threat
        if: target is counterpart
        title: {en: "Lean on {target}", ru: "Надавить на {target:acc}"}
        example: {en: "threaten", ru: "угрожать"}
        lenient: true
        roll: threats
        say:
          en:
            - "{target} {target|is|are} the first to look away."
            - "You leave the sentence unfinished, and {target} {target|finishes|finish} it."
            - "{target} {target|measures|measure} you again, and {target|gets|get} a bigger figure."
            - "You lower your voice, and it carries."
            - "{target} {target|laughs|laugh}, a moment too late."
            - "You take one step, and it is enough."
          ru:
            - "{target} {target|отводит|отводят} взгляд."
            - "Ты не договариваешь, и {target} {target|додумывает|додумывают} остальное."
            - "{target} заново {target|мерит|мерят} тебя взглядом, и выходит больше."
            - "Ты понижаешь голос, и тебя слышно лучше."
            - "{target} {target|смеётся|смеются}, но с опозданием."
            - "Ты делаешь один шаг, и его хватает."
        failure:
          say:
            en:
              - "{target} {target|goes|go} very still."
              - "{target} {target|has|have} been threatened by experts."
              - "{target} {target|invites|invite} you to try."
            ru:
              - "{target} {target|каменеет|каменеют} лицом."
              - "{target:dat} грозили и пострашнее."
              - "{target} {target|предлагает|предлагают} попробовать."
      - id: reading
        when: act is watch|think|look and target is creature
        if: target is counterpart
        title: {en: "Read {target}", ru: "Раскусить {target:acc}"}
        example: {en: "watch closely", ru: "присмотреться"}
        lenient: true
        roll: noticing
        difficulty: hard
        aids: true
        do: study target
        say:
          en:
            - "You see what {target} {target|is|are} not saying."
            - "You notice which word {target} {target|steps|step} round."
            - "{target} {target|wants|want} something too, and now you know it."
            - "The pauses tell you more than the words."
            - "You catch what {target} {target|keeps|keep} glancing at."
            - "For a moment you see this from where {target} {target|stands|stand}."
          ru:
            - "Ты видишь, о чём {target} {target|молчит|молчат}."
            - "Ты замечаешь, какое слово {target} {target|обходит|обходят} стороной."
            - "{target:dat} тоже кое-что нужно, и теперь ты это знаешь."
            - "Паузы говорят тебе больше слов."
            - "Ты ловишь, на что {target} всё время {target|косится|косятся}."
            - "На миг ты видишь дело глазами {target:gen}."
        failure:
          say:
            en:
              - "You read {target} quite wrongly."
              - "{target} {target|is|are} reading you, and faster."
              - "You stare, and are asked not to."
            ru:
              - "Ты понимаешь {target:acc} совсем не так."
              - "{target} {target|читает|читают} тебя быстрее."
              - "Ты пялишься, и тебя просят перестать."
      - {id: courting, when: manner is improvised and mention is counterpart, title: *own, fits: example, lenient: true, roll: coaxing}

  search:
    gains:
      en: ["That narrows it down.", "It brings you a step nearer.", "Now you know where not to look."]
      ru: ["Круг поисков сужается.", "Это приближает тебя к цели.", "Теперь ясно, где искать не стоит."]
    slips:
      en: ["It tells you nothing.", "It only leads you astray.", "You are no nearer for it."]
      ru: ["Это ничего не даёт.", "Это только сбивает с толку.", "Цель от этого не ближе."]
    successes: 4
    failures: 3
    difficulty: hard
    barred: [combat]
    steps:
      - id: tracking
        when: act is track|forage|smell
        title: {en: "Follow the signs", ru: "Идти по следам"}
        fits: act is track
        example: {en: "follow the tracks", ru: "выслеживать"}
        lenient: true
        roll: wilds
        ticks: 20
        say:
          en:
            - "Something came this way, and not lightly."
            - "One scuff leads to another."
            - "The trail doubles back, and so do you."
            - "Here it was put down, and picked up again."
            - "The marks get closer together."
            - "You lose the line, cast about, and have it again."
          ru:
            - "Здесь кто-то прошёл, и не налегке."
            - "Одна царапина ведёт к другой."
            - "След петляет, и ты за ним."
            - "Здесь ношу опускали и поднимали снова."
            - "Отметины идут всё чаще."
            - "Ты теряешь след, делаешь круг и находишь снова."
        failure:
          say:
            en:
              - "The trail is days too old."
              - "The signs lead confidently nowhere."
              - "Three trails cross, and you pick the fourth."
            ru:
              - "След давно простыл."
              - "След уверенно ведёт в никуда."
              - "Сходятся три следа, а ты выбираешь четвёртый."
      - id: digging
        when: act is dig|force|push|pull
        title: {en: "Turn things over", ru: "Перевернуть всё вверх дном"}
        fits: example
        example: {en: "dig", ru: "копать"}
        lenient: true
        roll: might
        ticks: 20
        say:
          en:
            - "What was underneath tells you more than what was on top."
            - "This has been moved before."
            - "A hand's depth down, the colour changes."
            - "You shift the one thing that was too heavy for the last searcher."
            - "Something underneath sounds hollow."
            - "You uncover a mark that was meant to stay covered."
          ru:
            - "Снизу находится больше, чем лежало сверху."
            - "Это уже когда-то сдвигали."
            - "На глубине ладони меняется цвет."
            - "Ты сворачиваешь то, что не поддалось прежним искателям."
            - "Внизу что-то отзывается пустотой."
            - "Открывается метка, которую хотели скрыть."
        failure:
          say:
            en:
              - "You move a great deal, to no purpose."
              - "It all slides back in."
              - "You bury the place that you meant to try next."
            ru:
              - "Ты ворочаешь много и без толку."
              - "Всё осыпается обратно."
              - "Ты заваливаешь место, где {hero|собирался|собиралась|собиралось|собирались} искать дальше."
      - id: combing
        when: act is search|watch|touch
        title: {en: "Comb the ground", ru: "Прочесать всё вокруг"}
        fits: act is rummage and (target is nothing or target is here)
        example: {en: "search carefully", ru: "внимательно искать"}
        lenient: true
        roll: noticing
        ticks: 20
        say:
          en:
            - "One small thing is out of place."
            - "You go by strips, and the third strip pays."
            - "There is a clean patch where there should be dust."
            - "A thread has caught on an edge."
            - "Seen from knee height, it is a different place."
            - "One corner is too tidy."
          ru:
            - "Одна мелочь лежит не на месте."
            - "Ты идёшь полосами, и третья полоса не подводит."
            - "Там, где положено быть пыли, чисто."
            - "За край зацепилась нитка."
            - "С высоты колена место выглядит совсем иначе."
            - "В одном углу слишком прибрано."
        failure:
          say:
            en:
              - "You search the same patch twice."
              - "You look so hard that you stop seeing."
              - "You find a great many things that aren't it."
            ru:
              - "Ты дважды обыскиваешь один и тот же пятачок."
              - "Ты вглядываешься так, что перестаёшь видеть."
              - "Находится очень много всего не того."
      - id: overlooking
        when: act is climb|jump
        title: {en: "Get a view from above", ru: "Взглянуть сверху"}
        fits: act is climb
        example: {en: "climb higher", ru: "залезть повыше"}
        lenient: true
        roll: climbing
        ticks: 10
        say:
          en:
            - "From up here, the ground has a pattern."
            - "From above, one line is too straight."
            - "You see the part that you had been walking round."
            - "Something winks, far down on the left."
            - "All the paths avoid one spot."
            - "The shadows show a dip that your feet missed."
          ru:
            - "Сверху на земле проступает узор."
            - "Сверху одна линия кажется слишком прямой."
            - "Виден кусок, который всё время оставался в стороне."
            - "Слева внизу что-то взблёскивает."
            - "Все тропки огибают одно место."
            - "По теням видна ямка, которой не заметили ноги."
        failure:
          say:
            en:
              - "You come down faster than you went up."
              - "You get a fine view of what is in the way."
              - "Your perch won't have you."
            ru:
              - "Вниз выходит быстрее, чем наверх."
              - "Открывается прекрасный вид на то, что всё заслоняет."
              - "Опора тебя не держит."
      - id: hearkening
        when: act is listen|shout
        title: {en: "Listen for it", ru: "Вслушаться"}
        fits: act is listen
        example: {en: "listen", ru: "прислушаться"}
        lenient: true
        roll: noticing
        ticks: 10
        say:
          en:
            - "One spot gives the sound back wrong."
            - "Under the other sounds there is a small steady one."
            - "It is quieter to your left than it should be."
            - "You turn your head until the hum is straight ahead."
            - "Something ticks, like a cooling stove."
            - "You hold your breath, and something else doesn't."
          ru:
            - "В одном месте звук отдаётся не так."
            - "Под прочими звуками есть один, тихий и ровный."
            - "Слева тише, чем должно быть."
            - "Ты поворачиваешь голову, пока гул не оказывается прямо впереди."
            - "Что-то потрескивает, как остывающая печь."
            - "Ты задерживаешь дыхание, а что-то рядом — нет."
        failure:
          say:
            en:
              - "You chase an echo."
              - "All that you hear is your own blood."
              - "Everything picks this moment to rustle."
            ru:
              - "Ты гоняешься за эхом."
              - "Слышно только собственную кровь."
              - "Именно сейчас всему вздумалось шуршать."
      - id: reckoning
        when: act is think|read|pray|spell
        title: {en: "Work out where it must be", ru: "Рассудить, где искать"}
        fits: act is think
        example: {en: "think", ru: "подумать"}
        lenient: true
        roll: lore
        ticks: 10
        say:
          en:
            - "You know where you would have put it."
            - "Things roll downhill, even here."
            - "You remember an old rhyme, and it is a set of directions."
            - "Only two places fit, and you are standing on one."
            - "You ask who would have wanted it, and the where follows."
            - "You cross off the clever places, and look at what is left."
          ru:
            - "Ты понимаешь, где это стоило бы спрятать."
            - "Вещи катятся под гору, даже здесь."
            - "Вспоминается старая считалка, и это, оказывается, указание пути."
            - "Подходят лишь два места, и на одном ты стоишь."
            - "Ты соображаешь, кому это было нужно, а отсюда ясно и где."
            - "Ты отбрасываешь хитрые места и смотришь, что осталось."
        failure:
          say:
            en:
              - "Your reasoning is lovely, and wrong."
              - "You prove that it can't be anywhere."
              - "Your thoughts go round like a goat on a tether."
            ru:
              - "Рассуждение выходит красивое и неверное."
              - "Ты доказываешь, что этого нигде не может быть."
              - "Мысли ходят по кругу, как коза на привязи."
      - {id: casting-about, when: manner is improvised, title: *own, fits: example, lenient: true, roll: noticing, ticks: 10}

  forging:
    gains:
      en: ["The work is the better for it.", "The metal takes it well.", "The piece is a step nearer done."]
      ru: ["Работе это идёт на пользу.", "Металл слушается.", "Дело подвигается."]
    slips:
      en: ["The work is the worse for it.", "The metal won't have it.", "It leaves a flaw."]
      ru: ["Работе это только вредит.", "Металл упрямится.", "Остаётся изъян."]
    successes: 4
    failures: 3
    difficulty: hard
    steps:
      - id: hammering
        when: act is make|repair|knock|attack|break
        title: {en: "Beat it into shape", ru: "Ковать"}
        fits: example
        example: {en: "forge the metal", ru: "ковать заготовку"}
        lenient: true
        roll: making
        ticks: 30
        say:
          en:
            - "The metal moves like dough."
            - "The blow rings true."
            - "You draw it out by a hand's length."
            - "The seam closes, and can't be found again."
            - "The hammer bounces back as if it were glad to."
            - "You turn it, strike, and turn it again."
          ru:
            - "Металл подаётся, как тесто."
            - "Удар отзывается чистым звоном."
            - "Ты вытягиваешь полосу ещё на ладонь."
            - "Шов закрывается так, что не найти."
            - "Молот отскакивает будто с охотой."
            - "Поворот, удар, снова поворот."
        failure:
          say:
            en:
              - "A false blow leaves a fold."
              - "You strike it cold, and it sulks."
              - "The hammer lands on the anvil."
            ru:
              - "От неверного удара остаётся складка."
              - "Ты бьёшь по остывшему, и металл упрямится."
              - "Молот попадает по наковальне."
      - id: stoking
        when: act is burn|light|handle|push|pull|cook
        title: {en: "Raise the heat", ru: "Поддать жару"}
        fits: act is light|burn
        example: {en: "stoke the fire", ru: "разжечь огонь"}
        lenient: true
        roll: might
        ticks: 30
        say:
          en:
            - "The coals go from red to white."
            - "The fire takes a deep breath."
            - "The heat pushes everyone back a step."
            - "The metal turns the colour of straw, then of noon."
            - "The flame stands up and roars."
            - "You feed it a little at a time, and it holds."
          ru:
            - "Угли из красных становятся белыми."
            - "Огонь делает глубокий вдох."
            - "Жар отодвигает всех на шаг."
            - "Металл делается цвета соломы, а потом — полудня."
            - "Пламя встаёт и ревёт."
            - "Ты подкармливаешь огонь понемногу, и жар держится."
        failure:
          say:
            en:
              - "The edge burns, and spits sparks."
              - "You get a faceful of smoke, and no heat."
              - "The fire chokes on too much at once."
            ru:
              - "Кромка перегорает и плюётся искрами."
              - "Дыма полно, а жара нет."
              - "Огонь давится, получив всё разом."
      - id: quenching
        when: act is douse|wet|pour|oil
        title: {en: "Quench it", ru: "Закалить"}
        fits: act is douse
        example: {en: "quench the metal", ru: "полить заготовку водой"}
        lenient: true
        roll: noticing
        ticks: 30
        say:
          en:
            - "It screams, and comes out straight."
            - "The steam goes up in one white column."
            - "You catch the colour just as it turns."
            - "It hisses, and then it purrs."
            - "It comes out grey, hard and quiet."
            - "A file skates off it."
          ru:
            - "Клинок визжит и выходит прямым."
            - "Пар уходит вверх белым столбом."
            - "Ты ловишь цвет в самый миг перемены."
            - "Металл шипит, а потом мурлычет."
            - "Он выходит серым, твёрдым и тихим."
            - "Напильник по нему только скользит."
        failure:
          say:
            en:
              - "There is a small, bad click."
              - "It comes out with a lean to the left."
              - "You are a breath too late."
            ru:
              - "Раздаётся тихий нехороший щелчок."
              - "Клинок уводит влево."
              - "Ты опаздываешь на один вдох."
      - id: honing
        when: act is sharpen|wipe
        title: {en: "Put an edge on it", ru: "Навести лезвие"}
        fits: act is sharpen
        example: {en: "sharpen the edge", ru: "наточить заготовку"}
        lenient: true
        roll: blades
        ticks: 30
        say:
          en:
            - "A bright line runs down the edge."
            - "The stone's note climbs and steadies."
            - "A hair falls across it, and goes on as two."
            - "The burr comes away in one thread."
            - "The edge gets too thin to see."
            - "Both sides meet exactly."
          ru:
            - "По кромке бежит светлая нить."
            - "Брусок поёт всё выше и ровнее."
            - "Упавший волос летит дальше двумя."
            - "Заусенец сходит одной ниткой."
            - "Кромку уже не разглядеть."
            - "Обе стороны сходятся точно."
        failure:
          say:
            en:
              - "You grind a hollow into it."
              - "You round off what you had just gained."
              - "The stone chatters, and leaves a scratch."
            ru:
              - "Ты протачиваешь в лезвии ямку."
              - "Ты заваливаешь только что выведенную кромку."
              - "Брусок прыгает и оставляет царапину."
      - id: singing-in
        when: act is sing|recite|pray|ritual|spell|promise|write
        title: {en: "Put a word into it", ru: "Вложить в него слово"}
        fits: act is sing|recite|pray|spell
        example: {en: "sing over the work", ru: "петь над горном"}
        lenient: true
        roll: ritual
        ticks: 30
        say:
          en:
            - "The metal hums it back."
            - "The word sinks in, and leaves a ripple in the grain."
            - "The glow beats in time with your voice."
            - "It learns what it is for."
            - "The fire lowers its voice to listen."
            - "A mark appears that no tool made."
          ru:
            - "Металл гудит в ответ."
            - "Слово уходит вглубь и оставляет рябь в узоре."
            - "Свечение бьётся в лад твоему голосу."
            - "Металл узнаёт, для чего он."
            - "Огонь притихает, чтобы послушать."
            - "Проступает знак, которого не оставлял ни один инструмент."
        failure:
          say:
            en:
              - "The word slides off."
              - "The fire talks over you."
              - "It takes the word, and spits it out as a spark."
            ru:
              - "Слово соскальзывает."
              - "Огонь тебя перекрикивает."
              - "Металл берёт слово и выплёвывает его искрой."
      - {id: tinkering, when: manner is improvised, title: *own, fits: example, lenient: true, roll: making, ticks: 30}
