# The past of one seed. Its facts are settled first, as roles and as traits of `chronicle`; every
# inscription, rumour and grudge is told from them, so that all agree.
#
# In the year of the calamity the heirloom vanished, and a girl with it. The scapegoat was driven out
# for it, and his house has been at feud with the culprit's ever since.

roles: [culprit, scapegoat, lost-girl, heirloom, calamity, proud-house, fallen-house, village-memorial, dug-grave]

things:
  wings: {name: {en: long ago, ru: былое}} # holds whoever is off stage
  chronicle: {name: {en: chronicle, ru: летопись}}
  open-grave:
    kind: fixture
    name: {en: open grave, ru: пустая могила}
    words: {en: [pit], ru: [яма]}
    is: [storied, scenery, telltale]
    text: {en: "It is the right length for {lost-girl}, and has never had anything in it but rain.", ru: "Вырыта по росту {lost-girl:gen}, но ничего, кроме дождя, в ней не бывало."}

traits:
  carved: {}
  cleared: {} # the hero can prove who did it
  published: {} # and has told the villages
  traced: {} # the hero knows what became of them
  # Why the culprit did it.
  for-debt: {}
  for-love: {}
  for-fear: {}
  for-a-voice: {}
  # What became of the girl.
  took-ship: {}
  took-the-veil: {}
  crossed-over: {}
  came-back: {}

