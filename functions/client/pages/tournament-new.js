/** @import { Kind, Page, Schemas } from '../types.js' */
/** @import { Timing } from '../ui/clock-field.js' */
import { api, siteDice } from '../api/client.js';
import { hasOneSide } from '../api/families.js';
import { idempotencyKeys, invalidField } from '../api/http.js';
import { loadKinds } from '../api/kinds.js';
import { SYSTEMS } from '../tournament/words.js';
import { fill, h } from '../ui/dom.js';
import { keepFields } from '../ui/keep-fields.js';
import { optionsForm } from '../ui/options-form.js';
import { go } from '../ui/router.js';
import { requireName } from '../ui/sign-in.js';
import { checkbox, emptyState, field, FieldProblem, form, select, submitButton } from '../ui/widgets.js';
import { clockText } from '../ui/words.js';

/** A round waits for its slowest game, so there is always a clock. @type {Timing[]} */
const TIMINGS = [
  ...[30, 60, 120, 300, 86_400].map((turnSeconds) => ({ turnSeconds })),
  ...[180, 300, 600, 1800].map((seconds) => ({ clock: { seconds, increment: 3 } })),
];
const USUAL_TIMING = { turnSeconds: 120 };
const INVISIBLE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/u;
const SYSTEM_HELP =
  'Up to 16 can all play each other. A Swiss takes up to 256, and pairs players with like scores for a few rounds.';

/** The game, and its rules, which are folded away as most evenings keep the usual ones. @param {Kind[]} kinds */
function gameFields(kinds) {
  const choice = select(Object.fromEntries(kinds.map(({ kind, title }) => [kind, title])), 'kalah');
  const rules = h('details');
  /** @type {() => Record<string, unknown>} */
  let readOptions = () => ({});
  const chosen = () => kinds[choice.selectedIndex];

  function showRules() {
    const kind = chosen();
    if (!kind) return;
    const { element, read } = optionsForm(kind, {});
    readOptions = read;
    fill(rules, h('summary', {}, 'Change the rules'), element).hidden = !element.childElementCount;
  }

  choice.addEventListener('input', showRules);
  // A browser cannot point at a wrong field that is folded away.
  rules.addEventListener('invalid', () => (rules.open = true), { capture: true });
  showRules();
  return { choice, rules, read: () => ({ kind: chosen()?.kind ?? 'kalah', options: readOptions() }) };
}

/** `#/new-tournament` @type {Page} */
export default async function newTournamentPage({ signal }) {
  const kinds = (await loadKinds()).filter((kind) => kind.minSeats <= 2 && !hasOneSide(kind));
  const heading = h('h1', {}, 'New tournament');
  if (!kinds.length) {
    return h(
      'div',
      { class: 'page narrow' },
      heading,
      emptyState('A tournament needs a game for two rivals, and this site has none.'),
    );
  }
  const game = gameFields(kinds);
  const name = h('input', { required: true, autocomplete: 'off' });
  const system = select(SYSTEMS, 'roundRobin');
  const rounds = h('input', { type: 'number', min: 1, max: 30 });
  const roundsField = field('Rounds', rounds, 'Leave it empty to suit the number of players.');
  const clocks = TIMINGS.map(clockText);
  const timing = select(Object.fromEntries(clocks.map((text) => [text, text])), clockText(USUAL_TIMING));
  const startsAt = h('input', { type: 'datetime-local', max: '9999-01-01T00:00' });
  const [isPublic, isRated] = [checkbox(false), checkbox(false)];
  /** By the field that the API blames. @type {Record<string, FieldProblem>} */
  const problems = {
    name: new FieldProblem(name, 'Give it a name of up to 60 characters.'),
    startsAt: new FieldProblem(startsAt, 'Choose a time in the future, within a year.'),
    rated: new FieldProblem(isRated, 'Only a tournament with the standard rules can be rated.'),
  };
  const keyFor = idempotencyKeys();

  function update() {
    roundsField.hidden = rounds.disabled = system.value !== 'swiss';
  }

  async function create() {
    if (!(await requireName())) return;
    /** @type {Schemas['NewTournament']} */
    const body = {
      name: name.value.trim(),
      ...game.read(),
      ...TIMINGS[timing.selectedIndex],
      system: system.value === 'swiss' ? 'swiss' : 'roundRobin',
      rounds: !rounds.disabled && rounds.value ? rounds.valueAsNumber : undefined,
      startsAt: startsAt.value ? new Date(startsAt.value).toISOString() : undefined,
      dice: await siteDice(),
      public: isPublic.checked,
      rated: isRated.checked,
    };
    const { id } = await api('post', '/v1/tournaments', { body, idempotencyKey: keyFor(body) }).catch((error) => {
      if (invalidField(error) === 'name' && INVISIBLE.test(body.name)) {
        throw new FieldProblem(name, 'That name has an invisible character, perhaps from pasting. Type it afresh.');
      }
      throw problems[invalidField(error) ?? ''] ?? error;
    });
    if (!signal.aborted) go('tournament', id);
  }

  const element = form(
    create,
    h(
      'div',
      { class: 'fields' },
      field('Name of the tournament', name),
      field('Game', game.choice),
      field('Who plays whom', system, SYSTEM_HELP),
      roundsField,
      field('Clock', timing, 'Whoever runs out of time loses that game.'),
      field('Start time', startsAt, 'Leave it empty to start it yourself.'),
      field('List it in public', isPublic, 'Otherwise only those with the link can find it.'),
      field('Rated', isRated, 'Each game moves its players’ ratings.'),
    ),
    game.rules,
    submitButton('Create tournament'),
  );
  element.addEventListener('input', update);
  update();
  return h('div', { class: 'page narrow' }, heading, h('div', { class: 'card new-tournament' }, keepFields(element)));
}
