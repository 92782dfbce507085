# Plants, terrain, water and fire.

kinds:
  # Plants.
  oak-tree: {kind: tree, name: {en: oak, ru: {name: дуб, forms: {loc: дубе}}}, words: {en: [bough], ru: [сук, дубок]}, material: oak, is: [handholds]}
  pine: {kind: tree, name: {en: pine, ru: сосна}, words: {en: [fir, conifer], ru: [ель, ёлка]}}
  bush: {kind: fixture, name: {en: bush, ru: куст}, words: {en: [shrub, thicket, undergrowth], ru: [кустарник, заросли]}, material: greenery, is: [cover]}
  brambles: {kind: bush, name: {en: brambles, ru: терновник}, words: {en: [thorns, briars], ru: [колючки, шипы, тёрн]}, is: [rough, sharp]}
  grass: {kind: fixture, name: {en: some tall grass, ru: высокая трава}, words: {en: [weeds], ru: [бурьян, травка]}, material: greenery, is: [cover]}
  roots: {kind: fixture, name: {en: roots, ru: {name: корни, forms: {loc: корнях}}}, words: {ru: [коряга, корневище]}, material: wood, is: [handholds, climbable], difficulty: {might: hard}}
  flowers: {kind: item, name: {en: flowers, ru: {name: цветы, forms: {gen: цветов}}}, words: {en: [blossom, bouquet, posy], ru: [цветок, цветочек, букет]}, material: greenery}
  stump: {kind: fixture, name: {en: stump, ru: пень}, words: {ru: [пенёк]}, material: wood, is: [flat, foothold]}
  log: {kind: fixture, name: {en: log, ru: бревно}, words: {en: [timber, trunk], ru: [колода, ствол]}, material: wood, is: [heavy, foothold, cover], difficulty: {might: hard}}
  branch: {kind: item, name: {en: branch, ru: ветка}, words: {en: [stick, bough], ru: [ветвь, палка, сук]}, material: wood, is: [lever]}
  haystack: {kind: fixture, name: {en: haystack, ru: стог}, words: {en: [hay, rick, stack], ru: [сено, копна, скирда]}, material: fibre, is: [screen, cover, hollow, climbable], difficulty: {climbing: easy}}

  # Terrain.
  boulder: {kind: fixture, name: {en: boulder, ru: валун}, words: {en: [rock, stone], ru: [камень, глыба]}, material: stone, is: [heavy, cover, foothold, climbable]}
  cliff: {kind: fixture, name: {en: cliff, ru: утёс}, words: {en: [crag, rock, precipice], ru: [скала, обрыв, круча]}, material: stone, is: [climbable, high], difficulty: {climbing: hard}}
  cave: {kind: passage, name: {en: cave, ru: пещера}, words: {en: [cavern, grotto, entrance], ru: [грот, вход]}, material: stone, is: [cover]}
  pit: {kind: fixture, name: {en: pit, ru: яма}, words: {en: [hole], ru: [провал, дыра]}, material: earth, is: [hollow, climbable, cover]}
  grave: {kind: fixture, name: {en: grave, ru: могила}, words: {en: [mound, barrow], ru: [могилка, холмик, курган]}, material: earth, is: [hollow]}
  gravel: {kind: item, name: {en: some gravel, ru: гравий}, words: {en: [grit, pebbles, shingle], ru: [галька, щебень, камешки]}, material: stone, is: [gritty, endless]}
  snow: {kind: item, name: {en: some snow, ru: снег}, words: {en: [snowdrift, snowball], ru: [сугроб, снежок]}, is: [soft, gritty, endless]}
  bones: {kind: item, name: {en: bones, ru: кости}, words: {en: [remains, skeleton, skull], ru: [останки, скелет, череп]}, material: bone}
  cobweb: {kind: fixture, name: {en: cobweb, ru: паутина}, words: {en: [web, spiderweb], ru: [паутинка, тенёта]}, material: fibre, difficulty: {might: easy}}
  ditch: {kind: fixture, name: {en: ditch, ru: канава}, words: {en: [trench], ru: [ров, траншея]}, material: earth, is: [gap], values: {breadth: 1}}
  chasm: {kind: fixture, name: {en: chasm, ru: расселина}, words: {en: [crevasse, rift], ru: [пропасть, провал]}, material: stone, is: [gap], values: {breadth: 3}}
  rubble: {kind: fixture, name: {en: some rubble, ru: завал}, words: {en: [debris], ru: [обломки]}, material: stone, is: [rough]}
  hill: {kind: fixture, name: {en: hill, ru: холм}, words: {en: [ridge, slope, height], ru: [высота, склон, гряда]}, material: earth, is: [high, climbable, rough], difficulty: {climbing: easy}}
  mountains: {kind: backdrop, name: {en: mountains, ru: горы}, words: {en: [peaks, ridge], ru: [хребет, вершины]}}
  fog: {kind: backdrop, name: {en: some fog, ru: туман}, words: {en: [mist, haze], ru: [дымка, мгла]}, is: [cover]}

  # Water.
  lake: {kind: water, name: {en: lake, ru: озеро}, words: {en: [mere], ru: [водоём]}, is: [fixed, endless, swimmable]}
  pond: {kind: water, name: {en: pond, ru: пруд}, words: {en: [pool], ru: [водоём, заводь, омут]}, is: [fixed, endless, swimmable], difficulty: {athletics: easy}}
  sea: {kind: water, name: {en: the sea, ru: море}, words: {en: [ocean, waves, surf], ru: [океан, волны, прибой]}, is: [fixed, endless, swimmable, not drinkable], difficulty: {athletics: very-hard}}
  brook: {kind: water, name: {en: brook, ru: ручей}, words: {en: [stream, creek], ru: [ручеёк, поток]}, is: [fixed, endless]}
  fountain: {kind: water, name: {en: fountain, ru: фонтан}, words: {en: [basin], ru: [чаша, струя]}, material: stone, is: [fixed, endless, hollow]}

  # Fire.
  campfire:
    kind: fixture
    name: {en: campfire, ru: костёр}
    words: {en: [fire, bonfire, embers, coals, flames], ru: [огонь, пламя, угли, костерок]}
    is: [burning, tended, flammable, hollow, leaky]
    difficulty: {might: easy}
  firewood: {kind: item, name: {en: some firewood, ru: дрова}, words: {en: [wood, kindling], ru: [полено, хворост, растопка]}, material: wood, is: [hefty]}
  ash: {kind: item, name: {en: some ash, ru: зола}, words: {en: [ashes, cinders, soot], ru: [пепел, сажа]}, material: earth, is: [gritty]}
