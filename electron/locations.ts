import { fileURLToPath } from 'node:url';

/** Relative to the bundle, whose files all stand in `out/main`. */
const fromBundle = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export const APP_ROOT = fromBundle('../..');
export const ASSETS = fromBundle('../../build/assets');
export const DEMO = fromBundle('../../build/assets/demo.yfs.gz');
export const ICON = fromBundle('../../build/icons/icon.png');
export const NOTICES = fromBundle('../THIRD-PARTY-NOTICES.txt');
export const PAGE_ROOT = fromBundle('../renderer');
export const PRELOAD = fromBundle('../preload/preload.cjs');
export const DOCUMENT_WORKER = fromBundle('./document-worker.js');
export const SCENERY_WORKER = fromBundle('./scenery-worker.js');
export const RUN_WORKER = fromBundle('./run-worker.js');
export const LOGBOOK_WORKER = fromBundle('./logbook-worker.js');
export const MATCH_WORKER = fromBundle('./match-worker.js');
export const PLAYER = fromBundle('../player');
