rules: v5
name: Rumble at the rail yard
sides:
  coterie: {wants: to keep the yard}
  pack: {wants: to take it}
combatants:
  - name: Mara
    side: coterie
    traits: {strength: 4, dexterity: 3, stamina: 3, composure: 2, resolve: 3, brawl: 3, athletics: 2}
    disciplines: {potence: 2}
    powers: [lethal body, prowess]
    hunger: 2
  - name: Iosef
    side: coterie
    traits: {dexterity: 4, stamina: 2, composure: 3, wits: 3, melee: 3, athletics: 3}
    disciplines: {celerity: 2}
    powers: [rapid reflexes, fleetness]
    weapons: [sword]
  - name: Wren
    side: coterie
    traits: {strength: 3, dexterity: 3, stamina: 4, resolve: 3, brawl: 3, athletics: 2}
    disciplines: {protean: 2, fortitude: 1}
    powers: [feral weapons, resilience]
    hunger: 2
  - name: Delphine
    side: coterie
    traits: {dexterity: 3, composure: 4, wits: 3, resolve: 3, firearms: 3, athletics: 2}
    disciplines: {fortitude: 2}
    powers: [resilience, toughness]
    weapons: [magnum]
  - name: Brick
    side: pack
    traits: {strength: 4, stamina: 4, melee: 3, brawl: 2, athletics: 2}
    disciplines: {potence: 2, fortitude: 1}
    powers: [prowess, resilience]
    hunger: 2
    weapons: [axe]
  - name: Sliver
    side: pack
    traits: {dexterity: 4, stamina: 3, wits: 3, melee: 3, athletics: 3}
    disciplines: {celerity: 2}
    powers: [fleetness]
    hunger: 2
    weapons: [knife]
  - name: Mother Crow
    side: pack
    traits: {strength: 3, dexterity: 3, stamina: 3, composure: 3, resolve: 3, brawl: 3, athletics: 2}
    disciplines: {protean: 2}
    powers: [feral weapons]
    blood_potency: 2
  - name: Tallow
    side: pack
    traits: {strength: 3, stamina: 3, composure: 3, firearms: 3, athletics: 2}
    disciplines: {fortitude: 2}
    powers: [toughness]
    hunger: 2
    weapons: [shotgun]
