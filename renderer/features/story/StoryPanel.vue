<script setup lang="ts">
import { ListPlus } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { Debrief } from '#shared/analysis/debrief';
import { isLanding } from '#shared/analysis/movements/types';
import type { Story } from '#shared/analysis/story/story';
import { isIn } from '#shared/model/collections';
import { describeLoss } from '#shared/text/losses';
import { describeMovement } from '#shared/text/movements';
import { describeEngagement, describeSides, formatSpan } from '#shared/text/story';
import { formatTime } from '#shared/text/units';
import PilotPicker from '../../common/PilotPicker.vue';
import { useHost } from '../../host/host';
import { addToAgenda } from '../../scene/agenda';
import { engagementHighlight, momentHighlight, type Highlight } from '../../scene/highlights';
import { useReview } from '../../scene/review-store';
import { useDocument } from '../../stores/document';
import { useSelection } from '../../stores/selection';
import { t, useSettings } from '../../stores/settings';
import { useSidePanel } from '../../stores/side-panel';
import AgendaButton from './AgendaButton.vue';
import MatchHeading from './MatchHeading.vue';

const props = defineProps<{ debrief: Debrief; story: Story }>();
/** The full list of take-offs and landings is for a flight with no fights. */
defineSlots<{ formations(): unknown; landings(): unknown }>();
const doc = useDocument();
const settings = useSettings();
const selection = useSelection();
const review = useReview();

/** Of a long evening, more are listed on request. */
const PAGE = 40;
const shown = ref(PAGE);

const moments = computed(() =>
  props.story.moments.filter(({ objects }) => selection.keeps(...objects)).map(momentHighlight),
);
const engagements = computed(() => props.story.engagements.filter(({ aircraft }) => selection.keeps(...aircraft)));
const strikes = computed(() =>
  props.debrief.losses.filter(({ kind, by }) => kind === 'destroyed' && by && selection.keeps(by)),
);
const hasFights = computed(() => props.story.engagements.length + props.story.moments.length > 0);

const landings = computed(() =>
  props.debrief.movements.filter(isLanding).filter(({ aircraft }) => selection.keeps(aircraft)),
);

/** One that is about a single loss opens that loss's card. */
function showMoment(highlight: Highlight): void {
  const lost = props.debrief.losses.filter(isIn(highlight)).filter(({ victim }) => highlight.objects.includes(victim));
  if (lost.length === 1) review.showLoss(lost[0]);
  else review.showHighlight(highlight);
}

function draftAgenda(): void {
  const highlights = moments.value.length ? moments.value : engagements.value.slice(0, 8).map(engagementHighlight);
  addToAgenda(highlights.toSorted((a, b) => a.from - b.from));
  useSidePanel().showTab('notes');
}
</script>

<template>
  <div class="story" tabindex="0">
    <MatchHeading :story="story" />
    <div v-if="hasFights" class="filters">
      <PilotPicker />
      <button
        v-if="useHost().document"
        class="outlined"
        :disabled="!moments.length && !engagements.length"
        @click="draftAgenda"
      >
        <ListPlus :size="14" /> {{ t('story.draft') }}
      </button>
    </div>
    <section v-if="moments.length" :aria-label="t('section.Moments')">
      <h3>{{ t('section.Moments') }}</h3>
      <div v-for="(highlight, i) in moments" :key="i" class="moment">
        <button
          class="row"
          :title="highlight.caption"
          :aria-current="review.highlight?.caption === highlight.caption && review.highlight.from === highlight.from"
          @click="showMoment(highlight)"
        >
          <time class="figure dim">{{ formatTime(highlight.from, 0) }}</time><span>{{ highlight.caption }}</span>
        </button>
        <AgendaButton :highlight="highlight" />
      </div>
    </section>
    <section v-if="engagements.length" :aria-label="t('section.Engagements')">
      <h3>{{ t('section.Engagements') }}</h3>
      <button
        v-for="(engagement, i) in engagements.slice(0, shown)"
        :key="i"
        class="row entry"
        @click="review.showEngagement(engagement)"
      >
        <span class="heading">
          <time class="figure dim">{{ formatSpan(engagement.start, engagement.end) }}</time>
          <span class="clipped">{{ describeEngagement(doc.replay, engagement, doc.teamNames, settings.locale) }}</span>
        </span>
        <small class="clipped dim">{{ describeSides(doc.replay, engagement, settings.locale) }}</small>
      </button>
    </section>
    <section v-if="!hasFights && strikes.length" :aria-label="t('story.strikes')">
      <h3>{{ t('story.strikes') }}</h3>
      <div v-for="loss in strikes.slice(0, shown)" :key="loss.victim + loss.time" class="moment">
        <button class="row" @click="review.showLoss(loss)">
          <time class="figure dim">{{ formatTime(loss.time, 0) }}</time><span>{{
            describeLoss(doc.replay, loss, settings.locale)
          }}</span>
        </button>
      </div>
    </section>
    <button v-if="(hasFights ? engagements : strikes).length > shown" class="row dim" @click="shown += 5 * PAGE">
      {{ t('timeline.more', { count: (hasFights ? engagements : strikes).length - shown }) }}
    </button>
    <slot name="formations" />
    <section v-if="hasFights && landings.length" :aria-label="t('landings')">
      <h3>{{ t('landings') }}</h3>
      <div v-for="(landing, i) in landings.slice(0, shown)" :key="i" class="moment">
        <button class="row" @click="review.showMovement(landing)">
          <time class="figure dim">{{ formatTime(landing.time, 0) }}</time><span>{{
            describeMovement(doc.replay, landing, settings.locale)
          }}</span>
        </button>
      </div>
    </section>
    <template v-if="!hasFights && (debrief.movements.length || !(strikes.length + debrief.formations.length))">
      <h3>{{ t('landings') }}</h3>
      <slot name="landings" />
    </template>
  </div>
</template>

<style scoped>
.story {
  overflow: hidden auto;
}

h3 {
  margin: 8px 10px 2px;
}

button.entry {
  height: 42px;
}

.moment {
  display: flex;
  align-items: center;
  border-bottom: 1px solid var(--rule);
}

.moment .row {
  min-width: 0;
  height: auto;
  min-height: 26px;
  padding-block: 3px;
  font-size: 12px;
  white-space: normal;
  overflow-wrap: anywhere;
}

time {
  flex: none;
}
</style>
