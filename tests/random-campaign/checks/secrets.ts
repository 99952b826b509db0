// Nothing that a person gets holds a secret that they have no right to.
//
// A secret is a made-up name or stat that a GM first typed while asking for secrecy. The check keeps its own list of
// the tables whose GMs may know each, and of the steps by which a GM has made one public.
import { isGm, SERVER_ID } from '../cast.js';
import { commandedBy } from '../state.js';
import { MARKERS } from '../vocabulary.js';
import { Failure } from './failure.js';
import { isBringing, isClaim, isImport } from './handovers.js';

const markersIn = (value) => (JSON.stringify(value)?.match(MARKERS) ?? []).map((marker) => marker.toLowerCase());

/** All that a reader sees. A control's state is sealed, so only its words count. */
function shownBy({ reply: { content, card, picture, form }, controls, files }) {
  const labels = controls.map(({ label, placeholder, options = [] }) => [
    label,
    placeholder,
    options.map((each) => each.label),
  ]);
  return [content, card, picture, form?.text.split('\n'), labels, files.map(({ text }) => text.replaceAll('\n', ' '))];
}

const characterNamed = (marker, { characters }) => characters.find(({ name }) => markersIn(name).includes(marker));

/** What kind of secret a command makes of a marker that it brings in, if any. */
function secrecyOf(marker, { asked: { path, options }, after }) {
  const isStat = marker.includes('+');
  if (isStat) return options.hidden ? 'surprise' : undefined;
  if (path === 'encounter prepare' && markersIn(options.name).includes(marker)) return 'room';
  if (options.lurking || (options.disguise && options.disguise !== 'none')) return 'surprise';
  if (path === 'encounter prepare') return 'unseen creature';
  if (characterNamed(marker, after)?.isVillain) return 'villain';
  if (options.secret) return path === 'house creature set' ? 'house creature' : 'unseen creature';
  return undefined;
}

const isInPlainSight = (marker, { after }) =>
  after.boards.some(({ creatures }) =>
    creatures.some(
      ({ name, shownAs, isLurking, isHidden, stored }) =>
        !isLurking && markersIn([shownAs, name === shownAs && !isHidden && stored.stats]).includes(marker),
    ),
  );

const isPutInSight = (marker, turn) =>
  ['add', 'start', 'reveal', 'edit'].includes(turn.event?.type) && isInPlainSight(marker, turn);

/** The GM has the house list a name for all to see. */
const isListedOpenly = (marker, { asked }) =>
  asked?.path === 'house creature set' && asked.options.secret === false && markersIn(asked.options).includes(marker);

/** For each kind of secret, whether a GM's step gives it to the players. */
const IS_PUBLISHED = {
  surprise: (marker, turn) =>
    (['reveal', 'edit'].includes(turn.event?.type) && isInPlainSight(marker, turn)) || isListedOpenly(marker, turn),
  'unseen creature': (marker, turn) => isPutInSight(marker, turn) || isListedOpenly(marker, turn),
  'house creature': (marker, turn) => isPutInSight(marker, turn) || isListedOpenly(marker, turn),
  room: (marker, { event }) => event?.type === 'start' && markersIn(event.name).includes(marker),
  villain(marker, { event, after, asked }) {
    const named = after.characters.filter(({ name }) => markersIn(name).includes(marker));
    const hasRolledInPublic = ({ id }) =>
      event?.type === 'attempt' && !event.secret && event.clerics.some((each) => each.id === id);
    return named.some(
      (character) => hasRolledInPublic(character) || (asked?.path === 'character edit' && !character.isVillain),
    );
  },
};

export class SecretsCheck {
  /** By marker: its kind, the ids of the tables whose GMs may know it, and whether it was ever on the server or in its house. */
  #secrets = new Map();
  #seen = new Set();
  /** The ids of characters whom players have met. Past cards show their present names, so a new name is no secret. */
  #knownCharacters = new Set();
  /** Opened by somebody whom no admin appointed, so without the server's secrets. */
  #selfAppointed = new Set();
  /** By channel: the markers that its boards and its history hold. */
  #playedIn = new Map();

