import { setTimeout as sleep } from 'node:timers/promises';

export interface PollOptions {
  readonly timeoutSeconds?: number;
  readonly intervalSeconds?: number;
}

/** Repeats `check` until it stops throwing, and returns its result. At the deadline its last error is thrown. */
export async function eventually<T>(check: () => T | Promise<T>, options: PollOptions = {}): Promise<T> {
  const { timeoutSeconds = 120, intervalSeconds = 0.25 } = options;
  const deadline = Date.now() + timeoutSeconds * 1000;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) {
        throw error;
      }
    }
    await sleep(intervalSeconds * 1000);
  }
}

/** Repeats `check` for the whole time, and fails as soon as it throws. */
export async function consistently(check: () => unknown, seconds: number): Promise<void> {
  const deadline = Date.now() + seconds * 1000;
  while (Date.now() < deadline) {
    await check();
    await sleep(500);
  }
  await check();
}
