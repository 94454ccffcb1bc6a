<script setup lang="ts">
import { computed } from 'vue';
import type { Damage } from '#shared/analysis/debrief';
import { describeEvidence } from '#shared/text/losses';
import { nameOf } from '#shared/text/names';
import { describeSupport } from '#shared/text/sources';
import { formatTime } from '#shared/text/units';
import { useHost } from '../../host/host';
import { useDocument } from '../../stores/document';
import { usePlayback } from '../../stores/playback';
import { t, useSettings } from '../../stores/settings';
import type { FateRow } from './fate-rows';
import RulingForm from './RulingForm.vue';

const props = defineProps<{ row: FateRow }>();
const doc = useDocument();
const settings = useSettings();
const playback = usePlayback();
const isMerged = computed(() => doc.perspective?.as !== 'view');

const evidence = computed(() => {
  const { fate, loss, isClaim } = props.row;
  const doubt = isClaim && t('fates.doubt');
  const support = doc.replay.online && isMerged.value && loss && describeSupport(doc.match, loss, settings.locale);
  return [
    ...(fate?.evidence ?? []).map((fact) => describeEvidence(doc.replay, fact, settings.locale)),
    doubt,
    support,
  ].filter(Boolean);
});

function damageText({ by, weapon, fatal, collidedWith }: Damage): string {
  const kind = fatal && props.row.fate?.kind;
  if (weapon) return t('damage.weapon', { weapon, by: nameOf(doc.replay, by, settings.locale) });
  if (collidedWith) return t('damage.collisionWith', { other: nameOf(doc.replay, collidedWith, settings.locale) });
  return kind === 'collided' ? t('damage.collision') : kind === 'crashed' ? t('damage.crash') : t('damage.unknown');
}
</script>

<template>
  <article class="detail" :aria-label="t('fates.evidence')">
    <RulingForm v-if="useHost().document && isMerged && row.fate?.kind !== 'survived'" :row="row" />
    <h3 v-if="evidence.length">{{ t('fates.derivedEvidence') }}</h3>
    <p v-for="(line, i) in evidence" :key="i">{{ line }}</p>
    <h3 v-if="row.damage.length">{{ t('damage.heading') }}</h3>
    <button v-for="(hit, i) in row.damage" :key="i" class="row" @click="playback.seek(hit.time)">
      <time class="figure dim">{{ formatTime(hit.time) }}</time>
      <span class="clipped">{{ hit.fatal ? t('damage.fatal') : `−${hit.amount}` }} · {{ damageText(hit) }}</span>
    </button>
  </article>
</template>

<style scoped>
.row {
  height: 20px;
  padding: 0;
}
</style>
