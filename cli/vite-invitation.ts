import type { AddressInfo } from 'node:net';
import type { Plugin } from 'vite';
import { invitation, networkAddresses } from './invitation.ts';

/** Makes `npm start -- --host` print what the command prints. Vite itself reads the flag. */
export function inviteTheClass(): Plugin {
  return {
    name: 'invite-the-class',
    configureServer(server) {
      const { printUrls } = server;
      server.printUrls = () => {
        printUrls();
        if (!server.config.server.host) return;
        const { address, port } = server.httpServer!.address() as AddressInfo;
        server.config.logger.info(`\n${invitation(networkAddresses(address), port)}`);
      };
    },
  };
}
