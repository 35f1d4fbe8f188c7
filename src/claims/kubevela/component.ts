import { Construct } from 'constructs';
import { componentDefinition } from './definition';
import { emitObject, planOrThrow } from '../../util/constructs';
import { Fields } from '../../util/fields';
import { API_GROUP, NAME, NAMESPACE } from '../../util/names';
import { objectName, reserve } from '../../util/reservations';

/** Props of `KubeVelaComponent`. */
export interface KubeVelaComponentProps {
  /** The API group of the `DatabasePlatform` that serves the claims. */
  readonly group: string;

  /**
   * Where the definition lives. Every Application can use one in `vela-system`; elsewhere, only those in its namespace.
   *
   * @default "vela-system"
   */
  readonly namespace?: string;

  /**
   * The component's `type` in an Application.
   *
   * @default "cloud-database"
   */
  readonly type?: string;
}

/**
 * Makes a platform's claim a KubeVela component type, with typed parameters, the database's health and the cloud's message.
 *
 * @example
 * new KubeVelaComponent(chart, 'database', { group: 'platform.example.com' });
 */
export class KubeVelaComponent extends Construct {
  /** The component's `type` in an Application. */
  public readonly type: string;

  constructor(scope: Construct, id: string, props: KubeVelaComponentProps) {
    super(scope, id);
    const manifest = planOrThrow(this, KubeVelaComponent, (problems) => {
      const fields = new Fields<KubeVelaComponentProps>(props, { group: true, namespace: true, type: true }, problems);
      return componentDefinition(
        fields.string('type', NAME) ?? 'cloud-database',
        fields.string('namespace', NAMESPACE) ?? 'vela-system',
        fields.requiredString('group', API_GROUP) ?? '',
      );
    });
    reserve(this, [objectName(manifest, 'give each its own type or namespace')]);
    emitObject(this, 'Resource', manifest);
    this.type = manifest.metadata.name;
  }
}
