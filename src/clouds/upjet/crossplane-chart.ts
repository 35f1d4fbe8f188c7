import { ChartPlan } from '../../model/cloud/installation';

export const CROSSPLANE_NAMESPACE = 'crossplane-system';

/** The oldest Crossplane or provider that works. */
export const FIRST_NAMESPACED = { version: '2.0.0', why: 'older versions have no namespaced resources' };

export const CROSSPLANE_CHART: ChartPlan = {
  name: 'crossplane',
  namespace: CROSSPLANE_NAMESPACE,
  repository: 'https://charts.crossplane.io/stable',
  chart: 'crossplane',
  versions: { pinned: '2.3.4', lowest: FIRST_NAMESPACED },
  // The chart's own default activates every kind of every provider: hundreds of CRDs.
  values: { provider: { defaultActivations: [] } },
};
