<script setup lang="ts">
import { Clapperboard } from '@lucide/vue';
import { useHost } from '../host/host';
import { t } from '../stores/settings';
import { useClip } from './clip-store';
import type { Highlight } from './highlights';

defineProps<{ highlight: Highlight }>();
</script>

<template>
  <button v-if="useHost().exports" class="outlined" @click="useClip().clipOf(highlight)">
    <Clapperboard :size="14" /> {{ t('clip.this') }}
  </button>
</template>
