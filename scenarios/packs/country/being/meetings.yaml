# Who and what is met on the roads of Being, and what helping them brings.

kinds:
  being-carter: {kind: farmer, name: {en: carter, ru: возчик}, called: men}
  being-pedlar: {kind: merchant, name: {en: pedlar, ru: коробейник}, called: men}
  being-pilgrim: {kind: person, name: {en: pilgrim, ru: паломница}, called: women, is: [female, hungry], wants: [food], rank: minion}
  being-riddler: {kind: person, name: {en: old shepherd, ru: старый пастух}, called: men, rank: minion}
  being-surveyor: {kind: person, name: {en: surveyor, ru: землемер}, called: men, rank: minion}
  being-fiddler: {kind: minstrel, name: {en: fiddler, ru: скрипач}, called: men}
  being-robber: {kind: bandit, name: {en: robber, ru: разбойник}, called: men}
  being-stray: {kind: dog, name: {en: stray dog, ru: бродячий пёс}, is: [hungry]}
  being-trapped-fox: {kind: animal, name: {en: fox, ru: лиса}, is: [bound]}

acts:
  - when: act is push|pull|lift|shove|pry|free|assist|repair and (target is cart or target.whole is cart) and it is being-carter
    if: it is not friendly|grateful|hostile|unaware
    instead: {act: assist.help, target: it}

rules:
  - when: it is being-carter and it is friendly|grateful
    do: make cheese in hero; add 1 to hero.kindnesses
    say:
      en: "The wheel comes out with a kiss. {it} makes you take a cheese."
      ru: "Колесо с чмоканьем выходит из грязи. {it} всучивает тебе сыр."
  - when: it is being-pilgrim and it is grateful
    do: make salve in hero
    say:
      en: "{it} gives you the salve that she was saving for her feet."
      ru: "{it} отдаёт тебе мазь, которую берегла для своих ног."
  - when: it is being-surveyor and it is friendly|grateful
    do: make rope in hero
    say:
      en: "The field is the same size as last year. {it}, much relieved, gives you his spare rope."
      ru: "Поле того же размера, что и в прошлом году. {it} на радостях дарит тебе запасную верёвку."
  - when: it is being-fiddler and it is grateful
    do: hero is blessed for 14400
    say:
      en: "{it} plays a march that stays in your legs all day."
      ru: "{it} играет марш, который весь день не выходит из ног."
  - when: it is being-stray and it is grateful|calm
    do: it is companion
    say:
      en: "On second thoughts, he falls in at your heel."
      ru: "Впрочем, подумав, он пристраивается у твоей ноги."
  - when: it is being-trapped-fox and it is friendly
    do: make sausage in hero; remove it
    say:
      en: "{it} goes off without thanks, comes back with somebody's sausage, and goes off again."
      ru: "{it} убегает не поблагодарив, возвращается с чьей-то колбасой и убегает снова."

