/** What comes of editing a backend's object, by what its kind says of it. */
import { databaseFindings } from './database';
import { passwordFindings } from './master-password';
import { fieldDefaults } from '../defaults';
import { Edit, passes } from '../edit';
import { detailRule, FieldRule, nameOf } from '../field-rule';
import { ChangeFinding, danger, downtime, note } from '../finding';
import { cloudNameOf, holdsData, inTheCloud } from '../resource';
import { DiffRule } from '../rule';
import { NEW_DATABASE } from '../../clouds/edits';
import { isKnown, Known } from '../../input/objects';
import { isKept, isRetained } from '../../input/predicates';
import { claimApiOf } from '../../../claims/api';
import { FixedField, KindInfo } from '../../../model/cloud/kind';
import { RETAIN_LABEL } from '../../../model/metadata';
import { KEEP_ANNOTATIONS, Manifest } from '../../../util/manifest';
import { annotation, textAt } from '../../../util/paths';

function consequence(effect: FixedField['effect'], before: Known): string {
  switch (effect) {
    case 'replaces':
      return (
        `another ${before.info.noun} is created${before.info.role === 'database' ? ', without the data' : ''}, ` +
        `and ${inTheCloud(before)} is deleted or orphaned`
      );
    case 'rejected':
      return `${inTheCloud(before)} cannot change this, so the edit is refused, or the object never becomes ready again`;
    case 'ignored':
      return `the edit is silently ignored, so the manifest no longer matches ${inTheCloud(before)}`;
  }
}

export function fixedFindings(edit: Edit, before: Known, after: Known): ChangeFinding[] {
  const { cloudName, fixed } = after.info;
  const isCloudName = ({ path }: FixedField): boolean => path.join() === cloudName?.join();
  const name: FixedField[] =
    cloudName && cloudNameOf(before) !== cloudNameOf(after)
      ? [fixed.find(isCloudName) ?? { path: cloudName, effect: 'replaces' }]
      : [];
  const changed = [...name, ...fixed.filter((field) => !isCloudName(field) && edit.changed(field.path))];
  // A database with a source states no names and no encryption of its own.
  const sources = (after.info.fields ?? [])
    .filter(({ prop, path }) => prop === 'source' && edit.changed(path))
    .map(({ path }) => nameOf(path));
  return changed.map(({ path, effect, workaround = NEW_DATABASE }) => ({
    follows: sources.length > 0 && nameOf(path) !== sources[0] && effect !== 'replaces' ? [sources[0]] : undefined,
    ...danger(nameOf(path), `${edit.words(path)}: ${consequence(effect, before)}. Workaround: ${workaround}`, path),
    decisive: holdsData(before) && (effect === 'replaces' || ['engine', 'region', sources[0]].includes(nameOf(path))),
  }));
}

/** What any object of ours loses when Argo CD and Flux may prune it. */
export function keepFindings(edit: Edit): ChangeFinding[] {
  const label = ['metadata', 'labels', RETAIN_LABEL];
  const [retained, stillRetained] = edit.values(label).map((value) => value === 'true');
  const [kept, stillKept] = [edit.before, edit.after].map(isKept);
  const fields = [label, ...(kept === stillKept ? [] : Object.keys(KEEP_ANNOTATIONS).map(annotation))];
  if ((kept && !stillKept) || (retained && !stillRetained)) {
    return [danger('removal-policy', 'it is no longer guarded against pruning and deletion', ...fields)];
  }
  const gains = kept !== stillKept || retained !== stillRetained;
  return gains ? [note('removal-policy', 'it is now guarded against deletion', ...fields)] : [];
}

function retentionFindings(edit: Edit, object: Known): ChangeFinding[] {
  const { info } = object;
  const kept = keepFindings(edit);
  if (isRetained(edit.after, info)) {
    return kept;
  }
  const snapshot = info.database?.finalSnapshot;
  if (isRetained(edit.before, info)) {
    const data = snapshot && passes(snapshot, edit.after) ? ', after a final snapshot' : ', with all its data';
    return [
      danger(
        'removal-policy',
        `removing the object will now delete ${inTheCloud(object)}${info.role === 'database' ? data : ''}`,
        info.retainedWhen!.path,
        ...kept.flatMap(({ fields = [] }) => fields),
      ),
    ];
  }
  return snapshot && edit.loses(snapshot) ? [danger('removal-policy', 'deleting it will no longer take a final snapshot')] : kept;
}

/** Where the cloud assigns the id, only the annotation ties the object to its resource. */
function adoptionFindings(edit: Edit, object: Known): ChangeFinding[] {
  const { adopts, cloudName, noun } = object.info;
  if (!edit.changed(adopts)) {
    return [];
  }
  const words = edit.words(adopts);
  if (edit.values(adopts)[0] === undefined) {
    return [
      note(
        'adoption',
        `${words}: the object adopts the ${noun} that this names, so check that it is the one that the object manages today`,
        adopts,
      ),
    ];
  }
  return [
    cloudName &&
    edit.values(adopts)[1] === undefined &&
    cloudNameOf({ ...object, manifest: edit.before }) === textAt(edit.after, cloudName)
      ? note(
          'adoption',
          `${words}: ${inTheCloud(object)} stays managed, but would not be adopted again if its object were recreated`,
          adopts,
        )
      : danger(
          'adoption',
          `${words}: the controller stops managing the adopted ${noun}, and creates or adopts a second one; keep adopt as it was`,
          adopts,
        ),
  ];
}

function safeguardFindings(edit: Edit, { safeguards = [] }: KindInfo): ChangeFinding[] {
  const held = (name: string, manifest: Manifest): boolean =>
    safeguards.some((safeguard) => safeguard.name === name && passes(safeguard.when, manifest));
  return safeguards
    .filter(({ name, when }) => edit.loses(when) && !held(name, edit.after))
    .map(({ name, loss }) => danger(name, loss))
    .concat(
      !held('tls', edit.before) && held('tls', edit.after)
        ? [downtime('tls', 'TLS becomes required: clients that connect without it are cut off')]
        : [],
    );
}

/** The rows whose default a plan derives from another setting, with that one's change. */
const DERIVED_FROM: Readonly<Record<string, readonly string[] | undefined>> = {
  maxStorage: ['storage'],
  parameterGroup: ['version'],
  parameterGroupRef: ['version'],
};

/** The rows of the cloud's `fields.ts` that say what their change does. */
function rowRules(edit: Edit, { fields = [] }: KindInfo): FieldRule[] {
  return fields.flatMap(({ id, path, onChange }) => {
    if (!onChange || !edit.changed(path)) {
      return [];
    }
    const change = typeof onChange === 'function' ? onChange(...edit.values(path)) : onChange;
    return [{ ...change, fields: [path], follows: DERIVED_FROM[id] }];
  });
}

export const resources: DiffRule = {
  defaults: fieldDefaults,

  edited(edit, object, oldAndNew) {
    const old = oldAndNew.before.versionOf(object)!;
    if (!isKnown(old) || !isKnown(object) || claimApiOf(object.manifest)) {
      return [];
    }
    const { info } = object;
    return [
      ...fixedFindings(edit, old, object),
      ...retentionFindings(edit, object),
      ...(info.database ? databaseFindings(edit, info.database) : []),
      ...safeguardFindings(edit, info),
      ...adoptionFindings(edit, object),
      ...passwordFindings(edit, object, oldAndNew),
    ];
  },

  fields: (edit, { info }) => [
    ...(info ? rowRules(edit, info) : []),
    ...(info?.cloudName ? [detailRule('name', [info.cloudName], 'its name in the cloud stays the same')] : []),
  ],
};
