# The Lamplighter, who sees each thing to its end. As the villain, he means to turn Being down so that it lasts.

things:
  lord-of-limits:
    kind: power
    is: [of-limits]
    name: {en: the Lamplighter, ru: Фонарщик}
    wants: [oil, candle]
    secret: {fears: [tinderbox]}
    text:
      en: A stooped man with a pole that has a flame at one end and a snuffer at the other. The snuffer is much the more worn.
      ru: Сутулый человек с шестом. На одном конце шеста огонёк, на другом колпачок, и колпачок стёрт куда сильнее.
    glance: {en: "{it} is trimming a wick that you can't see.", ru: "{it} подрезает фитиль, которого тебе не видно."}
    says:
      - if: it is villain
        en: “Softly,” says {it}. “Every word you say is oil.”
        ru: «Тише, — говорит {it}. — Каждое твоё слово — это масло».
      - if: it is satisfied
        en: “Go on,” says {it}. “I shall see you once more, and not soon.”
        ru: «Ступай, — говорит {it}. — Мы увидимся ещё один раз, и нескоро».
      - en: “You're early,” says {it}, and checks a list. “Ah. Not for that. For the seal. I have only the one, you know.”
        ru: «Тебе ещё рано, — говорит {it} и сверяется со списком. — А, ты не за этим. За печатью. Она у меня, знаешь ли, одна».
    shrugs:
      en:
        - "“I only meet things at the end,” says {it}. “They seldom mention that.”"
        - "“That went out long ago,” says {it}."
        - "{it} considers what the answer would burn, and saves it."
        - "“You have only so many questions,” says {it}. “Was that one worth it?”"
      ru:
        - "«Я всех застаю под конец, — говорит {it}. — Об этом они обычно не говорят»."
        - "«Это давно погасло», — говорит {it}."
        - "{it} прикидывает, сколько масла уйдёт на ответ, и решает поберечь."
        - "«Вопросов тебе отпущено не так много, — говорит {it}. — Стоило тратить?»"

traits:
  limits-last-drop: {name: {en: with a drop in reserve, ru: с каплей про запас}}
  limits-thrifty: {name: {en: taught thrift, ru: "{it|обучен|обучена|обучено|обучены} бережливости"}}
  limits-turned-down: {name: {en: burning low, ru: вполнакала}}

