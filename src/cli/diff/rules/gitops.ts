/** Argo CD's Applications and Flux's Kustomizations. What one of them deploys is not in the input, so any may hold databases. */
import { FieldRule, fieldRule } from '../field-rule';
import { danger, note } from '../finding';
import { indexed } from '../output';
import { DiffRule } from '../rule';
import { titleOf } from '../../input/manifests';
import { typeOf, valuesAt } from '../../input/objects';
import { groupBy } from '../../../util/group';
import { Manifest } from '../../../util/manifest';
import { path, textAt, valueAt } from '../../../util/paths';

/** Where one tool keeps each setting. */
interface Tool {
  /** What is deployed, and where to. */
  readonly source: readonly string[];
  readonly revision: readonly string[];
  readonly destination: readonly string[];
  readonly cascade: readonly string[];
  readonly prune: string;
  readonly force: string;
  readonly timing: readonly string[];
  readonly health: readonly string[];
  /** Whether deleting the object deletes what it deployed. */
  cascades(manifest: Manifest): boolean;
}

const TOOLS: Readonly<Record<string, Tool>> = {
  'argoproj.io/Application': {
    source: ['spec.source.repoURL', 'spec.source.path', 'spec.source.directory', 'spec.sources'],
    revision: ['spec.source.targetRevision', 'spec.source.kustomize', 'spec.source.helm', 'spec.source.plugin'],
    destination: ['spec.destination'],
    cascade: ['metadata.finalizers'],
    prune: 'spec.syncPolicy.automated.prune',
    force: 'spec.syncPolicy.syncOptions',
    timing: ['spec.syncPolicy.retry', 'spec.syncPolicy.automated', 'spec.project', 'spec.revisionHistoryLimit', 'spec.info'],
    health: ['spec.ignoreDifferences'],
    cascades: (manifest) =>
      valuesAt(manifest, path('metadata.finalizers')).some((name) => String(name).startsWith('resources-finalizer.')),
  },
  'kustomize.toolkit.fluxcd.io/Kustomization': {
    source: ['spec.path', 'spec.sourceRef'],
    revision: ['spec.patches', 'spec.images', 'spec.postBuild', 'spec.components'],
    destination: ['spec.targetNamespace', 'spec.kubeConfig', 'spec.namePrefix', 'spec.nameSuffix'],
    cascade: ['spec.deletionPolicy'],
    prune: 'spec.prune',
    force: 'spec.force',
    timing: ['spec.interval', 'spec.retryInterval', 'spec.timeout', 'spec.dependsOn', 'spec.suspend'],
    health: ['spec.wait', 'spec.healthChecks', 'spec.healthCheckExprs'],
    cascades(manifest) {
      const policy = textAt(manifest, path('spec.deletionPolicy')) || 'MirrorPrune';
      return policy === 'MirrorPrune' ? valueAt(manifest, path('spec.prune')) === true : policy !== 'Orphan';
    },
  },
};

/** An Application of a published chart deploys that chart, and nothing of the user's. */
function toolOf(manifest: Manifest): Tool | undefined {
  return textAt(manifest, path('spec.source.chart')) ? undefined : TOOLS[typeOf(manifest)];
}

function fieldRulesOf(tool: Tool, before: Manifest, after: Manifest): FieldRule[] {
  const prunes = valueAt(after, path(tool.prune)) === true;
  const forces = (manifest: Manifest): boolean =>
    valuesAt(manifest, path(tool.force)).some((value) => /^((Force|Replace)=)?true$/.test(String(value)));
  const compareThem = 'run diff on the old and the new manifests';
  return [
    tool.cascades(after) && !tool.cascades(before)
      ? fieldRule(
          'danger',
          'cascade',
          tool.cascade,
          'removing or renaming it will now delete everything that it deployed, except what is retained',
        )
      : fieldRule('note', 'cascade', tool.cascade, `removing it ${tool.cascades(after) ? 'deletes' : 'leaves'} what it deployed`),
    prunes
      ? fieldRule('danger', 'source', tool.source, `every object that the new source lacks is pruned; ${compareThem}`)
      : fieldRule('unknown', 'source', tool.source, `it deploys other manifests; ${compareThem}`),
    fieldRule('unknown', 'revision', tool.revision, `it deploys other manifests; ${compareThem}`),
    fieldRule(
      'danger',
      'destination',
      tool.destination,
      'its objects are recreated at the new destination, and the old ones are pruned or left behind',
    ),
    prunes
      ? fieldRule(
          'danger',
          'prune',
          [tool.prune],
          'every object that has been removed from Git, now or earlier, is deleted unless it is retained',
        )
      : fieldRule('note', 'prune', [tool.prune], 'it no longer prunes automatically'),
    forces(after) && !forces(before)
      ? fieldRule(
          'danger',
          'force',
          [tool.force],
          'if the API server refuses an edit, the tool may now delete the database and create it again',
        )
      : fieldRule('note', 'sync', [tool.force], 'the same manifests are applied differently'),
    fieldRule('note', 'sync', tool.timing, 'the same manifests are deployed, at other times or under other rules'),
    fieldRule('note', 'health', tool.health, 'only the rules for health and sync status change'),
  ];
}

/** What an object deploys, and where to. */
function scopeOf(manifest: Manifest): string {
  const { source, revision, destination } = toolOf(manifest)!;
  return JSON.stringify(
    [manifest.kind, ...[...source, ...revision, ...destination].map((field) => valueAt(manifest, path(field)))],
  );
}

const byScope = indexed(
  ({ all }) => groupBy(all.filter(({ manifest }) => toolOf(manifest)), ({ manifest }) => scopeOf(manifest)),
);

export const gitOps: DiffRule = {
  owns: (manifest) => toolOf(manifest) !== undefined,

  added: ({ manifest }) => toolOf(manifest) && [note('added', "it deploys manifests that are not in diff's input")],

  removed({ manifest }, { before, after }) {
    const tool = toolOf(manifest);
    if (!tool) {
      return undefined;
    }
    const heir = byScope(after).get(scopeOf(manifest))?.find((other) => !before.versionOf(other));
    const renamed = heir ? `it looks renamed to ${titleOf(heir.manifest)}, and ` : '';
    if (tool.cascades(manifest)) {
      return [
        danger(
          'removed',
          `${renamed}its deletion cascades: everything that it deployed is deleted, ` +
          'including every database that is not retained. First deploy it with cascade off',
        ),
      ];
    }
    return heir
      ? [note('removed', `${renamed}what it deployed stays`)]
      : [danger('removed', 'what it deployed stays, but Git no longer manages it')];
  },

  fields({ before, after }) {
    const tool = toolOf(after);
    return tool ? fieldRulesOf(tool, before, after) : [];
  },
};
