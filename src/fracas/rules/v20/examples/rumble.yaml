rules: v20
name: War party
combatants:
  - {like: neonate, name: Anselm, side: coterie, weapons: [sword], disciplines: {celerity: 1}}
  - {like: neonate, name: Bree, side: coterie, weapons: [], traits: {brawl: 4}, disciplines: {protean: 2}}
  - {like: neonate, name: Cato, side: coterie, weapons: [club], traits: {strength: 4, stamina: 4}, armor: 2}
  - {like: neonate, name: Dov, side: coterie, weapons: [heavy pistol], traits: {firearms: 4}, disciplines: {fortitude: 2}}
  - {like: neonate, name: Ductus, side: pack, weapons: [axe], traits: {strength: 4}, disciplines: {fortitude: 2}}
  - {like: neonate, name: Packmate, count: 3, side: pack, weapons: [knife]}
