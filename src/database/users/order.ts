/** The order of the Jobs that follow a users Job, and of the apps that wait for them. It is worked out at synthesis. */
import { ApiObject } from 'cdk8s';
import { Construct, IConstruct } from 'constructs';
import type { HashedObject } from '../../jobs/hashed-object';
import { PHASE_LABEL, STEP_LABEL } from '../../jobs/users/job';
import { Fields } from '../../util/fields';
import { Manifest, Metadata, SYNC_WAVE, waveOf } from '../../util/manifest';
import { isAttached } from '../../util/reservations';
import { Slot } from '../../util/slot';

/** The Jobs of one database run in this order. */
const STAGES = ['copy', 'migration', 'seed'] as const;

export type Stage = (typeof STAGES)[number];

interface Position {
  readonly wave: number;
  /** How many Jobs in a row it waits for, beside the users Job. A Job counts itself. */
  readonly step: number;
}

/** An object that waits for others. */
interface Waiter {
  readonly after: Set<ApiObject>;
  isJob: boolean;
}

/** A copy of a database. */
interface Reader {
  readonly copy: ApiObject;
  /** Called for each Job that fills that database. */
  readonly onJob: () => void;
}

const WAITER = new Slot<Waiter>('order');

/** On the app: the positions that are worked out already. Each change and each synthesis forgets them. */
const POSITIONS = new Slot<Map<ApiObject, Position>>('order-positions');

function positionsOf(construct: IConstruct): Map<ApiObject, Position> {
  const { root } = construct.node;
  return POSITIONS.ensure(root, () => {
    root.node.addValidation({ validate: () => (POSITIONS.get(root)!.clear(), []) });
    return new Map();
  });
}

/** A wave of the user's that is late enough stays. */
function place(object: ApiObject, metadata: Metadata): Position {
  const waiter = WAITER.get(object);
  const earlier = [...(waiter?.after ?? [])].filter(isAttached).map(positionOf);
  return {
    wave: earlier.reduce((last, { wave }) => Math.max(last, wave + 1), waveOf(metadata)),
    step: earlier.reduce((last, { step }) => Math.max(last, step), 0) + (waiter?.isJob ? 1 : 0),
  };
}

function positionOf(object: ApiObject): Position {
  const positions = positionsOf(object);
  if (!positions.has(object)) {
    // Asked for its whole metadata, a Job of ours would hash itself.
    const metadata = (object as Partial<HashedObject>).unhashedMetadata?.() ?? (object.metadata.toJson() as Metadata);
    positions.set(object, place(object, metadata));
  }
  return positions.get(object)!;
}

function waiterOf(object: ApiObject): Waiter {
  return WAITER.ensure(object, () => {
    const waiter: Waiter = { after: new Set(), isJob: false };
    const render = object.toJson.bind(object);
    object.toJson = (): Manifest => {
      const manifest = render() as Manifest;
      const { metadata } = manifest;
      const { wave, step } = place(object, metadata);
      const phase = { [PHASE_LABEL]: waiter.isJob ? 'migration' : 'app', ...(waiter.isJob && { [STEP_LABEL]: String(step) }) };
      const annotations = { ...metadata.annotations, [SYNC_WAVE]: String(wave) };
      return { ...manifest, metadata: { ...metadata, annotations, labels: { ...metadata.labels, ...phase } } };
    };
    return waiter;
  });
}

/** All that an object waits for, directly or not. */
export function earlierThan(object: ApiObject): Set<ApiObject> {
  const found = new Set(WAITER.get(object)?.after);
  // A Set visits what is added while it is walked.
  found.forEach((each) => WAITER.get(each)?.after.forEach((earlier) => found.add(earlier)));
  return found;
}

function runAfter(object: ApiObject, earlier: ApiObject): void {
  if (earlier === object || earlierThan(earlier).has(object)) {
    const [one, other] = [object, earlier].map(({ node }) => node.path);
    throw new Error(`${one} and ${other} would wait for each other; take one of them out of the other's before list`);
  }
  waiterOf(object).after.add(earlier);
  positionsOf(object).clear();
  if (object.chart === earlier.chart) {
    object.addDependency(earlier);
  }
}

/** A construct's objects. What `bindTo` puts beside a workload, such as its NetworkPolicy, waits for nothing. */
export function objectsIn(construct: unknown): ApiObject[] {
  if (ApiObject.isApiObject(construct)) {
    return [construct as ApiObject];
  }
  return Construct.isConstruct(construct) ? construct.node.children.flatMap(objectsIn) : [];
}

/** The Jobs that work on the databases of one instance, after its users Job. */
export class JobOrder {
  private readonly byDatabase = new Map<string | undefined, Record<Stage, ApiObject[]>>();
  /** The copies that read each database. */
  private readonly readers = new Map<string | undefined, Reader[]>();

  constructor(private readonly usersJob: ApiObject) {}

  /** Checks an option `before`, and gives its objects. */
  public readBefore(fields: Fields<{ before?: IConstruct[] }>, job?: ApiObject): ApiObject[] {
    const lists = fields.list('before', (item, prop) => {
      const held = objectsIn(item);
      if (held.length === 0) {
        fields.problems.add(prop, item, 'pass a construct that already contains its objects, such as a Deployment');
      } else if (held.some((object) => object === this.usersJob || object === job)) {
        fields.problems.add(
          prop,
          (item as IConstruct).node.path,
          'it contains the database or the migration itself; pass only the app',
        );
      }
      return held;
    });
    return lists?.flat() ?? [];
  }

  /**
   * Runs a Job after the users Job and the earlier stages of its database, and before the later stages and `before`.
   *
   * @param database undefined for the main one
   */
  public add(job: ApiObject, stage: Stage, database: string | undefined, before: readonly ApiObject[]): void {
    const jobs = this.byDatabase.get(database) ?? { copy: [], migration: [], seed: [] };
    this.byDatabase.set(database, jobs);
    const index = STAGES.indexOf(stage);
    const jobsOf = (stages: readonly Stage[]): ApiObject[] => stages.flatMap((each) => jobs[each]);
    // Seeds also run in the order of their calls.
    const lastSeed = stage === 'seed' ? jobs.seed.slice(-1) : [];
    [this.usersJob, ...jobsOf(STAGES.slice(0, index)), ...lastSeed].forEach((earlier) => runAfter(job, earlier));
    [...jobsOf(STAGES.slice(index + 1)), ...before].forEach((later) => runAfter(later, job));
    waiterOf(job).isJob = true;
    jobs[stage].push(job);
    this.readers.get(database)?.forEach((reader) => this.runCopyAfter(reader, job));
  }

  /** Runs a copy of one of the databases after the Jobs that fill that database, whenever those are added. */
  public addReader(reader: Reader, database: string | undefined): void {
    this.readers.set(database, [...(this.readers.get(database) ?? []), reader]);
    STAGES.flatMap((stage) => this.jobsOf(stage, database)).forEach((job) => this.runCopyAfter(reader, job));
  }

  /** Another chart is deployed by itself, so its waves say nothing about this one's. */
  private runCopyAfter({ copy, onJob }: Reader, job: ApiObject): void {
    onJob();
    if (copy.chart === job.chart && !earlierThan(job).has(copy)) {
      runAfter(copy, job);
    }
  }

  /** The Jobs of one stage in one database, so far. */
  public jobsOf(stage: Stage, database: string | undefined): ApiObject[] {
    return this.byDatabase.get(database)?.[stage].filter(isAttached) ?? [];
  }
}
