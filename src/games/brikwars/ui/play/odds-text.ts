import { count, isolated, listOf, signed } from '../../../../core/text.ts';
import type { Modifier } from '../../rules/combat/aim.ts';
import { printDice } from '../../rules/dice.ts';
import { nameOf } from '../../rules/lookup.ts';
import type { Aim } from '../../rules/orders.ts';
import type { AttackOdds } from '../../rules/preview.ts';
import { rosterOf } from '../../rules/roster.ts';
import type { KnownState } from '../../rules/state.ts';
import { aimName, fewOf, percent } from '../table/phrases.ts';
import { dangerOf, type Opening } from './openings.ts';

const modifierText = ({ label, value }: Modifier): string => `${signed(value)} (${label.toLowerCase()})`;

/** "Skill 1d6 −1 (cover) must reach 3: 50%" */
function skillText({ automatic, skill, modifiers, handicap, feat, usage, hit }: AttackOdds): string {
  if (automatic) return 'too close to miss';
  const parts = [
    `Skill ${printDice(skill)}`,
    ...modifiers.map(modifierText),
    handicap && `−${printDice(handicap)} (drink)`,
    `must reach ${usage}${feat ? ', with a second try' : ''}`,
  ];
  return `${parts.filter(Boolean).join(' ')}, so ${percent(hit)} to hit`;
}

function attackText(attack: AttackOdds): string {
  const { weapon, damage, armor, kind, target, model } = attack;
  const name = `${isolated(weapon.name)}${kind === 'throw' ? ', thrown' : ''}`;
  const harm =
    target.target === model.id ? '' : `; Damage ${printDice(damage)} must beat Armor ${printDice(armor)}`;
  return `${name}: ${skillText(attack)}${harm}.`;
}

/** Each kind of roll once, with how many there are of it. */
function tallied(attacks: readonly AttackOdds[]): string[] {
  const texts = attacks.map(attackText);
  return [...new Set(texts)].map((text) => {
    const { length } = texts.filter((other) => other === text);
    return length > 1 ? `${length} × ${text}` : text;
  });
}

function dangerText(view: KnownState, opening: Opening): string[] {
  const caught = dangerOf(view, opening)?.caught ?? [];
  const names = (own: boolean): string[] =>
    caught.filter(({ side }) => (side === view.side) === own).map(({ id }) => nameOf(view, id));
  const [friends, enemies] = [names(true), names(false)];
  return [
    friends.length > 0 && `The blast endangers your own ${fewOf(friends)}!`,
    enemies.length > 0 && `The blast also reaches ${fewOf(enemies)}.`,
    opening.odds.attacks.some(({ kind, weapon }) => kind === 'throw' && weapon.explosive) &&
      'A miss lands somewhere near.',
  ].filter((text) => text !== false);
}

/** Every roll of an attack with each modifier, the answering blows, and whom a blast endangers. */
export const workingOf = (view: KnownState, opening: Opening): string[] => [
  ...dangerText(view, opening),
  ...tallied(opening.odds.attacks),
  ...tallied(opening.odds.counters).map((text) => `It strikes back with ${text}`),
];

/** The same where there is little room: several kinds of roll are summed up in one line, with their modifiers. */
export function briefOf(view: KnownState, opening: Opening): string[] {
  const { attacks, counters } = opening.odds;
  if (tallied(attacks).length + counters.length <= 1) return workingOf(view, opening);
  const hits = attacks.map(({ hit }) => hit);
  const spread = [...new Set([Math.min(...hits), Math.max(...hits)].map(percent))].join(' to ');
  const modifiers = new Set(
    attacks.flatMap((attack) => (attack.automatic ? [] : attack.modifiers.map(modifierText))),
  );
  return [
    ...dangerText(view, opening),
    `${count(attacks.length, 'attack')}, hitting at ${spread}${modifiers.size > 0 ? `, with ${listOf([...modifiers])}` : ''}.${counters.length > 0 ? ' It strikes back.' : ''}`,
  ];
}

/** "Fire at Terrier: 42% to harm" */
export function headlineOf(view: KnownState, { order, odds, hex }: Opening): string {
  const [first] = odds.attacks;
  if (!first || first.target.target === first.model.id) return `Bomb hex ${hex}`;
  const verb =
    order.type === 'bomb'
      ? 'Bomb'
      : first.kind === 'throw'
        ? 'Throw at'
        : first.kind === 'blow'
          ? 'Strike'
          : 'Fire at';
  const isTroop = pieceKindOf(view, first.target) === 'trooper' && !first.target.part;
  return `${verb} ${aimName(view, first.target)}: ${percent(odds.harm)} to ${isTroop ? 'kill' : 'harm'}`;
}

const pieceKindOf = (view: KnownState, { target }: Aim): string | undefined =>
  rosterOf(view.scenario).pieces.get(target)?.stats.kind;
