// Arbitrary values of everything that is stored.
import fc from 'fast-check';

const { array, boolean, constantFrom: oneOf, oneof } = fc;

/** Each of `maybe` is there or not. */
const shape = (always, maybe = {}) =>
  fc.record({ ...always, ...maybe }, { requiredKeys: Object.keys(always), noNullPrototype: true });

const few = (item) => array(item, { maxLength: 3 });
const text = oneof(fc.string({ unit: 'binary', maxLength: 6 }), oneOf('', '__proto__', 'null', '"'));
const int = fc.integer({ min: -50, max: 2000 });
const mark = oneOf(true);
const mapOf = (value) => few(fc.tuple(text, value)).map((entries) => new Map(entries));
const byRules = mapOf(text).map(Object.fromEntries);
const tagged = (type, always = {}, maybe = {}) => shape({ type: oneOf(...type.split(' ')), ...always }, maybe);

export const numbers = oneof(
  fc.uniqueArray(fc.nat(120), { maxLength: 60, size: 'max' }).map((all) => all.sort((a, b) => a - b)),
  fc.uniqueArray(fc.nat(1_000_000)).map((all) => all.sort((a, b) => a - b)),
);

const nature = oneOf('undead', 'demon');
const success = oneOf('none', 'some', 'all');
const serves = oneOf('always', 'until-turned', 'until-rest');
const effect = oneOf('turn', 'hold');
const rating = shape({ stat: oneOf('hd', 'cr', 'save'), value: text });

const clericRef = shape({ className: text, level: int }, { id: int, feminine: mark });
const gender = oneOf('m', 'f', 'n');
const formula = shape({ count: int, sides: int, plus: int });
const countRoll = shape({ formula, total: int, faces: few(int) });
const named = { name: text, plural: text };
const stats = shape({}, { hd: byRules, save: byRules, resistance: byRules });
const naming = { also: few(text), secret: boolean() };
const defaultResistance = shape({ value: int, source: oneOf('built-in', 'server default', 'table default') });

const creature = shape(
  { ...named, nature, freeWilled: boolean(), stats },
  {
    ...naming,
    resistanceFrom: oneOf('gm', 'server', 'table'),
    channelFrom: oneOf('gm', 'server', 'table'),
    defaultResistance,
    truly: shape(named, { rating, gender }),
    gender,
    rating,
    species: text,
    followsHouse: boolean(),
  },
);

export const pieceState = shape(
  {},
  {
    condition: shape(
      { outcome: text },
      {
        by: clericRef,
        until: int,
        breaksOnAttack: mark,
        dc: int,
        check: int,
        isCheckHidden: mark,
        at: int,
        secret: mark,
        serves,
        resumes: shape({ outcome: text }, { by: clericRef, at: int, serves }),
        gone: mark,
        called: text,
        term: shape({ unit: text }, { amount: int, atLeast: boolean() }),
      },
    ),
    resisted: int,
    wounds: int,
    bolstered: shape({ hitDice: int, until: int }, { isCheckHidden: mark }),
  },
);

const pieces = fc
  .tuple(numbers, array(pieceState, { minLength: 1, maxLength: 3 }))
  .map(([all, states]) => all.map((number) => ({ number, ...states[number % states.length] })));

export const group = shape({ creature, hidden: boolean(), pieces });

const header = [
  { id: text, version: text, running: boolean(), round: int },
  { name: text, roomId: int },
];
const encounter = shape({ ...header[0], board: few(group) }, header[1]);

const states = fc
  .tuple(numbers, few(pieceState))
  .map(([all, each]) => each.map((state, place) => ({ state, positions: all.filter((at) => at % 3 === place) })));

const patch = shape({ states }, { splice: shape({ at: int, length: int, groups: few(group) }) });

const survivors = shape({ version: text, board: few(group), lurkers: few(group) });

const change = oneof(
  tagged('uses', {
    characterId: int,
    before: shape({ spent: int, spentAt: fc.maxSafeNat(), version: text }, { spellsLost: int }),
  }),
  tagged(
    'tries',
    { characterId: int, encounterId: text },
    { before: shape({ spent: int, round: int, success, version: text }) },
  ),
  tagged('encounter', { channelId: text, patch }, { before: shape(...header) }),
  tagged('lurkers', { channelId: text, patch }, { before: shape({ version: text }) }),
  tagged('room', { roomId: int }, { before: survivors }),
);

const steps = few(fc.tuple(text, few(oneof(text, int))).map(([id, values]) => [id, ...values]));

const thrown = oneof(
  shape({ total: int, faces: few(fc.integer({ min: 1, max: 20 })) }, { hit: boolean() }),
  fc.tuple(fc.integer({ min: 1, max: 100 }), boolean()).map(([total, hit]) => ({ total, faces: [total], hit })),
);

const purpose = oneOf(...'success,number,hit-dice,limit,extra,damage,duration,save,check,turning damage'.split(','));

const need = oneof(
  tagged('roll', { least: int }),
  tagged('save', { dc: int }),
  shape({ type: oneOf('automatic', 'out of reach', 'no effect') }),
);

