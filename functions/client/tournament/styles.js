// A tournament's page, and the same on a projector. These come with `later.js`, which keeps the first script small.
import { css } from '../ui/dom.js';

document.adoptedStyleSheets.push(css`
  tr.mine {
    scroll-margin-bottom: 6rem;
  }

  .new-tournament summary {
    padding-block: 0.5rem;
    color: var(--accent);
    font-weight: 600;
    cursor: pointer;
  }

  .tournament {
    .card:not(:has(> :not(:empty))) {
      display: none;
    }
    .card > p {
      font-weight: 600;
      &:empty {
        position: absolute;
      }
    }
    [role='timer'] {
      font-variant-numeric: tabular-nums;
    }
    &.view-crosstable .columns {
      grid-template-columns: minmax(0, 1fr);
    }
    .rows {
      overflow: hidden;
    }
    .standing {
      gap: 0.3rem;
    }
  }
  .entrants {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
    .tag {
      font-size: 1em;
      white-space: normal;
    }
  }

  /* It scrolls sideways, and the names stay in sight. */
  .sheet-of-results {
    position: relative;
    overflow-x: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    table {
      overflow: visible;
      border: 0;
    }
    tr:not(.mine) {
      background: var(--card);
    }
    tr > :nth-child(2) {
      position: sticky;
      left: 0;
      min-width: min(9em, 42vw);
      max-width: 0;
      background: inherit;
    }
    th small {
      font-weight: 400;
    }
    .points {
      font-weight: 700;
    }
    .met {
      min-width: 1.7em;
      padding: 0.2em;
      border-left: 1px solid var(--line);
      text-align: center;
      + .figure {
        border-left: 1px solid var(--line);
      }
      a {
        display: block;
        min-height: 1.5rem;
        color: inherit;
        text-decoration: none;
      }
      small {
        display: block;
        width: max-content;
        max-width: 7em;
        margin: auto;
        font-weight: 400;
        white-space: normal;
      }
    }
    sup {
      vertical-align: baseline;
    }
    thead th {
      vertical-align: bottom;
    }
    .upright {
      display: inline-block;
      max-height: 8em;
      line-height: 1.1;
      text-align: start;
      white-space: normal;
      writing-mode: vertical-rl;
      text-orientation: sideways;
      rotate: 180deg;
    }
    .won {
      color: var(--accent);
      font-weight: 700;
    }
    .self {
      background: var(--line);
    }
  }
  @media (width < 32rem) {
    .tournament .switches .tabs a {
      padding-inline: 0.45rem;
    }
    .sheet-of-results tbody th {
      font-size: 0.85rem;
    }
    .sheet-of-results :is(th, td):not(.met) {
      padding-inline: 0.35em;
    }
    /* The order of the rows says as much, and the results need the room. */
    .sheet-of-results:has(.met) tr > :first-child {
      display: none;
    }
  }
  @media (width < 16rem) {
    /* Large text would push the points out of sight. */
    .page.tournament .sheet-of-results :is(th, td, small) {
      font-size: 0.6rem;
    }
  }
  @media (width >= 56rem) {
    .view-crosstable .met {
      min-width: 3rem;
    }
  }

  body:has(.view-projector) > :is(header, footer) {
    display: none;
  }
  /* The type is as large as lets every player fit the screen, but never too small for a room. */
  .page.view-projector {
    gap: 0.6em;
    max-width: none;
    padding: 0.8em 1.2em;
    font-size: max(1rem, min(1.9vw, max(2.6vh, 52vh / (var(--players) + 7))));
    h1 {
      font-size: 1.7em;
    }
    h2,
    th,
    td,
    .tag {
      font-size: 1em;
    }
    .rows li {
      font-size: max(0.7em, 0.9rem);
    }
    small,
    thead th {
      font-size: max(0.65em, 0.85rem);
    }
    :is(th, td):not(.met),
    .rows li {
      padding: 0.15em 0.5em;
    }
    td.met {
      padding-block: 0;
      line-height: 1.1;
    }
    th a {
      color: inherit;
      text-decoration: none;
    }
    tr > :nth-child(2) {
      max-width: none;
    }
    .invitation {
      display: grid;
      justify-items: center;
      gap: 0.3em;
      text-align: center;
      small {
        display: block;
      }
    }
    /* Scanners need dark on light, in either colour scheme. */
    .qr-code {
      width: min(100%, 26vh);
      min-width: 130px;
      background: #fff;
      shape-rendering: crispEdges;
    }
    .entries .qr-code {
      width: min(100%, 60vh);
    }
    /* It fills the screen, and what does not fit is shown a page at a time. */
    @media (width >= 48rem) and (height >= 30rem) {
      height: 100dvh;
      .columns {
        flex: 1;
        grid-template: minmax(0, 1fr) / minmax(0, 3fr) minmax(0, 1fr);
        align-items: stretch;
        min-height: 0;
        &.entries {
          grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
        }
      }
      .paged,
      .sheet-of-results {
        overflow-y: auto;
      }
      thead {
        position: sticky;
        top: 0;
        z-index: 1;
      }
    }
  }
`);
