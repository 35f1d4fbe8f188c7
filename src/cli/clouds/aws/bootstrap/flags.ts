import { Bootstrap, CommonFlags, readCommon, readList, readOptional } from '../../../bootstrap/flags';
import { AWS_REGION, EKS_CLUSTER, ROLE_ARN } from '../../../../clouds/aws/plan/formats';
import { AwsController } from '../../../../model/props/aws';
import { checkString, Format } from '../../../../util/fields';
import { Problems } from '../../../../util/problems';

export interface AwsFlags extends CommonFlags {
  readonly cluster?: string;
  readonly region?: readonly string[];
  readonly oidcIssuer?: string;
  readonly monitoringRole?: string;
  readonly snapshots?: boolean;
  readonly backupCopies?: boolean;
  readonly format?: string;
}

export interface AwsBootstrap extends Bootstrap, Pick<AwsFlags, 'snapshots' | 'backupCopies'> {
  readonly backend: AwsController;
  readonly cluster: string;
  /** Empty for the stack's own region. */
  readonly regions: readonly string[];
  /** Without its scheme. Given for IRSA, absent for Pod Identity. */
  readonly oidcIssuer?: string;
  readonly monitoringRole?: string;
}

// No format admits `$`, `{` or a quote, so no flag can be read as a template by CloudFormation, IAM or Terraform.
const OIDC_ISSUER: Format = {
  pattern: /^(https:\/\/)?(?=.{1,240}$)[a-z0-9-]+(\.[a-z0-9-]+)+(\/[\w.-]+)*$/,
  fix: 'use the cluster\'s issuer, such as "https://oidc.eks.us-east-1.amazonaws.com/id/0123456789ABCDEF0123456789ABCDEF"',
};

const S3_BUCKET: Format = {
  pattern: /^[a-z0-9][a-z0-9.-]{1,61}[a-z0-9*]$/,
  fix: 'use a bucket\'s name, not its ARN or URL, or a prefix followed by *, such as "acme-prod-*"',
};

/** As many of the longest names as fit in a managed policy's 6,144 characters. */
export const MAX_S3_BUCKETS = 30;

export function readAwsFlags(flags: AwsFlags, problems: Problems): AwsBootstrap {
  const common = readCommon(problems, flags, S3_BUCKET);
  if (common.buckets.length > MAX_S3_BUCKETS) {
    const fix =
      `the permissions boundary can list at most ${MAX_S3_BUCKETS} buckets; cover several with a prefix such as "acme-prod-*"`;
    problems.describe('--bucket', `given ${common.buckets.length} times`, fix);
  }
  const regions = readList(problems, '--region', flags.region, AWS_REGION);
  if (flags.backupCopies && flags.controller !== 'crossplane') {
    problems.describe('--backup-copies', 'given', 'ACK cannot copy backups; add --controller crossplane, or remove it');
  } else if (flags.backupCopies && regions.length < 2) {
    problems.add(
      '--region',
      regions,
      'backups are copied from one region to another; give --region twice, for the database and for the copy',
    );
  }
  return {
    ...common,
    snapshots: flags.snapshots,
    backupCopies: flags.backupCopies,
    backend: flags.controller === 'crossplane' ? AwsController.CROSSPLANE : AwsController.ACK,
    cluster: checkString(problems, '--cluster', flags.cluster, EKS_CLUSTER) ?? 'unknown',
    regions,
    oidcIssuer: readOptional(problems, '--oidc-issuer', flags.oidcIssuer, OIDC_ISSUER)?.replace('https://', ''),
    monitoringRole: readOptional(problems, '--monitoring-role', flags.monitoringRole, ROLE_ARN),
  };
}
