- bare: I pick the lock of the chest
  better:
    - I set the lantern on the floor beside me and pick the lock of the chest
    - I rub fat from the meat on the needle and pick the lock of the chest
    - I kneel so the keyhole is at eye level and pick the lock of the chest
    - I ask Petra to hold the light and pick the lock of the chest
    - I bend the needle into a hook and pick the lock of the chest
  no_better: ["I pick the lock of the chest, admiring the statue and the curtain", I pick the lock of the chest with my skeleton key, I scratch my nose and pick the lock of the chest]
- bare: I force the door
  better:
    - I knock the hinge pins loose with the hammer and force the door
    - I work my sword into the crack by the latch and force the door
    - Petra and I count to three and force the door
    - I hold on to the statue for purchase and force the door with both feet
  no_better: [I force the door with a battering ram, I whistle a merry tune and force the door]
- bare: Двигаю шкаф
  better:
    - Подстилаю под ножки ковёр и двигаю шкаф
    - Двигаю шкаф, упершись пятками в очаг
    - Вместе с Полиной двигаем шкаф
    - Полина толкает, а я двигаю шкаф
  no_better: ["Двигаю шкаф, а на столе соль и книга", "Двигаю шкаф своей невероятной силищей"]
- bare: I steal Corvin's letter
  better:
    - I help Corvin on with his coat and steal his letter
    - I splash wine down Corvin's front and steal his letter as I apologise
    - I open the book under Corvin's nose and steal his letter beneath it
    - I set the dog barking with the meat and steal Corvin's letter
    - I wait until Corvin raises his goblet and steal his letter
    - Petra pretends to faint, and I steal Corvin's letter
  no_better: ["I steal Corvin's letter in the crowd", "I steal Corvin's letter, chair, rug, salt, book"]
- bare: Прячусь
  better:
    - Задёргиваю занавеску и прячусь за ней
    - Заворачиваюсь в плащ и прячусь в тёмном углу
    - Прикручиваю фитиль фонаря и прячусь
    - Залезаю под стол и прячусь
  no_better: ["Прячусь в стогу сена", "Прячусь, думая о занавеске и шкафе"]
- bare: I sneak past Boris
  better:
    - I sneak past Boris on the rug, where my steps make no sound
    - I roll the apple across the floor the other way and sneak past Boris
    - I hold my scabbard still so the sword won't rattle, and sneak past Boris
    - I pick up the wine like a servant and sneak past Boris
    - I slip from the curtain to the statue and sneak past Boris
  no_better: [I sneak past Boris during the thunderstorm, I smile to myself and sneak past Boris]
- bare: I attack Boris
  better:
    - I throw the salt in Boris's eyes and attack him
    - I yank the rug from under Boris and attack him
    - I get inside the reach of his spear and attack Boris
    - I pick up the chair as a shield and attack Boris
    - I attack Boris while Petra circles round to his other side
    - I drive Boris back against the hearth and attack him
  no_better: [I attack Boris with the fury of a thousand suns, "I attack Boris, using the book, the salt and the apple"]
- bare: Хватаю Бориса
  better:
    - Срываю занавеску, набрасываю на Бориса и хватаю его
    - Толкаю стул Борису под колени и хватаю его
    - Выплёскиваю вино ему в лицо и хватаю Бориса
    - Полина отвлекает его, а я хватаю Бориса
  no_better: ["Хватаю Бориса железной хваткой чемпиона", "Хватаю Бориса возле статуи"]
- bare: I threaten Corvin
  better:
    - I threaten to set the dog on Corvin
    - I hold his letter over the hearth and threaten Corvin
    - I let my cloak fall open to show the sword, and threaten Corvin
    - I threaten Corvin, and Petra nocks an arrow
  no_better: [I threaten Corvin with my pet tiger]
- bare: I persuade Corvin to open the door
  better:
    - I fill Corvin's goblet with wine and persuade him to open the door
    - I persuade Corvin to open the door, saying that a man of his breeding has nothing to hide
    - I persuade Corvin to open the door, and offer to take the dog outside
    - I persuade Corvin to open the door, because I can smell smoke behind it
    - I persuade Corvin to open the door, since the duke's men are an hour behind me and they will not knock
    - Corvin, your father would have opened it for me. Please open the door
    - I persuade Corvin to open the door, promising to mention his hospitality in my next ballad
  worse: ["I persuade Corvin to open the door, and tell him he is a pompous ass"]
  no_better:
    - I persuade Corvin to open the door because bananas are yellow
    - I persuade Corvin to open the door because his left shoe is a fish
    - I persuade Corvin to open the door with my legendary silver tongue
    - I persuade Corvin to open the door, mentioning the chair, the rug and the salt
- bare: Уговариваю Нину открыть сундук
  better:
    - Уговариваю Нину открыть сундук, обещая привести ей десяток постояльцев
    - Уговариваю Нину открыть сундук, ведь если там краденое, отвечать будет она
    - Нина, у тебя же самой дети. Открой сундук
    - Уговариваю Нину открыть сундук и говорю, что от этого зависит жизнь человека
    - Уговариваю Нину открыть сундук, сунув ей пару монет
    - Уговариваю Нину открыть сундук, напомнив, что мы с ней из одного села
  no_better:
    - Уговариваю Нину открыть сундук, потому что огурцы зелёные
    - Уговариваю Нину открыть сундук, ибо так надо
    - Уговариваю Нину открыть сундук своим неземным обаянием
    - Уговариваю Нину открыть сундук, глядя на стол, стул и ковёр
- bare: Успокаиваю пса
  better: ["Бросаю псу кусок мяса и успокаиваю его", "Успокаиваю пса, не глядя ему в глаза и тихо приговаривая"]
