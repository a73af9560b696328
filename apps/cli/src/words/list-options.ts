import { LANGUAGES } from '@forca/engine';
import { Option, type Command } from 'commander';

export function languageOption(): Option {
  return new Option('--language <code>', 'language of the words').choices(LANGUAGES).default('pt');
}

/** A command that reads a list takes its file, and the choices that settle how it is read. */
export function readingAList(command: Command): Command {
  return command
    .argument('<file>', 'text, CSV, TSV, XLSX, JSON, Anki, Quizlet or KVTML; - for standard input')
    .addOption(languageOption())
    .option('--word-column <column>', 'column of the words: a number from 1, a letter or a header')
    .option('--hint-column <column>', 'column of the hints, or "none"')
    .option('--category-column <column>', 'column of the categories, or "none"')
    .option('--whole-lines', 'read each line as one phrase, commas and dashes included')
    .option('--sheet <name>', 'the one sheet of a workbook to read')
    .option('--encoding <name>', 'such as utf-8, utf-16le or windows-1252 (default: detected)');
}
