export default {
  podium: 'Podium',
  youWin: 'You win!',
  wins: (name: string) => `${name} wins!`,
  tie: (names: string) => `${names} tie!`,
  manyTie: (count: number) => `${count} players tie!`,
  place: (place: number) => ['1st', '2nd', '3rd'][place - 1] ?? `${place}th`,
  points: (count: number) => `${count} points`,
  rematch: 'Play again',
  toLobby: 'Back to the lobby',
  waitingFor: (name: string) => `Stay for a rematch: ${name} can start one.`,
  words: 'The words',
  setBy: (name: string) => `Chosen by ${name}`,
  solved: (name: string, errors: number) =>
    `${name} got it, ${errors === 1 ? '1 error' : `${errors} errors`}`,
  solvedTogether: (errors: number) =>
    `Solved together, ${errors === 1 ? '1 error' : `${errors} errors`}`,
  wellPlayed: 'Well played, everyone!',
  tally: (solved: number, played: number) => `Words solved: ${solved} of ${played}`,
  lost: 'Nobody got it',
  void: 'Voided',
  missed: 'While you were away',
  backToGame: 'Back to the game',
};
