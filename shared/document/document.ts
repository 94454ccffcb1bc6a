import { analyse, outcomesOf } from '../analysis/analyse';
import { deathReport, type DeathReport } from '../analysis/coach/death-report';
import { landingReport, type LandingReport } from '../analysis/coach/landing-report';
import { coachInputs, shotReport, type CoachInputs, type ShotReport } from '../analysis/coach/shot-report';
import { flightListOf, type FlightList } from '../analysis/comparison';
import type { Debrief, Outcomes } from '../analysis/debrief';
import { isLanding } from '../analysis/movements/types';
import { engagementsOf } from '../analysis/story/engagements';
import type { ExportSubject } from '../exports/subject';
import { stemOf } from '../formats/endings';
import { printable } from '../formats/words';
import type { Merged } from '../merge/merge';
import { findObject, type ObjectId, type ReplayObject } from '../model/replay/model';
import { weatherHistory } from '../model/replay/weather';
import { NO_GAME, type GameData } from '../model/world/game-data';
import type { MapData } from '../model/world/map';
import { detailsIn } from '../notes/details';
import { correctionsIn, inAgendaOrder, notesOn, rulingsIn } from '../notes/entries';
import { Notebook, type NotebookContents } from '../notes/notebook';
import type { PlacedNotes } from '../notes/placement';
import { withRulings } from '../notes/rulings';
import type { Anchor, Entry } from '../notes/schema';
import type { Language } from '../text/languages';
import { localeOf, type Locale } from '../text/locale';
import type { DocumentFiles, InputFile, NotesFiles, NotesStorage } from './files';
import { loadMatch, placeNotes, type LoadedMatch, type LoadOptions } from './load';
import { debriefOf, snapshotOf, withChange, type Snapshot, type SnapshotChange, type SourceView } from './snapshot';

export interface DocumentOptions extends LoadOptions {
  /** Without it, edits to the notes are not saved. */
  storage?: NotesStorage;
}

/** Owns what is open: the recordings, their merge, the map, the notes and the analysis. Its public methods are its commands. */
export class DebriefDocument {
  private current: Snapshot;
  private readonly loaded: Omit<LoadedMatch, 'measured'>;
  private merged: Merged;
  private installed = NO_GAME;
  private droppedMap: MapData | null = null;
  private lazyNotebook: Notebook | undefined;
  /** The clock corrections that `merged` was made with, as JSON. */
  private corrections = '[]';
  private readonly listeners = new Set<(snapshot: Snapshot) => void>();

  private constructor(
    private readonly files: DocumentFiles,
    { measured, ...loaded }: LoadedMatch,
    private readonly storage: NotesStorage | undefined,
  ) {
    this.loaded = loaded;
    this.merged = measured;
    this.current = { ...snapshotOf(loaded.paths, this.merged.replay), match: this.merged.match };
    for (const { notes } of loaded.notes.files) this.notebook.join(notes);
    this.addEntries(this.lazyNotebook?.entries ?? []);
  }

  static async open(files: DocumentFiles, paths: string[], options: DocumentOptions = {}): Promise<DebriefDocument> {
    return new DebriefDocument(files, await loadMatch(files, paths, options), options.storage);
  }

  get snapshot(): Snapshot {
    return this.current;
  }

  /** The files that were merged. */
  get inputs(): InputFile[] {
    return this.loaded.inputs;
  }

  /** The paths of the files that were left out as being of other matches. */
  get otherMatches(): string[] {
    return this.merged.others.map(({ file }) => file);
  }

  /** The notes files that were found on opening, and what was wrong with others. */
  get notesFiles(): NotesFiles<PlacedNotes> {
    return this.loaded.notes;
  }

  /** By this, notes and further files find the match. */
  get anchor(): Anchor {
    return this.loaded.placer.anchor;
  }

  get anchorId(): string {
    return this.loaded.placer.anchorId;
  }

  subscribe(listener: (snapshot: Snapshot) => void): void {
    this.listeners.add(listener);
  }

  /** Takes what the game has for this replay. The analysis stays as it is until `analyse`. */
  setGame(game: GameData): void {
    this.installed = game;
    this.publish({ map: this.game.map });
  }

  /** Likewise takes a map that stands in if the game lacks this one. */
  setDroppedMap(map: MapData | null): void {
    this.droppedMap = map;
    this.publish({ map: this.game.map });
  }

  /** Analyses afresh, and finds the engagements for the page. */
  analyse(): void {
    const source = this.current.sourceView?.source;
    const { replay } = this.merged;
    const analysis = analyse(replay, this.game);
    this.publish({ analysis, engagements: engagementsOf(replay, analysis) });
    if (source !== undefined) this.showSource(source);
  }

  /** With the rulings. Analyses first, if that has not been done. */
  debrief(): Debrief {
    if (!this.current.analysis) this.publish({ analysis: analyse(this.merged.replay, this.game) });
    return debriefOf(this.current) as Debrief;
  }

  /** With the rulings. Quicker than the whole debrief, and not kept. */
  outcomes(): Outcomes {
    const { replay, match, notes } = this.current;
    return withRulings(replay, outcomesOf(replay, this.game), match.claims, rulingsIn(notes));
  }

  showSource(source: number): void {
    if (this.merged.match.sources[source]) this.publish({ sourceView: this.viewOf(source) });
  }

  /** By its launch. With `inSourceView`, as the source on show has it. */
  coachShot(launch: number, inSourceView = false): ShotReport | null {
    const inputs = this.coachInputs(inSourceView);
    const shot = inputs.debrief.shots.find((one) => one.launch === launch);
    return shot ? shotReport(inputs, shot) : null;
  }

