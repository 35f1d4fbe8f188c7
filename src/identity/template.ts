/** The template of an identity's Composition, made by running the backend with sentinels. */
import { POLICY_FRAME, statementsOf } from './aws';
import { IDENTITY_CONDITION, identityType } from './claim-api';
import { IdentityPlatformPlan } from './claim-plan';
import { bucketBindings } from './gcp';
import { normalized, ObjectGrant } from './grants';
import { Host, identityNaming } from './host';
import { identityOf, SERVICE_ACCOUNT_KEY, serviceAccountManifest } from './plan';
import { identityBackend, IdentityPlan } from '../backends/identity';
import { nameVariables } from '../composition/names';
import { composeLines, FIND_CAUSE, judgeObserved, reportLines } from '../composition/readiness';
import { declare, expressionOf, sentinel, when } from '../composition/template';
import { listOf, quoted } from '../health/go-template';

/** A grant that may be claimed, with the text by which the template knows it. */
interface Offer extends ObjectGrant {
  readonly label: string;
}

const WORKLOAD = { name: sentinel('name'), namespace: sentinel('namespace'), serviceAccount: sentinel('serviceAccount') };

/** IAM refuses a policy without statements, and would keep the old one. */
const DENY_ALL = JSON.stringify({ Effect: 'Deny', Action: '*', Resource: '*' });

/** Declares the variable of each sentinel but the policy's, and `$claimed`, the labels of what the claim asks for. */
function preamble(host: Host): string[] {
  return [
    ...nameVariables(identityNaming(host)),
    ...declare({
      serviceAccount: '$spec.serviceAccount',
      observedGeneration: 'dig "metadata" "generation" 0 $claim | int',
      claimed: 'list',
    }),
    '{{- range $kind := $spec.access }}',
    '{{- range $bucket := dig "buckets" list $spec }}',
    '{{- $claimed = append $claimed (print $kind " on " $bucket) }}',
    '{{- end }}',
    '{{- end }}',
  ];
}

function isClaimed({ label }: Offer): string {
  return `has ${quoted(label)} $claimed`;
}

/** Declares `$policy`, with the statements of what is both claimed and on offer. */
function policyLines(host: Host, offers: readonly Offer[]): string[] {
  const [opening, closing] = POLICY_FRAME.map(quoted);
  return [
    ...declare({ statements: 'list' }),
    ...offers.flatMap((offer) =>
      when(isClaimed(offer), [`{{- $statements = concat $statements ${listOf(statementsOf(host, offer))} }}`]),
    ),
    ...declare({ policy: `print ${opening} (join "," $statements | default ${quoted(DENY_ALL)}) ${closing}` }),
  ];
}

function withSentinels(host: Host, offers: readonly Offer[]): IdentityPlan {
  const plan = identityOf(host, WORKLOAD, sentinel('cloudName'), offers);
  if (plan.provider === 'gcp') {
    return plan;
  }
  // JSON has escaped the sentinels in the trust policy. The names that take their places need no escapes.
  const trustPolicy = Object.values(WORKLOAD).reduce(
    (text, mark) => text.replace(JSON.stringify(mark), `"${mark}"`),
    plan.trustPolicy,
  );
  return { ...plan, trustPolicy, policy: sentinel('policy') };
}

/** A claim that was admitted before the platform's list shrank loses those rights, and says so. */
function withdrawnLines(offers: readonly Offer[]): string[] {
  return [
    ...declare({ withdrawn: `without $claimed ${offers.map(({ label }) => quoted(label)).join(' ')}` }),
    ...when('$withdrawn', [
      '{{- $state = "failed" }}',
      '{{- $message = print "the platform does not offer " (join ", " $withdrawn) "; remove it from the claim" }}',
    ]),
  ];
}

export function identityTemplate({ group, host, buckets }: IdentityPlatformPlan): string {
  const offers = normalized(
    buckets.flatMap(({ name, bucketName, access }) =>
      access.map((kind) => ({ kind, bucket: bucketName, label: `${kind} on ${name}` })),
    ),
  );
  const plan = withSentinels(host, offers);
  const backend = identityBackend(host.cloud.backend);
  const conditions = new Map(offers.flatMap((offer) => bucketBindings(offer).map(({ key }) => [key, isClaimed(offer)])));
  const account = expressionOf(SERVICE_ACCOUNT_KEY);
  const status = { principal: plan.principal, observedGeneration: sentinel('observedGeneration') };
  return [
    ...preamble(host),
    ...(plan.provider === 'aws' ? policyLines(host, offers) : []),
    ...judgeObserved(backend.kinds),
    // A Kubernetes service account has no status: it is ready once it exists.
    ...when(`hasKey $observed ${account}`, [`{{- $_ := set $health ${account} (dict "state" "ready" "message" "") }}`]),
    ...backend.resources(plan).flatMap((resource) => when(conditions.get(resource.key), composeLines(resource))),
    ...composeLines({ key: SERVICE_ACCOUNT_KEY, manifest: serviceAccountManifest(plan) }),
    ...FIND_CAUSE,
    ...withdrawnLines(offers),
    ...reportLines(identityType(group), IDENTITY_CONDITION, status),
    '',
  ].join('\n');
}
