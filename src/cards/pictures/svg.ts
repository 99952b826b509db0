import { clip } from '../../text/words.js';

/** A phone shows this at about half size, so no text is smaller than 20. */
export const WIDTH = 720;
export const MARGIN = 20;
export const FONT_FAMILY = 'DejaVu Sans Condensed';

/** The picture has its own background, so it reads the same in a dark theme and a light one. */
export const INK = { background: '#1b1d23', text: '#f4f5f7', quiet: '#b4b9c4', dark: '#14161a' } as const;

/** A generous average for this font, as a share of its size. */
const LETTER_WIDTH = 0.56;

interface TextStyle {
  size: number;
  fill?: string;
  anchor?: 'start' | 'middle' | 'end';
  isBold?: boolean;
}

export const widthOf = (content: string, size: number): number => content.length * size * LETTER_WIDTH;

export const fitted = (content: string, size: number, width: number): string =>
  clip(content, Math.floor(width / (size * LETTER_WIDTH) + 0.01));

/** `y` is the middle of the line. */
export function text(
  x: number,
  y: number,
  content: string,
  { size, fill = INK.text, anchor, isBold }: TextStyle,
): string {
  const safe = content
    .replace(/[<>&]/g, (sign) => `&#${sign.charCodeAt(0)};`)
    .replace(/\p{Noncharacter_Code_Point}/gu, '');
  const style = `font-size="${size}" fill="${fill}" text-anchor="${anchor ?? 'start'}" font-weight="${isBold ? 700 : 400}"`;
  return `<text x="${x}" y="${y + size * 0.36}" ${style} xml:space="preserve">${safe}</text>`;
}

export const box = (x: number, y: number, width: number, height: number, fill: string): string =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="4" fill="${fill}"/>`;

export const page = (height: number, parts: readonly string[]): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" font-family="${FONT_FAMILY}">` +
  `<rect width="100%" height="100%" fill="${INK.background}"/>${parts.join('')}</svg>`;
