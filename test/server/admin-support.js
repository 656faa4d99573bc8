/** A client of the manager's API, as its page is. */
import assert from 'node:assert/strict';
import { parse } from 'csv-parse/sync';
import { ADMIN_API_PATH, ADMIN_ENDPOINTS } from '../../src/protocol/admin.js';

export const PASSWORD = 'correct horse battery';
const OWN_ORIGIN = 'http://localhost';

/** `client.cookie` is the session's. `file` is sent as the body, and a header that is null is left out. */
export function adminClient({ server }, cookie = '') {
  const client = {
    cookie,
    async send(name, request = {}, { file, headers, address } = {}) {
      const { method, path } = ADMIN_ENDPOINTS[name];
      const isQuery = method === 'GET' || file !== undefined;
      const query = isQuery ? `?${new URLSearchParams(request)}` : '';
      const sent = { cookie: client.cookie, origin: method === 'GET' ? null : OWN_ORIGIN, ...headers };
      const response = await server.fetch(
        new Request(OWN_ORIGIN + ADMIN_API_PATH + path + query, {
          method,
          headers: Object.entries(sent).filter(([, value]) => value !== null),
          body: isQuery ? file : JSON.stringify(request),
        }),
        { address },
      );
      const isJson = !response.headers.has('content-disposition');
      const body = await (isJson ? response.json() : response.text());
      return { status: response.status, headers: response.headers, body };
    },
    /** The body of an answer that must succeed. */
    async call(...args) {
      const { status, body } = await client.send(...args);
      assert.equal(status, 200, JSON.stringify(body));
      return body;
    },
    csv: async (...args) => parse(await client.call(...args), { columns: true }),
    async logIn(options) {
      const answer = await client.send('logIn', { password: PASSWORD }, options);
      client.cookie = answer.headers.get('set-cookie')?.split(';')[0] ?? '';
      return answer;
    },
  };
  return client;
}
