rules: v5
name: Words at Elysium
options: {conflict: social, audience: valued kindred}
sides:
  accused: {wants: to leave with a clean name}
  accuser: {wants: a confession}
combatants:
  - name: Delphine
    side: accused
    traits: {charisma: 4, manipulation: 3, composure: 4, resolve: 3, persuasion: 3, insight: 2, subterfuge: 2}
    disciplines: {fortitude: 1}
    powers: [unswayable mind]
    hunger: 2
  - name: Lord Ashgrove
    side: accuser
    traits: {charisma: 3, manipulation: 4, composure: 3, resolve: 4, intimidation: 3, insight: 3, subterfuge: 3}
    blood_potency: 2
