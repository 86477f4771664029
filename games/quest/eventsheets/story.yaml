# Everything that is said. Besides the fields of std:dialogue, a line may have those below, which
# talk.yaml acts on.
defaults:
  records:
    Dialogue:
      fields:
        After: {}    # {earlier: other}: once the line "earlier" has been heard, say "other" instead. The first that fits counts
        Gives: ""    # an item of bag.yaml
        Takes: ""
        Price: 0     # in buttons
      links: {After: Dialogue, Gives: Items, Takes: Items}

records:
  Dialogue:
    # ---- Gran ----
    opening:
      Speaker: Gran
      Text: Wick! The Moth King has flown off with our flame, and the soup not half done!
      Choices: {"I'll get it back!": brave, "Cold soup is nice too.": cheeky}
    brave: {Speaker: Gran, Text: That's my mouse., Next: gran}
    cheeky: {Speaker: Gran, Text: "It is turnip soup, Wick. Off you go.", Next: gran}
    gran:
      After: {get flame: gran supper, get key: gran tower, toad: gran toad, get needle: gran north}
      Speaker: Gran
      Text: Take my [color=#ffd45e]needle[/color] from the chest. Walk up to it and give it a poke.
    gran north: {Speaker: Gran, Text: "His tower is north of here. Sir Puddock at the pond keeps the key.", Next: gran fusses}
    gran toad: {Speaker: Gran, Text: "That hat again! They say he lost a thimble too, behind the bushes by his pond.", Next: gran fusses}
    gran tower: {Speaker: Gran, Text: "The key! Now mind his spores, dear. Bat them right back at him.", Next: gran fusses}
    gran fusses: {Text: Gran straightens your cloak. You feel much better., Signal: heal}
    gran supper: {Speaker: Gran, Text: "Our flame! And not a whisker singed. Fetch the bowls, everyone!", Takes: flame}
    pot: {After: {get flame: gran supper}, Text: Turnip soup. It is stone cold.}

    # ---- Mr Dawdle's shop ----
    snail: {After: {get flame: snail late, snail: shop}, Speaker: Mr Dawdle, Text: "I chased the thief myself. I got as far... as here.", Next: shop}
    snail late: {Speaker: Mr Dawdle, Text: "Back already? I was just about... to come and help."}
    # The first answer is free, for those who hurry through a talk.
    shop:
      Speaker: Mr Dawdle
      Text: Anything... for the road?
      Choices: {"Just looking": "", "Berry tart, 10 buttons": buy tart, "Candle, 25 buttons": buy candle}
    buy tart: {Price: 10, Gives: tart, Text: "A [color=#ffd45e]berry tart[/color]! Eat it from your bag when you are hurt."}
    buy candle: {After: {buy candle: sold out}, Price: 25, Gives: candle, Text: "A [color=#ffd45e]candle[/color]! Somebody might be glad of a small light."}
    sold out: {Speaker: Mr Dawdle, Text: "That was... the only one."}
    too dear: {Speaker: Mr Dawdle, Text: "Not enough... buttons. Try looking... in the bushes."}

    # ---- Sir Puddock ----
    toad:
      After: {get flame: toad supper, get key: toad content, get hat: toad hat, toad: toad waits}
      Speaker: Sir Puddock
      Text: The tower key? Out of the question. I cannot do business without my [color=#ffd45e]hat[/color].
      Choices: {"Where did you lose it?": toad waits, "You look fine without.": toad flattered}
    toad flattered: {Speaker: Sir Puddock, Text: "I look like a FROG.", Next: toad waits}
    toad waits: {Speaker: Sir Puddock, Text: "Spiders dragged it to the burrow, past the thicket in the [color=#ffd45e]east[/color]."}
    toad hat: {Speaker: Sir Puddock, Text: "My hat! Hardly chewed at all! We are open for business.", Takes: hat, Signal: hat, Next: get key}
    get key: {Gives: key, Text: "The [color=#ffd45e]tower key[/color]! It is a little damp."}
    toad content: {Speaker: Sir Puddock, Text: "Odd fellow, that moth. Never goes out after dusk."}
    toad supper: {Speaker: Sir Puddock, Text: "Soup, you say? I shall come. I am dressed for it."}

    # ---- The Moth King ----
    moth:
      Speaker: The Moth King
      Text: Who's there? Keep away! It is MY flame now, and you shan't put it out!
      Next: fight
    fight: {Signal: fight}
    moth beaten:
      Speaker: The Moth King
      Text: Stop, stop! I only borrowed it. My lamp went out, you see, and I am... afraid of the dark.
      Choices: {"Have my candle.": moth candle, "Come to supper, then.": moth invited, "You could have asked.": moth scolded}
    moth candle: {Speaker: The Moth King, Text: "A light of my own? For keeps? Oh! I shall carry it everywhere.", Takes: candle, Next: get flame}
    moth invited: {Speaker: The Moth King, Text: "By the fire? With everybody? Nobody has ever asked me before.", Next: get flame}
    moth scolded: {Speaker: The Moth King, Text: "Kings are not taught how. Take it, then. I shall shut my eyes.", Next: get flame}
    get flame: {Gives: flame, Text: "The [color=#ffd45e]flame[/color]! Carry it home to Gran."}
    moth after: {After: {moth scolded: moth sulks}, Speaker: The Moth King, Text: "Run along. I must comb my feelers for supper."}
    moth sulks:
      After: {moth relents: moth glad}
      Speaker: The Moth King
      Text: May I... please... sit by your fire?
      Choices: {"Of course.": moth relents, "Not tonight.": ""}
    moth relents: {Next: moth glad}
    moth glad: {Speaker: The Moth King, Text: "So that is how asking works!"}

    # ---- Chests, signs and doors ----
    get needle: {Gives: needle, Text: "Gran's [color=#ffd45e]needle[/color]! The button that talks also swings it. Try it on the bushes."}
    get jar: {Gives: jar, Text: "A [color=#ffd45e]jar of fireflies[/color]! They would love to see a burrow."}
    get hat: {Gives: hat, Text: "A very grand [color=#ffd45e]hat[/color]. It smells of pond."}
    get thimble: {Gives: thimble, Text: "A [color=#ffd45e]thimble[/color], as good as armour! You have one more heart.", Signal: thimble}
    get tart: {Gives: tart, Text: "A [color=#ffd45e]berry tart[/color]! Eat it from your bag when you are hurt."}
    crossroads: {Text: "West: the pond. East: the thicket. North: the tower. No callers, by order of the King."}
    warning: {Text: "Beware of puffcaps. If one spits at you, swing and send it back."}
    door: {After: {get key: door opens}, Text: "Locked. A note says: Key with Sir Puddock, at the pond."}
    door opens: {Text: The key turns with a squelch., Takes: key, Signal: unlock}
    gloom: {Text: "It is too dark to go in. A light glimmers nearby, but all the beetles and puffcaps guard it."}

    # ---- From the bag ----
    tart: {Text: "Eat a berry tart?", Choices: {"Every crumb": eat tart, "Save it for later": ""}}
    eat tart: {Takes: tart, Signal: heal}
