/** Reads the page's CSS variables as the browser resolves them, and gives them defaults. */
import { toHex } from '../browser/color.js';
import { camelCase } from '../core/settings.js';
import type { Variables } from '../stage/palette.js';

/** Each is read into the key of its name: `--game-board-alt` into `boardAlt`. */
const COLORS = [
  '--game-paper',
  '--game-ink',
  '--game-accent',
  '--game-board',
  '--game-board-alt',
  '--game-frame',
  '--game-player',
  '--game-points',
  '--game-danger',
  '--game-title',
  '--game-plaque',
  '--game-panel',
  '--game-panel-text',
  '--game-hud',
  '--game-hud-text',
];

/** A probe inherits this where its variable is unset or is no colour. No page would choose it. */
const UNSET = '#01020304';

/**
 * Fills `parent` with one element for each variable, and returns a function that reads them.
 * Each has a transition, so a new value fires `transitionend` at `parent` however it was set.
 */
export function createProbes(parent: Element): () => Variables {
  const add = (to: Element, style: Partial<CSSStyleDeclaration>): HTMLElement => {
    const probe = to.appendChild(document.createElement('i'));
    Object.assign(probe.style, style);
    return probe;
  };
  const group = add(parent, {
    color: UNSET,
    textShadow: `0 1px ${UNSET}`,
    forcedColorAdjust: 'none',
    borderRadius: 'var(--game-radius)',
    // A gradient resolves a list of colours. It does not blend into another, so its transition is discrete.
    backgroundImage: `linear-gradient(var(--game-particles, ${UNSET}), ${UNSET})`,
    transition: 'border-radius 1ms, background-image 1ms',
    transitionBehavior: 'allow-discrete',
  });
  // Of all that the variable may hold, only `none` is a shadow. Anything else inherits the group's.
  const noParticles = add(group, { textShadow: 'var(--game-particles)', transition: 'text-shadow 1ms' });
  const probes = COLORS.map((name) => add(group, { color: `var(${name})`, transition: 'color 1ms' }));

  return () => {
    // A probe whose transition has only just begun would still give the old value.
    for (const transition of parent.getAnimations({ subtree: true })) transition.finish();
    const style = getComputedStyle(group);
    const variables: Record<string, unknown> = {};
    COLORS.forEach((name, index) => {
      const { color } = getComputedStyle(probes[index]!);
      if (color !== style.color) variables[camelCase(name.replace('--game-', ''))] = toHex(color);
    });
    const particles =
      style.backgroundImage.match(/\w+\([^()]*\)/g)?.filter((color) => color !== style.color) ?? [];
    if (particles.length || getComputedStyle(noParticles).textShadow === 'none')
      variables.particles = particles.map(toHex);
    if (style.getPropertyValue('--game-radius')) variables.radius = parseFloat(style.borderRadius) || 0;
    return variables;
  };
}

/**
 * A style sheet that gives variables a value unless the page does. A declaration on the host would beat an
 * ancestor's, so the host only passes on the page's value, and the element inside it adds the default.
 */
export function defaultsSheet(page: Document, defaults: Record<string, string>): CSSStyleSheet {
  const sheet = new page.defaultView!.CSSStyleSheet();
  sheet.replaceSync(':host{}.sizer{}');
  const [host, sizer] = [...sheet.cssRules].map((rule) => (rule as CSSStyleRule).style);
  for (const [name, value] of Object.entries(defaults)) {
    const fromPage = name.replace('game', '_page');
    const fallback = name.replace('game', '_default');
    host!.setProperty(fromPage, `var(${name})`);
    host!.setProperty(fallback, value);
    sizer!.setProperty(name, `var(${fromPage}, var(${fallback}))`);
  }
  return sheet;
}
