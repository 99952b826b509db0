title: The fifth edition, 2024 rules
mechanic: save
credit: Figures from the System Reference Document 5.2 by Wizards of the Coast, under CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/). This bot is not affiliated with or endorsed by them.

ability: Wisdom
uses: { per: rest, count: { 2: 2, 6: 3, 18: 4 }, short-rest: one }

dc: 8
proficiency: { 1: 2, 5: 3, 9: 4, 13: 5, 17: 6 }
rounds: 10
sears: { from-level: 5, sides: 8 }

classes:
  - { name: Cleric, from-level: 2 }
  - { name: Paladin, cannot-turn: true }

outcomes:
  turned:
    ends: damage
    means: "{They are|It is} frightened and incapacitated, and {flee|flees}, unless the cleric is incapacitated."
    hurts: "{Each|It} takes {damage} radiant damage, which does not end it."

hit-dice-are: printed
creatures:
  Skeleton: { cr: 1/4, save: -1 }
  Zombie: { cr: 1/4, save: +0 }
  Shadow: { cr: 1/2, save: +0 }
  Warhorse Skeleton: { cr: 1/2, save: -1 }
  Ghoul: { cr: 1, save: +0 }
  Specter: { cr: 1, save: +0 }
  Ghast: { cr: 2, save: +2 }
  Minotaur Skeleton: { cr: 2, save: -1 }
  Ogre Zombie: { cr: 2, save: +0 }
  Will-o'-Wisp: { cr: 2, save: +2 }
  Mummy: { cr: 3, save: +3 }
  Swarm of Crawling Claws: { cr: 3, save: +0 }
  Wight: { cr: 3, save: +1 }
  Ghost: { cr: 4, save: +1 }
  Vampire Spawn: { cr: 5, save: +3 }
  Wraith: { cr: 5, save: +2 }
  Vampire: { cr: 13, save: +7 }
  Mummy Lord: { cr: 15, save: +9, advantage: true }
  Lich: { cr: 21, save: +9 }
legendary: { Vampire: 3, Mummy Lord: 3, Lich: 4 }
immune:
  frightened: [Shadow, Mummy, Swarm of Crawling Claws, Ghost, Mummy Lord, Lich]
  incapacitated: [Swarm of Crawling Claws]
vulnerable: [Shadow]

printed:
  - From level 2, each undead within 30 feet makes a Wisdom save against 8 plus the cleric's proficiency and Wisdom modifier.
  - One that fails is frightened and incapacitated for 10 rounds, or until it takes damage or the cleric is incapacitated.
  - From level 5, all that fail take one roll of as many d8 as the Wisdom modifier in radiant damage, which does not end the turning.
  - Channel Divinity has 2 uses, 3 from level 6 and 4 from 18. A short rest brings one back, and a long rest all.
rulings:
  - Magic resistance gives advantage on this save. An immunity lifts that one condition alone.
  - Legendary Resistance is the GM's choice after the roll, so odds are before it.
