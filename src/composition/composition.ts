import { CLAIM_VERSION, ClaimApi, HEALTH_CONDITION } from './claim-api';
import { composeLines, FIND_CAUSE, judgeObserved, reportLines } from './readiness';
import { detailLines, HAS_PASSWORD, passwordLines, SECRET_VERDICT, secretLines } from './secret';
import { declare, sentinel, when } from './template';
import { claimVariables, withSentinels } from './values';
import { KindInfo } from '../backends/kind';
import { backendNamed } from '../backends/registry';
import { secretKeys } from '../connection/keys';
import { cloudResources } from '../connection/resources';
import { listOf, quoted } from '../health/go-template';
import { OfferingPlan } from '../plan/offering';

/** The kinds that an offering's Composition makes. */
export function composedKinds({ sample, variants }: OfferingPlan): KindInfo[] {
  const backend = backendNamed(sample.cloud.backend);
  const manifests = variants.flatMap(({ plan }) => cloudResources(plan, backend)).map(({ manifest }) => manifest);
  return backend.kinds.filter((info) =>
    manifests.some(({ apiVersion, kind }) => apiVersion === info.apiVersion && kind === info.kind),
  );
}

/**
 * Runs the backend for each variant. Objects that come out equal are emitted once, for all the variants that
 * have them, and those of one key stay together so that the order of dependencies holds.
 */
function objectLines(offering: OfferingPlan): string[] {
  const backend = backendNamed(offering.sample.cloud.backend);
  const variantsOf = new Map<string, Map<string, string[]>>();
  for (const { engine, removal, plan: sample } of offering.variants) {
    const plan = withSentinels(sample);
    const source = backend.connection(plan);
    const blocks = cloudResources(plan, backend).map((resource): [string, string[]] => [
      resource.key,
      composeLines(resource, resource.key === source.password.resource ? [HAS_PASSWORD] : []),
    ]);
    blocks.unshift(['', secretLines(plan, secretKeys(plan, source))]);
    for (const [key, lines] of blocks) {
      const forms = variantsOf.get(key) ?? new Map<string, string[]>();
      const text = lines.join('\n');
      variantsOf.set(key, forms.set(text, [...(forms.get(text) ?? []), `${engine}/${removal}`]));
    }
  }
  return [...variantsOf.values()].flatMap((forms) =>
    [...forms].flatMap(([text, names]) => when(`has $variant ${listOf(names)}`, [text])),
  );
}

/** The template of an offering's Composition, in plain Go and Sprig. */
export function compositionTemplate(offering: OfferingPlan, api: ClaimApi, group: string): string {
  const plan = withSentinels(offering.sample);
  const source = backendNamed(plan.cloud.backend).connection(plan);
  const known = offering.variants.map(({ engine, removal }) => `${engine}/${removal}`);
  const status = {
    identifier: sentinel('cloudName'),
    secretName: sentinel('secretName'),
    // A v1 claim shows its composite's status, whose generation is not the claim's.
    observedGeneration: api.legacy ? undefined : sentinel('observedGeneration'),
  };
  return [
    ...claimVariables(offering, api),
    // A fatal result stops Crossplane before it applies or deletes anything.
    ...when(`not (has $variant ${listOf(known)})`, [
      `{{- fail (print ${quoted(`the offering ${offering.name} cannot honour the engine and removal policy `)} $variant) }}`,
    ]),
    ...judgeObserved(composedKinds(offering)),
    ...passwordLines(source),
    ...detailLines(source, secretKeys(plan, source)),
    ...objectLines(offering),
    ...FIND_CAUSE,
    ...SECRET_VERDICT,
    ...declare({ observedGeneration: 'dig "metadata" "generation" 0 $claim | int' }),
    ...reportLines({ apiVersion: `${group}/${CLAIM_VERSION}`, kind: api.composite.kind }, HEALTH_CONDITION, status),
    '',
  ].join('\n');
}
