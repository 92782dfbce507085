# What is plainly there, though no author wrote it. A sort is there if the place, or a thing in it,
# is one of its `where`; with none, only if the prose has named it. It is `loose` if it can be
# carried off, and `bodily` if it is part of someone. scenarios/prose/implied.yaml describes each.
# A name is `English/Russian`. A word that is in two pairs is translated by the first.

# Bodies, and what is on them.
hands:
  {where: [anywhere], as: bodily,
   names: [hand/рука, palm/ладонь, finger/палец, fingertip/палец, fingernail/ноготь, thumb/палец, knuckle/костяшка,
     fist/кулак, wrist/запястье, arm/рука, forearm/предплечье, elbow/локоть, paw/лапа, claw/коготь]}
face:
  {where: [anywhere], as: bodily,
   names: [face/лицо, eye/глаз, eyelid/веко, eyebrow/бровь, brow/бровь, forehead/лоб, temple/висок, cheek/щека,
     nose/нос, nostril/ноздря, mouth/рот, lip/губа, tongue/язык, tooth/зуб, teeth/зуб, jaw/челюсть, chin/подбородок,
     ear/ухо, head/голова, head/затылок, expression/лицо, breath/дыхание, voice/голос, snout/морда, muzzle/морда,
     muzzle/пасть, whisker/морда, fang/клык]}
hair:
  {where: [anywhere], as: bodily,
   names: [hair/волос, hair/волосы, beard/борода, moustache/усы, mustache/ус, braid/коса, mane/грива, tail/хвост,
     fur/шерсть]}
body:
  {where: [anywhere], as: bodily,
   names: [body/тело, skin/кожа, neck/шея, throat/горло, shoulder/плечо, back/спина, body/грудь, body/пазуха,
     belly/живот, stomach/живот, waist/талия, hip/бедро, side/бок, leg/нога, knee/колено, shin/голень, ankle/лодыжка,
     ankle/щиколотка, foot/ступня, feet/ступня, heel/пятка, toe/ступня, lap/колено, pulse/пульс, muscle/мышца,
     hoof/копыто, hooves/копыто, flank/бок, spit/слюна, saliva/слюна, sweat/пот, blood/кровь, tear/слеза]}
boots:
  {where: [anywhere], as: bodily,
   names: [boot/сапог, shoe/башмак, shoe/ботинок, shoe/обувь, sole/подошва, boot/каблук, boot/голенище,
     lace/шнурок, bootlace/шнурок, shoelace/шнурок, sock/носок, stocking/чулок, sock/портянка]}
clothes:
  {where: [anywhere], as: bodily,
   names: [clothes/одежда, clothing/одежда, coat/кафтан, coat/полушубок, cloak/плащ, cape/плащ, hat/шляпа,
     glove/перчатка, robe/платье, gown/платье, shirt/рубаха, shirt/рубашка, tunic/рубаха, jacket/куртка,
     jerkin/куртка, trousers/штаны, trousers/штанина, breeches/штаны, pants/штаны, skirt/юбка, dress/платье,
     apron/фартук, apron/передник, sleeve/рукав, cuff/рукав, collar/воротник, hem/подол, lining/подкладка,
     hood/капюшон, cap/шапка, belt/пояс, belt/ремень, buckle/пряжка, button/пуговица, sash/кушак, scarf/шарф,
     kerchief/платок, handkerchief/платок, scabbard/ножны, sheath/ножны, strap/ремень]}
pockets: {where: [anywhere], as: bodily, names: [pocket/карман, pouch/карман]}

# What a deed leaves, rather than finds. These never become things.
figures:
  {where: [anywhere],
   names: [loop/петля, noose/петля, knot/узел, circle/круг, circle/черта, cross/крест, pattern/узор, shape/фигура,
     row/ряд, heap/куча, pile/кучка, slit/прорезь, hole/дырка, hole/дыра, notch/зарубка, line/линия, spiral/спираль]}

# Anywhere.
floor: {where: [anywhere], names: [floor/пол, ground/земля]}
rags:
  {where: [anywhere], as: loose, is: [soft, flammable, cuttable],
   names: [rag/тряпка, rag/тряпица, rag/тряпьё, cloth/ткань, strip/полоска, scrap/лоскут, rag/ветошь,
     some thread/нитка, some thread/нить, some string/бечёвка, some twine/бечёвка, some lint/пакля,
     some sacking/мешковина, patch/заплатка, some tow/пакля]}
oddments:
  {where: [anywhere], as: loose,
   names: [needle/иголка, needle/игла, comb/гребешок, ribbon/ленточка, toothpick/зубочистка, some paper/бумага,
     some paper/бумажка, note/записка]}
