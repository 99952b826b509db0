import { parentPort } from 'node:worker_threads';
import { drawPng } from './draw.js';
import type { Picture } from './picture.js';

parentPort?.on('message', (picture: Picture) => parentPort?.postMessage(drawPng(picture)));
