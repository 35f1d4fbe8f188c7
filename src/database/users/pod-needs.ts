import { Manifest } from '../../util/manifest';
import { path, textAt, valueAt, valuesAt } from '../../util/paths';

/** An object that a pod cannot start without. */
export interface Need {
  readonly kind: string;
  readonly name: string;
  readonly key?: string;
}

export function needsOf(job: Manifest): Need[] {
  const pod = valueAt(job, path('spec.template.spec'));
  const containers = [...valuesAt(pod, ['initContainers']), ...valuesAt(pod, ['containers'])];
  const referred = (kind: string, field: string): Need[] => [
    ...containers.flatMap((each) => valuesAt(each, path(`env.valueFrom.${field}KeyRef`))),
    ...containers.flatMap((each) => valuesAt(each, path(`envFrom.${field}Ref`))),
    ...valuesAt(pod, path(`volumes.${field}`)),
    ...valuesAt(pod, path(`volumes.projected.sources.${field}`)),
  ].filter((reference) => kind === 'ConfigMap' || valueAt(reference, ['optional']) !== true).flatMap((reference) => {
    const name = textAt(reference, ['name']) || textAt(reference, ['secretName']);
    const keys = [...valuesAt(reference, ['key']), ...valuesAt(reference, path('items.key'))] as string[];
    return keys.length > 0 ? keys.map((key) => ({ kind, name, key })) : [{ kind, name }];
  });
  const accounts = (valuesAt(pod, ['serviceAccountName']) as string[]).map((name) => ({ kind: 'ServiceAccount', name }));
  return [...referred('Secret', 'secret'), ...referred('ConfigMap', 'configMap'), ...accounts];
}
