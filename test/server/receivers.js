/** A real webhook receiver and a real SMTP server, on free local ports. */
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer, text } from 'node:stream/consumers';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';

export const HOOK_SECRET = (process.env.TEST_HOOK_SECRET = `whsec_${randomBytes(32).toString('base64')}`);

/** Set `answer` to a function of the response to change what it does. `accepted` holds what got a 2xx. */
export async function startReceiver(sandbox) {
  const receiver = { requests: [], accepted: [], answer: (response) => response.writeHead(204).end() };
  const server = createServer(async (request, response) => {
    // A sender that is killed may stop half way.
    const body = await text(request).catch(() => undefined);
    if (body === undefined) return;
    const { url: path, headers } = request;
    const got = { path, headers, body, id: headers['webhook-id'], event: JSON.parse(body) };
    receiver.requests.push(got);
    response.on('finish', () => response.statusCode < 300 && receiver.accepted.push(got));
    receiver.answer(response, got);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  sandbox.closers.push(() => server.close().closeAllConnections());
  receiver.url = `http://127.0.0.1:${server.address().port}/hook`;
  receiver.hook = { url: receiver.url, secretEnv: 'TEST_HOOK_SECRET' };
  return receiver;
}

/** `refuse` may return an SMTP code for an address. While `hangs` is set, a connection gets no greeting. */
export async function startMailServer(sandbox) {
  const inbox = { mails: [], connections: 0, hangs: false, refuse: () => undefined };
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 1,
    onConnect(_session, greet) {
      inbox.connections++;
      if (!inbox.hangs) greet();
    },
    onAuth: ({ username, password }, _session, done) =>
      password === 'p#ss' ? done(null, { user: username }) : done(new Error('Wrong password')),
    onRcptTo({ address }, _session, done) {
      const responseCode = inbox.refuse(address);
      done(responseCode && Object.assign(new Error(`Not for ${address}`), { responseCode }));
    },
    async onData(stream, { envelope }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      inbox.mails.push({ ...(await PostalMime.parse(await buffer(stream))), recipients });
      done();
    },
  });
  // A sender that is killed resets its connections.
  server.on('error', () => {});
  await once(server.listen(0, '127.0.0.1'), 'listening');
  sandbox.closers.push(() => new Promise((resolve) => server.close(resolve)));
  const { port } = server.server.address();
  const smtpEnv = `TEST_SMTP_${port}`;
  process.env[smtpEnv] = `smtp://brand:p%23ss@127.0.0.1:${port}`;
  inbox.email = { smtpEnv, from: 'Crunch <promo@brand.example>', publicUrl: 'https://promo.example/' };
  return inbox;
}
