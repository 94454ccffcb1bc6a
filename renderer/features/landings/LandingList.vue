<script setup lang="ts">
import { computed } from 'vue';
import type { Debrief } from '#shared/analysis/debrief';
import { isLanding, listed } from '#shared/analysis/movements/types';
import { commaList } from '#shared/text/locale';
import { faultNames, movementName } from '#shared/text/movements';
import { formatTime } from '#shared/text/units';
import ObjectName from '../../common/ObjectName.vue';
import PilotPicker from '../../common/PilotPicker.vue';
import { useReview } from '../../scene/review-store';
import { useSelection } from '../../stores/selection';
import { t, useSettings } from '../../stores/settings';

const props = defineProps<{ debrief: Debrief }>();
const settings = useSettings();
const review = useReview();
const selection = useSelection();
const movements = computed(() => listed(props.debrief.movements).filter(({ aircraft }) => selection.keeps(aircraft)));
</script>

<template>
  <div v-if="selection.pilot" class="filters"><PilotPicker /></div>
  <div class="list">
    <p v-if="!movements.length" class="empty">{{ t('landing.empty') }}</p>
    <button v-for="(movement, i) in movements" :key="i" class="row entry" @click="review.showMovement(movement)">
      <span class="heading">
        <time class="figure dim">{{ formatTime(movement.time, 0) }}</time>
        <ObjectName :id="movement.aircraft" />
        <b
          v-if="isLanding(movement)"
          class="grade"
          :data-grade="movement.grade"
          :class="{ partial: movement.unjudged.length }"
          :aria-label="t(movement.unjudged.length ? 'landing.partGrade' : 'landing.grade', { grade: movement.grade })"
          >{{ movement.grade }}</b
        >
      </span>
      <small class="clipped dim">
        {{
          commaList(
            [
              movementName(movement, settings.locale),
              ...(isLanding(movement) ? faultNames(movement, settings.locale) : []),
            ],
            settings.locale,
          )
        }}
      </small>
    </button>
  </div>
</template>

<style scoped>
.list {
  overflow: hidden auto;
}
button.entry {
  height: 42px;
}
.grade {
  margin-left: auto;
  padding: 0 7px;
  border-radius: 4px;
  background: var(--grade);
  color: var(--on-grade);
}
.partial {
  outline: 1px dashed var(--dim);
  outline-offset: -1px;
  background: color-mix(in srgb, var(--grade) 25%, transparent);
  color: var(--text);
}
</style>
