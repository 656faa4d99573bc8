/** Which client a request counts against. */
import ipaddr from 'ipaddr.js';

/** One subscriber has a whole /64 of IPv6 addresses to choose from. */
function networkOf(text: string): string {
  // Some proxies add the port.
  const host = text.replace(/^\[(.*)\](?::\d+)?$|^((?:::ffff:)?[\d.]+):\d+$/i, '$1$2');
  if (!ipaddr.isValid(host)) return host;
  const address = ipaddr.process(host);
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(':') : address.toString();
}

/** Each proxy appends the address that it saw. Entries before those of the trusted proxies can be forged. */
export function clientOf(
  request: Request,
  socketAddress: string | undefined,
  trustedProxies: number,
): string {
  const forwarded = trustedProxies ? request.headers.get('x-forwarded-for')?.split(',') : undefined;
  const address = forwarded?.slice(-trustedProxies)[0]?.trim() || socketAddress;
  return address ? networkOf(address.slice(0, 64)) : 'unknown';
}
