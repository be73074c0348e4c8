rules: larp
name: The Sabbat comes to Elysium
combatants:
  - {like: ancilla, name: Sheriff, side: court}
  - name: Regent
    side: court
    traits: {physical: 6, mental: 13, social: 7, occult: 4, dodge: 2}
    disciplines: {thaumaturgy: 5}
    powers: [cauldron of blood]
    generation: 9
  - {like: neonate, name: Hound, count: 4, side: court}
  - {like: ghoul, name: Doorman, count: 4, side: court}
  - name: Ductus
    side: pack
    surprise: true
    traits: {physical: 10, mental: 7, social: 6, brawl: 4, dodge: 2}
    disciplines: {potence: 3, fortitude: 2, protean: 2, celerity: 2}
    generation: 8
  - name: Priest
    side: pack
    traits: {physical: 9, mental: 9, social: 5, melee: 2, brawl: 2}
    disciplines: {vicissitude: 3, fortitude: 2}
    powers: [bonecraft]
    generation: 9
    weapons: [axe]
  - like: fledgling
    name: Shovelhead
    count: 8
    side: pack
    traits: {physical: 5, melee: 1}
    weapons: [axe]
    tactics: {style: reckless}
