# Trades of callings.yaml, as they are told with no noun for them. Phrases are written as in
# en/lives.yaml. `deeds` count by themselves, and `places` after a `working` verb of lives.yaml.
deeds:
  soldier:
    en: [leave|desert|flee * army|regiment|legion,
         fight|march in * war|army|campaign|battle|legion, go to war, carry * pike|musket]
    ru: [воевать, пройти * война, тянуть * лямка]
  guard:
    en: [guard * gate|caravan|wall|palace|prisoner|king|merchant|bridge, stand * watch|guard]
    ru: [охранять|сторожить|стеречь * ворота|караван|обоз|склад|купец|дворец|заключённый,
         стоять * караул|страж]
  cutthroat:
    en: [kill * for money|hire|coin|pay, cut * throat]
    ru: [убивать * за деньги|плата, убивать * заказ]
  thug:
    en: [break * leg|kneecap for, hang * thief|men|people|criminal]
    ru: [рубить * голова, выбивать * долг]
  bandit:
    en: [rob * coach|traveller|traveler|caravan|road]
    ru: [грабить, разбойничать, промышлять разбой]
  burglar:
    en: [rob|burgle * house|tomb|grave|mansion]
    ru: [обчищать|обносить * дом|квартира|особняк]
  horse-thief:
    en: [steal|rustle * horse|cattle|sheep]
    ru: [красть|воровать|угонять|уводить * конь|лошадь|скот]
  locksmith:
    en: [make|mend|fix|repair|cut * lock|key]
    ru: [делать|чинить|мастерить|ковать * замок|ключ]
  forger:
    en: [forge|fake|counterfeit|falsify * signature|document|paper|seal|letter|will|coin|money|deed|painting|pass,
         who|and =forges|=counterfeits, =counterfeits|=counterfeited]
    ru: [подделывать, чеканить|печатать * фальшивый]
  swindler:
    en: [sell|seller|peddle|peddler|dealer * fake|false|bogus,
         con|fleece|swindle * people|widow|rich|traveller|pilgrim]
    ru: [продавать|торговать|продавец|торговец * поддельный|фальшивый, дурить|надувать|облапошивать]
  smuggler:
    en: [smuggle, run * contraband|brandy|rum|gun]
    ru: [возить|провозить|переправлять|промышлять * контрабанда]
  spy:
    en: [=spied|=spies|=spy for|on]
    ru: [шпионить]
  detective:
    en: [solve|investigate * crime|murder|case]
    ru: [расследовать|раскрывать * преступление|убийство|кража]
  hunter:
    en: [trap|catch|snare * rat|mole|rabbit|beaver|fur|bird|wolf, =poached|=poaches|=poach]
    ru: [ловить|травить * крыса|крот|птица|змея,
         бить|добывать|промышлять * зверь|белка|соболь|пушнина|дичь, браконьерствовать]
  ranger:
    en: [guide|lead * traveller|traveler|caravan|pilgrim]
    ru: [водить * караван|путник|паломник|обоз]
  explorer:
    en: [draw|make * map|chart]
    ru: [чертить|составлять|рисовать * карта]
  courier:
    en: [carry|deliver|run * letter|message|mail|post|parcel|errand]
    ru: [носить|разносить|возить|доставлять|развозить * письмо|почта|депеша|посылка]
  acrobat:
    en: [walk * tightrope|rope|wire, swallow * sword]
    ru: [глотать * шпага|огонь]
  smith:
    en: [shoe * horse, cast * bell|cannon, beat|hammer * iron, sharpen|grind * knife|scissors]
    ru: [подковывать, лить|отливать * колокол|пушка, точить * нож]
  builder:
    en: [build * bridge|wall|church|cathedral|road, lay * brick|stone,
         make * barrel|wheel|cart|furniture, thatch * roof]
    ru: [плотничать, класть * печь|кирпич|стена, рубить * изба|сруб, делать * бочка|колесо|мебель,
         тесать * камень]
  tailor:
    en: [make|stitch * shoe|boot|dress|hat|clothes|glove|saddle, tan * hide|leather,
         dye|spin|weave * wool|cloth|silk|carpet]
    ru: [тачать, выделывать|дубить|мять * кожа|шкура, красить * ткань|шерсть, портняжить]
  jeweller:
    en: [cut|set * gem|diamond|jewel, make * clock|watch|ring]
    ru: [гранить, делать * часы|украшение]
  artisan:
    en: [make * candle|soap|rope|toy|basket|pot, blow * glass, bind|print * book]
    ru: [лепить|обжигать * горшок, выдувать * стекло, переплетать|печатать * книга, варить * мыло,
         делать|лить * свеча|игрушка]
  miner:
    en: [dig|mine|hew|pan * coal|ore|salt|gold|silver|tin|well|ditch|peat,
         break|cut|quarry|haul * stone|rock|marble|slate]
    ru: [махать * кирка|кайло,
         добывать|рубить|копать|ломать|мыть * уголь|руда|соль|золото|камень|серебро,
         копать|рыть * колодец|канава]
  labourer:
    en: [cut|chop|fell * wood|timber|tree, load|unload|haul|tow * ship|cargo|barge|sack|crate,
         burn * charcoal]
    ru: [валить|рубить * лес, колоть|рубить * дрова, грузить|разгружать,
         тянуть|таскать * баржа|барка, жечь * уголь]
  farmer:
    en: [plough|plow|till|farm|work * field|land|soil, milk * cow|goat,
         grow * wheat|barley|turnip|cabbage|crop|potato, grind * corn|flour|grain]
    ru: [пахать, сеять|растить|жать * хлеб|рожь|пшеница, доить, косить * сено, молоть * мука|зерно]
  gardener:
    en: [grow * rose|flower|herb|vine|apple|grape]
    ru: [выращивать|разводить * роза|цветок|виноград|яблоня|овощ]
  herder:
    en: [keep|raise|breed|drive|mind|herd|shear * sheep|goat|cattle|pig|geese|goose|pigeon|hound|cow|flock]
    ru: [разводить|держать|гонять|стричь|пасти * овца|коза|свинья|гусь|голубь|скот|гурт|табун,
         водить * медведь]
  rider:
    en: [breed|groom|race * horse]
    ru: [разводить * лошадь|конь, ходить|ухаживать за лошадь|конь]
  beekeeper:
    en: [keep|raise * bee|hive]
    ru: [держать|разводить * пчела|улей]
  cook:
    en: [make * cheese|wine|pie|sausage]
    ru: [делать|варить * сыр|вино|мёд, кашеварить]
  butcher:
    en: [slaughter|butcher|gut|skin * pig|cattle|cow|sheep|fish]
    ru: [забивать|резать|разделывать * скот|свинья|туша]
  innkeeper:
    en: [pour|serve|pull * ale|beer|drink|pint, wait * table, tend bar]
    ru: [разливать|подавать|разносить * пиво|вино|эль]
  servant:
    en: [scrub|sweep|mop * floor|pot, wash * linen|laundry|dish]
    ru: [мыть|драить * пол|посуда, стирать * бельё]
  herbalist:
    en: [gather|pick|dry|sell * herb, deliver * baby|babies]
    ru: [собирать|сушить * трава, принимать * роды]
  doctor:
    en: [practise|practice|study * medicine|surgery, saw * limb|leg]
    ru: [оперировать, изучать * медицина]
  sailor:
    en: [=sailed|=sails, go|run to sea, =years at sea]
    ru: [ходить|уйти в море, ходить под парус, бороздить * море]
  pirate:
    en: [raid|plunder|board * ship|coast]
    ru: [пиратствовать, брать * абордаж]
  ferryman:
    en: [drive|pole|steer|float|run|take * raft|barge|log|timber|ferry, =ferried|=ferries,
         cast|haul * net, catch * fish|eel|crab|herring]
    ru: [водить|гонять|гнать|сплавлять * плот|баржа|паром, сплавлять * лес|бревно,
         перевозить * через река, тянуть|ставить * невод|сеть]
  diver:
    en: [dive * pearl|sponge|wreck|coin]
    ru: [нырять за, добывать|ловить * жемчуг|губка]
  driver:
    en: [drive * cart|wagon|coach|cab|truck|bus|taxi|carriage|train]
    ru: [водить * грузовик|автобус|такси|поезд, править * телега|повозка|карета,
         возить * груз|товар|седок]
  pilot:
    en: [fly * plane|airship|balloon|starship]
    ru: [водить|пилотировать * самолёт|дирижабль|звездолёт]
  rescuer:
    en: [fight * =fires, put out =fires]
    ru: [тушить * пожар]
  priest:
    en: [preach, say * mass, take holy order]
    ru: [проповедовать, отпевать, служить * обедня|месса]
  monk:
    en: [take * veil|vows]
    ru: [принять постриг, постричься в]
  gravedigger:
    en: [dig * grave, bury * dead, lay out * dead, make * coffin]
    ru: [копать|рыть * могила, хоронить|обмывать * покойник|мертвец|мёртвый,
         сколачивать|делать * гроб]
  teacher:
    en: [teach * children|school|grammar|letters]
    ru: [преподавать, учить * ребёнок|детишки]
  clerk:
    en: [copy * book|manuscript|letter|document|scroll, keep * record]
    ru: [переписывать * книга|бумага|рукопись|летопись, писать|составлять * прошение]
  reckoner:
    en: [keep|do|balance * account|ledger, keep|balance the|his|her =books]
    ru: [вести * счёт|учёт|бухгалтерия, вести * счётный|амбарный|конторский книга]
  lawyer:
    en: [practise|practice * law, plead|argue * case]
    ru: [вести * тяжба, защищать * в суд]
  merchant:
    en: [peddle, trade|deal in, lend * money]
    ru: [давать * рост, скупать|перепродавать]
  collector:
    en: [collect|gather * tax|toll|rent|tithe|debt]
    ru: [собирать|взимать * налог|подать|пошлина|оброк]
  artist:
    en: [paint * portrait|icon|sign|fresco]
    ru: [писать|рисовать * икона|портрет|вывеска, расписывать]
  gossip:
    en: [arrange * marriage|match]
    ru: [сватать]
  beggar:
    en: [beg * street|bread|coin|alms|living]
    ru: [побираться, попрошайничать, просить * милостыня|подаяние]
  lamplighter:
    en: [sweep|clean * chimney, light * =lamps, ring * =bells]
    ru: [чистить * труба|дымоход, зажигать * фонарь, звонить в колокол]
