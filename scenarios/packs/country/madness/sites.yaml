# Madness: houses, theatres and workshops that never repeat themselves.

names:
  madness-manors:
    - {en: the Sideways Manor, ru: Боковая усадьба}
    - {en: the House of Nine Attics, ru: Дом девяти чердаков}
    - {en: the Stray Palace, ru: Бродячий дворец}
    - {en: the Unexpected Wing, ru: Нежданный флигель}
    - {en: the Knitted Fortress, ru: Вязаная крепость}
    - {en: the Ticklish Tower, ru: Щекотливая башня}
    - {en: the Inverted Mansion, ru: Перевёрнутый особняк}
  madness-theatres:
    - {en: the Theatre of One Night, ru: Театр одного вечера}
    - {en: the Square Circus, ru: Квадратный цирк}
    - {en: the Backward Opera, ru: Обратная опера}
    - {en: the Empty Puppet House, ru: Пустой вертеп}
    - {en: the Sudden Playhouse, ru: Внезапный балаган}
    - {en: the Mute Opera, ru: Немая опера}
    - {en: the Crooked Arena, ru: Кривая арена}
  madness-workshops:
    - {en: the Odd Boot Works, ru: Мастерская левых сапог}
    - {en: the Thursday Mill, ru: Четверговая мельница}
    - {en: the Soft Forge, ru: Мягкая кузница}
    - {en: the Mistake Factory, ru: Фабрика ошибок}
    - {en: the Ice Bakery, ru: Ледяная пекарня}
    - {en: the Hole Foundry, ru: Мануфактура дыр}
    - {en: the Dry Laundry, ru: Сухая прачечная}

kinds:
  madness-site:
    kind: place
    name: {en: folly, ru: причуда}
    rooms: [madness-kitchen, madness-ballroom, madness-cloakroom, madness-nursery, madness-attic, madness-bathhouse, madness-library, madness-corridor]
    doors: [madness-door]
    bars: [madness-floor, madness-chairs, madness-soup, monster]
  madness-manor: {kind: madness-site, name: {en: manor, ru: усадьба}, called: madness-manors, heart: [madness-outside]}
  madness-theatre: {kind: madness-site, name: {en: theatre, ru: театр}, called: madness-theatres, heart: [madness-stage]}
  madness-workshop: {kind: madness-site, name: {en: workshop, ru: мастерская}, called: madness-workshops, heart: [madness-patternroom]}

  madness-kitchen: {kind: place, name: {en: contrary kitchen, ru: строптивая кухня}, holds: [pie|fish|cheese, pan|nothing]}
  madness-ballroom: {kind: place, name: {en: narrow ballroom, ru: узкий бальный зал}, holds: [drum|flute|nothing]}
  madness-cloakroom: {kind: place, name: {en: cloakroom, ru: гардеробная}, holds: [hat|mask|cloak]}
  madness-nursery: {kind: place, name: {en: hatchery, ru: гнездовая комната}, holds: [egg|madness-whirligig]}
  madness-attic: {kind: place, name: {en: underground attic, ru: подземный чердак}, is: [dark], holds: [monster|rope|lantern|nothing]}
  madness-bathhouse: {kind: place, name: {en: bathhouse, ru: купальня}, holds: [soap|salve]}
  madness-library: {kind: place, name: {en: wild library, ru: одичавшая библиотека}, holds: [madness-book|candle]}
  madness-corridor: {kind: place, name: {en: coiled corridor, ru: свёрнутый коридор}}
  madness-outside: {kind: place, name: {en: indoor meadow, ru: комнатный луг}}
  madness-stage: {kind: place, name: {en: auditorium, ru: зрительный зал}}
  madness-patternroom: {kind: place, name: {en: hall of originals, ru: зал образцов}}

  madness-door:
    kind: door
    name: {en: jaded door, ru: скучающая дверь}
    text: {en: "It has been pushed, pulled, picked and kicked, and is sick of it. Nobody has ever danced for it, or sung, or bowed.", ru: "Её толкали, тянули, ковыряли и пинали, и всё это ей надоело. А вот не плясал перед ней никто, не пел и не кланялся."}
  madness-floor: {kind: wall, name: {en: upright staircase, ru: отвесная лестница}, words: {en: [stairs, steps], ru: [ступени]}}
  madness-chairs: {kind: wall, name: {en: tower of chairs, ru: башня из стульев}, words: {en: [chairs], ru: [стулья]}, material: wood}
  madness-soup: {kind: pond, difficulty: {athletics: hard}, name: {en: lake of soup, ru: суповое озеро}, words: {en: [soup], ru: [суп]}}
  madness-book:
    kind: book
    name: {en: skittish book, ru: пугливая книга}
    price: 4
    text:
      en: ["“Chapter One. At last they were all dead, and set out.”", "“Chapter One. Take two eggs and apologise.”", "“Chapter One. Someone is reading me. Keep still.”"]
      ru: ["«Глава первая. Наконец все умерли и тронулись в путь».", "«Глава первая. Возьмите два яйца и извинитесь».", "«Глава первая. Нас читают. Не шевелись»."]

