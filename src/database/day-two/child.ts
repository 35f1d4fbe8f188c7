import { Construct } from 'constructs';
import { checkString, Format } from '../../util/fields';
import { Problems } from '../../util/problems';

const CHILD_NAME: Format = {
  pattern: /^(?=.{1,40}$)[a-z0-9]+(-[a-z0-9]+)*$/,
  fix: 'use up to 40 lowercase letters, digits and single hyphens, with no hyphen at either end',
};

/**
 * Adds a construct to a database. One that throws is taken out again, so that nothing of it is written.
 *
 * @param taken what to say if the database has it already
 */
export function addChild<Child>(database: Construct, id: string, taken: string, make: (id: string) => Child): Child {
  if (database.node.tryFindChild(id)) {
    throw new Error(`${database.node.path}: ${taken}`);
  }
  try {
    return make(id);
  } catch (error) {
    database.node.tryRemoveChild(id);
    throw error;
  }
}

/** Adds a snapshot or a replica under its name. */
export function addNamedChild<Child>(database: Construct, noun: string, name: string, make: (id: string) => Child): Child {
  const problems = new Problems();
  checkString(problems, `the ${noun}'s name`, name, CHILD_NAME);
  problems.throwIfAny(database.node.path);
  return addChild(database, `${noun}:${name}`, `the database already has a ${noun} named "${name}": choose another name`, make);
}