  #share(markers, table) {
    for (const marker of markers) {
      const secret = this.#secrets.get(marker);
      secret?.tableIds.add(table.id);
      if (secret && table.serverId === SERVER_ID) secret.isOnServer = true;
    }
  }

  #plant(turn) {
    const { asked, table, isByGm, step } = turn;
    if (!asked || step.suggest) return;
    const typed = markersIn(asked.options);
    for (const marker of typed.filter((each) => !this.#seen.has(each))) {
      const kind = isByGm && secrecyOf(marker, turn);
      const isKnownVillain = kind === 'villain' && this.#knownCharacters.has(characterNamed(marker, turn.after).id);
      if (kind && !isKnownVillain) this.#secrets.set(marker, { kind, tableIds: new Set() });
      this.#seen.add(marker);
    }
    this.#share(typed, table);
  }

  /** The GM has lifted a room part's surprise, or typed the creature's name again with no wish to hide it. */
  #weaken(turn) {
    const { handler, asked, line, isByGm } = turn;
    const isAdding = ['encounter add', 'encounter prepare'].includes(asked?.path);
    const markers =
      handler === 'room: change'
        ? markersIn(line)
        : markersIn(isAdding && asked.options).filter((marker) => secrecyOf(marker, turn) !== 'surprise');
    for (const secret of markers.map((marker) => this.#secrets.get(marker)))
      if (isByGm && secret?.kind === 'surprise') secret.kind = 'unseen creature';
  }

  #publish(turn) {
    // Discord shows everybody the options behind a public reply.
    const typedInPublic = !turn.isPrivate && turn.asked ? markersIn(turn.asked.options) : [];
    for (const [marker, { kind }] of this.#secrets) {
      const isGivenAway = typedInPublic.includes(marker) && !secrecyOf(marker, turn);
      if (isGivenAway || (turn.isByGm && turn.handler && IS_PUBLISHED[kind](marker, turn)))
        this.#secrets.delete(marker);
    }
  }

  #followCharacters({ event, after }) {
    const rolled = event?.type === 'attempt' && !event.secret ? event.clerics : [];
    for (const { id } of [...rolled, ...after.characters.filter(({ isVillain }) => !isVillain)])
      this.#knownCharacters.add(id);
  }

  #followTables(turn) {
    const { step, table, before, after, handler, asked } = turn;
    const now = after.tableAt[step.place];
    if (!before.tableOf(now.id) && !isGm(step.person, before.tableOf(SERVER_ID))) this.#selfAppointed.add(now.id);
    if (handler === 'table: appoint') this.#selfAppointed.delete(table.id);
    // Every table whose GMs an admin appointed inherits the server's house.
    const { houseCreatures, houseStats } = after.tableOf(SERVER_ID);
    for (const marker of markersIn([houseCreatures, houseStats]))
      if (this.#secrets.has(marker)) this.#secrets.get(marker).isInherited = true;
    if (isClaim(turn)) for (const { tableIds } of this.#secrets.values()) tableIds.delete(table.id);
    if (isImport(turn)) this.#share(markersIn(asked.upload.text.replaceAll('\n', ' ')), table);
    if (handler === 'house: remember') this.#share(markersIn(turn.source.asked?.options), table);
    if (asked?.path === 'house import') this.#share(markersIn(asked.upload.text.replaceAll('\n', ' ')), table);
  }

  /** A channel's board, history and villains come along, but not the secrets that a player's cleric commands. */
  #followChannels(turn) {
    const { step, table, after, event } = turn;
    const channel = step.place.split('/')[0];
    const onBoards = table.boards.filter(({ channelId }) => channelId.startsWith(channel));
    const played = event
      ? markersIn([event, onBoards.map(({ creatures }) => [...new Set(creatures.map(({ stored }) => stored))])])
      : [];
    this.#playedIn.set(channel, new Set([...(this.#playedIn.get(channel) ?? []), ...played]));
    if (!isBringing(turn)) return;
    const here = after.tableAt[step.place];
    const { boards, characters } = here;
    const villains = characters.filter(({ isVillain }) => isVillain);
    const came = markersIn([boards, villains.map(({ id, name }) => [name, commandedBy(after, id)])]);
    this.#share([...this.#playedIn.get(channel), ...came], here);
  }

  #mayKnow(person, { tableIds, isOnServer, isInherited }, state) {
    if (person.isAdmin && isOnServer) return true;

    const inherits = ({ id, serverId }) => isInherited && serverId === SERVER_ID && !this.#selfAppointed.has(id);
    return state.tables.some((table) => (tableIds.has(table.id) || inherits(table)) && isGm(person, table));
  }

  check(turn) {
    const { step, source, asked, isPrivate, before, after } = turn;
    this.#plant(turn);
    this.#weaken(turn);
    this.#publish(turn);
    this.#followCharacters(turn);
    this.#followTables(turn);
    this.#followChannels(turn);
    for (const marker of new Set(markersIn([shownBy(turn), turn.redraw && shownBy({ ...turn, reply: turn.redraw })]))) {
      const secret = this.#secrets.get(marker);
      if (!secret) continue;
      if (!isPrivate) throw new Failure(`A secret ${secret.kind} is shown in public`, marker);
      // A reply may repeat what the person has just typed, uploaded or pressed.
      const isEcho = markersIn([asked?.options, asked?.upload?.text.split('\n'), source && shownBy(source)]).includes(
        marker,
      );
      if (isEcho || [before, after].some((state) => this.#mayKnow(step.person, secret, state))) continue;
      throw new Failure(`A secret ${secret.kind} reaches the wrong person`, `${step.person.name} reads ${marker}`);
    }
  }
}
