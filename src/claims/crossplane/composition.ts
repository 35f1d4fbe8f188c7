import { declareExpressions } from './expression';
import { nameVariables } from './names';
import { composeLines, FIND_CAUSE, isReady, judgeObserved, reportLines } from './readiness';
import { detailLines, HAS_PASSWORD, neverCreated, passwordLines, SECRET_VERDICT, secretLines } from './secret';
import { declare, expressionOf, when } from './template';
import { withUpkeep } from './upkeep';
import { USERS_NAME_LINES, USERS_STATUS, usersLines } from './users';
import { CLAIM_VERSION, ClaimApi, HEALTH_CONDITION } from '../api';
import { specExpressions } from '../derived';
import { JOB, USERS_JOB_HEALTH } from '../job-health';
import { addedResources, composedKinds, OfferingPlan, Variant } from '../offering';
import { policyKinds } from '../pods-policy';
import { SOURCE_SNAPSHOT } from '../source';
import { backendOf } from '../../clouds/registry';
import { cloudResources } from '../../database/resources';
import { placeholder } from '../../model/claims/placeholders';
import { VARIABLES } from '../../model/claims/variables';
import { INSTANCE } from '../../model/cloud/backend';
import { DatabasePlan } from '../../model/plan/types';
import { secretKeys } from '../../model/secret/keys';
import { groupBy } from '../../util/group';
import { opaque } from '../../util/placeholder';
import { listOf, quoted } from '../../util/quoting';

const RENAMED = "the database's name in the cloud cannot change; undo the edit of the offering, which would change it to ";

/** The lines of one object for one variant and number of replicas. */
interface Block {
  readonly key: string;
  /** What comes before its document. It is long, and the same for most variants. */
  readonly upkeep: string;
  readonly document: string;
}

/** The numbers of replicas at which each variant has a text. */
type Uses = Map<Variant, number[]>;

function blocksOf(plan: DatabasePlan, offering: OfferingPlan): Block[] {
  const backend = backendOf(plan.cloud);
  const source = backend.connection(opaque(plan));
  return [
    { key: '', upkeep: '', document: secretLines(plan, secretKeys(plan, source)).join('\n') },
    ...[...cloudResources(plan, backend), ...addedResources(plan, offering)].map((plain) => {
      const [resource, upkeep] = withUpkeep(plain, source);
      const gates = [
        ...(resource.key === source.password.resource ? [HAS_PASSWORD] : []),
        ...(resource.key === INSTANCE && plan.source?.kind === 'snapshot' ? [isReady(SOURCE_SNAPSHOT)] : []),
      ];
      return { key: resource.key, upkeep: upkeep.join('\n'), document: composeLines(resource, gates).join('\n') };
    }),
  ];
}

/** The condition of a block, for each set of variants that have it at the same numbers of replicas. */
function conditionsOf(uses: Uses): string[][] {
  const variantsOf = new Map<string, string[]>();
  for (const [{ name, plans }, counts] of uses) {
    const key = counts.length === plans.length ? '' : counts.join(' ');
    variantsOf.set(key, [...(variantsOf.get(key) ?? []), name]);
  }
  return [...variantsOf].map(([counts, names]) => [
    `has $${VARIABLES.variant} ${listOf(names)}`,
    ...(counts === '' ? [] : [`has $${VARIABLES.readReplicas} (list ${counts})`]),
  ]);
}

/**
 * Runs the backend for each variant. Objects that come out equal are emitted once, for all the variants that
 * have them, and those of one key stay together so that the order of dependencies holds.
 */
function objectLines(offering: OfferingPlan): string[] {
  // The plan with the most replicas has every key, so it goes first and sets their order.
  const blocks = offering.variants.flatMap((variant) => [...variant.plans.entries()].reverse()
    .flatMap(([count, plan]) => blocksOf(plan, offering).map((block) => ({ ...block, variant, count }))));
  type Blocks = typeof blocks;
  const by = (part: keyof Block, some: Blocks): [string, Blocks][] => [...groupBy(some, (block) => block[part])];
  const onlyFor = (some: Blocks, lines: string[]): string[] => {
    const uses: Uses = new Map();
    some.forEach(({ variant, count }) => uses.set(variant, [count, ...(uses.get(variant) ?? [])]));
    return conditionsOf(uses).flatMap((all) => all.reduceRight((inner, condition) => when(condition, inner), lines));
  };
  return by('key', blocks).flatMap(([, ofKey]) => by('upkeep', ofKey)).flatMap(([upkeep, alike]) => {
    const documents = by('document', alike).flatMap(([document, same]) => onlyFor(same, [document]));
    return upkeep === '' ? documents : onlyFor(alike, [upkeep, ...documents]);
  });
}

/** The template of an offering's Composition, in plain Go and Sprig. */
export function compositionTemplate(offering: OfferingPlan, api: ClaimApi, group: string): string {
  const plans = offering.variants[0].plans;
  const sources = plans.map((each) => backendOf(each.cloud).connection(opaque(each)));
  const [plan, source] = [plans[plans.length - 1], sources[sources.length - 1]];
  const keys = secretKeys(plan, source);
  const replicasNeeded = (resource: string): number => sources.findIndex(({ waitFor }) => waitFor.includes(resource));
  const status = {
    identifier: plan.identifier,
    secretName: placeholder(VARIABLES.secretName),
    // A v1 claim shows its composite's status, whose generation is not the claim's.
    observedGeneration: api.legacy ? undefined : placeholder('observedGeneration'),
    correctable: placeholder('correctable'),
    users: placeholder(USERS_STATUS),
  };
  return [
    ...nameVariables(plan.cloud, api.legacy),
    ...declareExpressions(specExpressions(offering)),
    // A fatal result stops Crossplane before it applies or deletes anything.
    ...when(`not (has $variant ${listOf(offering.variants.map(({ name }) => name))})`, [
      `{{- fail (print ${quoted(`the offering ${offering.name} cannot honour the engine and removal policy `)} $variant) }}`,
    ]),
    // An offering's new environment would give each of its claims a second, empty database.
    ...when(`not (has (dig "status" "identifier" "" $claim) (list "" ${expressionOf(plan.identifier)}))`, [
      `{{- fail (print ${quoted(RENAMED)} ${expressionOf(plan.identifier)}) }}`,
    ]),
    ...judgeObserved([...composedKinds(offering), ...policyKinds(plan), { ...JOB, health: USERS_JOB_HEALTH }]),
    ...USERS_NAME_LINES,
    ...passwordLines(source),
    ...detailLines(source, keys, replicasNeeded),
    ...objectLines(offering),
    ...usersLines(offering),
    ...FIND_CAUSE,
    ...SECRET_VERDICT,
    ...declare({ correctable: neverCreated(keys), observedGeneration: 'dig "metadata" "generation" 0 $claim | int' }),
    ...reportLines({ apiVersion: `${group}/${CLAIM_VERSION}`, kind: api.composite.kind }, HEALTH_CONDITION, status),
    '',
  ].join('\n');
}
