# English adverbs and fixed phrases by manner, as typed. "my" also matches his, her and their.

careful: [carefully, cautiously, slowly, patiently, warily, gingerly, delicately, thoroughly,
  meticulously, attentively, closely, intently, painstakingly, diligently, deliberately, prudently,
  tentatively, steadily, vigilantly, watchfully, safely, lightly, very carefully, very slowly,
  ever so slowly, real slow, nice and slow, nice and easy, slow and steady, with care,
  with great care, with caution, with patience, taking my time, take my time, takes my time,
  taking care, being careful, watching my step, in detail, at my own pace, without rushing,
  without hurrying, in no hurry, unhurriedly, as carefully as i can, as carefully as possible,
  as slowly as possible]

hurried: [quickly, quick, fast, hurriedly, hastily, swiftly, rapidly, speedily, briskly,
  frantically, urgently, promptly, briefly, recklessly, carelessly, rashly, sloppily, real quick,
  really quick, really fast, in a hurry, in a rush, in haste, with haste, in a flash, at speed,
  at full speed, at top speed, full speed, full tilt, at a run, on the double, asap,
  as fast as i can, as fast as he can, as fast as she can, as fast as we can, as fast as possible,
  as quickly as i can, as quickly as possible, as quick as i can, without delay, wasting no time,
  like the wind, in a mad rush, in a great rush, in a mad dash, in a great hurry, in a mad hurry,
  in a tearing hurry, in great haste, as fast as i possibly can, as fast as you can,
  as quickly as he can, as quickly as she can, as quickly as you can]

forceful: [hard, harder, forcefully, forcibly, violently, powerfully, mightily, strongly, firmly,
  fiercely, savagely, brutally, viciously, ferociously, furiously, vigorously, aggressively,
  heavily, tightly, really hard, with force, by force, with brute force, with full force,
  full force, with all my strength, with all my might, with all of my strength,
  with all of my might, with all my weight, with my full weight, with all i've got,
  with everything i have, with everything i've got, with both hands, two-handed, as hard as i can,
  as hard as he can, as hard as she can, as hard as possible, putting my back into it,
  using all my strength]

quiet: [quietly, silently, stealthily, sneakily, softly, noiselessly, soundlessly, discreetly,
  discretely, subtly, furtively, covertly, secretly, surreptitiously, inconspicuously,
  unobtrusively, slyly, on tiptoe, on tiptoes, on my toes, on the sly, in silence, in secret,
  in a whisper, in a low voice, in a hushed voice, in hushed tones, under my breath,
  without a sound, without a noise, without making a sound, without making noise,
  without making any noise, as quietly as i can, as quietly as possible, as silently as possible,
  quiet as a mouse, keeping quiet, keeping low, staying low]

loud: [loudly, loud, louder, noisily, aloud, out loud, audibly, boisterously, thunderously,
  raucously, deafeningly, at the top of my voice, at the top of my lungs, in a loud voice,
  in a booming voice, at full volume, as loud as i can, as loudly as i can, as loud as possible,
  with a shout, with a roar, with a yell, with a battle cry, with a war cry, with a bang,
  with a crash, for all to hear, so everyone can hear, making a racket, making lots of noise]

polite: [politely, kindly, gently, nicely, respectfully, courteously, graciously, humbly, warmly,
  cordially, civilly, tactfully, diplomatically, sweetly, pleasantly, amiably, amicably, reverently,
  deferentially, apologetically, tenderly, soothingly, sympathetically, formally, peacefully,
  with respect, with all due respect, with courtesy, with kindness, in a friendly way,
  in a friendly manner, in a friendly tone, in a kind voice, in a gentle voice,
  as politely as i can, as politely as possible]

rude: [rudely, bluntly, roughly, harshly, curtly, gruffly, brusquely, coldly, icily, sharply,
  crudely, insolently, arrogantly, haughtily, scornfully, contemptuously, disdainfully,
  dismissively, condescendingly, mockingly, sarcastically, snidely, sneeringly, impolitely,
  disrespectfully, nastily, spitefully, with contempt, with disdain, with scorn, with a sneer,
  in a rude tone, in no uncertain terms]

honest: [honestly, truthfully, sincerely, earnestly, frankly, candidly, genuinely, plainly,
  wholeheartedly, in earnest, in all honesty, in good faith, with sincerity, from the heart,
  from the bottom of my heart, hand on heart, without lying, telling the truth,
  holding nothing back]

stepwise: [step by step, step-by-step, pin by pin, bit by bit, inch by inch, little by little,
  piece by piece, one by one, hand over hand, rung by rung, stone by stone, room by room,
  page by page, line by line, one at a time, one step at a time, one hold at a time,
  one pin at a time, one rung at a time, a little at a time, a bit at a time, in stages, gradually,
  methodically, systematically, from top to bottom, testing each step, testing each hold,
  testing every step]

aimed: [taking aim, taking careful aim, aiming carefully, carefully aimed, precisely aimed,
  well aimed, well-aimed, precisely, accurately, with precision, with careful aim, with steady aim,
  after aiming, after taking aim, lining up the shot, lining up my shot, steadying my aim,
  drawing a bead, down the sights, dead center, dead centre]

braced: [braced, bracing myself, bracing himself, bracing herself, bracing themselves,
  bracing my feet, bracing my legs, feet planted, with my feet planted, with feet planted,
  planting my feet, digging in my heels, digging my heels in, standing firm, holding my ground,
  steadying myself, steadying himself, steadying herself, holding on tight, with a firm grip,
  with a wide stance, with firm footing, defensively]

