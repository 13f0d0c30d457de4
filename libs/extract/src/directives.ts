/** The words of a list of robots directives, in lower case. */
export function directivesOf(list: string): string[] {
  return (
    list
      .toLowerCase()
      .split(/[,;]/)
      // The `none` of `max-image-preview: none` is not the directive.
      .flatMap((directive) => directive.replace(/:\s*\S*/, ':').split(/\s+/))
  );
}

/** Those of one X-Robots-Tag header that are meant for Cooper. */
export function directivesOfHeader(value: string): string[] {
  // `otherbot: noindex, nofollow` addresses one crawler, up to the next name.
  let ours = true;
  return value.split(',').flatMap((part) => {
    const [, agent, rest] =
      /^\s*(?!max-|unavailable_after)([\w.-]+)\s*:(?!\d)(.*)/i.exec(part) ?? [];
    if (agent) ours = agent.toLowerCase() === 'cooper';
    return ours ? directivesOf(rest ?? part) : [];
  });
}

export const isNoindex = (directive: string): boolean =>
  directive === 'noindex' || directive === 'none';
