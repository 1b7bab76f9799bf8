/** @import { KitFor } from '../types.js' */
import { surface } from '../draw/parts.js';
import { animateCommon, jump, whereIs, whyItWentOn } from './goose/moves.js';
import { HEIGHT, spiral, WIDTH } from './goose/spiral.js';
import styles from './goose/styles.js';

/** @type {KitFor<'Goose'>} */
export default {
  blurb: 'Race round the spiral. Geese hurry you on, and rivals send you back.',
  rules: [
    'Roll two dice and move on by their sum. The first to land exactly on 63 wins.',
    'Land on the bridge at 6, and you cross to 12.',
    'Land on a goose, and you move on by the same sum again.',
    'Roll too many at the end, and you bounce back from 63.',
    'End your move on someone else, and they go back to where you started.',
  ],
  sample: { seats: 3, board: { positions: [33, 16, 47] } },
  styles,

  create({ layout, names }) {
    const { parts, draw } = spiral(layout, names);
    return {
      element: surface('goose', WIDTH, HEIGHT, parts),
      draw,
      animate: ({ positions }, event) =>
        event.type === 'pranked' ? jump(positions, event.victim, event) : animateCommon(positions, event),
      remark: ({ events }) => whyItWentOn(events, layout.last),
      summary: whereIs,
    };
  },
};
