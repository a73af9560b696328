import type { WordList } from '@forca/words/list';
import { describeReason, describeWarning, placeOf } from './list-messages.ts';

export function jsonReport(list?: WordList, error?: { code: string; message: string }): string[] {
  const report = {
    entries: list?.entries ?? [],
    skipped: (list?.skipped ?? []).map((skipped) => ({
      ...skipped,
      reason: describeReason(skipped),
      code: skipped.reason.code,
    })),
    warnings: list?.warnings.map(describeWarning) ?? [],
    error,
  };
  return JSON.stringify(report, null, 2).split('\n');
}

export function textReport({ entries, skipped, warnings, ignored }: WordList): string[] {
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? [`${title}:`, ...lines.map((line) => `  ${line}`), ''] : [];
  return [
    ...section(
      'Entries',
      entries.map(({ word, hint, category }) =>
        [word, category && `[${category}]`, hint && `— ${hint}`].filter(Boolean).join(' '),
      ),
    ),
    ...section(
      'Titles and headers',
      ignored.map((line) => placeOf(line) + line.text),
    ),
    ...section(
      'Skipped',
      skipped.map((line) => `${placeOf(line)}"${line.text}". ${describeReason(line)}`),
    ),
    ...section('Warnings', warnings.map(describeWarning)),
    `${counted(entries, 'entry', 'entries')}, ${skipped.length} skipped, ${counted(warnings, 'warning', 'warnings')}.`,
  ];
}

function counted({ length }: unknown[], one: string, many: string): string {
  return `${length} ${length === 1 ? one : many}`;
}
