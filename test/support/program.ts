import { ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { AddressInfo, createServer } from 'node:net';
import { eventually } from './eventually';

const handedOut = new Set<number>();

/** A loopback port that nothing listens on, and that this process has not been given before. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  if (handedOut.has(port)) {
    return freePort();
  }
  handedOut.add(port);
  return port;
}

export interface ProgramOptions {
  /** Standard output and standard error are appended to this file. */
  readonly logFile: string;
  /** All that the program sees besides PATH, so that none of the developer's credentials reaches it. */
  readonly env?: Record<string, string>;
}

/** A long-running child process that can be stopped and started again. */
export class Program {
  private child?: ChildProcess;
  private exit: Promise<number | null> = Promise.resolve(null);

  constructor(
    private readonly command: string,
    private readonly args: string[],
    private readonly options: ProgramOptions,
  ) {}

  get running(): boolean {
    return this.child !== undefined;
  }

  /** The exit code of the latest start, or null when a signal ended it. */
  get exited(): Promise<number | null> {
    return this.exit;
  }

  log(): string {
    return readFileSync(this.options.logFile, 'utf8');
  }

  /** Starts the program and waits until `probe` stops throwing. Fails at once, with the log, if it exits first. */
  async start(probe?: () => unknown): Promise<void> {
    const output = openSync(this.options.logFile, 'a');
    const env = { PATH: process.env.PATH, ...this.options.env };
    const child = spawn(this.command, this.args, { env, stdio: ['ignore', output, output] });
    closeSync(output);
    await once(child, 'spawn').catch((error) => {
      throw new Error(`cannot run ${this.command} (${error.code}): install it and put it on PATH, see docs/testing.md`);
    });
    this.child = child;
    this.exit = once(child, 'exit').then(([code]) => {
      this.child = undefined;
      return code;
    });
    if (probe) {
      await this.waitFor(probe);
    }
  }

  /** Kills the program. Nothing here keeps state that a graceful stop would save. */
  async stop(): Promise<void> {
    this.child?.kill('SIGKILL');
    await this.exit;
  }

  private async waitFor(probe: () => unknown): Promise<void> {
    try {
      await eventually(() => this.running && probe(), { timeoutSeconds: 240 });
      if (!this.running) {
        throw new Error('it exited');
      }
    } catch (error) {
      await this.stop();
      throw new Error(`${this.command} did not come up: ${error}\n${this.log().slice(-3000)}`);
    }
  }
}

/** A probe for `Program.start`: throws unless the URL answers with success. */
export function answers(url: string): () => Promise<void> {
  return async () => {
    const response = await fetch(url);
    const body = await response.text();
    if (!response.ok) {
      throw new Error(`${url} answered ${response.status}: ${body}`);
    }
  };
}
