import { defineStore } from 'pinia';
import { computed, ref, shallowRef } from 'vue';
import type { Debrief } from '#shared/analysis/debrief';
import type { Surroundings } from '#shared/analysis/flight-data';
import type { Match } from '#shared/analysis/merge/match';
import { byTime } from '#shared/collections';
import type { Notices } from '#shared/ipc';
import { notesOn } from '#shared/notes/entries';
import { withRulings } from '#shared/notes/rulings';
import { emptyReplay } from '#shared/replay/empty';
import { logOf, type LogEntry } from '#shared/replay/log';
import type { Replay, ReplayObject } from '#shared/replay/model';
import { pilotsOf } from '#shared/replay/pilots';
import { weatherHistory } from '#shared/replay/weather';
import type { MapData } from '#shared/world/map';
import { populated } from '#shared/world/populate';
import { useEntries } from './entries';
import { useSettings } from './settings';

/** One source's own version of the match: shown in place of the merged one, or as ghosts beside it. */
export interface Perspective {
  source: number;
  as: 'view' | 'ghosts';
}

/** The open replay with its debrief, and the one that is on its way. */
export const useReplay = defineStore('replay', () => {
  const [settings, entries] = [useSettings(), useEntries()];
  /** A new object for each replay that arrives whole. That one shows again if the next fails or is cancelled. */
  const opened = shallowRef<{ name: string } | null>(null);
  const outline = shallowRef<{ name: string; replay: Replay } | null>(null);
  const loading = ref<{ name: string; progress: number } | null>(null);
  const whole = shallowRef(emptyReplay());
  const match = shallowRef<Match>({ sources: [], leftOut: [], claims: [] });
  const analysed = shallowRef<Debrief | null>(null);
  const hasNoDebrief = ref(false);
  /** The game's map for this replay, once it has been read. */
  const map = shallowRef<MapData | null>(null);
  const perspective = shallowRef<Perspective | null>(null);
  const seen = shallowRef<Notices['seen'] | null>(null);
  let arrived: ReplayObject[] = [];

  const seenAs = (how: Perspective['as']): Notices['seen'] | null =>
    !outline.value && perspective.value?.as === how && perspective.value.source === seen.value?.source
      ? seen.value
      : null;
  const ghosts = computed(() => seenAs('ghosts'));

  const name = computed(() => (outline.value ?? opened.value)?.name);
  const read = computed(() => (outline.value ?? seenAs('view'))?.replay ?? whole.value);
  const replay = computed(() => (map.value && !outline.value ? populated(read.value, map.value) : read.value));
  const weather = computed(() => weatherHistory(read.value));
  const pilots = computed(() => pilotsOf(replay.value));
  const surroundings = computed((): Surroundings => ({ weather: weather.value, map: map.value }));

  /** Null until the analysis arrives. */
  const debrief = computed(() => {
    const merged = !outline.value && analysed.value;
    return (
      seenAs('view')?.debrief ?? (merged ? withRulings(whole.value, merged, match.value.claims, entries.rulings) : null)
    );
  });

  const recorded = computed(() => logOf(read.value, debrief.value, settings.units));
  const log = computed(() => {
    const notes = notesOn(whole.value, outline.value ? [] : entries.all).map(({ time, text }): LogEntry => ({
      time,
      kind: 'note',
      text: text || 'Bookmark',
      objects: [],
    }));
    return notes.length ? recorded.value.concat(notes).sort(byTime) : recorded.value;
  });

  function abandon(): void {
    loading.value = outline.value = null;
    arrived = [];
  }

  function begin(fileName: string): void {
    abandon();
    loading.value = { name: fileName, progress: 0 };
  }

  function advance(progress: number): void {
    if (loading.value) loading.value.progress = progress;
  }

  function showOutline(early: Replay): void {
    outline.value = { name: loading.value?.name ?? '', replay: early };
  }

  function addObjects(objects: ReplayObject[]): void {
    arrived = arrived.concat(objects);
  }

  function withArrived(rest: Replay): Replay {
    const objects = arrived.splice(0);
    return {
      ...rest,
      aircraft: objects.filter(({ kind }) => kind === 'aircraft'),
      ground: objects.filter(({ kind }) => kind === 'ground'),
    };
  }

  function finish(data: Notices['opened']): void {
    const named = { name: data.name };
    [whole.value, match.value] = [withArrived(data.replay), data.match];
    analysed.value = perspective.value = seen.value = null;
    hasNoDebrief.value = false;
    entries.reset();
    abandon();
    opened.value = named;
  }

  /** Null goes back to the merged debrief. */
  function lookFrom(wanted: Perspective | null): void {
    perspective.value = wanted;
    if (wanted && wanted.source !== seen.value?.source) void window.hotwash.showSource(wanted.source);
  }

  function revise(data: Notices['revised']): void {
    [whole.value, match.value, analysed.value, seen.value] = [withArrived(data.replay), data.match, data.debrief, null];
    lookFrom(perspective.value);
  }

  function see(data: Notices['seen']): void {
    seen.value = { ...data, replay: withArrived(data.replay) };
  }

  return {
    ...{ opened, outline, loading, whole, match, analysed, hasNoDebrief, map, perspective, seen },
    ...{ ghosts, name, read, replay, weather, pilots, surroundings, debrief, log },
    ...{ begin, advance, showOutline, addObjects, finish, abandon, lookFrom, revise, see },
  };
});
