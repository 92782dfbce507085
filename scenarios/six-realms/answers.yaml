# The questions that a goal or a description raises, and the partings. These come before any topic.

tables:
  asked:
    - if: it is mother and hero is not homeward-bound
      words:
        en: [soup|bowl|steam hot|warm|cool|cold|steaming|why|still, why nothing|never end|ends|pass|cool]
        ru: [суп|миска|пар горячий|тёплый|стынуть|остыть|остывать|почему, почему ничего|ничто кончаться|проходить]
      do: hero knows lull
      en: "“Because it hasn't cooled, love. Nothing has, since Lull walked away from the grave: she is the one who makes things pass. I could pour it out. But then I'd have poured it out.”"
      ru: "«Не стынет, дитятко. Ничего не стынет, с тех пор как Утиха ушла от могилы: это ведь при ней всё проходит. Можно бы вылить. Да ведь тогда выйдет, что я вылила»."
    - if: it is mother|brannock|pell|sedge and it is not pell|sedge and hero is not homeward-bound and hero is not sorcerer
      words:
        en: [where lull find|look|go|went|gone|now]
        ru: [где|куда утиха искать|найти|уйти|деться|теперь]
      do: hero knows lull
      en: "“Lull makes things pass, and where she went nobody saw. Her tracks go nine steps from the grave and stop. That's no road that feet can follow; Osip at Marlbridge might know it.”"
      ru: "«При Утихе всё проходит, а куда ушла — никто не видал. Следы от могилы: девять шагов, и нету. Ногами туда не дойти; разве Осип в Замостье дорогу знает»."
    - if: it is brannock and great-bell is not stilled
      words:
        en: [muffle|silence|stop|quiet|still|hush|deaden bell|noise|ringing how|what|can|could, muffle|silence bell, bell +shut up, make bell silent|quiet|stop]
        ru: [заглушить|унять|остановить|заткнуть|утихомирить колокол|гул|звон, колокол|гул|звон +замолчать|замолкнуть|умолкнуть|смолкнуть|стихнуть|затихнуть|утихнуть|перестать|прекратить]
      en: "“Same as any bell. Wrap it, hold it, or hit it where it's thin. There's sacking up there, and Pell has the key. Bring me a piece, after.”"
      ru: "«Как всякий колокол: укутай, обхвати или ударь, где тонко. Рогожа там наверху лежит, ключ у Фоки. Потом принесёшь мне кусок»."
    - if: it is mother|sedge and great-bell is not stilled
      words:
        en: [muffle|silence|stop|quiet|still|hush|deaden bell|noise|ringing how|what|can|could, muffle|silence bell, bell +shut up, make bell silent|quiet|stop]
        ru: [заглушить|унять|остановить|заткнуть|утихомирить колокол|гул|звон, колокол|гул|звон +замолчать|замолкнуть|умолкнуть|смолкнуть|стихнуть|затихнуть|утихнуть|перестать|прекратить]
      en: "“Wrap it in something, as you would a crying child,” says {it}. “There's sacking in the belfry. Or just hold it.”"
      ru: "«Укутать бы его, как ребёнка, когда кричит, — говорит {it}. — На колокольне рогожа есть. Или просто обнять покрепче»."
    - if: it is pell and great-bell is not stilled
      words:
        en: [muffle|silence|stop|quiet|still|hush|deaden bell|noise|ringing how|what|can|could, muffle|silence bell, bell +shut up, make bell silent|quiet|stop]
        ru: [заглушить|унять|остановить|заткнуть|утихомирить колокол|гул|звон, колокол|гул|звон +замолчать|замолкнуть|умолкнуть|смолкнуть|стихнуть|затихнуть|утихнуть|перестать|прекратить]
      en: "“SACKING,” says Pell. “IT'S UP THERE. I GOT AS FAR AS THE NINTH STEP.”"
      ru: "«РОГОЖЕЙ, — говорит Фока. — ОНА ТАМ ЛЕЖИТ. Я ДО ДЕВЯТОЙ СТУПЕНЬКИ ДОШЁЛ»."
    - if: it is brannock and hero is not homeward-bound
      words:
        en: [horseshoe]
        ru: [подкова]
      en: "“Made it the week after. It'll be ready when it's cool. The horse has been very patient.”"
      ru: "«Сковал на другой неделе после похорон. Остынет — отдам. Лошадь пока терпит»."
    - if: it is brannock and hero is not homeward-bound
      words:
        en: [your hand|cut hurt|heal|how|happen|happened|why|wrong]
        ru: [рука|порез болеть|заживать|как|что|почему]
      en: "“A nick. Any other year I'd have forgotten it by supper. It closed once, while Sedge had hold of it.”"
      ru: "«Царапина. В другой год к ужину бы забыл. Раз только и затянулась — пока Осока держала»."
    - if: it is sedge and not hero knows who-she-is
      words:
        en: [where you from, before mother|we|us took|found|met, your past|family|home|childhood, where you live|lived|born]
        ru: [откуда ты, где ты жить|родиться, твой прошлое|семья|родня|дом, что ты помнить]
      do: hero knows sedges-past
      en: "“They found me in the sedge, by the weir, with wet feet. I've tried to think what came before. It's like feeling in a pocket that somebody has turned out.”"
      ru: "«В осоке нашли, у плотины, с мокрыми ногами. Я всё думаю, что было раньше. Будто шаришь в кармане, а его уже вывернули»."
    - if: it is sedge and not hero knows who-she-is
      words:
        en: [+heel, +limp, drag foot]
        ru: [+пятка, +хромать, волочить|приволакивать нога]
      en: "Sedge lifts her left heel. It is worn flat on one side, as if from a very long round. “It's always dragged,” she says. “I must leave a funny sort of track.”"
      ru: "Осока приподнимает левую пятку. Та стёрта на один бок, будто от очень долгой ходьбы. «Всегда волочилась, — говорит она. — След, наверное, чудной остаётся»."
    - if: it is sedge and not hero knows who-she-is
      words:
        en: [+thumb, +scar]
        ru: [+шрам, твой|большой палец]
      en: "She holds it up. A white scar runs straight across the ball of the thumb. “I don't know where I got it. It would spoil a thumbprint, wouldn't it?”"
      ru: "Она поднимает большой палец. Поперёк подушечки — белый шрам. «Не помню откуда. Отпечаток, поди, выходит перечёркнутый»."
    - if: it is sedge and not hero knows who-she-is
      words:
        en: [end|ends|stop|stops|heal|heals|cool|cools|pass near|around|touch|wherever|beside you, your touch, how you do|did that]
        ru: [кончаться|заканчиваться|заживать|стынуть|проходить рядом|возле|около|при ты, твой прикосновение, как ты это сделать]
      en: "“I've noticed,” says Sedge, and puts her hands under her apron. “Tea, toothache, that sort of thing. I don't do anything. I only stand there, and it's over.”"
      ru: "«Замечала, — говорит Осока и прячет руки под передник. — То чай остынет, то зуб отпустит. Я ничего не делаю. Стою рядом, а оно и кончается»."
    - if: it is hedda and hero is not homeward-bound
      words:
        en: [why|what send|sent|steal|stole|take|took boy|child|thief|minnow|bell|handbell, what against me]
        ru: [зачем|почему подослать|послать|украсть|красть|отнять вор|мальчишка|мальчик|пескарь|колокольчик|ребёнок, чем я мешать]
      do: hero knows hedda-son
      en: "“Because you'll call Lull back with that bell, and she will take my Jory a second time. Fever, the same week as yours. I still have all of him. Go and learn your road from Osip, if you must; I shall be standing in it.”"
      ru: "«Затем, что этим колокольчиком ты вызвонишь Утиху, и она отнимет моего Егорку второй раз. Горячка, в ту же неделю, что и твой. Он у меня ещё весь. Иди, учись у Осипа своей дороге. Я на ней встану»."
    - if: it is hedda
      words:
        en: [who|whose|whom candle]
        ru: [чей|кто свеча|свечка]
      do: hero knows hedda-son
      en: "“Jory's. My son. I lit it the night that he died, and it is not a hair shorter. Nor is he.”"
      ru: "«Егоркина. Сына моего. Зажгла в ту ночь, как он умер, и она ни на волос не убыла. И он тоже»."
    - if: it is minnow
      words:
        en: [+tooth|teeth|toothache|jaw|cheek]
        ru: [+зуб|щека|челюсть]
      en: "“Since harvest. It won't come out and it won't leave off. It went quiet just now, when your friend came near.”"
      ru: "«С самой жатвы. И не выпадает, и не проходит. Сейчас вот притих, когда твоя тётка подошла»."
    - if: it is minnow
      words:
        en: [who hedda lose|lost, why hedda send|sent|want]
        ru: [кто рогнеда потерять, зачем|почему рогнеда]
      en: "“Her Jory. Fever. She thinks that if Lull comes back she'll forget him. Ask her, she likes being asked.”"
      ru: "«Егорку своего. От горячки. Боится: вернётся Утиха — и она его забудет. Ты её саму спроси, она любит»."
    - if: it is osip and hero is not sorcerer
      words:
        en: [+teach|learn|train|lesson, show how]
        ru: [+научить|учить|обучить|научиться|поучить|урок, показать как]
      do: hero knows wandering
      en: "“Can't be told. Sweep a yard of this bridge as if it mattered, or show me something that you made that way.”"
      ru: "«Словами не выйдет. Подмети аршин моста так, будто это важно. Или покажи вещь, которая так сделана»."
    - if: it is osip and hero is split
      words:
        en: [what wrong|happened|happening me, how fix|mend|cure|undo, two worlds|realms, see double, +split]
        ru: [что со мной, как исправить|вылечить|починить, два мир, +двоиться, +раздвоение]
      en: "“Your eyes went and your feet stayed. It happens. Spend a night among people and it settles, or make the rite again and go whole. Mind the parapet till then.”"
      ru: "«Глаза ушли, а ноги остались. Бывает. Переночуешь среди людей — уляжется. Или повтори обряд и перейди целиком. А пока от перил держись подальше»."
    - if: it is osip and hero is not split
      words:
        en: [if fail|wrong|botch, failed crossing|rite]
        ru: [если не выйти|получиться, если ошибиться|провалить, неудачный переход|обряд]
      en: "“Then your eyes go, and your feet stay. It's no worse than a bad hat. You can always try again.”"
      ru: "«Тогда глаза уйдут, а ноги останутся. Неудобно, но не смертельно. Всегда можно заново»."
    - if: it is osip|porter|agnes
      words:
        en: [lie|lying|lied heaven|here|there|if, what know|expect heaven, what heaven like]
        ru: [соврать|солгать|врать|лгать небеса|здесь|там|если, что знать|ждать небеса]
      en: "“Nobody can lie in Heaven,” says {it}. “It comes true first. So say what you would have, never what you wouldn't, and nothing about the dead.”"
      ru: "«На Небесах не соврёшь, — говорит {it}. — Раньше сбудется. Так что говори, чему быть, про „не“ забудь, а о мёртвых помалкивай»."
    - if: it is porter and not hero knows who-she-is
      words:
        en: [why stranger, why call|welcome sedge|her]
        ru: [почему незнакомка|незнакомец, почему назвать|выговорить осока|она]
      en: "“Only what is so can be said here,” says the porter. “So she has been here before. I had rather not go on.”"
      ru: "«Здесь выговаривается только то, что есть, — отвечает привратник. — Стало быть, она тут уже бывала. Дальше я лучше не буду»."
    - if: it is porter and said-gate is locked
      words:
        en: [who said|shut|closed gate]
        ru: [кто сказать|закрыть ворота]
      do: hero knows shut-gate
      en: "“I did, when my wife vanished. I can't unsay it, for I should not mean it. Somebody else might say otherwise.”"
      ru: "«Я и сказал, когда жена пропала. Обратно не могу — выйдет не от души. Вот если бы кто другой сказал иначе»."
    - if: it is agnes
      words:
        en: [how|way get|go|reach|cross|find exchange|hell]
        ru: [как попасть|добраться|перейти|пройти биржа|преисподняя]
      en: "“The way you came: cross into Hell, with a rite. It likes to be offered terms. You will hear the Exchange before you see it.”"
      ru: "«Так же, как сюда: перейти в Преисподнюю, обрядом. Она любит, когда с ней торгуются. А Биржу вы услышите раньше, чем увидите»."
    - if: it is sleep-seller
      words:
        en: [+commission, +catch]
        ru: [+комиссия, +подвох]
      en: "“Two coins, dear, on your account. One in the hand and two on the slate, and that's the only honest price on this square.”"
      ru: "«Две монеты, золотце, тебе на счёт. Одну в руку, две в книгу — и честнее цены на этой площади нет»."
    - if: it is usance|tallyman|sleep-seller and hero.hell-debt > 0
      words:
        en: [what|much i owe, my debt|account]
        ru: [сколько|что я должен|должна|задолжать, мой долг|счёт]
      en: "“Coins on your account: {hero.hell-debt},” says {it}, without looking it up. “Do take your time. We like that.”"
      ru: "«Монет за тобой: {hero.hell-debt}, — говорит {it}, не заглядывая в книгу. — Можно не спешить. Мы это любим»."
    - if: it is usance|tallyman|sleep-seller and hero.hell-debt = 0
      words:
        en: [what|much i owe, my debt|account]
        ru: [сколько|что я должен|должна|задолжать, мой долг|счёт]
      en: "“Nothing,” says {it}, with distaste. “So far.”"
      ru: "«Ничего, — брезгливо говорит {it}. — Пока»."
    - if: it is tallyman
      words:
        en: [guest|guests|friend|friends|with free|holder]
        ru: [гость|друг|спутник даром|бесплатно]
      en: "“Her account covers her,” says the tallyman. “It is overdrawn as it is. One coin, or your shadow.”"
      ru: "«Её счёт — на неё одну, — говорит мытарь. — Там и так перебор. Монета или тень»."
    - if: it is dregs
      words:
        en: [lull|she come|came|pass|passed|pour way|here|memory]
        ru: [утиха|она приходить|проходить|вылить|быть здесь|тут|память]
      en: "“Came. Poured.” He tilts his head at the river, which saves a word."
      ru: "«Была. Вылила». Он кивает на реку и тем сберегает слово."
    - if: it is sedge and hero is homeward-bound
      words:
        en: [what you want|wish|like yourself, what you want]
        ru: [что ты хотеть, что сама хотеть]
      en: "“Nobody has asked me that in ten thousand years,” says Sedge. “To be sent for, I think, and not just to turn up. And one cup of tea that stays hot.”"
      ru: "«Меня об этом десять тысяч лет не спрашивали, — говорит Осока. — Пожалуй, чтобы звали, а не самой являться. И чашку чаю, которая не остынет»."
    - if: it is sedge and not hero knows who-she-is
      words:
        en: [you are +lull yourself|really|actually|secretly|perhaps|maybe, your tracks|footprints grave]
        ru: [ты есть +утиха, ты случайно|часом +утиха, твой след могила]
      en: &named-lull "“Me?” Sedge laughs, and then her hands go under her apron. “I should know a thing like that, shouldn't I? But I can't remember anything before the weir. Find somebody who saw her. I'd rather be shown than told.”"
      ru: &named-lull-ru "«Я? — Осока смеётся, а руки сами прячутся под передник. — Уж такое я бы про себя знала, правда? Только я до плотины ничего не помню. Найди того, кто её видел. На слово поверить боюсь»."
    - if: it is brannock and great-bell is not stilled
      words:
        en: [about bell, you cast bell]
        ru: [про|о колокол, ты отливать|отлить колокол]
      en: "“I cast it, and it never rang longer than a breath until Kit's funeral. One stroke, and that's the stroke you hear. Wrap it, hold it, or hit it where it's thin.”"
      ru: "«Сам отливал, и до Митиных похорон он дольше вздоха не гудел. Ударили раз — этот удар ты и слышишь. Укутай его, обхвати или ударь, где тонко»."
    - if: it is grocer
      words:
        en: [+hedda, +faithful, why black|ribbon|ribbons|mourning]
        ru: [+рогнеда, +верные, почему|зачем чёрный|лента|траур]
      en: "“Hedda? She lost her boy, and doesn't want it to ease. Those who feel the same call themselves the Faithful, and wear the black. They'd have Lull stay gone. I only sell the ribbon.”"
      ru: "«Рогнеда-то? Сына схоронила и не хочет, чтобы отпустило. Кто с ней заодно, зовутся Верными и ходят в чёрном. Им бы, чтоб Утиха не возвращалась. А я что, я ленты продаю»."
    - if: it is osip and hero is sorcerer and hero is not split
      words:
        en: [+plain things|thing, what sort|kind things, how cross, what|how rite do|make|work|works, how get|go|reach heaven]
        ru: [+простой дело|вещь, какой дело, как перейти|переходить, как|какой обряд, как попасть небеса]
      en: "“Anything that you'd do anyway. Sing, bow, tie a knot, ring that bell, walk in a ring. Four of them, no two alike, and mean each one. Heaven likes a promise best. But first say where: ‘cross into Heaven’.”"
      ru: "«Да что и так делаешь. Спой, поклонись, завяжи узел, позвони в колокольчик, пройди по кругу. Четыре дела, все разные, и каждое всерьёз. Небесам милее всего обещание. Только сперва скажи, куда: „перейти на Небеса“»."
  told:
    - if: it is sedge and not hero knows who-she-is
      words:
        en: [you are|were|be +lull, your tracks|footprints grave]
        ru: [ты есть|сама|это +утиха, твой след могила]
      en: *named-lull
      ru: *named-lull-ru
    - if: it is brannock and hero is not homeward-bound
      words:
        en: [look after mother, take care mother, goodbye|farewell]
        ru: [присмотреть|приглядеть|позаботиться мать|мама, прощай]
      en: "“I'll look in on her,” says Brannock. “I'll bring something that wants drying. Off you go.”"
      ru: "«К матери зайду, — говорит Ермил. — Снесу ей чего-нибудь вытирать. Ступай»."
    - if: it is hedda and hero is not homeward-bound
      words:
        en: [forget kit|him|brother, mother cannot|suffer|suffers|sleep|live, wounds|living heal|suffer, let go]
        ru: [забыть митя|брат, мать спать|мучиться|жить, рана|живой заживать|мучиться|мучаться, отпустить]
      en: "“I know what it costs the living. I count them as they come in,” says Hedda. “Find me a way to let it ease and keep his voice, and I'll carry your bell for you. There isn't one.”"
      ru: "«Знаю, каково живым. Я их на входе считаю, — говорит Рогнеда. — Найди способ, чтобы и отпустило, и голос его остался, — сама твой колокольчик понесу. Нет такого способа»."
    - if: it is sedge and here is last-shore and not hero knows who-she-is
      words:
        en: [memory|pool yours|your]
        ru: [память|лужа|омут твой]
      en: "Sedge will not come within a yard of the water. “It's somebody's,” she says. “I wouldn't like to look at somebody's.”"
      ru: "Осока не подходит к воде и на шаг. «Чья-то она, — говорит она. — Нехорошо в чужое заглядывать»."
