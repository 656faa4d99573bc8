/** Constructed style sheets pass a strict CSP. Each belongs to one document, and Lit makes them only for the first. */
import type { CSSResultOrNative } from 'lit';

const sheets = new WeakMap<Document, WeakMap<CSSResultOrNative, CSSStyleSheet>>();

const textOf = (style: CSSResultOrNative): string =>
  'cssText' in style ? style.cssText : [...style.cssRules].map((rule) => rule.cssText).join('\n');

/** The sheet of `style` for a document that has a window. All elements of that document share it. */
export function sheetFor(page: Document, style: CSSResultOrNative): CSSStyleSheet {
  const { CSSStyleSheet } = page.defaultView!;
  if (style instanceof CSSStyleSheet) return style;
  if (!sheets.has(page)) sheets.set(page, new WeakMap());
  const known = sheets.get(page)!;
  if (!known.has(style)) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(textOf(style));
    known.set(style, sheet);
  }
  return known.get(style)!;
}

/** Changes nothing where the root has these styles already, so a sheet that the page added survives a move. */
export function adoptStyles(root: ShadowRoot, styles: readonly CSSResultOrNative[]): void {
  const wanted = styles.map((style) => sheetFor(root.ownerDocument, style));
  if (!wanted.every((sheet) => root.adoptedStyleSheets.includes(sheet))) root.adoptedStyleSheets = wanted;
}

/** Adds rules to the tree that `element` is in, before that tree's own adopted sheets. */
export function adoptPageStyles(element: Element, style: CSSResultOrNative): void {
  const tree = element.getRootNode() as Document | ShadowRoot;
  const sheet = sheetFor(element.ownerDocument, style);
  if (!tree.adoptedStyleSheets.includes(sheet)) tree.adoptedStyleSheets = [sheet, ...tree.adoptedStyleSheets];
}
