# English words for the road and the realms. They add to words.yaml and verbs.yaml.

commands:
  themes: [themes, theme]

verbs:
  go.walk: [continue, carry on, travel on, go on, press on, resume journey, keep going, move on]
  search.forage: [forage, hunt, go hunting, go fishing, gather food|berries|mushrooms,
    look for food|game|berries, search for food|game|berries, find food]
  cast.bend: [bend law|laws|rules|realm, bend reality]
  cast.cleanse: [shake off taint, cleanse taint|myself, purge taint, resist taint, wash off taint]

# The first word of a question that the oracle can answer with a yes or a no.
yes_or_no: [is, are, was, were, will, would, do, does, did, has, have]
