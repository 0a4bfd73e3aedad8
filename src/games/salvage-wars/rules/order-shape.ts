import { refuse, type Refusal } from '../../../core/result.ts';
import { SIDES } from '../../../core/sides.ts';
import type { Order, OrderOf, OrderType } from './orders.ts';
import { EDGES, PROGRAMMED_TYPES, UNIT_TYPES } from './pieces.ts';

type Test = (value: unknown) => boolean;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;
const text: Test = (value) => typeof value === 'string';
const whole: Test = (value) => Number.isSafeInteger(value) && (value as number) >= 0;
const oneOf =
  (choices: readonly unknown[]): Test =>
  (value) =>
    choices.includes(value);
const listOf =
  (test: Test): Test =>
  (value) =>
    Array.isArray(value) && value.findIndex((item) => !test(item)) < 0;
const optional =
  (test: Test): Test =>
  (value) =>
    value === undefined || test(value);

const unitType = oneOf(UNIT_TYPES);
const missiles: Test = (value) => isObject(value) && whole(value.ground) && whole(value.air);
const programs: Test = (value) => isObject(value) && PROGRAMMED_TYPES.every((type) => unitType(value[type]));
const job: Test = (value) =>
  isObject(value) &&
  ((value.kind === 'build' && unitType(value.type)) ||
    (value.kind === 'process' && text(value.item)) ||
    (value.kind === 'missiles' && missiles(value.missiles)));

const SHAPES: { readonly [T in OrderType]: Record<Exclude<keyof OrderOf<T>, 'type'>, Test> } = {
  placeChit: { hex: text },
  chooseEdge: { edge: oneOf(EDGES) },
  purchase: { units: listOf(unitType), programs, missiles: optional(missiles) },
  placeBcpc: { hex: text },
  deploy: { unit: text, hex: text },
  scrap: { unit: text },
  openJob: { complex: text, job, bp: whole },
  payJob: { complex: text, job: text, bp: whole },
  cancelJob: { complex: text, job: text },
  reprogram: { unitType: oneOf(PROGRAMMED_TYPES), target: unitType },
  move: { unit: text, path: listOf(text), tow: optional(text) },
  pickUp: { unit: text, chit: optional(text) },
  tow: { unit: text, wreck: text },
  dropWreck: { unit: text },
  unloadChit: { unit: text },
  loadRp: { unit: text, rp: whole },
  unloadRp: { unit: text, rp: whole },
  launch: { complex: text, target: text },
  attack: { attackers: listOf(text), target: text },
  endPhase: {},
  concede: { side: optional(oneOf(SIDES)) },
};

const FIELDS = new Map<unknown, [string, Test][]>(
  Object.entries(SHAPES).map(([type, shape]) => [type, Object.entries<Test>(shape)]),
);

/** Orders also come from untyped programs. This runs on every order, which is why it is not a schema library's work. */
export function checkShape(order: unknown): Refusal | null {
  const fields = isObject(order) ? FIELDS.get(order.type) : undefined;
  if (!isObject(order) || !fields) {
    return refuse('bad-order', '4.1', `An order’s "type" must be one of: ${Object.keys(SHAPES).join(', ')}.`);
  }
  for (const [field, test] of fields) {
    if (!test(order[field]))
      return refuse('bad-order', '4.1', `The ${String(order.type)} order has no valid "${field}".`);
  }
  return null;
}

/** An order without whatever else its maker hung on it, which `act` ignores and a file may not hold. */
export function bareOrder(order: Order): Order {
  const own = Object.entries(order).filter(([key]) => key === 'type' || key in SHAPES[order.type]);
  return Object.fromEntries(own) as Order;
}
