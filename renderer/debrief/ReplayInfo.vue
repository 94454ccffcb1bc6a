<script setup lang="ts">
import { computed } from 'vue';
import { tidyBase64 } from '#shared/formats/words';
import { isMission, type ReplayObject, type WeaponRule } from '#shared/replay/model';
import { displayName, nameOf } from '#shared/replay/pilots';
import { formatIn, formatNumber, formatTime, UNITS } from '#shared/units';
import TeamMark from '../common/TeamMark.vue';
import { useClock } from '../stores/clock';
import { useReplay } from '../stores/replay';
import { useSettings } from '../stores/settings';
import { briefingText, goalText } from './briefing';

const RULE_NAMES: Record<WeaponRule, string> = {
  guns: 'Guns',
  airToAir: 'Air-to-air missiles',
  airToGround: 'Air-to-ground missiles',
  bombs: 'Bombs',
  rockets: 'Rockets',
};

const replays = useReplay();
const settings = useSettings();
const clock = useClock();
const replay = computed(() => replays.replay);
const briefing = computed(() => briefingText(replay.value.briefing, navigator.language));

const facts = computed(() => {
  const { field, start, end, aircraft, ground, recorder } = replay.value;
  return Object.entries({
    Map: field?.name,
    Length: end > start && formatTime(end - start, 0),
    'Recorded by': end > start && recorder && nameOf(replay.value, recorder),
    [end > start ? 'Sorties' : 'Aircraft']: formatNumber(aircraft.length),
    'Ground objects': formatNumber(ground.length),
  }).filter(([, value]) => value);
});

function startText({ startName, startPosition }: ReplayObject): string {
  return (
    startName ?? (startPosition ? `at ${formatIn(startPosition[1], UNITS[settings.units].altitude)}` : 'not given')
  );
}
</script>

<template>
  <article tabindex="0">
    <h2>{{ replay.title || replays.name }}</h2>
    <img
      v-if="replay.briefing.picture"
      :src="`data:image/png;base64,${tidyBase64(replay.briefing.picture)}`"
      alt="Briefing picture"
    />
    <p v-if="briefing" class="briefing">{{ briefing }}</p>
    <template v-if="replay.briefing.goals.length">
      <h3>Goals</h3>
      <p v-for="(goal, i) in replay.briefing.goals" :key="i">{{ goalText(goal) }}</p>
    </template>
    <h3>{{ isMission(replay) ? 'Mission' : 'Replay' }}</h3>
    <dl>
      <template v-for="[name, value] in facts" :key="name">
        <dt>{{ name }}</dt>
        <dd>{{ value }}</dd>
      </template>
    </dl>
    <template v-if="Object.keys(replay.rules).length">
      <h3>Server rules</h3>
      <dl>
        <template v-for="(allowed, rule) in replay.rules" :key="rule">
          <dt>{{ RULE_NAMES[rule] }}</dt>
          <dd :class="{ warning: !allowed }">{{ allowed ? 'allowed' : 'not allowed' }}</dd>
        </template>
      </dl>
    </template>
    <template v-if="isMission(replay) && replay.aircraft.length">
      <h3>Starting positions</h3>
      <button v-for="object in replay.aircraft" :key="object.id" class="row" @click="clock.select(object.id)">
        <TeamMark :of="object" /><span class="clipped">{{ displayName(object) }}</span>
        <span class="dim start">{{ startText(object) }}</span>
      </button>
    </template>
    <template v-if="replay.warnings.length">
      <h3>Warnings</h3>
      <p v-for="warning in replay.warnings" :key="warning" class="warning">{{ warning }}</p>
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