tables:
  remedy:
    - if: it is being-carter and it is not friendly|grateful|hostile|unaware
      words:
        en: ["push|pull|shove|heave|lift|raise|lever|pry|wedge|shoulder|haul|drag|dig|free|rock|tie|hitch cart|wagon|wheel|axle", "put|lay|jam|stuff under wheel"]
        ru: ["толкать|толкнуть|подтолкнуть|выталкивать|вытолкать|тянуть|тащить|вытаскивать|вытащить|поднимать|приподнимать|поднять|подкладывать|подложить|подсовывать|рычаг|плечо|налегать|откапывать|раскачивать телега|воз|повозка|колесо|ось"]
      en: help the carter
      ru: помочь возчику
    - if: it is being-surveyor and it is not friendly|grateful|hostile|unaware
      words:
        en: ["hold|take|grab|carry|pull|stretch chain|end", measure]
        ru: ["держать|подержать|брать|взять|браться|тянуть|натягивать цепь|конец", мерить|измерять]
      en: help the surveyor
      ru: помочь землемеру
    - if: it is being-trapped-fox and it is bound
      words:
        en: ["cut|loosen|undo|open|untie|slip|break snare|noose|wire"]
        ru: ["резать|разрезать|перерезать|ослаблять|ослабить|распутывать|распутать|снимать|снять силок|петля"]
      en: free the fox
      ru: освободить лису
  answer:
    - if: it is being-carter and it is not friendly|grateful|hostile
      en: "“One more shoulder would do it,” says {it}. “Help me, will you?”"
      ru: "«Ещё бы одно плечо, — говорит {it}. — Поможешь?»"
    - if: it is being-pilgrim and it is hungry
      en: "“I vowed to live on what I'm given,” says {it}. “I didn't know about this district.”"
      ru: "«Я дала обет жить подаянием, — говорит {it}. — Я же не знала, какие тут места»."
    - if: it is being-surveyor and it is not friendly|grateful|hostile
      en: "“Somebody has to check that things are still what they are,” says {it}. “Help me with the other end.”"
      ru: "«Должен же кто-то проверять, всё ли осталось как есть, — говорит {it}. — Помоги, подержи конец»."
    - if: it is being-riddler and it is not grateful and not mention is rope
      en: "“Long when it works, round when it sleeps,” says {it}. “Show me one.”"
      ru: "«Работает — длинная, спит — круглая, — говорит {it}. — Покажи мне такую»."
    - if: it is being-riddler and it is not grateful and mention is rope
      en: "“Forty years, and they all say snake!” {it} gives you his dinner."
      ru: "«Сорок лет все говорят „змея“!» {it} отдаёт тебе свой обед."
      do: it is grateful; make pie in hero
  event:
    - if: here is being
      en: "A cart is in the mud to its axle. {target}, the carter, has run out of things to call it, and could use some help."
      ru: "Телега сидит в грязи по ось. Возчик {target} уже обозвал её как мог, и ему не помешала бы помощь."
      cast: {target: new being-carter, tool: new cart}
      stops: true
    - if: here is being
      en: "A pack with legs comes toward you, and turns out to be {target}, a pedlar. He has his tray open before you can speak."
      ru: "Навстречу идёт короб на ногах; под ним оказывается коробейник {target}. Ты и рта не успеваешь раскрыть, а товар уже разложен."
      cast: {target: new being-pedlar}
      stops: true
    - if: here is being
      en: "{target}, a pilgrim, sits on a stone, trying not to look at your food bag."
      ru: "На камне сидит паломница {target} и старается не смотреть на твою котомку с едой."
      cast: {target: new being-pilgrim}
      stops: true
    - if: here is being
      en: "An old shepherd, {target}, bars the way with his crook. “Long when it works, round when it sleeps. Show me one, and have my dinner.”"
      ru: "Старый пастух {target} загораживает путь посохом: «Работает — длинная, спит — круглая. Покажешь такую — обед твой»."
      cast: {target: new being-riddler}
      stops: true
    - if: here is being
      en: "{target}, a surveyor, is measuring a field alone, running from one end of the chain to the other. He needs help."
      ru: "Землемер {target} мерит поле в одиночку, бегая от одного конца цепи к другому. Ему бы помочь."
      cast: {target: new being-surveyor}
      stops: true
    - if: here is being
      en: "{target} is fiddling to a cow, with his hat out. The cow has given nothing."
      ru: "Скрипач {target} играет корове, положив перед ней шапку. Корова пока не подала."
      cast: {target: new being-fiddler, other: new cow}
      stops: true
    - if: here is being
      en: "A thin dog has been following you for a mile, pretending to have business this way. He would like some food."
      ru: "Уже с версту за тобой идёт тощий пёс и делает вид, что ему по пути. Его бы покормить."
      cast: {target: new being-stray}
      stops: true
      once: true
    - if: here is being and via is forested
      en: "A fox hangs by one leg in a snare, and looks at you as at a late servant. You could free her."
      ru: "В силке за лапу висит лиса и смотрит на тебя, как на опоздавшую прислугу. Можно её освободить."
      cast: {target: new being-trapped-fox}
      stops: true
    - if: here is being
      en: "{target}, a mercenary, is walking home from a war that was called off. He could be hired."
      ru: "Наёмник {target} бредёт с войны, которую отменили. Его можно нанять."
      cast: {target: new being-mercenary}
      stops: true
    - if: here is being
      en: "{target}, a herbwife, backs out of a ditch with her apron full. She has remedies to sell."
      ru: "Из канавы задом выбирается травница {target} с полным передником. У неё есть снадобья на продажу."
      cast: {target: new being-herbwife}
      stops: true
    - if: here is being and hero is not mounted
      en: "A post horse stands saddled and alone, eating a hedge. She would let you ride."
      ru: "Осёдланная почтовая лошадь в одиночестве объедает изгородь. На неё можно сесть."
      cast: {target: new being-horse}
      stops: true
      once: true
    - if: here is being
      en: "A sack has fallen off somebody's cart, long enough ago to be nobody's."
      ru: "С чьего-то воза упал мешок — так давно, что он уже ничей."
      cast: {target: new sack, tool: new lantern|crowbar|salve in target}
      stops: true
    - if: here is being and via is hilly|mountainous
      en: "Under an overhang is a shepherds' chest, marked TAKE WHAT YOU NEED, SHUT THE LID."
      ru: "Под скалой пастуший сундук с надписью: «Бери что надо, крышку закрой»."
      cast: {target: new chest, tool: new cheese|blanket|bandage in target}
      stops: true
    - if: here is being and via is forested|swampy
      en: "{target}, a hunter, has a fire going and more meat than he can carry. He would sell some."
      ru: "У охотника горит костёр, а мяса больше, чем унести. Зовут его {target}, и он не прочь поторговать."
      cast: {target: new being-hunter, tool: new campfire}
      stops: true
    - if: here is being
      en: "A travelling smith, {target}, has set up his anvil at a crossing of tracks, and is shoeing nothing, to keep his hand in."
      ru: "Бродячий кузнец {target} поставил наковальню на распутье и стучит по ней впустую, чтобы не терять руку."
      cast: {target: new being-smith}
      stops: true
    - if: here is being
      en: "{target} steps out with a club and asks for a toll, for the upkeep of the club."
      ru: "Из кустов выходит {target} с дубиной и просит пошлину — на содержание дубины."
      cast: {target: new being-robber}
      do: target is wary
      stops: true
    - if: here is being and hero is not hurt
      en: "“Your money or,” says a robber, forgets the rest, and swings."
      ru: "«Кошелёк или…» — начинает разбойник, забывает, что дальше, и замахивается."
      cast: {target: new bandit}
      do: target is hostile
      stops: true
    - if: here is being and hero is not hurt
      en: "A wolf that the pack has turned out has nothing left to be careful for."
      ru: "Волку, которого выгнала стая, беречься уже незачем."
      cast: {target: new wolf}
      do: target is hostile
      stops: true
    - if: here is being and hero is not hurt
      en: "You have walked between a boar and his acorns. It is too late to back away: his head is already down."
      ru: "Ты оказываешься между кабаном и его желудями. Пятиться поздно: он уже пригнул голову."
      cast: {target: new being-boar}
      do: target is hostile
      stops: true
    - if: here is being and hero is not hurt
      en: "The birds stop, all together."
      ru: "Птицы замолкают все разом."
      cast: {target: new monster}
      do: target is hostile
      stops: true
    - if: here is being and hero is not hurt
      en: "What you took for a heap of old thatch gets up."
      ru: "То, что казалось кучей гнилой соломы, встаёт."
      cast: {target: new monster}
      do: target is hostile
      stops: true
    - if: here is being and hero is not hurt
      en: "A trail of dropped sheep bells ends at what dropped them."
      ru: "Цепочка овечьих бубенцов приводит к тому, кто их выплёвывал."
      cast: {target: new monster}
      do: target is hostile
      stops: true
