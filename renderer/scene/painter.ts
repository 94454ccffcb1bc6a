import type { Transform } from '#shared/geometry/transform';
import { distance } from '#shared/geometry/vec3';
import type { ReplayObject } from '#shared/model/replay/model';
import { weatherAt } from '#shared/model/replay/weather';
import { CameraTransition } from './camera/transition';
import type { SceneContent } from './content';
import type { Frame } from './frame';
import type { Stage } from './gl/stage';
import { sortiesActiveAt } from './layers/active-at';
import { actorAt, actorsAt, type Actor } from './layers/actors';
import { drawLayers } from './layers/layers';
import { cleared } from './layers/sky';
import type { Label } from './overlay/labels';
import { drawOverlay } from './overlay/overlay';
import type { PaintResult } from './painting';
import { FULL_QUALITY, QualityGovernor } from './quality';
import type { Pixel, View } from './view';

const isSameEye = (a: Transform, b: Transform | undefined): boolean =>
  b !== undefined && !distance(a.position, b.position) && !distance(a.forward, b.forward);

/** Paints the content that it is handed: the 3D picture on one canvas, and the overlay on another above it. */
export class Painter {
  /** That of the last frame. */
  view: View | undefined;
  private transition = new CameraTransition();
  private readonly governor: QualityGovernor;
  private time = NaN;
  private actors: Actor[] = [];
  private labels: Label[] = [];

  constructor(
    readonly stage: Stage,
    private readonly pen: CanvasRenderingContext2D,
  ) {
    this.governor = new QualityGovernor(stage.isSoftware);
  }

  paint(content: SceneContent, width: number, height: number, pixelRatio: number): PaintResult {
    const { time, replay, camera, display, vehicleFor, shows } = content;
    const pose = this.transition.toward(camera.pose, camera.cut, performance.now(), content.scenery.floorAt);
    const focal = height / 2 / Math.tan(pose.fieldOfView / 2);
    const view: View = { eye: pose.eye, width, height, focal, clearRange: distance(pose.eye.position, pose.focus) };
    const recorded = weatherAt(content.surroundings.weather, time);
    const weather = display.clearWeather ? cleared(recorded) : recorded;
    const sorties = sortiesActiveAt(replay.aircraft)(time).filter(({ id }) => shows(id));
    const seatedIn = pose.seatedIn && content.subject;
    const objects = [...sorties, ...replay.ground.filter(({ id }) => shows(id))].filter(
      (object) => object !== seatedIn,
    );
    const hasMoved = time !== this.time || !isSameEye(view.eye, this.view?.eye);
    this.time = time;
    this.view = view;
    this.actors = vehicleFor ? actorsAt(objects, content, view, vehicleFor) : [];
    const isGoverned = !content.isExport && display.quality === 'automatic';
    const now = performance.now();
    const governed = isGoverned && content.isPlaying ? this.governor.next(now) : this.governor.paused(now, hasMoved);
    const quality = isGoverned ? governed : FULL_QUALITY;
    const frame: Frame = { ...content, ...quality, pose, view, weather, sorties, actors: this.actors };
    const ready = drawLayers(this.stage, frame, pixelRatio * quality.resolution);
    this.labels = drawOverlay(this.pen, frame, pixelRatio);
    if (!ready || this.transition.isMoving) return 'unfinished';
    return content.isPlaying || quality.resolution === 1 ? 'final' : 'draft';
  }

  objectAt(pixel: Pixel): ReplayObject | undefined {
    const [x, y] = pixel;
    const label = this.labels.find(
      ({ box }) => x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height,
    );
    return (label?.actor ?? actorAt(this.actors, pixel))?.object;
  }

  /** The next frame is from where the camera is, with no transition to there. */
  skipTransition(): void {
    this.transition = new CameraTransition();
  }
}
