import { Homework, type HomeworkServices } from './homework.ts';
import { LiveGames, type LiveGameServices } from './live-games.ts';
import { Register } from './register.ts';
import { Results } from './results.ts';

export interface Lessons {
  register: Register;
  homework: Homework;
  games: LiveGames;
  results: Results;
}

/** Puts the parts that serve lessons together. */
export function createLessons(
  given: Omit<HomeworkServices & LiveGameServices, 'register'>,
): Lessons {
  const services = { ...given, register: new Register(given.documents, given.clock) };
  const homework = new Homework(services);
  const games = new LiveGames(services);
  const results = new Results({ ...services, homework, games });
  return { register: services.register, homework, games, results };
}
