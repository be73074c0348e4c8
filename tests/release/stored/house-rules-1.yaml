version: 1
rules: v5
options: {core_book: true}
weapons:
  - {name: katana, damage: 4, piercing: true}
