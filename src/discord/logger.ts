import { type Logger, pino } from 'pino';
import type { Config } from '../config.js';

export type { Logger };

/** JSON lines, or readable ones on a terminal. */
export async function createLogger(level: Config['LOG_LEVEL']): Promise<Logger> {
  if (!process.stdout.isTTY) return pino({ level });
  const { PinoPretty } = await import('pino-pretty');
  return pino({ level }, PinoPretty({ ignore: 'pid,hostname', singleLine: true, sync: true }));
}

/** What may be logged of an error. Its message and other fields can hold a token, or what a user typed. */
export function describeError(error: unknown): Record<string, unknown> {
  if (!(error instanceof Error)) return { name: typeof error };
  const { name, code, status, stack = '', message } = error as Error & { code?: unknown; status?: unknown };
  const frames = stack
    .replace(message, '')
    .split('\n')
    .filter((line) => line.startsWith('    at '));
  return { name, code, status, at: status === undefined ? frames.slice(0, 6).map((line) => line.trim()) : undefined };
}
