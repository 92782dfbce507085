# The Witness, who as villain means to say “All is well” over Being.

traits:
  heaven-attested: {name: {en: vouched for by the Witness, ru: под порукой Свидетеля}}
  heaven-seen: {name: {en: lent the Witness's eye, ru: с зоркостью Свидетеля}}

things:
  lord-of-heaven:
    kind: power
    is: [of-heaven, male]
    name: {en: the Witness, ru: Свидетель}
    wants: [book]
    secret: {fears: [mirror]}
    text:
      en: "A slight man with no eyelids, and ink on his lower lip. He has seen everything that was ever done, except by himself."
      ru: "Щуплый человек без век, с чернилами на нижней губе. Он видел всё, что когда-либо делалось, и только себя не видел ни разу."
    glance: {en: "{it} was already looking at the spot where you now stand.", ru: "{it} заранее смотрел туда, где ты теперь стоишь."}
    says:
      - {if: it is undone, en: "“All is…” says {it}, and leaves it there.", ru: "«Всё…» — говорит {it} и не продолжает."}
      - {if: it is villain, en: "“There is one word left,” says {it}. “Tell me why I shouldn't.”", ru: "«Осталось одно слово, — говорит {it}. — Объясни, почему мне его не сказать»."}
      - {if: it is satisfied, en: "“Go on,” says {it}. “I am watching.”", ru: "«Ступай, — говорит {it}. — Я смотрю»."}
      - en: "“I saw you set out,” says {it}. “I could say that you have my seal. But then it would be my deed, and I only ever see them.”"
        ru: "«Я видел твой путь с первого шага, — говорит {it}. — Я мог бы сказать, что печать у тебя. Но это был бы мой поступок, а я их только вижу»."
    shrugs:
      en:
        - "“I saw,” says {it}. “That is not the same as telling.”"
        - "“If I said, it would be so,” says {it}. “Better not.”"
        - "{it} looks at the answer, somewhere behind you, and is silent."
        - "“You will find out,” says {it}. “I have seen your face when you do.”"
      ru:
        - "«Видел, — говорит {it}. — Но видеть не значит рассказывать»."
        - "«Скажу — так и станет, — говорит {it}. — Лучше не надо»."
        - "{it} смотрит на ответ где-то у тебя за спиной и молчит."
        - "«Узнаешь, — говорит {it}. — Я уже видел, какое у тебя будет лицо»."

factors:
  - {when: hero is heaven-attested and act is persuade and manner is honest, kind: state, weight: 1, because: {en: the Witness vouches for you, ru: за тебя ручается Свидетель}}
  - {when: hero is heaven-seen and act is noticing, kind: state, weight: 1, because: {en: the Witness's eye, ru: зоркость Свидетеля}}

tables:
  seal-won:
    - if: holder is lord-of-heaven
      do: hero is heaven-attested
      en: "“The seal is yours,” says a voice at your ear, and it is. “I want nothing to have happened for nothing. When you speak honestly, I shall be heard agreeing.”"
      ru: "«Печать твоя», — говорит голос над ухом, и так оно и есть. «Я хочу, чтобы ничто не случалось зря. Когда заговоришь честно, будет слышно, как я киваю»."
      recall: {en: "The Witness said that you had done it, so nobody could ever say otherwise.", ru: "Свидетель сказал, что всё так и было, и возразить уже никто не смог."}
    - if: holder is lord-of-heaven
      do: hero is heaven-seen
      en: "The seal opens like an eye. “I mean that nobody shall suffer unseen,” says the Witness, “and I am behind with it. Take a little of the looking.”"
      ru: "Печать открывается, как глаз. «Я хочу, чтобы ничья беда не осталась незамеченной, — говорит Свидетель, — и не успеваю. Возьми немного зоркости»."
      recall: {en: "You did a share of the Witness's looking, and once, it is said, he slept.", ru: "Часть забот Свидетеля перешла к тебе, и однажды, говорят, он поспал."}
  stir:
    - {if: here is heaven and villain is not lord-of-heaven and not lord-of-heaven is in here, en: "“Standing about,” notes the Witness, from a long way off, without reproach.", ru: "«Стоит без дела», — отмечает издалека Свидетель, без всякого упрёка."}
  omen:
    - if: villain is lord-of-heaven
      en: "{elder} turns {prize} over. A white word has begun on it. “This is {villain}, of Heaven. He means to say ‘All is well’ over us, and then it will be, just as it stands, and nobody able to wish it otherwise. Find someone who knows the Wandering.”"
      ru: "{elder} вертит в руках {prize:acc}: сбоку проступает белое слово. «Это {villain}, с Небес. Он хочет сказать над нами: „Всё хорошо“. И станет хорошо всё как есть, и никто не сможет пожелать другого. Найди того, кто знает Странствие»."
    - if: villain is lord-of-heaven
      en: "{elder} takes {prize}, and is frightened not to be glad. “{villain} is drawing breath. When he has called this world finished, no one in it will want a thing again, not even the hungry. You need someone who can teach you the Wandering.”"
      ru: "{elder} берёт {prize:acc} и пугается, что не чувствует радости. «{villain} набирает воздух. Когда он назовёт наш мир законченным, здесь никто ничего не захочет, даже голодные. Ищи, кто научит тебя Странствию»."
  doom:
    - {if: villain is lord-of-heaven, do: here is heaven-hush, en: "All the wind in the world goes one way, and stops. {villain} has breathed in.", ru: "Весь ветер мира утекает в одну сторону и стихает. {villain} сделал вдох."}
    - {if: villain is lord-of-heaven, do: hero is heaven-content, en: "Word comes that the babies in Being have stopped crying, fed or not. You find it hard to be alarmed.", ru: "Доходит весть: в Сущем перестали плакать младенцы, и сытые, и голодные. Встревожиться почему-то не получается."}
    - {if: villain is lord-of-heaven, do: hero is scared for 1200, en: "One syllable passes through the ground, for most of an hour. {villain} has begun.", ru: "Сквозь землю почти час идёт один-единственный слог. {villain} начал говорить."}
    - {if: villain is lord-of-heaven, do: hero is tired for 2400, en: "At {home} they have left the harvest standing, since it looks so well. Your own legs see their point.", ru: "В {home:loc} не стали убирать хлеб: и так красиво. Твои ноги с этим согласны."}
    - {if: villain is lord-of-heaven, do: hero is heaven-content; hero is nourished, en: "You try to say that something is wrong, and have to hunt for the word. Even your belly has no complaint.", ru: "Ты хочешь сказать «плохо» и долго ищешь слово. Даже желудок ни на что не жалуется."}
  last-meeting:
    - if: villain is lord-of-heaven
      en: "“I have watched every one of them,” says {villain}. “Every child at every window, waiting for someone who was dead. I can't bring the someone back. I can stop the waiting. You have looked for a few weeks; tell me that you could look for ever, and say nothing.”"
      ru: "«Я видел каждого, — говорит {villain}. — Каждого ребёнка у окна, который ждёт того, кто уже умер. Вернуть умершего я не могу. Могу сделать, чтобы не ждали. Ты смотришь на это всего ничего. Скажи, что сможешь смотреть вечно и молчать»."
  villain-undone:
    - {if: villain is lord-of-heaven and villain is dead, en: "The breath goes out of {villain} with no word in it. Far off, a baby starts to howl. His mantle of Power lies where he stood.", ru: "{villain} выдыхает, и слова в выдохе нет. Где-то далеко заходится криком младенец. На полу остаётся мантия Силы."}
    - {if: villain is lord-of-heaven and villain is not dead, en: "“All is not well,” says {villain}, slowly, and puts his hands over his eyes. The mantle of Power slides from his shoulders.", ru: "«Не всё хорошо», — медленно выговаривает {villain} и закрывает глаза ладонями. Мантия Силы сползает с его плеч."}
  event:
    - {if: villain is lord-of-heaven and villain is not undone|dead, en: "A man sits smiling before his burning barn. “It's fine,” he says, in a voice that isn't his.", ru: "Человек с улыбкой сидит перед своим горящим амбаром. «Всё хорошо», — говорит он чужим голосом."}
    - {if: villain is lord-of-heaven and villain is not undone|dead, do: hero is heaven-content for 1200, en: "You cross a white strip where {villain} has tried out his word. A hawk and a hare sit in it, starving contentedly.", ru: "Ты пересекаешь белую полосу: здесь {villain} пробовал голос. Ястреб и заяц сидят рядом и безмятежно тощают."}
    - {if: villain is lord-of-heaven and villain is not undone|dead, do: make bread in hero, en: "A beggar hands you his loaf. He can't think what he wanted it for.", ru: "Нищий отдаёт тебе свой хлеб: никак не вспомнит, зачем его просил."}
