import type { Scores } from '#shared/analysis/scores';
import { teamOf } from '#shared/model/replay/teams';
import { FONT_FAMILY } from '../../scene/overlay/labels';
import { t } from '../../stores/settings';

const WIDTH = 560;
const MARGIN = 20;
const ROW = 26;
const HEAD = 104;
const COLUMN = 68;
const PIXEL_RATIO = 2;
/** So that it can still be read as a chat's preview. */
const MOST_PILOTS = 16;

/** The scoreboard as a picture for a chat. */
export function scoreboardPicture(
  heading: string,
  result: string,
  { teams, pilots }: Scores,
  teamNames: string[],
): HTMLCanvasElement {
  const rows = teams.flatMap((team) => [
    { ...team, name: `${teamOf(team).mark} ${teamNames[team.iff]}`, isTeam: true },
    ...pilots
      .filter(({ iff }) => iff === team.iff)
      .slice(0, MOST_PILOTS)
      .map((pilot) => ({ ...pilot, isTeam: false })),
  ]);
  const height = HEAD + rows.length * ROW + MARGIN / 2;
  const canvas = Object.assign(document.createElement('canvas'), {
    width: WIDTH * PIXEL_RATIO,
    height: height * PIXEL_RATIO,
  });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  pen.scale(PIXEL_RATIO, PIXEL_RATIO);
  Object.assign(pen, { fillStyle: '#141a21' }).fillRect(0, 0, WIDTH, height);
  const write = (
    text: string,
    x: number,
    y: number,
    font: string,
    fillStyle: string,
    room = WIDTH - 2 * MARGIN,
  ): void =>
    Object.assign(pen, {
      font: `${font} ${FONT_FAMILY}`,
      fillStyle,
      textAlign: x > MARGIN * 3 ? 'right' : 'left',
    }).fillText(text, x, y, room);
  const columns = [
    ['kills', 'column.kills'],
    ['groundKills', 'column.ground'],
    ['losses', 'column.lost'],
    ['sorties', 'column.sorties'],
  ] as const;
  const edgeOf = (column: number): number => WIDTH - MARGIN - (columns.length - 1 - column) * COLUMN;

  write(heading, MARGIN, 34, '600 20px', '#e4eaf1');
  write(result, MARGIN, 60, '600 17px', '#ffc857');
  columns.forEach(([, name], i) => write(t(name), edgeOf(i), HEAD - 12, '13px', '#a2aebd', COLUMN - 6));
  rows.forEach((row, i) => {
    const y = HEAD + i * ROW;
    const [font, colour] = row.isTeam ? ['600 15px', teamOf(row).colour] : ['15px', '#e4eaf1'];
    Object.assign(pen, { fillStyle: row.isTeam ? '#3a4756' : '#222b36' }).fillRect(
      MARGIN,
      y - 4,
      WIDTH - 2 * MARGIN,
      1,
    );
    write(row.name, MARGIN + (row.isTeam ? 0 : 18), y + 15, font, colour, edgeOf(0) - 2 * MARGIN - 40);
    columns.forEach(([count], k) => write(String(row[count]), edgeOf(k), y + 15, font, colour));
  });
  return canvas;
}
