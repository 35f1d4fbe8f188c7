import { runtimeNamed } from '../claims/registry';
import { allBackends } from '../clouds/registry';
import { identityClaimKind } from '../identity/claim-api';
import { dayTwoKinds } from '../model/cloud/day-two';
import { KindInfo } from '../model/cloud/kind';

/** The hint for the prop `dayTwo`, which version 2 had. */
export function dayTwoHint(key: string): string | undefined {
  return key === 'dayTwo' ? 'alarms, snapshots and backup copies are always covered; remove it' : undefined;
}

/**
 * Every custom kind that a database, network, identity or claim is made of. Calling it loads every backend.
 *
 * External Secrets' kinds are left out, because Argo CD and Flux read them correctly as they are: an
 * ExternalSecret has an ordinary `Ready` condition, and a Password generator has no status.
 *
 * @param group the API group of a platform's claims, if they are wanted
 */
export function customKinds(group?: string): KindInfo[] {
  const backends = allBackends();
  return [
    ...backends.flatMap(({ kinds }) => kinds).filter(({ onlyLabelled }) => onlyLabelled === undefined),
    ...backends.flatMap((backend) => backend.identity?.kinds ?? []),
    ...backends.flatMap((backend) => dayTwoKinds(backend)),
    ...(group === undefined ? [] : platformKinds(group)),
  ];
}

/**
 * Kubernetes' own kinds that a database can be made of. Argo CD and Flux know them already, and whatever reads them
 * must leave the objects without the kind's label alone.
 */
export function builtInKinds(): KindInfo[] {
  return allBackends().flatMap(({ kinds }) => kinds).filter(({ onlyLabelled }) => onlyLabelled !== undefined);
}

/** The kinds that apps write in a platform's group. */
export function platformKinds(group: string): KindInfo[] {
  return [...runtimeNamed().kinds(group), identityClaimKind(group)];
}
