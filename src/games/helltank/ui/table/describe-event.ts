import { SIDE_NAMES, type Side } from '../../../../core/sides.ts';
import { capital, count, listOf } from '../../../../core/text.ts';
import type { Hex } from '../../../../hex/coords.ts';
import { placeName } from '../../../../hex/terrain.ts';
import type { LogLine } from '../../../../ui/table/log-line.ts';
import type { EventOf, SeenEvent } from '../../rules/events.ts';
import type { Ruleset } from '../../rules/ruleset.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { ROUND_NAMES } from '../../rules/wording.ts';
import { forceText, fullName, needsText, outcomeText, unitName } from './phrases.ts';

const line = (
  text: string,
  side: Side | null,
  rule: string,
  hexes: readonly Hex[] = [],
  dice: readonly number[] = [],
): LogLine => ({
  text: capital(text),
  side,
  rule,
  hexes,
  dice,
});

function firedLine(
  ruleset: Ruleset,
  { unit, from, kind, round, hex, mode, weapon }: EventOf<'Fired'>,
): LogLine {
  const name = fullName(ruleset, unit);
  if (hex === null) return line(`${name} fires its launcher.`, unit.side, '8.1', [from]);
  const { mounts = 1, weapons = [] } = unit.type ? ruleset.units[unit.type] : {};
  const own = weapons.length > 1 ? ` its ${ruleset.weapons[kind].name}` : '';
  const what = (round ? ` a ${ROUND_NAMES[round]}` : own) + (mounts > 1 ? ` (weapon ${weapon})` : '');
  const [verb, rule] = mode === 'fire' ? ['fires', '5.1'] : ['OpFires', mode === 'bonus' ? '6.4' : '6.1'];
  return line(`${name} ${verb}${what} at ${hex}${mode === 'bonus' ? ', as a bonus' : ''}.`, unit.side, rule, [
    hex,
    from,
  ]);
}

function shotLine(
  ruleset: Ruleset,
  { firer, target, hex, needs, modifiers, roll, hit }: EventOf<'ShotResolved'>,
): LogLine {
  const result =
    roll === null ? (hit ? 'A sure hit on' : 'No chance against') : hit ? 'A hit on' : 'It misses';
  const text = `${result} ${fullName(ruleset, target)} (${needsText(needs, modifiers)}).`;
  return line(text, firer.side, '5.1', [hex, firer.hex], roll === null ? [] : [roll]);
}

function damageLine(
  ruleset: Ruleset,
  { unit, hex, points, rolls, disabled, critical }: EventOf<'Damaged'>,
): LogLine {
  const numbers = [...new Set(disabled)].map(String);
  const lost =
    numbers.length > 0 ? ` It loses weapon${numbers.length > 1 ? 's' : ''} ${listOf(numbers)}.` : '';
  const risk = critical
    ? ` It rolls ${critical.join(' + ')}, and ${ruleset.helltank.criticalOn} or less is a critical hit.`
    : '';
  const text = `${fullName(ruleset, unit)} takes ${count(points, 'Damage Point')}.${lost}${risk}`;
  return line(text, unit.side, '11.4', [hex], [...rolls, ...(critical ?? [])]);
}

function setupLines({ ruleset }: Scenario, event: SeenEvent): LogLine | LogLine[] {
  switch (event.type) {
    case 'DepotRolled':
      return event.tanks.map(({ rolls, disabled, damage, allowance }, n) =>
        line(
          `${SIDE_NAMES[event.side]}’s Helltank ${n + 1} has ${count(disabled, 'weapon')} disabled, ${count(damage, 'Damage Point')} and ${count(allowance, 'MP')}.`,
          event.side,
          '13.10',
          [],
          rolls,
        ),
      );
    case 'ForceBought': {
      const force = event.units
        ? forceText(
            ruleset,
            event.units.flatMap(({ type }) => type ?? []),
          )
        : 'a secret force';
      return line(`${SIDE_NAMES[event.side]} fields ${force}.`, event.side, '13.1');
    }
    case 'Deployed':
      return line(`${fullName(ruleset, event.unit)} deploys in ${event.unit.hex}.`, event.unit.side, '13.2', [
        event.unit.hex,
      ]);
    case 'DeploymentDone':
      return line(
        `${SIDE_NAMES[event.side]} has deployed ${count(event.units.length, 'unit')}.`,
        event.side,
        '13.2',
        event.units.map(({ hex }) => hex),
      );
    case 'MineLaid': {
      const { side, round, mine } = event;
      const text = `${SIDE_NAMES[side]} emplaces a ${ROUND_NAMES[round]} in ${mine?.hex ?? 'secret'}.`;
      return line(text, side, round === 'emf' ? '8.3' : '8.4', mine ? [mine.hex] : []);
    }
    case 'MineLifted':
      return line(`${SIDE_NAMES[event.side]} takes back a minefield.`, event.side, '13.8');
    default:
      return [];
  }
}

