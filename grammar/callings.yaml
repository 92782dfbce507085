# callings: name -> key attribute, best approach, covers (most fitting first in a sphere), en and ru
# words in dictionary form (a|b is either word). broad: vetoed wording, as typed. approaches: the
# words that name each. life: what the trade gives a biography, if not just its best.
callings:
  knight:
    key: strength
    best: blades
    covers: [blades, hafts, guarding, athletics, might, lore, command, animals]
    life: [blades, guarding, animals]
    en: [knight, paladin, crusader, templar, chevalier, cavalier, squire, champion, samurai,
         errant, chivalrous, valiant, hero, heroine, hedge knight, man at arms, dame, hospitaller,
         chosen one]
    ru: [рыцарь, рыцарша, паладин, крестоносец, тамплиер, оруженосец, витязь, самурай, шевалье,
         латник, рыцарский, доблестный, герой, героиня, кавалер, ландскнехт, избранный, избранная]
  duellist:
    key: agility
    best: blades
    covers: [blades, guarding, athletics, noticing, threats, performing]
    life: [blades, guarding]
    en: [sword saint, skirmisher, duellist, duelist, fencer, swordsman, swordswoman, swordmaster,
         swashbuckler, musketeer, ronin, sword, blade, rapier, sabre, duel, dashing, sword dancer,
         blade dancer, bladesinger, swordfighter, sellblade, bravo, matador, toreador]
    ru: [дуэлянт, дуэлянтка, фехтовальщик, фехтовальщица, мечник, мечница, мушкетёр, бретёр, ронин,
         меч, клинок, шпага, сабля, рубака, сабельщик, матадор, тореадор]
  cutthroat:
    key: agility
    best: blades
    covers: [blades, throwing, shooting, sneaking, climbing, noticing, threats, lying]
    life: [blades, sneaking]
    en: [cutthroat, assassin, killer, murderer, murderess, hitman, ninja, slayer, backstabber,
         strangler, dagger, knife, stiletto, deadly, hired killer, contract killer, garrotter,
         headhunter, shinobi]
    ru: [головорез, убийца, ассасин, киллер, киллерша, душегуб, душегубка, ниндзя, душитель, кинжал,
         нож, стилет, смертоносный, ликвидатор, наёмный убийца, мокрушник]
  soldier:
    key: strength
    best: hafts
    covers: [hafts, blades, shooting, athletics, might, wilds, command, threats]
    life: [blades, hafts]
    en: [soldier, warrior, fighter, mercenary, sellsword, veteran, legionary, spearman, pikeman,
         infantryman, trooper, recruit, deserter, marine, commando, hoplite, landsknecht,
         halberdier, legionnaire, militiaman, conscript, campaigner, infantry, spearwoman,
         shieldbearer, quartermaster, soldier of fortune, grunt, swordhand, hired sword, warmaiden,
         cadet, pikewoman, spearmaiden, janissary, paratrooper, partizan, warrioress, axewoman,
         swordbearer]
    ru: [солдат, солдатка, воин, воительница, боец, наёмник, наёмница, ветеран, легионер, копейщик,
         копейщица, пехотинец, новобранец, дезертир, десантник, дружинник, ратник, ополченец,
         вояка, гвардеец, алебардщик, пикинёр, служака, рекрут, штрафник, кадет, спецназовец,
         солдат удачи, интендант, кондотьер, янычар, пехотинка, ополченка, дружинница, гридень,
         кнехт, окопник, фронтовик, дезертирша]
  officer:
    key: charisma
    best: command
    covers: [blades, shooting, noticing, lore, command, threats]
    life: [command, blades]
    en: [officer, captain, commander, general, sergeant, colonel, lieutenant, corporal, warlord,
         marshal, centurion, admiral, leader, chief, chieftain, commodore, drillmaster,
         drill sergeant, strategist, tactician, standard bearer, chieftainess, jarl, khan, ensign,
         brigadier, castellan, seneschal, forewoman, overseer]
    ru: [офицер, капитан, капитанша, командир, командирша, генерал, генеральша, сержант, полковник,
         лейтенант, капрал, воевода, полководец, адмирал, вождь, предводитель, предводительница,
         майор, десятник, сотник, старшина, есаул, прапорщик, поручик, стратег, знаменосец, ярл,
         хан, вожак, хорунжий, ротмистр, комендант, кастелян, бригадир, надсмотрщик, надсмотрщица]
  guard:
    key: constitution
    best: guarding
    covers: [guarding, hafts, brawling, noticing, might, threats, command]
    life: [guarding, hafts]
    en: [guard, bodyguard, guardian, watchman, sentry, sentinel, gatekeeper, warden, jailer,
         defender, protector, shieldmaiden, shield, doorman, cudgel, guardsman, guardswoman,
         night watchman, gaoler, turnkey, escort, doorkeeper, shield maiden, watchwoman, bulwark,
         warder, wardress, tollman, nightwatchman, border guard, security guard]
    ru: [стражник, стражница, страж, телохранитель, телохранительница, охранник, охранница, сторож,
         сторожиха, часовой, привратник, привратница, тюремщик, защитник, защитница, щит, вахтёр,
         вахтёрша, караульный, конвоир, надзиратель, надзирательница, щитоносец, щитоносица,
         дозорная, караванщик, пограничник, караульщик, караульщица, будочник, сторожевой,
         вертухай, тюремщица]
  barbarian:
    key: strength
    best: hafts
    covers: [hafts, brawling, throwing, might, wilds, athletics, threats]
    life: [hafts, might]
    en: [barbarian, berserker, berserk, viking, raider, reaver, valkyrie, amazon, caveman,
         cavewoman, axeman, axe, savage, furious, warchief, headsman, northman, clansman, tribesman]
    ru: [варвар, варварка, берсерк, викинг, валькирия, амазонка, дикарь, дикарка, варяг, топор,
         секира, яростный, свирепый, пещерный, берсеркер, северянин]
  archer:
    key: agility
    best: shooting
    covers: [shooting, blades, noticing, making, sneaking, haggling]
    life: [shooting, noticing]
    en: [archer, bowman, bowwoman, longbowman, crossbowman, arbalester, slinger, fletcher, bowyer,
         bow, crossbow, arrow, marksman, markswoman, arbalist, crossbowwoman, dead shot, crack shot]
    ru: [лучник, лучница, арбалетчик, арбалетчица, пращник, пращница, стрелок, стрелец, лук,
         арбалет, стрела, меткий, самострельщик]
  gunslinger:
    key: agility
    best: shooting
    covers: [shooting, brawling, noticing, sneaking, threats]
    en: [gunslinger, gunfighter, gunman, gunner, sniper, sharpshooter, shooter, rifleman, desperado,
         gun, pistol, revolver, rifle, musket, pistolier, fusilier, arquebusier, musketman, deadeye]
    ru: [ганфайтер, снайпер, снайперша, пулемётчик, пулемётчица, автоматчик, автоматчица, пистолет,
         револьвер, винтовка, ружьё, мушкет, аркебузир, пистольеро]
  bomber:
    key: intellect
    best: throwing
    covers: [throwing, shooting, making, might, threats]
    life: [throwing, making]
    en: [bomber, grenadier, sapper, demolitionist, bombardier, cannoneer, artilleryman,
         pyrotechnician, arsonist, saboteur, bomb, dynamite, explosive, powder monkey, fireworker,
         demolitions expert, firework maker]
    ru: [подрывник, подрывница, гренадер, сапёр, бомбардир, канонир, пушкарь, артиллерист,
         пиротехник, поджигатель, поджигательница, диверсант, диверсантка, бомба, минёр, бомбист,
         взрывник, фейерверкер, пороховщик]
  wrestler:
    key: strength
    best: brawling
    covers: [brawling, guarding, might, athletics, threats, performing]
    life: [brawling, might]
    en: [drunken master, wrestler, boxer, brawler, pugilist, prizefighter, grappler, gladiator,
         luchador, sumo, kickboxer, judoka, fist, knuckle, scrapper, pit fighter, street fighter,
         cage fighter, fist fighter, martial artist, bruiser, slugger, strongarm,
         bare knuckle fighter|boxer, terror of * tavern|pub|bar|dock]
    ru: [борец, борчиха, боксёр, боксёрша, драчун, драчунья, гладиатор, рестлер, сумоист, самбист,
         самбистка, дзюдоист, дзюдоистка, кулак, кулачный, кулачный боец, уличный боец, кулачник,
         рукопашник, костолом, буян, дебошир, гроза * кабак|трактир|таверна|район|двор]
  thug:
    key: strength
    best: threats
    covers: [brawling, hafts, might, thieving, threats, haggling]
    life: [threats, brawling]
    en: [thug, bouncer, bully, enforcer, goon, ruffian, hooligan, henchman, racketeer, mugger,
         punk, biker, executioner, hangman, leg breaker, legbreaker, extortionist, torturer,
         tough guy, hoodlum, headswoman, flogger, slaver, press ganger, repo man]
    ru: [громила, вышибала, задира, хулиган, хулиганка, гопник, гопница, рэкетир, вымогатель,
         вымогательница, панк, байкер, байкерша, палач, забияка, выбивала, мордоворот, бугай,
         пыточник, кат, браток, заплечных дел мастер, работорговец, опричник]
  bandit:
    key: agility
    best: threats
    covers: [blades, shooting, hafts, sneaking, thieving, wilds, threats, lying]
    life: [threats, sneaking]
    en: [bandit, brigand, outlaw, highwayman, highwaywoman, robber, marauder, looter, fugitive,
         convict, criminal, renegade, footpad, cattle rustler, road agent, reiver, gaolbird,
         jailbird, prisoner]
    ru: [бандит, бандитка, разбойник, разбойница, грабитель, грабительница, мародёр, мародёрка,
         налётчик, налётчица, беглец, беглянка, каторжник, преступник, преступница, каторжанин,
         арестант, лиходей, тать, абрек, зэк]
  gangster:
    key: charisma
    best: threats
    covers: [shooting, brawling, thieving, noticing, threats, command, haggling]
    life: [threats, command]
    en: [gangster, mobster, mafioso, mafia, godfather, kingpin, boss, yakuza, mastermind, villain,
         villainess, ringleader, blackmailer]
    ru: [гангстер, мафиози, мафия, главарь, босс, якудза, атаман, атаманша, злодей, злодейка, пахан,
         шантажист, шантажистка]
  burglar:
    key: agility
    best: locks
    covers: [blades, locks, climbing, sneaking, thieving, lying]
    life: [locks, climbing, sneaking]
    en: [burglar, thief, housebreaker, safecracker, cracksman, lockpicker, picklock, lockpick,
         rogue, prowler, heist, escapologist, cat burglar, jewel thief, second storey man,
         tomb raider|robber, lock picker, escape artist, sneak thief, grave robber]
    ru: [взломщик, взломщица, вор, воровка, домушник, домушница, медвежатник, форточник,
         форточница, отмычка, воровской, похититель, похитительница, расхититель, расхитительница,
         грабитель гробница|могила, ключник]
  pickpocket:
    key: agility
    best: thieving
    covers: [blades, throwing, thieving, sneaking, athletics, lying, coaxing]
    life: [thieving, sneaking]
    en: [pickpocket, cutpurse, shoplifter, pilferer, kleptomaniac, filcher, snatcher, urchin,
         guttersnipe, fingered, thieving, stealer, purse snatcher]
    ru: [карманник, карманница, воришка, щипач, клептоман, клептоманка, беспризорник,
         беспризорница, вороватый, карманный, несун, щипачка, мазурик]
  swindler:
    key: charisma
    best: lying
    covers: [blades, throwing, thieving, noticing, lying, coaxing, haggling]
    life: [lying]
    en: [swindler, con, conman, grifter, fraud, charlatan, trickster, impostor, liar, hustler,
         quack, scoundrel, fake, con artist|man|woman, confidence trickster|man,
         snake oil salesman|seller|merchant|peddler, mountebank, huckster, fraudster, conwoman,
         fibber, pretender, deceiver, faker, storyspinner, cheater, schemer, manipulator, cozener,
         thimblerigger, scammer, embezzler]
    ru: [мерзавец, негодяй, прохвост, шельма, мошенник, мошенница, аферист, аферистка, шарлатан,
         шарлатанка, плут, плутовка, самозванец, самозванка, лжец, лгунья, обманщик, обманщица,
         жулик, пройдоха, враль, врун, врунья, врушка, лгун, прохиндей, проходимец, махинатор,
         интриган, интриганка, манипулятор, ловчила, кидала, притворщик, выдумщик, комбинатор,
         казнокрад, растратчик, лжепророк, лохотронщик]
  forger:
    key: agility
    best: making
    covers: [blades, making, lore, noticing, lying, haggling]
    life: [making, lying]
    en: [forger, counterfeiter, coiner, falsifier, coin clipper]
    ru: [фальшивомонетчик, фальсификатор, подделыватель, поддельщик, поддельщица,
         фальшивомонетчица, фальсификаторша]
  gambler:
    key: agility
    best: lying
    covers: [throwing, blades, thieving, noticing, lying, haggling]
    life: [gambling, lying]
    en: [gambler, cardsharp, sharper, cheat, croupier, bookie, bookmaker, punter, poker, card, dice,
         lucky, bluffer, card sharp|shark|player, cardshark, dicer, dice player]
    ru: [игрок, картёжник, картёжница, шулер, крупье, букмекер, напёрсточник, покер, азартный,
         везучий, везунчик, счастливчик, счастливица, катала, игроман, картёжный]
  spy:
    key: intellect
    best: lying
    covers: [blades, shooting, sneaking, noticing, locks, lying, coaxing]
    life: [lying, sneaking]
    en: [spy, agent, infiltrator, informer, informant, spymaster, operative, undercover, traitor,
         turncoat, conspirator, eavesdropper, secret, double agent, mole, snitch, spymistress]
    ru: [шпион, шпионка, агент, агентка, лазутчик, лазутчица, осведомитель, осведомительница,
         предатель, предательница, заговорщик, заговорщица, соглядатай, тайный, стукач, доносчик,
         доносчица, резидент, контрразведчик]
  smuggler:
    key: agility
    best: sneaking
    covers: [blades, shooting, sneaking, locks, wilds, haggling, lying]
    life: [sneaking, haggling]
    en: [smuggler, bootlegger, fence, gunrunner, rumrunner, moonshiner, profiteer, scalper,
         contraband, racket, shady]
    ru: [контрабандист, контрабандистка, бутлегер, скупщик, скупщица, барыга, фарцовщик, фарцовщица,
         спекулянт, спекулянтка, самогонщик, самогонщица]
  detective:
    key: intellect
    best: noticing
    covers: [shooting, brawling, noticing, lore, locks, threats, coaxing]
    life: [noticing, lore]
    en: [detective, sleuth, investigator, inspector, gumshoe, profiler, criminologist, coroner,
         interrogator, snoop, clue, investigate, private eye, thief taker, thieftaker, examiner]
    ru: [детектив, сыщик, сыщица, следователь, следовательница, инспектор, дознаватель, криминалист,
         оперативник, ищейка, улика, расследовать, сыскарь, опер, дознавательница]
  constable:
    key: constitution
    best: command
    covers: [hafts, shooting, brawling, noticing, athletics, command, threats]
    life: [noticing, threats]
    en: [constable, policeman, policewoman, police, cop, sheriff, deputy, gendarme, lawman,
         patrolman, vigilante, bounty, bounty hunter|huntress, beadle, reeve, manhunter]
    ru: [констебль, полицейский, полиция, коп, шериф, жандарм, пристав, милиционер, милиционерша,
         участковый, городовой, патрульный, охотник|охотница за голова, околоточный, урядник,
         исправник]
  hunter:
    key: wisdom
    best: wilds
    covers: [shooting, hafts, blades, wilds, sneaking, noticing, animals]
    life: [wilds, shooting]
    en: [hunter, huntress, huntsman, trapper, poacher, tracker, gamekeeper, fowler, stalker, hunt,
         hunting, snare, rat catcher, mole catcher, catcher, furrier, harpooner, big game hunter,
         deerstalker, ratter, molecatcher, birdcatcher, wolfer, sealer, beater, ferreter,
         exterminator, ratcatcher]
    ru: [охотник, охотница, зверолов, траппер, браконьер, браконьерша, следопыт, егерь, ловчий,
         птицелов, охота, охотничий, ловец, промысловик, зверобой, змеелов, гарпунёр, загонщик,
         кротолов, волчатник, соболятник, доезжачий, выжлятник, капканщик, крысолов]
  ranger:
    key: wisdom
    best: wilds
    covers: [shooting, blades, wilds, noticing, climbing, sneaking, animals]
    life: [wilds, noticing]
    en: [ranger, scout, pathfinder, guide, forester, woodsman, survivalist, frontiersman, outrider,
         camper, hiker, woodland, warden of * wood|forest, wayfinder, trailblazer, backwoodsman,
         bushman, mountain man, woodswoman, outdoorsman, caravan guide, verderer, woodward,
         bushranger, park ranger]
    ru: [рейнджер, разведчик, разведчица, скаут, проводник, проводница, лесник, лесничий,
         лесничиха, выживальщик, выживальщица, таёжник, лесной, объездчик, лесовик, пластун,
         полесовщик, лесообъездчик, следопытка]
  inquisitor:
    key: wisdom
    best: ritual
    covers: [blades, shooting, ritual, lore, noticing, threats, command]
    life: [ritual, blades]
    en: [inquisitor, witchfinder, witchhunter, exorcist, ghostbuster, demonologist, zealot, fanatic,
         avenger, purifier, witcher, witch hunter|finder, vampire hunter|slayer,
         demon hunter|slayer, monster hunter|slayer, ghost hunter, dragon slayer|hunter,
         dragonslayer, giant slayer|killer]
    ru: [инквизитор, инквизиторша, экзорцист, экзорцистка, демонолог, фанатик, фанатичка, мститель,
         мстительница, ведьмак, истребитель, истребительница,
         охотник|охотница на ведьма|нечисть|чудовище|вампир|демон|монстр|нежить|дракон,
         драконоборец, змееборец, ведьмачка, бесогон]
  explorer:
    key: constitution
    best: wilds
    covers: [shooting, blades, wilds, climbing, lore, haggling, coaxing]
    life: [wilds, lore]
    en: [explorer, adventurer, adventuress, traveller, traveler, wanderer, voyager, pioneer,
         cartographer, archaeologist, tourist, nomad, treasure, wayfarer, treasure hunter|seeker,
         fortune hunter, relic hunter, mapmaker, map maker, surveyor, globetrotter, rover,
         castaway, exile, refugee, caravaneer, pathseeker, seeker, prospectress]
    ru: [путешественник, путешественница, авантюрист, авантюристка, странник, странница,
         первопроходец, картограф, археолог, турист, туристка, кочевник, кочевница, кладоискатель,
         сталкер, искатель|искательница приключение|сокровище|клад,
         охотник|охотница за сокровище|артефакт|древность, скиталец, скиталица, путник, изгнанник,
         изгнанница, землемер, землепроходец, беженец, перекати поле, топограф, геодезист]
  climber:
    key: agility
    best: climbing
    covers: [hafts, throwing, climbing, athletics, wilds, coaxing]
    en: [climber, mountaineer, alpinist, chimney, sweep, caver, spelunker, highlander, sherpa,
         rigger, roof runner]
    ru: [скалолаз, скалолазка, альпинист, альпинистка, верхолаз, спелеолог, горец, горянка, шерп,
         высотник, руфер, паркурщик]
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
         bellhop, page, carrier, letter carrier, dispatch rider, postmaster, postmistress, linkboy,
         postrider, newsboy]
    ru: [курьер, курьерша, гонец, посыльный, почтальон, почтальонша, вестник, вестница, доставщик,
         доставщица, скороход, паж, письмоносец, рассыльный, нарочный, фельдъегерь,
         мальчик на побегушках, вестовой]
  acrobat:
    key: agility
    best: athletics
    covers: [throwing, brawling, athletics, climbing, performing]
    life: [athletics, climbing]
    en: [acrobat, tumbler, gymnast, juggler, tightrope, trapeze, contortionist, stuntman,
         stuntwoman, daredevil, circus, aerialist, knife thrower, sword swallower,
         fire eater|breather|dancer, tightrope walker, rope dancer|walker, stilt walker,
         trapeze artist, circus performer, ropewalker, rope dancer, fire eater|breather]
    ru: [акробат, акробатка, гимнаст, гимнастка, жонглёр, жонглёрша, канатоходец, каскадёр,
         каскадёрша, циркач, циркачка, цирковой, эквилибрист, сорвиголова,
         метатель|метательница нож, шпагоглотатель, глотатель шпага|огонь, канатоходка, трюкач,
         факир, эквилибристка]
  dancer:
    key: agility
    best: performing
    covers: [brawling, blades, athletics, sneaking, performing, coaxing]
    life: [performing, athletics]
    en: [dancer, ballerina, ballet, choreographer, showgirl, cheerleader, breakdancer, dervish,
         dance, dancing, tango, graceful]
    ru: [танцор, танцовщик, танцовщица, балерина, балет, хореограф, плясун, плясунья, дервиш, танец,
         танцевать, грациозный]
  smith:
    key: strength
    best: making
    covers: [hafts, blades, making, might, locks, haggling]
    life: [making, might]
    en: [smith, blacksmith, armourer, armorer, weaponsmith, swordsmith, gunsmith, farrier,
         metalworker, welder, forge, anvil, hammer, sledgehammer, bell founder|maker|caster,
         founder, bellfounder, bladesmith, coppersmith, tinsmith, ironmonger, smelter, foundryman,
         nailer, cutler, knife grinder, brazier, pewterer, tinman, ironworker, steelworker,
         grinder, spurrier, wiredrawer]
    ru: [кузнец, кузнечиха, коваль, оружейник, оружейница, бронник, молотобоец, литейщик, сталевар,
         сварщик, сварщица, кузница, молот, кувалда, литейщица, медник, жестянщик, лудильщик,
         плавильщик, точильщик, колокольных дел мастер, кузнечных дел мастер, колокольщик,
         гвоздарь, горновой, котельщик]
  builder:
    key: strength
    best: making
    covers: [hafts, throwing, making, might, climbing, haggling, command]
    en: [builder, carpenter, mason, stonemason, bricklayer, joiner, cooper, shipwright,
         wheelwright, architect, plasterer, foreman, thatcher, boatbuilder, cartwright, woodworker,
         well digger, decorator, tiler, slater, sawyer, turner, wainwright, caulker, paver,
         brickmaker, hooper, scaffolder, housepainter]
    ru: [строитель, строительница, плотник, каменщик, каменщица, столяр, бондарь, корабел,
         архитектор, зодчий, штукатур, прораб, печник, колесник, тележник, маляр, мостостроитель,
         мастеровой, бочар, каретник, конопатчик, камнетёс, пильщик, кирпичник, мостовщик,
         плиточник]
  tailor:
    key: agility
    best: making
    covers: [blades, making, noticing, haggling, coaxing]
    en: [tailor, seamstress, dressmaker, weaver, cobbler, shoemaker, hatter, milliner, knitter,
         embroiderer, spinner, tanner, needle, dyer, lacemaker, sailmaker, leatherworker, saddler,
         costumier, glover, couturier, net mender, carder, currier, cordwainer, embroideress,
         upholsterer, hosier, netmaker, needlewoman]
    ru: [портной, портниха, швея, ткач, ткачиха, сапожник, сапожница, башмачник, шляпник, шляпница,
         модистка, вязальщица, вышивальщица, пряха, кожевник, красильщик, красильщица, кружевница,
         шорник, закройщик, белошвейка, костюмер, обувщик, прядильщица, валяльщик, кожемяка,
         дубильщик, седельник, перчаточник, закройщица, золотошвейка, скорняк]
  jeweller:
    key: agility
    best: making
    covers: [blades, throwing, making, locks, noticing, haggling]
    en: [jeweller, jeweler, goldsmith, silversmith, watchmaker, clockmaker, gemcutter, appraiser,
         optician, clock maker, gem cutter, lens grinder, lapidary, horologist, minter, assayer,
         enameller, gilder]
    ru: [ювелир, ювелирша, часовщик, часовщица, огранщик, огранщица, оценщик, оценщица,
         часовых|золотых дел мастер, камнерез, оптик, златокузнец, золотых дел мастер, позолотчик,
         пробирщик]
  mechanic:
    key: intellect
    best: making
    covers: [hafts, shooting, making, locks, lore, haggling]
    en: [mechanic, engineer, inventor, tinker, tinkerer, technician, machinist, electrician,
         plumber, repairman, handyman, gadgeteer, artificer, roboticist, gearhead, grease monkey,
         millwright, gadgetmaker, clockworker, fixer, stoker, trapmaker, siege engineer, millhand,
         lineman]
    ru: [механик, инженер, изобретатель, изобретательница, техник, электрик, сантехник,
         водопроводчик, слесарь, токарь, монтёр, ремонтник, конструктор, самоделкин, робототехник,
         кочегар, механикус, наладчик, моторист, автомеханик, истопник, механичка, фрезеровщик]
  miner:
    key: constitution
    best: might
    covers: [hafts, throwing, might, climbing, noticing, haggling]
    en: [miner, digger, prospector, quarryman, collier, driller, geologist, tunneller, pickaxe,
         stonecutter, gold panner, salt miner, well sinker, excavator, charcoal burner,
         peat cutter, quarrywoman, quarrier, pitman, hewer, stonebreaker, ditcher, panner, salter]
    ru: [шахтёр, шахтёрка, рудокоп, горняк, старатель, старательница, землекоп, бурильщик, геолог,
         кирка, каменотёс, золотоискатель, угольщик, углежог, рудознатец, солевар, проходчик,
         колодезник, каменолом, углекоп]
  labourer:
    key: strength
    best: might
    covers: [hafts, brawling, might, athletics, making, haggling, threats]
    en: [labourer, laborer, porter, docker, stevedore, longshoreman, hauler, mover, worker,
         lumberjack, woodcutter, logger, navvy, slave, dockhand, dockworker, dock worker|hand,
         galley slave, roustabout, drudge, woodchopper, ditch digger, hod carrier, drayman,
         water carrier, coalman, hodman, dustman, nightman, gong farmer]
    ru: [грузчик, грузчица, носильщик, носильщица, докер, бурлак, рабочий, работница, работяга,
         лесоруб, дровосек, водонос, раб, рабыня, батрак, батрачка, чернорабочий, разнорабочий,
         подёнщик, галерник, крючник, амбал, смолокур, водовоз, подёнщица]
  farmer:
    key: constitution
    best: animals
    covers: [hafts, brawling, wilds, might, cooking, animals, haggling]
    life: [animals, might]
    en: [farmer, peasant, ploughman, serf, villager, yokel, bumpkin, miller, reaper, farmhand,
         milkmaid, rustic, pitchfork, farm boy|girl|hand|wife, farmboy, crofter, homesteader,
         dairymaid, plowman, sharecropper, harvester, smallholder, countryman, cottar, yeoman,
         farmwife, ploughboy, thresher, mower, dairyman]
    ru: [фермер, фермерша, крестьянин, крестьянка, пахарь, крепостной, селянин, селянка,
         деревенщина, мельник, мельничиха, доярка, колхозник, колхозница, хлебороб, хуторянин,
         хуторянка, земледелец, жнец, косарь, скотница, скотник, птичница, молочница, землепашец,
         жница]
  gardener:
    key: wisdom
    best: wilds
    covers: [hafts, blades, wilds, making, healing, coaxing, haggling]
    en: [gardener, florist, botanist, groundskeeper, horticulturist, mushroom, orchard, flower,
         garden, vinedresser, herb gatherer, arborist, winegrower, picker, grower, orchardist,
         hedger, nurseryman]
    ru: [садовник, садовница, садовод, флорист, цветочница, ботаник, огородник, огородница, дачник,
         дачница, агроном, собиратель|собирательница трава|гриб|ягода, виноградарь, цветовод]
  herder:
    key: wisdom
    best: animals
    covers: [hafts, throwing, wilds, healing, noticing, animals, command]
    en: [herder, shepherd, shepherdess, goatherd, swineherd, herdsman, drover, tamer, falconer,
         zookeeper, beastmaster, handler, whisperer, veterinarian, vet, beast master, lion tamer,
         snake charmer, dog trainer|handler|breeder, animal trainer|handler,
         horse trainer|breeder|breaker, kennel master, houndmaster, cowherd, goose girl, muleteer,
         mule driver, wrangler, breeder, trainer, ostler, camel driver, pigeon fancier, cat lady,
         gooseherd, shearer, cameleer, mahout, kennelman, houndsman, bearward, bear leader,
         dog handler, herdswoman, dog walker]
    ru: [пастух, пастушка, свинопас, свинарка, чабан, оленевод, погонщик, укротитель,
         укротительница, дрессировщик, дрессировщица, сокольник, псарь, ветеринар, кошатница,
         заклинатель|заклинательница змея|зверь|лошадь, сокольничий, коневод, табунщик, кинолог,
         голубятник, зверовод, козопас, коновал, собачник,
         повелитель|повелительница зверь|волк|крыса, поводырь, медвежий вожак, овчар, гуртовщик,
         подпасок, стригаль, выгульщик]
  rider:
    key: agility
    best: animals
    covers: [blades, shooting, throwing, athletics, wilds, animals, command]
    life: [animals, athletics]
    en: [rider, horseman, horsewoman, cowboy, cowgirl, jockey, groom, stablehand, hussar, cossack,
         dragoon, cavalryman, lancer, rancher, stable boy|girl|hand, stableboy, horse archer,
         equestrian, gaucho, charioteer, hostler, stable boy|girl, postilion, equerry,
         horse breaker]
    ru: [всадник, всадница, наездник, наездница, ковбой, жокей, конюх, гусар, казак, казачка,
         драгун, кавалерист, улан, джигит, конник, кирасир, берейтор, колесничий, конюший,
         стремянный, форейтор, объездчица]
  cook:
    key: agility
    best: cooking
    covers: [blades, hafts, cooking, noticing, haggling, coaxing, command]
    en: [brewer, cook, chef, baker, pastry, confectioner, chocolatier, caterer, gourmet, kitchen,
         scullion, cheesemaker, cake, pie, soup, pizza, ship's cook, piemaker, pie maker|seller,
         patissier, pastrycook, candymaker, dishwasher, tea master,
         noodle seller, brewster, maltster, pieman, saucier, shucker, pickler]
    ru: [пивовар, повар, повариха, кухарка, кок, кулинар, пекарь, кондитер, кондитерша, булочник,
         булочница, стряпуха, поварёнок, гурман, сыровар, пирожник, кухня, кашевар, шеф повар,
         пирожница, хлебопёк, пряничник, дегустатор, блинопёк, шоколатье, коптильщик, посудомойка,
         калачник, медовар, винокур, квасник, засольщик]
  butcher:
    key: strength
    best: blades
    covers: [blades, hafts, cooking, might, haggling, threats]
    life: [cooking, blades]
    en: [butcher, slaughterer, slaughterman, skinner, knacker, fishmonger, sausage, cleaver, meat,
         taxidermist, carver, poulterer, flenser, renderer]
    ru: [мясник, мясничиха, забойщик, живодёр, свежевальщик, колбасник, колбасница, тесак, мясо,
         таксидермист, скотобой, раздельщик]
  innkeeper:
    key: charisma
    best: coaxing
    covers: [hafts, brawling, throwing, cooking, noticing, coaxing, haggling]
    life: [coaxing, cooking]
    en: [innkeeper, barkeep, bartender, barman, barmaid, publican, landlord, landlady, waiter,
         waitress, barista, hostess, tavern, sommelier, tavern keeper|wench|maid, inn keeper,
         bar keeper, barkeeper, taverner, alewife, vintner, winemaker, hotelier,
         serving girl|wench, tapster, madam, hosteller, potboy, alehouse keeper, bathhouse keeper]
    ru: [трактирщик, трактирщица, корчмарь, корчмарка, кабатчик, бармен, барменша, винодел,
         официант, официантка, бариста, буфетчица, хозяйка, трактир, сомелье,
         хозяин|хозяйка трактир|таверна|корчма|кабак|постоялый, кабатчица, шинкарь, шинкарка,
         половой, подавальщица, разносчица, виночерпий, чайханщик, тамада, целовальник, буфетчик,
         банщица]
  servant:
    key: constitution
    best: noticing
    covers: [hafts, throwing, noticing, cooking, sneaking, coaxing, lying]
    en: [servant, butler, maid, valet, footman, housekeeper, janitor, cleaner, laundress,
         washerwoman, steward, lackey, housewife, concierge, housemaid, chambermaid, handmaiden,
         manservant, majordomo, caretaker, scullery maid, lady's maid, cupbearer, street sweeper,
         sweeper, attendant, retainer, lady in waiting, custodian, handmaid, charwoman,
         maidservant, bootblack, nursemaid, wet nurse, shoeshiner, boot polisher, window washer]
    ru: [слуга, служанка, дворецкий, горничная, камердинер, лакей, экономка, дворник, дворничиха,
         уборщик, уборщица, прачка, домохозяйка, ключница, завхоз, прислуга, камеристка, денщик,
         управляющий, мажордом, посыльная, поломойка, банщик, золотарь, холоп, судомойка, холопка,
         челядинец, швейцар, кормилица, чистильщик, чистильщица, мойщик, мойщица]
  herbalist:
    key: wisdom
    best: healing
    covers: [blades, throwing, healing, wilds, cooking, coaxing, haggling]
    life: [healing, wilds]
    en: [herbalist, healer, apothecary, pharmacist, midwife, bonesetter, homeopath, wisewoman,
         herb, herbal, remedy, heal, wise woman, hedge doctor, faith healer, medicine man|woman,
         herb wife, leech, curer, masseur, herbwife, herbwoman, druggist, leech gatherer|collector,
         cunning woman|man]
    ru: [травник, травница, знахарь, знахарка, целитель, целительница, аптекарь, аптекарша,
         фармацевт, повитуха, костоправ, трава, лечить, травовед, акушерка, массажист,
         повивальный бабка, костоправка, зелейник, провизор, шептунья]
  doctor:
    key: intellect
    best: healing
    covers: [blades, healing, lore, noticing, coaxing, command]
    life: [healing, lore]
    en: [doctor, physician, surgeon, medic, nurse, paramedic, dentist, orderly, sawbones,
         anatomist, pathologist, medical, plague doctor, barber surgeon, field medic|surgeon,
         chirurgeon, tooth puller, physic, bloodletter, oculist, toothdrawer, stretcher bearer,
         corpsman]
    ru: [врач, врачиха, доктор, лекарь, лекарка, хирург, медик, медсестра, медбрат, фельдшер,
         фельдшерица, санитар, санитарка, стоматолог, дантист, зубодёр, врачеватель,
         врачевательница, эскулап, сиделка, сестра милосердие, патологоанатом, терапевт, военврач,
         прозектор, подлекарь]
  alchemist:
    key: intellect
    best: making
    covers: [throwing, blades, making, lore, healing, cooking, haggling, lying]
    life: [making, lore]
    en: [alchemist, chemist, poisoner, perfumer, distiller, toxicologist, potion, elixir, poison,
         acid, alchemy, alchemical, potion maker|brewer|seller|master, powder maker, transmuter]
    ru: [алхимик, алхимичка, химик, химичка, отравитель, отравительница, парфюмер, зельевар,
         токсиколог, зелье, эликсир, яд, алхимия, зельеварка, ядовар, мастер|мастерица зелье|яд]
  sailor:
    key: constitution
    best: athletics
    covers: [blades, brawling, athletics, climbing, wilds, making, haggling, performing]
    life: [athletics, climbing]
    en: [sailor, seaman, mariner, seafarer, deckhand, boatswain, bosun, skipper, helmsman,
         midshipman, submariner, sea, ship, sea dog|captain|wolf, old salt,
         cabin boy|girl, first mate, ship's captain, shipmate, sailing master, coxswain,
         harbour pilot, airship captain, topman, steersman, shipmaster]
    ru: [моряк, морячка, матрос, мореход, мореплаватель, юнга, боцман, шкипер, рулевой,
         мичман, подводник, морской, корабль, морской волк, капитан корабль|судно|шхуна,
         старпом, кормчий, корабельщик, шкиперша, марсовой]
  pirate:
    key: agility
    best: blades
    covers: [blades, shooting, brawling, climbing, thieving, athletics, threats, command]
    life: [blades, climbing]
    en: [pirate, buccaneer, corsair, privateer, freebooter, filibuster, wrecker, mutineer, cutlass,
         plunderer, hijacker]
    ru: [пират, пиратка, корсар, буканьер, капер, флибустьер, ушкуйник, пиратский, абордажник]
  ferryman:
    key: constitution
    best: wilds
    covers: [hafts, throwing, wilds, athletics, might, haggling, coaxing]
    life: [athletics, wilds]
    en: [ferryman, ferrywoman, boatman, bargeman, gondolier, rower, oarsman, raftsman, fisherman,
         fisherwoman, fisher, angler, whaler, river, fishwife, eel catcher|fisher, bargee,
         lighterman, crabber, riverman, boatwoman, beachcomber, raftswoman, rafter, log driver,
         waterman, eeler, oysterman, trawlerman, shrimper]
    ru: [паромщик, паромщица, лодочник, лодочница, перевозчик, перевозчица, гондольер, гребец,
         плотогон, рыбак, рыбачка, рыболов, китобой, речной, плотовщик, сплавщик, бакенщик,
         удильщик, помор, краболов, речник]
  driver:
    key: agility
    best: noticing
    covers: [hafts, brawling, noticing, making, wilds, haggling, coaxing]
    en: [driver, trucker, cabbie, taxi, chauffeur, coachman, carter, teamster, racer, motorist,
         wagoner, conductor, waggoner, cabman, coachwoman, engine driver]
    ru: [водитель, водительница, шофёр, дальнобойщик, дальнобойщица, таксист, таксистка, кучер,
         извозчик, ямщик, гонщик, гонщица, машинист, тракторист, кондуктор, возчик, возница,
         обозник, чумак, каюр, вагоновожатый]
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
    life: [spells, lore]
    en: [wizard, illusionist, mage, magus, archmage, sorcerer, sorceress, enchanter, enchantress, spellcaster,
         magician, magic, magical, arcane, spell, wand, hedge wizard|mage, warmage, spellblade,
         spellsword, spellslinger, thaumaturge, arcanist, runecaster, runesmith, evoker, magister,
         caster, spellweaver, chronomancer, conjuror, magic user, wonderworker]
    ru: [волшебник, иллюзионист, иллюзионистка, волшебница, маг, магичка, архимаг, чародей, чародейка, заклинатель,
         заклинательница, кудесник, кудесница, магия, магический, волшебный, заклинание, чаровник,
         чаровница, магистр, рунолог, чудотворец, хрономант, магиня]
  elementalist:
    key: charisma
    best: spells
    covers: [spells, throwing, ritual, might, lore, threats, performing]
    en: [elementalist, pyromancer, cryomancer, geomancer, hydromancer, stormcaller, firestarter,
         battlemage, elemental, fireball, lightning, genie, djinn, storm caller|singer|bringer,
         fire starter, firebender, waterbender, aeromancer, weatherworker, wind caller, frostcaller,
         flamecaller, stormbringer, firecaller,
         storm|fire|wind|frost|flame|lightning|rain calling|wielding|singing|bending|slinging]
    ru: [стихийник, стихийница, пиромант, пиромантка, криомант, геомант, громовержец, элементаль,
         стихия, молния, джинн, ифрит, огневик, огневица, гидромант, аэромант, буревестник,
         погодник, повелитель|повелительница огонь|пламя|буря|ветер|лёд|молния|вода|стихия|гроза,
         заклинатель|заклинательница огонь|пламя|буря|ветер|дождь|молния]
  witch:
    key: wisdom
    best: spells
    covers: [spells, hafts, ritual, healing, cooking, wilds, threats, coaxing, animals]
    life: [spells, ritual]
    en: [witch, hag, crone, hexer, coven, hex, curse, witchcraft, witchy, voodoo, cauldron, bewitch]
    ru: [ведьма, ведун, ведунья, колдун, колдунья, ворожея, яга, карга, ведьмин, ведьмовской,
         колдовство, порча, сглаз, вуду]
  necromancer:
    key: intellect
    best: spells
    covers: [spells, blades, ritual, lore, threats, command, lying]
    life: [spells, ritual]
    en: [necromancer, warlock, lich, summoner, diabolist, occultist, cultist, necromancy, occult,
         eldritch, hellcaller, bonecaller, deathspeaker, gravecaller, reanimator]
    ru: [некромант, некромантка, чернокнижник, чернокнижница, лич, призыватель, призывательница,
         оккультист, оккультистка, культист, культистка, некромантия, кощей,
         повелитель|повелительница мёртвый|мертвец|кость|нежить]
  shaman:
    key: wisdom
    best: ritual
    covers: [spells, hafts, ritual, wilds, healing, animals, coaxing]
    life: [ritual, wilds, animals]
    en: [shaman, shamaness, druid, druidess, animist, rainmaker, totem, dryad, treant, shapeshifter,
         skinchanger, leshy, witch doctor, spirit talker|speaker|walker, shape shifter|changer,
         skin changer|walker, skinwalker, archdruid]
    ru: [шаман, шаманка, друид, друидка, друидесса, волхв, тотем, дриада, энт, леший, лешачиха,
         кикимора, перевёртыш, метаморф, духовидец, берендей]
  seer:
    key: wisdom
    best: noticing
    covers: [throwing, hafts, noticing, ritual, lore, coaxing, lying, performing]
    life: [ritual, noticing]
    en: [seer, seeress, oracle, prophet, prophetess, fortune, fortuneteller, soothsayer, diviner,
         astrologer, clairvoyant, medium, palmist, tarot, mystic, fortune teller, tarot reader,
         palm reader, stargazer, augur, dowser, spiritualist, dream reader, sibyl, ghost whisperer,
         haruspex]
    ru: [провидец, провидица, оракул, пророк, пророчица, гадатель, гадалка, прорицатель,
         прорицательница, астролог, ясновидящий, ясновидящая, медиум, хиромант, мистик, звездочёт,
         вещунья, вещун, лозоходец, спирит, толкователь сон, ясновидец, предсказатель,
         предсказательница, хиромантка, толкователь|толковательница сон]
  psychic:
    key: wisdom
    best: spells
    covers: [spells, guarding, noticing, ritual, coaxing, command, lying]
    life: [noticing]
    en: [psychic, telepath, psion, psionic, telekinetic, empath, mindreader, esper, dreamwalker,
         telepathic, mind reader, mentalist, mesmerist, dreamweaver]
    ru: [экстрасенс, телепат, телепатка, псионик, телекинетик, телекинез, эмпат, эмпатка, сноходец,
         телепатия, чтец мысль, менталист, мозголом]
  priest:
    key: wisdom
    best: ritual
    covers: [hafts, guarding, ritual, healing, lore, coaxing, command]
    life: [ritual, healing]
    en: [priest, priestess, cleric, preacher, bishop, chaplain, pastor, vicar, abbot, abbess,
         missionary, acolyte, deacon, rabbi, imam, holy, curate, parson, cardinal, evangelist,
         saint, prior, prioress, televangelist, pardoner, theologian, altar boy, high priest,
         deaconess, verger, sacristan, almoner]
    ru: [жрец, жрица, священник, священница, клирик, проповедник, проповедница, епископ, капеллан,
         пастор, поп, аббат, аббатиса, миссионер, дьякон, раввин, имам, святой, дьячок, пономарь,
         расстрига, игумен, игуменья, настоятель, настоятельница, богослов, попадья,
         служитель|служительница культ|храм|бог|богиня, мулла, псаломщик, протопоп, ксёндз,
         алтарник]
  monk:
    key: wisdom
    best: brawling
    covers: [brawling, hafts, guarding, athletics, ritual, lore, coaxing]
    life: [ritual, lore]
    en: [monk, nun, friar, hermit, ascetic, pilgrim, yogi, sensei, guru, shaolin, karate, martial,
         recluse, zen, anchorite, anchoress, beguine, postulant, palmer]
    ru: [монах, монахиня, монашка, инок, инокиня, послушник, послушница, отшельник, отшельница,
         аскет, паломник, паломница, йог, сэнсэй, гуру, каратист, каратистка, схимник, черница,
         келарь, богомолец, богомолка, затворник]
  gravedigger:
    key: constitution
    best: ritual
    covers: [hafts, guarding, ritual, might, noticing, threats, coaxing]
    life: [ritual, might]
    en: [gravedigger, undertaker, mortician, embalmer, sexton, graverobber, cemetery, graveyard,
         funeral, coffin, tomb, grave digger, body snatcher, resurrectionist, crypt keeper,
         corpse collector, pallbearer, coffin maker, corpse carrier|collector]
    ru: [могильщик, могильщица, гробовщик, гробовщица, бальзамировщик, гробокопатель, кладбище,
         кладбищенский, похоронный, гроб, кладбищенский сторож, смотритель|смотрительница кладбище,
         похоронщик, труповоз]
  scholar:
    key: intellect
    best: lore
    covers: [hafts, lore, noticing, coaxing, command]
    en: [scholar, sage, professor, historian, philosopher, librarian, archivist, linguist,
         translator, antiquarian, academic, bookworm, erudite, learned, loremaster, lorekeeper,
         lore keeper|master, bookseller, polyglot, interpreter, genealogist, curator, know it all,
         pedant, antiquary, bibliophile, thinker, intellectual, egghead, grammarian, lexicographer]
    ru: [мудрец, профессор, профессорша, историк, философ, библиотекарь, библиотекарша, архивариус,
         лингвист, переводчик, переводчица, книжник, книжница, эрудит, летописец, академик,
         книгочей, книжный червь, толмач, полиглот, всезнайка, умник, умница, грамотей, букинист,
         коллекционер, хранитель|хранительница знание|библиотека|архив|книга, зануда, начётчик]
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
    life: [lore, command]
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
    en: [clerk, scribe, bureaucrat, secretary, auditor, notary, official, registrar, tax, office,
         manager, scrivener, civil servant, pen pusher, treasurer, functionary, administrator,
         census taker, tallyman, bean counter, stenographer, amanuensis, typist, proofreader,
         telegraphist, copyist]
    ru: [клерк, писарь, писец, бюрократ, бюрократка, секретарь, секретарша, ревизор, нотариус,
         чиновник, чиновница, офисный, менеджер, казначей, делопроизводитель, подьячий, дьяк,
         столоначальник, канцелярист, канцелярский крыса, кладовщик, письмоводитель, конторщик,
         стенографистка, корректор, телеграфист, переписчик, переписчица]
  lawyer:
    key: intellect
    best: haggling
    covers: [guarding, hafts, lore, noticing, haggling, lying, threats]
    life: [lore, haggling]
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
    life: [haggling, coaxing]
    en: [merchant, trader, peddler, pedlar, shopkeeper, salesman, saleswoman, vendor, dealer,
         grocer, banker, moneylender, pawnbroker, broker, tycoon, miser, horse trader|dealer,
         stallholder, hawker, haggler, auctioneer, usurer, money changer|lender, moneychanger,
         costermonger, seller, businessman, businesswoman, entrepreneur, shopkeep,
         market trader|woman, tradesman, bargainer, barterer, huckstress, financier, speculator,
         skinflint, rag and bone man, chapman, mercer, haberdasher, sutler, shopgirl, tradeswoman,
         horse dealer|trader, draper]
    ru: [купец, купчиха, торговец, торговка, коробейник, лавочник, лавочница, продавец, продавщица,
         делец, банкир, ростовщик, ростовщица, меняла, бизнесмен, скряга, барышник, торгаш,
         маркитант, маркитантка, офеня, лоточник, лоточница, перекупщик, перекупщица, аукционист,
         коммерсант, коммивояжёр, зазывала, скупердяй, негоциант, прасол, процентщица, бакалейщик,
         маклер, разносчик, сбитенщик, приказчик]
  noble:
    key: charisma
    best: command
    covers: [blades, shooting, lore, noticing, command, coaxing, threats]
    life: [command, lore]
    en: [noble, nobleman, noblewoman, aristocrat, lord, lady, king, queen, prince, princess, duke,
         duchess, count, countess, baron, baroness, emperor, empress, heir, heiress, heir apparent,
         lordling, princeling, marquis, marquess, viscount, earl, dowager, debutante, patrician,
         sultan, monarch, snob, blueblood, gentlewoman, gentleman, scion, tyrant]
    ru: [дворянин, дворянка, аристократ, аристократка, лорд, леди, король, королева, принц,
         принцесса, герцог, герцогиня, граф, графиня, барон, баронесса, царь, царица, царевич,
         царевна, князь, княгиня, княжна, боярин, боярыня, император, императрица, барин, барыня,
         барышня, помещик, помещица, княжич, маркиз, маркиза, виконт, вельможа, султан, шляхтич,
         сноб, джентльмен, мажор]
  diplomat:
    key: charisma
    best: coaxing
    covers: [blades, guarding, lore, noticing, coaxing, haggling, lying]
    life: [coaxing, haggling]
    en: [diplomat, ambassador, envoy, courtier, politician, senator, mayor, negotiator, chancellor,
         vizier, minister, adviser, advisor, consul, emissary, spokesman, go between, ambassadress,
         statesman, councillor, alderman, burgomaster, headman, lobbyist]
    ru: [дипломат, дипломатка, посол, посланник, посланница, придворный, фрейлина, политик, сенатор,
         мэр, депутат, переговорщик, канцлер, визирь, министр, советник, советница, парламентёр,
         эмиссар, староста, бургомистр, царедворец, переговорщица]
  rebel:
    key: charisma
    best: command
    covers: [throwing, shooting, hafts, sneaking, making, command, coaxing, threats]
    en: [rebel, revolutionary, agitator, activist, anarchist, partisan, guerrilla, demagogue,
         orator, firebrand, dissident, insurgent, herald, town crier, crier, rabble rouser,
         freedom fighter, speechmaker, troublemaker, instigator, union organiser, propagandist,
         heretic]
    ru: [бунтарь, бунтарка, мятежник, мятежница, революционер, революционерка, агитатор, активист,
         активистка, анархист, анархистка, партизан, партизанка, оратор, повстанец, глашатай,
         смутьян, смутьянка, подстрекатель, заводила, трибун, бунтовщик, бунтовщица, еретик,
         еретичка, горлопан]
  bard:
    key: charisma
    best: performing
    covers: [blades, hafts, lore, noticing, performing, coaxing, lying]
    life: [performing, coaxing]
    en: [bard, minstrel, troubadour, singer, musician, fiddler, piper, drummer, guitarist,
         violinist, skald, busker, rapper, rocker, diva, lute, harper, harpist, lutenist, flautist,
         balladeer, songstress, chanteuse, crooner, organ grinder, accordionist, composer,
         entertainer, performer, songwriter, trumpeter, chorister, rock star, pianist, jongleur,
         opera singer, organist, bugler]
    ru: [бард, менестрель, трубадур, певец, певица, музыкант, музыкантша, скрипач, скрипачка,
         барабанщик, барабанщица, гитарист, гитаристка, скальд, гусляр, рокер, гармонист, баянист,
         лютнист, лютнистка, флейтист, флейтистка, арфистка, шарманщик, трубач, запевала, певунья,
         певичка, композитор, частушечник, балалаечник, кобзарь, акын, пианист, дудочник, лирник,
         певчий, горнист, песенник]
  actor:
    key: charisma
    best: performing
    covers: [blades, throwing, making, sneaking, performing, lying, coaxing]
    life: [performing, lying]
    en: [actor, actress, thespian, tragedian, impersonator, mimic, puppeteer, ventriloquist,
         showman, celebrity, understudy, theatre, theater, conjurer, stage magician, ringmaster,
         mummer, drama queen, impresario, barker, quick change artist, prima donna, leading lady,
         stagehand, prompter]
    ru: [актёр, актриса, артист, артистка, лицедей, лицедейка, трагик, кукольник, кукловод,
         чревовещатель, шоумен, знаменитость, режиссёр, фокусник, фокусница, комедиант,
         комедиантка, конферансье, примадонна, пародист, антрепренёр, балаганщик, петрушечник,
         суфлёр]
  jester:
    key: charisma
    best: performing
    covers: [throwing, hafts, athletics, thieving, performing, lying]
    en: [jester, clown, fool, buffoon, comedian, joker, harlequin, mime, prankster, comic, wit,
         funny, class clown, wag, jokester, wisecracker, funnyman, life of the party,
         life and soul, merrymaker, heckler, idiot, simpleton, halfwit]
    ru: [шут, шутиха, клоун, клоунесса, скоморох, паяц, комик, арлекин, мим, шутник, шутница,
         остряк, юморист, весельчак, хохотушка, душа компания, затейник, затейница, насмешник,
         насмешница, зубоскал, хохмач, потешник, приколист, дурачок, дурочка, дурак, балагур]
  artist:
    key: wisdom
    best: making
    covers: [blades, throwing, making, noticing, performing, coaxing]
    en: [artist, painter, sculptor, potter, illustrator, calligrapher, photographer, designer,
         tattooist, stylist, portraitist, icon painter, muralist, ceramicist, illuminator,
         wigmaker, limner, iconographer, mosaicist, draughtsman, etcher]
    ru: [художник, художница, живописец, скульптор, гончар, иллюстратор, каллиграф, фотограф,
         дизайнер, татуировщик, стилист, иконописец, богомаз, портретист, рисовальщик, ваятель,
         горшечник, чертёжник]
  writer:
    key: intellect
    best: performing
    covers: [throwing, blades, lore, noticing, performing, lying, coaxing]
    life: [performing, lore]
    en: [writer, poet, poetess, novelist, author, playwright, storyteller, chronicler, critic,
         editor, scribbler, rhymer, story teller, raconteur, tale teller|spinner, yarn spinner,
         pamphleteer, biographer, diarist, satirist, wordsmith, taleteller, fabulist, folklorist,
         story collector]
    ru: [писатель, писательница, поэт, поэтесса, романист, драматург, сказитель, сказительница,
         сказочник, сказочница, рассказчик, критик, редактор, графоман, рассказчица, баюн, баечник,
         стихоплёт, рифмоплёт, сочинитель, сочинительница, баснописец,
         собиратель|собирательница сказка|песня|история]
  gossip:
    key: charisma
    best: noticing
    covers: [throwing, brawling, noticing, sneaking, lore, coaxing, lying, threats]
    life: [noticing, coaxing]
    en: [gossip, busybody, rumourmonger, tattletale, chatterbox, matchmaker, socialite, journalist,
         reporter, blogger, influencer, paparazzo, neighbour, neighbor, nosy, rumour monger|mill,
         rumormonger, gossipmonger, scandalmonger, blabbermouth, windbag, information broker,
         muckraker, newsmonger, nosy parker, meddler, networker]
    ru: [сплетник, сплетница, болтун, болтунья, ябеда, сваха, кумушка, журналист, журналистка,
         репортёр, блогер, блогерша, папарацци, сосед, соседка, трепло, пустомеля, тараторка,
         трещотка, сводня, сводница, собиратель|собирательница слух|сплетня, язык без кость,
         светский лев|львица, пустослов]
  charmer:
    key: charisma
    best: coaxing
    covers: [blades, throwing, noticing, thieving, coaxing, lying, performing]
    en: [charmer, seducer, seductress, temptress, courtesan, flirt, heartbreaker, rake, dandy,
         lover, gigolo, beauty, charming, handsome, beautiful, ladies man, lady's man, casanova,
         womaniser, womanizer, femme fatale, coquette, belle, darling, sweetheart, playboy,
         libertine, romantic, heartthrob, lothario, fop, gallant, ladykiller, lady killer,
         enchanting, flirtatious, seductive, gold digger, suitor, sweet talker]
    ru: [соблазнитель, соблазнительница, обольститель, обольстительница, куртизанка, кокетка,
         сердцеед, сердцеедка, ловелас, повеса, щёголь, красавец, красавица, обаятельный,
         очаровательный, бабник, донжуан, дамский угодник, роковой женщина|красотка, любимец,
         любимица, любимчик, очаровашка, обаяшка, франт, красотка, ухажёр, волокита, вертихвостка,
         гейша, кокотка, романтик, альфонс]
  counsellor:
    key: wisdom
    best: coaxing
    covers: [guarding, noticing, healing, coaxing, haggling]
    en: [counsellor, counselor, psychologist, psychiatrist, therapist, confidant, confessor,
         mediator, peacemaker, hypnotist, listener, kindly, gentle, agony aunt, shoulder to cry on,
         good listener, peacekeeper, confidante, comforter, empathic, friendly, sympathetic, helper,
         philanthropist, pacifist, samaritan]
    ru: [психолог, психологиня, психиатр, психотерапевт, наперсник, наперсница, исповедник,
         посредник, посредница, миротворец, гипнотизёр, добряк, добрый, утешитель, утешительница,
         жилетка, добрячка, слушатель, примиритель, пацифист, рубаха парень, свой парень,
         дружелюбный]
  grandmother:
    key: wisdom
    best: coaxing
    covers: [hafts, throwing, cooking, healing, noticing, making, coaxing, command, threats]
    en: [grandmother, grandma, granny, grandfather, grandpa, grandad, mother, father, aunt, auntie,
         uncle, nanny, babysitter, pensioner, matriarch, elder, mother hen, matron, patriarch,
         old timer, mother in law, godmother, housemother, den mother]
    ru: [бабушка, бабуля, бабка, дедушка, дед, старушка, старуха, старик, мать, мама, отец,
         тётушка, дядюшка, тёща, свекровь, няня, пенсионер, пенсионерка, матрона, наседка, нянюшка,
         кума, аксакал]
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
    life: [drinking]
    en: [drunkard, drunk, drunken, drinker, boozer, sot, tippler, alcoholic, reveller, reveler,
         carouser, glutton, tipsy, barfly, wino, lush, drinking buddy|companion, party animal,
         toper, boon companion]
    ru: [пьяница, пьянчуга, пьяный, выпивоха, пропойца, алкоголик, алкоголичка, алкаш, забулдыга,
         кутила, гуляка, обжора, собутыльник, бражник, завсегдатай, запойный]
  beggar:
    key: constitution
    best: coaxing
    covers: [hafts, throwing, sneaking, thieving, noticing, wilds, coaxing, lying, haggling]
    life: [coaxing, sneaking]
    en: [beggar, tramp, vagrant, vagabond, hobo, drifter, pauper, scavenger, ragpicker, homeless,
         outcast, freeloader, street urchin|rat, mudlark, rag picker, panhandler, sponger, moocher,
         cadger, scrounger, gutter rat, waif, bone picker, gleaner, tosher]
    ru: [нищий, нищенка, попрошайка, бродяга, бродяжка, бомж, оборванец, оборванка, старьёвщик,
         старьёвщица, мусорщик, бездомный, изгой, побирушка, христарадник, босяк, голодранец,
         тряпичник, юродивый, юродивая, прихлебатель, нахлебник, калика, погорелец, погорелица]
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
  dwarf:
    key: constitution
    best: might
    covers: [hafts, guarding, might, making, haggling, threats]
    en: [dwarf, dwarven]
    ru: [дворф, дварф, гном, гномиха]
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
         flatterer, charismatic, witty, silver tongue|tongued, smooth talker, fast talker,
         persuader, debater, wheedler, sycophant, toady, bootlicker, yes man, chatty, honey tongued,
         rhetorician]
    ru: [красноречивый, сладкоречивый, речистый, златоуст, краснобай, говорун, говорунья, льстец,
         льстивый, убедительный, харизматичный, остроумный, подхалим, подлиза, лизоблюд, уговорщик,
         спорщик, спорщица, ритор, разговорчивый, болтливый, говорливый]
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
         bodybuilder, brute, sturdy, tough, strong man|woman, weightlifter, musclebound,
         powerlifter, hulk, colossus]
    ru: [дюжий, сильный, могучий, мускулистый, здоровенный, огромный, силач, силачка, богатырь,
         богатырша, качок, здоровяк, верзила, крепкий, тяжелоатлет, гиревик, крепыш, исполин,
         детина]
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
         wise, clever, lookout, observer, watcher, spotter, people watcher, sharp eyed, eagle eyed,
         sceptic, skeptic, cynic]
    ru: [зоркий, наблюдательный, бдительный, внимательный, чуткий, проницательный, осторожный,
         параноик, любопытный, мудрый, умный, дозорный, наблюдатель, наблюдательница, скептик,
         циник, остроглазый, глазастый]
  fearsome:
    key: charisma
    best: threats
    covers: [brawling, hafts, might, noticing, threats, command]
    en: [fearsome, scary, menacing, grim, terrifying, dreadful, ruthless, cruel, fierce, sinister,
         stern, intimidating, grump, grouch, curmudgeon, scold, shrew, nag, martinet, loudmouth,
         glowering, gruff, grumpy, surly, intimidator, taskmaster, disciplinarian, dour]
    ru: [грозный, страшный, жуткий, мрачный, угрюмый, беспощадный, безжалостный, жестокий, лютый,
         зловещий, суровый, ворчун, ворчунья, брюзга, скандалист, скандалистка, грубиян, грубиянка,
         хам, хамка, мегера, крикун, бука, ворчливый, сварливый, самодур]
  artisan:
    key: agility
    best: making
    covers: [hafts, blades, making, noticing, haggling, coaxing]
    en: [chandler, candlemaker, basket weaver, bookbinder, printer, luthier, glassblower, glazier,
         woodcarver, wood carver, whittler, ropemaker, soapmaker, toymaker, dollmaker, craftsman,
         craftswoman, artisan, engraver, cabinetmaker, basketmaker, roper, papermaker, typesetter,
         broom maker, horner, glassworker, craftsperson]
    ru: [свечник, свечница, переплётчик, печатник, стеклодув, стекольщик, резчик, резчица,
         корзинщик, мыловар, рукодельница, игрушечник, ремесленник, ремесленница, гравёр, чеканщик,
         умелец, краснодеревщик, ложкарь, лапотник, канатчик, верёвочник, корзинщица, наборщик,
         чучельник, косторез, кукольница, зеркальщик, изготовитель, изготовительница]
  lamplighter:
    key: agility
    best: climbing
    covers: [hafts, climbing, noticing, making, coaxing]
    en: [lamplighter, lamp lighter, bell ringer, bellringer, window cleaner, chimney sweep, roofer,
         steeplejack, steeple jack]
    ru: [фонарщик, звонарь, трубочист, кровельщик]
  collector:
    key: charisma
    best: haggling
    covers: [hafts, noticing, lore, haggling, threats, command]
    life: [haggling, threats]
    en: [tax collector|gatherer|inspector, toll keeper|collector, taxman, customs officer,
         debt collector, loan shark, bailiff, exciseman, tithe collector, rent collector,
         tollkeeper]
    ru: [сборщик|сборщица налог|подать, мытарь, таможенник, таможенница, коллектор, сборщик долг,
         выбиватель долг, собиратель долг|налог|подать, откупщик, мытник, баскак,
         податной инспектор, налоговик]
  mourner:
    key: charisma
    best: performing
    covers: [hafts, ritual, noticing, performing, coaxing, lying]
    en: [mourner, keener]
    ru: [плакальщик, плакальщица]
  beekeeper:
    key: wisdom
    best: animals
    covers: [hafts, wilds, cooking, making, animals, haggling]
    life: [animals, wilds]
    en: [beekeeper, bee keeper, apiarist]
    ru: [пасечник, пасечница, пчеловод, бортник]
  forager:
    key: wisdom
    best: wilds
    covers: [blades, wilds, noticing, cooking, haggling]
    en: [forager, mushroom picker|hunter|gatherer, truffle hunter, gatherer, berry picker,
         root digger]
    ru: [грибник, грибница, ягодница, собиратель|собирательница гриб|ягода|корень, шишкарь,
         сборщик|сборщица гриб|ягода]
  lightkeeper:
    key: wisdom
    best: noticing
    covers: [hafts, noticing, making, climbing, coaxing]
    life: [noticing, making]
    en: [lighthouse keeper, lock keeper, lightkeeper, beacon keeper, signalman]
    ru: [смотритель|смотрительница маяк, маячник, сигнальщик]
  locksmith:
    key: agility
    best: locks
    covers: [hafts, locks, making, noticing, haggling]
    life: [locks, making]
    en: [locksmith, keymaker, keysmith, key cutter]
    ru: [замочник, замочных дел мастер, ключных дел мастер]
  horse-thief:
    key: agility
    best: thieving
    covers: [blades, shooting, thieving, animals, sneaking, lying, haggling]
    life: [thieving, animals]
    en: [horse thief, rustler, cattle rustler|thief, sheep stealer|thief]
    ru: [конокрад, конокрадка, скотокрад, угонщик, угонщица]
  diver:
    key: constitution
    best: athletics
    covers: [blades, athletics, noticing, wilds, haggling]
    life: [athletics, noticing]
    en: [diver, pearler, frogman, freediver, pearl|sponge fisher|fisherman, pearl diver]
    ru: [ныряльщик, ныряльщица, водолаз, дайвер, аквалангист, ловец|ловчиха жемчуг|губка,
         ныряльщик за жемчуг]
  reckoner:
    key: intellect
    best: haggling
    covers: [throwing, lore, noticing, haggling, command]
    life: [haggling, lore]
    en: [reckoner, accountant, bookkeeper, purser, bursar, paymaster, actuary, cashier, comptroller]
    ru: [счетовод, бухгалтер, бухгалтерша, кассир, кассирша, учётчик, учётчица]
  navigator:
    key: wisdom
    best: noticing
    covers: [blades, shooting, noticing, wilds, lore, athletics, command]
    life: [noticing, wilds, lore]
    en: [navigator, wayfinder, river|harbour|harbor pilot]
    ru: [штурман, лоцман, навигатор]
  taster:
    key: constitution
    best: noticing
    covers: [blades, guarding, noticing, cooking, healing, coaxing]
    life: [noticing, cooking]
    en: [taster, food|wine taster, cupbearer]
    ru: [дегустатор, отведыватель, виночерпий]
  barber:
    key: agility
    best: making
    covers: [blades, throwing, making, healing, noticing, coaxing]
    life: [making, healing]
    en: [barber, hairdresser]
    ru: [цирюльник, парикмахер, парикмахерша, брадобрей]
