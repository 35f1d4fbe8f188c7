import { controllerAccount, irsaAnnotations, readIrsa } from '../controller-accounts';
import {
  BackendInstaller, byService, ChartPlan, readDriftSeconds, readNamespaces, Versions,
} from '../../../model/cloud/installation';
import { AwsController } from '../../../model/props/aws';

export const ACK_VERSIONS: Readonly<Record<string, Versions>> = {
  cloudwatch: { pinned: '1.8.1' },
  ec2: { pinned: '1.20.0' },
  eks: { pinned: '1.20.0' },
  iam: { pinned: '1.8.1' },
  // @see https://github.com/aws-controllers-k8s/community/issues/2964
  rds: { pinned: '1.11.1', lowest: { version: '1.11.0', why: "older versions leave a new database's FieldExports empty" } },
};

/**
 * The chart's own, without the two that hold a version. A new value in one changes only the tags of every instance, for
 * which ACK sends RDS an empty change.
 *
 * @see https://github.com/aws-controllers-k8s/rds-controller/blob/v1.11.1/helm/values.yaml
 */
const RDS_TAGS = ['services.k8s.aws/namespace=%K8S_NAMESPACE%', 'app.kubernetes.io/managed-by=%MANAGED_BY%'];

/** A chart for each service. Every chart serves FieldExport, which belongs to none. */
export const installer: BackendInstaller = (cloud, allKinds, fields) => {
  readNamespaces(fields, false);
  const [irsa, driftSeconds] = [readIrsa(fields), readDriftSeconds(fields)];
  const services = byService(allKinds.filter(({ kind }) => kind !== 'FieldExport'));
  const charts = [...services].map(([service, kinds]): ChartPlan => {
    const account = controllerAccount(AwsController.ACK, service);
    const annotations = irsaAnnotations(irsa, cloud, service);
    return {
      name: `ack-${service}`,
      namespace: account.namespace,
      repository: 'oci://public.ecr.aws/aws-controllers-k8s',
      chart: `${service}-chart`,
      versions: ACK_VERSIONS[service],
      values: {
        aws: { region: cloud.region },
        // For objects that say nothing themselves, such as hand-written ones. Ours always say.
        deletionPolicy: 'retain',
        // A database may use a Network of another namespace, and ACK means to turn this off by default.
        enableCrossNamespace: true,
        reconcile: { defaultResyncPeriod: driftSeconds, resources: kinds.map(({ kind }) => kind).sort() },
        ...(service === 'rds' && cloud.ignoreFieldDrift && { featureGates: { IgnoreFieldDrift: true } }),
        ...(service === 'rds' && { resourceTags: RDS_TAGS }),
        serviceAccount: { name: account.name, ...(annotations && { annotations }) },
      },
    };
  });
  return { charts };
};
