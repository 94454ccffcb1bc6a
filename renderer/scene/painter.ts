import { flightDataAt } from '#shared/analysis/flight-data';
import { IDENTITY } from '#shared/geometry/transform';
import { distance, type Vec3 } from '#shared/geometry/vec3';
import type { ReplayObject, Weather } from '#shared/replay/model';
import { isPresent } from '#shared/replay/pose';
import { weatherAt, windDrift } from '#shared/replay/weather';
import { useReview } from '../debrief/review-store';
import { useGame } from '../library/game-store';
import { usePlacements } from '../library/placements-store';
import { useNotes } from '../notes/notes-store';
import { drawStrokes } from '../notes/strokes';
import { useClock } from '../stores/clock';
import { useReplay } from '../stores/replay';
import { useSettings } from '../stores/settings';
import { actorAt, actorsAt, drawActors, floorUnder, type Actor } from './actors';
import { useCamera } from './camera-store';
import type { Shot } from './cameras';
import { drawCompass, drawScale } from './compass';
import { drawChoice, drawCrowd } from './crowds';
import { useDisplay } from './display-store';
import { drawExplosions } from './explosions';
import { drawGhosts } from './ghosts';
import type { Stage } from './gl/stage';
import { Glide } from './glide';
import { drawHud } from './hud';
import { drawLabels, FOOT_MARGINS, type Label } from './labels';
import { sortiesOnStage } from './on-stage';
import { drawRangeRings } from './range-rings';
import { useScenery } from './scenery-store';
import { cleared, lightOf } from './sky';
import { drawSmoke } from './smoke';
import { drawHeightCue, drawTrail } from './trails';
import { drawFlares, drawFlights, drawTracers } from './weapons';
import { pixelsPerMetre, type Pixel, type View } from './view';

const PAIR_LINE: Vec3 = [1, 0.78, 0.34];

/** What every part of one frame is painted from. */
interface Frame {
  time: number;
  shot: Shot;
  view: View;
  weather: Weather;
}

/** Paints the replay at the clock's time: the 3D picture on one canvas, and labels and instruments on another above it. */
export class Painter {
  private readonly replays = useReplay();
  private readonly clock = useClock();
  private readonly camera = useCamera();
  private readonly display = useDisplay();
  private readonly scenery = useScenery();
  private readonly game = useGame();
  private readonly review = useReview();
  private readonly notes = useNotes();
  private readonly settings = useSettings();
  private readonly placements = usePlacements();
  /** That of the last frame. */
  view: View | undefined;
  private glide = new Glide();
  private actors: Actor[] = [];
  private labels: Label[] = [];

  constructor(
    readonly stage: Stage,
    private readonly pen: CanvasRenderingContext2D,
  ) {}

  /** True if the picture is final; false if the camera is still moving or the stage is not ready. */
  paint(width: number, height: number, pixelRatio: number, glides = true): boolean {
    const { stage, scenery, camera, display } = this;
    const { replay, weather: history } = this.replays;
    const { time } = this.clock;
    if (!glides) this.glide = new Glide();
    const shot = this.glide.toward(camera.shot, camera.cut, performance.now(), scenery.floorAt);
    const focal = height / 2 / Math.tan(shot.fieldOfView / 2);
    const view: View = { eye: shot.eye, width, height, focal, clearRange: distance(shot.eye.position, shot.focus) };
    const weather = display.clearWeather ? cleared(weatherAt(history, time)) : weatherAt(history, time);
    const frame = { time, shot, view, weather };

    const light = lightOf(weather, camera.focus[1], scenery.map);
    stage.begin(
      view,
      { ...light, drift: windDrift(history, time), grid: !scenery.map && !this.game.map.value, time },
      pixelRatio,
    );
    this.view = view;
    this.paintScenery(view);
    this.paintObjects(frame);
    if (replay.clouds && !display.clearWeather) stage.model(replay.clouds, IDENTITY);
    this.paintWeapons(frame);
    this.paintMarks(frame);
    if (this.replays.ghosts) drawGhosts(stage, this.replays.ghosts, this.actors, time);
    const ready = stage.finish();
    this.paintOverlay(frame, pixelRatio);
    return ready && !this.glide.isMoving;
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
    this.glide = new Glide();
  }

  private onShow(objects: ReplayObject[]): ReplayObject[] {
    const { shows } = this.review;
    return objects.filter(({ id }) => shows(id));
  }

  private sortiesAt(time: number): ReplayObject[] {
    return this.onShow(sortiesOnStage(this.replays.replay.aircraft)(time));
  }

