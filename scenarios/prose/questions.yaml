# Answers to questions. A `fact.` has no full stop, since it may be narrated or spoken.
# One about a person has three keys: `.it` for another, `.you` for the hero, and `.i` for the speaker.

fact: {en: "{fact}.", ru: "{fact}."}
fact.has.it: {en: "{who} {who|has|have} {things}", ru: "у {who:gen} {things}"}
fact.has.you: {en: "you have {things}", ru: "у тебя {things}"}
fact.has.i: {en: "I have {things}", ru: "у меня {things}"}
fact.keeps.it: {en: "{who} {who|looks|look} after {it}", ru: "за {it:ins} {who|смотрит|смотрят} {who}"}
fact.keeps.you: {en: "you look after {it}", ru: "за {it:ins} смотришь ты"}
fact.keeps.i: {en: "I look after {it}", ru: "за {it:ins} смотрю я"}
fact.unarmed.it: {en: "{who} {who|shows|show} no weapon", ru: "оружия у {who:gen} не видно"}
fact.unarmed.you: {en: you have no weapon, ru: оружия у тебя нет}
fact.unarmed.i: {en: I carry no weapon, ru: оружия я не ношу}
fact.bare.it: {en: "{who} {who|carries|carry} nothing that shows", ru: "в руках у {who:gen} ничего не видно"}
fact.bare.you: {en: you carry nothing, ru: у тебя ничего нет}
fact.bare.i: {en: I have what I stand up in, ru: "у меня только то, что на мне"}
fact.sells.it: {en: "{who} {who|sells|sell} that", ru: "это можно купить у {who:gen}"}
fact.sells.you: {en: you sell that yourself, ru: этим торгуешь ты}
fact.sells.i: {en: I sell that myself, ru: это можно купить у меня}
fact.sells.far: {en: "there is one who sells that: {where}", ru: "есть кому продать: {where}"}
fact.sells.none: {en: nobody hereabouts sells that, ru: поблизости таким никто не торгует}
fact.yes: {en: "yes, {fact}", ru: "да, {fact}"}
fact.no: {en: "no, {fact}", ru: "нет, {fact}"}
fact.no.bare: {en: "no, not that you can see", ru: "нет, там этого не видно"}
fact.nobodys: {en: "nobody has claimed it: {where}", ru: "хозяина не видно: {where}"}
fact.on: {en: "{it} {it|is|are} on {holder}", ru: "{it} — на {holder:loc}"}
fact.in: {en: "{it} {it|is|are} in {holder}", ru: "{it} — в {holder:loc}"}
fact.here: {en: "{it} {it|is|are} right here", ru: "{it} здесь, рядом"}
fact.this-place: {en: "this is {it}", ru: "это и есть {it}"}
fact.whereami: {en: "you are {place:at}", ru: "ты {place:at}"}
fact.seen: {en: "you saw {it} {place:at}, {way}", ru: "{it:acc} тебе довелось видеть {place:at}, это {way}"}
fact.there: {en: "you'll find {it} {place:at}, {way}", ru: "{it:acc} ищи {place:at}, это {way}"}
fact.place: {en: "{it} {it|is|are} {way}", ru: "{it} — {way}"}
fact.lies: {en: "{it} {it|lies|lie} {where}", ru: "{it} — {where}"}
fact.lies.in: {en: "look for {it} at {place}, {where}", ru: "{it:acc} ищи {place:at}, это {where}"}
fact.way.north: {en: north of here, ru: к северу отсюда}
fact.way.south: {en: south of here, ru: к югу отсюда}
fact.way.east: {en: east of here, ru: к востоку отсюда}
fact.way.west: {en: west of here, ru: к западу отсюда}
fact.way.northeast: {en: northeast of here, ru: к северо-востоку отсюда}
fact.way.northwest: {en: northwest of here, ru: к северо-западу отсюда}
fact.way.southeast: {en: southeast of here, ru: к юго-востоку отсюда}
fact.way.southwest: {en: southwest of here, ru: к юго-западу отсюда}
fact.way.up: {en: up from here, ru: наверху}
fact.way.down: {en: down from here, ru: внизу}
fact.way.in: {en: inside, ru: внутри}
fact.way.out: {en: outside, ru: снаружи}
fact.way.by: {en: "by way of {it}", ru: "через {it:acc}"}
fact.way.on: {en: "{way} and further on", ru: "{way} и дальше"}
fact.somewhere: {en: somewhere, ru: куда-то}
fact.leads: {en: "{it} {it|leads|lead} to {place}", ru: "за {it:ins} — {place}"}
fact.leads.unseen:
  en: "{it} {it|leads|lead} {direction}, but {it|is|are} shut, and you haven't been through"
  ru: "{it} {it|ведёт|ведут} {direction}, а что там, не узнать, пока не откроешь"
