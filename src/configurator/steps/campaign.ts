/** The campaign around the game: form, rewards, ranking and dates. */
import { html, nothing, type TemplateResult } from 'lit';
import { campaignSettings, leaderboardSettings } from '../../campaign/settings.js';
import { kebabCase, string } from '../../core/settings.js';
import '../controls/date-input.js';
import { collapsible, problemLines, toggle } from '../controls/fields.js';
import { labelOf } from '../controls/labels.js';
import { setCampaign, startCampaign } from '../model/index.js';
import type { Editor } from '../editor.js';
import { controlsOf, editCampaign } from './campaign-controls.js';
import { fieldList, rewardList } from './campaign-lists.js';
import { nameClashNotice, nameControl } from './campaign-name.js';
import { promotionCard } from './campaign-promotion.js';
import { card, except, problemsAt } from './setting-controls.js';

const FORM = {
  action: string('url', {
    group: 'page',
    about: 'The web address that your form service gives you, unless a campaign server takes the answers.',
  }),
  button: string('text', { group: 'page', about: '' }),
};

const LEAD_SETTINGS = ['leadForm', 'leadOptional'];
const DATES = ['startsAt', 'endsAt'];

function dateField(editor: Editor, name: string): TemplateResult {
  const { settings } = editor.project.campaign;
  const id = `campaign-${kebabCase(name)}`;
  return html`<div class="field">
    <label for=${id}>${labelOf(name)}</label>
    <date-input
      .inputId=${id}
      .value=${String(settings[name] ?? '')}
      .change=${(value: string): void => editCampaign(editor, { settings: { ...settings, [name]: value } })}
    ></date-input>
    ${problemLines(id, problemsAt(editor, id))}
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

function toggleCard(editor: Editor): TemplateResult {
  const { project } = editor;
  const switchTo = (on: boolean): void =>
    editor.edit(on ? startCampaign(project) : setCampaign(project, { on }));
  return card('Campaign', 'Ask for an email, hand out a code, rank the players, or run between two dates.', [
    html`<div class="wide">
      ${
        project.placement.kind === 'kiosk'
          ? html`<p id="has-campaign" class="hint">A kiosk always has a campaign around its game.</p>`
          : toggle('has-campaign', 'Put a campaign around the game', project.campaign.on, switchTo)
      }
    </div>`,
    nameClashNotice(editor),
  ]);
}

export function campaignStep(editor: Editor): unknown {
  const { on, settings, form } = editor.project.campaign;
  if (!on) return [toggleCard(editor)];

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
  // A token written into a snippet would make every visitor the same member.
  const elsewhere = [...LEAD_SETTINGS, ...DATES, 'leadSend', 'name', 'shareUrl', 'endpoint', 'playerToken'];
  const rest = except(Object.keys(campaignSettings), elsewhere);
  const texts = rest.filter((name) => name.startsWith('text'));
  return [
    toggleCard(editor),
    card('Form', 'Each player is asked once. With no fields there is no form.', [
      fieldList(editor),
      form.fields.length
        ? [
            formControls(Object.keys(FORM)),
            controls(LEAD_SETTINGS, { leadForm: { about: '' } }),
            collapsible(
              'More about sending',
              controls(['leadSend'], {
                leadSend: {
                  about: 'Mailchimp and Google Forms need “No”. Send a test, and look for it there.',
                },
              }),
            ),
          ]
        : nothing,
    ]),
    card(
      'Rewards',
      'Any visitor can read a code that is in the page. Anything of value needs the campaign server.',
      rewardList(editor),
    ),
    rankingCard(editor),
    card(
      'Dates',
      'Both days are included. Leave them empty to stay open.',
      DATES.map((name) => dateField(editor, name)),
    ),
    promotionCard(editor),
    card('More', '', [
      collapsible(
        'Let players challenge a friend',
        controls(['shareUrl'], {
          shareUrl: {
            label: 'The address of your game’s page',
            about: 'Adds Share to the result: a picture of the score, and a link to beat it.',
          },
        }),
      ),
      collapsible('Name, analytics and storage', [
        nameControl(editor),
        controls(except(rest, texts), {
          analytics: { about: 'Reports starts, wins and sent forms, with no personal data.' },
          storage: { about: 'With nothing stored, a reload forgets the player and their reward.' },
        }),
      ]),
      collapsible('The campaign’s texts', controls(texts)),
    ]),
  ];
}
