import { Edit, passes, shown } from '../edit';
import { danger, downtime, ChangeFinding, note } from '../finding';
import { DatabaseFields } from '../../../model/cloud/kind';
import { textAt } from '../../../util/paths';
import { firstDifference, versionNumbers } from '../../../util/versions';

/** The engine that a version starts with, as on Cloud SQL. */
function prefixOf(version: string): string {
  return version.split(/\d/)[0];
}

export function versionFindings(edit: Edit, fields: DatabaseFields): ChangeFinding[] {
  if (!edit.changed(fields.version)) {
    return [];
  }
  const [before, after] = edit.values(fields.version).map((value) => String(value ?? ''));
  const step = `from ${shown(before)} to ${shown(after)}`;
  if (before === '' || after === '') {
    return [downtime('version', `${edit.words(fields.version)}: the database restarts if it runs another version now`)];
  }
  if (prefixOf(before) !== prefixOf(after)) {
    const message =
      `the engine changes ${step}, which is not possible on a live database: keep the old value, ` +
      'or declare a new one and move the data';
    return [{ ...danger('engine', message), decisive: true }];
  }

  const [from, to] = [versionNumbers(before), versionNumbers(after)];
  const first = firstDifference(from, to);
  if (first === -1) {
    return [
      to.length > from.length
        ? downtime(
            'version',
            `the version is pinned ${step}: a database on an earlier minor version restarts, ` +
            'and one on a later minor version cannot be downgraded',
          )
        : note('version', `the version is no longer pinned, ${step}: the cloud may install minor upgrades`),
    ];
  }
  if (to[first] < from[first]) {
    return [
      danger(
        'version-lowered',
        `the version is lowered ${step}, which the cloud refuses: keep it at ${before}, or restore an earlier backup`,
      ),
    ];
  }

  const engine = fields.engine ? textAt(edit.after, fields.engine) : prefixOf(after);
  const isMajor = first < (/postgres/i.test(engine) ? 1 : 2);
  if (first > 0 && fields.comparesLeadingVersionWhile && passes(fields.comparesLeadingVersionWhile, edit.after)) {
    return [
      danger(
        'version-ignored',
        `the upgrade ${step} will not happen: while minor upgrades are automatic, the controller ` +
        'compares only the first number. Deploy a full version first, and then go back to the major one',
      ),
    ];
  }
  return [
    downtime(
      'version',
      isMajor
        ? `a major upgrade ${step}: the database is offline while it runs, and it cannot be undone`
        : `a minor upgrade ${step}: the database restarts`,
    ),
  ];
}
