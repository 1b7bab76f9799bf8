import { css } from '../ui/dom.js';

document.adoptedStyleSheets.push(css`
  .talk-button {
    position: relative;
    .count {
      position: absolute;
      inset: -0.5rem -0.4rem auto auto;
      font-size: 0.7rem;
    }
  }

  .talk {
    gap: 0.6rem;
    height: min(30rem, 100dvh - 8rem);
    min-height: min-content;
    ol {
      display: flex;
      flex-direction: column;
      gap: 0.4rem;
      flex: 1;
      min-height: 5rem;
      contain: size;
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
      position: absolute;
      inset: 1.4rem 1.4rem auto auto;
    }
    form {
      gap: 0.4rem;
    }
  }
`);
