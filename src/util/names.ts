import { hash } from 'node:crypto';
import { Fields, Format } from './fields';
import { StringMap } from './manifest';
import { show } from './problems';

/** What a plan needs to know of the construct that asks for it. */
export interface ChartContext {
  readonly id: string;
  /** The chart's namespace. */
  readonly namespace?: string;
  /** The chart's labels. */
  readonly labels?: StringMap;
  /** Runs the app's resolvers on a token. It works only during synthesis. */
  readonly resolve?: (token: unknown) => unknown;
}

export const NAME: Format = {
  pattern: /^[a-z]([a-z0-9-]{0,61}[a-z0-9])?$/,
  fix: 'use up to 63 lowercase letters, digits and hyphens, starting with a letter and not ending with a hyphen',
};

export const NAMESPACE: Format = {
  pattern: /^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$/,
  fix: 'use up to 63 lowercase letters, digits and hyphens, with no hyphen at either end',
};

export const OBJECT_NAME: Format = {
  pattern: /^(?=.{1,253}$)[a-z0-9]([a-z0-9-]*[a-z0-9])?(\.[a-z0-9]([a-z0-9-]*[a-z0-9])?)*$/,
  fix: 'use a Kubernetes name: up to 253 lowercase letters, digits, hyphens and dots, with a letter or digit at each end',
};

export const API_GROUP: Format = {
  pattern: /^(?=.{1,200}$)(?!(.*\.)?(k8s|kubernetes)\.io$)[a-z0-9]([a-z0-9-]*[a-z0-9])?(\.[a-z0-9]([a-z0-9-]*[a-z0-9])?)+$/,
  fix: 'use a lowercase domain of yours, such as "platform.example.com"',
};

/** How much of `<name>-<environment>` fits in 63 characters beside the hash. */
export const STEM_LENGTH = 54;

export function sha256(text: string): string {
  return hash('sha256', text);
}

/** Any text as lowercase words joined by hyphens. */
export function slug(text: string): string {
  return text.toLowerCase().replace(/[^a-z0-9]+/g, '-').replace(/^-|-$/g, '');
}

/** What a name in the cloud follows from, beside its object's name and namespace. */
export interface Naming {
  readonly environment: string;
  /** What the hash has before the namespace. The environment by default. */
  readonly scope?: string;
  readonly stemLength?: number;
}

/**
 * The name of a resource in the cloud: legal on RDS, Cloud SQL and Compute Engine, and different for
 * every environment, namespace and name. `nameVariables` does the same in a template.
 */
export function cloudName(naming: Naming, { name, namespace = 'default' }: NamespacedName): string {
  const { environment, scope = environment, stemLength = STEM_LENGTH } = naming;
  const stem = `${name}-${environment}`.replace(/-+/g, '-').slice(0, stemLength).replace(/-$/, '');
  return `${stem}-${sha256(`${scope}/${namespace}/${name}`).slice(0, 8)}`;
}

export interface NamespacedName {
  readonly name: string;
  readonly namespace?: string;
}

/** The name and namespace of a construct's objects. */
export function readNamespacedName(fields: Fields<Partial<NamespacedName>>, chart: ChartContext): NamespacedName {
  const name = fields.string('name', NAME) ?? slug(chart.id);
  if (!NAME.pattern.test(name)) {
    fields.require('name', `the id ${show(chart.id)} cannot be turned into a name; set name, and ${NAME.fix}`);
  }
  const namespace = fields.string('namespace', NAMESPACE) ?? chart.namespace;
  if (namespace !== undefined && !NAMESPACE.pattern.test(namespace)) {
    fields.problems.add('the chart\'s namespace', namespace, NAMESPACE.fix);
  }
  return { name, namespace };
}

/** An object's name, with the name that follows from it in the cloud. */
export function named(cloud: Naming, objectName: NamespacedName): NamespacedName & { readonly cloudName: string } {
  return { cloudName: cloudName(cloud, objectName), ...objectName };
}

/** The text if it is short enough, or else its start and a hash of all of it. */
export function fit(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 9)}-${sha256(text).slice(0, 8)}`;
}

export const WORD: Format = { pattern: /^\S+$/, fix: 'use a name without spaces' };

export const REPOSITORY_PATH: Format = {
  pattern: /^(?!\/)(?!(.*\/)?\.\.(\/|$))[^\\\p{Cc}]+$/u,
  fix: 'use a folder inside the repository, with forward slashes, such as "dist/shop"',
};
