import { roomLifetime } from '../../app/lifetimes.ts';
import type { Parts } from '../catalogue.ts';

export default {
  roomGone: {
    title: 'Esta sala não existe',
    text: `O código pode estar errado, ou a sala foi apagada ou expirou depois de ${roomLifetime('pt')} sem jogo.`,
    action: 'Criar uma sala nova',
  },

  seatTransfer: {
    about:
      'Abra este link privado no outro aparelho para continuar por lá, com seu lugar e seus pontos.',
    warning: 'Quem tiver o link joga no seu lugar. Não mande para mais ninguém.',
    copy: 'Copiar meu link privado',
    show: 'Mostrar, com QR code',
    link: 'Link privado',
    qr: 'QR code do link privado',
    who: 'Toque no seu nome, e o anfitrião pode devolver seu lugar e seus pontos.',
    nobody: 'Todo mundo está conectado agora.',
    notListed:
      'Seu nome não aparece? Feche o jogo no outro aparelho e espere um pouco, ou use “Continuar em outro aparelho” no menu da sala. O anfitrião só troca de aparelho assim.',
    asking: (name) => `Esperando o anfitrião confirmar que você é ${name}…`,
    number: 'Diga este número ao anfitrião:',
    declined: 'O anfitrião recusou, ou essa pessoa voltou a se conectar.',
  },
} satisfies Parts['transfer'];
