import { computed, ref, shallowRef } from 'vue';
import type { Surroundings } from '#shared/analysis/flight-data';
import { storyOf } from '#shared/analysis/story/story';
import { debriefOf, snapshotOf, withChange, type SnapshotChange, type SourceView } from '#shared/document/snapshot';
import { byTime } from '#shared/model/collections';
import { emptyReplay } from '#shared/model/replay/empty';
import { pilotsOf } from '#shared/model/replay/pilots';
import { weatherHistory } from '#shared/model/replay/weather';
import { populated } from '#shared/model/world/populate';
import { detailsIn, teamNamesOf } from '#shared/notes/details';
import { notesOn, rulingsIn } from '#shared/notes/entries';
import { logOf, type LogLine } from '#shared/text/log';
import { nameOfFiles } from '#shared/text/names';
import { useHost } from '../host/host';
import { defineViewStore } from './define';
import { t, useSettings } from './settings';

/** An `outline` has the settings and events of a replay whose tracks are still being read, and perhaps their first seconds. */
export type DocumentStatus = 'none' | 'outline' | 'open';

/** One source's own version of the match: shown in place of the merged one, or as ghosts beside it. */
export interface Perspective {
  source: number;
  as: 'view' | 'ghosts';
}

/** The document's latest snapshot, and what follows from it. */
export const useDocument = defineViewStore('document', () => {
  const settings = useSettings();
  const snapshot = shallowRef(snapshotOf([], emptyReplay()));
  const status = ref<DocumentStatus>('none');
  const analysisFailed = ref(false);
  const notesPath = ref<string | null>(null);
  const perspective = shallowRef<Perspective | null>(null);

  // Each part on its own, so that a change to one does not disturb what reads another.
  const merged = computed(() => snapshot.value.replay);
  const match = computed(() => snapshot.value.match);
  const map = computed(() => snapshot.value.map);
  const notes = computed(() => snapshot.value.notes);

  const isOpen = computed(() => status.value === 'open');
  const isPreview = computed(() => status.value === 'outline' && merged.value.aircraft.length > 0);
  const hasTracks = computed(() => isOpen.value || isPreview.value);
  const name = computed(() => (status.value === 'none' ? '' : nameOfFiles(snapshot.value.paths, settings.locale)));

  function sourceViewAs(how: Perspective['as']): SourceView | null {
    const { sourceView } = snapshot.value;
    return perspective.value?.as === how && perspective.value.source === sourceView?.source ? sourceView : null;
  }

  const ghosts = computed(() => sourceViewAs('ghosts'));
  const recorded = computed(() => sourceViewAs('view')?.replay ?? merged.value);
  /** What is on show, with the map's own objects. */
  const replay = computed(() => (map.value ? populated(recorded.value, map.value) : recorded.value));
  /** Null until the analysis arrives. */
  const debrief = computed(() => sourceViewAs('view')?.debrief ?? debriefOf(snapshot.value));
  const foundEngagements = computed(() =>
    sourceViewAs('view') || rulingsIn(notes.value).length ? undefined : (snapshot.value.engagements ?? undefined),
  );
  const story = computed(() => debrief.value && storyOf(replay.value, debrief.value, foundEngagements.value));
  const details = computed(() => detailsIn(notes.value));
  // The same list for as long as the names are, so that typing a note draws nothing else again.
  const teamNames = computed<string[]>((before) => {
    const names = teamNamesOf(merged.value, details.value);
    return before?.every((name, iff) => name === names[iff]) ? before : names;
  });
  const weather = computed(() => weatherHistory(recorded.value));
  const pilots = computed(() => pilotsOf(replay.value));
  const surroundings = computed((): Surroundings => ({ weather: weather.value, map: map.value }));

  const eventLog = computed(() => logOf(recorded.value, debrief.value, settings.locale));
  const log = computed(() => {
    const bookmarks = notesOn(merged.value, notes.value).map(({ time, text }): LogLine => ({
      time,
      kind: 'note',
      text: text || t('note.untitled'),
      objects: [],
    }));
    return bookmarks.length ? eventLog.value.concat(bookmarks).sort(byTime) : eventLog.value;
  });

  function apply(change: SnapshotChange): void {
    snapshot.value = withChange(snapshot.value, change);
  }

  /** Null goes back to the merged debrief. */
  function lookFrom(wanted: Perspective | null): void {
    perspective.value = wanted;
    if (wanted && wanted.source !== snapshot.value.sourceView?.source)
      void useHost().document?.showSource(wanted.source);
  }

  return {
    snapshot,
    status,
    analysisFailed,
    notesPath,
    perspective,
    merged,
    match,
    map,
    notes,
    isOpen,
    isPreview,
    hasTracks,
    name,
    ghosts,
    replay,
    debrief,
    story,
    details,
    teamNames,
    weather,
    pilots,
    surroundings,
    log,
    apply,
    lookFrom,
  };
});
