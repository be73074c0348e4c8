# A coterie against the Second Inquisition, who avoid a vampire's eyes and bring fire.
rules: v5
name: Raid on the haven
sides:
  coterie: {wants: to get out before dawn}
  inquisition: {wants: to burn the nest}
combatants:
  - {like: Ventrue, name: Corinne, side: coterie}
  - {like: Tremere, name: Anselm, side: coterie}
  - {like: Nosferatu, name: Gristle, side: coterie}
  - {like: Toreador, name: Lucien, side: coterie}
  - {like: thin-blood, name: Jo, side: coterie}
  - {like: Inquisition trooper, name: Sergeant Voss, side: inquisition, weapons: [rifle, phosphorus grenade]}
  - {like: Inquisition trooper, name: Trooper Ruiz, side: inquisition, weapons: [rifle, incendiary shells, stake]}
  - {like: Inquisition investigator, name: Agent Keel, side: inquisition}
