# What is said is so: saying things into being, what a failure costs, and the wearing away of want.

traits:
  heaven-hoarse: {name: {en: hoarse from saying things into being, ru: "{it|охрип|охрипла|охрипло|охрипли} от сбывшихся слов"}, lasts: 14400}
  heaven-clumsy: {name: {en: clumsy by your own account, ru: "{it|неловок|неловка|неловко|неловки} с собственных слов"}, lasts: 30}
  heaven-content: {name: {en: in no hurry for anything, ru: ни к чему не стремится}, lasts: 14400}
  heaven-vouched: {name: {en: well spoken of, ru: с доброй славой}, lasts: 28800}
  heaven-plain-tongue: {name: {en: plain of tongue, ru: с прямым языком}}
  heaven-open-hand: {name: {en: open-handed, ru: с разжатой ладонью}}
  heaven-still-heart: {name: {en: still of heart, ru: с утихшим сердцем}}

acts:
  - when: here is heaven and here is not bent and act is say|tell|shout|whisper|command and mention is door and mention is locked and mention.place is here
    if: not target is creature
    lenient: true
    title: {en: Say it so, ru: "Сказать так, чтобы сбылось"}
    roll: ritual
    difficulty: hard
    risk: {en: it may come out wrong, ru: можно оговориться}
    do: mention is open
    say: {en: "You say it as a plain fact, and {mention} {mention|is|are} open.", ru: "Ты говоришь это как о решённом, и {mention} {mention|открыт|открыта|открыто|открыты}."}
    failure: {say: {en: It comes out sounding like a question., ru: Выходит с вопросительной интонацией.}}
  - when: &heaven-saying here is heaven and here is not bent and act is say|tell|shout|whisper and not target is creature and manner is not query|request|plea and named is bread|food|rope|torch
    if: hero is heaven-hoarse
    lenient: true
    refuse: {en: "Your voice won't carry another thing until this time tomorrow.", ru: "На вторую вещь голоса не хватит, раньше чем через сутки."}
  - when: *heaven-saying
    lenient: true
    do: hero is heaven-hoarse; draw heaven-said
  - when: here is heaven and here is not bent and act is say|shout|whisper and target is nothing and manner is claim and manner is not denial and named is item|fixture
    lenient: true
    say:
      en: "The air listens, and for a moment it is nearly so. A beginner's voice carries only the plainest things, named alone: bread, a rope, a torch."
      ru: "Воздух прислушивается, и на миг это почти сбывается. Голос новичка поднимает только самое простое, и по одному: хлеб, верёвку, факел."