  coachDeath(victim: string, inSourceView = false): DeathReport | null {
    const inputs = this.coachInputs(inSourceView);
    const loss = inputs.debrief.losses.find((one) => one.victim === victim);
    return loss ? deathReport(inputs, loss) : null;
  }

  coachLanding(aircraft: string, time: number, inSourceView = false): LandingReport | null {
    const inputs = this.coachInputs(inSourceView);
    const landing = inputs.debrief.movements
      .filter(isLanding)
      .find((one) => one.aircraft === aircraft && one.time === time);
    return landing ? landingReport(inputs, landing) : null;
  }

  /** Opens another flight, to compare with: files of the user's, or one that was left out of this match. */
  openOther(paths: string[]): Promise<DebriefDocument> {
    const replays = this.loaded.otherInputs.filter(({ path }) => paths.includes(path));
    return DebriefDocument.open(
      this.files,
      paths,
      replays.length ? { inputs: { replays, notes: [], leftOut: [] } } : {},
    );
  }

  /** What another document can lay over its own flight. */
  flightList(): FlightList {
    const { replay, match, map } = this.current;
    return flightListOf(stemOf(match.sources[0].file), replay, this.debrief(), {
      weather: weatherHistory(replay),
      map,
    });
  }

  object(id: string): ReplayObject | null {
    return findObject(this.current.replay, id as ObjectId) ?? null;
  }

  coachInputs(inSourceView = false): CoachInputs {
    const { replay, debrief } = (inSourceView && this.current.sourceView) || {
      replay: this.current.replay,
      debrief: this.debrief(),
    };
    return coachInputs(replay, debrief, this.game);
  }

  editNotes(edits: Entry[]): void {
    const stored = this.notebook.edit(edits);
    this.storage?.save(stored);
    this.addEntries(edits);
  }

  /** Takes entries that the storage has found in its own files. */
  joinNotes(contents: NotebookContents): void {
    this.addEntries(this.notebook.join(contents));
  }

  /** Adds the notes in some files or zips, if they are of this match. With `keep`, they are saved with the user's own. */
  async readNotes(paths: string[], keep: boolean): Promise<NotesFiles<PlacedNotes>> {
    const { replays, notes } = await this.files.list(paths);
    const found = placeNotes(await this.files.readNotes([...notes, ...replays], this.inputs), this.loaded.placer);
    this.storage?.receive(found.files, keep && found.files.length > 0);
    this.addEntries(found.files.flatMap((file) => this.notebook.join(file.notes)));
    return found;
  }

  /** The lead's title, or else the file's own. A match has no one file to be named after, so it takes its map's name. */
  title({ t }: Locale): string {
    const { replay, match, notes } = this.current;
    const isMatch = (match.sources.length > 1 || replay.online) && replay.field;
    const name = isMatch
      ? t('name.matchOn', { map: isMatch.name.replaceAll('_', ' ') })
      : stemOf(match.sources[0].file);
    return detailsIn(notes).title || replay.title || name;
  }

  /** For an export, without its ending. It is allowed on every system. */
  exportName(language: Language): string {
    const name = `${detailsIn(this.current.notes).date} ${this.title(localeOf(language))}`;
    const safe = printable(name)
      .replace(/[<>:"/\\|?*\s]+/g, ' ')
      .replace(/^[. ]+|[. ]+$/g, '');
    return [...safe]
      .slice(0, 70)
      .join('')
      .replace(/^(con|prn|aux|nul|com\d|lpt\d)?(?=\.|$)/i, '$&_');
  }

  exportSubject(choices: Pick<ExportSubject, 'from' | 'to' | 'table' | 'locale'>): ExportSubject {
    const debrief = this.debrief();
    const { replay, match, analysis, notes: entries } = this.current;
    const notes = inAgendaOrder(notesOn(replay, entries), entries);
    const details = detailsIn(entries);
    return {
      ...choices,
      title: this.title(choices.locale),
      details,
      replay,
      match,
      debrief,
      analysis: analysis ?? debrief,
      entries,
      game: this.game,
      notes,
    };
  }

  /** A notes file with every entry, which belongs to no installation. */
  notesJson(): string {
    return this.notebook.toJson('').join('');
  }

  get game(): GameData {
    return { ...this.installed, map: this.installed.map ?? this.droppedMap };
  }

  /** Made when first needed: its anchor takes a pass over every track. */
  private get notebook(): Notebook {
    return (this.lazyNotebook ??= new Notebook(this.anchor));
  }

  private viewOf(source: number): SourceView {
    const replay = this.merged.asSeenBy(source);
    return { source, replay, debrief: analyse(replay, this.game) };
  }

  private addEntries(entries: Entry[]): void {
    if (!entries.length) return;
    this.publish({ notes: entries });
    const corrections = correctionsIn(this.current.notes);
    const key = JSON.stringify([...corrections]);
    if (key === this.corrections) return;
    this.corrections = key;
    const { replay, match } = (this.merged = this.loaded.mergeWith(corrections));
    const { analysis, sourceView } = this.current;
    this.publish({
      replay,
      match,
      analysis: analysis && analyse(replay, this.game),
      engagements: null,
      sourceView: sourceView && this.viewOf(sourceView.source),
    });
  }

  private publish(change: SnapshotChange): void {
    this.current = withChange(this.current, change);
    for (const listener of this.listeners) listener(this.current);
  }
}
