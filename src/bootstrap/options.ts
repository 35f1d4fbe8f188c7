import { AWS_REGION, EKS_CLUSTER, ROLE_ARN } from '../plan/aws/formats';
import { PROJECT } from '../plan/cloud';
import { checkString, Format } from '../plan/fields';
import { NAMESPACE } from '../plan/names';
import { Problems } from '../plan/problems';

interface CommonFlags {
  readonly controller?: string;
  readonly workloadIdentity?: boolean;
  readonly bucket?: readonly string[];
}

export interface AwsFlags extends CommonFlags {
  readonly cluster?: string;
  readonly region?: readonly string[];
  readonly oidcIssuer?: string;
  readonly monitoringRole?: string;
}

export interface GcpFlags extends CommonFlags {
  readonly project?: string;
  readonly clusterProject?: string;
  readonly namespace?: readonly string[];
}

interface Bootstrap {
  readonly workloadIdentity: boolean;
  /** The buckets that workloads can be given. */
  readonly buckets: readonly string[];
}

export interface AwsBootstrap extends Bootstrap {
  readonly backend: 'ack' | 'crossplane-aws';
  readonly cluster: string;
  /** Empty for the stack's own region. */
  readonly regions: readonly string[];
  /** Without its scheme. Given for IRSA, absent for Pod Identity. */
  readonly oidcIssuer?: string;
  readonly monitoringRole?: string;
}

export interface GcpBootstrap extends Bootstrap {
  readonly backend: 'kcc' | 'crossplane-gcp';
  readonly project: string;
  readonly clusterProject: string;
  readonly namespaces: readonly string[];
}

// No format admits `$`, `{` or a quote, so no flag can be read as a template by CloudFormation, IAM or Terraform.
const OIDC_ISSUER: Format = {
  pattern: /^(https:\/\/)?(?=.{1,240}$)[a-z0-9-]+(\.[a-z0-9-]+)+(\/[\w.-]+)*$/,
  fix: 'use the cluster\'s issuer, such as "https://oidc.eks.us-east-1.amazonaws.com/id/0123456789ABCDEF0123456789ABCDEF"',
};

const S3_BUCKET: Format = {
  pattern: /^[a-z0-9][a-z0-9.-]{1,61}[a-z0-9*]$/,
  fix: 'use a bucket\'s name, not its ARN or URL, or the start of one and a star, such as "acme-prod-*"',
};

const GCS_BUCKET: Format = {
  pattern: /^[a-z0-9][a-z0-9._-]{1,220}[a-z0-9]$/,
  fix: 'use a bucket\'s whole name, without gs://',
};

/** As many of the longest names as fit in a managed policy's 6,144 characters. */
export const MOST_S3_BUCKETS = 30;

/** A repeatable flag's values, sorted and each once, so that their order changes no output. */
function readList(problems: Problems, flag: string, values: readonly string[] | undefined, format: Format): string[] {
  return [...new Set(values)].filter((value) => checkString(problems, flag, value, format) !== undefined).sort();
}

function readOptional(problems: Problems, flag: string, value: string | undefined, format: Format): string | undefined {
  return value === undefined ? undefined : checkString(problems, flag, value, format);
}

function readCommon(problems: Problems, flags: CommonFlags, bucketFormat: Format): Bootstrap {
  const workloadIdentity = flags.workloadIdentity ?? false;
  const buckets = readList(problems, '--bucket', flags.bucket, bucketFormat);
  if (buckets.length > 0 && !workloadIdentity) {
    problems.add('--bucket', buckets, 'only workloads are given buckets; add --workload-identity or remove it');
  }
  if (buckets.length === 0 && workloadIdentity) {
    problems.warn('workloads can be given databases but no bucket; name each bucket with --bucket');
  }
  return { workloadIdentity, buckets };
}

export function readAwsFlags(flags: AwsFlags, problems: Problems): AwsBootstrap {
  const common = readCommon(problems, flags, S3_BUCKET);
  if (common.buckets.length > MOST_S3_BUCKETS) {
    const fix = `a boundary holds ${MOST_S3_BUCKETS} at most; cover several with a prefix such as "acme-prod-*"`;
    problems.describe('--bucket', `given ${common.buckets.length} times`, fix);
  }
  return {
    ...common,
    backend: flags.controller === 'crossplane' ? 'crossplane-aws' : 'ack',
    cluster: checkString(problems, '--cluster', flags.cluster, EKS_CLUSTER) ?? 'unknown',
    regions: readList(problems, '--region', flags.region, AWS_REGION),
    oidcIssuer: readOptional(problems, '--oidc-issuer', flags.oidcIssuer, OIDC_ISSUER)?.replace('https://', ''),
    monitoringRole: readOptional(problems, '--monitoring-role', flags.monitoringRole, ROLE_ARN),
  };
}

export function readGcpFlags(flags: GcpFlags, problems: Problems): GcpBootstrap {
  const backend = flags.controller === 'crossplane' ? 'crossplane-gcp' : 'kcc';
  const project = checkString(problems, '--project', flags.project, PROJECT) ?? 'unknown';
  const namespaces = readList(problems, '--namespace', flags.namespace, NAMESPACE);
  if (backend === 'kcc' && namespaces.length === 0) {
    problems.add('--namespace', undefined, 'name each namespace that will hold databases, such as --namespace shop');
  }
  if (backend === 'crossplane-gcp' && namespaces.length > 0) {
    problems.add('--namespace', namespaces, 'Crossplane\'s providers have one identity for all namespaces; remove it');
  }
  return {
    ...readCommon(problems, flags, GCS_BUCKET),
    backend,
    project,
    clusterProject: readOptional(problems, '--cluster-project', flags.clusterProject, PROJECT) ?? project,
    namespaces,
  };
}
