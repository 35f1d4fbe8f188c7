import { Chart } from 'cdk8s';
import { Phase, report, ReportOptions } from './controllers';
import { ofKind, synth } from './synth';
import { Database, DatabaseProps, Engine } from '../../../src';
import { ControlPlane, eventually, KubeObject, Program, ref, startJob } from '../../support';
import { evaluated } from '../../support/upjet/references';

type Props = Partial<DatabaseProps> & Pick<DatabaseProps, 'cloud'>;

let namespaces = 0;

/** A database called `orders` in a namespace of its own, with stand-ins for its controller and the kubelet. */
export class Stack {
  /** Applies a new one. `extend` adds to its chart. */
  static async create(
    plane: ControlPlane,
    props: Props,
    extend?: (chart: Chart, database: Database) => void,
  ): Promise<Stack> {
    const stack = new Stack(plane, await plane.api.createNamespace(`stack-${++namespaces}`), props, extend);
    await stack.apply();
    return stack;
  }

  objects: KubeObject[] = [];
  secretRef!: KubeObject;

  private constructor(
    private readonly plane: ControlPlane,
    readonly namespace: string,
    private props: Props,
    private readonly extend?: (chart: Chart, database: Database) => void,
  ) {}

  /** Synthesizes it again with the changes, and applies the result. */
  async apply(changes: Partial<DatabaseProps> = {}): Promise<void> {
    this.props = { ...this.props, ...changes };
    this.objects = synth(this.namespace, (chart) => {
      const database = new Database(chart, 'orders', { engine: Engine.postgres('16'), ...this.props });
      this.secretRef = ref('v1', 'Secret', database.secretName, this.namespace);
      this.extend?.(chart, database);
    });
    await this.plane.api.applyAll(this.objects);
  }

  secret(): Promise<Record<string, string>> {
    return this.plane.api.secret(this.namespace, this.secretRef.metadata.name);
  }

  /** Waits for a key of the connection Secret. A password is given plain, though a provider may have yet to send it. */
  key(name: string): Promise<string> {
    return eventually(async () => {
      const value = (await this.secret())[name];
      expect(value).toBeDefined();
      return evaluated(value);
    });
  }

  startWriter(env = {}): Promise<Program> {
    return startJob(this.plane, ofKind(this.objects, 'Job'), { POLL_SECONDS: '0.25', ...env });
  }

  /** One round of the controllers, over all the objects or some. */
  async report(phase: Phase, options: ReportOptions = {}, objects = this.objects): Promise<void> {
    const secretVersion = (await this.plane.api.find(this.secretRef))?.metadata.resourceVersion;
    await report(this.plane.api, objects, phase, { secretVersion, ...options });
  }

  /** Has the controllers report success, round after round, until the writers have all ended with success. */
  async finish(writers: Program[], options: ReportOptions = {}): Promise<Record<string, string>> {
    await eventually(async () => {
      await this.report('ready', options);
      expect(writers.filter(({ running }) => running).map((writer) => writer.log())).toEqual([]);
    });
    for (const writer of writers) {
      expect({ code: await writer.exited, log: writer.log() }).toMatchObject({ code: 0 });
    }
    return this.secret();
  }

  /** Runs the writer from start to end. No controller creates a database before its password exists. */
  async complete(options: ReportOptions = {}): Promise<Record<string, string>> {
    const writer = await this.startWriter();
    await this.key('password');
    return this.finish([writer], options);
  }
}

/** Waits until a program has logged the text. */
export function logged(program: Program, text: string): Promise<void> {
  return eventually(() => expect(program.log()).toContain(text));
}
