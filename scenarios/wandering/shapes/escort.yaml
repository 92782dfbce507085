# Somebody has to be got to the next settlement, and is wanted back.

roles: [haven, pursuer, escort-start]

traits:
  waylaid: {}
  dreamer: {}
  rainmaker: {}

kinds:
  runaway:
    kind: person
    name: {en: runaway, ru: беглянка}
    called: women
    is: [female, storied, friendly]
    rank: common
    shrugs: {en: "“I wasn't let out much,” says {it}. “Ask me why I ran. I'm good on that.”", ru: "«Меня мало куда выпускали, — говорит {it}. — Спроси лучше, почему я сбежала. Это я знаю»."}
    says: {en: ["“Is it far?” says {it}. “Don't tell me.”", "“If anyone asks, I'm your aunt,” says {it}."], ru: ["«Далеко ещё? — спрашивает {it}. — Нет, не говори».", "«Если спросят, я твоя тётка», — говорит {it}."]}
  catchpole:
    kind: mercenary
    name: {en: catchpole, ru: пристав}
    called: men
    is: [storied, wary, greedy, not hireable]
    rank: common
    has: [escort-warrant]
  escort-warrant:
    kind: letter
    name: {en: warrant, ru: предписание}
    words: {en: [paper], ru: [бумага, ордер]}
    is: [storied, cherished]
    text: {en: "It is in order. One sister is held against the return of the other, or against twenty coins.", ru: "Всё по форме. Одна сестра удерживается до возврата другой или до уплаты двадцати монет."}

threads:
  escort:
    stages:
      - cast: {elder: new runaway, haven: nearby settled, escort-start: here}
        do: hero is had-escort; hero is sent-out; elder is companion; elder is hanging-back; elder kin-held here; draw opening-escort
        goal: &bring {en: "bring {elder} safely to {haven}.", ru: "довести {elder:acc} до {haven:gen}."}
        at: haven
        until: here is hex and here is not escort-start and here is not escort-start.under and not it is hostile or elder is dead
      - do: if elder is not dead then draw overtaken
        until: elder is waylaid|dead
      - goal: *bring
        at: haven
        until: hero is through or elder is dead or here is haven and not it is hostile
      - do: if hero is not through then draw escort-over; hero is through

dilemmas:
  the-warrant:
    say: {en: "{pursuer} is waiting by the way, with a warrant and a reasonable manner. “She didn't tell you, I suppose, that when she ran, her sister was taken in her place. Fifteen coins for your trouble, and the sister goes home.” {elder} looks at the ground.", ru: "У дороги ждёт пристав {pursuer}, с бумагой и рассудительным лицом. «Она, полагаю, не сказала, что вместо неё взяли сестру. Пятнадцать монет тебе за труды — и сестра идёт домой». {elder} смотрит в землю."}
    options:
      - line: {en: hand her over, ru: выдать её}
        grave: true
        stakes: {en: "you are paid, and she goes to answer the warrant.", ru: "тебе заплатят, а её уведут."}
        means: [accepting]
        words: {en: ["hand|turn|give|send her|girl over|up|back|in", "you take|have her", "she|she's yours", "go back|with him", "take|accept money|coins|fifteen|offer"], ru: ["выдать|выдавать", "отдать|отдавать её", "забирай|забирайте|бери её|беглянка", "она твоя|ваша", "беру|возьму|взять деньги|монеты"]}
        do: elder is not companion; elder is waylaid; elder is kin-freed; remove elder; remove pursuer; draw ten-coins; draw three-coins; if gear is money then add 2 to gear.count; hero is through; if hero is not setting-out then hero is botched
        say: {en: "She doesn't struggle. “I'd have liked to see {haven},” she says.", ru: "Она не вырывается. «Хотелось всё-таки поглядеть на {haven:acc}», — говорит она."}
        recall: {en: "The sister of {elder} went home, and was never told the price.", ru: "Сестра {elder:gen} вернулась домой, и цену ей не назвали."}
      - line: {en: stand by her, ru: не выдавать}
        stakes: {en: "it will come to a fight.", ru: "придётся драться."}
        means: [refusing]
        words: {en: ["protect|defend|shield", "step|stand between", "not hand|give|betray|sell|abandon her|girl", "keep your money|coins", "she stays", "not give|hand you up|over", "not take|have|get|touch her", "not sale", "stays|comes|staying|coming|goes with me|us", "take her with|along", "not going back|anywhere", "my protection", "over dead body", "leave her alone", "get lost"], ru: ["вставать|встать между", "заслонить|заслонять", "защитить|защищать|заступиться|заступаться", "не отдать|отдавать|выдать|выдавать|получить|продаваться|бросить", "пойти|идти|остаться|оставаться со|нами", "брать|забирать её собой", "мой защита", "оставь себе деньги|монеты", "только через труп", "убирайся|проваливай|отстань"]}
        when: pursuer is hostile
        do: elder is waylaid; pursuer is hostile
        say: {en: "{pursuer} sighs, and puts the warrant somewhere that it won't get stained.", ru: "{pursuer} вздыхает и убирает бумагу туда, где она не запачкается."}
      - line: {en: buy the sister out, ru: выкупить сестру}
        stakes: {en: "twenty coins, and nobody is hurt.", ru: "двадцать монет, зато без крови."}
        means: [paying]
        words: {en: ["pay|buy|ransom|free|release sister", "ransom", "let sister go", "sister freedom", "twenty coins"], ru: ["выкупать|выкупить|выкуп", "заплатить|платить|отпустить|освободить|свобода сестра", "двадцать монет"]}
        if: gear is money and gear.count >= 20
        barred:
          - {if: gear is money and gear.count >= 20, en: "“Twenty coins, no more and no less,” says {pursuer}.", ru: "«Ровно двадцать монет», — говорит {pursuer}."}
          - {en: "“Twenty coins, and I can't take less or take it in kind,” says {pursuer}. You haven't so many.", ru: "«Двадцать монет, не меньше и не натурой», — говорит {pursuer}. Столько у тебя нет."}
        do: elder is waylaid; elder is kin-freed; if gear is money and gear.count = 20 then remove gear; if gear is money and gear.count > 20 then add -20 to gear.count; overcome pursuer; remove pursuer; hero is light-hearted
        say: {en: "It comes to twenty coins, with the stamp. He gives you a receipt for one sister.", ru: "С гербовым сбором выходит двадцать монет. Он выдаёт расписку за одну сестру."}
        recall: {en: "Two sisters at {haven} have your receipt in a frame.", ru: "У двух сестёр в {haven:loc} висит в рамке твоя расписка."}
    left:
      do: elder is waylaid; if pursuer is not downed then move pursuer to here; if pursuer is not downed then pursuer is hostile
      say: {if: pursuer is not downed, en: "{pursuer} takes that for an answer, and comes after you.", ru: "{pursuer} считает это ответом и пускается следом."}

