import { createRequire } from 'node:module';
import { parentPort } from 'node:worker_threads';
import { Resvg } from '@resvg/resvg-js';
import { barChartSvg } from './bar-chart.js';
import { heatMapSvg } from './heat-map.js';
import type { Picture } from './picture.js';
import { FONT_FAMILY } from './svg.js';

const require = createRequire(import.meta.url);

const font = {
  loadSystemFonts: false,
  defaultFontFamily: FONT_FAMILY,
  fontFiles: [
    require.resolve('dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf'),
    require.resolve('dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf'),
  ],
};

parentPort?.on('message', (picture: Picture) => {
  const svg = picture.type === 'bars' ? barChartSvg(picture) : heatMapSvg(picture);
  parentPort?.postMessage(new Resvg(svg, { font }).render().asPng());
});
