import { send } from './api';

/** The longest time between two looks at the cluster. */
export const POLL_MS = Number(process.env.POLL_SECONDS ?? 10) * 1000;

const SHORTEST_MS = Math.min(100, POLL_MS);
const watched = new Set<string>();
let pauseMs = SHORTEST_MS;
let changed = false;
let wake: (() => void) | undefined;

function watch(path: string): void {
  const query = `${path.replace(/\/([^/?]+)$/, '?fieldSelector=metadata.name=$1')}&watch=1`;
  watched.add(path);
  send('GET', query, 300_000)
    .on('socket', (socket) => socket.unref())
    .on('response', (response) => response.on('error', () => {}).on('data', () => {
      if (response.statusCode === 200) {
        changed = true;
        wake?.();
      }
    }))
    .on('error', () => {})
    .on('close', () => watched.delete(path))
    .end();
}

/**
 * Waits until one of these objects has changed since the last call. It also returns after a pause, which starts short and
 * doubles up to `POLL_MS`, so it works without the right to `watch`, and with no object at all.
 *
 * @param paths where the API server has each object, which need not exist yet, or a list with a selector
 */
export async function nextChange(paths: readonly string[] = []): Promise<void> {
  paths.filter((path) => !watched.has(path)).forEach(watch);
  await new Promise<void>((resolve) => {
    const timer = setTimeout(resolve, changed ? 0 : pauseMs);
    wake = () => {
      clearTimeout(timer);
      resolve();
    };
  });
  pauseMs = changed ? SHORTEST_MS : Math.min(pauseMs * 2, POLL_MS);
  changed = false;
}
