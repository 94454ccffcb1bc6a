<script setup lang="ts">
import { computed } from 'vue';
import { tidyBase64 } from '#shared/formats/words';
import { isMission, type ReplayObject } from '#shared/model/replay/model';
import { displayName } from '#shared/model/replay/pilots';
import { nameOf } from '#shared/text/names';
import { formatIn, formatNumber, formatTime, UNITS } from '#shared/text/units';
import TeamMark from '../../common/TeamMark.vue';
import { useDocument } from '../../stores/document';
import { useSelection } from '../../stores/selection';
import { t, useSettings } from '../../stores/settings';
import { briefingText, goalText } from './briefing';

const doc = useDocument();
const settings = useSettings();
const selection = useSelection();
const replay = computed(() => doc.replay);
const briefing = computed(() => briefingText(replay.value.briefing, settings.locale.language));

const facts = computed(() => {
  const { field, start, end, aircraft, ground, recorder } = replay.value;
  return Object.entries({
    [t('info.map')]: field?.name.replaceAll('_', ' '),
    [t('info.length')]: end > start && formatTime(end - start, 0),
    [t('info.recorder')]: end > start && recorder && nameOf(replay.value, recorder, settings.locale),
    [end > start ? t('sorties') : t('info.aircraft')]: formatNumber(aircraft.length),
    [t('info.ground')]: formatNumber(ground.length),
  }).filter(([, value]) => value);
});

function startText({ startName, startPosition }: ReplayObject): string {
  return (
    startName ??
    (startPosition
      ? t('info.startAltitude', { altitude: formatIn(startPosition[1], UNITS[settings.units].altitude) })
      : t('info.noStart'))
  );
}
</script>

<template>
  <article tabindex="0">
    <h2>{{ replay.title || doc.name }}</h2>
    <img
      v-if="replay.briefing.picture"
      :src="`data:image/png;base64,${tidyBase64(replay.briefing.picture)}`"
      :alt="t('info.picture')"
    />
    <p v-if="briefing" class="briefing">{{ briefing }}</p>
    <template v-if="replay.briefing.goals.length">
      <h3>{{ t('info.goals') }}</h3>
      <p v-for="(goal, i) in replay.briefing.goals" :key="i">{{ goalText(goal) }}</p>
    </template>
    <h3>{{ isMission(replay) ? t('info.mission') : t('info.replay') }}</h3>
    <dl>
      <template v-for="[name, value] in facts" :key="name">
        <dt>{{ name }}</dt>
        <dd>{{ value }}</dd>
      </template>
    </dl>
    <template v-if="Object.keys(replay.rules).length">
      <h3>{{ t('info.rules') }}</h3>
      <dl>
        <template v-for="(allowed, rule) in replay.rules" :key="rule">
          <dt>{{ t(`rule.${rule}`) }}</dt>
          <dd :class="{ warning: !allowed }">{{ t(allowed ? 'info.allowed' : 'info.notAllowed') }}</dd>
        </template>
      </dl>
    </template>
    <template v-if="isMission(replay) && replay.aircraft.length">
      <h3>{{ t('info.starts') }}</h3>
      <button v-for="object in replay.aircraft" :key="object.id" class="row" @click="selection.select(object.id)">
        <TeamMark :of="object" /><span class="clipped">{{ displayName(object) }}</span>
        <span class="dim start">{{ startText(object) }}</span>
      </button>
    </template>
    <template v-if="replay.warnings.length">
      <h3>{{ t('warnings') }}</h3>
      <p v-for="(warning, i) in replay.warnings" :key="i" class="warning">{{ t(warning) }}</p>
    </template>
  </article>
</template>

<style scoped>
img {
  max-width: 100%;
  margin-top: 10px;
}
.briefing {
  margin-top: 10px;
  font-size: 12px;
  white-space: pre-line;
}
dl {
  display: grid;
  grid-template-columns: 160px 1fr;
  gap: 3px 0;
}
dt {
  color: var(--dim);
}
.row {
  padding: 0;
}
.start {
  margin-left: auto;
}
p.warning {
  margin-bottom: 4px;
  font-size: 12px;
}
</style>
