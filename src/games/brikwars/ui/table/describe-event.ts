import { SIDE_NAMES, type Side } from '../../../../core/sides.ts';
import { capital, count, isolated, signed } from '../../../../core/text.ts';
import type { LogLine } from '../../../../ui/table/log-line.ts';
import { actionWords, PHASE_WORDS } from '../../content/program-words.ts';
import { diceOf } from '../../rules/dice.ts';
import type { AttackKind, Cause, EventOf, Roll, SeenEvent } from '../../rules/events.ts';
import { kerPowOf } from '../../rules/ker-pow.ts';
import { isAllOnes } from '../../rules/resolution.ts';
import { buyerOf, pieceOf, rosterOf } from '../../rules/roster.ts';
import type { Scenario } from '../../rules/scenario.ts';
import type { KnownState } from '../../rules/state.ts';
import { aimName, FACING_NAMES, fewOf, fullName, limbName, outcomeText, weaponName } from './phrases.ts';

type Words = Pick<LogLine, 'text' | 'rule'> & Partial<LogLine>;
type Setting = Pick<KnownState, 'scenario'>;

/** More would bury the sentence, which gives the total. */
const MOST_DICE = 6;

function diceShown(...rolls: (Roll | undefined)[]): Pick<LogLine, 'dice' | 'faces'> {
  const made = rolls.filter((each) => each !== undefined);
  return {
    dice: made.flatMap(({ faces }) => faces).slice(0, MOST_DICE),
    faces: made.flatMap(({ formula, faces }) => (faces.length > 0 ? diceOf(formula).faces : [])),
  };
}

/** "9 (1d10+2)", or just "4" for a flat number. */
const totalText = ({ formula, faces, total }: Roll): string =>
  faces.length > 0 ? `${total} (${formula})` : String(total);

const DEEDS: Readonly<
  Record<AttackKind, readonly [rule: string, (weapon: string, target: string) => string]>
> = {
  shot: ['4.1', (weapon, target) => `fires its ${weapon} at ${target}`],
  throw: ['4.1', (weapon, target) => `throws its ${weapon} at ${target}`],
  bomb: ['7.4.3', (weapon, target) => `drops its ${weapon} on ${target}`],
  blow: ['4.2', (weapon, target) => `strikes ${target} with its ${weapon}`],
  counter: ['4.2', (weapon, target) => `strikes back at ${target} with its ${weapon}`],
  parting: ['4.2', (weapon, target) => `has a free blow with its ${weapon} as ${target} breaks off`],
  stray: ['RV.4.1', (_, target) => `has a friend, ${target}, in its line of fire`],
};

function attackWords(setting: Setting, event: EventOf<'Attacked'>): Words {
  const { model, weapon, kind, usage, modifier, roll: skill, handicap, first, hit } = event;
  const [rule, deed] = DEEDS[kind];
  const target = event.target === model ? `hex ${event.hex}` : aimName(setting, event);
  const less = [modifier, -(handicap?.total ?? 0)]
    .filter((value) => value !== 0)
    .map((value) => ` ${signed(value)}`);
  const test =
    skill && (isAllOnes(skill) ? 'all ones' : `Skill ${skill.total}${less.join('')} against ${usage}`);
  const feat = first ? 'a Stupendous Feat rolls again, ' : '';
  const working = test ?? (kind === 'stray' ? 'the shot goes on' : 'too close to miss');
  return {
    text: `${fullName(setting, model)} ${deed(weaponName(setting, model, weapon), target)}: ${feat}${working}, a ${hit ? 'hit' : 'miss'}.`,
    rule,
    hexes: [event.hex, event.from],
    ...diceShown(skill, handicap),
  };
}

const HARMS: Readonly<Record<Cause, readonly [rule: string, name: string]>> = {
  weapon: ['4.1', 'Damage'],
  blast: ['4.3', 'Blast Damage'],
  collision: ['7.5', 'Collision Damage'],
  fall: ['4.3', 'Falling Damage'],
  recoil: ['RV.3.2', 'The blow’s own Damage'],
  flailing: ['RV.3.3', 'Flailing Damage'],
};

function damageWords(setting: Setting, event: EventOf<'DamageRolled'>): Words {
  const { damage, armor, harmed } = event;
  const [rule, name] = HARMS[event.cause];
  const verb = harmed ? 'beats' : isAllOnes(damage) ? 'is all ones, and never beats' : 'does not beat';
  return {
    text: `${name} ${totalText(damage)} ${verb} Armor ${totalText(armor)} of ${aimName(setting, event)}.`,
    rule,
    ...diceShown(damage),
  };
}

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
function wordsOf(setting: Setting, event: SeenEvent): Words | null {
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
      const { title, effect, rule } = kerPowOf(event);
      const struck =
        event.limb === undefined ? name : `${name}’s ${limbName(setting, event.model, event.limb)}`;
      const sum =
        event.roll.total === 1 ? 'a natural 1' : `${event.roll.total} + ${event.margin} over the Armor`;
      return {
        text: `Ker-Pow roll for ${struck}, ${sum}: “${title}”. ${effect}`,
        rule,
        ...diceShown(event.roll),
      };
    }
    case 'Tested': {
      const [rule, passed, failed] = TESTS[event.test];
      return said(rule, event.passed ? passed : failed, diceShown(event.roll, event.handicap));
    }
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

function sideOf(event: SeenEvent): Side | null {
  if ('side' in event) return event.side;
  return 'model' in event ? buyerOf(event.model) : null;
}

/** What a run of events is told as one line by: a side's set-up, or a squad's move. */
function groupOf(setting: Setting, event: SeenEvent | undefined): string | null {
  if (event?.type === 'Deployed' || event?.type === 'Built') return buyerOf(event.model);
  return event?.type === 'Moved' ? pieceOf(setting, event.model).squad : null;
}

function groupWords({ scenario }: Setting, group: string, run: readonly SeenEvent[]): Words {
  const squad = rosterOf(scenario).squads.get(group);
  const hexes = run.flatMap((event) =>
    event.type === 'Moved' ? (event.path.at(-1) ?? event.from) : event.type === 'Deployed' ? event.hex : [],
  );
  return squad
    ? {
        text: `${SIDE_NAMES[squad.side]}: ${hexes.length} of ${isolated(squad.name)} move to ${hexes[0]} and near it.`,
        rule: '6.2',
        hexes,
      }
    : { text: `${SIDE_NAMES[buyerOf(group)]} sets up ${count(hexes.length, 'model')}.`, rule: '5.1', hexes };
}

/** A roll for Damage goes with the side whose line came before it. */
export function describeEvents(events: readonly SeenEvent[], scenario: Scenario): LogLine[] {
  const lines: LogLine[] = [];
  const setting = { scenario };
  let start = 0;
  for (const [n, event] of events.entries()) {
    const group = groupOf(setting, event);
    if (group !== null && group === groupOf(setting, events[n + 1])) continue;
    const run = events.slice(start, n + 1).filter(({ type }) => type !== 'Built');
    const words =
      group !== null && run.length > 1 ? groupWords(setting, group, run) : wordsOf(setting, event);
    start = n + 1;
    const side = sideOf(event) ?? lines.at(-1)?.side ?? null;
    // A blast rolls this for everyone near, and would bury what it did.
    if (event.type === 'KnockBackRolled' && event.inches < 0 && lines.some(({ dice }) => dice.length > 0))
      continue;
    if (words) lines.push({ side, hexes: 'hex' in event ? [event.hex] : [], dice: [], ...words });
  }
  return lines;
}
