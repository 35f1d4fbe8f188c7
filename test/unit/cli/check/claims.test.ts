import { ClaimRuntime, Cloud, DatabasePlatform } from 'cdk8s-cloud-database';
import { newChart, objectsOf } from '../../../support/synth';
import { cli } from '../cli';

const group = 'platform.example.com';
const web = { name: 'web', access: 'read-only' };

async function findingsOf(spec: object, runtime?: ClaimRuntime) {
  const chart = newChart();
  if (runtime) {
    new DatabasePlatform(chart, 'databases', { group, runtime, offerings: [{ cloud: Cloud.local(), limits: { maxUsers: 1 } }] });
  }
  const claim = {
    apiVersion: `${group}/v1alpha1`,
    kind: 'CloudDatabase',
    metadata: { name: 'orders', namespace: 'shop' },
    spec: { engine: 'postgresql', version: '17', ...spec },
  };
  const { stdout } = await cli(['check', '-', '--format', 'json'], { stdin: JSON.stringify([...objectsOf(chart).all, claim]) });
  return JSON.parse(stdout).findings.map(({ id, field, reason, fix }) => `${id} ${field}: ${reason}; ${fix}`);
}

describe.each([undefined, ClaimRuntime.CROSSPLANE, ClaimRuntime.KRO])('with the platform on %s', (runtime) => {
  test.each([
    [{ users: [web] }, undefined],
    [{ user: [web] }, /^unknown-field spec\.user: .*"users"/],
    [{ version: 17 }, /^invalid-value spec\.version: .*text, in quotes/],
    [{ users: [{ ...web, access: 'admin' }] }, /^invalid-value spec\.users.0.*access: .*owner/],
    [{ users: [{ ...web, database: 'search' }] }, /^claim-refused spec\.users: .*not in spec.databases; list it there/],
    [{ users: [web, { ...web, name: 'bi' }] }, runtime && /^claim-refused spec\.users: .*at most 1/],
  ])('a claim with %j gives %s', async (spec, finding) => {
    expect(await findingsOf(spec, runtime)).toEqual(finding ? [expect.stringMatching(finding)] : []);
  });
});
