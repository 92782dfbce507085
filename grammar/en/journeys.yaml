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
