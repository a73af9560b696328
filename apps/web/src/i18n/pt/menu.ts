import type { Catalogue } from '../catalogue.ts';

export default {
  pause: 'Pausar o jogo',
  teams: 'Equipes',
  history: 'Histórico',
  move: 'Continuar em outro aparelho',
  skipTurn: 'Pular esta vez',
  skipSetter: 'Pular quem escolhe',
  void: {
    label: 'Anular a rodada',
    warning:
      'Para quando a palavra saiu com erro de digitação. Os pontos são cancelados, e a rodada é refeita uma única vez.',
  },
  endRound: {
    label: 'Encerrar a rodada',
    warning: 'A palavra é revelada agora. Os pontos já feitos continuam valendo.',
  },
  endGame: {
    label: 'Encerrar o jogo',
    warning: 'Todo mundo vai para o pódio com os pontos que tem agora.',
  },
  leave: {
    label: 'Sair da sala',
    warning: 'Você perde o seu lugar e os seus pontos. Para guardá-los, basta fechar a página.',
  },
} satisfies Catalogue['menu'];
