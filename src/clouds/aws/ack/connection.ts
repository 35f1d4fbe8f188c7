import { groupKeys } from './groups';
import { networkKeys } from './network';
import { upkeep } from './upkeep';
import { OpaqueAwsPlan, WRITER } from '../plan/types';
import { ConnectionSource, INSTANCE, replicaKey } from '../../../model/cloud/backend';
import { KeySource } from '../../../model/cloud/key-source';
import { objectMetadata } from '../../../model/metadata';
import { Resource } from '../../../util/manifest';
import { annotation, path } from '../../../util/paths';
import { FieldExport, FieldExportSpecToKind } from '../../../../imports/services.k8s.aws';

function from(resource: string, field: string): KeySource {
  return { resource, path: path(field) };
}

function addresses({ cluster, replicas }: OpaqueAwsPlan): Record<string, KeySource> {
  const reader = cluster ? from(INSTANCE, 'status.readerEndpoint') : from(replicaKey(0), 'status.endpoint.address');
  return {
    host: from(INSTANCE, cluster ? 'status.endpoint' : 'status.endpoint.address'),
    port: from(INSTANCE, cluster ? 'spec.port' : 'status.endpoint.port'),
    ...(replicas.length > 0 && { 'reader-host': reader }),
  };
}

/** The instance's dependencies are watched too: AWS's reason for refusing a group or a VPC is on that object alone. */
function awaited(plan: OpaqueAwsPlan): string[] {
  return [
    INSTANCE,
    ...(plan.cluster?.writer ? [WRITER] : []),
    ...plan.replicas.map((_, index) => replicaKey(index)),
    ...groupKeys(plan),
    ...(plan.ownsNetwork && plan.network?.kind === 'managed'
      ? networkKeys(plan.network)
      : []),
  ];
}

export function connection(plan: OpaqueAwsPlan): ConnectionSource {
  return {
    waitFor: awaited(plan),
    keys: { ...addresses(plan), username: from(INSTANCE, 'spec.masterUsername') },
    portMayLag: !plan.cluster && plan.securityGroup?.defaultPort !== undefined,
    portIsFixed: !plan.cluster,
    password: {
      resource: INSTANCE,
      keyInUse: annotation('rds.services.k8s.aws/last-applied-secret-reference'),
      keyAskedFor: path('spec.masterUserPassword.key'),
      pending: path('status.pendingModifiedValues.masterUserPassword'),
      followsSecret: false,
    },
    upkeep: upkeep(plan),
    // A terminal error is never retried. This only outlasts one that a corrected spec is about to clear.
    // @see https://github.com/aws-controllers-k8s/runtime/blob/95428e7/pkg/runtime/reconciler.go
    patienceSeconds: 90,
  };
}

/** A FieldExport for each key. Its path is jq, in which a JSON string is a constant. */
export function exporters(plan: OpaqueAwsPlan, keys: Readonly<Record<string, KeySource | string>>): Resource[] {
  return Object.entries(keys).map(([key, source]) => {
    const ofReplica = typeof source !== 'string' && source.resource !== INSTANCE;
    const manifest = FieldExport.manifest({
      metadata: objectMetadata(plan, `${plan.name}-${key}`, { lifetime: key === 'reader-host' ? 'disposable' : 'optional' }),
      spec: {
        from: {
          resource: {
            group: 'rds.services.k8s.aws',
            kind: plan.cluster ? 'DBCluster' : 'DBInstance',
            name: ofReplica ? plan.replicas[0].name : plan.name,
          },
          path: typeof source === 'string' ? JSON.stringify(source) : `.${source.path.join('.')}`,
        },
        to: { kind: FieldExportSpecToKind.SECRET, name: plan.secretName, key },
      },
    });
    return { key: `export-${key}`, manifest };
  });
}
