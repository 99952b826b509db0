// The games' tables, written out apart from data/. A demon's D is written as the B that it reads as.

const table = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => line.split('|').map((part) => part.trim()))
    .map(([row, cells]) => [row, cells.split(/ +/)]);

export const PRINTED = {
  plain: table(`
    Skeleton         |  7  T  T  D  D  D  D  D  D
    Revenant         |  7  T  T  D  D  D  D  D  D
    Spectre          |  9  7  T  T  D  D  D  D  D
    Ghost            | 11  9  7  T  T  D  D  D  D
    Wight            |  N 11  9  7  T  T  D  D  D
    Skeleton Warrior |  N  N 11  9  7  T  T  T  D
    Crypt-thing      |  N  N 11  9  7  T  T  D  D
    Death Knight     |  N  N  N 11 11 11  9  7  T
    Vampire          |  N  N  N  N 11 11  9  9  7
    Lich             |  N  N  N  N  N 11 11  9  7
    Imp              |  7  T  T  B  B  B  B  B  B
    Plague           |  9  7  T  T  B  B  B  B  B
    Succubus         |  7  T  T  B  B  B  B  B  B
    Temptor          |  7  T  T  B  B  B  B  B  B
    Fury             |  7  T  T  B  B  B  B  B  B
    Knight of Hell   |  7  T  T  B  B  B  B  B  B
    Baron of Hell    |  7  T  T  B  B  B  B  B  B
    Count of Hell    |  7  T  T  B  B  B  B  B  B
    Duke of Hell     |  7  T  T  B  B  B  B  B  B
  `),
  silver: table(`
    Skeleton         |  5  T  T  D  D  D  D  D  D
    Revenant         |  5  T  T  D  D  D  D  D  D
    Spectre          |  7  5  T  T  D  D  D  D  D
    Ghost            |  9  7  5  T  T  D  D  D  D
    Wight            |  N  9  7  5  T  T  D  D  D
    Skeleton Warrior |  N  N  9  7  5  T  T  T  D
    Crypt-thing      |  N  N  9  7  5  T  T  D  D
    Death Knight     |  N  N  N  9  9  9  7  5  T
    Vampire          |  N  N  N  N  9  9  7  7  5
    Lich             |  N  N  N  N  N  9  9  7  5
    Imp              |  5  T  T  B  B  B  B  B  B
    Plague           |  7  5  T  T  B  B  B  B  B
    Succubus         |  5  T  T  B  B  B  B  B  B
    Temptor          |  5  T  T  B  B  B  B  B  B
    Fury             |  5  T  T  B  B  B  B  B  B
    Knight of Hell   |  5  T  T  B  B  B  B  B  B
    Baron of Hell    |  5  T  T  B  B  B  B  B  B
    Count of Hell    |  5  T  T  B  B  B  B  B  B
    Duke of Hell     |  5  T  T  B  B  B  B  B  B
  `),
  bx: table(`
    1   |  7  T  T  D  D  D  D  D  D  D  D
    2   |  9  7  T  T  D  D  D  D  D  D  D
    2*  | 11  9  7  T  T  D  D  D  D  D  D
    3   |  N 11  9  7  T  T  D  D  D  D  D
    4   |  N  N 11  9  7  T  T  D  D  D  D
    5   |  N  N  N 11  9  7  T  T  D  D  D
    6   |  N  N  N  N 11  9  7  T  T  D  D
    7-9 |  N  N  N  N  N 11  9  7  T  T  D
  `),
  basicFantasy: table(`
    Skeleton | 13 11  9  7  5  3  2  T  T  T  D  D  D  D  D  D  D  D  D  D
    Zombie   | 17 15 13 11  9  7  5  3  2  T  T  T  D  D  D  D  D  D  D  D
    Ghoul    | 19 18 17 15 13 11  9  7  5  3  2  T  T  T  D  D  D  D  D  D
    Wight    |  N 20 19 18 17 15 13 11  9  7  5  3  2  T  T  T  D  D  D  D
    Wraith   |  N  N  N 20 19 18 17 15 13 11  9  7  5  3  2  T  T  T  D  D
    Mummy    |  N  N  N  N  N 20 19 18 17 15 13 11  9  7  5  3  2  T  T  T
    Spectre  |  N  N  N  N  N  N  N 20 19 18 17 15 13 11  9  7  5  3  2  T
    Vampire  |  N  N  N  N  N  N  N  N  N 20 19 18 17 15 13 11  9  7  5  3
    Ghost    |  N  N  N  N  N  N  N  N  N  N  N 20 19 18 17 15 13 11  9  7
  `),
  osric: table(`
    Skeleton | 10  7  4  T  T  D  D  D  D  D  D
    Zombie   | 13 10  7  T  T  D  D  D  D  D  D
    Ghoul    | 16 13 10  4  T  T  D  D  D  D  D
    Shadow   | 19 16 13  7  4  T  T  D  D  D  D
    Wight    | 20 19 16 10  7  4  T  T  D  D  D
    Ghast    |  N 20 19 13 10  7  4  T  T  D  D
    Wraith   |  N  N 20 16 13 10  7  4  T  T  D
    Mummy    |  N  N  N 19 16 13 10  7  4  T  D
    Spectre  |  N  N  N 20 19 16 13 10  7  T  T
    Vampire  |  N  N  N  N 20 19 16 13 10  7  4
    Ghost    |  N  N  N  N  N 20 19 16 13 10  7
    Lich     |  N  N  N  N  N  N 20 19 16 13 10
    Fiend    |  N  N  N  N  N  N  N 20 19 16 13
  `),
  secondEdition: table(`
    Skeleton   | 10  7  4  T  T  D  D D* D* D* D* D*
    Zombie     | 13 10  7  4  T  T  D  D D* D* D* D*
    Ghoul      | 16 13 10  7  4  T  T  D  D D* D* D*
    Shadow     | 19 16 13 10  7  4  T  T  D  D D* D*
    Wight      | 20 19 16 13 10  7  4  T  T  D  D D*
    Ghast      |  N 20 19 16 13 10  7  4  T  T  D  D
    Wraith     |  N  N 20 19 16 13 10  7  4  T  T  D
    Mummy      |  N  N  N 20 19 16 13 10  7  4  T  T
    Spectre    |  N  N  N  N 20 19 16 13 10  7  4  T
    Vampire    |  N  N  N  N  N 20 19 16 13 10  7  4
    Ghost      |  N  N  N  N  N  N 20 19 16 13 10  7
    Lich       |  N  N  N  N  N  N  N 20 19 16 13 10
    Special    |  N  N  N  N  N  N  N  N 20 19 16 13
  `),
  becmi: table(`
    Skeleton   |  7  T  T  D  D  D  D  D  D D+ D+ D+ D+ D+ D# D# D#
    Zombie     |  9  7  T  T  D  D  D  D  D  D D+ D+ D+ D+ D+ D# D#
    Ghoul      | 11  9  7  T  T  D  D  D  D  D  D D+ D+ D+ D+ D+ D#
    Wight      |  N 11  9  7  T  T  D  D  D  D  D  D D+ D+ D+ D+ D+
    Wraith     |  N  N 11  9  7  T  T  D  D  D  D  D  D D+ D+ D+ D+
    Mummy      |  N  N  N 11  9  7  T  T  D  D  D  D  D  D D+ D+ D+
    Spectre    |  N  N  N  N 11  9  7  T  T  D  D  D  D  D  D D+ D+
    Vampire    |  N  N  N  N  N 11  9  7  T  T  D  D  D  D  D  D D+
    Phantom    |  N  N  N  N  N  N 11  9  7  T  T  D  D  D  D  D  D
    Haunt      |  N  N  N  N  N  N  N 11  9  7  T  T  D  D  D  D  D
    Spirit     |  N  N  N  N  N  N  N  N 11  9  7  T  T  D  D  D  D
    Nightshade |  N  N  N  N  N  N  N  N  N 11  9  7  T  T  D  D  D
    Lich       |  N  N  N  N  N  N  N  N  N  N 11  9  7  T  T  T  T
    Special    |  N  N  N  N  N  N  N  N  N  N  N 11  9  7  T  T  T
  `),
};
