# The Storyteller, who can't bear anything to happen for no reason.

things:
  lord-of-enchantment:
    kind: power
    is: [of-enchantment, female]
    name: {en: the Storyteller, ru: Сказочница}
    words: {en: [teller], ru: [рассказчица]}
    wants: [book, instrument]
    secret: {fears: [iron]}
    text:
      en: An old woman, or a young one, as the sentence needs. She is knitting, and the wool runs out to everything in sight. One strand goes to your sleeve.
      ru: Старуха или девушка — как потребует фраза. Она вяжет, и нитки тянутся ко всему, что видно вокруг. Одна ведёт к твоему рукаву.
    glance:
      en: "{it} sits knitting, and murmurs what you do just before you do it."
      ru: "{it} вяжет и бормочет, что ты сделаешь, за миг до того, как ты это делаешь."
    says:
      - if: it is villain
        en: "“Don't interrupt,” says {it}. “I am nearly at the good part.”"
        ru: "«Не перебивай, — говорит {it}. — Сейчас будет самое интересное»."
      - if: it is satisfied
        en: "“Run along,” says {it}. “You're wanted in the next chapter.”"
        ru: "«Ступай, — говорит {it}. — Тебя ждут в следующей главе»."
      - en: "“‘And the stranger came, footsore, and asked for the seal,’” says {it}. “Yes. But I can't just hand it over, can I? Who would sit still for that?”"
        ru: "«„И вот явился гость издалека и попросил печать“, — говорит {it}. — Так. Но не могу же я просто её отдать. Кто такое станет слушать?»"
    shrugs:
      en:
        - "“We haven't got to that yet,” says {it}."
        - "“That is another story,” says {it}."
        - "“‘But to this the old woman made no reply,’” says {it}."
        - "{it} counts stitches. “No, that was cut. It dragged.”"
      ru:
        - "«До этого мы ещё не дошли», — говорит {it}."
        - "«Это уже другая сказка», — говорит {it}."
        - "«„Но ничего не ответила старуха“», — говорит {it}."
        - "{it} считает петли. «Нет, это я выбросила. Затянуто было»."

traits:
  enchantment-told: {name: {en: told by the Storyteller, ru: на устах у Сказочницы}}
  enchantment-spared: {name: {en: owed a happy ending, ru: с правом на счастливый конец}}
  enchantment-plotted: {name: {en: caught in a plot, ru: в плену сюжета}, lasts: 43200}

factors:
  - when: hero is enchantment-told and act is performing
    kind: state
    weight: 1
    because: {en: "the Storyteller lends you a phrase", ru: "Сказочница подсказывает слова"}
  - when: hero is enchantment-spared and hero is hurt and act is not attack
    kind: state
    weight: 1
    because: {en: "your tale doesn't end here", ru: "твоя сказка кончается не здесь"}
  - when: hero is enchantment-plotted and act is craft
    kind: state
    weight: -1
    because: {en: "the plot has other plans", ru: "у сюжета другие планы"}