const result = shape(
  {
    die: formula,
    success,
    steps,
    rolls: few(shape({ purpose, formula, bonus: int, throws: few(thrown) }, { line: int })),
    lines: few(
      shape(
        {
          need,
          steps,
          affected: few(shape({ outcome: text, indexes: numbers }, { rounds: int, hpLost: int, hpLeft: int })),
        },
        { shortfall: oneOf('number', 'hit-dice', 'limit', 'command'), remarks: steps, legendary: int },
      ),
    ),
  },
  { intended: text },
);

const headcounts = few(
  shape(
    { ...named, count: int },
    { numbers, countRolls: few(countRoll), lurking: mark, hidden: mark, mindless: mark, rating, gender },
  ),
);

const news = oneof(
  tagged('new rest undo uses stats'),
  tagged('level', { from: clericRef }),
  tagged('unseen', { actionId: int }),
);

const cleric = shape(
  { className: text, level: int },
  {
    id: int,
    add: int,
    feminine: mark,
    news: few(news),
    uses: shape({ left: int, of: int, per: oneOf('day', 'rest', 'encounter', 'round') }),
  },
);

const attempt = tagged(
  'attempt',
  { effect, clerics: few(cleric), focus: int, headcounts, result },
  {
    focusStats: shape({ bonuses: mapOf(int) }, { idleSymbol: mark }),
    ...{ round: int, initiative: int, spareDice: few(int), gatheringId: text },
    ...{ onParentBoard: mark, uncounted: mark, secret: mark, byProxy: mark, inFormation: mark, byVillain: mark },
  },
);

const otherEvent = oneof(
  tagged('start', { headcounts }, { name: text }),
  tagged('end'),
  tagged('next', { round: int, headcounts }),
  tagged('add edit attack remove free slay reveal', { headcounts }),
  tagged('resist', { headcounts, actionId: int, line: int, index: int }),
  tagged('rest', { characterIds: few(int) }, { isShort: mark, gmOnly: mark }),
  tagged('level', { from: clericRef, to: clericRef }, { gmOnly: mark }),
  tagged('create delete stats', { character: clericRef }, { gmOnly: mark }),
  tagged('uses spend', { characterId: int, left: int }, { gmOnly: mark }),
  tagged('spend', {
    characterId: int,
    left: int,
    channelled: shape({ energy: oneOf('positive', 'negative'), total: int }),
  }),
  tagged('undo', { actionId: int }),
);

const outcome = shape(
  { called: text, means: text, gone: boolean() },
  { ends: oneOf('attack', 'damage'), marked: text, meansForMindless: text, lasts: text, hurts: text },
);

const ratio = shape({ amount: int, levels: int });

const settings = shape(
  {},
  {
    rules: text,
    'self-service': oneOf('on', 'off'),
    'own-dice': oneOf('gm', 'everyone'),
    numbers: oneOf('open', 'hidden'),
    initiative: oneOf('high-first', 'low-first'),
    'new-day': text,
    again: oneOf('rules', 'never', 'after-success', 'always'),
    language: text,
  },
);

const house = shape(
  {
    settings,
    classes: few(shape({ name: text }, { btm: int, qty: ratio, dur: ratio, uses: oneof(ratio, int), add: int })),
    creatures: few(shape({ name: text }, { stats, nature, freeWilled: boolean(), plural: text, gender, ...naming })),
  },
  { defaultResistance: int, base: few(int), ruleSets: few(shape({ id: text, written: byRules })) },
);

const call = shape(
  { clickHandler: text, state: oneof(oneOf(null), int, text, byRules, few(oneof(int, oneOf(null)))) },
  { offered: few(text) },
);

export const STORED_VALUES = {
  event: oneof(attempt, otherEvent),
  changes: few(change),
  wording: shape(
    { id: text, title: text, outcomes: mapOf(outcome) },
    { lasts: shape({ unit: text, atLeast: boolean() }), bases: few(text) },
  ),
  encounter,
  lurkers: shape({ version: text, groups: few(group) }),
  survivors,
  house,
  stats: shape({
    symbol: oneOf('plain', 'silver', 'none'),
    alignment: oneOf('good', 'evil'),
    abilities: mapOf(shape({ modifier: int }, { score: int })),
    ...{ bonus: int, levelBonus: int, extraUses: int, dc: int, effect: text, secret: fc.boolean() },
    ...{ domain: oneOf('none', 'sun'), damageBonus: text, advantage: fc.boolean(), feminine: fc.boolean() },
  }),
  gathering: shape(
    {
      ...{
        id: text,
        encounterId: text,
        callerId: int,
        calledAsGm: boolean(),
        target: oneOf('all', [{ name: 'Ghoul', count: 2, stats: {} }]),
        effect,
      },
      characterIds: few(int),
      status: oneOf('open', 'resolved', 'cancelled'),
    },
    { modifier: int, countRolls: few(shape({ name: text, roll: countRoll })) },
  ),
  additions: few(shape({ target: text }, { hidden: boolean(), lurking: boolean(), resistance: int, disguise: text })),
  calls: few(oneof(oneOf(null), call)),
};
