import type { Vec3 } from '#shared/geometry/vec3';
import { shadeOf } from '#shared/model/replay/teams';
import { windDrift } from '#shared/model/replay/weather';
import { isDimmed, isInFight, type Frame } from '../frame';
import type { Stage } from '../gl/stage';
import { drawActors, floorUnder } from './actors';
import { drawApproach } from './approach';
import { drawClouds } from './clouds';
import { drawChoice, drawCrowd } from './crowds';
import { drawDecoy } from './decoy';
import { drawExplosions } from './explosions';
import { drawGhosts } from './ghosts';
import { drawOverlaid } from './overlaid';
import { drawRangeRings } from './range-rings';
import { drawRibbon } from './ribbons';
import { drawShips } from './ships';
import { lightOf } from './sky';
import { drawSmoke } from './smoke';
import { drawHeightCue, drawTrail } from './trails';
import { drawFlares, drawFlights, drawTracers } from './weapons';

const PAIR_LINE: Vec3 = [1, 0.78, 0.34];

function floorFinder({ actors, scenery: { floorAt } }: Frame): (point: Vec3) => number {
  const decks = actors.filter(({ vehicle }) => vehicle.deck);
  return (point) => floorUnder(point, decks, floorAt);
}

function drawScenery(stage: Stage, { view, scenery, chosenCopy, resolution }: Frame): void {
  for (const { model, at } of scenery.pieces) stage.model(model, at);
  for (const crowd of scenery.crowds) drawCrowd(stage, view, crowd, resolution);
  if (!chosenCopy) return;
  const { model, spot } = chosenCopy;
  drawChoice(stage, model, spot, scenery.floorAt([spot[0], 0, spot[1]]));
}

function drawObjects(stage: Stage, frame: Frame): void {
  const { time, pose, view, weather, sorties, actors, vehicleFor } = frame;
  const cockpit = frame.camera.vehicle?.cockpit;
  if (pose.seatedIn && cockpit) stage.model(cockpit, pose.seatedIn, { role: 'object' });
  drawShips(stage, actors, time, weather.night);
  drawActors(stage, frame, weather.night ? undefined : floorFinder(frame));
  if (vehicleFor) for (const sortie of sorties) drawSmoke(stage, view, sortie, vehicleFor, time, weather.wind);
}

function drawWeapons(stage: Stage, frame: Frame): void {
  const { time, view, replay, debrief, standIns, shows, vehicleFor } = frame;
  drawExplosions(stage, replay.explosions, time);
  if (!debrief || !standIns || !vehicleFor) return;
  drawExplosions(stage, debrief.impacts, time);
  const scene = { stage, view, time, replay, debrief, wind: frame.weather.wind, shows, vehicleFor };
  if (frame.decoy) drawDecoy(stage, frame.decoy, time);
  drawFlights(scene, standIns, frame.display.clean ? 0 : frame.display.trailSeconds);
  drawFlares(scene);
  drawTracers(scene, frame.surroundings.weather);
}

/** Trails, height cues, range rings, and the line between the pair. */
function drawMarks(stage: Stage, frame: Frame): void {
  const { time, pose, view, sorties, actors, subject, second } = frame;
  const { trailSeconds, heightCues, rangeRings } = frame.display;
  for (const sortie of trailSeconds ? sorties : []) {
    if (pose.hidesTrails?.includes(sortie)) continue;
    const { rgb } = shadeOf(frame.replay, sortie);
    const hasRibbon = isInFight(frame, sortie.id);
    const opacity = isDimmed(frame, sortie) ? 0.2 : 0.9;
    drawTrail(stage, sortie, time, trailSeconds, {
      rgb,
      opacity,
      pixels: sortie === subject && !hasRibbon ? 2.5 : 1.8,
    });
    if (hasRibbon) drawRibbon(stage, view, sortie, time, trailSeconds, rgb);
  }
  if (heightCues && !['top', 'formation'].includes(frame.camera.rig.mode)) {
    const floorAt = floorFinder(frame);
    for (const actor of actors)
      if (actor.object.kind === 'aircraft' && !actor.dimmed)
        drawHeightCue(stage, view, actor, floorAt(actor.pose.position));
  }
  const pair = actors.filter(({ object }) => object === subject || object === second);
  if (pair.length === 2) stage.line(pair[0].pose.position, pair[1].pose.position, PAIR_LINE, 0.55, 1.2);
  if (rangeRings) drawRangeRings(stage, actors, frame.replay.launches, frame.scenery.floorAt);
}

/** The 3D picture. False while the stage is not ready, and the frame should be drawn again. */
export function drawLayers(stage: Stage, frame: Frame, pixelRatio: number): boolean {
  const { time, view, replay, surroundings, ghosts, overlay, vehicleFor } = frame;
  const light = lightOf(frame.weather, frame.camera.focus[1], surroundings.map);
  stage.begin(
    view,
    { ...light, drift: windDrift(surroundings.weather, time), grid: frame.isMapless, time },
    pixelRatio,
  );
  drawScenery(stage, frame);
  drawObjects(stage, frame);
  if (!frame.display.clearWeather) drawClouds(stage, view, replay.clouds, light.visibility);
  drawWeapons(stage, frame);
  if (!frame.display.clean) drawMarks(stage, frame);
  if (frame.approach && frame.display.glidePath && !frame.display.clean)
    drawApproach(stage, replay, frame.approach, time);
  if (overlay && vehicleFor) drawOverlaid(stage, view, overlay, vehicleFor(overlay.sortie), time);
  if (ghosts) drawGhosts(stage, ghosts, frame.actors, time);
  return stage.finish();
}
