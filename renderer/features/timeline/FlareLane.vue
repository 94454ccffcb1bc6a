<script setup lang="ts">
import { computed } from 'vue';
import { RELEASE_STEP } from '#shared/analysis/coach/flare-saves';
import { describeSave } from '#shared/text/coach';
import { ink } from '../../common/ink';
import { boxOf, leftOf } from '../../common/time-axis';
import TimelineRow from '../../common/TimelineRow.vue';
import { DECOY_COLOUR } from '../../scene/layers/decoy';
import { useCoach } from '../../stores/coach';
import { t, useSettings } from '../../stores/settings';
import { useVisibleRange } from '../../stores/visible-range';

const coach = useCoach();
const range = useVisibleRange();
const settings = useSettings();

const facts = computed(() => (coach.death?.facts.kind === 'missile' ? coach.death.facts : null));
/** Each release time that was tried stands for this many seconds to either side. */
const HALF_STEP = RELEASE_STEP / 2;
</script>

<template>
  <TimelineRow
    v-if="facts?.flareSaves?.length"
    class="flare-lane"
    role="group"
    :aria-label="t('timeline.flareWindow')"
    :style="{ '--colour': ink(DECOY_COLOUR) }"
  >
    <template #head
      ><span class="dim clipped">≈ {{ t('timeline.flareWindow') }}</span></template
    >
    <div
      v-for="save in facts.flareSaves"
      :key="save.from"
      class="save"
      :class="{ certain: save.certain }"
      :style="boxOf([facts.launchTime + save.from - HALF_STEP, facts.launchTime + save.to + HALF_STEP], range.span)"
      :title="describeSave(save, settings.locale)"
    >
      {{ save.certain ? '' : t('timeline.ifLockLost') }}
    </div>
    <i
      v-for="after in facts.flaresDropped"
      :key="after"
      :title="t('pairMark.flare')"
      :style="{ left: leftOf(facts.launchTime + after, range.span) }"
      >✶</i
    >
  </TimelineRow>
</template>

<style scoped>
.flare-lane {
  height: 18px;
}

.save,
i {
  position: absolute;
  inset-block: 2px;
  font-size: 10px;
  line-height: 11px;
}

.save {
  border: 1px dashed var(--colour);
  overflow: hidden;
  text-indent: 3px;
  white-space: nowrap;
}

.certain {
  background: var(--colour);
}

i {
  font-style: normal;
  translate: -50%;
}
</style>