dust:
  {where: [anywhere], as: loose, is: [gritty],
   names: [some dust/пыль, some dirt/грязь, some grit/сор, some grit/мусор, some grime/грязь]}
air:
  {where: [anywhere],
   names: [shadow/тень, darkness/темнота, dark/тьма, gloom/темнота, draught/сквозняк, draft/сквозняк, wind/ветер,
     breeze/ветер, corner/угол, reflection/отражение, daylight/свет, echo/эхо]}

# Indoors.
walls:
  {where: [indoors], is: [sturdy],
   names: [wall/стена, wall/стенка, ceiling/потолок, some plaster/штукатурка, crack/трещина, chink/щель,
     threshold/порог, doorway/проём, doorframe/косяк, doorpost/косяк, lintel/притолока, floorboard/половица,
     flagstone/плита]}
beams:
  {where: [indoors], is: [sturdy, handholds],
   names: [rafter/стропило, beam/балка, joist/перекладина, hook/крюк, peg/крюк]}
webs: {where: [indoors, wood], as: loose, is: [soft, flammable], names: [cobweb/паутина, web/паутина]}
bugs:
  {where: [anywhere], as: loose,
   names: [spider/паук, fly/муха, moth/мотылёк, beetle/жук, ant/муравей, worm/червяк]}
splinters:
  {where: [wood], as: loose, is: [flammable, slender],
   names: [splinter/щепка, sliver/лучина, chip/щепа, shaving/стружка, some sawdust/опилки, wedge/клин,
     wedge/клинышек, wedge/колышек]}
nails: {where: [wood], as: loose, is: [hard, slender], names: [nail/гвоздь, tack/гвоздик, pin/булавка]}

# Parts of things.
rust: {where: [metal], as: loose, is: [gritty], names: [some rust/ржавчина]}
joinery:
  {where: [wood],
   names: [board/доска, plank/доска, panel/доска, slat/планка, stave/клёпка, hoop/обруч, rung/ступенька,
     frame/рама, frame/спинка, frame/ножка, lid/крышка, edge/край, rim/обод, top/верх, bottom/дно, underside/днище,
     surface/поверхность, seat/сиденье, tabletop/столешница, drawer/ящичек]}
fittings:
  {where: [door, trapdoor, chest, window, cupboard, cage, portcullis], is: [hard],
   names: [handle/ручка, latch/щеколда, bolt/засов, bolt/задвижка, hasp/крючок, keyhole/скважина, knob/ручка,
     gap/щёлка, shutter/ставня, shutter/ставень]}
edges:
  {where: [weapon],
   names: [blade/лезвие, blade/клинок, weapon/оружие, hilt/рукоять, grip/рукоятка, pommel/навершие, haft/древко,
     point/остриё, point/наконечник, tip/кончик, flat/обух]}
tack:
  {where: [horse, cart], is: [cuttable],
   names: [saddle/седло, saddlebag/вьюк, bridle/уздечка, bridle/узда, rein/повод, reins/поводья, stirrup/стремя,
     girth/подпруга, harness/упряжь, harness/сбруя, halter/недоуздок, horseshoe/подкова, wheel/колесо, axle/ось,
     spoke/спица, linchpin/чека, shaft/оглобля]}
dung:
  {where: [horse, cow, goat, pig], as: loose, is: [soft],
   names: [some dung/навоз, some manure/навоз, some droppings/помёт]}
fodder:
  {where: [horse, cow, goat, bed, outdoors], as: loose, is: [soft, flammable],
   names: [some straw/солома, some straw/соломинка, some hay/сено, oats/овёс]}
crumbs:
  {where: [food], as: loose, is: [gritty],
   names: [crumb/крошка, crumb/мякиш, crust/корка, crust/корочка, core/огрызок, peel/кожура, pip/семечко,
     some dough/тесто]}
stoppers:
  {where: [bottle, liquor, barrel, waterskin, oil], as: loose, is: [soft],
   names: [cork/пробка, stopper/затычка, bung/затычка, tap/горлышко]}
shards:
  {where: [broken], as: loose, is: [sharp, hard],
   names: [shard/осколок, shard/черепок, fragment/обломок, some glass/стекло]}
chains: {where: [chained], is: [hard], names: [chain/цепь, collar/ошейник, tether/привязь]}

# Fire and light.
soot:
  {where: [hearth, campfire, burnt, smith, innkeeper], as: loose, is: [gritty],
   names: [some soot/сажа, some soot/копоть, some ash/зола, ashes/пепел, some charcoal/уголь, some charcoal/уголёк,
     cinder/уголёк]}
