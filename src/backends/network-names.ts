import { DatabasePlan, NetworkPlan, SubnetPlan } from '../plan/types';

/** The name of a subnet's object. */
export function subnetName(plan: NetworkPlan, { zone }: SubnetPlan): string {
  return `${plan.name}-${zone}`;
}

/** The namespace in a reference to a database's network: only a shared one may be in another. */
export function networkNamespace({ network, ownsNetwork }: DatabasePlan): string | undefined {
  return network?.kind === 'managed' && !ownsNetwork ? network.namespace : undefined;
}
