# Thinking about the past: where its people are now, how a guess sits, and what a second teller adds.

tables:
  # The first entry that fits is the one that is told, here and in `theory`.
  whereabouts:
    - if: topic is culprit
      en: "{culprit} is dead, as anyone will tell you, and lies under a very good stone. His people are {proud-house}."
      ru: "{culprit} умер, это всякий скажет, и лежит под очень хорошим камнем. Его родня — {proud-house}."
    - if: topic is scapegoat and scapegoat is traced
      en: "You found {scapegoat} yourself, playing the dead king in a barrow."
      ru: "{scapegoat} нашёлся в кургане: это он был мёртвым царём."
    - if: topic is scapegoat
      en: "{scapegoat} was driven out of the parish forty years ago, and nobody in the villages has seen him since. His people are {fallen-house}."
      ru: "{scapegoat:acc} выгнали из прихода сорок лет назад, и в деревнях его с тех пор не видели. Его родня — {fallen-house}."
    - if: topic is lost-girl and lost-girl is traced
      en: "Nobody killed {lost-girl}: you know that she got away, and she doesn't mean to be found."
      ru: "{lost-girl:acc} никто не губил: тебе известно, что она спаслась и не хочет, чтобы её искали."
    - if: topic is lost-girl
      en: "{lost-girl} vanished in the year of {calamity}. No body was ever found, so nobody can say that she is dead."
      ru: "{lost-girl} пропала в год {calamity:gen}. Тела не нашли, так что и мёртвой её не назовёшь."
    - if: topic is heirloom and heirloom is in wings
      en: "{heirloom} has been missing since the year of {calamity}. You could swear to find it."
      ru: "{heirloom:acc} не видели с года {calamity:gen}. Можно дать клятву и отыскать пропажу."
    - if: topic is heirloom and heirloom is in relic-site.heart
      en: "{heirloom} is still missing. Your best lead is {relic-site}."
      ru: "{heirloom:acc} пока не нашли. След ведёт к {relic-site:dat}."
    - if: topic is lineage
      en: "{proud-house} and {fallen-house} have farms all over this country, and open their doors to nobody. Any villager will talk about them."
      ru: "У {proud-house:gen} и {fallen-house:gen} хутора по всей округе, и чужим там не отворяют. Зато о них расскажет любой сосед."

  who:
    - if: topic is scapegoat and scapegoat is traced
      en: "{scapegoat} is the man whom the parish drove out for a theft, and whom you found playing the dead king."
      ru: "{scapegoat} — тот, кого приход выгнал за кражу и кто нашёлся в кургане под видом мёртвого царя."

  theory:
    - if: chronicle is cleared and chronicle is not published and here is settled and here is being and target is person and target is not companion and (mention is culprit and manner is not denial or mention is scapegoat and mention is not culprit and manner is denial)
      words: &blame {en: [stole|steal|took|thief|framed|lied|liar|guilty|innocent|accuse|blame|culprit, did it, it was, what did to], ru: [украсть|красть|взять|вор|подставить|оговорить|соврать|солгать|виноватый|виновный|невиновный|обвинять|обвинить, это сделать|быть, что сделать с]}
      do: &published chronicle is published; target is friendly; hero is light-hearted
      say: &believed
        en: "You tell {target} what you found, and where. {target} sits down. “{culprit}. And we all stood and watched {scapegoat} go.” By evening it is in every house."
        ru: "Ты рассказываешь {target:dat}, что и где нашлось. {target} садится. «{culprit}, значит. А мы стояли и смотрели, как гонят {scapegoat:acc}». К вечеру об этом знают в каждом доме."
    - if: chronicle is cleared and chronicle is not published and here is settled and here is being and target is person and target is not companion and mention is scapegoat
      words: &clearing {en: [innocent|framed|wronged|blameless, clear name], ru: [невиновный|невинный|подставить|оговорить|оболгать, не виноватый|вор|красть]}
      do: *published
      say: *believed
    - if: chronicle is published and mention is forefather|village-heirloom
      say: {en: "That is settled, and the villages know it: it was {culprit}, and not {scapegoat}.", ru: "Это дело решённое, и в деревнях уже знают: виноват {culprit}, а не {scapegoat}."}
    - if: chronicle is cleared and mention is forefather
      say: {en: "You have proof that it was {culprit}, and not {scapegoat}. Nobody in the villages knows it yet: you could tell them.", ru: "У тебя есть доказательство: виноват {culprit}, а не {scapegoat}. В деревнях этого ещё не знают, и можно им рассказать."}
    - if: chronicle is not cleared and heirloom is in wings and mention is culprit and manner is not denial
      words: *blame
      do: start vow-to-restore
      say: &fitting
        en: "It fits: there was only ever the word of {culprit} against {scapegoat}, and nothing was found on him. But it isn't proof."
        ru: "Сходится: против {scapegoat:gen} было одно только слово {culprit:gen}, и ничего при нём не нашли. Но это ещё не доказательство."
    - {if: chronicle is not cleared and heirloom is in wings and mention is scapegoat, words: *clearing, do: start vow-to-restore, say: *fitting}
    - if: chronicle is not cleared and heirloom is in wings and mention is scapegoat and manner is denial
      do: start vow-to-restore
      say: *fitting
    - if: chronicle is not cleared and relic-site is not nothing and mention is forefather
      say: {en: "Guessing won't settle it. If there is proof, it is at {relic-site}.", ru: "Догадками тут не решить. Если доказательство есть, оно в {relic-site:loc}."}
    - if: mention is scapegoat and target is nothing
      say: {en: "That is what {proud-house} say. But nothing was found on {scapegoat}, and there was only one witness: {culprit}.", ru: "Так говорят {proud-house}. Но при {scapegoat:prep} ничего не нашли, а свидетель был один — {culprit}."}
    - if: mention is lost-girl and lost-girl is not traced
      say: {en: "It may be: no trace of {lost-girl} was ever found. You know too little yet to say.", ru: "Может, и так: никаких следов {lost-girl:gen} не нашли. Судить пока рано."}
    - if: mention is culprit and manner is denial
      say: {en: "Nothing is proved against {culprit}. Nor against {scapegoat}, but for the word of {culprit}.", ru: "Против {culprit:gen} доказательств нет. Как и против {scapegoat:gen} — кроме слова самого {culprit:gen}."}

  # What is added in place of a speech that has been heard. `mention` is whatever that speech named.
  more-besides:
    - {once: true, if: mention is culprit and chronicle is not published, en: "“And it was {culprit} who paid for the memorial. He never paid for anything else.”", ru: "«А плиту ведь {culprit} поставил, на свои. Больше он в жизни ни за что не платил»."}
    - {once: true, if: mention is scapegoat and chronicle is not published, en: "“{scapegoat} couldn't have carried a jug that night. He'd been drinking since noon.”", ru: "«{scapegoat} в ту ночь и кувшина бы не унёс. С полудня пил»."}
    - {once: true, if: mention is lost-girl and lost-girl is not traced, en: "“The cow was found milked, and the pail set down tidily. {lost-girl} had stopped to look at something.”", ru: "«Корова была подоена, и ведро стояло ровно. {lost-girl} на что-то засмотрелась»."}
    - {once: true, if: mention is heirloom and heirloom is in wings, en: "“{heirloom} never turned up at any market, and people looked. It's somewhere near, I'd say.”", ru: "«Ни на одном торгу {heirloom:acc} не видели, а ведь искали. Где-то рядом лежит, не иначе»."}
    - {if: mention is haunt and mention is not solved, en: "“Whoever lives at {mention} would know more.”", ru: "«Больше знают только в {mention:loc}»."}
