// What passes from the exporter to the player inside a shared page.
import type { DeathReport } from '../../analysis/coach/death-report';
import type { LandingReport } from '../../analysis/coach/landing-report';
import type { ShotReport } from '../../analysis/coach/shot-report';
import type { Debrief } from '../../analysis/debrief';
import type { Match } from '../../merge/match';
import type { Model } from '../../model/mesh/model';
import type { StandIn } from '../../model/mesh/stand-ins';
import type { ObjectId, Replay } from '../../model/replay/model';
import type { MapData } from '../../model/world/map';
import type { Vehicle } from '../../model/world/vehicle';
import type { Entry } from '../../notes/schema';
import type { Language } from '../../text/languages';
import type { UnitSystem } from '../../text/units';

/** The models that a page may carry. */
export interface PageScenery {
  standIns: Record<StandIn, Model>;
  /** Null if the map is not installed, or is an add-on that was not asked for. */
  map: Model[] | null;
  /** By `typeKey`, the most wanted first. */
  vehicles: [key: string, vehicle: Vehicle][];
}

/** Every card, as worked out from the full data. */
export interface PageReports {
  deaths: DeathReport[];
  shots: ShotReport[];
  landings: LandingReport[];
}

export interface PageContent {
  title: string;
  language: Language;
  units: UnitSystem;
  replay: Replay;
  match: Match;
  map: MapData | null;
  /** Without the rulings, which are among the notes. */
  analysis: Debrief;
  notes: Entry[];
  reports: PageReports;
}

/** Where a link of the page leads. */
export interface PageLink {
  time?: number;
  object?: ObjectId | null;
  /** A bookmark's id. */
  note?: string;
}

export function hashOfLink({ time, object, note }: PageLink): string {
  const parts = {
    ...(time !== undefined && { t: time.toFixed(2) }),
    ...(object && { o: object }),
    ...(note && { n: note }),
  };
  return `#play${Object.entries(parts)
    .map(([key, value]) => `&${key}=${encodeURIComponent(value.replace(/\p{Surrogate}/gu, ''))}`)
    .join('')}`;
}

/** Null for a place in the page's text. */
export function linkOfHash(hash: string): PageLink | null {
  const parts = new URLSearchParams(hash.slice(1));
  const time = Number(parts.get('t') ?? NaN);
  const object = /^[AG]\d+$/.exec(parts.get('o') ?? '')?.[0] as ObjectId | undefined;
  return parts.has('play')
    ? { time: Number.isFinite(time) ? time : undefined, object, note: parts.get('n') ?? undefined }
    : null;
}
