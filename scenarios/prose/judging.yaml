# What the judge says of details and arguments.

need.met: {en: "{need} (“{words}”)", ru: "{need} («{words}»)"}
need.seen: {en: "{it} won't fall for that twice", ru: "второй раз {it} на это не {it|попадётся|попадутся}"}
detail.list: {en: "a list of things isn't a use of them", ru: "перечислить вещи — не значит пустить их в дело"}
detail.musing: {en: "thinking of a thing isn't using it", ru: "думать о вещи — не значит пустить её в дело"}
detail.useless: {en: "{it} {it|does|do} nothing for this", ru: "от {it:gen} тут проку нет"}
detail.no-argument: {en: "“{words}” gives no reason to agree", ru: "«{words}» — не довод"}

appeal.made: {en: "an argument: {appeal}", ru: "довод: {appeal}"}
appeal.moves: {en: "an argument that moves {it}: {appeal}", ru: "довод, который действует на {it:acc}: {appeal}"}
appeal.repels: {en: "the wrong argument for {it}: {appeal}", ru: "не тот довод для {it:gen}: {appeal}"}
appeal.forsworn: {en: "your word is worth nothing to {it}", ru: "твоё слово для {it:gen} ничего не стоит"}
appeal.unproven: {en: "you have no proof to show", ru: "доказательств у тебя нет"}
appeal.learned: {en: "You can tell that {it} {it|is|are} {traits}.", ru: "Видно, что {it} {traits}."}

sort.use: {en: use, ru: способ}
sort.appeal: {en: appeal, ru: довод}
