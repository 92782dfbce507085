# What is plainly there, though no author wrote it. A sort is there if the place, or a thing in it,
# is one of its `where`; with none, only if the prose has named it. It is `loose` if it can be
# carried off, and `bodily` if it is part of someone. scenarios/prose/implied.yaml describes each.

# Bodies, and what is on them.
hands:
  {where: [anywhere], as: bodily,
   en: [hand, palm, finger, fingertip, fingernail, thumb, knuckle, fist, wrist, arm, forearm, elbow, paw, claw],
   ru: [рука, ладонь, палец, ноготь, кулак, костяшка, запястье, предплечье, локоть, лапа, коготь]}
face:
  {where: [anywhere], as: bodily,
   en: [face, eye, eyelid, eyebrow, brow, forehead, temple, cheek, nose, nostril, mouth, lip, tongue, tooth, teeth, jaw, chin, ear, head, expression, breath, voice, snout, muzzle, whisker, fang],
   ru: [лицо, глаз, веко, бровь, лоб, висок, щека, нос, ноздря, рот, губа, язык, зуб, челюсть, подбородок, ухо, голова, затылок, дыхание, голос, морда, пасть, клык]}
hair:
  {where: [anywhere], as: bodily,
   en: [hair, beard, moustache, mustache, braid, mane, tail, fur],
   ru: [волос, волосы, борода, ус, усы, коса, грива, хвост, шерсть]}
body:
  {where: [anywhere], as: bodily,
   en: [body, skin, neck, throat, shoulder, back, belly, stomach, waist, hip, side, leg, knee, shin, ankle, foot, feet, heel, toe, lap, pulse, muscle, hoof, hooves, flank, spit, saliva, sweat, blood, tear],
   ru: [тело, кожа, шея, горло, плечо, спина, грудь, живот, бок, бедро, нога, колено, голень, лодыжка, щиколотка, ступня, пятка, пульс, копыто, слюна, пот, кровь, слеза, пазуха]}
boots:
  {where: [anywhere], as: bodily,
   en: [boot, shoe, sole, lace, bootlace, shoelace, sock, stocking],
   ru: [сапог, башмак, ботинок, обувь, подошва, каблук, голенище, шнурок, носок, чулок, портянка]}
clothes:
  {where: [anywhere], as: bodily,
   en: [clothes, clothing, coat, cloak, cape, hat, glove, robe, gown, shirt, tunic, jerkin, jacket, trousers, breeches, pants, skirt, dress, apron, sleeve, cuff, collar, hem, lining, hood, cap, belt, buckle, button, sash, scarf, kerchief, handkerchief, scabbard, sheath, strap],
   ru: [одежда, плащ, шляпа, кафтан, полушубок, перчатка, рубаха, рубашка, куртка, штаны, штанина, юбка, платье, фартук, передник, рукав, воротник, подол, подкладка, капюшон, шапка, пояс, ремень, пряжка, пуговица, кушак, шарф, платок, ножны]}
pockets: {where: [anywhere], as: bodily, en: [pocket, pouch], ru: [карман]}

# What a deed leaves, rather than finds. These never become things.
figures:
  {where: [anywhere], en: [loop, noose, knot, circle, cross, pattern, shape, row, heap, pile, slit],
   ru: [петля, узел, круг, черта, узор, ряд, куча, кучка, дырка, дыра, прорезь]}

# Anywhere.
floor: {where: [anywhere], en: [floor, ground], ru: [пол, земля]}
rags:
  {where: [anywhere], as: loose, is: [soft, flammable, cuttable],
   en: [rag, cloth, strip, scrap, some thread, some string, some twine, some lint, some sacking, patch],
   ru: [тряпка, тряпица, тряпье, ткань, лоскут, ветошь, нитка, нить, бечевка, мешковина, полоска]}
oddments:
  {where: [anywhere], as: loose, en: [needle, comb, ribbon, toothpick, some paper, note], ru: [иголка, игла, гребешок, ленточка, зубочистка, бумага, бумажка, записка]}
dust:
  {where: [anywhere], as: loose, is: [gritty],
   en: [some dust, some dirt, some grit, some grime], ru: [пыль, сор, мусор, грязь]}
air:
  {where: [anywhere],
   en: [shadow, darkness, dark, gloom, draught, draft, breeze, wind, corner, reflection, daylight, echo],
   ru: [тень, темнота, тьма, сквозняк, ветер, угол, отражение, эхо, свет]}

# Indoors.
walls:
  {where: [indoors], is: [sturdy],
   en: [wall, ceiling, some plaster, crack, chink, threshold, doorway, doorframe, doorpost, lintel, floorboard, flagstone],
   ru: [стена, стенка, потолок, штукатурка, трещина, щель, порог, проем, косяк, притолока, половица, плита]}
