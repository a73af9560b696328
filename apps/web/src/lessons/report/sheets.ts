import type { LessonReport } from '@forca/protocol';
import { t } from '../../i18n/text.svelte.ts';
import type { Row } from './csv.ts';
import { listed, percentSolved } from './figures.ts';

/** The report's two tables, as a spreadsheet has them. */
export const SHEETS = {
  words({ words }: LessonReport): Row[] {
    const { word, played, solved, percent, errors, wrongLetters, spellings } = t.report.columns;
    return [
      [word, played, solved, percent, errors, wrongLetters, spellings],
      ...words.map((row) => [
        ...[row.word, row.played, row.solved, percentSolved(row), row.errors],
        ...[listed(row.wrongLetters), listed(row.spellings)],
      ]),
    ];
  },

  pupils({ pupils }: LessonReport): Row[] {
    const { pupil, played, solved, percent, errors, points, live, done, set, missed } =
      t.report.columns;
    return [
      [pupil, played, solved, percent, errors, points, live, done, set, missed],
      ...pupils.map((row) => [
        ...[row.name, row.played, row.solved, percentSolved(row), row.errors, row.points],
        ...[row.live, row.homework.done, row.homework.set, row.missed.join(', ')],
      ]),
    ];
  },
};
