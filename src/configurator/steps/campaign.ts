/** The campaign around the game: form, rewards, ranking and dates. */
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { campaignSettings, leaderboardSettings } from '../../campaign/settings.js';
import { kebabCase, string } from '../../core/settings.js';
import { collapsible, toggle, valueOf } from '../controls/fields.js';
import { labelOf } from '../controls/labels.js';
import { closesBeforeOpening, newCampaignName } from '../model/index.js';
import type { Editor } from '../editor.js';
import { controlsOf, editCampaign } from './campaign-controls.js';
import { fieldList, rewardList } from './campaign-lists.js';
import { card, except } from './setting-controls.js';

const FORM = {
  action: string('url', {
    group: 'page',
    about: 'The address that takes the answers, unless a campaign server does.',
  }),
  button: string('text', { group: 'page', about: '' }),
};

const SERVER = {
  origins: string('text', {
    group: 'page',
    about: 'Your sites, as in `https://shop.example`, with spaces between.',
  }),
  timeZone: string('text', {
    group: 'page',
    about: 'For the server’s days and dates, as in `Europe/Paris`.',
  }),
};

const LEAD_SETTINGS = ['leadForm', 'leadOptional'];
const DATES = ['startsAt', 'endsAt'];

/** A pasted date may have a time and an offset, which a date picker would drop. */
function dateField(editor: Editor, name: string): TemplateResult {
  const { settings } = editor.project.campaign;
  const id = `campaign-${kebabCase(name)}`;
  const value = String(settings[name] ?? '');
  return html`<div class="field">
    <label for=${id}>${labelOf(name)}</label>
    <input
      id=${id}
      type=${/^(\d{4,}-\d\d-\d\d)?$/.test(value) ? 'date' : 'text'}
      .value=${live(value)}
      @change=${(event: Event): void => editCampaign(editor, { settings: { ...settings, [name]: valueOf(event) } })}
    />
  </div>`;
}

function rankingCard(editor: Editor): TemplateResult {
  const { ranking } = editor.project.campaign;
  const common = ['period', 'limit'];
  const controls = controlsOf(editor, 'ranking', leaderboardSettings, ranking ?? {}, (ranking) =>
    editCampaign(editor, { ranking }),
  );
  return card('Ranking', 'Without a campaign server, it ranks the runs on each player’s own device.', [
    html`<div class="wide">
      ${toggle('has-ranking', 'Show a ranking', !!ranking, (isOn) => editCampaign(editor, { ranking: isOn ? {} : null }))}
    </div>`,
    ranking
      ? [
          controls(common),
          collapsible('More about the ranking', controls(except(Object.keys(leaderboardSettings), common))),
        ]
      : nothing,
  ]);
}

export function campaignStep(editor: Editor): unknown {
  const { on, settings, form, server } = editor.project.campaign;
  const toggleCard = card(
    'Campaign',
    'Ask for an email, hand out a code, rank the players, or run between two dates.',
    html`<div class="wide">
      ${toggle('has-campaign', 'Put a campaign around the game', on, (on) => editCampaign(editor, { on, settings: { name: newCampaignName(editor.project.game), ...settings } }))}
    </div>`,
  );
  if (!on) return [toggleCard];

  const controls = controlsOf(editor, 'campaign', campaignSettings, settings, (settings) =>
    editCampaign(editor, { settings }),
  );
  const formControls = controlsOf(
    editor,
    'form',
    FORM,
    { action: form.action, button: form.button },
    (values) => editCampaign(editor, { form: { ...form, ...values } }),
  );
  const serverControls = controlsOf(
    editor,
    'server',
    SERVER,
    { ...server, origins: server.origins.join(' ') },
    ({ origins, timeZone }) =>
      editCampaign(editor, {
        server: { origins: String(origins).split(/[\s,]+/), timeZone: String(timeZone) },
      }),
  );
  // A token written into a snippet would make every visitor the same member.
  const rest = except(Object.keys(campaignSettings), [...LEAD_SETTINGS, ...DATES, 'playerToken']);
  const texts = rest.filter((name) => name.startsWith('text'));
  const hasNoDestination = !form.action && !settings.endpoint;
  return [
    toggleCard,
    card('Form', 'Each player is asked once. With no fields there is no form.', [
      fieldList(editor),
      form.fields.length ? [formControls(Object.keys(FORM)), controls(LEAD_SETTINGS)] : nothing,
      form.fields.length && hasNoDestination
        ? html`<p class="notice warning wide">The answers go nowhere yet. Fill in “Send answers to”.</p>`
        : nothing,
    ]),
    card(
      'Rewards',
      'Any visitor can read a code that is in the page. Anything of value needs the campaign server.',
      rewardList(editor),
    ),
    rankingCard(editor),
    card('Dates', 'Both days are included. Leave them empty to stay open.', [
      DATES.map((name) => dateField(editor, name)),
      closesBeforeOpening(editor.project.campaign)
        ? html`<p class="notice warning wide" role="alert">
            It closes before it opens, so nobody could play.
          </p>`
        : nothing,
      collapsible('Server, sharing and analytics', [
        controls(except(rest, texts)),
        serverControls(Object.keys(SERVER)),
      ]),
      collapsible('The campaign’s texts', controls(texts)),
    ]),
  ];
}
