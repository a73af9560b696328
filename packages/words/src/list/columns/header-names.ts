// What people write above a column. The names are model-written.
import { LANGUAGES, type Language } from '@forca/engine';
import { languageName } from '../../languages/index.ts';
import { simplified } from '../known-names.ts';
import type { Role } from '../word-list.ts';

/** `other` is a known header of a column that the game has no use for. */
export type HeaderRole = Role | 'other';

export interface HeaderName {
  role: HeaderRole;
  /**
   * `exact` is a known name and nothing more. `borrowed` is a language's name, or a header of a
   * language other than the list's: either may as well be a word to play. `qualified` has more words.
   */
  kind: 'exact' | 'borrowed' | 'qualified';
  /** Of two headers for one role, the lower wins. */
  rank: number;
  /** The language that it names. */
  language?: Language;
}

type Headers = Partial<Record<HeaderRole, string>>;

/** In the languages of the interface, and known in any list. The surest come first. */
const HEADERS: Headers = {
  word: `palavra, word, palabra, termo, term, termino, vocabulo, vocablo, segredo, secreto,
    secret, resposta, answer, respuesta, solucao, solution, solucion, vocabulario, vocabulary,
    expressao, expresion, front, frente, anverso, frase, phrase, texto, text, nome, name, nombre,
    palavra secreta, secret word, palabra secreta`,
  hint: `dica, hint, pista, clue, tip, definicao, definition, definicion, significado,
    meaning, o que significa, o que e, que significa, que es, what it means, what it is, descricao,
    description, descripcion, pergunta, question, pregunta, charada, adivinha, ajuda, ayuda,
    explicacao, explanation, explicacion, traducao, translation, traduccion, back, verso, reverso`,
  category: `categoria, category, categories, tema, theme, assunto, topic, topico, subject,
    grupo, group, tipo, type, materia, disciplina, unidade, unit, unidad, licao, lesson, leccion`,
  picture: 'emoji, picture, figura, imagem, image, imagen, icone, icon, icono',
  other: `n, no, nr, nro, num, numero, number, id, item, ordem, order, orden, index,
    codigo, nivel, level, dificuldade, difficulty, dificultad, letra, letter, ponto, point, punto,
    data, date, fecha, carimbo de data, timestamp, marca temporal, obs, observacao, observacoes,
    nota, note, tag, exemplo, example, ejemplo, coluna, column, columna, unnamed, capitulo,
    chapter, aluno, aluna, student, pupil, alumno, estudiante`,
};
const HEADER_LOCALES = ['pt', 'en', 'es'];

/** A language needs no line here. */
// prettier-ignore
const OWN_HEADERS: Partial<Record<Language, Headers>> = {
  fr: { word: 'mot, terme, réponse, vocabulaire', hint: 'indice, traduction, sens, signification', category: 'catégorie, thème' },
  de: { word: 'Wort, Wörter, Begriff, Vokabel, Antwort, Lösung', hint: 'Hinweis, Tipp, Bedeutung, Übersetzung, Erklärung, Frage', category: 'Kategorie, Thema' },
  it: { word: 'parola, parole, termine, risposta', hint: 'indizio, suggerimento, definizione, significato, traduzione, domanda', category: 'argomento' },
  ca: { word: 'paraula, paraules, mot', hint: 'definició, significat, traducció' },
  nl: { word: 'woord, woorden, antwoord', hint: 'aanwijzing, betekenis, omschrijving, vertaling, vraag', category: 'categorie, thema' },
  pl: { word: 'słowo, słowa, hasło, wyraz, słówko, odpowiedź', hint: 'podpowiedź, wskazówka, definicja, znaczenie, tłumaczenie, pytanie', category: 'kategoria, temat' },
  cs: { word: 'slovo, slova, slovíčko, odpověď', hint: 'nápověda, definice, význam, překlad, otázka', category: 'kategorie' },
  ro: { word: 'cuvânt, cuvinte, răspuns', hint: 'indiciu, definiție, traducere, întrebare', category: 'categorie' },
  hu: { word: 'szó, szavak, válasz', hint: 'tipp, segítség, jelentés, meghatározás, fordítás, kérdés', category: 'témakör, kategória' },
  sv: { word: 'ord, glosa, svar', hint: 'ledtråd, betydelse, förklaring, översättning, fråga', category: 'kategori' },
  da: { word: 'ord, svar', hint: 'ledetråd, betydning, forklaring, oversættelse, spørgsmål', category: 'kategori, emne' },
  nb: { word: 'ord, svar', hint: 'ledetråd, betydning, forklaring, oversettelse, spørsmål', category: 'kategori, emne' },
  fi: { word: 'sana, sanat, vastaus', hint: 'vihje, merkitys, selitys, käännös, kysymys', category: 'kategoria, aihe' },
  tr: { word: 'kelime, sözcük, kelimeler, cevap', hint: 'ipucu, anlam, anlamı, tanım, çeviri, soru', category: 'kategori, konu' },
  el: { word: 'λέξη, λέξεις, απάντηση', hint: 'βοήθεια, υπόδειξη, ορισμός, σημασία, μετάφραση, ερώτηση', category: 'κατηγορία, θέμα' },
  ru: { word: 'слово, слова, термин, ответ', hint: 'подсказка, определение, значение, перевод, вопрос', category: 'категория, тема' },
  uk: { word: 'слово, слова, термін, відповідь', hint: 'підказка, визначення, значення, переклад, питання', category: 'категорія, тема' },
};

