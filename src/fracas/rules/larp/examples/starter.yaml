# A live-action encounter. Check it with `fracas check`, then `fracas simulate` or `fracas play` it.
# `fracas rules larp` lists every option, weapon, power and ready-made foe.
rules: larp
name: Trouble in the cloakroom

options:
  virtue_tests: automatic      # or called

combatants:
  - name: Rook
    side: coterie              # the first side is the players', unless someone says `player: true`
    opens: true                # makes the opening challenge
    traits:
      physical: [brawny, brawny, ferocious, quick, quick, tough, tireless, rugged]    # the words, or a count
      mental: 4
      social: 5
      brawl: 2                 # Abilities are retests
      melee: 2
    disciplines: {potence: 2, celerity: 1}
    generation: 11
    weapons: [axe]

  - name: Retainer
    count: 2                   # Retainer 1 and Retainer 2
    side: household
    kind: ghoul                # vampire (the default), ghoul or mortal
    traits: {physical: 6, melee: 1}
    negatives: [clumsy]
    weapons: [sword]
