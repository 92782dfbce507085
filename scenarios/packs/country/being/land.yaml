# Being: fields, woods and villages, where things are what they are.

atlas:
  being:
    lands:
      field: [being-cornfield, being-meadow]
      steppe: [being-plain, being-moor]
      hills: [being-downs, being-ravine]
      forest: [being-oakwood, being-pinewood]
      mountains: [being-ridge, being-gorge]
      swamp: [being-fen, being-bog]
    settlements: [being-village, being-market-village, being-hamlet, being-fishing-village, being-hill-village]
    sites: [being-watchtower, being-manor, being-abbey, being-barrow, being-mine, being-fort]

names:
  being-villages:
    [{en: Alderford, ru: Ольховка}, {en: Birchley, ru: Берёзовка}, {en: Pinewick, ru: Сосновка}, {en: Limeham, ru: Липовка},
     {en: Oakden, ru: Дубровка}, {en: Elmby, ru: Вязовка}, {en: Rowanby, ru: Рябиновка}, {en: Stonham, ru: Каменка},
     {en: Gosford, ru: Гусевка}, {en: Nettleby, ru: Крапивка}, {en: Hopton, ru: Хмелёвка}, {en: Appleby, ru: Яблоневка},
     {en: Cranwell, ru: Журавка}, {en: Rookham, ru: Грачёвка}, {en: Claydon, ru: Глинка}, {en: Sedgeby, ru: Осоковка},
     {en: Aspenley, ru: Осиновка}, {en: Hazelden, ru: Орешня}, {en: Crooked Ford, ru: Кривая Переправа}, {en: Warm Spring, ru: Тёплый Ключ},
     {en: Hay Yard, ru: Сенной Двор}, {en: Far Meadow, ru: Дальняя Поляна}, {en: Broad Hollow, ru: Широкая Балка}, {en: Peasby, ru: Гороховка},
     {en: Otterly, ru: Выдровка}, {en: Cherrington, ru: Вишнёвка}, {en: Saltby, ru: Солонка}, {en: Oatlands, ru: Овсянка}]

