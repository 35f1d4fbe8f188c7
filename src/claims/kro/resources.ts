/** The objects of an offering's claims, as the resources of a graph: those of a `Database`, its writer Job included. */
import { celOf, celVariable, field, hashOf, literal, Variables } from './expression';
import { JOB_NAME, offeringOf, resourceId, SCRIPTS_ID, SCRIPTS_NAME, variantCheck } from './names';
import { AS_JSON, either, Form, templateOf } from './template';
import { nameExpressions, specExpressions } from '../derived';
import { addedResources, OfferingPlan } from '../offering';
import { backendOf } from '../../clouds/registry';
import { PODS_POLICY } from '../../database/pods-policy';
import { databaseResources } from '../../database/resources';
import { MAX_JOB_NAME, mountScripts } from '../../jobs/job';
import { nameHash, Script, scriptFiles, scriptsManifest } from '../../jobs/scripts';
import { healthFile } from '../../jobs/writer/health-file';
import { CONFIG_VARIABLE } from '../../jobs/writer/job';
import { SCRIPT } from '../../jobs/writer/script.generated';
import { Expression, variable } from '../../model/claims/expression';
import { placeholder } from '../../model/claims/placeholders';
import { VARIABLES } from '../../model/claims/variables';
import { IGNORED_FIELDS, Upkeep } from '../../model/cloud/upkeep';
import { DatabasePlan } from '../../model/plan/types';
import { GENERATION_PREFIX } from '../../model/secret/passwords';
import { isRecord } from '../../util/fields';
import { Manifest, PREFIX, Resource } from '../../util/manifest';
import { opaque } from '../../util/placeholder';

export interface GraphResource {
  readonly id: string;
  readonly includeWhen: readonly string[];
  readonly template: unknown;
}

/** An offering in the graph. */
export interface OfferingGraph {
  readonly offering: OfferingPlan;
  readonly resources: readonly GraphResource[];
  readonly variables: Variables;
  /** Every kind of object that its claims have. */
  readonly manifests: readonly Manifest[];
}

const GENERATION = variable(VARIABLES.generation);
const PASSWORD_KEY: Expression = {
  if: { equals: [GENERATION, 0] },
  then: 'password',
  else: { concat: [GENERATION_PREFIX, GENERATION] },
};

/** The writer's settings are JSON in a variable. They differ little from claim to claim, and may hold placeholders. */
function withParsedSettings(job: Manifest): Manifest {
  return JSON.parse(JSON.stringify(job), (_, value: unknown) =>
    (isRecord(value) && value.name === CONFIG_VARIABLE
      ? { ...value, value: { [AS_JSON]: JSON.parse(String(value.value)) } }
      : value));
}

/** The files of the ConfigMap that a claim's writer mounts, which is one resource for all offerings. */
export interface WriterFiles {
  readonly scripts: readonly Script[];
  /** What follows the claim's name in the ConfigMap's. */
  readonly suffix: string;
}

export function writerFiles(offerings: readonly OfferingPlan[]): WriterFiles {
  const scripts = [SCRIPT, ...new Set(offerings.map(({ sample }) => healthFile(backendOf(sample.cloud).kinds)))];
  return { scripts, suffix: `-scripts-${nameHash(Object.entries(scriptFiles(scripts)).sort())}` };
}

export function scriptsResource({ scripts, suffix }: WriterFiles): object {
  const manifest = scriptsManifest(placeholder(VARIABLES.name) + suffix, placeholder(VARIABLES.namespace), scripts);
  const variables = { [VARIABLES.name]: celOf({ claim: 'name' }), [VARIABLES.namespace]: celOf({ claim: 'namespace' }) };
  return { id: SCRIPTS_ID, template: templateOf([{ variant: '', replicas: 0, value: manifest }], variables) };
}

/** kro undoes a change of what it declares at once, and the writer must edit this list to raise the storage. */
function withUndeclaredList(resource: Resource, upkeep: readonly Upkeep[]): Resource {
  const { key, manifest } = resource;
  const list = upkeep.find(({ resources, resize }) => resize && resources.includes(key))?.resize?.list;
  if (list === undefined) {
    return resource;
  }
  const { [list]: fields, ...others } = manifest.metadata.annotations ?? {};
  const annotations = { ...others, [IGNORED_FIELDS]: fields };
  return { ...resource, manifest: { ...manifest, metadata: { ...manifest.metadata, annotations } } };
}

