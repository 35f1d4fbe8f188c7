/** The NetworkPolicy of the pods that a platform runs for a claim. */
import { podsPolicy } from '../database/pods-policy';
import { otherwise } from '../health/rule';
import { KindInfo } from '../model/cloud/kind';
import { DatabasePlan } from '../model/plan/types';
import { Resource } from '../util/manifest';

type Kind = Pick<KindInfo, 'apiVersion' | 'kind' | 'plural' | 'health'>;

const NETWORK_POLICY: Kind = {
  apiVersion: 'networking.k8s.io/v1',
  kind: 'NetworkPolicy',
  plural: 'networkpolicies',
  health: [otherwise('ready', 'it exists')],
};

export function policyKinds({ pods }: DatabasePlan): Kind[] {
  return pods.networkPolicy ? [NETWORK_POLICY] : [];
}

/** The dot keeps its name apart from the policy of a `DatabaseClaim` that has `jobs.networkPolicy` itself. */
export function claimPodsPolicy(plan: DatabasePlan): Resource[] {
  return plan.pods.networkPolicy ? [podsPolicy(plan, { instance: plan, dialect: plan.dialect }, '.jobs')] : [];
}
