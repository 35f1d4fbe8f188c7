import { runtimeNamed } from '../claims/registry';
import { backendOf } from '../clouds/registry';
import { readCloud } from '../database/plan/cloud';
import { Backend } from '../model/cloud/backend';
import { DAY_TWO_FEATURES, dayTwoKinds } from '../model/cloud/day-two';
import { ChartPlan, Installation, Values } from '../model/cloud/installation';
import { KindInfo } from '../model/cloud/kind';
import { CloudPlan } from '../model/plan/types';
import { ClaimRuntime } from '../model/props/claims';
import { ControllersProps, Installer, InstallStage } from '../model/props/controllers';
import { deepCopy } from '../util/copy';
import { Fields, Format, isRecord, Keys } from '../util/fields';
import { StringMap } from '../util/manifest';
import { NAMESPACE, OBJECT_NAME } from '../util/names';
import { Problems, show } from '../util/problems';
import { isBefore } from '../util/versions';

/** Checked, finished props. */
export interface InstallPlan extends Installation {
  readonly installer: Installer;
  readonly installerNamespace: string;
  readonly argoCdProject?: string;
  readonly stages: readonly InstallStage[];
  /** Set where this chart is to have the default guardrails. */
  readonly guardrails?: { readonly suffix: string; readonly kinds: readonly KindInfo[] };
  readonly versions: StringMap;
  readonly values: Readonly<Record<string, Values>>;
}

type Props = Fields<ControllersProps>;

const KEYS: Keys<ControllersProps> = {
  cloud: true,
  installer: true,
  namespaces: true,
  workloadIdentity: true,
  alarms: true,
  snapshots: true,
  backupCopies: true,
  claims: true,
  claimRuntime: true,
  guardrails: true,
  irsa: true,
  driftCheckInterval: true,
  stages: true,
  versions: true,
  values: true,
  installerNamespace: true,
  argoCdProject: true,
};

const VERSION: Format = { pattern: /^\d+\.\d+\.\d+(-[0-9A-Za-z.-]+)?$/, fix: 'use an exact version with no "v", like "1.12.0"' };

/** Far deeper than any chart's values, and the end of an object that holds itself. */
const DEEPEST_VALUE = 32;

function stagesOf({ charts, providers, configuration }: Installation): InstallStage[] {
  return [
    ...(charts.length > 0 ? [InstallStage.CHARTS] : []),
    ...(providers ? [InstallStage.PROVIDERS] : []),
    ...(configuration ? [InstallStage.CONFIGURATION] : []),
  ];
}

function readStages(fields: Props, installation: Installation, installer: Installer): InstallStage[] {
  const possible = stagesOf(installation);
  const fix = `this installation has ${possible.map((stage) => `InstallStage.${stage.toUpperCase()}`).join(', ')}`;
  const stages = fields.strings('stages', { pattern: new RegExp(`^(${possible.join('|')})$`), fix }) ?? possible;
  if (fields.has('stages')) {
    fields.requireItems('stages', fix);
  }
  if (installer === Installer.FLUX && installation.providers && stages.length > 1) {
    fields.reject(
      'stages',
      `Flux applies no object of a Kustomization while one of its CRDs is missing, so give each chart one stage; ${fix}`,
    );
  }
  return possible.filter((stage) => stages.includes(stage));
}

function nameFormat(names: readonly string[]): Format {
  const fix = names.length > 0 ? `this installation has ${names.join(', ')}` : 'this installation has no chart; remove it';
  return { pattern: new RegExp(names.length > 0 ? `^(${names.join('|')})$` : '(?!)'), fix };
}

function readVersions(fields: Props, { charts, packages }: Installation): StringMap {
  const known = { ...Object.fromEntries(charts.map(({ name, versions }) => [name, versions])), ...packages };
  const given = fields.stringMap('versions', nameFormat(Object.keys(known)), VERSION) ?? {};
  for (const [name, version] of Object.entries(given)) {
    const { lowest } = known[name];
    if (lowest !== undefined && isBefore(version, lowest.version)) {
      fields.problems.add(`versions[${show(name)}]`, version, `use ${lowest.version} or later: ${lowest.why}`);
    }
  }
  return { ...Object.fromEntries(Object.entries(known).map(([name, { pinned }]) => [name, pinned])), ...given };
}

/** Whether every installer would hand Helm this very value. cdk8s drops a null from a manifest. */
function isPlainValue(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) {
    return typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
  }
  const plain = Array.isArray(value) || value.constructor?.name === 'Object';
  return depth < DEEPEST_VALUE && plain && Object.values(value).every((inner) => isPlainValue(inner, depth + 1));
}

