import { css } from '../../ui/dom.js';

export default css`
  .chowka_bhara {
    .caption {
      fill: #fff3cf;
    }
    .from-right {
      text-anchor: end;
    }
    .chip {
      --ring: 4;
      rect {
        fill: var(--tile);
      }
    }
    .chosen rect {
      fill: var(--choice);
    }
    .idle {
      opacity: 0.4;
    }
    .owed {
      --tile: #0003;
      --tile-ink: #fff3cf;
      stroke-dasharray: 10 8;
      rect {
        stroke: var(--tile-ink);
        stroke-width: 3;
      }
    }
  }
  .die.shell {
    path {
      stroke: #4a3417;
      stroke-width: 1.2;
      stroke-linecap: round;
    }
    .belly {
      fill: #fffaf0;
    }
    .slit {
      fill: #4a3417;
    }
    .back {
      fill: #d9a954;
    }
    .hump {
      fill: #a96f26;
      stroke: none;
    }
    .gleam {
      fill: none;
      stroke: #ffe9b8;
      stroke-width: 2;
    }
    &.unthrown {
      opacity: 0.35;
    }
  }
`;
