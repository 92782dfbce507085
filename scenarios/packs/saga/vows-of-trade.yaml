# An aim of trade, which goes by real sales. `takings` are counted for a hero who is `trading`.

roles: [first-market, second-market]

tables:
  vow:
    - words:
        en: ["become|becoming|be|being merchant|trader|pedlar|peddler|shopkeeper|dealer|tradesman|hawker", "open|opening|start|own|run shop|store|stall|business|caravan", "+living|fortune|rich|money trade|trading|selling|commerce", "learn trade|trading|commerce"]
        ru: ["стать купец|купчиха|торговец|торговка|коробейник|лавочник|лавочница|разносчик", "открыть|завести|держать лавка|магазин|торговля", "+разбогатеть|заработать|жить торговля|торговать", "научиться|выучиться торговать|торговля"]
      do: start vow-of-trade
    - words: {en: ["earn|make|save|hoard money|coins|gold"], ru: ["заработать|скопить|накопить|сколотить деньги|монета|золото|состояние"]}
      do: start vow-of-riches

threads:
  vow-of-trade:
    side: true
    stages:
      - cast: {first-market: nearby settled}
        do: hero is trading; hero is not takings; hero is not gave-credit; first-market is not takings; first-market is famished
        say:
          en: "The whole art is to buy where a thing is cheap, and carry it to where it isn't. Hail has flattened the fields at {first-market}: for a fortnight, food will sell there for twice what it costs anywhere else."
          ru: "Вся наука в том, чтобы купить, где дёшево, и отнести туда, где дорого. В {first-market:loc} градом побило поля: недели две за еду там будут давать вдвое против обычной цены."
        goal: {en: "buy food, and sell it at {first-market}.", ru: "закупить еды и продать её в {first-market:loc}."}
        hint: &selling {en: "“Wares” shows who deals here. Sell them something: “sell my rations”.", ru: "Кто здесь торгует, покажут «товары». Продай им что-нибудь: «продать припасы»."}
        at: first-market
        until: first-market.takings >= 1
      - cast: {second-market: nearby settled}
        do: second-market is famished; start the-widows-credit
        say: {en: "You learn that the same hail went on to {second-market}.", ru: "Выясняется, что тот же град прошёл и над {second-market:ins}."}
        goal: {en: "bring your takings to eighty coins. Any sale counts, and food is dear at {second-market}.", ru: "довести выручку до восьмидесяти монет. В счёт идёт любая продажа, а еда дорога в {second-market:loc}."}
        hint: *selling
        at: second-market
        until: hero.takings >= 80
      - do: hero is resolved; hero is not trading; if hero is gave-credit then draw ten-coins; if hero is gave-credit then draw ten-coins
        say:
          - if: hero is gave-credit
            en: "People have begun to ask when you will be by again. A boy runs up with twenty coins in a stocking: the widow of {first-market} pays her debts, and has told everyone whom to buy from."
            ru: "У тебя уже спрашивают, когда ждать снова. Подбегает мальчишка с двадцатью монетами в чулке: вдова из {first-market:gen} долгов не забывает и всем рассказала, у кого покупать."
          - {en: "People have begun to ask when you will be by again, and to count their change twice. You are in trade.", ru: "У тебя уже спрашивают, когда ждать снова, и дважды пересчитывают сдачу. Это и есть торговля."}
        recall: {en: "Your trade began in the hungry year, at {first-market}. They remember your prices there.", ru: "Твоя торговля началась в голодный год, в {first-market:loc}. Твои цены там помнят."}

traits:
  gave-credit: {}

dilemmas:
  the-widows-credit:
    say:
      en: "A widow has watched the sale, with three children and an empty basket. “I can't meet these prices. Lend me five coins until the second sowing. I have nothing to pledge.”"
      ru: "За торгом следила вдова с тремя детьми и пустой корзиной. «Мне такие цены не поднять. Одолжи пять монет до нового урожая. Заложить мне нечего»."
    options:
      - line: {en: lend her the money, ru: дать в долг}
        if: gear is money and gear.count >= 5
        means: [paying, accepting]
        words: {en: ["lend|loan|credit", "help her|widow"], ru: ["одолжить|одалживать|ссудить", "помочь вдова|ей"]}
        stakes: {en: "five coins of your stock money, on her bare word.", ru: "пять монет из оборота, под честное слово."}
        barred: {en: "She needs five coins, and they must be in your purse.", ru: "Ей нужно пять монет, и они должны быть у тебя в кошельке."}
        do: if gear is money then add -5 to gear.count; hero is gave-credit; add 1 to hero.kindnesses
        say: {en: "You count out five. She ties a knot in her apron string for each.", ru: "Ты отсчитываешь пять монет. На каждую она вяжет узелок на тесёмке передника."}
      - line: {en: turn her down, ru: отказать}
        means: [refusing, leaving]
        words: {en: ["not lend|loan|credit|charity"], ru: ["не одолжить|подавать|долг"]}
        stakes: {en: "you keep your money, and her children go hungry.", ru: "деньги останутся при тебе, а её дети — без ужина."}
        say: {en: "She nods: it is what a trader would say. The youngest goes on looking at your pack.", ru: "Она кивает: так купцы и отвечают. Младший всё смотрит на твой мешок."}
    left: {say: {en: "The widow watches you go, and takes her basket home.", ru: "Вдова глядит тебе вслед и уносит корзину домой."}}