factors:
  - {when: hero is limits-last-drop and hero is hurt|tired|hungry, kind: state, weight: 1, because: {en: the Lamplighter's last drop, ru: последняя капля от Фонарщика}}
  - {when: hero is limits-thrifty and act is healing|making|forage, kind: knowledge, weight: 1, because: {en: you waste nothing, ru: у тебя ничего не пропадает}}
  - {when: hero is limits-turned-down and act is might|athletics|performing, kind: state, weight: -1, because: {en: your wick has been turned down, ru: тебе прикрутили фитиль}}

tables:
  seal-won:
    - if: holder is lord-of-limits
      en: The seal is as light as ash. “I want each thing to get to its own end,” says {holder}, “and {villain} is cutting in.” He tips one drop from his can onto your wrist. “For when you have nothing left.”
      ru: "Печать лёгкая, как пепел. «Я хочу, чтобы всё доживало до своего конца, — говорит {holder}, — а {villain} лезет без очереди». Он роняет тебе на запястье каплю из маслёнки: «Это на когда ничего не останется»."
      do: hero is limits-last-drop
      recall: {en: "The Lamplighter's drop never dried on your wrist.", ru: "Капля Фонарщика так и не высохла у тебя на запястье."}
    - if: holder is lord-of-limits
      en: The seal is yours. “Nothing should go out unwatched. That is all I have ever wanted,” says {holder}. “Look at things for me.” He shows you how to get two uses out of anything.
      ru: Печать твоя. «Ничто не должно гаснуть без свидетеля, больше я ничего не хочу, — говорит {holder}. — Посматривай там за меня». И показывает, как из всякой вещи извлечь две пользы.
      do: hero is limits-thrifty
      recall: {en: "You never again left a fire before it had quite gone out.", ru: "С тех пор ты всегда {hero|досиживал|досиживала|досиживало|досиживали} у костра до последнего уголька."}
  stir:
    - if: here is limits and villain is not lord-of-limits and not lord-of-limits is in here
      en: The light leans toward you for a moment. “Only checking the level,” says the Lamplighter, from a long way off. “Plenty yet.”
      ru: Свет на миг наклоняется к тебе. «Я только уровень проверить, — говорит издалека Фонарщик. — Ещё порядочно».
  omen:
    - if: villain is lord-of-limits
      en: "{elder} holds {prize} to the window, and it casts half a shadow. “That is the thumb of {villain}. He is turning Being down like a lamp, to make it last, until nothing in it moves. Go and find someone who knows the Wandering.”"
      ru: "{elder} подносит {prize:acc} к окну: тени вдвое меньше, чем надо. «Это {villain}. Он прикручивает Сущее, как лампу, чтобы подольше хватило, — пока всё не замрёт. Ищи того, кто знает Странствие»."
    - if: villain is lord-of-limits
      en: "{elder} weighs {prize} in one hand. “Lighter. So is the bread; so are the new lambs. {villain} has come out of the Limits to put us on rations, and he'll cut them until we only just exist. You must find someone who knows the Wandering.”"
      ru: "{elder} взвешивает {prize:acc} на ладони. «Убыло. И в хлебе убыло, и в ягнятах. {villain} вышел из Пределов и сажает нас на паёк, а урезать будет, пока мы едва-едва не останемся. Найди того, кто знает Странствие»."
  doom:
    - if: villain is lord-of-limits
      en: "{villain} has taken an hour off the day. You feel the lack of it in your legs."
      ru: "{villain} убавил день на час. Ноги чувствуют недостачу."
      do: hero is tired for 7200
    - if: villain is lord-of-limits
      en: All over Being, fires have stopped crackling, and give a small, even heat. Something in you is turned down with them.
      ru: По всему Сущему огонь перестал трещать и греет ровно, еле-еле. Что-то прикрутили и в тебе.
      do: hero is limits-turned-down for 28800
    - if: villain is lord-of-limits
      en: "{villain} has put away the roads that nobody was using. Some of them were yours."
      ru: "{villain} убрал дороги, по которым редко ходят. Среди них были и твои."
      do: forget here
    - if: villain is lord-of-limits
      en: Word comes that nobody at {home} has died this month, or been born, or got up. The news chills you.
      ru: "Доходит весть: в {home:loc} за месяц никто не умер, не родился и не встал с постели. Тебя пробирает озноб."
      do: hero is scared for 3000
    - if: villain is lord-of-limits
      en: "{villain} has begun on the sun. Dawn gets as far as grey, and is kept there."
      ru: "{villain} взялся за солнце. Рассвет доходит до серого, и дальше его не пускают."
      do: here is dim for 9000; hero is limits-turned-down for 14400
  last-meeting:
    - if: villain is lord-of-limits
      en: "{villain} does not look up. “I have put out so many worlds. Yours burns at both ends: all that blossom, for a few plums. Turned low, it would last for ever. Nobody would dance, I grant you. But nobody would have to sit by a bed, either. Tell me you never wished for that.”"
      ru: "{villain} не поднимает головы. «Я погасил столько миров. Ваш горит с двух концов: столько цвету ради горсти слив. А если прикрутить, его хватит навсегда. Плясать не будут, это верно. Но и сидеть у чужой постели никому не придётся. Скажи, что тебе никогда этого не хотелось»."
  villain-undone:
    - if: villain is lord-of-limits and villain is dead
      en: "{villain} goes out, with a thread of smoke. You stay and watch until it ends, since someone should. His mantle lies on the floor, still warm."
      ru: "{villain} гаснет, оставив нитку дыма. Ты досматриваешь её до конца: кто-то ведь должен. На полу лежит его мантия, ещё тёплая."
      recall: {en: "Being burned on, wastefully, and the plums were very good that year.", ru: "Сущее горело дальше, не считая масла, и сливы в тот год удались."}
    - if: villain is lord-of-limits and villain is not dead
      en: "{villain} turns the little wheel back, and far away a whole world flares up. “It will be over so soon,” he says, and can't stop looking. His mantle has slid to the floor."
      ru: "{villain} поворачивает колёсико обратно, и вдали разгорается целый мир. «Он же так быстро кончится», — говорит он и не может отвести глаз. Мантия сползла с его плеч на пол."
      recall: {en: "The Lamplighter was sometimes seen at harvest fairs, wincing, and staying to the end.", ru: "Фонарщика видали потом на ярмарках: он морщился, но оставался до конца."}
  event:
    - if: villain is lord-of-limits and villain is not undone|dead
      en: You pass a bird that has been turned down to one wingbeat a minute. It hangs there, lasting.
      ru: Над тропой висит птица, убавленная до взмаха в минуту. Её хватит надолго.
    - if: villain is lord-of-limits and villain is not undone|dead and gear is rations
      en: "Someone has been through your bag, and left a receipt: “One meal, saved for later. The Lamplighter.”"
      ru: "Кто-то побывал в твоей сумке и оставил расписку: «Обед, один. Отложен на потом. Фонарщик»."
      do: spend gear
    - if: villain is lord-of-limits and villain is not undone|dead
      en: A line of snuffer marks crosses your way. Inside each ring the colour is gone, and you step in one.
      ru: Путь пересекает цепочка кружков, как от колпачка для свечей. Внутри них нет цвета, и в один ты наступаешь.
      do: hero is limits-turned-down for 7200
