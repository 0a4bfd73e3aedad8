import { gridOf } from '../../../../hex/grid.ts';
import { specOf } from '../../rules/lookup.ts';
import { chancesOf } from '../judge/chances.ts';
import type { Outlook } from '../judge/outlook.ts';
import { resultWorth, type Target } from '../plan/targets.ts';
import type { Post } from './posts.ts';
import { Reply, type Exposure } from './reply.ts';
import { shootersOf } from './shooters.ts';
import { siegeOf } from './siege.ts';

/** What the posts taken so far bring against one target. */
interface Front {
  readonly target: Target;
  /** Which of the enemy's shooters it is, or -1. */
  readonly shooter: number;
  readonly posts: Post[];
  gain: number;
}

/** A post for each of the active side's units, which the search changes one unit at a time. */
export class Lineup {
  readonly posts: Post[] = [];
  /** The steps that judging has taken so far. The search counts these, and never time. */
  work = 0;
  readonly #outlook: Outlook;
  readonly #reply: Reply;
  readonly #siege: (crowds: Uint16Array) => number;
  readonly #fronts: Map<Target, Front>;
  readonly #seen = new Map<Post, Exposure>();
  readonly #exposures: Exposure[] = [];
  readonly #alive: Float64Array;
  /** The ground units in each hex. */
  readonly #crowds: Uint16Array;
  /** The posts' own worth, and the gain of their attacks. */
  #own = 0;

  constructor(outlook: Outlook, targets: readonly Target[], posts: readonly Post[]) {
    const shooters = shootersOf(outlook);
    this.#outlook = outlook;
    this.#reply = new Reply(outlook, shooters);
    this.#siege = siegeOf(outlook);
    this.#alive = new Float64Array(shooters.length).fill(1);
    this.#crowds = new Uint16Array(gridOf(outlook.state.scenario.map).cells.length);
    this.#fronts = new Map(
      targets.map((target) => {
        const shooter = shooters.findIndex(({ piece }) => piece === target.piece && 'type' in piece);
        return [target, { target, shooter, posts: [], gain: 0 }];
      }),
    );
    posts.forEach((post, n) => this.take(n, post));
  }

  #count(post: Post, change: 1 | -1): void {
    const { index } = post.option.cell;
    if (!post.airborne && !post.inside) this.#crowds[index] = (this.#crowds[index] ?? 0) + change;
    this.#own += change * post.worth;
    const front = post.target && this.#fronts.get(post.target);
    if (!front) return;
    if (change > 0) front.posts.push(post);
    else front.posts.splice(front.posts.indexOf(post), 1);
    const { state } = this.#outlook;
    let [attack, cheapest] = [0, Infinity];
    for (const { unit, strength } of front.posts) {
      attack += strength;
      cheapest = Math.min(cheapest, specOf(state, unit.type).cost);
    }
    const chances = chancesOf(state.scenario.ruleset, attack, front.target.defence);
    const gain = attack > 0 ? Math.max(0, resultWorth(front.target, chances) - chances.AE * cheapest) : 0;
    this.#own += gain - front.gain;
    front.gain = gain;
    if (front.shooter >= 0) this.#alive[front.shooter] = gain > 0 ? 1 - chances.DE : 1;
  }

  /** Whether the nth unit could take a post without overfilling its hex. */
  hasRoom(n: number, { option: { cell }, airborne, inside }: Post): boolean {
    if (airborne || inside || this.posts[n]?.option.cell === cell) return true;
    return (this.#crowds[cell.index] ?? 0) < this.#outlook.state.scenario.ruleset.stacking;
  }

  take(n: number, post: Post): void {
    const old = this.posts[n];
    if (old === post) return;
    if (old) this.#count(old, -1);
    this.#count(post, 1);
    let exposure = this.#seen.get(post);
    if (!exposure) this.#seen.set(post, (exposure = this.#reply.exposureOf(post)));
    this.posts[n] = post;
    this.#exposures[n] = exposure;
  }

  /** The expected result of these moves and attacks and of the enemy's answer, in RPs. */
  worth(): number {
    this.work += this.posts.length * (this.#alive.length + 1);
    return this.#own + this.#reply.balance(this.#exposures, this.#alive) - this.#siege(this.#crowds);
  }

  /** The expected gain of the attack on a target; 0 if it is not worth making. */
  gainAt(target: Target): number {
    return this.#fronts.get(target)?.gain ?? 0;
  }
}
