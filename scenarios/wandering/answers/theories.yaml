# How a guess sits with the traces of a mystery or a hunt. The first entry that fits is the one told.

tables:
  theory:
    - if: mention is suspect and guilty is not unmasked and here is town and mention is not limping-one and guilty is limping-one and other is trace-prints and other is pondered
      say: {en: "The footprints are of someone who drags a foot, and {mention} doesn't.", ru: "Следы оставил хромой, а {mention} не хромает."}
    - if: mention is suspect and guilty is not unmasked and here is town and mention is not floury-one and guilty is floury-one and other is trace-latch and other is pondered
      say: {en: "There was flour under the latch, and there is none on {mention}.", ru: "Под щеколдой была мука, а на {mention:prep} ни пылинки."}
    - if: mention is suspect and guilty is not unmasked and here is town and mention is not pipe-smoker and guilty is pipe-smoker and other is trace-corner and other is pondered
      say: {en: "Whoever waited in the corner smoked a pipe, and {mention} doesn't.", ru: "Тот, кто ждал в закутке, курил трубку, а {mention} не курит."}
    - if: mention is suspect and guilty is not unmasked and here is town and other is trace and other is not pondered and it is trace and it is pondered
      say: {en: "Nothing that you have seen rules out {mention}. But you haven't examined {other}.", ru: "Пока ничто не говорит, что это не {mention}. Но ещё стоит осмотреть {other:acc}."}
    - if: mention is suspect and guilty is not unmasked and here is town and other is trace and other is not pondered
      say: {en: "It is too early to say. You could begin with {other}.", ru: "Судить рано. Для начала стоит осмотреть {other:acc}."}
    - if: mention is guilty and guilty is not unmasked and here is town
      say: {en: "All the traces fit {mention}. To say so before everyone, type “accuse {mention}”.", ru: "Все улики указывают на {mention:acc}. Чтобы сказать это при всех, набери «обвинить {mention:acc}»."}

    - if: hero is on-the-scent or spoor is won|lost and hero is not through and not quarry is overcome and not other is hunt-cub
      words:
        en: ["has|have|got|feeding|feeds|for young|cub|cubs|pup|pups|baby|babies|litter|family|mate|offspring", "it|beast|she mother"]
        ru: [детёныш|детеныш|потомство|выводок|малыш|щенок, "кормить кого-то|семья|дети", "это|зверь мать|самка"]
      say:
        en: "That would fit: it carries its food home, and doesn't stop to eat. You will know at {lair}."
        ru: "Похоже на то: добычу зверь уносит с собой, а на месте не ест. Ответ — у {lair:gen}."
    - if: hero is on-the-scent
      words: {en: ["maybe|perhaps|think|bet|suspect|probably|guess beast|creature|monster|thief|animal"], ru: ["может|думаю|наверное|похоже|кажется зверь|тварь|чудовище|вор"]}
      say:
        en: "Nothing shows that yet. All that the tracks say is that it carries its food home, toward {lair}."
        ru: "Пока на это ничто не указывает. По следам видно одно: добычу зверь уносит к {lair:dat}."
