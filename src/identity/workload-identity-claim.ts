import { ApiObject } from 'cdk8s';
import { Construct } from 'constructs';
import { planIdentityClaim } from './claim-plan';
import { WorkloadIdentityClaimProps } from './options';
import { workloadReservations } from './reservations';
import { reserve } from '../constructs/clashes';
import { checked, siteOf } from '../constructs/site';

/** Asks a `WorkloadIdentityPlatform` for a service account with rights in the cloud. The same claim works on any cloud. */
export class WorkloadIdentityClaim extends Construct {
  /** The Kubernetes service account that pods must run as. */
  public readonly serviceAccount: string;

  constructor(scope: Construct, id: string, props: WorkloadIdentityClaimProps) {
    super(scope, id);
    const { serviceAccount, manifest } = checked(this, (problems) => planIdentityClaim(props, siteOf(this), problems));
    reserve(this, workloadReservations({ ...manifest.metadata, serviceAccount }));
    new ApiObject(this, 'Resource', manifest);
    this.serviceAccount = serviceAccount;
  }
}
