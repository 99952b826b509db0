import { changesFormat, encounterFormat, lurkersFormat } from '../../src/store/formats/boards.js';
import { callsFormat } from '../../src/store/formats/calls.js';
import { deedFormat, wordingFormat } from '../../src/store/formats/deeds.js';
import { gatheringFormat } from '../../src/store/formats/gatherings.js';
import { giftsFormat } from '../../src/store/formats/gifts.js';
import { houseFormat } from '../../src/store/formats/houses.js';
import { additionsFormat } from '../../src/store/formats/rooms.js';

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
