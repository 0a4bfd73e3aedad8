import type { Outcome } from '../../../../art/traces.ts';
import { SIDE_NAMES, SIDES, type Side } from '../../../../core/sides.ts';
import { sum } from '../../../../core/sum.ts';
import { capital, listOf } from '../../../../core/text.ts';
import type { LogLine } from '../../../../ui/table/log-line.ts';
import { battlesOf, type Battle } from '../../art/battles.ts';
import { columnName } from '../../rules/combat/odds.ts';
import type { EventType, SeenEvent } from '../../rules/events.ts';
import { controlRating } from '../../rules/factory/limits.ts';
import { complexesOf } from '../../rules/lookup.ts';
import type { Complex } from '../../rules/pieces.ts';
import type { Ruleset } from '../../rules/ruleset.ts';
import { excessBoppers } from '../../rules/turn.ts';
import type { View } from '../../rules/view.ts';
import { describeEvents, fighterName } from '../table/describe-event.ts';
import { forceText } from '../table/phrases.ts';

/** A complex as it was before these events, as far as its holder's control rating goes. */
function earlier(complex: Complex, events: readonly SeenEvent[]): Complex {
  const here = events.filter((event) => 'complex' in event && event.complex === complex.id);
  const captured = here.find((event) => event.type === 'Captured');
  const dealt = sum(here, (event) => (event.type === 'Damaged' ? event.damage : 0));
  const recorded = here.some(({ type }) => type === 'DamageRecorded');
  return {
    ...complex,
    side: captured ? captured.from : complex.side,
    damage: recorded ? Math.max(0, complex.damage - dealt) : complex.damage,
  };
}

/** What the damage and captures among these events do to the active side's control rating, now and when the game turn ends. */
function controlLines(events: readonly SeenEvent[], view: View): LogLine[] {
  const { side } = view;
  const changed = (change: (complex: Complex) => Complex): View => ({
    ...view,
    complexes: view.complexes.map(change),
  });
  const before = changed((complex) => earlier(complex, events));
  const after = changed((complex) => ({ ...complex, damage: complex.damage + complex.pendingDamage }));
  const [was, now, next] = [
    controlRating(before, side),
    controlRating(view, side),
    controlRating(after, side),
  ];
  const [excess, toCome] = [excessBoppers(view), excessBoppers(after) - excessBoppers(view)];
  const texts = [
    (now < was || excess > 0) &&
      `Your control ${now < was ? 'falls to' : 'is'} ${now}${excess > 0 ? `: you must scrap ${excess}` : ''}.`,
    next < now &&
      `When this game turn ends, your control falls to ${next}${toCome > 0 ? `: you will have to scrap ${toCome}` : ''}.`,
  ];
  const hexes = complexesOf(view, side).map(({ hex }) => hex);
  return texts.flatMap((text) => (text ? [{ text, side, rule: '4.2', hexes, dice: [] }] : []));
}

function buildLine(events: readonly SeenEvent[], side: Side): LogLine[] {
  const built = events.filter((event) => event.type === 'Built').filter((event) => event.side === side);
  if (built.length === 0) return [];
  const text = `${SIDE_NAMES[side]} builds ${forceText(built.map(({ unit }) => unit.type))}.`;
  return [{ text, side, rule: '5.4', hexes: [...new Set(built.map(({ hex }) => hex))], dice: [] }];
}

const FATES: Readonly<Record<Outcome, (words: string) => string>> = {
  kill: (words) => `is ${words} by`,
  hit: (words) => `takes ${words} from`,
  retreat: (words) => `is ${words} by`,
  loss: () => 'beats off',
  miss: () => 'holds against',
};

/** The target and its fate come first. The log has the strengths. */
function battleLine({ attack, outcome, words }: Battle, { combat }: Ruleset): LogLine {
  const { side, target, attackers, column, roll } = attack;
  const fate = FATES[outcome](words.toLowerCase());
  const odds = columnName(combat.columns[column]);
  return {
    text: capital(`${fighterName(target)} ${fate} ${listOf(attackers.map(fighterName))} (${odds}).`),
    side,
    rule: '8.2',
    hexes: [target, ...attackers].map(({ hex }) => hex),
    dice: [roll],
  };
}

/** What a side most needs to know of the turn before its own, the gravest first. `view` shows how these events ended. */
export function headlinesOf(events: readonly SeenEvent[], view: View, side: Side): LogLine[] {
  const { ruleset } = view.scenario;
  const battles = battlesOf(events);
  const killed = battles.filter(({ outcome }) => outcome === 'kill').map(({ attack }) => attack.target.id);
  const lines = (...types: EventType[]): LogLine[] =>
    describeEvents(
      events.filter(({ type }) => types.includes(type)),
      ruleset,
    );
  const otherLosses = events.filter((event) => event.type === 'Destroyed' && !killed.includes(event.unit.id));
  const stillFlying = events.filter(
    (event) => event.type === 'MissileLaunched' && view.missiles.some(({ id }) => id === event.missile.id),
  );
  return [
    ...(view.side === side ? controlLines(events, view) : []),
    ...battles.map((battle) => battleLine(battle, ruleset)),
    ...describeEvents([...otherLosses, ...stillFlying], ruleset),
    ...lines('ProgramRevealed', 'Reprogrammed'),
    ...SIDES.flatMap((builder) => buildLine(events, builder)),
  ];
}
