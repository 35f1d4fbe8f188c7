import { OfferingAlarms, readAlarms } from './alarms';
import { claimPodsPolicy } from './pods-policy';
import { LABEL_KEY, OfferingPolicy, readPolicy } from './policy/policy';
import { PodProps, Probe, Sampler } from './sampler';
import { readRestore, Restore, RESTORED, restored, sourceResources } from './source';
import { readSqlOffer } from './users/offer';
import { SqlOffer } from './users/rules';
import { withPlaceholders } from './with-placeholders';
import { backendOf, cloudOf } from '../clouds/registry';
import { readCloud } from '../database/plan/cloud';
import { HOSTING_KEYS } from '../database/plan/database';
import { cloudResources } from '../database/resources';
import { Expression } from '../model/claims/expression';
import { CLAIM_ENGINES, MAX_CLAIM_REPLICAS, Range } from '../model/claims/spec';
import { VARIABLES } from '../model/claims/variables';
import { CloudClaims } from '../model/cloud/claims';
import { dayTwoKinds } from '../model/cloud/day-two';
import { KindInfo } from '../model/cloud/kind';
import { foreignHints } from '../model/plan/hints';
import { defaultMaxStorage } from '../model/plan/max-storage';
import { managedPlanOf } from '../model/plan/network-choice';
import { DEFAULTS } from '../model/plan/request';
import { DatabasePlan } from '../model/plan/types';
import { Offering } from '../model/props/claims';
import { RemovalPolicy } from '../model/props/removal-policy';
import { DatabaseSize } from '../model/props/size';
import { Fields, Keys } from '../util/fields';
import { Resource, StringMap } from '../util/manifest';
import { NAME, sha256 } from '../util/names';
import { Problems, show } from '../util/problems';

/** An engine, a removal policy, and whether there is a source: these decide which objects there are. */
export interface Variant {
  /** `mysql/retain` */
  readonly name: string;
  /** Its plan with placeholders, for each number of replicas that the offering serves, from none up. */
  readonly plans: readonly DatabasePlan[];
}

/**
 * An offering, learnt by planning sample claims with it as a `Database` would be planned. So a claim is
 * refused for the same reasons, and gets the same values, without a second copy of either.
 */
export interface OfferingPlan {
  readonly name: string;
  /** A PostgreSQL claim with every default. */
  readonly sample: DatabasePlan;
  /** What its cloud and its tags derive from a claim. */
  readonly variables: Readonly<Record<string, Expression>>;
  /** Those that can be honoured, whatever the policy says: a live claim may be beyond that. */
  readonly variants: readonly Variant[];
  /** The instance class or tier of each size. */
  readonly machines: Readonly<Record<string, string>>;
  readonly highlyAvailableByDefault: boolean;
  readonly servesReplicas: boolean;
  readonly storageGiB: Range;
  readonly backupRetentionDays: Range;
  /** The claims that cannot be honoured, and why. A claim with replicas stands for any number of them. */
  readonly refusals: readonly { readonly claim: Probe; readonly reason: string }[];
  readonly policy: OfferingPolicy;
  readonly alarms: OfferingAlarms;
  readonly sql: SqlOffer;
  /** Undefined where its controller cannot restore. */
  readonly restore?: Restore;
}

const KEYS: Keys<Offering> = {
  ...HOSTING_KEYS,
  name: true,
  engines: true,
  sizes: true,
  engineParameters: true,
  namespaceSelector: true,
  maxStorage: true,
  tagsFromLabels: true,
  closed: true,
  limits: true,
  alarms: true,
  caBundle: true,
};

function offeringHints(key: string): string | undefined {
  return key === 'allowVerifyServer'
    ? "remove it: every claim's Secret has ca.crt, and every claim may set verifyServer"
    : foreignHints(KEYS)(key);
}

/** The claims that tell what an offering can honour, and the variants of those that it can. */
function probeVariants(sampler: Sampler, servesReplicas: boolean, tags: StringMap): Pick<OfferingPlan, 'variants' | 'refusals'> {
  const refusals: { claim: Probe; reason: string }[] = [];
  const probe = (claim: Probe): DatabasePlan | undefined => {
    const { plan, reason } = sampler.attempt(claim);
    refusals.push(...(reason === undefined ? [] : [{ claim, reason }]));
    return reason === undefined ? plan : undefined;
  };
  const counts = Array.from({ length: servesReplicas ? MAX_CLAIM_REPLICAS : 0 }, (_, index) => index + 1);
  const variants = CLAIM_ENGINES.filter((engine) => probe({ engine })).flatMap((engine) => {
    Object.values(DatabaseSize).forEach((size) => probe({ engine, size }));
    [true, false].forEach((highAvailability) => probe({ engine, highAvailability, backupRetentionDays: 0 }));
    const replicated = servesReplicas && probe({ engine, readReplicas: 1 });
    if (replicated) {
      probe({ engine, readReplicas: 1, backupRetentionDays: 0 });
    }
    return Object.values(RemovalPolicy).flatMap((removalPolicy) => {
      const plain = probe({ engine, removalPolicy });
      const others = counts.map((readReplicas) => replicated && sampler.attempt({ engine, removalPolicy, readReplicas }).plan);
      const plans = plain && [plain, ...others].map((plan) => withPlaceholders(plan || plain, tags));
      return plans ? [{ name: `${engine}/${removalPolicy}`, plans }] : [];
    });
  });
  return { variants, refusals };
}

