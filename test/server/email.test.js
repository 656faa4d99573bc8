import assert from 'node:assert/strict';
import { test } from 'node:test';
import { emailOf } from '../../src/server/domain/email.js';

const ANN = 'ann@example.com';
const OTHER = 'news@brand.example';

test("the player's address is found, whatever the fields are called", () => {
  for (const lead of [
    { your_address: ' Ann@Example.com ', mailing_list: 'on' },
    { mailing_list: OTHER, your_address: ANN },
    { email_consent: 'yes', nickname: 'm@x', 'entry.1': ['', ANN] },
    { _cc: OTHER, to: OTHER, contact: ANN },
    { friend_email: OTHER, preferred_email: ANN },
    { note: OTHER, 'contact[email]': ANN },
    { work_email: OTHER, EMAIL: ANN },
    { recipient_email: ANN, email_consent: 'yes' },
  ])
    assert.equal(emailOf(lead), ANN, JSON.stringify(lead));
});

test("an address left out is not replaced by somebody else's", () => {
  assert.equal(emailOf({ email: '', _cc: OTHER }), null);
  assert.equal(emailOf({ name: 'Ann', mailing_list: 'on' }), null);
});