groups:
  # As a cliché's lesser word, one of these only lends its best approach: a sneaky cook.
  tempers: [glib, sneaky, burly, nimble, watchful, fearsome]
  magical: [wizard, elementalist, witch, necromancer, psychic]
  # In a biography, only these trades bring a gift that isn't mundane.
  gifted: [wizard, elementalist, witch, necromancer, psychic, shaman, seer, priest]
  # What someone is born, rather than does: a goblin cook is first of all a cook.
  peoples: [cat, hound, bird, ogre, dragon, goblin, dwarf, elf, fairy, demon, vampire, ghost, robot, alien]
  # In a biography, these are no trade.
  no_trades: [child, grandmother, glib, sneaky, burly, nimble, watchful, fearsome, cat, hound, bird, ogre,
              dragon, goblin, dwarf, elf, fairy, demon, vampire, ghost, robot, alien]
narrowed: [все, всем, всего, всему] # these are broad only with no noun after them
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
    key: agility
    en: [shooting, shoot, bow, crossbow, gun, pistol, rifle, archery, firearm, marksmanship]
    ru: [стрельба, стрелять, лук, арбалет, ружьё, пистолет, винтовка, выстрел]
  throwing:
    key: agility
    en: [throwing, throw, thrown, hurl, toss, javelin, dart, grenade]
    ru: [метание, метать, бросок, бросать, кидать, метательный, дротик, граната]
  guarding:
    key: constitution
    en: [guarding, guard, shield, block, parry, defence, defense, defend, protect]
    ru: [защита, защищать, щит, блок, парирование, оборона, охрана, охранять]
  spells:
    key: intellect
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
