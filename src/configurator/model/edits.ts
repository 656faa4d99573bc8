/** Every way to change a `Project`. Each returns a new one, in which every value has been parsed. */
import { campaignSettings, leaderboardSettings, rewardSettings } from '../../campaign/settings.js';
import { TABLES } from './games.js';
import { listOf, readOverrides, readLanguage, readText, readTheme, readUrl, recordOf } from './values.js';
import {
  DEFAULT_BUTTON,
  FIELD_TYPES,
  type Campaign,
  type EditResult,
  type Field,
  type Project,
} from './project.js';

function readField(raw: unknown, notes: string[]): Field {
  const { name, label, type = 'text', required } = recordOf(raw);
  const known = FIELD_TYPES.find((candidate) => candidate === type);
  if (!known) notes.push(`The field ${readText(name)} is now a text field: its type is not offered here.`);
  return { name: readText(name), label: readText(label), type: known ?? 'text', required: required === true };
}

function readCampaign(raw: unknown, notes: string[]): Campaign {
  const given = recordOf(raw);
  const [form, server] = [recordOf(given.form), recordOf(given.server)];
  return {
    on: given.on === true,
    settings: readOverrides(campaignSettings, given.settings, notes),
    form: {
      fields: listOf(form.fields).map((field) => readField(field, notes)),
      action: readUrl('action', readText(form.action), notes),
      button: readText(form.button) || DEFAULT_BUTTON,
    },
    rewards: listOf(given.rewards)
      .map(recordOf)
      .map(({ label, settings }) => ({
        label: readText(label),
        settings: readOverrides(rewardSettings, settings, notes),
      })),
    ranking: given.ranking ? readOverrides(leaderboardSettings, given.ranking, notes) : null,
    server: {
      origins: listOf(server.origins).map(readText).filter(Boolean),
      timeZone: readText(server.timeZone),
    },
  };
}

/** Validates untrusted data and returns a valid `Project`. `game` must be one of `TAGS`. */
export function readProject(given: { game: string } & Partial<Record<keyof Project, unknown>>): EditResult {
  const notes: string[] = [];
  const project = {
    game: given.game,
    settings: readOverrides(TABLES[given.game]!, given.settings, notes),
    theme: readTheme(given.theme, notes),
    language: readLanguage(given.language, notes),
    campaign: readCampaign(given.campaign, notes),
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

export const setLanguage = (project: Project, language: string): EditResult =>
  keepIfRefused(project, readProject({ ...project, language }), false);

/** Replaces the parts that are given. Their settings may be raw text. */
export const setCampaign = (project: Project, parts: Partial<Campaign>): EditResult =>
  readProject({ ...project, campaign: { ...project.campaign, ...parts } });

/** Keeps the brand, the campaign and the settings that the other game has too, but not the board. */
export function setGame(project: Project, game: string): EditResult {
  const carried = Object.entries(project.settings).filter(
    ([name]) => game === project.game || (TABLES[game]![name]?.group ?? 'board') !== 'board',
  );
  return readProject({ ...project, game, settings: Object.fromEntries(carried) });
}
