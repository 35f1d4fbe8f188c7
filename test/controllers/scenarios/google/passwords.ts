import { Credentials, Engine } from 'cdk8s-cloud-database';
import { GoogleScenario, patiently, Register } from '../../support/google/scenario';
import { ref } from '../../../support';

const MYSQL = { engine: Engine.mysql('8.4') };

/** The users that the controller has ever given an empty password. */
const withEmptyPassword = (s: GoogleScenario) =>
  s.writes().filter(({ method, path, body }) => method !== 'DELETE' && path.endsWith('/users') && !body.password);

export function passwordScenarios(scenario: Register): void {
  scenario('rotation', 'each new generation of the password is in force when the Job ends', async (s) => {
    const passwords = new Set<string>();
    for (const passwordGeneration of [0, 1, 2]) {
      await s.rollOut(s.database({ passwordGeneration }));
      passwords.add((await s.expectWorkingSecret()).password);
    }
    expect(passwords.size).toBe(3);
  });

  scenario('lowered', 'a lower generation keeps the password, and the next raise makes a new one', async (s) => {
    const passwords = new Set<string>();
    const deploy = async (passwordGeneration: number) => {
      await s.rollOut(s.database({ passwordGeneration }));
      return passwords.add((await s.expectWorkingSecret()).password).size;
    };
    expect([await deploy(2), await deploy(1), await deploy(2), await deploy(0), await deploy(2)]).toEqual([1, 1, 2, 2, 3]);
  });

  scenario('built-in', 'the user postgres, which exists already, gets its generated password', async (s) => {
    await s.rollOut(s.database({ credentials: Credentials.generated({ username: 'postgres' }) }));
    expect((await s.expectWorkingSecret()).username).toBe('postgres');
  });

  scenario('built-in-mine', 'the user postgres gets the password from a Secret of the user', async (s) => {
    await s.bringSecret('mine', { password: 'my-own-password' });
    await s.rollOut(s.database({ credentials: Credentials.fromSecret('mine', { username: 'postgres' }) }));
    expect(s.contents.passwords).toEqual({ postgres: 'my-own-password' });
    await s.staysReady();
  });

  scenario('by-hand', 'without our Job the user postgres never gets its password, as check says', async (s) => {
    await s.bringSecret('mine', { password: 'my-own-password' });
    const manifests = s.database({ credentials: Credentials.fromSecret('mine', { username: 'postgres' }) });
    manifests.forEach(({ spec }) => delete spec?.forProvider?.instanceSelector);
    await s.apply(manifests);
    await patiently(() => expect(s.unready()).toEqual([]));
    await s.staysReady();
    expect(s.contents.passwords).toEqual({ postgres: '' });
  });

  scenario('late', 'MySQL gets no user before the password exists', async (s) => {
    const manifests = s.database({ ...MYSQL, additionalUsers: [Credentials.fromSecret('mine', { username: 'reports' })] });
    await s.apply(manifests);
    await patiently(() => expect(s.contents?.databases).toHaveProperty(['app']));
    await s.reconcile();
    await s.deliver(manifests);
    await s.passwordMade();
    await s.reconcile();
    await s.bringSecret('mine', { password: 'my-own-password' });
    await s.reconcile();
    await s.rollOut(manifests);
    await s.expectWorkingSecret();
    expect(s.contents.passwords.reports).toBe('my-own-password');
    expect(withEmptyPassword(s)).toEqual([]);
  });

  scenario('lost', "MySQL's administrator keeps its password while the Secret is lost, and then gets a new one", async (s) => {
    await s.rollOut(s.database(MYSQL));
    const { password } = await s.expectWorkingSecret();
    await s.api.delete(ref('v1', 'Secret', 'orders-connection', s.name));
    await s.stack.controller.poll?.(s.name);
    expect(s.contents.passwords.app).toBe(password);

    await s.deleteJobs();
    await s.rollOut(s.database(MYSQL));
    expect((await s.expectWorkingSecret()).password).not.toBe(password);
    expect(withEmptyPassword(s)).toEqual([]);
  });
}
