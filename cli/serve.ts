import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { filesOf } from './files.ts';

const refusals: Record<string, string> = {
  EADDRINUSE: 'is already in use',
  EACCES: 'is reserved by the system',
};

async function listen(respond: RequestListener, port: number, host: string): Promise<Server> {
  const server = createServer(respond).listen(port, host);
  try {
    await once(server, 'listening');
  } catch (error) {
    const refusal = refusals[(error as NodeJS.ErrnoException).code ?? ''];
    throw refusal ? new Error(`Port ${port} ${refusal}. Choose another with --port.`) : error;
  }
  return server;
}

export interface LocalServer {
  port: number;
  close(): void;
}

/** Serves the files of `folder`. Without `host`, only this computer can reach them. */
export async function serve(
  folder: string,
  wantedPort: number,
  host = '127.0.0.1',
): Promise<LocalServer> {
  const respond = filesOf(folder, {
    'Cache-Control': 'no-cache',
    // Other pages may load the library from here.
    'Access-Control-Allow-Origin': '*',
  });
  const first = await listen(respond, wantedPort, host);
  const { port } = first.address() as AddressInfo;
  const servers = [first];
  const close = (): void => servers.forEach((server) => server.close().closeAllConnections());
  if (host !== '127.0.0.1' && host !== '0.0.0.0') return { port, close };
  // A browser may try either address of localhost first, so both must be ours, where both exist.
  try {
    servers.push(await listen(respond, port, '::1'));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== 'EADDRNOTAVAIL' && code !== 'EAFNOSUPPORT') {
      close();
      throw error;
    }
  }
  return { port, close };
}
