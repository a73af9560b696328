// What a guess costs on the wire to Redis, by Redis's own counters and with everything included.
import { expect, test } from 'vitest';
import { serveOnRedis } from './lessons/school.ts';
import { gather, join } from './players.ts';
import { REDIS } from './redis.ts';

const ROOMS = Number(process.env.ROOMS ?? 4);
const SERVERS = Number(process.env.SERVERS ?? 1);
/** In each room. After as many to warm up, every seat remembers all the command ids that it can. */
const GUESSES = 128;
const WORDS = ['jabuticaba', 'coração', 'guarda-chuva', 'paralelepípedo', 'uva', 'pão de queijo'];
const LETTERS = [...'aeosridmnutclpvghqbfzjxkwy'];

async function seatFour(servers) {
  const { code, players } = await gather(servers[0], []);
  for (const name of ['Bia', 'Caio', 'Duda'])
    players.push(await join({ base: servers[players.length % servers.length].base, code, name }));
  await players[0].does('chat', { text: 'boa sorte!' });
  return players;
}

/** Plays on until one more letter has been guessed. The host has seen all of it by then. */
async function guessOnce(players) {
  const [host] = players;
  const inSeat = (id) => players.find(({ seat }) => seat === id);
  if (host.view.phase === 'reveal') await host.does('next');
  if (!host.view.round) await host.does('start');
  const { id, setter } = host.view.round;
  if (host.view.phase === 'choosing') {
    await inSeat(setter).sees(({ round }) => round?.id === id);
    await inSeat(setter).does('setWord', { word: WORDS[id % WORDS.length] });
  }
  const { turn, tried } = (await host.sees(({ phase }) => phase === 'guessing')).round;
  await inSeat(turn.seat).sees(({ round }) => round?.turn?.id === turn.id);
  await inSeat(turn.seat).guesses(LETTERS.find((letter) => !tried.includes(letter)));
  await host.sees(({ round }) => round.tried.length > tried.length);
}

test.runIf(REDIS).for([500, 5000])(
  'with one every %d ms in rooms of four, a guess costs at most 1,500 bytes',
  { timeout: 120_000 },
  async (everyMs) => {
    const { redis, servers } = await serveOnRedis(SERVERS);
    const rooms = await Promise.all(Array.from({ length: ROOMS }, () => seatFour(servers)));
    const play = async () => {
      for (let guess = 0; guess < GUESSES; guess++) {
        servers[0].clock.advance(everyMs);
        await Promise.all(rooms.map(guessOnce));
      }
    };
    await play();
    await redis.call('CONFIG', 'RESETSTAT');
    await play();
    const counters = (await redis.call('INFO', 'stats')).matchAll(/total_net_\w+put_bytes:(\d+)/g);
    const bytes = [...counters].reduce((sum, [, count]) => sum + Number(count), 0);
    const each = Math.round(bytes / GUESSES / ROOMS);
    console.log(`${each} bytes a guess, with one every ${everyMs} ms`);
    expect(each).toBeGreaterThan(300);
    if (SERVERS === 1) expect(each).toBeLessThanOrEqual(1500);
  },
);
