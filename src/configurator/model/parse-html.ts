/** Pasted markup as plain data. Nothing in it is run or fetched. */
import { parseFragment, type DefaultTreeAdapterTypes as Parsed } from 'parse5';

export interface Tag {
  name: string;
  attributes: Record<string, string>;
  children: Tag[];
  /** All the text inside. */
  text: string;
  isClosed: boolean;
}

export const tagNamed = (name: string): Tag => ({
  name,
  attributes: {},
  children: [],
  text: '',
  isClosed: true,
});

const nodesIn = (node: Parsed.Node): Parsed.ChildNode[] =>
  'content' in node ? node.content.childNodes : 'childNodes' in node ? node.childNodes : [];

const textIn = (node: Parsed.Node): string =>
  'value' in node ? node.value : nodesIn(node).map(textIn).join('');

const tagsIn = (node: Parsed.Node): Tag[] =>
  nodesIn(node)
    .filter((child) => 'tagName' in child)
    .map((element) => ({
      name: element.tagName,
      attributes: Object.fromEntries(element.attrs.map(({ name, value }) => [name, value])),
      children: tagsIn(element),
      text: textIn(element),
      isClosed: !!element.sourceCodeLocation?.endTag,
    }));

export const flatten = (tags: Tag[]): Tag[] => tags.flatMap((tag) => [tag, ...flatten(tag.children)]);

/** Returns every tag in document order, the text outside all tags, and whether the markup ends inside a tag. */
export function parseTags(markup: string): { tags: Tag[]; looseText: string; isTruncated: boolean } {
  let isTruncated = false;
  const fragment = parseFragment(markup, {
    sourceCodeLocationInfo: true,
    onParseError: ({ code }) => void (isTruncated ||= code === 'eof-in-tag'),
  });
  const looseText = fragment.childNodes.map((node) => ('value' in node ? node.value : '')).join('');
  return { tags: flatten(tagsIn(fragment)), looseText, isTruncated };
}
