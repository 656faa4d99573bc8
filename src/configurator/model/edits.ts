/** Every way to change a `Work`. Each gives a new one, in which every value has been parsed. */
import { campaignSettings, leaderboardSettings, rewardSettings } from '../../campaign/settings.js';
import { TABLES } from './games.js';
import { listOf, readChanges, readLanguage, readText, readTheme, readUrl, recordOf } from './values.js';
import { DEFAULT_BUTTON, FIELD_TYPES, type Campaign, type Edited, type Field, type Work } from './work.js';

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
    settings: readChanges(campaignSettings, given.settings, notes),
    form: {
      fields: listOf(form.fields).map((field) => readField(field, notes)),
      action: readUrl('action', readText(form.action), notes),
      button: readText(form.button) || DEFAULT_BUTTON,
    },
    rewards: listOf(given.rewards)
      .map(recordOf)
      .map(({ label, settings }) => ({
        label: readText(label),
        settings: readChanges(rewardSettings, settings, notes),
      })),
    ranking: given.ranking ? readChanges(leaderboardSettings, given.ranking, notes) : null,
    server: {
      origins: listOf(server.origins).map(readText).filter(Boolean),
      timeZone: readText(server.timeZone),
    },
  };
}

/** Makes a sound `Work` of anything in its shape. `game` must be one of `TAGS`. */
export function readWork(given: { game: string } & Partial<Record<keyof Work, unknown>>): Edited {
  const notes: string[] = [];
  const work = {
    game: given.game,
    settings: readChanges(TABLES[given.game]!, given.settings, notes),
    theme: readTheme(given.theme, notes),
    language: readLanguage(given.language, notes),
    campaign: readCampaign(given.campaign, notes),
  };
  return { work, notes };
}

/** A value that had to be replaced by the default leaves the one that was there. */
function keepIfRefused(work: Work, edited: Edited, isSet: boolean): Edited {
  if (isSet || !edited.notes.length) return edited;
  return { work, notes: edited.notes.map((note) => note.replace(/; using [^;]*$/, '.')) };
}

/** `undefined` restores the default. A number out of range becomes the nearest in range. */
export function setSetting(work: Work, name: string, raw: unknown): Edited {
  const edited = readWork({ ...work, settings: { ...work.settings, [name]: raw } });
  const isNumber = TABLES[work.game]![name]?.kind === 'number' && Number.isFinite(Number(raw));
  return keepIfRefused(work, edited, isNumber || name in edited.work.settings);
}

export const setTheme = (work: Work, variable: string, value: string): Edited =>
  keepIfRefused(work, readWork({ ...work, theme: { ...work.theme, [variable]: value } }), false);

export const setLanguage = (work: Work, language: string): Edited =>
  keepIfRefused(work, readWork({ ...work, language }), false);

/** Replaces the parts that are given. Their settings may be raw text. */
export const setCampaign = (work: Work, parts: Partial<Campaign>): Edited =>
  readWork({ ...work, campaign: { ...work.campaign, ...parts } });

/** Keeps the brand, the campaign and the settings that the other game has too, but not the board. */
export function setGame(work: Work, game: string): Edited {
  const carried = Object.entries(work.settings).filter(
    ([name]) => game === work.game || (TABLES[game]![name]?.group ?? 'board') !== 'board',
  );
  return readWork({ ...work, game, settings: Object.fromEntries(carried) });
}
