import { roomLifetime } from '../../app/lifetimes.ts';

export default {
  hosting: {
    rename: 'Rename',
    newName: 'New name',
    handOver: (name: string) => `Make ${name} the host`,
    handOverAbout: 'You stay as a player. Only the new host can give the role back.',
    remove: (name: string) => `Remove ${name}`,
    removeAbout: 'They lose their seat and points, but can join again, under another name too.',
    removeNow: 'The seat and its points are gone.',
    ban: (name: string) => `Ban ${name}`,
    banAbout:
      'Keeps their browser out. There are no accounts, so they could come back from another browser or a private window. Lock the room to stop that.',
    unban: 'Lift the ban',
    unbanOf: (name: string) => `Lift the ban on ${name}`,
    unbanAbout: 'Their browser can then join again, with a new seat.',
    lock: 'Lock the room',
    lockAbout:
      'Nobody new gets a seat. Players can still return, and anyone with the link can watch.',
    addBot: 'Add a bot',
    botsAbout: 'Bots see only what a guesser sees, and choose their words from the bank.',
    claim: (name: string) => `Someone says that they are ${name}`,
    claimAbout: (id: number) =>
      `They want the seat back, with its points. Their screen shows the number ${id}: check before you agree.`,
    approve: 'Give the seat',
    decline: 'Decline',
  },

  menu: {
    kept: `The room and your seat are kept for ${roomLifetime('en')} after the last move.`,
    pause: 'Pause the game',
    teams: 'Teams',
    history: 'History',
    move: 'Continue on another device',
    void: {
      label: 'Void the round',
      warning:
        'For a mistyped word. The round’s points are taken back, and it is played again once.',
    },
    voidAgain:
      'The round’s points are taken back. It was already a replay, so it is not played again.',
    endRound: {
      label: 'End the round',
      warning: 'The word is revealed now. Points earned so far are kept.',
    },
    endGame: {
      label: 'End the game',
      warning: 'Everyone goes to the podium with the points that they have now.',
    },
    leave: {
      label: 'Leave the room',
      warning: 'You give up your seat and your points. To keep them, just close the page.',
    },
  },

  teams: {
    title: 'No phones? Play in teams',
    about:
      'Teams take turns, and you enter their guesses on this device. Anyone with a device can still join.',
    name: 'Team name',
    add: 'Add team',
    numbered: (number: number) => `Team ${number}`,
  },
};
