import { Edit } from '../edit';
import { ChangeFinding, downtime, note } from '../finding';
import { OldAndNew, Output } from '../output';
import { dangerOf, valuesOf } from '../../clouds/edits';
import { isWriter } from '../../input/describe';
import { Described } from '../../input/objects';
import { writerConfigOf } from '../../input/scripts';
import { KindInfo } from '../../../model/cloud/kind';
import { Path } from '../../../util/paths';

export const NEW_PASSWORD = 'a new password is set: clients cannot log in until they have read it';

/** The fields of the spec that name a password's Secret. */
function passwordSecretFields({ references }: KindInfo): Path[] {
  return references
    .filter(({ to, path }) => to.kind === 'Secret' && /^spec,.*password/i.test(path.join()))
    .map(({ path }) => path);
}

/** The old and new generation, if it goes down. It is the number at the end of the password's key, or of its Secret's name. */
function lowering(edit: Edit, info: KindInfo): number[] | undefined {
  const { passwordGeneration } = info;
  const names = passwordSecretFields(info);
  const fields = [
    ...names,
    ...names.map((name) => [...name.slice(0, -1), 'key']),
    ...(passwordGeneration ? [passwordGeneration] : []),
  ];
  const secretChanges = names.some(
    (name) => new Set(valuesOf<string>(edit, name).map((text) => text?.replace(/-\d+$/, ''))).size > 1,
  );
  return (secretChanges ? [] : fields)
    .map((field) => valuesOf<string>(edit, field).map((text) => /(?:^|-)password(?:-(\d+))?$/.exec(text ?? '')))
    .map((matches) => matches.map((match) => (match ? Number(match[1] ?? 0) : NaN)))
    .find(([from, to]) => to < from);
}

/** The writer Job, if it makes the password. */
function passwordWriter(output: Output, owner: string | undefined): Described | undefined {
  return output.of(owner).find((object) => isWriter(object) && writerConfigOf(object.manifest)?.password);
}

/** What a change of the reference to a password does. */
export function passwordFindings(
  edit: Edit, { info, owner }: Described & { info: KindInfo }, { before, after }: OldAndNew,
): ChangeFinding[] {
  const fields = [...passwordSecretFields(info).map((name) => name.slice(0, -1)), info.passwordGeneration];
  const changed = fields.filter((field): field is Path => edit.changed(field));
  const rotation = changed.length > 0 ? [downtime('password', NEW_PASSWORD, ...changed)] : [];
  const [from, to] = lowering(edit, info) ?? [];
  if (from === undefined) {
    return rotation;
  }
  const words = `passwordGeneration goes down from ${from} to ${to}`;
  const writer = passwordWriter(before, owner) && passwordWriter(after, owner);
  if (writer) {
    const job = `If you apply without pruning, first delete the finished Job ${writer.manifest.metadata.name}`;
    return [note('passwordGeneration', `${words}, and the password stays the same. ${job}`, ...changed)];
  }
  const problem = `${words}: the database may get an old password back, and raising the number again would not make a new one`;
  const workaround = `keep it at ${from}, or raise it for a new password`;
  return [...rotation, dangerOf({ change: 'passwordGeneration', problem, workaround })];
}
