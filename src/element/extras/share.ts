/** Adds a challenge link and a picture of the score to a campaign's Share. Without this, Share gives the plain address. */
import { SHARE_SIGNAL, type ShareRequest } from '../../browser/observers.js';
import { attempt } from '../../browser/scope.js';
import type { Translator } from '../../stage/view.js';
import { CHALLENGE_PARAMETER, writeChallenge } from '../challenge-link.js';
import type { Theme } from '../theme.js';
import { drawScorePicture } from './score-picture.js';

interface SharedGame extends HTMLElement {
  theme: Theme;
  logoImage?: string;
  replay(): { game: string; seed: string };
}

const FILE_NAME = 'score.jpg';

/** By game. Each is asked for with CORS, so one that loads cannot taint the picture. */
const logos = new WeakMap<SharedGame, HTMLImageElement>();
const translators = new WeakMap<SharedGame, Translator>();

/** The rest of the address stays exactly as the page wrote it. */
function withChallenge(address: string, challenge: string): string {
  const url = new URL(address);
  const start = `${CHALLENGE_PARAMETER}=`;
  const others = url.search.split(/^\?|&/).filter((pair) => pair && !pair.startsWith(start));
  url.search = [...others, start + encodeURIComponent(challenge)].join('&');
  return url.href;
}

/** Not `toBlob`, since a browser may refuse to share once the tap's own task is over. */
function toFile(dataUrl: string): File {
  const bytes = Uint8Array.from(atob(dataUrl.split(',')[1]!), (letter) => letter.charCodeAt(0));
  return new File([bytes], FILE_NAME, { type: 'image/jpeg' });
}

/** It shows the canvas itself, which no `img-src` policy can block. */
function downloadLink(canvas: HTMLCanvasElement, href: string, label: string): HTMLElement {
  const link = Object.assign(document.createElement('a'), { href, download: FILE_NAME });
  link.style.cssText = 'display:flex;gap:12px;align-items:center;color:inherit;text-align:start';
  canvas.style.cssText = 'width:72px;border-radius:min(8px,var(--_radius,8px));outline:1px solid #8886';
  link.append(canvas, label);
  return link;
}

function onShare(event: Event): void {
  const game = event.currentTarget as SharedGame;
  const request = (event as CustomEvent<ShareRequest>).detail;
  const { data, score } = request;
  const endpoint = game.closest<HTMLElement & { endpoint?: string }>('game-campaign')?.endpoint;
  const { text, number } = translators.get(game)!;
  const { game: tag, seed } = game.replay();
  // There is nothing to beat in a score of 0, and a server gives the friend a seed of its own.
  if (score)
    attempt(
      () => (data.url = withChallenge(data.url, writeChallenge(tag, { score, seed: endpoint ? '' : seed }))),
    );

  attempt(() => {
    const logo = logos.get(game);
    const canvas = drawScorePicture({
      theme: game.theme,
      logo: logo?.complete && logo.naturalWidth ? logo : undefined,
      layers: [...game.shadowRoot!.querySelectorAll<HTMLCanvasElement>('.layers > canvas')],
      title: text('title'),
      label: text('score'),
      score: number(score),
      message: data.text,
    });
    const dataUrl = canvas.toDataURL('image/jpeg', 0.9);
    const files = [toFile(dataUrl)];
    const link = (request.picture = downloadLink(canvas, dataUrl, text('savePicture')));
    // The campaign renders it after this task, where a long ranking may have it out of sight.
    setTimeout(() => link.scrollIntoView({ block: 'nearest' }));
    if (navigator.canShare?.({ files })) data.files = files;
  });
}

/** Call it as a run starts and ends, so that all is there when Share is tapped. */
export function prepareShare(game: HTMLElement, translator: Translator): void {
  const shared = game as SharedGame;
  translators.set(shared, translator);
  game.addEventListener(SHARE_SIGNAL, onShare);
  const { logoImage } = shared;
  if (!logoImage) logos.delete(shared);
  else if (logos.get(shared)?.getAttribute('src') !== logoImage)
    logos.set(shared, Object.assign(new Image(), { crossOrigin: 'anonymous', src: logoImage }));
}
