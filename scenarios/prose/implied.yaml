# A look at what is plainly there. Each key is a sort in grammar/implied.yaml.
# For a part of a body, `it` is whose it is; for the rest, the detail itself.

implied.hands:
  en: "{it} {it|has|have} hands that have done their share of work, and {it|doesn't|don't} keep them still for long."
  ru: "Руки у {it:gen} привычны к работе и подолгу без дела не лежат."
implied.hands.you: {en: "Your hands are steady enough, and could be cleaner.", ru: "Руки не дрожат, хотя могли бы быть и почище."}
implied.face:
  en: "{it} {it|has|have} a face that gives away a little at a time. Watch {it:him} for a while, and it might give more."
  ru: "По лицу {it:gen} сразу много не прочтёшь. Если понаблюдать, оно скажет больше."
implied.face.you: {en: "You go over it by touch. Everything is where you left it.", ru: "Ты проверяешь на ощупь: всё на своих местах."}
implied.hair: {en: "{it} {it|has|have} had other things to think about than a comb.", ru: "{it:dat} в последнее время было не до гребня."}
implied.hair.you: {en: "It has the road in it, and wants a comb.", ru: "В волосах дорожная пыль, и гребень бы не помешал."}
implied.body: {en: "You can see how {it} {it|carries|carry} {it:his} weight, and which side {it:he} {it|favours|favour}.", ru: "Видно, как {it} {it|держится|держатся} и какой бок {it|бережёт|берегут}."}
implied.body.you: {en: "It has got you this far.", ru: "До сих пор тело тебя не подводило."}
implied.boots: {en: "{it} {it|is|are} down at heel, and {it|has|have} local mud in the seams.", ru: "Каблуки у {it:gen} стоптаны, а в швах — здешняя грязь."}
implied.boots.you: {en: "Worn, but sound, with room down the side for something small.", ru: "Обувь стоптана, но цела, а за голенищем хватит места для какой-нибудь мелочи."}
implied.clothes: {en: "What {it} {it|wears|wear} has been mended more than once, by somebody who cared.", ru: "Одежду {it:gen} не раз чинили, и чинили заботливо."}
implied.clothes.you: {en: "Travel-stained, and sound enough to spare a strip or a thread.", ru: "Одежда в дорожных пятнах, но крепкая: лоскут или нитку из неё добыть можно."}
implied.pockets: {en: "You go by the bulges. To be surer, you would have to pick them.", ru: "Судить можно только по тому, что оттопыривается. Чтобы узнать точнее, придётся залезть."}
implied.pockets.you: {en: "You pat yourself down.", ru: "Ты хлопаешь себя по карманам."}
implied.beast: {en: "You look as closely as {it} will let you.", ru: "Ты разглядываешь {it:acc}, насколько {it|он|она|оно|они} {it|позволяет|позволяют}."}