traits:
  madness-danced: {}
  madness-sung: {}
  madness-bowed: {}

# Each trick opens one door in a campaign.
acts:
  - when: act is dance and it is madness-door and it is locked and hero is not madness-danced
    do: it is open; hero is madness-danced
    say: {en: "The door's jaw drops, and the rest of it follows. No door will fall for that again.", ru: "Дверь разевается от изумления. Больше ни одну дверь этим не возьмёшь."}
  - when: act is sing and it is madness-door and it is locked and hero is not madness-sung
    do: it is open; hero is madness-sung
    say: {en: "The door opens to come in on the chorus. By tonight every door will know the song.", ru: "Дверь открывается, чтобы подтянуть припев. К вечеру эту песню будут знать все двери."}
  - when: act is bow and it is madness-door and it is locked and hero is not madness-bowed
    do: it is open; hero is madness-bowed
    say: {en: "The door curtsies, which leaves it open. That is bowing used up.", ru: "Дверь приседает в ответ и нечаянно открывается. На этом с поклонами всё."}
  - when: act is dance|sing|bow and it is madness-door and it is locked
    refuse: {en: "The door has heard about that one. Try something you haven't, or the key.", ru: "Про это двери уже рассказали. Нужно что-нибудь новое или ключ."}

tables:
  sight:
    - if: here is madness-manor
      en: The house has its back to you from every side. Ivy is climbing the air next to it.
      ru: С какой стороны ни зайди, дом стоит к тебе спиной. Плющ вьётся по воздуху рядом.
      scenery: [ivy]
    - if: here is madness-manor
      en: Each storey was built by someone who had only heard of the one below. The roof is in the middle.
      ru: Каждый этаж строили, зная о предыдущем понаслышке. Крыша пришлась посередине.
      scenery: [roof]
    - if: here is madness-theatre
      en: The posters say “Never Again!” in a hundred kinds of lettering. The pillars are queueing to get in.
      ru: "На афишах сотней шрифтов написано: «Больше никогда!» Колонны стоят в очереди ко входу."
      scenery: [pillar]
    - if: here is madness-theatre
      en: A curtain hangs across the whole front. From behind it comes applause, each time you move.
      ru: Весь фасад задёрнут занавесом. На каждое твоё движение оттуда аплодируют.
      scenery: [curtain]
    - if: here is madness-workshop
      en: Smoke comes down from the sky and goes into the chimney. The crates in the yard are all marked “1 of 1”.
      ru: "Дым спускается с неба и уходит в трубу. На всех ящиках во дворе написано: «1 из 1»."
      scenery: [crates]
    - if: here is madness-workshop
      en: A great wheel is turning the stream. What the works makes has been left to chance, and lies about as rubble.
      ru: Большое колесо вращает ручей. Готовые изделия лежат завалом, и ни одно не угадать.
      scenery: [brook, rubble]
    - if: here is madness-kitchen
      en: A cauldron is unboiling a soup into its vegetables, which look shaken.
      ru: Котёл разваривает суп обратно на овощи. Вид у овощей потрясённый.
      scenery: [cauldron]
    - if: here is madness-kitchen
      en: The table is laid on the underside. The stove is reading the recipe, and disagrees.
      ru: Стол накрыт с исподу. Печь читает рецепт и не согласна.
      scenery: [table, stove]
    - if: here is madness-ballroom
      en: The room is one pace wide and very grand. The mirror is still showing the last dance.
      ru: Зал шириной в шаг, но очень пышный. В зеркале ещё дотанцовывают.
      scenery: [mirror]
    - if: here is madness-ballroom
      en: Footprints waltz up the wall and across the ceiling. One chair was never asked.
      ru: Следы вальсируют по стене и по потолку. Один стул так и не пригласили.
      scenery: [chair]
    - if: here is madness-cloakroom
      en: "The pegs hold things that guests left: a limp, an accent, a fear of geese. The cupboard is full."
      ru: "На крючках висит оставленное гостями: хромота, выговор, боязнь гусей. Шкаф уже не вмещает."
      scenery: [cupboard]
    - if: here is madness-cloakroom
      en: Four hundred boots stand on the shelves, and not one pair.
      ru: На полках четыреста сапог и ни одной пары.
      scenery: [shelf]
    - if: here is madness-nursery
      en: Broken shells lie in the straw. Going by the shapes, one was a ladder.
      ru: В соломе лежит скорлупа. Судя по форме, из одной вылупилась стремянка.
      scenery: [straw]
    - if: here is madness-nursery
      en: A cage has been turned inside out, so that everything else is in it.
      ru: Клетка вывернута наизнанку, так что в ней сидит всё остальное.
      scenery: [cage]
    - if: here is madness-attic
      en: Rafters, dust and trunks, forty feet underground. Something is walking about on the roof.
      ru: Стропила, пыль и сундук — на глубине пяти саженей. По крыше кто-то ходит.
      scenery: [chest]
    - if: here is madness-attic
      en: The dark here is kept in crates, and several have been left open.
      ru: Темноту здесь хранят в ящиках, и несколько забыли закрыть.
      scenery: [crates]
    - if: here is madness-bathhouse
      en: The water has got out of the barrel and is drying itself.
      ru: Вода вылезла из бочки и вытирается.
      scenery: [barrel]
    - if: here is madness-bathhouse
      en: The fountain is bathing in the steam. A bench has its trousers rolled.
      ru: Фонтан парится. Скамья подвернула ножки, чтобы не замочить.
      scenery: [fountain, bench]
    - if: here is madness-library
      en: The books have been read once, and set free. They roost on the top shelf.
      ru: Книги прочли по разу и отпустили. Они гнездятся на верхней полке.
      scenery: [shelf]
    - if: here is madness-library
      en: Letters have drifted into the corners. Under the table, a few are trying out a word.
      ru: По углам намело букв. Под столом несколько штук пробуют сложиться в слово.
      scenery: [table]
    - if: here is madness-corridor
      en: The corridor curls so tightly that you can see someone's back ahead, in your clothes. The rug is going the other way.
      ru: Коридор закручен так туго, что впереди видна чья-то спина в твоей одежде. Ковёр ползёт навстречу.
      scenery: [rug]
    - if: here is madness-corridor
      en: A row of statues shows the same man being surprised by different things. The last is looking at you.
      ru: "Ряд статуй: один и тот же человек удивляется разным вещам. Последняя смотрит на тебя."
      scenery: [statue]
    - if: here is madness-outside
      en: The innermost room is the outside, kept here for safety. It has tall grass and a skirting board.
      ru: В самой дальней комнате хранится улица. Тут высокая трава и плинтус.
      scenery: [grass]
    - if: here is madness-outside
      en: A tree stands in the middle of the parquet. Inside its hollow, very small, is the house that you are in.
      ru: Посреди паркета растёт дерево. В дупле стоит крошечный дом, в котором ты находишься.
      scenery: [tree]
    - if: here is madness-stage
      en: The benches face the door by which you came. It seems that you are on.
      ru: Скамьи повёрнуты туда, откуда ты входишь. Похоже, твой выход.
      scenery: [bench]
    - if: here is madness-stage
      en: The curtain rises on another curtain, of a colour that you will not see again.
      ru: Занавес поднимается, за ним другой — такого цвета, какого ты больше не увидишь.
      scenery: [curtain]
    - if: here is madness-patternroom
      en: "The shelves hold the first of everything: the first wheel, the first sneeze. The moulds lie smashed below."
      ru: "На полках всё первое: первое колесо, первый чих. Формы для отливки разбиты тут же."
      scenery: [shelf, rubble]
    - if: here is madness-patternroom
      en: On a table is an empty stand, labelled with your name and “Do not repeat”.
      ru: "На столе пустая подставка. На ярлыке твоё имя и пометка: «Не повторять»."
      scenery: [table]
