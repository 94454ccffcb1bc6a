<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed } from 'vue';
import { sourceName } from '#shared/text/names';
import IconButton from '../../common/IconButton.vue';
import { useDocument } from '../../stores/document';
import { t, useSettings } from '../../stores/settings';

const doc = useDocument();
const settings = useSettings();

const text = computed(() => {
  if (!doc.perspective) return '';
  const name = sourceName(doc.match.sources[doc.perspective.source], settings.locale);
  return doc.perspective.as === 'view'
    ? t('perspective.viewBanner', { name })
    : t('perspective.ghostsBanner', { name });
});
</script>

<template>
  <div v-if="text" class="plate">
    <span class="warning clipped">{{ text }}</span>
    <IconButton :icon="X" :label="t('perspective.back')" @click="doc.lookFrom(null)" />
  </div>
</template>

<style scoped>
span {
  padding-left: 8px;
}
</style>
