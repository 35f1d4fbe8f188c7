import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PAGES, ROOT } from './pages';
import { errorsIn, samplesOf } from './samples';

test('every TypeScript sample in the docs compiles', () => {
  const samples = PAGES.flatMap(page => samplesOf(page, readFileSync(join(ROOT, page), 'utf8')));
  expect(samples.length).toBeGreaterThan(0);
  expect(errorsIn(samples)).toEqual([]);
});

test('a sample with a mistake is reported at its line', () => {
  const markdown = ['# Title', '```ts', "new Database(chart, 'a', { cloud, engine });", 'db.bindToo(deployment);', '```'];
  expect(errorsIn(samplesOf('page.md', markdown.join('\n')))).toEqual([expect.stringMatching(/^page.md:4: Property 'bindToo'/)]);
});
