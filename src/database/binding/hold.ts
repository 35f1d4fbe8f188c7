import { malformedField, podsOf } from './pod';
import { deepCopy } from '../../util/copy';
import { Manifest } from '../../util/manifest';

/** A workload whose pods cannot start until a Secret of their namespace has a key: each container gets a variable from it. */
export function heldUntil(workload: Manifest, secretName: string, key: string): Manifest {
  const manifest = deepCopy(workload);
  const name = `DATABASE_${secretName.toUpperCase().replace(/\W/g, '_')}_DONE`;
  for (const { spec } of podsOf(manifest).filter((pod) => malformedField(pod) === undefined)) {
    for (const container of [...(spec.initContainers ?? []), ...spec.containers]) {
      const others = (container.env ?? []).filter((variable) => variable.name !== name);
      container.env = [...others, { name, valueFrom: { secretKeyRef: { name: secretName, key } } }];
    }
  }
  return manifest;
}
