import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/assembly';
import { attempt, scratchFolder } from '../package/shell';
import { readReleased } from './released';
import { LIBRARY, synthesizeCorpus } from './synthesize';

const scratch = scratchFolder();
const released: Record<string, string> = readReleased('output');
const current = synthesizeCorpus();

/** What the package's own command says of an upgrade. `--strict` lets nothing pass but a new writer Job. */
function diff(before: string, after: string) {
  writeFileSync(join(scratch, 'old.yaml'), before);
  writeFileSync(join(scratch, 'new.yaml'), after);
  const command = ['node', join(ROOT, 'lib/src/cli/main.js'), 'diff', 'old.yaml', 'new.yaml', '--strict'];
  const { status, stdout, stderr } = attempt(scratch, command);
  return { status, report: stdout + stderr };
}

test('the record holds every program of the corpus', () => {
  expect(Object.keys(released).sort()).toEqual(Object.keys(current).sort());
});

test('every program writes what the last release wrote', () => {
  const changed = Object.keys(released).filter(name => released[name] !== current[name])
    .map(name => ({ name, ...diff(released[name], current[name] ?? '') }))
    .filter(({ status }) => status !== 0);

  expect(changed.map(({ name, report }) => `${name}: ${report}`)).toEqual([]);
});

describe('with a library that has changed', () => {
  /** The corpus on a library whose `Database` has other defaults. */
  function withDefaults(name: string, defaults: string): Record<string, string> {
    const library = join(scratch, `${name}.js`);
    writeFileSync(library, `
      const library = require(${JSON.stringify(LIBRARY)});
      class Database extends library.Database {
        constructor(scope, id, props) {
          super(scope, id, { ...${defaults}, ...props });
        }
      }
      module.exports = { ...library, Database };`);
    return synthesizeCorpus(library);
  }

  test('the check fails when a default has moved, even a harmless one', () => {
    const moved = withDefaults('size', '{ size: library.DatabaseSize.MEDIUM }');
    for (const name of ['ack-defaults', 'kcc-defaults', 'crossplane-aws-defaults', 'crossplane-gcp-defaults']) {
      expect(diff(current[name], moved[name])).toMatchObject({ status: 1 });
    }
  });

  test('it passes when only the writer Job has', () => {
    const upgraded = withDefaults('writer', "{ writerImage: 'node:99' }");
    expect(upgraded['ack-defaults']).not.toBe(current['ack-defaults']);
    expect(diff(current['ack-defaults'], upgraded['ack-defaults'])).toMatchObject({ status: 0 });
  });
});
