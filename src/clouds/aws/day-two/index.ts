import { alarms } from './alarms';
import { planReplica } from './replica';
import { AwsPlan } from '../plan/types';
import { CloudDayTwo } from '../../../model/cloud/day-two';
import { finalSnapshotName } from '../../../model/metadata';
import { fit } from '../../../util/names';

/** A cluster's snapshot has 63 characters at most, and an instance's 255. */
const MAX_CLUSTER_SNAPSHOT = 63;

export const dayTwo: CloudDayTwo<AwsPlan> = {
  alarms,
  sharesCa: true,
  replica: planReplica,

  snapshotIdentifier(plan, name, problems) {
    const { identifier, cluster } = plan;
    const whole = `${identifier}-${name}`;
    if (whole === finalSnapshotName(plan)) {
      problems.add('name', name, "this name is reserved for the database's final snapshot; choose another");
    }
    return cluster ? fit(whole, MAX_CLUSTER_SNAPSHOT).replace('--', '-') : whole;
  },
};
