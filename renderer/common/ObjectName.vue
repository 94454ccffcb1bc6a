<script setup lang="ts">
import { computed } from 'vue';
import { findObject, type ObjectId } from '#shared/model/replay/model';
import { displayName } from '#shared/model/replay/pilots';
import { useDocument } from '../stores/document';
import { t } from '../stores/settings';
import TeamMark from './TeamMark.vue';

const props = defineProps<{ id: ObjectId | null }>();
const doc = useDocument();
const object = computed(() => findObject(doc.replay, props.id));
</script>

<template>
  <span v-if="object" class="clipped"><TeamMark :of="object" /> {{ displayName(object) }}</span>
  <span v-else class="dim">{{ t('name.unknown') }}</span>
</template>
