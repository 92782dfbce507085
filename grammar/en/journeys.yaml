# English words for the road and the realms. They add to words.yaml and verbs.yaml.

commands:
  themes: [themes, theme]

verbs:
  go.walk: [continue, carry on, travel on, go on, press on, resume journey, keep going, move on]
  search.forage: [forage, hunt, go hunting, go fishing, gather food|berries|mushrooms,
    look for food|game|berries, search for food|game|berries, find food]
  flee.surrender: [surrender, give up, yield, cry mercy, throw down arms|weapon|weapons,
    stop rite|ritual|challenge, cancel rite|ritual|challenge, abandon rite|ritual|challenge|chase,
    end rite|ritual, break off rite|ritual|chase]
  rest.sleep: [rent bed|room, take room, get room, stay night]
  cast.bend: [bend law|laws|rules|realm, bend reality]
  cast.cleanse: [shake off taint, cleanse taint|myself, purge taint, resist taint, wash off taint]

# The first word of a question that the oracle can answer with a yes or a no.
yes_or_no: [is, are, was, were, will, would, do, does, did, has, have]

# Questions to the game master. An entry fits if all its words are in the question, in any form.
questions:
  wares: [sell, sale, price, cost, how much for, how much is, how much are]
  purse: [how money, how coin, any money i]
  health: [how hurt i, how health, how wounded i, my health, how i feel]
  pack: [what i carry, what i have, what my pack, what my bag, what my pocket, what i got]
  sky: [what time, what day, weather, how late]
  whereabouts: [where, how far, which way]
  way: [what now, what next, how do i, how can i, how to, what i do, what i supposed, my goal]

# A line that starts with one of these answers what somebody has said.
reasons: [because, honestly, otherwise, "no", "yes"]

# Speech with one of these denies something.
denials: [not, never, "no", nobody, nothing, isn't, aren't, won't, can't, doesn't, don't]
