/** The HTML that embeds an address. It is made as an element, so that the title stays text. */
export function embedCode(src: string, title: string, width: number, height: number): string {
  const style = 'border: 0; max-width: 100%';
  return Object.assign(document.createElement('iframe'), { src, title, width, height, style }).outerHTML;
}
