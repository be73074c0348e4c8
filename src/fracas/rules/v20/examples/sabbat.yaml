rules: v20
name: The pack comes calling
combatants:
  - {like: Brujah, name: Rocco, side: coterie, weapons: [axe], traits: {melee: 3}}
  - {like: Gangrel, name: Wren, side: coterie, merits: [huge size]}
  - {like: Toreador, name: Isaure, side: coterie}
  - {like: Ventrue, name: Aldous, side: coterie, merits: [iron will]}
  - {like: Lasombra, name: Ductus, side: pack}
  - {like: Tzimisce, name: Priest, side: pack}
  - {like: Tremere, name: Warlock, side: pack}
  - {like: Assamite, name: Knife, side: pack, disciplines: {quietus: 4}}
