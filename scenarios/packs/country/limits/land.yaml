# The Limits, where all things run out: the land and its settlements.

atlas:
  limits:
    lands:
      field: limits-stubble
      steppe: [limits-saltpan, limits-plain]
      hills: limits-downs
      forest: limits-wood
      mountains: limits-crags
      swamp: limits-shallows
    settlements: [limits-hamlet, limits-landing]
    sites: [limits-granary, limits-lighthouse, limits-archive]

names:
  limits-towns:
    - {en: Lastwell, ru: Последний Колодец}
    - {en: Fewhouses, ru: Малые Дворы}
    - {en: Candle End, ru: Огарково}
    - {en: Halfloaf, ru: Краюшка}
    - {en: Thinsmoke, ru: Тихая Слобода}
    - {en: Remnant, ru: Остаток}
    - {en: Patchley, ru: Заплатки}
    - {en: Lowember, ru: Угольки}
    - {en: Scant, ru: Скудное}
    - {en: Dryford, ru: Сухая Пристань}
    - {en: Handful, ru: Горстка}
    - {en: Hushby, ru: Молчановка}
    - {en: Latelight, ru: Поздний Свет}
    - {en: Crumbley, ru: Крохино}

kinds:
  limits-stubble: {kind: place, name: {en: gleaned field, ru: сжатое поле}}
  limits-saltpan: {kind: place, name: {en: salt flat, ru: солончак}}
  limits-plain: {kind: place, name: {en: threadbare plain, ru: вытертая равнина}}
  limits-downs: {kind: place, name: {en: worn hills, ru: стёртые холмы}}
  limits-wood: {kind: place, name: {en: thin forest, ru: редеющий лес}}
  limits-crags: {kind: place, name: {en: crumbling mountains, ru: осыпающиеся горы}}
  limits-shallows: {kind: place, name: {en: drying marsh, ru: пересыхающее болото}}
  limits-hamlet:
    kind: place
    name: {en: hamlet, ru: хутор}
    called: limits-towns
    holds: [limits-measurer, limits-mender|limits-gleaner, limits-rememberer|limits-sitter]
  limits-landing:
    kind: place
    name: {en: dry harbour, ru: сухая гавань}
    called: limits-towns
    holds: [limits-measurer, limits-sitter|limits-rememberer, limits-mender|nothing]

  limits-plough:
    kind: backdrop
    name: {en: plough, ru: плуг}
    text: {en: The share is worn to the size of a spoon. Someone still oils it., ru: Лемех сточен до размеров ложки. Его до сих пор кто-то смазывает.}
  limits-milestone:
    kind: boulder
    name: {en: milestone, ru: верстовой камень}
    is: [readable]
    text: {en: "It gives no distance, only one word: “Less”.", ru: "Вместо расстояния выбито одно слово: «Меньше»."}
  limits-anchor:
    kind: backdrop
    name: {en: anchor, ru: якорь}
    text: {en: "The ship is gone, and the sea. It is holding on to what it was given.", ru: "Нет уже ни корабля, ни моря. Он держится за то, за что велели."}
  limits-cairn:
    kind: boulder
    name: {en: cairn, ru: груда камней}
    text: {en: "Each stone has a name scratched on it. The lowest have worn smooth.", ru: "На каждом камне нацарапано имя. Нижние уже гладкие."}
  limits-leaf:
    kind: backdrop
    name: {en: leaf, ru: лист}
    text: {en: It has been sewn on with very small stitches., ru: Он пришит к ветке очень мелкими стежками.}