firewood:
  {where: [hearth, campfire], as: loose, is: [flammable, hefty],
   names: [some firewood/дрова, some wood/деревяшка, some kindling/растопка, some kindling/хворост, log/полено,
     log/чурка, stick/палка]}
fire-irons: {where: [hearth], as: loose, is: [hard, lever], names: [poker/кочерга, tongs/щипцы, tongs/ухват]}
flue: {where: [hearth], names: [chimney/дымоход, flue/труба, flue/заслонка, mantel/шесток, mantelpiece/шесток]}
smoke: {where: [fire], names: [some smoke/дым, flame/пламя, spark/искра, ember/уголёк, heat/жар, glow/жар]}
wax:
  {where: [candle, lantern], as: loose, is: [soft, flammable],
   names: [some wax/воск, some tallow/воск, wick/фитиль, stub/огарок]}

# Where people eat and work.
crockery:
  {where: [innkeeper, hearth, counter, table], as: loose, is: [hard, hollow],
   names: [mug/кружка, cup/чашка, cup/чарка, tankard/кружка, glass/стакан, bowl/миска, bowl/плошка, plate/тарелка,
     dish/блюдо, dish/посуда, platter/блюдо, tray/поднос, pot/горшок, bottle/бутылка]}
utensils:
  {where: [innkeeper, hearth, counter, table], as: loose, is: [hard],
   names: [spoon/ложка, fork/вилка, ladle/половник, ladle/черпак, broom/метла, broom/веник, mop/швабра,
     towel/полотенце, napkin/салфетка, tablecloth/скатерть, some soap/мыло, some chalk/мел, dice/кубики,
     cards/карты]}
larder:
  {where: [innkeeper, hearth, counter, table], as: loose, is: [gritty],
   names: [some salt/соль, some pepper/перец, some flour/мука, some garlic/чеснок, onion/луковица, peas/горох,
     some grain/зерно, some grain/крупа, some mustard/горчица]}
water:
  {where: [hearth, innkeeper, smith, horse, water, watery], is: [liquid, drinkable, endless],
   names: [some water/вода]}
bedding:
  {where: [bed], as: loose, is: [soft, flammable],
   names: [blanket/одеяло, pillow/подушка, sheet/простыня, quilt/перина, mattress/тюфяк]}
smithy: {where: [smith], names: [anvil/наковальня, bellows/мехи, some slag/окалина]}

# Out of doors.
earth:
  {where: [outdoors, sand, cave], as: loose, is: [gritty],
   names: [some mud/грязь, some earth/почва, some soil/почва, some clay/глина, some sand/песок, some turf/дёрн,
     clod/ком]}
pebbles:
  {where: [outdoors, rocky, cave, sand, rubble, chamber], as: loose, is: [hard],
   names: [pebble/камешек, pebble/камушек, stone/камень, rock/булыжник, some gravel/галька]}
twigs:
  {where: [outdoors, wood], as: loose, is: [flammable],
   names: [twig/веточка, twig/прутик, twig/прут, stick/палка, stick/палочка, branch/ветка, branch/сук, pole/жердь,
     pole/шест, stake/кол, some brushwood/хворост]}
greenery:
  {where: [outdoors], as: loose, is: [soft, cuttable],
   names: [some grass/трава, some grass/травинка, leaf/лист, leaves/листва, some moss/мох, weed/сорняк,
     nettle/крапива, fern/папоротник, thistle/чертополох, burr/репей, thorn/колючка, thorn/шип, flower/цветок,
     daisy/ромашка, stalk/стебель, feather/перо, burdock/лопух, plantain/подорожник, some wormwood/полынь,
     dandelion/одуванчик]}
herbs:
  {where: [], as: loose, is: [soft, cuttable],
   names: [some lavender/лаванда, some mint/мята, some thyme/чабрец, some sage/шалфей, some rosemary/розмарин,
     some heather/вереск, some clover/клевер, some lilac/сирень, some dill/укроп, rose/роза, poppy/мак, lily/лилия,
     violet/фиалка, tulip/тюльпан, cornflower/василёк, sunflower/подсолнух, blossom/цветок]}
sky:
  {where: [outdoors, window, sand],
   names: [sun/солнце, sunlight/солнце, moon/луна, moonlight/луна, star/звезда, cloud/облако, cloud/туча,
     horizon/горизонт, rain/дождь]}
road:
  {where: [outdoors],
   names: [road/дорога, path/тропа, trail/тропинка, roadside/обочина, rut/колея, puddle/лужа, verge/обочина]}
bark:
  {where: [tree, wooded, log, outdoors], as: loose, is: [flammable],
   names: [some bark/кора, some bark/береста, some resin/смола, some sap/смола, cone/шишка, cone/хвоя,
     acorn/жёлудь, root/корень]}
