import { expect, onTestFinished, test } from 'vitest';
import { NGINX, startNginx } from './nginx.ts';
import { midRound } from './players.ts';
import { startForca } from './process.ts';
import { connect } from './raw-socket.ts';
import { REDIS, startRedis } from './redis.ts';

test.runIf(NGINX && REDIS)(
  'behind nginx, a room is served by WebSocket and by long polling, and outlives its server',
  async () => {
    const redis = await startRedis();
    const args = ['--redis-url', redis.url, '--base-path', '/forca', '--trust-proxy', '--metrics'];
    const servers = await Promise.all([startForca({ args }), startForca({ args })]);
    const ports = servers.map(({ port }) => port);
    const proxies = [await startNginx(ports), await startNginx(ports, { upgrades: false })];
    onTestFinished(() =>
      Promise.all([
        ...servers.map(({ stop }) => stop('SIGKILL')),
        ...[redis, ...proxies].map(({ kill }) => kill()),
      ]),
    );
    const [full, plain] = proxies.map(({ origin }) => ({ base: `${origin}/forca/` }));

    const { code, players } = await midRound(plain);
    const [ana, bia, caio] = players;
    expect((await connect(plain, code, { watch: true })).snapshot).toBeUndefined();
    expect((await connect(full, code, { watch: true })).snapshot.view.phase).toBe('guessing');
    expect((await fetch(`${full.base}Metrics/`)).status).toBe(404);
    await bia.guesses('a');

    const metrics = await Promise.all(
      servers.map(async ({ base }) => (await fetch(`${base}metrics`)).text()),
    );
    const sockets = metrics.map((text) => Number(/^forca_connections (\d+)/m.exec(text)[1]));
    expect(sockets.toSorted()).toEqual([0, 4]);
    await servers[sockets.indexOf(4)].stop('SIGKILL');
    await caio.guesses('n');
    await ana.sees(({ round }) => round.tried.join('') === 'an');
    expect((await connect(full, code, { watch: true })).snapshot.view.round.tried).toEqual([
      'a',
      'n',
    ]);
  },
);
