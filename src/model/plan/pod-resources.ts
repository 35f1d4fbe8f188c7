import type { JobResources } from '../props/jobs';
import { Fields, Format } from '../../util/fields';
import { StringMap } from '../../util/manifest';

export interface ContainerResources {
  readonly requests?: StringMap;
  readonly limits?: StringMap;
}

/**
 * A quota on requests and limits needs all four, and GKE Autopilot raises a request below 50m or 52Mi.
 *
 * @see https://cloud.google.com/kubernetes-engine/docs/concepts/autopilot-resource-requests
 */
export function defaultResources(): Required<ContainerResources> {
  return { requests: { cpu: '50m', memory: '64Mi' }, limits: { cpu: '200m', memory: '128Mi' } };
}

const UNITS: Readonly<Record<string, number>> = { m: 1e-3, k: 1e3, M: 1e6, G: 1e9, Ki: 2 ** 10, Mi: 2 ** 20, Gi: 2 ** 30 };

const RESOURCE: Format = { pattern: /^(cpu|memory|ephemeral-storage)$/, fix: 'use "cpu", "memory" or "ephemeral-storage"' };
const QUANTITY: Format = {
  pattern: new RegExp(`^(\\d{1,12}(?:\\.\\d{1,3})?)(${Object.keys(UNITS).join('|')})?$`),
  fix: 'use a Kubernetes quantity, such as "100m" or "256Mi"',
};

function amount(quantity: string): number {
  const [, number, unit] = QUANTITY.pattern.exec(quantity)!;
  return Number(number) * (UNITS[unit] ?? 1);
}

/** The user's requests and limits over the defaults. */
export function readResources(fields: Fields<JobResources>): ContainerResources {
  const given = {
    requests: fields.stringMap('requests', RESOURCE, QUANTITY) ?? {},
    limits: fields.stringMap('limits', RESOURCE, QUANTITY) ?? {},
  };
  for (const [side, quantities] of Object.entries(given)) {
    if (quantities.memory?.endsWith('m')) {
      fields.problems.add(`${fields.prop(side)}["memory"]`, quantities.memory, '"m" means a thousandth of a byte; use "Mi"');
    }
  }
  const requests: Record<string, string> = { ...defaultResources().requests, ...given.requests };
  const limits: Record<string, string> = { ...defaultResources().limits, ...given.limits };
  for (const name of Object.keys(requests).filter((key) => key in limits && amount(requests[key]) > amount(limits[key]))) {
    if (!(name in given.limits)) {
      limits[name] = requests[name];
    } else if (!(name in given.requests)) {
      requests[name] = limits[name];
    } else {
      fields.problems.add(
        `${fields.prop('requests')}["${name}"]`,
        requests[name],
        `a request cannot exceed the limit, which is ${limits[name]}`,
      );
    }
  }
  return { requests, limits };
}
