/** Every way to change a `Project`. Each returns a new one, in which every value has been parsed. */
import { campaignSettings, leaderboardSettings, rewardSettings } from '../../campaign/settings.js';
import { EVENT_TYPES } from '../../protocol/event-types.js';
import { scoresForGame } from '../starters/scores.js';
import { campaignForGame } from './campaign-name.js';
import { TABLES } from './games.js';
import { FILE_LANGUAGES, isKitPath, languagePath } from './kit-files.js';
import { newCampaignName } from './new-items.js';
import { placementSettings } from './placements.js';
import { promotionSettings, rewardRuleSettings } from './promotion-settings.js';
import {
  listOf,
  readOverrides,
  readLanguage,
  readSize,
  readText,
  readTheme,
  readUrl,
  recordOf,
} from './values.js';
import {
  DEFAULT_BUTTON,
  FIELD_TYPES,
  PLACEMENT_KINDS,
  type Campaign,
  type EditResult,
  type Field,
  type Placement,
  type Project,
  type Reward,
  type Webhook,
} from './project.js';

function readField(raw: unknown, notes: string[]): Field {
  const { name, label, type = 'text', required } = recordOf(raw);
  const known = FIELD_TYPES.find((candidate) => candidate === type);
  if (!known) notes.push(`The field ${readText(name)} is now a text field: its type is not offered here.`);
  return { name: readText(name), label: readText(label), type: known ?? 'text', required: required === true };
}

function readReward(raw: unknown, notes: string[]): Reward {
  const given = recordOf(raw);
  const rules = readOverrides(rewardRuleSettings, given.rules, notes);
  return {
    label: readText(given.label),
    settings: readOverrides(rewardSettings, given.settings, notes),
    ...(Object.keys(rules).length > 0 && { rules }),
  };
}

function readWebhook(raw: unknown, notes: string[]): Webhook {
  const { url, events = EVENT_TYPES } = recordOf(raw);
  return {
    url: readUrl('url', readText(url), notes),
    events: EVENT_TYPES.filter((type) => listOf(events).includes(type)),
  };
}

function readPlacement(raw: unknown, notes: string[]): Placement {
  const { kind = 'page', settings } = recordOf(raw);
  const known = PLACEMENT_KINDS.find((candidate) => candidate === kind);
  if (!known) notes.push('The game is now placed in the page: its placement is not offered here.');
  return { kind: known ?? 'page', settings: readOverrides(placementSettings, settings, notes) };
}

function readCampaign(raw: unknown, { kind }: Placement, notes: string[]): Campaign {
  const given = recordOf(raw);
  const [form, server] = [recordOf(given.form), recordOf(given.server)];
  const { playerToken, ...settings } = readOverrides(campaignSettings, given.settings, notes);
  if (playerToken)
    notes.push('player-token is left out: it signs one member in, so your shop must write it for each.');
  return {
    // A kiosk tells its visitors apart through a campaign.
    on: given.on === true || kind === 'kiosk',
    settings,
    form: {
      fields: listOf(form.fields).map((field) => readField(field, notes)),
      action: readUrl('action', readText(form.action), notes),
      button: readText(form.button) || DEFAULT_BUTTON,
    },
    rewards: listOf(given.rewards).map((reward) => readReward(reward, notes)),
    ranking: given.ranking ? readOverrides(leaderboardSettings, given.ranking, notes) : null,
    server: {
      origins: listOf(server.origins).map(readText).filter(Boolean),
      timeZone: readText(server.timeZone),
    },
    promotion: readOverrides(promotionSettings, given.promotion, notes),
    webhooks: listOf(given.webhooks).map((webhook) => readWebhook(webhook, notes)),
  };
}

/** Validates untrusted data and returns a valid `Project`. `game` must be one of `TAGS`. */
export function readProject(given: { game: string } & Partial<Record<keyof Project, unknown>>): EditResult {
  const notes: string[] = [];
  const placement = readPlacement(given.placement, notes);
  const project = {
    game: given.game,
    settings: readOverrides(TABLES[given.game]!, given.settings, notes),
    theme: readTheme(given.theme, notes),
    language: readLanguage(given.language, notes),
    campaign: readCampaign(given.campaign, placement, notes),
    placement,
    size: readSize(given.size, notes),
  };
  return { project, notes };
}

/** If the new value was invalid, keeps the previous value instead of the default. */
function keepIfRefused(project: Project, edited: EditResult, isSet: boolean): EditResult {
  if (isSet || !edited.notes.length) return edited;
  return { project, notes: edited.notes.map((note) => note.replace(/; using [^;]*$/, '.')) };
}

/** `undefined` restores the default. A number out of range becomes the nearest in range. */
export function setSetting(project: Project, name: string, raw: unknown): EditResult {
  const edited = readProject({ ...project, settings: { ...project.settings, [name]: raw } });
  const isNumber = TABLES[project.game]![name]?.kind === 'number' && Number.isFinite(Number(raw));
  return keepIfRefused(project, edited, isNumber || name in edited.project.settings);
}

export const setTheme = (project: Project, variable: string, value: string): EditResult =>
  keepIfRefused(project, readProject({ ...project, theme: { ...project.theme, [variable]: value } }), false);

/** Names the kit's file for a language that needs one. A brand's own file stays. */
export function setLanguage(project: Project, language: string): EditResult {
  const settings = { ...project.settings };
  if (isKitPath(settings.textsSrc)) delete settings.textsSrc;
  if (Object.hasOwn(FILE_LANGUAGES, language)) settings.textsSrc ??= languagePath(language);
  return keepIfRefused(project, readProject({ ...project, language, settings }), false);
}

/** Replaces the parts that are given. Their settings may be raw text. */
export const setCampaign = (project: Project, parts: Partial<Campaign>): EditResult =>
  readProject({ ...project, campaign: { ...project.campaign, ...parts } });

/** Switches the campaign on, under a name of its own if it has none yet. */
export const startCampaign = (project: Project): EditResult =>
  setCampaign(project, {
    on: true,
    settings: { name: newCampaignName(project.game), ...project.campaign.settings },
  });

export function setPlacement(project: Project, parts: Partial<Placement>): EditResult {
  const { campaign } =
    parts.kind === 'kiosk' && !project.campaign.on ? startCampaign(project).project : project;
  return readProject({ ...project, campaign, placement: { ...project.placement, ...parts } });
}

export const setSize = (project: Project, property: string, value: string): EditResult =>
  keepIfRefused(project, readProject({ ...project, size: { ...project.size, [property]: value } }), false);

/** Keeps the brand, the campaign and the settings that the other game has too, but not the board or the campaign's name. */
export function setGame(project: Project, game: string): EditResult {
  if (game === project.game) return readProject(project);
  const scaled = scoresForGame(project, game);
  const carried = Object.entries(scaled.settings).filter(([name]) => {
    const setting = TABLES[game]![name];
    return setting?.kind === TABLES[project.game]![name]!.kind && setting.group !== 'board';
  });
  const { project: renamed, notes } = campaignForGame(scaled, game);
  const edited = readProject({ ...renamed, game, settings: Object.fromEntries(carried) });
  return { project: edited.project, notes: [...notes, ...edited.notes] };
}
