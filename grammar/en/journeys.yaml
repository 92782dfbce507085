# English words for the road and the realms. They add to words.yaml and verbs.yaml.

commands:
  themes: [themes, theme]
  train: [spend my experience, spend my experience on, spend xp, spend my xp, can i level up, can i spend experience,
    can i spend my experience, can i spend my xp, how do i level up, how do i spend experience, how do i spend my experience,
    what can i spend my experience on]
  sheet: [how am i doing]

verbs:
  go.walk: [continue, carry on, travel on, go on, press on, resume journey, keep going, move on]
  search.forage: [forage, hunt, go hunting, go fishing, gather food|berries|mushrooms,
    look for food|game|berries, search for food|game|berries, find food]
  flee.surrender: [surrender, give up, yield, cry mercy, throw down arms|weapon|weapons,
    stop rite|ritual|challenge, cancel rite|ritual|challenge, abandon rite|ritual|challenge|chase,
    end rite|ritual, break off rite|ritual|chase]
  rest.sleep: [stay night]
  rest.lodge: [rent bed|room, take room, get room]
  craft.earn: [work for day|money|coin|coins|wage|wages|pay|living, earn money|coin|coins|living|keep|wage|wages,
    ply trade|craft, do odd jobs, make money, do day work]
  search.canvass: [look for work|job|jobs|bounty|bounties, find work|job, ask for work|job, seek work,
    get job, take bounty, search for work|job]
  cast.bend: [bend law|laws|rules|realm, bend reality]
  cast.cleanse: [shake off taint, cleanse taint|myself, purge taint, resist taint, wash off taint]

nouns:
  roads: [road, highway, highroad, track, trail, path, lane, way, route, journey, trip, walk]
  bearings: [direction]
  settlements: [village, town, hamlet, settlement, city]
  # What can be pulled out of a fire alight, and what is struck to light something else.
  brands: [brand, firebrand, branch, stick, bough, log, twig, splinter, faggot]

# Each of these lists is joined into one regular expression.
vow:
  - "(?:(?:then|and|so|here|now|aloud),? )?(?:"
  - "(?:i )?(?:hereby |solemnly |do )*(?:swear|vow|pledge myself|promise myself|resolve|(?:take|make|swear) (?:an? |this )?(?:solemn )?(?:oath|vow))"
  - "(?: (?:by|on|upon|before) [^,]{1,40}?| to (?:myself|god|the gods|heaven))?[,:]?"
  - " (?:(?:that )?i(?: will| shall|'ll| am going to)|(?=i won't|not to|never to)|to(?! (?:you|him|her|them|the|my|god|(?-i:[A-Z]))\\b| (?-i:[A-Z])))"
  - "|my (?:own |new )?(?:goal|aim|vow|oath|quest|ambition) is(?: to|:)"
  - "|(?:vow|oath|new goal):(?: to)?"
  - ") ?(?P<vow>\\w.+)"
renouncing: ["(?:i )?(?:renounce|forswear|forsake|abandon|break|take back|give up(?: on)?) (?:my|the|that|this) (?:vow|oath)"]
paying: ["(?:yes|y|yeah|ok|okay|deal|fine|agreed|sure|so be it|do it|push on|(?:i |i'll |i will )?(?:pay|accept|take)(?: it| that| the (?:price|cost|deal))?| )+|(?!(?:what|how|why|if|should|can|do)\\b)(?:(?!\\b(?:not|never|no|won't|don't|can't|refuse)\\b).)*\\b(?:(?:pay|accept|take|bear) (?:the|that|this|your|any) (?:price|cost|consequences?)|(?:it's|it is|that's) worth it|so be it|whatever it (?:costs|takes)|do it anyway|i can live with (?:it|that))\\b.*"]
not_paying: ["(?:no|n|nope|thanks|never|too much|not worth it|(?:i |i'll )?(?:let it go|refuse|decline|fail|give up|won't pay|don't pay)| )+"]
