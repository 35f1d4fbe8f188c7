/** Plain `kubectl apply` prunes nothing, and runs no Job that it finds finished. */
import { tmpdir } from 'node:os';
import { Yaml } from 'cdk8s';
import { SqlAccess } from 'cdk8s-cloud-database';
import { Instance, usePlane } from './users/fixture';
import { UsersProgram } from './users/program';
import { endJob } from '../gitops/support/job-runner';
import { ofKind, synth } from '../support/synth';
import { eventually } from '../../support';
import { Pod } from '../../support/pod';

const plane = usePlane({ controllerManager: true });
const instance = new Instance(plane, 'postgresql-18');

async function deploy(program: UsersProgram, users: string[], flags: string[]): Promise<void> {
  const { api } = plane();
  const declare = instance.declaring((database) => users.map((name) => database.addUser(name, { access: SqlAccess.READ_ONLY })));
  await plane().kubectl(['apply', ...flags, '-f', '-'], Yaml.stringify(...synth(program.namespace, declare, true)));
  const jobs = () => api.list('batch/v1', 'Job', program.namespace);
  for (const job of (await jobs()).filter(({ status }) => !status?.conditions)) {
    const env = { POLL_SECONDS: '0.05', HOME: tmpdir(), HOSTNAME: `${job.metadata.name}-x7k2p` };
    expect(await Pod.run(api, job, { env })).toEqual({ exitCode: 0, log: expect.any(String) });
    await endJob(api, job, 'Complete');
  }
  await eventually(async () => expect(await jobs()).toHaveLength(1), { timeoutSeconds: 60 });
}

test.each([[[]], [['--server-side']]])('a return to an earlier program locks and unlocks its users: %j', async (flags) => {
  const program = await instance.program();
  const [web, report] = ['web', 'report'].map((name) => name + flags.length);
  const logsIn = async (user: string) =>
    instance.server.as(await program.secretOf(user), 'SELECT 1').then(() => true, () => false);
  await deploy(program, [], flags);
  await deploy(program, [web], flags);
  await deploy(program, [web, report], flags);
  expect(await Promise.all([web, report].map(logsIn))).toEqual([true, true]);
  await deploy(program, [web], flags);
  expect(await Promise.all([web, report].map(logsIn))).toEqual([true, false]);
  await deploy(program, [], flags);
  expect(await Promise.all([web, report].map(logsIn))).toEqual([false, false]);
  await deploy(program, [web], flags);
  expect(await Promise.all([web, report].map(logsIn))).toEqual([true, false]);
});

test('a lock Job that starts after the next users Job leaves that Job alone', async () => {
  const { api } = plane();
  const program = await instance.program();
  const noUsers = synth(program.namespace, instance.declaring(() => []), true);
  await deploy(program, ['late'], []);
  await Pod.run(api, ofKind(noUsers, 'Job'));
  expect(await api.list('coordination.k8s.io/v1', 'Lease', program.namespace)).toHaveLength(1);
});
