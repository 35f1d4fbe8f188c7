// Two charts, or one chart applied twice, must not come to manage the same thing.
import { App, Chart } from 'cdk8s';
import { AwsController, Cloud, Database, Engine, GcpController, SqlAccess } from 'cdk8s-cloud-database';
import { aws, captureWarnings, gke, vpc } from '../../support/synth';

captureWarnings();

const engine = Engine.postgres('17');
const onGcp = (controller) =>
  ({ cloud: Cloud.gcp({ environment: 'prod', region: 'europe-west1', project: 'shop-prod', controller }), network: gke });
const crossplaneAws = Cloud.aws({ environment: 'prod', region: 'us-east-1', controller: AwsController.CROSSPLANE });

function orders(props, chartProps = {}, app = new App(), id = 'shop') {
  return new Database(new Chart(app, id, chartProps), 'orders', { engine, network: vpc, cloud: aws, ...props });
}

describe('a chart with no namespace', () => {
  test.each([
    ['Config Connector', onGcp(GcpController.CONFIG_CONNECTOR)],
    ['Crossplane GCP', onGcp(GcpController.CROSSPLANE)],
    ['Crossplane AWS', { cloud: crossplaneAws }],
  ])('is refused on %s, with the line that keeps a live database', (_, props) => {
    const live = orders(props, { namespace: 'default' });
    expect(() => orders(props)).toThrow(new RegExp(`namespace is missing: .* add identifier: '${live.identifier}'$`));
    expect(orders({ ...props, identifier: live.identifier }).identifier).toBe(live.identifier);
    expect(orders({ ...props, namespace: 'shop' }).namespace).toBe('shop');
  });

  test.each([
    ['ACK, which refuses a name that is taken', {}],
    ['Cloud.local', { cloud: Cloud.local() }],
  ])('is fine for %s', (_, props) => {
    expect(orders(props).namespace).toBeUndefined();
  });
});

describe("a user's Secret in another namespace", () => {
  const withUser = (app: App, id: string, namespace: string, options = {}) =>
    orders({ cloud: Cloud.local() }, { namespace }, app, id)
      .addUser('bi', { access: SqlAccess.READ_ONLY, namespace: 'bi', ...options });

  test('cannot belong to the databases of two namespaces', () => {
    const app = new App();
    withUser(app, 'shop', 'shop');
    expect(() => withUser(app, 'staging', 'staging'))
      .toThrow('the Secret "orders-bi-connection" already belongs to shop/orders/login-bi: give one of them another secretName');
    expect(withUser(app, 'test', 'test', { secretName: 'test-bi' }).secretName).toBe('test-bi');
  });

  test('may be in two charts for two clusters', () => {
    const app = new App();
    expect(['east', 'west'].map((id) => withUser(app, id, 'shop').namespace)).toEqual(['bi', 'bi']);
  });
});
