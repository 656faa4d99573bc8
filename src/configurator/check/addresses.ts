/** Pictures that are missing, and addresses that work for the user but not for the public. */
import { splitUrls } from '../../core/parse.js';
import { titleOfSetting } from '../controls/setting-title.js';
import { addressProblem } from '../model/address.js';
import { isDropped } from '../model/dropped.js';
import { TABLES } from '../model/games.js';
import { isKitPath } from '../model/kit-files.js';
import { rewardTitles } from '../model/prize-titles.js';
import type { Project } from '../model/project.js';
import { fault, inCampaign, inPlacement, placeOfSetting, type Finding, type Place } from './finding.js';
import { triggersOf } from './placement.js';

interface Address {
  url: string;
  title: string;
  place: Place;
  /** The page shows a picture, fetches a file, sends to a handler, or only links. */
  use: 'picture' | 'file' | 'handler' | 'link';
}

const LOCAL_HOST =
  /^(localhost|.+\.(localhost|local)|\[::1]|(0|10|127)(\.\d+){3}|(192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+){2})$/;

function gameAddresses(project: Project): Address[] {
  return Object.entries(project.settings).flatMap(([name, value]) => {
    const { kind } = TABLES[project.game]![name]!;
    const isPicture = (kind === 'image' || kind === 'images') && !name.endsWith('Model');
    if (!isPicture && kind !== 'url' && !/(^skin|Model|Src)$/.test(name)) return [];
    return (kind === 'images' ? splitUrls(String(value)) : [String(value)]).map((url): Address => ({
      url,
      title: titleOfSetting(name),
      place: placeOfSetting(project, name),
      use: isPicture ? 'picture' : 'file',
    }));
  });
}

function campaignAddresses({ campaign: { on, form, settings, rewards } }: Project): Address[] {
  if (!on) return [];
  const address = (url: unknown, title: string, control: string, use: Address['use']): Address[] =>
    url ? [{ url: String(url), title, place: inCampaign(control), use }] : [];
  const action = form.fields.length && !settings.endpoint && form.action;
  return [
    address(action, '“Send answers to”', 'form-action', 'handler'),
    address(settings.endpoint, '“Campaign server”', 'campaign-endpoint', 'handler'),
    address(settings.shareUrl, 'The address that players share', 'campaign-share-url', 'link'),
    ...rewardTitles(rewards).map((title, index) =>
      address(rewards[index]!.settings.href, `The link of “${title}”`, `reward-${index}-href`, 'link'),
    ),
  ].flat();
}

function addressesToCheck(project: Project): Address[] {
  const { kind, settings } = project.placement;
  const hasButton = kind === 'popup' && triggersOf(project.placement).includes('button');
  const url = hasButton && (settings.buttonImage as string | undefined);
  const button: Address[] = url
    ? [{ url, title: 'The pop-up’s button', place: inPlacement('buttonImage'), use: 'picture' }]
    : [];
  return [...gameAddresses(project), ...button, ...campaignAddresses(project)];
}

export const isWebAddress = (url: string): boolean => /^https?:\/\//i.test(url) && URL.canParse(url);

/** The pictures that lie on the web. Only a browser can tell whether they load. */
export const webPicturesOf = (project: Project): string[] =>
  addressesToCheck(project).flatMap(({ url, use }) => (use === 'picture' && isWebAddress(url) ? url : []));

function findingOf({ url, title, place, use }: Address, project: Project, isMissing: boolean): Finding | [] {
  const say = (blocks: boolean, what: string): Finding => ({ ...place, blocks, message: `${title} ${what}` });
  const isKiosk = project.placement.kind === 'kiosk';
  const isFetched = use === 'picture' || use === 'file';
  if (isDropped(url))
    return isMissing ? fault(place, `The file for ${title} is not in this browser. Drop it in again.`) : [];
  // The model reports an address that is not written as one.
  if (addressProblem(url, isFetched ? 'file' : 'link')) return [];
  if (!isWebAddress(url))
    return isFetched && !isKitPath(url) && !/^(data:|\/\/)/i.test(url)
      ? say(false, `is “${url}”, which is not in the download. It has to be on the site that shows the game.`)
      : [];
  const { hostname, host, protocol } = new URL(url);
  // A stand may have a network of its own, but its visitors take a link away with them.
  if (LOCAL_HOST.test(hostname))
    return say(
      use === 'handler' && !isKiosk,
      `points to ${host}, which works only on your own computer or network.`,
    );
  if (protocol === 'http:')
    return use === 'link'
      ? say(false, 'begins with http://, which browsers mark as not secure. Use https://.')
      : say(use === 'handler', 'begins with http://, which a secure page may not use. Use https://.');
  if (isFetched && isMissing)
    return say(false, `did not load from ${host}. Check its address, or drop the file in.`);
  return isKiosk && isFetched ? say(false, `comes from ${host}, so the kiosk needs the network for it.`) : [];
}

export const addressFindings = (project: Project, isMissing: (url: string) => boolean): Finding[] =>
  addressesToCheck(project).flatMap((address) => findingOf(address, project, isMissing(address.url)));
