import { promiseTimeout } from '@vueuse/core';
import * as v from 'valibot';
import { decode } from '#shared/exports/page/codec';
import { linkOfHash, type PageContent, type PageScenery } from '#shared/exports/page/content';
import type { Notice } from '#shared/ipc/notices';
import { SettingsSchema } from '#shared/ipc/settings';
import { snapshotNotices } from '#shared/ipc/snapshot-transfer';
import { memoize } from '#shared/model/collections';
import { typeKey } from '#shared/model/world/vehicle';
import type { Host } from './host';

/** An encoded `PageContent`, and then parts of a `PageScenery`. */
export type PageParts = Uint8Array[];

declare global {
  interface Window {
    hotwashParts: PageParts;
  }
}

/** The text and the player each have the whole window, and their own style sheet, in turn. */
function showPlayer(isShown: boolean): void {
  const part = <Kind extends HTMLElement>(id: string): Kind => document.getElementById(id) as Kind;
  part('text').hidden = part<HTMLStyleElement>('page-style').disabled = isShown;
  part('app').hidden = part<HTMLStyleElement>('player-style').disabled = !isShown;
}

/** A shared page in any browser. It has one debrief, which cannot be changed, and no disk. */
export function pageHost([first, ...rest]: PageParts): Host {
  const { title, language, units, reports, ...debrief } = decode(first) as PageContent;
  const sceneryIn = memoize((part: Uint8Array) => promiseTimeout(0).then(() => decode(part) as Partial<PageScenery>));
  /** Unpacks parts only as far as the one that is wanted, each in a task of its own, so that the replay need not wait. */
  async function find<Found>(pick: (scenery: Partial<PageScenery>) => Found | undefined): Promise<Found | null> {
    for (const part of rest) {
      const found = pick(await sceneryIn(part));
      if (found) return found;
    }
    return null;
  }
  let scrolledTo = 0;
  return {
    view: {
      setFullScreen: async (on) =>
        void (on ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.())?.catch(() => {}),
      standIns: async () => (await find(({ standIns }) => standIns)) as PageScenery['standIns'],
      vehicle: async (type) => ({
        value: await find(({ vehicles }) => new Map(vehicles).get(typeKey(type))),
        missing: [],
      }),
      mapModels: async () => ({ value: await find(({ map }) => map), missing: [] }),
    },
    coach: {
      coachShot: async (wanted) => reports.shots.find(({ launch }) => launch === wanted) ?? null,
      coachDeath: async (wanted) => reports.deaths.find(({ victim }) => victim === wanted) ?? null,
      coachLanding: async (aircraft, time) =>
        reports.landings.find(({ landing }) => landing.aircraft === aircraft && landing.time === time) ?? null,
    },
    showText: () => (location.hash = 'text'),
    listen(receive: (notice: Notice) => void) {
      receive({ kind: 'settings', data: { ...v.parse(SettingsSchema, { units }), shownLanguage: language } });
      for (const notice of snapshotNotices(null, { ...debrief, paths: [title], engagements: null, sourceView: null }))
        receive(notice);
      function follow(): void {
        const link = linkOfHash(location.hash);
        const wasShown = !document.getElementById('app')?.hidden;
        if (link && !wasShown) scrolledTo = window.scrollY;
        showPlayer(link !== null);
        if (!link && wasShown) window.scrollTo(0, scrolledTo);
        receive({ kind: 'link', data: link });
      }
      window.addEventListener('hashchange', follow);
      follow();
    },
  };
}
