import { withoutChecksums } from './synth';

/**
 * Without what may differ: the hashes in two names, the order of the writer's settings, kro's stand-in annotation, where RDS's
 * CA is kept, and the name of the list of ignored fields, which on kro the writer copies. A claim's writer also has the repairs
 * for values that only the claim knows, and the health rules of the platform's other backends.
 */
export function alikeOnKro(objects: unknown): any {
  const text = JSON.stringify(withoutChecksums(objects))
    .replace(/[\w-]+-(writer|scripts)-[0-9a-f]{8,10}\b/g, '$1')
    .replace(/"[\w.]+\/(ignore-field-drift|unmanaged)":/g, '"cdk8s-cloud-database/ignored-fields":');
  return JSON.parse(text, (key, value) => {
    const isEmpty = key === 'annotations' && Object.keys(value).join() === 'cdk8s-cloud-database/runtime';
    if (isEmpty || (/^(ca(-\w+)?\.crt|health-\w+\.json)$/.test(key) && typeof value === 'string')) {
      return undefined;
    }
    if (key === 'env') {
      return value.filter(({ value: path }) => !/\.crt$/.test(path));
    }
    return value?.name === 'CONFIG' ? JSON.parse(value.value, (name, item) => (name === 'repairs' ? undefined : item)) : value;
  });
}
