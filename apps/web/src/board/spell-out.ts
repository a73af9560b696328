import type { Cell } from '@forca/engine';
import { t } from '../i18n/text.svelte.ts';

/** The board as a screen reader should say it, cell by cell. */
export function spellOut(cells: readonly Cell[]): string {
  return cells
    .map((cell) => (cell === ' ' ? t.board.space : (cell?.toUpperCase() ?? t.board.blank)))
    .join(', ');
}
