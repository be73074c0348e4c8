# A quickstart encounter. Check it with `fracas check`, then `fracas simulate` or `fracas play` it.
# `fracas rules quickstart` lists every option, weapon and ready-made foe.
rules: quickstart
name: The car park

options:
  pain: true             # wounds cost dice

combatants:
  - name: Nico
    side: coterie        # the first side is the players', unless someone says `player: true`
    traits: {physical: 4, mental: 2, social: 3, psychic: 1}    # each is 2 unless given
    disciplines: {celerity: basic, potence: basic}             # basic or advanced
    blood: 8
    weapons: [knife]

  - name: Gunman
    count: 3             # Gunman 1, Gunman 2 and Gunman 3
    side: gang
    kind: mortal         # vampire (the default), ghoul or mortal
    weapons: [pistol]
    range: point-blank   # from those who give no range: point-blank, medium or long

  - {like: thug, side: gang}    # a ready-made foe
