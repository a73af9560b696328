import { roomLifetime } from '../../app/lifetimes.ts';

export default {
  roomGone: {
    title: 'There is no such room',
    text: `The code may be mistyped, or the room was deleted, or expired after ${roomLifetime('en')} without play.`,
    action: 'Create a new room',
  },

  seatTransfer: {
    about:
      'Open this private link on the other device to carry on there, with your seat and points.',
    warning: 'Whoever has it can play as you. Do not send it to anyone else.',
    copy: 'Copy my private link',
    show: 'Show it, with a QR code',
    link: 'Private link',
    qr: 'QR code of the private link',
    who: 'Tap your name, and the host can give you your seat and points back.',
    nobody: 'Nobody is offline right now.',
    notListed:
      'Not listed? Close the game on the other device and wait a moment, or use “Continue on another device” in its room menu. The host’s own seat moves only that way.',
    asking: (name: string) => `Waiting for the host to confirm that you are ${name}…`,
    number: 'Tell the host this number:',
    declined: 'The host said no, or that player is back online.',
  },
};
