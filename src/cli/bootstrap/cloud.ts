import { Command, Option } from 'commander';
import { Rights } from './rights';
import { isRecord } from '../../util/fields';
import { Problems } from '../../util/problems';

export type Properties = Readonly<Record<string, unknown>>;

/** What a type of resource means. */
export interface Meaning {
  readonly noun: string;
  /** What follows when it is deleted; absent if nothing does. */
  readonly loss?: string;
  /** The properties whose change replaces it. */
  readonly identity: readonly string[];
  /** The properties whose change is harmless. Any other is risky. */
  readonly harmless?: readonly string[];
  /** The property that says who may use it. */
  readonly trust?: string;
  readonly rights?: { readonly property: string; read(value: unknown): Rights };
}

export const CONTROLLER_STOPS = 'its controller can no longer manage or repair any cloud resource';

export function records(value: unknown): [string, Properties][] {
  return Object.entries(isRecord(value) ? value : {}).map(([key, inner]) => [key, isRecord(inner) ? inner : {}]);
}

/** A cloud's side of the `bootstrap` command. */
export interface CloudBootstrap<Flags = unknown> {
  /** What each type of resource in its document means. */
  readonly meanings: Readonly<Record<string, Meaning>>;
  /** The flags of the example in its help. */
  readonly example: string;
  /** Gives the cloud's subcommand its description and flags. */
  define(command: Command): void;
  /** The document to print. It counts only if no problem was recorded. */
  document(flags: Flags, problems: Problems): object;
  /** The resources of one of its documents by `<type>/<name>`; undefined for any other document. */
  resourcesOf(document: Properties): Map<string, Properties> | undefined;
}

/** The flag that chooses between a cloud's controllers. The first is the default. */
export function controllerOption(...names: string[]): Option {
  return new Option('--controller <name>', 'the controller that the cluster runs').choices(names).default(names[0]);
}
