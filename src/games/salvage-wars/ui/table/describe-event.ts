import { SIDE_NAMES, SIDES, type Side } from '../../../../core/sides.ts';
import { capital, count, listOf } from '../../../../core/text.ts';
import type { Hex } from '../../../../hex/coords.ts';
import type { LogLine } from '../../../../ui/table/log-line.ts';
import { effectOf, type Effect } from '../../rules/combat/effect.ts';
import { columnName } from '../../rules/combat/odds.ts';
import type { Combatant, EventOf, SeenEvent } from '../../rules/events.ts';
import type { CombatResult, Ruleset } from '../../rules/ruleset.ts';
import { COMPLEX_NAMES, unitName } from '../../rules/wording.ts';
import { forceText, missilesText, outcomeText, salvageName, workName } from './phrases.ts';

const line = (
  side: Side | null,
  rule: string,
  text: string,
  hexes: readonly Hex[] = [],
  dice: readonly number[] = [],
): LogLine => ({
  text: capital(text),
  side,
  rule,
  hexes,
  dice,
});

export function fighterName({ id, type, side }: Combatant): string {
  if (type === 'complex') return COMPLEX_NAMES[id as keyof typeof COMPLEX_NAMES];
  if (type === 'ground' || type === 'air') return `${side ? SIDE_NAMES[side] : 'A'}’s ${type} missile`;
  return unitName({ id, type });
}

const EFFECT_NAMES: Readonly<Record<Exclude<Effect['kind'], 'damage'>, string>> = {
  attackerDestroyed: 'attacker destroyed',
  attackersRetreat: 'attackers retreat',
  none: 'no effect',
  targetRetreats: 'target retreats',
  targetDestroyed: 'target destroyed',
  captured: 'captured',
};

/** What a result comes to, given who attacks and what. */
export function resultText(
  result: CombatResult,
  byBoppers: boolean,
  target: Pick<Combatant, 'id' | 'type'>,
  ruleset: Ruleset,
): string {
  const effect = effectOf(result, byBoppers, target, ruleset);
  return effect.kind === 'damage' ? `${effect.damage} damage` : EFFECT_NAMES[effect.kind];
}

function attackLine(event: EventOf<'Attacked'>, ruleset: Ruleset): LogLine {
  const { attackers, target, result } = event;
  const odds = `${event.attack} to ${event.defence}, ${columnName(ruleset.combat.columns[event.column])}`;
  const who = `${listOf(attackers.map(fighterName))} ${attackers.length > 1 ? 'attack' : 'attacks'} ${fighterName(target)}`;
  const text = `${who} (${odds}): ${result}, ${resultText(result, event.by === 'boppers', target, ruleset)}.`;
  return line(event.side, '8.2', text, [target.hex, ...attackers.map(({ hex }) => hex)], [event.roll]);
}

function destroyedLine({ unit, cause, hex, rp }: EventOf<'Destroyed'>): LogLine {
  const [rule, how] = (
    {
      combat: ['8.7', 'is destroyed'],
      cornered: ['8.8', 'has nowhere to retreat, and is destroyed'],
      scrapped: ['4.2', 'is scrapped'],
      captured: ['9.2', 'is caught inside and destroyed'],
    } as const
  )[cause];
  return line(
    unit.side,
    rule,
    `${unitName(unit)} ${how} in ${hex}${rp > 0 ? `, losing ${count(rp, 'RP')}` : ''}.`,
    [hex],
  );
}

const MISSILE_FATES = {
  gone: 'its target is gone',
  inside: 'its target is inside',
  range: 'its target has outrun it',
  odds: 'its target is now too strong',
};

