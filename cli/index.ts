#!/usr/bin/env node
// The ntru-playground command. It runs from dist/command, beside dist/site.
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { version } from '../package.json';
import { parseHost, withBareHost } from './host.ts';
import { invitation, isEveryAddress, linkTo, networkAddresses } from './invitation.ts';
import { serve } from './serve.ts';

// The modulus of sntrup761, and no other program's habit.
const defaultPort = 4591;

const help = `Usage: ntru-playground [--port PORT] [--host [ADDRESS]]

Serves the NTRU playground on localhost. It needs no internet connection.

  -p, --port PORT   the port to listen on (default ${defaultPort}; 0 takes any free port)
  --host [ADDRESS]  let other devices on the network open it, and print a QR code for them;
                    with ADDRESS, listen on that one address of this computer
  -v, --version     print the version
  -h, --help        print this text`;

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new Error(`--port must be a whole number from 0 to 65535, not "${text}".`);
}

try {
  const { values } = parseArgs({
    args: withBareHost(process.argv.slice(2)),
    options: {
      port: { type: 'string', short: 'p', default: String(defaultPort) },
      host: { type: 'string' },
      version: { type: 'boolean', short: 'v' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) console.log(help);
  else if (values.version) console.log(version);
  else {
    const site = fileURLToPath(new URL('../site', import.meta.url));
    const host = values.host === undefined ? undefined : parseHost(values.host);
    const { port } = await serve(site, parsePort(values.port), host);
    const here = host && !isEveryAddress(host) ? host : 'localhost';
    console.log(`The playground is at ${linkTo(here, port)}`);
    if (host) console.log(invitation(networkAddresses(host), port));
    console.log('Press Ctrl+C to stop.');
  }
} catch (error) {
  console.error(`ntru-playground: ${(error as Error).message}\nSee ntru-playground --help.`);
  process.exit(1);
}
