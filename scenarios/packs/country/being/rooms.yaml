# More sights for the rooms of sites.yaml. Many have furniture to search.

tables:
  sight:
    - if: here is being-storeroom
      en: "A barrel is chalked DO NOT OPEN BEFORE THE WEDDING. Three names have been crossed out under it."
      ru: "На бочке мелом: «До свадьбы не открывать». Ниже зачёркнуты три имени."
      scenery: [barrel]
    - if: here is being-storeroom
      en: "Onions have sprouted through the cupboard door, and are feeling their way toward the stairs."
      ru: "Лук пророс сквозь дверцу шкафа и ощупью пробирается к выходу."
      scenery: [cupboard]
    - if: here is being-sump
      en: "A barrel has floated in from somewhere, and goes round and round."
      ru: "Откуда-то приплыла бочка и ходит по кругу."
      scenery: [barrel]
    - if: here is being-sump
      en: "Flood marks climb the wall above the grate, each with its year. The highest is dated next spring."
      ru: "Над решёткой отмечены паводки, каждый со своим годом. Верхний помечен будущей весной."
      scenery: [grate]
    - if: here is being-root-gallery
      en: "Turnips grow down through the roof among the roots. One is pulled up as you watch."
      ru: "Среди корней с потолка торчит репа. Одну на твоих глазах выдёргивают."
      scenery: [roots]
    - if: here is being-root-gallery
      en: "The diggers met a chest here, and went round it."
      ru: "Землекопы наткнулись здесь на сундук и обошли его стороной."
      scenery: [chest]
    - if: here is being-lumber-room
      en: "Five left boots stand on a chest, in order of hope."
      ru: "На сундуке выстроились пять левых сапог: всё ещё ждут."
      scenery: [chest]
    - if: here is being-lumber-room
      en: "Somebody bought a coffin early, got better, and put shelves in it."
      ru: "Кто-то загодя купил гроб, выздоровел и приладил в нём полочки."
      scenery: [coffin]
    - if: here is being-hideout
      en: "A chest has been disguised as a rock, with the word ROCK."
      ru: "Сундук замаскирован под камень надписью «Камень»."
      scenery: [chest]
    - if: here is being-hideout
      en: "A window has been drawn in charcoal over the bed, with a good view."
      ru: "Над кроватью углём нарисовано окно с хорошим видом."
      scenery: [bed]
    - if: here is being-alcove
      en: "Wax has run off a little altar for so long that it has reached the floor and taken root."
      ru: "С маленького алтаря так долго тёк воск, что дошёл до пола и укоренился."
      scenery: [altar]
    - if: here is being-alcove
      en: "A cupboard fills the niche so exactly that it must have been put here young."
      ru: "Шкаф сидит в нише так плотно, будто его поставили сюда маленьким."
      scenery: [cupboard]
    - if: here is being-kitchen
      en: "The stove is big enough to sleep on, and there is a cook-shaped hollow in the top."
      ru: "На печи можно спать, и в ней пролёжана ямка по форме кухарки."
      scenery: [stove]
    - if: here is being-kitchen
      en: "A recipe is scratched on the cupboard. It begins, “When the horses are finished”."
      ru: "На шкафу нацарапан рецепт. Начинается он словами: «Когда кончатся лошади»."
      scenery: [cupboard]
    - if: here is being-guardroom
      en: "Dice lie on a barrel. All their sides are sixes."
      ru: "На бочке лежат игральные кости, со всех сторон шестёрки."
      scenery: [barrel]
    - if: here is being-guardroom
      en: "The password is painted on a chest, in case anyone should forget it."
      ru: "Пароль написан на сундуке краской, чтобы никто не забыл."
      scenery: [chest]
    - if: here is being-library
      en: "The forbidden books had a cupboard of their own. Its handle is the only worn one."
      ru: "У запретных книг был свой шкаф. Только у него и стёрта ручка."
      scenery: [cupboard]
    - if: here is being-library
      en: "Wasps have made a nest of the philosophy shelf. Single words can still be read on it."
      ru: "Осы пустили полку философии на гнездо. Отдельные слова ещё читаются."
      scenery: [shelf]
    - if: here is being-chapel
      en: "The bell has come down through the roof, and taken the front row."
      ru: "Колокол прошёл сквозь крышу и занял место в первом ряду."
      scenery: [bell]
    - if: here is being-chapel
      en: "A coffin waits on trestles. The service was put off."
      ru: "На козлах ждёт гроб. Отпевание отложили."
      scenery: [coffin]
    - if: here is being-bedroom
      en: "The dust shows that somebody got into the cupboard. It doesn't show them getting out."
      ru: "По пыли видно, что в шкаф кто-то залез. Как вылез, не видно."
      scenery: [cupboard]
    - if: here is being-bedroom
      en: "The bed has been sawn down the middle, and a chest put between the halves."
      ru: "Кровать распилена вдоль, между половинами поставлен сундук."
      scenery: [bed, chest]
    - if: here is being-armoury
      en: "A chest is stencilled FOR VICTORY PARADES. The straps have never been undone."
      ru: "На сундуке надпись: «Для парадов в честь победы». Его ни разу не трогали."
      scenery: [chest]
    - if: here is being-armoury
      en: "A shelf is ringed with marks where helmets stood. A wren has nested in the last ring."
      ru: "На полке круги от шлемов. В крайнем свил гнездо крапивник."
      scenery: [shelf]
    - if: here is being-kennel
      en: "Every dog here buried its bones in the same corner, which is now a hill."
      ru: "Все здешние псы зарывали кости в одном углу, и там теперь холм."
      scenery: [bones]
    - if: here is being-kennel
      en: "A barrel lies on its side, with CAPTAIN over the opening. The claw marks go up to the ceiling."
      ru: "На боку лежит бочка с кличкой «Атаман». Следы когтей доходят до потолка."
      scenery: [barrel]
    - if: here is being-ossuary
      en: "The bones have been laid out to spell a motto, with one mistake."
      ru: "Из костей выложено назидание, с одной ошибкой."
      scenery: [bones]
    - if: here is being-ossuary
      en: "One coffin has its bolt on the inside."
      ru: "У одного гроба задвижка изнутри."
      scenery: [coffin]
    - if: here is being-working
      en: "A cart is wedged in the gallery. It was built down here, and nobody measured the way out."
      ru: "В проходе застряла телега. Собрали её внизу, а выход не измерили."
      scenery: [cart]
    - if: here is being-working
      en: "A barrel of drinking water stands at the face, with twelve mugs, all washed."
      ru: "У стены бочка для питья и двенадцать кружек, все вымыты."
      scenery: [barrel]
    - if: here is being-grotto
      en: "A drip has been at one boulder so long that it has made itself a cup."
      ru: "Капля так долго била в валун, что выдолбила себе чашку."
      scenery: [boulder]
    - if: here is being-grotto
      en: "A brook comes out of one wall, has a look round, and goes into the other."
      ru: "Ручей выходит из одной стены, осматривается и уходит в другую."
      scenery: [brook]
    - if: here is being-den
      en: "Gnawed bones are swept into a corner. Whoever lives here was expecting company."
      ru: "Обглоданные кости сметены в угол. Похоже, здесь ждали гостей."
      scenery: [bones]
    - if: here is being-den
      en: "Spoons, buttons and a door knocker are laid out on a barrel, by shininess."
      ru: "На бочке разложены ложки, пуговицы и дверной молоток — по степени блеска."
      scenery: [barrel]
    - if: here is being-old-vault
      en: "A barrel fills one end of the vault. The cellar must have been built round it."
      ru: "Полподвала занимает бочка. Надо думать, своды клали вокруг неё."
      scenery: [barrel]
    - if: here is being-old-vault
      en: "Masons have signed the pillar from the floor up. The top name is in no alphabet."
      ru: "Колонна снизу доверху в подписях каменщиков. Верхняя сделана не буквами."
      scenery: [pillar]
    - if: here is being-great-hall
      en: "A hunt runs the length of a curtain. The moths have let the stag get away."
      ru: "Во всю занавесь выткана охота. Моль дала оленю уйти."
      scenery: [curtain]
    - if: here is being-great-hall
      en: "Pale squares on the wall show where the ancestors hung. A chest was packed, and left."
      ru: "На стене светлые пятна от предков. Сундук уложили, да так и не взяли."
      scenery: [chest]
    - if: here is being-treasury
      en: "Counting has worn two hollows in the table: a deep one for out, and a shallow one for in."
      ru: "В столе протёрты две ямки: глубокая для расхода и мелкая для прихода."
      scenery: [table]
    - if: here is being-treasury
      en: "Three thieves' tunnels meet in front of one small cupboard."
      ru: "Перед одним шкафчиком сходятся три воровских подкопа."
      scenery: [cupboard]
    - if: here is being-tomb
      en: "The list of titles goes twice round the coffin. The name was to go on the lid, but there was no room."
      ru: "Титулы обходят гроб дважды. На имя места не хватило."
      scenery: [coffin]
    - if: here is being-tomb
      en: "Everything needful for the next world is here in one chest. None of it has been called for."
      ru: "В сундук сложили всё, что нужно на том свете. За вещами никто не пришёл."
      scenery: [chest]
    - if: here is being-cavern
      en: "A stone pillar hums when you breathe. The far wall answers a little late."
      ru: "Каменная колонна гудит от твоего дыхания. Дальняя стена отзывается с опозданием."
      scenery: [pillar]
    - if: here is being-cavern
      en: "The bones of something winged lie here. There is no way in that it could have used."
      ru: "Здесь лежат кости кого-то крылатого. Ни в один вход он бы не пролез."
      scenery: [bones]
