# Knacks: what a cliché or a gift can do that others can't. The acts are in stock/acts/knacks.yaml.
# rolls: its approach. called: clichés and trades that have it. told: how a biography says so.
# declared: how a line uses it, with a word of the list that it `needs`; outright: with none.
# A `mundane` one has no limit. A gift that is a `domain` of magic has that domain's spells instead.
knacks:
  beast-calling:
    needs: beasts
    rolls: animals
    called:
      en: [druid, druidess, beastmaster, beast master|caller|lord|tamer, shaman, shamaness, falconer, dryad, leshy, pied piper, summoner, wolf|crow|rat caller|mother|king|queen]
      ru: [друид, друидка, друидесса, шаман, шаманка, сокольник, сокольничий, дриада, леший, призыватель, призывательница, повелитель|повелительница|хозяин|хозяйка зверь|волк|крыса|ворон]
    told:
      en: [call|summon|command|control * animal|beast|wolf|wolves|bird|crow|raven|rat, animal|beast|bird|wolves * come|obey|answer]
      ru: [призывать|звать|подзывать|повелевать|призвать * зверь|животное|волк|птица|ворон|крыса, зверь|животное|птица * слушаться]
    declared:
      en: [call, summon, call up|upon|on|for|forth, whistle for|up]
      ru: [звать, позвать, призвать, призывать, подозвать, подзывать, кликнуть, вызвать, вызывать, созвать, созывать]
  beast-speech:
    needs: beasts
    rolls: animals
    called:
      en: [druid, druidess, whisperer, beastmaster, dryad, leshy, snake charmer]
      ru: [друид, друидка, друидесса, дриада, леший, заклинатель|заклинательница змея|зверь|лошадь]
    told:
      en: [talk|speak to|with * animal|beast|bird|pigeon|crow|raven|horse|cat|dog|rat|wolf|wolves|fish|snake|bee, understand * animal|beast|bird|crow|raven|horse|cat|dog,
        speak * language|tongue of * animal|beast|bird]
      ru: [говорить|разговаривать|беседовать с * животное|зверь|птица|ворон|ворона|лошадь|кошка|собака|крыса|волк|рыба|змея|пчела, понимать * животное|зверь|птица|ворон|кошка|собака|звериный|птичий]
    declared:
      en: [talk|speak to|with, commune with, question]
      ru: [говорить|поговорить|заговорить|разговаривать|побеседовать с|со, расспросить, расспрашивать]
  brewing:
    mundane: true
    needs: brews
    also: [gathering, dashing] # acts that its cliché rolls for
    rolls: making
    called:
      en: [alchemist, chemist, apothecary, herbalist, poisoner, witch, wisewoman, potion, pharmacist, hag, alchemy]
      ru: [алхимик, алхимичка, химик, аптекарь, аптекарша, травник, травница, отравитель, отравительница, ведьма, знахарь, знахарка, зельевар, зельеварка, зелье]
    told:
      en: [brew|mix|make|distil * potion|poison|elixir|remedy, brew * anything|everything]
      ru: [варить|готовить|смешивать * зелье|яд|эликсир|снадобье]
    declared:
      en: [brew, concoct, mix, mix|cook|whip up, make, prepare, distil, distill]
      ru: [варить, сварить, смешать, смешивать, приготовить, готовить, сделать, делать, изготовить, намешать]
  snaring:
    mundane: true
    rolls: wilds
    called:
      en: [ranger, trapper, poacher, hunter, huntress, huntsman, gamekeeper, ratcatcher, rat|mole catcher, fowler, woodsman, trapmaker, saboteur]
      ru: [рейнджер, следопыт, траппер, зверолов, браконьер, браконьерша, охотник, охотница, егерь, крысолов, птицелов, ловчий, ловец, лесник, диверсант]
    told:
      en: [set|lay * trap|snare]
      ru: [ставить|расставлять * ловушка|капкан|силок]
    declared:
      en: [set|lay|rig|make|build * trap|snare|tripwire]
      ru: [ставить|поставить|установить|устроить|расставить|расставлять|сделать|соорудить|устраивать * ловушка|капкан|силок|западня]
  mind-reading:
    rolls: noticing
    called:
      en: [telepath, telepathic, mindreader, mind reader, psychic, empath, psion, mentalist, mind mage]
      ru: [телепат, телепатка, экстрасенс, эмпат, эмпатка, псионик, менталист, чтец мысль, маг разум]
    told:
      en: [read|hear * mind|thought, telepathy, sense|smell|taste|hear|feel|detect * lie|emotion|feeling, know|tell|sense when * lie, mind reading]
      ru: [читать|слышать|прочесть|чтение * мысль, мысль читать, телепатия, чувствовать|чуять|слышать|распознавать|видеть * ложь|враньё|эмоция]
    declared:
      en: [read|probe|search|hear|scan * mind|thought, listen to * thought, look|reach|peer into * mind, use telepathy, sense * lie|feeling|emotion]
      ru: [читать|прочитать|прочесть|слушать|подслушать * мысль, заглянуть|заглядывать|проникнуть|залезть * разум|мысль|голова|сознание, чувствовать|почувствовать|чуять * ложь]
  shape-shifting:
    needs: beasts
    rolls: ritual
    called:
      en: [shapeshifter, shape shifter|changer, skinchanger, skin changer|walker, werewolf, lycanthrope, werebear, wererat, werecat, selkie, kitsune, druid, druidess]
      ru: [оборотень, перевёртыш, волколак, вервольф, берендей, кицунэ, метаморф, друид, друидка, друидесса]
    told:
      en: [turn|change|transform|shift|shapeshift * into, take * shape|form of, become a|an wolf|bear|cat|fox|raven|crow|bird|owl|rat|bat|beast|dog|hawk|snake, change * shape|form, shapeshift]
      ru: [превращаться|обращаться|перекидываться|превратиться|оборачиваться|обернуться в, оборачиваться|обернуться|становиться волк|медведь|кошка|кот|лиса|ворон|птица|сова|зверь|змея|рысь|волчица,
        принимать * облик|обличье, менять * облик|обличье]
    declared:
      en: [turn|change|transform|shift|shapeshift into, become]
      ru: [обращаться|обратиться в|во, обернуться, оборачиваться, стать, становиться]
    outright:
      en: [take * shape|form, shapeshift, transform, change shape|form]
      ru: [перекинуться, перекидываться, превратиться, превращаться, принять|принимать * облик|обличье]
  unshifting:
    comes_with: shape-shifting
    outright:
      en: [turn|change|shift|transform back, become human|myself, take my own shape|form, turn|change into * human|man|woman|myself]
      ru: [превратиться|превращаться|обернуться|перекинуться|оборачиваться обратно|назад|человек, превратиться|превращаться в человек, вернуть|принять|возвращать свой|человеческий|прежний облик|обличье]
  dead-speech:
    rolls: ritual
    called:
      en: [necromancer, medium, spiritualist, shaman, shamaness, ghost whisperer|talker|speaker, spirit talker|speaker]
      ru: [некромант, некромантка, медиум, спирит, шаман, шаманка, духовидец]
    told:
      en: [talk|speak to|with * dead|ghost|spirit, see|hear * ghost|dead|spirit, dead|ghost * speak|talk|whisper|complain]
      ru: [говорить|разговаривать|беседовать|общаться с * мёртвый|мертвец|призрак|дух|покойник|умерший, видеть|слышать * призрак|дух|мёртвый|мертвец|покойник, жаловаться|являться покойник|мертвец|призрак, шептаться|шептать * мёртвый|мертвец]
    declared:
      en: [talk|speak|listen to|with * dead|ghost|spirit|corpse, ask|question|consult * dead|ghost|spirit|corpse, hold * seance]
      ru: [говорить|поговорить|заговорить с|со * мёртвый|мертвец|призрак|дух|покойник|труп, спросить|расспросить|спрашивать|слушать * мёртвый|мертвец|призрак|дух|покойник|труп]
  foresight:
    rolls: ritual
    called:
      en: [seer, seeress, oracle, prophet, prophetess, fortune teller, fortuneteller, soothsayer, diviner, astrologer, clairvoyant, palmist, augur]
      ru: [провидец, провидица, оракул, пророк, пророчица, гадатель, гадалка, прорицатель, прорицательница, астролог, звездочёт, ясновидящий, ясновидящая, ясновидец, вещунья]
    told:
      en: [see|glimpse|foresee|predict|foretell|dream * future, prophetic dream|vision, second sight, have * vision|premonition, sense * danger, foresight]
      ru: [видеть|предвидеть|предсказывать|знать * будущее, вещий сон, предвидение, ясновидение, предчувствовать, чуять|чувствовать * беда|опасность]
    declared:
      en: [see|look|glimpse|read|foresee|predict|foretell * future|omen|star, cast * rune|bone, seek * vision, use * foresight, use * second sight, consult * card|star|omen]
      ru: [заглянуть|заглядывать|смотреть|увидеть|предсказать|предсказывать * будущее, гадать, погадать, раскинуть|раскидывать * карта|руна, читать * звезда|знамение]
  vanishing:
    rolls: sneaking
    called:
      en: [ghost, phantom, wraith, spectre, invisible]
      ru: [призрак, привидение, невидимка]
    told:
      en: [turn|become|go|make * invisible, invisibility, vanish at will, can vanish, melt|fade|step into * shadow]
      ru: [становиться|делаться|стать * невидимый|невидимка, невидимость, растворяться в * тень|воздух]
    declared:
      en: [turn|become|go invisible, vanish, melt|fade into * shadow]
      ru: [стать|становиться|сделаться невидимый|невидимка, исчезнуть, исчезать, раствориться|растворяться в * тень|воздух]
  healing-touch:
    rolls: healing
    called:
      en: [paladin, cleric, faith healer, saint]
      ru: [паладин, клирик, святой, чудотворец]
    told:
      en: [heal|cure * with|by * touch|hand, healing touch|hand, =hands|=touch * close|mend|heal * wound, lay * hand, touch * heal|cure]
      ru: [лечить|исцелять * прикосновение|касание|рука|наложение, исцелять, целительный|исцеляющий прикосновение|касание|дар, наложение рука, дар исцеление]
    declared:
      en: [lay * hand, healing touch, heal]
      ru: [возложить|возлагать|наложить|накладывать * рука, исцелить, исцелять]
  fire-magic:
    domain: true
    told:
      en: [conjure|summon|control|command|breathe|call|throw|create|shape * fire|flame|fireball, fire magic, pyromancy, pyrokinesis, light|kindle|start * fire|candle|flame with * snap|glance|thought|finger|mind]
      ru: [вызывать|призывать|управлять|повелевать|дышать|создавать|метать|выдыхать * огонь|пламя, магия огонь, огненный магия, пирокинез, зажигать * взгляд|щелчок|мысль]
  frost-magic:
    domain: true
    told:
      en: [conjure|summon|control|command|shape|bend * water|ice|frost, breathe ice|frost, freeze * water|thing|anything, ice|frost|water magic]
      ru: [вызывать|управлять|повелевать|создавать * вода|лёд|мороз, замораживать, магия вода|лёд]
  storm-magic:
    domain: true
    told:
      en: [conjure|summon|control|command|call|whistle * wind|storm|lightning|weather|rain|thunder, storm|weather magic]
      ru: [вызывать|призывать|управлять|повелевать|насылать|метать * ветер|буря|молния|погода|дождь|гроза]
  earth-magic:
    domain: true
    told:
      en: [control|command|shape * stone|earth|rock, earth magic]
      ru: [управлять|повелевать * камень|земля, магия земля]
  illusion-magic:
    domain: true
    told:
      en: [conjure|create|weave|cast|make * illusion]
      ru: [создавать|наводить|творить|насылать * иллюзия|морок]
  death-magic:
    domain: true
    told:
      en: [raise|animate * dead|corpse|skeleton]
      ru: [поднимать|оживлять * мёртвый|мертвец|скелет|покойник]
  way-magic:
    domain: true
    told:
      en: [teleport, teleportation, walk|pass|step through * wall, open * portal]
      ru: [телепортироваться, телепортация, проходить|ходить сквозь|через стена, открывать * портал]
  # A gift that only the player's words describe.
  own-gift:
    outright:
      en: [use|try|invoke|unleash my gift|power, call on|upon my gift|power, draw on my gift|power]
      ru: [использовать|применить|применять|призвать|пробудить * дар, пустить|пускать в ход * дар, прибегнуть|прибегать к * дар]

