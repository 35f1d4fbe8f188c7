import { Construct } from 'constructs';
import { objectName, reserve } from './clashes';
import { checked, emitClusterScoped, limitsOf } from './site';
import { DatabasePlatformProps } from '../options/platform';
import { Manifest, PREFIX } from '../plan/metadata';
import { Problems } from '../plan/problems';

function planManifests(props: DatabasePlatformProps, problems: Problems): Manifest[] | undefined {
  const { planPlatform } = require('../plan/platform') as typeof import('../plan/platform');
  const { MOST_COMPOSITION_BYTES, platformManifests } =
    require('../composition/platform') as typeof import('../composition/platform');
  const plan = planPlatform(props, limitsOf, problems);
  if (problems.messages.length > 0) {
    return undefined;
  }
  const manifests = platformManifests(plan);
  for (const manifest of manifests) {
    const bytes = Buffer.byteLength(JSON.stringify(manifest));
    if (bytes > MOST_COMPOSITION_BYTES) {
      const fix = `kubectl apply takes ${MOST_COMPOSITION_BYTES / 1024} KiB; use fewer offerings, tags, parameters or ranges`;
      problems.describe(`the ${manifest.kind} ${manifest.metadata.name}`, `${Math.ceil(bytes / 1024)} KiB`, fix);
    }
  }
  return manifests;
}

/**
 * Lets apps claim databases through Crossplane: the `CloudDatabase` API, a Composition for each offering,
 * and a policy that refuses to delete a retained claim.
 *
 * The XRD is the default child.
 */
export class DatabasePlatform extends Construct {
  /** The API group of its claims. */
  public readonly group: string;

  constructor(scope: Construct, id: string, props: DatabasePlatformProps) {
    super(scope, id);
    const manifests = checked(this, (problems) => planManifests(props, problems));
    const fix = 'give each platform its own group, and all but one an existingFunction';
    reserve(
      this,
      manifests.map((manifest) => objectName(manifest, fix)),
    );
    manifests.forEach((manifest, index) => {
      const object = emitClusterScoped(
        this,
        index === 0 ? 'Resource' : `${manifest.kind}-${manifest.metadata.name}`,
        manifest,
      );
      object.metadata.addLabel(`${PREFIX}/platform`, props.group.slice(0, 63).replace(/[.-]+$/, ''));
    });
    this.group = props.group;
  }
}
