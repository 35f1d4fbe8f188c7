import { CloudBootstrap, Meaning, Properties } from './cloud';
import { actionsOnlyIn, canonical, Rights } from './rights';
import { commandClouds } from '../clouds/registry';
import { isRecord } from '../../util/fields';

export interface TemplateChange {
  /**
   * - `destructive`: an identity, a binding or the boundary is deleted or replaced.
   * - `risky`: a controller or workload may stop working, or may do more than before.
   * - `safe`: nothing that works stops working.
   */
  readonly severity: 'destructive' | 'risky' | 'safe';
  /** `AWS::IAM::Role/AckRdsRole` or `google_service_account/cnrm_shop`. */
  readonly resource: string;
  /** A word or a property's name that tells this change from the resource's others. */
  readonly change: string;
  readonly message: string;
}

/** For a resource that someone added to the template by hand. */
const UNKNOWN: Meaning = { noun: 'resource', loss: 'whatever depends on it stops working', identity: [] };

/** The cloud whose `bootstrap` printed a document, with the document's resources. */
function readTemplate(document: unknown): { cloud: CloudBootstrap; resources: Map<string, Properties> } | undefined {
  for (const cloud of commandClouds().flatMap((provider) => provider.bootstrap ?? [])) {
    const resources = isRecord(document) && !('kind' in document) ? cloud.resourcesOf(document) : undefined;
    if (resources) {
      return { cloud, resources };
    }
  }
  return undefined;
}

/** Whether a parsed document is what `bootstrap` prints. */
export function isBootstrapTemplate(document: unknown): boolean {
  return readTemplate(document) !== undefined;
}

type Change = Omit<TemplateChange, 'resource'>;

function rightsChanges(noun: string, before: Rights, after: Rights): Change[] {
  const kinds: [string, string, string[]][] = [
    ['rights-lost', 'no longer allows, or allows under other conditions', actionsOnlyIn(before, after, false)],
    ['denials-lifted', 'no longer denies, or denies under other conditions', actionsOnlyIn(before, after, true)],
    ['denials-added', 'newly denies', actionsOnlyIn(after, before, true)],
    // Wider permissions break nothing, but they are what an administrator is there to approve.
    ['rights-gained', 'newly allows, or allows more widely', actionsOnlyIn(after, before, false)],
  ];
  return kinds
    .filter(([, , actions]) => actions.length > 0)
    .map(([change, words, actions]) => ({ severity: 'risky', change, message: `the ${noun} ${words}: ${actions.join(', ')}` }));
}

function propertyChanges(meaning: Meaning, property: string, before: unknown, after: unknown): Change[] {
  const { noun, loss, identity, harmless, rights } = meaning;
  if (canonical(before) === canonical(after)) {
    return [];
  }
  if (property === rights?.property) {
    return rightsChanges(noun, rights.read(before), rights.read(after));
  }
  if (property === meaning.trust) {
    return [{
      severity: 'risky',
      change: 'trust',
      message: "the role's trust policy changes, which can lock out the controller's pods",
    }];
  }
  const message = `${property} changes from ${canonical(before)} to ${canonical(after)}`;
  if (identity.includes(property) && loss !== undefined) {
    return [{ severity: 'destructive', change: property, message: `${message}, which deletes the ${noun} and creates another` }];
  }
  return [{ severity: harmless?.includes(property) ? 'safe' : 'risky', change: property, message }];
}

function resourceChanges(meaning: Meaning, before: Properties | undefined, after: Properties | undefined): Change[] {
  const { noun, loss } = meaning;
  if (before === undefined) {
    return [{ severity: 'safe', change: 'added', message: `a new ${noun} is set up` }];
  }
  if (after === undefined) {
    return loss === undefined && before.disable_on_destroy === false
      ? [{ severity: 'safe', change: 'removed', message: `the ${noun} is removed from the module, and stays enabled` }]
      : [{ severity: 'destructive', change: 'removed', message: `the ${noun} is deleted: ${loss ?? UNKNOWN.loss}` }];
  }
  const properties = new Set([...Object.keys(before), ...Object.keys(after)]);
  return [...properties].flatMap((property) => propertyChanges(meaning, property, before[property], after[property]));
}

/** What applying one bootstrap template over another does. Throws unless they are of one cloud. */
export function compareTemplates(before: unknown, after: unknown): TemplateChange[] {
  const [old, current] = [readTemplate(before), readTemplate(after)];
  if (!old || old.cloud !== current?.cloud) {
    throw new Error('compare two outputs of "bootstrap aws" or two of "bootstrap gcp"');
  }
  const meanings = new Map(Object.entries(old.cloud.meanings));
  return [...new Set([...old.resources.keys(), ...current.resources.keys()])].flatMap((resource) => {
    const meaning = meanings.get(resource.split('/')[0]) ?? UNKNOWN;
    const changes = resourceChanges(meaning, old.resources.get(resource), current.resources.get(resource));
    return changes.map((change) => ({ resource, ...change }));
  });
}
