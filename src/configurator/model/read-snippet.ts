/** Reads a pasted snippet: any HTML, or the React and Vue that `snippetOf` writes. */
import { campaignSettings, leaderboardSettings, rewardSettings } from '../../campaign/settings.js';
import { camelCase, type Table } from '../../core/settings.js';
import { readProject } from './edits.js';
import { TABLES, TAGS } from './games.js';
import { isRightToLeft } from './kit-files.js';
import { flatten, parseTags, tagNamed, type Tag } from './parse-html.js';
import { defaultPopupName, PLACEMENT_TABLES, placementTagOf } from './placements.js';
import {
  DEFAULT_SIGN_IN,
  newProject,
  PLACEMENT_KINDS,
  type Campaign,
  type Overrides,
  type ReadResult,
  type Project,
} from './project.js';
import { readStyles } from './read-styles.js';

const MAX_LENGTH = 500_000;
const SCRIPTS = [...TAGS, 'arcade', 'campaign', 'loader', 'popup', 'kiosk'];
/** Such an attribute holds code, in Vue or JSX or HTML. */
const CODE = /^([:@]|v-|on)/;

/** By property name. Unknown attributes are kept, so that `readProject` reports them. Language and style are read apart. */
function settingsOf({ attributes }: Tag, table: Table, notes: string[]): Record<string, string> {
  const given = Object.entries(attributes).flatMap(([name, value]) => {
    if (Object.hasOwn(table, camelCase(name))) return [[camelCase(name), value]];
    if (['lang', 'dir', 'style'].includes(name)) return [];
    if (CODE.test(name)) notes.push(`${name} is code, and is left out.`);
    else return [[name, value]];
    return [];
  });
  return Object.fromEntries(given);
}

function formOf(form: Tag, notes: string[]): unknown {
  const inside = flatten(form.children);
  const labelOf = (input: Tag): Tag | undefined =>
    inside.find(
      ({ name, children, attributes }) =>
        name === 'label' &&
        (flatten(children).includes(input) || (attributes.for ?? null) === input.attributes.id),
    );
  const inputs = inside.filter(({ name }) => name === 'input');
  const isField = ({ attributes }: Tag): boolean => !['hidden', 'submit'].includes(attributes.type ?? '');
  for (const input of inputs.filter((tag) => !isField(tag)))
    notes.push(`The form's ${input.attributes.type} input is left out.`);
  if (form.attributes.method?.toLowerCase() === 'get' || form.attributes.enctype)
    notes.push('The form is now sent as a plain POST.');
  const fields = inputs.filter(isField).map((input) => {
    const { name, type, required, ...others } = input.attributes;
    for (const other of Object.keys(others)) notes.push(`${other} on the field ${name ?? ''} is left out.`);
    return { name, type: type?.toLowerCase(), required: required !== undefined, label: labelOf(input)?.text };
  });
  return {
    fields,
    action: form.attributes.action,
    button: inside.find(({ name }) => name === 'button')?.text,
  };
}

/** The paragraph that offers to sign in, and its link. */
function signInIn(inside: Tag[]): Tag[] {
  const paragraph = inside.find(({ attributes }) =>
    /^sign-in$|slot: 'sign-in'/.test(attributes.slot ?? attributes['v-bind'] ?? ''),
  );
  const link = paragraph && flatten([paragraph]).find(({ name }) => name === 'a');
  return link ? [paragraph, link] : [];
}

function promotionWith(link: Tag | undefined, promotion: Overrides): object {
  if (!link) return promotion;
  const label = link.text.trim();
  const signInLabel = label === DEFAULT_SIGN_IN && !promotion.signInLabel ? '' : label;
  return { members: 'optional', ...promotion, signInUrl: link.attributes.href, signInLabel };
}

/** Only campaign.json holds a reward's rules, so they stay with the reward of the same name. */
function rulesOf(name: string | undefined, index: number, { rewards }: Campaign): Overrides | undefined {
  const namesakes = rewards.filter(({ settings }) => settings.name === name);
  return (namesakes.find((reward) => reward === rewards[index]) ?? namesakes[0])?.rules;
}

function campaignOf(campaign: Tag, current: Campaign, notes: string[]): unknown {
  const inside = flatten(campaign.children);
  const named = (wanted: string): Tag[] => inside.filter(({ name }) => name === wanted);
  const [[form], [ranking]] = [named('form'), named('game-leaderboard')];
  return {
    on: true,
    settings: settingsOf(campaign, campaignSettings, notes),
    form: form ? formOf(form, notes) : { ...current.form, fields: [] },
    rewards: named('game-reward').map((reward, index) => ({
      label: reward.text,
      rules: rulesOf(reward.attributes.name, index, current),
      settings: settingsOf(reward, rewardSettings, notes),
    })),
    ranking: ranking && settingsOf(ranking, leaderboardSettings, notes),
    server: current.server,
    promotion: promotionWith(signInIn(inside)[1], current.promotion),
    webhooks: current.webhooks,
  };
}

