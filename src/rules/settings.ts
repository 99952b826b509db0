import type { Settings } from '../model/house.js';
import { readNewDay } from '../text/new-day.js';
import { readChoice } from '../text/values.js';
import { MATRIX, RULE_SET_IDS } from './built-in.js';

export type SettingName = keyof Settings;

export const DEFAULT_SETTINGS: Settings = {
  rules: MATRIX.id,
  'self-service': 'on',
  'own-dice': 'gm',
  numbers: 'open',
  initiative: 'high-first',
  'new-day': 'rest',
};

export const SETTING_NAMES = Object.keys(DEFAULT_SETTINGS) as SettingName[];

export const SETTING_CHOICES = {
  rules: RULE_SET_IDS,
  'self-service': ['on', 'off'],
  'own-dice': ['gm', 'everyone'],
  numbers: ['open', 'hidden'],
  initiative: ['high-first', 'low-first'],
} as const satisfies { [Name in SettingName]?: readonly Settings[Name][] };

export const SETTING_MEANINGS: Record<SettingName, string> = {
  rules: 'The rule set in force',
  'self-service': 'Whether players may rest, change level, undo and start encounters for themselves',
  'own-dice': 'Who may give real dice with the rolls option',
  numbers: 'Whether players see Hit Dice, resistance, dice and odds',
  initiative: 'Which initiative goes first, for combined faith',
  'new-day': 'When uses come back: rest, or also daily, as 04:00 Europe/Berlin',
};

/** One setting as somebody typed it, ready to lay over the others. */
export const readSetting = (name: SettingName, text: string): Partial<Settings> => ({
  [name]: name === 'new-day' ? readNewDay(text) : readChoice<string>(text, name, SETTING_CHOICES[name]),
});
