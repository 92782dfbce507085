# callings: name -> key attribute, best approach, covers (most fitting first in a sphere), en and ru
# words in dictionary form. broad: vetoed wording, as typed. approaches: the words that name each.
callings:
  knight:
    key: strength
    best: blades
    covers: [blades, hafts, guarding, athletics, might, lore, command, animals]
    en: [knight, paladin, crusader, templar, chevalier, cavalier, squire, champion, samurai, errant,
         chivalrous, valiant, hero, heroine]
    ru: [рыцарь, рыцарша, паладин, крестоносец, тамплиер, оруженосец, витязь, самурай, шевалье,
         латник, рыцарский, доблестный, герой, героиня]
  duellist:
    key: agility
    best: blades
    covers: [blades, guarding, athletics, noticing, threats, performing]
    en: [duellist, duelist, fencer, swordsman, swordswoman, swordmaster, swashbuckler, musketeer,
         ronin, sword, blade, rapier, sabre, duel, dashing]
    ru: [дуэлянт, дуэлянтка, фехтовальщик, фехтовальщица, мечник, мечница, мушкетёр, бретёр, ронин,
         меч, клинок, шпага, сабля, рубака]
  cutthroat:
    key: agility
    best: blades
    covers: [blades, throwing, shooting, sneaking, climbing, noticing, threats, lying]
    en: [cutthroat, assassin, killer, murderer, murderess, hitman, ninja, slayer, backstabber,
         strangler, dagger, knife, stiletto, deadly]
    ru: [головорез, убийца, ассасин, киллер, киллерша, душегуб, душегубка, ниндзя, душитель, кинжал,
         нож, стилет, смертоносный]
  soldier:
    key: strength
    best: hafts
    covers: [hafts, blades, shooting, athletics, might, wilds, command, threats]
    en: [soldier, warrior, fighter, mercenary, sellsword, veteran, legionary, spearman, pikeman,
         infantryman, trooper, recruit, deserter, marine, commando, hoplite]
    ru: [солдат, солдатка, воин, воительница, боец, наёмник, наёмница, ветеран, легионер, копейщик,
         копейщица, пехотинец, новобранец, дезертир, десантник, дружинник, ратник]
  officer:
    key: charisma
    best: command
    covers: [blades, shooting, noticing, lore, command, threats]
    en: [officer, captain, commander, general, sergeant, colonel, lieutenant, corporal, warlord,
         marshal, centurion, admiral, leader, chief, chieftain]
    ru: [офицер, капитан, капитанша, командир, командирша, генерал, генеральша, сержант, полковник,
         лейтенант, капрал, воевода, полководец, адмирал, вождь, предводитель, предводительница]
  guard:
    key: constitution
    best: guarding
    covers: [guarding, hafts, brawling, noticing, might, threats, command]
    en: [guard, bodyguard, guardian, watchman, sentry, sentinel, gatekeeper, warden, jailer,
         defender, protector, shieldmaiden, shield, doorman, cudgel]
    ru: [стражник, стражница, страж, телохранитель, телохранительница, охранник, охранница, сторож,
         сторожиха, часовой, привратник, привратница, тюремщик, защитник, защитница, щит, вахтёр,
         вахтёрша]
  barbarian:
    key: strength
    best: hafts
    covers: [hafts, brawling, throwing, might, wilds, athletics, threats]
    en: [barbarian, berserker, berserk, viking, raider, reaver, valkyrie, amazon, caveman,
         cavewoman, axeman, axe, savage, furious]
    ru: [варвар, варварка, берсерк, викинг, валькирия, амазонка, дикарь, дикарка, варяг, топор,
         секира, яростный, свирепый, пещерный]
  archer:
    key: agility
    best: shooting
    covers: [shooting, blades, noticing, making, sneaking, haggling]
    en: [archer, bowman, bowwoman, longbowman, crossbowman, arbalester, slinger, fletcher, bowyer,
         bow, crossbow, arrow, marksman, markswoman]
    ru: [лучник, лучница, арбалетчик, арбалетчица, пращник, пращница, стрелок, стрелец, лук,
         арбалет, стрела, меткий]
  gunslinger:
    key: agility
    best: shooting
    covers: [shooting, brawling, noticing, sneaking, threats]
    en: [gunslinger, gunfighter, gunman, gunner, sniper, sharpshooter, shooter, rifleman, desperado,
         gun, pistol, revolver, rifle, musket]
    ru: [ганфайтер, снайпер, снайперша, пулемётчик, пулемётчица, автоматчик, автоматчица, пистолет,
         револьвер, винтовка, ружьё, мушкет]
  bomber:
    key: intellect
    best: throwing
    covers: [throwing, shooting, making, might, threats]
    en: [bomber, grenadier, sapper, demolitionist, bombardier, cannoneer, artilleryman,
         pyrotechnician, arsonist, saboteur, bomb, dynamite, explosive]
    ru: [подрывник, подрывница, гренадер, сапёр, бомбардир, канонир, пушкарь, артиллерист,
         пиротехник, поджигатель, поджигательница, диверсант, диверсантка, бомба]
  wrestler:
    key: strength
    best: brawling
    covers: [brawling, guarding, might, athletics, threats, performing]
    en: [wrestler, boxer, brawler, pugilist, prizefighter, grappler, gladiator, luchador, sumo,
         kickboxer, judoka, fist, knuckle, scrapper]
    ru: [борец, борчиха, боксёр, боксёрша, драчун, драчунья, гладиатор, рестлер, сумоист, самбист,
         самбистка, дзюдоист, дзюдоистка, кулак, кулачный]
  thug:
    key: strength
    best: threats
    covers: [brawling, hafts, might, thieving, threats, haggling]
    en: [thug, bouncer, bully, enforcer, goon, ruffian, hooligan, henchman, racketeer, mugger, punk,
         biker, executioner, hangman]
    ru: [громила, вышибала, задира, хулиган, хулиганка, гопник, гопница, рэкетир, вымогатель,
         вымогательница, панк, байкер, байкерша, палач, забияка]
  bandit:
    key: agility
    best: threats
    covers: [blades, shooting, hafts, sneaking, thieving, wilds, threats, lying]
    en: [bandit, brigand, outlaw, highwayman, highwaywoman, robber, marauder, looter, rustler,
         fugitive, convict, criminal, renegade]
    ru: [бандит, бандитка, разбойник, разбойница, грабитель, грабительница, мародёр, мародёрка,
         налётчик, налётчица, беглец, беглянка, каторжник, преступник, преступница]
  gangster:
    key: charisma
    best: threats
    covers: [shooting, brawling, thieving, noticing, threats, command, haggling]
    en: [gangster, mobster, mafioso, mafia, godfather, kingpin, boss, yakuza, mastermind, villain,
         villainess, ringleader, blackmailer]
    ru: [гангстер, мафиози, мафия, главарь, босс, якудза, атаман, атаманша, злодей, злодейка, пахан,
         шантажист, шантажистка]
  burglar:
    key: agility
    best: locks
    covers: [blades, locks, climbing, sneaking, thieving, lying]
    en: [burglar, thief, housebreaker, safecracker, cracksman, lockpicker, picklock, locksmith,
         lockpick, rogue, prowler, heist, escapologist]
    ru: [взломщик, взломщица, вор, воровка, домушник, домушница, медвежатник, форточник, форточница,
         отмычка, воровской, похититель, похитительница]
  pickpocket:
    key: agility
    best: thieving
    covers: [blades, throwing, thieving, sneaking, athletics, lying, coaxing]
    en: [pickpocket, cutpurse, shoplifter, pilferer, kleptomaniac, filcher, snatcher, urchin,
         guttersnipe, fingered, thieving, stealer]
    ru: [карманник, карманница, воришка, щипач, клептоман, клептоманка, беспризорник, беспризорница,
         вороватый, карманный, несун]
  swindler:
    key: charisma
    best: lying
    covers: [blades, throwing, thieving, noticing, lying, coaxing, haggling]
    en: [swindler, con, conman, grifter, fraud, charlatan, trickster, impostor, liar, hustler,
         forger, counterfeiter, quack, scoundrel, fake]
    ru: [мошенник, мошенница, аферист, аферистка, шарлатан, шарлатанка, плут, плутовка, самозванец,
         самозванка, лжец, лгунья, обманщик, обманщица, жулик, пройдоха]
  gambler:
    key: agility
    best: lying
    covers: [throwing, blades, thieving, noticing, lying, haggling]
    en: [gambler, cardsharp, sharper, cheat, croupier, bookie, bookmaker, punter, poker, card, dice,
         lucky, bluffer]
    ru: [игрок, картёжник, картёжница, шулер, крупье, букмекер, напёрсточник, покер, азартный,
         везучий, везунчик, счастливчик, счастливица]
  spy:
    key: intellect
    best: lying
    covers: [blades, shooting, sneaking, noticing, locks, lying, coaxing]
    en: [spy, agent, infiltrator, informer, informant, spymaster, operative, undercover, traitor,
         turncoat, conspirator, eavesdropper, secret]
    ru: [шпион, шпионка, агент, агентка, лазутчик, лазутчица, осведомитель, осведомительница,
         предатель, предательница, заговорщик, заговорщица, соглядатай, тайный]
  smuggler:
    key: agility
    best: sneaking
    covers: [blades, shooting, sneaking, locks, wilds, haggling, lying]
    en: [smuggler, bootlegger, fence, gunrunner, rumrunner, moonshiner, profiteer, scalper,
         contraband, racket, shady]
    ru: [контрабандист, контрабандистка, бутлегер, скупщик, скупщица, барыга, фарцовщик, фарцовщица,
         спекулянт, спекулянтка, самогонщик, самогонщица]
  detective:
    key: intellect
    best: noticing
    covers: [shooting, brawling, noticing, lore, locks, threats, coaxing]
    en: [detective, sleuth, investigator, inspector, gumshoe, profiler, criminologist, coroner,
         interrogator, snoop, clue, investigate]
    ru: [детектив, сыщик, сыщица, следователь, следовательница, инспектор, дознаватель, криминалист,
         оперативник, ищейка, улика, расследовать]
  constable:
    key: constitution
    best: command
    covers: [hafts, shooting, brawling, noticing, athletics, command, threats]
    en: [constable, policeman, policewoman, police, cop, sheriff, deputy, gendarme, lawman, bailiff,
         patrolman, vigilante, bounty]
    ru: [констебль, полицейский, полиция, коп, шериф, жандарм, пристав, милиционер, милиционерша,
         участковый, городовой, патрульный, таможенник, таможенница]
  hunter:
    key: wisdom
    best: wilds
    covers: [shooting, hafts, blades, wilds, sneaking, noticing, animals]
    en: [hunter, huntress, huntsman, trapper, poacher, tracker, gamekeeper, fowler, stalker, hunt,
         hunting, snare]
    ru: [охотник, охотница, зверолов, траппер, браконьер, браконьерша, следопыт, егерь, ловчий,
         птицелов, охота, охотничий]
  ranger:
    key: wisdom
    best: wilds
    covers: [shooting, blades, wilds, noticing, climbing, sneaking, animals]
    en: [ranger, scout, pathfinder, guide, forester, woodsman, survivalist, frontiersman, outrider,
         camper, hiker, woodland]
    ru: [рейнджер, разведчик, разведчица, скаут, проводник, проводница, лесник, лесничий, лесничиха,
         выживальщик, выживальщица, таёжник, лесной]
  inquisitor:
    key: wisdom
    best: ritual
    covers: [blades, shooting, ritual, lore, noticing, threats, command]
    en: [inquisitor, witchfinder, witchhunter, exorcist, ghostbuster, demonologist, zealot, fanatic,
         avenger, purifier, witcher]
    ru: [инквизитор, инквизиторша, экзорцист, экзорцистка, демонолог, фанатик, фанатичка, мститель,
         мстительница, ведьмак, истребитель, истребительница]
  explorer:
    key: constitution
    best: wilds
    covers: [shooting, blades, wilds, climbing, lore, haggling, coaxing]
    en: [explorer, adventurer, adventuress, traveller, traveler, wanderer, voyager, pioneer,
         cartographer, archaeologist, tourist, nomad, treasure, wayfarer]
    ru: [путешественник, путешественница, авантюрист, авантюристка, странник, странница,
         первопроходец, картограф, археолог, турист, туристка, кочевник, кочевница, кладоискатель,
         сталкер]
  climber:
    key: agility
    best: climbing
    covers: [hafts, throwing, climbing, athletics, wilds, coaxing]
    en: [climber, mountaineer, alpinist, steeplejack, roofer, chimney, sweep, caver, spelunker,
         highlander, sherpa, rigger]
    ru: [скалолаз, скалолазка, альпинист, альпинистка, верхолаз, кровельщик, трубочист, спелеолог,
         горец, горянка, шерп, высотник]
  athlete:
    key: agility
    best: athletics
    covers: [throwing, brawling, athletics, might, climbing, performing, command]
    en: [athlete, runner, sprinter, swimmer, jumper, footballer, skater, skier, cyclist, sportsman,
         sportswoman, coach, olympian, surfer, pitcher]
    ru: [атлет, атлетка, спортсмен, спортсменка, бегун, бегунья, пловец, пловчиха, футболист,
         футболистка, хоккеист, лыжник, лыжница, тренер, физрук, фигуристка]
  courier:
    key: agility
    best: athletics
    covers: [throwing, brawling, athletics, wilds, noticing, coaxing, haggling]
    en: [courier, messenger, postman, postwoman, mailman, postal, delivery, errand, paperboy,
         bellhop, page, carrier]
    ru: [курьер, курьерша, гонец, посыльный, почтальон, почтальонша, вестник, вестница, доставщик,
         доставщица, скороход, паж]
  acrobat:
    key: agility
    best: athletics
    covers: [throwing, brawling, athletics, climbing, performing]
    en: [acrobat, tumbler, gymnast, juggler, tightrope, trapeze, contortionist, stuntman,
         stuntwoman, daredevil, circus, aerialist]
    ru: [акробат, акробатка, гимнаст, гимнастка, жонглёр, жонглёрша, канатоходец, каскадёр,
         каскадёрша, циркач, циркачка, цирковой, эквилибрист, сорвиголова]
  dancer:
    key: agility
    best: performing
    covers: [brawling, blades, athletics, sneaking, performing, coaxing]
    en: [dancer, ballerina, ballet, choreographer, showgirl, cheerleader, breakdancer, dervish,
         dance, dancing, tango, graceful]
    ru: [танцор, танцовщик, танцовщица, балерина, балет, хореограф, плясун, плясунья, дервиш, танец,
         танцевать, грациозный]
  smith:
    key: strength
    best: making
    covers: [hafts, blades, making, might, locks, haggling]
    en: [smith, blacksmith, armourer, armorer, weaponsmith, swordsmith, gunsmith, farrier,
         metalworker, welder, forge, anvil, hammer, sledgehammer]
    ru: [кузнец, кузнечиха, коваль, оружейник, оружейница, бронник, молотобоец, литейщик, сталевар,
         сварщик, сварщица, кузница, молот, кувалда]
  builder:
    key: strength
    best: making
    covers: [hafts, throwing, making, might, climbing, haggling, command]
    en: [builder, carpenter, mason, stonemason, bricklayer, joiner, cooper, shipwright, wheelwright,
         architect, plasterer, foreman, craftsman, craftswoman, artisan]
    ru: [строитель, строительница, плотник, каменщик, каменщица, столяр, бондарь, корабел,
         архитектор, зодчий, штукатур, прораб, ремесленник, ремесленница, печник]
  tailor:
    key: agility
    best: making
    covers: [blades, making, noticing, haggling, coaxing]
    en: [tailor, seamstress, dressmaker, weaver, cobbler, shoemaker, hatter, milliner, knitter,
         embroiderer, spinner, tanner, needle]
    ru: [портной, портниха, швея, ткач, ткачиха, сапожник, сапожница, башмачник, шляпник, шляпница,
         модистка, вязальщица, вышивальщица, пряха, кожевник]
  jeweller:
    key: agility
    best: making
    covers: [blades, throwing, making, locks, noticing, haggling]
    en: [jeweller, jeweler, goldsmith, silversmith, watchmaker, clockmaker, engraver, glassblower,
         toymaker, gemcutter, appraiser, optician]
    ru: [ювелир, ювелирша, часовщик, часовщица, гравёр, стеклодув, игрушечник, огранщик, огранщица,
         оценщик, оценщица, чеканщик]
  mechanic:
    key: intellect
    best: making
    covers: [hafts, shooting, making, locks, lore, haggling]
    en: [mechanic, engineer, inventor, tinker, tinkerer, technician, machinist, electrician,
         plumber, repairman, handyman, gadgeteer, artificer, roboticist]
    ru: [механик, инженер, изобретатель, изобретательница, техник, электрик, сантехник,
         водопроводчик, слесарь, токарь, монтёр, ремонтник, конструктор, самоделкин, робототехник]
  miner:
    key: constitution
    best: might
    covers: [hafts, throwing, might, climbing, noticing, haggling]
    en: [miner, digger, prospector, quarryman, collier, driller, geologist, tunneller, pickaxe,
         dwarf, dwarven, stonecutter]
    ru: [шахтёр, шахтёрка, рудокоп, горняк, старатель, старательница, землекоп, бурильщик, геолог,
         кирка, дворф, гном, гномиха, каменотёс]
  labourer:
    key: strength
    best: might
    covers: [hafts, brawling, might, athletics, making, haggling, threats]
    en: [labourer, laborer, porter, docker, stevedore, longshoreman, hauler, mover, worker,
         lumberjack, woodcutter, logger, navvy, slave]
    ru: [грузчик, грузчица, носильщик, носильщица, докер, бурлак, рабочий, работница, работяга,
         лесоруб, дровосек, водонос, раб, рабыня]
  farmer:
    key: constitution
    best: animals
    covers: [hafts, brawling, wilds, might, cooking, animals, haggling]
    en: [farmer, peasant, ploughman, serf, villager, yokel, bumpkin, miller, reaper, farmhand,
         milkmaid, rustic, pitchfork]
    ru: [фермер, фермерша, крестьянин, крестьянка, пахарь, крепостной, селянин, селянка,
         деревенщина, мельник, мельничиха, доярка, колхозник, колхозница]
  gardener:
    key: wisdom
    best: wilds
    covers: [hafts, blades, wilds, making, healing, coaxing, haggling]
    en: [gardener, florist, botanist, groundskeeper, horticulturist, beekeeper, forager, mushroom,
         orchard, flower, garden, vinedresser]
    ru: [садовник, садовница, садовод, флорист, цветочница, ботаник, огородник, огородница,
         пасечник, пчеловод, грибник, дачник, дачница, агроном]
  herder:
    key: wisdom
    best: animals
    covers: [hafts, throwing, wilds, healing, noticing, animals, command]
    en: [herder, shepherd, shepherdess, goatherd, swineherd, herdsman, drover, tamer, falconer,
         zookeeper, beastmaster, handler, whisperer, veterinarian, vet]
    ru: [пастух, пастушка, свинопас, свинарка, чабан, оленевод, погонщик, укротитель,
         укротительница, дрессировщик, дрессировщица, сокольник, псарь, ветеринар, кошатница]
  rider:
    key: agility
    best: animals
    covers: [blades, shooting, throwing, athletics, wilds, animals, command]
    en: [rider, horseman, horsewoman, cowboy, cowgirl, jockey, groom, stablehand, hussar, cossack,
         dragoon, cavalryman, lancer, rancher]
    ru: [всадник, всадница, наездник, наездница, ковбой, жокей, конюх, гусар, казак, казачка,
         драгун, кавалерист, улан, джигит]
  cook:
    key: agility
    best: cooking
    covers: [blades, hafts, cooking, noticing, healing, haggling, coaxing, command]
    en: [cook, chef, baker, pastry, confectioner, chocolatier, caterer, gourmet, kitchen, scullion,
         cheesemaker, cake, pie, soup, pizza]
    ru: [повар, повариха, кухарка, кок, кулинар, пекарь, кондитер, кондитерша, булочник, булочница,
         стряпуха, поварёнок, гурман, сыровар, пирожник, кухня]
  butcher:
    key: strength
    best: blades
    covers: [blades, hafts, cooking, might, haggling, threats]
    en: [butcher, slaughterer, slaughterman, skinner, knacker, fishmonger, sausage, cleaver, meat,
         taxidermist, carver]
    ru: [мясник, мясничиха, забойщик, живодёр, свежевальщик, колбасник, колбасница, тесак, мясо,
         таксидермист, скорняк]
  innkeeper:
    key: charisma
    best: coaxing
    covers: [hafts, brawling, throwing, cooking, noticing, coaxing, haggling, threats]
    en: [innkeeper, barkeep, bartender, barman, barmaid, publican, landlord, landlady, brewer,
         waiter, waitress, barista, hostess, tavern, sommelier]
    ru: [трактирщик, трактирщица, корчмарь, корчмарка, кабатчик, бармен, барменша, пивовар, винодел,
         официант, официантка, бариста, буфетчица, хозяйка, трактир, сомелье]
  servant:
    key: constitution
    best: noticing
    covers: [hafts, throwing, noticing, cooking, sneaking, coaxing, lying]
    en: [servant, butler, maid, valet, footman, housekeeper, janitor, cleaner, laundress,
         washerwoman, steward, lackey, housewife, concierge]
    ru: [слуга, служанка, дворецкий, горничная, камердинер, лакей, экономка, дворник, дворничиха,
         уборщик, уборщица, прачка, домохозяйка, ключница, завхоз]
  herbalist:
    key: wisdom
    best: healing
    covers: [blades, throwing, healing, wilds, cooking, coaxing, haggling]
    en: [herbalist, healer, apothecary, pharmacist, midwife, bonesetter, homeopath, wisewoman, herb,
         herbal, remedy, heal]
    ru: [травник, травница, знахарь, знахарка, целитель, целительница, аптекарь, аптекарша,
         фармацевт, повитуха, костоправ, трава, лечить]
  doctor:
    key: intellect
    best: healing
    covers: [blades, healing, lore, noticing, coaxing, command]
    en: [doctor, physician, surgeon, medic, nurse, paramedic, dentist, orderly, sawbones, anatomist,
         pathologist, medical]
    ru: [врач, врачиха, доктор, лекарь, лекарка, хирург, медик, медсестра, медбрат, фельдшер,
         фельдшерица, санитар, санитарка, стоматолог, дантист]
  alchemist:
    key: intellect
    best: making
    covers: [throwing, blades, making, lore, healing, cooking, haggling, lying]
    en: [alchemist, chemist, poisoner, perfumer, distiller, toxicologist, potion, elixir, poison,
         acid, alchemy, alchemical]
    ru: [алхимик, алхимичка, химик, химичка, отравитель, отравительница, парфюмер, зельевар,
         токсиколог, зелье, эликсир, яд, алхимия]
  sailor:
    key: constitution
    best: athletics
    covers: [blades, brawling, athletics, climbing, wilds, making, haggling, performing]
    en: [sailor, seaman, mariner, seafarer, deckhand, boatswain, bosun, skipper, helmsman,
         navigator, midshipman, submariner, sea, ship]
    ru: [моряк, морячка, матрос, мореход, мореплаватель, юнга, боцман, шкипер, рулевой, штурман,
         мичман, подводник, морской, корабль]
  pirate:
    key: agility
    best: blades
    covers: [blades, shooting, brawling, climbing, thieving, athletics, threats, command]
    en: [pirate, buccaneer, corsair, privateer, freebooter, filibuster, wrecker, mutineer, cutlass,
         plunderer, hijacker]
    ru: [пират, пиратка, корсар, буканьер, капер, флибустьер, ушкуйник, пиратский, абордажник,
         угонщик, угонщица]
  ferryman:
    key: constitution
    best: wilds
    covers: [hafts, throwing, wilds, athletics, might, haggling, coaxing]
    en: [ferryman, ferrywoman, boatman, bargeman, gondolier, rower, oarsman, raftsman, fisherman,
         fisherwoman, fisher, angler, whaler, diver, river]
    ru: [паромщик, паромщица, лодочник, лодочница, перевозчик, перевозчица, гондольер, гребец,
         плотогон, рыбак, рыбачка, рыболов, китобой, ныряльщик, ныряльщица, водолаз, речной]
  driver:
    key: agility
    best: noticing
    covers: [hafts, brawling, noticing, making, wilds, haggling, coaxing]
    en: [driver, trucker, cabbie, taxi, chauffeur, coachman, carter, teamster, racer, motorist,
         wagoner, conductor]
    ru: [водитель, водительница, шофёр, дальнобойщик, дальнобойщица, таксист, таксистка, кучер,
         извозчик, ямщик, гонщик, гонщица, машинист, тракторист, кондуктор]
  pilot:
    key: agility
    best: shooting
    covers: [shooting, brawling, noticing, making, athletics, command]
    en: [pilot, aviator, aviatrix, airman, ace, aeronaut, balloonist, astronaut, cosmonaut, spacer,
         spaceman, starship, space]
    ru: [пилот, лётчик, лётчица, авиатор, ас, воздухоплаватель, аэронавт, астронавт, астронавтка,
         космонавт, космонавтка, звездолётчик, космический]
  rescuer:
    key: constitution
    best: might
    covers: [hafts, guarding, might, climbing, healing, athletics, command, coaxing]
    en: [rescuer, firefighter, fireman, firewoman, lifeguard, lifesaver, saviour, savior, volunteer,
         superhero, superheroine, rescue]
    ru: [спасатель, спасательница, пожарный, пожарник, брандмейстер, спаситель, спасительница,
         волонтёр, волонтёрка, супергерой, супергероиня, спасать]
  wizard:
    key: intellect
    best: spells
    covers: [spells, hafts, lore, ritual, noticing, threats, command]
    en: [wizard, mage, magus, archmage, sorcerer, sorceress, enchanter, enchantress, spellcaster,
         magician, magic, magical, arcane, spell, wand]
    ru: [волшебник, волшебница, маг, магичка, архимаг, чародей, чародейка, заклинатель,
         заклинательница, кудесник, кудесница, магия, магический, волшебный, заклинание]
  elementalist:
    key: charisma
    best: spells
    covers: [spells, throwing, ritual, might, lore, threats, performing]
    en: [elementalist, pyromancer, cryomancer, geomancer, hydromancer, stormcaller, firestarter,
         battlemage, elemental, fireball, lightning, genie, djinn]
    ru: [стихийник, стихийница, пиромант, пиромантка, криомант, геомант, громовержец, элементаль,
         стихия, молния, джинн, ифрит]
  witch:
    key: wisdom
    best: spells
    covers: [spells, hafts, ritual, healing, cooking, wilds, threats, coaxing, animals]
    en: [witch, hag, crone, hexer, coven, hex, curse, witchcraft, witchy, voodoo, cauldron, bewitch]
    ru: [ведьма, ведун, ведунья, колдун, колдунья, ворожея, яга, карга, ведьмин, ведьмовской,
         колдовство, порча, сглаз, вуду]
  necromancer:
    key: intellect
    best: spells
    covers: [spells, blades, ritual, lore, threats, command, lying]
    en: [necromancer, warlock, lich, summoner, diabolist, occultist, cultist, necromancy, occult,
         eldritch, hellcaller]
    ru: [некромант, некромантка, чернокнижник, чернокнижница, лич, призыватель, призывательница,
         оккультист, оккультистка, культист, культистка, некромантия, кощей]
  shaman:
    key: wisdom
    best: ritual
    covers: [spells, hafts, ritual, wilds, healing, animals, coaxing]
    en: [shaman, shamaness, druid, druidess, animist, rainmaker, totem, dryad, treant, shapeshifter,
         skinchanger, leshy]
    ru: [шаман, шаманка, друид, друидка, друидесса, волхв, тотем, дриада, энт, леший, лешачиха,
         кикимора]
  seer:
    key: wisdom
    best: noticing
    covers: [throwing, hafts, noticing, ritual, lore, coaxing, lying, performing]
    en: [seer, seeress, oracle, prophet, prophetess, fortune, fortuneteller, soothsayer, diviner,
         astrologer, clairvoyant, medium, palmist, tarot, mystic]
    ru: [провидец, провидица, оракул, пророк, пророчица, гадатель, гадалка, прорицатель,
         прорицательница, астролог, ясновидящий, ясновидящая, медиум, хиромант, мистик, звездочёт]
  psychic:
    key: wisdom
    best: spells
    covers: [spells, guarding, noticing, ritual, coaxing, command, lying]
    en: [psychic, telepath, psion, psionic, telekinetic, empath, mindreader, esper, dreamwalker,
         illusionist, telepathic]
    ru: [экстрасенс, телепат, телепатка, псионик, телекинетик, телекинез, эмпат, эмпатка, сноходец,
         иллюзионист, иллюзионистка, телепатия]
  priest:
    key: wisdom
    best: ritual
    covers: [hafts, guarding, ritual, healing, lore, coaxing, command]
    en: [priest, priestess, cleric, preacher, bishop, chaplain, pastor, vicar, abbot, abbess,
         missionary, acolyte, deacon, rabbi, imam, holy]
    ru: [жрец, жрица, священник, священница, клирик, проповедник, проповедница, епископ, капеллан,
         пастор, поп, аббат, аббатиса, миссионер, дьякон, раввин, имам, святой]
  monk:
    key: wisdom
    best: brawling
    covers: [brawling, hafts, guarding, athletics, ritual, lore, coaxing]
    en: [monk, nun, friar, hermit, ascetic, pilgrim, yogi, sensei, guru, shaolin, karate, martial,
         recluse, zen]
    ru: [монах, монахиня, монашка, инок, инокиня, послушник, послушница, отшельник, отшельница,
         аскет, паломник, паломница, йог, сэнсэй, гуру, каратист, каратистка]
  gravedigger:
    key: constitution
    best: ritual
    covers: [hafts, guarding, ritual, might, noticing, threats, coaxing]
    en: [gravedigger, undertaker, mortician, embalmer, sexton, mourner, graverobber, cemetery,
         graveyard, funeral, coffin, tomb]
    ru: [могильщик, могильщица, гробовщик, гробовщица, бальзамировщик, плакальщик, плакальщица,
         гробокопатель, кладбище, кладбищенский, похоронный, гроб]
  scholar:
    key: intellect
    best: lore
    covers: [hafts, lore, noticing, coaxing, command]
    en: [scholar, sage, professor, historian, philosopher, librarian, archivist, linguist,
         translator, antiquarian, academic, bookworm, erudite, learned]
    ru: [мудрец, профессор, профессорша, историк, философ, библиотекарь, библиотекарша, архивариус,
         лингвист, переводчик, переводчица, книжник, книжница, эрудит, летописец, академик]
  scientist:
    key: intellect
    best: lore
    covers: [shooting, throwing, lore, making, noticing, command]
    en: [scientist, physicist, biologist, mathematician, astronomer, researcher, geneticist,
         naturalist, xenobiologist, zoologist, boffin, laboratory, science]
    ru: [учёный, учёная, физик, биолог, математик, астроном, исследователь, исследовательница,
         генетик, натуралист, ксенобиолог, зоолог, лаборант, лаборантка]
  teacher:
    key: charisma
    best: command
    covers: [hafts, throwing, lore, noticing, command, coaxing, threats]
    en: [teacher, tutor, governess, schoolmaster, schoolmistress, schoolteacher, headmaster,
         headmistress, mentor, instructor, lecturer, principal]
    ru: [учитель, учительница, репетитор, гувернёр, гувернантка, наставник, наставница,
         преподаватель, преподавательница, воспитатель, воспитательница, завуч, педагог]
  student:
    key: intellect
    best: lore
    covers: [throwing, brawling, lore, sneaking, athletics, lying, coaxing]
    en: [student, pupil, schoolboy, schoolgirl, undergraduate, freshman, sophomore, graduate,
         classmate, truant, swot, crammer]
    ru: [студент, студентка, школьник, школьница, школяр, аспирант, аспирантка, первокурсник,
         первокурсница, отличник, отличница, двоечник, двоечница, зубрила]
  clerk:
    key: intellect
    best: lore
    covers: [throwing, blades, lore, noticing, haggling, lying]
    en: [clerk, scribe, bureaucrat, accountant, bookkeeper, secretary, auditor, notary, official,
         registrar, taxman, tax, office, manager]
    ru: [клерк, писарь, писец, бюрократ, бюрократка, бухгалтер, бухгалтерша, счетовод, секретарь,
         секретарша, ревизор, нотариус, чиновник, чиновница, мытарь, офисный, менеджер]
  lawyer:
    key: intellect
    best: haggling
    covers: [guarding, hafts, lore, noticing, haggling, lying, threats]
    en: [lawyer, attorney, barrister, solicitor, advocate, judge, magistrate, prosecutor, jurist,
         litigator, paralegal, arbiter]
    ru: [юрист, юристка, адвокат, адвокатесса, судья, прокурор, прокурорша, стряпчий, законник,
         законница, правовед, поверенный, арбитр]
  hacker:
    key: intellect
    best: locks
    covers: [shooting, locks, lore, making, sneaking, lying]
    en: [hacker, programmer, coder, netrunner, sysadmin, cryptographer, codebreaker, developer,
         gamer, geek, nerd, computer, cyberpunk]
    ru: [хакер, хакерша, программист, программистка, кодер, нетраннер, сисадмин, криптограф,
         шифровальщик, шифровальщица, айтишник, айтишница, геймер, компьютерный]
  merchant:
    key: charisma
    best: haggling
    covers: [hafts, shooting, noticing, lore, haggling, lying, coaxing]
    en: [merchant, trader, peddler, pedlar, shopkeeper, salesman, saleswoman, vendor, dealer,
         grocer, banker, moneylender, pawnbroker, broker, tycoon, miser]
    ru: [купец, купчиха, торговец, торговка, коробейник, лавочник, лавочница, продавец, продавщица,
         делец, банкир, ростовщик, ростовщица, меняла, бизнесмен, скряга]
  noble:
    key: charisma
    best: command
    covers: [blades, shooting, lore, noticing, command, coaxing, threats]
    en: [noble, nobleman, noblewoman, aristocrat, lord, lady, king, queen, prince, princess, duke,
         duchess, count, countess, baron, baroness, emperor, empress, heir, heiress]
    ru: [дворянин, дворянка, аристократ, аристократка, лорд, леди, король, королева, принц,
         принцесса, герцог, герцогиня, граф, графиня, барон, баронесса, царь, царица, царевич,
         царевна, князь, княгиня, княжна, боярин, боярыня, император, императрица]
  diplomat:
    key: charisma
    best: coaxing
    covers: [blades, guarding, lore, noticing, coaxing, haggling, lying]
    en: [diplomat, ambassador, envoy, courtier, politician, senator, mayor, negotiator, chancellor,
         vizier, minister, adviser, advisor, consul]
    ru: [дипломат, дипломатка, посол, посланник, посланница, придворный, фрейлина, политик, сенатор,
         мэр, депутат, переговорщик, канцлер, визирь, министр, советник, советница]
  rebel:
    key: charisma
    best: command
    covers: [throwing, shooting, hafts, sneaking, making, command, coaxing, threats]
    en: [rebel, revolutionary, agitator, activist, anarchist, partisan, guerrilla, demagogue,
         orator, firebrand, dissident, insurgent, herald]
    ru: [бунтарь, бунтарка, мятежник, мятежница, революционер, революционерка, агитатор, активист,
         активистка, анархист, анархистка, партизан, партизанка, оратор, повстанец, глашатай]
  bard:
    key: charisma
    best: performing
    covers: [blades, hafts, lore, noticing, performing, coaxing, lying]
    en: [bard, minstrel, troubadour, singer, musician, fiddler, piper, drummer, guitarist,
         violinist, skald, busker, rapper, rocker, diva, lute]
    ru: [бард, менестрель, трубадур, певец, певица, музыкант, музыкантша, скрипач, скрипачка,
         барабанщик, барабанщица, гитарист, гитаристка, скальд, гусляр, рокер]
  actor:
    key: charisma
    best: performing
    covers: [blades, throwing, making, sneaking, performing, lying, coaxing]
    en: [actor, actress, thespian, tragedian, impersonator, mimic, puppeteer, ventriloquist,
         showman, celebrity, understudy, theatre, theater, conjurer]
    ru: [актёр, актриса, артист, артистка, лицедей, лицедейка, трагик, кукольник, кукловод,
         чревовещатель, шоумен, знаменитость, режиссёр, фокусник, фокусница]
  jester:
    key: charisma
    best: performing
    covers: [throwing, hafts, athletics, thieving, performing, lying]
    en: [jester, clown, fool, buffoon, comedian, joker, harlequin, mime, prankster, comic, wit,
         funny]
    ru: [шут, шутиха, клоун, клоунесса, скоморох, паяц, комик, арлекин, мим, шутник, шутница,
         остряк, юморист, балагур]
  artist:
    key: wisdom
    best: making
    covers: [blades, throwing, making, noticing, performing, coaxing]
    en: [artist, painter, sculptor, potter, illustrator, calligrapher, photographer, designer,
         tattooist, barber, hairdresser, stylist]
    ru: [художник, художница, живописец, скульптор, гончар, иллюстратор, каллиграф, фотограф,
         дизайнер, татуировщик, цирюльник, парикмахер, парикмахерша, стилист]
  writer:
    key: intellect
    best: performing
    covers: [throwing, blades, lore, noticing, performing, lying, coaxing]
    en: [writer, poet, poetess, novelist, author, playwright, storyteller, chronicler, critic,
         editor, scribbler, rhymer]
    ru: [писатель, писательница, поэт, поэтесса, романист, драматург, сказитель, сказительница,
         сказочник, сказочница, рассказчик, критик, редактор, графоман]
  gossip:
    key: charisma
    best: noticing
    covers: [throwing, brawling, noticing, sneaking, lore, coaxing, lying, threats]
    en: [gossip, busybody, rumourmonger, tattletale, chatterbox, matchmaker, socialite, journalist,
         reporter, blogger, influencer, paparazzo, neighbour, neighbor, nosy]
    ru: [сплетник, сплетница, болтун, болтунья, ябеда, сваха, кумушка, журналист, журналистка,
         репортёр, блогер, блогерша, папарацци, сосед, соседка]
  charmer:
    key: charisma
    best: coaxing
    covers: [blades, throwing, noticing, thieving, coaxing, lying, performing]
    en: [charmer, seducer, seductress, temptress, courtesan, flirt, heartbreaker, rake, dandy,
         lover, gigolo, beauty, charming, handsome, beautiful]
    ru: [соблазнитель, соблазнительница, обольститель, обольстительница, куртизанка, кокетка,
         сердцеед, сердцеедка, ловелас, повеса, щёголь, красавец, красавица, обаятельный,
         очаровательный]
  counsellor:
    key: wisdom
    best: coaxing
    covers: [guarding, noticing, healing, coaxing, haggling]
    en: [counsellor, counselor, psychologist, psychiatrist, therapist, confidant, confessor,
         mediator, peacemaker, hypnotist, listener, kindly, gentle]
    ru: [психолог, психологиня, психиатр, психотерапевт, наперсник, наперсница, исповедник,
         посредник, посредница, миротворец, гипнотизёр, добряк, добрый]
  grandmother:
    key: wisdom
    best: coaxing
    covers: [hafts, throwing, cooking, healing, noticing, making, coaxing, command, threats]
    en: [grandmother, grandma, granny, grandfather, grandpa, grandad, mother, father, aunt, auntie,
         uncle, nanny, babysitter, pensioner, matriarch, elder]
    ru: [бабушка, бабуля, бабка, дедушка, дед, старушка, старуха, старик, мать, мама, отец, тётушка,
         дядюшка, тёща, свекровь, няня, пенсионер, пенсионерка]
  child:
    key: agility
    best: sneaking
    covers: [throwing, shooting, sneaking, climbing, athletics, coaxing, lying]
    en: [child, kid, boy, girl, orphan, brat, tomboy, toddler, teenager, rascal, scamp, foundling,
         mischievous]
    ru: [ребёнок, дитя, мальчик, девочка, мальчишка, девчонка, сирота, сорванец, подросток, озорник,
         озорница, проказник, проказница, подкидыш]
  drunkard:
    key: constitution
    best: brawling
    covers: [brawling, throwing, hafts, cooking, might, coaxing, performing, lying]
    en: [drunkard, drunk, drunken, drinker, boozer, sot, tippler, alcoholic, reveller, reveler,
         carouser, glutton, tipsy]
    ru: [пьяница, пьянчуга, пьяный, выпивоха, пропойца, алкоголик, алкоголичка, алкаш, забулдыга,
         кутила, гуляка, обжора, собутыльник]
  beggar:
    key: constitution
    best: coaxing
    covers: [hafts, throwing, sneaking, thieving, noticing, wilds, coaxing, lying, haggling]
    en: [beggar, tramp, vagrant, vagabond, hobo, drifter, pauper, scavenger, ragpicker, ratcatcher,
         homeless, outcast, freeloader]
    ru: [нищий, нищенка, попрошайка, бродяга, бродяжка, бомж, оборванец, оборванка, старьёвщик,
         старьёвщица, мусорщик, крысолов, бездомный, изгой]
  cat:
    key: agility
    best: sneaking
    covers: [brawling, sneaking, climbing, noticing, thieving, coaxing, animals]
    en: [cat, kitten, tomcat, feline, lynx, panther, fox, vixen, ferret, raccoon, rat, mouse,
         squirrel, monkey]
    ru: [кот, кошка, котёнок, кошачий, рысь, пантера, лис, лиса, хорёк, енот, крыса, мышь, белка,
         обезьяна]
  hound:
    key: constitution
    best: noticing
    covers: [brawling, guarding, noticing, wilds, athletics, animals, threats]
    en: [hound, dog, puppy, bloodhound, mongrel, wolf, werewolf, lycanthrope, jackal, coyote,
         canine, tiger, lion]
    ru: [пёс, собака, щенок, гончая, дворняга, волк, волчица, оборотень, волколак, вервольф, шакал,
         тигр, тигрица, лев, львица]
  bird:
    key: agility
    best: noticing
    covers: [brawling, throwing, noticing, athletics, thieving, animals, performing]
    en: [bird, raven, crow, owl, eagle, hawk, falcon, parrot, magpie, goose, pigeon, harpy, griffin,
         winged]
    ru: [птица, ворон, ворона, сова, филин, орёл, ястреб, сокол, попугай, сорока, гусь, голубь,
         гарпия, грифон, крылатый]
  ogre:
    key: strength
    best: might
    covers: [hafts, brawling, throwing, might, wilds, threats]
    en: [ogre, ogress, troll, giant, giantess, orc, minotaur, cyclops, yeti, bear, gorilla, bull,
         monster, beast]
    ru: [огр, огрица, тролль, троллиха, великан, великанша, орк, орчиха, минотавр, циклоп, йети,
         медведь, медведица, бык, чудовище, людоед]
  dragon:
    key: strength
    best: threats
    covers: [brawling, spells, might, lore, noticing, threats, haggling, command]
    en: [dragon, dragoness, drake, wyrm, wyvern, dragonborn, draconic, basilisk, hydra, serpent,
         salamander, phoenix]
    ru: [дракон, дракониха, драконица, драконий, виверна, василиск, гидра, змей, горыныч,
         саламандра, феникс]
  goblin:
    key: agility
    best: thieving
    covers: [blades, throwing, thieving, sneaking, making, lying, haggling]
    en: [goblin, kobold, gremlin, hobgoblin, halfling, hobbit, gnome, brownie, leprechaun, boggart,
         ratfolk]
    ru: [гоблин, гоблинша, кобольд, гремлин, хобгоблин, полурослик, хоббит, домовой, домовёнок,
         лепрекон, карлик]
  elf:
    key: agility
    best: shooting
    covers: [shooting, blades, wilds, noticing, sneaking, lore, performing, animals]
    en: [elf, elven, elvish, elfin, drow, centaur, faun, satyr, sylvan, nymph]
    ru: [эльф, эльфийка, эльфийский, дроу, кентавр, фавн, сатир, нимфа, полуэльф, полуэльфийка]
  fairy:
    key: charisma
    best: spells
    covers: [spells, throwing, sneaking, ritual, thieving, lying, coaxing, performing]
    en: [fairy, faerie, fey, pixie, sprite, sylph, changeling, mermaid, merman, siren, unicorn,
         kitsune]
    ru: [фея, фейри, пикси, сильфида, подменыш, русалка, водяной, сирена, наяда, единорог, кицунэ]
  demon:
    key: charisma
    best: haggling
    covers: [spells, brawling, ritual, lore, haggling, lying, threats]
    en: [demon, demoness, devil, fiend, imp, succubus, incubus, tiefling, infernal, demonic,
         hellspawn]
    ru: [демон, демоница, дьявол, дьяволица, чёрт, чертовка, бес, бесёнок, суккуб, инкуб, тифлинг,
         адский]
  vampire:
    key: charisma
    best: coaxing
    covers: [brawling, blades, sneaking, climbing, lore, coaxing, threats, command]
    en: [vampire, vampiress, nosferatu, dhampir, bloodsucker, vampiric, nightwalker, bat, fang,
         nocturnal]
    ru: [вампир, вампирша, упырь, упырица, вурдалак, носферату, дампир, кровосос, кровопийца,
         нетопырь]
  ghost:
    key: wisdom
    best: sneaking
    covers: [throwing, brawling, sneaking, noticing, lore, threats]
    en: [ghost, phantom, spectre, specter, wraith, spirit, poltergeist, banshee, undead, zombie,
         skeleton, mummy, ghoul, revenant]
    ru: [призрак, привидение, фантом, дух, полтергейст, банши, нежить, зомби, скелет, мумия, гуль,
         мертвец, призрачный]
  robot:
    key: constitution
    best: might
    covers: [shooting, brawling, guarding, might, making, lore, command]
    en: [robot, android, cyborg, droid, automaton, golem, machine, mech, clockwork, mechanical,
         bionic, construct]
    ru: [робот, андроид, киборг, дроид, автоматон, голем, машина, механоид, заводной, механический,
         бионический, железный]
  alien:
    key: intellect
    best: lore
    covers: [shooting, brawling, lore, making, noticing, threats, coaxing]
    en: [alien, martian, extraterrestrial, offworlder, mutant, clone, reptilian, xenomorph,
         chrononaut, tentacled]
    ru: [пришелец, инопланетянин, инопланетянка, марсианин, марсианка, мутант, мутантка, клон,
         рептилоид, попаданец, попаданка]
  glib:
    key: charisma
    best: coaxing
    covers: [guarding, noticing, lore, coaxing, lying, haggling]
    en: [glib, tongued, silvertongue, eloquent, persuasive, smooth, suave, talkative, talker,
         flatterer, charismatic, witty]
    ru: [красноречивый, сладкоречивый, речистый, златоуст, краснобай, говорун, говорунья, льстец,
         льстивый, убедительный, харизматичный, остроумный]
  sneaky:
    key: agility
    best: sneaking
    covers: [blades, throwing, sneaking, thieving, locks, lying]
    en: [sneaky, stealthy, sly, cunning, crafty, furtive, silent, quiet, shadow, shadowy, invisible,
         sneak, lurker, wily]
    ru: [скрытный, хитрый, хитрец, хитрюга, лукавый, коварный, бесшумный, тихий, тихоня, тень,
         незаметный, невидимка, проныра, пронырливый]
  burly:
    key: strength
    best: might
    covers: [brawling, hafts, might, athletics, threats]
    en: [burly, strong, mighty, brawny, muscular, hulking, huge, strongman, strongwoman,
         bodybuilder, brute, sturdy, tough]
    ru: [дюжий, сильный, могучий, мускулистый, здоровенный, огромный, силач, силачка, богатырь,
         богатырша, качок, здоровяк, верзила, крепкий]
  nimble:
    key: agility
    best: athletics
    covers: [blades, throwing, athletics, climbing, sneaking, performing]
    en: [nimble, agile, quick, swift, fast, lithe, spry, deft, dexterous, limber, speedy]
    ru: [ловкий, ловкач, ловкачка, проворный, быстрый, шустрый, юркий, гибкий, прыткий,
         стремительный, быстроногий]
  watchful:
    key: wisdom
    best: noticing
    covers: [shooting, guarding, noticing, lore, haggling]
    en: [watchful, observant, vigilant, keen, alert, perceptive, shrewd, wary, paranoid, curious,
         wise, clever, lookout]
    ru: [зоркий, наблюдательный, бдительный, внимательный, чуткий, проницательный, осторожный,
         параноик, любопытный, мудрый, умный, дозорный]
  fearsome:
    key: charisma
    best: threats
    covers: [brawling, hafts, might, noticing, threats, command]
    en: [fearsome, scary, menacing, grim, terrifying, dreadful, ruthless, cruel, fierce, sinister,
         stern, intimidating]
    ru: [грозный, страшный, жуткий, мрачный, угрюмый, беспощадный, безжалостный, жестокий, лютый,
         зловещий, суровый]