/** Returns a note for each tag that a `Project` cannot represent. */
function unusedIn(tags: Tag[], game: Tag, campaign?: Tag, wrapper?: Tag): string[] {
  const inside = flatten(campaign?.children ?? []);
  const first = (wanted: string): Tag | undefined => inside.find(({ name }) => name === wanted);
  const inForm = flatten(first('form')?.children ?? []);
  const used = new Set([
    ...[game, campaign, wrapper, first('form'), first('game-leaderboard')],
    ...signInIn(inside),
    ...inside.filter(({ name }) => name === 'game-reward'),
    ...inForm.filter(({ name }) => ['label', 'input', 'button'].includes(name)),
  ]);
  const isRead = ({ name, attributes, text }: Tag): boolean =>
    name === 'script'
      ? SCRIPTS.some((entry) => attributes.src?.includes(`${entry}.js`)) ||
        ('setup' in attributes && text.includes('arcade-elements'))
      : name === 'template' || name === 'style';
  return tags.filter((tag) => !used.has(tag) && !isRead(tag)).map(({ name }) => `<${name}> is left out.`);
}

/** A React snippet has its CSS in a template string, and CSS may also be pasted with no `<style>` around it. */
function sheetsIn(tags: Tag[], looseText: string): string[] {
  const loose =
    /^const css = `([^`]*)`/m.exec(looseText)?.[1] ?? (looseText.includes('--game-') ? looseText : '');
  const blocks = tags.filter(({ name }) => name === 'style');
  return [
    loose.includes('{') ? loose : loose && `:root { ${loose} }`,
    ...blocks.map(({ attributes: { media }, text }) =>
      media && !/^(all|screen)$/i.test(media) ? `@media ${media} {}` : text,
    ),
  ].filter(Boolean);
}

/** CSS with no markup restyles the open project. Undefined if it says nothing about the game. */
function restyle(sheets: string[], current: Project): ReadResult | undefined {
  const notes: string[] = [];
  const names = [placementTagOf(current.placement), current.campaign.on && 'game-campaign', current.game];
  const ancestors = names.flatMap((name) => (name ? tagNamed(name) : []));
  const { theme, size } = readStyles(sheets, ancestors, notes);
  if (!Object.keys({ ...theme, ...size }).length) return undefined;
  const edited = readProject({
    ...current,
    theme: { ...current.theme, ...theme },
    size: { ...current.size, ...size },
  });
  return { project: edited.project, notes: [...edited.notes, ...notes] };
}

function read(snippet: string, current: Project): ReadResult {
  const { tags, looseText, isTruncated } = parseTags(snippet);
  const game = tags.find(({ name }) => TAGS.includes(name));
  if (isTruncated)
    return {
      error: 'This snippet ends inside a tag. Look for a missing quote or >, or copy all of it again.',
    };
  const sheets = sheetsIn(tags, looseText);
  if (!game)
    return (
      restyle(sheets, current) ?? {
        error: `This snippet holds no game. It needs one of these tags: ${TAGS.join(', ')}.`,
      }
    );
  const ancestors = tags.filter((tag) => flatten([tag]).includes(game));
  const campaign = ancestors.find(({ name }) => name === 'game-campaign');
  const kind =
    PLACEMENT_KINDS.find((kind) => ancestors.some(({ name }) => name === placementTagOf({ kind }))) ?? 'page';
  const wrapper = ancestors.find(({ name }) => name === placementTagOf({ kind }));
  const unclosed = [game, campaign, wrapper].find((tag) => tag?.isClosed === false);
  if (unclosed)
    return { error: `This snippet lacks </${unclosed.name}>. Add it, or copy all of the snippet again.` };

  const notes = unusedIn(tags, game, campaign, wrapper);
  const { theme, size } = readStyles(sheets, ancestors, notes);
  const nearest = (attribute: string): string | undefined =>
    ancestors
      .map(({ attributes }) => attributes[attribute])
      .filter(Boolean)
      .at(-1);
  if (nearest('dir') === 'rtl' && !isRightToLeft(nearest('lang') ?? ''))
    notes.push('dir is left out. The game follows the direction of your page.');
  const ofOtherKinds = Object.entries(current.placement.settings).filter(
    ([name]) => !(name in PLACEMENT_TABLES[kind]),
  );
  const placed = wrapper && settingsOf(wrapper, PLACEMENT_TABLES[kind], notes);
  const edited = readProject({
    game: game.name,
    settings: settingsOf(game, TABLES[game.name]!, notes),
    theme,
    size: wrapper ? { ...current.size, ...size } : size,
    language: nearest('lang'),
    campaign: campaign ? campaignOf(campaign, current.campaign, notes) : { ...current.campaign, on: false },
    placement: { kind, settings: { ...Object.fromEntries(ofOtherKinds), ...placed } },
  });
  const { project } = edited;
  // `markupOf` writes this name by itself, and it must go on following the campaign's.
  if (kind === 'popup' && project.placement.settings.name === defaultPopupName(project))
    delete project.placement.settings.name;
  return { project, notes: [...new Set([...edited.notes, ...notes])] };
}

/** What a snippet cannot hold, such as the server's origins, stays as it is in `current`. */
export function readSnippet(snippet: string, current: Project = newProject()): ReadResult {
  const tooLarge = { error: 'This is too much to read. Paste only the game and its campaign.' };
  try {
    return snippet.length > MAX_LENGTH ? tooLarge : read(snippet, current);
  } catch (error) {
    // Tags nested thousands deep overflow the stack.
    if (error instanceof RangeError) return tooLarge;
    throw error;
  }
}
