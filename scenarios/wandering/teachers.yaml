# Those who can teach the Wandering. One of them is cast as `mentor`.

roles: [mentor]

tables:
  mentor: [{cast: {mentor: teacher}}, {cast: {mentor: sweep}}, {cast: {mentor: goose-girl}}]

things:
  sweep:
    kind: person
    name: {en: the Sweep, ru: Трубочист}
    words: {en: [sorcerer, teacher, old man], ru: [колдун, учитель, старик]}
    is: [male, magical, fearless]
    rank: elite
    wants: [food, soap]
    text: {en: "A long man, sooty in six colours. He went up a chimney once, and came out of a different sky.", ru: "Долговязый человек в саже шести цветов. Однажды он полез в трубу и вылез под другим небом."}
    glance: {en: "{it} is coming down a ladder that isn't leaning on anything.", ru: "{it} спускается по лестнице, которая ни к чему не приставлена."}
    says:
      - {if: hero is sorcerer, en: "“It's all one flue,” says {it}. “Go up it as if you meant to, and keep your mouth shut.”", ru: "«Дымоход у всех миров один, — говорит {it}. — Лезь всерьёз и рот не разевай»."}
      - {en: "“Something's been lit that shouldn't,” says {it}, sniffing. “That'll be {villain}. I could show you the way up. But I've had apprentices stick, and I can still hear one. Why you?”", ru: "«Где-то не то жгут, — принюхивается {it}. — Не иначе {villain}. Показать лаз я могу. Только у меня ученики застревали, одного до сих пор слышно. Почему именно ты?»"}
    shrugs: {en: "“I only see the insides of things,” says {it}.", ru: "«Я всё вижу только изнутри», — говорит {it}."}
  goose-girl:
    kind: person
    name: {en: the Goose Girl, ru: Гусятница}
    words: {en: [sorcerer, sorceress, teacher, child], ru: [колдунья, учительница, девочка]}
    is: [female, magical, fearless]
    rank: elite
    wants: [food, honey]
    text: {en: "She is about nine, and has been for a long time. Five of her six geese are somewhere else.", ru: "Ей лет девять, и уже давно. Из шести её гусей пять пасутся не здесь."}
    glance: {en: "{it} is driving one goose, and counting six.", ru: "{it} гонит одного гуся, а считает до шести."}
    says:
      - {if: hero is sorcerer, en: "“It's just pretending,” says {it}, “only you don't stop.”", ru: "«Это как понарошку, — говорит {it}, — только не переставать»."}
      - {en: "“You want to go and tell on {villain},” says {it}. “Grown-ups are no good at it. They keep knowing where they are. Go on, say why I should let you play.”", ru: "«Хочешь наябедничать на {villain:acc}, — говорит {it}. — У взрослых не выходит: они всё время знают, где находятся. Ну, говори, почему тебя надо принять в игру»."}
    shrugs: {en: "“Because,” says {it}.", ru: "«Потому что», — говорит {it}."}
