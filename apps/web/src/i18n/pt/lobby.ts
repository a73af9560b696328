import { LIMITS } from '@forca/engine';
import type { Catalogue } from '../catalogue.ts';

export default {
  codeHidden: 'O código está oculto',
  notCopied: 'Este navegador não deixou copiar o link.',
  title: 'Sala de espera',
  welcome: (name) => `Você entrou, ${name}!`,
  howTitle: 'Como jogar',
  how: [
    'Chute uma letra ou arrisque a palavra inteira.',
    'Acertos valem pontos. O sexto erro encerra a rodada.',
  ],
  mostPoints: 'Ganha quem fizer mais pontos.',
  invite: 'Chame a turma',
  code: 'Código da sala',
  link: 'Link do convite',
  qr: 'QR code do convite',
  share: 'Enviar link',
  copy: 'Copiar link',
  copied: 'Link copiado!',
  selected: 'O link está selecionado. É só copiar.',
  reach: {
    computer: 'Só funciona neste computador.',
    network: 'Só funciona neste Wi-Fi.',
  },
  farAway: 'A turma está longe?',
  overInternet:
    'Para jogar pela internet, abra um túnel no computador que roda o jogo e entre pelo endereço que ele mostrar. Por exemplo:',
  bigScreen: 'Abrir o telão, para TV ou projetor',
  players: 'Jogadores',
  needsPlayer: 'Esperando mais uma pessoa',
  secondTab: 'Entrar como outra pessoa em nova aba',
  needsList: 'Adicione sua lista nos ajustes',
  waitingFor: (name) => `Esperando ${name} começar…`,
  start: 'Começar o jogo',
  settings: 'Ajustes',
  modes: {
    turns: {
      name: 'Um por vez',
      each: 'por jogada',
      about: 'Um só quadro. Cada um chuta na sua vez.',
    },
    race: {
      name: 'Corrida',
      each: 'por corrida',
      about: 'Todos chutam ao mesmo tempo, cada um no seu quadro.',
    },
    vote: {
      name: 'Votação',
      each: 'por votação',
      about: 'Um só quadro. Todos votam, e vale a letra mais votada.',
    },
  },
  strict: 'Acentos contam',
  sources: {
    rotate: 'Todos se revezam para escolher a palavra',
    host: 'O anfitrião escolhe as palavras',
    bank: 'O jogo sorteia as palavras',
    list: 'Palavras da lista do anfitrião',
  },
  rounds: (count) => (count === 1 ? '1 rodada' : `${count} rodadas`),
  noHurry: 'Sem pressa',
  kept: `A sala e o seu lugar ficam guardados por ${LIMITS.idleRoomDays} dias após a última jogada.`,
  manage: (name) => `Gerenciar ${name}`,
  locked: 'A sala está trancada.',
  tryBot: 'Jogar contra um bot',
  botsAndLock: 'Bots e acesso',
} satisfies Catalogue['lobby'];
