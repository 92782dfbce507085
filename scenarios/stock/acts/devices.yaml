# Switches, dials, codes and passwords.

acts:
  - when: act is open and manner is no-code
    refuse: {en: "Say what the code is, as in “enter 1234”, or say the word aloud.", ru: "Назови сам код, например «ввожу 1234», или произнеси слово вслух."}
  - when: act is open and manner is wrong-code
    do: if target is creature then target is wary
    say:
      - {if: target is creature, en: "That is not the word, and {target} {target|looks|look} at {actor} harder.", ru: "Это не тот пароль, и {target} {target|настораживается|настораживаются}."}
      - {en: "Nothing happens. {target} {target|stays|stay} locked.", ru: "Ничего не происходит. {target} по-прежнему на замке."}
  - when: act is open and manner is right-code and target is creature
    do: target is persuaded
    say: {en: "{actor} {actor|gives|give} the word, and {target} {target|stands|stand} aside.", ru: "{actor} {actor:who|называешь|называет|называют} пароль, и {target} {target|отступает|отступают} в сторону."}
  - when: act is open and manner is right-code
    do: >-
      target is not locked; if target is closed and target is not wedged then target is open;
      if target is hollow and target is open then search target
    say:
      - {if: target is closed and target is not wedged, en: "Something clicks, and {target} {target|opens|open}.", ru: "Что-то щёлкает, и {target} {target|открывается|открываются}."}
      - {en: "Something clicks, and {target} {target|is|are} unlocked.", ru: "Что-то щёлкает, и {target} больше не на замке."}
  - when: act is open and target is locked and target is entry-code|spoken-code and not tool is hefty|lever and not actor has target.key
    if: act is not pick or target.key is nothing
    refuse:
      - {if: target is entry-code, en: "{target} {target|wants|want} a code.", ru: "Чтобы открыть {target:acc}, нужен код."}
      - {en: "{target} {target|has|have} no keyhole. The right word might open {target:him}.", ru: "У {target:gen} нет скважины. Может быть, поможет нужное слово."}

  - when: act is set|turn|handle|apply|push and target is not nothing and (target is dial-top or target has-setting anything) and manner is not turn-on|turn-off
    do: adjust target
  - when: act is set|turn and manner is not turn-on|turn-off and it.whole is target and (it is dial-top or it has-setting anything)
    instead: {target: it}
  - when: act is use|close and manner is turn-on|turn-off and target is nothing and it is switchable
    instead: {target: it}
  - when: (act is use and manner is turn-on or act is light) and target is not nothing and (target is switchable or named is switchable)
    if: target is broken|switched-on
    refuse:
      - {if: target is broken, en: "{target} {target|is|are} broken.", ru: "{target} не {target|работает|работают}."}
      - {en: "{target} {target|is|are} on already.", ru: "{target} уже {target|включён|включена|включено|включены}."}
  - when: (act is use and manner is turn-on or act is light) and target is not nothing and (target is switchable or named is switchable)
    do: >-
      target is switchable; if named is luminous then target is luminous; if named is blaring then target is blaring;
      target is switched-on
    say: {en: "{actor} {actor|switches|switch} {target} on.", ru: "{actor} {actor:who|включаешь|включает|включают} {target:acc}."}
  - when: (act is use|close and manner is turn-off or act is douse) and target is switched-on and target is not burning
    do: target is not switched-on
    say: {en: "{actor} {actor|switches|switch} {target} off.", ru: "{actor} {actor:who|выключаешь|выключает|выключают} {target:acc}."}
  - when: (act is use|close and manner is turn-off or act is douse) and target is not burning and (target is switchable or named is switchable)
    refuse: {en: "{target} {target|is|are} off already.", ru: "{target} и так {target|выключен|выключена|выключено|выключены}."}
  - when: act is use and (act is push|pull|turn and target is toggling or act is apply|handle and target is switchable and to is nothing)
    if: target is switched-on
    do: target is not switched-on
    say: {en: "{actor} {actor|switches|switch} {target} off.", ru: "{actor} {actor:who|выключаешь|выключает|выключают} {target:acc}."}
  - when: act is use and (act is push|pull|turn and target is toggling or act is apply|handle and target is switchable and to is nothing)
    if: target is not broken
    do: target is switched-on
    say: {en: "{actor} {actor|switches|switch} {target} on.", ru: "{actor} {actor:who|включаешь|включает|включают} {target:acc}."}
  - when: act is handle|turn|shut and manner is turn-off and target is tended|burning
    instead: {act: use.douse}
  - when: act is handle|turn and manner is turn-on and target is tended
    instead: {act: use.light}
  - when: act is handle and manner is turn-on|turn-off and target is item|fixture
    refuse: {en: "{target} {target|has|have} nothing to switch on or off.", ru: "У {target:gen} нечего включать и выключать."}
