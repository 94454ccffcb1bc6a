import { ref } from 'vue';
import { defineViewStore } from '../../stores/define';

export const useShotFilters = defineViewStore('shotFilters', () => ({
  weapon: ref(''),
  outcome: ref(''),
  order: ref('time'),
  descending: ref(false),
}));
