import { execFile, spawnSync } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { createServer as createTlsServer } from 'node:tls';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { OperatorError } from '../src/operator-error.ts';
import { connectRedis } from '../src/store/redis/connection.ts';
import { RedisStore } from '../src/store/redis/store.ts';
import { scratchFolder } from './process.ts';
import { freePort } from './programs.ts';
import { REDIS, startCluster, startRedis } from './redis.ts';

const EVICTS = expect.stringMatching(/volatile-lru.*maxmemory-policy to noeviction/);
const NOT_SAVED = expect.stringMatching(/nothing to disk.*appendonly to yes/);
const SNAPSHOTS = expect.stringMatching(/only snapshots.*appendonly to yes/);
const NO_LOG = expect.stringMatching(/no append-only file.*appendonly to yes/);
const CARELESS = { 'maxmemory-policy': 'volatile-lru', appendonly: 'no' };

async function redisWith(settings) {
  const redis = await startRedis(settings);
  onTestFinished(() => redis.kill());
  return redis;
}

async function open(url) {
  const connection = await connectRedis(url, () => {});
  const store = new RedisStore(connection);
  onTestFinished(() => store.close());
  const write = (key, over = 0) =>
    store.write(key, { over, body: 'text', expiresAt: Date.now() + 600_000 });
  return { ...connection, store, write };
}

/** Emits `told`, once it has subscribed and at each write by another. */
async function watch(store, key) {
  const events = new EventEmitter();
  store.watch(key, () => events.emit('told'));
  await once(events, 'told');
  return events;
}

/** Unlike `once`, it is not ended by an error event. */
const next = (client, event) => new Promise((resolve) => client.once(event, resolve));

