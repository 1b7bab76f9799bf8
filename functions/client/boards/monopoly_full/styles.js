import { css } from '../../ui/dom.js';

export const fullStyles = css`
  .full-monopoly {
    position: relative;
    display: flex;
    flex-direction: column;
    width: 100%;
    container: tabletop / inline-size;
    > * {
      min-height: 0;
    }
    .middle .deed {
      width: max(72%, min(100%, 21em));
    }
    .notes {
      display: grid;
      justify-items: center;
      gap: 0.2em;
      margin-top: -1cqw;
    }
    .pending {
      padding: 0.15em 0.7em;
      background: var(--urgent);
      color: var(--on-urgent);
      border-radius: 0.8em;
      font-weight: 600;
    }
    dl {
      display: flex;
      justify-content: space-evenly;
      margin: 0;
      background: var(--sunken);
    }
    dd {
      margin: 0;
      font-weight: 700;
      white-space: nowrap;
    }
    .rents {
      flex-wrap: wrap;
      column-gap: 0.3em;
      margin-bottom: 0.2em;
      padding-block: 0.15em;
      font-size: 0.92em;
      white-space: nowrap;
    }
    .deed .deals:not(:empty) {
      flex-wrap: wrap;
    }
    &:has(.sheet) .middle {
      display: none;
    }

    /* A small board has room for a whole deed or for the news, but not for both. */
    @container (width < 480px) {
      .middle:not(.tapped) .deals,
      .middle.tapped :is(.notes, .news),
      .middle.tapped .deed:has(.button) .deed-terms p,
      .middle:not(.tapped):not(.on-sale *) .deed-terms {
        display: none;
      }
      .middle.tapped .deals:not(:empty) {
        display: grid;
        grid-template-columns: repeat(2, minmax(0, 1fr));
        gap: 0.2rem;
        padding-inline: 0.4em;
        .button {
          min-width: 0;
          min-height: 2.7em;
          padding: 0;
          font-size: 1.1em;
          small {
            font-size: 0.9em;
          }
        }
      }
    }
  }

  .sheet-holder {
    position: absolute;
    inset: 15%;
    z-index: 1;
    display: flex;
    &:empty {
      display: none;
    }
  }
  .sheet {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    overflow: hidden;
    background: var(--card);
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    font-size: 0.88rem;
    line-height: 1.25;
    > .stack {
      flex: 1;
      gap: 0;
      min-height: 0;
    }
    h3,
    h4 {
      margin: 0;
      font-size: 1em;
    }
    small,
    .help {
      color: var(--muted);
      font-size: 0.78rem;
      font-weight: 400;
    }
    .grow small {
      display: block;
    }
    .badge {
      width: 1.2rem;
      height: 1.2rem;
    }
    .field label {
      font-size: 0.8rem;
    }
    input[type='number'] {
      width: 100%;
      font-size: 1rem;
    }
    > .stack > .problem:not(:empty) {
      padding: 0.3rem 0.6rem;
    }
  }
  .sheet-title {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding-left: 0.6rem;
    h2 {
      font-size: 1.05rem;
    }
  }
  .sheet-body {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: max-content;
    gap: 0.5rem;
    min-height: 0;
    padding: 0.5rem 0.6rem;
    overflow-y: auto;
    border-top: 1px solid var(--line);
    outline-offset: -3px;
  }
  .sheet-foot {
    display: flex;
    flex-wrap: wrap;
    align-items: flex-end;
    gap: 0.4rem;
    padding: 0.4rem 0.6rem;
    border-top: 1px solid var(--line);
    > * {
      flex: 1 1 auto;
    }
    > .warning {
      flex-basis: 100%;
      font-size: 0.78rem;
      font-weight: 600;
      &:empty {
        position: absolute;
      }
    }
    > .field {
      flex: 9 1 7rem;
    }
    > .button {
      flex-shrink: 0;
      padding-inline: 0.7rem;
    }
    > small {
      flex-basis: 5rem;
      align-self: center;
    }
  }
  .sheet-opener[aria-expanded='true'] {
    background: var(--sunken);
  }

  .sheet .figures {
    padding-block: 0.2rem;
    text-align: center;
    dt {
      font-size: 0.78rem;
    }
    dd {
      font-size: 1.05rem;
      font-variant-numeric: tabular-nums;
    }
  }
  .sheet .group {
    padding-left: 0.5rem;
    border-left: 6px solid var(--group);
    h3 {
      display: flex;
      justify-content: space-between;
      gap: 0 0.4rem;
      white-space: nowrap;
      @container tabletop (width < 21rem) {
        flex-direction: column;
      }
    }
    small {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    /* A note keeps to one line, so that no button moves when it changes. */
    li {
      display: grid;
      grid-template: 'name deals' 'note note' / minmax(0, 1fr) auto;
      align-items: center;
      gap: 0.1rem 0.4rem;
      padding-block: 0.25rem;
      border-top: 1px solid var(--line);
      font-weight: 600;
      > small {
        grid-area: note;
      }
      &:has(.deals > :nth-child(3)) {
        grid-template: 'name' 'note' 'deals' / minmax(0, 1fr);
      }
    }
    .deals {
      grid-area: deals;
    }
    .button {
      min-width: 4.2rem;
      min-height: 2.6rem;
      scroll-margin: 2.5rem;
    }
  }
  .sheet .deals:has(> :nth-child(3)) {
    flex-wrap: wrap;
    .button {
      flex: 1 1 auto;
      min-width: 3.6rem;
      padding-inline: 0;
    }
  }
  .sheet .deed {
    display: grid;
    gap: 0.15em;
    text-align: center;
    b {
      padding-top: 0.2em;
      border-top: 0.6em solid var(--group);
      font-size: 1.15em;
    }
  }
  .sheet .bidders li {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    padding-block: 0.1rem;
    white-space: nowrap;
    small {
      text-align: right;
      white-space: normal;
    }
    b {
      min-width: 3.4rem;
      text-align: right;
    }
  }
  .sheet-body > .field {
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 0.5rem;
    select {
      min-height: 2.3rem;
    }
  }
  .sheet .sides {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.4rem 0.6rem;
    h3 {
      display: flex;
      align-items: center;
      gap: 0.3rem;
    }
    h4 {
      color: var(--muted);
    }
    .effects {
      display: grid;
      align-content: start;
      gap: 0.2rem;
      padding: 0.3rem 0.4rem;
      background: var(--sunken);
      border-radius: 6px;
      font-size: 0.8rem;
    }
  }
  /* The two sides' parts stay level with each other. */
  .sheet .side {
    display: grid;
    grid-row: span 5;
    grid-template-rows: subgrid;
  }
  .sheet .goods {
    li {
      margin-bottom: 2px;
      padding: 0.1rem 0 0.1rem 0.35rem;
      border-left: 6px solid var(--group, var(--line));
      font-size: 0.82rem;
    }
    label {
      display: flex;
      align-items: center;
      gap: 0.35rem;
      min-height: 2.3rem;
      cursor: pointer;
    }
    input {
      flex: none;
    }
    label:has(:disabled) {
      color: var(--muted);
      cursor: default;
    }
  }

  /* The middle of a small board is too small for a sheet, which then takes the board's place. */
  @container tabletop (width < 38rem) {
    .sheet-holder:not(:empty) + .monopoly-frame {
      display: none;
    }
    .sheet-holder {
      position: static;
      height: var(--board-size);
    }
  }
  @container tabletop (width < 17rem) {
    .sheet .sides {
      grid-template-columns: minmax(0, 1fr);
    }
    .sheet .group li {
      grid-template: 'name' 'note' 'deals' / minmax(0, 1fr);
    }
  }
  /* Four buttons fit in one row. */
  .game:has(.full-monopoly) .card.controls .actions .button {
    padding-inline: 0.4rem;
    font-size: 0.9rem;
    &.primary {
      flex-grow: 4;
    }
  }
  @media (width < 40rem) {
    .play-area:has(.sheet) {
      .card.controls {
        min-height: 6.4rem;
      }
      .title small,
      .last-play,
      &:has(.sides) .actions .buttons > :not(.sheet-opener, .hint) {
        display: none;
      }
    }
  }
`;
