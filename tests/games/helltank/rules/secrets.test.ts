import { describe, expect, test } from 'vitest';
import { PLAYER_NAMES, nextOrders } from '../../../../src/games/helltank/ai/players.ts';
import { PLAIN_SCENARIO, STANDARD_SCENARIOS } from '../../../../src/games/helltank/content/scenarios.ts';
import { act, checkOrder } from '../../../../src/games/helltank/rules/act.ts';
import { shotOdds } from '../../../../src/games/helltank/rules/combat/aim.ts';
import { HELLTANK_RULES as rules } from '../../../../src/games/helltank/rules/contract.ts';
import { reachable } from '../../../../src/games/helltank/rules/movement/reach.ts';
import { newGame } from '../../../../src/games/helltank/rules/new-game.ts';
import { outlookOf } from '../../../../src/games/helltank/rules/preview/outlook.ts';
import { scoreOf } from '../../../../src/games/helltank/rules/score.ts';
import { HOTSEAT, startRecord } from '../../../../src/match/record.ts';
import { Referee } from '../../../../src/match/referee.ts';
import { pipeTo } from '../../../support/pipe.ts';
import { dodge, done, evade, field, fire, move, opFire, shell, unit } from './support.ts';

const map = field({ town: ['1414', '1515', '1516'] });
const position = (units, more) => ({
  ...PLAIN_SCENARIO,
  period: 'G',
  map,
  position: {
    turn: 1,
    side: 'rust',
    units: [...units, unit('c1 tank 1010'), unit('c2 gun 0707'), unit('r9 gun 3222')],
    ...more,
  },
});
/** Cobalt's Tank walks up to what Rust has, and Rust lets it. */
const APPROACH = [move('c1', '1111', '1212', '1313'), opFire(), opFire(), opFire(), done('c1')];

const purchase = (units, more) => ({ type: 'purchase', units, ...more });
const idOf = (state, n) =>
  state.reserves.filter(({ side, arrival }) => side === 'rust' && arrival.turn === 0)[n].id;
const deploy = (n, hex) => (state) => ({ type: 'deploy', unit: idOf(state, n), hex });
const END = { type: 'endDeployment' };

/** Each takes one value of a secret, and gives a scenario and the orders that are played in it. Rust has the secret, unless it says otherwise. */
const CASES = {
  'a face-down unit’s type': {
    secrets: ['tank', 'gun', 'hover', 'helicopter', 'mtt', 'helltank', 'adp'],
    game: (type) => [position([unit(`r1 ${type} 1414`, { faceDown: true })]), done('r1'), ...APPROACH],
  },
  'the type of a face-down unit that evades and moves': {
    secrets: ['tank', 'hover', 'hawk', 'helicopter'],
    game: (type) => [
      position([unit(`r1 ${type} 1515`, { faceDown: true })], {
        mines: [{ side: 'cobalt', round: 'emf', hex: '2020' }],
      }),
      evade('r1'),
      move('r1', '1414'),
      opFire(),
      done('r1'),
    ],
  },
  'an ADP’s weapon': {
    secrets: ['flak', 'laser'],
    game: (kind) => [
      position([unit('r1 adp 1414', { weapons: [kind] })]),
      done('r1'),
      move('c1', '1111', '1212'),
      opFire(),
      opFire(),
      fire('c1', 'r1'),
      dodge('r1'),
    ],
  },
  'a Helltank’s other weapons, a disabled one too': {
    secrets: [
      ['gun', 'gun', 'gun', 'gun', 'gun', 'gun'],
      ['gun', 'force', 'laser', 'tank', 'launcher', 'flak'],
    ],
    game: (weapons) => [
      position([unit('r1 helltank 1414', { weapons, disabled: [2] })]),
      shell('r1', '2020'),
      done('r1'),
      ...APPROACH,
    ],
  },
  'where mines lie, and what sets them off': {
    secrets: [{ hex: '2020' }, { hex: '1212', triggers: ['helltank'] }, { hex: '0707', triggers: [] }],
    game: (mine) => [
      position([unit('r1 launcher 1414')], {
        mines: [{ side: 'rust', round: 'sleeper', ...mine, hex: mine.hex === '2020' ? '2121' : '1111' }],
      }),
      shell('r1', mine.hex, { round: 'sleeper', ...mine }),
      done('r1'),
      move('c1', '1111', '1212'),
      done('c1'),
    ],
  },
  'reserves, and when and where they enter': {
    secrets: [
      [['tank', 2, 'north']],
      [
        ['helltank', 3, 'west'],
        ['hawk', 9, 'east'],
      ],
      [],
    ],
    game: (list) => [
      position([unit('r1 tank 1414')], {
        reserves: list.map(([type, turn, edge], n) => ({ id: `r${n + 2}`, side: 'rust', type, turn, edge })),
      }),
      done('r1'),
      ...APPROACH,
    ],
  },
  'the rest of a path': {
    secrets: [[], ['1313'], ['1314', '1214']],
    game: (rest) => [position([unit('r1 raider 1515')]), move('r1', '1414', ...rest), opFire('c1')],
  },
  'a purchase, and the order of placing': {
    secrets: [0, 1],
    game: (n) => [
      STANDARD_SCENARIOS['delaying-action'],
      purchase([{ type: 'tank' }]),
      purchase(
        [
          [{ type: 'gun' }, { type: 'tank' }],
          [{ type: 'hover', group: 1 }, { type: 'ifv' }, { type: 'adp' }],
        ][n],
      ),
      ...[
        [deploy(0, '2721'), deploy(1, '2325')],
        [deploy(1, '2524'), deploy(1, '2325'), deploy(0, '2721')],
      ][n],
      END,
    ],
  },
  'minefields laid before play': {
    secrets: ['1010', '2020'],
    game: (hex) => [
      STANDARD_SCENARIOS.blockbuster,
      purchase([{ type: 'tank' }]),
      purchase([{ type: 'tank' }]),
      deploy(0, '1515'),
      { type: 'layMine', hex },
      END,
    ],
  },
  'entry edges, and the waves to come': {
    other: 'rust',
    secrets: [
      ['north', 'north', 'north'],
      ['east', 'west', 'north'],
    ],
    game: (edges) => [
      STANDARD_SCENARIOS['depot-evacuation'],
      purchase(
        [
          { type: edges[0] === 'north' ? 'tank' : 'cruiser' },
          { type: 'hover', group: edges[0] === 'north' ? 1 : 2 },
        ],
        { edges },
      ),
      purchase([]),
      deploy(0, '2721'),
      deploy(1, '2721'),
      deploy(2, '2721'),
      END,
    ],
  },
};

