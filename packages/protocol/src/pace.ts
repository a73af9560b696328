import type { Patch } from './patch.ts';
import type { Update } from './update.ts';

interface Fields {
  [field: string]: true | Fields;
}

/** The parts of a view that change in bursts, and that nobody has to act on. */
const UNHURRIED: Fields = {
  players: true,
  order: true,
  rounds: true,
  round: { vote: { voted: true, voters: true }, race: true },
};

function isWithin(patch: Patch, fields: Fields): boolean {
  if (typeof patch !== 'object' || patch === null || Array.isArray(patch)) return false;
  return Object.entries(patch).every(([field, change]) => {
    const allowed = fields[field];
    return allowed === true || (allowed !== undefined && isWithin(change, allowed));
  });
}

/** Whether a crowded room may hold this update back a moment, to send it with those that follow. */
export function canWait([, , , move, patch]: Update): boolean {
  return move === null && isWithin(patch ?? {}, UNHURRIED);
}
