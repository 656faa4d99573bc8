/** The campaign's name, under which a browser keeps what its player has won. */
import { html, nothing } from 'lit';
import { campaignSettings } from '../../campaign/settings.js';
import type { Parsed } from '../../core/parse.js';
import { toName } from '../../protocol/limits.js';
import { parsed } from '../controls/fields.js';
import { namesakeOf, newCampaignName, setCampaign, titleOf, type Project } from '../model/index.js';
import type { Editor } from '../editor.js';
import { controlsOf } from './campaign-controls.js';

const withName = ({ project }: Editor, name: string): Project =>
  setCampaign(project, { settings: { ...project.campaign.settings, name } }).project;

function clashOf({ drafts }: Editor, project: Project): string | undefined {
  const other = namesakeOf(project, Object.values(drafts));
  return (
    other &&
    `Your ${titleOf(other.game)} campaign has the same name. On one site, a winner of one would be shown the other’s reward.`
  );
}

export function nameControl(editor: Editor): unknown {
  const read = (text: string): Parsed => {
    const name = toName(text.trim());
    return parsed(name, name ? clashOf(editor, withName(editor, name)) : 'A campaign needs a name.');
  };
  return controlsOf(editor, 'campaign', campaignSettings, editor.project.campaign.settings, ({ name }) =>
    editor.edit({ project: withName(editor, String(name)), notes: [] }),
  )(['name'], {
    name: { read, about: 'Players do not see it. Under a new name, every player starts afresh.' },
  });
}

/** A name is never changed unasked, since a published campaign's winners would lose their rewards. */
export function nameClashNotice(editor: Editor): unknown {
  const clash = clashOf(editor, editor.project);
  const rename = (): void =>
    editor.edit({ project: withName(editor, newCampaignName(editor.project.game)), notes: [] });
  return clash
    ? html`<div class="notice warning wide">
        <p>${clash}</p>
        <button id="rename-campaign" class="quiet" @click=${rename}>Rename this one</button>
      </div>`
    : nothing;
}
