import { namedGroups, securityGroup } from './groups';
import { instances } from './instances';
import { kinds } from './kinds';
import { validate, validateNetwork } from './validate';
import { Resource } from '../../../util/manifest';
import { path } from '../../../util/paths';
import { Opaque } from '../../../util/placeholder';
import { Backend, ConnectionSource, INSTANCE, KeySource, replicaKey } from '../../backend';
import { field, OBSERVED } from '../../upjet/kind';
import { WRITER } from '../cluster-keys';
import { AwsPlan, OpaqueAwsPlan, VpcPlan } from '../plan/types';

function database(plan: OpaqueAwsPlan): Resource[] {
  const groups = namedGroups(plan);
  const after = groups.map(({ key }) => key);
  return [
    ...securityGroup(plan),
    ...groups,
    ...(plan.cluster
      ? (require('./cluster') as typeof import('./cluster')).cluster(plan, plan.cluster, after)
      : instances(plan, after)),
    ...(plan.backupCopy ? [(require('./backup-copy') as typeof import('./backup-copy')).backupCopy(plan, plan.backupCopy)] : []),
  ];
}

function observed(resource: string, name: string): KeySource {
  return { resource, path: path(`${OBSERVED}.${name}`) };
}

function connection({ cluster: aurora, replicas }: OpaqueAwsPlan): ConnectionSource {
  const reader = aurora ? observed(INSTANCE, 'readerEndpoint') : observed(replicaKey(0), 'address');
  return {
    waitFor: [INSTANCE, ...(aurora?.writer ? [WRITER] : []), ...replicas.map((_, index) => replicaKey(index))],
    keys: {
      // An instance's `endpoint` has the port in it.
      host: observed(INSTANCE, aurora ? 'endpoint' : 'address'),
      port: observed(INSTANCE, 'port'),
      username: observed(INSTANCE, aurora ? 'masterUsername' : 'username'),
      ...(replicas.length > 0 && { 'reader-host': reader }),
    },
    password: {
      resource: INSTANCE,
      keyInUse: field(aurora ? 'masterPasswordSecretRef.key' : 'passwordSecretRef.key'),
      followsSecret: true,
    },
    // Every failure is retried, and a refusal from before the groups existed stays on show while the instance is created.
    // @see https://github.com/crossplane/upjet/blob/59c45527ebe4/pkg/resource/conditions.go
    patienceSeconds: 45 * 60,
  };
}

/** Crossplane's provider-upjet-aws, through its namespaced resources. */
export const backend: Backend<AwsPlan> = {
  kinds,
  validate,
  validateNetwork,
  network: (plan: Opaque<VpcPlan>) => (require('./network') as typeof import('./network')).network(plan),
  database,
  connection,
  diff: () => [(require('./edits') as typeof import('./edits')).edits],
  dayTwo: () => (require('./day-two') as typeof import('./day-two')).dayTwo,
  identity: () => (require('./identity') as typeof import('./identity')).identity,
  install: () => (require('./install') as typeof import('./install')).installer,
};
