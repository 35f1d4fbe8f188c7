/** The rules on what `Controllers` installs. */
import { Edit } from '../edit';
import { FieldRule, fieldRule } from '../field-rule';
import { danger, note } from '../finding';
import { DiffRule } from '../rule';
import { typeOf } from '../../input/objects';
import { isKept } from '../../input/predicates';
import { Severity } from '../../../model/cloud/fields';
import { Manifest } from '../../../util/manifest';
import { path, textAt } from '../../../util/paths';
import { isBefore } from '../../../util/versions';

/** How to tell one cloud's controllers, or a claim runtime, among an output's objects. */
export interface Installed {
  /** The names of its Helm charts. */
  readonly charts?: RegExp;
  /** The Crossplane packages. */
  readonly packages?: RegExp;
  /** The kinds that configure it, as `group/Kind`. Any change of their spec may lead to another account. */
  readonly configurations?: RegExp;
  /** The chart values that pick the account or region. */
  readonly accountValues?: readonly string[];
}

const SUBJECT = 'controllers';

const CHART_FIELDS = ['spec.source.chart', 'spec.chart.spec.chart'];
const VERSION_FIELDS = ['spec.source.targetRevision', 'spec.chart.spec.version', 'spec.ref.tag', 'spec.package'];
const VALUES = ['spec.source.helm.valuesObject', 'spec.values'];

/** Kinds that only serve a release or a package. Ours are told by the annotations that keep them. */
const HELPERS = /^(source|helm)\.toolkit\.fluxcd\.io\/|\/(DeploymentRuntimeConfig|ManagedResourceActivationPolicy)$/;

/** Chart values that decide how the controller's pod runs, and not what it does to a database. */
const OPERATIONAL = [
  'log',
  'reconcile',
  'resources',
  'metrics',
  'deployment',
  'leaderElection',
  'nodeSelector',
  'tolerations',
  'resourceTags',
  'featureGates',
];

function valuesNamed(...keys: string[]): string[] {
  return VALUES.flatMap((parent) => keys.map((key) => `${parent}.${key}`));
}

function ruleOfAll(severity: Severity, change: string, fields: readonly string[], outcome: string): FieldRule {
  return { ...fieldRule(severity, change, fields, outcome), subject: SUBJECT };
}

function versionRule({ before, after }: Edit): FieldRule {
  const [old, current] = [before, after].map((manifest) => VERSION_FIELDS.map((field) => textAt(manifest, path(field))).join(''));
  const [from, to] = [old, current].map((text) => text.replace(/^(.*:)?v?/, ''));
  if (old.replace(/[^:]*$/, '') !== current.replace(/[^:]*$/, '')) {
    return ruleOfAll('danger', 'source', VERSION_FIELDS, "a different package takes over as the databases' controller");
  }
  return isBefore(to, from)
    ? ruleOfAll('danger', 'versions', VERSION_FIELDS, 'an older controller may lack fields and fixes that the databases rely on')
    : ruleOfAll(
        'note',
        'versions',
        VERSION_FIELDS,
        'the controller is upgraded, and reconciles every database again; read its release notes',
      );
}

/** The feature gates that were on and no longer are. */
function closedGates(edit: Edit): string[] {
  return edit.changes
    .filter((at) => at.at(-2) === 'featureGates' && edit.values(at)[0] === true)
    .map((at) => at.join('.'));
}

function installRules(edit: Edit, accountValues: readonly string[]): FieldRule[] {
  const loses = (field: string): boolean => {
    const [before, after] = edit.values(path(field)).map((list) => [list ?? []].flat());
    return before.some((item) => !after.includes(item));
  };
  const account =
    'the controller may now use another account or other permissions, and recreate the resources that it cannot find';
  return [
    versionRule(edit),
    ruleOfAll(
      'danger',
      'identity',
      [...valuesNamed('serviceAccount', ...accountValues), 'spec.serviceAccountTemplate', 'spec.runtimeConfigRef'],
      account,
    ),
    ruleOfAll(
      'danger',
      'removal-policy',
      valuesNamed('deletionPolicy'),
      'this decides whether a cloud resource is deleted with its object, ' +
      'for every object that has no deletion policy of its own',
    ),
    ruleOfAll(
      'danger',
      'source',
      [...CHART_FIELDS, 'spec.source.repoURL', 'spec.url', 'spec.chartRef', 'spec.chart.spec.sourceRef'],
      "a different chart may take over as the databases' controller",
    ),
    ruleOfAll(
      'danger',
      'release',
      [
        'spec.destination',
        'spec.source.helm.releaseName',
        'spec.releaseName',
        'spec.targetNamespace',
        'spec.storageNamespace',
        'metadata.finalizers',
      ],
      'the Helm release may be uninstalled, and deleting its CRDs deletes every object of their kinds',
    ),
    loses('spec.activate')
      ? ruleOfAll('danger', 'kinds', ['spec.activate'], 'a rebuilt cluster would no longer have the CRDs of those kinds')
      : ruleOfAll('note', 'kinds', ['spec.activate'], 'more CRDs are installed'),
    ruleOfAll('danger', 'featureGates', closedGates(edit), 'a feature gate that the databases rely on is turned off'),
    ruleOfAll(
      'note',
      'values',
      [...valuesNamed(...OPERATIONAL), 'spec.deploymentTemplate'],
      'the controller restarts; the databases keep running',
    ),
    ruleOfAll(
      'unknown', 'values', [...VALUES, 'spec.source.helm'], 'diff does not know what these values make the controller do',
    ),
    ruleOfAll(
      'note',
      'sync',
      ['spec.project', 'spec.syncPolicy', 'spec.interval', 'spec.install', 'spec.upgrade'],
      'the same release is installed differently',
    ),
  ];
}

export function installRule({ charts, packages, configurations, accountValues = [] }: Installed): DiffRule {
  const isConfiguration = (manifest: Manifest): boolean => configurations?.test(typeOf(manifest)) ?? false;
  const owns = (manifest: Manifest): boolean => {
    const type = typeOf(manifest);
    const isRelease = /^(argoproj\.io\/Application|helm\.toolkit\.fluxcd\.io\/HelmRelease)$/.test(type);
    return (
      isConfiguration(manifest) ||
      (isRelease && CHART_FIELDS.some((field) => charts?.test(textAt(manifest, path(field))))) ||
      (type.startsWith('pkg.crossplane.io/') && (packages?.test(textAt(manifest, path('spec.package'))) ?? false)) ||
      (HELPERS.test(type) && isKept(manifest))
    );
  };
  const loss = 'without it, no database is updated, repaired or deleted';
  return {
    owns,
    added: ({ manifest }) => (owns(manifest) ? [{ ...note('added', 'it is installed'), subject: SUBJECT }] : undefined),
    removed({ manifest }) {
      const fate = isKept(manifest) ? 'it stays in the cluster, but Git no longer manages it' : 'it is uninstalled';
      return owns(manifest) ? [{ ...danger('removed', `${fate}; ${loss}`), subject: SUBJECT }] : undefined;
    },
    fields(edit) {
      if (isConfiguration(edit.after)) {
        return [
          ruleOfAll(
            'danger',
            'identity',
            ['spec'],
            'the controller may now use another account or project, and recreate the resources that it cannot find',
          ),
        ];
      }
      return owns(edit.before) || owns(edit.after) ? installRules(edit, accountValues) : [];
    },
  };
}