# How a line says that some other deed is done by a gift.
by_gift:
  en: [with my gift, using my gift, by my gift, with my power, using my power]
  ru: [своим даром, моим даром, с помощью дара, с помощью своего дара, при помощи дара, используя дар, используя свой дар]
by_means:
  en: [with my, using my]
  ru: [с помощью, при помощи, используя]
# What a knack's verb must be used on, where that verb is an everyday one.
lists:
  beasts:
    en: [animal, beast, creature, wildlife, wolf, wolves, bear, crow, raven, bird, falcon, hawk, eagle, owl, dog, hound, cat, rat, snake, bat, spider, horse, fox, boar, goat, cow, pig, hen, mule, donkey, swan, gull, lynx, mouse]
    ru: [зверь, животное, тварь, волк, волчица, медведь, ворон, ворона, птица, сокол, ястреб, орёл, сова, пёс, собака, кошка, кот, крыса, змея, паук, лошадь, конь, лиса, кабан, коза, корова, свинья, курица, мул, осёл, рысь, филин, лебедь, чайка, мышь]
  brews:
    en: [potion, elixir, poison, remedy, draught, antidote, acid, medicine, tonic, venom, salve, bomb, firebomb, fire pot]
    ru: [зелье, эликсир, яд, отрава, снадобье, противоядие, кислота, лекарство, отвар, настой, мазь, бомба]
