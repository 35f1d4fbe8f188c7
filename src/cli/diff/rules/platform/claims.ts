import { controllerLimitsOf, offeringOf } from './offering';
import { databaseFindings } from '../database';
import { NEW_PASSWORD } from '../master-password';
import { fixedFindings, keepFindings } from '../resources';
import { withDefaults } from '../../defaults';
import { Edit, shown } from '../../edit';
import { danger, downtime, ChangeFinding, note } from '../../finding';
import { OldAndNew } from '../../output';
import { Default, DiffRule } from '../../rule';
import { isKnown } from '../../../input/objects';
import { claimApiOf } from '../../../../claims/api';
import { DatabaseFields } from '../../../../model/cloud/kind';
import { DEFAULTS } from '../../../../model/plan/request';
import { RemovalPolicy } from '../../../../model/props/removal-policy';
import { Manifest } from '../../../../util/manifest';
import { path, textAt } from '../../../../util/paths';

const POLICY = path('spec.removalPolicy');
const REPLICAS = path('spec.readReplicas');
const GENERATION = path('spec.passwordGeneration');

const FIELDS: DatabaseFields = {
  engine: path('spec.engine'),
  version: path('spec.version'),
  machine: path('spec.size'),
  storageGiB: path('spec.storageGiB'),
  highAvailability: path('spec.highAvailability'),
  backups: path('spec.backupRetentionDays'),
  backupDays: path('spec.backupRetentionDays'),
};

/** Where a claim picks its Composition, in Crossplane v2 and v1. */
const OFFERING = ['spec.crossplane', 'spec'].flatMap((parent) =>
  ['compositionSelector', 'compositionRef'].map((field) => path(`${parent}.${field}`)),
);

/** From the safest policy to the least safe. */
const FATES: Readonly<Record<string, string>> = {
  [RemovalPolicy.RETAIN]: 'is refused; if that refusal is bypassed, the database stays and its password is lost',
  [RemovalPolicy.SNAPSHOT]: 'deletes the database after a final snapshot',
  [RemovalPolicy.DESTROY]: 'deletes the database with all its data',
};

function claimDefaults({ metadata }: Manifest): Default[] {
  const { secretSuffix, ...defaults } = DEFAULTS;
  return Object.entries({ ...defaults, passwordGeneration: 0, secretName: metadata.name + secretSuffix })
    .map(([field, value]) => [['spec', field], value]);
}

/** The claim as the API server stores it, so that a hand-written one compares like a synthesized one. */
export function withClaimDefaults(manifest: Manifest): Manifest {
  return withDefaults(manifest, claimDefaults(manifest));
}

function fateOf(manifest: Manifest): string {
  return `deleting the claim ${FATES[textAt(manifest, POLICY)] ?? FATES[RemovalPolicy.DESTROY]}`;
}

function policyFindings(edit: Edit): ChangeFinding[] {
  const kept = keepFindings(edit);
  if (!edit.changed(POLICY)) {
    return kept;
  }
  const [before, after] = edit.values(POLICY).map((policy) => Object.keys(FATES).indexOf(String(policy)));
  const judged = kept.flatMap(({ fields = [] }) => fields);
  return [(after > before ? danger : note)('removal-policy', `${edit.words(POLICY)}: ${fateOf(edit.after)}`, POLICY, ...judged)];
}

function offeringFindings(edit: Edit, oldAndNew: OldAndNew): ChangeFinding[] {
  const [old, current] = [offeringOf(edit.before, oldAndNew.before), offeringOf(edit.after, oldAndNew.after)];
  return OFFERING.filter((field) => edit.changed(field)).map((field) => {
    if (old && current && old.name === current.name) {
      return note('offering', `${edit.words(field)}: the claim keeps the offering that it has`, field);
    }
    const [before, after] = edit.values(field).map((choice) => {
      return choice === undefined
        ? 'the default'
        : shown(Object.values((choice as Manifest).matchLabels ?? (choice as object)).join());
    });
    return danger(
      'offering',
      `the offering changes from ${before} to ${after}. A live claim cannot change its offering, ` +
      'and a recreated claim gets an empty database: declare a new claim and move the data',
      field,
    );
  });
}

function replicaFindings(edit: Edit): ChangeFinding[] {
  const [before, after] = edit.values(REPLICAS).map((count) => Number(count ?? 0));
  const step = `from ${before} to ${after}`;
  if (after < before) {
    return [
      downtime(
        'readReplicas',
        `the number of read replicas goes ${step}: no data is lost, but the removed replicas' clients are cut off`,
        REPLICAS,
      ),
    ];
  }
  return edit.changed(REPLICAS) ? [note('readReplicas', `the number of read replicas goes ${step}`, REPLICAS)] : [];
}

function passwordFindings(edit: Edit): ChangeFinding[] {
  const [before, after] = edit.values(GENERATION).map(Number);
  if (after < before) {
    return [danger('passwordGeneration', `${edit.words(GENERATION)}: it cannot go down, so the claim is refused`, GENERATION)];
  }
  return after > before ? [downtime('password', NEW_PASSWORD, GENERATION)] : [];
}

export const claims: DiffRule = {
  defaults: ({ manifest }) => (claimApiOf(manifest) ? claimDefaults(manifest) : []),

  removed: ({ manifest }) =>
    claimApiOf(manifest) && [{ ...danger('removed', fateOf(withClaimDefaults(manifest))), decisive: true }],

  edited(edit, object, oldAndNew) {
    const old = oldAndNew.before.versionOf(object)!;
    if (!claimApiOf(edit.after) || !isKnown(old) || !isKnown(object)) {
      return [];
    }
    return [
      ...fixedFindings(edit, old, object),
      ...offeringFindings(edit, oldAndNew),
      ...policyFindings(edit),
      ...databaseFindings(edit, { ...FIELDS, ...controllerLimitsOf(edit.after, oldAndNew.after) }),
      ...passwordFindings(edit),
      ...replicaFindings(edit),
    ];
  },
};
