import { openLink } from '../apps/server/test/link.ts';
import { NGINX, startNginx } from '../apps/server/test/nginx.ts';
import { startForca } from '../apps/server/test/process.ts';
import { expect, test } from './room-fixtures.ts';

test('at /forca/ behind a proxy with no WebSocket, invites, reload and play work', async ({
  people,
}) => {
  test.skip(!NGINX, 'needs nginx');
  const server = await startForca({ args: ['--base-path', '/forca/', '--trust-proxy'] });
  const proxy = await startNginx([server.port, server.port], { upgrades: false });
  try {
    const [ana, bia] = [await people.player('Ana'), await people.player('Bia')];
    const polled = bia.page.waitForResponse(/\/forca\/socket\.io\/.*transport=polling/);
    const link = await ana.create(`${proxy.origin}/forca`);
    expect(link).toMatch(`${proxy.origin}/forca/r/`);
    expect(await ana.invite()).toBe(link);
    await bia.join(link);
    await polled;
    await ana.start();
    await ana.setWord('banana');
    await bia.guess('a');
    await bia.page.reload();
    await bia.guess('n');
    await ana.expectScore('Bia', 10);
  } finally {
    await Promise.all([proxy.kill(), server.stop('SIGKILL')]);
  }
});

test('behind a filter that never answers a WebSocket upgrade, a guest plays', async ({
  people,
  server,
}) => {
  const filter = await openLink([server.port]);
  filter.swallowsUpgrades = true;
  try {
    const ana = await people.remoteHost('Ana', { setter: 'host' });
    const bia = await people.player('Bia');
    await bia.join(filter.base + ana.link);
    await ana.send({ type: 'start' });
    await ana.send({ type: 'setWord', word: 'cat' });
    await bia.guess('A');
  } finally {
    filter.close();
  }
});
