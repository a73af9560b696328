export default {
  pause: 'Pause the game',
  teams: 'Teams',
  history: 'History',
  move: 'Continue on another device',
  skipTurn: 'Skip this turn',
  skipSetter: 'Skip who is choosing',
  void: {
    label: 'Void the round',
    warning: 'For a mistyped word. The round’s points are taken back, and it is played again once.',
  },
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
};
