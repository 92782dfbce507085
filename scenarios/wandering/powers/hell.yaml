# The Assessor, who as villain means to send Being its bill.

traits:
  hell-scales: {name: {en: able to feel a false weight, ru: с чутьём на обвес}}
  hell-backed: {name: {en: backed by the Assessor, ru: с поручительством Оценщика}}

things:
  lord-of-hell:
    kind: power
    is: [of-hell, male]
    name: {en: the Assessor, ru: Оценщик}
    wants: [gem]
    secret: {fears: [flowers]}
    text:
      en: "A tired man in sleeve guards, with a lens grown into one eye. He has never been wrong by a farthing, or been given anything."
      ru: "Усталый человек в нарукавниках, в один глаз вросла лупа. Он ни разу не ошибся ни на грош, и ему ни разу ничего не подарили."
    glance: {en: "{it} looks at you once, and writes down a number.", ru: "{it} бросает на тебя один взгляд и записывает число."}
    says:
      - {if: it is undone, en: "“It doesn't add up,” says {it}, wonderingly.", ru: "«Не сходится», — с удивлением говорит {it}."}
      - {if: it is villain, en: "“The figures are there,” says {it}. “Show me the mistake.”", ru: "«Вот расчёт, — говорит {it}. — Покажи, где ошибка»."}
      - {if: it is satisfied, en: "“Our business is closed,” says {it}. “I almost regret it.”", ru: "«Мы в расчёте, — говорит {it}. — Почти жаль»."}
      - en: "“Don't say please,” says {it}. “You want my seal. You are worth, with the boots, about a third of it. Let us see about the difference.”"
        ru: "«Только без „пожалуйста“, — говорит {it}. — Тебе нужна моя печать. Ты, вместе с сапогами, стоишь примерно треть. Обсудим разницу»."
    shrugs:
      en:
        - "“You couldn't afford to know,” says {it}."
        - "“Another department,” says {it}."
        - "{it} prices your question, and hands it back."
        - "“That was sold,” says {it}. “I can't disclose the buyer.”"
      ru:
        - "«Этот ответ тебе не по средствам», — говорит {it}."
        - "«Это в другой отдел», — говорит {it}."
        - "{it} оценивает твой вопрос и возвращает его тебе."
        - "«Эти сведения проданы, — говорит {it}. — Покупателя не разглашаем»."

factors:
  - {when: hero is hell-scales and act is haggling, kind: knowledge, weight: 1, because: {en: you can feel a false weight, ru: ты чуешь обвес}}
  - {when: hero is hell-backed and act is threats, kind: state, weight: 1, because: {en: the Assessor backs your threats, ru: твои угрозы обеспечены Оценщиком}}

