import { subnetsInUse } from '../edits';
import {
  autoscalingEnds, entriesOf, ObjectEdit, removes, TABLE_NAME_CASE, tableNameCase, valuesOf, WorkaroundFinding, workaroundRule,
} from '../../edits';
import { detailRule } from '../../../diff/field-rule';
import { note } from '../../../diff/finding';
import { DiffRule } from '../../../diff/rule';
import { typeOf } from '../../../input/objects';
import { isKept } from '../../../input/predicates';
import { EC2 } from '../../../../clouds/aws/crossplane/ec2-kinds';
import { APPLY_METHODS } from '../../../../clouds/aws/crossplane/parameters';
import { ECHO_SUFFIX, PASSWORD_FROM, passwordField } from '../../../../clouds/aws/crossplane/password';
import { field } from '../../../../clouds/upjet/kind';
import { EXTERNAL_NAME } from '../../../../clouds/upjet/managed';
import { PEERS_ANNOTATION } from '../../../../model/cloud/pruning';
import { ownerLabel } from '../../../../model/metadata';
import { annotation, path, textAt, valueAt } from '../../../../util/paths';
import { shellWord } from '../../../../util/quoting';

const RDS = 'rds.aws.m.upbound.io';
const INSIGHTS = field('performanceInsightsEnabled');
const CAPACITY = field('serverlessv2ScalingConfiguration');
const LATE_PASSWORD = [PASSWORD_FROM.name, PASSWORD_FROM.key].map(annotation);
const ECHO_SECRET = path('spec.writeConnectionSecretToRef');

function identifierOf({ after }: ObjectEdit): string {
  return shellWord(textAt(after, field('identifier')) || textAt(after, annotation(EXTERNAL_NAME)) || after.metadata.name);
}

/** @see https://github.com/hashicorp/terraform-provider-aws/pull/49376 */
function insightsEnd(edit: ObjectEdit): WorkaroundFinding[] {
  const [before, after] = valuesOf(edit, INSIGHTS);
  return before !== true || after === true ? [] : [{
    change: 'queryInsights',
    problem: 'the provider turns Performance Insights off with a call that RDS refuses, which blocks every other change',
    workaround:
      `after the deployment run \`aws rds modify-db-instance --db-instance-identifier ${identifierOf(edit)} ` +
      '--no-enable-performance-insights --apply-immediately`',
    fields: [INSIGHTS],
  }];
}

/** @see https://github.com/hashicorp/terraform-provider-aws/blob/v6.34.0/internal/service/rds/instance.go */
function instanceFindings(edit: ObjectEdit): WorkaroundFinding[] {
  const isFixed = removes(edit, field('maxAllocatedStorage'));
  return [...(isFixed ? [autoscalingEnds(valueAt(edit.after, field('allocatedStorage')))] : []), ...insightsEnd(edit)];
}

/** terraform-provider-aws 6.34.0 plans no change for this one step. */
function clusterFindings(edit: ObjectEdit): WorkaroundFinding[] {
  const [before, after] = valuesOf<{ minCapacity?: number; maxCapacity?: number }>(edit, CAPACITY);
  const range = shellWord(`MinCapacity=0,MaxCapacity=${after?.maxCapacity}`);
  return before?.minCapacity !== 1 || after?.minCapacity !== 0 ? [] : [{
    change: 'serverless',
    problem: 'the provider ignores a change of minCapacity from 1 to 0, so the cluster never pauses',
    workaround:
      `after the deployment run \`aws rds modify-db-cluster --db-cluster-identifier ${identifierOf(edit)} ` +
      `--serverless-v2-scaling-configuration ${range}\``,
    fields: [CAPACITY],
  }];
}

function parameterFindings(edit: ObjectEdit): WorkaroundFinding[] {
  return tableNameCase(textAt(edit.after, field('family')), entriesOf(edit, field('parameter'), TABLE_NAME_CASE));
}

function subnetFindings(edit: ObjectEdit): WorkaroundFinding[] {
  return subnetsInUse(edit, [field('subnetIds'), field('subnetIdRefs')]);
}

export const edits: DiffRule = {
  ...workaroundRule(RDS, {
    Instance: instanceFindings,
    Cluster: clusterFindings,
    ClusterInstance: insightsEnd,
    ParameterGroup: parameterFindings,
    ClusterParameterGroup: parameterFindings,
    SubnetGroup: subnetFindings,
  }),

  defaults({ manifest }) {
    const [name, key] = LATE_PASSWORD.map((at) => textAt(manifest, at));
    const isOurs = textAt(manifest, ['metadata', 'labels', ownerLabel('database')]) !== '';
    const parameters = isOurs && valueAt(manifest, APPLY_METHODS.declared);
    return [
      ...(key ? [[passwordField(manifest.kind === 'Cluster'), { name, key }] as const] : []),
      ...(parameters ? [[APPLY_METHODS.sent, parameters] as const] : []),
    ];
  },

  removed({ manifest, owner }, { after }) {
    const type = typeOf(manifest);
    const isLeft = type === `${EC2}/Route` || (type === `${EC2}/SecurityGroupIngressRule` && after.of(owner).length === 0);
    return isLeft && isKept(manifest)
      ? [note('removed', 'Argo CD and Flux do not prune this object, so apps stay connected; to cut them off, delete it by hand')]
      : undefined;
  },

  fields({ before, after }) {
    const names = [before, after].map((manifest) => textAt(manifest, [...ECHO_SECRET, 'name']));
    const isEcho = names.includes('') && names.join('').endsWith(ECHO_SUFFIX);
    return !after.apiVersion.startsWith(RDS) ? [] : [
      detailRule('writer', [annotation(PEERS_ANNOTATION)], 'it tells the writer Job which ingress rules stay'),
      detailRule(
        'writer',
        isEcho ? [ECHO_SECRET] : [],
        'the writer Job reads this Secret to learn which password the provider has applied',
      ),
      detailRule('writer', [APPLY_METHODS.declared], 'it lists the parameters that the writer Job puts into the spec'),
      detailRule('writer', LATE_PASSWORD, 'it names the password that the writer Job puts into the spec'),
    ];
  },
};
