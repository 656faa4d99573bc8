/** A certificate as one page to read, print or publish. It loads nothing. */
import { html } from 'hono/html';
import type { Certificate } from './certificate.js';

export async function certificatePage(certificate: Certificate): Promise<string> {
  const { campaign, draw, from, to, minScore, entryCount, picks } = certificate;
  const facts = {
    'Runs started': `From ${from} until ${to}`,
    'Lowest score': minScore,
    Entries: `${entryCount.toLocaleString('en')}, one for each person`,
    'List frozen': certificate.openedAt,
    'SHA-256 of the list': certificate.sha256,
    'Source of the numbers': certificate.source,
    Numbers: certificate.numbers.join(' / '),
    Key: certificate.key,
    Drawn: certificate.drawnAt,
  };
  const page = await html`<!doctype html>
    <html lang="en">
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width" />
      <title>Certificate of the draw ${draw}, ${campaign}</title>
      <style>
        body {
          max-width: 46rem;
          margin: 2rem auto;
          padding: 0 1rem;
          font:
            1rem/1.5 system-ui,
            sans-serif;
          overflow-wrap: anywhere;
        }
        table {
          width: 100%;
          border-collapse: collapse;
        }
        th,
        td {
          padding: 0.4rem 0.6rem 0.4rem 0;
          border-bottom: 1px solid #ccc;
          text-align: start;
          vertical-align: top;
        }
        th {
          overflow-wrap: normal;
        }
      </style>
      <main>
        <h1>Certificate of the draw ${draw}</h1>
        <p>Campaign: ${campaign}</p>
        <table>
          ${Object.entries(facts).map(
            ([name, value]) =>
              html`<tr>
                <th scope="row">${name}</th>
                <td>${value}</td>
              </tr>`,
          )}
        </table>
        <h2>Result</h2>
        <table>
          <tr>
            <th>Pick</th>
            <th>Role</th>
            <th>Place in the list</th>
            <th>Entry</th>
          </tr>
          ${picks.map(
            ({ role, position, entry }, index) =>
              html`<tr>
                <td>${index + 1}</td>
                <td>${role}</td>
                <td>${position}</td>
                <td><code>${entry}</code></td>
              </tr>`,
          )}
        </table>
        <h2>How to check it</h2>
        <ol>
          <li>
            See that the SHA-256, the source and the number of winners were published before the numbers were
            known.
          </li>
          <li>See that the numbers above are the ones that the source gave.</li>
          <li>
            Repeat the draw with <code>arcade-elements draw-verify ${draw}-certificate.json</code>, or with
            any program that follows RFC 3797. That file holds the whole list.
          </li>
        </ol>
      </main>
    </html>`;
  return `${page}\n`;
}
