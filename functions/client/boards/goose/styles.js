import { css } from '../../ui/dom.js';

export default css`
  .goose {
    .meadow {
      fill: #a9cf8e;
    }
    .verge {
      fill: none;
      stroke: #5d7f49;
      stroke-width: 88;
      stroke-linejoin: round;
    }
    .tile {
      fill: none;
      stroke: var(--tile);
      stroke-width: 80;
      stroke-linejoin: round;
    }
    .even {
      stroke: var(--tile-shaded);
    }
    .gaggle {
      stroke: #f7c95c;
    }
    .river {
      stroke: #9fd3f0;
    }
    .left {
      stroke: var(--trail);
    }
    .start {
      fill: #f0a583;
    }
    .pond {
      fill: #9fd3f0;
    }
    .start,
    .pond {
      stroke: #5d7f49;
      stroke-width: 5;
    }
    .inked,
    .feather {
      stroke: #3a3226;
      stroke-width: 1.6;
      stroke-linejoin: round;
    }
    .feather {
      fill: none;
      stroke-width: 2;
      stroke-linecap: round;
    }
  }
`;
