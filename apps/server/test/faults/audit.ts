// Redis's append-only log holds every state that each room was ever in. This reads it back, and
// holds it against what the players were told, without calling on the rules' own code.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { patched } from '../../src/store/patches.ts';

export function* statesOf(redisFolder, code) {
  const folder = join(redisFolder, 'appendonlydir');
  const file = readdirSync(folder).find((name) => name.endsWith('.incr.aof'));
  const log = readFileSync(join(folder, file));
  const write = `\r\nforca:room:${code}\r\n$7\r\nversion\r\n`;
  let document;
  for (let at = log.indexOf(write); at >= 0; at = log.indexOf(write, at + 1)) {
    const end = log.indexOf('\r\n*', at + write.length);
    // Redis may be in the middle of the last write.
    if (end < 0) return;
    const [field, , text] = log.toString('utf8', at, end).split('\r\n').slice(-3);
    document = field === 'copy' ? JSON.parse(text) : patched(document, text);
    yield document.value;
  }
}

/** The ids that each seat's commands were stored under, in order, and the rounds that finished. */
function replay(states, faults) {
  const stored = new Map();
  const records = new Map();
  let game = new Set();
  let last;
  for (const room of states) {
    for (const { id: seat, commandIds: joined } of room.seats) {
      const commandIds = joined.split(' ').slice(0, -1);
      const ids = stored.get(seat) ?? [];
      const newest = commandIds.indexOf(ids.at(-1));
      if (ids.length > 0 && newest < 0)
        faults.push(`${seat}: stored command ${ids.at(-1)} was lost`);
      ids.push(...commandIds.slice(newest + 1));
      stored.set(seat, ids);
    }
    if (last?.phase === 'finished' && room.phase !== 'finished') game = new Set();
    for (const record of room.records.filter(({ id }) => !records.has(id))) {
      records.set(record.id, record);
      game.add(record);
    }
    if (room.phase === 'finished') auditScores(room, [...game], faults);
    last = room;
  }
  return { stored, records };
}

function auditScores(room, records, faults) {
  for (const { id, name, score } of room.seats) {
    const earned = records.map(
      ({ players, setter, setterPoints }) =>
        (setter === name ? setterPoints : 0) +
        (players.find(({ seat }) => seat === id)?.points ?? 0),
    );
    const sum = earned.reduce((total, points) => total + points, 0);
    if (sum !== score) faults.push(`${id} has ${score} points, but its rounds add up to ${sum}`);
  }
}

/** Each acknowledged letter is in the round's record, nothing else is, and it paid as classic does. */
function auditRound(record, { seat, log, state }, faults) {
  const sent = log.filter(
    ({ round, request, ack }) => round === record.id && request.letter && ack.ok,
  );
  const letters = sent.map(({ request }) => request.letter);
  const {
    right = [],
    wrong = [],
    points = 0,
    solved,
  } = record.players.find((player) => player.seat === seat) ?? {};
  // A voter may back the same letter in several ballots.
  const expected = (record.mode === 'vote' ? [...new Set(letters)] : letters).sort();
  if (!isDeepStrictEqual([...right, ...wrong].sort(), expected)) {
    faults.push(
      `Round ${record.id}: ${seat} played ${expected}, but it holds ${[...right, ...wrong]}`,
    );
  }
  // A duel has its words in the order of their guessers' seats.
  const plain = (record.words?.[seat.slice(1) - 1] ?? record).word.normalize('NFD');
  const due = 5 * expected.filter((letter) => plain.includes(letter)).length + (solved ? 10 : 0);
  const places = record.mode === 'race' && solved ? [15, 10, 5] : [0];
  const given = record.words?.find(({ setter }) => setter === state.view.players[seat].name);
  // Nothing is paid for a word from the bank, or for one whose guesser was cut off.
  if (given) places.push(given.outcome === 'won' ? 5 * given.errors : 15);
  if (!places.includes(points - due))
    faults.push(`Round ${record.id}: ${seat} got ${points} for ${due}`);
}

/** What can be judged while the game goes on: no write undoes an earlier one. */
export function lostWrites(states) {
  const faults = [];
  replay(states, faults);
  return faults;
}

/** Everything that is wrong with a room whose players have come to rest. */
export function audit({ states, players, history }) {
  const faults = [];
  const { stored, records } = replay(states, faults);
  for (const player of players) {
    // A client numbers its commands in base 36, after a prefix of six characters.
    const numbers = (stored.get(player.seat) ?? []).map((id) => parseInt(id.slice(6), 36));
    const acknowledged = player.log.flatMap(({ ack }, number) => (ack.ok ? [number] : []));
    if (!isDeepStrictEqual(numbers, acknowledged)) {
      faults.push(
        `${player.seat}: ${acknowledged.length} commands acknowledged, ${numbers.length} stored`,
      );
    }
    for (const record of records.values()) auditRound(record, player, faults);
  }
  const kept = [...records.keys()].slice(-100);
  if (
    !isDeepStrictEqual(
      history.map(({ id }) => id),
      kept,
    )
  )
    faults.push('The history is not the rounds played');
  return { faults, rounds: records.size };
}
