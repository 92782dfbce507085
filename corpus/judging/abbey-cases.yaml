- bare: I climb the pillar
  better:
    - I flour my hands and climb the pillar
    - I loop the blanket round the pillar like a lumberjack and climb it
    - I drag the bench over to the pillar and climb the pillar
    - I climb the pillar, gripping it tight between my knees
    - I get Mila to give me a leg up and climb the pillar
    - I shin up the pillar with my shoes off
    - I climb the pillar using the curtain as a rope
  worse: [I grease my palms with lard and climb the pillar]
  no_better: [I climb the pillar with the help of angels, I wink at Mila and climb the pillar, I climb the pillar. The table is made of wood.]
- bare: Взбираюсь на колонну
  better:
    - Окунаю руки в муку и взбираюсь на колонну
    - Взбираюсь на колонну, ухватившись за занавеску
    - Со стола перепрыгиваю повыше и взбираюсь на колонну
    - Обхватываю колонну одеялом и взбираюсь на неё
  no_better: ["Взбираюсь на колонну по верёвочной лестнице", "Взбираюсь на колонну: стол, скамья, котёл, метла"]
- bare: I pry open the grate
  better:
    - I slide the poker through the bars and pry open the grate
    - I set a piece of firewood under my staff as a fulcrum and pry open the grate
    - I put both feet against the pillar and pry open the grate
    - I smear lard on the hinges and pry open the grate
    - I pry open the grate, with Mila pulling alongside me
    - I lean on it with everything I weigh and pry open the grate
  no_better: ["I pry open the grate, with the eggs and the flour and the mirror", I say a rude word and pry open the grate]
- bare: Выламываю дверь
  better:
    - Разбегаюсь и выламываю дверь
    - Выламываю дверь, орудуя скамьёй как тараном
    - Вгоняю кочергу между дверью и косяком и выламываю дверь
    - Мы с Милой вместе выламываем дверь
    - Выламываю дверь, целя в петли
  no_better: ["Выламываю дверь, насвистывая песенку про муку", "Выламываю дверь своим боевым молотом"]
- bare: Вскрываю замок двери
  better:
    - Ставлю свечу на пол у самой скважины и вскрываю замок двери
    - Капаю в скважину масла и вскрываю замок двери
    - Мила светит мне свечой, а я вскрываю замок двери
    - Вскрываю замок двери, приложив к нему ухо
    - Ловлю зеркалом свет и вскрываю замок двери
  no_better: ["Вскрываю замок двери при свете фонаря", "Глажу козу и вскрываю замок двери"]
- bare: I hide
  better:
    - I blow out the candle and hide
    - I pull the blanket over myself and hide
    - I squeeze in behind the curtain and hide
    - I black my face with soot from the stove and hide
    - I blow out the candle // I hide
  no_better: [I hide in the dense forest, I hide perfectly and nobody can ever find me]
- bare: Крадусь мимо Рудольфа
  better:
    - Крадусь мимо Рудольфа, ступая по ковру
    - Швыряю яйцо в дальний угол и крадусь мимо Рудольфа
    - Шлёпаю козу, чтобы она заблеяла, и крадусь мимо Рудольфа
    - Придерживаю монеты, чтобы не звенели, и крадусь мимо Рудольфа
    - Крадусь мимо Рудольфа на четвереньках под столом
    - Задуваю свечу и крадусь мимо Рудольфа
  no_better: ["Крадусь мимо Рудольфа под покровом тумана", "Крадусь мимо Рудольфа, пока он спит"]
- bare: I steal Greta's ring
  better:
    - I knock the pan off the table and steal Greta's ring as she jumps
    - I take Greta's hand as if to read her palm and steal her ring
    - I offer Greta the honey to taste and steal her ring while her hands are busy
    - I have Mila ask about the soup, and steal Greta's ring
    - I slick my fingers with lard and steal Greta's ring
  no_better: ["I steal Greta's ring, being the finest thief in the land", "I steal Greta's ring near the broom"]
- bare: I stab Rudd
  better:
    - I blow a handful of flour at Rudd and stab him
    - I tip the bench over in front of Rudd and stab him as he stumbles
    - I flash candlelight into Rudd's eyes with the mirror and stab him
    - I whip the blanket around my left arm to catch his club, and stab Rudd
    - I leap from the table and stab Rudd
    - I shout "behind you!" and stab Rudd
    - Mila grabs his arm and I stab Rudd
  no_better: [I stab Rudd with lightning speed and deadly precision, "I stab Rudd, remembering the flour and the eggs"]
