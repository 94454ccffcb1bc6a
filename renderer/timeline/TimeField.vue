<script setup lang="ts">
import { nextTick, ref } from 'vue';
import { formatTime, parseTime } from '#shared/units';
import { fieldOf } from '../common/field';
import { useClock } from '../stores/clock';

const clock = useClock();
/** What is being typed; null while the field just shows the time. */
const draft = ref<string | null>(null);

function begin(event: Event): void {
  draft.value = formatTime(clock.time, 2);
  void nextTick(() => fieldOf(event).select());
}

function accept(event: Event): void {
  const time = parseTime(draft.value ?? '');
  if (time === null) return;
  clock.seek(time);
  fieldOf(event).blur();
}
</script>

<template>
  <input
    id="time-field"
    class="figure"
    aria-label="Time"
    title="Type a time such as 3:12 or 192.5, then Enter (T)"
    :value="draft ?? formatTime(clock.time, 2)"
    :aria-invalid="draft !== null && parseTime(draft) === null"
    :data-seconds="clock.time"
    @focus="begin"
    @input="draft = fieldOf($event).value"
    @blur="draft = null"
    @keydown.enter="accept"
    @keydown.esc="fieldOf($event).blur()"
  />
</template>

<style scoped>
input {
  flex: none;
  width: 98px;
  font-size: 14px;
  font-weight: 600;
  text-align: center;
}
input[aria-invalid='true'] {
  outline-color: var(--danger);
}
</style>