tables:
  sight:
    - if: here is limits-stubble
      en: The furrows grow shallower toward the middle of the field, and stop. A plough stands where they do.
      ru: К середине поля борозды мелеют и сходят на нет. Там и стоит плуг.
      scenery: [limits-plough]
    - if: here is limits-stubble
      en: The whole harvest is in one haystack, no higher than your chin. It has been beautifully made.
      ru: Весь урожай — один стожок, тебе по подбородок. Сложен он безупречно.
      scenery: [haystack]
    - if: here is limits-stubble
      en: A fence runs beside the stubble with three rails, then two, then one, then only the holes for the posts.
      ru: "Вдоль стерни идёт забор: в три жерди, в две, в одну. Дальше только ямки от столбов."
      scenery: [fence]
    - if: here is limits-stubble
      en: The field has been swept with a broom, for the last grains. There is a bench at its edge, facing it.
      ru: Поле подмели метлой, чтобы не пропало ни зерна. На меже, лицом к нему, стоит скамья.
      scenery: [bench]
    - if: here is limits-saltpan
      en: White ground, ribbed by a tide that went out and stayed out. An anchor is dug into it.
      ru: Белая земля в складках от отлива, за которым не было прилива. В неё впился якорь.
      scenery: [limits-anchor]
    - if: here is limits-saltpan
      en: A boat sits upright on the salt, its oars shipped and ready.
      ru: "На соли ровно стоит лодка. Вёсла уложены: хоть сейчас отчаливай."
      scenery: [boat]
    - if: here is limits-saltpan
      en: The top of a mast sticks out of the salt. Rings on it show where the sea stood each year.
      ru: Из соли торчит мачта. Зарубки на ней показывают, где в какой год стояло море.
      scenery: [mast]
    - if: here is limits-plain
      en: The grass is worn through in places, like a carpet, and you can see the weave. A milestone holds it down.
      ru: Трава местами протёрлась, как ковёр, и видна основа. Край прижат верстовым камнем.
      scenery: [limits-milestone]
    - if: here is limits-plain
      en: The horizon is closer than it should be. There was not enough distance to go round.
      ru: "Горизонт ближе, чем положено: дали на всех не хватило."
    - if: here is limits-plain
      en: A well stands alone on the plain. Its rope has been lengthened with belts, then reins, then a plait of hair.
      ru: Посреди равнины колодец. Верёвку надставляли ремнями, потом вожжами, потом девичьей косой.
      scenery: [well]
    - if: here is limits-downs
      en: These hills were mountains. A cairn on the highest marks how far there is still to go.
      ru: Эти холмы были горами. На самом высоком сложена груда камней — чтобы подольше хватило.
      scenery: [limits-cairn]
    - if: here is limits-downs
      en: Stairs climb a hill and go on for six steps past the top, to where the top used to be.
      ru: Лестница взбирается на холм и идёт ещё шесть ступеней — туда, где раньше была вершина.
      scenery: [hill]
    - if: here is limits-downs
      en: Green has run out on the far slopes. They have been finished in grey, carefully.
      ru: На дальние склоны не хватило зелёного. Их аккуратно докрасили серым.
      scenery: [hill]
    - if: here is limits-downs
      en: A brook comes down between two hills, narrowing, and ends in a cup that someone has set there.
      ru: Меж двух холмов бежит ручей, всё тоньше, и кончается в подставленной кем-то чашке.
      scenery: [brook]
    - if: here is limits-wood
      en: The trees stand a long way apart, like the last guests. One oak still has a leaf.
      ru: Деревья стоят поодаль друг от друга, как последние гости. На одном дубе ещё держится лист.
      scenery: [oak-tree, limits-leaf]
    - if: here is limits-wood
      en: Every stump has a little roof over it. Their rings grow finer toward the bark, until no eye could count them.
      ru: Над каждым пнём устроен навес. Кольца к коре всё тоньше, последних уже не сосчитать.
      scenery: [stump]
    - if: here is limits-wood
      en: The pines have used up their shadows, and their smell. You can see a long way in.
      ru: Сосны израсходовали и тень, и запах. Лес виден далеко вглубь.
      scenery: [pine]
    - if: here is limits-wood
      en: The fallen twigs have been sorted by length and tied in bundles, for whoever comes after.
      ru: Хворост разобран по длине и увязан — для тех, кто придёт потом.
      scenery: [firewood, tree]
    - if: here is limits-crags
      en: Sand runs from a crack in the cliff in one steady thread. The mountain has about half left.
      ru: Из трещины в утёсе ровной нитью бежит песок. Горы осталось примерно половина.
      scenery: [cliff, sand]
    - if: here is limits-crags
      en: The echo here is nearly spent. It gives back only your last letter.
      ru: "Эхо здесь почти вышло: возвращает одну последнюю букву."
      scenery: [cliff]
    - if: here is limits-crags
      en: The peaks are so worn that light shows through them. A boulder has been propped with a stick.
      ru: Вершины истончились и просвечивают. Валун у тропы подпёрт палочкой.
      scenery: [mountains, boulder]
    - if: here is limits-crags
      en: What is left of the glacier would fill a cart. A cairn has been built to keep it in shade.
      ru: От ледника осталось снега на одну телегу. Рядом сложили груду камней, чтобы он лежал в тени.
      scenery: [snow, limits-cairn]
    - if: here is limits-shallows
      en: The marsh has drawn in to a single pond, and all the reeds have crowded round it.
      ru: Болото сжалось до одного пруда, и весь камыш столпился вокруг.
      scenery: [pond, reeds]
    - if: here is limits-shallows
      en: Long duckboards cross cracked mud. The planks get shorter, and the last is a spoon.
      ru: По растрескавшейся грязи проложена гать. Доски всё короче, последней положена ложка.
      scenery: [mud]
    - if: here is limits-shallows
      en: The water is a finger deep and has stopped reflecting. A boat waits on it anyway.
      ru: Воды здесь на палец, и отражать она перестала. Лодка всё равно ждёт.
      scenery: [boat, mud]
    - if: here is limits-shallows
      en: Each tussock has a peg with a number, and most of the numbers are crossed out. The reeds hardly whisper.
      ru: У каждой кочки колышек с номером, и почти все номера зачёркнуты. Камыш шуршит вполголоса.
      scenery: [reeds]
    - if: here is limits-hamlet
      en: Forty chimneys, and one hearth that is carried from house to house. This week it is out by the well.
      ru: Сорок труб и один очаг, который носят из дома в дом. На этой неделе он у колодца.
      scenery: [hearth, well]
    - if: here is limits-hamlet
      en: The outer houses have been taken down to mend the inner ones. A long table stands in the street, laid at one end.
      ru: Крайние избы разобрали на починку средних. На улице длинный стол, накрытый с одного конца.
      scenery: [table]
    - if: here is limits-hamlet
      en: The bell is wrapped in felt, for it has only so many strokes left. The bench under it is polished with waiting.
      ru: "Колокол укутан войлоком: ударов в нём осталось наперечёт. Скамья под ним вытерта до блеска."
      scenery: [bell, bench]
    - if: here is limits-landing
      en: A pier has been lengthened year by year after the sea, and has given up. The houses are upturned boats.
      ru: Причал год за годом надстраивали вслед морю, потом бросили. Дома здесь — перевёрнутые лодки.
      scenery: [boat]
    - if: here is limits-landing
      en: Nets hang over the lanes to catch dew. What is left of the bay is kept in a barrel, by the anchor.
      ru: Над улочками развешаны сети — ловить росу. Остаток залива держат в бочке, возле якоря.
      scenery: [barrel, limits-anchor]
    - if: here is limits-landing
      en: Every window faces where the water was. A lamp bracket on the mast has been dusted.
      ru: Все окна смотрят туда, где была вода. Крюк для фонаря на мачте протёрт от пыли.
      scenery: [mast]
