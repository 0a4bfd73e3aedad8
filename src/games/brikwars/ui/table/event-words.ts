import { SIDE_NAMES } from '../../../../core/sides.ts';
import { capital, count } from '../../../../core/text.ts';
import { actionWords, PHASE_WORDS } from '../../content/program-words.ts';
import type { EventOf, SeenEvent } from '../../rules/events.ts';
import { effectText, kerPowOf } from '../../rules/ker-pow.ts';
import { pieceOf } from '../../rules/roster.ts';
import { FACING_NAMES, fewOf, fullName, limbName, outcomeText, weaponName, type Setting } from './phrases.ts';
import { attackWords, damageWords, diceShown, type Words } from './roll-words.ts';

const FATES: Readonly<Record<EventOf<'Destroyed'>['cause'], readonly [rule: string, words: string]>> = {
  killed: ['4.1', 'is killed'],
  exploded: ['7.3', 'blows up'],
  crashed: ['7.3', 'crashes'],
  buried: ['8.3', 'is buried in the rubble'],
  flewOff: ['7.3', 'flies off the table, and is lost'],
};

const BUMPS: Readonly<Record<EventOf<'Collided'>['kind'], string>> = {
  gentle: ', too slowly to do harm',
  obstacle: '',
  trooper: '',
  headOn: ', head on',
  side: ', in the side',
  rear: ', from behind',
};

const TESTS: Readonly<
  Record<EventOf<'Tested'>['test'], readonly [rule: string, passed: string, failed: string]>
> = {
  fuse: [
    '7.3',
    'is lucky: the fallen explosive does not go off',
    'is unlucky: the fallen explosive goes off',
  ],
  turns: ['RV.3.3', 'rolls for how many turns that lasts', 'rolls for how many turns that lasts'],
  balance: ['RV.2.2', 'keeps its balance on one leg', 'loses its balance'],
  lance: ['3.1', 'strikes home with its lance', 'misses with its lance'],
};

const LOSSES = { fellOff: 'falls off', destroyed: 'is destroyed', broke: 'breaks' };
const SHIFTS = {
  knockBack: 'is knocked back to',
  thrownClear: 'is thrown clear to',
  landing: 'comes down in',
};

function phaseWords({ turn, side, phase }: EventOf<'PhaseBegan'>): Words | null {
  const name = SIDE_NAMES[side];
  if (phase === 'move') return { text: `Turn ${turn}: ${name}`, rule: '5.2', heading: true };
  return phase === 'deploy' ? { text: `${name} sets up`, rule: '5.1', heading: true } : null;
}

function obeyedText(name: string, { phase, line, action }: EventOf<'Obeyed'>): string {
  if (!action)
    return `${name} finds no line that holds for ${PHASE_WORDS[phase].toLowerCase()}, and does nothing.`;
  return `${name} obeys ${line === undefined ? 'what it was told' : `line ${line + 1}`}: “${capital(actionWords(action))}.”`;
}

