import { computed, ref, shallowRef } from 'vue';
import type { Formation } from '#shared/analysis/formation/find';
import type { Movement } from '#shared/analysis/movements/types';
import type { Engagement } from '#shared/analysis/story/engagements';
import type { ObjectId } from '#shared/model/replay/model';
import { defineViewStore } from './define';

/** What a card is about. It holds ids where it can, so that it stays true when a ruling changes the debrief. */
export type Card =
  | { kind: 'engagement'; engagement: Engagement }
  | { kind: 'pilot'; pilotKey: string }
  | { kind: 'fate'; id: ObjectId; time: number }
  | { kind: 'shot'; launch: number }
  | { kind: 'movement'; movement: Movement }
  | { kind: 'formation'; formation: Formation; lead: ObjectId }
  | { kind: 'compare' }
  | { kind: 'pair' };

export type TabName = 'story' | 'pilots' | 'log' | 'notes' | 'files';

/** The tab on show, and the cards that lie over it. */
export const useSidePanel = defineViewStore('sidePanel', () => {
  const tab = ref<TabName>('story');
  const logList = ref<'events' | 'shots' | 'fates' | 'landings'>('events');
  const cards = shallowRef<Card[]>([]);
  const card = computed(() => cards.value.at(-1));

  function showTab(name: TabName): void {
    tab.value = name;
    cards.value = [];
  }

  /** It takes the place of one of its kind, and of any opened from that, so Back is never a long way. */
  function open(next: Card): void {
    const same = cards.value.findIndex(({ kind }) => kind === next.kind);
    cards.value = [...cards.value.slice(0, same < 0 ? undefined : same), next];
  }

  const back = (): void => void (cards.value = cards.value.slice(0, -1));

  return { tab, logList, card, showTab, open, back };
});
