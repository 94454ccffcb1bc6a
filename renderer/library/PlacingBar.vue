<script setup lang="ts">
import { Trash2, Undo2 } from '@lucide/vue';
import { computed } from 'vue';
import { roundTo } from '#shared/geometry/scalar';
import type { Spot } from '#shared/library/schema';
import { fileName } from '#shared/units';
import { fieldOf } from '../common/field';
import IconButton from '../common/IconButton.vue';
import { TOOLS, usePlacements } from './placements-store';

const placements = usePlacements();

const hint = computed(() => {
  const name = fileName(placements.inHand ?? '');
  return {
    place: `Click the ground to place ${name}`,
    brush: `Drag to scatter ${name}. Right-drag turns the view`,
    adjust: 'Click a placed mesh to turn or scale it; drag it to move it',
    erase: 'Drag over what you have placed. Right-drag turns the view',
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
  <div class="plate" role="group" aria-label="Placing">
    <button
      v-for="(name, tool) in TOOLS"
      :key="tool"
      :aria-pressed="placements.tool === tool"
      :disabled="!placements.inHand && (tool === 'place' || tool === 'brush')"
      @click="placements.tool = tool"
    >
      {{ name }}
    </button>
    <IconButton
      :icon="Undo2"
      label="Undo the placing"
      shortcut="Ctrl+Z"
      :disabled="!placements.history.length"
      @click="placements.undo()"
    />
    <button @click="placements.tool = null">Done</button>
  </div>
  <div
    v-if="placements.chosenSpot && (placements.tool === 'place' || placements.tool === 'adjust')"
    class="plate"
    @change="placements.commit()"
  >
    <label
      >Turn
      <input type="range" max="359" :value="placements.chosenSpot[2]" @input="set(2, fieldOf($event).valueAsNumber)"
    /></label>
    <label>
      Size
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
    <IconButton :icon="Trash2" label="Remove it" @click="remove" />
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
