import { Database, Engine } from 'cdk8s-cloud-database';
import { newChart, objectsOf } from '../../../support/synth';
import { usersVerdict } from '../../../../src/cli/status/users';

test('a finished users Job counts as failed if a program without users has come after it', () => {
  const chart = newChart();
  Database.fromSecret(chart, 'orders', { secretName: 'orders', engine: Engine.postgres('17') }).addDatabase('more');
  const job = objectsOf(chart).one('Job');
  const name = job.spec.template.metadata.annotations['cdk8s-cloud-database/state-secret'];
  const verdictWith = (...keys: string[]) =>
    usersVerdict(job, 'ready', { secrets: [{ namespace: job.metadata.namespace, name, keys, revision: 'a', applied: 'a' }] });
  expect(verdictWith('passwords').state).toBe('ready');
  expect(verdictWith('passwords', 'removed'))
    .toEqual({ state: 'failed', message: expect.stringContaining('kubectl delete job') });
});
