import { IDENTITY_NAMES, MAX_CLAIMED_BUCKETS } from './claim-api';
import { IdentityPlatformPlan, ListedBucket } from './claim-plan';
import { SERVICE_ACCOUNT } from './cluster';
import { CLAIM_VERSION } from '../claims/api';
import { NAME_RULE, printerColumns, statusSchema } from '../claims/schema';
import { ObjectAccess } from '../model/props/access';
import { KEEP_ANNOTATIONS, Manifest } from '../util/manifest';
import { CompositeResourceDefinitionV2, CompositeResourceDefinitionV2SpecScope } from '../../imports/apiextensions.crossplane.io';

function setOf(values: readonly string[], maxItems: number, description: string): object {
  const items = { type: 'string', maxLength: 63, enum: values };
  return { type: 'array', 'x-kubernetes-list-type': 'set', minItems: 1, maxItems, items, description };
}

/** A rule for each kind of access that only some buckets allow. */
function accessRules(buckets: readonly ListedBucket[], kinds: readonly ObjectAccess[]): object[] {
  return kinds.flatMap((kind) => {
    const names = buckets.filter(({ access }) => access.includes(kind)).map(({ name }) => name);
    const rule = `!("${kind}" in self.access) || self.buckets.all(bucket, bucket in ${JSON.stringify(names)})`;
    return names.length === buckets.length ? [] : [{ rule, message: `${kind} may be claimed only on ${names.join(', ')}` }];
  });
}

function specSchema(buckets: readonly ListedBucket[]): object {
  const names = buckets.map(({ name }) => name);
  const kinds = Object.values(ObjectAccess).filter((kind) => buckets.some(({ access }) => access.includes(kind)));
  const only = names.length === 1;
  return {
    type: 'object',
    required: ['serviceAccount', 'access', ...(only ? [] : ['buckets'])],
    'x-kubernetes-validations': accessRules(buckets, kinds),
    properties: {
      serviceAccount: {
        type: 'string',
        maxLength: 63,
        pattern: SERVICE_ACCOUNT.pattern.source,
        description: 'The service account that the pods run as. The claim makes it, and it cannot change.',
        'x-kubernetes-validations': [
          {
            rule: 'self != "default"',
            message: 'every pod that names no service account would get these permissions; use another',
          },
          { rule: 'self == oldSelf', message: 'it cannot change; create another claim' },
        ],
      },
      access: setOf(kinds, kinds.length, 'What the workload may do in each of its buckets.'),
      buckets: {
        ...setOf(names, MAX_CLAIMED_BUCKETS, "The buckets, by the platform's names."),
        default: only ? names : undefined,
      },
    },
  };
}

/** The XRD, which admits only what the platform lists. It is never pruned, since deleting it would delete every claim. */
export function identityDefinition({ buckets, group }: IdentityPlatformPlan, name: string): Manifest {
  const openApiv3Schema = {
    type: 'object',
    description: 'A cloud identity for the pods of one service account.',
    required: ['spec'],
    'x-kubernetes-validations': [NAME_RULE],
    properties: {
      spec: specSchema(buckets),
      status: statusSchema({ principal: "The role's ARN, or the Google service account's email." }),
    },
  };
  const additionalPrinterColumns = printerColumns('serviceAccount');
  return CompositeResourceDefinitionV2.manifest({
    metadata: { name, annotations: KEEP_ANNOTATIONS },
    spec: {
      group,
      names: IDENTITY_NAMES,
      scope: CompositeResourceDefinitionV2SpecScope.NAMESPACED,
      // Enforced, so that a claim cannot choose some other Composition.
      enforcedCompositionRef: { name },
      versions: [
        { name: CLAIM_VERSION, served: true, referenceable: true, additionalPrinterColumns, schema: { openApiv3Schema } },
      ],
    },
  });
}
