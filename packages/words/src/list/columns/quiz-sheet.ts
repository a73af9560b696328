// Multiple-choice sheets, as Kahoot, Blooket, Gimkit and their like take them.
import { simplified } from '../known-names.ts';
import type { Row, Warn } from '../table.ts';

export interface QuizColumns {
  question: number;
  /** It holds the right answer, or its number or letter among the options. */
  correct: number;
  options: number[];
}

/** Any one of the names, which are model-written, as `nameOf` spells it. */
const anyOf = (names: string): string => `(?:${simplified(names).replaceAll(' ', '|')})`;

const QUESTION = new RegExp(
  `^${anyOf(`question pergunta questão pregunta enunciado prompt Frage domanda vraag pytanie otázka
    întrebare kérdés fråga spørgsmål spørsmål kysymys soru ερώτηση вопрос питання запитання`)}`,
);
const ABOUT_QUESTION = /#|\b(n|no|nr|num\w*|id|type|tipo|image\w*)\b/;
const ANSWER = anyOf(`answer resposta respuesta réponse Antwort risposta antwoord odpowiedź odpověď
  răspuns válasz svar vastaus cevap απάντηση ответ відповідь solution solução solución Lösung`);
const CHOICE = anyOf('option choice alternativa opção opción opzione вариант варіант');
const OPTION_NAME = `(?:${ANSWER}|${CHOICE})`;
const OPTION = new RegExp(`^(?:${OPTION_NAME} ?(?:\\d|[a-f]\\b)|[a-f]$)`);
const PLAIN_ANSWER = new RegExp(`^${ANSWER}s?$`);
/** Beside numbered options, the answer that has no number is the right one, whatever it is called. */
const UNNUMBERED_ANSWER = new RegExp(`^(?:\\p{L}+ )?${ANSWER}s?(?: \\p{L}+)?$|^key$`, 'u');
const WRONG = /\b(incorre|wrong|distra|errad|erron|fals)/;
const CORRECT = /\b(correct|corret|cert[ao]\b|right (answer|option)|gabarito|richtig|bonne)/;
/** `2`, `B` or `Option 2`, and any further ones: `1, 3`. A spreadsheet may have made `1.3` of that. */
const REFERENCES = new RegExp(`^(?:${OPTION_NAME} ?)?(\\d|[a-f])(?: 0)?((?: (?:\\d|[a-f]))*)$`);

/** Keeps the digits that `simplified` drops. */
function nameOf(cell: string): string {
  const pieces = cell.replace(/[a-z](?=[A-Z])/g, '$& ').split(/(\d+|#)/);
  return pieces
    .map((piece, index) => (index % 2 === 0 ? simplified(piece) : piece))
    .filter(Boolean)
    .join(' ');
}

export function quizColumnsOf(header: string[]): QuizColumns | undefined {
  const names = header.map((cell) => (cell.length > 100 || cell.includes('?') ? '' : nameOf(cell)));
  const columnsWhere = (test: (name: string) => boolean): number[] =>
    names.flatMap((name, column) => (test(name) ? [column] : []));
  const [question] = columnsWhere((name) => QUESTION.test(name) && !ABOUT_QUESTION.test(name));
  const others = (pattern: RegExp): number[] =>
    columnsWhere((name) => pattern.test(name)).filter((column) => column !== question);
  const wrong = others(WRONG);
  const options = others(OPTION).filter((column) => !wrong.includes(column));
  const unnumbered = [...others(PLAIN_ANSWER), ...others(UNNUMBERED_ANSWER)].filter(
    (column) => !options.includes(column) && !wrong.includes(column),
  );
  const [plain] = options.length > 1 || wrong.length > 0 ? unnumbered : [];
  const correct = others(CORRECT).find((column) => !wrong.includes(column)) ?? plain;
  if (question === undefined || correct === undefined) return undefined;
  // Beside `Answer` and no options, `Correct` is a mark for the pupil.
  if (plain === undefined && others(PLAIN_ANSWER).length > 0 && !names[correct]?.includes(' '))
    return undefined;
  const numberOf = (column: number): number =>
    parseInt(OPTION.exec(names[column] ?? '')?.[0].at(-1) ?? '', 36);
  options.sort((one, other) => numberOf(one) - numberOf(other));
  return { question, correct, options: options.filter((column) => column !== correct) };
}

/** The rows with the right answer's text in place of its number. */
export function withAnswersSpelt(
  rows: Row[],
  { correct, options }: QuizColumns,
  warn: Warn,
): Row[] {
  if (options.length === 0) return rows;
  const references = rows.map(({ cells }) => REFERENCES.exec(nameOf(cells[correct] ?? '')));
  const firstNumber = references.some((reference) => reference?.[1] === '0') ? 0 : 1;
  return rows.map((row, index) => {
    const [, mark, further] = references[index] ?? [];
    // Blooket's typed answers name none, since each of them is right.
    const isTyped = !row.cells[correct] && row.cells.some((cell) => /^typing$/i.test(cell));
    if (!mark && !isTyped) return row;
    if (further) warn({ code: 'several-answers', line: row.line });
    const at = mark ? parseInt(mark, 36) - (/\d/.test(mark) ? firstNumber : 10) : 0;
    const answer = row.cells[options[at] ?? -1] ?? '';
    const cells = [...row.cells];
    cells[correct] = answer;
    return { ...row, cells };
  });
}