function turnLines(
  scenario: Scenario,
  event: SeenEvent,
  previous: SeenEvent | undefined,
): LogLine | LogLine[] {
  switch (event.type) {
    case 'TurnBegan':
      return { ...line(`Turn ${event.turn}`, null, '3.0'), heading: true };
    case 'ReinforcementsRolled': {
      const { side, roll, bonus, called } = event;
      const text = `${SIDE_NAMES[side]}’s reinforcements ${called ? 'arrive' : 'do not come yet'}${bonus > 0 && roll !== null ? ` (+${bonus} for its losses)` : ''}.`;
      return line(text, side, '13.6', [], roll === null ? [] : [roll]);
    }
    case 'InitiativeRolled': {
      const { rust = 0, cobalt = 0 } = event.rolls.at(-1) ?? {};
      return line(`${SIDE_NAMES[event.winner]} has the initiative.`, event.winner, '3.1', [], [rust, cobalt]);
    }
    case 'ExecutionEnded':
      return previous?.type === 'ExecutionBegan'
        ? line(`${SIDE_NAMES[event.side]}’s ${event.id} does nothing.`, event.side, '3.2')
        : [];
    case 'GameEnded':
      return { ...line(outcomeText(scenario, event.outcome), event.outcome.winner, '13.5'), heading: true };
    default:
      return setupLines(scenario, event);
  }
}

function linesOf(scenario: Scenario, event: SeenEvent, previous: SeenEvent | undefined): LogLine | LogLine[] {
  const { ruleset, map } = scenario;
  switch (event.type) {
    case 'Evaded': {
      const { unit, hex } = event;
      const name = hex === null ? `${SIDE_NAMES[unit.side]}’s ${unit.id}` : fullName(ruleset, unit);
      return line(`${name} evades.`, unit.side, '4.2', hex === null ? [] : [hex]);
    }
    case 'Entered':
      return line(
        `${fullName(ruleset, event.unit)} enters from the ${event.edge} at ${event.unit.hex}.`,
        event.unit.side,
        '13.3',
        [event.unit.hex],
      );
    case 'Moved': {
      const { unit, from, path } = event;
      return line(`${fullName(ruleset, unit)} moves from ${from} to ${path.at(-1)}.`, unit.side, '4.1', [
        ...path.toReversed(),
        from,
      ]);
    }
    case 'TurnedUp':
      return line(
        `${SIDE_NAMES[event.unit.side]} turns up ${unitName(ruleset, event.unit)}.`,
        event.unit.side,
        '13.6',
        [event.unit.hex],
      );
    case 'ObjectiveTaken':
      return line(
        `${SIDE_NAMES[event.side]} scores ${count(event.points, 'VP')} for ${placeName(map, event.hex)}.`,
        event.side,
        '13.6',
        [event.hex],
      );
    case 'CanalCrossed':
      return line(`${SIDE_NAMES[event.side]} is across the canal.`, event.side, '13.6', [event.hex]);
    case 'Exited': {
      const { unit, hex, edge, recon, back } = event;
      const sequel = recon
        ? ', which completes its recon'
        : back
          ? `, and may come back from turn ${back.turn}`
          : '';
      return line(
        `${fullName(ruleset, unit)} leaves by the ${edge} edge${sequel}.`,
        unit.side,
        sequel ? '13.7' : '13.4',
        [hex],
      );
    }
    case 'Fired':
      return firedLine(ruleset, event);
    case 'MineFired': {
      const { side, round, from, hex } = event;
      const text = `${SIDE_NAMES[side]}’s ${ROUND_NAMES[round]} in ${from} goes off${from === hex ? '' : ` at ${hex}`}.`;
      return line(text, side, round === 'emf' ? '8.3' : '8.4', [hex, from]);
    }
    case 'ShotResolved':
      return shotLine(ruleset, event);
    case 'Damaged':
      return damageLine(ruleset, event);
    case 'Destroyed': {
      const { loss, hex } = event;
      const how = {
        enemy: 'is destroyed',
        friend: 'is destroyed by its own side',
        exit: 'leaves by an enemy edge, and is lost',
      };
      return line(
        `${fullName(ruleset, loss)} ${how[loss.cause]}.`,
        loss.side,
        loss.cause === 'exit' ? '13.4' : '5.1',
        [hex],
      );
    }
    default:
      return turnLines(scenario, event, previous);
  }
}

/** A move that paused and went on, with nothing told in between, reads as one. */
function joinMoves(events: readonly SeenEvent[]): SeenEvent[] {
  const joined: SeenEvent[] = [];
  for (const event of events) {
    const last = joined.at(-1);
    if (event.type === 'Moved' && last?.type === 'Moved' && last.unit.id === event.unit.id)
      joined.splice(-1, 1, { ...last, path: [...last.path, ...event.path] });
    else if (event.type !== 'Paused' && event.type !== 'Resumed') joined.push(event);
  }
  return joined;
}

/** Lines that would read the same, as secret minefields do, are told once with their number. */
function joinRepeats(lines: readonly LogLine[]): LogLine[] {
  const runs: { first: LogLine; times: number }[] = [];
  for (const each of lines) {
    const run = runs.at(-1);
    if (run?.first.text === each.text && each.dice.length === 0) run.times++;
    else runs.push({ first: each, times: 1 });
  }
  return runs.map(({ first, times }) =>
    times > 1 ? { ...first, text: `${first.text.slice(0, -1)}, ${times} times.` } : first,
  );
}

export const describeEvents = (events: readonly SeenEvent[], scenario: Scenario): LogLine[] =>
  joinRepeats(joinMoves(events).flatMap((event, n, all) => linesOf(scenario, event, all[n - 1])));
