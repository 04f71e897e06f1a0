/** The printed page. It is one file, so it names only fonts that a computer may already have. */
export const PAGE_STYLES = `
@page { margin: 20mm 18mm; @bottom-center { content: counter(page); font: 9pt Georgia, serif; } }
* { box-sizing: border-box; }
html { --ink: #211a12; --dim: #5a4b35; --brass: #76501e; --rule: #c2ae84; background: #17130f; }
body { max-width: 50rem; margin: 2rem auto; padding: clamp(1rem, 6vw, 4rem); background: #f5edd9; color: var(--ink);
  font: 1.0625rem/1.4 'EB Garamond', Garamond, 'Palatino Linotype', Palatino, Georgia, serif;
  font-variant-numeric: lining-nums; overflow-wrap: anywhere; }
h1, h2, h3, p, ul, dl, dd, blockquote { margin: 0; padding: 0; }
ul { list-style: none; }
header { margin-bottom: 2rem; padding: 2.5rem 1.5rem; border: 4px double var(--brass); text-align: center; }
h1 { margin: 0.6rem 0; font-size: 2.6rem; font-weight: 500; line-height: 1.1; }
header p:last-child { color: var(--dim); font-style: italic; }
.eyebrow, h2, small { font-weight: 500; letter-spacing: 0.12em; text-transform: uppercase; }
.eyebrow { color: var(--brass); font-size: 0.8rem; }
h2 { display: flex; align-items: center; gap: 1rem; margin: 2.5rem 0 1rem; color: var(--brass); font-size: 1.1rem; text-align: center; }
h2::before, h2::after { content: ''; flex: 1; border-top: 3px double var(--rule); }
h3 { display: flex; align-items: baseline; justify-content: space-between; gap: 1rem; margin: 1.4rem 0 0.4rem;
  border-bottom: 1px solid var(--rule); font-size: 1.25rem; font-weight: 600; }
h2, h3 { break-after: avoid; }
.when { flex: none; color: var(--dim); font-size: 0.85rem; font-style: italic; font-weight: 400; }
.aside { margin: 0.5rem 0; color: var(--dim); font-style: italic; text-align: center; }
dl { display: grid; grid-template-columns: minmax(5rem, 22%) 1fr; gap: 1rem; margin: 0.3rem 0; }
dt { color: var(--brass); font-weight: 600; }
li, footer dl { break-inside: avoid; }
.working { color: var(--dim); font-size: 0.88em; }
.good { color: #1c4a2b; } .bad { color: #7a3a03; } .dire { color: #7a1410; font-weight: 600; }
small { margin-left: 0.3em; padding: 0 0.4em; border: 1px solid var(--rule); color: var(--dim);
  font-size: 0.65rem; font-style: normal; white-space: nowrap; vertical-align: 0.15em; }
s, s * { color: var(--dim) !important; }
blockquote { margin: 0.5rem 0; padding-left: 1rem; border-left: 2px solid var(--brass); font-style: italic; white-space: pre-wrap; }
dd blockquote { margin: 0; }
@media print { html, body { max-width: none; margin: 0; padding: 0; background: none; font-size: 11pt; } }
`;
