import { ApiObject } from 'cdk8s';
import { Construct } from 'constructs';
import { ScriptsConfigMap } from './config-map';
import { HashedObject } from './hashed-object';
import { JobResource, mountScripts } from './job';
import { Script } from './scripts';
import { Manifest } from '../util/manifest';
import { finishedJson } from '../util/render-pass';
import { isAttached } from '../util/reservations';

class Job extends HashedObject {
  public readonly scripts: ScriptsConfigMap;

  constructor(scope: Construct, { key, manifest, scripts }: JobResource, private readonly follows: readonly ApiObject[]) {
    super(scope, key, manifest);
    this.scripts = ScriptsConfigMap.for(this, scripts);
  }

  protected finish(json: Manifest) {
    const followed = this.follows.filter(isAttached).map(finishedJson);
    return {
      json: mountScripts(json, this.scripts.name),
      covered: followed.map(({ metadata, ...content }) => [metadata.name, content]),
    };
  }
}

/**
 * Adds a Job, and its scripts to its chart's ConfigMap.
 *
 * A Job cannot be edited and runs once. So a change to its final spec makes a new one, as does a change to
 * anything but the labels and annotations of an object that it follows, since it may have failed on that.
 */
export function emitJob(scope: Construct, job: JobResource, follows: readonly ApiObject[]): ApiObject {
  return new Job(scope, job, follows);
}

/** For a Job of `emitJob` whose spec is made at synthesis, and has come to need another script. */
export function replaceScript(job: ApiObject, old: Script, script: Script): void {
  (job as Job).scripts.replace([old], [script]);
}
