import { smoothStep } from '#shared/geometry/scalar';
import { IDENTITY } from '#shared/geometry/transform';
import { distance } from '#shared/geometry/vec3';
import type { ReplayObject } from '#shared/replay/model';
import { useClock } from '../stores/clock';
import { useReplay } from '../stores/replay';
import { useSettings } from '../stores/settings';
import { actorAt, actorsAt, drawActors, type Actor } from './actors';
import { useCamera } from './camera-store';
import { blendShots, shotFor, type Shot } from './cameras';
import { drawExplosions } from './explosions';
import { Stage } from './gl/stage';
import { drawLabels, type Label } from './labels';
import { useScenery } from './scenery-store';
import { skyAt } from './sky';
import { drawHeightCue, drawTrail } from './trails';
import type { Pixel, View } from './view';

const TRANSITION_MS = 550;

/** Paints the replay at the clock's time: the 3D picture on one canvas, and the labels on another above it. */
export class Painter {
  private readonly replays = useReplay();
  private readonly clock = useClock();
  private readonly camera = useCamera();
  private readonly scenery = useScenery();
  private readonly settings = useSettings();
  readonly stage: Stage;
  private actors: Actor[] = [];
  private labels: Label[] = [];
  private shown: { shot: Shot; cut: string } | null = null;
  private transition: { from: Shot; since: number } | null = null;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly pen: CanvasRenderingContext2D,
  ) {
    this.stage = new Stage(canvas);
  }

  /** True if the picture is final; false if the camera is still moving or shaders are still compiling. */
  paint(width: number, height: number, pixelRatio: number): boolean {
    const { stage, scenery, camera } = this;
    const { replay, weather } = this.replays;
    const { time } = this.clock;
    const shot = this.currentShot();
    const view: View = {
      eye: shot.eye,
      width,
      height,
      focal: height / 2 / Math.tan(shot.fieldOfView / 2),
      clearRange: distance(shot.eye.position, shot.focus),
    };
    stage.begin(view, skyAt(weather, time, shot.focus[1], scenery.map.length > 0), pixelRatio);
    for (const model of scenery.map) stage.model(model, IDENTITY);
    for (const { model, at } of scenery.dropped) stage.model(model, at);
    if (replay.clouds) stage.model(replay.clouds, IDENTITY, { isObject: true });

    this.actors = scenery.modelFor ? actorsAt(replay, time, view, scenery.modelFor) : [];
    drawActors(stage, view, this.actors);
    drawExplosions(stage, replay.explosions, time);
    if (camera.trailSeconds) {
      for (const sortie of replay.aircraft)
        drawTrail(stage, sortie, time, camera.trailSeconds, sortie === camera.subject ? 2.5 : 1.8);
    }
    if (camera.rig.mode !== 'top') {
      for (const actor of this.actors) if (actor.object.kind === 'aircraft') drawHeightCue(stage, view, actor);
    }
    const ready = stage.finish();
    this.paintOverlay(view, pixelRatio);
    return ready && !this.transition;
  }

  objectAt(pixel: Pixel): ReplayObject | undefined {
    const [x, y] = pixel;
    const label = this.labels.find(
      ({ box }) => x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height,
    );
    return (label?.actor ?? actorAt(this.actors, pixel))?.object;
  }

  /** Starts afresh, for another replay. */
  reset(): void {
    this.stage.forgetModels();
    this.shown = this.transition = null;
  }

  /** Glides, rather than jumps, when the camera or its subject changes. */
  private currentShot(): Shot {
    const { rig, subject, focus, cut } = this.camera;
    const now = performance.now();
    let shot = shotFor({ rig, subject, focus, time: this.clock.time });
    if (this.shown && this.shown.cut !== cut) this.transition = { from: this.shown.shot, since: now };
    if (this.transition && now - this.transition.since >= TRANSITION_MS) this.transition = null;
    if (this.transition)
      shot = blendShots(this.transition.from, shot, smoothStep(0, TRANSITION_MS, now - this.transition.since));
    this.shown = { shot, cut };
    return shot;
  }

  private paintOverlay(view: View, pixelRatio: number): void {
    const { pen, camera } = this;
    const [width, height] = [Math.round(view.width * pixelRatio), Math.round(view.height * pixelRatio)];
    if (pen.canvas.width !== width || pen.canvas.height !== height) Object.assign(pen.canvas, { width, height });
    pen.setTransform(pixelRatio, 0, 0, pixelRatio, 0, 0);
    pen.clearRect(0, 0, view.width, view.height);
    this.labels = camera.showLabels ? drawLabels(pen, view, this.actors, camera.subject, this.settings.units) : [];
  }
}
