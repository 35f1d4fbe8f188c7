import { ControllersProps, Installer, InstallStage, IrsaOptions } from './options';
import { LOWEST_VERSIONS, PINNED_VERSIONS } from './versions';
import { groupOf, KindInfo } from '../backends/kind';
import { backendNamed } from '../backends/registry';
import { identityBackend } from '../backends/identity';
import { ACCOUNT, EKS_CLUSTER } from '../plan/aws/formats';
import { readCloud } from '../plan/cloud';
import { Fields, Format, isRecord, Keys } from '../plan/fields';
import { NAMESPACE, OBJECT_NAME } from '../plan/names';
import { Problems, show } from '../plan/problems';
import { CloudPlan, StringMap } from '../plan/types';

export type Values = Readonly<Record<string, unknown>>;

/** Checked, finished props. */
export interface InstallPlan {
  readonly cloud: CloudPlan;
  readonly installer: Installer;
  readonly installerNamespace: string;
  readonly argoCdProject?: string;
  readonly stages: readonly InstallStage[];
  /** The kinds that we emit, by the service whose controller or provider serves them. Empty for Config Connector. */
  readonly services: ReadonlyMap<string, readonly KindInfo[]>;
  /** The names of the Helm releases. */
  readonly releases: readonly string[];
  readonly namespaces: readonly string[];
  readonly irsa?: IrsaOptions;
  readonly driftSeconds: number;
  readonly versions: StringMap;
  readonly values: Readonly<Record<string, Values>>;
}

type Props = Fields<ControllersProps>;

