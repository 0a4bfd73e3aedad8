import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import type { Page } from '@playwright/test';
import { firstDifference, parseGame } from '../src/index.ts';
import { skirmish } from '../tests/support/skirmish.ts';
import { boardReady, button, clickHex, clickPiece, endPhase, expectStage, ordering } from './support/game.ts';
import { cardOf, downloaded, pickFile } from './support/library.ts';
import { expect, expectAccessible, test } from './support/test.ts';

const SCENARIO = { ...skirmish().scenario, id: 'last-turn', name: 'The last turn', lastTurn: 6 };

let server: ChildProcess;
test.afterEach(() => void server?.kill('SIGKILL'));

/** Starts the built command, and gives its address. */
async function serve(data: string, port: string) {
  server = spawn(process.execPath, ['lib/main.js', '--port', port, '--no-open', '--data', data]);
  const [said] = await once(server.stdout, 'data');
  return /http:\S+\//.exec(String(said))[0];
}

const entries = (page: Page) => page.getByTestId('game').getAttribute('data-entries');

async function endTurn(page: Page) {
  while ((await page.title()).startsWith('Your turn')) await endPhase(page);
}

test('two profiles play from an invitation to the result, through a server that is killed and restarted', async ({
  page: ada,
  browser,
  faults,
}, info) => {
  const data = info.outputPath('data');
  const site = await serve(data, '0');
  const phone = await browser.newContext({ viewport: { width: 390, height: 844 } });
  phone.on('weberror', (error) => faults.push(String(error.error())));
  const bo = await phone.newPage();

  await ada.goto(site);
  await pickFile(ada, 'last-turn.scenario.json', JSON.stringify(SCENARIO));
  await ada.waitForURL(/#\/editor\//);
  await ada.goto(`${site}#/`);
  await ada.getByRole('link', { name: 'Play a friend' }).click();
  await ada.getByLabel('Your name').fill('Ada');
  await ada.getByRole('radio', { name: /^The last turn/ }).check();
  await ada.getByLabel('Time for a turn').selectOption('1 hour');
  await expectAccessible(ada);
  await button(ada, 'Get the invitation').click();
  const invitation = await ada.getByLabel('Invitation').inputValue();
  await expect(ada.getByRole('dialog')).toContainText('--listen');
  await expect(ada).toHaveURL(/#\/online\/\w{26}\/rust$/);
  await expectAccessible(ada);

  await ada.goto(invitation);
  await expect(ada.getByText('This is your own invitation')).toBeVisible();
  await expect(button(ada, 'Take the seat')).toBeHidden();
  await ada.getByRole('link', { name: 'Go to your game' }).click();

  await bo.goto(invitation);
  await expect(bo.getByRole('heading', { name: 'Ada (Rust) invites you to play Cobalt' })).toBeVisible();
  await bo.getByLabel('Your name').fill('<i>Bo</i>');
  await expectAccessible(bo);
  await button(bo, 'Take the seat').click();
  await expect(bo.getByTestId('prompt')).toHaveText('Waiting for Ada (Rust) to play.');
  await expect(bo).toHaveURL(/#\/online\/\w{26}\/cobalt$/);
  await expect(ada.getByText('<i>Bo</i> is here')).toBeVisible();
  await expect(ada.getByRole('timer')).toContainText(/You: (1 h 0 min|59:)/);

  await button(bo, 'Chat').click();
  await bo.getByLabel('Message', { exact: true }).fill('<b>Good luck</b>');
  await button(bo, 'Send').click();
  await button(ada, 'Chat (1)').click();
  await expect(ada.getByRole('region', { name: 'Chat' })).toContainText('<i>Bo</i>: <b>Good luck</b>');
  await expectAccessible(ada);
  await button(ada, 'Close the chat').click();

  await boardReady(ada);
  await clickPiece(ada, 'r1');
  await ordering(ada, () => clickHex(ada, '1421'));
  await expect(bo.getByTestId('game')).toHaveAttribute('data-entries', '1');

  server.kill('SIGKILL');
  await once(server, 'exit');
  await expect(ada.getByText('The connection is lost')).toBeVisible();
  await ada.keyboard.press('Escape');
  await clickPiece(ada, 'r3');
  await button(ada, /^Pick up a/).click();
  await expect(ada.getByTestId('stored')).toHaveText('Not stored yet');
  expect(await entries(ada)).toBe('1');
  await serve(data, new URL(site).port);
  await expect(ada.getByTestId('stored')).toHaveText('Orders stored');
  await expect(bo.getByTestId('game')).toHaveAttribute('data-entries', '2');

  await bo.goto(`${site}#/`);
  await expect(cardOf(bo, SCENARIO.name)).toContainText('Their turn');
  await expect(ada.getByText('<i>Bo</i> is away')).toBeVisible();
  await endTurn(ada);
  await bo.reload();
  await expect(bo).toHaveTitle(/^Your turn/);
  await expectAccessible(bo);
  await bo.getByRole('link', { name: 'Play your turn' }).click();
  await expectStage(bo, '6 cobalt factory');
  await expect(bo).toHaveTitle(/^Your turn/);
  await endTurn(bo);

  for (const page of [ada, bo]) await expect(page.getByRole('dialog')).toContainText(/win|draw/);
  await expectAccessible(ada);
  const { bytes } = await downloaded(ada, () => button(ada, 'Export').click());
  const { value: record } = parseGame(bytes.toString());
  expect(record.entries.filter(({ order }) => order?.type === 'pickUp')).toHaveLength(1);
  expect(firstDifference(record)).toBeNull();

  await button(ada, 'Rematch').click();
  await expect(ada.getByTestId('prompt')).toHaveText('Waiting for <i>Bo</i> (Rust) to play.');
  await expect(bo.getByText('has begun a rematch')).toBeVisible();
  await button(bo, 'Keep among my games').click();
  await expect(bo.getByText('It is among your games')).toBeVisible();
  await button(bo, 'Replay').click();
  await expect(bo.getByLabel('Watch as')).toHaveValue('all');
  await phone.close();
});
