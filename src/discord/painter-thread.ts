import { parentPort } from 'node:worker_threads';
import { draw } from '../cards/pictures/draw.js';
import type { Picture } from '../cards/pictures/picture.js';

parentPort?.on('message', (picture: Picture) => parentPort?.postMessage(draw(picture)));