# Which sort of beast or brew the words ask for. A brew of no sort heals.
sorts:
  winged:
    en: [bird, crow, raven, falcon, hawk, eagle, owl, bat, swan, gull]
    ru: [птица, ворон, ворона, сокол, ястреб, орёл, сова, филин, лебедь, чайка, летучая мышь]
  deadly-brew: {en: [poison, venom], ru: [яд, отрава, ядовитый]}
  sleepy-brew: {en: [sleep, sleepy, soporific], ru: [сонный, снотворный, сон]}
  fiery-brew: {en: [fire, bomb, firebomb, explosive, flammable], ru: [огненный, бомба, горючий, зажигательный, взрывной]}
  biting-brew: {en: [acid, corrosive], ru: [кислота, едкий]}
small:
  en:
    users: [use]
    joints: [and then, and, then]
    links: ["on", at, to, from, with, into, against, of, for, in, upon, onto, by, near, across, about]
    fillers: [i, a, an, the, my, its, use, try, some, please, now, will, help, aid, me, up, want]
  ru:
    users: [использовать]
    joints: [и, потом, затем]
    links: [в, во, на, к, с, со, из, у, для, от, за, по, возле, около, перед, о, об]
    fillers: [я, свой, мой, пытаться, попробовать, пробовать, хотеть, себе, помощь, сейчас]
