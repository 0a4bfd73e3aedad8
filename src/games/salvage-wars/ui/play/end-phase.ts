import { notify } from '../../../../store/notices.ts';
import { wasteOf } from '../../ai/standing/waste.ts';
import type { ActingScope } from './scope.ts';
import { noteWarning } from './selection.ts';
import { arePlansDue } from './standing/plans.ts';

/** Warns once if something of value would be lost; a second press goes ahead. */
export function endPhase(scope: ActingScope): void {
  const pending = arePlansDue(scope) ? 'Your standing orders have not been carried out.' : null;
  const waste = scope.selection.warned ? null : (pending ?? wasteOf(scope.view));
  if (waste === null) return void scope.session.give([{ type: 'endPhase' }]);
  noteWarning(scope.session);
  notify({ tone: 'refusal', text: `${waste} Press End phase again to go on anyway.` });
}
