import { isDeepStrictEqual } from 'node:util';
import { identityOf, Located, titleOf } from './manifests';
import { InputError } from '../command';
import { KindInfo } from '../../model/cloud/kind';
import { groupOf } from '../../util/manifest';

export { valuesAt } from '../../util/paths';

/** An object with what the backends' data say of it. */
export interface Described extends Located {
  /** Undefined for kinds that are not a backend's or a claim's. */
  readonly info?: KindInfo;
  /** What it is a part of: `database/shop/orders`. Undefined for objects that are none of our business. */
  readonly owner?: string;
}

export interface Known extends Described {
  readonly info: KindInfo;
  readonly owner: string;
}

export const DEFINITION = 'apiextensions.crossplane.io/CompositeResourceDefinition';
export const COMPOSITION = 'apiextensions.crossplane.io/Composition';

export const OWNER_KINDS = ['database', 'network', 'identity'] as const;

export function isKnown(object: Described): object is Known {
  return object.info !== undefined;
}

/** `group/Kind`, with an empty group for the core kinds. */
export function typeOf({ apiVersion, kind }: { readonly apiVersion: string; readonly kind: string }): string {
  return `${groupOf(apiVersion)}/${kind}`;
}

/**
 * Each object once. Two charts may both declare one, such as their namespace.
 *
 * @param matters whether two different versions of this object are an error; otherwise the last counts
 */
export function distinct(objects: readonly Described[], matters: (object: Described) => boolean): Described[] {
  const seen = new Map<string, Described>();
  for (const object of objects) {
    const { manifest, place } = object;
    const twin = seen.get(identityOf(manifest));
    if (twin && matters(object) && !isDeepStrictEqual(twin.manifest, manifest)) {
      throw new InputError(
        `${place}: ${titleOf(manifest)} is also at ${twin.place}, with different content; give one cluster's manifests at a time`,
      );
    }
    seen.set(identityOf(manifest), object);
  }
  return [...seen.values()];
}
