/** Loads a brand's images without blocking the game. */

export interface Picture {
  url: string;
  source: HTMLImageElement | HTMLCanvasElement;
  width: number;
  height: number;
  /** It came with CORS headers or from the page's origin, so WebGL may use it. */
  readable: boolean;
}

export interface Images {
  /** Loads these, and drops all others. */
  setUrls(urls: readonly string[]): void;
  get(url: string): Picture | undefined;
  /** Whether any has neither arrived nor failed. */
  isLoading(): boolean;
}

const TIMEOUT_MS = 4000;
const LARGEST_SIDE = 2048;
/** Browsers give an SVG with no size either this or nothing. */
const UNSIZED_SIDE = 150;

/** Scaling a huge photo for every sprite would stall each rebuild, so it is done once. */
function toPicture(url: string, image: HTMLImageElement): Picture {
  const width = image.naturalWidth || UNSIZED_SIDE;
  const height = image.naturalHeight || UNSIZED_SIDE;
  const readable = !!image.crossOrigin;
  const shrink = LARGEST_SIDE / Math.max(width, height);
  if (shrink >= 1) return { url, source: image, width, height, readable };
  const source = document.createElement('canvas');
  source.width = Math.ceil(width * shrink);
  source.height = Math.ceil(height * shrink);
  source.getContext('2d')?.drawImage(image, 0, 0, source.width, source.height);
  return { url, source, width: source.width, height: source.height, readable };
}

/** `needsCors` says which URLs to try with CORS first; for the others that would only cost a request. */
export function createImages(
  onLoad: () => void,
  onFailure: (url: string, problem: string) => void,
  needsCors: (url: string) => boolean,
): Images {
  const pictures = new Map<string, Picture>();
  const cancels = new Map<string, () => void>();
  const failed = new Set<string>();
  const loadedWithoutCors = new Set<string>();

  function load(url: string): void {
    const image = new Image();
    failed.delete(url);
    const fail = (problem: string): void => {
      clearTimeout(timeout);
      if (!failed.has(url)) onFailure(url, problem);
      failed.add(url);
    };
    // A stalled image is left loading, and is used if it does arrive.
    const timeout = setTimeout(fail, TIMEOUT_MS, 'is slow to load');
    image.onload = (): void => {
      clearTimeout(timeout);
      pictures.set(url, toPicture(url, image));
      onLoad();
    };
    image.onerror = (): void => {
      if (!image.crossOrigin) return fail('could not be loaded');
      image.crossOrigin = null;
      image.src = url;
    };
    if (needsCors(url)) image.crossOrigin = 'anonymous';
    loadedWithoutCors[image.crossOrigin ? 'delete' : 'add'](url);
    image.src = url;
    cancels.set(url, () => {
      clearTimeout(timeout);
      image.onload = image.onerror = null;
      if (!pictures.delete(url)) image.removeAttribute('src');
    });
  }

  return {
    setUrls(urls): void {
      for (const [url, cancel] of cancels) {
        // A logo that has since become a candy too is fetched again, for WebGL.
        if (urls.includes(url) && !(loadedWithoutCors.has(url) && needsCors(url))) continue;
        cancel();
        cancels.delete(url);
      }
      for (const url of urls) if (!cancels.has(url)) load(url);
    },
    get: (url) => pictures.get(url),
    isLoading: () => [...cancels.keys()].some((url) => !pictures.has(url) && !failed.has(url)),
  };
}
