<script setup lang="ts">
import { computed, defineAsyncComponent, ref } from 'vue';
import type { Debrief, Landing, TakeOff } from '#shared/analysis/debrief';
import { OFFSET_LIMITS, SINK_LIMITS } from '#shared/analysis/landing-grade';
import { formatBearing, formatIn, formatTime, UNITS, type Unit } from '#shared/units';
import ObjectName from '../common/ObjectName.vue';
import { useSettings } from '../stores/settings';
import { useReview } from './review-store';

const ApproachPlots = defineAsyncComponent(() => import('./ApproachPlots.vue'));

const props = defineProps<{ debrief: Debrief }>();
const [settings, review] = [useSettings(), useReview()];
const clicked = ref<number | null>(null);
const open = computed(() => clicked.value ?? props.debrief.movements.findIndex(({ kind }) => kind === 'landing'));

const sided = (value: number, unit: Unit, negative: string, positive: string): string =>
  `${formatIn(Math.abs(value), unit)} ${value < 0 ? negative : positive}`;

function factsOf(movement: Landing | TakeOff): [name: string, value: string][] {
  const { speed, wind, climb, altitude } = UNITS[settings.units];
  const { ias, groundSpeed, headwind, crosswind, offset, course, deck } = movement;
  const own: [string, string][] =
    movement.kind === 'landing'
      ? [
          ['Sink rate', formatIn(movement.sinkRate, climb)],
          ['Bounces', String(movement.bounces)],
        ]
      : [['Ground roll', formatIn(movement.groundRoll, altitude)]];
  return [
    ...own,
    ['Indicated airspeed', formatIn(ias, speed)],
    [deck ? 'Speed over the deck' : 'Ground speed', formatIn(groundSpeed, speed)],
    ['Course, true', formatBearing(course)],
    [headwind < 0 ? 'Tailwind' : 'Headwind', formatIn(Math.abs(headwind), wind)],
    ['Crosswind', sided(crosswind, wind, 'from the left', 'from the right')],
    ['Centreline', offset === null ? (deck ? '–' : "needs the game's map") : sided(offset, altitude, 'left', 'right')],
  ];
}

function ruleFor({ deck }: Landing): string {
  const { climb, altitude } = UNITS[settings.units];
  const centred = deck ? '' : `, within ${formatIn(OFFSET_LIMITS[0], altitude)} of the centreline`;
  return `An A is a sink under ${formatIn(SINK_LIMITS[deck ? 'deck' : 'runway'][0], climb)}${centred}, with no bounce.`;
}

function go(movement: Landing | TakeOff, i: number): void {
  clicked.value = i;
  review.showMovement(movement);
}
</script>

<template>
  <div class="list">
    <p v-if="!debrief.movements.length" class="empty">Nobody took off or landed</p>
    <section v-for="(movement, i) in debrief.movements" :key="i">
      <button class="row entry" :aria-current="i === open" @click="go(movement, i)">
        <span class="heading">
          <time class="figure dim">{{ formatTime(movement.time, 0) }}</time>
          <ObjectName :id="movement.aircraft" />
          <b v-if="movement.kind === 'landing'" class="grade" :aria-label="`Grade ${movement.grade}`">{{
            movement.grade
          }}</b>
        </span>
        <small class="clipped dim">
          {{
            [
              movement.deck ? `deck ${movement.kind}` : movement.kind,
              ...(movement.kind === 'landing' ? movement.faults : []),
            ].join(', ')
          }}
        </small>
      </button>
      <article v-if="i === open">
        <p v-if="movement.kind === 'landing'" class="dim rule">{{ ruleFor(movement) }}</p>
        <table>
          <tbody>
            <tr v-for="[name, value] in factsOf(movement)" :key="name">
              <th>≈ {{ name }}</th>
              <td>{{ value }}</td>
            </tr>
          </tbody>
        </table>
        <ApproachPlots v-if="movement.kind === 'landing'" :landing="movement" />
      </article>
    </section>
  </div>
</template>

<style scoped>
.list {
  overflow: hidden auto;
}
button.entry {
  height: 42px;
}
.rule {
  margin: -6px 0 6px;
  font-size: 11.5px;
}

.grade {
  margin-left: auto;
  padding: 0 7px;
  border-radius: 4px;
  background: var(--accent);
  color: var(--ground);
}
</style>
