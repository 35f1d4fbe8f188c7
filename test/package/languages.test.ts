import { readdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ROOT } from '../../scripts/assembly';
import { run, scratchFolder, tool } from './shell';
import { copyTwin, expectedOutput, synthesized } from './twins';

const scratch = scratchFolder();
const expected = expectedOutput(scratch);

/** Builds a language's package as `npm run package:<language>` does, and returns a way to find its files. */
function build(language: string): (pattern: RegExp) => string {
  const folder = join(scratch, language);
  run(ROOT, [tool('jsii-pacmak'), '--target', language, '--outdir', folder], { MAVEN_OPTS: '-Dmaven.javadoc.skip=true' });
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return pattern => join(folder, files.find(file => pattern.test(file))!);
}

test('a Python app writes the same bytes as its TypeScript twin', () => {
  const built = build('python');
  run(scratch, ['python3', '-m', 'venv', 'venv']);
  run(scratch, ['venv/bin/pip', 'install', built(/\.whl$/)]);

  copyTwin('main.py', scratch);
  expect(synthesized(scratch, ['venv/bin/python', 'main.py'])).toBe(expected);
});

test('a Java app writes the same bytes as its TypeScript twin', () => {
  const built = build('java');
  const list = join(scratch, 'classpath');
  run(scratch, ['mvn', '--batch-mode', '--file', built(/\.pom$/), 'dependency:build-classpath', `-Dmdep.outputFile=${list}`]);
  const classpath = [built(/\d\.jar$/), readFileSync(list, 'utf8')].join(delimiter);

  copyTwin('Main.java', scratch);
  expect(synthesized(scratch, ['java', '--class-path', classpath, 'Main.java'])).toBe(expected);
});
