# What the judge says of details and arguments.

need.met: {en: "{need} (“{words}”)", ru: "{need} («{words}»)"}
need.seen: {en: "{it} won't fall for that twice", ru: "второй раз {it} на это не {it|попадётся|попадутся}"}
detail.technique: {en: "a way of going about it (“{words}”)", ru: "есть приём («{words}»)"}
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

verdict.odds: {en: "on balance {modifier} → {chance}% to succeed", ru: "перевес {modifier} → {chance}% на успех"}
verdict.sure: {en: "That can't fail, so there is no roll.", ru: "Тут не промахнуться, бросок не нужен."}
verdict.pitched: {en: "this is pitched to your skill", ru: "дело тем труднее, чем ты искуснее"}
advice.gain:
  en: "It would take {short} more pluses to get {amount}.{tips}"
  ru: "Ещё {short} {short|плюс|плюса|плюсов} — и будет {amount}.{tips}"
advice.lift:
  en: "It would take {short} more pluses to lift the {amount}.{tips}"
  ru: "Ещё {short} {short|плюс|плюса|плюсов} — и не будет {amount}.{tips}"
advice.gain.one: {en: "One more plus would give {amount}.{tips}", ru: "Ещё один плюс — и будет {amount}.{tips}"}
advice.lift.one: {en: "One more plus would lift the {amount}.{tips}", ru: "Ещё один плюс — и не будет {amount}.{tips}"}
advice.tips: {en: " It could use {tips}.", ru: " Что может помочь: {tips}."}
advice.appeal: {en: "an appeal to {appeal}", ru: "довод ({appeal})"}
advice.reason: {en: "a reason", ru: "какой-нибудь довод"}
advice.watch: {en: "a closer watch on {it} first", ru: "наблюдение за {it:ins}"}

path.charm.added: {en: "bonus for Charm", ru: "прибавка за обаяние"}
path.untrained.valour: {en: "no fitting cliché: your Valour die,", ru: "без клише: кость боевых качеств (ХС),"}
path.untrained.wit: {en: "no fitting cliché: your Wit die,", ru: "без клише: кость ловкости и интеллекта (ИЛ),"}
path.untrained.mettle: {en: "no fitting cliché: your Mettle die,", ru: "без клише: кость телосложения и мудрости (МТ),"}
path.sum: {en: " ({parts})", ru: " ({parts})"}
path.sum.plus: {en: "{one} + {other}", ru: "{one} + {other}"}
path.sum.part: {en: "{what} {amount}", ru: "{what} {amount}"}
path.sum.weapon: {en: weapon, ru: оружие}
path.sum.raises: {en: raises, ru: подъёмы}
path.sum.added: {en: bonus, ru: прибавка}
path.sum.altered: {en: "{parts} = {total}, altered by a condition or mercy", ru: "{parts} = {total}, с поправкой на состояние или пощаду"}
