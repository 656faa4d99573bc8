/** The rules that a campaign server keeps, which go into campaign.json. */
import { html, nothing, type TemplateResult } from 'lit';
import { campaignSettings } from '../../campaign/settings.js';
import type { Parsed } from '../../core/parse.js';
import { mapValues, string } from '../../core/settings.js';
import { collapsible, parsed } from '../controls/fields.js';
import {
  DEFAULT_SIGN_IN,
  drawCommandsOf,
  promotionSettings,
  readAddress,
  secretsOf,
  serverLimits,
  type Project,
} from '../model/index.js';
import { senderProblem, timeZoneProblem } from '../model/promotion-problems.js';
import { promotionOf, serverNameOf } from '../model/server-setup.js';
import type { Editor } from '../editor.js';
import { controlsOf, editCampaign } from './campaign-controls.js';
import { webhookList } from './campaign-lists.js';
import { card } from './setting-controls.js';

const SERVER = {
  origins: string('text', { group: 'page', about: 'Where the game is shown, with spaces between.' }),
  timeZone: string('text', {
    group: 'page',
    about: 'For the server’s days and dates, as in `Europe/Paris`.',
  }),
};

/** A server's bare address gets the campaign's path. */
function readEndpoint(project: Project, text: string): Parsed {
  const { value, problem } = readAddress(text, 'site');
  const isBare = !problem && /^https?:\/\/[^/?#]+\/?$/i.test(value);
  return parsed(isBare ? `${value.replace(/\/$/, '')}/campaigns/${serverNameOf(project)}` : value, problem);
}

function readSites(text: string): Parsed {
  const sites = text.split(/[\s,]+/).map((site) => readAddress(site, 'whole'));
  return parsed(sites.map(({ value }) => value).join(' '), sites.find(({ problem }) => problem)?.problem);
}

function serverControls(editor: Editor): unknown {
  const { project } = editor;
  const { settings, server } = project.campaign;
  return [
    controlsOf(editor, 'campaign', campaignSettings, settings, (settings) =>
      editCampaign(editor, { settings }),
    )(['endpoint'], {
      endpoint: {
        label: 'Its address',
        placeholder: 'https://promo.example',
        about: 'Ask whoever runs it for you.',
        read: (text) => readEndpoint(project, text),
      },
    }),
    controlsOf(
      editor,
      'server',
      SERVER,
      { ...server, origins: server.origins.join(' ') },
      ({ origins, timeZone }) =>
        editCampaign(editor, { server: { origins: String(origins).split(' '), timeZone: String(timeZone) } }),
    )(Object.keys(SERVER), {
      origins: { placeholder: 'https://shop.example', read: readSites },
      timeZone: { placeholder: 'UTC', read: (text) => parsed(text.trim(), timeZoneProblem(text.trim())) },
    }),
  ];
}

function secretList(project: Project): unknown {
  const secrets = secretsOf(project);
  if (!secrets.length) return nothing;
  return html`<div class="wide hint">
    <p>No password is typed here or saved with your work. Whoever runs the server sets these on it:</p>
    <ul>
      ${secrets.map(({ variable, about }) => html`<li><code>${variable}</code>: ${about}</li>`)}
    </ul>
  </div>`;
}

function drawCommands(project: Project): unknown {
  const commands = drawCommandsOf(project);
  if (!commands.length) return nothing;
  return html`<div class="field wide">
    <label for="draw-commands">After the last day of each, freeze its entrants</label>
    <textarea
      id="draw-commands"
      class="code"
      readonly
      rows=${Math.min(5, commands.length + 1)}
      .value=${commands.join('\n')}
    ></textarea>
    <p class="hint">
      A draw does not start by itself. Use these commands, or Draws on the server’s manager page.
    </p>
  </div>`;
}

export function promotionCard(editor: Editor): TemplateResult {
  const { project } = editor;
  const { promotion, settings, webhooks } = project.campaign;
  const { playLimit, members, recordsConsent, retentionDays, emailFrom, draw } = promotionOf(
    project.campaign,
  );
  const controls = controlsOf(editor, 'promotion', promotionSettings, promotion, (promotion) =>
    editCampaign(editor, { promotion }),
  );
  // A fold's title says what it hides.
  const fold = (title: string, isOn: unknown, content: unknown): TemplateResult =>
    collapsible(isOn ? `${title} · on` : title, content);
  return card(
    'Promotion rules',
    'Unique codes, limits, emails and draws need a campaign server. It gets these rules as campaign.json, under Publish.',
    [
      fold('The campaign server', settings.endpoint, [serverControls(editor), secretList(project)]),
      fold('Who plays, and how often', playLimit || members !== 'off', [
        controls(playLimit ? ['playLimit', 'playsPer'] : ['playLimit'], {
          playLimit: { placeholder: 'No limit', about: '' },
        }),
        controls(members === 'off' ? ['members'] : ['members', 'signInUrl', 'signInLabel'], {
          signInLabel: { placeholder: DEFAULT_SIGN_IN },
        }),
      ]),
      fold(
        'Consent and personal data',
        recordsConsent || retentionDays,
        controls(['recordsConsent', 'retentionDays'], { retentionDays: { placeholder: 'Never' } }),
      ),
      fold(
        'Email to winners',
        emailFrom,
        controls(emailFrom ? ['emailFrom', 'emailConfirm', 'emailTemplates'] : ['emailFrom'], {
          emailFrom: { read: (text) => parsed(text.trim(), senderProblem(text.trim())) },
        }),
      ),
      fold('Prize draw', draw !== 'none', [
        controls(
          draw === 'none' ? ['draw'] : ['draw', 'drawSource', 'drawWinners', 'drawReserves', 'drawMinScore'],
          { drawMinScore: { placeholder: 'Any' } },
        ),
        drawCommands(project),
      ]),
      fold('Webhooks to your CRM', webhooks.length, webhookList(editor)),
      collapsible('Nicknames and the server’s limits', [
        controls(['blockedWords', 'allowedWords']),
        controls(
          [...Object.keys(serverLimits), 'database'],
          mapValues(serverLimits, () => ({ placeholder: 'Automatic' })),
        ),
      ]),
    ],
  );
}
