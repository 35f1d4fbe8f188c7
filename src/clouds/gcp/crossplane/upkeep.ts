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

/** A user that the provider did not create, and that has no password policy which would hide the one below. */
const NEEDS_PASSWORD: Test = {
  all: [
    { missing: annotation(PASSWORD_SENT) },
    { missing: annotation('crossplane.io/external-create-succeeded') },
    { missing: path(`${OBSERVED}.passwordPolicy.passwordExpirationDuration`) },
    ...under(`${OBSERVED}.passwordPolicy`, 'enableFailedAttemptsCheck', 'enablePasswordVerification')
      .map((flag) => ({ not: { field: flag, oneOf: ['true'] } })),
  ],
};

/**
 * When a user's password policy changes, the provider sends the password, and not the policy. The status then shows the policy,
 * which proves that the call succeeded.
 *
 * @see https://github.com/hashicorp/terraform-provider-google/blob/v7.39.0/google/services/sql/resource_sql_user.go
 */
const SEND_PASSWORD: Repair[] = [
  {
    when: { all: [NEEDS_PASSWORD, present(field(ATTEMPTS)), present(path(`${OBSERVED}.${ATTEMPTS}`))] },
    patch: { metadata: { annotations: { [PASSWORD_SENT]: 'true' } }, spec: { forProvider: { passwordPolicy: null } } },
    purpose: 'records that its password was sent',
  },
  {
    when: { all: [NEEDS_PASSWORD, IS_SETTLED, { missing: field(ATTEMPTS) }] },
    patch: { spec: { forProvider: { passwordPolicy: { allowedFailedAttempts: 1 } } } },
    purpose: 'sends its password, since the user existed before',
  },
  { when: NEEDS_PASSWORD, purpose: 'waits for its password' },
];

const POLICY = 'settings.passwordValidationPolicy';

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
    patch: patchAt(field(POLICY), { enablePasswordPolicy: true, minLength: 1 }),
    purpose: 'makes it refuse an empty password',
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
  const heldBack = plan.source?.kind === 'snapshot' ? plan.replicas.map((_, index) => replicaKey(index)) : [];
  return [
    { resources: [INSTANCE], needs, repairs: [admitUsers, ...(needsPasswordPolicy(plan) ? REFUSE_EMPTY_PASSWORDS : [])] },
    { resources: heldBack, needs: [HAS_DATABASE], repairs: [ADMIT_REPLICA] },
    { resources: [USER, ...plan.additionalUsers.map(({ slug }) => userKey(slug))], needs, repairs: [retry] },
    { resources: plan.existing?.refusesOldPasswords ? [] : brought.map(({ resource }) => resource), repairs: SEND_PASSWORD },
  ];
}
