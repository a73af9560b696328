import { parseSecret } from '@forca/engine';
import type { AccentMode, Difficulty, Language, RuleSetName } from '@forca/engine';
import { loadBank } from '@forca/words/bank/node';
import { print } from '../terminal/display.ts';
import { fail } from '../terminal/failure.ts';
import { systemLanguage } from '../terminal/language.ts';
import { explainRefusal } from '../terminal/messages.ts';
import { Terminal } from '../terminal/terminal.ts';
import { PLAY_MESSAGES } from './messages.ts';
import { SavedGames } from './saved-games.ts';
import { Sitting } from './sitting.ts';
import { findShelf, shelvesOf } from './shelves.ts';

export interface PlayOptions {
  rules?: RuleSetName;
  language?: Language;
  category?: string;
  difficulty?: Difficulty;
  accents?: AccentMode;
  word?: string;
  data: string;
}

export async function play(options: PlayOptions): Promise<void> {
  const { rules, accents, category, difficulty, word, data } = options;
  const language = options.language ?? systemLanguage() ?? 'pt';
  const text = PLAY_MESSAGES[language];

  const secret = word === undefined ? undefined : parseSecret(word, language);
  if (secret?.ok === false) return fail(explainRefusal(secret, text));
  const bank = await loadBank(language).catch((error: Error) => fail(error.message));
  if (!bank) return;
  const shelves = shelvesOf(bank, difficulty, text.anyCategory);
  if (shelves.length === 0) return fail(text.noWords);
  const shelf = category === undefined ? undefined : findShelf(shelves, category);
  if (category !== undefined && !shelf) {
    return fail(text.noCategory(category, shelves.map(({ id }) => id).join(', ')));
  }

  const games = new SavedGames(data, { rules, language, accents });
  const terminal = new Terminal();
  // A script cannot be asked whether to resume, so there any choice of game means a new one.
  const fresh =
    word ?? (terminal.attended ? undefined : (category ?? difficulty ?? rules ?? accents));
  const unfinished = games.controller.unfinished.findLast(
    ({ match }) => fresh === undefined && match.language === (options.language ?? match.language),
  );

  const sitting = new Sitting({ terminal, games, shelves, shelf, language });
  try {
    await sitting.run({ word, unfinished });
  } finally {
    terminal.close();
  }
  print(await sitting.farewell());
}
