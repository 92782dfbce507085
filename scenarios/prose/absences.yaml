# Of what the hero knows of, and can't see.

absent.away: {en: "{it} {it|isn't|aren't} here.", ru: "{it:gen} здесь нет."}
absent.seen: {en: "{it} {it|isn't|aren't} here. You last saw {it:him} {place:at}.", ru: "{it:gen} здесь нет: {it|он остался|она осталась|оно осталось|они остались} {place:at}."}
absent.held: {en: "{it} {it|isn't|aren't} here. {owner} {owner|has|have} {it:him}, {place:at}.", ru: "{it:gen} здесь нет: {it|он|она|оно|они} у {owner:gen}, {place:at}."}
absent.place: {en: "{it} {it|is|are} some way from here.", ru: "До {it:gen} отсюда надо ещё дойти."}
absent.charted: {en: "{it} {it|isn't|aren't} here. Look for {it:him} {place:at}, {where}.", ru: "{it:gen} здесь нет. Ищи {place:at}, это {where}."}
absent.heard: {en: "{it} {it|isn't|aren't} here, and you know of {it:him} only by hearsay. Someone might tell you more.", ru: "{it:gen} здесь нет, и знаешь ты о {it|нём|ней|нём|них} только с чужих слов. Можно кого-нибудь расспросить."}
absent.dead: {en: "{it} {it|is|are} dead.", ru: "{it:gen} нет в живых."}
absent.left: {en: "{it} {it|is|are} gone.", ru: "{it:gen} здесь больше нет."}
absent.eaten: {en: "You have eaten {it}.", ru: "{it} уже {it|съеден|съедена|съедено|съедены}."}
absent.given: {en: "You have parted with {it}.", ru: "{it} уже {it|отдан|отдана|отдано|отданы}."}
absent.spent: {en: "{it} {it|is|are} gone: used up, or lost along the way.", ru: "{it:gen} больше нет: {it|он израсходован или потерян|она израсходована или потеряна|оно израсходовано или потеряно|они израсходованы или потеряны}."}
absent.go: {en: "{known} Go there? (yes or no)", ru: "{known} Пойти туда? (да или нет)"}
absent.addressed: {en: "You say it aloud, though {it} {it|isn't|aren't} here to answer.", ru: "Ты говоришь это вслух, хотя {it:gen} здесь нет и ответа не будет."}
absent.mourned: {en: "You do what can be done in memory of {it}, and stand a while in silence.", ru: "Ты отдаёшь {it:dat} последний долг и какое-то время стоишь молча."}

view: {en: "You look out, and can see {sights}.", ru: "Ты смотришь вдаль. Отсюда видно: {sights:list}."}
battle-cry: {en: "You shout your warning.", ru: "Ты выкрикиваешь предостережение."}
sure.victim: {en: "That would be an attack on {it}. Do you mean it? (yes or no)", ru: "Это будет нападение на {it:acc}. Точно? (да или нет)"}
wait.no-hours: {en: "Waiting won't bring that hour: in this story, time moves on only as things happen.", ru: "Просто так этого часа не дождаться: время в этой истории движут только события."}
