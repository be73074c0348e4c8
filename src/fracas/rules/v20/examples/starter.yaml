# A V20 encounter. Check it with `fracas check`, then `fracas simulate` or `fracas play` it.
# `fracas rules v20` lists every option, weapon and ready-made foe.
rules: v20
name: Last call

options:
  initiative: each_turn  # or once
  declarations: true     # false lets each choose on acting

combatants:
  - name: Odile
    side: coterie        # the first side is the players', unless someone says `player: true`
    traits: {strength: 3, dexterity: 4, stamina: 3, wits: 3, melee: 3, athletics: 2, alertness: 2}   # other Attributes 2
    disciplines: {celerity: 1, fortitude: 1}
    generation: 11
    willpower: 6
    weapons: [sword]

  - name: Guard
    count: 2             # Guard 1 and Guard 2
    side: security
    kind: mortal         # vampire (the default), ghoul or mortal
    traits: {dexterity: 3, firearms: 3, brawl: 2, alertness: 2}
    weapons: [heavy pistol]
    armor: 2             # a class, or a name
    distance: 12         # yards from those who give none

  - {like: thug, side: security}    # a ready-made foe
