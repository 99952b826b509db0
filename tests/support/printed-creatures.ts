// The creatures of the third and fifth editions, written out apart from data/.

const table = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => line.split('|').map((part) => part.trim()));

/** Hit Dice, and turn resistance. */
export const THIRD_EDITION = table(`
  Ghoul                           |  2 | 2
  Lacedon                         |  2 | 2
  Shadow                          |  3 | 2
  Allip                           |  4 | 2
  Ghast                           |  4 | 2
  Vampire Spawn                   |  4 | 2
  Wight                           |  4 | 0
  Wraith                          |  5 | 2
  Spectre                         |  7 | 2
  Mummy                           |  8 | 0
  Bodak                           |  9 | 0
  Greater Shadow                  |  9 | 2
  Devourer                        | 12 | 0
  Mohrg                           | 14 | 0
  Dread Wraith                    | 16 | 0
  Mummy Lord                      | 18 | 0
  Nightwing                       | 17 | 0
  Nightwalker                     | 21 | 0
  Nightcrawler                    | 25 | 0
  Skeleton                        |  1 | 0
  Wolf Skeleton                   |  2 | 0
  Owlbear Skeleton                |  5 | 0
  Troll Skeleton                  |  6 | 0
  Chimera Skeleton                |  9 | 0
  Ettin Skeleton                  | 10 | 0
  Advanced Megaraptor Skeleton    | 12 | 0
  Cloud Giant Skeleton            | 17 | 0
  Young Adult Red Dragon Skeleton | 19 | 0
  Zombie                          |  2 | 0
  Kobold Zombie                   |  2 | 0
  Troglodyte Zombie               |  4 | 0
  Bugbear Zombie                  |  6 | 0
  Ogre Zombie                     |  8 | 0
  Minotaur Zombie                 | 12 | 0
  Wyvern Zombie                   | 14 | 0
  Gray Render Zombie              | 20 | 0
`);

/** CR, then the save under 5e and under 5e-2024. A: advantage. L: Legendary Resistance. F, I: immunities. V: vulnerable. */
export const FIFTH_EDITION_UNDEAD = table(`
  Skeleton                | 1/4 | -1      | -1
  Zombie                  | 1/4 | +0      | +0
  Shadow                  | 1/2 | +0      | +0 F V
  Warhorse Skeleton       | 1/2 | -1      | -1
  Ghoul                   | 1   | +0      | +0
  Specter                 | 1   | +0      | +0
  Ghast                   | 2   | +0 A    | +2
  Minotaur Skeleton       | 2   | -1      | -1
  Ogre Zombie             | 2   | +0      | +0
  Will-o'-Wisp            | 2   | +2      | +2
  Mummy                   | 3   | +2      | +3 F
  Swarm of Crawling Claws | 3   | none    | +0 F I
  Wight                   | 3   | +1      | +1
  Ghost                   | 4   | +1      | +1 F
  Vampire Spawn           | 5   | +3      | +3
  Wraith                  | 5   | +2      | +2
  Vampire                 | 13  | +7 L3   | +7 L3
  Mummy Lord              | 15  | +9 A    | +9 A F L3
  Lich                    | 21  | +9 A L3 | +9 F L4
`);

export const FIFTH_EDITION_FIENDS = table(`
  Imp           | 1   | +1 A
  Quasit        | 1   | +0 A
  Bearded Devil | 3   | +2 A
  Barbed Devil  | 5   | +5 A
  Night Hag     | 5   | +2 A
  Vrock         | 6   | +4 A
  Chain Devil   | 8   | +4 A
  Hezrou        | 8   | +4 A
  Bone Devil    | 9   | +6 A
  Glabrezu      | 9   | +7 A
  Horned Devil  | 11  | +7 A
  Erinyes       | 12  | +6 A
  Nalfeshnee    | 13  | +6 A
  Rakshasa      | 13  | +3 A
  Ice Devil     | 14  | +7 A
  Marilith      | 16  | +8 A
  Balor         | 19  | +9 A
  Pit Fiend     | 20  | +10 A
  Lemure        | 0   | +0
  Dretch        | 1/4 | -1
  Hell Hound    | 3   | +1
  Nightmare     | 3   | +1
  Succubus      | 4   | +1
`);
