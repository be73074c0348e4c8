version: 1
rules: v5
house_rules: house-rules-1.yaml
name: Behind the club
sides:
  coterie: {wants: to get home before dawn}
  hunters: {wants: one vampire for questioning}
combatants:
  - name: Mara
    side: coterie
    traits: {strength: 4, dexterity: 3, stamina: 3, athletics: 2, brawl: 3}
    disciplines: {potence: 2}
    powers: [lethal body, prowess]
    hunger: 2
    weapons: [katana]
  - name: Hunter
    count: 2
    side: hunters
    kind: mortal
    traits: {strength: 3, stamina: 3, composure: 3, athletics: 2, firearms: 2}
    weapons:
      - {name: service pistol, type: firearm, damage: 3}
    armor: ballistic cloth
  - name: Guard dog
    side: hunters
    kind: mortal
    health: 5
    willpower: 3
    pools: {physical: 5, social: 1, mental: 3}
    weapons:
      - {name: teeth, damage: 1, piercing: true}
