import { computed, ref, shallowRef } from 'vue';
import type { Vec3 } from '#shared/geometry/vec3';
import { findObject, type ObjectId } from '#shared/model/replay/model';
import { flewAs, sortieAt, type Pilot } from '#shared/model/replay/pilots';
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
  /** The pilot whom the camera, the lists, the kill review and the timeline keep to. */
  const chosenPilotKey = ref<string | null>(null);
  /** Everyone in the fight on show. The camera frames them, and the rest are dimmed. */
  const group = shallowRef<ObjectId[]>([]);
  /** The other of a pair. */
  const secondId = ref<ObjectId | null>(null);
  /** The `launch` of the chosen shot. */
  const shot = ref<number | null>(null);
  /** A place that the user asked to see, until they choose an object again. */
  const spot = shallowRef<Vec3 | null>(null);

  /** While a clip is made, the time by which its subject and its camera's station are chosen, so that neither changes. */
  const heldAt = ref<number | null>(null);
  const choiceTime = computed(() => heldAt.value ?? playback.time);

  const recorder = computed(() => recorderHistory(doc.replay));
  const fallback = computed(
    () => [...doc.replay.aircraft, ...doc.replay.ground].find((object) => poseAt(object, 0))?.id ?? null,
  );
  const pilot = computed(() => doc.pilots.find(({ key }) => key === chosenPilotKey.value) ?? null);
  const subjectId = computed(() => {
    // A pair is of two sorties. Alone, a pilot is followed from one sortie to the next.
    if (pilot.value && (!chosenId.value || (!secondId.value && flewAs(pilot.value, chosenId.value))))
      return sortieAt(pilot.value, choiceTime.value).id;
    return chosenId.value ?? stepValue(recorder.value, choiceTime.value) ?? fallback.value;
  });
  const subject = computed(() => (spot.value ? undefined : findObject(doc.replay, subjectId.value)));
  const second = computed(() => findObject(doc.replay, secondId.value));

  /** Counts the user's choices, even of the same object again. */
  const choices = ref(0);

  /** Whether any of the objects is the chosen pilot's, or no pilot is chosen. */
  const keeps = (...ids: (ObjectId | null)[]): boolean => !pilot.value || flewAs(pilot.value, ...ids);

  function select(id: ObjectId | null): void {
    chosenId.value = id;
    if (!id) chosenPilotKey.value = null;
    group.value = [];
    shot.value = null;
    spot.value = null;
    if (secondId.value === id) secondId.value = null;
    choices.value++;
  }

  /** Null lets the lists show everyone again, and leaves the camera where it is. */
  function choosePilot(chosen: Pilot | null): void {
    if (chosen) select(sortieAt(chosen, playback.time).id);
    else if (pilot.value) chosenId.value = subjectId.value;
    // A pair would hold the camera on one sortie.
    if (chosen) secondId.value = null;
    chosenPilotKey.value = chosen?.key ?? null;
  }

  /** A click on an object selects it; with Shift, it makes it the second of the pair, or lets it go. */
  function pick(id: ObjectId, { shiftKey }: { shiftKey: boolean }): void {
    group.value = [];
    if (shiftKey && pilot.value) chosenId.value = subjectId.value;
    if (!shiftKey) select(id);
    else secondId.value = id === secondId.value || id === subjectId.value ? null : id;
  }

  return {
    pilot,
    group,
    heldAt,
    choiceTime,
    keeps,
    choosePilot,
    chosenId,
    secondId,
    shot,
    spot,
    choices,
    subjectId,
    subject,
    second,
    select,
    pick,
  };
});
