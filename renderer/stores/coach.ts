import { refAutoReset } from '@vueuse/core';
import { computed, onWatcherCleanup, shallowRef, watch, type Ref } from 'vue';
import type { DeathReport } from '#shared/analysis/coach/death-report';
import type { LandingReport } from '#shared/analysis/coach/landing-report';
import type { ShotReport } from '#shared/analysis/coach/shot-report';
import { withLead } from '#shared/analysis/formation/find';
import { formationReport } from '#shared/analysis/formation/report';
import { causeOf } from '#shared/model/errors';
import { useHost } from '../host/host';
import { defineViewStore } from './define';
import { useDocument } from './document';
import { useShell } from './shell';
import { useSidePanel } from './side-panel';

const LONGEST_WAIT_MS = 100;

/** What the document has worked out for the open card. Each is undefined until it arrives, and null if there is none. */
export const useCoach = defineViewStore('coach', () => {
  const doc = useDocument();
  const sidePanel = useSidePanel();
  const death = shallowRef<DeathReport | null>();
  const shot = shallowRef<ShotReport | null>();
  const landing = shallowRef<LandingReport | null>();
  /** A report has just been asked for. This ends after a moment even if none comes. */
  const isWaiting = refAutoReset(false, LONGEST_WAIT_MS);
  /** Cheap enough to work out here. */
  const formation = computed(() => {
    const { card } = sidePanel;
    if (card?.kind !== 'formation') return null;
    return formationReport(
      doc.replay,
      card.lead === card.formation.lead ? card.formation : withLead(card.formation, card.lead),
    );
  });

  watch(
    [() => sidePanel.card, () => doc.debrief],
    async ([card, debrief]) => {
      death.value = shot.value = landing.value = undefined;
      const { coach } = useHost();
      const inSourceView = doc.perspective?.as === 'view';
      let isStale = false;
      onWatcherCleanup(() => (isStale = true));

      async function receive<Report>(
        into: Ref<Report | null | undefined>,
        asked?: Promise<Report | null>,
      ): Promise<void> {
        isWaiting.value = asked !== undefined;
        const report = await asked?.catch((error: unknown) => useShell().report(causeOf(error)));
        if (isStale) return;
        into.value = report ?? null;
        isWaiting.value = false;
      }

      if (card?.kind === 'shot') await receive(shot, coach?.coachShot(card.launch, inSourceView));
      if (card?.kind === 'movement')
        await receive(landing, coach?.coachLanding(card.movement.aircraft, card.movement.time, inSourceView));
      if (card?.kind !== 'fate') return;
      const isCounted = debrief?.losses.some(({ victim, time }) => victim === card.id && time === card.time);
      await receive(death, isCounted ? coach?.coachDeath(card.id, inSourceView) : undefined);
    },
    { immediate: true },
  );

  return { death, shot, landing, formation, isWaiting };
});
