import { ApiObject } from 'cdk8s';
import { Construct, IConstruct } from 'constructs';
import { applyBindings, Binding } from './apply';
import { Connectable } from './connectable';
import { egressPolicy, WORKLOAD_LABEL } from './network-policy';
import { OPTION_FILES_SUFFIX, optionFiles } from './option-files';
import { planBinding } from './options';
import { DIRECT_PREFIX } from './pooled';
import { EgressRule } from '../../model/cloud/connecting';
import { BindOptions } from '../../model/props/binding';
import { emitObject, planOrThrow } from '../../util/constructs';
import { deepCopy } from '../../util/copy';
import { groupOf, Manifest, Metadata, StringMap } from '../../util/manifest';
import { fit, sha256, slug } from '../../util/names';
import { Problems } from '../../util/problems';
import { isAttached } from '../../util/reservations';
import { Slot } from '../../util/slot';

/** The kinds of Kubernetes itself that have a pod. Whether a custom resource has one shows at synthesis. */
const WORKLOADS = ['Pod', 'Deployment', 'StatefulSet', 'DaemonSet', 'ReplicaSet', 'Job', 'CronJob', 'PodTemplate'];

const CUSTOM_GROUP = /^(?!.*\.k8s\.io$).*\./;

/** `isDefault` marks a binding that `addMigration` has made, and that gives way to one of the program's. */
type Registered = Binding & { readonly isDefault?: boolean };

const BINDINGS = new Slot<Registered[]>('workload-bindings');

function workloadObject(workload: unknown, problems: Problems): ApiObject | undefined {
  let object = workload;
  while (Construct.isConstruct(object) && !ApiObject.isApiObject(object)) {
    object = object.node.defaultChild;
  }
  const found = ApiObject.isApiObject(object) ? (object as ApiObject) : undefined;
  if (found && (WORKLOADS.includes(found.kind) || CUSTOM_GROUP.test(groupOf(found.apiVersion)))) {
    return found;
  }
  problems.add(
    'the workload of bindTo',
    found?.kind ?? workload,
    `pass the construct of a ${WORKLOADS.join(', ')}, or of a custom resource with a pod template`,
  );
  return undefined;
}

function idOf({ name, kind }: ApiObject): string {
  return slug(`${name}-${kind}`);
}

/** Adds an object to the workload's chart, once, and returns its name. */
function addBeside(workload: ApiObject, name: string, manifestOf: (metadata: Metadata) => Manifest): string {
  if (!workload.node.tryFindChild(name)) {
    emitObject(workload, name, manifestOf({ name, namespace: workload.metadata.namespace }));
  }
  return name;
}

/**
 * Adds a NetworkPolicy beside the workload, and returns the label that its pods need. It is a label of our own,
 * since the workload's may be on other pods too, which the policy would then isolate.
 */
function allowEgress(workload: ApiObject, secretName: string, rules: readonly EgressRule[]): StringMap {
  const id = idOf(workload);
  const labels = { [WORKLOAD_LABEL]: fit(id, 63) };
  const name = `${fit(`${id}-${slug(secretName)}`, 200)}-${sha256(JSON.stringify(rules)).slice(0, 8)}`;
  addBeside(workload, name, (metadata) => egressPolicy(metadata, labels, rules));
  return labels;
}

/** What the name of a ConfigMap with a binding's `fallbacks` has before its hash. */
export const FALLBACKS_INFIX = '-tls-fallback-';

function addFallbacks(workload: ApiObject, data: StringMap): string {
  const name = fit(idOf(workload), 200) + FALLBACKS_INFIX + sha256(JSON.stringify(data)).slice(0, 8);
  return addBeside(workload, name, (metadata) => ({ apiVersion: 'v1', kind: 'ConfigMap', metadata, data }));
}

/** Whether a workload reaches one of its databases through a pooler. */
export function isPooled(workload: ApiObject): boolean {
  return BINDINGS.get(workload)?.some(({ target }) => target.poolMode !== undefined) ?? false;
}

/** A default binding gives way to one of the same user. With no client it also gives way to one with the same variables. */
function inForce(workload: ApiObject, bindings: readonly Registered[]): Registered[] {
  return bindings.filter((binding, index) => {
    const { database, client, isDefault } = binding;
    const winner = isDefault && bindings.find((other, place) => (!other.isDefault || place < index) &&
      (other.database === database || (client === undefined && other.prefix === binding.prefix)));
    if (winner && client !== undefined && winner.client !== client) {
      throw new Error(
        `${database.node.path}: addMigration.client is "${client}", but ${workload.node.path} is bound with ` +
        `${winner.client ? `"${winner.client}"` : 'no client'} too; remove that bindTo, or give both the same client`,
      );
    }
    return !winner;
  });
}

/**
 * Gives a workload's containers the variables and files of a database.
 *
 * @returns the workload's object
 */
export function bind(
  database: Construct,
  namespace: string | undefined,
  target: Connectable,
  workload: IConstruct,
  options?: BindOptions,
  isDefault?: boolean,
): ApiObject {
  const { object, plan } = planOrThrow(database, database.constructor, (problems) => {
    const planned = planBinding(target, namespace, options, problems);
    const found = workloadObject(workload, problems);
    const theirs = found?.metadata.namespace;
    if (theirs !== undefined && namespace !== undefined && theirs !== namespace) {
      problems.add(
        "the workload's namespace",
        theirs,
        `a pod can read only Secrets in its own namespace; move the workload to "${namespace}"`,
      );
    }
    return found && { object: found, plan: planned };
  });

  if (plan.readsDirectly) {
    const { container, containers, client, networkPolicy } = options!;
    const direct = { container, containers, client, networkPolicy, prefix: plan.prefix + DIRECT_PREFIX };
    bind(database, namespace, target, workload, direct);
  }
  const podLabels = plan.egress && allowEgress(object, target.secretName, plan.egress);
  const files = plan.needsOptionFiles ? addBeside(object, fit(idOf(object), 200) + OPTION_FILES_SUFFIX, optionFiles) : undefined;
  const fallbackValues = plan.fallbacks && addFallbacks(object, plan.fallbacks);
  const bindings = BINDINGS.ensure(object, () => []);
  if (bindings.push({ ...plan, database, namespace, podLabels, optionFiles: files, fallbackValues, isDefault }) > 1) {
    return object;
  }
  // A JSON patch cannot reach containers that are added later, as cdk8s-plus does. The finished manifest has them all.
  const render = object.toJson.bind(object);
  object.toJson = (): unknown => {
    const manifest = deepCopy(render()) as Record<string, unknown>;
    applyBindings(object, manifest, inForce(object, bindings.filter((each) => isAttached(each.database))));
    return manifest;
  };
  return object;
}
