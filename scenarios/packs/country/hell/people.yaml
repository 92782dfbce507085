# Hell's people, who are honest to the farthing.

names:
  hell-men: [{en: Gordey, ru: Гордей}, {en: Mortimer, ru: Мортимер}, {en: Luka, ru: Лука}, {en: Crispin, ru: Криспин}, {en: Prokhor, ru: Прохор},
    {en: Silas, ru: Сайлас}, {en: Karp, ru: Карп}, {en: Tiberius, ru: Тиберий}, {en: Gaspar, ru: Гаспар}, {en: Porfiry, ru: Порфирий},
    {en: Crassus, ru: Красс}, {en: Frol, ru: Фрол}, {en: Bertold, ru: Бертольд}, {en: Savely, ru: Савелий}]
  hell-women: [{en: Marfa, ru: Марфа}, {en: Gertrude, ru: Гертруда}, {en: Vassa, ru: Васса}, {en: Prudence, ru: Пруденция},
    {en: Zinaida, ru: Зинаида}, {en: Berta, ru: Берта}, {en: Aurelia, ru: Аврелия}, {en: Fekla, ru: Фёкла}, {en: Regina, ru: Регина},
    {en: Ursula, ru: Урсула}, {en: Tamara, ru: Тамара}, {en: Matilda, ru: Матильда}, {en: Kapitolina, ru: Капитолина}, {en: Livia, ru: Ливия}]

kinds:
  hell-folk: {kind: person, rank: minion, name: {en: ratepayer, ru: плательщик}, wants: [money], fears: [beggar]}
  hell-chandler:
    kind: hell-folk
    name: {en: chandler, ru: лавочница}
    is: [female, greedy]
    called: hell-women
    sells: [food, waterskin, healing, rope, lantern, torch, oil, lockpicks, crowbar, cloak, blade]
    glance: {en: "{it}, the chandler, has food and gear for sale, and has already priced your boots.", ru: "Лавочница {it} торгует едой и снастью и уже прикинула, почём твои сапоги."}
  hell-teller:
    kind: hell-folk
    name: {en: teller, ru: казначей}
    is: [male, hell-takes-payment]
    called: hell-men
    varies: [greedy|stubborn|timid]
    fears: [fire]
    glance: {en: "{it}, a teller, sits with the ledger open at your page. Debts are paid to him.", ru: "Казначей {it} держит книгу раскрытой на твоей странице. Долги платят ему."}
  hell-notary:
    kind: hell-folk
    name: {en: notary, ru: законница}
    is: [female]
    called: hell-women
    varies: [proud|wary]
    wants: [money, scroll]
    glance: {en: "{it}, a notary, is reading something very small.", ru: "Законница {it} читает что-то очень мелкое."}
  hell-tollman:
    kind: hell-folk
    name: {en: tollman, ru: мытарь}
    rank: common
    is: [male, greedy]
    called: hell-men
    has: [staff]
    varies: [timid|drunk|nothing]
    glance: {en: "{it}, a tollman, carries his own gate about with him.", ru: "Мытарь {it} носит свой шлагбаум с собой."}
  hell-debtor:
    kind: hell-folk
    name: {en: debtor, ru: должник}
    is: [male, timid, hungry]
    called: hell-men
    wants: [money, food]
    fears: [hell-collector]
    glance: {en: "{it}, a debtor, is down to one ear and no shadow.", ru: "У должника по имени {it} осталось одно ухо и ни клочка тени."}

