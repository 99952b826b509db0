// The fields that show how a need was worked out. Attempts and odds share them.
import type { APIEmbedField } from 'discord-api-types/v10';
import { counted, signed } from '../basics/words.js';
import { formulaText } from '../engine/dice.js';
import type { LineView, Method, Working } from '../view/attempt.js';
import { escaped } from './markdown.js';
import { needPhrase, piecesPhrase, RESISTANCE_SOURCES } from './phrases.js';
import { field } from './reply.js';

/** A kind's name, with its numbers where the target has that kind twice. */
export const lineLabel = (line: LineView, lines: readonly LineView[]): string =>
  escaped(lines.some((other) => other !== line && other.name === line.name) ? piecesPhrase(line) : line.name);

export function needsField(lines: readonly LineView[], { die }: Method): APIEmbedField[] {
  const needs = lines.map((line) => {
    const need = line.working?.need;
    if (lines.length > 1) return `${needPhrase(need)} · ${lineLabel(line, lines)}`;
    return need?.type === 'roll' ? `${needPhrase(need)} on ${formulaText(die)}` : needPhrase(need);
  });
  return field('Needs', needs, true);
}

const minus = (value: number): string => `${value}`.replace('-', '−');

function tableSteps({ need, row, cell, printed }: Extract<Working, { mechanic: 'table' }>): string {
  const where = row === undefined ? "the house's row" : `row ${escaped(row)}`;
  if (need.type !== 'roll')
    return `${where} reads **${cell}**, ${need.type === 'automatic' ? 'which needs no roll' : 'no effect'}`;
  return printed === need.least
    ? `${where} reads **${cell}**`
    : `${where} reads ${cell}, and with silver **${need.least}**`;
}

function matrixSteps(
  working: Extract<Working, { mechanic: 'matrix' }>,
  method: Extract<Method, { mechanic: 'matrix' }>,
): string {
  const { need, hitDice, resistance, target } = working;
  const resisted =
    resistance.source === 'none' ? '' : ` + ${resistance.value} resistance (${RESISTANCE_SOURCES[resistance.source]})`;
  const steps = `${minus(method.base)} + ${method.btm} × ${hitDice - 1}${resisted}`;
  if (need.type === 'automatic') return `${steps} = **${minus(target)}**, below 0, so no roll is needed`;
  const total = method.bonus
    ? `${target}, less ${method.bonus} for combined faith = **${minus(target - method.bonus)}**`
    : `**${target}**`;
  return `${steps} = ${total}${need.type === 'roll' ? '' : ', more than a d20 can show'}`;
}

function stepsOf(working: Working, method: Method): string {
  if (working.mechanic === 'table') return tableSteps(working);
  return method.mechanic === 'matrix' ? matrixSteps(working, method) : '';
}

export function workingField(
  lines: readonly LineView[],
  method: Method,
  cleric: { className: string; level: number; turnsAs: number },
): APIEmbedField[] {
  const { className, level, turnsAs } = cleric;
  const steps = lines.flatMap((line) => {
    if (!line.working) return [];
    const { hd } = line.working;
    const size = hd === undefined || line.name.startsWith(`${hd} HD`) ? '' : ` (${escaped(hd)} HD)`;
    return `${lineLabel(line, lines)}${size}: ${stepsOf(line.working, method)}`;
  });
  if (steps.length === 0) return [];
  if (method.mechanic === 'matrix') {
    const start = `Level ${level} starts from ${minus(method.base)}. Each Hit Die after the first adds ${method.btm}.`;
    return field('The sum', [start, ...steps, `At most ${counted(method.qty, 'creature')} can be affected.`]);
  }
  const start =
    turnsAs === level ? `At level ${level}:` : `A level ${level} ${escaped(className)} turns as level ${turnsAs}:`;
  return field('The table', [
    start,
    ...steps,
    method.bonus > 0 && `Silver gives ${signed(method.bonus)} to both rolls.`,
  ]);
}
