/** The long jobs of the manager's page. Each opens the database as a command does, with no limit on its time. */
import type {
  AdminRequest,
  AdminResponse,
  CodeFileRequest,
  CodePreview,
  Draw,
} from '../../protocol/admin.js';
import type { ErrorCode } from '../../protocol/errors.js';
import { previewOf, readUpload } from '../domain/admin/code-upload.js';
import { describeDraw } from '../domain/admin/draws.js';
import type { Campaign } from '../domain/campaign-file.js';
import type { CampaignContext } from '../domain/context.js';
import { filesOfDraw } from '../domain/draw/files.js';
import { openDraw, type DrawTerms } from '../domain/draw/open.js';
import { getDraw, runDraw } from '../domain/draw/run.js';
import { RequestError } from '../domain/request-error.js';
import { addCodes } from '../domain/stock.js';
import { openStore } from '../store/database.js';

type Upload = CodeFileRequest & { bytes: Uint8Array };

export interface JobTypes {
  previewCodes: [input: Upload, result: CodePreview];
  addCodes: [input: Upload, result: AdminResponse<'addCodes'>];
  openDraw: [input: DrawTerms & { name: string }, result: Draw];
  runDraw: [input: AdminRequest<'runDraw'>, result: Draw];
  drawFile: [input: AdminRequest<'drawFile'>, result: { text: string; isPublic: boolean }];
}

export type JobName = keyof JobTypes;

export interface Task<Name extends JobName> {
  name: Name;
  input: JobTypes[Name][0];
  campaign: Campaign;
  databaseUrl: string | undefined;
  time: number;
}

/** An error loses its class and its `code` on the way between threads, so these are returned. */
export type Outcome<Name extends JobName> =
  | { result: JobTypes[Name][1] }
  | { refusal: ErrorCode; message: string }
  | { failure: Error; code: string | undefined };

const JOBS: {
  [Name in JobName]: (context: CampaignContext, input: JobTypes[Name][0]) => Promise<JobTypes[Name][1]>;
} = {
  previewCodes: async (context, upload) =>
    previewOf(context, await readUpload(context, upload, upload.bytes)),
  addCodes: async (context, upload) =>
    addCodes(context, upload.reward, (await readUpload(context, upload, upload.bytes)).codes),
  openDraw: async (context, terms) => describeDraw(await openDraw(context, terms.name, terms)),
  runDraw: async (context, { name, numbers }) => describeDraw(await runDraw(context, name, numbers)),
  async drawFile(context, { name, file }): Promise<JobTypes['drawFile'][1]> {
    const found = filesOfDraw(context, await getDraw(context, name)).find((one) => one.name === file);
    if (!found) throw new RequestError('not-found', `The draw ${name} has no such file.`);
    let text = '';
    for await (const chunk of found.text()) text += chunk;
    return { text, isPublic: found.isPublic };
  },
};

export default async function runTask<Name extends JobName>(task: Task<Name>): Promise<Outcome<Name>> {
  const { name, input, campaign, databaseUrl, time } = task;
  try {
    const store = await openStore(campaign, { databaseUrl });
    return { result: await JOBS[name]({ campaign, store, now: () => time }, input).finally(store.close) };
  } catch (error) {
    if (error instanceof RequestError) return { refusal: error.error, message: error.message };
    const failure = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
    return { failure, code: failure.code };
  }
}
