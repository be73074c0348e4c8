rules: quickstart
name: A night's hunting
sides:
  coterie: {wants: to feed before dawn}
combatants:
  - name: Nico
    side: coterie
    traits: {physical: 4, mental: 2, social: 3, psychic: 1}
    blood: 6
    rising: true
    hunting: downtown
  - name: Lucia
    side: coterie
    traits: {physical: 2, mental: 4, social: 3, psychic: 1}
    blood: 8
    rising: true
    hunting: suburbs
