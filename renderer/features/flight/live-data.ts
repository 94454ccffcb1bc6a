import { computed, type ComputedRef } from 'vue';
import { flightDataAt, type FlightData } from '#shared/analysis/flight-data';
import { pairDataAt, type PairData } from '#shared/analysis/pair';
import type { ReplayObject } from '#shared/model/replay/model';
import { isPresent } from '#shared/model/replay/pose';
import { useDocument } from '../../stores/document';
import { useSelection } from '../../stores/selection';

export const hasDataAt = (object: ReplayObject | undefined, time: number): object is ReplayObject =>
  object !== undefined && object.track.time.length > 0 && isPresent(object, time);

interface LiveData {
  /** The subject and the second object, as far as they are aircraft that exist at the time. */
  flights: ComputedRef<{ object: ReplayObject; data: FlightData }[]>;
  pair: ComputedRef<PairData | null>;
}

export function useLiveData(time: () => number): LiveData {
  const selection = useSelection();
  const doc = useDocument();
  return {
    flights: computed(() =>
      [selection.subject, selection.second].flatMap((object) =>
        hasDataAt(object, time()) && object.kind === 'aircraft'
          ? [{ object, data: flightDataAt(object, doc.surroundings, time()) }]
          : [],
      ),
    ),
    pair: computed(() => {
      const { subject, second } = selection;
      const exists = subject !== second && hasDataAt(subject, time()) && hasDataAt(second, time());
      return exists ? pairDataAt(subject, second, doc.surroundings, time()) : null;
    }),
  };
}