fact.exits: {en: "the ways on are {ways}", ru: "отсюда можно {ways}"}
fact.company: {en: "there {things|is|are} {things}", ru: "здесь {things}"}
fact.alone: {en: there is nobody else here, ru: больше здесь никого нет}
fact.party: {en: "{things} {things|goes|go} with you", ru: "с тобой {things}"}
fact.party.none: {en: nobody travels with you, ru: спутников у тебя нет}
fact.party.is: {en: "yes, {it} {it|goes|go} where you do", ru: "да, {it} {it|идёт|идут} с тобой"}
fact.party.waits: {en: "{it} {it|is|are} with you, but {it|waits|wait} as you asked", ru: "{it} с тобой, но пока {it|ждёт|ждут}, как велено"}
fact.party.not: {en: "no, {it} {it|hasn't|haven't} agreed to come. You could ask", ru: "нет, идти с тобой {it} не {it|обещал|обещала|обещало|обещали}. Можно позвать"}
fact.count: {en: "{count|just|there are} {count}", ru: "{count} {count|штука|штуки|штук}"}
fact.count.none: {en: none that can be seen, ru: ни одной не видно}
fact.stuff: {en: "{it} {it|is|are} made of {stuff}", ru: "{it} из {stuff}"}
fact.stuff.plain: {en: "{it} {it|is|are} made as such things usually are", ru: "{it} из того же, из чего обычно"}
stuff.oak: {en: oak, ru: дуба}
stuff.wood: {en: wood, ru: дерева}
stuff.stone: {en: stone, ru: камня}
stuff.iron: {en: iron, ru: железа}
stuff.silver: {en: silver, ru: серебра}
stuff.gold: {en: gold, ru: золота}
stuff.bronze: {en: bronze, ru: бронзы}
stuff.glass: {en: glass, ru: стекла}
stuff.clay: {en: clay, ru: глины}
stuff.bone: {en: bone, ru: кости}
stuff.cloth: {en: cloth, ru: ткани}
stuff.leather: {en: leather, ru: кожи}
stuff.paper: {en: paper, ru: бумаги}
stuff.fibre: {en: plaited fibre, ru: волокна}
stuff.earth: {en: earth, ru: земли}
fact.wearing: {en: "{it} {it|is|are} wearing {things}", ru: "на {it:prep} {things}"}
fact.wearing.plain: {en: "ordinary clothes, and nothing over them", ru: "обычная одежда, и ничего поверх"}
fact.dead: {en: "{it} {it|is|are} dead", ru: "{it} {it|мёртв|мертва|мертво|мертвы}"}
fact.down: {en: "{it} {it|is|are} down, but breathing", ru: "{it} {it|лежит|лежат}, но {it|дышит|дышат}"}
fact.hurt: {en: "{it} {it|is|are} badly hurt", ru: "{it} тяжело {it|ранен|ранена|ранено|ранены}"}
fact.unhurt: {en: "{it} {it|hasn't|haven't} a scratch", ru: "на {it:prep} ни царапины"}
fact.health: {en: "{it} {it|is|are} wounded, with {health} health left of {full}", ru: "{it} {it|ранен|ранена|ранено|ранены}: здоровья {health} из {full}"}
fact.shut: {en: "{it} {it|is|are} shut, so there is no telling", ru: "{it} {it|закрыт|закрыта|закрыто|закрыты}, так что не узнать"}
fact.empty: {en: "{it} {it|is|are} empty", ru: "в {it:loc} пусто"}
fact.bears: {en: "on {it} there {things|is|are} {things}", ru: "на {it:loc} {things}"}
fact.holds: {en: "in {it} there {things|is|are} {things}", ru: "в {it:loc} {things}"}
fact.heft.fixed: {en: "{it} can't be carried off", ru: "{it:acc} не унести"}
fact.heft.heavy: {en: "{it} {it|is|are} heavy, but could be lifted", ru: "вес у {it:gen} немалый, но поднять можно"}
fact.heft.light: {en: "{it} {it|is|are} light enough to carry about", ru: "{it:acc} нетрудно носить с собой"}

