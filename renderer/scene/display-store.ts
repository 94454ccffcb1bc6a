import * as v from 'valibot';
import { reactive, ref, toRefs, watch } from 'vue';
import { DisplaySchema } from '#shared/ipc/display';
import { useHost } from '../host/host';
import { defineAppStore } from '../stores/define';
import { useSettings } from '../stores/settings';

/** What the scene shows besides the flight itself. */
export const useDisplay = defineAppStore('display', () => {
  const settings = useSettings();
  const choices = reactive(v.parse(DisplaySchema, settings.stored?.display ?? {}));
  if (!settings.stored)
    watch(
      () => settings.stored,
      (stored) => Object.assign(choices, stored?.display),
      { once: true },
    );
  watch(choices, () => {
    if (JSON.stringify(choices) !== JSON.stringify(settings.stored?.display))
      void useHost().settings?.setDisplay({ ...choices });
  });
  return {
    ...toRefs(choices),
    /** Only the scene itself: no labels, marks, instruments or controls. It is not remembered. */
    clean: ref(false),
  };
});
