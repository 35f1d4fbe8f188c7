import { Duration, Size } from 'cdk8s';
import { AWS_KEYS } from './aws/database';
import { readVolume, sizesOf } from './aws/storage';
import { MOST_BACKUP_DAYS, STRIPED_GP3 } from './aws/tables';
import { CLAIM_ENGINES, CLAIM_RANGES, ClaimEngine, ClaimSpec } from './claim';
import { HOSTING_KEYS, planDatabase } from './database';
import { Fields } from './fields';
import { NAME } from './names';
import { LimitsOf } from './network';
import { Problems } from './problems';
import { DEFAULTS } from './request';
import { DatabasePlan } from './types';
import { AwsOptions } from '../options/aws';
import { Cloud } from '../options/cloud';
import { HostingOptions } from '../options/database';
import { Engine } from '../options/engine';
import { Offering } from '../options/platform';
import { RemovalPolicy } from '../options/removal-policy';
import { DatabaseSize } from '../options/size';

/** Part of a claim: a question to put to the planner. */
export type Probe = Pick<ClaimSpec, 'engine'> & Partial<ClaimSpec>;

export interface Range {
  readonly min: number;
  readonly max: number;
}

/**
 * An offering, learnt by planning sample claims with it as a `Database` would be planned. So a claim is
 * refused for the same reasons, and gets the same values, without a second copy of either.
 */
export interface OfferingPlan {
  readonly name: string;
  /** A PostgreSQL claim with every default. */
  readonly sample: DatabasePlan;
  /** The sample, on a volume large enough to be striped. */
  readonly largeSample: DatabasePlan;
  /** A plan for each engine and removal policy that can be honoured: these two change which objects there are. */
  readonly variants: readonly {
    readonly engine: ClaimEngine;
    readonly removal: RemovalPolicy;
    readonly plan: DatabasePlan;
  }[];
  /** The instance class or tier of each size. */
  readonly machines: Readonly<Record<string, string>>;
  readonly highlyAvailableByDefault: boolean;
  readonly storageGiB: Range;
  readonly backupRetentionDays: Range;
  /** The claims that cannot be honoured, and why. */
  readonly refusals: readonly { readonly claim: Probe; readonly reason: string }[];
}

const SAMPLE_ENGINES: Record<ClaimEngine, Engine> = { postgresql: Engine.postgres('16'), mysql: Engine.mysql('8.4') };

function rangesOf(fields: Fields<Offering>): Pick<OfferingPlan, 'storageGiB' | 'backupRetentionDays'> {
  const cloud = fields.raw('cloud');
  if (!(cloud instanceof Cloud) || cloud._provider === 'gcp') {
    return CLAIM_RANGES;
  }
  const volume = readVolume(fields.nested<AwsOptions>('aws', AWS_KEYS));
  return { storageGiB: sizesOf(volume), backupRetentionDays: { min: 0, max: MOST_BACKUP_DAYS } };
}

function machineOf(plan: DatabasePlan): string {
  return plan.provider === 'aws' ? plan.instanceClass : plan.tier;
}

/** Plans one of a platform's offerings. The result counts only if no problem was recorded. */
export function planOffering(
  offering: unknown,
  prop: string,
  limitsOf: LimitsOf,
  problems: Problems,
): OfferingPlan | undefined {
  const fields = new Fields<Offering>(offering, { ...HOSTING_KEYS, name: true }, problems, prop);
  const hosting = Object.fromEntries(Object.keys(HOSTING_KEYS).map((key) => [key, fields.raw(key as keyof HostingOptions)]));
  const ranges = rangesOf(fields);
  const storageGiB = Math.max(ranges.storageGiB.min, DEFAULTS.storageGiB);

  const plan = ({ engine, backupRetentionDays, storageGiB: given = storageGiB, ...rest }: Probe, found: Problems) => {
    const claim = {
      ...rest,
      engine: SAMPLE_ENGINES[engine],
      storage: Size.gibibytes(given),
      backupRetention: backupRetentionDays === undefined ? undefined : Duration.days(backupRetentionDays),
    };
    return planDatabase({ ...hosting, ...claim }, { id: 'claim', namespace: 'claims' }, limitsOf, found, prop);
  };
  const sample = plan({ engine: 'postgresql' }, problems);
  if (!sample) {
    return undefined;
  }

  const refusals: { claim: Probe; reason: string }[] = [];
  const probe = (claim: Probe): DatabasePlan | undefined => {
    const found = new Problems();
    const result = plan(claim, found);
    const [reason] = found.messages;
    if (reason === undefined) {
      return result;
    }
    refusals.push({ claim, reason: reason.replace(`${prop}.`, '') });
    return undefined;
  };
  const variants = CLAIM_ENGINES.filter((engine) => probe({ engine })).flatMap((engine) => {
    Object.values(DatabaseSize).forEach((size) => probe({ engine, size }));
    [true, false].forEach((highAvailability) => probe({ engine, highAvailability, backupRetentionDays: 0 }));
    return Object.values(RemovalPolicy).flatMap((removal) => {
      const variant = probe({ engine, removalPolicy: removal });
      return variant ? [{ engine, removal, plan: variant }] : [];
    });
  });
  const sampleWith = (claim: Partial<ClaimSpec>): DatabasePlan =>
    plan({ engine: 'postgresql', ...claim }, new Problems()) ?? sample;
  return {
    name: fields.string('name', NAME) ?? sample.cloud.provider,
    sample,
    largeSample: sampleWith({ storageGiB: Math.max(storageGiB, STRIPED_GP3.fromGiB) }),
    variants,
    machines: Object.fromEntries(Object.values(DatabaseSize).map((size) => [size, machineOf(sampleWith({ size }))])),
    highlyAvailableByDefault: fields.raw('hardened') === true,
    ...ranges,
    refusals,
  };
}