behind: [from behind, in the back, from the rear, from my blind side, from my blind spot,
  while my back is turned, when my back is turned, between the shoulder blades]

above: [from above, from overhead, from on high, from up high, from up above, from the high ground,
  from high ground, from higher ground, from a height, from the air]

below: [from below, from beneath, from underneath, from down below, from down low]

unseen: [unseen, unnoticed, undetected, unobserved, invisibly, unawares, from the shadows,
  out of the shadows, from hiding, from my hiding place, from my hiding spot, from concealment,
  from cover, from ambush, from stealth, from the darkness, by surprise, off guard, off-guard,
  without warning, without being seen, without being noticed, without being spotted,
  without getting caught, without anyone noticing, without anyone seeing, without him noticing,
  without her noticing, without them noticing, while no one is looking, while nobody is looking,
  when no one is looking, when nobody is looking, while he isn't looking, while she isn't looking,
  under cover of darkness]

openly: [openly, publicly, visibly, blatantly, brazenly, overtly, conspicuously, in plain sight,
  in plain view, in full view, out in the open, face to face, face-to-face, head on, head-on,
  in front of everyone, for all to see, without hiding, fair and square]

flourish: [with a backflip, with a flip, with a frontflip, with a somersault, with a cartwheel,
  with a pirouette, with a twirl, with a spin, with a flourish, with flair, with style, in style,
  with panache, doing a backflip, doing a flip, doing a somersault, doing a cartwheel,
  doing a handstand, while doing a backflip, while doing a flip, while doing a handstand,
  while backflipping, while somersaulting, while juggling, while dancing, while spinning,
  while moonwalking, upside down, upside-down, backwards, showing off, to show off, acrobatically,
  theatrically, flamboyantly, stylishly, showily]

blind: [blindly, blindfolded, with my eyes closed, with my eyes shut, with eyes closed,
  with eyes shut, with closed eyes, with both eyes closed, eyes closed, eyes shut, without looking,
  without even looking, while blindfolded, while looking away, with a blindfold on, no-look]

one-handed: [one-handed, one handed, onehanded, with one hand, with only one hand,
  with just one hand, using one hand, with one arm, with a single hand,
  one hand tied behind my back, with one hand tied behind my back, with one hand behind my back,
  with one arm tied behind my back, on one leg, on one foot, standing on one leg,
  hopping on one leg, with my teeth, with one finger, with my pinky, with my little finger,
  with no hands, without using my hands]

barehanded: [barehanded, bare-handed, bare handed, unarmed, weaponless, empty-handed, bare-knuckle,
  bare-knuckled, with my bare hands, with bare hands, with my bare fists, using my bare hands,
  with just my hands, with nothing but my hands, by hand, without a weapon, without weapons,
  without tools]

praise: [expertly, flawlessly, perfectly, skillfully, skilfully, masterfully, successfully, easily,
  effortlessly, deftly, nimbly, gracefully, elegantly, brilliantly, cleverly, cunningly, smoothly,
  neatly, adeptly, artfully, heroically, epically, superbly, professionally, convincingly,
  persuasively, unerringly, impeccably, like a pro, like a boss, like a ninja, like a master,
  like an expert, like a champ, like a badass, with great skill, with skill, with ease,
  with finesse, with grace, with expert precision, with perfect accuracy, with incredible skill,
  with lightning reflexes, without fail, without effort, without any trouble,
  without breaking a sweat, on the first try]

colour: [sadly, happily, nervously, suddenly, angrily, anxiously, awkwardly, bitterly, boldly,
  bravely, brightly, calmly, casually, cheerfully, cheerily, confidently, coolly, curiously,
  defiantly, desperately, dramatically, drily, dryly, eagerly, enthusiastically, excitedly,
  fearfully, fondly, gladly, gleefully, gloomily, gratefully, gravely, grimly, grudgingly,
  begrudgingly, hesitantly, hopefully, hungrily, idly, impatiently, innocently, jokingly, lazily,
  lovingly, meekly, merrily, mischievously, nonchalantly, playfully, proudly, reluctantly,
  resolutely, sheepishly, shyly, sleepily, smugly, solemnly, sternly, suspiciously, thoughtfully,
  timidly, tiredly, triumphantly, uneasily, wearily, wistfully, wryly, absently, absentmindedly,
  abruptly, immediately, instantly, instinctively, finally, slightly, with a grin, with a smile,
  with a smirk, with a sigh, with a shrug, with a wink, with a nod, with a laugh, with a chuckle,
  with a frown, with a groan, with a grunt, with a heavy heart, with gusto, with relief, with glee,
  with tears in my eyes, with trembling hands, in disgust, in anger, in frustration, in awe,
  in disbelief, in a panic, out of curiosity, all of a sudden, without hesitation, without a word,
  for fun, for good measure, in agreement, in confusion, in surprise, in annoyance, in amusement,
  in shock, in horror, in pain, in thought, in silence, in understanding, in acknowledgement,
  in defiance, in greeting, in thanks, in relief, in exasperation, in wonder, in fear, in approval,
  with a roar, with a snarl, with a growl, with a huff, with a scowl, with a grimace, with interest,
  with concern, with a raised eyebrow, without a second thought, under my breath,
  to no one in particular, at the ready, as best i can, as best he can, as best she can,
  as best as i can, as far as i can, as far as possible, as far as he can, as far as she can,
  as close as i can, as close as possible, on my own]
tiny: [in the eye, in my eye, through the eye, in the left eye, in the right eye, in my left eye,
  in my right eye, between the eyes, right between the eyes, in the ear, through the keyhole,
  in the little finger, in the nostril, through the visor]
