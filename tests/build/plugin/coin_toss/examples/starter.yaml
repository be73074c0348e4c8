rules: coins
combatants:
  - {name: Ann, side: red, might: 3}
  - {name: Bob, side: blue, might: 1, count: 2}