factors:
  - when: realm is heaven and act is persuade and target is promised
    kind: realm
    weight: 1
    because: {en: "in Heaven, a promise is as good as done", ru: на Небесах обещанное всё равно что сделано}
  - when: realm is heaven and act is bribe|haggle
    kind: realm
    weight: -2
    because: {en: nobody in Heaven wants much, ru: на Небесах никому ничего особо не нужно}
  - when: realm is heaven and act is intimidate
    kind: realm
    weight: -1
    because: {en: you dare not finish a threat in Heaven, ru: на Небесах угрозу страшно договорить}
  - {when: hero is heaven-clumsy and act is craft, kind: state, weight: -1, because: {en: you said so yourself, ru: твои же слова}}
  - {when: hero is heaven-content and act is might|athletics|haggling, kind: state, weight: -1, because: {en: you don't want it enough, ru: не очень-то и хочется}}
  - {when: hero is heaven-vouched and act is coaxing, kind: state, weight: 1, because: {en: you are well spoken of, ru: о тебе хорошо отзывались}}
  - {when: hero is heaven-plain-tongue and act is coaxing, kind: state, weight: 1, because: {en: your words ring true, ru: твоим словам верят}}
  - {when: hero is heaven-plain-tongue and act is lying, kind: state, weight: -1, because: {en: your tongue balks at a lie, ru: язык не поворачивается солгать}}
  - {when: hero is heaven-open-hand and act is healing|animals, kind: state, weight: 1, because: {en: your hands ask for nothing, ru: твои руки ничего не требуют}}
  - {when: hero is heaven-open-hand and act is haggling|thieving, kind: state, weight: -1, because: {en: your hands won't close on gain, ru: пальцы не сжимаются на добыче}}
  - {when: hero is heaven-still-heart and act is ritual|noticing, kind: state, weight: 1, because: {en: no wish distracts you, ru: желания тебя не отвлекают}}
  - {when: hero is heaven-still-heart and act is combat, kind: state, weight: -1, because: {en: you hardly want to win, ru: побеждать почти не хочется}}

tables:
  heaven-said:
    - {if: named is rope, cast: {tool: new rope in hero}, do: tool is worthless, en: "You have a rope. It is exactly as long as you took to say it.", ru: "У тебя есть верёвка. Длинная: ты говоришь с расстановкой."}
    - {if: named is torch, cast: {tool: new torch in hero}, do: tool is worthless, en: "A torch is in your hand, with the air of having always been there.", ru: "В руке у тебя факел, и вид у него такой, будто он был там всегда."}
    - {if: named is not rope|torch, cast: {tool: new bread in hero}, do: tool is worthless, en: "You are holding a loaf, still warm from your breath. A beginner's food always comes out as bread.", ru: "В руках у тебя хлеб, тёплый от твоего дыхания. У новичков любая еда выходит хлебом."}

  failure:
    - {if: here is heaven and act is craft, do: hero is heaven-clumsy, en: "“I'm all thumbs,” you mutter, and for a while there are rather more of them.", ru: "«Руки-крюки», — ворчишь ты, и пальцы на время загибаются."}
    - {if: here is heaven and act is deceive|steal and target is person, do: target is wary; noise 2, en: "Your own voice explains, quite loudly, what you were up to.", ru: "Твой собственный голос довольно громко объясняет, что ты {hero|затевал|затевала|затевало|затевали}."}
    - {if: here is heaven and act is social, do: hero is rattled for 30, en: "“That went badly,” you say, which makes it official.", ru: "«Плохо дело», — говоришь ты, и дело послушно ухудшается."}
    - {if: here is heaven, cast: {other: new brambles}, do: noise 1, en: "A word escapes you, and takes root as a patch of brambles.", ru: "У тебя вырывается словцо и тут же прорастает терновником."}
    - {if: here is heaven, do: hero is tired for 60, en: "You remark that you are tired of this. So you are.", ru: "Ты замечаешь вслух, что сил больше нет. И правда."}
    - {if: here is heaven, do: pass 30, en: "“This will take all day,” you begin, and bite off the end just in time to lose only minutes.", ru: "«Этак я провожусь до…» — начинаешь ты и вовремя прикусываешь язык. Несколько минут всё же пропадает."}

  taint:
    - {if: here is heaven, do: hero is nourished; hero is heaven-content, en: "You forget to be hungry. You forget to be keen, too.", ru: "Есть сегодня не хочется. Стараться, впрочем, тоже."}
    - {if: here is heaven and gear is coins and gear.count > 3, do: add -3 to gear.count, en: "You set three coins on a stone because they look well there, and walk on.", ru: "Ты кладёшь на камень три монеты — они там хорошо смотрятся — и идёшь дальше."}
    - {if: here is heaven, do: hero is heaven-content, en: "There was a house that you meant to have some day. You can no longer see what it was for.", ru: "Тебе когда-то мечталось о своём доме. Теперь непонятно, зачем он."}
    - {if: here is heaven, do: hero is heaven-content; hero is not scared, en: "You look for an old grudge, and find only the clean patch where it hung.", ru: "Ты ищешь старую обиду, а находишь светлое пятно там, где она висела."}
    - {if: here is heaven, do: pass 600, en: "You sit for an hour with one boot on, perfectly satisfied.", ru: "Целый час ты сидишь в одном сапоге, и всё тебя устраивает."}
    - {if: here is heaven, do: hero is nourished, en: "You try to think of your favourite dish. They are all about equally nice, and you need none today.", ru: "Ты пробуешь вспомнить любимое блюдо. Все они одинаково милы, и сегодня ни одно не нужно."}
    - {if: here is heaven and gear is edible, do: spend gear, en: "A bird looks at your food with such longing that you hand some over, out of respect for the feeling.", ru: "Птица глядит на твою еду с такой жадностью, что ты делишься — из уважения к чувству."}
    - {if: here is heaven, do: hero is heaven-content, en: "You have to recite your errand twice before it seems to be any business of yours.", ru: "Приходится дважды повторить, куда ты идёшь, чтобы это снова стало твоим делом."}
  taint-mark:
    - if: here is heaven and hero is not heaven-plain-tongue
      once: true
      do: hero is heaven-plain-tongue
      en: "You no longer wish to seem anything. From now on people will believe you, and you will lie badly."
      ru: "Тебе больше не хочется кем-то казаться. Отныне тебе будут верить, а лгать ты будешь плохо."
      recall: {en: "After Heaven, nobody asked you twice what you thought of their singing.", ru: "После Небес никто не спрашивал у тебя дважды, хорошо ли он поёт."}
    - if: here is heaven and hero is heaven-plain-tongue
      once: true
      do: hero is heaven-open-hand
      en: "You no longer wish to own things. Beasts and the wounded will trust your hands, which are no good now for bargains or pockets."
      ru: "Тебе больше не хочется владеть. Звери и раненые доверятся твоим рукам, но для торга и чужих карманов эти руки пропали."
      recall: {en: "You were always leaving things behind, and sparrows sat on you.", ru: "Вещи у тебя с тех пор не держались, зато на плечи садились воробьи."}
    - if: here is heaven and hero is heaven-open-hand
      once: true
      do: hero is heaven-still-heart
      en: "The last small itch of wanting stops. You notice everything now, and it will be hard to care who wins a fight."
      ru: "Стихает последний зуд желания. Теперь ты замечаешь всё, но в драке тебе почти безразлично, чья возьмёт."
      recall: {en: "People came a long way to sit near you. You didn't mind, or anything else.", ru: "Люди приходили издалека, чтобы посидеть с тобой рядом. Тебе это не мешало, как и всё остальное."}

  into-heaven:
    - {en: "“I am here,” you say, and for the first time in your life it is entirely true.", ru: "«Я здесь», — говоришь ты, и впервые в жизни это чистая правда."}
    - {en: "The shadows go out like candles. Everything around you stands still and listens.", ru: "Тени гаснут, как свечи. Всё вокруг замирает и слушает."}
    - {en: "You remark that it is getting lighter. It hadn't been, but it hurries to.", ru: "Ты замечаешь вслух, что светлеет. Вообще-то не светлело, но тут же принимается."}
  crossing-progress:
    - {if: into-heaven is active, en: "Your breath hangs before you in the shape of a letter.", ru: "Выдох повисает перед тобой в виде буквы."}
    - {if: into-heaven is active, en: "A fib that you told as a child comes loose, like a milk tooth.", ru: "Детское враньё расшатывается и выпадает, как молочный зуб."}
    - {if: into-heaven is active, en: "Your shadow grows pale and tactful.", ru: "Твоя тень деликатно бледнеет."}
    - {if: into-heaven is active, en: "You think “stone”, and one at your feet looks up.", ru: "Ты думаешь: «камень», — и один под ногами откликается."}
    - {if: into-heaven is active, en: "The small noises stop, to let you finish.", ru: "Мелкие звуки стихают, чтобы дать тебе договорить."}
  crossing-setback:
    - {if: into-heaven is active, en: "You didn't quite mean it, and that was heard.", ru: "Вышло не совсем от души, и это услышали."}
    - {if: into-heaven is active, en: "You find yourself wanting dinner, and are at once heavier.", ru: "Тебе вдруг хочется обедать, и тело сразу тяжелеет."}
    - {if: into-heaven is active, en: "“This won't work,” you think, very nearly aloud.", ru: "«Не выйдет», — думаешь ты, едва не вслух."}
