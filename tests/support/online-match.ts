// A made-up online match, and each game's file of it: with its own clock, and with lag on everyone else.
import { scatter } from '#shared/geometry/scalar';
import { event, replayText, sortie } from './yfs';

const STEP = 0.1;
const SPEED = 200;
const FALL = 3;

/** From the pilot's spawn point, straight for some seconds as every night, and then in turns that no other sortie makes. */
function pathOf(pilot, random) {
  const straight = 4 + 8 * random();
  const height = 1000 + 300 * pilot;
  const points = [[3000 * pilot, height, 0]];
  for (let i = 1, heading = 0, rate = 0; i < 1200; i++) {
    if (i % 30 === 0 || rate === 0) rate = (random() < 0.5 ? -1 : 1) * (0.05 + 0.25 * random());
    if (i * STEP > straight) heading += rate * STEP;
    const [x, y, z] = points[i - 1];
    points.push([x - SPEED * STEP * Math.sin(heading), y, z + SPEED * STEP * Math.cos(heading)]);
  }
  return (age) => {
    const i = Math.floor(Math.max(0, age) / STEP);
    const share = (Math.max(0, age) / STEP) % 1;
    return points[i].map((value, axis) => +(value + (points[i + 1][axis] - value) * share).toFixed(3));
  };
}

/** Each pilot flies sortie after sortie, and each sortie but the last is shot down by the next pilot's missile. */
export function onlineMatch(seed, { pilots = 3, seconds = 120 } = {}) {
  let draws = 0;
  const random = () => scatter(seed * 100_003 + draws++);
  const names = Array.from({ length: pilots }, (_, i) => `Pilot ${i}`);
  const delays = names.map(() => 0.02 + 0.2 * random());
  const sorties = names.flatMap((name, pilot) => {
    const flown = [];
    for (let from = 10 + random(); from < seconds - 5; from = flown.at(-1).to + 1) {
      const hit = from + 25 + 30 * random();
      const dies = hit + FALL < seconds - 2;
      flown.push({
        name,
        pilot,
        from,
        to: dies ? hit + FALL : seconds,
        hit: dies ? hit : Infinity,
        at: pathOf(pilot, random),
      });
    }
    return flown;
  });
  sorties.sort((a, b) => a.from - b.from);
  const kills = sorties.flatMap((victim) => {
    const killer = sorties.find(
      ({ pilot, from }, i) =>
        pilot === (victim.pilot + 1) % pilots && from < victim.hit - 2 && sorties[i].hit > victim.hit,
    );
    return killer ? [{ killer, victim, time: victim.hit, place: victim.at(victim.hit - victim.from) }] : [];
  });

  /** `recorder` is −1 for the server. `clock` turns the server's time into the file's. */
  function text(recorder, clock, { ground = [] } = {}) {
    const delay = delays[recorder] ?? 0;
    const lagOf = ({ pilot }) => (pilot === recorder ? 0 : delay + delays[pilot]);
    const timeOf = (time, about) => +clock(time + lagOf(about)).toFixed(3);
    const idOf = (one) => `A${sorties.indexOf(one)}`;
    const objects = sorties.map((one, tag) => {
      const { from, to, hit, at } = one;
      const ages = Array.from(
        { length: Math.floor((to - from) / STEP) },
        (_, i) => i && i * STEP + 0.01 * (recorder + 1),
      );
      const samples = [...ages.filter((age) => age < to - from), to - from].map((age, i, { length }) => ({
        time: timeOf(from + age, one),
        at: at(age).map((metres) => +(metres + (one.pilot === recorder ? 0 : Math.sin(age + recorder))).toFixed(3)),
        ...(from + age >= hit && { state: i === length - 1 ? 3 : 4, health: 1 }),
      }));
      return sortie({ name: one.name, tag, iff: one.pilot % 4, samples });
    });
    const events = sorties.flatMap((one, tag) => [
      event('TXTEVT', timeOf(one.from, one), `TXT ${one.name} took off (F-16C_FIGHTINGFALCON)`),
      ...(one.pilot === recorder ? [event('PLRAIR', timeOf(one.from, one), `OBJID ${tag}`)] : []),
    ]);
    return replayText({
      events: [
        ...(recorder < 0 ? [] : [event('TXTEVT', +clock(9).toFixed(3), 'TXT ** Log-on process completed **')]),
        ...events,
      ],
      objects: [...objects, ...ground],
      launches: kills.map(
        ({ killer, victim, time, place: [x, y, z] }) =>
          `${timeOf(time - 1, killer)} 1 ${x} ${y} ${z - 400} 0 0 0\n400 5000 12 ${idOf(killer)} N\n1020 1.57 0.52 ${sorties.indexOf(victim)}`,
      ),
      kills: kills.map(
        ({ killer, victim, time, place }) =>
          `1 ${idOf(killer)} ${idOf(victim)} N ${place.join(' ')} ${timeOf(time, victim).toFixed(1)}`,
      ),
      explosions: kills.map(({ victim, time, place }) => `${timeOf(time, victim)} ${place.join(' ')} 20 5 18 N 1 0`),
    });
  }
  const view = (recorder) => {
    const zero = recorder < 0 ? 0 : 8 * random();
    return { zero, text: ({ clock = (time) => time - zero, ...more } = {}) => text(recorder, clock, more) };
  };
  return { sorties, kills, views: names.map((_, i) => view(i)), server: view(-1) };
}
