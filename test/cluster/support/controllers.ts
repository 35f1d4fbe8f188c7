import { crdPaths } from '../../../scripts/crds';
import { AwsController, Cloud, GcpController } from '../../../src';
import { KubeApi, KubeObject, ref } from '../../support';
import { evaluated } from '../../support/upjet/references';

const AWS = { environment: 'test', region: 'us-east-1' };
const GCP = { environment: 'test', region: 'europe-west1', project: 'shop-test' };

/** A cloud for each backend. */
export const CLOUDS = {
  ack: Cloud.aws(AWS),
  kcc: Cloud.gcp(GCP),
  'crossplane-aws': Cloud.aws({ ...AWS, controller: AwsController.CROSSPLANE }),
  'crossplane-gcp': Cloud.gcp({ ...GCP, controller: GcpController.CROSSPLANE }),
};

export type BackendName = keyof typeof CLOUDS;
export const BACKENDS = Object.keys(CLOUDS) as BackendName[];

/** The backends that say which password they have sent, for a claim too. */
export const CONFIRMS_PASSWORDS = ['ack', 'kcc', 'crossplane-aws'];

/** The files of the CRDs that the backends emit. */
export const BACKEND_CRDS = crdPaths(/(ec2|rds|sql|compute|servicenetworking)\.|fieldexports/);

export const HOST = '10.210.0.3';
export const READER_HOST = '10.210.0.4';
export const CA = '-----BEGIN CERTIFICATE-----\nMIIB\n-----END CERTIFICATE-----';
export const CLOUD_ERROR = 'InvalidParameterCombination: the class "db.x1" is not offered in {{ this }} region';

/** A parameter that the cloud does not have, and refuses. */
export const REFUSED_PARAMETER = 'refused_by_the_cloud';

export type Phase = 'creating' | 'ready' | 'failed';

export interface ReportOptions {
  /** The address of a primary. */
  readonly host?: string;
  /** The cloud's error. */
  readonly message?: string;
  /** The resourceVersion of the Secret whose password Config Connector last sent. */
  readonly secretVersion?: string;
  /** Set where Crossplane's provider for Google Cloud has not published the server's CA yet. */
  readonly withholdsCa?: boolean;
}

/** What a controller writes on an object. */
interface Report {
  readonly annotations?: Record<string, string>;
  readonly status: Record<string, unknown>;
}

type Controller = (object: KubeObject, phase: Phase, options: Required<ReportOptions>) => Report;

function conditionOf(type: string, holds: boolean, reason?: string, message?: string): object {
  return { type, status: holds ? 'True' : 'False', reason, message, lastTransitionTime: '2026-01-01T00:00:00Z' };
}

const ack: Controller = ({ kind, metadata, spec }, phase, { host, message }) => {
  const ready = phase === 'ready';
  // ACK writes its conditions anew each time that it reconciles, which it does for each generation.
  const lastTransitionTime = new Date(Date.UTC(2026, 0, 1, 0, 0, metadata.generation)).toISOString();
  const conditions = ['ACK.ResourceSynced', 'Ready'].map((type) => ({ ...conditionOf(type, ready), lastTransitionTime }));
  if (phase === 'failed') {
    // A group still lists the parameters that RDS has.
    const names = spec.parameterOverrides && Object.keys(spec.parameterOverrides).filter((name) => name !== REFUSED_PARAMETER);
    const applied = names && { parameterOverrideStatuses: names.map((parameterName) => ({ parameterName })) };
    return { status: { conditions: [...conditions, conditionOf('ACK.Terminal', true, undefined, message)], ...applied } };
  }
  const state = ready ? 'available' : 'creating';
  const address = spec.sourceDBInstanceIdentifier ? READER_HOST : host;
  const details: Record<string, object> = {
    DBInstance: { dbInstanceStatus: state, ...(ready && { endpoint: { address, port: spec.port } }) },
    DBCluster: { status: state, endpoint: host, readerEndpoint: READER_HOST },
  };
  const password = spec.masterUserPassword;
  const applied = `${password?.namespace ?? metadata.namespace}/${password?.name}.${password?.key}`;
  return {
    annotations: password && { 'rds.services.k8s.aws/last-applied-secret-reference': applied },
    status: { conditions, ...details[kind] },
  };
};

const configConnector: Controller = ({ kind, metadata, spec }, phase, { host, message, secretVersion }) => {
  const ready = {
    creating: conditionOf('Ready', false, 'Updating', 'Update in progress'),
    ready: conditionOf('Ready', true, 'UpToDate', 'The resource is up to date'),
    failed: conditionOf('Ready', false, 'UpdateFailed', `Update call failed: ${message}`),
  }[phase];
  const running = kind === 'SQLInstance' && phase === 'ready';
  const address = spec.masterInstanceRef ? READER_HOST : host;
  const secret = phase === 'ready' ? spec.password?.valueFrom.secretKeyRef.name : undefined;
  return {
    annotations: running
      ? { 'cnrm.cloud.google.com/last-changed-cookie': 'c/spec/settings' }
      : secret && { 'cnrm.cloud.google.com/observed-secret-versions': JSON.stringify({ [secret]: secretVersion }) },
    status: {
      conditions: [ready],
      observedGeneration: metadata.generation,
      ...(running && { privateIpAddress: address, serverCaCert: { cert: CA } }),
    },
  };
};

