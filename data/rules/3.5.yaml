title: The revised third edition
mechanic: check
credit: Figures from the revised third-edition System Reference Document by Wizards of the Coast, under the Open Game License 1.0a. This bot is not affiliated with or endorsed by them.

ability: Charisma
uses: { per: day, count: 3, plus-ability: true }

# A check of 0 or less reaches the cleric's level less 4, and each of these one Hit Die more.
lowest-reach: -4
checks: [1, 4, 7, 10, 13, 16, 19, 22]
damage: 2d6
destroys-at: 2
rounds: 10

classes:
  - { name: Paladin, levels-lower: 3 }
  - { name: Blackguard, levels-lower: 2, evil: true }

outcomes:
  turned: { means: "{They flee|It flees} even if attacked, unless the cleric comes within 10 feet." }
  destroyed: { gone: true, means: "{They are|It is} gone for good." }
  rebuked: { means: "{They cower|It cowers} in awe." }
  commanded: { means: "{They obey|It obeys} the cleric." }

hit-dice-are: printed
creatures:
  Ghoul: { hd: 2, resistance: 2 }
  Lacedon: { hd: 2, resistance: 2, free-willed: true }
  Shadow: { hd: 3, resistance: 2 }
  Allip: { hd: 4, resistance: 2, free-willed: true }
  Ghast: { hd: 4, resistance: 2 }
  Vampire Spawn: { hd: 4, resistance: 2, free-willed: true }
  Wight: { hd: 4 }
  Wraith: { hd: 5, resistance: 2 }
  Spectre: { hd: 7, resistance: 2 }
  Mummy: { hd: 8 }
  Bodak: { hd: 9, free-willed: true }
  Greater Shadow: { hd: 9, resistance: 2, free-willed: true }
  Devourer: { hd: 12, free-willed: true }
  Mohrg: { hd: 14, free-willed: true }
  Dread Wraith: { hd: 16, free-willed: true }
  Mummy Lord: { hd: 18, free-willed: true }
  Nightwing: { hd: 17, free-willed: true }
  Nightwalker: { hd: 21, free-willed: true }
  Nightcrawler: { hd: 25, free-willed: true }
  Skeleton: { hd: 1, also: [Human Warrior Skeleton] }
  Wolf Skeleton: { hd: 2 }
  Owlbear Skeleton: { hd: 5 }
  Troll Skeleton: { hd: 6 }
  Chimera Skeleton: { hd: 9 }
  Ettin Skeleton: { hd: 10 }
  Advanced Megaraptor Skeleton: { hd: 12 }
  Cloud Giant Skeleton: { hd: 17 }
  Young Adult Red Dragon Skeleton: { hd: 19 }
  Zombie: { hd: 2, also: [Human Commoner Zombie] }
  Kobold Zombie: { hd: 2 }
  Troglodyte Zombie: { hd: 4 }
  Bugbear Zombie: { hd: 6 }
  Ogre Zombie: { hd: 8 }
  Minotaur Zombie: { hd: 12 }
  Wyvern Zombie: { hd: 14 }
  Gray Render Zombie: { hd: 20 }
  Ghost: { resistance: 4 }
  Lich: { resistance: 4 }
  Vampire: { resistance: 4 }

printed:
  - A cleric has 3 uses a day plus their Charisma modifier, and a range of 60 feet.
  - The turning check is a d20 plus that modifier. It says how many Hit Dice a creature may have, from 4 below the cleric's level to 4 above.
  - The turning damage is 2d6 plus the level and the modifier, in Hit Dice, spent on the nearest first. Turn resistance counts as Hit Dice.
  - Those affected are turned for 10 rounds, or destroyed if the level is twice their Hit Dice.
  - An evil cleric rebukes, and commands up to their level in Hit Dice. A paladin turns three levels lower, and a blackguard rebukes two lower.
rulings:
  - Nearest is the order typed, or the board's for all. One that is too strong, or too big for the damage left, is passed over at no cost.
  - Half a Hit Die costs a half. A changed level counts in every step.
  - The commanded total counts this encounter's board, and those past it are rebuked.
  - Demons are not affected. Bolstering, dispelling and greater turning are left to the GM.
