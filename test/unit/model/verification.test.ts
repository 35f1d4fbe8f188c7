import { X509Certificate } from 'node:crypto';
import { basename } from 'node:path';
import { Lazy } from 'cdk8s';
import { Cloud, Credentials, Database, DatabasePlatform, Engine, GcpController, Network } from 'cdk8s-cloud-database';
import { gcp, gke, newChart, objectsOf, synthDatabase, vpc } from '../../support/synth';

const inRegion = (region) => Cloud.aws({ environment: 'prod', region });
const verified = (props = {}) => synthDatabase({ network: vpc, ...props });
const secretOf = (props = {}) => verified({ verifyServer: true, ...props }).one('Secret').stringData;

/** The CA that the writer Job reads from its ConfigMap. */
function caOf(props = {}) {
  const { ofKind, one } = verified(props);
  const file = one('Job').spec.template.spec.containers[0].env.find(({ name }) => name === 'CA_FILE')?.value;
  return ofKind('ConfigMap').map(({ data }) => data?.[basename(file ?? '')]).find(Boolean);
}

const subjects = (bundle) => bundle.match(/-----BEGIN[^]*?END CERTIFICATE-----/g).map((pem) => new X509Certificate(pem).subject);

const BUNDLE = caOf({ cloud: inRegion('eu-west-1') });

test('RDS gets the three roots of its region, the usual one first', () => {
  const names = subjects(caOf()).map((subject) => /CN=(.*)/.exec(subject)[1]);
  expect([...names].sort()).toEqual(['ECC384', 'RSA2048', 'RSA4096'].map((key) => `Amazon RDS us-east-1 Root CA ${key} G1`));
  expect(names[0]).toContain('RSA2048');
});

test("a chart has one copy of a region's roots, and an offering has one", () => {
  const copies = (chart) => JSON.stringify(objectsOf(chart).all).split(BUNDLE.split('\n').at(-4)).length - 1;
  const [apps, platform] = [newChart(), newChart()];
  const props = { cloud: inRegion('eu-west-1'), network: vpc };
  for (const credentials of [undefined, Credentials.fromSecret('mine')]) {
    new Database(apps, credentials ? 'own' : 'generated', { ...props, engine: Engine.mysql('8.4'), credentials });
  }
  new DatabasePlatform(platform, 'databases', { group: 'example.com', offerings: [props] });
  expect([copies(apps), copies(platform)]).toEqual([1, 1]);
});

test('a region whose CA we lack needs caBundle', () => {
  const cloud = inRegion('il-central-1');
  expect(() => verified({ cloud })).toThrow(/caBundle is missing: .* download "il-central-1-bundle.pem".*verifyServer: false$/);
  expect(caOf({ cloud, caBundle: BUNDLE })).toBe(BUNDLE);
  expect(caOf({ cloud, verifyServer: false })).toBeUndefined();
});

test('a bundle as people save it gives the same Secret', () => {
  const saved = `\uFEFF# From the trust store\n${BUNDLE.replace(/^/gm, '  ')}\n`.replaceAll('\n', '\r\n');
  expect(caOf({ caBundle: saved })).toBe(BUNDLE);
});

test('on Cloud SQL a bundle takes the place of the CA that the instance reports', () => {
  const cloud = Cloud.gcp({ environment: 'prod', region: 'europe-west1', controller: GcpController.CROSSPLANE });
  const props = { cloud, network: Network.fromGcp({ name: 'gke', project: 'shop-prod' }), caBundle: BUNDLE };
  expect(caOf(props)).toBe(BUNDLE);
  expect(verified(props).one('DatabaseInstance').spec).not.toHaveProperty('writeConnectionSecretToRef');
});

test('the local server does not read the bundle of a cloud', () => {
  expect(caOf({ cloud: Cloud.local(), caBundle: BUNDLE })).toBeUndefined();
});

test.each([
  ['verify-full', {}],
  ['VERIFY_IDENTITY', { engine: Engine.mysql('8.4') }],
  ['verify-ca', { cloud: gcp, network: gke }],
  ['VERIFY_CA', { cloud: gcp, network: gke, engine: Engine.mysql('8.4') }],
])('sslmode is %s, and is declared only where no writer adds it with the URLs', (mode, props) => {
  expect(secretOf({ ...props, credentials: Credentials.fromSecret('mine') }).sslmode).toBe(mode);
  expect(secretOf(props)).not.toHaveProperty('sslmode');
});

test.each([
  ['a text with no certificate', './us-east-1-bundle.pem'],
  ['not a string', Buffer.from(BUNDLE)],
  ['a text with a damaged certificate', BUNDLE.slice(0, -200)],
  ['a text with a private key', `${BUNDLE}-----BEGIN PRIVATE KEY-----\nc2VjcmV0\n-----END PRIVATE KEY-----\n`],
  ['over 32 KiB', BUNDLE.repeat(10)],
  ['a token or Lazy', Lazy.any({ produce: () => BUNDLE })],
])('refuses a caBundle that is %s, without repeating it', (what, caBundle) => {
  expect(() => verified({ caBundle })).toThrow(new RegExp(`^shop/orders: caBundle is ${what}: (?!.*-----)`));
});

test('caBundle with verifyServer: false is refused, not dropped', () => {
  expect(
    () => verified({ verifyServer: false, caBundle: BUNDLE }),
  ).toThrow('caBundle is set: it has no effect with verifyServer');
});

test.each([
  [{ allowVerifyServer: true }, "allowVerifyServer is not a known prop: remove it: every claim's Secret has ca.crt"],
  [{ caBundle: 'ca.pem' }, 'offerings[0].caBundle is a text with no certificate'],
  [{ cloud: inRegion('il-central-1') }, 'offerings[0].caBundle is missing'],
])('an offering is held to the same: %#', (offering, message) => {
  const offerings = [{ cloud: inRegion('us-east-1'), network: vpc, ...offering }];
  expect(() => new DatabasePlatform(newChart(), 'databases', { group: 'example.com', offerings })).toThrow(message);
});
