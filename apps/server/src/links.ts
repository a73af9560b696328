import type { AddressInfo } from 'node:net';
import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os';

export interface Links {
  /** For a browser on this machine. */
  local: string;
  /** For other devices on this network, the likeliest first. */
  network: string[];
}

type Interfaces = NodeJS.Dict<Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[]>;

/** Containers, virtual machines and tunnels, which a phone on the Wi-Fi cannot reach. */
const VIRTUAL =
  /^(docker|br-|veth|virbr|vmnet|vbox|utun|tun|tap|tailscale|wg|zt)|vethernet|vmware/i;

function networkAddresses(interfaces: Interfaces): string[] {
  const found = Object.entries(interfaces).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .filter(({ address }) => !address.startsWith('169.254.'))
      .map(({ address }) => ({
        address,
        doubt: (VIRTUAL.test(name) ? 2 : 0) + (address.startsWith('192.168.') ? 0 : 1),
      })),
  );
  return found.sort((one, other) => one.doubt - other.doubt).map(({ address }) => address);
}

export function linksTo(
  { address, port }: Pick<AddressInfo, 'address' | 'port'>,
  basePath: string,
  interfaces: Interfaces = networkInterfaces(),
): Links {
  const link = (host: string): string =>
    `http://${host.includes(':') ? `[${host}]` : host}:${port}${basePath}`;
  if (address === '::' || address === '0.0.0.0') {
    return { local: link('localhost'), network: networkAddresses(interfaces).map(link) };
  }
  const loopback = address === '::1' || address.startsWith('127.');
  return { local: link(address), network: loopback ? [] : [link(address)] };
}
