import { ApiObject, Lazy } from 'cdk8s';
import { Construct } from 'constructs';
import { earlierThan } from './order';
import { Need, needsOf } from './pod-needs';
import type { Users } from './users';
import { heldUntil } from '../binding/hold';
import type { Target } from '../data/options';
import { emitJob } from '../../jobs/emit';
import { GATE_LABEL, GATE_SCRIPT, gateJobSpec, gateRules } from '../../jobs/gate/job';
import { doneKey, gateLabel, readyKey } from '../../jobs/gate/script/config';
import { jobManifest, pendingName } from '../../jobs/job';
import { nameHash } from '../../jobs/scripts';
import { emptySecret, usersMetadata } from '../../jobs/users/job';
import { ownerLabel } from '../../model/metadata';
import { emit } from '../../util/constructs';
import { editForHelm, isOurs, uneditedManifest, withAnnotations } from '../../util/helm';
import { SYNC_WAVE, waveOf } from '../../util/manifest';
import { fit, slug } from '../../util/names';
import { accountWithRole, boundRole, namedRule } from '../../util/rbac';
import { isAttached } from '../../util/reservations';
import { Slot } from '../../util/slot';

const MAX_STEM_LENGTH = 41;

/** On a migration: one for each user that it was given to. */
const GATES = new Slot<HelmGate[]>('helm-gates');

/** A Job and a Secret, which keep a migration behind its users and an app behind its migration, where Helm cannot. */
export class HelmGate extends Construct {
  public static of(migration: ApiObject): HelmGate[] {
    return GATES.get(migration)?.filter(isAttached) ?? [];
  }

  public static add(user: Construct, target: Target, migration: ApiObject): HelmGate {
    return HelmGate.of(migration).find(({ node }) => node.scope === user) ?? new HelmGate(user, target, migration);
  }

  public readonly job: ApiObject;
  private readonly name: string;

  private constructor(user: Construct, private readonly target: Target, private readonly migration: ApiObject) {
    super(user, `gate-${migration.node.addr}`);
    GATES.ensure(migration, () => []).push(this);
    const { host } = target.users;
    const stem = fit(slug(`${host.name}-${user.node.id}-${migration.name}`), MAX_STEM_LENGTH);
    const name = (this.name = `${stem}-gate`);
    const metadata = { name, namespace: host.namespace, labels: { [GATE_LABEL]: host.name } };
    const owners = { ...metadata, namespace: target.namespace };
    const namespace = target.namespace === host.namespace ? undefined : target.namespace;
    const usersSecret = usersMetadata(host).name;
    const readsUsers = namedRule('', 'secrets', [usersSecret], ['get', 'watch']);
    emit(this, [
      { key: 'state', manifest: emptySecret(owners) },
      ...accountWithRole('', metadata, [readsUsers, ...(namespace === undefined ? gateRules(name) : [])]),
      ...(namespace === undefined ? [] : boundRole('owner-', owners, gateRules(name), metadata)),
    ], '');

    const labels = { ...metadata.labels, [ownerLabel('database')]: host.name };
    const produce = () => gateJobSpec({ name, namespace, usersSecret, labels, revision: this.revision() }, host.settings);
    const manifest = jobManifest({ ...metadata, name: pendingName(stem, 'gate'), labels }, Lazy.any({ produce }));
    this.job = emitJob(this, { key: 'Resource', manifest, scripts: [GATE_SCRIPT] }, []);
  }

  public serves(users: Users | undefined): boolean {
    return this.target.users === users;
  }

  /** One of the two keys of its Secret. */
  public need(keyOf: (revision: string) => string): Need {
    return { kind: 'Secret', name: this.name, key: keyOf(this.revision()) };
  }

  /**
   * Has the migration's pod wait for one key, and the pods in `before` for the other.
   *
   * @param before undefined where no pod may wait
   */
  public connect(before: readonly ApiObject[] | undefined): void {
    const { migration, name } = this;
    const revision = this.revision();
    editForHelm(migration, name, (job) => {
      const labels = { ...job.metadata.labels, [gateLabel(revision)]: 'true' };
      const labelled = { ...job, metadata: { ...job.metadata, labels } };
      return before ? heldUntil(labelled, name, readyKey(revision)) : labelled;
    });
    // A Job of ours is named after its spec, which is final by now.
    for (const object of before?.filter((each) => each.metadata.namespace === this.target.namespace && !isOurs(each)) ?? []) {
      editForHelm(object, name, (workload) => heldUntil(workload, name, doneKey(revision)));
    }
    // Argo CD can deploy a chart too, and would wait for the gate before it starts the migration's wave.
    const wave = String(waveOf(uneditedManifest(migration).metadata));
    editForHelm(this.job, 'wave', (job) => withAnnotations(job, { [SYNC_WAVE]: wave }));
  }

  /** Changes whenever the migration, or one that it waits for, needs something that only the release itself brings. */
  private revision(): string {
    const gates = [this, ...[...earlierThan(this.migration)].flatMap((job) => HelmGate.of(job))];
    return nameHash(gates.map((gate) => gate.prerequisites()));
  }

  private prerequisites(): unknown {
    const { users, database } = this.target;
    return [
      this.name,
      needsOf(uneditedManifest(this.migration)).filter(({ kind }) => kind !== 'ConfigMap'),
      users.extensionsOf(database),
      users.users.list().filter((user) => user.database === database),
    ];
  }
}
