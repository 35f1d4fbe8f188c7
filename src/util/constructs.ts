import { ApiObject, App, Chart, JsonPatch, ResolutionContext } from 'cdk8s';
import { Construct } from 'constructs';
import { ChecksummedObject, CODE_KINDS } from './checksummed-object';
import { deepCopy } from './copy';
import { guardFiles } from './file-guard';
import { adaptToHelm } from './helm';
import { Manifest, Resource } from './manifest';
import { ChartContext } from './names';
import { Problems } from './problems';
import { passOf } from './render-pass';
import { reportWarnings } from './report-warnings';

function resolveFor(object: ApiObject, value: unknown): unknown {
  const context = new ResolutionContext(object, [], value);
  const replaced = value !== undefined && App.of(object).resolvers.some((resolver) => {
    resolver.resolve(context);
    return context.replaced;
  });
  return replaced ? resolveFor(object, context.replacedValue) : value;
}

export function chartContext(construct: Construct): ChartContext {
  const { namespace, labels } = Chart.of(construct);
  return { id: construct.node.id, namespace, labels, resolve: (token) => resolveFor(ApiObject.of(construct), token) };
}

/**
 * Runs a construct's planning: throws all its mistakes as one error, reports its warnings, and sees to its files.
 *
 * @param ownClass our class, which the construct's may extend
 * @param plan returns undefined only after it has recorded a problem
 */
export function planOrThrow<Plan>(construct: Construct, ownClass: object, plan: (problems: Problems) => Plan | undefined): Plan {
  const problems = new Problems();
  problems.allowsExtraProps = construct.constructor !== ownClass;
  const result = plan(problems);
  problems.throwIfAny(construct.node.path);
  guardFiles(construct);
  construct.node.scopes.filter(Chart.isChart).forEach(passOf);
  adaptToHelm(construct);
  reportWarnings(construct, problems.warnings);
  return result as Plan;
}

/**
 * Adds a manifest as a plain `ApiObject`: a generated class would drop the fields that a JSON patch adds.
 *
 * It gets a copy, since a resolver may edit what it is shown, and the manifest may hold constants or a user's own values.
 */
export function emitObject(scope: Construct, id: string, manifest: Manifest): ApiObject {
  return new (CODE_KINDS.test(manifest.kind) ? ChecksummedObject : ApiObject)(scope, id, deepCopy(manifest));
}

class FinishedObject extends ApiObject {
  constructor(scope: Construct, id: string, manifest: Manifest, private readonly finish: (patched: Manifest) => Manifest) {
    super(scope, id, deepCopy(manifest));
  }

  public toJson(): Manifest {
    return this.finish(super.toJson());
  }
}

/** Adds each resource under its key, and gives the objects by key. */
export function emit(scope: Construct, resources: readonly Resource[], defaultChild: string): Record<string, ApiObject> {
  const objects: Record<string, ApiObject> = {};
  for (const { key, manifest, finish } of resources) {
    const id = key === defaultChild ? 'Resource' : key;
    objects[key] = finish ? new FinishedObject(scope, id, manifest, finish) : emitObject(scope, id, manifest);
  }
  return objects;
}

/** Adds a cluster-scoped object, without the namespace that its chart would give it. */
export function emitClusterScoped(scope: Construct, id: string, manifest: Manifest): ApiObject {
  const object = emitObject(scope, id, manifest);
  if (object.metadata.namespace !== undefined) {
    object.addJsonPatch(JsonPatch.remove('/metadata/namespace'));
  }
  return object;
}