const upjet: Controller = ({ kind, metadata, spec: { forProvider } }, phase, { host, message }) => {
  const ready = phase === 'ready';
  const outcome =
    phase === 'failed'
      ? [
          conditionOf('Synced', false, 'ReconcileError', `create failed: async create failed: ${message}`),
          conditionOf('LastAsyncOperation', false, 'AsyncCreateFailure', `async create failed: ${message}`),
        ]
      : [conditionOf('Synced', true, 'ReconcileSuccess')];
  const address = forProvider.replicateSourceDb || forProvider.masterInstanceName ? READER_HOST : host;
  const { port, username, masterUsername } = forProvider;
  const details: Record<string, object> = {
    Instance: { address, port, username, status: 'available' },
    Cluster: { endpoint: host, readerEndpoint: READER_HOST, port, masterUsername },
    ClusterInstance: { endpoint: host },
    DatabaseInstance: { privateIpAddress: address },
    Database: { id: metadata.name },
  };
  const conditions = [conditionOf('Ready', ready, ready ? 'Available' : 'Creating'), ...outcome];
  return {
    annotations: { 'crossplane.io/external-create-succeeded': '2026-01-01T00:00:00Z' },
    status: {
      conditions: conditions.map((condition) => ({ ...condition, observedGeneration: metadata.generation })),
      atProvider: ready ? details[kind] : undefined,
    },
  };
};

const CONTROLLERS: [RegExp, Controller][] = [
  [/^(rds|ec2|cloudwatch)\.services\.k8s\.aws\//, ack],
  [/\.cnrm\.cloud\.google\.com\//, configConnector],
  [/\.m\.upbound\.io\//, upjet],
];

function reportOn(object: KubeObject, phase: Phase, options: ReportOptions): Report | undefined {
  const controller = CONTROLLERS.find(([group]) => group.test(object.apiVersion))?.[1];
  return controller?.(object, phase, { host: HOST, message: CLOUD_ERROR, secretVersion: '1', ...options });
}

/** Whether the object stands for something in a cloud. */
export function isCloudResource({ apiVersion }: KubeObject): boolean {
  return CONTROLLERS.some(([group]) => group.test(apiVersion));
}

/** The object as its controller leaves it in a phase. An object that has no controller is unchanged. */
export function reported(object: KubeObject, phase: Phase, options: ReportOptions = {}): KubeObject {
  const stored: KubeObject = { ...object, metadata: { generation: 1, ...object.metadata } };
  const report = reportOn(stored, phase, options);
  const metadata = { ...stored.metadata, annotations: { ...stored.metadata.annotations, ...report?.annotations } };
  return report ? { ...stored, metadata, status: report.status } : object;
}

/** Where an object of Crossplane's reads its password, which the provider repeats in a Secret of its own. */
export function passwordRefOf({ spec }: KubeObject): { name: string; key: string } | undefined {
  return spec?.forProvider?.passwordSecretRef ?? spec?.forProvider?.masterPasswordSecretRef;
}

/** Stands in for the controllers: writes what they would on each of the objects that is theirs. */
export async function report(api: KubeApi, objects: KubeObject[], phase: Phase, options: ReportOptions = {}): Promise<void> {
  const write = async (object: KubeObject) => {
    const live = await api.get(object);
    const { annotations, status } = reportOn(live, phase, options)!;
    const from = passwordRefOf(live);
    if (phase === 'ready' && from && live.spec.writeConnectionSecretToRef) {
      const { namespace } = live.metadata;
      const stored = (await api.find(ref('v1', 'Secret', from.name, namespace)))?.data?.[from.key] ?? '';
      const password = btoa(evaluated(atob(stored)));
      const data = { password, 'attribute.master_password': password };
      await api.apply({ ...ref('v1', 'Secret', live.spec.writeConnectionSecretToRef.name, namespace), data });
    }
    const published = live.spec?.writeConnectionSecretToRef?.name;
    if (phase === 'ready' && published?.endsWith('-server-ca') && !options.withholdsCa) {
      const stringData = { serverCACertificateCert: CA };
      await api.apply({ ...ref('v1', 'Secret', published, live.metadata.namespace), stringData });
    }
    if (annotations) {
      await api.patch(object, { metadata: { annotations } });
    }
    await api.patchStatus(object, status);
  };
  await Promise.all(objects.filter(isCloudResource).map(write));
}
