import { exactMotion } from '#shared/analysis/velocity';
import { memoize } from '#shared/model/collections';
import { applySmokeColour } from '#shared/formats/dat';
import { mix } from '#shared/geometry/scalar';
import { applyTo } from '#shared/geometry/transform';
import { length, lerp, scale, type Vec3 } from '#shared/geometry/vec3';
import type { ReplayObject } from '#shared/model/replay/model';
import { between, positionAt, trackPose } from '#shared/model/replay/pose';
import { AircraftStatus, changesIn, isFalling, statusOf, type Track } from '#shared/model/replay/track';
import type { Vehicle } from '#shared/model/world/vehicle';
import { FIRE, SOOT } from './explosions';
import type { Stage } from '../gl/stage';
import { drawPlume } from './plume';
import { pixelsPerMetre, type View } from '../view';

export const WHITE_SMOKE: Vec3 = [1, 1, 1];
const SMOKE_SECONDS = 30;
const VAPOUR_SECONDS = 0.9;
const VAPOUR_SEGMENTS = 12;

type Span = [from: number, to: number] | null;

/** From the first sample that passes the test to the one after the last. */
function spanWhere(track: Track, field: number, test: (value: number) => boolean): Span {
  const starts = [0, ...changesIn(track, field)];
  const passes = (sample: number): boolean => test(statusOf(track, sample, field));
  const first = starts.findIndex(passes);
  const last = starts.findLastIndex(passes);
  return first < 0 ? null : [track.time[starts[first]], track.time[starts[last + 1] ?? track.time.length - 1]];
}

const spansOf = memoize((track: Track) => ({
  airshow: spanWhere(track, AircraftStatus.smoke, Boolean),
  falling: spanWhere(track, AircraftStatus.state, isFalling),
}));

const statusAt = (track: Track, time: number, field: number): number =>
  statusOf(track, between(track, time).before, field);

function smokeColours({ commands }: ReplayObject, { data }: Vehicle): Vec3[] {
  const colours = [...data.smokeColours];
  for (const command of commands) if (/^SMOKECOL /i.test(command)) applySmokeColour(colours, command.split(' '));
  return colours;
}

function drawVapour(stage: Stage, view: View, track: Track, { data, model }: Vehicle, time: number): void {
  const isOn = (at: number): boolean => at >= track.time[0] && statusAt(track, at, AircraftStatus.vapour) > 0;
  if (!isOn(time) && !isOn(time - VAPOUR_SECONDS / 2) && !isOn(time - VAPOUR_SECONDS)) return;
  const pixels = pixelsPerMetre(view, positionAt(track, time));
  if (pixels < 0.3) return;
  const sweep = statusAt(track, time, AircraftStatus.sweep) / 255;
  const [x, y, z] = data.vapourPoints ? lerp(...data.vapourPoints, sweep) : [model.bounds?.max[0] ?? 5, 0, -3];
  const tipsAt = (at: number): Vec3[] => {
    const pose = trackPose(track, at);
    return [applyTo(pose, [x, y, z]), applyTo(pose, [-x, y, z])];
  };
  let newer = tipsAt(time);
  for (let i = 1; i <= VAPOUR_SEGMENTS; i++) {
    const at = time - (VAPOUR_SECONDS * i) / VAPOUR_SEGMENTS;
    const older = tipsAt(at);
    const opacity = 0.6 * (1 - i / (VAPOUR_SEGMENTS + 1));
    if (isOn(at))
      for (const side of [0, 1])
        stage.line(newer[side], older[side], WHITE_SMOKE, opacity, Math.min(3, 1 + pixels * 0.1));
    newer = older;
  }
}

/** Airshow smoke, wingtip vapour, and the fire and smoke of a falling aircraft. */
export function drawSmoke(
  stage: Stage,
  view: View,
  sortie: ReplayObject,
  vehicleFor: (object: ReplayObject) => Vehicle,
  time: number,
  wind: Vec3,
): void {
  const { track } = sortie;
  const end = track.time[track.time.length - 1];
  if (!(time >= track.time[0] && time < end + SMOKE_SECONDS)) return;
  const vehicle = vehicleFor(sortie);
  const { airshow, falling } = spansOf(track);
  const speedIn = ([from, to]: [number, number]): number =>
    Math.max(120, length(exactMotion(track).velocityAt(mix(from, to, 0.3))));
  if (time <= end) drawVapour(stage, view, track, vehicle, time);

  if (airshow && time > airshow[0]) {
    const colours = smokeColours(sortie, vehicle);
    const outlets: Vec3[] = vehicle.data.smokeOutlets.length
      ? vehicle.data.smokeOutlets
      : [[0, 0, vehicle.model.bounds?.min[2] ?? 0]];
    outlets.forEach((outlet, i) => {
      const sourceAt = (at: number): Vec3 | null =>
        statusAt(track, at, AircraftStatus.smoke) & (1 << i) ? applyTo(trackPose(track, at), outlet) : null;
      const colour = colours[i] ? scale(colours[i], 1 / 255) : WHITE_SMOKE;
      const [from, to] = airshow;
      drawPlume(
        stage,
        view,
        {
          from,
          to,
          sourceAt,
          speed: speedIn(airshow),
          seconds: SMOKE_SECONDS,
          startRadius: 0.7,
          endRadius: 22,
          colour,
          opacity: 0.7,
        },
        time,
        wind,
      );
    });
  }

  if (falling && time > falling[0]) {
    const sourceAt = (at: number): Vec3 | null =>
      isFalling(statusAt(track, at, AircraftStatus.state)) ? positionAt(track, at) : null;
    const [from, to] = falling;
    drawPlume(
      stage,
      view,
      {
        from,
        to,
        sourceAt,
        speed: speedIn(falling),
        seconds: 18,
        startRadius: 2,
        endRadius: 26,
        colour: SOOT,
        opacity: 0.75,
      },
      time,
      wind,
    );
    for (let i = 0; time <= to && i < 5; i++) {
      const flame = sourceAt(time - 0.012 * (i + 1));
      if (flame)
        stage.sprite(flame, 2.8 - i * 0.3, FIRE, 0.9 - i * 0.14, {
          kind: 'fire',
          leastPixels: 2,
          seed: (time * 7 + i / 5) % 1,
        });
    }
  }
}
