import { checkString, Format } from '../../util/fields';
import { Problems } from '../../util/problems';

export interface CommonFlags {
  readonly controller?: string;
  readonly workloadIdentity?: boolean;
  readonly alarms?: boolean;
  readonly bucket?: readonly string[];
}

export interface Bootstrap {
  readonly workloadIdentity: boolean;
  readonly alarms: boolean;
  /** The buckets that workloads can be given. */
  readonly buckets: readonly string[];
}

/** A repeatable flag's values, sorted and each once, so that their order changes no output. */
export function readList(problems: Problems, flag: string, values: readonly string[] | undefined, format: Format): string[] {
  return [...new Set(values)].filter((value) => checkString(problems, flag, value, format) !== undefined).sort();
}

export function readOptional(problems: Problems, flag: string, value: string | undefined, format: Format): string | undefined {
  return value === undefined ? undefined : checkString(problems, flag, value, format);
}

export function readCommon(problems: Problems, flags: CommonFlags, bucketFormat: Format): Bootstrap {
  const workloadIdentity = flags.workloadIdentity ?? false;
  const buckets = readList(problems, '--bucket', flags.bucket, bucketFormat);
  if (buckets.length > 0 && !workloadIdentity) {
    problems.add('--bucket', buckets, 'buckets are only for workload identities; add --workload-identity, or remove --bucket');
  }
  if (buckets.length === 0 && workloadIdentity) {
    problems.warn(
      'no-bucket',
      'with no --bucket, workloads can be given access to databases only; add --bucket for each bucket that they need',
    );
  }
  return { workloadIdentity, alarms: flags.alarms ?? false, buckets };
}
