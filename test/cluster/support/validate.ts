import { KubeApi, KubeObject } from '../../support';

/** Labels under which a namespace admits only pods that meet the `restricted` level. */
export const RESTRICTED = { 'pod-security.kubernetes.io/enforce': 'restricted' };

/**
 * The API server's objections to the objects, under strict validation. It stores none of them.
 *
 * An update would skip the rules that an unchanged field breaks, so the objects should not exist.
 */
export async function refusals(api: KubeApi, objects: readonly KubeObject[]): Promise<string[]> {
  const distinct = new Map(objects.map((object) => [JSON.stringify(object), object]));
  const answers = await Promise.all(
    [...distinct.values()].map((object) =>
      api.apply(object, { dryRun: true }).then(
        () => [],
        (error) => [`${object.kind} ${object.metadata.name}: ${error.message}`],
      ),
    ),
  );
  return answers.flat();
}

/** The Pod that a workload's controller would create. Pod Security only warns about a Job, and refuses its Pod. */
export function podOf({ metadata: { name, namespace }, spec: { template } }: KubeObject): KubeObject {
  return { apiVersion: 'v1', kind: 'Pod', metadata: { ...template.metadata, name, namespace }, spec: template.spec };
}