rules:
  - when: pursuer is in here and pursuer is willing and elder is not waylaid
    do: elder is waylaid; stop the-warrant
    say: {en: "{pursuer} folds the warrant. “I never caught up with you. But the sister isn't mine to let go: she is held at {escort-start}.”", ru: "{pursuer} складывает бумагу. «Я вас не догнал. А сестру отпустить не в моей власти: её держат в {escort-start:loc}»."}

tables:
  overtaken: [{cast: {pursuer: new catchpole}, do: start the-warrant}]
  escort-over:
    - {if: elder is dead, do: hero is botched, en: "{elder} will not see {haven}.", ru: "{elder} не увидит {haven:gen}."}
    - if: elder is not dead
      do: elder is not companion; elder is grateful
      en: "{elder} stands in the street of {haven}, turning round and round. “Nobody here knows me,” she says. “Isn't it lovely?”"
      ru: "{elder} стоит посреди {haven:gen} и всё оборачивается. «Меня тут никто не знает, — говорит она. — Хорошо-то как»."
      recall: {en: "{elder} keeps a stall at {haven}, under another name: yours.", ru: "{elder} держит лоток в {haven:loc} под чужим именем. Твоим."}
  opening-escort:
    - {if: here is being, do: elder is dreamer, en: "{elder} has the misfortune that whatever she dreams is found next day in the yard, and the squire has been keeping her on a diet of cheese and pictures of gold. She has climbed out of a window, and picked you because you were under it. She has an aunt at {haven}.", ru: "{elder:dat} не повезло: что ей приснится, то наутро находят во дворе, и барин держал её на сыре и картинках с золотом. Она вылезла в окно и выбрала тебя, потому что под окном больше никого не было. В {haven:loc} у неё тётка."}
    - {if: here is being, do: elder is rainmaker, en: "It rains wherever {elder} is unhappy, and {home} has taken care for six years to have good harvests. She has had enough. She asks you, under her breath and a light drizzle, to walk her to {haven}.", ru: "Где {elder} несчастна, там идёт дождь, и в {home:loc} шесть лет заботились о хороших урожаях. С неё хватит. Вполголоса, под мелкой моросью, она просит довести её до {haven:gen}."}
    - {if: here is heaven, en: "This is {elder}, who has learned to ask questions, and leaves things uncertain wherever she goes. They would take her in at {haven}.", ru: "Это {elder}. Она научилась задавать вопросы, и где ни пройдёт, всё делается сомнительным. В {haven:loc} её примут."}
    - {if: here is hell, en: "This is {elder}, who was left as security on a loan at the age of four. The title runs out at the bounds of {haven}.", ru: "Это {elder}. В четыре года её оставили в залог. За околицей {haven:gen} закладная не действует."}
    - {if: here is limits, en: "This is {elder}, who knows the last tune, and has been kept from humming it. She wants to spend it at {haven}, where her mother is.", ru: "Это {elder}. Она знает последнюю песенку, и напевать ей не давали. Она хочет истратить её в {haven:loc}, у матери."}
    - {if: here is madness, en: "This is {elder}, who has been the same person all week, and is wanted for it. At {haven} they are tolerant, today.", ru: "Это {elder}. Она целую неделю была одним и тем же человеком, и её за это ищут. В {haven:loc} сегодня терпимы."}
    - {if: here is enchantment, en: "This is {elder}, who is due to be a wicked stepmother, and likes the children. The tale doesn't reach as far as {haven}.", ru: "Это {elder}. Ей выпало быть злой мачехой, а дети ей нравятся. До {haven:gen} сказка не достаёт."}
