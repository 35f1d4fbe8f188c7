import { Credentials, DatabaseSource } from '../../../../src';
import { diffOf, orders } from '../outputs';

const change = (backend, before, after) => diffOf(orders(backend, before), orders(backend, { ...before, ...after }));

test.each(['ack', 'crossplane-aws'])('on %s queryInsights beside an encryptionKey is a note', async (backend) => {
  const encryptionKey = 'arn:aws:kms:us-east-1:123456789012:key/11111111-2222-3333-4444-555555555555';
  const { code, note, unknown } = await change(backend, { encryptionKey }, { queryInsights: true });
  expect([code, unknown, note]).toEqual([0, '', expect.stringContaining('queryInsights')]);
});

test('on Crossplane AWS only a static parameter waits for a reboot', async () => {
  const parameters = { work_mem: '8192', max_connections: '200' };
  const { code, note, downtime } = await change('crossplane-aws', {}, { parameters });
  expect(code).toBe(0);
  expect(note).toMatch(/work_mem[^\n]*no restart is needed/);
  expect(downtime).toMatch(/max_connections[^\n]*reboot/);
});

test("on Crossplane AWS another key for a restored database's password is a new password", async () => {
  const before = { source: DatabaseSource.snapshot('nightly'), credentials: Credentials.fromSecret('mine', { key: 'old' }) };
  const credentials = Credentials.fromSecret('mine', { key: 'new' });
  expect(await change('crossplane-aws', before, { credentials }))
    .toMatchObject({ code: 0, downtime: expect.stringContaining('a new password is set') });
});

test('on Crossplane GCP a replica of a restored database is a note', async () => {
  const { code, unknown } = await change('crossplane-gcp', { source: DatabaseSource.snapshot('orders/1') }, { readReplicas: 1 });
  expect([code, unknown]).toEqual([0, '']);
});
