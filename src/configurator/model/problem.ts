/** A mistake in a project, in a marketer's words. */
export interface Problem {
  step: 'Look' | 'Play' | 'Prizes' | 'Campaign';
  /** The id of the control that puts it right. */
  control: string;
  message: string;
  /** Whether players would lose by it. Otherwise it may be intended. */
  blocks: boolean;
}

/** Each gives one problem, or none if there is no message. */
type Report = (control: string, message: unknown, step?: Problem['step']) => Problem[];

const reporter =
  (blocks: boolean): Report =>
  (control, message, step = 'Campaign') =>
    message ? [{ step, control, message: String(message), blocks }] : [];

export const blocker = reporter(true);
export const caution = reporter(false);
