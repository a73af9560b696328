import { LIMITS } from '@forca/engine';

export default {
  codeHidden: 'The code is hidden',
  notCopied: 'This browser would not copy the link.',
  title: 'Lobby',
  welcome: (name: string) => `You’re in, ${name}!`,
  howTitle: 'How to play',
  how: [
    'Guess a letter, or risk the whole word.',
    'Right guesses score. Six errors lose the round.',
    'The most points win the game.',
  ],
  invite: 'Invite your friends',
  code: 'Room code',
  link: 'Invite link',
  qr: 'QR code of the invite',
  share: 'Share link',
  copy: 'Copy link',
  copied: 'Link copied!',
  selected: 'The link is selected. Copy it from there.',
  reach: {
    computer: 'Works only on this computer.',
    network: 'Works only on this Wi-Fi.',
  },
  farAway: 'Friends far away?',
  overInternet:
    'To play over the internet, start a tunnel on the computer that runs Forca, and open the address that it prints. For example:',
  players: 'Players',
  remove: (name: string) => `Remove ${name}`,
  removeWarning: (name: string) =>
    `${name} loses their seat and points, but can join again with the link.`,
  needsPlayer: 'Waiting for one more player',
  secondTab: 'Open a second player in a new tab',
  needsList: 'Add your word list in the settings',
  waitingFor: (name: string) => `Waiting for ${name} to start…`,
  start: 'Start the game',
  settings: 'Settings',
  sources: {
    rotate: 'Players take turns to choose',
    host: 'The host chooses the words',
    bank: 'The game draws the words',
    list: 'Words from the host’s list',
  },
  rounds: (count: number) => (count === 1 ? '1 round' : `${count} rounds`),
  perTurn: (seconds: number) => `${seconds} s a turn`,
  noHurry: 'No hurry',
  kept: `The room and your seat are kept for ${LIMITS.idleRoomDays} days after the last move.`,
};
