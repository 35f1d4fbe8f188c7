import {
  ALLOW_DELETE, annotateCommand, anyOf, BEFORE, has, isMarked, isNot, nameOf, Policy, rulesFor, sentence, Validation, valueOr,
} from './policy';
import { DatabaseFields, KindInfo } from '../model/cloud/kind';
import { RETAIN_LABEL } from '../model/metadata';
import { Path } from '../util/paths';
import { celList, celString } from '../util/quoting';

const LABELLED = { matchLabels: { [RETAIN_LABEL]: 'true' } };
const RETIRE = 'set removalPolicy to SNAPSHOT or DESTROY and deploy that first';
const IS_ALLOWED = isMarked(BEFORE, 'annotations', ALLOW_DELETE);
const OVERRIDE = { cel: sentence`To delete only this object, first run: ${annotateCommand(BEFORE)} ${ALLOW_DELETE}=true` };

/** Guards what a `RETAIN` policy has labelled: the database, its dependencies, and its Secret. */
export function retainedObjects(kinds: readonly KindInfo[]): Policy {
  return {
    name: 'retained-objects',
    rules: rulesFor([{ apiVersion: 'v1', plural: 'secrets' }, ...kinds], 'DELETE'),
    objectSelector: LABELLED,
    validations: [{
      expression: IS_ALLOWED,
      messageExpression: sentence`this object is retained (label ${RETAIN_LABEL}). To retire what it belongs to,
        ${RETIRE}. ${OVERRIDE}`,
    }],
  };
}

/**
 * Refuses to delete a namespace while it holds a retained Secret.
 *
 * The other policies alone would keep the database, but leave its namespace emptied of all else and
 * terminating for ever. A policy sees other objects only as its parameters, and their kind must be
 * installed; so it looks for the Secret, which every cluster can list.
 */
export function retainedNamespaces(): Policy {
  return {
    name: 'retained-namespaces',
    rules: rulesFor([{ apiVersion: 'v1', plural: 'namespaces' }], 'DELETE'),
    forEachSecret: LABELLED,
    validations: [{
      expression: `params == null || ${isMarked('params', 'annotations', ALLOW_DELETE)}`,
      messageExpression: sentence`this namespace holds ${nameOf('params')}, the Secret of a retained database. To retire the
        database, ${RETIRE}. To see what is retained, run: kubectl get secrets -n ${nameOf(BEFORE)} -l ${RETAIN_LABEL}=true`,
    }],
  };
}

/** Guards a database by its own settings, so that one written by hand needs no label. */
export function protectedDatabases(kinds: readonly KindInfo[]): Policy {
  return {
    name: 'protected-databases',
    rules: rulesFor(kinds.filter(({ database }) => database), 'DELETE'),
    // What is labelled gets the other policy's refusal, which speaks of the construct's props.
    variables: { exempt: anyOf([IS_ALLOWED, isMarked(BEFORE, 'labels', RETAIN_LABEL)]) },
    validations: kinds.flatMap((kind) => (kind.database ? protections(kind, kind.database) : [])),
  };
}

function protections(kind: KindInfo, { deletionProtection, followerOf = [] }: DatabaseFields): Validation[] {
  // A follower holds no data of its own, and may merely report its leader's protection.
  const isFollower = followerOf.map((path) => has(BEFORE, path));
  const refuse = (isKept: string, field: Path): Validation => ({
    expression: anyOf([isNot(kind), 'variables.exempt', ...isFollower, `!(${isKept})`]),
    messageExpression: sentence`the ${kind.noun} is protected by ${field.join('.')}. To destroy it, change that field and let the
      controller apply the change first. ${OVERRIDE}`,
  });
  return [
    ...(deletionProtection ? [refuse(`${valueOr(BEFORE, deletionProtection, 'false')} == true`, deletionProtection)] : []),
    ...(kind.retainedWhen ? [refuse(isRetained(kind.retainedWhen), kind.retainedWhen.path)] : []),
  ];
}

function isRetained(when: NonNullable<KindInfo['retainedWhen']>): string {
  if ('equals' in when) {
    return `${valueOr(BEFORE, when.path, "''")} == ${celString(when.equals)}`;
  }
  return `${has(BEFORE, when.path)} && !${valueOr(BEFORE, when.path, '[]')}.exists(item, item in ${celList(when.lacks)})`;
}
