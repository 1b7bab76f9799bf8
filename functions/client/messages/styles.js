import { css } from '../ui/dom.js';

document.adoptedStyleSheets.push(css`
  .talk {
    gap: 0.6rem;
    ol {
      display: flex;
      flex-direction: column;
      gap: 0.4rem;
      height: clamp(5rem, 100dvh - 24rem, 22rem);
      overflow-y: auto;
    }
    li {
      flex: none;
      align-self: start;
      max-width: 88%;
      padding: 0.3rem 0.7rem;
      background: var(--sunken);
      border-radius: var(--radius);
    }
    .mine {
      align-self: end;
      background: var(--accent-wash);
    }
    .none {
      margin: auto;
      background: none;
    }
    /* Stacked accents must not spill over the name or the neighbours. */
    li p {
      overflow: hidden;
      white-space: pre-wrap;
    }
    [role='status'] {
      text-align: end;
    }
  }
`);
