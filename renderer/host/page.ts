import * as v from 'valibot';
import { decode } from '#shared/exports/page/codec';
import { linkOfHash, type PageContent, type PageScenery } from '#shared/exports/page/content';
import type { Notice } from '#shared/ipc/notices';
import { SettingsSchema } from '#shared/ipc/settings';
import { snapshotNotices } from '#shared/ipc/snapshot-transfer';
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
  const scenery = rest.map((part) => decode(part) as Partial<PageScenery>);
  const vehicles = new Map(scenery.flatMap((part) => part.vehicles ?? []));
  let scrolledTo = 0;
  return {
    view: {
      setFullScreen: async (on) =>
        void (on ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.())?.catch(() => {}),
      standIns: async () => scenery[0].standIns as PageScenery['standIns'],
      vehicle: async (type) => ({ value: vehicles.get(typeKey(type)) ?? null, missing: [] }),
      mapModels: async () => ({ value: scenery.find(({ map }) => map)?.map ?? null, missing: [] }),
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
      for (const notice of snapshotNotices(null, { ...debrief, paths: [title], sourceView: null })) receive(notice);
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
