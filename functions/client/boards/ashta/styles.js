import { css } from '../../ui/dom.js';

export default css`
  .ashta {
    .cloth {
      fill: #7d2f2a;
    }
    .tile {
      fill: var(--tile);
    }
    .inner {
      fill: var(--tile-shaded);
    }
    .home {
      fill: color-mix(in srgb, var(--seat, #888) 38%, var(--tile));
    }
    .cross {
      stroke: var(--tile-ink);
      stroke-width: 4;
      stroke-linecap: round;
      opacity: 0.55;
    }
    .centre {
      fill: #e9a825;
    }
    .petal {
      fill: #fff3cf;
      stroke: #a56a08;
      stroke-width: 2;
      fill-opacity: 0.75;
    }
    .yard {
      fill: #0004;
      stroke: color-mix(in srgb, var(--seat) 60%, #fff);
      stroke-width: 3;
    }
    .route {
      opacity: 0;
      transition: opacity calc(var(--pace, 0) * 400ms);
    }
    .shown {
      opacity: 0.6;
    }
    .line {
      fill: none;
      stroke: var(--seat);
      stroke-width: 5;
      stroke-linejoin: round;
    }
    .route:not(.shut) .again {
      display: none;
    }
    .shut .inwards {
      stroke-dasharray: 4 12;
    }
    .arrow {
      fill: var(--seat);
    }
    .gate path {
      fill: var(--tile);
      stroke: var(--seat);
      stroke-width: 3;
      stroke-linejoin: round;
      scale: 1.4;
    }
    .open path {
      fill: var(--seat);
    }
    .left {
      fill: var(--trail);
      opacity: 0.55;
    }
    .coin {
      fill: #fffaf0;
      stroke: var(--tile-ink);
      stroke-width: 0.6;
    }
    .shape {
      stroke: none;
    }
    .number {
      fill: #fff;
      font-weight: 800;
      stroke: #0009;
      stroke-width: 1.6;
      paint-order: stroke;
    }
    [data-choice] .coin {
      --ring: 3.5;
    }
    --choice: #ffb81f;
    --hint: #10c98f;
  }
`;
