import { GOLD, SIDE_COLOURS } from '../../../../../art/palette.ts';
import type { MapPick } from '../../../../../board/scene.ts';
import { ranked } from '../../../../../core/best.ts';
import { isRefusal, refuse } from '../../../../../core/result.ts';
import { capital, listOf } from '../../../../../core/text.ts';
import type { Hex } from '../../../../../hex/coords.ts';
import { notify, tellRefusal } from '../../../../../store/notices.ts';
import { MARK_COLOURS, pickedAmong, type Intent, type Marks } from '../../../../../ui/play/intent.ts';
import { readyWeapon } from '../../../rules/combat/aim.ts';
import { isMine } from '../../../rules/combat/fire.ts';
import { unexecuted } from '../../../rules/execution.ts';
import { findUnit, isOnMap } from '../../../rules/lookup.ts';
import type { Unit } from '../../../rules/pieces.ts';
import { armamentsOf, prospectOf } from '../../../rules/preview/chances.ts';
import { toward, type Leg } from '../../../rules/preview/outlook.ts';
import { hexText, unitName } from '../../table/phrases.ts';
import { finish } from '../actions.ts';
import type { InHand, Scope } from '../scope.ts';
import { isVeiled } from '../secrets.ts';
import { select } from '../selection.ts';
import { noShot, openingIntent, openingMarks } from './fire.ts';
import { inspect, type Mode } from './mode.ts';
import { farIntent, legIntent, offerOf } from './move.ts';

/** Its reach, its farther reach if it evades, where it might draw fire, and whom it could shoot. */
export function outlookMarks({ piece, outlook: { legs, openings } }: InHand): Marks {
  const hexes = (test: (leg: Leg) => boolean): Hex[] => [...legs.values()].filter(test).map(({ hex }) => hex);
  const colour = SIDE_COLOURS[piece.side];
  const { zones, labels } = openingMarks(openings);
  return {
    zones: [
      { hexes: hexes(({ evades }) => evades), colour, pattern: 'dots' },
      { hexes: hexes(({ evades }) => !evades), colour, pattern: 'fill' },
      { hexes: hexes(({ watched }) => watched), colour: MARK_COLOURS.danger, pattern: 'hatch' },
      ...zones,
    ],
    labels,
  };
}

/** An enemy out of reach may be picked to be looked at, or to be gone for. The pick serves both. */
function lookOrApproach(scope: Scope, { piece, outlook }: InHand, enemy: Unit): void {
  const there = outlook.legs.get(enemy.hex);
  const { refusal, leg } = toward(scope.view, piece, outlook, enemy.hex);
  select(scope.session, { unit: enemy.id });
  const text = `${capital(unitName(scope.view.scenario.ruleset, piece))} cannot fire at it before it has entered.`;
  if (there) notify({ tone: 'refusal', text, action: offerOf(scope, piece, there, 'Move into its hex') });
  else if (leg) tellRefusal(refusal, offerOf(scope, piece, leg, 'Head that way'));
}

/** The refusal of the weapon that comes nearest to a shot. */
function whyNoShot(scope: Scope, inHand: InHand, unit: Unit, enemy: Unit): Intent {
  const { view } = scope;
  const leg = inHand.outlook.legs.get(enemy.hex);
  const tried = armamentsOf(view, unit).map((armament) => prospectOf(view, unit, armament, enemy));
  const working = unit.weapons.findIndex(({ disabled }) => !disabled);
  const refusals = (tried.length > 0 ? tried : [readyWeapon(view, unit, Math.max(working, 0) + 1)]).filter(
    (each) => isRefusal(each),
  );
  const [refusal = refuse('hopeless', '5.1', 'No roll could hit that unit.')] = ranked(refusals, ({ code }) =>
    Number(code !== 'out-of-range'),
  );
  const intent = noShot(view, unit.hex, enemy.hex, refusal);
  return {
    ...intent,
    note: `${capital(unitName(view.scenario.ruleset, enemy))}: no shot. ${intent.note}`,
    run() {
      if (!leg && refusal.code === 'out-of-range') lookOrApproach(scope, inHand, enemy);
      else tellRefusal(refusal, offerOf(scope, unit, leg, 'Move into its hex'));
    },
  };
}

function enemyIntent(scope: Scope, inHand: InHand, enemy: Unit): Intent {
  const { piece, outlook } = inHand;
  if (!isOnMap(piece))
    return { note: hexText(scope.view, enemy.hex), run: () => lookOrApproach(scope, inHand, enemy) };
  const opening = outlook.openings.find(({ chance }) => chance.target.id === enemy.id);
  if (!opening) return whyNoShot(scope, inHand, piece, enemy);
  return openingIntent(scope, opening);
}

function intentInHand(scope: Scope, inHand: InHand, pick: MapPick): Intent {
  const { view } = scope;
  const { piece, outlook } = inHand;
  const leg = outlook.legs.get(pick.hex);
  // The keyboard cannot point at a counter, and a pointer means the ground only where the unit could go.
  const under =
    findUnit(view, pick.piece ?? '') ??
    (pick.pointer === 'keyboard' || !leg ? pickedAmong(view.units, pick, piece.id) : undefined);
  if (piece.type === null) return inspect(scope, pick);
  if (under && under.side !== piece.side) return enemyIntent(scope, inHand, under);
  if (under?.id === view.executing)
    return { note: 'End its execution here.', commits: true, run: () => finish(scope) };
  if (under && (!leg || (!under.executed && view.executing === null)))
    return { note: hexText(view, pick.hex), run: () => select(scope.session, { unit: under.id }) };
  return leg ? legIntent(scope, piece, leg, pick.additive) : farIntent(scope, inHand, pick.hex);
}

function promptInHand({ view }: Scope, { piece, outlook }: InHand): string {
  const name = capital(unitName(view.scenario.ruleset, piece));
  if (piece.type === null) return `${name}: to move or fire it, look in secret or show it to both.`;
  if (!isOnMap(piece))
    return piece.scouted
      ? `${name} may come back: pick a highlighted hex, or press Do nothing.`
      : `${name} must enter: pick a highlighted hex.`;
  const picks = [
    outlook.legs.size > 0 && 'a hex to move to',
    outlook.openings.length > 0 && 'a marked enemy to fire at',
  ].filter((pick) => pick !== false);
  const mines = armamentsOf(view, piece).some(({ round }) => isMine(round));
  if (picks.length === 0 && (mines || isVeiled(piece)) && !piece.evading)
    picks.push(mines ? 'a mine to aim in the panel' : 'a secret weapon in the panel');
  const end = view.executing === null ? 'Do nothing' : 'Done';
  return `${name}: ${picks.length > 0 ? `pick ${listOf(picks, 'or')}, or ` : ''}press ${end}.`;
}

const readyUnits = ({ view }: Scope): Unit[] => unexecuted(view, view.side).filter(isOnMap);

export const executeMode: Mode = {
  prompt(scope) {
    if (scope.inHand) return promptInHand(scope, scope.inHand);
    return readyUnits(scope).length > 0
      ? 'Pick one ringed unit to execute. Then play passes.'
      : 'Press Next unit to bring one onto the map.';
  },
  marks: (scope) =>
    scope.inHand
      ? outlookMarks(scope.inHand)
      : { zones: [{ hexes: readyUnits(scope).map(({ hex }) => hex), colour: GOLD, pattern: 'ring' }] },
  intent: (scope, pick) => (scope.inHand ? intentInHand(scope, scope.inHand, pick) : inspect(scope, pick)),
};