const KEYS: Keys<ControllersProps> = {
  cloud: true,
  installer: true,
  namespaces: true,
  workloadIdentity: true,
  claims: true,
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

function isCrossplane({ backend }: CloudPlan): boolean {
  return backend === 'crossplane-aws' || backend === 'crossplane-gcp';
}

/** Both ACK and Crossplane name an API group after its service: `rds.services.k8s.aws`, `sql.gcp.m.upbound.io`. */
function servicesOf({ backend }: CloudPlan, workloadIdentity: boolean): Map<string, KindInfo[]> {
  const serviceOf = (kind: KindInfo) => /^(\w+)\.(services\.k8s\.aws|\w+\.m\.upbound\.io)$/.exec(groupOf(kind.apiVersion))?.[1];
  const kinds = [...backendNamed(backend).kinds, ...(workloadIdentity ? identityBackend(backend).kinds : [])];
  const services = [...new Set(kinds.flatMap((kind) => serviceOf(kind) ?? []))].sort();
  return new Map(services.map((service) => [service, kinds.filter((kind) => serviceOf(kind) === service)]));
}

function readNamespaces(fields: Props, cloud: CloudPlan): string[] {
  if (cloud.backend !== 'kcc' && cloud.providerConfig.kind !== 'ProviderConfig') {
    fields.refuse('namespaces', 'this controller serves every namespace; remove it');
    return [];
  }
  const namespaces = fields.strings('namespaces', NAMESPACE) ?? [];
  fields.requireItems('namespaces', 'list each namespace that will hold databases, since each needs its own configuration');
  return namespaces.sort();
}

function readIrsa(fields: Props, cloud: CloudPlan): IrsaOptions | undefined {
  if (cloud.provider !== 'aws' || !fields.has('irsa')) {
    fields.refuse('irsa', 'IRSA is for AWS; remove it');
    return undefined;
  }
  const irsa = fields.nested<IrsaOptions>('irsa', { account: true, cluster: true });
  return { account: irsa.requiredString('account', ACCOUNT) ?? '', cluster: irsa.requiredString('cluster', EKS_CLUSTER) ?? '' };
}

function readDriftSeconds(fields: Props, cloud: CloudPlan): number {
  if (cloud.backend === 'kcc') {
    fields.refuse('driftCheckInterval', 'Config Connector has no such setting and checks about every ten minutes; remove it');
  }
  const fix = 'use whole seconds from a minute to a day, like Duration.minutes(5)';
  return fields.seconds('driftCheckInterval', 60, 86_400, fix) ?? 300;
}

function readStages(fields: Props, cloud: CloudPlan, installer: Installer, hasCharts: boolean): InstallStage[] {
  const possible = [
    ...(hasCharts ? [InstallStage.CHARTS] : []),
    ...(isCrossplane(cloud) ? [InstallStage.PROVIDERS] : []),
    ...(cloud.backend === 'ack' ? [] : [InstallStage.CONFIGURATION]),
  ];
  const fix = `this installation has ${possible.map((stage) => `InstallStage.${stage.toUpperCase()}`).join(', ')}`;
  const stages = fields.strings('stages', { pattern: new RegExp(`^(${possible.join('|')})$`), fix }) ?? possible;
  if (fields.has('stages')) {
    fields.requireItems('stages', fix);
  }
  if (installer === Installer.FLUX && isCrossplane(cloud) && stages.length > 1) {
    fields.reject('stages', `Flux applies nothing of a Kustomization while it lacks a CRD, so give each chart one stage; ${fix}`);
  }
  return possible.filter((stage) => stages.includes(stage));
}

function nameFormat(names: readonly string[]): Format {
  const fix = names.length > 0 ? `this installation has ${names.join(', ')}` : 'this installation has no chart; remove it';
  return { pattern: new RegExp(names.length > 0 ? `^(${names.join('|')})$` : '(?!)'), fix };
}

function readVersions(fields: Props, names: readonly string[]): StringMap {
  const versions = fields.stringMap('versions', nameFormat(names), VERSION) ?? {};
  for (const [name, version] of Object.entries(versions)) {
    const lowest = LOWEST_VERSIONS[name];
    if (lowest !== undefined && version.localeCompare(lowest.version, 'en', { numeric: true }) < 0) {
      fields.problems.add(`versions[${show(name)}]`, version, `use ${lowest.version} or later: ${lowest.why}`);
    }
  }
  return { ...PINNED_VERSIONS, ...versions };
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
      values[release] = inner;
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
    fields.refuse('installerNamespace', 'it is for Argo CD\'s or Flux\'s objects; remove it');
  }
  if (installer === Installer.HELM || installer === Installer.FLUX) {
    fields.refuse('argoCdProject', 'it is for Installer.ARGO_CD; remove it');
  }
  const ownNamespace = installer === Installer.FLUX ? 'flux-system' : 'argocd';
  return {
    installer: installer ?? Installer.HELM,
    installerNamespace: fields.string('installerNamespace', NAMESPACE) ?? ownNamespace,
    argoCdProject: fields.string('argoCdProject', OBJECT_NAME),
  };
}

export function planInstall(props: ControllersProps, problems: Problems): InstallPlan | undefined {
  const fields = new Fields<ControllersProps>(props, KEYS, problems);
  const cloud = readCloud(fields);
  const installer = readInstaller(fields);
  if (cloud === undefined) {
    return undefined;
  }
  if (cloud.provider === 'gcp' && cloud.project === undefined) {
    problems.add('cloud.project', undefined, 'give the project that holds the controllers\' service accounts');
  }
  const services = servicesOf(cloud, fields.boolean('workloadIdentity') ?? false);
  const releases = [
    ...(cloud.backend === 'ack' ? [...services.keys()].map((service) => `ack-${service}`) : []),
    ...(fields.boolean('claims') || isCrossplane(cloud) ? ['crossplane'] : []),
  ];
  return {
    ...installer,
    cloud,
    services,
    releases,
    stages: readStages(fields, cloud, installer.installer, releases.length > 0),
    namespaces: readNamespaces(fields, cloud),
    irsa: readIrsa(fields, cloud),
    driftSeconds: readDriftSeconds(fields, cloud),
    versions: readVersions(fields, isCrossplane(cloud) ? [...releases, `provider-${cloud.provider}`] : releases),
    values: readValues(fields, releases),
  };
}