names:
  houses:
    - {en: {name: the Rookes, plural: true}, ru: {name: Грачёвы, plural: true, forms: {gen: Грачёвых, dat: Грачёвым, acc: Грачёвых, ins: Грачёвыми, prep: Грачёвых}}}
    - {en: {name: the Thornes, plural: true}, ru: {name: Терновы, plural: true, forms: {gen: Терновых, dat: Терновым, acc: Терновых, ins: Терновыми, prep: Терновых}}}
    - {en: {name: the Garlands, plural: true}, ru: {name: Венцовы, plural: true, forms: {gen: Венцовых, dat: Венцовым, acc: Венцовых, ins: Венцовыми, prep: Венцовых}}}
    - {en: {name: the Pykes, plural: true}, ru: {name: Щукины, plural: true, forms: {gen: Щукиных, dat: Щукиным, acc: Щукиных, ins: Щукиными, prep: Щукиных}}}
    - {en: {name: the Frosts, plural: true}, ru: {name: Морозовы, plural: true, forms: {gen: Морозовых, dat: Морозовым, acc: Морозовых, ins: Морозовыми, prep: Морозовых}}}
    - {en: {name: the Brocks, plural: true}, ru: {name: Барсуковы, plural: true, forms: {gen: Барсуковых, dat: Барсуковым, acc: Барсуковых, ins: Барсуковыми, prep: Барсуковых}}}
    - {en: {name: the Tarrants, plural: true}, ru: {name: Дегтярёвы, plural: true, forms: {gen: Дегтярёвых, dat: Дегтярёвым, acc: Дегтярёвых, ins: Дегтярёвыми, prep: Дегтярёвых}}}
  calamities:
    - {en: the Great Flood, ru: Большой паводок}
    - {en: the Long Winter, ru: Долгая зима}
    - {en: the Red Comet, ru: Красная комета}
    - {en: the Great Fire, ru: Большой пожар}
    - {en: the Dry Thunder, ru: Сухая гроза}
  heirlooms:
    - {en: the Harvest Crown, ru: Жатвенный венец}
    - {en: the Founder's Chain, ru: Старостина цепь}
    - {en: the Silver Sickle, ru: Серебряный серп}
    - {en: the Peace Chalice, ru: Мировая чаша}
    - {en: the Amber Icon, ru: Янтарная икона}

kinds:
  forefather: {kind: person, name: {en: forefather, ru: предок}, called: men, is: [male, storied]}
  foremother: {kind: person, name: {en: girl, ru: девушка}, called: women, is: [female, storied]}
  lineage: {name: {en: lineage, ru: род}, called: houses, is: [storied]}
  bad-year: {name: {en: calamity, ru: бедствие}, called: calamities, is: [storied]}
  village-heirloom:
    kind: relic
    name: {en: heirloom, ru: святыня}
    called: heirlooms
    is: [storied]
    text: {en: "Forty years in sacking have not dulled it. The sacking is stencilled with the mark of {proud-house}.", ru: "Сорок лет в мешковине, а блеск всё тот же. На мешковине клеймо {proud-house:gen}."}
  memorial:
    kind: fixture
    name: {en: memorial, ru: памятная плита}
    words: {en: [slab, inscription, monument], ru: [надпись, памятник]}
    material: stone
    is: [readable, storied, telltale]
    text:
      en: "“In the year of {calamity}, {scapegoat} of {fallen-house} stole {heirloom} and made away with {lost-girl}. Set up at the expense of {culprit}.” Somebody keeps scratching out “stole”, and somebody keeps having it recut."
      ru: "«В год {calamity:gen} {scapegoat} из {fallen-house:gen} украл {heirloom:acc} и сгубил {lost-girl:acc}. Поставлено на средства {culprit:gen}». Слово «украл» кто-то всё время соскабливает, а кто-то всё время велит высечь заново."

rules:
  - when: culprit is nothing
    cast:
      culprit: new forefather in wings
      scapegoat: new forefather in wings
      lost-girl: new foremother in wings
      proud-house: new lineage in wings
      fallen-house: new lineage in wings
      calamity: new bad-year in wings
      heirloom: new village-heirloom in wings
    do: draw motive; draw fate
  - when: here is settled and here is being and chronicle is not carved
    cast: {village-memorial: new memorial}
    do: chronicle is carved
  - when: hero knows about-feud and chronicle is took-the-veil and here is settled and dug-grave is nothing
    cast: {dug-grave: open-grave}
    do: move open-grave to here
  - when: here is settled and here is being and it is person and it is not hero|companion|power|storied
    do: it knows about-feud

topics:
  about-feud:
    name: {en: feud, ru: вражда}
    words: {en: [history, quarrel, grudge, memorial], ru: [распря, ссора, плита]}
    say:
      - if: chronicle is published
        en: "“That's over, or will be once we have thought what else to talk about,” says {it}. “It was {culprit}. {proud-house} have sent {fallen-house} a goose.”"
        ru: "«С этим кончено, осталось придумать, о чём теперь говорить, — отвечает {it}. — Это был {culprit}. {proud-house} послали {fallen-house:dat} гуся»."
      # The facts are the same in every telling. What the houses do about them goes by the seed.
      - if: chronicle is took-ship
        en: "“{proud-house} have the mill and {fallen-house} have the stream, and neither will let them meet,” says {it}. “We grind by hand. All because {culprit} named {scapegoat} for taking {heirloom}, in the year of {calamity}, and {lost-girl} wasn't there to say otherwise.”"
        ru: "«У {proud-house:gen} мельница, у {fallen-house:gen} ручей, и свести их вместе никто не даёт, — говорит {it}. — Мелем вручную. А всё потому, что в год {calamity:gen} {culprit} показал на {scapegoat:acc}: он, мол, унёс {heirloom:acc}. {lost-girl} могла бы возразить, да пропала»."
      - if: chronicle is took-the-veil
        en: "“There's a grave dug for {lost-girl}, and it has stood open since the year of {calamity},” says {it}. “{proud-house} say that {scapegoat} killed her for {heirloom}, since {culprit} swore to it. {fallen-house} fill it in every night. It's the best-dug ground that we have.”"
        ru: "«Для {lost-girl:gen} с самого года {calamity:gen} могила вырыта, — говорит {it}. — {proud-house} твердят, что её сгубил {scapegoat} из-за {heirloom:gen}: так {culprit} побожился. А {fallen-house} каждую ночь яму засыпают. Рыхлее земли у нас нет»."
      - if: chronicle is crossed-over
        en: "“{fallen-house} haven't spoken since the year of {calamity},” says {it}. “Not to anyone. They swore not to, until {proud-house} take back what {culprit} said of {scapegoat}, about {heirloom} and young {lost-girl}. The children are very good at pointing.”"
        ru: "«{fallen-house} молчат с года {calamity:gen}, — говорит {it}. — Совсем. Дали зарок, пока {proud-house} не возьмут назад то, что {culprit} наговорил на {scapegoat:acc} — про {heirloom:acc} и про {lost-girl:acc}. Дети у них отлично показывают пальцем»."
      - en: "“It goes back to the year of {calamity},” says {it}. “{heirloom} went in the night, and so did young {lost-girl}. {culprit} swore that he saw {scapegoat} do it, and {scapegoat} was whipped out of the parish. {proud-house} and {fallen-house} haven't shared a pew since.”"
        ru: "«Это ещё с года {calamity:gen}, — говорит {it}. — В одну ночь пропали и {heirloom}, и молоденькая {lost-girl}. {culprit} побожился, что видел {scapegoat:acc}, и того выгнали плетьми. С тех пор {proud-house} с {fallen-house:ins} на одну лавку не сядут»."

# What is true, for whoever comes upon it.
texts:
  the-motive:
    - if: chronicle is for-debt
      en: "It was {culprit} who took {heirloom}. He had lost the farm at cards, and needed something to show the lender."
      ru: "{heirloom:acc} взял {culprit}. Он проиграл в карты хутор, и заимодавцу нужно было что-то показать."
    - if: chronicle is for-love
      en: "It was {culprit} who took {heirloom}, to lay it at the feet of {lost-girl}. She told him to put it back, and that she was promised to {scapegoat}."
      ru: "{heirloom:acc} взял {culprit} — положить к ногам {lost-girl:gen}. Она велела отнести обратно и сказала, что обещана {scapegoat:dat}."
    - if: chronicle is for-fear
      en: "It was {culprit} who took {heirloom}, to keep it safe from {calamity}. By morning they were crying thief, and he hadn't the courage."
      ru: "{heirloom:acc} взял {culprit} — уберечь от {calamity:gen}. А наутро уже кричали «держи вора», и у него не хватило духу."
    - en: "It was {culprit} who took {heirloom}. A voice from another realm had asked him to, nine nights running, and he only wanted to sleep."
      ru: "{heirloom:acc} взял {culprit}. Голос из другого мира просил об этом девять ночей подряд, а ему просто хотелось выспаться."
  the-fate:
    - if: chronicle is took-ship
      en: "{lost-girl} walked to the sea, and has a chandler's shop there, and nine grandchildren."
      ru: "{lost-girl} дошла до моря; теперь у неё там канатная лавка и девять внуков."
    - if: chronicle is took-the-veil
      en: "{lost-girl} took the veil among nuns who don't speak, so that nobody could ask her."
      ru: "{lost-girl} ушла к молчальницам, чтобы никто не мог её спросить."
    - if: chronicle is crossed-over
      en: "{lost-girl} walked so long and so carefully that she walked out of Being, and is still nineteen somewhere."
      ru: "{lost-girl} шла так долго и так осторожно, что вышла из Сущего, и где-то ей до сих пор девятнадцать."
    - en: "{lost-girl} came back after twenty years under another name, and sells eggs in sight of her own memorial."
      ru: "{lost-girl} через двадцать лет вернулась под чужим именем и торгует яйцами напротив собственной памятной плиты."

factors:
  - when: chronicle is cleared and act is social and (mention is culprit or mention is scapegoat or mention is heirloom)
    kind: knowledge
    weight: 2
    because: {en: you know who really did it, ru: "ты знаешь, кто это сделал на самом деле"}

tables:
  motive: [{do: chronicle is for-debt}, {do: chronicle is for-love}, {do: chronicle is for-fear}, {do: chronicle is for-a-voice}]
  fate: [{do: chronicle is took-ship}, {do: chronicle is took-the-veil}, {do: chronicle is crossed-over}, {do: chronicle is came-back}]

  asked:
    - if: (chronicle is published or chronicle is cleared and it is recluse and site is solved) and here is being and it is person and it is not hostile and mention is forefather|lineage|village-heirloom
      en: "“It was {culprit} who took {heirloom}, and {scapegoat} who paid for it,” says {it}. “It's odd, being able to say so.”"
      ru: "«{heirloom:acc} взял {culprit}, а поплатился {scapegoat}, — говорит {it}. — Непривычно, что это можно сказать вслух»."
    - if: (chronicle is published or it is recluse and site is solved) and lost-girl is traced and it is person and it is not hostile and mention is lost-girl
      do: say the-fate
      en: "“Nobody killed her,” says {it}."
      ru: "«Никто её не губил», — говорит {it}."

  answer:
    - if: here is being and it is person and it is not hostile and chronicle is not published and (mention is culprit or mention is proud-house)
      say:
        - {if: chronicle is for-debt, en: "“{culprit}? Hadn't a shirt, the spring before {calamity},” says {it}. “By autumn {proud-house} had a slate roof. Thrift, he called it.”", ru: "«{culprit}? Весной перед годом {calamity:gen} без рубахи ходил, — говорит {it}. — А к осени у {proud-house:gen} крыша черепичная. Бережливость, говорит»."}
        - {if: chronicle is for-love, en: "“{culprit} never married,” says {it}. “He used to stand outside the house of {lost-girl} with his hat off. Before, I mean. And after.”", ru: "«{culprit} так и не женился, — говорит {it}. — Всё стоял без шапки под окнами {lost-girl:gen}. И до того стоял, и после»."}
        - {if: chronicle is for-fear, en: "“{culprit} was a timid soul,” says {it}. “He was out all that night, saving things. And at the whipping he fainted before {scapegoat} did.”", ru: "«{culprit} был робкий, — говорит {it}. — Всю ту ночь бегал, добро спасал. А на порке сомлел раньше {scapegoat:gen}»."}
        - {en: "“{culprit} slept with wax in his ears,” says {it}. “He said that somebody kept asking him for things.”", ru: "«{culprit} спал с воском в ушах, — говорит {it}. — Жаловался, что у него всё время чего-то просят»."}
    - if: here is being and it is person and it is not hostile and chronicle is not published and (mention is scapegoat or mention is fallen-house)
      en: "“{scapegoat} never said a word, all the way to the parish bound,” says {it}. “They never found {heirloom} on him. {fallen-house} still lay his place at supper.”"
      ru: "«{scapegoat} до самой межи слова не сказал, — говорит {it}. — И {heirloom:acc} при нём не нашли. {fallen-house} до сих пор ставят ему миску»."
    - if: here is being and it is person and it is not hostile and mention is lost-girl
      en: "“{lost-girl} was up early that night, with the cow,” says {it}. “Whatever there was to see, she saw it. They never found so much as a shoe.”"
      ru: "«{lost-girl} в ту ночь встала к корове, — говорит {it}. — Если было что видеть, она видела. А от неё и башмака не нашли»."
    - if: here is being and it is person and it is not hostile and chronicle is not published and (mention is heirloom or mention is calamity)
      en: "“{heirloom} was carried round the fields every spring, until the year of {calamity},” says {it}. “The rye comes up without it. But it isn't the same rye.”"
      ru: "«{heirloom:acc} каждую весну обносили вокруг полей, до самого года {calamity:gen}, — говорит {it}. — Рожь и так всходит. Да не та это рожь»."

  past:
    - {if: here is being, en: "“I was born in the year of {calamity}, on a table,” says {it}. “Nobody had time to be pleased.”", ru: "«Меня родили в год {calamity:gen}, на столе, — говорит {it}. — Радоваться было некогда»."}
    - {if: here is being, en: "“My mother was in service with {proud-house},” says {it}. “There was one cupboard that she was never to dust.”", ru: "«Мать служила у {proud-house:gen}, — говорит {it}. — Там был один шкаф, с которого не велели стирать пыль»."}
    - {if: here is being, en: "“I'm kin to {fallen-house}, on the side that we don't mention,” says {it}. “I've had to be twice as honest as anyone.”", ru: "«Я {fallen-house:dat} родня, с той стороны, о которой молчат, — говорит {it}. — Вот и приходится быть вдвое честнее прочих»."}
    - {if: here is being, en: "“My father held the whip, when they drove out {scapegoat},” says {it}. “He was never any good with horses after.”", ru: "«Когда гнали {scapegoat:acc}, плеть держал мой отец, — говорит {it}. — С лошадьми он после этого не ладил»."}
  worry:
    - {if: here is being, en: "“There's a boy of {fallen-house} sweet on a girl of {proud-house},” says {it}. “I've been sharpening things.”", ru: "«Парень {fallen-house:gen} заглядывается на девку {proud-house:gen}, — говорит {it}. — Я на всякий случай всё точу»."}
    - {if: here is being, en: "“The geese are doing what they did before {calamity},” says {it}. “I'm told that they do it every year.”", ru: "«Гуси ведут себя точь-в-точь как перед годом {calamity:gen}, — говорит {it}. — Хотя, говорят, они каждый год так»."}
  trouble:
    - {if: here is being, en: "“{proud-house} have moved a fence, and {fallen-house} have moved it back,” says {it}. “It's been going on for forty years. The fence is worn out.”", ru: "«{proud-house} передвинули плетень, {fallen-house} передвинули обратно, — говорит {it}. — Сорок лет так. Плетень совсем износился»."}
