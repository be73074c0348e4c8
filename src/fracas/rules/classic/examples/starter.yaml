# A classic encounter. Check it with `fracas check`, then `fracas simulate` or `fracas play` it.
# `fracas rules classic` lists every option, weapon and ready-made foe.
rules: classic
name: The loading dock

options:
  initiative: each_turn  # or once
  declarations: true     # false lets each choose on acting

combatants:
  - name: Anselm
    side: coterie        # the first side is the players', unless someone says `player: true`
    traits: {strength: 3, dexterity: 4, stamina: 4, wits: 3, melee: 3, dodge: 2, alertness: 2}   # other Attributes 2
    disciplines: {celerity: 2, fortitude: 2, potence: 2}
    generation: 11
    willpower: 6
    weapons: [sword]
    armor: kevlar vest

  - name: Guard
    count: 2             # Guard 1 and Guard 2
    side: security
    kind: mortal         # vampire (the default), ghoul or mortal
    traits: {firearms: 2, brawl: 2, alertness: 1}
    weapons: [light pistol]
    armor: 1             # a class, or a name
    distance: 8          # yards from those who give none

  - {like: thug, side: security}    # a ready-made foe
