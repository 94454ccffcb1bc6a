<script setup lang="ts">
import { Trash2, Undo2 } from '@lucide/vue';
import { computed } from 'vue';
import type { Spot } from '#shared/formats/library/schema';
import { roundTo } from '#shared/geometry/scalar';
import { fileName } from '#shared/model/file-names';
import { fieldOf } from '../../common/field';
import IconButton from '../../common/IconButton.vue';
import { TOOLS, usePlacements } from '../../stores/placements';
import { t } from '../../stores/settings';

const placements = usePlacements();

const hint = computed(() => {
  const name = fileName(placements.inHand ?? '');
  return {
    place: t('placing.placeHint', { name }),
    brush: t('placing.brushHint', { name }),
    adjust: t('placing.adjustHint'),
    erase: t('placing.eraseHint'),
  }[placements.tool ?? 'place'];
});

const set = (part: number, value: number): void =>
  placements.changeChosen(placements.chosenSpot?.with(part, value) as Spot);

function remove(): void {
  placements.changeChosen(null);
  placements.commit();
}
</script>

<template>
  <div class="plate" role="group" :aria-label="t('placing.label')">
    <button
      v-for="tool in TOOLS"
      :key="tool"
      :aria-pressed="placements.tool === tool"
      :disabled="!placements.inHand && (tool === 'place' || tool === 'brush')"
      @click="placements.tool = tool"
    >
      {{ t(`tool.${tool}`) }}
    </button>
    <IconButton
      :icon="Undo2"
      :label="t('placing.undo')"
      shortcut="Ctrl+Z"
      :disabled="!placements.history.length"
      @click="placements.undo()"
    />
    <button @click="placements.tool = null">{{ t('done') }}</button>
  </div>
  <div
    v-if="placements.chosenSpot && (placements.tool === 'place' || placements.tool === 'adjust')"
    class="plate"
    @change="placements.commit()"
  >
    <label
      >{{ t('placing.turn') }}
      <input type="range" max="359" :value="placements.chosenSpot[2]" @input="set(2, fieldOf($event).valueAsNumber)"
    /></label>
    <label>
      {{ t('placing.size') }}
      <input
        type="range"
        min="-3"
        max="5"
        step="0.1"
        :value="Math.log2(placements.chosenSpot[3])"
        @input="set(3, roundTo(2 ** fieldOf($event).valueAsNumber, 2))"
      />
    </label>
    <span class="figure dim">{{ placements.chosenSpot[2] }}°, ×{{ placements.chosenSpot[3] }}</span>
    <IconButton :icon="Trash2" :label="t('placing.remove')" @click="remove" />
  </div>
  <p v-else class="plate">{{ hint }}</p>
</template>

<style scoped>
label {
  display: flex;
  align-items: center;
  gap: 6px;
  padding-left: 8px;
}
span {
  width: 90px;
  text-align: center;
}
p {
  padding: 3px 9px;
  font-size: 12px;
}
</style>
