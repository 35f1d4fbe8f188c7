import { customKinds, dayTwoHint } from './kinds';
import { toLua } from '../health/lua';
import { HealthRule, otherwise } from '../health/rule';
import { Fields } from '../util/fields';
import { groupOf } from '../util/manifest';
import { API_GROUP } from '../util/names';
import { path } from '../util/paths';
import { Problems } from '../util/problems';

/** Options of `ArgoCd.settings`. */
export interface ArgoCdSettingsOptions {
  /**
   * The API group of your platform's claims.
   *
   * @default - claims get no health check, and Argo CD always shows them as healthy
   */
  readonly group?: string;

  /**
   * Whether to add a health check for Applications, without which a parent's sync waves do not wait for them.
   *
   * It applies to every Application that another one deploys, so leave it off if you have your own.
   *
   * @default false
   */
  readonly appOfApps?: boolean;
}

const APPLICATION_HEALTH = path('status.health.status');

/** A new Application is Healthy before it has deployed anything, so it must be Synced as well. */
const APPLICATION_RULE: HealthRule = [
  { when: { field: APPLICATION_HEALTH, oneOf: ['Degraded'] }, state: 'failed', text: 'the application is degraded' },
  {
    when: { all: [{ field: APPLICATION_HEALTH, oneOf: ['Healthy'] }, { field: path('status.sync.status'), oneOf: ['Synced'] }] },
    state: 'ready',
    text: 'the application is synced and healthy',
  },
  otherwise('waiting', 'waiting for the application to be synced and healthy'),
];

/** Health checks that tell Argo CD when a database is ready and when it has failed. */
export class ArgoCd {
  /** The entries to add to the ConfigMap `argocd-cm`, for every custom kind that this library emits. */
  public static settings(options: ArgoCdSettingsOptions = {}): Record<string, string> {
    const fields = new Fields<ArgoCdSettingsOptions>(options, { group: true, appOfApps: true }, new Problems(), '', dayTwoHint);
    const group = fields.string('group', API_GROUP);
    const appOfApps = fields.boolean('appOfApps');
    fields.problems.throwIfAny('ArgoCd.settings');

    const settings: Record<string, string> = {};
    for (const { apiVersion, kind, health } of customKinds(group)) {
      settings[`resource.customizations.health.${groupOf(apiVersion)}_${kind}`] = toLua(health);
    }
    if (appOfApps) {
      settings['resource.customizations.health.argoproj.io_Application'] = toLua(APPLICATION_RULE);
    }
    return settings;
  }

  private constructor() {}
}
