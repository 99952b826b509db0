import { changesFormat, encounterFormat, lurkersFormat } from '../../src/store/formats/boards.js';
import { deedFormat, wordingFormat } from '../../src/store/formats/deeds.js';
import { houseFormat } from '../../src/store/formats/houses.js';
import { additionsFormat, callsFormat, gatheringFormat, giftsFormat } from '../../src/store/formats/others.js';

/** The format of each column of JSON. */
export const FORMATS = {
  deed: deedFormat,
  changes: changesFormat,
  wording: wordingFormat,
  encounter: encounterFormat,
  lurkers: lurkersFormat,
  house: houseFormat,
  gifts: giftsFormat,
  gathering: gatheringFormat,
  additions: additionsFormat,
  calls: callsFormat,
};
