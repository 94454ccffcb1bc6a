<script setup lang="ts">
import { computed } from 'vue';
import { membersOf, type Formation } from '#shared/analysis/formation/find';
import { describeFormation } from '#shared/text/formation';
import { commaList } from '#shared/text/locale';
import { nameOf } from '#shared/text/names';
import { formatSpan } from '#shared/text/story';
import { useReview } from '../../scene/review-store';
import { useDocument } from '../../stores/document';
import { useSelection } from '../../stores/selection';
import { t, useSettings } from '../../stores/settings';

const props = defineProps<{ formations: Formation[] }>();
const doc = useDocument();
const settings = useSettings();
const selection = useSelection();
const review = useReview();
const shown = computed(() => props.formations.filter((formation) => selection.keeps(...membersOf(formation))));
</script>

<template>
  <section v-if="shown.length" :aria-label="t('formation.list')">
    <h3>{{ t('formation.list') }}</h3>
    <button v-for="(formation, i) in shown" :key="i" class="row entry" @click="review.showFormation(formation)">
      <span class="heading">
        <time class="figure dim">{{ formatSpan(formation.start, formation.end) }}</time>
        <span class="clipped">{{ describeFormation(doc.replay, formation, settings.locale) }}</span>
      </span>
      <small class="clipped dim">{{
        commaList(
          formation.wingmen.map(({ aircraft }) => nameOf(doc.replay, aircraft, settings.locale)),
          settings.locale,
        )
      }}</small>
    </button>
  </section>
</template>

<style scoped>
h3 {
  margin: 8px 10px 2px;
}

button.entry {
  height: 42px;
}
</style>
