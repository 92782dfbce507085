# Words a player may use for the same notion, in English and Russian, to match a question against the speeches of a character.
# One notion per entry: id: {en: "words", ru: "words", wider: [other ids]}; wider is optional; single lower-case words, е for ё.
kin: {en: "family kin relative kinsman household folks kindred kinsfolk kinswoman kinship related", ru: "семья родня родственник родич семейство родной родственница родство сородич домочадец семейный"}
parent: {en: "parent father mother stepfather stepmother parental parenthood stepparent guardian foster", ru: "родитель отец мать отчим мачеха родительский родительница опекун мама папа", wider: [kin]}
father: {en: "father dad papa daddy pa fatherly paternal fatherhood poppa sire", ru: "отец папа батя батюшка папаша отцовский папенька папочка тятя батька отцовство", wider: [parent]}
mother: {en: "mother mum mom mama ma mummy mommy mamma motherly maternal", ru: "мать мама матушка мамаша материнский мамочка маменька мамка матерь мамин", wider: [parent]}
child: {en: "child children kid baby infant youngster babe toddler tot offspring newborn", ru: "ребенок дети дитя малыш младенец чадо детка детишки ребятишки кроха малютка детский", wider: [kin]}
son: {en: "son boy lad sonny stepson laddie boyish schoolboy filial godson", ru: "сын мальчик парень сынок мальчишка паренек сыночек сынишка пасынок пацан мальчуган", wider: [child]}
daughter: {en: "daughter girl lass maiden stepdaughter lassie damsel girlish schoolgirl goddaughter", ru: "дочь дочка девочка девушка девчонка девица доченька дочурка падчерица девчушка барышня", wider: [child]}
sibling: {en: "brother sister sibling twin brethren sis bro stepbrother stepsister brotherly", ru: "брат сестра братец сестренка близнец братишка братик сестрица сестричка двойняшка", wider: [kin]}
husband: {en: "husband spouse hubby groom bridegroom fiance consort goodman helpmate newlywed", ru: "муж супруг муженек жених благоверный мужнин суженый женишок супружеский новобрачный", wider: [kin, marriage]}
wife: {en: "wife wives spouse missus bride fiancee goodwife wifely consort housewife", ru: "жена супруга женушка невеста благоверная женка женин суженая супружница новобрачная", wider: [kin, marriage]}
grandparent: {en: "grandfather grandmother grandpa grandma granny grandparent granddad grandad gran nana", ru: "дед дедушка бабушка бабка бабуля дедуля дедуся бабуся прабабка прадедушка", wider: [kin]}
cousin: {en: "cousin uncle aunt nephew niece auntie aunty godfather godmother godparent", ru: "кузен дядя тетя тетка племянник племянница кузина дядюшка тетушка дядька двоюродный", wider: [kin]}
ancestor: {en: "ancestor forefather lineage descendant bloodline dynasty ancestry forebear ancestral pedigree descent", ru: "предок прадед род потомок династия пращур праотец родословная потомство родовой", wider: [kin]}
widow: {en: "widow widower widowed bereaved dowager widowhood relict bereft bereavement", ru: "вдова вдовец овдоветь вдовий вдовство вдовушка вдовица вдоветь вдовый овдовевший", wider: [kin, death]}
orphan: {en: "orphan foundling waif urchin orphanage orphaned fatherless motherless parentless adopt", ru: "сирота подкидыш найденыш беспризорник приют сиротка сиротский осиротеть приемыш усыновить", wider: [child]}
marriage: {en: "marriage marry wed wedding betroth engagement married wedlock matrimony betrothal remarry", ru: "брак жениться замуж свадьба помолвка венчаться пожениться женатый замужний обвенчаться свадебный обручиться", wider: [kin]}
birth: {en: "birth born pregnant midwife cradle childbirth pregnancy birthday newborn beget", ru: "рождение родить рожать родиться беременная повитуха роды рождаться беременность колыбель новорожденный"}
friend: {en: "friend comrade companion pal ally friendship buddy mate chum friendly befriend", ru: "друг подруга товарищ приятель спутник союзник дружба дружить подружиться дружок подружка дружеский"}
enemy: {en: "enemy foe rival opponent adversary hostile enmity nemesis antagonist rivalry", ru: "враг недруг соперник противник неприятель вражда враждовать вражеский недоброжелатель соперница"}
stranger: {en: "stranger foreigner outsider newcomer outlander foreign alien unfamiliar incomer immigrant", ru: "незнакомец чужак чужой иноземец приезжий незнакомка незнакомый чужеземец иностранец пришлый нездешний"}
people: {en: "people villager neighbour neighbor townsfolk crowd folk locals resident inhabitant citizen", ru: "народ житель сосед горожанин толпа люди соседка местный население земляк односельчанин"}
guest: {en: "guest visitor lodger tenant visit caller boarder houseguest hospitality host", ru: "гость посетитель постоялец жилец навестить навещать гостья гостить погостить визит проведать"}
name: {en: "name surname nickname alias named forename moniker namesake pseudonym nameless", ru: "имя фамилия прозвище кличка звать зваться называть назвать прозвать именовать отчество"}
old: {en: "old elderly aged elder ancient senile greybeard crone olden antique", ru: "старый пожилой старик старуха древний старость старец старушка старичок стареть постареть дряхлый"}
young: {en: "young youth childhood teenager youthful adolescent juvenile boyhood girlhood stripling", ru: "молодой юный юность молодость детство юноша подросток молоденький молодежь отрок"}
work: {en: "work job occupation profession labour hire employ worker toil labor employment livelihood workman", ru: "работа работать ремесло профессия труд нанять нанимать трудиться поработать работник рабочий занятие должность"}
smith: {en: "smith blacksmith forge anvil smithy farrier armourer bellows ironwork metalwork", ru: "кузнец кузница ковать выковать наковальня кузня кузнечный горн сковать подковать", wider: [work]}
miller: {en: "miller mill flour millstone grind windmill watermill millwheel grist millpond", ru: "мельник мельница мука жернов молоть мельничный мельничиха смолоть помол мукомол", wider: [work]}
farmer: {en: "farmer farm peasant plough plow farmhand ploughman yeoman farmstead tillage", ru: "фермер ферма крестьянин плуг пахать пахарь земледелец пашня вспахать батрак", wider: [work]}
shepherd: {en: "shepherd herdsman herd flock pasture graze shepherdess herder cowherd drover goatherd", ru: "пастух стадо отара пастбище пасти пастушка пастушок пастись выпас табун", wider: [work]}
hunter: {en: "hunter hunt trapper poacher prey huntsman huntress poach gamekeeper hunting", ru: "охотник охота охотиться браконьер дичь охотничий поохотиться егерь ловчий зверолов", wider: [work]}
fisher: {en: "fisherman fisher fishing net angler fishermen angle bait hook trawl", ru: "рыбак рыбачить рыбалка сеть невод улов рыболов удочка удить рыбацкий порыбачить", wider: [work, fish]}
miner: {en: "mine miner ore quarry coal mining collier shaft prospector colliery", ru: "шахта шахтер рудник руда каменоломня уголь рудокоп горняк штольня забой прииск", wider: [work]}
merchant: {en: "merchant trader pedlar shopkeeper dealer vendor peddler tradesman hawker grocer", ru: "купец торговец коробейник лавочник продавец торговка торгаш купчиха купеческий продавщица", wider: [work, trade]}
innkeeper: {en: "innkeeper landlord landlady barkeep bartender barman barmaid publican tapster hostess", ru: "трактирщик трактирщица корчмарь кабатчик бармен корчмарка шинкарь кабатчица буфетчик целовальник", wider: [work, inn]}
servant: {en: "servant maid butler footman housekeeper valet serve maidservant manservant lackey attendant", ru: "слуга служанка горничная дворецкий лакей прислуга служить прислуживать челядь камердинер экономка", wider: [work]}
owner: {en: "owner master mistress boss own belong proprietor possess property ownership employer", ru: "хозяин хозяйка владелец начальник владеть принадлежать владелица собственник собственность хозяйский барин"}
pupil: {en: "apprentice pupil student novice disciple apprenticeship trainee learner protege scholar", ru: "ученик подмастерье студент послушник ученица школьник воспитанник выученик новичок ученичество", wider: [teach]}
teach: {en: "teach taught teacher mentor school learn tutor instruct educate lesson learnt instructor", ru: "учить научить учитель наставник школа учиться обучать обучить научиться выучить урок преподавать учительница"}
scholar: {en: "scholar sage professor scientist scribe clerk academic learned philosopher researcher science", ru: "ученый мудрец профессор писарь книжник наука философ исследователь грамотей писец", wider: [work]}
builder: {en: "build built builder mason carpenter construct erect architect bricklayer joiner", ru: "строить построить строитель каменщик плотник выстроить возвести возводить зодчий столяр стройка", wider: [work]}
weaver: {en: "weave weaver tailor sew spin loom wove woven seamstress stitch knit embroider", ru: "ткать ткач портной шить сшить прясть соткать ткачиха швея портниха вязать вышивать", wider: [work, cloth]}
cook: {en: "cook chef baker bake kitchen roast fry boil recipe cookery", ru: "повар кухарка пекарь стряпать кухня готовить приготовить варить сварить жарить испечь стряпуха", wider: [work, food]}
bard: {en: "bard minstrel singer poet actor troubadour musician fiddler storyteller jester", ru: "бард менестрель певец поэт актер певица музыкант сказитель скоморох трубадур", wider: [work, music]}
beggar: {en: "beggar beg tramp vagrant alms pauper vagabond homeless mendicant beggary", ru: "нищий попрошайка бродяга милостыня подаяние нищенка побираться попрошайничать бездомный оборванец", wider: [poor]}
messenger: {en: "messenger courier herald envoy postman runner emissary dispatch crier mailman", ru: "гонец курьер глашатай посланник почтальон вестник посыльный посланец нарочный посол", wider: [work, news]}
guide: {en: "guide scout ranger escort pathfinder lead tracker accompany usher guidance", ru: "проводник разведчик следопыт проводить провожать провожатый сопровождать сопроводить поводырь проводница", wider: [journey]}
slave: {en: "slave slavery serf thrall enslave bondage bondsman servitude slaver serfdom", ru: "раб рабство невольник холоп поработить рабыня неволя крепостной невольница работорговец"}
guard: {en: "guard watch watchman sentry patrol guardsman sentinel warden lookout gatekeeper", ru: "стража стражник сторож часовой дозор караул охрана страж охранник охранять сторожить караулить стеречь", wider: [law]}
police: {en: "police constable detective inspector sheriff cop policeman investigator sleuth gendarme constabulary", ru: "полиция констебль сыщик инспектор шериф следователь полицейский жандарм пристав детектив городовой", wider: [law]}
law: {en: "law legal rule decree justice lawful illegal unlawful statute regulation", ru: "закон законный правило указ справедливость незаконный устав правосудие законность беззаконие"}
court: {en: "court judge trial jury verdict lawyer magistrate tribunal convict attorney prosecutor", ru: "суд судья судить присяжный приговор адвокат судебный осудить приговорить подсудимый прокурор", wider: [law]}
arrest: {en: "arrest capture catch caught seize detain apprehend nab custody detention handcuff", ru: "арест арестовать схватить поймать ловить задержать арестовывать задерживать задержание поимка изловить", wider: [law]}
prison: {en: "prison jail gaol dungeon cell prisoner captive imprison inmate jailer captivity shackle", ru: "тюрьма темница камера узник пленник плен заключенный острог тюремщик заточить кандалы каторга", wider: [punish]}
punish: {en: "punish punishment penalty flog whip chastise penalize thrash lash pillory", ru: "наказать наказывать наказание кара пороть карать покарать выпороть высечь штраф проучить", wider: [law]}
execution: {en: "execute execution hang gallows hangman noose behead executioner scaffold gibbet guillotine", ru: "казнь казнить повесить вешать виселица палач плаха эшафот обезглавить петля вздернуть", wider: [punish, death]}
exile: {en: "exile banish outcast expel deport banishment expulsion evict oust ostracize", ru: "изгнание изгнать изгонять ссылка выгнать изгнанник сослать выгонять прогнать выслать", wider: [punish, leave]}
accuse: {en: "accuse blame accusation suspect suspicion allege denounce reproach indict incriminate", ru: "обвинить обвинять винить подозревать подозрение обвинение заподозрить упрекать упрекнуть подозреваемый", wider: [law]}
guilt: {en: "guilt guilty fault culprit remorse conscience culpable blame responsible contrite blameworthy", ru: "вина виновный виноватый виновник совесть провиниться повинный раскаяние угрызение корить совестно"}
innocent: {en: "innocent innocence blameless acquit guiltless exonerate absolve faultless acquittal vindicate", ru: "невиновный невинный невиновность оправдать оправдывать невиноватый неповинный безвинный непричастный оправдание", wider: [law]}
witness: {en: "witness eyewitness testify testimony bystander onlooker observer attest spectator deposition", ru: "свидетель очевидец показание свидетельствовать свидетельница свидетельство засвидетельствовать очевидица наблюдатель понятой", wider: [law]}
clue: {en: "clue evidence proof prove fingerprint evidential proven indication giveaway telltale", ru: "улика доказательство зацепка доказать доказывать отпечаток уличить уличать довод подтверждение наводка", wider: [inquiry]}
inquiry: {en: "investigate investigation inquiry inquest interrogate enquiry interrogation probe examine inquire", ru: "расследовать расследование следствие допрос допросить допрашивать дознание выяснить выяснять разузнать", wider: [search]}
alibi: {en: "alibi whereabouts vouch corroborate confirm verify confirmation attest corroboration substantiate", ru: "алиби местонахождение поручиться подтвердить подтверждать ручаться поручительство подтверждение удостоверить заверить", wider: [inquiry]}
motive: {en: "motive reason cause purpose motivation incentive grounds rationale intent aim", ru: "мотив причина повод цель умысел побуждение основание корысть резон подоплека"}
confess: {en: "confess confession admit repent admission acknowledge confide avow unburden concede", ru: "признаться признаваться сознаться признание исповедь каяться сознаваться покаяться исповедаться признать повиниться", wider: [truth]}
crime: {en: "crime criminal villain felony offence felon wrongdoing misdeed offender crook", ru: "преступление преступник злодей злодеяние злоумышленник преступный проступок преступница негодяй лиходей"}
theft: {en: "steal stole stolen theft thief thieves rob burglar robbery pilfer filch pickpocket swipe", ru: "красть украсть кража вор воровать стащить ограбить своровать обокрасть грабить воровка воровство стянуть", wider: [crime]}
bandit: {en: "bandit robber brigand outlaw gang highwayman thug marauder raider cutthroat ruffian", ru: "бандит разбойник грабитель шайка банда разбой головорез налетчик душегуб атаман", wider: [crime]}
murder: {en: "murder kill slay slew slain killer murderer assassin assassinate homicide slaughter massacre", ru: "убийство убить убивать убийца прикончить погубить умертвить убиенный укокошить порешить резня", wider: [crime, death]}
strangle: {en: "strangle choke throttle smother suffocate strangler strangulation asphyxiate garrotte stifle", ru: "задушить душить удавить задохнуться удушье удушить придушить задыхаться удавка душитель", wider: [death]}
kidnap: {en: "kidnap abduct hostage ransom abduction kidnapper abductor snatch captor kidnapping", ru: "похитить похищать похищение заложник выкуп похититель выкрасть умыкнуть заложница пленить", wider: [crime, vanish]}
smuggle: {en: "smuggle smuggler contraband bootleg smuggling bootlegger traffic trafficker illicit trafficking", ru: "контрабанда контрабандист провезти провозить контрабандный контрабандистка переправлять нелегальный беспошлинный провоз", wider: [crime]}
bribe: {en: "bribe bribery corrupt corruption kickback backhander payoff venal suborn graft", ru: "взятка подкуп подкупить подкупать продажный мзда взяточник взяточничество подмазать коррупция", wider: [crime, money]}
blackmail: {en: "blackmail extort extortion blackmailer racket extortionist coerce shakedown racketeer coercion", ru: "шантаж шантажировать шантажист вымогать вымогательство вымогатель шантажистка компромат вынуждать вынудить", wider: [crime, threat]}
fake: {en: "fake forgery counterfeit forged sham false bogus phony falsify forger", ru: "подделка подделать подделывать фальшивый поддельный фальшивка подлог подложный липовый подменить", wider: [lie]}
spy: {en: "spy informer agent eavesdrop overhear snoop informant espionage overheard peep", ru: "шпион доносчик лазутчик подслушать подслушивать шпионить соглядатай подглядывать подсмотреть донести", wider: [secret]}
war: {en: "war warfare campaign invasion siege wartime besiege invade conquest military", ru: "война воевать поход вторжение осада военный осаждать вторгнуться фронт нашествие"}
fight: {en: "fight fought battle combat brawl duel skirmish scuffle clash wrestle fighter", ru: "бой битва драка драться сражаться поединок подраться сражение сразиться схватка потасовка дуэль"}
attack: {en: "attack assault raid ambush assail attacker onslaught pounce assailant waylay", ru: "напасть нападать нападение набег засада атака атаковать наброситься накинуться штурм", wider: [fight]}
hit: {en: "hit strike struck beat punch slap smack kick thump beaten", ru: "ударить удар бить избить стукнуть ударять побить избивать колотить пнуть пощечина", wider: [fight]}
soldier: {en: "soldier army warrior troop mercenary veteran recruit regiment infantry garrison enlist", ru: "солдат армия воин войско наемник отряд боец полк рекрут ветеран гарнизон", wider: [war]}
officer: {en: "officer commander sergeant colonel lieutenant corporal admiral marshal commandant ensign", ru: "офицер командир сержант полковник воевода генерал лейтенант майор поручик сотник", wider: [soldier]}
knight: {en: "knight paladin squire champion hero chivalry knighthood cavalier crusader heroic", ru: "рыцарь паладин оруженосец витязь герой рыцарский богатырь рыцарство подвиг латник", wider: [soldier]}
victory: {en: "victory win won defeat conquer overcome triumph vanquish prevail winner victor", ru: "победа победить побеждать одолеть разгромить победитель одолевать выиграть триумф завоевать", wider: [fight]}
surrender: {en: "surrender yield retreat submit capitulate capitulation submission withdraw succumb concede", ru: "сдаться сдаваться отступить отступать поражение капитулировать покориться уступить отступление сдача", wider: [fight]}
peace: {en: "peace truce treaty reconcile ceasefire peaceful armistice reconciliation harmony pact", ru: "мир перемирие помириться мириться примирение мирный примириться помирить замирение поладить"}
rebel: {en: "rebel rebellion revolt riot mutiny uprising insurgent revolution insurrection mutineer defy", ru: "мятеж мятежник бунт восстание бунтовать бунтовщик восстать повстанец взбунтоваться смута", wider: [fight]}
ruler: {en: "ruler reign govern power authority sovereign monarch tyrant government regent", ru: "правитель править власть владыка правительство властитель повелитель государь правление правительница"}
king: {en: "king queen emperor throne crown royal prince princess majesty monarchy empress regal", ru: "король королева царь император трон корона принц принцесса царица королевский царевич царевна престол", wider: [ruler]}
noble: {en: "lord lady baron duke noble earl nobleman aristocrat duchess countess gentry", ru: "лорд леди барон герцог дворянин граф князь вельможа боярин графиня княгиня дворянство", wider: [ruler]}
mayor: {en: "mayor reeve headman governor council chief alderman burgomaster chieftain bailiff councillor", ru: "мэр староста бургомистр наместник вождь старейшина градоначальник городничий губернатор управа старшина", wider: [ruler]}
guild: {en: "guild brotherhood society clan tribe fraternity fellowship league union association", ru: "гильдия братство общество клан племя орден цех артель община союз товарищество"}
command: {en: "order command obey decree instruction instruct bid bade obedience disobey", ru: "приказ приказать приказывать велеть подчиняться повелеть приказание распорядиться слушаться подчиниться"}
death: {en: "death die dead perish deceased demise dying deadly fatal mortal lifeless", ru: "смерть умереть умирать мертвый погибнуть погибать гибель покойный скончаться кончина помереть помирать смертельный"}
corpse: {en: "corpse body remains cadaver carcass victim carrion bones morgue mortuary", ru: "труп тело останки мертвец покойник жертва прах мертвечина покойница усопший падаль", wider: [death]}
drown: {en: "drown drowning sink sank sunk drowned sunken submerge overboard immerse", ru: "утонуть тонуть потонуть захлебнуться утопленник утопить утопиться утопленница захлебываться утопать утопление", wider: [death, water]}
grief: {en: "grief grieve mourn sorrow mourning loss lament bereavement heartbreak woe anguish", ru: "горе горевать скорбь оплакивать траур утрата скорбеть оплакать горестный тужить убиваться", wider: [sad, death]}
burial: {en: "bury burial funeral coffin shroud pyre inter entomb cremate undertaker gravedigger", ru: "хоронить похоронить похороны гроб саван поминки погребение погребать схоронить отпевание могильщик", wider: [death]}
grave: {en: "grave tomb crypt cemetery graveyard barrow gravestone tombstone headstone churchyard sepulchre", ru: "могила гробница склеп кладбище погост курган могилка надгробие могильный усыпальница захоронение", wider: [burial]}
life: {en: "life live alive survive survivor living lifetime survival exist outlive", ru: "жизнь жить живой выжить выживать уцелеть прожить пожить житье пережить существовать"}
illness: {en: "ill illness sick sickness disease ail unwell ailment malady poorly sickly", ru: "болезнь больной болеть заболеть хворь недуг хворать захворать болен нездоровый недомогание приболеть"}
plague: {en: "plague pestilence epidemic pox infection contagion contagious infect cholera quarantine", ru: "чума мор эпидемия оспа зараза поветрие заразиться заразный холера чумной", wider: [illness]}
fever: {en: "fever cough chill delirium ague feverish flu sneeze delirious influenza", ru: "лихорадка жар кашель озноб простуда горячка кашлять простудиться простыть бред насморк", wider: [illness]}
mad: {en: "mad madness insane crazy lunatic madman insanity deranged demented lunacy", ru: "безумие безумный сумасшедший спятить помешанный безумец обезуметь рехнуться свихнуться полоумный", wider: [illness]}
wound: {en: "wound injury injure hurt scar bruise gash cut scratch fracture bandage", ru: "рана ранить раненый травма шрам синяк ранение пораниться ушиб порез царапина ссадина"}
pain: {en: "pain ache suffer agony torment torture painful hurt sore throb suffering", ru: "боль страдать мука мучить пытка больно мучиться страдание мучение ныть пытать"}
lame: {en: "lame limp cripple crutch maim hobble crippled disabled lameness amputee", ru: "хромой хромать калека костыль увечье хромота прихрамывать охрометь покалечить искалечить", wider: [wound]}
blind: {en: "blind blindness sightless blinded eyeless unseeing blindfold purblind cataract eyepatch", ru: "слепой слепота ослепнуть ослепить незрячий слепец слепнуть подслеповатый бельмо сослепу", wider: [eye]}
heal: {en: "heal cure treat recover healing treatment recovery convalesce curable recuperate", ru: "лечить вылечить исцелить исцелять выздороветь лечение излечить лечиться выздоравливать поправиться исцеление"}
doctor: {en: "doctor healer physician surgeon nurse hospital medic apothecary herbalist infirmary doc", ru: "врач лекарь доктор целитель знахарка больница знахарь целительница фельдшер аптекарь сиделка", wider: [heal, work]}
medicine: {en: "medicine remedy potion salve pill antidote drug ointment tonic elixir poultice", ru: "лекарство снадобье зелье мазь таблетка противоядие микстура настойка отвар пилюля бальзам", wider: [heal]}
poison: {en: "poison venom toxic arsenic cyanide poisonous poisoner venomous toxin hemlock", ru: "яд отрава отравить травить мышьяк ядовитый отравление отравиться отравитель отравлять цикута", wider: [danger]}
tired: {en: "tired weary exhausted weak faint fatigue exhaustion weariness tire drained", ru: "усталый устать изнуренный слабый обморок уставать усталость утомиться вымотаться измученный"}
vanish: {en: "vanish disappear missing gone disappearance absent absence traceless evaporate dematerialize", ru: "исчезнуть исчезать пропасть пропадать сгинуть деться пропажа исчезновение деваться подеваться запропаститься бесследно"}
lose: {en: "lose lost mislay misplace astray loss stray forfeit misplaced irretrievable", ru: "потерять терять потеря потеряться заблудиться утерять затеряться растерять лишиться заплутать", wider: [vanish]}
leave: {en: "leave left depart departure abandon quit forsake forsook decamp withdraw", ru: "уйти уходить уехать уезжать покинуть бросить покидать отъезд отправиться удалиться отбыть"}
return: {en: "return back homecoming reappear retrieve comeback revisit regain rejoin homeward", ru: "вернуться возвращаться возвращение вернуть назад возвратиться воротиться возвращать обратно возврат"}
arrive: {en: "arrive arrival reach appear approach advent alight attain incoming disembark", ru: "прибыть прибывать приехать прийти появиться приезжать приходить появляться приезд прибытие добраться"}
flee: {en: "flee fled escape run ran fugitive runaway abscond getaway elope bolt", ru: "бежать сбежать убежать убегать побег беглец удрать удирать сбегать улизнуть бегство смыться", wider: [leave]}
hide: {en: "hide hid hidden conceal stash hideout lurk concealment hideaway cache secrete", ru: "прятать спрятать прятаться спрятаться скрываться тайник скрыться укрыться припрятать затаиться укрытие", wider: [secret]}
search: {en: "search seek sought rummage quest scour ransack forage seeker comb", ru: "искать поиск разыскивать обыскать обыск поискать разыскать обыскивать рыться шарить"}
find: {en: "find found discover locate uncover discovery unearth detect finder spot", ru: "найти находить обнаружить отыскать находка найтись обнаруживать отыскаться наткнуться сыскать", wider: [search]}
chase: {en: "chase pursue follow pursuit stalk pursuer tail hound overtake hunt", ru: "погоня гнаться преследовать следить догнать догонять погнаться преследование настичь слежка"}
wait: {en: "wait await stay remain linger expect bide tarry delay abide", ru: "ждать подождать ожидать остаться оставаться дождаться дожидаться ожидание обождать погодить"}
meet: {en: "meet met meeting encounter appointment rendezvous tryst reunion acquaint acquaintance", ru: "встретить встречать встреча встретиться свидание встречаться повстречать видеться увидеться познакомиться"}
journey: {en: "journey travel trip wander traveller pilgrim traveler roam trek expedition wayfarer", ru: "путешествие странствовать поездка путник странник паломник путешествовать странствие скитаться бродить путешественник"}
enter: {en: "enter entrance entry inside access intrude trespass admittance infiltrate admit", ru: "войти входить вход внутрь проникнуть зайти заходить пробраться впустить проникать"}
cross: {en: "cross crossing ford across traverse wade ferry passage overpass", ru: "перейти переходить переправа переправиться брод пересечь пересекать переправляться перебраться вброд", wider: [journey]}
climb: {en: "climb ascend scale clamber ascent scramble mount climber uphill ascension", ru: "лезть залезть взобраться карабкаться подняться лазить влезть взбираться вскарабкаться подниматься"}
carry: {en: "carry bring brought deliver fetch haul lug drag transport tote", ru: "нести принести приносить доставить отнести тащить притащить везти привезти унести доставлять"}
rescue: {en: "rescue save saviour free release liberate rescuer salvation savior deliverance", ru: "спасти спасать спасение освободить выручить спастись спаситель вызволить освобождать выручать", wider: [help]}
help: {en: "help aid assist support favour assistance helper helpful favor succour", ru: "помочь помогать помощь поддержка услуга подмога помощник пособить подсобить поддержать"}
protect: {en: "protect defend shelter refuge safe protection defence defense shield safety", ru: "защитить защищать защита убежище безопасный беречь оберегать уберечь защитник оборонять заступиться", wider: [help]}
danger: {en: "danger dangerous peril risk unsafe hazard risky perilous jeopardy endanger", ru: "опасность опасный риск угроза рисковать опасно рискованный рискнуть небезопасный гиблый"}
accident: {en: "accident disaster mishap tragedy trouble misfortune calamity catastrophe misadventure incident", ru: "авария беда несчастье катастрофа трагедия происшествие бедствие невзгода неприятность стрястись"}
fall: {en: "fall fell fallen slip tumble stumble topple plunge plummet tripped", ru: "упасть падать падение сорваться поскользнуться свалиться споткнуться выпасть шлепнуться оступиться", wider: [accident]}
collapse: {en: "collapse landslide avalanche earthquake rockfall crumble landslip tremor quake subsidence", ru: "обвал рухнуть обрушиться лавина землетрясение обвалиться рушиться обрушение оползень завал", wider: [accident]}
break: {en: "break broke broken smash destroy shatter crack demolish damage destruction", ru: "сломать ломать разбить разрушить уничтожить сломаться разбивать разрушать поломка треснуть испортить"}
repair: {en: "repair mend fix restore rebuild patch renovate overhaul darn refurbish", ru: "чинить починить ремонт исправить восстановить отремонтировать ремонтировать починка латать залатать наладить"}
weather: {en: "weather climate forecast cloud overcast cloudy sunny inclement barometer thaw", ru: "погода климат прогноз облако туча погодка непогода ненастье пасмурный облачный"}
storm: {en: "storm tempest gale hurricane thunder lightning stormy thunderstorm whirlwind tornado", ru: "буря шторм гроза ураган гром молния грозовой штормить греметь вихрь смерч", wider: [weather]}
wind: {en: "wind breeze gust squall windy blow blew draught blustery gusty", ru: "ветер бриз порыв шквал дуть ветерок ветреный сквозняк подуть задувать", wider: [weather]}
rain: {en: "rain downpour drizzle wet damp rainy shower soak drench puddle", ru: "дождь ливень морось мокрый сырой дождик дождливый моросить промокнуть мокнуть лужа", wider: [weather, water]}
snow: {en: "snow blizzard snowdrift sleet snowfall snowy snowflake snowstorm flurry snowball", ru: "снег метель вьюга сугроб пурга снежный снегопад снежинка буран поземка", wider: [weather, cold]}
cold: {en: "cold frost ice freeze froze frozen chilly chill icy shiver frosty nippy", ru: "холод холодный мороз лед замерзнуть мерзнуть холодно зябко зябнуть озябнуть продрогнуть стужа прохладный окоченеть"}
fog: {en: "fog mist haze foggy murk misty hazy smog vapour murky", ru: "туман дымка мгла туманный марево мглистый хмарь пелена морок туманиться", wider: [weather]}
heat: {en: "heat hot warm drought dry warmth swelter scorch sultry stuffy", ru: "жара горячий теплый засуха зной жарко жаркий тепло греться согреться душно"}
fire: {en: "fire flame burn burnt blaze arson bonfire ignite kindle campfire fiery", ru: "огонь пламя пожар гореть сгореть сжечь поджог костер жечь поджечь зажечь пылать огонек"}
smoke: {en: "smoke ash soot ember cinder smoky fume smoulder char sooty", ru: "дым пепел зола сажа гарь дымок дымить копоть чад тлеть", wider: [fire]}
flood: {en: "flood deluge overflow dam dike inundate floodwater torrent spate levee", ru: "наводнение потоп паводок затопить плотина половодье разлив затапливать залить дамба", wider: [water, accident]}
explosion: {en: "explosion explode blast bomb gunpowder dynamite detonate explosive grenade burst", ru: "взрыв взорвать взорваться бомба порох динамит взрывать взрываться подорвать взрывчатка рвануть", wider: [accident]}
land: {en: "land country region kingdom province territory nation district county shire", ru: "земля страна край королевство провинция местность область округа держава государство"}
border: {en: "border frontier boundary outpost borderland borderline borderer checkpoint demarcation outskirts", ru: "граница рубеж межа застава пограничный приграничный кордон пограничье пограничник окраина", wider: [land]}
town: {en: "town city capital street square borough alley suburb downtown urban", ru: "город столица улица площадь городок городской переулок квартал предместье улочка", wider: [land]}
village: {en: "village hamlet settlement countryside township rural rustic parish thorp villager", ru: "деревня село поселок хутор селение деревушка деревенский сельский слобода станица", wider: [land]}
road: {en: "road path trail route highway crossroads lane track footpath roadside pathway", ru: "дорога путь тропа тракт маршрут перекресток тропинка дорожка большак развилка обочина", wider: [journey]}
bridge: {en: "bridge footbridge drawbridge span viaduct causeway gangway trestle gangplank overpass", ru: "мост мостик мостки виадук пролет мосток мосточек настил переправа понтон", wider: [road]}
forest: {en: "forest wood woods grove thicket woodland copse wilderness undergrowth wooded", ru: "лес роща чаща бор лесной лесок чащоба опушка тайга дубрава", wider: [land]}
tree: {en: "tree oak pine branch root willow birch bough twig stump fir elm", ru: "дерево дуб сосна ветка корень ива деревце береза ель ветвь пень сук", wider: [forest]}
mountain: {en: "mountain hill peak cliff ridge summit crag slope highland hillside", ru: "гора холм вершина утес перевал скала горный горка склон хребет пригорок", wider: [land]}
valley: {en: "valley ravine gorge canyon chasm dale glen vale gully lowland", ru: "долина овраг ущелье каньон лощина низина впадина теснина пропасть ложбина", wider: [land]}
cave: {en: "cave cavern grotto lair den burrow cavernous hollow stalactite stalagmite", ru: "пещера грот логово нора берлога пещерка пещерный логовище норка сталактит", wider: [land]}
swamp: {en: "swamp marsh bog fen mire quagmire marshy boggy morass marshland", ru: "болото топь трясина болотный торфяник болотце болотистый топкий трясинный хлябь", wider: [land]}
field: {en: "field meadow steppe plain moor grassland heath glade clearing prairie", ru: "поле луг степь равнина поляна лужайка полянка нива полевой лужок", wider: [land]}
desert: {en: "desert sand dune wasteland oasis sandy arid barren wastes sandstorm", ru: "пустыня песок бархан пустошь оазис пустынный песчаный дюна мираж песчинка", wider: [land]}
garden: {en: "garden orchard flower rose gardener flowerbed greenhouse arbour hedge vineyard", ru: "сад огород цветок роза садовник садик клумба грядка палисадник теплица"}
herb: {en: "herb plant grass moss mushroom herbal weed fern sprout seedling", ru: "трава растение мох гриб травница травка травяной сорняк росток зелень папоротник"}
harvest: {en: "harvest crop grain wheat barley reap sow rye oat hay", ru: "урожай жатва зерно пшеница ячмень сеять посеять рожь овес сено косить", wider: [farmer]}
stone: {en: "stone rock boulder slab pebble stony granite marble cobble flint", ru: "камень валун плита глыба каменный камешек булыжник гранит мрамор галька"}
pit: {en: "pit hole ditch dig dug trench excavate crater shaft pothole", ru: "яма дыра ров копать выкопать канава рыть вырыть раскопать ямка"}
house: {en: "house home cottage hut dwelling apartment abode residence shack homestead", ru: "дом изба хижина жилище квартира домой домик избушка жилье лачуга хата"}
castle: {en: "castle fortress fort palace manor mansion citadel stronghold bastion chateau", ru: "замок крепость форт дворец усадьба особняк цитадель твердыня поместье терем имение", wider: [house]}
tower: {en: "tower spire turret belfry watchtower steeple minaret campanile pinnacle belltower", ru: "башня шпиль вышка колокольня каланча башенка башенный звонница минарет донжон"}
ruin: {en: "ruin rubble derelict abandoned debris wreckage dilapidated ramshackle deserted ruined", ru: "руина развалина заброшенный обломок развалины руины разруха полуразрушенный запустение пепелище", wider: [break]}
room: {en: "room chamber bedroom hall parlour closet parlor lounge boudoir anteroom", ru: "комната покои спальня зал гостиная кабинет комнатка горница каморка светлица чулан", wider: [house]}
door: {en: "door gate doorway threshold hatch doorstep gateway wicket doorknob hinge", ru: "дверь ворота калитка порог люк дверца дверной врата притолока косяк", wider: [house]}
window: {en: "window shutter pane sill casement windowsill windowpane skylight lattice porthole", ru: "окно ставня подоконник окошко форточка оконце оконный ставень рама витраж", wider: [house]}
wall: {en: "wall fence rampart palisade barrier railing barricade stockade parapet fencing", ru: "стена забор ограда частокол преграда стенка изгородь плетень перегородка заграждение"}
roof: {en: "roof attic loft rafter garret rooftop thatch ceiling eaves gable", ru: "крыша чердак кровля стропило мансарда потолок черепица навес чердачный кровельный", wider: [house]}
cellar: {en: "cellar basement vault underground undercroft crypt subterranean larder bunker dugout", ru: "подвал погреб подпол подземелье подземный подполье погребок подвальный кладовая землянка", wider: [house]}
stairs: {en: "stairs stair staircase ladder stairway step porch banister rung stepladder", ru: "лестница ступень ступенька крыльцо стремянка лесенка перила приступка лестничный лестничка", wider: [house]}
tunnel: {en: "tunnel passage corridor sewer catacomb passageway hallway underpass culvert drain", ru: "туннель тоннель проход коридор лаз катакомба подкоп лазейка галерея сток"}
hearth: {en: "hearth fireplace stove oven chimney fireside furnace grate firewood mantelpiece", ru: "очаг камин печь печка дымоход печурка топка камелек дрова растопить", wider: [house, fire]}
barn: {en: "barn shed stable warehouse granary storehouse cowshed hayloft byre outbuilding", ru: "амбар сарай конюшня склад хлев сеновал коровник житница стойло овин"}
well: {en: "well spring fountain cistern wellspring wellhead pump waterhole borehole bucket", ru: "колодец родник фонтан источник криница колодезный родничок водопой родниковый ведро", wider: [water]}
furniture: {en: "table chair desk cupboard wardrobe shelf bench stool armchair sofa", ru: "стол стул шкаф полка скамья комод мебель кресло табурет диван столик", wider: [room]}
water: {en: "water liquid underwater watery moisture splash drip droplet moist sprinkle", ru: "вода водный подводный влага водица водичка капля брызги жидкость полить"}
sea: {en: "sea ocean wave tide marine surf seawater maritime nautical gulf", ru: "море океан волна прилив отлив морской прибой пучина залив пролив", wider: [water]}
river: {en: "river stream brook creek current rivulet waterfall riverbank rapids tributary", ru: "река ручей речка поток течение речной ручеек речушка водопад русло", wider: [water]}
lake: {en: "lake pond pool mere lagoon tarn loch lakeside reservoir millpond", ru: "озеро пруд омут заводь лагуна озерцо озерный водоем прудик озерко", wider: [water]}
shore: {en: "shore coast beach bank island isle seaside seashore coastline ashore", ru: "берег побережье пляж остров мыс бережок прибрежный островок взморье береговой", wider: [sea]}
reef: {en: "reef shoal shallows sandbank aground coral sandbar atoll skerry breakers", ru: "риф мель отмель банка мелководье рифовый коралл бурун перекат атолл", wider: [sea]}
harbour: {en: "harbour harbor port dock pier wharf quay jetty berth marina bay", ru: "гавань порт док причал пристань бухта портовый пирс верфь причалить", wider: [sea]}
lighthouse: {en: "lighthouse beacon buoy lightkeeper lightship lamproom foghorn searchlight pharos seamark", ru: "маяк бакен буй смотритель маячный маячок маячник прожектор бакенщик створ", wider: [sea, light]}
ship: {en: "ship boat vessel craft barge ferry schooner dinghy skiff raft galley", ru: "корабль судно лодка ладья баржа паром шхуна лодочка шлюпка челн плот баркас", wider: [sea]}
rigging: {en: "mast deck anchor oar helm hull cabin rudder keel stern prow", ru: "мачта палуба якорь весло штурвал трюм каюта парус снасть корма киль такелаж", wider: [ship]}
sailor: {en: "sailor crew seaman mariner boatswain ferryman deckhand seafarer shipmate boatman", ru: "моряк матрос команда экипаж боцман паромщик юнга мореход лодочник мореплаватель", wider: [ship, work]}
captain: {en: "captain skipper pilot navigator helmsman shipmaster steersman commodore coxswain helm", ru: "капитан шкипер лоцман штурман кормчий рулевой капитанский кормщик старпом рулить", wider: [sailor]}
sail: {en: "sail voyage swim swam row float swum paddle drift navigate", ru: "плыть плавать плавание отплыть уплыть грести приплыть доплыть поплыть переплыть отчалить", wider: [water, journey]}
wreck: {en: "wreck shipwreck capsize founder sink sank sunk castaway wreckage flotsam overturn", ru: "крушение кораблекрушение затонуть разбиться опрокинуться потопить перевернуться пробоина опрокидываться обломок", wider: [ship, accident]}
pirate: {en: "pirate corsair buccaneer privateer piracy freebooter plunder piratical filibuster marauder", ru: "пират корсар капер пиратский флибустьер пиратство абордаж пиратствовать ушкуйник корсарский", wider: [crime, sea]}
cargo: {en: "cargo freight goods load shipment consignment bale wares merchandise unload", ru: "груз товар поклажа фрахт тюк грузить погрузить разгрузить ноша кладь", wider: [trade]}
animal: {en: "animal beast creature pet critter cub paw fur tail fauna", ru: "животное зверь существо питомец зверек зверушка звериный живность детеныш лапа"}
horse: {en: "horse mare stallion pony mule donkey ride steed foal saddle rider rode", ru: "лошадь конь кобыла жеребец мул осел лошадка жеребенок скакун седло всадник", wider: [animal]}
dog: {en: "dog hound puppy cur bark pup mongrel mutt doggy watchdog", ru: "собака пес щенок гончая лаять собачка песик псина дворняга собачий", wider: [animal]}
cat: {en: "cat kitten tomcat puss kitty feline tabby purr meow pussycat", ru: "кот кошка котенок киса кошачий котик кошечка мурлыкать мяукать котяра", wider: [animal]}
wolf: {en: "wolf wolves werewolf pack howl wolfish lupine wolfpack wolfskin lycanthrope", ru: "волк волчица оборотень стая вой волчий волчонок выть волколак волчище", wider: [animal]}
wildlife: {en: "bear boar deer fox hare rabbit squirrel badger elk stag", ru: "медведь кабан олень лиса заяц лось белка кролик барсук лисица", wider: [animal]}
cattle: {en: "cattle cow sheep goat pig ox livestock calf lamb bull oxen", ru: "скот корова овца коза свинья бык скотина теленок ягненок баран поросенок", wider: [animal]}
bird: {en: "bird crow raven owl gull hen sparrow eagle feather nest wing", ru: "птица ворона ворон сова чайка курица птичка птенец воробей орел гнездо", wider: [animal]}
fish: {en: "fish herring eel shark whale trout salmon pike carp cod", ru: "рыба сельдь угорь акула кит рыбка рыбный щука карп окунь", wider: [animal, water]}
vermin: {en: "rat mouse mice spider vermin insect flea louse lice bug cockroach", ru: "крыса мышь паук насекомое вредитель мышка блоха вошь таракан жук", wider: [animal]}
snake: {en: "snake serpent viper adder lizard cobra python reptile hiss asp", ru: "змея змей гадюка аспид ящерица змейка змеиный гадина удав змееныш", wider: [animal]}
monster: {en: "monster beast horror fiend brute monstrous abomination monstrosity bogeyman behemoth", ru: "чудовище монстр тварь чудище нечисть страшилище чудовищный страшила отродье образина", wider: [danger]}
dragon: {en: "dragon wyrm drake wyvern dragonfire dragonet firedrake hydra basilisk dragonkin", ru: "дракон змей виверна драконий ящер дракончик дракониха гидра василиск горыныч", wider: [monster]}
ogre: {en: "giant ogre troll goblin orc giantess ogress cyclops hobgoblin titan", ru: "великан огр тролль гоблин орк людоед исполин гигант великанша циклоп", wider: [monster]}
undead: {en: "undead zombie vampire ghoul skeleton revenant lich wight necromancer vampiric", ru: "нежить зомби вампир упырь скелет вурдалак кровосос умертвие некромант", wider: [monster, death]}
ghost: {en: "ghost spirit phantom spectre haunt wraith apparition specter ghostly spook", ru: "призрак дух привидение фантом тень призрачный мерещиться померещиться наваждение морок", wider: [death]}
fairy: {en: "fairy fey elf elves sprite nymph mermaid faerie pixie dryad gnome", ru: "фея эльф нимфа русалка леший домовой кикимора водяной гном эльфийский", wider: [magic]}
demon: {en: "demon devil imp fiend satan demonic devilish infernal exorcise possessed", ru: "демон дьявол бес черт сатана бесовский чертенок нечистый одержимый демонический", wider: [monster, hell]}
soul: {en: "soul spirit essence psyche soulless spiritual soulful ethereal incorporeal", ru: "душа дух сущность душевный бездушный душенька духовный душонка нутро одушевленный"}
god: {en: "god goddess deity divine saint angel almighty creator divinity idol", ru: "бог богиня божество божий святой ангел господь всевышний творец идол", wider: [faith]}
faith: {en: "faith religion holy sacred worship pious devout religious belief believer", ru: "вера религия священный поклоняться веровать набожный верующий благочестие святость религиозный"}
priest: {en: "priest priestess monk nun abbot cleric vicar parson friar bishop", ru: "жрец жрица священник монах монахиня настоятель поп пастор аббат епископ", wider: [faith]}
temple: {en: "temple church chapel shrine altar monastery cathedral abbey sanctuary convent", ru: "храм церковь часовня святилище алтарь монастырь собор обитель церквушка капище", wider: [faith]}
prayer: {en: "pray prayer bless blessing psalm amen litany hymn benediction prayerful", ru: "молиться помолиться молитва благословить благословение молебен благословлять псалом мольба моление", wider: [faith]}
rite: {en: "rite ritual ceremony sacrifice offering ceremonial sacrament initiation baptism baptize", ru: "обряд ритуал церемония жертвоприношение подношение таинство посвящение ритуальный крещение обрядовый", wider: [faith]}
cult: {en: "cult sect heretic cultist heresy fanatic zealot blasphemy sectarian heretical", ru: "культ секта еретик сектант ересь фанатик культист богохульство отступник еретический", wider: [faith]}
sin: {en: "sin sinner evil wicked atone sinful vice transgression penance wickedness", ru: "грех грешник зло согрешить искупить грешить грешный порок искупление грешница", wider: [guilt]}
magic: {en: "magic spell sorcery enchant witchcraft magical enchantment incantation wizardry occult", ru: "магия заклинание колдовство чары волшебство колдовать волшебный магический заколдовать ворожба"}
wizard: {en: "wizard witch mage sorcerer warlock shaman sorceress magician enchantress enchanter", ru: "волшебник ведьма маг колдун колдунья чародей шаман волшебница чародейка кудесник ворожея", wider: [magic]}
curse: {en: "curse hex jinx accursed bewitch cursed malediction damn spellbound bane", ru: "проклятие проклясть проклинать проклятый порча сглаз сглазить проклятье заклятие наговор", wider: [magic]}
amulet: {en: "amulet talisman charm relic artifact artefact fetish totem pendant", ru: "амулет талисман оберег реликвия артефакт ладанка святыня тотем образок", wider: [magic]}
prophecy: {en: "prophecy omen oracle seer foretell prophet predict foresee portent prophesy", ru: "пророчество знамение оракул провидец предсказать пророк предсказывать предсказание гадать примета", wider: [magic, fate]}
fate: {en: "fate destiny doom luck fortune lucky unlucky destined providence fated", ru: "судьба рок участь удача доля суждено жребий повезти везение судьбина"}
realm: {en: "realm world plane portal otherworld dimension universe otherworldly domain cosmos", ru: "царство мир измерение портал потусторонний вселенная мироздание иномирье запредельный космос"}
heaven: {en: "heaven paradise celestial heavenly afterlife eden elysium hereafter bliss valhalla", ru: "рай небеса небесный райский загробный эдем блаженство поднебесье горний небожитель", wider: [realm]}
hell: {en: "hell underworld abyss inferno damnation hellish purgatory netherworld perdition hades", ru: "ад преисподняя бездна пекло адский геенна чистилище тартар тартарары адов", wider: [realm]}
summon: {en: "summon conjure invoke call beckon summons invocation evoke convene muster", ru: "призвать призывать вызвать вызывать позвать призыв вызов созвать подозвать созывать"}
transform: {en: "transform change turn become shapeshift transformation metamorphosis alter morph mutate", ru: "превратить превратиться превращаться измениться обернуться превращение превращать меняться преобразиться оборачиваться"}
money: {en: "money coin cash gold silver purse penny shilling copper funds", ru: "деньги монета золото серебро кошелек грош денежка монетка медяк наличные кошель"}
debt: {en: "debt owe loan lend lent borrow creditor debtor indebted arrears repayment", ru: "долг задолжать заем одолжить занять должник кредитор взаймы одалживать ссуда долговой", wider: [money]}
pawn: {en: "pawn pledge pawnshop pawnbroker redeem mortgage collateral hock surety deposit", ru: "заложить закладывать залог ломбард ростовщик выкупить заклад закладная выкупать процентщик", wider: [debt]}
price: {en: "price cost worth expensive cheap fee costly pricey value afford", ru: "цена стоить стоимость дорогой дешевый почем дорого дешево расценка подорожать", wider: [money]}
pay: {en: "pay paid payment wage salary repay payday remunerate reimburse payout", ru: "платить заплатить плата жалованье зарплата расплатиться оплатить оплата уплатить расплачиваться", wider: [money]}
reward: {en: "reward bounty prize recompense award bonus gratuity tip compensation trophy", ru: "награда вознаграждение приз наградить премия награждать вознаградить отблагодарить чаевые наградной", wider: [pay]}
trade: {en: "trade bargain barter deal exchange business haggle swap commerce negotiate", ru: "торговля торговать торговаться сделка обмен обменять торг выменять сторговаться обменивать"}
buy: {en: "buy bought purchase buyer customer acquire shopping client procure shopper", ru: "купить покупать покупка покупатель приобрести закупить прикупить скупать приобретать закупка", wider: [trade]}
sell: {en: "sell sold sale seller auction vend resell peddle retail salesman", ru: "продать продавать продажа сбыть аукцион сбывать распродать перепродать выручка распродажа", wider: [trade]}
market: {en: "market shop store stall bazaar marketplace booth mart emporium fairground", ru: "рынок лавка магазин базар ярмарка прилавок лавочка ларек рыночный торжище", wider: [trade]}
tax: {en: "tax toll tribute levy rent tithe tariff customs taxman taxation", ru: "налог пошлина дань подать оброк аренда десятина побор мытарь акциз", wider: [money]}
rich: {en: "rich wealth wealthy fortune prosperous affluent opulent luxury prosper millionaire", ru: "богатый богатство богач состояние разбогатеть зажиточный состоятельный богатеть роскошь обеспеченный", wider: [money]}
poor: {en: "poor poverty penniless bankrupt destitute needy impoverished pauper indigent beggarly", ru: "бедный бедность нищета разориться банкрот бедняк обеднеть нужда неимущий нищий", wider: [money]}
treasure: {en: "treasure hoard loot booty riches trove valuables spoils treasury bullion", ru: "сокровище клад добыча казна богатство сокровищница ценность трофей кубышка злато", wider: [money]}
gift: {en: "gift present donate keepsake souvenir bestow donation memento endow offering", ru: "подарок дар подарить дарить сувенир подарочек гостинец даровать преподнести подношение"}
gamble: {en: "gamble bet dice cards wager gambler stake casino poker lottery", ru: "ставка пари проиграть проигрывать азартный игрок азарт картежник проигрыш лотерея", wider: [money]}
will: {en: "will testament inherit inheritance heir bequeath heiress legacy bequest heirloom", ru: "завещание завещать наследство наследник унаследовать наследница наследовать наследие наследственный завещатель", wider: [death, law]}
food: {en: "food eat ate meal supper dinner breakfast eaten lunch feed fed dine", ru: "еда есть поесть пища ужин обед завтрак кушать съесть кормить накормить ужинать обедать"}
bread: {en: "bread loaf pie cake bun crust crumb pastry dough biscuit", ru: "хлеб каравай пирог лепешка булка хлебушек буханка пирожок сухарь краюха", wider: [food]}
dish: {en: "meat stew soup porridge cheese broth sausage egg butter potato", ru: "мясо похлебка суп каша сыр бульон колбаса яйцо жаркое картошка", wider: [food]}
hunger: {en: "hunger hungry starve famine starvation famished peckish appetite ravenous underfed", ru: "голод голодный голодать проголодаться недоедать голодно аппетит изголодаться впроголодь голодуха", wider: [food]}
drink: {en: "drink drank thirst tea coffee milk thirsty sip gulp beverage", ru: "пить выпить напиток жажда чай кофе молоко попить выпивать глоток напоить питье"}
liquor: {en: "ale beer wine rum brandy whisky drunk booze mead tipsy drunkard", ru: "эль пиво вино ром водка пьяный выпивка напиться пьяница брага самогон", wider: [drink]}
cup: {en: "cup mug glass bottle flask jug goblet tankard pitcher teacup", ru: "чашка кружка стакан бутылка фляга бокал чаша кубок кувшин рюмка", wider: [drink]}
inn: {en: "inn tavern pub hotel alehouse taproom hostel saloon hostelry guesthouse", ru: "трактир таверна корчма гостиница кабак постоялый харчевня пивная шинок кабачок"}
lodging: {en: "lodging bed room lodge overnight camp bunk accommodation cot quarters", ru: "ночлег кровать постель ночевать переночевать лагерь постой койка заночевать ночевка", wider: [inn, sleep]}
feast: {en: "feast festival holiday party celebrate banquet celebration revel festivity carnival", ru: "пир праздник гулянье вечеринка праздновать застолье торжество отпраздновать пировать праздничный"}
clothes: {en: "clothes dress coat cloak shirt wear wore clothing garment outfit attire trousers skirt", ru: "одежда платье пальто плащ рубаха надеть наряд одеваться одеться рубашка куртка юбка штаны"}
cloth: {en: "cloth fabric wool silk thread linen velvet cotton rag lace", ru: "ткань сукно шерсть шелк нить полотно лен бархат тряпка нитка"}
shoe: {en: "shoe boot sandal heel slipper footwear clog barefoot cobbler shoemaker", ru: "башмак сапог ботинок обувь туфля сапожок лапоть обуться босой сапожник", wider: [clothes]}
hat: {en: "hat cap hood scarf shawl bonnet kerchief beret headdress headscarf", ru: "шляпа шапка капюшон шарф платок шляпка шапочка колпак косынка кепка", wider: [clothes]}
mask: {en: "mask disguise veil costume masked unmask incognito camouflage masquerade guise", ru: "маска маскировка вуаль личина переодеться маскарад замаскироваться переодеваться ряженый замаскировать", wider: [hide]}
jewel: {en: "jewel ring necklace gem locket pearl jewellery bracelet earring brooch diamond", ru: "драгоценность кольцо перстень ожерелье медальон жемчуг украшение серьга браслет колечко бусы", wider: [treasure]}
bag: {en: "bag sack pack pouch pocket luggage satchel knapsack backpack suitcase", ru: "сумка мешок котомка карман багаж сумочка мешочек рюкзак чемодан узелок"}
box: {en: "box chest casket crate barrel trunk coffer strongbox keg container", ru: "ящик сундук шкатулка ларец бочка коробка сундучок коробочка бочонок ларчик"}
tool: {en: "tool hammer shovel spade pickaxe crowbar chisel tongs wrench implement", ru: "инструмент молоток лопата кирка лом пила клещи долото молот орудие"}
rope: {en: "rope chain cord knot tie bind string twine tether untie", ru: "веревка цепь канат узел связать привязать бечевка шнур трос связывать развязать", wider: [tool]}
weapon: {en: "weapon arms armed axe spear club mace lance halberd cudgel", ru: "оружие вооруженный топор копье дубина вооружиться булава секира алебарда оружейный"}
blade: {en: "sword blade knife dagger sabre stab rapier sheath scabbard hilt", ru: "меч клинок нож кинжал сабля зарезать ножик лезвие шпага ножны", wider: [weapon]}
bow: {en: "bow arrow crossbow archer quiver archery bowstring longbow bowman fletcher", ru: "лук стрела арбалет лучник колчан тетива самострел стрелок арбалетчик лучница", wider: [weapon]}
gun: {en: "gun pistol revolver rifle bullet shoot shot cannon musket firearm gunshot shotgun", ru: "ружье пистолет револьвер пуля стрелять выстрел застрелить пушка выстрелить винтовка мушкет патрон", wider: [weapon]}
armour: {en: "armour armor shield helmet mail breastplate chainmail gauntlet visor buckler", ru: "доспех броня щит шлем кольчуга латы панцирь кираса забрало доспехи", wider: [protect]}
key: {en: "key keyhole keyring lockpick passkey latchkey keychain picklock keyholder", ru: "ключ ключик скважина отмычка связка ключница ключник брелок замочный отпирать", wider: [lock]}
lock: {en: "lock bolt latch padlock shut locksmith fasten deadbolt hasp locked", ru: "замок засов запереть запирать закрыть закрывать щеколда задвижка взаперти замочек", wider: [door]}
open: {en: "open unlock unseal unbolt ajar unlatch unfasten unbar reopen opening", ru: "открыть открывать отпереть отворить вскрыть отпирать отворять распахнуть открыться раскрыть"}
trap: {en: "trap snare pitfall bait lure entrap ensnare decoy tripwire mousetrap", ru: "ловушка капкан западня приманка заманить силок заманивать попасться мышеловка подвох", wider: [danger]}
letter: {en: "letter note message envelope telegram missive mail correspondence postcard epistle", ru: "письмо записка послание конверт телеграмма письмецо записочка весточка переписка почта", wider: [write]}
write: {en: "write wrote written handwriting ink read pen quill scribble literate", ru: "писать написать почерк чернила читать прочитать записать записывать прочесть перо грамота"}
book: {en: "book diary journal ledger scroll library tome volume manuscript notebook", ru: "книга дневник журнал свиток библиотека книжка том рукопись тетрадь фолиант", wider: [write]}
document: {en: "document paper contract permit passport certificate licence warrant receipt deed", ru: "документ бумага договор пропуск паспорт грамота расписка контракт удостоверение справка", wider: [write]}
map: {en: "map chart compass atlas bearing cartographer globe diagram blueprint landmark", ru: "карта схема компас атлас чертеж картограф глобус ориентир координата маршрут", wider: [journey]}
sign: {en: "sign mark symbol rune seal inscription emblem token badge crest", ru: "знак метка символ руна печать надпись клеймо герб эмблема значок"}
picture: {en: "picture portrait painting photograph photo statue drawing sketch paint artist", ru: "картина портрет рисунок фотография снимок статуя рисовать нарисовать художник изображение"}
bell: {en: "bell chime toll ring rang peal knell jingle tinkle rung", ru: "колокол колокольчик звон звонить набат бубенец звенеть зазвонить перезвон колокольный", wider: [sound]}
sound: {en: "sound noise hear heard listen knock rustle creak bang echo", ru: "звук шум слышать услышать слушать стук послушать слышно шорох грохот скрип стучать"}
voice: {en: "voice scream shout whisper yell vocal tone accent hoarse timbre", ru: "голос крик кричать крикнуть шепот вопль голосок тон хриплый говор", wider: [sound]}
music: {en: "music song sing sang tune melody ballad lullaby chant fiddle flute sung", ru: "музыка песня петь спеть мелодия песенка напевать баллада колыбельная скрипка", wider: [sound]}
silence: {en: "silence silent quiet mute hush stillness speechless wordless taciturn soundless", ru: "тишина молчать молчание тихий немой замолчать промолчать тихо безмолвие молчаливый"}
track: {en: "track footprint trace trail footstep spoor hoofprint imprint pawprint tread", ru: "след отпечаток выследить выслеживать колея следок наследить борозда оттиск следить", wider: [clue]}
smell: {en: "smell scent stink odour perfume aroma fragrance reek stench sniff", ru: "запах пахнуть вонь аромат вонять нюхать понюхать смрад духи душистый"}
light: {en: "light lamp lantern candle torch glow shine shone gleam bright", ru: "свет лампа фонарь свеча факел светиться светить сиять свечка светлый фонарик"}
dark: {en: "dark darkness shadow gloom murky dim gloomy unlit blackness shadowy", ru: "тьма темнота темный тень мрак темно потемки стемнеть сумрак мрачный"}
fear: {en: "fear afraid scare frighten terror dread fright panic terrify fearful scary", ru: "страх бояться испугаться пугать ужас страшный страшно испуг напугать пугаться боязнь опасаться"}
worry: {en: "worry anxious nervous uneasy concern anxiety fret bother unease apprehensive", ru: "тревога тревожить беспокоить волноваться беспокоиться волнение тревожиться переживать беспокойство нервничать", wider: [fear]}
anger: {en: "anger angry rage fury furious wrath annoy irritate enrage temper", ru: "гнев злиться ярость сердиться злой злость разозлиться рассердиться сердитый беситься"}
hate: {en: "hate hatred despise loathe grudge detest abhor resent dislike spite", ru: "ненависть ненавидеть презирать неприязнь обида возненавидеть презрение ненавистный недолюбливать злоба", wider: [anger]}
love: {en: "love beloved lover sweetheart darling romance adore fond cherish infatuated", ru: "любовь любить влюбиться любимый возлюбленный любовник полюбить влюбляться обожать влюбленный"}
sad: {en: "sad unhappy weep wept cry tear sadness gloomy melancholy miserable upset", ru: "грусть грустный печаль тоска плакать слеза грустить грустно печальный тосковать уныние"}
joy: {en: "joy happy glad laugh smile happiness delight cheerful merry rejoice", ru: "радость счастье счастливый смеяться улыбка радоваться обрадоваться рад веселый веселье"}
shame: {en: "shame ashamed disgrace regret sorry shameful embarrass humiliate blush embarrassment", ru: "стыд стыдно позор сожалеть жалеть стыдиться постыдный срам опозорить смущаться", wider: [guilt]}
envy: {en: "envy jealous jealousy envious greed covet begrudge enviable resentful covetous", ru: "зависть завидовать ревность ревновать жадность завистливый позавидовать ревнивый завистник приревновать"}
hope: {en: "hope wish desire yearn hopeful longing aspire crave optimism expectation", ru: "надежда надеяться желание желать мечта мечтать уповать понадеяться чаяние хотеться"}
lonely: {en: "lonely alone solitude hermit loneliness lonesome solitary recluse friendless isolated", ru: "одинокий одиночество отшельник уединение затворник одиноко одиночка нелюдимый уединиться отшельница", wider: [sad]}
courage: {en: "brave courage bold dare fearless bravery valour daring courageous valiant", ru: "храбрый смелость отвага смелый осмелиться храбрость отважный мужество бесстрашный храбрец"}
trust: {en: "trust believe loyal faithful rely loyalty reliable trustworthy entrust devoted", ru: "доверять доверие верить верный преданный поверить довериться верность надежный преданность"}
forgive: {en: "forgive forgave pardon mercy apologize forgiveness forgiven apology apologise excuse", ru: "простить прощать прощение пощада извиниться извинить извиняться пощадить помиловать извинение"}
revenge: {en: "revenge avenge vengeance retribution feud vengeful retaliate vendetta payback avenger", ru: "месть мстить отомстить возмездие расплата мститель отмщение поквитаться расквитаться мщение", wider: [hate]}
memory: {en: "memory remember recall remind recollect recollection reminisce memorize remembrance memorable", ru: "память помнить вспомнить вспоминать воспоминание припомнить запомнить напомнить напоминать припоминать"}
forget: {en: "forget forgot forgotten oblivion amnesia forgetful unremembered overlook forgetfulness oblivious", ru: "забыть забывать забвение позабыть беспамятство запамятовать забывчивый подзабыть забыться забывчивость", wider: [memory]}
sleep: {en: "sleep slept asleep rest nap insomnia slumber doze sleepy drowsy", ru: "спать сон уснуть заснуть отдых бессонница поспать засыпать дремать выспаться сонный"}
wake: {en: "wake woke awake awaken rouse waken woken wakeful awoke awakening", ru: "проснуться просыпаться будить разбудить пробудиться очнуться пробуждение бодрствовать растолкать пробудить", wider: [sleep]}
dream: {en: "dream dreamt nightmare vision dreamer daydream reverie dreamy dreamlike nightmarish", ru: "сон сниться присниться кошмар видение сновидение греза грезить привидеться кошмарный", wider: [sleep]}
advice: {en: "advice advise counsel suggest recommend hint suggestion recommendation adviser consult", ru: "совет советовать посоветовать подсказать подсказка подсказывать рекомендовать наставление посоветоваться советчик", wider: [help]}
plan: {en: "plan scheme intend plot intention conspire devise strategy conspiracy intent", ru: "план замысел намерение задумать заговор планировать намереваться затеять затея замышлять"}
choice: {en: "choice choose chose chosen decide decision select option prefer opt", ru: "выбор выбрать выбирать решить решать решение предпочесть предпочитать решиться вариант"}
task: {en: "task errand mission duty request assignment chore quest commission undertaking", ru: "задание поручение задача обязанность просьба поручить поручать миссия повинность"}
secret: {en: "secret mystery riddle puzzle secrecy mysterious confidential covert enigma secretly", ru: "тайна секрет загадка тайный скрывать таинственный секретный тайком утаить втайне"}
lie: {en: "lie liar deceive cheat trick fraud fib falsehood deceit deception untrue", ru: "ложь лгать солгать врать соврать обман обмануть обманывать вранье лжец врун неправда"}
truth: {en: "truth true honest sincere truthful honesty frank candid genuine veracity", ru: "правда истина честный искренний правдивый честно честность откровенный искренность правдиво"}
promise: {en: "promise oath vow swear swore sworn pledge assure guarantee undertake", ru: "обещание обещать пообещать клятва клясться поклясться обет посулить сулить присяга зарок"}
betray: {en: "betray traitor treason treachery betrayal treacherous disloyal unfaithful turncoat betrayer", ru: "предать предавать предатель измена предательство изменник предательница вероломство предательский изменять", wider: [lie]}
quarrel: {en: "quarrel argue argument dispute squabble bicker wrangle disagree spat altercation", ru: "ссора ссориться поссориться спор спорить ругаться поругаться поспорить размолвка повздорить"}
threat: {en: "threat threaten menace intimidate bully intimidation ultimatum browbeat menacing threatening", ru: "угроза угрожать грозить пригрозить запугать запугивать стращать грозиться припугнуть угрожающий", wider: [danger]}
warn: {en: "warn warning alarm beware caution alert forewarn admonish cautious heed", ru: "предупредить предупреждать предупреждение предостеречь остерегаться предостерегать предостережение беречься осторожный остеречь", wider: [danger]}
news: {en: "news rumour rumor gossip tidings newspaper hearsay report bulletin announcement", ru: "новость слух сплетня весть молва газета известие сплетничать толки весточка"}
story: {en: "story tale legend myth history fable narrate saga anecdote storytelling", ru: "история рассказ легенда миф предание сказка байка притча быль повесть рассказчик"}
agree: {en: "agree consent accept allow permission agreement approve permit assent approval", ru: "согласиться соглашаться согласие разрешить позволить договориться разрешать позволять одобрить позволение"}
refuse: {en: "refuse deny reject forbid forbidden ban refusal decline prohibit forbade", ru: "отказать отказаться отрицать запретить запрещать запрет отказывать отказываться отказ отвергнуть"}
strange: {en: "strange odd weird unusual suspicious peculiar bizarre uncanny eerie oddity", ru: "странный необычный чудной подозрительный странность странно диковинный причудливый необычайный чудак"}
end: {en: "end finish ending conclude final complete conclusion finale outcome terminate", ru: "конец кончиться кончаться закончить завершить закончиться заканчивать окончание финал завершиться"}
stop: {en: "stop halt cease prevent quit pause interrupt hinder desist discontinue", ru: "остановить останавливать прекратить прекращать перестать помешать остановиться переставать прекратиться прервать", wider: [end]}
pass: {en: "pass fade subside abate elapse wane lapse dwindle ebb recede", ru: "пройти проходить миновать утихнуть стихнуть утихать стихать улечься минуть затихнуть", wider: [end]}
begin: {en: "begin began begun start origin beginning commence outset onset initiate", ru: "начало начать начинать начаться начинаться исток приступить приступать сначала зачин"}
head: {en: "head skull face hair beard neck forehead brow cheek chin", ru: "голова череп лицо волосы борода шея лоб щека затылок подбородок висок"}
eye: {en: "eye sight gaze glance stare eyesight eyelid eyelash blink glimpse", ru: "глаз око зрение взгляд взор глазок глядеть ресница зрачок моргать", wider: [head]}
mouth: {en: "mouth tooth teeth tongue lip throat jaw bite chew lick", ru: "рот зуб язык губа горло уста челюсть кусать укусить глотка", wider: [head]}
hand: {en: "hand arm finger wrist palm fist thumb elbow shoulder knuckle", ru: "рука палец запястье ладонь кулак ручка локоть плечо пальчик ноготь"}
leg: {en: "leg foot feet knee ankle toe thigh shin hip tiptoe", ru: "нога ступня колено лодыжка бедро ножка пятка стопа голень коленка"}
torso: {en: "heart chest breast belly rib bone stomach waist spine bosom", ru: "сердце грудь живот ребро кость спина брюхо туловище поясница бок"}
blood: {en: "blood bleed bled bloody bloodstain gore bloodshed gory bleeding bloodied", ru: "кровь кровавый кровоточить окровавленный кровотечение кровинка кровопролитие кровушка кровоподтек окровавить", wider: [wound]}
season: {en: "season spring summer autumn winter wintry springtime summertime midwinter seasonal", ru: "сезон весна лето осень зима весенний летний осенний зимний сезонный"}
night: {en: "night midnight tonight evening dusk sunset nightfall twilight nocturnal nightly", ru: "ночь полночь ночной вечер сумерки закат ночью вечером вечерний ночка"}
morning: {en: "morning dawn sunrise daybreak noon midday forenoon sunup cockcrow daylight", ru: "утро рассвет заря восход полдень утренний утром поутру светать спозаранку"}
past: {en: "past ago yesterday formerly earlier bygone previously yore recently former", ru: "прошлое давно вчера раньше прежде былое прошлый недавно вчерашний прежний"}
future: {en: "future tomorrow soon later someday afterwards eventually henceforth upcoming shortly", ru: "будущее завтра скоро позже впредь грядущее будущий вскоре завтрашний послезавтра"}
clock: {en: "clock hour minute watch timepiece sundial hourglass pendulum dial clockwork", ru: "часы час минута циферблат куранты ходики маятник секунда будильник часики"}
sky: {en: "sky sun moon star eclipse sunlight moonlight starry constellation starlight", ru: "небо солнце луна звезда затмение солнышко лунный звездный небосвод звездочка"}
machine: {en: "machine engine mechanism device gear motor contraption apparatus lever cog", ru: "машина двигатель механизм устройство шестерня мотор аппарат рычаг прибор станок"}
train: {en: "train railway station locomotive carriage conductor railroad rail platform compartment", ru: "поезд вокзал станция паровоз вагон купе рельс перрон машинист платформа", wider: [machine, journey]}
cart: {en: "cart wagon carriage coach caravan sledge sleigh coachman wheel buggy", ru: "телега повозка карета воз обоз караван сани кучер возница колесо тележка", wider: [journey]}
car: {en: "car automobile truck taxi driver lorry cab chauffeur van motorcar", ru: "автомобиль машина грузовик такси водитель шофер авто автобус фургон легковушка", wider: [machine, journey]}
phone: {en: "phone telephone radio telegraph signal receiver transmitter wireless dial cellphone", ru: "телефон радио телеграф сигнал позвонить рация телефонный звонок передатчик мобильник", wider: [machine]}
speech: {en: "speak spoke spoken talk chat converse conversation utter speech chatter", ru: "разговор разговаривать беседа беседовать поговорить болтать поболтать речь произнести молвить"}
answer: {en: "answer reply respond response retort rejoinder riposte unanswered comeback rebuttal", ru: "ответ ответить отвечать отозваться отзываться откликнуться откликаться отклик ответный безответный", wider: [speech]}
ask: {en: "ask question inquire enquire query quiz inquiry questioning interrogate questioner", ru: "спросить спрашивать вопрос расспросить расспрашивать переспросить осведомиться допытываться выспрашивать расспросы", wider: [speech]}
shout: {en: "shout yell scream cry holler bellow shriek roar bawl screech", ru: "кричать крикнуть закричать крик орать заорать вопить окликнуть окликать выкрикнуть докричаться визжать", wider: [voice]}
whisper: {en: "whisper murmur mutter mumble undertone hushed softly inaudible whispering mutterings", ru: "шепот шептать шепнуть прошептать шептаться бормотать пробормотать вполголоса нашептать шепотом", wider: [voice]}
hear: {en: "hear heard listen overhear overheard hark hearken audible earshot mishear ear", ru: "слышать услышать расслышать слушать послушать прислушаться прислушиваться слыхать ослышаться ухо слышно", wider: [sound]}
repeat: {en: "repeat reiterate echo restate repetition retell parrot recite again rephrase", ru: "повторить повторять повтор повторение твердить вторить эхо пересказать заладить повториться", wider: [speech]}
greet: {en: "greet greeting hello welcome hail salute hi howdy hey greetings", ru: "привет здравствуй здороваться поздороваться приветствовать приветствие поклон кланяться поклониться поприветствовать", wider: [speech]}
farewell: {en: "farewell goodbye bye adieu parting separation sendoff goodnight leavetaking valediction", ru: "прощаться попрощаться проститься прощание расстаться расставаться разлука расставание проводы распрощаться", wider: [leave]}
thank: {en: "thank thanks grateful gratitude thankful appreciate obliged ungrateful thankless gratefully", ru: "спасибо благодарить поблагодарить благодарность благодарный признательный признательность отблагодарить неблагодарный благодарствовать", wider: [speech]}
plead: {en: "plead beg implore beseech entreat plea appeal entreaty petition supplicate", ru: "просить попросить умолять молить упрашивать упросить выпросить мольба клянчить просьба", wider: [speech]}
complain: {en: "complain complaint grumble whine moan gripe grouse grievance whinge protest", ru: "жаловаться пожаловаться жалоба ворчать роптать сетовать брюзжать хныкать ныть ворчун", wider: [speech]}
scold: {en: "scold rebuke reprimand berate chide nag reproach upbraid admonish lecture", ru: "ругать отругать бранить отчитать отчитывать упрекать упрек попрекать выговор журить", wider: [speech]}
praise: {en: "praise compliment flatter flattery admire commend applaud extol laud acclaim", ru: "хвалить похвалить похвала льстить лесть комплимент восхищаться восхищение превозносить нахваливать", wider: [speech]}
insult: {en: "insult offend mock taunt tease jeer ridicule sneer affront rude", ru: "оскорбить оскорблять обидеть обижать дразнить насмехаться насмешка издеваться обозвать обидеться", wider: [speech]}
joke: {en: "joke jest prank funny humour witty banter pun quip humor", ru: "шутка шутить пошутить шутник розыгрыш смешной юмор острить забавный подшутить", wider: [speech]}
explain: {en: "explain explanation clarify describe description elaborate interpret expound elucidate illustrate", ru: "объяснить объяснять объяснение пояснить пояснять растолковать описать описывать разъяснить разъяснять", wider: [speech]}
persuade: {en: "persuade convince coax urge cajole sway dissuade persuasion entice wheedle", ru: "убедить убеждать уговорить уговаривать уговоры отговорить отговаривать внушить уломать убедительный", wider: [speech]}
embrace: {en: "embrace hug cuddle clasp snuggle nestle enfold cling clung hugging", ru: "обнять обнимать обняться обниматься объятие прижать прижаться прижиматься прильнуть приобнять", wider: [love]}
kiss: {en: "kiss smooch peck snog buss kissing kisser canoodle kissable", ru: "поцелуй целовать поцеловать целоваться поцеловаться чмокнуть расцеловать лобзать чмокать лобзание", wider: [love]}
affection: {en: "affection tender tenderness caress stroke fondle fondness affectionate gentle endearment", ru: "ласка ласковый ласкать приласкать нежность нежный гладить погладить привязанность голубить", wider: [love]}
courtship: {en: "woo suitor flirt courtship admirer seduce propose matchmaker beau wooer", ru: "ухаживать ухажер поклонник свататься посвататься сваха флиртовать заигрывать соблазнить кавалер", wider: [love]}
touch: {en: "touch grasp grip grab clutch grope poke prod nudge handle", ru: "трогать тронуть потрогать коснуться касаться прикоснуться прикосновение дотронуться щупать хватать"}
comfort: {en: "comfort console soothe reassure solace consolation calm hearten cheer", ru: "утешить утешать утешение успокоить успокаивать ободрить подбодрить приободрить унять успокоиться", wider: [help]}
pity: {en: "pity sympathy compassion sympathize pitiful commiserate empathy merciful compassionate sympathetic", ru: "жалость жалеть пожалеть жалко жаль сочувствие сочувствовать сострадание сжалиться посочувствовать"}
weep: {en: "weep wept cry sob tear tearful wail whimper snivel teardrop", ru: "плакать заплакать расплакаться плач рыдать слеза всхлипывать реветь поплакать слезинка", wider: [sad]}
laugh: {en: "laugh laughter giggle chuckle grin smile snicker guffaw smirk titter", ru: "смех смеяться засмеяться рассмеяться хохотать хихикать улыбаться улыбнуться усмехнуться ухмылка", wider: [joy]}
thorn: {en: "thorn thorny prickle prickly spike bramble briar thistle nettle prick barb", ru: "шип колючка колючий колоться уколоть уколоться терн терновник шиповник чертополох крапива репей", wider: [herb]}
flower: {en: "flower blossom bloom petal bud bouquet rose lily daisy violet wreath", ru: "цветок цветочек цвести расцвести лепесток бутон букет роза лилия ромашка венок", wider: [herb]}
bush: {en: "bush shrub hedge thicket shrubbery scrub hedgerow vine ivy undergrowth", ru: "куст кустик кустарник заросли лоза плющ поросль хворост орешник кусточек", wider: [herb]}
leaf: {en: "leaf foliage leafy frond greenery canopy verdure leaves leaflet leafless", ru: "лист листок листик листва листочек крона хвоя листопад лиственный листовой", wider: [tree]}
fruit: {en: "fruit berry apple pear plum cherry grape nut ripe peach", ru: "плод фрукт ягода яблоко груша слива вишня виноград орех спелый", wider: [food]}
grow: {en: "grow grew grown growth sprout ripen flourish thrive cultivate thrived germinate", ru: "расти вырасти вырастать растить вырастить выращивать прорасти созреть подрасти взрастить"}
wither: {en: "wither wilt shrivel droop rot decay rotten blight decompose fade", ru: "вянуть завянуть увядать засохнуть сохнуть чахнуть зачахнуть гнить сгнить гнилой", wider: [herb]}
chop: {en: "chop hew axe lumber timber log woodcutter lumberjack sawmill hack", ru: "рубить срубить вырубить пилить спилить дровосек лесоруб бревно полено нарубить", wider: [tree]}
sunshine: {en: "sun sunny sunshine sunlight sunbeam sunlit cloudless bask sunburn sunray", ru: "солнце солнышко солнечный луч припекать безоблачный погожий солнцепек лучик загорать", wider: [weather]}
shiver: {en: "shiver tremble shudder shake shook quiver quake goosebumps tremor shivery", ru: "дрожать дрожь задрожать трястись вздрогнуть вздрагивать знобить трепетать мурашки содрогаться"}
wet: {en: "wet damp soaked drenched sodden soggy moist dripping soak dampness", ru: "мокрый промокнуть намокнуть вымокнуть сырость влажный сыро мокро намочить мокнуть", wider: [water]}
wage: {en: "wage salary earn earnings income stipend allowance pension breadwinner paycheck", ru: "жалованье зарплата заработок заработать зарабатывать получка доход оклад пенсия кормилец", wider: [pay]}
hire: {en: "hire employ recruit engage employer employee vacancy enlist hireling recruitment", ru: "нанять нанимать наняться наниматься наем устроиться наниматель работодатель подрядиться вербовать", wider: [work]}
dismiss: {en: "dismiss dismissal resign retire unemployed jobless retirement layoff discharge sacked", ru: "уволить увольнять уволиться увольнение отставка безработный безработица рассчитать отстранить выгнать", wider: [work]}
skill: {en: "skill skilled talent gifted knack expert adept mastery ability skilful", ru: "умение уметь умелый навык мастерство талант искусный сноровка способный мастер"}
study: {en: "study learn learnt lesson practise practice exam homework education training", ru: "учеба учиться выучиться изучать изучить урок экзамен упражняться зубрить образование", wider: [teach]}
lazy: {en: "lazy idle laziness sloth loaf idler slacker shirk sluggard indolent", ru: "лень ленивый лениться лентяй бездельник бездельничать лодырь праздный отлынивать лениво полениться"}
rest: {en: "rest relax repose respite leisure breather unwind lounge relaxation restful", ru: "отдых отдыхать отдохнуть передышка передохнуть досуг привал прилечь расслабиться полежать"}
game: {en: "game play toy doll chess playful playmate plaything pastime gaming", ru: "игра играть поиграть сыграть игрушка кукла шахматы забава прятки развлечение"}
dance: {en: "dance dancer waltz jig twirl ballroom caper polka reel minuet", ru: "танец танцевать станцевать потанцевать плясать пляска сплясать хоровод вальс бал", wider: [music]}
instrument: {en: "lute harp fiddle violin flute drum guitar piano trumpet strum", ru: "лютня арфа скрипка флейта барабан гитара дудка гусли свирель струна", wider: [music]}
poem: {en: "poem poetry verse rhyme stanza sonnet poet ode couplet lyric", ru: "стих стихотворение поэзия рифма поэма строфа стишок поэт сочинять сочинить", wider: [story]}
pride: {en: "pride proud vain vanity arrogant haughty conceit conceited dignity smug", ru: "гордость гордый гордиться гордыня тщеславие надменный высокомерный спесь самолюбие зазнаться"}
boast: {en: "boast brag flaunt swagger braggart boastful strut bravado impress showoff", ru: "хвастать хвастаться похвастаться хвалиться хвастун бахвалиться красоваться рисоваться выпендриваться щеголять покрасоваться", wider: [pride]}
regret: {en: "regret remorse rue repent sorry contrition penitent regretful remorseful repentance", ru: "сожалеть сожаление раскаиваться раскаяться раскаяние каяться пожалеть угрызение сокрушаться досада", wider: [guilt]}
mistake: {en: "mistake error blunder err wrong mistaken oversight misjudge misunderstand erroneous", ru: "ошибка ошибиться ошибаться промах оплошность оплошать просчет перепутать заблуждаться ошибочный"}
coward: {en: "coward cowardly cowardice timid craven cower fainthearted spineless wimp timorous", ru: "трус трусливый трусость струсить трусить малодушный робкий оробеть трусиха сдрейфить", wider: [fear]}
respect: {en: "respect honour honor esteem revere reputation reverence respectable respectful deference", ru: "уважать уважение честь почет почитать чтить репутация почтенный почтение уважаемый"}
kindness: {en: "kindness kindly generous generosity benevolent charitable kindhearted gracious goodwill caring", ru: "доброта добрый щедрый щедрость великодушный отзывчивый добродушный милосердный сердечный добряк"}
cruel: {en: "cruel cruelty brutal ruthless merciless heartless harsh vicious pitiless savage", ru: "жестокий жестокость безжалостный беспощадный бессердечный суровый свирепый лютый изверг жестоко"}
greed: {en: "greed greedy stingy miser miserly avarice grasping selfish avaricious mercenary", ru: "жадный жадность скупой скряга алчный алчность жадничать корыстный жадина скупость"}
clever: {en: "clever smart wise wisdom intelligent cunning shrewd wit sly brainy", ru: "умный ум мудрый мудрость хитрый хитрость смышленый сообразительный умница сметливый"}
fool: {en: "fool foolish stupid silly idiot dumb folly simpleton daft dolt", ru: "дурак дура глупый глупость глупец болван тупой дурачок бестолковый глупить"}
surprise: {en: "surprise astonish amaze startle shock astound unexpected marvel amazement wonder", ru: "удивить удивиться удивляться удивление изумиться изумление поразить неожиданный ошеломить удивительный"}
doubt: {en: "doubt unsure uncertain hesitate doubtful sceptical distrust waver skeptical dubious", ru: "сомнение сомневаться усомниться колебаться неуверенный сомнительный недоверие засомневаться вряд неуверенность"}
bored: {en: "bored boring boredom dull tedious monotonous dreary tedium bore humdrum", ru: "скука скучно скучный надоесть надоедать наскучить нудный заскучать скучать занудный"}
longing: {en: "miss yearn pine longing homesick nostalgia wistful hanker homesickness nostalgic", ru: "скучать соскучиться тосковать тоска истосковаться ностальгия томиться недоставать тоскливо стосковаться", wider: [sad]}
crowd: {en: "crowd throng mob multitude horde gathering crowded numerous swarm rabble", ru: "толпа толпиться сборище множество орава многолюдный людно гурьба скопище столпиться", wider: [people]}
count: {en: "count number tally amount quantity dozen headcount total reckon sum", ru: "сколько число количество сосчитать посчитать пересчитать счет дюжина численность считать"}
pair: {en: "pair couple both two duo twosome together twain duet twin", ru: "пара двое оба вдвоем парочка вместе чета два обе дуэт"}
group: {en: "group trio threesome party company band team handful quartet gang", ru: "группа трое четверо пятеро втроем вчетвером компания ватага горстка шестеро", wider: [people]}
age: {en: "age aged older younger eldest youngest birthday adult grownup adulthood", ru: "возраст старше младше старший младший ровесник сверстник взрослый годовщина повзрослеть"}
appearance: {en: "appearance looks resemble resemblance likeness features complexion countenance physique visage", ru: "внешность выглядеть облик наружность похожий сходство обличье внешний внешне смахивать"}
beauty: {en: "beauty beautiful pretty handsome lovely attractive comely gorgeous cute elegant", ru: "красота красивый красавица красавец прекрасный хорошенький миловидный симпатичный пригожий красиво", wider: [appearance]}
ugly: {en: "ugly hideous unsightly deformed disfigured homely repulsive grotesque ugliness unattractive", ru: "урод уродливый некрасивый безобразный уродство изуродовать невзрачный страхолюдный уродина дурнушка", wider: [appearance]}
hair: {en: "hair braid curl beard moustache bald blond redhead plait haircut", ru: "волосы волос коса кудри локон борода усы лысый седой рыжий прическа", wider: [head, appearance]}
stature: {en: "tall height slim skinny stout plump fat lanky burly slender", ru: "рост высокий низенький худой толстый стройный тощий коренастый долговязый тучный", wider: [appearance]}
strength: {en: "strong strength mighty sturdy muscle powerful robust brawny stamina vigour", ru: "сила сильный могучий крепкий силач мощь мускул дюжий силенка выносливый"}
dirt: {en: "dirt dirty mud muddy filth filthy stain dust grime grubby", ru: "грязь грязный испачкать испачкаться пачкать пятно пыль чумазый замарать грязно"}
wash: {en: "wash bathe bath clean scrub rinse soap laundry cleanse launder", ru: "мыть вымыть помыть мыться умыться стирать постирать купаться баня мыло"}
grandchild: {en: "grandchild grandchildren grandson granddaughter grandkid grandbaby", ru: "внук внучка внучек внученька правнук правнучка внучата внучок внучатый внучонок", wider: [kin]}
upbringing: {en: "upbringing nurture rear foster adopt nanny nursemaid raise adoption fosterling", ru: "воспитать воспитывать воспитание растить вырастить нянчить няня усыновить удочерить приемный", wider: [child]}
divorce: {en: "divorce separate estranged jilt disown forsake breakup annul separation estrangement", ru: "развод развестись разводиться разойтись расходиться отречься разрыв разлучить разведенный разлучиться", wider: [marriage]}
homeland: {en: "homeland birthplace native hometown motherland fatherland compatriot countryman roots", ru: "родина отчизна отечество родом уроженец земляк коренной родимый соотечественник уроженка", wider: [land]}
health: {en: "health healthy wellbeing hale wellness fitness unharmed unhurt hearty healthful", ru: "здоровье здоровый самочувствие здравие невредимый бодрый здравствовать здоровенький окрепнуть поздороветь"}
hurry: {en: "hurry rush haste hasten quick urgent swift hasty hurried quickly", ru: "спешить поспешить торопиться поторопиться спешка срочный быстро второпях торопливый скорее"}
