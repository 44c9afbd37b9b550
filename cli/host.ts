// Reading --host, whose address is optional, as it is for `npm start`.
import { networkInterfaces } from 'node:os';
import { isEveryAddress } from './invitation.ts';

/** Node's parser knows no optional values, so a bare --host is given one. */
export function withBareHost(args: string[]): string[] {
  const isBare = (i: number): boolean =>
    args[i] === '--host' && (args[i + 1] ?? '-').startsWith('-');
  return args.map((arg, i) => (isBare(i) ? '--host=0.0.0.0' : arg));
}

export function parseHost(text: string, interfaces = networkInterfaces()): string {
  if (text === 'localhost') return '127.0.0.1';
  // An address that is valid on one link alone, such as fe80::1, cannot stand in a web address.
  const ours = Object.values(interfaces).flatMap((addresses = []) =>
    addresses.filter(({ scopeid }) => !scopeid).map(({ address }) => address),
  );
  if (isEveryAddress(text) || ours.includes(text)) return text;
  throw new Error(
    `--host takes nothing, or an address of this computer (${ours.join(', ')}), not "${text}".`,
  );
}
