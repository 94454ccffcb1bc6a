import { basename } from 'node:path';
import { byteText, textBytes } from '#shared/formats/bytes';
import { fullPathOf } from '#shared/formats/library/areas';
import { emptyLibrary, LibrarySchema, type Area, type Library, type Placements } from '#shared/formats/library/schema';
import { readVis, writeVis, type Vis, type World } from '#shared/formats/vis';
import { causeOf } from '#shared/model/errors';
import { msg, type Message } from '#shared/model/message';
import { writeAtomically } from '../files/atomic-file';
import { readWhole } from '../files/read-whole';
import { readOrSetAside } from './json-file';

interface Listeners {
  /** Only for a change that the page did not make itself. */
  changed(library: Library): void;
  failed(problem: Message): void;
}

const LOCAL = 30;

/** The user's areas and placements, saved on each change. It also knows which files the page may ask for. */
export class LibraryStore {
  current: Library;
  private readonly allowed = new Set<string>();

  constructor(
    private readonly path: string,
    private readonly listeners: Listeners,
  ) {
    const setAside = (kept: string): void => listeners.failed(msg('app.libraryDamaged', { kept }));
    this.current = readOrSetAside(path, LibrarySchema, setAside) ?? emptyLibrary();
    this.allow(this.current.areas.map(({ root }) => root));
    this.allow(this.current.maps.flatMap(({ placements }) => placements.map(({ file }) => file)));
  }

  /** For what the user has picked or opened, and what the library holds. */
  allow(paths: string[]): void {
    for (const path of paths) this.allowed.add(path);
  }

  checked(path: string): string {
    if (!this.allowed.has(path)) throw new Error('Refused: not in the library');
    return path;
  }

  edit(areas: Area[], world: World): void {
    for (const { root } of areas) this.checked(root);
    this.save({ areas, world });
  }

  place(name: string, placements: Placements): void {
    for (const { file } of placements) this.checked(file);
    const others = this.current.maps.filter((map) => map.name !== name);
    this.save({ maps: placements.length ? [...others, { name, placements }] : others });
  }

  addFolder(root: string): void {
    this.add([{ title: basename(root), path: '*.*', layer: LOCAL, active: true, protected: false, root }]);
  }

  /** `pickRoot` is asked only once the file has proved sound. */
  async importVis(file: string, pickRoot: () => Promise<string | undefined>): Promise<void> {
    const bytes = readWhole(file);
    const { areas, ...world } = readVis(bytes);
    const root = await pickRoot();
    if (root)
      this.add(
        areas.map((area) => ({ ...area, root })),
        { world, imported: byteText(bytes) },
      );
  }

  exportVis(file: string): void {
    const { areas, world, imported } = this.current;
    const vis: Vis = { ...world, areas: areas.map((area) => ({ ...area, path: fullPathOf(area) })) };
    writeAtomically(file, writeVis(vis, imported ? textBytes(imported) : undefined));
  }

  /** An area that is here already gives way to the new one. */
  private add(areas: Area[], more: Partial<Library> = {}): void {
    const kept = this.current.areas.filter(
      (old) => !areas.some(({ root, path }) => root === old.root && path === old.path),
    );
    this.allow(areas.map(({ root }) => root));
    this.save({ areas: [...areas, ...kept], ...more });
    this.listeners.changed(this.current);
  }

  private save(change: Partial<Library>): void {
    this.current = { ...this.current, ...change };
    try {
      writeAtomically(this.path, JSON.stringify(this.current));
    } catch (error) {
      this.listeners.failed(msg('app.libraryNotSaved', { cause: causeOf(error) }));
    }
  }
}