beams:
  {where: [indoors], is: [sturdy, handholds], en: [rafter, beam, joist, hook, peg], ru: [стропило, балка, крюк, перекладина]}
webs: {where: [indoors], as: loose, is: [soft, flammable], en: [cobweb, web], ru: [паутина]}
bugs: {where: [anywhere], as: loose, en: [spider, fly, moth, beetle, ant, worm], ru: [паук, муха, мотылек, жук, муравей, червяк]}
splinters:
  {where: [wood], as: loose, is: [flammable, slender],
   en: [splinter, sliver, chip, shaving, some sawdust, wedge], ru: [щепка, щепа, лучина, стружка, опилки, клин, клинышек, колышек]}
nails: {where: [wood], as: loose, is: [hard, slender], en: [nail, tack, pin], ru: [гвоздь, гвоздик, булавка]}

# Parts of things.
rust: {where: [metal], as: loose, is: [gritty], en: [some rust], ru: [ржавчина]}
joinery:
  {where: [wood],
   en: [board, plank, panel, slat, stave, hoop, rung, frame, lid, edge, rim, top, bottom, underside, surface, seat, tabletop, drawer],
   ru: [доска, ножка, крышка, край, обод, обруч, дно, днище, столешница, сиденье, спинка, рама, поверхность]}
fittings:
  {where: [door, trapdoor, chest, window, cupboard, cage, portcullis], is: [hard],
   en: [handle, latch, bolt, hasp, keyhole, knob, gap, shutter],
   ru: [ручка, щеколда, засов, задвижка, скважина, крючок, щелка, ставня, ставень]}
edges:
  {where: [weapon],
   en: [blade, weapon, hilt, pommel, grip, haft, point, tip, flat],
   ru: [оружие, рукоять, рукоятка, лезвие, острие, клинок, обух, древко, наконечник, кончик]}
tack:
  {where: [horse, cart], is: [cuttable],
   en: [saddle, saddlebag, bridle, rein, reins, stirrup, girth, harness, halter, horseshoe, wheel, axle, spoke, linchpin, shaft],
   ru: [седло, уздечка, узда, повод, поводья, стремя, подпруга, упряжь, сбруя, подкова, колесо, ось, спица, чека, оглобля]}
dung: {where: [horse, cow, goat, pig], as: loose, is: [soft], en: [some dung, some manure, some droppings], ru: [навоз, помет]}
fodder: {where: [horse, cow, goat, bed, outdoors], as: loose, is: [soft, flammable], en: [some straw, some hay, oats], ru: [солома, соломинка, сено, овес]}
crumbs: {where: [food], as: loose, is: [gritty], en: [crumb, crust, core, peel, pip, some dough], ru: [крошка, мякиш, корка, корочка, огрызок, кожура, семечко]}
stoppers: {where: [bottle, liquor, barrel, waterskin, oil], as: loose, is: [soft], en: [cork, stopper, bung, tap], ru: [пробка, затычка, горлышко]}
shards: {where: [broken], as: loose, is: [sharp, hard], en: [shard, fragment, some glass], ru: [осколок, черепок, обломок, стекло]}

# Fire and light.
soot:
  {where: [hearth, campfire, burnt, smith, innkeeper], as: loose, is: [gritty],
   en: [some soot, some ash, ashes, some charcoal, cinder], ru: [сажа, зола, пепел, копоть, уголек, уголь]}
firewood:
  {where: [hearth, campfire], as: loose, is: [flammable, hefty],
   en: [some firewood, some wood, some kindling, log, stick], ru: [дрова, полено, растопка, хворост, деревяшка, палка, чурка]}
fire-irons: {where: [hearth], as: loose, is: [hard, lever], en: [poker, tongs], ru: [кочерга, щипцы, ухват]}
flue: {where: [hearth], en: [chimney, flue, mantel, mantelpiece], ru: [дымоход, труба, заслонка]}
smoke: {where: [fire], en: [some smoke, flame, spark, glow, heat], ru: [дым, пламя, искра, жар]}
wax: {where: [candle, lantern], as: loose, is: [soft, flammable], en: [some wax, some tallow, wick, stub], ru: [воск, фитиль, огарок]}

# Where people eat and work.
crockery:
  {where: [innkeeper, hearth, counter, table], as: loose, is: [hard, hollow],
   en: [mug, cup, tankard, glass, bowl, plate, dish, platter, tray, pot, bottle],
   ru: [кружка, чашка, стакан, чарка, миска, плошка, тарелка, блюдо, поднос, посуда, горшок, бутылка]}
utensils:
  {where: [innkeeper, hearth, counter, table], as: loose, is: [hard],
   en: [spoon, fork, ladle, broom, mop, towel, napkin, tablecloth, some soap, some chalk, dice, cards],
   ru: [ложка, вилка, половник, черпак, метла, веник, швабра, полотенце, салфетка, скатерть, мыло, мел, карты]}
