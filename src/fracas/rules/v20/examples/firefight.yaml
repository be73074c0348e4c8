rules: v20
name: Raid on the haven
combatants:
  - name: Vasco
    side: coterie
    traits: {dexterity: 4, stamina: 3, perception: 3, wits: 3, firearms: 4, athletics: 2, alertness: 2}
    disciplines: {fortitude: 2}
    weapons: [large SMG]
    armor: kevlar vest
  - {like: ancilla, name: Ilse, side: coterie}
  - {like: neonate, name: Tam, side: coterie, weapons: [assault rifle, knife], armor: 2}
  - {like: SWAT, name: Trooper, count: 5, side: raiders, distance: 20}
  - {like: hunter, name: Father Keane, side: raiders, distance: 25}
