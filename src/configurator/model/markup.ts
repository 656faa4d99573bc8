/** The tags of a `Project`, written so that HTML, JSX and a Vue template all read them alike. */
import { kebabCase } from '../../core/settings.js';
import type { Campaign, Overrides, Field, Project } from './project.js';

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

export function markupOf({ game, settings, language, campaign }: Project): string {
  const own = leaf(game, { lang: language, ...settings });
  if (!campaign.on) return own;
  return parent('game-campaign', campaign.settings, [
    own,
    ...(campaign.form.fields.length ? [formOf(campaign.form)] : []),
    ...campaign.rewards.map((reward) => leaf('game-reward', reward.settings, reward.label)),
    ...(campaign.ranking ? [leaf('game-leaderboard', campaign.ranking)] : []),
  ]);
}

/** The theme, and the rules that keep the page from shifting while the scripts load. */
export function cssOf({ game, theme, campaign }: Project): string {
  const declarations = Object.entries({ width: '100%', height: 'min(640px, 100svh)', ...theme });
  return [
    `${game} {`,
    ...declarations.map(([name, value]) => `  ${name}: ${value};`),
    '}',
    `${game}:not(:defined, [hidden]) { display: block; overflow: hidden; visibility: hidden; }`,
    ...(campaign.on
      ? ['game-campaign:not(:defined) > :is([slot], game-reward, game-leaderboard) { display: none; }']
      : []),
  ].join('\n');
}
