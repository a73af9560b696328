import { roomLifetime } from '../../app/lifetimes.ts';
import type { Parts } from '../catalogue.ts';

export default {
  roomGone: {
    title: 'Esta sala no existe',
    text: `Puede que el código esté mal o que la sala se haya borrado o haya expirado tras ${roomLifetime('es')} sin jugar.`,
    action: 'Crear una sala nueva',
  },

  seatTransfer: {
    about:
      'Abre este enlace privado en el otro dispositivo para seguir allí, con tu lugar y tus puntos.',
    warning: 'Quien lo tenga puede jugar por ti. No se lo envíes a nadie más.',
    copy: 'Copiar mi enlace privado',
    show: 'Mostrarlo, con código QR',
    link: 'Enlace privado',
    qr: 'Código QR del enlace privado',
    who: 'Toca tu nombre y el anfitrión podrá devolverte tu lugar y tus puntos.',
    nobody: 'Ahora todo el mundo está conectado.',
    notListed:
      '¿No apareces? Cierra el juego en el otro dispositivo y espera un momento, o usa «Seguir en otro dispositivo» en el menú de la sala. El anfitrión solo puede cambiar de dispositivo así.',
    asking: (name) => `Esperando a que el anfitrión confirme que eres ${name}…`,
    number: 'Dile este número al anfitrión:',
    declined: 'El anfitrión dijo que no, o esa persona volvió a conectarse.',
  },
} satisfies Parts['transfer'];
