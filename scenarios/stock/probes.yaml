# How a thing answers the senses, when it has no description left to give. The first that is true is told.

traits:
  unfastened: {name: {en: prised open, ru: "{it|вскрыт|вскрыта|вскрыто|вскрыты}"}}
  parted: {} # how many pieces have been broken off it

texts:
  probe-listening:
    - {if: it is hollow and it has creature, en: "Something inside {it} is breathing.", ru: Внутри кто-то дышит.}
    - {if: it is switched-on, en: "{it} {it|hums|hum} steadily.", ru: Слышно ровное гудение.}
    - {if: it is liquid|well, en: "There is a small, steady sound of water.", ru: Тихо и ровно плещет вода.}
    - {if: it is hollow, en: "Nothing stirs inside {it}.", ru: Внутри ничто не шелохнётся.}
    - {en: "No new sound comes from {it}.", ru: "Ничего нового от {it:gen} не слышно."}
  probe-knocking:
    - {if: it.beyond is not nothing, en: "The sound carries to the other side. Nobody comes to open.", ru: "Стук разносится по ту сторону. Открывать никто не идёт."}
    - {if: it is hollow and it has item, en: "The note is dull: {it} {it|is|are} not empty.", ru: "Звук глухой: внутри что-то есть."}
    - {if: it is hollow, en: "{it} {it|rings|ring} hollow.", ru: "Звук гулкий: внутри пусто."}
    - {if: it is cracked|broken, en: "{it} {it|buzzes|buzz} along the crack.", ru: "Трещина отзывается дребезгом."}
    - {if: it is metal|glass|clay, en: "{it} {it|gives|give} a clear note, which is slow to die.", ru: "Звук чистый и гаснет не сразу."}
    - {if: it is soft, en: "It makes hardly a sound.", ru: Звука почти нет.}
    - {en: "{it} {it|sounds|sound} solid all through.", ru: "Звук плотный: пустот нет."}
  probe-shaking:
    - {if: it is fixed, en: "{it} {it|shudders|shudder}, and {it|stays|stay} put.", ru: "{it} {it|вздрагивает|вздрагивают}, но с места не {it|сходит|сходят}."}
    - {if: it has liquid, en: Something sloshes inside., ru: Внутри что-то плещется.}
    - {if: it has money, en: Coins chink inside., ru: Внутри звякают монеты.}
    - {if: it has metal, en: Something made of metal clinks inside., ru: Внутри звякает что-то металлическое.}
    - {if: it has soft, en: Something light rustles inside., ru: Внутри шуршит что-то лёгкое.}
    - {if: it has item, en: Something slides and knocks inside., ru: Внутри что-то ёрзает и постукивает.}
    - {if: it is soft, en: "A little dust flies, and nothing falls out.", ru: "Летит пыль, но ничего не выпадает."}
    - {en: "Nothing rattles, and nothing falls out.", ru: Ничто не гремит и не выпадает.}
  probe-smelling:
    - {if: it is poisonous or it has poisonous, en: "There is something bitter under the smell.", ru: Сквозь запах пробивается какая-то горечь.}
    - {if: it is burnt, en: "{it} {it|smells|smell} of burning.", ru: Пахнет гарью.}
    - {if: it is greasy|oiled or it has greasy, en: "{it} {it|smells|smell} of oil.", ru: Пахнет маслом.}
    - {if: it has liquor, en: "{it} {it|smells|smell} of strong drink.", ru: Пахнет хмельным.}
    - {if: it has edible, en: "{it} {it|smells|smell} of food.", ru: Пахнет съестным.}
    - {if: it is wet|liquid or it has liquid, en: "{it} {it|smells|smell} damp.", ru: Пахнет сыростью.}
    - {if: it is paper, en: "{it} {it|smells|smell} of dust and old ink.", ru: Пахнет пылью и старыми чернилами.}
    - {if: it is metal, en: "{it} {it|smells|smell} of cold metal.", ru: Пахнет холодным металлом.}
    - {if: it is wood, en: "{it} {it|smells|smell} of old wood.", ru: Пахнет старым деревом.}
    - {if: it is cloth|leather, en: "{it} {it|smells|smell} of long use.", ru: "Пахнет вещью, которая давно в ходу."}
    - {en: "{it} {it|has|have} no smell to speak of.", ru: Почти ничем не пахнет.}
  # Also what any harmless handling comes to.
  probe-touching:
    - {if: it is wet|liquid, en: Your fingers come away wet., ru: Пальцы становятся мокрыми.}
    - {if: it is greasy|oiled, en: Your fingers come away greasy., ru: На пальцах остаётся жир.}
    - {if: it is burning, en: "The flame wavers, and steadies.", ru: Пламя вздрагивает и выравнивается.}
    - {if: it is rusted, en: A little rust comes off on you., ru: На руках остаётся ржавчина.}
    - {if: it is metal, en: "The metal is cool and hard, and rings faintly.", ru: Металл прохладен и чуть слышно отзывается.}
    - {if: it is stone, en: The stone is cold and gritty., ru: Камень холодный и шершавый.}
    - {if: it is glass, en: The glass is cold and smooth., ru: Стекло холодное и гладкое.}
    - {if: it is clay, en: "The clay is cool, and a little rough.", ru: Глина прохладная и чуть шероховатая.}
    - {if: it is paper, en: The paper crackles drily., ru: Бумага сухо шуршит.}
    - {if: it is leather, en: The leather creaks., ru: Кожа поскрипывает.}
    - {if: it is cloth, en: The cloth is soft with wear., ru: Ткань мягкая от долгой службы.}
    - {if: it is wood, en: "The wood is worn smooth, and answers with a small, dry sound.", ru: Дерево гладкое от времени и отзывается сухим звуком.}
