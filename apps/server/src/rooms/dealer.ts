import { needsWord, pick, type Action, type Entry, type Room, type Settings } from '@forca/engine';
import { selectEntries } from '@forca/words/bank';
import { loadBank } from '@forca/words/bank/node';
import { TOPICS, type Wiktionary } from '@forca/words/wiktionary';
import type { Collection } from '../store/collection.ts';
import type { ChoreSource } from './chores.ts';

export interface WordSupply {
  lists: Collection<Entry[]>;
  /** Only where the operator turned it on. */
  wiktionary?: Wiktionary;
}

/** Categories belong to a language, so a choice made for another may match nothing. */
async function fromBank({ language, categories, difficulty }: Settings): Promise<Entry[]> {
  const bank = await loadBank(language);
  const known = categories.filter((id) => bank.categories.some((category) => category.id === id));
  const chosen = selectEntries(bank, { categories: known });
  const level = chosen.filter((entry) => entry.difficulty === difficulty);
  return level.length > 0 ? level : chosen;
}

/** One category for each round, since fetching them all would keep the room waiting. */
async function fromWiktionary(
  wiktionary: Wiktionary,
  { language, categories }: Settings,
): Promise<readonly Entry[]> {
  const category = pick(categories.length > 0 ? categories : [...TOPICS.keys()], Math.random);
  const entries = await wiktionary.entries(language, category ?? '');
  return entries.ok ? entries.value : [];
}

async function deal({ lists, wiktionary }: WordSupply, room: Room): Promise<Action> {
  const { settings, list } = room;
  const outside = settings.setter === 'list' || (settings.setter === 'bank' && settings.wiktionary);
  let pool: readonly Entry[] = [];
  if (settings.setter === 'list' && list) {
    pool = (await lists.read(list.id))?.value ?? [];
  } else if (outside && wiktionary) {
    pool = await fromWiktionary(wiktionary, settings);
  }
  if (pool.length > 0) return { type: 'deal', pool };
  return { type: 'deal', pool: await fromBank(settings), fallback: outside };
}

/** Finds the words for a room whose game draws them. The engine picks one, from the room's seed. */
export function dealer(supply: WordSupply): ChoreSource {
  return (room) => {
    if (!needsWord(room)) return [];
    const id = JSON.stringify(['deal', room.round?.id, room.settings, room.list?.id]);
    return [{ id, run: () => deal(supply, room) }];
  };
}
