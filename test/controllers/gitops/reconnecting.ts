import { setTimeout as sleep } from 'node:timers/promises';
import { Scenario } from '../support/scenario';
import { stack } from '../support/stack';
import { startRdsServer } from '../../cluster/jobs/users/servers';

/**
 * Runs a step while two clients reconnect in a loop: one with the Secret as it was, like a running pod, and one with the Secret
 * as it is, like a new pod. moto has no database, so they log in to a PostgreSQL whose password is the last that RDS was sent,
 * and only if the Secret names RDS's address.
 *
 * @returns the outcome of each login: `ok`, or its error
 */
export async function whileReconnecting(s: Scenario, step: () => Promise<void>): Promise<string[]> {
  const server = await startRdsServer('postgresql-16');
  const [first, from] = [await s.secret(), stack.gateway.calls.length];
  const outcomes: string[] = [];
  let running = true;

  async function logIn(login: Record<string, string>): Promise<void> {
    const { Endpoint } = (await s.aws.instances()).find((each) => !each.ReadReplicaSourceDBInstanceIdentifier)!;
    expect(login).toMatchObject({ host: Endpoint!.Address, port: `${Endpoint!.Port}` });
    expect(s.aws.writes(from).map(({ action }) => action).join()).not.toMatch(/Reboot|Stop|DeleteDBInstance|Revoke/);
    await server.administer(`ALTER ROLE app PASSWORD '${s.aws.passwords().at(-1)}'`);
    await server.as(login, 'SELECT 1');
  }

  const loop = (async () => {
    for (; running; await sleep(250)) {
      for (const login of [async () => first, () => s.secret()]) {
        outcomes.push(await login().then(logIn).then(() => 'ok', (error) => error.message));
      }
    }
  })();
  try {
    await step();
  } finally {
    running = false;
    await loop.finally(() => server.stop());
  }
  return outcomes;
}
