import { computed, type ComputedRef } from 'vue';
import { flightDataAt, type FlightData } from '#shared/analysis/flight-data';
import { pairDataAt, type PairData } from '#shared/analysis/pair';
import type { ReplayObject } from '#shared/replay/model';
import { isPresent } from '#shared/replay/pose';
import { useCamera } from '../scene/camera-store';
import { useReplay } from '../stores/replay';

export const hasDataAt = (object: ReplayObject | undefined, time: number): object is ReplayObject =>
  object !== undefined && object.track.time.length > 0 && isPresent(object, time);

interface LiveData {
  /** The subject and the second object, as far as they are aircraft that exist at the time. */
  flights: ComputedRef<{ object: ReplayObject; data: FlightData }[]>;
  pair: ComputedRef<PairData | null>;
}

export function useLiveData(time: () => number): LiveData {
  const [camera, replays] = [useCamera(), useReplay()];
  return {
    flights: computed(() =>
      [camera.subject, camera.second].flatMap((object) =>
        hasDataAt(object, time()) && object.kind === 'aircraft'
          ? [{ object, data: flightDataAt(object, replays.surroundings, time()) }]
          : [],
      ),
    ),
    pair: computed(() => {
      const { subject, second } = camera;
      const exists = subject !== second && hasDataAt(subject, time()) && hasDataAt(second, time());
      return exists ? pairDataAt(subject, second, replays.surroundings, time()) : null;
    }),
  };
}
