import { css } from '../ui/dom.js';

const styles = css`
  .chances {
    grid-area: chances;
    .readout {
      display: flex;
      align-items: center;
      flex-wrap: wrap;
      justify-content: space-between;
      gap: 0 0.5rem;
    }
    .legend {
      display: flex;
      flex-wrap: wrap;
      column-gap: 0.35rem;
      font-size: 0.8rem;
      font-weight: 600;
      font-variant-numeric: tabular-nums;
      li {
        display: flex;
        align-items: center;
        gap: 0.15rem;
        white-space: nowrap;
      }
    }
  }
  :is(.chances, .review-details) .badge {
    width: 1.1rem;
    height: 1.1rem;
  }
  .game:has(.chances > section) {
    grid-template-areas: 'board heading' 'board players' 'board chances' 'board controls' 'board replay' 'board aside';
    grid-template-rows: repeat(5, auto) 1fr;
  }

  .live-chances {
    .bar {
      display: flex;
      height: 0.6rem;
      overflow: hidden;
      background: var(--line);
      border-radius: 0.3rem;
      span {
        width: 0;
        background: var(--seat);
        box-shadow: inset -1px 0 var(--paper);
      }
    }
    &.stale .bar {
      filter: grayscale(1);
      opacity: 0.4;
    }
    .readout,
    .button.link {
      min-height: 1.5rem;
      font-size: 0.85rem;
    }
    .precision {
      flex: none;
    }
  }

  .game:has(.review) .review-link {
    display: none;
  }
  .game:has(.review) .board :is([data-choice], .cell-target) {
    opacity: 1;
    pointer-events: none;
  }
  .card.review {
    padding: 0.2rem 0.6rem 0.4rem;
    .readout {
      min-height: 2.5rem;
    }
    .steppers {
      display: grid;
      flex: none;
      grid-template-columns: auto auto;
      small {
        grid-column: span 2;
        font-size: 0.7rem;
        line-height: 0.7rem;
        text-align: center;
      }
      .button {
        min-height: 1.8rem;
      }
    }
    .caption,
    .progress {
      font-size: 0.85rem;
      line-height: 1.25;
    }
    .caption {
      min-height: 3.75em;
      color: var(--muted);
      .link {
        font-size: inherit;
        text-align: left;
      }
    }
    .of-mistake {
      color: inherit;
      > :last-child {
        color: var(--accent);
        font-weight: 600;
      }
    }
    .progress {
      display: flex;
      align-items: center;
      justify-content: space-between;
      gap: 0.6rem;
      padding-bottom: 0.2rem;
      progress {
        flex: 1;
        min-width: 0;
      }
      .button {
        flex: none;
      }
    }
  }
  .graph {
    height: 8.5rem;
    padding: 0.6rem 0.4rem 0.5rem 2.3rem;
    cursor: pointer;
    touch-action: pan-y;
    user-select: none;
    svg {
      overflow: visible;
    }
    > svg {
      display: block;
      width: 100%;
      height: 100%;
    }
    text {
      fill: var(--muted);
      font-size: 0.68rem;
      text-anchor: end;
      dominant-baseline: central;
    }
    .level {
      stroke: var(--line);
    }
    .cursor {
      stroke: var(--ink);
    }
    polyline {
      fill: none;
      stroke: var(--seat);
      stroke-width: 1.75;
      stroke-linejoin: round;
      vector-effect: non-scaling-stroke;
    }
    .mistake {
      fill: var(--card);
      stroke: var(--seat);
      stroke-width: 2;
    }
    .shape {
      scale: 0.5;
    }
  }

  .card.review-details {
    container-type: inline-size;
    display: grid;
    gap: 0.5rem;
    padding: 0.8rem;
    font-size: 0.88rem;
    .grow {
      flex-basis: auto;
    }
    table {
      border: 0;
      border-radius: 0;
    }
    caption,
    .verdict {
      color: var(--muted);
      text-align: left;
    }
    /* A name has a line of its own, which leaves a phone room for four figures. */
    tr {
      display: flex;
      flex-wrap: wrap;
      align-items: end;
    }
    th,
    td {
      flex: 1 1 25%;
      min-width: 0;
      padding: 0 0 0.3rem;
      border: 0;
      font-variant-numeric: tabular-nums;
      text-align: right;
      white-space: normal;
    }
    thead th {
      padding-top: 0.4rem;
      font-size: min(0.78rem, 4.1cqw);
    }
    tbody th {
      display: flex;
      flex-basis: 100%;
      flex-wrap: wrap;
      align-items: center;
      column-gap: 0.3rem;
      padding: 0.3rem 0 0;
      border-top: 1px solid var(--line);
      text-align: left;
    }
    td:last-child {
      font-weight: 700;
    }
  }
  .mistakes {
    margin: 0 -0.8rem;
    button {
      display: grid;
      grid-template-columns: auto 1fr;
      column-gap: 0.4rem;
      width: 100%;
      padding: 0.35rem 0.8rem;
      background: none;
      color: inherit;
      border: 0;
      border-top: 1px solid var(--line);
      outline-offset: -3px;
      font: inherit;
      text-align: left;
      cursor: pointer;
      &:hover {
        background: var(--sunken);
      }
      &[aria-current] {
        background: var(--accent-wash);
      }
    }
    b {
      color: var(--accent);
    }
    span {
      grid-column: 2;
      &:first-of-type {
        font-weight: 600;
      }
    }
  }

  /* On a phone the board and the graph share the screen, and the turn panel comes below them. */
  @media (width < 56rem) and (orientation: portrait), (width < 30rem) {
    .play-area:has(.review) {
      max-height: none;
      .board {
        max-height: max(14rem, 100svh - 19.5rem);
        > * {
          scroll-margin-top: 3rem;
        }
      }
    }
    .graph {
      height: 5.8rem;
    }
  }
  @media (orientation: landscape) and (width >= 30rem) and ((width < 56rem) or (height < 30rem)) {
    .game:has(.chances > section) {
      grid-template-areas: 'board controls' 'board replay' 'board chances' 'board heading' 'board players' 'board aside';
    }
    .game:has(.chances > .review) {
      grid-template-areas: 'board chances' 'board replay' 'board controls' 'board heading' 'board players' 'board aside';
    }
  }
`;

export function adoptStyles() {
  if (!document.adoptedStyleSheets.includes(styles)) document.adoptedStyleSheets.push(styles);
}