kinds:
  being-cornfield: {kind: place, name: {en: rye field, ru: ржаное поле}}
  being-meadow: {kind: place, name: {en: meadow, ru: луг}}
  being-plain: {kind: place, name: {en: grassy plain, ru: ковыльная степь}}
  being-moor: {kind: place, name: {en: moor, ru: пустошь}}
  being-downs: {kind: place, name: {en: sheep pasture, ru: овечий выгон}}
  being-ravine: {kind: place, name: {en: ravine, ru: овраг}}
  being-oakwood: {kind: place, name: {en: oakwood, ru: дубрава}, words: {en: [wood, forest], ru: [лес]}}
  being-pinewood: {kind: place, name: {en: pinewood, ru: сосновый лес}, words: {en: [wood, forest], ru: [бор]}}
  being-ridge: {kind: place, name: {en: ridge, ru: горный хребет}}
  being-gorge: {kind: place, name: {en: gorge, ru: ущелье}}
  being-fen: {kind: place, name: {en: fen, ru: топь}, words: {en: [swamp, marsh], ru: [болото]}}
  being-bog: {kind: place, name: {en: peat bog, ru: торфяное болото}, words: {en: [swamp, marsh], ru: [торфяник]}}
  being-village:
    kind: place
    name: {en: village, ru: деревня}
    called: being-villages
    holds: [being-innkeeper|being-alewife, being-smith|being-healer|being-herbwife, being-farmer|being-priest|being-hunter|nothing, being-horse|dog|nothing]
  being-market-village:
    kind: place
    name: {en: market village, ru: торговое село}
    called: being-villages
    holds: [being-innkeeper|being-alewife, being-merchant, being-smith|being-healer, being-mercenary|being-archer, being-horse|nothing]
  being-hamlet: {kind: place, name: {en: hamlet, ru: хутор}, called: being-villages, holds: [being-alewife, being-farmer|being-herbwife, being-horse|goat]}
  being-fishing-village:
    kind: place
    name: {en: fishing village, ru: рыбацкая деревня}
    called: being-villages
    is: [swampy]
    holds: [being-alewife, being-herbwife|being-merchant, being-archer|being-hunter, cat|nothing]
  being-hill-village:
    kind: place
    name: {en: miners' village, ru: рудничный посёлок}
    called: being-villages
    is: [hilly]
    holds: [being-innkeeper, being-smith, being-mercenary|being-healer, being-horse|nothing]
  being-scarecrow: {kind: fixture, name: {en: scarecrow, ru: пугало}, material: cloth, text: {en: "It is better dressed than you.", ru: "Одето оно лучше тебя."}}
  being-cairn:
    kind: boulder
    name: {en: cairn, ru: каменная пирамидка}
    text: {en: "Everyone who got this far has added a stone.", ru: "Каждый, кто сюда дошёл, положил по камню."}

tables:
  sight:
    - if: here is being-cornfield
      en: "Rye stands shoulder high. A scarecrow has been given a stool, in view of its age."
      ru: "Рожь стоит по плечо. Пугалу по старости лет поставили табурет."
      scenery: [being-scarecrow, stool]
    - if: here is being-cornfield
      en: "The furrows bend politely round a boulder that three grandfathers failed to shift."
      ru: "Борозды вежливо огибают валун, который не сумели сдвинуть три деда подряд."
      scenery: [boulder]
    - if: here is being-cornfield
      en: "Two strips meet at a fence. It has plainly been moved, and moved back."
      ru: "Две полосы сходятся у забора. Его явно переставляли — и туда, и обратно."
      scenery: [fence]
    - if: here is being-cornfield
      en: "A cart has stood in the rye so long that the rye grows in the cart."
      ru: "Телега простояла во ржи так долго, что рожь растёт уже в телеге."
      scenery: [cart]
    - if: here is being-meadow
      en: "The haystack has a hollow in its side, the size of two people."
      ru: "В боку стога вмятина как раз на двоих."
      scenery: [haystack]
    - if: here is being-meadow
      en: "A brook takes half a mile to cross two hundred paces of clover."
      ru: "Ручей тратит полверсты на то, чтобы пересечь двести шагов клевера."
      scenery: [brook]
    - if: here is being-meadow
      en: "The mowers have left one island of flowers, round a lark's nest."
      ru: "Косари оставили островок цветов вокруг жаворонкова гнезда."
      scenery: [flowers]
    - if: here is being-meadow
      en: "Cattle have trodden the edge of a pond to porridge."
      ru: "Берег пруда скотина растоптала в кашу."
      scenery: [pond, mud]
    - if: here is being-plain
      en: "Feather grass runs to the edge of the sky. A stone woman holds a cup to her belly."
      ru: "Ковыль бежит до края неба. Каменный истукан прижимает к животу чашу."
      scenery: [grass, statue]
    - if: here is being-plain
      en: "There is one tree, and every track for ten miles leads to it."
      ru: "Дерево здесь одно, и все тропы на десять вёрст ведут к нему."
      scenery: [tree]
    - if: here is being-plain
      en: "A drovers' well stands by itself, its rim sawn into grooves by ropes."
      ru: "Одиноко стоит гуртовой колодец; край его пропилен верёвками."
      scenery: [well]
    - if: here is being-plain
      en: "The bones of an ox lie in the grass, still pointing toward market."
      ru: "В траве лежат воловьи кости — по-прежнему головой к ярмарке."
      scenery: [bones, grass]
    - if: here is being-moor
      en: "Heather, and a signpost that sheep have rubbed until it points at the ground."
      ru: "Вереск да указатель, о который овцы чесались, пока он не показал в землю."
      scenery: [signpost]
    - if: here is being-moor
      en: "A ditch and bank mark the border of some kingdom. Both sides look the same."
      ru: "Канава с валом отмечает границу какого-то царства. По обе стороны одно и то же."
      scenery: [ditch]
    - if: here is being-moor
      en: "The heath was burnt last year. Green needles are coming up through the ash."
      ru: "В прошлом году здесь горело. Сквозь золу лезут зелёные иглы."
      scenery: [ash]
    - if: here is being-moor
      en: "A grave lies by itself, with a tin spoon stuck in it for a cross."
      ru: "В стороне от всего — могила; вместо креста воткнута оловянная ложка."
      scenery: [grave]
    - if: here is being-downs
      en: "A white horse has been cut in the hill by someone who had only had one described."
      ru: "На холме вырезана белая лошадь. Резчик, видно, знал лошадей понаслышке."
      scenery: [hill]
    - if: here is being-downs
      en: "A dry-stone wall goes up the slope, and stops where its builder did."
      ru: "Каменная стена взбирается по склону и кончается там, где кончился каменщик."
      scenery: [wall]
    - if: here is being-downs
      en: "The turf is cropped close. Brambles have collected enough wool for a sock."
      ru: "Трава выщипана догола. Терновник набрал шерсти на целый носок."
      scenery: [brambles]
    - if: here is being-downs
      en: "A dew pond sits on the very top, where no water has any business."
      ru: "На самой макушке, где воде делать нечего, лежит пруд."
      scenery: [pond]
    - if: here is being-ravine
      en: "Martins have riddled a clay cliff. It twitters."
      ru: "Глиняный утёс весь изрыт ласточками и щебечет."
      scenery: [cliff]
    - if: here is being-ravine
      en: "The bank has slid, leaving a pine standing on the tips of its roots."
      ru: "Склон осел, и сосна стоит на корнях, как на цыпочках."
      scenery: [pine, roots]
    - if: here is being-ravine
      en: "A log lies across the brook, with one patch worn smooth where everybody slips."
      ru: "Через ручей лежит бревно с одной залысиной: там все поскальзываются."
      scenery: [log, brook]
    - if: here is being-ravine
      en: "Somebody has dug a pit here for treasure, and left it in a temper."
      ru: "Кто-то рыл здесь яму под клад и бросил, судя по всему, в сердцах."
      scenery: [pit]
    - if: here is being-oakwood
      en: "The oaks stand well apart, like rich men. Pigs have ploughed up everything between."
      ru: "Дубы стоят врозь, как богачи. Всё, что между ними, перерыли свиньи."
      scenery: [oak-tree]
    - if: here is being-oakwood
      en: "A stump as wide as a table has a draughts board scratched on it."
      ru: "На пне шириной со стол процарапана доска для шашек."
      scenery: [stump]
    - if: here is being-oakwood
      en: "Ivy is holding up a tree that died years ago."
      ru: "Плющ поддерживает дерево, которое давно умерло."
      scenery: [ivy, tree]
    - if: here is being-oakwood
      en: "Charcoal burners have left a black circle, and firewood for whoever comes next."
      ru: "Углежоги оставили чёрный круг и дрова для тех, кто придёт следом."
      scenery: [firewood, ash]
    - if: here is being-pinewood
      en: "Red trunks go up and up. The needles take the sound out of your steps."
      ru: "Рыжие сосны уходят вверх без конца. Хвоя глушит шаги."
      scenery: [pine]
    - if: here is being-pinewood
      en: "A bear has marked a pine, a good deal higher than you can reach."
      ru: "На сосне медвежья метка — много выше, чем ты достанешь."
      scenery: [pine]
    - if: here is being-pinewood
      en: "A gale has laid the trees all one way. A mushroom has the shelter of a log to itself."
      ru: "Буря уложила деревья в одну сторону. Под бревном устроился гриб."
      scenery: [log, mushroom]
    - if: here is being-pinewood
      en: "A small lake lies among the trees, brown and clear as tea."
      ru: "Между стволами лежит озерцо, тёмное и прозрачное, как чай."
      scenery: [lake]
    - if: here is being-ridge
      en: "A cairn marks the top. From it you can see the real top."
      ru: "Вершину отмечает каменная пирамидка. От неё видно настоящую вершину."
      scenery: [being-cairn]
    - if: here is being-ridge
      en: "Last winter's snow lies behind a boulder, waiting for the next."
      ru: "За валуном лежит прошлогодний снег и ждёт нового."
      scenery: [snow, boulder]
    - if: here is being-ridge
      en: "One pine grows sideways out of the cliff, and is doing well."
      ru: "Из утёса вбок растёт сосна и прекрасно себя чувствует."
      scenery: [pine, cliff]
    - if: here is being-ridge
      en: "Gravel slides from under you, and is still sliding a minute later."
      ru: "Из-под ног едет щебень, и через минуту он всё ещё едет."
      scenery: [gravel]
    - if: here is being-gorge
      en: "The cliffs leave a strip of sky no wider than the brook."
      ru: "Утёсы оставляют полоску неба не шире ручья."
      scenery: [cliff, brook]
    - if: here is being-gorge
      en: "Rubble fills half the way. A cartwheel sticks out of it."
      ru: "Полдороги занимает завал. Из него торчит тележное колесо."
      scenery: [rubble]
    - if: here is being-gorge
      en: "Travellers have hollowed an altar out of the rock, and left it mostly buttons."
      ru: "Путники выдолбили в скале алтарь и жертвуют в основном пуговицы."
      scenery: [altar]
    - if: here is being-gorge
      en: "A boulder hangs wedged overhead. Someone has propped it with a twig."
      ru: "Над головой застрял валун. Кто-то подпёр его прутиком."
      scenery: [boulder]
    - if: here is being-fen
      en: "Reeds close over your head. The path is wherever the mud is only knee deep."
      ru: "Камыш смыкается над головой. Тропа там, где грязи всего по колено."
      scenery: [reeds, mud]
    - if: here is being-fen
      en: "A boat lies a long way from anything that it could float on."
      ru: "Лодка лежит вдали от всего, по чему могла бы плыть."
      scenery: [boat]
    - if: here is being-fen
      en: "Alders stand on their roots like women holding up their skirts."
      ru: "Ольхи приподнялись на корнях, будто подобрали юбки."
      scenery: [roots, tree]
    - if: here is being-fen
      en: "The pond is so green and level that it has fooled a cow."
      ru: "Пруд такой зелёный и ровный, что одна корова ему поверила."
      scenery: [pond]
    - if: here is being-bog
      en: "Peat has been cut here in neat steps. The ditch is full of black sky."
      ru: "Торф здесь резали ровными ступенями. В канаве стоит чёрное небо."
      scenery: [ditch]
    - if: here is being-bog
      en: "The moss quakes for ten paces round. A pine of your own height is a hundred years old."
      ru: "Мох колышется на десять шагов вокруг. Сосне с тебя ростом лет сто."
      scenery: [pine]
    - if: here is being-bog
      en: "A causeway of logs goes out, and gradually under."
      ru: "Гать из брёвен уходит вдаль и понемногу вглубь."
      scenery: [log]
    - if: here is being-bog
      en: "Cranberries lie spilt round a stump like a broken necklace."
      ru: "Вокруг пня рассыпана клюква, как порванные бусы."
      scenery: [stump]
    - if: here is being-village
      en: "One street, one well, and a bench from which both are kept under watch."
      ru: "Одна улица, один колодец и скамья, с которой надзирают за обоими."
      scenery: [well, bench]
    - if: here is being-village
      en: "Thatched houses stand round a pond. The church leans, and the inn props it up."
      ru: "Дома под соломой обступили пруд. Церковь покосилась, и её подпирает трактир."
      scenery: [pond]
    - if: here is being-village
      en: "Pots dry on every fence. The oak on the green is studded with the nails of old notices."
      ru: "На каждом заборе сохнут горшки. Дуб посреди улицы утыкан гвоздями от старых указов."
      scenery: [fence, oak-tree]
    - if: here is being-market-village
      en: "Stalls crowd round the statue of a founder, whose raised hand is used for hanging onions."
      ru: "Прилавки теснятся вокруг статуи основателя; на его воздетую руку вешают лук."
      scenery: [counter, statue]
    - if: here is being-market-village
      en: "The square smells of tar and hot pies. A cart has lost a wheel and become a shop."
      ru: "На площади пахнет дёгтем и пирогами. Телега потеряла колесо и стала лавкой."
      scenery: [cart, barrel]
    - if: here is being-hamlet
      en: "Five roofs share a well, a haystack and a surname."
      ru: "На пять крыш здесь один колодец, один стог и одна фамилия."
      scenery: [well, haystack]
    - if: here is being-hamlet
      en: "The houses keep their backs to the road. The firewood is stacked more handsomely than they are built."
      ru: "Избы стоят к дороге задом. Дрова сложены красивее, чем они сами."
      scenery: [firewood, fence]
    - if: here is being-fishing-village
      en: "The houses stand on stilts, each with a boat tied up where a dog would be."
      ru: "Дома стоят на сваях, и у каждого вместо собаки привязана лодка."
      scenery: [boat, reeds]
    - if: here is being-fishing-village
      en: "Eels hang smoking over a slow fire. Even the church has scales on it."
      ru: "Над костром коптятся угри. Даже церковь тут в чешуе."
      scenery: [campfire]
    - if: here is being-hill-village
      en: "Each doorstep is level with the next man's chimney. An ore cart stands chocked with a loaf."
      ru: "Каждый порог вровень с соседской трубой. Под колесо рудной телеги подложена чёрствая коврига."
      scenery: [cart]
    - if: here is being-hill-village
      en: "Everything is red with ore dust, up to the bell that rings the shifts."
      ru: "Всё рыжее от рудной пыли, даже колокол, которым отбивают смены."
      scenery: [bell]