  private floorFinder(): (point: Vec3) => number {
    const decks = this.actors.filter(({ vehicle }) => vehicle.deck);
    const terrain = this.scenery.floorAt;
    return (point) => floorUnder(point, decks, terrain);
  }

  private paintScenery(view: View): void {
    const { stage, scenery } = this;
    const { tool, chosen, chosenSpot, meshes } = this.placements;
    for (const { model, at } of scenery.pieces) stage.model(model, at);
    for (const crowd of scenery.crowds) drawCrowd(stage, view, crowd);
    const mesh = tool && chosen && meshes.get(chosen.file);
    if (mesh && chosenSpot)
      drawChoice(stage, mesh.model, chosenSpot, scenery.floorAt([chosenSpot[0], 0, chosenSpot[1]]));
  }

  private paintObjects({ time, shot, view, weather }: Frame): void {
    const { stage } = this;
    const [aircraft, ground] = [this.sortiesAt(time), this.onShow(this.replays.replay.ground)];
    const { vehicleFor } = this.game;
    const { subject, vehicle } = this.camera;
    const outside = [...aircraft, ...ground].filter((object) => !(shot.seatedIn && object === subject));
    this.actors = vehicleFor ? actorsAt(outside, time, view, vehicleFor, this.display.modelScale) : [];
    if (shot.seatedIn && vehicle?.cockpit) stage.model(vehicle.cockpit, shot.seatedIn, { role: 'object' });
    drawActors(stage, view, this.actors, time, weather.night ? undefined : this.floorFinder());
    if (vehicleFor) for (const sortie of aircraft) drawSmoke(stage, view, sortie, vehicleFor, time, weather.wind);
  }

  private paintWeapons({ time, view, weather }: Frame): void {
    const { replay, debrief, weather: history } = this.replays;
    const { standIns } = this.game;
    const { stage, review } = this;
    drawExplosions(stage, replay.explosions, time);
    if (!debrief || !standIns) return;
    drawExplosions(stage, debrief.impacts, time);
    const scene = { stage, view, time, replay, debrief, wind: weather.wind, shows: review.shows };
    drawFlights(scene, standIns, this.display.trailSeconds);
    drawFlares(scene);
    drawTracers(scene, history);
  }

  /** Trails, height cues, range rings, and the line between the pair. */
  private paintMarks({ time, shot, view }: Frame): void {
    const { stage, actors } = this;
    const { launches } = this.replays.replay;
    const { trailSeconds, heightCues, rangeRings } = this.display;
    const { subject, rig } = this.camera;
    for (const sortie of trailSeconds ? this.sortiesAt(time) : []) {
      if (sortie !== subject || !shot.seatedIn)
        drawTrail(stage, sortie, time, trailSeconds, sortie === subject ? 2.5 : 1.8);
    }
    if (heightCues && rig.mode !== 'top') {
      const floorAt = this.floorFinder();
      for (const actor of actors)
        if (actor.object.kind === 'aircraft') drawHeightCue(stage, view, actor, floorAt(actor.pose.position));
    }
    const pair = actors.filter(({ object }) => object === subject || object === this.camera.second);
    if (pair.length === 2) stage.line(pair[0].pose.position, pair[1].pose.position, PAIR_LINE, 0.55, 1.2);
    if (rangeRings) drawRangeRings(stage, actors, launches, this.scenery.floorAt);
  }

  private paintOverlay({ time, shot, view, weather }: Frame, pixelRatio: number): void {
    const { pen } = this;
    const { subject, second, rig } = this.camera;
    const { units } = this.settings;
    const [width, height] = [Math.round(view.width * pixelRatio), Math.round(view.height * pixelRatio)];
    if (pen.canvas.width !== width || pen.canvas.height !== height) Object.assign(pen.canvas, { width, height });
    pen.setTransform(pixelRatio, 0, 0, pixelRatio, 0, 0);
    pen.clearRect(0, 0, view.width, view.height);
    if (shot.seatedIn && subject?.track.g.length && isPresent(subject, time)) {
      drawHud(pen, view, shot.seatedIn, flightDataAt(subject, this.replays.surroundings, time), units);
    }
    const foot = FOOT_MARGINS[!this.display.dataStrip || !subject ? 'bare' : second ? 'pair' : 'oneRow'];
    this.labels = this.display.labels ? drawLabels(pen, view, this.actors, [subject, second], units, foot) : [];
    drawStrokes(pen, view, this.notes.strokes);
    drawCompass(pen, view, weather.wind);
    if (rig.mode === 'top') drawScale(pen, view, pixelsPerMetre(view, shot.focus), units);
  }
}
