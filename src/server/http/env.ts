/** What Hono carries beside each request. */
import type { Context } from 'hono';

export interface Env {
  Bindings: {
    address?: string;
    isClosing: boolean;
    /** The request came through Node's parser, which holds a body to its Content-Length. */
    isFromNode: boolean;
  };
  Variables: {
    /** The address or network that the request counts against. */
    client: string;
    /** Counts a body that may be stored, or throws when its client has sent too much. */
    countUpload(bytes: number): void;
  };
}

export type Http = Context<Env>;
