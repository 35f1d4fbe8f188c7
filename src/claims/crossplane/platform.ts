import { compositionTemplate } from './composition';
import { definitionManifest } from './definition';
import { composerRole, compositionManifest, FUNCTION_NAME, functionManifest } from './objects';
import { apisOf, CLAIM_VERSION, ClaimApi, compositionName, CURRENT_API, definitionName, offeringLabel } from '../api';
import { composedKinds, OfferingPlan } from '../offering';
import { PlatformPlan } from '../platform-plan';
import { policyKinds } from '../pods-policy';
import { claimPolicy, retentionPolicy } from '../policy/admission';
import { USERS_KINDS } from '../users/resources';
import { Manifest, PREFIX } from '../../util/manifest';

function composition({ group, existingFunction }: PlatformPlan, api: ClaimApi, offering: OfferingPlan): Manifest {
  return compositionManifest({
    name: compositionName(api, group, offering.name),
    labels: { [offeringLabel(group)]: offering.name, [`${group}/cloud`]: offering.sample.cloud.provider },
    composite: { apiVersion: `${group}/${CLAIM_VERSION}`, kind: api.composite.kind },
    functionName: existingFunction ?? FUNCTION_NAME,
    template: compositionTemplate(offering, api, group),
  });
}

/** Every object of a platform, the XRD first. All are cluster-scoped. */
export function platformManifests(platform: PlatformPlan): Manifest[] {
  const { group, offerings } = platform;
  const apis = apisOf(platform);
  const kinds = offerings.flatMap((offering) => [...composedKinds(offering), ...policyKinds(offering.sample)]);
  return [
    ...apis.map((api) => definitionManifest(platform, api)),
    ...(platform.existingFunction === undefined ? [functionManifest()] : []),
    composerRole(`${PREFIX}:${definitionName(CURRENT_API, group)}`, [...kinds, ...USERS_KINDS]),
    ...apis.flatMap((api) => offerings.map((offering) => composition(platform, api, offering))),
    ...retentionPolicy(group, apis),
    ...apis.flatMap((api) => claimPolicy(platform, api)),
  ];
}
