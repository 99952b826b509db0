import type { Mechanic } from '../mechanic.js';
import { chart } from './chart/index.js';
import { matrix } from './matrix/index.js';

export const MECHANICS: readonly Mechanic[] = [matrix, chart];
