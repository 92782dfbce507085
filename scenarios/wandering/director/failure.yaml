# What else a failed check costs, outside fights and challenges. Each line follows the act's own.

traits:
  footsore: {name: {en: limping, ru: хромает}, lasts: 3600}
  hoarse: {name: {en: hoarse, ru: без голоса}, lasts: 1200}
  numb-fingered: {name: {en: numb in the fingers, ru: с онемевшими пальцами}, lasts: 600}
  sore-eyed: {name: {en: sore-eyed, ru: с резью в глазах}, lasts: 600}
  flustered: {name: {en: flustered, ru: в смущении}, lasts: 300}

factors:
  - {when: hero is footsore and act is athletics|climbing|sneaking, kind: state, weight: -1, because: {en: you are limping, ru: ты хромаешь}}
  - {when: hero is hoarse and act is performing|command|threats, kind: state, weight: -1, because: {en: you are hoarse, ru: голос сел}}
  - {when: hero is numb-fingered and act is locks|thieving|making|healing, kind: state, weight: -1, because: {en: numb fingers, ru: пальцы онемели}}
  - {when: hero is sore-eyed and act is noticing|shooting|throwing, kind: state, weight: -1, because: {en: your eyes are streaming, ru: глаза слезятся}}
  - {when: hero is flustered and act is lying|coaxing|haggling, kind: state, weight: -1, because: {en: you are flustered, ru: ты не в своей тарелке}}

