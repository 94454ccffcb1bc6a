import { useDocument } from '../../stores/document';
import { useSelection } from '../../stores/selection';
import { useSidePanel } from '../../stores/side-panel';

/** Chooses a pilot and opens their card. The driver of a ground vehicle has no sorties, and so no card. */
export function showPilot(pilotKey: string): void {
  const pilot = useDocument().pilots.find(({ key }) => key === pilotKey);
  if (!pilot) return;
  useSelection().choosePilot(pilot);
  useSidePanel().open({ kind: 'pilot', pilotKey });
}
