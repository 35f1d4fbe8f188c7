import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { Chart } from 'cdk8s';
import { MASTER, RdsServer } from '../users/servers';
import { synth } from '../../support/synth';
import { eventually, KubeApi, KubeObject, ref } from '../../../support';
import { Pod, PodOptions } from '../../../support/pod';
import { pathOf, ServerName } from '../../../support/server-programs';
import { Database, DatabaseUser, Engine, FromSecretProps, IDatabaseInstance, SqlAccess } from '../../../../src';

const ENGINES: Record<ServerName, Engine> = {
  'postgresql-14': Engine.postgres('14'),
  'postgresql-16': Engine.postgres('16'),
  'postgresql-18': Engine.postgres('18'),
  mysql: Engine.mysql('8.4'),
  mariadb: Engine.mariadb('10.11'),
};

/** A user id without a passwd entry or a home folder, as OpenShift assigns. */
const ASSIGNED_USER = { runAsUser: 1000660000, runAsGroup: 0 };

export type Login = Record<string, string>;

export interface Server extends RdsServer {
  readonly name: ServerName;
}

/** A new database on a test's server, with a user of each access level, in a namespace of its own. */
export class DataProgram {
  private static count = 0;

  static async create(api: KubeApi, server: Server, extensions?: string[]): Promise<DataProgram> {
    const program = new DataProgram(api, server, `data${++DataProgram.count}`, extensions);
    await api.createNamespace(program.name, { 'pod-security.kubernetes.io/enforce': 'restricted' });
    const ca = readFileSync(server.caFile, 'utf8');
    const mode = server.name.startsWith('postgresql') ? 'verify-full' : 'VERIFY_IDENTITY';
    await program.store('master', { ...MASTER, host: '127.0.0.1', port: String(server.port), 'ca.crt': ca, 'verify-mode': mode });
    await program.deploy(() => {});
    [program.owner, program.writer, program.reader] = await Promise.all(
      ['owner', 'writer', 'reader'].map((user) => api.secret(program.name, `${user}-login`)),
    );
    return program;
  }

  owner!: Login;
  writer!: Login;
  reader!: Login;
  objects: KubeObject[] = [];
  readonly pods: Pod[] = [];
  private usersJob?: string;
  private readonly folders: string[] = [];

  /** @param name of the namespace and of the database */
  private constructor(readonly api: KubeApi, readonly server: Server, readonly name: string, public extensions?: string[]) {}

  async store(name: string, stringData: Login): Promise<void> {
    await this.api.apply({ ...ref('v1', 'Secret', name, this.name), stringData });
  }

  /** Applies the program, runs its users Job if that is new, and gives its other Jobs. */
  async deploy(build: (owner: DatabaseUser, chart: Chart) => unknown, props?: Partial<FromSecretProps>): Promise<KubeObject[]> {
    this.objects = synth(this.name, (chart) => {
      const database = this.instance(chart, 'orders', 'master', props).addDatabase(this.name, { extensions: this.extensions });
      const user = (name: string, access: SqlAccess) =>
        database.addUser(`${this.name}-${name}`, { access, secretName: `${name}-login` });
      user('writer', SqlAccess.READ_WRITE);
      user('reader', SqlAccess.READ_ONLY);
      build(user('owner', SqlAccess.OWNER), chart);
    });
    await this.api.applyAll(this.objects);
    const jobs = this.objects.filter(({ kind }) => kind === 'Job');
    const users = jobs.find(({ metadata }) => metadata.labels['cdk8s-cloud-database/users'])!;
    if (users.metadata.name !== this.usersJob) {
      expect(await Pod.run(this.api, users)).toEqual({ exitCode: 0, log: expect.any(String) });
      this.usersJob = users.metadata.name;
    }
    return jobs.filter((job) => job !== users);
  }

  /** Deploys a copy of another program's database, which it reads with this login. */
  async copy(source: DataProgram, login: Login, mask?: string[], props?: Partial<FromSecretProps>): Promise<KubeObject> {
    await this.store('source', login);
    const build = (owner: DatabaseUser, chart: Chart) => owner.copyFrom(source.instance(chart, 'source', 'source'), { mask });
    return (await this.deploy(build, props))[0];
  }

  async seed(...sql: string[]): Promise<KubeObject> {
    return (await this.deploy((owner) => owner.addSeed({ sql })))[0];
  }

  instance(chart: Chart, id: string, secretName: string, props?: Partial<FromSecretProps>): IDatabaseInstance {
    return Database.fromSecret(chart, id, { secretName, engine: ENGINES[this.server.name], ...props });
  }

  async pod({ spec: { template }, ...job }: KubeObject, options?: PodOptions): Promise<Pod> {
    const spec = { template: { ...template, spec: { ...template.spec, securityContext: ASSIGNED_USER } } };
    const pod = await Pod.create(this.api, { ...job, spec } as KubeObject, options);
    this.pods.push(pod);
    return pod;
  }

  async run(job: KubeObject, options?: PodOptions): Promise<{ exitCode: number | null; log: string }> {
    const pod = await this.pod(job, options);
    return { exitCode: await pod.run(), log: pod.log() };
  }

  /** Runs a Job that must succeed, and gives its log. */
  async finish(job: KubeObject): Promise<string> {
    const result = await this.run(job);
    expect(result).toEqual({ exitCode: 0, log: result.exitCode === 0 ? result.log : '' });
    return result.log;
  }

  /** Options under which a pod's program of this name has its output, and its exit code, replaced by those of a filter. */
  tampered(program: string, filter: string): PodOptions {
    const [folder, path] = [mkdtempSync(join(tmpdir(), 'tampered-')), pathOf(this.server.name)];
    this.folders.push(folder);
    chmodSync(folder, 0o755);
    // Only the dump of the rows is verbose.
    const run = `${program} "$@"`;
    const script = `#!/bin/sh\nPATH='${path}'\ncase "$*" in *--verbose*) ${run} | { ${filter}; } ;; *) ${run} ;; esac\n`;
    writeFileSync(join(folder, program), script, { mode: 0o755 });
    return { env: { PATH: folder + delimiter + path } };
  }

  /** Whether the state Secret lets the pods start that wait for the data. */
  async isDone(kind: string): Promise<boolean> {
    return (await this.api.secret(this.name, `orders-test-${this.name}-${kind}`)).done === 'true';
  }

  async remove(): Promise<void> {
    await Promise.all(this.pods.splice(0).map((pod) => pod.remove()));
    this.folders.splice(0).forEach((folder) => rmSync(folder, { recursive: true }));
  }
}

/** Starts a copy of an empty source, and makes the source's table `teas` in two steps while the copy runs. */
export async function copyWhileMigrating(source: DataProgram, target: DataProgram): Promise<void> {
  const session = await source.server.connect(source.owner);
  const pod = await target.pod(await target.copy(source, source.owner), { env: { POLL_SECONDS: '1' } });
  const exit = pod.run();
  const logs = (text: string) =>
    eventually(() => expect(pod.log()).toContain(text), { timeoutSeconds: 60, intervalSeconds: 0.05 });
  await logs(`waiting: the source's database ${source.name} has no tables`);
  await session.query('CREATE TABLE teas AS SELECT 1 AS id');
  await logs('waiting: the source has its first tables');
  await session.query("ALTER TABLE teas ADD leaf varchar(9) DEFAULT 'green'");
  await session.end();
  expect([await exit, pod.log()]).toEqual([0, expect.stringContaining('the copy is committed')]);
}
