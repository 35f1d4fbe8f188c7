import { alarms } from './alarms';
import { planReplica } from './replica';
import { GcpPlan } from '../plan/types';
import { CloudDayTwo } from '../../../model/cloud/day-two';

export const dayTwo: CloudDayTwo<GcpPlan> = {
  alarms,
  sharesCa: false,
  replica: planReplica,

  snapshotIdentifier({ identifier }, name, problems) {
    const command = `gcloud sql backups create --instance=${identifier}`;
    problems.add(
      'name',
      name,
      `neither controller can create a Cloud SQL backup; run "${command}", whose backup is kept until you delete it`,
    );
    return '';
  },
};
