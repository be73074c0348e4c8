# A V5 encounter. Check it with `fracas check`, then `fracas simulate` or `fracas play` it.
# `fracas rules v5` lists every option, weapon, power and ready-made foe.
rules: v5
name: Behind the club

options:
  core_book: false       # true halves Superficial damage for everyone, and counts defences by the turn
  order: basic           # or advanced
  conflict: physical     # or social, mental

sides:                   # optional
  coterie: {wants: to get home before dawn}
  hunters: {wants: one vampire for questioning}    # add `goal: capture, who: Mara` to make that the win

combatants:
  - name: Mara
    side: coterie        # the first side is the players', unless someone says `player: true`
    traits: {strength: 4, dexterity: 3, stamina: 3, brawl: 3, athletics: 2}   # other Attributes 2, Skills 0
    disciplines: {potence: 2}
    powers: [lethal body, prowess]
    hunger: 2
    weapons: [knife]

  - name: Hunter
    count: 2             # Hunter 1 and Hunter 2
    side: hunters
    kind: mortal         # vampire (the default), ghoul or mortal
    traits: {strength: 3, stamina: 3, composure: 3, firearms: 2, athletics: 2}
    armor: ballistic cloth
    weapons:
      - {name: service pistol, type: firearm, damage: 3}

  - {like: guard dog, side: hunters}    # a ready-made foe
