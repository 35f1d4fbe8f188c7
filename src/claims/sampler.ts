import { Duration, Size } from 'cdk8s';
import { HOSTING_KEYS, planDatabase } from '../database/plan/database';
import { ClaimEngine, ClaimSpec, Range } from '../model/claims/spec';
import { CloudClaims } from '../model/cloud/claims';
import { DEFAULTS } from '../model/plan/request';
import { DatabasePlan } from '../model/plan/types';
import { DatabasePlatformProps, EngineParameters, Offering, OfferingSizes } from '../model/props/claims';
import { HostingOptions } from '../model/props/database';
import { Engine } from '../model/props/engine';
import { DatabaseSize } from '../model/props/size';
import { DatabaseSource } from '../model/props/source';
import { isPlainObject } from '../util/copy';
import { Fields, Keys } from '../util/fields';
import { valueAt } from '../util/paths';
import { Mistake, Problems, sentenceOf } from '../util/problems';

/** Part of a claim: a question to put to the planner. */
export type Probe = Pick<ClaimSpec, 'engine'> & Partial<Omit<ClaimSpec, 'source'>>;

/** The props of a platform that say how the pods of all its claims run. */
export type PodProps = Pick<DatabasePlatformProps, 'jobs' | 'writerImage' | 'sqlImage'>;

const SAMPLE_ENGINES: Record<ClaimEngine, Engine> = { postgresql: Engine.postgres('16'), mysql: Engine.mysql('8.4') };

const SIZE_KEYS: Keys<OfferingSizes> = { micro: true, small: true, medium: true, large: true, xlarge: true };

/** Plans sample claims of one offering, each as the `Database` that it stands for. */
export class Sampler {
  private readonly sizes: Fields<OfferingSizes>;
  private readonly parameters: Record<ClaimEngine, unknown>;

  /**
   * @param prop the offering's name in errors
   * @param storageGiB the storage of a sample that states none
   */
  constructor(
    private readonly fields: Fields<Offering>,
    private readonly prop: string,
    private readonly claims: CloudClaims,
    private readonly storageGiB: number,
    private readonly podProps: PodProps,
  ) {
    this.sizes = fields.nested<OfferingSizes>('sizes', SIZE_KEYS);
    const [options, option] = claims.machineProp ?? [];
    if (options === undefined) {
      fields.refuse('sizes', 'this cloud has no instance classes; remove it');
    } else if (valueAt(fields.raw(options), [option ?? '']) !== undefined) {
      fields.refuse('sizes', `${options}.${option} sets every size already; remove one of them`);
    }
    const own = fields.nested<EngineParameters>('engineParameters', { postgres: true, mysql: true });
    const shared = fields.raw('parameters');
    const merged = (key: keyof EngineParameters): unknown => {
      const added = own.raw(key);
      if (added !== undefined && !isPlainObject(added)) {
        return own.reject(key, 'pass a plain object whose values are strings');
      }
      return added && (shared === undefined || isPlainObject(shared)) ? { ...shared, ...added } : shared;
    };
    this.parameters = { postgresql: merged('postgres'), mysql: merged('mysql') };
  }

  public hasMachine(size: DatabaseSize): boolean {
    return this.sizes.has(size);
  }

  public plan(
    { engine, backupRetentionDays, storageGiB = this.storageGiB, ...rest }: Probe & { source?: DatabaseSource },
    found: Problems,
    parameters = this.parameters[engine],
  ): DatabasePlan | undefined {
    const { fields } = this;
    const props = {
      ...Object.fromEntries(Object.keys(HOSTING_KEYS).map((key) => [key, fields.raw(key as keyof HostingOptions)])),
      ...this.machineOptions(rest.size ?? DEFAULTS.size),
      ...rest,
      caBundle: fields.raw('caBundle'),
      ...this.podProps,
      engine: SAMPLE_ENGINES[engine],
      parameters,
      storage: Size.gibibytes(storageGiB),
      maxStorage: fields.raw('maxStorage'),
      backupRetention: backupRetentionDays === undefined ? undefined : Duration.days(backupRetentionDays),
    };
    return planDatabase(props, { id: 'claim', namespace: 'claims' }, found, this.prop);
  }

  /** Plans a claim that may be refused. `reason` is its first mistake. */
  public attempt(claim: Probe): { plan?: DatabasePlan; reason?: string; warnings: Problems['warnings'] } {
    const found = new Problems();
    const plan = this.plan(claim, found);
    return { plan, reason: found.messages[0]?.replace(`${this.prop}.`, ''), warnings: found.warnings };
  }

  /** A PostgreSQL claim with these fields, of an offering whose plain sample has been planned. */
  public sampleWith(claim: Partial<Probe>): DatabasePlan {
    return this.attempt({ engine: 'postgresql', ...claim }).plan!;
  }

  /** Whether a database can have this source, with no more warnings than without. It has the source's key already. */
  public takes(source: DatabaseSource): boolean {
    const found = new Problems();
    this.plan({ engine: 'postgresql', source }, found);
    const usual = this.attempt({ engine: 'postgresql' }).warnings.map(({ id }) => id);
    return found.mistakes.every(({ prop }) => prop.endsWith('encryptionKey')) &&
      found.warnings.every(({ id }) => usual.includes(id));
  }

  /** Whether every size's instance class or tier is one. A mistake is reported under `sizes`, where the user wrote it. */
  public checkSizes(): boolean {
    const machineProp = [this.prop, ...this.claims.machineProp ?? []].join('.');
    const mistakes = Object.values(DatabaseSize).filter((size) => this.hasMachine(size)).flatMap((size) =>
      this.mistakesOf({ engine: 'postgresql', size })
        .filter(({ prop }) => prop === machineProp)
        .map(({ fix }) => ({ size, fix })));
    mistakes.forEach(({ size, fix }) => this.sizes.reject(size, fix));
    return mistakes.length === 0;
  }

  /** A mistake in an engine's own parameters is the platform's, and no reason to refuse that engine's claims. */
  public checkParameters(engine: ClaimEngine): void {
    const others = this.mistakesOf({ engine }, {}).map(({ prop }) => prop);
    const mistake = this.mistakesOf({ engine }).find(({ prop }) => !others.includes(prop));
    if (mistake) {
      this.fields.problems.describe(`${this.fields.prop('engineParameters')}.${engine}`, 'wrong', sentenceOf(mistake));
    }
  }

  /** The most storage from which the offering's `maxStorage` lets a claim grow; undefined without one. */
  public largestStart({ min, max }: Range): number | undefined {
    let [low, high] = [min, max];
    while (this.fields.has('maxStorage') && low < high) {
      const storageGiB = Math.ceil((low + high) / 2);
      const { plan, reason } = this.attempt({ engine: 'postgresql', storageGiB });
      const fits = reason === undefined && plan?.maxStorageGiB !== undefined;
      [low, high] = fits ? [storageGiB, high] : [low, storageGiB - 1];
    }
    return this.fields.has('maxStorage') ? low : undefined;
  }

  private mistakesOf(claim: Probe, parameters?: unknown): Mistake[] {
    const found = new Problems();
    found.noTokens = this.fields.problems.noTokens;
    this.plan(claim, found, parameters);
    return found.mistakes;
  }

  private machineOptions(size: DatabaseSize): object {
    const [options, option] = this.claims.machineProp ?? [];
    if (options === undefined || option === undefined || !this.hasMachine(size)) {
      return {};
    }
    return { [options]: { ...(this.fields.raw(options) as object), [option]: this.sizes.raw(size) } };
  }
}
