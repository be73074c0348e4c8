rules: classic
name: Firefight in the cannery
combatants:
  - name: Vasco
    side: coterie
    traits: {dexterity: 4, stamina: 3, perception: 3, wits: 3, firearms: 4, dodge: 2, alertness: 2}
    disciplines: {fortitude: 2}
    weapons: [submachine gun]
    armor: kevlar vest
  - {like: ancilla, name: Ilse, side: coterie}
  - {like: neonate, name: Tam, side: coterie, weapons: [assault rifle, knife], disciplines: {fortitude: 2}}
  - {like: SWAT, name: Trooper, count: 2, side: raiders, distance: 20, weapons: [submachine gun], traits: {firearms: 2}}
  - {like: hunter, name: Father Keane, side: raiders, distance: 25}
