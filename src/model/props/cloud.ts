import { AwsCloudProps } from './aws';
import { GcpCloudProps } from './gcp';
import { LocalCloudProps } from './local';
import { CloudProps } from './location';
import { deepCopy } from '../../util/copy';
import { brand } from '../../util/slot';

/** Where resources live and which controller manages them. Its props are checked by the construct that uses it. */
export class Cloud {
  /** Amazon Web Services: RDS in a VPC. */
  public static aws(props: AwsCloudProps): Cloud {
    return new Cloud('aws', props);
  }

  /** Google Cloud: Cloud SQL behind private services access. */
  public static gcp(props: GcpCloudProps): Cloud {
    return new Cloud('gcp', props);
  }

  /** No cloud: one StatefulSet on the engine's official image, for kind, CI and previews. It has no backups. */
  public static local(props?: LocalCloudProps): Cloud {
    return new Cloud('local', props, { environment: 'local', region: 'local' });
  }

  /** The environment, such as `prod`. It is `local` for `Cloud.local`. */
  public readonly environment: string;

  /** The region, such as `us-east-1`. It is `local` for `Cloud.local`. */
  public readonly region: string;

  /** @internal */
  public readonly _provider: string;

  /** @internal */
  public readonly _props: unknown;

  private constructor(provider: string, props: object | undefined, location = props as CloudProps | undefined) {
    brand(this, 'Cloud');
    this.environment = location?.environment ?? '';
    this.region = location?.region ?? '';
    this._provider = provider;
    this._props = deepCopy(props);
  }
}
