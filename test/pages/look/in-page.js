/** Finds the text on a page, hides it, and reads screenshots. Sent to pages as text, so it stands alone. */
export function installInspector() {
  const clock = window[Symbol.for('clock')];
  const rootsIn = (root) => [
    root,
    ...[...root.querySelectorAll('*')].flatMap(({ shadowRoot }) => (shadowRoot ? rootsIn(shadowRoot) : [])),
  ];

  function pixelsOf(width, height, paint) {
    const context = new OffscreenCanvas(width, height).getContext('2d');
    paint(context);
    return new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
  }
  const channelsOf = (pixel) => [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255, pixel >>> 24];
  const distinct = (pixels) => [...new Set(pixels)].map((pixel) => channelsOf(pixel).slice(0, 3));

  function describe(text, box, fillStyle, opacity) {
    const [pixel] = pixelsOf(1, 1, (context) => Object.assign(context, { fillStyle }).fillRect(0, 0, 1, 1));
    const [red, green, blue, alpha] = channelsOf(pixel);
    return { text, box, color: [red, green, blue], opacity: (opacity * alpha) / 255 };
  }

  const overlap = (one, other) => ({
    left: Math.max(one.left, other.left),
    top: Math.max(one.top, other.top),
    right: Math.min(one.right, other.right),
    bottom: Math.min(one.bottom, other.bottom),
  });

  /** The lines of text under `element` as it is rendered, through slots and shadow roots. */
  function textsIn(element, parentOpacity, clip, positionedClip = clip) {
    const style = getComputedStyle(element);
    const opacity = parentOpacity * style.opacity;
    if (element.inert || style.display === 'none' || !opacity) return [];
    // An absolute box escapes the clipping of ancestors that are not positioned.
    if (style.position === 'absolute') clip = positionedClip;
    if (style.overflow !== 'visible') clip = overlap(clip, element.getBoundingClientRect());
    if (style.position !== 'static') positionedClip = clip;
    const line = (text, rectangle) => {
      const box = overlap(clip, rectangle);
      // Text for screen readers is clipped to one pixel.
      const shows = style.visibility === 'visible' && box.right - box.left > 2 && box.bottom - box.top > 2;
      return shows && text.trim() ? [describe(text.trim(), box, style.color, opacity)] : [];
    };
    if (element.matches('input:not([type=checkbox])'))
      return line(element.value, element.getBoundingClientRect());
    const children = element.assignedNodes?.({ flatten: true }) ?? (element.shadowRoot ?? element).childNodes;
    return [...children].flatMap((child) => {
      if (child instanceof Element) return textsIn(child, opacity, clip, positionedClip);
      if (!(child instanceof Text)) return [];
      const range = new Range();
      range.selectNode(child);
      return [...range.getClientRects()].flatMap((rectangle) => line(child.data, rectangle));
    });
  }

  /** While this is a list, text on a canvas is added to it and not drawn. */
  let canvasTexts;
  /** A caption is a canvas of its own. This has each one's text, the corners of its letters, and a copy without them. */
  const captions = new WeakMap();
  const { fillText, drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
    const size = this.measureText(text);
    const corners = [
      { x: x - size.actualBoundingBoxLeft, y: y - size.actualBoundingBoxAscent },
      { x: x + size.actualBoundingBoxRight, y: y + size.actualBoundingBoxDescent },
    ].map((corner) => this.getTransform().transformPoint(corner));
    const bare = this.canvas.cloneNode();
    bare.getContext('2d').drawImage(this.canvas, 0, 0);
    captions.set(this.canvas, { text, color: this.fillStyle, corners, bare });
    fillText.call(this, text, x, y);
  };
  CanvasRenderingContext2D.prototype.drawImage = function (source, ...place) {
    const caption = captions.get(source);
    // Points that are fading out have been read already.
    if (!canvasTexts || !caption || this.globalAlpha < 1) return drawImage.call(this, source, ...place);
    const [left, top, width] = place;
    const canvas = this.canvas.getBoundingClientRect();
    const toPage = new DOMMatrix()
      .translate(canvas.left, canvas.top)
      .scale(canvas.width / this.canvas.width)
      .multiply(this.getTransform())
      .translate(left, top)
      .scale(width / source.width);
    const [from, to] = caption.corners.map((corner) => toPage.transformPoint(corner));
    const box = overlap(canvas, { left: from.x, top: from.y, right: to.x, bottom: to.y });
    canvasTexts.push({ ...describe(caption.text, box, caption.color, 1), isOnCanvas: true });
    drawImage.call(this, caption.bare, ...place);
  };

  /** Ends each CSS animation, but holds a banner or a flash at a moment when it shows. */
  function holdAnimations() {
    for (const animation of rootsIn(document).flatMap((root) => root.getAnimations())) {
      const { endTime } = animation.effect.getComputedTiming();
      const keyframes = animation.effect.getKeyframes();
      const passes = keyframes.at(-1)?.opacity === '0' || keyframes.some(({ color }) => color);
      if (endTime < Infinity && !(passes && animation instanceof CSSAnimation)) animation.finish();
      else {
        animation.pause();
        animation.currentTime = endTime < Infinity ? endTime * 0.3 : 0;
      }
    }
  }

  const sheet = new CSSStyleSheet();
  const NO_CARET = '* { caret-color: transparent !important }';
  let texts;

  window[Symbol.for('inspector')] = {
    async hold() {
      sheet.replaceSync(NO_CARET);
      for (const root of rootsIn(document))
        if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
      await clock.frame(0);
      holdAnimations();
    },
    /** Text on the canvas counts only if no screen lies over it. */
    async hideText(isCanvasOnTop) {
      texts = textsIn(document.body, 1, new DOMRect(0, 0, innerWidth, innerHeight));
      sheet.replaceSync(`${NO_CARET} * { -webkit-text-fill-color: transparent !important }`);
      if (!isCanvasOnTop) return;
      canvasTexts = texts;
      await clock.frame(0);
      canvasTexts = undefined;
    },
    /** From screenshots with and without text: every colour, and the colours behind each text's letters. */
    async read(...screenshots) {
      const [whole, bare] = await Promise.all(
        screenshots.map(async (base64) => {
          const image = await createImageBitmap(
            await (await fetch(`data:image/png;base64,${base64}`)).blob(),
          );
          return pixelsOf(innerWidth, innerHeight, (context) => context.drawImage(image, 0, 0));
        }),
      );
      const behind = ({ left, top, right, bottom }) => {
        const inBox = [];
        for (let y = Math.ceil(top); y < Math.floor(bottom); y++)
          for (let x = Math.ceil(left); x < Math.floor(right); x++) inBox.push(y * innerWidth + x);
        const inLetters = inBox.filter((index) => whole[index] !== bare[index]);
        // Text in the very colour of its ground changes no pixel.
        return distinct((inLetters.length ? inLetters : inBox).map((index) => bare[index]));
      };
      return {
        colors: distinct(whole),
        texts: texts.map((text) => ({ ...text, grounds: behind(text.box) })),
      };
    },
    /** The colours on a game's own canvas, which is much quicker than a screenshot. */
    canvasColors(game) {
      const canvas = game.shadowRoot.querySelector('canvas');
      return distinct(pixelsOf(canvas.width, canvas.height, (context) => context.drawImage(canvas, 0, 0)));
    },
  };
}