function readValues(fields: Props, releases: readonly string[]): Record<string, Values> {
  const given = fields.raw('values') ?? {};
  if (!isRecord(given)) {
    fields.reject('values', 'pass each release\'s values under its name');
    return {};
  }
  const values: Record<string, Values> = {};
  for (const [release, inner] of Object.entries(given)) {
    if (!releases.includes(release)) {
      fields.problems.add(`the key ${show(release)} of values`, release, nameFormat(releases).fix);
    } else if (isRecord(inner) && isPlainValue(inner, 0)) {
      values[release] = deepCopy(inner);
    } else {
      const fix = `pass plain JSON data with no null, at most ${DEEPEST_VALUE} levels deep`;
      fields.problems.add(`values[${show(release)}]`, inner, fix);
    }
  }
  return values;
}

function readInstaller(fields: Props): Pick<InstallPlan, 'installer' | 'installerNamespace' | 'argoCdProject'> {
  fields.require('installer', 'use Installer.ARGO_CD, Installer.FLUX or Installer.HELM');
  const installer = fields.member('installer', 'Installer', Installer);
  if (installer === Installer.HELM) {
    fields.refuse('installerNamespace', 'it is only for Installer.ARGO_CD and Installer.FLUX; remove it');
  }
  if (installer === Installer.HELM || installer === Installer.FLUX) {
    fields.refuse('argoCdProject', 'it is only for Installer.ARGO_CD; remove it');
  }
  const ownNamespace = installer === Installer.FLUX ? 'flux-system' : 'argocd';
  return {
    installer: installer ?? Installer.HELM,
    installerNamespace: fields.string('installerNamespace', NAMESPACE) ?? ownNamespace,
    argoCdProject: fields.string('argoCdProject', OBJECT_NAME),
  };
}

function readDayTwo(fields: Props, backend: Backend): KindInfo[] {
  return DAY_TWO_FEATURES.filter((feature) => fields.boolean(feature)).flatMap((feature) =>
    backend.dayTwo?.kinds[feature] ?? fields.reject(feature, 'this controller does not support this feature; remove it') ?? []);
}

function readClaimCharts(fields: Props, cloud: CloudPlan): ChartPlan[] {
  if (!fields.boolean('claims')) {
    fields.refuse('claimRuntime', 'it chooses what claims: true installs; set claims: true, or remove it');
    return [];
  }
  const runtime = runtimeNamed(fields.member('claimRuntime', 'ClaimRuntime', ClaimRuntime));
  const refusal = runtime.cannotServe?.(cloud);
  return refusal === undefined ? [runtime.chart()] : fields.reject('claimRuntime', refusal) ?? [];
}

/** What the cloud's backend needs, and the claim runtime if it is asked for. */
function installationOf(fields: Props, cloud: CloudPlan): Installation | undefined {
  const backend = backendOf(cloud);
  if (!backend.install) {
    return fields.reject('cloud', 'this cloud needs no controller; create Controllers only for AWS or Google Cloud');
  }
  const identityKinds = (fields.boolean('workloadIdentity') && backend.identity?.kinds) || [];
  const installation = backend.install(cloud, [...backend.kinds, ...identityKinds, ...readDayTwo(fields, backend)], fields);
  const charts = new Set([...installation.charts, ...readClaimCharts(fields, cloud)]);
  return { ...installation, charts: [...charts] };
}

/** Where the stages are in several charts, only the first has them. */
function readGuardrails(fields: Props, cloud: CloudPlan, isFirstStage: boolean): InstallPlan['guardrails'] {
  if (fields.boolean('guardrails') === false) {
    return undefined;
  }
  if (!isFirstStage) {
    fields.refuse('guardrails', 'the guardrails are installed with the first stage; remove this prop from the later stages');
    return undefined;
  }
  const backend = backendOf(cloud);
  const kinds = [...backend.kinds, ...(backend.identity?.kinds ?? []), ...dayTwoKinds(backend)];
  return { suffix: cloud.backend, kinds };
}

export function planInstall(props: ControllersProps, problems: Problems): InstallPlan | undefined {
  const fields = new Fields<ControllersProps>(props, KEYS, problems);
  const cloud = readCloud(fields);
  const installer = readInstaller(fields);
  const installation = cloud && installationOf(fields, cloud);
  if (!installation) {
    return undefined;
  }
  const stages = readStages(fields, installation, installer.installer);
  return {
    ...installer,
    ...installation,
    stages,
    guardrails: readGuardrails(fields, cloud, stages[0] === stagesOf(installation)[0]),
    versions: readVersions(fields, installation),
    values: readValues(fields, installation.charts.map(({ name }) => name)),
  };
}
