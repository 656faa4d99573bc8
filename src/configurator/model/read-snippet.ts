/** Reads a pasted snippet: any HTML, or the React and Vue that `snippetOf` writes. */
import { campaignSettings, leaderboardSettings, rewardSettings } from '../../campaign/settings.js';
import { camelCase, type Table } from '../../core/settings.js';
import { readProject } from './edits.js';
import { TABLES, TAGS } from './games.js';
import { flatten, parseTags, type Tag } from './parse-html.js';
import { newProject, type Campaign, type ReadResult, type Project } from './project.js';

const MAX_LENGTH = 500_000;
const VARIABLE = /(--game-[\w-]+)\s*:([^;}]*)/g;
/** Such an attribute holds code, in Vue or JSX or HTML. */
const CODE = /^([:@]|v-|on)/;

/** By property name. Unknown attributes are kept, so that `readProject` reports them. */
function settingsOf({ name: tag, attributes }: Tag, table: Table, notes: string[]): Record<string, string> {
  const given = Object.entries(attributes).flatMap(([name, value]) => {
    if (Object.hasOwn(table, camelCase(name))) return [[camelCase(name), value]];
    if (name === 'lang' && TAGS.includes(tag)) return [];
    if (name === 'style') notes.push(`Of the style on <${tag}>, only the theme variables are kept.`);
    else if (CODE.test(name)) notes.push(`${name} is code, and is left out.`);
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

function campaignOf(campaign: Tag, current: Campaign, notes: string[]): unknown {
  const inside = flatten(campaign.children);
  const named = (wanted: string): Tag[] => inside.filter(({ name }) => name === wanted);
  const [[form], [ranking]] = [named('form'), named('game-leaderboard')];
  return {
    on: true,
    settings: settingsOf(campaign, campaignSettings, notes),
    form: form ? formOf(form, notes) : { ...current.form, fields: [] },
    rewards: named('game-reward').map((reward) => ({
      label: reward.text,
      settings: settingsOf(reward, rewardSettings, notes),
    })),
    ranking: ranking && settingsOf(ranking, leaderboardSettings, notes),
    server: current.server,
    promotion: current.promotion,
    webhooks: current.webhooks,
  };
}

/** Returns a note for each tag that a `Project` cannot represent. */
function unusedIn(tags: Tag[], game: Tag, campaign?: Tag): string[] {
  const inside = flatten(campaign?.children ?? []);
  const first = (wanted: string): Tag | undefined => inside.find(({ name }) => name === wanted);
  const inForm = flatten(first('form')?.children ?? []);
  const used = new Set([
    ...[game, campaign, first('form'), first('game-leaderboard')],
    ...inside.filter(({ name }) => name === 'game-reward'),
    ...inForm.filter(({ name }) => ['label', 'input', 'button'].includes(name)),
  ]);
  const isGenerated = ({ name, attributes, text }: Tag): boolean =>
    name === 'script'
      ? [...TAGS, 'arcade', 'campaign'].some((entry) => attributes.src?.includes(`${entry}.js`)) ||
        ('setup' in attributes && text.includes('arcade-elements'))
      : name === 'template' || (name === 'style' && (!text || text.includes(':not(:defined')));
  return tags
    .filter((tag) => !used.has(tag) && !isGenerated(tag))
    .map(({ name }) =>
      name === 'style' ? 'Of <style>, only the theme variables are kept.' : `<${name}> is left out.`,
    );
}

function read(snippet: string, current: Project): ReadResult {
  const { tags, looseText, isTruncated } = parseTags(snippet);
  const game = tags.find(({ name }) => TAGS.includes(name));
  if (isTruncated)
    return {
      error: 'This snippet ends inside a tag. Look for a missing quote or >, or copy all of it again.',
    };
  if (!game) return { error: `This snippet holds no game. It needs one of these tags: ${TAGS.join(', ')}.` };
  const ancestors = tags.filter((tag) => flatten([tag]).includes(game));
  const campaign = ancestors.find(({ name }) => name === 'game-campaign');
  const unclosed = [game, campaign].find((tag) => tag?.isClosed === false);
  if (unclosed)
    return { error: `This snippet lacks </${unclosed.name}>. Add it, or copy all of the snippet again.` };

  const notes = unusedIn(tags, game, campaign);
  const sheets = tags.filter(({ name }) => name === 'style').map(({ text }) => text);
  const css = [looseText, ...sheets, ...ancestors.map(({ attributes }) => attributes.style ?? '')].join(';');
  const edited = readProject({
    game: game.name,
    settings: settingsOf(game, TABLES[game.name]!, notes),
    theme: Object.fromEntries([...css.matchAll(VARIABLE)].map(([, name, value]) => [name, value])),
    language: ancestors
      .map(({ attributes }) => attributes.lang)
      .filter(Boolean)
      .at(-1),
    campaign: campaign ? campaignOf(campaign, current.campaign, notes) : { ...current.campaign, on: false },
  });
  return { project: edited.project, notes: [...new Set([...edited.notes, ...notes])] };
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
