import { isDeepStrictEqual } from 'node:util';
import { Chart, Lazy } from 'cdk8s';
import { HashedObject } from './hashed-object';
import { PENDING_SCRIPTS_NAME, Script, scriptFiles, scriptsManifest } from './scripts';
import { Manifest, PREFIX, SYNC_WAVE, waveOf } from '../util/manifest';
import { isAttached } from '../util/reservations';
import { Slot } from '../util/slot';

/** A chart's ConfigMaps, by namespace. */
const CONFIG_MAPS = new Slot<Map<string | undefined, ScriptsConfigMap[]>>('scripts');

/**
 * `kubectl apply` copies a ConfigMap into an annotation, which holds 256 KiB. This leaves room for the copy's escapes, and for
 * the pooler's script, which comes later.
 */
const MAX_BYTES = 165_000;

/** The scripts of all the Jobs in one chart and namespace. */
export class ScriptsConfigMap extends HashedObject {
  /** The ConfigMap that a Job mounts. There is a second if the first is full, or has another version's scripts. */
  public static for(job: HashedObject, scripts: readonly Script[]): ScriptsConfigMap {
    const { chart, metadata: { namespace } } = job;
    const byNamespace = CONFIG_MAPS.ensure(chart, () => new Map());
    const all = byNamespace.get(namespace) ?? [];
    byNamespace.set(namespace, all);
    let configMap = all.find((candidate) => isAttached(candidate) && candidate.fits(scripts));
    if (!configMap) {
      configMap = new ScriptsConfigMap(chart, [PREFIX, 'scripts', namespace, all.length].filter(Boolean).join('.'), namespace);
      all.push(configMap);
      job.addDependency(configMap);
    }
    configMap.jobs.push(job);
    configMap.replace([], scripts);
    return configMap;
  }

  private readonly jobs: HashedObject[] = [];
  private readonly files: Record<string, string> = {};
  /** How many Jobs use each file. */
  private readonly uses = new Map<string, number>();
  private lastHash?: { readonly covered: unknown; readonly hash: string };

  private constructor(chart: Chart, id: string, namespace: string | undefined) {
    const data = Lazy.any({ produce: () => this.files });
    super(chart, id, { ...scriptsManifest(PENDING_SCRIPTS_NAME, namespace, []), data });
  }

  /** Changes the scripts of one Job. A file that no Job uses any more is left out. */
  public replace(old: readonly Script[], scripts: readonly Script[]): void {
    const count = (file: string, change: number) => this.uses.set(file, (this.uses.get(file) ?? 0) + change).get(file);
    scripts.forEach(({ file }) => count(file, 1));
    Object.assign(this.files, scriptFiles(scripts));
    old.filter(({ file }) => count(file, -1) === 0).forEach(({ file }) => delete this.files[file]);
  }

  /** Argo CD would wait for ever on a Job whose wave comes before that of its scripts. */
  public toJson(): Manifest {
    const json = super.toJson();
    const own = waveOf(json.metadata);
    const wave = this.jobs.filter(isAttached).reduce((first, job) => Math.min(first, waveOf(job.unhashedMetadata())), own);
    const annotations = { ...json.metadata.annotations, [SYNC_WAVE]: String(wave) };
    return wave < own ? { ...json, metadata: { ...json.metadata, annotations } } : json;
  }

  /** A Job's name is unique in its namespace, so no other chart or program has a ConfigMap of this name. */
  protected finish(json: Manifest) {
    return { json, covered: this.jobs.find(isAttached)?.pendingName };
  }

  /** With a file for each resource, each Job asks for the name outside the chart's `toJson`, and the scripts are long. */
  protected hashOf(covered: unknown): string {
    if (!this.lastHash || !isDeepStrictEqual(this.lastHash.covered, covered)) {
      this.lastHash = { covered, hash: super.hashOf(covered) };
    }
    return this.lastHash.hash;
  }

  private fits(scripts: readonly Script[]): boolean {
    const added = scripts.filter(({ file }) => !(file in this.files)).map(({ text }) => text);
    const bytes = [...Object.values(this.files), ...added].reduce((sum, text) => sum + text.length, 0);
    return (added.length === 0 || bytes <= MAX_BYTES) && scripts.every(({ file, text }) => (this.files[file] ?? text) === text);
  }
}
