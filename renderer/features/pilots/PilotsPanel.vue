<script setup lang="ts">
import { computed } from 'vue';
import type { Debrief } from '#shared/analysis/debrief';
import { scoresOf } from '#shared/analysis/scores';
import { useDocument } from '../../stores/document';
import KillMatrix from './KillMatrix.vue';
import ScoreBoard from './ScoreBoard.vue';

const props = defineProps<{ debrief: Debrief }>();
const doc = useDocument();
const scores = computed(() => scoresOf(doc.replay, props.debrief));
</script>

<template>
  <article tabindex="0">
    <ScoreBoard :scores="scores" />
    <KillMatrix :pilots="scores.pilots" />
  </article>
</template>
