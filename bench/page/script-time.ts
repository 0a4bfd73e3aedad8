import type { Page } from 'playwright';

const SCRIPT = new Set([
  'FunctionCall',
  'RunMicrotasks',
  'EvaluateScript',
  'EventDispatch',
  'FireAnimationFrame',
  'TimerFire',
]);

const DRAWING = new Set(['UpdateLayoutTree', 'Layout', 'PrePaint', 'Paint', 'Layerize']);

/** Overlapping spans count once. With `cpu`, the time in which the thread was kept waiting does not count. */
function covered(spans: { ts: number; dur: number; tdur?: number }[], cpu: boolean) {
  let [total, end] = [0, 0];
  for (const { ts, dur, tdur = dur } of spans.toSorted((a, b) => a.ts - b.ts)) {
    total += Math.max(0, ts + dur - Math.max(ts, end)) * (cpu ? tdur / dur : 1);
    end = Math.max(end, ts + dur);
  }
  return total / 1000;
}

/**
 * Traces the page while `work` runs, and gives the milliseconds of script within each action that it measures.
 * With `drawing`, the page's style, layout and paint count too.
 */
export async function scriptTimes(
  page: Page,
  work: (measure: (action: () => Promise<unknown>) => Promise<void>) => Promise<void>,
  { drawing = false, cpu = false } = {},
) {
  const browser = page.context().browser();
  const mark = (label: string) => page.evaluate((text) => console.timeStamp(text), label);
  await browser.startTracing(page, { categories: ['devtools.timeline', 'v8.execute'] });
  await work(async (action) => {
    await mark('from');
    await action();
    await mark('to');
  });
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const marks = (label: string) =>
    traceEvents
      .filter((event) => event.name === 'TimeStamp' && event.args.data.message === label)
      .sort((a, b) => a.ts - b.ts);
  const [starts, ends] = [marks('from'), marks('to')];
  const scripts = traceEvents.filter(
    (event) =>
      (SCRIPT.has(event.name) || (drawing && DRAWING.has(event.name))) &&
      event.dur &&
      event.pid === starts[0].pid &&
      event.tid === starts[0].tid,
  );
  return starts.map((start, n) =>
    covered(
      scripts.filter(({ ts }) => ts > start.ts && ts < ends[n].ts),
      cpu,
    ),
  ) as number[];
}
