import { computed, ref, shallowRef } from 'vue';
import type { Notices } from '#shared/ipc/notices';
import type { Logbook } from '#shared/logbook/logbook';
import { peopleIn } from '#shared/logbook/people';
import type { MatchRecord, Occasion } from '#shared/logbook/record';
import { useHost } from '../host/host';
import { defineAppStore } from './define';

/** The flights in the user's folders, as the host last sent them. */
export const useLogbook = defineAppStore('logbook', () => {
  /** Null until it has first been read. */
  const content = shallowRef<Logbook | null>(null);
  const settings = shallowRef<Notices['logbookSettings']>({ folders: [], names: [] });
  const progress = ref<number | null>(null);
  /** It lies over the open debrief. With none open, it is on show anyway. */
  const isOver = ref(false);
  const tab = ref<'flights' | 'pilots'>('flights');
  const search = ref('');
  /** Null is the whole squadron. */
  const chosenName = ref<string | null>(null);
  /** The moment that the match being opened is to show. */
  const wanted = shallowRef<(Occasion & { file: string }) | null>(null);

  const matches = computed(() => content.value?.matches ?? []);
  const people = computed(() => peopleIn(matches.value, settings.value.names));

  function open({ files: [file] }: MatchRecord, occasion?: Occasion): void {
    wanted.value = occasion ? { time: occasion.time, object: occasion.object, file } : null;
    void useHost().logbook?.openMatch(file);
  }

  return { content, settings, progress, isOver, tab, search, chosenName, wanted, matches, people, open };
});
