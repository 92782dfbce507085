# How each of the first troubles ends. The `omen` follows, so the prize is still to hand.

tables:
  returned:
    - if: prize is being-clapper and elder is not dead
      do: draw six-coins
      en: "As {prize} comes into the square, twelve strokes fall out of the belfry at once, and every dog says what it has been saving up. “THANK YOU,” says {elder}, who has been whispering all day, and pays you six coins from the candle box."
      ru: "Стоит внести {prize:acc} на площадь, как со звонницы разом падают двенадцать ударов, а собаки выкладывают всё, что накопилось. «СПАСИБО», — говорит {elder}, отвыкший от своего голоса, и выдаёт тебе шесть монет из свечного ящика."
    - if: prize is being-spindle and elder is not dead
      do: draw six-coins
      en: "{prize} kicks in your hand. The millstones groan, think it over, and turn the right way. “Flour!” says {elder}, white to the elbows. “I never thought I'd be glad to sneeze. Here's six coins, and I've not even shaved them.”"
      ru: "{prize} дёргается у тебя в руке. Жернова стонут, задумываются и идут в нужную сторону. «Мука! — кричит {elder}, белый по локоть. — Вот не думал, что чихать так приятно. Держи шесть монет, и заметь, без обвеса»."
    - if: prize is being-frog and elder is not dead
      do: draw six-coins
      en: "{prize} gives one stone croak, and every bucket in the street slops over. “About time,” says {elder}, and wipes her eyes, blaming the soap. “Thank you. Six coins. They've all been through the wash.”"
      ru: "{prize} каменно квакает, и по всей улице вёдра плещут через край. «Давно бы так, — говорит {elder} и трёт глаза, ругая мыло. — Спасибо тебе. Вот шесть монет, все стираные»."
    - if: prize is being-weight and elder is not dead
      do: draw six-coins
      en: "You bring {prize} into the open. The anvil comes down, and then, indoors, something that complains. “The parish thanks you,” says {elder}, emptying his pockets of stones and of six coins. “So shall I, in time.”"
      ru: "Ты выносишь {prize:acc} на свет. Падает наковальня, а следом, в доме, что-то ворчливое. «Община благодарит, — говорит {elder}, выгребая из карманов камни и шесть монет для тебя. — Со временем поблагодарю и я»."
    - if: prize is being-cock and elder is not dead
      do: draw six-coins
      en: "{prize} swings round in your arms and points west. The smoke leans over, the feather lands, and a week of wind takes everybody's hat. “Now they'll believe me!” shouts {elder}. “Bless you! Six coins, and forty roofs for me to mend!”"
      ru: "{prize} поворачивается у тебя в руках на запад. Дым клонится, перо падает, и ветер за всю неделю срывает с людей шапки. «Теперь-то поверят! — кричит {elder}. — Спасибо! Тебе шесть монет, а мне сорок крыш чинить!»"
    - if: prize is being-ladle and elder is not dead
      do: draw six-coins
      en: "{prize} catches the light, and from three houses come three thin, furious cries. “Girl, girl, boy,” says {elder}, listening. “One of them will be named for you, like it or not. Take six coins, and my thanks.”"
      ru: "{prize} ловит свет, и из трёх домов доносятся три тонких сердитых крика. «Девка, девка, парень, — на слух определяет {elder}. — Кого-нибудь назовём в твою честь, не отвертишься. Спасибо. Вот шесть монет»."
    - if: prize is being-share and elder is not dead
      do: draw six-coins
      en: "As {prize} passes the field, nine furrows open one after another, and the rooks come down. “All my ploughing, and it kept,” says {elder}. “Well. Thanks.” He digs six coins out of his boot for you."
      ru: "Ты несёшь {prize:acc} мимо поля, и девять борозд раскрываются одна за другой; слетаются грачи. «Гляди-ка, не пропала пахота, — говорит {elder}. — Ну, спасибо». Он достаёт для тебя из сапога шесть монет."
    - if: prize is being-smoker and elder is not dead
      do: draw six-coins
      en: "One puff from {prize}, and the writing slides off the church door and goes home to its hives. “I think that was going to be my name,” says {elder}. “I'm obliged to you.” The six coins that he gives you stick together."
      ru: "{prize} пыхает разок, и надпись сползает с церковной двери и разлетается по ульям. «По-моему, там выходило моё имя, — говорит {elder}. — Век не забуду». Он даёт тебе шесть монет, слипшихся в одну."
    - if: prize is being-horn and elder is not dead
      do: draw six-coins
      en: "{elder} wipes {prize} on her skirt and blows the one note. The ring of cows breaks up, and forms a queue. “You're a marvel,” she says, already milking. “There's six coins in my apron. Take them, my hands are full.” You do."
      ru: "{elder} вытирает {prize:acc} о подол и берёт ту самую ноту. Кольцо коров распадается и встаёт в очередь. «Золото ты, а не человек, — говорит она уже из-под коровы. — В переднике шесть монет, бери, у меня руки заняты». Ты берёшь."
    - if: prize is being-cup and elder is not dead
      do: draw six-coins
      en: "The couple snatch {prize} and drink as they go by. The fiddle stops, and the whole wedding falls over like mown hay. “Thank you,” says {elder}, from the ground, holding up six coins. “I'll find you someone for nothing. A quiet one.”"
      ru: "Молодые на ходу выхватывают {prize:acc} и пьют. Скрипка смолкает, и вся свадьба ложится, как скошенная. «Спасибо, — говорит {elder} с земли и протягивает шесть монет. — Тебя сосватаю даром. И чтоб без музыки»."
    - if: prize is being-gnomon and elder is not dead
      do: draw six-coins
      en: "The shadow of {prize} catches up with it. The jug wobbles on its sill, and stays. “Wednesday!” says {elder}, as the dough climbs out of the trough. “Thank you! Here's six coins, and I shan't have them back in the morning.”"
      ru: "Тень догоняет {prize:acc}. Кувшин качается на окне и остаётся стоять. «Среда! — ахает {elder}, глядя, как тесто лезет из квашни. — Спасибо! Вот шесть монет, и утром они ко мне уже не вернутся»."
    - if: prize is being-marker and elder is not dead
      do: draw six-coins
      en: "The forest sees {prize}, and backs away like a guest in the wrong room. The birch leaves by the priest's door. “Forty paces, and one over,” says {elder}. “We'll keep that. You have the parish's thanks, and six of its coins.”"
      ru: "Завидев {prize:acc}, лес пятится, как гость, ошибившийся дверью. Берёза выходит от священника. «Сорок шагов и один лишний, — считает {elder}. — Лишний не отдадим. Тебе от общины поклон и шесть монет»."
