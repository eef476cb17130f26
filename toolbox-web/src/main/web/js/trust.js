let policy = null;

/**
 * Vouches for the program's own markup and code where a page demands Trusted Types. Nothing that a page or a visitor
 * supplies may pass through here. If the page refuses the policy, the text stays plain, and the page decides on it.
 */
export function trusted() {
  const same = (text) => text;
  const rules = { createHTML: same, createScript: same, createScriptURL: same };
  try {
    policy ??= globalThis.trustedTypes?.createPolicy("game-toolbox", rules) ?? rules;
  } catch {
    policy = rules;
  }
  return policy;
}
