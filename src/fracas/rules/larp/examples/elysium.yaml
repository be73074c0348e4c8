rules: larp
name: The peace of Elysium breaks
combatants:
  - {like: Ventrue, name: Seneschal, side: court}
  - {like: Tremere, name: Regent, side: court, merits: [iron will]}
  - {like: Toreador, name: Harpy, side: court, merits: [luck]}
  - name: Scourge
    like: Nosferatu
    side: court
    active: [unseen presence]    # hidden as the fight opens, so the first blow calls surprise
  - {like: Lasombra, name: Bishop, side: pack, opens: true}
  - {like: Tzimisce, name: Flesher, side: pack, merits: [iron will]}
  - {like: Malkavian, name: Prophet, side: pack, weapons: [pistol]}
  - name: Templar
    side: pack
    clan: brujah antitribu
    generation: 9
    humanity: 1
    traits: {physical: 11, mental: 5, social: 6, melee: 3, leadership: 1}
    disciplines: {celerity: 2, potence: 2, presence: 2}
    merits: [short fuse, huge size]
    weapons: [axe, molotov]
