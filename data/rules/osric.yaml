title: OSRIC
mechanic: table
credit: Figures from OSRIC by Stuart Marshall. This bot is not affiliated with it.

success: 1d20
number: 2d6
counts: creatures
again: after-success
lasts: { roll: 3d4, unit: rounds }

classes:
  - { name: Paladin, levels-lower: 2 }

numbers: { outcome: turned }
letters:
  T: { outcome: turned }
  D: { outcome: destroyed, outcome-for-evil: commanded, number: 1d6+6 }
outcomes:
  turned: { means: "{They flee|It flees} from the cleric." }
  destroyed: { gone: true, means: "{They are|It is} gone for good." }
  commanded: { lasts: 24 hours, means: "{They obey|It obeys} the cleric." }

columns: [1, 2, 3, 4, 5, 6, 7, 8, 9, 14, 19]
rows:
  - { name: Skeleton, cells: 10  7  4  T  T  D  D  D  D  D  D }
  - { name: Zombie, cells: 13 10  7  T  T  D  D  D  D  D  D }
  - { name: Ghoul, cells: 16 13 10  4  T  T  D  D  D  D  D }
  - { name: Shadow, cells: 19 16 13  7  4  T  T  D  D  D  D }
  - { name: Wight, cells: 20 19 16 10  7  4  T  T  D  D  D }
  - { name: Ghast, cells: N 20 19 13 10  7  4  T  T  D  D }
  - { name: Wraith, cells: N  N 20 16 13 10  7  4  T  T  D }
  - { name: Mummy, cells: N  N  N 19 16 13 10  7  4  T  D }
  - { name: Spectre, cells: N  N  N 20 19 16 13 10  7  T  T }
  - { name: Vampire, cells: N  N  N  N 20 19 16 13 10  7  4 }
  - { name: Ghost, cells: N  N  N  N  N 20 19 16 13 10  7 }
  - { name: Lich, cells: N  N  N  N  N  N 20 19 16 13 10 }
  - { name: Fiend, cells: N  N  N  N  N  N  N 20 19 16 13, number: 1d2 }

printed:
  - A number in the table is the least roll of a d20 that turns. T turns and D destroys with no roll. N has no effect.
  - 2d6 creatures are affected, or 1d6+6 on a D, or 1d2 fiends. The turned flee for 3d4 rounds.
  - After a success the cleric may try again next round. A failure ends it for the encounter.
  - A paladin of level 3 or more turns as a cleric two levels lower. An evil cleric's D commands for 24 hours instead.
rulings:
  - A mixed group shares the d20. The count that the weakest affected kind calls for is spent from the top of the table down, but fiends are never more than their own 1d2.
  - An evil cleric's numbers and T only turn.
  - Against a mixed group, affecting any creature is a success.
