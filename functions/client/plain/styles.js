import { css } from '../ui/dom.js';

export const styles = css`
  .plain {
    container-type: inline-size;
    padding: min(3%, 1rem);
    overflow: clip;
    > * {
      font-size: clamp(0.5rem, 5cqi, 1.15rem);
    }
    dl,
    dl > div,
    ol,
    li,
    .seat {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 0.3em 0.4em;
      margin: 0;
    }
    dl {
      column-gap: 1.2em;
    }
    dl > :has(ol, dl, table),
    dd:has(table) {
      width: 100%;
    }
    dd {
      margin: 0;
    }
    dt,
    th,
    small,
    .none {
      color: var(--muted);
      font-size: 0.85em;
      font-weight: 400;
    }
    ol > li {
      padding: 0.15em 0.4em;
      background: var(--sunken);
      border-radius: 0.4em;
    }
    .badge {
      width: 1.4em;
      height: 1.4em;
    }
    table {
      width: min(100%, 52svh);
      margin: auto;
      table-layout: fixed;
      border-collapse: collapse;
      border: 0;
      border-radius: 0;
      overflow: clip;
    }
    th,
    td {
      position: relative;
      padding: 0;
      text-align: center;
      white-space: normal;
    }
    tr > :first-child {
      width: 1.4em;
    }
    th ~ td {
      border: 1px solid var(--edge);
      background: var(--sunken);
      /* Keeps an empty cell square. */
      &::before {
        content: '';
        float: left;
        padding-top: 100%;
      }
      > * {
        position: absolute;
        inset: 0;
        display: grid;
        place-content: center;
        min-height: 0;
      }
      .badge {
        position: absolute;
        inset: 0;
        width: 100%;
        height: 100%;
      }
    }
    td .seat > span,
    > dl > :only-child > dt {
      position: absolute;
      clip-path: inset(50%);
    }
    tr:first-child {
      height: 2.2em;
    }
    th .button {
      width: 94%;
      min-height: 2.2em;
      padding: 0;
    }
    /* The whole column is its button's target. */
    th .button::after {
      content: '';
      position: absolute;
      inset: 0 0 -100rem;
      z-index: 1;
    }
    td .button {
      padding: 0;
      background: none;
      border-color: var(--choice);
    }
  }
  :is(.plain, .plain-moves) .red {
    color: var(--danger);
  }
  .actions .plain-moves > b ~ .button {
    flex-grow: 0;
    min-width: 2.75rem;
  }
  .plain-moves form {
    flex: 1 1 100%;
    flex-flow: row wrap;
    align-items: end;
    gap: 0.4rem;
    .field {
      flex: 1 1 6rem;
    }
  }
  /* Held in view, a long form would cover the headline. */
  .controls .actions:has(.plain-moves form) {
    position: static;
  }
  /* Unlike a drawing, this board cannot shrink to the room that a phone leaves it. */
  .play-area:has(.plain),
  .game .play-area .board:has(.plain) {
    max-height: none;
  }
`;
