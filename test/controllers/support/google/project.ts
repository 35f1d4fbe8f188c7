import { CloudSql, Contents } from './cloud-sql';
import { Compute } from './compute';
import { Gateway, Shim } from './gateway';
import { refusals } from './refusals';
import { optionalUpstream, requireLoopbackOnly } from '../upstream';
import { answers, ControlPlane, freePort } from '../../../support';

export const PROJECT = 'shop-prod';
export const REGION = 'europe-west1';

/** A network that exists already, with private services access. */
export const NETWORK = 'main';

const INSTANCES = `/sql/v1beta4/projects/${PROJECT}/instances`;

/** A project in Google Cloud: Config Connector's mock behind our shims, and what a test does there by hand. */
export class Project {
  static async start(plane: ControlPlane): Promise<Project> {
    requireLoopbackOnly();
    const port = await freePort();
    const mock = plane.program('mockgcp', optionalUpstream('mockgcp')!, [`--port=${port}`, `--projects=${PROJECT}`]);
    await mock.start(answers(`http://127.0.0.1:${port}/healthz`));
    const project = new Project(`http://127.0.0.1:${port}`);
    project.endpoint = await project.gateway.start();
    await project.createNetwork();
    return project;
  }

  readonly compute = new Compute();
  readonly sql = new CloudSql();
  readonly gateway: Gateway;
  /** Shims that a scenario puts in front of the others, by the name of the instance whose calls they get. */
  readonly mishaps = new Map<string, Shim>();
  endpoint!: string;

  private constructor(mock: string) {
    const mishap: Shim = (call, next) => this.mishaps.get(call.path.split('/')[6])?.(call, next) ?? next(call);
    this.gateway = new Gateway(mock, [mishap, this.compute.shim, refusals(this.compute), this.sql.shim]);
  }

  /** The instance as the Admin API describes it. */
  instance(name: string): Promise<any> {
    return this.call('GET', 'sqladmin', `${INSTANCES}/${name}`);
  }

  /** Makes a PostgreSQL 16 instance with the given contents, as someone might have before. */
  async createInstance(name: string, { passwords, databases }: Contents, settings: any = {}): Promise<void> {
    const ipConfiguration = {
      ipv4Enabled: false,
      sslMode: 'ENCRYPTED_ONLY',
      privateNetwork: `projects/${PROJECT}/global/networks/${NETWORK}`,
      ...settings.ipConfiguration,
    };
    const usual = { tier: 'db-custom-2-4096', edition: 'ENTERPRISE', availabilityType: 'ZONAL', activationPolicy: 'ALWAYS' };
    const instance = {
      name,
      region: REGION,
      databaseVersion: 'POSTGRES_16',
      rootPassword: 'the-password-of-postgres',
      settings: { ...usual, ...settings, ipConfiguration },
    };
    await this.call('POST', 'sqladmin', INSTANCES, instance);
    for (const [user, password] of Object.entries(passwords)) {
      await this.call('POST', 'sqladmin', `${INSTANCES}/${name}/users`, { name: user, password });
    }
    for (const [database, rows] of Object.entries(databases)) {
      await this.call('POST', 'sqladmin', `${INSTANCES}/${name}/databases`, { name: database, instance: name });
      this.sql.contents.get(name)!.databases[database].push(...rows);
    }
  }

  /** Takes a backup, and returns it as `DatabaseSource.snapshot` takes it. */
  async backUp(name: string): Promise<string> {
    const id = `${1767225600000 + this.sql.backups.size}`;
    const sizeGiB = (await this.instance(name)).settings.dataDiskSizeGb;
    this.sql.backups.set(id, { contents: structuredClone(this.sql.contents.get(name)!), sizeGiB });
    return `${name}/${id}`;
  }

  /** Storage autoscaling enlarges the disk. */
  async grow(name: string, sizeGiB: number): Promise<void> {
    const { settings } = await this.instance(name);
    expect(settings.storageAutoResize).toBe(true);
    await this.call('PATCH', 'sqladmin', `${INSTANCES}/${name}`, { settings: { dataDiskSizeGb: `${sizeGiB}` } });
  }

  /** An alert policy, by the name that Google gave it. */
  alertPolicy(name: string): Promise<any> {
    return this.call('GET', 'monitoring', `/v3/projects/${PROJECT}/alertPolicies/${name.split('/').at(-1)}`);
  }

  private async createNetwork(): Promise<void> {
    await this.call('POST', 'compute', `/compute/v1/projects/${PROJECT}/global/networks`, { name: NETWORK });
    const { projectNumber } = await this.call('GET', 'cloudresourcemanager', `/v1/projects/${PROJECT}`);
    const connection = { network: `projects/${projectNumber}/global/networks/${NETWORK}`, reservedPeeringRanges: [NETWORK] };
    await this.call('POST', 'servicenetworking', '/v1/services/servicenetworking.googleapis.com/connections', connection);
  }

  private async call(method: string, service: string, path: string, body?: object): Promise<any> {
    const answer = await this.gateway.send({ method, service, path, query: {}, body });
    if (answer.status !== 200) {
      throw new Error(`${method} ${path}: ${answer.status} ${answer.body.error.message}`);
    }
    return answer.body;
  }
}
