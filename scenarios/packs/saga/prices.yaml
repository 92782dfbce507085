# What a narrow miss can be turned into a success for. Each `say` follows “You can still have it, but”.

traits:
  wrenched: {name: {en: wrenched, ru: потянуто плечо}, lasts: 14400}

factors:
  - {when: hero is wrenched and act is might|climbing|throwing|combat, kind: state, weight: -1, because: {en: a wrenched shoulder, ru: потянутое плечо}}

tables:
  price:
    - {if: act is climbing|might|athletics|leaping and hero is not wrenched, do: hero is wrenched, en: "you will wrench your shoulder, and feel it for a day.", ru: "ты потянешь плечо, и оно будет ныть целый день."}
    - {if: act is climbing|athletics|leaping and gear is a rations, do: remove gear, en: "your food will go, all of it, where you can't get it back.", ru: "вся еда улетит туда, откуда не достать."}
    - {if: act is locks|might|making and tool is item and hero has tool and tool is not storied|relic|key|cracked, do: tool is cracked, en: "{tool} will crack.", ru: "{tool} {tool|даст|дадут} трещину."}
    - {if: act is locks|might and it is creature and it is not hero|companion|dead, do: noise 3, en: "everyone near will hear it.", ru: "услышат все вокруг."}
    - {if: act is locks|making|healing, do: hurt hero, en: "it will take some skin off your hands.", ru: "ты обдерёшь руки в кровь."}
    - {if: act is sneaking|thieving and gear is money and gear.count > 5, do: add -5 to gear.count, en: "you must let five coins fall, and not go back for them.", ru: "ты выронишь пять монет, и вернуться за ними будет нельзя."}
    - {if: act is coaxing|haggling and target is person and gear is money and gear.count > 4, do: add -4 to gear.count, en: "{target} will want four coins to be sure.", ru: "для верности {target:dat} нужны четыре монеты."}
    - {if: act is coaxing|command and target is person and target is not creditor|power, do: target is creditor, en: "you will be in debt to {target}, who won't forget.", ru: "за тобой останется долг, и {target} его не забудет."}
    - {if: act is threats|lying and target is person and target is not power, do: target is aggrieved; meet target, en: "{target} will think it over later, and bear a grudge.", ru: "{target} потом всё обдумает и затаит обиду."}
    - {if: act is animals|coaxing and target is not person and gear is a rations and gear.count > 2, do: add -2 to gear.count, en: "it will cost two days' food.", ru: "на это уйдёт еда на два дня."}
    - {if: act is wilds|noticing|performing and hero is not tired, do: hero is tired for 3600, en: "it will wear you out for hours.", ru: "ты вымотаешься на полдня."}