answer.which: {en: "That would be {things}.", ru: "Это {things}."}
worth: {en: "{it} would cost about {price} {price|coin|coins} to buy.", ru: "В лавке за {it:acc} спросили бы {price} {price|монету|монеты|монет}."}
worth.none: {en: "Nobody would give a coin for {it}.", ru: "За {it:acc} никто не даст и монеты."}

means.both: {en: "You have {own}; and {near} would do too.", ru: "У тебя есть {own}; а ещё рядом {near}."}
means.own: {en: "You have {own}.", ru: "У тебя есть {own}."}
means.near: {en: "You have nothing for it, but {near:or} would do.", ru: "У тебя для этого ничего нет, но рядом {near}."}
means.nothing: {en: Nothing that you have or can see would serve., ru: "Ничего подходящего нет ни у тебя, ни поблизости."}
means.none-needed: {en: "Nothing here would do it better than your own hands.", ru: "Тут лучше всего сгодятся собственные руки."}

memory.said: {en: "You had this from {it}: {speech}", ru: "Вот что тебе известно от {it:gen}: {speech}"}
memory.silent: {en: "{it} {it|hasn't|haven't} told you anything of note yet.", ru: "Ничего важного {it} тебе пока не {it|говорил|говорила|говорило|говорили}."}
memory.nothing: {en: Nobody has told you anything of note yet., ru: Ничего важного тебе пока не рассказали.}
memory.unknown: {en: "You know nothing of that yet. Someone might, if you ask.", ru: "Об этом ты пока ничего не знаешь. Можно кого-нибудь спросить."}
memory.unseen: {en: "You haven't come across that. Someone might know, if you ask.", ru: "Тебе это пока не попадалось. Можно кого-нибудь спросить."}
memory.explored: {en: You have taken every way that you have seen hereabouts., ru: "Все пути, какие тут видно, уже пройдены."}
memory.unexplored: {en: "You have yet to try these ways: {ways}.", ru: "Ещё не пройдено: {ways}."}
memory.way.here: {en: "{way} from here", ru: "{way} отсюда"}
memory.way: {en: "{way} from {place}", ru: "{way} от {place:gen}"}

term.rule: {en: "{text} (“rules {name}” has more.)", ru: "{text} (Подробнее: «правила {name}».)"}
term.being.name: {en: Being, ru: Сущее}
term.being: {en: "Being is the everyday realm, where a thing is what it is. It rewards tools and patience.", ru: "Сущее — обыденный мир, где вещь есть вещь. Оно вознаграждает инструмент и терпение."}
term.heaven.name: {en: Heaven, ru: Небеса}
term.heaven: {en: "Heaven is the realm where things are what they are said to be. Mind your words there.", ru: "Небеса — мир, где вещи таковы, как о них сказано. Там следи за словами."}
term.hell.name: {en: Hell, ru: Преисподняя}
term.hell: {en: "Hell is the realm where everything has a price, and every debt is collected.", ru: "Преисподняя — мир, где у всего есть цена и всякий долг взыскивают."}
term.limits.name: {en: Limits, ru: Пределы}
term.limits: {en: "The Limits are the realm where things run out. Spend little there, and don't hurry.", ru: "Пределы — мир, где всё иссякает. Там трать поменьше и не спеши."}
term.madness.name: {en: Madness, ru: Безумие}
term.madness: {en: "Madness is the realm where nothing repeats. Never do a thing the same way twice there.", ru: "Безумие — мир, где ничто не повторяется. Там ничего не делай дважды."}
term.enchantment.name: {en: Enchantment, ru: Чары}
term.enchantment: {en: "Enchantment is the realm where the tale wins. It loves songs, names and threes, and hates iron.", ru: "Чары — мир, где верх берёт сказка. Он любит песни, имена и число три, а железа не терпит."}

motives.wants: {en: "{it} would be glad of {wants:or}.", ru: "{it} не {it|откажется|откажутся} от {wants:gen}."}
motives.fears: {en: "{it} {it|is|are} afraid of {fears}.", ru: "{it} {it|боится|боятся} {fears:gen}."}
motives.fears-wants:
  en: "{it} would be glad of {wants:or}, and {it|is|are} afraid of {fears}."
  ru: "{it} не {it|откажется|откажутся} от {wants:gen}, а {it|боится|боятся} {fears:gen}."
