import { cluster, WRITER } from './cluster';
import { namedGroups, securityGroup } from './groups';
import { instances } from './instances';
import { kinds } from './kinds';
import { network } from './network';
import { path } from '../../health/rule';
import { AwsPlan } from '../../plan/types';
import { Backend, ConnectionSource, INSTANCE, KeySource, replicaKey, Resource } from '../backend';
import { field, OBSERVED } from '../crossplane/kind';
import { KEEPS_OLD_PASSWORD } from '../crossplane/managed';

function database(plan: AwsPlan): Resource[] {
  const groups = namedGroups(plan);
  const after = groups.map(({ key }) => key);
  return [
    ...securityGroup(plan),
    ...groups,
    ...(plan.cluster ? cluster(plan, plan.cluster, after) : instances(plan, after)),
  ];
}

function observed(resource: string, name: string): KeySource {
  return { resource, path: path(`${OBSERVED}.${name}`) };
}

function connection({ cluster: aurora, replicas }: AwsPlan): ConnectionSource {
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
    patienceSeconds: 45 * 60,
  };
}

/** Crossplane's provider-upjet-aws, through its namespaced resources. */
export const backend: Backend<AwsPlan> = {
  limits: {
    unsupported: {
      connectionPooling: 'an RDS Proxy needs the password in Secrets Manager; run a pooler such as PgBouncer in the cluster',
      generatedPasswordOnExistingLogin: KEEPS_OLD_PASSWORD,
      adoptedNetworkTags: 'the provider only observes the parts of an adopted network; remove the tags',
    },
    interpolates: true,
    replacesTags: true,
  },
  kinds,
  network,
  database,
  connection,
};
