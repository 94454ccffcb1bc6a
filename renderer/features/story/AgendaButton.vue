<script setup lang="ts">
import { BookmarkPlus, Check } from '@lucide/vue';
import IconButton from '../../common/IconButton.vue';
import { useHost } from '../../host/host';
import { addToAgenda, isOnAgenda } from '../../scene/agenda';
import type { Highlight } from '../../scene/highlights';
import { t } from '../../stores/settings';

defineProps<{ highlight: Highlight }>();
</script>

<template>
  <IconButton
    v-if="useHost().document"
    :icon="isOnAgenda(highlight) ? Check : BookmarkPlus"
    :label="t(isOnAgenda(highlight) ? 'story.onAgenda' : 'story.addToAgenda')"
    :class="{ warning: isOnAgenda(highlight) }"
    @click="addToAgenda([highlight])"
  />
</template>
