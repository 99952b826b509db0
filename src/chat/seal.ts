// A small call travels in its control's id, encrypted and signed, and so needs no row.
import { createCipheriv, createDecipheriv, createHmac, hash, randomInt } from 'node:crypto';
import { cached } from '../basics/cached.js';
import type { ControlKeys } from '../store/records/controls.js';

/**
 * The layout of the 75 bytes that base64 fits into Discord's 100 characters. Old messages hold such ids, so this is a
 * stored format. The header is unencrypted, and is the cipher's nonce: a reply's id, a click handler's code and a byte
 * of flags.
 */
const BYTES = { reply: 11, code: 2, header: 14, state: 53, signature: 8 } as const;
const FLAGS = { index: 0b11111, isPrivate: 0b100000, isMenu: 0b1000000 } as const;
const CIPHER = 'aes-256-gcm';
const SEALED = /^[\w-]{100}$/;

const CHOICE_SIGNATURE_LENGTH = 10;
/** Discord allows a menu's value 100 characters. */
export const LONGEST_SIGNED_CHOICE = 100 - CHOICE_SIGNATURE_LENGTH - 1;

/** What anybody can read from a sealed id, and nobody can change. */
export interface Header {
  replyId: string;
  handlerCode: number;
  index: number;
  isPrivate: boolean;
  isMenu: boolean;
}

export const codeOf = cached((handlerName): number => hash('sha256', handlerName, 'buffer').readUInt16BE());

/** A reply's id begins with the time, so that a control's age can be read from its id. */
export function newReplyId(now: number): string {
  const bytes = Buffer.allocUnsafe(BYTES.reply);
  let filled = bytes.writeUInt32BE(Math.floor(now / 1000));
  // `randomInt` draws from a pool, where `randomBytes` would call OpenSSL for every reply.
  while (filled < BYTES.reply) bytes[filled++] = randomInt(256);
  return bytes.toString('base64url');
}

export const timeOf = (replyId: string): number => Buffer.from(replyId, 'base64url').readUInt32BE() * 1000;

/** Undefined for an id that is not a sealed one. */
export function headerOf(id: string): Header | undefined {
  if (!SEALED.test(id)) return undefined;
  const bytes = Buffer.from(id, 'base64url');
  const flags = bytes.readUInt8(BYTES.reply + BYTES.code);
  return {
    replyId: bytes.toString('base64url', 0, BYTES.reply),
    handlerCode: bytes.readUInt16BE(BYTES.reply),
    index: flags & FLAGS.index,
    isPrivate: (flags & FLAGS.isPrivate) !== 0,
    isMenu: (flags & FLAGS.isMenu) !== 0,
  };
}

function headerBytes({ replyId, handlerCode, index, isPrivate, isMenu }: Header): Buffer {
  const bytes = Buffer.concat([Buffer.from(replyId, 'base64url')], BYTES.header);
  bytes.writeUInt16BE(handlerCode, BYTES.reply);
  bytes.writeUInt8(index | (isPrivate ? FLAGS.isPrivate : 0) | (isMenu ? FLAGS.isMenu : 0), BYTES.reply + BYTES.code);
  return bytes;
}

const jsonOf = (state: unknown): string => JSON.stringify(state ?? null);

export const fitsAnId = (state: unknown): boolean => Buffer.byteLength(jsonOf(state)) <= BYTES.state;

/** Makes a control's id, which `unseal` opens only with the same `scope`. The state must pass `fitsAnId`. */
export function seal(keys: ControlKeys, header: Header, scope: string, state: unknown): string {
  // The state is padded, so that the id does not reveal its length.
  const padded = Buffer.from(jsonOf(state).padEnd(BYTES.state)).subarray(0, BYTES.state);
  const nonce = headerBytes(header);
  const cipher = createCipheriv(CIPHER, keys.state, nonce, { authTagLength: BYTES.signature });
  cipher.setAAD(Buffer.from(scope));
  return Buffer.concat([nonce, cipher.update(padded), cipher.final(), cipher.getAuthTag()]).toString('base64url');
}

/** Undefined unless this key sealed this very id for this scope. */
export function unseal(keys: ControlKeys, id: string, scope: string): { state: unknown } | undefined {
  const bytes = Buffer.from(id, 'base64url');
  const decipher = createDecipheriv(CIPHER, keys.state, bytes.subarray(0, BYTES.header), {
    authTagLength: BYTES.signature,
  });
  decipher.setAAD(Buffer.from(scope)).setAuthTag(bytes.subarray(-BYTES.signature));
  const padded = decipher.update(bytes.subarray(BYTES.header, -BYTES.signature));
  try {
    decipher.final();
  } catch {
    return undefined;
  }
  return { state: JSON.parse(padded.toString()) };
}

/** A sealed menu stores no list of its choices, so each value is signed to prove that the menu offered it. */
export function signChoice(keys: ControlKeys, id: string, value: string): string {
  const signature = createHmac('sha256', keys.choice).update(`${id}${value}`).digest('base64url');
  return `${value}~${signature.slice(0, CHOICE_SIGNATURE_LENGTH)}`;
}

export function verifyChoice(keys: ControlKeys, id: string, picked: string): string | undefined {
  const value = picked.slice(0, -CHOICE_SIGNATURE_LENGTH - 1);
  return signChoice(keys, id, value) === picked ? value : undefined;
}
