<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue';
import { onUnmounted, useTemplateRef, watch } from 'vue';
import CompareCard from '../features/compare/CompareCard.vue';
import FateCard from '../features/fates/FateCard.vue';
import PairCard from '../features/flight/PairCard.vue';
import FormationCard from '../features/formation/FormationCard.vue';
import MovementCard from '../features/landings/MovementCard.vue';
import PilotCard from '../features/pilots/PilotCard.vue';
import ShotCard from '../features/shots/ShotCard.vue';
import EngagementCard from '../features/story/EngagementCard.vue';
import { useCoach } from '../stores/coach';
import { useDocument } from '../stores/document';
import { t } from '../stores/settings';
import { useShell } from '../stores/shell';
import { useSidePanel, type Card } from '../stores/side-panel';
import NoDebrief from './NoDebrief.vue';

const props = defineProps<{ card: Card }>();
const coach = useCoach();
const doc = useDocument();
const sidePanel = useSidePanel();
const back = useTemplateRef('back');

// The row that opened it is hidden now, so the keyboard's place moves here, and returns there afterwards.
const opener = document.activeElement;
const byKeyboard = useShell().byKeyboard && opener instanceof HTMLElement && opener.matches(':focus-visible');
watch([back, () => props.card], () => byKeyboard && back.value?.focus(), { flush: 'post' });
onUnmounted(() => byKeyboard && opener.focus());
</script>

<template>
  <section :aria-label="t(`card.${card.kind}`)">
    <header>
      <button ref="back" :title="`${t('card.back')} (Backspace)`" @click="sidePanel.back()">
        <ArrowLeft :size="14" /> {{ t('card.back') }}
      </button>
      <span class="dim">{{ t(`card.${card.kind}`) }}</span>
    </header>
    <PairCard v-if="card.kind === 'pair'" />
    <NoDebrief v-else-if="!doc.debrief" />
    <EngagementCard v-else-if="card.kind === 'engagement'" :debrief="doc.debrief" :opened="card.engagement" />
    <PilotCard v-else-if="card.kind === 'pilot'" :debrief="doc.debrief" :pilot-key="card.pilotKey" />
    <FateCard v-else-if="card.kind === 'fate'" :id="card.id" :debrief="doc.debrief" :time="card.time" />
    <ShotCard v-else-if="card.kind === 'shot'" :debrief="doc.debrief" :launch="card.launch" />
    <CompareCard v-else-if="card.kind === 'compare'" />
    <MovementCard v-else-if="card.kind === 'movement'" :movement="card.movement" />
    <FormationCard v-else-if="coach.formation" :formation="card.formation" :report="coach.formation" />
  </section>
</template>

<style scoped>
header {
  display: flex;
  flex: none;
  align-items: center;
  justify-content: space-between;
  padding: 2px 12px 0 4px;
  font-size: 12px;
}

section :deep(article) {
  padding-top: 2px;
}
</style>
