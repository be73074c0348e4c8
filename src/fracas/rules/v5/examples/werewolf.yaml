# Only silver and fire are Aggravated to a werewolf, and it mends the rest.
rules: v5
name: The thing in the park
sides:
  coterie: {wants: to reach the far gate}
  lupine: {wants: to cleanse its ground}
combatants:
  - {like: Ventrue, name: Corinne, side: coterie}
  - {like: Tremere, name: Anselm, side: coterie, weapons: [pistol, molotov]}
  - {like: Toreador, name: Lucien, side: coterie, weapons: [silver knife]}
  - {like: werewolf, name: Greyback, side: lupine, wary: true, ambush: true}