implied.floor: {en: "You go over the ground with your head bent, a strip at a time.", ru: "Ты смотришь под ноги, полосу за полосой."}
implied.rags: {en: "Not much to look at, but good for tying, wrapping or burning.", ru: "Смотреть не на что, зато можно что-нибудь обвязать, обернуть или поджечь."}
implied.dust: {en: "There is enough to take a footprint, or to fling in a face.", ru: "Хватит и на то, чтобы остался след, и на то, чтобы швырнуть в глаза."}
implied.air: {en: "You give it a moment. If anything is lurking, it is better at waiting than you are.", ru: "Ты выжидаешь. Если там кто и таится, терпения у него больше."}
implied.walls: {en: "Solid, and older than anyone here. A knuckle would tell you if anywhere rings hollow.", ru: "Сделано прочно и давно. Нет ли где пустоты, можно узнать, если простучать."}
implied.beams: {en: "Dark with age, and stout enough to take a rope with you on the end of it.", ru: "Всё потемнело от времени, но верёвку выдержит, и тебя на ней тоже."}
implied.webs: {en: "Thick and unbroken: nobody has disturbed that corner lately.", ru: "Густая и целая: в этот угол давно никто не совался."}
implied.bugs: {en: "It has business of its own, and gets on with it.", ru: "У этой мелюзги свои дела, и до тебя ей дела нет."}
implied.splinters: {en: "Dry and thin. It would do for a wedge, a probe or kindling.", ru: "Сухое тонкое дерево: сгодится на клин, на щуп или на растопку."}
implied.nails: {en: "A little bent, and loose enough to work free.", ru: "Железо погнуто и сидит слабо: можно расшатать и вынуть."}
implied.rust: {en: "Only skin-deep, and it comes off red.", ru: "Только сверху, и пачкает рыжим."}
implied.joinery: {en: "Plain work, worn smooth. The joints would give before the wood did.", ru: "Простая работа, отполированная руками. Стыки сдадут раньше, чем дерево."}
implied.fittings: {en: "Bright where hands have worn it, with just enough play for a thin blade.", ru: "Где берутся руками, там блестит. В зазор как раз войдёт тонкое лезвие."}
implied.edges: {en: "It has seen use, and been looked after.", ru: "Видно, что оружие бывало в деле и что за ним следили."}
implied.tack: {en: "Hard-used and often mended. It all hangs on a strap here and a pin there.", ru: "Всё заезжено и не раз чинено, а держится на паре ремешков и шпеньков."}
implied.dung: {en: "Fresh. Its smell would cover any other.", ru: "Свежий. Такой запах перебьёт любой другой."}
implied.fodder: {en: "Dry enough to burn, and soft enough to sleep on.", ru: "Сухо и мягко: хоть поджигай, хоть спи."}
implied.crumbs: {en: "No meal for you, but a bird would think so.", ru: "Тебе этим не наесться, а птице в самый раз."}
implied.stoppers: {en: "It smells of what it has been keeping in.", ru: "Пахнет тем, что внутри."}
implied.shards: {en: "Sharp enough to cut a cord, or a careless thumb.", ru: "Край острый: перережет и бечёвку, и неосторожный палец."}
implied.soot: {en: "It comes off on your fingers at a touch. It would darken a face, or write on a wall.", ru: "Пачкает от одного касания. Можно вымазать лицо, а можно писать на стене."}
implied.firewood: {en: "Well dried, and of a size to swing or to whittle.", ru: "Дерево сухое и по руке: хоть замахивайся, хоть строгай."}
implied.fire-irons: {en: "Black iron, long enough to reach where a hand had better not.", ru: "Чёрное железо. Достанет туда, куда руку лучше не совать."}
implied.flue: {en: "It draws well. Stop it up, and the place would fill with smoke.", ru: "Тяга хорошая. Если заткнуть, всё тут заволочёт дымом."}
implied.smoke: {en: "It leans a little, the way that the air is moving.", ru: "Чуть клонится — туда, куда тянет воздух."}
implied.wax: {en: "Soft enough to take the print of a thumb, or of a key.", ru: "Мягко: останется отпечаток и от пальца, и от ключа."}
implied.crockery: {en: "Chipped, and nearly clean. It would make a fine noise on the floor.", ru: "Посуда щербатая и почти чистая. Об пол грохнет знатно."}
implied.utensils: {en: "It belongs to the house, and wouldn't be missed for an hour.", ru: "Хозяйское добро. Час-другой его никто не хватится."}
implied.larder: {en: "Nobody would miss a handful of {it}.", ru: "От одной горсти {it:gen} хозяйство не обеднеет."}
implied.water: {en: "There is a pailful, and it is clean enough.", ru: "Воды с ведро, и довольно чистой."}
implied.bedding: {en: "Thin with washing, and it still keeps in some warmth.", ru: "Всё застирано, но ещё греет."}
implied.oddments: {en: "The sort of thing that turns up at the bottom of any pocket.", ru: "Такая мелочь найдётся на дне любого кармана."}
implied.smithy: {en: "Scarred all over by honest work.", ru: "Всё в отметинах от честной работы."}
implied.earth: {en: "It takes a print well, and would stick to whatever you put it on.", ru: "Хорошо держит след и пристанет ко всему, что ни намажь."}
implied.pebbles: {en: "There is one just the size for throwing.", ru: "Один как раз по руке — для броска."}
implied.twigs: {en: "Good for poking, propping or burning, and loud underfoot.", ru: "Годится, чтобы ткнуть, подпереть или сжечь. А под ногой громко хрустнет."}
implied.greenery: {en: "There is plenty, for stuffing, bedding or a disguise.", ru: "Этого добра вдоволь: хоть на подстилку, хоть для маскировки."}
implied.herbs: {en: "The scent stays on your fingers.", ru: "Запах остаётся на пальцах."}
implied.sky: {en: "It is enough to steer by, if you take the trouble.", ru: "Если постараться, по небу можно определить, где какая сторона."}
implied.road: {en: "Feet have been this way before yours, and the soft places remember them.", ru: "Здесь ходили и до тебя, и где помягче, там это видно."}
implied.bark: {en: "It smells of the wood, and would catch from a spark.", ru: "Пахнет лесом и займётся от первой искры."}
implied.shore: {en: "It shelves away quickly. A long stick would tell you how far.", ru: "Дно быстро уходит вниз. Насколько — подскажет длинная палка."}
implied.ooze: {en: "Cold, and it smells of the bottom.", ru: "На ощупь холодно и пахнет дном."}
implied.tracks: {en: "You put your hand beside the marks for scale, and work out which were made last.", ru: "Ты прикладываешь для сравнения ладонь и разбираешь, какие отметины самые свежие."}
implied.writing: {en: "You go over it stroke by stroke. Whoever made it pressed hard, and meant it to outlast them.", ru: "Ты разбираешь чёрточку за чёрточкой. Тот, кто это выводил, нажимал сильно и хотел, чтобы осталось надолго."}
implied.produce: {en: "Past its best, but it could be eaten.", ru: "Не первой свежести, но есть можно."}
implied.chains: {en: "Worn bright with pulling, and still sound.", ru: "Вытерто до блеска, но держит крепко."}
implied.handiwork: {en: "Somebody made it by hand, and in no great time.", ru: "Сделано вручную и на скорую руку."}
implied.trifles: {en: "Nobody would pay for it, and nobody would stop you taking it.", ru: "Денег за такое не дадут, зато и взять никто не помешает."}
