/** The tags of a `Project`, written so that HTML, JSX and a Vue template all read them alike. */
import { kebabCase } from '../../core/settings.js';
import { isRightToLeft } from './kit-files.js';
import { activeSettingsOf, defaultPopupName, placementTagOf } from './placements.js';
import {
  DEFAULT_SIGN_IN,
  DEFAULT_SIZE,
  type Campaign,
  type Overrides,
  type Field,
  type Project,
} from './project.js';

const LINE_WIDTH = 80;
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

const entity = (character: string): string => ENTITIES[character] ?? `&#${character.charCodeAt(0)};`;

const escapeAttribute = (text: string): string => text.replace(/[&<>"\t\n\r\u2028\u2029]/g, entity);

/** Between tags, a brace would begin an expression in JSX and in Vue. */
export const escapeText = (text: string): string => escapeAttribute(text).replace(/[{}]/g, entity);

export const indent = (text: string, levels = 1): string => text.replace(/^(?=.)/gm, '  '.repeat(levels));

/** Booleans are written as "on" and "off", since React leaves a `false` out of a server's HTML. */
const attributesOf = (changes: Overrides): string[] =>
  Object.entries(changes)
    .filter(([, value]) => value !== '')
    .map(([name, value]) => {
      const text = typeof value === 'boolean' ? (value ? 'on' : 'off') : String(value);
      return `${kebabCase(name)}="${escapeAttribute(text)}"`;
    });

function open(tag: string, changes: Overrides): string {
  const attributes = attributesOf(changes);
  const line = `<${[tag, ...attributes].join(' ')}>`;
  return line.length <= LINE_WIDTH ? line : `<${tag}\n${indent(attributes.join('\n'))}\n>`;
}

const leaf = (tag: string, changes: Overrides, text = ''): string =>
  `${open(tag, changes)}${escapeText(text)}</${tag}>`;

const parent = (tag: string, changes: Overrides, children: string[]): string =>
  `${open(tag, changes)}\n${indent(children.join('\n'))}\n</${tag}>`;

function fieldOf({ name, label, type, required }: Field): string {
  const input = `<input ${attributesOf({ name, type }).join(' ')}${required ? ' required' : ''} />`;
  const text = escapeText(label);
  return `<label>${type === 'checkbox' ? `${input} ${text}` : `${text} ${input}`}</label>`;
}

const formOf = ({ fields, action, button }: Campaign['form']): string =>
  parent('form', { slot: 'lead', action, method: 'post' }, [
    ...fields.map(fieldOf),
    leaf('button', {}, button),
  ]);

function signInOf({ promotion: { members, signInUrl, signInLabel } }: Campaign): string[] {
  if (!members || !signInUrl) return [];
  return [
    parent('p', { slot: 'sign-in' }, [
      leaf('a', { href: signInUrl }, String(signInLabel ?? DEFAULT_SIGN_IN)),
    ]),
  ];
}

const languageOf = ({ language }: Project): Overrides => ({
  lang: language,
  dir: isRightToLeft(language) ? 'rtl' : '',
});

function contentOf(project: Project): string {
  const { game, settings, campaign } = project;
  const own = leaf(game, { ...languageOf(project), ...settings });
  if (!campaign.on) return own;
  return parent('game-campaign', campaign.settings, [
    own,
    ...signInOf(campaign),
    ...(campaign.form.fields.length ? [formOf(campaign.form)] : []),
    ...campaign.rewards.map((reward) => leaf('game-reward', reward.settings, reward.label)),
    ...(campaign.ranking ? [leaf('game-leaderboard', campaign.ranking)] : []),
  ]);
}

/** A pop-up's `<template>` keeps its game from loading early. React and Vue cannot fill one, so they go without. */
export function markupOf(project: Project, { usesTemplate = true } = {}): string {
  const { placement } = project;
  const tag = placementTagOf(placement);
  const content = contentOf(project);
  if (!tag) return content;
  const isPopup = placement.kind === 'popup';
  return parent(
    tag,
    {
      ...languageOf(project),
      ...(isPopup && { name: defaultPopupName(project) }),
      ...activeSettingsOf(placement),
    },
    [isPopup && usesTemplate ? parent('template', {}, [content]) : content],
  );
}

/** The theme, and the rules that keep the page from shifting while the scripts load. `scope` goes before every selector. */
export function cssOf({ game, theme, size, campaign, placement }: Project, scope = ''): string {
  // A pop-up or kiosk sizes its game, and has buttons of its own that need the theme.
  const around = placementTagOf(placement);
  const declarations = Object.entries(around ? theme : { ...DEFAULT_SIZE, ...size, ...theme });
  const lines = declarations.map(([name, value]) => `  ${name}: ${value};\n`);
  return [
    lines.length && `${around ?? game} {\n${lines.join('')}}`,
    placement.kind === 'popup' && 'game-popup:not(:defined) { display: none; }',
    `${game}:not(:defined, [hidden]) { display: block; overflow: hidden; visibility: hidden; }`,
    campaign.on &&
      'game-campaign:not(:defined) > :is([slot], game-reward, game-leaderboard) { display: none; }',
  ]
    .filter(Boolean)
    .map((rule) => `${scope} ${rule}`.trim())
    .join('\n');
}
