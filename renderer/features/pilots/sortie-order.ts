import { ref } from 'vue';
import { defineViewStore } from '../../stores/define';

export const useSortieOrder = defineViewStore('sortieOrder', () => ({
  order: ref<'start' | 'aloft' | 'kills' | 'shots' | 'fate'>('start'),
  descending: ref(false),
}));
