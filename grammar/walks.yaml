# Walks of life, which give people something to say of themselves: `walk.*` in scenarios/prose/replies.yaml.
# Each lists words from the English names and ids of kinds. Anyone else is of the walk `any`.
child: [child, boy, girl, orphan, apprentice, urchin]
kitchen: [cook, baker, innkeeper, alewife, landlord, landlady, brewer, waiter, barman, barmaid]
house: [servant, maid, housekeeper, butler, nurse, laundress, steward, porter, goodwife, sweep]
craft: [smith, tinker, mender, thatcher, carpenter, mason, cobbler, weaver, engineer, mechanic, founder]
trade: [merchant, pedlar, huckster, chandler, trader, shopkeeper, creditor, matchmaker]
land: [farmer, miller, drover, cowherd, shepherd, beekeeper, gardener, gleaner, groom, goodman, riddler]
wild: [hunter, archer, woodward, trapper, forester, poacher]
healing: [healer, herbwife, midwife, bonesetter, doctor, physician, witch]
faith: [priest, monk, nun, sexton, pilgrim, prophet]
arms: [guard, soldier, mercenary, sellsword, knight, spearman, trooper, gunman, policeman, veteran, catchpole, warder, sergeant, deserter]
road: [carter, carrier, courier, sailor, captain, minstrel, fiddler, beggar, runaway, ferryman]
desk: [scribe, clerk, notary, teller, surveyor, mapmaker, measurer, wizard, reeve, mayor, collector, noble]
