/** How Terraform lets go of a database, without destroying it or anything beside it. */
import { PublishedModule } from './adoption';
import { Names } from './code';
import { blockOf, Resource } from './resource';
import { printable } from '../command';

/** What is handed over: the database first, then its parts. */
export interface Leaving {
  readonly resources: readonly Resource[];
  readonly name: string;
  readonly module?: PublishedModule;
}

/** An edit of the configuration, and the blocks that go with it. */
export interface Release {
  readonly steps: readonly string[];
  readonly moved: readonly { readonly from: string; readonly to: string }[];
  readonly removed: readonly string[];
}

/** The resources whose `count` or `for_each` must leave as a whole. */
export function boundToBlocks({ resources, module }: Leaving): readonly Resource[] {
  return module === undefined ? resources : module.off ? [] : resources.slice(0, 1);
}

/** Lists what else a module holds in the cloud. */
function alsoForgotten(module: string, leaving: ReadonlySet<Resource>, all: readonly Resource[]): string[] {
  const others = all.filter(
    (resource) =>
      resource.managed &&
      resource.block.startsWith(`${module}.`) &&
      !leaving.has(resource) &&
      !/^(random|null)_/.test(resource.type),
  );
  const heading =
    'These resources then leave Terraform too, and stay in the cloud. Import the ones that Terraform should still manage:';
  return others.length === 0 ? [] : [heading, ...others.map(({ address }) => `  ${address}`)];
}

/**
 * A `removed` block is refused while the resource's own block exists, even with a count of 0. So what the module's
 * input turns off is first moved to addresses that have no block.
 */
function switchedOff(name: string, module: PublishedModule, off: NonNullable<PublishedModule['off']>, names: Names): Release {
  const moved = off.resources.map(({ address, type }) => ({ from: address, to: names.take(`${type}.adopted_${name}`) }));
  const steps = [
    `In ${module.address} (${module.name}), set ${off.input}. It keeps ${off.keeps}.`,
    "The module's outputs about the database become null. Replace each use of them, especially a replica's replicate_source_db.",
  ];
  return { steps, moved, removed: moved.map(({ to }) => to) };
}

export function releasesOf(databases: readonly Leaving[], all: readonly Resource[]): Release[] {
  const leaving = new Set(databases.flatMap(({ resources }) => resources));
  const names = new Names('_');
  all.forEach(({ block }) => names.take(block));

  const releases = databases.flatMap(({ resources, name, module }): Release[] => {
    if (module?.off) {
      return [switchedOff(name, module, module.off, names)];
    }
    if (module) {
      const call = blockOf(module.address);
      const step = `Delete the block of ${call} (${module.name}), since that module always creates its instance.`;
      return [{ steps: [step, ...alsoForgotten(call, leaving, all)], moved: [], removed: [call] }];
    }
    return resources.map((resource, index) => {
      const { block } = resource;
      const [call] = /^module\.[^.]+/.exec(block) ?? [];
      const otherwise = call === undefined || index > 0 ? [] : [
        `If you cannot edit that module, delete the block of ${call} instead, with one removed block from ${call}.`,
        ...alsoForgotten(call, leaving, all),
      ];
      const step = `Delete the block of ${block}${call === undefined ? '' : " from its module's source"}.`;
      return { steps: [step, ...otherwise], moved: [], removed: [block] };
    });
  });
  return releases.filter(({ removed }, index) => releases.findIndex((other) => other.removed[0] === removed[0]) === index);
}

/** `destroy` is always stated: Terraform and OpenTofu default it in opposite ways. */
export function hclOf(releases: readonly Release[]): string {
  return releases.map(({ steps, moved, removed }) => {
    const blocks = [
      ...moved.map(({ from, to }) => `moved {\n  from = ${from}\n  to   = ${to}\n}\n`),
      ...removed.map((address) => `removed {\n  from = ${address}\n  lifecycle {\n    destroy = false\n  }\n}\n`),
    ];
    return steps.map((step) => `# ${printable(step)}\n`).join('') + blocks.join('\n');
  }).join('\n');
}
