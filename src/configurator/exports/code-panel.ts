/** The snippet to paste, in each format. */
import { html, type TemplateResult } from 'lit';
import { tabs } from '../controls/tabs.js';
import type { Editor } from '../editor.js';
import { campaignFileOf } from '../model/campaign-file.js';
import { droppedPaths } from '../model/dropped.js';
import type { Project } from '../model/project.js';
import { snippetOf } from '../model/snippet.js';
import { copyFrom } from './clipboard.js';
import { cautionBox } from './download-panel.js';

const FORMATS = { HTML: 'html', React: 'react', Vue: 'vue' } as const;
export type CodeFormat = keyof typeof FORMATS | 'campaign.json';

const HINTS: Record<CodeFormat, string> = {
  HTML: 'Paste this into your page, and put the download’s “arcade” folder where the script tag points.',
  React: 'For a project with the arcade-elements package installed.',
  Vue: 'For a project with the arcade-elements package installed.',
  'campaign.json': 'For the campaign server. Never publish it with the page.',
};

function codeOf(project: Project, format: CodeFormat): { text: string; notes: string[] } {
  if (format === 'campaign.json') return campaignFileOf(project);
  return {
    text: snippetOf(project, FORMATS[format]),
    notes: droppedPaths(project).length
      ? ['Put the download’s “dropped” folder beside your page too: it holds your images.']
      : [],
  };
}

export function codePanel(
  editor: Editor,
  format: CodeFormat,
  choose: (format: CodeFormat) => void,
  mayCopy: () => Promise<boolean>,
): TemplateResult {
  const { text, notes } = codeOf(editor.project, format);
  const copy = async (): Promise<unknown> => (await mayCopy()) && copyFrom('snippet', editor);
  return html`${tabs('Snippet format', Object.keys(HINTS) as CodeFormat[], format, choose)}
    <p class="hint">${HINTS[format]}</p>
    <textarea
      id="snippet"
      class="code"
      readonly
      aria-label="${format} snippet"
      rows=${Math.min(16, text.split('\n').length + 1)}
      .value=${text}
    ></textarea>
    ${notes.map(cautionBox)}
    <div>
      <button class="button" @click=${copy}>Copy the snippet</button>
    </div>`;
}