broad:
  en: [everything, anything, omnipotent, omniscient, almighty, all-powerful, all powerful,
       all-knowing, all knowing, all trades, all skills, every skill, any skill, every trade,
       all things, all-rounder, invincible, invulnerable, unbeatable, unstoppable, infallible,
       always wins, never fails, does it all, demigod]
  ru: [всё, всём, всего, всему, всемогущий, всемогущая, всесильный, всесильная, всезнающий,
       всезнающая, всеведущий, всеведущая, на все руки, что угодно, чём угодно, чего угодно,
       любое дело, любого дела, всех ремёсел, всех дел, непобедимый, непобедимая, неуязвимый,
       неуязвимая, всегда побеждает, полубог, полубогиня]
approaches:
  blades:
    en: [blades, blade, knife, sword, fencing, dagger, sabre, rapier, swordplay, stabbing, slashing]
    ru: [клинок, нож, меч, фехтование, кинжал, сабля, шпага, фехтовать, резать]
  hafts:
    en: [hafts, haft, axe, club, spear, staff, stave, hammer, mace, polearm, cudgel, halberd]
    ru: [древко, древковый, топор, дубина, дубинка, копьё, посох, молот, булава, алебарда]
  brawling:
    en: [brawling, brawl, fist, punch, kick, wrestling, boxing, unarmed, grappling, fistfight]
    ru: [драка, кулак, рукопашная, рукопашный, борьба, бокс, драться, бороться]
  shooting:
    en: [shooting, shoot, bow, crossbow, gun, pistol, rifle, archery, firearm, marksmanship]
    ru: [стрельба, стрелять, лук, арбалет, ружьё, пистолет, винтовка, выстрел]
  throwing:
    en: [throwing, throw, thrown, hurl, toss, javelin, dart, grenade]
    ru: [метание, метать, бросок, бросать, кидать, метательный, дротик, граната]
  guarding:
    en: [guarding, guard, shield, block, parry, defence, defense, defend, protect]
    ru: [защита, защищать, щит, блок, парирование, оборона, охрана, охранять]
  spells:
    en: [spells, spell, magic, sorcery, wizardry, witchcraft, casting, spellcasting]
    ru: [заклинание, магия, колдовство, чары, волшебство, колдовать]
  locks:
    en: [locks, lock, lockpicking, lockpick, safecracking, trap, hacking, unlock]
    ru: [замок, взлом, отмычка, взламывать, ловушка, сейф, отпирать]
  climbing:
    en: [climbing, climb, scaling, clamber, mountaineering, rope]
    ru: [лазание, лазанье, лазать, лазить, карабкаться, скалолазание, альпинизм]
  athletics:
    en: [athletics, athletic, run, running, jump, jumping, swim, swimming, acrobatics, sport]
    ru: [атлетика, бег, бегать, прыжок, прыгать, плавание, плавать, акробатика, спорт]
  sneaking:
    en: [sneaking, sneak, stealth, hide, hiding, creep, skulk]
    ru: [скрытность, красться, прятаться, подкрадываться, маскировка, таиться]
  thieving:
    en: [thieving, thievery, theft, steal, stealing, pickpocketing, pilfer, sleight, finger]
    ru: [воровство, кража, красть, воровать, украсть, обчищать, ловкость]
  might:
    en: [might, strength, lift, lifting, break, breaking, force, smash, carry]
    ru: [сила, мощь, поднимать, ломать, тяжесть, таскать, крушить]
  making:
    en: [making, make, handiwork, craft, craftsmanship, crafting,
         repair, build, building, smithing, tinkering, mend, sewing]
    ru: [изготовление, мастерство, ремесло, рукоделие, мастерить,
         починка, чинить, ремонт, строить, ковать, шить]
  cooking:
    en: [cooking, cook, bake, baking, food, brewing, cuisine, cookery]
    ru: [готовка, готовить, кулинария, стряпня, выпечка, еда, варить]
  healing:
    en: [healing, heal, medicine, cure, surgery, bandage, nursing, aid]
    ru: [лечение, лечить, медицина, исцеление, врачевание, перевязка, хирургия]
  noticing:
    en: [noticing, notice, perception, spot, search, observation, listen, investigation, awareness,
         eye]
    ru: [внимательность, замечать, наблюдение, наблюдательность, восприятие, поиск, искать, слушать,
         зоркость]
  lore:
    en: [lore, knowledge, history, science, learning, reading, research, scholarship, book]
    ru: [знание, история, наука, эрудиция, учёность, чтение, книга]
  wilds:
    en: [wilds, wild, wilderness, survival, tracking, foraging, hunting, nature, navigation]
    ru: [выживание, природа, глушь, выслеживание, охота, собирательство, ориентирование, лес]
  ritual:
    en: [ritual, rite, ceremony, prayer, pray, exorcism, divination, religion]
    ru: [ритуал, обряд, церемония, молитва, молиться, экзорцизм, гадание, религия]
  lying:
    en: [lying, lie, deceit, deception, deceive, bluff, trickery, disguise]
    ru: [ложь, лгать, обман, обманывать, враньё, врать, блеф, притворство]
  haggling:
    en: [haggling, haggle, bargain, bargaining, trade, trading, barter, negotiation, negotiate]
    ru: [торг, торговаться, торговля, сделка, обмен, переговоры]
  threats:
    en: [threats, threat, threaten, intimidation, intimidate, menace, scare, bullying]
    ru: [угроза, угрожать, запугивание, запугивать, пугать, устрашение, шантаж]
  coaxing:
    en: [coaxing, coax, persuasion, persuade, charm, flattery, convince, diplomacy, seduction]
    ru: [уговоры, уговаривать, убеждение, убеждать, обаяние, лесть, дипломатия, обольщение]
  command:
    en: [command, commanding, order, leadership, lead, authority, rally]
    ru: [командование, командовать, приказ, приказывать, лидерство, руководить, власть]
  performing:
    en: [performing, perform, performance, sing, singing, dance, dancing, music, acting,
         storytelling]
    ru: [выступление, выступать, пение, петь, танец, танцевать, музыка, представление, песня,
         пляска]
  animals:
    en: [animals, animal, beast, taming, tame, riding, ride, horse, pet]
    ru: [животное, зверь, дрессировка, приручение, приручать, верховой, лошадь, питомец]

# Other answers in the dialogue that makes a hero.
answers:
  "yes": [ok, okay, fine, good, right, keep, д, ок, ладно, хорошо, верно, оставить]
  "no": ["n", none, н]
  add: ["+", add, plus, also, but, добавь, добавить, плюс, еще, а]
  drop: [not, "no", drop, remove, without, minus, не, без, убери, убрать, минус]
  m: [male, man, he, him, мужской, мужчина, он]
  f: [female, woman, she, her, женский, женщина, она]
  strength: [сила, силу]
  charisma: [харизма, харизму]
  agility: [ловкость]
  intellect: [intelligence, интеллект]
  constitution: [телосложение]
  wisdom: [мудрость]
  combat: [боевое]
  craft: [ремесленное]
  social: [социальное]

# Words that the dictionary lacks, and that are no slips: “with” is not “wit”.
small: [with, without, and, from, into, that, who, whose, the, for, his, her, their]
