# What a word of a cliché, a fear or a biography has to do with: the traits, kinds and materials
# of things (`things`), and of places (`places`). Any other noun bears on what goes by that name.
interests:
  bronze:
    things: [bronze, bell]
    en: [bell, founder, bellfounder, bronze, brass, coppersmith, ringer]
    ru: [колокол, колокольный, литейщик, литейщица, бронза, медник, звонарь]
  iron:
    things: [iron, chain, hinges, grate, portcullis]
    en: [smith, blacksmith, iron, steel, farrier, armourer, armorer, welder, forge, tinker]
    ru: [кузнец, коваль, железо, сталь, сталевар, сварщик, кузница, лудильщик, слесарь]
  wood:
    things: [wood, oak]
    en: [carpenter, joiner, cooper, woodcutter, lumberjack, woodcarver, shipwright, wheelwright, timber, logger]
    ru: [плотник, столяр, бондарь, дровосек, лесоруб, резчик, корабел]
  stone:
    things: [stone, boulder, rubble, cliff]
    places: [rocky]
    en: [mason, stonemason, stone, quarryman, miner, sculptor, stonecutter, bricklayer, geologist, mine, cave, tunnel]
    ru: [каменщик, каменотёс, камень, шахтёр, рудокоп, горняк, скульптор, геолог, шахта, пещера]
  cloth:
    things: [cloth, leather, curtain]
    en: [tailor, seamstress, weaver, dressmaker, laundress, tanner, cobbler, dyer, silk]
    ru: [портной, портниха, швея, ткач, ткачиха, прачка, кожевник, сапожник, красильщик]
  glass:
    things: [glass, clay, mirror]
    en: [glassblower, glazier, potter, glass]
    ru: [стеклодув, стекольщик, гончар, стекло]
  jewels:
    things: [gold, silver, gem, ring, necklace, amulet, trinket]
    en: [jeweller, jeweler, goldsmith, silversmith, jewel, gem, treasure, pawnbroker, gold]
    ru: [ювелир, ювелирша, драгоценность, сокровище, клад, кладоискатель, золото]
  money:
    things: [money, greedy]
    en: [tax, taxman, debt, banker, moneylender, accountant, usurer, coin, toll]
    ru: [налог, подать, мытарь, долг, банкир, ростовщик, ростовщица, бухгалтер, казначей, меняла]
  papers:
    things: [paper, readable, inscribed]
    en: [scribe, clerk, librarian, archivist, forger, notary, book, bookbinder, printer, cartographer, map, rune, calligrapher]
    ru: [писарь, писец, библиотекарь, архивариус, нотариус, книга, переплётчик, печатник, картограф, руна, каллиграф, переписчик]
  ropes:
    things: [rope, rigging, net, mast]
    en: [sailor, rigger, hangman, ropemaker, deckhand, boatswain, bosun, rope, knot, tightrope]
    ru: [матрос, моряк, боцман, юнга, верёвка, канат, канатоходец, палач]
  water:
    things: [water, river, lake, sea, pond, brook, boat, swimmable]
    places: [watery]
    en: [water, river, sea, ocean, lake, boat, ship, ferryman, ferrywoman, fisherman, fisher, pirate, whaler, diver, lighthouse, harbour, harbor, dock, drowning, pearl]
    ru: [вода, река, речной, море, морской, озеро, лодка, корабль, паромщик, паромщица, рыбак, рыбачка, пират, пиратка, китобой, ныряльщик, ныряльщица, маяк, портовый, глубина]
  fire:
    things: [fire, burning]
    en: [fire, flame, firefighter, fireman, arsonist, lamplighter, stoker, charcoal, chandler, candle, firework]
    ru: [огонь, пламя, пожар, пожарный, поджигатель, фонарщик, кочегар, истопник, угольщик, свечник]
  food:
    things: [food, flour, hungry]
    en: [pastry, baker, bread, pie, cake, cheese, soup, sausage, miller, food]
    ru: [пекарь, кондитер, булочник, хлеб, пирог, сыр, мельник, еда]
  drink:
    things: [liquor, drunk, innkeeper]
    en: [tavern, drunk, drunken, drunkard, brewer, barmaid, wine, beer, ale, inn, pub, bar, vintner]
    ru: [кабацкий, трактирный, таверна, кабак, трактир, пьяный, пьяница, пивовар, винодел, вино, пиво]
  plants:
    things: [greenery, tree, herbs, mushroom, bush, flowers, roots]
    en: [herb, herbalist, gardener, botanist, flower, florist, mushroom, tree, plant, hedge, ingredient]
    ru: [трава, травник, травница, садовник, садовница, ботаник, цветок, гриб, грибник, дерево, растение, ингредиент]
  poisons:
    things: [poisonous, potion, venomous]
    en: [poison, poisoner, potion, plague, venom, taster]
    ru: [яд, отравитель, отравительница, зелье, чумной, чума]
  beasts:
    things: [animal]
    en: [animal, beast]
    ru: [зверь, животное]
  horses:
    things: [horse, cart]
    en: [horse, groom, stable, stablehand, jockey, cavalry, coachman, carter, caravan]
    ru: [лошадь, конь, конюх, конный, кучер, извозчик, ямщик, конокрад, караван]
  herds:
    things: [cow, goat, pig, hen]
    en: [shepherd, shepherdess, goatherd, swineherd, milkmaid, cattle, farm, goat, sheep]
    ru: [пастух, пастушка, свинопас, доярка, скот]
  dogs:
    things: [dog, wolf]
    en: [dog, hound, wolf, wolves, kennel]
    ru: [собака, пёс, волк, псарь]
  vermin:
    things: [rat]
    en: [rat, ratcatcher, mouse, mice, vermin, sewer]
    ru: [крыса, крысолов, мышь]
  spiders: {things: [spider, cobweb], en: [spider], ru: [паук]}
  snakes: {things: [snake], en: [snake, serpent], ru: [змея, змеелов]}
  birds: {things: [bird], en: [bird, falconer, crow, raven, pigeon, fowler], ru: [птица, сокольник, птицелов, ворон, голубь]}
  monsters:
    things: [monster]
    en: [monster, dragon, troll, demon, witcher]
    ru: [чудовище, монстр, нечисть, дракон, драконоборец, тролль, демон, ведьмак]
  dead:
    things: [undead, dead, grave, coffin, bones]
    en: [dead, undead, ghost, vampire, corpse, grave, gravedigger, undertaker, tomb, graveyard, cemetery, exorcist, skeleton]
    ru: [мертвец, мёртвый, покойник, нежить, призрак, привидение, вампир, упырь, могила, могильщик, гробовщик, кладбище, гробница, экзорцист]
  magic:
    things: [enchanted, wizard, witch]
    en: [witchfinder, witchhunter, inquisitor, curse, relic]
    ru: [инквизитор, проклятие, артефакт]
  holy:
    things: [priest, altar]
    en: [temple, church, monastery, defrocked, nun, pilgrim, cathedral]
    ru: [храм, храмовый, церковь, церковный, монастырь, монастырский, расстрига, паломник]
  gentry:
    things: [noble, knight]
    en: [court, royal, palace, noble, nobility, courtier, butler, aristocrat]
    ru: [придворный, королевский, дворец, дворцовый, дворянин, дворянка, дворецкий, аристократ, знать]
  watch:
    things: [guard, soldier, policeman, captain]
    en: [army, garrison, sergeant, deserter, watch, prison, jailer, regiment, quartermaster]
    ru: [армия, армейский, гарнизон, сержант, дезертир, стража, тюрьма, тюремщик, полковой]
  outcasts:
    things: [thief, bandit, beggar]
    en: [disgraced, exiled, outcast, street, gutter, slum, bounty, convict, underworld, fugitive]
    ru: [опальный, изгнанный, изгой, уличный, трущоба, беглый, каторжник, каторжанин]
  traders:
    things: [merchant]
    en: [market, bazaar, guild, fairground]
    ru: [рынок, рыночный, базар, базарный, гильдия, ярмарочный]
  villagers:
    things: [farmer]
    en: [village, rustic, country]
    ru: [деревенский, сельский, деревня]
  children:
    things: [child]
    en: [nanny, governess, schoolteacher, orphanage, children, midwife]
    ru: [няня, нянька, гувернантка, приют, дети, повитуха]
  heights:
    things: [high, roof, cliff, chasm, mast]
    en: [height, roof, rooftop, chimney, steeplejack, roofer, tower]
    ru: [высота, крыша, трубочист, верхолаз, кровельщик, башня]
  dark:
    places: [dark, pitch-dark]
    en: [dark, darkness, night, midnight, shadow]
    ru: [темнота, тьма, ночь, ночной, тень]
  woods:
    places: [wooded, forested]
    en: [forest, woods, woodland, jungle]
    ru: [лес, лесной, тайга, таёжный, чаща]
  marshes:
    things: [mud, reeds]
    places: [swampy]
    en: [swamp, marsh, bog, fen]
    ru: [болото, болотный, топь]
  mountains:
    things: [cliff]
    places: [mountainous, hilly]
    en: [mountain, highland, hill]
    ru: [гора, горный, горец]
  plains:
    things: [sand]
    places: [grassland]
    en: [steppe, desert, plains, prairie]
    ru: [степь, степной, пустыня, пустынный]
  storms:
    places: [rainy, windy]
    en: [storm, thunder, thunderstorm, rain]
    ru: [буря, гром, шторм, дождь]
  tight-places:
    things: [tunnel, cage, coffin, cave]
    en: [confined, enclosed, cramped, tight]
    ru: [замкнутый, теснота, тесный]
  age:
    things: [rusted, rotten, cracked]
    en: [old, ancient, rusty, ruin]
    ru: [старый, древний, ржавый, развалины]
  blood:
    things: [bleeding]
    en: [blood]
    ru: [кровь]
