import { expect } from '@open-wc/testing';
import { css, html, LitElement } from 'lit';
import { flag, whole } from '../../src/core/settings.js';
import { contextOf } from '../../src/element/base/base-element.js';
import { elementWithSettings } from '../../src/element/base/element-class.js';
import { flush, forEachGame, part, place, textOf, warnings } from './harness.js';

const colorOf = (element) => element.ownerDocument.defaultView.getComputedStyle(element).color;

forEachGame('as a Lit element', ({ tag, mount }) => {
  it('has rendered a change when updateComplete resolves', async () => {
    const game = await mount();
    expect(game).to.be.instanceOf(LitElement);
    game.textTitle = 'Crisps';
    expect(textOf(game, 'title')).not.to.equal('Crisps');
    await game.updateComplete;
    expect(textOf(game, 'title')).to.equal('Crisps');
  });

  it('tells a controller of connections and of each requested update', async () => {
    const game = await mount();
    const calls = [];
    const names = ['hostConnected', 'hostUpdate', 'hostUpdated', 'hostDisconnected'];
    game.addController(Object.fromEntries(names.map((name) => [name, () => calls.push(name)])));
    game.requestUpdate();
    await game.updateComplete;
    game.remove();
    expect(calls).to.eql(names);
  });

  it('can be extended with styles, properties and an updated() that does not call super', async () => {
    const Game = customElements.get(tag);
    let changed;
    class Branded extends Game {
      static properties = { brand: {} };
      static styles = [
        super.styles,
        css`
          h2 {
            color: rgb(1, 2, 3);
          }
        `,
      ];
      updated(properties) {
        changed = properties;
      }
    }
    customElements.define(`branded-${tag}`, Branded);
    const game = place(`<branded-${tag} brand="Crisps" max-seconds="9"></branded-${tag}>`).firstChild;
    await game.updateComplete;
    await flush();
    await game.whenReady;
    expect([game.brand, game.maxSeconds]).to.eql(['Crisps', 9]);
    expect(colorOf(part(game, 'title'))).to.equal('rgb(1, 2, 3)');
    expect(getComputedStyle(game).display).to.equal('block');

    Object.assign(game, { brand: 'Nuts', maxSeconds: '20s', ui: ' FULL ' });
    await game.updateComplete;
    expect(Object.fromEntries(changed)).to.eql({ brand: 'Crisps', maxSeconds: 9 });
    game.maxSeconds = 20;
    expect(game.isUpdatePending).to.equal(false);
  });
});

describe('an element made from a settings table', () => {
  const table = { size: whole('count', { default: 3, min: 1, max: 9 }), isOpen: flag({ default: false }) };
  let count = 0;
  let box;

  /** Returns the element, which is upgraded only after `prepare`. */
  function create(attributes = '', prepare = () => {}) {
    const tag = `sample-${count++}`;
    box = place(`<${tag} ${attributes}></${tag}>`);
    prepare(box.firstChild);
    class Sample extends elementWithSettings(table) {
      static styles = css`
        :host {
          color: rgb(1, 2, 3);
        }
      `;
      render() {
        return html`${this.size}`;
      }
    }
    customElements.define(tag, Sample);
    return box.firstChild;
  }

  afterEach(() => {
    box.remove();
    warnings.length = 0;
  });

  it('takes a property set before the upgrade at once, over the attribute, and lets a later one win', async () => {
    const element = create('size="4"', (early) => (early.size = '5'));
    expect(element.size).to.equal(5);
    element.size = 6;
    await element.updateComplete;
    expect(element.shadowRoot.textContent).to.equal('6');
    element.setAttribute('size', '7');
    expect(element.size).to.equal(7);
  });

  it('warns once of a bad value and of a misspelling, to a listener added afterwards', async () => {
    const element = create('size="99" is-opem');
    const heard = [];
    element.addEventListener('GameWarning', ({ detail }) => heard.push(detail.attribute));
    await flush();
    element.size = '99';
    element.requestUpdate();
    await flush();
    expect(heard).to.eql(['size', 'is-opem']);
    expect(warnings).to.have.length(2);
  });

  it('has a scope for each connection', async () => {
    const element = create();
    const calls = [];
    contextOf(element).hooks = {
      connected(scope) {
        calls.push('open');
        scope.onClose(() => calls.push('close'));
      },
    };
    await flush();
    box.append(element);
    await flush();
    element.remove();
    expect(calls).to.eql(['open', 'close', 'open', 'close']);
  });

  it('is styled in an iframe’s document, also when it is first connected there, and back again', () => {
    const moved = create();
    const fresh = document.createElement(moved.localName);
    const frame = box.appendChild(document.createElement('iframe'));
    for (const parent of [frame.contentDocument.body, box]) {
      parent.append(moved, fresh);
      expect([moved, fresh].map(colorOf)).to.eql(['rgb(1, 2, 3)', 'rgb(1, 2, 3)']);
    }
  });
});
