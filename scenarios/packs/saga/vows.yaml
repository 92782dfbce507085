# What the game master makes of a vow. The first thread that an entry starts is the vow's own.

roles: [missing, missing-town, missing-site, jailer, hoard-site, hoard, ward-town, tyrant, tyrant-site,
  nemesis, nemesis-town, nemesis-site, prey, prey-site, desire, desire-site, relic-site, adviser, adviser-town]

traits:
  forsworn: {name: {en: forsworn, ru: "{it|нарушил|нарушила} клятву"}, lasts: 43200}
  resolved: {name: {en: of proven word, ru: человек слова}}
  owned-up: {lasts: 43200}
  gave-up-a-guest: {lasts: 43200}
  dealt-with: {}
  bloodied: {}
  anothers-kin: {}

kinds:
  dear-one:
    kind: person
    name: {en: dear one, ru: близкий человек}
    rank: common
    is: [storied, friendly]
    glance: {if: it is not anothers-kin|dealt-with|companion, en: "And there is your {it:bare}: thinner, and alive.", ru: "А вот и {it}. Кожа да кости, но {it|жив|жива}."}
    says:
      - {if: it is anothers-kin, en: "“I don't know you,” says {it}, “but if you can get me out of here, I'd like to.”", ru: "«Я тебя не знаю, — говорит {it}. — Но если вытащишь меня отсюда, {it|рад|рада} буду познакомиться»."}
      - {if: it is dealt-with, en: "“I keep looking round to see that you're still there,” says {it}.", ru: "«Всё оглядываюсь: тут ли ты», — говорит {it}."}
      - {en: "“You took your time,” says {it}.", ru: "«Долго же тебя не было», — говорит {it}."}
    shrugs: {en: "“I've been shut away too long to know,” says {it}.", ru: "«Не знаю, — говорит {it}. — Слишком долго я {it|просидел|просидела} взаперти»."}
  lost-brother: {kind: dear-one, name: {en: brother, ru: брат}, is: [male]}
  lost-sister: {kind: dear-one, name: {en: sister, ru: сестра}, is: [female]}
  lost-father: {kind: dear-one, name: {en: father, ru: отец}, words: {en: [dad, da, papa, pa], ru: [папа, батя]}, is: [male]}
  lost-mother: {kind: dear-one, name: {en: mother, ru: мать}, words: {en: [mum, mom, mama, ma], ru: [мама]}, is: [female]}
  lost-son: {kind: dear-one, name: {en: son, ru: сын}, is: [male]}
  lost-daughter: {kind: dear-one, name: {en: daughter, ru: дочь}, is: [female]}
  lost-husband: {kind: dear-one, name: {en: sweetheart, ru: {name: любимый, animate: true}}, words: {en: [husband], ru: [муж, жених]}, is: [male]}
  lost-wife: {kind: dear-one, name: {en: sweetheart, ru: {name: любимая, animate: true}}, words: {en: [wife], ru: [жена, невеста]}, is: [female]}
  lost-friend: {kind: dear-one, name: {en: friend, ru: друг}, is: [male]}
  lost-master: {kind: dear-one, name: {en: old teacher, ru: наставник}, is: [male]}
  lost-uncle: {kind: dear-one, name: {en: uncle, ru: дядя}, is: [male]}
  lost-aunt: {kind: dear-one, name: {en: aunt, ru: тётя}, is: [female]}
  lost-grandfather: {kind: dear-one, name: {en: grandfather, ru: дед}, is: [male]}
  lost-grandmother: {kind: dear-one, name: {en: grandmother, ru: бабушка}, is: [female]}
  sworn-tyrant:
    kind: bandit
    name: {en: robber chief, ru: атаман}
    called: men
    rank: elite
    is: [storied, proud, wary]
    secret: {wants: [liquor], fears: [fire]}
    glance: {if: it is not hostile|downed|willing, en: "{it}, the robber chief, is trying on other people's boots.", ru: "Атаман {it} примеряет чужие сапоги."}
  sworn-enemy:
    kind: mercenary
    name: {en: old enemy, ru: кровник}
    called: men
    rank: elite
    is: [storied, wary, not hireable]
    glance: {if: it is not hostile|downed|willing, en: "{it} is here, older than you had pictured, mending a child's shoe.", ru: "{it} здесь. Он старше, чем тебе представлялось, и чинит детский башмак."}
  sworn-desire:
    kind: item
    name: {en: heart's desire, ru: заветная вещь}
    is: [storied, lends-rite]
    weight: 0.1
    glance: {if: it.holder is here, en: "And there it lies, your heart's desire, just as you had it in mind, only dustier.", ru: "Вот и она, заветная вещь, — точь-в-точь как тебе виделось, только в пыли."}
  sworn-adviser:
    kind: person
    name: {en: old hand, ru: бывалая женщина}
    called: women
    is: [female, storied, friendly]
    glance: {en: "{it}, who once set out to do the same as you, is shelling peas.", ru: "{it}, которая когда-то бралась за то же, что и ты, лущит горох."}

factors:
  # A name counts only with a person who is asked to take the hero's word.
  - when: hero is forsworn and target is person and act is promise|deceive
    kind: state
    weight: -1
    because:
      - {if: hero is owned-up, en: you have just owned to taking another's credit, ru: все помнят твоё признание в чужой славе}
      - {if: hero is gave-up-a-guest, en: you handed over one who was sheltering with you, ru: все помнят выданного тобой беглеца}
      - {en: you are known to have broken a vow, ru: за тобой знают нарушенную клятву}
  - when: hero is resolved and hero is not forsworn and target is person and act is promise|command
    kind: state
    weight: 1
    because: {en: you are known to see things through, ru: "известно, что ты доводишь дело до конца"}
  - {when: undertaking is active and here is contested and here is adviser-town, kind: knowledge, weight: 1, because: {en: "{adviser} has told you what doesn't work", ru: "{adviser} рассказала, что не помогает"}}
  - {when: target is nemesis and act is combat|threats, kind: knowledge, weight: 1, because: {en: you know of his bad left knee, ru: ты знаешь про его больное колено}}

rules:
  - {when: it is person and it is dead and it is fought, do: hero is bloodied}
  - when: missing is in here and missing is waiting and jailer is in here and jailer is not yielding|hostile|downed
    say:
      en: "{jailer} {jailer|stands|stand} between the two of you. You could “persuade {jailer}”, “trick {jailer}” or fight."
      ru: "Между вами {jailer|стоит|стоят} {jailer}. Можно «уговорить {jailer:acc}», «обмануть {jailer:acc}» или драться."
  - when: undertaking is lost and adviser is greeted and adviser is in here and here is not contested
    do: start undertaking; add 1 to undertaking.successes
    say: {en: "{adviser} goes through it with you, and finds one thing that was done right. That much needn't be done again.", ru: "{adviser} разбирает с тобой всё по порядку и находит, что одно было сделано верно. Его повторять не придётся."}

tables:
  forsworn:
    - do: hero is forsworn; hero is not resolved
      en: Nothing strikes you down. But for some days, people can hear it in your voice.
      ru: Гром не гремит. Но несколько дней это будет слышно по твоему голосу.
  vow:
    - {words: {en: [brother], ru: [брат]}, cast: {missing: new lost-brother in wings}, do: start vow-to-find}
    - {words: {en: [sister], ru: [сестра]}, cast: {missing: new lost-sister in wings}, do: start vow-to-find}
    - {words: {en: [father|dad], ru: [отец]}, cast: {missing: new lost-father in wings}, do: start vow-to-find}
    - {words: {en: [mother], ru: [мать|мама]}, cast: {missing: new lost-mother in wings}, do: start vow-to-find}
    - {words: {en: [son], ru: [сын]}, cast: {missing: new lost-son in wings}, do: start vow-to-find}
    - {words: {en: [daughter], ru: [дочь|дочка]}, cast: {missing: new lost-daughter in wings}, do: start vow-to-find}
    - {words: {en: [husband|betrothed|lover], ru: [муж|жених|любимого]}, cast: {missing: new lost-husband in wings}, do: start vow-to-find}
    - {words: {en: [wife|bride|sweetheart|beloved], ru: [жена|невеста|любимую]}, cast: {missing: new lost-wife in wings}, do: start vow-to-find}
    - {words: {en: [friend|comrade], ru: [друг|товарищ]}, cast: {missing: new lost-friend in wings}, do: start vow-to-find}
    - {words: {en: ["find|rescue|save|free teacher|mentor|master"], ru: ["найти|спасти|отыскать учитель|наставник"]}, cast: {missing: new lost-master in wings}, do: start vow-to-find}
    - words: {en: [rich|wealthy|wealth|fortune, "find|get treasure|gold"], ru: [разбогатеть|богатый|богатство|богач, "найти|добыть клад|сокровище|золото"]}
      do: start vow-of-riches
    - words:
        en: ["free|save|protect|defend|liberate|help village|town|people|villagers|folk|land|place|poor|weak", bandits|tyrant|robbers]
        ru: ["освободить|спасти|защитить|защищать|помочь деревня|село|город|люди|народ|жители|край|слабый", разбойник|тиран]
      do: start vow-to-free
    - words:
        en: ["+avenge|revenge|vengeance", "+murderer|killer|killed|murdered|betrayed", "kill|slay|punish man|enemy|traitor"]
        ru: ["+отомстить|мстить|месть", "+убийца|убил|предал", "убить|покарать враг|предатель"]
      do: start vow-of-revenge
    - words: {en: ["kill|slay|hunt|defeat|destroy beast|dragon|monster|wolf|giant|demon"], ru: ["убить|сразить|одолеть|победить|выследить зверь|дракон|чудовище|змей|волк|великан|тварь"]}
      do: start vow-to-slay
    - if: (heirloom is in wings or relic-site is not nothing and chronicle is not published) and (topic is heirloom or topic is scapegoat or topic is culprit or topic is lost-girl)
      words: {en: ["+find|return|recover|clear|prove|learn|restore|avenge|expose|punish|discover|solve"], ru: ["+найти|вернуть|оправдать|доказать|узнать|очистить|отомстить|разоблачить|отыскать|выяснить"]}
      do: start vow-to-restore
    - {if: heirloom is in wings, words: {en: ["end|settle|stop feud"], ru: ["прекратить|закончить|кончить вражда|распря"]}, do: start vow-to-restore}
    - words:
        en: ["find|recover|retrieve|get|win sword|blade|ring|crown|relic|book|amulet|cure|grail|stone|artifact|artefact|heirloom|weapon"]
        ru: ["найти|вернуть|добыть|отыскать меч|клинок|кольцо|корона|реликвия|книга|амулет|лекарство|камень|артефакт|оружие"]
      do: start vow-to-fetch
    - words: {en: ["never|not|won't|no kill|slay|blood|life"], ru: ["не|никогда убивать|убить|кровь"]}
      do: start vow-of-peace
    - do: start vow-to-do
    - {words: {en: ["find|rescue|save|free uncle"], ru: ["найти|спасти|отыскать дядя"]}, cast: {missing: new lost-uncle in wings}, do: start vow-to-find}
    - {words: {en: ["find|rescue|save|free aunt"], ru: ["найти|спасти|отыскать тётя|тётка"]}, cast: {missing: new lost-aunt in wings}, do: start vow-to-find}
    - {words: {en: ["find|rescue|save|free grandfather|grandpa"], ru: ["найти|спасти|отыскать дед|дедушка"]}, cast: {missing: new lost-grandfather in wings}, do: start vow-to-find}
    - {words: {en: ["find|rescue|save|free grandmother|grandma"], ru: ["найти|спасти|отыскать бабка|бабушка"]}, cast: {missing: new lost-grandmother in wings}, do: start vow-to-find}
  # Someone who has been found knows the hero, and their own story.
  asked:
    - if: &found it is dear-one and it is not anothers-kin
      words: {en: ["write|letter|letters", "no|send word|news"], ru: ["писать|написать|письмо|весточка"]}
      en: "“I wrote twice more, and they lit the stove with both,” says {it}. “After that I wrote them in my head. You'd have liked some.”"
      ru: "«Я ещё дважды {it|писал|писала}, да теми письмами печь растопили, — говорит {it}. — Потом {it|сочинял|сочиняла} в уме. Иные тебе бы понравились»."
    - if: *found
      words: {en: ["debt|owe|surety", "what happened you", "why|how here|kept|taken|held|leave|caught", "who take|carry|keep you", "where been"], ru: ["долг|поручиться|задолжать", "что случиться|стрястись|быть тобой", "почему|зачем|как здесь|тут|сюда|держать|уйти|попасть", "кто увести|забрать|держать тебя", "где пропадать"]}
      en: "“A carter at {missing-town} was going to lose his horse, so I put my name under his,” says {it}. “He ran, and they came for me. I'd like to say that I wouldn't do it again.”"
      ru: "«У одного возчика в {missing-town:loc} отбирали лошадь, я за него и {it|поручился|поручилась}, — говорит {it}. — Он сбежал, пришли за мной. {it|Сказал|Сказала} бы, что больше так не сделаю, да не поручусь»."
    - if: *found
      words: {en: ["remember|recognise|recognize me|us|we|home|my", "miss me|us|home"], ru: ["помнить|узнавать|узнать меня|мне|мы|дом|как", "скучать"]}
      en: "“I've had nothing else to do but remember,” says {it}. “Every bit of it, and some bits twice a day.”"
      ru: "«А что мне ещё было делать, как не вспоминать, — говорит {it}. — Всё помню. Иное по два раза на дню»."
    - if: *found
      words: {en: ["your|my name", "who are you"], ru: ["как тебя|меня звать", "твой|мой имя"]}
      en: "“Has it been as long as that?” says {it}. “You know my name, and I knew yours before you could spell it.”"
      ru: "«Неужто столько времени прошло? — говорит {it}. — Нам ли с тобой знакомиться»."
    - if: it is anothers-kin and kin-keeper guards it
      words: {en: ["why|how here|kept|taken|held", "what happened", "debt|owe"], ru: ["почему|зачем|как здесь|тут|сюда|держать|попасть", "что случиться", "долг|должен"]}
      en: "“A debt, and it grows faster than I can work it off,” says {it}. “{kin-keeper} has the book and the key.”"
      ru: "«За долг, а он растёт быстрее, чем я отрабатываю, — говорит {it}. — И книга, и ключ у {kin-keeper:gen}»."
    - if: it is kin-keeper and it guards anything
      words: {en: ["why|right hold|keep|held|kept", "debt|owe", "what want|take", "release|ransom"], ru: ["почему|зачем|право держать", "долг|должен|задолжать", "что|сколько хотеть|взять", "выкуп"]}
      en: "“There's a debt, and I'm told to keep the debtor,” says {it}. “Six coins would clear it. Or something that's worth as much.”"
      ru: "«Есть долг, а должника велено стеречь, — говорит {it}. — Шесть монет, и мы в расчёте. Можно и вещью»."
  told:
    - if: *found
      words: {en: ["it's me", "found you", "come|came for you", "take|bring you home"], ru: ["это я", "найти тебя", "прийти за тобой", "забрать|отвести тебя домой"]}
      en: "“I knew the step,” says {it}. “I've been wrong about it so often that I didn't look up.”"
      ru: "«Я по шагам {it|узнал|узнала}, — говорит {it}. — Только столько раз {it|ошибался|ошибалась}, что и головы не {it|поднял|подняла}»."

threads:
  vow-to-find:
    side: true
    stages:
      - cast: {missing-town: nearby settled}
        say: {en: "The last letter came from {missing-town}. You have it by heart, down to the blot.", ru: "Последнее письмо пришло из {missing-town:gen}. Ты помнишь его наизусть, вместе с кляксой."}
        goal: {en: "pick up the trail at {missing-town}.", ru: "взять след в {missing-town:loc}."}
        at: missing-town
        until: here is missing-town
      - cast: {missing-site: nearby haunt, jailer: new monster in missing-site.heart}
        do: move missing to missing-site.heart; missing is waiting; jailer guards missing
        say: {en: "They know your face here before you speak: it is the family likeness, or the same worry. Your {missing:bare} stayed a week, paid somebody else's debt, and was carried off to {missing-site} for it.", ru: "Здесь тебя узнают раньше, чем ты заговоришь. {missing} {missing|прожил|прожила} тут неделю, {missing|поручился|поручилась} за чужой долг, и за этот долг {missing|его|её} уволокли в {missing-site:acc}."}
        goal: {en: "get your {missing:bare} out of {missing-site}.", ru: "вызволить {missing:acc} из {missing-site:gen}."}
        hint: {if: jailer is in here, en: "Try “persuade {jailer}”, “trick {jailer}” or “attack {jailer}”.", ru: "Попробуй «уговорить {jailer:acc}», «обмануть {jailer:acc}» или «атаковать {jailer:acc}»."}
        at: missing
        until: missing is in here and (jailer is yielding or jailer is not in here) and not it is hostile
      - do: if missing is not dead then start reunion
        until: missing is dealt-with|dead
      - do: hero is resolved

  vow-of-riches:
    side: true
    stages:
      - cast: {hoard-site: nearby haunt, hoard: new coins in hoard-site.heart, other: new monster in hoard-site.heart}
        do: add 79 to hoard.count; other guards hoard
        say: {en: "A hundred coins is rich: everybody knows that. And everybody knows that a tax collector went into {hoard-site} with eighty, and that something else came out, picking its teeth.", ru: "Богатый — это у кого сто монет, всякий знает. И всякий знает, что в {hoard-site:acc} вошёл сборщик податей с восемью десятками, а вышел кто-то другой, ковыряя в зубах."}
        goal: {en: "have a hundred coins. There are eighty at {hoard-site}.", ru: "скопить сто монет. Восемьдесят лежат в {hoard-site:loc}."}
        hint:
          - {if: it guards hoard and it is not yielding, en: "Try “trick {it}”, “sneak past {it}” or “attack {it}”.", ru: "Попробуй «обмануть {it:acc}», «прокрасться мимо {it:gen}» или «атаковать {it:acc}»."}
          - {en: "Try “take the coins”.", ru: "Попробуй «взять монеты»."}
        at: hoard
        until: hoard is not in hoard-site.heart or gear is money and gear.count >= 100
      # The hoard is cast in a role, so it never merges with the hero's own coins unless it is poured in.
      - do: >-
          if hero has hoard and gear is money and gear is not hoard then add hoard.count to gear.count;
          if hero has hoard and gear is money and gear is not hoard then remove hoard
        goal: {en: "make it up to a hundred coins.", ru: "довести счёт до ста монет."}
        hint: {if: here is settled, en: "You could “ply my trade”, “look for work”, or sell something.", ru: "Можно «заняться ремеслом», «поискать работу» или что-нибудь продать."}
        until: gear is money and gear.count >= 100
      - do: hero is resolved
        say: {en: "You count it three times. It is very like being poor, but heavier.", ru: "Ты пересчитываешь трижды. Очень похоже на бедность, только тяжелее."}
        recall: {en: "You meant to be rich, and for a while you were.", ru: "Разбогатеть удалось — по крайней мере, на время."}

  vow-to-free:
    side: true
    stages:
      - cast: {ward-town: here, tyrant-site: nearby haunt, tyrant: new sworn-tyrant in tyrant-site.heart}
        say: {en: "It isn't hard to learn from what. Everything hereabouts is counted twice, once for the owner and once for {tyrant}, who sits in {tyrant-site}. They say that he is vain, drinks, and won't have a candle near him.", ru: "От кого — выясняется быстро. Всё в округе считают дважды: раз для хозяина и раз для {tyrant:gen}, что засел в {tyrant-site:loc}. Говорят, он тщеславен, пьёт и не терпит возле себя свечей."}
        goal: {en: "break the hold of {tyrant}, in {tyrant-site}.", ru: "покончить с властью {tyrant:gen} в {tyrant-site:loc}."}
        hint: {en: "Try “threaten {tyrant}”, “trick {tyrant}” or “attack {tyrant}”.", ru: "Попробуй «запугать {tyrant:acc}», «обмануть {tyrant:acc}» или «атаковать {tyrant:acc}»."}
        at: tyrant
        until: tyrant is downed|willing|routed|overcome and not it is hostile
      - do: start the-tribute
        until: tyrant is dealt-with
      - do: hero is resolved

  vow-of-revenge:
    side: true
    stages:
      - cast: {nemesis-town: nearby settled, nemesis: new sworn-enemy in wings}
        say: {en: "You have had the name for years, like a stone in a boot: {nemesis}. He was last seen at {nemesis-town}.", ru: "Это имя ты носишь много лет, как камешек в сапоге: {nemesis}. В последний раз его видели в {nemesis-town:loc}."}
        goal: {en: "ask after {nemesis} at {nemesis-town}.", ru: "разузнать о {nemesis:prep} в {nemesis-town:loc}."}
        at: nemesis-town
        until: here is nemesis-town
      - cast: {nemesis-site: nearby haunt}
        do: move nemesis to nemesis-site
        say: {en: "Everyone here knows {nemesis}: a quiet man with a bad left knee, who took in two orphans. He camps at {nemesis-site}, and has always said that somebody would come.", ru: "{nemesis:acc} здесь знают все: тихий человек с больным левым коленом, взял двух сирот. Живёт у {nemesis-site:gen} и всегда говорил, что за ним придут."}
        goal: {en: "face {nemesis} at {nemesis-site}.", ru: "встретиться с {nemesis:ins} у {nemesis-site:gen}."}
        at: nemesis
        until: nemesis is in here
      - do: start the-reckoning-day
        goal: {en: "settle with {nemesis}.", ru: "свести счёты с {nemesis:ins}."}
        hint: {en: "Try “attack {nemesis}”.", ru: "Попробуй «атаковать {nemesis:acc}»."}
        at: nemesis
        until: nemesis is dealt-with|downed|routed|yielded
      - do: hero is resolved; stop the-reckoning-day
        say: {if: nemesis is not dealt-with, en: "It is done. You wait to feel it. From behind a wall, two children are learning your face.", ru: "Дело сделано. Ты ждёшь, когда станет легче. Из-за стены двое детей запоминают твоё лицо."}
        recall: {if: nemesis is not dealt-with, en: "Two orphans from {nemesis-site} have your name, like a stone in a boot.", ru: "Двое сирот из {nemesis-site:gen} носят твоё имя, как камешек в сапоге."}

  vow-to-slay:
    side: true
    stages:
      - cast: {prey-site: nearby haunt, prey: new monster in prey-site.heart}
        do: prey is elite
        say: {en: "It lairs in {prey-site}. No two people agree on what it looks like, but those who stopped to watch it first are the ones who came back.", ru: "Логово у него в {prey-site:loc}. Каков он с виду, все говорят разное, но вернулись только те, кто сперва к нему присмотрелся."}
        goal: {en: "overcome what lives in {prey-site}.", ru: "одолеть того, кто живёт в {prey-site:loc}."}
        hint: {en: "Try “watch {prey}”, and then “attack {prey}”.", ru: "Попробуй «наблюдать за {prey:ins}», а потом «атаковать {prey:acc}»."}
        at: prey
        until: prey is overcome
      - do: hero is resolved; draw ten-coins
        say: {en: "In its bedding are ten coins, from those who didn't stop to watch.", ru: "В подстилке десять монет — от тех, кто присматриваться не стал."}
        recall: {en: "The thing in {prey-site} gets bigger every time that it is told.", ru: "Тварь из {prey-site:gen} с каждым пересказом всё крупнее."}

  vow-to-fetch:
    side: true
    stages:
      - cast: {desire-site: nearby haunt, desire: new sworn-desire in desire-site.heart, other: new monster in desire-site.heart}
        do: other guards desire
        say: {en: "Said aloud, it stirs something that a pedlar once told you, about {desire-site} and what sleeps there.", ru: "Стоит сказать это вслух, и вспоминается, что один разносчик рассказывал про {desire-site:acc} и про того, кто там спит."}
        goal: {en: "bring it out of {desire-site}.", ru: "вынести это из {desire-site:gen}."}
        hint:
          - {if: it guards desire and it is not yielding, en: "Try “trick {it}”, “sneak past {it}” or “attack {it}”.", ru: "Попробуй «обмануть {it:acc}», «прокрасться мимо {it:gen}» или «атаковать {it:acc}»."}
          - {en: "Try “take {desire}”.", ru: "Попробуй «взять {desire:acc}»."}
        at: desire
        until: hero has desire
      - do: hero is resolved
        say: {en: "It is smaller than it was in your head, and it is real.", ru: "Она меньше, чем была в мыслях, зато настоящая."}
        recall: {en: "What you brought out of {desire-site} hangs over your bed.", ru: "То, что удалось вынести из {desire-site:gen}, висит у тебя над кроватью."}

  vow-to-restore:
    side: true
    stages:
      - cast: {relic-site: nearby haunt}
        do: move heirloom to relic-site.heart
        say: {en: "Nothing will settle that but {heirloom} itself. {proud-house} have paid the ground rent on {relic-site} for forty years, and never been seen to go there.", ru: "Тут поможет одно: найти {heirloom:acc}. А {proud-house} сорок лет платят за землю под {relic-site:ins}, хотя их там ни разу не видели."}
        goal: {en: "look for {heirloom} in {relic-site}.", ru: "поискать {heirloom:acc} в {relic-site:loc}."}
        hint: {en: "Try “take {heirloom}”.", ru: "Попробуй «взять {heirloom:acc}»."}
        at: heirloom
        until: hero has heirloom
      - do: chronicle is cleared; lost-girl is traced; say the-motive; say the-fate
        say: {en: "A letter is wrapped up with it, never sent.", ru: "Вместе с находкой завёрнуто неотправленное письмо."}
        goal: {en: "carry {heirloom} to any village, and let it be seen.", ru: "отнести {heirloom:acc} в любую деревню, людям на глаза."}
        until: here is settled and here is being and hero has heirloom
      - do: remove heirloom; chronicle is published; hero is resolved; hero is light-hearted
        say: {en: "The news goes from roof to roof like fire. By evening a mason has been sent for, about a memorial.", ru: "Весть идёт по крышам, как пожар. К вечеру посылают за каменотёсом — насчёт одной плиты."}
        recall: {en: "{heirloom} goes round the fields again. {fallen-house} carry it, and {proud-house} walk behind.", ru: "{heirloom:acc} снова обносят вокруг полей. Несут {fallen-house}, а {proud-house} идут сзади."}

  vow-of-peace:
    side: true
    stages:
      - do: hero is not bloodied; hero is resolved
        say: {en: "Your weapon feels no different. You do.", ru: "Оружие от этого не меняется. Меняешься ты."}
        goal: {en: take no person's life., ru: не отнимать человеческой жизни.}
        until: hero is bloodied
      - do: stop vow-of-peace; draw forsworn
        say: {en: You swore that you wouldn't., ru: А ведь была клятва.}

  vow-to-do:
    side: true
    stages:
      - cast: {adviser-town: nearby settled, adviser: new sworn-adviser in adviser-town}
        say: {en: "You aren't the first. There is a woman at {adviser-town}, {adviser}, who tried the very same, and got most of the way.", ru: "Такое уже бывало. В {adviser-town:loc} живёт {adviser}: она бралась за то же самое и почти дошла до конца."}
        goal: {en: "hear what {adviser} knows, at {adviser-town}.", ru: "выслушать {adviser:acc} в {adviser-town:loc}."}
        hint: {en: "Try “talk to {adviser}”.", ru: "Попробуй «поговорить с {adviser:ins}»."}
        at: adviser
        until: adviser is greeted|downed
      - do: start undertaking
        say: {if: adviser is not downed, en: "{adviser} tells you everything that doesn't work, which takes the afternoon. “What's left is up to you. It can be begun from here.”", ru: "{adviser} до вечера перечисляет всё, что не помогает. «Остальное за тобой. Начать можно прямо здесь»."}
        goal: {en: "do it, step by step, in your own way.", ru: "сделать это — шаг за шагом, по-своему."}
        hint: {en: "Try “talk to {adviser}”.", ru: "Попробуй «поговорить с {adviser:ins}»."}
        at: adviser-town
        until: undertaking is won
      - do: hero is resolved
        recall: {en: "{adviser} tells people that she set you on the way, and takes a third of the credit.", ru: "{adviser} рассказывает, что это она тебя наставила, и треть славы берёт себе."}

challenges:
  undertaking:
    name: {en: undertaking, ru: задуманное}
    successes: 4
    failures: 4
    difficulty: hard
    pace: halt
    intro: {en: Say what you do toward it. Each step takes an hour., ru: "Говори, что ты для этого делаешь. На каждый шаг уходит час."}
    slips:
      en: ["It doesn't come off, and the hour is lost.", "An hour later, you are where you started."]
      ru: ["Не выходит, и час потерян.", "Час уходит, а дело ни с места."]
    steps:
      - when: act is persuade|intimidate|deceive|perform|promise
        title: {en: Win people to it, ru: Увлечь людей}
        fits: example
        example: {en: persuade people, ru: убеждать людей}
        lenient: true
        roll: coaxing
        say: {en: ["One of them nods, and then it is easier for the rest.", "By the end they think that it was their idea."], ru: ["Один кивает, и остальным уже легче.", "Под конец им кажется, что они сами это придумали."]}
        failure: {say: {en: They hear you out as one hears out the rain., ru: "Тебя пережидают, как дождь."}}
      - when: act is think|read|write
        title: {en: Think it through, ru: Всё обдумать}
        fits: example
        example: {en: think, ru: думать}
        lenient: true
        roll: lore
        say: {en: ["You see which part has to come first.", "Half of the difficulty turns out to be the other half, counted twice."], ru: ["Становится ясно, с чего начинать.", "Половина трудностей оказывается другой половиной, посчитанной дважды."]}
        failure: {say: {en: "The more you think, the larger it gets.", ru: "Чем больше думаешь, тем оно огромнее."}}
      - when: act is craft|heal|force|assist
        title: {en: Put your hand to it, ru: Приложить руки}
        fits: example
        example: {en: make what is needed, ru: сделать нужное}
        lenient: true
        roll: making
        say: {en: ["It holds.", "Now there is something to point at."], ru: ["Держится.", "Теперь есть на что показать пальцем."]}
        failure: {say: {en: It comes apart in your hands., ru: Всё разваливается в руках.}}
      - when: act is search|watch|listen
        title: {en: Find what it needs, ru: Найти недостающее}
        fits: example
        example: {en: search, ru: искать}
        lenient: true
        roll: noticing
        say: {en: ["You turn up something that will serve.", "You find one who knows one who knows."], ru: ["Находится кое-что полезное.", "Находится тот, кто знает того, кто знает."]}
        failure: {say: {en: You find a great many other things., ru: Находится много всего другого.}}
      - when: act is cast
        title: {en: Ask for help from above, ru: Просить помощи свыше}
        fits: example
        example: {en: pray, ru: молиться}
        lenient: true
        roll: ritual
        say: {en: Something that was in the way has been moved., ru: Что-то мешавшее оказывается убрано.}
        failure: {say: {en: You are asked to wait., ru: Тебя просят подождать.}}
      - when: act is run|traverse|attack and not target is creature
        title: {en: Drive yourself, ru: Не щадить себя}
        fits: example
        lenient: true
        roll: athletics
      - {id: contriving, when: manner is improvised, title: {en: Try a way of your own, ru: Попробовать по-своему}, fits: example, lenient: true, roll: making}
    success:
      say: {en: "There is no trumpet. You look round for the next thing to be done, and there isn't one.", ru: "Трубы не трубят. Ты оглядываешься: что ещё осталось сделать? Ничего."}
    failure:
      do: hero is tired for 14400; adviser is not greeted
      say: {en: "Not today, and not like that. When you are ready for another go, talk it over with {adviser}.", ru: "Не сегодня и не так. Когда соберёшься попробовать снова, поговори с {adviser:ins}."}

dilemmas:
  reunion:
    say: {en: "Your {missing:bare} holds on to you for some time. “I'm coming with you, wherever it is. I know that I can't fight. I'm not being left again.”", ru: "{missing} долго тебя не отпускает. «Я с тобой, куда бы ни было. Знаю, что боец из меня никакой. Но больше меня не оставляй»."}
    options:
      - line: {en: go on together, ru: идти вместе}
        means: [joining, accepting]
        words: {en: ["come with|along", "take along", together], ru: ["пойдём|идём со|вместе", "взять|брать собой"]}
        do: missing is dealt-with; missing is not waiting; missing is companion
        say: {en: "You have someone to lose again.", ru: "Тебе снова есть кого терять."}
        recall: {en: "You set out to find your {missing:bare}, and did.", ru: "Поиски кончились: {missing} {missing|нашёлся|нашлась}."}
      - line: {en: send them home, ru: отправить домой}
        means: [refusing]
        words: {en: ["home", "too dangerous", "not come|take", "safer"], ru: ["домой", "слишком опасно", "не пойти|взять|брать"]}
        do: &sent missing is dealt-with; remove missing; hero is light-hearted
        say: {en: "You are not forgiven, but you are obeyed. You watch until the road has quite finished with {missing:him}.", ru: "Тебя не прощают, но слушаются. Ты смотришь вслед, пока дорога не опустеет."}
        recall: {en: "Your {missing:bare} was at the gate when you came home, still not speaking to you.", ru: "Дома у калитки тебя {missing|ждал|ждала} {missing} — и по-прежнему с тобой не {missing|разговаривал|разговаривала}."}
    left: {do: *sent}
  the-tribute:
    say: {en: "Under his seat is a year's tribute, in forty little bags, each with a family's mark. Nobody knows that you have found it.", ru: "Под его лавкой дань за год: сорок мешочков, на каждом метка двора. Никто не знает, что она нашлась."}
    about: {en: [tribute, bags, money, coins], ru: [дань, мешочек, деньги]}
    options:
      - line: {en: give it back, ru: вернуть людям}
        means: [giving]
        words: {en: ["return|give", "give|hand|share|return families|people|villagers|owners", "belongs people|them|families", "not keep|mine"], ru: ["вернуть|возвращать|отдать|раздать|раздавать", "не оставить|мой"]}
        do: tyrant is dealt-with; hero is light-hearted; add 2 to hero.kindnesses; make rations in hero
        say: {en: "You send word. They come with a cart, and count it, and are two coins short, and decide not to mention it.", ru: "Ты даёшь знать. Приезжают с телегой, пересчитывают, недосчитываются двух монет и решают об этом не говорить."}
        recall: {en: "Round {ward-town}, things are counted once.", ru: "Вокруг {ward-town:gen} теперь всё считают по одному разу."}
      - line: {en: keep it as my fee, ru: взять за труды}
        means: [keeping]
        words: {en: ["keep", "fee|earned", "take *"], ru: ["оставить|забрать себе", "заслужить|заработать", "брать|взять|забрать|забирать *"]}
        do: tyrant is dealt-with; draw ten-coins; draw ten-coins; draw ten-coins; add 1 to hero.lies
        say: {en: "Thirty coins. They are free, after all; you never swore that they would be fed.", ru: "Тридцать монет. В конце концов, они свободны, а что будут сыты, в клятве не говорилось."}
        recall: {en: "Round {ward-town} they were free, and very thin, and said that one robber is much like another.", ru: "Вокруг {ward-town:gen} зажили свободно и впроголодь и говорили, что все разбойники на одно лицо."}
    left: {do: tyrant is dealt-with}
  the-reckoning-day:
    say: {en: "{nemesis} knows you at once. “Yes,” he says. “I did. Let me send the children for water first.”", ru: "{nemesis} узнаёт тебя сразу. «Да, — говорит он. — Это был я. Дай только отошлю детей за водой»."}
    options:
      - line: {en: have it out, ru: драться}
        means: [fighting]
        when: nemesis is hostile
        do: nemesis is hostile
        say: {en: "He is sorry, but he doesn't mean to die of it.", ru: "Он раскаивается, но умирать от этого не намерен."}
      - line: {en: let him live, ru: оставить в живых}
        means: [sparing, leaving]
        words: {en: [forgive|spare], ru: [простить|прощать|пощадить|щадить]}
        do: nemesis is dealt-with; nemesis is grateful; add 1 to hero.mercies
        say: {en: "“That's harder,” he says. It is. You have carried it for so long that you walk crooked without it.", ru: "«Так тяжелее», — говорит он. И правда. Ноша была при тебе так долго, что без неё тебя кренит."}
        recall: {en: "{nemesis} sends you a cheese every year, on the day. You have never eaten one.", ru: "{nemesis} каждый год в тот самый день присылает тебе сыр. Ни один ещё не съеден."}
