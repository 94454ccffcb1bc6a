<script setup lang="ts">
import { computed } from 'vue';
import { damageByShot, type Burst } from '#shared/analysis/coach/death-report';
import type { Debrief } from '#shared/analysis/debrief';
import type { ObjectId } from '#shared/model/replay/model';
import { deathFacts, describeFinding } from '#shared/text/coach';
import { describeEvidence } from '#shared/text/losses';
import { nameOf } from '#shared/text/names';
import { describeSupport } from '#shared/text/sources';
import { formatTime } from '#shared/text/units';
import FactTable from '../../common/FactTable.vue';
import ObjectName from '../../common/ObjectName.vue';
import { useHost } from '../../host/host';
import ClipButton from '../../scene/ClipButton.vue';
import { lossHighlight } from '../../scene/highlights';
import { useReview } from '../../scene/review-store';
import { useCoach } from '../../stores/coach';
import { useDocument } from '../../stores/document';
import { usePlayback } from '../../stores/playback';
import { t, useSettings } from '../../stores/settings';
import { fateRows, type FateRow } from './fate-rows';
import RulingForm from './RulingForm.vue';

const props = defineProps<{ debrief: Debrief; id: ObjectId; time: number }>();
const doc = useDocument();
const settings = useSettings();
const playback = usePlayback();
const coach = useCoach();
const review = useReview();

const row = computed(() => {
  const rows = fateRows(doc.replay, props.debrief, settings.locale).filter(({ id }) => id === props.id);
  // A claim that is upheld becomes its sortie's own row.
  return rows.find(({ time }) => time === props.time) ?? rows.find(({ fate }) => fate);
});
const shot = computed(() => props.debrief.shots.find(({ launch }) => launch === row.value?.loss?.shot));
const isMerged = computed(() => doc.perspective?.as !== 'view');
const bursts = computed(() => damageByShot(row.value?.damage ?? []));

function evidenceOf({ fate, loss, isClaim }: FateRow): string[] {
  const doubt = isClaim && t('fates.doubt');
  const support = doc.replay.online && isMerged.value && loss && describeSupport(doc.match, loss, settings.locale);
  return [
    ...(fate?.evidence ?? []).map((fact) => describeEvidence(doc.replay, fact, settings.locale)),
    doubt || '',
    support || '',
  ].filter(Boolean);
}

function damageText({ by, weapon, fatal, collidedWith, amount, hits }: Burst): string {
  const kind = fatal && row.value?.fate?.kind;
  const cause = weapon
    ? t('damage.weapon', {
        weapon: weapon === 'GUN' ? `${weapon} ×${hits}` : weapon,
        by: nameOf(doc.replay, by, settings.locale),
      })
    : collidedWith
      ? t('damage.collisionWith', { other: nameOf(doc.replay, collidedWith, settings.locale) })
      : t(kind === 'collided' ? 'damage.collision' : kind === 'crashed' ? 'damage.crash' : 'damage.unknown');
  return `${fatal ? t('damage.fatal') : `−${amount}`} · ${cause}`;
}
</script>

<template>
  <article v-if="row" class="card" tabindex="0" :aria-busy="coach.death === undefined">
    <h2><ObjectName :id="row.id" /></h2>
    <p :class="{ warning: row.flagged }">
      <time class="figure dim">{{ formatTime(row.time) }}</time> {{ row.text }}
    </p>
    <template v-if="coach.death">
      <FactTable :facts="deathFacts(doc.replay, coach.death, settings.locale)" />
      <p class="finding">≈ {{ describeFinding(doc.replay, coach.death, settings.locale) }}</p>
    </template>
    <button v-if="shot" class="outlined" @click="review.showShot(shot)">{{ t('fates.theShot') }}</button>
    <ClipButton v-if="row.loss" :highlight="lossHighlight(row.loss)" />
    <h3 v-if="bursts.length">{{ t('damage.heading') }}</h3>
    <button v-for="(burst, i) in bursts" :key="i" class="row" @click="playback.seek(burst.time)">
      <time class="figure dim">{{ formatTime(burst.time) }}</time>
      <span class="clipped">{{ damageText(burst) }}</span>
    </button>
    <section :aria-label="t('fates.evidence')">
      <h3 v-if="evidenceOf(row).length">{{ t('fates.derivedEvidence') }}</h3>
      <p v-for="(line, i) in evidenceOf(row)" :key="i">{{ line }}</p>
      <RulingForm v-if="useHost().document && isMerged && row.fate?.kind !== 'survived'" :row="row" />
    </section>
  </article>
</template>

<style scoped>
.card > .outlined {
  margin-right: 4px;
}

.card .row {
  height: 20px;
  padding: 0;
}
</style>
