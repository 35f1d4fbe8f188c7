import { backupCopy } from './backup-copy';
import { cluster } from './cluster';
import { dayTwo } from './day-two';
import { namedGroups, securityGroup } from './groups';
import { identity } from './identity';
import { installer } from './install';
import { instances } from './instances';
import { kinds } from './kinds';
import { network } from './network';
import { APPLY_METHODS, parameterGroupKeys } from './parameters';
import { passwordHandling } from './password';
import { pruning } from './peers';
import { validate, validateNetwork } from './validate';
import { AwsPlan, OpaqueAwsPlan, WRITER } from '../plan/types';
import { OBSERVED } from '../../upjet/kind';
import { Backend, ConnectionSource, INSTANCE, replicaKey } from '../../../model/cloud/backend';
import { KeySource } from '../../../model/cloud/key-source';
import { Resource } from '../../../util/manifest';
import { path } from '../../../util/paths';

function database(plan: OpaqueAwsPlan): Resource[] {
  const groups = namedGroups(plan);
  const after = groups.map(({ key }) => key);
  return [
    ...securityGroup(plan),
    ...groups,
    ...(plan.cluster
      ? cluster(plan, plan.cluster, after)
      : instances(plan, after)),
    ...(plan.backupCopy ? [backupCopy(plan, plan.backupCopy)] : []),
  ];
}

function observed(resource: string, name: string): KeySource {
  return { resource, path: path(`${OBSERVED}.${name}`) };
}

function connection(plan: OpaqueAwsPlan): ConnectionSource {
  const { cluster: aurora, replicas } = plan;
  const reader = aurora ? observed(INSTANCE, 'readerEndpoint') : observed(replicaKey(0), 'address');
  const { password, upkeep = [] } = passwordHandling(plan);
  const groups = parameterGroupKeys(plan);
  return {
    waitFor: [INSTANCE, ...(aurora?.writer ? [WRITER] : []), ...replicas.map((_, index) => replicaKey(index)), ...groups],
    keys: {
      // An instance's `endpoint` has the port in it.
      host: observed(INSTANCE, aurora ? 'endpoint' : 'address'),
      port: observed(INSTANCE, 'port'),
      username: observed(INSTANCE, aurora ? 'masterUsername' : 'username'),
      ...(replicas.length > 0 && { 'reader-host': reader }),
    },
    password,
    upkeep: [...upkeep, { resources: groups, applyMethods: APPLY_METHODS }],
    pruning: pruning(plan),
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
  network,
  database,
  connection,
  dayTwo,
  identity,
  install: installer,
};
