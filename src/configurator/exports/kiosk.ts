/** What a kiosk's folder has beyond the plain one: a manifest with icons, and the scripts that save it. */
import { strToU8 } from 'fflate';
import { defaultsOf } from '../../core/settings.js';
import { kioskSettings } from '../../placements/kiosk/settings.js';
import type { Project } from '../model/project.js';
import { jsonOf, type Files } from './files.js';
import { displayNameOf } from './names.js';
import { FILE_LIST, offlineScript, SERVICE_WORKER } from './offline-code.js';
import type { PageColors } from './page.js';

/** Returns a square PNG. */
export type DrawIcon = (size: number, colors: PageColors) => Promise<Uint8Array>;

const ICON_SIZES = [192, 512];
const iconPath = (size: number): string => `icon-${size}.png`;

export const KIOSK_STEPS = [
  'Unzip it, and upload the folder to a web host with an https:// address.',
  'Open that address on the tablet, and add it to the home screen.',
  'Start it from there once while online, until it says “Saved on this device”. Then try it in flight mode.',
  'After a change, upload the new folder over the old. A tablet that is online takes it by itself, between visitors.',
];

const manifestOf = (project: Project, { ground }: PageColors): object => ({
  name: displayNameOf(project),
  start_url: './',
  scope: './',
  display: 'fullscreen',
  background_color: ground,
  theme_color: ground,
  icons: ICON_SIZES.map((size) => ({ src: iconPath(size), sizes: `${size}x${size}`, type: 'image/png' })),
});

/** `files` are all that the page fetches, and the page itself. */
export async function withOfflineFiles(
  project: Project,
  files: Files,
  colors: PageColors,
  drawIcon: DrawIcon,
): Promise<Files> {
  const icons = ICON_SIZES.map(async (size) => [iconPath(size), await drawIcon(size, colors)] as const);
  const { idleSeconds, askSeconds } = { ...defaultsOf(kioskSettings), ...project.placement.settings };
  const saved: Files = {
    ...files,
    ...Object.fromEntries(await Promise.all(icons)),
    'manifest.json': strToU8(jsonOf(manifestOf(project, colors))),
    'offline.js': strToU8(offlineScript(idleSeconds + askSeconds)),
  };
  const paths = [...Object.keys(saved).filter((path) => path !== 'index.html'), 'index.html'];
  return { ...saved, [FILE_LIST]: strToU8(jsonOf(paths)), 'service-worker.js': strToU8(SERVICE_WORKER) };
}
