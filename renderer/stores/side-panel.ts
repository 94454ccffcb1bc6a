import { ref } from 'vue';
import { isMission } from '#shared/model/replay/model';
import { defineViewStore } from './define';
import { useDocument } from './document';

export const useSidePanel = defineViewStore('sidePanel', () => ({
  tab: ref(isMission(useDocument().replay) ? 'info' : 'events'),
}));
