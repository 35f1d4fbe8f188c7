// No client's URL may turn verification off. The cluster tier runs the clients themselves.
import { ApiObject } from 'cdk8s';
import { Client, Database, Engine } from 'cdk8s-cloud-database';
import { aws, captureWarnings, newChart, objectsOf, vpc } from '../../support/synth';
import { caKeys } from '../../../src/model/secret/tls';

captureWarnings();

function bound(client: Client, engine: Engine, verifyServer?: boolean) {
  const chart = newChart();
  const pod = new ApiObject(chart, 'web', { apiVersion: 'v1', kind: 'Pod', spec: { containers: [{ name: 'web' }] } });
  new Database(chart, 'orders', { cloud: aws, network: vpc, engine, verifyServer }).bindTo(pod, { client });
  const { one, ofKind } = objectsOf(chart);
  const { value } = one('Pod').spec.containers[0].env.find(({ name }) => /^(DATABASE|FLYWAY)_URL$/.test(name));
  const parameters = new URLSearchParams(value.split('?')[1]);
  return { parameters, query: Object.fromEntries(parameters), jobs: JSON.stringify(ofKind('Job')) };
}

describe.each([['MySQL', Engine.mysql('8.4')], ['MariaDB', Engine.mariadb('11.4')]])('on %s', (_, engine) => {
  test("mysql2 checks the server's certificate and name, unless told not to", () => {
    expect(bound(Client.MYSQL2, engine).query.ssl).toBe('$(MYSQL2_SSL)');
    const { 'mysql2-ssl': ssl } = caKeys({ dialect: 'mysql', checksName: true }, 'a+b\n');
    expect(JSON.parse(new URLSearchParams(`ssl=${ssl}`).get('ssl')!)).toEqual({ ca: 'a+b\n', verifyIdentity: true });
    expect(JSON.parse(bound(Client.MYSQL2, engine, false).query.ssl)).toEqual({ rejectUnauthorized: false });
  });

  test('Flyway trusts any certificate only when told to', () => {
    const { query } = bound(Client.FLYWAY, engine);
    expect(query).toMatchObject({ useSsl: 'true', serverSslCert: '/etc/database-ca/orders-connection/ca.crt' });
    expect(query).not.toHaveProperty('trustServerCertificate');
    expect(query).not.toHaveProperty('disableSslHostnameVerification');
    expect(bound(Client.FLYWAY, engine, false).query).toMatchObject({ useSsl: 'true', trustServerCertificate: 'true' });
  });
});

// Its engine is downloaded when it is installed, so these words come from its source.
test.each([
  [Engine.postgres('17'), { sslmode: 'require' }],
  [Engine.mysql('8.4'), {}],
])('prisma migrate is told to verify in its own words: %#', (engine, more) => {
  const sslcert = '/etc/database-ca/orders-connection/ca.crt';
  expect(bound(Client.PRISMA_MIGRATE, engine).query).toEqual({ ...more, sslaccept: 'strict', sslcert });
  expect(bound(Client.PRISMA_MIGRATE, engine, false).query).toEqual({ ...more, sslaccept: 'accept_invalid_certs' });
});

test.each([
  [Engine.postgres('17'), ['require', 'verify-full']],
  [Engine.mysql('8.4'), []],
])("prisma migrate verifies with the app's own URL too: %#", (engine, modes) => {
  const { parameters, query } = bound(Client.PRISMA, engine);
  expect(query).toMatchObject({ sslaccept: 'strict', sslcert: '/etc/database-ca/orders-connection/ca.crt' });
  expect(parameters.getAll('sslmode')).toEqual(modes);
});

test.each([
  ['verify-full', Engine.postgres('17')],
  ['VERIFY_IDENTITY', Engine.mysql('8.4')],
])("on RDS the Secret's mode is %s, which checks the server's name", (mode, engine) => {
  const { jobs } = bound(Client.DJANGO, engine, true);
  expect(jobs).toContain(mode);
  expect(jobs).not.toMatch(/verify.ca/i);
});
