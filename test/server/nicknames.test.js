import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { nicknameProblem } from '../../src/protocol/nicknames.js';
import { readNickname } from '../../src/server/domain/nicknames.js';
import { assertRefused, startCampaign } from './support.js';

const LISTS = {
  blockedWords: [
    'ass',
    'Rival',
    'anal',
    'rape',
    'god',
    'boob',
    'Acme Corp',
    '88',
    'scheiße',
    '笨蛋',
    '🖕',
    'дурак',
    '?',
  ],
  allowedWords: ['arrival', 'Canal Street'],
};

function isAccepted(nickname, lists = LISTS) {
  try {
    return readNickname(nickname, lists) === nickname;
  } catch (error) {
    assert.match(error.message, /word that is not allowed/, nickname);
    return false;
  }
}

const INNOCENT = {
  'holds a short word': 'Cassandra,Hassan,Bass Player,ASSUNTA,Cl4ss,Godfrey,Strauß',
  'has a word across two of its own':
    'Ari Valdez,ari_valdez,AriValdez,Lucas Silva,Ana Lopez,Ana L.,Jean-Alain',
  'has a plain number': '455,Player 455,Bob455,8008,Tom 80085,4.5.5,Ana1990,1988',
  'doubles a letter of a word': 'rapper,good',
  'is an allowed word': 'Arrival,newarrivals,ARRIVAL 7,Canal Street,CanalStreet',
  'is in another script': 'Анна,مريم,小明,🍬?',
};
for (const [kind, names] of Object.entries(INNOCENT)) {
  test(`a nickname is accepted that ${kind}`, () =>
    assert.deepEqual(
      names.split(',').filter((name) => !isAccepted(name)),
      [],
    ));
}

const BLOCKED = {
  'as it is': 'ass,my ASS,ass!,big_ass,BigAss,ass123,99ass,rivals,xxRiVaLxx,Team 88,你是笨蛋吗,hi🖕🏽,ДУРАК',
  'in look-alikes': 'a55,@ss,a$$,4ss,r1v4l,riva1,r!val,r*val,b00b,ÁSS,ａｓｓ,аss,rіvаl,SCHEISSE',
  'spread out': 'a s s,a.s.s,A-S-S,a_s_s,r.1.v.4.l,xr i v a lx,ri val,riVal,a\u200bss,ri\u00advals',
  stretched: 'asss,aaass,riival,riiiivals',
  'of two parts': 'acmecorp,Acme Corp,Acme Corporation',
  'beside an allowed word': 'arrival rival,Arrival ass,canal',
};
for (const [kind, names] of Object.entries(BLOCKED)) {
  test(`a blocked word is found ${kind}`, () =>
    assert.deepEqual(
      names.split(',').filter((name) => isAccepted(name)),
      [],
    ));
}

test('any word may be listed, and any nickname is accepted or refused with a reason', () => {
  const text = fc.oneof(fc.string(), fc.string({ unit: 'binary' }));
  const property = fc.property(text, fc.array(text), fc.array(text), (name, blockedWords, allowedWords) => {
    try {
      readNickname(name, { blockedWords, allowedWords });
    } catch (error) {
      assert.equal(error.error, 'bad-nickname', error.stack);
    }
  });
  fc.assert(property, { seed: 3, numRuns: 100 });
});

test('a long nickname is refused before it is normalised', (t) => {
  const normalize = t.mock.method(String.prototype, 'normalize');
  assert.throws(() => readNickname(`a${'\u0301\u0316'.repeat(60_000)}`, LISTS), /at most 20/);
  assert.equal(normalize.mock.callCount(), 0);
});

test('a page can tell why a nickname is refused', () => {
  assert.deepEqual(['a'.repeat(21), '\u200b', 'a\0', 'a@b.example', ' Ann '].map(nicknameProblem), [
    'too-long',
    'unprintable',
    'unprintable',
    'email',
    undefined,
  ]);
});

test("the server uses the campaign file's two lists", async (t) => {
  const api = await startCampaign(t, { blockedWords: ['ass', 'rival'], allowedWords: ['arrival'] });
  const run = await api.finish();
  assertRefused(await api.claim(run, { nickname: 'a55' }), 422, 'bad-nickname');
  for (const nickname of ['Cassandra', 'Arrival']) {
    assert.equal((await api.claim(run, { nickname })).status, 200);
    assert.equal((await api.leaderboard()).entries[0].nickname, nickname);
  }
});