const IDS = ['r1', 'r2', 'r3', 'c1', 'c2'];
const PROBES = IDS.flatMap((id) => [
  done(id),
  evade(id),
  fire('c1', id),
  fire(id, 'c1', 2),
  move(id, '1111'),
  opFire(id),
  dodge(id),
]);

/** All that a side can learn of a moment by asking. */
function knowledge(state, side) {
  const view = rules.viewFor(state, side);
  const deciding = rules.status(state).toAct === side;
  const refusals = deciding ? PROBES.map((order) => act(state, order).error ?? null) : [];
  expect(deciding ? PROBES.map((order) => checkOrder(view, order)) : []).toEqual(refusals);
  return {
    view,
    onlooker: rules.viewFor(state, 'public'),
    status: rules.status(state),
    legal: rules.legalOrders(view),
    refusals,
    reach: IDS.map((id) => reachable(view, id)),
    overlays: view.units.map((each) => outlookOf(view, each)),
    odds: IDS.flatMap((id) => [shotOdds(view, 'c1', 1, id), shotOdds(view, id, 2, 'c1')]),
    scores: ['rust', 'cobalt'].map((each) => scoreOf(state, each)),
    computer: deciding
      ? PLAYER_NAMES.map((player) => nextOrders(rules.viewFor(state, 'all'), player, 1))
      : [],
  };
}

describe.each(Object.entries(CASES))('changing only %s', (_name, { secrets, game, other = 'cobalt' }) => {
  const owner = other === 'rust' ? 'cobalt' : 'rust';

  /** Plays the orders through a Referee, and keeps what each viewer is sent, and each new thing that the other side knows. */
  async function played(secret) {
    const [scenario, ...orders] = game(secret);
    const referee = new Referee(
      rules,
      startRecord(rules, scenario, 3, { name: 'Secrets', ...HOTSEAT }),
      async () => 'saved',
    );
    const seats = {
      rust: pipeTo(referee, 'rust'),
      cobalt: pipeTo(referee, 'cobalt'),
      onlooker: pipeTo(referee, null),
    };
    let state = newGame(scenario, 3);
    const known = [knowledge(state, other)];
    for (const given of orders) {
      const order = typeof given === 'function' ? given(state) : given;
      const sent = await seats[rules.status(state).toAct].match.send({ type: 'orders', orders: [order] });
      expect([order, sent]).toEqual([order, { ok: true, value: null }]);
      const { value } = act(state, order);
      ({ state } = value);
      const events = rules.eventsFor(value.events, other);
      if (events.length === 0) continue;
      known.push({ ...knowledge(state, other), events, barrier: rules.undoBarrier(value.events) });
      await seats[other].match.send({ type: 'orders', orders: [fire('c1', 'r2')] });
    }
    return {
      theirs: { known, heard: seats[other].heard, onlooker: seats.onlooker.heard },
      own: seats[owner].heard,
    };
  }

  test('changes nothing that the other side or an onlooker gets', async () => {
    const first = await played(secrets[0]);
    for (const secret of secrets.slice(1)) {
      const { theirs, own } = await played(secret);
      expect(theirs).toEqual(first.theirs);
      expect(own).not.toEqual(first.own);
    }
  });
});

test('no View holds the dice to come, and an id tells nothing of what was bought first', () => {
  const idsOf = (seed) =>
    act(
      newGame(STANDARD_SCENARIOS.blockbuster, seed, { dice: [1] }),
      purchase([{ type: 'tank' }, { type: 'gun' }]),
    ).value.state;
  expect(JSON.stringify(rules.viewFor(idsOf(1), 'all'))).not.toMatch(/"(seed|draws|dice)"/);
  const firstIsLower = Array.from({ length: 12 }, (_, seed) => idsOf(seed).reserves).map(
    ([one, other]) => one.id < other.id,
  );
  expect(new Set(firstIsLower).size).toBe(2);
});
