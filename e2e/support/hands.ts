import { expect, type Page } from '@playwright/test';
import { getUnit } from '../../src/games/salvage-wars/rules/lookup.ts';
import { salvageName, workName } from '../../src/games/salvage-wars/ui/table/phrases.ts';
import { act, checkOrder, type GameEvent, type GameState, type Order } from '../../src/index.ts';
import { button, clickHex, clickPiece, endPhase, expectStage, ordering } from './game.ts';

/** Gives orders by real clicks, and follows the game in its own copy of the engine to know what to click next. */
export class Hands {
  events: GameEvent[] = [];

  constructor(
    private page: Page,
    public state: GameState,
  ) {}

  /** Notes an order that the page gives of its own accord, or has been given. */
  follow(order: Order) {
    const result = act(this.state, order);
    if (!result.ok) return;
    this.state = result.value.state;
    this.events.push(...result.value.events);
  }

  async give(order: Order) {
    expect(checkOrder(this.state, order)).toBeNull();
    if (order.type === 'endPhase') await endPhase(this.page);
    else await ordering(this.page, () => this.click(order));
    this.follow(order);
    const { turn, side, phase } = this.state;
    await expectStage(this.page, `${turn} ${side} ${phase}`);
  }

  private async select(unit: string) {
    await this.page.keyboard.press('Escape');
    await clickPiece(this.page, unit);
  }

  private async click(order: Order) {
    const { page, state } = this;
    switch (order.type) {
      case 'placeChit':
      case 'placeBcpc':
      case 'deploy':
        return clickHex(page, order.hex);
      case 'chooseEdge':
        return button(page, new RegExp(`^${order.edge} edge$`, 'i')).click();
      case 'purchase':
        await button(page, 'Ready').click();
        await button(page, 'Clear').click();
        for (const type of order.units) await button(page, `More ${type}s`).click();
        for (const [type, target] of Object.entries(order.programs))
          await page.getByLabel(`${type}s hunt`).selectOption(target);
        return button(page, 'Buy this force').click();
      case 'move': {
        await this.select(order.unit);
        const to = order.path.at(-1);
        const friend = state.units.find((unit) => unit.hex === to);
        if (!friend) return clickHex(page, to);
        await clickPiece(page, friend.id);
        return button(page, `Move ${getUnit(state, order.unit).type} ${order.unit} here instead`).click();
      }
      case 'pickUp':
      case 'tow':
        await this.select(order.unit);
        return button(page, order.type === 'tow' ? /^Tow the/ : /^Pick up a/)
          .first()
          .click();
      case 'openJob': {
        const { job } = order;
        if (job.kind === 'build') return button(page, `Build ${job.type}`).click();
        const item = state.complexes
          .flatMap(({ bay }) => bay)
          .find(({ id }) => job.kind === 'process' && id === job.item);
        return button(page, `Process ${salvageName(item)}`)
          .first()
          .click();
      }
      case 'payJob': {
        const job = state.complexes.flatMap(({ jobs }) => jobs).find(({ id }) => id === order.job);
        return button(page, `Work on ${workName(job.work)}`)
          .first()
          .click();
      }
      case 'launch':
        await this.select(order.target);
        return button(page, /^Launch/).click();
      case 'attack':
        await this.select(order.target);
        await expect(page.getByTestId('odds')).toBeVisible();
        return button(page, 'Roll the attack').click();
      default:
        throw new Error(`These hands cannot ${order.type}.`);
    }
  }
}
