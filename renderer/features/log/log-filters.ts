import { ref } from 'vue';
import type { LogKind } from '#shared/text/log';
import { defineViewStore } from '../../stores/define';

export const useLogFilters = defineViewStore('logFilters', () => ({
  search: ref(''),
  kind: ref<LogKind | ''>(''),
  showsRoutine: ref(false),
  following: ref(true),
}));