larder:
  {where: [innkeeper, hearth, counter, table], as: loose, is: [gritty],
   en: [some salt, some pepper, some flour, some garlic, onion, peas, some grain, some mustard],
   ru: [соль, перец, мука, чеснок, луковица, горох, зерно, крупа, горчица]}
water: {where: [hearth, innkeeper, smith, horse, water, watery], is: [liquid, drinkable, endless], en: [some water], ru: [вода]}
bedding:
  {where: [bed], as: loose, is: [soft, flammable], en: [blanket, pillow, sheet, quilt, mattress], ru: [одеяло, подушка, простыня, тюфяк, перина]}
smithy: {where: [smith], en: [anvil, bellows, some slag], ru: [наковальня, мехи, окалина]}

# Out of doors.
earth:
  {where: [outdoors, sand, cave], as: loose, is: [gritty],
   en: [some mud, some earth, some soil, some clay, some sand, some turf, clod], ru: [глина, песок, дерн, ком, почва]}
pebbles:
  {where: [outdoors, rocky, cave, sand, rubble, chamber], as: loose, is: [hard], en: [pebble, stone, rock, some gravel], ru: [камешек, камушек, камень, галька, булыжник]}
twigs:
  {where: [outdoors, wood], as: loose, is: [flammable],
   en: [twig, stick, branch, pole, stake, some brushwood], ru: [веточка, ветка, прутик, прут, палочка, палка, жердь, шест, кол, сук, хворост]}
greenery:
  {where: [outdoors], as: loose, is: [soft, cuttable],
   en: [some grass, leaf, leaves, some moss, weed, nettle, fern, thistle, burr, thorn, flower, daisy, stalk, feather],
   ru: [трава, травинка, лист, листва, мох, крапива, папоротник, лопух, репей, колючка, шип, цветок, ромашка, стебель, перо, подорожник, полынь]}
sky:
  {where: [outdoors, window, sand], en: [sun, sunlight, moon, moonlight, star, cloud, horizon, rain], ru: [солнце, луна, звезда, облако, туча, горизонт, дождь]}
road:
  {where: [outdoors], en: [road, path, trail, roadside, rut, puddle, verge], ru: [дорога, тропа, тропинка, обочина, колея, лужа]}
bark:
  {where: [tree, wooded, log, outdoors], as: loose, is: [flammable],
   en: [some bark, some resin, some sap, cone, acorn, root], ru: [кора, береста, смола, шишка, желудь, корень, хвоя]}
shore:
  {where: [swimmable, watery], en: [bank, shore, shallows, ripple, current], ru: [берег, отмель, мелководье, рябь, течение]}
ooze:
  {where: [swimmable, watery, reeds], as: loose, is: [soft],
   en: [some silt, some slime, some duckweed, reed, rush, shell, some peat], ru: [ил, тина, ряска, тростинка, тростник, камыш, камышина, осока, ракушка, торф]}

# Only where the prose has named them.
tracks:
  {where: [],
   en: [mark, track, footprint, print, hoofprint, scratch, gouge, scuff, stain, smear, bloodstain, trace, dent, groove],
   ru: [след, отпечаток, царапина, отметина, пятно, борозда, вмятина, зарубка, потек]}
writing:
  {where: [],
   en: [name, inscription, writing, lettering, word, rune, carving, tally, notice, drawing, painting, symbol],
   ru: [имя, надпись, буква, слово, руна, резьба, бирка, объявление, рисунок, роспись, знак]}
produce:
  {where: [], as: loose, is: [soft, edible],
   en: [turnip, cabbage, potato, carrot, berry, berries, nut, pear, plum, strawberry, dumpling, windfall, vegetable, bean, crust],
   ru: [репа, капуста, картошка, морковь, ягода, орех, груша, слива, земляника, клецка, падалица, овощ, боб, сухарь]}
trifles:
  {where: [], as: loose, is: [],
   en: [nest, ribbon, some wool, fleece, doll, toy, basket, spindle, thimble, comb, bead, mitten, shawl, pillow, sheet, quill, page, sprout, shoot, stub, tile, brick, horn, whistle, clog, net, oar, rake, scythe, sickle, yoke, sieve, jar, crock, bundle, sheaf, some ink, slipper, tassel, sapling, some clover, some bracken, some wheat, some rye, some yarn, some felt],
   ru: [гнездо, лента, руно, кукла, игрушка, корзина, веретено, наперсток, гребень, бусина, варежка, рукавица, шаль, подушка, простыня, страница, росток, побег, черепица, кирпич, рог, свисток, лапоть, сеть, весло, грабли, серп, коромысло, сито, банка, крынка, узелок, сноп, чернила, туфля, кисточка, саженец, клевер, пшеница, рожь, колос, пряжа, войлок, рогожа]}