shop.wares.some:
  en: "{it} {it|sells|sell}: {goods:list}, and {more} more (“wares” lists them all)."
  ru: "{it} {it|продаёт|продают}: {goods:list} и ещё {more} {more|товар|товара|товаров} (весь список: «товары»)."
fact.unowned.you: {en: "nothing shows who owns {it}", ru: "по виду не скажешь, кому {it|принадлежит|принадлежат} {it}"}
fact.unowned.i: {en: "{it} {it|goes|go} with the place, as far as I know", ru: "{it} тут давно, а хозяина не знаю"}
answer.unopposed: {en: Nothing that you can see stands against it., ru: "На вид ничто этому не мешает."}
answer.only-a-guess: {en: "You can only guess: looking at {it} won't tell you that.", ru: "Остаётся только гадать: по {it:dat} этого не видно."}
fact.lies.close: {en: "{it} {it|is|are} close by, {place:at}", ru: "{it} совсем рядом, {place:at}"}
answer.loose: {en: "You could carry off {things}.", ru: "Унести можно {things:acc}."}
answer.loose.none: {en: Nothing loose is lying about here., ru: "На виду ничего такого, что можно унести."}
answer.told: {en: "{words}", ru: "{words}"}
answer.told.why: {en: "{words} You can't see why.", ru: "{words} Почему так, по виду не скажешь."}

# How the hero stands.
situation.name: {en: "You are called {name}.", ru: "Тебя зовут {name}."}
situation.from: {en: "The way back is by {it}: type “go back”.", ru: "Обратный путь — {it}. Набери «назад»."}
situation.from.none: {en: This is where you began., ru: Отсюда всё и началось.}
situation.watched: {en: "{things} can see what you do.", ru: "Тебя {things|видит|видят} {things}."}
situation.unwatched: {en: "Nobody is watching, as far as you can tell.", ru: "Насколько можно судить, на тебя никто не смотрит."}
situation.danger: {en: "You have {things} to reckon with.", ru: "Против тебя {things}."}
situation.calm: {en: Nothing that you can see threatens you., ru: "На вид тебе ничто не угрожает."}
situation.size.deep: {en: "You can't see the bottom of {it}.", ru: "Дна у {it:gen} не видно."}
situation.size.wide: {en: "{it} {it|is|are} too much to step over, and a fall would hurt.", ru: "Через {it:acc} не перешагнуть, а падать будет больно."}
situation.size.high: {en: "The top of {it} is out of reach from the ground.", ru: "С земли до верха {it:gen} не достать."}
situation.size.big: {en: "{it} {it|is|are} too big to pick up with ease.", ru: "{it:acc} так просто не поднимешь."}
situation.size.small: {en: "{it} {it|is|are} small enough to carry.", ru: "{it:acc} можно унести в руках."}
situation.nearest: {en: "The nearest is {it}, {where}.", ru: "Ближе всего {it}, это {where}."}
situation.bed: {en: "There is a roof to be had here: type “sleep”.", ru: "Ночлег тут найдётся: набери «спать»."}
situation.bed.wild: {en: "You can camp where you stand: type “sleep”.", ru: "Заночевать можно прямо здесь: набери «спать»."}
situation.has: {en: "Yes, you have {things}.", ru: "Да, у тебя {things}."}
situation.has.none: {en: "No, you have nothing of the kind.", ru: "Нет, такого у тебя нет."}
standing.also: {en: "{before}\n{fact}", ru: "{before}\n{fact}"}
standing.state: {en: "You are {mark} because of something that happened on the way. The journal has it.", ru: "Так о тебе теперь судят ({mark}): это след того, что было в пути. Подробности — в дневнике."}
standing.lasts: {en: "It will pass in {days} days.", ru: "Это пройдёт через {days} {days|день|дня|дней}."}
standing.lasts.briefly: {en: "It will pass within the day.", ru: "Это пройдёт не позже чем через день."}
standing.parted: {en: "{it} {it|has|have} gone {it:his} own way, and you don't know where.", ru: "{it} {it|ушёл|ушла|ушло|ушли} своей дорогой, а куда — ты не знаешь."}
standing.state.since: {en: "You are {mark}, and this is how it began. {cause}", ru: "Так о тебе судят ({mark}) вот с каких пор: {cause}"}
