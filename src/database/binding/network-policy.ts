import { opaque } from '../../util/placeholder';
import type { NetworkPolicy } from 'kubernetes-types/networking/v1';
import { Connectable } from './connectable';
import { backendOf, cloudOf } from '../../clouds/registry';
import { EgressRule } from '../../model/cloud/connecting';
import { ENGINES } from '../../model/plan/engine';
import { Manifest, Metadata, PREFIX, StringMap } from '../../util/manifest';

/** The label of the pods that a policy of `bindTo` selects. */
export const WORKLOAD_LABEL = `${PREFIX}/workload`;

/** To any address, since a cluster's resolver may be a pod, a cache on the node, or the cloud's. */
const DNS: EgressRule = { ports: [{ protocol: 'UDP', port: 53 }, { protocol: 'TCP', port: 53 }] };

interface EgressChoices {
  readonly cidrs?: readonly string[];
  readonly port?: number;
  /** That of the pods, where it may not be the database's. */
  readonly namespace?: string;
}

/** Egress to a database: as narrow as is known at synthesis, or as the user says. */
export function databaseEgress(
  { instance, dialect }: Pick<Connectable, 'instance' | 'dialect'>,
  { cidrs, port, namespace = instance?.namespace }: EgressChoices = {},
): EgressRule {
  const known = instance && cloudOf(instance.cloud).connecting?.peers(instance, namespace);
  const usual = ENGINES[dialect].port;
  const stated = instance?.port ?? usual;
  const mayBeOnUsual = instance && stated !== usual && backendOf(instance.cloud).connection(opaque(instance)).portMayLag;
  const ports = port === undefined ? [stated, ...(mayBeOnUsual ? [usual] : [])] : [port];
  return {
    to: cidrs?.map((cidr) => ({ ipBlock: { cidr } })) ?? known,
    ports: ports.map((each) => ({ protocol: 'TCP', port: each })),
  };
}

/** A NetworkPolicy that lets the pods with these labels reach DNS and what the rules name. */
export function egressPolicy(metadata: Metadata, matchLabels: StringMap, rules: readonly EgressRule[]): Manifest {
  return {
    apiVersion: 'networking.k8s.io/v1',
    kind: 'NetworkPolicy',
    metadata,
    spec: { podSelector: { matchLabels }, policyTypes: ['Egress'], egress: [...rules, DNS] },
  } satisfies NetworkPolicy;
}
