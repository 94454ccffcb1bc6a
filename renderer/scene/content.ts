import type { FlareStudy } from '#shared/analysis/coach/flare-saves';
import type { Debrief } from '#shared/analysis/debrief';
import type { Surroundings } from '#shared/analysis/flight-data';
import type { GoAround, Landing } from '#shared/analysis/movements/types';
import type { SourceView } from '#shared/document/snapshot';
import type { Spot } from '#shared/formats/library/schema';
import type { Model } from '#shared/model/mesh/model';
import type { StandIn } from '#shared/model/mesh/stand-ins';
import type { ObjectId, Replay, ReplayObject } from '#shared/model/replay/model';
import type { Vehicle } from '#shared/model/world/vehicle';
import type { Stroke } from '#shared/notes/schema';
import type { Locale } from '#shared/text/locale';
import { useCoach } from '../stores/coach';
import { useComparison, type Overlay } from '../stores/comparison';
import { useDocument } from '../stores/document';
import { useGame } from '../stores/game';
import { usePlacements } from '../stores/placements';
import { usePlayback } from '../stores/playback';
import { useSelection } from '../stores/selection';
import { useSettings } from '../stores/settings';
import { useShell } from '../stores/shell';
import { useCamera } from './camera/camera-store';
import { useDisplay } from './display-store';
import { useReview } from './review-store';
import { useScenery } from './scenery-store';

/** Everything that one frame shows. */
export interface SceneContent {
  time: number;
  isPlaying: boolean;
  replay: Replay;
  debrief: Debrief | null;
  surroundings: Surroundings;
  ghosts: SourceView | null;
  subject: ReplayObject | undefined;
  second: ReplayObject | undefined;
  /** Everyone in the fight on show. If there is one, the rest are dimmed. */
  group: ObjectId[];
  /** A flare that was not dropped, and where it would have led the missile. */
  decoy: FlareStudy['example'];
  /** Another landing or sortie, laid over this one. */
  overlay: Overlay | null;
  /** The landing or go-around that the subject is making. */
  approach: Landing | GoAround | undefined;
  /** Whether an object is on show; a kill review hides most. */
  shows(id: ObjectId | null): boolean;
  camera: Pick<ReturnType<typeof useCamera>, 'rig' | 'pose' | 'cut' | 'focus' | 'vehicle'>;
  scenery: Pick<ReturnType<typeof useScenery>, 'pieces' | 'crowds' | 'floorAt'>;
  /** The game has no map for the replay, nor has the user dropped one in. */
  isMapless: boolean;
  /** The placed mesh that is being adjusted. */
  chosenCopy: { model: Model; spot: Spot } | null;
  /** Both are null until the stand-ins have arrived. */
  vehicleFor: ((object: ReplayObject) => Vehicle) | null;
  standIns: Record<StandIn, Model> | null;
  display: ReturnType<typeof useDisplay>['$state'];
  /** How many pixels the banners take at the top of the view. */
  bannersHeight: number;
  strokes: Stroke[];
  locale: Locale;
  /** The frame goes into a file, and not on the screen. */
  isExport: boolean;
  /** Written along the foot of a clip, with the clock and the key figures. */
  caption: string | null;
}

/** Gathers it from the stores of the document on show. */
export function sceneContent(strokes: Stroke[]): SceneContent {
  const { replay, debrief, surroundings, ghosts, map } = useDocument();
  const { subject, second, group } = useSelection();
  const { vehicleFor, standIns, map: mapModels } = useGame();
  const { tool, chosen, chosenSpot, meshes } = usePlacements();
  const model = tool && chosen && meshes.get(chosen.file)?.model;
  return {
    time: usePlayback().time,
    isPlaying: usePlayback().direction !== 0,
    replay,
    debrief,
    surroundings,
    ghosts,
    subject,
    second,
    group,
    decoy: useCoach().death?.example ?? null,
    overlay: useComparison().overlay,
    approach: useCamera().approach,
    shows: useReview().shows,
    camera: useCamera(),
    scenery: useScenery(),
    isMapless: !map && !mapModels.value,
    chosenCopy: model && chosenSpot ? { model, spot: chosenSpot } : null,
    vehicleFor,
    standIns,
    display: useDisplay(),
    bannersHeight: useShell().bannersHeight,
    strokes,
    isExport: false,
    caption: null,
    locale: useSettings().locale,
  };
}
