rules: quickstart
name: Guns on Canal Street
combatants:
  - name: Nico
    side: coterie
    traits: {physical: 4, mental: 2, social: 3, psychic: 1}
    disciplines: {celerity: basic, fortitude: basic}
    weapons: [knife]
  - name: Ash
    side: coterie
    traits: {physical: 3, mental: 2, social: 1, psychic: 4}
    disciplines: {protean: basic, fortitude: basic}
    powers: [hunter's instinct]
  - name: Lucia
    side: coterie
    traits: {physical: 2, mental: 4, social: 3, psychic: 1}
    disciplines: {fortitude: advanced}
    weapons: [pistol]
    bullets: 12
  - name: Deacon
    side: coterie
    traits: {physical: 3, mental: 1, social: 2, psychic: 4}
    disciplines: {potence: basic}
    weapons: [shotgun, club]
  - {like: neonate, name: Razor, side: rivals, weapons: [pistol, knife], range: medium}
  - name: Soldier
    count: 2
    side: rivals
    traits: {physical: 3, mental: 2, social: 1, psychic: 4}
    disciplines: {fortitude: basic}
    blood: 5
    weapons: [pistol, club]
    range: medium
