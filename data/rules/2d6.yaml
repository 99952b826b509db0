title: The tables of undead and demons
mechanic: table
native: true

success: 2d6
number: 2d6
counts: creatures
allows-open-count: true
symbol: { name: cross, silver-bonus: 2 }
again: never

numbers: { outcome: turned }
letters:
  T: { outcome: turned }
  D: { outcome: dispelled, outcome-for-demons: banished }
  B: { outcome: banished }
outcomes:
  turned: { means: "{They|It} cannot come within 10 feet of the cleric." }
  dispelled:
    gone: true
    means: "{Their spirits leave|Its spirit leaves} the mortal plane."
    means-for-mindless: "{They fall|It falls} inanimate."
  banished: { gone: true, means: "{They are|It is} sent back to Hell." }

columns: [1, 2, 3, 4, 5, 6, 7, 8, 9]
rows:
  - { name: Skeleton, cells: 7  T  T  D  D  D  D  D  D }
  - { name: Revenant, cells: 7  T  T  D  D  D  D  D  D }
  - { name: Spectre, cells: 9  7  T  T  D  D  D  D  D }
  - { name: Ghost, cells: 11  9  7  T  T  D  D  D  D }
  - { name: Wight, cells: N 11  9  7  T  T  D  D  D }
  - { name: Skeleton Warrior, cells: N  N 11  9  7  T  T  T  D }
  - { name: Crypt-thing, cells: N  N 11  9  7  T  T  D  D }
  - { name: Death Knight, cells: N  N  N 11 11 11  9  7  T }
  - { name: Vampire, cells: N  N  N  N 11 11  9  9  7 }
  - { name: Lich, cells: N  N  N  N  N 11 11  9  7 }
  - { name: Imp, cells: 7  T  T  D  D  D  D  D  D }
  - { name: Plague, cells: 9  7  T  T  B  B  B  B  B }
  - { name: Succubus, cells: 7  T  T  D  D  D  D  D  D }
  - { name: Temptor, cells: 7  T  T  D  D  D  D  D  D }
  - { name: Fury, cells: 7  T  T  D  D  D  D  D  D }
  - { name: Knight of Hell, cells: 7  T  T  D  D  D  D  D  D }
  - { name: Baron of Hell, cells: 7  T  T  D  D  D  D  D  D }
  - { name: Count of Hell, cells: 7  T  T  D  D  D  D  D  D }
  - { name: Duke of Hell, cells: 7  T  T  D  D  D  D  D  D }

printed:
  - A cleric has one attempt in an encounter, and needs a cross.
  - A number in the table is the least roll of 2d6 that turns. T turns, D dispels and B banishes with no roll. N has no effect.
  - A second 2d6 is the number of creatures affected.
  - A silver cross adds 2 to both rolls.
rulings:
  - The one attempt is each cleric's own, apart from any daily count. Class plays no part.
  - Silver does not lift an N, and such an attempt is still spent.
  - Turned lasts to the end of the encounter. Anything mindless that is dispelled falls inanimate.
  - A mixed group shares both rolls, and the number is spent from the top of the table down.
  - For a demon, D reads as banished.
  - There is no Hold, resistance or combined faith.
