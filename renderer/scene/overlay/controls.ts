import type { FlightData } from '#shared/analysis/flight-data';

const BOX = 56;
const BAR = 8;
const GAP = 5;

/** The stick as seen from above, with the throttle to its left and the rudder below. `x` and `y` are the top left corner. */
export function drawControls(
  pen: CanvasRenderingContext2D,
  x: number,
  y: number,
  data: FlightData,
  colour: string,
): void {
  const { throttle, elevator, aileron, rudder } = data;
  const left = x + BAR + GAP;
  // In the game, positive aileron and rudder are to the left, and positive elevator is back.
  const across = (share: number): number => left + ((1 - share) * BOX) / 2;
  pen.save();
  pen.fillStyle = 'rgb(12 16 22 / 72%)';
  pen.fillRect(x, y, BAR, BOX);
  pen.fillRect(left, y, BOX, BOX);
  pen.fillRect(left, y + BOX + GAP, BOX, BAR);
  pen.fillStyle = 'rgb(255 255 255 / 25%)';
  pen.fillRect(across(0), y, 1, BOX + GAP + BAR);
  pen.fillRect(left, y + BOX / 2, BOX, 1);
  pen.fillStyle = colour;
  pen.fillRect(x, y + BOX * (1 - throttle), BAR, BOX * throttle);
  pen.fillRect(across(rudder) - 2, y + BOX + GAP, 4, BAR);
  pen.beginPath();
  pen.arc(across(aileron), y + ((1 + elevator) * BOX) / 2, 4.5, 0, 2 * Math.PI);
  pen.fill();
  pen.restore();
}