places:
  soldier:
    en: [army, legion, regiment, militia, garrison, infantry, free|mercenary company]
    ru: [армия, войско, полк, дружина, легион, гарнизон, пехота, ополчение, солдат, наёмник]
  guard:
    en: [city|town|night watch, prison, gaol, jail]
    ru: [стража, караул, охрана, тюрьма]
  constable:
    en: [police]
    ru: [полиция, милиция]
  miner:
    en: [quarry, =mine|=mines, pit, colliery, saltworks]
    ru: [каменоломня, карьер, шахта, рудник, прииск, забой, копи, солеварня]
  labourer:
    en: [dock, wharf, warehouse, sawmill, lumber camp, galley]
    ru: [порт, пристань, док, склад, лесоповал, лесопилка, галера, каторга]
  farmer:
    en: [farm, mill, dairy, ranch, plantation]
    ru: [ферма, мельница, хутор, пашня, колхоз, поле]
  gardener:
    en: [garden, orchard, vineyard, greenhouse]
    ru: [сад, огород, виноградник, оранжерея]
  smith:
    en: [forge, smithy, foundry, anvil, armoury]
    ru: [кузница, кузня, литейная]
  builder:
    en: [shipyard, boatyard, building site]
    ru: [верфь, стройка]
  tailor:
    en: [tannery, loom, dyeworks]
    ru: [красильня, кожевня, ателье, прядильня]
  mechanic:
    en: [factory, garage, workshop]
    ru: [завод, фабрика, гараж, мастерская]
  cook:
    en: [kitchen, bakery, brewery, bakehouse, restaurant]
    ru: [кухня, пекарня, пивоварня, камбуз, поварня, ресторан]
  butcher:
    en: [slaughterhouse, abattoir, shambles]
    ru: [бойня, скотобойня]
  innkeeper:
    en: [inn, tavern, alehouse, pub, bar, bathhouse]
    ru: [трактир, таверна, кабак, корчма, постоялый двор, харчевня, баня]
  servant:
    en: [laundry, scullery, manor]
    ru: [прачечная, прислуга, услужение]
  herbalist:
    en: [pharmacy, apothecary]
    ru: [аптека]
  doctor:
    en: [hospital, infirmary, clinic]
    ru: [госпиталь, лазарет, больница, лечебница]
  sailor:
    en: [ship, navy, fleet, whaler, merchantman, schooner, frigate]
    ru: [корабль, флот, судно, шхуна, фрегат]
  ferryman:
    en: [ferry, barge, raft, river, fishing boat]
    ru: [паром, переправа, баржа, плот, сплав]
  rider:
    en: [stable, cavalry]
    ru: [конюшня, конница, кавалерия]
  herder:
    en: [kennel, menagerie, zoo]
    ru: [псарня, зверинец, зоопарк, пастбище]
  beekeeper:
    en: [apiary]
    ru: [пасека]
  priest:
    en: [temple, church, chapel]
    ru: [храм, церковь, приход]
  monk:
    en: [monastery, convent, abbey, nunnery]
    ru: [монастырь, обитель, скит]
  gravedigger:
    en: [graveyard, cemetery, morgue]
    ru: [кладбище, погост, морг]
  scholar:
    en: [library, archive, university]
    ru: [библиотека, архив, университет]
  clerk:
    en: [chancery, scriptorium, office]
    ru: [канцелярия, контора, управа]
  reckoner:
    en: [counting house, bank, treasury]
    ru: [банк, казначейство]
  merchant:
    en: [shop, stall, market, store, pawnshop]
    ru: [лавка, магазин, рынок, базар, ломбард]
  collector:
    en: [customs, tollgate]
    ru: [таможня]
  acrobat:
    en: [circus, carnival]
    ru: [цирк]
  actor:
    en: [theatre, theater, stage, troupe]
    ru: [театр, балаган, труппа]
  wrestler:
    en: [arena]
    ru: [арена, ринг]
  courier:
    en: [post office]
    ru: [почта]
  lightkeeper:
    en: [lighthouse]
    ru: [маяк]
