import { PortableSettings } from '../../model/plan/settings';
import { DatabaseProps } from '../../model/props/database';
import { Fields } from '../../util/fields';
import { ChartContext } from '../../util/names';
import { show } from '../../util/problems';
import { isToken, joinLate } from '../../util/tokens';

/** Settings of a cloud's own service, which no stock server has. */
const OF_A_CLOUD = /^(rds[._]|cloudsql[._]|aurora_|apg_)/;

/** What the start scripts set, or rely on. */
const OURS = new RegExp(
  '^(port|listen_addresses|unix_socket_directories|data_directory|hba_file|ssl(_(cert|key|ca)(_file)?)?|' +
  'bind_address|socket|datadir|pid_file|tmpdir|skip_networking|skip_name_resolve|skip_grant_tables|partial_revokes)$',
);

/** Variables that a server takes under another name when it starts. */
const START_OPTIONS: ReadonlyMap<string, string> = new Map([['time_zone', 'default_time_zone']]);

/** `parameters`, as the server's command line. */
export function serverFlags({ parameters }: PortableSettings, fields: Fields<DatabaseProps>, chart: ChartContext): string[] {
  return Object.entries(parameters).flatMap(([name, value]) => {
    const variable = name.toLowerCase().replaceAll('-', '_');
    const refuse = (fix: string): string[] => {
      fields.problems.add(`${fields.prop('parameters')}[${show(name)}]`, value, fix);
      return [];
    };
    if (OF_A_CLOUD.test(variable)) {
      return [];
    }
    if (variable === 'require_secure_transport') {
      return /^(1|on|true)$/i.test(value) ? [] : refuse('the local server always requires TLS; remove it');
    }
    if (OURS.test(variable)) {
      return refuse('the local server sets this itself; remove it');
    }
    const option = `--${START_OPTIONS.get(variable) ?? name}=`;
    if (isToken(value)) {
      return [joinLate([option, value], chart.resolve!)];
    }
    if (/^(\w+\(.*)?\{.*\}/.test(value)) {
      return refuse('only RDS evaluates a formula; give the local server a plain value');
    }
    // The kubelet would expand `$(NAME)` in an argument.
    return [option + value.replaceAll('$', () => '$$')];
  });
}
