import type { CloudLayer, Loadout, ReplayEvent } from '../../model/replay/model';
import { quote } from '../warnings';
import { LENGTH, looseNumber, quantities, quantity, SPEED } from '../words';
import { blockLine } from './blocks';
import type { Lines, Reading } from './lines';

/** What the lines of one event said. */
interface Body {
  texts: string[];
  tag: number;
  visibility: number | null;
  wind: ReturnType<typeof quantities>;
  /** Null if no line named a layer. */
  layers: CloudLayer[] | null;
  night: boolean | null;
  weapons: Loadout[];
}

/** `OVC base top` from `words[first]` on. A `CLR` layer is no cloud, and gives none. Null if the values are bad. */
export function readLayer(words: string[], first: number): CloudLayer[] | null {
  const base = quantity(words[first + 1], LENGTH);
  const top = quantity(words[first + 2], LENGTH);
  if (base === null || top === null) return null;
  return /^CLR$/i.test(words[first]) ? [] : [{ base: Math.min(base, top), top: Math.max(base, top) }];
}

/** False if the line is unknown or its values are bad. */
function readBodyLine(body: Body, words: string[], lines: Lines): boolean {
  switch (words[0]) {
    case 'TXT':
      body.texts.push(lines.text().replace(/^\s*\S+[ \t]?/, ''));
      return true;
    case 'OBJID':
    case 'AIRID':
      body.tag = looseNumber(words[1]);
      return true;
    case 'VISI':
    case 'CLDLYR': {
      const layerAt = words.findIndex((word) => /^CLDLYR$/i.test(word));
      const hasDistance = words[0] === 'VISI' && layerAt !== 1;
      const layer = layerAt < 0 ? [] : readLayer(words, layerAt + 1);
      if (hasDistance) body.visibility = quantity(words[1], LENGTH);
      if (layer && layerAt >= 0) (body.layers ??= []).push(...layer);
      return layer !== null && (!hasDistance || body.visibility !== null);
    }
    case 'WIND':
      body.wind = quantities(words, 1, SPEED);
      return body.wind !== null;
    case 'ENV':
      body.night = /^NIGHT$/i.test(words[1]);
      return true;
    case 'CFG':
      for (let i = 1; i + 1 < words.length; i += 2) {
        body.weapons.push({ weapon: words[i].toUpperCase(), count: looseNumber(words[i + 1]) });
      }
      return true;
    default:
      return words[0] === 'REM';
  }
}

/** Null for an unknown kind. */
function eventsOf(keyword: string, time: number, body: Body): ReplayEvent[] | null {
  const about = { tag: body.tag, object: null };
  switch (keyword) {
    case 'TXTEVT':
      return body.texts.map((text) => ({ time, kind: 'text', text }));
    case 'PLRAIR':
      return [{ time, kind: 'camera', ...about }];
    case 'VISCHG':
      return [
        ...(body.visibility === null ? [] : [{ time, kind: 'visibility', metres: body.visibility } as const]),
        ...(body.layers ? [{ time, kind: 'clouds', layers: body.layers } as const] : []),
      ];
    case 'WNDCHG':
      return body.wind ? [{ time, kind: 'wind', velocity: body.wind }] : [];
    case 'CLDCHG':
    case 'CLDCHD':
      return [{ time, kind: 'clouds', layers: body.layers ?? [] }];
    case 'ENVCHG':
      return body.night === null ? [] : [{ time, kind: 'light', night: body.night }];
    case 'AIRCMD':
    case 'GNDCMD': {
      const to = keyword === 'AIRCMD' ? 'aircraft' : 'ground';
      return body.texts.map((text) => ({ time, kind: 'command', to, text, ...about }));
    }
    case 'WPNCFG':
      return [{ time, kind: 'loadout', weapons: body.weapons, ...about }];
    default:
      return null;
  }
}

const OPENS_EVENT = /^(TXTEVT|PLRAIR|VISCHG|WNDCHG|CLDCH[GD]|ENVCHG|AIRCMD|GNDCMD|WPNCFG|EDEVTBLK)$/;
const BLOCK = 'block.events';

/** Reads from after `EVTBLOCK` to `EDEVTBLK`, in file order. */
export function* readEvents(lines: Lines, events: ReplayEvent[]): Reading {
  for (let head; (head = yield* blockLine(lines, 'EDEVTBLK', BLOCK));) {
    if (head[0] === 'REM' || head[0] === 'ENDEVT') continue;
    const headLine = lines.line;
    const known = OPENS_EVENT.test(head[0]);
    const body: Body = { texts: [], tag: 0, visibility: null, wind: null, layers: null, night: null, weapons: [] };
    for (let words; (words = yield* blockLine(lines, 'ENDEVT', BLOCK));) {
      if (OPENS_EVENT.test(words[0])) {
        if (known) lines.warn('yfs.missingEventEnd');
        lines.unread();
        break;
      }
      if (!readBodyLine(body, words, lines) && known && !lines.unterminated) {
        lines.warn('yfs.unknownEventLine', { word: quote(words[0]) });
      }
    }
    const time = Number(head[1]);
    const read = eventsOf(head[0], time, body);
    if (!read) lines.warnings.add(headLine, 'yfs.unknownEvent', { word: quote(head[0]) });
    else if (Math.abs(time) < 1e9) read.forEach((event) => events.push(event));
    else lines.warnings.add(headLine, 'yfs.badEventTime');
  }
}
