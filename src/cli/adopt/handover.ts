import { Adopter, Adoption, Context } from './adoption';
import { camelCase, Code, named, Names, printed, valueOf } from './code';
import { AdoptOptions } from './options';
import { boundToBlocks, Leaving, Release, releasesOf } from './release';
import { Resource, Unadoptable } from './resource';
import { commandClouds } from '../clouds/registry';
import { InputError } from '../command';
import { planDatabase } from '../../database/plan/database';
import { groupBy } from '../../util/group';
import { slug } from '../../util/names';
import { Problems } from '../../util/problems';

const ADOPTERS: readonly Adopter[] = commandClouds().flatMap((cloud) => cloud.adoption ?? []);

export interface Adopted extends Adoption, Leaving {
  readonly resource: Resource;
}

export interface Kept {
  readonly address: string;
  readonly reason: string;
  /** False for what is meant to stay, such as a replica. */
  readonly problem: boolean;
}

/** Who owns what afterwards. */
export interface Handover {
  /** Each variable, with its expression. */
  readonly networks: ReadonlyMap<string, Code>;
  readonly adopted: readonly Adopted[];
  /** The databases that stay with Terraform. */
  readonly kept: readonly Kept[];
  readonly releases: readonly Release[];
}

class StateContext implements Context {
  public readonly networks = new Map<string, Code>();
  private readonly variables = new Map<string, string>();
  private readonly names = new Names('');
  private readonly byType: Map<string, Resource[]>;

  constructor(
    resources: readonly Resource[],
    public readonly options: AdoptOptions,
  ) {
    this.byType = groupBy(resources, ({ type }) => type);
  }

  public all(type: string): readonly Resource[] {
    return this.byType.get(type) ?? [];
  }

  public network(name: string, expression: Code): Code {
    const text = printed(expression);
    const variable =
      this.variables.get(text) ?? this.names.take(camelCase(`${slug(name).replace(/^[\d-]+/, '') || 'kept'}-network`));
    this.variables.set(text, variable);
    this.networks.set(variable, expression);
    return named(variable, expression.value);
  }
}

/** Runs the checks of synthesis, so that what is printed is known to pass them. */
function check({ props, name }: Adopted, { namespace }: AdoptOptions): void {
  const problems = new Problems();
  planDatabase(valueOf(props), { id: name, namespace }, problems);
  try {
    problems.throwIfAny('as a Database');
  } catch (error) {
    throw new Unadoptable((error as Error).message.replace(/\n +- /g, ' / '));
  }
}

/** The reason why the work could not be done, if there is one. */
function obstacleTo(work: () => unknown): string | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (error instanceof Unadoptable) {
      return error.message;
    }
    throw error;
  }
}

function isWithin(address: string, scope: string): boolean {
  return address === scope || address.startsWith(`${scope}.`) || address.startsWith(`${scope}[`);
}

/**
 * Takes back the databases that share a block with something that stays.
 *
 * A `removed` block takes all of a resource's instances, so the rest would be owned by nobody.
 */
function withWholeBlocks(adopted: readonly Adopted[], resources: readonly Resource[], kept: Kept[]): readonly Adopted[] {
  const handed = new Set(adopted.flatMap((database) => database.resources));
  const staying = new Map(
    resources.filter((resource) => !handed.has(resource)).map(({ block, address }) => [block, address]),
  );
  const whole = adopted.filter((database) => {
    const other = boundToBlocks(database).map(({ block }) => staying.get(block)).find(Boolean);
    if (other) {
      const reason =
        `a removed block would also remove ${other}, which must stay in Terraform; ` +
        'first move that to a resource of its own with a moved block';
      kept.push({ address: database.resource.address, reason, problem: true });
    }
    return !other;
  });
  return whole.length === adopted.length ? whole : withWholeBlocks(whole, resources, kept);
}

export function planHandover(resources: readonly Resource[], options: AdoptOptions): Handover {
  const context = new StateContext(resources, options);
  const databases = ADOPTERS.flatMap((adopter) =>
    Object.keys(adopter.identifiers)
      .flatMap((type) => context.all(type).filter(({ managed }) => managed))
      .map((resource) => ({ adopter, resource })),
  );
  const unknown = options.only?.find((scope) => !databases.some(({ resource }) => isWithin(resource.address, scope)));
  if (unknown !== undefined) {
    throw new InputError(`--only ${unknown} names no database in the state; see "terraform state list"`);
  }

  const names = new Names('-');
  const candidates: Adopted[] = [];
  const kept: Kept[] = [];
  for (const { adopter, resource } of databases) {
    const { address } = resource;
    if (options.only?.every((scope) => !isWithin(address, scope))) {
      continue;
    }
    const follower = adopter.follower(resource);
    const reason =
      follower ??
      obstacleTo(() => {
        const name = names.take(slug(resource.required(adopter.identifiers[resource.type])));
        const adoption = adopter.adopt(resource, name, context);
        const module = adopter.moduleOf(resource, resources);
        const adopted = { ...adoption, resource, name, resources: [resource, ...adoption.parts], module };
        check(adopted, options);
        candidates.push(adopted);
      });
    if (reason !== undefined) {
      kept.push({ address, reason, problem: follower === undefined });
    }
  }

  // With no database to say which subnets matter, every network is offered for new ones.
  for (const [type, declare] of context.networks.size > 0
    ? []
    : ADOPTERS.flatMap(({ networks }) => Object.entries(networks))) {
    context.all(type).forEach((network) => obstacleTo(() => declare(network, context)));
  }

  const adopted = withWholeBlocks(candidates, resources, kept);
  return { networks: context.networks, adopted, kept, releases: releasesOf(adopted, resources) };
}
