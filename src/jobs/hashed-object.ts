import { JsonPatch } from 'cdk8s';
import { Construct } from 'constructs';
import { nameHash, PENDING_HASH } from './scripts';
import { ChecksummedObject } from '../util/checksummed-object';
import { Manifest, Metadata } from '../util/manifest';
import { passOf } from '../util/render-pass';

const LAST_PENDING_HASH = new RegExp(`${PENDING_HASH}(?!.*${PENDING_HASH})`);

/** An object that cannot be edited, so its name ends in a hash of its content, after JSON patches and resolvers. */
export abstract class HashedObject extends ChecksummedObject {
  /** Its name with `PENDING_HASH` in it. */
  public readonly pendingName: string;
  /** Several objects name each Job, and it must be rendered to have a name. */
  private readonly pass = passOf(this.chart);
  private rendering = false;
  private isPatched = false;

  constructor(scope: Construct, id: string, manifest: Manifest) {
    super(scope, id, manifest);
    this.pendingName = manifest.metadata.name;
    // cdk8s names files by these two, and reads them while it renders.
    const name = { get: () => (this.rendering ? this.pendingName : this.render().metadata.name) };
    Object.defineProperty(this, 'name', name);
    Object.defineProperty(this.metadata, 'name', name);
  }

  public addJsonPatch(...patches: JsonPatch[]): void {
    this.isPatched = true;
    super.addJsonPatch(...patches);
  }

  /** As cdk8s renders it, with the hash still pending. */
  public unhashedMetadata(): Metadata {
    return this.whileRendering(() => (this.isPatched ? super.render().metadata : this.metadata.toJson()));
  }

  /** Adds what depends on other objects' final form, and says what else the hash covers. */
  protected abstract finish(json: Manifest): { readonly json: Manifest; readonly covered: unknown };

  protected hashOf(covered: unknown): string {
    return nameHash(covered);
  }

  protected render(): Manifest {
    const json = this.pass.rendered?.get(this) ?? this.renderWithHash();
    this.pass.rendered?.set(this, json);
    return json;
  }

  private renderWithHash(): Manifest {
    const { json, covered } = this.whileRendering(() => this.finish(super.render()));
    const { metadata, ...content } = json;
    // A name that a patch has put in place of ours has no hash, and stays.
    const name = metadata.name?.replace(LAST_PENDING_HASH, this.hashOf([content, covered]));
    return { ...json, metadata: { ...metadata, name } };
  }

  private whileRendering<Result>(render: () => Result): Result {
    const before = this.rendering;
    this.rendering = true;
    try {
      return render();
    } finally {
      this.rendering = before;
    }
  }
}
