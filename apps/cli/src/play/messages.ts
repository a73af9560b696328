import type { Language, SoloStats } from '@forca/engine';
import { BOARD_MESSAGES } from '../terminal/messages.ts';

const percent = (rate: number): string => `${Math.round(rate * 100)}%`;

const en = {
  ...BOARD_MESSAGES.en,
  anyCategory: 'A bit of everything',
  chooseCategory: 'Choose a category:',
  menuPrompt: 'Number or name (Enter for 0)',
  notInMenu: (last: number) => `Type a number from 0 to ${last}, or the name of a category.`,
  noCategory: (typed: string, ids: string) => `No words in "${typed}". Choose from: ${ids}.`,
  noWords: 'The bank has no words of that difficulty.',
  unfinished: 'You left this game unfinished.',
  resumePrompt: 'Resume it? [Y/n]',
  resumed: 'Resuming your saved game. Type /new for another word.',
  saved: 'Game saved. Run forca play to resume it.',
  hit: (guess: string) => `Yes, it has "${guess}"!`,
  miss: (guess: string) => `No luck with "${guess}".`,
  won: (word: string) => `You won! The word was "${word}".`,
  lost: (word: string) => `You lost. The word was "${word}".`,
  total: (score: number) => `Total score: ${score}`,
  againPrompt: 'Enter for another word',
  backPrompt: 'Enter to go back',
  options: '/new  /menu  /history  /help  /quit',
  noHistory: 'No finished games yet.',
  results: { won: 'won', lost: 'lost' },
  record: ({ played, won, winRate, totalScore }: SoloStats) =>
    `Games: ${played} · Wins: ${won} (${percent(winRate)}) · Points: ${totalScore}`,
  streak: ({ streak, bestStreak }: SoloStats) => `Streak: ${streak} · Best: ${bestStreak}`,
  howToPlay: 'Type a letter, or the whole word, and press Enter. Six errors lose the game.',
  commands: {
    hint: 'buy the hint (or type ?)',
    new: 'give up this word and draw another',
    menu: 'choose another category',
    history: 'your latest games',
    quit: 'save and quit (or Ctrl+C)',
  },
};

export type PlayMessages = typeof en;

const pt: PlayMessages = {
  ...BOARD_MESSAGES.pt,
  anyCategory: 'De tudo um pouco',
  chooseCategory: 'Escolha uma categoria:',
  menuPrompt: 'Número ou nome (Enter para 0)',
  notInMenu: (last) => `Digite um número de 0 a ${last} ou o nome de uma categoria.`,
  noCategory: (typed, ids) => `Não há palavras em "${typed}". Escolha entre: ${ids}.`,
  noWords: 'O banco não tem palavras dessa dificuldade.',
  unfinished: 'Você deixou este jogo pela metade.',
  resumePrompt: 'Continuar? [S/n]',
  resumed: 'Continuando o jogo salvo. Digite /nova para trocar de palavra.',
  saved: 'Jogo salvo. Rode forca play para continuar.',
  hit: (guess) => `Boa, tem "${guess}"!`,
  miss: (guess) => `Não deu certo com "${guess}".`,
  won: (word) => `Você ganhou! A palavra era "${word}".`,
  lost: (word) => `Você perdeu. A palavra era "${word}".`,
  total: (score) => `Pontuação total: ${score}`,
  againPrompt: 'Enter para outra palavra',
  backPrompt: 'Enter para voltar',
  options: '/nova  /menu  /histórico  /ajuda  /sair',
  noHistory: 'Nenhum jogo terminado ainda.',
  results: { won: 'vitória', lost: 'derrota' },
  record: ({ played, won, winRate, totalScore }) =>
    `Jogos: ${played} · Vitórias: ${won} (${percent(winRate)}) · Pontos: ${totalScore}`,
  streak: ({ streak, bestStreak }) => `Sequência: ${streak} · Recorde: ${bestStreak}`,
  howToPlay: 'Digite uma letra ou a palavra inteira e aperte Enter. Com seis erros, você perde.',
  commands: {
    hint: 'pedir a dica (ou digite ?)',
    new: 'desistir desta palavra e sortear outra',
    menu: 'escolher outra categoria',
    history: 'seus últimos jogos',
    quit: 'salvar e sair (ou Ctrl+C)',
  },
};

const es: PlayMessages = {
  ...BOARD_MESSAGES.es,
  anyCategory: 'De todo un poco',
  chooseCategory: 'Elige una categoría:',
  menuPrompt: 'Número o nombre (Enter para 0)',
  notInMenu: (last) => `Escribe un número del 0 al ${last} o el nombre de una categoría.`,
  noCategory: (typed, ids) => `No hay palabras en "${typed}". Elige entre: ${ids}.`,
  noWords: 'El banco no tiene palabras de esa dificultad.',
  unfinished: 'Dejaste esta partida a medias.',
  resumePrompt: '¿Continuar? [S/n]',
  resumed: 'Retomando la partida guardada. Escribe /nueva para cambiar de palabra.',
  saved: 'Partida guardada. Ejecuta forca play para continuar.',
  hit: (guess) => `¡Bien, tiene "${guess}"!`,
  miss: (guess) => `No hubo suerte con "${guess}".`,
  won: (word) => `¡Ganaste! La palabra era "${word}".`,
  lost: (word) => `Perdiste. La palabra era "${word}".`,
  total: (score) => `Puntuación total: ${score}`,
  againPrompt: 'Enter para otra palabra',
  backPrompt: 'Enter para volver',
  options: '/nueva  /menú  /historial  /ayuda  /salir',
  noHistory: 'Aún no hay partidas terminadas.',
  results: { won: 'victoria', lost: 'derrota' },
  record: ({ played, won, winRate, totalScore }) =>
    `Partidas: ${played} · Victorias: ${won} (${percent(winRate)}) · Puntos: ${totalScore}`,
  streak: ({ streak, bestStreak }) => `Racha: ${streak} · Récord: ${bestStreak}`,
  howToPlay: 'Escribe una letra o la palabra entera y presiona Enter. Con seis errores pierdes.',
  commands: {
    hint: 'pedir la pista (o escribe ?)',
    new: 'dejar esta palabra y sacar otra',
    menu: 'elegir otra categoría',
    history: 'tus últimas partidas',
    quit: 'guardar y salir (o Ctrl+C)',
  },
};

export const PLAY_MESSAGES: Record<Language, PlayMessages> = { pt, en, es };
