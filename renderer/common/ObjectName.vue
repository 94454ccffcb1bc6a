<script setup lang="ts">
import { computed } from 'vue';
import { findObject, type ObjectId } from '#shared/model/replay/model';
import { displayName } from '#shared/model/replay/pilots';
import { useDocument } from '../stores/document';
import { t } from '../stores/settings';
import PilotName from './PilotName.vue';
import TeamMark from './TeamMark.vue';

const props = defineProps<{ id: ObjectId | null }>();
const doc = useDocument();
const object = computed(() => findObject(doc.replay, props.id));
</script>

<template>
  <span v-if="object" class="object-name"><TeamMark :of="object" /><PilotName :name="displayName(object)" /></span>
  <span v-else class="dim">{{ t('name.unknown') }}</span>
</template>

<style scoped>
.object-name {
  display: inline-flex;
  align-items: center;
  gap: 4px;
  min-width: 0;
  max-width: 100%;
}
</style>
