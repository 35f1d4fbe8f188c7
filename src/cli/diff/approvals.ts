import { DiffOptions } from './options';
import { InputError, Io } from '../command';
import { readText } from '../input/files';
import { LINE_BREAK } from '../input/pieces';

/** A `#` starts a comment where it starts a word. */
const COMMENT = /(^|\s)#.*/;

/** The names of the accepted changes, each with where it was given. */
export async function readApprovals({ allow = [], allowFile = [] }: DiffOptions, io: Io): Promise<Map<string, string>> {
  const approvals = new Map(allow.map((id) => [id, '--allow']));
  for (const path of allowFile) {
    const { name, text } = await readText(path, io);
    text.split(LINE_BREAK).forEach((line, index) => {
      const id = line.replace(COMMENT, '').trim();
      if (id !== '' && !/^\S+:\S+$/.test(id)) {
        throw new InputError(
          `${name}:${index + 1}: this is not the name of a change; write one name on each line, ` +
          'such as "database/shop/orders:removed # why"',
        );
      }
      if (id !== '') {
        approvals.set(id, `${name}:${index + 1}:`);
      }
    });
  }
  return approvals;
}
