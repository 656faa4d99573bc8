/** Returns whether it worked. The clipboard API is missing on plain HTTP and refused in most iframes. */
export async function copyText(text: string, root: ShadowRoot): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const focused = root.activeElement as HTMLElement | null;
    const field = Object.assign(root.ownerDocument.createElement('textarea'), {
      value: text,
      readOnly: true,
      className: 'unseen',
    });
    root.append(field);
    field.select();
    const isCopied = root.ownerDocument.execCommand('copy');
    root.removeChild(field);
    focused?.focus();
    return isCopied;
  }
}
