import type { WebSocketRoute } from '@playwright/test';
import { startForca } from '../apps/server/test/process.ts';
import { expectAccessible } from './access.ts';
import { Player } from './player.ts';
import { expect, test } from './room-fixtures.ts';

/** Lets a test cut a page's socket at once, where a real drop takes a missed ping to notice. */
async function cable({ page }: Player) {
  const sockets: WebSocketRoute[] = [];
  let plugged = true;
  await page.route(/transport=polling/, (route) => route.abort());
  await page.routeWebSocket(/socket\.io/, (socket) => {
    if (plugged) sockets.push(socket, socket.connectToServer());
    else void socket.close();
  });
  return {
    async pull() {
      plugged = false;
      await Promise.all(sockets.splice(0).map((socket) => socket.close()));
    },
    async plug() {
      plugged = true;
      await page.evaluate(() => dispatchEvent(new Event('online')));
    },
  };
}

test('a key tapped offline is played in its own turn, and never in a later round', async ({
  people,
}) => {
  const ana = await people.remoteHost('Ana', { setter: 'host' });
  const bia = await people.player('Bia');
  const line = await cable(bia);
  await bia.join(ana.link);
  await ana.send({ type: 'start' });
  await ana.send({ type: 'setWord', word: 'cat' });
  await expect(bia.headline).toHaveText('Your turn!');

  await line.pull();
  await expect(bia.page.getByText('No connection. Trying again…')).toBeVisible();
  await ana.until(({ paused }) => paused === 'no-guessers');
  await expectAccessible(bia.page);
  await bia.key('C').click();
  await line.plug();
  await expect(bia.key('C')).toHaveAccessibleName('C, in the word');

  await line.pull();
  await bia.key('Z').click();
  await ana.send({ type: 'endRound' });
  await ana.send({ type: 'next' });
  await ana.send({ type: 'setWord', word: 'zebra' });
  await line.plug();

  const missed = bia.page.getByRole('dialog', { name: 'While you were away' });
  await expect(missed).toContainText('cat');
  await expect(bia.page.getByText('The game had moved on, so that was not played.')).toBeVisible();
  await expectAccessible(bia.page);
  await bia.button('Back to the game').click();
  await bia.guess('E');
  await expect(bia.word).toHaveAccessibleName('5 letters: blank, E, blank, blank, blank');
  await expect(bia.page.getByText('No connection')).toHaveCount(0);

  await line.pull();
  await bia.page.reload();
  await expect(bia.headline).toHaveText(/^Connecting|^No connection/);
  await expectAccessible(bia.page);
});

test('a seat keeps its turn through a reload, a second tab and a fast clock', async ({
  people,
}) => {
  const ana = await people.remoteHost('Ana', { setter: 'host', turnSeconds: 30 });
  const bia = await people.player('Bia');
  await bia.page.clock.setSystemTime(Date.now() + 5 * 60_000);
  await bia.join(ana.link);
  await ana.send({ type: 'start' });
  await ana.send({ type: 'setWord', word: 'banana' });
  await expect(bia.page.getByRole('timer')).toHaveText(/^\s*(30|2\d)\s*$/);
  await bia.guess('A');

  await bia.page.reload();
  await expect(bia.headline).toHaveText('Your turn!');
  await bia.expectScore('Bia', 5);

  const twin = new Player(await bia.page.context().newPage(), 'Bia');
  await twin.page.goto(ana.link);
  await expect(twin.headline).toHaveText('Who is playing?');
  await expectAccessible(twin.page);
  await twin.button('Continue as Bia').click();
  await expect(twin.headline).toHaveText('Your turn!');
  const seenOnline: boolean[] = [];
  ana.client.subscribe(({ view }) => seenOnline.push(view.players.s2.online));
  await bia.page.close();
  await twin.guess('N');
  const { order } = await ana.until(({ round }) => round.tried.includes('n'));
  expect(order).toHaveLength(2);
  expect(seenOnline).not.toContain(false);
});

test('a late joiner sees the board and their place, and never the secret', async ({
  browserName,
  people,
}) => {
  test.skip(browserName === 'firefox', 'Its driver does not report WebSocket frames');
  const ana = await people.remoteHost('Ana', { language: 'pt' });
  const bia = await people.remoteGuest('Bia', ana.link);
  await ana.send({ type: 'start' });
  await ana.send({ type: 'setWord', word: 'JABUTICABA', hint: 'Nasce no tronco' });

  const caio = await people.player('Caio');
  const received: string[] = [];
  caio.page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => received.push(String(payload))),
  );
  await caio.join(ana.link);
  await expect(caio.word).toHaveAccessibleName(/^10 letters/);
  await expect(caio.page.getByText('You are next')).toBeVisible();
  await bia.guess('a');
  await caio.guess('B');
  expect(received.join() + (await caio.page.content())).not.toMatch(/jabuticaba|tronco/i);

  bia.client.close();
  await expect(caio.scores.filter({ hasText: 'Bia' })).toContainText('offline');
  await ana.send({ type: 'endRound' });
  await expect(caio.word).toHaveAccessibleName(/JABUTICABA/);
  expect(received.join()).toMatch(/JABUTICABA/);
});

test('someone who lets two turns run out is away until they say so', async ({ people }) => {
  const ana = await people.remoteHost('Ana', { setter: 'host', turnSeconds: 1 });
  const bia = await people.player('Bia');
  await bia.join(ana.link);
  await ana.send({ type: 'start' });
  await ana.send({ type: 'setWord', word: 'cat' });
  await expect(bia.headline).toHaveText('Still there?');
  await expect(bia.feed).toHaveText([/Bia ran out of time/, /Bia ran out of time/]);
  await ana.until(({ paused }) => paused);
  const resumed = ana.until(({ paused }) => !paused);
  await bia.button('I’m back').click();
  await resumed;
});

test('everyone returns unaided to the same board after the server is killed', async ({
  people,
}) => {
  let server = await startForca({});
  try {
    const ana = await people.player('Ana');
    const bia = await people.player('Bia');
    await bia.join(await ana.create(server.base));
    await ana.openSettings();
    await ana.choose('Time for a turn', 'No hurry');
    await ana.start();
    await ana.setWord('banana');
    await bia.guess('A');
    await bia.guess('Z');

    await server.stop('SIGKILL');
    await expect(bia.page.getByText('No connection. Trying again…')).toBeVisible();
    await bia.key('N').click();
    server = await startForca({ port: server.port, data: server.data });

    for (const { word, page } of [ana, bia]) {
      await expect(word).toHaveAccessibleName('6 letters: blank, A, N, A, N, A');
      await expect(page.getByText('5 errors left').first()).toBeVisible();
      await expect(page.getByText('No connection')).toHaveCount(0);
    }
    await ana.expectScore('Bia', 10);
  } finally {
    await server.stop('SIGTERM');
  }
});
