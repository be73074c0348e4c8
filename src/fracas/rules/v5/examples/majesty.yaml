# Nobody acts against a Prince with Majesty without first winning a contest.
rules: v5
name: A coup at court
sides:
  coterie: {wants: the throne}
  court: {wants: to make an example}
combatants:
  - {like: Ventrue, name: Corinne, side: coterie}
  - {like: Tremere, name: Anselm, side: coterie}
  - {like: Nosferatu, name: Gristle, side: coterie}
  - {like: Toreador, name: Lucien, side: coterie}
  - {like: thin-blood, name: Jo, side: coterie}
  - {like: Prince, name: Prince Aldous, side: court}
  - {like: ghoul retainer, name: Valet, side: court}