shore:
  {where: [swimmable, watery],
   names: [bank/берег, shore/берег, shallows/отмель, shallows/мелководье, ripple/рябь, current/течение]}
ooze:
  {where: [swimmable, watery, reeds], as: loose, is: [soft],
   names: [some silt/ил, some slime/тина, some duckweed/ряска, reed/тростинка, reed/тростник, reed/камыш,
     reed/камышина, rush/осока, shell/ракушка, some peat/торф]}

# Only where the prose has named them.
tracks:
  {where: [],
   names: [track/след, mark/отметина, footprint/след, print/отпечаток, hoofprint/след, scratch/царапина,
     gouge/зарубка, scuff/царапина, stain/пятно, smear/потёк, bloodstain/пятно, trace/след, dent/вмятина,
     groove/борозда]}
writing:
  {where: [],
   names: [name/имя, inscription/надпись, writing/надпись, lettering/буква, word/слово, rune/руна, carving/резьба,
     tally/бирка, notice/объявление, drawing/рисунок, painting/роспись, symbol/знак]}
produce:
  {where: [], as: loose, is: [soft, edible],
   names: [turnip/репа, cabbage/капуста, potato/картошка, carrot/морковь, berry/ягода, berries/ягода, nut/орех,
     pear/груша, plum/слива, strawberry/земляника, dumpling/клёцка, windfall/падалица, vegetable/овощ, bean/боб,
     crust/сухарь, cherry/вишня, peach/персик, fig/инжир, some grapes/виноград, raspberry/малина, blackberry/ежевика]}
trifles:
  {where: [], as: loose, is: [],
   names: [nest/гнездо, ribbon/лента, some wool/руно, fleece/руно, doll/кукла, toy/игрушка, basket/корзина,
     spindle/веретено, thimble/напёрсток, comb/гребень, bead/бусина, mitten/варежка, mitten/рукавица, shawl/шаль,
     pillow/подушка, sheet/простыня, quill/пёрышко, page/страница, sprout/росток, shoot/побег, stub/огарок,
     tile/черепица, brick/кирпич, horn/рог, whistle/свисток, clog/лапоть, net/сеть, oar/весло, rake/грабли,
     scythe/серп, sickle/серп, yoke/коромысло, sieve/сито, jar/банка, crock/крынка, bundle/узелок, sheaf/сноп,
     some ink/чернила, slipper/туфля, tassel/кисточка, sapling/саженец, some clover/клевер, some bracken/орляк,
     some wheat/пшеница, some wheat/колос, some rye/рожь, some yarn/пряжа, some felt/войлок, some matting/рогожа]}
# What ideas are apt to make.
handiwork:
  {where: [], as: loose,
   names: [flag/флажок, flag/флаг, cushion/подушечка, whistle/свистулька, pipe/дудка, float/поплавок, hood/капюшон,
     collar/ошейник, leash/поводок, wreath/венок, garland/гирлянда, necklace/ожерелье, necklace/бусы,
     bracelet/браслет, charm/оберег, mask/маска, beard/борода, wig/парик, scarecrow/пугало, dummy/чучело,
     figurine/фигурка, rattle/погремушка, swing/качели, hammock/гамак, funnel/воронка, trumpet/рупор, fan/веер,
     brush/кисть, bandage/повязка, ball/шарик, ball/мяч, plug/затычка, insole/стелька, cairn/пирамидка,
     pointer/стрелка, tuft/пучок, slice/ломтик, cake/лепёшка, some paste/клейстер, mat/циновка,
     bag/сумка, scoop/совок, model/кораблик]}
# Only named in both languages. They are no more than any other noun of the prose.
backdrops:
  {where: [],
   names: [step/ступень, stairs/лестница, roof/крыша, thatch/кровля, awning/навес, lean-to/навес, eaves/карниз,
     fence/забор, fence/изгородь, hedge/плетень, post/столб, pillar/колонна, arch/арка, vault/свод, porch/крыльцо,
     sill/подоконник, ledge/уступ, railing/перила, gutter/жёлоб, shelf/полка, niche/ниша, curtain/занавеска,
     signboard/вывеска, some mortar/раствор, ditch/канава, slope/склон, hill/холм, field/поле, meadow/луг, pond/пруд,
     willow/ива, oak/дуб, birch/берёза, pine/сосна, bush/куст, stump/пень, mist/туман, dew/роса, drip/капля,
     snow/снег, ice/лёд, icicle/сосулька, sail/парус, mast/мачта, deck/палуба, pier/причал, millstone/жёрнов]}
