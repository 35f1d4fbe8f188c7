import { Testing } from 'cdk8s';
import { BASES, install } from './install';
import { ArgoCd, Controllers, DatabaseGuardrails, Flux, FluxKustomization, Installer, InstallStage } from '../../../src';

const namesOf = (objects: any[]) =>
  objects.filter(({ kind }) => kind === 'ValidatingAdmissionPolicy').map(({ metadata }) => metadata.name);

test("each controller comes with guardrails for its own kinds, under names that no other's have", () => {
  const all = Object.keys(BASES).flatMap((backend: any) => {
    const names = namesOf(install(backend).guardrails);
    expect(names).toEqual(expect.arrayContaining(
      ['retained-objects', 'retained-namespaces', 'protected-databases', 'fixed-fields'].map(expect.stringContaining),
    ));
    expect(names.join()).not.toContain('exposure');
    return names;
  });
  expect(new Set(all).size).toBe(all.length);
  expect(JSON.stringify(install('ack').guardrails)).toMatch(/dbinstances.*dbsnapshots/);
  expect(JSON.stringify(install('ack').guardrails)).not.toContain('sqlinstances');
});

test('guardrails: false and a later stage have none', () => {
  expect(install('ack', { guardrails: false }).guardrails).toEqual([]);
  const stages = [InstallStage.PROVIDERS];
  expect(install('crossplane-aws', { stages }).guardrails).toEqual([]);
  expect(
    () => install('crossplane-aws', { stages, guardrails: true }),
  ).toThrow('the guardrails are installed with the first stage');
});

test.each(['before', 'after'])('a DatabaseGuardrails %s Controllers in the same chart takes their place', (order) => {
  const [chart, alone] = [Testing.chart(), Testing.chart()];
  const steps = [
    () => new DatabaseGuardrails(chart, 'guardrails'),
    () => new Controllers(chart, 'controllers', { ...BASES.ack, installer: Installer.HELM }),
  ];
  (order === 'before' ? steps : steps.reverse()).forEach((step) => step());
  new DatabaseGuardrails(alone, 'guardrails');
  expect(namesOf(chart.toJson())).toEqual(namesOf(alone.toJson()));
});

test.each([
  (props) => ArgoCd.settings(props),
  (props) => Flux.healthCheckExprs(props),
  (props) => new FluxKustomization(Testing.chart(), 'databases', { sourceName: 'shop', path: './dist', ...props }),
  (props) => new DatabaseGuardrails(Testing.chart(), 'guardrails', props),
])('the error for dayTwo says what to do (%#)', (make) => {
  expect(() => make({ dayTwo: true })).toThrow(/dayTwo .*alarms, snapshots and backup copies are always covered; remove it/);
});
