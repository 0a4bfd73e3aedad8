const openParts = new WeakMap<object, object>();

/** A prepared position lists both sides' secrets, so a View's scenario goes without it. It is the same object each time. */
export function withoutPosition<Scenario extends { readonly position: object | null }>(
  scenario: Scenario,
): Scenario {
  if (!scenario.position) return scenario;
  if (!openParts.has(scenario)) openParts.set(scenario, Object.freeze({ ...scenario, position: null }));
  return openParts.get(scenario) as Scenario;
}
