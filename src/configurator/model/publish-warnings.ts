/** The check before Publish, as lines for the download's README.txt. */
import { findingsOf } from '../check/findings.js';
import type { Project } from './project.js';

export const publishWarningsOf = (project: Project, now = Date.now()): string[] =>
  findingsOf(project, { now }).map(
    ({ blocks, message, step }) => `${blocks ? 'Must be fixed' : 'Worth a look'}, under ${step}: ${message}`,
  );
