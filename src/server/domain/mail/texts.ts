/** Chooses the words for a language: the brand's, over the built-in ones. */
import { campaignError, type Campaign, type Problem } from '../campaign-file.js';
import { BUILT_IN_TEXTS, type Texts } from './built-in-texts.js';
import { normalizeLanguage, readTemplateFolder, type OwnTexts } from './template-files.js';

export interface MailTexts extends Texts, Omit<OwnTexts, keyof Texts> {
  language: string;
}

/** Takes the page's language, which may be any text or none. */
export type TextsFor = (language?: string) => MailTexts;

export const isRightToLeft = (language: string): boolean => /^(ar|ckb|dv|fa|he|ps|ur|yi)\b/.test(language);

/** Throws where a template has a mistake. */
export function loadMailTexts(campaign: Campaign): TextsFor | undefined {
  if (!campaign.email) return undefined;
  const { templates, language: defaultLanguage } = campaign.email;
  const problems: Problem[] = [];
  const own = templates ? readTemplateFolder(campaign, templates, problems) : new Map<string, OwnTexts>();
  const known = [...new Set([...BUILT_IN_TEXTS.keys(), ...own.keys()])];
  const baseOf = (language: string): string => language.split('-')[0]!;
  const match = (tag: string): string | undefined =>
    [normalizeLanguage(tag), baseOf(normalizeLanguage(tag))].find((language) => known.includes(language));

  const fallback = match(defaultLanguage);
  if (!fallback)
    problems.push([
      'email.language',
      `must be one of ${known.join(', ')}, or have a folder in email.templates`,
    ]);
  if (problems.length) throw campaignError(`The campaign ${campaign.name}`, problems);

  return (wanted = '') => {
    const language = match(wanted) ?? fallback!;
    const base = baseOf(language);
    return {
      ...(BUILT_IN_TEXTS.get(base) ?? BUILT_IN_TEXTS.get(baseOf(fallback!)) ?? BUILT_IN_TEXTS.get('en')!),
      ...own.get(base),
      ...own.get(language),
      rewards: { ...own.get(fallback!)?.rewards, ...own.get(base)?.rewards, ...own.get(language)?.rewards },
      language,
    };
  };
}
