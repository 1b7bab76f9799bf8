import { css } from '../../ui/dom.js';

export default css`
  .goose_traditional {
    .inn {
      --ground: #f9c3ae;
    }
    .well {
      --ground: #c6c2f2;
    }
    .maze {
      --ground: #bfe8cf;
    }
    .prison {
      --ground: #c3c7cc;
    }
    .death {
      --ground: #3d3644;
    }
    .on-death text {
      fill: #fff;
    }
    .tile:is(.inn, .well, .maze, .prison, .death) {
      stroke: var(--ground);
    }
    .plaque {
      fill: var(--ground);
    }
    .cell {
      fill: #fffaf0;
    }
    .hollow {
      fill: #26211a;
    }
    .hedge,
    .bars {
      fill: none;
      stroke: #26211a;
      stroke-width: 4;
    }
    .hedge {
      stroke: #14602f;
    }
    .pause {
      circle {
        fill: #26211a;
      }
      path {
        stroke: #fff;
        stroke-width: 1.8;
      }
    }
    .piece:not(.waiting) .pause {
      display: none;
    }
    .stalemate rect {
      fill: var(--tile);
      stroke: var(--tile-ink);
      stroke-width: 3;
    }
  }
`;