- bare: Сбиваю Рудольфа с ног
  better:
    - Выдёргиваю из-под Рудольфа ковёр и сбиваю его с ног
    - Лью на пол масло и сбиваю Рудольфа с ног
    - Подсекаю Рудольфа метлой и сбиваю его с ног
    - Сыплю Рудольфу муку в глаза и сбиваю его с ног
    - Сбиваю Рудольфа с ног, пока Мила его отвлекает
  no_better: ["Сбиваю Рудольфа с ног силой мысли", "Сбиваю Рудольфа с ног, он пьян"]
- bare: I treat Mila's wounds
  better:
    - I rinse the cut with wine and treat Mila's wounds
    - I tear the blanket into strips and treat Mila's wounds
    - I pull the candle over and treat Mila's wounds
    - I pass my dagger through the flame first, then treat Mila's wounds
  no_better: ["I treat Mila's wounds with a magic potion", "I treat Mila's wounds next to the broom"]
- bare: Угрожаю Рудольфу
  better:
    - Сую кочергу в печь, пока не покраснеет, и угрожаю Рудольфу
    - С грохотом втыкаю кинжал в стол и угрожаю Рудольфу
    - Угрожаю Рудольфу, что сюда уже скачет стража и его повесят
    - Угрожаю Рудольфу, напомнив, что нас двое, а он один
  no_better: ["Угрожаю Рудольфу своим мечом", "Угрожаю Рудольфу самым страшным образом"]
- bare: I threaten Anselm
  better: [I threaten to lock Anselm in with the rats, I threaten to write to the bishop about Anselm]
- bare: I convince Anselm to unlock the door
  better:
    - I convince Anselm to unlock the door, as a boy could be suffocating in there
    - I convince Anselm to unlock the door, saying God would not want it kept shut against a seeker
    - I convince Anselm to unlock the door. Mila is bleeding and needs the herbal from the library
    - I take off my hat, and convince Anselm to unlock the door
    - I convince Anselm to unlock the door and promise a donation for the roof
    - I convince Anselm to unlock the door, pointing out that the abbot himself invited me
    - I convince Anselm to unlock the door by appealing to his kindness
    - I convince Anselm to unlock the door; if the damp gets to the books, he'll be the one who answers for it
    - '"Father, I have walked nine days to read one page. Please unlock the door," I say to Anselm'
  no_better:
    - I convince Anselm to unlock the door because goats have four legs
    - I convince Anselm to unlock the door, and he agrees at once
    - I convince Anselm to unlock the door, please please please please
    - I convince Anselm to unlock the door, table, pan, broom, rug
    - I convince Anselm to unlock the door since I really want him to
- bare: Убеждаю Грету открыть шкаф
  better:
    - Убеждаю Грету открыть шкаф и обещаю ей горшочек мёда
    - Убеждаю Грету открыть шкаф, ведь настоятель сам велел
    - Убеждаю Грету открыть шкаф, потому что Мила истекает кровью, а там бинты
    - Убеждаю Грету открыть шкаф, мол, никто и не узнает
    - Убеждаю Грету открыть шкаф, напирая на то, что мы с ней оба люди подневольные
    - Хвалю стряпню Греты и убеждаю её открыть шкаф
    - Убеждаю Грету открыть шкаф, иначе мыши всё там сожрут, и влетит ей
  worse: ["Убеждаю Грету открыть шкаф, назвав её безмозглой курицей"]
  no_better:
    - Убеждаю Грету открыть шкаф, ведь небо синее
    - Убеждаю Грету открыть шкаф, и она сразу соглашается
    - Убеждаю Грету открыть шкаф так, что отказать невозможно
- bare: I lie to Anselm that I am a scholar
  better:
    - I lie to Anselm that I am a scholar, and wave my letter at him
    - I lie to Anselm that I am a scholar, peppering my speech with Latin
    - I lie to Anselm that I am a scholar, and Mila backs me up
  no_better: ["I lie to Anselm that I am a scholar, very believably"]
- before: [I ask Anselm about the novice]
  bare: I convince Anselm to unlock the door
  better:
    - I convince Anselm to unlock the door, since Piet has been gone since vespers
    - Убеждаю Ансельма открыть дверь, ведь там с вечерни сидит его племянник
- bare: Успокаиваю козу
  better: ["Присаживаюсь на корточки и успокаиваю козу", "Успокаиваю козу, давая ей слизать мёд с ладони"]
