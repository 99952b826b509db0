import { handler } from '../../src/chat/command.js';
import type { Option } from '../../src/chat/options.js';
import type { SettingName } from '../../src/rules/settings.js';
import { readSetting, SETTING_CHOICES, SETTING_MEANINGS, SETTING_NAMES } from '../../src/rules/settings.js';
import { houseHere } from '../../src/table/house.js';
import { changeHouse, houseTitle, listing } from './change.js';

function suggestNewDay(typed: string): string[] {
  const [, time = '04:00', zone = ''] = /^\s*(\d{1,2}[:.]\d\d)?\s*(.*)$/s.exec(typed) ?? [];
  const wanted = zone.trim().toLowerCase().replaceAll(' ', '_');
  const zones = ['UTC', ...Intl.supportedValuesOf('timeZone')].filter((name) => name.toLowerCase().includes(wanted));
  return [...('rest'.startsWith(typed.trim()) ? ['rest'] : []), ...zones.map((name) => `${time} ${name}`)];
}

const optionFor = (name: SettingName): Option =>
  name === 'new-day'
    ? { type: 'text', description: SETTING_MEANINGS[name], suggest: (_, typed) => suggestNewDay(typed) }
    : { type: 'choice', description: SETTING_MEANINGS[name], choices: SETTING_CHOICES[name] };

export const settingsHandler = handler({
  path: 'house settings',
  onlyReads: 'without options',
  description: 'Change the settings, or with no option, show them',
  options: Object.fromEntries(SETTING_NAMES.map((name) => [name, optionFor(name)])),
  run(session, given) {
    const changes = SETTING_NAMES.flatMap((name) => (name in given ? [readSetting(name, String(given[name]))] : []));
    if (changes.length > 0) {
      return changeHouse(session, (house) => ({ ...house, settings: Object.assign({}, house.settings, ...changes) }));
    }
    const { settings } = session.book;
    const own = houseHere(session).settings;
    const lines = SETTING_NAMES.map(
      (name) => `${name}: ${settings[name]}${name in own ? ' (set here)' : ''} · ${SETTING_MEANINGS[name]}`,
    );
    return listing(`${houseTitle(session)} plays the ${settings.rules} rules.`, 'Settings', lines);
  },
});
