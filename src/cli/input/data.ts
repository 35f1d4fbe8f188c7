/** Reads the Job of a copy or a seed. */
import { typeOf, valuesAt } from './objects';
import { DATA_LABEL, kindNamedBy } from '../../jobs/data/job';
import { DataConfig, SOURCE_LOAD } from '../../jobs/data/script/config';
import { nameAnnotation } from '../../jobs/users/script/config';
import { Reference } from '../../model/cloud/kind';
import { Manifest } from '../../util/manifest';
import { Path, path, textAt } from '../../util/paths';

function variableOf(job: Manifest, name: string): string {
  return String(valuesAt(job, path(`spec.template.spec.initContainers.env.name=${name}.value`))[0] ?? '');
}

export interface DataJobConfig extends DataConfig {
  /** It changes with the SQL of the mask or the seed. */
  readonly digest: string;
}

/** Undefined for any other object, and for a Job that has been edited past reading. */
export function dataConfigOf(job: Manifest): DataJobConfig | undefined {
  if (typeOf(job) !== 'batch/Job' || !job.metadata.labels?.[DATA_LABEL]) {
    return undefined;
  }
  try {
    const config = JSON.parse(variableOf(job, 'CONFIG')) as DataConfig;
    return ['copy', 'seed'].includes(config.kind) ? { ...config, digest: variableOf(job, 'LOAD_DIGEST') } : undefined;
  } catch {
    return undefined;
  }
}

/** `the copy`, `the seed` or `the seed demo`. */
export function loadTitle({ kind, name }: DataConfig): string {
  return ['the', kind, name].filter(Boolean).join(' ');
}

/** A place where the Job names an object. One in another namespace has a second field, which names that. */
export interface DataReference extends Reference {
  readonly variable: string;
  readonly name: string;
  readonly namespace?: string;
  readonly namespacePath?: Path;
}

export function dataReferences(job: Manifest): DataReference[] {
  const placeOf = (variable: string): Path => [...path('spec.template.metadata.annotations'), nameAnnotation(variable)];
  const variables = dataConfigOf(job) ? valuesAt(job, path('spec.template.spec.containers.env.name')).map(String) : [];
  // What fills a copy's source is deployed apart from it. Renamed with the copy, it could mean the copy's own objects.
  const own = variables.filter((variable) => !variable.startsWith(SOURCE_LOAD));
  return own.filter((variable) => /_SECRET$|_JOB_\d+$/.test(variable)).map((variable) => {
    const elsewhere = textAt(job, placeOf(`${variable}_NAMESPACE`));
    return {
      variable,
      path: placeOf(variable),
      to: kindNamedBy(variable),
      name: textAt(job, placeOf(variable)),
      namespace: elsewhere || job.metadata.namespace,
      namespacePath: elsewhere ? placeOf(`${variable}_NAMESPACE`) : undefined,
    };
  });
}

/** The `identityOf` of each object without which the Job cannot run, beside its ConfigMaps. Empty for any other object. */
export function dataPartsOf(job: Manifest): string[] {
  const account = textAt(job, path('spec.template.spec.serviceAccountName'));
  const rbac = 'rbac.authorization.k8s.io';
  const parts = ['/ServiceAccount', `${rbac}/Role`, `${rbac}/RoleBinding`, 'networking.k8s.io/NetworkPolicy'];
  return dataReferences(job).flatMap(({ to, namespace, name }) => [
    `${to.group}/${to.kind}/${namespace}/${name}`,
    ...parts.map((type) => `${type}/${namespace}/${account}`),
  ]);
}
