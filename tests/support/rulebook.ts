const isRoll = (value) => typeof value === 'string' && /^\d+d\d+/.test(value);

/** The paths of a ruleset's numbers and rolls that can be changed without changing its rulebook. */
export function numbersLeftOut(rulebookFor, scenario) {
  const paths = [];
  const visit = (value, path) => {
    if (typeof value === 'object' && value)
      for (const [key, child] of Object.entries(value)) visit(child, [...path, key]);
    if ((typeof value !== 'number' && !isRoll(value)) || path[0] === 'version') return;
    const ruleset = JSON.parse(JSON.stringify(scenario.ruleset));
    path.slice(0, -1).reduce((parent, key) => parent[key], ruleset)[path.at(-1)] = isRoll(value)
      ? `1${value}`
      : value + 1;
    const blocks = rulebookFor({ ...scenario, ruleset })
      .chapters.flatMap(({ sections }) => sections)
      .flatMap((section) => section.blocks);
    if (!blocks.some(({ edited }) => edited)) paths.push(path.join('.'));
  };
  visit(scenario.ruleset, []);
  return paths;
}
