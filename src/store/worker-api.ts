import { loadKnown, type Catalog } from '../core/catalog.ts';
import type { ComputerPlayers, Hint } from '../core/game.ts';
import { known } from '../core/known.ts';
import type { AnyScenario, GameTypes } from '../core/rules.ts';
import type { Series, WinTally } from '../core/simulator.ts';

/** A message copies all that it holds. The scenario is sent once, so that what is cached for it stays of use. */
export type BareView = Omit<GameTypes['view'], 'scenario'>;

/** What the page may ask of its workers. */
export class WorkerApi {
  readonly #games: Catalog;
  #scenario: AnyScenario | undefined;

  constructor(games: Catalog) {
    this.#games = games;
  }

  setScenario(scenario: AnyScenario): void {
    this.#scenario = scenario;
  }

  nextOrders(view: BareView, player: string, seed: number): Promise<GameTypes['order'][]> {
    return this.#think(view, (computer, whole) => computer.nextOrders(whole, player, seed));
  }

  hint(view: BareView, seed: number): Promise<Hint> {
    return this.#think(view, (computer, whole) => computer.hint(whole, seed));
  }

  /** Plays one game of a series on the scenario that has been set. */
  async playSeriesGame(series: Omit<Series, 'scenario'>, game: number): Promise<WinTally> {
    const scenario = known(this.#scenario, 'scenario');
    const simulator = await (await loadKnown(this.#games, scenario.format)).simulator();
    return simulator.play({ ...series, scenario }, game);
  }

  async #think<R>(
    view: BareView,
    question: (computer: ComputerPlayers, view: GameTypes['view']) => R,
  ): Promise<R> {
    const scenario = known(this.#scenario, 'scenario');
    const game = await loadKnown(this.#games, scenario.format);
    return question(await game.computer(), { ...view, scenario });
  }
}