/** Null for an event that another line already tells. */
export function wordsOf(setting: Setting, event: SeenEvent): Words | null {
  const named = (id: string): string => fullName(setting, id);
  const name = 'model' in event ? named(event.model) : '';
  const said = (rule: string, words: string, more?: Partial<Words>): Words => ({
    text: `${name} ${words}.`,
    rule,
    ...more,
  });
  switch (event.type) {
    case 'InitiativeRolled': {
      const { rust = 0, cobalt = 0 } = event.rolls.at(-1) ?? {};
      const text = `Rust rolls ${rust} and Cobalt ${cobalt}: ${SIDE_NAMES[event.winner]} wins the opening roll.`;
      return { text, rule: '5.1', side: event.winner, dice: [rust, cobalt] };
    }
    case 'SidesChosen':
      return {
        text: `${SIDE_NAMES[event.first]} goes first, and ${SIDE_NAMES[event.north]} has the north edge.`,
        rule: '5.1',
      };
    case 'PhaseBegan':
      return phaseWords(event);
    case 'Deployed':
      return said('5.1', event.aboard ? `sets up aboard ${named(event.aboard)}` : `sets up in ${event.hex}`);
    case 'LeftOut':
      return { text: `${fewOf(event.models.map(named))} will take no part.`, rule: '5.1' };
    case 'Moved': {
      const end = event.path.at(-1);
      const onFoot = pieceOf(setting, event.model).stats.kind === 'trooper';
      const hexes = [end ?? event.from, event.from];
      if (!end)
        return onFoot
          ? null
          : said('7.2', `stays in ${event.from}, facing ${FACING_NAMES[event.facing]}`, { hexes });
      if (event.jump) return said('RV.2.2', `jumps to ${end}`, { hexes });
      return said(onFoot ? '6.2' : '7.2', `moves ${event.path.length}″ to ${end}`, { hexes });
    }
    case 'StoodUp':
      return said('4.3', 'stands up');
    case 'FellOver':
      return said('4.3', 'falls over');
    case 'Boarded':
      return said('7.1.2', `boards ${named(event.carrier)}`);
    case 'GotOut':
      return said('7.1.2', `gets out of ${named(event.carrier)}`);
    case 'Displaced':
      return said(event.cause === 'knockBack' ? '4.3' : '7.3', `${SHIFTS[event.cause]} ${event.hex}`);
    case 'TurnedOver':
      return said('7.3', `is turned the right way up by ${fewOf(event.by.map(named))}`);
    case 'Collided':
      return said(
        '7.5',
        `runs into ${event.target ? named(event.target) : `what stands in ${event.hex}`}${BUMPS[event.kind]}`,
      );
    case 'Attacked':
      return attackWords(setting, event);
    case 'DamageRolled':
      return damageWords(setting, event);
    case 'KerPow': {
      const line = kerPowOf(event);
      const struck =
        event.limb === undefined ? name : `${name}’s ${limbName(setting, event.model, event.limb)}`;
      const sum =
        event.roll.total === 1 ? 'a natural 1' : `${event.roll.total} + ${event.margin} over the Armor`;
      return {
        text: `Ker-Pow roll for ${struck}, ${sum}: “${line.title}”. ${effectText(line, setting.scenario.ruleset.battle)}`,
        rule: line.rule,
        ...diceShown(event.roll),
      };
    }
    case 'Tested': {
      const [rule, passed, failed] = TESTS[event.test];
      return said(rule, event.passed ? passed : failed, diceShown(event.roll, event.handicap));
    }
    case 'Jettisoned':
      return said('RV.2.2', `jettisons its ${limbName(setting, event.model, event.limb)}`);
    case 'Damaged':
      if (event.damage.kind === 'grounded') return said('7.3', 'lands, and will not fly again');
      if (event.damage.kind === 'stalled') return said('7.3', 'stalls, and must land in its next move');
      return event.damage.kind === 'driverDead' ? said('7.3', 'loses its driver') : null;
    case 'WeaponLost':
      if (event.cause === 'usedUp') return null;
      return {
        text: `${name}’s ${weaponName(setting, event.model, event.weapon)} ${LOSSES[event.cause]}.`,
        rule: '7.3',
      };
    case 'ShieldBroke':
      return { text: `${name}’s shield breaks.`, rule: '3.2' };
    case 'BombSet':
      return said(
        '3.1',
        `sticks a time bomb ${event.on ? `on ${named(event.on)}` : `in ${event.hex}`}, set for turn ${event.turn}`,
      );
    case 'BombWentOff':
      return { text: `${name}’s time bomb goes off.`, rule: '3.1' };
    case 'Exploded':
      return {
        text: `An explosion of ${event.damage} ${event.inAir ? 'over' : 'in'} ${event.hex} reaches ${event.reach}″.`,
        rule: '4.3',
      };
    case 'DoorOpened':
      return { text: `The door of ${named(event.structure)} is blown open.`, rule: '8.2' };
    case 'Breached':
      return {
        text: `${capital(named(event.structure))} is breached in ${event.hex}, which is ruins now.`,
        rule: '8.3',
      };
    case 'Destroyed':
      return said(...FATES[event.cause]);
    case 'Obeyed':
      return { text: obeyedText(name, event), rule: 'RV.4.1' };
    case 'Instructed':
      if (!event.by || !event.action) return said('RV.4.1', 'goes back to its program');
      return {
        text: `${named(event.by)} tells ${name}: “${capital(actionWords(event.action))}.”`,
        rule: 'RV.4.1',
      };
    case 'Hacked':
      return said(
        'RV.4.1',
        `is hacked by ${named(event.by)}, and now has ${count(event.program.length, 'line')}`,
      );
    case 'WonOver':
      return said(
        'RV.4.1',
        `is won over by ${named(event.by)}, and now fights for ${SIDE_NAMES[event.side]}`,
      );
    case 'GameEnded':
      return {
        text: outcomeText({ ...event, winner: event.winner ?? null }),
        rule: '5.2',
        side: event.winner ?? null,
      };
    case 'KnockBackRolled':
      return event.inches < 0
        ? said('4.3', 'is not knocked back', diceShown(event.damage))
        : said('4.3', `rolls ${event.inches}″ of knock-back`, diceShown(event.damage));
    case 'Built':
    case 'Engaged':
      return null;
  }
}
