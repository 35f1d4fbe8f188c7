import { customKinds, dayTwoHint } from './kinds';
import { toCel } from '../health/cel';
import { Fields } from '../util/fields';
import { API_GROUP } from '../util/names';
import { Problems } from '../util/problems';

/** Options of `Flux.healthCheckExprs`. */
export interface FluxHealthCheckOptions {
  /**
   * The API group of your platform's claims.
   *
   * @default - claims get Flux's own check
   */
  readonly group?: string;
}

/** An entry of a Flux Kustomization's `spec.healthCheckExprs`. */
export interface FluxHealthCheck {
  /** The API group and version of the objects that it judges. */
  readonly apiVersion: string;

  /** Their kind. */
  readonly kind: string;

  /** A CEL expression that is true when the object is ready. Flux evaluates it only if `failed` is false. */
  readonly current: string;

  /**
   * A CEL expression that is true when the object has failed.
   *
   * @default - the kind never fails
   */
  readonly failed?: string;
}

/** Health checks that tell Flux when a database is ready and when it has failed. */
export class Flux {
  /** The `spec.healthCheckExprs` of a Kustomization, for every custom kind that this library emits. Needs Flux 2.5. */
  public static healthCheckExprs(options: FluxHealthCheckOptions = {}): FluxHealthCheck[] {
    const fields = new Fields<FluxHealthCheckOptions>(options, { group: true }, new Problems(), '', dayTwoHint);
    const group = fields.string('group', API_GROUP);
    fields.problems.throwIfAny('Flux.healthCheckExprs');
    return customKinds(group).map(({ apiVersion, kind, health }) => ({ apiVersion, kind, ...toCel(health) }));
  }

  private constructor() {}
}
