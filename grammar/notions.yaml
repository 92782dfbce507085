# Words a player may use for the same notion, in English and Russian, to match a question against the speeches of a character.
# One notion per entry: id: {en: "words", ru: "words", wider: [other ids]}; wider is optional; single lower-case words, е for ё.
kin: {en: "family kin relative kinsman household folks", ru: "семья родня родственник родич семейство родной"}
parent: {en: "parent father mother stepfather stepmother", ru: "родитель отец мать отчим мачеха", wider: [kin]}
father: {en: "father dad papa daddy pa", ru: "отец папа батя батюшка папаша отцовский", wider: [parent]}
mother: {en: "mother mum mom mama ma", ru: "мать мама матушка мамаша материнский", wider: [parent]}
child: {en: "child children kid baby infant youngster", ru: "ребенок дети дитя малыш младенец чадо", wider: [kin]}
son: {en: "son boy lad sonny stepson", ru: "сын мальчик парень сынок мальчишка паренек", wider: [child]}
daughter: {en: "daughter girl lass maiden stepdaughter", ru: "дочь дочка девочка девушка девчонка девица", wider: [child]}
sibling: {en: "brother sister sibling twin brethren", ru: "брат сестра братец сестренка близнец", wider: [kin]}
husband: {en: "husband spouse hubby groom bridegroom", ru: "муж супруг муженек жених благоверный", wider: [kin, marriage]}
wife: {en: "wife wives spouse missus bride", ru: "жена супруга женушка невеста благоверная", wider: [kin, marriage]}
grandparent: {en: "grandfather grandmother grandpa grandma granny", ru: "дед дедушка бабушка бабка бабуля", wider: [kin]}
cousin: {en: "cousin uncle aunt nephew niece", ru: "кузен дядя тетя тетка племянник племянница", wider: [kin]}
ancestor: {en: "ancestor forefather lineage descendant bloodline dynasty", ru: "предок прадед род потомок династия", wider: [kin]}
widow: {en: "widow widower widowed bereaved dowager", ru: "вдова вдовец овдоветь вдовий вдовство", wider: [kin, death]}
orphan: {en: "orphan foundling waif urchin orphanage", ru: "сирота подкидыш найденыш беспризорник приют", wider: [child]}
marriage: {en: "marriage marry wed wedding betroth engagement", ru: "брак жениться замуж свадьба помолвка венчаться", wider: [kin]}
birth: {en: "birth born pregnant midwife cradle", ru: "рождение родить рожать родиться беременная повитуха"}
friend: {en: "friend comrade companion pal ally friendship", ru: "друг подруга товарищ приятель спутник союзник дружба"}
enemy: {en: "enemy foe rival opponent adversary", ru: "враг недруг соперник противник неприятель"}
stranger: {en: "stranger foreigner outsider newcomer outlander", ru: "незнакомец чужак чужой иноземец приезжий"}
people: {en: "people villager neighbour neighbor townsfolk crowd", ru: "народ житель сосед горожанин толпа"}
guest: {en: "guest visitor lodger tenant visit", ru: "гость посетитель постоялец жилец навестить навещать"}
name: {en: "name surname nickname alias named", ru: "имя фамилия прозвище кличка звать"}
old: {en: "old elderly aged elder ancient", ru: "старый пожилой старик старуха древний старость"}
young: {en: "young youth childhood teenager youthful", ru: "молодой юный юность молодость детство"}
work: {en: "work job occupation profession labour hire employ", ru: "работа работать ремесло профессия труд нанять нанимать"}
smith: {en: "smith blacksmith forge anvil smithy", ru: "кузнец кузница ковать выковать наковальня", wider: [work]}
miller: {en: "miller mill flour millstone grind", ru: "мельник мельница мука жернов молоть", wider: [work]}
farmer: {en: "farmer farm peasant plough plow", ru: "фермер ферма крестьянин плуг пахать", wider: [work]}
shepherd: {en: "shepherd herdsman herd flock pasture graze", ru: "пастух стадо отара пастбище пасти", wider: [work]}
hunter: {en: "hunter hunt trapper poacher prey", ru: "охотник охота охотиться браконьер дичь", wider: [work]}
fisher: {en: "fisherman fisher fishing net angler", ru: "рыбак рыбачить рыбалка сеть невод улов", wider: [work, fish]}
miner: {en: "mine miner ore quarry coal", ru: "шахта шахтер рудник руда каменоломня уголь", wider: [work]}
merchant: {en: "merchant trader pedlar shopkeeper dealer", ru: "купец торговец коробейник лавочник продавец", wider: [work, trade]}
innkeeper: {en: "innkeeper landlord landlady barkeep bartender", ru: "трактирщик трактирщица корчмарь кабатчик бармен", wider: [work, inn]}
servant: {en: "servant maid butler footman housekeeper valet", ru: "слуга служанка горничная дворецкий лакей прислуга", wider: [work]}
owner: {en: "owner master mistress boss own belong", ru: "хозяин хозяйка владелец начальник владеть принадлежать"}
pupil: {en: "apprentice pupil student novice disciple", ru: "ученик подмастерье студент послушник ученица", wider: [teach]}
teach: {en: "teach taught teacher mentor school learn", ru: "учить научить учитель наставник школа учиться"}
scholar: {en: "scholar sage professor scientist scribe clerk", ru: "ученый мудрец профессор писарь книжник", wider: [work]}
builder: {en: "build built builder mason carpenter", ru: "строить построить строитель каменщик плотник", wider: [work]}
weaver: {en: "weave weaver tailor sew spin loom", ru: "ткать ткач портной шить сшить прясть", wider: [work, cloth]}
cook: {en: "cook chef baker bake kitchen", ru: "повар кухарка пекарь стряпать кухня", wider: [work, food]}
bard: {en: "bard minstrel singer poet actor", ru: "бард менестрель певец поэт актер", wider: [work, music]}
beggar: {en: "beggar beg tramp vagrant alms", ru: "нищий попрошайка бродяга милостыня подаяние", wider: [poor]}
messenger: {en: "messenger courier herald envoy postman", ru: "гонец курьер глашатай посланник почтальон", wider: [work, news]}
guide: {en: "guide scout ranger escort pathfinder", ru: "проводник разведчик следопыт проводить провожать", wider: [journey]}
slave: {en: "slave slavery serf thrall enslave", ru: "раб рабство невольник холоп поработить"}
guard: {en: "guard watch watchman sentry patrol", ru: "стража стражник сторож часовой дозор караул охрана", wider: [law]}
police: {en: "police constable detective inspector sheriff cop", ru: "полиция констебль сыщик инспектор шериф следователь", wider: [law]}
law: {en: "law legal rule decree justice", ru: "закон законный правило указ справедливость"}
court: {en: "court judge trial jury verdict lawyer", ru: "суд судья судить присяжный приговор адвокат", wider: [law]}
arrest: {en: "arrest capture catch caught seize detain", ru: "арест арестовать схватить поймать ловить задержать", wider: [law]}
prison: {en: "prison jail gaol dungeon cell prisoner captive", ru: "тюрьма темница камера узник пленник плен", wider: [punish]}
punish: {en: "punish punishment penalty flog whip", ru: "наказать наказывать наказание кара пороть", wider: [law]}
execution: {en: "execute execution hang gallows hangman noose", ru: "казнь казнить повесить вешать виселица палач", wider: [punish, death]}
exile: {en: "exile banish outcast expel deport", ru: "изгнание изгнать изгонять ссылка выгнать", wider: [punish, leave]}
accuse: {en: "accuse blame accusation suspect suspicion", ru: "обвинить обвинять винить подозревать подозрение", wider: [law]}
guilt: {en: "guilt guilty fault culprit remorse conscience", ru: "вина виновный виноватый виновник совесть"}
innocent: {en: "innocent innocence blameless acquit guiltless", ru: "невиновный невинный невиновность оправдать оправдывать", wider: [law]}
witness: {en: "witness eyewitness testify testimony bystander", ru: "свидетель очевидец показание свидетельствовать свидетельница", wider: [law]}
clue: {en: "clue evidence proof prove fingerprint", ru: "улика доказательство зацепка доказать доказывать отпечаток", wider: [inquiry]}
inquiry: {en: "investigate investigation inquiry inquest interrogate", ru: "расследовать расследование следствие допрос допросить", wider: [search]}
alibi: {en: "alibi whereabouts vouch corroborate confirm", ru: "алиби местонахождение поручиться подтвердить подтверждать", wider: [inquiry]}
motive: {en: "motive reason cause purpose motivation", ru: "мотив причина повод цель умысел"}
confess: {en: "confess confession admit repent admission", ru: "признаться признаваться сознаться признание исповедь каяться", wider: [truth]}
crime: {en: "crime criminal villain felony offence", ru: "преступление преступник злодей злодеяние злоумышленник"}
theft: {en: "steal stole stolen theft thief thieves rob burglar", ru: "красть украсть кража вор воровать стащить ограбить", wider: [crime]}
bandit: {en: "bandit robber brigand outlaw gang highwayman", ru: "бандит разбойник грабитель шайка банда", wider: [crime]}
murder: {en: "murder kill slay slew slain killer murderer assassin", ru: "убийство убить убивать убийца прикончить погубить", wider: [crime, death]}
strangle: {en: "strangle choke throttle smother suffocate", ru: "задушить душить удавить задохнуться удушье", wider: [death]}
kidnap: {en: "kidnap abduct hostage ransom abduction", ru: "похитить похищать похищение заложник выкуп", wider: [crime, vanish]}
smuggle: {en: "smuggle smuggler contraband bootleg smuggling", ru: "контрабанда контрабандист провезти провозить контрабандный", wider: [crime]}
bribe: {en: "bribe bribery corrupt corruption kickback", ru: "взятка подкуп подкупить подкупать продажный", wider: [crime, money]}
blackmail: {en: "blackmail extort extortion blackmailer racket", ru: "шантаж шантажировать шантажист вымогать вымогательство", wider: [crime, threat]}
fake: {en: "fake forgery counterfeit forged sham", ru: "подделка подделать подделывать фальшивый поддельный", wider: [lie]}
spy: {en: "spy informer agent eavesdrop overhear", ru: "шпион доносчик лазутчик подслушать подслушивать", wider: [secret]}
war: {en: "war warfare campaign invasion siege", ru: "война воевать поход вторжение осада"}
fight: {en: "fight fought battle combat brawl duel", ru: "бой битва драка драться сражаться поединок"}
attack: {en: "attack assault raid ambush assail", ru: "напасть нападать нападение набег засада", wider: [fight]}
hit: {en: "hit strike struck beat punch", ru: "ударить удар бить избить стукнуть", wider: [fight]}
soldier: {en: "soldier army warrior troop mercenary veteran", ru: "солдат армия воин войско наемник отряд", wider: [war]}
officer: {en: "officer commander sergeant colonel lieutenant", ru: "офицер командир сержант полковник воевода", wider: [soldier]}
knight: {en: "knight paladin squire champion hero", ru: "рыцарь паладин оруженосец витязь герой", wider: [soldier]}
victory: {en: "victory win won defeat conquer overcome", ru: "победа победить побеждать одолеть разгромить", wider: [fight]}
surrender: {en: "surrender yield retreat submit capitulate", ru: "сдаться сдаваться отступить отступать поражение", wider: [fight]}
peace: {en: "peace truce treaty reconcile ceasefire", ru: "мир перемирие помириться мириться примирение"}
rebel: {en: "rebel rebellion revolt riot mutiny uprising", ru: "мятеж мятежник бунт восстание бунтовать", wider: [fight]}
ruler: {en: "ruler reign govern power authority", ru: "правитель править власть владыка правительство"}
king: {en: "king queen emperor throne crown royal prince princess", ru: "король королева царь император трон корона принц принцесса", wider: [ruler]}
noble: {en: "lord lady baron duke noble earl", ru: "лорд леди барон герцог дворянин граф князь", wider: [ruler]}
mayor: {en: "mayor reeve headman governor council chief", ru: "мэр староста бургомистр наместник вождь старейшина", wider: [ruler]}
guild: {en: "guild brotherhood society clan tribe", ru: "гильдия братство общество клан племя орден"}
command: {en: "order command obey decree instruction", ru: "приказ приказать приказывать велеть подчиняться"}
death: {en: "death die dead perish deceased demise", ru: "смерть умереть умирать мертвый погибнуть погибать гибель покойный"}
corpse: {en: "corpse body remains cadaver carcass victim", ru: "труп тело останки мертвец покойник жертва", wider: [death]}
drown: {en: "drown drowning sink sank sunk", ru: "утонуть тонуть потонуть захлебнуться утопленник утопить", wider: [death, water]}
grief: {en: "grief grieve mourn sorrow mourning loss", ru: "горе горевать скорбь оплакивать траур утрата", wider: [sad, death]}
burial: {en: "bury burial funeral coffin shroud pyre", ru: "хоронить похоронить похороны гроб саван поминки", wider: [death]}
grave: {en: "grave tomb crypt cemetery graveyard barrow", ru: "могила гробница склеп кладбище погост курган", wider: [burial]}
life: {en: "life live alive survive survivor", ru: "жизнь жить живой выжить выживать уцелеть"}
illness: {en: "ill illness sick sickness disease ail", ru: "болезнь больной болеть заболеть хворь недуг"}
plague: {en: "plague pestilence epidemic pox infection", ru: "чума мор эпидемия оспа зараза", wider: [illness]}
fever: {en: "fever cough chill delirium ague", ru: "лихорадка жар кашель озноб простуда", wider: [illness]}
mad: {en: "mad madness insane crazy lunatic", ru: "безумие безумный сумасшедший спятить помешанный", wider: [illness]}
wound: {en: "wound injury injure hurt scar bruise", ru: "рана ранить раненый травма шрам синяк"}
pain: {en: "pain ache suffer agony torment torture", ru: "боль страдать мука мучить пытка"}
lame: {en: "lame limp cripple crutch maim", ru: "хромой хромать калека костыль увечье", wider: [wound]}
blind: {en: "blind blindness sightless blinded eyeless", ru: "слепой слепота ослепнуть ослепить незрячий", wider: [eye]}
heal: {en: "heal cure treat recover healing", ru: "лечить вылечить исцелить исцелять выздороветь лечение"}
doctor: {en: "doctor healer physician surgeon nurse hospital", ru: "врач лекарь доктор целитель знахарка больница", wider: [heal, work]}
medicine: {en: "medicine remedy potion salve pill antidote", ru: "лекарство снадобье зелье мазь таблетка противоядие", wider: [heal]}
poison: {en: "poison venom toxic arsenic cyanide", ru: "яд отрава отравить травить мышьяк ядовитый", wider: [danger]}
tired: {en: "tired weary exhausted weak faint", ru: "усталый устать изнуренный слабый обморок"}
vanish: {en: "vanish disappear missing gone disappearance", ru: "исчезнуть исчезать пропасть пропадать сгинуть деться пропажа"}
lose: {en: "lose lost mislay misplace astray", ru: "потерять терять потеря потеряться заблудиться", wider: [vanish]}
leave: {en: "leave left depart departure abandon", ru: "уйти уходить уехать уезжать покинуть бросить"}
return: {en: "return back homecoming reappear retrieve", ru: "вернуться возвращаться возвращение вернуть назад"}
arrive: {en: "arrive arrival reach appear approach", ru: "прибыть прибывать приехать прийти появиться"}
flee: {en: "flee fled escape run ran fugitive", ru: "бежать сбежать убежать убегать побег беглец", wider: [leave]}
hide: {en: "hide hid hidden conceal stash hideout", ru: "прятать спрятать прятаться спрятаться скрываться тайник", wider: [secret]}
search: {en: "search seek sought rummage quest", ru: "искать поиск разыскивать обыскать обыск"}
find: {en: "find found discover locate uncover", ru: "найти находить обнаружить отыскать находка", wider: [search]}
chase: {en: "chase pursue follow pursuit stalk", ru: "погоня гнаться преследовать следить догнать"}
wait: {en: "wait await stay remain linger", ru: "ждать подождать ожидать остаться оставаться"}
meet: {en: "meet met meeting encounter appointment", ru: "встретить встречать встреча встретиться свидание"}
journey: {en: "journey travel trip wander traveller pilgrim", ru: "путешествие странствовать поездка путник странник паломник"}
enter: {en: "enter entrance entry inside access", ru: "войти входить вход внутрь проникнуть"}
cross: {en: "cross crossing ford across traverse", ru: "перейти переходить переправа переправиться брод", wider: [journey]}
climb: {en: "climb ascend scale clamber ascent", ru: "лезть залезть взобраться карабкаться подняться"}
carry: {en: "carry bring brought deliver fetch", ru: "нести принести приносить доставить отнести"}
rescue: {en: "rescue save saviour free release", ru: "спасти спасать спасение освободить выручить", wider: [help]}
help: {en: "help aid assist support favour", ru: "помочь помогать помощь поддержка услуга"}
protect: {en: "protect defend shelter refuge safe", ru: "защитить защищать защита убежище безопасный беречь", wider: [help]}
danger: {en: "danger dangerous peril risk unsafe", ru: "опасность опасный риск угроза рисковать"}
accident: {en: "accident disaster mishap tragedy trouble misfortune", ru: "авария беда несчастье катастрофа трагедия происшествие"}
fall: {en: "fall fell fallen slip tumble", ru: "упасть падать падение сорваться поскользнуться", wider: [accident]}
collapse: {en: "collapse landslide avalanche earthquake rockfall", ru: "обвал рухнуть обрушиться лавина землетрясение", wider: [accident]}
break: {en: "break broke broken smash destroy shatter", ru: "сломать ломать разбить разрушить уничтожить сломаться"}
repair: {en: "repair mend fix restore rebuild", ru: "чинить починить ремонт исправить восстановить"}
weather: {en: "weather climate forecast cloud overcast", ru: "погода климат прогноз облако туча"}
storm: {en: "storm tempest gale hurricane thunder lightning", ru: "буря шторм гроза ураган гром молния", wider: [weather]}
wind: {en: "wind breeze gust squall windy", ru: "ветер бриз порыв шквал дуть", wider: [weather]}
rain: {en: "rain downpour drizzle wet damp", ru: "дождь ливень морось мокрый сырой", wider: [weather, water]}
snow: {en: "snow blizzard snowdrift sleet snowfall", ru: "снег метель вьюга сугроб пурга", wider: [weather, cold]}
cold: {en: "cold frost ice freeze froze frozen", ru: "холод холодный мороз лед замерзнуть мерзнуть"}
fog: {en: "fog mist haze foggy murk", ru: "туман дымка мгла туманный марево", wider: [weather]}
heat: {en: "heat hot warm drought dry", ru: "жара горячий теплый засуха зной"}
fire: {en: "fire flame burn burnt blaze arson", ru: "огонь пламя пожар гореть сгореть сжечь поджог"}
smoke: {en: "smoke ash soot ember cinder", ru: "дым пепел зола сажа гарь", wider: [fire]}
flood: {en: "flood deluge overflow dam dike", ru: "наводнение потоп паводок затопить плотина", wider: [water, accident]}
explosion: {en: "explosion explode blast bomb gunpowder dynamite", ru: "взрыв взорвать взорваться бомба порох динамит", wider: [accident]}
land: {en: "land country region kingdom province", ru: "земля страна край королевство провинция"}
border: {en: "border frontier boundary outpost borderland", ru: "граница рубеж межа застава пограничный", wider: [land]}
town: {en: "town city capital street square", ru: "город столица улица площадь городок", wider: [land]}
village: {en: "village hamlet settlement countryside township", ru: "деревня село поселок хутор селение", wider: [land]}
road: {en: "road path trail route highway crossroads", ru: "дорога путь тропа тракт маршрут перекресток", wider: [journey]}
bridge: {en: "bridge footbridge drawbridge span viaduct", ru: "мост мостик мостки виадук пролет", wider: [road]}
forest: {en: "forest wood woods grove thicket", ru: "лес роща чаща бор лесной", wider: [land]}
tree: {en: "tree oak pine branch root willow", ru: "дерево дуб сосна ветка корень ива", wider: [forest]}
mountain: {en: "mountain hill peak cliff ridge", ru: "гора холм вершина утес перевал скала", wider: [land]}
valley: {en: "valley ravine gorge canyon chasm", ru: "долина овраг ущелье каньон лощина", wider: [land]}
cave: {en: "cave cavern grotto lair den", ru: "пещера грот логово нора берлога", wider: [land]}
swamp: {en: "swamp marsh bog fen mire", ru: "болото топь трясина болотный торфяник", wider: [land]}
field: {en: "field meadow steppe plain moor", ru: "поле луг степь равнина поляна", wider: [land]}
desert: {en: "desert sand dune wasteland oasis", ru: "пустыня песок бархан пустошь оазис", wider: [land]}
garden: {en: "garden orchard flower rose gardener", ru: "сад огород цветок роза садовник"}
herb: {en: "herb plant grass moss mushroom", ru: "трава растение мох гриб травница"}
harvest: {en: "harvest crop grain wheat barley", ru: "урожай жатва зерно пшеница ячмень", wider: [farmer]}
stone: {en: "stone rock boulder slab pebble", ru: "камень валун плита глыба каменный"}
pit: {en: "pit hole ditch dig dug", ru: "яма дыра ров копать выкопать"}
house: {en: "house home cottage hut dwelling apartment", ru: "дом изба хижина жилище квартира домой"}
castle: {en: "castle fortress fort palace manor mansion", ru: "замок крепость форт дворец усадьба особняк", wider: [house]}
tower: {en: "tower spire turret belfry watchtower", ru: "башня шпиль вышка колокольня каланча"}
ruin: {en: "ruin rubble derelict abandoned debris", ru: "руина развалина заброшенный обломок развалины", wider: [break]}
room: {en: "room chamber bedroom hall parlour", ru: "комната покои спальня зал гостиная кабинет", wider: [house]}
door: {en: "door gate doorway threshold hatch", ru: "дверь ворота калитка порог люк", wider: [house]}
window: {en: "window shutter pane sill casement", ru: "окно ставня подоконник окошко форточка", wider: [house]}
wall: {en: "wall fence rampart palisade barrier", ru: "стена забор ограда частокол преграда"}
roof: {en: "roof attic loft rafter garret", ru: "крыша чердак кровля стропило мансарда", wider: [house]}
cellar: {en: "cellar basement vault underground undercroft", ru: "подвал погреб подпол подземелье подземный", wider: [house]}
stairs: {en: "stairs stair staircase ladder stairway", ru: "лестница ступень ступенька крыльцо стремянка", wider: [house]}
tunnel: {en: "tunnel passage corridor sewer catacomb", ru: "туннель тоннель проход коридор лаз катакомба"}
hearth: {en: "hearth fireplace stove oven chimney", ru: "очаг камин печь печка дымоход", wider: [house, fire]}
barn: {en: "barn shed stable warehouse granary", ru: "амбар сарай конюшня склад хлев"}
well: {en: "well spring fountain cistern wellspring", ru: "колодец родник фонтан источник криница", wider: [water]}
furniture: {en: "table chair desk cupboard wardrobe shelf", ru: "стол стул шкаф полка скамья комод", wider: [room]}
water: {en: "water liquid underwater watery moisture", ru: "вода водный подводный влага водица"}
sea: {en: "sea ocean wave tide marine", ru: "море океан волна прилив отлив морской", wider: [water]}
river: {en: "river stream brook creek current", ru: "река ручей речка поток течение", wider: [water]}
lake: {en: "lake pond pool mere lagoon", ru: "озеро пруд омут заводь лагуна", wider: [water]}
shore: {en: "shore coast beach bank island isle", ru: "берег побережье пляж остров мыс", wider: [sea]}
reef: {en: "reef shoal shallows sandbank aground", ru: "риф мель отмель банка мелководье", wider: [sea]}
harbour: {en: "harbour harbor port dock pier wharf quay", ru: "гавань порт док причал пристань бухта", wider: [sea]}
lighthouse: {en: "lighthouse beacon buoy lightkeeper lightship", ru: "маяк бакен буй смотритель маячный", wider: [sea, light]}
ship: {en: "ship boat vessel craft barge ferry schooner", ru: "корабль судно лодка ладья баржа паром шхуна", wider: [sea]}
rigging: {en: "mast deck anchor oar helm hull cabin", ru: "мачта палуба якорь весло штурвал трюм каюта парус", wider: [ship]}
sailor: {en: "sailor crew seaman mariner boatswain ferryman", ru: "моряк матрос команда экипаж боцман паромщик", wider: [ship, work]}
captain: {en: "captain skipper pilot navigator helmsman", ru: "капитан шкипер лоцман штурман кормчий", wider: [sailor]}
sail: {en: "sail voyage swim swam row float", ru: "плыть плавать плавание отплыть уплыть грести", wider: [water, journey]}
wreck: {en: "wreck shipwreck capsize founder sink sank sunk", ru: "крушение кораблекрушение затонуть разбиться опрокинуться", wider: [ship, accident]}
pirate: {en: "pirate corsair buccaneer privateer piracy", ru: "пират корсар капер пиратский флибустьер", wider: [crime, sea]}
cargo: {en: "cargo freight goods load shipment", ru: "груз товар поклажа фрахт тюк", wider: [trade]}
animal: {en: "animal beast creature pet critter", ru: "животное зверь существо питомец зверек"}
horse: {en: "horse mare stallion pony mule donkey ride", ru: "лошадь конь кобыла жеребец мул осел", wider: [animal]}
dog: {en: "dog hound puppy cur bark", ru: "собака пес щенок гончая лаять", wider: [animal]}
cat: {en: "cat kitten tomcat puss kitty", ru: "кот кошка котенок киса кошачий", wider: [animal]}
wolf: {en: "wolf wolves werewolf pack howl", ru: "волк волчица оборотень стая вой", wider: [animal]}
wildlife: {en: "bear boar deer fox hare", ru: "медведь кабан олень лиса заяц", wider: [animal]}
cattle: {en: "cattle cow sheep goat pig ox", ru: "скот корова овца коза свинья бык", wider: [animal]}
bird: {en: "bird crow raven owl gull hen", ru: "птица ворона ворон сова чайка курица", wider: [animal]}
fish: {en: "fish herring eel shark whale", ru: "рыба сельдь угорь акула кит", wider: [animal, water]}
vermin: {en: "rat mouse mice spider vermin insect", ru: "крыса мышь паук насекомое вредитель", wider: [animal]}
snake: {en: "snake serpent viper adder lizard", ru: "змея змей гадюка аспид ящерица", wider: [animal]}
monster: {en: "monster beast horror fiend brute", ru: "чудовище монстр тварь чудище нечисть", wider: [danger]}
dragon: {en: "dragon wyrm drake wyvern dragonfire", ru: "дракон змей виверна драконий ящер", wider: [monster]}
ogre: {en: "giant ogre troll goblin orc", ru: "великан огр тролль гоблин орк людоед", wider: [monster]}
undead: {en: "undead zombie vampire ghoul skeleton", ru: "нежить зомби вампир упырь скелет", wider: [monster, death]}
ghost: {en: "ghost spirit phantom spectre haunt wraith", ru: "призрак дух привидение фантом тень", wider: [death]}
fairy: {en: "fairy fey elf elves sprite nymph mermaid", ru: "фея эльф нимфа русалка леший", wider: [magic]}
demon: {en: "demon devil imp fiend satan", ru: "демон дьявол бес черт сатана", wider: [monster, hell]}
soul: {en: "soul spirit essence psyche soulless", ru: "душа дух сущность душевный бездушный"}
god: {en: "god goddess deity divine saint angel", ru: "бог богиня божество божий святой ангел", wider: [faith]}
faith: {en: "faith religion holy sacred worship", ru: "вера религия священный поклоняться веровать"}
priest: {en: "priest priestess monk nun abbot cleric", ru: "жрец жрица священник монах монахиня настоятель", wider: [faith]}
temple: {en: "temple church chapel shrine altar monastery", ru: "храм церковь часовня святилище алтарь монастырь", wider: [faith]}
prayer: {en: "pray prayer bless blessing psalm", ru: "молиться помолиться молитва благословить благословение", wider: [faith]}
rite: {en: "rite ritual ceremony sacrifice offering", ru: "обряд ритуал церемония жертвоприношение подношение", wider: [faith]}
cult: {en: "cult sect heretic cultist heresy", ru: "культ секта еретик сектант ересь", wider: [faith]}
sin: {en: "sin sinner evil wicked atone", ru: "грех грешник зло согрешить искупить", wider: [guilt]}
magic: {en: "magic spell sorcery enchant witchcraft", ru: "магия заклинание колдовство чары волшебство колдовать"}
wizard: {en: "wizard witch mage sorcerer warlock shaman", ru: "волшебник ведьма маг колдун колдунья чародей шаман", wider: [magic]}
curse: {en: "curse hex jinx accursed bewitch", ru: "проклятие проклясть проклинать проклятый порча сглаз", wider: [magic]}
amulet: {en: "amulet talisman charm relic artifact", ru: "амулет талисман оберег реликвия артефакт", wider: [magic]}
prophecy: {en: "prophecy omen oracle seer foretell", ru: "пророчество знамение оракул провидец предсказать", wider: [magic, fate]}
fate: {en: "fate destiny doom luck fortune", ru: "судьба рок участь удача доля"}
realm: {en: "realm world plane portal otherworld", ru: "царство мир измерение портал потусторонний"}
heaven: {en: "heaven paradise celestial heavenly afterlife", ru: "рай небеса небесный райский загробный", wider: [realm]}
hell: {en: "hell underworld abyss inferno damnation", ru: "ад преисподняя бездна пекло адский", wider: [realm]}
summon: {en: "summon conjure invoke call beckon", ru: "призвать призывать вызвать вызывать позвать"}
transform: {en: "transform change turn become shapeshift", ru: "превратить превратиться превращаться измениться обернуться"}
money: {en: "money coin cash gold silver purse", ru: "деньги монета золото серебро кошелек грош"}
debt: {en: "debt owe loan lend lent borrow creditor", ru: "долг задолжать заем одолжить занять должник кредитор", wider: [money]}
pawn: {en: "pawn pledge pawnshop pawnbroker redeem mortgage", ru: "заложить закладывать залог ломбард ростовщик выкупить", wider: [debt]}
price: {en: "price cost worth expensive cheap fee", ru: "цена стоить стоимость дорогой дешевый почем", wider: [money]}
pay: {en: "pay paid payment wage salary repay", ru: "платить заплатить плата жалованье зарплата расплатиться", wider: [money]}
reward: {en: "reward bounty prize recompense award", ru: "награда вознаграждение приз наградить премия", wider: [pay]}
trade: {en: "trade bargain barter deal exchange business", ru: "торговля торговать торговаться сделка обмен обменять"}
buy: {en: "buy bought purchase buyer customer", ru: "купить покупать покупка покупатель приобрести", wider: [trade]}
sell: {en: "sell sold sale seller auction", ru: "продать продавать продажа сбыть аукцион", wider: [trade]}
market: {en: "market shop store stall bazaar", ru: "рынок лавка магазин базар ярмарка", wider: [trade]}
tax: {en: "tax toll tribute levy rent", ru: "налог пошлина дань подать оброк аренда", wider: [money]}
rich: {en: "rich wealth wealthy fortune prosperous", ru: "богатый богатство богач состояние разбогатеть", wider: [money]}
poor: {en: "poor poverty penniless bankrupt destitute", ru: "бедный бедность нищета разориться банкрот", wider: [money]}
treasure: {en: "treasure hoard loot booty riches", ru: "сокровище клад добыча казна богатство", wider: [money]}
gift: {en: "gift present donate keepsake souvenir", ru: "подарок дар подарить дарить сувенир"}
gamble: {en: "gamble bet dice cards wager", ru: "ставка пари проиграть проигрывать азартный", wider: [money]}
will: {en: "will testament inherit inheritance heir bequeath", ru: "завещание завещать наследство наследник унаследовать", wider: [death, law]}
food: {en: "food eat ate meal supper dinner breakfast", ru: "еда есть поесть пища ужин обед завтрак"}
bread: {en: "bread loaf pie cake bun", ru: "хлеб каравай пирог лепешка булка", wider: [food]}
dish: {en: "meat stew soup porridge cheese", ru: "мясо похлебка суп каша сыр", wider: [food]}
hunger: {en: "hunger hungry starve famine starvation", ru: "голод голодный голодать проголодаться недоедать", wider: [food]}
drink: {en: "drink drank thirst tea coffee milk", ru: "пить выпить напиток жажда чай кофе молоко"}
liquor: {en: "ale beer wine rum brandy whisky drunk", ru: "эль пиво вино ром водка пьяный", wider: [drink]}
cup: {en: "cup mug glass bottle flask jug", ru: "чашка кружка стакан бутылка фляга бокал", wider: [drink]}
inn: {en: "inn tavern pub hotel alehouse", ru: "трактир таверна корчма гостиница кабак"}
lodging: {en: "lodging bed room lodge overnight camp", ru: "ночлег кровать постель ночевать переночевать лагерь", wider: [inn, sleep]}
feast: {en: "feast festival holiday party celebrate", ru: "пир праздник гулянье вечеринка праздновать"}
clothes: {en: "clothes dress coat cloak shirt wear wore", ru: "одежда платье пальто плащ рубаха надеть"}
cloth: {en: "cloth fabric wool silk thread", ru: "ткань сукно шерсть шелк нить"}
shoe: {en: "shoe boot sandal heel slipper", ru: "башмак сапог ботинок обувь туфля", wider: [clothes]}
hat: {en: "hat cap hood scarf shawl", ru: "шляпа шапка капюшон шарф платок", wider: [clothes]}
mask: {en: "mask disguise veil costume masked", ru: "маска маскировка вуаль личина переодеться", wider: [hide]}
jewel: {en: "jewel ring necklace gem locket pearl", ru: "драгоценность кольцо перстень ожерелье медальон жемчуг", wider: [treasure]}
bag: {en: "bag sack pack pouch pocket luggage", ru: "сумка мешок котомка карман багаж"}
box: {en: "box chest casket crate barrel trunk", ru: "ящик сундук шкатулка ларец бочка коробка"}
tool: {en: "tool hammer shovel spade pickaxe crowbar", ru: "инструмент молоток лопата кирка лом"}
rope: {en: "rope chain cord knot tie bind", ru: "веревка цепь канат узел связать привязать", wider: [tool]}
weapon: {en: "weapon arms armed axe spear club", ru: "оружие вооруженный топор копье дубина"}
blade: {en: "sword blade knife dagger sabre stab", ru: "меч клинок нож кинжал сабля зарезать", wider: [weapon]}
bow: {en: "bow arrow crossbow archer quiver", ru: "лук стрела арбалет лучник колчан", wider: [weapon]}
gun: {en: "gun pistol revolver rifle bullet shoot shot cannon", ru: "ружье пистолет револьвер пуля стрелять выстрел застрелить пушка", wider: [weapon]}
armour: {en: "armour armor shield helmet mail", ru: "доспех броня щит шлем кольчуга", wider: [protect]}
key: {en: "key keyhole keyring lockpick passkey", ru: "ключ ключик скважина отмычка связка", wider: [lock]}
lock: {en: "lock bolt latch padlock shut", ru: "замок засов запереть запирать закрыть", wider: [door]}
open: {en: "open unlock unseal unbolt ajar", ru: "открыть открывать отпереть отворить вскрыть"}
trap: {en: "trap snare pitfall bait lure", ru: "ловушка капкан западня приманка заманить", wider: [danger]}
letter: {en: "letter note message envelope telegram", ru: "письмо записка послание конверт телеграмма", wider: [write]}
write: {en: "write wrote written handwriting ink read", ru: "писать написать почерк чернила читать прочитать"}
book: {en: "book diary journal ledger scroll library", ru: "книга дневник журнал свиток библиотека", wider: [write]}
document: {en: "document paper contract permit passport", ru: "документ бумага договор пропуск паспорт", wider: [write]}
map: {en: "map chart compass atlas bearing", ru: "карта схема компас атлас чертеж", wider: [journey]}
sign: {en: "sign mark symbol rune seal inscription", ru: "знак метка символ руна печать надпись"}
picture: {en: "picture portrait painting photograph photo statue", ru: "картина портрет рисунок фотография снимок статуя"}
bell: {en: "bell chime toll ring rang peal", ru: "колокол колокольчик звон звонить набат", wider: [sound]}
sound: {en: "sound noise hear heard listen knock", ru: "звук шум слышать услышать слушать стук"}
voice: {en: "voice scream shout whisper yell", ru: "голос крик кричать крикнуть шепот вопль", wider: [sound]}
music: {en: "music song sing sang tune melody", ru: "музыка песня петь спеть мелодия", wider: [sound]}
silence: {en: "silence silent quiet mute hush", ru: "тишина молчать молчание тихий немой"}
track: {en: "track footprint trace trail footstep", ru: "след отпечаток выследить выслеживать колея", wider: [clue]}
smell: {en: "smell scent stink odour perfume", ru: "запах пахнуть вонь аромат вонять"}
light: {en: "light lamp lantern candle torch glow", ru: "свет лампа фонарь свеча факел светиться"}
dark: {en: "dark darkness shadow gloom murky", ru: "тьма темнота темный тень мрак"}
fear: {en: "fear afraid scare frighten terror dread", ru: "страх бояться испугаться пугать ужас страшный"}
worry: {en: "worry anxious nervous uneasy concern", ru: "тревога тревожить беспокоить волноваться беспокоиться", wider: [fear]}
anger: {en: "anger angry rage fury furious", ru: "гнев злиться ярость сердиться злой"}
hate: {en: "hate hatred despise loathe grudge", ru: "ненависть ненавидеть презирать неприязнь обида", wider: [anger]}
love: {en: "love beloved lover sweetheart darling romance", ru: "любовь любить влюбиться любимый возлюбленный любовник"}
sad: {en: "sad unhappy weep wept cry tear", ru: "грусть грустный печаль тоска плакать слеза"}
joy: {en: "joy happy glad laugh smile", ru: "радость счастье счастливый смеяться улыбка"}
shame: {en: "shame ashamed disgrace regret sorry", ru: "стыд стыдно позор сожалеть жалеть", wider: [guilt]}
envy: {en: "envy jealous jealousy envious greed", ru: "зависть завидовать ревность ревновать жадность"}
hope: {en: "hope wish desire yearn hopeful", ru: "надежда надеяться желание желать мечта"}
lonely: {en: "lonely alone solitude hermit loneliness", ru: "одинокий одиночество отшельник уединение затворник", wider: [sad]}
courage: {en: "brave courage bold dare fearless", ru: "храбрый смелость отвага смелый осмелиться"}
trust: {en: "trust believe loyal faithful rely", ru: "доверять доверие верить верный преданный"}
forgive: {en: "forgive forgave pardon mercy apologize", ru: "простить прощать прощение пощада извиниться"}
revenge: {en: "revenge avenge vengeance retribution feud", ru: "месть мстить отомстить возмездие расплата", wider: [hate]}
memory: {en: "memory remember recall remind recollect", ru: "память помнить вспомнить вспоминать воспоминание"}
forget: {en: "forget forgot forgotten oblivion amnesia", ru: "забыть забывать забвение позабыть беспамятство", wider: [memory]}
sleep: {en: "sleep slept asleep rest nap insomnia", ru: "спать сон уснуть заснуть отдых бессонница"}
wake: {en: "wake woke awake awaken rouse", ru: "проснуться просыпаться будить разбудить пробудиться", wider: [sleep]}
dream: {en: "dream dreamt nightmare vision dreamer", ru: "сон сниться присниться кошмар видение", wider: [sleep]}
advice: {en: "advice advise counsel suggest recommend hint", ru: "совет советовать посоветовать подсказать подсказка", wider: [help]}
plan: {en: "plan scheme intend plot intention", ru: "план замысел намерение задумать заговор"}
choice: {en: "choice choose chose chosen decide decision", ru: "выбор выбрать выбирать решить решать решение"}
task: {en: "task errand mission duty request", ru: "задание поручение задача обязанность просьба"}
secret: {en: "secret mystery riddle puzzle secrecy", ru: "тайна секрет загадка тайный скрывать"}
lie: {en: "lie liar deceive cheat trick fraud", ru: "ложь лгать солгать врать соврать обман обмануть"}
truth: {en: "truth true honest sincere truthful", ru: "правда истина честный искренний правдивый"}
promise: {en: "promise oath vow swear swore sworn", ru: "обещание обещать пообещать клятва клясться поклясться обет"}
betray: {en: "betray traitor treason treachery betrayal", ru: "предать предавать предатель измена предательство", wider: [lie]}
quarrel: {en: "quarrel argue argument dispute squabble", ru: "ссора ссориться поссориться спор спорить ругаться"}
threat: {en: "threat threaten menace intimidate bully", ru: "угроза угрожать грозить пригрозить запугать", wider: [danger]}
warn: {en: "warn warning alarm beware caution", ru: "предупредить предупреждать предупреждение предостеречь остерегаться", wider: [danger]}
news: {en: "news rumour rumor gossip tidings newspaper", ru: "новость слух сплетня весть молва газета"}
story: {en: "story tale legend myth history", ru: "история рассказ легенда миф предание сказка"}
agree: {en: "agree consent accept allow permission", ru: "согласиться соглашаться согласие разрешить позволить"}
refuse: {en: "refuse deny reject forbid forbidden ban", ru: "отказать отказаться отрицать запретить запрещать запрет"}
strange: {en: "strange odd weird unusual suspicious", ru: "странный необычный чудной подозрительный странность"}
end: {en: "end finish ending conclude final", ru: "конец кончиться кончаться закончить завершить"}
stop: {en: "stop halt cease prevent quit", ru: "остановить останавливать прекратить прекращать перестать помешать", wider: [end]}
pass: {en: "pass fade subside abate elapse", ru: "пройти проходить миновать утихнуть стихнуть", wider: [end]}
begin: {en: "begin began begun start origin beginning", ru: "начало начать начинать начаться начинаться исток"}
head: {en: "head skull face hair beard neck", ru: "голова череп лицо волосы борода шея"}
eye: {en: "eye sight gaze glance stare", ru: "глаз око зрение взгляд взор", wider: [head]}
mouth: {en: "mouth tooth teeth tongue lip throat", ru: "рот зуб язык губа горло", wider: [head]}
hand: {en: "hand arm finger wrist palm fist", ru: "рука палец запястье ладонь кулак"}
leg: {en: "leg foot feet knee ankle", ru: "нога ступня колено лодыжка бедро"}
torso: {en: "heart chest breast belly rib bone", ru: "сердце грудь живот ребро кость спина"}
blood: {en: "blood bleed bled bloody bloodstain", ru: "кровь кровавый кровоточить окровавленный кровотечение", wider: [wound]}
season: {en: "season spring summer autumn winter", ru: "сезон весна лето осень зима"}
night: {en: "night midnight tonight evening dusk sunset", ru: "ночь полночь ночной вечер сумерки закат"}
morning: {en: "morning dawn sunrise daybreak noon", ru: "утро рассвет заря восход полдень"}
past: {en: "past ago yesterday formerly earlier", ru: "прошлое давно вчера раньше прежде"}
future: {en: "future tomorrow soon later someday", ru: "будущее завтра скоро позже впредь"}
clock: {en: "clock hour minute watch timepiece", ru: "часы час минута циферблат куранты"}
sky: {en: "sky sun moon star eclipse", ru: "небо солнце луна звезда затмение"}
machine: {en: "machine engine mechanism device gear motor", ru: "машина двигатель механизм устройство шестерня мотор"}
train: {en: "train railway station locomotive carriage conductor", ru: "поезд вокзал станция паровоз вагон купе", wider: [machine, journey]}
cart: {en: "cart wagon carriage coach caravan", ru: "телега повозка карета воз обоз караван", wider: [journey]}
car: {en: "car automobile truck taxi driver", ru: "автомобиль машина грузовик такси водитель шофер", wider: [machine, journey]}
phone: {en: "phone telephone radio telegraph signal", ru: "телефон радио телеграф сигнал позвонить", wider: [machine]}