tables:
  talk:
    - {if: it is hell-chandler, en: "“Haggle, for pity's sake,” says {it}. “Pay the first price and people will think we're related.”", ru: "«Да торгуйся же, — шипит {it}. — Заплатишь сколько спрошено — решат, что мы родня»."}
    - {if: it is hell-chandler, en: "“A man gave me a flower once,” says {it}. “No price on it. I still lie awake wondering what I owe.”", ru: "«Мне однажды подарили цветок, — говорит {it}. — Без цены. До сих пор не сплю: сколько я должна?»"}
    - {if: it is hell-chandler, en: "“My mother's bill came to nine hundred,” says {it} fondly. “She didn't charge for the lullabies.”", ru: "«Матушка выставила мне девятьсот, — с нежностью говорит {it}. — А колыбельные не посчитала»."}
    - {if: it is hell-teller, do: draw hell-balance, en: "“Air, daylight, wear to the road,” says {it}. “It all goes on your page.”", ru: "«Воздух, дневной свет, износ дороги, — перечисляет {it}. — Всё идёт на твою страницу»."}
    - {if: it is hell-teller, do: draw hell-balance, en: "“Leave Hell by all means,” says {it}. “The collectors like to travel.”", ru: "«Уходи из Преисподней на здоровье, — говорит {it}. — Сборщики любят путешествовать»."}
    - {if: it is hell-teller, do: draw hell-balance, en: "“Nobody is tortured here,” says {it}. “Who could afford it?”", ru: "«Никого у нас не мучают, — говорит {it}. — Кому это по карману?»"}
    - {if: it is hell-notary, en: "“Never say thank you,” says {it}. “It admits a debt. So does sorry.”", ru: "«Никогда не благодари, — говорит {it}. — Это признание долга. И не извиняйся»."}
    - {if: it is hell-notary, en: "“A threat is a perfectly good offer,” says {it}. “It names a price. Begging is just noise.”", ru: "«Угроза — вполне приличное предложение, — говорит {it}. — В ней названа цена. А мольба — просто шум»."}
    - {if: it is hell-notary, do: add 1 to hero.hell-debt; hero is prepared for 600, en: "“Read the back first,” says {it}. “Of anything.” It is good advice, and one coin goes on your account.", ru: "«Сначала читай с оборота, — говорит {it}. — Что угодно». Совет хороший, и монета за него записана тебе в долг."}
    - {if: it is hell-tollman, en: "“Of course I take bribes,” says {it}, hurt. “I was properly brought up.”", ru: "«Конечно, я беру взятки, — обижается {it}. — Я из хорошей семьи»."}
    - {if: it is hell-tollman, en: "“Any door here will open if you pay it,” says {it}. “Keys are for the poor.”", ru: "«Заплати двери, она и откроется, — говорит {it}. — Ключи — это для бедных»."}
    - {if: it is hell-debtor, en: "“The first time he only asks,” says {it}. “The second time he takes something. Don't let there be a third.”", ru: "«В первый раз он только просит, — говорит {it}. — Во второй что-нибудь забирает. До третьего не доводи»."}
    - {if: it is hell-debtor, en: "“I killed my collector,” says {it}. “Have you any idea what they cost?”", ru: "«Я своего сборщика убил, — вздыхает {it}. — Знаешь, почём они?»"}
    - {if: it is hell-folk, en: "“They say that in Being people do things for each other,” says {it}, “and then just hope.”", ru: "«Говорят, в Сущем люди делают что-то друг для друга, — морщится {it}, — а потом просто надеются»."}
  shrug:
    - {if: it is hell-folk and it is not hell-teller, en: "“Not in stock,” says {it}.", ru: "«Такого ответа не держим», — говорит {it}."}
    - {if: it is hell-folk and it is not hell-teller, en: "“I did know,” says {it}, “but I had a good offer for it.”", ru: "«Был у меня ответ, — говорит {it}, — да за него хорошо дали»."}
    - {if: it is hell-folk and it is not hell-teller, en: "{it} gives you the smaller, complimentary shrug.", ru: "{it} пожимает одним плечом. Второе платное."}
    - {if: it is hell-folk and it is not hell-teller, en: "{it} looks at your purse, and decides not to know.", ru: "{it} смотрит на твой кошелёк и решает не знать."}
  answer:
    - {if: it is hell-folk and mention is villain, en: "“{villain}? Good for any sum,” says {it}. “You, I would ask for a deposit.”", ru: "«{villain}? Там кредит без ограничений, — говорит {it}. — А с тебя я бы {it|взял|взяла|взяло|взяли} задаток»."}
    - {if: it is hell-folk and mention is holder and holder is of-hell, en: "“{holder} has never cheated anyone,” says {it}, with a shudder. “Bargain with him. Don't plead.”", ru: "«{holder} ни разу никого не обсчитал, — содрогается {it}. — С ним торгуйся. Только не проси»."}
    - {if: it is hell-folk and mention is lair, en: "“At {lair}, mind what you pick up,” says {it}. “Anything with a tag goes on your account.”", ru: "«В {lair:loc} смотри, что берёшь, — говорит {it}. — Всё, что с ярлыком, запишут тебе в долг»."}
    - {if: it is hell-folk and mention is money, en: "“Money is only debt that has been caught,” says {it}.", ru: "«Деньги — это просто пойманный долг», — говорит {it}."}