tables:
  seal-won:
    - if: holder is lord-of-enchantment
      en: "“I want nobody to be left untold,” says {holder}, biting off the thread that holds the seal. “{villain} would leave me nothing to tell. Take a few of my words: they go well to a tune.”"
      ru: "«Я хочу, чтобы никто не остался нерассказанным, — говорит {holder} и перекусывает нитку, на которой висит печать. — А после {villain:gen} рассказывать будет нечего. Возьми немного моих слов: они хорошо ложатся на голос»."
      do: hero is enchantment-told
      recall: {en: "The Storyteller told it all afterwards, and made you taller.", ru: "Сказочница потом всё это пересказала и прибавила тебе роста."}
    - if: holder is lord-of-enchantment
      en: "“I have never been surprised,” says {holder}, giving you the seal. “I should like to be, once. Go and do something that I haven't thought of, and I'll see that you get through the worst parts.”"
      ru: "«Я ни разу в жизни не удивлялась, — говорит {holder}, отдавая печать. — А хочется. Поди сделай что-нибудь, чего я не придумала, а уж в страшных местах я тебя поберегу»."
      do: hero is enchantment-spared
      recall: {en: "The Storyteller dropped one stitch over you, and kept it as a treasure.", ru: "Из-за тебя Сказочница упустила одну петлю и берегла её как сокровище."}
  stir:
    - if: lord-of-enchantment is satisfied and villain is not of-enchantment
      en: "Needles click behind your ear. “I'll cut this bit,” says the Storyteller, from a long way off."
      ru: "Над ухом постукивают спицы. «Это место я сокращу», — издалека говорит Сказочница."
  omen:
    - if: villain is lord-of-enchantment
      en: "{elder} turns {prize} over, and finds a thread of red wool tied to it, running off into the air. “Trouble, a stranger, a trial, a thing brought back. Too neat. That's {villain}: she means to make a tale of us, and most people in a tale are only there to be eaten. Find someone who knows the Wandering.”"
      ru: "{elder} вертит в руках {prize:acc} и находит красную нитку, уходящую прямо в воздух. «Беда, герой, испытание, возвращение. Слишком складно. Это {villain}: она хочет сделать из нас сказку, а в сказке почти все нужны, только чтобы их съели. Найди того, кто знает Странствие»."
    - if: villain is lord-of-enchantment
      en: "“And they all lived happily,” says {elder}, taking {prize}, and claps a hand to {elder:his} mouth. “That wasn't me. That's {villain}. She has begun telling Being, and when she gets to the end, it will stop. Go and find someone who knows the Wandering.”"
      ru: "«И стали они жить-поживать», — говорит {elder}, принимая {prize:acc}, и зажимает себе рот. «Это не я. Это {villain}. Она взялась рассказывать Сущее, а как доскажет, оно кончится. Ступай, найди того, кто знает Странствие»."
  doom:
    - if: villain is lord-of-enchantment
      en: "Word comes that every third son in Being has walked off the farm, and the elder two are turning stupid. You feel the pull yourself."
      ru: "Говорят, по всему Сущему третьи сыновья ушли со двора, а старшие на глазах глупеют. Тебя тоже куда-то тянет."
      once: true
      do: hero is enchantment-fool
    - if: villain is lord-of-enchantment
      en: "In Being, kind stepmothers are weeping as they lead the children into the woods. They can't say why. Your own hands feel borrowed."
      ru: "В Сущем добрые мачехи плачут и ведут детей в лес, сами не зная зачем. Твои руки тоже как чужие."
      once: true
      theme: children
      do: hero is enchantment-plotted
    - if: villain is lord-of-enchantment
      en: "Nothing at home can be done at the first try any more. Smiths spoil two nails to make a third."
      ru: "Дома больше ничего не выходит с первого раза. Кузнецы портят два гвоздя, чтобы сковать третий."
      once: true
      do: hero is enchantment-plotted
    - if: villain is lord-of-enchantment
      en: "People of no importance have begun to lose their names. In {home} there is now A Peasant, and Another Peasant. You go cold."
      ru: "Те, кто не важен для сюжета, теряют имена. В {home:loc} теперь живут Один Мужик и Другой Мужик. Тебя пробирает холод."
      once: true
      do: hero is scared for 3000
    - if: villain is lord-of-enchantment
      en: "The dull days are being cut. Whole weeks go missing from Being, with whoever was born in them, and you feel the lost sleep."
      ru: "Скучные дни вымарывают. Из Сущего пропадают целые недели вместе с теми, кто в них родился, и на тебя наваливается весь недоспанный сон."
      once: true
      do: hero is tired for 9000
    - if: villain is lord-of-enchantment
      en: "The ground feels thin, like the last few pages. Fog stands where the rest has not been thought worth telling."
      ru: "Земля под ногами тонкая, как последние страницы. Всё, что не стоило рассказа, затянуто туманом."
      do: here is dim
  last-meeting:
    - if: villain is lord-of-enchantment
      en: "“A man in {home} died of a cut finger,” says {villain}, not looking up. “No curse, no lesson. It just went bad. His mother asked why, and your world had nothing to say. In mine there is always a why. Tell me that you would rather have the silence.”"
      ru: "«В {home:loc} один человек умер от пореза, — говорит {villain}, не поднимая глаз. — Ни проклятия, ни урока. Просто загноилось. Его мать спросила: за что? — и твоему миру нечего было ответить. А у меня всегда есть за что. Скажи, что тебе милее молчание»."
  villain-undone:
    - if: villain is lord-of-enchantment and villain is dead
      en: "{villain} stops in the middle of a word. Threads go slack in six worlds, and people stand wondering what to do next. Her knitting lies there: it was a mantle of Power."
      ru: "{villain} умолкает на полуслове. В шести мирах провисают нитки, и люди стоят, не зная, что дальше. На полу лежит её вязанье: это была мантия Силы."
      recall: {en: "The Storyteller's last sentence was never finished, and children still argue about it.", ru: "Последняя фраза Сказочницы осталась недосказанной, и дети спорят о ней до сих пор."}
    - if: villain is lord-of-enchantment and villain is not dead
      en: "The needles stop. “And then?” says {villain}, and it is the first time that she has had to ask. The mantle of Power slides off her shoulders, and lies there."
      ru: "Спицы замирают. «А дальше?» — спрашивает {villain}, впервые не зная сама. Мантия Силы сползает с её плеч и остаётся лежать."
      recall: {en: "The Storyteller took to listening, and was said to be bad at it.", ru: "Сказочница стала учиться слушать; говорят, выходило у неё плохо."}
  event:
    - if: villain is lord-of-enchantment and villain is not undone|downed
      en: "A red thread crosses your way at ankle height, taut and humming. On the end of it a man is being walked to his destiny, still holding his spoon."
      ru: "Поперёк пути натянута и гудит красная нитка. На её конце человека ведут навстречу судьбе, прямо с ложкой в руке."
    - if: villain is lord-of-enchantment and villain is not undone|downed
      en: "You pass the same three travellers three times. “Help us,” says the youngest. “We only came out for firewood.”"
      ru: "Ты трижды встречаешь одних и тех же троих. «Выручи, — говорит младший. — Мы только за дровами вышли»."
    - if: villain is lord-of-enchantment and villain is not undone|downed
      en: "“Little did the wanderer know,” says a voice overhead, and won't go on."
      ru: "«Но не ведал странник…» — произносит голос сверху и дальше не говорит."
      do: hero is rattled
