# How it ends. What was `recall`ed along the way follows, as the epilogue.

endings:
  homecoming:
    result: won
    say: {en: "You come home to {home}, where things are what they are.", ru: "Ты возвращаешься в {home:acc}, где вещи — это просто вещи."}
  crowned:
    result: won
    say: {en: "The mantle settles on you, and you are a law.", ru: "Мантия ложится на плечи, и ты становишься законом."}
  overrun:
    result: lost
    say: {en: "{villain} finishes the work. There are five realms now.", ru: "{villain} доводит дело до конца. Теперь миров пять."}
