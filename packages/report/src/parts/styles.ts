/** In a layer, so that the rules of a page around the report come first. */
export const styles = `@layer report {
:root {
  color-scheme: light; print-color-adjust: exact;
  --paper: #fff; --ink: #1b2027; --soft: #56606b; --line: #dde1e6; --edge: #8a929c; --wash: #f3f6f9;
  --accent: #0069a5; --band: #9cc8e2; --good: #007a58; --doubt: #a96a00; --bad: #b3380b
}
@media screen and (prefers-color-scheme: dark) { :root {
  color-scheme: dark;
  --paper: #14181d; --ink: #e4e8ed; --soft: #a0aab6; --line: #313943; --edge: #6b7581; --wash: #1e242c;
  --accent: #63b8ea; --band: #2d6386; --good: #43c59e; --doubt: #e6b04a; --bad: #ff9a70
} }
* { box-sizing: border-box }
body { margin: 0; background: var(--paper); color: var(--ink); font: 15px/1.5 system-ui, sans-serif; overflow-wrap: break-word }
main { margin: 0 auto; padding: 2rem 1.25rem 4rem; max-width: 62rem }
h1 { margin: 0; font-size: 1.7rem; line-height: 1.25 }
h2 { margin: 2.75rem 0 .5rem; padding-bottom: .25rem; border-bottom: 1px solid var(--line); font-size: 1.2rem; break-after: avoid }
h3 { margin: 1.5rem 0 .25rem; font-size: 1rem; break-after: avoid }
a { color: var(--accent) }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px }
:is(h1, h2):focus-visible { outline: none }
button, input, select, textarea { padding: .35rem .7rem; border: 1px solid var(--edge); border-radius: 6px; background: var(--paper); color: inherit; font: inherit }
summary, button { cursor: pointer }
.contents { display: flex; flex-wrap: wrap; gap: .2rem 1.1rem; margin-top: 1rem; font-size: .9rem }
.subject { margin: .2rem 0 0; color: var(--soft) }
.verdict { margin: 1.25rem 0; padding: .9rem 1.1rem; border-left: 5px solid var(--tone, var(--accent)); border-radius: 4px; background: color-mix(in srgb, var(--tone, var(--accent)) 10%, var(--paper)); font-size: 1.1rem }
.useful { --tone: var(--good) } .weak { --tone: var(--doubt) } .none { --tone: var(--bad) }
.verdict.none { background: var(--tone); color: var(--paper) }
.verdict.none strong { display: block; font-size: 1.4rem }
.caution { padding-left: .75rem; border-left: 3px solid var(--doubt); font-weight: 600 }
.notes ul { margin: .4rem 0; padding-left: 1.2rem; font-size: .9rem }
figure { margin: 1rem 0; max-width: 100%; break-inside: avoid }
figure figure { margin: 0 }
.chart { max-width: 100% }
.chart svg { overflow: visible }
figcaption, .hint { color: var(--soft); font-size: .85rem }
.multiples { display: flex; flex-wrap: wrap; gap: 0 1rem }
.multiples figure { display: flex; flex-direction: column-reverse; justify-content: start; margin: .5rem 0 }
.multiples figcaption { width: 0; min-width: 100%; color: inherit; text-align: center }
.table { margin: 1rem 0 .5rem; overflow-x: auto }
table { width: 100%; border-collapse: collapse; font-size: .88rem; font-variant-numeric: tabular-nums }
th, td { padding: .35rem .5rem; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; unicode-bidi: plaintext }
th { border-bottom-color: var(--soft); white-space: nowrap }
td:first-child:not(.wide) { max-width: 12rem; min-width: 4.5rem }
tr { break-inside: avoid }
tr:focus-visible { outline-offset: -2px }
tbody tr:hover { background: var(--wash) }
.number { text-align: right; white-space: nowrap }
.wide { width: 45%; min-width: 11rem; overflow-wrap: anywhere }
.bar { display: block; min-width: 8rem; padding-bottom: 7px; color: var(--soft); font-size: .78rem; white-space: nowrap; background:
  linear-gradient(90deg, transparent calc(var(--at) - 2px), var(--accent) 0 calc(var(--at) + 2px), transparent 0) bottom / 100% 7px no-repeat,
  linear-gradient(90deg, var(--line) var(--from), var(--band) 0 var(--to), var(--line) 0) bottom / 100% 7px no-repeat }
.detail ul { margin: .4rem 0; padding-left: 1.2rem }
.detail .right { font-weight: 600 }
blockquote { margin: .4rem 0; color: var(--soft); white-space: pre-line }
dl { display: grid; grid-template-columns: fit-content(40%) 1fr; gap: .1rem 1rem; margin: .75rem 0 }
dl div { display: contents }
dt { color: var(--soft) }
dd { grid-column: 2; margin: 0; overflow-wrap: anywhere }
dd:not(:only-of-type) { padding-left: 1em; text-indent: -1em }
th button { padding: 0; border: 0; border-radius: 0; background: none }
[aria-sort=ascending]::after { content: ' ▲' } [aria-sort=descending]::after { content: ' ▼' }
.controls { display: flex; flex-wrap: wrap; align-items: center; gap: .3rem 1rem; color: var(--soft); break-after: avoid }
.controls input { color: var(--ink) }
@media screen and (width < 40rem) {
  .detail dl { display: block }
  .optional { display: none }
  th, td { padding-inline: .25rem }
  td:first-child:not(.wide) { min-width: 3.2rem }
  .wide { min-width: 9.5rem }
}
@media print {
  :root { font-size: 11px }
  body { font-size: 1rem }
  main { max-width: none; padding: 0 }
  thead { break-inside: avoid }
  th button { display: contents }
  .multiples .chart { zoom: .75 }
  nav, input, .on-screen { display: none }
  summary { list-style: none }
  .table { overflow: visible }
}
}
@page { margin: 14mm }
`;
