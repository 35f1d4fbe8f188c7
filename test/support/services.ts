import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, writeFileSync } from 'node:fs';
import { connect, createServer, Server, Socket } from 'node:net';
import { join } from 'node:path';
import { ONLY_ROOT } from './pod';

/** Stands in for DNS and kube-proxy: each name gets an address of loopback, which leads to a port of 127.0.0.1. */
export class Services {
  private readonly servers = new Map<string, Server>();
  private readonly sockets = new Set<Socket>();
  private readonly hosts: string;

  /** Puts a file of this folder in place of /etc/hosts, which only the processes under `isolated.sh` see. */
  constructor(folder: string) {
    if (!ONLY_ROOT) {
      throw new Error('this test needs a mount namespace of its own: run it with test/support/isolated.sh');
    }
    this.hosts = join(folder, 'hosts');
    writeFileSync(this.hosts, '127.0.0.1 localhost\n');
    execFileSync('mount', ['--no-mtab', '--bind', this.hosts, '/etc/hosts']);
  }

  /** @param target gives the port for each new connection, or undefined while nothing is ready */
  async add(host: string, port: number, target: () => Promise<number | undefined>): Promise<void> {
    if (this.servers.has(host)) {
      return;
    }
    const address = `127.0.1.${this.servers.size + 1}`;
    const server = createServer({ noDelay: true }, async (client) => {
      this.track(client);
      const to = await target();
      if (to === undefined) {
        client.destroy();
        return;
      }
      const upstream = this.track(connect({ port: to, host: '127.0.0.1', noDelay: true }));
      client.on('close', () => upstream.destroy()).pipe(upstream).on('close', () => client.end()).pipe(client);
    });
    this.servers.set(host, server);
    await once(server.listen(port, address), 'listening');
    appendFileSync(this.hosts, `${address} ${host}\n`);
  }

  stop(): void {
    this.servers.forEach((server) => server.close());
    this.sockets.forEach((socket) => socket.destroy());
    execFileSync('umount', ['--no-mtab', '/etc/hosts']);
  }

  private track(socket: Socket): Socket {
    this.sockets.add(socket);
    return socket.on('error', () => {}).on('close', () => this.sockets.delete(socket));
  }
}
