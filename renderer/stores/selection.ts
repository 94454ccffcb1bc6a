import { computed, ref, shallowRef } from 'vue';
import type { Vec3 } from '#shared/geometry/vec3';
import { findObject, type ObjectId } from '#shared/model/replay/model';
import { poseAt } from '#shared/model/replay/pose';
import { recorderHistory } from '#shared/model/replay/recorder';
import { stepValue } from '#shared/model/replay/weather';
import { defineViewStore } from './define';
import { useDocument } from './document';
import { usePlayback } from './playback';

/** Who and what the views are about. */
export const useSelection = defineViewStore('selection', () => {
  const doc = useDocument();
  const playback = usePlayback();
  /** What the user chose; null follows the recorder. */
  const chosenId = ref<ObjectId | null>(null);
  /** The other of a pair. */
  const secondId = ref<ObjectId | null>(null);
  /** The `launch` of the chosen shot. */
  const shot = ref<number | null>(null);
  /** A place that the user asked to see, until they choose an object again. */
  const spot = shallowRef<Vec3 | null>(null);

  const recorder = computed(() => recorderHistory(doc.replay));
  const fallback = computed(
    () => [...doc.replay.aircraft, ...doc.replay.ground].find((object) => poseAt(object, 0))?.id ?? null,
  );
  const subjectId = computed(() => chosenId.value ?? stepValue(recorder.value, playback.time) ?? fallback.value);
  const subject = computed(() => (spot.value ? undefined : findObject(doc.replay, subjectId.value)));
  const second = computed(() => findObject(doc.replay, secondId.value));

  /** Counts the user's choices, even of the same object again. */
  const choices = ref(0);

  function select(id: ObjectId | null): void {
    chosenId.value = id;
    shot.value = null;
    spot.value = null;
    if (secondId.value === id) secondId.value = null;
    choices.value++;
  }

  /** A click on an object selects it; with Shift, it makes it the second of the pair, or lets it go. */
  function pick(id: ObjectId, { shiftKey }: { shiftKey: boolean }): void {
    if (!shiftKey) select(id);
    else secondId.value = id === secondId.value || id === subjectId.value ? null : id;
  }

  return { chosenId, secondId, shot, spot, choices, subjectId, subject, second, select, pick };
});