tables:
  failure:
    # A noise.
    - if: act is locks|might|making and here is chamber
      do: noise 3
      en: "The sound goes from room to room ahead of you."
      ru: "Звук катится из комнаты в комнату, опережая тебя."
    - if: act is sneaking|thieving|climbing and gear is money and gear.count > 1
      do: noise 2
      en: "Your purse picks this moment to jingle."
      ru: "Именно сейчас кошельку вздумалось звякнуть."
    - if: act is locks|making|might|climbing
      do: noise 2
      en: "You say what you think of that, rather loudly."
      ru: "Ты высказываешь всё, что об этом думаешь, и довольно громко."
    - if: act is sneaking|thieving and hero is hungry
      do: noise 2
      en: "Then your stomach speaks up."
      ru: "И тут подаёт голос пустой живот."
    - if: act is sneaking|climbing|locks and other is monster and other is not unaware|willing|alert|target
      do: other is alert
      en: "{other} {other|is|are} paying attention now."
      ru: "Теперь {other} {other|следит|следят} за каждым твоим шагом."
    # A loss.
    - if: act is climbing|athletics|might and gear is money and gear.count > 1
      do: spend gear
      en: "A coin hops out of your purse and is never seen again."
      ru: "Из кошелька выскакивает монета, и больше её никто не видит."
    - if: act is climbing|athletics|sneaking and gear is money and gear.count > 4
      do: add -2 to gear.count
      en: "A seam of your purse gives, two coins' worth."
      ru: "Шов на кошельке расходится ровно на две монеты."
    - if: act is climbing|athletics|might and gear is rations and gear.count > 2
      do: spend gear
      en: "Something squashes in your pack: that was a day's food."
      ru: "В котомке что-то чавкает: это была еда на день."
    - if: act is forage and gear is rations and gear.count > 2
      do: spend gear
      en: "The bait is gone too, and it was tomorrow's dinner."
      ru: "Пропала и приманка, а это был завтрашний обед."
    - if: act is animals and target is animal and gear is rations and gear.count > 1
      do: spend gear
      en: "{target} {target|helps|help} {target:him}self to a day of your food."
      ru: "Заодно {target} {target|утаскивает|утаскивают} у тебя еды на день."
    - if: act is locks|might|making and tool is item and hero has tool and tool is not prize|relic|seal|bane|mantle|parcel|key|money|wearable
      do: move tool to here
      en: "{tool} {tool|jumps|jump} out of your hand and {tool|lands|land} at your feet."
      ru: "{tool} {tool|вырывается|вырываются} из руки и {tool|падает|падают} под ноги."
    - if: act is locks|might and tool is hard|wood and tool is not cracked and tool is item and hero has tool and tool is not prize|relic|seal|bane|mantle|parcel|key|money|wearable
      do: tool is cracked
      en: "There is a crack in {tool} that wasn't there before."
      ru: "На {tool:loc} появляется трещина."
    - if: act is climbing|athletics|might and gear is burning and gear is torch|lantern|candle
      do: gear is not burning
      en: "{gear} {gear|goes|go} out."
      ru: "Вдобавок {gear} {gear|гаснет|гаснут}."
    - if: act is healing and gear is healing and gear is not tool
      do: spend gear
      en: "You waste some of {gear} in the muddle."
      ru: "В суете ты зря изводишь {gear:acc}."
    - if: act is haggling and gear is money and gear.count > 1 and target is person and target is not hero|unaware|companion|in-need|power|elder|holder|friend|foe
      do: spend gear
      en: "The coin that you showed for earnest doesn't come back."
      ru: "Монета, показанная в задаток, к тебе уже не возвращается."
    - if: act is making|cooking and tool is item and hero has tool and tool is not cracked|relic|seal|bane|storied|key|money
      do: tool is cracked
      en: "{tool} {tool|has|have} had the worst of it."
      ru: "Больше всего достаётся {tool:dat}."
    - if: act is performing and here is settled
      do: hero is flustered
      en: "A child does an imitation of it, and gets the coin."
      ru: "Какой-то ребёнок тебя передразнивает, и монетку дают ему."
    # A debt.
    - if: act is thieving and source is person and source is not unaware|creditor|power|elder|holder|friend|foe
      do: source is creditor
      en: "{source} will forget this for three coins, and not before."
      ru: "За три монеты {source} об этом забудет, но не раньше."
    # A worse position.
    - if: act is climbing|athletics and hero is not footsore
      do: hero is footsore
      en: "Your ankle turns, and will remind you for hours."
      ru: "Нога подворачивается и ещё долго будет об этом напоминать."
    - if: act is sneaking|wilds and hero is not footsore
      do: hero is footsore
      en: "Something sharp has got into your boot, and you are limping."
      ru: "В сапог попало что-то острое, и ты хромаешь."
    - if: act is performing|command|threats and hero is not hoarse
      do: hero is hoarse
      en: "Your voice cracks, and stays cracked."
      ru: "Голос срывается и возвращаться не спешит."
    - if: act is locks|making|might and hero is not numb-fingered
      do: hero is numb-fingered
      en: "The jar of it leaves your fingers numb."
      ru: "От отдачи немеют пальцы."
    - if: act is noticing|climbing|wilds and hero is not sore-eyed
      do: hero is sore-eyed
      en: "You get grit in your eye, and rub it further in."
      ru: "В глаз попадает соринка, и ты втираешь её поглубже."
    - if: act is lying|coaxing|haggling and hero is not flustered
      do: hero is flustered
      en: "You can feel your ears going red."
      ru: "Ты чувствуешь, как краснеют уши."
    - if: act is social and target is person|monster
      do: hero is rattled
      en: "The right words come to you just too late, and won't leave you alone."
      ru: "Нужные слова приходят чуть позже, чем надо, и теперь не дают покоя."
    - if: act is social and other is companion and other is person and other is not unaware|target
      do: hero is flustered
      en: "{other} looks tactfully at the ground, which doesn't help."
      ru: "{other} деликатно смотрит в землю, и от этого не легче."
    - if: act is climbing|athletics|might and hero is not tired
      do: hero is tired for 600
      en: "That took more out of you than you had to spare."
      ru: "Сил на это ушло больше, чем было лишних."
    - if: act is climbing|athletics|wilds and here is watery|rainy
      do: hero is wet for 600; hero is numb-fingered
      en: "You come out of it soaked, with no feeling in your hands."
      ru: "Теперь на тебе нитки сухой нет, а руки закоченели."
    - if: act is spells|ritual|lore
      do: hero is scared
      en: "For a moment something is thinking about you in return."
      ru: "На миг кажется, что в ответ кто-то задумался о тебе."
    - if: act is craft and here is dark
      do: hero is rattled
      en: "In this dark you lose track of which way you were facing."
      ru: "В темноте ты перестаёшь понимать, где что."
    - if: act is lying and target is person|monster and target is not alert|unaware|willing|power|elder|holder
      do: target is alert
      en: "From now on {target} will watch your hands as well as your mouth."
      ru: "Теперь {target} {target|следит|следят} и за твоим языком, и за руками."
    - do: hero is rattled
      en: ["It shakes your confidence.", "You are still thinking about it when you should be thinking of the next thing.", "Your hands aren't quite steady after that.", "It puts you off your stride."]
      ru: ["Уверенности это не прибавляет.", "Пора бы думать о следующем шаге, а ты всё об этом.", "Руки после такого слегка дрожат.", "Это выбивает тебя из колеи."]
    # Lost time.
    - if: act is locks|making|healing|cooking
      do: pass 150
      en: "It is a quarter of an hour before you are ready to try anything else."
      ru: "Прежде чем можно браться за что-то ещё, уходит четверть часа."
    - if: act is wilds|noticing and here is wild
      do: pass 600
      en: "You stray, and spend an hour finding your own tracks."
      ru: "Ты забредаешь невесть куда и целый час ищешь собственные следы."
    - if: act is coaxing|haggling|command and target is person and target is not unaware
      do: pass 300
      en: "{target} explains at length why not, and half an hour goes by."
      ru: "{target} обстоятельно объясняет, почему нет, и полчаса как не бывало."
    - if: act is climbing|athletics|might
      do: pass 100
      en: "Your pack spills, and everything has to be gathered up again."
      ru: "Котомка рассыпается, и всё приходится собирать заново."
    # Someone takes it badly.
    - if: act is threats|performing|command and other is person and other is not hero|target|unaware|companion|in-need|power|elder|holder|friend|foe and other is not insulted
      do: other is insulted
      en: "{other} thinks that it was meant for {other:him}, and is offended."
      ru: "{other} принимает это на свой счёт и обижается."
    - if: act is locks|sneaking|thieving|lying and other is person and other is not hero|target|unaware|companion|in-need|power|elder|holder|friend|foe and other is not wary
      do: other is wary
      en: "{other} saw that, and keeps one hand on {other:his} purse."
      ru: "{other} всё видит и кладёт руку на кошелёк."
    - if: act is climbing|athletics|might and other is person and other is not hero|target|unaware|companion|in-need|power|elder|holder|friend|foe and other is not insulted
      do: other is insulted
      en: "Your elbow finds {other}, who waits for an apology."
      ru: "Твой локоть задевает {other:acc}, и теперь от тебя ждут извинений."
    # Company.
    - if: act is locks|might|climbing and here is chamber and here is not innermost and hero is roaming and hero is not hurt and not other is monster|power
      once: true
      cast: {other: new monster}
      en: "Something comes to see what the noise was."
      ru: "Кто-то приходит взглянуть, что за шум."
    - if: act is forage and here is wild and hero is roaming and hero is not hurt
      once: true
      cast: {other: new monster}
      do: other is hostile
      en: "Something else was hunting here, and it settles for you."
      ru: "Здесь охотился кто-то ещё, и ты его вполне устраиваешь."
    # Plain harm.
    - if: act is climbing|athletics and hero is not hurt
      do: hurt hero
      en: "You leave some skin behind."
      ru: "Без ссадин не обходится."
    - if: act is might|making and hero is not hurt
      do: hurt hero
      en: "Your thumb was in the way."
      ru: "Под удар попадает твой же палец."
    - if: act is wilds and hero is not hurt
      theme: vermin
      do: hurt hero
      en: "Something that you took for a twig bites you."
      ru: "То, что казалось сучком, тебя кусает."
