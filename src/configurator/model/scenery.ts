/** A project's scenery is its colours and backdrop: what a proposal replaces, and what hides a skin. */
import { THEME, type Project } from './project.js';

const SETTINGS = ['look', 'backgroundColor', 'backgroundImage', 'boardImage'];

export const withoutScenery = (project: Project): Project => ({
  ...project,
  settings: Object.fromEntries(Object.entries(project.settings).filter(([name]) => !SETTINGS.includes(name))),
  theme: Object.fromEntries(
    Object.entries(project.theme).filter(([name]) => !THEME[name]!.kind.startsWith('color')),
  ),
});