/** An address that leads each new connection to `target`, as a DNS name does. */
async function addressOf(target, create = createServer) {
  const listener = create((client) => {
    const server = connect(address.target.port, '127.0.0.1');
    for (const socket of [client, server]) {
      socket.on('error', () => {}).on('close', () => (client.destroy(), server.destroy()));
    }
    client.pipe(server).pipe(client);
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void listener.close());
  const { port } = listener.address();
  const address = { target, listener, port, url: `redis://127.0.0.1:${port}` };
  return address;
}

describe.skipIf(!REDIS)('warnings', () => {
  test.each([
    ['the right settings', {}, []],
    ['eviction', { 'maxmemory-policy': 'volatile-lru' }, [EVICTS]],
    ['no persistence', { appendonly: 'no' }, [NOT_SAVED]],
    ['snapshots alone', { appendonly: 'no', save: '3600 1' }, [SNAPSHOTS]],
  ])('for %s', async (_, settings, warnings) => {
    expect((await open((await redisWith(settings)).url)).warnings).toEqual(warnings);
  });

  test.each([
    ['-config', [EVICTS, NO_LOG]],
    ['-info', [EVICTS, NOT_SAVED]],
    ['-@dangerous', []],
  ])('for a user with %s', async (rule, warnings) => {
    const redis = await redisWith(CARELESS);
    await redis.call('ACL', 'SETUSER', 'forca', 'on', '>hunter2', '~*', '&*', '+@all', rule);
    const connection = await open(redis.url.replace('//', '//forca:hunter2@'));
    expect([connection.warnings, await connection.write('a')]).toEqual([warnings, true]);
    expect(connection.warnings.join()).not.toContain('hunter2');
  });

  test('a user who may not count listeners can write patches', async () => {
    const redis = await redisWith();
    await redis.call('ACL', 'SETUSER', 'forca', 'on', '>hunter2', '~*', '&*', '+@all', '-pubsub');
    const { store } = await open(redis.url.replace('//', '//forca:hunter2@'));
    const expiresAt = Date.now() + 600_000;
    await store.write('a', { over: 0, expiresAt, stamp: 'one', body: '{}' });
    await store.write('a', {
      over: 1,
      expiresAt,
      baseStamp: 'one',
      stamp: 'two',
      patch: '{"a":1}',
    });
    expect(await store.read('a')).toEqual({ version: 2, stamp: 'two', body: '{"a":1}' });
  });

  test('when CONFIG has been renamed', async () => {
    const redis = await redisWith({ ...CARELESS, 'rename-command': ['CONFIG', 'HIDDEN'] });
    expect((await open(redis.url)).warnings).toEqual([EVICTS, NO_LOG]);
  });
});

describe.skipIf(!REDIS)('the database in the address', () => {
  test.each(['/99', '/abc', '/-1', '/3x', '/1.5', '?db=99', '?db=abc', '/3?db=4'])(
    'is refused as %s',
    async (suffix) => {
      const redis = await redisWith();
      const error = await open(redis.url + suffix).catch((error) => error);
      expect(error).toBeInstanceOf(OperatorError);
      expect(error.message).toContain('database');
    },
  );

  test.each([
    ['/', 0],
    ['/3', 3],
    ['/3/', 3],
    ['?db=3', 3],
  ])('holds as %s, also after a reconnect', async (suffix, number) => {
    const redis = await redisWith();
    const { commands, database, write } = await open(redis.url + suffix);
    await write('a');
    await Promise.all([next(commands, 'ready'), redis.call('CLIENT', 'KILL', 'TYPE', 'normal')]);
    await write('b');
    expect(database).toBe(number);
    expect(await redis.call('INFO', 'keyspace')).toContain(`db${number}:keys=2`);
  });

  test('is not swapped for 0 when the address comes to lead to a Redis without it', async () => {
    const [large, small] = [await redisWith(), await redisWith({ databases: 1 })];
    const address = await addressOf(large);
    const { commands, write } = await open(`${address.url}/3`);
    address.target = small;
    await Promise.all([next(commands, 'error'), large.call('CLIENT', 'KILL', 'TYPE', 'normal')]);
    address.target = large;
    await next(commands, 'ready');
    await write('a');
    expect(await large.call('INFO', 'keyspace')).toContain('db3:keys=1');
  });
});

describe.skipIf(!REDIS)('a demoted primary', () => {
  test.each(['yes', 'no'])('is left, with replica-serve-stale-data %s', async (stale) => {
    const old = await redisWith({ 'replica-serve-stale-data': stale });
    const fresh = await redisWith();
    const address = await addressOf(old);
    const { store, write } = await open(address.url);
    const events = await watch(store, 'b');
    // It follows nobody, so that no message can come by way of the old primary.
    await old.call('REPLICAOF', '127.0.0.1', 0);
    address.target = fresh;
    const subscribed = once(events, 'told');
    await expect(write('a')).rejects.toThrow();
    await subscribed;
    expect([await write('a'), await fresh.call('EXISTS', 'forca:a')]).toEqual([true, 1]);
    const other = await open(fresh.url);
    await Promise.all([once(events, 'told'), other.write('b')]);
    expect(await store.read('b')).toEqual({ version: 1, body: 'text' });
  });
});

describe.skipIf(!REDIS)('a cluster', () => {
  let cluster;
  beforeAll(async () => {
    cluster = await startCluster((index) => (index > 0 ? CARELESS : {}));
  });
  afterAll(() => cluster.kill());

  test('gives the warnings of all its primaries, once each', async () => {
    expect((await open(`${cluster.url}/0`)).warnings).toEqual([EVICTS, NOT_SAVED]);
  });

  test('has only database 0', async () => {
    await expect(open(`${cluster.url}/3`)).rejects.toThrow(/cluster.*database 0/);
  });

  test('is recognised by a user who may not ask for INFO', async () => {
    const rules = ['on', '>hunter2', '~*', '&*', '+@all', '-@dangerous'];
    for (const node of cluster.nodes) await node.call('ACL', 'SETUSER', 'forca', ...rules);
    const { commands, write } = await open(cluster.url.replace('//', '//forca:hunter2@'));
    expect([commands.isCluster, await write('a')]).toEqual([true, true]);
  });
});

/** Writes to every shard. It resolves `node.localhost` itself, since not every system does. */
const WRITER = `
import dns from 'node:dns';
import { connectRedis } from '${new URL('../src/store/redis/connection.ts', import.meta.url)}';
const { lookup } = dns;
dns.lookup = (name, ...rest) => lookup(name.replace('node.localhost', 'localhost'), ...rest);
try {
  const { commands, subscriber } = await connectRedis(process.argv[1], () => {});
  for (const key of 'abc') await Promise.all([commands.set(key, 1), subscriber.ssubscribe(key)]);
  console.log('written');
} catch (error) {
  console.log(error.message);
}
process.exit();`;

const openssl = (...args) => spawnSync('openssl', args).status === 0;
const HAS_TLS =
  REDIS &&
  openssl('version') &&
  !/Bad directive/.test(spawnSync(REDIS, ['--port', '0', '--tls-port', '0']).output.join());

describe.skipIf(!HAS_TLS)('TLS', () => {
  function certificateFor(names) {
    const [cert, key] = ['cert.pem', 'key.pem'].map((name) => join(scratchFolder(), name));
    const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=Forca';
    openssl(
      ...request.split(' '),
      '-addext',
      `subjectAltName=${names}`,
      '-out',
      cert,
      '-keyout',
      key,
    );
    return { cert, key };
  }

  /** Node reads NODE_EXTRA_CA_CERTS only as it starts, so this takes a process of its own. */
  async function writeTo(url, trusted = '') {
    const env = { ...process.env, NODE_EXTRA_CA_CERTS: trusted };
    const run = promisify(execFile)(
      process.execPath,
      ['--import', 'tsx', '--input-type=module', '-e', WRITER, url],
      { env },
    );
    return (await run).stdout.trim();
  }

  async function behindTls({ cert, key }) {
    const options = { cert: readFileSync(cert), key: readFileSync(key) };
    const address = await addressOf(await redisWith(), (serve) => createTlsServer(options, serve));
    const names = new Set();
    address.listener.on('secureConnection', ({ servername }) => names.add(servername));
    return { port: address.port, names };
  }

  test.each([
    ['localhost', 'localhost'],
    ['127.0.0.1', false],
  ])('to %s has the server name %s', async (host, name) => {
    const files = certificateFor('DNS:localhost,IP:127.0.0.1');
    const { port, names } = await behindTls(files);
    expect(await writeTo(`rediss://${host}:${port}`, files.cert)).toBe('written');
    expect([...names]).toEqual([name]);
  });

  test('refuses a certificate that is not trusted, or is for another host', async () => {
    const files = certificateFor('DNS:other.localhost');
    const url = `rediss://localhost:${(await behindTls(files)).port}`;
    await expect(open(url)).rejects.toThrow('SELF_SIGNED_CERT');
    expect(await writeTo(url, files.cert)).toContain('ERR_TLS_CERT_ALTNAME_INVALID');
  });

  test('reaches every node of a cluster, announced by address or by name', async () => {
    const shared = certificateFor('DNS:localhost');
    const own = certificateFor('DNS:node.localhost');
    const trusted = join(scratchFolder(), 'trusted.pem');
    writeFileSync(trusted, [shared, own].map(({ cert }) => readFileSync(cert)).join(''));
    const ports = [await freePort(), await freePort(), await freePort()];
    const cluster = await startCluster((index) => ({
      'tls-port': ports[index],
      'tls-cluster': 'yes',
      'tls-auth-clients': 'no',
      'tls-cert-file': shared.cert,
      'tls-key-file': shared.key,
      'tls-ca-cert-file': trusted,
      'cluster-announce-hostname': index === 2 ? 'node.localhost' : 'localhost',
    }));
    onTestFinished(() => cluster.kill());
    const url = `rediss://localhost:${ports[0]}`;
    expect(await writeTo(url, trusted)).toBe('written');

    await cluster.nodes[2].call(
      'CONFIG',
      'SET',
      'tls-cert-file',
      own.cert,
      'tls-key-file',
      own.key,
    );
    for (const node of cluster.nodes) {
      await node.call('CONFIG', 'SET', 'cluster-preferred-endpoint-type', 'hostname');
    }
    expect(await writeTo(url, trusted)).toBe('written');
  });
});

test.skipIf(!REDIS)('a cluster takes writes and announces them after a failover', async () => {
  const busPorts = [await freePort(), await freePort()];
  const [old, fresh] = await Promise.all(
    busPorts.map((port) =>
      redisWith({ 'cluster-enabled': 'yes', 'cluster-port': port, 'repl-diskless-sync-delay': 0 }),
    ),
  );
  await old.call('CLUSTER', 'ADDSLOTSRANGE', 0, 16383);
  await fresh.call('CLUSTER', 'MEET', '127.0.0.1', old.port, busPorts[0]);
  await Promise.all([old, fresh].map((node) => node.says(/Cluster state changed: ok/)));
  await fresh.call('CLUSTER', 'REPLICATE', await old.call('CLUSTER', 'MYID'));
  await fresh.says(/sync: Finished with success/);
  const [reader, writer] = [await open(old.url), await open(old.url)];
  const events = await watch(reader.store, 'b');
  await writer.write('a');

  const subscribed = once(events, 'told');
  await fresh.call('CLUSTER', 'FAILOVER', 'TAKEOVER');
  await old.says(/Reconfiguring myself as a replica/);
  expect(await reader.write('c')).toBe(true);
  await subscribed;
  await Promise.all([once(events, 'told'), writer.write('b')]);
  expect([await reader.store.versionOf('b'), await fresh.call('EXISTS', 'forca:b')]).toEqual([
    1, 1,
  ]);
});