/** kro deletes in the reverse of this order, so the Secret goes last. */
function resourcesOf(plan: DatabasePlan, offering: OfferingPlan): Resource[] {
  const { resources, writer } = databaseResources(plan, backendOf(plan.cloud), placeholder(JOB_NAME));
  const { upkeep = [] } = backendOf(plan.cloud).connection(opaque(plan));
  const { job } = writer!;
  const mounted = withParsedSettings(mountScripts(job.manifest, placeholder(SCRIPTS_NAME)));
  return [
    // A claim's policy has another name, and is among the added resources.
    ...resources.filter(({ key }) => key !== PODS_POLICY).map((resource) => withUndeclaredList(resource, upkeep)),
    ...addedResources(plan, offering),
    { key: job.key, manifest: { ...mounted, metadata: { ...mounted.metadata, name: placeholder(JOB_NAME) } } },
  ];
}

/** A Job cannot be edited and runs once, so each edit of a claim or of its offering makes a new one. */
function variablesOf(offering: OfferingPlan, covered: string, scriptsSuffix: string): Variables {
  const expressions = { ...nameExpressions(offering.sample.cloud), ...specExpressions(offering), passwordKey: PASSWORD_KEY };
  const name = celVariable(VARIABLES.name);
  const stem = celOf({ stem: variable(VARIABLES.name), length: MAX_JOB_NAME - '-writer-'.length - 8 });
  return {
    ...Object.fromEntries(Object.entries(expressions).map(([key, expression]) => [key, celOf(expression)])),
    [SCRIPTS_NAME]: `${name} + "${scriptsSuffix}"`,
    [JOB_NAME]: `${stem} + "-writer-" + ${hashOf(`${name} + "/${covered}/" + string(schema.metadata.generation)`)}`,
  };
}

/**
 * kro wants `metadata` to be a map, so its annotations are there for every claim or for none. They are never empty: the API
 * server counts each apply of an empty map as a change, and kro would then apply for ever and never be ready.
 */
function withAnnotations(forms: readonly Form<Manifest>[]): Form[] {
  const annotations = forms.some(({ value }) => value.metadata.annotations) ? { [`${PREFIX}/runtime`]: 'kro' } : undefined;
  return forms.map(({ value, ...form }) => ({
    ...form,
    value: { ...value, metadata: { ...value.metadata, annotations: value.metadata.annotations ?? annotations } },
  }));
}

/** @param all the names of the platform's offerings */
export function offeringGraph(offering: OfferingPlan, all: readonly string[], group: string, files: WriterFiles): OfferingGraph {
  const claims = offering.variants.flatMap(({ name, plans }) =>
    plans.map((plan, replicas): Form<Resource[]> => ({ variant: name, replicas, value: resourcesOf(plan, offering) })));
  const variables = variablesOf(offering, nameHash([claims, files.suffix]), files.suffix);
  // A claim of an unknown offering or variant fails these look-ups. With a mere false, kro would delete its objects.
  const always = [
    field(`${literal(Object.fromEntries(all.map((name) => [name, name === offering.name])))}[${offeringOf(group)}]`, {}),
    field(variantCheck(offering.variants.map(({ name }) => name)), variables),
  ];
  // The claims with the most replicas have every key, so they set the order.
  const everyResource = [...claims].sort((a, b) => b.replicas - a.replicas).flatMap(({ value }) => value);
  const resources = [...new Set(everyResource.map(({ key }) => key))].map((key): GraphResource => {
    const forms = claims.map((form) => ({ ...form, value: form.value.find((resource) => resource.key === key)?.manifest }));
    const present = forms.filter((form): form is Form<Manifest> => form.value !== undefined);
    return {
      id: resourceId(key, offering.name),
      includeWhen: [
        ...always,
        ...(present.length < forms.length ? [field(either(present, forms, 'true', 'false'), variables)] : []),
      ],
      template: templateOf(withAnnotations(present), variables),
    };
  });
  return { offering, resources, variables, manifests: everyResource.map(({ manifest }) => manifest) };
}