/** The machine of each size. One template serves them all, so they may differ in nothing else. */
function readMachines(fields: Fields<Offering>, sampler: Sampler, claims: CloudClaims): Record<string, string> {
  const settingsOf = (plan: DatabasePlan): string => JSON.stringify(withPlaceholders(plan));
  const usual = sampler.sampleWith({});
  return Object.fromEntries(Object.values(DatabaseSize).map((size) => {
    const { plan = usual, reason, warnings } = sampler.attempt({ engine: 'postgresql', size });
    const prop = `${fields.prop('sizes')}.${size}`;
    if (sampler.hasMachine(size)) {
      fields.problems.warnings.push(...warnings);
    }
    if (sampler.hasMachine(size) && reason !== undefined) {
      fields.problems.add(prop, claims.machineOf(plan), reason);
    } else if (fields.has('sizes') && settingsOf(plan) !== settingsOf(usual)) {
      const fix =
        `it needs another edition or disk type than ${claims.machineOf(usual)}; ` +
        'give all five sizes tiers of the same edition and disk type';
      fields.problems.add(prop, claims.machineOf(plan), fix);
    }
    return [size, claims.machineOf(plan)];
  }));
}

/** The tags that come from a claim's labels: the variable of each, and what the variables hold. */
function readLabelTags(fields: Fields<Offering>, { cloud, tags: own }: DatabasePlan, claims: CloudClaims) {
  const tags: Record<string, string> = {};
  const variables: Record<string, Expression> = {};
  const { key, max } = cloudOf(cloud).naming.tags;
  for (const label of fields.strings('tagsFromLabels', LABEL_KEY) ?? []) {
    const tag = label.replace(/^.*\//, '');
    if (!key.pattern.test(tag) || Object.hasOwn(tags, tag) || Object.hasOwn(own, tag)) {
      const why = key.pattern.test(tag) ? 'another tag has that key; remove one of them' : key.fix;
      fields.reject('tagsFromLabels', `${show(label)} gives the tag ${show(tag)}, but ${why}`);
    }
    tags[tag] = `tag${sha256(tag).slice(0, 8)}`;
    variables[tags[tag]] = (claims.tagValue ?? ((value) => value))({ label, default: 'none' });
  }
  if (Object.keys({ ...own, ...tags }).length > max) {
    fields.reject('tagsFromLabels', `together with tags, use at most ${max}`);
  }
  return { tags, variables };
}

/** Plans one of a platform's offerings. The result counts only if no problem was recorded. */
export function planOffering(
  offering: unknown,
  prop: string,
  problems: Problems,
  { hasWriter, podProps }: { readonly hasWriter: boolean; readonly podProps: PodProps },
): OfferingPlan | undefined {
  const fields = new Fields<Offering>(offering, KEYS, problems, prop, offeringHints);
  const cloud = readCloud(fields, managedPlanOf(fields.raw('network')) !== undefined);
  const claims = cloud && (cloudOf(cloud).claims ?? fields.reject('cloud', 'this cloud cannot serve claims; use a Database'));
  if (!claims) {
    return undefined;
  }
  const ranges = claims.ranges(fields);
  const sampler = new Sampler(fields, prop, claims, Math.max(ranges.storageGiB.min, DEFAULTS.storageGiB), podProps);
  const sample = sampler.checkSizes() && sampler.plan({ engine: 'postgresql' }, problems);
  if (!sample) {
    return undefined;
  }
  if (fields.has('engineParameters')) {
    sampler.checkParameters('mysql');
  }
  const highlyAvailableByDefault = fields.raw('hardened') === true;
  const policy = readPolicy(
    fields,
    { ...ranges, highlyAvailableByDefault, largestStart: sampler.largestStart(ranges.storageGiB) },
  );
  const servesReplicas = policy.maxReadReplicas !== undefined;
  const mostGiB = policy.maxStorageGiB ?? ranges.storageGiB.max;
  const maxStorage = fields.has('maxStorage') ? sample.maxStorageGiB! : defaultMaxStorage(mostGiB);
  const labelTags = readLabelTags(fields, sample, claims);
  const alarms = readAlarms(fields, sampler, sample);
  const restore = readRestore(sampler, sample, hasWriter);
  const { variants, refusals } = probeVariants(sampler, servesReplicas, labelTags.tags);
  const withSource = variants.flatMap(({ name, plans }) =>
    restore ? [{ name: name + RESTORED, plans: plans.map((plan) => restored(plan, restore)) }] : []);
  return {
    name: fields.string('name', NAME) ?? sample.cloud.provider,
    sample,
    variables: {
      ...(sample.maxStorageGiB !== undefined && { [VARIABLES.maxStorageGiB]: maxStorage }),
      ...claims.variables((claim) => sampler.sampleWith(claim)),
      ...labelTags.variables,
      ...alarms.variables,
    },
    alarms,
    sql: readSqlOffer(sampler, sample),
    machines: readMachines(fields, sampler, claims),
    highlyAvailableByDefault,
    servesReplicas,
    policy,
    ...ranges,
    restore,
    variants: [...variants, ...withSource],
    refusals,
  };
}

/** What a claim gets beside the objects of a `Database`. */
export function addedResources(plan: DatabasePlan, { alarms }: OfferingPlan): Resource[] {
  return [...sourceResources(plan), ...alarms.resources(plan), ...claimPodsPolicy(plan)];
}

/** The kinds of its backend that an offering's claims are made of. */
export function composedKinds(offering: OfferingPlan): KindInfo[] {
  const { sample, variants } = offering;
  const backend = backendOf(sample.cloud);
  const manifests = variants.map(({ plans }) => plans[plans.length - 1])
    .flatMap((plan) => [...cloudResources(plan, backend), ...addedResources(plan, offering)])
    .map(({ manifest }) => manifest);
  return [...backend.kinds, ...dayTwoKinds(backend)].filter((info) =>
    manifests.some(({ apiVersion, kind }) => apiVersion === info.apiVersion && kind === info.kind),
  );
}
