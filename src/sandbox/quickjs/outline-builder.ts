import { Dictionary } from '#engine/trace/storage.ts';
import type { Outline, Site } from '#recording/recording.ts';
import type { Tables } from './tables.ts';

/** Gathers a program's outline, and the tables that its hooks will need. */
export class OutlineBuilder {
  readonly outline: Outline = { sites: [], functions: [] };
  readonly tables: Tables = { names: [], lines: [], scopes: [], functions: [] };
  private readonly nameLists = new Dictionary();

  names(list: string[]): number {
    const id = this.nameLists.idOf(list.join());
    this.tables.names[id] = list;
    return id;
  }

  /**
   * Adds a site, and returns its index. `names` are the variables in scope there, each prefixed
   * with its atom type.
   */
  site(site: Site, names: string[] = []): number {
    this.tables.lines.push(site.line);
    this.tables.scopes.push(this.names(names));
    return this.outline.sites.push(site) - 1;
  }
}
