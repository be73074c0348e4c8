rules: larp
name: A duel before the Prince
combatants:
  - name: Isaura
    side: challenger
    traits:
      physical: [quick, quick, quick, graceful, graceful, nimble, nimble, dexterous, lithe, steady, tireless]
      mental: 6
      social: 9
      melee: 4
      dodge: 2
    specialties: [melee]
    disciplines: {celerity: 4, fortitude: 1}
    generation: 8
    self_control: 4
    weapons: [sword]
  - name: Bogdan
    side: champion
    traits:
      physical: [brawny, brawny, brawny, ferocious, ferocious, tough, tough, stalwart, rugged, robust, enduring, enduring]
      mental: 7
      social: 4
      melee: 4
      dodge: 1
    negatives: [lethargic]
    disciplines: {potence: 1, fortitude: 3}
    generation: 9
    weapons: [axe]
    armor: chain
