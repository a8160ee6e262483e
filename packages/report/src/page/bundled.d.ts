/** A program and all that it imports, as the text of one script. See tsdown.config.ts. */
declare module '*?bundled' {
  const script: string;
  export default script;
}
