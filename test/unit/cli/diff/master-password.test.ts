import { Credentials } from 'cdk8s-cloud-database';
import { BACKENDS, diffOf, orders } from '../outputs';
import { captureWarnings } from '../../../support/synth';

captureWarnings();

describe.each(BACKENDS)('a lower passwordGeneration on %s', (backend) => {
  const lowered = (credentials?: Credentials) =>
    diffOf(orders(backend, { credentials, passwordGeneration: 2 }), orders(backend, { credentials, passwordGeneration: 1 }));

  test('keeps a generated password', async () => {
    expect(await lowered()).toMatchObject({ danger: '', note: expect.stringContaining('the password stays the same') });
  });

  test("may bring back one of the operator's", async () => {
    expect((await lowered(Credentials.fromExternalSecrets())).danger).toContain('may get an old password back');
  });
});
