# Nobody acts against a Prince with Majesty without first winning a contest.
rules: v5
name: A coup at court
sides:
  coterie: {wants: the throne}
  court: {wants: to make an example}
combatants:
  - {like: Ventrue, name: Corinne, side: coterie, traits: {composure: 4, resolve: 4}}
  - {like: Tremere, name: Anselm, side: coterie, traits: {composure: 4, resolve: 4}}
  - {like: Nosferatu, name: Gristle, side: coterie, traits: {composure: 4, resolve: 4}}
  - {like: Toreador, name: Lucien, side: coterie, traits: {composure: 4, resolve: 4}}
  - {like: thin-blood, name: Jo, side: coterie, traits: {composure: 4, resolve: 4}}
  - {like: Prince, name: Prince Aldous, side: court}
  - {like: ghoul retainer, name: Valet, side: court}
