/**
 * The provider reads a password that is missing as an empty one, which MySQL accepts. And it takes a user that exists to have
 * the Secret's password already.
 *
 * @see https://github.com/crossplane/upjet/blob/59c45527ebe4/pkg/resource/sensitive.go
 */
import { broughtPasswords, DATABASE, USER, userKey } from '../login-keys';
import { OpaqueGcpPlan } from '../plan/types';
import { field, OBSERVED } from '../../upjet/kind';
import { present, STALE, Test } from '../../../health/rule';
import { INSTANCE, replicaKey } from '../../../model/cloud/backend';
import { KeySource } from '../../../model/cloud/key-source';
import { Repair, Upkeep } from '../../../model/cloud/upkeep';
import { PREFIX } from '../../../util/manifest';
import { annotation, patchAt, path, under } from '../../../util/paths';

/** The label by which the users select their instance. The writer sets it once all of their passwords exist. */
export const PASSWORDS = `${PREFIX}/passwords`;

const PASSWORD_SENT = `${PREFIX}/password-sent`;
const ATTEMPTS = 'passwordPolicy.allowedFailedAttempts';

const IS_SETTLED: Test = {
  all: [{ condition: 'Ready', status: 'True' }, { condition: 'Synced', status: 'True' }, { not: STALE.when }],
};

/** A password policy of the user's would hide the one below. */
const HAS_NO_POLICY: Test[] = [
  { missing: path(`${OBSERVED}.passwordPolicy.passwordExpirationDuration`) },
  ...under(`${OBSERVED}.passwordPolicy`, 'enableFailedAttemptsCheck', 'enablePasswordVerification')
    .map((flag) => ({ not: { field: flag, oneOf: ['true'] } })),
];

const HAS_FIRST_PASSWORD: Test = {
  all: [{ missing: annotation(PASSWORD_SENT) }, present(annotation('crossplane.io/external-create-succeeded'))],
};

/**
 * Sends a brought password to a user that existed before, and again when another Secret or key is named, which a provider that
 * restarts would miss. When a user's password policy changes, the provider sends the password, and not the policy. The status
 * then shows the policy, which proves that the call succeeded.
 *
 * @see https://github.com/hashicorp/terraform-provider-google/blob/v7.39.0/google/services/sql/resource_sql_user.go
 */
function sendPassword(passwordsId: string): Repair[] {
  const isDue: Test = { all: [{ not: { field: annotation(PASSWORD_SENT), oneOf: [passwordsId] } }, ...HAS_NO_POLICY] };
  const sent = patchAt(annotation(PASSWORD_SENT), passwordsId);
  return [
    {
      when: { all: [present(field(ATTEMPTS)), present(path(`${OBSERVED}.${ATTEMPTS}`)), isDue] },
      patch: { ...sent, ...patchAt(field('passwordPolicy'), null) },
      purpose: 'records that its password was sent',
    },
    {
      when: { all: [HAS_FIRST_PASSWORD, { missing: field(ATTEMPTS) }] },
      patch: sent,
      purpose: 'records that it was created with its password',
    },
    {
      when: { all: [isDue, IS_SETTLED, { missing: field(ATTEMPTS) }] },
      patch: patchAt(field(ATTEMPTS), 1),
      purpose: 'sends its password',
    },
    { when: isDue, purpose: 'waits for its password' },
  ];
}

const POLICY = 'settings.passwordValidationPolicy';

const MINIMUM_LENGTH = {
  patch: patchAt(field(POLICY), { enablePasswordPolicy: true, minLength: 1 }),
  purpose: 'makes it refuse an empty password',
};

/**
 * The provider polls a Secret of the user's own, and sends an empty password if that Secret or its key is gone. With a minimum
 * length, Cloud SQL refuses the call. The policy cannot be in the manifest, since no instance can be created with it unless
 * `root` has a password.
 *
 * @see https://github.com/terraform-google-modules/terraform-google-sql-db/pull/521
 */
const REFUSE_EMPTY_PASSWORDS: Repair[] = [
  {
    when: { all: ['enablePasswordPolicy', 'minLength'].map((name) => ({ missing: field(`${POLICY}.${name}`) })) },
    ...MINIMUM_LENGTH,
  },
  {
    when: { all: [present(field(`${POLICY}.minLength`)), { missing: path(`${OBSERVED}.${POLICY}.minLength`) }] },
    purpose: 'waits for its password policy',
  },
];

function needsPasswordPolicy(plan: OpaqueGcpPlan): boolean {
  const hasOwn = plan.existing?.settings.some(([name]) => name.startsWith('passwordValidationPolicy.'));
  return plan.dialect === 'mysql' && broughtPasswords(plan).length > 0 && !hasOwn;
}

/**
 * Cloud SQL refuses to restore an instance that has a replica, and the provider tries to create one from the start. So a
 * replica's manifest has this in `initProvider`, which Cloud SQL refuses until the writer overrides it.
 *
 * @see https://github.com/hashicorp/terraform-provider-google/issues/3964
 */
export const AWAITS_RESTORE = { settings: { activationPolicy: 'WAITING_FOR_THE_RESTORE' } };

const ACTIVATION = field('settings.activationPolicy');

const ADMIT_REPLICA: Repair = {
  when: { missing: ACTIVATION },
  patch: patchAt(ACTIVATION, 'ALWAYS'),
  purpose: 'lets it be created, now that the backup is restored',
};

const HAS_DATABASE: KeySource = { resource: DATABASE, path: path(`${OBSERVED}.id`) };

/** A claim's user is polled too. Its Composition keeps a field for as long as the test holds. */
export function claimUpkeep({ dialect, hostAddress }: OpaqueGcpPlan): Upkeep[] {
  const when = present(path(`${OBSERVED}.${hostAddress}IpAddress`));
  return dialect === 'mysql' ? [{ resources: [INSTANCE], repairs: [{ when, ...MINIMUM_LENGTH }] }] : [];
}

export function upkeep(plan: OpaqueGcpPlan, passwordsId: string): Upkeep[] {
  const brought = broughtPasswords(plan);
  const needs: KeySource[] = [
    ...brought.map(({ resource, key }) => ({ resource, path: field('passwordSecretRef.name'), connectionDetail: key })),
    // A restore replaces the users, so they wait for the database too.
    HAS_DATABASE,
  ];
  const admitUsers: Repair = {
    after: 'password',
    when: { not: { field: ['metadata', 'labels', PASSWORDS], oneOf: [passwordsId] } },
    patch: { metadata: { labels: { [PASSWORDS]: passwordsId } } },
    purpose: 'lets the users be created, now that their passwords exist',
  };
  const retry: Repair = {
    after: 'password',
    when: { not: { field: annotation(PASSWORDS), oneOf: [passwordsId] } },
    patch: { metadata: { annotations: { [PASSWORDS]: passwordsId } } },
    purpose: 'asks the provider to reconcile it',
  };
  const resent = plan.existing?.refusesOldPasswords ? [] : brought;
  const heldBack = plan.source?.kind === 'snapshot' ? plan.replicas.map((_, index) => replicaKey(index)) : [];
  return [
    { resources: [INSTANCE], needs, repairs: [admitUsers, ...(needsPasswordPolicy(plan) ? REFUSE_EMPTY_PASSWORDS : [])] },
    { resources: heldBack, needs: [HAS_DATABASE], repairs: [ADMIT_REPLICA] },
    { resources: [USER, ...plan.additionalUsers.map(({ slug }) => userKey(slug))], needs, repairs: [retry] },
    { resources: resent.map(({ resource }) => resource), needs, repairs: sendPassword(passwordsId) },
  ];
}