/** Null for bookkeeping that another line already tells. */
function describeEvent(event: SeenEvent, ruleset: Ruleset): LogLine | null {
  const who = 'side' in event ? SIDE_NAMES[event.side] : '';
  const where = 'complex' in event ? COMPLEX_NAMES[event.complex] : '';
  const own = (rule: string, text: string, hexes?: readonly Hex[], dice?: readonly number[]): LogLine =>
    'unit' in event
      ? line(event.unit.side, rule, `${unitName(event.unit)} ${text}.`, hexes, dice)
      : line('side' in event ? event.side : null, rule, `${text}.`, hexes, dice);
  switch (event.type) {
    case 'RolledOff': {
      const last = event.rolls.at(-1) ?? { rust: 0, cobalt: 0 };
      const prize = event.purpose === 'chits' ? 'places the first chit' : 'is the first player';
      const text = `Rust rolls ${last.rust} and Cobalt ${last.cobalt}: ${SIDE_NAMES[event.winner]} ${prize}.`;
      return line(
        event.winner,
        event.purpose === 'chits' ? '3.1' : '3.3',
        text,
        [],
        [last.rust, last.cobalt],
      );
    }
    case 'ChitPlaced':
      return own('3.1', `${who} places a grade ${event.grade} site in ${event.hex}`, [event.hex]);
    case 'EdgeChosen':
      return own('3.3', `${who} takes the ${event.north === event.side ? 'north' : 'south'} edge`);
    case 'ForceBought':
      return own('3.4', `${who} buys a force in secret`);
    case 'ForcesRevealed':
      return own(
        '3.4',
        SIDES.map((side) => `${SIDE_NAMES[side]} has ${forceText(event.forces[side].units)}`).join('. '),
      );
    case 'BcpcPlaced':
      return own('3.5', `${who} places its BCPC in ${event.hex}, with ${count(event.rp, 'RP')}`, [event.hex]);
    case 'NeutralPlaced':
      return own('3.6', `The Neutral complex stands in ${event.hex}`, [event.hex]);
    case 'Deployed':
      return own('3.7', `deploys in ${event.hex}`, [event.hex]);
    case 'TurnBegan':
      return { ...line(event.side, '4.1', `Turn ${event.turn}: ${who}`), heading: true };
    case 'ScrapyardsPaid': {
      const which = event.hexes.length > 1 ? 'scrapyards' : 'scrapyard';
      return own(
        '9.6',
        `${where} gets ${count(event.rp, 'RP')} from the ${which} in ${listOf(event.hexes)}`,
        event.hexes,
      );
    }
    case 'Rearmed':
      return own('8.6', 'is rearmed', [event.hex]);
    case 'JobPaid':
      return own('5.3', `${where} puts ${count(event.bp, 'BP')} into ${workName(event.work)}`);
    case 'JobCancelled':
      return own('5.3', `${where} gives up ${workName(event.work)}`);
    case 'Built':
      return own('5.4', `rolls out of ${where}`, [event.hex]);
    case 'MissilesMade':
      return own('8.4', `${where} makes ${missilesText(event.missiles)}`);
    case 'Processed':
      return own(
        '5.5',
        `${where} gets ${count(event.rp, 'RP')} from the ${salvageName(event.item)}`,
        [],
        [event.roll],
      );
    case 'Reprogrammed':
      // The log stays on screen, so it never names a secret target even to its owner.
      return own('6.2', `${who} reprograms its ${event.unitType}s`);
    case 'ProgramRevealed':
      return own('6.3', `${who}’s ${event.unitType}s turn out to hunt ${event.target}s`);
    case 'Moved':
      return own('7.1', `moves from ${event.from} to ${event.path.at(-1)}`, [
        ...event.path.slice(-1),
        event.from,
      ]);
    case 'PickedUp':
      return own('7.6', `picks up a ${salvageName(event.chit)} in ${event.hex}`, [event.hex]);
    case 'SiteDepleted': {
      const change =
        event.to === event.from ? `stays at ${event.to}` : `falls from ${event.from} to ${event.to}`;
      return own(
        '7.7',
        `The site in ${event.hex} ${event.to ? change : 'is played out'}`,
        [event.hex],
        [event.roll],
      );
    }
    case 'Towed':
      return own('7.8', `takes the ${salvageName(event.wreck)} in tow`, [event.hex]);
    case 'PutDown':
      return own('7.8', `leaves the ${salvageName(event.item)} in ${event.bay ? 'the bay' : event.hex}`, [
        event.hex,
      ]);
    case 'RpLoaded':
      return own('7.9', `loads ${count(event.rp, 'RP')} at ${where}`);
    case 'RpUnloaded':
      return own('7.9', `unloads ${count(event.rp, 'RP')} at ${where}`);
    case 'MissileLaunched': {
      const { missile, target } = event;
      return line(missile.side, '8.3', `${COMPLEX_NAMES[missile.from]} launches at ${fighterName(target)}.`, [
        target.hex,
        missile.hex,
      ]);
    }
    case 'MissileFlew':
      return line(
        event.missile.side,
        '8.3',
        `The missile reaches ${event.path.at(-1)}, and strikes next turn.`,
        event.path.slice(-1),
      );
    case 'MissileLost':
      return line(event.missile.side, '8.3', `A missile is lost: ${MISSILE_FATES[event.reason]}.`, [
        event.missile.hex,
      ]);
    case 'Attacked':
      return attackLine(event, ruleset);
    case 'Spent':
      return own('8.6', 'is spent, and must rearm inside');
    case 'Retreated':
      return own('8.8', `retreats to ${event.to}`, [event.to, event.from]);
    case 'Destroyed':
      return destroyedLine(event);
    case 'Damaged':
      return own('9.1', `${where} takes ${event.damage} damage, recorded when the game turn ends`, [
        event.hex,
      ]);
    case 'DamageRecorded':
      return own('9.1', `${where} now has ${event.damage} damage`);
    case 'Captured':
      return own('9.2', `${who} captures the Neutral complex`, [event.hex]);
    case 'GameEnded':
      return {
        ...line(
          event.outcome.winner,
          event.outcome.reason === 'destroyed' ? '9.1' : '9.3',
          outcomeText(event.outcome),
        ),
        heading: true,
      };
    case 'ChitDrawn':
    case 'PlayPassed':
    case 'PhaseBegan':
    case 'JobOpened':
      return null;
  }
}

export const describeEvents = (events: readonly SeenEvent[], ruleset: Ruleset): LogLine[] =>
  events.map((event) => describeEvent(event, ruleset)).filter((described) => described !== null);
