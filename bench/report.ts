type Target = { atMost: number } | { atLeast: number };

const figure = (value: number) =>
  value.toLocaleString('en', { maximumSignificantDigits: Math.max(3, Math.round(value).toString().length) });

/** Prints one figure beside its target. */
export function report(what: string, value: number, unit: string, target?: Target) {
  const line = `${what}: ${figure(value)} ${unit}`.trimEnd();
  if (!target) return console.log(line);
  const met = 'atMost' in target ? value <= target.atMost : value >= target.atLeast;
  const goal = 'atMost' in target ? `at most ${figure(target.atMost)}` : `at least ${figure(target.atLeast)}`;
  console.log(`${line} (target ${goal}: ${met ? 'met' : 'MISSED'})`);
}

export function timed(work: () => unknown) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export function percentile(values: number[], share: number) {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))];
}
