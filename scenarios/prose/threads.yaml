# Aims that are stated, and not sworn.
aim.swearing: {en: "take up an aim: “{words}”", ru: "поставить себе цель: «{words}»"}
aim.unsure: {en: "Do you take that up as an aim of your own: “{words}”? (yes or no)", ru: "Сделать это твоей целью: «{words}»? (да или нет)"}
aim.sworn: {en: "You have an aim of your own now: “{words}”.", ru: "Теперь у тебя есть своя цель: «{words}»."}
aim.goal: {en: "Your aim, “{words}”: {goal}", ru: "Твой замысел — «{words}»: {goal}"}
aim.kept: {en: "You have done what you set out to do: “{words}”.", ru: "Задуманное исполнено: «{words}»."}
aim.already:
  en: "You are about something too like it: “{words}”. See that through first, or type “give up my aim”."
  ru: "У тебя уже есть похожее дело: «{words}». Сперва доведи его до конца или напиши «отказаться от цели»."
aim.renounced: {en: "You let it go: “{words}”. You swore nothing, and owe nothing.", ru: "Ты оставляешь эту затею: «{words}». Клятвы не было, так что и спроса нет."}
aim.heard: {en: "{it} {it|hears|hear} you out, and {it|wishes|wish} you luck.", ru: "{it} {it|выслушивает|выслушивают} тебя и {it|желает|желают} удачи."}
aim.lead:
  en: ["“For that, you want {place},” {it|says|say} {it}. “It's {where}.”", "{it} {it|thinks|think} it over. “All that I've heard points to {place}, {where}.”"]
  ru: ["«С этим тебе в {place:acc}, — {it|говорит|говорят} {it}. — Это {where}».", "{it} {it|задумывается|задумываются}. «По слухам, искать надо в {place:loc}. Это {where}»."]
aim.lead.near: {en: "“You've come to the right place,” {it|says|say} {it}.", ru: "«Это как раз здесь», — {it|говорит|говорят} {it}."}

# What has just been offered.
listed.entry: {en: "{words}", ru: "{words}"}
hireling.declined: {en: "{it} {it|shrugs|shrug}. The offer stands.", ru: "{it} {it|пожимает|пожимают} плечами. Предложение остаётся в силе."}
price.stakes: {en: "Pay, and you succeed, but {price} Let it go, and you only fail.", ru: "Заплатишь — получится, но {price} Отступишься — просто не выйдет."}

# Challenges.
challenge.twist: {en: "Your next step must answer that: a plus if it does, and a minus if not.", ru: "Следующий шаг должен на это ответить: ответит — плюс, нет — минус."}
challenge.paid: {en: "You count out {coins}, and {it} {it|takes|take} the money.", ru: "Ты отсчитываешь {coins:acc}, и {it} {it|забирает|забирают} деньги."}
challenge.unpaid: {en: "Your money stays in your purse.", ru: "Деньги остаются при тебе."}
challenge.spent: {en: "The rite takes {coins}.", ru: "Обряд забирает {coins:acc}."}
challenge.short: {en: "You haven't {coins} to offer.", ru: "Столько денег у тебя нет, чтобы предлагать {coins:acc}."}
challenge.given: {en: "{it} {it|takes|take} {thing}.", ru: "{it} {it|принимает|принимают} {thing:acc}."}
challenge.look-first: {en: "Only looking will tell. Say what you look for, and it counts as a try.", ru: "Это покажет только поиск. Скажи, что ищешь, и это будет попыткой."}
challenge.found.en: {en: "You {words}, and find what you are after.", ru: "«{words}» — и нужное находится."}
challenge.found.ru: {en: "“{words}”: you find what you are after.", ru: "Ты {words} — и находишь."}
challenge.unfound.en: {en: "You {words}, and find nothing of the kind.", ru: "«{words}» — но ничего такого нет."}
challenge.unfound.ru: {en: "“{words}”: you find nothing of the kind.", ru: "Ты {words}, но ничего такого не находишь."}

# Mounts, company and maps.
travel.riding: {en: "You ride, at the pace of {it}.", ru: "Ты едешь верхом на {it:prep}."}
travel.pillion: {en: "You ride, at the pace of {it}, with {other} up behind you.", ru: "Ты едешь верхом на {it:prep}, а {other} сидит у тебя за спиной."}
travel.held-back: {en: "You ride {it}, but no faster than {other} can walk.", ru: "Ты едешь верхом на {it:prep}, но не быстрее, чем идёт {other}."}
travel.leading: {en: "(You go on foot, leading {it}. To ride would be faster.)", ru: "(Ты идёшь пешком и ведёшь {it:acc} в поводу. Верхом было бы быстрее.)"}
party.left: {en: "({it} {it|stays|stay} behind, at {place}.)", ru: "({it} {it|остаётся|остаются} в {place:loc}.)"}
party.parted: {en: "{it} {it|is|are} no longer with you.", ru: "{it} больше не с тобой."}
party.waits: {en: "{it} {it|is|are} waiting at {place}.", ru: "{it} {it|ждёт|ждут} в {place:loc}."}
party.waits.far: {en: "{it} {it|is|are} waiting at {place}, {where}.", ru: "{it} {it|ждёт|ждут} в {place:loc}, это {where}."}
party.waits.abroad: {en: "{it} {it|is|are} waiting at {place}, in another realm: {realm}.", ru: "{it} {it|ждёт|ждут} в {place:loc}, а это другой мир: {realm}."}
map.studying: {en: study the ways, ru: разобраться в дорогах}
map.studied: {en: "You spread out the map, and find where you are.", ru: "Ты разворачиваешь карту и находишь на ней это место."}
map.recalled: {en: "You have no map, but you go over the ways that you know.", ru: "Карты у тебя нет, но известные дороги ты помнишь."}
map.blank: {en: "You know of no other place hereabouts yet.", ru: "Других мест в округе ты пока не знаешь."}
mount.sending: {en: "send {it} back", ru: "отослать {it:acc} обратно"}
mount.sent: {en: "You knot the reins and give {it} a slap. It knows the way home.", ru: "Ты подвязываешь поводья и хлопаешь {it:acc} по крупу. Дорогу домой лошади знают."}
mount.returned: {en: "That settles the loan with {it}.", ru: "С {it:ins} вы теперь в расчёте."}

# What an option would bring about.
foreseen.option: {en: "“{line}”: {effects:list}.", ru: "«{line}»: {effects:list}."}
foreseen.nothing: {en: it costs you nothing that you can see, ru: "с виду это тебе ничего не стоит"}
foreseen.hurt: {en: it will hurt, ru: будет больно}
foreseen.richer: {en: there is money in it, ru: это принесёт денег}
foreseen.poorer: {en: it will cost money, ru: это будет стоить денег}
foreseen.lose: {en: "you part with {it}", ru: "придётся расстаться с {it:ins}"}
foreseen.get: {en: "you get {it}", ru: "ты получишь {it:acc}"}
foreseen.gift: {en: you won't go empty-handed, ru: уйдёшь не с пустыми руками}
foreseen.hostile: {en: "{it} will fight", ru: "будет драка с {it:ins}"}
foreseen.grateful: {en: "{it} will be grateful", ru: "{it} не {it|забудет|забудут} добра"}
foreseen.companion: {en: "{it} {it|comes|come} with you", ru: "{it} {it|пойдёт|пойдут} с тобой"}
foreseen.trait: {en: "you will be {name}", ru: "на тебе это скажется: {name}"}
