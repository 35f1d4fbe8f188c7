import { HealthRule, onCondition, otherwise, present, STALE } from '../../health/rule';
import { POOLER_LABEL } from '../../jobs/pooler/objects';
import { KindInfo } from '../../model/cloud/kind';
import { Manifest } from '../../util/manifest';

/** A pod is ready only while a query gets through it to the server. */
const HEALTH: HealthRule = [
  STALE,
  onCondition('ReplicaFailure', 'True', 'failed', "the API server refuses the pooler's pods"),
  {
    when: present(['status', 'unavailableReplicas']),
    state: 'waiting',
    text: 'a pod of the pooler is not ready; its log says why it cannot reach the server',
  },
  { when: present(['status', 'availableReplicas']), state: 'ready', text: 'the pooler reaches the server' },
  otherwise('waiting', 'the pooler has no pod'),
];

/** A pooler's Deployment. Argo CD and Flux judge one by themselves. */
export const POOLER_KIND: KindInfo = {
  apiVersion: 'apps/v1',
  kind: 'Deployment',
  plural: 'deployments',
  noun: 'pooler',
  onlyLabelled: POOLER_LABEL,
  role: 'replaceable',
  health: HEALTH,
  fixed: [],
  writtenBack: [],
  references: [],
};

/** They belong to its ReplicaSets, so only their label leads to them. */
export function poolerPods<Pod extends Manifest>({ metadata: { namespace, labels } }: Manifest, pods: readonly Pod[]): Pod[] {
  return pods.filter(({ metadata }) =>
    metadata.namespace === namespace && metadata.labels?.[POOLER_LABEL] === labels![POOLER_LABEL]);
}
