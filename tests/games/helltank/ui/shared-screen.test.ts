import { expect, test } from 'vitest';
import { STANDARD_SCENARIOS } from '../../../../src/games/helltank/content/scenarios.ts';
import { arm } from '../../../../src/games/helltank/ui/play/actions.ts';
import { automaticOrder } from '../../../../src/games/helltank/ui/play/automatic.ts';
import { modeOf } from '../../../../src/games/helltank/ui/play/modes/mode-of.ts';
import { rangeOverlay, threatOverlay } from '../../../../src/games/helltank/ui/play/overlays.ts';
import { groupIsDue } from '../../../../src/games/helltank/ui/play/scope.ts';
import { askToLook, showToBoth } from '../../../../src/games/helltank/ui/play/secrets.ts';
import { select } from '../../../../src/games/helltank/ui/play/selection.ts';
import { setSelection } from '../../../../src/ui/play/picking.ts';
import { click, pointAt, scopeIn, sessionOf, unit } from './support.ts';

const withSecrets = (hidden, weapon, mine, reserve, side = 'rust') =>
  sessionOf(
    [
      unit(`r1 ${hidden} 1113`, { faceDown: true }),
      unit('r2 adp 0912', { weapons: [weapon] }),
      unit('c1 hover 0709'),
      unit('c2 tank 2020'),
    ],
    {
      position: {
        side,
        mines: [{ side: 'rust', round: 'emf', hex: mine }],
        reserves: [{ id: 'r9', side: 'rust', turn: 1, ...reserve }],
      },
    },
  );
const twins = (side?) => [
  withSecrets('tank', 'flak', '1414', { type: 'gun', edge: 'north' }, side),
  withSecrets('gun', 'laser', '1010', { type: 'helicopter', edge: 'east' }, side),
];

/** All that the screen shows, with each unit selected in turn and the pointer on each of some hexes. */
const everythingShown = (session) =>
  [null, 'r1', 'r2', 'c1'].map((id) => {
    select(session, { unit: id });
    const scope = scopeIn(session);
    const notes = ['0709', '0810', '1010', '1012', '1113', '1414'].map((hex) => pointAt(session, hex));
    const mode = modeOf(scope);
    return JSON.stringify([
      scope.view,
      mode.prompt(scope),
      mode.marks(scope),
      threatOverlay(scope),
      rangeOverlay(scope),
      automaticOrder(scope),
      notes,
    ]);
  });

function look(session) {
  askToLook(session);
  setSelection(session, { look: { ...session.selection.look, ready: true } });
}

test('an execution shows the same whatever the secrets are, until the player looks', () => {
  const [one, other] = twins();
  expect(everythingShown(one)).toEqual(everythingShown(other));
  [one, other].forEach(askToLook);
  expect(everythingShown(one)).toEqual(everythingShown(other));
  [one, other].forEach(look);
  expect(everythingShown(one)).not.toEqual(everythingShown(other));
});

test('so does a pause for OpFire', async () => {
  const [one, other] = twins('cobalt');
  for (const session of [one, other]) await click(session, '0709', '0810');
  expect(one.snapshot.status).toMatchObject({ phase: 'opFire', toAct: 'rust' });
  expect(everythingShown(one)).toEqual(everythingShown(other));
  showToBoth(one, 'r2');
  const scope = scopeIn(one);
  expect(modeOf(scope).prompt(scope)).toContain('50% to hit it with Air Defense Platform r2');
  expect(scope.view.units.find(({ id }) => id === 'r1').type).toBeNull();
});

test('a reinforcement that is brought on shows its type, but not its weapons or the others', () => {
  const reserves = ['r8', 'r9'].map((id) => ({
    id,
    side: 'rust',
    type: 'adp',
    weapons: ['laser'],
    turn: 1,
    edge: 'north',
  }));
  const session = sessionOf([unit('c1 tank 2020')], { position: { reserves } });
  expect(scopeIn(session).view.reserves).toEqual([]);
  select(session, { unit: 'r9' });
  expect(scopeIn(session).view.reserves).toMatchObject([
    { id: 'r9', type: 'adp', weapons: [{ kind: null }] },
  ]);
});

test('a position that was made from a scenario promises none of that scenario’s groups', () => {
  const { sides } = STANDARD_SCENARIOS['recon-mission'];
  const scope = scopeIn(sessionOf([unit('r1 tank 1012'), unit('c1 tank 2020')], { sides }));
  expect(groupIsDue(scope)).toBe(false);
  expect(groupIsDue({ ...scope, view: { ...scope.view, prepared: false } })).toBe(true);
});

test('aiming a mine covers the screen, and the look ends when play passes', async () => {
  const session = sessionOf([unit('r1 launcher 1012'), unit('c1 tank 2020')]);
  const scope = scopeIn(session);
  arm(scope, scope.inHand.piece, { weapon: 1, kind: 'launcher', round: 'sleeper' });
  expect(session.selection.look).toEqual({ side: 'rust', ready: false });
  look(session);
  await click(session, '1414');
  expect(scopeIn(session).view.mines).toMatchObject([{ hex: '1414' }]);
  await click(session, '1012');
  expect(session.selection.look).toBeNull();
  expect(scopeIn(session).view).toMatchObject({ side: 'cobalt', mines: [], mineCount: { rust: 1 } });
});
