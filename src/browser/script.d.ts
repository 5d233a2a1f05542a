/** A module and all it imports, as the text of one script. See scripts/script-text.ts. */
declare module '*?script-text' {
  const text: string;
  export default text;
}
