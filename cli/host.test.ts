import { expect, test } from 'vitest';
import { decodeQrCode } from '../e2e/read-qr-code.ts';
import { parseHost, withBareHost } from './host.ts';
import { invitation, networkAddresses } from './invitation.ts';

const v4 = (address, internal = false) => ({ address, family: 'IPv4', internal });
const laptop = {
  lo: [v4('127.0.0.1', true)],
  docker0: [v4('172.17.0.1')],
  wlan0: [v4('192.168.1.20'), { address: 'fe80::1', family: 'IPv6', scopeid: 3 }],
};

/** Reads a code drawn in half blocks, as a terminal shows it in light on dark. */
function scan(text) {
  const scale = 4;
  const rows = text
    .match(/^[█▀▄ ]{20,}$/gm)
    .flatMap((line) => [
      [...line].map((block) => '█▀'.includes(block)),
      [...line].map((block) => '█▄'.includes(block)),
    ]);
  const [width, height] = [scale * rows[0].length, scale * rows.length];
  const pixels = Uint8ClampedArray.from({ length: 4 * width * height }, (_, i) => {
    const [x, y] = [(i >> 2) % width, (i >> 2) / width].map((at) => Math.floor(at / scale));
    return 255 * rows[y][x];
  });
  return decodeQrCode({ data: pixels, width, height });
}

test('--host may stand alone, anywhere, or have an address', () => {
  expect(withBareHost(['--host'])).toEqual(['--host=0.0.0.0']);
  expect(withBareHost(['--host', '-p', '80'])).toEqual(['--host=0.0.0.0', '-p', '80']);
  expect(withBareHost(['--host', '192.168.1.20'])).toEqual(['--host', '192.168.1.20']);
  expect(parseHost('192.168.1.20', laptop)).toBe('192.168.1.20');
  expect(parseHost('localhost', laptop)).toBe('127.0.0.1');
  for (const wrong of ['192.168.1.21', 'fe80::1', '8080', '']) {
    expect(() => parseHost(wrong, laptop)).toThrow(`172.17.0.1, 192.168.1.20), not "${wrong}"`);
  }
});

test("the QR code holds the real network's address, not a container's", async () => {
  const text = invitation(networkAddresses('0.0.0.0', laptop), 8080);
  expect(await scan(text)).toBe('http://192.168.1.20:8080/');
  expect(text).toContain('also at http://172.17.0.1:8080/');
  expect(networkAddresses('172.17.0.1', laptop)).toEqual(['172.17.0.1']);
});

test('without a network, no address is offered', () => {
  const alone = [
    networkAddresses('0.0.0.0', { lo: laptop.lo }),
    networkAddresses('127.0.0.1', laptop),
  ];
  for (const addresses of alone) expect(invitation(addresses, 80)).toMatch(/^No other device/);
});
