import { ApiObject, Chart, JsonPatch } from 'cdk8s';
import { Construct, IConstruct } from 'constructs';
import { guardFiles } from './files';
import { Resource } from '../backends/backend';
import { backendNamed } from '../backends/registry';
import { Manifest } from '../plan/metadata';
import { Site } from '../plan/names';
import { LimitsOf } from '../plan/network';
import { Problems } from '../plan/problems';

export const limitsOf: LimitsOf = (name) => backendNamed(name).limits;

export function siteOf(construct: Construct): Site {
  const { namespace, labels } = Chart.of(construct);
  return { id: construct.node.id, namespace, labels };
}

const warned = new WeakMap<IConstruct, Set<string>>();

/**
 * Runs a construct's planning: throws all its mistakes as one error, prints each warning once for the app, and guards its files.
 *
 * @param plan returns undefined only after it has recorded a problem
 */
export function checked<Plan>(construct: Construct, plan: (problems: Problems) => Plan | undefined): Plan {
  const problems = new Problems();
  const result = plan(problems);
  problems.throwIfAny(construct.node.path);
  guardFiles(construct);

  const { root } = construct.node;
  const seen = warned.get(root) ?? new Set();
  warned.set(root, seen);
  for (const warning of problems.warnings) {
    if (!seen.has(warning)) {
      seen.add(warning);
      console.warn(`warning: ${construct.node.path}: ${warning}`);
    }
  }
  return result as Plan;
}

/** Adds each resource as a plain `ApiObject`: a generated class would drop the fields that a JSON patch adds. */
export function emit(scope: Construct, resources: readonly Resource[], defaultChild: string): void {
  for (const { key, manifest } of resources) {
    new ApiObject(scope, key === defaultChild ? 'Resource' : key, manifest);
  }
}

/** Adds a cluster-scoped object, without the namespace that its chart would give it. */
export function emitClusterScoped(scope: Construct, id: string, manifest: Manifest): ApiObject {
  const object = new ApiObject(scope, id, manifest);
  if (object.metadata.namespace !== undefined) {
    object.addJsonPatch(JsonPatch.remove('/metadata/namespace'));
  }
  return object;
}
