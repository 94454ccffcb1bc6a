import { ref } from 'vue';
import { snapshotOf, type Snapshot } from '#shared/document/snapshot';
import type { Replay } from '#shared/model/replay/model';
import { createViewState, currentView, defineAppStore, disposeViewState } from './define';
import { useDocument, type DocumentStatus } from './document';
import { usePlayback } from './playback';

/** Shows each document as it arrives, with view state of its own. */
export const useLoading = defineAppStore('loading', () => {
  /** What is being read. */
  const pending = ref<{ paths: string[]; progress: number } | null>(null);
  /** The open document. It is set aside while the next one's outline shows, and returns if that load comes to nothing. */
  let open = { view: currentView.value, doc: useDocument() };

  /** An outline's view carries on, so that nothing is built twice, and what has begun to play plays on. */
  function show(snapshot: Snapshot, status: DocumentStatus): void {
    if (currentView.value === open.view) currentView.value = createViewState();
    useDocument().$patch((state) => Object.assign(state, { snapshot, status }));
  }

  function showOutline(outline: Replay): void {
    if (currentView.value === open.view) usePlayback().play(0);
    show(snapshotOf(pending.value?.paths ?? [], outline), 'outline');
  }

  function finish(snapshot: Snapshot): void {
    show(snapshot, 'open');
    disposeViewState(open.view);
    open = { view: currentView.value, doc: useDocument() };
    pending.value = null;
  }

  function abandon(): void {
    if (currentView.value !== open.view) disposeViewState(currentView.value);
    currentView.value = open.view;
    pending.value = null;
  }

  function begin(paths: string[]): void {
    abandon();
    pending.value = { paths, progress: 0 };
  }

  return { pending, openDocument: () => open.doc, begin, showOutline, finish, abandon };
});
