import { AFTER, ALLOW_CHANGE, annotateCommand, anyOf, BEFORE, has, Policy, rulesFor, sentence, valueOr } from './policy';
import { celOptional } from '../health/cel';
import { FixedField, KindInfo } from '../model/cloud/kind';
import { groupOf } from '../util/manifest';
import { annotation, Path, startsWith } from '../util/paths';
import { celList, celString } from '../util/quoting';

/**
 * Whether the controller has reported anything from the cloud. Until then a mistake may still be mended,
 * and ACK writes the answer to its first call, or an adopted resource's settings, over the spec.
 */
const EXISTS = anyOf([
  has(BEFORE, ['status', 'ackResourceMetadata', 'arn']),
  `${valueOr(BEFORE, ['status'], '{}')}.exists(key, !(key in ['conditions', 'observedGeneration', 'ackResourceMetadata'])` +
  ` && !key.startsWith('last') && ${BEFORE}.status[key] != {})`,
  `${valueOr(BEFORE, ['status', 'conditions'], '[]')}.exists(c, c.type == 'Ready' && c.status == 'True')`,
]);

/**
 * The field managers of the controllers. ACK and Upjet's late initialization name none, unlike kubectl,
 * Argo CD, Flux, Helm and Terraform. They may fill in or clear any field, so that a release which writes
 * back one more is not blocked.
 */
const CONTROLLERS = ['', 'cnrm-controller-manager', 'managed.crossplane.io/api-simple-reference-resolver'];

const CONSEQUENCES: Readonly<Record<FixedField['effect'], string>> = {
  replaces: 'a new resource would be created, and this one deleted or orphaned',
  rejected: 'it would never be ready again',
  ignored: 'the change would be silently ignored',
};

/**
 * Refuses an edit of a field that cannot change.
 *
 * There is a policy for each API group, with one validation for all its kinds, because Kubernetes' type
 * checker compiles a whole policy anew for each kind and validation.
 */
export function fixedFields(allKinds: readonly KindInfo[]): Policy[] {
  const kinds = allKinds.filter(({ fixed }) => fixed.length > 0);
  const groups = [...new Set(kinds.map(({ apiVersion }) => groupOf(apiVersion)))];
  return groups.map((group) => groupPolicy(group, kinds.filter(({ apiVersion }) => groupOf(apiVersion) === group)));
}

function groupPolicy(group: string, kinds: readonly KindInfo[]): Policy {
  const edits = kinds.map((kind) => `request.kind.kind == ${celString(kind.kind)} ? ${editsOf(kind)} :`);
  const fields = { cel: "variables.refused.map(edit, edit[0]).join(',')" };
  const effects = {
    cel: `variables.refused.map(edit, edit[0] + ' (' + ${JSON.stringify(CONSEQUENCES)}[edit[1]] + ')').join(', ')`,
  };
  return {
    name: `fixed-fields.${group}`,
    rules: rulesFor(kinds, 'UPDATE'),
    variables: {
      exists: EXISTS,
      byController: `${valueOr('dyn(request.options)', ['fieldManager'], "''")} in ${celList(CONTROLLERS)}`,
      edits: `${edits.join('\n')} []`,
      allowed: `${valueOr(AFTER, annotation(ALLOW_CHANGE), "''")}.split(',').map(field, field.trim())`,
      refused: 'variables.edits.filter(edit, size(edit) > 0 && !(edit[0] in variables.allowed))',
    },
    validations: [
      {
        expression: 'size(variables.refused) == 0',
        messageExpression: sentence`the ${{ cel: 'request.kind.kind' }} cannot change ${effects}. Undo the edit.
          If you need the new value, make another under a new name, and restore any data into it. To force the edit, first
          run: ${annotateCommand(BEFORE)} ${ALLOW_CHANGE}=${fields}`,
      },
    ],
  };
}

/** A list with an item for each fixed field: its name and effect if this request changes it, and otherwise nothing. */
function editsOf(kind: KindInfo): string {
  const items = kind.fixed.map(
    (field) => `${isChanged(kind, field)} ? ${celList([field.path.join('.'), field.effect])} : []`,
  );
  return `[\n  ${items.join(',\n  ')}\n]`;
}

function isChanged(kind: KindInfo, { path, effect }: FixedField): string {
  if (kind.database && kind.cloudName?.join() === path.join()) {
    // Guarded from the start, since an instance that is being created may report nothing for minutes.
    // It falls back on the object's name, and RDS answers in lower case.
    const name = (object: string) => `${valueOr(object, path, `${object}.metadata.name`)}.lowerAscii()`;
    return `${name(BEFORE)} != ${name(AFTER)} && (${has(BEFORE, path)} || !variables.byController)`;
  }
  const differs = `variables.exists && ${celOptional(BEFORE, path)} != ${celOptional(AFTER, path)}`;
  const inBoth = `${has(BEFORE, path)} && ${has(AFTER, path)}`;
  if (isWrittenBack(kind, path)) {
    return `${differs} && ${inBoth}`;
  }
  // What is read only at creation, such as the snapshot to restore, may be dropped afterwards.
  return `${differs} && (${inBoth} || !variables.byController${effect === 'ignored' ? ` && ${has(AFTER, path)}` : ''})`;
}

/** The controller fills in such a field where it is absent, and may clear it. */
function isWrittenBack({ writtenBack }: KindInfo, path: Path): boolean {
  return writtenBack.some((written) => startsWith(path, written) || startsWith(written, path));
}
