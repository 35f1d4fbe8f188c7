import { LiveDatabase, REFUSED } from './live-database';
import { Verdict, verdictOn } from '../../../support/edits/outcomes';
import { Settings } from '../../../support/edits/settings';
import { Edit } from '../../../support/edits/stories';

const FULL_VERSIONS = { 8.4: '8.4.5' };

/** The deployments that are to be made in place of the edit, if that is the workaround. */
function detour({ from, to }: Edit, { workarounds }: Verdict): Settings[] | undefined {
  const alone = workarounds.includes('without replicas') ? { readReplicas: undefined } : undefined;
  const between = [
    ...(alone ? [from] : []),
    ...(workarounds.includes('8.0 first') ? [{ ...to, version: '8.0' }] : []),
    ...(workarounds.includes('8.0 first') || workarounds.includes('full version first') ? [
      { ...to, version: FULL_VERSIONS[to.version!] },
    ] : []),
    ...(alone ? [to] : []),
  ];
  return between.length > 0 ? [...between.map((settings) => ({ ...settings, ...alone })), to] : undefined;
}

/**
 * Does what `diff` says, on the database on which the edit has just failed. It must then converge. False if it was done on
 * another.
 */
export async function workAround(edit: Edit, verdict: Verdict, database: LiveDatabase): Promise<boolean> {
  const { from, to } = edit;
  const named = (workaround: Verdict['workarounds'][number]) => verdict.workarounds.includes(workaround);
  if (named('keep it') && !named('AWS CLI')) {
    return (await database.deploy(from)) === undefined;
  }
  const steps = detour(edit, verdict);
  if (steps) {
    const another = await LiveDatabase.create(from);
    for (const settings of steps) {
      expect(await another.deploy(settings)).toBeUndefined();
    }
    return false;
  }

  const liveSize = (await database.report()).instances[0].AllocatedStorage;
  const amended: Settings = {
    ...to,
    ...(named('ignoreFieldDrift') && { ignoreFieldDrift: undefined }),
    ...(named('old subnets too') && { network: [...new Set([...from.network!, ...to.network!])] }),
    ...(named('live size') && { storage: liveSize, maxStorage: liveSize }),
  };
  let failure = await database.deploy(amended);
  if (named('AWS CLI')) {
    // Both must give commands that work, so the stories take turns.
    const ofDiff = verdictOn(database.manifestsOf(from), database.manifestsOf(amended)).dangers;
    const ofHealth = await database.healthMessages();
    expect(failure === REFUSED || ofHealth.join().includes('run: aws rds ')).toBe(true);
    await database.run(failure === REFUSED || /^replica|without the gate/.test(edit.id) ? ofDiff : ofHealth);
    failure = await database.deploy(amended);
  }
  expect(failure).toBeUndefined();
  return true;
}
