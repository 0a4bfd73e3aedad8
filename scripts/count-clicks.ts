import type { Locator, Page } from 'playwright';
import { withSite } from '../bench/page/site.ts';
import { boardReady, button, clickHex, stageOf } from '../e2e/support/game.ts';
import { scrapyardsOf } from '../src/games/salvage-wars/rules/scrapyards.ts';
import { STANDARD_SCENARIOS } from '../src/index.ts';

// Plays a whole game of Basic against `hard` as a keen player would, by what the screen shows, and counts the clicks.
// With --verbose it prints each of them.
const verbose = process.argv.includes('--verbose');
const clicks = new Map<string, number>();

const QUIET_MS = 80;

/** Waits until the game wants the player again. An order shows only once it is stored, so the prompt must hold still. */
async function settled(page: Page) {
  for (let last; ; await page.waitForTimeout(QUIET_MS)) {
    const prompt = (await page.getByTestId('prompt').allTextContents()).join();
    if (prompt === last && !/^(Playing on|Carrying out|Please wait)/.test(prompt)) return;
    last = prompt;
  }
}

/** A string is a hex on the map. */
async function press(page: Page, kind: string, target: Locator | string) {
  if (verbose) console.log(await page.getByTestId('turn').count() ? await stageOf(page) : '', `[${kind}]`, ...(await page.getByTestId('prompt').allTextContents()));
  await (typeof target === 'string' ? clickHex(page, target) : target.first().click());
  clicks.set(kind, (clicks.get(kind) ?? 0) + 1);
  await settled(page);
}

/** Presses the first of these buttons that is on screen, and says whether there was one. */
async function pressAny(page: Page, kind: string, ...names: (string | RegExp)[]) {
  for (const name of names) {
    const offered = page.getByRole('button', { name, exact: true, disabled: false });
    if ((await offered.count()) === 0) continue;
    await press(page, kind, offered);
    return true;
  }
  return false;
}

async function setUp(page: Page) {
  await page.goto('./');
  await press(page, 'set-up', page.getByText('New game', { exact: true }));
  await press(page, 'set-up', page.getByRole('radio', { name: /^Basic/ }));
  await press(
    page,
    'set-up',
    page.getByRole('group', { name: /^Cobalt is played/ }).getByRole('radio', { name: /^hard/i }),
  );
  await press(page, 'set-up', button(page, 'Start the game'));
  await boardReady(page);
  while ((await settled(page), await stageOf(page)).startsWith('0 '))
    await pressAny(page, 'set-up', /^Place all/, 'Buy this force', 'Do it for me', 'End phase');
}

const SCRAPYARDS = scrapyardsOf(STANDARD_SCENARIOS.basic).hexes;
let postings = 0;

/** Gives the selected units their order. Fighters take the scrapyards in turn, and those that cannot hold ground hunt. */
async function post(page: Page) {
  if (!(await pressAny(page, 'standing orders', 'Guard…')))
    return pressAny(page, 'standing orders', 'Salvage', 'Hunt');
  await press(page, 'standing orders', SCRAPYARDS[postings++ % SCRAPYARDS.length]);
  return true;
}

async function giveFirstOrders(page: Page) {
  await press(page, 'standing orders', button(page, 'All fighters'));
  await press(page, 'standing orders', button(page, 'Hunt'));
  await press(page, 'standing orders', page.getByRole('tab', { name: 'Units' }));
  const salvagers = page.getByRole('list', { name: 'Rust’s units' }).getByRole('button', { name: /^SB / });
  for (const salvager of await salvagers.all()) {
    await press(page, 'standing orders', salvager);
    await press(page, 'standing orders', button(page, 'Salvage'));
  }
  await press(page, 'factory', page.getByRole('tab', { name: 'Factory' }));
  for (const job of [/^Queue: Process/, /^Queue: Build an? JB/, /^Queue: Build an? BB/])
    await press(page, 'factory', button(page, job));
  await press(page, 'factory', page.getByText('Build these again and again'));
}

/** Does the one thing that most wants doing. */
async function act(page: Page) {
  const stage = await stageOf(page);
  const prompt = await page.getByTestId('prompt').innerText();
  if (stage.endsWith('control')) {
    await press(page, 'scrapping', page.getByRole('tab', { name: 'Units' }));
    await press(page, 'scrapping', page.getByRole('list', { name: 'Rust’s units' }).getByRole('button'));
    return pressAny(page, 'scrapping', /^Scrap/);
  }
  if (/^Stopped\. [^.]* no orders/.test(prompt) && (await post(page))) return;
  if (await pressAny(page, 'planned attacks', /^Send (them: )?[2-5]:1/)) return;
  if (await pressAny(page, 'missiles', /^Launch/)) return;
  if (await pressAny(page, 'rolls', /^Roll [2-5]:1/)) return;
  await press(page, 'Play on', button(page, 'Play on'));
}

await withSite(async (open) => {
  const page = await open({ reducedMotion: 'reduce', viewport: { width: 1024, height: 700 } });
  await setUp(page);
  await giveFirstOrders(page);
  while (!(await stageOf(page)).endsWith('over')) await act(page);
  console.log(`Turn ${(await stageOf(page)).split(' ')[0]}: ${await page.getByTestId('prompt').innerText()}`);
  console.table(Object.fromEntries(clicks));
  console.log(`${[...clicks.values()].reduce((total, n) => total + n)} clicks in all.`);
});
