// What a Composition does for Crossplane's providers, where a Database has its writer Job.
import { CLOUDS, compositionOf, GROUP, Reconciler, synth } from '../support';
import { DatabaseClaim, DatabasePlatform, Engine } from '../../../src';

function claimOn(backend: keyof typeof CLOUDS, engine: Engine, offering: object = {}): Reconciler {
  const offerings = [{ name: 'main', cloud: CLOUDS[backend], ...offering }];
  const platform = synth(undefined, (chart) => new DatabasePlatform(chart, 'databases', { group: GROUP, offerings }));
  const [claim] = synth('shop', (chart) => new DatabaseClaim(chart, 'orders', { group: GROUP, engine }));
  return new Reconciler(compositionOf(platform, 'main'), claim);
}

test.each(['crossplane-aws', 'crossplane-gcp'] as const)(
  'on %s a password is not published while a provider that has restarted only repeats the Secret',
  async (backend) => {
    const claim = claimOn(backend, Engine.postgres('16'));
    await claim.advance();
    const { uri } = claim.secret;
    claim.edit({ passwordGeneration: 1 });
    await claim.reconcile();
    await claim.reconcile();
    claim.report('ready');
    Object.values(claim.details).forEach((details) => (details.password = claim.secret['password-1']));
    await claim.reconcile();
    expect([claim.last.ready, claim.secret.uri]).toEqual([false, uri]);

    await claim.advance();
    expect(claim.secret.password).toMatch(/^\w{32}$/);
    expect(claim.secret.uri).toContain(claim.secret['password-1']);
  },
);

test('on AWS a parameter keeps the method that RDS reports for its value, and a new value applies at once', async () => {
  const aws = { parameters: { log_statement: 'none', max_connections: '100', work_mem: '8192' } };
  const claim = claimOn('crossplane-aws', Engine.postgres('16'), { aws });
  await claim.advance();
  const key = 'parameters-postgres16';
  const methodsAfter = async (status: object) => {
    claim.objects[key] = { ...claim.objects[key], status: { ...claim.objects[key].status, ...status } };
    await claim.reconcile();
    return Object.fromEntries(claim.objects[key].spec.forProvider.parameter.map(({ name, applyMethod }) => [name, applyMethod]));
  };
  const parameter = [['log_statement', 'none'], ['work_mem', '4096']]
    .map(([name, value]) => ({ name, value, applyMethod: 'pending-reboot' }));
  expect(await methodsAfter({ atProvider: { parameter } }))
    .toMatchObject({ log_statement: 'pending-reboot', max_connections: 'pending-reboot', work_mem: 'immediate' });

  const message = 'cannot use immediate apply method for static parameter';
  expect(await methodsAfter({ conditions: [{ type: 'LastAsyncOperation', status: 'False', message }] }))
    .toMatchObject({ work_mem: 'pending-reboot' });
});

test('on Google Cloud a MySQL instance refuses empty passwords once it runs', async () => {
  const claim = claimOn('crossplane-gcp', Engine.mysql('8.4'));
  const policy = () => claim.objects.instance.spec.forProvider.settings.passwordValidationPolicy;
  await claim.advance(() => claim.objects.instance);
  expect(policy()).toBeUndefined();
  await claim.advance();
  expect(policy()).toEqual({ enablePasswordPolicy: true, minLength: 1 });
});
