import { analyse } from '#shared/analysis/analyse';
import { TextBytes } from '#shared/exports/text-bytes';
import { writeYfs } from '#shared/exports/yfs';
import { YfsParser } from '#shared/formats/yfs/parser';
import { merge } from '#shared/merge/merge';
import { memoize } from '#shared/model/collections';
import { detailsIn } from '#shared/notes/details';

const debriefOf = memoize((replay) => analyse(replay));

export function parse(content, { chunks = [Infinity], ...options } = {}) {
  const bytes = Buffer.from(content);
  const parser = new YfsParser(options);
  for (let at = 0, i = 0; at < bytes.length; at += chunks[i++ % chunks.length]) {
    parser.write(bytes.subarray(at, at + chunks[i % chunks.length]));
  }
  return parser.end();
}

/** One version 4 aircraft sample. */
const sample = ({
  time,
  at = [0, 1000, 0],
  attitude = [0, 0, 0],
  state = 0,
  health = 10,
  gear = 0,
  smoke = 0,
  g = 1,
}) =>
  `${time}\n${at.join(' ')} ${attitude.join(' ')} ${g}\n${state} 0 0 ${gear} 0 0 ${smoke} 0 0 ${health} 50 0 0 0 0 0 0 0\n0\n`;

export const sortie = ({ type = 'F-16C_FIGHTINGFALCON', name = 'Viper', tag = 1, iff = 0, samples }) =>
  `AIRPLANE ${type} FALSE\nIDENTIFY ${iff}\nIDANDTAG ${tag} "${name}"\nUSERNAME "${name}"\n` +
  `NUMRECOR ${samples.length} 4\n${samples.map(sample).join('')}`;

/** Samples every 0.05 s of a path given as a function of time. */
export const flight = (from, to, at) =>
  Array.from({ length: Math.round((to - from) * 20) + 1 }, (_, i) => from + i / 20).map((time) => ({
    time: +time.toFixed(3),
    ...at(time),
  }));

export const event = (kind, time, ...lines) => [`${kind} ${time} 0`, ...lines, 'ENDEVT', ''].join('\n');

/** A whole file, laid out as the game writes it. */
export const replayText = ({
  field = 'TEST',
  head = '',
  events = [],
  objects = [],
  launches = [],
  kills = [],
  explosions = [],
  tail = '',
}) =>
  [
    `YFSVERSI 20180930\nFIELDNAM ${field} 0 0 0 0 0 0 FALSE LOADAIR:FALSE\n${head}EVTBLOCK\n${events.join('')}EDEVTBLK\n${objects.join('')}BULRECOR\nVERSION 4`,
    ...[`NUMRECO ${launches.length}`, ...launches, `KILLCREDIT 1 ${kills.length}`, ...kills, 'ENDRECO'],
    ...['EXPRECOR', 'VERSION 3', `NUMRECO ${explosions.length}`, ...explosions, 'ENDRECO', tail],
  ].join('\n');

/** A range of a replay, as Hotwash exports it. */
export function clipOf(replay, from, to) {
  const { match } = merge([{ file: '', replay }]);
  const out = new TextBytes();
  const pieces = [];
  const subject = { replay, match, debrief: debriefOf(replay), details: detailsIn([]), from, to };
  for (const writing = writeYfs(subject, out); !writing.next().done;) pieces.push(out.take().slice());
  return Buffer.concat([...pieces, out.take()]);
}
