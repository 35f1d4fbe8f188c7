import type { Draft } from './draft';
import { Feature } from './types';
import { DatabaseProps } from '../options/database';
import { RemovalPolicy } from '../options/removal-policy';

/** Refuses a prop that needs a feature which the backend lacks, and warns where the backend has it only in part. */
export function needs({ fields, limits }: Draft, feature: Feature, prop: keyof DatabaseProps): void {
  const reason = limits.unsupported[feature];
  if (reason !== undefined) {
    fields.reject(prop, reason);
  }
  const caveat = limits.caveats?.[feature];
  if (caveat !== undefined) {
    fields.problems.warn(caveat);
  }
}

/** Holds what a database asks for against what its backend can do. */
export function checkFeatures(draft: Draft, passwordGeneration: number): void {
  const {
    fields,
    adopted,
    engine: { aurora },
    common: { source, removal, credentials, cloud },
  } = draft;
  const ourPassword = credentials !== 'secret';
  // RDS sets the password of a restored database; Cloud SQL restores its users as they were.
  const loginExists = adopted || (source !== undefined && cloud.provider === 'gcp');
  const uses: [boolean, Feature, keyof DatabaseProps][] = [
    [removal === RemovalPolicy.SNAPSHOT, 'finalSnapshot', 'removalPolicy'],
    [fields.has('maxStorage'), 'maxStorage', 'maxStorage'],
    [draft.connectionPooling, 'connectionPooling', 'connectionPooling'],
    [adopted, 'adoption', 'source'],
    [source?.kind === 'snapshot', 'snapshotSource', 'source'],
    [source?.kind === 'pointInTime' && !aurora, 'instancePointInTime', 'source'],
    [ourPassword && loginExists, 'generatedPasswordOnExistingLogin', 'credentials'],
    [ourPassword && aurora && adopted, 'clusterPasswordChange', 'credentials'],
    [ourPassword && aurora && passwordGeneration > 0, 'clusterPasswordChange', 'passwordGeneration'],
  ];
  for (const [used, feature, prop] of uses) {
    if (used) {
      needs(draft, feature, prop);
    }
  }
}
