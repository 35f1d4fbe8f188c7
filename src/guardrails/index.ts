import { Chart } from 'cdk8s';
import { Construct } from 'constructs';
import { exposure } from './exposure';
import { fixedFields } from './fixed-fields';
import { kubernetesObjects } from './kubernetes';
import { kyvernoObjects } from './kyverno';
import { deletionPolicies, replaceDefaultGuardrails } from './sets';
import { retainedVolumes } from './volumes';
import { customKinds, dayTwoHint } from '../gitops/kinds';
import { emitClusterScoped, planOrThrow } from '../util/constructs';
import { Fields, Keys } from '../util/fields';
import { NAMESPACE } from '../util/names';

/** What enforces the guardrails. */
export enum PolicyEngine {
  /** The API server itself, with ValidatingAdmissionPolicies. */
  KUBERNETES = 'kubernetes',
  /** Kyverno 1.17 or later, with ValidatingPolicies. */
  KYVERNO = 'kyverno',
}

/** Props of `DatabaseGuardrails`. */
export interface DatabaseGuardrailsProps {
  /**
   * Whether to let every request through, with a warning and an audit record in place of the refusal.
   *
   * @default false
   */
  readonly warnOnly?: boolean;

  /**
   * Namespaces in which nothing is guarded, such as those of short-lived previews.
   *
   * @default - every namespace is guarded
   */
  readonly exemptNamespaces?: string[];

  /**
   * What enforces the policies. They refuse the same requests in the same words.
   *
   * @default PolicyEngine.KUBERNETES
   */
  readonly policyEngine?: PolicyEngine;

  /**
   * Whether to guard the volumes of retained `Cloud.local()` databases too. Other volumes are not affected.
   *
   * @default true
   */
  readonly localDatabases?: boolean;
}

const KEYS: Keys<DatabaseGuardrailsProps> = {
  warnOnly: true,
  exemptNamespaces: true,
  policyEngine: true,
  localDatabases: true,
};

/**
 * Admission policies that refuse to delete a retained database, to expose one, or to edit a field that cannot change.
 *
 * One set guards the whole cluster, objects written by hand included. It needs Kubernetes 1.30, or else
 * Kyverno, and may be applied before any database's CRD. It takes the place of the guardrails of a `Controllers` in its chart.
 *
 * @example
 * new DatabaseGuardrails(chart, 'guardrails', { exemptNamespaces: ['sandbox'] });
 */
export class DatabaseGuardrails extends Construct {
  constructor(scope: Construct, id: string, props: DatabaseGuardrailsProps = {}) {
    super(scope, id);
    const { enforcement, kyverno, localDatabases } = planOrThrow(this, DatabaseGuardrails, (problems) => {
      const fields = new Fields<DatabaseGuardrailsProps>(props, KEYS, problems, '', dayTwoHint);
      const values = fields.strings('exemptNamespaces', NAMESPACE) ?? [];
      const matchExpressions = [{ key: 'kubernetes.io/metadata.name', operator: 'NotIn', values }];
      return {
        enforcement: {
          validationActions: fields.boolean('warnOnly') ? ['Warn', 'Audit'] : ['Deny'],
          namespaceSelector: values.length > 0 ? { matchExpressions } : undefined,
        },
        kyverno: fields.member('policyEngine', 'PolicyEngine', PolicyEngine) === PolicyEngine.KYVERNO,
        localDatabases: fields.boolean('localDatabases') ?? true,
      };
    });

    const kinds = customKinds();
    const deletion = [...deletionPolicies(kinds), ...(localDatabases ? [retainedVolumes()] : [])];
    replaceDefaultGuardrails(Chart.of(this));
    // On a creation, Kyverno's oldObject is an empty map.
    const isUpdate = kyverno ? "request.operation == 'UPDATE'" : 'oldObject != null';
    for (const policy of [...deletion, exposure(kinds, isUpdate), ...fixedFields(kinds)]) {
      for (const [key, manifest] of (kyverno ? kyvernoObjects : kubernetesObjects)(policy, enforcement)) {
        emitClusterScoped(this, key, manifest);
      }
    }
  }
}
