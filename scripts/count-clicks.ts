import type { Locator, Page } from 'playwright';
import { withSite } from '../bench/page/site.ts';
import { boardReady, button, clickHex, stageOf } from '../e2e/support/game.ts';
import { ranked } from '../src/core/best.ts';
import { scrapyardsOf } from '../src/games/salvage-wars/rules/scrapyards.ts';
import { distance } from '../src/hex/coords.ts';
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

/** A string is a hex on the map, or the Escape key, which counts as a click. */
async function press(page: Page, kind: string, target: Locator | string, modifiers: 'Shift'[] = []) {
  if (verbose)
    console.log(
      (await page.getByTestId('turn').count()) ? await stageOf(page) : '',
      `[${kind}]`,
      ...(await page.getByTestId('prompt').allTextContents()),
    );
  if (target === 'Escape') await page.keyboard.press(target);
  else await (typeof target === 'string' ? clickHex(page, target) : target.first().click({ modifiers }));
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

const ownUnits = (page: Page) => page.getByRole('list', { name: 'Rust’s units' }).getByRole('button');
const named = (page: Page, type: RegExp) => ownUnits(page).filter({ hasText: type });

async function openTab(page: Page, kind: string, name: string) {
  const tab = page.getByRole('tab', { name, selected: false });
  if (await tab.count()) await press(page, kind, tab);
}

/** The two scrapyards nearest home, which new fighters take in turn. */
let yards: string[] = [];
let postings = 0;
/** The enemy has struck at the BCPC in this turn, so new fighters hunt the raiders and go to no scrapyard. */
let raided = false;

/** Gives the selected units their order. Fighters guard a scrapyard, and those that cannot hold ground hunt. */
async function post(page: Page) {
  if (await pressAny(page, 'standing orders', 'Salvage')) return true;
  if (raided || !(await pressAny(page, 'standing orders', 'Guard…')))
    return pressAny(page, 'standing orders', 'Hunt');
  await press(page, 'standing orders', yards[postings++ % yards.length]);
  return true;
}

async function giveFirstOrders(page: Page) {
  await openTab(page, 'standing orders', 'Units');
  const [home] = /\d{4}/.exec((await ownUnits(page).allInnerTexts()).join()) ?? [''];
  yards = ranked(scrapyardsOf(STANDARD_SCENARIOS.basic).hexes, (hex) => -distance(home, hex)).slice(0, 2);
  const fighters = await named(page, /^[BJRLT]B /).all();
  const teams = [
    ...yards.map((_yard, team) => fighters.filter((_unit, n) => n % yards.length === team)),
    await named(page, /^DB /).all(),
    await named(page, /^SB /).all(),
  ];
  for (const team of teams.filter(({ length }) => length > 0)) {
    for (const unit of team) await press(page, 'standing orders', unit, unit === team[0] ? [] : ['Shift']);
    await post(page);
  }
  await openTab(page, 'factory', 'Factory');
  for (const job of [/^Queue: Process/, /^Queue: Build an? JB/, /^Queue: Build an? BB/])
    await press(page, 'factory', button(page, job));
  await press(page, 'factory', page.getByText('Build these again and again'));
}

/** Does the one thing that most wants doing. */
async function act(page: Page) {
  const stage = await stageOf(page);
  const prompt = await page.getByTestId('prompt').innerText();
  if (prompt.startsWith('Stopped')) raided = prompt.includes('Rust’s BCPC');
  if (stage.endsWith('control')) {
    await openTab(page, 'scrapping', 'Units');
    await press(page, 'scrapping', ownUnits(page));
    return pressAny(page, 'scrapping', /^Scrap/);
  }
  if ((await page.getByRole('heading', { name: /^Standing order.*: none$/ }).count()) && (await post(page)))
    return;
  // A DB alone is no match for a BCPC's missiles.
  const sending = /^Send ([3-9]:1 against|2:1 against (?!.*BCPC))/;
  if (await pressAny(page, 'planned attacks', sending)) return;
  if (await pressAny(page, 'missiles', /^Launch/)) return;
  if (await pressAny(page, 'rolls', /^Roll [2-9]:1/)) return;
  // A stop may have picked a unit, whose card covers the list of what is in reach.
  if (stage.endsWith('move') && (await page.getByRole('group', { name: 'Standing order' }).count()))
    return press(page, 'planned attacks', 'Escape');
  await press(page, 'Play on', button(page, 'Play on'));
}

await withSite(async (open) => {
  const page = await open({ reducedMotion: 'reduce', viewport: { width: 1024, height: 700 } });
  await setUp(page);
  await giveFirstOrders(page);
  while (!(await stageOf(page)).endsWith('over')) await act(page);
  console.log(`Turn ${(await stageOf(page)).split(' ')[0]}: ${await page.getByTestId('prompt').innerText()}`);
  console.log(
    (await page.getByRole('group', { name: 'Standing', exact: true }).locator('p').allTextContents()).join(
      'against ',
    ),
  );
  console.table(Object.fromEntries(clicks));
  console.log(`${[...clicks.values()].reduce((total, n) => total + n)} clicks in all.`);
});
