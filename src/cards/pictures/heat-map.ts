import type { HeatMap } from './picture.js';
import { box, fitted, INK, MARGIN, page, text, WIDTH, widthOf } from './svg.js';

const TOP = 66;
const ROW = 38;
const SIZE = 23;
const KEY_ROW = 30;
const WIDEST_LABEL = 220;
/** More columns than this would be too narrow on a phone, so the table continues below. */
const MOST_COLUMNS = 11;

/** Blue to yellow and dark to light, which keeps its order for every kind of colour blindness. */
const SHADES = [
  { from: 0.999, fill: '#fbe45a', ink: INK.dark },
  { from: 0.7, fill: '#d2c06b', ink: INK.dark },
  { from: 0.45, fill: '#a6a07c', ink: INK.dark },
  { from: 0.22, fill: '#566078', ink: INK.text },
  { from: 0.001, fill: '#24417a', ink: INK.text },
] as const;
const IMPOSSIBLE = { fill: '#262932', ink: INK.quiet } as const;

function panel({ columns, rows }: HeatMap, first: number, count: number, top: number): string[] {
  const labelWidth = Math.min(WIDEST_LABEL, Math.max(...rows.map((row) => widthOf(row.label + row.mark, SIZE)), 70));
  const left = MARGIN + labelWidth + 4;
  const width = (WIDTH - MARGIN - left) / count;
  const centre = (column: number): number => left + (column + 0.5) * width;
  const heads = columns.slice(first, first + count).flatMap((label, column) => {
    const style = { size: 20, anchor: 'middle', fill: INK.quiet, isBold: true } as const;
    // A span of levels, such as 14–18, takes two lines.
    const lines = widthOf(label, style.size) > width ? label.split(/(?<=–)/) : [label];
    return lines.map((line, place) =>
      text(centre(column), top + ROW / 2 - (lines.length - 1 - place) * 20, line, style),
    );
  });
  const body = rows.flatMap(({ label, mark, cells }, row) => {
    const y = top + (row + 1) * ROW;
    return [
      text(MARGIN, y + ROW / 2, fitted(label, SIZE, labelWidth - widthOf(mark, SIZE)) + mark, { size: SIZE }),
      ...cells.slice(first, first + count).flatMap((cell, column) => {
        const { fill, ink } = SHADES.find(({ from }) => cell.chance >= from) ?? IMPOSSIBLE;
        return [
          box(left + column * width + 1, y + 1, width - 2, ROW - 2, fill),
          text(centre(column), y + ROW / 2, cell.text, {
            size: SIZE,
            fill: ink,
            anchor: 'middle',
            isBold: cell.chance > 0,
          }),
        ];
      }),
    ];
  });
  return [text(MARGIN, top + ROW / 2, 'Level', { size: 20, fill: INK.quiet, isBold: true }), ...heads, ...body];
}

export function heatMapSvg(map: HeatMap): string {
  const panels = Math.ceil(map.columns.length / MOST_COLUMNS);
  const perPanel = Math.ceil(map.columns.length / panels);
  const panelHeight = (map.rows.length + 1) * ROW + MARGIN;
  const keyTop = TOP + panels * panelHeight;
  return page(keyTop + map.key.length * KEY_ROW + MARGIN / 2, [
    text(MARGIN, 34, fitted(map.title, 25, WIDTH - 2 * MARGIN), { size: 24, isBold: true }),
    ...Array.from({ length: panels }, (_, place) =>
      panel(map, place * perPanel, perPanel, TOP + place * panelHeight),
    ).flat(),
    ...map.key.map((line, place) =>
      text(MARGIN, keyTop + (place + 0.3) * KEY_ROW, line, { size: 20, fill: INK.quiet }),
    ),
  ]);
}
