/** `spec.source`: a new database with the data of another claim of the same namespace. */
import { cloudNameOf } from './cloud-name';
import { FieldSchema } from './field-schema';
import { Sampler } from './sampler';
import { ValidationRule } from './schema';
import { backendOf } from '../clouds/registry';
import { Expression, variable } from '../model/claims/expression';
import { placeholder } from '../model/claims/placeholders';
import { VARIABLES } from '../model/claims/variables';
import { TIME } from '../model/plan/source';
import { DatabasePlan } from '../model/plan/types';
import { DatabaseSource } from '../model/props/source';
import { Resource } from '../util/manifest';
import { NAME, Naming, STEM_LENGTH } from '../util/names';
import { opaque } from '../util/placeholder';

/** How an offering's controller copies a database: to a point in time, or from a snapshot that the new claim takes. */
export type Restore = 'pointInTime' | 'snapshot';

/** The key of that snapshot. */
export const SOURCE_SNAPSHOT = 'source-snapshot';

/** What its name in the cloud ends with. ACK may delete only the snapshots with such a name. */
export const SOURCE_SNAPSHOT_SUFFIX = '-source-of-claim';

/** What the variant of a claim with a source ends with. */
export const RESTORED = '/restored';

const SOURCE_CLAIM: Expression = { field: 'source.claim', default: '' };

export const VARIANT_END: Expression = { if: { equals: [SOURCE_CLAIM, ''] }, then: '', else: RESTORED };

export const SOURCE_FIELD: FieldSchema = {
  type: 'object',
  required: ['claim'],
  description: "Starts the database with another claim's data. It cannot change.",
  properties: {
    claim: {
      type: 'string',
      maxLength: 63,
      pattern: NAME.pattern.source,
      description: 'The source claim, which must be in the same namespace and offering.',
    },
    time: {
      type: 'string',
      maxLength: 24,
      pattern: TIME.pattern.source.replaceAll('\\d', '[0-9]').replaceAll('\\.', '[.]'),
      description: 'A moment in UTC, such as "2026-03-01T12:00:00Z". By default, when this claim is created.',
    },
  },
};

/**
 * The first way that a `Database` of this offering takes with no warning. A claim has nobody to act on one.
 *
 * @param hasWriter whether the runtime runs the writer Job. A template cannot make the repairs that some restores need.
 */
export function readRestore(sampler: Sampler, sample: DatabasePlan, hasWriter: boolean): Restore | undefined {
  const backend = backendOf(sample.cloud);
  const repairsOf = (plan: DatabasePlan): number =>
    (backend.connection(opaque(plan)).upkeep ?? []).flatMap(({ repairs = [] }) => repairs).length;
  const sources: Record<Restore, DatabaseSource | undefined> = {
    pointInTime: DatabaseSource.pointInTime('source', '2026-03-01T12:00:00Z'),
    snapshot: backend.dayTwo?.snapshot && DatabaseSource.snapshot('source'),
  };
  return (['pointInTime', 'snapshot'] as const).find((way) =>
    sources[way] && sampler.takes(sources[way]) && (hasWriter || repairsOf(restored(sample, way)) === repairsOf(sample)));
}

/** The source's name in the cloud comes from this claim's own namespace, so no other namespace's can be named. */
export function sourceExpressions(restore: Restore | undefined, naming: Naming): Record<string, Expression> {
  return {
    ...(restore && { sourceName: SOURCE_CLAIM, source: cloudNameOf(naming, [variable('sourceName')]) }),
    ...(restore === 'pointInTime' && { sourceTime: { field: 'source.time', default: { claim: 'creationTimestamp' } } }),
  };
}

/** A plan with placeholders, for the claims that have a source. The source has the offering's master user and key too. */
export function restored(plan: DatabasePlan, restore: Restore): DatabasePlan {
  return {
    ...plan,
    source: restore === 'snapshot'
      ? { kind: restore, id: placeholder(VARIABLES.cloudName) + SOURCE_SNAPSHOT_SUFFIX }
      : { kind: restore, id: placeholder('source'), time: placeholder('sourceTime') },
  };
}

/** The snapshot of the source. It is deleted with the new claim, so a later claim of that name never finds an old one. */
export function sourceResources(plan: DatabasePlan): Resource[] {
  if (plan.source?.kind !== 'snapshot') {
    return [];
  }
  const snapshot = { name: `${plan.name}.source`, identifier: plan.source.id, isDisposable: true };
  const { manifest } = backendOf(plan.cloud).dayTwo!.snapshot!(opaque({ ...plan, identifier: placeholder('source') }), snapshot);
  return [{ key: SOURCE_SNAPSHOT, manifest }];
}

/** In these two, `self` is the whole claim. */
export const OTHER_SOURCE: ValidationRule = {
  rule: '!has(self.spec.source) || self.spec.source.claim != self.metadata.name',
  message: 'source.claim is this claim: a restore makes a new database, so give this claim another name',
};

export const SAME_SOURCE: ValidationRule = {
  rule: '(has(self.spec.source) ? has(oldSelf.spec.source) && self.spec.source == oldSelf.spec.source : ' +
    '!has(oldSelf.spec.source))',
  message: 'source cannot change: create another claim with the new source',
};

/** `self` is a claim's spec. */
export function offeringSourceRules(restore: Restore | undefined, { environment }: Naming): ValidationRule[] {
  if (restore === undefined) {
    return [{ rule: '!has(self.source)', message: 'the controller cannot restore a claim: remove source, and use copyFrom' }];
  }
  // Names that are cut, or lose a hyphen, differ by a short hash alone. A tenant could search for one that is another's.
  const longest = STEM_LENGTH - `-${environment}`.length - 1;
  return [
    {
      rule: `!has(self.source) || size(self.source.claim) < ${longest} && !self.source.claim.contains("--")`,
      message: `source.claim must be shorter than ${longest} characters, with no "--": copy that claim's data with copyFrom`,
    },
    ...(restore === 'pointInTime' ? [] : [{
      rule: '!has(self.source) || !has(self.source.time)',
      message: 'the controller cannot restore to a point in time: remove source.time to copy the data as it is now',
    }]),
  ];
}