type Index = Map<string, Pick<HeaderName, 'role' | 'rank'>>;

function indexOf(...all: Headers[]): Index {
  const index: Index = new Map();
  for (const [role, names] of all.flatMap(Object.entries<string>)) {
    names.split(',').forEach((name, rank) => {
      if (!index.has(simplified(name))) index.set(simplified(name), { role: role as Role, rank });
    });
  }
  return index;
}

const ANY_LANGUAGE = indexOf(...Object.values(OWN_HEADERS));
const vocabularies = new Map<Language, { headers: Index; languages: Map<string, Language> }>();

function vocabularyOf(language: Language): { headers: Index; languages: Map<string, Language> } {
  const vocabulary = vocabularies.get(language) ?? {
    headers: indexOf(OWN_HEADERS[language] ?? {}, HEADERS),
    languages: new Map(
      LANGUAGES.flatMap((code) =>
        [...HEADER_LOCALES, language, code]
          .map((locale) => simplified(languageName(code, locale)))
          .concat(code)
          .map((name) => [name, code] as const),
      ),
    ),
  };
  vocabularies.set(language, vocabulary);
  return vocabulary;
}

const LONGEST_HEADER = { characters: 60, words: 5 };
const RANKS = {
  qualifiedWord: (indexOf(HEADERS).get('texto')?.rank ?? 0) - 0.5,
  borrowed: 100,
  qualified: 200,
};
/** `palavra`, `word` and `palabra`, and as many hints, which mean the same wherever they stand. */
export const SURE_NAMES = 3;

/** What a column with this header holds. In a bilingual list, the other language is the hint. */
export function headerName(text: string, language: Language): HeaderName | undefined {
  if (text.length > LONGEST_HEADER.characters) return undefined;
  if (text === '#' || text === '№') return { role: 'other', kind: 'exact', rank: 0 };
  const name = simplified(text.replace(/[a-z](?=[A-Z])/g, '$& '));
  const words = name.split(' ');
  if (words.length > LONGEST_HEADER.words) return undefined;
  const { headers, languages } = vocabularyOf(language);
  const lookUp = (key = '', index = headers): ReturnType<Index['get']> =>
    index.get(key) ?? (key.length > 3 ? index.get(key.replace(/s$/, '')) : undefined);

  const exact = lookUp(name);
  if (exact) return { ...exact, kind: 'exact' };
  const named =
    languages.get(name) ??
    words.flatMap((word) => (word.length > 2 && languages.get(word)) || [])[0];
  if (named) {
    const kind = languages.has(name) ? 'borrowed' : 'qualified';
    const role = named === language ? 'word' : 'hint';
    return { role, kind, rank: RANKS.borrowed, language: named };
  }
  const borrowed = lookUp(name, ANY_LANGUAGE);
  if (borrowed) return { ...borrowed, kind: 'borrowed', rank: RANKS.borrowed + borrowed.rank };

  const [first, ...later] = words.map((word) => lookUp(word));
  // In `word meaning` the second word says what the column holds, and in `dica extra` the first.
  const second = words.length === 2 ? later[0] : undefined;
  const qualified =
    (first?.role === 'word' && second?.role !== 'other' ? second : undefined) ??
    first ??
    second ??
    later.find((some) => some && some.rank < SURE_NAMES && /word|hint/.test(some.role));
  if (!qualified) return undefined;
  // `Palavra sorteada` beats the `Nome` beside it.
  const isWord = qualified.role === 'word' && qualified.rank < SURE_NAMES;
  const rank = isWord ? RANKS.qualifiedWord : RANKS.qualified + qualified.rank;
  return { ...qualified, kind: 'qualified', rank };
}

/** Starts as no hint does, where `Ajuda…` or `Unidade…` may. */
export function startsAsHeader(header: string): boolean {
  return /^(dica|hint|pista|clue|defini|significado|meaning|descri|tradu|transl|categor)/.test(
    simplified(header),
  );
}

/** The front of a flash card may hold the word or the question about it. */
export function isCardFront(header: string): boolean {
  return /^(front|frente|anverso)$/.test(simplified(header));
}
