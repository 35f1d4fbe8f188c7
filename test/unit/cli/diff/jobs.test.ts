import { asReleased, BACKENDS, diffOf, orders, synth } from '../outputs';
import { portable } from '../../../releases/corpus/portable';
import { releasedOutput } from '../../../releases/released';

const ofKind = (objects: any[], kind: string) => objects.find((object) => object.kind === kind);

test.each(BACKENDS)('on %s a new replica comes with the command that lets its Job run again', async (backend) => {
  const after = orders(backend, { readReplicas: 1 });
  const { note } = await diffOf(orders(backend), after);
  expect(note).toContain(`first run kubectl delete job -n shop ${ofKind(after, 'Job').metadata.name} --ignore-not-found`);
});

test('a new Job that writes the same keys needs no command', async () => {
  const { note } = await diffOf(orders('ack'), orders('ack', { jobs: { imagePullSecrets: ['registry'] } }), '--verbose');
  expect(note).toMatch(/:writer: a new Job checks the connection Secret, and keeps its password$/m);
});

describe('the ConfigMap of the scripts', () => {
  const objects = orders('ack');
  const scripts = objects.find(({ metadata }) => metadata.name.includes('-scripts-'));
  const { name } = scripts.metadata;
  const edited = objects.map((object) => (object === scripts ? { ...object, data: { 'writer.mjs': '' } } : object));

  test('may be renamed with new scripts, as any release does, even under --strict, but not by hand', async () => {
    const text = JSON.stringify(edited).replaceAll(name, `${name}0`);
    const renamed = JSON.parse(text.replace(/(-writer-)\w{10}"/g, '$10123456789"'));
    expect(await diffOf(objects, asReleased(renamed), '--strict')).toMatchObject({ code: 0, verdict: 'unchanged' });
    expect((await diffOf(objects, renamed)).unknown).toContain(':scripts: the library\'s pods read or run this ConfigMap');
  });

  test('cannot be edited', async () => {
    expect((await diffOf(objects, edited)).danger).toContain('it is immutable');
  });

  test('must be delivered with its Job', async () => {
    const { danger } = await diffOf(objects, objects.filter((object) => object !== scripts));
    expect(danger).toContain(`its pod cannot start: the ConfigMap ${name} is not in the output`);
  });
});

test.each(BACKENDS)('on %s an upgrade from the release brings only notes, and no command', async (backend) => {
  const program = `${backend}-defaults`;
  const { findings, note } = await diffOf(releasedOutput(1)[program], synth(portable[program]), '--verbose');
  expect(findings.filter(({ severity }) => severity !== 'note')).toEqual([]);
  expect(note).toContain('a new Job');
});
