import { ref } from 'vue';
import { defineViewStore } from '../../stores/define';

export const useFateFilters = defineViewStore('fateFilters', () => ({ onlyDisputed: ref(false) }));
