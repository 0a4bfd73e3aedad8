import { ranked } from '../../../../core/best.ts';
import { known } from '../../../../core/known.ts';
import { checkOrder } from '../../rules/act.ts';
import { dodgers } from '../../rules/combat/fire.ts';
import { opFireShots } from '../../rules/combat/op-fire.ts';
import type { OrderOf } from '../../rules/orders.ts';
import type { Firer } from '../../rules/state.ts';
import { lossTo, type Placed } from '../judge/fighter.ts';
import { attends, type Outlook } from '../judge/outlook.ts';
import { Planner } from './execution.ts';

const friendOf = ({ friends }: Outlook, id: string): Placed =>
  known(
    friends.find(({ piece }) => piece.id === id),
    `unit ${id}`,
  );

/** What a unit gives up by OpFiring: its chance to evade, and the shot that it would take in its own execution. */
function priceOfFiring(outlook: Outlook, unit: Placed, mover: Placed): number {
  const planner = new Planner(outlook, unit);
  const { piece, cell, worth } = unit;
  const bared = piece.fired
    ? 0
    : planner.exposure.pending(cell, 'fired') - planner.exposure.pending(cell, 'ready');
  if (piece.executed || cell === mover.cell) return bared * worth * 0.7;
  const own = (planner.standing(0)?.value ?? 0) - (planner.standing()?.value ?? 0);
  return bared * worth * 0.5 + own * 0.6;
}

/** The best shots first, for as long as each adds more than it costs. */
export function chooseOpFire(outlook: Outlook): OrderOf<'opFire'> {
  const { view, foes, style } = outlook;
  const mover = foes.find(({ piece }) => piece.id === view.executing);
  const shots: OrderOf<'opFire'>['shots'][number][] = [];
  if (!mover) return { type: 'opFire', shots };
  const options = opFireShots(view).map((shot) => {
    const unit = friendOf(outlook, shot.unit);
    const arm = unit.arms.find(({ kind }) => kind === unit.piece.weapons[shot.weapon - 1]?.kind);
    return {
      shot,
      unit,
      loss: arm ? lossTo(arm.harm, mover, unit.cell, mover.cell, mover.piece.evading) : 0,
    };
  });
  const stake = mover.worth + (mover.piece.fired || mover.piece.evading ? 0 : Math.max(0, ...mover.gains));
  let alive = 1;
  for (const { shot, unit, loss } of ranked(options, (option) => option.loss)) {
    if (!attends(outlook, unit, 'reply')) continue;
    const price = style.weighsReplies ? priceOfFiring(outlook, unit, mover) / unit.piece.weapons.length : 0;
    if (loss * alive * stake <= price + 0.2 || checkOrder(view, { type: 'opFire', shots: [...shots, shot] }))
      continue;
    shots.push(shot);
    alive *= 1 - loss;
  }
  return { type: 'opFire', shots };
}

/** What a unit gives up by evading: its shot, less what the longer move gains it. */
function priceOfEvading(outlook: Outlook, unit: Placed): number {
  if (unit.piece.executed) return unit.worth * 0.03;
  const planner = new Planner(outlook, unit);
  return (planner.standing(1)?.value ?? 0) - (planner.evading()?.value ?? 0);
}

export function chooseDodge(outlook: Outlook, firer: Firer): OrderOf<'dodge'> {
  const { view, chart, style } = outlook;
  const harm = chart.harm(firer.type, firer.row);
  const units = dodgers(view).filter(({ id }) => {
    const unit = friendOf(outlook, id);
    if (!attends(outlook, unit, 'reply')) return false;
    const loss = (evading: boolean): number => lossTo(harm, unit, chart.cell(firer.hex), unit.cell, evading);
    const saved = (loss(false) - loss(true)) * unit.worth;
    if (!style.weighsReplies) return saved > 0;
    return saved > 0 && saved > priceOfEvading(outlook, unit) * (1 - loss(false));
  });
  return { type: 'dodge', units: units.map(({ id }) => id) };
}
