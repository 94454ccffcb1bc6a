import { computed, ref, shallowRef, watch } from 'vue';
import type { LandingReport } from '#shared/analysis/coach/landing-report';
import {
  datumAt,
  flightListOf,
  ghostPose,
  landingDatums,
  type Datum,
  type FlightList,
} from '#shared/analysis/comparison';
import type { Surroundings } from '#shared/analysis/flight-data';
import { isLanding, type Landing, type Movement } from '#shared/analysis/movements/types';
import { bearingOf } from '#shared/geometry/attitude';
import { IDENTITY, type Transform } from '#shared/geometry/transform';
import { causeOf } from '#shared/model/errors';
import { findObject, type ObjectId, type ReplayObject } from '#shared/model/replay/model';
import { displayName } from '#shared/model/replay/pilots';
import { trackPose } from '#shared/model/replay/pose';
import { useHost } from '../host/host';
import { defineViewStore } from './define';
import { useDocument } from './document';
import { useShell } from './shell';
import { useSidePanel } from './side-panel';

/** A sortie that is laid over one of the open flight. */
export interface Overlay {
  sortie: ReplayObject;
  name: string;
  surroundings: Surroundings;
  /** Added to a time of the open flight to give the sortie's own. */
  shift: number;
  poseAt(time: number): Transform;
}

interface Chosen {
  flight: FlightList;
  sortie: ReplayObject;
}

export type Alignment = 'take-off' | 'moment';

/** What is laid over the landing whose card is open, or else over a sortie. */
export const useComparison = defineViewStore('comparison', () => {
  const doc = useDocument();
  const sidePanel = useSidePanel();
  const { compare, coach } = useHost();
  const own = computed(() => doc.debrief && flightListOf(doc.name, doc.replay, doc.debrief, doc.surroundings));
  const other = shallowRef<FlightList | null>(null);
  const isReading = ref(false);
  const flights = computed(() => [own.value, other.value].filter((flight) => flight !== null));

  const landing = shallowRef<(Chosen & { report: LandingReport; ship: ReplayObject | undefined }) | null>(null);
  const sortie = shallowRef<(Chosen & { over: ReplayObject }) | null>(null);
  const alignment = ref<Alignment>('take-off');
  /** The times of the open flight and of the other that are laid together. */
  const moments = ref<[own: number, other: number]>([0, 0]);
  /** The sortie keeps its own place on the map, and only its time is moved. */
  const inPlace = ref(false);

  async function reporting<Result>(work: () => Promise<Result>): Promise<Result | null> {
    isReading.value = true;
    return work()
      .catch((error: unknown) => (useShell().report(causeOf(error)), null))
      .finally(() => (isReading.value = false));
  }

  const objectIn = async (flight: FlightList, id: ObjectId | null): Promise<ReplayObject | undefined> =>
    flight === other.value && id ? ((await compare?.otherObject(id)) ?? undefined) : findObject(doc.replay, id);

  /** A file that was left out of the match; with null, the user is asked for any. */
  async function openOther(file: string | null): Promise<FlightList | null> {
    const flight = await reporting(async () => (await compare?.openOther(file)) ?? null);
    if (flight) other.value = flight;
    return flight;
  }

  async function chooseLanding(flight: FlightList, { aircraft, time, deck }: Landing): Promise<void> {
    await reporting(async () => {
      const asked =
        flight === other.value
          ? compare?.otherLanding(aircraft, time)
          : coach?.coachLanding(aircraft, time, doc.perspective?.as === 'view');
      const [report, flown, ship] = await Promise.all([asked, objectIn(flight, aircraft), objectIn(flight, deck)]);
      landing.value = report && flown ? { flight, sortie: flown, report, ship } : null;
    });
  }

  async function chooseSortie(flight: FlightList, id: ObjectId, over: ReplayObject): Promise<void> {
    const flown = await reporting(() => objectIn(flight, id));
    if (!flown) return;
    sortie.value = { flight, sortie: flown, over };
    moments.value = [over.track.time[0], flown.track.time[0]];
    alignment.value = takeOffs.value ? 'take-off' : 'moment';
  }

  const takeOffs = computed((): Datum[] | null => {
    if (!sortie.value) return null;
    const firstOf = (movements: Movement[] = [], { id }: ReplayObject): Datum[] =>
      movements
        .flatMap((one) =>
          one.aircraft === id && (one.kind === 'take-off' || one.kind === 'catapult') ? datumAt(one) : [],
        )
        .slice(0, 1);
    const both = [
      ...firstOf(own.value?.movements, sortie.value.over),
      ...firstOf(sortie.value.flight.movements, sortie.value.sortie),
    ];
    return both.length === 2 ? both : null;
  });
  const isSameMap = computed(() => sortie.value?.flight.field === own.value?.field);

  const openLanding = computed(() => {
    const { card } = sidePanel;
    return card?.kind === 'movement' && isLanding(card.movement) ? card.movement : null;
  });
  const isOpenLanding = (flight: FlightList, { aircraft, time }: Landing): boolean =>
    flight !== other.value && aircraft === openLanding.value?.aircraft && time === openLanding.value.time;
  watch(
    openLanding,
    () => landing.value && isOpenLanding(landing.value.flight, landing.value.report.landing) && (landing.value = null),
  );

  function overlayOf({ flight, sortie: flown }: Chosen, [here, there]: Datum[]): Overlay {
    return {
      sortie: flown,
      name: flight.name === doc.name ? displayName(flown) : `${displayName(flown)} · ${flight.name}`,
      surroundings: flight.surroundings,
      shift: there.time - here.time,
      poseAt: (time) => ghostPose(flown, here, there, time),
    };
  }

  const overlay = computed((): Overlay | null => {
    if (openLanding.value && landing.value) {
      const here = { landing: openLanding.value, ship: findObject(doc.replay, openLanding.value.deck) };
      return overlayOf(
        landing.value,
        landingDatums([here, { ...landing.value, landing: landing.value.report.landing }]),
      );
    }
    if (!sortie.value) return null;
    const atMoments = [sortie.value.over, sortie.value.sortie].map(({ track }, i) => {
      const { position, forward } = trackPose(track, moments.value[i]);
      return datumAt({ time: moments.value[i], position, course: bearingOf(forward) });
    });
    const datums = (alignment.value === 'take-off' && takeOffs.value) || atMoments;
    const stays = inPlace.value && isSameMap.value;
    return overlayOf(sortie.value, stays ? datums.map(({ time }) => ({ time, frameAt: () => IDENTITY })) : datums);
  });

  return {
    flights,
    isReading,
    landing,
    sortie,
    alignment,
    moments,
    inPlace,
    takeOffs,
    isSameMap,
    overlay,
    isOpenLanding,
    openOther,
    chooseLanding,
    chooseSortie,
  };
});
