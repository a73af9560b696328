import { roomLifetime } from '../../app/lifetimes.ts';
import type { Parts } from '../catalogue.ts';

export default {
  hosting: {
    rename: 'Renomear',
    newName: 'Novo nome',
    handOver: (name) => `Passar o comando para ${name}`,
    handOverAbout: 'Você continua jogando. Só quem recebe o comando pode devolvê-lo.',
    remove: (name) => `Remover ${name}`,
    removeAbout: 'A pessoa perde o lugar e os pontos, mas pode entrar de novo, até com outro nome.',
    removeNow: 'O lugar e os pontos são apagados.',
    ban: (name) => `Banir ${name}`,
    banAbout:
      'Barra o navegador da pessoa. Como não há cadastro, ela ainda pode voltar por outro navegador ou por uma aba anônima. Para impedir, tranque a sala.',
    unban: 'Liberar',
    unbanOf: (name) => `Liberar ${name}`,
    unbanAbout: 'A pessoa pode então entrar de novo, em um lugar novo.',
    lock: 'Trancar a sala',
    lockAbout:
      'Ninguém mais entra no jogo. Quem já joga pode voltar, e quem tem o link pode assistir.',
    addBot: 'Adicionar um bot',
    botsAbout: 'Os bots veem o mesmo que qualquer jogador e tiram as palavras do banco do jogo.',
    claim: (name) => `Alguém diz que é ${name}`,
    claimAbout: (id) =>
      `A pessoa quer o lugar de volta, com os pontos. A tela dela mostra o número ${id}: confira antes de aceitar.`,
    approve: 'Devolver o lugar',
    decline: 'Recusar',
  },

  menu: {
    kept: `A sala e o seu lugar ficam guardados por ${roomLifetime('pt')} após a última jogada.`,
    pause: 'Pausar o jogo',
    teams: 'Equipes',
    history: 'Histórico',
    move: 'Continuar em outro aparelho',
    void: {
      label: 'Anular a rodada',
      warning:
        'Para quando a palavra saiu com erro de digitação. Os pontos são cancelados, e a rodada é refeita uma única vez.',
    },
    voidAgain: 'Os pontos são cancelados. Esta rodada já foi refeita uma vez, e não será de novo.',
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
  },

  teams: {
    title: 'Sem celulares? Jogue em equipes',
    about:
      'As equipes se revezam, e você digita os chutes neste aparelho. Quem tiver aparelho também pode entrar.',
    name: 'Nome da equipe',
    add: 'Adicionar equipe',
    numbered: (number) => `Equipe ${number}`,
  },
} satisfies Parts['hosting'];
