import { Construct, IConstruct } from 'constructs';
import { orderUnderHelm } from './helm-hook';
import { objectsIn } from './order';
import { isPooled } from '../binding/bind';
import { DataLoad } from '../data/load';
import type { Target } from '../data/options';
import { BindOptions, Client } from '../../model/props/binding';
import { MigrationOptions, SqlAccess } from '../../model/props/users';
import { planOrThrow } from '../../util/constructs';
import { Fields } from '../../util/fields';

/** A Job cannot be edited, so each tool is told to replace it. A PreSync hook would wait for a database that comes after it. */
const MIGRATION_ANNOTATIONS = {
  'argocd.argoproj.io/hook': 'Sync',
  'argocd.argoproj.io/hook-delete-policy': 'BeforeHookCreation',
  'kustomize.toolkit.fluxcd.io/force': 'enabled',
};

const POOLED = 'a migration needs a direct connection for its locks and settings; remove pooler from the bindTo of this Job';

interface Migrator extends Construct {
  readonly _login: Target;
  _bind(workload: IConstruct, options: BindOptions, isDefault: boolean): void;
}

export function addMigration(user: Migrator, job: unknown, options: unknown): void {
  const { users, database, access } = user._login;
  const { migration, app, client } = planOrThrow(user, user.constructor, (problems) => {
    if (access === SqlAccess.READ_ONLY) {
      problems.describe(
        'the user of addMigration',
        'SqlAccess.READ_ONLY',
        'a read-only user cannot run a migration; use a user with SqlAccess.OWNER',
      );
    }
    const objects = objectsIn(job);
    const jobs = objects.filter(({ kind }) => kind === 'Job');
    if (jobs.length !== 1) {
      problems.add('the job of addMigration', objects[0]?.kind ?? job, 'pass the construct of one Job');
    }
    const fields = new Fields<MigrationOptions>(options, { before: true, client: true }, problems, 'addMigration');
    fields.requireItems('before', 'list what must wait for the migration, such as [deployment]');
    const before = users.order.readBefore(fields, jobs[0]);
    return { migration: jobs[0], app: before, client: fields.member('client', 'Client', Client) };
  });
  user._bind(migration, { client }, true);
  migration.node.addValidation({ validate: () => (isPooled(migration) ? [POOLED] : []) });
  users.order.add(migration, 'migration', database, app);
  DataLoad.of(users, database, 'copy').forEach((copy) => copy.holdBack(migration));
  Object.entries(MIGRATION_ANNOTATIONS).forEach(([key, value]) => migration.metadata.addAnnotation(key, value));
  orderUnderHelm(user, user._login, migration, app);
}
