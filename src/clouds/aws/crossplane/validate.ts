import { AwsPlan, VpcPlan } from '../plan/types';
import { refuseInterpolation } from '../../upjet/validate';
import { AS_IT_IS } from '../../../model/plan/adoption';
import { DatabaseProps } from '../../../model/props/database';
import { NetworkProps } from '../../../model/props/network';
import { Fields } from '../../../util/fields';
import { valueAt } from '../../../util/paths';
import { isToken } from '../../../util/tokens';

export function refusePeerTokens(plan: AwsPlan, fields: Fields<{ aws?: unknown }>): void {
  if (plan.securityGroup?.ingress.some(({ value }) => isToken(value))) {
    const prop = valueAt(fields.raw('aws'), ['allowFrom']) ? 'aws.allowFrom' : 'network.cidr';
    const fix =
      "on Crossplane each ingress rule's object is named after its peer, before tokens are resolved; pass a plain value";
    fields.problems.describe(fields.prop(prop), 'a token or Lazy', fix);
  }
}

/** @see https://github.com/crossplane-contrib/provider-upjet-aws/blob/v2.6.0/config/namespaced/rds/config.go */
export function validate(plan: AwsPlan, fields: Fields<DatabaseProps>): void {
  if (plan.source?.kind === 'existing') {
    // The provider removes the tags that the spec lacks.
    fields.require('tags', AS_IT_IS);
  }
  if (plan.connectionPooling) {
    const fix = 'an RDS Proxy needs the password in Secrets Manager; for PostgreSQL, use addPooler';
    fields.reject('connectionPooling', fix);
  }
  refuseInterpolation(Object.entries(plan.parameterGroup?.parameters ?? {}), fields);
  refusePeerTokens(plan, fields);
}

export function validateNetwork(plan: VpcPlan, fields: Fields<NetworkProps>): void {
  if (plan.adopt) {
    fields.refuse('tags', "Crossplane's provider never changes an adopted network; remove the tags");
  }
}
