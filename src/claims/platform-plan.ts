import { OfferingPlan, planOffering } from './offering';
import { PodProps } from './sampler';
import { HOSTING_KEYS } from '../database/plan/database';
import { NO_TOKENS_IN_TEMPLATES } from '../model/claims/placeholders';
import { siblingHints } from '../model/plan/hints';
import { REQUEST_KEYS } from '../model/plan/request';
import { readSqlSettings } from '../model/plan/sql';
import { ClaimRuntime, DatabasePlatformProps } from '../model/props/claims';
import { Fields, Keys } from '../util/fields';
import { Manifest, SERVER_SIDE_APPLY } from '../util/manifest';
import { API_GROUP, NAME, OBJECT_NAME } from '../util/names';
import { Problems } from '../util/problems';

export interface PlatformPlan {
  readonly group: string;
  readonly offerings: readonly OfferingPlan[];
  readonly defaultOffering?: string;
  readonly legacyClaims: boolean;
  readonly existingFunction?: string;
  readonly runtime?: ClaimRuntime;
}

const KEYS: Keys<DatabasePlatformProps> = {
  group: true,
  offerings: true,
  defaultOffering: true,
  legacyClaims: true,
  existingFunction: true,
  runtime: true,
  jobs: true,
  writerImage: true,
  sqlImage: true,
};

/** A mistake in them is reported here, and not again for each offering. */
function readPodProps(fields: Fields<DatabasePlatformProps>): PodProps {
  const earlier = fields.problems.mistakes.length;
  readSqlSettings(fields, 'postgresql');
  const props = (['jobs', 'writerImage', 'sqlImage'] as const).map((prop) => [prop, fields.raw(prop)]);
  return fields.problems.mistakes.length === earlier ? Object.fromEntries(props) as PodProps : {};
}

/**
 * Plans a `DatabasePlatform`. The result counts only if no problem was recorded.
 *
 * @param validate refuses what the plan's runtime cannot honour
 */
export function planPlatform(
  props: unknown,
  problems: Problems,
  validate: (plan: PlatformPlan, fields: Fields<DatabasePlatformProps>) => void,
): PlatformPlan {
  problems.noTokens = NO_TOKENS_IN_TEMPLATES;
  const hints = siblingHints({ 'an offering': Object.keys(HOSTING_KEYS), DatabaseClaim: Object.keys(REQUEST_KEYS) });
  const fields = new Fields<DatabasePlatformProps>(props, KEYS, problems, '', hints);
  const names: string[] = [];
  const shared = { hasWriter: fields.raw('runtime') === ClaimRuntime.KRO, podProps: readPodProps(fields) };
  const offerings = fields.list('offerings', (item, prop) => {
    const offering = planOffering(item, prop, problems, shared);
    if (offering && names.includes(offering.name)) {
      problems.add(`${prop}.name`, offering.name, 'another offering has this name; give each its own');
    }
    names.push(...(offering ? [offering.name] : []));
    return offering;
  }) ?? [];
  fields.requireItems('offerings', 'list at least one, such as { cloud: Cloud.aws({ environment, region }) }');

  const defaultOffering = fields.string('defaultOffering', NAME) ?? (names.length === 1 ? names[0] : undefined);
  if (defaultOffering !== undefined && names.length > 0 && !names.includes(defaultOffering)) {
    fields.reject('defaultOffering', `use one of ${names.join(', ')}`);
  }
  const plan = {
    group: fields.requiredString('group', API_GROUP) ?? '',
    offerings,
    defaultOffering,
    legacyClaims: fields.boolean('legacyClaims') ?? false,
    existingFunction: fields.string('existingFunction', OBJECT_NAME),
    runtime: fields.member('runtime', 'ClaimRuntime', ClaimRuntime),
  };
  validate(plan, fields);
  return plan;
}

/** `kubectl apply` keeps a copy of an object in an annotation, and annotations hold 256 KiB. */
export const MAX_COMPOSITION_BYTES = 250 * 1024;

/** etcd stores up to 1.5 MiB in an object. */
const MAX_SERVER_SIDE_BYTES = 1024 * 1024;

/** The size of kubectl's copy. Go writes three characters as escapes. */
export function appliedBytes(manifest: Manifest): number {
  return Buffer.byteLength(JSON.stringify(manifest).replace(/[<>&]/g, '\\u0000'));
}

/** Refuses an object that could not be applied. One that GitOps tools apply server-side may be larger. */
export function checkSize(manifest: Manifest, problems: Problems): void {
  const bytes = appliedBytes(manifest);
  const [subject, size] = [`the ${manifest.kind} ${manifest.metadata.name}`, `${Math.ceil(bytes / 1024)} KiB`];
  const isServerSide = Object.values(manifest.metadata.annotations ?? {}).some((value) => value.includes(SERVER_SIDE_APPLY));
  const limit = isServerSide ? MAX_SERVER_SIDE_BYTES : MAX_COMPOSITION_BYTES;
  if (bytes > limit) {
    problems.describe(
      subject,
      size,
      `an object can be at most ${limit / 1024} KiB; use fewer offerings, tags, parameters or CIDRs`,
    );
  } else if (bytes > MAX_COMPOSITION_BYTES) {
    problems.warn('server-side-apply', `${subject} is ${size}: apply it with Argo CD, Flux or "kubectl apply --server-side"`);
  }
}
