// What both servers print when they are opened to the local network.
import { networkInterfaces } from 'node:os';
import { renderUnicodeCompact } from 'uqr';

/** The usual names of the interfaces of containers, virtual machines and tunnels. */
const VIRTUAL =
  /^(docker|br-|bridge|veth|virbr|vmnet|vbox|u?tun|tap|wg|tailscale|zt)|virtual|vmware/i;

/** Whether listening on `host` means listening on every network. */
export const isEveryAddress = (host: string): boolean => host === '0.0.0.0' || host === '::';

/** The addresses at which a server on `host` is open to other devices, with the likeliest first. */
export function networkAddresses(host: string, interfaces = networkInterfaces()): string[] {
  return Object.entries(interfaces)
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(({ internal, family, address }) =>
      isEveryAddress(host) ? !internal && family === 'IPv4' : !internal && address === host,
    )
    .map(({ address }) => address);
}

export function linkTo(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;
}

/** The blocks are the code's white squares, so a terminal is told to draw them white on black. */
function qrCode(link: string): string {
  const code = renderUnicodeCompact(link, { border: 3 });
  return process.stdout.isTTY ? code.replace(/^.+$/gm, '\x1b[97;40m$&\x1b[0m') : code;
}

export function invitation(addresses: string[], port: number): string {
  const [link, ...others] = addresses.map((address) => linkTo(address, port));
  if (!link) return 'No other device can reach it: it is listening on no network.';
  const lines = [
    `Anyone on this network can open ${link}`,
    qrCode(link),
    'Use that address on this computer too, so that the links you share work on other devices.',
  ];
  if (others.length > 0) {
    lines.push(`It is also at ${others.join(' and ')}`, 'To choose one, add --host ADDRESS.');
  }
  return lines.join('\n');
}
