import { capital, count, listOf } from '../../../core/text.ts';
import type {
  Action,
  Condition,
  ProgramLine,
  ProgramPhase,
  TargetKind,
  TargetPick,
} from '../rules/design/program.ts';

export const TARGET_WORDS: Readonly<Record<TargetKind, string>> = {
  any: 'enemy',
  trooper: 'enemy trooper',
  vehicle: 'enemy vehicle',
  robot: 'enemy robot',
  flyer: 'enemy flyer',
  building: 'enemy building',
};

export const PICK_WORDS: Readonly<Record<TargetPick, string>> = {
  nearest: 'nearest',
  farthest: 'farthest',
  weakest: 'least armored',
  toughest: 'best armored',
  costliest: 'costliest',
};

export const PHASE_WORDS: Readonly<Record<ProgramPhase, string>> = { move: 'Movement', combat: 'Combat' };

const post = (hex: string | undefined): string => (hex === undefined ? 'my starting hex' : `hex ${hex}`);

export function conditionWords(condition: Condition): string {
  const { not } = condition;
  const [an, a] = not ? ['no', 'no'] : ['an', 'a'];
  switch (condition.kind) {
    case 'enemyWithin':
      return `${an} ${TARGET_WORDS[condition.target]} is within ${condition.distance}"`;
    case 'enemyInRange':
      return `${an} ${TARGET_WORDS[condition.target]} is in range`;
    case 'enemyInSight':
      return `${an} ${TARGET_WORDS[condition.target]} is in sight`;
    case 'enemyPresent':
      return `${an} ${TARGET_WORDS[condition.target]} is on the table`;
    case 'friendWithin':
      return `${a} friend is within ${condition.distance}"`;
    case 'friendPresent':
      return `${a} friend is on the table`;
    case 'friendInLineOfFire':
      return `${a} friend is in my line of fire`;
    case 'damaged':
      if (condition.hits === 1) return not ? 'I am undamaged' : 'I am damaged';
      return `I have been damaged ${not ? 'fewer than' : 'at least'} ${count(condition.hits, 'time')}`;
    case 'armed':
      return `I have ${a} working weapon`;
    case 'nearHex':
      return `I am ${not ? 'more than' : 'within'} ${condition.distance}" ${not ? 'from' : 'of'} ${post(condition.hex)}`;
    case 'turnReached':
      return not ? `it is before turn ${condition.turn}` : `it is turn ${condition.turn} or later`;
  }
}

export function actionWords(action: Action): string {
  const enemy = 'pick' in action ? `the ${PICK_WORDS[action.pick]} ${TARGET_WORDS[action.target]}` : '';
  switch (action.kind) {
    case 'approach':
      return `move into firing range of ${enemy}`;
    case 'charge':
      return `move next to ${enemy}`;
    case 'keepDistance':
      return `keep ${action.distance}" from ${enemy}`;
    case 'flee':
      return `run from ${enemy}`;
    case 'ram':
      return `ram ${enemy}`;
    case 'bomb':
      return `fly over ${enemy} and bomb it`;
    case 'follow':
      return `move to within ${action.distance}" of the nearest friend`;
    case 'guard':
      return `guard ${post(action.hex)}, staying ${action.distance === 0 ? 'on it' : `within ${action.distance}"`}`;
    case 'returnToBase':
      return 'return to base';
    case 'takeCover':
      return 'take cover';
    case 'stay':
      return 'stay where I am';
    case 'fire':
      return `fire at ${enemy}`;
    case 'strike':
      return `strike ${enemy}`;
    case 'holdFire':
      return 'hold my fire';
  }
}

/** "If an enemy is in range, fire at the nearest enemy." */
export function sentenceOf({ when, action }: ProgramLine): string {
  const deed = actionWords(action);
  return when.length === 0 ? `${capital(deed)}.` : `If ${listOf(when.map(conditionWords))}, ${deed}.`;
}
