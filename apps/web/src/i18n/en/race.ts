export default {
  go: 'Race! Find it first',
  points: (points: number) => `${points} ${Math.abs(points) === 1 ? 'point' : 'points'} so far`,
  solved: (place: number) => (place === 1 ? 'You got it first!' : `You got it! Place: ${place}`),
  out: 'No errors left',
  late: 'The race is on',
  nextRound: 'You join in the next round',
  done: (done: number, racers: number) =>
    `${done} of ${racers} ${done === 1 ? 'has' : 'have'} finished`,
  first: (name: string) => `${name} got it first!`,
  solvers: (solvers: number, racers: number) => `${solvers} of ${racers} got it`,
  end: 'End the race',
  racers: 'The race',
  found: (found: number, cells: number) => `${found} of ${cells} letters`,
  finished: (place: number) => `solved, place ${place}`,
  more: (count: number) => `and ${count} more`,
  hit: (guess: string) => `${guess} is right`,
  miss: (guess: string) => `${guess} is wrong`,
};
