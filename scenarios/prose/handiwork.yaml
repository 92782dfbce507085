carcass.butchered:
  en: You cut up {it}, and keep as much meat as is worth carrying.
  ru: Ты разделываешь {it:acc} и берёшь столько мяса, сколько стоит нести.
carcass.bare:
  en: You have had the best of that carcass already.
  ru: Всё лучшее с этой туши уже срезано.
carcass.no-edge:
  en: You need a blade for that.
  ru: Для этого нужно что-нибудь острое.
unclear.needed:
  en: I can't tell which of your things are wanted. Name the ones that you hand over.
  ru: Не знаю, что из твоих вещей тут нужно. Назови, что именно отдаёшь.