tables:
  seal-won:
    - if: holder is lord-of-hell
      do: hero is hell-scales
      en: "The seal comes with a receipt, in the Assessor's hand: “I want nobody ever to be paid less than they gave. Your change is enclosed.” From now on you can feel a false weight."
      ru: "К печати приложена расписка рукой Оценщика: «Я хочу, чтобы никто не получал меньше, чем отдал. Сдача прилагается». Отныне ты чуешь любой обвес."
      recall: {en: "The Assessor revised your value upward, the only correction in his books.", ru: "Оценщик исправил твою цену в большую сторону. Других помарок в его книгах нет."}
    - if: holder is lord-of-hell
      do: hero is hell-backed
      en: "“Paid,” says the Assessor's voice, and the seal is yours. “One day every account will close, and I shall go outside. You bring it nearer, so I will stand surety for your threats.”"
      ru: "«Уплачено, — раздаётся голос Оценщика, и печать твоя. — Когда-нибудь все счета закроются, и я выйду погулять. Ты приближаешь этот день, так что за твои угрозы я ручаюсь»."
      recall: {en: "Each new year brought a card from the Assessor, postage due.", ru: "На каждый Новый год от Оценщика приходила открытка, с оплатой при получении."}
  stir:
    - {if: here is hell and villain is not lord-of-hell and not lord-of-hell is in here, en: "A lens the size of a pond opens overhead. “Depreciating,” says the Assessor, and it shuts.", ru: "Над головой открывается лупа размером с пруд. «Дешевеет», — замечает Оценщик, и она закрывается."}
  omen:
    - if: villain is lord-of-hell
      en: "{elder} finds a lot number on {prize}. “That is {villain}, of Hell. He has noticed that we never paid for the sun, and he means to sell us up, down to the worms. Find someone who knows the Wandering.”"
      ru: "{elder} осматривает {prize:acc} и находит номер лота. «Это {villain}, из Преисподней. Он заметил, что мы ни разу не платили за солнце, и хочет пустить нас с молотка, до последнего червяка. Найди того, кто знает Странствие»."
    - if: villain is lord-of-hell
      en: "{elder} peels a red seal off {prize}. “It wasn't stolen. It was taken as a sample. {villain} is drawing up the bill for all Being, and when it is done he will foreclose. You need someone who can teach you the Wandering.”"
      ru: "{elder} берёт {prize:acc} и сдирает красный сургуч. «Это не кража, это взяли образец. {villain} составляет счёт всему Сущему, а как закончит — отберёт за долги. Ищи, кто научит тебя Странствию»."
  doom:
    - {if: villain is lord-of-hell, do: hero is rattled for 1200, en: "There is a small number behind your ear. {villain} has begun the inventory.", ru: "У тебя за ухом обнаруживается маленький номер. {villain} начал опись."}
    - {if: villain is lord-of-hell, do: add 3 to hero.hell-debt, en: "The rain that has fallen on Being has been added up. Your share, owed to Hell, is three coins.", ru: "Подсчитаны все дожди, выпавшие в Сущем. Твоя доля долга Преисподней — три монеты."}
    - {if: villain is lord-of-hell, do: hero is scared for 1200, en: "Word comes from {home}: the birdsong has been carted away, and mothers have begun keeping accounts.", ru: "Весть из {home:gen}: птичье пение вывезли на подводах, а матери начали вести счета."}
    - {if: villain is lord-of-hell, do: here is dim, en: "{villain} has taken a third of the daylight on account.", ru: "{villain} удержал треть дневного света в счёт долга."}
    - {if: villain is lord-of-hell, do: add 3 to hero.hell-debt; hero is tired for 2400, en: "A hammer falls, in all six realms: going twice. You are charged three coins toward the costs of the sale, and your knees give.", ru: "Во всех шести мирах бьёт молоток: «Два!» Тебе записывают три монеты на издержки торгов, и колени подкашиваются."}
  last-meeting:
    - if: villain is lord-of-hell
      en: "“You call it free,” says {villain}. “I have looked into every free thing in Being, and at the bottom of each was somebody who got up earlier than you, and was not thanked. I only want them paid. If it takes the world to do it, whose fault is that?”"
      ru: "«Вы говорите: даром, — начинает {villain}. — Я проверил всё даровое в Сущем, и на дне всякий раз был кто-то, кто встал раньше тебя и не дождался спасибо. Я лишь хочу, чтобы им заплатили. Если на это уйдёт весь мир — кто же виноват?»"
  villain-undone:
    - {if: villain is lord-of-hell and villain is dead, en: "{villain} comes to exactly nothing. The tags fall off the world like leaves, and his mantle of Power lies among them, unpriced.", ru: "{villain} сходится в ноль. С мира листопадом сыплются ярлыки, и среди них лежит мантия Силы, без цены."}
    - {if: villain is lord-of-hell and villain is not dead, en: "{villain} writes “Gift” across the bill, spelling it with difficulty. He takes off his sleeve guards, and the mantle of Power, and lays them down.", ru: "{villain} выводит поперёк счёта «Подарок», с двумя ошибками. Потом снимает нарукавники и мантию Силы и кладёт на пол."}
  event:
    - {if: villain is lord-of-hell and villain is not undone|dead, en: "Grey men are rolling up a stream. They show you a warrant from {villain}.", ru: "Серые люди скатывают в рулон ручей. Тебе показывают предписание от {villain:gen}."}
    - {if: villain is lord-of-hell and villain is not undone|dead and gear is coins, do: spend gear, en: "A girl tells you the way, and then, crying, holds out her hand for a coin. She says that it started this week.", ru: "Девочка показывает тебе дорогу, а потом со слезами тянет руку за монетой. Говорит, это с ней с прошлой недели."}
    - {if: villain is lord-of-hell and villain is not undone|dead, do: hero is tired for 600, en: "Every patch of shade has been sealed by order of {villain}. You go on without a rest.", ru: "Вся тень у дороги опечатана по приказу {villain:gen}. Приходится идти без привала."}
