<script setup lang="ts">
import { nextTick, ref } from 'vue';
import { formatTime, parseTime } from '#shared/text/units';
import { fieldOf } from '../../common/field';
import { usePlayback } from '../../stores/playback';
import { t } from '../../stores/settings';

const playback = usePlayback();
/** What is being typed; null while the field just shows the time. */
const draft = ref<string | null>(null);

function begin(event: Event): void {
  draft.value = formatTime(playback.time, 2);
  void nextTick(() => fieldOf(event).select());
}

function accept(event: Event): void {
  const time = parseTime(draft.value ?? '');
  if (time === null) return;
  playback.seek(time);
  fieldOf(event).blur();
}
</script>

<template>
  <input
    id="time-field"
    class="figure"
    :aria-label="t('transport.time')"
    :title="t('transport.timeHint')"
    :value="draft ?? formatTime(playback.time, 2)"
    :aria-invalid="draft !== null && parseTime(draft) === null"
    :data-seconds="playback.time"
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
