title: The Universal Turning Matrix
mechanic: matrix
native: true

base:
  # Levels 1 to 40. The source's matrix is lost: all but the printed levels lie on the line through those two.
  printed-levels: [1, 4]
  values: [
    14, 11, 7, 4, 1, -3, -6, -9, -13, -16,
    -19, -23, -26, -29, -33, -36, -39, -43, -46, -49,
    -53, -56, -59, -63, -66, -69, -73, -76, -79, -83,
    -86, -89, -93, -96, -99, -103, -106, -109, -113, -116,
  ]

# The first class is the default. A figure that is not listed as printed is assumed.
classes:
  - { name: Priest, btm: 3, qty: 1/1, dur: 1/1, uses: 1/1, add: 4, printed: [btm, uses] }
  - { name: Protector, btm: 4, qty: 1/2, dur: 1/2, uses: 1/2, add: 3, printed: [btm, uses, add] }
  - { name: Cavalier, btm: 5, qty: 1/3, dur: 1/2, uses: 1/3, add: 1, printed: [uses, add] }
  - { name: Speaker for the Dead, btm: 4, qty: 1/2, dur: 1/1, uses: 1/2, add: 2, printed: [add] }

uses: { per: day }
free-willed-resistance: 1

outcomes:
  turned: { ends: attack, means: "{They flee|It flees} at full speed." }
  held: { ends: attack, means: "{They are|It is} stunned, and can only parry, retreat or defend." }

hit-dice-are: assumed
hit-dice:
  Skeleton: 1
  Zombie: 2
  Revenant: 2
  Ghoul: 2
  Shadow: 3
  Ghast: 4
  Wight: 4
  Wraith: 5
  Mummy: 6
  Crypt-thing: 6
  Spectre: 7
  Vampire: 8
  Skeleton Warrior: 9
  Death Knight: 9
  Ghost: 10
  Lich: 11

printed:
  - Each creature takes a d20. What it needs falls with the cleric's level, and rises with its Hit Dice and its resistance.
  - Below 0 is automatic, and above 20 after any bonus is out of reach.
  - Turn makes them flee and Hold stuns them, for some rounds or until they are attacked.
  - A free-willed creature has a resistance of +1 to +8, which the GM sets.
  - In combined faith one cleric rolls and the others add to it. All act on the slowest initiative, each within 10 feet of another.
rulings:
  - A natural 1 or 20 is nothing special, and an attempt that was out of reach is still spent.
  - Hit Dice are the whole number before any plus or minus, and at least 1.
  - A group is rolled from the easiest up, until the cleric has affected as many as they can.
  - The cleric chooses Turn or Hold. An effect of 2 rounds from round 1 is gone when round 3 begins.
  - Resistance is the GM's figure, else the house's for the creature, else the house's default, else +1. The mindless have none.
  - A ratio such as 1/2 is one for every two levels, rounded down, and at least 1. A day ends with a rest.
  - Demons need Hit Dice from the house. The holy symbol plays no part.
  - Combined faith may aim at a group. Each cleric spends a use, and the focus's class says how many and for how long.
