/** @import { AnyKit, Kind } from '../types.js' */
import { defaultOptions } from '../api/options.js';
import { h } from '../ui/dom.js';

const NAMES = ['You', 'Pippo', 'Pluto', 'Minnie'];

/** A picture of a game in mid-play. @param {Kind} kind @param {AnyKit} kit */
export function preview(kind, { create, sample }) {
  const names = NAMES.slice(0, sample.seats);
  const options = defaultOptions(kind);
  const view = create({ layout: kind.layout, options, names, viewpoint: 0, ownSeats: [], play() {} });
  view.draw({ board: sample.board, events: [], seat: 0 });
  return h('div', { class: 'preview', 'aria-hidden': 'true' }, view.element);
}

/** @param {AnyKit} kit */
export const howToPlay = ({ rules }) =>
  h(
    'ul',
    { class: 'rules' },
    rules.map((rule) => h('li', {}, rule)),
  );
