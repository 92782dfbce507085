# What an argument can appeal to, and whom each plainly moves or puts off. Every person also has a soft
# spot and a sore one that don't show. An author states them with the traits below.

appeals:
  gain:
    name: {en: gain, ru: выгода}
    moves: target is greedy|merchant|mercenary|beggar|thief|bandit|innkeeper
    repels: target is noble|knight|priest
  fear:
    name: {en: fear, ru: страх}
    moves: target is timid|cowed|child|servant|farmer
    repels: target is fearless|stubborn
  pity:
    name: {en: pity, ru: жалость}
    moves: target is healer|priest
    repels: target is bandit|grasping
  duty:
    name: {en: duty, ru: долг}
    moves: target is guard|knight|soldier|priest|captain
    repels: target is thief|bandit
  pride:
    name: {en: pride, ru: самолюбие}
    moves: target is proud|smith|hunter
  kinship:
    name: {en: kin and friends, ru: родство и дружба}
    moves: target is farmer|sailor|friendly
  authority:
    name: {en: authority, ru: власть}
    moves: target is guard|soldier|servant
    repels: target is bandit|witch
  evidence:
    name: {en: evidence, ru: доказательства}
    moves: target is wizard|wary
  oath:
    name: {en: your word, ru: твоё слово}
    moves: target is knight|gullible
    repels: target is thief
  sense:
    name: {en: good sense, ru: здравый смысл}
    repels: target is drunk

traits:
  open-to-sense: {name: {en: open to reason, ru: "{it|слушает|слушают} голос разума"}, excludes: [deaf-to-sense]}
  deaf-to-sense: {name: {en: tired of being reasoned with, ru: "не {it|терпит|терпят} рассуждений"}, excludes: [open-to-sense]}
  open-to-gain: {name: {en: keen on gain, ru: "{it|падок|падка|падко|падки} на выгоду"}, excludes: [deaf-to-gain]}
  deaf-to-gain: {name: {en: above being bought, ru: "не {it|продаётся|продаются}"}, excludes: [open-to-gain]}
  open-to-fear: {name: {en: easily alarmed, ru: "легко {it|пугается|пугаются}"}, excludes: [deaf-to-fear]}
  deaf-to-fear: {name: {en: scornful of warnings, ru: "не {it|терпит|терпят} запугиваний"}, excludes: [open-to-fear]}
  open-to-pity: {name: {en: soft-hearted, ru: "{it|жалостлив|жалостлива|жалостливо|жалостливы}"}, excludes: [deaf-to-pity]}
  deaf-to-pity: {name: {en: hard-hearted, ru: "не {it|выносит|выносят} жалоб"}, excludes: [open-to-pity]}
  open-to-duty: {name: {en: dutiful, ru: "{it|верен|верна|верно|верны} долгу"}, excludes: [deaf-to-duty]}
  deaf-to-duty: {name: {en: sick of sermons, ru: "не {it|терпит|терпят} нравоучений"}, excludes: [open-to-duty]}
  open-to-pride: {name: {en: fond of praise, ru: "{it|падок|падка|падко|падки} на похвалу"}, excludes: [deaf-to-pride]}
  deaf-to-pride: {name: {en: wary of flattery, ru: "не {it|верит|верят} лести"}, excludes: [open-to-pride]}
  open-to-kinship: {name: {en: devoted to kin and friends, ru: "{it|дорожит|дорожат} своими"}, excludes: [deaf-to-kinship]}
  deaf-to-kinship: {name: {en: touchy about kin and friends, ru: "не {it|любит|любят} разговоров о близких"}, excludes: [open-to-kinship]}
  open-to-authority: {name: {en: in awe of authority, ru: "{it|робеет|робеют} перед властью"}, excludes: [deaf-to-authority]}
  deaf-to-authority: {name: {en: resentful of authority, ru: "не {it|выносит|выносят} начальства"}, excludes: [open-to-authority]}
  open-to-evidence: {name: {en: swayed by proof, ru: "{it|верит|верят} доказательствам"}, excludes: [deaf-to-evidence]}
  deaf-to-evidence: {name: {en: impatient of proof, ru: "не {it|любит|любят}, когда что-то доказывают"}, excludes: [open-to-evidence]}
  open-to-oath: {name: {en: ready to take a promise, ru: "{it|верит|верят} на слово"}, excludes: [deaf-to-oath]}
  deaf-to-oath: {name: {en: distrustful of promises, ru: "не {it|верит|верят} клятвам"}, excludes: [open-to-oath]}
