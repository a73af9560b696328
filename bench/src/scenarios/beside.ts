import { setTimeout as pause } from 'node:timers/promises';
import type { AttemptReply } from '@forca/protocol';
import { inLanes, openTables, playAtRate, stagger } from '../load.ts';
import type { RunningServer } from '../servers/launch.ts';
import { percentile } from '../statistics.ts';
import { newKey, post } from '../tables/forca-http.ts';
import { ForcaRoom } from '../tables/forca-room.ts';
import { nextLetter } from '../tables/table.ts';
import { FAIR, Typist } from '../tables/typist.ts';
import { PLAYERS, ROUND_GUESSES, warmUp } from './small-rooms.ts';

const PUPILS = 200;
const PAR_ROOMS = 50;
/** Several live rooms are sampled, since one would need minutes to give a p99. */
const LIVE_ROOMS = 25;
const GUESSES_PER_SECOND = 250;
/** Within a period, every pupil makes one move, or every room asks for one par. */
const PERIOD_SECONDS = 2;
/** Of each load, which makes 2,000 delays. */
const PERIODS = 4;
const HOMEWORK = [
  'elephant',
  'umbrella',
  'giraffe',
  'mountain',
  'carpenter',
  'violin',
  'pineapple',
];

/** One pupil's next move, or one room's next question. */
type Act = () => Promise<unknown>;

async function beginHomework(lesson: string, name: string): Promise<Act> {
  const key = newKey();
  let { view } = await post<AttemptReply>(`${lesson}/attempts`, { key, name });
  let commands = 0;
  return async () => {
    const { phase, round } = view;
    const move =
      phase === 'guessing' && round
        ? { type: 'guessLetter', turn: round.turn?.id, letter: nextLetter(round.tried.length) }
        : { type: 'next' };
    const command = { ...move, id: String(commands++) };
    const reply = await post<AttemptReply>(`${lesson}/play`, { key, command });
    if (!reply.ack.ok) throw new Error(`${move.type} was refused with ${reply.ack.code}`);
    view = reply.view;
  };
}

/** The pupils of one lesson, each a different way into it. */
async function seatPupils(base: string): Promise<Act[]> {
  const plan = { settings: { language: 'en' }, entries: HOMEWORK.map((word) => ({ word })) };
  const { code } = await post<{ code: string }>(`${base}api/lessons`, plan);
  const pupils: Act[] = [];
  await inLanes(PUPILS, async (index) => {
    const move = await beginHomework(`${base}api/lessons/${code}`, `Pupil ${index}`);
    for (let left = index % ROUND_GUESSES; left > 0; left--) await move();
    pupils.push(move);
  });
  return pupils;
}

/** `fair` rooms whose setters are typing. Their first questions warm the solver up. */
async function seatSetters(base: string, typist: Typist): Promise<Act[]> {
  const setters: Act[] = [];
  await inLanes(PAR_ROOMS, async () => {
    const room = await new ForcaRoom(base).open(PLAYERS, FAIR);
    await room.send(room.view.host, { type: 'start' });
    const ask: Act = () => typist.askPar(room, room.view.host);
    for (let left = 4; left > 0; left--) await ask();
    setters.push(ask);
  });
  typist.forgetAnswers();
  return setters;
}

/** The p99 of live rooms alone, beside homework and beside questions for par. The three loads take turns. */
export async function beside(
  server: RunningServer,
): Promise<{ aloneP99Ms: number; homeworkP99Ms: number; parP99Ms: number; parMs: number }> {
  await warmUp(server);
  const typist = new Typist();
  const loadOf = (acts: Act[]): { acts: Act[]; delaysMs: number[] } => ({ acts, delaysMs: [] });
  const alone = loadOf([]);
  const homework = loadOf(await seatPupils(server.base));
  const par = loadOf(await seatSetters(server.base, typist));
  const live = await openTables(server, LIVE_ROOMS, PLAYERS);
  await stagger(live, ROUND_GUESSES);
  globalThis.gc?.();
  await playAtRate(live, GUESSES_PER_SECOND, 1);

  for (let period = 0; period < PERIODS; period++) {
    for (const { acts, delaysMs } of [alone, homework, par]) {
      const [delays] = await Promise.all([
        playAtRate(live, GUESSES_PER_SECOND, PERIOD_SECONDS),
        ...acts.map((act) => pause(Math.random() * PERIOD_SECONDS * 1000).then(act)),
      ]);
      delaysMs.push(...delays);
    }
  }
  return {
    aloneP99Ms: percentile(alone.delaysMs, 0.99),
    homeworkP99Ms: percentile(homework.delaysMs, 0.99),
    parP99Ms: percentile(par.delaysMs, 0.99),
    parMs: typist.checkedWaitMs(),
  };
}
