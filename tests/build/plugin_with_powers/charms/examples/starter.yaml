rules: charms
powers:
  - {name: Heavy Hands, use: always, modifiers: [{damage: 1, when: [unarmed]}]}
combatants:
  - {name: Ann, side: red, guile: 3, powers: [Evil Eye, Heavy Hands]}
  - {name: Bob, side: blue, might: 3, guile: 1, powers: [Iron Skin]}
