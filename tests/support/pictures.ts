// Reads a drawn picture back from its pixels.
import { Resvg } from '@resvg/resvg-js';

/** Rows of colours, each as 0xRRGGBB. */
export function pixelsOf(bytes) {
  const png = Buffer.from(bytes);
  const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
  const size = `width="${width}" height="${height}"`;
  const image = `<image ${size} image-rendering="optimizeSpeed" href="data:image/png;base64,${png.toString('base64')}"/>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${image}</svg>`;
  const { pixels } = new Resvg(svg, { font: { loadSystemFonts: false } }).render();
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => pixels.readUIntBE((y * width + x) * 4, 3)),
  );
}

/** The stretches of neighbours that pass a test. */
function runsOf(items, passes) {
  const runs = [[]];
  for (const item of items) {
    if (passes(item)) runs.at(-1).push(item);
    else if (runs.at(-1).length > 0) runs.push([]);
  }
  return runs.filter(({ length }) => length > 0);
}

const BAR_COLOURS = [0xf0c94a, 0x7d8494];
const THINNEST = 20;

/** The length of each bar, from the top. */
export function barsIn(pixels) {
  const lengths = pixels.map((row) => row.filter((colour) => BAR_COLOURS.includes(colour)).length);
  return runsOf(lengths, Boolean)
    .filter(({ length }) => length > THINNEST)
    .map((bar) => Math.max(...bar));
}

const brightness = (colour) => (colour >> 16) + ((colour >> 8) & 255);

/** The brightness of each cell of a heat map, read along its top edge, above its text. */
export function shadesIn(pixels) {
  const [[background]] = pixels;
  const cellsIn = (row) => runsOf(row, (colour) => colour !== background).filter(({ length }) => length > THINNEST);
  return runsOf(pixels, (row) => cellsIn(row).length > 0)
    .filter(({ length }) => length > 1.5 * THINNEST)
    .map((band) => cellsIn(band[3]).map((cell) => brightness(cell[cell.length >> 1])));
}
