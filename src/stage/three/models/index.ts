/** The entry of `arcade-models.js`, which loads a brand's `.glb`. */
import { download } from './download.js';
import { flatten } from './flatten.js';
import type { Model } from './model.js';
import { parse } from './parse.js';
import { Refusal } from './refusal.js';

export async function loadModel(url: string, signal: AbortSignal): Promise<Model | string> {
  try {
    return flatten(await parse(await download(url, signal)));
  } catch (error) {
    return error instanceof Refusal ? error.message : `is damaged (${(error as Error).message})`;
  }
}
